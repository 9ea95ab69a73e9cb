"""Every legal roll and bank in a game, best first."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from farkle.engine.actions import Bank, Roll
from farkle.engine.choices import ScoredKeep, positions
from farkle.engine.game import GameState, TurnState
from farkle.engine.keeping import ways_to_keep
from farkle.engine.loadouts import Hand, hand_left
from farkle.engine.referee import Verdict, check_is_up, verdict_on_bank
from farkle.engine.values import POINT_UNIT, Dice, Positions
from farkle.results.advice import Advice, AdvisedAction, Objective
from farkle.results.games import as_action
from farkle.solver.arrays import Floats
from farkle.solver.budget import Budget, TooMuchWorkError, charge
from farkle.solver.caching import cached
from farkle.solver.estimate.endings import estimated_endings
from farkle.solver.estimate.last_round import last_round_endings
from farkle.solver.estimate.playoff import playoff_shares
from farkle.solver.exact.catalog import Tables
from farkle.solver.exact.win_table import WinTable
from farkle.solver.treatment import Treatment, rules_short_of
from farkle.solver.turn.banking import banking_in
from farkle.solver.turn.hands import FULL_HAND, PlayerDice, dice_of
from farkle.solver.turn.points import POINTS_DIGITS, turn_for_points
from farkle.solver.turn.reach import NEGLIGIBLE_IF_EXACT
from farkle.solver.turn.to_win import LAST_DIGIT, TurnToWin

# With the total and the hand that it leaves.
_LegalMove = tuple[Roll | Bank, int, int]


class Move(NamedTuple):
    action: Roll | Bank
    # Where it leaves the turn.
    total: int
    hand: int
    win_chance: float | None
    expected_points: float
    farkle_chance: float


class Advisor:
    """Judges one turn: by the chance to win or, with no `tables`, rival or model for it, by points.

    The `game` that each method takes is that turn at some later moment.
    """

    def __init__(
        self, game: GameState, tables: Tables | None, budget: Budget | None = None
    ) -> None:
        check_is_up(game)
        rules, rivals = game.rules, game.rival_seats()
        self._budget = budget or Budget()
        self.to_win: TurnToWin | None = None
        self._last_moves: tuple[TurnState, list[Move]] | None = None
        self.objective: Objective = "points"
        self.lacks_work_for_chances = False
        with self._budget.open():
            charge(calls=100)
            dice, banking = dice_of(game, game.current), banking_in(game)
            self.for_points = turn_for_points(dice, banking, game.mover.penalty_due(rules))
            if tables and rivals and not rules_short_of(Treatment.ESTIMATE, rules):
                start, table = _start_of_turn(game), _table_for(game, tables)
                self.to_win = self._budget.try_for_chances(lambda: _turn_to_win(start, table))
                self.lacks_work_for_chances = self._budget.has_run_out_for_chances
        if self.to_win:
            self.objective = "win" if self.to_win.is_exact else "estimate"
        # Alone, any bank in the last of the rounds wins, and what counts is the score.
        self.plays_for_score = not rivals and rules.rounds > 0

    def advise(self, game: GameState) -> Advice:
        return self._advice(game, self.moves(game))

    def advise_after_keep(self, game: GameState, left: Hand) -> Advice:
        """The turn's points include the keep, and no dice are on the table."""
        total = game.turn.points // POINT_UNIT
        hand = dice_of(game, game.current).hand_of(left, game.turn.triple)
        legal: list[_LegalMove] = [(Roll(), total, hand)]
        if banking_in(game).allows(np.array(total), self.for_points.outcomes.must_roll)[hand]:
            legal.append((Bank(), total, hand))
        return self._advice(game, self._ranked(game, legal))

    def _advice(self, game: GameState, moves: list[Move]) -> Advice:
        points = moves[0].expected_points if moves else self._dead_end_points(game)
        actions = tuple(_advised(game.turn.dice, move) for move in moves)
        if not self.to_win:
            return Advice(self.objective, None, None, points, actions)
        if not moves:
            chances = _after_dead_end(game, self.to_win)
        elif isinstance((best := moves[0]).action, Bank):
            chances = self.to_win.after_bank(best.total, best.hand)
        else:
            with self._budget.open_for_chances():
                chances = self.to_win.after_roll(best.total, best.hand)
        by_seat = tuple(map(_shown, chances.tolist()))
        return Advice(self.objective, by_seat[game.current], by_seat, points, actions)

    def worth(self, game: GameState) -> tuple[float | None, float]:
        """The mover's chance and the turn's expected points, each under the play that suits it.

        Under `points` that is the advised play, which takes a sure win whatever its points.
        """
        moves, to_win = self.moves(game), self.to_win
        if not moves:
            chance = _shown(_after_dead_end(game, to_win).item(game.current)) if to_win else None
            return chance, self._dead_end_points(game)
        return moves[0].win_chance, self.points_at_best(moves)

    def points_at_best(self, moves: list[Move]) -> float:
        return max(move.expected_points for move in (moves if self.to_win else moves[:1]))

    def _dead_end_points(self, game: GameState) -> float:
        return self.for_points.worth.farkle if game.dead_end() == "farkle" else 0.0

    def best_action(self, game: GameState) -> Roll | Bank:
        return self.moves(game)[0].action

    def moves(self, game: GameState) -> list[Move]:
        """Best first. A review asks for each throw's twice: for its luck, and for the decision."""
        position = game.turn._replace(kept=(), throws=0)
        if self._last_moves is None or self._last_moves[0] != position:
            self._last_moves = position, self._ranked(game, list(_legal_moves(game)))
        return self._last_moves[1]

    def _ranked(self, game: GameState, legal: list[_LegalMove]) -> list[Move]:
        """`strategy` ranks a bank and a roll in this same way, for all totals at once."""
        with self._budget.open():
            moves = self._judged(legal)
        bank_totals = sorted({move.total for move in moves if isinstance(move.action, Bank)})
        verdicts = {} if self.plays_for_score else _verdicts(game, bank_totals)

        def rank(move: Move) -> tuple[Verdict, float, float, bool]:
            banks = isinstance(move.action, Bank)
            verdict = verdicts.get(move.total, Verdict.OPEN) if banks else Verdict.OPEN
            # Points decide where an estimate cannot tell moves apart, as in a hopeless game.
            points = 0 if self.objective == "win" else move.expected_points
            if game.mover.loadout and move.total >= self.for_points.horizon:
                # Loaded dice may never farkle, and one more roll would then always be worth more.
                points = min(points, move.total * POINT_UNIT)
            return verdict, move.win_chance or 0, points, banks

        return sorted(moves, key=rank, reverse=True)

    def _judged(self, legal: list[_LegalMove]) -> list[Move]:
        charge(calls=100 + 9 * len(legal))
        to_win, for_points = self.to_win, self.for_points
        totals = sorted({total for _, total, _ in legal})
        points = {total: for_points.rolls_with(total) for total in totals}
        chances = {}
        if to_win:
            with self._budget.open_for_chances():
                chances = {total: to_win.rolls_with(total) for total in totals}

        def judged(action: Roll | Bank, total: int, hand: int) -> Move:
            if isinstance(action, Bank):
                chance = (
                    _shown(to_win.after_bank(total, hand).item(to_win.seat)) if to_win else None
                )
                return Move(action, total, hand, chance, float(total * POINT_UNIT), 0.0)
            chance = round(chances[total].item(hand), 12) if to_win else None
            expected = round(points[total].item(hand), POINTS_DIGITS)
            risk = for_points.outcomes.farkle_chances.item(hand)
            return Move(action, total, hand, chance, expected, risk)

        return [judged(*move) for move in legal]


