"""Finding a move that was played among those that the advice lists."""

from collections.abc import Sequence
from dataclasses import replace

from farkle.engine.actions import Bank, Roll
from farkle.engine.events import Event
from farkle.engine.game import GameState, TurnState
from farkle.engine.keeping import keeping_for, with_dice_named
from farkle.engine.loadouts import hand_left
from farkle.solver.advice import Move
from farkle.solver.turn.hands import dice_of


def spelled_out(game: GameState, action: Roll | Bank) -> Roll | Bank:
    """In the form in which the advice lists actions."""
    if not game.turn.dice:
        return Roll(piggyback=(isinstance(action, Roll) and action.piggyback) or None)
    return with_dice_named(game, type(action)(keep=action.keep, positions=action.positions))


def among(moves: Sequence[Move], game: GameState, action: Roll | Bank) -> Move:
    """The advice lists one bank for each keep, and one roll for each hand that a keep can leave."""
    alike = [move for move in moves if replace(move.action, positions=action.positions) == action]
    if isinstance(action, Bank) or not action.positions:
        return alike[0]
    hand = dice_of(game, game.current).hand_of(hand_left(game.hand, action.positions))
    return next(move for move in alike if move.hand == hand)


def turn_as_thrown(game: GameState, roll: Roll, events: Sequence[Event]) -> TurnState:
    """The turn just after this roll's throw, even if that ended it."""
    turn = TurnState()
    if game.turn.dice:
        choice = keeping_for(game, roll).choice
        turn = TurnState(game.turn.points + choice.points, triple=choice.triple or ())
    elif roll.piggyback and (offer := game.offer):
        turn = TurnState(offer.points, triple=offer.triple)
    rolled = next(event for event in events if event.type == "rolled")
    return turn._replace(dice=rolled.dice or (), hand=rolled.hand or ())
