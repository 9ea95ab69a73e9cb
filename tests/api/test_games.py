import pytest

RUN = [1, 2, 3, 4, 5, 6]
ONE_AND_FIVE = [1, 5, 2, 3, 3, 6]


def test_a_new_game(api):
    reply = api.post("/games")
    assert len(reply["game"]["players"]) == 2
    assert (reply["game"]["phase"], reply["game"]["step"], reply["choices"]) == ("roll", 0, [])
    assert reply["events"] == [{"type": "turn_started", "player": 0}]


def test_a_turn_event_by_event(api):
    table = api.manual_game().do("roll", dice=ONE_AND_FIVE)
    table.do("roll", keep=[5, 1], dice=[2, 2, 6, 2])
    turn = {"points": 150, "kept": [1, 5], "dice": [2, 2, 6, 2], "min_bank": 0}
    assert table.game["turn"] == turn | {
        "goal": 10_000,
        "offer": None,
        "hand": None,
        "triple": None,
    }
    assert table.do("bank").reply["events"] == [
        {
            "type": "kept",
            "player": 0,
            "keep": [2, 2, 2],
            "positions": [0, 1, 3],
            "melds": [
                {"kind": "three_of_a_kind", "dice": [2, 2, 2], "points": 200, "read_as": None}
            ],
            "points": 200,
            "turn_points": 350,
        },
        {"type": "banked", "player": 0, "points": 350, "score": 350},
        {"type": "turn_started", "player": 1},
    ]


def test_a_meld_comes_from_one_throw(api):
    table = api.manual_game().do("roll", dice=[1, 1, 2, 3, 4, 6])
    assert table.do("roll", keep=[1, 1], dice=[1, 2, 3, 4]).do("bank").scores == [300, 0]


def test_hot_dice_roll_again_with_the_turn_at_risk(api):
    table = api.manual_game().do("roll", dice=RUN)
    assert table.refusal("roll", keep=RUN, dice=[1]) == "wrong_dice"
    table.do("roll", keep=RUN, dice=ONE_AND_FIVE)
    assert table.game["turn"]["kept"] == []
    table = api.manual_game().do("roll", dice=RUN).do("roll", keep=RUN, dice=[2, 2, 3, 3, 4, 6])
    assert table.happened == ["kept", "hot_dice", "rolled", "farkled", "turn_started"]
    assert table.reply["events"][3]["lost"] == 2500
    assert (table.scores, table.game["current"], table.game["phase"]) == ([0, 0], 1, "roll")


def test_only_a_bank_wins(api):
    table = api.manual_game(target=100).do("roll", dice=ONE_AND_FIVE)
    table.do("roll", keep=[1], dice=[5, 2, 3, 3, 6])
    assert table.game["winner"] is None
    assert table.do("bank").happened == ["kept", "banked", "won"]
    assert (table.game["phase"], table.game["winner"]) == ("finished", 0)
    assert table.refusal("roll", player=1) == "game_over"


def test_forced_hot_dice(api):
    table = api.manual_game(forced_hot_dice=True).do("roll", dice=RUN)
    assert table.refusal("bank", keep=RUN) == "must_roll"
    assert table.do("bank").scores == [150, 0]


def test_the_opening_score_holds_once_and_the_minimum_always(api):
    table = api.manual_game(1, opening_score=500, minimum_bank=300, target=600)
    assert table.refusal("record", points=450) == "below_minimum"
    assert table.record(500).game["turn"]["min_bank"] == 300
    assert table.do("roll", dice=ONE_AND_FIVE).refusal("bank") == "below_minimum"


def test_a_streak_costs_the_penalty_and_a_pass_is_no_farkle(api):
    table = api.manual_game(1, farkle_penalty=500).record(0, 0, 100, 0).do("pass").record(0)
    assert (table.scores, table.game["players"][0]["farkles"]) == ([100], 2)
    assert table.record(0).happened == ["farkled", "penalized", "turn_started"]
    player = table.game["players"][0]
    assert (player["score"], player["farkles"], player["turns"]) == (-400, 0, 7)


@pytest.mark.parametrize(
    ("totals", "winner"),
    [((0, 1000, 0, 950), 1), ((0, 1000, 1000, 1000), 1), ((0, 1000, 1050, 1050), 2)],
)
def test_a_final_round_goes_to_the_first_to_reach_the_highest_score(api, totals, winner):
    table = api.manual_game(3, target=1000, final_round=True).record(*totals[:2])
    assert table.happened == ["banked", "final_round", "turn_started"]
    assert table.refusal("join", name="Late") == "too_late"
    assert table.refusal("set_score", seat=9, score=0) == "too_late"
    assert table.record(*totals[2:]).game["winner"] == table.game["standings"][0] == winner


