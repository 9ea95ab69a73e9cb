"""How a turn ends for a player who has many more to come, and so ignores the rivals."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Indexes, cache_of
from farkle.solver.banking import banking_for
from farkle.solver.outcomes import outcomes_for
from farkle.solver.points import points_turn
from farkle.solver.turn import SolvedTurn, Worth

_NEGLIGIBLE = 1e-4
_LONGEST_TURN = 256
_LONGEST_SURPLUS = 64
# Under `exact_target`, play changes within this many units of it.
_APPROACH = 32


class TypicalTurn(NamedTuple):
    gains: Floats  # the chance to bank each total
    farkle: float
    instant_win: float

    @property
    def mean(self) -> float:
        return float(self.gains @ np.arange(len(self.gains)))

    @property
    def nbytes(self) -> int:
        return self.gains.nbytes


@cache_of(megabytes=2)
def typical_turn(rules: Rules, on_board: bool = True, penalty: int = 0) -> TypicalTurn:
    """Played for points. `penalty` is in units.

    It starts afresh even under `piggyback`: an offer raises the banker's score and the taker's
    together, so counting it here would make a lead look less safe than it is.
    """
    banking = banking_for(rules, on_board)._replace(room=None)
    turn = points_turn(rules, banking, penalty * POINT_UNIT)
    results = turn.results(0, rules.dice_count, _NEGLIGIBLE)
    gains = results.banks.sum(axis=1)
    last = int(np.flatnonzero(gains > _NEGLIGIBLE / 10).max(initial=0))
    last = min(last, banking.least + _LONGEST_TURN)
    gains = np.append(gains[:last], gains[last:].sum())
    return TypicalTurn(gains, results.farkle, results.instant_win)


def surplus_chances(rules: Rules) -> Floats:
    """By how many units a bank passes a total that was aimed for, going by a typical turn's."""
    gains = typical_turn(rules).gains
    usual_aim = int(np.cumsum(gains).searchsorted(gains.sum() / 3))
    chances = gains[usual_aim : usual_aim + _LONGEST_SURPLUS] + 1e-12
    surplus: Floats = chances / chances.sum()
    return surplus


class Approach(NamedTuple):
    """The turns near an exact target, by need. Need 0 has arrived."""

    needs_after: Floats  # the chance of each need afterwards, but for a farkle
    farkles: Floats


@lru_cache(maxsize=16)
def approach(rules: Rules, on_board: bool) -> Approach:
    """Each need's turn is played to leave the fewest turns to go, knowing the smaller needs'."""
    size = min(_APPROACH, rules.target // POINT_UNIT) + 1
    needs_after, farkles, turns_to_go = np.eye(size), np.zeros(size), np.zeros(size)
    outcomes = outcomes_for(rules, best_only=False)
    for need in range(1, size):

        def bank(totals: Indexes, need: int = need) -> Floats:
            return -turns_to_go.take(need - totals, mode="clip")[:, np.newaxis]

        # What staying put costs is not known yet, but is close to the need before.
        stay = -max(1.5, turns_to_go[need - 1])
        banking = banking_for(rules, on_board, rules.target // POINT_UNIT - need)
        turn = SolvedTurn(outcomes, banking, Worth(bank, stay, stay, instant_win=0), need)
        results = turn.results(0, rules.dice_count, _NEGLIGIBLE)
        after = results.banks.sum(axis=1)[need::-1]
        after[0] += results.instant_win
        moves_on = max(after.sum(), _NEGLIGIBLE)
        turns_to_go[need] = (1 + after @ turns_to_go[: need + 1]) / moves_on
        after[need] = 1 - after.sum() - results.farkle
        needs_after[need, : need + 1], farkles[need] = after, results.farkle
    return Approach(needs_after, farkles)
