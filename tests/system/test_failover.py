"""Two replicas behind real nginx, with the configuration from deploy/."""

import os
import re
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from http.client import IncompleteRead

import psutil
import pytest

from farkle.server.bodies import ROOM_BYTES
from tests.support import ROOT
from tests.support.contract import check_schema
from tests.support.nginx import deployed_nginx
from tests.support.processes import KEY, Service, eventually, fetch, run
from tests.support.sockets import MIB, UNFINISHED_UPLOAD, Clients

CLIENTS = 24


@pytest.fixture
def replicas():
    with Service(FARKLE_SIGNING_KEYS=KEY) as one, Service(FARKLE_SIGNING_KEYS=KEY) as two:
        yield one, two


@pytest.fixture
def port(tmp_path, replicas):
    with deployed_nginx(tmp_path, replicas) as port:
        yield port


def play_games(port, number, stop, cut_short):
    """A client with its own address, just under the rate limit. It retries only a cut reply."""

    def post(path, **body):
        time.sleep(0.025)
        try:
            reply = fetch(port, "POST", path, body, source=f"127.0.0.{number + 2}")
        except IncompleteRead:
            cut_short.append(path)
            return post(path, **body)
        assert reply.status == 200, reply.body
        return reply.json

    games, deadline = 0, time.monotonic() + 300
    while not stop.is_set() and time.monotonic() < deadline:
        start = reply = post("/games", rules={"target": 4000})
        actions = []
        while reply["game"]["phase"] != "finished":
            actions.append({"type": "bank" if reply["choices"] else "roll"})
            reply = post("/games/advance", state=reply["state"], action=actions[-1])
        replayed = post("/games/replay", state=start["state"], actions=actions)
        assert (replayed["state"], replayed["game"]) == (reply["state"], reply["game"])
        games += 1
    return games


def wait_for_traffic(replica):
    moves = replica.log().count("/games/advance")
    eventually(lambda: replica.log().count("/games/advance") > moves + 200)


def terminate(replica):
    replica.process.terminate()
    assert replica.process.wait(30) == 0


def kill_mid_request(replica):
    # Frozen first, so that requests are sure to be in its hands when it dies.
    os.killpg(replica.process.pid, signal.SIGSTOP)
    time.sleep(0.3)
    os.killpg(replica.process.pid, signal.SIGKILL)


def test_no_move_is_lost_while_replicas_stop_die_and_restart(port, replicas):
    one, two = replicas
    stop, cut_short = threading.Event(), []
    with ThreadPoolExecutor(CLIENTS) as pool, ExitStack() as cleanup:
        cleanup.callback(stop.set)
        clients = [pool.submit(play_games, port, n, stop, cut_short) for n in range(CLIENTS)]
        faults = [(one, terminate), (two, kill_mid_request), (one, terminate), (two, terminate)]
        for replica, fault in faults:
            wait_for_traffic(replica)
            fault(replica)
            assert [client.result() for client in clients if client.done()] == []
            replica.restart()
        wait_for_traffic(two)
    assert all(client.result() > 0 for client in clients)
    # The one kill may fall between a reply's headers and its body, too late for nginx to retry.
    assert len(cut_short) <= 1


def test_each_client_has_a_rate_limit_of_its_own(port):
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: fetch(port, "GET", "/healthz"), range(500)))
    assert {reply.status for reply in replies} == {200, 429}
    refused = next(reply for reply in replies if reply.status == 429)
    check_problem(refused, "rate_limited")
    assert refused.json["code"] == "rate_limited"
    assert fetch(port, "GET", "/healthz", source="127.0.0.2").status == 200


@pytest.fixture
def port_with_no_refill(tmp_path, replicas):
    """Only the bursts are left, so that what is refused does not depend on the machine's speed."""
    rates = {"clients:10m rate=50r/s": "clients:10m rate=1r/m", "rate=200r/s": "rate=1r/m"}
    with deployed_nginx(tmp_path, replicas, rates) as port:
        yield port


def test_twenty_phones_at_one_address_load_the_page_and_files_have_a_limit(port_with_no_refill):
    def statuses(paths):
        with ThreadPoolExecutor(6) as pool:
            return {r.status for r in pool.map(partial(fetch, port_with_no_refill, "GET"), paths)}

    files = ["/static/icon.svg"] * 90
    assert statuses(["/", *files, "/rules", "/openapi.json", "/healthz"] * 20) == {200}
    assert statuses(files * 3) == {200, 429}
    check_problem(fetch(port_with_no_refill, "GET", files[0]), "rate_limited")
    assert statuses(["/healthz"]) == {200}


