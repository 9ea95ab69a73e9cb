from random import Random

import pytest
from pytest import approx

from tests.support.api import Table

ONE_AND_FIVE = [1, 5, 3, 3, 4, 2]
EVERYONE = list(range(12))


def review(api, table, *actions):
    return api.post("/games/review", state=table.reply["state"], actions=actions)


def whole_game(api, level="easy", **request):
    start = api.game(**request)
    end = Table(api, start.reply).do("auto", seats=EVERYONE, level=level)
    return review(api, start, *end.reply["actions"]), end


def test_one_turn_agrees_with_the_advice(api):
    table = api.manual_game()
    before = table.advice()["win_chances"]
    reviewed = review(api, table, {"type": "roll", "dice": ONE_AND_FIVE}, {"type": "bank"})
    moves = table.do("roll", dice=ONE_AND_FIVE).advice()["actions"]
    best, played = (
        moves[0],
        next(m for m in moves if m["action"] == {"type": "bank", "keep": [1, 5]}),
    )
    lost = approx(best["win_chance"] - played["win_chance"])
    points_lost = approx(max(move["expected_points"] for move in moves) - 150)
    after = table.do("bank").advice()["win_chances"]
    assert reviewed == {
        "state": table.reply["state"],
        "actions_left": 0,
        "objective": "win",
        "win_chances": before,
        "turns": [
            {"player": 0, "ended": "banked", "points": 150, "score": 150, "win_chances": after}
        ],
        "decisions": [
            {
                "index": 1,
                "turn": 0,
                "player": 0,
                "dice": ONE_AND_FIVE,
                "turn_points": 0,
                "action": played["action"],
                "best": best["action"],
                "grade": "blunder",
                "hand": None,
                "triple": None,
                "offer": None,
                "win_chance_lost": lost,
                "expected_points_lost": points_lost,
            }
        ],
        "players": [
            {
                "turns": 1,
                "farkles": 0,
                "hot_dice": 0,
                "best_turn": 150,
                "points_banked": 150,
                "win_chance_lost": lost,
                "expected_points_lost": points_lost,
                "luck": approx(best["win_chance"] - before[0]),
                "luck_points": approx(
                    max(move["expected_points"] for move in moves)
                    - api.post("/odds")["expected_points"]
                ),
            },
            dict.fromkeys(reviewed["players"][0], 0),
        ],
    }


@pytest.mark.parametrize("preset", ["classic", "playmonster"])
@pytest.mark.parametrize("seed", "abc")
def test_luck_and_skill_add_up_to_the_result(api, preset, seed):
    reviewed, end = whole_game(api, rules={"preset": preset}, seed=seed)
    ours, theirs = (player["luck"] - player["win_chance_lost"] for player in reviewed["players"])
    assert reviewed["win_chances"][0] + ours - theirs == approx(1 - end.game["winner"], abs=1e-5)
    assert [player["points_banked"] for player in reviewed["players"]] == end.scores
    for kind, total in {"farkled": "farkles", "hot_dice": "hot_dice"}.items():
        assert sum(player[total] for player in reviewed["players"]) == end.happened.count(kind)
    assert reviewed["turns"][-1]["win_chances"][end.game["winner"]] == 1
    for seat, player in enumerate(reviewed["players"]):
        losses = [d["expected_points_lost"] for d in reviewed["decisions"] if d["player"] == seat]
        assert player["expected_points_lost"] == approx(sum(losses))
        assert player["turns"] == end.game["players"][seat]["turns"]
    for decision in reviewed["decisions"]:
        assert reviewed["turns"][decision["turn"]]["player"] == decision["player"]
        grade = sum(decision["win_chance_lost"] >= least for least in (0.0005, 0.005, 0.02))
        assert decision["grade"] == ["best", "inaccuracy", "mistake", "blunder"][grade]


def test_following_the_advice_loses_nothing(api):
    reviewed, _ = whole_game(api, "best", players=3, rules={"preset": "dice_10000"}, seed="a")
    assert reviewed["objective"] == "estimate"
    assert {(d["grade"], d["win_chance_lost"]) for d in reviewed["decisions"]} == {("best", 0)}
    assert any(d["dice"] == [] and d["action"].get("piggyback") for d in reviewed["decisions"])


def test_alone_it_goes_by_points(api):
    reviewed, _ = whole_game(api, players=1, seed="a")
    (player,) = reviewed["players"]
    assert (reviewed["objective"], reviewed["win_chances"]) == ("points", None)
    assert (
        player["luck"] is player["win_chance_lost"] is reviewed["turns"][0]["win_chances"] is None
    )
    assert reviewed["decisions"][-1]["grade"] == "best"
    for decision in reviewed["decisions"][:-1]:
        grade = sum(decision["expected_points_lost"] >= least for least in (5, 50, 200))
        assert decision["grade"] == ["best", "inaccuracy", "mistake", "blunder"][grade]


