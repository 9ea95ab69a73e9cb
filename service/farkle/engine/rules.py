"""Rules as data, and the values that each rule may take."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from farkle.engine.errors import OutOfRangeError

Dice = tuple[int, ...]
PerFace = tuple[int, ...]

FACES = range(1, 7)
MAX_DICE = 6
POINT_STEP = 50
MAX_POINTS = 100_000


class Span(NamedTuple):
    """The multiples of `step` from `low` to `high`, both included."""

    low: int
    high: int
    step: int = 1

    def holds(self, value: object) -> bool:
        # Not isinstance: True is an int.
        return type(value) is int and self.low <= value <= self.high and not value % self.step

    def __str__(self) -> str:
        kind = "a whole number" if self.step == 1 else f"a multiple of {self.step}"
        return f"{kind} from {self.low} to {self.high}"


FACE = Span(FACES[0], FACES[-1])
POINTS = Span(0, MAX_POINTS, POINT_STEP)


class Scoring(NamedTuple):
    """The rules that decide what a throw is worth. A meld worth 0 is off."""

    dice_count: int
    single: PerFace
    three_of_a_kind: PerFace
    four_of_a_kind: PerFace
    five_of_a_kind: PerFace
    six_of_a_kind: PerFace
    three_pairs: int
    repeated_pairs: bool
    four_and_pair: int
    two_triplets: int
    full_house: int
    run: int
    low_run: int
    high_run: int
    no_score: int


class Rules(NamedTuple):
    """The scoring, and the rules of banking and winning."""

    scoring: Scoring
    target: int
    opening_score: int
    minimum_bank: int
    final_round: bool
    forced_hot_dice: bool
    farkle_penalty: int
    farkle_streak: int

    def least_bank(self, on_board: bool) -> int:
        """The least turn total that a player may bank."""
        return self.minimum_bank if on_board else max(self.minimum_bank, self.opening_score)

    def to_fields(self) -> dict[str, Any]:
        """Every rule by name, flat, as users see them."""
        return dict(zip(FIELD_NAMES, (*self.scoring, *self[1:]), strict=True))

    def override(self, **fields: Any) -> "Rules":
        return rules_from_fields(self.to_fields() | fields)


FIELD_NAMES = (*Scoring._fields, *Rules._fields[1:])
PER_FACE_FIELDS = ("single", "three_of_a_kind", "four_of_a_kind", "five_of_a_kind", "six_of_a_kind")
FLAG_FIELDS = ("repeated_pairs", "final_round", "forced_hot_dice")
_NARROW_SPANS = {
    "dice_count": Span(5, MAX_DICE),
    "target": Span(POINT_STEP, MAX_POINTS, POINT_STEP),
    "farkle_streak": Span(1, 10),
}


def span_of(field: str) -> Span:
    """The numbers that a rule may hold."""
    return _NARROW_SPANS.get(field, POINTS)


def singles_are_playable(single: PerFace) -> bool:
    """Some faces score alone and some do not, so a player can always score, bank and farkle."""
    return any(single) and not all(single)


def check_throw_size(rules: Rules, throw: Dice, *path: str | int) -> None:
    if len(throw) > rules.scoring.dice_count:
        detail = f"These rules have {rules.scoring.dice_count} dice, not {len(throw)}."
        raise OutOfRangeError(detail, *path)


def rules_from_fields(fields: Mapping[str, Any]) -> Rules:
    """Build rules from every field's value. Raises ValueError unless they are legal."""
    if fields.keys() != set(FIELD_NAMES):
        raise ValueError("the rules do not have the expected fields")
    values = [_checked(name, fields[name]) for name in FIELD_NAMES]
    split = len(Scoring._fields)
    return Rules(Scoring(*values[:split]), *values[split:])


def _checked(name: str, value: Any) -> Any:
    if name in FLAG_FIELDS:
        legal = type(value) is bool
    elif name in PER_FACE_FIELDS:
        value = tuple(value) if isinstance(value, list | tuple) else ()
        legal = len(value) == len(FACES) and all(map(POINTS.holds, value))
        legal = legal and (name != "single" or singles_are_playable(value))
    else:
        legal = span_of(name).holds(value)
    if not legal:
        raise ValueError(f"the rule {name} has an illegal value")
    return value
