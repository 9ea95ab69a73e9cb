"""A worker's open connections, and which of them gives way when there is no room."""

import resource
import socket
from time import monotonic

from farkle.server import limits
from farkle.server.connection import Connection, Stage

_SPARE_DESCRIPTORS = 64
# A connection that has been idle for less may be about to carry its client's next request.
_SETTLED_SECONDS = 1


class Connections:
    def __init__(self, idle_seconds: int) -> None:
        self._idle_seconds = idle_seconds
        self._open: set[Connection] = set()
        self._most = _allowed_by_descriptors()

    def __len__(self) -> int:
        return len(self._open)

    def add(self, client: socket.socket) -> Connection:
        connection = Connection(client, self._idle_seconds, self._keep_to_budget)
        self._open.add(connection)
        return connection

    def remove(self, connection: Connection) -> None:
        self._open.remove(connection)

    def make_room(self) -> bool:
        """Whether another may be accepted. Those that are dropped take a moment to close."""
        if len(self._open) > self._most and sum(not c.is_dropped for c in self._open) > self._most:
            self.drop_one()
        return len(self._open) <= self._most + _SPARE_DESCRIPTORS // 2

    def drop_one(self) -> None:
        """The longest idle or, with none, the one whose client has kept us waiting longest."""
        settled = monotonic() - _SETTLED_SECONDS
        waiting = [c for c in self._open if c.is_waiting and not c.is_dropped]
        idle = [c for c in waiting if c.stage is Stage.IDLE and c.since < settled]
        if waiting:
            min(idle or waiting, key=lambda connection: connection.since).drop()

    def drop_idle(self) -> None:
        for connection in self._open:
            if connection.is_waiting and connection.stage in (Stage.IDLE, Stage.CLOSING):
                connection.drop()

    def _keep_to_budget(self) -> None:
        holding = [connection for connection in self._open if connection.held_bytes]
        excess = sum(c.held_bytes for c in holding) - limits.HOLDING_BUDGET_BYTES
        for connection in sorted(holding, key=lambda c: c.since) if excess > 0 else ():
            if excess > 0 and connection.is_waiting:
                excess -= connection.held_bytes
                connection.drop()


def _allowed_by_descriptors() -> int:
    """The limit on connections, having raised that on open files as far as it needs and may."""
    wanted = limits.CONNECTIONS + _SPARE_DESCRIPTORS
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return max(allowed - _SPARE_DESCRIPTORS, allowed // 4)
