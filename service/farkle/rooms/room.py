"""A room at one moment. It knows no rule of the game and no database, and is told the time."""

import hashlib
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.game import GameState
from farkle.engine.loadouts import Loadout
from farkle.engine.rules import Rules
from farkle.play.playthrough import Outcome
from farkle.results.games import Level
from farkle.results.rooms import RoomStatus

# A game that has had this many actions is stopped. Twelve players need about 1,000 for `classic`.
MAX_ROOM_STEPS = 5000


class RoomError(FarkleError):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class Member(NamedTuple):
    """A person has a token, and a computer player a level."""

    name: str
    token_hash: str | None = None
    loadout: Loadout | None = None
    computer: Level | None = None
    time_outs_in_a_row: int = 0


@dataclass(frozen=True, repr=False)
class Room:
    id: str
    rules: Rules
    seconds_per_move: int
    loaded_dice: bool
    host: str = ""
    # In the order in which they came or, once the game has started, by seat.
    members: tuple[Member, ...] = ()
    version: int = 0
    changed_at: float = 0
    # The game, with the events and the actions of this version alone.
    outcome: Outcome | None = None
    events_before: int = 0
    first_state: str | None = None
    # When the mover runs out of time. A computer that is still up is overdue at once.
    deadline: float | None = None
    next_room: str | None = None

    @property
    def game(self) -> GameState | None:
        return self.outcome.held.game if self.outcome else None

    @property
    def event_count(self) -> int:
        return self.events_before + (len(self.outcome.events) if self.outcome else 0)

    @property
    def people(self) -> list[Member]:
        """Those who have not left."""
        seats = self.game.active_seats() if self.game else range(len(self.members))
        return [self.members[seat] for seat in seats if not self.members[seat].computer]

    @property
    def status(self) -> RoomStatus:
        game = self.game
        if not self.people or (game and (game.finished or game.step >= MAX_ROOM_STEPS)):
            return "finished"
        return "playing" if game else "waiting"

    def next_version(self, now: float, **changes: Any) -> "Room":
        """It starts with no events of its own."""
        outcome = self.outcome and Outcome(self.outcome.held)
        room = replace(self, outcome=outcome, events_before=self.event_count)
        return replace(room, version=self.version + 1, changed_at=now, **changes)

    def with_a_host(self) -> "Room":
        """If the host has left, the first person who has not takes over."""
        names = [person.name for person in self.people]
        return replace(self, host=names[0]) if names and self.host not in names else self

    def hash_of(self, token: str) -> str:
        return hashlib.sha256(f"{self.id}/{token}".encode()).hexdigest()

    def find_place(self, token: str) -> int | None:
        hashes, wanted = [member.token_hash for member in self.members], self.hash_of(token)
        return hashes.index(wanted) if wanted in hashes else None

    def place_of(self, token: str) -> int:
        """The index in `members`, which in a game is the seat."""
        if (place := self.find_place(token)) is None:
            detail = "This token has no place in this room. Send the one that joining it gave."
            raise RoomError("bad_token", detail)
        return place
