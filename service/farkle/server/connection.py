"""A client's socket, with a deadline for each thing that the worker may wait on it for."""

import errno
import socket
import struct
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from time import monotonic
from typing import Any, TypeVar

from gunicorn.http.errors import LimitRequestHeaders

from farkle.api.problems import BODY_SECONDS, request_timeout
from farkle.server import limits

_Result = TypeVar("_Result")
_MOST_READ_AT_ONCE = 16 * limits.KIB
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


class Stage(Enum):
    IDLE = auto()
    HEADERS = auto()
    BODY = auto()
    REPLY = auto()
    CLOSING = auto()


class Connection:
    """Stands in for the socket, which gunicorn reads with `recv` and writes with `sendall`."""

    def __init__(
        self, client: socket.socket, idle_seconds: int, on_large_reply: Callable[[], None]
    ) -> None:
        self._socket, self._idle_seconds = client, idle_seconds
        self._on_large_reply = on_large_reply
        self._request: Any = None
        self._lingers = False
        self.is_waiting = self.is_dropped = False
        self.unsent_bytes = 0
        self._enter(Stage.IDLE, idle_seconds)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._socket, name)

    def begin_request(self, request: Any) -> None:
        self._request = request
        self._enter(Stage.BODY, BODY_SECONDS)

    def end_request(self) -> None:
        self._request = None
        self._enter(Stage.IDLE, self._idle_seconds)

    def close_after_reply(self) -> None:
        """For a request whose body is unread: where the next one would start is unknown."""
        self._request.force_close()
        self._lingers = True

    def recv(self, size: int) -> bytes:
        if self.stage is Stage.HEADERS and self.received_bytes >= limits.HEADER_BYTES:
            raise LimitRequestHeaders(f"more than {limits.HEADER_BYTES} bytes")
        try:
            data = self._wait_for(self._socket.recv, min(size, _MOST_READ_AT_ONCE))
        except TimeoutError:
            if self.stage is not Stage.BODY:
                return b""
            self._request.force_close()
            raise request_timeout() from None
        if self.stage is Stage.IDLE:
            self._enter(Stage.HEADERS, limits.HEADER_SECONDS)
        self.received_bytes += len(data)
        return data

    def sendall(self, data: bytes) -> None:
        if self.stage is not Stage.REPLY:
            self._enter(Stage.REPLY, limits.REPLY_SECONDS)
        if len(data) > limits.SMALL_BYTES:
            self.unsent_bytes = len(data)
            self._on_large_reply()
        try:
            self._wait_for(self._socket.sendall, data)
        except TimeoutError:
            self.drop()
            raise _reset() from None
        finally:
            self.unsent_bytes = 0

    def close(self) -> None:
        """Closing on unread bytes resets the connection, and the client would miss the reply."""
        with suppress(OSError):
            if self._lingers:
                self._socket.shutdown(socket.SHUT_WR)
                self._enter(Stage.CLOSING, limits.HEADER_SECONDS)
                while self.recv(_MOST_READ_AT_ONCE):
                    pass
        self._socket.close()

    def drop(self) -> None:
        """End it from any greenlet. Its own wakes up, and closes it."""
        self.is_dropped, self.unsent_bytes = True, 0
        with suppress(OSError):
            if self.stage is Stage.REPLY:  # or the kernel would go on holding the reply
                self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
            self._socket.shutdown(socket.SHUT_RDWR)

    def client_is_gone(self) -> bool:
        self._socket.settimeout(0)
        try:
            return not self._socket.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return not isinstance(error, BlockingIOError)

    def _enter(self, stage: Stage, seconds: float) -> None:
        self.stage, self.since, self.received_bytes = stage, monotonic(), 0
        self._deadline = self.since + seconds

    def _wait_for(self, operation: Callable[[Any], _Result], argument: Any) -> _Result:
        if (seconds_left := self._deadline - monotonic()) <= 0:
            raise TimeoutError
        self._socket.settimeout(seconds_left)
        self.is_waiting = True
        try:
            return operation(argument)
        except OSError:
            if self.is_dropped:
                raise _reset() from None
            raise
        finally:
            self.is_waiting = False


def _reset() -> OSError:
    """The error that gunicorn takes as a client's going away, and does not log."""
    return ConnectionResetError(errno.ECONNRESET, "dropped")
