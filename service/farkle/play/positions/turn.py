"""The turn that is under way: an offer, dice on the table, or a keep that has been made."""

from typing import NamedTuple

from farkle.engine.errors import OutOfRangeError
from farkle.engine.game import BankedTurn, GameState, TurnState
from farkle.engine.loadouts import Hand, dice_in, lacking_face
from farkle.engine.values import Dice
from farkle.play.positions.table import could_have_fallen_to_zero, with_mover_on_board
from farkle.results.games import Offer


class Position(NamedTuple):
    game: GameState
    # Given only after a keep, which is a moment that no game stops at: the dice that are left.
    hand_left: Hand | None = None


def position_in(
    game: GameState,
    dice: Dice = (),
    dice_left: int | None = None,
    turn_points: int = 0,
    hand: Hand | None = None,
    triple: Dice = (),
    offer: Offer | None = None,
) -> Position:
    """`game` is at the turn's start."""
    rules = game.rules
    rules.check_throw_size(dice, "dice")
    if dice and dice_left:
        detail = "Send `dice` before a keep is made, or `dice_left` after it, and not both."
        raise OutOfRangeError(detail, "dice_left")
    if offer and (dice or dice_left or turn_points):
        detail = "An offer is open only at a turn's start: send no dice or `turn_points` with it."
        raise OutOfRangeError(detail, "offer")
    count = dice_left or len(dice)
    if dice_left:
        _check_dice_left(game, dice_left, turn_points)
    for field, value in (("turn_points", turn_points), ("triple", triple)):
        if value and not count:
            detail = "A turn starts with none. Send `dice` or `dice_left` too."
            raise OutOfRangeError(detail, field)
    if game.overshoots(turn_points):
        detail = f"That is past the exact target, which leaves room for {game.room}."
        raise OutOfRangeError(detail, "turn_points")
    rules.check_triple(triple, count)
    hand = _checked_hand(game, count, hand)
    if offer:
        return Position(_with_offer(game, offer))
    if dice_left:
        turn = TurnState(turn_points, triple=triple)
        return Position(game._replace(turn=turn), hand if turn_points else None)
    _check_faces(game, dice, hand)
    turn = TurnState(turn_points, dice=dice, hand=hand if game.mover.loadout else (), triple=triple)
    return Position(game._replace(turn=turn))


def _check_dice_left(game: GameState, dice_left: int, turn_points: int) -> None:
    if dice_left > game.rules.dice_count:
        raise OutOfRangeError(f"These rules have {game.rules.dice_count} dice.", "dice_left")
    if dice_left < game.rules.dice_count and not turn_points:
        detail = "The dice that were kept have scored. Send the turn's points, with that keep's."
        raise OutOfRangeError(detail, "turn_points")


def _checked_hand(game: GameState, count: int, hand: Hand | None) -> Hand:
    all_dice = game.rules.dice_count
    if hand is None:
        kinds = {die.in_lowest_terms() for die in game.mover.loadout or ()}
        if len(kinds) > 1 and 0 < count < all_dice:
            detail = (
                "The mover's dice differ. Send the index in the loadout of each that was thrown, "
                "or is left."
            )
            raise OutOfRangeError(detail, "hand")
        return tuple(range(count))
    if len(hand) != count or hand != tuple(n for n in range(all_dice) if n in hand):
        detail = (
            f"Send one index into the loadout for each of the {count} dice: "
            f"from 0 to {all_dice - 1}, lowest first, and none twice."
        )
        raise OutOfRangeError(detail, "hand")
    return hand


def _check_faces(game: GameState, dice: Dice, hand: Hand) -> None:
    if (position := lacking_face(dice_in(game.mover.loadout, hand), dice)) is not None:
        detail = (
            f"The die at index {hand[position]} of the mover's loadout has no such face. "
            "Send `dice` in the order of the loadout, and `hand` if only some were thrown."
        )
        raise OutOfRangeError(detail, "dice", position)


def _with_offer(game: GameState, offer: Offer) -> GameState:
    rules, triple = game.rules, offer.triple or ()
    if not rules.piggyback:
        raise OutOfRangeError('An offer needs "piggyback": true in the rules.', "offer")
    if offer.dice_left > rules.dice_count:
        raise OutOfRangeError(f"These rules have {rules.dice_count} dice.", "offer", "dice_left")
    rules.check_triple(triple, offer.dice_left, "offer")
    if not game.takes_offers(game.mover) and could_have_fallen_to_zero(game):
        game = with_mover_on_board(game, True)
    if rules.rising_minimum:  # What is on offer is the bank before.
        if game.bank_to_beat not in (0, offer.points):
            detail = f"The bank to beat is the one on offer, {offer.points}. Leave this out."
            raise OutOfRangeError(detail, "min_bank")
        game = game._replace(bank_to_beat=offer.points)
    # Of the dice that were kept, only their number matters.
    kept = (1,) * (rules.dice_count - offer.dice_left)
    game = game._replace(turn=TurnState(offered=BankedTurn(offer.points, kept, triple)))
    if game.offer is None:
        who = "whom it leaves no room under the exact target"
        if not game.takes_offers(game.mover):
            who = "who still needs the opening score"
        raise OutOfRangeError(f"No offer is made to a player {who}.", "offer")
    return game
