"""One worker under real gunicorn, with each of its resources exhausted in turn."""

import json
import os
import resource
import select
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from bench import floods
from bench.floods import Flood, read_reply
from tests.support.contract import check_reply
from tests.support.processes import Service, eventually, fetch

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's own accounting")


@pytest.fixture
def service():
    with Service() as running:
        yield running
        assert running.post("/score", dice=[1])["points"] == 100
        assert "Traceback" not in running.log()


@pytest.fixture
def flood(service):
    with Flood(service.port) as clients:
        yield clients


def check_memory(service):
    assert service.workers()[0].memory_info().rss < 150e6


def answered(clients):
    watch = select.poll()
    for client in clients:
        watch.register(client, select.POLLIN)
    ready = {descriptor for descriptor, _ in watch.poll(0)}
    return [client for client in clients if client.fileno() in ready]


def open_connections(service):
    return sum(bool(c.raddr) for c in service.workers()[0].net_connections())


def check_overloaded(client, path):
    reply, body = read_reply(client)
    check_reply("POST", path, reply.status, reply.headers.get_content_type(), json.loads(body))
    assert (json.loads(body)["code"], reply.headers["Retry-After"]) == ("overloaded", "1")
    assert reply.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_log_that_nobody_reads_loses_only_lines(stream):
    with Service(streams={stream: subprocess.PIPE}) as service:
        with closing(HTTPConnection("127.0.0.1", service.port, timeout=10)) as client:
            for _ in range(5500):
                client.request("GET" if stream == "stdout" else "get?", "/healthz")
                client.getresponse().read()
        assert service.metric("farkle_log_lines_dropped_total")[()] > 0
        service.process.terminate()
        assert service.process.wait(30) == 0


def test_long_replays_queue_briefly_and_delay_nothing_else(service, flood):
    state = service.post("/games", **floods.LONG_GAME)["state"]
    clients = flood.send(floods.long_replay(state), 950)
    assert service.request("GET", "/healthz").status == 200
    clients += flood.send(floods.long_replay(state), 20)  # whatever the burst left of the queue
    rules = {"single": [50, 100, 150, 250, 400, 0], "target": 20_000}
    assert service.post("/advice", dice=[1, 2], rules=rules)["actions"]
    assert service.post("/games/advance", state=state, action={"type": "auto"})["events"]
    assert service.post("/games/replay", state=state, actions=[{"type": "roll"}])["events"]
    # All of that was answered while the queue still had replays in it.
    waiting = set(clients) - set(answered(clients))
    assert 0 < len(waiting) <= 10
    check_memory(service)
    check_overloaded(clients[500], "/games/replay")
    assert {read_reply(client)[0].status for client in waiting} == {200}


def test_abandoned_work_is_dropped(service):
    state = service.post("/games", **floods.LONG_GAME)["state"]
    with Flood(service.port) as flood:
        flood.send(floods.long_replay(state), 8)

    def statuses():
        return [line["status"] for line in service.log_lines() if "replay" in line.get("route", "")]

    eventually(lambda: statuses() == [503] * 8)
    assert service.post("/games/replay", state=state, actions=[{"type": "pass"}] * 1000)


def test_unfinished_uploads_have_a_budget(service, flood):
    clients = flood.send(floods.UNFINISHED_UPLOAD, 300)
    eventually(lambda: len(answered(clients)) >= 300 - 8)
    check_overloaded(clients[-1], "/score")
    check_memory(service)
    assert service.request("POST", "/score", iter([b'{"dice": [1]}'])).json["points"] == 100
    assert service.request("POST", "/score", iter([b" " * 100_000])).json["code"] == "overloaded"
    flood.close()
    largest = b'{"dice": [1]}'.ljust(floods.MIB)
    eventually(lambda: service.request("POST", "/score", largest).status == 200)


def test_replies_that_are_never_read_have_a_budget_and_a_deadline(service, flood):
    for _ in range(300):
        flood.send(floods.LARGE_REPLY)
        assert service.request("GET", "/healthz").status == 200
    assert 0 < open_connections(service) <= 40
    check_memory(service)
    eventually(lambda: open_connections(service) == 0)


def test_a_few_busy_clients_are_never_refused(service, flood):
    """Each request takes some milliseconds, and is ready when the last ends."""
    rules = {"preset": "playmonster"}
    service.post("/advice", scores=[0] * 6, rules=rules)
    for seat, client in enumerate(flood.send(b"", 4)):
        bodies = ({"scores": [50 * seat, 50 * n, 0, 0, 0, 0], "rules": rules} for n in range(50))
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, floods.MIB)
        client.sendall(b"".join(floods.request("/advice", body) for body in bodies))
    eventually(lambda: service.log().count("/advice") == 201)
    assert "overloaded" not in service.log()


