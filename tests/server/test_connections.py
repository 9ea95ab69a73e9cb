"""Awkward clients and signals, under real gunicorn."""

import json
import os
import select
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import datetime, timedelta
from http.client import HTTPResponse

import pytest

from bench.floods import HEALTH, LONG_GAME
from tests.released import PROBLEMS, check_contains
from tests.support.contract import check_reply
from tests.support.processes import Service, eventually

POST = b"POST /score HTTP/1.1\r\nHost: farkle\r\n"


def connect(service, opening):
    client = socket.create_connection(("127.0.0.1", service.port), timeout=30)
    client.sendall(opening)
    return client


def problem_code(client):
    reply = HTTPResponse(client)
    reply.begin()
    problem = json.load(reply)
    check_reply("POST", "/score", reply.status, reply.headers.get_content_type(), problem)
    if problem["code"] == "request_timeout":
        assert reply.headers["Connection"] == "close"
        check_contains(problem, PROBLEMS["request_timeout"])
    return problem["code"]


def test_chunked_bodies_are_read_up_to_the_limit(service):
    largest = b'{"dice": [1]}'.ljust(2**20)
    assert service.request("POST", "/score", iter([largest])).json["points"] == 100
    assert service.request("POST", "/score", iter([largest, b" "])).json["code"] == "body_too_large"


@pytest.mark.parametrize(
    "rest",
    [b"Transfer-Encoding: chunked\r\n\r\nzz\r\n", b'Content-Length: 99\r\n\r\n{"dice": [1]}'],
    ids=["a bad chunk size", "a body cut short"],
)
def test_broken_bodies_are_malformed(service, rest):
    with connect(service, POST + rest) as client:
        client.shutdown(socket.SHUT_WR)
        assert problem_code(client) == "malformed_json"


def test_stalled_clients_block_nobody_and_are_dropped():
    with Service() as service, ExitStack() as stack:
        in_headers, in_bodies = (
            [stack.enter_context(connect(service, opening)) for _ in range(100)]
            for opening in (POST, POST + b"Content-Length: 50\r\n\r\n{")
        )
        assert service.post("/score", dice=[1])["points"] == 100
        assert select.select(in_headers + in_bodies, [], [], 0)[0] == []
        for client in in_bodies:
            assert problem_code(client) == "request_timeout"
        for client in in_headers + in_bodies:
            assert client.recv(1) == b""


@pytest.mark.parametrize("path", ["/advice", "/games/replay"])
def test_a_long_computation_lets_other_requests_through(path):
    with Service() as service, ThreadPoolExecutor(1) as pool:
        rules = {"single": [50, 100, 150, 250, 400, 0], "target": 100_000, "opening_score": 500}
        body = {"rules": rules | {"final_round": True}, "scores": [0, 0]}
        if path == "/games/replay":  # `easy` solves nothing, so only the replay's own pauses count.
            state = service.post("/games", **LONG_GAME)["state"]
            body = {"state": state, "actions": [{"type": "auto", "level": "easy"}] * 1000}
        slow = pool.submit(service.post, path, **body)
        while not slow.done():
            service.post("/score", dice=[1])
        slow.result()
        eventually(lambda: path in service.log())
        # Lines come in the order of the replies, so these were answered while it was at work.
        lines = [line for line in service.log_lines() if "route" in line]
        long = next(line for line in lines if line["route"] == path)
        started = datetime.fromisoformat(long["time"]) - timedelta(milliseconds=long["duration_ms"])
        before = lines[: lines.index(long)]
        assert sum(datetime.fromisoformat(line["time"]) > started for line in before) >= 3


def test_long_computations_queue_and_all_end_even_if_refused(service):
    state = service.post("/games")["state"]
    bodies = [
        {"state": state, "actions": [{"type": "pass"}] * 999 + [{"type": last}]}
        for last in ("bank", "pass") * 5
    ]
    with ThreadPoolExecutor(len(bodies)) as pool:
        replies = pool.map(lambda body: service.request("POST", "/games/replay", body), bodies)
    assert [reply.status for reply in replies] == [409, 200] * 5


def test_sigterm_fails_readiness_serves_on_and_exits_cleanly():
    with Service(FARKLE_DRAIN_SECONDS=3) as service, connect(service, HEALTH):
        assert service.request("GET", "/ready").status == 200
        service.process.terminate()
        eventually(lambda: service.request("GET", "/readyz").status == 503)
        check_contains(service.request("GET", "/ready").json, PROBLEMS["not_ready"])
        assert service.request("GET", "/health").status == 200
        assert service.post("/score", dice=[1])["points"] == 100
        assert service.process.wait(30) == 0
        assert {line["level"] for line in service.log_lines()} <= {"info", "warning"}
        assert "SIGKILL" not in service.log()


def test_the_drains_end_closes_idle_connections_and_lets_an_upload_finish():
    with Service(FARKLE_DRAIN_SECONDS=0) as service, connect(service, b"") as idle:
        with connect(service, POST + b'Content-Length: 13\r\n\r\n{"dice"') as uploading:
            service.post("/score", dice=[1])
            service.process.terminate()
            assert idle.recv(1) == b""
            uploading.sendall(b": [1]}")
            assert uploading.recv(100).startswith(b"HTTP/1.1 200")
        assert service.process.wait(30) == 0


def test_ctrl_c_does_not_wait_for_the_drain_or_for_clients():
    with Service(FARKLE_DRAIN_SECONDS=300) as service, connect(service, POST):
        os.killpg(service.process.pid, signal.SIGINT)
        assert service.process.wait(30) == 0
        assert "Traceback" not in service.log()
