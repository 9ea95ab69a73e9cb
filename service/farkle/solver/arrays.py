"""The solver's arrays, and caches of them that are bounded in bytes."""

from collections.abc import Callable
from threading import Lock
from typing import Any, ParamSpec, TypeVar

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
# A generous allowance for an entry's key and objects, beside its arrays.
_ENTRY_BYTES = 16_384


def cache_of(
    megabytes: int,
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """For functions that return something with `nbytes`, or None."""
    cache: LRUCache[Any, Any] = LRUCache(megabytes * 10**6, _size_of)
    return cached(cache, lock=Lock())


def _size_of(entry: Any) -> int:
    return _ENTRY_BYTES + (0 if entry is None else int(entry.nbytes))


def tidy(chances: Floats) -> Floats:
    """Cut where only rounding noise is left, so that true ties are ties."""
    return chances.round(12).clip(0, 1)
