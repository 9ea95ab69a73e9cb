"""A room's pure functions, with no database and no clock."""

from collections import Counter
from dataclasses import replace
from itertools import count

import pytest

import farkle
from farkle.engine.actions import Roll
from farkle.rooms import lobby, playing
from farkle.rooms import room as room_module
from farkle.rooms.room import Room
from farkle.solver.exact.catalog import SHIPPED
from farkle.state.keys import PUBLIC_KEY


def waiting(*names, seconds=60, **rules):
    """Each player's token is their name."""
    room = Room("id", farkle.rules(**rules), seconds, loaded_dice=False)
    for name in names:
        room = lobby.join(room, 0, name, name)
    return room


def started(room, computers=(), seed=0):
    draw = (f"{number:032x}" for number in count(seed * 3)).__next__
    return playing.start(room, 100, SHIPPED, room.host, computers, PUBLIC_KEY, draw)


def mover(room):
    return room.members[room.game.current].name


def happened(room):
    return [event.type for event in room.outcome.events]


def timed_out(room):
    return playing.catch_up(room, room.deadline, SHIPPED)


def test_every_order_of_seats_is_as_likely():
    room = waiting("A", "B", "C")
    orders = Counter(started(room, seed=seed).members for seed in range(300))
    assert len(orders) == 6
    assert 30 < min(orders.values()) <= max(orders.values()) < 70


def test_one_time_out_is_played_however_late_and_the_next_clock_starts_then():
    room = started(waiting("A", "B"))
    assert playing.catch_up(room, 159.9, SHIPPED) is room
    late = playing.catch_up(room, 9000, SHIPPED)
    assert (happened(late), late.deadline) == (["timed_out", "turn_started"], 9060)


def test_with_no_clock_nobody_is_timed_out():
    room = started(waiting("A", "B", seconds=0))
    assert playing.catch_up(room, 10**9, SHIPPED) is room


def test_a_third_time_out_in_a_row_makes_a_player_leave_and_a_move_starts_the_count_again():
    room = started(waiting("A", "B", "C"))
    first, second, third = (member.name for member in room.members)
    for _ in range(6):
        room = timed_out(room)
    room = playing.move(room, room.deadline - 1, SHIPPED, first, Roll(step=6))
    room = timed_out(room) if mover(room) == first else room
    room = timed_out(room)
    assert happened(room) == ["timed_out", "turn_started", "left"]
    assert [person.name for person in room.people] == [first, third]
    assert (room.host != second, timed_out(room).game.winner) == (True, 0)


def test_the_movers_clock_runs_on_when_another_leaves_and_restarts_with_each_move():
    room = started(waiting("A", "B", "C"))
    assert playing.leave(room, 130, SHIPPED, room.members[2].name).deadline == 160
    assert playing.leave(room, 130, SHIPPED, mover(room)).deadline == 190
    assert playing.move(room, 130, SHIPPED, mover(room), Roll(step=0)).deadline == 190


def test_the_host_passes_on_and_a_room_with_no_person_is_finished():
    room = playing.leave(waiting("A", "B", "C"), 0, SHIPPED, "A")
    assert (room.host, room.status) == ("B", "waiting")
    room = playing.leave(started(room, ["easy", "easy"]), 100, SHIPPED, "B")
    assert (room.host, room.status) == ("C", "playing")
    room = playing.leave(room, 100, SHIPPED, "C")
    assert (room.status, room.deadline, room.game.finished) == ("finished", None, False)
    assert playing.leave(waiting("A"), 0, SHIPPED, "A").status == "finished"


@pytest.mark.parametrize("seed", range(4))
def test_computers_move_at_once_under_names_that_nobody_has(seed):
    room = started(waiting("computer 1"), ["easy", "best"], seed)
    assert {each.name: each.computer for each in room.members} == {
        "computer 1": None,
        "Computer 2": "easy",
        "Computer 3": "best",
    }
    assert mover(room) == mover(timed_out(room)) == "computer 1"
    assert happened(timed_out(room)).count("turn_started") == 3


def test_computers_that_play_for_long_are_played_on_by_the_next_request(monkeypatch):
    monkeypatch.setattr(playing, "_MOST_COMPUTER_TURNS", 1)
    room = waiting("A", seconds=0)
    room = next(r for s in count() if mover(r := started(room, ["easy"] * 2, s)) != "A")
    assert room.deadline == 100
    assert (mover(timed_out(room)), timed_out(room).deadline) == ("A", None)
    assert "timed_out" not in happened(timed_out(room))


def test_a_computer_that_cannot_work_its_turn_out_leaves(monkeypatch):
    monkeypatch.setattr("farkle.play.playthrough.MAX_THROWS", 0)
    room = started(waiting("A"), ["easy"])
    room = timed_out(room) if room.status == "playing" else room
    assert room.members[room.game.winner].name == "A"


def test_a_game_that_is_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(room_module, "MAX_ROOM_STEPS", 2)
    room = timed_out(timed_out(started(waiting("A", "B"))))
    assert (room.status, room.deadline, room.game.winner) == ("finished", None, None)
    with pytest.raises(farkle.FarkleError, match="over"):
        playing.move(room, 0, SHIPPED, mover(room), Roll(step=2))


def test_a_token_is_kept_as_a_hash_that_is_of_no_use_in_another_room():
    room = waiting("A")
    assert room.members[0].token_hash != "A"
    assert (room.find_place("A"), replace(room, id="other").find_place("A")) == (0, None)
