"""Reading a request's body as JSON, within limits."""

import codecs
from typing import Any
from wsgiref.types import InputStream, WSGIEnvironment

import gevent
import orjson

from farkle.api.problems import HttpError
from farkle.api.schemas.wording import quote
from farkle.solver.pacing import give_way

MAX_BODY_BYTES = 1024 * 1024
BODY_SECONDS = 10
_CHUNKED_READ_BYTES = 8192

# JSON, no label, and what `curl -d` and `fetch` send by default.
_READ_AS_JSON = {"application/json", "", "application/x-www-form-urlencoded", "text/plain"}


class _BodyTimeoutError(HttpError):
    def __init__(self) -> None:
        super().__init__("request_timeout", f"Send the whole body within {BODY_SECONDS} seconds.")


def read_json(environ: WSGIEnvironment) -> Any:
    _check_labels(environ)
    return parse_json(_read(environ))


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


def _read(environ: WSGIEnvironment) -> bytes:
    """Not Flask's reader: its size limit silently cuts a chunked body short."""
    chunked = "HTTP_TRANSFER_ENCODING" in environ
    length = 0 if chunked else int(environ.get("CONTENT_LENGTH") or 0)
    _check_size(length)
    stream = environ["wsgi.input"]
    # What `gevent.Timeout` does, at half its cost.
    deadline = gevent.get_hub().loop.timer(BODY_SECONDS)
    deadline.start(gevent.getcurrent().throw, _BodyTimeoutError)
    try:
        body: bytes = _read_chunked(stream) if chunked else stream.read(length)
    except HttpError:
        raise
    except Exception as error:  # the WSGI server's own, for a bad chunk or a lost connection
        raise HttpError("malformed_json", "The body was cut off or badly chunked.") from error
    finally:
        deadline.close()
    if len(body) < length:
        raise HttpError("malformed_json", "The body is shorter than its Content-Length.")
    return body


def _read_chunked(stream: InputStream) -> bytes:
    body = bytearray()
    while piece := stream.read(_CHUNKED_READ_BYTES):
        body += piece
        _check_size(len(body))
        give_way()
    return bytes(body)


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
