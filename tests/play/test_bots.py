import json
import re

import pytest
from pytest import approx

from farkle.engine.presets import PRESETS
from farkle.play.tournament import Share, Tournament
from tests.support.api import Table
from tests.support.processes import farkle


def decisions(api, level, preset):
    """Each position of a whole game of `auto`, with the action that the computer took."""
    table = api.game(rules={"preset": preset}, seed=preset)
    while table.game["phase"] != "finished":
        slowly = Table(api, table.reply)
        for action in table.do("auto", level=level).reply["actions"]:
            yield slowly, action
            slowly.do(action["type"], keep=action.get("keep"), piggyback=action.get("piggyback"))
        assert slowly.reply["state"] == table.reply["state"]


@pytest.mark.parametrize("preset", ["classic", "greed", "zilch", "facebook", "dice_10000"])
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


@pytest.mark.slow
def test_the_first_seat_wins_as_often_as_the_table_says(api):
    rules = {"preset": "greed"}
    low, high = Tournament(PRESETS["greed"].rules, None, 600, "test").first_seat().interval()
    assert low < api.post("/advice", scores=[0, 0], rules=rules)["win_chance"] < high


def test_the_wilson_interval():
    # The two roots of (0.81 - p)^2 = 1.96^2 p (1 - p) / 100.
    for p in Share(81, 100).interval():
        assert (0.81 - p) ** 2 == approx(1.96**2 * p * (1 - p) / 100)


@pytest.mark.slow
def test_the_tournament_command_is_seeded():
    reports = [farkle("tournament", "greed", "--games", "20", "--seed", s).stdout for s in "aab"]
    assert reports[0] == reports[1] != reports[2]
    assert "| 4 | `best` | `normal` |" in reports[0]
    assert "the first seat won" in reports[0]


def test_a_tournament_gives_the_same_on_any_number_of_cores():
    options = ["greed", "--games", "30", "--players", "3", "--pair", "normal", "easy", "--jobs"]
    one, two = (farkle("tournament", *options, jobs).stdout for jobs in "12")
    assert one == two
    assert len(re.findall(r"\| 3 \| `normal` \| `easy` .*", one)) == 2


def test_a_tournament_tells_a_games_length_and_each_seats_wins(tmp_path):
    """Six 1s win at once for the one player, who is first in two games of three."""
    (sure := tmp_path / "sure.json").write_text(json.dumps([{"weights": [1, 0, 0, 0, 0, 0]}] * 6))
    (rules := tmp_path / "rules.json").write_text('{"instant_win_faces": [1], "target": 100000}')
    options = ["--games", "3", "--players", "2", "--pair", "easy", "easy", "--loadout", sure]
    last_line = farkle("tournament", rules, *options).stdout.splitlines()[-1]
    assert last_line == "| 2 | `easy` | `easy` | 1.3 | 66.7%, 33.3% |"


@pytest.mark.parametrize(
    ("rules", "seed", "reason"),
    [('{"minimum_bank": 100000}', "s", "never end"), ("{}", b"\xff", "--seed must be")],
)
def test_a_tournament_that_cannot_be_played_says_so_in_one_line(tmp_path, rules, seed, reason):
    (tmp_path / "rules.json").write_text(rules)
    done = farkle("tournament", tmp_path / "rules.json", "--seed", seed)
    assert (done.returncode, done.stderr.count("\n"), done.stdout) == (1, 1, "")
    assert reason in done.stderr


@pytest.mark.parametrize("level", ["easy", "normal", "best"])
def test_every_level_lands_on_an_exact_target(api, level):
    rules = {"exact_target": True, "minimum_bank": 500, "forced_hot_dice": True}
    landings = 0
    for seed in range(30):
        table = api.game(rules=rules, scores=[9850, 0], seed=str(seed)).do("roll")
        if any(choice["wins"] for choice in table.reply["choices"]):
            landings += 1
            assert table.do("auto", level=level).happened[-2:] == ["banked", "won"]
    assert landings > 5


@pytest.mark.parametrize(("level", "takes"), [("easy", False), ("normal", True), ("best", True)])
def test_an_offer_is_taken_when_it_is_worth_more(api, level, takes):
    seen = set()
    for seed in range(40):
        table = api.game(rules={"piggyback": True}, seed=str(seed)).do("auto", level="normal")
        offer = table.game["turn"]["offer"] or {"points": 0, "dice_left": 0}
        # A fresh turn is worth some 550. Three dice score 72% of the time, and two 56%.
        is_rich = offer["points"] >= 1000 and offer["dice_left"] >= 3
        if is_rich or (0 < offer["points"] <= 500 and offer["dice_left"] <= 2):
            seen.add(is_rich)
            assert ("piggybacked" in table.do("auto", level=level).happened) == (is_rich and takes)
    assert seen == {True, False}


def test_a_tournament_of_two_sets_of_dice(tmp_path):
    (sure := tmp_path / "sure.json").write_text(json.dumps([{"weights": [1, 0, 0, 0, 0, 0]}] * 6))
    options = ["kingdom_come", "--games", "6", "--players", "2", "--pair", "best", "best"]
    assert "| 100.0% (" in farkle("tournament", *options, "--loadout", sure).stdout
    assert "| 0.0% (" in farkle("tournament", *options, "--rival-loadout", sure).stdout
    sure.write_text('[{"joker": 1}]')
    refused = farkle("tournament", *options, "--loadout", sure)
    assert (refused.stderr.count("\n"), "/0/joker A joker needs" in refused.stderr) == (1, True)
