"""The benchmark's baselines call the service's own code, so a change there can break them."""

import sys

from tests.support import ROOT
from tests.support.processes import run

COMPARE = """
from bench import workloads
from bench.servers import running

with running("farkle") as ours, running("FastAPI") as theirs:
    for path, (body, *_) in {
        "/score": workloads.single_throws(),
        "/score/batch": workloads.batches(),
        "/games/advance": workloads.moves(ours),
    }.items():
        print(ours.ask(path, body) == theirs.ask(path, body))
    with running("flask-smorest") as smorest:
        body = workloads.single_throws()[0]
        print(ours.ask("/score", body) == smorest.ask("/score", body))
"""


def test_the_baselines_give_our_answers():
    assert run(sys.executable, "-c", COMPARE, cwd=ROOT).split() == ["True"] * 4
