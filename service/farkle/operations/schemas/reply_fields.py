"""The fields of replies.

Reply schemas drive the contract. `views` builds the replies as plain data, which is many times
faster than `Schema.dump`, and the tests hold every reply to its schema.
"""

from collections.abc import Iterable
from typing import Any

from marshmallow import Schema, fields

from farkle.operations.schemas.fields import described


def options_for(description: str, optional: bool = False, nullable: bool = False) -> dict[str, Any]:
    return {"metadata": described(description), "required": not optional, "allow_none": nullable}


def _list(item: fields.Field[Any], title: str, description: str, **how: bool) -> fields.List[Any]:
    """One that may be missing or null is a type of its own: see `contract.components`."""
    options = options_for(description, **how)
    if any(how.values()):
        options["metadata"]["title"], options["allow_none"] = title, True
    return fields.List(item, **options)


def integer(description: str, **how: bool) -> fields.Integer:
    return fields.Integer(**options_for(description, **how))


def number(description: str, **how: bool) -> fields.Float:
    options = options_for(description, **how)
    options["metadata"]["format"] = "double"
    return fields.Float(**options)


def flag(description: str) -> fields.Boolean:
    return fields.Boolean(**options_for(description))


def text(description: str, **how: bool) -> fields.String:
    return fields.String(**options_for(description, **how))


def open_name(description: str, known: Iterable[str], **how: bool) -> fields.String:
    """Not an enum: a generated client would reject a value that a later release adds."""
    listed = ", ".join(f"`{name}`" for name in known)
    return text(f"{description} Known values: {listed}. More may be added.", **how)


def integers(description: str, **how: bool) -> fields.List[int]:
    return _list(fields.Integer(), "IntegerList", description, **how)


def one(schema: type[Schema]) -> fields.Nested:
    return fields.Nested(schema, required=True)


def many(schema: type[Schema], description: str, **how: bool) -> fields.List[Any]:
    return _list(fields.Nested(schema), f"{schema.__name__}List", description, **how)


def chances(description: str) -> fields.List[float]:
    return _list(number(""), "ChanceList", description, nullable=True)
