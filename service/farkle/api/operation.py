"""One declaration of each operation, from which both its route and its contract are made."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from enum import Enum, auto
from functools import wraps
from typing import Any, TypeVar

import orjson
from flask import Response, request
from marshmallow import Schema

from farkle.api.body import LARGE_BODY_BYTES, parse_json, read_body
from farkle.api.context import Context
from farkle.api.schemas.base import RequestSchema

_Handler = TypeVar("_Handler", bound=Callable[..., Any])

_BODY_ERRORS = (
    "malformed_json",
    "request_timeout",
    "body_too_large",
    "unsupported_media_type",
    "invalid_request",
    "overloaded",
)


class Duration(Enum):
    """How long an operation computes. A server pauses long requests, and may refuse them."""

    QUICK = auto()
    MAY_BE_LONG = auto()
    # As MAY_BE_LONG, but a request with a large body counts as long before it is even parsed.
    LONG_IF_LARGE = auto()


@dataclass(frozen=True)
class Operation:
    """`handler` takes the context, then the request's fields by name.

    Its name is the operation's id, and its docstring the summary and description. It returns
    data for a `reply` that is a schema, and bytes for one that is a Content-Type.
    """

    path: str
    handler: Callable[..., Any]
    request: RequestSchema | None
    reply: type[Schema] | str
    errors: tuple[str, ...]
    duration: Duration

    @property
    def method(self) -> str:
        return "POST" if self.request else "GET"

    def as_view(self, context: Context) -> Callable[[], Response]:
        @wraps(self.handler)
        def view() -> Response:
            body = read_body(request) if self.request else b""
            with self._job(context, body):
                fields = self.request.load(parse_json(body)) if self.request else {}
                reply = self.handler(context, **fields)
            if isinstance(self.reply, str):
                return Response(reply, content_type=self.reply)
            return Response(orjson.dumps(reply), content_type="application/json")

        return view

    def _job(self, context: Context, body: bytes) -> AbstractContextManager[object]:
        if self.duration is Duration.QUICK:
            return nullcontext()
        is_known_long = self.duration is Duration.LONG_IF_LARGE and len(body) > LARGE_BODY_BYTES
        return context.job(is_known_long)


class OperationGroup:
    """Related operations: a tag in the contract."""

    def __init__(self, name: str, description: str) -> None:
        self.name, self.description = name, description
        self.operations: list[Operation] = []

    def get(
        self, path: str, reply: type[Schema] | str, errors: Iterable[str] = ()
    ) -> Callable[[_Handler], _Handler]:
        return self._declare(path, None, reply, errors, Duration.QUICK)

    def post(
        self,
        path: str,
        request: type[RequestSchema],
        reply: type[Schema],
        errors: Iterable[str] = (),
        duration: Duration = Duration.QUICK,
    ) -> Callable[[_Handler], _Handler]:
        return self._declare(path, request(), reply, (*_BODY_ERRORS, *errors), duration)

    def _declare(
        self,
        path: str,
        request: RequestSchema | None,
        reply: type[Schema] | str,
        errors: Iterable[str],
        duration: Duration,
    ) -> Callable[[_Handler], _Handler]:
        def register(handler: _Handler) -> _Handler:
            codes = (*errors, "bad_header", "internal_error")
            self.operations.append(Operation(path, handler, request, reply, codes, duration))
            return handler

        return register
