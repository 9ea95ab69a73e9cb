"""How cost grows with a request's size, and how much memory a worker comes to hold."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from statistics import median

from bench import report, workloads
from bench.servers import Server, running

_MIXED_RULE_SETS = 100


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

        fill_caches(server)
        what = f"The peak, with 8 clients on every route under {_MIXED_RULE_SETS} random rule sets"
        report.row(what, server.peak_megabytes(), " MB")


def fill_caches(server: Server) -> None:
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(partial(_ask_everything, server), range(_MIXED_RULE_SETS)))


def _ask_everything(server: Server, seed: int) -> None:
    """Refusals do no harm here: the aim is to fill every cache, with long requests under way."""
    random = Random(seed)
    rules = workloads.any_rules(random)
    server.send("/score/batch", {"throws": workloads.throws(10_000, seed), "rules": rules})
    server.send("/odds", {"rules": rules})
    table = workloads.any_table(random, rules)
    status, start = server.send("/games", table)
    if status == 200:
        held = {"state": start["state"]}
        server.send("/games/advice", held)
        auto = {"type": "auto", "seats": list(range(len(table["players"])))}
        _, played = server.send("/games/advance", held | {"action": auto})
        server.send("/games/review", held | {"actions": played.get("actions", [])[:1000]})
