"""The Python of the offline build, which needs no Pyodide to be run."""

import json

import pytest

from farkle.api.routes import GAME_GROUPS
from farkle.offline.answering import answer
from tests.support.contract import examples

PATHS = {route.path for group in GAME_GROUPS for route in group.routes}
# One success and one error of each route.
EXAMPLES = {(case[1], case[3] == 200): case for case in examples() if case[1] in PATHS}


@pytest.mark.parametrize("prefix", ["", "/some/games"])
@pytest.mark.parametrize("case", EXAMPLES.values(), ids=map(str, EXAMPLES))
def test_it_answers_each_route_as_the_service_does(api, case, prefix):
    method, path, body, status, _ = case
    if prefix and f"/games{path}" in PATHS:
        prefix = "/some"
    reply = answer(method, prefix + path, {}, json.dumps(body).encode())
    answered, expected = json.loads(reply.body), api.send(method, path, json=body).json
    if (path, status) == ("/games", 200):  # Each new game has an id of its own.
        answered, expected = answered["events"], expected["events"]
    assert (reply.status, answered) == (status, expected)


@pytest.mark.parametrize(
    ("method", "target", "headers", "body", "code"),
    [
        ("POST", "/scores", {}, b"", "not_found"),
        ("POST", "/app/rooms", {}, b"", "rooms_off"),
        ("GET", f"/rooms/{'a' * 20}?after=1", {}, b"", "rooms_off"),
        ("GET", "/score", {}, b"", "method_not_allowed"),
        ("POST", "/score?preset=zilch", {}, b'{"dice": [1]}', "invalid_request"),
        ("POST", "/score", {"content-type": "text/xml"}, b"", "unsupported_media_type"),
        ("POST", "/score", {}, b" " * (2**20 + 1), "body_too_large"),
        ("POST", "/score", {}, b"[" * 501 + b"]" * 501, "malformed_json"),
    ],
    ids=lambda value: value if type(value) is str else "",
)
def test_it_refuses_what_the_service_does(method, target, headers, body, code):
    assert json.loads(answer(method, target, headers, body).body)["code"] == code
