"""Long computations call `give_way` often, so that a server can share one thread among them."""

from collections.abc import Callable

_hooks: list[Callable[[], None]] = []


def on_pause(hook: Callable[[], None]) -> None:
    """The hook may switch to other work, or raise to end the computation."""
    _hooks.append(hook)


def give_way() -> None:
    for hook in _hooks:
        hook()
