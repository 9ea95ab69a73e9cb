"""Logs, one JSON object a line. Nothing that a client sent is logged, but a sane request id."""

import json
import logging
import time
import traceback
from collections.abc import Callable
from functools import lru_cache

from farkle.runtime.output import STDERR

# gunicorn's and Flask's messages that go on to quote the request, which may hold a state.
_CUT_AFTER = ("Invalid request", "Error handling request", "Exception on")
_JSON = json.JSONEncoder(separators=(",", ":"))


def json_line(fields: dict[str, object]) -> bytes:
    return f"{_JSON.encode(fields)}\n".encode()


def timestamp(seconds: float) -> str:
    return f"{_to_the_second(int(seconds))}.{int(seconds % 1 * 1000):03}Z"


@lru_cache(maxsize=1)
def _to_the_second(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(second))


def record_as_line(record: logging.LogRecord) -> bytes:
    message = record.getMessage()
    fields: dict[str, object] = {
        "time": timestamp(record.created),
        "level": record.levelname.lower(),
        "message": next((start for start in _CUT_AFTER if message.startswith(start)), message),
    }
    if record.exc_info and record.exc_info[0]:
        # Where it failed, but not the exception's text, for the same reason.
        fields["exception"] = record.exc_info[0].__name__
        fields["traceback"] = "".join(traceback.format_tb(record.exc_info[2]))
    return json_line(fields)


class JsonHandler(logging.Handler):
    """Everything but the request log, on stderr."""

    def __init__(self, on_drop: Callable[[], None]) -> None:
        super().__init__()
        self._on_drop = on_drop

    def emit(self, record: logging.LogRecord) -> None:
        if not STDERR.offer(record_as_line(record)):
            self._on_drop()
