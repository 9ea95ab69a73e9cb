"""`farkle.wsgi.create_app()` is an ordinary Flask app, for any WSGI server."""

import re
import sys

import pytest
from flask import abort
from marshmallow import ValidationError, validates_schema

from farkle.api.schemas.requests import ScoreRequest
from farkle.wsgi import create_app
from tests.released import PROBLEMS, check_contains
from tests.support import ROOT
from tests.support.processes import (
    BIN,
    KEY,
    background,
    clean_environ,
    eventually,
    fetch,
    free_port,
    run,
)

DOCS = (ROOT / "docs/embedding.md").read_text()


def test_the_documented_key_check_guards_the_api(monkeypatch):
    monkeypatch.setenv("API_KEY", "sesame")
    example = {}
    exec(re.search(r"```python\n(.*?)```", DOCS, re.DOTALL)[1], example)
    client = example["app"].test_client()
    for key in ({}, {"Authorization": "Bearer sésame"}):
        refused = client.post("/score", json={"dice": [1]}, headers=key)
        assert (refused.status_code, refused.json["code"]) == (401, "unauthorized")
        assert refused.headers["Content-Type"] == "application/problem+json"
        assert refused.headers["Access-Control-Allow-Origin"] == "*"
    key = {"Authorization": "Bearer sesame"}
    assert client.post("/score", json={"dice": [1]}, headers=key).json["points"] == 100
    assert client.get("/healthz").status_code == 200
    assert 'route="/score",status="401"} 2.0' in client.get("/metrics", headers=key).text


def test_after_request_and_a_hooks_own_headers():
    app = create_app()
    app.before_request(lambda: abort(429, retry_after=7))
    app.after_request(lambda reply: reply.headers.add("X-Seen", "yes") or reply)
    headers = app.test_client().post("/score").headers
    assert (headers["X-Seen"], headers["Retry-After"]) == ("yes", "7")
    assert headers.getlist("Content-Type") == ["application/problem+json"]


def test_a_schemas_own_validator_runs():
    class OnlyOnes(ScoreRequest):
        @validates_schema
        def check(self, values, **_):
            if set(values["dice"]) != {1}:
                raise ValidationError("Only ones.")

    assert OnlyOnes().load({"dice": [1]})["dice"] == (1,)
    assert OnlyOnes().validate({"dice": [2]}) == {"_schema": ["Only ones."]}


def test_a_fault_is_the_released_problem():
    app = create_app()
    app.before_request(lambda: 1 / 0)
    check_contains(app.test_client().post("/score").json, PROBLEMS["internal_error"])


@pytest.mark.parametrize("program", ["flask", "waitress-serve"])
def test_the_documented_servers_play_a_game(program):
    port = free_port()
    command = re.search(rf"^{program} .*", DOCS, re.MULTILINE)[0].replace("8000", str(port))
    environ = clean_environ(FARKLE_SIGNING_KEYS=KEY)
    with background(BIN / program, *command.split()[1:], env=environ):
        start = eventually(lambda: fetch(port, "POST", "/games", {}))
        body = {"state": start.json["state"], "action": {"type": "roll"}}
        assert fetch(port, "POST", "/games/advance", body).json["game"]["step"] == 1
        assert "X-Request-ID" in start.headers
        assert fetch(port, "POST", "/score", iter([b'{"dice": [1]}'])).json["points"] == 100
        assert b'route="/games/advance",status="200"} 1.0' in fetch(port, "GET", "/metrics").body


def test_it_needs_neither_gunicorn_nor_gevent():
    script = """
import sys
sys.modules.update(gunicorn=None, gevent=None, greenlet=None)
from farkle.wsgi import create_app
print("points", create_app().test_client().post("/score", json={"dice": [5]}).json["points"])
"""
    assert "points 50" in run(sys.executable, "-c", script, env=clean_environ())
