"""Hill climbing through the sets of a bag, by the screen's worths."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import numpy as np

from farkle.engine.loadouts import Die
from farkle.engine.rules import Rules
from farkle.engine.values import FACES
from farkle.solver.bag.screen import Screen
from farkle.solver.budget import Budget, TooMuchWorkError

# Sorted indexes into the kinds of die.
_Set = tuple[int, ...]

MOST_WORK = 1_200_000_000
# The search ends when this many of the best have had their neighbours rated.
_EXPLORED = 6
# A bag with no more sets than this has them all rated, as a climb may stop at a lesser peak.
_FEW_SETS = 512
# More would fall out of the processor's cache.
_SETS_AT_ONCE = 128


def promising_sets(rules: Rules, owned: Counter[Die]) -> list[list[Die]]:
    """Every set that the climb rated before it ended or ran out of work, the best first."""
    climb = _Climb(rules, owned)
    with suppress(TooMuchWorkError), Budget(MOST_WORK).open():
        climb.run()
    return [[climb.kinds[kind] for kind in own] for own in climb.best_first()]


class _Climb:
    def __init__(self, rules: Rules, owned: Counter[Die]) -> None:
        self._rules, self.kinds, self._counts = rules, list(owned), list(owned.values())
        self.worths: dict[_Set, float] = {}
        # The sets whose every neighbour has been rated.
        self._seen: set[_Set] = set()

    def run(self) -> None:
        screen = Screen(self._rules, self.kinds)
        if len(every_set := list(islice(self._sets_from(0, ()), _FEW_SETS + 1))) <= _FEW_SETS:
            self._rate(screen, every_set)
            return
        starts = [self._favouring(face) for face in FACES]
        self._rate(screen, starts)
        # The most promising goes first, in case the work runs out.
        for here in sorted(starts, key=lambda start: -self.worths[start]):
            while (best := self._best_near(screen, here)) != here:
                here = best
        # The runners-up may lie beside each other, and not beside the best.
        while unexplored := [own for own in self.best_first()[:_EXPLORED] if own not in self._seen]:
            self._best_near(screen, unexplored[0])

    def best_first(self) -> list[_Set]:
        return sorted(self.worths, key=lambda own: -self.worths[own])

    def _best_near(self, screen: Screen, here: _Set) -> _Set:
        nearby = [here, *self._one_swap_from(here)]
        self._rate(screen, nearby)
        self._seen.add(here)
        return max(nearby, key=self.worths.__getitem__)

    def _rate(self, screen: Screen, sets: list[_Set]) -> None:
        new = [own for own in dict.fromkeys(sets) if own not in self.worths]
        for start in range(0, len(new), _SETS_AT_ONCE):
            some = new[start : start + _SETS_AT_ONCE]
            # Rounded, so that no processor's last digits steer the search.
            worths = screen.worths(np.array(some)).round(9)
            self.worths.update(zip(some, worths.tolist(), strict=True))

    def _sets_from(self, kind: int, chosen: _Set) -> Iterator[_Set]:
        """Every way to fill the set up with dice of this kind and the later ones."""
        room = self._rules.dice_count - len(chosen)
        if not room:
            yield chosen
        elif kind < len(self.kinds):
            for count in range(min(room, self._counts[kind]) + 1):
                yield from self._sets_from(kind + 1, chosen + (kind,) * count)

    def _favouring(self, face: int) -> _Set:
        def chance_of_face(kind: int) -> float:
            die = self.kinds[kind]
            return (die.weights[face - 1] + die.joker) / (sum(die.weights) + die.joker)

        dice = [kind for kind, count in enumerate(self._counts) for _ in range(count)]
        return tuple(sorted(sorted(dice, key=chance_of_face)[-self._rules.dice_count :]))

    def _one_swap_from(self, here: _Set) -> Iterator[_Set]:
        spare = (kind for kind, count in enumerate(self._counts) if here.count(kind) < count)
        for kind in spare:
            for place in range(len(here)):
                yield tuple(sorted((*here[:place], kind, *here[place + 1 :])))
