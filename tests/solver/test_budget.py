"""What a request may spend, and that its reply never depends on what is cached."""

import numpy as np
import pytest

from farkle.engine.presets import DEFAULT_RULES
from farkle.solver import budget
from farkle.solver.budget import Budget, TooMuchWorkError, charge
from farkle.solver.caching import cached
from farkle.solver.turn.hands import PlayerDice
from farkle.solver.turn.reach import chance_to_reach

EVERYONE = {"type": "auto", "seats": list(range(12))}
MILLION = 1_000_000


def forget_everything():
    for cache in budget.CACHES:
        cache.clear()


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
