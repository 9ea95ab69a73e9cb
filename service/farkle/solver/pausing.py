"""The pause in a long computation, at which a server may turn to other work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# It is told whether the work to come is sure to be long. It may raise, to end the computation.
Hook = Callable[[bool], None]

_hook: ContextVar[Hook] = ContextVar("pause", default=lambda _: None)


@contextmanager
def pausing(hook: Hook) -> Iterator[None]:
    token = _hook.set(hook)
    try:
        yield
    finally:
        _hook.reset(token)


def pause(before_long_work: bool = False) -> None:
    _hook.get()(before_long_work)
