"""What the library saves over a request."""

from time import process_time

import farkle
from bench import report, workloads
from bench.load import SECONDS, Load, run_together
from bench.servers import running


def against_a_request() -> None:
    report.heading("The library")
    bodies, throws = workloads.single_throws(), workloads.throws(5000)
    with running("farkle") as server:
        load = Load(server, "/score", bodies)
        # The first round warms both, and they take turns so as to meet the same noise.
        rounds = [(run_together([load], SECONDS)[0], _microseconds(throws)) for _ in range(4)][1:]
    route, call = sorted(((r.cpu_microseconds, c) for r, c in rounds), key=lambda p: p[0] / p[1])[1]
    note = f"{route:.0f} and {call:.1f} µs"
    report.row("CPU time of a `/score` over `farkle.score`", route / call, "x", note)


def _microseconds(throws: list[list[int]]) -> float:
    started = process_time()
    for dice in throws * 10:
        farkle.score(dice)
    return (process_time() - started) / (10 * len(throws)) * 1e6
