"""A gunicorn worker class: gevent's, but it makes room for new clients and drains on SIGTERM."""

import os
import signal
import socket
from contextlib import AbstractContextManager, nullcontext
from time import monotonic
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

from farkle.runtime.output import flush_output
from farkle.server import limits
from farkle.server.backlog import BACKLOG
from farkle.server.connection import Connection
from farkle.server.connections import Connections
from farkle.server.jobs import POLL_SECONDS

_TICK_SECONDS = 0.1
_LAST_CALL_SECONDS = 0.5
_BACK_OFF_SECONDS = 0.05
_COMPLAINT_SECONDS = 60
_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)


def exit_at_once(_worker: "Worker") -> None:
    """Unwinding each greenlet, and then gevent itself, would only print tracebacks."""
    flush_output()
    os._exit(0)


class Worker(GeventWorker):
    # The master sets these before it forks.
    drain_seconds = 0
    metrics_row = 0

    def run(self) -> None:
        self._connections = Connections(self.cfg.keepalive)
        acceptors = [gevent.spawn(self._accept_from, listener) for listener in self.sockets]
        while self.alive:
            self._tick()
        gevent.killall(acceptors)
        for listener in self.sockets:
            listener.close()
        deadline = monotonic() + self.cfg.graceful_timeout - self.drain_seconds
        # A connection that has only just opened is about to carry a request.
        idle_until = monotonic() + _LAST_CALL_SECONDS
        while self._connections and monotonic() < deadline:
            self._tick()
            if monotonic() > idle_until:
                self._connections.drop_idle()
        exit_at_once(self)

    def init_process(self) -> None:
        # Until `init_signals` the master's handlers are in place, and would swallow these.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        super().init_process()

    def init_signals(self) -> None:
        super().init_signals()
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The master answers it, for all.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)

    def handle_exit(self, sig: Any, frame: Any) -> None:
        """A plain SIGTERM drops connections that are just opening. This serves a moment longer."""
        gevent.spawn_later(self.drain_seconds, super().handle_exit, sig, frame)

    def timeout_ctx(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """gunicorn has one deadline for both idling and headers. `Connection` has one for each."""
        return nullcontext()

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        sock.begin_request(req)
        started = monotonic()
        super().handle_request(listener_name, req, sock, addr)
        # Without this, a client whose next request is always ready starves the others.
        gevent.sleep(POLL_SECONDS if monotonic() - started > limits.QUICK_JOB_SECONDS else 0)
        sock.end_request()

    def _tick(self) -> None:
        self.notify()
        BACKLOG.look(self.sockets)
        gevent.sleep(_TICK_SECONDS)

    def _accept_from(self, listener: socket.socket) -> None:
        listener.setblocking(True)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.SEND_BUFFER_BYTES)
        quiet_until = 0.0
        while True:
            try:
                client, address = listener.accept()
            except ConnectionAbortedError:
                continue
            except OSError as error:
                if monotonic() >= quiet_until:
                    self.log.error("Cannot accept a connection, so backing off: %s", error.strerror)
                    quiet_until = monotonic() + _COMPLAINT_SECONDS
                self._connections.drop_one()
                gevent.sleep(_BACK_OFF_SECONDS)
                continue
            gevent.spawn(self._serve, listener, self._connections.add(client), address)
            self._make_room()

    def _make_room(self) -> None:
        # Yielding first also leaves the next client to a worker that is less busy.
        gevent.sleep(0)
        while not self._connections.make_room():
            gevent.sleep(POLL_SECONDS)

    def _serve(self, listener: Any, connection: Connection, address: Any) -> None:
        try:
            self.handle(listener, connection, address)  # type: ignore[arg-type]
        finally:
            self._connections.remove(connection)
