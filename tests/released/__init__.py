"""What earlier releases offered, and the proof that it still holds. Never remake the fixtures."""

import json

from pytest import approx

from tests.support import ROOT

RELEASE = ROOT / "tests/fixtures/release-1.0.0"
# Captured from a stalled, a failing, a draining and a rate-limited server.
PROBLEMS = json.loads((RELEASE / "problems.json").read_bytes())


def check_contains(actual, expected, where=""):
    """Equal, but for fields that replies have gained, and the wording of `detail`."""
    if isinstance(expected, dict):
        assert expected.keys() <= actual.keys(), where
        for name in expected.keys() - {"detail"}:
            check_contains(actual[name], expected[name], f"{where}/{name}")
    elif isinstance(expected, list):
        assert len(actual) == len(expected), where
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            check_contains(*pair, f"{where}/{index}")
    elif isinstance(expected, float):
        assert actual == approx(expected, abs=1e-8), where
    else:
        assert (type(actual), actual) == (type(expected), expected), where
