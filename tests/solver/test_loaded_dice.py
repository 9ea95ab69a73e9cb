"""Advice with loaded dice, against outside figures and a plain exact solution."""

from random import Random

import numpy as np
import pytest
from pytest import approx

from farkle.engine.loadouts import Die, loadout_of
from farkle.engine.presets import PRESETS
from farkle.solver.budget import unlimited
from farkle.solver.turn.banking import banking_for
from farkle.solver.turn.hands import PlayerDice
from farkle.solver.turn.outcomes import outcomes_for
from farkle.solver.turn.solved_turn import SolvedTurn, Worth
from tests.support import accuracy, few_quick
from tests.support.house_rules import random_loadout, random_rules
from tests.support.unlike_dice import FAIR, Duel, PlainDice

KINGDOM_COME = PRESETS["kingdom_come"].rules.override(jokers=True)


@pytest.mark.parametrize(
    ("die", "worth"), [(Die(), 427.343828417), (Die((6, 1, 6, 1, 6, 1)), 502.948318939)]
)
@unlimited()
def test_the_figures_of_yawkats_kcd2dicesim(die, worth):
    """With 100 set aside and five dice to roll, where a turn is worth 3,000 at the most."""
    dice = PlayerDice(KINGDOM_COME, loadout_of(KINGDOM_COME, [die]))
    capped = Worth(lambda totals: np.minimum(totals * 50.0, 3000)[:, None], 0.0, 0.0, 0.0)
    turn = SolvedTurn(outcomes_for(dice, best_only=True), banking_for(KINGDOM_COME), capped, 60)
    assert turn.rolls_with(2)[dice.hand_of((0, 1, 2, 3, 4))] == approx(worth, abs=1e-8)


@pytest.mark.parametrize("seed", few_quick(range(6), 2))
def test_expected_points_under_random_rules_and_dice(api, seed):
    random = Random(seed)
    rules = random_rules(random) | {"dice_count": 5, "target": 1000, "rounds": 0}
    rules |= {"piggyback": False, "exact_target": False, "forced_hot_dice": False}
    rules |= {"opening_score": 0, "minimum_bank": 0, "add_to_triple": False}
    rules["roll_after_triple"] = seed % 2 == 1
    loadout = [{"weights": [3, 1, 0, 1, 2, 1]}, *random_loadout(random, rules)[:2]]
    plain = PlainDice(rules, [FAIR | die for die in loadout] + [FAIR] * (5 - len(loadout)))
    rolls = plain.rolls(bank=lambda total: total * 50, farkle=0, instant_win=0, longest=20)
    odds = api.post("/odds", rules=rules, loadout=loadout)
    assert odds["expected_points"] == approx(rolls[0][plain.full_hand], abs=1e-7)


@pytest.mark.slow
def test_the_chance_to_win_against_an_exact_solution():
    errors = accuracy.against_duel(*accuracy.unlike_dice(KINGDOM_COME.override(target=2000)), 400)
    assert (errors.mean < 0.01, errors.worst < 0.05) == (True, True), errors
    assert errors.mean_loss < 0.0002


@pytest.mark.slow
def test_a_duel_of_fair_dice_agrees_with_the_shipped_table(api):
    rules = PRESETS["kingdom_come"].rules.override(target=300).to_fields()
    duel = Duel(rules, [[FAIR] * 6] * 2)
    from_table = api.post("/advice", scores=[100, 0], rules=rules)["win_chance"]
    assert duel.starts[0][2, 0] == approx(from_table, abs=1e-6)
