"""One turn, played as well as it can be for whatever its endings are worth."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from farkle.solver.arrays import Floats, Indexes
from farkle.solver.banking import Banking
from farkle.solver.outcomes import Outcomes
from farkle.solver.pacing import give_way
from farkle.solver.sweep import sweep

# Work is counted in a sweep's looks at one option, of about 1.6 ns. A row costs this many more.
_ROW_WORK = 2500
# Totals past the horizon are solved when they are asked for, this many at a time.
_BLOCK_ROWS, _BLOCKS_KEPT = 32, 8


class Worth(NamedTuple):
    # By total and by dice left, or with one column where the dice left make no difference.
    bank: Callable[[Indexes], Floats]
    farkle: float
    overshoot: float
    instant_win: float
    # The share of a bank's worth that hot dice past the horizon keep.
    hot_dice_share: float = 1.0


class Results(NamedTuple):
    """The chance of each ending. What is left over is an instant win or an overshoot."""

    banks: Floats  # by total and dice left
    farkle: float
    instant_win: float
    work: int


class SolvedTurn:
    """Totals are in units."""

    def __init__(self, outcomes: Outcomes, banking: Banking, worth: Worth, horizon: int) -> None:
        self.outcomes, self.worth, self._banking = outcomes, worth, banking
        self._horizon = horizon
        self._keeps, self.rolls = self._sweep(0, horizon, horizon)
        self._far_rolls: dict[int, Floats] = {}
        self.work = horizon * (sum(block.size for block in outcomes.option_blocks) + _ROW_WORK)
        self.nbytes = self._keeps.nbytes + self.rolls.nbytes

    def roll(self, total: int, dice: int) -> float:
        if total <= self._horizon:
            return self.rolls.item(total, dice - 1)
        block, row = divmod(total - self._horizon, _BLOCK_ROWS)
        if (rolls := self._far_rolls.get(block)) is None:
            if len(self._far_rolls) >= _BLOCKS_KEPT:
                self._far_rolls = {}
            start = self._horizon + block * _BLOCK_ROWS
            _, rolls = self._sweep(start, 0, _BLOCK_ROWS - 1)
            self._far_rolls[block] = rolls
        return rolls.item(row, dice - 1)

    def results(self, start: int, dice: int, negligible: float) -> Results:
        """How the turn ends if `dice` are rolled with a total of `start`, up to the horizon.

        It follows the best play forward, until all but `negligible` of the chance has ended.
        """
        outcomes, horizon, width = self.outcomes, self._horizon, self.outcomes.dice_count
        options, groups = outcomes.options.T.copy(), np.arange(outcomes.options.shape[1])
        start = min(start, horizon)
        rolling, arriving = np.zeros_like(self.rolls), np.zeros_like(self._keeps)
        rolling[start, dice - 1] = 1
        rolls_on = self._keeps[: horizon + 1] + self.worth.farkle <= self.rolls
        rolls_on[-1] = False
        cells, arrivals = self._keeps.reshape(-1), arriving.reshape(-1)
        for total in range(start, horizon + 1):
            going_on = arriving[total] * rolls_on[total]
            arriving[total] -= going_on
            rolling[total] += going_on
            best = cells[total * width :][options].argmax(axis=1)
            chances = rolling[total] @ outcomes.group_chances
            np.add.at(arrivals[total * width :], options[groups, best], chances)
            if not total % 4:
                give_way()
                if (arriving[total : horizon + 1] * rolls_on[total:]).sum() < negligible:
                    break
        if self._banking.room is not None:
            arriving[self._banking.room + 1 :] = 0
        rolled = rolling.sum(axis=0)
        farkle = float(rolled @ outcomes.farkle_chances)
        instant_win = float(rolled[-1] * outcomes.instant_win_chance)
        work = (total - start + 1) * (options.size + 3 * _ROW_WORK)
        return Results(arriving, farkle, instant_win, work)

    def _sweep(self, start: int, horizon: int, last: int) -> tuple[Floats, Floats]:
        """`horizon` and `last` count from `start`."""
        outcomes, worth, banking = self.outcomes, self.worth, self._banking
        totals = np.arange(start, start + last + outcomes.largest_gain + 1)
        keeps = np.empty((len(totals), outcomes.dice_count))
        keeps[:] = worth.bank(totals) - worth.farkle
        if banking.room is None:
            keeps[horizon:, -1] *= worth.hot_dice_share
        banking.restrict(keeps, totals, start + horizon)
        overshoot = None if banking.room is None else worth.overshoot - worth.farkle
        rolls = sweep(outcomes, keeps, horizon, last, overshoot, worth.instant_win - worth.farkle)
        return keeps, rolls + worth.farkle
