"""Estimates against exact solutions and against play. `make accuracy` measures in full."""

from dataclasses import fields

import pytest
from pytest import approx

from farkle.engine.presets import PRESETS
from farkle.engine.rules import DECLARATIONS, Scoring
from farkle.solver.building import solve
from farkle.solver.pace import pace_for
from farkle.solver.prospects import prospects_for
from farkle.solver.table_files import Tables
from farkle.solver.win_table import WinTable
from tests.support import accuracy
from tests.support.many_players import Race

CLASSIC, GREED = PRESETS["classic"].rules, PRESETS["greed"].rules
SMALL = GREED.override(final_round=False, opening_score=0)


def check(errors):
    assert errors.mean < 0.01
    assert errors.worst < 0.05
    assert errors.mean_loss < 0.0002


def test_two_players_with_an_opening_score():
    rules = CLASSIC.override(opening_score=500, target=3000)
    check(accuracy.against_table(WinTable(rules, solve(rules)), 400))


@pytest.mark.parametrize("preset", ["playmonster", "greed"])
def test_two_players_with_a_final_round(preset):
    check(accuracy.against_table(Tables().find(PRESETS[preset].rules), 400))


@pytest.mark.slow
def test_three_players_against_value_iteration():
    rules = SMALL.override(target=600)
    check(accuracy.against_race(rules, Race(rules.to_fields(), 3), 200))


@pytest.mark.slow
def test_an_exact_target_against_value_iteration():
    rules = SMALL.override(target=600, exact_target=True)
    errors = accuracy.against_race(rules, Race(rules.to_fields(), 2), 200)
    assert (errors.mean < 0.01, errors.worst < 0.05) == (True, True)


@pytest.mark.parametrize(("to_come", "tolerance"), [(0, 1e-5), (1, 1e-5), (2, 0.005), (3, 0.005)])
@pytest.mark.slow
def test_every_action_in_a_last_round(to_come, tolerance):
    assert accuracy.in_last_rounds(GREED, to_come, 3).worst_action < tolerance


@pytest.mark.parametrize(
    ("position", "figures"),
    [
        (
            {"scores": [9900, 9950, 10_000], "players_to_come": 1, "dice": [1, 5, 2, 3, 3, 4]}
            | {"rules": {"preset": "playmonster"}},
            {("roll", 1): 0.2749215, ("bank", 1, 5): 0.0419317},
        ),
        (
            {"scores": [5000, 9950], "turn_points": 500, "dice": [1, 2, 3, 4]}
            | {"rules": {"opening_score": 500}},
            {("roll", 1): 0.0031331, ("bank", 1): 0.0002201},
        ),
    ],
)
def test_positions_with_known_exact_chances(api, position, figures):
    moves = api.post("/advice", **position)["actions"]
    chances = {(m["action"]["type"], *m["action"]["keep"]): m["win_chance"] for m in moves}
    assert next(iter(chances)) == ("roll", 1)
    assert {move: chances[move] for move in figures} == approx(figures, abs=1e-5)


def test_three_players_at_the_start(api):
    advice = api.post("/advice", scores=[0, 0, 0], rules={"target": 5000})
    assert advice["win_chances"] == approx([0.3813, 0.3301, 0.2886], abs=0.002)


def test_a_bank_that_leaves_an_offer_in_a_last_round(api):
    """The last player takes 1,100 and one die, and wins with a 1 or a 5."""
    rules = {"preset": "basic", "piggyback": True, "rounds": 1}
    table = api.game(dice_source="manual", rules=rules).do("roll", dice=[1, 1, 1, 5, 5, 2])
    moves = table.advice()["actions"]
    bank = next(m for m in moves if m["action"] == {"type": "bank", "keep": [1, 1, 1, 5, 5]})
    assert bank["win_chance"] == approx(2 / 3)
    assert table.do("bank").advice()["win_chances"] == approx([2 / 3, 1 / 3])


def test_a_leader_who_is_still_to_play_can_fall(api):
    """Only a farkle on the first throw, which a bank of anything would avoid, costs the lead."""
    rules = {"rounds": 1, "farkle_penalty": 500, "farkle_streak": 1}
    table = api.game(dice_source="manual", rules=rules, scores=[0, 400])
    moves = table.do("roll", dice=[1, 2, 3, 3, 4, 6]).advice()["actions"]
    assert moves[-1]["action"]["type"] == "bank"
    assert moves[-1]["win_chance"] == approx(1080 / 6**6)


# A value for each rule that the scorer does not already carry into the estimate.
CHANGES = {
    "target": 9000,
    "opening_score": 1000,
    "minimum_bank": 500,
    "final_round": True,
    "equal_turns": True,
    "rounds": 5,
    "exact_target": True,
    "instant_win_faces": [1, 2, 3, 4, 5, 6],
    "forced_hot_dice": True,
    "piggyback": True,
    "farkle_penalty": 2000,
    "farkle_streak": 1,
    "penalty_stops_at_zero": True,
}


@pytest.mark.parametrize("name", sorted(DECLARATIONS.keys() - {f.name for f in fields(Scoring)}))
def test_every_rule_bears_on_the_estimate(api, name):
    def chances(**change):
        rules = {"farkle_penalty": 1000, "farkle_streak": 2} | change
        return api.post("/advice", scores=[1500, 0, 500], rules=rules)["win_chances"]

    assert chances(**{name: CHANGES[name]}) != approx(chances(), abs=1e-5)


def test_streaks_and_negative_scores_bear_on_it(api):
    def chance(score, *records):
        table = api.game(3, dice_source="manual", rules={"preset": "zilch"}, scores=[0, 0, score])
        for points in records:
            table.do("pass").do("pass").record(points)
        return table.advice()["win_chances"][2]

    assert chance(-6000) < chance(-3000) < chance(-500) < chance(0, 0, 0) < chance(0, 0) < chance(0)


def test_figures_do_not_depend_on_what_is_cached(api):
    position = {"scores": [300, -200, 4000], "rules": {"preset": "zilch"}}
    cold = api.post("/advice", **position)
    pace_for.cache_clear()
    prospects_for.cache_clear()
    api.post("/advice", **position | {"scores": [0, -9000, 0]})
    api.post("/advice", **position, dice=[1, 5], turn_points=30_000)
    assert api.post("/advice", **position) == cold


@pytest.mark.parametrize(
    "rules",
    [
        PRESETS["facebook"].rules.override(rounds=3),
        PRESETS["dice_10000"].rules.override(target=2000),
        CLASSIC.override(target=1500, equal_turns=True, farkle_penalty=500, farkle_streak=1),
    ],
    ids=["rounds", "offers", "equal turns and a penalty"],
)
@pytest.mark.slow
def test_those_given_a_chance_win_about_that_often(rules):
    samples = [s for number in range(250) for s in accuracy.chances_and_results(rules, 3, number)]
    for given, won, _ in accuracy.calibration(samples, edges=(0.15, 0.3, 0.5)):
        assert won == approx(given, abs=0.05)
