"""The base of every value that the library returns and a reply holds.

A result is declared once, as a frozen dataclass whose fields are `Annotated` with their
descriptions. Its JSON and its schema in the contract follow from that.
"""

from dataclasses import MISSING, fields
from typing import Any


class Result:
    def to_dict(self) -> dict[str, Any]:
        """As a route gives it, but with no `state`, so that it is safe to send to a player."""
        return {name: _plain(value) for name, value in self._shown().items() if name != "state"}

    def _shown(self) -> dict[str, Any]:
        return vars(self)

    def __getstate__(self) -> Any:
        """Without what it has cached, which may be of inner classes."""
        return {field.name: vars(self)[field.name] for field in fields(self)}  # type: ignore[arg-type]

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickle may be from a release with fewer fields, and what it has cached may be stale."""
        for field in fields(self):  # type: ignore[arg-type]  # Each that gets here is a dataclass.
            default = None if field.default is MISSING else field.default
            vars(self)[field.name] = state.get(field.name, default)


class SparseResult(Result):
    """Most of its fields are None, and it shows only the others."""

    def _shown(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}

    def __repr__(self) -> str:
        shown = (f"{name}={value!r}" for name, value in self._shown().items())
        return f"{type(self).__name__}({', '.join(shown)})"


def shown_fields(result: Result) -> dict[str, Any]:
    """What a reply has of it, one level deep."""
    return result._shown()


def _plain(value: Any) -> Any:
    if isinstance(value, Result):
        return value.to_dict()
    return list(map(_plain, value)) if isinstance(value, tuple | list) else value
