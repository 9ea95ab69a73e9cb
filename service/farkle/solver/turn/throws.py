"""Every throw of a hand, with its chance and its options.

Six unlike dice fall in 46,656 ways or more, so all of a hand's throws are handled at once. The
engine scores each distinct set of faces, and the throws look that up.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

import numpy as np

from farkle.engine.choices import scorer_for
from farkle.engine.loadouts import Die
from farkle.engine.rules import Rules
from farkle.engine.values import FACES, JOKER, MAX_DICE, POINT_UNIT, Dice
from farkle.solver.arrays import Flags, Floats, Ints
from farkle.solver.budget import TooMuchWorkError, charge
from farkle.solver.caching import cached
from farkle.solver.turn.hands import HandContents, PlayerDice

# A set of faces has a code: the sum of these, by face. Its digits in base 7 count each face.
_FACE_CODES = (MAX_DICE + 1) ** np.arange(len(FACES) + 1)
# More would only take memory, and fall out of the processor's cache.
_THROWS_AT_ONCE = 1024
# What six unlike dice with jokers need under plain rules. A worker has no memory for more.
_MOST_GAINS = (len(FACES) + 1) ** MAX_DICE * 2**MAX_DICE


class Throws(NamedTuple):
    """A keep is some of the hand's dice, with what the hand that it leaves remembers of it."""

    # Shape: (throws,). Each weight is in proportion to the throw's chance.
    weights: Floats
    wins_instantly: Ints
    can_keep_all: Flags
    # What each keep gains, or 0 if the throw does not allow it. Shape: (throws, keeps).
    gains: Ints
    # The hand that each leaves. Shape: (keeps,).
    hands_left: Ints


def count_throws(hand: HandContents) -> int:
    """How many `throws_of` would list."""
    return prod(comb(len(kind.die.weight_by_face()) + n - 1, n) for kind, n in hand.counts)


def throws_of(dice: PlayerDice, hand: HandContents) -> Throws:
    faces, weights = np.zeros((1, 0), dtype=int), np.ones(1)
    for kind, count in hand.counts:
        own_faces, own_weights = _throws_of_like_dice(kind.die, count)
        faces = np.hstack([faces.repeat(len(own_faces), 0), np.tile(own_faces, (len(faces), 1))])
        weights = np.outer(weights, own_weights).ravel()
    size, with_jokers = hand.size, any(kind.die.joker for kind, _ in hand.counts)
    scored, selections = (
        _scored_faces(dice.rules, size, with_jokers, hand.triple),
        _selections(size),
    )
    if len(faces) * len(scored.selections) > _MOST_GAINS:
        raise TooMuchWorkError
    charge(cells=len(faces) * (300 + 6 * (len(scored.selections) + 1)), calls=200)

    rows = scored.codes.searchsorted(_FACE_CODES[faces].sum(axis=1))
    # `scored` has each throw's dice sorted by face, which gives a selection another number there:
    # the sum of its dice's bits, where a die's bit is its rank in the sorted throw.
    bits = 2.0 ** faces.argsort(axis=1).argsort(axis=1)
    kept, offsets = selections[:, scored.selections], scored.memories * selections.shape[1] - 1
    gains = np.empty((len(faces), len(offsets)), scored.gains.dtype)
    for start in range(0, len(faces), _THROWS_AT_ONCE):
        some = slice(start, start + _THROWS_AT_ONCE)
        columns = (bits[some] @ kept).astype(np.intp) + offsets
        gains[some] = scored.gains.take(columns + rows[some, np.newaxis] * scored.gains[0].size)

    place_values = [kind.place_value for kind, count in hand.counts for _ in range(count)]
    plain_hands = (place_values @ (1 - kept) - 1).tolist()
    hands_left = [
        dice.number_of(plain, *scored.remembered[memory])
        for plain, memory in zip(plain_hands, scored.memories, strict=True)
    ]
    can_keep_all = np.count_nonzero(gains[:, kept.all(axis=0)], axis=1) > 0
    return Throws(weights, scored.wins_instantly[rows], can_keep_all, gains, np.array(hands_left))


def _throws_of_like_dice(die: Die, count: int) -> tuple[Ints, Floats]:
    """Their distinct throws, shape (throws, count), and the weight of each in any order."""
    weights = die.weight_by_face()
    throws = list(combinations_with_replacement(weights, count))
    in_one_order = [prod(weights[face] for face in throw) for throw in throws]
    return np.array(throws), np.multiply(in_one_order, list(map(_orders, throws)), dtype=float)


@cache
def _orders(throw: Dice) -> int:
    return factorial(len(throw)) // prod(map(factorial, Counter(throw).values()))


def _selections(size: int) -> Ints:
    """1 where a selection has a die: its number, from 1, in binary. Shape: (dice, selections)."""
    selections: Ints = np.arange(1, 2**size) >> np.arange(size)[:, np.newaxis] & 1
    return selections


# What a hand remembers: its `triple` and `follows_triple`.
_Memory = tuple[Dice, bool]


class _ScoredFaces(NamedTuple):
    """Every sorted throw of some size, by rising code."""

    codes: Ints
    wins_instantly: Ints
    # What a keep may leave to be remembered. Under most rules that is only nothing.
    remembered: list[_Memory]
    # A selection gains only under the memory that it leaves. Shape: (throws, memories, selections).
    gains: Ints
    # The keeps that can occur, each as a place in those two axes. Shape: (keeps,).
    memories: Ints
    selections: Ints

    @property
    def nbytes(self) -> int:
        return self.gains.nbytes


@cached(megabytes=4)
def _scored_faces(rules: Rules, size: int, with_jokers: bool, triple: Dice) -> _ScoredFaces:
    scorer, faces = scorer_for(rules.scoring).beside(triple), (JOKER, *FACES)[not with_jokers :]
    throws = sorted(combinations_with_replacement(faces, size), key=_code)
    instant_wins = [rules.wins_instantly(throw) for throw in throws]
    selections = _selections(size)
    keep_codes = (_FACE_CODES[np.array(throws)] @ selections).tolist()
    shape = len(throws), selections.shape[1]
    gains: defaultdict[_Memory, Ints] = defaultdict(lambda: np.zeros(shape, np.int16))
    # Each memory with each count of dice kept that can leave it.
    occurring: set[tuple[_Memory, int]] = {(((), False), count) for count in range(1, size + 1)}
    for row, (throw, codes, wins) in enumerate(zip(throws, keep_codes, instant_wins, strict=True)):
        charge(calls=60 if with_jokers else 30)
        by_memory: defaultdict[_Memory, dict[int, int]] = defaultdict(dict)
        for choice in () if wins else scorer.choices(throw):
            memory = choice.triple or (), rules.roll_after_triple and choice.has_new_triple
            by_memory[memory][_code(choice.keep)] = choice.points // POINT_UNIT
            occurring.add((memory, len(choice.keep)))
        for memory, by_code in by_memory.items():
            gains[memory][row] = [by_code.get(code, 0) for code in codes]

    remembered, counts = (
        sorted({memory for memory, _ in occurring}),
        selections.sum(axis=0).tolist(),
    )
    is_keep = [[(memory, count) in occurring for count in counts] for memory in remembered]
    return _ScoredFaces(
        np.array(list(map(_code, throws))),
        np.array(instant_wins),
        remembered,
        np.stack([gains[memory] for memory in remembered], axis=1),
        *np.nonzero(np.array(is_keep)),
    )


@cache
def _code(faces: Dice) -> int:
    return int(_FACE_CODES[list(faces)].sum())
