from collections.abc import Sequence

from farkle.engine.actions import Action
from farkle.engine.errors import FarkleError, OutOfRangeError, Refusal, RuleError
from farkle.engine.game import DiceSource, new_game
from farkle.engine.loadouts import Die
from farkle.engine.rules import Rules
from farkle.operations.context import Context
from farkle.operations.operation import Duration, OperationGroup
from farkle.operations.schemas.replies import GameReply
from farkle.operations.schemas.requests import AdvanceRequest, NewGameRequest, ReplayRequest
from farkle.operations.views import Json, game_reply
from farkle.play.bots import Auto
from farkle.play.held_game import hold
from farkle.play.playthrough import Playthrough
from farkle.play.state import unseal

games = OperationGroup("Games", "Whole games. You hold the `state`; the service stores nothing.")

STATE_ERRORS = ("invalid_state", "unsupported_version")
PLAY_ERRORS = (*Refusal, *STATE_ERRORS, "too_many_throws")


@games.post("/games", NewGameRequest, GameReply)
def create_game(
    context: Context,
    rules: Rules,
    players: Sequence[str] = ("Player 1", "Player 2"),
    scores: Sequence[int] = (),
    loadouts: Sequence[Sequence[Die]] = (),
    dice_source: DiceSource = "server",
    seed: str | None = None,
    same_throws: bool = False,
) -> Json:
    """Start a game

    Seat 0 is up. Keep the reply's `state`, and send it with the first action.
    """
    if seed is not None and dice_source == "manual":
        raise OutOfRangeError("Manual dice take no seed. Leave it out, or use server dice.", "seed")
    if same_throws and seed is None:
        raise OutOfRangeError("It needs a `seed`, which says what the throws are.", "same_throws")
    game = new_game(rules, players, dice_source, scores, loadouts, same_throws)
    held = hold(game, context.new_game_id(), context.keys[0], seed)
    return game_reply(held, [{"type": "turn_started", "player": game.current}], ())


@games.post("/games/advance", AdvanceRequest, GameReply, PLAY_ERRORS, Duration.MAY_BE_LONG)
def advance_game(context: Context, state: str, action: Action | Auto) -> Json:
    """Play one action

    The same state and action always give the same reply, so a retry is safe, and undo is going
    back to the earlier state.
    """
    play = Playthrough(unseal(state, context.keys), context.tables)
    play_at(play, action, "action")
    return game_reply(play.held, play.events, play.actions)


@games.post("/games/replay", ReplayRequest, GameReply, PLAY_ERRORS, Duration.LONG_IF_LARGE)
def replay_game(context: Context, state: str, actions: Sequence[Action | Auto] = ()) -> Json:
    """Play many actions, or none

    All of them apply or none does; an error points at the action at fault, such as
    `/actions/17`. With no actions, the reply shows where a stored game stands. Against the
    computer, send each move followed by an `auto` with the computer's `seats`.
    """
    play = Playthrough(unseal(state, context.keys), context.tables)
    for index, action in enumerate(actions):
        play_at(play, action, "actions", index)
    return game_reply(play.held, play.events, play.actions)


def play_at(play: Playthrough, action: Action | Auto, *path: str | int) -> None:
    try:
        play.play(action)
    except FarkleError as error:
        # The rules refuse an action as a whole; a value out of range is one of its fields.
        error.path = path if isinstance(error, RuleError) else (*path, *error.path)
        raise
