"""The service under gunicorn, through its documented settings and hooks."""

import gc
import logging
import os
import signal
import socket
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

import gevent
from gunicorn.app.base import BaseApplication

from farkle.api.app import FarkleApp
from farkle.api.body import BODY_SECONDS
from farkle.api.context import Context
from farkle.play.keys import keyring
from farkle.server.cors import Cors
from farkle.server.journal import Journal
from farkle.server.logs import start_logging
from farkle.server.metrics import export_metrics
from farkle.server.middleware import Middleware
from farkle.server.settings import SettingError, Settings
from farkle.solver.table_files import TableError, Tables

# Also the deadline for a request's headers, and how long an idle connection can delay an exit.
KEEPALIVE_SECONDS = 5

_log = logging.getLogger("farkle")


class Drain:
    """A plain SIGTERM drops connections that are just opening. This serves a moment longer."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._begun = False

    def has_begun(self) -> bool:
        return self._begun

    def take_over_sigterm(self, worker: Any) -> None:
        stop = signal.getsignal(signal.SIGTERM)
        assert callable(stop)

        def begin(*received: Any) -> None:
            if not self._begun:
                self._begun = True
                gevent.spawn_later(self._seconds, stop, *received)

        signal.signal(signal.SIGTERM, begin)


class Server(BaseApplication):
    """gunicorn's "custom application": a WSGI app and a set of settings."""

    def __init__(self, app: WSGIApplication, options: dict[str, Any]) -> None:
        self._app, self._options = app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        # Not sooner: by now gunicorn has set up its own logging, and has yet to use it.
        start_logging()
        return self._app


def run(settings: Settings, scratch: Path) -> None:
    """Serve until a signal. Workers are forked from here, so they share the app's memory."""
    drain = Drain(settings.drain_seconds)
    journal = Journal(settings.request_log)
    try:
        tables = Tables(settings.tables_dir)
    except TableError as error:
        raise SettingError(str(error)) from None
    context = Context(
        keys=keyring(settings.signing_keys),
        tables=tables,
        is_draining=drain.has_begun,
        export_metrics=export_metrics,
    )
    _check_address(settings)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    options = {
        "bind": f"{host}:{settings.port}",
        "workers": settings.workers,
        # With sync or thread workers, 200 slow clients block everyone else.
        "worker_class": "gevent",
        "keepalive": KEEPALIVE_SECONDS,
        "graceful_timeout": settings.drain_seconds + BODY_SECONDS + KEEPALIVE_SECONDS,
        "preload_app": True,
        "worker_tmp_dir": str(scratch),
        "control_socket_disable": True,
        # No proxy header is acted on, so there is no need to parse each peer's address.
        "secure_scheme_headers": {},
        "forwarder_headers": "",
        "forwarded_allow_ips": "*",
        "on_starting": lambda _arbiter: _warn_of_public_key(settings),
        "post_worker_init": drain.take_over_sigterm,
        "worker_exit": lambda _arbiter, _worker: journal.flush(),
        # Ctrl-C. Unwinding each greenlet would only print tracebacks.
        "worker_int": lambda _worker: os._exit(0),
        # The default prepares a debug message for each request.
        "pre_request": lambda _worker, _request: None,
        # Without this, a busy kept-alive connection starves the others.
        "post_request": lambda _worker, _request, _environ, _response: gevent.sleep(0),
    }
    # gunicorn looks this up for each request, and a miss raises two exceptions.
    os.environ.setdefault("SCRIPT_NAME", "")
    server = Server(Middleware(FarkleApp(context), Cors(settings.cors_origins), journal), options)
    # What is loaded by now lives for good: the collector need not visit it, or copy its pages.
    gc.freeze()
    server.run()


def _warn_of_public_key(settings: Settings) -> None:
    if not settings.signing_keys:
        _log.warning(
            "FARKLE_SIGNING_KEYS is not set, so games are signed with a public key and anyone "
            "can forge them. `farkle keygen` prints a key."
        )


def _check_address(settings: Settings) -> None:
    """gunicorn would try for five seconds and log each failure."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((settings.host, settings.port))
    except OSError as error:
        raise SettingError(
            f"cannot listen on {settings.host} port {settings.port} ({error.strerror}); "
            "choose another with --host or --port"
        ) from None
