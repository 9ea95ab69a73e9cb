"""One declaration of each operation, from which both its route and its contract are made."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from marshmallow import Schema

from farkle.operations.context import Context
from farkle.operations.schemas.base import RequestSchema

_Handler = Callable[..., Any]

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

    def answer(self, context: Context, body: Any) -> Any:
        """From a request's parsed JSON."""
        return self.handler(context, **self.request.load(body) if self.request else {})


class OperationGroup:
    """Related operations: a tag in the contract."""

    def __init__(self, name: str, description: str) -> None:
        self.name, self.description = name, description
        self.operations: list[Operation] = []

    def get(
        self, path: str, reply: type[Schema] | str, errors: Iterable[str] = ()
    ) -> Callable[[_Handler], Operation]:
        return self._declare(path, None, reply, errors, Duration.QUICK)

    def post(
        self,
        path: str,
        request: type[RequestSchema],
        reply: type[Schema],
        errors: Iterable[str] = (),
        duration: Duration = Duration.QUICK,
    ) -> Callable[[_Handler], Operation]:
        return self._declare(path, request(), reply, (*_BODY_ERRORS, *errors), duration)

    def _declare(
        self,
        path: str,
        request: RequestSchema | None,
        reply: type[Schema] | str,
        errors: Iterable[str],
        duration: Duration,
    ) -> Callable[[_Handler], Operation]:
        def register(handler: _Handler) -> Operation:
            codes = (*errors, "bad_header", "internal_error")
            self.operations.append(Operation(path, handler, request, reply, codes, duration))
            return self.operations[-1]

        return register
