"""Computer players. They may change between releases: a game records their plain actions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from farkle.engine.actions import Bank, BaseAction, Roll
from farkle.engine.game import Game
from farkle.solver.advice import Advisor
from farkle.solver.table_files import Tables

Level = Literal["easy", "normal", "best"]
Bot = Callable[[Game], Roll | Bank]

_EASY_BANKS_AT = 300


@dataclass(frozen=True)
class Auto(BaseAction):
    """The computer plays the rest of this turn."""

    type = "auto"
    level: Level = "best"


def bot_for_turn(game: Game, level: Level, tables: Tables) -> Bot:
    if level == "easy":
        return _play_easy
    return Advisor(game, tables.find(game.rules) if level == "best" else None).best_action


def _play_easy(game: Game) -> Roll | Bank:
    if not game.turn.dice:
        return Roll()
    choice = game.choices()[0]
    if game.turn.points + choice.points >= _EASY_BANKS_AT and not game.bank_refusal(choice):
        return Bank(choice.keep)
    return Roll(choice.keep)
