import pytest
from pytest import approx

ONE_AND_FIVE = [1, 5, 3, 4]


def test_every_move_is_listed_best_first(api):
    advice = api.post("/advice", dice=ONE_AND_FIVE, turn_points=300, scores=[6000, 8000])
    moves = advice["actions"]
    assert sorted((m["action"]["type"], m["action"]["keep"]) for m in moves) == [
        (kind, keep) for kind in ("bank", "roll") for keep in ([1], [1, 5], [5])
    ]
    chances = [move["win_chance"] for move in moves]
    assert chances == sorted(chances, reverse=True)
    assert advice["win_chance"] == chances[0]
    assert advice["expected_points"] == moves[0]["expected_points"]
    both = next(m for m in moves if m["action"] == {"type": "roll", "keep": [1, 5]})
    assert (both["positions"], both["farkle_chance"]) == ([0, 1], approx(16 / 36))


@pytest.mark.parametrize(
    ("scores", "rules", "objective"),
    [
        (None, {}, "points"),
        ([0], {}, "points"),
        ([0, 0], {}, "win"),
        ([0, 0, 0], {}, "estimate"),
        ([0, 0], {"target": 5000, "farkle_streak": 2}, "win"),
        ([0, 0], {"target": 10_050}, "estimate"),
        ([0, 0], {"run": 1500}, "estimate"),
        ([0, 0], {"preset": "playmonster", "target": 5000}, "estimate"),
        ([0, 0], {"preset": "zilch"}, "estimate"),
        ([0, 0], {"piggyback": True}, "estimate"),
        ([0, 0], {"penalty_stops_at_zero": True}, "estimate"),
        ([0, 0], {"target": 100_000}, "estimate"),
        ([0, 0], {"preset": "zilch", "target": 100_000}, "points"),
        ([0, 0], {"minimum_bank": 100_000}, "points"),
    ],
)
def test_objectives(api, scores, rules, objective):
    advice = api.post("/advice", scores=scores, rules=rules)
    assert advice["objective"] == objective
    assert (advice["win_chance"] is None) == (objective == "points")
    if objective != "points":
        assert (advice["win_chances"][0], sum(advice["win_chances"])) == (
            advice["win_chance"],
            approx(1),
        )
    assert [move["action"] for move in advice["actions"]] == [{"type": "roll"}]


def test_chances_are_by_seat_and_one_who_left_has_none(api):
    table = api.game(4, dice_source="manual", scores=[1000, 9000, 5000, 3000])
    chances = table.do("leave", seat=1).record(0).advice()["win_chances"]
    by_scores = api.post("/advice", scores=[5000, 3000, 1000])["win_chances"]
    assert chances == [by_scores[2], 0, by_scores[0], by_scores[1]]
    assert by_scores == sorted(by_scores, reverse=True)


def test_a_last_turn_has_to_beat_whoever_leads(api):
    def chance(*scores):
        position = {"scores": scores, "players_to_come": 0, "rules": {"final_round": True}}
        return api.post("/advice", **position)["win_chances"]

    chased = chance(9000, 10_500)[0]
    assert chance(9000, 10_000, 10_500) == approx([chased, 0, 1 - chased])
    assert chance(9000, 10_500, 10_000) == approx([chased, 1 - chased, 0])
    assert chance(9000, 10_500, 10_500) == approx([chased, 1 - chased, 0])


@pytest.mark.parametrize("scores", [[0, 99_950, 99_950], [99_950, 0, 0]])
def test_an_estimate_is_never_certain_of_an_open_game(api, scores):
    advice = api.post(
        "/advice", scores=scores, dice=[1, 2], rules={"target": 100_000, "minimum_bank": 300}
    )
    assert all(0 < chance < 1 for chance in advice["win_chances"])


def test_dice_that_win_instantly_have_no_actions(api):
    advice = api.post(
        "/advice", dice=[4] * 6, scores=[0, 9000, 0], rules={"instant_win_faces": [4]}
    )
    assert (advice["actions"], advice["win_chances"]) == ([], [1, 0, 0])


def test_an_overshoot_is_worth_no_points_and_no_penalty(api):
    rules = {"exact_target": True, "farkle_penalty": 500, "farkle_streak": 1}
    overshot, farkled = (
        api.post("/advice", dice=[face], scores=[9950, 9000], rules=rules) for face in (1, 2)
    )
    assert (overshot["actions"], overshot["expected_points"], farkled["expected_points"]) == (
        [],
        0,
        -500,
    )
    assert overshot["win_chance"] > farkled["win_chance"]
    # From 50 short, a throw with a 5 lands, and any other is worth nothing.
    landing = api.post("/advice", scores=[9950], rules={"exact_target": True})
    assert landing["expected_points"] == approx(50 * (1 - (5 / 6) ** 6))


