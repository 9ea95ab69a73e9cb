"""State format v2: JSON objects, by name, without the rules that are off or fields at defaults.

A later rule or field so needs no new format. The names and the defaults must never change.
"""

from collections.abc import Callable, Set
from functools import lru_cache
from typing import Any

from farkle.engine.game import BankedTurn, GameState, PlayerState, TurnState
from farkle.engine.loadouts import FAIR_DIE, Die
from farkle.engine.rules import DECLARATIONS, Rules
from farkle.state.held_game import HeldGame
from farkle.state.keys import Key
from farkle.state.parts import decode, encode

# What a state holds beside the game.
_HELD = ("id", "seed_digest", "secret")
_NAMES = {
    record: frozenset(record._fields) for record in (GameState, PlayerState, TurnState, BankedTurn)
}
_TOP_NAMES = _NAMES[GameState].union(_HELD)
_NO_DEFAULT = object()


class UnknownNameError(Exception):
    """A later release wrote this state, and reading it without that name would lose the game."""


def write(held: HeldGame) -> str:
    game = held.game
    contents = {"id": held.id, **_without_defaults(game)}
    del contents["rules"]
    contents["players"] = [_without_defaults(player) for player in game.players]
    if "turn" in contents:
        contents["turn"] = _without_defaults(game.turn)
    if game.turn.offered:
        contents["turn"]["offered"] = _without_defaults(game.turn.offered)
    if held.seed_digest:
        contents["seed_digest"] = held.seed_digest
    if held.secret:
        contents["secret"] = held.secret
    return f"{_write_rules(game.rules)}.{encode(contents)}"


def read(rules: str, contents: str, key: Key) -> HeldGame:
    fields = _object(decode(contents), _TOP_NAMES)
    game_id, seed_digest, secret = [fields.pop(name, None) for name in _HELD]
    fields["rules"] = _read_rules(rules)
    return HeldGame(_from_json(GameState, fields), game_id, key, seed_digest, secret)


@lru_cache(maxsize=256)
def _write_rules(rules: Rules) -> str:
    return encode(rules.fields_in_force())


@lru_cache(maxsize=256)
def _read_rules(part: str) -> Rules:
    return Rules.from_fields(_object(decode(part), DECLARATIONS.keys()))


def _without_defaults(record: Any) -> dict[str, Any]:
    defaults, fields = record._field_defaults, zip(record._fields, record, strict=True)
    return {name: value for name, value in fields if value != defaults.get(name, _NO_DEFAULT)}


def _from_json(record: Any, value: Any) -> Any:
    fields = _object(value, _NAMES[record])
    for name, field in fields.items():
        if name in _READERS:
            fields[name] = _READERS[name](field)
        elif type(field) is list:
            fields[name] = tuple(field)
    return record(**fields)


def _die_from_json(value: Any) -> Die:
    die = Die(**_object(value, vars(FAIR_DIE).keys()))
    return Die(tuple(die.weights), die.joker)


def _object(value: Any, names: Set[str]) -> dict[str, Any]:
    if type(value) is not dict:
        raise TypeError("not an object")
    if not value.keys() <= names:
        raise UnknownNameError
    return value


# For the fields that hold records.
_READERS: dict[str, Callable[[Any], Any]] = {
    "players": lambda players: tuple([_from_json(PlayerState, player) for player in players]),
    "loadout": lambda dice: tuple(map(_die_from_json, dice)),
    "turn": lambda turn: _from_json(TurnState, turn),
    "offered": lambda offer: _from_json(BankedTurn, offer),
}
