"""The fields that hold dice: their faces, and their indexes."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import chain, starmap
from typing import Any

from marshmallow import ValidationError

from farkle.engine.rules import JOKER_NEEDS_THE_RULE
from farkle.engine.values import FACE, FACE_OR_JOKER, FACES, JOKER, MAX_DICE, Dice, Span
from farkle.schemas.fields import Several, Whole, load_each

# By whether jokers are allowed.
_FACES = {False: frozenset(FACES), True: frozenset([JOKER, *FACES])}
_THROW_SIZES = Span(1, MAX_DICE)
_INDEX = Span(0, MAX_DICE - 1)


class Faces(Several):
    """A joker is refused at once if the same object has `rules` that lack it.

    An action's faces have no rules beside them, so its game checks those.
    """

    def __init__(self, description: str = "", has_rules: bool = True, **options: Any) -> None:
        what = "faces, such as [1, 5]"
        super().__init__(
            Whole(FACE_OR_JOKER), _THROW_SIZES, what, description, "FaceList", **options
        )
        self._has_rules = has_rules

    def _load_items(self, items: list[Any], siblings: Any) -> Any:
        allows_jokers = not self._has_rules or _asks_for_jokers(siblings)
        if _are_ints(items) and _FACES[allows_jokers].issuperset(items):
            return tuple(items)
        return load_each(items, (self.inner if allows_jokers else _REAL_FACE).deserialize)


class _RealFace(Whole):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if type(value) is int and value == JOKER:
            raise ValidationError(f"Must be {FACE}, not {JOKER}. {JOKER_NEEDS_THE_RULE}")
        return super()._deserialize(value)


_REAL_FACE = _RealFace(FACE, error_messages={"null": f"Must be {FACE}, not null."})


class ThrowList(Several):
    """Loads each throw with its faces sorted. Only an unusual batch is checked die by die."""

    def __init__(self, most: int, description: str, **options: Any) -> None:
        what = "throws, such as [[1, 5, 2], [3, 3, 3]]"
        super().__init__(Faces(), Span(0, most), what, description, **options)

    def _load_items(self, items: list[Any], siblings: Any) -> Any:
        with suppress(TypeError, ValueError):
            if _are_ints(chain.from_iterable(items)):
                return list(starmap(_sorted_throw, items))
        return [tuple(sorted(throw)) for throw in super()._load_items(items, siblings)]


def _asks_for_jokers(request: dict[str, Any]) -> bool:
    """No preset has them."""
    rules = request.get("rules")
    return type(rules) is dict and rules.get("jokers") is True


def are_plain_faces(value: Any) -> bool:
    """Whether it is a throw that any rules with that many dice take as it is."""
    is_sequence = type(value) in (list, tuple) and _THROW_SIZES.holds(len(value))
    return is_sequence and _are_ints(value) and _FACES[False].issuperset(value)


def are_plain_indexes(value: Any) -> bool:
    is_sequence = type(value) in (list, tuple) and _THROW_SIZES.holds(len(value))
    return is_sequence and all(map(_INDEX.holds, value))


def _are_ints(items: Iterable[Any]) -> bool:
    """By type, as True is in any set that holds 1."""
    return set(map(type, items)) == {int}


@cache
def _sorted_throw(*faces: int) -> Dice:
    """What raises is not cached, so this holds at most the 55,986 throws that have no joker."""
    if not (_THROW_SIZES.holds(len(faces)) and _FACES[False].issuperset(faces)):
        raise ValueError("not a plain throw")
    in_order = tuple(sorted(faces))
    # All the orders of a throw share one tuple.
    return faces if faces == in_order else _sorted_throw(*in_order)


def indexes_field(description: str) -> Several:
    """Into a throw or a loadout."""
    what = "indexes, such as [0, 3]"
    return Several(Whole(_INDEX), _THROW_SIZES, what, description, "IndexList")
