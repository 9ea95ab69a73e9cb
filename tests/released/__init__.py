"""What earlier releases offered, and the proof that it still holds. Never remake the fixtures."""

import json
from functools import cache
from runpy import run_path

from pytest import approx

from farkle.state import unseal
from farkle.state.keys import keyring
from tests.support import ROOT
from tests.support.processes import KEY

# A folder for each, oldest first. It has the replies to what that release added.
RELEASES = sorted((ROOT / "tests/fixtures").glob("release-*"))
# Captured from a stalled, a failing, a draining and a rate-limited server.
PROBLEMS = json.loads((RELEASES[0] / "problems.json").read_bytes())
# How far an estimated chance may move from a recorded one.
ESTIMATE_TOLERANCE = 0.05
# The library came with release 1.2.
LIBRARY_RELEASES = RELEASES[2:]
_KEYS = keyring([KEY, "public"])


def sample_of(throws):
    """Of a reply of /choices/all, which is too large to keep whole."""
    return throws[::37]


@cache
def program_of(release):
    """The names in a release's `program.py`, which knows the fields that its results had."""
    return run_path(str(release / "program.py"))


def check_contains(actual, expected, where="", tolerance=1e-8):
    """Equal, but for fields that replies have gained, and the wording of `detail`."""
    if isinstance(expected, dict):
        if expected.get("objective") == "estimate":
            tolerance = ESTIMATE_TOLERANCE
        assert expected.keys() <= actual.keys(), where
        for name in expected.keys() - {"detail"}:
            check_contains(actual[name], expected[name], f"{where}/{name}", tolerance)
    elif isinstance(expected, list):
        assert len(actual) == len(expected), where
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            check_contains(*pair, f"{where}/{index}", tolerance)
    elif isinstance(expected, str) and expected.startswith("v1."):  # It is written as v2 now.
        assert unseal(actual, _KEYS) == unseal(expected, _KEYS), where
    elif isinstance(expected, float):
        assert actual == approx(expected, abs=tolerance), where
    else:
        assert (type(actual), actual) == (type(expected), expected), where
