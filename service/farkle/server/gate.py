"""The outermost WSGI layer: it gives each request a job, and meters the bodies that are not small.

Its refusals are raised while a view reads or computes, so they become ordinary problems.
"""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from farkle.api.problems import HttpError, overloaded
from farkle.server import limits
from farkle.server.connection import Connection
from farkle.server.jobs import Job, Lane, current_job

# On a bulk route, a larger body is costly even to parse, so it needs room in the lane first.
_BULK_BYTES = 4 * limits.KIB
_READ_BYTES = 4 * limits.KIB


class _Budget:
    def __init__(self) -> None:
        self.free_bytes = limits.UPLOAD_BUDGET_BYTES


class Gate:
    def __init__(self, app: WSGIApplication) -> None:
        self._app, self._budget = app, _Budget()
        self._main_lane, games = Lane(), Lane()
        self._bulk_lanes = {"/games/replay": games, "/games/review": games, "/score/batch": Lane()}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        connection: Connection = environ["gunicorn.socket"]
        bulk_lane = self._bulk_lanes.get(environ["PATH_INFO"])
        job = Job(bulk_lane or self._main_lane, connection.client_is_gone)
        current_job.set(job)
        length = None if "HTTP_TRANSFER_ENCODING" in environ else environ.get("CONTENT_LENGTH", 0)
        upload = None
        if length is None or int(length) > _BULK_BYTES:
            upload = environ["wsgi.input"] = _Upload(environ, length, self._budget, bulk_lane)
        try:
            return self._app(environ, start_response)
        finally:
            job.end()
            if upload:
                upload.end()


class _Upload:
    """A body that takes its room from the budget: all at once if its length is declared."""

    def __init__(
        self, environ: WSGIEnvironment, length: str | None, budget: _Budget, lane: Lane | None
    ) -> None:
        self._stream, self._connection = environ["wsgi.input"], environ["gunicorn.socket"]
        self._declared_bytes, self._budget, self._lane = int(length or 0), budget, lane
        self._read_bytes = self._held_bytes = 0
        self._is_whole = False

    def read(self, size: int) -> bytes:
        self._take_room(max(self._declared_bytes, self._read_bytes))
        piece: bytes = self._stream.read(size if self._declared_bytes else min(size, _READ_BYTES))
        self._read_bytes += len(piece)
        self._is_whole = not piece
        # What gunicorn has read ahead is neither body nor framing yet.
        framing = self._connection.received_bytes - self._read_bytes - limits.SMALL_BYTES
        if not self._declared_bytes and framing > limits.CHUNK_FRAMING_BYTES:
            detail = "The body has too many chunks. Send larger ones, or a Content-Length."
            raise HttpError("body_too_large", detail)
        return piece

    def end(self) -> None:
        self._budget.free_bytes += self._held_bytes
        if not self._is_whole:
            self._connection.close_after_reply()

    def _take_room(self, size: int) -> None:
        if self._lane and size > _BULK_BYTES:
            self._lane.check_room()
            self._lane = None
        if size > max(self._held_bytes, limits.SMALL_BYTES):
            if size - self._held_bytes > self._budget.free_bytes:
                raise overloaded("Too many large bodies are on their way in.")
            self._budget.free_bytes -= size - self._held_bytes
            self._held_bytes = size
