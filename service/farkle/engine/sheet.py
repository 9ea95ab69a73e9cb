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
class RuleSheet(Result):
    """What a rules screen shows."""

    rules: Rules
    melds: Annotated[
        tuple[Meld, ...],
        "Each meld that can be thrown and is not always outscored, with one row for each face "
        "where faces differ. `dice` are an example, and keeping them scores `points`.",
    ]
    notes: Annotated[tuple[RuleNote, ...], "A sentence for each other rule that has an effect."]


def sheet_of(rules: Rules) -> RuleSheet:
    return RuleSheet(rules, _melds_of(rules), _notes_of(rules))


def _notes_of(rules: Rules) -> tuple[RuleNote, ...]:
    sentences = (
        (name, rule.sentence(rules)) for name, rule in DECLARATIONS.items() if rules.is_on(name)
    )
    return tuple(RuleNote(name, text) for name, text in sentences if text)


def _melds_of(rules: Rules) -> tuple[Meld, ...]:
    """They are found by scoring throws, so a meld that is always outscored has no row."""
    scorer, found = scorer_for(rules.scoring), defaultdict(list)
    for size in range(1, rules.dice_count + 1):
        for throw in combinations_with_replacement(FACES, size):
            for choice in scorer.choices(throw):
                if choice.hot_dice and len(choice.melds) == 1:
                    found[choice.melds[0].kind].append(choice.melds[0])
    return tuple(meld for kind in get_args(MeldKind) for meld in _rows(kind, found[kind]))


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
