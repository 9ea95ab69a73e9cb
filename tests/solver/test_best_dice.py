"""The search of a bag, against trying every set."""

from collections import Counter

import numpy as np
import pytest
from pytest import approx

import farkle
from farkle.solver import budget
from farkle.solver.bag import climbing
from farkle.solver.bag.screen import Screen
from farkle.solver.budget import Budget
from tests.support import bags
from tests.support.unlike_dice import PlainDice

SHORT = {"preset": "kingdom_come", "target": 1500}


@pytest.mark.parametrize(
    "case",
    (
        [
            bags.Case(["Pie die"] * 6 + ["Aranka's die"] * 3, SHORT, ["Aranka's die"] * 6),
            bags.Case(["Monk's die", "Even die"] * 2, {"preset": "greed", "target": 1000}, []),
            bags.Case(["Grozav's lucky die", "Pie die"] * 2, {"rounds": 2}, ["Odd die"]),
            *map(bags.random_case, (16, 31, 36, 61, 90, 135)),
        ]
    ),
)
@pytest.mark.slow
def test_the_first_set_is_as_good_as_any(case):
    assert bags.chance_lost(case) <= 0.002


def test_every_figure_is_the_solvers_own():
    bag, rival = ["Even die", "Odd die", "Hugo's die", "Weighted die", "Odd die"], ["Pie die"] * 2
    sets = farkle.best_dice(bag, SHORT, rival).sets
    assert sets[0].picks == (1, 3, 4)
    assert len({frozenset(Counter(own.loadout).items()) for own in sets}) == len(sets) == 5
    assert sorted(sets, key=lambda own: -own.win_chance) == list(sets)
    for own in sets:
        names = [bag[pick] for pick in own.picks]
        odds = farkle.odds(SHORT, names)
        assert own.loadout == farkle.new_game(["Ada"], loadouts=[names]).players[0].loadout
        assert own.win_chance == approx(bags.chance_with(names, SHORT, rival), abs=1e-12)
        assert own.expected_points == odds.expected_points
        assert own.farkle_chance == odds.by_dice[0].farkle_chance


def test_sets_go_by_wins_and_not_by_points():
    bag = ["Pie die"] * 6 + ["Aranka's die"] * 6
    sets = farkle.best_dice(bag, SHORT, ["Aranka's die"] * 6).sets
    assert sets[0].expected_points < max(own.expected_points for own in sets)


def test_the_runners_up_are_found_even_two_swaps_from_the_best():
    sets = farkle.best_dice(["Pie die"] * 6 + ["Aranka's die"] * 6, SHORT).sets
    assert [len(own.picks) for own in sets] == [6] * 5


def test_dice_that_throw_alike_make_one_set():
    sets = farkle.best_dice(["Ci die", "Lu die", farkle.Die((1, 1, 1, 1, 1, 2))], SHORT).sets
    assert sorted(own.picks for own in sets) == [(), (0,), (0, 1), (0, 1, 2)]


def test_a_bag_of_fair_dice_is_an_even_game():
    (only,) = farkle.best_dice(["Ordinary die"] * 7, SHORT | {"target": 20_000}).sets
    assert (only.picks, only.loadout) == ((), (farkle.Die(),) * 6)
    # Gaetarra/kcd2-dice-calculator gives these points too.
    assert (only.win_chance, only.expected_points) == (approx(0.5), approx(564.437620, abs=1e-6))


@pytest.mark.parametrize("die", [farkle.Die(), farkle.Die((0, 1, 1, 1, 1, 1), 1)])
def test_the_screen_is_exact_for_like_dice_far_from_the_target(die):
    rules = farkle.rules("basic", jokers=True, minimum_bank=300)
    with Budget().open():
        (worth,) = Screen(rules, [die]).worths(np.zeros((1, 6), int))
    assert worth * 50 == approx(farkle.odds(rules, [die] * 6).expected_points, abs=0.05)


def test_a_climb_that_runs_out_of_work_gives_the_best_so_far(monkeypatch):
    owned = Counter({farkle.Die(die.weights): 6 for die in farkle.named_dice()})
    rules = farkle.rules(SHORT)
    whole = climbing.promising_sets(rules, owned)
    monkeypatch.setattr(climbing, "MOST_WORK", 100_000_000)
    cut_short = climbing.promising_sets(rules, owned)
    assert 0 < len(cut_short) < len(whole) / 2
    assert cut_short[0] == whole[0] == [farkle.Die((10, 1, 1, 1, 1, 1))] * 6


def test_when_the_solver_runs_out_of_work_it_gives_fewer_sets(monkeypatch):
    bag = ["Odd die", "Even die", "Pie die"]
    monkeypatch.setattr(budget, "MOST_WORK_WITH_CHANCES", 60_000_000)
    sets = farkle.best_dice(bag, SHORT).sets
    assert 0 < len(sets) < 5
    assert all(own.win_chance for own in sets)


