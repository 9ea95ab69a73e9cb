"""When a turn may stop, and from where it always should. The solver reads those rules here only."""

from typing import Any, NamedTuple

import numpy as np

from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Indexes
from farkle.solver.outcomes import Outcomes
from farkle.solver.sweep import FORBIDDEN


class Banking(NamedTuple):
    """In units. For many turns at once, `least` has an entry for each."""

    least: Any
    on_hot_dice: bool
    # Under `exact_target`: the total that lands on it. That may be banked, and no more be kept.
    room: int | None = None

    def restrict(self, keeps: Floats, totals: Indexes, horizon: int | Indexes) -> None:
        """Mark what may not be banked in `keeps`, whose rows are for `totals`.

        At and past the horizon the turn ends regardless: see `share_kept_on_hot_dice`.
        """
        np.copyto(keeps, FORBIDDEN, where=np.less.outer(totals, self.least)[:, np.newaxis])
        if not self.on_hot_dice:
            # A horizon is never past the room, so this leaves a landing alone.
            np.copyto(keeps[:, -1], FORBIDDEN, where=np.less.outer(totals, horizon))
        if self.room is not None:
            keeps[totals > self.room] = FORBIDDEN

    def share_kept_on_hot_dice(self, outcomes: Outcomes) -> float:
        """Past the horizon, the chance that hot dice come to be banked."""
        return 1.0 if self.on_hot_dice else outcomes.cool_down_chance

    def horizon(
        self, outcomes: Outcomes, banked: Floats, farkled: Floats | float, negligible: float
    ) -> Indexes:
        """The total from which banking is always right, given the chance to win by each.

        A roll does no better than to win whenever it does not farkle, so a bank that beats that
        bound settles the matter. Where hot dice cannot be banked, only a sure win does.
        """
        least_risk = min(outcomes.farkle_chances) if self.on_hot_dice else 0
        in_doubt = 1 - banked > np.maximum(least_risk * (1 - farkled), 2 * negligible)
        in_doubt[0] = True
        horizons: Indexes = np.maximum(len(banked) - in_doubt[::-1].argmax(axis=0), self.least)
        return horizons


def banking_for(rules: Rules, on_board: bool, score: int = 0) -> Banking:
    """`score` is in units, and matters only under `exact_target`."""
    least = max(1, rules.least_bank(on_board) // POINT_UNIT)
    room = rules.target // POINT_UNIT - score if rules.exact_target else None
    return Banking(min(least, room or least), not rules.forced_hot_dice, room)
