"""What happened during an action, in order, so that a client can show it."""

from typing import Literal, Required, TypedDict

from farkle.engine.loadouts import Hand
from farkle.engine.melds import Meld
from farkle.engine.values import Dice, Positions

EventType = Literal[
    "turn_started",
    "piggybacked",
    "rolled",
    "kept",
    "hot_dice",
    "farkled",
    "penalized",
    "overshot",
    "banked",
    "passed",
    "score_set",
    "joined",
    "left",
    "final_round",
    "playoff",
    "instant_win",
    "won",
]


class Event(TypedDict, total=False):
    type: Required[EventType]
    player: Required[int]
    dice: Dice
    hand: Hand
    keep: Dice
    positions: Positions
    melds: tuple[Meld, ...]
    points: int
    turn_points: int
    lost: int
    score: int
    seats: tuple[int, ...]
