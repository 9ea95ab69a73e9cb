"""A released preset never changes, so these values must not either."""

TRIPLES = [1000, 200, 300, 400, 500, 600]
OFF = "three_pairs four_and_pair two_triplets full_house run low_run high_run no_score"
BASIC = {
    "dice_count": 6,
    "single": [100, 0, 0, 0, 50, 0],
    "three_of_a_kind": TRIPLES,
    **dict.fromkeys(["four_of_a_kind", "five_of_a_kind", "six_of_a_kind"], [0] * 6),
    **dict.fromkeys([*OFF.split(), "opening_score", "minimum_bank", "farkle_penalty"], 0),
    **dict.fromkeys(["repeated_pairs", "final_round", "forced_hot_dice"], False),
    "target": 10_000,
    "farkle_streak": 3,
    **dict.fromkeys(["full_house_bonus", "rounds"], 0),
    **dict.fromkeys(["toxic_twos", "must_keep_all", "piggyback", "exact_target"], False),
    **dict.fromkeys(["equal_turns", "penalty_stops_at_zero", "jokers", "playoff"], False),
    **dict.fromkeys(["lone_jokers", "add_to_triple", "roll_after_triple"], False),
    **dict.fromkeys(["rising_minimum", "bumping", "farkles_strike_bank"], False),
    "instant_win_faces": [],
}
ADDING = {
    "four_of_a_kind": [2000, 400, 600, 800, 1000, 1200],
    "five_of_a_kind": [3000, 600, 900, 1200, 1500, 1800],
    "six_of_a_kind": [4000, 800, 1200, 1600, 2000, 2400],
    "run": 1500,
}
FLAT = {"four_of_a_kind": [1000] * 6, "five_of_a_kind": [2000] * 6, "six_of_a_kind": [3000] * 6}
DOUBLING = {
    "four_of_a_kind": [2000, 400, 600, 800, 1000, 1200],
    "five_of_a_kind": [4000, 800, 1200, 1600, 2000, 2400],
    "six_of_a_kind": [8000, 1600, 2400, 3200, 4000, 4800],
}
CARDGAMES = FLAT | {"three_pairs": 1500, "repeated_pairs": True, "run": 2500}
CHANGES = {
    "basic": {},
    "classic": CARDGAMES | {"five_of_a_kind": [0] * 6},
    "cardgames": CARDGAMES,
    "playmonster": {
        **FLAT,
        "three_of_a_kind": [300, 200, 300, 400, 500, 600],
        "three_pairs": 1500,
        "four_and_pair": 1500,
        "two_triplets": 2500,
        "run": 1500,
        "opening_score": 500,
        "final_round": True,
    },
    "zilch": {
        **DOUBLING,
        "three_pairs": 1500,
        "repeated_pairs": True,
        "run": 1500,
        "no_score": 500,
        "minimum_bank": 300,
        "final_round": True,
        "farkle_penalty": 500,
    },
    "kingdom_come": DOUBLING | {"run": 1500, "low_run": 500, "high_run": 750, "target": 4000},
    "greed": {"dice_count": 5, "target": 3000, "opening_score": 300, "final_round": True},
    "facebook": ADDING
    | {"three_pairs": 750, "minimum_bank": 300, "farkle_penalty": 500, "rounds": 10},
    "dice_10000": {
        **DOUBLING,
        "three_pairs": 750,
        "run": 1500,
        "opening_score": 1000,
        "minimum_bank": 300,
        **dict.fromkeys(["forced_hot_dice", "piggyback", "final_round"], True),
    },
    "code_fellows": ADDING | {"three_pairs": 1500, "rounds": 20},
}


def test_the_presets(api):
    listed = {p["name"]: p["rules"] for p in api.send("GET", "/rules").json["presets"]}
    assert listed == {name: BASIC | changes for name, changes in CHANGES.items()}


def test_full_rules_can_be_sent_back(api):
    rules = BASIC | CHANGES["zilch"]
    assert api.game(rules=rules).game["rules"] == rules
