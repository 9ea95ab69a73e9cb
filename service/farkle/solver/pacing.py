"""Long computations call `give_way` often, so that a server can share one thread among them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_pause: ContextVar[Callable[[], None]] = ContextVar("pause", default=lambda: None)


@contextmanager
def pausing(pause: Callable[[], None]) -> Iterator[None]:
    """`pause` may switch to other work, or raise to end the computation."""
    token = _pause.set(pause)
    try:
        yield
    finally:
        _pause.reset(token)


def give_way() -> None:
    _pause.get()()
