"""Strict fields. marshmallow's own read "5" and 5.7 as 5, and "yes" as true.

Each states its limits in `metadata` too, where the contract finds them.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any

import orjson
from marshmallow import ValidationError, fields

from farkle.api.schemas.wording import quote, suggestion
from farkle.engine.values import FACE, FACES, MAX_DICE, Dice, Span

MAX_ERRORS = 20

_FACES = frozenset(FACES)
_ONLY_INTS = frozenset([int])
_PLAIN_THROW = re.compile(rb"[1-6](,[1-6]){0,5}")
# One tuple for all the orders of a throw keeps the cache of them small.
_distinct_throws: dict[Dice, Dice] = {}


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
            hint = " Write numbers without quotes." if type(value) is str else ""
            raise ValidationError(f"Must be {self._span}, not {quote(value)}.{hint}")
        return number


class Flag(fields.Boolean):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(metadata=described(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if type(value) is not bool:
            raise ValidationError(f"Must be true or false, not {quote(value)}.")
        return value


class Text(fields.String):
    def __init__(self, longest: int, description: str = "", **options: Any) -> None:
        super().__init__(metadata=described(description, minLength=1, maxLength=longest), **options)
        self._longest = longest

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if type(value) is not str:
            raise ValidationError(f"Must be text in quotes, not {quote(value)}.")
        if not 1 <= len(value) <= self._longest:
            raise ValidationError(f"Must have 1 to {self._longest} characters, not {len(value)}.")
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

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is not list or not self._sizes.holds(len(value)):
            raise ValidationError(self._wrong_form(value))
        return self._load_items(value)

    def _wrong_form(self, value: Any) -> str:
        low, high = self._sizes.low, self._sizes.high
        return f"Must be a list of {low} to {high} {self._what}; not {quote(value)}."

    def _load_items(self, items: list[Any]) -> Any:
        loaded, errors = [], {}
        for index, item in enumerate(items):
            try:
                # Not `deserialize`: the item's own message says more about a null.
                loaded.append(self.inner._deserialize(item, None, None))
            except ValidationError as error:
                errors[index] = error.messages
                if len(errors) == MAX_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        return tuple(loaded)


class Faces(Several):
    def __init__(self, description: str = "", **options: Any) -> None:
        face, sizes = Whole(FACE), Span(1, MAX_DICE)
        super().__init__(face, sizes, "faces, such as [1, 5]", description, "FaceList", **options)

    def _load_items(self, items: list[Any]) -> Any:
        # Types first: True and 1.0 are in any set that holds 1.
        plain = _ONLY_INTS.issuperset(map(type, items)) and _FACES.issuperset(items)
        return tuple(items) if plain else super()._load_items(items)


class Throws(Several):
    """Loads each throw with its faces sorted.

    Written out as JSON, a plain throw is one of 55,986 short texts, and looking that up checks
    its types, faces and length at once. In the benchmark that saves 8% of a whole request over
    the fastest check of the lists themselves. Anything else is checked die by die.
    """

    def __init__(self, most: int, description: str, **options: Any) -> None:
        what = "throws, such as [[1, 5, 2], [3, 3, 3]]"
        super().__init__(Faces(), Span(0, most), what, description, **options)

    def _load_items(self, items: list[Any]) -> Any:
        with suppress(ValueError, orjson.JSONEncodeError):
            text = orjson.dumps(items)
            if text.startswith(b"[[") and text.endswith(b"]]"):
                return list(map(_plain_throw, text[2:-2].split(b"],[")))
        return [tuple(sorted(throw)) for throw in super()._load_items(items)]


@cache
def _plain_throw(text: bytes) -> Dice:
    if not _PLAIN_THROW.fullmatch(text):
        raise ValueError("not a plain throw")  # and so not cached
    faces = tuple(sorted(map(int, text.split(b","))))
    return _distinct_throws.setdefault(faces, faces)
