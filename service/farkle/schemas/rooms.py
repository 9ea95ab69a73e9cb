"""The bodies of the routes for rooms, and the query of their one GET."""

from typing import Any, get_args

from marshmallow import ValidationError, validates

from farkle.engine.actions import Bank, Roll
from farkle.engine.game import MAX_NAME_LENGTH, MAX_PLAYERS
from farkle.engine.invariants import MAX_STEPS
from farkle.engine.values import Span
from farkle.results.games import Level
from farkle.schemas.actions import ActionField
from farkle.schemas.base import WithLanguage
from farkle.schemas.fields import Flag, Name, Several, Text, Whole
from farkle.schemas.loadouts import loadout_field
from farkle.schemas.rules import WithRules

DEFAULT_SECONDS = 60
_FEWEST_SECONDS = 5


def _token(description: str, **options: Any) -> Text:
    return Text(128, description, shortest=22, **options)


class JoinRoomRequest(WithLanguage):
    name = Text(MAX_NAME_LENGTH, 'The player\'s name, such as "Ada".', required=True)
    loadout = loadout_field("The player's own dice, if the room has `loaded_dice`.")
    token = _token(
        "A random secret of your own, which makes it safe to send a join again. If left out, the "
        "service makes one."
    )


class OpenRoomRequest(JoinRoomRequest, WithRules):
    seconds_per_move = Whole(
        Span(0, 86_400),
        f"At least {_FEWEST_SECONDS}, or 0 for no clock; {DEFAULT_SECONDS} if left out.",
    )
    loaded_dice = Flag("True lets each player bring a `loadout`.")

    @validates("seconds_per_move")
    def _refuse_a_rush(self, seconds: int, **_: Any) -> None:
        if 0 < seconds < _FEWEST_SECONDS:
            raise ValidationError(f"Must be at least {_FEWEST_SECONDS}, or 0 for no clock.")


class TokenRequest(WithLanguage):
    token = _token("The one that opening or joining this room gave.", required=True)


class StartRoomRequest(TokenRequest):
    computers = Several(
        Name(get_args(Level), title="ComputerLevel"),
        Span(0, MAX_PLAYERS - 1),
        'levels, such as ["easy", "best"]',
        "A level for each computer player to add.",
        title="LevelList",
    )


class RoomMoveRequest(TokenRequest):
    action = ActionField('A roll or a bank, such as {"type": "roll", "step": 0}.', required=True)

    @validates("action")
    def _refuse_other_actions(self, action: Any, **_: Any) -> None:
        if not isinstance(action, Roll | Bank):
            raise ValidationError({"type": [f"Must be roll or bank in a room, not {action.type}."]})
        if action.step is None:
            raise ValidationError({"step": ["A room needs the `game.step` that the player saw."]})


class LeaveRoomRequest(TokenRequest):
    name = Text(MAX_NAME_LENGTH, "For the host, before the start: someone else to remove.")


class _WholeInUrl(Whole):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        is_number = value.isascii() and value.isdigit() and len(value) < 20
        return super()._deserialize(int(value) if is_number else value)

    def _hint_for(self, value: Any) -> str:
        return ""


class WatchRoomQuery(WithLanguage):
    after = _WholeInUrl(
        Span(0, MAX_STEPS),
        "The `version` that you have. If left out, the reply comes at once, with every event.",
    )