def test_a_score_sheet_with_comings_and_goings(api):
    rules = {"exact_target": True, "farkle_penalty": 100, "farkle_streak": 1}
    reviewed = review(
        api,
        api.manual_game(**rules),
        {"type": "record", "points": 3000},
        {"type": "join", "name": "Cy"},
        {"type": "record", "points": 0},
        {"type": "pass"},
        {"type": "record", "points": 9000},
        {"type": "leave", "seat": 1},
        {"type": "roll", "dice": ONE_AND_FIVE},
        {"type": "roll", "keep": [1], "dice": [1, 2, 3, 4, 6]},
    )
    assert [(t["player"], t["ended"], t["points"], t["score"]) for t in reviewed["turns"]] == [
        (0, "banked", 3000, 3000),
        (1, "farkled", 0, -100),
        (2, "passed", 0, 0),
        (0, "overshot", 0, 3000),
        (1, "left", 0, -100),
    ]
    assert reviewed["win_chances"][2] == reviewed["turns"][0]["win_chances"][2] == 0
    assert reviewed["turns"][-1]["win_chances"][1] == 0
    assert [(d["index"], d["turn"]) for d in reviewed["decisions"]] == [(3, 2), (7, None)]
    assert reviewed["players"][0]["luck"] > 0.1 > 0 > reviewed["players"][1]["luck"]


def test_the_objective_is_the_weakest_that_was_used(api):
    assert review(api, api.game(3), {"type": "leave", "seat": 0})["objective"] == "estimate"
    assert review(api, api.game(1), {"type": "join", "name": "Bo"})["objective"] == "points"
    assert review(api, api.game(1))["players"][0]["luck"] is None


def test_taking_a_sure_win_is_best_whatever_its_points(api):
    table = api.game(1, dice_source="manual", scores=[9950]).do("roll", dice=ONE_AND_FIVE)
    (decision,) = review(api, table, {"type": "bank"})["decisions"]
    assert (decision["grade"], decision["expected_points_lost"]) == ("best", 0)


def test_the_luck_of_taking_an_offer_counts_its_points(api):
    table = api.manual_game(piggyback=True).do("roll", dice=[1, 1, 1, 2, 3, 4]).do("bank")
    before, action = table.advice()["win_chance"], {"piggyback": True, "dice": [5, 2, 3]}
    reviewed = review(api, table, {"type": "roll", **action})
    after = table.do("roll", **action).advice()["win_chance"]
    assert reviewed["players"][1]["luck"] == approx(after - before)


def test_a_review_can_go_on_from_its_state(api):
    start = api.game(seed="parts")
    actions = Table(api, start.reply).do("auto", seats=EVERYONE).reply["actions"]
    whole, first = review(api, start, *actions), review(api, start, *actions[:31])
    rest = api.post("/games/review", state=first["state"], actions=actions[31:])
    assert first["turns"] + rest["turns"] == whole["turns"]
    assert (
        api.post("/games/review", state=rest["state"])["win_chances"]
        == whole["turns"][-1]["win_chances"]
    )


def test_a_pass_is_a_decision_that_loses_what_the_turn_was_worth(api):
    table = api.game(seed="2026-12-25")
    (decision,) = review(api, table, {"type": "roll"}, {"type": "pass"})["decisions"]
    advice = table.do("roll").advice()
    assert (decision["action"], decision["grade"]) == ({"type": "pass"}, "blunder")
    assert decision["best"] == advice["actions"][0]["action"]
    assert decision["expected_points_lost"] >= table.reply["choices"][0]["points"] == 600
    lost = advice["win_chance"] - table.do("pass").advice()["win_chances"][0]
    assert decision["win_chance_lost"] == approx(lost)


def play_carelessly(api, start, seed):
    """To the end, with any legal move and some passes. Returns the actions, and the end."""
    random, table, actions = Random(seed), Table(api, start.reply), []
    while table.game["phase"] != "finished":
        moves = [move["action"] for move in table.advice()["actions"]]
        action = random.choice([{"type": "pass"}, *moves[:1] * 4, random.choice(moves)])
        kept = {name: action.get(name) for name in ("keep", "positions")}
        actions += table.do(action["type"], **kept).reply["actions"]
    assert {"type": "pass"} in actions
    return actions, table


@pytest.mark.parametrize("seed", "ab")
def test_luck_and_skill_add_up_with_passes_too(api, seed):
    start = api.game(rules={"target": 4000}, seed=seed)
    actions, end = play_carelessly(api, start, seed)
    reviewed = review(api, start, *actions)
    ours, theirs = (player["luck"] - player["win_chance_lost"] for player in reviewed["players"])
    assert reviewed["win_chances"][0] + ours - theirs == approx(1 - end.game["winner"], abs=1e-5)


