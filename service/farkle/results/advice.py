"""Advice and odds."""

from dataclasses import dataclass
from typing import Annotated, Literal

from farkle.engine.result import Result
from farkle.engine.values import Positions
from farkle.results.games import Action

# From the strongest to the weakest.
Objective = Literal["win", "estimate", "points"]
Chances = tuple[float, ...]


@dataclass(frozen=True)
class AdvisedAction(Result):
    """A legal move, and what it is worth."""

    action: Annotated[Action, "Send it as it is; a manual roll adds its `dice`."]
    positions: Annotated[Positions, "The indexes of its keep in the throw."]
    win_chance: Annotated[float | None, "The mover's, after this action."]
    expected_points: Annotated[float, "The turn's final worth after this action."]
    farkle_chance: Annotated[float, "The chance that this roll farkles; 0 for a bank."]


@dataclass(frozen=True)
class Advice(Result):
    """The figures are the first action's or, if the dice end the turn, those of its end."""

    objective: Annotated[
        Objective,
        "What the actions are ranked by: the exact chance to win, an estimate of it, or, with no "
        "rival, expected points.",
    ]
    win_chance: Annotated[float | None, "The mover's, to beat everyone. Null for `points`."]
    win_chances: Annotated[
        Chances | None,
        "By seat or, for `/advice`, as `scores` are. They sum to 1. Null for `points`.",
    ]
    expected_points: Annotated[float, "The turn's final worth under play that maximises it."]
    actions: Annotated[
        tuple[AdvisedAction, ...],
        "Every legal roll and bank, best first; a bank first on a tie. With a loadout, a keep has "
        "a roll for each way to leave different dice.",
    ]


@dataclass(frozen=True)
class DiceOdds(Result):
    """The odds of one roll."""

    dice: Annotated[int, "How many dice are rolled."]
    farkle_chance: Annotated[float, "The chance that nothing scores."]
    hot_dice_chance: Annotated[float, "The chance that all of them can be kept."]
    bank_at: Annotated[
        int | None,
        "The least turn total at which banking beats rolling; null if none is below the target.",
    ]


@dataclass(frozen=True)
class Odds(Result):
    """The odds of a turn that is played for points."""

    expected_points: Annotated[float, "A whole turn's worth under play that maximises it."]
    by_dice: Annotated[
        tuple[DiceOdds, ...], "From one die up. With a `loadout`, only the row for all the dice."
    ]


@dataclass(frozen=True)
class BankRange(Result):
    """Turn totals at which to bank, with both ends included."""

    low: Annotated[int, "The least."]
    high: Annotated[int | None, "The greatest. Null means every total from `low` up."]


@dataclass(frozen=True)
class DiceStrategy(Result):
    """When to bank with some number of dice left."""

    dice: Annotated[int, "How many dice a roll would throw: all of them on hot dice."]
    bank: Annotated[
        tuple[BankRange, ...], "Rising, and counting the last keep. At any other total, roll."
    ]


@dataclass(frozen=True)
class Strategy(Result):
    """A plan for a whole turn with fair dice: when the advice is to bank."""

    objective: Annotated[Objective, "What the advice goes by, as in `/advice`."]
    by_dice: Annotated[tuple[DiceStrategy, ...], "From one die up."]
