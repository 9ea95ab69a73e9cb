"""Random games under every mix of rules, held at each step to the tests' own plain model."""

from copy import copy, deepcopy
from functools import partial
from itertools import combinations
from random import Random
from typing import get_args

import pytest
from pytest import approx

from farkle.engine.actions import Bank, Roll
from farkle.engine.errors import Refusal, RuleError
from farkle.engine.events import EventType
from farkle.engine.invariants import broken_invariant
from farkle.engine.referee import advance
from farkle.state import unseal
from farkle.state.keys import keyring
from tests.support import few_quick
from tests.support.comparing import check_contains
from tests.support.plain_game import PlainGame, RefusedError, UnsettledError
from tests.support.playouts import (
    random_action,
    random_start,
    remembering_action,
    start_near_a_tie,
    start_remembering,
    tying_action,
)

STEPS = 60


def copy_of(model):
    """The scorer is shared, for what it remembers."""
    return deepcopy(model, {id(model.scorer): copy(model.scorer)})


def after_bank(model, keep):
    trial = copy_of(model)
    trial.play({"type": "bank", "keep": keep})
    return trial


def follow(model, reply):
    """Play a reply's actions on the model, and return what happened there."""
    throws = iter(event["dice"] for event in reply["events"] if event["type"] == "rolled")
    happened = []
    for action in reply["actions"]:
        if model.me["loadout"] and model.dice and action["type"] in ("roll", "bank"):
            assert action.keys() >= {"keep", "positions"}
        model.play(action, next(throws) if action["type"] == "roll" else None)
        happened += model.events
    return happened


def check_choices(model, game, reply):
    """Each listed choice is accepted, and every other selection is refused."""
    listed = {tuple(choice["keep"]): choice for choice in reply["choices"]}
    assert list(listed) == sorted(model.choices(), key=model.order)
    assert bool(listed) == (reply["game"]["phase"] == "choose")
    game, thrown = game._replace(dice_source="server"), sorted(game.turn.dice)
    for keep in {keep for size in range(1, 7) for keep in combinations(thrown, size)}:
        roll, bank = refusal_of(game, Roll(keep)), refusal_of(game, Bank(keep))
        if choice := listed.get(keep):
            ways = model.ways_to_keep(keep)
            assert len(choice["ways"] or [keep]) == ways
            assert roll == ("ambiguous_keep" if ways > 1 else None)
            assert bank == choice["bank_refusal"] == model.keep_refusal(keep)
            assert choice["can_bank"] == (bank is None)
            assert choice["wins"] == (not bank and after_bank(model, keep).winner == model.current)
            if not bank and (winner := after_bank(model, keep).winner) is not None:
                assert choice["loses"] == (winner != model.current)
        else:
            assert roll == bank == ("over_target" if keep in model.keeps() else "illegal_keep")


def refusal_of(game, action):
    try:
        advance(game, action, lambda _game, hand: (1,) * len(hand))
    except RuleError as error:
        return error.code
    return None


def check_advice(api, model, reply):
    """Every legal move is listed, and the first takes a sure win and avoids a sure loss."""
    advice = api.post("/games/advice", state=reply["state"])
    banks = [choice for choice in reply["choices"] if choice["can_bank"]]
    starts = 1 + bool(model.offer())
    assert len(advice["actions"]) == (
        sum(map(model.ways_to_keep, model.choices())) + len(banks) or starts
    )
    first = advice["actions"][0]["action"]
    if len(model.active) > 1 or not model.rules["rounds"]:
        winner = after_bank(model, first["keep"]).winner if first["type"] == "bank" else None
        assert winner == (model.current if any(choice["wins"] for choice in banks) else None)
    if chances := advice["win_chances"]:
        assert sum(chances) == approx(1, abs=1e-9)
        assert chances[model.current] == advice["win_chance"] == advice["actions"][0]["win_chance"]
        assert not any(chance for seat, chance in enumerate(chances) if seat not in model.can_win)
        figures = [move["win_chance"] for move in advice["actions"]]
        assert figures == approx(sorted(figures, reverse=True), abs=1e-9)


