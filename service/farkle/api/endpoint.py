"""An operation as a WSGI application: read, validate, handle and write."""

import logging
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from marshmallow import ValidationError

from farkle.api.body import read_json
from farkle.api.context import Context
from farkle.api.operation import Operation
from farkle.api.problems import INTERNAL_ERROR, PROBLEM_JSON, problem_for
from farkle.engine.errors import FarkleError
from farkle.solver.pacing import begin_job, end_job

# Where an error's code is left in the WSGI environ, for the request log.
PROBLEM_CODE_KEY = "farkle.problem_code"

_log = logging.getLogger("farkle")


class Endpoint:
    def __init__(self, operation: Operation, context: Context) -> None:
        self._handler, self._schema, self._context = operation.handler, operation.request, context
        self._is_raw = isinstance(operation.reply, str)
        content_type = operation.reply if isinstance(operation.reply, str) else "application/json"
        self._content_type = ("Content-Type", content_type)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            fields = self._schema.load(read_json(environ)) if self._schema else {}
            begin_job()
            reply = self._handler(self._context, **fields)
            body = reply if self._is_raw else orjson.dumps(reply)
        except (FarkleError, ValidationError) as error:
            return ProblemReply(error)(environ, start_response)
        except Exception:
            _log.exception("%s failed", self._handler.__name__)
            return ProblemReply(INTERNAL_ERROR)(environ, start_response)
        finally:
            end_job()
        start_response("200 OK", [self._content_type, ("Content-Length", str(len(body)))])
        return (body,)


class ProblemReply:
    """An error as a WSGI application."""

    def __init__(self, error: FarkleError | ValidationError, *headers: tuple[str, str]) -> None:
        self._problem, self._headers = problem_for(error), headers

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        problem = self._problem
        environ[PROBLEM_CODE_KEY] = problem["code"]
        body = orjson.dumps(problem)
        headers = [
            ("Content-Type", PROBLEM_JSON),
            ("Content-Length", str(len(body))),
            ("X-Content-Type-Options", "nosniff"),
            *self._headers,
        ]
        start_response(f"{problem['status']} {problem['title']}", headers)
        return (body,)
