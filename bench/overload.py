"""Every flood at once on one worker, whose log nobody reads."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from bench import floods, report
from bench.floods import Flood
from bench.servers import Server, running

_FILLS_THE_LOG = 5000


def all_at_once() -> None:
    report.heading("Under every flood at once")
    with running("farkle", stdout=subprocess.PIPE) as server, Flood(server.port) as flood:
        state = server.ask("/games", floods.LONG_GAME)["state"]
        for _ in range(_FILLS_THE_LOG):
            server.ask("/score", {"dice": [1]})
        openings = [
            (floods.long_replay(state), 950),
            (floods.UNFINISHED_UPLOAD, 300),
            (floods.LARGE_REPLY, 1000),
            (floods.HEALTH, 1000),
            (floods.LARGE_HEADERS, 1000),
            (floods.SMALL_UPLOAD, 1000),
            (floods.ONE_BYTE_CHUNKS[:200_000], 20),
        ]
        peak, waits = 0.0, []
        with ThreadPoolExecutor(len(openings)) as pool:
            sending = [pool.submit(flood.send, *opening) for opening in openings]
            deadline = time.monotonic() + 120
            while time.monotonic() < deadline:
                if all(each.done() for each in sending):
                    deadline = min(deadline, time.monotonic() + 15)
                peak = max(peak, server.peak_megabytes())
                waits.append(_wait_for_a_score(server))
                time.sleep(0.05)
            for each in sending:
                each.result()
        report.row("The worker's peak memory", peak, " MB")
        report.row("A `/score`'s wait, at the median", median(waits) * 1000, " ms")
        report.row("The same, at the longest", max(waits), " s")
        flood.close()
        time.sleep(1)
        server.ask("/games/replay", {"state": state, "actions": [{"type": "pass"}] * 1000})
        if not server.worker.is_running():
            raise RuntimeError("the worker was replaced")
        report.row("Afterwards, on the same worker", _wait_for_a_score(server) * 1000, " ms")


def _wait_for_a_score(server: Server) -> float:
    started = time.perf_counter()
    server.ask("/score", {"dice": [1]})
    return time.perf_counter() - started
