"""The expected points of a turn, under the play that makes the most of them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from farkle.engine.rules import POINT_STEP, Rules, Scoring
from farkle.solver.outcomes import outcomes_for
from farkle.solver.sweep import stopping_worth, sweep

# Figures are cut where only rounding noise is left, so that true ties are ties.
_DIGITS = 9


class PointsTurn:
    """A turn total that by itself reaches the target and the minimums counts as banked."""

    def __init__(
        self, scoring: Scoring, target: int, least_bank: int, forced_hot_dice: bool, penalty: int
    ) -> None:
        outcomes = outcomes_for(scoring, more_is_better=False)
        self._horizon = max(target, least_bank) // POINT_STEP
        self._penalty = penalty
        self.farkle_chances = outcomes.farkle_chances
        self.hot_dice_chances = outcomes.hot_dice_chances

        steps = np.arange(self._horizon + outcomes.largest_gain + 1, dtype=np.float64)
        banked = steps * POINT_STEP + penalty
        worth = stopping_worth(banked, least_bank // POINT_STEP, scoring.dice_count)
        if forced_hot_dice:
            worth[: self._horizon, -1] = 0
        self._rolls = (sweep(outcomes, worth, self._horizon) - penalty).round(_DIGITS)

    def farkle(self) -> float:
        return float(-self._penalty)

    def bank(self, total: int) -> float:
        return float(total)

    def roll(self, total: int, dice: int) -> float:
        """The turn's expected worth if `dice` are rolled with `total` at stake."""
        step = total // POINT_STEP
        if step <= self._horizon:
            return self._rolls.item(step, dice - 1)
        # Out here every roll is the last, so each extra point survives at the same rate.
        extra = (step - self._horizon) * POINT_STEP
        return self._rolls.item(-1, dice - 1) + extra * (1 - self.farkle_chances[dice - 1])


_solved_turn = lru_cache(maxsize=64)(PointsTurn)


def points_turn(rules: Rules, on_board: bool = True, penalty: int = 0) -> PointsTurn:
    """`penalty` is what a farkle would cost now."""
    least_bank = rules.least_bank(on_board)
    return _solved_turn(rules.scoring, rules.target, least_bank, rules.forced_hot_dice, penalty)


class DiceOdds(NamedTuple):
    dice: int
    farkle_chance: float
    hot_dice_chance: float
    bank_at: int | None


class Odds(NamedTuple):
    expected_points: float
    by_dice: tuple[DiceOdds, ...]


@lru_cache(maxsize=64)
def odds(rules: Rules) -> Odds:
    """The figures for a player who is on board, with no penalty near."""
    turn = points_turn(rules)
    all_dice = rules.scoring.dice_count
    by_dice = []
    for dice in range(1, all_dice + 1):
        bankable = range(max(rules.minimum_bank, POINT_STEP), rules.target, POINT_STEP)
        if dice == all_dice and rules.forced_hot_dice:
            bankable = range(0)
        bank_at = next((t for t in bankable if t >= turn.roll(t, dice)), None)
        chances = turn.farkle_chances[dice - 1], turn.hot_dice_chances[dice - 1]
        by_dice.append(DiceOdds(dice, *chances, bank_at))
    return Odds(turn.roll(0, all_dice), tuple(by_dice))
