"""Clients that misbehave in bulk, on loopback. The overload tests use them too."""

import json
import resource
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from typing import Any

MIB = 2**20


def request(path: str, body: Any) -> bytes:
    data = json.dumps(body, separators=(",", ":")).encode()
    return _opening(path, f"Content-Length: {len(data)}") + data


def _opening(path: str, header: str) -> bytes:
    return f"POST {path} HTTP/1.1\r\nHost: farkle\r\n{header}\r\n\r\n".encode()


UNFINISHED_UPLOAD = _opening("/score", f"Content-Length: {MIB}") + b" " * (MIB - 1)
ONE_BYTE_CHUNKS = _opening("/score", "Transfer-Encoding: chunked") + b"1\r\n \r\n" * MIB
# Its reply is over twenty times its size.
LARGE_REPLY = request("/score/batch", {"throws": [[1]] * 10_000})
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: farkle\r\n\r\n"
LARGE_HEADERS = HEALTH[:-2] + b"X-Filler: %b\r\n" % (b"x" * 8000) * 3
SMALL_UPLOAD = request("/score", "x" * 16_000)[:-1]
LONG_GAME = {"players": ["P"] * 12, "rules": {"target": 100_000}, "seed": "flood"}


def long_replay(state: str) -> bytes:
    """`state` is the first of LONG_GAME."""
    actions = [{"type": "auto", "level": "normal"}] * 1000
    return request("/games/replay", {"state": state, "actions": actions})


class Flood(ExitStack):
    """Connections that stay open until the end of the `with` block."""

    def __init__(self, port: int) -> None:
        super().__init__()
        self._port = port
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 8192)), hard))

    def send(self, opening: bytes, count: int = 1) -> list[socket.socket]:
        """Each client sends as much of `opening` as the server takes, and reads nothing."""
        clients = [self.enter_context(socket.socket()) for _ in range(count)]
        for client in clients:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.settimeout(30)
            client.connect(("127.0.0.1", self._port))
            with suppress(ConnectionError):
                client.sendall(opening)
        return clients


def read_reply(client: socket.socket) -> tuple[HTTPResponse, bytes]:
    reply = HTTPResponse(client)
    reply.begin()
    return reply, reply.read()
