"""The library gives what the routes give, for good input and for bad."""

from dataclasses import fields, is_dataclass
from random import Random

import pytest

import farkle
from farkle.library import values
from tests.support.contract import CONTRACT
from tests.support.house_rules import random_rules
from tests.support.playouts import random_action, random_start


def on_the_wire(value):
    if isinstance(value, farkle.Rules):
        return on_the_wire(value.to_fields())
    if is_dataclass(value):
        is_sparse = isinstance(value, farkle.Event | farkle.Action)
        return on_the_wire({n: v for n, v in vars(value).items() if v is not None or not is_sparse})
    if isinstance(value, dict):
        return {name: on_the_wire(item) for name, item in value.items()}
    return list(map(on_the_wire, value)) if isinstance(value, tuple) else value


def as_reply(game):
    view = {field.name: getattr(game, field.name) for field in fields(values.GameView)}
    parts = {name: getattr(game, name) for name in ("state", "choices", "events", "actions")}
    return on_the_wire({"game": view, **parts})


def check_same(api, path, body, call, shape=on_the_wire):
    """Returns the call's result, or None if both refuse."""
    reply = api.send("POST", path, json=body)
    if reply.status_code == 200:
        result = call()
        assert shape(result) == reply.json
        return result
    kind = farkle.IllegalMoveError if reply.status_code == 409 else farkle.InvalidInputError
    with pytest.raises(kind) as caught:
        call()
    assert caught.value.code == reply.json["code"]
    assert all(fault["detail"] in str(caught.value) for fault in reply.json.get("errors", ()))
    return None


@pytest.mark.parametrize("seed", range(12))
def test_a_random_game(api, seed):
    random = Random(seed)
    request = random_start(random)
    start = game = farkle.new_game(**request)
    own_id = {"id": game.id}
    assert as_reply(game)["game"] == api.post("/games", **request)["game"] | own_id
    played = []
    while not game.finished and game.step < 30:
        action, state = random_action(random, as_reply(game)), {"state": game.state}
        arguments = {name: value for name, value in action.items() if name != "type"}
        move = getattr(game, {"pass": "pass_turn"}.get(action["type"], action["type"]))
        check_same(api, "/games/advice", state, game.advice)
        body = state | {"action": action}
        if after := check_same(api, "/games/advance", body, lambda: move(**arguments), as_reply):  # noqa: B023
            game, played = after, played + on_the_wire(after.actions)
    body = {"state": start.state, "actions": played}
    assert check_same(api, "/games/replay", body, lambda: start.play(*played), as_reply) == game
    reviewed = check_same(api, "/games/review", body, lambda: farkle.review(game))
    assert farkle.review(start.state, played) == reviewed


JUNK = [None, True, 0, 7, -1, 1.0, 1.5, "1", [], {}, [1], 10**12]


@pytest.mark.parametrize("seed", range(8))
def test_random_throws_some_of_them_bad(api, seed):
    random = Random(seed)
    rules = random.choice([random_rules(random), {"preset": random.choice(["greed", "zilch"])}])
    house = farkle.rules(**rules)
    check_same(api, "/odds", {"rules": rules}, lambda: farkle.odds(house))
    check_same(api, "/rules/sheet", {"rules": rules}, lambda: farkle.rule_sheet(rules))
    for _ in range(60):
        dice = random.choices(range(1, 7), k=random.randint(0, 7))
        if dice and random.random() < 0.4:
            dice[random.randrange(len(dice))] = random.choice(JUNK)
        check_throw(api, rules, house, dice, random.choice([None, None, dice[:1], dice[:3]]))


def check_throw(api, rules, house, dice, keep):
    def listed(choices):
        return {"dice": dice, "farkle": not choices, "choices": on_the_wire(choices)}

    body = {"dice": dice, "rules": rules}
    check_same(api, "/score", body | {"keep": keep}, lambda: farkle.score(dice, keep, house))
    check_same(api, "/choices", body, lambda: farkle.choices(dice, house), listed)
    check_same(api, "/advice", body, lambda: farkle.advice(dice, rules=house))


@pytest.mark.parametrize("name", ["players", "rules", "scores", "loadouts", "dice_source", "seed"])
def test_bad_arguments_to_a_new_game(api, name):
    for junk in (True, 7, 1.5, [1], [[1], None], {"a": 1}, ["x"] * 13):
        assert not check_same(
            api, "/games", {name: junk}, lambda j=junk: farkle.new_game(**{name: j})
        )


@pytest.mark.parametrize(
    "kind", [kind for kind in vars(values).values() if is_dataclass(kind)], ids=lambda k: k.__name__
)
def test_a_result_has_the_fields_of_its_schema(kind):
    renamed = {"Score": "ScoreReply", "Odds": "OddsReply", "Review": "ReviewReply"}
    renamed |= {"Action": "GameAction", "GameView": "Game", "Rules": "FullRules"}
    schema = CONTRACT["components"]["schemas"][renamed.get(kind.__name__, kind.__name__)]
    assert {field.name for field in fields(kind)} == schema["properties"].keys()
