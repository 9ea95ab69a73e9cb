import json

import pytest
import yaml

from tests.released import PROBLEMS, RELEASE, check_contains
from tests.support.processes import KEY, Service, fetch

EXCHANGES = [json.loads(line) for line in (RELEASE / "exchanges.jsonl").read_text().splitlines()]
CONTRACT = yaml.safe_load((RELEASE / "openapi.yaml").read_bytes())


@pytest.fixture(scope="module")
def service():
    """With the released `farkle solve`'s table, which some of the recorded advice comes from."""
    with Service(FARKLE_SIGNING_KEYS=KEY, FARKLE_TABLES_DIR=RELEASE) as running:
        yield running


@pytest.mark.parametrize("path", sorted({exchange["request"]["path"] for exchange in EXCHANGES}))
def test_replies_contain_the_recorded_ones(service, path):
    for line, exchange in enumerate(EXCHANGES, 1):
        request, recorded = exchange["request"], exchange["reply"]
        if request["path"] != path:
            continue
        reply = fetch(service.port, **request)
        body = recorded["body"] and reply.json
        if path == "/games" and reply.status == 200:  # Each new game has an id of its own.
            body["state"], body["game"]["id"] = (
                recorded["body"]["state"],
                recorded["body"]["game"]["id"],
            )
        if path == "/rules":  # New presets come last.
            del body["presets"][len(recorded["body"]["presets"]) :]
        actual = {"status": reply.status, "headers": dict(reply.headers), "body": body}
        check_contains(actual, recorded, f"line {line}: ")


def test_the_recording_has_every_route_and_every_code():
    answered = {e["request"]["path"] for e in EXCHANGES if e["reply"]["status"] == 200}
    assert answered >= CONTRACT["paths"].keys()
    codes = {e["reply"]["body"]["code"] for e in EXCHANGES if e["reply"]["status"] != 200}
    listed = CONTRACT["components"]["schemas"]["Problem"]["properties"]["code"]["description"]
    assert codes | PROBLEMS.keys() == set(listed.split("`")[1::2])
