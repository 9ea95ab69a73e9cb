"""How a game was won: the chances after each turn, what each decision cost, and who had luck."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from farkle.engine.actions import Action, Bank, Pass, Record, Roll
from farkle.engine.events import Event
from farkle.engine.game import Game, Turn
from farkle.engine.keeping import with_dice_named
from farkle.engine.loadouts import hand_left
from farkle.engine.values import Dice
from farkle.solver.advice import Advisor, Move, Objective
from farkle.solver.budget import Budget, pause
from farkle.solver.exact.catalog import Tables
from farkle.solver.turn.hands import dice_of

Ending = Literal["banked", "farkled", "passed", "overshot", "instant_win", "left"]
Grade = Literal["best", "inaccuracy", "mistake", "blunder"]

# The loss from which a decision is an inaccuracy, a mistake and a blunder.
GRADES_BY_CHANCE = (0.0005, 0.005, 0.02)
GRADES_BY_POINTS = (5, 50, 200)


class Played(NamedTuple):
    before: Game
    action: Action
    events: Sequence[Event]
    after: Game


@dataclass
class ReviewedTurn:
    player: int
    ended: str
    points: int
    score: int
    win_chances: list[float] | None


@dataclass
class Decision:
    index: int
    turn: int | None
    player: int
    dice: Dice
    turn_points: int
    action: Roll | Bank | Pass
    best: Roll | Bank
    win_chance_lost: float | None
    expected_points_lost: float
    grade: Grade


@dataclass
class PlayerReview:
    turns: int = 0
    farkles: int = 0
    hot_dice: int = 0
    best_turn: int = 0
    points_banked: int = 0
    win_chance_lost: float | None = None
    expected_points_lost: float = 0.0
    luck: float | None = None
    luck_points: float = 0.0


@dataclass
class Review:
    objective: Objective
    win_chances: list[float] | None = None
    turns: list[ReviewedTurn] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    players: list[PlayerReview] = field(default_factory=list)


class _Worth(NamedTuple):
    """Of the mover's turn at some moment."""

    chance: float | None
    points: float


class _NoChancesError(Exception):
    """Some turn has no chance to win, so the whole review goes by points."""


def review_of(start: Game, history: Sequence[Played], tables: Tables) -> Review:
    budget = Budget()
    try:
        return _Reviewer(start, history, tables, budget).review
    except _NoChancesError:
        return _Reviewer(start, history, None, budget).review


