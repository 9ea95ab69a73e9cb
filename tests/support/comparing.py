from pytest import approx

from farkle.state import unseal
from farkle.state.keys import keyring
from tests.support.processes import KEY

# How far an estimated chance may move from a recorded one.
ESTIMATE_TOLERANCE = 0.05
_KEYS = keyring([KEY, "public"])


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
