"""Who has the highest score after the `rounds`, if each player goes on as though alone."""

from collections.abc import Sequence
from math import ceil, sqrt

import numpy as np

from farkle.engine.game import GameState, PlayerState
from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import TooMuchWorkError
from farkle.solver.caching import cached
from farkle.solver.estimate.independent import Contender, chances_to_beat_all, pay_for_contenders
from farkle.solver.estimate.progress import penalty_in_general, progress_of
from farkle.solver.estimate.typical_turn import typical_turn
from farkle.solver.turn.hands import PlayerDice, dice_of

# Final scores are told apart this finely, over the range in which the highest will fall.
_BANDS = 64
# In the last round, the last seat knows just what it needs, and goes all out for that. The first
# seat has to guess, which does this share as much good. bench/fitting.py fits it.
FIRST_SEAT_KNOWS = 0.4


def rounds_chances(game: GameState, scores: Sequence[Ints]) -> Floats:
    """`game` is at a turn's start, with `scores` for its own. Shape: (seats, *cases)."""
    seats = game.active_seats()
    gains = {seat: likely_gains(dice_of(game, seat), game.turns_left(seat)) for seat in seats}
    lowest = max(scores[seat].min() + gains[seat].start for seat in seats)
    # Above what all but one can reach, there is nothing to tell apart.
    highest = sorted(scores[seat].max() + gains[seat].stop for seat in seats)[-2]
    edges = np.unique(np.linspace(lowest, max(lowest, highest), _BANDS).round().astype(int))
    pay_for_contenders(scores, len(edges))
    contenders = {}
    for seat in seats:
        at_least = _chance_to_gain(game, seat, edges - scores[seat][..., np.newaxis])
        in_band = -np.diff(at_least, append=0)
        # Two scores in one band are an even match.
        loses = 1 - at_least + in_band / 2
        contenders[seat] = Contender(in_band, loses, loses)
    return chances_to_beat_all(contenders, len(game.players))


def _chance_to_gain(game: GameState, seat: int, needs: Ints) -> Floats:
    """In the turns that are left. Shape: that of `needs`."""
    dice, seats = dice_of(game, seat), game.active_seats()
    every_need = likely_gains(dice, game.rules.rounds)
    usual, all_out = (progress_of(dice, every_need, goes_all_out) for goes_all_out in (False, True))
    if usual is None or all_out is None:
        raise TooMuchWorkError
    player, turns = game.players[seat], game.turns_left(seat)
    knows = np.interp(seats.index(seat), [0, len(seats) - 1], [FIRST_SEAT_KNOWS, 1])
    by_need = (1 - knows) * usual.table(player)[:, turns] + knows * all_out.table(player)[:, turns]
    chances: Floats = by_need[usual.rows_for(needs)]
    return chances


@cached(megabytes=4)
def likely_gains(dice: PlayerDice, turns: int) -> range:
    """What a player may gain or lose in that many turns, but for a negligible chance."""
    turn, streak = typical_turn(dice), dice.rules.farkle_streak
    mean_square = float(turn.banks @ np.arange(len(turn.banks)) ** 2)
    # Three standard deviations or more, and one very large turn.
    spread = ceil(3 * sqrt(turns * mean_square)) + len(turn.banks) // 2 + 1
    penalty = penalty_in_general(dice, PlayerState(name="", farkles=streak - 1))
    return range(-min(penalty * ceil(turns / streak), spread), ceil(turns * turn.mean) + spread)
