"""A scorekeeper's corrections change what was meant, and nothing else."""

import pytest

import farkle
from tests.state.test_state import forged, opened

STRIKING = {"farkles_strike_bank": True, "farkle_streak": 1}


def three_banks():
    game = farkle.new_game(["Ada"], rules=STRIKING, dice_source="manual")
    return game.record(1000).record(1500).record(400)


@pytest.mark.parametrize(
    ("score", "banks"),
    [(2950, (1000, 1500, 450)), (2500, (1000, 1500)), (2400, (1000, 1400)), (50, (50,)), (0, ())],
)
def test_a_corrected_score_leaves_the_earlier_banks_alone(score, banks):
    game = three_banks().set_score(0, score)
    assert game.players[0].banks == banks
    assert farkle.open_game(game.state).record(0).scores == (sum(banks[:-1]),)


def test_actions_that_were_stored_with_an_older_game_replay_as_they_did():
    rules, contents = opened(three_banks().state)
    del contents["corrects_last_bank"]
    older = farkle.open_game(forged([rules, contents]))
    assert older.set_score(0, 2950).players[0].banks == (2950,)


def test_someone_who_comes_back_was_not_bumped_while_away(api):
    table = api.manual_game(3, bumping=True).record(1000).do("leave", seat=0).record(1000, 300)
    assert table.do("come_back", seat=0).reply["events"] == [{"type": "came_back", "player": 0}]
    assert (table.scores, table.game["current"]) == ([1000, 1000, 300], 1)
    assert table.record(0, 0).game["current"] == 0
    assert table.refusal("come_back", seat=0) == table.refusal("come_back", seat=7) == "bad_seat"
    assert api.game(3).do("leave", seat=1).refusal("come_back", seat=1) == "wrong_dice_source"


def test_nobody_comes_back_into_a_playoff(api):
    table = api.manual_game(3, rounds=1, playoff=True).do("leave", seat=2).record(500, 500)
    assert table.game["contenders"] == [0, 1]
    assert table.refusal("come_back", seat=2) == "too_late"


def test_events_and_decisions_tell_of_an_offer_and_an_open_triple():
    rules = farkle.rules("kingdom_come", add_to_triple=True, piggyback=True)
    game = farkle.new_game(rules=rules, dice_source="manual").roll(dice=[2, 2, 2, 3, 4, 6]).bank()
    assert (game.events[0].triple, game.events[-1].on_offer) == ((2, 2, 2), 200)
    game = game.roll(piggyback=True, dice=[2, 3, 4])
    assert game.events[0].triple == (2, 2, 2)
    decisions = farkle.review(game.bank()).decisions
    assert [(each.offer, each.triple) for each in decisions] == [
        (None, None),
        (farkle.Offer(200, 3, (2, 2, 2)), None),
        (None, (2, 2, 2)),
    ]
