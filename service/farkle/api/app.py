"""The Flask application."""

from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request
from werkzeug.exceptions import MethodNotAllowed, NotFound

from farkle.api.context import Context
from farkle.api.endpoint import Endpoint, ProblemReply
from farkle.api.pages import pages
from farkle.api.problems import INTERNAL_ERROR, HttpError
from farkle.api.routes import OPERATIONS
from farkle.api.schemas.wording import suggestion

_FIXED_PATHS = frozenset(["/", "/docs", *(operation.path for operation in OPERATIONS)])


class FarkleApp(Flask):
    """Every operation is a Flask route, and an exact hit on one takes a short cut to it.

    The endpoints use nothing of Flask's request context, and building one costs more than all
    of their own work. So Flask's request hooks do not see those hits: wrap the app instead, as
    `server.middleware` does.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(__name__, static_folder=None)
        self.url_map.merge_slashes = False
        self._endpoints: dict[tuple[str, str], Endpoint] = {}
        for operation in OPERATIONS:
            endpoint = Endpoint(operation, context)
            self._endpoints[operation.method, operation.path] = endpoint
            name, view = operation.handler.__name__, _view_of(endpoint)
            self.add_url_rule(operation.path, name, view, methods=[operation.method])
        self.register_blueprint(pages)
        self.register_error_handler(400, lambda _: _bad_header("Host"))
        self.register_error_handler(416, lambda _: _bad_header("Range"))
        self.register_error_handler(404, _not_found)
        self.register_error_handler(405, _method_not_allowed)
        self.register_error_handler(500, lambda _: ProblemReply(INTERNAL_ERROR))

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        endpoint = self._endpoints.get((environ["REQUEST_METHOD"], environ["PATH_INFO"]))
        return (endpoint or self.wsgi_app)(environ, start_response)


def route_template(path: str) -> str:
    """The route that a path belongs to: one of a fixed few, whatever a client sends."""
    if path in _FIXED_PATHS:
        return path
    return "/static/{name}" if path.startswith("/static/") else "unmatched"


def _view_of(endpoint: Endpoint) -> Callable[[], Endpoint]:
    return lambda: endpoint


def _bad_header(name: str) -> ProblemReply:
    return ProblemReply(HttpError("bad_header", f"Correct the {name} header."))


def _not_found(_: NotFound) -> ProblemReply:
    hint = suggestion(request.path, sorted(_FIXED_PATHS))
    return ProblemReply(HttpError("not_found", f"No such route.{hint} All are listed at /docs."))


def _method_not_allowed(error: MethodNotAllowed) -> ProblemReply:
    methods = sorted(error.valid_methods or ())
    detail = "Use POST, with a JSON body." if "POST" in methods else "Use GET."
    return ProblemReply(HttpError("method_not_allowed", detail), ("Allow", ", ".join(methods)))
