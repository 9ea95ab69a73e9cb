"""The expected points of a turn, under the play that makes the most of them."""

from collections.abc import Iterable

import numpy as np

from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.results.advice import DiceOdds, Odds
from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import Budget
from farkle.solver.caching import cached
from farkle.solver.turn.banking import Banking, banking_for
from farkle.solver.turn.hands import FULL_HAND, PlayerDice
from farkle.solver.turn.outcomes import outcomes_for
from farkle.solver.turn.solved_turn import SolvedTurn, Worth

# Figures are cut where only rounding noise is left, so that true ties are ties.
POINTS_DIGITS = 9
_LONG_TURN_POINTS = 10_000


@cached(megabytes=16)
def turn_for_points(dice: PlayerDice, banking: Banking, penalty_points: int) -> SolvedTurn:
    """`penalty_points` is what a farkle would cost now."""
    worth = Worth(_in_points, farkle=float(-penalty_points), overshoot=0.0, instant_win=0.0)
    horizon = max(_counts_as_banked(dice.rules), banking.least_total)
    outcomes = outcomes_for(dice, best_only=False)
    return SolvedTurn(outcomes, banking, worth, min(horizon, banking.room or horizon))


def _in_points(totals: Ints) -> Floats:
    return totals[:, np.newaxis].astype(np.float64) * POINT_UNIT


def _counts_as_banked(rules: Rules) -> int:
    """The total past which a turn is not followed."""
    points = _LONG_TURN_POINTS if rules.rounds else rules.target
    # Under these, each score has a turn of its own to solve.
    if rules.exact_target or rules.penalty_stops_at_zero:
        points = min(points, _LONG_TURN_POINTS)
    return points // POINT_UNIT


def odds(dice: PlayerDice, counts: Iterable[int], budget: Budget | None = None) -> Odds:
    """The figures for a player who is on board, at 0, with no penalty near.

    `by_dice` has a row for each of these `counts` of dice, the first of the loadout.
    """
    rules, banking = dice.rules, banking_for(dice.rules)
    with (budget or Budget()).open():
        turn = turn_for_points(dice, banking, 0)
    totals, rolls = np.arange(_counts_as_banked(rules)), turn.rolls.round(POINTS_DIGITS)
    banks = banking.allows(totals, turn.outcomes.must_roll) & (_in_points(totals) >= rolls[totals])

    def odds_for(count: int) -> DiceOdds:
        hand = dice.hand_of(range(count))
        return DiceOdds(
            dice=count,
            farkle_chance=turn.outcomes.farkle_chances.item(hand),
            hot_dice_chance=turn.outcomes.hot_dice_chances.item(hand),
            bank_at=int(banks[:, hand].argmax()) * POINT_UNIT if banks[:, hand].any() else None,
        )

    return Odds(rolls.item(0, FULL_HAND), tuple(map(odds_for, counts)))
