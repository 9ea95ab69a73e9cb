"""The requests in one worker that wait for a room to change.

A change that this worker makes wakes them at once. For the others, `look_for_changes` asks the
database for the versions of all awaited rooms together. Either way, a room is read only once for
all who wait.
"""

import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from farkle.engine.errors import FarkleError
from farkle.rooms.room import Room, RoomError

if TYPE_CHECKING:
    from farkle.rooms.store import Store

_SECONDS_IN_A_DRAIN = 1


class _Watch:
    """All who wait for the end of one version."""

    def __init__(self, room: Room) -> None:
        self.room, self.waiting = room, 0
        self.ended = threading.Event()
        self.latest: Room | None = None

    def end(self, latest: Room | None) -> None:
        self.latest = latest
        self.ended.set()


class Watchers:
    def __init__(self, store: "Store", most_waiting: int) -> None:
        self._store, self._free_slots = store, threading.Semaphore(most_waiting)
        self._watches: dict[tuple[str, int], _Watch] = {}
        self._lock, self._is_draining = threading.Lock(), False

    def awaited(self, room_id: str, version: int) -> Room | None:
        """That version, if others are waiting on it here. It was the latest a moment ago."""
        watch = self._watches.get((room_id, version))
        return watch.room if watch and not watch.ended.is_set() else None

    def wait(self, room: Room, seconds: float) -> Room | None:
        """The room when it has changed or the time is up. None if it must be read again."""
        if not self._free_slots.acquire(blocking=False):
            detail = "Too many requests are waiting. Send the same request again in a moment."
            raise RoomError("overloaded", detail)
        key = room.id, room.version
        with self._lock:
            watch = self._watches.setdefault(key, _Watch(room))
            watch.waiting += 1
        try:
            if self._is_draining:
                watch.ended.wait(min(seconds, _SECONDS_IN_A_DRAIN))
                return watch.latest
            return watch.latest if watch.ended.wait(seconds) else room
        finally:
            self._free_slots.release()
            with self._lock:
                watch.waiting -= 1
                if not watch.waiting:
                    del self._watches[key]

    def announce(self, room: Room) -> None:
        if watch := self._watches.get((room.id, room.version - 1)):
            watch.end(room)

    def drain(self) -> None:
        """Answer all who wait. Later ones still wait briefly, or their clients would spin.

        They read the room again: another worker may have confirmed a move since the last look.
        """
        self._is_draining = True
        for watch in self._open_watches():
            watch.end(None)

    def look_for_changes(self) -> None:
        """After any failure the watchers read for themselves, and so each learns of it."""
        watches, versions = self._open_watches(), {}
        with suppress(FarkleError):
            versions = self._store.versions({w.room.id for w in watches}) if watches else {}
        for watch in watches:
            if versions.get(watch.room.id) != watch.room.version and not watch.ended.is_set():
                latest = None
                with suppress(FarkleError):
                    latest = self._store.read(watch.room.id) if versions else None
                watch.end(latest)

    def _open_watches(self) -> list[_Watch]:
        with self._lock:
            return [watch for watch in self._watches.values() if not watch.ended.is_set()]
