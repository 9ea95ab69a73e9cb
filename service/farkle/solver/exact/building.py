"""Solving a win table: the mover's chance at the start of a turn, for each pair of scores.

A bank raises the sum of the scores, so pairs are solved by falling sum, one diagonal at a time.
Within a diagonal, a pair and its mirror depend on each other through the farkle.
"""

from collections.abc import Callable

import numpy as np

from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import unlimited
from farkle.solver.exact.many_turns import ManyTurns
from farkle.solver.exact.win_table import chances_on_handing_over, least_totals, unmodelled_rules
from farkle.solver.turn.banking import FORBIDDEN, banking_for
from farkle.solver.turn.hands import FULL_HAND, PlayerDice
from farkle.solver.turn.outcomes import more_is_better, outcomes_for
from farkle.solver.turn.reach import (
    LARGEST_NEED_POINTS,
    NEGLIGIBLE_IF_EXACT,
    chance_to_reach,
    chance_to_reach_any,
)

MAX_TARGET = 30_000
_LEAST_CHANCE_TO_OPEN = 1e-3
# On the last correction, which is still applied: the error that is left is far smaller.
_TOLERANCE = 1e-7
_MAX_ATTEMPTS = 100


class UnsolvableError(Exception):
    """Rules for which no win table can be built."""


@unlimited()
def check_solvable(rules: Rules) -> None:
    if unmodelled := unmodelled_rules(rules):
        names = ", ".join(unmodelled)
        raise UnsolvableError(
            f"a table cannot model {names}; advice under these rules is estimated"
        )
    if rules.target > MAX_TARGET:
        raise UnsolvableError(f"the target must be at most {MAX_TARGET}")
    dice, opening = PlayerDice(rules), least_totals(rules, np.array([0])).item()
    if chance_to_reach(dice, opening)[opening, FULL_HAND] < _LEAST_CHANCE_TO_OPEN:
        raise UnsolvableError(
            "a turn almost never reaches opening_score or minimum_bank; lower them"
        )
    if rules.final_round and chance_to_reach_any(dice, NEGLIGIBLE_IF_EXACT) is None:
        raise UnsolvableError(
            f"turns of over {LARGEST_NEED_POINTS} points are too likely for a final round to be "
            "solved; lower the melds or turn final_round off"
        )


@unlimited()
def solve(rules: Rules, on_progress: Callable[[int], None] = lambda _: None) -> Floats:
    """The table. Shape: (mover's scores, rival's). `on_progress` is told of pairs solved."""
    check_solvable(rules)
    size = rules.target // POINT_UNIT
    table = np.full((size, size), 0.5)
    handed_over = chances_on_handing_over(rules, table, np.arange(size))
    slopes = np.full(size, 0.3)
    for score_sum in range(2 * size - 2, -1, -1):
        movers = np.arange(max(0, score_sum - size + 1), min(score_sum, size - 1) + 1)
        rivals = score_sum - movers
        diagonal = _Diagonal(rules, handed_over, movers, rivals)
        chances, slopes[movers] = diagonal.settle(_guess(table, movers, rivals), slopes[movers])
        table[movers, rivals] = chances
        handed_over[movers, rivals] = 1 - chances
        on_progress(len(movers))
    return table


def _guess(table: Floats, movers: Ints, rivals: Ints) -> Floats:
    """Extend the plane through the three solved neighbours."""
    last = len(table) - 1
    up, right = np.minimum(movers + 1, last), np.minimum(rivals + 1, last)
    plane = table[up, rivals] + table[movers, right] - table[up, right]
    guess: Floats = np.where((movers < last) & (rivals < last), plane, table[up, right])
    return guess.clip(0, 1)


class _Diagonal:
    """The pairs with one sum of scores. Reversing them gives each one's mirror."""

    def __init__(self, rules: Rules, handed_over: Floats, movers: Ints, rivals: Ints) -> None:
        self._outcomes = outcomes_for(PlayerDice(rules), best_only=more_is_better(rules))
        self._sweep = ManyTurns(self._outcomes)
        self._banking, self._least_totals = banking_for(rules), least_totals(rules, movers)
        last = handed_over.shape[1] - 1
        scores = movers + np.arange(last + 1 - movers[0])[:, np.newaxis]
        # The chance to win after a bank. Shape: (totals, pairs).
        self._banked = handed_over[rivals, np.minimum(scores, last)]

    def settle(self, chances: Floats, slopes: Floats) -> tuple[Floats, Floats]:
        """Newton's method on each pair with its mirror, from guesses that are improved in place.

        A slope is how much a turn's value moves with the value of a farkle; secants estimate it.
        """
        unsettled = np.arange(len(chances))
        farkled = 1 - chances[::-1]
        values = self._turn_values(unsettled, farkled)
        for attempt in range(_MAX_ATTEMPTS):
            residual, slope = values - chances[unsettled], slopes[unsettled]
            correction = (residual - slope * residual[::-1]) / (1 - slope * slope[::-1])
            chances[unsettled] = (chances[unsettled] + correction).clip(0, 1)
            # The first correction rests on a guessed slope, so its size proves nothing.
            still = (np.maximum(abs(correction), abs(correction[::-1])) > _TOLERANCE) | (
                attempt == 0
            )
            if not still.any():
                return chances, slopes
            unsettled, last_farkled, last_values = unsettled[still], farkled[still], values[still]
            farkled = 1 - chances[unsettled][::-1]
            values = self._turn_values(unsettled, farkled)
            run = farkled - last_farkled
            secant = np.divide(values - last_values, run, out=slope[still], where=abs(run) > 1e-12)
            slopes[unsettled] = secant.clip(0, 1 - _LEAST_CHANCE_TO_OPEN / 2)
        raise UnsolvableError("the chances under these rules do not settle")

    def _turn_values(self, pairs: Ints, farkled: Floats) -> Floats:
        outcomes, banked = self._outcomes, self._banked.take(pairs, axis=1)
        least = self._least_totals[pairs]
        horizons = self._banking.horizon(outcomes, banked, farkled, NEGLIGIBLE_IF_EXACT)
        horizons = np.maximum(horizons, least)
        top = int(horizons.max())
        # A gain that passes both the minimums and a certain win needs no more rows.
        totals = np.arange(top + min(outcomes.largest_gain, max(top, len(banked))))[:, np.newaxis]
        gained = banked.take(totals[:, 0], axis=0, mode="clip") - farkled
        keeps = np.where(totals < least, FORBIDDEN, gained)[:, np.newaxis].repeat(outcomes.hands, 1)
        if outcomes.must_roll[FULL_HAND]:
            past_horizon = gained * outcomes.chances_to_stop[FULL_HAND]
            keeps[:, FULL_HAND] = np.where(totals < horizons, FORBIDDEN, past_horizon)
        return farkled + self._sweep.first_rolls(keeps, horizons)