def advisor_for_next_turn(game: GameState, tables: Tables | None, budget: Budget) -> Advisor | None:
    """None if the turns before have left too little of the budget to judge it as a hint would."""
    if not budget.spent:
        return Advisor(game, tables, budget)
    if budget.is_low_for_points:
        return None
    try:
        advisor = Advisor(game, tables, budget)
    except TooMuchWorkError:
        return None
    return None if advisor.lacks_work_for_chances else advisor


def _advised(throw: Dice, move: Move) -> AdvisedAction:
    kept = move.action.positions or positions(throw, move.action.keep or ())
    figures = move.win_chance, move.expected_points, move.farkle_chance
    return AdvisedAction(as_action(move.action), kept, *figures)


def _table_for(game: GameState, tables: Tables) -> WinTable | None:
    """Tables are for two players with fair dice."""
    loadouts = [game.players[seat].loadout for seat in game.running_seats()]
    return tables.find(game.rules) if loadouts == [None, None] else None


@cached(megabytes=10, paid_each_time=True)
def _turn_to_win(game: GameState, table: WinTable | None) -> TurnToWin:
    if table is None:
        endings = estimated_endings(game)
    elif game.is_last_turn:  # With at most one player still to come, this is exact.
        endings = last_round_endings(game, NEGLIGIBLE_IF_EXACT, playoff_shares(game))
    else:
        endings = table.endings(game)
    return TurnToWin(game, endings, is_exact=table is not None)


