"""What every request gets: an id, CORS headers, a log line and a count.

It is one WSGI layer because the same work in Flask's hooks costs several times as much.
"""

import re
from collections.abc import Iterable
from random import getrandbits
from time import perf_counter, time
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from farkle.api.app import route_template
from farkle.api.error_handlers import PROBLEM_CODE_KEY
from farkle.runtime.cors import PREFLIGHT_HEADERS, Cors, Headers
from farkle.runtime.logs import json_line, timestamp
from farkle.runtime.metrics import Metrics
from farkle.runtime.output import STDOUT

# Where a request that waited for a room leaves the seconds, which do not count as its duration.
WAITED_KEY = "farkle.waited"
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
# Too short for a state, and with nothing that could break a header or a log line.
_SANE_REQUEST_ID = re.compile(r"[A-Za-z0-9._:=/+-]{1,128}")


class Middleware:
    def __init__(self, app: Flask, cors: Cors, metrics: Metrics, logs: bool) -> None:
        self._app, self._inner = app, app.wsgi_app
        self._cors, self._metrics, self._logs = cors, metrics, logs

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _SANE_REQUEST_ID.fullmatch(request_id)):
            # Unique, not secret. Python seeds `random` afresh in each forked worker.
            request_id = f"{getrandbits(128):032x}"

        def respond(status: str, headers: Headers, *exc_info: Any) -> Any:
            seconds = perf_counter() - started - environ.get(WAITED_KEY, 0)
            self._record(environ, request_id, int(status[:3]), seconds)
            headers = [*headers, ("X-Request-ID", request_id), *self._cors.headers(environ)]
            return start_response(status, headers, *exc_info)

        is_options = environ["REQUEST_METHOD"] == "OPTIONS"
        if is_options and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ:
            respond("204 No Content", list(PREFLIGHT_HEADERS))
            return []
        return self._inner(environ, respond)

    def _record(
        self, environ: WSGIEnvironment, request_id: str, status: int, seconds: float
    ) -> None:
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
        route = route_template(self._app, environ)
        self._metrics.count_request(method, route, status, seconds)
        if not self._logs:
            return
        fields = {
            "time": timestamp(time()),
            "level": "info",
            "request_id": request_id,
            "method": method,
            "route": route,
            "status": status,
            "code": environ.get(PROBLEM_CODE_KEY),
            "duration_ms": int(seconds * 1e6) / 1000,
        }
        if not STDOUT.offer(json_line(fields)):
            self._metrics.count_dropped_line()
