"""When to bank throughout a turn: the advice's choice, for every total and number of dice."""

from bisect import bisect_left

import numpy as np

from farkle.engine.game import GameState
from farkle.engine.referee import Verdict, verdict_on_bank
from farkle.engine.values import MAX_POINTS, POINT_UNIT
from farkle.results.advice import BankRange, DiceStrategy, Strategy
from farkle.solver.advice import Advisor
from farkle.solver.arrays import Flags, Floats, Ints
from farkle.solver.budget import Budget
from farkle.solver.caching import cached
from farkle.solver.exact.catalog import Tables
from farkle.solver.turn.banking import Banking, banking_in
from farkle.solver.turn.hands import PlayerDice, dice_of
from farkle.solver.turn.points import POINTS_DIGITS, turn_for_points
from farkle.solver.turn.to_win import LAST_DIGIT, TurnToWin

# The largest total that advice can be asked about. What holds there is taken to hold above.
_LAST_TOTAL = MAX_POINTS // POINT_UNIT


def strategy_in(game: GameState, tables: Tables) -> Strategy:
    """`game` is at the start of a turn with fair dice."""
    budget = Budget()
    advisor, dice, banking = (
        Advisor(game, tables, budget),
        dice_of(game, game.current),
        banking_in(game),
    )
    totals = np.arange(min(banking.room or _LAST_TOTAL, _LAST_TOTAL) + 1)
    counts = range(1, game.rules.dice_count + 1)
    hands = [dice.hand_of(range(count)) for count in counts]

    # How far a bank is ahead of a roll by each measure, from the one that counts most.
    # Shape: (totals, hands).
    leads: list[Floats | Ints] = []
    if not advisor.plays_for_score:
        leads.append(_verdicts(game, len(totals))[:, np.newaxis])
    with budget.open_for_chances():
        if advisor.to_win:
            leads.append(_lead_in_chance(advisor.to_win, totals, hands))
        if advisor.objective != "win":
            rolls = _rolls_for_points(dice, banking, game.mover.penalty_due(game.rules))
            leads.append(totals[:, np.newaxis] * POINT_UNIT - rolls[totals][:, hands])
    banks = np.ones((len(totals), len(hands)), bool)  # A bank goes first on a tie.
    for lead in reversed(leads):
        banks = np.where(lead == 0, banks, lead > 0)
    banks &= banking.allows(totals, advisor.for_points.outcomes.must_roll)[:, hands]

    ranges = (_ranges(column, is_open=banking.room is None) for column in banks.T)
    return Strategy(advisor.objective, tuple(map(DiceStrategy, counts, ranges)))


def _verdicts(game: GameState, totals: int) -> Ints:
    """By total: -1 for a bank that loses, 1 for one that wins, and 0, as for any roll, if open.

    A larger bank never fares worse, so each change of verdict can be found by halving.
    """

    def first_with(verdict: Verdict) -> int:
        points = range(0, totals * POINT_UNIT, POINT_UNIT)
        return bisect_left(points, verdict, lo=1, key=lambda bank: verdict_on_bank(game, bank))

    verdicts = np.full(totals, Verdict.OPEN.value)
    verdicts[: first_with(Verdict.OPEN)] = Verdict.LOSES
    verdicts[first_with(Verdict.WINS) :] = Verdict.WINS
    return verdicts


def _lead_in_chance(to_win: TurnToWin, totals: Ints, hands: list[int]) -> Floats:
    """Rounded as the advice's figures are, so that its ties are ties here too."""
    banks = to_win.endings.banks[to_win.seat].take(totals, axis=0, mode="clip")
    banks = banks.take(hands, axis=1, mode="clip")
    is_decided = (banks <= 0) | (banks >= 1)
    shown = np.where(is_decided, banks >= 1, banks.round(12).clip(LAST_DIGIT, 1 - LAST_DIGIT))
    lead: Floats = shown - to_win.rolls_up_to(len(totals) - 1)[:, hands].round(12)
    return lead


@cached(megabytes=4)
def _rolls_for_points(dice: PlayerDice, banking: Banking, penalty_points: int) -> Floats:
    """Shape: (totals, hands)."""
    turn = turn_for_points(dice, banking, penalty_points)
    return turn.rolls_up_to(min(banking.room or _LAST_TOTAL, _LAST_TOTAL)).round(POINTS_DIGITS)


def _ranges(banks: Flags, is_open: bool) -> tuple[BankRange, ...]:
    """The runs of totals that are banked. `is_open` says whether higher totals can come."""
    starts, stops = np.flatnonzero(np.diff(banks, prepend=False, append=False)).reshape(-1, 2).T
    return tuple(
        BankRange(
            start * POINT_UNIT, None if is_open and stop == len(banks) else (stop - 1) * POINT_UNIT
        )
        for start, stop in zip(starts.tolist(), stops.tolist(), strict=True)
    )
