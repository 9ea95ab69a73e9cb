"""The `farkle` command.

Commands import what they need when they run, as numpy must be told its threads before it loads.
"""

import os
import signal
from pathlib import Path
from typing import Any

import click

import farkle
from farkle import server
from farkle.cli.files import read_rules
from farkle.cli.playing import play, score
from farkle.cli.share import share
from farkle.cli.tournament import tournament
from farkle.engine.errors import FarkleError
from farkle.engine.values import POINT_UNIT
from farkle.runtime.settings import SettingError, load_settings
from farkle.state.keys import generate_secret


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Bad input ends any command with one line."""
        try:
            return super().invoke(ctx)
        except (FarkleError, SettingError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(farkle.__version__, message="farkle %(version)s")
def main() -> None:
    """The dice game Farkle: a REST API, a game to play here, and tools for rules and bots."""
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
@click.version_option(farkle.__version__, message="farkle %(version)s")
def serve(host: str | None, port: str | None, workers: str | None) -> None:
    """Run the service.

    Other machines can start games only if FARKLE_SIGNING_KEYS is set. docs/operating.md lists
    every setting.
    """
    server.serve(load_settings(os.environ, host=host, port=port, workers=workers))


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

    chosen = read_rules(rules)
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


for command in (play, score, share, tournament):
    main.add_command(command)