class _Reviewer:
    def __init__(
        self, start: Game, history: Sequence[Played], tables: Tables | None, budget: Budget
    ) -> None:
        self._tables, self._budget = tables, budget
        self._last_advisor: tuple[object, Advisor] | None = None
        self._last_chances: tuple[Game, list[float]] | None = None
        self._seats = len((history[-1].after if history else start).players)
        nothing = 0.0 if tables else None
        players = [PlayerReview(win_chance_lost=nothing, luck=nothing) for _ in range(self._seats)]
        self.review = Review("win" if tables else "points", players=players)
        self.review.win_chances = self._chances(start)
        for index, played in enumerate(history):
            self._judge(index, played)
            self._count(played)
            pause()
        for decision in self.review.decisions:
            if decision.turn == len(self.review.turns):
                decision.turn = None

    def _advisor(self, game: Game) -> Advisor:
        """For the turn that the game is in. It is paid for once, however many actions that has."""
        turn = game.current, game.players
        if self._last_advisor is None or self._last_advisor[0] != turn:
            self._last_advisor = turn, Advisor(game, self._tables, self._budget)
        _, advisor = self._last_advisor
        if self._tables and advisor.objective == "points":
            raise _NoChancesError
        objectives = (self.review.objective, advisor.objective)
        self.review.objective = max(objectives, key=get_args(Objective).index)
        return advisor

    def _chances(self, game: Game) -> list[float] | None:
        """For the final seats."""
        if not self._tables:
            return None
        if not game.finished:
            # One action's game after is the next one's game before.
            if self._last_chances is None or self._last_chances[0] is not game:
                chances = self._advisor(game).advise(game).win_chances or []
                self._last_chances = game, chances + [0.0] * (self._seats - len(chances))
            return self._last_chances[1]
        if self._seats == 1:
            raise _NoChancesError
        return [float(seat == game.winner) for seat in range(self._seats)]

    def _judge(self, index: int, played: Played) -> None:
        game, action, events, after = played
        if not isinstance(action, Roll | Bank | Pass | Record):
            return
        advisor, seat = self._advisor(game), game.current
        moves = advisor.moves(game)
        at_best = _Worth(moves[0].win_chance, advisor.points_at_best(moves))
        if isinstance(action, Pass | Record):
            chances = self._chances(after)
            ending = _Worth(
                chances[seat] if chances else None, after.players[seat].score - game.mover.score
            )
            if isinstance(action, Pass):
                self._add_decision(index, game, Pass(), moves[0], at_best, ending)
            else:
                self._add_luck(seat, at_best, ending)
            return
        action = _spelled_out(game, action)
        move = _among(moves, game, action)
        chosen = _Worth(move.win_chance, move.expected_points)
        if game.turn.dice or game.offer:
            self._add_decision(index, game, action, moves[0], at_best, chosen)
        if isinstance(action, Roll):
            thrown = _Worth(*advisor.worth(game._replace(turn=_turn_as_thrown(events))))
            self._add_luck(seat, chosen, thrown)

    def _add_luck(self, seat: int, before: _Worth, after: _Worth) -> None:
        player = self.review.players[seat]
        player.luck_points += after.points - before.points
        if before.chance is not None and after.chance is not None:
            player.luck = (player.luck or 0) + after.chance - before.chance

    def _add_decision(
        self,
        index: int,
        game: Game,
        action: Roll | Bank | Pass,
        best: Move,
        at_best: _Worth,
        chosen: _Worth,
    ) -> None:
        player = self.review.players[game.current]
        points_lost = max(0.0, at_best.points - chosen.points)
        player.expected_points_lost += points_lost
        chance_lost, grade = None, _grade(points_lost, GRADES_BY_POINTS)
        if at_best.chance is not None and chosen.chance is not None:
            chance_lost = round(max(0.0, at_best.chance - chosen.chance), 12)
            player.win_chance_lost = (player.win_chance_lost or 0) + chance_lost
            grade = _grade(chance_lost, GRADES_BY_CHANCE)
        decision = Decision(
            index=index,
            turn=len(self.review.turns),
            player=game.current,
            dice=game.turn.dice,
            turn_points=game.turn.points,
            action=action,
            best=best.action,
            win_chance_lost=chance_lost,
            expected_points_lost=round(points_lost, 9),
            grade=grade,
        )
        self.review.decisions.append(decision)

    def _count(self, played: Played) -> None:
        seat = played.before.current
        player = self.review.players[seat]
        for event in played.events:
            kind = event["type"]
            player.hot_dice += kind == "hot_dice"
            player.farkles += kind == "farkled"
            if kind in get_args(Ending) and event["player"] == seat:
                points = event["points"] if kind == "banked" else 0
                player.turns += kind != "left"
                player.points_banked += points
                player.best_turn = max(player.best_turn, points)
                score, chances = played.after.players[seat].score, self._chances(played.after)
                self.review.turns.append(ReviewedTurn(seat, kind, points, score, chances))


def _spelled_out(game: Game, action: Roll | Bank) -> Roll | Bank:
    """In the form in which the advice lists actions."""
    if not game.turn.dice:
        return Roll(piggyback=(isinstance(action, Roll) and action.piggyback) or None)
    return with_dice_named(game, type(action)(keep=action.keep, positions=action.positions))


def _among(moves: Sequence[Move], game: Game, action: Roll | Bank) -> Move:
    """The advice lists one bank for each keep, and one roll for each hand that a keep can leave."""
    alike = [move for move in moves if replace(move.action, positions=action.positions) == action]
    if isinstance(action, Bank) or not action.positions:
        return alike[0]
    hand = dice_of(game, game.current).hand_of(hand_left(game.hand, action.positions))
    return next(move for move in alike if move.hand == hand)


def _turn_as_thrown(events: Sequence[Event]) -> Turn:
    """The turn just after a roll's throw, even if that ended it."""
    turn = Turn()
    for event in events:
        if event["type"] == "piggybacked":
            turn = Turn(points=event["points"])
        elif event["type"] == "kept":
            turn = Turn(points=event["turn_points"])
        elif event["type"] == "rolled":
            turn = turn._replace(dice=event["dice"], hand=event.get("hand", ()))
    return turn


def _grade(loss: float, thresholds: Sequence[float]) -> Grade:
    grade: Grade = get_args(Grade)[sum(loss >= threshold for threshold in thresholds)]
    return grade
