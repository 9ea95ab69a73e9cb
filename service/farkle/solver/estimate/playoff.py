"""Each contender's chance at the start of a play-off. The last to play has the edge.

A play-off is a last round from level scores, and may itself end level. So it is solved twice: first
with such a tie as an even share, and then with the shares that this gave. Few play-offs end level,
so a third pass would change next to nothing.
"""

from collections.abc import Sequence

import numpy as np

from farkle.engine.game import GameState, PlayerState
from farkle.engine.loadouts import Loadout
from farkle.engine.rules import Rules
from farkle.solver.arrays import Floats
from farkle.solver.caching import cached
from farkle.solver.estimate.last_round import Shares, last_round_endings
from farkle.solver.turn.hands import FULL_HAND
from farkle.solver.turn.reach import NEGLIGIBLE_IF_ESTIMATED
from farkle.solver.turn.to_win import TurnToWin

_PASSES = 2


def playoff_shares(game: GameState) -> Shares:
    def shares(seats: Sequence[int]) -> Floats:
        chances, in_order = np.zeros(len(game.players)), sorted(seats)
        loadouts = tuple(game.players[seat].loadout for seat in in_order)
        chances[in_order] = _chances(game.rules, loadouts) if len(seats) > 1 else 1
        return chances

    return shares


@cached(megabytes=2)
def _chances(rules: Rules, loadouts: tuple[Loadout | None, ...]) -> Floats:
    """For contenders who are on board, with no farkle streak."""
    players = tuple(PlayerState("", rules.target, True, loadout=loadout) for loadout in loadouts)
    game = GameState(rules, "server", players, contenders=tuple(range(len(players))))
    game = game._replace(round=rules.rounds) if rules.rounds else game._replace(closer=0)
    chances = np.ones(len(players))

    def as_last_time(seats: Sequence[int]) -> Floats:
        own = np.isin(np.arange(len(players)), seats) * chances
        shares: Floats = own / own.sum()
        return shares

    for _ in range(_PASSES):
        endings = last_round_endings(game, NEGLIGIBLE_IF_ESTIMATED, as_last_time)
        chances = TurnToWin(game, endings, is_exact=False).after_roll(0, FULL_HAND).clip(1e-12)
    return chances
