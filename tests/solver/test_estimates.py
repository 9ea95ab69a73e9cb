"""Estimates against exact solutions and against play. `make accuracy` measures in full."""

import pytest
from pytest import approx

from farkle.engine.game import PlayerState
from farkle.engine.presets import PRESETS
from farkle.solver.budget import unlimited
from farkle.solver.estimate.progress import progress_of
from farkle.solver.estimate.typical_turn import typical_turn
from farkle.solver.exact.building import solve
from farkle.solver.exact.catalog import Tables
from farkle.solver.exact.win_table import WinTable
from farkle.solver.turn.hands import PlayerDice
from tests.support import accuracy, few_quick
from tests.support.many_players import Race

CLASSIC, GREED = PRESETS["classic"].rules, PRESETS["greed"].rules
SMALL = GREED.override(final_round=False, opening_score=0)


def check(errors):
    assert errors.mean < 0.01
    assert errors.worst < 0.05
    assert errors.mean_loss < 0.0002


@pytest.mark.slow
def test_two_players_with_an_opening_score():
    rules = CLASSIC.override(opening_score=500, target=3000)
    check(accuracy.against_table(WinTable(rules, solve(rules)), 400))


@pytest.mark.parametrize("preset", ["playmonster", "greed"])
@pytest.mark.slow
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


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("preset", few_quick(PRESETS, 2))
def test_the_chance_given_for_a_bank_is_close_to_the_one_given_after_it(preset, players):
    gaps = accuracy.gaps_at_a_bank(PRESETS[preset].rules, players, 60)
    assert len(gaps) > 5
    assert (gaps.mean() < 0.025, gaps.max() < (0.13 if players > 2 else 0.07)) == (True, True)


@pytest.mark.parametrize(
    ("scores", "turn_points", "bank_won", "roll_won"),
    [([8100, 8150], 1750, 0.85, None), ([7700, 7850], 2000, 0.84, 0.74)],
)
def test_a_bank_whose_offer_would_come_back(api, scores, turn_points, bank_won, roll_won):
    """The shares are of 2,000 games."""
    position = {"scores": scores, "turn_points": turn_points, "dice": [1, 2, 3, 4]}
    bank, roll = api.post("/advice", **position, rules={"preset": "dice_10000"})["actions"]
    assert (bank["action"]["type"], bank["win_chance"]) == ("bank", approx(bank_won, abs=0.02))
    assert roll_won is None or roll["win_chance"] == approx(roll_won, abs=0.02)


def test_a_taker_who_must_win_at_once_or_hand_the_win_on(api):
    """The second seat won 0.24 of 1,000 games."""
    position = {"scores": [8000, 8000, 9050, 9150], "turn_points": 1550, "dice": [1, 2, 3]}
    advice = api.post("/advice", **position, rules={"preset": "basic", "piggyback": True})
    assert advice["actions"][0]["action"]["type"] == "bank"
    assert advice["win_chances"][1] == approx(0.24, abs=0.03)


@unlimited()
def test_farkles_in_later_turns_add_up_to_a_penalty():
    """Only two farkles lose points. After one, any first throw that scores is banked.

    That penalty takes more than the 10 units that the table has below 0.
    """
    rules = CLASSIC.override(rounds=2, farkle_penalty=100_000, farkle_streak=2)
    dice, needs = PlayerDice(rules), range(-10, 100)
    first, second = typical_turn(dice).farkle, 1080 / 6**6
    loses_nothing = progress_of(dice, needs).table(PlayerState(""))[needs.index(0), 2]
    assert 1 - loses_nothing == approx(first * second, abs=1e-5)


def test_a_longer_streak_or_a_lower_score_is_worse(api):
    def chance(score, *records):
        table = api.game(3, dice_source="manual", rules={"preset": "zilch"}, scores=[0, 0, score])
        for points in records:
            table.do("pass").do("pass").record(points)
        return table.advice()["win_chances"][2]

    assert chance(-6000) < chance(-3000) < chance(-500) < chance(0, 0, 0) < chance(0, 0) < chance(0)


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
