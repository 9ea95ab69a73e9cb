import base64
import hashlib
import hmac
import json
import re
from copy import copy
from functools import reduce
from operator import getitem
from random import Random

import pytest

from farkle.api.context import Context
from farkle.state.keys import PUBLIC_SECRET
from tests.support import ROOT, few_quick
from tests.support.api import Api
from tests.support.comparing import check_contains

OLD, NEW = "o" * 32, "n" * 32
STORED = [
    pytest.param(case, id=f"{file.stem}: {case['name']}")
    for file in sorted((ROOT / "tests/fixtures").glob("states_*.json"))
    for case in json.loads(file.read_bytes())
]
V1_STATES = [
    case["state"] for case in json.loads((ROOT / "tests/fixtures/states_v1.json").read_bytes())
]


def server(*keys):
    return Api(Context(keys))


@pytest.mark.parametrize("case", STORED)
def test_a_released_state_opens_whole_and_plays_on_with_the_same_dice(case):
    """Never remake these fixtures: they stand for states that users have stored."""
    api = server(*case["keys"])
    opened = api.post("/games/replay", state=case["state"])
    check_contains(opened["game"], case["game"])
    for state in (case["state"], opened["state"]):
        reply = api.post("/games/replay", state=state, actions=case["actions"])
        check_contains(reply["events"], case["events"])


def test_a_state_is_url_safe(api):
    assert re.fullmatch(r"v2\.[\w.-]+", api.game(["?&/+ é"]).reply["state"], re.ASCII)


def test_a_game_keeps_its_key_through_a_rotation():
    request = {"state": server(OLD).game().reply["state"], "action": {"type": "roll"}}
    replies = [
        server(*keys).post("/games/advance", **request) for keys in ([OLD], [OLD, NEW], [NEW, OLD])
    ]
    assert replies[0] == replies[1] == replies[2]
    assert server(NEW).problem("/games/advance", **request)["code"] == "invalid_state"
    newer = server(NEW, OLD).game().reply["state"]
    assert server(NEW).post("/games/replay", state=newer)["state"] == newer


def test_a_server_with_keys_refuses_the_public_one(api):
    state = api.game().reply["state"]
    assert server(NEW).problem("/games/replay", state=state)["code"] == "invalid_state"


def test_the_word_public_lets_older_games_finish_beside_a_new_key(api):
    older, both = api.game().reply["state"], server(NEW, "public")
    assert both.post("/games/replay", state=older)["state"] == older
    newer = both.game().reply["state"]
    assert api.problem("/games/replay", state=newer)["code"] == "invalid_state"


def test_any_damage_is_refused(api):
    state = api.game().reply["state"]
    changed = [state[:i] + "AB"[state[i] == "A"] + state[i + 1 :] for i in range(len(state))]
    for damaged in [*changed, state[:-1], state + "=", state + "é", "v1.", "hello"]:
        assert api.problem("/games/replay", state=damaged)["code"] == "invalid_state"


def test_a_newer_format_is_named(api):
    assert api.problem("/games/replay", state="v3.abc")["code"] == "unsupported_version"


def opened(state):
    return [json.loads(base64.urlsafe_b64decode(part + "==")) for part in state.split(".")[1:3]]


def forged(parts, version="v2", write=json.dumps):
    def encode(data):
        return base64.urlsafe_b64encode(data).decode().rstrip("=")

    signed = ".".join([version, *(encode(write(part).encode()) for part in parts)])
    key = hmac.new(PUBLIC_SECRET.encode(), b"farkle/v1/signing", hashlib.sha256).digest()
    return f"{signed}.{encode(hmac.new(key, signed.encode(), hashlib.sha256).digest())}"


def places(value):
    for index, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, index
        if isinstance(item, list | dict):
            yield from places(item)


@pytest.mark.parametrize(
    "place", [(0,), (1,), (1, "turn"), (1, "turn", "offered"), (1, "players", 0)]
)
def test_a_name_from_a_later_release_is_never_dropped(api, place):
    table = api.manual_game(piggyback=True).do("roll", dice=[1, 2, 3, 3, 4, 6]).do("bank")
    parts = opened(table.reply["state"])
    reduce(getitem, place, parts)["teams"] = True
    assert api.problem("/games/replay", state=forged(parts))["code"] == "unsupported_version"


