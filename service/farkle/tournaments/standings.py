"""How a tournament went."""

from dataclasses import dataclass
from typing import Annotated, get_args

from farkle.engine.result import Result
from farkle.library.game import Game
from farkle.results.games import Action, Level
from farkle.tournaments.shares import Interval

_MISTAKES_SHOWN = 3


@dataclass(frozen=True)
class Mistake(Result):
    """A decision that was not the best."""

    game: Annotated[Game, "The position, as the bot was shown it."]
    action: Annotated[Action, "What was played, with its `keep` spelled out."]
    best: Annotated[Action, "The advice's first action."]
    win_chance_lost: Annotated[float | None, "How much better `best` is. None with no chances."]
    expected_points_lost: Annotated[float, "The same in points, as in a review."]

    def __str__(self) -> str:
        cost = f"{self.expected_points_lost:.0f} points"
        if self.win_chance_lost is not None:
            cost = f"{self.win_chance_lost:.1%} of a win"
        return f"At {self.game}, {self.action} cost {cost} beside {self.best}."


@dataclass(frozen=True)
class Entrant(Result):
    """How one bot or level did. Intervals are 95%."""

    name: Annotated[str, "The level's, or the function's. A second of one name ends in ` #2`."]
    wins: int
    share: Annotated[float, "Of the games."]
    interval: Interval
    share_without_luck: Annotated[
        float | None,
        "The same share, estimated more closely. None without `review`, or with no chances to win.",
    ]
    interval_without_luck: Interval | None
    mistakes: Annotated[
        tuple[Mistake, ...] | None,
        "Its costliest decisions, the worst first. None without `review`.",
    ]
    has_banked: Annotated[bool, "Whether it ever did, in any game."]


@dataclass(frozen=True, repr=False)
class Tournament(Result):
    """It prints as a table."""

    entrants: Annotated[tuple[Entrant, ...], "In the order given."]
    games: int
    seed: Annotated[str, "It gives these same dice again."]
    turns: Annotated[float, "In a game, on average, counting every player's."]
    wins_by_seat: tuple[int, ...]

    def __repr__(self) -> str:
        rows = [["Entrant", "Wins", "Share", "Without luck"]]
        for own in self.entrants:
            closer = share_text(own.share_without_luck, own.interval_without_luck)
            rows.append([own.name, str(own.wins), share_text(own.share, own.interval), closer])
        if not any(row[-1] for row in rows[1:]):
            rows = [row[:-1] for row in rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        bots = (own for own in self.entrants if own.name.split(" #")[0] not in get_args(Level))
        lines += [f"{own.name} never banked in these games." for own in bots if not own.has_banked]
        return "\n".join(lines)


def report_on(result: Tournament) -> str:
    """For the command: the table, what the games were like, and the first entrant's mistakes."""
    by_seat = ", ".join(f"{wins / result.games:.1%}" for wins in result.wins_by_seat)
    lines = [repr(result), f"Turns in a game: {result.turns:.1f}. Wins by seat: {by_seat}."]
    if mistakes := result.entrants[0].mistakes:
        lines.append(f"The worst of {result.entrants[0].name}:")
        lines += [f"- {mistake}" for mistake in mistakes[:_MISTAKES_SHOWN]]
    return "\n".join(lines)


def share_text(share: float | None, interval: Interval | None) -> str:
    return f"{share:.1%} ({interval[0]:.1%} to {interval[1]:.1%})" if interval else ""
