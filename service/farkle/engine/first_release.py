"""The rules that release 1.0 had. State v1 and table format 1 hold exactly these: never edit."""

from farkle.engine.rules import Rules

FIRST_RULES = (
    "dice_count", "single", "three_of_a_kind", "four_of_a_kind", "five_of_a_kind",
    "six_of_a_kind", "three_pairs", "repeated_pairs", "four_and_pair", "two_triplets",
    "full_house", "run", "low_run", "high_run", "no_score", "target", "opening_score",
    "minimum_bank", "final_round", "forced_hot_dice", "farkle_penalty", "farkle_streak",
)  # fmt: skip


def has_only_first_rules(rules: Rules) -> bool:
    return rules.fields_in_force().keys() <= set(FIRST_RULES)
