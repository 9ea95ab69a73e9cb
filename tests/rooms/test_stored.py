"""The rooms that each release stored open whole, and play on with the same dice."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support import ROOT
from tests.support.comparing import check_contains
from tests.support.rooms import Worker

DUMPS = sorted(ROOT.glob("tests/fixtures/*/rooms.sql"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.parent.name)
def test_stored_rooms_open_whole_and_play_on(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.executescript(dump.read_text())
    recorded = json.loads(dump.with_suffix(".json").read_text())
    with closing(Worker(f"sqlite:///{tmp_path}/db")) as worker:
        worker.now = recorded["now"]
        for facts in recorded["rooms"]:
            path = f"/rooms/{facts['room']['id']}"
            check_contains(worker.send("GET", path), facts["room"])
            for token in facts["tokens"].values():
                again = worker.send("POST", f"{path}/join", {"name": "Any", "token": token})
                assert again["room"]["version"] == facts["room"]["version"]
            if "move" in facts:
                moved = worker.send("POST", f"{path}/move", facts["move"])
                check_contains(moved["events"], facts["next_events"])
    assert [facts["room"]["status"] for facts in recorded["rooms"]] == [
        "waiting",
        "playing",
        "finished",
    ]
