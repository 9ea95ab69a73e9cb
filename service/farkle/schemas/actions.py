"""An action: one object, whose `type` says which of the other fields it takes."""

from collections.abc import Callable, Sequence
from dataclasses import MISSING
from dataclasses import fields as fields_of
from typing import Any, get_args

from marshmallow import ValidationError, fields, post_load

from farkle.engine.actions import (
    Bank,
    BaseAction,
    ComeBack,
    Join,
    Leave,
    Pass,
    PlainAction,
    Record,
    Roll,
    SetScore,
    TimeOut,
)
from farkle.engine.game import MAX_NAME_LENGTH, MAX_PLAYERS
from farkle.engine.invariants import MAX_STEPS
from farkle.engine.values import MAX_POINTS, POINT_UNIT, POINTS, Span
from farkle.play.computer import Auto
from farkle.play.playthrough import MAX_AUTO_TURNS
from farkle.results.games import Level
from farkle.schemas.base import RequestSchema
from farkle.schemas.faces import Faces, are_plain_faces, are_plain_indexes, indexes_field
from farkle.schemas.fields import Flag, Name, Several, Text, Whole, described, not_one_of
from farkle.schemas.loadouts import loadout_field
from farkle.schemas.wording import quote

SCORES = Span(-MAX_POINTS, MAX_POINTS, POINT_UNIT)
# Wider than any table, so that a seat that nobody has gets the rules' own refusal.
_SEATS = Span(0, 2**31 - 1)
_STEPS = Span(0, MAX_STEPS)

_MEANINGS: dict[type[BaseAction], str] = {
    Roll: "start a turn or, with `keep`, set those dice aside and throw the rest.",
    Bank: "keep some dice and bank the turn.",
    Pass: "skip the rest of this turn. Its points are lost, but it is no farkle.",
    Auto: "the computer plays. Server dice only.",
    Record: "end the turn with a total, under the usual minimums. Manual dice only.",
    SetScore: "correct a score. The player is on board unless it is 0. Manual dice only.",
    Join: "take a new last seat, with no points.",
    Leave: "the seat is skipped from now on and cannot win. A last remaining player wins.",
    TimeOut: "the player took too long. The turn is lost, and counts as a farkle.",
    ComeBack: "someone who left takes their seat again, with their score. Manual dice only.",
}
_ACTIONS = {action.type: action for action in _MEANINGS}


class GameAction(RequestSchema):
    """One thing that a player does. A field that its `type` does not take is refused."""

    type = Name(
        _ACTIONS,
        "\n".join(f"- `{action.type}`: {meaning}" for action, meaning in _MEANINGS.items()),
        required=True,
    )
    keep = Faces(
        "For `roll` and `bank`: the faces to keep, not their positions. Leave it out at a turn's "
        "start. A `bank` without it takes the best choice that can be banked. A joker is 0.",
        has_rules=False,
    )
    dice = Faces(
        "For `roll`: the faces that came up, in the order of the player's loadout, if any. "
        "Manual dice need it; server dice refuse it.",
        has_rules=False,
    )
    piggyback = Flag("For `roll`: true takes `turn.offer`, in place of starting afresh.")
    level = Name(
        get_args(Level),
        "For `auto`: `easy` takes the most points and banks at 300, `normal` plays for expected "
        "points, and `best`, the default, follows the advice.",
        title="ComputerLevel",
    )
    seats = Several(
        Whole(_SEATS),
        Span(0, MAX_PLAYERS),
        "seats",
        f"For `auto`: play turn after turn, {MAX_AUTO_TURNS} at most, while one of these seats is "
        "up. It stops sooner if its work runs out, so send it again while one is still up. If none "
        "is, or the game is over, nothing happens. Without it, `auto` plays the rest "
        "of this turn, whoever's it is.",
        title="SeatList",
    )
    points = Whole(POINTS, "`record` needs it: the whole turn's points. 0 is a farkle.")
    seat = Whole(_SEATS, "`set_score`, `leave` and `come_back` need it: whom they are about.")
    score = Whole(
        SCORES, "`set_score` needs it: below the target, and below 0 only under a penalty."
    )
    name = Text(MAX_NAME_LENGTH, "`join` needs it: the new player's name.")
    player = Whole(_SEATS, "For any type: the action is refused unless this seat is up.")
    positions = indexes_field(
        "For `roll` and `bank`: the dice to keep, as indexes into the throw, in place of `keep` or "
        "agreeing with it. A roll needs them if its choice has `ways`."
    )
    loadout = loadout_field("For `join`: the new player's dice, filled up with fair ones.")
    step = Whole(
        _STEPS,
        "For any type: the `game.step` that the player saw. At any other step the action is "
        "refused, so a move that is sent twice is played once.",
    )

    @post_load
    def _build(self, values: dict[str, Any], **_: Any) -> BaseAction:
        return _ACTIONS[values.pop("type")](**values)


def _schema_for(action: type[BaseAction]) -> GameAction:
    """With only the action's own fields, of which those with no default are required."""
    own = fields_of(action)
    schema = GameAction(only=["type", *(field.name for field in own)])
    for field in own:
        schema.fields[field.name].required = field.default is MISSING
    return schema


_SCHEMAS = {name: _schema_for(action) for name, action in _ACTIONS.items()}
_IS_PLAIN: dict[str, Callable[[Any], bool]] = {
    "keep": are_plain_faces,
    "positions": are_plain_indexes,
    "player": _SEATS.holds,
    "step": _STEPS.holds,
}


def plain_move(action: Any) -> Roll | Bank | None:
    """A roll or a bank with nothing unusual in it. Most moves are, and need no schema."""
    kind = action.get("type") if type(action) is dict else None
    if type(kind) is not str or kind not in ("roll", "bank"):
        return None
    given = {}
    for name, value in action.items():
        if name in _IS_PLAIN and _IS_PLAIN[name](value):
            given[name] = tuple(value) if type(value) is list else value
        elif name != "type" and (name not in _IS_PLAIN or value is not None):
            return None
    return (Roll if kind == "roll" else Bank)(**given)  # type: ignore[arg-type]


def without_autos(actions: Sequence[PlainAction | Auto]) -> list[PlainAction]:
    """For a review, which refuses them."""
    plain = []
    for index, action in enumerate(actions):
        if isinstance(action, Auto):
            why = "The computer might now play otherwise. Give the `actions` that it played."
            raise ValidationError({index: [why]})
        plain.append(action)
    return plain


class ActionField(fields.Field[Any]):
    def __init__(self, description: str = "", **options: Any) -> None:
        super().__init__(metadata=described(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if plain := plain_move(value):
            return plain
        if type(value) is not dict:
            meant = value if type(value) is str and value in _SCHEMAS else "roll"
            example = f'{{"type": "{meant}"}}'
            raise ValidationError(f"Must be an object, such as {example}; not {quote(value)}.")
        tag = value.get("type")
        if type(tag) is not str or tag not in _SCHEMAS:
            raise ValidationError({"type": [not_one_of(list(_SCHEMAS), tag)]})
        # A generated Dart client sends an advised action back with [] for the loadout it lacked.
        if tag != Join.type and value.get("loadout") == []:
            value = value | {"loadout": None}
        return _SCHEMAS[tag].load(value)
