"""Reading a request's body as JSON, within limits."""

import json
from typing import Any, NoReturn
from wsgiref.types import WSGIEnvironment

from flask import Request

from farkle.operations.problems import HttpError
from farkle.operations.schemas.wording import quote

MAX_BODY_BYTES = 1024 * 1024
# A server that is short of room may refuse a body that is larger than this.
LARGE_BODY_BYTES = 16 * 1024

# JSON, no label, and what `curl -d` and `fetch` send by default.
_READ_AS_JSON = {"application/json", "", "application/x-www-form-urlencoded", "text/plain"}


def read_body(request: Request) -> bytes:
    _check_labels(request.environ)
    declared = request.content_length
    # An app that embeds this one may have lowered Flask's limit.
    flasks_limit = request.max_content_length
    limit = min(flasks_limit or MAX_BODY_BYTES, MAX_BODY_BYTES)
    if declared and declared > limit:
        raise _too_large(limit)
    try:
        body = request.get_data()
    except HttpError:
        raise
    except Exception as error:  # the WSGI server's own, for a bad chunk or a lost connection
        raise HttpError("malformed_json", "The body was cut off or badly chunked.") from error
    # Flask cuts a chunked body off at its limit in silence, so one of just that size may be more.
    if len(body) > limit or (declared is None and len(body) == flasks_limit):
        raise _too_large(limit)
    if declared and len(body) < declared:
        raise HttpError("malformed_json", "The body is shorter than its Content-Length.")
    return body


def parse_json(body: bytes) -> Any:
    """In UTF-8 or UTF-16, with or without a byte-order mark. A blank body is an empty object."""
    try:
        return json.loads(body, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            return {}
        detail = f"The body is not JSON: {error.msg} at line {error.lineno}, column {error.colno}."
        if '"' not in error.doc:
            detail += ' Names need straight double quotes, which a shell may remove: {"dice": [1]}.'
    except UnicodeDecodeError as error:
        detail = f"The body is not valid text at byte {error.start}. Encode it as UTF-8."
    except RecursionError:
        detail = "The body is not JSON that can be read: it is nested too deeply."
    except ValueError:
        detail = "The body is not JSON that can be read: a number has thousands of digits."
    raise HttpError("malformed_json", detail)


def _refuse_constant(name: str) -> NoReturn:
    raise HttpError("malformed_json", f"The body is not JSON, which has no {name}.")


def _check_labels(environ: WSGIEnvironment) -> None:
    media_type = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
    if media_type not in _READ_AS_JSON and not media_type.endswith("+json"):
        detail = f"Send JSON with Content-Type: application/json, not {quote(media_type)}."
        raise HttpError("unsupported_media_type", detail)
    if environ.get("HTTP_CONTENT_ENCODING", "").lower() not in ("", "identity"):
        raise HttpError("unsupported_media_type", "Send the body with no Content-Encoding.")


def _too_large(limit: int) -> HttpError:
    size = "1 MiB" if limit == MAX_BODY_BYTES else f"{limit:,} bytes"
    return HttpError("body_too_large", f"The body must be at most {size}. Split the request.")
