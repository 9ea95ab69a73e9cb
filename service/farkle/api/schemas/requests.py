"""The body of each request."""

from typing import get_args

from farkle.api.schemas.actions import SCORES, ActionField
from farkle.api.schemas.base import RequestSchema
from farkle.api.schemas.fields import Faces, Name, Several, Text, Throws, Whole
from farkle.api.schemas.rules import WithRules
from farkle.engine.game import MAX_NAME_LENGTH, MAX_PLAYERS, DiceSource
from farkle.engine.rules import POINTS, Span
from farkle.play.state import MAX_STATE_LENGTH

MAX_BATCH = 10_000
MAX_ACTIONS = 1000
_MAX_SEED_LENGTH = 128
_PLAYER_COUNTS = Span(1, MAX_PLAYERS)


class ChoicesRequest(WithRules):
    dice = Faces("The faces thrown, in any order, such as [5, 1, 2, 1, 3, 1].", required=True)


class ScoreRequest(ChoicesRequest):
    keep = Faces("The faces to score. If left out, the best choice.")


class BatchRequest(WithRules):
    throws = Throws(MAX_BATCH, "The throws to score, each a list of faces.", required=True)


class NewGameRequest(WithRules):
    players = Several(
        Text(MAX_NAME_LENGTH),
        _PLAYER_COUNTS,
        'names, such as ["Ada", "Bo"]',
        "Names in playing order. Two players if left out.",
    )
    dice_source = Name(
        get_args(DiceSource),
        "`server`, the default, throws the dice. With `manual`, each roll says what came up.",
        title="DiceSource",
    )
    seed = Text(
        _MAX_SEED_LENGTH,
        "Server dice only. The same seed and actions give the same game on every server.",
    )


class StateRequest(RequestSchema):
    state = Text(MAX_STATE_LENGTH, "The `state` of an earlier reply, unchanged.", required=True)


class AdvanceRequest(StateRequest):
    action = ActionField('What to do, such as {"type": "roll"}.', required=True)


class ReplayRequest(StateRequest):
    actions = Several(
        ActionField(),
        Span(0, MAX_ACTIONS),
        "actions",
        "Played in order. With none, the reply shows where the game stands.",
    )


class AdviceRequest(WithRules):
    dice = Faces("The faces on the table. Leave out at a turn's start.")
    turn_points = Whole(POINTS, "The points set aside before these dice; 0 if left out.")
    scores = Several(
        Whole(SCORES),
        _PLAYER_COUNTS,
        "scores, the mover's first",
        "In playing order, the mover's first; each below the target, and on board unless it "
        "is 0. If left out, the mover is on board and plays for points.",
    )


class OddsRequest(WithRules):
    pass
