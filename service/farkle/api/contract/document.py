"""The OpenAPI document, assembled from the routes."""

from collections.abc import Iterator
from inspect import getdoc
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

import farkle
from farkle.api.contract.components import schema_components
from farkle.api.contract.examples import Examples, Exchange
from farkle.api.contract.reply_schemas import name_of, reference
from farkle.api.problems import PASSING, PROBLEM_JSON, PROBLEMS
from farkle.api.routes.route import Route
from farkle.api.routes.table import GROUPS, ROUTES
from farkle.api.writing import Json
from farkle.results.service import Problem
from farkle.schemas.fields import Whole

_HEADER = "# Generated from the code by `make contract`. Do not edit.\n"
_HERE = Path(__file__).parent
_RETRY_AFTER = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
_RAW_SCHEMAS = {
    "application/json": {"type": "object"},
    "text/plain": {"type": "string"},
    # No type, as some tools parse YAML and others hand it over as text.
    "text/yaml": {"description": "An OpenAPI document."},
}


def render_contract() -> bytes:
    text = yaml.dump(_document(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return (_HEADER + text).encode()


def _document() -> Json:
    examples = Examples()
    requests = [route.request for route in ROUTES if route.request]
    replies = [route.reply for route in ROUTES if not isinstance(route.reply, str)]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Farkle", "version": farkle.__version__, "description": _guide()},
        "servers": [{"url": ".", "description": "Wherever this contract is served from."}],
        "security": [],
        "tags": [{"name": group.name, "description": group.description} for group in GROUPS],
        "paths": {
            route.path: {route.method.lower(): _operation(route, group.name, examples)}
            for group in GROUPS
            for route in group.routes
        },
        "components": {
            "schemas": schema_components(requests, [*replies, Problem]),
            "examples": {e.reply["code"]: _example(e, e.reply) for e in examples.common_errors()},
        },
        "x-example-states": examples.state_recipes(),
    }


def _guide() -> str:
    rows = [f"| {kind.status} | `{code}` | {kind.meaning} |\n" for code, kind in PROBLEMS.items()]
    table = "| Status | `code` | When |\n|---|---|---|\n" + "".join(rows)
    folded = f"<details><summary>Every code</summary>\n\n{table}\n</details>\n"
    return f"{(_HERE / 'guide.md').read_text()}\n{folded}"


def _operation(route: Route, tag: str, examples: Examples) -> Json:
    summary, _, description = (getdoc(route.handler) or "").partition("\n\n")
    first, *rest = route.handler.__name__.split("_")
    exchanges = list(examples.exchanges(route))
    described: Json = {
        "operationId": first + "".join(word.title() for word in rest),
        "tags": [tag],
        "summary": summary,
        "description": description.replace("\n", " "),
    }
    if parameters := list(_parameters(route)):
        described["parameters"] = parameters
    if schema := route.request:
        succeeding = {_key(e): _example(e, e.request) for e in exchanges if e.status == 200}
        body = {"schema": reference(type(schema).__name__), "examples": succeeding}
        described["requestBody"] = {
            "required": any(field.required for field in schema.fields.values()),
            "content": {"application/json": body},
        }
    described["responses"] = {
        "200": _success(route, exchanges),
        **_errors(route, exchanges),
    }
    return described


def _parameters(route: Route) -> Iterator[Json]:
    if "{id}" in route.path:
        about, text = "The room's `id`.", {"type": "string"}
        yield {"name": "id", "in": "path", "required": True, "description": about, "schema": text}
    for name, field in route.query.fields.items() if route.query else ():
        schema = {"type": "integer" if isinstance(field, Whole) else "string", **field.metadata}
        yield {
            "name": name,
            "in": "query",
            "description": schema.pop("description"),
            "schema": schema,
        }


def _success(route: Route, exchanges: list[Exchange]) -> Json:
    if isinstance(route.reply, str):
        media_type = route.reply.partition(";")[0]
        schema = _RAW_SCHEMAS[media_type]
        return {"description": "Success.", "content": {media_type: {"schema": schema}}}
    examples = {_key(e): _example(e, e.reply) for e in exchanges if e.status == 200}
    content = {"schema": reference(name_of(route.reply)), "examples": examples}
    return {"description": "Success.", "content": {"application/json": content}}


def _errors(route: Route, exchanges: list[Exchange]) -> Json:
    responses = {}
    codes = [code for code in PROBLEMS if code in route.errors]
    for status, group in groupby(codes, key=lambda code: PROBLEMS[code].status):
        lines = []
        examples: Json = {}
        for code in map(str, group):
            lines.append(f"- `{code}`: {PROBLEMS[code].meaning}")
            # A failing request is not offered under `requestBody`, where each example should work.
            own = {
                _key(e): _example(e, e.reply) | {"x-request": e.request}
                for e in exchanges
                if e.reply.get("code") == code
            }
            examples |= own or {code: {"$ref": f"#/components/examples/{code}"}}
        content = {"schema": reference(Problem.__name__), "examples": examples}
        response: Json = {"description": "\n".join(lines), "content": {PROBLEM_JSON: content}}
        if examples.keys() & PASSING:
            response["headers"] = {"Retry-After": _RETRY_AFTER}
        responses[str(status)] = response
    return responses


def _key(exchange: Exchange) -> str:
    return exchange.summary.lower().replace(" ", "_")


def _example(exchange: Exchange, value: Json | None) -> Json:
    return {"summary": exchange.summary, "value": value}


class _Dumper(yaml.SafeDumper):
    """YAML for people to read: no anchors, text in blocks, short lists on one line."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)

    def represent_items(self, items: list[Any]) -> yaml.Node:
        flat = not any(isinstance(item, dict) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=flat)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_items)