def _start_of_turn(game: GameState) -> GameState:
    """Without all that has no bearing on who will win, so that like turns share one solution."""
    ranking = game.ranking(range(len(game.players)))
    players = tuple(
        player._replace(name="", turns=0, since=ranking.index(seat))
        for seat, player in enumerate(game.players)
    )
    return game._replace(dice_source="server", players=players, step=len(players), turn=TurnState())


def _legal_moves(game: GameState) -> Iterator[_LegalMove]:
    dice = dice_of(game, game.current)
    if not game.turn.dice:
        yield Roll(), 0, FULL_HAND
        if offer := game.offer:
            hand = dice.hand_of(range(game.dice_left(offer.kept)), offer.triple)
            yield Roll(piggyback=True), offer.points // POINT_UNIT, hand
    elif not game.rules.wins_instantly(game.turn.dice):
        for choice in game.choices():
            total = (game.turn.points + choice.points) // POINT_UNIT
            ways = _hands_left_by(game, dice, choice)
            for hand, kept in ways:
                yield Roll(choice.keep, positions=kept), total, hand
            if not game.choice_refusal(choice):
                hand, kept = ways[0]
                yield Bank(choice.keep, kept), total, hand


def _hands_left_by(
    game: GameState, dice: PlayerDice, choice: ScoredKeep
) -> list[tuple[int, Positions | None]]:
    """Each hand that it can leave, with the earliest dice to keep. Fair dice need none named."""
    if not dice.loadout:
        return [(dice.hand_of(range(choice.dice_left), choice.triple), None)]
    ways = ways_to_keep(game, choice.keep)
    return [(dice.hand_of(hand_left(game.hand, kept)), kept) for kept in ways]


def _verdicts(game: GameState, totals: list[int]) -> dict[int, Verdict]:
    """For rising totals. A larger bank never fares worse, so two that agree settle all between."""
    if not totals:
        return {}
    low, high = (verdict_on_bank(game, total * POINT_UNIT) for total in (totals[0], totals[-1]))
    if low == high:
        return dict.fromkeys(totals, low)
    return {total: verdict_on_bank(game, total * POINT_UNIT) for total in totals}


def _after_dead_end(game: GameState, to_win: TurnToWin) -> Floats:
    match game.dead_end():
        case "instant_win":
            return np.eye(1, len(game.players), game.current).ravel()
        case "overshoot":
            return to_win.endings.overshoot
    return to_win.endings.farkle


def _shown(chance: float) -> float:
    """Without rounding noise, so that true ties are ties; but rounded to neither 0 nor 1."""
    if not 0 < chance < 1:
        return float(chance >= 1)
    return min(max(round(chance, 12), LAST_DIGIT), 1 - LAST_DIGIT)
