"""A game at one moment, and what can be read from it. `referee` moves it on."""

from collections.abc import Iterable
from math import inf
from typing import Literal, NamedTuple

from farkle.engine.choices import Choice, scorer_for
from farkle.engine.errors import OutOfRangeError, Refusal
from farkle.engine.rules import POINT_STEP, Dice, Rules

MAX_PLAYERS = 12
MAX_NAME_LENGTH = 64

DiceSource = Literal["server", "manual"]
Phase = Literal["roll", "choose", "finished"]


class Player(NamedTuple):
    name: str
    score: int = 0
    on_board: bool = False
    farkles: int = 0
    turns: int = 0
    active: bool = True
    # The step at which the score was reached: a tie goes to whoever got there first.
    since: int = 0


class Turn(NamedTuple):
    points: int = 0
    kept: Dice = ()
    dice: Dice = ()


class Game(NamedTuple):
    rules: Rules
    dice_source: DiceSource
    players: tuple[Player, ...]
    step: int = 0
    current: int = 0
    turn: Turn = Turn()
    closer: int | None = None
    winner: int | None = None
    finished: bool = False

    @property
    def phase(self) -> Phase:
        if self.finished:
            return "finished"
        return "choose" if self.turn.dice else "roll"

    @property
    def mover(self) -> Player:
        return self.players[self.current]

    @property
    def min_bank(self) -> int:
        return self.rules.least_bank(self.mover.on_board)

    @property
    def penalty_due(self) -> int:
        """What a farkle now would take off the mover's score."""
        completes_streak = self.mover.farkles + 1 == self.rules.farkle_streak
        return self.rules.farkle_penalty if completes_streak else 0

    def choices(self) -> tuple[Choice, ...]:
        return scorer_for(self.rules.scoring).choices(self.turn.dice)

    def bank_refusal(self, choice: Choice) -> Refusal | None:
        """Why the mover may not bank this choice, if they may not."""
        if choice.hot_dice and self.rules.forced_hot_dice:
            return Refusal.MUST_ROLL
        if self.turn.points + choice.points < self.min_bank:
            return Refusal.BELOW_MINIMUM
        return None

    def active_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.active]

    def rival_seats(self) -> list[int]:
        return [seat for seat in self.active_seats() if seat != self.current]

    def seats_to_come(self) -> list[int]:
        """The other active seats in playing order; in the final round, those still owed a turn."""
        seats = []
        for offset in range(1, len(self.players)):
            seat = (self.current + offset) % len(self.players)
            if seat == self.closer:
                break
            if self.players[seat].active:
                seats.append(seat)
        return seats

    def others_get_a_last_turn(self) -> bool:
        """Whether play would go on after the mover banked the target."""
        return self.rules.final_round and bool(self.seats_to_come())

    def leader(self, seats: Iterable[int]) -> int:
        """The highest score among these seats; a tie goes to whoever got there first."""
        return min(seats, key=lambda s: (-self.players[s].score, self.players[s].since, s))

    def decisive_banks(self) -> tuple[float, float]:
        """The turn total below which a bank surely loses, and that from which it surely wins."""
        others_reply = self.others_get_a_last_turn()
        if self.closer is None:
            return 0, inf if others_reply else self.rules.target - self.mover.score
        best_rival = max((self.players[seat].score for seat in self.rival_seats()), default=0)
        to_lead = best_rival - self.mover.score + POINT_STEP
        return to_lead, inf if others_reply else to_lead

    def standings(self) -> list[int]:
        """The winner, then by score and seat, with those who left last."""
        players = self.players
        return sorted(
            range(len(players)),
            key=lambda seat: (seat != self.winner, not players[seat].active, -players[seat].score),
        )


def new_game(rules: Rules, names: Iterable[str], dice_source: DiceSource) -> Game:
    return Game(rules, dice_source, tuple(Player(name) for name in names))


def check_score(rules: Rules, score: int, *path: str | int) -> None:
    """Refuse a score that no player in a running game could have."""
    if score >= rules.target:
        raise OutOfRangeError(f"A score must be below the target, {rules.target}.", *path)
    if score < 0 and not rules.farkle_penalty:
        raise OutOfRangeError("A score can be below 0 only if the rules have a penalty.", *path)
