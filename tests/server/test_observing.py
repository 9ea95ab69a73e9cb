"""Logs, request ids, metrics and CORS, under real gunicorn."""

import logging
import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from farkle.runtime.logs import record_as_line
from farkle.runtime.metrics import Metrics
from tests.support import few_quick
from tests.support.processes import KEY, Service, clean_environ, eventually, run

PREFLIGHT = {
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "content-type",
}


def test_each_request_has_one_log_line(service):
    reply = service.request("POST", "/score", {}, {"X-Request-ID": "trace-1"})
    assert reply.headers["X-Request-ID"] == "trace-1"
    (line,) = eventually(
        lambda: [x for x in service.log_lines() if x.get("request_id") == "trace-1"]
    )
    assert (line["method"], line["route"], line["status"]) == ("POST", "/score", 422)
    assert line["code"] == "invalid_request"


@pytest.mark.parametrize("sent", ["", 'a"b', "a b", "x" * 129, "é"])
def test_an_odd_request_id_is_replaced(service, sent):
    reply = service.request("GET", "/healthz", headers={"X-Request-ID": sent})
    assert re.fullmatch("[0-9a-f]{32}", reply.headers["X-Request-ID"])


def test_workers_do_not_repeat_each_others_ids(service):
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: service.request("GET", "/healthz"), range(200))
    assert len({reply.headers["X-Request-ID"] for reply in replies}) == 200


def test_the_public_key_is_announced(service):
    assert "FARKLE_SIGNING_KEYS is not set" in service.log()


@pytest.mark.parametrize("hang_up", few_quick([False, True]))
def test_no_state_seed_or_key_is_logged(hang_up):
    with Service(FARKLE_SIGNING_KEYS=KEY, FARKLE_DRAIN_SECONDS=0) as service:
        if hang_up:
            service.reload()
        state = service.post("/games", seed="secret-seed")["state"]
        with socket.create_connection(("127.0.0.1", service.port)) as raw:
            raw.sendall(f"{state}\r\n\r\n".encode())
            assert b"400" in raw.recv(100)
        service.request("GET", f"/games/{state}")
        service.request("POST", f"/games/replay?state={state}", {}, {"X-Request-ID": state})
        eventually(lambda: "/games/replay" in service.log())
        for secret in (state[:40], state[-40:], "secret-seed", KEY, "is not set"):
            assert secret not in service.log()
        eventually(lambda: "Invalid request" in [x.get("message") for x in service.log_lines()])


def test_an_exception_is_logged_without_its_text():
    seed = "secret-seed"
    try:
        int(seed)
    except ValueError:
        record = logging.makeLogRecord(
            {"msg": "failed", "levelname": "ERROR", "exc_info": sys.exc_info()}
        )
    line = record_as_line(record).decode()
    assert "ValueError" in line
    assert "secret-seed" not in line


@pytest.mark.slow
def test_the_request_log_can_be_turned_off():
    with Service(FARKLE_REQUEST_LOG="off") as service:
        eventually(lambda: counts(service))
        assert "request_id" not in service.log()


def counts(service):
    return service.metric("farkle_requests_total")


def test_the_histogram_counts_each_duration_in_its_buckets():
    metrics = Metrics()
    for seconds in (0.0004, 0.001, 0.003, 0.003, 20):
        metrics.count_request("POST", "/score", 200, seconds)
    families = text_string_to_metric_families(metrics.export().decode())
    (histogram,) = (family for family in families if family.type == "histogram")
    values = {s.labels.get("le", s.name.rpartition("_")[2]): s.value for s in histogram.samples}
    expected = {"0.0005": 1, "0.001": 2, "0.0025": 2, "0.005": 4, "10.0": 4, "+Inf": 5, "count": 5}
    assert expected.items() <= values.items()
    assert values["sum"] == pytest.approx(20.0074)


def test_the_histogram_has_the_durations_that_are_logged(service):
    for _ in range(5):
        service.post("/odds")
    eventually(lambda: service.log().count("/odds") == 5)
    logged = sum(x["duration_ms"] for x in service.log_lines() if x.get("route") == "/odds")
    seconds = service.metric("farkle_request_duration_seconds_sum")["/odds",]
    assert seconds * 1000 == pytest.approx(logged, abs=0.006)
    assert logged > 0


@pytest.mark.slow
def test_metrics_add_up_across_workers_and_outlive_them():
    with Service(workers=3) as service, ThreadPoolExecutor(8) as pool:
        for total in (150, 300):
            list(pool.map(lambda _: service.post("/score", dice=[1]), range(150)))
            eventually(lambda n=total: counts(service).get(("POST", "/score", "200")) == n)
            for worker in service.workers():
                worker.kill()
                worker.wait(10)
        assert eventually(lambda: counts(service))["POST", "/score", "200"] == 300


@pytest.mark.slow
def test_counting_fails_no_request_under_another_server(tmp_path):
    """The folder goes after the fork, and every log line is dropped, which is counted too."""
    script = """
import os, shutil
from farkle.runtime import output
from farkle.wsgi import create_app
client, output.MAX_WAITING_LINES = create_app().test_client(), 0
if os.fork():
    os.wait()
else:
    shutil.rmtree(os.environ["PROMETHEUS_MULTIPROC_DIR"])
    print([client.get(path).status_code for path in ("/healthz", "/metrics", "/healthz")])
"""
    environ = clean_environ(PROMETHEUS_MULTIPROC_DIR=tmp_path)
    assert run(sys.executable, "-c", script, env=environ) == "[200, 200, 200]\n"


def test_a_file_that_goes_while_metrics_are_read_is_no_fault(tmp_path, monkeypatch):
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(tmp_path))
    (tmp_path / "counter_1.db").symlink_to("gone")
    assert Metrics().export() == b""


def test_unknown_paths_and_methods_add_no_series(service):
    for number in range(20):
        service.request("GET", f"/nowhere/{number}")
        service.request("MKCOL", f"/static/{number}")
    eventually(lambda: counts(service).get(("other", "/static/{name}", "405")) == 20)
    eventually(lambda: counts(service).get(("GET", "unmatched", "404")) == 20)
    assert not [series for series in counts(service) if re.search(r"\d", series[1])]


def test_any_origin_by_default_on_preflights_and_errors_too(service):
    origin = {"Origin": "https://game.example"}
    preflight = service.request("OPTIONS", "/score", headers=origin | PREFLIGHT)
    assert preflight.status == 204
    assert "POST" in preflight.headers["Access-Control-Allow-Methods"]
    assert "Content-Type" in preflight.headers["Access-Control-Allow-Headers"]
    others = [service.request("POST", path, {}, origin) for path in ("/games", "/score", "/no")]
    for reply in (preflight, *others):
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
        assert reply.headers["Access-Control-Expose-Headers"] == "X-Request-ID, Retry-After"


@pytest.mark.slow
def test_origins_can_be_narrowed():
    with Service(FARKLE_CORS_ORIGINS="https://a.example") as service:
        for origin, allowed in {
            "https://a.example": "https://a.example",
            "https://b.example": None,
        }.items():
            for method in ("OPTIONS", "POST"):
                reply = service.request(method, "/score", headers=PREFLIGHT | {"Origin": origin})
                assert reply.headers["Access-Control-Allow-Origin"] == allowed
                assert reply.headers["Vary"] == "Origin"
