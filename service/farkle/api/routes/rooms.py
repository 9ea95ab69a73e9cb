from typing import Any

from farkle.api.context import Context
from farkle.api.routes.route import RouteGroup
from farkle.engine.errors import Refusal
from farkle.results.rooms import RoomPlace, RoomView
from farkle.schemas.rooms import (
    JoinRoomRequest,
    LeaveRoomRequest,
    OpenRoomRequest,
    RoomMoveRequest,
    StartRoomRequest,
    TokenRequest,
    WatchRoomQuery,
)

rooms = RouteGroup(
    "Rooms",
    "A game for people on separate devices. The service holds its state, so nobody can cheat. "
    "Rooms are off unless the service has a database for them.",
    check=lambda context: context.rooms(),
)

_ALWAYS = ("rooms_off", "rooms_unavailable")
# A room's state is invalid if the key that signed it has been dropped.
_OF_A_ROOM = (*_ALWAYS, "no_such_room", "invalid_state")
_OF_A_PLAYER = (*_OF_A_ROOM, "bad_token")
_OF_JOINING = ("name_taken", "room_full", "already_started")
_OF_A_MOVE = [code for code in Refusal if code not in (Refusal.TOO_LATE, Refusal.BAD_SEAT)]


@rooms.post("/rooms", OpenRoomRequest, RoomPlace, (*_ALWAYS, "fair_dice_only"))
def open_room(context: Context, **request: Any) -> RoomPlace:
    """Open a room

    The sender is its host. Give the room's `id` to the other players, and keep the `token`.
    """
    return context.rooms().open(**request)


@rooms.get("/rooms/{id}", RoomView, (*_OF_A_ROOM, "invalid_request", "overloaded"), WatchRoomQuery)
def watch_room(context: Context, **request: Any) -> RoomView:
    """Get a room, or wait for it to change

    It waits up to 25 seconds while the room's `version` is `after`. If the clock has run out, it
    plays the time-out. Anyone who has the id may watch.
    """
    return context.rooms().watch(**request)


@rooms.post(
    "/rooms/{id}/join", JoinRoomRequest, RoomPlace, (*_OF_A_ROOM, *_OF_JOINING, "fair_dice_only")
)
def join_room(context: Context, **request: Any) -> RoomPlace:
    """Join a room

    A `token` that has a place there gets it again, at any time.
    """
    return context.rooms().join(**request)


@rooms.post(
    "/rooms/{id}/start",
    StartRoomRequest,
    RoomView,
    (*_OF_A_PLAYER, "not_host", "already_started", "room_full"),
)
def start_room(context: Context, **request: Any) -> RoomView:
    """Start a room's game

    Only the host may. Seats are drawn at random, and each player finds theirs by their name.
    """
    return context.rooms().start(**request)


@rooms.post(
    "/rooms/{id}/move", RoomMoveRequest, RoomView, (*_OF_A_PLAYER, "not_started", *_OF_A_MOVE)
)
def move_in_room(context: Context, **request: Any) -> RoomView:
    """Roll or bank

    A move that is sent twice is played once, and the second gets `stale_step`. Any computer players
    who are then up move at once.
    """
    return context.rooms().move(**request)


@rooms.post(
    "/rooms/{id}/leave", LeaveRoomRequest, RoomView, (*_OF_A_PLAYER, "not_host", "already_started")
)
def leave_room(context: Context, **request: Any) -> RoomView:
    """Leave a room, or resign

    A player may, in or out of turn. Before the start, the host may remove someone by `name`.
    """
    return context.rooms().leave(**request)


@rooms.post(
    "/rooms/{id}/rematch", TokenRequest, RoomPlace, (*_OF_A_PLAYER, "not_finished", *_OF_JOINING)
)
def ask_for_rematch(context: Context, **request: Any) -> RoomPlace:
    """Open or join the rematch

    The first to ask opens a room with the same settings, as its host, and the others join that.
    The reply has that room, and a new `token` for it.
    """
    return context.rooms().rematch(**request)
