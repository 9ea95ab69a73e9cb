"""Results that are kept from one request to the next. `budget` says who pays for them."""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec, TypeVar

from cachetools import LRUCache
from cachetools.keys import hashkey

from farkle.solver.budget import Entry, bytes_of, open_budget

# Generous allowances for what is not an array: an entry's own objects, and each key on its bill.
_ENTRY_BYTES = 16_384
_KEY_BYTES = 1024

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

CACHES: list[LRUCache[Hashable, Entry]] = []


def cached(
    megabytes: int, paid_each_time: bool = False
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """A cache that is bounded by all that its results keep alive.

    That is their `nbytes`, and their `borrowed_bytes` if they refer to another cached result.
    `paid_each_time` is for results of which a request uses so many that it should not hold them.
    """

    def decorate(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        cache: LRUCache[Hashable, Entry] = LRUCache(megabytes * 10**6, _size_in_cache)
        lock = Lock()

        @wraps(function)
        def use(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
            key = hashkey(function, *arguments, *named.items())
            with lock:
                found = cache.get(key)
            budget = open_budget()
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


def _size_in_cache(entry: Entry) -> int:
    borrowed: int = getattr(entry.result, "borrowed_bytes", 0)
    return _ENTRY_BYTES + _KEY_BYTES * len(entry.bill) + bytes_of(entry.result) + borrowed
