"""The chance to bank a given total in one turn, when nothing else matters."""

import numpy as np

from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, cache_of, tidy
from farkle.solver.banking import banking_for
from farkle.solver.outcomes import outcomes_for
from farkle.solver.turn import SolvedTurn, Worth

# Chances below these are dropped: far under the accuracy that each kind of figure promises.
NEGLIGIBLE_IF_EXACT = 1e-10
NEGLIGIBLE_IF_ESTIMATED = 1e-5
_LONGEST_CHASE = 4096
LONGEST_CHASE_POINTS = _LONGEST_CHASE * POINT_UNIT


def reach_within(rules: Rules, most: int) -> Floats:
    """By the units still needed, from 0 to `most`, and the dice about to be rolled.

    Under `exact_target` it is the chance to land on that very total.
    """
    outcomes = outcomes_for(rules, best_only=not rules.exact_target)
    banking = banking_for(rules, on_board=True)
    banking = banking._replace(least=most, room=most if rules.exact_target else None)
    worth = Worth(
        bank=lambda totals: np.ones((len(totals), 1)),
        farkle=0.0,
        overshoot=0.0,
        instant_win=1.0,
        hot_dice_share=banking.share_kept_on_hot_dice(outcomes),
    )
    return tidy(SolvedTurn(outcomes, banking, worth, most).rolls[::-1])


@cache_of(megabytes=2)
def reach_table(rules: Rules, negligible: float) -> Floats | None:
    """`reach_within`, out to where the chance is negligible. None if turns can be too long."""
    most = 256
    while (chances := reach_within(rules, most))[-1].max() > negligible + _luck(rules):
        most *= 2
        if most > _LONGEST_CHASE:
            return None
    return chances


def _luck(rules: Rules) -> float:
    """Instant wins reach any total, so the chance never falls below a few times theirs."""
    return 10 * outcomes_for(rules, best_only=True).instant_win_chance
