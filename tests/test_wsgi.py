"""`farkle.wsgi.create_app()` is an ordinary Flask app, for any WSGI server."""

import re
import sys
from io import BytesIO

import pytest
from flask import abort, request
from marshmallow import ValidationError, validates_schema

from farkle.schemas.bodies import ScoreRequest
from farkle.wsgi import create_app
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
        assert refused.headers["WWW-Authenticate"] == "Bearer"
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


def test_a_hook_that_reads_the_form_leaves_the_body_alone():
    app, as_curl = create_app(), {"content_type": "application/x-www-form-urlencoded"}
    app.before_request(lambda: None if request.values.get("key") == "sesame" else abort(401))
    app.add_url_rule("/login", "login", lambda: request.form["name"], methods=["POST"])
    client = app.test_client()
    assert client.post("/score?key=sesame", data='{"dice": [1]}', **as_curl).json["points"] == 100
    assert client.post("/login", data="key=sesame&name=Ada", **as_curl).text == "Ada"


@pytest.mark.parametrize(
    ("status", "code"), [(404, "not_found"), (405, "method_not_allowed"), (500, "internal_error")]
)
def test_an_abort_keeps_its_message(status, code):
    app = create_app()
    app.before_request(lambda: abort(status, description="No such table."))
    problem = app.test_client().post("/score").json
    assert (problem["status"], problem["code"], problem["detail"]) == (
        status,
        code,
        "No such table.",
    )


@pytest.mark.parametrize("chunked", [False, True])
def test_a_lower_limit_on_bodies_gives_413(chunked):
    app = create_app()
    app.config["MAX_CONTENT_LENGTH"] = 100

    def score(size):
        framing = {"HTTP_TRANSFER_ENCODING": "chunked", "wsgi.input_terminated": True}
        body = BytesIO(b'{"dice": [1]}'.ljust(size))
        options = {"input_stream": body, "environ_overrides": framing if chunked else {}}
        return app.test_client().post("/score", **options).json

    assert score(99)["points"] == 100
    assert (score(101)["code"], "100 bytes" in score(101)["detail"]) == ("body_too_large", True)


def test_an_added_route_is_counted_under_its_own_template():
    app = create_app()
    app.add_url_rule("/tables/<int:number>", "table", lambda number: {"table": number})
    client = app.test_client()
    assert [client.open("/tables/7", method=m).status_code for m in ("GET", "PUT")] == [200, 405]
    for status in (200, 405):
        assert (
            f'route="/tables/<int:number>",status="{status}"}} 1.0' in client.get("/metrics").text
        )


def test_the_settings_of_farkle_serve_alone_are_not_read(monkeypatch):
    monkeypatch.setenv("WEB_CONCURRENCY", "auto")
    assert create_app().test_client().get("/healthz").status_code == 200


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
    assert app.test_client().post("/score").json["code"] == "internal_error"


@pytest.mark.parametrize("program", ["flask", "waitress-serve"])
@pytest.mark.slow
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


@pytest.mark.slow
def test_it_needs_neither_gunicorn_nor_gevent():
    script = """
import sys
from io import BytesIO
sys.modules.update(gunicorn=None, gevent=None, greenlet=None)
from farkle.wsgi import create_app
print("points", create_app().test_client().post("/score", json={"dice": [5]}).json["points"])
"""
    assert "points 50" in run(sys.executable, "-c", script, env=clean_environ())
