"""What a race is run over, a target or some rounds: each turns a score into a curve."""

from abc import ABC, abstractmethod

import numpy as np

from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Indexes
from farkle.solver.contest import EVEN, FIRST_THERE_WINS, Ties, close_finishes
from farkle.solver.last_round import LONGEST_SPAN
from farkle.solver.pace import Pace, gains_over_rounds, pace_for, spread_over_rounds
from farkle.solver.situation import Situation, Standing, TooMuchWorkError
from farkle.solver.typical_turn import typical_turn

_MOST_CURVE_CELLS = 1_500_000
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


class Course(ABC):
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


class ToTarget(Course):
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


class OverRounds(Course):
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
