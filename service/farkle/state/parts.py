"""A part of a state: compact JSON in unpadded base64url, in every format."""

import base64
import json
from typing import Any

_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=vars)


def to_base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def encode(value: Any) -> str:
    return to_base64(_JSON.encode(value).encode())


def decode(part: str) -> Any:
    return json.loads(base64.urlsafe_b64decode(part + "==").decode())
