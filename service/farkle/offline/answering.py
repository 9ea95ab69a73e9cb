"""One request, answered as the service would, by the routes that need no server."""

import re
import traceback
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from marshmallow import ValidationError

from farkle.api import problems
from farkle.api.context import Context, rooms_are_off
from farkle.api.routes import GAME_GROUPS
from farkle.api.routes.route import Route
from farkle.api.writing import to_json
from farkle.engine.errors import FarkleError
from farkle.schemas.parsing import MAX_BODY_BYTES, TOO_DEEP, MalformedJsonError

_CONTEXT = Context()
_NOT_A_BRACKET = re.compile(rb'"(?:\\.|[^"\\])*"?|[^"{}[\]]+')
_OF_ROOMS = re.compile(r"/rooms(/[0-9a-f]{20}(/\w+)?)?$")
# Far deeper than any request, and well within what JavaScript's stack can take.
_DEEPEST = 500
# The longest first, so that /games/advice is not taken for /advice under /games.
_ROUTES = sorted(
    (route for group in GAME_GROUPS for route in group.routes), key=lambda route: -len(route.path)
)


class Reply(NamedTuple):
    status: int
    title: str
    headers: dict[str, str]
    body: str


def answer(method: str, target: str, headers: Mapping[str, str], body: bytes) -> Reply | None:
    """None if that takes numpy, which is not there yet.

    `target` is a path, which may have any prefix, and any query.
    """
    path, _, query = target.partition("?")
    route = next((route for route in _ROUTES if path.endswith(route.path)), None)
    try:
        if _OF_ROOMS.search(path):
            rooms_are_off()
        if route is None:
            raise problems.no_such_route(path, [route.path for route in _ROUTES])
        _check(route, method, headers, body)
        text = route.answer(_CONTEXT, body, query).decode()
        return Reply(200, "OK", {"Content-Type": route.content_type}, text)
    except (FarkleError, ValidationError) as error:
        problem = problems.problem_for(error)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "numpy":
            return None
        traceback.print_exc()
        problem = problems.problem_for(problems.INTERNAL_ERROR)
    labels = {"Content-Type": problems.PROBLEM_JSON}
    if route and problem.code == "method_not_allowed":
        labels["Allow"] = route.method
    return Reply(problem.status, problem.title, labels, to_json(problem).decode())


def _check(route: Route, method: str, headers: Mapping[str, str], body: bytes) -> None:
    if method != route.method:
        raise problems.wrong_method([route.method])
    if route.request:
        problems.check_labels(headers.get("content-type", ""), headers.get("content-encoding", ""))
    if len(body) > MAX_BODY_BYTES:
        raise problems.too_large(MAX_BODY_BYTES)
    # Python would refuse this itself, but JavaScript's stack runs out first, which ends Pyodide.
    brackets = _NOT_A_BRACKET.sub(b"", body)
    if max(accumulate(1 if each in b"[{" else -1 for each in brackets), default=0) > _DEEPEST:
        raise MalformedJsonError(f"The body {TOO_DEEP}")
