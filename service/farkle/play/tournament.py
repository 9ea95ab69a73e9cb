"""Seeded games between computer players, to measure their strength."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple

from farkle.engine.game import Game, new_game
from farkle.engine.loadouts import Die
from farkle.engine.rules import Rules
from farkle.play.bots import Auto, Level
from farkle.play.held_game import hold
from farkle.play.keys import keyring
from farkle.play.playthrough import Playthrough
from farkle.solver.advice import Advisor
from farkle.solver.budget import TooMuchWorkError
from farkle.solver.exact.table_files import Tables

_Z_95 = 1.96
# Some twenty times what a game to the highest target takes.
_MOST_STEPS_PER_PLAYER = 15_000
PAIRINGS: tuple[tuple[Level, Level], ...] = (
    ("best", "normal"),
    ("best", "easy"),
    ("normal", "easy"),
)

# Like `map`, but free to use other processes.
Mapper = Callable[[Callable[[int], bool], range], Iterable[Any]]


class EndlessGameError(Exception):
    """Rules under which a game all but never ends."""


class Share(NamedTuple):
    wins: int
    games: int

    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval."""
        spread = _Z_95**2
        centre = (self.wins + spread / 2) / (self.games + spread)
        variance = self.wins * (self.games - self.wins) / self.games + spread / 4
        margin = _Z_95 * sqrt(variance) / (self.games + spread)
        return centre - margin, centre + margin

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.wins / self.games:.1%} ({low:.1%} to {high:.1%})"


class Row(NamedTuple):
    """One player against a table of others, taking each seat in turn."""

    players: int
    challenger: Level
    others: Level


class Tournament(NamedTuple):
    rules: Rules
    tables_dir: Path | None
    games: int
    seed: str
    # The dice of the one player, and of each of the others.
    loadouts: tuple[Sequence[Die], Sequence[Die]] = ((), ())

    def report(self, rows: Sequence[Row], first_seat: bool, play_all: Mapper) -> Iterator[str]:
        """A Markdown table, with a line on the first seat's share if that is asked for."""
        yield "| Players | One | Against | Wins | An even share |"
        yield "|---|---|---|---|---|"
        for row in rows:
            share = self._share(partial(self._challenger_wins, row), play_all)
            players, challenger, others = row
            yield f"| {players} | `{challenger}` | `{others}` | {share} | {1 / players:.0%} |"
        if first_seat and (expected := self.first_seats_chance()) is not None:
            yield ""
            yield (
                f"Between two `best` players the first seat won {self.first_seat(play_all)}; "
                f"the advice says {expected:.2%}."
            )

    def first_seats_chance(self) -> float | None:
        opening = self._new_game(2, challenger=0)
        return Advisor(opening, _tables(self.tables_dir)).advise(opening).win_chance

    def first_seat(self, play_all: Mapper = map) -> Share:
        return self._share(self._first_seat_wins, play_all)

    def _share(self, wins_game: Callable[[int], bool], play_all: Mapper) -> Share:
        return Share(sum(play_all(wins_game, range(self.games))), self.games)

    def _challenger_wins(self, row: Row, number: int) -> bool:
        levels, seat = [row.others] * row.players, number % row.players
        levels[seat] = row.challenger
        return self._winner(levels, seat, number) == seat

    def _first_seat_wins(self, number: int) -> bool:
        return self._winner(("best", "best"), 0, number) == 0

    def _new_game(self, players: int, challenger: int) -> Game:
        own, others = self.loadouts
        loadouts = [own if seat == challenger else others for seat in range(players)]
        return new_game(self.rules, ["Computer"] * players, "server", loadouts=loadouts)

    def _winner(self, levels: Sequence[Level], challenger: int, number: int) -> int | None:
        game = self._new_game(len(levels), challenger)
        held = hold(game, "", keyring()[0], seed=f"{self.seed}/{number}")
        while not held.game.finished:
            if held.game.step > _MOST_STEPS_PER_PLAYER * len(levels):
                raise EndlessGameError
            turn = Playthrough(held, _tables(self.tables_dir))
            try:
                turn.play(Auto(levels[held.game.current]))
            except TooMuchWorkError:
                raise EndlessGameError from None
            held = turn.held
        return held.game.winner


# Each process reads the tables for itself, once.
_tables = cache(Tables)
