"""How a game went."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from farkle.engine.loadouts import Hand
from farkle.engine.result import Result
from farkle.engine.values import Dice
from farkle.results.advice import Chances, Objective
from farkle.results.games import Action, Offer

Ending = Literal["banked", "farkled", "passed", "timed_out", "overshot", "instant_win", "left"]
Grade = Literal["best", "inaccuracy", "mistake", "blunder"]


@dataclass(frozen=True)
class ReviewedTurn(Result):
    """A finished turn."""

    player: Annotated[int, "Whose turn it was."]
    ended: Annotated[Ending, "How it ended."]
    points: Annotated[int, "What was banked; 0 if nothing was."]
    score: Annotated[int, "The player's score after it, and after any penalty."]
    win_chances: Annotated[Chances | None, "Each seat's after it. Null for `points`."]


@dataclass(frozen=True)
class Decision(Result):
    """A roll or a bank made with dice on the table or with an offer, or any pass or time-out."""

    index: Annotated[int, "Its place in the request's `actions`."]
    turn: Annotated[int | None, "Its place in `turns`; null if that turn is unfinished."]
    player: Annotated[int, "Who made it."]
    dice: Annotated[Dice, "The throw on the table. Empty at a turn's start."]
    turn_points: Annotated[int, "The points set aside before those dice."]
    action: Annotated[Action, "What was played, with its `keep` spelled out."]
    best: Annotated[Action, "The advice's first action, or else a pass that lost nothing."]
    win_chance_lost: Annotated[float | None, "How much better `best` is. Null for `points`."]
    expected_points_lost: Annotated[
        float,
        "The same in points. Where there are chances it is against the action with the most "
        "expected points, which need not be `best`.",
    ]
    grade: Annotated[Grade, "By the chance lost or, with none, by the points."]
    hand: Annotated[Hand | None, "As `turn.hand`: which dice those were. Null for fair dice."] = (
        None
    )
    triple: Annotated[Dice | None, "As `turn.triple`: the one that was open, or null."] = None
    offer: Annotated[Offer | None, "As `turn.offer`: what could be taken, or null."] = None


@dataclass(frozen=True)
class PlayerReview(Result):
    """What one player did in the request's `actions`."""

    turns: Annotated[int, "As the game counts them, so leaving is not one."]
    farkles: Annotated[int, "Their farkles and time-outs: a total, unlike a game's streak."]
    hot_dice: Annotated[int, "How often they had hot dice."]
    best_turn: Annotated[int, "Their largest bank."]
    points_banked: Annotated[int, "The sum of their banks, before penalties."]
    win_chance_lost: Annotated[float | None, "The sum over their decisions. Null for `points`."]
    expected_points_lost: Annotated[float, "The sum over their decisions."]
    luck: Annotated[
        float | None,
        "How much their own throws and records moved their chance, in all. Null for `points`.",
    ]
    luck_points: Annotated[
        float, "How much those moved their turns' expected points, under any objective."
    ]


@dataclass(frozen=True)
class Review(Result):
    """Lists of chances cover the seats as they are at the end, with 0 before a join."""

    # It tells the dice to come, so a printed review leaves it out.
    state: Annotated[
        str, "The state after the actions that were reviewed, from which a review can go on."
    ] = field(repr=False)
    objective: Annotated[Objective, "The weakest that any turn was judged by."]
    win_chances: Annotated[Chances | None, "Each seat's before the actions. Null for `points`."]
    turns: Annotated[tuple[ReviewedTurn, ...], "The finished turns, in order."]
    decisions: Annotated[tuple[Decision, ...], "In order."]
    players: Annotated[tuple[PlayerReview, ...], "By seat."]
    actions_left: Annotated[
        int,
        "How many of the last `actions` are not reviewed yet: send those on from `state`. It is "
        "0 unless the request had `in_parts`.",
    ] = 0
