"""How fast bots play, beside the bare engine."""

from collections.abc import Callable
from statistics import median
from time import perf_counter

import farkle
from bench import report
from farkle.engine.actions import Bank, Roll
from farkle.engine.game import new_game
from farkle.engine.referee import advance
from farkle.state.held_game import hold_for_trial

_GAMES = 400


def cautious(game: farkle.Game) -> farkle.Action:
    best = game.choices[0]
    return farkle.Action("bank" if best.turn_points >= 350 else "roll", keep=best.keep)


def against_the_engine() -> None:
    report.heading("Games a second between two simple bots")
    runs: list[Callable[[], object]] = [
        _on_the_bare_engine,
        lambda: farkle.tournament([cautious] * 2, _GAMES),
        lambda: farkle.tournament([cautious] * 2, _GAMES, jobs=2),
    ]
    # They take turns, so as to meet the same noise.
    rounds = [list(map(_games_a_second, runs)) for _ in range(3)]
    bare, one, two = map(median, zip(*rounds, strict=True))
    report.row("A tournament over the bare engine", one / bare, "x", f"{one:.0f} and {bare:.0f}")
    report.row("Two processes over one", two / one, "x", f"{two:.0f} and {one:.0f}")
    reviewed = _games_a_second(lambda: farkle.tournament([cautious] * 2, _GAMES, review=True))
    report.row("With `review`, over without", reviewed / one, "x", f"{reviewed:.0f} and {one:.0f}")


def _games_a_second(play: Callable[[], object]) -> float:
    started = perf_counter()
    play()
    return _GAMES / (perf_counter() - started)


def _on_the_bare_engine() -> None:
    """The same strategy, on the same kind of dice."""
    opening = new_game(farkle.rules(), ["", ""], "server")
    for number in range(_GAMES):
        game, throw = opening, hold_for_trial(opening, str(number)).throw
        while not game.finished:
            action: Roll | Bank = Roll()
            if game.turn.dice:
                best = game.choices()[0]
                action = (Bank if game.turn.points + best.points >= 350 else Roll)(best.keep)
            game, _ = advance(game, action, throw)
