"""The contract's schemas for results, read from their classes' annotations."""

from collections.abc import Iterator
from inspect import getdoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from farkle.api.problems import PROBLEMS
from farkle.api.writing import Json
from farkle.engine.game import DiceSource, Phase
from farkle.engine.loadouts import Die, Loadout
from farkle.engine.result import Result, SparseResult
from farkle.engine.rules import Rules
from farkle.engine.values import Positions
from farkle.results.advice import Odds
from farkle.results.games import Action
from farkle.results.reviews import Review
from farkle.results.rooms import RoomView
from farkle.results.service import ErrorCode
from farkle.results.throws import Score
from farkle.results.view import VIEW_FIELDS, GameView
from farkle.results.words import Words
from farkle.sentences.replies import Worded

# Where a schema's name is not its class's.
_NAMES: dict[type, str] = {
    Action: "GameAction",
    GameView: "Game",
    Odds: "OddsReply",
    Review: "ReviewReply",
    RoomView: "Room",
    Rules: "FullRules",
    Score: "ScoreReply",
}
_LIST_NAMES: dict[Any, str] = {int: "IntegerList", float: "ChanceList", Positions: "WayList"}
# These can be sent back, so marshmallow's schemas describe them, with their limits.
_ALSO_IN_REQUESTS = (Action, Die, Rules)
# Any other set of names is open: a generated client would reject a value that is added to an enum.
_ENUMS: dict[Any, str] = {Phase: "Phase", DiceSource: "DiceSource"}
_SCALARS: dict[type, Json] = {
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number", "format": "double"},
    str: {"type": "string"},
}


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def name_of(result: type) -> str:
    return _NAMES.get(result, result.__name__)


class ReplySchemas:
    """Collects, by name, the schemas of the results that are added and of all that they nest."""

    def __init__(self) -> None:
        self.by_name: Json = {}

    def add(self, result: type[Result]) -> Json:
        """Returns a reference to it."""
        if result not in _ALSO_IN_REQUESTS:
            properties, required = {}, []
            for name, hint, about in _fields_of(result):
                is_optional = issubclass(result, SparseResult) and NoneType in get_args(hint)
                properties[name] = self._field(hint, is_optional, about)
                required += [] if is_optional else [name]
            if result in get_args(Worded):
                about = "Only if the request had a `language`."
                properties["words"] = self._field(Words | None, True, about)
            schema = {"type": "object", "properties": properties, "required": sorted(required)}
            self.by_name[name_of(result)] = _described(_own_docstring(result)) | schema
        return reference(name_of(result))

    def _field(self, hint: Any, is_optional: bool, about: str) -> Json:
        may_be_none = get_origin(hint) in (Union, UnionType)
        hint = get_args(hint)[0] if may_be_none else hint
        if hint is ErrorCode or (get_origin(hint) is Literal and hint not in _ENUMS):
            listed = ", ".join(f"`{value}`" for value in get_args(hint) or PROBLEMS)
            hint, about = str, f"{about} Known values: {listed}. More may be added."
        schema = self._type(hint)
        if may_be_none and hint not in _SCALARS:
            named = self._named_list(hint, schema) if get_origin(hint) is tuple else schema
            schema = {"anyOf": [named, {"type": "null"}]}
        elif may_be_none and not is_optional:
            schema = schema | {"type": [schema["type"], "null"]}
        return _described(about) | schema

    def _type(self, hint: Any) -> Json:
        if hint in _ENUMS:
            self.by_name[_ENUMS[hint]] = {"type": "string", "enum": list(get_args(hint))}
            return reference(_ENUMS[hint])
        if get_origin(hint) is tuple:
            return {"type": "array", "items": self._type(get_args(hint)[0])}
        return _SCALARS.get(hint) or self.add(hint)

    def _named_list(self, hint: Any, schema: Json) -> Json:
        """A list that may be null is a type of its own: `components` says why."""
        if hint == Loadout:
            return reference("Loadout")
        item = get_args(hint)[0]
        name = _LIST_NAMES.get(item) or f"{name_of(item)}List"
        self.by_name[name] = schema
        return reference(name)


def _fields_of(result: type[Result]) -> Iterator[tuple[Any, ...]]:
    """Each one's name, type and description."""
    if result is GameView:
        for name, getter in VIEW_FIELDS.items():
            yield name, get_type_hints(getter)["return"], (getdoc(getter) or "").replace("\n", " ")
        return
    for name, hint in get_type_hints(result, include_extras=True).items():
        yield name, *(get_args(hint) if get_origin(hint) is Annotated else (hint, ""))


def _own_docstring(result: type[Result]) -> str:
    """A dataclass that has none is given its signature for one."""
    text = getdoc(result) or ""
    return "" if text.startswith(f"{result.__name__}(") else text


def _described(about: str) -> Json:
    return {"description": about} if about else {}
