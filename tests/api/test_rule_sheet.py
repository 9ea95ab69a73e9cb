"""/rules/sheet and /choices/all, held to the naive scorer."""

from dataclasses import fields
from random import Random
from typing import get_args

import pytest

import farkle
from farkle.engine.choices import Scorer, scorer_for
from farkle.engine.melds import Meld, MeldKind
from farkle.engine.presets import PRESETS
from farkle.engine.rules import DECLARATIONS, Scoring
from tests.support import few_quick
from tests.support.house_rules import random_rules
from tests.support.naive import ALL_THROWS, THROWS_WITH_JOKERS, NaiveScorer, meld_values

RULE_SETS = {name: preset.rules.to_fields() for name, preset in PRESETS.items()}
RULE_SETS |= {f"random-{seed}": random_rules(Random(seed)) for seed in range(100, 112)}


def sheet(api, **rules):
    return api.post("/rules/sheet", rules=rules)


def rows(api, kind, **rules):
    return [(m["dice"], m["points"]) for m in sheet(api, **rules)["melds"] if m["kind"] == kind]


def notes(api, **rules):
    return {note["rule"]: note["text"] for note in sheet(api, **rules)["notes"]}


@pytest.mark.parametrize("name", few_quick(RULE_SETS, 3))
def test_every_row_is_true_and_every_meld_that_scores_has_one(api, name):
    rules = RULE_SETS[name]
    melds, naive = sheet(api, **rules)["melds"], NaiveScorer(rules)
    for meld in melds:
        dice = tuple(meld["dice"])
        assert api.post("/score", dice=dice, keep=dice, rules=rules)["melds"] == [
            {name: value for name, value in meld.items() if name != "any_face"}
        ]
        assert naive.keeps(dice)[dice] == (meld["points"], 1)
        assert (meld_values(rules, dice) | {"no_score": rules["no_score"]})[meld["kind"]]
    throws = [throw for throw in ALL_THROWS if len(throw) <= rules["dice_count"]]
    scores = ((len(throw), *naive.keeps(throw).get(throw, (0, 0))) for throw in throws)
    in_one_meld = {(size, points) for size, points, count in scores if count == 1}
    assert {(len(meld["dice"]), meld["points"]) for meld in melds} == in_one_meld


def test_a_meld_has_a_row_for_each_face_only_where_faces_differ(api):
    assert rows(api, "four_of_a_kind") == [([face] * 4, 1000) for face in range(2, 7)]
    assert rows(api, "six_of_a_kind") == [([1] * 6, 3000)]
    assert rows(api, "three_pairs") == [([1, 1, 2, 2, 3, 3], 1500)]
    assert rows(api, "single") == [([1], 100), ([5], 50)]
    bonus = rows(api, "full_house", preset="basic", full_house_bonus=250)
    assert sorted(points for _, points in bonus) == [450, 550, 650, 750, 850, 1250]


@pytest.mark.parametrize(("others", "any_face"), [(0, False), (2000, True)])
def test_a_row_says_whether_it_stands_for_every_face(api, others, any_face):
    melds = sheet(api, preset="basic", four_of_a_kind=[2000] + [others] * 5, run=1500)["melds"]
    assert [meld["dice"] for meld in melds if meld["any_face"]] == [[1] * 4] * any_face
    assert [meld["dice"] for meld in melds if meld["kind"] == "four_of_a_kind"] == [[1] * 4]


def test_a_meld_that_joins_other_choices_reaches_the_sheet_and_no_score(monkeypatch):
    """A bonus for hot dice is put in as a new rule would put it, under a kind that is unused."""

    def with_bonus(scorer, keep, thrown, split):
        if len(keep) == thrown:
            split = split._replace(points=split.points + 250, melds=(*split.melds, bonus))
        return make_choice(scorer, keep, thrown, split)

    bonus, make_choice = Meld("two_triplets", (), 250), Scorer._choice
    rules, before = farkle.rules("zilch", no_score=550), farkle.rule_sheet("zilch")
    monkeypatch.setattr(Scorer, "_choice", with_bonus)
    scorer_for.cache_clear()
    try:
        kinds = [row.kind for row in farkle.rule_sheet(rules).melds]
        assert sorted(kinds) == sorted([bonus.kind, *(row.kind for row in before.melds)])
        assert farkle.score([2, 2, 3, 3, 4, 6], rules=rules).points == 550 + 250
    finally:
        scorer_for.cache_clear()


