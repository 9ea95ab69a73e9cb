"""Loaded dice and jokers, through the API."""

import pytest
from pytest import approx

from tests.support.api import Table
from tests.support.unlike_dice import PlainDice

JOKERS = {"preset": "kingdom_come", "jokers": True}
FAIR = {"weights": [1] * 6, "joker": 0}
FAVOURS_ONES = {"weights": [10, 1, 1, 1, 1, 1]}
DEVILS_HEAD = {"weights": [0, 1, 1, 1, 1, 1], "joker": 1}
TWO_ONES = [1, 1, 2, 3, 4, 6]


def manual(api, *loadout):
    return api.game(dice_source="manual", rules=JOKERS, loadouts=[list(loadout), []])


@pytest.mark.parametrize(
    ("dice", "keep", "points"),
    [
        ([1, 1, 0], [0, 1, 1], 1000),
        ([1, 2, 3, 4, 0], [0, 1, 2, 3, 4], 500),
        ([0, 0, 0], [0, 0, 0], 1000),
        ([0, 2, 3], [], 0),
        ([0, 5], [5], 50),
    ],
)
def test_jokers_score(api, dice, keep, points):
    scored = api.post("/score", dice=dice, rules=JOKERS)
    assert (scored["keep"], scored["points"], scored["farkle"]) == (keep, points, not keep)
    assert api.post("/score/batch", throws=[dice], rules=JOKERS)["results"][0]["points"] == points


def test_a_joker_cannot_be_kept_with_a_single(api):
    problem = api.problem("/score", dice=[0, 5], keep=[0, 5], rules=JOKERS)
    assert (problem["code"], "three or more" in problem["detail"]) == ("illegal_keep", True)


def test_without_the_rule_a_joker_is_an_invalid_face(api):
    state = api.manual_game().reply["state"]
    for path, body, pointer in [
        ("/score", {"dice": [1, 0]}, "/dice/1"),
        ("/score", {"dice": [1], "keep": [0]}, "/keep/0"),
        ("/score/batch", {"throws": [[1], [1, 0]]}, "/throws/1/1"),
        ("/advice", {"dice": [0]}, "/dice/0"),
        ("/games/advance", {"action": {"type": "roll", "dice": [1, 0]}}, "/action/dice/1"),
        ("/games/replay", {"actions": [{"type": "bank", "keep": [0]}]}, "/actions/0/keep/0"),
    ]:
        problem = api.problem(path, **body, **({"state": state} if "games" in path else {}))
        assert (problem["code"], problem["errors"][0]["pointer"]) == ("invalid_request", pointer)
        assert '"jokers": true' in problem["detail"]


NO_SCORE = [{"weights": [int(n == face) for n in range(1, 7)]} for face in (2, 2, 3, 3, 4, 4)]


@pytest.mark.parametrize(
    ("loadout", "rules", "pointer", "advice"),
    [
        ([{"weights": [0] * 6}], {}, "/0", "above 0"),
        ([{}, {"weights": [1] * 5}], {}, "/1/weights", "6 weights"),
        ([{"weights": [1001, 1, 1, 1, 1, 1]}], {}, "/0/weights/0", "0 to 1000"),
        ([{"weights": [0.5] * 6}], {}, "/0/weights/0", "whole number"),
        ([{"weight": [1] * 6}], {}, "/0/weight", '"weights"'),
        ([[4, 1, 4, 1, 4, 1]], {}, "/0", "Must be a die"),
        ([None], {}, "/0", "not null"),
        (FAVOURS_ONES, {}, "", "list of 0 to 6 dice"),
        ([DEVILS_HEAD], {}, "/0/joker", '"jokers": true'),
        ([{}] * 6, {"dice_count": 5}, "", "have 5 dice"),
        ([FAVOURS_ONES], {"piggyback": True}, "", "piggyback"),
        (NO_SCORE, {"preset": "basic"}, "", "No throw of these dice scores"),
    ],
)
def test_a_loadout_that_is_refused_wherever_it_is_sent(api, loadout, rules, pointer, advice):
    join = {"type": "join", "name": "Cy", "loadout": loadout}
    for path, body, place in [
        ("/odds", {"rules": rules, "loadout": loadout}, "/loadout"),
        ("/games", {"rules": rules, "loadouts": [[], loadout]}, "/loadouts/1"),
        ("/advice", {"rules": rules, "loadouts": [loadout]}, "/loadouts/0"),
        ("/games/advance", {"state": api.game(rules=rules).reply["state"], "action": join}, ""),
    ]:
        problem = api.problem(path, **body)
        assert problem["errors"][0]["pointer"] == (place or "/action/loadout") + pointer
        assert (problem["code"], advice in problem["detail"]) == ("invalid_request", True)


