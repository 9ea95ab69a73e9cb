"""Where in its input an error lies, whether a schema or the engine raised it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from farkle.engine.errors import FarkleError
from farkle.engine.result import Result
from farkle.schemas.fields import MAX_ERRORS


@dataclass(frozen=True)
class FieldError(Result):
    pointer: Annotated[str, "A JSON Pointer into the request, such as `/dice/2`."]
    detail: Annotated[str, "What to change there."]

    def __str__(self) -> str:
        return f"{self.pointer}: {self.detail}" if self.pointer else self.detail


def code_of(error: FarkleError | ValidationError) -> str:
    return str(error.code) if isinstance(error, FarkleError) else "invalid_request"


def faults_of(error: FarkleError | ValidationError) -> tuple[FieldError, ...]:
    if isinstance(error, FarkleError):
        return (FieldError(_pointer(error.path), error.detail),)
    return tuple(islice(_flattened(error.messages, ()), MAX_ERRORS))


def _flattened(messages: Any, path: tuple[str | int, ...]) -> Iterator[FieldError]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _flattened(inner, path if key == SCHEMA else (*path, key))
    else:
        yield FieldError(_pointer(path), messages[0])


def _pointer(path: Iterable[str | int]) -> str:
    return "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in path)
