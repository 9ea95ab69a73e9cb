"""The contract's schemas, shaped for generators. apispec converts those of requests.

Their names are part of generated clients' code, so they never change.
"""

from collections.abc import Iterable
from inspect import cleandoc
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from farkle.api.contract.reply_schemas import ReplySchemas, reference
from farkle.api.writing import Json
from farkle.engine.result import Result
from farkle.schemas.actions import ActionField, GameAction
from farkle.schemas.base import RequestSchema
from farkle.schemas.loadouts import DieSchema
from farkle.schemas.rules import FullRules


def schema_components(requests: Iterable[Schema], replies: Iterable[type[Result]]) -> Json:
    """Their schemas and all that those nest, by name."""
    plugin = _Plugin(schema_name_resolver=_class_name)
    spec = APISpec("", "", "3.1.0", plugins=[plugin])
    for schema in (*requests, GameAction(), FullRules()):
        if _class_name(schema) not in spec.components.schemas:
            spec.components.schema(_class_name(schema), schema=schema)
    objects, results = spec.to_dict()["components"]["schemas"], ReplySchemas()
    for reply in replies:
        results.add(reply)
    return {**objects, **results.by_name, **_lift_titled_types(objects)}


class _Plugin(MarshmallowPlugin):
    def init_spec(self, spec: APISpec) -> None:
        super().init_spec(spec)
        assert self.converter is not None
        self.converter.add_attribute_function(_refer_to_action)  # type: ignore[no-untyped-call]

    def schema_helper(self, name: str, definition: Json, **options: Any) -> Json:  # type: ignore[override]
        schema = options["schema"]
        converted: Json = super().schema_helper(name, definition, **options)  # type: ignore[no-untyped-call]
        # Requests are closed and replies may grow, whatever marshmallow's `unknown` says.
        # Actions and dice are in both.
        converted.pop("additionalProperties", None)
        if isinstance(schema, RequestSchema) and not isinstance(schema, GameAction | DieSchema):
            converted["additionalProperties"] = False
        # Generated constructors take fields in order, so a base class must not put this first.
        if "language" in (properties := converted["properties"]):
            properties["language"] = properties.pop("language")
        if about := type(schema).__doc__:
            return {"description": cleandoc(about), **converted}
        return converted


def _class_name(schema: Schema | type[Schema]) -> str:
    return (schema if isinstance(schema, type) else type(schema)).__name__.removesuffix("Schema")


def _refer_to_action(_converter: Any, field: fields.Field[Any], **_: Any) -> Json:
    return reference(GameAction.__name__) if isinstance(field, ActionField) else {}


def _lift_titled_types(objects: Json) -> Json:
    """Replace each titled enum, and each titled list that may be null, with a reference.

    Returns those types by title.

    Given an inline enum that may be null, openapi-python-client makes three types of it. Given an
    inline optional list, the Dart generator sends [] for one that was never set, and given a
    required list by reference, its code does not compile.
    """
    lifted: Json = {}
    for schema in objects.values():
        for name, field in schema["properties"].items():
            if "title" in field.get("items", {}) and "enum" in field["items"]:
                field["items"] = reference(field["items"]["title"])
            title = field.pop("title", None)
            if title and field["type"] != "array":
                about = {"description": field.pop("description")}
                nullable = isinstance(field["type"], list)
                if nullable:
                    field["type"] = field["type"][0]
                if "enum" in field:
                    field["enum"] = [value for value in field["enum"] if value]
                if lifted.setdefault(title, field) != field:
                    raise ValueError(f"two different types are titled {title}")
                named = reference(title)
                either = {"anyOf": [named, {"type": "null"}]}
                schema["properties"][name] = about | (either if nullable else named)
    return lifted
