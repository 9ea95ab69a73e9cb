"""A part of a state: compact JSON in unpadded base64url, in every format."""

import base64
from typing import Any

import orjson


def to_base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def encode(value: Any) -> str:
    return to_base64(orjson.dumps(value))


def decode(part: str) -> Any:
    return orjson.loads(base64.urlsafe_b64decode(part + "=="))
