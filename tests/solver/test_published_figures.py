"""Figures that others have published.

Nothing is published for final rounds, minimums or forced hot dice: value iteration checks those.
Busche and Neller's is "Optimal Play of the Farkle Dice Game" (2017), and the figure for Facebook's
rules is from Matt Busche's "Maximizing Win Probability in the Game of Farkle" (2016).
"""

from pytest import approx


def chance(api, preset, *scores):
    return api.post("/advice", scores=scores, rules={"preset": preset})["win_chance"]


def test_the_solved_table_of_domsleee_farkle(api):
    assert chance(api, "cardgames", 0, 0) == approx(0.5325189, abs=1e-7)
    assert chance(api, "cardgames", 6000, 8000) == approx(0.2055886, abs=1e-7)
    assert chance(api, "cardgames", 9950, 9950) == approx(216 / 221, abs=1e-7)


def test_the_fairest_head_start_of_busche_and_neller(api):
    unfairness = {lead: abs(chance(api, "basic", 0, lead) - 0.5) for lead in range(0, 600, 50)}
    assert min(unfairness, key=unfairness.get) == 200


def test_the_cheat_sheet_at_timkrock_com(api):
    odds = api.post("/odds", rules={"preset": "playmonster"})
    assert odds["expected_points"] == approx(542.063, abs=5e-4)


def test_mckennas_program_and_busches_strategy_generator(api):
    triples = [1000, 200, 300, 400, 500, 600]
    times = {"four_of_a_kind": 2, "five_of_a_kind": 3, "six_of_a_kind": 4}
    rules = {name: [factor * points for points in triples] for name, factor in times.items()}
    odds = api.post("/odds", rules=rules | {"preset": "basic", "run": 1500, "three_pairs": 750})
    assert odds["expected_points"] == approx(548.858, abs=5e-4)
    assert [row["bank_at"] for row in odds["by_dice"][:5]] == [300, 250, 450, 1050, 3050]


def test_busches_first_player_under_facebooks_rules(api):
    advice = api.post("/advice", scores=[0, 0], rules={"preset": "facebook", "rounds": 0})
    assert advice["win_chance"] == approx(0.53487, abs=0.001)
