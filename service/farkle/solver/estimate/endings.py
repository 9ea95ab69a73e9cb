"""Everyone's estimated chance after each way in which the mover's turn can end."""

import numpy as np

from farkle.engine.game import GameState
from farkle.engine.referee import after_farkle, after_overshoot
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats
from farkle.solver.budget import TooMuchWorkError, charge
from farkle.solver.estimate.last_round import closing_banks, last_round_endings
from farkle.solver.estimate.offers import open_banks
from farkle.solver.estimate.playoff import playoff_shares
from farkle.solver.estimate.rounds import likely_gains
from farkle.solver.estimate.scenarios import Scenarios, interpolation
from farkle.solver.turn.hands import dice_of
from farkle.solver.turn.reach import NEGLIGIBLE_IF_ESTIMATED
from farkle.solver.turn.to_win import Endings

# Small totals are each worked out, as are those just short of the target. Between them the chances
# change smoothly, so they are worked out for ever fewer totals, and interpolated.
_SAMPLED_TOTALS = np.r_[:32, np.geomspace(32, 8192, 56).astype(int)]
_NEAR_END = 8
_MOST_TOTALS = 8192


def estimated_endings(game: GameState) -> Endings:
    if game.is_last_turn:
        return last_round_endings(game, NEGLIGIBLE_IF_ESTIMATED, playoff_shares(game))
    now = Scenarios.of(game)
    farkle = overshoot = Scenarios.of(after_farkle(game)).chances()
    if game.room:
        overshoot = Scenarios.of(after_overshoot(game)).chances()
    if game.points_to_target is None:
        return Endings(_banks_below(now, _total_that_settles_the_rounds(game)), farkle, overshoot)

    banks = _banks_below(now, game.points_to_target // POINT_UNIT)
    closing = closing_banks(game, playoff_shares(game))
    hands = max(banks.shape[-1], closing.shape[-1])
    parts = [np.broadcast_to(part, (*part.shape[:2], hands)) for part in (banks, closing)]
    return Endings(np.concatenate(parts, axis=1), farkle, overshoot)


def _banks_below(now: Scenarios, end: int) -> Floats:
    """Shape: (seats, totals, hands)."""
    if end > _MOST_TOTALS:
        raise TooMuchWorkError
    charge(cells=end * (300 + 50 * len(now.gains)), calls=100)
    samples = np.union1d(_SAMPLED_TOTALS.clip(0, end - 1), np.arange(max(0, end - _NEAR_END), end))
    banks: Floats = interpolation(np.arange(end), samples) @ open_banks(now, samples)
    return banks


def _total_that_settles_the_rounds(game: GameState) -> int:
    """A bank that no rival is likely to catch up with."""
    best_finish = max(
        game.players[seat].score // POINT_UNIT
        + likely_gains(dice_of(game, seat), game.turns_left(seat)).stop
        for seat in game.active_seats()
    )
    return best_finish - game.mover.score // POINT_UNIT
