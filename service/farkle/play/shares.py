"""A share of the wins, and its 95% interval."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import variance

Interval = tuple[float, float]

_Z_95 = 1.96
# The squared luck of some five games. It holds the weight of luck near 1 until there is evidence.
_HEAD_START = 2.0


def wilson_interval(wins: int, games: int) -> Interval:
    spread = _Z_95**2
    centre = (wins + spread / 2) / (games + spread)
    margin = _Z_95 * sqrt(wins * (games - wins) / games + spread / 4) / (games + spread)
    return max(0.0, centre - margin), min(1.0, centre + margin)


class WithoutLuck:
    """Each entrant's results less their luck, game by game. `luck` says why that does no harm.

    Luck is measured for perfect players, and moves a weak one's result a little less than that. So
    it is weighted by how much it has moved results so far. A game's weight comes only from the
    games before it, which keeps the mean of its weighted luck at 0.
    """

    def __init__(self, entrants: int) -> None:
        self.games = 0
        # By entrant, then by seat: each result less its weighted luck, and the sum of what is
        # left of the results after all of their luck.
        self._results: list[list[list[float]]] = [
            [[] for _seat in range(entrants)] for _entrant in range(entrants)
        ]
        self._sums_left = [[0.0] * entrants for _entrant in range(entrants)]
        # Their ratio is the slope of what is left against luck: how much more should be taken off.
        self._products, self._squares = 0.0, _HEAD_START

    def add(self, seats: Sequence[int], winner: int, lucks: Sequence[float]) -> None:
        self.games += 1
        weight = 1 + self._products / self._squares
        for entrant, (seat, luck) in enumerate(zip(seats, lucks, strict=True)):
            earlier, left = self._results[entrant][seat], (seat == winner) - luck
            if earlier:
                self._products += (left - self._sums_left[entrant][seat] / len(earlier)) * luck
                self._squares += luck**2
            self._sums_left[entrant][seat] += left
            earlier.append((seat == winner) - weight * luck)

    def share_of(self, entrant: int) -> tuple[float, Interval]:
        return mean_and_interval(self._results[entrant])


def mean_and_interval(by_seat: Sequence[Sequence[float]]) -> tuple[float, Interval]:
    """Of results from each seat. Seats are taken in turn, so their differences are no noise."""
    groups = [results for results in by_seat if results]
    games = sum(map(len, groups))
    mean, margin = sum(map(sum, groups)) / games, inf
    if min(map(len, groups)) > 1:
        # Nearly Student's t, which is wider than the normal for few games.
        factor = _Z_95 + (_Z_95**3 + _Z_95) / (4 * (games - len(groups)))
        margin = factor * sqrt(sum(len(group) * variance(group) for group in groups)) / games
    # The mean itself may stray a little past 0 or 1. Cutting it off there would bias it.
    return mean, (max(mean - margin, min(0.0, mean)), min(mean + margin, max(1.0, mean)))
