"""Standard output and error, written so that a reader who stalls cannot stall the service."""

import atexit
import os

# Bound before a gevent worker patches them: a write that blocks needs a real thread to block in.
from _thread import allocate_lock, start_new_thread
from collections import deque
from contextlib import suppress
from time import sleep

MAX_WAITING_LINES = 4096
# Workers share these files, and a pipe keeps a write whole only up to PIPE_BUF bytes.
_PIPE_BUF = 4096 if hasattr(os, "sched_getaffinity") else 512
_GATHER_SECONDS = 0.02


class Output:
    """Lines wait in a bounded buffer for a thread that lives only while there are some."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._start_empty()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._start_empty)

    def offer(self, line: bytes) -> bool:
        """Whether there was room for the line."""
        if len(self._lines) >= MAX_WAITING_LINES:
            return False
        self._lines.append(line)
        if self._writer_is_alive.acquire(blocking=False):
            start_new_thread(self._write_until_empty, ())
        return True

    def flush(self) -> None:
        """Wait for the lines to be written, but only briefly."""
        if self._writer_is_alive.acquire(timeout=0.5):
            self._writer_is_alive.release()

    def _start_empty(self) -> None:
        self._lines: deque[bytes] = deque()
        self._writer_is_alive = allocate_lock()

    def _write_until_empty(self) -> None:
        while True:
            sleep(_GATHER_SECONDS)
            self._write_waiting_lines()
            if self._lines:
                continue
            self._writer_is_alive.release()
            # A line that came just before the release has started no writer of its own.
            if not (self._lines and self._writer_is_alive.acquire(blocking=False)):
                return

    def _write_waiting_lines(self) -> None:
        batch = b""
        for _ in range(len(self._lines)):
            line = self._lines.popleft()
            if len(batch) + len(line) > _PIPE_BUF:
                self._write(batch)
                batch = b""
            batch += line
        self._write(batch)

    def _write(self, data: bytes) -> None:
        with suppress(OSError):  # The reader is gone, or the disk is full.
            while data:
                data = data[os.write(self._descriptor, data) :]


STDOUT, STDERR = Output(1), Output(2)


def flush_output() -> None:
    STDOUT.flush()
    STDERR.flush()


atexit.register(flush_output)