@pytest.mark.parametrize(
    ("position", "pointer"),
    [
        ({"scores": [0, 0]}, "/loadouts"),
        ({"dice": [1, 5]}, "/hand"),
        ({"dice": [1, 5], "hand": [0]}, "/hand"),
        ({"dice": [1, 5], "hand": [3, 1]}, "/hand"),
        ({"hand": [1]}, "/hand"),
        ({"dice": [1, 5], "hand": [0, 1]}, "/dice/0"),
        ({"dice": [5, 0], "hand": [0, 1]}, "/dice/1"),
    ],
)
def test_a_position_that_does_not_fit_its_dice(api, position, pointer):
    problem = api.problem("/advice", rules=JOKERS, loadouts=[[DEVILS_HEAD]], **position)
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("invalid_request", pointer)


def test_like_dice_need_no_hand(api):
    loadout = [{"weights": [2, 1, 1, 1, 1, 1]}] * 5 + [{"weights": [4, 2, 2, 2, 2, 2]}]
    moves = api.post("/advice", dice=[1, 1, 2], loadouts=[loadout])["actions"]
    assert sorted(move["positions"] for move in moves) == [[0], [0], [0, 1], [0, 1]]


def test_a_loadout_is_shown_in_full_and_fair_dice_are_none(api):
    table = api.game(3, loadouts=[[FAVOURS_ONES], [], [{}, {"weights": [2] * 6}]])
    in_full = [FAIR | FAVOURS_ONES, *[FAIR] * 5]
    assert [player["loadout"] for player in table.game["players"]] == [in_full, None, None]
    assert table.do("join", name="Cy", loadout=in_full).game["players"][3]["loadout"] == in_full
    assert table.reply["actions"] == [{"type": "join", "name": "Cy", "loadout": in_full}]


def test_an_empty_loadout_on_another_action_counts_as_absent(api):
    assert api.game().do("roll", loadout=[]).reply["actions"] == [{"type": "roll"}]
    assert api.game().refusal("roll", loadout=[{}]) == "invalid_request"


def test_fair_loadouts_change_nothing(api):
    plain, spelt_out = (api.game(seed="a", loadouts=given) for given in (None, [[], [{}]]))
    assert plain.do("auto").reply["events"] == spelt_out.do("auto").reply["events"]
    assert [player["loadout"] for player in spelt_out.game["players"]] == [None, None]
    assert api.post("/advice", rules=JOKERS, scores=[0, 0], loadouts=[[], []])["objective"] == "win"


def test_the_hand_follows_the_dice_that_are_kept(api):
    table = manual(api, FAVOURS_ONES, DEVILS_HEAD).do("roll", dice=[1, 0, 1, 3, 4, 6])
    assert table.game["turn"]["hand"] == table.reply["events"][0]["hand"] == [0, 1, 2, 3, 4, 5]
    assert table.refusal("roll", positions=[2], dice=[1, 1, 1, 1, 1]) == "wrong_dice"
    assert table.refusal("roll", positions=[0], dice=[5, 0, 5, 5, 5]) == "wrong_dice"
    table.do("roll", positions=[2], dice=[5, 0, 5, 2, 3])
    assert table.game["turn"]["hand"] == [0, 1, 3, 4, 5]
    assert table.reply["actions"][0].items() >= {"keep": [1], "positions": [2]}.items()
    assert table.do("bank").reply["actions"] == [
        {"type": "bank", "keep": [0, 5, 5], "positions": [0, 1, 2]}
    ]
    assert table.refusal("roll", dice=[0, 1, 1, 1, 1, 1]) == "wrong_dice"
    assert "hand" not in table.do("roll", dice=TWO_ONES).reply["events"][0]
    assert table.game["turn"]["hand"] is None


