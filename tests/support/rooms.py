"""An app with rooms, and a client of them."""

import time
from contextlib import nullcontext

from farkle.api.context import Context
from farkle.rooms.service import Rooms
from farkle.rooms.store import Store
from farkle.rooms.watchers import Watchers
from farkle.solver.exact.catalog import SHIPPED
from farkle.state.held_game import random_hex
from farkle.state.keys import PUBLIC_KEY
from tests.support.api import Api


class Worker:
    """The app with rooms. Its clock moves only when a test moves it, and nothing polls."""

    def __init__(self, url):
        self.now, self.store = time.time(), Store(url, [PUBLIC_KEY])
        self.watchers = Watchers(self.store, most_waiting=3)
        parts = self.store, self.watchers, PUBLIC_KEY, SHIPPED, 100, random_hex, nullcontext
        self.rooms = Rooms(*parts, clock=lambda: self.now)
        self.api = Api(Context(rooms=lambda: self.rooms))

    def send(self, method, path, body=None):
        return self.api.send(method, path, json=body).json

    def close(self):
        self.store.close()


class RoomClient:
    """`send` takes a method, a path and a body, and returns the reply's JSON."""

    def __init__(self, send, *names, **settings):
        self.send = send
        host, *guests = names or ("Ada", "Bo")
        place = send("POST", "/rooms", {"name": host, **settings})
        self.id, self.tokens = place["room"]["id"], {host: place["token"]}
        for name in guests:
            self.tokens[name] = self.post("join", name=name)["token"]

    def get(self, after=None):
        return self.send("GET", f"/rooms/{self.id}" + f"?after={after}" * (after is not None), None)

    def post(self, route, sender=None, **body):
        token = {"token": self.tokens[sender]} if sender else {}
        return self.send("POST", f"/rooms/{self.id}/{route}", token | body)

    def start(self, **body):
        return self.post("start", next(iter(self.tokens)), **body)

    def move(self, room):
        """The player who is up banks if they may, and otherwise rolls."""
        return self.post("move", mover_in(room), action=plain_move_in(room))

    def play_to_the_end(self, room):
        while room["status"] == "playing":
            room = self.move(room)
        return room


def mover_in(room):
    return room["players"][room["game"]["current"]]["name"]


def plain_move_in(room):
    action = {"type": "roll", "step": room["game"]["step"]}
    for choice in room["choices"][:1]:
        kind = "bank" if choice["can_bank"] else "roll"
        action |= {"type": kind, "positions": choice["positions"]}
    return action
