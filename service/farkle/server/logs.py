"""Logs, one JSON object a line. Nothing that a client sent is logged, but a sane request id."""

import logging
import os
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from select import PIPE_BUF

import orjson

_STDOUT = 1


def write_lines(records: Iterable[dict[str, object]]) -> None:
    """Straight to stdout, as `logging` costs several times more.

    Workers share stdout, and a pipe keeps a write whole only up to PIPE_BUF bytes.
    """
    pending = b""
    for record in records:
        line = orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE)
        if len(pending) + len(line) > PIPE_BUF:
            _write(pending)
            pending = b""
        pending += line
    _write(pending)


def _write(lines: bytes) -> None:
    with suppress(OSError):  # A lost log reader must not stop the service.
        os.write(_STDOUT, lines)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        # gunicorn goes on to quote the request, which may hold a state.
        for opening in ("Invalid request", "Error handling request"):
            if message.startswith(opening):
                message = opening
        line = {
            "time": timestamp(record.created),
            "level": record.levelname.lower(),
            "message": message,
        }
        if record.exc_info and record.exc_info[0]:
            # Where it failed, but not the exception's text, for the same reason.
            line["exception"] = record.exc_info[0].__name__
            line["traceback"] = "".join(traceback.format_tb(record.exc_info[2]))
        return orjson.dumps(line).decode()


def start_logging() -> None:
    """Send everything but the request log to stderr as JSON, gunicorn's messages too.

    Not through gunicorn's `logconfig_dict`, which also makes it format an access line each time.
    """
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.getLogger("gunicorn.error").handlers = [handler]


def timestamp(seconds: float) -> str:
    return f"{_to_the_second(int(seconds))}.{int(seconds % 1 * 1000):03}Z"


@lru_cache(maxsize=1)
def _to_the_second(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(second))
