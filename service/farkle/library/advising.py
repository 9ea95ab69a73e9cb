"""Questions for the solver that need no game: advice, strategies, odds and the best dice."""

from collections.abc import Mapping, Sequence
from typing import Any

from farkle.library import checked
from farkle.library.arguments import AnyDie, AnyLoadout, AnyRules, load, unless_empty
from farkle.library.errors import library_errors
from farkle.results.advice import Advice, Odds, Strategy
from farkle.results.dice import BestDice
from farkle.results.games import Offer
from farkle.schemas.bodies import BestDiceRequest, OddsRequest
from farkle.schemas.positions import AdviceRequest, StrategyRequest
from farkle.solver.exact.catalog import SHIPPED


@library_errors()
def advice(
    dice: Sequence[int] | None = None,
    *,
    turn_points: int | None = None,
    scores: Sequence[int] | None = None,
    rules: AnyRules = None,
    players_to_come: int | None = None,
    loadouts: Sequence[AnyLoadout] | None = None,
    hand: Sequence[int] | None = None,
    triple: Sequence[int] | None = None,
    dice_left: int | None = None,
    round: int | None = None,  # noqa: A002
    seat: int | None = None,
    farkles: Sequence[int] | None = None,
    min_bank: int | None = None,
    last_bank: int | None = None,
    offer: Offer | Mapping[str, Any] | None = None,
) -> Advice:
    """Every legal move in a position, best first. In a game, use `Game.advice`.

    `dice` are on the table, and `turn_points` were set aside before them. Once the keep is made,
    give `dice_left` instead, with all of the turn's points. `scores`, `farkles` and `loadouts` are
    in playing order from the mover. With no `scores`, it advises for points. `rounds` needs `round`
    and `seat`, and `equal_turns` needs `seat`. The rest are as a game shows them.
    """
    dice, hand, triple = map(unless_empty, (dice, hand, triple))
    return checked.advice(SHIPPED, **load(AdviceRequest, **locals()))


@library_errors()
def strategy(
    rules: AnyRules = None,
    *,
    scores: Sequence[int] | None = None,
    round: int | None = None,  # noqa: A002
    seat: int | None = None,
    players_to_come: int | None = None,
    farkles: Sequence[int] | None = None,
    min_bank: int | None = None,
    last_bank: int | None = None,
) -> Strategy:
    """For each number of dice left, the turn totals at which the advice is to bank.

    It is for fair dice and no open triple. The arguments are those of `advice`.
    """
    return checked.strategy(SHIPPED, **load(StrategyRequest, **locals()))


@library_errors()
def odds(rules: AnyRules = None, loadout: AnyLoadout = None) -> Odds:
    """A turn's expected points, and the chance of a farkle with each number of dice.

    With a `loadout`, `by_dice` has only the row for all the dice.
    """
    return checked.odds(**load(OddsRequest, rules=rules, loadout=loadout))


@library_errors()
def best_dice(bag: Sequence[AnyDie], rules: AnyRules = None, rival: AnyLoadout = None) -> BestDice:
    """Which of the dice in `bag` to bring against `rival`, whose dice are fair if left out.

    `rules` with no preset start from `kingdom_come`, and their `target` matters. The search is a
    heuristic; the figures are the solver's.
    """
    return checked.best_dice(SHIPPED, **load(BestDiceRequest, bag=bag, rules=rules, rival=rival))
