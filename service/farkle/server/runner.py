"""gunicorn's master process, through its documented settings, hooks and classes."""

import gc
import logging
import mmap
import os
import socket
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger

from farkle.runtime.assembly import assemble
from farkle.runtime.metrics import Metrics
from farkle.runtime.settings import SettingError, Settings
from farkle.server import limits
from farkle.server.gate import Gate
from farkle.server.jobs import pause_current_job
from farkle.server.worker import Worker, exit_at_once
from farkle.solver.pacing import on_pause

_SHARED_MEMORY = "/dev/shm"


def run(settings: Settings) -> None:
    """Serve until a signal. Workers are forked from here, so they share the app's memory."""
    _check_address(settings)
    on_pause(pause_current_job)
    server = _Server(settings)
    # What is loaded by now lives for good: the collector need not visit it, or copy its pages.
    gc.freeze()
    _Master(server).run()


class _Server(BaseApplication):
    """gunicorn's "custom application": a WSGI app and a set of settings."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # One byte that the workers see. A worker's own SIGTERM may only mean that it is replaced.
        self.stopping = mmap.mmap(-1, 1)
        # A row for the master, and two for each worker: on SIGHUP the old overlap with the new.
        self._metrics = Metrics(rows=1 + 2 * settings.workers)
        self._app = Gate(assemble(settings, self._metrics, lambda: bool(self.stopping[0])))
        super().__init__()

    def load(self) -> Any:
        return self._app

    def load_config(self) -> None:
        settings = self._settings
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        options = {
            "bind": f"{host}:{settings.port}",
            "workers": settings.workers,
            # gevent, as with sync or thread workers 200 slow clients block everyone else.
            "worker_class": Worker,
            "logger_class": _JsonLogger,
            "keepalive": settings.keepalive_seconds,
            "graceful_timeout": settings.drain_seconds + limits.REPLY_SECONDS,
            "preload_app": True,
            # For an empty, unlinked file. A container's disk may be slow or read-only.
            "worker_tmp_dir": _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else None,
            "control_socket_disable": True,
            "pre_fork": self._prepare_worker,
            "post_fork": lambda _master, worker: self._metrics.count_in(worker.metrics_row),
            "worker_int": exit_at_once,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def _prepare_worker(self, master: Any, worker: Worker) -> None:
        taken = {other.metrics_row for other in master.WORKERS.values()}
        worker.metrics_row = min(set(range(1, self._metrics.rows)) - taken, default=0)
        worker.drain_seconds = self._settings.drain_seconds


class _Master(Arbiter):
    app: _Server

    def stop(self, graceful: bool = True) -> None:
        self.app.stopping[0] = 1
        super().stop(graceful)


class _JsonLogger(Logger):
    def setup(self, cfg: Any) -> None:
        """gunicorn calls this again on SIGHUP."""
        super().setup(cfg)
        handlers = logging.getLogger("farkle").handlers
        self.error_log.handlers, logging.root.handlers = list(handlers), list(handlers)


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
