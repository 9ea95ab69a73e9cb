"""Stopping and reloading, under real gunicorn."""

import os
import shutil
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.processes import Service, eventually
from tests.support.sockets import HEALTH, Clients, headers, read_reply


def check_clean_exit(service):
    assert service.process.wait(60) == 0
    # A worker that outstays gunicorn's patience is killed before it can say this.
    assert service.log().count("Worker exiting") == service.log().count("Booting worker")
    assert [line for line in service.log_lines() if line["level"] != "info"][1:] == []


def metrics_folder(service):
    (file, *_) = (f.path for f in service.workers()[0].open_files() if f.path.endswith(".db"))
    return Path(file).parent


@pytest.mark.parametrize("send", [os.kill, os.killpg], ids=["the master", "every process"])
@pytest.mark.slow
def test_sigterm_lets_an_upload_finish_and_waits_for_no_idle_connection(send):
    with Service(FARKLE_DRAIN_SECONDS=0) as service, Clients(service.port) as clients:
        idle, asking = clients.connect(HEALTH), clients.connect(HEALTH)
        assert read_reply(idle).status == read_reply(asking).status == 200
        uploading = clients.connect(headers("/score", 13) + b'{"dice"')
        assert service.request("GET", "/ready").status == 200
        folder = metrics_folder(service)
        send(service.process.pid, signal.SIGTERM)

        def readiness():
            asking.sendall(HEALTH.replace(b"healthz", b"readyz"))
            return read_reply(asking).json

        problem = eventually(lambda: (reply := readiness()) != {"status": "ok"} and reply)
        assert problem["code"] == "not_ready"
        eventually(lambda: not service.is_listening())
        time.sleep(1.5)  # past the moment at which a worker with no request under way exits
        uploading.sendall(b": [1]}")
        assert read_reply(uploading).json["points"] == 100
        check_clean_exit(service)
        assert not folder.exists()


@pytest.mark.slow
def test_new_clients_are_served_in_the_drain_and_ctrl_c_ends_it():
    with Service(FARKLE_DRAIN_SECONDS=300) as service, Clients(service.port) as clients:
        clients.connect(headers("/score", 13))
        service.process.terminate()
        eventually(lambda: service.request("GET", "/ready").status == 503)
        assert service.request("GET", "/health").status == 200
        assert service.post("/score", dice=[1])["points"] == 100
        os.killpg(service.process.pid, signal.SIGINT)
        check_clean_exit(service)


@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_the_drain_or_for_clients():
    with Service(FARKLE_DRAIN_SECONDS=300) as service, Clients(service.port) as clients:
        clients.connect(headers("/score", 13))
        assert read_reply(clients.connect(HEALTH)).status == 200
        os.killpg(service.process.pid, signal.SIGINT)
        check_clean_exit(service)


@pytest.mark.slow
def test_a_reload_stays_ready_and_drops_no_new_connection():
    done = threading.Event()

    def ask_until_done():
        statuses = set()
        while not done.is_set():
            statuses.add(service.request("GET", "/readyz").status)
        return statuses

    with Service(FARKLE_DRAIN_SECONDS=1) as service, ThreadPoolExecutor(4) as pool:
        askers = [pool.submit(ask_until_done) for _ in range(4)]
        try:
            service.reload()
        finally:
            done.set()
        assert [asker.result() for asker in askers] == [{200}] * 4
        service.process.terminate()
        check_clean_exit(service)


@pytest.mark.parametrize("is_new", [True, False], ids=["before its first request", "later"])
@pytest.mark.slow
def test_a_worker_counts_afresh_when_the_folder_is_cleared_away(is_new):
    with Service(FARKLE_DRAIN_SECONDS=0) as service:
        folder = metrics_folder(service)
        for _ in range(2):
            if is_new:
                service.reload()
            shutil.rmtree(folder)
            assert service.request("GET", "/metrics").status == 200
            eventually(lambda: service.metric("farkle_requests_total"))
            service.post("/score", dice=[1])
            assert service.metric("farkle_requests_total")["POST", "/score", "200"] == 1
            assert service.metric("farkle_request_duration_seconds_count")["/score",] == 1
