"""A solved table for two players, and the exact endings that it gives."""

from functools import cached_property

import numpy as np

from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, tidy
from farkle.solver.banking import banking_for
from farkle.solver.reach import NEGLIGIBLE_IF_EXACT, reach_table
from farkle.solver.situation import Endings, Situation

# Every rule that a table takes into account. With any other on, there is no exact answer.
MODELLED_RULES = frozenset({
    "dice_count", "single", "three_of_a_kind", "four_of_a_kind", "five_of_a_kind",
    "six_of_a_kind", "three_pairs", "repeated_pairs", "four_and_pair", "two_triplets",
    "full_house", "full_house_bonus", "run", "low_run", "high_run", "no_score", "toxic_twos",
    "must_keep_all", "target", "opening_score", "minimum_bank", "final_round", "forced_hot_dice",
    "farkle_streak",  # which changes nothing without a penalty
})  # fmt: skip


def unmodelled_rules(rules: Rules) -> list[str]:
    return [name for name in rules.fields_in_force() if name not in MODELLED_RULES]


def least_bank(rules: Rules, score: int) -> int:
    # With no penalty, a player is on board exactly when their score is above 0.
    return int(banking_for(rules, on_board=score > 0).least)


def handovers(rules: Rules, turn_starts: Floats) -> Floats:
    """The chance to win on handing the dice over, by the rival's score and one's own.

    Own scores run past the target until the win is certain.
    """
    size = len(turn_starts)
    past_target = np.ones((size, 1))
    if rules.final_round and (reach := reach_table(rules, NEGLIGIBLE_IF_EXACT)) is not None:
        rivals = np.arange(size)[:, np.newaxis]
        least = np.array([[least_bank(rules, score)] for score in range(size)])
        needed = np.maximum(np.arange(size, size + len(reach)) - rivals + 1, least)
        past_target = 1 - reach[:, -1].take(needed, mode="clip")
    return np.hstack([1 - turn_starts, past_target])


class WinTable:
    def __init__(self, rules: Rules, turn_starts: Floats) -> None:
        """`turn_starts` is the mover's chance at a turn's start, for each pair."""
        self.rules = rules
        self.turn_starts = turn_starts

    @cached_property
    def _handovers(self) -> Floats:
        return tidy(handovers(self.rules, self.turn_starts))

    def serves(self, rules: Rules) -> bool:
        """A lower target is this game with a head start for both, unless 0 is a special score."""
        own = self.rules
        shiftable = rules.target < own.target and not own.opening_score
        if rules.target != own.target and not shiftable:
            return False
        free = {"target": own.target, "farkle_streak": own.farkle_streak}
        return rules.to_fields() | free == own.to_fields()

    def endings(self, situation: Situation) -> Endings:
        head_start = (self.rules.target - situation.rules.target) // POINT_UNIT
        mover, rival = (player.score + head_start for player in situation.players)
        own = self._handovers[rival, mover:, np.newaxis]
        banks = np.stack([own, 1 - own], axis=-1)
        return Endings(banks=banks, farkle=banks[0, 0], overshoot=banks[0, 0])
