"""An advisor for each turn of a review, within the work that the review may do."""

from typing import Literal

from farkle.engine.game import GameState
from farkle.solver.advice import Advisor, advisor_for_next_turn
from farkle.solver.budget import Budget, TooMuchWorkError, too_many_actions
from farkle.solver.exact.catalog import Tables

# What a review does when it has used up the work that one request may do.
#   drop_chances  It keeps its budget. The next advisor then has no chances, and `review` starts
#                 again by points.
#   stop          It takes a new budget for the action at hand, and ends with that action.
#   go_on         It takes a new budget as often as it must.
Overrun = Literal["drop_chances", "stop", "go_on"]


class Advisors:
    def __init__(self, overrun: Overrun) -> None:
        self._overrun, self._budget = overrun, Budget()
        self._latest: tuple[object, Advisor] | None = None
        self.must_stop = False

    def for_turn_of(self, game: GameState, tables: Tables | None) -> Advisor:
        """A turn is paid for once, however many actions it has."""
        turn = game.current, game.players, tables
        if self._latest is None or self._latest[0] != turn:
            self._latest = turn, self._new(game, tables)
        return self._latest[1]

    def _new(self, game: GameState, tables: Tables | None) -> Advisor:
        if self._overrun == "drop_chances":
            try:
                return Advisor(game, tables, self._budget)
            except TooMuchWorkError as error:
                raise (too_many_actions() if self._latest else error) from None
        if advisor := advisor_for_next_turn(game, tables, self._budget):
            return advisor
        self._budget, self.must_stop = Budget(), self._overrun == "stop"
        return Advisor(game, tables, self._budget)
