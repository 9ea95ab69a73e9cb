"""What the search of a bag costs, beside trying every set."""

import time
from itertools import combinations
from random import Random
from statistics import median

import farkle
from bench import report
from bench.servers import running

_RULES = {"preset": "kingdom_come", "jokers": True}
_NAMES = [die.name for die in farkle.named_dice()]
_LOADED = [die.name for die in farkle.named_dice() if len({*die.weights}) > 1]
_SETS_TIMED = 30


def best_dice() -> None:
    report.heading("CPU time of `/dice/best`")
    random = Random(0)
    dozens = {
        "A dozen dice, drawn from all with repeats": [
            random.choices(_NAMES, k=12) for _ in range(7)
        ],
        "A dozen loaded dice, no two of one name": [random.sample(_LOADED, 12) for _ in range(7)],
    }
    with running("farkle") as server:
        for what, bags in (dozens | {"All 43, six of each": [_NAMES * 6]}).items():
            bodies = ({"bag": [{"name": name} for name in bag], "rules": _RULES} for bag in bags)
            times = [server.cpu_for("/dice/best", body) for body in bodies]
            report.row(what, median(times), " s", f"{max(times):.2f} at most")
        report.row("The worker's peak memory", server.peak_megabytes(), " MB")
    _against_every_set(random.sample(_LOADED, 12), random)


def _against_every_set(bag: list[str], random: Random) -> None:
    """The whole loop takes minutes, so it times a sample of the sets."""
    sets = [names for size in range(7) for names in combinations(bag, size)]
    started = time.process_time()
    for names in random.sample(sets, _SETS_TIMED):
        for loadouts in ([names, []], [[], names]):
            farkle.advice(scores=[0, 0], loadouts=loadouts, rules=_RULES)
    loop = (time.process_time() - started) * len(sets) / _SETS_TIMED
    started = time.process_time()
    farkle.best_dice(bag, _RULES)
    search = time.process_time() - started
    note = f"{loop:.0f} s, from {_SETS_TIMED} of them, and {search:.1f} s"
    report.row(
        f"A loop over a dozen's {len(sets):,} sets, over the search", loop / search, "x", note
    )
