"""A plain, exact solution of any two-player game on a small target, by value iteration.

It has its own few lines for each rule of banking and winning, and uses the naive scorer. Scores
and totals are in steps of 50.
"""

from functools import reduce
from itertools import product
from typing import NamedTuple

import numpy as np

from tests.support.value_iteration import Reference

WON, LOST = "won", "lost"


class Side(NamedTuple):
    score: int
    on_board: bool
    farkles: int = 0


class Start(NamedTuple):
    """The start of a turn, as its mover sees it."""

    mover: Side
    rival: Side
    # The turns left in the game, this one included. 0 until that is known.
    turns_left: int = 0
    is_first_seat: bool = False
    wins_a_tie: bool = False


class TwoPlayers:
    """`longest` is the total at which a turn is cut off, and `lowest` the floor for scores."""

    def __init__(self, rules, longest, lowest=0):
        self.rules, self.longest, self.lowest = rules, longest, lowest
        self.target, self.size = rules["target"] // 50, rules["dice_count"]
        self._throws = Reference(rules).rolls
        self._list_starts()
        self._iterate()

    # The rules

    def _least_bank(self, side):
        least = max(self.rules["minimum_bank"], 0 if side.on_board else self.rules["opening_score"])
        return max(1, least // 50)

    def _takes_offers(self, side):
        return self.rules["piggyback"] and (side.on_board or not self.rules["opening_score"])

    def _after_farkle(self, side):
        farkles, score = side.farkles + 1, side.score
        if farkles == self.rules["farkle_streak"]:
            farkles, score = 0, score - self.rules["farkle_penalty"] // 50
        if self.rules["penalty_stops_at_zero"]:
            score = max(score, 0)
        return Side(score, side.on_board, farkles)

    def _next(self, start, side):
        """The rival's start after a turn that leaves the mover so, or the result for the rival."""
        rival_wins_a_tie = side.score != start.mover.score or not start.wins_a_tie
        turns_left = max(0, start.turns_left - 1)
        is_over = start.turns_left == 1
        if not start.turns_left and side.score >= self.target:
            equal, final = self.rules["equal_turns"], self.rules["final_round"]
            turns_left = int(start.is_first_seat if equal else final)
            is_over = not turns_left
        if is_over:
            return WON if (start.rival.score, rival_wins_a_tie) > (side.score, 0.5) else LOST
        after = Start(start.rival, side, turns_left, not start.is_first_seat, rival_wins_a_tie)
        return self.plainest(after)

    def plainest(self, start):
        """Without what can make no difference, so that there are fewer starts to solve."""
        rules, (mover, rival) = self.rules, start[:2]
        scores = [mover.score, rival.score]
        if not start.turns_left:
            scores = [max(score, self.lowest) for score in scores]
        elif not rules["penalty_stops_at_zero"]:
            lead = min(max(mover.score - rival.score, -self.longest), self.longest)
            scores = [max(lead, 0), max(-lead, 0)]
        sides = (
            Side(
                min(score, self.longest + self.target),
                side.on_board or not rules["opening_score"],
                side.farkles if rules["farkle_penalty"] else 0,
            )
            for side, score in zip((mover, rival), scores, strict=True)
        )
        is_first_seat = start.is_first_seat and rules["equal_turns"] and not start.turns_left
        wins_a_tie = start.wins_a_tie and start.turns_left > 0 and scores[0] == scores[1]
        return Start(*sides, start.turns_left, bool(is_first_seat), wins_a_tie)

    # Solving

    def _list_starts(self):
        """Every start that can be reached, and where each of its endings leads."""
        fresh = Side(0, False)
        openings = (
            Start(fresh, fresh, 2 * self.rules["rounds"], is_first, True)
            for is_first in (True, False)
        )
        self.starts = list(dict.fromkeys(map(self.plainest, openings)))
        self.places = {WON: -1, LOST: -2} | {start: n for n, start in enumerate(self.starts)}
        leads_to = []
        for start in self.starts:  # which grows meanwhile
            least, score = self._least_bank(start.mover), start.mover.score
            banks = [Side(score + max(total, least), True) for total in range(1, self.longest + 1)]
            afters = [self._next(start, side) for side in (self._after_farkle(start.mover), *banks)]
            for after in afters:
                if after not in self.places:
                    self.places[after] = len(self.starts)
                    self.starts.append(after)
            leads_to.append([self.places[after] for after in afters])
        self._leads_to = np.array(leads_to).T  # by total, with a farkle as 0, and by start

    def _iterate(self):
        totals = np.arange(self.longest + 1)[:, None]
        may_bank = totals >= [self._least_bank(start.mover) for start in self.starts]
        makes_offer = np.array([self._takes_offers(start.rival) for start in self.starts])
        # By dice, total and start: the mover's chance on rolling. The last two are LOST and WON.
        self.rolls = np.full((self.size + 1, self.longest + 1, len(self.starts) + 2), 0.5)
        self.rolls[..., -2:] = 0, 1
        for _ in range(1000):
            before = self.rolls[self.size, 0].copy()
            afresh = before[self._leads_to]
            taken = self.rolls[:, totals, self._leads_to] * makes_offer
            self.banks = 1 - np.maximum(afresh, taken)
            self._solve_turns(np.where(may_bank, self.banks, -1), farkled=1 - afresh[0])
            if abs(self.rolls[self.size, 0] - before).max() < 1e-7:
                return
        raise AssertionError("value iteration did not settle")

    def _solve_turns(self, keeps, farkled):
        """`keeps` starts as the worth of banking, and becomes that of the better move."""
        top = self.longest
        if self.rules["forced_hot_dice"]:
            keeps[self.size, :top] = -1
        for total, dice in product(range(top, -1, -1), self._throws):
            roll = 0
            for options, chance in self._throws[dice].items():
                after = [keeps[left, min(total + gain, top)] for gain, left in options]
                roll = roll + chance * (reduce(np.maximum, after) if after else farkled)
            self.rolls[dice, total, :-2] = roll
            if total < top:
                keeps[dice, total] = np.maximum(keeps[dice, total], roll)
