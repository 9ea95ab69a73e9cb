"""What a player can do. Any action may name the `player` and the `step` that it is meant for."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from farkle.engine.loadouts import Die
from farkle.engine.values import Dice, Positions

ActionType = Literal[
    "roll", "bank", "pass", "auto", "record", "set_score", "join", "leave", "time_out", "come_back"
]


@dataclass(frozen=True, kw_only=True)
class BaseAction:
    type: ClassVar[ActionType]
    player: int | None = None
    step: int | None = None


@dataclass(frozen=True)
class Roll(BaseAction):
    type = "roll"
    keep: Dice | None = None
    dice: Dice | None = None
    piggyback: bool | None = None
    positions: Positions | None = None


@dataclass(frozen=True)
class Bank(BaseAction):
    type = "bank"
    keep: Dice | None = None
    positions: Positions | None = None


@dataclass(frozen=True)
class Pass(BaseAction):
    type = "pass"


@dataclass(frozen=True)
class TimeOut(BaseAction):
    type = "time_out"


@dataclass(frozen=True)
class Record(BaseAction):
    type = "record"
    points: int


@dataclass(frozen=True)
class SetScore(BaseAction):
    type = "set_score"
    seat: int
    score: int


@dataclass(frozen=True)
class Join(BaseAction):
    type = "join"
    name: str
    loadout: tuple[Die, ...] | None = None


@dataclass(frozen=True)
class Leave(BaseAction):
    type = "leave"
    seat: int


@dataclass(frozen=True)
class ComeBack(BaseAction):
    type = "come_back"
    seat: int


PlainAction = Roll | Bank | Pass | TimeOut | Record | SetScore | Join | Leave | ComeBack
