"""Long computations share their worker: they pause for other requests, and only two run at once.

Under gevent `time.sleep` and semaphores are patched, so waiting here switches between requests.
"""

import threading
import time
from contextvars import ContextVar

# A job is long from this pause on. Without a queue for those, their memory would add up.
_LONG_FROM_PAUSE = 8
_long_jobs = threading.Semaphore(2)
_pauses: ContextVar[int | None] = ContextVar("pauses", default=None)


def begin_job() -> None:
    _pauses.set(0)


def end_job() -> None:
    if (_pauses.get() or 0) >= _LONG_FROM_PAUSE:
        _long_jobs.release()
    _pauses.set(None)


def give_way() -> None:
    """Let other requests run. Outside a job, this never queues."""
    if (pauses := _pauses.get()) is not None:
        if pauses + 1 == _LONG_FROM_PAUSE:
            _long_jobs.acquire()
        _pauses.set(pauses + 1)
    # Not sleep(0): gevent lets some fifty of those go by before it looks at the sockets.
    time.sleep(1e-9)
