"""Every error code, and the one place where errors become problems (RFC 9457)."""

from collections.abc import Sequence
from typing import NamedTuple

from marshmallow import ValidationError

from farkle.engine.errors import FarkleError, Refusal
from farkle.play.playthrough import MAX_THROWS
from farkle.results.service import ErrorCode, FieldError, Problem
from farkle.schemas.faults import code_of, faults_of
from farkle.schemas.parsing import MAX_BODY_BYTES
from farkle.schemas.wording import quote, suggestion

PROBLEM_JSON = "application/problem+json"
# JSON, no label, and what `curl -d` and `fetch` send by default.
_READ_AS_JSON = {"application/json", "", "application/x-www-form-urlencoded", "text/plain"}
BODY_SECONDS = 10
TOO_MUCH_COMPUTING = "Too many requests that compute are under way."


class ProblemKind(NamedTuple):
    status: int
    meaning: str


PROBLEMS: dict[str, ProblemKind] = {
    "malformed_json": ProblemKind(400, "The body is not JSON, or has a name twice in one object."),
    "bad_header": ProblemKind(400, "The Host header is impossible."),
    "no_signing_key": ProblemKind(
        403, "With no key set, only the server's own machine may start a game."
    ),
    "bad_token": ProblemKind(403, "The token has no place in that room."),
    "not_host": ProblemKind(403, "Only the room's host may do that."),
    "rooms_off": ProblemKind(404, "This service has no database for rooms."),
    "no_such_room": ProblemKind(404, "No room has that id, or it has expired."),
    "not_found": ProblemKind(404, "There is no such route."),
    "method_not_allowed": ProblemKind(405, "The route takes another method."),
    "request_timeout": ProblemKind(408, f"The body was not complete in {BODY_SECONDS} seconds."),
    Refusal.STALE_STEP: ProblemKind(409, "`step` is not the game's."),
    Refusal.GAME_OVER: ProblemKind(409, "The game is finished."),
    Refusal.NOT_YOUR_TURN: ProblemKind(409, "`player` is not up."),
    Refusal.WRONG_DICE_SOURCE: ProblemKind(
        409, "The action, or its `dice`, is for the other source."
    ),
    Refusal.TOO_LATE: ProblemKind(409, "`join`, `set_score` or `come_back`, too near the end."),
    Refusal.BAD_SEAT: ProblemKind(409, "That seat cannot do this now, or the table is full."),
    Refusal.NO_OFFER: ProblemKind(409, "A roll with `piggyback`, and no offer to take."),
    Refusal.NOTHING_TO_KEEP: ProblemKind(409, "A bank or a `keep` with no dice on the table."),
    Refusal.KEEP_REQUIRED: ProblemKind(409, "A roll with dice on the table and no `keep`."),
    Refusal.ILLEGAL_KEEP: ProblemKind(409, "Dice that were not thrown, or are not a legal choice."),
    Refusal.OVER_TARGET: ProblemKind(409, "A keep that would pass an exact target."),
    Refusal.AMBIGUOUS_KEEP: ProblemKind(
        409, "A roll whose `keep` fits unlike dice. Send one of `ways`."
    ),
    Refusal.WRONG_DICE: ProblemKind(
        409, "Manual `dice` are missing, too few or too many, or not on the dice."
    ),
    Refusal.MUST_ROLL: ProblemKind(
        409, "A bank on forced hot dice, or of a triple that must be rolled on."
    ),
    Refusal.BELOW_MINIMUM: ProblemKind(
        409, "A bank under the opening score or the minimum, or one that does not beat the last."
    ),
    "name_taken": ProblemKind(409, "Someone in the room has that name."),
    "room_full": ProblemKind(409, "A room has 12 places, counting computer players."),
    "fair_dice_only": ProblemKind(409, "A `loadout`, in a room without `loaded_dice`."),
    "already_started": ProblemKind(409, "The room is no longer waiting for players."),
    "not_started": ProblemKind(409, "A move before the host has started the game."),
    "not_finished": ProblemKind(409, "A rematch before the end."),
    "body_too_large": ProblemKind(413, "The body is over 1 MiB."),
    "unsupported_media_type": ProblemKind(
        415, "The body is labelled as something other than JSON."
    ),
    "invalid_request": ProblemKind(422, "A field is missing, unknown, illegal or in the URL."),
    "invalid_state": ProblemKind(
        422, "Not a state, damaged, or signed with a key that is not here."
    ),
    "unsupported_version": ProblemKind(
        422, "The state has a format that this release does not read."
    ),
    "too_many_throws": ProblemKind(
        422, f"The request would roll over {MAX_THROWS:,} times, or is as much work."
    ),
    "rate_limited": ProblemKind(429, "Too many requests. Only a proxy in front sends this."),
    "internal_error": ProblemKind(500, "A fault in the service."),
    "not_ready": ProblemKind(503, "The server is shutting down."),
    "overloaded": ProblemKind(
        503, "Too many long, large or waiting requests are under way. See `Retry-After`."
    ),
    "rooms_unavailable": ProblemKind(503, "The database is down, or holds too many rooms."),
}
# These come with `Retry-After`.
PASSING = ("overloaded", "rooms_unavailable")

