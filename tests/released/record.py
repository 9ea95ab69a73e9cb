"""Freezes what a release added. Write its requests here, and run this from its commit:

    python -m tests.released.record tests/fixtures/release-1.2.0

Estimates may improve, so of them only the chances are kept, to two digits. For the same reason
`best` plays only where there is a solved table, and no advice is asked for near a tie. A rule
sheet's notes may be reworded, so only their rules are kept.

Then write the folder's `program.py`, and run `record_library` and `record_saves` likewise.
"""

import json
import shutil
import sys
from pathlib import Path

from tests.released import sample_of
from tests.support import ROOT
from tests.support.processes import KEY, Service, farkle, fetch

TABLE_RULES = {"preset": "kingdom_come", "jokers": True, "three_pairs": 500, "target": 1000}
JOKERS = {"preset": "kingdom_come", "jokers": True}
LOADOUT = [{"weights": [10, 1, 1, 1, 1, 1]}, {"weights": [0, 1, 1, 1, 1, 1], "joker": 1}]
_HEADERS = ["Content-Type", "Allow", "Access-Control-Allow-Origin"]


class Recorder:
    def __init__(self, service):
        self.service, self.exchanges = service, []

    def send(self, method, path, body=None):
        reply = fetch(self.service.port, method, path, body)
        kept = {name: reply.headers[name] for name in _HEADERS if name in reply.headers}
        request = {"method": method, "path": path, "body": body, "headers": {}}
        answer = {"status": reply.status, "headers": kept, "body": _what_must_hold(reply.json)}
        self.exchanges.append({"request": request, "reply": answer})
        return reply.json

    def post(self, path, **body):
        return self.send("POST", path, body)

    def advance(self, reply, kind, **fields):
        """The next reply or, after a refusal, the same one."""
        answer = self.post("/games/advance", state=reply["state"], action={"type": kind, **fields})
        return answer if "state" in answer else reply


def _what_must_hold(body):
    if "throws" in body:
        return body | {"throws": sample_of(body["throws"])}
    if "notes" in body:
        return body | {"notes": [{"rule": note["rule"]} for note in body["notes"]]}
    if body.get("objective") == "estimate":
        chances = [round(chance, 2) for chance in body["win_chances"]]
        return {"objective": "estimate", "win_chances": chances}
    return body


def scoring(recorder):
    recorder.send("GET", "/rules")
    for rules in (JOKERS, {"preset": "greed"}):
        recorder.post("/choices/all", rules=rules)
    for rules in (JOKERS, {"preset": "zilch", "playoff": True}, {"preset": "facebook"}):
        recorder.post("/rules/sheet", rules=rules)
    throws = [[1, 1, 0, 3], [0, 0, 0], [1, 2, 3, 4, 0, 6], [0, 5], [0, 2, 3]]
    recorder.post("/score/batch", throws=throws, rules=JOKERS)
    recorder.post("/choices", dice=[5, 0, 5, 1], rules=JOKERS)
    recorder.post("/score", dice=[5, 0, 5, 1], keep=[0, 5, 5], rules=JOKERS)
    recorder.post("/score", dice=[0, 5], keep=[0, 5], rules=JOKERS)
    recorder.post("/score", dice=[1, 0])


def advice(recorder):
    recorder.post("/odds", rules=JOKERS, loadout=LOADOUT)
    recorder.post("/odds", loadout=LOADOUT)
    position = {"dice": [1, 0, 1, 3], "turn_points": 200, "rules": JOKERS}
    recorder.post("/advice", **position, loadouts=[LOADOUT])
    position["hand"] = [0, 1, 3, 5]
    recorder.post("/advice", **position, loadouts=[LOADOUT])
    recorder.post("/advice", **position, loadouts=[LOADOUT, []], scores=[500, 2000])
    recorder.post("/advice", dice=[1, 5, 3], turn_points=350, scores=[0, 400], rules=TABLE_RULES)
    recorder.post("/advice", scores=[0, 3000], rules={"final_round": True, "playoff": True})


def loaded_games(recorder):
    start = recorder.post("/games", rules=JOKERS, loadouts=[LOADOUT, []], seed="loaded")
    recorder.post("/games/advice", state=start["state"])
    autos = [{"type": "auto", "level": "easy"}] * 4
    end = recorder.post("/games/replay", state=start["state"], actions=autos)
    recorder.post("/games/review", state=start["state"], actions=end["actions"])

    # With no seed, the dice come from the key.
    recorder.advance(recorder.post("/games", rules=JOKERS, loadouts=[LOADOUT, []]), "roll")

    start = reply = recorder.post(
        "/games", players=["Ada"], dice_source="manual", rules=JOKERS, loadouts=[LOADOUT]
    )
    played = []
    for kind, fields in [
        ("roll", {"dice": [1, 0, 1, 3, 4, 6]}),
        ("roll", {"positions": [2], "dice": [5, 0, 5, 2, 3]}),
        ("bank", {"keep": [0, 5, 5], "positions": [0, 1, 2]}),
    ]:
        reply = recorder.advance(reply, kind, **fields)
        played += reply["actions"]
    recorder.post("/games/review", state=start["state"], actions=played)
    recorder.advance(reply, "roll", dice=[1] * 6)
    recorder.advance(reply, "join", name="Bo", loadout=LOADOUT[:1])


def contests(recorder):
    ties = {"equal_turns": True, "playoff": True, "target": 1000}
    start = recorder.post("/games", players=["Ada", "Bo", "Cy"], dice_source="manual", rules=ties)
    totals = [{"type": "record", "points": points} for points in (1000, 500, 1000)]
    reply = recorder.post("/games/replay", state=start["state"], actions=totals)
    for kind, fields in [
        ("join", {"name": "Di"}),
        ("record", {"points": 100}),
        # Of these choices one wins, one ties and one loses.
        ("roll", {"dice": [1, 5, 2, 3, 3, 4]}),
        ("bank", {"positions": [2]}),
        ("bank", {"positions": [1]}),
    ]:
        reply = recorder.advance(reply, kind, **fields)

    for rules in ({"rounds": 3}, {"target": 1000}):
        reply = recorder.post("/games", players=["Ada"], rules=rules, seed="day", same_throws=True)
        recorder.advance(reply, "join", name="Bo")
        recorder.advance(reply, "auto", level="easy", seats=[0])
    recorder.post("/games", seed="day", same_throws=True)

    start = recorder.post("/games", rules=TABLE_RULES, seed="table")
    end = recorder.advance(start, "auto", seats=[0, 1])
    passing = [{"type": "pass"}]
    for actions in (end["actions"], passing):
        recorder.post("/games/review", state=start["state"], actions=actions)


def record(folder):
    folder.mkdir()
    shutil.copy(ROOT / "openapi.yaml", folder)
    shutil.copy(ROOT / "examples/typescript/play.ts", folder)
    (folder / "table-rules.json").write_text(json.dumps(TABLE_RULES) + "\n")
    farkle("solve", folder / "table-rules.json", "--output", folder / "table.npz")
    with Service(FARKLE_SIGNING_KEYS=KEY, FARKLE_TABLES_DIR=folder) as service:
        recorder = Recorder(service)
        for requests in (scoring, advice, loaded_games, contests):
            requests(recorder)
    lines = (json.dumps(exchange, separators=(",", ":")) for exchange in recorder.exchanges)
    (folder / "exchanges.jsonl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
