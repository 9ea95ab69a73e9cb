"""Seeded, varied request bodies."""

from random import Random
from typing import Any

from bench.servers import Server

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


def house_rules(number: int) -> Body:
    """A different scoring for each number."""
    return {"run": 50 * (number % 2000), "three_pairs": 50 * (number // 2000)}
