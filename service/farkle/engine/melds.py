"""Which sets of dice are melds, and what they are worth."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import Annotated, Literal

from farkle.engine.result import Result
from farkle.engine.rules import Scoring
from farkle.engine.values import FACES, JOKER, Dice

# Each but `added` is also the name of the rule that says what it is worth.
MeldKind = Literal[
    "single", "three_of_a_kind", "four_of_a_kind", "five_of_a_kind", "six_of_a_kind", "three_pairs",
    "four_and_pair", "two_triplets", "full_house", "run", "low_run", "high_run", "no_score",
    "added",
]  # fmt: skip
TRIPLE_KINDS = frozenset({"three_of_a_kind", "four_of_a_kind", "five_of_a_kind", "six_of_a_kind"})
# A shape is how often each face shows, most first.
_KIND_BY_SHAPE: dict[tuple[int, ...], MeldKind] = {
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
_RUNS: dict[Dice, MeldKind] = {
    (1, 2, 3, 4, 5, 6): "run",
    (1, 2, 3, 4, 5): "low_run",
    (2, 3, 4, 5, 6): "high_run",
}


@dataclass(frozen=True)
class Meld(Result):
    """Dice that score together."""

    kind: Annotated[
        MeldKind, "The rule that scores it, or `added` for dice that join the open triple."
    ]
    dice: Annotated[Dice, "Its faces, sorted."]
    points: Annotated[int, "What it is worth."]
    read_as: Annotated[
        Dice | None, "The faces that its dice were scored as, sorted. Null if it uses no joker."
    ] = None


def meld_of(scoring: Scoring, dice: Dice) -> Meld | None:
    """The best single meld that uses all of these sorted dice.

    `no_score` depends on the whole throw, so it is not found here.
    """
    if dice == (JOKER,) and not scoring.lone_jokers:
        return None
    best = None
    for kind, faces in _readings(dice, scoring.repeated_pairs):
        points = _worth(scoring, kind, faces)
        if points > (best.points if best else 0):
            best = Meld(kind, dice, points, faces if JOKER in dice else None)
    return best


def _worth(scoring: Scoring, kind: str, dice: Dice) -> int:
    worth: int | tuple[int, ...] = getattr(scoring, kind)
    if isinstance(worth, tuple):
        return worth[dice[0] - 1]
    if kind == "full_house" and scoring.full_house_bonus:
        # The middle die of a sorted full house is always one of the three.
        triple = scoring.three_of_a_kind[dice[2] - 1]
        return max(worth, triple and triple + scoring.full_house_bonus)
    return worth


@cache
def _readings(dice: Dice, repeated_pairs: bool) -> tuple[tuple[MeldKind, Dice], ...]:
    """Each kind of meld that these sorted dice can be, with the faces that they then stand for."""
    jokers = dice.count(JOKER)
    stand_ins = combinations_with_replacement(FACES, jokers)
    readings = (tuple(sorted(faces + dice[jokers:])) for faces in stand_ins)
    return tuple(
        (kind, faces) for faces in readings for kind in _kinds_formed(faces, repeated_pairs)
    )


@cache
def _kinds_formed(dice: Dice, repeated_pairs: bool) -> tuple[MeldKind, ...]:
    shape = tuple(sorted(Counter(dice).values(), reverse=True))
    kind = _RUNS.get(dice) or _KIND_BY_SHAPE.get(shape)
    if kind is None:
        return ()
    return (kind, "three_pairs") if repeated_pairs and shape in _REPEATED_PAIR_SHAPES else (kind,)
