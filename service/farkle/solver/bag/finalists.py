"""The solver's own figures for the most promising sets of a bag."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from farkle.engine.game import new_game
from farkle.engine.loadouts import FAIR_DIE, Die, Loadout, can_score, loadout_of
from farkle.engine.rules import Rules
from farkle.engine.values import MAX_DICE
from farkle.results.dice import BestDice, DiceSet
from farkle.solver.advice import Advisor
from farkle.solver.bag.climbing import promising_sets
from farkle.solver.budget import Budget, TooMuchWorkError
from farkle.solver.exact.catalog import Tables
from farkle.solver.treatment import Treatment, rules_short_of
from farkle.solver.turn.hands import PlayerDice
from farkle.solver.turn.points import odds

SETS_SHOWN = 5
# Further sets are judged until this much work is spent. Those with many like dice take little.
_MOST_FINALISTS = 16
_WORK_FOR_MORE = 500_000_000
# After this many of the screen's best come the best with fewer jokers, as it overrates those.
_BEFORE_FEWER_JOKERS = 3


class _Candidate(NamedTuple):
    picks: tuple[int, ...]
    loadout: Loadout


class _Finalist(NamedTuple):
    candidate: _Candidate
    # Under the rules that the sets are ranked by. None if they go by points.
    chance: float | None
    expected_points: float
    farkle_chance: float


class _NoChanceError(Exception):
    """Some finalist has no chance to win under these rules, and all must go by one measure."""


def best_sets(rules: Rules, bag: Sequence[Die], rival: Sequence[Die], tables: Tables) -> BestDice:
    candidates = _candidates(rules, bag)
    for ranked_by in _measures(rules):
        try:
            finalists = _judged(candidates, rules, ranked_by, rival, tables)
        except _NoChanceError:
            continue
        finalists.sort(key=lambda own: (own.chance or 0, own.expected_points), reverse=True)
        sets = (
            DiceSet(*candidate, chance if ranked_by == rules else None, points, risk)
            for candidate, chance, points, risk in finalists[:SETS_SHOWN]
        )
        return BestDice(tuple(sets), rules)
    raise TooMuchWorkError


def _measures(rules: Rules) -> Iterator[Rules | None]:
    """The rules under which to compare chances, the truest first. None is for points.

    Points mislead in a short game, as those past the target win nothing. So where these rules have
    no chances, the sets go by a plain race to the same target. They go by points only if that
    race is too long to work out, and never under an exact target, which high scorers may miss.
    """
    unmodelled = rules_short_of(Treatment.ESTIMATE, rules)
    if not unmodelled:
        yield rules
    left_out = ("final_round", "equal_turns", "playoff", *unmodelled)
    if any(map(rules.is_on, left_out)):
        yield rules.override(**dict.fromkeys(left_out, False))
    if not rules.exact_target:
        yield None


def _candidates(rules: Rules, bag: Sequence[Die]) -> list[_Candidate]:
    """In the order in which to judge them. Of like dice it picks the earliest."""
    kinds = [die.in_lowest_terms() for die in bag]
    owned = Counter(kinds) | Counter({FAIR_DIE: rules.dice_count})
    candidates = []
    for dice in _with_fewer_jokers_early(promising_sets(rules, owned))[:_MOST_FINALISTS]:
        picks: list[int] = []
        for kind, count in Counter(die for die in dice if die != FAIR_DIE).items():
            picks += [index for index, its in enumerate(kinds) if its == kind][:count]
        picks.sort()
        loadout = (*(bag[pick] for pick in picks), *[FAIR_DIE] * (rules.dice_count - len(picks)))
        if can_score(rules, loadout):
            candidates.append(_Candidate(tuple(picks), loadout))
    return candidates


def _with_fewer_jokers_early(best_first: list[list[Die]]) -> list[list[Die]]:
    early, later, fewest = list[list[Die]](), list[list[Die]](), MAX_DICE
    for rank, dice in enumerate(best_first):
        jokers = sum(die.joker > 0 for die in dice)
        (early if rank < _BEFORE_FEWER_JOKERS or jokers < fewest else later).append(dice)
        fewest = min(fewest, jokers)
    return early + later


def _judged(
    candidates: list[_Candidate],
    rules: Rules,
    ranked_by: Rules | None,
    rival: Sequence[Die],
    tables: Tables,
) -> list[_Finalist]:
    """As many as the work allows, and at least the first."""
    budget, finalists = Budget(), list[_Finalist]()
    for candidate in candidates:
        loadout = candidate.loadout
        try:
            turn = odds(PlayerDice(rules, loadout_of(rules, loadout)), [rules.dice_count], budget)
            chance = _chance(ranked_by, loadout, rival, tables, budget) if ranked_by else None
        except TooMuchWorkError:
            if finalists:
                break
            raise
        if ranked_by and chance is None:
            if finalists and budget.has_run_out_for_chances:
                break
            if ranked_by.exact_target and not budget.has_run_out_for_chances:
                continue  # With these dice nobody could land on it.
            raise _NoChanceError
        risk = turn.by_dice[0].farkle_chance
        finalists.append(_Finalist(candidate, chance, turn.expected_points, risk))
        if len(finalists) >= SETS_SHOWN and budget.spent > _WORK_FOR_MORE:
            break
    if not finalists:
        raise _NoChanceError
    return finalists


def _chance(
    rules: Rules, loadout: Loadout, rival: Sequence[Die], tables: Tables, budget: Budget
) -> float | None:
    """The mean of starting and going second."""
    chances = []
    for seat, loadouts in enumerate([(loadout, rival), (rival, loadout)]):
        game = new_game(rules, ["", ""], "server", loadouts=loadouts)
        if not (by_seat := Advisor(game, tables, budget).advise(game).win_chances):
            return None
        chances.append(by_seat[seat])
    return fmean(chances)
