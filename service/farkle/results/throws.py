"""What a single throw offers."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from farkle.engine.choices import ScoredKeep, positions
from farkle.engine.melds import Meld
from farkle.engine.result import Result, SparseResult
from farkle.engine.values import Dice, Positions

DiceLeft = Annotated[int, "How many dice the next roll throws: all of them, not 0, on hot dice."]
HotDice = Annotated[bool, "Whether every die thrown is kept."]


@dataclass(frozen=True)
class Choice(Result):
    """A legal keep, and what comes of it."""

    keep: Annotated[Dice, "The faces kept, sorted. A joker is 0."]
    positions: Annotated[
        Positions, "Ascending indexes into the throw; the earliest where dice are equal."
    ]
    points: Annotated[int, "The worth of this keep alone, by its best split into melds."]
    dice_left: DiceLeft
    hot_dice: HotDice
    melds: Annotated[tuple[Meld, ...], "The best split, by falling points."]
    triple: Annotated[
        Dice | None,
        "Under `add_to_triple`, the triple that is open after this keep: send it as `triple` with "
        "the next throw. Otherwise null.",
    ] = field(default=None, kw_only=True)


def choice_fields(throw: Dice, choice: ScoredKeep) -> dict[str, Any]:
    """The engine's choice, placed in a throw: what a `Choice` or a class built on it takes."""
    return {**choice._asdict(), "positions": positions(throw, choice.keep)}


@dataclass(frozen=True)
class Score(Choice):
    """A throw and one choice. A farkle has 0 points, 0 dice left and empty lists."""

    dice: Annotated[Dice, "The throw, as it was sent."]
    farkle: Annotated[bool, "Whether nothing scores."]


@dataclass(frozen=True)
class ChoicesReply(Result):
    dice: Annotated[Dice, "The throw, as it was sent."]
    farkle: Annotated[bool, "Whether nothing scores."]
    choices: Annotated[
        tuple[Choice, ...], "Each legal keep once: by falling points and dice left, then faces."
    ]


@dataclass(frozen=True)
class BriefChoice(SparseResult):
    keep: Annotated[Dice, "The faces kept, sorted."]
    points: Annotated[int, "What they are worth."]
    dice_left: DiceLeft
    hot_dice: HotDice
    triple: Annotated[Dice | None, "As in `/choices`, but left out if there is none."] = None


@dataclass(frozen=True)
class ThrowChoices(Result):
    dice: Annotated[Dice, "The throw, sorted."]
    choices: Annotated[
        tuple[BriefChoice, ...], "Each legal keep, in the order of `/choices`. A farkle has none."
    ]


@dataclass(frozen=True)
class AllChoicesReply(Result):
    throws: Annotated[tuple[ThrowChoices, ...], "Every distinct throw, from one die up."]


@dataclass(frozen=True)
class BatchResult(Result):
    points: Annotated[int, "The best choice's points."]
    farkle: Annotated[bool, "Whether nothing scores."]
    hot_dice: Annotated[bool, "Whether the best choice keeps every die."]


@dataclass(frozen=True)
class BatchReply(Result):
    results: Annotated[tuple[BatchResult, ...], "One for each throw, in order."]
