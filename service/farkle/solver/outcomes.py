"""What a roll can bring: the engine's choices for every throw, grouped and weighted."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, zip_longest
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from farkle.engine.choices import Choice, scorer_for
from farkle.engine.rules import FACES, POINT_STEP, Dice, Scoring
from farkle.solver.pacing import give_way

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

# A choice as the solver sees it: the steps gained and the dice left.
_Option = tuple[int, int]
_BLOCK_DEPTH = 16


@dataclass(frozen=True, eq=False)
class Outcomes:
    """Scoring throws, in groups that offer the same options. The largest groups come first.

    Wherever dice index an array, place 0 is for one die and the last is for all the dice.
    """

    dice_count: int
    largest_gain: int
    # Every group's first option, then the second of those that have one, and so on. An option
    # is how far it moves through a flat array of values by turn total and dice left.
    layers: tuple[Indexes, ...]
    group_chances: Floats  # by dice rolled and group
    farkle_chances: tuple[float, ...]
    hot_dice_chances: tuple[float, ...]
    # On forced hot dice, the chance of coming to a keep that may be banked.
    escape_chance: float

    @cached_property
    def option_blocks(self) -> list[Indexes]:
        """The layers stacked a few at a time, with a group's first option filling any gap."""
        blocks = []
        for depth in range(0, len(self.layers), _BLOCK_DEPTH):
            layers = self.layers[depth : depth + _BLOCK_DEPTH]
            first = self.layers[0][: len(layers[0])]
            blocks.append(np.array([np.concatenate([row, first[len(row) :]]) for row in layers]))
        return blocks


@lru_cache(maxsize=16)
def outcomes_for(scoring: Scoring, *, more_is_better: bool) -> Outcomes:
    """With `more_is_better`, only the best keep for each number of dice left is an option.

    That is faster, but wrong wherever a player may want to stay below the target.
    """
    scorer = scorer_for(scoring)
    size = scoring.dice_count
    groups: dict[tuple[_Option, ...], Floats] = defaultdict(lambda: np.zeros(size))
    farkles, hot, only_hot = np.zeros(size), np.zeros(size), np.zeros(size)
    for place in range(size):
        for throw, orderings in _throws(place + 1):
            choices = scorer.choices(throw)
            if not choices:
                farkles[place] += orderings
                continue
            groups[_options(choices, more_is_better)][place] += orderings
            hot[place] += orderings * any(choice.hot_dice for choice in choices)
            only_hot[place] += orderings * all(choice.hot_dice for choice in choices)
        give_way()

    throws = 6.0 ** np.arange(1, size + 1)
    ordered = sorted(groups, key=len, reverse=True)
    layers = (filter(None, options) for options in zip_longest(*ordered))
    return Outcomes(
        dice_count=size,
        largest_gain=max(gain for group in ordered for gain, _ in group),
        layers=tuple(np.array([gain * size + left - 1 for gain, left in row]) for row in layers),
        group_chances=np.array([groups[group] / throws for group in ordered]).T.copy(),
        farkle_chances=tuple((farkles / throws).tolist()),
        hot_dice_chances=tuple((hot / throws).tolist()),
        escape_chance=float(1 - farkles[-1] / (throws[-1] - only_hot[-1])),
    )


def _throws(count: int) -> Iterator[tuple[Dice, int]]:
    """Each distinct throw, with the number of orders in which it can fall."""
    for throw in combinations_with_replacement(FACES, count):
        yield throw, factorial(count) // prod(map(factorial, Counter(throw).values()))


def _options(choices: tuple[Choice, ...], more_is_better: bool) -> tuple[_Option, ...]:
    options = sorted({(choice.points // POINT_STEP, choice.dice_left) for choice in choices})
    if more_is_better:
        options = sorted({left: (gain, left) for gain, left in options}.values())
    return tuple(options)
