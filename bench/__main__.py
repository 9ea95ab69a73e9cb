"""Run every part of the benchmark, or those named."""

import os
import shutil
import sys

if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2 or not shutil.which("wrk"):
    sys.exit("The benchmark needs Linux, two cores and wrk.")

from bench import limits, solving, speed

PARTS = {
    "speed": speed.against_baselines,
    "load": speed.advice_and_latency,
    "growth": limits.growth,
    "costliest": limits.costliest,
    "memory": limits.memory,
    "solve": solving.solve_classic,
}

if not PARTS.keys() >= set(sys.argv[1:]):
    sys.exit(f"The parts are: {', '.join(PARTS)}.")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
