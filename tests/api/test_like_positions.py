"""Positions and rules that differ in one thing, asked about one after the other.

Like turns share a solution, and each of these pairs would if that thing were overlooked.
"""

import pytest
from pytest import approx

# Of six dice under `classic`.
SCORES_AT_ALL = 1 - 1080 / 6**6


def chance_after(table, *turns):
    """The mover's, after these totals. None is a pass."""
    for points in turns:
        table = table.do("pass") if points is None else table.record(points)
    return table.advice()["win_chance"]


def test_a_lead_on_the_last_turn_is_safe_unless_a_farkle_ends_a_streak(api):
    rules = {"rounds": 2, "farkle_penalty": 500, "farkle_streak": 2}
    for first_turn, chance in [(None, 1), (0, SCORES_AT_ALL)]:
        table = api.game(dice_source="manual", rules=rules, scores=[1000, 1200])
        assert chance_after(table, None, first_turn, None) == approx(chance)


def test_a_tie_on_the_last_turn_is_safe_for_whoever_got_there_first(api):
    assert chance_after(api.manual_game(rounds=2), 500, 500, None) == approx(SCORES_AT_ALL)
    assert chance_after(api.manual_game(rounds=2), None, 500, 500) == approx(1)


FALLS_BACK_TO_ZERO = {"opening_score": 500, "farkle_penalty": 500, "farkle_streak": 1}


def test_a_player_who_fell_back_to_zero_needs_no_opening_score(api):
    def last_turn(*own_turns):
        table = api.manual_game(rounds=3, **FALLS_BACK_TO_ZERO)
        return chance_after(table, None, own_turns[0], None, own_turns[1], None)

    assert last_turn(None, None) < 0.9
    assert last_turn(500, 0) == approx(SCORES_AT_ALL)


def test_a_player_who_fell_back_to_zero_is_still_offered_a_turn(api):
    def offer_after(*totals):
        table = api.manual_game(piggyback=True, **FALLS_BACK_TO_ZERO).record(*totals)
        table.do("roll", dice=[1, 1, 1, 2, 3, 4]).do("bank")
        assert table.scores[1] == 0
        return table.game["turn"]["offer"]

    assert offer_after() is None
    assert offer_after(500, 500, 500, 0) == {"points": 1000, "dice_left": 3, "triple": None}


def test_a_throw_that_wins_at_once_is_not_counted_as_hot_dice(api):
    def hot_throws(faces):
        six_dice = api.post("/odds", rules={"instant_win_faces": faces})["by_dice"][-1]
        return six_dice["hot_dice_chance"] * 6**6

    assert [hot_throws([]) - hot_throws(faces) for faces in ([1], [2, 6])] == approx([1, 2])


@pytest.mark.parametrize(
    "change",
    [
        {"minimum_bank": 300},
        {"opening_score": 300},
        {"final_round": True},
        {"forced_hot_dice": True},
        {"repeated_pairs": False},
        {"no_score": 500},
        {"target": 10_050},
    ],
    ids=str,
)
def test_a_table_does_not_serve_rules_that_differ_in_one_thing(api, change):
    assert api.post("/advice", scores=[0, 0])["objective"] == "win"
    assert api.post("/advice", scores=[0, 0], rules=change)["objective"] == "estimate"
