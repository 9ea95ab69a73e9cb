"""Sharing a worker's one thread: long computations take turns, and only a few may wait.

Each lane has a queue of its own, so a flood of replays neither delays nor refuses a hint.
"""

from collections.abc import Callable
from contextvars import ContextVar
from time import perf_counter

import gevent
from gevent.lock import Semaphore

from farkle.api.problems import QUEUE_IS_FULL, overloaded
from farkle.server import limits
from farkle.server.backlog import BACKLOG

# Any sleep but one of 0, of which gevent lets some fifty go by before it looks at the sockets.
POLL_SECONDS = 1e-9
_CHECK_CLIENT_SECONDS = 0.1


class Lane:
    def __init__(self) -> None:
        self.jobs = 0
        self.places = Semaphore(limits.RUNNING_JOBS)

    def check_room(self) -> None:
        if self.jobs >= limits.RUNNING_JOBS + limits.WAITING_JOBS:
            raise overloaded(QUEUE_IS_FULL)
        if BACKLOG.is_long():
            raise overloaded("Too many requests came at once.")


class Job:
    """One request's computing. Its clock starts at the first pause, when the body has been read."""

    def __init__(self, lane: Lane, client_is_gone: Callable[[], bool]) -> None:
        self._lane, self._client_is_gone = lane, client_is_gone
        self._since: float | None = None
        self._is_long = self._is_running = False

    def pause(self) -> None:
        now = perf_counter()
        self._since = self._since or now
        worked = now - self._since
        if self._is_long:
            if worked >= limits.TIME_SLICE_SECONDS:
                self._let_others_run()
        elif worked >= limits.QUICK_JOB_SECONDS:
            self._lane.check_room()
            if worked >= limits.LONG_JOB_SECONDS:
                self._queue()

    def end(self) -> None:
        if self._is_long:
            self._lane.jobs -= 1
        if self._is_running:
            self._lane.places.release()

    def _queue(self) -> None:
        self._is_long = True
        self._lane.jobs += 1
        with gevent.Timeout(limits.WAIT_SECONDS, overloaded("This request waited too long.")):
            while not self._lane.places.acquire(timeout=_CHECK_CLIENT_SECONDS):
                self._check_client()
            self._is_running = True
        self._let_others_run()

    def _let_others_run(self) -> None:
        gevent.sleep(POLL_SECONDS)
        self._check_client()
        self._since = perf_counter()

    def _check_client(self) -> None:
        if self._client_is_gone():
            raise overloaded("The client closed its connection, so the work was dropped.")


current_job: ContextVar[Job] = ContextVar("current_job")


def pause_current_job() -> None:
    current_job.get().pause()
