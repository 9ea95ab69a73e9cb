"""Every operation, in the contract's order, and each as a Flask view."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import wraps

import orjson
from flask import Response, request

from farkle.api.body import LARGE_BODY_BYTES, parse_json, read_body
from farkle.api.service import service
from farkle.operations.advice import advice
from farkle.operations.context import Context
from farkle.operations.games import games
from farkle.operations.operation import Duration, Operation
from farkle.operations.scoring import scoring

GROUPS = (scoring, games, advice, service)
OPERATIONS = tuple(operation for group in GROUPS for operation in group.operations)


def view_of(operation: Operation, context: Context) -> Callable[[], Response]:
    def job(body: bytes) -> AbstractContextManager[object]:
        if operation.duration is Duration.QUICK:
            return nullcontext()
        is_known_long = (
            operation.duration is Duration.LONG_IF_LARGE and len(body) > LARGE_BODY_BYTES
        )
        return context.job(is_known_long)

    @wraps(operation.handler)
    def view() -> Response:
        body = read_body(request) if operation.request else b"{}"
        with job(body):
            reply = operation.answer(context, parse_json(body))
        if isinstance(operation.reply, str):
            return Response(reply, content_type=operation.reply)
        return Response(orjson.dumps(reply), content_type="application/json")

    return view
