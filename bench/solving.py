"""How long `farkle solve classic` takes on one core."""

import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import report
from bench.servers import SERVER_CORE


def solve_classic() -> None:
    report.heading("Solving")
    farkle = Path(sys.executable).with_name("farkle")
    before = _children_cpu()
    with TemporaryDirectory() as folder:
        command = [farkle, "solve", "classic", "--output", Path(folder, "classic.npz")]
        subprocess.run(
            ["taskset", "-c", str(SERVER_CORE), *command], check=True, capture_output=True
        )
    report.row("CPU time of `farkle solve classic`", _children_cpu() - before, " s")


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
