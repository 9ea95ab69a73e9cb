"""Sharing a worker's one thread among the requests that compute.

Such a request is a job, and its own CPU time says how it is treated:

    new         For its first slice of time it just runs. Most jobs end here.
    middling    It waits in line, and is not refused however long the line is. Only the first in
                line computes, so jobs do not all work out and hold the same tables at once.
    long        It leaves the line and takes one of a few places, or is refused if none is free.

After each slice, a job that computes pauses for the worker's other requests.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from time import thread_time
from typing import Literal

import gevent
from gevent.lock import Semaphore

from farkle.api.problems import TOO_MANY_LONG_REQUESTS, overloaded
from farkle.solver.budget import pausing

SLICE_SECONDS = 0.005
LONG_SECONDS = 0.25
LONG_JOBS = 8


def let_others_run() -> None:
    # Not 0: gevent lets some fifty such sleeps go by before it looks at the sockets.
    gevent.sleep(1e-9)


class Jobs:
    def __init__(self) -> None:
        self.line = Semaphore()
        self.long_jobs = 0

    @contextmanager
    def start(self, is_long: bool) -> Iterator[None]:
        """`is_long` is for a job that is known to be so before it begins."""
        job = _Job(self)
        try:
            if is_long:
                job.become_long()
            with pausing(job.pause):
                yield
        finally:
            job.release()


class _Job:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._stage: Literal["new", "middling", "long"] = "new"
        self._cpu_seconds = 0.0
        # All greenlets share this clock, so only the time between two pauses is the job's own.
        self._resumed_at = thread_time()

    def pause(self) -> None:
        worked = thread_time() - self._resumed_at
        if worked < SLICE_SECONDS:
            return
        self._cpu_seconds += worked
        if self._stage == "new":
            self._jobs.line.acquire()
            self._stage = "middling"
        elif self._stage == "middling" and self._cpu_seconds >= LONG_SECONDS:
            self.become_long()
        let_others_run()
        self._resumed_at = thread_time()

    def become_long(self) -> None:
        if self._jobs.long_jobs >= LONG_JOBS:
            raise overloaded(TOO_MANY_LONG_REQUESTS)
        self.release()
        self._jobs.long_jobs += 1
        self._stage = "long"

    def release(self) -> None:
        """Give up what its stage holds."""
        if self._stage == "middling":
            self._jobs.line.release()
        elif self._stage == "long":
            self._jobs.long_jobs -= 1
