"""Logs, one JSON object a line. Nothing that a client sent is logged, but a sane request id."""

import logging
import os
import time
import traceback
from functools import lru_cache
from typing import Any

import orjson

_STDOUT = 1


def log_request(fields: dict[str, Any]) -> None:
    """Straight to stdout: `logging` costs several times more, and one write is never torn."""
    line = {"time": _timestamp(time.time()), "level": "info", **fields}
    try:  # noqa: SIM105 - `suppress` costs more than the rest of this function
        os.write(_STDOUT, orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
    except OSError:
        pass  # A lost log reader must not fail the request.


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        # gunicorn goes on to quote the request, which may hold a state.
        for opening in ("Invalid request", "Error handling request"):
            if message.startswith(opening):
                message = opening
        line = {
            "time": _timestamp(record.created),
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


def _timestamp(seconds: float) -> str:
    return f"{_to_the_second(int(seconds))}.{int(seconds % 1 * 1000):03}Z"


@lru_cache(maxsize=1)
def _to_the_second(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(second))
