from collections.abc import Sequence

from farkle.engine.actions import Action
from farkle.engine.errors import Refusal
from farkle.engine.loadouts import Die, Hand, loadout_of
from farkle.engine.rules import Rules
from farkle.engine.values import Dice
from farkle.operations.context import Context
from farkle.operations.games import PLAY_ERRORS, STATE_ERRORS, play_at
from farkle.operations.operation import Duration, OperationGroup
from farkle.operations.schemas.advice_replies import Advice, OddsReply, ReviewReply
from farkle.operations.schemas.requests import (
    AdviceRequest,
    OddsRequest,
    ReviewRequest,
    StateRequest,
)
from farkle.operations.views import Json, advice_view, review_view
from farkle.play.playthrough import Playthrough
from farkle.play.review import Played, review_of
from farkle.play.state import unseal
from farkle.play.what_if import game_from_scores
from farkle.solver.advice import Advisor
from farkle.solver.turn.hands import PlayerDice
from farkle.solver.turn.points import odds

advice = OperationGroup("Advice", "The best move, the odds, and how a game was won.")

_TOO_MUCH = ("too_many_throws",)


@advice.post("/advice", AdviceRequest, Advice, _TOO_MUCH, Duration.MAY_BE_LONG)
def advise_position(
    context: Context,
    rules: Rules,
    dice: Dice = (),
    turn_points: int = 0,
    scores: Sequence[int] = (),
    players_to_come: int | None = None,
    loadouts: Sequence[Sequence[Die]] = (),
    hand: Hand | None = None,
) -> Json:
    """Advise on a position

    Ranks every legal roll and bank. With two or more `scores` that is by the chance to win,
    which for two players under rules with a solved table is right to within 1e-6.
    """
    game = game_from_scores(rules, dice, turn_points, scores, players_to_come, loadouts, hand)
    advised = Advisor(game, context.tables).advise(game)
    if chances := advised.win_chances:
        in_order_sent = [chances[seat] for seat in (game.current, *game.rival_seats())]
        advised = advised._replace(win_chances=in_order_sent)
    return advice_view(dice, advised)


@advice.post(
    "/games/advice",
    StateRequest,
    Advice,
    [Refusal.GAME_OVER, *STATE_ERRORS, *_TOO_MUCH],
    Duration.MAY_BE_LONG,
)
def advise_game(context: Context, state: str) -> Json:
    """Advise the player who is up

    As `/advice`, but it also knows of farkle streaks, offers, the round and who got to a score
    first.
    """
    game = unseal(state, context.keys).game
    return advice_view(game.turn.dice, Advisor(game, context.tables).advise(game))


@advice.post("/games/review", ReviewRequest, ReviewReply, PLAY_ERRORS, Duration.LONG_IF_LARGE)
def review_game(context: Context, state: str, actions: Sequence[Action] = ()) -> Json:
    """Review a game

    Send the game's first `state`, and the `actions` of every reply since. It gives each seat's
    chance after each turn, what each decision cost, and each player's luck.
    """
    play = Playthrough(unseal(state, context.keys), context.tables)
    start, history = play.game, []
    for index, action in enumerate(actions):
        before, events_before = play.game, len(play.events)
        play_at(play, action, "actions", index)
        history.append(Played(before, action, play.events[events_before:], play.game))
    return review_view(play.held, review_of(start, history, context.tables))


@advice.post("/odds", OddsRequest, OddsReply, _TOO_MUCH, Duration.MAY_BE_LONG)
def get_odds(_: Context, rules: Rules, loadout: Sequence[Die] | None = None) -> Json:
    """Get the odds of a set of rules

    For a player who is on board, has no penalty near, and plays for points.
    """
    counts = range(1, rules.dice_count + 1) if loadout is None else [rules.dice_count]
    figures = odds(PlayerDice(rules, loadout_of(rules, loadout or (), "loadout")), counts)
    return {
        "expected_points": figures.expected_points,
        "by_dice": [row._asdict() for row in figures.by_dice],
    }
