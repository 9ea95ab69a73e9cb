"""A game that nobody played, made up from scores so that it can be advised on."""

from collections.abc import Sequence

from farkle.engine.errors import OutOfRangeError
from farkle.engine.game import Game, Player, Turn, with_loadouts
from farkle.engine.loadouts import Die, Hand, Loadout, dice_in, lacking_face
from farkle.engine.rules import Rules
from farkle.engine.values import Dice


def game_from_scores(
    rules: Rules,
    dice: Dice = (),
    turn_points: int = 0,
    scores: Sequence[int] = (),
    players_to_come: int | None = None,
    loadouts: Sequence[Sequence[Die]] = (),
    hand: Hand | None = None,
    triple: Dice = (),
) -> Game:
    """`scores` are in playing order from the mover. With none, the mover is alone and on board."""
    rules.check_throw_size(dice, "dice")
    if turn_points and not dice:
        detail = "A turn starts with 0 points. Send the `dice` on the table too."
        raise OutOfRangeError(detail, "turn_points")
    _check_triple(rules, triple, dice)
    with_a_turn = len(scores)
    if players_to_come is not None:
        _check_players_to_come(rules, scores, players_to_come)
        with_a_turn = 1 + players_to_come
    for index, score in enumerate(scores):
        rules.check_score(score, "scores", index, is_final=index >= with_a_turn)

    alone = [Player(name="", on_board=True)]
    fair = [Player(name="").set_to(score, rules) for score in scores] or alone
    if loadouts and len(loadouts) != len(fair):
        detail = (
            f"Send one loadout for each player: {len(fair)}, not {len(loadouts)}. `[]` is fair."
        )
        raise OutOfRangeError(detail, "loadouts")
    players = with_loadouts(rules, fair, loadouts)
    hand = _checked_hand(rules, players[0].loadout, dice, hand)
    turn = Turn(turn_points, dice=dice, hand=hand if players[0].loadout else (), triple=triple)
    game = Game(rules=rules, dice_source="manual", players=players, turn=turn)
    if players_to_come is None:
        return game
    # Those who are done sit before the mover, and so win ties. Any of them may be the closer, or
    # the closer may have left: an empty first seat stands for them.
    done = [Player(name="", active=False), *players[with_a_turn:]]
    game = game._replace(players=(*done, *players[:with_a_turn]), current=len(done))
    return game._replace(round=rules.rounds) if rules.rounds else game._replace(closer=0)


def _check_triple(rules: Rules, triple: Dice, dice: Dice) -> None:
    rules.check_triple(triple, dice)
    if triple and not dice:
        detail = "A turn starts with no triple. Send the `dice` on the table too."
        raise OutOfRangeError(detail, "triple")


def _checked_hand(rules: Rules, loadout: Loadout | None, dice: Dice, hand: Hand | None) -> Hand:
    if hand is None:
        kinds = {die.in_lowest_terms() for die in loadout or ()}
        if len(kinds) > 1 and 0 < len(dice) < rules.dice_count:
            detail = (
                "The mover's dice differ. Send the index in the loadout of each that was thrown."
            )
            raise OutOfRangeError(detail, "hand")
        hand = tuple(range(len(dice)))
    if len(hand) != len(dice) or hand != tuple(n for n in range(rules.dice_count) if n in hand):
        detail = (
            f"Send one index into the loadout for each of the {len(dice)} `dice`: "
            f"from 0 to {rules.dice_count - 1}, lowest first, and none twice."
        )
        raise OutOfRangeError(detail, "hand")
    if (position := lacking_face(dice_in(loadout, hand), dice)) is not None:
        detail = (
            f"The die at index {hand[position]} of the mover's loadout has no such face. "
            "Send `dice` in the order of the loadout, and `hand` if only some were thrown."
        )
        raise OutOfRangeError(detail, "dice", position)
    return hand


def _check_players_to_come(rules: Rules, scores: Sequence[int], count: int) -> None:
    if not (rules.final_round or rules.equal_turns or rules.rounds):
        detail = "These rules have no last turn. It needs final_round, equal_turns or rounds."
        raise OutOfRangeError(detail, "players_to_come")
    if count >= len(scores):
        detail = (
            f"Send `scores` for the mover and the {count} to come, then for those who are done."
        )
        raise OutOfRangeError(detail, "players_to_come")
