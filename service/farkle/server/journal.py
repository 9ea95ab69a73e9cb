"""Answered requests, on their way to the log and the metrics."""

from collections import defaultdict
from typing import NamedTuple

import gevent

from farkle.server.logs import timestamp, write_lines
from farkle.server.metrics import count_requests


class Entry(NamedTuple):
    time: float
    request_id: str
    method: str
    route: str
    status: int
    code: str | None
    seconds: float


class Journal:
    """Entries wait for the event loop's next turn, a few milliseconds at most.

    An idle worker so writes each one just after its reply. A busy one writes a dozen at a time,
    which is much cheaper.
    """

    def __init__(self, logs_requests: bool) -> None:
        self._logs_requests = logs_requests
        self._waiting: list[Entry] = []

    def add(self, entry: Entry) -> None:
        if not self._waiting:
            gevent.spawn_later(0, self.flush)
        self._waiting.append(entry)

    def flush(self) -> None:
        entries, self._waiting = self._waiting, []
        durations = defaultdict(list)
        for entry in entries:
            durations[entry.method, entry.route, entry.status].append(entry.seconds)
        for labels, seconds in durations.items():
            count_requests(*labels, seconds)
        if self._logs_requests:
            write_lines(map(_log_line, entries))


def _log_line(entry: Entry) -> dict[str, object]:
    return {
        "time": timestamp(entry.time),
        "level": "info",
        "request_id": entry.request_id,
        "method": entry.method,
        "route": entry.route,
        "status": entry.status,
        "code": entry.code,
        "duration_ms": int(entry.seconds * 1e6) / 1000,
    }
