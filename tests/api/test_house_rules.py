"""Each rule that changes play, on a case worked out from its description."""

import pytest

MISS = [2, 2, 3, 3, 4, 6]
ONE = [1, 2, 3, 3, 4, 6]


@pytest.mark.parametrize(
    ("changes", "dice", "points", "kinds"),
    [
        ({}, [5, 5, 5, 1, 1], 750, ["full_house"]),
        ({}, [1, 1, 1, 3, 3], 1250, ["full_house"]),
        ({"full_house": 1000}, [2, 2, 2, 3, 3], 1000, ["full_house"]),
        ({"full_house": 1000}, [3, 3, 1, 1, 1], 1250, ["full_house"]),
        ({"three_of_a_kind": [0] * 6}, [2, 2, 2, 3, 3], 0, []),
    ],
)
def test_full_house_bonus(api, changes, dice, points, kinds):
    reply = api.post(
        "/score", dice=dice, rules={"preset": "basic", "full_house_bonus": 250} | changes
    )
    assert (reply["points"], [meld["kind"] for meld in reply["melds"]]) == (points, kinds)


def test_toxic_twos(api):
    throws = [[2, 2, 2, 2, 1, 5], [2] * 6, [2, 2, 2, 1, 5]]
    reply = api.post("/score/batch", throws=throws, rules={"preset": "zilch", "toxic_twos": True})
    assert [result["points"] for result in reply["results"]] == [0, 0, 350]


def test_must_keep_all(api):
    throw = {"dice": [1, 5, 2, 3, 4], "rules": {"preset": "greed", "must_keep_all": True}}
    assert [choice["keep"] for choice in api.post("/choices", **throw)["choices"]] == [[1, 5]]
    assert "keep all that scores" in api.problem("/score", **throw, keep=[1])["detail"]


def test_an_instant_win_comes_before_every_other_rule(api):
    table = api.manual_game(instant_win_faces=[2, 1, 2], toxic_twos=True, final_round=True)
    assert table.game["rules"]["instant_win_faces"] == [1, 2]
    table.record(10_000).do("roll", dice=[2] * 6)
    assert table.happened == ["rolled", "instant_win", "won"]
    assert (table.game["standings"], table.scores) == ([1, 0], [10_000, 0])
    assert table.game["players"][1]["turns"] == 1
    fewer = api.manual_game(instant_win_faces=[1]).do("roll", dice=ONE)
    assert fewer.do("roll", keep=[1], dice=[1] * 5).game["phase"] == "choose"


def test_piggyback(api):
    table = api.manual_game(piggyback=True)
    assert table.refusal("roll", piggyback=True, keep=[1]) == "no_offer"
    table.do("roll", dice=[1, 1, 1, 2, 3, 4]).do("bank", keep=[1, 1, 1])
    assert table.game["turn"]["offer"] == {"points": 1000, "dice_left": 3, "triple": None}
    assert table.refusal("roll", piggyback=True, dice=ONE) == "wrong_dice"
    table.do("roll", piggyback=True, dice=[5, 2, 3])
    assert table.reply["events"][0] == {"type": "piggybacked", "player": 1, "points": 1000}
    assert table.game["turn"]["kept"] == [1, 1, 1]
    assert table.do("bank").scores == [1000, 1050]
    assert table.game["turn"]["offer"] == {"points": 1050, "dice_left": 2, "triple": None}
    table.do("roll", piggyback=True, dice=[2, 3])
    assert (table.reply["events"][2]["lost"], table.scores) == (1050, [1000, 1050])


def test_an_offer_is_judged_whenever_it_is_shown(api):
    table = api.manual_game(piggyback=True, opening_score=100, exact_target=True, target=1000)
    assert table.do("roll", dice=ONE).do("bank").game["turn"]["offer"] is None
    offers = [table.do("set_score", seat=1, score=s).game["turn"]["offer"] for s in (850, 900, 0)]
    assert offers == [{"points": 100, "dice_left": 5, "triple": None}, None, None]


def test_exact_target(api):
    def at_950():
        rules = {"exact_target": True, "target": 1000, "minimum_bank": 300}
        return api.game(dice_source="manual", scores=[950, 0], rules=rules)

    table = at_950().do("roll", dice=[1, 5, 2, 3, 3, 4])
    assert [(choice["keep"], choice["wins"]) for choice in table.reply["choices"]] == [([5], True)]
    assert (table.game["turn"]["min_bank"], table.refusal("bank", keep=[1])) == (50, "over_target")
    assert table.do("bank").game["winner"] == 0
    table = at_950().record(0, 0).do("roll", dice=ONE)
    assert table.happened == ["rolled", "overshot", "turn_started"]
    assert (table.scores, table.game["players"][0]["farkles"]) == ([950, 0], 1)
    assert at_950().record(100).reply["events"][0] == {"type": "overshot", "player": 0, "lost": 100}


def test_a_correction_can_overshoot(api):
    table = api.manual_game(exact_target=True, target=1000).do("roll", dice=ONE)
    table.do("roll", keep=[1], dice=ONE[:5]).do("set_score", seat=0, score=850)
    assert table.reply["events"][1] == {"type": "overshot", "player": 0, "lost": 100}


def test_equal_turns(api):
    table = api.manual_game(3, equal_turns=True, final_round=True, target=1000).record(0, 1000, 500)
    assert (table.game["winner"], table.game["players"][0]["turns"]) == (1, 1)
    last_seat = api.manual_game(equal_turns=True, target=1000).record(0, 1000)
    assert last_seat.happened == ["banked", "won"]


def test_rounds(api):
    table = api.manual_game(1, preset="facebook").record(*[1200] * 9)
    assert (table.game["phase"], table.game["round"], table.scores) == ("roll", 10, [10_800])
    table.record(1200)
    assert (table.game["winner"], table.game["round"], table.scores) == (0, 10, [12_000])
    assert api.game().game["round"] is None


def test_alone_the_last_round_is_played_for_points(api):
    table = api.manual_game(1, rounds=1).do("roll", dice=ONE)
    assert table.advice()["actions"][0]["action"]["type"] == "roll"


def test_a_penalty_that_stops_at_zero(api):
    table = api.manual_game(
        1, farkle_penalty=100_000, penalty_stops_at_zero=True, opening_score=500
    )
    table.record(4000, 0, 0, 0)
    assert table.reply["events"][1] == {
        "type": "penalized",
        "player": 0,
        "points": 4000,
        "score": 0,
    }
    assert table.game["players"][0]["on_board"]
    assert table.record(0, 0, 0).happened == ["farkled", "turn_started"]
    assert table.refusal("set_score", seat=0, score=-50) == "invalid_request"


def test_must_keep_all_allows_a_smaller_keep_only_if_it_scores_more(api):
    def keeps(four_twos):
        rules = {"must_keep_all": True, "four_of_a_kind": [four_twos] * 6}
        return [c["keep"] for c in api.post("/choices", dice=[2] * 4, rules=rules)["choices"]]

    assert (keeps(150), keeps(200)) == ([[2] * 3, [2] * 4], [[2] * 4])
