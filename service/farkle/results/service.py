"""What only the service replies: its health, and its errors."""

from dataclasses import dataclass
from typing import Annotated, NewType

from farkle.engine.result import Result, SparseResult
from farkle.engine.values import Positions
from farkle.results.words import Words

# `api/problems.py` lists them.
ErrorCode = NewType("ErrorCode", str)


@dataclass(frozen=True)
class Health(Result):
    status: Annotated[str, "Always `ok`."] = "ok"


@dataclass(frozen=True)
class Features(Result):
    rooms: Annotated[bool, "Whether rooms are on. Their database may still be down."]


@dataclass(frozen=True)
class FieldError(Result):
    pointer: Annotated[str, "A JSON Pointer into the request, such as `/dice/2`."]
    detail: Annotated[str, "What to change there."]


@dataclass(frozen=True)
class Problem(SparseResult):
    """An error, as RFC 9457 has it."""

    title: Annotated[str, "The name of the HTTP status."]
    status: Annotated[int, "The HTTP status."]
    detail: Annotated[str, "What to change, for a person to read. The wording may change."]
    code: Annotated[ErrorCode, "What went wrong, for a program to test."]
    errors: Annotated[tuple[FieldError, ...] | None, "Up to 20 of the fields at fault."] = None
    ways: Annotated[
        tuple[Positions, ...] | None, "`ambiguous_keep`: the `positions` of each way to keep."
    ] = None
    words: Annotated[Words | None, "For a refused move, if the request had a `language`."] = None
