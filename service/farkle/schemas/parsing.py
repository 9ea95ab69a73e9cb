"""From the bytes of a body or a file to JSON's values."""

import json
from collections import Counter
from typing import Any, NoReturn

from farkle.engine.errors import FarkleError
from farkle.schemas.wording import quote

MAX_BODY_BYTES = 1024 * 1024
TOO_DEEP = "is not JSON that can be read: it is nested too deeply."


class MalformedJsonError(FarkleError):
    code = "malformed_json"


def parse_json(text: bytes, what: str = "The body") -> Any:
    """In UTF-8 or UTF-16, with or without a byte-order mark. A blank text is an empty object."""

    def refuse_constant(name: str) -> NoReturn:
        raise MalformedJsonError(f"{what} is not JSON, which has no {name}.")

    def refuse_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(by_name := dict(pairs)) < len(pairs):
            ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
            raise MalformedJsonError(f"{what} has {quote(name)} twice in one object. Keep one.")
        return by_name

    try:
        return json.loads(text, parse_constant=refuse_constant, object_pairs_hook=refuse_repeats)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            return {}
        fault = f"is not JSON: {error.msg} at line {error.lineno}, column {error.colno}."
        if '"' not in error.doc:
            fault += ' Names need straight double quotes, which a shell may remove: {"dice": [1]}.'
    except UnicodeDecodeError as error:
        fault = f"is not valid text at byte {error.start}. Encode it as UTF-8."
    except RecursionError:
        fault = TOO_DEEP
    except ValueError:
        fault = "is not JSON that can be read: a number has thousands of digits."
    raise MalformedJsonError(f"{what} {fault}")
