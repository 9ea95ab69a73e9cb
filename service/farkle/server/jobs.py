"""Sharing a worker's one thread among the requests that compute.

Such a request is a job, and its own CPU time says how it is treated:

    new         For its first slice of time it just runs. Most jobs end here.
    middling    It waits in its route's line. Only the first in a line computes, so jobs do not all
                work out and hold the same tables at once.
    long        It moves to the one line for long jobs, or is refused if that is full. A large
                body, or the solver's word that long work is coming, makes it long at once.

After each slice, a job that computes pauses for the worker's other requests. One that has not got
to the head of its line in time is refused.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, thread_time

import gevent
from gevent.lock import Semaphore

from farkle.api.problems import TOO_MUCH_COMPUTING, overloaded
from farkle.solver.pausing import pausing

SLICE_SECONDS = 0.005
LONG_SECONDS = 0.25
LONG_JOBS = 8
WAIT_SECONDS = 10
# A body with more than a few actions is middling from the start, in a line apart from single moves.
BULKY_BYTES = 2 * 1024
# One with hundreds is long.
LARGE_BYTES = 16 * 1024
_LONG_LINE = "long"


def let_others_run() -> None:
    # Not 0: gevent lets some fifty such sleeps go by before it looks at the sockets.
    gevent.sleep(1e-9)


class Jobs:
    def __init__(self) -> None:
        self.lines: defaultdict[str, Semaphore] = defaultdict(Semaphore)
        self.long_jobs = 0

    @contextmanager
    def start(self, route: str, size: int) -> Iterator[None]:
        """`size` is the body's, for a route whose work grows with that, and otherwise 0."""
        job = _Job(self, route)
        try:
            if size > LARGE_BYTES:
                job.pause(is_long=True)
            elif size > BULKY_BYTES:
                job.wait_in(f"{route} in bulk")
            with pausing(job.pause):
                yield
        finally:
            job.finish()


class _Job:
    def __init__(self, jobs: Jobs, route: str) -> None:
        self._jobs, self._route = jobs, route
        # The line that it is at the head of.
        self._line: Semaphore | None = None
        self._is_long = False
        self._seconds_to_wait: float = WAIT_SECONDS
        self._cpu_seconds = 0.0
        # All greenlets share this clock, so only the time between two pauses is the job's own.
        self._resumed_at = thread_time()

    def pause(self, is_long: bool) -> None:
        worked = thread_time() - self._resumed_at
        if worked < SLICE_SECONDS and not is_long:
            return
        self._cpu_seconds += worked
        if not self._is_long and (is_long or self._cpu_seconds >= LONG_SECONDS):
            self._become_long()
        elif self._line is None:
            self.wait_in(self._route)
        let_others_run()
        self._resumed_at = thread_time()

    def wait_in(self, name: str) -> None:
        self._leave_line()
        line, began = self._jobs.lines[name], monotonic()
        if not line.acquire(timeout=max(0, self._seconds_to_wait)):
            raise overloaded(TOO_MUCH_COMPUTING)
        self._seconds_to_wait -= monotonic() - began
        self._line, self._resumed_at = line, thread_time()

    def finish(self) -> None:
        self._leave_line()
        self._jobs.long_jobs -= self._is_long

    def _become_long(self) -> None:
        if self._jobs.long_jobs >= LONG_JOBS:
            raise overloaded(TOO_MUCH_COMPUTING)
        self._jobs.long_jobs += 1
        self._is_long = True
        self.wait_in(_LONG_LINE)

    def _leave_line(self) -> None:
        if self._line is not None:
            self._line.release()
            self._line = None
