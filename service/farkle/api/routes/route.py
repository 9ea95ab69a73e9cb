"""One declaration of each route, from which both its answers and its contract are made."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

from farkle.api.context import Context
from farkle.api.wording import with_words
from farkle.api.writing import to_json
from farkle.engine.result import Result
from farkle.schemas.base import RequestSchema
from farkle.schemas.parsing import parse_json
from farkle.schemas.query import check_query, read_query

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
    """`handler` takes the context, then the request's fields by name, and any `room_id`.

    Its name is the operation's id, and its docstring the summary and description. It returns a
    result, or the bytes of a reply. `reply` is that result's class, or else a Content-Type.
    """

    path: str
    handler: Callable[..., Result | bytes]
    reply: type[Result] | str
    errors: tuple[str, ...]
    request: RequestSchema | None = None
    duration: Duration = Duration.QUICK
    # Whether a server with no key answers it only for its own machine.
    needs_key: bool = False
    # For a GET that takes parameters.
    query: RequestSchema | None = None
    # It may refuse any request, before that is read.
    check: Callable[[Context], object] | None = None

    @property
    def method(self) -> str:
        return "POST" if self.request else "GET"

    @property
    def content_type(self) -> str:
        return self.reply if isinstance(self.reply, str) else "application/json"

    def answer(self, context: Context, body: bytes, query: str = "", **in_path: str) -> bytes:
        """What it raises for bad input, `problem_for` takes."""
        if self.check:
            self.check(context)
        if query and self.request:
            check_query(query, self.request)
        with self._job(context, body):
            fields: Any = self.request.load(parse_json(body)) if self.request else {}
            if self.query:
                fields = read_query(query, self.query)
            language = fields.pop("language", None)
            handle = partial(self.handler, context, **fields, **in_path)
            reply = with_words(handle, language) if language else handle()
        return reply if isinstance(reply, bytes) else to_json(reply)

    def _job(self, context: Context, body: bytes) -> AbstractContextManager[object]:
        if self.duration is Duration.QUICK:
            return nullcontext()
        return context.job(self.path, len(body) if self.duration is Duration.LONG_IF_LARGE else 0)


@dataclass
class RouteGroup:
    """Related routes: a tag in the contract."""

    name: str
    description: str
    check: Callable[[Context], object] | None = None
    routes: list[Route] = field(default_factory=list)

    def get(
        self,
        path: str,
        reply: type[Result] | str,
        errors: Iterable[str] = (),
        query: type[RequestSchema] | None = None,
    ) -> Callable[[_Handler], _Handler]:
        return self._declare(errors, path=path, reply=reply, query=query and query())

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
        return self._declare(
            codes, path=path, request=request(), reply=reply, duration=duration, needs_key=needs_key
        )

    def _declare(self, errors: Iterable[str], **route: Any) -> Callable[[_Handler], _Handler]:
        def register(handler: _Handler) -> _Handler:
            codes = (*errors, "bad_header", "internal_error")
            self.routes.append(Route(handler=handler, errors=codes, check=self.check, **route))
            return handler

        return register
