"""The mover's turn, played to win: the endings of one of three sources, put through a sweep."""

from typing import Literal

import numpy as np

from farkle.solver.arrays import Floats, cache_of
from farkle.solver.last_round import last_round_endings
from farkle.solver.outcomes import more_is_better, outcomes_for
from farkle.solver.race import race_endings
from farkle.solver.reach import NEGLIGIBLE_IF_ESTIMATED, NEGLIGIBLE_IF_EXACT
from farkle.solver.situation import Endings, Situation, TooMuchWorkError
from farkle.solver.turn import SolvedTurn, Worth
from farkle.solver.win_table import WinTable
from farkle.solver.workload import Workload

# The least that a figure shows. An estimate keeps this far from 0 and 1 unless it is decided.
_LAST_DIGIT = 1e-12
# Of a roll's chance, how much need not be followed to its end to split the rest among rivals.
_UNFOLLOWED, _UNFOLLOWED_IN_A_LAST_TURN = 0.05, 0.001
# With turns still to come, a total is followed only this far: one in 10,000 gets there.
_FARTHEST_HORIZON = 256


@cache_of(megabytes=6)
def prospects_for(situation: Situation, table: WinTable | None) -> "Prospects | None":
    """None if it would take too long. A `table` must serve the rules and the number of players."""
    negligible = NEGLIGIBLE_IF_EXACT if table else NEGLIGIBLE_IF_ESTIMATED
    try:
        if situation.is_last_turn:
            endings = last_round_endings(situation, negligible)
        else:
            endings = table.endings(situation) if table else race_endings(situation)
    except TooMuchWorkError:
        return None
    return Prospects(situation, endings, negligible, is_exact=table is not None)


class Prospects:
    """Totals are in units. Arrays of chances are in playing order, from the mover."""

    def __init__(
        self, situation: Situation, endings: Endings, negligible: float, is_exact: bool
    ) -> None:
        self.objective: Literal["win", "estimate"] = "win" if is_exact else "estimate"
        self.endings = endings
        rules = situation.rules
        outcomes = outcomes_for(rules, best_only=more_is_better(rules))
        banking = situation.players[0].banking(rules)
        banked, farkled = endings.banks[..., 0], endings.farkle.item(0)
        worth = Worth(
            bank=lambda totals: banked.take(totals, axis=0, mode="clip"),
            farkle=farkled,
            overshoot=endings.overshoot.item(0),
            instant_win=1.0,
            hot_dice_share=banking.share_kept_on_hot_dice(outcomes),
        )
        horizon = banking.room or banking.horizon(outcomes, banked.min(axis=1), farkled, negligible)
        if not (is_exact or situation.is_last_turn):
            horizon = min(int(horizon), max(_FARTHEST_HORIZON, banking.least))
        self._turn = SolvedTurn(outcomes, banking, worth, int(horizon))
        self._is_decided = is_exact or farkled == 1
        self._unfollowed = _UNFOLLOWED_IN_A_LAST_TURN if situation.is_last_turn else _UNFOLLOWED
        self.work = self._turn.work + endings.work
        self.nbytes = self._turn.nbytes + endings.banks.nbytes

    def roll(self, total: int, dice: int) -> float:
        margin = 0.0 if self._is_decided else _LAST_DIGIT
        return min(max(round(self._turn.roll(total, dice), 12), margin), 1 - margin)

    def bank(self, total: int, dice: int) -> float:
        return shown(self.after_bank(total, dice).item(0))

    def after_bank(self, total: int, dice: int) -> Floats:
        totals, columns, _ = self.endings.banks.shape
        chances: Floats = self.endings.banks[min(total, totals - 1), min(dice, columns) - 1]
        return chances

    def after_roll(self, total: int, dice: int, workload: Workload) -> Floats:
        """The rivals share what the mover does not have as they do over the turn's endings."""
        own, endings = self.roll(total, dice), self.endings
        rivals = endings.farkle[1:]
        if len(rivals) > 1:
            results = self._turn.results(total, dice, self._unfollowed)
            workload.add(results.work)
            banks = endings.banks.take(np.arange(len(results.banks)), axis=0, mode="clip")
            rivals = (
                results.farkle * rivals + (results.banks[..., np.newaxis] * banks).sum((0, 1))[1:]
            )
            rivals = rivals + _LAST_DIGIT * endings.farkle[1:]
        if not rivals.any():
            return np.append(own, np.full(len(rivals), (1 - own) / len(rivals)))
        return np.append(own, (1 - own) * rivals / rivals.sum())


def shown(chance: float) -> float:
    """Without rounding noise, so that true ties are ties; but rounded to neither 0 nor 1."""
    if not 0 < chance < 1:
        return float(chance >= 1)
    return min(max(round(chance, 12), _LAST_DIGIT), 1 - _LAST_DIGIT)
