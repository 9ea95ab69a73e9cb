"""Freezes what a release keeps in its database of rooms. Run this from its commit, after `record`:

python -m tests.released.record_rooms tests/fixtures/release-2.0.0
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.rooms import RoomClient, Worker, mover_in, plain_move_in

SETTINGS = {"rules": {"preset": "zilch", "jokers": True, "target": 2000}, "loaded_dice": True}
LOADOUT = [{"name": "Weighted die"}, {"name": "Devil's head die"}]


def rooms(worker):
    """One that waits, one that is under way, and one that is over and has a rematch."""
    waiting, playing, finished = (RoomClient(worker.send, "Zo\u00eb", **SETTINGS) for _ in range(3))
    for client in (waiting, playing, finished):
        client.tokens["Bo"] = client.post("join", name="Bo", loadout=LOADOUT)["token"]
    playing.move(playing.start(computers=["easy"]))
    worker.now += 60  # Someone is timed out.
    playing.move(playing.get())
    finished.play_to_the_end(finished.start(computers=["easy"]))
    finished.post("rematch", "Bo")
    return waiting, playing, finished


def record(folder):
    with TemporaryDirectory() as scratch, closing(Worker(f"sqlite:///{scratch}/db")) as worker:
        clients = rooms(worker)
        facts = [{"tokens": each.tokens, "room": each.get()} for each in clients]
        with closing(sqlite3.connect(f"{scratch}/db")) as db:
            (folder / "rooms.sql").write_text("\n".join(db.iterdump()) + "\n")
        room = facts[1]["room"]
        move = {"token": clients[1].tokens[mover_in(room)], "action": plain_move_in(room)}
        facts[1] |= {"move": move, "next_events": clients[1].move(room)["events"]}
        (folder / "rooms.json").write_text(json.dumps({"now": worker.now, "rooms": facts}) + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
