"""The contract's schemas, converted from marshmallow's by apispec."""

from collections.abc import Iterable
from inspect import cleandoc
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from farkle.api.schemas.actions import ACTION_SCHEMAS, ActionField
from farkle.api.schemas.base import RequestSchema
from farkle.api.views import Json


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def schema_components(schemas: Iterable[Schema]) -> Json:
    """These schemas and all that they nest, by class name."""
    plugin = _Plugin(schema_name_resolver=_class_name)
    spec = APISpec("", "", "3.1.0", plugins=[plugin])
    for schema in (*schemas, *ACTION_SCHEMAS.values()):
        if _class_name(schema) not in spec.components.schemas:
            spec.components.schema(_class_name(schema), schema=schema)
    objects = spec.to_dict()["components"]["schemas"]
    return {**objects, "Action": _action_union(), **_lift_enums(objects)}


class _Plugin(MarshmallowPlugin):
    def init_spec(self, spec: APISpec) -> None:
        super().init_spec(spec)
        assert self.converter is not None
        self.converter.add_attribute_function(_refer_to_action_union)  # type: ignore[no-untyped-call]

    def schema_helper(self, name: str, definition: Json, **options: Any) -> Json:  # type: ignore[override]
        schema = options["schema"]
        converted: Json = super().schema_helper(name, definition, **options)  # type: ignore[no-untyped-call]
        # Requests are closed and replies may grow, whatever marshmallow's `unknown` says.
        converted.pop("additionalProperties", None)
        if isinstance(schema, RequestSchema):
            converted["additionalProperties"] = False
        if about := type(schema).__doc__:
            return {"description": cleandoc(about), **converted}
        return converted


def _class_name(schema: Schema | type[Schema]) -> str:
    return (schema if isinstance(schema, type) else type(schema)).__name__


def _refer_to_action_union(_converter: Any, field: fields.Field[Any], **_: Any) -> Json:
    return reference("Action") if isinstance(field, ActionField) else {}


def _lift_enums(objects: Json) -> Json:
    """Replace each titled enum with a reference, and return the enums by title.

    Given an inline enum that may be null, openapi-python-client makes three types of it.
    """
    enums = {}
    for schema in objects.values():
        for field in schema["properties"].values():
            if title := field.pop("title", None):
                enums[title] = {"type": "string", "enum": [n for n in field.pop("enum") if n]}
                nullable = field.pop("type") != "string"
                named = reference(title)
                field |= {"anyOf": [named, {"type": "null"}]} if nullable else named
    return enums


def _action_union() -> Json:
    members = {tag: reference(_class_name(schema)) for tag, schema in ACTION_SCHEMAS.items()}
    return {
        "description": "One thing that a player does, told apart by `type`.",
        "oneOf": list(members.values()),
        "discriminator": {
            "propertyName": "type",
            "mapping": {tag: member["$ref"] for tag, member in members.items()},
        },
    }