# Spelled out, because Python's own names for these differ between versions.
TITLES = {
    400: "Bad Request",
    403: "Forbidden",
    404: "Not Found",
    405: "Method Not Allowed",
    408: "Request Timeout",
    409: "Conflict",
    413: "Content Too Large",
    415: "Unsupported Media Type",
    422: "Unprocessable Content",
    429: "Too Many Requests",
    500: "Internal Server Error",
    503: "Service Unavailable",
}


class HttpError(FarkleError):
    """A fault in the HTTP exchange itself."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


INTERNAL_ERROR = HttpError(
    "internal_error", "The service failed. Your state is unharmed; report the X-Request-ID header."
)


def no_such_route(path: str, paths: Sequence[str]) -> HttpError:
    return HttpError(
        "not_found", f"No such route.{suggestion(path, paths)} All are listed at /docs."
    )


def wrong_method(allowed: Sequence[str]) -> HttpError:
    detail = "Use POST, with a JSON body." if "POST" in allowed else "Use GET."
    return HttpError("method_not_allowed", detail)


def check_labels(content_type: str, content_encoding: str) -> None:
    media_type = content_type.partition(";")[0].strip().lower()
    if media_type not in _READ_AS_JSON and not media_type.endswith("+json"):
        detail = f"Send JSON with Content-Type: application/json, not {quote(media_type)}."
        raise HttpError("unsupported_media_type", detail)
    if content_encoding.lower() not in ("", "identity"):
        raise HttpError("unsupported_media_type", "Send the body with no Content-Encoding.")


def too_large(limit: int) -> HttpError:
    size = "1 MiB" if limit == MAX_BODY_BYTES else f"{limit:,} bytes"
    return HttpError("body_too_large", f"The body must be at most {size}. Split the request.")


def request_timeout() -> HttpError:
    return HttpError("request_timeout", f"Send the whole body within {BODY_SECONDS} seconds.")


def overloaded(reason: str) -> HttpError:
    return HttpError("overloaded", f"{reason} Send the same request again in a moment.")


def problem_for(error: FarkleError | ValidationError) -> Problem:
    code = ErrorCode(code_of(error))
    faults = tuple(FieldError(fault.pointer, fault.detail) for fault in faults_of(error))
    pointer, detail = faults[0].pointer, faults[0].detail
    if code == "invalid_request":
        # These messages speak of "the value", so the reader must be told which.
        detail = f"{pointer or 'The body'}: {detail}"
    if len(faults) > 1:
        detail += " See `errors` for more."
    status, has_place = PROBLEMS[code].status, pointer or code == "invalid_request"
    ways, words = getattr(error, "ways", None), getattr(error, "words", None)
    return Problem(TITLES[status], status, detail, code, faults if has_place else None, ways, words)
