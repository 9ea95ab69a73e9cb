"""Rooms in SQLite or PostgreSQL: a row for each room, and one for each change in its game."""

import logging
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import TypeVar

import sqlalchemy as sql
from sqlalchemy import Column, Connection, Table, bindparam
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from farkle.engine.events import Event
from farkle.results.games import Action
from farkle.rooms import documents
from farkle.rooms.room import Room, RoomError
from farkle.state.keys import Key

LAYOUT_VERSION = 1
_PATIENCE_SECONDS = 5

_log = logging.getLogger("farkle")
_Answer = TypeVar("_Answer")

_TABLES = sql.MetaData()
_LAYOUT = Table(
    "farkle_layout", _TABLES, Column("version", sql.Integer, primary_key=True, autoincrement=False)
)
_ROOMS = Table(
    "farkle_rooms",
    _TABLES,
    Column("id", sql.Text, primary_key=True),
    Column("version", sql.Integer, nullable=False),
    Column("changed_at", sql.Double, nullable=False, index=True),
    Column("document", sql.Text, nullable=False),
)
_CHANGES = Table(
    "farkle_changes",
    _TABLES,
    Column("room_id", sql.ForeignKey(_ROOMS.c.id), primary_key=True),
    Column("version", sql.Integer, primary_key=True),
    Column("document", sql.Text, nullable=False),
)

# Building a statement costs more than running it, so the common ones are built once.
_READ = sql.select(_ROOMS.c.document).where(_ROOMS.c.id == bindparam("id"))
_VERSIONS = sql.select(_ROOMS.c.id, _ROOMS.c.version).where(_ROOMS.c.id.in_(bindparam("ids")))
_ADD_ROOM, _ADD_CHANGE = _ROOMS.insert(), _CHANGES.insert()
_REPLACE = _ROOMS.update().where(
    _ROOMS.c.id == bindparam("room_id"), _ROOMS.c.version == bindparam("old_version")
)


class _OvertakenError(Exception):
    """Another change to that version was stored first."""


class Store:
    """Each method raises `rooms_unavailable` while the database is down."""

    def __init__(self, url: str, keys: Sequence[Key]) -> None:
        self._keys, self._has_tables, self._is_down = keys, False, False
        parsed = sql.make_url(url)
        if parsed.get_backend_name() == "sqlite":
            # SQLite would block the whole worker while it waited for a lock, so `_run` waits.
            self._engine = sql.create_engine(parsed, connect_args={"timeout": 0}, max_overflow=-1)
        else:
            limits = {"connect_timeout": "3", "tcp_user_timeout": "10000"}
            self._engine = sql.create_engine(
                parsed.set(drivername="postgresql+psycopg", query=limits | dict(parsed.query)),
                max_overflow=0,
                pool_timeout=_PATIENCE_SECONDS,
                pool_pre_ping=True,
            )

    def fault(self) -> str | None:
        """For the start: makes the tables, or says why not. It leaves no connection open."""
        self._is_down = True  # So that nothing is logged.
        try:
            self._run(lambda _: None)
        except RoomError as error:
            return _reason(error.__context__)
        finally:
            self.close()
        return None

    def close(self) -> None:
        self._engine.dispose()

    def read(self, room_id: str) -> Room | None:
        text = self._run(lambda db: db.scalar(_READ, {"id": room_id}))
        return documents.read_room(text, self._keys) if text else None

    def versions(self, ids: Collection[str]) -> dict[str, int]:
        return dict(self._run(lambda db: db.execute(_VERSIONS, {"ids": list(ids)}).all()))

    def history(self, room: Room, after: int) -> tuple[tuple[Event, ...], tuple[Action, ...]]:
        """What happened in the versions past `after`, up to this room's."""
        version = _CHANGES.c.version
        wanted = _CHANGES.c.room_id == room.id, version > after, version <= room.version
        query = sql.select(_CHANGES.c.document).where(*wanted).order_by(version)
        return documents.read_changes(self._run(lambda db: db.scalars(query).all()))

    def count(self) -> int:
        return self._run(lambda db: db.scalar(sql.select(sql.func.count(_ROOMS.c.id)))) or 0

    def save(self, *rooms: Room) -> bool:
        """All of them or, if one's version before is no longer the stored one, none."""

        def write(db: Connection) -> None:
            for room, text in zip(rooms, texts, strict=True):
                row = {"version": room.version, "changed_at": room.changed_at, "document": text}
                which = {"room_id": room.id, "old_version": room.version - 1}
                if room.version == 1:
                    db.execute(_ADD_ROOM, row | {"id": room.id})
                elif not db.execute(_REPLACE, row | which).rowcount:
                    raise _OvertakenError
                if room.outcome and room.outcome.events:
                    change = {"document": documents.write_change(room.outcome)}
                    db.execute(_ADD_CHANGE, change | {"room_id": room.id, "version": room.version})

        texts = [documents.write_room(room) for room in rooms]
        with suppress(_OvertakenError):
            self._run(write)
            return True
        return False

    def delete_some(self, changed_before: float) -> int:
        """A few at a time, so that no lock is held for long. Returns how many there were."""

        def delete(db: Connection) -> int:
            old = sql.select(_ROOMS.c.id).where(_ROOMS.c.changed_at < changed_before).limit(20)
            if ids := db.scalars(old).all():
                db.execute(_CHANGES.delete().where(_CHANGES.c.room_id.in_(ids)))
                db.execute(_ROOMS.delete().where(_ROOMS.c.id.in_(ids)))
            return len(ids)

        return self._run(delete)

    def _run(self, work: Callable[[Connection], _Answer]) -> _Answer:
        """In one transaction."""
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        while True:
            # Read once, as another thread may make them during this try.
            needs_tables = not self._has_tables
            try:
                with self._engine.begin() as db:
                    if needs_tables:
                        _make_tables(db)
                    answer = work(db)
                self._has_tables, self._is_down = True, False
                return answer
            except SQLAlchemyError as error:
                if time.monotonic() > give_up_at or not _is_a_collision(error, needs_tables):
                    raise self._unavailable(error) from None
            time.sleep(0.005)

    def _unavailable(self, error: SQLAlchemyError) -> RoomError:
        if not self._is_down:
            # Once rooms are in use, the database's own words may quote one.
            has_run = self._has_tables and getattr(error, "statement", None)
            reason = type(error).__name__ if has_run else _reason(error)
            _log.warning("Rooms are unavailable, as their database failed: %s", reason)
        self._is_down = True
        detail = "The database of rooms is not answering. Send the same request again in a moment."
        return RoomError("rooms_unavailable", detail)


def _make_tables(db: Connection) -> None:
    if db.dialect.name == "sqlite":
        db.exec_driver_sql("PRAGMA journal_mode=WAL")  # Readers then never wait for a writer.
    _TABLES.create_all(db)
    version = db.scalar(sql.select(_LAYOUT.c.version))
    if version is None:
        db.execute(_LAYOUT.insert().values(version=LAYOUT_VERSION))
    elif version != LAYOUT_VERSION:
        raise SQLAlchemyError(f"its tables have version {version}, from a later release")


def _is_a_collision(error: SQLAlchemyError, was_making_tables: bool) -> bool:
    """Another connection holds SQLite's lock, or has just made the tables."""
    cause = error.orig if isinstance(error, DBAPIError) else None
    if getattr(cause, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
        return True
    is_a_second = isinstance(error, IntegrityError) or "already exists" in str(cause)
    return is_a_second and was_making_tables


def _reason(error: BaseException | None) -> str:
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
