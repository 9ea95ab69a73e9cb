from collections.abc import Sequence

from farkle.api.context import Context
from farkle.api.operation import OperationGroup
from farkle.api.routes.games import STATE_ERRORS
from farkle.api.schemas.replies import Advice, OddsReply
from farkle.api.schemas.requests import AdviceRequest, OddsRequest, StateRequest
from farkle.api.views import Json, advice_view
from farkle.engine.errors import OutOfRangeError, Refusal
from farkle.engine.game import Game, Player, Turn, check_score
from farkle.engine.rules import Dice, Rules, check_throw_size
from farkle.play.state import unseal
from farkle.solver.advice import Advisor
from farkle.solver.points import odds

advice = OperationGroup("Advice", "The best move, and the odds.")


@advice.post("/advice", AdviceRequest, Advice)
def advise_position(
    context: Context,
    rules: Rules,
    dice: Dice = (),
    turn_points: int = 0,
    scores: Sequence[int] = (),
) -> Json:
    """Advise on a position

    Ranks every legal roll and bank. With two `scores` and rules that have a solved table, the
    chance to win is right to within 1e-6.
    """
    check_throw_size(rules, dice, "dice")
    if turn_points and not dice:
        detail = "A turn starts with 0 points. Send the `dice` on the table too."
        raise OutOfRangeError(detail, "turn_points")
    for index, score in enumerate(scores):
        check_score(rules, score, "scores", index)
    players = tuple(Player("", score, on_board=score != 0) for score in scores)
    alone = (Player("", on_board=True),)
    game = Game(rules, "manual", players or alone, turn=Turn(turn_points, dice=dice))
    return _advise(context, game)


@advice.post("/games/advice", StateRequest, Advice, [Refusal.GAME_OVER, *STATE_ERRORS])
def advise_game(context: Context, state: str) -> Json:
    """Advise the player who is up

    As `/advice`, but it also knows of farkle streaks and the final round.
    """
    return _advise(context, unseal(state, context.keys).game)


@advice.post("/odds", OddsRequest, OddsReply)
def get_odds(_: Context, rules: Rules) -> Json:
    """Get the odds of a set of rules

    For a player who is on board, has no penalty near, and plays for points.
    """
    expected_points, by_dice = odds(rules)
    return {
        "expected_points": expected_points,
        "by_dice": [row._asdict() for row in by_dice],
    }


def _advise(context: Context, game: Game) -> Json:
    advisor = Advisor(game, context.tables.find(game.rules))
    return advice_view(game.turn.dice, advisor.advise(game))