def play_out(api, seed, start_with=random_start, act=random_action):
    """Returns the events and the refusals that came up."""
    try:
        return _play_out(api, seed, start_with, act)
    except UnsettledError:
        return {"unsettled"}


def _play_out(api, seed, start_with, act):
    random = Random(seed)
    request = start_with(random)
    start = reply = api.post("/games", **request)
    scores = request["scores"] or [0] * len(request["players"])
    loadouts = request.get("loadouts", [[]] * len(scores))
    model = PlainGame(start["game"]["rules"], scores, "seed" not in request, loadouts)
    sent, played, events, refusals = [], [], [], set()
    while len(sent) < STEPS and not model.over:
        action = act(random, reply)
        answer = api.send(
            "POST", "/games/advance", json={"state": reply["state"], "action": action}
        )
        if answer.status_code != 200:
            refusals.add(answer.json["code"])
            if answer.json["code"] == "too_many_throws":
                # Only loaded dice that must be thrown again and again make a turn this long.
                assert model.me["loadout"]
                assert model.rules["forced_hot_dice"]
            elif not (action["type"] == "auto" and model.manual):
                with pytest.raises(RefusedError, match=answer.json["code"]):
                    model.play(action)
            continue
        reply = answer.json
        sent, played, events = [*sent, action], played + reply["actions"], events + reply["events"]
        assert [event["type"] for event in reply["events"]] == follow(model, reply)
        check_contains(reply["game"], model.view() | {"step": len(played)})
        assert api.post("/games/replay", state=reply["state"]) == reply | {
            "events": [],
            "actions": [],
        }
        game = unseal(reply["state"], keyring()).game
        assert broken_invariant(game) is None
        check_choices(model, game, reply)
        if not model.over:
            check_advice(api, model, reply)
    for actions in (sent, played):
        replayed = api.post("/games/replay", state=start["state"], actions=actions)
        assert replayed == reply | {"events": events, "actions": played}
    assert (
        api.post("/games/review", state=start["state"], actions=played)["state"] == reply["state"]
    )
    melds = {meld["kind"] for event in events for meld in event.get("melds", ())}
    strikes = {"struck" for event in events if event["type"] == "penalized" and "struck" in event}
    return refusals | melds | strikes | {event["type"] for event in events}


@pytest.mark.parametrize("seed", few_quick(range(1000, 1020), 3))
def test_a_random_game(api, seed):
    assert play_out(api, seed) - {"unsettled"}


@pytest.mark.parametrize("rule", ["bumping", "farkles_strike_bank", "add_to_triple"])
@pytest.mark.parametrize("count", few_quick([1, 5]))
def test_random_games_in_which_the_rules_that_remember_have_work(api, rule, count):
    start = partial(start_remembering, rule=rule)
    games = [play_out(api, seed, start, remembering_action) for seed in range(1005 - count, 1005)]
    sign = {"bumping": "bumped", "farkles_strike_bank": "struck", "add_to_triple": "added"}[rule]
    assert sum(sign in seen for seen in games) >= 0.4 * count


@pytest.mark.slow
def test_random_games_that_come_to_a_playoff(api):
    games = [play_out(api, seed, start_near_a_tie, tying_action) for seed in range(1000, 1016)]
    assert sum("playoff" in seen for seen in games) >= 4


@pytest.mark.slow
def test_enough_random_games_for_everything_to_happen(api):
    seen = set().union(*(play_out(api, seed) for seed in range(140)))
    for seed in range(150):
        seen |= play_out(api, seed, start_near_a_tie, tying_action)
    for seed, rule in enumerate(["bumping", "farkles_strike_bank", "add_to_triple"] * 30):
        seen |= play_out(api, seed, partial(start_remembering, rule=rule), remembering_action)
    assert seen >= {*get_args(EventType), Refusal.NO_OFFER, Refusal.TOO_LATE, Refusal.WRONG_DICE}
