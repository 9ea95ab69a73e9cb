"""What keeps a game between people fair: steps, time-outs, and no guess at which die was kept."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

import farkle

WEIGHTED, ODD = {"name": "Weighted die"}, {"name": "Odd die"}
EVERY_ACTION = [
    {"type": "roll", "keep": [1]},
    {"type": "bank"},
    {"type": "pass"},
    {"type": "time_out"},
    {"type": "auto"},
    {"type": "auto", "seats": [1]},
    {"type": "join", "name": "Cy"},
    {"type": "leave", "seat": 1},
]


@pytest.mark.parametrize("action", EVERY_ACTION, ids=str)
def test_an_action_is_played_only_at_its_step(api, action):
    state = api.game(seed="hello").do("roll").reply["state"]
    for step in (0, 2):
        problem = api.problem("/games/advance", state=state, action=action | {"step": step})
        assert (problem["status"], problem["code"]) == (409, "stale_step")
    played = api.post("/games/advance", state=state, action=action | {"step": 1})
    assert played["state"] == api.post("/games/advance", state=state, action=action)["state"]


def test_a_second_tap_is_stale_even_if_the_first_ended_the_turn_or_the_game(api):
    for points in (500, 10_000):
        table = api.manual_game().do("record", points=points, step=0, player=0)
        assert table.refusal("record", points=points, step=0, player=0) == "stale_step"


@pytest.mark.parametrize("step", [True, "1", -1, 1.5])
def test_a_step_is_a_whole_number(api, step):
    assert api.game().refusal("roll", step=step) == "invalid_request"


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        *((name, ()) for name in ("roll", "bank", "pass_turn", "time_out", "auto")),
        ("record", (50,)),
        ("set_score", (0, 50)),
        ("join", ("Cy",)),
        ("leave", (0,)),
    ],
)
def test_each_of_the_librarys_moves_takes_a_step(method, arguments):
    with pytest.raises(farkle.IllegalMoveError) as caught:
        getattr(farkle.new_game(), method)(*arguments, step=1)
    assert caught.value.code == "stale_step"


def test_a_time_out_loses_the_turn_and_counts_as_a_farkle(api):
    table = api.manual_game(1, preset="facebook").record(1000, 0).do("time_out")
    assert table.game["players"][0]["farkles"] == 2
    table.do("roll", dice=[1, 1, 1, 2, 3, 4]).do("roll", keep=[1, 1, 1], dice=[5, 2, 3])
    assert table.do("time_out").reply["events"][:2] == [
        {"type": "timed_out", "player": 0, "lost": 1000},
        {"type": "penalized", "player": 0, "points": 500, "score": 500},
    ]


def leader_on_two_farkles():
    """Bo is last to play, leads by 200, and would lose 500 with another farkle."""
    rules = farkle.rules("facebook", rounds=3)
    game = farkle.new_game(rules=rules, dice_source="manual", scores=[1000, 1200])
    for _ in range(5):
        game = game.pass_turn() if game.current == 0 else game.record(0)
    return game


def test_a_leader_cannot_win_by_letting_the_clock_run_out():
    game = leader_on_two_farkles()
    assert (game.pass_turn().winner, game.time_out().winner) == (1, 0)
    review = farkle.review(game, [{"type": "time_out"}])
    assert (review.turns[0].ended, review.players[1].farkles) == ("timed_out", 1)
    assert (review.decisions[0].best.type, review.decisions[0].grade) == ("roll", "blunder")


def test_a_pass_is_graded_best_only_where_it_is_named_as_the_best():
    (dodging,) = farkle.review(leader_on_two_farkles(), [{"type": "pass"}]).decisions
    assert (dodging.grade, dodging.best) == ("best", farkle.Action("pass"))
    hopeless = farkle.new_game(scores=[0, 9950])
    (giving_up,) = farkle.review(hopeless.pass_turn()).decisions
    assert 0 < giving_up.win_chance_lost < 0.0005
    assert (giving_up.grade, giving_up.best) == ("inaccuracy", farkle.Action("roll"))


def thrown(api, loadout, dice):
    return api.game(dice_source="manual", loadouts=[loadout, []]).do("roll", dice=dice)


def test_a_keep_that_fits_unlike_dice_must_say_which(api):
    table = thrown(api, [WEIGHTED], [1, 2, 1, 3, 3, 6])
    assert {tuple(c["keep"]): c["ways"] for c in table.reply["choices"]} == {
        (1, 1): None,
        (1,): [[0], [2]],
    }
    action = {"type": "roll", "keep": [1], "dice": [1, 2, 3, 4, 6]}
    problem = api.problem("/games/advance", state=table.reply["state"], action=action)
    assert (problem["status"], problem["code"]) == (409, "ambiguous_keep")
    assert problem["ways"] == [[0], [2]]
    assert "[0] or [2]" in problem["detail"]
    table.do("roll", positions=[2], dice=[1, 2, 3, 4, 6])
    assert table.game["turn"]["hand"] == [0, 1, 3, 4, 5]


def test_a_keep_needs_no_positions_where_they_make_no_difference(api):
    twice_the_weights = {"weights": [20, 2, 2, 2, 2, 2]}
    alike = thrown(api, [WEIGHTED, twice_the_weights], [1, 1, 2, 3, 3, 6])
    assert [choice["ways"] for choice in alike.reply["choices"]] == [None, None]
    alike.do("roll", keep=[1], dice=[1, 2, 3, 4, 6])
    assert thrown(api, [WEIGHTED], [1, 2, 1, 3, 3, 6]).do("bank", keep=[1]).scores == [100, 0]


def test_the_librarys_refusal_has_the_ways():
    game = farkle.new_game(dice_source="manual", loadouts=[["Weighted die"], []])
    with pytest.raises(farkle.IllegalMoveError) as caught:
        game.roll(dice=[1, 2, 1, 3, 3, 6]).roll([1], dice=[1] * 5)
    assert (caught.value.code, caught.value.ways) == ("ambiguous_keep", ((0,), (2,)))


def test_the_ways_leave_each_possible_set_of_dice_once():
    random, names = Random(0), ["Odd die", "Weighted die", "Ordinary die"]
    for _ in range(150):
        dice, throw = random.choices(names, k=6), random.choices([1, 1, 5, 5, 3], k=6)
        game = farkle.new_game(["Ada"], dice_source="manual", loadouts=[dice]).roll(dice=throw)
        for choice in game.choices:
            earliest = {}
            for kept in combinations(range(6), len(choice.keep)):
                if Counter(throw[place] for place in kept) == Counter(choice.keep):
                    earliest.setdefault(tuple(sorted(dice[place] for place in kept)), kept)
            assert (choice.ways or (choice.positions,)) == tuple(earliest.values())
            assert choice.ways is None or len(choice.ways) > 1


@pytest.mark.parametrize("level", ["easy", "normal", "best"])
def test_the_computer_says_which_dice_it_keeps(api, level):
    table = api.game(seed="a", rules={"target": 3000}, loadouts=[[WEIGHTED, ODD]] * 2)
    assert table.do("auto", seats=[0, 1], level=level).game["phase"] == "finished"
