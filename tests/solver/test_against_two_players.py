"""The estimate against exact solutions for two players, under the rules that no table models."""

import pytest
from pytest import approx

from farkle.engine.presets import PRESETS
from tests.support import accuracy
from tests.support.two_players import TwoPlayers

# Five dice make the solutions quick.
FIVE_DICE = PRESETS["basic"].rules.override(dice_count=5, target=2000)
STREAKS = {"farkle_penalty": 500, "farkle_streak": 2}
# The changes, the solution's longest turn and lowest score, and the mean and worst errors allowed.
CASES = {
    "a penalty with streaks": (STREAKS | {"target": 1500}, (50, -25), (0.01, 0.07)),
    "piggyback": ({"piggyback": True, "target": 3000}, (60, 0), (0.01, 0.08)),
    "piggyback and a final round": (
        {"piggyback": True, "final_round": True},
        (120, 0),
        (0.02, 0.1),
    ),
    "equal_turns": ({"equal_turns": True}, (100, 0), (0.01, 0.08)),
    "rounds with streaks": (STREAKS | {"rounds": 4}, (100, 0), (0.01, 0.05)),
}


@pytest.mark.slow
@pytest.mark.parametrize(("changes", "bounds", "allowed"), CASES.values(), ids=CASES)
def test_the_estimate_is_close(changes, bounds, allowed):
    rules = FIVE_DICE.override(**changes)
    errors = accuracy.against_two_players(rules, TwoPlayers(rules.to_fields(), *bounds), 400)
    assert (errors.mean < allowed[0], errors.worst < allowed[1]) == (True, True), errors
    assert errors.mean_loss < 0.0005


def test_the_solution_agrees_with_a_shipped_table(api):
    rules = PRESETS["kingdom_come"].rules.override(target=400)
    solution = TwoPlayers(rules.to_fields(), longest=8)
    from_table = api.post("/advice", scores=[0, 0], rules=rules.to_fields())
    assert from_table["objective"] == "win"
    assert solution.rolls[6, 0, 0] == approx(from_table["win_chance"], abs=1e-6)
