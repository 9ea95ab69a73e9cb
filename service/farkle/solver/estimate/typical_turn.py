"""How a turn ends for a player who has many more to come, and so plays it for points."""

from typing import NamedTuple

import numpy as np

from farkle.engine.game import PlayerState
from farkle.solver.arrays import Floats
from farkle.solver.caching import cached
from farkle.solver.turn.banking import ON_BOARD, Banking, banking_for
from farkle.solver.turn.hands import FULL_HAND, PlayerDice
from farkle.solver.turn.points import turn_for_points

_NEGLIGIBLE = 1e-4
# A total that is farther than this past the least bank counts as just that far.
_LONGEST_TURN = 256


class TypicalTurn(NamedTuple):
    banks: Floats  # The chance to bank each total. Shape: (totals,).
    hands_left: Floats  # Given a bank, the chance that it leaves each hand. Shape: (hands,).
    farkle: float
    instant_win: float

    @property
    def mean(self) -> float:
        return float(self.banks @ np.arange(len(self.banks)))

    @property
    def nbytes(self) -> int:
        return self.banks.nbytes


def typical_turn(
    dice: PlayerDice, player: PlayerState = ON_BOARD, penalty_points: int = 0
) -> TypicalTurn:
    """It starts afresh even under `piggyback`, and is far from any target.

    An offer raises the banker's score and the taker's together, so counting offers here would
    make a lead look less safe than it is.
    """
    return _typical_turn(dice, banking_for(dice.rules, player)._replace(room=None), penalty_points)


@cached(megabytes=2)
def _typical_turn(dice: PlayerDice, banking: Banking, penalty_points: int) -> TypicalTurn:
    turn = turn_for_points(dice, banking, penalty_points)
    endings = turn.ending_chances(0, FULL_HAND, _NEGLIGIBLE)
    banks, hands_left = endings.banks.sum(axis=1), endings.banks.sum(axis=0) + 1e-12
    last = int(np.flatnonzero(banks > _NEGLIGIBLE / 10).max(initial=0))
    last = min(last, banking.least_total + _LONGEST_TURN)
    banks = np.append(banks[:last], banks[last:].sum())
    return TypicalTurn(banks, hands_left / hands_left.sum(), endings.farkle, endings.instant_win)
