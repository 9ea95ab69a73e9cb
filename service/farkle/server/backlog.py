"""Whether more requests are ready than the worker can get through in a moment."""

import socket
import struct
import sys
from time import process_time

from farkle.server import limits

# Of Linux's `tcp_info`, the field that on a listener counts the clients yet to be accepted.
_ACCEPT_QUEUE = struct.Struct("24xI")


class _Backlog:
    def __init__(self) -> None:
        self._listeners: list[socket.socket] = []
        self._last_look: float | None = None

    def look(self, listeners: list[socket.socket]) -> None:
        """The worker calls this from a timer, which cannot fire while ready requests run."""
        self._listeners, self._last_look = listeners, process_time()

    def is_long(self) -> bool:
        if self._last_look is None:
            return False
        is_overdue = process_time() - self._last_look > limits.BACKLOG_SECONDS
        return is_overdue or sum(map(_clients_waiting, self._listeners)) > limits.BACKLOG_CLIENTS


def _clients_waiting(listener: socket.socket) -> int:
    if sys.platform != "linux" or listener.fileno() < 0:
        return 0
    info = listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _ACCEPT_QUEUE.size)
    return int(_ACCEPT_QUEUE.unpack(info)[0])


BACKLOG = _Backlog()
