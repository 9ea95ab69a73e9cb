"""Nothing is published for final rounds or house rules, so a plain solver is the judge."""

from itertools import product
from random import Random

import pytest
from pytest import approx

from farkle.api.context import Context
from farkle.engine.game import PlayerState
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules
from farkle.solver.budget import unlimited
from farkle.solver.exact.building import solve
from farkle.solver.exact.catalog import Tables
from farkle.solver.exact.table_files import write_table
from farkle.solver.exact.win_table import WinTable
from farkle.solver.turn.banking import banking_for
from farkle.solver.turn.hands import PlayerDice
from farkle.solver.turn.points import turn_for_points
from tests.support import few_quick
from tests.support.api import Api
from tests.support.house_rules import first_rules
from tests.support.value_iteration import Reference

SMALL = PRESETS["greed"].rules.override(
    three_of_a_kind=[300, 100, 100, 200, 200, 200], target=300, opening_score=0, final_round=False
)
VARIANTS = {
    "plain": {},
    "final round": {"final_round": True},
    "minimums above the target": {"opening_score": 450, "minimum_bank": 350},
    "forced hot dice": {"forced_hot_dice": True, "no_score": 50},
    "other choices": {"toxic_twos": True, "must_keep_all": True, "full_house_bonus": 150},
    "everything": {
        "final_round": True,
        "forced_hot_dice": True,
        "opening_score": 200,
        "minimum_bank": 100,
    },
}


def api_with_table(rules, folder):
    write_table(WinTable(rules, solve(rules)), folder / "small.npz")
    return Api(Context(tables=Tables(folder)))


def check_positions(api, rules):
    fields, scores = rules.to_fields(), range(rules.target // 50)
    rolling = Reference(fields).chance_to_win()
    for mover, rival in product(scores, scores):
        position = {"scores": [mover * 50, rival * 50], "rules": fields}
        start = api.post("/advice", **position)["win_chance"]
        assert start == approx(rolling[5][mover, rival, 0], abs=1e-7)
        for total, dice in product((0, 3, 9, 70), ([1, 5, 5, 2, 3], [1, 5])):
            advice = api.post("/advice", **position, dice=dice, turn_points=total * 50)
            for move in (m for m in advice["actions"] if m["action"]["type"] == "roll"):
                keep = move["action"]["keep"]
                after = total + 2 * keep.count(1) + keep.count(5)
                expected = rolling[len(dice) - len(keep) or 5][mover, rival, after]
                assert move["win_chance"] == approx(expected, abs=1e-7)


@pytest.mark.parametrize("variant", few_quick(VARIANTS))
def test_the_chance_to_win(variant, tmp_path):
    rules = SMALL.override(**VARIANTS[variant])
    check_positions(api_with_table(rules, tmp_path), rules)


@pytest.mark.slow
def test_a_table_serves_a_lower_target(tmp_path):
    rules = SMALL.override(final_round=True, minimum_bank=100, target=1000)
    check_positions(api_with_table(rules, tmp_path), rules.override(target=200))


def test_the_final_round_itself(api):
    reference = Reference(PRESETS["greed"].rules.to_fields())

    def banks(points):
        return reference.chance_to_bank(points // 50)[5][0]

    def chance(table):
        return approx(table.advice()["win_chance"], abs=1e-7)

    # A tie is not enough, and a player who is off board needs the opening score too.
    assert banks(1050) == chance(api.manual_game(preset="greed").record(0, 2000, 3000))
    # With the closer gone, the mover's bank is answered by the one who follows.
    table = api.manual_game(3, preset="greed").record(0, 500, 400, 3000).do("leave", seat=0)
    moves = table.do("roll", dice=[1, 2, 3, 4, 6]).advice()["actions"]
    bank = next(move for move in moves if move["action"]["type"] == "bank")
    assert bank["win_chance"] == approx(1 - banks(250), abs=1e-7)
    assert banks(250) == chance(table.do("bank"))


def test_rolling_on_past_the_target_can_be_right(api):
    position = {"dice": [1, 2, 3, 3, 4, 6], "scores": [9950, 9900]}
    advice = api.post("/advice", **position, rules={"preset": "playmonster"})
    assert advice["actions"][0]["action"]["type"] == "roll"


@pytest.mark.parametrize("seed", few_quick(range(8)))
@unlimited()
def test_expected_points_under_random_rules(seed):
    rules = Rules.from_fields(first_rules(Random(seed)) | {"must_keep_all": seed > 5})
    fields = rules.to_fields()
    on_board, penalty = seed % 2 == 0, fields["farkle_penalty"]
    turn = turn_for_points(
        PlayerDice(rules), banking_for(rules, PlayerState("", on_board=on_board)), penalty
    )
    for dice, values in Reference(fields).expected_points(on_board, penalty).items():
        assert [turn.rolls_with(total)[dice - 1] for total in range(120)] == approx(
            values[:120], abs=1e-6
        )
