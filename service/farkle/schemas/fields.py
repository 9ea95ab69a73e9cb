"""Strict fields. marshmallow's own read "5" and 5.7 as 5, and "yes" as true.

Each states its limits in `metadata` too, where the contract finds them.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from marshmallow import ValidationError, fields

from farkle.engine.values import Span
from farkle.schemas.wording import quote, suggestion

MAX_ERRORS = 20

_SURROGATE = re.compile("[\ud800-\udfff]")


def described(description: str, **keywords: Any) -> dict[str, Any]:
    """A field's metadata, without the texts that are empty."""
    return {k: v for k, v in {"description": description, **keywords}.items() if v != ""}


class Whole(fields.Integer):
    """4 and 4.0 are whole numbers; "4", 4.5 and true are not."""

    def __init__(self, span: Span, description: str = "", **options: Any) -> None:
        limits = {"minimum": span.low, "maximum": span.high}
        if span.multiple > 1:
            limits["multipleOf"] = span.multiple
        super().__init__(metadata=described(description, **limits), **options)
        self._span = span

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        number: int = int(value) if type(value) is float and value.is_integer() else value
        if not self._span.holds(number):
            hint = self._hint_for(value)
            raise ValidationError(f"Must be {self._span}, not {quote(value)}.{hint}")
        return number

    def _hint_for(self, value: Any) -> str:
        return " Write numbers without quotes." if type(value) is str else ""


class Flag(fields.Boolean):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(metadata=described(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if type(value) is not bool:
            raise ValidationError(f"Must be true or false, not {quote(value)}.")
        return value


class Text(fields.String):
    def __init__(
        self, longest: int, description: str = "", shortest: int = 1, **options: Any
    ) -> None:
        metadata = described(description, minLength=shortest, maxLength=longest)
        super().__init__(metadata=metadata, **options)
        self._shortest, self._longest = shortest, longest

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if type(value) is not str:
            raise ValidationError(f"Must be text in quotes, not {quote(value)}.")
        if not self._shortest <= len(value) <= self._longest:
            lengths = f"{self._shortest} to {self._longest}"
            raise ValidationError(f"Must have {lengths} characters, not {len(value)}.")
        if not value.isascii() and _SURROGATE.search(value):
            raise ValidationError(
                "Has half of a surrogate pair: an emoji may have been cut in two."
            )
        return value


class Name(fields.String):
    """One of a few fixed names. With a `title`, the contract makes them a type of that name."""

    def __init__(
        self, names: Iterable[str], description: str = "", title: str = "", **options: Any
    ) -> None:
        self._names = list(names)
        super().__init__(metadata=described(description, enum=self._names, title=title), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if type(value) is not str or value not in self._names:
            raise ValidationError(not_one_of(self._names, value))
        return value


def not_one_of(names: list[str], value: Any) -> str:
    return f"Must be one of {', '.join(names)}; not {quote(value)}.{suggestion(value, names)}"


class Several(fields.List[Any]):
    """A list whose length is checked first, so that a huge one is cheap to refuse.

    One that is optional needs a `title`, which the contract makes a type of that name.
    """

    def __init__(
        self,
        item: fields.Field[Any],
        sizes: Span,
        what: str,
        description: str = "",
        title: str = "",
        **options: Any,
    ) -> None:
        limits = {"minItems": sizes.low, "maxItems": sizes.high, "title": title}
        super().__init__(item, metadata=described(description, **limits), **options)
        self._sizes, self._what = sizes, what
        # marshmallow passes its messages through `str.format`.
        null = f"Must be one of the {what}; not null.".replace("{", "{{").replace("}", "}}")
        self.inner.error_messages["null"] = null

    def _deserialize(self, value: Any, attr: Any, data: Any, **_: Any) -> Any:
        if type(value) is not list or not self._sizes.holds(len(value)):
            raise ValidationError(self._wrong_form(value))
        return self._load_items(value, siblings=data)

    def _wrong_form(self, value: Any) -> str:
        low, high = self._sizes.low, self._sizes.high
        count = f"{low} to {high}" if low < high else low
        return f"Must be a list of {count} {self._what}; not {quote(value)}."

    def _load_items(self, items: list[Any], siblings: Any) -> Any:
        """`siblings` is the object that holds the list, as it was sent."""
        return load_each(items, lambda item: self.inner.deserialize(item, data=siblings))


def load_each(items: list[Any], load: Callable[[Any], Any]) -> tuple[Any, ...]:
    loaded, errors = [], {}
    for index, item in enumerate(items):
        try:
            loaded.append(load(item))
        except ValidationError as error:
            errors[index] = error.messages
            if len(errors) == MAX_ERRORS:
                break
    if errors:
        raise ValidationError(errors)
    return tuple(loaded)
