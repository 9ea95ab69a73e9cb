"""Clients that misbehave in bulk, on loopback."""

import json
import resource
import socket
from contextlib import ExitStack, suppress
from typing import Any

_MIB = 2**20


def request(path: str, body: Any) -> bytes:
    data = json.dumps(body, separators=(",", ":")).encode()
    return _opening(path, f"Content-Length: {len(data)}") + data


def _opening(path: str, header: str) -> bytes:
    return f"POST {path} HTTP/1.1\r\nHost: farkle\r\n{header}\r\n\r\n".encode()


UNFINISHED_UPLOAD = _opening("/score", f"Content-Length: {_MIB}") + b" " * (_MIB - 1)
ONE_BYTE_CHUNKS = _opening("/score", "Transfer-Encoding: chunked") + b"1\r\n \r\n" * 30_000
# Its reply is over ten times its size.
LARGE_REPLY = request("/score/batch", {"throws": [[1]] * 10_000})
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: farkle\r\n\r\n"
UNFINISHED_HEADERS = HEALTH[:-2] + b"X-Filler: %b\r\n" % (b"x" * 8000) * 3
UNFINISHED_SMALL_BODY = request("/score", "x" * 16_000)[:-1]
LONG_GAME = {"players": ["P"] * 12, "rules": {"target": 100_000}, "seed": "flood"}


def long_replay(state: str, turns: int = 1000) -> bytes:
    """`state` is the first of LONG_GAME."""
    actions = [{"type": "auto", "level": "normal"}] * turns
    return request("/games/replay", {"state": state, "actions": actions})


class Flood(ExitStack):
    """Connections that stay open until the end of the `with` block."""

    def __init__(self, port: int) -> None:
        super().__init__()
        self._port = port
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 8192)), hard))

    def send(self, opening: bytes, count: int) -> None:
        """Each client sends as much of `opening` as the server takes, and reads nothing."""
        for number in range(count):
            client = self.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.settimeout(30)
            # From many addresses, or a proxy's rate limit would turn most of them away.
            client.bind((f"127.0.0.{2 + number % 200}", 0))
            client.connect(("127.0.0.1", self._port))
            with suppress(ConnectionError):
                client.sendall(opening)
