"""What the largest and strangest legal requests cost."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from statistics import median
from typing import Any

from bench import report, workloads
from bench.servers import Server, running

_MIXED_RULE_SETS = 100
_TWELVE = [f"Player {number}" for number in range(1, 13)]
# Many faces score alone, each differently, so that throws have many choices and turns are long.
_DENSE = {
    "single": [50, 100, 50, 100, 150, 0],
    "three_of_a_kind": [200, 350, 500, 800, 1250, 50],
    "no_score": 50,
    "target": 100_000,
    "final_round": True,
}
# Being off board and having a penalty due each make another turn to solve.
_FOUR_TURNS = {"opening_score": 500, "farkle_penalty": 1000, "farkle_streak": 2}
# The worst that a random search over such rules found.
_COSTLY_GAMES = {
    "nearly 5,000 throws under dense house rules": _DENSE
    | _FOUR_TURNS
    | {
        "single": [50, 50, 50, 50, 50, 0],
        "no_score": 0,
        "forced_hot_dice": True,
    },
    "four kinds of turn to solve": _DENSE
    | _FOUR_TURNS
    | {
        "single": [50, 100, 200, 400, 0, 0],
        "three_of_a_kind": [50] * 6,
        "no_score": 0,
    },
    "`zilch` to 30,000": {"preset": "zilch", "target": 30_000},
    "100 rounds with offers": {"preset": "dice_10000", "rounds": 100},
    "a turn to solve for each score": _DENSE
    | _FOUR_TURNS
    | {"final_round": False, "exact_target": True, "penalty_stops_at_zero": True},
}


def growth() -> None:
    report.heading("CPU time at the limit over a tenth of it")
    with running("farkle") as server:
        state = server.ask("/games", {"dice_source": "manual"})["state"]
        turn = [{"type": "roll", "dice": [1, 5, 2, 3, 3, 6]}, {"type": "pass"}]
        requests = {
            "/score/batch": [{"throws": workloads.throws(size)} for size in (1000, 10_000)],
            "/games/replay": [{"state": state, "actions": turn * n} for n in (50, 500)],
        }
        for path, bodies in requests.items():
            # Taking turns, so that both sizes meet the same noise.
            rounds = [[server.cpu_for(path, body) for body in bodies] for _ in range(40)]
            small, large = map(median, zip(*rounds, strict=True))
            note = f"{large * 1000:.1f} and {small * 1000:.1f} ms"
            report.row(f"`{path}`", large / small, "x", note)


def costliest() -> None:
    """Each on a new server, so that nothing is cached."""
    report.heading("CPU time of the costliest requests")
    longest_wait = 0.0
    for name, rules in _COSTLY_GAMES.items():
        with running("farkle") as scout:
            body = _longest_game(scout, rules)
            played = scout.ask("/games/replay", body)["actions"]
        what = f"A whole 12-player game of `auto`: {name}"
        longest_wait = max(longest_wait, _cold(what, "/games/replay", **body))
        body["actions"] = played[:1000]
        _cold("  A review of its first 1,000 actions", "/games/review", **body)
    _cold("`/odds` under dense house rules", "/odds", rules=_DENSE)
    _cold("A batch of 10,000, faces as `4.0`", "/score/batch", throws=_floats(), rules=_DENSE)
    report.row("The longest that a `/score` waited meanwhile", longest_wait * 1000, " ms")


def memory() -> None:
    report.heading("A worker's resident memory")
    with running("farkle") as server:
        for number, dice in enumerate(workloads.throws(10_000)):
            server.ask("/score", {"dice": dice, "rules": workloads.house_rules(number)})
        report.row("After scoring under 10,000 rule sets", server.megabytes(), " MB")
        rules = (workloads.house_rules(number) for number in range(10_000, 10_300))
        dice = {"dice": [5, 1, 2, 1, 3, 1]}
        pairs = [[server.cpu_for("/score", dice | {"rules": r}) for _ in range(2)] for r in rules]
        new, seen = map(median, zip(*pairs, strict=True))
        report.row("CPU time of `/score` under new rules over known ones", new / seen, "x")

        with ThreadPoolExecutor(8) as pool:
            list(pool.map(partial(_ask_everything, server), range(_MIXED_RULE_SETS)))
        what = f"The peak, with 8 clients on every route under {_MIXED_RULE_SETS} random rule sets"
        report.row(what, server.peak_megabytes(), " MB")


def _ask_everything(server: Server, seed: int) -> None:
    """Refusals do no harm here: the aim is to fill every cache, with long requests under way."""
    random = Random(seed)
    rules = workloads.any_rules(random)
    server.send("/score/batch", {"throws": workloads.throws(10_000, seed), "rules": rules})
    server.send("/odds", {"rules": rules})
    players = _TWELVE[: random.choice([2, 2, 4, 12])]
    status, start = server.send("/games", {"players": players, "rules": rules, "seed": "s"})
    if status == 200:
        held = {"state": start["state"]}
        server.send("/games/advice", held)
        auto = {"type": "auto", "seats": list(range(len(players)))}
        _, played = server.send("/games/advance", held | {"action": auto})
        server.send("/games/review", held | {"actions": played.get("actions", [])[:1000]})


def _cold(what: str, path: str, **body: Any) -> float:
    """Reports the request's CPU time, and returns how long it held other requests up."""
    cpus, waits = zip(*(_on_a_new_server(path, body) for _ in range(3)), strict=True)
    report.row(what, median(cpus), " s", f"{min(cpus):.2f} to {max(cpus):.2f}")
    return max(waits)


def _on_a_new_server(path: str, body: Any) -> tuple[float, float]:
    with running("farkle") as server, ThreadPoolExecutor(1) as pool:
        cpu = pool.submit(server.cpu_for, path, body)
        longest_wait = 0.0
        while not cpu.done():
            started = time.perf_counter()
            server.send("/score", {"dice": [1]})
            longest_wait = max(longest_wait, time.perf_counter() - started)
            time.sleep(0.02)
    return cpu.result(), longest_wait


def _longest_game(server: Server, rules: workloads.Body) -> workloads.Body:
    """A replay of as many turns as the game, or the limit on throws, allows."""
    state = server.ask("/games", {"players": _TWELVE, "rules": rules, "seed": "s"})["state"]
    actions = [{"type": "auto"}] * 1000
    _, reply = server.send("/games/replay", {"state": state, "actions": actions})
    for error in reply.get("errors", ()):
        actions = actions[: int(error["pointer"].rpartition("/")[2])]
    return {"state": state, "actions": actions}


def _floats() -> list[list[float]]:
    return [[float(face) for face in (dice * 6)[:6]] for dice in workloads.throws(10_000)]
