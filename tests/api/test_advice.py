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
        ([0, 0, 0], {}, "beat_leader"),
        ([0, 0], {"target": 5000, "farkle_streak": 2}, "win"),
        ([0, 0], {"target": 10_050}, "points"),
        ([0, 0], {"run": 1500}, "points"),
        ([0, 0], {"preset": "playmonster", "target": 5000}, "points"),
        ([0, 0], {"preset": "zilch"}, "points"),
    ],
)
def test_objectives(api, scores, rules, objective):
    advice = api.post("/advice", scores=scores, rules=rules)
    assert advice["objective"] == objective
    assert (advice["win_chance"] is None) == (objective == "points")
    assert [move["action"] for move in advice["actions"]] == [{"type": "roll"}]


def test_three_players_are_judged_against_the_leader(api):
    crowded = api.post("/advice", scores=[2000, 1000, 5000])
    assert crowded["win_chance"] == api.post("/advice", scores=[2000, 5000])["win_chance"]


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
