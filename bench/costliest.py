"""A search of random and extreme rules for the request that takes the most CPU time."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random
from time import perf_counter, sleep
from typing import NamedTuple

from bench import report, workloads
from bench.servers import Server, running
from bench.workloads import Body

_RULE_SETS = 80
# What the search has found before, and rules that once went round the budget.
_KNOWN = [
    {"single": [1650, 3300, 6600, 13200, 26400, 0], "rounds": 100, "forced_hot_dice": True},
    {"preset": "code_fellows", "single": [150] * 5 + [0], "full_house": 1000}
    | {"three_of_a_kind": [21050, 50, 20600, 3200, 300, 0]},
    {"preset": "dice_10000", "rounds": 100},
    {"preset": "zilch", "target": 30_000},
]


class _Timed(NamedTuple):
    seconds: float
    path: str
    body: Body
    table: Body


def search() -> None:
    report.heading("CPU time of the costliest request found for each route")
    every_rules = [*_KNOWN, *(workloads.any_rules(Random(seed)) for seed in range(_RULE_SETS))]
    with running("farkle") as server:
        timings = [
            timed
            for number, rules in enumerate(every_rules)
            for timed in _time_every_route(server, rules, Random(number))
        ]
    longest_wait = 0.0
    for path in dict.fromkeys(timed.path for timed in timings):
        worst = max((timed for timed in timings if timed.path == path), key=lambda t: t.seconds)
        seconds, wait = _on_a_new_server(path, worst.body)
        longest_wait = max(longest_wait, wait)
        dice = "loaded" if "loadouts" in worst.table else "fair"
        about = (
            f"{len(worst.table['players'])} with {dice} dice, `{json.dumps(worst.table['rules'])}`"
        )
        report.row(f"`{path}`", seconds, " s", about)
    report.row("The longest that a `/score` waited meanwhile", longest_wait, " s")


def _time_every_route(server: Server, rules: Body, random: Random) -> list[_Timed]:
    table, timings = workloads.any_table(random, rules), []
    seats = list(range(len(table["players"])))

    def timed(path: str, **body: object) -> Body:
        before = server.cpu_seconds()
        status, reply = server.send(path, body)
        if status >= 500:
            raise RuntimeError(f"{path} answered {status} for {table}")
        timings.append(_Timed(server.cpu_seconds() - before, path, body, table))
        return reply

    if state := server.send("/games", table)[1].get("state"):
        timed("/games/advice", state=state)
        auto = {"type": "auto", "seats": seats, "level": random.choice(["normal", "best", "best"])}
        played = timed("/games/advance", state=state, action=auto).get("actions", [])
        timed("/games/replay", state=state, actions=[auto] * 1000)
        timed("/games/review", state=state, actions=played[:1000])
    return timings


def _on_a_new_server(path: str, body: Body) -> tuple[float, float]:
    """With nothing cached: its CPU time, and how long it held other requests up."""
    with running("farkle") as server, ThreadPoolExecutor(1) as pool:
        before, longest_wait = server.cpu_seconds(), 0.0
        reply = pool.submit(server.send, path, body)
        while not reply.done():
            started = perf_counter()
            server.ask("/score", {"dice": [1]})
            longest_wait = max(longest_wait, perf_counter() - started)
            sleep(0.05)
        reply.result()
        return server.cpu_seconds() - before, longest_wait
