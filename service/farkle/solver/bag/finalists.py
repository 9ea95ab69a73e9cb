"""The solver's own figures for the most promising sets of a bag."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from farkle.engine.game import new_game
from farkle.engine.loadouts import FAIR_DIE, Die, Loadout, can_score, loadout_of
from farkle.engine.rules import Rules
from farkle.results.dice import BestDice, DiceSet
from farkle.solver.advice import Advisor
from farkle.solver.bag.climbing import promising_sets
from farkle.solver.budget import Budget, TooMuchWorkError
from farkle.solver.exact.catalog import Tables
from farkle.solver.turn.hands import PlayerDice
from farkle.solver.turn.points import odds

SETS_SHOWN = 5
# More than those are judged while they come cheap, as sets with many like dice do.
_MOST_FINALISTS = 16
_WORK_FOR_MORE = 500_000_000


def best_sets(rules: Rules, bag: Sequence[Die], rival: Sequence[Die], tables: Tables) -> BestDice:
    budget, sets = Budget(), list[DiceSet]()
    for picks in _candidates(rules, bag):
        loadout = (*(bag[pick] for pick in picks), *[FAIR_DIE] * (rules.dice_count - len(picks)))
        if not can_score(rules, loadout):
            continue
        try:
            found = _judged(rules, picks, loadout, rival, tables, budget)
        except TooMuchWorkError:
            if sets:
                break
            raise
        # All the sets are ranked by one measure, which the most promising settles.
        if sets and sets[0].win_chance is None:
            found = replace(found, win_chance=None)
        elif sets and found.win_chance is None:
            break
        sets.append(found)
        has_enough = len(sets) >= SETS_SHOWN and budget.spent > _WORK_FOR_MORE
        if has_enough or len(sets) == _MOST_FINALISTS:
            break
    sets.sort(key=lambda own: (own.win_chance or 0, own.expected_points), reverse=True)
    return BestDice(tuple(sets[:SETS_SHOWN]), rules)


def _candidates(rules: Rules, bag: Sequence[Die]) -> Iterator[tuple[int, ...]]:
    """The picks of each set, the most promising first. Of like dice it picks the earliest."""
    kinds = [die.in_lowest_terms() for die in bag]
    owned = Counter(kinds) | Counter({FAIR_DIE: rules.dice_count})
    for dice in promising_sets(rules, owned):
        picks: list[int] = []
        for kind, count in Counter(die for die in dice if die != FAIR_DIE).items():
            picks += [index for index, its in enumerate(kinds) if its == kind][:count]
        yield tuple(sorted(picks))


def _judged(
    rules: Rules,
    picks: tuple[int, ...],
    loadout: Loadout,
    rival: Sequence[Die],
    tables: Tables,
    budget: Budget,
) -> DiceSet:
    turn = odds(PlayerDice(rules, loadout_of(rules, loadout)), [rules.dice_count], budget)
    chances = []
    for seat, loadouts in enumerate([(loadout, rival), (rival, loadout)]):
        game = new_game(rules, ["", ""], "server", loadouts=loadouts)
        if by_seat := Advisor(game, tables, budget).advise(game).win_chances:
            chances.append(by_seat[seat])
    win_chance = fmean(chances) if len(chances) == 2 else None
    return DiceSet(picks, loadout, win_chance, turn.expected_points, turn.by_dice[0].farkle_chance)
