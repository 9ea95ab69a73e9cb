"""Random legal rules, with every field filled in."""


def random_rules(random):
    """Every rule may be on, in any legal mix."""
    rules = first_rules(random)
    switches = ("toxic_twos", "must_keep_all", "piggyback", "penalty_stops_at_zero", "equal_turns")
    rules |= {name: random.random() < 0.35 for name in (*switches, "exact_target")}
    rules |= {
        "full_house_bonus": random.choice([0, 250]),
        "instant_win_faces": sorted(random.sample(range(1, 7), random.choice([0, 0, 1, 6]))),
        "rounds": random.choice([0, 0, 0, 1, 3]),
    }
    rules["jokers"] = random.random() < 0.5
    rules["lone_jokers"] = rules["jokers"] and rules["must_keep_all"] == rules["toxic_twos"]
    rules["playoff"] = random.random() < 0.5
    remembering = ("roll_after_triple", "rising_minimum", "bumping", "farkles_strike_bank")
    rules |= {name: random.random() < 0.2 for name in remembering}
    rules["add_to_triple"] = not rules["jokers"] and random.random() < 0.5
    if rules["exact_target"]:
        rules["single"][rules["single"].index(max(rules["single"]))] = 50
        rules |= {"final_round": False, "equal_turns": False, "rounds": 0}
    return rules


def random_loadout(random, rules):
    """Legal for these rules. It may be fair, lack faces, or never farkle."""
    if rules.get("piggyback") or rules.get("add_to_triple") or "single" not in rules:
        return []
    scoring = [face for face, points in enumerate(rules["single"]) if points]
    sure = {"weights": [int(face in scoring and face != 1) for face in range(6)]}
    if any(sure["weights"]) and random.random() < 0.2:
        return [sure] * rules["dice_count"]

    def die():
        weights = [random.choice([0, 1, 1, 5, 1000]) for _ in range(6)]
        weights[scoring[0]] += weights[scoring[0]] < 1000
        return {"weights": weights, "joker": random.choice([0, 2]) * rules.get("jokers", False)}

    return random.choices([die(), die()], k=random.randint(0, rules["dice_count"] - 1))


def first_rules(random):
    """Only the plainer ones, which the references in `value_iteration.py` can solve."""

    def points(most):
        return random.choice([0, random.randrange(50, most + 1, 50)])

    single = [points(200) for _ in range(6)]
    scoring, dead = random.sample(range(6), 2)
    single[scoring], single[dead] = single[scoring] or 50, 0
    alike = ("three_of_a_kind", "four_of_a_kind", "five_of_a_kind", "six_of_a_kind")
    melds = ("three_pairs", "four_and_pair", "two_triplets", "full_house", "no_score")
    return {
        "dice_count": random.choice([5, 6, 6]),
        "single": single,
        **{name: [points(800) for _ in range(6)] for name in alike},
        **{name: points(1000) for name in (*melds, "run", "low_run", "high_run")},
        **{name: points(500) for name in ("opening_score", "minimum_bank", "farkle_penalty")},
        **{n: random.random() < 0.5 for n in ("repeated_pairs", "final_round", "forced_hot_dice")},
        "target": random.randrange(50, 4000, 50),
        "farkle_streak": random.randint(1, 3),
    }
