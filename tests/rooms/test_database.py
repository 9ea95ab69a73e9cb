"""Making the tables, and the settings that name them."""

import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sql

from farkle.rooms import store
from farkle.rooms.store import Store
from farkle.runtime.settings import SettingError
from farkle.wsgi import create_app
from tests.support.processes import Service, clean_environ, eventually, run
from tests.support.rooms import RoomClient


def test_workers_that_start_together_make_the_tables_once(url):
    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(Store.fault, [Store(url, ()) for _ in range(6)])) == {None}


def test_a_request_is_served_when_its_own_worker_makes_the_tables_just_before(url, monkeypatch):
    def lose_the_race(db):
        monkeypatch.undo()
        assert shared.delete_some(0) == 0  # As the sweep does, at the same start.
        store._TABLES.create_all(db, checkfirst=False)

    monkeypatch.setattr(store, "_make_tables", lose_the_race)
    with closing(Store(url, ())) as shared:
        assert shared.count() == 0


def test_tables_from_a_later_release_are_left_alone(url, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(store, "LAYOUT_VERSION", 2)
        assert Store(url, ()).fault() is None
    assert "later release" in Store(url, ()).fault()


def test_no_token_is_stored(worker):
    client = RoomClient(worker.send)
    client.start()
    with worker.store._engine.connect() as db:
        rows = str([db.execute(sql.select(t)).all() for t in store._TABLES.tables.values()])
    assert (client.id in rows, any(map(rows.count, client.tokens.values()))) == (True, False)


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("rooms.db", "must be like"),
        ("mysql://ada:sesame@db/rooms", "must be like"),
        ("postgresql://ada:sesame@db:port/rooms", "must be like"),
        ("postgresql://ada:open@sesame@db/rooms", "%40"),
        ("sqlite://", "must name a file"),
        ("sqlite://rooms.db", "must name a file"),
        ("sqlite:////no/such/folder/rooms.db", "unable to open"),
        (f"sqlite:///{__file__}", "not a database"),
    ],
)
def test_a_bad_url_stops_the_start_with_one_line_that_has_no_password(url, words, monkeypatch):
    monkeypatch.setenv("FARKLE_ROOMS_URL", url)
    with pytest.raises(SettingError, match=f"^FARKLE_ROOMS_URL .*{words}") as caught:
        create_app()
    assert ("sesame" in str(caught.value), "\n" in str(caught.value)) == (False, False)


@pytest.mark.slow
def test_with_rooms_off_no_database_library_is_imported():
    script = "import sys, farkle.wsgi; farkle.wsgi.create_app(); print(*sys.modules)"
    loaded = run(sys.executable, "-c", script, env=clean_environ()).split()
    assert {"flask", "sqlalchemy", "psycopg", "sqlite3"}.intersection(loaded) == {"flask"}


@pytest.mark.slow
def test_a_locked_sqlite_file_holds_up_no_other_route(tmp_path):
    path = tmp_path / "rooms.db"
    with (
        Service(FARKLE_ROOMS_URL=f"sqlite:///{path}") as service,
        closing(sqlite3.connect(path)) as db,
        ThreadPoolExecutor(1) as pool,
    ):
        db.execute("BEGIN IMMEDIATE")
        opening, scores = pool.submit(service.request, "POST", "/rooms", {"name": "Ada"}), 0
        while not opening.done():
            scores += service.post("/score", dice=[1])["points"] == 100
        assert (opening.result().json["code"], scores > 10) == ("rooms_unavailable", True)
        db.rollback()
        assert service.post("/rooms", name="Ada")["token"]


@pytest.mark.slow
def test_a_worker_deletes_expired_rooms_by_itself(worker, url):
    worker.now = 0
    for _ in range(25):
        RoomClient(worker.send, "Ada")
    with Service(FARKLE_ROOMS_URL=url):
        eventually(lambda: worker.store.count() == 0)
