"""The example clients, and a generated one, against the real server."""

import importlib
import io
import queue
import re
import runpy
import sys
from urllib.request import urlopen

import pytest

from tests.support import ROOT
from tests.support.contract import CONTRACT
from tests.support.processes import BIN, clean_environ, run

BACKEND = ROOT / "examples/python/backend.py"


def test_typescript_plays_a_whole_game_with_no_casts(service):
    folder = ROOT / "examples/typescript"
    code = re.sub(r"//.*", "", (folder / "play.ts").read_text())
    assert not re.search(r"\bas\b|\bany\b|[\w)\]]!(?!=)|@ts-", code)
    run("npm", "ci", cwd=folder)
    assert " won " in run("npm", "start", service.url, cwd=folder).splitlines()[-1]


def test_the_python_backend_plays_a_whole_game(service):
    output = run(sys.executable, BACKEND, service.url, input="oops\n1 leave\n" + "1 bank\n" * 500)
    assert "such as: 1 bank" in output
    assert "Roll, bank or pass." in output
    assert output.endswith(" wins\n")
    assert "v1." not in output


def test_the_python_backend_retries_and_passes_on_a_time_out(service, monkeypatch, capsys):
    answered = []

    def lose_every_other_reply(request, timeout):
        with urlopen(request, timeout=timeout) as reply:
            answered.append(reply.read())
        if len(answered) % 2:
            raise ConnectionResetError
        return io.BytesIO(answered[-1])

    class SlowAtFirst:
        moves = 0

        def get(self, timeout):
            self.moves += 1
            if self.moves == 1:
                raise queue.Empty
            return "1 bank"

    monkeypatch.setattr("urllib.request.urlopen", lose_every_other_reply)
    backend = runpy.run_path(str(BACKEND))
    table = backend["Table"](service.url, ["Ada", "Bo"], {"target": 500})
    with pytest.raises(backend["RefusedError"], match="Seat 0 is up"):
        table.move(1, "roll")
    backend["play"](table, SlowAtFirst(), 1)
    assert "passed" in capsys.readouterr().out
    assert answered[2::2] == answered[3::2]
    assert table.view["game"]["step"] == len(answered[2::2])


def test_a_generated_python_client_calls_every_operation(service, tmp_path, monkeypatch):
    options = ["--meta", "none", "--fail-on-warning", "--output-path", tmp_path / "generated"]
    environ = clean_environ(PATH=BIN)
    run(
        BIN / "openapi-python-client",
        "generate",
        "--url",
        f"{service.url}/openapi.json",
        *options,
        env=environ,
    )
    monkeypatch.syspath_prepend(tmp_path)
    models, called = importlib.import_module("generated.models"), set()
    client = importlib.import_module("generated").Client(
        service.url, raise_on_unexpected_status=True
    )

    def call(name, body=None):
        called.add(name)
        operation = importlib.import_module(f"generated.api.{name}")
        return operation.sync_detailed(client=client, **({"body": body} if body else {})).parsed

    rules = models.RuleOverrides(preset=models.PresetName.CARDGAMES, target=2000)
    assert call("scoring.score_throw", models.ScoreRequest([2] * 5, rules=rules)).points == 2000
    assert call("scoring.score_throw", models.ScoreRequest([7])).errors[0].pointer == "/dice/0"
    assert len(call("scoring.list_choices", models.ChoicesRequest([1, 5])).choices) == 3
    assert call("scoring.score_batch", models.BatchRequest([[2]])).results[0].farkle
    assert call("scoring.list_presets").presets[0].rules.run == 2500
    assert call("advice.advise_position", models.AdviceRequest(scores=[0, 0])).objective == "win"
    assert call("advice.get_odds", models.OddsRequest()).by_dice[0].dice == 1

    start = reply = call("games.create_game", models.NewGameRequest(rules=rules))
    played = []
    while reply.game.phase != models.Phase.FINISHED:
        action = models.AutoAction(models.AutoActionType.AUTO, level=models.Level.EASY)
        if reply.game.current == 0:
            action = call("advice.advise_game", models.StateRequest(reply.state)).actions[0].action
        reply = call("games.advance_game", models.AdvanceRequest(reply.state, action))
        played += reply.actions
    assert call("games.replay_game", models.ReplayRequest(start.state, played)).state == reply.state

    assert call("service.get_health").status == call("service.get_readiness").status == "ok"
    assert "farkle_requests_total" in call("service.get_metrics")
    assert call("service.get_contract_json").to_dict() == CONTRACT
    assert call("service.get_contract_yaml") == (ROOT / "openapi.yaml").read_text()
    assert len(called) == len(CONTRACT["paths"])
