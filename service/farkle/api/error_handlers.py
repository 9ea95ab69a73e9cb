"""Flask's error handlers: whatever goes wrong, the reply is a problem."""

from collections.abc import Iterable, Sequence

from flask import Flask, Response, request
from marshmallow import ValidationError
from werkzeug.exceptions import (
    BadHost,
    HTTPException,
    InternalServerError,
    MethodNotAllowed,
    SecurityError,
)

from farkle.api.problems import (
    INTERNAL_ERROR,
    PASSING,
    PROBLEM_JSON,
    HttpError,
    no_such_route,
    problem_for,
    wrong_method,
)
from farkle.api.writing import to_json
from farkle.engine.errors import FarkleError
from farkle.results.service import ErrorCode, Problem

# Where an error's code is left in the WSGI environ, for the request log.
PROBLEM_CODE_KEY = "farkle.problem_code"

_Headers = Iterable[tuple[str, str]]


def register_error_handlers(app: Flask, paths: Sequence[str]) -> None:
    @app.errorhandler(FarkleError)
    @app.errorhandler(ValidationError)
    def refused(error: FarkleError | ValidationError) -> Response:
        problem = problem_for(error)
        return _reply(problem, [("Retry-After", "1")] if problem.code in PASSING else [])

    @app.errorhandler(BadHost)
    @app.errorhandler(SecurityError)
    def bad_host(_: HTTPException) -> Response:
        return refused(HttpError("bad_header", "Correct the Host header."))

    @app.errorhandler(404)
    def not_found(error: HTTPException) -> Response:
        if error is not request.routing_exception:
            return aborted(error)
        return refused(no_such_route(request.path, paths))

    @app.errorhandler(405)
    def method_not_allowed(error: MethodNotAllowed) -> Response:
        if error is not request.routing_exception:
            return aborted(error)
        methods = sorted(error.valid_methods or ())
        return _reply(problem_for(wrong_method(methods)), [("Allow", ", ".join(methods))])

    @app.errorhandler(500)
    def failed(error: InternalServerError) -> Response:
        if error.original_exception:
            return refused(INTERNAL_ERROR)
        return refused(HttpError(INTERNAL_ERROR.code, str(error.description)))

    @app.errorhandler(HTTPException)
    def aborted(error: HTTPException) -> Response:
        """From a hook or an extension, such as `abort(401)`."""
        code = ErrorCode(error.name.lower().replace(" ", "_"))
        problem = Problem(error.name, error.code or 500, str(error.description or ""), code)
        return _reply(problem, error.get_headers())


def _reply(problem: Problem, headers: _Headers) -> Response:
    request.environ[PROBLEM_CODE_KEY] = problem.code
    return Response(
        to_json(problem),
        f"{problem.status} {problem.title}",
        [*headers, ("X-Content-Type-Options", "nosniff")],
        content_type=PROBLEM_JSON,
    )
