"""Seeded games between computer players, to measure their strength."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from math import sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from farkle.engine.game import Game, new_game
from farkle.engine.loadouts import Die
from farkle.engine.rules import Rules
from farkle.play.bots import Auto
from farkle.play.held_game import hold
from farkle.play.keys import keyring
from farkle.play.playthrough import Playthrough
from farkle.results.games import Level
from farkle.solver.advice import Advisor
from farkle.solver.budget import TooMuchWorkError
from farkle.solver.exact.catalog import Tables

_Z_95 = 1.96
# Some twenty times what a game to the highest target takes.
_MOST_STEPS_PER_PLAYER = 15_000
PAIRINGS: tuple[tuple[Level, Level], ...] = (
    ("best", "normal"),
    ("best", "easy"),
    ("normal", "easy"),
)


class Result(NamedTuple):
    """Of one game: two seats, and the turns of all its players together."""

    challenger: int
    winner: int | None
    turns: int


# Like `map`, but free to use other processes.
Mapper = Callable[[Callable[[int], Result], range], Iterable[Result]]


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
        """Two Markdown tables, and a line on the first seat's share if that is asked for."""
        results = {row: list(play_all(partial(self._play, row), range(self.games))) for row in rows}
        names = {row: f"| {row.players} | `{row.challenger}` | `{row.others}` |" for row in rows}
        yield "| Players | One | Against | Wins | An even share |"
        yield "|---|---|---|---|---|"
        for row, games in results.items():
            share = Share(sum(game.winner == game.challenger for game in games), self.games)
            yield f"{names[row]} {share} | {1 / row.players:.0%} |"
        yield ""
        yield "| Players | One | Against | Turns in a game | Wins by seat, from the first |"
        yield "|---|---|---|---|---|"
        for row, games in results.items():
            wins = Counter(game.winner for game in games)
            shares = ", ".join(f"{wins[seat] / self.games:.1%}" for seat in range(row.players))
            yield f"{names[row]} {fmean(game.turns for game in games):.1f} | {shares} |"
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
        games = play_all(partial(self._play, Row(2, "best", "best"), seat=0), range(self.games))
        return Share(sum(game.winner == 0 for game in games), self.games)

    def _new_game(self, players: int, challenger: int) -> Game:
        own, others = self.loadouts
        loadouts = [own if seat == challenger else others for seat in range(players)]
        return new_game(self.rules, ["Computer"] * players, "server", loadouts=loadouts)

    def _play(self, row: Row, number: int, seat: int | None = None) -> Result:
        """The one player takes each seat in turn, unless given a `seat`."""
        levels, challenger = (
            [row.others] * row.players,
            number % row.players if seat is None else seat,
        )
        levels[challenger] = row.challenger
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
        return Result(challenger, held.game.winner, sum(p.turns for p in held.game.players))


# Each process reads the tables for itself, once.
_tables = cache(Tables)
