"""When a turn may stop, as the engine says, and the total from which it always should."""

from typing import NamedTuple

import numpy as np

from farkle.engine.game import GameState, PlayerState
from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Flags, Floats, Ints
from farkle.solver.turn.outcomes import Outcomes

# The worth of a move that the rules forbid.
FORBIDDEN = -np.inf
ON_BOARD = PlayerState(name="", on_board=True)


class Banking(NamedTuple):
    """The totals that may be banked. `Outcomes.must_roll` has the hands that may not."""

    least_total: int
    # Under `exact_target`: the total that lands on it. That may be banked, and no more be kept.
    room: int | None = None

    def allows(self, totals: Ints, must_roll: Flags, horizon: float = np.inf) -> Flags:
        """Whether a bank is allowed. Shape: (*totals, hands).

        From the horizon on, a turn ends even with a hand that must roll: see `shares_kept`.
        """
        in_range = (totals >= self.least_total) & (totals <= (self.room or np.inf))
        may_always_stop = totals >= min(horizon, self.room or np.inf)
        allowed: Flags = in_range[..., np.newaxis] & (may_always_stop[..., np.newaxis] | ~must_roll)
        return allowed

    def shares_kept(self, outcomes: Outcomes) -> Floats | float:
        """Past the horizon, the chance that each hand comes to be banked."""
        return 1.0 if self.room else outcomes.chances_to_stop

    def horizon(
        self, outcomes: Outcomes, banked: Floats, farkled: Floats | float, negligible: float
    ) -> Ints:
        """The total from which banking is always right, given the chance to win by each ending.

        A roll does no better than to win whenever it does not farkle, so a bank that beats that
        bound settles the matter. Where some hand must roll, only a sure win does.

        Shape: `banked` is (totals, *turns), and `farkled` and the result are (*turns).
        """
        least_risk = 0 if outcomes.must_roll.any() else outcomes.farkle_chances.min()
        # A roll loses at least this often. A bank that loses more often might be bettered.
        least_loss = np.maximum(least_risk * (1 - farkled), 2 * negligible)
        in_doubt = 1 - banked > least_loss
        in_doubt[0] = True
        # One more than the last total that is in doubt.
        past_all_doubt = len(banked) - in_doubt[::-1].argmax(axis=0)
        horizons: Ints = np.maximum(past_all_doubt, self.least_total)
        return horizons


def banking_in(game: GameState) -> Banking:
    """For the turn that is under way, as the game itself says."""
    return Banking(max(1, game.min_bank // POINT_UNIT), game.room and game.room // POINT_UNIT)


def banking_for(rules: Rules, player: PlayerState = ON_BOARD) -> Banking:
    """For a turn that is still to come, and so owes nothing to the one before it."""
    return banking_in(GameState(rules, "server", (player,)))
