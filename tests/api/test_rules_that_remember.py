"""Adding to a triple, rolling after one, a rising minimum, bumping, and striking out a bank."""

import pytest

from farkle.engine.game import MAX_BANKS
from farkle.state import MAX_STATE_LENGTH

ADDING = {"preset": "kingdom_come", "add_to_triple": True}


def banks(table):
    return [player["banks"] for player in table.game["players"]]


def test_each_die_that_is_added_doubles_the_triple_until_hot_dice(api):
    table = api.manual_game(**ADDING).do("roll", dice=[2, 2, 2, 3, 4, 6])
    for keep, dice, points, triple in [
        ([2, 2, 2], [2, 3, 4], 200, [2, 2, 2]),
        ([2], [2, 3], 400, [2, 2, 2, 2]),
        ([2], [5], 800, [2] * 5),
    ]:
        turn = table.do("roll", keep=keep, dice=dice).game["turn"]
        assert (turn["points"], turn["triple"]) == (points, triple)
    assert "farkled" in table.do("roll", keep=[5], dice=[2, 3, 3, 4, 6, 6]).happened


def test_three_1s_kept_one_at_a_time_are_no_triple(api):
    table = api.manual_game(**ADDING).do("roll", dice=[1, 2, 3, 3, 4, 6])
    for rest in ([2, 3, 4, 6], [2, 3, 4], [2, 3]):
        table.do("roll", keep=[1], dice=[1, *rest])
    assert (table.game["turn"]["triple"], table.reply["choices"][0]["points"]) == (None, 100)


@pytest.mark.parametrize(
    ("rules", "triple", "dice", "melds", "after"),
    [
        ({}, [1, 1, 1], [1, 1, 3], [("added", 3000)], [1] * 5),
        ({}, [5, 5, 5], [5, 1, 3], [("added", 500), ("single", 100)], [5] * 4),
        ({}, [2, 2, 2], [3, 3, 3], [("three_of_a_kind", 300)], None),
        ({"preset": "classic"}, [1, 1, 1], [1, 3], [("single", 100)], [1, 1, 1]),
        ({"preset": "classic"}, [2, 2, 2], [2, 2, 3], [("added", 800)], [2] * 4),
        ({"four_of_a_kind": [1100] * 6}, [1, 1, 1], [1, 3], [("added", 100)], [1] * 4),
    ],
)
def test_a_keep_takes_its_best_split_and_on_a_tie_adds_most(api, rules, triple, dice, melds, after):
    throw = {"rules": ADDING | rules, "triple": triple, "dice": dice}
    scored = api.post("/score", **throw)
    assert [(meld["kind"], meld["points"]) for meld in scored["melds"]] == melds
    assert scored["triple"] == api.post("/choices", **throw)["choices"][0]["triple"] == after
    every = api.post("/choices/all", rules=ADDING | rules, triple=triple)["throws"]
    best = next(each for each in every if each["dice"] == sorted(dice))["choices"][0]
    assert (best["points"], best.get("triple"), len(every[-1]["dice"])) == (
        scored["points"],
        after,
        3,
    )


@pytest.mark.parametrize("path", ["/score", "/choices", "/advice"])
@pytest.mark.parametrize(
    ("body", "pointer", "words"),
    [
        ({"rules": {}}, "/triple", "add_to_triple"),
        ({"triple": [2, 2]}, "/triple", "3 to 5 dice alike"),
        ({"triple": [2, 2, 3]}, "/triple", "3 to 5 dice alike"),
        ({"triple": [2] * 5}, "/triple", "at most 1 can be thrown"),
        ({"rules": ADDING | {"preset": "basic"}, "triple": [2] * 4}, "/triple", "score as one"),
        ({"rules": ADDING | {"jokers": True}}, "/rules/add_to_triple", "jokers"),
    ],
)
def test_an_impossible_triple_is_refused(api, path, body, pointer, words):
    error = api.problem(path, **{"rules": ADDING, "triple": [2] * 3, "dice": [2, 1]} | body)[
        "errors"
    ][0]
    assert (error["pointer"], words in error["detail"]) == (pointer, True)


def test_adding_is_refused_with_loaded_dice(api):
    odd = [{"name": "Odd die"}]
    assert "add_to_triple" in api.problem("/games", rules=ADDING, loadouts=[odd, []])["detail"]
    assert api.manual_game(**ADDING).refusal("join", name="Cy", loadout=odd) == "invalid_request"


def test_an_offer_carries_the_triple(api):
    table = api.manual_game(piggyback=True, **ADDING).do("roll", dice=[4, 4, 4, 2, 3, 6]).do("bank")
    assert table.game["turn"]["offer"] == {"points": 400, "dice_left": 3, "triple": [4, 4, 4]}
    assert table.do("roll", piggyback=True, dice=[4, 2, 3]).do("bank").scores == [400, 800]


