"""Reading a solved table: the chance to win after any bank, roll or farkle."""

from functools import cached_property, lru_cache
from typing import Protocol

import numpy as np

from farkle.engine.game import Game
from farkle.engine.rules import POINT_STEP, Rules
from farkle.solver.duel import Duel, tidy
from farkle.solver.outcomes import Floats
from farkle.solver.sweep import stopping_worth, sweep


class TurnChances(Protocol):
    """The mover's chance to win, by how the turn goes on. Totals are in points."""

    def farkle(self) -> float: ...
    def bank(self, total: int) -> float: ...
    def roll(self, total: int, dice: int) -> float: ...


class WinTable:
    def __init__(self, rules: Rules, turn_starts: Floats) -> None:
        self.rules = rules
        self.turn_starts = turn_starts
        self.duel = Duel(rules)

    @cached_property
    def handovers(self) -> Floats:
        return tidy(self.duel.handovers(self.turn_starts))

    def serves(self, rules: Rules) -> bool:
        """A lower target is this game with a head start for both, unless 0 is a special score."""
        own = self.rules
        shiftable = rules.target < own.target and not own.opening_score
        # With no penalty the streak changes nothing.
        alike = own._replace(target=rules.target, farkle_streak=rules.farkle_streak)
        return rules == alike and (rules.target == own.target or shiftable)

    def turn_against(self, game: Game, rival_seat: int) -> TurnChances:
        """The mover's turn, as if the rival were the only other player."""
        head_start = self.rules.target - game.rules.target
        mover = (game.mover.score + head_start) // POINT_STEP
        rival = (game.players[rival_seat].score + head_start) // POINT_STEP
        if game.closer is None:
            return _ordinary_turn(self, mover, rival)

        duel, ahead = self.duel, game.leader((game.current, rival_seat)) == game.current
        if rival_seat not in game.seats_to_come():
            needed = 0 if ahead else max(rival - mover + 1, duel.least_bank(mover))
            return _LastTurn(duel, needed, ahead)
        # The closer has left, so the rival answers whatever the mover makes of this turn.
        scores = np.arange(mover, max(mover, rival + len(duel.reach)) + 1)
        holds = tidy(duel.chance_to_hold(scores, rival))
        banked = np.where(scores > rival, holds, 0)
        return _OpenTurn(duel, banked, holds.item(0) if ahead else 0.0, duel.least_bank(mover))


@lru_cache(maxsize=256)
def _ordinary_turn(table: WinTable, mover: int, rival: int) -> "_OpenTurn":
    banked = table.handovers[rival, mover:]
    return _OpenTurn(table.duel, banked, banked.item(0), table.duel.least_bank(mover))


class _OpenTurn:
    """A turn that the rival will answer. `banked` ends where more points no longer help."""

    def __init__(self, duel: Duel, banked: Floats, farkled: float, least_bank: int) -> None:
        self._duel, self._banked, self._farkled = duel, banked, farkled
        self._horizon = max(int(duel.horizons(banked, farkled)), least_bank)
        self._rolls = self._sweep(0, self._horizon, least_bank)

    def farkle(self) -> float:
        return self._farkled

    def bank(self, total: int) -> float:
        return self._banked.item(min(total // POINT_STEP, len(self._banked) - 1))

    def roll(self, total: int, dice: int) -> float:
        step = total // POINT_STEP
        if step <= self._horizon:
            return self._rolls.item(step, dice - 1)
        return self._sweep(step, 0, 0).item(0, dice - 1)

    def _sweep(self, start: int, horizon: int, least_bank: int) -> Floats:
        outcomes = self._duel.outcomes
        totals = np.arange(start, start + horizon + outcomes.largest_gain + 1)
        gained = self._banked.take(totals, mode="clip") - self._farkled
        worth = stopping_worth(gained, least_bank, outcomes.dice_count)
        self._duel.force_hot_dice(worth, horizon)
        return tidy(sweep(outcomes, worth, horizon) + self._farkled)


class _LastTurn:
    """A turn after the rival's last: the mover banks `needed` steps, or is already ahead."""

    def __init__(self, duel: Duel, needed: int, ahead: bool) -> None:
        self._reach, self._needed, self._ahead = duel.reach, needed, ahead

    def farkle(self) -> float:
        return float(self._ahead)

    def bank(self, total: int) -> float:
        return float(total // POINT_STEP >= self._needed)

    def roll(self, total: int, dice: int) -> float:
        if self._ahead:
            return 1.0
        short = max(0, self._needed - total // POINT_STEP)
        return self._reach.item(short, dice - 1) if short < len(self._reach) else 0.0
