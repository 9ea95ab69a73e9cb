"""A WSGI layer that gives each request's body a deadline, and bounds the large ones.

It raises its refusals while the app reads the body, so that they become ordinary problems.
"""

from collections.abc import Iterable
from contextlib import suppress
from time import monotonic
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from werkzeug.wsgi import ClosingIterator

from farkle.api.problems import BODY_SECONDS, overloaded, request_timeout
from farkle.server.jobs import LARGE_BYTES, let_others_run

_MIB = 2**20
# The memory for all the large bodies of a worker's requests. Small bodies are not counted, so they
# are never refused.
ROOM_BYTES = 16 * _MIB
_PIECE_BYTES = 64 * 2**10


class BodyLimits:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self.free_bytes = ROOM_BYTES

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        body = environ["wsgi.input"] = _Body(environ, self)
        try:
            reply = self._app(environ, start_response)
        finally:
            self.free_bytes += body.room_taken
        return reply if body.has_ended else ClosingIterator(reply, body.discard_rest)


class _Body:
    def __init__(self, environ: WSGIEnvironment, limits: BodyLimits) -> None:
        self._stream, self._limits = environ["wsgi.input"], limits
        self._declared_bytes = int(environ.get("CONTENT_LENGTH") or 0)
        self._deadline = monotonic() + BODY_SECONDS
        self._read_bytes = self.room_taken = 0
        self.has_ended = False

    def read(self, size: int) -> bytes:
        # A chunked body declares no length, so it takes its room as it comes.
        self._take_room(max(self._declared_bytes, self._read_bytes))
        return self._next_piece(min(size, _PIECE_BYTES))

    def discard_rest(self) -> None:
        """After the reply. gunicorn would do this 1 KiB at a time, which stalls the worker."""
        with suppress(Exception):  # gunicorn closes a connection whose body has failed.
            while self._next_piece(_PIECE_BYTES):
                # Once in each MiB, as a huge body that is always ready would hold the worker.
                if self._read_bytes % _MIB < _PIECE_BYTES:
                    let_others_run()

    def _take_room(self, size: int) -> None:
        if size > max(self.room_taken, LARGE_BYTES):
            if size - self.room_taken > self._limits.free_bytes:
                raise overloaded("Too many large bodies are under way.")
            self._limits.free_bytes -= size - self.room_taken
            self.room_taken = size

    def _next_piece(self, size: int) -> bytes:
        if self.has_ended:
            return b""
        self.has_ended = True  # This stands if the read raises, so that it is not tried again.
        with gevent.Timeout(max(0, self._deadline - monotonic()), request_timeout()):
            piece: bytes = self._stream.read(size)
        self._read_bytes += len(piece)
        self.has_ended = len(piece) < size
        return piece
