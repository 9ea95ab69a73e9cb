"""The solving that one request has asked for, in the measure of `SolvedTurn.work`.

It is counted the same whatever is cached, so that a request's reply never depends on the cache.
"""

from collections.abc import Hashable

# About a second of CPU. Past it, the rest of the request goes by points.
MOST_WORK = 500_000_000
# Only rules that give each score a turn of its own to solve for points can come to this.
MOST_WORK_ON_POINTS = 300_000_000


class Workload:
    def __init__(self) -> None:
        self._work = self._work_on_points = 0
        self._counted: set[Hashable] = set()

    def add(self, work: int) -> None:
        self._work += work

    def add_once(self, what: Hashable, work: int, on_points: bool = False) -> None:
        if what not in self._counted:
            self._counted.add(what)
            self._work += work
            self._work_on_points += work if on_points else 0

    @property
    def has_room_for_chances(self) -> bool:
        return self._work < MOST_WORK

    @property
    def has_room_for_points(self) -> bool:
        return self._work_on_points < MOST_WORK_ON_POINTS