def test_positions_say_which_of_two_fair_dice_is_kept(api):
    table = api.manual_game().do("roll", dice=[5, 2, 5, 3, 3, 4])
    for wrong in ({"keep": [5], "positions": [1]}, {"positions": [0, 0]}, {"positions": [1]}):
        assert table.refusal("bank", **wrong) == "illegal_keep"
    assert table.do("roll", positions=[2], dice=[5, 2, 3, 3, 4]).reply["events"][0][
        "positions"
    ] == [2]
    assert table.refusal("bank", positions=[5]) == "illegal_keep"


@pytest.mark.parametrize("scores", [None, [0, 0]])
def test_the_fair_one_is_kept_and_the_die_that_favours_ones_is_thrown_again(api, scores):
    loadouts = [[FAVOURS_ONES], []][: len(scores or [0])]
    advice = api.post("/advice", dice=TWO_ONES, rules=JOKERS, loadouts=loadouts, scores=scores)
    rolls = [move["action"] for move in advice["actions"] if move["action"]["type"] == "roll"]
    assert rolls[0] == advice["actions"][0]["action"]
    assert rolls[0] == {"type": "roll", "keep": [1], "positions": [1]}
    assert sorted(roll["positions"] for roll in rolls) == [[0], [0, 1], [1]]
    assert advice["objective"] == ("estimate" if scores else "points")


def test_a_review_knows_which_die_was_kept(api):
    start = manual(api, FAVOURS_ONES)

    def decision(**kept):
        actions = [{"type": "roll", "dice": [1, 1, 1, 2, 3, 4]}]
        actions.append({"type": "roll", "dice": [2, 2, 3, 3, 4], **kept})
        return api.post("/games/review", state=start.reply["state"], actions=actions)["decisions"][
            0
        ]

    loaded, fair, other_fair = (decision(positions=[place]) for place in range(3))
    assert loaded["action"] == {"type": "roll", "keep": [1], "positions": [0]}
    assert other_fair["action"]["positions"] == [2]
    assert loaded["win_chance_lost"] > fair["win_chance_lost"] == other_fair["win_chance_lost"]


def test_the_computer_loses_nothing_in_its_own_review(api):
    start = api.game(rules=JOKERS, loadouts=[[FAVOURS_ONES] * 2, [DEVILS_HEAD]], seed="a")
    actions = Table(api, start.reply).do("auto", seats=[0, 1]).reply["actions"]
    reviewed = api.post("/games/review", state=start.reply["state"], actions=actions)
    assert {(d["grade"], d["action"] == d["best"]) for d in reviewed["decisions"]} == {
        ("best", True)
    }


@pytest.mark.parametrize(
    ("loadout", "points", "farkle_chance"),
    [
        ([], 564.340948, 1440 / 6**6),
        ([DEVILS_HEAD], 654.015413, 1440 / 6**6),
        ([{"weights": [4, 1, 4, 1, 4, 1]}] * 6, 1417.723444, 0.00133531),
    ],
)
def test_odds(api, loadout, points, farkle_chance):
    odds = api.post("/odds", rules=JOKERS, loadout=loadout)
    (row,) = odds["by_dice"]
    assert odds["expected_points"] == approx(points, abs=1e-6)
    assert (row["dice"], row["farkle_chance"]) == (6, approx(farkle_chance, abs=1e-8))


@pytest.mark.parametrize("level", ["easy", "normal", "best"])
@pytest.mark.parametrize("rules", [{}, {"final_round": True}, {"rounds": 2}])
def test_dice_that_never_farkle_still_come_to_bank(api, rules, level):
    table = api.game(rules=rules, loadouts=[[{"weights": [1, 0, 0, 0, 1, 0]}] * 6] * 2, seed="a")
    assert table.do("auto", seats=[0, 1], level=level).game["phase"] == "finished"
    assert "farkled" not in table.happened


def test_the_largest_game_fits_in_a_state(api):
    loadout = [{"weights": [1000] * 5 + [999], "joker": 1000}] * 6
    table = api.game(["\x01" * 64] * 12, rules=JOKERS, loadouts=[loadout] * 12, seed="a")
    assert table.do("roll").do("pass").game["step"] == 2


