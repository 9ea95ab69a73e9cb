"""How far the solver follows each rule. A rule that is not listed here fails a test.

docs/architecture.md says what the solver assumes, and so what a new rule may need.
"""

from enum import IntEnum

from farkle.engine.rules import Rules


class Treatment(IntEnum):
    """Under each, the expected points of the present turn are exact."""

    # No chance to win is given, as the rule ties players together in a way that nothing models.
    POINTS = 1
    # The chance to win is estimated.
    ESTIMATE = 2
    # The rule leaves two scores all that there is to know between turns, and a win table models it.
    TABLE = 3


_RULES = {
    Treatment.TABLE: (
        "dice_count", "single", "three_of_a_kind", "four_of_a_kind", "five_of_a_kind",
        "six_of_a_kind", "three_pairs", "repeated_pairs", "four_and_pair", "two_triplets",
        "full_house", "full_house_bonus", "run", "low_run", "high_run", "no_score", "toxic_twos",
        "must_keep_all", "target", "opening_score", "minimum_bank", "final_round",
        "forced_hot_dice",
        "farkle_streak",  # which changes nothing by itself
        "jokers", "lone_jokers",  # which fair dice never show
    ),
    Treatment.ESTIMATE: (
        "equal_turns", "rounds", "exact_target", "instant_win_faces", "piggyback", "farkle_penalty",
        "penalty_stops_at_zero", "playoff", "add_to_triple", "roll_after_triple",
    ),
    Treatment.POINTS: ("rising_minimum", "bumping", "farkles_strike_bank"),
}  # fmt: skip
TREATMENTS = {name: treatment for treatment, names in _RULES.items() for name in names}


def rules_short_of(treatment: Treatment, rules: Rules) -> list[str]:
    """Those that are on, and that the solver does not follow so far."""
    return [name for name, its in TREATMENTS.items() if its < treatment and rules.is_on(name)]
