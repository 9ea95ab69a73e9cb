"""The legal keeps of a throw, each worth its best split into melds."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from farkle.engine.errors import Cause, Refusal, RuleError
from farkle.engine.melds import TRIPLE_KINDS, Meld, meld_of
from farkle.engine.rules import Scoring
from farkle.engine.values import JOKER, Dice, Positions

_TOXIC_TWOS = 4
_ALIKE = {3: "three", 4: "four", 5: "five", 6: "six"}


class ScoredKeep(NamedTuple):
    keep: Dice
    points: int
    dice_left: int
    hot_dice: bool
    melds: tuple[Meld, ...]
    # Under `add_to_triple`, the triple that is open after this keep.
    triple: Dice | None = None

    @property
    def has_new_triple(self) -> bool:
        return any(meld.kind in TRIPLE_KINDS for meld in self.melds)


# What a farkle scores as.
NO_CHOICE = ScoredKeep(keep=(), points=0, dice_left=0, hot_dice=False, melds=())


class _Split(NamedTuple):
    points: int
    melds: tuple[Meld, ...]


class Scorer:
    """Scores throws under one scoring. It remembers only what it has been asked."""

    def __init__(self, scoring: Scoring, triple: Dice = ()) -> None:
        self._scoring, self._triple = scoring, triple
        self._by_triple: dict[Dice, Scorer] = {}
        self._splits: dict[Dice, _Split | None] = {(): _Split(0, ())}
        self._shared_choices: dict[tuple[Dice, int], ScoredKeep] = {}
        self._choices: dict[Dice, tuple[ScoredKeep, ...]] = {}

    def beside(self, triple: Dice) -> "Scorer":
        """For throws that are made while this triple is open."""
        if triple and triple not in self._by_triple:
            self._by_triple[triple] = Scorer(self._scoring, triple)
        return self._by_triple[triple] if triple else self

    def choices(self, throw: Dice) -> tuple[ScoredKeep, ...]:
        """Each legal keep once: by falling points, falling dice left, then faces.

        A farkle has none.
        """
        faces = tuple(sorted(throw))
        choices = self._choices.get(faces)
        if choices is None:
            choices = self._choices[faces] = self._list_choices(faces)
        return choices

    def best(self, throw: Dice) -> ScoredKeep:
        return next(iter(self.choices(throw)), NO_CHOICE)

    def choose(self, throw: Dice, keep: Dice) -> ScoredKeep:
        """The choice that keeps these faces, given in any order."""
        faces = tuple(sorted(keep))
        for choice in self.choices(throw):
            if choice.keep == faces:
                return choice
        cause, at_fault, detail = self._why_illegal(throw, faces)
        raise RuleError(Refusal.ILLEGAL_KEEP, detail, "keep").because(cause, dice=at_fault)

    def _list_choices(self, throw: Dice) -> tuple[ScoredKeep, ...]:
        if self._scoring.toxic_twos and throw.count(2) >= _TOXIC_TWOS:
            return ()
        choices = [
            self._choice(keep, len(throw), split)
            for keep in _parts(throw)
            if (split := self._best_keep(keep))
        ]
        if self._scoring.must_keep_all:
            choices = [c for c in choices if not any(_outdoes(other, c) for other in choices)]
        consolation = self._scoring.no_score
        if not choices and consolation and len(throw) == self._scoring.dice_count:
            split = _Split(consolation, (Meld("no_score", throw, consolation),))
            choices = [self._choice(throw, len(throw), split)]
        return tuple(sorted(choices, key=lambda c: (-c.points, -c.dice_left, c.keep)))

    def _choice(self, keep: Dice, thrown: int, split: _Split) -> ScoredKeep:
        """Every choice is made here."""
        # Many throws offer the same choice: one object for all keeps a full scorer small.
        choice = self._shared_choices.get((keep, thrown))
        if choice is None:
            left = thrown - len(keep)
            triple = self._triple_after(split.melds) if left else None
            dice_left = left or self._scoring.dice_count
            choice = ScoredKeep(keep, split.points, dice_left, not left, split.melds, triple)
            self._shared_choices[keep, thrown] = choice
        return choice

    def _triple_after(self, melds: tuple[Meld, ...]) -> Dice | None:
        """A second triple would need every die, so the two are never open together."""
        if not self._scoring.add_to_triple:
            return None
        joining = (meld.dice for meld in melds if meld.kind == "added" or meld.kind in TRIPLE_KINDS)
        return self._triple + next(joining, ()) or None

    def _best_keep(self, dice: Dice) -> _Split | None:
        """The most points, then the most dice added to the open triple."""
        best = self._best_split(dice)
        for face in self._triple[:1]:
            size, worth = len(self._triple), self._scoring.worth_of_alike
            for count in range(1, dice.count(face) + 1):
                added = Meld(
                    "added", (face,) * count, worth(size + count, face) - worth(size, face)
                )
                if added.points > 0 and (rest := self._best_split(_without(dice, added.dice))):
                    split = _joined(added, rest)
                    best = best if best and best.points > split.points else split
        return best

    def _best_split(self, dice: Dice) -> _Split | None:
        """The most points, then the fewest melds. None if some die belongs to no meld."""
        if dice in self._splits:
            return self._splits[dice]
        splits = []
        for part in _parts(dice):
            # The lowest die is in some meld, so only its melds need trying.
            meld = meld_of(self._scoring, part) if part[0] == dice[0] else None
            if meld and (rest := self._best_split(_without(dice, part))):
                splits.append(_joined(meld, rest))
        best = max(splits, key=lambda split: (split.points, -len(split.melds)), default=None)
        self._splits[dice] = best
        return best

    def _why_illegal(self, throw: Dice, keep: Dice) -> tuple[Cause, Dice, str]:
        """With the dice at fault, and what to tell a programmer."""
        if lacking := Counter(keep) - Counter(throw):
            detail = (
                f"{list(keep)} is not among the dice thrown, {list(throw)}. "
                "List the faces to keep, not their positions."
            )
            return Cause.NOT_THROWN, tuple(face for face in keep if face in lacking), detail
        if not (choices := self.choices(throw)):
            return Cause.NOTHING_SCORES, keep, f"{list(throw)} is a farkle, so nothing can be kept."
        cause, at_fault, detail = self._what_is_wrong(keep)
        return cause, at_fault, f"{detail} Keeping {list(choices[0].keep)} scores the most."

    def _what_is_wrong(self, keep: Dice) -> tuple[Cause, Dice, str]:
        if self._best_keep(keep):
            detail = f"These rules make you keep all that scores, and {list(keep)} leaves some."
            return Cause.LEAVES_POINTS, keep, detail
        if JOKER in keep and len(keep) < min(_ALIKE) and not self._scoring.lone_jokers:
            return Cause.LONE_JOKER, keep, "A joker scores only in a meld of three or more dice."
        if len(keep) in _ALIKE and len(set(keep)) == 1 and JOKER not in keep:
            detail = f"These rules have no {_ALIKE[len(keep)]} of a kind for {keep[0]}s."
            return Cause.NO_SUCH_SET, keep, detail
        idle = _without(keep, max(filter(self._best_keep, _parts(keep)), key=len, default=()))
        return Cause.DOES_NOT_SCORE, idle, f"Every kept die must score, and {list(idle)} does not."


@lru_cache(maxsize=16)
def scorer_for(scoring: Scoring) -> Scorer:
    return Scorer(scoring)


def faces_at(throw: Dice, positions: Positions) -> Dice:
    return tuple(sorted(throw[position] for position in positions))


def positions(throw: Dice, keep: Dice) -> Positions:
    """Where a sorted keep's dice lie in the throw: the earliest, where equal dice could serve."""
    found = []
    index, previous = 0, None
    for face in keep:
        index = throw.index(face, index + 1 if face == previous else 0)
        found.append(index)
        previous = face
    return tuple(sorted(found))


@cache
def _parts(dice: Dice) -> tuple[Dice, ...]:
    """Every distinct, non-empty selection of these sorted dice. There are 1,715 possible inputs."""
    sizes = range(1, len(dice) + 1)
    return tuple(sorted({part for size in sizes for part in combinations(dice, size)}))


def _joined(meld: Meld, rest: _Split) -> _Split:
    melds = sorted((meld, *rest.melds), key=lambda meld: -meld.points)
    return _Split(meld.points + rest.points, tuple(melds))


def _without(dice: Dice, part: Dice) -> Dice:
    rest = list(dice)
    for face in part:
        rest.remove(face)
    return tuple(rest)


def _outdoes(larger: ScoredKeep, smaller: ScoredKeep) -> bool:
    contains = larger is not smaller and smaller.keep in _parts(larger.keep)
    return contains and larger.points >= smaller.points
