"""What every object in a request has in common."""

from functools import cached_property
from typing import Any

from marshmallow import Schema, ValidationError, fields

from farkle.api.schemas.fields import MAX_ERRORS
from farkle.api.schemas.wording import quote, shorten, suggestion


class RequestSchema(Schema):
    """A null field is an absent one. An unknown field is refused, with the nearest real name."""

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required

    def load(self, data: Any, **_: Any) -> Any:
        """Give each field that was sent to its marshmallow field, and stop at MAX_ERRORS.

        `Schema.load` visits every field, sent or not, and reports each of 100,000 unknown ones.
        Its hooks do not run here: override `build` instead.
        """
        if type(data) is not dict:
            raise ValidationError(self.not_an_object(data))
        values: dict[str, Any] = {}
        errors: dict[str, Any] = {}
        for name, value in data.items():
            try:
                if (field := self.fields.get(name)) is None:
                    raise ValidationError(f"Unknown field {quote(name)}.{self.hint_for(name)}")
                if value is not None:
                    values[name] = field.deserialize(value)
            except ValidationError as error:
                errors[name] = error.messages
                if len(errors) == MAX_ERRORS:
                    break
        for name, message in self._required.items():
            if data.get(name) is None:
                errors[name] = [message]
        if errors:
            raise ValidationError({shorten(name): why for name, why in errors.items()})
        return self.build(values)

    def build(self, values: dict[str, Any]) -> Any:
        """What the valid fields stand for."""
        return values

    def not_an_object(self, value: Any) -> str:
        return f"Must be an object with fields from: {', '.join(self.fields)}; not {quote(value)}."

    def hint_for(self, name: str) -> str:
        return suggestion(name, self.fields) or f" The fields are: {', '.join(self.fields)}."

    @cached_property
    def _required(self) -> dict[str, str]:
        return {
            name: f"This field is required. {field.metadata.get('description', '')}".strip()
            for name, field in self.fields.items()
            if field.required
        }