@pytest.mark.parametrize(
    ("rules", "loadout"),
    [
        ({}, []),
        ({"preset": "dice_10000", "opening_score": 0}, []),
        ({}, [{}, {}, {"weights": [1, 4, 1, 4, 1, 4]}, {}, {"weights": [3, 1, 1, 1, 1, 1]}]),
    ],
)
def test_alone_the_expected_points_with_luck_less_losses_are_the_score(api, rules, loadout):
    rules = rules | {"rounds": 10}
    start = api.game(1, rules=rules, loadouts=[loadout], seed="a", same_throws=True)
    actions, end = play_carelessly(api, start, 1)
    (player,) = review(api, start, *actions)["players"]
    expected = 10 * api.post("/odds", rules=rules, loadout=loadout)["expected_points"]
    assert expected + player["luck_points"] - player["expected_points_lost"] == approx(
        end.scores[0]
    )


def test_following_every_hint_alone_gives_no_points_away(api):
    reviewed, _ = whole_game(api, "best", players=1, rules={"target": 2000}, seed="hello")
    assert reviewed["players"][0]["expected_points_lost"] == 0


def test_leaving_is_not_a_turn(api):
    assert review(api, api.game(3), {"type": "leave", "seat": 0})["players"][0]["turns"] == 0


THROW, BANK = {"type": "roll", "dice": ONE_AND_FIVE}, {"type": "bank", "keep": [1, 5]}


def totals(*points):
    return [{"type": "record", "points": each} for each in points]


@pytest.mark.parametrize(
    ("players", "rules", "earlier"),
    [
        pytest.param(1, {"farkle_penalty": 1000, "farkle_streak": 2}, totals(0), id="a streak"),
        pytest.param(1, {"exact_target": True, "target": 1000}, totals(700), id="less room"),
        pytest.param(1, {"opening_score": 1000}, totals(1000), id="on board"),
        pytest.param(
            2, {}, [{"type": "set_score", "seat": 1, "score": 9000}], id="a rival's score"
        ),
        pytest.param(2, {}, [{"type": "join", "name": "Cy"}], id="a new rival"),
        pytest.param(3, {}, [{"type": "leave", "seat": 2}], id="a rival fewer"),
    ],
)
def test_a_seat_that_is_still_up_is_judged_by_what_has_changed(api, players, rules, earlier):
    table = api.manual_game(players, **rules)
    (decision,) = review(api, table, *earlier, THROW, BANK)["decisions"]
    state = api.post("/games/replay", state=table.reply["state"], actions=[*earlier, THROW])[
        "state"
    ]
    moves = api.post("/games/advice", state=state)["actions"]
    assert decision["best"] == moves[0]["action"]
    assert decision["expected_points_lost"] == approx(
        max(move["expected_points"] for move in moves) - 150
    )
    if players > 1:
        (played,) = (move for move in moves if move["action"] == BANK)
        assert decision["win_chance_lost"] == approx(moves[0]["win_chance"] - played["win_chance"])


def test_two_turns_in_a_row_each_have_their_own_chances(api):
    """The first seat ties with its last turn, and then opens the play-off."""
    table = api.manual_game(final_round=True, playoff=True, target=1000)
    points = (0, 1000, 1000, 300)
    turns = review(api, table, *totals(*points))["turns"]
    assert [turn["player"] for turn in turns] == [0, 1, 0, 0]
    for turn, total in zip(turns, points, strict=True):
        assert turn["win_chances"] == approx(table.record(total).advice()["win_chances"])


def test_a_decision_is_numbered_by_its_place_in_the_request(api):
    (decision,) = review(api, api.manual_game().record(100, 200), THROW, BANK)["decisions"]
    assert (decision["index"], decision["turn"]) == (1, 0)


@pytest.mark.parametrize(
    ("loadout", "hands"),
    [
        ([{"weights": [2, 1, 1, 1, 1, 1]}], [[0, 1, 2, 3, 4, 5], [0, 1, 3, 4, 5]]),
        ([], [None, None]),
    ],
)
def test_a_decision_says_which_dice_were_on_the_table(api, loadout, hands):
    state = api.game(1, dice_source="manual", loadouts=[loadout]).reply["state"]
    actions = [
        {"type": "roll", "dice": [2, 3, 1, 4, 6, 6]},
        {"type": "roll", "keep": [1], "dice": [5, 2, 3, 4, 4]},
        {"type": "bank"},
    ]
    decisions = api.post("/games/review", state=state, actions=actions)["decisions"]
    assert [decision["hand"] for decision in decisions] == hands


def test_the_same_throw_twice_in_a_turn_is_judged_with_each_total(api):
    run = [1, 2, 3, 4, 5, 6]
    actions = [
        {"type": "roll", "dice": run},
        {"type": "roll", "keep": run, "dice": run},
        {"type": "bank"},
    ]
    (own,) = review(api, api.manual_game(1), *actions)["players"]
    start = api.post("/odds")["expected_points"]
    assert start + own["luck_points"] - own["expected_points_lost"] == approx(5000)
