"""Whatever the library gives, it takes."""

from random import Random

import pytest

import farkle
from tests.support import few_quick
from tests.support.playouts import random_start
from tests.support.processes import KEY


def test_rules_start_from_any_form_of_rules():
    (preset,) = (preset for preset in farkle.presets() if preset.name == "kingdom_come")
    for base in (
        preset,
        preset.name,
        preset.rules,
        preset.rules.to_dict(),
        {"preset": preset.name},
    ):
        assert farkle.rules(base, target=None).target == 4000
        assert farkle.rules(base, run=50) == farkle.rules("kingdom_come", run=50)
        assert farkle.score([1, 2, 3, 4, 5], rules=base).points == 500
    with pytest.raises(farkle.InvalidInputError, match='Did you mean "target"'):
        farkle.rules("basic", targt=None)


@pytest.mark.parametrize("seed", few_quick(range(8), 2))
def test_the_parts_of_a_game(seed):
    request = random_start(Random(seed)) | {"dice_source": None, "seed": "s"}
    game = farkle.new_game(**request)
    while not game.finished and game.step < 12 and min(game.scores) >= 0:
        loadouts = [player.loadout for player in game.players]
        names = [player.name for player in game.players]
        rematch = farkle.new_game(names, rules=game.rules, loadouts=loadouts)
        assert [player.loadout for player in rematch.players] == loadouts
        own, turn = loadouts[game.current], game.turn
        position = {"turn_points": turn.points, "hand": turn.hand, "loadouts": [own]}
        assert farkle.advice(game.dice, rules=game.rules, **position).actions
        advised = game.advice().actions[0]
        after = game.play(advised.action)
        assert game.play(advised.action.to_dict()) == game.play(*after.actions) == after
        move = getattr(game, advised.action.type)
        if not advised.action.piggyback:
            assert move(positions=advised.positions) == after
        game = after


def test_only_a_farkle_keeps_nothing():
    farkled = farkle.score([2, 3])
    assert farkle.score(farkled.dice, farkled.keep) == farkled
    game = farkle.new_game(seed="hello").roll()
    for keeps_nothing in (
        lambda: farkle.score([1], []),
        lambda: game.bank(()),
        lambda: game.roll(()),
    ):
        with pytest.raises(farkle.FarkleError):
            keeps_nothing()


@pytest.mark.slow
def test_a_history_that_is_longer_than_a_request_may_be():
    start = game = farkle.new_game(["Ada"], rules={"target": 100_000}, dice_source="manual")
    for _ in range(1001):
        game = game.pass_turn()
    assert start.play(*game.history) == game
    assert farkle.review(start.state, game.history).players[0].turns == 1001


@pytest.mark.parametrize(
    "call",
    [
        lambda: farkle.open_game(farkle.new_game(key=KEY).state),
        lambda: farkle.open_game("v9.a.b.c"),
        lambda: farkle.open_game("hello"),
        lambda: farkle.open_game(None),
        lambda: farkle.rules(5),
        lambda: farkle.new_game(dice_source="manual", seed="a"),
        lambda: farkle.review(farkle.new_game(), [{"type": "auto"}]),
        lambda: farkle.review(farkle.new_game(), "roll"),
        lambda: farkle.new_game().play(None),
    ],
)
def test_a_message_speaks_of_no_server(call):
    with pytest.raises(farkle.InvalidInputError) as caught:
        call()
    assert [
        word for word in ("server", "body", "request", "reply") if word in str(caught.value)
    ] == []
