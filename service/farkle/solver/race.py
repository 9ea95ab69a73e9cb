"""Estimated endings while every player has turns to come: each goes on at their own pace."""

from abc import ABC, abstractmethod

import numpy as np

from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Indexes
from farkle.solver.contest import EVEN, FIRST_THERE_WINS, Ties, close_finishes, contest
from farkle.solver.last_round import LONGEST_SPAN, last_round_endings
from farkle.solver.pace import Pace, gains_over_rounds, pace_for, spread_over_rounds
from farkle.solver.points import points_turn
from farkle.solver.reach import NEGLIGIBLE_IF_ESTIMATED
from farkle.solver.situation import Endings, Situation, Standing, TooMuchWorkError
from farkle.solver.typical_turn import typical_turn

_MOST_CURVE_CELLS = 1_500_000
_WORK_PER_RACE, _WORK_PER_CELL = 200_000, 7
# An offer's effect is worked out for this many gains, and read off between them.
_OFFER_SAMPLES = 12
# These four were fitted to exact solutions for two players.
# A final round is taken as a race to this many typical turns past the target, in which the first
# to arrive has this chance against one who arrives within a round.
_MARGIN, _CLOSER_HOLDS = 0.8, 0.35
# Under `rounds`, how nearly the first seat's last turn is aimed as well as the last seat's.
_FIRST_SEAT_KNOWS = 0.4
# The margin under `equal_turns`: the last seat's, and what the first seat adds to it.
_EQUAL_MARGIN = 0.2
# How far below 0, beside one penalty, scores are followed at the least.
_LEAST_DEPTH = 40


def race_endings(situation: Situation) -> Endings:
    course = _Rounds(situation) if situation.rules.rounds else _ToTarget(situation)
    staying = [course.curve(n, player, player.score) for n, player in enumerate(situation.players)]
    banking = course.after_bank(0, np.arange(course.open_totals))
    movers, rivals = np.vstack([banking, course.after_farkle(0), staying[0]]), np.array(staying[1:])
    chances = contest(movers, rivals[np.newaxis], course.ties)
    banks, (farkle, overshoot) = chances[:-2], chances[-2:, 0]
    work = _WORK_PER_RACE + _WORK_PER_CELL * movers.size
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


class _Course(ABC):
    """Turns scores into curves (see `contest`). Players are counted from the mover, who is 0."""

    pace: Pace
    ties: Ties
    # The banks below this leave the race open.
    open_totals: int

    def __init__(self, situation: Situation) -> None:
        self.situation = situation

    @abstractmethod
    def curve(
        self, place: int, form: Standing, scores: Indexes | int, moved: bool = False
    ) -> Floats:
        """From the end of the mover's turn or, if `moved`, of this rival's next one."""

    def after_bank(self, place: int, totals: Indexes) -> Floats:
        player = self.situation.players[place]
        form = player._replace(on_board=True, farkles=0)
        return self.curve(place, form, player.score + totals, moved=place > 0)

    def after_farkle(self, place: int) -> Floats:
        player, rules = self.situation.players[place], self.situation.rules
        farkles = (player.farkles + 1) % rules.farkle_streak if rules.farkle_penalty else 0
        score = player.score - player.penalty_due
        return self.curve(place, player._replace(farkles=farkles), score, moved=place > 0)

    def _lateness(self, place: int) -> float:
        """Where play goes in rounds: from 0 for the first seat to 1 for the last."""
        players = len(self.situation.players)
        return (place - self.situation.replies - 1) % players / (players - 1)

    def _check_work(self, marks: int) -> None:
        if not self.pace.table.size or self.open_totals * marks > _MOST_CURVE_CELLS:
            raise TooMuchWorkError


class _ToTarget(_Course):
    """A mark is a number of turns."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        rules, players = situation.rules, situation.players
        target = rules.target // POINT_UNIT
        self.open_totals = target - players[0].score
        # How far past the target each player goes, in typical turns.
        self.ties, margins = FIRST_THERE_WINS, [0.0] * len(players)
        if rules.equal_turns:
            self.ties = EVEN
            margins = [_EQUAL_MARGIN * (2 - self._lateness(n)) for n in range(len(players))]
        elif rules.final_round:
            self.ties, margins = close_finishes(_CLOSER_HOLDS), [_MARGIN] * len(players)
        self._finishes = [target + round(share * typical_turn(rules).mean) for share in margins]
        depth = 0
        if rules.allows_negative_scores:
            fall = min(rules.farkle_penalty // POINT_UNIT, target)
            # In a few sizes only, so that most games need one pace.
            depth = fall + _LEAST_DEPTH
            while depth < fall - min(player.score for player in players):
                depth *= 2
        if depth > LONGEST_SPAN:
            raise TooMuchWorkError
        self.pace = pace_for(rules, range(max(self._finishes) + depth + 1))
        self._check_work(self.pace.table.shape[-1])

    def curve(
        self, place: int, form: Standing, scores: Indexes | int, moved: bool = False
    ) -> Floats:
        curves = self.pace.by_turns(form.on_board, form.farkles, self._finishes[place] - scores)
        # With equal turns the marks are rounds, and this one is over for some.
        waits = self.situation.rules.equal_turns and not 0 < place <= self.situation.replies
        if delay := moved + waits:
            curves = np.concatenate([np.zeros_like(curves[..., :delay]), curves[..., :-delay]], -1)
        return curves


class _Rounds(_Course):
    """A mark is a final score, counted down from the highest that is likely."""

    ties = EVEN

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        rules, players = situation.rules, situation.players
        needs = gains_over_rounds(rules, rules.rounds)
        self.pace, self._least_need = pace_for(rules, needs), needs.start
        self._paces = self.pace, pace_for(rules, needs, aims=False)
        gains = gains_over_rounds(rules, situation.rounds_left + 1)
        top = max(player.score for player in players)
        # The winner will have at least what the leader is sure of.
        lowest = top + gains.start - max(player.penalty_due for player in players)
        self.open_totals = (
            top + spread_over_rounds(rules, situation.rounds_left + 1) - players[0].score
        )
        self._check_work(top + gains.stop - lowest)
        self._marks = np.arange(top + gains.stop, lowest - 1, -1)

    def curve(
        self, place: int, form: Standing, scores: Indexes | int, moved: bool = False
    ) -> Floats:
        turns = self.situation.rounds_left + (0 < place <= self.situation.replies) - moved
        needs = self._marks - np.expand_dims(scores, -1)
        # The last seat knows just what it needs in the end, and the first has to guess.
        knows = _FIRST_SEAT_KNOWS + (1 - _FIRST_SEAT_KNOWS) * self._lateness(place)
        aimed, blind = (pace.within(turns, form.on_board, form.farkles) for pace in self._paces)
        by_need = blind + knows * (aimed - blind)
        curves: Floats = by_need.take(needs - self._least_need, mode="clip")
        return curves


def _with_offers(
    situation: Situation, course: _Course, banks: Floats, movers: Floats, rivals: Floats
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
