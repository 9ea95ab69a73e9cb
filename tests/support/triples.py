"""Exact solutions under `add_to_triple` and `roll_after_triple`, on the naive scorer.

A hand is the number of dice, the open triple, and whether it may be banked. Totals are steps of 50.
"""

from collections import Counter
from itertools import product

import numpy as np

from tests.support.naive import NaiveScorer


class Hands:
    """`rolls` has, for each hand that can occur, the chance of each set of (gain, hand left)."""

    def __init__(self, rules):
        self.rules, self._scorer = rules, NaiveScorer(rules)
        self.full, self.rolls = (rules["dice_count"], (), True), {}
        waiting = [self.full]
        while waiting:
            if (hand := waiting.pop()) not in self.rolls:
                self.rolls[hand] = self._roll(hand)
                waiting += [left for options in self.rolls[hand] for _, left in options]

    def after(self, count, triple, keep):
        rules, (added, new) = self.rules, self._scorer.alike_in(keep, triple)
        new = max(new)  # Only hot dice can hold two.
        left, may_bank = count - len(keep), not (new and rules["roll_after_triple"])
        if not left:
            return rules["dice_count"], (), may_bank and not rules["forced_hot_dice"]
        return left, (new or triple + triple[:1] * added) * rules["add_to_triple"], may_bank

    def _roll(self, hand):
        (count, triple, _), chances = hand, Counter()
        throws = Counter(tuple(sorted(t)) for t in product(range(1, 7), repeat=count))
        for throw, ways in throws.items():
            keeps = self._scorer.keeps(throw, triple).items()
            options = {(points // 50, self.after(count, triple, k)) for k, (points, _) in keeps}
            chances[frozenset(options)] += ways / 6**count
        return chances


class Duel:
    """Two players race to the target. `rolls` is by hand, with the axes (total, mover, rival)."""

    def __init__(self, rules):
        self.hands, target = Hands(rules), rules["target"] // 50
        total, mover, rival = np.indices((target + 1, target, target))
        starts = np.full((target, target), 0.5)
        for _ in range(200):
            after = np.minimum(mover + total, target - 1)
            self.banks = np.where(mover + total >= target, 1, 1 - starts[rival, after])
            self.rolls = self._turns(farkled=1 - starts.T)
            if abs(self.rolls[self.hands.full][0] - starts).max() < 1e-7:
                return
            starts = self.rolls[self.hands.full][0]
        raise AssertionError("value iteration did not settle")

    def _turns(self, farkled):
        """The last total stands for all that reach the target, and so depends on itself."""
        top = len(self.banks) - 1
        rolls = {hand: np.zeros_like(self.banks) for hand in self.hands.rolls}
        keeps = {hand: self.banks * hand[2] for hand in rolls}
        for total in [top] * 20 + list(range(top - 1, -1, -1)):
            for hand, chances in self.hands.rolls.items():
                roll = 0
                for options, chance in chances.items():
                    after = [keeps[left][min(total + gain, top)] for gain, left in options]
                    roll = roll + chance * (np.maximum.reduce(after) if after else farkled)
                rolls[hand][total] = roll
                keeps[hand][total] = np.maximum(keeps[hand][total], roll)
        return rolls
