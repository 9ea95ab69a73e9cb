"""Clients that were generated from the latest release's contract go on working, as today's do."""

import importlib
import shutil

import pytest
import yaml

from tests.released import LATEST
from tests.support import ROOT
from tests.support.contract import CONTRACT
from tests.support.processes import BIN, clean_environ, run


def test_its_typescript_client_plays_a_whole_game(service, examples):
    folder = examples / "typescript"
    shutil.copy(LATEST / "openapi.yaml", examples.parent)
    shutil.copy(LATEST / "play.ts", folder)
    shutil.copy(LATEST / "room.ts", folder)
    run("npm", "ci", cwd=folder)
    assert " won " in run("npm", "start", service.url, cwd=folder).splitlines()[-1]
    assert " won " in run("node", "dist/room.js", service.url, cwd=folder)


@pytest.mark.parametrize("folder", [LATEST, ROOT], ids=lambda folder: folder.name)
def test_a_generated_python_client_calls_every_operation(folder, service, tmp_path, monkeypatch):
    package = f"client_{[LATEST, ROOT].index(folder)}"
    options = ["--meta", "none", "--fail-on-warning", "--output-path", tmp_path / package]
    environ = clean_environ(PATH=BIN)
    run(
        BIN / "openapi-python-client",
        "generate",
        "--path",
        folder / "openapi.yaml",
        *options,
        env=environ,
    )
    monkeypatch.syspath_prepend(tmp_path)
    models, called = importlib.import_module(f"{package}.models"), set()
    client = importlib.import_module(package).Client(service.url, raise_on_unexpected_status=True)

    def call(name, body=None, *room_id):
        called.add(name)
        operation = importlib.import_module(f"{package}.api.{name}")
        options = {"body": body} if body else {}
        return operation.sync_detailed(*room_id, client=client, **options).parsed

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
    auto = models.GameAction(models.GameActionType.AUTO, level=models.ComputerLevel.EASY)
    while reply.game.phase != models.Phase.FINISHED:
        action = auto
        if reply.game.current == 0:
            action = call("advice.advise_game", models.StateRequest(reply.state)).actions[0].action
        reply = call("games.advance_game", models.AdvanceRequest(reply.state, action))
        played += reply.actions
    assert call("games.replay_game", models.ReplayRequest(start.state, played)).state == reply.state

    assert call("service.get_health").status == call("service.get_readiness").status == "ok"
    assert "farkle_requests_total" in call("service.get_metrics")
    assert call("service.get_contract_json").to_dict() == CONTRACT
    assert call("service.get_contract_yaml") == (ROOT / "openapi.yaml").read_text()
    assert call("service.get_health_alias") == call("service.get_readiness_alias")
    review = call("advice.review_game", models.ReviewRequest(start.state, played))
    assert review.turns[-1].win_chances[reply.game.winner] == 1
    assert len(call("scoring.list_all_choices", models.AllChoicesRequest()).throws) == 923
    assert call("scoring.get_rule_sheet", models.RulesRequest()).melds[0].points == 100
    loadout = [models.Die(weights=[9, 1, 1, 1, 1, 1])]
    loaded = call("games.create_game", models.NewGameRequest(loadouts=[loadout, []]))
    in_full = loaded.game.players[0].loadout
    assert len(call("advice.get_odds", models.OddsRequest(loadout=in_full)).by_dice) == 1
    bag = [models.Die(name=call("scoring.list_named_dice").dice[0].name)]
    best = call("advice.find_best_dice", models.BestDiceRequest(bag, rules)).sets[0]
    odds = call("advice.get_odds", models.OddsRequest(rules, best.loadout))
    assert odds.expected_points == pytest.approx(best.expected_points)
    assert call("advice.get_strategy", models.StrategyRequest()).by_dice[2].bank[0].low == 450
    assert call("service.get_features").rooms
    host = call("rooms.open_room", models.OpenRoomRequest("Ada"))
    token, room_id = host.token, host.room.id
    assert call("rooms.join_room", models.JoinRoomRequest("Ada"), room_id).code == "name_taken"
    computers = models.StartRoomRequest(token, [models.ComputerLevel.EASY])
    step = call("rooms.start_room", computers, room_id).game.step
    roll = models.GameAction(models.GameActionType.ROLL, step=step)
    assert call("rooms.move_in_room", models.RoomMoveRequest(token, roll), room_id).events
    assert call("rooms.leave_room", models.LeaveRoomRequest(token), room_id).record.actions
    rematch = call("rooms.ask_for_rematch", models.TokenRequest(token), room_id)
    assert call("rooms.watch_room", None, room_id).next_room == rematch.room.id
    assert len(called) == len(yaml.safe_load((folder / "openapi.yaml").read_bytes())["paths"])
