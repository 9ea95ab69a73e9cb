"""What every object in a request has in common."""

from itertools import islice
from typing import Any

from marshmallow import Schema, ValidationError, fields, pre_load
from marshmallow.exceptions import SCHEMA

from farkle.schemas.fields import MAX_ERRORS, Text
from farkle.schemas.wording import quote, shorten, suggestion


class RequestSchema(Schema):
    """A null field is an absent one. An unknown field is refused, with the nearest real name."""

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required
        # marshmallow passes its messages through `str.format`.
        about = field_obj.metadata.get("description", "").replace("{", "{{").replace("}", "}}")
        field_obj.error_messages["required"] = f"This field is required. {about}".strip()

    @pre_load
    def _drop_nulls_and_most_unknowns(self, data: Any, **_: Any) -> dict[str, Any]:
        if type(data) is not dict:
            raise ValidationError(self.not_an_object(data))
        known = self.declared_fields  # which includes those that `only` leaves out
        # marshmallow would report each of 100,000 unknown fields.
        sent = islice(data.items(), len(known) + MAX_ERRORS)
        return {name: value for name, value in sent if value is not None or name not in known}

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        """Put the errors in the order of the body, with a hint for each unknown field."""
        if type(data) is not dict:
            return
        faults = error.messages_dict
        ordered: dict[str, Any] = {}
        for name in [*filter(faults.__contains__, data), *faults]:
            if name in self.load_fields or (name == SCHEMA and name not in data):
                ordered.setdefault(name, faults[name])
            elif shorten(name) not in ordered:
                ordered[shorten(name)] = [f"Unknown field {quote(name)}.{self.hint_for(name)}"]
        raise ValidationError(ordered)

    def not_an_object(self, value: Any) -> str:
        return f"Must be an object with fields from: {', '.join(self.fields)}; not {quote(value)}."

    def hint_for(self, name: str) -> str:
        return suggestion(name, self.fields) or f" The fields are: {', '.join(self.fields)}."


class WithLanguage(RequestSchema):
    """The base of the requests whose replies can have `words`."""

    language = Text(
        64,
        "Adds `words` to the reply, and to a refusal: sentences for players in `en`, `de`, `fr` or "
        "`es`. `de-AT` is `de`, and any other language is `en`.",
    )
