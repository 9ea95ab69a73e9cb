"""Freezes what a release added. Write its requests here, and run this from its commit:

    python -m tests.released.record tests/fixtures/release-1.3.0

Estimates may improve, so of them only the chances are kept, to two digits. For the same reason
`best` plays only where there is a solved table, and no advice is asked for near a tie. A rule
sheet's notes may be reworded, so only their rules are kept. Of the best sets of a bag the chances
are left out, and the bags have no near tie.

Then write the folder's `program.py`, and run `record_library` and `record_saves` likewise.
"""

import json
import shutil
import sys
from pathlib import Path

from tests.released import sample_of
from tests.support import ROOT
from tests.support.processes import KEY, Service, farkle, fetch

JOKERS = {"preset": "kingdom_come", "jokers": True, "lone_jokers": True}
TABLE_RULES = JOKERS | {"target": 1000}
TRIPLES = {"preset": "kingdom_come", "add_to_triple": True, "roll_after_triple": True}
BANKS = {"bumping": True, "farkles_strike_bank": True, "farkle_streak": 2}
LOADOUT = [{"name": "Weighted die"}, {"name": "devils head"}]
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


def _without(fields, unwanted):
    return {name: value for name, value in fields.items() if name != unwanted}


def _what_must_hold(body):
    if "throws" in body:
        return body | {"throws": sample_of(body["throws"])}
    if "notes" in body:
        return body | {"notes": [{"rule": note["rule"]} for note in body["notes"]]}
    if "sets" in body:
        return {"sets": [_without(own, "win_chance") for own in body["sets"]]}
    if body.get("objective") == "estimate":
        chances = [round(chance, 2) for chance in body["win_chances"]]
        return {"objective": "estimate", "win_chances": chances}
    return body


def named_dice(recorder):
    recorder.send("GET", "/dice")
    recorder.post("/dice/best", bag=LOADOUT[:1] * 2, rules={"target": 2000}, rival=LOADOUT[:1])
    recorder.post("/dice/best", bag=[{"name": "Od die"}])
    recorder.post("/odds", rules=JOKERS, loadout=LOADOUT)
    recorder.post("/odds", loadout=[{"name": "Odd die", "weights": [1] * 6}])
    start = recorder.post("/games", rules=JOKERS, loadouts=[LOADOUT, []], seed="named")
    recorder.advance(start, "auto", level="easy")


def lone_jokers(recorder):
    recorder.post("/score/batch", throws=[[0, 2, 3], [0, 4, 4], [0, 0]], rules=JOKERS)
    recorder.post("/choices/all", rules=JOKERS)
    recorder.post("/score", dice=[1], rules={"lone_jokers": True})
    recorder.post("/advice", dice=[1, 5, 3], turn_points=350, scores=[0, 400], rules=TABLE_RULES)


def triples(recorder):
    for path in ("/score", "/choices", "/advice"):
        recorder.post(path, dice=[2, 2, 5], triple=[2, 2, 2], rules=TRIPLES)
    recorder.post("/choices/all", triple=[2, 2, 2], rules=TRIPLES)
    recorder.post("/odds", rules=TRIPLES)
    recorder.post("/score", dice=[1], rules=TRIPLES | {"jokers": True})

    reply = recorder.post("/games", dice_source="manual", rules=TRIPLES | {"piggyback": True})
    for kind, fields in [
        ("roll", {"dice": [2, 2, 2, 3, 4, 6]}),
        ("bank", {}),
        ("roll", {"keep": [2, 2, 2], "dice": [2, 3, 4]}),
        ("bank", {}),
        ("roll", {"piggyback": True, "dice": [2, 6]}),
    ]:
        reply = recorder.advance(reply, kind, **fields)


def banks(recorder):
    for rules, totals in [
        (BANKS, [700, 500, 400, 300, 0, 300, 0, 500, 0, 0]),
        ({"rising_minimum": True}, [600, 600, 650, 0, 50]),
    ]:
        players = ["Ada", "Bo", "Cy"]
        reply = recorder.post("/games", players=players, dice_source="manual", rules=rules)
        for points in totals:
            reply = recorder.advance(reply, "record", points=points)

    # With no seed, the dice come from the key.
    reply = recorder.post("/games", rules=TRIPLES | BANKS | {"rising_minimum": True})
    for _ in range(6):
        reply = recorder.advance(reply, "auto", level="easy")


def sheets(recorder):
    recorder.send("GET", "/rules")
    for rules in (TRIPLES | BANKS, {"preset": "basic", "playoff": True, "farkle_streak": 2}):
        recorder.post("/rules/sheet", rules=rules)


def record(folder):
    folder.mkdir()
    shutil.copy(ROOT / "openapi.yaml", folder)
    shutil.copy(ROOT / "examples/typescript/play.ts", folder)
    (folder / "table-rules.json").write_text(json.dumps(TABLE_RULES) + "\n")
    farkle("solve", folder / "table-rules.json", "--output", folder / "table.npz")
    with Service(FARKLE_SIGNING_KEYS=KEY, FARKLE_TABLES_DIR=folder) as service:
        recorder = Recorder(service)
        for requests in (named_dice, lone_jokers, triples, banks, sheets):
            requests(recorder)
    lines = (json.dumps(exchange, separators=(",", ":")) for exchange in recorder.exchanges)
    (folder / "exchanges.jsonl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
