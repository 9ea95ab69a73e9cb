"""Python values to a request's data, and a reply's data to the library's results."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import orjson
from marshmallow import ValidationError

from farkle.engine.errors import FarkleError
from farkle.engine.loadouts import Die
from farkle.engine.rules import Rules
from farkle.library.values import Action
from farkle.operations.context import Context
from farkle.operations.operation import Operation
from farkle.operations.problems import problem_for

_Result = TypeVar("_Result")

# A preset's name, the result of `farkle.rules`, or a dict as on the wire. None is `classic`.
AnyRules = str | Rules | Mapping[str, Any] | None

DEFAULT_CONTEXT = Context()


class InvalidInputError(FarkleError):
    """An argument or a state that is wrong in itself. The service answers these with 422."""


class IllegalMoveError(FarkleError):
    """A well-formed move that the rules forbid now. The service answers these with 409."""


@contextmanager
def errors_as_on_the_wire() -> Iterator[None]:
    try:
        yield
    except (FarkleError, ValidationError) as cause:
        problem = problem_for(cause)
        faults = [f"{each['pointer']}: {each['detail']}" for each in problem.get("errors", [])]
        # Only a fault among several actions needs its place to be understood.
        if problem["code"] != "invalid_request" and not "".join(faults).startswith("/actions/"):
            faults = [problem["detail"]]
        kind = IllegalMoveError if problem["status"] == 409 else InvalidInputError
        error = kind(" ".join(faults).removeprefix(": "))
        error.code = problem["code"]
        raise error from None


def ask(operation: Operation, context: Context = DEFAULT_CONTEXT, **body: Any) -> Any:
    """The reply that the operation's route would give to this body."""
    if isinstance(body.get("rules"), str):
        body["rules"] = {"preset": body["rules"]}
    with errors_as_on_the_wire():
        return orjson.loads(orjson.dumps(operation.answer(context, as_data(body))))


def as_data(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """As they would be after being sent as JSON."""
    data = {}
    for name, value in arguments.items():
        try:
            # orjson would write NaN as null, which means "not given".
            data[name] = orjson.loads(json.dumps(value, default=_plainer, allow_nan=False))
        except (TypeError, ValueError, RecursionError) as error:
            detail = f"Must be made of finite numbers, text, lists and dicts. {error}."
            raise ValidationError({name: [detail]}) from None
    return data


def _plainer(value: Any) -> Any:
    if isinstance(value, Rules):
        return value.to_fields()
    if isinstance(value, Action | Die):
        return {name: field for name, field in vars(value).items() if field is not None}
    if hasattr(value, "tolist"):  # numpy's arrays and numbers
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise TypeError(f"This has the type {type(value).__name__}")


def build(kind: type[_Result], data: Any) -> _Result:
    result: _Result = _builder(kind)(data)  # type: ignore[arg-type]  # A class is hashable.
    return result


@cache
def _builder(hint: Any) -> Callable[[Any], Any]:
    """What turns a reply's data into the type of this hint."""
    if hint is Rules:
        return Rules.from_fields
    if isinstance(hint, type) and is_dataclass(hint):
        fields = {name: _builder(own) for name, own in get_type_hints(hint).items()}
        return lambda data: hint(**{name: fields[name](value) for name, value in data.items()})
    if get_origin(hint) is tuple:
        item = _builder(get_args(hint)[0])
        return lambda data: tuple(map(item, data))
    if get_origin(hint) is UnionType:
        present = _builder(get_args(hint)[0])
        return lambda data: None if data is None else present(data)
    return lambda data: data
