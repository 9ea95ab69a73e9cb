"""Reading a request's body as JSON, within limits."""

import codecs
from typing import Any
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Request

from farkle.api.problems import HttpError
from farkle.api.schemas.wording import quote

MAX_BODY_BYTES = 1024 * 1024

# JSON, no label, and what `curl -d` and `fetch` send by default.
_READ_AS_JSON = {"application/json", "", "application/x-www-form-urlencoded", "text/plain"}


def read_json(request: Request) -> Any:
    _check_labels(request.environ)
    return parse_json(_read(request))


def parse_json(body: bytes) -> Any:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        return _parse_leniently(body)


def _check_labels(environ: WSGIEnvironment) -> None:
    media_type = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
    if media_type not in _READ_AS_JSON and not media_type.endswith("+json"):
        detail = f"Send JSON with Content-Type: application/json, not {quote(media_type)}."
        raise HttpError("unsupported_media_type", detail)
    if environ.get("HTTP_CONTENT_ENCODING", "").lower() not in ("", "identity"):
        raise HttpError("unsupported_media_type", "Send the body with no Content-Encoding.")


def _read(request: Request) -> bytes:
    declared = request.content_length or 0
    _check_size(declared)
    try:
        body = request.get_data()
    except HttpError:
        raise
    except Exception as error:  # the WSGI server's own, for a bad chunk or a lost connection
        raise HttpError("malformed_json", "The body was cut off or badly chunked.") from error
    _check_size(len(body))
    if len(body) < declared:
        raise HttpError("malformed_json", "The body is shorter than its Content-Length.")
    return body


def _check_size(length: int) -> None:
    if length > MAX_BODY_BYTES:
        raise HttpError("body_too_large", "The body must be at most 1 MiB. Split the request.")


def _parse_leniently(body: bytes) -> Any:
    """Allow for an empty body and for byte-order marks; PowerShell writes UTF-16 with one."""
    utf16 = body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = body.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        detail = f"The body is not valid text at byte {error.start}. Encode it as UTF-8."
        raise HttpError("malformed_json", detail) from None
    try:
        return orjson.loads(text) if text.strip() else {}
    except orjson.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        detail = f"The body is not JSON: {error.msg} at {where}.{_likely_cause(text)}"
        raise HttpError("malformed_json", detail) from None


def _likely_cause(text: str) -> str:
    if "\0" in text:
        return " It looks like UTF-16 with no byte-order mark: encode it as UTF-8."
    if '"' not in text:
        return ' Names need straight double quotes, which a shell may remove: {"dice": [1, 5]}.'
    return ""
