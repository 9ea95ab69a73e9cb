import re

import pytest
import yaml

from farkle.api.contract.document import render_contract
from tests.released import LATEST
from tests.support import ROOT
from tests.support.contract import CONTRACT, check_schema, examples, resolved
from tests.support.processes import BIN, run

FILE = (ROOT / "openapi.yaml").read_bytes()
SCHEMAS = CONTRACT["components"]["schemas"]
# Those for rooms build on each other, so none can be sent alone.
WITHOUT_ROOMS = [example for example in examples() if not example[1].startswith("/rooms")]


@pytest.mark.slow
def test_it_is_valid_openapi():
    assert CONTRACT["openapi"].startswith("3.1")
    run(BIN / "openapi-spec-validator", ROOT / "openapi.yaml")


def test_it_is_up_to_date():
    is_current = render_contract() == FILE
    assert is_current, "run `make contract`"


def test_it_is_served(api):
    assert api.send("GET", "/openapi.yaml").data == FILE
    assert api.send("GET", "/openapi.json").json == CONTRACT


@pytest.mark.parametrize(("method", "path", "body", "status", "expected"), WITHOUT_ROOMS)
def test_examples(api, method, path, body, status, expected):
    reply = api.send(method, path, json=body)
    actual = reply.json
    if (path, status) == ("/games", 200):  # Each new game has an id of its own.
        actual["state"], actual["game"]["id"] = expected["state"], expected["game"]["id"]
    if path in ("/choices/all", "/dice") and status == 200:
        actual = {name: items[: len(expected[name])] for name, items in actual.items()}
    assert (reply.status_code, actual) == (status, expected)
    if body and status == 200:
        schema = CONTRACT["paths"][path]["post"]["requestBody"]["content"]["application/json"]
        check_schema(schema["schema"]["$ref"].rpartition("/")[2], body)


def test_every_post_has_an_example():
    posts = {path for path, methods in CONTRACT["paths"].items() if "post" in methods}
    assert posts <= {path for _, path, _, status, _ in examples() if status == 200}


def test_every_error_has_an_example_of_its_own():
    for methods in CONTRACT["paths"].values():
        ((_, operation),) = methods.items()
        for response in (r for status, r in operation["responses"].items() if status != "200"):
            shown = response["content"]["application/problem+json"]["examples"].values()
            codes = [resolved(example)["value"]["code"] for example in shown]
            assert set(codes) == set(re.findall(r"^- `(\w+)`", response["description"], re.M))


def test_the_names_of_schemas_are_frozen():
    released = yaml.load((LATEST / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
    assert released["components"]["schemas"].keys() <= SCHEMAS.keys()


def test_it_suits_generated_clients():
    assert b"oneOf" not in FILE
    assert b"discriminator" not in FILE
    for name, schema in SCHEMAS.items():
        is_request = name.endswith(("Request", "Overrides"))
        if "properties" in schema:
            assert schema.get("additionalProperties", True) != is_request, name
        for field_name, field in schema.get("properties", {}).items():
            assert "default" not in field
            assert field.get("type") != "array" or field_name in schema["required"]
            assert field.get("anyOf", [])[1:] in ([], [{"type": "null"}])
            assert isinstance(field.get("type", ""), str) or field["type"][1:] == ["null"]
    for name, field in {
        "Event": "type",
        "Meld": "kind",
        "Problem": "code",
        "Advice": "objective",
    }.items():
        assert SCHEMAS[name]["properties"][field].keys() == {"type", "description"}


@pytest.mark.slow
def test_fuzzing_finds_no_server_error_and_no_mismatch(service, tmp_path):
    checks = (
        "not_a_server_error,status_code_conformance,content_type_conformance,"
        "response_schema_conformance,negative_data_rejection,unsupported_method"
    )
    options = f"--seed 1 --max-examples 30 --checks {checks} --generation-database none"
    options += " --request-timeout 30"  # A GET of a room may wait for 25 seconds.
    output = run(
        *(BIN / "schemathesis", "run", ROOT / "openapi.yaml", "--url", service.url),
        *options.split(),
        cwd=tmp_path,
    )
    assert f"Tested: {len(CONTRACT['paths'])}" in output
