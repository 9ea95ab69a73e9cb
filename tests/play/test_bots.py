import pytest
from pytest import approx

from farkle.engine.presets import PRESETS
from farkle.play.tournament import Share, Tournament
from farkle.solver.table_files import Tables
from tests.support.api import Table
from tests.support.processes import farkle


def decisions(api, level, preset):
    """Each position of a whole game of `auto`, with the action that the computer took."""
    table = api.game(rules={"preset": preset}, seed=preset)
    while table.game["phase"] != "finished":
        slowly = Table(api, table.reply)
        for action in table.do("auto", level=level).reply["actions"]:
            yield slowly, action
            slowly.do(action["type"], keep=action.get("keep"))
        assert slowly.reply["state"] == table.reply["state"]


@pytest.mark.parametrize("preset", ["classic", "greed", "zilch"])
def test_best_is_the_default_and_follows_the_advice(api, preset):
    for table, action in decisions(api, None, preset):
        assert action == table.advice()["actions"][0]["action"]


def test_normal_plays_for_points(api):
    for table, action in decisions(api, "normal", "classic"):
        turn = table.game["turn"]
        if turn["dice"] and max(table.scores) + table.reply["choices"][0]["turn_points"] < 10_000:
            advice = api.post("/advice", dice=turn["dice"], turn_points=turn["points"])
            assert action == advice["actions"][0]["action"]


def test_easy_takes_the_most_and_banks_at_300(api):
    for table, action in decisions(api, "easy", "playmonster"):
        for most in table.reply["choices"][:1]:
            banks = most["turn_points"] >= 300 and most["can_bank"]
            assert action == {"type": "bank" if banks else "roll", "keep": most["keep"]}


def test_the_first_seat_wins_as_often_as_the_table_says(api):
    rules = {"preset": "greed"}
    low, high = Tournament(PRESETS["greed"].rules, Tables(), 600, "test").first_seat().interval()
    assert low < api.post("/advice", scores=[0, 0], rules=rules)["win_chance"] < high


def test_the_wilson_interval():
    # The two roots of (0.81 - p)^2 = 1.96^2 p (1 - p) / 100.
    for p in Share(81, 100).interval():
        assert (0.81 - p) ** 2 == approx(1.96**2 * p * (1 - p) / 100)


def test_the_tournament_command_is_seeded():
    reports = [farkle("tournament", "greed", "--games", "20", "--seed", s).stdout for s in "aab"]
    assert reports[0] == reports[1] != reports[2]
    assert "| 4 | `best` | `normal` |" in reports[0]
    assert "the first seat won" in reports[0]
