"""From a room to its reply, which holds no state before the end, and never a token."""

from functools import lru_cache
from typing import TYPE_CHECKING

from farkle.engine.events import Event
from farkle.results.games import GameChoice
from farkle.results.rooms import RoomPlayer, RoomRecord, RoomView
from farkle.results.view import GameView, game_choices
from farkle.rooms.room import Room
from farkle.state.held_game import HeldGame

if TYPE_CHECKING:
    from farkle.rooms.store import Store


def view_of(room: Room, after: int, now: float, store: "Store") -> RoomView:
    """With the events since the version `after`."""
    status, events = room.status, _events_since(room, after, store)
    game, choices = _shown(room.outcome.held) if room.outcome else (None, ())
    record = None
    if room.first_state and status == "finished":
        record = RoomRecord(room.first_state, store.history(room, 0)[1])
    has_clock = room.deadline is not None and room.seconds_per_move
    return RoomView(
        id=room.id,
        version=room.version,
        status=status,
        rules=room.rules,
        seconds_per_move=room.seconds_per_move,
        loaded_dice=room.loaded_dice,
        host=room.host,
        players=tuple(RoomPlayer(each.name, each.loadout, each.computer) for each in room.members),
        game=game,
        choices=choices if status == "playing" else (),
        events=events,
        events_from=room.event_count - len(events),
        seconds_left=round(max(0.0, (room.deadline or 0) - now), 1) if has_clock else None,
        next_room=room.next_room,
        record=record,
    )


def _events_since(room: Room, after: int, store: "Store") -> tuple[Event, ...]:
    if room.outcome is None or after >= room.version:
        return ()
    return room.outcome.events if after == room.version - 1 else store.history(room, after)[0]


@lru_cache(maxsize=64)
def _shown(held: HeldGame) -> tuple[GameView, tuple[GameChoice, ...]]:
    """Worked out once for the mover and all who watch."""
    return GameView(held), game_choices(held.game)