def test_a_die_from_a_later_release_is_never_read_as_a_plain_one(api):
    parts = opened(api.game(1, loadouts=[[{"weights": [2, 1, 1, 1, 1, 1]}]]).reply["state"])
    parts[1]["players"][0]["loadout"][0]["badge"] = "gold"
    assert api.problem("/games/replay", state=forged(parts))["code"] == "unsupported_version"


@pytest.mark.parametrize(
    ("version", "rules"),
    [
        ("v1", {}),
        ("v2", {"piggyback": True, "equal_turns": True}),
        ("v2", {"rounds": 2}),
        ("v2", {"jokers": True}),
        ("v2", {"bumping": True, "rising_minimum": True, "farkles_strike_bank": True}),
    ],
)
@pytest.mark.parametrize("tries", few_quick([60, 1500]))
def test_a_forged_state_is_refused_or_plays_on_properly(api, version, rules, tries):
    random = Random(0)
    values = [
        None,
        True,
        False,
        -50,
        0,
        1,
        2,
        7,
        50,
        3000,
        10**9,
        10**18,
        1.0,
        "",
        "x",
        [],
        [1],
        {},
    ]
    loadouts = [[], [{"joker": 1}], []] if "jokers" in rules else None
    running = api.game(3, rules={"preset": "greed", **rules}, seed="forge", loadouts=loadouts)
    running = running.do("auto").do("roll") if loadouts else running.do("auto")
    closing = (
        api.manual_game(3, preset="greed", **rules).record(3000).do("roll", dice=[1, 5, 2, 3, 4])
    )
    states = [running.reply["state"], closing.reply["state"]] if version == "v2" else V1_STATES
    accepted = 0
    for _ in range(tries):
        parts = opened(random.choice(states))
        for _ in range(random.randint(1, 2)):
            holder, index = random.choice(list(places(parts)))
            holder[index] = copy(random.choice(values))
        state = forged(parts, version)
        reply = api.send("POST", "/games/replay", json={"state": state})
        if reply.status_code != 200:
            assert reply.json["code"] == "invalid_state"
            continue
        accepted += 1
        assert api.send("POST", "/games/advice", json={"state": state}).status_code in (200, 409)
        for action in ({"type": "bank"}, {"type": "auto"}, {"type": "leave", "seat": 1}):
            reply = api.send("POST", "/games/advance", json={"state": state, "action": action})
            assert reply.status_code != 500
            if reply.status_code == 200:
                api.post("/games/replay", state=reply.json["state"])
    assert accepted >= tries / 30


@pytest.mark.parametrize(
    ("request_", "place", "value"),
    [
        ({}, "id", "not an id"),
        ({}, "secret", ""),
        ({}, "secret", 5),
        ({}, "seed_digest", "0" * 64),
        ({"seed": "s"}, "seed_digest", "not hex"),
        ({"dice_source": "manual"}, "seed_digest", "0" * 64),
        ({"dice_source": "manual"}, "secret", "0" * 32),
    ],
)
def test_a_state_whose_dice_cannot_be_derived_is_refused(api, request_, place, value):
    parts = opened(api.game(**request_).reply["state"])
    parts[1][place] = value
    assert api.problem("/games/replay", state=forged(parts))["code"] == "invalid_state"


@pytest.mark.parametrize("name", ['"\\ud83c"', "[" * 5000 + "]" * 5000, "NaN", "1" * 5000])
def test_a_forged_name_that_no_reply_could_hold_is_refused(api, name):
    parts = opened(api.game(["Ada"]).reply["state"])
    state = forged(parts, write=lambda part: json.dumps(part).replace('"Ada"', name))
    assert api.problem("/games/replay", state=state)["code"] == "invalid_state"


def test_a_name_is_stored_in_utf_8_with_only_the_escapes_that_json_needs(api):
    state = api.game(['é🎲\u2028\x7f"\\\n\x01/']).reply["state"]
    contents = base64.urlsafe_b64decode(state.split(".")[2] + "==")
    assert ':"é🎲\u2028\x7f\\"\\\\\\n\\u0001/"}'.encode() in contents