@pytest.mark.parametrize(
    ("rules", "idle"),
    [
        ({"farkle_penalty": 50}, []),
        ({"farkle_streak": 2, "playoff": True}, ["farkle_streak", "playoff"]),
        ({"farkle_penalty": 50, "rounds": 3, "final_round": True}, ["target", "final_round"]),
        ({"farkle_penalty": 50, "two_triplets": 450, "low_run": 500}, ["two_triplets"]),
        ({"farkle_penalty": 50, "dice_count": 5, "run": 1500}, ["run"]),
    ],
)
def test_rules_that_are_on_to_no_effect_are_named(api, rules, idle):
    assert sheet(api, preset="basic", **rules)["without_effect"] == idle


@pytest.mark.parametrize(("faces", "is_excepted"), [([1], False), ([1, 2], True)])
def test_toxic_twos_make_way_for_an_instant_win(api, faces, is_excepted):
    note = notes(api, toxic_twos=True, instant_win_faces=faces)["toxic_twos"]
    assert note.endswith("unless all the dice are 2s.") == is_excepted


def test_five_dice_make_no_meld_of_six(api):
    assert {len(meld["dice"]) for meld in sheet(api, dice_count=5)["melds"]} == {1, 3, 4}


def test_the_notes_of_a_preset(api):
    assert notes(api, preset="facebook") == {
        "dice_count": "A turn starts with 6 dice.",
        "minimum_bank": "Every bank must be at least 300.",
        "rounds": "The highest score after round 10 wins.",
        "farkle_penalty": "3 farkles in a row cost you 500.",
    }
    assert notes(api, opening_score=500)["opening_score"] == "Your first bank must be at least 500."
    assert "as 1s, 2s or 6s wins" in notes(api, instant_win_faces=[6, 1, 2])["instant_win_faces"]


@pytest.mark.parametrize(
    ("rules", "silent"),
    [
        ({"rounds": 3, "final_round": True, "equal_turns": True}, {"final_round", "equal_turns"}),
        ({"final_round": True, "equal_turns": True}, {"final_round"}),
        ({"opening_score": 300, "minimum_bank": 300}, {"opening_score"}),
        ({"penalty_stops_at_zero": True, "farkle_streak": 2}, {"penalty_stops_at_zero"}),
        ({"dice_count": 5}, {"repeated_pairs"}),
    ],
)
def test_a_rule_that_has_no_effect_has_no_note(api, rules, silent):
    assert not silent & notes(api, **rules).keys()


def test_every_rule_but_the_melds_and_the_streak_has_a_sentence(api):
    said = set().union(*(notes(api, **random_rules(Random(seed))) for seed in range(25)))
    unsaid = {*get_args(MeldKind), "farkle_streak"} - {"added"}
    assert said == DECLARATIONS.keys() - unsaid
    assert unsaid - {rule.name for rule in fields(Scoring)} == {"farkle_streak"}


@pytest.mark.parametrize("name", ["classic", "greed", "random-100", "random-101", "random-102"])
def test_all_choices_has_every_throw_once(api, name):
    rules = RULE_SETS[name]
    throws, naive = api.post("/choices/all", rules=rules)["throws"], NaiveScorer(rules)
    possible = ALL_THROWS + THROWS_WITH_JOKERS * rules["jokers"]
    expected = sorted(throw for throw in possible if len(throw) <= rules["dice_count"])
    assert sorted(tuple(throw["dice"]) for throw in throws) == expected
    for throw in throws:
        keeps = {keep: points for keep, (points, _) in naive.keeps(tuple(throw["dice"])).items()}
        assert {tuple(choice["keep"]): choice["points"] for choice in throw["choices"]} == keeps
    for throw in throws[::40]:
        in_full = api.post("/choices", dice=throw["dice"], rules=rules)["choices"]
        brief = ("keep", "points", "dice_left", "hot_dice", "triple")
        shown = [{n: choice[n] for n in brief if choice[n] is not None} for choice in in_full]
        assert throw["choices"] == shown
