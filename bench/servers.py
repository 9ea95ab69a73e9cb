"""One-worker servers, all pinned to the same core."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

import psutil

SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]

_NGINX_CONF = Path(__file__).parents[1] / "deploy/compose/nginx.conf"
_GUNICORN = "gunicorn --worker-class gevent --no-control-socket --bind 127.0.0.1:{port}"
_COMMANDS = {
    "farkle": "farkle serve --workers 1 --port {port}",
    "farkle under Granian": "granian --interface wsgi --blocking-threads 1 --port {port} "
    "--factory farkle.wsgi:create_app",
    "empty Flask": f"{_GUNICORN} bench.baselines.empty_flask:app",
    "flask-smorest": f"{_GUNICORN} bench.baselines.smorest:app",
    "FastAPI": "uvicorn --no-access-log --port {port} bench.baselines.fast_api:app",
    "FastAPI with middleware": "uvicorn --port {port} bench.baselines.fast_api_equipped:app",
}


class Server:
    def __init__(self, port: int, process: psutil.Process) -> None:
        self.port = port
        self.worker = (process.children() or [process])[-1]

    def cpu_seconds(self) -> float:
        """Of all its threads, dead ones too, in nanoseconds where `times` counts hundredths."""
        # What Linux's clock_getcpuclockid gives, which Python does not wrap.
        return time.clock_gettime(~self.worker.pid << 3 | 2)

    def cpu_for(self, path: str, body: Any) -> float:
        before = self.cpu_seconds()
        self.ask(path, body)
        time.sleep(0.002)  # The scheduler's count moves on when the worker sleeps.
        return self.cpu_seconds() - before

    def megabytes(self) -> float:
        return self.worker.memory_info().rss / 1e6

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.worker.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def send(self, path: str, body: Any) -> tuple[int, Any]:
        """With no body, it is a GET."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=300)
        try:
            headers = {"Content-Type": "application/json"}
            if body is None:
                connection.request("GET", path)
            else:
                connection.request("POST", path, json.dumps(body), headers)
            reply = connection.getresponse()
            content = reply.read()
            return reply.status, json.loads(content) if content.startswith(b"{") else None
        finally:
            connection.close()

    def ask(self, path: str, body: Any) -> Any:
        status, reply = self.send(path, body)
        if status != 200:
            raise RuntimeError(f"{path} answered {status}: {reply}")
        return reply


@contextmanager
def running(name: str, stdout: int | None = None, **settings: str) -> Iterator[Server]:
    port = _free_port()
    program, *arguments = _COMMANDS[name].format(port=port).split()
    command = ["taskset", "-c", str(SERVER_CORE), Path(sys.executable).with_name(program)]
    environ = {k: v for k, v in os.environ.items() if not k.startswith("FARKLE_")}
    # A real file, so that writing the request log has its real cost.
    with TemporaryFile() as log:
        process = psutil.Popen(
            [*command, *arguments],
            stdout=stdout or log,
            stderr=subprocess.STDOUT,
            env=environ | {"OPENBLAS_NUM_THREADS": "1"} | settings,
        )
        try:
            _wait_for(port, process)
            yield Server(port, process)
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(30)


@contextmanager
def behind_nginx(server: Server) -> Iterator[Server]:
    """The same worker, reached through the configuration in deploy/, as both of its replicas."""
    port = _free_port()
    with TemporaryDirectory() as folder:
        text = _NGINX_CONF.read_text().replace("/tmp/", f"{folder}/")
        text = text.replace("listen 8080", f"listen 127.0.0.1:{port}")
        text = re.sub(r"farkle-\d:8000", f"127.0.0.1:{server.port}", text)
        (configuration := Path(folder, "nginx.conf")).write_text(text)
        # As root, its workers would otherwise turn into a user who cannot enter the folder.
        options = "daemon off;" + ("user root;" if os.geteuid() == 0 else "")
        nginx = psutil.Popen(["nginx", "-e", "stderr", "-g", options, "-c", configuration])
        try:
            _wait_for(port, nginx)
            yield Server(port, server.worker)
        finally:
            nginx.terminate()
            nginx.wait(30)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
    return port


def _wait_for(port: int, process: psutil.Process) -> None:
    for _ in range(300):
        try:
            Server(port, process).send("/", {})
        except OSError:
            time.sleep(0.1)
        else:
            return
    raise RuntimeError(f"nothing answered on port {port}")
