"""What one request may spend on solving.

All solving calls `charge`, which fails unless a `Budget` is open. Work is counted, not timed, so
that a request gets the same reply on every server. For the same reason a cached result is not
free: it comes with a bill for what it cost to make, and a request pays each line of that once.

A worked bill
    Expected points need a solved turn, and that needs the outcomes of the dice. For six unlike
    dice the turn's bill has these lines, in millions:

        the scored faces     29
        the outcomes         98
        the turn itself      26

    The request pays 153, whether it makes them or finds them cached. A second player with six
    other dice adds 124, as the scored faces are paid for already.

Two accounts
    Chances to win are a luxury, and a request that cannot afford them goes on by points. So work
    for points has an account of its own, which work for chances never touches. Both kinds go on a
    second account. When that is used up, or one turn takes more than its share of it, no more
    chances are worked out. A request that would go on to further turns then stops, or says so.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from typing import Any, NamedTuple, TypeVar

from farkle.engine.errors import FarkleError
from farkle.solver.pausing import pause

# The unit of work is one cell of an array, handled once. A billion take very roughly a second.
MOST_WORK = 2_000_000_000
MOST_WORK_WITH_CHANCES = 2_000_000_000
# Of that, for any one turn. The first pays for most of what all turns share.
_MOST_FOR_A_TURNS_CHANCES = 1_200_000_000
_WORK_PER_CALL = 1000
# A request holds on to the results that it has paid for, so their size has a price too.
_WORK_PER_BYTE = 20

_Result = TypeVar("_Result")
# What a cached result cost: the work for itself and for each cached result that it used, by key.
_Bill = dict[Hashable, int]


class TooMuchWorkError(FarkleError):
    code = "too_many_throws"

    def __init__(self, detail: str = "") -> None:
        plainer = "Try a lower target, plainer rules, or fewer dice that differ or have jokers."
        super().__init__(detail or f"This is too much to work out. {plainer}")


def too_many_actions() -> TooMuchWorkError:
    return TooMuchWorkError("These turns are too much to work out at once. Send fewer actions.")


class Entry(NamedTuple):
    result: Any
    bill: _Bill


class _Account:
    def __init__(self, limit: float) -> None:
        self.limit, self.spent = limit, 0.0
        self.paid: _Bill = {}

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self.limit:
            raise TooMuchWorkError

    def pay_for(self, key: Hashable, price: int) -> None:
        if (owed := price - self.paid.get(key, 0)) > 0:
            self.paid[key] = price
            self.spend(owed)


class Budget:
    """One request's accounts, and the results that it holds."""

    def __init__(self, limit: float | None = None) -> None:
        self._for_points, self._in_all = _Account(limit or MOST_WORK), _Account(inf)
        self._paying = [self._for_points, self._in_all]
        self._spent_before_turn = 0.0
        # A result is paid for but not held if it was only on the bill of another.
        self._held: dict[Hashable, Entry] = {}
        # The cached results that are being made, each for the one before it.
        self._making: list[tuple[Hashable, _Bill]] = []

    @property
    def spent(self) -> float:
        return self._in_all.spent

    @property
    def has_run_out_for_chances(self) -> bool:
        """A game that is seen at once to be too large for them does not use the account up."""
        return self._in_all.spent == inf

    @property
    def is_low_for_points(self) -> bool:
        """What is left might not see a turn's moves through, even once the turn is solved."""
        return self._for_points.spent > 0.9 * self._for_points.limit

    @contextmanager
    def open(self) -> Iterator[None]:
        token = _budget.set(self)
        try:
            yield
        finally:
            _budget.reset(token)

    @contextmanager
    def open_for_chances(self, limit: float | None = None) -> Iterator[None]:
        """With no `limit`, it is for reading chances that are solved already, which goes ahead."""
        paying, self._paying = self._paying, [self._in_all]
        self._in_all.limit = limit or self._in_all.spent + MOST_WORK
        try:
            with self.open():
                yield
        finally:
            self._paying, self._in_all.limit = paying, inf

    def try_for_chances(self, solve: Callable[[], _Result]) -> _Result | None:
        """Once in each turn: the result, or None if it is too large or too much work."""
        account = self._in_all
        limit = min(MOST_WORK_WITH_CHANCES, self._spent_before_turn + _MOST_FOR_A_TURNS_CHANCES)
        try:
            with self.open_for_chances(limit):
                account.spend(0)
                return solve()
        except TooMuchWorkError:
            if account.spent > limit:
                # How far it got depends on what was cached, so no later turn may build on that.
                account.spent = inf
                self._held = {k: v for k, v in self._held.items() if k in self._for_points.paid}
            return None
        finally:
            self._spent_before_turn = account.spent

    def charge(self, work: int) -> None:
        if self._making:
            key, bill = self._making[-1]
            bill[key] += work
            self._pay({key: bill[key]})
        else:
            for account in self._paying:
                account.spend(work)

    def use(self, key: Hashable, cached: Entry | None, make: Callable[[], Any]) -> Entry:
        """Pay for a result, having made it if neither this request nor the cache has it."""
        entry = self._held.get(key)
        if entry is None or key not in self._paying[0].paid:
            entry = self._held[key] = entry or cached or self._make(key, make)
            self._pay(entry.bill)
        if self._making:
            self._making[-1][1].update(entry.bill)
        return entry

    def forget(self, key: Hashable) -> None:
        del self._held[key]
        for account in self._paying:
            del account.paid[key]

    def _pay(self, bill: _Bill) -> None:
        for account in self._paying:
            for key, price in bill.items():
                account.pay_for(key, price)

    def _make(self, key: Hashable, make: Callable[[], Any]) -> Entry:
        self._making.append((key, {key: 0}))
        try:
            result = make()
            self.charge(_WORK_PER_CALL + _WORK_PER_BYTE * bytes_of(result))
            return Entry(result, self._making[-1][1])
        finally:
            self._making.pop()


_budget: ContextVar[Budget] = ContextVar("budget")
open_budget = _budget.get


def charge(cells: int = 0, calls: int = 0) -> None:
    """For work that is about to be done: the cells that it handles, and its calls into numpy."""
    open_budget().charge(cells + _WORK_PER_CALL * calls)
    pause()


@contextmanager
def unlimited() -> Iterator[None]:
    """For work that no request waits for."""
    with Budget(limit=inf).open():
        yield


def bytes_of(result: Any) -> int:
    return int(getattr(result, "nbytes", 0))
