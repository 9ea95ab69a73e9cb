"""The chance to bank a given total in one turn, when nothing else matters."""

import numpy as np

from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, without_noise
from farkle.solver.caching import cached
from farkle.solver.turn.banking import banking_for
from farkle.solver.turn.hands import FULL_HAND, PlayerDice
from farkle.solver.turn.outcomes import outcomes_for
from farkle.solver.turn.solved_turn import SolvedTurn, Worth

# Chances below these are dropped: far under the accuracy that each kind of figure promises.
NEGLIGIBLE_IF_EXACT = 1e-10
NEGLIGIBLE_IF_ESTIMATED = 1e-5
_LARGEST_NEED = 4096
LARGEST_NEED_POINTS = _LARGEST_NEED * POINT_UNIT


@cached(megabytes=3)
def chance_to_reach(dice: PlayerDice, largest_need: int, just_enough: float = 1.0) -> Floats:
    """By the units still needed, from 0, and the hand about to be rolled. Shape: (needs, hands).

    Under `exact_target` it is the chance to land on that very total. `just_enough` is what a bank
    of the need and no more counts for: less than 1 where that is only a tie.
    """
    banking = banking_for(dice.rules)
    banking = banking._replace(least_total=largest_need, room=banking.room and largest_need)
    outcomes = outcomes_for(dice, best_only=not banking.room)
    worth = Worth(
        bank=lambda totals: np.where(totals > largest_need, 1.0, just_enough)[:, np.newaxis],
        farkle=0.0,
        overshoot=0.0,
        instant_win=1.0,
        shares_kept=banking.shares_kept(outcomes),
    )
    # Needing n units is having all but n of the largest need.
    turn = SolvedTurn(outcomes, banking, worth, horizon=largest_need + (just_enough < 1))
    return without_noise(turn.rolls[largest_need::-1])


def chance_to_reach_any(dice: PlayerDice, negligible: float) -> Floats | None:
    """`chance_to_reach`, out to where it is negligible. None if turns can be too long for that."""
    # Instant wins reach any total, so the chance never falls below a few times theirs.
    negligible += 10 * outcomes_for(dice, best_only=True).instant_win_chances[FULL_HAND]
    largest_need = 256
    while (chances := chance_to_reach(dice, largest_need))[-1].max() > negligible:
        largest_need *= 2
        # Each doubling about squares the chance, so one that is still high has no hope.
        if largest_need > _LARGEST_NEED or chances[-1, FULL_HAND] > 0.9:
            return None
    return chances
