"""What rooms cost. They are on SQLite, unless FARKLE_ROOMS_URL names another database."""

import asyncio
import json
import os
import resource
from collections.abc import Sequence
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from bench import report
from bench.servers import LOAD_CORE, Server, running

_ENDLESS = {"rules": {"target": 100_000}, "seconds_per_move": 600}
_ROOMS, _SECONDS_BETWEEN_MOVES, _MOVES, _WAITING = 200, 4, 5, 2000


def rooms() -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, 8192))
    os.sched_setaffinity(0, [LOAD_CORE])
    with TemporaryDirectory() as folder:
        url = os.environ.get("FARKLE_ROOMS_URL", f"sqlite:///{folder}/rooms.db")
        report.heading(f"Rooms on {url.partition(':')[0]}")
        with (
            running("farkle", FARKLE_ROOMS_URL=url) as one,
            running("farkle", FARKLE_ROOMS_URL=url) as two,
        ):
            asyncio.run(_cost_of_a_move(one))
            asyncio.run(_delays([one]))
            os.sched_setaffinity(two.worker.pid, [LOAD_CORE])  # A worker is meant to have a core.
            asyncio.run(_delays([one, two]))
        with running("farkle", FARKLE_ROOMS_URL=url) as busy, running("farkle") as plain:
            asyncio.run(_many_waiting(busy, plain))


class _Phone:
    """One connection that stays open."""

    def __init__(self, server: Server) -> None:
        self._port, self._streams = server.port, None

    async def send(self, path: str, body: Any = None) -> Any:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        (reader, writer), data = self._streams, json.dumps(body) if body else ""
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: bench\r\n"
        writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n{data}".encode())
        headers = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = int(headers.partition(b"content-length:")[2].split()[0])
        reply = json.loads(await reader.readexactly(length))
        if "code" in reply:
            raise RuntimeError(f"{path} answered {reply}")
        return reply


class _Table:
    """A room of four, whose watchers note how long after a move was sent they saw it."""

    def __init__(self, servers: Sequence[Server], watchers: int) -> None:
        self._phone, self._sent_at = _Phone(servers[0]), 0.0
        self._watchers = [_Phone(servers[n % len(servers)]) for n in range(watchers)]
        self.delays: list[float] = []

    async def start(self) -> None:
        place = await self._phone.send("/rooms", {"name": "A", **_ENDLESS})
        self._path, self._tokens = f"/rooms/{place['room']['id']}", {"A": place["token"]}
        for name in "BCD":
            joined = await self._phone.send(f"{self._path}/join", {"name": name})
            self._tokens[name] = joined["token"]
        self._room = await self._phone.send(f"{self._path}/start", {"token": place["token"]})
        self._tasks = [asyncio.create_task(self._watch(phone)) for phone in self._watchers]

    async def move(self) -> None:
        game = self._room["game"]
        token = self._tokens[game["players"][game["current"]]["name"]]
        self._sent_at, body = perf_counter(), {"token": token, "action": _move_in(self._room)}
        self._room = await self._phone.send(f"{self._path}/move", body)

    async def _watch(self, phone: _Phone) -> None:
        version = self._room["version"]
        while True:
            room = await phone.send(f"{self._path}?after={version}")
            if room["version"] != version:
                self.delays.append(perf_counter() - self._sent_at)
            version = room["version"]


def _move_in(reply: Any) -> dict[str, Any]:
    return {"type": "bank" if reply["choices"] else "roll", "step": reply["game"]["step"]}


async def _cost_of_a_move(server: Server) -> None:
    table, phone, rounds = _Table([server], watchers=3), _Phone(server), []
    await table.start()
    reply = await phone.send("/games", {"players": list("ABCD"), "rules": _ENDLESS["rules"]})
    for _ in range(9):  # Taking turns, so that both meet the same noise.
        began = server.cpu_seconds()
        for _ in range(30):
            await table.move()
            await asyncio.sleep(0.008)
        between = server.cpu_seconds()
        for _ in range(30):
            body = {"state": reply["state"], "action": _move_in(reply)}
            reply = await phone.send("/games/advance", body)
            await asyncio.sleep(0.008)
        rounds.append((between - began, server.cpu_seconds() - between))
    in_room, plain = (median(each) / 30 * 1000 for each in zip(*rounds, strict=True))
    what = "CPU time of a move with three watchers, over a `/games/advance`"
    report.row(what, in_room / plain, "x", f"{in_room:.1f} and {plain:.1f} ms")


async def _delays(servers: Sequence[Server]) -> None:
    async def play(table: _Table, offset: float) -> None:
        await asyncio.sleep(1 + offset * _SECONDS_BETWEEN_MOVES)
        for _ in range(_MOVES):
            await asyncio.gather(table.move(), asyncio.sleep(_SECONDS_BETWEEN_MOVES))

    random = Random(0)
    tables = [_Table(random.sample(servers, len(servers)), watchers=4) for _ in range(_ROOMS)]
    for table in tables:
        await table.start()
    await asyncio.gather(*(play(table, random.random()) for table in tables))
    delays = [delay * 1000 for table in tables for delay in table.delays]
    if len(delays) != _ROOMS * _MOVES * 4:
        raise RuntimeError(f"watchers saw only {len(delays)} moves")
    what = f"99% of moves are seen within, for {_ROOMS} rooms on {len(servers)} worker(s)"
    report.row(what, quantiles(delays, n=100)[-1], " ms", f"median {median(delays):.0f} ms")


async def _many_waiting(busy: Server, plain: Server) -> None:
    tables = [_Table([busy], watchers=4) for _ in range(_WAITING // 4)]
    for table in tables:
        await table.start()
    await asyncio.sleep(1)
    phones, times = [_Phone(busy), _Phone(plain)], [[], []]
    for _ in range(2000):
        for phone, own in zip(phones, times, strict=True):
            began = perf_counter()
            await phone.send("/score", {"dice": [5, 1, 2, 1, 3, 1]})
            own.append((perf_counter() - began) * 1000)
    beside, alone = map(median, times)
    report.row(f"A worker's peak with {_WAITING} waiting", busy.peak_megabytes(), " MB")
    what = "Time of a score beside them, over one with rooms off"
    report.row(what, beside / alone, "x", f"{beside:.2f} and {alone:.2f} ms")