def test_a_burst_of_middling_requests_is_shed_but_small_ones_are_not(service, flood):
    batches, scores = flood.send(b"", 390), flood.send(b"", 10)
    eventually(lambda: open_connections(service) == 400)
    service.workers()[0].suspend()
    for client in batches + scores:
        client.sendall(
            floods.LARGE_REPLY if client in batches else floods.request("/score", {"dice": [1]})
        )
    service.workers()[0].resume()
    assert [read_reply(client)[0].status for client in scores] == [200] * 10
    eventually(lambda: service.log().count("/score/batch") == 390)
    assert '"overloaded"' in service.log()
    check_memory(service)


@pytest.mark.parametrize(
    "opening",
    [b"", floods.HEALTH, floods.HEALTH[:-2], floods.request("/score", {"dice": [1]})[:-1]],
    ids=["silent", "idle", "in headers", "in a body"],
)
def test_waiting_connections_give_way_to_new_ones(service, flood, opening):
    oldest, *_, newest = flood.send(opening, 1200)
    assert service.request("GET", "/healthz").status == 200
    eventually(lambda: open_connections(service) <= 1001)
    if opening == floods.HEALTH:
        read_reply(oldest), read_reply(newest)
    assert answered([oldest, newest]) == [oldest]


@pytest.mark.parametrize(
    "opening", [floods.LARGE_HEADERS, floods.SMALL_UPLOAD], ids=["headers", "bodies"]
)
def test_many_unfinished_requests_of_some_size_have_a_budget_too(service, flood, opening):
    flood.send(opening, 900)
    assert service.post("/score", dice=[1])["points"] == 100
    assert open_connections(service) < 500


def test_one_byte_chunks_are_refused_early(flood):
    (client,) = flood.send(floods.ONE_BYTE_CHUNKS[:100_000])
    reply, body = read_reply(client)
    assert (reply.status, reply.headers["Connection"]) == (413, "close")
    assert b"too many chunks" in body


def test_headers_have_a_total_size(flood):
    (client,) = flood.send(floods.HEALTH[:-2] + b"X-Filler: %b\r\n" % (b"x" * 8000) * 5)
    assert read_reply(client)[0].status == 431


def test_metrics_need_no_files_that_could_fill_up_or_vanish(service):
    service.post("/score", dice=[1])
    (worker,) = service.workers()
    shared = [m.path for m in worker.memory_maps(grouped=False) if m.perms.startswith("rw-s")]
    assert shared
    assert not [path for path in shared if os.path.isfile(path)]  # noqa: PTH113
    assert service.metric("farkle_requests_total")["POST", "/score", "200"] == 1


def test_with_no_descriptors_left_it_backs_off_with_one_line(service, flood):
    (worker,) = service.workers()
    limit = worker.num_fds() + 20
    resource.prlimit(worker.pid, resource.RLIMIT_NOFILE, (limit, limit))
    flood.send(b"", 60)
    for path in ("/healthz", "/", "/openapi.json", "/metrics"):
        assert fetch(service.port, "GET", path).status == 200
    eventually(lambda: "/metrics" in service.log())
    (complaint,) = [line["message"] for line in service.log_lines() if line["level"] == "error"]
    assert "Too many open files" in complaint


def test_a_connection_outlives_the_deadline_for_headers_but_not_its_own():
    with Service(FARKLE_KEEPALIVE_SECONDS=8) as service, Flood(service.port) as flood:
        reused, idle, dribbling = flood.send(floods.HEALTH, 3)
        for client in (reused, idle, dribbling):
            read_reply(client)
        for byte in floods.HEALTH[:9]:
            dribbling.send(bytes([byte]))
            time.sleep(0.5)
        assert dribbling.recv(1) == b""
        time.sleep(1)
        reused.sendall(floods.HEALTH)
        assert read_reply(reused)[0].status == 200
        assert idle.recv(1) == b""


def test_a_client_whose_next_request_is_always_ready_starves_nobody(service, flood):
    clients = dict(zip(("/score", "/choices"), flood.send(b"", 2), strict=True))
    eventually(lambda: open_connections(service) == 2)
    (worker,) = service.workers()
    worker.suspend()
    for path, client in clients.items():
        client.sendall(floods.request(path, {"dice": [2]}) * 40)
    worker.resume()
    eventually(lambda: [service.log().count(path) for path in clients] == [40, 40])
    routes = [line["route"] for line in service.log_lines() if line.get("route") in clients]
    assert set(routes[:20]) == clients.keys()
