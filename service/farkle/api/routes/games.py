from collections.abc import Sequence
from typing import Any

from farkle.api.context import Context
from farkle.api.routes.route import Duration, RouteGroup
from farkle.engine.actions import PlainAction
from farkle.engine.errors import Refusal
from farkle.library import checked
from farkle.play.computer import Auto
from farkle.results.view import GameReply
from farkle.schemas.bodies import AdvanceRequest, NewGameRequest, ReplayRequest

games = RouteGroup("Games", "Whole games. You hold the `state`; the service stores nothing.")

STATE_ERRORS = ("invalid_state", "unsupported_version")
PLAY_ERRORS = (*Refusal, *STATE_ERRORS, "too_many_throws")


@games.post("/games", NewGameRequest, GameReply, needs_key=True)
def create_game(context: Context, **table: Any) -> GameReply:
    """Start a game

    Seat 0 is up. Keep the reply's `state`, and send it with the first action. A server with no
    signing key starts games only for its own machine.
    """
    return checked.new_game(context.keys[0], draw=context.random_hex, **table).reply()


@games.post("/games/advance", AdvanceRequest, GameReply, PLAY_ERRORS, Duration.MAY_BE_LONG)
def advance_game(context: Context, state: str, action: PlainAction | Auto) -> GameReply:
    """Play one action

    The same state and action always give the same reply, so a retry is safe, and undo is going
    back to the earlier state.
    """
    return checked.advance(context.tables, context.open(state), action, "action").reply()


@games.post("/games/replay", ReplayRequest, GameReply, PLAY_ERRORS, Duration.LONG_IF_LARGE)
def replay_game(
    context: Context, state: str, actions: Sequence[PlainAction | Auto] = ()
) -> GameReply:
    """Play many actions, or none

    All of them apply or none does; an error points at the action at fault, such as
    `/actions/17`. With no actions, the reply shows where a stored game stands. Against the
    computer, send each move followed by an `auto` with the computer's `seats`.
    """
    return checked.replay(context.tables, context.open(state), actions).reply()
