"""Advice, odds and reviews. Each imports the solver when it is called, as that loads numpy."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from farkle.engine.actions import Action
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
from farkle.play.what_if import game_from_scores
from farkle.requests.actions import without_autos
from farkle.requests.bodies import AdviceRequest, OddsRequest
from farkle.results.advice import Advice, Odds
from farkle.results.reviews import Review
from farkle.solver.exact.catalog import SHIPPED, Tables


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
) -> Advice:
    """Every legal move in a position, best first. In a game, use `Game.advice`.

    `dice` are on the table, and `turn_points` were set aside before them. `scores` and `loadouts`
    are in playing order from the mover. With no `scores`, it advises for points. `triple` is the
    open one, under `add_to_triple`.
    """
    turn = {"dice": unless_empty(dice), "turn_points": turn_points, "hand": unless_empty(hand)}
    turn["triple"] = unless_empty(triple)
    table = {"scores": scores, "players_to_come": players_to_come, "loadouts": loadouts}
    return advice_on(SHIPPED, **load(AdviceRequest, rules=rules, **turn, **table))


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


def review_from(start: Game, actions: Iterable[Action]) -> Review:
    from farkle.play.review import review_of

    return review_of(start._held, actions, start._tables)


def advice_on(tables: Tables, **position: Any) -> Advice:
    from farkle.solver.advice import Advisor

    game = game_from_scores(**position)
    advised = Advisor(game, tables).advise(game)
    if not (chances := advised.win_chances):
        return advised
    in_order_given = tuple(chances[seat] for seat in (game.current, *game.rival_seats()))
    return replace(advised, win_chances=in_order_given)


def odds_of(rules: Rules, loadout: Sequence[Die] | None = None) -> Odds:
    from farkle.solver.turn import points
    from farkle.solver.turn.hands import PlayerDice

    counts = range(1, rules.dice_count + 1) if loadout is None else [rules.dice_count]
    return points.odds(PlayerDice(rules, loadout_of(rules, loadout or (), "loadout")), counts)