def test_a_new_triple_must_be_rolled_on_but_an_added_die_need_not(api):
    table = api.manual_game(roll_after_triple=True, **ADDING).do("roll", dice=[4, 4, 4, 1, 3, 6])
    assert [c["keep"] for c in table.reply["choices"] if c["can_bank"]] == [[1]]
    assert table.refusal("bank", keep=[1, 4, 4, 4]) == "must_roll"
    assert table.do("roll", keep=[4, 4, 4], dice=[4, 2, 3]).do("bank").scores == [800, 0]


def test_a_bank_must_beat_the_one_just_before(api):
    table = api.manual_game(3, rising_minimum=True).record(600)
    assert table.game["turn"]["min_bank"] == 650
    assert table.refusal("record", points=600) == "below_minimum"
    assert table.record(650, 0).game["turn"]["min_bank"] == 0
    assert table.record(300).do("leave", seat=1).game["turn"]["min_bank"] == 0
    assert api.manual_game(1, rising_minimum=True).record(600, 50).scores == [650]


def test_a_bump_goes_on_to_a_third_player(api):
    table = api.game(["Ada", "Cy", "Bo"], dice_source="manual", rules={"bumping": True})
    table.record(700, 400, 0, 300, 300, 1000)
    assert table.reply["events"][1:3] == [
        {"type": "bumped", "player": 0, "lost": 300, "score": 700, "struck": 300},
        {"type": "bumped", "player": 1, "lost": 300, "score": 400, "struck": 300},
    ]
    assert (table.scores, banks(table)) == ([700, 400, 1000], [[700], [400], [1000]])


def test_a_given_score_is_one_bank_and_a_bumped_player_stays_on_board(api):
    rules = {"bumping": True, "opening_score": 500}
    table = api.game(dice_source="manual", rules=rules, scores=[0, 800]).record(800)
    assert (table.scores, banks(table)) == ([800, 0], [[800], []])
    assert table.record(50).do("set_score", seat=1, score=800).scores == [800, 800]
    assert banks(api.game()) == [None, None]


def test_nobody_is_bumped_in_a_final_round_or_a_playoff(api):
    table = api.manual_game(3, bumping=True, final_round=True, playoff=True, target=1000)
    assert table.record(1000, 1000, 0, 300, 300).scores == [1300, 1300, 0]


@pytest.mark.parametrize("ending", [{"rounds": 1}, {"final_round": True}, {"equal_turns": True}])
def test_nobody_is_bumped_in_a_playoff_however_it_came_about(api, ending):
    rules = {"bumping": True, "playoff": True, "target": 1000} | ending
    table = api.game(dice_source="manual", rules=rules, scores=[900, 900])
    tied = table.record(*[0 if "rounds" in ending else 100] * 2).scores[0]
    assert table.game["contenders"] == [0, 1]
    assert (table.record(300, 300).scores, table.game["phase"]) == ([tied + 300] * 2, "roll")


def test_a_bank_is_not_said_to_lose_while_the_leader_may_yet_be_bumped(api):
    for bumping in (False, True):
        table = api.manual_game(3, rounds=1, bumping=bumping).record(1000)
        assert table.do("roll", dice=[1, 2, 3, 3, 4, 6]).reply["choices"][0]["loses"] != bumping


def test_farkles_strike_out_one_bank_after_another(api):
    table = api.manual_game(1, farkles_strike_bank=True).record(500, 300)
    assert [table.record(0, 0, 0).scores for _ in range(3)] == [[500], [0], [0]]
    assert (table.happened[:-1], table.game["players"][0]["on_board"]) == (["farkled"], True)


def test_a_strike_comes_before_the_penalty_and_stops_at_0(api):
    table = api.manual_game(1, farkles_strike_bank=True, farkle_penalty=400, farkle_streak=1)
    event = table.record(500, 300, 0).reply["events"][1]
    assert event == {"type": "penalized", "player": 0, "points": 700, "score": 100, "struck": 300}
    assert (table.record(0).scores, banks(table)) == ([-400], [[]])


def test_a_state_stays_small_however_long_the_game(api):
    rules = {"bumping": True, "farkle_penalty": 100_000, "farkle_streak": 1, "target": 100_000}
    table = api.game(["\x01" * 64] * 12, dice_source="manual", rules=rules)
    lap = [{"type": "record", "points": points} for points in (0, 100_000) for _ in range(12)]
    for _ in range(3):
        table.reply = api.post("/games/replay", state=table.reply["state"], actions=lap * 40)
    assert banks(table)[0] == [21 * 100_000] + [100_000] * (MAX_BANKS - 1)
    assert len(table.reply["state"]) < 0.7 * MAX_STATE_LENGTH
