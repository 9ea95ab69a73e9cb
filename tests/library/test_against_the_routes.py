"""The library gives what the routes give, for good input and for bad."""

import inspect
from functools import partial
from random import Random

import pytest

import farkle
from farkle.api.context import Context
from tests.support import few_quick
from tests.support.api import Api
from tests.support.house_rules import random_loadout, random_rules
from tests.support.playouts import random_action, random_start
from tests.support.processes import KEY

OTHER_KEY = KEY[::-1]


@pytest.fixture(scope="module")
def api():
    """With a key, so that a call which loses its key is refused, or throws other dice."""
    return Api(Context((KEY,)))


def as_reply(result):
    state = {"state": result.state} if hasattr(result, "state") else {}
    return result.to_dict() | state


def check_same(api, path, body, call, shape=as_reply):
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


@pytest.mark.parametrize("seed", few_quick(range(16), 2))
def test_a_random_game(api, seed):
    random = Random(seed)
    request = random_start(random)
    if seed % 4 == 0:
        request = {"players": ["Ada"], "seed": "x", "same_throws": True, "rules": request["rules"]}
    elif seed % 4 == 1:
        request["seed"] = None  # The dice then come from the key.
    start = game = farkle.new_game(**request, key=KEY)
    assert game.to_dict() == with_id(game.id, api.post("/games", **request))
    played = []
    while not game.finished and game.step < 30:
        action, state = random_action(random, as_reply(game)), {"state": game.state}
        action["player"] = random.choice([None, game.current, game.current, 1])
        if action["type"] == "auto":
            action["seats"] = random.choice([None, [0], []]) if len(game.players) > 1 else None
        arguments = {name: value for name, value in action.items() if name != "type"}
        move = getattr(game, {"pass": "pass_turn"}.get(action["type"], action["type"]))
        check_same(api, "/games/advice", state, game.advice)
        body = state | {"action": action}
        if after := check_same(api, "/games/advance", body, lambda: move(**arguments)):  # noqa: B023
            game, played = after, played + after.to_dict()["actions"]
    body, keys = {"state": start.state, "actions": played}, [OTHER_KEY, KEY]
    assert check_same(api, "/games/replay", body, lambda: start.play(*played)) == game
    check_same(
        api, "/games/replay", {"state": game.state}, lambda: farkle.open_game(game.state, keys)
    )
    reviewed = check_same(api, "/games/review", body, lambda: farkle.review(game))
    assert farkle.review(start.state, played, keys=keys) == reviewed
    assert farkle.review(start, game.history) == reviewed


def with_id(game_id, reply):
    """Each new game has an id of its own."""
    del reply["state"]
    reply["game"]["id"] = game_id
    return reply


ONES = {"weights": [9, 1, 1, 1, 1, 1]}
# For each, a value of every argument that changes the answer.
EVERY_ARGUMENT = {
    "/score": (
        farkle.score,
        {"dice": [1, 1, 1, 5], "keep": [1, 1, 1], "rules": {"preset": "playmonster"}},
    ),
    "/odds": (farkle.odds, {"rules": {"preset": "greed"}, "loadout": [ONES]}),
    "/rules/sheet": (farkle.rule_sheet, {"rules": {"preset": "greed"}}),
    "/advice": (
        farkle.advice,
        {
            "dice": [1, 5, 3],
            "turn_points": 300,
            "scores": [2000, 2500, 2600],
            "rules": {"preset": "greed"},
            "players_to_come": 1,
            "loadouts": [[ONES], [], []],
            "hand": [1, 2, 3],
        },
    ),
}


# Each with the rest of a position in which it counts. They cannot all go together.
LATE = {"rules": {"preset": "facebook"}, "scores": [3000, 4500]}
STRIKING = {"rules": {"farkles_strike_bank": True, "farkle_streak": 1}, "scores": [900]}
MORE_OF_A_POSITION = [
    ("round", 9, LATE | {"seat": 0}),
    ("seat", 1, LATE | {"round": 9}),
    ("players_to_come", 1, LATE),
    ("farkles", [2, 0], LATE | {"round": 5, "seat": 0}),
    ("min_bank", 650, {"rules": {"rising_minimum": True}}),
    ("last_bank", 100, STRIKING),
    ("offer", {"points": 500, "dice_left": 2}, {"rules": {"piggyback": True}}),
    ("dice_left", 3, {"turn_points": 300}),
]


