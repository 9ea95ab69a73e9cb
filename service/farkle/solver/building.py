"""Solving a win table: the mover's chance at the start of a turn, by both scores.

A bank raises the sum of the scores, so positions are solved by falling sum, one diagonal at a
time. Within a diagonal, a position and its mirror depend on each other through the farkle.
"""

from collections.abc import Callable

import numpy as np

from farkle.engine.rules import Rules
from farkle.solver.duel import Duel, UnsolvableError
from farkle.solver.outcomes import Floats, Indexes
from farkle.solver.sweep import stopping_worth, sweep_many

MAX_TARGET = 30_000
_LEAST_CHANCE_TO_OPEN = 1e-3
# On the last correction, which is still applied: the error that is left is far smaller.
_TOLERANCE = 1e-7
_MAX_ROUNDS = 100


def check_solvable(rules: Rules) -> None:
    if rules.farkle_penalty:
        raise UnsolvableError(
            "a farkle penalty cannot be solved; advice under these rules plays for points"
        )
    if rules.target > MAX_TARGET:
        raise UnsolvableError(f"the target must be at most {MAX_TARGET}")
    duel = Duel(rules)
    if duel.reach_within(duel.least_bank(0))[-1, -1] < _LEAST_CHANCE_TO_OPEN:
        raise UnsolvableError(
            "a turn almost never reaches opening_score or minimum_bank; lower them"
        )
    if rules.final_round:
        _ = duel.reach


def solve(rules: Rules, on_progress: Callable[[int], None] = lambda _: None) -> Floats:
    """The table, indexed [mover, rival] in steps. `on_progress` is told of positions solved."""
    check_solvable(rules)
    duel = Duel(rules)
    size = duel.size
    table = np.full((size, size), 0.5)
    handovers = duel.handovers(table)
    slopes = np.full(size, 0.3)
    for total in range(2 * size - 2, -1, -1):
        movers = np.arange(max(0, total - size + 1), min(total, size - 1) + 1)
        rivals = total - movers
        diagonal = _Diagonal(duel, handovers, movers, rivals)
        chances, slopes[movers] = diagonal.settle(_guess(table, movers, rivals), slopes[movers])
        table[movers, rivals] = chances
        handovers[movers, rivals] = 1 - chances
        on_progress(len(movers))
    return table


def _guess(table: Floats, movers: Indexes, rivals: Indexes) -> Floats:
    """Extend the plane through the three solved neighbours."""
    last = len(table) - 1
    up, right = np.minimum(movers + 1, last), np.minimum(rivals + 1, last)
    plane = table[up, rivals] + table[movers, right] - table[up, right]
    guess: Floats = np.where((movers < last) & (rivals < last), plane, table[up, right])
    return guess.clip(0, 1)


class _Diagonal:
    """The positions with one sum of scores. Reversing them gives each one's mirror."""

    def __init__(self, duel: Duel, handovers: Floats, movers: Indexes, rivals: Indexes) -> None:
        self._duel = duel
        self._least_banks = np.array([duel.least_bank(score) for score in movers.tolist()])
        last = handovers.shape[1] - 1
        scores = movers + np.arange(last + 1 - movers[0])[:, np.newaxis]
        # The chance to win after a bank, by turn total and position.
        self._banked = handovers[rivals, np.minimum(scores, last)]

    def settle(self, chances: Floats, slopes: Floats) -> tuple[Floats, Floats]:
        """Newton's method on every mirrored pair, from guesses that are improved in place.

        A slope is how much a turn's value moves with the value of a farkle; secants estimate it.
        """
        unsettled = np.arange(len(chances))
        farkled = 1 - chances[::-1]
        values = self._turn_values(unsettled, farkled)
        for attempt in range(_MAX_ROUNDS):
            residual, slope = values - chances[unsettled], slopes[unsettled]
            step = (residual - slope * residual[::-1]) / (1 - slope * slope[::-1])
            chances[unsettled] = (chances[unsettled] + step).clip(0, 1)
            # The first step rests on a guessed slope, so its size proves nothing.
            still = (np.maximum(abs(step), abs(step[::-1])) > _TOLERANCE) | (attempt == 0)
            if not still.any():
                return chances, slopes
            unsettled, last_farkled, last_values = unsettled[still], farkled[still], values[still]
            farkled = 1 - chances[unsettled][::-1]
            values = self._turn_values(unsettled, farkled)
            run = farkled - last_farkled
            secant = np.divide(values - last_values, run, out=slope[still], where=abs(run) > 1e-12)
            slopes[unsettled] = secant.clip(0, 1 - _LEAST_CHANCE_TO_OPEN / 2)
        raise UnsolvableError("the chances under these rules do not settle")

    def _turn_values(self, positions: Indexes, farkled: Floats) -> Floats:
        duel = self._duel
        banked, least_banks = self._banked.take(positions, axis=1), self._least_banks[positions]
        horizons = np.maximum(duel.horizons(banked, farkled), least_banks)
        top = int(horizons.max())
        # A gain that passes both the minimums and a certain win needs no more rows.
        totals = np.arange(top + min(duel.outcomes.largest_gain, max(top, len(banked))))
        gained = banked.take(totals, axis=0, mode="clip") - farkled
        worth = stopping_worth(gained, least_banks, duel.outcomes.dice_count)
        if duel.rules.forced_hot_dice:
            horizons[:] = top
            duel.force_hot_dice(worth, top)
        return farkled + sweep_many(duel.outcomes, worth, horizons)
