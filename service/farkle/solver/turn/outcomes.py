"""What a roll of each hand can bring: the engine's choices for every throw, with their chances."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from farkle.engine.choices import Choice, scorer_for
from farkle.engine.game import Game
from farkle.engine.rules import Rules
from farkle.engine.values import FACES, POINT_UNIT, Dice
from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import cached, charge

# The place of the hand that has all the dice. A turn starts with it, and hot dice bring it back.
FULL_HAND = -1
_GROUPS_IN_A_BLOCK = 2048


class PlayerDice(NamedTuple):
    """One player's dice, under some rules. Only this module knows what their hands are."""

    rules: Rules

    def hand_of(self, dice_left: int) -> int:
        return dice_left - 1


def dice_of(game: Game, seat: int) -> PlayerDice:
    return PlayerDice(game.rules)


class Groups(NamedTuple):
    """The throws of a hand that offer the same options make one group. A farkle is in none."""

    # Shape: (options, groups). An option is `gain * hands + hand left`, which is how far it moves
    # through a flattened array of (totals, hands). A group's first option fills any gap.
    options: Ints
    # Shape: (groups,). The hand that throws each, and its chance with that hand.
    hands: Ints
    chances: Floats


class Outcomes(NamedTuple):
    # The groups with the most options come first. They are in blocks, so that few gaps are filled.
    blocks: tuple[Groups, ...]
    largest_gain: int
    # Shape: (hands,).
    farkle_chances: Floats
    hot_dice_chances: Floats
    # With the full hand.
    instant_win_chance: float
    # Rolling the full hand until some keep is not hot dice, the chance of getting there.
    cool_down_chance: float

    @property
    def hands(self) -> int:
        return len(self.farkle_chances)

    @property
    def size(self) -> int:
        return sum(block.options.size for block in self.blocks)

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for block in self.blocks for array in block)


def more_is_better(rules: Rules) -> bool:
    """Not where a player may want to stay short of the target, or to leave a smaller offer."""
    return not (rules.final_round or rules.equal_turns or rules.exact_target or rules.piggyback)


@cached(megabytes=4)
def outcomes_for(dice: PlayerDice, *, best_only: bool) -> Outcomes:
    """With `best_only`, which is faster to solve, each hand left has only its best keep."""
    rules, scorer = dice.rules, scorer_for(dice.rules.scoring)
    hands = rules.dice_count
    groups: dict[tuple[int, tuple[int, ...]], int] = defaultdict(int)
    farkles, hot, only_hot = np.zeros(hands), np.zeros(hands), np.zeros(hands)
    instant_wins = 0
    for hand in range(hands):
        for throw, orders in _throws(hand + 1):
            charge(calls=30)
            if rules.wins_instantly(throw):
                instant_wins += orders
            elif choices := scorer.choices(throw):
                groups[hand, _options(dice, choices, best_only)] += orders
                if any(choice.hot_dice for choice in choices):
                    hot[hand] += orders
                    only_hot[hand] += orders * (len(choices) == 1)
            else:
                farkles[hand] += orders

    throws = 6.0 ** np.arange(1, hands + 1)
    in_order = sorted(groups, key=lambda group: -len(group[1]))
    blocks = []
    for start in range(0, len(in_order), _GROUPS_IN_A_BLOCK):
        block = in_order[start : start + _GROUPS_IN_A_BLOCK]
        most = len(block[0][1])
        options = np.array([own + own[:1] * (most - len(own)) for _, own in block]).T.copy()
        thrown_by = np.array([hand for hand, _ in block])
        blocks.append(Groups(options, thrown_by, [groups[g] for g in block] / throws[thrown_by]))
    return Outcomes(
        blocks=tuple(blocks),
        largest_gain=max(max(options) for _, options in groups) // hands,
        farkle_chances=farkles / throws,
        hot_dice_chances=hot / throws,
        instant_win_chance=float(instant_wins / throws[FULL_HAND]),
        cool_down_chance=float(1 - farkles[FULL_HAND] / (throws - only_hot)[FULL_HAND]),
    )


@cache
def _throws(count: int) -> list[tuple[Dice, int]]:
    """Each distinct throw, with the number of orders in which it can fall."""
    return [
        (throw, factorial(count) // prod(map(factorial, Counter(throw).values())))
        for throw in combinations_with_replacement(FACES, count)
    ]


def _options(dice: PlayerDice, choices: tuple[Choice, ...], best_only: bool) -> tuple[int, ...]:
    options = sorted({(c.points // POINT_UNIT, dice.hand_of(c.dice_left)) for c in choices})
    if best_only:
        options = sorted({hand: (gain, hand) for gain, hand in options}.values())
    return tuple(gain * dice.rules.dice_count + hand for gain, hand in options)
