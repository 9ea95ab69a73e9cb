"""From the settings to each worker's rooms."""

from contextlib import suppress
from functools import partial
from importlib.util import find_spec

from flask import request

from farkle.api.context import Context
from farkle.rooms.service import Rooms
from farkle.rooms.watchers import Watchers
from farkle.runtime.middleware import WAITED_KEY
from farkle.runtime.settings import SettingError, Settings
from farkle.state.keys import PUBLIC_KEY

_EXAMPLES = "sqlite:///rooms.db or postgresql://USER:PASSWORD@HOST/DATABASE"


class RoomsOfWorker:
    """It makes them at their first use, which under gunicorn is after the fork.

    psycopg must not be imported before gevent's patches, or a slow query would stop the worker.
    """

    def __init__(self, settings: Settings, context: Context, most_waiting: int) -> None:
        self._settings, self._context, self._most_waiting = settings, context, most_waiting
        self._rooms: Rooms | None = None
        _check_url(settings.rooms_url)

    def __call__(self) -> Rooms:
        if self._rooms is None:
            self._rooms = self._make()
            self._rooms.run_in_background()
        return self._rooms

    def _make(self) -> Rooms:
        from farkle.rooms.store import Store

        context = self._context
        # States come from the database alone, so one from before a key was set is no forgery.
        store = Store(self._settings.rooms_url, (*context.keys, PUBLIC_KEY))
        return Rooms(
            store,
            Watchers(store, self._most_waiting),
            context.keys[0],
            context.tables,
            self._settings.max_rooms,
            context.random_hex,
            job=partial(context.job, "/rooms", 0),
            note_wait=lambda seconds: request.environ.update({WAITED_KEY: seconds}),
        )


def _check_url(text: str) -> None:
    """No message quotes it, as it may hold a password. A server that is down is no bad setting."""
    is_sqlite = text.startswith("sqlite:")
    if not (find_spec("sqlalchemy") and (is_sqlite or find_spec("psycopg"))):
        raise SettingError("FARKLE_ROOMS_URL needs the extra for rooms: pip install '.[rooms]'")
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    from farkle.rooms.store import Store

    url = None
    with suppress(ArgumentError, ValueError):
        url = make_url(text)
    if url is None or url.drivername not in (
        "sqlite",
        "postgres",
        "postgresql",
        "postgresql+psycopg",
    ):
        raise SettingError(f"FARKLE_ROOMS_URL must be like {_EXAMPLES}")
    if "@" in f"{url.host}{url.database}" and not is_sqlite:
        raise SettingError("FARKLE_ROOMS_URL must have any @ in its password written as %40")
    if is_sqlite:
        if url.host or url.database in (None, "", ":memory:"):
            raise SettingError(f"FARKLE_ROOMS_URL must name a file, as in {_EXAMPLES}")
        if fault := Store(text, ()).fault():
            raise SettingError(f"FARKLE_ROOMS_URL names a file that cannot be used: {fault}")
