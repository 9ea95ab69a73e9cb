"""What a roll can bring: the engine's choices for every throw, grouped and weighted."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations_with_replacement, zip_longest
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from farkle.engine.choices import Choice, scorer_for
from farkle.engine.rules import Rules
from farkle.engine.values import FACES, POINT_UNIT, Dice
from farkle.solver.arrays import Floats, Indexes
from farkle.solver.pacing import give_way

_BLOCK_DEPTH = 16


class _Option(NamedTuple):
    gain: int
    dice_left: int


@dataclass(frozen=True, eq=False)
class Outcomes:
    """Scoring throws, in groups that offer the same options. The largest groups come first.

    Wherever dice index an array, place 0 is for one die and the last is for all the dice.
    """

    dice_count: int
    largest_gain: int
    # Every group's first option, then the second of those that have one, and so on. An option
    # is how far it moves through a flat array of values by total and dice left.
    layers: tuple[Indexes, ...]
    group_chances: Floats  # by dice rolled and group
    farkle_chances: tuple[float, ...]
    hot_dice_chances: tuple[float, ...]
    instant_win_chance: float  # when all the dice are rolled
    # Rolling all the dice until some keep is not hot dice, the chance of getting there.
    cool_down_chance: float

    @cached_property
    def options(self) -> Indexes:
        """By layer and group, with a group's first option filling any gap."""
        first = self.layers[0]
        return np.array([np.concatenate([layer, first[len(layer) :]]) for layer in self.layers])

    @cached_property
    def option_blocks(self) -> list[Indexes]:
        """`options` a few layers at a time, without the groups that have run out."""
        return [
            self.options[depth : depth + _BLOCK_DEPTH, : len(self.layers[depth])].copy()
            for depth in range(0, len(self.layers), _BLOCK_DEPTH)
        ]


def more_is_better(rules: Rules) -> bool:
    """Not where a player may want to stay short of the target, or to leave a smaller offer."""
    return not (rules.final_round or rules.equal_turns or rules.exact_target or rules.piggyback)


@lru_cache(maxsize=32)
def outcomes_for(rules: Rules, *, best_only: bool) -> Outcomes:
    """With `best_only`, which is faster, each number of dice left has only its best keep."""
    scorer, size = scorer_for(rules.scoring), rules.dice_count
    groups: dict[tuple[_Option, ...], list[int]] = defaultdict(lambda: [0] * size)
    farkles, hot, only_hot = np.zeros(size), np.zeros(size), np.zeros(size)
    instant_wins = 0
    for place in range(size):
        for throw, orderings in _throws(place + 1):
            if rules.wins_instantly(throw):
                instant_wins += orderings
            elif choices := scorer.choices(throw):
                groups[_options(choices, best_only)][place] += orderings
                if any(choice.hot_dice for choice in choices):
                    hot[place] += orderings
                    only_hot[place] += orderings * (len(choices) == 1)
            else:
                farkles[place] += orderings
        give_way()

    throws = 6.0 ** np.arange(1, size + 1)
    ordered = sorted(groups, key=len, reverse=True)
    layers = (filter(None, options) for options in zip_longest(*ordered))
    return Outcomes(
        dice_count=size,
        largest_gain=max(option.gain for group in ordered for option in group),
        layers=tuple(np.array([gain * size + left - 1 for gain, left in row]) for row in layers),
        group_chances=(np.array([groups[group] for group in ordered]) / throws).T.copy(),
        farkle_chances=tuple((farkles / throws).tolist()),
        hot_dice_chances=tuple((hot / throws).tolist()),
        instant_win_chance=float(instant_wins / throws[-1]),
        cool_down_chance=float(1 - farkles[-1] / (throws[-1] - only_hot[-1])),
    )


@cache
def _throws(count: int) -> list[tuple[Dice, int]]:
    """Each distinct throw, with the number of orders in which it can fall."""
    return [
        (throw, factorial(count) // prod(map(factorial, Counter(throw).values())))
        for throw in combinations_with_replacement(FACES, count)
    ]


def _options(choices: tuple[Choice, ...], best_only: bool) -> tuple[_Option, ...]:
    options = sorted({_Option(choice.points // POINT_UNIT, choice.dice_left) for choice in choices})
    if best_only:
        options = sorted({option.dice_left: option for option in options}.values())
    return tuple(options)
