"""What a rules screen shows: each meld that really scores, and a sentence for each other rule."""

from itertools import combinations_with_replacement
from operator import attrgetter
from typing import get_args

from farkle.engine.choices import scorer_for
from farkle.engine.melds import Meld, MeldKind
from farkle.engine.rules import DECLARATIONS, Rules
from farkle.engine.values import FACES, PointsPerFace
from farkle.results.rules import MeldRow, RuleNote, RuleSheet
from farkle.sentences.language import ENGLISH, language_for
from farkle.sentences.rules import rule_sentence


def sheet_of(rules: Rules) -> RuleSheet:
    melds = _melds_of(rules)
    # A meld that no plain throw makes may yet be made with a joker, or by adding to a triple.
    is_plain = not (rules.jokers or rules.add_to_triple)
    outscored = set(get_args(MeldKind)) - {meld.kind for meld in melds} if is_plain else set()
    working = [name for name in DECLARATIONS if rules.has_effect(name) and name not in outscored]
    sentences = ((name, rule_sentence(language_for(ENGLISH), name, rules)) for name in working)
    notes = tuple(RuleNote(name, text) for name, text in sentences if text)
    idle = tuple(name for name in rules.fields_in_force() if name not in working)
    return RuleSheet(rules, melds, notes, idle)


def _melds_of(rules: Rules) -> tuple[MeldRow, ...]:
    """Those in any choice of any throw, so a meld that is always outscored has no row."""
    scorer, sizes = scorer_for(rules.scoring), range(1, rules.dice_count + 1)
    throws = (throw for size in sizes for throw in combinations_with_replacement(FACES, size))
    choices = {choice for throw in throws for choice in scorer.choices(throw)}
    found = sorted({meld for choice in choices for meld in choice.melds}, key=attrgetter("dice"))
    by_kind = {kind: [meld for meld in found if meld.kind == kind] for kind in get_args(MeldKind)}
    return tuple(row for kind, melds in by_kind.items() if melds for row in _rows(kind, melds))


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
