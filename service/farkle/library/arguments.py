"""From Python's values to checked ones, by the schemas that check a request."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from marshmallow import ValidationError

from farkle.engine.actions import PlainAction
from farkle.engine.errors import OutOfRangeError
from farkle.engine.loadouts import Die
from farkle.engine.named_dice import NamedDie
from farkle.engine.presets import Preset
from farkle.engine.result import shown_fields
from farkle.engine.rules import Rules
from farkle.play.computer import Auto
from farkle.results.games import Action, Offer
from farkle.schemas.actions import ActionField, plain_move
from farkle.schemas.base import RequestSchema
from farkle.schemas.fields import load_each
from farkle.schemas.loadouts import with_names_as_dice
from farkle.state.keys import MIN_KEY_LENGTH, PUBLIC, Key, is_key, keyring

# A preset or its name, the result of `farkle.rules`, or a dict as in a request. None is `classic`.
AnyRules = str | Preset | Rules | Mapping[str, Any] | None
# A `Die`, a die's name, one of `farkle.named_dice()`, or a dict as in a request.
AnyDie = Die | str | NamedDie | Mapping[str, Any]
# None is all fair.
AnyLoadout = Sequence[AnyDie] | None
AnyAction = Action | Mapping[str, Any]

_Read = TypeVar("_Read")
_ACTION = ActionField(error_messages={"null": "Must be an action, not None."})


def argument(name: str, read: Callable[[Any], _Read], value: Any) -> _Read:
    """Read a value, with any error pointing at its name."""
    try:
        return read(value)
    except ValidationError as error:
        raise ValidationError({name: error.messages}) from None


def load(schema: type[RequestSchema], **arguments: Any) -> dict[str, Any]:
    """Those that are not None, as the engine's values."""
    data = all_as_data(**arguments)
    if type(data.get("rules")) is str:
        data["rules"] = {"preset": data["rules"]}
    # A fair player's loadout is given out as None, where a request has [].
    if type(data.get("loadouts")) is list:
        data["loadouts"] = [[] if x is None else with_names_as_dice(x) for x in data["loadouts"]]
    data = _with_names_read(data)
    loaded: dict[str, Any] = _instance_of(schema).load(data)
    return loaded


def _with_names_read(data: Any) -> Any:
    if type(data) is not dict:
        return data
    lists_of_dice = data.keys() & {"loadout", "bag", "rival"}
    return data | {name: with_names_as_dice(data[name]) for name in lists_of_dice}


@cache
def _instance_of(schema: type[RequestSchema]) -> RequestSchema:
    return schema()


def unless_empty(dice: Any) -> Any:
    """The library gives () for no dice, where a request leaves the field out."""
    return None if type(dice) in (tuple, list) and not dice else dice


def load_action(action: AnyAction) -> PlainAction | Auto:
    fields = shown_fields(action) if type(action) is Action else action
    if plain := plain_move(fields):
        return plain
    loaded: PlainAction | Auto = _ACTION.deserialize(_with_names_read(_as_data(fields)))
    return loaded


def load_actions(several: Iterable[AnyAction]) -> tuple[PlainAction | Auto, ...]:
    """Any number of them, as a game's `history` may be long."""
    items = several if type(several) in (list, tuple) else _as_data(several)
    if type(items) not in (list, tuple):
        raise ValidationError("Must be a list of actions.")
    return load_each(list(items), load_action)


def load_keys(keys: Iterable[str] | None) -> tuple[Key, ...]:
    data = argument("key", _as_data, keys) or []
    secrets: list[Any] = data if type(data) is list else [data]
    if not all(type(secret) is str and is_key(secret) for secret in secrets):
        detail = f'Must be {MIN_KEY_LENGTH} or more printable characters, or "{PUBLIC}".'
        raise OutOfRangeError(detail, "key")
    return keyring(secrets)


def all_as_data(**arguments: Any) -> dict[str, Any]:
    return {name: argument(name, _as_data, value) for name, value in arguments.items()}


def _as_data(value: Any) -> Any:
    """As it would be after being sent as JSON."""
    try:
        return json.loads(json.dumps(value, default=_plainer, allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        detail = f"Must be made of finite numbers, text, lists and dicts. {error}."
        raise ValidationError(detail) from None


def _plainer(value: Any) -> Any:
    if isinstance(value, Preset):
        return value.rules
    if isinstance(value, NamedDie):
        return Die(value.weights, value.joker)
    if isinstance(value, Rules | Action | Die | Offer):
        return shown_fields(value)
    if hasattr(value, "tolist"):  # numpy's arrays and numbers
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise TypeError(f"This has the type {type(value).__name__}")
