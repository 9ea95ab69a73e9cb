"""Whether a game read from a state is one that the engine and the solver can take.

Every condition here survives every action, so a state that is given out is always taken back.
"""

from farkle.engine.game import MAX_NAME_LENGTH, MAX_PLAYERS, Game, Player
from farkle.engine.rules import FACE, MAX_DICE, MAX_POINTS, POINT_STEP, Span

# With the most that one step can score, this keeps every number exact in a JavaScript client.
MAX_STEPS = 10**9
_MOST_PER_STEP = MAX_DICE * MAX_POINTS

_STEPS = Span(0, MAX_STEPS)


def is_consistent(game: Game) -> bool:
    """Fields may hold any JSON value; a badly mistyped one may raise TypeError instead."""
    if not (_STEPS.holds(game.step) and 1 <= len(game.players) <= MAX_PLAYERS):
        return False
    seats = Span(0, len(game.players) - 1)
    most = game.step * _MOST_PER_STEP
    scores = Span(-most if game.rules.farkle_penalty else 0, most, POINT_STEP)
    return (
        game.dice_source in ("server", "manual")
        and type(game.finished) is bool
        and seats.holds(game.current)
        and (game.closer is None or (seats.holds(game.closer) and game.rules.final_round))
        and (game.winner is None or (seats.holds(game.winner) and game.finished))
        and all(_player_fits(game, player, scores) for player in game.players)
        and Span(0, most - max(0, game.mover.score), POINT_STEP).holds(game.turn.points)
        and _dice_fit(game)
        and (game.finished or _can_go_on(game))
    )


def _player_fits(game: Game, player: Player, scores: Span) -> bool:
    name, score, on_board, farkles, turns, active, since = player
    return (
        type(name) is str
        and 1 <= len(name) <= MAX_NAME_LENGTH
        and scores.holds(score)
        and type(on_board) is type(active) is bool
        and (on_board == (score > 0) or game.rules.farkle_penalty > 0)
        and type(farkles) is type(turns) is type(since) is int
        and 0 <= farkles < game.rules.farkle_streak
        and 0 <= turns <= game.step
        and 0 <= since <= game.step
    )


def _dice_fit(game: Game) -> bool:
    points, kept, dice = game.turn
    if not dice:
        return not points and not kept
    return (
        not game.finished
        and len(kept) + len(dice) == game.rules.scoring.dice_count
        and all(map(FACE.holds, kept + dice))
        and bool(game.choices())
    )


def _can_go_on(game: Game) -> bool:
    """The mover is playing, and nobody with a turn ahead of them has reached the target."""
    if not game.mover.active or game.current == game.closer:
        return False
    waiting = (game.current, *game.seats_to_come())
    return all(game.players[seat].score < game.rules.target for seat in waiting)
