"""What a Python program expects of a library."""

import copy
import dataclasses
import doctest
import json
import pickle
import re
import sys
from collections import Counter

import numpy as np
import pytest

import farkle
from farkle.api.context import Context
from tests.support import ROOT
from tests.support.api import Api
from tests.support.processes import KEY, clean_environ, run


@pytest.mark.slow
def test_the_examples_give_what_they_show():
    paths = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    pages = [doctest.testfile(str(path), False) for path in paths if ">>>" in path.read_text()]
    for result in (*pages, doctest.testmod(farkle)):
        assert (result.failed, result.attempted > 0) == (0, True)


def test_it_is_light_and_silent_and_reads_no_settings():
    script = """
import sys, farkle
farkle.score([1]), farkle.choices([1]), farkle.rule_sheet()
game = farkle.new_game(seed="a").roll().bank().auto("easy")
farkle.open_game(game.state)
print([name for name in ("flask", "werkzeug", "numpy", "prometheus_client") if name in sys.modules])
game.advice()
print("flask" in sys.modules)
"""
    environ = clean_environ(FARKLE_SIGNING_KEYS="short", FARKLE_TABLES_DIR="nowhere")
    assert run(sys.executable, "-c", script, env=environ) == "[]\nFalse\n"


def test_everything_public_is_documented():
    methods = [getattr(farkle.Game, name) for name in vars(farkle.Game) if name[0] != "_"]
    for public in (*(getattr(farkle, name) for name in farkle.__all__), *methods):
        assert public.__doc__
        assert not public.__doc__.startswith(f"{getattr(public, '__name__', '')}(")


def test_a_keyed_game_passes_between_the_library_and_the_service():
    game, service = farkle.new_game(key=KEY).roll(), Api(Context((KEY,)))
    reply = service.post("/games/advance", state=game.state, action={"type": "pass"})
    assert farkle.open_game(reply["state"], keys=["x" * 32, KEY]) == game.pass_turn()
    with pytest.raises(farkle.InvalidInputError) as caught:
        farkle.open_game(game.state)
    assert caught.value.code == "invalid_state"
    with pytest.raises(farkle.FarkleError, match="32 or more"):
        farkle.new_game(key="short")


def test_any_sequence_of_whole_numbers_is_a_throw():
    for dice in ((1, 2, 3), range(1, 4), np.array([1, 2, 3]), [np.int64(1), 2.0, 3]):
        assert farkle.score(dice) == farkle.score([1, 2, 3])


@pytest.mark.parametrize("dice", [object(), "15", b"15", [float("nan")], [2**70], ["\ud83c"]])
def test_what_json_cannot_hold_is_bad_input_too(dice):
    with pytest.raises(farkle.InvalidInputError) as caught:
        farkle.score(dice)
    assert caught.value.code == "invalid_request"


def test_a_long_game_can_be_hashed_copied_pickled_and_still_reviewed():
    game = farkle.new_game(dice_source="manual", key=KEY)
    for _ in range(600):
        game = game.pass_turn()
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert {twin} == {game}
        assert twin.pass_turn() == game.pass_turn()
    assert farkle.review(twin).players[0].turns == 300


def test_an_error_can_cross_between_processes():
    with pytest.raises(farkle.FarkleError) as caught:
        farkle.new_game().bank()
    assert pickle.loads(pickle.dumps(caught.value)).code == "nothing_to_keep"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: farkle.rules(target=float("inf")), "^target: Must be made of finite numbers"),
        (lambda: farkle.advice([1], turn_points=float("nan")), "^turn_points: Must be made of"),
        (lambda: farkle.advice(farkle.new_game()), "^dice: .* the type Game"),
        (lambda: farkle.open_game("v1.a.b.c", keys=5), "^key: Must be 32 or more"),
        (lambda: farkle.new_game().roll([7]), r"^keep\[0\]: Must be"),
        (lambda: farkle.score([1], rules={"run": 7}), r"^rules\['run'\]: Must be"),
        (lambda: farkle.review(farkle.new_game().roll().state), "a state holds none"),
        (
            lambda: farkle.new_game().play({"type": "pass"}, {"type": "bank"}),
            r"^actions\[1\]: No dice",
        ),
    ],
)
def test_a_likely_slip_is_named(call, words):
    with pytest.raises(farkle.FarkleError, match=words):
        call()


def test_numpys_values_a_generator_of_keys_and_rules_to_start_from():
    house = farkle.rules("basic", target=np.float64(3000), final_round=np.True_)
    changed = farkle.rules(house, run=50)
    assert changed == farkle.rules("basic", target=3000, final_round=True, run=50)
    game = farkle.new_game(key=KEY)
    assert farkle.open_game(game.state, keys=iter([KEY])) == game


def test_a_stored_game_is_reviewed_from_its_first_state_and_its_history():
    start = farkle.new_game(seed="hello")
    game = start.roll().bank().pass_turn()
    assert [action.type for action in game.history] == ["roll", "bank", "pass"]
    assert farkle.review(start.state, game.history) == farkle.review(game)


@pytest.mark.parametrize("keys", [np.array(["x" * 32, KEY]), np.array(KEY), KEY, {KEY}])
def test_keys_in_any_collection(keys):
    game = farkle.new_game(key=KEY)
    assert farkle.open_game(game.state, keys) == game


def test_a_game_cannot_be_changed_and_is_equal_by_its_state():
    game = farkle.new_game(seed="hello").roll()
    for name in ("state", "choices", "step", "events", "anything"):
        with pytest.raises(AttributeError):
            setattr(game, name, None)
    assert game.choices
    assert {game} == {farkle.open_game(game.state)}
    assert game not in (game.reseeded("b"), farkle.new_game(seed="hello").roll(), game.bank())


def test_a_pickle_keeps_what_the_last_call_did():
    game = farkle.new_game(seed="hello").roll().bank().auto("easy")
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.to_dict(), twin.history) == (game.to_dict(), game.history)


def test_a_dict_is_plain_data_of_its_own_with_no_state():
    game = farkle.new_game(seed="hello", loadouts=[[{"weights": [2, 1, 1, 1, 1, 1]}], []]).roll()
    for result in (game, game.advice(), farkle.review(game), game.rules, game.choices[0]):
        data = result.to_dict()
        assert repr(json.loads(json.dumps(data))) == repr(data)
        assert game.state not in repr(data) + repr(result)
        data.clear()
        assert result.to_dict()


def test_what_frameworks_make_of_a_game_has_neither_its_key_nor_its_state():
    game = farkle.new_game(seed="hello", key=KEY).roll()
    assert all((game.choices, game.players, game.turn))  # These fill its caches.
    assert vars(game).keys() == {"choices", "players", "turn"}
    with pytest.raises(TypeError):
        dataclasses.asdict(game)


def test_no_two_types_have_one_name():
    source = "".join(path.read_text() for path in (ROOT / "service").rglob("*.py"))
    names = re.findall(r"^(?:class )?([A-Z][a-z]\w*)(?:\(|:| =)", source, re.MULTILINE)
    assert len(names) > 150
    assert [name for name, count in Counter(names).items() if count > 1] == []
