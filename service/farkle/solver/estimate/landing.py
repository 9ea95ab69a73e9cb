"""Under `exact_target`: how a turn ends for a player who is near enough to have to take care."""

from typing import NamedTuple

import numpy as np

from farkle.engine.game import PlayerState
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Ints
from farkle.solver.turn.banking import banking_for
from farkle.solver.turn.hands import FULL_HAND, PlayerDice
from farkle.solver.turn.outcomes import outcomes_for
from farkle.solver.turn.solved_turn import SolvedTurn, Worth

# From farther than this, a turn is taken to be a typical one.
_CAREFUL_WITHIN = 32
_NEGLIGIBLE = 1e-4


class CarefulTurns(NamedTuple):
    # The chance of each need after a bank or an overshoot. Shape: (needs before, needs after).
    needs_after: Floats
    farkles: Floats  # Shape: (needs before,).


def careful_turns(dice: PlayerDice, player: PlayerState) -> CarefulTurns:
    """Each need's turn is played to leave the fewest turns to go, knowing the smaller needs'."""
    rules, outcomes = dice.rules, outcomes_for(dice, best_only=False)
    needs = min(_CAREFUL_WITHIN, rules.target // POINT_UNIT) + 1
    needs_after, farkles, turns_to_go = np.eye(needs), np.zeros(needs), np.zeros(needs)
    for need in range(1, needs):

        def bank(totals: Ints, need: int = need) -> Floats:
            return -turns_to_go.take(need - totals, mode="clip")[:, np.newaxis]

        # What staying put costs is not known yet, but is close to that of the need before.
        stay = -max(1.5, turns_to_go[need - 1])
        banking = banking_for(rules, player._replace(score=rules.target - need * POINT_UNIT))
        turn = SolvedTurn(outcomes, banking, Worth(bank, stay, stay, instant_win=0), need)
        endings = turn.ending_chances(0, FULL_HAND, _NEGLIGIBLE)
        after = endings.banks.sum(axis=1)[need::-1]
        after[0] += endings.instant_win
        turns_to_go[need] = (1 + after @ turns_to_go[: need + 1]) / max(after.sum(), _NEGLIGIBLE)
        after[need] = 1 - after.sum() - endings.farkle
        needs_after[need, : need + 1], farkles[need] = after, endings.farkle
    return CarefulTurns(needs_after, farkles)
