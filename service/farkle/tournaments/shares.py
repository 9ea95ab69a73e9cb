"""A share of the wins, and its 95% interval."""

from collections.abc import Sequence
from math import inf, sqrt

Interval = tuple[float, float]

_Z_95 = 1.96
# The squared luck of some five games. It holds the weight of luck near 1 until there is evidence.
_HEAD_START = 2.0


def wilson_interval(wins: int, games: int) -> Interval:
    spread = _Z_95**2
    centre = (wins + spread / 2) / (games + spread)
    margin = _Z_95 * sqrt(wins * (games - wins) / games + spread / 4) / (games + spread)
    return max(0.0, centre - margin), min(1.0, centre + margin)


class Sample:
    """The mean and the spread of some numbers, without keeping them (Welford's method)."""

    def __init__(self) -> None:
        self.count, self.mean, self._squared_deviations = 0, 0.0, 0.0

    def add(self, value: float) -> None:
        self.count += 1
        from_old_mean = value - self.mean
        self.mean += from_old_mean / self.count
        self._squared_deviations += from_old_mean * (value - self.mean)

    @property
    def variance(self) -> float:
        return self._squared_deviations / (self.count - 1)


class WithoutLuck:
    """Each entrant's results less their luck, game by game. `luck` says why that does no harm.

    Luck is measured for perfect players, and moves a weak one's result a little less than that. So
    it is weighted by how much it has moved results so far. A game's weight comes only from the
    games before it, which keeps the mean of its weighted luck at 0.
    """

    def __init__(self, entrants: int) -> None:
        self.games = 0
        # By entrant, then by seat: the results less their weighted luck, and what is left of them
        # after all of their luck.
        self._results = [[Sample() for _seat in range(entrants)] for _entrant in range(entrants)]
        self._left = [[Sample() for _seat in range(entrants)] for _entrant in range(entrants)]
        # Their ratio is the slope of what is left against luck: how much more should be taken off.
        self._products, self._squares = 0.0, _HEAD_START

    def add(self, seats: Sequence[int], winner: int, lucks: Sequence[float]) -> None:
        self.games += 1
        weight = 1 + self._products / self._squares
        for entrant, (seat, luck) in enumerate(zip(seats, lucks, strict=True)):
            left_earlier, left = self._left[entrant][seat], (seat == winner) - luck
            if left_earlier.count:
                self._products += (left - left_earlier.mean) * luck
                self._squares += luck**2
            left_earlier.add(left)
            self._results[entrant][seat].add((seat == winner) - weight * luck)

    def share_of(self, entrant: int) -> tuple[float, Interval]:
        return mean_and_interval(self._results[entrant])


def mean_and_interval(by_seat: Sequence[Sample]) -> tuple[float, Interval]:
    """Of results from each seat. Seats are taken in turn, so their differences are no noise."""
    groups = [results for results in by_seat if results.count]
    games = sum(group.count for group in groups)
    mean, margin = sum(group.count * group.mean for group in groups) / games, inf
    if all(group.count > 1 for group in groups):
        # Nearly Student's t, which is wider than the normal for few games.
        factor = _Z_95 + (_Z_95**3 + _Z_95) / (4 * (games - len(groups)))
        margin = factor * sqrt(sum(group.count * group.variance for group in groups)) / games
    # The mean itself may stray a little past 0 or 1. Cutting it off there would bias it.
    return mean, (max(mean - margin, min(0.0, mean)), min(mean + margin, max(1.0, mean)))
