import time
from contextlib import closing, nullcontext

import pytest

from farkle.api.context import Context
from farkle.rooms.service import Rooms
from farkle.rooms.store import Store
from farkle.rooms.watchers import Watchers
from farkle.solver.exact.catalog import SHIPPED
from farkle.state.held_game import random_hex
from farkle.state.keys import PUBLIC_KEY
from tests.support.api import Api
from tests.support.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def url(request, tmp_path):
    """Of an empty database."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/rooms.db"
    return request.getfixturevalue("postgres").new_database()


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


@pytest.fixture
def worker(url):
    with closing(Worker(url)) as one:
        yield one


@pytest.fixture
def other_worker(url):
    with closing(Worker(url)) as another:
        yield another
