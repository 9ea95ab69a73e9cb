"""Plain value iteration on the naive scorer, to check the solver. Scores are in steps of 50."""

from collections import Counter
from itertools import product

import numpy as np

from tests.support.naive import NaiveScorer

# No turn is followed past this total. The rules under test make one vanishingly unlikely.
LONGEST = 320


def _rolls(rules):
    """By dice rolled: the chance of each set of (steps gained, dice left). A farkle's is empty."""
    scorer, size, rolls = NaiveScorer(rules), rules["dice_count"], {}
    for dice in range(1, size + 1):
        rolls[dice] = Counter()
        throws = Counter(tuple(sorted(t)) for t in product(range(1, 7), repeat=dice))
        for throw, ways in throws.items():
            keeps = scorer.keeps(throw).items()
            options = {(points // 50, dice - len(keep) or size) for keep, (points, _) in keeps}
            rolls[dice][frozenset(options)] += ways / 6**dice
    return rolls


class Reference:
    def __init__(self, rules):
        self.rules, self.rolls = rules, _rolls(rules)
        self.size, self.target = rules["dice_count"], rules["target"] // 50
        self.totals = np.arange(LONGEST)

    def least(self, on_board):
        return max(self.rules["minimum_bank"], 0 if on_board else self.rules["opening_score"]) // 50

    def expected_points(self, on_board, penalty):
        """By dice and turn total: the value of rolling."""
        least = self.least(on_board)
        banked, done = self.totals * 50.0, self.totals >= max(self.target, least)
        return self.iterate(
            lambda _: (np.where(self.totals >= least, banked, -1e9), -penalty), done
        )

    def chance_to_bank(self, needed):
        """By dice and turn total: the chance of going on to bank `needed`."""
        return self.iterate(lambda _: (np.where(self.totals >= needed, 1.0, -1), 0.0))

    def chance_to_win(self):
        """By dice, the mover's score, the rival's, and turn total: the value of rolling."""
        mover, rival, total = np.indices((self.target, self.target, LONGEST))
        least = np.array([self.least(score > 0) for score in range(self.target)])
        past_target = 1.0
        if self.rules["final_round"]:
            # Needing n from nothing is being n short of some far total.
            far = LONGEST - 40
            needed = np.maximum(mover + total - rival + 1, least[rival])
            past_target = 1 - self.chance_to_bank(far)[self.size][np.maximum(far - needed, 0)]

        def ends(rolling):
            starts = np.broadcast_to(rolling[self.size], mover.shape)[:, :, 0]
            short = 1 - starts[rival, np.minimum(mover + total, self.target - 1)]
            banked = np.where(mover + total < self.target, short, past_target)
            return np.where(total >= least[mover], banked, -1), 1 - starts[rival, mover]

        return self.iterate(ends)

    def iterate(self, ends, done=False):
        rolling = {dice: np.zeros(LONGEST) for dice in self.rolls}
        for _ in range(5000):
            banked, farkled = ends(rolling)
            best = {dice: np.maximum(value, banked) for dice, value in rolling.items()}
            if self.rules["forced_hot_dice"]:
                best[self.size] = rolling[self.size] + 0 * banked
            best = {dice: np.where(done, banked, value) for dice, value in best.items()}
            after = {
                (gain, left): best[left][..., np.minimum(self.totals + gain, LONGEST - 1)]
                for gain, left in set().union(*(s for roll in self.rolls.values() for s in roll))
            }
            earlier, rolling = (
                rolling,
                {
                    dice: sum(
                        chance
                        * (np.max([after[o] for o in options], axis=0) if options else farkled)
                        for options, chance in roll.items()
                    )
                    for dice, roll in self.rolls.items()
                },
            )
            if max(abs(rolling[dice] - earlier[dice]).max() for dice in rolling) < 1e-10:
                return rolling
        raise AssertionError("value iteration did not settle")
