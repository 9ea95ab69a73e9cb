"""How a game was won: the chances after each turn, what each decision cost, and who had luck."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, cast, get_args

from farkle.engine.actions import Bank, Pass, PlainAction, Record, Roll, TimeOut
from farkle.engine.events import Event
from farkle.engine.game import GameState
from farkle.play.advisors import Advisors, Overrun
from farkle.play.decisions import among, spelled_out, turn_as_thrown
from farkle.play.playthrough import Playthrough
from farkle.results.advice import Chances, Objective
from farkle.results.games import as_action, offer_in
from farkle.results.reviews import Decision, Ending, Grade, PlayerReview, Review, ReviewedTurn
from farkle.solver.advice import Advisor
from farkle.solver.exact.catalog import Tables
from farkle.solver.pausing import pause
from farkle.state import seal
from farkle.state.held_game import HeldGame

# The loss from which a decision is an inaccuracy, a mistake and a blunder.
GRADES_BY_CHANCE = (0.0005, 0.005, 0.02)
GRADES_BY_POINTS = (5, 50, 200)


class _Played(NamedTuple):
    before: GameState
    action: PlainAction
    events: Sequence[Event]
    after: GameState


class _Worth(NamedTuple):
    """Of the mover's turn at some moment."""

    chance: float | None
    points: float


class _NoChancesError(Exception):
    """Some turn has no chance to win, so the whole review goes by points."""


def review_of(
    start: HeldGame, actions: Iterable[PlainAction], tables: Tables, overrun: Overrun
) -> Review:
    play, history = Playthrough(start, tables), []
    for index, action in enumerate(actions):
        before, events_before = play.game, len(play.events)
        play.play(action, "actions", index)
        history.append(_Played(before, action, play.events[events_before:], play.game))
    advisors, seats = Advisors(overrun), len(play.game.players)
    try:
        return _Reviewer(seats, tables, advisors).review(start, history)
    except _NoChancesError:
        return _Reviewer(seats, None, advisors).review(start, history)