def test_no_path_takes_an_api_request_past_its_limit(port_with_no_refill):
    def score(path):
        return fetch(port_with_no_refill, "POST", path, {"dice": [1]}).status

    assert [score("/score") for _ in range(102)] == [200] * 101 + [429]
    for path in ("/static/../score", "/static/%2e%2e/score", "/static/..%2fscore"):
        assert score(path) == 429
    for path in ("/score?/../static/", "/score#/../static/"):
        assert score(path) == 429
    # What nginx takes for a file is one to the service too.
    assert fetch(port_with_no_refill, "GET", "/score/../static/icon.svg").body.startswith(b"<svg")
    assert score("/static/%252e%252e/score") == 405


def test_nginx_passes_what_the_service_takes_and_refuses_in_its_form(port, replicas):
    largest = b'{"dice": [1]}'.ljust(2**20)
    assert fetch(port, "POST", "/score", largest).json["points"] == 100
    check_problem(fetch(port, "POST", "/score", largest + b" "), "body_too_large")
    assert "Did you mean" in fetch(port, "GET", "/rule").json["detail"]
    for replica in replicas:
        os.killpg(replica.process.pid, signal.SIGKILL)
    check_problem(fetch(port, "POST", "/score", {"dice": [1]}), "not_ready")
    asking = {"Origin": "https://game.example", "Access-Control-Request-Method": "POST"}
    preflight = fetch(port, "OPTIONS", "/score", headers=asking)
    assert (preflight.status, preflight.headers["Access-Control-Allow-Origin"]) == (204, "*")
    assert "*" in preflight.headers["Access-Control-Allow-Headers"]


def test_an_overloaded_replica_is_passed_over(port, replicas):
    large = b'{"dice": [1]}'.ljust(100_000)

    def fill(replica, clients):
        for _ in range(ROOM_BYTES // MIB):
            clients.connect(UNFINISHED_UPLOAD)
        eventually(lambda: replica.request("POST", "/score", large).status == 503)

    with Clients(replicas[0].port) as first, Clients(replicas[1].port) as second:
        fill(replicas[0], first)
        assert [fetch(port, "POST", "/score", large).status for _ in range(6)] == [200] * 6
        eventually(lambda: replicas[0].log().count('"overloaded"') > 2)
        fill(replicas[1], second)
        asking = {"Origin": "https://game.example"}
        check_problem(fetch(port, "POST", "/score", large, asking), "overloaded")


def test_the_service_stays_well_through_the_floods_that_are_left_to_nginx():
    """The benchmark fails if an ordinary request is refused meanwhile, or the worker replaced."""
    report = run(sys.executable, "-m", "bench", "proxied", cwd=ROOT)
    peaks = [int(megabytes) for megabytes in re.findall(r"(\d+) MB", report)]
    assert len(peaks) == 4
    assert max(peaks) < 160


def test_nginx_compresses_for_a_load_balancer_too(port):
    asking = {"Accept-Encoding": "gzip", "Via": "1.1 balancer"}
    assert fetch(port, "GET", "/rules", headers=asking).headers["Content-Encoding"] == "gzip"


def test_a_huge_header_is_refused_in_html(port, replicas):
    for where, status in {port: 400, replicas[0].port: 431}.items():
        reply = fetch(where, "GET", "/healthz", headers={"Cookie": "x" * 8200})
        assert (reply.status, reply.headers.get_content_type()) == (status, "text/html")


def test_nginx_has_descriptors_for_its_connections(port, tmp_path):
    master = psutil.Process(int((tmp_path / "nginx.pid").read_text()))
    assert master.children()[0].rlimit(psutil.RLIMIT_NOFILE)[0] == 2 * 8192


def check_problem(reply, code):
    check_schema("Problem", reply.json)
    assert (reply.json["code"], reply.json["status"]) == (code, reply.status)
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    if reply.status in (429, 503):
        assert reply.headers["Retry-After"] == "1"
        assert "Retry-After" in reply.headers["Access-Control-Expose-Headers"]
