"""The mover's turn, played to win, given everyone's chances after each way that it can end."""

from typing import NamedTuple

import numpy as np

from farkle.engine.game import GameState
from farkle.solver.arrays import Floats
from farkle.solver.turn.banking import banking_in
from farkle.solver.turn.hands import dice_of
from farkle.solver.turn.outcomes import more_is_better, outcomes_for
from farkle.solver.turn.reach import NEGLIGIBLE_IF_ESTIMATED, NEGLIGIBLE_IF_EXACT
from farkle.solver.turn.solved_turn import SolvedTurn, Worth

# The least that a figure shows. An estimate keeps this far from 0 and 1 unless it is decided.
LAST_DIGIT = 1e-12
# Of a roll's chance, how much need not be followed to its end to split the rest among rivals.
_UNFOLLOWED, _UNFOLLOWED_IN_A_LAST_TURN = 0.05, 0.001
# To save time, an estimate with turns still to come follows a total no farther than this.
_FARTHEST_HORIZON = 256


class Endings(NamedTuple):
    """Each seat's chance to win, after each ending of the mover's turn."""

    # Shape: (seats, totals, hands), with one hand if the hand left makes no difference. The last
    # total stands for every higher one.
    banks: Floats
    # Shape: (seats,).
    farkle: Floats
    overshoot: Floats


class TurnToWin:
    def __init__(self, game: GameState, endings: Endings, is_exact: bool) -> None:
        self.endings, self.is_exact = endings, is_exact
        self.seat, self._rivals = game.current, game.rival_seats()
        self._unfollowed = _UNFOLLOWED_IN_A_LAST_TURN if game.is_last_turn else _UNFOLLOWED
        outcomes = outcomes_for(dice_of(game, self.seat), best_only=more_is_better(game.rules))
        banking = banking_in(game)
        banked, farkled = endings.banks[self.seat], endings.farkle.item(self.seat)
        worth = Worth(
            bank=lambda totals: banked.take(totals, axis=0, mode="clip"),
            farkle=farkled,
            overshoot=endings.overshoot.item(self.seat),
            instant_win=1.0,
            shares_kept=banking.shares_kept(outcomes),
        )
        negligible = NEGLIGIBLE_IF_EXACT if is_exact else NEGLIGIBLE_IF_ESTIMATED
        horizon = banking.room or banking.horizon(outcomes, banked.min(axis=1), farkled, negligible)
        if not (is_exact or game.is_last_turn):
            horizon = min(int(horizon), max(_FARTHEST_HORIZON, banking.least_total))
        self._turn = SolvedTurn(outcomes, banking, worth, int(horizon))
        self.nbytes = self._turn.nbytes + endings.banks.nbytes
        self.borrowed_bytes = self._turn.borrowed_bytes

    def rolls_with(self, total: int) -> Floats:
        """The mover's chance on rolling each hand. Shape: (hands,)."""
        return self._undecided(self._turn.rolls_with(total))

    def rolls_up_to(self, last: int) -> Floats:
        """The same for every total from 0. Shape: (totals, hands)."""
        # Beyond both the horizon and the last of the endings, more points change nothing.
        changing = min(last, max(self._turn.horizon + 1, self.endings.banks.shape[1]))
        rolls = self._undecided(self._turn.rolls_up_to(changing))
        return rolls.take(np.arange(last + 1), axis=0, mode="clip")

    def _undecided(self, chances: Floats) -> Floats:
        margin = 0.0 if self.is_exact or self._turn.worth.farkle == 1 else LAST_DIGIT
        return chances.clip(margin, 1 - margin)

    def after_bank(self, total: int, hand: int) -> Floats:
        """Shape: (seats,)."""
        _, totals, hands = self.endings.banks.shape
        return self.endings.banks[:, min(total, totals - 1), min(hand, hands - 1)]

    def after_roll(self, total: int, hand: int) -> Floats:
        """The rivals share what the mover does not have as they do over the turn's endings.

        Shape: (seats,).
        """
        shares = np.ones(len(self._rivals))
        if len(self._rivals) > 1:
            likely = self._turn.ending_chances(total, hand, self._unfollowed)
            banks = self.endings.banks.take(np.arange(len(likely.banks)), axis=1, mode="clip")
            after = (likely.farkle + LAST_DIGIT) * self.endings.farkle
            after += (likely.banks * banks).sum(axis=(1, 2))
            if after[self._rivals].any():
                shares = after[self._rivals]
        chances = np.zeros_like(self.endings.farkle)
        chances[self.seat] = round(self.rolls_with(total).item(hand), 12)
        chances[self._rivals] = (1 - chances[self.seat]) * shares / shares.sum()
        return chances
