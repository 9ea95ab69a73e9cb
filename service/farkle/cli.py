"""The `farkle` command.

Commands import what they need when they run, as numpy must be told its threads before it loads.
"""

import os
from pathlib import Path

import click

from farkle.engine.presets import DEFAULT_PRESET, PRESETS
from farkle.engine.rules import POINT_STEP, Rules
from farkle.play.keys import generate_secret
from farkle.runtime.settings import SettingError, load_settings


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="farkle-service", message="farkle %(version)s")
def main() -> None:
    """A stateless REST API for the dice game Farkle."""
    # The arrays are small, so more threads only cost, and they do not survive a fork.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@main.command()
@click.option("--host", metavar="ADDRESS", help="Or FARKLE_HOST.  [default: 127.0.0.1]")
@click.option("--port", metavar="N", help="Or FARKLE_PORT, or PORT.  [default: 8000]")
@click.option("--workers", metavar="N", help="Or FARKLE_WORKERS.  [default: one per usable CPU]")
@click.version_option(package_name="farkle-service", message="farkle %(version)s")
def serve(host: str | None, port: str | None, workers: str | None) -> None:
    """Run the service.

    Set FARKLE_SIGNING_KEYS before others can reach it. docs/operating.md lists every setting.
    """
    from farkle.server.launch import launch

    try:
        launch(load_settings(os.environ, host=host, port=port, workers=workers))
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
    from farkle.solver import building
    from farkle.solver.duel import UnsolvableError
    from farkle.solver.table_files import SUFFIX, write_table
    from farkle.solver.win_table import WinTable

    chosen = _read_rules(rules)
    output = output or Path(os.environ.get("FARKLE_TABLES_DIR", ""), Path(rules).stem + SUFFIX)
    if output.suffix != SUFFIX:
        raise click.ClickException(f"{output} must end in {SUFFIX}, or no server would load it")
    try:
        building.check_solvable(chosen)
        output.parent.mkdir(parents=True, exist_ok=True)
        positions = (chosen.target // POINT_STEP) ** 2
        with click.progressbar(length=positions, label=f"Solving {positions} positions") as bar:
            chances = building.solve(chosen, bar.update)
        write_table(WinTable(chosen, chances), output)
    except UnsolvableError as error:
        raise click.ClickException(f"cannot solve these rules: {error}") from None
    except OSError as error:
        raise click.ClickException(f"cannot write {output}: {error.strerror}") from None
    click.echo(f"Wrote {output}. The first player's chance to win is {chances[0, 0]:.6f}.")


@main.command()
@click.argument("rules", default=DEFAULT_PRESET)
@click.option("--games", type=click.IntRange(1), default=1000, show_default=True, help="Per row.")
@click.option("--seed", default="farkle", show_default=True)
def tournament(rules: str, games: int, seed: str) -> None:
    """Measure the computer players against each other.

    RULES is a preset's name or a JSON file, as for solve. Intervals are 95%.
    """
    from farkle.play.tournament import Tournament
    from farkle.solver.table_files import TableError, Tables

    chosen = _read_rules(rules)
    try:
        tables = Tables(load_settings(os.environ).tables_dir)
    except (SettingError, TableError) as error:
        raise click.ClickException(str(error)) from None
    for line in Tournament(chosen, tables, games, seed).report():
        click.echo(line)


def _read_rules(name_or_path: str) -> Rules:
    from marshmallow import ValidationError

    from farkle.api.body import parse_json
    from farkle.api.problems import HttpError, problem_for
    from farkle.api.schemas.rules import RuleOverrides

    if name_or_path in PRESETS:
        return PRESETS[name_or_path].rules
    try:
        rules: Rules = RuleOverrides().load(parse_json(Path(name_or_path).read_bytes()))
    except OSError as error:
        raise click.ClickException(
            f"{name_or_path} is not a preset ({', '.join(PRESETS)}), "
            f"and cannot be read as a file: {error.strerror}"
        ) from None
    except (HttpError, ValidationError) as error:
        problem = problem_for(error)
        faults = [f"{e['pointer']} {e['detail']}".strip() for e in problem.get("errors", ())]
        reason = " ".join(faults) or problem["detail"]
        raise click.ClickException(f"{name_or_path}: {reason}") from None
    return rules
