"""One game at a turn's start, with its scores raised in many ways, to be judged all at once."""

from typing import NamedTuple

import numpy as np

from farkle.engine.game import GameState
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Ints
from farkle.solver.estimate.race import race_chances
from farkle.solver.estimate.rounds import rounds_chances


class Scenarios(NamedTuple):
    # It says who is up, who is on board, and all else but the gains.
    game: GameState
    # What each seat has gained. They broadcast to the shape (*cases).
    gains: tuple[Ints, ...]

    @classmethod
    def of(cls, game: GameState) -> "Scenarios":
        return cls(game, (np.array(0),) * len(game.players))

    def score(self, seat: int) -> Ints:
        return self.game.players[seat].score // POINT_UNIT + self.gains[seat]

    def with_banks(self, totals: Ints) -> "Scenarios":
        """The mover's score raised by each total. These have one more axis than the cases."""
        gains = [gain[..., np.newaxis] for gain in self.gains]
        gains[self.game.current] = gains[self.game.current] + totals
        return Scenarios(self.game, tuple(gains))

    def chances(self) -> Floats:
        """If the player who is up starts afresh. Shape: (seats, *cases)."""
        scores = [self.score(seat) for seat in range(len(self.gains))]
        return (rounds_chances if self.game.rules.rounds else race_chances)(self.game, scores)


def interpolation(points: Ints, grid: Ints) -> Floats:
    """The weights that share each point between its neighbours. Shape: (points, grid)."""
    places = np.interp(points, grid, np.arange(len(grid)))
    weights: Floats = (1 - abs(places[:, np.newaxis] - np.arange(len(grid)))).clip(0)
    return weights
