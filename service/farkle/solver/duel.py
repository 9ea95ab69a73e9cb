"""What is at stake between two players: how each way of ending a turn bears on winning."""

from functools import cached_property

import numpy as np

from farkle.engine.rules import POINT_STEP, Rules
from farkle.solver.outcomes import Floats, Indexes, Outcomes, outcomes_for
from farkle.solver.sweep import stopping_worth, sweep

# Chances below this are dropped: far under the 1e-6 that is promised.
NEGLIGIBLE = 1e-10
_LONGEST_CHASE = 4096


class UnsolvableError(Exception):
    """Rules for which no win table can be built."""


def tidy(chances: Floats) -> Floats:
    """Cut where only rounding noise is left, so that true ties are ties."""
    return chances.round(12).clip(0, 1)


class Duel:
    """Two players under one set of rules. Scores and turn totals are in steps."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.size = rules.target // POINT_STEP

    @cached_property
    def outcomes(self) -> Outcomes:
        # Banking the target starts a final round, which can be worse than staying short of it.
        return outcomes_for(self.rules.scoring, more_is_better=not self.rules.final_round)

    def least_bank(self, score: int) -> int:
        # With no penalty, a player is on board exactly when their score is above 0.
        return max(1, self.rules.least_bank(on_board=score > 0) // POINT_STEP)

    def reach_within(self, horizon: int) -> Floats:
        """The chance to bank a turn, by the steps that it still needs and the dice rolled."""
        banked = np.ones(horizon + self.outcomes.largest_gain + 1)
        worth = stopping_worth(banked, horizon, self.outcomes.dice_count)
        self.force_hot_dice(worth, horizon)
        return sweep(self.outcomes, worth, horizon)[::-1]

    @cached_property
    def reach(self) -> Floats:
        """`reach_within`, out to where the chance is negligible."""
        horizon = 256
        while (chances := self.reach_within(horizon))[-1].max() > NEGLIGIBLE:
            horizon *= 2
            if horizon > _LONGEST_CHASE:
                raise UnsolvableError(
                    f"turns of over {_LONGEST_CHASE * POINT_STEP} points are too likely for a "
                    "final round to be solved; lower the melds or turn final_round off"
                )
        return tidy(chances)

    def chance_to_hold(self, scores: Indexes, rival: int) -> Floats:
        """The chance that each score is not overtaken in the rival's last turn."""
        needed = np.maximum(scores - rival + 1, self.least_bank(rival))
        return 1 - self.reach[:, -1].take(needed, mode="clip")

    def handovers(self, turn_starts: Floats) -> Floats:
        """The chance to win on handing the dice over, by the rival's score and one's own.

        `turn_starts` is a win table. Own scores run past the target until the win is certain.
        """
        if self.rules.final_round:
            scores = np.arange(self.size, self.size + len(self.reach))
            past_target = np.array([self.chance_to_hold(scores, r) for r in range(self.size)])
        else:
            past_target = np.ones((self.size, 1))
        return np.hstack([1 - turn_starts, past_target])

    def horizons(self, banked: Floats, farkled: Floats | float) -> Indexes:
        """The turn total from which banking is always right, given the chance to win by each.

        A roll does no better than to win whenever it does not farkle, so a bank that beats that
        bound settles the matter. Forced hot dice take the option away, and with it the bound.
        """
        least_risk = 0 if self.rules.forced_hot_dice else min(self.outcomes.farkle_chances)
        in_doubt = 1 - banked > np.maximum(least_risk * (1 - farkled), 2 * NEGLIGIBLE)
        in_doubt[0] = True
        horizons: Indexes = len(banked) - in_doubt[::-1].argmax(axis=0)
        return horizons

    def force_hot_dice(self, worth: Floats, horizon: int) -> None:
        """Where the rules say so, take away the bank on hot dice."""
        if self.rules.forced_hot_dice:
            worth[:horizon, -1] = 0
            worth[horizon:, -1] *= self.outcomes.escape_chance
