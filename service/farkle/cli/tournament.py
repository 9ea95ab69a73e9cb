"""`farkle tournament`: rows of one entrant against a table of another, as Markdown."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from farkle.cli.files import read_loadout, read_rules
from farkle.engine.errors import FarkleError
from farkle.engine.game import MAX_PLAYERS
from farkle.engine.presets import DEFAULT_PRESET
from farkle.library.game import from_held
from farkle.runtime.cpus import usable_cpus
from farkle.runtime.settings import SettingError, load_settings
from farkle.schemas.bodies import MAX_GAMES, MAX_JOBS, MAX_SEED_LENGTH
from farkle.tournaments.contest import Contest
from farkle.tournaments.entrants import AnyEntrant, name_of, names_of
from farkle.tournaments.imported import EntrantType, tell_apart
from farkle.tournaments.running import run
from farkle.tournaments.standings import Tournament, share_text

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_PAIRS: tuple[tuple[AnyEntrant, AnyEntrant], ...] = (
    ("best", "normal"),
    ("best", "easy"),
    ("normal", "easy"),
)
_MISTAKES_SHOWN = 3
_SEED = "farkle"


class _Row(NamedTuple):
    one: str
    other: str
    result: Tournament


@click.command()
@click.argument("rules", default=DEFAULT_PRESET)
@click.option(
    "--games", type=click.IntRange(1, MAX_GAMES), default=1000, show_default=True, help="Per row."
)
@click.option("--seed", help=f"[default: {_SEED}]")
@click.option(
    "--players",
    type=click.IntRange(2, MAX_PLAYERS),
    multiple=True,
    default=(2, 4),
    show_default=True,
    help="A table's size. May be repeated.",
)
@click.option(
    "--pair",
    type=EntrantType(),
    nargs=2,
    multiple=True,
    metavar="ONE OTHER",
    help="Only this one against that one. Each is easy, normal, best, or your own bot as "
    "module:function or folder/file.py:function. May be repeated.",
)
@click.option("--review", is_flag=True, help="Take the luck out, and show the worst mistakes.")
@click.option(
    "--loadout", type=_FILE, help="A JSON list of the one player's dice.  [default: fair]"
)
@click.option("--rival-loadout", type=_FILE, help="The same for each of the others.")
@click.option(
    "--jobs", type=click.IntRange(1, MAX_JOBS), help="Processes.  [default: one per usable CPU]"
)
def tournament(
    rules: str,
    games: int,
    seed: str | None,
    players: tuple[int, ...],
    pair: tuple[tuple[AnyEntrant, AnyEntrant], ...],
    review: bool,
    loadout: Path | None,
    rival_loadout: Path | None,
    jobs: int | None,
) -> None:
    """Measure your bots, the computer players or two sets of dice against each other.

    It also tells how many turns a game takes, counting every player's, and how often each seat
    wins. RULES is a preset's name or a JSON file, as for solve. Intervals are 95%.
    """
    from farkle.solver.exact.table_files import TableError

    if seed is not None and not (seed.isprintable() and 1 <= len(seed) <= MAX_SEED_LENGTH):
        detail = f"--seed must be 1 to {MAX_SEED_LENGTH} printable characters, in UTF-8"
        raise click.ClickException(detail)
    tell_apart([entrant for both in pair for entrant in both])
    chosen, jobs = read_rules(rules), jobs or min(usable_cpus(), MAX_JOBS)
    own, rivals = read_loadout(loadout, chosen), read_loadout(rival_loadout, chosen)

    def contest_of(entrants: Sequence[AnyEntrant]) -> Contest:
        loadouts = [own, *[rivals] * (len(entrants) - 1)]
        tables_dir = load_settings(os.environ, only=["tables_dir"]).tables_dir
        settings = (chosen, seed or _SEED, review, loadouts, tables_dir)
        return Contest(names_of(entrants), *settings, must_repeat=seed is not None)

    rows = [[one, *[other] * (size - 1)] for size in players for one, other in pair or _PAIRS]
    try:
        results = [
            _Row(name_of(row[0]), name_of(row[1]), run(contest_of(row), row, games, jobs))
            for row in rows
        ]
        lines = list(_tables(results, review))
        if not pair:
            lines += _first_seat(contest_of(["best", "best"]), games, jobs)
    except (SettingError, TableError, FarkleError) as error:
        raise click.ClickException(str(error)) from None
    click.echo("\n".join(lines))


def _tables(rows: Sequence[_Row], review: bool) -> Iterator[str]:
    shares = ["Wins", "Without luck"] if review else ["Wins"]
    yield from _heading(*shares, "An even share")
    for row in rows:
        one = row.result.entrants[0]
        cells = [share_text(one.share, one.interval)]
        cells += [share_text(one.share_without_luck, one.interval_without_luck)] * review
        yield _line(row, *cells, f"{1 / len(row.result.entrants):.0%}")
    yield ""
    yield from _heading("Turns in a game", "Wins by seat, from the first")
    for row in rows:
        by_seat = ", ".join(f"{wins / row.result.games:.1%}" for wins in row.result.wins_by_seat)
        yield _line(row, f"{row.result.turns:.1f}", by_seat)
    for one_name, other_name, result in rows:
        if mistakes := result.entrants[0].mistakes:
            yield f"\nThe worst of `{one_name}`, against {len(result.entrants) - 1} `{other_name}`:"
            yield from (f"- {mistake}" for mistake in mistakes[:_MISTAKES_SHOWN])
    for warning in dict.fromkeys(line for row in rows for line in row.result.warnings()):
        yield f"\n{warning}"


def _heading(*titles: str) -> list[str]:
    titles = ("Players", "One", "Against", *titles)
    return [f"| {' | '.join(titles)} |", "|---" * len(titles) + "|"]


def _line(row: _Row, *cells: str) -> str:
    return f"| {len(row.result.entrants)} | `{row.one}` | `{row.other}` | {' | '.join(cells)} |"


def _first_seat(contest: Contest, games: int, jobs: int) -> list[str]:
    """A check of the advice against play."""
    expected = from_held(contest.decoy(0), contest.tables).advice().win_chance
    if expected is None:
        return []
    fixed = contest._replace(takes_each_seat=False, review=False)
    first = run(fixed, ["best", "best"], games, jobs).entrants[0]
    share = share_text(first.share, first.interval)
    return [
        "",
        f"Between two `best` players the first seat won {share}; the advice says {expected:.2%}.",
    ]
