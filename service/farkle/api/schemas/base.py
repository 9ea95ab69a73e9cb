"""What every object in a request has in common."""

from itertools import islice
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields

from farkle.api.schemas.fields import MAX_ERRORS
from farkle.api.schemas.wording import quote, shorten, suggestion


class RequestSchema(Schema):
    """A null field is an absent one. An unknown field is refused, with the nearest real name."""

    class Meta:
        # `load` refuses them itself: marshmallow would report each of 100,000.
        unknown = EXCLUDE

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required
        about = field_obj.metadata.get("description", "")
        field_obj.error_messages["required"] = f"This field is required. {about}".strip()

    def load(self, data: Any, **_: Any) -> Any:
        if type(data) is not dict:
            raise ValidationError(self.not_an_object(data))
        if not data.keys() <= self.fields.keys():
            raise ValidationError(self._all_errors(data))
        if None in data.values():
            data = {name: value for name, value in data.items() if value is not None}
        return self.build(super().load(data))

    def build(self, values: dict[str, Any]) -> Any:
        """What the valid fields stand for."""
        return values

    def not_an_object(self, value: Any) -> str:
        return f"Must be an object with fields from: {', '.join(self.fields)}; not {quote(value)}."

    def _all_errors(self, data: dict[str, Any]) -> dict[str, Any]:
        unknown = islice((name for name in data if name not in self.fields), MAX_ERRORS)
        errors: dict[str, Any] = {shorten(name): [self._unknown(name)] for name in unknown}
        try:
            self.load({name: data[name] for name in self.fields if name in data})
        except ValidationError as error:
            errors |= error.messages_dict
        return errors

    def _unknown(self, name: str) -> str:
        return f"Unknown field {quote(name)}.{self.hint_for(name)}"

    def hint_for(self, name: str) -> str:
        return suggestion(name, self.fields) or f" The fields are: {', '.join(self.fields)}."
