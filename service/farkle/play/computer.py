"""Computer players. They may change between releases: a game records their plain actions."""

from collections.abc import Callable
from dataclasses import dataclass

from farkle.engine.actions import Bank, BaseAction, Roll
from farkle.engine.choices import positions
from farkle.engine.game import GameState
from farkle.results.games import Level
from farkle.solver.budget import Budget
from farkle.solver.exact.catalog import Tables

MovePicker = Callable[[GameState], Roll | Bank]

_EASY_BANKS_AT = 300


@dataclass(frozen=True)
class Auto(BaseAction):
    """The computer plays the rest of this turn or, with `seats`, on while one of them is up."""

    type = "auto"
    level: Level = "best"
    seats: tuple[int, ...] | None = None


def computer_for_turn(
    game: GameState, level: Level, tables: Tables, budget: Budget
) -> MovePicker | None:
    """None if earlier turns have left too little of the budget to play at that level."""
    if level == "easy":
        return _play_easy
    from farkle.solver.advice import advisor_for_next_turn  # This loads numpy.

    advisor = advisor_for_next_turn(game, tables if level == "best" else None, budget)
    return advisor.best_action if advisor else None


def _play_easy(game: GameState) -> Roll | Bank:
    if not game.turn.dice:
        return Roll()
    choice = game.choices()[0]
    total = game.turn.points + choice.points
    if (total >= _EASY_BANKS_AT or total == game.room) and not game.choice_refusal(choice):
        return Bank(choice.keep)
    earliest = positions(game.turn.dice, choice.keep) if game.mover.loadout else None
    return Roll(choice.keep, positions=earliest)
