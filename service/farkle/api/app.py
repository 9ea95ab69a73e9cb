"""The Flask application."""

from collections.abc import Callable

import orjson
from flask import Flask, Response, request
from marshmallow import ValidationError
from werkzeug.exceptions import InternalServerError, MethodNotAllowed, NotFound

from farkle.api.body import read_json
from farkle.api.context import Context
from farkle.api.operation import Operation
from farkle.api.pages import pages
from farkle.api.problems import PROBLEM_JSON, HttpError, problem_for
from farkle.api.routes import OPERATIONS
from farkle.api.schemas.wording import suggestion
from farkle.engine.errors import FarkleError

# Where an error's code is left in the WSGI environ, for the request log.
PROBLEM_CODE_KEY = "farkle.problem_code"

_FIXED_PATHS = frozenset(["/", "/docs", *(operation.path for operation in OPERATIONS)])


def create_app(context: Context) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    for operation in OPERATIONS:
        name, view = operation.handler.__name__, _view(operation, context)
        app.add_url_rule(operation.path, name, view, methods=[operation.method])
    app.register_blueprint(pages)
    app.register_error_handler(FarkleError, _problem)
    app.register_error_handler(ValidationError, _problem)
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(MethodNotAllowed, _method_not_allowed)
    app.register_error_handler(InternalServerError, _internal_error)
    return app


def route_template(path: str) -> str:
    """The route that a path belongs to: one of a fixed few, whatever a client sends."""
    if path in _FIXED_PATHS:
        return path
    return "/static/{name}" if path.startswith("/static/") else "unmatched"


def _view(operation: Operation, context: Context) -> Callable[[], Response]:
    handler, schema, reply = operation.handler, operation.request, operation.reply

    def view() -> Response:
        fields = schema.load(read_json(request.environ)) if schema else {}
        result = handler(context, **fields)
        if isinstance(reply, str):
            return Response(result, content_type=reply)
        return Response(orjson.dumps(result), content_type="application/json")

    return view


def _problem(error: FarkleError | ValidationError) -> Response:
    problem = problem_for(error)
    request.environ[PROBLEM_CODE_KEY] = problem["code"]
    headers = {"X-Content-Type-Options": "nosniff"}
    return Response(orjson.dumps(problem), problem["status"], headers, content_type=PROBLEM_JSON)


def _not_found(_: NotFound) -> Response:
    hint = suggestion(request.path, sorted(_FIXED_PATHS))
    return _problem(HttpError("not_found", f"No such route.{hint} All are listed at /docs."))


def _method_not_allowed(error: MethodNotAllowed) -> Response:
    methods = sorted(error.valid_methods or ())
    detail = "Use POST, with a JSON body." if "POST" in methods else "Use GET."
    response = _problem(HttpError("method_not_allowed", detail))
    response.allow.update(methods)
    return response


def _internal_error(_: InternalServerError) -> Response:
    detail = "The service failed. Your state is unharmed; please report the X-Request-ID header."
    return _problem(HttpError("internal_error", detail))
