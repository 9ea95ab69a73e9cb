"""What a request may spend, and that its reply never depends on what is cached."""

import gc
import tracemalloc
from itertools import chain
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


@pytest.mark.parametrize("limit", [90, 150])
def test_an_auto_that_runs_out_of_work_stops_and_plays_the_same_when_sent_again(
    api, monkeypatch, limit
):
    start = api.game(3, rules={"preset": "dice_10000", "target": 5000}, seed="a").reply

    def parts():
        reply, played = start, []
        while reply["game"]["phase"] != "finished":
            reply = api.post("/games/advance", state=reply["state"], action=EVERYONE)
            assert reply["events"][-1]["type"] in ("turn_started", "won")
            played.append(reply["actions"])
        return played

    (in_one_go,) = parts()
    monkeypatch.setattr(budget, "MOST_WORK_WITH_CHANCES", limit * MILLION)
    warm = parts()
    forget_everything()
    assert parts() == warm
    assert (len(warm) > 1, list(chain(*warm))) == (True, in_one_go)


@pytest.mark.parametrize("actions", [[EVERYONE, {"type": "pass"}], [{"type": "auto"}] * 20])
def test_no_action_is_played_at_the_wrong_moment_or_level_for_want_of_work(
    api, monkeypatch, actions
):
    monkeypatch.setattr(budget, "MOST_WORK_WITH_CHANCES", 55 * MILLION)
    state = api.game(3, rules={"preset": "dice_10000"}, seed="a").reply["state"]
    problem = api.problem("/games/replay", state=state, actions=actions)
    assert (problem["code"], "fewer actions" in problem["detail"]) == ("too_many_throws", True)


@pytest.mark.parametrize("rules", [{"bumping": True}, {"preset": "zilch", "target": 100_000}])
def test_a_game_that_never_has_chances_does_not_stop_an_auto(api, rules):
    table = api.game(4, rules=rules, seed="a").do("auto", seats=[0, 1, 2])
    assert table.game["current"] == 3


def test_a_review_past_the_limit_says_so_or_stops_or_in_the_library_goes_on(api, monkeypatch):
    first = farkle.new_game(seed="a")
    game = first.auto(seats=[0, 1])
    whole, actions = farkle.review(game), [action.to_dict() for action in game.history]
    monkeypatch.setattr(budget, "MOST_WORK_WITH_CHANCES", 80 * MILLION)
    assert farkle.review(game) == whole

    plain = api.post("/games/review", state=first.state, actions=actions)
    assert (plain["objective"], plain["actions_left"]) == ("points", 0)

    state, parts = first.state, []
    while actions:
        parts.append(api.post("/games/review", state=state, actions=actions, in_parts=True))
        state, actions = parts[-1]["state"], actions[len(actions) - parts[-1]["actions_left"] :]
    assert (len(parts) > 1, state) == (True, game.state)
    assert [turn for part in parts for turn in part["turns"]] == whole.to_dict()["turns"]


def test_the_work_for_points_running_out_ends_an_auto_and_not_the_librarys_review(monkeypatch):
    monkeypatch.setattr(budget, "MOST_WORK", 100 * MILLION)
    rules = {"exact_target": True, "target": 25_000}
    game = farkle.new_game(["Ada"], rules=rules, seed="a").auto(seats=[0])
    assert (game.phase, game.players[0].turns > 1) == ("roll", True)
    while not game.finished:
        game = game.auto(seats=[0])
    assert len(farkle.review(game).turns) == game.players[0].turns


def test_turns_that_run_far_past_the_horizon_are_paid_for(api, monkeypatch):
    monkeypatch.setattr(budget, "MOST_WORK", 300 * MILLION)
    rules = {"single": [1650, 3300, 6600, 13200, 26400, 0], "rounds": 100, "forced_hot_dice": True}
    table = api.game(rules=rules, seed="x").do("auto", seats=[0, 1], level="normal")
    assert 0 < sum(player["turns"] for player in table.game["players"]) < 100


def test_a_request_with_no_actions_is_not_told_to_send_fewer(monkeypatch):
    monkeypatch.setattr(budget, "MOST_WORK", MILLION)
    for ask in (farkle.advice, farkle.odds, lambda: farkle.best_dice(["Odd die"])):
        with pytest.raises(farkle.InvalidInputError, match="lower target") as caught:
            ask()
        assert "actions" not in caught.value.detail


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
        {"rules": "facebook", "scores": [0, 300], "round": 1, "seat": 0},
        {"rules": "playmonster", "scores": [9000, 9500, 10_000], "players_to_come": 1},
    ],
)
@pytest.mark.slow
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
    while not game.finished:
        game = game.auto("best", seats=range(8))
    assert len(farkle.review(game).turns) == sum(player.turns for player in game.players)


@pytest.mark.slow
def test_a_long_review_of_three_such_players_has_all_its_chances():
    loadouts = map(unlike_dice, range(3))
    game = farkle.new_game(["P"] * 3, rules="kingdom_come", loadouts=loadouts, seed="b")
    for turn in range(60):
        game = game.auto("easy") if turn % 4 < 1 else game.pass_turn()
    assert farkle.review(game).turns[59].win_chances


def test_chances_that_use_their_account_up_leave_the_one_for_points_whole():
    request = Budget(limit=10 * MILLION)
    assert request.try_for_chances(lambda: charge(cells=budget.MOST_WORK_WITH_CHANCES + 1)) is None
    with request.open():
        charge(cells=10 * MILLION)
        with pytest.raises(TooMuchWorkError):
            charge(cells=1)
