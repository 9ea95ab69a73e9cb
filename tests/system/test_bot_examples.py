"""The examples that docs/bots.md links to."""

import re
import runpy
import sys

import pytest
from gymnasium.utils.env_checker import check_env

from tests.support import ROOT
from tests.support.processes import run

ROLLOUTS, ENVIRONMENT = (ROOT / "examples/python" / n for n in ("rollouts.py", "environment.py"))
FarkleEnv = runpy.run_path(ENVIRONMENT)["FarkleEnv"]


def test_rollouts_beat_the_easy_computer():
    row = run(sys.executable, ROLLOUTS, "20").splitlines()[1]
    assert row.startswith("rollouts")
    assert float(re.findall(r"([\d.]+)% \(", row)[1]) > 50


@pytest.mark.filterwarnings("error", "ignore:.*not having a spec")
@pytest.mark.parametrize("rules", ["classic", "greed", "dice_10000", "facebook"])
def test_the_environment_passes_gymnasiums_checker(rules):
    check_env(FarkleEnv(rules))


def test_the_mask_allows_the_legal_moves_and_no_other():
    env = FarkleEnv({"target": 1000, "minimum_bank": 300})
    _, info = env.reset(seed=1)
    assert 0 < info["action_mask"].sum() < 128
    for action, is_allowed in enumerate(info["action_mask"]):
        before, _ = env.reset(seed=1)
        after, reward, *_ = env.step(action)
        assert (reward == -1 and (before == after).all()) != is_allowed


def test_the_environments_own_demonstration():
    assert 5 < int(re.search(r"won (\d+) of", run(sys.executable, ENVIRONMENT))[1]) < 50
