"""A room and its history as the JSON text that the database keeps.

Stored rooms must open in every later release, so a name here never changes, and a new field needs
a default.
"""

import json
from collections.abc import Sequence
from typing import Any

from farkle.engine.events import Event
from farkle.engine.loadouts import Die
from farkle.engine.melds import Meld
from farkle.engine.result import shown_fields
from farkle.engine.rules import Rules
from farkle.play.playthrough import Outcome
from farkle.results.games import Action, as_action
from farkle.rooms.room import Member, Room
from farkle.state import seal, unseal
from farkle.state.keys import Key

# In ASCII, with escapes, as PostgreSQL cannot keep every character that a name may have.
_JSON = json.JSONEncoder(separators=(",", ":"), default=shown_fields)


def write_room(room: Room) -> str:
    fields = vars(room) | {"members": [member._asdict() for member in room.members]}
    del fields["outcome"]
    if outcome := room.outcome:
        # The latest events are here too, so that a watcher needs only this one row.
        fields |= {"state": seal(outcome.held), "events": outcome.events}
    return _JSON.encode(fields | {"rules": room.rules.fields_in_force()})


def read_room(text: str, keys: Sequence[Key]) -> Room:
    fields = json.loads(text, object_hook=_with_tuples)
    if "state" in fields:
        held, events = unseal(fields.pop("state"), keys), map(_event, fields.pop("events"))
        fields |= {"outcome": Outcome(held, tuple(events)), "rules": held.game.rules}
    else:
        fields["rules"] = Rules.from_fields(fields["rules"])
    return Room(**fields | {"members": tuple(map(_member, fields["members"]))})


def write_change(outcome: Outcome) -> str:
    return _JSON.encode({"events": outcome.events, "actions": [*map(as_action, outcome.actions)]})


def read_changes(texts: Sequence[str]) -> tuple[tuple[Event, ...], tuple[Action, ...]]:
    changes = [json.loads(text, object_hook=_with_tuples) for text in texts]
    events = tuple(_event(event) for change in changes for event in change["events"])
    return events, tuple(Action(**action) for change in changes for action in change["actions"])


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if type(value) is list else value for name, value in fields.items()}


def _member(fields: dict[str, Any]) -> Member:
    loadout = fields["loadout"] and tuple(Die(**die) for die in fields["loadout"])
    return Member(**fields)._replace(loadout=loadout)


def _event(fields: dict[str, Any]) -> Event:
    if "melds" in fields:
        fields["melds"] = tuple(Meld(**meld) for meld in fields["melds"])
    return Event(**fields)
