"""Freezes a release's contract, client, win table and games. Run this from its commit:

    python -m tests.released.record tests/fixtures/release-2.0.0

Then write the folder's `program.py`, run the other `record` scripts likewise, and delete
the contract, the client and the program of the release before.
"""

import json
import shutil
import sys
from pathlib import Path
from random import Random

from farkle.api.context import Context
from tests.support import ROOT
from tests.support.api import Api
from tests.support.playouts import random_action, random_start
from tests.support.processes import KEY, farkle

TABLE_RULES = {"preset": "kingdom_come", "jokers": True, "lone_jokers": True, "target": 1000}


def random_game(api, random):
    request = random_start(random)
    if random.random() < 0.5:
        request["seed"] = None  # Server dice then come from the key.
    start = reply = api.post("/games", **request)
    played = []
    for _ in range(20):
        if reply["game"]["phase"] != "finished":
            body = {"state": reply["state"], "action": random_action(random, reply)}
            if (answer := api.send("POST", "/games/advance", json=body)).status_code == 200:
                reply, played = answer.json, played + answer.json["actions"]
    return {"state": start["state"], "actions": played, "next_state": reply["state"]}


def record(folder):
    folder.mkdir()
    shutil.copy(ROOT / "openapi.yaml", folder)
    for client in ("play.ts", "room.ts"):
        shutil.copy(ROOT / "examples/typescript" / client, folder)
    (folder / "table-rules.json").write_text(json.dumps(TABLE_RULES) + "\n")
    farkle("solve", folder / "table-rules.json", "--output", folder / "table.npz")
    games = (random_game(Api(Context((KEY,))), Random(seed)) for seed in range(30))
    lines = (json.dumps(game, separators=(",", ":")) + "\n" for game in games)
    (folder / "games.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    record(Path(sys.argv[1]))
