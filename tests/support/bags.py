"""Small bags of dice, and every set's chance to win, found by trying them all."""

from itertools import combinations
from random import Random
from typing import NamedTuple

import farkle

LOADED = [die.name for die in farkle.named_dice() if len({*die.weights}) > 1]
STRONG = ["Aranka's die", "Devil's head die", "Favourable die", "Grozav's lucky die", "Monk's die"]
STRONG += ["Grimy die", "Painted die", "Pie die", "Tengri's die", "Weighted die"]
JOKERS = ["Devil's head die", "Tengri's die"]
# The seeds of `random_case` that give each.
GROUPS = {
    "Seven or eight dice that mostly differ": range(30),
    "Many of three strong kinds": range(30, 60),
    "Seven, with jokers among them": range(60, 90),
    "Six, under odd rules": range(90, 120),
    "Many of three strong kinds, under an exact target": range(120, 150),
}
ODD_RULES = [
    {"target": 1500, "exact_target": True, "must_keep_all": True},
    {"target": 2000, "exact_target": True},
    {"target": 4000, "exact_target": True, "must_keep_all": True},
    {"target": 2000, "forced_hot_dice": True},
    {"target": 2000, "roll_after_triple": True},
    {"target": 8000, "instant_win_faces": [1, 2, 3, 4, 5, 6]},
    {"target": 3000, "toxic_twos": True, "must_keep_all": True},
    {"target": 3000, "opening_score": 2000},
    {"target": 3000, "farkle_penalty": 1000, "farkle_streak": 1},
    {"target": 1500, "equal_turns": True},
]
RULES = [
    *({"target": target} for target in (1000, 1500, 2000, 3000, 4000, 8000)),
    {"target": 2000, "lone_jokers": True},
    {"rounds": 3},
    {"dice_count": 5, "target": 3000, "opening_score": 300, "final_round": True},
    {"preset": "zilch", "target": 5000},
]


class Case(NamedTuple):
    bag: list[str]
    rules: dict
    rival: list[str]


def random_case(seed):
    """The rival has 0, 3 or 6 loaded dice."""
    random = Random(seed)
    kinds = random.sample(LOADED, random.randint(5, 6))
    bag, changes = kinds + random.choices(kinds, k=2), RULES[seed % len(RULES)]
    if seed >= 30:
        bag = [kind for kind in random.sample(STRONG, 3) for _ in range(random.randint(3, 6))]
        # With such dice, a final round is too large for advice to give chances.
        changes = RULES[seed % len(RULES) % 8]
    if seed >= 60:
        bag = random.choices(JOKERS, k=2) + random.sample(random.choice([LOADED, STRONG]), 5)
    if seed >= 90:
        bag = random.sample(LOADED, 2) + random.sample(STRONG, 2) * 2
        changes = ODD_RULES[seed % len(ODD_RULES)]
    if seed >= 120:
        bag = [kind for kind in random.sample(STRONG, 3) for _ in range(random.randint(3, 6))]
        changes = ODD_RULES[seed // 3 % 3]
    rules = {"preset": "kingdom_come", "jokers": True} | changes
    rival = random.sample(LOADED, 2) * 3
    return Case(bag, rules, rival[: min(seed % 3 * 3, rules.get("dice_count", 6))])


def chance_with(loadout, rules, rival):
    first, second = (
        farkle.advice(scores=[0, 0], loadouts=loadouts, rules=rules).win_chances
        for loadouts in ([loadout, rival], [rival, loadout])
    )
    return (first[0] + second[1]) / 2


def every_chance(bag, rules, rival):
    """By the sorted names of the dice that are taken from the bag."""
    sizes = range(farkle.rules(rules).dice_count + 1)
    sets = {names for size in sizes for names in combinations(sorted(bag), size)}
    return {names: chance_with(names, rules, rival) for names in sets}


def chance_lost(case):
    """By the search's first set, beside the best of all."""
    found = farkle.best_dice(case.bag, rules=case.rules, rival=case.rival)
    return max(every_chance(*case).values()) - found.sets[0].win_chance
