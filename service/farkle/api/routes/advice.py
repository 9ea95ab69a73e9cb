from collections.abc import Sequence
from typing import Any

from farkle.api.context import Context
from farkle.api.routes.games import PLAY_ERRORS, STATE_ERRORS
from farkle.api.routes.route import Duration, RouteGroup
from farkle.engine.actions import PlainAction
from farkle.engine.errors import Refusal
from farkle.library import checked
from farkle.results.advice import Advice, Odds, Strategy
from farkle.results.dice import BestDice
from farkle.results.reviews import Review
from farkle.schemas.bodies import BestDiceRequest, OddsRequest, ReviewRequest, StateRequest
from farkle.schemas.positions import AdviceRequest, StrategyRequest

advice = RouteGroup("Advice", "The best move, the odds, and how a game was won.")

_TOO_MUCH = ("too_many_throws",)
_GAME_ERRORS = (Refusal.GAME_OVER, *STATE_ERRORS, *_TOO_MUCH)


@advice.post("/advice", AdviceRequest, Advice, _TOO_MUCH, Duration.MAY_BE_LONG)
def advise_position(context: Context, **position: Any) -> Advice:
    """Advise on a position

    Ranks every legal roll and bank. With two or more `scores` that is by the chance to win,
    which for two players under rules with a solved table is right to within 1e-6.
    """
    return checked.advice(context.tables, **position)


@advice.post("/games/advice", StateRequest, Advice, _GAME_ERRORS, Duration.MAY_BE_LONG)
def advise_game(context: Context, state: str) -> Advice:
    """Advise the player who is up

    As `/advice`, with the position read from the game.
    """
    return checked.game_advice(context.tables, context.open(state))


@advice.post("/strategy", StrategyRequest, Strategy, _TOO_MUCH, Duration.MAY_BE_LONG)
def get_strategy(context: Context, **table: Any) -> Strategy:
    """Plan a whole turn

    For each number of dice left, the turn totals at which `/advice` says to bank. It is for fair
    dice and no open triple.
    """
    return checked.strategy(context.tables, **table)


@advice.post("/games/review", ReviewRequest, Review, PLAY_ERRORS, Duration.LONG_IF_LARGE)
def review_game(
    context: Context, state: str, actions: Sequence[PlainAction] = (), in_parts: bool = False
) -> Review:
    """Review a game

    Send the game's first `state`, and the `actions` of every reply since. It gives each seat's
    chance after each turn, what each decision cost, and each player's luck.
    """
    start = context.open(state)
    return checked.review(context.tables, start, actions, "stop" if in_parts else "drop_chances")


@advice.post("/odds", OddsRequest, Odds, _TOO_MUCH, Duration.MAY_BE_LONG)
def get_odds(_: Context, **dice: Any) -> Odds:
    """Get the odds of a set of rules

    For a player who is on board, has no penalty near, and plays for points.
    """
    return checked.odds(**dice)


@advice.post("/dice/best", BestDiceRequest, BestDice, _TOO_MUCH, Duration.MAY_BE_LONG)
def find_best_dice(context: Context, **question: Any) -> BestDice:
    """Find which dice to bring

    Ranks sets of dice from a `bag` by their chance to win against a `rival`. Set the `target` in
    `rules`, as it matters. A quick search picks the sets to judge, and may miss the very best.
    """
    return checked.best_dice(context.tables, **question)
