"""The library's results. Their fields are named as on the wire, and lists are tuples."""

from dataclasses import dataclass
from typing import Literal

from farkle.engine.loadouts import Die
from farkle.engine.melds import Meld
from farkle.engine.rules import Rules

Ints = tuple[int, ...]
Chances = tuple[float, ...]


@dataclass(frozen=True)
class Choice:
    """A legal keep: its sorted faces, their indexes in the throw, and what comes of it."""

    keep: Ints
    positions: Ints
    points: int
    dice_left: int
    hot_dice: bool
    melds: tuple[Meld, ...]


@dataclass(frozen=True)
class Score(Choice):
    """A throw and one choice from it. A farkle has 0 points and keeps nothing."""

    dice: Ints
    farkle: bool


@dataclass(frozen=True)
class GameChoice(Choice):
    """A choice in a game, with the turn's total after it and what banking that would do."""

    turn_points: int
    can_bank: bool
    wins: bool
    bank_refusal: str | None
    loses: bool


@dataclass(frozen=True)
class Player:
    """`farkles` is their streak, not a total. `loadout` is None if their dice are all fair."""

    name: str
    score: int
    on_board: bool
    farkles: int
    turns: int
    active: bool
    loadout: tuple[Die, ...] | None


@dataclass(frozen=True)
class Offer:
    """A banked turn that the mover may take over, with `roll(piggyback=True)`."""

    points: int
    dice_left: int


@dataclass(frozen=True)
class Turn:
    """`points` and `kept` are set aside, and `dice` are on the table.

    `goal` is the least bank that reaches the target or, on a last turn, takes the lead.
    """

    points: int
    kept: Ints
    dice: Ints
    hand: Ints | None
    min_bank: int
    goal: int | None
    offer: Offer | None


class _Sparse:
    """Most of its fields are None, so it prints only the others."""

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in vars(self).items() if value is not None)
        return f"{type(self).__name__}({', '.join(fields)})"


@dataclass(frozen=True, repr=False)
class Event(_Sparse):
    """Something that happened to the seat `player`. Later releases may add to its `type`s."""

    type: str
    player: int
    dice: Ints | None = None
    hand: Ints | None = None
    keep: Ints | None = None
    positions: Ints | None = None
    melds: tuple[Meld, ...] | None = None
    points: int | None = None
    turn_points: int | None = None
    lost: int | None = None
    score: int | None = None
    seats: Ints | None = None


@dataclass(frozen=True, repr=False)
class Action(_Sparse):
    """A move as data, as advice and reviews give it. `Game.play` takes it."""

    type: str
    keep: Ints | None = None
    dice: Ints | None = None
    piggyback: bool | None = None
    level: str | None = None
    seats: Ints | None = None
    points: int | None = None
    seat: int | None = None
    score: int | None = None
    name: str | None = None
    player: int | None = None
    positions: Ints | None = None
    loadout: tuple[Die, ...] | None = None


@dataclass(frozen=True)
class GameView:
    """What every player may see of a game. `current`, `closer` and `winner` are seats, from 0."""

    id: str
    step: int
    phase: Literal["roll", "choose", "finished"]
    rules: Rules
    dice_source: Literal["server", "manual"]
    seeded: bool
    same_throws: bool
    players: tuple[Player, ...]
    current: int
    turn: Turn
    round: int | None
    closer: int | None
    contenders: Ints | None
    winner: int | None
    standings: Ints


@dataclass(frozen=True)
class AdvisedAction:
    """A legal move, with the mover's chance to win and the turn's expected points after it."""

    action: Action
    positions: Ints
    win_chance: float | None
    expected_points: float
    farkle_chance: float


@dataclass(frozen=True)
class Advice:
    """`actions` are best first, and the other figures are the first one's.

    `objective` is "win" if the chances are exact, "estimate", or "points" if there are none.
    """

    objective: str
    win_chance: float | None
    win_chances: Chances | None
    expected_points: float
    actions: tuple[AdvisedAction, ...]


@dataclass(frozen=True)
class DiceOdds:
    """For rolling this many `dice`. From a turn of `bank_at`, banking is worth more."""

    dice: int
    farkle_chance: float
    hot_dice_chance: float
    bank_at: int | None


@dataclass(frozen=True)
class Odds:
    """What a whole turn is worth when it is played for points."""

    expected_points: float
    by_dice: tuple[DiceOdds, ...]


@dataclass(frozen=True)
class ReviewedTurn:
    """A finished turn, and each seat's chance after it."""

    player: int
    ended: str
    points: int
    score: int
    win_chances: Chances | None


@dataclass(frozen=True)
class Decision:
    """A move that was played, beside the `best` one, and what the difference cost."""

    index: int
    turn: int | None
    player: int
    dice: Ints
    turn_points: int
    action: Action
    best: Action
    win_chance_lost: float | None
    expected_points_lost: float
    grade: str


@dataclass(frozen=True)
class PlayerReview:
    """One player's totals.

    `luck` is how much their own throws moved their chance to win, and `luck_points` their turns'
    expected points.
    """

    turns: int
    farkles: int
    hot_dice: int
    best_turn: int
    points_banked: int
    win_chance_lost: float | None
    expected_points_lost: float
    luck: float | None
    luck_points: float


@dataclass(frozen=True)
class Review:
    """How a game went. `win_chances` are those before the actions, and `state` is after them."""

    state: str
    objective: str
    win_chances: Chances | None
    turns: tuple[ReviewedTurn, ...]
    decisions: tuple[Decision, ...]
    players: tuple[PlayerReview, ...]


@dataclass(frozen=True)
class RuleNote:
    """An English sentence about the rule that is named."""

    rule: str
    text: str


@dataclass(frozen=True)
class RuleSheet:
    """What a rules screen shows."""

    rules: Rules
    melds: tuple[Meld, ...]
    notes: tuple[RuleNote, ...]
