"""The actions: a union tagged by `type`."""

from typing import Any, ClassVar, get_args

from marshmallow import ValidationError, fields, post_load

from farkle.api.schemas.base import RequestSchema
from farkle.api.schemas.fields import Faces, Name, Text, Whole, described, not_one_of
from farkle.api.schemas.wording import quote
from farkle.engine.actions import Bank, BaseAction, Join, Leave, Pass, Record, Roll, SetScore
from farkle.engine.game import MAX_NAME_LENGTH
from farkle.engine.rules import MAX_POINTS, POINT_STEP, POINTS, Span
from farkle.play.bots import Auto, Level

SCORES = Span(-MAX_POINTS, MAX_POINTS, POINT_STEP)
# Wider than any table, so that a seat that nobody has gets the rules' own refusal.
_SEATS = Span(0, 2**31 - 1)


def _tag(action: type[BaseAction]) -> Name:
    return Name([action.type], required=True)


class _ActionSchema(RequestSchema):
    action: ClassVar[type[BaseAction]]

    class Meta:
        include = {  # noqa: RUF012
            "player": Whole(_SEATS, "If given, the action is refused unless this seat is up.")
        }

    @post_load
    def _build(self, values: dict[str, Any], **_: Any) -> BaseAction:
        del values["type"]
        return self.action(**values)


class RollAction(_ActionSchema):
    """Start a turn or, with `keep`, set those dice aside and throw the rest."""

    action = Roll
    type = _tag(Roll)
    keep = Faces("The faces to set aside. Leave out at a turn's start.")
    dice = Faces("The faces that came up. Required with manual dice, refused with server dice.")


class BankAction(_ActionSchema):
    """Keep some dice and bank the turn."""

    action = Bank
    type = _tag(Bank)
    keep = Faces("The faces to keep. If left out, the best choice that can be banked.")


class PassAction(_ActionSchema):
    """Give the turn up, as on a time-out. Its points are lost, but it is no farkle."""

    action = Pass
    type = _tag(Pass)


class AutoAction(_ActionSchema):
    """Server dice only: the computer plays the rest of this turn."""

    action = Auto
    type = _tag(Auto)
    level = Name(
        get_args(Level),
        "`easy` takes the most points and banks at 300, `normal` plays for expected points, "
        "and `best`, the default, follows the advice.",
        title="Level",
    )


class RecordAction(_ActionSchema):
    """Manual dice only: end the turn with a total, under the usual minimums."""

    action = Record
    type = _tag(Record)
    points = Whole(POINTS, "The whole turn's points; 0 is a farkle.", required=True)


class SetScoreAction(_ActionSchema):
    """Manual dice only: correct a score. The player is on board unless it is 0."""

    action = SetScore
    type = _tag(SetScore)
    seat = Whole(_SEATS, "Whose score to set.", required=True)
    score = Whole(SCORES, "Below the target, and below 0 only under a penalty.", required=True)


class JoinAction(_ActionSchema):
    """Take a new last seat, with no points."""

    action = Join
    type = _tag(Join)
    name = Text(MAX_NAME_LENGTH, "The new player's name.", required=True)


class LeaveAction(_ActionSchema):
    """Leave at any time. The seat is skipped and cannot win; a last remaining player wins."""

    action = Leave
    type = _tag(Leave)
    seat = Whole(_SEATS, "Who is leaving.", required=True)


ACTION_SCHEMAS = {
    schema.action.type: schema()
    for schema in (
        RollAction,
        BankAction,
        PassAction,
        AutoAction,
        RecordAction,
        SetScoreAction,
        JoinAction,
        LeaveAction,
    )
}


class ActionField(fields.Field[Any]):
    def __init__(self, description: str = "", **options: Any) -> None:
        super().__init__(metadata=described(description), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if type(value) is not dict:
            meant = value if type(value) is str and value in ACTION_SCHEMAS else "roll"
            example = f'{{"type": "{meant}"}}'
            raise ValidationError(f"Must be an object, such as {example}; not {quote(value)}.")
        tag = value.get("type")
        if type(tag) is not str or tag not in ACTION_SCHEMAS:
            raise ValidationError({"type": [not_one_of(list(ACTION_SCHEMAS), tag)]})
        return ACTION_SCHEMAS[tag].load(value)
