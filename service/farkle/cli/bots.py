"""An entrant as the command is given it: a level, or where a bot is to be found."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, get_args

import click

from farkle.library.game import Game
from farkle.library.tournaments.entrants import Bot
from farkle.results.games import Action, Level


class ImportedBot:
    """Another process is sent only its place, and imports it too. So a lambda will do."""

    def __init__(self, place: str) -> None:
        self._place, self.__name__ = place, place.rpartition(":")[2]
        _bot_at(place)

    def __call__(self, game: Game) -> Action:
        return _bot_at(self._place)(game)


class EntrantType(click.ParamType[Any]):
    name = "entrant"

    def convert(self, value: Any, *_: Any, **__: Any) -> Any:
        if value in get_args(Level):
            return value
        if ":" not in value:
            self.fail(f"{value!r} is not one of easy, normal and best, or a bot as module:function")
        return ImportedBot(value)


@cache
def _bot_at(place: str) -> Bot:
    """`mybots:cautious`, from the current folder, or `some/folder/mybots.py:cautious`."""
    source, _, name = place.rpartition(":")
    folder, module = Path(source).parent, Path(source).name.removesuffix(".py")
    sys.path.insert(0, str(folder.resolve()))
    try:
        bot: Bot = getattr(import_module(module), name)
    except Exception as error:  # Importing runs the user's own code.
        reason = f"{type(error).__name__}: {error}"
        raise click.ClickException(f"cannot import the bot {place}: {reason}") from None
    if not callable(bot):
        raise click.ClickException(f"the bot {place} must be a function from a Game to an Action")
    return bot
