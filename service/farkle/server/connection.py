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
        self, client: socket.socket, idle_seconds: int, on_holding: Callable[[], None]
    ) -> None:
        self._socket, self._idle_seconds = client, idle_seconds
        self._on_holding = on_holding
        self._request: Any = None
        self._lingers = False
        self.is_waiting = self.is_dropped = False
        self.held_bytes = self._request_bytes = 0
        self._enter(Stage.IDLE, idle_seconds)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._socket, name)

    def begin_request(self, request: Any) -> None:
        self._request = request
        if self.held_bytes and _size_of_headers(request) > 2 * limits.FREE_HOLDING_BYTES:
            request.force_close()  # gunicorn keeps a request's headers until the next one's.
        self._enter(Stage.BODY, BODY_SECONDS)

    def end_request(self) -> None:
        self._request, self.held_bytes, self._request_bytes = None, 0, 0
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
        if self.stage is not Stage.CLOSING and self.received_bytes <= limits.HEADER_BYTES:
            self._request_bytes += len(data)
            self._hold(self._request_bytes, copies=3)  # gunicorn's buffers, and what it parses
        return data

    def sendall(self, data: bytes) -> None:
        if self.stage is not Stage.REPLY:
            self._enter(Stage.REPLY, limits.REPLY_SECONDS)
        if self._request and self._request.method != "GET":  # Pages are shared, not copied.
            self._hold(len(data))
        try:
            self._wait_for(self._socket.sendall, data)
        except TimeoutError:
            self.drop()
            raise _reset() from None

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
        self.is_dropped, self.held_bytes = True, 0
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

    def _hold(self, size: int, copies: int = 1) -> None:
        if size > limits.FREE_HOLDING_BYTES and not self.is_dropped:
            self.held_bytes = max(self.held_bytes, size * copies)
            self._on_holding()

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


def _size_of_headers(request: Any) -> int:
    return sum(len(name) + len(value) for name, value in request.headers)


def _reset() -> OSError:
    """The error that gunicorn takes as a client's going away, and does not log."""
    return ConnectionResetError(errno.ECONNRESET, "dropped")
