"""What every request gets: an id, CORS headers, a log line and a count.

It is one WSGI layer because the same work in Flask's hooks costs several times as much.
"""

import re
from collections.abc import Iterable
from random import getrandbits
from time import perf_counter, time
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from farkle.api.app import route_template
from farkle.api.endpoint import PROBLEM_CODE_KEY
from farkle.server.cors import PREFLIGHT_HEADERS, Cors, Headers
from farkle.server.journal import Entry, Journal

# Too short for a state, and with nothing that could break a header or a log line.
_SANE_REQUEST_ID = re.compile(r"[A-Za-z0-9._:=/+-]{1,128}")
_METHODS = frozenset(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"])


class Middleware:
    def __init__(self, app: WSGIApplication, cors: Cors, journal: Journal) -> None:
        self._app, self._cors, self._journal = app, cors, journal

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        method = environ["REQUEST_METHOD"]
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _SANE_REQUEST_ID.fullmatch(request_id)):
            # Unique, not secret. Python seeds `random` afresh in each forked worker.
            request_id = f"{getrandbits(128):032x}"

        def respond(status: str, headers: Headers, exc_info: Any = None) -> Any:
            entry = Entry(
                time(),
                request_id,
                method if method in _METHODS else "other",
                route_template(environ["PATH_INFO"]),
                int(status[:3]),
                environ.get(PROBLEM_CODE_KEY),
                perf_counter() - started,
            )
            self._journal.add(entry)
            headers = [*headers, ("X-Request-ID", request_id), *self._cors.headers(environ)]
            return start_response(status, headers, exc_info)

        if method == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ:
            respond("204 No Content", list(PREFLIGHT_HEADERS))
            return []
        return self._app(environ, respond)
