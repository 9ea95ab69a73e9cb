"""A bot as the command is given it: by where it is to be found."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from farkle.engine.game import MAX_NAME_LENGTH
from farkle.library.game import Game
from farkle.results.games import Action
from farkle.tournaments.entrants import AnyEntrant, Bot, BotError, name_of
from farkle.tournaments.folders import folder_at

# A name is cut at its end, but places differ at theirs. This leaves room for " #12".
_LONGEST_PLACE = MAX_NAME_LENGTH - 4


class ImportedBot:
    """At `mybots:cautious`, in the current folder, or at `some/folder/mybots.py:cautious`.

    Another process is sent only this place, and imports it too.
    """

    def __init__(self, place: str) -> None:
        source, _, self._function = place.rpartition(":")
        self.place, self.__name__ = place, self._function
        self._source = Path(source).parent.resolve() / Path(source).name
        try:
            bot = _bot_in(self._source, self._function)
        except (Exception, SystemExit) as error:  # Importing runs the user's own code.
            reason = f"{type(error).__name__}: {error}"
            raise BotError(f"cannot import the bot {place}: {reason}") from None
        if not callable(bot):
            raise BotError(f"the bot {place} must be a function from a Game to an Action")

    def __call__(self, game: Game) -> Action:
        folder_at(self._source.parent).enter()  # A bot may import as it plays.
        return _bot_in(self._source, self._function)(game)


def tell_apart(entrants: Sequence[AnyEntrant]) -> None:
    """Where different entrants have one name, each bot among them is named by its place."""
    places = defaultdict(set)
    for entrant in entrants:
        places[name_of(entrant)].add(getattr(entrant, "place", entrant))
    for entrant in entrants:
        if isinstance(entrant, ImportedBot) and len(places[entrant.__name__]) > 1:
            entrant.__name__ = entrant.place[-_LONGEST_PLACE:]


@cache
def _bot_in(source: Path, function: str) -> Bot:
    folder_at(source.parent).enter()
    module = import_module(source.name.removesuffix(".py"))
    if source.suffix == ".py" and not source.samefile(module.__file__ or ""):
        raise ImportError(f"Python has a module called {module.__name__} already; rename the file")
    bot: Bot = getattr(module, function)
    return bot
