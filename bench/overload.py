"""How one worker answers ordinary requests during floods, and when it is merely busy."""

import json
import subprocess
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from typing import Any

import farkle
from bench import floods, report, workloads
from bench.floods import Flood
from bench.limits import fill_caches
from bench.servers import Server, behind_nginx, running

_FILLS_THE_LOG = 5000
_WATCH_SECONDS = 5
_ZILCH_GAME = farkle.new_game(rules="zilch", seed="watch")
_TABLES, _PLAY_SECONDS = 128, 20
# So that each hint is the first under its rules, and has everything to work out.
_unseen_runs = count(50, 50)


def bare() -> None:
    _heading("A bare worker, whose log nobody reads")
    with running("farkle") as scout:
        state = scout.ask("/games", floods.LONG_GAME)["state"]
    for what, opening, clients in [
        ("Nothing more", b"", 0),
        ("250 unfinished uploads of 1 MiB", floods.UNFINISHED_UPLOAD, 250),
        ("300 long replays", floods.long_replay(state), 300),
        ("300 replays of 150 turns", floods.long_replay(state, 150), 300),
        ("1,100 idle connections", floods.HEALTH, 1100),
    ]:
        with running("farkle", stdout=subprocess.PIPE) as server:
            for _ in range(_FILLS_THE_LOG):
                server.ask("/score", {"dice": [1]})
            _flood(what, server, opening, clients)


def heavy() -> None:
    """After requests that fill the caches, and then again."""
    _heading("A bare worker with full caches")
    with running("farkle") as server, ThreadPoolExecutor(8) as pool:
        fill_caches(server)
        for first in (0, 8):
            hints = [workloads.heaviest_hint(seed) for seed in range(first, first + 8)]
            replies = [pool.submit(_timed, server, "/advice", hint) for hint in hints]
            _watch("8 of the heaviest hints at once", server, replies)
            print("| Their statuses and seconds |", *(reply.result() for reply in replies), "|")


def _timed(server: Server, path: str, body: Any) -> str:
    started = time.perf_counter()
    return f"{server.send(path, body)[0]} in {time.perf_counter() - started:.1f};"


def proxied() -> None:
    _heading("A worker behind the shipped nginx")
    for what, opening, clients in [
        ("1,000 batches whose replies are never read", floods.LARGE_REPLY, 1000),
        ("1,000 unfinished headers of 24 kB", floods.UNFINISHED_HEADERS, 1000),
        ("1,000 unfinished bodies of 16 kB", floods.UNFINISHED_SMALL_BODY, 1000),
        ("20 bodies in one-byte chunks", floods.ONE_BYTE_CHUNKS + b"0\r\n\r\n", 20),
    ]:
        with (
            running("farkle", FARKLE_SIGNING_KEYS="public") as server,
            behind_nginx(server) as proxy,
        ):
            _flood(what, proxy, opening, clients)


def _heading(title: str) -> None:
    print(f"\n| {title} | `/score` | `/readyz` | A first hint | A move by replay | Peak memory |")
    print("|---|---|---|---|---|---|")


def _flood(what: str, server: Server, opening: bytes, clients: int) -> None:
    with Flood(server.port) as flood, ThreadPoolExecutor(1) as pool:
        sending = pool.submit(flood.send, opening, clients)
        _watch(what, server, [sending])
        sending.result()


def _watch(what: str, server: Server, under_way: list[Future[Any]]) -> None:
    """Prints the longest wait for each kind of request, and fails if any is refused."""
    waits, deadline = [], time.monotonic() + 120
    while time.monotonic() < deadline:
        if all(future.done() for future in under_way):
            deadline = min(deadline, time.monotonic() + _WATCH_SECONDS)
        hint = {"scores": [0, 0], "rules": {"run": next(_unseen_runs)}}
        move = {"state": _ZILCH_GAME.state, "actions": [{"type": "auto"}] * 3}
        asked = [("/score", {"dice": [1]}), ("/readyz", None), ("/advice", hint)]
        waits.append([_wait_for(server, *request) for request in (*asked, ("/games/replay", move))])
        time.sleep(0.2)
    if not server.worker.is_running():
        raise RuntimeError("the worker was replaced")
    longest = " | ".join(f"{max(kind):.2f} s" for kind in zip(*waits, strict=True))
    print(f"| {what} | {longest} | {server.peak_megabytes():.0f} MB |", flush=True)


def _wait_for(server: Server, path: str, body: Any) -> float:
    started = time.perf_counter()
    server.ask(path, body)
    return time.perf_counter() - started


def busy_tables() -> None:
    report.heading(f"{_TABLES} four-seat `zilch` tables that never pause")
    with running("farkle") as server, ThreadPoolExecutor(_TABLES) as pool:
        deadline = time.monotonic() + _PLAY_SECONDS
        tables = pool.map(lambda _: Counter(_statuses(server.port, deadline)), range(_TABLES))
        statuses = sum(tables, Counter[int]())
    report.row("Requests a second", statuses.total() / _PLAY_SECONDS, "")
    print(f"| Refused | {statuses.total() - statuses[200]} |")


def _statuses(port: int, deadline: float) -> list[int]:
    """One table: a person who follows every hint, against three computer players."""
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    statuses: list[int] = []

    def post(path: str, **body: Any) -> Any:
        for _ in range(100):
            connection.request("POST", path, json.dumps(body))
            reply = connection.getresponse()
            statuses.append(reply.status)
            answer = json.loads(reply.read())
            if reply.status == 200:
                return answer
        raise RuntimeError(f"{path} keeps answering {answer}")

    with closing(connection):
        held = None
        while time.monotonic() < deadline:
            if held is None or held["game"]["phase"] == "finished":
                held = post("/games", players=["P"] * 4, rules={"preset": "zilch"})
            action = {"type": "auto", "seats": [1, 2, 3]}
            if held["game"]["current"] == 0:
                action = post("/games/advice", state=held["state"])["actions"][0]["action"]
            held = post("/games/advance", state=held["state"], action=action)
    return statuses
