"""Run the benchmark, or the parts of it that are named."""

import os
import shutil
import sys

if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2 or not shutil.which("wrk"):
    sys.exit("The benchmark needs Linux, two cores and wrk.")

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from bench import (
    advising,
    bags,
    costliest,
    fitting,
    library,
    limits,
    offline,
    overload,
    releases,
    rooms,
    solving,
    speed,
    tournaments,
)

PARTS = {
    "speed": speed.against_baselines,
    "latency": speed.latency,
    "library": library.against_a_request,
    "bots": tournaments.against_the_engine,
    "release": releases.against_the_last,
    "advice": advising.advice,
    "loaded": advising.loaded_dice,
    "bag": bags.best_dice,
    "growth": limits.growth,
    "costliest": costliest.search,
    "memory": limits.memory,
    "busy": overload.busy_tables,
    "floods": overload.bare,
    "heavy": overload.heavy,
    "proxied": overload.proxied,
    "offline": offline.visits,
    "fit": fitting.fit_constants,
    "solve": solving.solve_classic,
    "rooms": rooms.rooms,
}

if not PARTS.keys() >= set(sys.argv[1:]):
    sys.exit(f"The parts are: {', '.join(PARTS)}.")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
