"""The derivation is part of the state format. `documented_throw` follows state/README.md."""

import base64
import hashlib
import hmac
import json
from collections import Counter

import farkle
from farkle.api.context import Context
from farkle.engine.loadouts import Die
from farkle.state import dice as derivation
from farkle.state.dice import derive_loaded_throw, derive_throw
from farkle.state.keys import PUBLIC_SECRET
from tests.support.api import Api
from tests.support.processes import KEY


def documented_throw(key, label, step):
    digest = hmac.new(key, f"{label}/{step}/0".encode(), hashlib.sha256).digest()
    return [byte % 6 + 1 for byte in digest if byte < 252][:6]


def first_throws(table):
    """With the step of each."""
    for _ in range(60):
        step = table.game["step"]
        yield step, table.do("roll").reply["events"][0]["dice"]
        table.do("pass")


def dice_key_of(key):
    return hmac.new(key.encode(), b"farkle/v1/dice", hashlib.sha256).digest()


def secret_in(state):
    return json.loads(base64.urlsafe_b64decode(state.split(".")[2] + "=="))["secret"]


def test_dice_come_from_the_key_the_secret_and_the_step():
    table = Api(Context((KEY,))).game()
    secret = secret_in(table.reply["state"])
    for step, dice in first_throws(table):
        assert dice == documented_throw(dice_key_of(KEY), secret, step)


def test_with_no_key_nothing_that_a_player_is_shown_leads_to_the_dice(api):
    table, foreseen = api.game(), 0
    secret = secret_in(table.reply["state"])
    for step, dice in first_throws(table):
        foreseen += dice == documented_throw(dice_key_of(PUBLIC_SECRET), table.game["id"], step)
        assert secret not in json.dumps(table.reply | {"state": None})
    # Three lucky guesses in 60 would come once in three billion runs.
    assert foreseen < 3
    assert secret != secret_in(api.game().reply["state"])


def test_a_game_of_the_library_has_a_secret_too():
    game = farkle.new_game()
    thrown = list(game.roll().events[0].dice)
    assert thrown == documented_throw(dice_key_of(PUBLIC_SECRET), secret_in(game.state), 0)


def test_seeded_dice_come_from_the_seed_and_the_step_on_any_server(api):
    key = hashlib.sha256("farkle/v1/seed/Zoë".encode()).digest()
    for server in (api, Api(Context((KEY,)))):
        for step, dice in first_throws(server.game(seed="Zoë")):
            assert dice == documented_throw(key, "seeded", step)


def test_every_die_shows_every_face_evenly():
    throws = [derive_throw(b"key", "fair", step, 6) for step in range(30_000)]
    for faces in zip(*throws, strict=True):
        counts = Counter(faces)
        assert sorted(counts) == [1, 2, 3, 4, 5, 6]
        # Chi-squared with five degrees of freedom passes 20.5 one time in a thousand.
        assert sum((count - 5000) ** 2 / 5000 for count in counts.values()) < 20.5


def test_a_block_that_runs_out_is_followed_by_another():
    assert len(derive_throw(b"key", "long", 0, 40)) == 40


def test_loaded_dice_take_four_bytes_each(api):
    key = hashlib.sha256(b"farkle/v1/seed/x").digest()
    loadout = [{"weights": [3, 0, 1, 1, 0, 2], "joker": 4}]
    table = api.game(1, seed="x", rules={"jokers": True}, loadouts=[loadout])
    faces = [[1, 1, 1, 3, 4, 6, 6, 0, 0, 0, 0], *[[1, 2, 3, 4, 5, 6]] * 5]
    for step, dice in first_throws(table):
        digest = hmac.new(key, f"seeded/{step}/0".encode(), hashlib.sha256).digest()
        values = [int.from_bytes(digest[start : start + 4], "big") for start in range(0, 24, 4)]
        assert dice == [own[value % len(own)] for own, value in zip(faces, values, strict=True)]


def test_a_value_past_the_last_whole_multiple_is_skipped(monkeypatch):
    """2**32 is 4 more than a multiple of 6, and the second block follows the first."""
    blocks = [b"\xff\xff\xff\xfc" * 8, b"\xff\xff\xff\xfb" + (1).to_bytes(4, "big") * 7]
    monkeypatch.setattr(derivation, "_blocks", lambda *_: iter(blocks))
    assert derive_loaded_throw(b"key", "label", 0, [Die(), Die()]) == (6, 2)


def test_a_loaded_die_shows_each_face_by_its_weight():
    die, weights = Die((10, 0, 1, 4, 2, 7), joker=6), {1: 10, 3: 1, 4: 4, 5: 2, 6: 7, 0: 6}
    throws = [derive_loaded_throw(b"key", "loaded", step, [die] * 3) for step in range(15_000)]
    for faces in zip(*throws, strict=True):
        counts = Counter(faces)
        assert counts.keys() == weights.keys()
        assert sum((counts[face] - 500 * w) ** 2 / (500 * w) for face, w in weights.items()) < 20.5


def test_same_throws_go_by_the_turn_and_the_throw(api):
    key, later_throws = hashlib.sha256(b"farkle/v1/seed/day").digest(), 0
    for level in ("easy", "best"):
        table = api.game(1, seed="day", same_throws=True, rules={"rounds": 12})
        for turn in range(12):
            events = table.do("auto", level=level).reply["events"]
            for throw, dice in enumerate(e["dice"] for e in events if e["type"] == "rolled"):
                assert dice == documented_throw(key, f"same/{turn}", throw)[: len(dice)]
                later_throws += throw > 0
    assert later_throws > 10
