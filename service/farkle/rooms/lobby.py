"""Before a game and after it: who has a place in a room, and the rematch.

`join` and `remove` give the room's next version, or the same room if there is nothing to change.
"""

import hmac
import re
import unicodedata
from collections.abc import Sequence
from itertools import count
from random import Random

from farkle.engine.errors import OutOfRangeError
from farkle.engine.game import MAX_PLAYERS
from farkle.engine.loadouts import Die, loadout_of
from farkle.results.games import Level
from farkle.rooms.room import Member, Room, RoomError

# They show nothing, though Unicode counts them as marks, letters or symbols.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\ufe00-\ufe0f]")


def join(room: Room, now: float, token: str, name: str, loadout: Sequence[Die] = ()) -> Room:
    """The first to join a new room is its host."""
    if room.find_place(token) is not None:
        return room
    if room.version:
        check_is_waiting(room)
    if not _as_read(name):
        raise OutOfRangeError("A name needs something that can be seen.", "name")
    if loadout and not room.loaded_dice:
        raise RoomError("fair_dice_only", "This room has fair dice only. Leave `loadout` out.")
    _check_has_space(room, 1)
    if _is_taken(name, room.members):
        raise RoomError("name_taken", "Someone in this room has that name. Choose another.")
    member = Member(name, room.hash_of(token), loadout_of(room.rules, loadout, "loadout"))
    return room.next_version(now, members=(*room.members, member)).with_a_host()


def remove(room: Room, now: float, token: str, name: str | None = None) -> Room:
    """The token's own player or, if it is the host's, the one who is named."""
    sender, names = room.members[room.place_of(token)].name, [each.name for each in room.members]
    if name not in (None, sender):
        check_is_host(room, token)
        check_is_waiting(room)
        if name not in names:
            raise OutOfRangeError("Nobody in this room has that name.", "name")
    members = tuple(member for member in room.members if member.name != (name or sender))
    return room.next_version(now, members=members).with_a_host()


def draw_seats(room: Room, computers: Sequence[Level], random: Random) -> tuple[Member, ...]:
    _check_has_space(room, len(computers))
    names = (f"Computer {number}" for number in count(1))
    free_names = (name for name in names if not _is_taken(name, room.members))
    members = [*room.members, *(Member(next(free_names), computer=level) for level in computers)]
    random.shuffle(members)
    return tuple(members)


def asking_for_rematch(room: Room, token: str) -> Member:
    member = room.members[room.place_of(token)]
    if room.status != "finished":
        raise RoomError("not_finished", "A rematch has to wait for the end of this game.")
    return member


def token_for_next_room(token: str, next_room: str) -> str:
    """It follows from the old one, so that asking for a rematch twice gives one place."""
    return hmac.digest(token.encode(), next_room.encode(), "sha256").hex()[:32]


def check_is_host(room: Room, token: str) -> None:
    if room.members[room.place_of(token)].name != room.host:
        raise RoomError("not_host", "Only the room's host may do that.")


def check_is_waiting(room: Room) -> None:
    if room.status != "waiting":
        raise RoomError("already_started", f"This room is {room.status}. Anyone may still watch.")


def _check_has_space(room: Room, newcomers: int) -> None:
    if (free := MAX_PLAYERS - len(room.members)) < newcomers:
        raise RoomError("room_full", f"A room has {MAX_PLAYERS} places, and {free} are free.")


def _is_taken(name: str, members: Sequence[Member]) -> bool:
    return any(_as_read(name) == _as_read(member.name) for member in members)


def _as_read(name: str) -> str:
    """Without letter case, spaces or unseen characters, by which one could pass for another."""
    letters = _BLANKS.sub("", unicodedata.normalize("NFKC", name).casefold())
    unseen = ("Cc", "Cf", "Zl", "Zp", "Zs")
    return "".join(letter for letter in letters if unicodedata.category(letter) not in unseen)
