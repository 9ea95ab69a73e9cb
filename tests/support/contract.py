"""Holds replies to openapi.yaml."""

import copy
import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support import ROOT

CONTRACT = yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)

# The contract lets replies grow. Here a field that it does not declare is a failure.
_CLOSED = copy.deepcopy(CONTRACT["components"])
for _schema in _CLOSED["schemas"].values():
    if "properties" in _schema:
        _schema["additionalProperties"] = False


@cache
def _validator(reference):
    return jsonschema_rs.Draft202012Validator({"$ref": reference, "components": _CLOSED})


def check_schema(name, value):
    _validator(f"#/components/schemas/{name}").validate(value)


def check_reply(method, path, status, media_type, body):
    path = re.sub(r"^/rooms/[^/?]+", "/rooms/{id}", path.partition("?")[0])
    operation = CONTRACT["paths"].get(path, {}).get(method.lower())
    if operation is None:
        assert (status, media_type) in {(s, "application/problem+json") for s in (404, 405)}
        check_schema("Problem", body)
        return
    response = operation["responses"][str(status)]
    if reference := response["content"][media_type]["schema"].get("$ref"):
        _validator(reference).validate(body)
    if status != 200:
        assert body["status"] == status
        assert f"`{body['code']}`" in response["description"]


def resolved(example):
    name = example.get("$ref", "").rpartition("/")[2]
    return CONTRACT["components"]["examples"][name] if name else example


def examples():
    """Each example as its method, path, request, status and reply."""
    for path, methods in CONTRACT["paths"].items():
        ((method, operation),) = methods.items()
        sent = operation.get("requestBody", {}).get("content", {}).get("application/json")
        for status, response in operation["responses"].items():
            (content,) = response["content"].values()
            for name, example in content.get("examples", {}).items():
                if "$ref" in example:  # It needs more than a request: see `common_errors`.
                    continue
                request = sent and (
                    example["x-request"] if status != "200" else sent["examples"][name]["value"]
                )
                yield method.upper(), path, request, int(status), example["value"]
