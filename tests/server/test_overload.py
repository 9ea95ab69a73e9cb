"""One worker under real gunicorn, with each of its bounds reached in turn."""

import subprocess
from contextlib import closing
from http.client import HTTPConnection

import pytest

from farkle.runtime.output import MAX_WAITING_LINES
from farkle.server.bodies import ROOM_BYTES
from farkle.server.jobs import LONG_JOBS
from tests.support.contract import check_reply
from tests.support.processes import Service, eventually
from tests.support.sockets import HEALTH, MIB, UNFINISHED_UPLOAD, post, read_reply


def check_overloaded(reply, path):
    check_reply("POST", path, reply.status, reply.headers.get_content_type(), reply.json)
    assert (reply.json["code"], reply.headers["Retry-After"]) == ("overloaded", "1")
    assert reply.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.slow
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_log_that_nobody_reads_loses_only_lines(stream):
    with Service(streams={stream: subprocess.PIPE}) as service:
        with closing(HTTPConnection("127.0.0.1", service.port, timeout=30)) as client:
            for _ in range(MAX_WAITING_LINES + 1500):
                client.request("GET" if stream == "stdout" else "get?", "/healthz")
                client.getresponse().read()
        assert service.metric("farkle_log_lines_dropped_total")[()] > 0
        service.process.terminate()
        assert service.process.wait(30) == 0


@pytest.mark.slow
def test_only_a_few_long_replays_run_and_other_requests_pass_them(worker, clients):
    state = worker.post("/games", rules={"target": 100_000}, seed="long")["state"]
    replay = post("/games/replay", state=state, actions=[{"type": "pass"}] * 1000)
    ordinary = [
        post("/score", dice=[1]),
        post("/games/advice", state=state),
        post("/games/replay", state=state, actions=[{"type": "auto"}]),
    ]
    requests = [replay] * 30 + ordinary
    connections = [clients.connect(HEALTH) for _ in requests]
    for client in connections:
        read_reply(client)
    # Frozen meanwhile, so that it finds them all waiting however busy the machine is.
    (process,) = worker.workers()
    process.suspend()
    for client, request in zip(connections, requests, strict=True):
        client.sendall(request)
    process.resume()

    replies = [read_reply(client) for client in connections]
    assert [reply.status for reply in replies[30:]] == [200] * len(ordinary)
    refused = [reply for reply in replies if reply.status != 200]
    assert len(refused) == 30 - LONG_JOBS
    check_overloaded(refused[0], "/games/replay")
    eventually(lambda: worker.log().count("/games/replay") == 31)
    served = [line["route"] for line in worker.log_lines() if line.get("status") == 200]
    assert "/games/replay" in served[served.index("/score") :]
    assert read_reply(clients.connect(replay)).status == 200


@pytest.mark.slow
def test_large_bodies_have_only_so_much_room(worker, clients):
    for _ in range(ROOM_BYTES // MIB):
        clients.connect(UNFINISHED_UPLOAD)
    small, large = b'{"dice": [1]}', b'{"dice": [1]}'.ljust(MIB)
    eventually(lambda: worker.request("POST", "/score", large).status == 503)
    check_overloaded(worker.request("POST", "/score", iter([large])), "/score")
    for body in (small, iter([small])):
        assert worker.request("POST", "/score", body).json["points"] == 100
    clients.close()
    eventually(lambda: worker.request("POST", "/score", large).status == 200)
