"""Reading a request's body, within limits."""

from flask import Request

from farkle.api.problems import HttpError, check_labels, too_large
from farkle.schemas.parsing import MAX_BODY_BYTES


def read_body(request: Request) -> bytes:
    check_labels(request.content_type or "", request.content_encoding or "")
    declared = request.content_length
    # An app that embeds this one may have lowered Flask's limit.
    flasks_limit = request.max_content_length
    limit = min(flasks_limit or MAX_BODY_BYTES, MAX_BODY_BYTES)
    if declared and declared > limit:
        raise too_large(limit)
    try:
        body = request.get_data()
    except HttpError:
        raise
    except Exception as error:  # the WSGI server's own, for a bad chunk or a lost connection
        raise HttpError("malformed_json", "The body was cut off or badly chunked.") from error
    # Flask cuts a chunked body off at its limit in silence, so one of just that size may be more.
    if len(body) > limit or (declared is None and len(body) == flasks_limit):
        raise too_large(limit)
    if declared and len(body) < declared:
        raise HttpError("malformed_json", "The body is shorter than its Content-Length.")
    return body
