"""Many games between the same entrants, added up."""

import secrets
import sys
from collections.abc import Generator, Sequence
from contextlib import closing
from heapq import nlargest
from math import ceil
from typing import TYPE_CHECKING, Any

from farkle.engine.game import new_game
from farkle.library.arguments import AnyLoadout, AnyRules, argument, load
from farkle.library.errors import library_errors
from farkle.results.games import as_action
from farkle.schemas.bodies import TournamentRequest
from farkle.tournaments.contest import Contest, Match, Played
from farkle.tournaments.entrants import AnyEntrant, BotError, load_entrants, names_of
from farkle.tournaments.shares import WithoutLuck, wilson_interval
from farkle.tournaments.standings import Entrant, Mistake, Tournament

if TYPE_CHECKING:
    from farkle.tournaments.luck import Slip

MISTAKES_KEPT = 10
_GAMES_CHECKED = 8


def tournament(
    entrants: Sequence[AnyEntrant],
    games: int = 1000,
    *,
    rules: AnyRules = None,
    seed: str | None = None,
    review: bool = False,
    loadouts: Sequence[AnyLoadout] | None = None,
    jobs: int = 1,
) -> Tournament:
    """Play 2 to 12 bots or levels against each other. They take each seat in turn.

    A bot is a function from a `Game` to an `Action`. `review` judges every move, which takes the
    luck out of each share and finds each entrant's mistakes. `loadouts` are by entrant. `jobs` are
    processes. A `seed` gives the same result for any number of them, or the bot is refused.
    """
    with library_errors():
        entrants = argument("entrants", load_entrants, entrants)
        options = {"games": games, "seed": seed, "review": review, "jobs": jobs}
        settings = load(TournamentRequest, rules=rules, loadouts=loadouts, **options)
        games, jobs = settings.pop("games", 1000), settings.pop("jobs", 1)
        names = names_of(entrants)
        settings.setdefault("seed", secrets.token_hex(8))
        contest = Contest(names, **settings, must_repeat=seed is not None)
        # Loadouts are checked here, where an error can name one by its entrant.
        new_game(contest.rules, names, "server", loadouts=contest.loadouts)
    return run(contest, entrants, games, jobs)


def run(contest: Contest, entrants: Sequence[AnyEntrant], games: int, jobs: int) -> Tournament:
    tallies = [_Tally(contest, entrant) for entrant in range(len(entrants))]
    turns, wins_by_seat = 0, [0] * len(entrants)
    without_luck = WithoutLuck(len(entrants))
    with closing(_play_all(contest, entrants, games, jobs)) as every_game:
        for number, played in enumerate(every_game):
            turns += played.turns
            wins_by_seat[played.winning_seat] += 1
            if played.luck:
                without_luck.add(played.seats, played.winning_seat, played.luck)
            for tally in tallies:
                tally.add(number, played)
    standings = tuple(tally.result(games, without_luck) for tally in tallies)
    return Tournament(standings, games, contest.seed, turns / games, tuple(wins_by_seat))


def _play_all(
    contest: Contest, entrants: Sequence[AnyEntrant], games: int, jobs: int
) -> Generator[Played, None, None]:
    """A terminal is shown a bar."""
    import click  # The offline build does without it, as it has no tournaments.

    played = (Match(contest, number).play(entrants) for number in range(games))
    to_check = range(0)
    if jobs > 1:
        from farkle.tournaments import processes  # Pyodide has none.

        played = processes.play_in_processes(contest, entrants, games, min(jobs, games))
        if any(map(callable, entrants)) and (contest.must_repeat or not processes.are_forked()):
            # A few of the games, spread out from the last, are played again in this process.
            to_check = range(games - 1, -1, -ceil(games / _GAMES_CHECKED))
    options: Any = {"file": sys.stderr, "hidden": not sys.stderr.isatty()}
    with closing(played), click.progressbar(played, games, "Playing", **options) as bar:
        for number, game in enumerate(bar):
            if number in to_check:
                _check_it_repeats(contest, entrants, number, game)
            yield game


def _check_it_repeats(
    contest: Contest, entrants: Sequence[AnyEntrant], number: int, elsewhere: Played
) -> None:
    def play_here() -> tuple[int, ...]:
        return Match(contest._replace(review=False), number).play(entrants).fingerprint

    if (here := play_here()) == elsewhere.fingerprint:
        return
    if not contest.must_repeat and play_here() != here:
        return  # It never plays alike, which is allowed where no seed was given.
    bots = (name for name, own in zip(contest.names, entrants, strict=True) if callable(own))
    raise BotError(
        f"The bot {' or '.join(bots)} played game {number + 1} differently in another process. "
        "It may remember earlier games, have a source of chance other than the module `random`, or "
        "read a changed global through a cached function or a late import. Play with one job."
    )


class _Tally:
    """One entrant's games so far."""

    def __init__(self, contest: Contest, entrant: int) -> None:
        self._contest, self._entrant = contest, entrant
        self._wins, self._has_banked = 0, False
        # Each with the number of its game.
        self._worst: list[tuple[int, Slip]] = []

    def add(self, number: int, played: Played) -> None:
        self._wins += played.winning_seat == played.seats[self._entrant]
        self._has_banked |= played.has_banked[self._entrant]
        if slips := [(number, slip) for slip in played.slips[self._entrant]]:
            self._worst = nlargest(MISTAKES_KEPT, self._worst + slips, key=_cost)

    def result(self, games: int, without_luck: WithoutLuck) -> Entrant:
        contest, has_chances = self._contest, without_luck.games == games
        share, interval = without_luck.share_of(self._entrant) if has_chances else (None, None)
        return Entrant(
            name=contest.names[self._entrant],
            wins=self._wins,
            share=self._wins / games,
            interval=wilson_interval(self._wins, games),
            share_without_luck=share,
            interval_without_luck=interval,
            mistakes=tuple(self._mistake(*each) for each in self._worst)
            if contest.review
            else None,
            has_banked=self._has_banked,
        )

    def _mistake(self, number: int, slip: "Slip") -> Mistake:
        game, judged = Match(self._contest, number).shown(slip.game), slip.judged
        moves = as_action(judged.action), as_action(judged.best)
        return Mistake(game, *moves, judged.chance_lost, judged.points_lost)


def _cost(numbered: "tuple[int, Slip]") -> tuple[float, float]:
    _, (_, judged) = numbered
    return judged.chance_lost or 0, judged.points_lost
