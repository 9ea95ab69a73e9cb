"""Every throw of a hand, with its chance and its options.

Six unlike dice fall in 46,656 ways or more, so all of a hand's throws are handled at once. The
engine scores each distinct set of faces, and the throws look that up.
"""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

import numpy as np

from farkle.engine.choices import scorer_for
from farkle.engine.loadouts import Die
from farkle.engine.rules import Rules
from farkle.engine.values import FACES, JOKER, MAX_DICE, POINT_UNIT, Dice
from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import charge
from farkle.solver.caching import cached
from farkle.solver.turn.hands import Kind

# A set of faces has a code: the sum of these, by face. Its digits in base 7 count each face.
_FACE_CODES = (MAX_DICE + 1) ** np.arange(len(FACES) + 1)
# More would only take memory, and fall out of the processor's cache.
_THROWS_AT_ONCE = 1024


class Throws(NamedTuple):
    """A selection is some of the hand's dice. The last is all of them."""

    # Shape: (throws,). Each weight is in proportion to the throw's chance.
    weights: Floats
    wins_instantly: Ints
    # What keeping each selection gains, or 0 if it may not be kept. Shape: (throws, selections).
    gains: Ints
    # The hand that each leaves. Shape: (selections,).
    hands_left: Ints


def count_throws(hand: dict[Kind, int]) -> int:
    """How many `throws_of` would list."""
    return prod(comb(len(kind.die.weight_by_face()) + n - 1, n) for kind, n in hand.items())


def throws_of(rules: Rules, hand: dict[Kind, int]) -> Throws:
    faces, weights = np.zeros((1, 0), dtype=int), np.ones(1)
    for kind, count in hand.items():
        own_faces, own_weights = _throws_of_like_dice(kind.die, count)
        faces = np.hstack([faces.repeat(len(own_faces), 0), np.tile(own_faces, (len(faces), 1))])
        weights = np.outer(weights, own_weights).ravel()
    selections = _selections(size := faces.shape[1])
    charge(cells=len(faces) * (300 + 6 * 2**size), calls=200)

    scored = _scored_faces(rules, size, with_jokers=any(kind.die.joker for kind in hand))
    rows = scored.codes.searchsorted(_FACE_CODES[faces].sum(axis=1))
    # `scored` has each throw's dice sorted by face, which gives a selection another number there:
    # the sum of its dice's bits, where a die's bit is its rank in the sorted throw.
    bits = 2.0 ** faces.argsort(axis=1).argsort(axis=1)
    gains = np.empty((len(faces), selections.shape[1]), scored.gains.dtype)
    for start in range(0, len(faces), _THROWS_AT_ONCE):
        some = slice(start, start + _THROWS_AT_ONCE)
        columns = (bits[some] @ selections).astype(np.intp) - 1
        gains[some] = scored.gains.take(columns + rows[some, np.newaxis] * selections.shape[1])
    place_values = np.repeat([kind.place_value for kind in hand], list(hand.values()))
    return Throws(weights, scored.wins_instantly[rows], gains, place_values @ (1 - selections) - 1)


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


class _ScoredFaces(NamedTuple):
    """Every sorted throw of some size, by rising code."""

    codes: Ints
    wins_instantly: Ints
    gains: Ints  # Shape: (throws, selections).

    @property
    def nbytes(self) -> int:
        return self.gains.nbytes


@cached(megabytes=2)
def _scored_faces(rules: Rules, size: int, with_jokers: bool) -> _ScoredFaces:
    scorer, faces = scorer_for(rules.scoring), (JOKER, *FACES) if with_jokers else FACES
    throws = sorted(combinations_with_replacement(faces, size), key=_code)
    instant_wins = [rules.wins_instantly(throw) for throw in throws]
    keep_codes = (_FACE_CODES[np.array(throws)] @ _selections(size)).tolist()
    gains = []
    for throw, codes, wins in zip(throws, keep_codes, instant_wins, strict=True):
        charge(calls=60 if with_jokers else 30)
        choices = () if wins else scorer.choices(throw)
        by_code = {_code(choice.keep): choice.points // POINT_UNIT for choice in choices}
        gains.append([by_code.get(code, 0) for code in codes])
    codes = np.array(list(map(_code, throws)))
    return _ScoredFaces(codes, np.array(instant_wins), np.array(gains, dtype=np.int16))


@cache
def _code(faces: Dice) -> int:
    return int(_FACE_CODES[list(faces)].sum())
