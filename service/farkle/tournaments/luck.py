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
from farkle.play.decisions import Judgement, judge_move
from farkle.solver.advice import Advisor
from farkle.solver.exact.catalog import Tables


class Slip(NamedTuple):
    """A decision that was not the best."""

    game: GameState
    judged: Judgement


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
        judged = judge_move(self._advisor, game, action, events)
        if judged.was_not_best:
            self.slips.append(Slip(game, judged))
        if judged.chance_lost is None:
            self.luck = None
        elif self.luck is not None:
            for seat, part in enumerate(self._parts):
                self.luck[seat] += part * (judged.luck.chance or 0)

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
