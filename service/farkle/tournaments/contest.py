"""One seeded game of a tournament."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from farkle.engine.actions import Bank, Roll
from farkle.engine.errors import FarkleError
from farkle.engine.game import GameState, new_game
from farkle.engine.loadouts import Die
from farkle.engine.referee import advance
from farkle.engine.rules import Rules
from farkle.solver.budget import TooMuchWorkError
from farkle.solver.exact.catalog import SHIPPED, Tables
from farkle.state.held_game import HeldGame, hold_for_trial

if TYPE_CHECKING:
    from farkle.tournaments.luck import Slip

# Some twenty times what a game to the highest target takes.
_MOST_STEPS_PER_PLAYER = 15_000

# Given a game at a turn's start, it gives the function that makes that turn's moves.
Mover = Callable[[GameState], Callable[[GameState], Roll | Bank]]


class EndlessGameError(Exception):
    """Its argument is the game as it was left."""


class RefusedMoveError(Exception):
    """Its arguments are the game, the move and the refusal."""


class Played(NamedTuple):
    """Each list is by entrant."""

    seats: Sequence[int]
    # A seat.
    winner: int
    turns: int
    has_banked: Sequence[bool]
    luck: Sequence[float] | None
    slips: "Sequence[Sequence[Slip]]"
    # The number of moves, then the final scores. Games that went differently seldom share these.
    fingerprint: tuple[int, ...]


class Contest(NamedTuple):
    """All that a tournament's games have in common, but for how its entrants move."""

    names: Sequence[str]
    rules: Rules
    seed: str
    review: bool = False
    loadouts: Sequence[Sequence[Die]] = ()
    tables_dir: Path | None = None
    takes_each_seat: bool = True
    # Whether the user gave the seed, and so counts on the same result each time.
    must_repeat: bool = False

    @property
    def tables(self) -> Tables:
        return _tables_with(self.tables_dir) if self.tables_dir else SHIPPED

    def seats_in(self, number: int) -> list[int]:
        """Each entrant's seat in that game."""
        count = len(self.names)
        return [(entrant + number * self.takes_each_seat) % count for entrant in range(count)]

    def opening(self, number: int) -> GameState:
        seated = sorted(range(len(self.names)), key=self.seats_in(number).__getitem__)
        loadouts = [self.loadouts[entrant] for entrant in seated] if self.loadouts else ()
        return new_game(self.rules, [self.names[e] for e in seated], "server", loadouts=loadouts)

    def decoy(self, number: int) -> HeldGame:
        """What a bot is shown. Its dice come from a digest of the real ones', which hides those."""
        game = self.opening(number)
        return hold_for_trial(game, f"decoy/{self._real(game, number).seed_digest}")

    def play(self, number: int, movers: Sequence[Mover]) -> Played:
        seats, game = self.seats_in(number), self.opening(number)
        by_seat, throw = dict(zip(seats, movers, strict=True)), self._real(game, number).throw
        judge = None
        if self.review:
            from farkle.tournaments.luck import Judge  # This loads numpy.

            judge = Judge(len(seats), self.tables)
        try:
            while not game.finished:
                if game.step > _MOST_STEPS_PER_PLAYER * len(seats):
                    raise EndlessGameError(game)
                if not game.turn.dice:
                    move = by_seat[game.current](game)
                action = move(game)
                try:
                    after, events = advance(game, action, throw)
                except FarkleError as refusal:
                    raise RefusedMoveError(game, action, refusal) from None
                if judge:
                    judge.follow(game, action, events)
                game = after
        except TooMuchWorkError:
            raise EndlessGameError(game) from None
        slips = judge.slips if judge else []
        return Played(
            seats=seats,
            winner=game.winner or 0,  # Nobody can leave, so somebody wins.
            turns=sum(player.turns for player in game.players),
            has_banked=[game.players[seat].on_board for seat in seats],
            luck=[judge.luck[seat] for seat in seats] if judge and judge.luck else None,
            slips=[[slip for slip in slips if slip.game.current == seat] for seat in seats],
            fingerprint=(game.step, *(player.score for player in game.players)),
        )

    def _real(self, game: GameState, number: int) -> HeldGame:
        return hold_for_trial(game, f"{self.seed}/{number}")


# Each process reads the tables for itself, once.
_tables_with = cache(Tables)
