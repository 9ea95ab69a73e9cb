"""What every request gets: an id, CORS headers, a log line and a count.

It is one WSGI layer because the same work in Flask's hooks costs several times as much.
"""

import os
import re
from collections.abc import Iterable
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from farkle.api.app import PROBLEM_CODE_KEY, route_template
from farkle.server.cors import PREFLIGHT_HEADERS, Cors, Headers, is_preflight
from farkle.server.logs import log_request
from farkle.server.metrics import count_request
from farkle.server.settings import Settings

# Too short for a state, and with nothing that could break a header or a log line.
_SANE_REQUEST_ID = re.compile(r"[A-Za-z0-9._:=/+-]{1,128}")
_METHODS = frozenset(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"])


class Middleware:
    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app = app
        self._cors = Cors(settings.cors_origins)
        self._logs_requests = settings.request_log

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _SANE_REQUEST_ID.fullmatch(request_id)):
            request_id = os.urandom(16).hex()

        def respond(status: str, headers: Headers, exc_info: Any = None) -> Any:
            self._record(environ, request_id, int(status[:3]), perf_counter() - started)
            headers = [*headers, ("X-Request-ID", request_id), *self._cors.headers(environ)]
            return start_response(status, headers, exc_info)

        if is_preflight(environ):
            respond("204 No Content", list(PREFLIGHT_HEADERS))
            return []
        return self._app(environ, respond)

    def _record(self, environ: WSGIEnvironment, request_id: str, status: int, took: float) -> None:
        method = environ["REQUEST_METHOD"]
        if method not in _METHODS:
            method = "other"
        route = route_template(environ["PATH_INFO"])
        count_request(method, route, status, took)
        if self._logs_requests:
            log_request(
                {
                    "request_id": request_id,
                    "method": method,
                    "route": route,
                    "status": status,
                    "code": environ.get(PROBLEM_CODE_KEY),
                    "duration_ms": round(took * 1000, 3),
                }
            )
