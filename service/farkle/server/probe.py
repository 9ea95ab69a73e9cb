"""The image's health check, as a slim image has no curl. It fails unless /healthz answers.

The image runs this file by itself: to import anything of farkle's would load the whole library.
"""

import os
import sys
from collections.abc import Mapping
from http.client import HTTPConnection

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def address(environ: Mapping[str, str]) -> tuple[str, int]:
    """Read as `runtime/settings.py` reads it."""
    host = environ.get("FARKLE_HOST", "127.0.0.1").strip().strip("[]")
    port = environ.get("FARKLE_PORT")
    if port is None or port.startswith("tcp://"):
        port = environ.get("PORT", "8000")
    return _LOOPBACK_FOR.get(host, host), int(port)


if __name__ == "__main__":
    connection = HTTPConnection(*address(os.environ), timeout=2)
    connection.request("GET", "/healthz")
    sys.exit(connection.getresponse().status != 200)
