"""Python values to a request's data, and a reply's data to the library's results."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import is_dataclass
from functools import cache
from numbers import Integral
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import orjson
from marshmallow import ValidationError

from farkle.engine.errors import FarkleError
from farkle.engine.rules import Rules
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
        others = (f"{each['pointer']}: {each['detail']}" for each in problem.get("errors", [])[1:])
        detail = " ".join([problem["detail"].removesuffix(" See `errors` for more."), *others])
        error = (IllegalMoveError if problem["status"] == 409 else InvalidInputError)(detail)
        error.code = problem["code"]
        raise error from None


def ask(operation: Operation, context: Context = DEFAULT_CONTEXT, **body: Any) -> Any:
    """The reply that the operation's route would give to this body."""
    if isinstance(body.get("rules"), str):
        body["rules"] = {"preset": body["rules"]}
    with errors_as_on_the_wire():
        return orjson.loads(orjson.dumps(operation.answer(context, as_data(body))))


def as_data(value: Any) -> Any:
    """As it would be after being sent as JSON."""
    try:
        return orjson.loads(orjson.dumps(value, _plainer, orjson.OPT_PASSTHROUGH_DATACLASS))
    except orjson.JSONEncodeError as error:
        raise ValidationError(f"Must be made of numbers, text, lists and dicts. {error}.") from None


def _plainer(value: Any) -> Any:
    if isinstance(value, Rules):
        return value.to_fields()
    if is_dataclass(value):
        return {name: field for name, field in vars(value).items() if field is not None}
    if isinstance(value, Integral):  # such as numpy's
        return int(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise TypeError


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
