"""The paired method: load servers that share a core at the same moment, and compare CPU times.

Timings on a shared machine swing by half between runs, but both sides of a pair swing together.
"""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from bench.servers import LOAD_CORE, Server

SECONDS = 3
_ROUNDS = 3
_SCRIPT = Path(__file__).with_name("post.lua")


class Load(NamedTuple):
    server: Server
    path: str
    bodies: Sequence[Any]
    connections: int = 16


class Result(NamedTuple):
    requests: int
    cpu_microseconds: float  # per request
    p50: float
    p99: float


def compare(first: Load, second: Load) -> tuple[float, str]:
    """The first's CPU time per request over the second's, from the median round."""
    run_together([first, second], 1)
    rounds = [run_together([first, second], SECONDS) for _ in range(_ROUNDS)]
    times = [(a.cpu_microseconds, b.cpu_microseconds) for a, b in rounds]
    a, b = sorted(times, key=lambda pair: pair[0] / pair[1])[_ROUNDS // 2]
    return a / b, f"{a:.0f} and {b:.0f} µs"


def run_together(loads: Sequence[Load], seconds: int) -> list[Result]:
    with TemporaryDirectory() as folder:
        commands = [_wrk(load, Path(folder, str(i)), seconds) for i, load in enumerate(loads)]
        before = [load.server.cpu_seconds() for load in loads]
        runs = [subprocess.Popen(c, stdout=subprocess.PIPE, text=True) for c in commands]
        outputs = [run.communicate()[0] for run in runs]
    results = []
    for load, cpu_before, output in zip(loads, before, outputs, strict=True):
        requests, failures, p50, p99 = map(int, output.splitlines()[-1].split())
        if failures:
            raise RuntimeError(f"{failures} requests to {load.path} failed:\n{output}")
        cpu = load.server.cpu_seconds() - cpu_before
        results.append(Result(requests, cpu / requests * 1e6, p50, p99))
    return results


def _wrk(load: Load, file: Path, seconds: int) -> list[str]:
    file.write_text("\n".join(json.dumps(body, separators=(",", ":")) for body in load.bodies))
    url = f"http://127.0.0.1:{load.server.port}{load.path}"
    options = f"--threads 1 --connections {load.connections} --duration {seconds}s --timeout 10s"
    wrk = ["wrk", *options.split(), "--script", str(_SCRIPT), url, "--", str(file)]
    return ["taskset", "-c", str(LOAD_CORE), *wrk]
