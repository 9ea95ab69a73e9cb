"""How a game was won: the chances after each turn, what each decision cost, and who had luck."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, cast, get_args

from farkle.engine.actions import Bank, Pass, PlainAction, Record, Roll, TimeOut
from farkle.engine.events import Event
from farkle.engine.game import GameState
from farkle.play.advisors import Advisors, Overrun
from farkle.play.decisions import Judgement, Prospects, judge_move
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


class _Step(NamedTuple):
    before: GameState
    action: PlainAction
    events: Sequence[Event]
    after: GameState


class _NoChancesError(Exception):
    """Some turn has no chance to win, so the whole review goes by points."""


def review_actions(
    start: HeldGame, actions: Iterable[PlainAction], tables: Tables, overrun: Overrun
) -> Review:
    play, history = Playthrough(start, tables), []
    for index, action in enumerate(actions):
        before, events_before = play.game, len(play.events)
        play.play(action, "actions", index)
        history.append(_Step(before, action, play.events[events_before:], play.game))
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

    def review(self, start: HeldGame, history: Sequence[_Step]) -> Review:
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

    def _judge(self, index: int, played: _Step) -> None:
        game, action, events, after = played
        if not isinstance(action, Roll | Bank | Pass | TimeOut | Record):
            return
        advisor, seat = self._advisor(game), game.current
        if isinstance(action, Roll | Bank):
            judged = judge_move(advisor, game, action, events)
        else:
            best, at_best = advisor.best_action(game), Prospects(*advisor.worth(game))
            chances, gain = self._chances(after), after.players[seat].score - game.mover.score
            ending = Prospects(chances[seat] if chances else None, gain)
            # A total from paper tells no decisions, so all that it did counts as luck.
            if isinstance(action, Record):
                judged = Judgement(action, best, at_best, at_best, ending)
            else:
                judged = Judgement(type(action)(), best, at_best, ending)
        self._luck[seat] += judged.luck.chance or 0
        self._luck_points[seat] += judged.luck.points
        had_a_choice = isinstance(action, Roll | Bank) and (game.turn.dice or game.offer)
        if had_a_choice or isinstance(action, Pass | TimeOut):
            self._add_decision(index, game, judged)

    def _add_decision(self, index: int, game: GameState, judged: Judgement) -> None:
        self._points_lost[game.current] += judged.points_lost
        best, grade = judged.best, _grade(judged.points_lost, GRADES_BY_POINTS)
        if judged.chance_lost is not None:
            grade = _grade(judged.chance_lost, GRADES_BY_CHANCE)
        # The advice never gives a turn up, though a pass that dodges a penalty can be best.
        if isinstance(judged.action, Pass | TimeOut) and grade == "best":
            best, grade = (best, "inaccuracy") if judged.was_not_best else (judged.action, grade)
        decision = Decision(
            index=index,
            turn=len(self._turns),
            player=game.current,
            dice=game.turn.dice,
            turn_points=game.turn.points,
            action=as_action(judged.action),
            best=as_action(best),
            win_chance_lost=judged.chance_lost,
            expected_points_lost=round(judged.points_lost, 9),
            grade=grade,
            hand=game.turn.hand if game.mover.loadout else None,
            triple=game.turn.triple or None,
            offer=offer_in(game),
        )
        self._decisions.append(decision)

    def _count(self, played: _Step) -> None:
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
