"""A game at one moment, and what can be read from it. `referee` moves it on."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from farkle.engine.choices import ScoredKeep, Scorer, scorer_for
from farkle.engine.errors import OutOfRangeError, Refusal
from farkle.engine.loadouts import Die, Hand, Loadout, loadout_of
from farkle.engine.rules import Rules
from farkle.engine.values import POINT_UNIT, Dice

MAX_PLAYERS = 12
MAX_NAME_LENGTH = 64
# So that a state stays small, the oldest banks beyond these count as one.
MAX_BANKS = 100

DiceSource = Literal["server", "manual"]
Phase = Literal["roll", "choose", "finished"]
DeadEnd = Literal["farkle", "overshoot", "instant_win"]


class PlayerState(NamedTuple):
    name: str
    score: int = 0
    on_board: bool = False
    farkles: int = 0
    turns: int = 0
    active: bool = True
    # The step at which the score was reached: a tie goes to whoever got there first.
    since: int = 0
    loadout: Loadout | None = None
    # What can be struck out, oldest first. It is kept only under the rules that strike banks.
    banks: tuple[int, ...] = ()

    def set_to(self, score: int, rules: Rules) -> "PlayerState":
        """With a score that was given, not played for. It counts as one bank."""
        banks = (score,) if rules.strikes_banks and score > 0 else ()
        return self._replace(score=score, on_board=score != 0, banks=banks)

    def corrected_to(self, score: int, rules: Rules) -> "PlayerState":
        """The difference goes on the last bank. A larger fall eats into the ones before."""
        if not self.banks or score <= 0:
            return self.set_to(score, rules)
        *earlier, last = self.banks
        last += score - self.score
        while last <= 0:
            last += earlier.pop()
        return self._replace(score=score, banks=(*earlier, last))

    def after_bank(self, points: int, rules: Rules) -> "PlayerState":
        banks = (*self.banks, points) if rules.strikes_banks else ()
        if len(banks) > MAX_BANKS:
            banks = (banks[0] + banks[1], *banks[2:])
        return self._replace(score=self.score + points, on_board=True, farkles=0, banks=banks)

    def after_strike(self) -> "PlayerState":
        """Without their last bank, which takes no score below 0."""
        lost = min(sum(self.banks[-1:]), max(self.score, 0))
        return self._replace(score=self.score - lost, banks=self.banks[:-1])

    def after_farkle(self, rules: Rules) -> "PlayerState":
        if self.farkles + 1 < rules.farkle_streak:
            return self._replace(farkles=self.farkles + 1)
        player = self.after_strike() if rules.farkles_strike_bank else self
        score = player.score - rules.farkle_penalty
        return player._replace(
            score=max(score, 0) if rules.penalty_stops_at_zero else score, farkles=0
        )

    def penalty_due(self, rules: Rules) -> int:
        """What their next farkle would take off their score."""
        return self.score - self.after_farkle(rules).score if rules.punishes_farkles else 0


class BankedTurn(NamedTuple):
    """A banked turn that the next player may take over."""

    points: int
    kept: Dice = ()
    triple: Dice = ()


class TurnState(NamedTuple):
    points: int = 0
    kept: Dice = ()
    dice: Dice = ()
    # As the banker left it. `Game.offer` says whether the mover may take it.
    offered: BankedTurn | None = None
    # Which of the mover's dice show `dice`. It is kept only for a mover who has a loadout.
    hand: Hand = ()
    # How many throws it has had. They are counted only in a game with `same_throws`.
    throws: int = 0
    # Under `add_to_triple`, those of `kept` that later dice may join.
    triple: Dice = ()


class GameState(NamedTuple):
    rules: Rules
    dice_source: DiceSource
    players: tuple[PlayerState, ...]
    # How many actions have been played.
    step: int = 0
    current: int = 0
    turn: TurnState = TurnState()
    # Counted only if the rules have `rounds`.
    round: int = 1
    closer: int | None = None
    winner: int | None = None
    finished: bool = False
    # The seats in a play-off.
    contenders: tuple[int, ...] | None = None
    # Whether a throw goes by its turn and its place in that turn, and not by the game's step.
    same_throws: bool = False
    # Under `rising_minimum`, the other player's bank that ended the turn before this one.
    bank_to_beat: int = 0
    # Whether `set_score` corrects the last bank. In a game from before release 2.0 it merges the
    # player's banks into one, and must go on doing so for the actions that were stored with it.
    corrects_last_bank: bool = False

    @property
    def phase(self) -> Phase:
        if self.finished:
            return "finished"
        return "choose" if self.turn.dice else "roll"

    @property
    def shown_round(self) -> int | None:
        return self.round if self.rules.rounds else None

    @property
    def mover(self) -> PlayerState:
        return self.players[self.current]

    # The mover's turn

    @property
    def hand(self) -> Hand:
        """The dice on the table. Fair ones are all alike, and count as the first of them."""
        return self.turn.hand or tuple(range(len(self.turn.dice)))

    @property
    def room(self) -> int | None:
        """Under `exact_target`, the most that the mover's turn may come to."""
        return self.rules.target - self.mover.score if self.rules.exact_target else None

    def overshoots(self, total: int) -> bool:
        return (room := self.room) is not None and total > room

    @property
    def min_bank(self) -> int:
        least, room = self.rules.least_bank(self.mover.on_board), self.room
        if self.bank_to_beat:
            least = max(least, self.bank_to_beat + POINT_UNIT)
        return least if room is None or self.finished else min(least, room)

    @property
    def scorer(self) -> Scorer:
        return scorer_for(self.rules.scoring).beside(self.turn.triple)

    def choices(self) -> tuple[ScoredKeep, ...]:
        choices = self.scorer.choices(self.turn.dice)
        if self.room is None:
            return choices
        return tuple(c for c in choices if not self.overshoots(self.turn.points + c.points))

    def dead_end(self) -> DeadEnd | None:
        """How the throw on the table ends the turn, if it leaves the mover nothing to choose."""
        if self.rules.wins_instantly(self.turn.dice):
            return "instant_win"
        if self.choices():
            return None
        return "overshoot" if self.scorer.choices(self.turn.dice) else "farkle"

    def bank_refusal(self, total: int, choice: ScoredKeep | None = None) -> Refusal | None:
        """Why the mover may not bank this total with this last keep, if they may not.

        Every bank is checked here, whether it is listed, played or recorded.
        """
        if choice and self._must_roll_after(choice) and total != self.room:
            return Refusal.MUST_ROLL
        return Refusal.BELOW_MINIMUM if total < self.min_bank else None

    def _must_roll_after(self, choice: ScoredKeep) -> bool:
        # Looking for a triple takes time, and most rules do not care.
        has_triple = self.rules.roll_after_triple and choice.has_new_triple
        return self.rules.forces_a_roll(choice.hot_dice, has_triple)

    def choice_refusal(self, choice: ScoredKeep) -> Refusal | None:
        return self.bank_refusal(self.turn.points + choice.points, choice)

    @property
    def offer(self) -> BankedTurn | None:
        offered = self.turn.offered
        if offered and self.takes_offers(self.mover):
            return None if self.overshoots(offered.points + POINT_UNIT) else offered
        return None

    def takes_offers(self, player: PlayerState) -> bool:
        return self.rules.piggyback and (player.on_board or not self.rules.opening_score)

    def dice_left(self, kept: Dice) -> int:
        return self.rules.dice_count - len(kept)

    @property
    def goal(self) -> int | None:
        """The least bank that reaches the target or, on a last turn, takes the lead."""
        if self.finished or (self.rules.rounds and not self.is_last_turn):
            return None
        if not self.is_last_turn:
            return max(self.min_bank, self.rules.target - self.mover.score)
        leaders = self.leaders(self.running_seats())
        to_pass = self.players[leaders[0]].score - self.mover.score + POINT_UNIT
        return 0 if leaders == [self.current] else max(self.min_bank, to_pass)

    # The order of play

    def active_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.active]

    def running_seats(self) -> list[int]:
        """The active seats that can still win: in a play-off, only its contenders."""
        seats = self.contenders or range(len(self.players))
        return [seat for seat in seats if self.players[seat].active]

    def rival_seats(self) -> list[int]:
        """The other running seats, in the order in which they follow the mover."""
        seats, mover = self.running_seats(), self.current
        return [seat for seat in seats if seat > mover] + [seat for seat in seats if seat < mover]

    @property
    def is_last_turn(self) -> bool:
        """Whether only a tie could give the mover another turn. A play-off's turns are such."""
        return self.closer is not None or self.round == self.rules.rounds

    def reaches_target(self, score: int) -> bool:
        return score >= self.rules.target and not self.rules.rounds

    @property
    def points_to_target(self) -> int | None:
        """What the mover must bank to reach the target. None if the rules have no target."""
        return None if self.rules.rounds else self.rules.target - self.mover.score

    def is_yet_to_play(self, seat: int) -> bool:
        """In this round of the table, counting the turn that is under way."""
        return seat >= self.current and not (self.finished or self.contenders)

    def turns_left(self, seat: int) -> int:
        """Under `rounds`, counting the turn that is under way."""
        return self.rules.rounds - self.round + self.is_yet_to_play(seat)

    def seats_to_reply(self) -> list[int]:
        """Those who still get a turn if this is the mover's last."""
        rivals, seats = self.rival_seats(), len(self.players)
        if self.rules.rounds or self.rules.equal_turns or self.contenders:
            return [seat for seat in rivals if seat > self.current]
        if self.closer is None:
            return rivals if self.rules.final_round else []
        until_closer = (self.closer - self.current) % seats or seats
        return [seat for seat in rivals if (seat - self.current) % seats < until_closer]

    @property
    def allows_bumps(self) -> bool:
        return self.rules.bumping and self.closer is None and not self.contenders

    # Who is ahead

    def ranking(self, seats: Iterable[int]) -> list[int]:
        """By falling score; a tie goes to whoever got there first."""
        return sorted(seats, key=lambda s: (-self.players[s].score, self.players[s].since, s))

    def leaders(self, seats: Iterable[int]) -> list[int]:
        """The leader of these seats or, under `playoff`, all who share that score, in order."""
        at_the_top = self.with_the_top_score(seats)
        return sorted(at_the_top) if self.rules.playoff else at_the_top[:1]

    def with_the_top_score(self, seats: Iterable[int]) -> list[int]:
        """In the order in which they got there."""
        ranking, players = self.ranking(seats), self.players
        return [seat for seat in ranking if players[seat].score == players[ranking[0]].score]

    def standings(self) -> list[int]:
        """The winner, then by score and seat, with those who left last."""
        players = self.players
        return sorted(
            range(len(players)),
            key=lambda seat: (seat != self.winner, not players[seat].active, -players[seat].score),
        )


