"""How fast a player gains when left alone: the chance to meet a need within so many turns.

Call that G(need, k). With no turns, it is 1 for a need of 0 or less, and otherwise 0. With k turns,
the first is played in whichever of two ways gives more:

    typically   the mean of G(need - total, k - 1) over a typical turn's banks and its farkle
    all out     the chance to reach the need in this turn, or else G(need, k - 1) after a farkle

A farkle may raise the need by a penalty. It and a bank may also change the player's status: being
on board, and the farkle streak. So there is one such table for each status.
"""

from typing import NamedTuple

import numpy as np

from farkle.engine.game import PlayerState
from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT
from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import charge
from farkle.solver.caching import cached
from farkle.solver.estimate.landing import careful_turns
from farkle.solver.estimate.typical_turn import typical_turn
from farkle.solver.turn.banking import banking_for
from farkle.solver.turn.hands import FULL_HAND, PlayerDice
from farkle.solver.turn.reach import chance_to_reach

_MOST_CELLS = 1_000_000
_MOST_TURNS = 1500
_NEGLIGIBLE = 1e-4
# Under `exact_target`, a large throw from afar leaves about these needs.
_JUST_SHORT = slice(1, 7)


def status_of(rules: Rules, player: PlayerState) -> PlayerState:
    """The player with only what, beside the score, changes how their next turn goes."""
    on_board = rules.least_bank(player.on_board) == rules.least_bank(on_board=True)
    return PlayerState(
        name="", on_board=on_board, farkles=player.farkles if rules.farkle_penalty else 0
    )


class Progress(NamedTuple):
    rules: Rules
    needs: range
    # G, by status. Shape: (needs, turns).
    tables: dict[PlayerState, Floats]

    def table(self, player: PlayerState) -> Floats:
        return self.tables[status_of(self.rules, player)]

    def rows_for(self, needs: Ints) -> Ints:
        """A need outside the tables counts as the nearest one inside."""
        return np.minimum(np.maximum(needs - self.needs.start, 0), len(self.needs) - 1)

    @property
    def nbytes(self) -> int:
        return sum(table.nbytes for table in self.tables.values())


# Room for two of the largest, which is what one game over `rounds` needs.
@cached(megabytes=17)
def progress_of(dice: PlayerDice, needs: range, goes_all_out: bool = True) -> Progress | None:
    """Until every need is all but sure to be met, or for all the `rounds`. None if too large.

    Under `rounds`, only the last turn may go all out, as nobody knows earlier what they will need.
    """
    rules = dice.rules
    players = (
        PlayerState(name="", on_board=on_board, farkles=farkles)
        for on_board in (True, False)
        for farkles in range(rules.farkle_streak)
    )
    statuses = {status_of(rules, player) for player in players}
    most_turns = min(_MOST_TURNS, _MOST_CELLS // (len(statuses) * len(needs)))
    if most_turns <= rules.rounds:
        return None
    turns = {status: _OneMoreTurn(dice, status, needs) for status in statuses}
    columns = [dict.fromkeys(statuses, (np.array(needs) <= 0).astype(float))]
    for count in range(1, most_turns):
        all_out = goes_all_out and (count == 1 or not rules.rounds)
        columns.append(
            {status: turn.before(columns[-1], all_out) for status, turn in turns.items()}
        )
        is_sure = min(column.min() for column in columns[-1].values()) > 1 - _NEGLIGIBLE
        # Some dice may wait thousands of turns for the one throw that lands on an exact target.
        # A rival ends such a game long before, so the table need not go on until it is sure.
        is_long_enough = rules.exact_target and count == _MOST_TURNS - 1
        if count == rules.rounds or is_long_enough or (is_sure and not rules.rounds):
            tables = {s: np.stack([column[s] for column in columns], axis=1) for s in statuses}
            return Progress(rules, needs, tables)
    return None


def penalty_in_general(dice: PlayerDice, status: PlayerState) -> int:
    """For a penalty that stops at 0. These tables know no scores, so it takes a middling one."""
    rules = dice.rules
    score = rules.target  # In a race, the largest need is a score of 0, and stops the fall.
    if rules.rounds:
        score = round(typical_turn(dice).mean * rules.rounds / 2) * POINT_UNIT
    return status._replace(score=score).penalty_due(rules) // POINT_UNIT


class _OneMoreTurn:
    """A turn in one status. Given G for the turns after it, it gives G with this one too."""

    def __init__(self, dice: PlayerDice, status: PlayerState, needs: range) -> None:
        rules, penalty = dice.rules, penalty_in_general(dice, status)
        self._has_target = not rules.rounds
        self._banked_status = status_of(rules, status.after_bank(0, rules))
        self._farkled_status = status_of(rules, status.after_farkle(rules))
        self._needs_after_farkle = np.arange(len(needs)) + penalty
        # A player who may lose everything has, on average, half of the way to lose.
        self._typical = typical_turn(dice, status, min(penalty, needs[-1] // 2) * POINT_UNIT)
        least = 0 if rules.exact_target else banking_for(rules, status).least_total
        reach = chance_to_reach(dice, needs[-1])[:, FULL_HAND]
        self._reach = reach[np.array(needs).clip(least, needs[-1])]
        self._careful = careful_turns(dice, status) if rules.exact_target else None

    def before(self, later: dict[PlayerState, Floats], may_go_all_out: bool) -> Floats:
        """Shape: (needs,)."""
        charge(cells=len(self._reach) * (len(self._typical.banks) // 4 + 10), calls=25)
        banked = later[self._banked_status]
        farkled = later[self._farkled_status].take(self._needs_after_farkle, mode="clip")
        typical = self._typically(banked, farkled)
        if not may_go_all_out:
            return typical
        all_out: Floats = self._reach + (1 - self._reach) * farkled
        if not self._has_target:
            return all_out
        best = np.maximum(typical, all_out)
        if self._careful:
            # Going all out and creeping up exclude each other, and a player does some of each.
            near = slice(len(self._careful.farkles))
            best[near] = (best[near] + typical[near]) / 2
        best[0] = 1  # Who has reached a target keeps it.
        return best

    def _typically(self, banked: Floats, farkled: Floats) -> Floats:
        turn = self._typical
        # What a bank of more than the need is worth.
        past = np.full(len(turn.banks) - 1, banked[_JUST_SHORT].mean() if self._careful else 1.0)
        chances: Floats = np.convolve(np.append(past, banked), turn.banks, "valid")
        chances += turn.farkle * farkled + turn.instant_win
        if self._careful:
            needs_after, farkles = self._careful
            near = slice(len(farkles))
            chances[near] = needs_after @ banked[near] + farkles * farkled[near]
        return chances
