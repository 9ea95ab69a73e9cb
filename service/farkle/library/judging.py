"""Advice, odds and reviews. Each imports its operation when it is called, as that loads numpy."""

from collections.abc import Sequence

from farkle.engine.errors import OutOfRangeError
from farkle.library.game import AnyAction, AnyLoadout, Game, open_game
from farkle.library.values import Advice, Odds, Review
from farkle.library.wire import AnyRules, ask, build, errors_as_on_the_wire


def advice(
    dice: Sequence[int] | None = None,
    *,
    turn_points: int | None = None,
    scores: Sequence[int] | None = None,
    rules: AnyRules = None,
    players_to_come: int | None = None,
    loadouts: Sequence[AnyLoadout] | None = None,
    hand: Sequence[int] | None = None,
) -> Advice:
    """Every legal move in a position, best first. In a game, use `Game.advice`.

    `dice` are on the table, and `turn_points` were set aside before them. `scores` and `loadouts`
    are in playing order from the mover. With no `scores`, it advises for points.
    """
    from farkle.operations.advice import advise_position

    turn = {"dice": dice, "turn_points": turn_points, "hand": hand}
    table = {"scores": scores, "players_to_come": players_to_come, "loadouts": loadouts}
    return build(Advice, ask(advise_position, rules=rules, **turn, **table))  # type: ignore[arg-type]


def odds(rules: AnyRules = None, loadout: AnyLoadout | None = None) -> Odds:
    """A turn's expected points, and the chance of a farkle with each number of dice.

    With a `loadout`, `by_dice` has only the row for all the dice.
    """
    from farkle.operations.advice import get_odds

    return build(Odds, ask(get_odds, rules=rules, loadout=loadout))


def review(game: Game | str, actions: Sequence[AnyAction] | None = None) -> Review:
    """Each seat's chance turn by turn, what each decision cost, and who had luck.

    It reviews the moves that led to `game`, since `new_game` or `open_game`. Given `actions`, it
    reviews those instead, played on from `game`, which may then be a state.
    """
    from farkle.operations.advice import review_game

    if actions is None and not isinstance(game, Game):
        detail = "No moves are known, as a state holds none. Give a first state and its `history`."
        with errors_as_on_the_wire():
            raise OutOfRangeError(detail, "actions")
    game = game if isinstance(game, Game) else open_game(game)
    past, state = game._past, game.state
    if actions is None:
        state, actions = past.first_state, past.actions()
    return build(Review, ask(review_game, past.context, state=state, actions=actions))
