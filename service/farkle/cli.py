"""The `farkle` command.

Commands import what they need when they run, as numpy must be told its threads before it loads.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import click

from farkle import server
from farkle.engine.errors import FarkleError
from farkle.engine.game import MAX_PLAYERS
from farkle.engine.loadouts import Loadout, loadout_of
from farkle.engine.presets import DEFAULT_PRESET, PRESETS
from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.play.keys import generate_secret
from farkle.runtime.cpus import usable_cpus
from farkle.runtime.settings import SettingError, load_settings

_Loaded = TypeVar("_Loaded")
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="farkle-service", message="farkle %(version)s")
def main() -> None:
    """A stateless REST API for the dice game Farkle."""
    # The arrays are small, so more threads only cost, and they do not survive a fork.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@main.command()
@click.option("--host", metavar="ADDRESS", help="Or FARKLE_HOST.  [default: 127.0.0.1]")
@click.option("--port", metavar="N", help="Or FARKLE_PORT, or PORT.  [default: 8000]")
@click.option(
    "--workers",
    metavar="N",
    help="Or FARKLE_WORKERS, or WEB_CONCURRENCY.  [default: one per usable CPU]",
)
@click.version_option(package_name="farkle-service", message="farkle %(version)s")
def serve(host: str | None, port: str | None, workers: str | None) -> None:
    """Run the service.

    Set FARKLE_SIGNING_KEYS before others can reach it. docs/operating.md lists every setting.
    """
    if sys.platform == "win32":
        raise click.ClickException(
            "gunicorn does not run on Windows; install waitress, and run "
            "`waitress-serve --listen 127.0.0.1:8000 --call farkle.wsgi:create_app`"
        )
    try:
        server.serve(load_settings(os.environ, host=host, port=port, workers=workers))
    except SettingError as error:
        raise click.ClickException(str(error)) from None


@main.command()
def keygen() -> None:
    """Print a new key for FARKLE_SIGNING_KEYS."""
    click.echo(generate_secret())


@main.command()
@click.argument("rules")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write.  [default: named after RULES, in FARKLE_TABLES_DIR or here]",
)
def solve(rules: str, output: Path | None) -> None:
    """Build a win table, for exact advice under house rules.

    RULES is a preset's name, or a JSON file such as {"preset": "basic", "run": 1500}.
    Servers load every table in FARKLE_TABLES_DIR when they start.
    """
    from farkle.solver.exact import building
    from farkle.solver.exact.catalog import SUFFIX
    from farkle.solver.exact.table_files import write_table
    from farkle.solver.exact.win_table import WinTable

    chosen = _read_rules(rules)
    output = output or Path(os.environ.get("FARKLE_TABLES_DIR", ""), Path(rules).stem + SUFFIX)
    if output.suffix != SUFFIX:
        raise click.ClickException(f"{output} must end in {SUFFIX}, or no server would load it")
    # As Ctrl-C does, so that a half-written file is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        building.check_solvable(chosen)
        output.parent.mkdir(parents=True, exist_ok=True)
        pairs = (chosen.target // POINT_UNIT) ** 2
        with click.progressbar(length=pairs, label=f"Solving {pairs} pairs of scores") as bar:
            chances = building.solve(chosen, bar.update)
        write_table(WinTable(chosen, chances), output)
    except building.UnsolvableError as error:
        raise click.ClickException(f"cannot solve these rules: {error}") from None
    except OSError as error:
        raise click.ClickException(f"cannot write {output}: {error.strerror}") from None
    click.echo(f"Wrote {output}. The first player's chance to win is {chances[0, 0]:.6f}.")


@main.command()
@click.argument("rules", default=DEFAULT_PRESET)
@click.option("--games", type=click.IntRange(1), default=1000, show_default=True, help="Per row.")
@click.option("--seed", default="farkle", show_default=True)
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
    type=click.Choice(["easy", "normal", "best"]),
    nargs=2,
    multiple=True,
    help="Only this level against that one. May be repeated.",
)
@click.option(
    "--loadout", type=_FILE, help="A JSON list of the one player's dice.  [default: fair]"
)
@click.option("--rival-loadout", type=_FILE, help="The same for each of the others.")
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: one per usable CPU]")
def tournament(
    rules: str,
    games: int,
    seed: str,
    players: tuple[int, ...],
    pair: tuple[Any, ...],
    loadout: Path | None,
    rival_loadout: Path | None,
    jobs: int | None,
) -> None:
    """Measure the computer players, or two sets of dice, against each other.

    It also tells how many turns a game takes, counting every player's, and how often each seat
    wins. RULES is a preset's name or a JSON file, as for solve. Intervals are 95%.
    """
    from multiprocessing import Pool

    from farkle.play.tournament import PAIRINGS, EndlessGameError, Result, Row, Tournament
    from farkle.solver.exact.table_files import TableError

    if not seed.isprintable():
        raise click.ClickException("--seed must be printable text, in UTF-8")
    chosen = _read_rules(rules)
    loadouts = _read_loadout(loadout, chosen), _read_loadout(rival_loadout, chosen)
    rows = [Row(size, *levels) for size in players for levels in pair or PAIRINGS]
    # Ctrl-C is for this process, which then stops the others.
    with Pool(jobs or usable_cpus(), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:

        def play_all(play: Callable[[int], Result], numbers: range) -> Iterator[Result]:
            results = pool.imap_unordered(play, numbers, chunksize=4)
            options: Any = {"file": sys.stderr, "hidden": not sys.stderr.isatty()}
            with click.progressbar(results, len(numbers), "Playing", **options) as bar:
                yield from bar

        try:
            tables_dir = load_settings(os.environ, only=["tables_dir"]).tables_dir
            contest = Tournament(chosen, tables_dir, games, seed, loadouts)
            lines = list(contest.report(rows, not pair, play_all))
        except (SettingError, TableError) as error:
            raise click.ClickException(str(error)) from None
        except EndlessGameError:
            raise click.ClickException(
                "games under these rules all but never end; lower the minimums, the penalty or "
                "the target"
            ) from None
    click.echo("\n".join(lines))


def _read_rules(name_or_path: str) -> Rules:
    from farkle.requests.rules import RuleOverrides

    if name_or_path in PRESETS:
        return PRESETS[name_or_path].rules
    try:
        example = '{"preset": "basic", "run": 1500}'
        rules: Rules = _read_json(Path(name_or_path), RuleOverrides().load, "rules", example)
    except OSError as error:
        raise click.ClickException(
            f"{name_or_path} is not a preset ({', '.join(PRESETS)}), "
            f"and cannot be read as a file: {error.strerror}"
        ) from None
    return rules


def _read_loadout(path: Path | None, rules: Rules) -> Loadout:
    from farkle.requests.loadouts import loadout_field, with_names_as_dice

    def load(value: Any) -> Loadout:
        return loadout_of(rules, loadout_field().deserialize(with_names_as_dice(value))) or ()

    return _read_json(path, load, "dice", '[{"weights": [4, 1, 4, 1, 4, 1]}]') if path else ()


def _read_json(path: Path, load: Callable[[Any], _Loaded], what: str, example: str) -> _Loaded:
    """Read a file as the service would read that part of a request."""
    from marshmallow import ValidationError

    from farkle.requests.faults import faults_of
    from farkle.requests.parsing import MAX_BODY_BYTES, parse_json

    with path.open("rb") as file:
        text = file.read(MAX_BODY_BYTES)
    if b"{" not in text and b"[" not in text:  # An empty body is {}, but an empty file is a slip.
        raise click.ClickException(f"{path} holds no {what}; write them as {example}")
    try:
        return load(parse_json(text, "This file"))
    except (FarkleError, ValidationError) as error:
        faults = (f"{fault.pointer} {fault.detail}".strip() for fault in faults_of(error))
        raise click.ClickException(f"{path}: {' '.join(faults)}") from None
