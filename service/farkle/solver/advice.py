"""Every legal roll and bank in a position, best first."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Literal, NamedTuple

from farkle.engine.actions import Bank, Roll
from farkle.engine.choices import Choice
from farkle.engine.game import Game
from farkle.engine.referee import advance, check_is_up
from farkle.solver.points import points_turn
from farkle.solver.win_table import TurnChances, WinTable

Objective = Literal["win", "beat_leader", "points"]

# Figures are cut where only rounding noise is left, so that true ties are ties.
_CHANCE_DIGITS = 12
_POINT_DIGITS = 9


class Move(NamedTuple):
    action: Roll | Bank
    win_chance: float | None
    expected_points: float
    farkle_chance: float


class Advice(NamedTuple):
    objective: Objective
    win_chance: float | None
    expected_points: float
    moves: list[Move]


class _Rank(NamedTuple):
    """Compared field by field; the greatest is the best."""

    verdict: int  # 1 for a sure win, -1 for a sure loss
    figure: float  # the objective's
    banks: bool


class Advisor:
    """Judges one turn: by the chance to win given a table and a rival, else by points.

    The `game` that each method takes is that turn at some later moment.
    """

    def __init__(self, game: Game, table: WinTable | None) -> None:
        check_is_up(game)
        self._points = points_turn(game.rules, game.mover.on_board, game.penalty_due)
        self._chances: TurnChances | None = None
        self.objective: Objective = "points"
        rivals = [seat for seat in game.active_seats() if seat != game.current]
        if table and rivals:
            self._chances = table.turn_against(game, game.leader(rivals))
            self.objective = "win" if len(rivals) == 1 else "beat_leader"

    def advise(self, game: Game) -> Advice:
        if game.turn.dice:
            ranked = sorted(self._ranked(game), key=itemgetter(0), reverse=True)
            moves = [self._move(game, choice, rank.banks) for rank, choice in ranked]
        else:
            moves = [self._roll(Roll(), 0, game.rules.scoring.dice_count)]
        if moves:
            return Advice(self.objective, moves[0].win_chance, moves[0].expected_points, moves)
        chance = _tidy(self._chances.farkle()) if self._chances else None
        return Advice(self.objective, chance, self._points.farkle(), [])

    def best_action(self, game: Game) -> Roll | Bank:
        """The first action that `advise` would list, without the cost of the others' figures."""
        if not game.turn.dice:
            return Roll()
        rank, choice = max(self._ranked(game), key=itemgetter(0))
        return Bank(choice.keep) if rank.banks else Roll(choice.keep)

    def _ranked(self, game: Game) -> Iterator[tuple[_Rank, Choice]]:
        chances, at_stake = self._chances, game.turn.points
        for choice in game.choices():
            total = at_stake + choice.points
            if not game.bank_refusal(choice):
                figure = _tidy(chances.bank(total)) if chances else total
                yield _Rank(_bank_verdict(game, choice), figure, True), choice
            if chances:
                figure = _tidy(chances.roll(total, choice.dice_left))
            else:
                figure = round(self._points.roll(total, choice.dice_left), _POINT_DIGITS)
            yield _Rank(0, figure, False), choice

    def _move(self, game: Game, choice: Choice, banks: bool) -> Move:
        total = game.turn.points + choice.points
        if not banks:
            return self._roll(Roll(choice.keep), total, choice.dice_left)
        chance = _tidy(self._chances.bank(total)) if self._chances else None
        return Move(Bank(choice.keep), chance, float(total), 0.0)

    def _roll(self, action: Roll, total: int, dice: int) -> Move:
        chance = _tidy(self._chances.roll(total, dice)) if self._chances else None
        points = round(self._points.roll(total, dice), _POINT_DIGITS)
        return Move(action, chance, points, self._points.farkle_chances[dice - 1])


def _tidy(chance: float) -> float:
    return min(1.0, max(0.0, round(chance, _CHANCE_DIGITS)))


def _bank_verdict(game: Game, choice: Choice) -> int:
    score = game.mover.score + game.turn.points + choice.points
    if game.closer is None and score < game.rules.target:
        return 0
    after, _ = advance(game, Bank(choice.keep), thrower=lambda _step, _count: ())
    if after.leader(after.active_seats()) != game.current:
        return -1
    return int(after.finished)
