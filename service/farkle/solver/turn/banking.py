"""When a turn may stop, as the engine says, and the total from which it always should."""

from typing import NamedTuple

import numpy as np

from farkle.engine.errors import Refusal
from farkle.engine.game import Game, Player
from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Ints
from farkle.solver.turn.hands import FULL_HAND
from farkle.solver.turn.outcomes import Outcomes

# The worth of a move that the rules forbid.
FORBIDDEN = -np.inf
ON_BOARD = Player(name="", on_board=True)


class Banking(NamedTuple):
    least_total: int
    on_hot_dice: bool
    # Under `exact_target`: the total that lands on it. That may be banked, and no more be kept.
    room: int | None = None

    def allows(self, totals: Ints, hands: int, horizon: float = np.inf) -> "np.ndarray":
        """Whether a bank is allowed. Shape: (*totals, hands).

        From the horizon on, a turn ends even on hot dice: see `share_kept_on_hot_dice`.
        """
        in_range = (totals >= self.least_total) & (totals <= (self.room or np.inf))
        allowed = in_range[..., np.newaxis].repeat(hands, axis=-1)
        if not self.on_hot_dice:
            allowed[..., FULL_HAND] &= totals >= min(horizon, self.room or np.inf)
        return allowed

    def share_kept_on_hot_dice(self, outcomes: Outcomes) -> float:
        """Past the horizon, the chance that hot dice come to be banked."""
        return 1.0 if self.on_hot_dice or self.room else outcomes.cool_down_chance

    def horizon(
        self, outcomes: Outcomes, banked: Floats, farkled: Floats | float, negligible: float
    ) -> Ints:
        """The total from which banking is always right, given the chance to win by each ending.

        A roll does no better than to win whenever it does not farkle, so a bank that beats that
        bound settles the matter. Where hot dice cannot be banked, only a sure win does.

        Shape: `banked` is (totals, *turns), and `farkled` and the result are (*turns).
        """
        least_risk = outcomes.farkle_chances.min() if self.on_hot_dice else 0
        # A roll loses at least this often. A bank that loses more often might be bettered.
        least_loss = np.maximum(least_risk * (1 - farkled), 2 * negligible)
        in_doubt = 1 - banked > least_loss
        in_doubt[0] = True
        # One more than the last total that is in doubt.
        past_all_doubt = len(banked) - in_doubt[::-1].argmax(axis=0)
        horizons: Ints = np.maximum(past_all_doubt, self.least_total)
        return horizons


def banking_for(rules: Rules, player: Player = ON_BOARD) -> Banking:
    game = Game(rules, "server", (player,))
    return Banking(
        least_total=max(1, game.min_bank // POINT_UNIT),
        on_hot_dice=game.bank_refusal(0, hot_dice=True) is not Refusal.MUST_ROLL,
        room=game.room and game.room // POINT_UNIT,
    )
