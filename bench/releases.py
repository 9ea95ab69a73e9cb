"""This checkout beside release 1.3, which is taken from git."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import report, workloads
from bench.load import Load, compare
from bench.servers import SERVER_CORE, running

_RELEASE = "690a5c0"
_ROOT = Path(__file__).parents[1]
# It prints its moves a second of CPU time. It uses only what both releases have.
_SIMPLE_BOT = """
import time, farkle

moves, started = 0, time.process_time()
while time.process_time() < started + 2:
    game = farkle.new_game(seed=str(moves))
    while not game.finished:
        action = farkle.Action("roll")
        for best in game.choices[:1]:
            banks = best.can_bank and best.turn_points >= 350
            action = farkle.Action("bank" if banks else "roll", keep=best.keep)
        game, moves = game.play(action), moves + 1
print(moves / (time.process_time() - started))
"""


def against_the_last() -> None:
    report.heading("This checkout over release 1.3")
    with TemporaryDirectory() as folder:
        released = _unpack(Path(folder))
        rounds = [_moves_a_second(str(_ROOT / "service"), released) for _ in range(3)]
        ours, theirs = map(median, zip(*rounds, strict=True))
        note = f"{ours:.0f} and {theirs:.0f}"
        report.row("A simple bot's moves a second, through `Game`", ours / theirs, "x", note)
        with running("farkle") as new, running("farkle", PYTHONPATH=released) as old:
            for path, bodies_for in {
                "/score": lambda _: workloads.single_throws(),
                "/games/advance": workloads.moves,  # Each plays on from states of its own.
                "/score/batch": lambda _: workloads.batches(),
            }.items():
                ratio, note = compare(*(Load(each, path, bodies_for(each)) for each in (new, old)))
                report.row(f"CPU time of `{path}`", ratio, "x", note)


def _unpack(folder: Path) -> str:
    """Returns the path from which Python imports that release."""
    archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=_ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return str(folder / "service")


def _moves_a_second(*paths: str) -> list[float]:
    """At the same moment on one core, so that all meet the same noise."""
    command = ["taskset", "-c", str(SERVER_CORE), sys.executable, "-c", _SIMPLE_BOT]
    bots = [
        subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"PYTHONPATH": path})
        for path in paths
    ]
    return [float(bot.communicate()[0]) for bot in bots]
