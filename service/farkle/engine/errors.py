"""The ways in which the engine says no."""

from enum import StrEnum, auto
from typing import Any, Self

from farkle.engine.values import Positions


class Refusal(StrEnum):
    """Why the rules forbid an action. Where several fit, the first is given."""

    STALE_STEP = "stale_step"
    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    WRONG_DICE_SOURCE = "wrong_dice_source"
    TOO_LATE = "too_late"
    BAD_SEAT = "bad_seat"
    NO_OFFER = "no_offer"
    NOTHING_TO_KEEP = "nothing_to_keep"
    KEEP_REQUIRED = "keep_required"
    ILLEGAL_KEEP = "illegal_keep"
    OVER_TARGET = "over_target"
    AMBIGUOUS_KEEP = "ambiguous_keep"
    WRONG_DICE = "wrong_dice"
    MUST_ROLL = "must_roll"
    BELOW_MINIMUM = "below_minimum"


class Cause(StrEnum):
    """Where one code covers faults that a player would be told of differently."""

    NOT_THROWN = auto()
    NOTHING_SCORES = auto()
    LEAVES_POINTS = auto()
    LONE_JOKER = auto()
    NO_SUCH_SET = auto()
    DOES_NOT_SCORE = auto()
    HOT_DICE = auto()
    NO_SUCH_FACE = auto()
    TABLE_FULL = auto()
    UNREADABLE_DICE = auto()
    UNREADABLE_MOVE = auto()


class FarkleError(Exception):
    """A fault in the caller's input.

    `code` is for a program to test, and `detail` says what to change.
    """

    code: str
    # For `ambiguous_keep`: the `positions` of each way to keep those faces.
    ways: tuple[Positions, ...] | None = None
    # For a request that has a `language`: the `Words` that its reply is to have.
    words: Any = None

    def __init__(self, detail: str, *path: str | int) -> None:
        super().__init__(detail)
        self.detail = detail
        # To the value at fault. The library puts it in `detail` instead.
        self.path = path
        # What `farkle.words` needs beside the code.
        self.cause: str | None = None
        self.values: dict[str, Any] = {}

    def because(self, cause: Cause | None = None, **values: Any) -> Self:
        self.cause, self.values = cause and cause.value, values
        return self


class RuleError(FarkleError):
    """A well-formed action that the rules forbid now."""

    def __init__(self, refusal: Refusal, detail: str, *path: str | int) -> None:
        super().__init__(detail, *path)
        self.code = refusal


class OutOfRangeError(FarkleError):
    """A value that these rules never allow."""

    code = "invalid_request"
