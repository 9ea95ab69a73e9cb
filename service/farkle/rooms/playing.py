"""The game in a room: who may act, the clock, and the computer players.

Each function gives the room's next version, or the same room if there is nothing to change.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from farkle.engine.actions import Bank, Leave, PlainAction, Roll, TimeOut
from farkle.engine.errors import Refusal, RuleError
from farkle.engine.game import MAX_PLAYERS
from farkle.engine.referee import check_is_up, check_step
from farkle.library import checked
from farkle.play.computer import Auto
from farkle.play.playthrough import Outcome
from farkle.results.games import Level
from farkle.rooms import lobby
from farkle.rooms.room import Room, RoomError
from farkle.solver.budget import TooMuchWorkError
from farkle.solver.exact.catalog import Tables
from farkle.state import seal
from farkle.state.keys import Key

TIME_OUTS_TO_LEAVE = 3
# In one change. Only a long play-off among computers has more, and `catch_up` then plays on.
_MOST_COMPUTER_TURNS = 2 * MAX_PLAYERS


def start(
    room: Room,
    now: float,
    tables: Tables,
    token: str,
    computers: Sequence[Level],
    key: Key,
    draw: Callable[[], str],
) -> Room:
    """`draw` gives random text, for the seats and for the dice."""
    lobby.check_is_host(room, token)
    lobby.check_is_waiting(room)
    members = lobby.draw_seats(room, computers, Random(draw()))
    names, loadouts = [each.name for each in members], [each.loadout or () for each in members]
    outcome = checked.new_game(key, room.rules, names, loadouts=loadouts, draw=draw)
    room = room.next_version(now, members=members, outcome=outcome, first_state=seal(outcome.held))
    return _ready_for_next_move(room, now, tables)


def move(room: Room, now: float, tables: Tables, token: str, action: Roll | Bank) -> Room:
    seat = room.place_of(token)
    if room.game is None:
        raise RoomError("not_started", "The host has not started the game yet.")
    check_step(room.game, action.step)
    if room.status == "finished":
        raise RuleError(Refusal.GAME_OVER, "This room's game is over. Ask for a rematch.")
    check_is_up(room.game, action.player)
    room = _after(room.next_version(now), tables, replace(action, player=seat))
    return _ready_for_next_move(_with_time_outs(room, seat, 0), now, tables)


def leave(room: Room, now: float, tables: Tables, token: str, name: str | None = None) -> Room:
    seat, game = room.place_of(token), room.game
    if game is None or name not in (None, room.members[seat].name):
        return lobby.remove(room, now, token, name)
    if room.status == "finished" or not game.players[seat].active:
        return room
    after = _after(room.next_version(now), tables, Leave(seat))
    if seat != game.current and after.status == "playing":
        return after.with_a_host()  # The mover's clock runs on.
    return _ready_for_next_move(after, now, tables)


def catch_up(room: Room, now: float, tables: Tables) -> Room:
    """Plays one time-out, if the clock has run out, however long ago that was."""
    if room.game is None or not is_overdue(room, now):
        return room
    seat, room = room.game.current, room.next_version(now)
    if not room.members[seat].computer:
        time_outs = room.members[seat].time_outs_in_a_row + 1
        room = _after(_with_time_outs(room, seat, time_outs), tables, TimeOut())
        if time_outs >= TIME_OUTS_TO_LEAVE and room.status == "playing":
            room = _after(room, tables, Leave(seat))
    return _ready_for_next_move(room, now, tables)


def is_overdue(room: Room, now: float) -> bool:
    return room.deadline is not None and now >= room.deadline


def _ready_for_next_move(room: Room, now: float, tables: Tables) -> Room:
    """The computer players who are up take their turns, and the next clock starts."""
    for _ in range(_MOST_COMPUTER_TURNS):
        game, level = room.game, _computer_that_is_up(room)
        if not (game and level):
            break
        try:
            room = _after(room, tables, Auto(level))
        except TooMuchWorkError:  # Under extreme rules. Refusing would block the room for good.
            room = _after(room, tables, Leave(game.current))
    deadline = None
    if _computer_that_is_up(room):
        deadline = now
    elif room.status == "playing" and room.seconds_per_move:
        deadline = now + room.seconds_per_move
    return replace(room, deadline=deadline).with_a_host()


def _computer_that_is_up(room: Room) -> Level | None:
    is_playing = room.status == "playing"
    return room.members[room.game.current].computer if room.game and is_playing else None


def _after(room: Room, tables: Tables, action: PlainAction | Auto) -> Room:
    """With one more action in the version that is being made."""
    assert room.outcome
    held, events, actions = checked.advance(tables, room.outcome.held, action, "action")
    so_far = Outcome(held, room.outcome.events + events, room.outcome.actions + actions)
    return replace(room, outcome=so_far)


def _with_time_outs(room: Room, seat: int, time_outs: int) -> Room:
    member = room.members[seat]._replace(time_outs_in_a_row=time_outs)
    return replace(room, members=(*room.members[:seat], member, *room.members[seat + 1 :]))
