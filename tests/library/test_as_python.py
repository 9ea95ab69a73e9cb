"""What a Python program expects of a library."""

import copy
import doctest
import pickle
import sys

import numpy as np
import pytest

import farkle
from farkle.operations.context import Context
from farkle.play.keys import keyring
from tests.support import ROOT
from tests.support.api import Api
from tests.support.processes import KEY, clean_environ, run


def test_the_examples_give_what_they_show():
    pages = [doctest.testfile(str(ROOT / page), False) for page in ("README.md", "docs/library.md")]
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
    game, service = farkle.new_game(key=KEY).roll(), Api(Context(keys=keyring([KEY])))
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