def new_game(
    rules: Rules,
    names: Sequence[str],
    dice_source: DiceSource,
    scores: Sequence[int] = (),
    loadouts: Sequence[Sequence[Die]] = (),
    same_throws: bool = False,
) -> GameState:
    if same_throws and len(names) != 1:
        detail = "It needs exactly one name in `players`, as a second would have seen the dice."
        raise OutOfRangeError(detail, "same_throws")
    for field, values in (("scores", scores), ("loadouts", loadouts)):
        if values and len(values) != len(names):
            detail = f"Send one for each of the {len(names)} players, not {len(values)}."
            raise OutOfRangeError(detail, field)
    for seat, score in enumerate(scores):
        rules.check_score(score, "scores", seat)
    starts = zip(names, scores or [0] * len(names), strict=True)
    players = [PlayerState(name=name).set_to(score, rules) for name, score in starts]
    return GameState(
        rules,
        dice_source,
        with_loadouts(rules, players, loadouts),
        same_throws=same_throws,
        corrects_last_bank=rules.strikes_banks and dice_source == "manual",
    )


def with_loadouts(
    rules: Rules, players: Sequence[PlayerState], loadouts: Sequence[Sequence[Die]]
) -> tuple[PlayerState, ...]:
    """There is one for each player, or none at all."""
    pairs = enumerate(zip(players, loadouts or [()] * len(players), strict=True))
    return tuple(
        player._replace(loadout=loadout_of(rules, dice, "loadouts", seat))
        for seat, (player, dice) in pairs
    )