class _Reviewer:
    def __init__(self, seats: int, tables: Tables | None, advisors: Advisors) -> None:
        self._seats, self._tables, self._advisors = seats, tables, advisors
        self._last_chances: tuple[GameState, Chances] | None = None
        self._objective: Objective = "win" if tables else "points"
        self._turns: list[ReviewedTurn] = []
        self._decisions: list[Decision] = []
        # By seat.
        self._luck, self._luck_points, self._points_lost = ([0.0] * self._seats for _ in range(3))
        self._hot_dice = Counter[int]()

    def review(self, start: HeldGame, history: Sequence[_Played]) -> Review:
        first_chances, end, reviewed = self._chances(start.game), start.game, 0
        for index, played in enumerate(history):
            self._judge(index, played)
            self._count(played)
            end, reviewed = played.after, index + 1
            if self._advisors.must_stop:
                break
            pause()
        unfinished = len(self._turns)
        return Review(
            state=seal(start._replace(game=end)),
            objective=self._objective,
            win_chances=first_chances,
            turns=tuple(self._turns),
            decisions=tuple(
                replace(decision, turn=None) if decision.turn == unfinished else decision
                for decision in self._decisions
            ),
            players=tuple(map(self._totals, range(self._seats))),
            actions_left=len(history) - reviewed,
        )

    def _totals(self, seat: int) -> PlayerReview:
        turns = [turn for turn in self._turns if turn.player == seat]
        decisions = [decision for decision in self._decisions if decision.player == seat]
        chance_lost = sum((decision.win_chance_lost or 0 for decision in decisions), 0.0)
        return PlayerReview(
            turns=sum(turn.ended != "left" for turn in turns),
            farkles=sum(turn.ended in ("farkled", "timed_out") for turn in turns),
            hot_dice=self._hot_dice[seat],
            best_turn=max((turn.points for turn in turns), default=0),
            points_banked=sum(turn.points for turn in turns),
            win_chance_lost=chance_lost if self._tables else None,
            expected_points_lost=self._points_lost[seat],
            luck=self._luck[seat] if self._tables else None,
            luck_points=self._luck_points[seat],
        )

    def _advisor(self, game: GameState) -> Advisor:
        advisor = self._advisors.for_turn_of(game, self._tables)
        if self._tables and advisor.objective == "points":
            raise _NoChancesError
        self._objective = max(self._objective, advisor.objective, key=get_args(Objective).index)
        return advisor

    def _chances(self, game: GameState) -> Chances | None:
        """For the final seats."""
        if not self._tables:
            return None
        if not game.finished:
            # One action's game after is the next one's game before.
            if self._last_chances is None or self._last_chances[0] is not game:
                chances = self._advisor(game).advise(game).win_chances or ()
                self._last_chances = game, chances + (0.0,) * (self._seats - len(chances))
            return self._last_chances[1]
        if self._seats == 1:
            raise _NoChancesError
        return tuple(float(seat == game.winner) for seat in range(self._seats))

    def _judge(self, index: int, played: _Played) -> None:
        game, action, events, after = played
        if not isinstance(action, Roll | Bank | Pass | TimeOut | Record):
            return
        advisor, seat = self._advisor(game), game.current
        moves = advisor.moves(game)
        at_best = _Worth(moves[0].win_chance, advisor.points_at_best(moves))
        if isinstance(action, Pass | TimeOut | Record):
            chances = self._chances(after)
            ending = _Worth(
                chances[seat] if chances else None, after.players[seat].score - game.mover.score
            )
            if isinstance(action, Record):
                self._add_luck(seat, at_best, ending)
            else:
                self._add_decision(index, game, type(action)(), moves[0].action, at_best, ending)
            return
        action = spelled_out(game, action)
        move = among(moves, game, action)
        chosen = _Worth(move.win_chance, move.expected_points)
        if game.turn.dice or game.offer:
            self._add_decision(index, game, action, moves[0].action, at_best, chosen)
        if isinstance(action, Roll):
            thrown = _Worth(
                *advisor.worth(game._replace(turn=turn_as_thrown(game, action, events)))
            )
            self._add_luck(seat, chosen, thrown)

    def _add_luck(self, seat: int, before: _Worth, after: _Worth) -> None:
        self._luck_points[seat] += after.points - before.points
        if before.chance is not None and after.chance is not None:
            self._luck[seat] = self._luck[seat] + after.chance - before.chance

    def _add_decision(
        self,
        index: int,
        game: GameState,
        action: PlainAction,
        best: PlainAction,
        at_best: _Worth,
        chosen: _Worth,
    ) -> None:
        points_lost = max(0.0, at_best.points - chosen.points)
        self._points_lost[game.current] += points_lost
        chance_lost, grade = None, _grade(points_lost, GRADES_BY_POINTS)
        if at_best.chance is not None and chosen.chance is not None:
            chance_lost = round(max(0.0, at_best.chance - chosen.chance), 12)
            grade = _grade(chance_lost, GRADES_BY_CHANCE)
        # The advice never gives a turn up, though a pass that dodges a penalty can be best.
        if isinstance(action, Pass | TimeOut) and grade == "best":
            if points_lost if chance_lost is None else chance_lost:
                grade = "inaccuracy"
            else:
                best = action
        decision = Decision(
            index=index,
            turn=len(self._turns),
            player=game.current,
            dice=game.turn.dice,
            turn_points=game.turn.points,
            action=as_action(action),
            best=as_action(best),
            win_chance_lost=chance_lost,
            expected_points_lost=round(points_lost, 9),
            grade=grade,
            hand=game.turn.hand if game.mover.loadout else None,
            triple=game.turn.triple or None,
            offer=offer_in(game),
        )
        self._decisions.append(decision)

    def _count(self, played: _Played) -> None:
        seat = played.before.current
        for event in played.events:
            self._hot_dice[seat] += event.type == "hot_dice"
            if event.type in get_args(Ending) and event.player == seat:
                ended, score = cast("Ending", event.type), played.after.players[seat].score
                points, chances = event.points or 0, self._chances(played.after)
                self._turns.append(ReviewedTurn(seat, ended, points, score, chances))


def _grade(loss: float, thresholds: Sequence[float]) -> Grade:
    grade: Grade = get_args(Grade)[sum(loss >= threshold for threshold in thresholds)]
    return grade
