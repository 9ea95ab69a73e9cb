"""Freezes what a release added. Write its requests here, and run this from its commit:

    python -m tests.released.record tests/fixtures/release-1.1.0

Estimates may improve, so of them only the chances are kept, to two digits. For the same reason
`best` plays only where there is a solved table.
"""

import json
import shutil
import sys
from pathlib import Path

from tests.support import ROOT
from tests.support.processes import KEY, Service, farkle, fetch

TABLE_RULES = {"preset": "basic", "toxic_twos": True, "full_house_bonus": 250, "target": 1000}
RUN = [1, 2, 3, 4, 5, 6]
_LEVELS = ("easy", "normal")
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
    if body.get("objective") != "estimate":
        return body
    return {"objective": "estimate", "win_chances": [round(c, 2) for c in body["win_chances"]]}


def scoring_and_advice(recorder):
    recorder.send("GET", "/rules")
    for rules in [
        *({"preset": name} for name in ("facebook", "dice_10000", "code_fellows")),
        TABLE_RULES,
        {"must_keep_all": True, "exact_target": True, "instant_win_faces": [1], "target": 3000},
        {"farkle_penalty": 500, "penalty_stops_at_zero": True, "equal_turns": True},
    ]:
        throws = [[2, 2, 2, 2, 1], [3, 3, 3, 4, 4], [1] * 6, [1, 5, 5, 2]]
        recorder.post("/score/batch", throws=throws, rules=rules)
        recorder.post("/choices", dice=throws[3], rules=rules)
        recorder.post("/odds", rules=rules)
        recorder.post("/advice", dice=[1, 5, 3], turn_points=350, rules=rules)
        recorder.post("/advice", dice=[1, 5, 3], turn_points=350, scores=[0, 400], rules=rules)
    recorder.post("/advice", scores=[2000, 0, 3500])
    last_turn = {"scores": [9900, 10_200], "players_to_come": 0}
    recorder.post("/advice", dice=[1, 2], rules={"preset": "playmonster"}, **last_turn)


def games(recorder):
    start = recorder.post("/games", rules=TABLE_RULES, scores=[0, 200], seed="table")
    end = recorder.advance(start, "auto", seats=[0, 1])
    recorder.post("/games/review", state=start["state"], actions=end["actions"])

    start = recorder.post("/games", rules={"preset": "facebook", "rounds": 2}, seed="rounds")
    recorder.post("/games/advice", state=start["state"])
    autos = [{"type": "auto", "level": level, "seats": [n]} for n, level in enumerate(_LEVELS)]
    recorder.post("/games/replay", state=start["state"], actions=autos * 2)

    rules = {"piggyback": True, "exact_target": True, "instant_win_faces": [6], "target": 1000}
    reply = recorder.post("/games", dice_source="manual", rules=rules)
    for kind, fields in [
        ("roll", {"piggyback": True, "dice": RUN}),
        ("roll", {"dice": RUN}),
        ("bank", {"keep": RUN}),
        ("bank", {"keep": [1, 5]}),
        ("roll", {"piggyback": True, "dice": [1, 2, 3, 3]}),
        ("record", {"points": 1500}),
        ("roll", {"dice": [6] * 6}),
    ]:
        reply = recorder.advance(reply, kind, **fields)


def record(folder):
    folder.mkdir()
    shutil.copy(ROOT / "openapi.yaml", folder)
    shutil.copy(ROOT / "examples/typescript/play.ts", folder)
    (folder / "table-rules.json").write_text(json.dumps(TABLE_RULES) + "\n")
    farkle("solve", folder / "table-rules.json", "--output", folder / "table.npz")
    with Service(FARKLE_SIGNING_KEYS=KEY, FARKLE_TABLES_DIR=folder) as service:
        recorder = Recorder(service)
        for path in ("/health", "/ready"):
            recorder.send("GET", path)
        scoring_and_advice(recorder)
        games(recorder)
    lines = (json.dumps(exchange, separators=(",", ":")) for exchange in recorder.exchanges)
    (folder / "exchanges.jsonl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
