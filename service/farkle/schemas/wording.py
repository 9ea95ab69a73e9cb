"""How error messages quote what was sent."""

import json
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

_LONGEST_QUOTE = 64


def shorten(text: str) -> str:
    brief = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
    # JSON can spell half of a surrogate pair, which UTF-8 cannot hold.
    return brief.encode(errors="backslashreplace").decode()


def quote(value: Any) -> str:
    """A JSON value, briefly."""
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, str):
        return json.dumps(shorten(value), ensure_ascii=False)
    return shorten(json.dumps(value))


def suggestion(sent: Any, names: Iterable[str]) -> str:
    """A sentence that offers the nearest name, with a space before it; or nothing."""
    if not isinstance(sent, str):
        return ""
    nearest = get_close_matches(shorten(sent).lower(), list(names), n=1)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""
