"""What one request may spend on solving, and the pause that lets a server do other work.

All solving calls `charge`, which fails unless a `Budget` is open. Work is counted, not timed, so
that a request gets the same reply on every server. For the same reason a cached result is not
free: a request pays once for each that it uses, what it cost to make.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from math import inf
from threading import Lock
from typing import Any, NamedTuple, ParamSpec, TypeVar

from cachetools import LRUCache
from cachetools.keys import hashkey

from farkle.engine.errors import FarkleError

# The unit of work is one cell of an array, handled once. A billion take very roughly a second.
MOST_WORK = 2_000_000_000
# Chances to win are given up first, which leaves enough to finish the request by points.
MOST_WORK_WITH_CHANCES = 1_200_000_000
_WORK_PER_CALL = 1000
# A request holds on to the results that it has paid for, so their size has a price too.
_WORK_PER_BYTE = 20
# A generous allowance for a cache entry's key and objects, beside its arrays.
_ENTRY_BYTES = 16_384

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
# What a cached result cost: the work for itself and for each cached result that it used, by key.
_Bill = dict[Hashable, int]


class TooMuchWorkError(FarkleError):
    code = "too_many_throws"

    def __init__(self, detail: str = "") -> None:
        super().__init__(
            detail or "This is too much to work out. Send fewer actions, or plainer rules."
        )


class _Entry(NamedTuple):
    result: Any
    bill: _Bill


class Budget:
    """One request's account."""

    def __init__(self, limit: float | None = None) -> None:
        self._limit, self._spent = limit or MOST_WORK, 0
        # A result is paid for but not held if it was only on the bill of another.
        self._paid: _Bill = {}
        self._held: dict[Hashable, _Entry] = {}
        # The cached results that are being made, each for the one before it.
        self._making: list[tuple[Hashable, _Bill]] = []

    @contextmanager
    def open(self) -> Iterator[None]:
        token = _budget.set(self)
        try:
            yield
        finally:
            _budget.reset(token)

    def try_for_chances(self, solve: Callable[[], _Result]) -> _Result | None:
        """The result, or None if it is too much work for what is left for chances."""
        if self._spent >= MOST_WORK_WITH_CHANCES:
            return None
        limit, results_paid = self._limit, len(self._paid)
        self._limit = min(limit, MOST_WORK_WITH_CHANCES)
        try:
            return solve()
        except TooMuchWorkError:
            # How far it got depends on what was cached, so none of that may leave a trace.
            self._spent = min(self._spent, MOST_WORK_WITH_CHANCES)
            while len(self._paid) > results_paid:
                self._paid.popitem()
            return None
        finally:
            self._limit = limit

    def charge(self, work: int) -> None:
        if self._making:
            key, bill = self._making[-1]
            bill[key] += work
            self._pay_for(key, bill[key])
        else:
            self._spend(work)

    def _pay_for(self, key: Hashable, price: int) -> None:
        if (owed := price - self._paid.get(key, 0)) > 0:
            self._paid[key] = price
            self._spend(owed)

    def _spend(self, work: int) -> None:
        self._spent += work
        if self._spent > self._limit:
            raise TooMuchWorkError

    def use(self, key: Hashable, cached: _Entry | None, make: Callable[[], Any]) -> _Entry:
        """Pay for a result, having made it if neither this request nor the cache has it."""
        entry = self._held.get(key)
        if entry is None or key not in self._paid:
            entry = self._held[key] = entry or cached or self._make(key, make)
            for part, price in entry.bill.items():
                self._pay_for(part, price)
        if self._making:
            self._making[-1][1].update(entry.bill)
        return entry

    def forget(self, key: Hashable) -> None:
        del self._held[key], self._paid[key]

    def _make(self, key: Hashable, make: Callable[[], Any]) -> _Entry:
        self._making.append((key, {key: 0}))
        try:
            result = make()
            self.charge(_WORK_PER_CALL + _WORK_PER_BYTE * _bytes_of(result))
            return _Entry(result, self._making[-1][1])
        finally:
            self._making.pop()


_budget: ContextVar[Budget] = ContextVar("budget")
_pause: ContextVar[Callable[[], None]] = ContextVar("pause", default=lambda: None)


def charge(cells: int = 0, calls: int = 0) -> None:
    """For work that is about to be done: the cells that it handles, and its calls into numpy."""
    _budget.get().charge(cells + _WORK_PER_CALL * calls)
    pause()


@contextmanager
def unlimited() -> Iterator[None]:
    """For work that no request waits for."""
    with Budget(limit=inf).open():
        yield


def cached(
    megabytes: int, paid_each_time: bool = False
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """A cache across requests, bounded by the `nbytes` of the function's results.

    `paid_each_time` is for results of which a request uses so many that it should not hold them.
    """

    def decorate(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        cache: LRUCache[Hashable, _Entry] = LRUCache(megabytes * 10**6, _size_in_cache)
        lock = Lock()

        @wraps(function)
        def use(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
            key = hashkey(function, *arguments, *named.items())
            with lock:
                found = cache.get(key)
            budget = _budget.get()
            entry = budget.use(key, found, lambda: function(*arguments, **named))
            if paid_each_time:
                budget.forget(key)
            if found is None and _size_in_cache(entry) <= cache.maxsize:
                with lock:
                    cache[key] = entry
            result: _Result = entry.result
            return result

        CACHES.append(cache)
        return use

    return decorate


CACHES: list[LRUCache[Hashable, _Entry]] = []


def _bytes_of(result: Any) -> int:
    return int(getattr(result, "nbytes", 0))


def _size_in_cache(entry: _Entry) -> int:
    return _ENTRY_BYTES + _bytes_of(entry.result)


@contextmanager
def pausing(hook: Callable[[], None]) -> Iterator[None]:
    """For a server, whose `hook` may switch to other work, or raise to end the computation."""
    token = _pause.set(hook)
    try:
        yield
    finally:
        _pause.reset(token)


def pause() -> None:
    _pause.get()()
