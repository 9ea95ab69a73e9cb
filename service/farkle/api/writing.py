"""From a result to the bytes of a reply."""

import json
from typing import Any

from farkle.engine.result import shown_fields

Json = dict[str, Any]

_JSON = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":"), default=shown_fields
)


def to_json(result: object) -> bytes:
    return _JSON.encode(result).encode()
