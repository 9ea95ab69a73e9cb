"""Advice under the rules that look back is right, or says that it has no chances."""

import pytest
from pytest import approx

import farkle
from farkle.engine.rules import DECLARATIONS
from farkle.solver.treatment import TREATMENTS
from tests.support import accuracy, triples

ADD, ROLL = {"add_to_triple": True}, {"roll_after_triple": True}
# A turn's points with no cap, and the first seat's chance to 2,000, from a separate exact solution.
FIGURES = [
    (ADD, 684.523400, 0.569205),
    (ROLL, 459.094649, 0.562089),
    (ADD | ROLL, 660.783643, 0.564228),
]


def test_every_rule_says_how_the_solver_treats_it():
    assert TREATMENTS.keys() == DECLARATIONS.keys()


@pytest.mark.parametrize(("changes", "points", "first_seat"), FIGURES)
def test_known_figures(changes, points, first_seat):
    rules = farkle.rules("kingdom_come", **changes)
    assert farkle.odds(farkle.rules(rules, target=40_000)).expected_points == approx(
        points, abs=1e-5
    )
    advice = farkle.advice(scores=[0, 0], rules=farkle.rules(rules, target=2000))
    assert (advice.objective, advice.win_chance) == ("estimate", approx(first_seat, abs=0.01))


@pytest.mark.slow
@pytest.mark.parametrize(("changes", "_points", "first_seat"), FIGURES)
def test_the_chance_to_win_is_close_to_the_exact_one(changes, _points, first_seat):
    rules = farkle.rules("kingdom_come", target=2000, **changes)
    duel = triples.Duel(rules.to_fields())
    assert duel.rolls[duel.hands.full][0, 0, 0] == approx(first_seat, abs=2e-6)
    errors = accuracy.against_triples(rules, duel, 1000)
    assert (errors.mean < 0.01, errors.worst < 0.05) == (True, True), errors


def test_an_open_triple_counts_in_the_next_throw():
    """Any 1, 2 or 5 scores, and a 2 doubles 800. Each is then hot dice, and ends a short game."""
    rules = farkle.rules("kingdom_come", target=850, **ADD)
    advice = farkle.advice([2, 2, 3], turn_points=200, triple=[2, 2, 2], rules=rules)
    roll = next(a for a in advice.actions if a.action == farkle.Action("roll", keep=(2, 2)))
    assert (roll.farkle_chance, roll.expected_points) == approx((1 / 2, (900 + 850 + 1600) / 6))


def test_an_offers_triple_counts_for_its_taker():
    game = farkle.new_game(
        rules=farkle.rules("kingdom_come", piggyback=True, **ADD), dice_source="manual"
    )
    offered = game.roll(dice=[2, 2, 2, 2, 2, 3]).bank().advice().actions
    assert next(a.farkle_chance for a in offered if a.action.piggyback) == approx(1 / 2)


def test_loaded_dice_that_must_roll_after_a_triple_are_solved_as_fair_ones_are():
    rules = farkle.rules("kingdom_come", target=2000, **ROLL)
    nearly_fair = [farkle.Die((1000,) * 5 + (999,)), farkle.Die((999,) + (1000,) * 5)]
    assert farkle.odds(rules, nearly_fair).expected_points == approx(
        farkle.odds(rules).expected_points, abs=0.3
    )


@pytest.mark.parametrize("rule", ["rising_minimum", "bumping", "farkles_strike_bank"])
def test_a_rule_that_ties_players_together_is_advised_by_points(rule):
    advice = farkle.advice(scores=[500, 1000], rules={rule: True})
    assert (advice.objective, advice.win_chance) == ("points", None)


def test_the_bank_to_beat_is_this_turns_minimum():
    game = farkle.new_game(rules={"rising_minimum": True}, dice_source="manual").record(950)
    same = farkle.odds({"minimum_bank": 1000}).expected_points
    assert game.advice().expected_points == same < farkle.odds().expected_points - 50


def test_a_strike_is_this_turns_penalty():
    rules = {"farkles_strike_bank": True, "farkle_penalty": 100, "farkle_streak": 1}
    striking, plain = (
        farkle.advice(scores=[700], rules=own).expected_points
        for own in (rules, {"farkle_penalty": 800, "farkle_streak": 1})
    )
    assert striking == plain


def test_a_bump_wins_where_a_tie_would_lose():
    rules = {"bumping": True, "rounds": 1}
    game = farkle.new_game(["A", "B"], rules=rules, dice_source="manual").record(100)
    game = game.roll(dice=[1, 5, 2, 3, 3, 4])
    assert [(c.points, c.wins, c.loses) for c in game.choices] == [
        (150, True, False),
        (100, True, False),
        (50, False, True),
    ]
    assert game.play(game.advice().actions[0].action).winner == 1


def test_dice_that_would_take_too_much_memory_are_refused():
    loadout = [farkle.Die((1, 1, 1, 1, 1, n), joker=1) for n in range(1, 7)]
    with pytest.raises(farkle.InvalidInputError, match="too much"):
        farkle.odds({"jokers": True, **ROLL}, loadout)


@pytest.mark.parametrize("takes_an_offer", [False, True])
def test_a_review_knows_the_open_triple_of_each_throw(takes_an_offer):
    """A turn comes to what was expected of it, plus its luck, less what was given away."""
    rules = farkle.rules("kingdom_come", piggyback=True, bumping=True, **ADD)
    start = farkle.new_game(rules=rules, dice_source="manual").roll(dice=[4, 4, 4, 2, 3, 6])
    roll = farkle.Action("roll", keep=(4, 4, 4), dice=(4, 2, 3))
    if takes_an_offer:
        start, roll = start.bank(), farkle.Action("roll", piggyback=True, dice=(4, 2, 3))
    own = farkle.review(start, [roll, farkle.Action("bank")]).players[start.current]
    assert start.advice().expected_points + own.luck_points - own.expected_points_lost == approx(
        800
    )
