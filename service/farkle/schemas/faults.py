"""Where in its input an error lies, whether a schema or the engine raised it."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from farkle.engine.errors import FarkleError
from farkle.schemas.fields import MAX_ERRORS


class Fault(NamedTuple):
    path: tuple[str | int, ...]
    detail: str

    @property
    def pointer(self) -> str:
        """The path for JSON, as in /rules/single/2."""
        return "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in self.path)

    def __str__(self) -> str:
        """For a Python caller, with the path as in rules['single'][2]."""
        if not self.path:
            return self.detail
        argument, *inside = self.path
        return f"{argument}{''.join(f'[{part!r}]' for part in inside)}: {self.detail}"


def code_of(error: FarkleError | ValidationError) -> str:
    return str(error.code) if isinstance(error, FarkleError) else "invalid_request"


def faults_of(error: FarkleError | ValidationError) -> tuple[Fault, ...]:
    if isinstance(error, FarkleError):
        return (Fault(error.path, error.detail),)
    return tuple(islice(_flattened(error.messages, ()), MAX_ERRORS))


def _flattened(messages: Any, path: tuple[str | int, ...]) -> Iterator[Fault]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _flattened(inner, path if key == SCHEMA else (*path, key))
    else:
        yield Fault(path, messages[0])
