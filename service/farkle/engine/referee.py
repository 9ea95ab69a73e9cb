"""The state machine: a game and an action in, the next game and its events out."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any

from farkle.engine.actions import (
    Bank,
    ComeBack,
    Join,
    Leave,
    Pass,
    PlainAction,
    Record,
    Roll,
    SetScore,
    TimeOut,
)
from farkle.engine.choices import ScoredKeep
from farkle.engine.errors import Cause, Refusal, RuleError
from farkle.engine.events import Event, EventType
from farkle.engine.game import (
    MAX_PLAYERS,
    BankedTurn,
    DiceSource,
    GameState,
    PlayerState,
    TurnState,
)
from farkle.engine.keeping import Keeping, keeping_for
from farkle.engine.loadouts import Hand, dice_in, hand_left, lacking_face, loadout_of
from farkle.engine.values import Dice

# Given the game before a roll and the hand that is rolled, the faces that come up.
Thrower = Callable[[GameState, Hand], Dice]


def advance(
    game: GameState, action: PlainAction, thrower: Thrower
) -> tuple[GameState, list[Event]]:
    """Play one action, or raise the first refusal that fits. Only server dice use `thrower`."""
    _check_no_stray_joker(game, action)
    check_step(game, action.step)
    check_is_up(game, action.player)
    referee = _Referee(game)
    match action:
        case Roll():
            referee.roll(action, thrower)
        case Bank():
            referee.bank(action)
        case Pass():
            referee.pass_turn()
        case TimeOut():
            referee.farkle("timed_out")
        case Record():
            referee.record(action.points)
        case SetScore():
            referee.set_score(action.seat, action.score)
        case Join():
            referee.join(action)
        case Leave():
            referee.leave(action.seat)
        case ComeBack():
            referee.come_back(action.seat)
    return referee.game, referee.events


def after_bank(game: GameState, total: int) -> GameState:
    """The game if the mover's turn ended now with this bank, leaving aside any offer."""
    referee = _Referee(game)
    referee.credit(total)
    return referee.game


def after_farkle(game: GameState) -> GameState:
    referee = _Referee(game)
    referee.farkle()
    return referee.game


def after_overshoot(game: GameState) -> GameState:
    referee = _Referee(game)
    referee.overshoot(lost=0)
    return referee.game


class Verdict(IntEnum):
    LOSES = -1
    OPEN = 0
    WINS = 1


def verdict_on_bank(game: GameState, total: int) -> Verdict:
    """What banking this turn total would settle for the mover, found by playing it."""
    if not (game.is_last_turn or game.reaches_target(game.mover.score + total)):
        return Verdict.OPEN
    after = after_bank(game, total)
    if after.finished:
        return Verdict.WINS if after.winner == game.current else Verdict.LOSES
    to_come = game.seats_to_reply()
    if game.allows_bumps:  # Anyone might yet fall.
        return Verdict.OPEN
    might_fall = {seat for seat in to_come if game.players[seat].penalty_due(game.rules)}
    is_ahead = game.current in after.leaders(set(after.running_seats()) - might_fall)
    return Verdict.OPEN if is_ahead else Verdict.LOSES


def turn_started(game: GameState) -> Event:
    on_offer = offer.points if (offer := game.offer) else None
    return Event("turn_started", game.current, round=game.shown_round, on_offer=on_offer)


def check_step(game: GameState, step: int | None) -> None:
    if step is not None and step != game.step:
        detail = f"This action is for step {step}, and the game is at step {game.step}."
        raise RuleError(Refusal.STALE_STEP, f"{detail} Look at the game again before you move.")


def check_is_up(game: GameState, player: int | None = None) -> None:
    """Refuse if the game is over, or `player` is given and is not the mover."""
    if game.finished:
        raise RuleError(Refusal.GAME_OVER, "The game is over. Start a new one.")
    if player is not None and player != game.current:
        detail = f"Seat {game.current} is up, not seat {player}."
        raise RuleError(Refusal.NOT_YOUR_TURN, detail).because(name=game.mover.name)


def check_dice_source(game: GameState, needed: DiceSource, what: str) -> None:
    if game.dice_source != needed:
        detail = f'{what} is only for a game created with "dice_source": "{needed}".'
        raise RuleError(Refusal.WRONG_DICE_SOURCE, detail).because(needed=needed)


