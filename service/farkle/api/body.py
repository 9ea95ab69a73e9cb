"""Reading a request's body, within limits."""

from wsgiref.types import WSGIEnvironment

from flask import Request

from farkle.api.problems import HttpError
from farkle.requests.parsing import MAX_BODY_BYTES
from farkle.requests.wording import quote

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
