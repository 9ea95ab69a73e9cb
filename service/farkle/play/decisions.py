"""What a move that was played lost beside the advice, and how lucky its throw was."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from farkle.engine.actions import Bank, PlainAction, Roll
from farkle.engine.events import Event
from farkle.engine.game import GameState, TurnState
from farkle.engine.keeping import keeping_for, with_dice_named
from farkle.engine.loadouts import hand_left
from farkle.solver.advice import Advisor, Move
from farkle.solver.turn.hands import dice_of


class Prospects(NamedTuple):
    """The mover's chance to win, if the advice has one, and the expected points of their turn."""

    chance: float | None
    points: float


class Judgement(NamedTuple):
    action: PlainAction
    best: PlainAction
    # The most of each figure. The most points may come from another move than `best`.
    at_best: Prospects
    as_played: Prospects
    after_the_throw: Prospects | None = None

    @property
    def chance_lost(self) -> float | None:
        best, played = self.at_best.chance, self.as_played.chance
        return None if best is None or played is None else round(max(0.0, best - played), 12)

    @property
    def points_lost(self) -> float:
        return max(0.0, self.at_best.points - self.as_played.points)

    @property
    def was_not_best(self) -> bool:
        return bool(self.points_lost if self.chance_lost is None else self.chance_lost)

    @property
    def luck(self) -> Prospects:
        """How far the throw moved each figure."""
        before, after = self.as_played, self.after_the_throw or self.as_played
        return Prospects((after.chance or 0) - (before.chance or 0), after.points - before.points)


def judge_move(
    advisor: Advisor, game: GameState, action: Roll | Bank, events: Sequence[Event]
) -> Judgement:
    action, moves, thrown = _spelled_out(game, action), advisor.moves(game), None
    at_best, move = Prospects(*advisor.worth(game)), _among(moves, game, action)
    if isinstance(action, Roll):
        turn = _turn_as_thrown(game, action, events)
        thrown = Prospects(*advisor.worth(game._replace(turn=turn)))
    as_played = Prospects(move.win_chance, move.expected_points)
    return Judgement(action, moves[0].action, at_best, as_played, thrown)


def _spelled_out(game: GameState, action: Roll | Bank) -> Roll | Bank:
    """In the form in which the advice lists actions."""
    if not game.turn.dice:
        return Roll(piggyback=(isinstance(action, Roll) and action.piggyback) or None)
    return with_dice_named(game, type(action)(keep=action.keep, positions=action.positions))


def _among(moves: Sequence[Move], game: GameState, action: Roll | Bank) -> Move:
    """The advice lists one bank for each keep, and one roll for each hand that a keep can leave."""
    alike = [move for move in moves if replace(move.action, positions=action.positions) == action]
    if isinstance(action, Bank) or not action.positions:
        return alike[0]
    hand = dice_of(game, game.current).hand_of(hand_left(game.hand, action.positions))
    return next(move for move in alike if move.hand == hand)


def _turn_as_thrown(game: GameState, roll: Roll, events: Sequence[Event]) -> TurnState:
    """The turn just after this roll's throw, even if that ended it."""
    turn = TurnState()
    if game.turn.dice:
        choice = keeping_for(game, roll).choice
        turn = TurnState(game.turn.points + choice.points, triple=choice.triple or ())
    elif roll.piggyback and (offer := game.offer):
        turn = TurnState(offer.points, triple=offer.triple)
    rolled = next(event for event in events if event.type == "rolled")
    return turn._replace(dice=rolled.dice or (), hand=rolled.hand or ())
