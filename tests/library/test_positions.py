"""A position that is described gets the advice that its game gets."""

from random import Random

import pytest
from pytest import approx

import farkle
from farkle.engine.rules import DECLARATIONS
from tests.support import few_quick
from tests.support.house_rules import random_rules

# With these, each rule that is off in every preset has a turn.
HOUSE_RULES = [
    {"equal_turns": True, "playoff": True, "toxic_twos": True, "full_house_bonus": 250},
    {"exact_target": True, "must_keep_all": True, "instant_win_faces": [1], "full_house": 600},
    {"rising_minimum": True, "piggyback": True, "opening_score": 300},
    {"farkles_strike_bank": True, "bumping": True, "farkle_streak": 2},
    {"farkle_penalty": 500, "farkle_streak": 2, "penalty_stops_at_zero": True},
    {"preset": "kingdom_come", "add_to_triple": True, "roll_after_triple": True, "piggyback": True},
    {"jokers": True, "lone_jokers": True, "final_round": True, "playoff": True},
    {"rounds": 2, "playoff": True},
]
SHORT = [
    *(farkle.rules(p, target=2000, rounds=min(p.rules.rounds, 4)) for p in farkle.presets()),
    *(farkle.rules(rules, target=2000) for rules in HOUSE_RULES),
]


def from_the_mover(game):
    seats = game.contenders or range(len(game.players))
    return sorted(seats, key=lambda seat: (seat < game.current, seat))


def table_of(game):
    """What a client reads from the game's view."""
    seats, rules = from_the_mover(game), game.rules
    players = [game.players[seat] for seat in seats]
    table = {
        "rules": rules,
        "scores": [player.score for player in players],
        "farkles": [player.farkles for player in players],
        "round": game.round,
        "seat": sorted(seats).index(game.current),
        "min_bank": game.turn.min_bank,
        "last_bank": (players[0].banks or [None])[-1],
    }
    if game.contenders or (game.closer is not None and rules.equal_turns):
        table["players_to_come"] = sum(seat > game.current for seat in seats)
    elif game.closer is not None:
        table["players_to_come"] = seats.index(game.closer) - 1
    return table


def described(game):
    turn, loadouts = game.turn, [game.players[seat].loadout for seat in from_the_mover(game)]
    table = table_of(game) | {"loadouts": loadouts, "hand": turn.hand, "triple": turn.triple}
    return table | {"dice": turn.dice, "turn_points": turn.points, "offer": turn.offer}


def can_be_described(game):
    """No field says who got to a tied score first, or that a rival fell after they had banked."""
    scores, rules = game.scores, game.rules
    ties_count = (rules.rounds or rules.final_round or rules.equal_turns) and not rules.playoff
    rivals = (game.players[seat] for seat in from_the_mover(game)[1:])
    is_plain = all(rival.on_board == (rival.score != 0) for rival in rivals)
    may_tie = len(set(scores)) < len(scores) and any(scores)
    return (is_plain or not rules.opening_score) and not (ties_count and may_tie)


def positions_in_a_random_game(rules, seed):
    random, count = Random(seed), 2 + seed % 2
    loadouts = [["Devil's head die"], *[[]] * (count - 1)] if rules.lone_jokers else None
    loadouts = None if rules.piggyback else loadouts
    game = farkle.new_game(["P"] * count, rules=rules, seed=str(seed), loadouts=loadouts)
    while not game.finished and game.step < 70:
        advice = game.advice()
        if can_be_described(game):
            yield game, advice
        game = game.play(random.choice([advice.actions[0], *advice.actions[:3]]).action)


def check_same_advice(game, advice):
    told = farkle.advice(**described(game))
    assert (told.objective, told.actions) == (advice.objective, advice.actions)
    if advice.win_chances:
        in_order = [advice.win_chances[seat] for seat in from_the_mover(game)]
        assert told.win_chances == approx(in_order[: len(told.win_chances)], abs=1e-9)


def check_after_each_keep(game, advice):
    """Banking or rolling on is worth the same once the keep is made."""
    for choice in game.choices:
        if choice.ways or (game.rules.roll_after_triple and not choice.can_bank):
            continue
        dice = game.turn.hand or ()
        left = [index for place, index in enumerate(dice) if place not in choice.positions]
        kept = {"dice": None, "hand": left, "triple": choice.triple, "dice_left": choice.dice_left}
        told = farkle.advice(**described(game) | kept | {"turn_points": choice.turn_points})
        assert [(a.action, a.win_chance, a.expected_points) for a in told.actions] == [
            (farkle.Action(a.action.type), a.win_chance, a.expected_points)
            for a in advice.actions
            if a.action.keep == choice.keep
        ]


def test_every_rule_is_on_in_some_game():
    assert {name for rules in SHORT for name in rules.fields_in_force()} == DECLARATIONS.keys()


@pytest.mark.parametrize("seed", few_quick(range(len(SHORT)), 3))
def test_under_each_preset_and_rule(seed):
    positions = list(positions_in_a_random_game(SHORT[seed], seed))
    assert len(positions) > 3
    for game, advice in positions:
        check_same_advice(game, advice)
    for game, advice in positions[::3]:
        check_after_each_keep(game, advice)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 160))
