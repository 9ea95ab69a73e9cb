"""The contract's examples. Their replies are captured from the app, never typed in."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple

from flask.testing import FlaskClient

from farkle.api.app import create_api
from farkle.api.context import Context
from farkle.api.contract.example_requests import RECIPES, REQUESTS
from farkle.api.contract.room_examples import room_examples
from farkle.api.problems import (
    TOO_MUCH_COMPUTING,
    HttpError,
    overloaded,
    request_timeout,
)
from farkle.api.routes.route import Route
from farkle.api.routes.table import ROUTES
from farkle.api.writing import Json
from farkle.schemas.parsing import MAX_BODY_BYTES

_NOT_RANDOM = "5d41402abc4b2a76b9719d911017c592"


class Exchange(NamedTuple):
    summary: str
    request: Json | None
    status: int
    reply: Json


class Examples:
    def __init__(self) -> None:
        self._client = _client_of(Context(random_hex=lambda: _NOT_RANDOM))
        self._states = {name: self._follow(recipe) for name, recipe in RECIPES.items()}
        self._of_rooms = [(sent[0], Exchange(*sent[1:])) for sent in room_examples(_client_of)]

    def state_recipes(self) -> list[Json]:
        """How to make the working examples' states again, on a server with keys of its own."""
        return [{"state": self._states[n], **RECIPES[n]} for n in ("new", "rolled", "manual")]

    def exchanges(self, route: Route) -> Iterator[Exchange]:
        yield from (each for path, each in self._of_rooms if path == route.path)
        for summary, body in REQUESTS.get(route.path, {}).items():
            if body and "state" in body:
                body = body | {"state": self._states[body["state"]]}
            reply = self._client.open(route.path, method=route.method, json=body)
            data = reply.get_json()
            if route.path in ("/choices/all", "/dice") and reply.status_code == 200:
                summary, data = f"{summary}, cut short", {k: v[:8] for k, v in data.items()}
            yield Exchange(summary, body, reply.status_code, data)

    def common_errors(self) -> Iterator[Exchange]:
        """Those that are the same on any route, each provoked as it would be."""
        advance = next(route for route in ROUTES if route.path == "/games/advance")
        of_games_and_rooms = [*self.exchanges(advance), *(each for _, each in self._of_rooms)]
        yield from (each for each in of_games_and_rooms if each.status != 200)
        post = self._client.post
        ailing = _client_of(Context(random_hex=_fail, is_draining=lambda: True))
        autos = [{"type": "auto", "level": "easy", "seats": [0, 1]}] * 20
        replies = {
            "A shell took the quotes": post("/score", data="{dice: [1, 5]}"),
            "An impossible host": self._client.get("/", environ_overrides={"HTTP_HOST": ".."}),
            "From another machine": post("/games", environ_overrides={"REMOTE_ADDR": "192.0.2.1"}),
            "A stalled upload": post("/score", input_stream=_CutOff(request_timeout())),
            "Over the limit": post("/score", data=b" " * (MAX_BODY_BYTES + 1)),
            "XML": post("/score", data="<dice/>", content_type="text/xml"),
            "A state cut short": post("/games/advice", json={"state": self._states["new"][:-1]}),
            "From a later release": post("/games/advice", json={"state": "v9.e30.e30.e30"}),
            "A game that never ends": post(
                "/games/replay", json={"state": self._states["endless"], "actions": autos}
            ),
            "No database": post("/rooms"),
            "A fault": ailing.post("/games"),
            "Shutting down": ailing.get("/readyz"),
            "A flood": post("/score", input_stream=_CutOff(overloaded(TOO_MUCH_COMPUTING))),
        }
        for summary, reply in replies.items():
            yield Exchange(summary, None, reply.status_code, reply.get_json())

    def _follow(self, recipe: Json) -> str:
        start = self._client.post("/games", json=recipe["game"]).get_json()
        body = {"state": start["state"], "actions": recipe["actions"]}
        state: str = self._client.post("/games/replay", json=body).get_json()["state"]
        return state


class _CutOff(BytesIO):
    """A body whose reading the server ends, as `farkle serve` does."""

    def __init__(self, error: HttpError) -> None:
        super().__init__(b"{}")
        self._error = error

    def readinto(self, _buffer: Any, /) -> int:
        raise self._error


def _client_of(context: Context) -> FlaskClient:
    app = create_api(context)
    app.log_exception = lambda _: None  # type: ignore[assignment]  # The one fault is on purpose.
    return app.test_client(use_cookies=False)


def _fail() -> str:
    raise RuntimeError
