"""What advice costs where there is no table."""

from random import Random
from statistics import median

from bench import report, workloads
from bench.load import Load, compare
from bench.servers import Server, running


def advice() -> None:
    report.heading("CPU time of advice")
    with running("farkle") as tabled, running("farkle") as estimating:
        # wrk starts each round from the top, but a server remembers only some hundred turns.
        two = Load(tabled, "/advice", workloads.positions(2))
        for preset in ("classic", "playmonster", "facebook", "dice_10000"):
            table = {"rules": {"preset": preset}, "round": 1 if preset == "facebook" else None}
            six = [body | table | {"seat": 0} for body in workloads.positions(6)]
            estimating.ask("/advice", six[0])
            ratio, note = compare(Load(estimating, "/advice", six), two)
            report.row(
                f"Six players, `{preset}`, over two with `classic`'s table", ratio, "x", note
            )
        ratio, note = compare(two, Load(estimating, "/score", workloads.single_throws()))
        report.row("Two players with a table, over `/score`", ratio, "x", note)

        firsts = [
            estimating.cpu_for("/advice", {"scores": [0, 0], "rules": rules | {"low_run": 50 * n}})
            for rules in ({"preset": p} for p in ("classic", "zilch", "facebook", "dice_10000"))
            for n in range(1, 6)
        ]
        report.row(
            "The first under unseen rules", median(firsts), " s", f"{max(firsts):.2f} at most"
        )

        for what, game in {"with a table": {}, "under `zilch`": {"preset": "zilch"}}.items():
            reviews = [
                tabled.cpu_for("/games/review", _played(estimating, game, n)) for n in range(9)
            ]
            report.row(f"A review of a two-player game {what}", median(reviews), " s")
        games = [tabled.cpu_for("/games/advance", _four_best(tabled, n)) for n in range(9)]
        report.row("A whole `classic` game between four `best` players", median(games), " s")


def _played(server: Server, rules: workloads.Body, seed: int) -> workloads.Body:
    state = server.ask("/games", {"rules": rules, "seed": str(seed)})["state"]
    auto = {"type": "auto", "level": "easy", "seats": [0, 1]}
    actions = server.ask("/games/advance", {"state": state, "action": auto})["actions"]
    return {"state": state, "actions": actions}


def _four_best(server: Server, seed: int) -> workloads.Body:
    state = server.ask("/games", {"players": ["best"] * 4, "seed": str(seed)})["state"]
    return {"state": state, "action": {"type": "auto", "seats": [0, 1, 2, 3]}}


def loaded_dice() -> None:
    report.heading("CPU time of advice with loadouts of six unlike dice, one with a joker")
    random, rules = Random(0), {"preset": "kingdom_come", "jokers": True}

    def position(players: int) -> workloads.Body:
        loadouts = [workloads.unlike_dice(random) for _ in range(players)]
        return {"rules": rules, "loadouts": loadouts, "scores": [0] * players}

    with running("farkle") as server:
        firsts, laters = [], []
        for _ in range(7):
            body = position(2)
            firsts.append(server.cpu_for("/advice", body))
            for scores in ([50, 0], [1000, 1500], [0, 3000]):
                later = body | {"scores": scores, "dice": [1, 1, 5, 5, 2, 3]}
                laters.append(server.cpu_for("/advice", later))
        report.row("The first for two, on a new worker", firsts[0], " s")
        for what, times in {"for two unseen loadouts": firsts[1:], "on new scores": laters}.items():
            report.row(f"Later, {what}", median(times), " s", f"{max(times):.2f} at most")
        twelves = [server.cpu_for("/advice", position(12)) for _ in range(5)]
        report.row("For twelve unseen loadouts", max(twelves), " s")
        report.row("The worker's peak memory", server.peak_megabytes(), " MB")