def _check_no_stray_joker(game: GameState, action: PlainAction) -> None:
    if isinstance(action, Roll | Bank):
        game.rules.check_no_stray_joker(action.keep or (), "keep")
    if isinstance(action, Roll):
        game.rules.check_no_stray_joker(action.dice or (), "dice")


class _Referee:
    """One action in progress. Games are immutable, so a refusal half-way changes nothing."""

    def __init__(self, game: GameState) -> None:
        self.game = game._replace(step=game.step + 1)
        self.events: list[Event] = []
        self._before = game

    def roll(self, action: Roll, thrower: Thrower) -> None:
        game = self.game
        if action.dice is not None:
            check_dice_source(game, "manual", "Sending `dice`")
        turn = self._take_offer() if action.piggyback else TurnState()
        hand = tuple(range(game.dice_left(turn.kept)))
        if action.keep or action.positions:
            keeping = keeping_for(game, action)
            turn, hand = self._keep(keeping), hand_left(game.hand, keeping.positions) or hand
        elif game.turn.dice:
            best = list(game.choices()[0].keep)
            detail = f'Keep some dice before rolling again, such as "keep": {best}.'
            raise RuleError(Refusal.KEEP_REQUIRED, detail)

        is_manual = game.dice_source == "manual"
        dice = self._checked_throw(action.dice, hand) if is_manual else thrower(self._before, hand)
        loaded_hand = hand if game.mover.loadout else None
        self.events.append(Event("rolled", game.current, dice=dice, hand=loaded_hand))
        throws = game.turn.throws + 1 if game.same_throws else 0
        turn = turn._replace(dice=dice, hand=loaded_hand or (), throws=throws)
        self.game = game._replace(turn=turn)
        self._judge_throw()

    def bank(self, action: Bank) -> None:
        keeping = keeping_for(self.game, action)
        self._check_bank(self.game.turn.points + keeping.choice.points, keeping.choice)
        turn = self._keep(keeping)
        offers = self.game.rules.piggyback and self.game.rival_seats()
        self.credit(
            turn.points, BankedTurn(turn.points, turn.kept, turn.triple) if offers else None
        )

    def pass_turn(self) -> None:
        game = self.game
        self.events.append(Event("passed", game.current, lost=game.turn.points))
        self._end_turn()

    def record(self, points: int) -> None:
        check_dice_source(self.game, "manual", "`record`")
        if not points:
            self.farkle()
        elif self.game.overshoots(points):
            self.overshoot(points)
        else:
            self._check_bank(points)
            self.credit(points)

    def set_score(self, seat: int, score: int) -> None:
        check_dice_source(self.game, "manual", "`set_score`")
        self._check_before_final_round("Scores cannot be set")
        self._check_seat(seat)
        self.game.rules.check_score(score, "score")
        player = self.game.players[seat]
        with_score = player.corrected_to if self.game.corrects_last_bank else player.set_to
        self._seat(seat, with_score(score, self.game.rules))
        self.events.append(Event("score_set", seat, score=score))
        if self.game.turn.dice:
            self._judge_throw()

    def join(self, action: Join) -> None:
        game = self.game
        loadout = loadout_of(game.rules, action.loadout or (), "loadout")
        self._check_before_final_round("Nobody can join")
        if game.same_throws:
            detail = "A game with `same_throws` is for one player."
            raise RuleError(Refusal.BAD_SEAT, detail).because(Cause.TABLE_FULL)
        if len(game.players) == MAX_PLAYERS:
            detail = f"All {MAX_PLAYERS} seats are taken, counting those who left."
            raise RuleError(Refusal.BAD_SEAT, detail).because(Cause.TABLE_FULL)
        player = PlayerState(name=action.name, since=game.step, loadout=loadout)
        self.game = game._replace(players=(*game.players, player))
        self.events.append(Event("joined", len(game.players)))

    def leave(self, seat: int) -> None:
        game = self.game
        self._check_seat(seat)
        self._seat(seat, game.players[seat]._replace(active=False))
        lost = game.turn.points if seat == game.current else 0
        self.events.append(Event("left", seat, lost=lost))
        if len(self.game.running_seats()) <= 1:
            self._settle()
        elif seat == game.current:
            self._next_player()

    def come_back(self, seat: int) -> None:
        game = self.game
        check_dice_source(game, "manual", "`come_back`")
        if game.contenders:
            raise RuleError(Refusal.TOO_LATE, "Nobody can come back in a play-off.")
        if seat >= len(game.players) or game.players[seat].active:
            raise RuleError(Refusal.BAD_SEAT, f"Nobody has left seat {seat}.")
        self._seat(seat, game.players[seat]._replace(active=True))
        self.events.append(Event("came_back", seat))

    def credit(self, points: int, offer: BankedTurn | None = None) -> None:
        """End the turn with a bank that is known to be allowed."""
        seat = self.game.current
        self._seat(seat, self.game.mover.after_bank(points, self.game.rules))
        score = self.game.mover.score
        self.events.append(Event("banked", seat, points=points, score=score))
        if self.game.allows_bumps:
            self._bump_from_score_of(seat)
        self._end_turn(offer, banked=points)

    def _bump_from_score_of(self, arrival: int) -> None:
        """Each rival who has that seat's score falls, in playing order, and may bump others."""
        score = self.game.players[arrival].score
        for seat in self.game.rival_seats():
            before = self.game.players[seat]
            if seat != arrival and before.score == score > 0:
                self._seat(seat, after := before.after_strike())
                lost, struck = score - after.score, before.banks[-1]
                self.events.append(
                    Event("bumped", seat, lost=lost, score=after.score, struck=struck)
                )
                self._bump_from_score_of(seat)

    def farkle(self, told_as: EventType = "farkled") -> None:
        game, seat = self.game, self.game.current
        self.events.append(Event(told_as, seat, lost=game.turn.points))
        self._seat(seat, game.mover.after_farkle(game.rules))
        before, after = game.mover, self.game.mover
        if penalty := before.score - after.score:
            struck = before.banks[-1] if before.banks != after.banks else None
            self.events.append(
                Event("penalized", seat, points=penalty, score=after.score, struck=struck)
            )
        self._end_turn()

    def overshoot(self, lost: int) -> None:
        self.events.append(Event("overshot", self.game.current, lost=lost))
        self._end_turn()

    def _check_before_final_round(self, what: str) -> None:
        if self.game.contenders:
            raise RuleError(Refusal.TOO_LATE, f"{what} in a play-off.")
        if self.game.closer is not None:
            raise RuleError(Refusal.TOO_LATE, f"{what} once the final round has begun.")

    def _check_seat(self, seat: int) -> None:
        if seat not in (seats := self.game.active_seats()):
            detail = f"Nobody is playing in seat {seat}. The active seats are {seats}."
            raise RuleError(Refusal.BAD_SEAT, detail)

    def _check_bank(self, total: int, choice: ScoredKeep | None = None) -> None:
        game = self.game
        refusal = game.bank_refusal(total, choice)
        if choice and refusal is Refusal.MUST_ROLL:
            is_hot = game.rules.forces_a_roll(choice.hot_dice, new_triple=False)
            what = "on hot dice" if is_hot else "a keep that has three or more alike"
            detail = f"These rules forbid banking {what}. Roll again, or keep fewer dice."
            raise RuleError(refusal, detail).because(Cause.HOT_DICE if is_hot else None)
        if refusal:
            detail = f"This bank needs a turn of {game.min_bank}, and it has {total}."
            if total <= game.bank_to_beat:
                detail += f" It must beat the last bank, which was {game.bank_to_beat}."
            raise RuleError(refusal, detail).because(least=game.min_bank, points=total)

    def _checked_throw(self, dice: Dice | None, hand: Hand) -> Dice:
        if dice is None or len(dice) != len(hand):
            detail = f"This roll throws {len(hand)} of the dice: send that many faces in `dice`."
            raise RuleError(Refusal.WRONG_DICE, detail).because(count=len(hand))
        loadout = self.game.mover.loadout
        if (position := lacking_face(dice_in(loadout, hand), dice)) is not None:
            detail = "This player's dice are fair, and have no joker. Give them a loadout that has."
            if loadout:
                detail = (
                    f"Die {hand[position]} of the loadout has no face {dice[position]}. "
                    f"Send the faces of the dice {list(hand)}, in that order."
                )
            error = RuleError(Refusal.WRONG_DICE, detail)
            raise error.because(Cause.NO_SUCH_FACE, place=position + 1, dice=(dice[position],))
        return dice

    def _take_offer(self) -> TurnState:
        game = self.game
        if (offer := game.offer) is None:
            detail = "There is no turn to take over: `turn.offer` is null. Leave `piggyback` out."
            raise RuleError(Refusal.NO_OFFER, detail)
        triple = offer.triple or None
        self.events.append(Event("piggybacked", game.current, points=offer.points, triple=triple))
        return TurnState(points=offer.points, kept=offer.kept, triple=offer.triple)

    def _keep(self, keeping: Keeping) -> TurnState:
        """Announce a keep, and return the turn with it set aside."""
        seat, turn, choice = self.game.current, self.game.turn, keeping.choice
        total = turn.points + choice.points
        self.events.append(
            Event(
                "kept",
                seat,
                keep=choice.keep,
                positions=keeping.positions,
                melds=choice.melds,
                points=choice.points,
                turn_points=total,
                triple=choice.triple,
            )
        )
        if choice.hot_dice:
            self.events.append(Event("hot_dice", seat))
        kept = () if choice.hot_dice else turn.kept + choice.keep
        return TurnState(points=total, kept=kept, triple=choice.triple or ())

    def _judge_throw(self) -> None:
        game = self.game
        match game.dead_end():
            case "instant_win":
                self.events.append(Event("instant_win", game.current))
                self._update_mover(turns=game.mover.turns + 1)
                self._finish(game.current)
            case "farkle":
                self.farkle()
            case "overshoot":
                self.overshoot(game.turn.points)

    def _end_turn(self, offer: BankedTurn | None = None, banked: int = 0) -> None:
        game = self.game
        self._update_mover(turns=game.mover.turns + 1)
        if game.reaches_target(game.mover.score) and game.closer is None:
            if not game.seats_to_reply():
                self._finish(game.current)
                return
            self.game = self.game._replace(closer=game.current)
            self.events.append(Event("final_round", game.current))
        self._next_player(offer)
        if game.rules.rising_minimum and self.game.current != game.current:
            self.game = self.game._replace(bank_to_beat=banked)

    def _next_player(self, offer: BankedTurn | None = None) -> None:
        game = self.game
        waiting = (
            game.seats_to_reply() if game.is_last_turn else [*game.rival_seats(), game.current]
        )
        if not waiting:
            self._settle()
            return
        seat = waiting[0]
        round_ended = game.rules.rounds > 0 and seat <= game.current
        turn = TurnState(offered=offer)
        next_round = game.round + round_ended
        self.game = game._replace(current=seat, turn=turn, round=next_round, bank_to_beat=0)
        self.events.append(turn_started(self.game))

    def _settle(self) -> None:
        """Nobody is owed a turn, so the highest score wins, or a tie for it is played off."""
        seats = self.game.running_seats()
        leaders = tuple(self.game.leaders(seats))
        if len(leaders) < 2:
            self._finish(*self.game.with_the_top_score(seats))
            return
        self.game = self.game._replace(
            contenders=leaders, current=leaders[0], turn=TurnState(), bank_to_beat=0
        )
        self.events.append(Event("playoff", leaders[0], seats=leaders))
        self.events.append(turn_started(self.game))

    def _finish(self, winner: int | None = None, *tied: int) -> None:
        game = self.game
        self.game = game._replace(finished=True, winner=winner, turn=TurnState(), bank_to_beat=0)
        if winner is not None:
            score = game.players[winner].score
            self.events.append(Event("won", winner, score=score, tied=tied or None))

    def _update_mover(self, **changes: Any) -> None:
        self._seat(self.game.current, self.game.mover._replace(**changes))

    def _seat(self, seat: int, player: PlayerState) -> None:
        players = list(self.game.players)
        if player.score != players[seat].score:
            player = player._replace(since=self.game.step)
        players[seat] = player
        self.game = self.game._replace(players=tuple(players))
