"""Named dice, and which to bring."""

from dataclasses import dataclass
from typing import Annotated

from farkle.engine.loadouts import Loadout
from farkle.engine.named_dice import NamedDie
from farkle.engine.result import Result
from farkle.engine.rules import Rules


@dataclass(frozen=True)
class DiceSet(Result):
    """Some dice from the bag, filled up with fair ones."""

    picks: Annotated[tuple[int, ...], "Indexes into `bag`, rising. Fair dice are never picked."]
    loadout: Annotated[Loadout, "The picks in that order, then any fair dice: ready for a game."]
    win_chance: Annotated[
        float | None,
        "Against `rival`: the mean of starting and going second, as `/advice` gives them. Null if "
        "that gives none for some of the sets.",
    ]
    expected_points: Annotated[float, "A turn's worth, as `/odds` gives it."]
    farkle_chance: Annotated[float, "The chance that a throw of all these dice scores nothing."]


@dataclass(frozen=True)
class BestDice(Result):
    """The best sets that a search of the bag found, and the rules that they are best under."""

    sets: Annotated[
        tuple[DiceSet, ...],
        "Up to five that throw differently, best first. With no `win_chance` they go by their "
        "chance in a plain race to the target or, if that is too long to work out, by points.",
    ]
    rules: Rules


@dataclass(frozen=True)
class NamedDiceReply(Result):
    dice: Annotated[tuple[NamedDie, ...], "By name."]
