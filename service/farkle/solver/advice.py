"""Every legal roll and bank in a game, best first."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from farkle.engine.actions import Bank, Roll
from farkle.engine.game import Game
from farkle.engine.referee import Verdict, check_is_up, verdict_on_bank
from farkle.engine.values import POINT_UNIT, Dice
from farkle.solver.arrays import Floats
from farkle.solver.points import points_turn
from farkle.solver.prospects import Prospects, prospects_for, shown
from farkle.solver.situation import situation_of
from farkle.solver.table_files import Tables
from farkle.solver.workload import Workload

# From the strongest to the weakest.
Objective = Literal["win", "estimate", "points"]

_WORK_PER_MOVE = 10_000


class Move(NamedTuple):
    action: Roll | Bank
    win_chance: float | None
    expected_points: float
    farkle_chance: float


class Advice(NamedTuple):
    objective: Objective
    win_chance: float | None
    win_chances: list[float] | None  # by seat
    expected_points: float
    moves: list[Move]


class _Candidate(NamedTuple):
    """A legal move, by where it leaves the turn."""

    banks: bool
    keep: Dice | None
    total: int  # in units
    dice_left: int

    def action(self) -> Roll | Bank:
        if self.banks:
            return Bank(self.keep)
        return Roll(self.keep, piggyback=True if self.total and not self.keep else None)


class _Rank(NamedTuple):
    """The greatest is the best. Of equals, the first candidate is."""

    verdict: Verdict
    figure: float
    # Where an estimate cannot tell moves apart, as in a hopeless game.
    expected_points: float
    banks: bool


class Advisor:
    """Judges one turn: by the chance to win or, given no `tables` or no rival, by points.

    The `game` that each method takes is that turn at some later moment.
    """

    def __init__(self, game: Game, tables: Tables | None, workload: Workload | None = None) -> None:
        check_is_up(game)
        self._workload = workload = workload or Workload()
        situation = situation_of(game)
        mover, rules = situation.players[0], game.rules
        conditions = mover.banking(rules), mover.penalty_due * POINT_UNIT
        self._points = points_turn(rules, *conditions)
        workload.add_once(conditions, self._points.work, on_points=True)
        self._prospects: Prospects | None = None
        players = len(situation.players)
        if tables and players > 1 and workload.has_room_for_chances:
            self._prospects = prospects_for(situation, tables.find(rules) if players == 2 else None)
        if self._prospects:
            workload.add_once(situation, self._prospects.work)
        self.objective: Objective = self._prospects.objective if self._prospects else "points"
        # Alone, any bank in the last of the rounds wins, and what counts is the score.
        self._plays_for_score = players == 1 and rules.rounds > 0

    def advise(self, game: Game) -> Advice:
        candidates = self._ranked(game)
        moves = [self._move(candidate) for candidate in candidates]
        points = moves[0].expected_points if moves else self._dead_end_points(game)
        if not self._prospects:
            return Advice(self.objective, None, None, points, moves)
        if not candidates:
            chances = _dead_end_chances(game, self._prospects)
        elif (best := candidates[0]).banks:
            chances = self._prospects.after_bank(best.total, best.dice_left)
        else:
            chances = self._prospects.after_roll(best.total, best.dice_left, self._workload)
        by_seat = [0.0] * len(game.players)
        for seat, chance in zip((game.current, *game.rival_seats()), chances.tolist(), strict=True):
            by_seat[seat] = shown(chance)
        return Advice(self.objective, by_seat[game.current], by_seat, points, moves)

    def moves(self, game: Game) -> list[Move]:
        """As in `advise`, without the cost of the other seats' chances."""
        return [self._move(candidate) for candidate in self._ranked(game)]

    def win_chance(self, game: Game) -> float:
        """The mover's, where there is one."""
        assert self._prospects
        if not (candidates := self._ranked(game)):
            return shown(_dead_end_chances(game, self._prospects).item(0))
        return self._chance(candidates[0]) or 0.0

    def best_action(self, game: Game) -> Roll | Bank:
        return self._ranked(game)[0].action()

    def _ranked(self, game: Game) -> list[_Candidate]:
        candidates = list(_candidates(game))
        self._workload.add(_WORK_PER_MOVE * len(candidates))
        bank_totals = sorted({candidate.total for candidate in candidates if candidate.banks})
        verdicts = {} if self._plays_for_score else _verdicts(game, bank_totals)
        ranks_by_points = self.objective != "win"

        def rank(candidate: _Candidate) -> _Rank:
            banks, total = candidate.banks, candidate.total
            return _Rank(
                verdicts.get(total, Verdict.OPEN) if banks else Verdict.OPEN,
                self._chance(candidate) or 0,
                self._expected_points(candidate) if ranks_by_points else 0,
                banks,
            )

        return sorted(candidates, key=rank, reverse=True)

    def _move(self, candidate: _Candidate) -> Move:
        risk = self._points.outcomes.farkle_chances[candidate.dice_left - 1]
        return Move(
            action=candidate.action(),
            win_chance=self._chance(candidate),
            expected_points=self._expected_points(candidate),
            farkle_chance=0.0 if candidate.banks else risk,
        )

    def _chance(self, candidate: _Candidate) -> float | None:
        if self._prospects is None:
            return None
        judge = self._prospects.bank if candidate.banks else self._prospects.roll
        return judge(candidate.total, candidate.dice_left)

    def _expected_points(self, candidate: _Candidate) -> float:
        if candidate.banks:
            return float(candidate.total * POINT_UNIT)
        return self._points.roll(candidate.total, candidate.dice_left)

    def _dead_end_points(self, game: Game) -> float:
        return self._points.worth.farkle if game.dead_end() == "farkle" else 0.0


def _candidates(game: Game) -> Iterator[_Candidate]:
    if not game.turn.dice:
        yield _Candidate(False, None, 0, game.rules.dice_count)
        if offer := game.offer:
            yield _Candidate(False, None, offer.points // POINT_UNIT, game.dice_left(offer.kept))
    elif not game.rules.wins_instantly(game.turn.dice):
        for choice in game.choices():
            total = (game.turn.points + choice.points) // POINT_UNIT
            yield _Candidate(False, choice.keep, total, choice.dice_left)
            if not game.choice_refusal(choice):
                yield _Candidate(True, choice.keep, total, choice.dice_left)


def _verdicts(game: Game, totals: list[int]) -> dict[int, Verdict]:
    """For rising totals. A larger bank never fares worse, so two that agree settle all between."""
    if not totals:
        return {}
    low, high = (verdict_on_bank(game, total * POINT_UNIT) for total in (totals[0], totals[-1]))
    if low == high:
        return dict.fromkeys(totals, low)
    return {total: verdict_on_bank(game, total * POINT_UNIT) for total in totals}


def _dead_end_chances(game: Game, prospects: Prospects) -> Floats:
    endings = prospects.endings
    match game.dead_end():
        case "instant_win":
            return np.eye(1, len(endings.farkle)).ravel()
        case "overshoot":
            return endings.overshoot
    return endings.farkle
