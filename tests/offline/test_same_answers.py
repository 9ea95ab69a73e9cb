"""farkle.js in Node, beside the service. `make test-offline` builds it first."""

import json
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.state.test_state import forged
from tests.support import ROOT
from tests.support.comparing import check_contains
from tests.support.contract import CONTRACT
from tests.support.processes import KEY, Service, run

FARKLE_JS = (ROOT / "dist/offline/farkle.js").as_uri()
OPERATIONS = [
    (path, method.upper(), operation)
    for path, methods in CONTRACT["paths"].items()
    for method, operation in methods.items()
    if operation["tags"] not in (["Service"], ["Rooms"])
]
LOADED = [[{"name": name} for name in ("Odd", "Pie", "Pie", "Tengri's")], []]


@pytest.fixture(scope="module")
def offline():
    command = ["node", Path(__file__).with_name("answer.js"), FARKLE_JS]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as node:

        def send(path, method="POST", **options):
            request = {"url": f"https://example.com/api{path}", "method": method, **options}
            print(json.dumps(request), file=node.stdin, flush=True)
            reply = json.loads(node.stdout.readline())
            return reply | {"json": json.loads(reply["text"])}

        yield send


@pytest.fixture
def both(api, offline):
    """Sends a request to each, checks that they agree, and gives the two replies."""

    def send(path, body=None, method="POST", text=None, headers=None):
        text = json.dumps(body) if body is not None else text
        served = api.client.open(path, method=method, data=text, headers=headers)
        own = offline(path, method, body=text, headers=headers or {})
        assert (own["status"], own["type"]) == (served.status_code, served.content_type)
        reply, expected = own["json"], served.json
        if path == "/games" and served.status_code == 200:  # Each new game has an id of its own.
            expected = expected | {"state": reply["state"]}
            expected["game"] = expected["game"] | {"id": reply["game"]["id"]}
        assert reply.get("detail") == expected.get("detail")
        for one, other in ((reply, expected), (expected, reply)):
            check_contains(one | {"objective": ""}, other | {"objective": ""}, path)
        assert reply.get("objective") == expected.get("objective")
        return reply, served.json

    return send


@pytest.mark.parametrize(
    ("path", "method", "operation"), OPERATIONS, ids=[o[0] for o in OPERATIONS]
)
def test_the_contracts_examples_and_refusals(both, path, method, operation):
    contents = [part["content"] for part in (operation.get("requestBody"),) if part]
    bodies = [e["value"] for c in contents for e in c["application/json"]["examples"].values()]
    for response in operation["responses"].values():
        examples = response["content"].get("application/problem+json", {}).get("examples", {})
        bodies += [example["x-request"] for example in examples.values() if "x-request" in example]
    for body in bodies or [None]:
        both(path, body, method)


@pytest.mark.parametrize(
    "table",
    [
        {"players": ["Zoë", "李雷"], "rules": {"target": 3000}},
        {"players": ["A", "B", "C"], "rules": {"preset": "dice_10000", "target": 3000}},
        {"rules": {"preset": "facebook", "rounds": 3, "playoff": True, "add_to_triple": True}},
        {"rules": {"preset": "kingdom_come", "jokers": True}, "loadouts": LOADED},
        {"rules": {"bumping": True, "rising_minimum": True, "target": 3000}},
    ],
)
def test_a_whole_game_with_its_hints_and_review_as_its_state_goes_to_and_fro(both, table):
    made_offline, made_by_the_service = both("/games", table | {"seed": "same"})
    for first in (made_offline, made_by_the_service):
        reply, played = first, []
        while reply["game"]["phase"] != "finished":
            advice, _ = both("/games/advice", {"state": reply["state"]})
            actions = [advice["actions"][0]["action"], {"type": "auto", "seats": [1, 2]}]
            reply, _ = both("/games/replay", {"state": reply["state"], "actions": actions})
            played += reply["actions"]
        review, _ = both("/games/review", {"state": first["state"], "actions": played})
        assert review["state"] == reply["state"]


def test_a_search_that_its_work_bounds_ends_at_the_same_set(both, api):
    bag = [{"name": die["name"]} for die in api.send("GET", "/dice").json["dice"][:12]]
    both("/dice/best", {"bag": bag, "rules": {"preset": "kingdom_come", "jokers": True}})


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"path": "/score", "text": "{dice: [1]}"}, "malformed_json"),
        ({"path": "/score", "text": "[" * 100_000}, "malformed_json"),
        ({"path": "/score", "text": " " * 2**20 + "{}"}, "body_too_large"),
        (
            {"path": "/score", "text": "{}", "headers": {"Content-Type": "text/xml"}},
            "unsupported_media_type",
        ),
        ({"path": "/score", "method": "GET"}, "method_not_allowed"),
        ({"path": "/rules", "text": "{}"}, "method_not_allowed"),
        ({"path": "/games/advice", "body": {"state": "v1.a.b.c"}}, "invalid_state"),
        ({"path": "/score?preset=zilch", "body": {"dice": [1]}}, "invalid_request"),
        ({"path": "/games", "body": {"players": ["\ud83c"]}}, "invalid_request"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_proper_request(both, request_, code):
    assert both(**request_)[0]["code"] == code


def test_a_wrong_method_is_told_the_right_one(offline):
    assert offline("/score", "GET")["allow"] == "POST"


def test_there_are_no_routes_about_the_service(offline):
    assert offline("/metrics", "GET")["json"]["code"] == "not_found"


def test_it_takes_what_fetch_takes():
    script = f"""
        import {{ offlineFetch }} from "{FARKLE_JS}";
        const parts = new Set();
        const ask = offlineFetch({{ onProgress: ({{ part }}) => parts.add(part) }});
        const body = new Blob(['{{"dice": [1, 5]}}']);
        const reply = await ask(new Request("https://a.example/score", {{ method: "POST", body }}));
        const stopped = await ask("/rules", {{ signal: AbortSignal.abort() }}).catch((e) => e.name);
        console.log((await reply.json()).points, (await ask("rules")).ok, stopped, ...parts);
    """
    assert run("node", "--input-type=module", "-e", script) == "150 true AbortError game\n"


def test_the_fallback_keeps_each_game_on_the_side_that_can_play_it():
    with Service(FARKLE_SIGNING_KEYS=KEY) as service:
        printed = run("node", Path(__file__).with_name("fallback.js"), FARKLE_JS, service.url)
    assert printed == "All held.\n"


def test_a_call_that_ends_python_does_not_end_the_next():
    """A forged state can be nested more deeply than JavaScript's stack allows."""
    state = forged([[], []], write=lambda _: "[" * 12_000)
    script = f"""
        import {{ offlineFetch }} from "{FARKLE_JS}";
        const ask = offlineFetch();
        const body = JSON.stringify({{ state: "{state}" }});
        const reply = await ask("/games/replay", {{ method: "POST", body }}).catch(String);
        console.log(reply.ok ?? false, (await ask("/rules")).ok);
    """
    assert run("node", "--input-type=module", "-e", script).endswith("false true\n")


def test_under_pyodide_it_asks_only_for_what_can_be_had_there():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    needs = (Requirement(line) for line in wanted)
    names = {
        r.name for r in needs if not r.marker or r.marker.evaluate({"sys_platform": "emscripten"})
    }
    assert names == {"cachetools", "click", "marshmallow", "numpy"}