def test_under_random_rules(seed):
    rules = farkle.rules(random_rules(Random(seed))) if seed % 3 else SHORT[seed // 3 % len(SHORT)]
    for game, advice in positions_in_a_random_game(rules, seed):
        check_same_advice(game, advice)
        check_after_each_keep(game, advice)


@pytest.mark.parametrize("ending", [{"final_round": True}, {"equal_turns": True}, {"rounds": 1}])
def test_in_a_last_round_and_its_play_off(ending):
    rules = farkle.rules("basic", target=1000, playoff=True, **ending)
    game = farkle.new_game(["A", "B", "C"], rules=rules, dice_source="manual")
    for points in (1000 if "final_round" not in ending else 0, 1000, 1000, 1000, 0):
        game = game.record(points)
        thrown = game.roll(dice=[1, 5, 2, 3, 4, 4])
        check_same_advice(thrown, thrown.advice())
    assert game.contenders


def test_a_mover_who_fell_back_to_zero_is_on_board_if_min_bank_or_an_offer_says_so():
    rules = farkle.rules("dice_10000", farkle_penalty=1000, farkle_streak=1)
    game = farkle.new_game(rules=rules, dice_source="manual").record(1000).record(1000).record(0)
    game = game.roll(dice=[1, 1, 1, 2, 3, 4]).bank()
    assert (game.scores[0], game.turn.offer.points) == (0, 1000)
    assert farkle.advice(**described(game) | {"min_bank": None}) == game.advice()
    thrown = game.roll(dice=[5, 5, 5, 2, 3, 4])
    assert farkle.advice(**described(thrown)) == thrown.advice()


def test_the_round_changes_the_answer():
    position = {"rules": "facebook", "scores": [3000, 4500], "seat": 0}
    advised = (farkle.advice([5, 5, 5, 2, 3, 4], **position, round=n).actions[0] for n in (1, 9))
    assert [best.action.type for best in advised] == ["bank", "roll"]


def test_with_the_keep_made_the_actions_are_bare():
    def actions(points, dice_left, **rules):
        advice = farkle.advice(turn_points=points, dice_left=dice_left, rules=rules)
        return [each.action.type for each in advice.actions if each.action.keep is None]

    # Under `classic`, three dice are banked from 450.
    assert (actions(300, 3), actions(450, 3)) == (["roll", "bank"], ["bank", "roll"])
    assert actions(450, 3, minimum_bank=500) == actions(0, 6) == ["roll"]
    assert actions(9000, 6, forced_hot_dice=True) == ["roll"]


OFFER = {"points": 500, "dice_left": 2}
EXACT, TAKING = {"exact_target": True}, {"piggyback": True}
ROUNDS, RISING = {"rounds": 3}, {"rising_minimum": True}


@pytest.mark.parametrize(
    ("rules", "position", "pointer"),
    [
        (ROUNDS, {"scores": [50, 0]}, "/round"),
        (ROUNDS, {"scores": [50, 0], "round": 2}, "/seat"),
        (ROUNDS, {"scores": [50, 0], "round": 4, "seat": 0}, "/round"),
        (ROUNDS, {"scores": [50, 0], "round": 2, "players_to_come": 0}, "/round"),
        (ROUNDS, {"scores": [50, 0], "seat": 0, "players_to_come": 0}, "/seat"),
        ({"equal_turns": True}, {"scores": [0, 50]}, "/seat"),
        ({}, {"round": 1}, "/round"),
        ({}, {"scores": [0, 0], "seat": 2}, "/seat"),
        ({}, {"scores": [0, 0], "farkles": [1]}, "/farkles"),
        ({}, {"scores": [0, 0], "farkles": [0, 3]}, "/farkles/1"),
        ({}, {"min_bank": 300}, "/min_bank"),
        (RISING | {"minimum_bank": 300}, {"min_bank": 200}, "/min_bank"),
        (RISING | EXACT, {"scores": [9900, 0], "min_bank": 200}, "/min_bank"),
        ({"opening_score": 500}, {"scores": [600, 0], "min_bank": 500}, "/min_bank"),
        ({}, {"scores": [500], "last_bank": 500}, "/last_bank"),
        ({"farkles_strike_bank": True}, {"scores": [500], "last_bank": 550}, "/last_bank"),
        ({"farkles_strike_bank": True}, {"scores": [500], "last_bank": 0}, "/last_bank"),
        ({}, {"offer": OFFER}, "/offer"),
        (TAKING | RISING, {"offer": OFFER, "min_bank": 5000}, "/min_bank"),
        (TAKING, {"offer": OFFER, "dice": [1]}, "/offer"),
        (TAKING, {"offer": {"points": 500}}, "/offer/dice_left"),
        (TAKING, {"offer": OFFER | {"triple": [2, 2, 2]}}, "/offer/triple"),
        (TAKING | {"dice_count": 5}, {"offer": OFFER | {"dice_left": 6}}, "/offer/dice_left"),
        (TAKING | {"opening_score": 500}, {"offer": OFFER, "scores": [0, 500]}, "/offer"),
        (TAKING | EXACT, {"offer": OFFER, "scores": [9500, 500]}, "/offer"),
        ({}, {"dice": [1], "dice_left": 3, "turn_points": 50}, "/dice_left"),
        ({"dice_count": 5}, {"dice_left": 6, "turn_points": 50}, "/dice_left"),
        ({}, {"dice_left": 3}, "/turn_points"),
        (EXACT, {"dice_left": 3, "turn_points": 200, "scores": [9900]}, "/turn_points"),
        ({}, {"dice_left": 3, "turn_points": 50, "loadouts": [[{"name": "Odd die"}]]}, "/hand"),
    ],
)
def test_an_impossible_or_unclear_position_names_its_field(api, rules, position, pointer):
    problem = api.problem("/advice", rules=rules, **position)
    assert (problem["status"], problem["errors"][0]["pointer"]) == (422, pointer)
