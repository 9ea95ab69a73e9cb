"""Bots and levels as a tournament's movers."""

import random
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, get_args

from marshmallow import ValidationError

from farkle.engine.actions import Bank, Roll
from farkle.engine.game import MAX_NAME_LENGTH, MAX_PLAYERS, GameState
from farkle.library.arguments import load_action
from farkle.library.errors import BotError, InvalidInputError
from farkle.library.game import Game, from_held
from farkle.play.computer import bot_for_turn
from farkle.results.games import Action, Level, as_action
from farkle.schemas.faults import faults_of
from farkle.schemas.fields import load_each, not_one_of
from farkle.solver.budget import Budget, TooMuchWorkError
from farkle.tournaments.contest import Contest, EndlessGameError, Played, RefusedMoveError

Bot = Callable[[Game], Action]
AnyEntrant = Bot | Level

_LEVELS = list(get_args(Level))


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


def play_game(contest: Contest, entrants: Sequence[AnyEntrant], number: int) -> Played:
    table = _Table(contest, number)
    movers = [partial(table.start_turn, entrant) for entrant in entrants]
    try:
        with _random_seeded_by(table.id):
            return contest.play(number, movers)
    except RefusedMoveError as error:
        game, action, refusal = error.args
        raise table.failure(game, f"played {as_action(action)}. {refusal.detail}") from None
    except EndlessGameError as error:
        (game,) = error.args
        for entrant, seat in zip(entrants, contest.seats_in(number), strict=True):
            if callable(entrant) and not game.players[seat].on_board:
                fault = (
                    f"never banks: it has not once in {game.step:,} moves, so the game has no end."
                )
                raise table.failure(game, fault, seat) from None
        endless = InvalidInputError(
            "Games under these rules all but never end. "
            "Lower the minimums, the penalty or the target."
        )
        endless.code = TooMuchWorkError.code
        raise endless from None


@contextmanager
def _random_seeded_by(seed: str) -> Iterator[None]:
    """So that a bot which calls `random` plays a game the same way in any process."""
    callers_state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(callers_state)


class _Table:
    """One game, as its bots see it."""

    def __init__(self, contest: Contest, number: int) -> None:
        self._tables, self._number = contest.tables, number
        self._decoy = contest.decoy(number)
        self.id = self._decoy.id

    def start_turn(
        self, entrant: AnyEntrant, game: GameState
    ) -> Callable[[GameState], Roll | Bank]:
        if isinstance(entrant, str):
            bot = bot_for_turn(game, entrant, self._tables, Budget())
            assert bot, "A whole budget is always enough."
            return bot
        return partial(self._ask, entrant)

    def failure(self, game: GameState, fault: str, seat: int | None = None) -> BotError:
        shown = self._shown(game)
        name = game.players[game.current if seat is None else seat].name
        when = f"in game {self._number + 1}" + (", with an offer and no dice" if game.offer else "")
        error = BotError(f"The bot {name} {fault} That was {when}, at {shown}.")
        error.game = shown
        return error

    def _shown(self, game: GameState) -> Game:
        return from_held(self._decoy._replace(game=game), self._tables)

    def _ask(self, bot: Bot, game: GameState) -> Roll | Bank:
        if not (game.turn.dice or game.offer):
            return Roll()
        try:
            given = bot(self._shown(game))
        except (Exception, SystemExit) as error:
            raise self.failure(game, f"raised {error!r} {_place_of(error)}.") from error
        if not isinstance(given, Action):
            raise self.failure(game, f"returned {given!r:.100}, and must return a farkle.Action.")
        try:
            action = load_action(given)
        except ValidationError as error:
            raise self.failure(game, f"returned {given}. {faults_of(error)[0]}") from None
        if not isinstance(action, Roll | Bank):
            raise self.failure(game, f"returned {given}, and may only roll or bank.")
        return action


def _place_of(error: BaseException) -> str:
    """The last line in the bot's own file, as a traceback may stay in another process."""
    asking, *inside = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in inside if frame.filename == inside[0].filename] or [asking]
    return f"on line {own[-1].lineno} of {Path(own[-1].filename).name}"
