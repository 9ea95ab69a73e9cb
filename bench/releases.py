"""This checkout beside release 1.2, which is taken from git and needs orjson."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import report, workloads
from bench.load import Load, compare
from bench.servers import SERVER_CORE, running

_RELEASE = "7628cb5"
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
    report.heading("This checkout over release 1.2")
    with TemporaryDirectory() as folder:
        released = _unpack(Path(folder))
        rounds = [_moves_a_second(str(_ROOT / "service"), released) for _ in range(3)]
        ours, theirs = map(median, zip(*rounds, strict=True))
        note = f"{ours:.0f} and {theirs:.0f}"
        report.row("A simple bot's moves a second, through `Game`", ours / theirs, "x", note)
        with running("farkle") as new, running("farkle", PYTHONPATH=released) as old:
            for path, bodies in {
                "/score": workloads.single_throws(),
                "/games/advance": workloads.moves(old),
                "/score/batch": workloads.batches(),
            }.items():
                ratio, note = compare(Load(new, path, bodies), Load(old, path, bodies))
                report.row(f"CPU time of `{path}`", ratio, "x", note)


def _unpack(folder: Path) -> str:
    """Returns the path from which Python imports that release."""
    archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=_ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    install = ["pip", "install", "--quiet", "--target", folder / "service", "orjson"]
    subprocess.run([sys.executable, "-m", *install], check=True)
    return str(folder / "service")


def _moves_a_second(*paths: str) -> list[float]:
    """At the same moment on one core, so that all meet the same noise."""
    command = ["taskset", "-c", str(SERVER_CORE), sys.executable, "-c", _SIMPLE_BOT]
    bots = [
        subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"PYTHONPATH": path})
        for path in paths
    ]
    return [float(bot.communicate()[0]) for bot in bots]
