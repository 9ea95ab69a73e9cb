"""One turn, played as well as it can be for whatever its endings are worth."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import charge
from farkle.solver.turn.banking import FORBIDDEN, Banking
from farkle.solver.turn.outcomes import Outcomes

_ROWS_PER_CHARGE = 16


class Worth(NamedTuple):
    """How good each ending is for the mover."""

    # Shape: (totals,) to (totals, hands), or to (totals, 1) if the hand left makes no difference.
    bank: Callable[[Ints], Floats]
    farkle: float
    overshoot: float
    instant_win: float
    # The share of a bank's worth that each hand keeps past the horizon.
    shares_kept: Floats | float = 1.0


class EndingChances(NamedTuple):
    """How likely a turn is to end in each way. What is left over is an overshoot."""

    banks: Floats  # Shape: (totals, hands).
    farkle: float
    instant_win: float


class SolvedTurn:
    """The recurrence of this folder's first page, filled in from the horizon down."""

    def __init__(self, outcomes: Outcomes, banking: Banking, worth: Worth, horizon: int) -> None:
        self.outcomes, self.worth = outcomes, worth
        self._banking, self.horizon = banking, horizon
        # Both have the shape (totals, hands). To save a term, they count from a farkle's worth.
        self._keeps, self._rolls = self._sweep(0, horizon)
        self.nbytes = self._keeps.nbytes + self._rolls.nbytes
        self.borrowed_bytes = outcomes.nbytes

    @property
    def rolls(self) -> Floats:
        """roll(t, h), up to the horizon. Shape: (totals, hands)."""
        return self._rolls + self.worth.farkle

    def rolls_with(self, total: int) -> Floats:
        """roll(t, h). Past the horizon, a roll is followed by a bank. Shape: (hands,)."""
        rolls: Floats = (
            self._rolls[total] if total <= self.horizon else self._sweep(total, total)[1][0]
        )
        return rolls + self.worth.farkle

    def rolls_up_to(self, last: int) -> Floats:
        """`rolls_with` for every total from 0, all at once. Shape: (totals, hands)."""
        outcomes, worth, first = self.outcomes, self.worth, self.horizon + 1
        if last < first:
            return self.rolls[: last + 1]
        # Past the horizon every keep is banked, so no row waits for another.
        banks = self._banks(range(first, last + outcomes.largest_gain + 1), first).reshape(-1)
        rolls = np.zeros((last - self.horizon, outcomes.hands))
        rolls += outcomes.instant_win_chances * (worth.instant_win - worth.farkle)
        for options, thrown_by, chances in outcomes.blocks:
            charge(cells=2 * len(rolls) * options.size, calls=10)
            # For each total, the banks that follow it. Shape: (cells, totals).
            onward = sliding_window_view(banks, options.max() + 1)[:: outcomes.hands].T
            best = reduce(np.maximum, (onward[layer, : len(rolls)] for layer in options))
            if self._banking.room:
                best[best == FORBIDDEN] = worth.overshoot - worth.farkle
            rolls += best.T @ (np.eye(outcomes.hands)[thrown_by] * chances[:, np.newaxis])
        return np.vstack([self.rolls, rolls + worth.farkle])

    def _sweep(self, lowest: int, horizon: int) -> tuple[Floats, Floats]:
        """keep(t, h) and roll(t, h), with `lowest` as the total of their first row."""
        outcomes, worth = self.outcomes, self.worth
        keeps = self._banks(range(lowest, horizon + outcomes.largest_gain + 1), horizon)
        rolls = np.zeros((horizon - lowest + 1, outcomes.hands))
        rolls += outcomes.instant_win_chances * (worth.instant_win - worth.farkle)
        cells, hands = keeps.reshape(-1), outcomes.hands
        # Advice spends its time here, much of it in the overhead of these few calls.
        for row in reversed(range(len(rolls))):
            if row % _ROWS_PER_CHARGE == 0:
                rows = min(len(rolls) - row, _ROWS_PER_CHARGE)
                charge(cells=rows * 2 * outcomes.size, calls=rows * 6 * len(outcomes.blocks))
            onward, roll = cells[row * hands :], rolls[row]
            for options, thrown_by, chances in outcomes.blocks:
                best = np.maximum.reduce(onward[options])
                if self._banking.room:
                    best[best == FORBIDDEN] = worth.overshoot - worth.farkle
                roll += np.bincount(thrown_by, best * chances, hands)
            if lowest + row < horizon:
                keep = keeps[row]
                np.maximum(keep, roll, out=keep)
        return keeps, rolls

    def _banks(self, span: range, horizon: int) -> Floats:
        charge(cells=10 * len(span) * self.outcomes.hands, calls=60)
        totals = np.arange(span.start, span.stop)
        allowed = self._banking.allows(totals, self.outcomes.must_roll, horizon)
        banks = np.where(allowed, self.worth.bank(totals) - self.worth.farkle, FORBIDDEN)
        banks[totals >= horizon] *= self.worth.shares_kept
        return banks

    def ending_chances(self, total: int, hand: int, negligible: float) -> EndingChances:
        """If `hand` is rolled with `total`, and the turn is then played as well as it can be.

        The play is followed forward until all but a `negligible` chance has ended. A total
        past the horizon counts as the horizon.
        """
        outcomes, horizon = self.outcomes, self.horizon
        rolls_on = self._keeps[:horizon] <= self._rolls[:horizon]
        # The chance to arrive at each total and hand, and the chance to roll from there.
        arriving, rolling = np.zeros_like(self._keeps), np.zeros_like(self._rolls)
        first_row = min(total, horizon)
        rolling[first_row, hand] = 1
        for row in range(first_row, horizon + 1):
            charge(cells=4 * outcomes.size + rolls_on.size, calls=20 * len(outcomes.blocks))
            onward, arrivals = self._keeps[row:].reshape(-1), arriving[row:].reshape(-1)
            for options, thrown_by, chances in outcomes.blocks:
                worths = onward[options]
                chosen = (options * (worths == worths.max(axis=0))).max(axis=0)
                np.add.at(arrivals, chosen, rolling[row][thrown_by] * chances)
            going_on = arriving[row + 1 : horizon] * rolls_on[row + 1 :]
            if going_on.sum() < negligible:
                break
            rolling[row + 1] = going_on[0]
            arriving[row + 1] -= going_on[0]
        if self._banking.room:
            arriving[self._banking.room + 1 :] = 0
        rolled = rolling.sum(axis=0)
        instant_win = float(rolled @ outcomes.instant_win_chances)
        return EndingChances(arriving, float(rolled @ outcomes.farkle_chances), instant_win)
