"""Freezes what a release answers. Run it once for each release, from that release's commit:

    python -m tests.released.record tests/fixtures/release-1.0.0

Advice and `best` play with rivals and no solved table are left out, as they may improve.
"""

import json
import shutil
import sys
from pathlib import Path
from random import Random

from tests.support import ROOT
from tests.support.house_rules import random_rules
from tests.support.processes import KEY, Service, farkle, fetch

TABLE_RULES = {"preset": "basic", "run": 1500, "opening_score": 300, "target": 1000}
RUN = [1, 2, 3, 4, 5, 6]
_PAGES = ["/", "/docs", "/metrics", "/openapi.yaml", "/openapi.json"]
_HEADERS = ["Content-Type", "Allow", "Access-Control-Allow-Origin"]


class Recorder:
    def __init__(self, service):
        self.service, self.exchanges = service, []

    def send(self, method, path, body=None, headers=None):
        reply = fetch(self.service.port, method, path, body, headers)
        is_data = path not in _PAGES or reply.status != 200
        kept = {name: reply.headers[name] for name in _HEADERS if name in reply.headers}
        request = {"method": method, "path": path, "body": body, "headers": headers or {}}
        answer = {"status": reply.status, "headers": kept, "body": reply.json if is_data else None}
        self.exchanges.append({"request": request, "reply": answer})
        return answer["body"]

    def post(self, path, **body):
        return self.send("POST", path, body)

    def advance(self, reply, kind, **fields):
        """The next reply or, after a refusal, the same one."""
        answer = self.post("/games/advance", state=reply["state"], action={"type": kind, **fields})
        return answer if "state" in answer else reply


def scoring_and_advice(recorder, random):
    presets = recorder.send("GET", "/rules")["presets"]
    house_rules = [random_rules(random) for _ in range(4)]
    for rules in [*({"preset": p["name"]} for p in presets), *house_rules, TABLE_RULES]:
        throws = [random.choices(RUN, k=size) for size in (5, 5, 4, 3, 1)]
        recorder.post("/score/batch", throws=throws, rules=rules)
        recorder.post("/odds", rules=rules)
        for dice in throws[:2]:
            recorder.post("/score", dice=dice, rules=rules)
            recorder.post("/choices", dice=dice, rules=rules)
            recorder.post("/advice", dice=dice, turn_points=350, rules=rules)
        if rules.get("preset", "zilch") != "zilch":
            for dice in throws[1:4]:
                scores = [random.randrange(0, 1000, 50) for _ in range(2)]
                recorder.post("/advice", dice=dice, turn_points=200, scores=scores, rules=rules)
    recorder.post("/score", dice=[5, 1, 2, 1.0, 3, 1], keep=[5, 1], rules=None)


def games(recorder):
    for preset, level, players in [("greed", "best", 2), ("zilch", "normal", 3)]:
        rules = {"preset": preset} | ({"target": 1500} if preset == "zilch" else {})
        reply = recorder.post("/games", players=["Zoë"] * players, rules=rules, seed=preset)
        while reply["game"]["phase"] != "finished":
            reply = recorder.advance(reply, "roll")
            if players == 2:
                recorder.post("/games/advice", state=reply["state"])
            reply = recorder.advance(reply, "auto", level=level)
    for level in ("easy", "normal", "best"):
        autos = [{"type": "auto", "level": level}] * 12
        recorder.post("/games/replay", state=recorder.post("/games")["state"], actions=autos)

    rules = {"preset": "zilch", "forced_hot_dice": True, "opening_score": 500, "target": 3000}
    reply = recorder.post("/games", dice_source="manual", rules=rules)
    for kind, fields in [
        ("roll", {"player": 1}),
        ("auto", {}),
        ("bank", {}),
        ("roll", {}),
        ("roll", {"dice": RUN}),
        ("roll", {}),
        ("bank", {"keep": [2]}),
        ("bank", {"keep": RUN}),
        ("bank", {"keep": [1]}),
        ("roll", {"keep": RUN, "dice": [1, 1, 2, 3, 4, 6]}),
        ("pass", {}),
        ("join", {"name": "Cy"}),
        ("leave", {"seat": 7}),
        ("set_score", {"seat": 2, "score": -50}),
        ("set_score", {"seat": 2, "score": 3000}),
        *[("record", {"points": 0})] * 7,
        ("record", {"points": 4000}),
        ("join", {"name": "Late"}),
        ("leave", {"seat": 0}),
        ("record", {"points": 5000}),
        ("pass", {}),
    ]:
        reply = recorder.advance(reply, kind, **fields)
    recorder.post("/games/replay", state=reply["state"])


def errors(recorder):
    recorder.send("POST", "/score", "{dice: [1]}")
    recorder.send("POST", "/score", "{}", {"Content-Type": "text/xml"})
    recorder.send("POST", "/score", "", {"Content-Length": str(2**20 + 1)})
    recorder.send("GET", "/", headers={"Host": ".."})
    recorder.send("GET", "/score")
    recorder.send("GET", "/nowhere")
    recorder.post("/score", dcie=[1], keep=[0, "1"], rules={"run": 25, "single": [0] * 6})
    recorder.post("/score", dice=[1, 2], keep=[2])
    recorder.post("/score/batch", throws=[[1], [], [7, True]])
    recorder.post("/games", players=["A", ""], dice_source="loaded")
    recorder.post("/games/advance", state="v1.x", action={"type": "bank", "level": "best"})
    recorder.post("/games/replay", state="v1.x", actions=[{"type": "record"}, "roll", {}])
    recorder.post("/advice", scores=[0, 10_000])
    for state in ("hello", "v1.x", "v999.x"):
        recorder.post("/games/advice", state=state)
    endless = {"single": [50, 50, 50, 50, 50, 0], "minimum_bank": 100_000, "target": 100_000}
    state = recorder.post("/games", rules=endless, seed="long")["state"]
    recorder.post("/games/replay", state=state, actions=[{"type": "auto", "level": "easy"}] * 1000)


def record(folder):
    shutil.copy(ROOT / "openapi.yaml", folder)
    (folder / "table-rules.json").write_text(json.dumps(TABLE_RULES) + "\n")
    farkle("solve", folder / "table-rules.json", "--output", folder / "table.npz")
    with Service(FARKLE_SIGNING_KEYS=KEY, FARKLE_TABLES_DIR=folder) as service:
        recorder = Recorder(service)
        for path in (*_PAGES, "/healthz", "/readyz"):
            recorder.send("GET", path)
        scoring_and_advice(recorder, Random(0))
        games(recorder)
        errors(recorder)
    lines = (json.dumps(exchange, separators=(",", ":")) for exchange in recorder.exchanges)
    (folder / "exchanges.jsonl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
