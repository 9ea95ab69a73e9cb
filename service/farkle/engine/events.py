"""What happened during an action, in order, so that a client can show it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from farkle.engine.loadouts import Hand
from farkle.engine.melds import Meld
from farkle.engine.result import SparseResult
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
    "bumped",
    "passed",
    "timed_out",
    "score_set",
    "joined",
    "left",
    "came_back",
    "final_round",
    "playoff",
    "instant_win",
    "won",
]


@dataclass(frozen=True, repr=False)
class Event(SparseResult):
    """Something that happened. Skip the types that you do not know."""

    type: Annotated[EventType, "What happened."]
    player: Annotated[int, "The seat that it happened to."]
    dice: Annotated[Dice | None, "`rolled`: the throw."] = None
    hand: Annotated[Hand | None, "`rolled`: as `turn.hand`. Left out for fair dice."] = None
    keep: Annotated[Dice | None, "`kept`: the faces."] = None
    positions: Annotated[Positions | None, "`kept`: their indexes in the throw."] = None
    melds: Annotated[tuple[Meld, ...] | None, "`kept`: how they score."] = None
    points: Annotated[
        int | None,
        "`kept`, `banked`, `piggybacked`: how many. `penalized`: how many were taken, above 0.",
    ] = None
    turn_points: Annotated[int | None, "`kept`: the turn's total so far."] = None
    lost: Annotated[
        int | None,
        "`farkled`, `passed`, `timed_out`, `overshot`, `left`: the turn's points, now gone. "
        "`bumped`: the points taken off the score.",
    ] = None
    score: Annotated[
        int | None, "`banked`, `bumped`, `penalized`, `score_set`, `won`: the score after."
    ] = None
    seats: Annotated[
        tuple[int, ...] | None, "`playoff`: its contenders, of whom `player` is the first."
    ] = None
    tied: Annotated[
        tuple[int, ...] | None,
        "`won`: the other seats with that score, if the winner won by getting there first.",
    ] = None
    round: Annotated[int | None, "`turn_started`: as `game.round`. Left out with no `rounds`."] = (
        None
    )
    struck: Annotated[
        int | None, "`bumped`, `penalized`: the bank that was struck out, if one was."
    ] = None
    triple: Annotated[
        Dice | None, "`kept`, `piggybacked`: the triple that is now open. Left out if none is."
    ] = None
    on_offer: Annotated[
        int | None, "`turn_started`: the points of `turn.offer`. Left out if there is none."
    ] = None
