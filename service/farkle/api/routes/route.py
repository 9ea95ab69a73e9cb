"""One declaration of each route, from which both its answers and its contract are made."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from farkle.api.context import Context
from farkle.api.writing import to_json
from farkle.engine.result import Result
from farkle.schemas.base import RequestSchema
from farkle.schemas.parsing import parse_json
from farkle.schemas.query import check_query

_Handler = TypeVar("_Handler", bound=Callable[..., Result | bytes])

_BODY_ERRORS = (
    "malformed_json",
    "request_timeout",
    "body_too_large",
    "unsupported_media_type",
    "invalid_request",
    "overloaded",
)


class Duration(Enum):
    """How long a route computes. A server pauses long requests, and may refuse them."""

    QUICK = auto()
    MAY_BE_LONG = auto()
    # As MAY_BE_LONG, and the body's size tells how long before it is even parsed.
    LONG_IF_LARGE = auto()


@dataclass(frozen=True)
class Route:
    """`handler` takes the context, then the request's fields by name.

    Its name is the operation's id, and its docstring the summary and description. It returns a
    result, or the bytes of a reply. `reply` is that result's class, or else a Content-Type.
    """

    path: str
    handler: Callable[..., Result | bytes]
    request: RequestSchema | None
    reply: type[Result] | str
    errors: tuple[str, ...]
    duration: Duration
    # Whether a server with no key answers it only for its own machine.
    needs_key: bool = False

    @property
    def method(self) -> str:
        return "POST" if self.request else "GET"

    @property
    def content_type(self) -> str:
        return self.reply if isinstance(self.reply, str) else "application/json"

    def answer(self, context: Context, body: bytes, query: str = "") -> bytes:
        """What it raises for bad input, `problem_for` takes."""
        if query and self.request:
            check_query(query, self.request)
        with self._job(context, body):
            fields: Any = self.request.load(parse_json(body)) if self.request else {}
            reply = self.handler(context, **fields)
        return reply if isinstance(reply, bytes) else to_json(reply)

    def _job(self, context: Context, body: bytes) -> AbstractContextManager[object]:
        if self.duration is Duration.QUICK:
            return nullcontext()
        return context.job(self.path, len(body) if self.duration is Duration.LONG_IF_LARGE else 0)


class RouteGroup:
    """Related routes: a tag in the contract."""

    def __init__(self, name: str, description: str) -> None:
        self.name, self.description = name, description
        self.routes: list[Route] = []

    def get(
        self, path: str, reply: type[Result] | str, errors: Iterable[str] = ()
    ) -> Callable[[_Handler], _Handler]:
        return self._declare(path, None, reply, errors, Duration.QUICK)

    def post(
        self,
        path: str,
        request: type[RequestSchema],
        reply: type[Result],
        errors: Iterable[str] = (),
        duration: Duration = Duration.QUICK,
        needs_key: bool = False,
    ) -> Callable[[_Handler], _Handler]:
        codes = (*_BODY_ERRORS, *errors, *["no_signing_key"] * needs_key)
        return self._declare(path, request(), reply, codes, duration, needs_key)

    def _declare(
        self,
        path: str,
        request: RequestSchema | None,
        reply: type[Result] | str,
        errors: Iterable[str],
        duration: Duration,
        needs_key: bool = False,
    ) -> Callable[[_Handler], _Handler]:
        def register(handler: _Handler) -> _Handler:
            codes = (*errors, "bad_header", "internal_error")
            self.routes.append(Route(path, handler, request, reply, codes, duration, needs_key))
            return handler

        return register
