"""Seeded, varied request bodies."""

from random import Random
from typing import Any

from bench.servers import Server
from farkle.engine.presets import PRESETS

Body = dict[str, Any]


def throws(count: int, seed: int = 0) -> list[list[int]]:
    """Half are first throws of six dice; the rest have one to five."""
    random = Random(seed)
    sizes = random.choices(range(1, 7), weights=(1, 1, 1, 1, 1, 5), k=count)
    return [random.choices(range(1, 7), k=size) for size in sizes]


def single_throws() -> list[Body]:
    return [{"dice": dice} for dice in throws(5000)]


def batches() -> list[Body]:
    return [{"throws": throws(1000, seed)} for seed in range(20)]


def moves(server: Server) -> list[Body]:
    """Every request of ten whole two-player games, with unseeded dice as in production."""
    bodies = []
    for _ in range(10):
        reply = server.ask("/games", {})
        while reply["game"]["phase"] != "finished":
            action = {"type": "roll"}
            for best in reply["choices"][:1]:
                kind = "bank" if best["turn_points"] >= 350 else "roll"
                action = {"type": kind, "keep": best["keep"]}
            bodies.append({"state": reply["state"], "action": action})
            reply = server.ask("/games/advance", bodies[-1])
    return bodies


def positions(players: int) -> list[Body]:
    """Scores that hardly repeat, so that every turn has to be solved."""
    random = Random(0)
    return [
        {
            "dice": dice,
            "turn_points": (6 - len(dice)) * 100,
            "scores": random.choices(range(0, 10_000, 50), k=players),
        }
        for dice in throws(8000)
    ]


def any_rules(random: Random) -> Body:
    """A preset with a few changes, which are often extreme. Some mixes are not legal."""

    def points() -> int:
        return 50 * round(2000 ** random.random())

    def per_face() -> list[int]:
        return [random.choice([0, points(), points()]) for _ in range(6)]

    scale, growth = random.choice([1, 1, 3, 33]), random.choice([1, 2])
    changes = {
        "single": [50 * scale * growth**face * (face < random.randint(2, 5)) for face in range(6)],
        **{f"{count}_of_a_kind": per_face() for count in ("three", "four", "six")},
        **{name: points() for name in ("three_pairs", "full_house", "low_run", "no_score")},
        **{name: points() for name in ("opening_score", "minimum_bank", "farkle_penalty")},
        **dict.fromkeys(("final_round", "equal_turns", "exact_target", "piggyback"), True),
        **dict.fromkeys(("forced_hot_dice", "penalty_stops_at_zero", "must_keep_all"), True),
        "target": random.choice([points(), 30_000, 100_000]),
        "rounds": random.choice([2, 10, 100]),
        "farkle_streak": random.randint(1, 10),
    }
    often = {"single", "target"}
    chosen = {n: v for n, v in changes.items() if random.random() < (0.6 if n in often else 0.2)}
    return {"preset": random.choice(list(PRESETS))} | chosen


def unlike_dice(random: Random, jokers: int = 1) -> list[Body]:
    """Six dice that all differ, of which the first few have a joker."""
    weights = ([random.randint(1, 9) for _ in range(6)] for _ in range(6))
    return [{"weights": own, "joker": int(index < jokers)} for index, own in enumerate(weights)]


def heaviest_hint(seed: int) -> Body:
    """Nearly every selection of every throw is a keep, so the dice take the most memory to list.

    The mover's own have 0, 3 or 6 jokers, which leaves more or less for the rivals' to be tried.
    """
    random = Random(seed)
    rules = {"preset": "kingdom_come", "jokers": True, "target": 1000}
    rules |= {"single": [100, 150, 200, 250, 50, 0]}
    loadouts = [unlike_dice(random, jokers) for jokers in (seed % 3 * 3, 6, 6)]
    return {"rules": rules, "loadouts": loadouts, "scores": [0, 0, 0]}


def any_table(random: Random, rules: Body) -> Body:
    """A body for POST /games. A quarter have loaded dice."""
    players = random.choice([2, 2, 4, 12])
    table = {"players": ["P"] * players, "rules": rules, "seed": "x"}
    if random.random() < 0.25:
        loadouts = [unlike_dice(random) for _ in range(players)]
        table |= {"rules": rules | {"jokers": True, "piggyback": False}, "loadouts": loadouts}
    return table


def house_rules(number: int) -> Body:
    """A different scoring for each number."""
    return {"run": 50 * (number % 2000), "three_pairs": 50 * (number // 2000)}