def test_a_game_that_is_too_large_for_chances_goes_by_points():
    sets = farkle.best_dice(["Even die", "Odd die"], farkle.rules("zilch", target=100_000)).sets
    assert [own.win_chance for own in sets] == [None] * 4
    assert sets[0].picks == (1,)


def test_if_the_best_set_is_too_strong_for_chances_the_others_have_none_either():
    rules = farkle.rules("zilch", target=3000)
    sets = farkle.best_dice([farkle.Die((1000, 1, 1, 1, 1, 1))] * 5, rules).sets
    assert [len(own.picks) for own in sets] == [5, 4, 3, 2, 1]
    assert {own.win_chance for own in sets} == {None}


@pytest.mark.slow
def test_a_better_die_in_the_bag_never_makes_the_answer_worse():
    bag = ["Devil's head", "Favourable", "Grimy", "Hugo's", "Lucky", "Mother-of-pearl"]
    bag += ["Sad Greaser's", "Weighted"]
    rules, rival = SHORT | {"jokers": True}, ["Mother-of-pearl", "Saint Antiochus'"]
    without, with_it = (
        farkle.best_dice(dice, rules, rival).sets[0].win_chance
        for dice in (bag, [*bag, "Tengri's"])
    )
    assert with_it >= without > 0.815


@pytest.mark.parametrize("owned", [3, 6])
def test_dice_that_seldom_land_on_an_exact_target_are_left_in_the_bag(owned):
    rules = SHORT | {"exact_target": True, "must_keep_all": True}
    sets = farkle.best_dice(["Weighted die"] * owned, rules).sets
    assert (len(sets[0].picks), sets[0].win_chance) == (2, approx(0.53, abs=0.005))
    assert all(own.win_chance for own in sets)


@pytest.mark.slow
def test_dice_that_are_good_only_together_are_found():
    bag = [farkle.Die(tuple(int(face == own) for face in range(6))) for own in range(6)]
    best = farkle.best_dice(bag).sets[0]
    assert (len(best.picks), best.win_chance > 0.9) == (6, True)


def test_rules_with_no_chances_rank_as_a_plain_race_does_and_not_by_points():
    bag, rival = ["Pie die"] * 6 + ["Aranka's die"] * 6, ["Aranka's die"] * 6
    plain, bumping = (
        farkle.best_dice(bag, SHORT | {"bumping": is_on}, rival).sets for is_on in (False, True)
    )
    assert [own.picks for own in bumping] == [own.picks for own in plain]
    assert {own.win_chance for own in bumping} == {None}


def test_an_exact_target_that_has_no_chances_is_refused_and_not_ranked_by_points(monkeypatch):
    monkeypatch.setattr(budget, "MOST_WORK_WITH_CHANCES", 1)
    with pytest.raises(farkle.InvalidInputError, match="lower target"):
        farkle.best_dice(["Weighted die"], {"exact_target": True})


def test_a_set_with_which_nobody_could_land_on_the_target_is_left_out():
    ones = [farkle.Die((1, 0, 0, 0, 0, 0))] * 6
    sets = farkle.best_dice(ones, {"exact_target": True, "target": 150}, rival=ones).sets
    assert (len(sets[0].picks) < 6, sets[0].win_chance > 0.99) == (True, True)


def test_under_an_exact_target_the_screen_gives_the_chance_to_land_on_it():
    rules = farkle.rules("basic", target=100, exact_target=True)
    with Budget().open():
        worths = Screen(rules, [farkle.Die((1, 1, 0, 0, 0, 0))]).worths(np.zeros((1, 6), int))
    assert worths[0] == approx(1 - 2**-6)  # Any 1 in the first throw lands, and only that.


@pytest.mark.parametrize(
    "rule",
    [{"forced_hot_dice": True}, {"roll_after_triple": True}, {"instant_win_faces": [2]}],
    ids=str,
)
def test_the_screen_follows_each_rule_that_shapes_a_turn(rule):
    def screened(rules):
        with Budget().open():
            return Screen(rules, [farkle.Die(weights)]).worths(np.zeros((1, 5), int))[0]

    without, weights = farkle.rules("greed", opening_score=0), (1, 4, 4, 4, 0, 0)
    rules = farkle.rules(without, **rule)
    plain = PlainDice(rules.to_dict(), [{"weights": weights, "joker": 0}] * 5)
    rolls = plain.rolls(bank=lambda total: min(total, 60), farkle=0, instant_win=60, longest=60)
    assert screened(rules) == approx(rolls[0][plain.full_hand])
    assert screened(rules) != approx(screened(without))
