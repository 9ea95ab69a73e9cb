"""What a rules screen shows: each meld that really scores, and a sentence for each other rule."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Annotated, get_args

from farkle.engine.choices import scorer_for
from farkle.engine.melds import Meld, MeldKind
from farkle.engine.result import Result
from farkle.engine.rules import DECLARATIONS, Rules
from farkle.engine.values import FACES, PointsPerFace


@dataclass(frozen=True)
class RuleNote(Result):
    """What one rule means at this table."""

    rule: Annotated[str, "The rule's name, by which an app can put its own words for `text`."]
    text: Annotated[str, "An English sentence. The wording may change."]


@dataclass(frozen=True)
class MeldRow(Meld):
    """A meld as a rules screen lists it."""

    any_face: Annotated[
        bool,
        "Whether this row stands for all six faces, as they have one price. It is false for a meld "
        "that is not priced by face, such as three pairs.",
    ] = False

    def __eq__(self, other: object) -> bool:
        """A row is also equal to the plain meld that it shows."""
        return isinstance(other, Meld) and vars(other).items() <= vars(self).items()

    __hash__ = Meld.__hash__


@dataclass(frozen=True)
class RuleSheet(Result):
    """What a rules screen shows."""

    rules: Rules
    melds: Annotated[
        tuple[MeldRow, ...],
        "Each meld that can be thrown and is not always outscored, with one row for each face "
        "where faces differ. `dice` are an example, and keeping them scores `points`.",
    ]
    notes: Annotated[tuple[RuleNote, ...], "A sentence for each other rule that has an effect."]
    without_effect: Annotated[
        tuple[str, ...],
        "The rules that are on but make no difference, as other rules cancel or outscore them.",
    ] = ()


def sheet_of(rules: Rules) -> RuleSheet:
    melds = _melds_of(rules)
    # A meld that no plain throw makes may yet be made with a joker, or by adding to a triple.
    is_plain = not (rules.jokers or rules.add_to_triple)
    outscored = set(get_args(MeldKind)) - {meld.kind for meld in melds} if is_plain else set()
    working = [name for name in DECLARATIONS if rules.has_effect(name) and name not in outscored]
    sentences = ((name, DECLARATIONS[name].sentence(rules)) for name in working)
    notes = tuple(RuleNote(name, text) for name, text in sentences if text)
    idle = tuple(name for name in rules.fields_in_force() if name not in working)
    return RuleSheet(rules, melds, notes, idle)


def _melds_of(rules: Rules) -> tuple[MeldRow, ...]:
    """They are found by scoring throws, so a meld that is always outscored has no row."""
    scorer, found = scorer_for(rules.scoring), defaultdict(list)
    for size in range(1, rules.dice_count + 1):
        for throw in combinations_with_replacement(FACES, size):
            for choice in scorer.choices(throw):
                if choice.hot_dice and len(choice.melds) == 1:
                    found[choice.melds[0].kind].append(choice.melds[0])
    kinds = sorted(found, key=get_args(MeldKind).index)
    return tuple(row for kind in kinds for row in _rows(kind, found[kind]))


def _rows(kind: str, melds: list[Meld]) -> list[MeldRow]:
    """Of all the ways to throw one kind of meld, those that a rules screen needs.

    A kind that is priced by face keeps them all: three 2s are 200, three 3s are 300, and so on.
    If all six faces score alike, or it is not priced by face, one example stands for each price.
    """
    # The plainest example comes first: 1 1 2 2 3 3 for three pairs, not 1 1 1 1 2 2.
    plainest_first = sorted(melds, key=lambda meld: -len(set(meld.dice)))
    by_points = {meld.points: meld for meld in reversed(plainest_first)}
    is_by_face = isinstance(DECLARATIONS[kind].kind, PointsPerFace)
    any_face = is_by_face and len(melds) == len(FACES) and len(by_points) == 1
    shown = melds if is_by_face and not any_face else by_points.values()
    return [MeldRow(**vars(meld), any_face=any_face) for meld in melds if meld in shown]
