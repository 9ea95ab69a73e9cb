"""The image's health check, as a slim image has no curl. It fails unless /healthz answers."""

import os
import sys
from http.client import HTTPConnection

from farkle.runtime.settings import load_settings

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}

if __name__ == "__main__":
    settings = load_settings(os.environ, only=("host", "port"))
    host = _LOOPBACK_FOR.get(settings.host, settings.host)
    connection = HTTPConnection(host, settings.port, timeout=2)
    connection.request("GET", "/healthz")
    sys.exit(connection.getresponse().status != 200)
