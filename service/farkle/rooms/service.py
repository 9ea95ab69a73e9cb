"""What the routes ask of rooms: read one, let a pure function change it, and store it."""

import logging
import re
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from farkle.engine.actions import Bank, Roll
from farkle.engine.rules import Rules
from farkle.results.games import Level
from farkle.results.rooms import RoomPlace, RoomView
from farkle.rooms import lobby, playing
from farkle.rooms.room import Room, RoomError
from farkle.rooms.view import view_of
from farkle.rooms.watchers import Watchers
from farkle.schemas.rooms import DEFAULT_SECONDS
from farkle.solver.exact.catalog import Tables
from farkle.state.keys import Key

if TYPE_CHECKING:
    from farkle.rooms.store import Store

WAIT_SECONDS = 25
LIFETIME_SECONDS = 7 * 24 * 3600
_POLL_SECONDS = 0.1
_SWEEP_SECONDS = 60
# In hex, so 80 bits.
_ID_LENGTH = 20
_ID = re.compile(f"[0-9a-f]{{{_ID_LENGTH}}}")


@dataclass
class Rooms:
    """One for each worker. It holds nothing that matters, so any worker can serve any room."""

    store: "Store"
    watchers: Watchers
    key: Key
    tables: Tables
    most_rooms: int
    random_hex: Callable[[], str]
    # It runs round the work on a game, which computer players can make long.
    job: Callable[[], AbstractContextManager[object]]
    # It is told the seconds for which a request has waited, which are no slowness.
    note_wait: Callable[[float], None] = lambda _: None
    clock: Callable[[], float] = time.time

    def open(
        self,
        rules: Rules,
        seconds_per_move: int = DEFAULT_SECONDS,
        loaded_dice: bool = False,
        token: str | None = None,
        **player: Any,
    ) -> RoomPlace:
        token = token or self.random_hex()
        empty = Room(self._new_id(), rules, seconds_per_move, loaded_dice)
        room = lobby.join(empty, self.clock(), token, **player)
        self._check_there_is_space()
        self.store.save(room)
        return RoomPlace(token, self._view(room, after=0))

    def join(self, room_id: str, token: str | None = None, **player: Any) -> RoomPlace:
        token = token or self.random_hex()
        return RoomPlace(token, self._change(room_id, lobby.join, token, **player))

    def start(self, room_id: str, token: str, computers: Sequence[Level] = ()) -> RoomView:
        chance = self.key, self.random_hex
        return self._change(room_id, playing.start, self.tables, token, computers, *chance)

    def move(self, room_id: str, token: str, action: Roll | Bank) -> RoomView:
        return self._change(room_id, playing.move, self.tables, token, action)

    def leave(self, room_id: str, token: str, name: str | None = None) -> RoomView:
        return self._change(room_id, playing.leave, self.tables, token, name)

    def rematch(self, room_id: str, token: str) -> RoomPlace:
        while True:
            old, now = self._read(room_id), self.clock()
            player = lobby.asking_for_rematch(old, token)
            name, dice = player.name, player.loadout or ()
            # If all have left it before its start, another is opened.
            if old.next_room and self._read(old.next_room).members:
                next_token = lobby.token_for_next_room(token, old.next_room)
                return self.join(old.next_room, next_token, name=name, loadout=dice)
            self._check_there_is_space()
            empty = Room(self._new_id(), old.rules, old.seconds_per_move, old.loaded_dice)
            next_token = lobby.token_for_next_room(token, empty.id)
            new = lobby.join(empty, now, next_token, name, dice)
            if self.store.save(linked := old.next_version(now, next_room=new.id), new):
                self.watchers.announce(linked)
                return RoomPlace(next_token, self._view(new, after=0))

    def watch(self, room_id: str, after: int = 0) -> RoomView:
        """A room's first version is 1, so with no `after` it never waits."""
        room = self._caught_up(self.watchers.awaited(room_id, after) or self._read(room_id))
        if room.version == after:
            seconds, began = float(WAIT_SECONDS), time.monotonic()
            if room.deadline is not None:  # A little more, so that it does not wake too early.
                seconds = min(seconds, room.deadline - self.clock() + 0.01)
            latest = self.watchers.wait(room, seconds)
            self.note_wait(time.monotonic() - began)
            room = self._caught_up(latest or self._read(room_id))
        return self._view(room, after)

    def delete_some_expired(self) -> bool:
        """Whether there were any. The margin spares a room that is being changed just in time."""
        return self.store.delete_some(self.clock() - LIFETIME_SECONDS - _SWEEP_SECONDS) > 0

    def run_in_background(self) -> None:
        threading.Thread(target=self._poll_and_sweep, daemon=True).start()

    def _poll_and_sweep(self) -> None:
        next_sweep = 0.0
        while True:
            try:
                self.watchers.look_for_changes()
                if time.monotonic() >= next_sweep:
                    next_sweep = time.monotonic() + _SWEEP_SECONDS
                    with suppress(RoomError):
                        next_sweep = 0 if self.delete_some_expired() else next_sweep
            except Exception:  # Without this thread, no other worker's change would be seen.
                logging.getLogger("farkle").exception("Looking at the rooms failed.")
            time.sleep(_POLL_SECONDS)

    def _change(self, room_id: str, change: Callable[..., Room], *args: Any, **kw: Any) -> RoomView:
        before, after = self._store_change(self._read(room_id), change, *args, **kw)
        return self._view(after, before.version)

    def _store_change(
        self, room: Room, change: Callable[..., Room], *args: Any, **kw: Any
    ) -> tuple[Room, Room]:
        """The room before and after. If another change gets in first, it is tried on that one."""
        while True:
            with self.job():
                changed = change(room, self.clock(), *args, **kw)
            if changed is room:
                return room, room
            if changed.deadline and changed.deadline != room.deadline:
                # The computers' thinking does not come off the next player's clock.
                thinking = self.clock() - changed.changed_at
                changed = replace(changed, deadline=changed.deadline + thinking)
            if self.store.save(changed):
                self.watchers.announce(changed)
                return room, changed
            room = self._read(room.id)

    def _caught_up(self, room: Room) -> Room:
        if not playing.is_overdue(room, self.clock()):
            return room
        # All its watchers wake together. Read afresh, and all but the first find it done.
        return self._store_change(self._read(room.id), playing.catch_up, self.tables)[1]

    def _read(self, room_id: str) -> Room:
        room = self.store.read(room_id) if _ID.fullmatch(room_id) else None
        if room is None or room.changed_at < self.clock() - LIFETIME_SECONDS:
            detail = "No room has this id. A room is deleted 7 days after its last change."
            raise RoomError("no_such_room", detail)
        return room

    def _view(self, room: Room, after: int) -> RoomView:
        return view_of(room, after, self.clock(), self.store)

    def _new_id(self) -> str:
        return self.random_hex()[:_ID_LENGTH]

    def _check_there_is_space(self) -> None:
        if self.store.count() >= self.most_rooms:
            detail = "This service holds as many rooms as it may. Try again later."
            raise RoomError("rooms_unavailable", detail)
