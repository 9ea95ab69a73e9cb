"""Plain, exact solutions for more than two players, on the naive scorer. Scores are in units.

Each is a table of every seat's chance, from the mover on, after each roll and bank.
"""

from itertools import product

import numpy as np

from tests.support.value_iteration import Reference


def best_play(reference, banks, farkles, least, room=None):
    """By dice, total, case and seat: the chances after a roll. Each mover maximises their own.

    `banks` is by total, dice left, case and seat. Its last total must settle the turn.
    """
    size, top = reference.size, len(banks) - 1
    rolls = np.zeros((size + 1, top + 1, *farkles.shape))
    keeps, cases = np.zeros_like(rolls), np.arange(len(farkles))
    keeps[1:, top] = banks[top]
    for total in range(top, -1, -1):
        for dice, throws in reference.rolls.items():
            for options, chance in throws.items():
                after = [keeps[left, min(total + gain, top)] for gain, left in options]
                worth = farkles
                if options:
                    own = np.array([chances[:, 0] for chances in after])
                    if room is not None:
                        own[np.array([total + gain > room for gain, _ in options])] = -1
                    worth = np.array(after)[own.argmax(axis=0), cases]
                    worth = np.where(own.max(axis=0)[:, None] < 0, farkles, worth)
                rolls[dice, total] += chance * worth
            may_bank = total >= least
            if dice == size and reference.rules["forced_hot_dice"]:
                may_bank = may_bank & False
            if room is not None:
                may_bank = may_bank | (total == room)
            bank = banks[total, dice - 1]
            banks_it = may_bank & (bank[:, 0] >= rolls[dice, total, :, 0])
            if total < top:
                keeps[dice, total] = np.where(banks_it[:, None], bank, rolls[dice, total])
    return rolls


class Race:
    """To the target, with no final round and no penalty, by value iteration."""

    def __init__(self, rules, players):
        self.reference = reference = Reference(rules)
        target = reference.target
        self.starts = np.full((target,) * players + (players,), 1 / players)
        everyone = np.array(list(product(range(target), repeat=players)))
        # A bank raises the sum of the scores, so the higher sums can be settled first.
        for score_sum in range(players * (target - 1), -1, -1):
            scores = everyone[everyone.sum(axis=1) == score_sum]
            for _ in range(500):
                chances = self.solve_turns(scores)[0][reference.size, 0]
                change = abs(self.starts[tuple(scores.T)] - chances).max()
                self.starts[tuple(scores.T)] = chances
                if change < 1e-5:
                    break

    def solve_turns(self, scores):
        """The chances after each roll and each bank, for each row of `scores`."""
        reference, own = self.reference, scores[:, 0]
        least = np.array([max(1, reference.least(score > 0)) for score in own])
        totals = np.arange(max(reference.target - own.min(), least.max()) + 1)
        after = own + totals[:, None]
        handed_over = self.starts[(*scores[:, 1:].T, after.clip(0, reference.target - 1))]
        banks = np.roll(handed_over, 1, axis=-1)
        banks[after >= reference.target] = np.eye(scores.shape[1])[0]
        banks = banks[:, None].repeat(reference.size, axis=1)
        room = reference.target - own if reference.rules["exact_target"] else None
        return best_play(reference, banks, banks[0, 0], least, room), banks

    def turn(self, scores):
        rolls, banks = self.solve_turns(np.array([scores]))
        return rolls[:, :, 0], banks[:, :, 0]


class LastRound:
    """The mover's last turn, with `to_come` of the following scores still to play. No offers."""

    LONGEST = 200

    def __init__(self, rules):
        self.reference = Reference(rules)

    def turn(self, scores, to_come):
        """Those who are done got there first, and hold the lead on a tie."""
        best_done = max(scores[1 + to_come :])
        leads = np.arange(best_done, best_done + self.LONGEST)
        # By lead: the chance of whoever holds it, then of each player who is still to come.
        chances = np.ones((len(leads), 1))
        for score in reversed(scores[1 : 1 + to_come]):
            chances = np.roll(self._last_turn(score, leads, chances)[0][-1, 0], 1, axis=-1)
        rolls, banks = self._last_turn(scores[0], leads[:1], chances)
        seats = [*range(1 + to_come), 1 + to_come + scores[1 + to_come :].index(best_done)]
        spread = np.eye(len(scores))[seats]
        return rolls[:, :, 0] @ spread, banks[:, :, 0] @ spread

    def _last_turn(self, score, leads, later):
        """Seats are the player, those to come, and last whoever holds the lead."""
        reference = self.reference
        after = score + np.arange(leads[0] - score + self.LONGEST)
        none = np.zeros((len(later), 1))
        beaten = np.hstack([none, later[:, 1:], later[:, :1]])[: len(leads)]
        ahead = np.hstack([later, none])[(after - leads[0]).clip(0)]
        banks = np.where((after[:, None] > leads)[..., None], ahead[:, None], beaten)
        banks = banks[:, None].repeat(reference.size, axis=1)
        least = np.full(len(leads), max(1, reference.least(score > 0)))
        return best_play(reference, banks, beaten, least), banks
