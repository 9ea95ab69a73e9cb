"""Pickles of releases 1.2 and 1.3 name inner modules. This tells them where their classes went.

Never remove a name from here.
"""

import sys
from dataclasses import astuple
from types import ModuleType
from typing import Any

from farkle.library.game import Game
from farkle.state.keys import Key

# These are gone. In the place of each goes a module that has every public class.
_GONE = (
    "engine.sheet", "library.tournaments", "library.tournaments.standings", "library.values",
    "library.wire", "play.keys",
)  # fmt: skip


def make_findable(public: dict[str, Any]) -> None:
    for name in _GONE:
        module = sys.modules[f"farkle.{name}"] = ModuleType(f"farkle.{name}")
        vars(module).update(public, Key=Key)
    vars(sys.modules["farkle.library.errors"]).update(BotError=public["BotError"])
    vars(sys.modules["farkle.library.game"]).update(_unpickled=_unpickled)


def _unpickled(fields: Any, keys: list[Key], first_state: str, history: Any) -> Game:
    """A pickled game of either release calls this."""
    game = Game.__new__(Game)
    game.__setstate__((fields, map(astuple, keys), first_state, history))
    return game
