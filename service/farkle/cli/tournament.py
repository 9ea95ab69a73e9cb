"""`farkle tournament`: one entrant against a table of another."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import cast, get_args

import click

from farkle.cli.files import read_loadout, read_rules
from farkle.engine.game import MAX_PLAYERS
from farkle.engine.presets import DEFAULT_PRESET
from farkle.results.games import Level
from farkle.runtime.cpus import usable_cpus
from farkle.runtime.settings import load_settings
from farkle.schemas.bodies import MAX_GAMES, MAX_JOBS, MAX_SEED_LENGTH
from farkle.tournaments.contest import Contest, Match
from farkle.tournaments.entrants import AnyEntrant, names_of
from farkle.tournaments.imported import ImportedBot, tell_apart
from farkle.tournaments.running import run
from farkle.tournaments.shares import wilson_interval
from farkle.tournaments.standings import report_on, share_text

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_PAIRS: tuple[tuple[AnyEntrant, AnyEntrant], ...] = (
    ("best", "normal"),
    ("best", "easy"),
    ("normal", "easy"),
)
_SEED = "farkle"


def _entrant(text: str) -> AnyEntrant:
    if text in get_args(Level):
        return cast("Level", text)
    if ":" not in text:
        raise ValueError(f"{text!r} is not easy, normal or best, or a bot as module:function")
    return ImportedBot(text)


@click.command()
@click.argument("rules", default=DEFAULT_PRESET)
@click.option(
    "--games",
    type=click.IntRange(1, MAX_GAMES),
    default=1000,
    show_default=True,
    help="For each table.",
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
    type=_entrant,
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
    if seed is not None and not (seed.isprintable() and 1 <= len(seed) <= MAX_SEED_LENGTH):
        detail = f"--seed must be 1 to {MAX_SEED_LENGTH} printable characters, in UTF-8"
        raise click.ClickException(detail)
    tell_apart([entrant for both in pair for entrant in both])
    chosen, jobs = read_rules(rules), jobs or min(usable_cpus(), MAX_JOBS)
    own, rivals = read_loadout(loadout, chosen), read_loadout(rival_loadout, chosen)

    tables_dir = load_settings(os.environ, only=["tables_dir"]).tables_dir

    def contest_of(entrants: Sequence[AnyEntrant]) -> Contest:
        loadouts = [own, *[rivals] * (len(entrants) - 1)]
        settings = (chosen, seed or _SEED, review, loadouts, tables_dir)
        return Contest(names_of(entrants), *settings, must_repeat=seed is not None)

    for size in players:
        for one, other in pair or _PAIRS:
            entrants = [one, *[other] * (size - 1)]
            click.echo(report_on(run(contest_of(entrants), entrants, games, jobs)) + "\n")
    if not pair:
        _check_advice_by_play(contest_of(["best", "best"])._replace(review=False), games, jobs)


def _check_advice_by_play(contest: Contest, games: int, jobs: int) -> None:
    first = Match(contest, 0)
    if (chance := first.shown(first.game).advice().win_chance) is not None:
        wins = run(contest, ["best", "best"], games, jobs).wins_by_seat[0]
        share = share_text(wins / games, wilson_interval(wins, games))
        click.echo(f"With two best players the first seat won {share}; advice says {chance:.2%}.")
