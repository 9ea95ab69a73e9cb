"""Ordinary and awkward clients, under real gunicorn."""

import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.contract import check_schema
from tests.support.processes import Service, eventually, fetch
from tests.support.sockets import HEALTH, MIB, answered, headers, post, read_reply


def problem_from(client):
    problem = read_reply(client).json
    check_schema("Problem", problem)
    return problem


@pytest.mark.slow
def test_chunked_bodies_are_read_up_to_the_limit(worker):
    largest = b'{"dice": [1]}'.ljust(MIB)
    assert worker.request("POST", "/score", iter([largest])).json["points"] == 100
    assert worker.request("POST", "/score", iter([largest, b" "])).json["code"] == "body_too_large"


def test_a_client_that_sends_all_of_a_huge_body_first_still_gets_its_413(clients):
    client = clients.connect(headers("/score", 20 * MIB) + b" " * 20 * MIB)
    assert problem_from(client)["code"] == "body_too_large"
    client.sendall(HEALTH)
    assert read_reply(client).status == 200


@pytest.mark.parametrize(
    "opening",
    [headers("/score") + b"zz\r\n", headers("/score", 99) + b'{"dice": [1]}'],
    ids=["a bad chunk size", "a body cut short"],
)
def test_broken_bodies_are_malformed(clients, opening):
    client = clients.connect(opening)
    client.shutdown(socket.SHUT_WR)
    assert problem_from(client)["code"] == "malformed_json"


def test_a_client_that_shuts_its_write_side_gets_a_long_answer(worker, clients):
    state = worker.post("/games", rules={"target": 100_000}, seed="long")["state"]
    autos = [{"type": "auto", "level": "normal", "seats": [0, 1]}] * 3
    client = clients.connect(post("/games/replay", state=state, actions=autos))
    client.shutdown(socket.SHUT_WR)
    assert read_reply(client).json["game"]["players"][0]["turns"] == 150


@pytest.mark.parametrize("idle_seconds", [0, pytest.param(11, marks=pytest.mark.slow)])
def test_a_connection_is_kept_after_a_404_whose_body_came_late(clients, idle_seconds):
    client = clients.connect(headers("/nowhere", 2))
    assert read_reply(client).status == 404
    client.sendall(b"{}")
    time.sleep(idle_seconds)
    client.sendall(HEALTH)
    assert read_reply(client).status == 200


@pytest.mark.slow
def test_a_slow_reader_gets_the_whole_of_the_largest_file(worker, clients):
    path = "/static/swagger-ui/swagger-ui-bundle.js"
    client = clients.enter_context(socket.socket())
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 9000)
    client.connect(("127.0.0.1", worker.port))
    client.sendall(f"GET {path} HTTP/1.0\r\n\r\n".encode())
    received = b""
    while piece := client.recv(9000):
        received += piece
        time.sleep(len(piece) / 90_000)
    assert received.endswith(fetch(worker.port, "GET", path).body)


@pytest.mark.slow
def test_stalled_bodies_block_nobody_and_get_408(worker, clients):
    stalled = [clients.connect(headers("/score", 50) + b"{") for _ in range(100)]
    assert worker.post("/score", dice=[1])["points"] == 100
    for client in stalled:
        assert problem_from(client)["code"] == "request_timeout"
        assert client.recv(1) == b""


def test_idle_connections_block_nobody_and_are_kept(worker, clients):
    idle = [clients.connect() for _ in range(1100)]
    assert worker.request("GET", "/healthz").status == 200
    assert answered(idle) == []


def test_a_client_whose_next_request_is_always_ready_starves_nobody(worker, clients):
    pair = {path: clients.connect(HEALTH) for path in ("/odds", "/choices")}
    for client in pair.values():
        read_reply(client)
    (process,) = worker.workers()
    process.suspend()
    for path, client in pair.items():
        client.sendall(post(path) * 40)
    process.resume()
    eventually(lambda: [worker.log().count(path) for path in pair] == [40, 40])
    routes = [line["route"] for line in worker.log_lines() if line.get("route") in pair]
    assert set(routes[:10]) == pair.keys()


@pytest.fixture
def patient_worker(tmp_path):
    """It refuses no request for having waited, as that would depend on how busy the machine is."""
    lines = ["import farkle.cli, farkle.server.jobs", "farkle.server.jobs.WAIT_SECONDS = 600"]
    (program := tmp_path / "farkle-patient").write_text(
        "\n".join([f"#!{sys.executable}", *lines, "farkle.cli.main()"])
    )
    program.chmod(0o700)
    with Service(program=program) as service:
        yield service


@pytest.mark.slow
def test_busy_tables_are_all_served(patient_worker):
    worker = patient_worker

    def play(table):
        reply = worker.post("/games", players=["P"] * 4, rules={"preset": "zilch"}, seed=str(table))
        for _ in range(4):
            action = worker.post("/games/advice", state=reply["state"])["actions"][0]["action"]
            actions = [action, {"type": "auto", "seats": [1, 2, 3]}]
            reply = worker.post("/games/replay", state=reply["state"], actions=actions)
        return reply["game"]["current"]

    with ThreadPoolExecutor(128) as pool:
        assert list(pool.map(play, range(128))) == [0] * 128
