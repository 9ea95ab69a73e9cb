"""Seeded games between computer players, to measure their strength."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from farkle.engine.game import new_game
from farkle.engine.rules import Rules
from farkle.play.bots import Auto, Level
from farkle.play.held_game import hold
from farkle.play.keys import keyring
from farkle.play.playthrough import Playthrough
from farkle.solver.advice import Advisor
from farkle.solver.table_files import Tables

_Z_95 = 1.96
_PAIRINGS: tuple[tuple[Level, Level], ...] = (
    ("best", "normal"),
    ("best", "easy"),
    ("normal", "easy"),
)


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


class Tournament(NamedTuple):
    rules: Rules
    tables: Tables
    games: int
    seed: str

    def report(self) -> Iterator[str]:
        """A Markdown table, row by row as the games are played."""
        yield "| Players | One | Against | Wins | An even share |"
        yield "|---|---|---|---|---|"
        for players in (2, 4):
            for challenger, others in _PAIRINGS:
                share = self.challenge(challenger, others, players)
                yield f"| {players} | `{challenger}` | `{others}` | {share} | {1 / players:.0%} |"
        if table := self.tables.find(self.rules):
            opening = new_game(self.rules, ("best", "best"), "server")
            expected = Advisor(opening, table).advise(opening).win_chance
            yield ""
            yield (
                f"Between two `best` players the first seat won {self.first_seat()}; "
                f"the table says {expected:.2%}."
            )

    def challenge(self, challenger: Level, others: Level, players: int) -> Share:
        """How often one player beats a table of others, taking each seat in turn."""
        wins = 0
        for number in range(self.games):
            levels = [others] * players
            levels[number % players] = challenger
            wins += self._winner(levels, number) == number % players
        return Share(wins, self.games)

    def first_seat(self) -> Share:
        """How often the first of two perfect players wins."""
        wins = sum(self._winner(("best", "best"), number) == 0 for number in range(self.games))
        return Share(wins, self.games)

    def _winner(self, levels: Sequence[Level], number: int) -> int | None:
        game = new_game(self.rules, levels, "server")
        held = hold(game, "", keyring()[0], seed=f"{self.seed}/{number}")
        while not held.game.finished:
            turn = Playthrough(held, self.tables)
            turn.play(Auto(levels[held.game.current]))
            held = turn.held
        return held.game.winner
