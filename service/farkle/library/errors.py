"""The errors that the library raises."""

from collections.abc import Iterator
from contextlib import contextmanager

from marshmallow import ValidationError

from farkle.engine.errors import FarkleError, RuleError
from farkle.schemas.faults import code_of, faults_of


class InvalidInputError(FarkleError):
    """An argument or a state that is wrong in itself. The service answers these with 422."""


class IllegalMoveError(FarkleError):
    """A well-formed move that the rules forbid now. The service answers these with 409."""


@contextmanager
def library_errors() -> Iterator[None]:
    """For any fault in the input, raises one of those two, and says where the fault is."""
    try:
        yield
    except (InvalidInputError, IllegalMoveError):
        raise
    except (FarkleError, ValidationError) as cause:
        code, faults = code_of(cause), faults_of(cause)
        # A refusal needs its place only if it is among several actions.
        needs_place = code == "invalid_request" or faults[0].path[:1] == ("actions",)
        kind = IllegalMoveError if isinstance(cause, RuleError) else InvalidInputError
        error = kind(" ".join(map(str, faults)) if needs_place else faults[0].detail)
        error.code = code
        if isinstance(cause, FarkleError):
            error.ways, error.cause, error.values = cause.ways, cause.cause, cause.values
        raise error from None
