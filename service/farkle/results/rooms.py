"""A room, as anyone who has its id sees it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from farkle.engine.events import Event
from farkle.engine.loadouts import Loadout
from farkle.engine.result import Result
from farkle.engine.rules import Rules
from farkle.results.games import Action, GameChoice, Level
from farkle.results.view import GameView

RoomStatus = Literal["waiting", "playing", "finished"]


@dataclass(frozen=True)
class RoomPlayer(Result):
    """Whoever has a place in a room."""

    name: Annotated[str, "No other player in the room has it. Treat it as text, never as markup."]
    loadout: Annotated[Loadout | None, "All of their dice. Null if they are all fair."]
    computer: Annotated[Level | None, "A computer player's level. Null for a person."]


@dataclass(frozen=True)
class RoomRecord(Result):
    """A whole game, ready for `/games/review`."""

    state: Annotated[str, "The game's first state."]
    actions: Annotated[tuple[Action, ...], "All that were played. A review takes 1,000 at a time."]


@dataclass(frozen=True)
class RoomView(Result):
    """One game for people on separate devices."""

    id: Annotated[str, "It cannot be guessed. Whoever has it may watch, and join before the start."]
    version: Annotated[int, "It rises with each change. Send it as `after` to wait for the next."]
    status: Annotated[
        RoomStatus, "A room is also finished if no person is left, or its game is too long."
    ]
    rules: Rules
    seconds_per_move: Annotated[int, "0 if there is no clock."]
    loaded_dice: Annotated[bool, "Whether players may bring a `loadout`."]
    host: Annotated[str, "The name of the player who starts the game. It passes on if they leave."]
    players: Annotated[tuple[RoomPlayer, ...], "As they came or, after the start, by seat."]
    game: Annotated[GameView | None, "Null before the start."]
    choices: Annotated[tuple[GameChoice, ...], "The mover's legal keeps, as in `/games`."]
    events: Annotated[tuple[Event, ...], "Those since version `after`, or that a POST caused."]
    events_from: Annotated[int, "How many of the game's events came before those."]
    seconds_left: Annotated[float | None, "For the move that is due. Null with no clock."]
    next_room: Annotated[str | None, "The id of the rematch, once someone has asked for it."]
    record: Annotated[RoomRecord | None, "Null until a game has ended."]


@dataclass(frozen=True)
class RoomPlace(Result):
    """A place in a room."""

    token: Annotated[str, "The player's secret for this room. Store it, and show it to nobody."]
    room: RoomView