@pytest.mark.parametrize(("name", "value", "rest"), MORE_OF_A_POSITION)
def test_each_field_of_a_position_counts(api, name, value, rest):
    for function in (farkle.advice, farkle.strategy)[: 1 if name in ("offer", "dice_left") else 2]:
        path, body = f"/{function.__name__}", rest | {name: value}
        with_it = check_same(api, path, body, partial(function, **body))
        assert with_it not in (None, False, check_same(api, path, rest, partial(function, **rest)))


@pytest.mark.parametrize("path", EVERY_ARGUMENT)
def test_every_argument_counts(api, path):
    function, body = EVERY_ARGUMENT[path]
    others = {"triple", *(name for name, _, _ in MORE_OF_A_POSITION)} - body.keys()
    assert body.keys() == inspect.signature(function).parameters.keys() - others
    with_all = check_same(api, path, body, lambda: function(**body))
    assert with_all
    for name in body:
        less = body | {name: None}
        assert check_same(api, path, less, lambda: function(**less)) != with_all  # noqa: B023


@pytest.mark.parametrize("path", ["/score", "/choices", "/advice"])
def test_a_triple_counts_too(api, path):
    """It cannot go with the loadouts above."""
    function, found = getattr(farkle, path[1:]), []
    for triple in ([2, 2, 2], None):
        body = {"dice": [2, 1], "rules": {"add_to_triple": True}, "triple": triple}
        result, reply = function(**body), api.post(path, **body)
        found.append([c.to_dict() for c in result] if path == "/choices" else result.to_dict())
        assert found[-1] == reply.get("choices", reply)
    assert found[0] != found[1]


def test_the_presets(api):
    listed = [preset.to_dict() for preset in farkle.presets()]
    assert listed == api.send("GET", "/rules").json["presets"]


JUNK = [None, True, 0, 7, -1, 1.0, 1.5, "1", [], {}, [1], 10**12]


@pytest.mark.parametrize("seed", few_quick(range(8), 2))
def test_random_throws_some_of_them_bad(api, seed):
    random = Random(seed)
    rules = random.choice([random_rules(random), {"preset": random.choice(["greed", "zilch"])}])
    house = farkle.rules(**rules)
    loadout = random.choice([None, random_loadout(random, rules)])
    body = {"rules": rules, "loadout": loadout}
    check_same(api, "/odds", body, lambda: farkle.odds(house, loadout))
    check_same(api, "/rules/sheet", {"rules": rules}, lambda: farkle.rule_sheet(rules))
    for _ in range(60):
        dice = random.choices(range(1, 7), k=random.randint(0, 7))
        if dice and random.random() < 0.4:
            dice[random.randrange(len(dice))] = random.choice(JUNK)
        check_throw(api, rules, house, dice, random.choice([None, None, dice[:1], dice[:3]]))


def check_throw(api, rules, house, dice, keep):
    def listed(choices):
        return {"dice": dice, "farkle": not choices, "choices": [c.to_dict() for c in choices]}

    body = {"dice": dice, "rules": rules}
    check_same(api, "/score", body | {"keep": keep}, lambda: farkle.score(dice, keep, house))
    check_same(api, "/choices", body, lambda: farkle.choices(dice, house), listed)
    # For the library, no dice are a turn's start.
    check_same(
        api, "/advice", body | {"dice": dice or None}, lambda: farkle.advice(dice, rules=house)
    )


@pytest.mark.parametrize("name", ["players", "rules", "scores", "loadouts", "dice_source", "seed"])
def test_bad_arguments_to_a_new_game(api, name):
    for junk in (True, 7, 1.5, [1], [[1], 2], {"a": 1}, ["x"] * 13):
        assert not check_same(
            api, "/games", {name: junk}, lambda j=junk: farkle.new_game(**{name: j})
        )
