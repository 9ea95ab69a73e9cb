"""Estimated endings while every player has turns to come: each goes on at their own pace."""

import numpy as np

from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats
from farkle.solver.contest import contest
from farkle.solver.courses import Course, OverRounds, ToTarget
from farkle.solver.last_round import last_round_endings
from farkle.solver.points import points_turn
from farkle.solver.reach import NEGLIGIBLE_IF_ESTIMATED
from farkle.solver.situation import Endings, Situation

_WORK_PER_RACE, _WORK_PER_CELL = 200_000, 7
_PASSES_OVER_RIVALS = 20
# An offer's effect is worked out for this many gains, and read off between them.
_OFFER_SAMPLES = 12


def race_endings(situation: Situation) -> Endings:
    course = OverRounds(situation) if situation.rules.rounds else ToTarget(situation)
    staying = [course.curve(n, player, player.score) for n, player in enumerate(situation.players)]
    banking = course.after_bank(0, np.arange(course.open_totals))
    movers, rivals = np.vstack([banking, course.after_farkle(0), staying[0]]), np.array(staying[1:])
    chances = contest(movers, rivals[np.newaxis], course.ties)
    banks, (farkle, overshoot) = chances[:-2], chances[-2:, 0]
    work = _WORK_PER_RACE + _WORK_PER_CELL * (movers.size + _PASSES_OVER_RIVALS * rivals.size)
    if situation.players[1].takes_offers:
        banks = _with_offers(situation, course, banks, banking, rivals)
        work *= 2 + len(rivals) // 6
    if not situation.rules.rounds:
        closing, closing_work = _closing_banks(situation, course.open_totals)
        banks = np.concatenate([banks, np.broadcast_to(closing, (len(closing), *banks.shape[1:]))])
        work += closing_work
    return Endings(banks, farkle, overshoot, work)


def _closing_banks(situation: Situation, first_total: int) -> tuple[Floats, int]:
    """Those that reach the target, and the work that they took."""
    if not situation.replies:
        return np.eye(len(situation.players))[np.newaxis, :1], 0
    endings = last_round_endings(situation, NEGLIGIBLE_IF_ESTIMATED)
    return endings.banks[min(first_total, len(endings.banks) - 1) :], endings.work


def _with_offers(
    situation: Situation, course: Course, banks: Floats, movers: Floats, rivals: Floats
) -> Floats:
    """`banks` by dice left too. The next player takes the offer if that helps them.

    Taking it is reduced to one throw: a farkle, or else a bank of what the turn is then worth.
    """
    rules, taker = situation.rules, situation.players[1]
    turn = points_turn(rules, taker.banking(rules)._replace(room=None))
    totals = np.arange(len(banks))
    survives = 1 - np.array(turn.outcomes.farkle_chances)
    solved = np.minimum(totals, len(turn.rolls) - 1)
    gains = turn.rolls[solved] / POINT_UNIT / survives + (totals - solved)[:, np.newaxis]

    room = rules.target // POINT_UNIT - taker.score
    samples = np.geomspace(1, gains.max() + 1, _OFFER_SAMPLES).round().astype(int)
    samples = np.union1d(samples, [0] if rules.rounds else [0, room - 1, room])
    cases = np.tile(rivals, (len(samples) + 1, 1, 1))
    cases[:, 0] = np.vstack([course.after_bank(1, samples), course.after_farkle(1)])
    chances = contest(movers, cases, course.ties)
    if rules.exact_target:
        gains = np.minimum(gains, room - 1)
    places = np.interp(gains, samples, np.arange(len(samples)))
    below, rows = places.astype(int), totals[:, np.newaxis]
    banked = _between(chances[rows, below], chances[rows, below + 1], places - below)
    taken = _between(chances[:, -1:], banked, survives)
    is_better = taken[..., 1:2] > banks[..., 1:2]
    if rules.exact_target:
        is_better[room:] = False
    return np.where(is_better, taken, banks)


def _between(low: Floats, high: Floats, share: Floats) -> Floats:
    return low + share[..., np.newaxis] * (high - low)
