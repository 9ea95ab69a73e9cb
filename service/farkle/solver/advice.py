"""Every legal roll and bank in a position, best first."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from farkle.engine.actions import Bank, Roll
from farkle.engine.choices import Choice
from farkle.engine.game import Game
from farkle.engine.referee import check_is_up
from farkle.solver.points import points_turn
from farkle.solver.win_table import TurnChances, WinTable

Objective = Literal["win", "beat_leader", "points"]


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


# The greatest is the best: 1 for a sure win or -1 for a sure loss, the objective's figure,
# whether it banks, and the choice's index, negated so that the earlier wins a tie.
_Rank = tuple[int, float, bool, int]


class Advisor:
    """Judges one turn: by the chance to win given a table and a rival, else by points.

    The `game` that each method takes is that turn at some later moment.
    """

    def __init__(self, game: Game, table: WinTable | None) -> None:
        check_is_up(game)
        self._points = points_turn(game.rules, game.mover.on_board, game.penalty_due)
        self._chances: TurnChances | None = None
        self.objective: Objective = "points"
        self._loses_below, self._wins_from = game.decisive_banks()
        rivals = game.rival_seats()
        if table and rivals:
            self._chances = table.turn_against(game, game.leader(rivals))
            self.objective = "win" if len(rivals) == 1 else "beat_leader"

    def advise(self, game: Game) -> Advice:
        if game.turn.dice:
            choices = game.choices()
            ranks = [*self._roll_ranks(game, choices), *self._bank_ranks(game, choices)]
            ranks.sort(reverse=True)
            moves = [self._move(game, choices[-place], banks) for *_, banks, place in ranks]
        else:
            moves = [self._roll(Roll(), 0, game.rules.scoring.dice_count)]
        if moves:
            return Advice(self.objective, moves[0].win_chance, moves[0].expected_points, moves)
        chance = self._chances.farkle() if self._chances else None
        return Advice(self.objective, chance, self._points.farkle(), [])

    def best_action(self, game: Game) -> Roll | Bank:
        """The first action that `advise` would list, without the cost of the others' figures."""
        if not game.turn.dice:
            return Roll()
        choices = game.choices()
        ranks = self._roll_ranks(game, choices)
        if game.turn.points + choices[0].points >= game.min_bank:
            # For points, no bank beats the first, which is the largest.
            ranks += islice(self._bank_ranks(game, choices), None if self._chances else 1)
        *_, banks, place = max(ranks)
        return Bank(choices[-place].keep) if banks else Roll(choices[-place].keep)

    def _roll_ranks(self, game: Game, choices: tuple[Choice, ...]) -> list[_Rank]:
        roll, at_stake = (self._chances or self._points).roll, game.turn.points
        return [
            (0, roll(at_stake + choice.points, choice.dice_left), False, -index)
            for index, choice in enumerate(choices)
        ]

    def _bank_ranks(self, game: Game, choices: tuple[Choice, ...]) -> Iterator[_Rank]:
        for index, choice in enumerate(choices):
            if not game.bank_refusal(choice):
                total = game.turn.points + choice.points
                verdict = (total >= self._wins_from) - (total < self._loses_below)
                yield verdict, (self._chances or self._points).bank(total), True, -index

    def _move(self, game: Game, choice: Choice, banks: bool) -> Move:
        total = game.turn.points + choice.points
        if not banks:
            return self._roll(Roll(choice.keep), total, choice.dice_left)
        chance = self._chances.bank(total) if self._chances else None
        return Move(Bank(choice.keep), chance, self._points.bank(total), 0.0)

    def _roll(self, action: Roll, total: int, dice: int) -> Move:
        chance = self._chances.roll(total, dice) if self._chances else None
        points = self._points.roll(total, dice)
        return Move(action, chance, points, self._points.farkle_chances[dice - 1])
