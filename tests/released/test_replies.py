import json

import pytest
import yaml

from tests.released import PROBLEMS, RELEASES, check_contains, sample_of
from tests.support.processes import KEY, Service, fetch


def exchanges_of(release):
    return [json.loads(line) for line in (release / "exchanges.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_replies_contain_the_recorded_ones(release):
    # Some of the advice comes from a table that the release's own `farkle solve` made.
    with Service(FARKLE_SIGNING_KEYS=KEY, FARKLE_TABLES_DIR=release) as service:
        for line, exchange in enumerate(exchanges_of(release), 1):
            check_exchange(service, exchange["request"], exchange["reply"], f"line {line}: ")


def check_exchange(service, request, recorded, where):
    # These are the upgrade steps in CHANGELOG.md.
    if request["path"] == "/dice/best":
        request["body"]["rules"] = {"preset": "classic"} | request["body"].get("rules", {})
    reply = fetch(service.port, **request)
    for field, first in (("round", 1), ("seat", 0)):
        if request["path"] == "/advice" and reply.json.get("detail", "").startswith(f"/{field}"):
            request["body"][field] = first
            reply = fetch(service.port, **request)
    body = recorded["body"] and reply.json
    if request["path"] == "/games" and reply.status == 200:  # Each new game has an id of its own.
        body["state"] = recorded["body"]["state"]
        body["game"]["id"] = recorded["body"]["game"]["id"]
    if request["path"] == "/rules":  # New presets come last.
        del body["presets"][len(recorded["body"]["presets"]) :]
    if request["path"] == "/choices/all":
        body["throws"] = sample_of(body["throws"])
    actual = {"status": reply.status, "headers": dict(reply.headers), "body": body}
    check_contains(actual, recorded, where)


def test_the_recordings_have_every_route_and_every_code():
    contract = yaml.safe_load((RELEASES[-1] / "openapi.yaml").read_bytes())
    exchanges = [exchange for release in RELEASES for exchange in exchanges_of(release)]
    answered = {e["request"]["path"] for e in exchanges if e["reply"]["status"] == 200}
    assert answered >= contract["paths"].keys()
    codes = {e["reply"]["body"]["code"] for e in exchanges if e["reply"]["status"] != 200}
    listed = contract["components"]["schemas"]["Problem"]["properties"]["code"]["description"]
    # tests/server provokes `overloaded`, which takes a flood.
    assert {*codes, *PROBLEMS, "overloaded"} == set(listed.split("`")[1::2])
