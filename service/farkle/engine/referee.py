"""The state machine: a game and an action in, the next game and its events out."""

from collections.abc import Callable
from typing import Any

from farkle.engine.actions import Action, Bank, Join, Leave, Pass, Record, Roll, SetScore
from farkle.engine.choices import Choice, positions, scorer_for
from farkle.engine.errors import Refusal, RuleError
from farkle.engine.events import Event
from farkle.engine.game import MAX_PLAYERS, DiceSource, Game, Player, Turn, check_score
from farkle.engine.rules import Dice

# Given a game's step and a number of dice, the faces that come up.
Thrower = Callable[[int, int], Dice]


def advance(game: Game, action: Action, thrower: Thrower) -> tuple[Game, list[Event]]:
    """Play one action, or raise the first refusal that fits. Only server dice use `thrower`."""
    check_is_up(game, action.player)
    referee = _Referee(game)
    match action:
        case Roll():
            referee.roll(action, thrower)
        case Bank():
            referee.bank(action.keep)
        case Pass():
            referee.pass_turn()
        case Record():
            referee.record(action.points)
        case SetScore():
            referee.set_score(action.seat, action.score)
        case Join():
            referee.join(action.name)
        case Leave():
            referee.leave(action.seat)
    return referee.game, referee.events


def check_is_up(game: Game, player: int | None = None) -> None:
    """Refuse if the game is over, or `player` is given and is not the mover."""
    if game.finished:
        raise RuleError(Refusal.GAME_OVER, "The game is over. Start a new one.")
    if player is not None and player != game.current:
        detail = f"Seat {game.current} is up, not seat {player}."
        raise RuleError(Refusal.NOT_YOUR_TURN, detail)


def check_dice_source(game: Game, needed: DiceSource, what: str) -> None:
    if game.dice_source != needed:
        detail = f'{what} is only for a game created with "dice_source": "{needed}".'
        raise RuleError(Refusal.WRONG_DICE_SOURCE, detail)