def test_given_an_offer_both_ways_to_start_are_listed(api):
    table = api.manual_game(piggyback=True).do("roll", dice=[1, 1, 1, 2, 3, 4]).do("bank")
    moves = table.advice()["actions"]
    assert [m["action"] for m in moves] == [{"type": "roll", "piggyback": True}, {"type": "roll"}]
    assert [m["farkle_chance"] for m in moves] == approx([60 / 216, 1080 / 6**6])


def test_a_farkle_has_the_figures_of_the_lost_turn(api):
    advice = api.post("/advice", dice=[2, 3], turn_points=500, scores=[1000, 3000])
    rivals = api.post("/advice", scores=[3000, 1000])["win_chance"]
    assert (advice["actions"], advice["expected_points"]) == ([], 0)
    assert advice["win_chance"] == approx(1 - rivals, abs=1e-6)
    penalty = {"farkle_penalty": 500, "farkle_streak": 1}
    assert api.post("/advice", dice=[2, 3], rules=penalty)["expected_points"] == -500


def test_a_sure_win_comes_first_whatever_the_points(api):
    advice = api.post("/advice", dice=[1, 2, 3, 3, 4, 6], scores=[9900, 0], rules={"run": 50})
    bank, roll = advice["actions"]
    assert bank["action"] == {"type": "bank", "keep": [1]}
    assert roll["expected_points"] > bank["expected_points"]


def test_a_sure_loss_comes_last_whatever_the_points(api):
    table = api.manual_game(preset="zilch").record(10_000).do("roll", dice=[1, 1, 1, 1, 1, 2])
    moves = table.advice()["actions"]
    assert moves[0]["action"]["type"] == "roll"
    assert max(move["expected_points"] for move in moves) > moves[0]["expected_points"]


def test_a_hopeless_chase_still_rolls(api):
    table = api.manual_game(preset="greed").record(100_000).do("roll", dice=[1, 1, 1, 2, 3])
    advice = table.advice()
    assert (advice["win_chance"], advice["actions"][0]["action"]["type"]) == (0, "roll")


def test_a_game_knows_its_streak(api):
    table = api.manual_game(1, preset="zilch").record(0)
    calm = table.advice()["expected_points"]
    assert calm - 500 < table.record(0).advice()["expected_points"] < calm


def test_a_finished_game_has_no_advice(api):
    state = api.manual_game().record(10_000).reply["state"]
    assert api.problem("/games/advice", state=state)["code"] == "game_over"


def test_odds(api):
    rows = api.post("/odds")["by_dice"]
    farkles = [row["farkle_chance"] * 6 ** row["dice"] for row in rows]
    assert farkles == approx([4, 16, 60, 204, 600, 1080])
    assert [row["hot_dice_chance"] for row in rows[:3]] == approx([2 / 6, 4 / 36, 12 / 216])
    strict = api.post("/odds", rules={"minimum_bank": 1000, "forced_hot_dice": True})["by_dice"]
    assert (strict[0]["bank_at"], strict[5]["bank_at"]) == (1000, None)


def test_with_no_scores_the_mover_is_on_board(api):
    moves = api.post("/advice", dice=[1], turn_points=50, rules={"opening_score": 500})["actions"]
    assert [m["expected_points"] for m in moves if m["action"]["type"] == "bank"] == [150]


@pytest.mark.parametrize("rule", [{"rounds": 5}, {"equal_turns": True}, {"final_round": True}])
def test_players_to_come_is_a_last_turn_under_any_rule_that_has_one(api, rule):
    position = {"scores": [9000, 9500, 10_000], "players_to_come": 1, "dice": [1, 5]}
    expected = api.post("/advice", **position, rules={"preset": "basic", "final_round": True})
    chances = api.post("/advice", **position, rules={"preset": "basic"} | rule)["win_chances"]
    assert chances == approx(expected["win_chances"])


def test_normal_does_not_bank_short_of_the_lead_with_others_still_to_come(api):
    rules = {"final_round": True, "target": 2000}
    for seed in range(10):
        table = api.game(3, rules=rules, scores=[1950, 0, 0], seed=str(seed)).do("auto")
        if table.game["closer"] == 0:
            assert (
                table.do("auto", level="normal").scores[1] == 0 or table.scores[1] > table.scores[0]
            )
            assert table.game["current"] == 2
            return
    raise AssertionError("no game came to a final round")
