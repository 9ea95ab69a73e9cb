"""A rough worth for each of many sets of dice at once.

It solves a turn as `turn` does, with one shortcut: a hand of n dice is taken to be a random n of
the set. Six unlike dice then make six hands, not 63, and every set has the same throws. Only the
chances of those throws differ from set to set.

Write a die as the polynomial p1 x1 + p2 x2 + ..., where p is the chance of each face. The chance of
a throw of some dice is then a coefficient of their product. That of 1 1 5 belongs to x1 x1 x5.

The worth is a turn's expected points, up to the target. Under an exact target it is the chance to
land on that in one turn, as dice that score high may seldom throw the small keep that ends a game.
"""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from farkle.engine.choices import scorer_for
from farkle.engine.loadouts import Die
from farkle.engine.rules import Rules
from farkle.engine.values import FACES, JOKER, POINT_UNIT, Dice
from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import charge
from farkle.solver.turn.banking import FORBIDDEN, banking_for
from farkle.solver.turn.hands import FULL_HAND

# No turn is followed past this total, which is 8,000 points.
_LONGEST_TURN = 160


class _SortedThrows(NamedTuple):
    """The sorted throws of some number of dice."""

    # For each face and throw, the throw of one die fewer that it comes from, or -1 if it lacks
    # that face. Shape: (faces, throws).
    without_face: Ints
    # Throws that offer the same options make a group. This is 1 where a throw is in a group, and a
    # farkle is in none. Shape: (groups, throws).
    members: Floats
    # An option is `gain * hands + hand left`. A hand of n dice has the number n - 1, and those that
    # must roll follow in the same order. A
    # group's first option fills any gap. Shape: (options, groups).
    options: Ints


class Screen:
    def __init__(self, rules: Rules, dice: Sequence[Die]) -> None:
        """A set is a row of indexes into `dice`."""
        self._rules, self._banking = rules, banking_for(rules)
        faces = (JOKER, *FACES) if any(die.joker for die in dice) else tuple(FACES)
        weights = np.array([[die.weight_by_face().get(face, 0) for die in dice] for face in faces])
        # Shape: (faces, dice).
        self._face_chances = weights / weights.sum(axis=0)
        # Points past the target win no more games, so they count for nothing.
        enough = _LONGEST_TURN if rules.rounds else min(rules.target // POINT_UNIT, _LONGEST_TURN)
        self._horizon = enough if rules.exact_target else max(enough, self._banking.least_total)
        self._hands = [self._hand(faces, size) for size in range(1, rules.dice_count + 1)]

    def worths(self, sets: Ints) -> Floats:
        """Shape: (sets, dice) to (sets,)."""
        by_hand = zip(self._hands, self._throw_chances(sets), strict=True)
        chances = [hand.members @ throw_chances for hand, throw_chances in by_hand]
        horizon, options = self._horizon, sum(hand.options.size for hand in self._hands)
        # keep(t, h) of `turn`, starting as the worth of each bank. Shape: (totals, hands, sets).
        keeps = self._banks()[..., np.newaxis].repeat(len(sets), axis=2)
        for total in reversed(range(horizon)):
            charge(cells=2 * options * len(sets), calls=4 * len(self._hands))
            onward = keeps[total:].reshape(-1, len(sets))
            # Each hand with its twin that must roll. Shape: (hands, 2, sets).
            twins = keeps[total].reshape(2, -1, len(sets)).swapaxes(0, 1)
            for hand, chance, keep in zip(self._hands, chances, twins, strict=True):
                roll = np.einsum("gs,gs->s", onward[hand.options].max(axis=0), chance)
                np.maximum(keep, roll, out=keep)
        worths: Floats = keeps[0, FULL_HAND]
        return worths

    def _banks(self) -> Floats:
        """Out to twice the horizon, as no option gains more than that. Shape: (totals, hands)."""
        horizon, must_roll = self._horizon, np.repeat([False, True], len(self._hands))
        totals = np.arange(2 * horizon + 1)
        if self._rules.exact_target:
            return np.outer(totals == horizon, np.ones(len(must_roll)))
        allowed = self._banking.allows(totals, must_roll, horizon)
        return np.where(allowed, totals.clip(max=horizon)[:, np.newaxis], FORBIDDEN)

    def _throw_chances(self, sets: Ints) -> list[Floats]:
        """For each hand, the chance of each of its throws. Shape: (throws, sets)."""
        # By size, the sum of the products of every selection of the dice so far. Each has a last
        # row of zeros, for the -1 in `without_face`.
        sums = [np.zeros((hand.members.shape[1] + 1, len(sets))) for hand in self._hands]
        sums.insert(0, np.array([[1.0], [0.0]]).repeat(len(sets), axis=1))
        for count, die in enumerate(sets.T, 1):
            for size in range(count, 0, -1):
                sources = sums[size - 1][self._hands[size - 1].without_face]
                charge(cells=2 * sources.size, calls=4)
                sums[size][:-1] += np.einsum("fts,fs->ts", sources, self._face_chances[:, die])
        count = sets.shape[1]
        return [sums[size][:-1] / comb(count, size) for size in range(1, count + 1)]

    def _hand(self, faces: Dice, size: int) -> _SortedThrows:
        throws = list(combinations_with_replacement(faces, size))
        without_face = np.full((len(faces), len(throws)), -1)
        columns = {throw: column for column, throw in enumerate(throws)}
        for source, smaller in enumerate(combinations_with_replacement(faces, size - 1)):
            for row, face in enumerate(faces):
                without_face[row, columns[tuple(sorted((*smaller, face)))]] = source

        options = [self._options_of(throw) for throw in throws]
        groups = sorted(set(options) - {()})
        members = np.array([[own == group for own in options] for group in groups], dtype=float)
        most = max(map(len, groups))
        filled = [group + group[:1] * (most - len(group)) for group in groups]
        return _SortedThrows(without_face, members, np.array(filled).T)

    def _options_of(self, throw: Dice) -> tuple[int, ...]:
        """The best keep for each hand that it can leave or, to land on a target, every keep."""
        charge(calls=60)
        rules, horizon, hands = self._rules, self._horizon, 2 * self._rules.dice_count
        if rules.wins_instantly(throw):
            return (horizon * hands,)
        choices = scorer_for(rules.scoring).choices(throw)
        if rules.exact_target:
            keeps = {(choice.points // POINT_UNIT, choice.dice_left - 1) for choice in choices}
            return tuple(sorted(gain * hands + hand for gain, hand in keeps if gain <= horizon))
        gains = {}
        for choice in reversed(choices):
            must_roll = rules.forces_a_roll(choice.hot_dice, choice.has_new_triple)
            gains[choice.dice_left - 1 + must_roll * rules.dice_count] = choice.points // POINT_UNIT
        return tuple(sorted(min(gain, horizon) * hands + hand for hand, gain in gains.items()))
