"""Which sets of dice are melds, and what they are worth."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from farkle.engine.rules import PER_FACE_FIELDS, Dice, Scoring

MELD_KINDS = tuple(name for name in Scoring._fields if name not in ("dice_count", "repeated_pairs"))

# A shape is how often each face shows, most first.
_KIND_BY_SHAPE: dict[tuple[int, ...], str] = {
    (1,): "single",
    (3,): "three_of_a_kind",
    (4,): "four_of_a_kind",
    (5,): "five_of_a_kind",
    (6,): "six_of_a_kind",
    (2, 2, 2): "three_pairs",
    (4, 2): "four_and_pair",
    (3, 3): "two_triplets",
    (3, 2): "full_house",
}
_REPEATED_PAIR_SHAPES = ((4, 2), (6,))
_RUNS: dict[Dice, str] = {
    (1, 2, 3, 4, 5, 6): "run",
    (1, 2, 3, 4, 5): "low_run",
    (2, 3, 4, 5, 6): "high_run",
}


@dataclass(frozen=True)
class Meld:
    kind: str
    dice: Dice
    points: int


def meld_of(scoring: Scoring, dice: Dice) -> Meld | None:
    """The best single meld that uses all of these sorted dice.

    `no_score` depends on the whole throw, so it is not found here.
    """
    best = None
    for kind in _kinds_formed(dice, scoring.repeated_pairs):
        worth = getattr(scoring, kind)
        points = worth[dice[0] - 1] if kind in PER_FACE_FIELDS else worth
        if points > (best.points if best else 0):
            best = Meld(kind, dice, points)
    return best


@cache
def _kinds_formed(dice: Dice, repeated_pairs: bool) -> tuple[str, ...]:
    shape = tuple(sorted(Counter(dice).values(), reverse=True))
    kind = _RUNS.get(dice) or _KIND_BY_SHAPE.get(shape)
    if kind is None:
        return ()
    return (kind, "three_pairs") if repeated_pairs and shape in _REPEATED_PAIR_SHAPES else (kind,)
