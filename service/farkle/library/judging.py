"""Advice, strategies, odds and reviews. Each imports the solver late, as that loads numpy."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from farkle.engine.actions import PlainAction
from farkle.engine.errors import OutOfRangeError
from farkle.engine.loadouts import Die, loadout_of
from farkle.engine.rules import Rules
from farkle.library.arguments import (
    AnyAction,
    AnyLoadout,
    AnyRules,
    argument,
    load,
    load_actions,
    unless_empty,
)
from farkle.library.errors import library_errors
from farkle.library.game import Game, from_held, open_game
from farkle.play.positions.table import game_between_turns
from farkle.play.positions.turn import position_in
from farkle.results.advice import Advice, Odds, Strategy
from farkle.results.games import Offer
from farkle.results.reviews import Review
from farkle.schemas.actions import without_autos
from farkle.schemas.bodies import OddsRequest
from farkle.schemas.positions import AdviceRequest, StrategyRequest
from farkle.solver.exact.catalog import SHIPPED, Tables

if TYPE_CHECKING:
    from farkle.play.advisors import Overrun

_OF_THE_TURN = ("dice", "dice_left", "turn_points", "hand", "triple", "offer")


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
    position = load(
        AdviceRequest,
        rules=rules,
        scores=scores,
        round=round,
        seat=seat,
        players_to_come=players_to_come,
        farkles=farkles,
        min_bank=min_bank,
        last_bank=last_bank,
        loadouts=loadouts,
        dice=unless_empty(dice),
        dice_left=dice_left,
        turn_points=turn_points,
        hand=unless_empty(hand),
        triple=unless_empty(triple),
        offer=offer,
    )
    return advice_on(SHIPPED, **position)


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
    table = load(
        StrategyRequest,
        rules=rules,
        scores=scores,
        round=round,
        seat=seat,
        players_to_come=players_to_come,
        farkles=farkles,
        min_bank=min_bank,
        last_bank=last_bank,
    )
    return strategy_for(SHIPPED, **table)


@library_errors()
def odds(rules: AnyRules = None, loadout: AnyLoadout = None) -> Odds:
    """A turn's expected points, and the chance of a farkle with each number of dice.

    With a `loadout`, `by_dice` has only the row for all the dice.
    """
    return odds_of(**load(OddsRequest, rules=rules, loadout=loadout))


@library_errors()
def review(
    game: Game | str,
    actions: Sequence[AnyAction] | None = None,
    keys: Iterable[str] | None = (),
) -> Review:
    """Each seat's chance turn by turn, what each decision cost, and who had luck.

    It reviews the moves that led to `game`: its `history`. Given `actions`, it reviews those
    instead, played on from `game`, which may then be a state. A signed state needs its `keys`.
    """
    if actions is not None:
        start = game if isinstance(game, Game) else open_game(game, keys)
        played = argument("actions", lambda sent: without_autos(load_actions(sent)), actions)
        return review_from(start, played)
    # A review of no moves would say that no decision lost anything.
    if not isinstance(game, Game) or (game.step and not game.history):
        detail = (
            "This game has no history, as a state holds none. "
            "Give its first state, and the actions that were played since."
        )
        raise OutOfRangeError(detail, "actions")
    return review_from(from_held(game._past.start, game._tables), game._past.actions())


def review_from(
    start: Game, actions: Iterable[PlainAction], overrun: "Overrun" = "go_on"
) -> Review:
    from farkle.play.review import review_of

    return review_of(start._held, actions, start._tables, overrun)


def strategy_for(tables: Tables, **table: Any) -> Strategy:
    from farkle.solver.strategy import strategy_in

    return strategy_in(game_between_turns(**table), tables)


def advice_on(tables: Tables, **position: Any) -> Advice:
    from farkle.solver.advice import Advisor

    turn = {name: position.pop(name) for name in _OF_THE_TURN if name in position}
    game, hand_left = position_in(game_between_turns(**position), **turn)
    advisor = Advisor(game, tables)
    advised = advisor.advise_after_keep(game, hand_left) if hand_left else advisor.advise(game)
    if not (chances := advised.win_chances):
        return advised
    in_order_given = tuple(chances[seat] for seat in (game.current, *game.rival_seats()))
    return replace(advised, win_chances=in_order_given)


def odds_of(rules: Rules, loadout: Sequence[Die] | None = None) -> Odds:
    from farkle.solver.turn import points
    from farkle.solver.turn.hands import PlayerDice

    counts = range(1, rules.dice_count + 1) if loadout is None else [rules.dice_count]
    return points.odds(PlayerDice(rules, loadout_of(rules, loadout or (), "loadout")), counts)
