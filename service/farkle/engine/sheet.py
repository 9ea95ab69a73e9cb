"""What a rules screen shows: each meld that really scores, and a sentence for each other rule."""

from collections import defaultdict
from itertools import combinations_with_replacement
from typing import NamedTuple

from farkle.engine.choices import scorer_for
from farkle.engine.melds import MELD_KINDS, Meld
from farkle.engine.rules import DECLARATIONS, Rules
from farkle.engine.values import FACES, PointsPerFace


class Note(NamedTuple):
    rule: str
    text: str


def notes_of(rules: Rules) -> list[Note]:
    sentences = (
        (name, rule.sentence(rules)) for name, rule in DECLARATIONS.items() if rules.is_on(name)
    )
    return [Note(name, text) for name, text in sentences if text]


def melds_of(rules: Rules) -> list[Meld]:
    """They are found by scoring throws, so a meld that is always outscored has no row."""
    scorer, found = scorer_for(rules.scoring), defaultdict(list)
    for size in range(1, rules.dice_count + 1):
        for throw in combinations_with_replacement(FACES, size):
            for choice in scorer.choices(throw):
                if choice.hot_dice and len(choice.melds) == 1:
                    found[choice.melds[0].kind].append(choice.melds[0])
    return [meld for kind in MELD_KINDS for meld in _rows(kind, found[kind])]


def _rows(kind: str, melds: list[Meld]) -> list[Meld]:
    """Of all the ways to throw one kind of meld, those that a rules screen needs.

    A kind that is priced by face keeps them all: three 2s are 200, three 3s are 300, and so on.
    If all six faces score alike, or it is not priced by face, one example stands for each price.
    """
    # The plainest example comes first: 1 1 2 2 3 3 for three pairs, not 1 1 1 1 2 2.
    plainest_first = sorted(melds, key=lambda meld: -len(set(meld.dice)))
    by_points = {meld.points: meld for meld in reversed(plainest_first)}
    is_same_for_any_face = len(melds) == len(FACES) and len(by_points) == 1
    if isinstance(DECLARATIONS[kind].kind, PointsPerFace) and not is_same_for_any_face:
        return melds
    return [meld for meld in melds if meld in by_points.values()]
