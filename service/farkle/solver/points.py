"""The expected points of a turn, under the play that makes the most of them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Indexes, cache_of
from farkle.solver.banking import Banking, banking_for
from farkle.solver.outcomes import outcomes_for
from farkle.solver.turn import SolvedTurn, Worth

# Figures are cut where only rounding noise is left, so that true ties are ties.
_DIGITS = 9
_LONG_TURN = 10_000


class PointsTurn(SolvedTurn):
    def roll(self, total: int, dice: int) -> float:
        return round(super().roll(total, dice), _DIGITS)


@cache_of(megabytes=5)
def points_turn(rules: Rules, banking: Banking, penalty: int = 0) -> PointsTurn:
    """`penalty` is what a farkle would cost now, in points."""
    worth = Worth(_in_points, farkle=float(-penalty), overshoot=0.0, instant_win=0.0)
    horizon = max(_counts_as_banked(rules) // POINT_UNIT, banking.least)
    outcomes = outcomes_for(rules, best_only=False)
    return PointsTurn(outcomes, banking, worth, min(horizon, banking.room or horizon))


def _in_points(totals: Indexes) -> Floats:
    return totals[:, np.newaxis].astype(np.float64) * POINT_UNIT


def _counts_as_banked(rules: Rules) -> int:
    """The turn's points past which it is not followed."""
    if rules.rounds:
        return _LONG_TURN
    # Under these, each score has a turn of its own to solve.
    depends_on_score = rules.exact_target or rules.penalty_stops_at_zero
    return min(rules.target, _LONG_TURN) if depends_on_score else rules.target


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
    """The figures for a player who is on board, at 0, with no penalty near."""
    banking = banking_for(rules, on_board=True)
    turn = points_turn(rules, banking)
    totals = np.arange(_counts_as_banked(rules) // POINT_UNIT)
    banks = _in_points(totals).repeat(rules.dice_count, axis=1)
    banking.restrict(banks, totals, len(totals))
    banking_wins = banks >= turn.rolls[: len(totals)].round(_DIGITS)
    by_dice = tuple(
        DiceOdds(
            dice=place + 1,
            farkle_chance=turn.outcomes.farkle_chances[place],
            hot_dice_chance=turn.outcomes.hot_dice_chances[place],
            bank_at=int(wins.argmax()) * POINT_UNIT if wins.any() else None,
        )
        for place, wins in enumerate(banking_wins.T)
    )
    return Odds(turn.roll(0, rules.dice_count), by_dice)
