"""Who plays: a bot or a level, under a name of its own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args

from marshmallow import ValidationError

from farkle.engine.errors import FarkleError
from farkle.engine.game import MAX_NAME_LENGTH, MAX_PLAYERS
from farkle.library.game import Game
from farkle.results.games import Action, Level
from farkle.schemas.fields import load_each, not_one_of

Bot = Callable[[Game], Action]
AnyEntrant = Bot | Level

_LEVELS = list(get_args(Level))


class BotError(FarkleError):
    """A bot in a tournament failed. `game` is the position, if it got as far as one."""

    code = "bot_failed"
    game: Game | None = None


def load_entrants(entrants: Any) -> tuple[AnyEntrant, ...]:
    def load(entrant: Any) -> Any:
        if type(entrant) is str and entrant not in _LEVELS:
            raise ValidationError(not_one_of(_LEVELS, entrant))
        if type(entrant) is not str and not callable(entrant):
            kind = type(entrant).__name__
            raise ValidationError(f"Must be a function or a level's name, not of the type {kind}.")
        return entrant

    if type(entrants) not in (list, tuple) or not 2 <= len(entrants) <= MAX_PLAYERS:
        raise ValidationError(f'Must be a list of 2 to {MAX_PLAYERS}, such as [my_bot, "best"].')
    return load_each(list(entrants), load)


def name_of(entrant: AnyEntrant) -> str:
    name = entrant if isinstance(entrant, str) else getattr(entrant, "__name__", None)
    if isinstance(entrant, partial) and not name:
        given = [*map(repr, entrant.args), *(f"{k}={v!r}" for k, v in entrant.keywords.items())]
        name = f"{name_of(entrant.func)}({', '.join(given)})"
    return name or type(entrant).__name__


def names_of(entrants: Sequence[AnyEntrant]) -> list[str]:
    """All different: a second `play` is `play #2`."""
    names: list[str] = []
    for name in map(name_of, entrants):
        endings = ("", *(f" #{number}" for number in range(2, len(entrants) + 1)))
        fitting = (name[: MAX_NAME_LENGTH - len(ending)] + ending for ending in endings)
        names.append(next(each for each in fitting if each not in names))
    return names
