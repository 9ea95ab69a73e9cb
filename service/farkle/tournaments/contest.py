"""One seeded game of a tournament."""

import random
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from marshmallow import ValidationError

from farkle.engine.actions import Bank, Roll
from farkle.engine.errors import OutOfRangeError, RuleError
from farkle.engine.game import GameState, new_game
from farkle.engine.loadouts import Die
from farkle.engine.referee import advance
from farkle.engine.rules import Rules
from farkle.library.arguments import load_action
from farkle.library.errors import InvalidInputError
from farkle.library.game import Game
from farkle.play.computer import MovePicker, computer_for_turn
from farkle.play.playthrough import Outcome
from farkle.results.games import Action, as_action
from farkle.schemas.faults import faults_of
from farkle.solver.budget import Budget, TooMuchWorkError
from farkle.solver.exact.catalog import SHIPPED, Tables
from farkle.state.held_game import hold_for_trial
from farkle.tournaments.entrants import AnyEntrant, Bot, BotError

if TYPE_CHECKING:
    from farkle.tournaments.luck import Judge, Slip

# Some twenty times what a game to the highest target takes.
_MOST_STEPS_PER_PLAYER = 15_000
# Each process reads the tables for itself, once.
_tables_with = cache(Tables)


class Contest(NamedTuple):
    """All that a tournament's games have in common, but for how its entrants move."""

    names: Sequence[str]
    rules: Rules
    seed: str
    review: bool = False
    loadouts: Sequence[Sequence[Die]] = ()
    tables_dir: Path | None = None
    # Whether the user gave the seed, and so counts on the same result each time.
    must_repeat: bool = False


class Played(NamedTuple):
    """How one game went. Each list is by entrant."""

    seats: Sequence[int]
    winning_seat: int
    turns: int
    has_banked: Sequence[bool]
    luck: Sequence[float] | None
    slips: "Sequence[Sequence[Slip]]"
    # The number of moves, then the final scores. Games that went differently seldom share these.
    fingerprint: tuple[int, ...]


class Match:
    """The game of that number, from 0. The entrants move on by one seat in each."""

    def __init__(self, contest: Contest, number: int) -> None:
        self._reviews, self._number, count = contest.review, number, len(contest.names)
        self._tables = _tables_with(contest.tables_dir) if contest.tables_dir else SHIPPED
        self._seats = [(entrant + number) % count for entrant in range(count)]
        seated = sorted(range(count), key=self._seats.__getitem__)
        names = [contest.names[entrant] for entrant in seated]
        loadouts = [contest.loadouts[entrant] for entrant in seated] if contest.loadouts else ()
        self.game = new_game(contest.rules, names, "server", loadouts=loadouts)
        self._real = hold_for_trial(self.game, f"{contest.seed}/{number}")
        # What a bot is shown. Its dice come from a digest of the real ones', which hides those.
        self._decoy = hold_for_trial(self.game, f"decoy/{self._real.seed_digest}")

    def shown(self, game: GameState) -> Game:
        return Game(Outcome(self._decoy._replace(game=game)), self._tables)

    def play(self, entrants: Sequence[AnyEntrant]) -> Played:
        seats, judge = self._seats, None
        if self._reviews:
            from farkle.tournaments.luck import Judge  # This loads numpy.

            judge = Judge(len(seats), self._tables)
        by_seat = dict(zip(seats, entrants, strict=True))
        with _random_seeded_by(self._decoy.id), suppress(TooMuchWorkError):
            self._play_out(by_seat, judge)
        game, slips = self.game, judge.slips if judge else []
        if not game.finished:
            raise self._why_endless(by_seat)
        return Played(
            seats=seats,
            winning_seat=game.winner or 0,  # Nobody can leave, so somebody wins.
            turns=sum(player.turns for player in game.players),
            has_banked=[game.players[seat].on_board for seat in seats],
            luck=[judge.luck[seat] for seat in seats] if judge and judge.luck else None,
            slips=[[slip for slip in slips if slip.game.current == seat] for seat in seats],
            fingerprint=(game.step, *(player.score for player in game.players)),
        )

    def _play_out(self, by_seat: dict[int, AnyEntrant], judge: "Judge | None") -> None:
        last_step = _MOST_STEPS_PER_PLAYER * len(by_seat)
        while not (game := self.game).finished and game.step <= last_step:
            if not game.turn.dice:
                pick_move = self._picker_for_turn(by_seat[game.current])
            action = pick_move(game)
            try:
                after, events = advance(game, action, self._real.throw)
            except (RuleError, OutOfRangeError) as refusal:
                raise self._failure(f"played {as_action(action)}. {refusal.detail}") from None
            if judge:
                judge.follow(game, action, events)
            self.game = after

    def _picker_for_turn(self, entrant: AnyEntrant) -> MovePicker:
        if not isinstance(entrant, str):
            return partial(self._ask, entrant)
        computer = computer_for_turn(self.game, entrant, self._tables, Budget())
        assert computer, "A whole budget is always enough."
        return computer

    def _ask(self, bot: Bot, game: GameState) -> Roll | Bank:
        if not (game.turn.dice or game.offer):
            return Roll()
        try:
            given = bot(self.shown(game))
        except (Exception, SystemExit) as error:
            raise self._failure(f"raised {error!r} {_place_of(error)}.") from error
        if not isinstance(given, Action):
            raise self._failure(f"returned {given!r:.100}, and must return a farkle.Action.")
        try:
            action = load_action(given)
        except ValidationError as error:
            raise self._failure(f"returned {given}. {faults_of(error)[0]}") from None
        if not isinstance(action, Roll | Bank):
            raise self._failure(f"returned {given}, and may only roll or bank.")
        return action

    def _why_endless(self, by_seat: dict[int, AnyEntrant]) -> BotError | InvalidInputError:
        has_run_long = self.game.step > _MOST_STEPS_PER_PLAYER * len(by_seat)
        idle = [seat for seat in by_seat if not self.game.players[seat].on_board]
        # If a computer player could not bank either, the fault is not the bot's.
        if has_run_long and idle and all(callable(by_seat[seat]) for seat in idle):
            fault = f"it has not once in {self.game.step:,} moves, so the game has no end."
            return self._failure(f"never banks: {fault}", idle[0])
        endless = InvalidInputError(
            "Games under these rules all but never end, or are too much to work out. "
            "Lower the minimums, the penalty or the target."
        )
        endless.code = TooMuchWorkError.code
        return endless

    def _failure(self, fault: str, seat: int | None = None) -> BotError:
        game, shown = self.game, self.shown(self.game)
        name = game.players[game.current if seat is None else seat].name
        when = f"in game {self._number + 1}" + (", with an offer and no dice" if game.offer else "")
        error = BotError(f"The bot {name} {fault} That was {when}, at {shown}.")
        error.game = shown
        return error


@contextmanager
def _random_seeded_by(seed: str) -> Iterator[None]:
    """So that a bot which calls `random` plays a game the same way in any process."""
    callers_state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(callers_state)


def _place_of(error: BaseException) -> str:
    """The last line in the bot's own file, as a traceback may stay in another process."""
    asking, *inside = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in inside if frame.filename == inside[0].filename] or [asking]
    return f"on line {own[-1].lineno} of {Path(own[-1].filename).name}"
