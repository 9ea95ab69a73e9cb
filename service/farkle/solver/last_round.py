"""Endings when the mover will not play again: does the lead hold against those still to come?

Working back from the last of them, it finds everyone's chance for each lead that they might face.
A player who faces one picks a score to go for, and either banks it or farkles. That is exact for
the very last player, who only needs the lead. An earlier one really judges throw by throw how far
to push on, so with two or more to come the figures are close estimates.
"""

from typing import NamedTuple

import numpy as np

from farkle.engine.rules import Rules
from farkle.solver.arrays import Floats, Indexes
from farkle.solver.reach import reach_table
from farkle.solver.situation import Endings, Situation, Standing, TooMuchWorkError
from farkle.solver.typical_turn import surplus_chances

LONGEST_SPAN = 8192
_WORK_PER_LEAD = 600


def last_round_endings(situation: Situation, negligible: float) -> Endings:
    rules, (mover, *rivals) = situation.rules, situation.players
    to_come, done = rivals[: situation.replies], rivals[situation.replies :]
    reach = reach_table(rules, negligible) if to_come else np.zeros((1, rules.dice_count))
    best_done = max((player.rank for player in done), default=-np.inf)
    lowest = int(max(mover.score - mover.penalty_due, np.floor(best_done)))
    if reach is None:
        raise TooMuchWorkError
    highest = max(lowest, *(player.score for player in (mover, *to_come))) + len(reach)
    if highest - min(lowest, mover.score) > LONGEST_SPAN:
        raise TooMuchWorkError

    # Each whole score that could be the lead, and the ranks of those who stay where they are.
    scores = np.arange(lowest, highest + 1)
    leads = np.union1d(
        scores, [p.rank_after_farkle for p in (mover, *to_come)] + [max(best_done, lowest)]
    )
    # By lead: the chance of whoever holds it, then of each player still to come.
    chances = np.ones((len(leads), 1))
    for player in reversed(to_come):
        reply = _Reply(rules, reach, player, scores, leads, chances)
        chances = reply.afresh

    totals = np.arange(highest - mover.score + 1)
    ranks = np.append(mover.score + totals, mover.rank_after_farkle)
    rows = leads.searchsorted(np.maximum(ranks, best_done))
    after = chances[rows, np.newaxis]
    if to_come and to_come[0].takes_offers:
        after = after.repeat(rules.dice_count, axis=1)
        after[1:-1] = reply.given_offers(rows[1:-1], totals[1:])

    endings = np.zeros((*after.shape[:2], len(situation.players)))
    endings[..., 1 : 1 + len(to_come)] = after[..., 1:]
    takes_lead = ranks > best_done
    endings[takes_lead, :, 0] = after[takes_lead, :, 0]
    if done:
        leader = [player.rank for player in situation.players].index(best_done)
        endings[~takes_lead, :, leader] = after[~takes_lead, :, 0]
    work = _WORK_PER_LEAD * len(leads) * (1 + len(to_come))
    return Endings(banks=endings[:-1], farkle=endings[-1, 0], overshoot=endings[-1, 0], work=work)


class _Try(NamedTuple):
    """One way to play for the lead: its chance, and everyone's after each result."""

    chance: Floats
    success: Floats
    failure: Floats

    def chances(self) -> Floats:
        return self.failure + self.chance[..., np.newaxis] * (self.success - self.failure)


class _Reply:
    """One player's last turn, by lead. It adds their column, second, to those of `later`."""

    def __init__(
        self,
        rules: Rules,
        reach: Floats,
        player: Standing,
        scores: Indexes,
        leads: Floats,
        later: Floats,
    ) -> None:
        # No total is out of reach for certain.
        self._reach, self._player, self._scores = reach.clip(1e-12), player, scores
        as_holder, as_loser = np.insert(later, 0, 0, axis=1), np.insert(later, 1, 0, axis=1)
        fallback = as_holder[leads.searchsorted(player.rank_after_farkle)]
        stays_ahead = player.rank_after_farkle > leads
        self._failure = np.where(stays_ahead[:, np.newaxis], fallback, as_loser)
        self._success = as_holder[leads.searchsorted(scores)]
        if later.shape[1] > 1:
            self._success = _with_surplus(self._success, surplus_chances(rules))

        chance = self._reach[:, -1].take(scores - player.score, mode="clip")
        least = np.maximum(np.floor(leads) + 1, player.score + player.banking(rules).least)
        least = (least.astype(int) - scores[0]).clip(0, len(scores) - 1)
        when_behind = _best_from(chance * self._success[:, 1])
        when_ahead = _best_from(chance * (self._success[:, 1] - fallback[1]))
        self._aims = np.where(stays_ahead, when_ahead[least], when_behind[least])
        self.afresh = _Try(chance[self._aims], self._success[self._aims], self._failure).chances()

    def given_offers(self, rows: Indexes, offered: Indexes) -> Floats:
        """By lead with its offer, and by the dice left: the better of taking it and not."""
        head_start = self._player.score + offered - self._scores[0]
        aims = np.maximum(self._aims[rows], head_start + 1)
        taken = _Try(
            self._reach.take(aims - head_start, axis=0, mode="clip"),
            self._success.take(aims, axis=0, mode="clip")[:, np.newaxis],
            self._failure[rows, np.newaxis],
        ).chances()
        afresh = self.afresh[rows, np.newaxis]
        return np.where(taken[..., 1:2] > afresh[..., 1:2], taken, afresh)


def _with_surplus(by_score: Floats, surplus: Floats) -> Floats:
    """A player who goes for a score usually banks somewhat more."""
    padded = by_score.take(np.arange(len(by_score) + len(surplus) - 1), axis=0, mode="clip")
    return np.stack([np.correlate(column, surplus) for column in padded.T], axis=1)


def _best_from(values: Floats) -> Indexes:
    """For each index, that of the first of the greatest values from there on."""
    is_best = values == np.maximum.accumulate(values[::-1])[::-1]
    indexes = np.where(is_best, np.arange(len(values)), len(values))
    return np.minimum.accumulate(indexes[::-1])[::-1]
