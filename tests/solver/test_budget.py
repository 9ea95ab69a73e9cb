"""What a request may spend, and that its reply never depends on what is cached."""

import gc
import tracemalloc
from random import Random

import numpy as np
import pytest

import farkle
from farkle.engine.presets import DEFAULT_RULES
from farkle.solver import budget, caching
from farkle.solver.budget import Budget, TooMuchWorkError, charge
from farkle.solver.caching import cached
from farkle.solver.turn.hands import PlayerDice
from farkle.solver.turn.reach import chance_to_reach

EVERYONE = {"type": "auto", "seats": list(range(12))}
MILLION = 1_000_000


def forget_everything():
    for cache in caching.CACHES:
        cache.clear()


def unlike_dice(seed):
    random = Random(seed)
    return [farkle.Die(tuple(random.randint(1, 9) for _ in range(6))) for _ in range(6)]


def test_nothing_is_solved_without_a_budget():
    with pytest.raises(LookupError):
        chance_to_reach(PlayerDice(DEFAULT_RULES), 10)


def test_a_request_pays_once_for_a_result_and_for_those_it_used_cached_or_not():
    made = []

    @cached(megabytes=1)
    def part(name):
        made.append(name)
        charge(cells=MILLION)
        if name == "whole":
            part("first"), part("second")

    def fits(limit, *names):
        try:
            with Budget(limit).open():
                return [part(name) for name in names] and True
        except TooMuchWorkError:
            return False

    for _ in ("cold", "warm"):
        assert fits(3.1 * MILLION, "first", "whole", "whole", "second")
        assert not fits(2.9 * MILLION, "whole")
    assert made == ["first", "whole", "second"]


def test_a_result_that_is_too_large_to_cache_is_made_once_in_a_request():
    made = []

    @cached(megabytes=1)
    def large():
        made.append(1)
        return np.zeros(MILLION)

    with Budget().open():
        assert large() is large()
    assert made == [1]


@pytest.mark.parametrize("limit", [40, 55, 90, 150])
def test_the_computer_goes_by_points_from_the_same_turn_whatever_is_cached(api, monkeypatch, limit):
    state = api.game(3, rules={"preset": "dice_10000", "target": 5000}, seed="a").reply["state"]

    def played():
        return api.post("/games/advance", state=state, action=EVERYONE)["actions"]

    with_chances_throughout = played()
    monkeypatch.setattr(budget, "MOST_WORK_WITH_CHANCES", limit * MILLION)
    warm = played()
    forget_everything()
    assert played() == warm != with_chances_throughout


def test_past_the_limit_a_review_goes_by_points(api, monkeypatch):
    state = api.game(seed="a").reply["state"]
    actions = api.post("/games/advance", state=state, action=EVERYONE)["actions"]
    assert api.post("/games/review", state=state, actions=actions)["objective"] == "win"
    monkeypatch.setattr(budget, "MOST_WORK_WITH_CHANCES", 80 * MILLION)
    reviewed = api.post("/games/review", state=state, actions=actions)
    assert (reviewed["objective"], reviewed["turns"][0]["win_chances"]) == ("points", None)


def test_turns_that_run_far_past_the_horizon_are_paid_for(api, monkeypatch):
    monkeypatch.setattr(budget, "MOST_WORK", 300 * MILLION)
    rules = {"single": [1650, 3300, 6600, 13200, 26400, 0], "rounds": 100, "forced_hot_dice": True}
    state = api.game(rules=rules, seed="x").reply["state"]
    problem = api.problem("/games/advance", state=state, action=EVERYONE | {"level": "normal"})
    assert (problem["code"], "too much to work out" in problem["detail"]) == (
        "too_many_throws",
        True,
    )


def test_figures_do_not_depend_on_what_is_cached(api):
    position = {"scores": [300, -200, 4000], "rules": {"preset": "zilch"}}
    first = api.post("/advice", **position)
    forget_everything()
    api.post("/advice", **position | {"scores": [0, -9000, 0]})
    api.post("/advice", **position, dice=[1, 5], turn_points=30_000)
    assert api.post("/advice", **position) == first


@pytest.mark.parametrize(
    "position",
    [
        {"rules": "kingdom_come", "scores": [0, 500], "loadouts": [unlike_dice(1), []]},
        {"rules": "dice_10000", "scores": [0, 1500, 3000]},
        {"rules": "facebook", "scores": [0, 300]},
        {"rules": "playmonster", "scores": [9000, 9500, 10_000], "players_to_come": 1},
    ],
)
def test_each_cache_counts_all_that_it_keeps_alive(position):
    """The others are emptied first, so that it alone holds whatever its results refer to."""

    def allocated():
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    forget_everything()
    farkle.advice(**position)
    for cache in [cache for cache in caching.CACHES if cache]:
        forget_everything()
        tracemalloc.start()
        try:
            farkle.advice(**position)
            for other in caching.CACHES:
                if other is not cache:
                    other.clear()
            counted, before = cache.currsize, allocated()
            cache.clear()
            assert 0 < before - allocated() <= counted
        finally:
            tracemalloc.stop()


@pytest.mark.slow
def test_eight_players_with_unlike_dice_can_be_played_and_reviewed():
    loadouts = [unlike_dice(seat) for seat in range(8)]
    game = farkle.new_game(["P"] * 8, rules="kingdom_come", loadouts=loadouts, seed="a")
    game = game.auto("best", seats=range(8))
    assert game.finished
    assert len(farkle.review(game).turns) == sum(player.turns for player in game.players)


@pytest.mark.slow
def test_a_review_of_three_such_players_has_chances_for_24_turns():
    loadouts = map(unlike_dice, range(3))
    game = farkle.new_game(["P"] * 3, rules="kingdom_come", loadouts=loadouts, seed="b")
    for turn in range(24):
        game = game.auto("easy") if turn % 4 < 3 else game.pass_turn()
    assert farkle.review(game).turns[23].win_chances


def test_chances_that_use_their_account_up_leave_the_one_for_points_whole():
    request = Budget(limit=10 * MILLION)
    assert request.try_for_chances(lambda: charge(cells=budget.MOST_WORK_WITH_CHANCES + 1)) is None
    with request.open():
        charge(cells=10 * MILLION)
        with pytest.raises(TooMuchWorkError):
            charge(cells=1)
