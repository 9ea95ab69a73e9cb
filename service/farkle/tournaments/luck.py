"""What the dice did to each player in a game, and what each decision cost.

A throw's luck is how far it moves a player's chance to win. Before the throw, that chance is the
mean of what it can be after, so luck has a mean of 0. Taking it off a game's result therefore
leaves the mean result as it was, but with far less spread. This is a control variate, as in AIVAT
(Burch and others, 2018). It needs no exact chances: rough ones only take less of the spread away.
"""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.engine.actions import Bank, Roll
from farkle.engine.events import Event
from farkle.engine.game import GameState
from farkle.play.decisions import among, spelled_out, turn_as_thrown
from farkle.solver.advice import Advisor
from farkle.solver.exact.catalog import Tables


class Slip(NamedTuple):
    """A decision that was not the best."""

    win_chance_lost: float | None
    expected_points_lost: float
    game: GameState
    action: Roll | Bank
    best: Roll | Bank


class Judge:
    """Follows one game, move by move."""

    def __init__(self, seats: int, tables: Tables) -> None:
        self._tables = tables
        # By seat, or None once some turn has had no chances.
        self.luck: list[float] | None = [0.0] * seats
        self.slips: list[Slip] = []

    def follow(self, game: GameState, action: Roll | Bank, events: Sequence[Event]) -> None:
        if not game.turn.dice:
            self._start_turn(game)
        action, moves = spelled_out(game, action), self._advisor.moves(game)
        best, played = moves[0], among(moves, game, action)
        points_lost = max(0.0, self._advisor.points_at_best(moves) - played.expected_points)
        if best.win_chance is None or played.win_chance is None:
            self.luck, chance_lost = None, None
        else:
            chance_lost = round(max(0.0, best.win_chance - played.win_chance), 12)
            if isinstance(action, Roll):
                after, _ = self._advisor.worth(
                    game._replace(turn=turn_as_thrown(game, action, events))
                )
                self._add_luck((after or 0) - played.win_chance)
        if points_lost if chance_lost is None else chance_lost:
            self.slips.append(Slip(chance_lost, points_lost, game, action, best.action))

    def _start_turn(self, game: GameState) -> None:
        """The mover's luck comes from their rivals, in proportion to the chances that those have.

        The proportions are fixed before any throw, so that each rival's luck has a mean of 0 too.
        """
        self._advisor = Advisor(game, self._tables)
        chances = self._advisor.advise(game).win_chances or ()
        of_rivals = sum(chances) - chances[game.current] if chances else 0
        self._parts = [
            1.0 if seat == game.current else -chance / of_rivals if of_rivals else 0.0
            for seat, chance in enumerate(chances)
        ]

    def _add_luck(self, movers: float) -> None:
        if self.luck is not None:
            self.luck = [
                own + part * movers for own, part in zip(self.luck, self._parts, strict=True)
            ]