def test_a_final_round_goes_on_without_its_closer(api):
    table = api.manual_game(3, target=1000, final_round=True).record(0, 0, 300, 0, 300, 0, 1000)
    table.do("leave", seat=0).record(0, 0)
    assert (table.game["winner"], table.game["standings"]) == (2, [2, 1, 0])


def test_a_lone_player_needs_no_final_round(api):
    table = api.manual_game(1, target=100, final_round=True)
    assert table.record(100).happened == ["banked", "won"]


def test_joining_and_leaving(api):
    table = api.manual_game().do("join", name="Cy").do("roll", dice=RUN).do("leave", seat=0)
    assert (table.happened, table.game["current"]) == (["left", "turn_started"], 1)
    assert table.record(50, 100).game["current"] == 1
    assert table.refusal("leave", seat=0) == "bad_seat"
    assert table.do("leave", seat=2).game["winner"] == 1
    alone = api.game(1).do("leave", seat=0).game
    assert (alone["phase"], alone["winner"]) == ("finished", None)


def test_setting_a_score(api):
    table = api.manual_game(opening_score=500).do("set_score", seat=0, score=50)
    assert (table.scores, table.game["turn"]["min_bank"]) == ([50, 0], 0)
    assert table.do("set_score", seat=0, score=0).game["turn"]["min_bank"] == 500
    assert table.refusal("set_score", seat=0, score=10_000) == "invalid_request"
    assert table.refusal("set_score", seat=0, score=-50) == "invalid_request"
    assert api.manual_game(preset="zilch").do("set_score", seat=1, score=-50).scores == [0, -50]


def test_the_first_refusal_that_fits_is_given(api):
    server, manual = api.game(12), api.manual_game()
    assert server.refusal("record", points=50, player=1) == "not_your_turn"
    assert server.refusal("record", points=50, player=0) == "wrong_dice_source"
    assert server.refusal("set_score", seat=99, score=0) == "wrong_dice_source"
    assert server.refusal("roll", keep=[1], dice=RUN) == "wrong_dice_source"
    assert server.refusal("join", name="Thirteenth") == "bad_seat"
    assert server.refusal("auto", player=1) == "not_your_turn"
    assert manual.refusal("auto") == "wrong_dice_source"
    assert manual.refusal("bank") == manual.refusal("roll", keep=[1]) == "nothing_to_keep"
    assert manual.refusal("roll") == "wrong_dice"
    manual.do("roll", dice=ONE_AND_FIVE)
    assert manual.refusal("roll") == "keep_required"
    assert manual.refusal("roll", keep=[2]) == "illegal_keep"


def test_a_replay_points_at_the_action_at_fault(api):
    actions = [{"type": "pass"}] * 17 + [{"type": "bank"}]
    problem = api.problem("/games/replay", state=api.game().reply["state"], actions=actions)
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("nothing_to_keep", "/actions/17")


def test_a_request_may_roll_only_so_often(api):
    endless = {"single": [50, 50, 50, 50, 50, 0], "minimum_bank": 100_000, "target": 100_000}
    state = api.game(rules=endless, seed="long").reply["state"]
    actions = [{"type": "auto", "level": "easy"}] * 1000
    assert api.problem("/games/replay", state=state, actions=actions)["code"] == "too_many_throws"


def test_names_come_back_as_sent(api):
    names = ["Zoë", "李雷", "مريم", "🎲" * 64, " <b>&\"'\\\n", *["\x01" * 64] * 7]
    table = api.game(names).do("pass")
    assert [player["name"] for player in table.game["players"]] == names


@pytest.mark.parametrize(("kind", "fields"), [("pass", {}), ("leave", {"seat": 0})])
def test_giving_a_turn_up_says_what_was_lost(api, kind, fields):
    table = api.manual_game(3).do("roll", dice=ONE_AND_FIVE).do("roll", keep=[1, 5], dice=[1] * 4)
    assert table.do("leave", seat=2).reply["events"] == [{"type": "left", "player": 2, "lost": 0}]
    assert table.do(kind, **fields).reply["events"][0]["lost"] == 150


def test_a_joiner_got_to_their_score_when_they_joined(api):
    table = api.manual_game(2, rounds=1).do("set_score", seat=0, score=50)
    table.do("set_score", seat=0, score=0).do("join", name="Cy").do("leave", seat=1)
    assert table.record(0, 0).game["winner"] == 0


