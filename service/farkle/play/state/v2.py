"""State format v2: JSON objects, by name, without the rules that are off or fields at defaults.

A later rule or field so needs no new format. The names and the defaults must never change.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from farkle.engine.game import Game, Offer, Player, Turn
from farkle.engine.loadouts import FAIR_DIE, Die
from farkle.engine.rules import DECLARATIONS, Rules
from farkle.play.held_game import HeldGame
from farkle.play.keys import Key
from farkle.play.state.parts import decode, encode

# The fields that hold one record.
_NESTED: dict[str, Any] = {"turn": Turn, "offered": Offer}


class UnknownNameError(Exception):
    """A later release wrote this state, and reading it without that name would lose the game."""


def write(held: HeldGame) -> str:
    contents = {"id": held.id, **_as_json(held.game)}
    del contents["rules"]
    if held.seed_digest:
        contents["seed_digest"] = held.seed_digest
    return f"{_write_rules(held.game.rules)}.{encode(contents)}"


def read(rules: str, contents: str, key: Key) -> HeldGame:
    fields = _object(decode(contents), ("id", "seed_digest", *Game._fields))
    game_id, seed_digest = fields.pop("id", None), fields.pop("seed_digest", None)
    game = _from_json(Game, fields | {"rules": _read_rules(rules)})
    return HeldGame(game=game, id=game_id, key=key, seed_digest=seed_digest)


@lru_cache(maxsize=256)
def _write_rules(rules: Rules) -> str:
    return encode(rules.fields_in_force())


@lru_cache(maxsize=256)
def _read_rules(part: str) -> Rules:
    return Rules.from_fields(_object(decode(part), DECLARATIONS))


def _as_json(record: Any) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in record._asdict().items():
        if name in record._field_defaults and value == record._field_defaults[name]:
            continue
        if name == "players":
            fields[name] = [_as_json(player) for player in value]
        else:
            fields[name] = _as_json(value) if name in _NESTED else value
    return fields


def _from_json(record: Any, value: Any) -> Any:
    fields = _object(value, record._fields)
    for name, field in fields.items():
        if name == "players":
            fields[name] = tuple(_from_json(Player, player) for player in field)
        elif name == "loadout":
            fields[name] = tuple(map(_die_from_json, field))
        elif name in _NESTED:
            fields[name] = _from_json(_NESTED[name], field)
        elif type(field) is list:
            fields[name] = tuple(field)
    return record(**fields)


def _die_from_json(value: Any) -> Die:
    die = Die(**_object(value, vars(FAIR_DIE)))
    return Die(tuple(die.weights), die.joker)


def _object(value: Any, names: Iterable[str]) -> dict[str, Any]:
    if type(value) is not dict:
        raise TypeError("not an object")
    if value.keys() - names:
        raise UnknownNameError
    return value
