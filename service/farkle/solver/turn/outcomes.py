"""What a roll of each hand can bring: its throws, in groups that offer the same options."""

from typing import NamedTuple

import numpy as np

from farkle.engine.rules import Rules
from farkle.solver.arrays import Flags, Floats, Ints
from farkle.solver.caching import cached
from farkle.solver.pausing import pause
from farkle.solver.turn.hands import FULL_HAND, HandContents, PlayerDice
from farkle.solver.turn.throws import Throws, count_throws, throws_of

_FEW_GROUPS = 1000
# Six unlike dice have more.
_MANY_THROWS = 40_000
_NO_OPTION = np.iinfo(np.int32).max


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
    instant_win_chances: Floats
    # Whether the rules forbid a bank with each hand, and its chance to roll on to one that they
    # allow. That is 1 for such a hand itself. Shape: (hands,).
    must_roll: Flags
    chances_to_stop: Floats

    @property
    def hands(self) -> int:
        return len(self.farkle_chances)

    @property
    def size(self) -> int:
        return sum(block.options.size for block in self.blocks)

    @property
    def nbytes(self) -> int:
        """As on a 64-bit machine, so that its price, and so a reply, is the same in a browser."""
        return 8 * sum(array.size for block in self.blocks for array in block)


def more_is_better(rules: Rules) -> bool:
    """Not where a player may want to stay short of the target, or to leave a smaller offer."""
    return not (rules.final_round or rules.equal_turns or rules.exact_target or rules.piggyback)


def outcomes_for(dice: PlayerDice, *, best_only: bool) -> Outcomes:
    """With `best_only`, which is faster to solve, each hand left has only its best keep.

    The flag is for fair dice. For loaded dice the rules decide.
    """
    # Loaded dice are listed only once, as that is slow. Among them the hand left all but settles
    # the keep, so only an exact target has a use for the other keeps.
    return _outcomes(dice, not dice.rules.exact_target if dice.loadout else best_only)


@cached(megabytes=16)
def _outcomes(dice: PlayerDice, best_only: bool) -> Outcomes:
    rules, hands = dice.rules, dice.hands()
    pause(before_long_work=count_throws(hands[FULL_HAND]) > _MANY_THROWS)
    # A hand rolls the same whether or not it could have been banked.
    rolls = {
        hand: _roll(dice, hand, len(hands), best_only) for hand in hands if not hand.follows_triple
    }
    by_hand = [rolls[hand._replace(follows_triple=False)] for hand in hands]
    groups = [
        Groups(roll.options, np.full(len(roll.chances), number), roll.chances)
        for number, roll in enumerate(by_hand)
    ]
    is_hot = [hand.size == rules.dice_count for hand in hands]
    must_roll = np.array(list(map(rules.forces_a_roll, is_hot, (h.follows_triple for h in hands))))
    farkle_chances, blocks = np.array([roll.farkle for roll in by_hand]), _in_blocks(groups)
    return Outcomes(
        blocks=blocks,
        largest_gain=max((int(block.options.max()) for block in blocks), default=0) // len(hands),
        farkle_chances=farkle_chances,
        hot_dice_chances=np.array([roll.hot_dice for roll in by_hand]),
        instant_win_chances=np.array([roll.instant_win for roll in by_hand]),
        must_roll=must_roll,
        chances_to_stop=_chances_to_stop(by_hand, must_roll, farkle_chances),
    )


class _Roll(NamedTuple):
    """One hand's groups, as in `Groups`, and its chances."""

    options: Ints
    chances: Floats
    farkle: float
    hot_dice: float
    instant_win: float


def _roll(dice: PlayerDice, hand: HandContents, hands: int, best_only: bool) -> _Roll:
    throws = throws_of(dice, hand)
    weights, whole = throws.weights, throws.weights.sum()
    options, group_weights = _grouped(throws, hands, best_only)
    is_farkle = ~throws.gains.any(axis=1) & ~throws.wins_instantly
    sorts = (is_farkle, throws.can_keep_all, throws.wins_instantly)
    return _Roll(options, group_weights / whole, *(weights[sort].sum() / whole for sort in sorts))