class _Referee:
    """One action in progress. Games are immutable, so a refusal half-way changes nothing."""

    def __init__(self, game: Game) -> None:
        self.game = game._replace(step=game.step + 1)
        self.events: list[Event] = []
        self._step_before = game.step

    def roll(self, action: Roll, thrower: Thrower) -> None:
        game = self.game
        if action.dice is not None:
            check_dice_source(game, "manual", "Sending `dice`")
        points, kept, count = 0, game.turn.kept, game.rules.scoring.dice_count
        if action.keep is not None:
            choice = self._chosen(action.keep)
            points, count = self._keep(choice), choice.dice_left
            kept = () if choice.hot_dice else kept + choice.keep
        elif game.turn.dice:
            best = list(game.choices()[0].keep)
            detail = f'Keep some dice before rolling again, such as "keep": {best}.'
            raise RuleError(Refusal.KEEP_REQUIRED, detail)

        dice = thrower(self._step_before, count) if game.dice_source == "server" else action.dice
        if dice is None or len(dice) != count:
            detail = f"This roll throws {count} of the dice: send that many faces in `dice`."
            raise RuleError(Refusal.WRONG_DICE, detail)
        self.events.append({"type": "rolled", "player": game.current, "dice": dice})
        self.game = game._replace(turn=Turn(points, kept, dice))
        if not self.game.choices():
            self._farkle()

    def bank(self, keep: Dice | None) -> None:
        choice = self._best_to_bank() if keep is None else self._chosen(keep)
        if self.game.bank_refusal(choice) is Refusal.MUST_ROLL:
            detail = "These rules forbid banking on hot dice. Roll again, or keep fewer dice."
            raise RuleError(Refusal.MUST_ROLL, detail)
        self._bank(self._keep(choice))

    def pass_turn(self) -> None:
        game = self.game
        self.events.append({"type": "passed", "player": game.current, "lost": game.turn.points})
        self._end_turn()

    def record(self, points: int) -> None:
        check_dice_source(self.game, "manual", "`record`")
        if points:
            self._bank(points)
        else:
            self._farkle()

    def set_score(self, seat: int, score: int) -> None:
        check_dice_source(self.game, "manual", "`set_score`")
        self._check_before_final_round("Scores cannot be set")
        self._check_seat(seat)
        check_score(self.game.rules, score, "score")
        self._move_score(seat, score, on_board=score != 0)
        self.events.append({"type": "score_set", "player": seat, "score": score})

    def join(self, name: str) -> None:
        game = self.game
        self._check_before_final_round("Nobody can join")
        if len(game.players) == MAX_PLAYERS:
            detail = f"All {MAX_PLAYERS} seats are taken, counting those who left."
            raise RuleError(Refusal.BAD_SEAT, detail)
        self.game = game._replace(players=(*game.players, Player(name, since=game.step)))
        self.events.append({"type": "joined", "player": len(game.players)})

    def leave(self, seat: int) -> None:
        self._check_seat(seat)
        self._update(seat, active=False)
        self.events.append({"type": "left", "player": seat})
        if len(self.game.active_seats()) <= 1:
            self._finish()
        elif seat == self.game.current:
            self._next_player()

    def _check_before_final_round(self, what: str) -> None:
        if self.game.closer is not None:
            raise RuleError(Refusal.TOO_LATE, f"{what} once the final round has begun.")

    def _check_seat(self, seat: int) -> None:
        if seat not in (seats := self.game.active_seats()):
            detail = f"Nobody is playing in seat {seat}. The active seats are {seats}."
            raise RuleError(Refusal.BAD_SEAT, detail)

    def _check_dice_on_table(self) -> None:
        if not self.game.turn.dice:
            detail = "No dice are on the table. Start the turn with a roll that has no `keep`."
            raise RuleError(Refusal.NOTHING_TO_KEEP, detail)

    def _chosen(self, keep: Dice) -> Choice:
        self._check_dice_on_table()
        return scorer_for(self.game.rules.scoring).choose(self.game.turn.dice, keep)

    def _best_to_bank(self) -> Choice:
        """The best choice that can be banked; failing that, the best, to earn its refusal."""
        self._check_dice_on_table()
        choices = self.game.choices()
        return next((c for c in choices if not self.game.bank_refusal(c)), choices[0])

    def _keep(self, choice: Choice) -> int:
        """Announce a keep, and return the turn's total with it."""
        seat, turn = self.game.current, self.game.turn
        total = turn.points + choice.points
        self.events.append(
            {
                "type": "kept",
                "player": seat,
                "keep": choice.keep,
                "positions": positions(turn.dice, choice.keep),
                "melds": choice.melds,
                "points": choice.points,
                "turn_points": total,
            }
        )
        if choice.hot_dice:
            self.events.append({"type": "hot_dice", "player": seat})
        return total

    def _bank(self, points: int) -> None:
        game, seat = self.game, self.game.current
        if points < game.min_bank:
            detail = f"This bank needs a turn of {game.min_bank}, and it has {points}. Roll on."
            raise RuleError(Refusal.BELOW_MINIMUM, detail)
        score = game.mover.score + points
        self._move_score(seat, score, on_board=True, farkles=0)
        self.events.append({"type": "banked", "player": seat, "points": points, "score": score})
        self._end_turn(reached_target=score >= game.rules.target)

    def _farkle(self) -> None:
        game, seat = self.game, self.game.current
        self.events.append({"type": "farkled", "player": seat, "lost": game.turn.points})
        self._update(seat, farkles=(game.mover.farkles + 1) % game.rules.farkle_streak)
        if penalty := game.penalty_due:
            score = game.mover.score - penalty
            self._move_score(seat, score)
            self.events.append(
                {"type": "penalized", "player": seat, "points": penalty, "score": score}
            )
        self._end_turn()

    def _end_turn(self, reached_target: bool = False) -> None:
        game, seat = self.game, self.game.current
        self._update(seat, turns=game.mover.turns + 1)
        if reached_target and game.closer is None:
            if not game.others_get_a_last_turn():
                self._finish()
                return
            self.game = self.game._replace(closer=seat)
            self.events.append({"type": "final_round", "player": seat})
        self._next_player()

    def _next_player(self) -> None:
        game = self.game
        waiting = game.seats_to_come()
        if not waiting and game.closer is not None:
            self._finish()
            return
        seat = waiting[0] if waiting else game.current
        self.game = game._replace(current=seat, turn=Turn())
        self.events.append({"type": "turn_started", "player": seat})

    def _finish(self) -> None:
        game = self.game
        seats = game.active_seats()
        winner = game.leader(seats) if seats else None
        self.game = game._replace(finished=True, winner=winner, turn=Turn())
        if winner is not None:
            score = game.players[winner].score
            self.events.append({"type": "won", "player": winner, "score": score})

    def _move_score(self, seat: int, score: int, **changes: Any) -> None:
        if score != self.game.players[seat].score:
            changes["since"] = self.game.step
        self._update(seat, score=score, **changes)

    def _update(self, seat: int, **changes: Any) -> None:
        players = list(self.game.players)
        players[seat] = players[seat]._replace(**changes)
        self.game = self.game._replace(players=tuple(players))
