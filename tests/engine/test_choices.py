from itertools import product
from random import Random

import pytest

from farkle.engine.choices import positions, scorer_for
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules
from tests.support import few_quick
from tests.support.house_rules import random_rules
from tests.support.naive import ALL_THROWS, THROWS_WITH_JOKERS, NaiveScorer, meld_values

RULE_SETS = {name: preset.rules.to_fields() for name, preset in PRESETS.items()}
RULE_SETS |= {f"random-{seed}": random_rules(Random(seed)) for seed in range(25)}


@pytest.mark.parametrize(
    "name", few_quick(["zilch", *(name for name in RULE_SETS if name != "zilch")], 2)
)
def test_every_throw_agrees_with_a_naive_scorer(name):
    assert len(ALL_THROWS) == 923
    check_throws(RULE_SETS[name], ALL_THROWS)


@pytest.mark.parametrize("name", RULE_SETS)
def test_some_throws_do_under_each_set_of_rules(name):
    check_throws(RULE_SETS[name], Random(name).sample(ALL_THROWS, 40))


@pytest.mark.parametrize(
    "name", few_quick(["kingdom_come", "zilch", *(f"random-{n}" for n in range(6))])
)
def test_every_throw_with_jokers_does_too(name):
    assert len(THROWS_WITH_JOKERS) == 792
    check_throws(RULE_SETS[name] | {"jokers": True, "add_to_triple": False}, THROWS_WITH_JOKERS)


def check_throws(rules, throws):
    scorer, naive = scorer_for(Rules.from_fields(rules).scoring), NaiveScorer(rules)
    for throw in (throw for throw in throws if len(throw) <= rules["dice_count"]):
        expected = [
            (keep, points, len(throw) - len(keep) or rules["dice_count"], keep == throw, melds)
            for keep, (points, melds) in naive.keeps(throw).items()
        ]
        expected.sort(key=lambda choice: (-choice[1], -choice[2], choice[0]))
        choices = scorer.choices(throw[::-1])
        assert [(*choice[:4], len(choice.melds)) for choice in choices] == expected
        for choice in choices:
            check_melds(rules, choice)


def check_melds(rules, choice):
    points = [meld.points for meld in choice.melds]
    assert points == sorted(points, reverse=True)
    assert sum(points) == choice.points
    assert tuple(sorted(face for meld in choice.melds for face in meld.dice)) == choice.keep
    for meld in choice.melds:
        values = meld_values(rules, meld.dice) | {"no_score": rules["no_score"]}
        assert values[meld.kind] == meld.points


@pytest.mark.parametrize(
    ("preset", "dice", "farkles"),
    [
        *(("classic", dice, n) for dice, n in enumerate([4, 16, 60, 204, 600, 1080], 1)),
        ("basic", 6, 1440),
        ("zilch", 6, 0),
    ],
)
def test_farkles_among_all_ordered_throws(preset, dice, farkles):
    scorer = scorer_for(PRESETS[preset].rules.scoring)
    throws = product(range(1, 7), repeat=dice)
    assert sum(not scorer.choices(throw) for throw in throws) == farkles


def test_positions_are_the_earliest_and_ascend():
    assert positions((5, 1, 2, 1, 5, 1), (1, 1, 5)) == (0, 1, 3)
    assert positions((5, 0, 2, 0), (0, 0, 2)) == (1, 2, 3)


@pytest.mark.parametrize("name", few_quick(RULE_SETS, 8))
def test_every_throw_beside_every_triple_matches_the_naive_scorer(name):
    rules = RULE_SETS[name] | {"jokers": False, "lone_jokers": False, "add_to_triple": True}
    scoring, naive = Rules.from_fields(rules).scoring, NaiveScorer(rules)
    for triple in scoring.open_triples():
        for throw in (t for t in ALL_THROWS if len(t + triple) <= rules["dice_count"]):
            choices = scorer_for(scoring).beside(triple).choices(throw)
            assert {c.keep: (c.points, len(c.melds)) for c in choices} == naive.keeps(throw, triple)
            for choice in (choice for choice in choices if not choice.hot_dice):
                assert len(choice.triple) == len(triple) + naive.alike_in(choice.keep, triple)[0]