@pytest.mark.slow
def test_dice_that_differ_only_in_their_jokers_each_have_their_own_odds(api):
    rules = api.post("/rules/sheet", rules=JOKERS | {"dice_count": 5, "target": 1000})["rules"]
    for weight, joker in [(1, 1), (2, 1), (2, 2), (1, 2), (0, 3)]:
        loadout = [{"weights": [weight] * 6, "joker": joker}, *[FAIR] * 4]
        plain = PlainDice(rules, loadout)
        rolls = plain.rolls(bank=lambda total: total * 50, farkle=0, instant_win=0, longest=20)
        odds = api.post("/odds", rules=rules, loadout=loadout)
        assert odds["expected_points"] == approx(rolls[0][plain.full_hand]), (weight, joker)


@pytest.mark.parametrize("weight", [1, 2])
def test_a_joker_makes_a_die_of_even_weights_unlike_a_fair_one(api, weight):
    die = {"weights": [weight] * 6, "joker": 1}
    assert manual(api, die).game["players"][0]["loadout"] == [die, *[FAIR] * 5]
    problem = api.problem("/advice", dice=[1, 5], rules=JOKERS, loadouts=[[die]])
    assert problem["errors"][0]["pointer"] == "/hand"


def test_the_same_dice_in_another_order_are_kept_by_other_positions(api):
    for loadout, fair_one in [([FAVOURS_ONES, FAIR], 1), ([FAIR, FAVOURS_ONES], 0)]:
        best = api.post("/advice", dice=TWO_ONES, rules=JOKERS, loadouts=[loadout])["actions"][0]
        assert best["action"] == {"type": "roll", "keep": [1], "positions": [fair_one]}


def test_whether_dice_can_score_goes_by_the_rules_of_each_game(api):
    """They always show three pairs."""
    assert api.game(1, loadouts=[NO_SCORE]).do("roll").reply["choices"][0]["points"] == 1500
    problem = api.problem("/games", rules={"three_pairs": 0}, loadouts=[NO_SCORE, []])
    assert problem["errors"][0]["pointer"] == "/loadouts/0"


def test_the_dice_that_were_not_kept_are_the_ones_thrown(api):
    faces = [2, 1, 3, 5, 3, 4]
    loadout = [{"weights": [int(n == face) for n in range(1, 7)]} for face in faces]
    table = api.game(1, loadouts=[loadout]).do("roll")
    assert table.game["turn"]["dice"] == faces
    assert table.do("roll", keep=[1]).game["turn"]["dice"] == [2, 3, 5, 3, 4]


ODD_DICE = [{"weights": [4, 1, 4, 1, 4, 1]}] * 6


def test_no_table_serves_a_fair_player_whose_rival_has_loaded_dice(api):
    advice = api.post("/advice", rules=JOKERS, scores=[0, 0], loadouts=[[], ODD_DICE])
    assert (advice["objective"], advice["win_chance"] < 0.5) == ("estimate", True)


def test_a_rivals_last_turn_is_played_with_their_own_dice(api):
    """The rival's own advice solves that turn in full."""
    rules = JOKERS | {"final_round": True}
    position = {"dice": [1, 2], "turn_points": 400, "scores": [3500, 3000]}
    moves = api.post("/advice", **position, rules=rules, loadouts=[[], ODD_DICE])["actions"]
    (bank,) = (move for move in moves if move["action"]["type"] == "bank")
    reply = {"scores": [3000, 4000], "players_to_come": 0, "loadouts": [ODD_DICE, []]}
    theirs = api.post("/advice", **reply, rules=rules)["win_chance"]
    assert bank["win_chance"] == approx(1 - theirs, abs=1e-3)


@pytest.mark.parametrize("seat", [0, 1])
def test_over_rounds_each_seat_gains_by_its_own_dice(api, seat):
    """A turn is worth 1,418 against 564, so ten of them all but settle it."""
    loadouts = [ODD_DICE if each == seat else [] for each in (0, 1)]
    table = api.game(rules=JOKERS | {"rounds": 10}, loadouts=loadouts)
    assert table.advice()["win_chances"][seat] > 0.9
