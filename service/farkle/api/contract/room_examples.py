"""The contract's examples for rooms: one short game, captured as it is played."""

import hashlib
from collections.abc import Callable
from contextlib import closing, nullcontext
from itertools import count
from tempfile import TemporaryDirectory
from typing import Any

from flask.testing import FlaskClient

from farkle.api.context import Context
from farkle.api.writing import Json
from farkle.rooms.service import Rooms
from farkle.rooms.store import Store
from farkle.rooms.watchers import Watchers
from farkle.solver.exact.catalog import SHIPPED
from farkle.state.keys import PUBLIC_KEY

# The route, a summary, the body, and the reply's status and body.
_Captured = tuple[str, str, Json | None, int, Json]


def room_examples(client_of: Callable[[Context], FlaskClient]) -> list[_Captured]:
    not_random = (hashlib.sha256(bytes(number)).hexdigest()[:32] for number in count(1)).__next__
    with (
        TemporaryDirectory() as folder,
        closing(Store(f"sqlite:///{folder}/rooms.db", [PUBLIC_KEY])) as store,
    ):
        watchers = Watchers(store, 1)
        rooms = Rooms(store, watchers, PUBLIC_KEY, SHIPPED, 2, not_random, nullcontext, clock=float)
        return _play(client_of(Context(rooms=lambda: rooms)))


def _play(client: FlaskClient) -> list[_Captured]:
    captured: list[_Captured] = []
    room_id = "expired"

    def send(summary: str, route: str, **body: Any) -> Json:
        method, sent = ("POST", body) if body else ("GET", None)
        reply = client.open(route.format(id=room_id), method=method, json=sent)
        captured.append((route, summary, sent, reply.status_code, reply.get_json()))
        return captured[-1][-1]

    watch, join, start, move, leave, rematch = (
        f"/rooms/{{id}}{end}" for end in ("", "/join", "/start", "/move", "/leave", "/rematch")
    )
    send("An old link", watch)
    opened = send("With a clock", "/rooms", name="Ada", seconds_per_move=30)
    room_id, host = opened["room"]["id"], opened["token"]
    send("A name that is taken", join, name="ada")
    send("Loaded dice", join, name="Bo", loadout=[{"name": "Odd die"}])
    guest = send("A guest", join, name="Bo")["token"]
    roll = {"type": "roll", "step": 0}
    send("Too early", move, token=guest, action=roll)
    send("By a guest", start, token=guest)
    send("Too many computers", start, token=host, computers=["easy"] * 11)
    first = send("Two people", start, token=host)["players"][0]["name"]
    send("Too late", join, name="Cy")
    send("A made-up token", move, token="x" * 22, action=roll)
    send("Start a turn", move, token=host if first == "Ada" else guest, action=roll)
    send("All that has happened", watch)
    send("During the game", rematch, token=host)
    send("Resign", leave, token=guest)
    send("After the end", rematch, token=host)
    send("Too many rooms", "/rooms", name="Cy")
    return captured
