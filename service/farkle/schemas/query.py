"""A URL's query. A POST's holds no input, so what looks like some is refused."""

import re
from typing import Any
from urllib.parse import parse_qs

from farkle.engine.errors import OutOfRangeError
from farkle.schemas.base import RequestSchema
from farkle.schemas.rules import is_part_of_rules


def check_query(query: str, request: RequestSchema) -> None:
    """Any other parameter, such as a gateway's key, is ignored."""
    for parameter in parse_qs(query, keep_blank_values=True):
        # Clients also write `dice[]`, `rules[preset]` and `rules.preset`.
        name = re.split(r"[\[.]", parameter)[0].lower()
        if name in request.fields:
            detail = f'It belongs in the body, not in the URL: {{"{name}": ...}}.'
            raise OutOfRangeError(detail, name)
        if is_part_of_rules(name):
            body = "the body" if "rules" in request.fields else "the body of POST /games"
            detail = f'It belongs in {body}, not in the URL: {{"rules": {{"{name}": ...}}}}.'
            raise OutOfRangeError(detail, "rules", name)


def read_query(query: str, schema: RequestSchema) -> dict[str, Any]:
    """Of a GET. Parameters that the schema lacks are ignored."""
    sent = parse_qs(query, keep_blank_values=True)
    for name in schema.fields:
        if len(sent.get(name, ())) > 1:
            raise OutOfRangeError("It is in the URL twice. Keep one.", name)
    loaded: dict[str, Any] = schema.load({n: sent[n][0] for n in schema.fields if n in sent})
    return loaded
