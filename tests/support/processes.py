"""Real processes on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import NamedTuple

import psutil
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from farkle.cli import main
from tests.support.contract import check_reply

BIN = Path(sys.executable).parent
KEY = "a-key-for-tests-0123456789abcdefgh"


def free_port():
    """A port that only a server which asks for it by number can get, for the next minute.

    Closing our end of a connection first leaves the port in TIME_WAIT. The system then gives it
    to nobody, while a server may still bind it with SO_REUSEADDR, as all of them do.
    """
    with socket.create_server(("127.0.0.1", 0)) as probe:
        with socket.create_connection(probe.getsockname()):
            probe.accept()[0].close()
        return probe.getsockname()[1]


def clean_environ(**settings):
    inherited = {
        k: v
        for k, v in os.environ.items()
        if not k.startswith(("FARKLE_", "PORT", "WEB_CONCURRENCY"))
    }
    return inherited | {name: str(value) for name, value in settings.items()}


def run(*command, **options):
    """The output of a command that must succeed."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def farkle(*arguments, **settings):
    command, environ = [BIN / "farkle", *arguments], clean_environ(**settings)
    return subprocess.run(command, capture_output=True, text=True, timeout=120, env=environ)


def farkle_here(*arguments, **settings):
    """As `farkle`, without the time that a new process takes."""
    environ = dict.fromkeys(os.environ) | clean_environ(**settings)
    done = CliRunner().invoke(main, list(map(str, arguments)), env=environ, catch_exceptions=False)
    return subprocess.CompletedProcess(arguments, done.exit_code, done.stdout, done.stderr)


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError, HTTPException):
            if result := condition():
                return result
        time.sleep(0.05)
    raise AssertionError(f"still not so after {seconds} s")


@contextmanager
def background(*command, **options):
    """A process in a group of its own, all of which is killed afterwards."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            for stop in (signal.SIGINT, signal.SIGKILL):
                with suppress(ProcessLookupError, PermissionError, subprocess.TimeoutExpired):
                    os.killpg(process.pid, stop)
                    process.wait(5)


class Reply(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def fetch(port, method, path, body=None, headers=None, source="127.0.0.1"):
    connection = HTTPConnection("127.0.0.1", port, timeout=30, source_address=(source, 0))
    with closing(connection):
        data = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, path, data, headers or {})
        reply = connection.getresponse()
        return Reply(reply.status, reply.headers, reply.read())


class Service:
    """`farkle serve`, with settings given as variables."""

    def __init__(self, workers=1, program=BIN / "farkle", cwd=None, streams=None, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [program, "serve", "--port", str(self.port), "--workers", str(workers)]
        self._options = {"env": clean_environ(**settings), "cwd": cwd}
        self._worker_count, self._streams = workers, streams or {}

    def __enter__(self):
        self._output = tempfile.NamedTemporaryFile("ab")
        streams = {"stdout": self._output, "stderr": self._output} | self._streams
        self._running = background(*self._command, **self._options, **streams)
        self.process = self._running.__enter__()
        try:
            eventually(lambda: self.request("GET", "/healthz").status == 200)
            eventually(lambda: len(self.workers()) == self._worker_count)
        except AssertionError:
            log = self.log()
            self.__exit__()
            raise AssertionError(f"the service did not start:\n{log}") from None
        return self

    def __exit__(self, *_):
        self._running.__exit__(None, None, None)
        self._output.close()

    def restart(self):
        self.__exit__()
        self.__enter__()

    def reload(self):
        """With SIGHUP. It returns when the old workers are gone."""
        old = self.workers()
        self.process.send_signal(signal.SIGHUP)
        eventually(lambda: not any(worker.is_running() for worker in old))

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def workers(self):
        return psutil.Process(self.process.pid).children()

    def log(self):
        return Path(self._output.name).read_text()

    def log_lines(self):
        return [json.loads(line) for line in self.log().splitlines()]

    def request(self, method, path, body=None, headers=None):
        reply = fetch(self.port, method, path, body, headers)
        if method != "OPTIONS":
            media_type = reply.headers.get_content_type()
            parsed = reply.json if media_type.endswith("json") else None
            check_reply(method, path, reply.status, media_type, parsed)
        return reply

    def metric(self, name):
        """Its samples, by their labels' values."""
        families = text_string_to_metric_families(self.request("GET", "/metrics").body.decode())
        samples = (sample for family in families for sample in family.samples)
        return {tuple(s.labels.values()): s.value for s in samples if s.name == name}

    def post(self, path, **body):
        reply = self.request("POST", path, body)
        assert reply.status == 200, reply.body
        return reply.json
