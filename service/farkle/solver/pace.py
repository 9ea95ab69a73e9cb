"""How fast a player scores, left alone: the chance to gain so many units in so many turns.

A turn is either a typical one, or played for all that is still needed, as the last one is. That
depends only on the rules, so it is worked out once for them, one more turn at a time.
"""

from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Indexes, cache_of
from farkle.solver.banking import banking_for
from farkle.solver.pacing import give_way
from farkle.solver.reach import reach_within
from farkle.solver.typical_turn import approach, typical_turn

MOST_CELLS = 1_000_000
MOST_TURNS = 1500
_NEGLIGIBLE = 1e-4
# Under `exact_target`, a large throw from afar leaves about these needs.
_JUST_SHORT = slice(1, 7)


class _Form(NamedTuple):
    """What, beside the score, changes how a player's next turn goes."""

    on_board: bool
    farkles: int


class Pace:
    """`table[form, need, k]` is the chance to have gained `need` units, k turns from now.

    It is empty if it would be too large.
    """

    def __init__(self, rules: Rules, needs: range, aims: bool) -> None:
        self._rules, self._needs = rules, np.arange(needs.start, needs.stop)
        streak = rules.farkle_streak if rules.farkle_penalty else 1
        boards = (True, False) if rules.opening_score > rules.minimum_bank else (True,)
        self._forms = [_Form(on_board, n) for on_board in boards for n in range(streak)]
        most_turns = min(MOST_TURNS, MOST_CELLS // (len(self._forms) * len(needs)))
        self.table = np.empty((0, 0, 0))
        if most_turns > rules.rounds:
            self._fill(rules.rounds or most_turns, aims)
        self.nbytes = self.table.nbytes

    def by_turns(self, on_board: bool, farkles: int, needs: Indexes | int) -> Floats:
        table = self._of(on_board, farkles)
        chances: Floats = table.take(needs - self._needs[0], axis=0, mode="clip")
        return chances

    def within(self, turns: int, on_board: bool, farkles: int) -> Floats:
        """By need, from the smallest."""
        return self._of(on_board, farkles)[:, turns]

    def _of(self, on_board: bool, farkles: int) -> Floats:
        form = _Form(on_board or self._forms[-1].on_board, farkles)
        table: Floats = self.table[self._forms.index(form)]
        return table

    def _fill(self, most_turns: int, aims: bool) -> None:
        rules, needs = self._rules, self._needs
        reach = reach_within(rules, int(needs[-1]))[:, -1]
        turns = [_Turn(rules, self._forms, form, needs, reach) for form in self._forms]
        columns = [np.tile(needs <= 0, (len(turns), 1)).astype(float)]
        while len(columns) <= most_turns:
            may_aim = aims and (len(columns) == 1 or not rules.rounds)
            column = np.array([turn.before(columns[-1], may_aim) for turn in turns])
            columns.append(column)
            give_way()
            if not rules.rounds and column.min() > 1 - _NEGLIGIBLE:
                break
        if rules.rounds or len(columns) <= most_turns:
            self.table = np.stack(columns, axis=-1)


class _Turn:
    """A turn in one form. Given the chances after it, by form and need, it gives those before."""

    def __init__(
        self, rules: Rules, forms: list[_Form], form: _Form, needs: Indexes, reach: Floats
    ) -> None:
        self._rules = rules
        after_farkle, penalty = form._replace(farkles=form.farkles + 1), 0
        if after_farkle not in forms:
            after_farkle, penalty = form._replace(farkles=0), _lasting_penalty(rules)
        self._after_farkle = forms.index(after_farkle), np.arange(len(needs)) + penalty
        self._typical = typical_turn(rules, form.on_board, min(penalty, int(needs[-1]) // 2))
        least = 0 if rules.exact_target else banking_for(rules, form.on_board).least
        self._reach = reach[needs.clip(least, needs[-1])]
        self._approach = approach(rules, form.on_board) if rules.exact_target else None

    def before(self, later: Floats, may_aim: bool) -> Floats:
        aimed: Floats = self._reach + (1 - self._reach) * self._farkled(later)
        if self._rules.rounds:
            return aimed if may_aim else self._played_as_usual(later)
        usual = self._played_as_usual(later)
        best = np.maximum(aimed, usual)
        if self._approach:
            # Going for it and creeping up exclude each other, and a player does some of each.
            near = slice(len(self._approach.farkles))
            best[near] = (best[near] + usual[near]) / 2
        best[0] = 1  # Who has reached a target keeps it.
        return best

    def _played_as_usual(self, later: Floats) -> Floats:
        gains, farkle, instant_win = self._typical
        banked, farkled = later[0], self._farkled(later)
        passed = np.full(len(gains) - 1, banked[_JUST_SHORT].mean() if self._approach else 1.0)
        chances: Floats = np.convolve(np.append(passed, banked), gains, "valid")
        chances += farkle * farkled + instant_win
        if self._approach:
            needs_after, farkles = self._approach
            near = slice(len(farkles))
            chances[near] = needs_after @ banked[near] + farkles * farkled[near]
        return chances

    def _farkled(self, later: Floats) -> Floats:
        form, places = self._after_farkle
        chances: Floats = later[form].take(places, mode="clip")
        return chances


# Room for two of the largest, which is what one game over `rounds` needs.
@cache_of(megabytes=17)
def pace_for(rules: Rules, needs: range, aims: bool = True) -> Pace:
    """Nobody falls below the largest of `needs`, and the smallest is taken as safe.

    Without `aims`, the last of the `rounds` is a typical turn too.
    """
    return Pace(rules, needs, aims)


def gains_over_rounds(rules: Rules, rounds: int) -> range:
    """What a player may gain or lose in that many turns, but for a negligible chance."""
    mean, spread = rounds * typical_turn(rules).mean, spread_over_rounds(rules, rounds)
    most_lost = _lasting_penalty(rules) * ceil(rounds / rules.farkle_streak)
    return range(-min(most_lost, spread), ceil(mean) + spread)


def spread_over_rounds(rules: Rules, rounds: int) -> int:
    """How far luck may carry a player above the mean, with room for one very large turn."""
    gains = typical_turn(rules).gains
    squares = float(gains @ np.arange(len(gains)) ** 2)
    return ceil(3 * sqrt(rounds * squares)) + len(gains) // 2 + 1


def _lasting_penalty(rules: Rules) -> int:
    """In units. A pace over `rounds` knows no scores, so it stops a penalty at a middling one."""
    penalty = rules.farkle_penalty // POINT_UNIT
    if rules.rounds and rules.penalty_stops_at_zero:
        return min(penalty, round(typical_turn(rules).mean * rules.rounds / 2))
    return penalty
