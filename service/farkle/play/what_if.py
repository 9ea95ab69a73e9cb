"""A game that nobody played, made up from scores so that it can be advised on."""

from collections.abc import Sequence

from farkle.engine.errors import OutOfRangeError
from farkle.engine.game import Game, Player, Turn
from farkle.engine.rules import Rules
from farkle.engine.values import Dice


def game_from_scores(
    rules: Rules, dice: Dice, turn_points: int, scores: Sequence[int], players_to_come: int | None
) -> Game:
    """`scores` are in playing order from the mover. With none, the mover is alone and on board."""
    rules.check_throw_size(dice, "dice")
    if turn_points and not dice:
        detail = "A turn starts with 0 points. Send the `dice` on the table too."
        raise OutOfRangeError(detail, "turn_points")
    with_a_turn = len(scores)
    if players_to_come is not None:
        _check_players_to_come(rules, scores, players_to_come)
        with_a_turn = 1 + players_to_come
    for index, score in enumerate(scores):
        rules.check_score(score, "scores", index, is_final=index >= with_a_turn)

    players = [Player(name="").set_to(score) for score in scores]
    game = Game(
        rules=rules,
        dice_source="manual",
        players=tuple(players) or (Player(name="", on_board=True),),
        turn=Turn(points=turn_points, dice=dice),
    )
    if players_to_come is None:
        return game
    # Those who are done sit before the mover, and so win ties. Any of them may be the closer, or
    # the closer may have left: an empty first seat stands for them.
    done = [Player(name="", active=False), *players[with_a_turn:]]
    game = game._replace(players=(*done, *players[:with_a_turn]), current=len(done))
    return game._replace(round=rules.rounds) if rules.rounds else game._replace(closer=0)


def _check_players_to_come(rules: Rules, scores: Sequence[int], count: int) -> None:
    if not (rules.final_round or rules.equal_turns or rules.rounds):
        detail = "These rules have no last turn. It needs final_round, equal_turns or rounds."
        raise OutOfRangeError(detail, "players_to_come")
    if count >= len(scores):
        detail = (
            f"Send `scores` for the mover and the {count} to come, then for those who are done."
        )
        raise OutOfRangeError(detail, "players_to_come")