def _chances_to_stop(by_hand: list[_Roll], must_roll: Flags, farkle_chances: Floats) -> Floats:
    """The player stops as soon as they may, and until then keeps what leaves the safest hand."""
    chances, forced = np.ones(len(by_hand)), np.flatnonzero(must_roll)
    if not forced.size:
        return chances
    # From each hand that must roll, the chance to go on to each hand. Shape: (forced, hands).
    moves, risks = np.zeros((len(forced), len(by_hand))), np.where(must_roll, farkle_chances, -1)
    for row, roll in zip(moves, (by_hand[hand] for hand in forced), strict=True):
        hands_left = np.where(roll.options, roll.options, roll.options[0]) % len(by_hand)
        chosen = np.take_along_axis(hands_left, risks[hands_left].argmin(axis=0)[np.newaxis], 0)
        np.add.at(row, chosen[0], roll.chances)
    stops = moves[:, ~must_roll].sum(axis=1) + [by_hand[hand].instant_win for hand in forced]
    # Least squares, as dice that can never stop leave the equations with no single answer.
    chances[forced] = np.linalg.lstsq(np.eye(len(forced)) - moves[:, forced], stops)[0].clip(0, 1)
    return chances


def _grouped(throws: Throws, hands: int, best_only: bool) -> tuple[Ints, Floats]:
    """The distinct sets of options, each rising and ending in zeros, and their weights.

    Shape: (options, groups) and (groups,).
    """
    scores = throws.gains.any(axis=1)
    gains, weights = _merged(throws.gains[scores], throws.weights[scores])
    hands_left = (throws.hands_left % hands).astype(np.int32)
    if best_only:
        by_hand = hands_left.argsort()
        hands_left, firsts = np.unique(hands_left[by_hand], return_index=True)
        gains = np.maximum.reduceat(gains[:, by_hand], firsts, axis=1)
    # These arrays can take 30 MB each, so they are changed in place.
    options = gains * np.int32(hands)
    options += hands_left
    options[gains == 0] = _NO_OPTION
    options.sort()
    # Selections that differ only in like dice are one option.
    options[:, 1:][options[:, 1:] == options[:, :-1]] = _NO_OPTION
    most = (options < _NO_OPTION).sum(axis=1).max(initial=1)
    # The gaps sort last, and the remainder turns them into zeros.
    options.sort()
    options = options[:, :most] % _NO_OPTION
    options, weights = _merged(options, weights)
    return options.T, weights


def _merged(rows: Ints, weights: Floats) -> tuple[Ints, Floats]:
    """The distinct rows, each with the sum of its weights."""
    # Taking each row as one string of bytes is far faster than `np.unique(axis=0)`.
    strings = np.ascontiguousarray(rows).view(f"V{rows.shape[1] * rows.itemsize}").ravel()
    _, firsts, group_of_row = np.unique(strings, return_index=True, return_inverse=True)
    return rows[firsts], np.bincount(group_of_row, weights).astype(float)


def _in_blocks(by_hand: list[Groups]) -> tuple[Groups, ...]:
    hands = np.concatenate([groups.hands for groups in by_hand])
    chances = np.concatenate([groups.chances for groups in by_hand])
    sizes = np.concatenate([np.count_nonzero(groups.options, axis=0) for groups in by_hand])
    place_in_hand = np.concatenate([np.arange(len(groups.hands)) for groups in by_hand])
    largest_first, blocks = np.argsort(-sizes, kind="stable"), []
    while len(largest_first):
        most = sizes[largest_first[0]]
        # A few groups are faster in one block, whatever the gaps. Those of fair dice always are.
        count = (
            (sizes[largest_first] > most * 2 / 3).sum() if len(sizes) > _FEW_GROUPS else _FEW_GROUPS
        )
        chosen, largest_first = largest_first[:count], largest_first[count:]
        # Hand by hand, as one array of all the options would double the peak of memory.
        options = np.zeros((most, len(chosen)), np.intp)
        for hand in np.unique(hands[chosen]):
            own, its = hands[chosen] == hand, by_hand[hand].options[:most]
            options[: len(its), own] = its[:, place_in_hand[chosen[own]]]
        np.copyto(options, options[0], where=options == 0)
        blocks.append(Groups(options, hands[chosen], chances[chosen]))
    return tuple(blocks)
