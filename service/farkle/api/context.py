"""What a running service gives its routes."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from typing import NoReturn

from farkle.rooms.room import RoomError
from farkle.rooms.service import Rooms
from farkle.solver.exact.catalog import Tables
from farkle.state import unseal
from farkle.state.held_game import HeldGame, random_hex
from farkle.state.keys import Key, keyring

# Runs round a request that may compute for long, and may refuse it. It is given the route's path,
# and the body's size if that tells how long.
Job = Callable[[str, int], AbstractContextManager[object]]


def rooms_are_off() -> NoReturn:
    detail = "This service has no rooms. Its operator can turn them on with FARKLE_ROOMS_URL."
    raise RoomError("rooms_off", detail)


@dataclass(frozen=True)
class Context:
    # As the operator listed them. There may be none.
    listed_keys: tuple[str, ...] = field(default=(), repr=False)
    tables: Tables = field(default_factory=Tables)
    # It draws a new game's id and secret.
    random_hex: Callable[[], str] = random_hex
    is_draining: Callable[[], bool] = lambda: False
    job: Job = lambda _path, _size: nullcontext()
    rooms: Callable[[], Rooms] = rooms_are_off
    export_metrics: Callable[[], bytes] = lambda: b""

    @cached_property
    def keys(self) -> tuple[Key, ...]:
        return keyring(self.listed_keys)

    def open(self, state: str) -> HeldGame:
        return unseal(state, self.keys)
