"""Plain solutions for loaded dice, on the naive scorer. Scores and totals are in steps of 50."""

from collections import Counter
from functools import cache, reduce
from itertools import combinations, product
from math import prod

import numpy as np

from tests.support.naive import NaiveScorer

FAIR = {"weights": [1] * 6, "joker": 0}


class PlainDice:
    """A hand is its dice, each as the weights of the faces 0 to 6, sorted."""

    def __init__(self, rules, loadout):
        self._rules, self._scorer = rules, NaiveScorer(rules)
        self._keeps = cache(self._scorer.keeps)
        self.dice = [(die["joker"], *die["weights"]) for die in loadout]
        self.full_hand = tuple(sorted(self.dice))
        hands = {h for n in range(len(self.dice)) for h in combinations(self.full_hand, n + 1)}
        self._throws = {hand: self._throws_of(hand) for hand in hands}

    def _throws_of(self, hand):
        """The chance of each set of options. A farkle's is empty, and an instant win's is None."""
        shown = Counter()
        for faces in product(*([face for face in range(7) if die[face]] for die in hand)):
            throw = tuple(sorted(zip(faces, hand, strict=True)))
            shown[throw] += prod(die[face] / sum(die) for face, die in throw)
        chances = Counter()
        for throw, chance in shown.items():
            chances[self._options(throw)] += chance
        return chances

    def _options(self, throw):
        """The most that can be gained with each hand left, and whether that may be banked."""
        faces, best = tuple(face for face, _ in throw), {}
        if any(faces == (face,) * len(self.dice) for face in self._rules["instant_win_faces"]):
            return None
        keeps = self._keeps(faces)
        for size in {len(keep) for keep in keeps}:
            for kept in combinations(range(len(throw)), size):
                if score := keeps.get(keep := tuple(faces[n] for n in kept)):
                    left = tuple(sorted(die for n, (_, die) in enumerate(throw) if n not in kept))
                    must_roll = not left and self._rules["forced_hot_dice"]
                    after = left or self.full_hand, self._may_bank(keep) and not must_roll
                    best[after] = max(best.get(after, 0), score[0] // 50)
        return frozenset((gain, after) for after, gain in best.items())

    def _may_bank(self, keep):
        return not self._rules["roll_after_triple"] or () in self._scorer.alike_in(keep)[1]

    def rolls(self, bank, farkle, instant_win, longest):
        """By total and hand, the worth of rolling. A total of `longest` or more is banked."""
        rolls, keeps = {}, {}
        for total in reversed(range(longest)):
            rolls[total] = dict.fromkeys(self._throws, 0)
            for hand, throws in self._throws.items():
                for options, chance in throws.items():
                    worth = instant_win if options is None else farkle
                    if options:
                        after = [
                            keeps[total + gain, left]
                            if total + gain < longest
                            else bank(total + gain)
                            for gain, left in options
                        ]
                        worth = reduce(np.maximum, after)
                    rolls[total][hand] = rolls[total][hand] + chance * worth
                keeps[total, (hand, False)] = rolls[total][hand]
                keeps[total, (hand, True)] = np.maximum(bank(total), rolls[total][hand])
        return rolls


class Duel:
    """Two players with their own dice race to the target, with no other rule of play."""

    def __init__(self, rules, loadouts):
        self.target = target = rules["target"] // 50
        self.players = [PlainDice(rules, loadout) for loadout in loadouts]
        # By the mover's seat: their chance at a turn's start, by their score and the rival's.
        self.starts, self.rolls = [np.full((target, target), 0.5)] * 2, [None, None]
        for _ in range(500):
            before = list(self.starts)
            for seat, dice in enumerate(self.players):
                banks = [self.bank(seat, total) for total in range(target + 1)]
                self.rolls[seat] = dice.rolls(
                    lambda total, banks=banks: banks[min(total, target)], banks[0], 1, target
                )
                self.starts[seat] = self.rolls[seat][0][dice.full_hand]
            if abs(np.subtract(self.starts, before)).max() < 1e-8:
                return
        raise AssertionError("value iteration did not settle")

    def bank(self, seat, total):
        """The mover's chance after it, by their score and the rival's."""
        after = np.vstack([1 - self.starts[1 - seat].T, np.ones((self.target, self.target))])
        return after[min(total, self.target) :][: self.target]
