"""Clients that speak HTTP byte by byte, to be as awkward as a test needs."""

import json
import resource
import select
import socket
from contextlib import ExitStack
from http.client import HTTPResponse

from tests.support.processes import Reply

MIB = 2**20
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: farkle\r\n\r\n"


def headers(path, length=None):
    """Of a POST, which is chunked if it has no length."""
    framing = "Transfer-Encoding: chunked" if length is None else f"Content-Length: {length}"
    return f"POST {path} HTTP/1.1\r\nHost: farkle\r\n{framing}\r\n\r\n".encode()


def post(path, **fields):
    body = json.dumps(fields).encode()
    return headers(path, len(body)) + body


UNFINISHED_UPLOAD = headers("/score", MIB) + b" " * (MIB - 1)


class Clients(ExitStack):
    """Connections that stay open until the end of the `with` block."""

    def __init__(self, port):
        super().__init__()
        self._address = ("127.0.0.1", port)
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2048 if most_files == resource.RLIM_INFINITY else min(most_files, 2048)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most_files))

    def connect(self, opening=b""):
        client = self.enter_context(socket.create_connection(self._address, timeout=60))
        client.sendall(opening)
        return client


def read_reply(client):
    reply = HTTPResponse(client)
    reply.begin()
    return Reply(reply.status, reply.headers, reply.read())


def answered(clients):
    """Those that have something to read, or have been closed."""
    watch = select.poll()
    for client in clients:
        watch.register(client, select.POLLIN)
    ready = {descriptor for descriptor, _ in watch.poll(0)}
    return [client for client in clients if client.fileno() in ready]
