"""The parts of a game, as its players see them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from farkle.engine.actions import ActionType, BaseAction
from farkle.engine.game import GameState
from farkle.engine.loadouts import Hand, Loadout
from farkle.engine.result import Result, SparseResult
from farkle.engine.values import Dice, Positions
from farkle.results.throws import Choice

Level = Literal["easy", "normal", "best"]
BankRefusal = Literal["must_roll", "below_minimum"]


@dataclass(frozen=True, repr=False)
class Action(SparseResult):
    """A move as data, as advice and reviews give it. `Game.play` takes it."""

    # It is sent as well as received, so `schemas/actions.py` has the descriptions and limits.
    type: ActionType
    keep: Dice | None = None
    dice: Dice | None = None
    piggyback: bool | None = None
    level: Level | None = None
    seats: tuple[int, ...] | None = None
    points: int | None = None
    seat: int | None = None
    score: int | None = None
    name: str | None = None
    player: int | None = None
    positions: Positions | None = None
    loadout: Loadout | None = None
    step: int | None = None


def as_action(action: BaseAction) -> Action:
    return Action(action.type, **vars(action))


@dataclass(frozen=True)
class GameChoice(Choice):
    """A choice in a game, with what banking it would do."""

    turn_points: Annotated[int, "The turn's total with this keep."]
    can_bank: Annotated[bool, "Whether this choice may be banked."]
    wins: Annotated[
        bool, "Whether banking it is allowed, and ends the game with the mover as its winner."
    ]
    bank_refusal: Annotated[BankRefusal | None, "The error code that banking it would get."]
    loses: Annotated[
        bool,
        "Whether banking it is allowed, and leaves the mover unable to win unless a rival leaves.",
    ]
    ways: Annotated[
        tuple[Positions, ...] | None,
        "Where unlike dice show these faces, the `positions` of each way to keep them. A roll "
        "must then send one. Null if there is only one way.",
    ] = None


@dataclass(frozen=True)
class Player(Result):
    """Whoever has a seat."""

    name: Annotated[str, "As it was sent. Treat it as text, never as markup."]
    score: Annotated[int, "Banked points, without the turn's. A penalty can make it negative."]
    on_board: Annotated[
        bool, "Whether the player has banked or been given a score. It outlasts a penalty."
    ]
    farkles: Annotated[
        int,
        "A streak, not a total: the farkles in a row. It goes back to 0 on a bank, and on reaching "
        "`farkle_streak` even if there is no penalty.",
    ]
    turns: Annotated[int, "Finished turns."]
    active: Annotated[bool, "False once the player has left. They keep their seat and their score."]
    loadout: Annotated[Loadout | None, "All of their dice, in full. Null if they are all fair."]
    farkles_to_penalty: Annotated[
        int | None, "How many more farkles in a row bring a penalty or a strike. Null if none can."
    ] = None
    opening_score: Annotated[
        int | None,
        "What their first bank needs, while that is to come and needs more than later ones do.",
    ] = None
    banks: Annotated[
        tuple[int, ...] | None,
        "What can be struck out, oldest first. Null without `bumping` or `farkles_strike_bank`.",
    ] = None


@dataclass(frozen=True)
class Offer(Result):
    """A banked turn that the mover may take over, with a roll that has `piggyback`."""

    points: Annotated[int, "What the turn would start with. They are lost on a farkle."]
    dice_left: Annotated[int, "How many dice that roll throws."]
    triple: Annotated[Dice | None, "The open triple that comes with it, or null."] = None


def offer_in(game: GameState) -> Offer | None:
    offer = game.offer
    return offer and Offer(offer.points, game.dice_left(offer.kept), offer.triple or None)


@dataclass(frozen=True)
class Turn(Result):
    """The turn that is under way."""

    points: Annotated[int, "Points set aside and at risk, without the dice on the table."]
    kept: Annotated[Dice, "The faces set aside since the last throw of all the dice, keep by keep."]
    dice: Annotated[
        Dice,
        "The throw on the table. Empty unless the phase is `choose`: a farkle's dice are only in "
        "its `rolled` event.",
    ]
    hand: Annotated[
        Hand | None,
        "For each of `dice`, its die's index in the mover's loadout. Null if they have none.",
    ]
    min_bank: Annotated[int, "The least turn total that this player may bank."]
    goal: Annotated[
        int | None,
        "A turn total, not a score: the least that may be banked and reaches the target. On a "
        "last turn, the least that passes every rival, or 0 if the mover leads. Null before the "
        "last of `rounds`, and once the game is over. Reaching it need not win: see `wins`.",
    ]
    offer: Annotated[Offer | None, "Null unless there is one to take."]
    triple: Annotated[
        Dice | None,
        "Under `add_to_triple`, the kept dice that later ones may join. Otherwise null.",
    ] = None