def test_starting_scores(api):
    rules = {"opening_score": 500, "farkle_penalty": 50}
    table = api.game(3, scores=[2000, 0, -50], rules=rules, seed="start")
    assert [(p["score"], p["on_board"]) for p in table.game["players"]] == [
        (2000, True),
        (0, False),
        (-50, True),
    ]
    assert (table.game["step"], table.game["turn"]["goal"]) == (0, 8000)
    plain = api.game(3, rules=rules, seed="start")
    assert table.do("roll").reply["events"] == plain.do("roll").reply["events"]


def test_the_goal_and_which_banks_win(api):
    table = api.game(dice_source="manual", scores=[9850, 0]).do("roll", dice=ONE_AND_FIVE)
    assert table.game["turn"]["goal"] == 150
    assert [choice["wins"] for choice in table.reply["choices"]] == [True, False, False]
    assert table.do("bank").game["turn"]["goal"] is None
    strict = api.game(dice_source="manual", scores=[9850, 0], rules={"minimum_bank": 300})
    assert strict.game["turn"]["goal"] == 300
    assert not any(
        choice["wins"] for choice in strict.do("roll", dice=ONE_AND_FIVE).reply["choices"]
    )


@pytest.mark.parametrize(
    ("playoff", "loses"), [(False, [False, True, True]), (True, [False, False, True])]
)
def test_a_last_bank_that_falls_short_loses_though_others_are_to_come(api, playoff, loses):
    rules = {"target": 1000, "final_round": True, "playoff": playoff}
    table = api.game(3, dice_source="manual", scores=[0, 900, 0], rules=rules).record(1000)
    choices = table.do("roll", dice=ONE_AND_FIVE).reply["choices"]
    assert [choice["points"] for choice in choices] == [150, 100, 50]
    assert [choice["loses"] for choice in choices] == loses


def test_a_bank_that_only_ties_does_not_win(api):
    table = api.manual_game(target=1000, final_round=True).record(0, 900, 1000)
    table.do("roll", dice=ONE_AND_FIVE)
    assert table.game["turn"]["goal"] == 150
    assert {c["points"]: c["wins"] for c in table.reply["choices"]} == {
        150: True,
        100: False,
        50: False,
    }
    table = api.manual_game(target=1000, final_round=True).record(0, 900, 1000)
    moves = table.do("roll", dice=[1, 2, 3, 3, 4, 6]).advice()["actions"]
    assert [(move["action"]["type"], move["win_chance"] > 0) for move in moves] == [
        ("roll", True),
        ("bank", False),
    ]


def test_auto_plays_on_while_one_of_its_seats_is_up(api):
    table = api.game(4, seed="seats")
    before = table.reply
    assert table.do("auto", seats=[1, 2, 9], player=3).reply == before | {"events": []}
    assert table.do("pass").refusal("auto", seats=[1, 2], player=2) == "not_your_turn"
    events = table.do("auto", seats=[1, 2], player=1).reply["events"]
    assert [e["player"] for e in events if e["type"] == "turn_started"] == [2, 3]
    assert table.do("auto", seats=[0, 1, 2, 3], level="easy").game["phase"] == "finished"
    assert table.do("auto", seats=[0, 1, 2, 3]).reply["actions"] == []
    assert table.refusal("auto") == "game_over"
    assert api.manual_game().record(10_000).refusal("auto", seats=[]) == "wrong_dice_source"


def test_one_auto_stops_after_a_hundred_turns(api):
    table = api.game(rules={"target": 100_000}).do("auto", seats=[0, 1], level="easy")
    assert [player["turns"] for player in table.game["players"]] == [50, 50]


def test_a_null_field_is_absent_whichever_type_it_belongs_to(api):
    nulls = dict.fromkeys(["keep", "dice", "level", "seats", "points", "seat", "score", "name"])
    assert api.game().do("roll", **nulls).reply["actions"] == [{"type": "roll"}]
    assert api.game().refusal("roll", level="best") == "invalid_request"
    assert api.game().refusal("roll", levle=None) == "invalid_request"
    assert api.manual_game().refusal("record", points=None) == "invalid_request"


def test_a_score_out_of_range_is_pointed_at(api):
    action = {"type": "set_score", "seat": 0, "score": 10_000}
    problem = api.problem("/games/advance", state=api.manual_game().reply["state"], action=action)
    assert problem["errors"][0]["pointer"] == "/action/score"


@pytest.mark.parametrize("level", ["easy", "normal", "best"])
def test_auto_with_seats_plays_as_its_level_does_turn_by_turn(api, level):
    start = api.game(seed="levels").reply["state"]
    at_once = api.post(
        "/games/replay", state=start, actions=[{"type": "auto", "level": level, "seats": [0, 1]}]
    )
    turns = sum(player["turns"] for player in at_once["game"]["players"])
    assert (
        api.post("/games/replay", state=start, actions=[{"type": "auto", "level": level}] * turns)
        == at_once
    )
