"""gunicorn's settings and hooks."""

import gc
import logging
import os
import resource
import signal
import sys
from collections.abc import Callable
from ctypes import c_int, sizeof
from mmap import mmap
from pathlib import Path
from typing import Any

import gevent
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger
from gunicorn.workers.base import Worker

from farkle.runtime.assembly import assemble
from farkle.runtime.output import flush_output
from farkle.runtime.settings import Settings
from farkle.server.bodies import BodyLimits
from farkle.server.jobs import Jobs, let_others_run
from farkle.server.metric_files import keep_metrics_in

_CONNECTIONS = 4000
# For the worker's own use, and for the playground's files while they are being sent.
_SPARE_FILES = 64
# How long the requests that are under way when the drain ends may take to finish.
_GRACE_SECONDS = 15


class Server(BaseApplication):
    """What gunicorn calls a custom application. `folder` is for the workers' own small files."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings, self._folder = settings, folder
        keep_metrics_in(folder)
        self._connections = _raise_file_limit(_CONNECTIONS + _SPARE_FILES) - _SPARE_FILES
        self._drain = _Drain(settings.drain_seconds)
        # A quarter of the connections are kept from requests that wait for a room.
        most_waiting = self._connections * 3 // 4
        app, self._context = assemble(
            settings, self._drain.fails_readiness, Jobs().start, most_waiting
        )
        self._app = BodyLimits(app)
        # What is loaded by now lives for good: the collector need not visit it, or copy its pages.
        gc.freeze()
        super().__init__()

    def load(self) -> Any:
        return self._app

    def load_config(self) -> None:
        settings = self._settings
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        options = {
            "bind": f"{host}:{settings.port}",
            "workers": settings.workers,
            # With sync or thread workers, a few slow clients would block everyone else.
            "worker_class": "gevent",
            "worker_connections": self._connections,
            # This is also the deadline for a request's headers.
            "keepalive": settings.keepalive_seconds,
            "graceful_timeout": settings.drain_seconds + _GRACE_SECONDS,
            "preload_app": True,
            "worker_tmp_dir": str(self._folder.parent),
            "control_socket_disable": True,
            "logger_class": _JsonLogger,
            "on_reload": self._drain.on_reload,
            "post_worker_init": self._start_worker,
            "pre_request": self._before_request,
            "post_request": self._after_request,
            "worker_exit": _exit_at_once,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def _start_worker(self, worker: Worker) -> None:
        self._drain.install(worker)
        if self._settings.rooms_url:
            self._drain.on_start = self._context.rooms().watchers.drain

    def _before_request(self, _worker: Worker, _request: Any) -> None:
        self._drain.requests_under_way += 1

    def _after_request(self, _worker: Worker, _request: Any) -> None:
        self._drain.requests_under_way -= 1
        # Without this, a client whose next request is always ready would starve the others.
        let_others_run()


class _Drain:
    """On SIGTERM a worker fails readiness and serves on, while load balancers learn of it."""

    def __init__(self, seconds: int) -> None:
        self.requests_under_way = 0
        self.on_start: Callable[[], None] = lambda: None
        self._seconds = seconds
        self._stopping: Worker | None = None
        # A worker's `age` is its serial number. This is the highest that a reload has replaced,
        # in memory that the master shares with its workers.
        self._last_replaced = c_int.from_buffer(mmap(-1, sizeof(c_int)))

    def fails_readiness(self) -> bool:
        """A reload sends SIGTERM too, but other workers then take over."""
        return self._stopping is not None and self._stopping.age > self._last_replaced.value

    def on_reload(self, master: Arbiter) -> None:
        self._last_replaced.value = master.worker_age

    def install(self, worker: Worker) -> None:
        signal.signal(signal.SIGTERM, lambda *_: gevent.spawn(self._stop, worker))
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The master answers it, for all.

    def _stop(self, worker: Worker) -> None:
        self._stopping = worker
        self.on_start()
        gevent.sleep(self._seconds)
        worker.alive = False
        # gunicorn stops accepting within a second, and the last to connect need a moment more.
        gevent.sleep(1.5)
        while self.requests_under_way:
            gevent.sleep(0.1)
        # gunicorn would wait for idle connections too, until its master killed it.
        sys.exit(0)


def _exit_at_once(_master: Arbiter, worker: Worker) -> None:
    """Python's own shutdown trips over gevent's patches, and would print tracebacks."""
    # The master may call this hook too, but only a worker's own process sees it as booted.
    if worker.booted:
        flush_output()
        os._exit(0)


class _JsonLogger(Logger):
    def setup(self, cfg: Any) -> None:
        """gunicorn calls this again on SIGHUP."""
        super().setup(cfg)
        handlers = logging.getLogger("farkle").handlers
        self.error_log.handlers, logging.root.handlers = list(handlers), list(handlers)


def _raise_file_limit(wanted: int) -> int:
    """Returns how many of the wanted files a process may then have open."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed
