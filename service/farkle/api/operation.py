"""One declaration of each operation, from which both its route and its contract are made."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar

import orjson
from flask import Response, request
from marshmallow import Schema

from farkle.api.body import read_json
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

    @property
    def method(self) -> str:
        return "POST" if self.request else "GET"

    def as_view(self, context: Context) -> Callable[[], Response]:
        @wraps(self.handler)
        def view() -> Response:
            fields = self.request.load(read_json(request)) if self.request else {}
            reply = self.handler(context, **fields)
            if isinstance(self.reply, str):
                return Response(reply, content_type=self.reply)
            return Response(orjson.dumps(reply), content_type="application/json")

        return view


class OperationGroup:
    """Related operations: a tag in the contract."""

    def __init__(self, name: str, description: str) -> None:
        self.name, self.description = name, description
        self.operations: list[Operation] = []

    def get(
        self, path: str, reply: type[Schema] | str, errors: Iterable[str] = ()
    ) -> Callable[[_Handler], _Handler]:
        return self._declare(path, None, reply, errors)

    def post(
        self,
        path: str,
        request: type[RequestSchema],
        reply: type[Schema],
        errors: Iterable[str] = (),
    ) -> Callable[[_Handler], _Handler]:
        return self._declare(path, request(), reply, (*_BODY_ERRORS, *errors))

    def _declare(
        self,
        path: str,
        request: RequestSchema | None,
        reply: type[Schema] | str,
        errors: Iterable[str],
    ) -> Callable[[_Handler], _Handler]:
        def register(handler: _Handler) -> _Handler:
            codes = (*errors, "bad_header", "internal_error")
            self.operations.append(Operation(path, handler, request, reply, codes))
            return handler

        return register
