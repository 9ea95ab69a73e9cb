"""A strategy says what the advice says, at every total."""

from random import Random

import pytest

import farkle
from tests.support import few_quick
from tests.support.house_rules import random_rules

POSITIONS = [
    {"scores": [9000, 9500]},
    {"rules": "zilch", "scores": [8000, 9000, -500], "farkles": [2, 0, 1]},
    {"rules": "playmonster", "scores": [7000, 9000, 10_500], "players_to_come": 1},
    {"rules": "facebook", "scores": [3000, 4500], "round": 10, "seat": 1},
    {"rules": "facebook"},
    # By points, a bank that is sure to lose would come first.
    {
        "rules": {"bumping": True, "final_round": True},
        "scores": [9000, 10_500],
        "players_to_come": 0,
    },
    # With one die, banking 10,000 ties with five chances in six of 12,000.
    {"rules": {"single": [2000] * 5 + [0], "rounds": 1}},
    {"rules": "dice_10000", "scores": [2500, 2500, 1000]},
    {"rules": {"exact_target": True, "minimum_bank": 300}, "scores": [9000, 9800]},
    {"rules": {"rising_minimum": True}, "scores": [0, 600], "min_bank": 650},
    {"rules": {"farkles_strike_bank": True}, "scores": [900], "farkles": [2], "last_bank": 400},
    {"rules": {"preset": "greed", "add_to_triple": True, "roll_after_triple": True}},
]


def banks_at(row, total):
    return any(each.low <= total <= (each.high or total) for each in row.bank)


def check_agrees(position, totals):
    rules, strategy = farkle.rules(position.get("rules")), farkle.strategy(**position)
    room = rules.target - position.get("scores", [0])[0] if rules.exact_target else 100_000
    assert [row.dice for row in strategy.by_dice] == list(range(1, rules.dice_count + 1))
    for row in strategy.by_dice:
        ends = [end for each in row.bank for end in (each.low, each.high) if end]
        near_the_ends = [end + step for end in ends for step in (-50, 0, 50)]
        for total in {total for total in (*totals, *near_the_ends) if 0 < total <= room}:
            advice = farkle.advice(**position, dice_left=row.dice, turn_points=total)
            assert advice.objective == strategy.objective
            assert (advice.actions[0].action.type == "bank") == banks_at(row, total), (row, total)


@pytest.mark.parametrize("position", few_quick(POSITIONS, 5), ids=str)
def test_it_agrees_with_the_advice(position):
    check_agrees(position, [*range(50, 1500, 150), 5000, 12_000, 30_000, 100_000])


@pytest.mark.slow
@pytest.mark.parametrize("position", POSITIONS, ids=str)
def test_it_agrees_at_every_total(position):
    check_agrees(position, [*range(50, 15_000, 50), *range(15_000, 100_001, 1700)])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_it_agrees_under_random_rules(seed):
    random = Random(seed)
    rules = farkle.rules(random_rules(random))
    scores = [random.randrange(0, rules.target, 50) for _ in range(random.randint(1, 3))]
    moment = {"round": rules.rounds or None, "seat": random.randrange(len(scores))}
    totals = [*range(50, 3000, 100), *range(3000, 100_001, 9700)]
    check_agrees({"rules": rules, "scores": scores, **moment}, totals)


def test_the_route_gives_ranges_with_gaps(api):
    reply = api.post("/strategy", scores=[9000, 9500])
    assert reply == farkle.strategy(scores=[9000, 9500]).to_dict()
    assert (reply["objective"], reply["by_dice"][1]["bank"]) == (
        "win",
        [{"low": 800, "high": 850}, {"low": 1000, "high": None}],
    )


def test_under_an_exact_target_no_range_passes_it():
    strategy = farkle.strategy({"exact_target": True}, scores=[9000, 0])
    assert {row.bank[-1].high for row in strategy.by_dice} == {1000}
