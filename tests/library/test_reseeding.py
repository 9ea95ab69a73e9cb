"""The same position with other dice to come."""

from collections import Counter

import pytest

import farkle
from tests.support.processes import KEY


def first_throw(game):
    return next(event.dice for event in game.events if event.type == "rolled")


@pytest.mark.parametrize(
    "start",
    [{"seed": "hello"}, {"key": KEY}, {"players": ["Ada"], "seed": "a", "same_throws": True}],
    ids=["seeded", "keyed", "same throws"],
)
def test_it_keeps_the_position_and_changes_the_dice(start):
    game = farkle.new_game(**start).pass_turn()
    other = game.reseeded("other")
    assert other.to_dict()["game"] == game.to_dict()["game"] | {"seeded": True, "id": other.id}
    assert (other.history, other.events) == ((), ())
    assert other.roll() == game.reseeded("other").roll()
    assert farkle.open_game(other.state).roll() == other.roll()
    # 6 ** -30 is the chance that all of them would be the same.
    assert len({first_throw(game.reseeded().roll()) for _ in range(6)}) > 1


def test_a_copy_cannot_pass_for_the_real_game():
    game = farkle.new_game(key=KEY)
    assert len({game.id, game.reseeded("x").id, game.reseeded("y").id, game.reseeded().id}) == 4
    with pytest.raises(farkle.InvalidInputError, match="key that is not in use"):
        farkle.open_game(game.reseeded("x").state, keys=[KEY])


def test_a_game_with_real_dice_can_be_played_out():
    game = farkle.new_game(dice_source="manual").roll(dice=[1, 1, 1, 5, 5, 2])
    last_dice = Counter(
        first_throw(game.reseeded(str(n)).roll([1, 1, 1, 5, 5])) for n in range(600)
    )
    assert last_dice.keys() == {(face,) for face in range(1, 7)}
    assert max(last_dice.values()) < 140
    assert game.reseeded().choices == game.choices


def test_a_seed_is_text():
    with pytest.raises(farkle.InvalidInputError, match=r"^seed: Must be text"):
        farkle.new_game().reseeded(5)
