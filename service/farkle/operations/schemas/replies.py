"""The shapes of the replies about throws, games and the service."""

from typing import get_args

from marshmallow import Schema, fields

from farkle.engine.errors import Refusal
from farkle.engine.events import EventType
from farkle.engine.game import DiceSource, Phase
from farkle.engine.melds import MELD_KINDS
from farkle.operations.problems import PROBLEMS
from farkle.operations.schemas.actions import ActionField
from farkle.operations.schemas.fields import Name
from farkle.operations.schemas.loadouts import loadout_field
from farkle.operations.schemas.reply_fields import (
    flag,
    integer,
    integers,
    many,
    one,
    open_name,
    options_for,
    text,
)
from farkle.operations.schemas.rules import FullRules


class Meld(Schema):
    """Dice that score together."""

    kind = open_name("The rule that scores it.", MELD_KINDS)
    dice = integers("Its faces, sorted.")
    points = integer("What it is worth.")


class Choice(Schema):
    """A legal keep, and what comes of it."""

    keep = integers("The faces kept, sorted. A joker is 0.")
    positions = integers("Ascending indexes into the throw; the earliest where dice are equal.")
    points = integer("The worth of this keep alone, by its best split into melds.")
    dice_left = integer("How many dice the next roll throws: all of them, not 0, on hot dice.")
    hot_dice = flag("Whether every die thrown is kept.")
    melds = many(Meld, "The best split, by falling points.")


class _Throw(Schema):
    dice = integers("The throw, as it was sent.")
    farkle = flag("Whether nothing scores.")


class ScoreReply(_Throw, Choice):
    """A throw and one choice. A farkle has 0 points, 0 dice left and empty lists."""


class ChoicesReply(_Throw):
    choices = many(Choice, "Each legal keep once: by falling points and dice left, then faces.")


class BriefChoice(Schema):
    keep = integers("The faces kept, sorted.")
    points = integer("What they are worth.")
    dice_left = integer("How many dice the next roll throws: all of them, not 0, on hot dice.")
    hot_dice = flag("Whether every die thrown is kept.")


class ThrowChoices(Schema):
    dice = integers("The throw, sorted.")
    choices = many(BriefChoice, "Each legal keep, in the order of `/choices`. A farkle has none.")


class AllChoicesReply(Schema):
    throws = many(ThrowChoices, "Every distinct throw, from one die up.")


class RuleNote(Schema):
    rule = text("The rule's name, by which an app can put its own words in place of `text`.")
    text = text("An English sentence. The wording may change.")


class RuleSheet(Schema):
    """What a rules screen shows."""

    rules = one(FullRules)
    melds = many(
        Meld,
        "Each meld that can be thrown and is not always outscored, with one row for each face "
        "where faces differ. `dice` are an example, and keeping them scores `points`.",
    )
    notes = many(RuleNote, "A sentence for each other rule that has an effect.")


class BatchResult(Schema):
    points = integer("The best choice's points.")
    farkle = flag("Whether nothing scores.")
    hot_dice = flag("Whether the best choice keeps every die.")


class BatchReply(Schema):
    results = many(BatchResult, "One for each throw, in order.")


class Preset(Schema):
    name = text("What to send as `preset`.")
    description = text("Where these rules come from, and what sets them apart.")
    rules = one(FullRules)


class PresetsReply(Schema):
    presets = many(Preset, "The default comes first.")


class Player(Schema):
    name = text("As it was sent. Treat it as text, never as markup.")
    score = integer("Banked points, without the turn's. A penalty can make it negative.")
    on_board = flag("Whether the player has banked or been given a score. It outlasts a penalty.")
    farkles = integer(
        "A streak, not a total: the farkles in a row. It goes back to 0 on a bank, and on reaching "
        "`farkle_streak` even if there is no penalty."
    )
    turns = integer("Finished turns.")
    active = flag("False once the player has left. They keep their seat and their score.")
    loadout = loadout_field(
        "All of their dice, in full. Null if they are all fair.", required=True, allow_none=True
    )


class Offer(Schema):
    """A banked turn that the mover may take over, with a roll that has `piggyback`."""

    points = integer("What the turn would start with. They are lost on a farkle.")
    dice_left = integer("How many dice that roll throws.")


class Turn(Schema):
    points = integer("Points set aside and at risk, without the dice on the table.")
    kept = integers("The faces set aside since the last throw of all the dice, keep by keep.")
    dice = integers(
        "The throw on the table. Empty unless the phase is `choose`: a farkle's dice are only in "
        "its `rolled` event."
    )
    hand = integers(
        "For each of `dice`, its die's index in the mover's loadout. Null if they have none.",
        nullable=True,
    )
    min_bank = integer("The least turn total that this player may bank.")
    goal = integer(
        "A turn total, not a score: the least that may be banked and reaches the target. On a "
        "last turn, the least that passes every rival, or 0 if the mover leads. Null before the "
        "last of `rounds`, and once the game is over. Reaching it need not win: see `wins`.",
        nullable=True,
    )
    offer = fields.Nested(Offer, **options_for("Null unless there is one to take.", nullable=True))


class Game(Schema):
    """The read-only view of a game, safe to show to every player. Seats count from 0."""

    id = text("The same for the game's whole life.")
    step = integer("How many actions have been played: neither turns nor requests.")
    phase = Name(
        get_args(Phase),
        "`roll` when a turn is about to start, `choose` when dice are on the table.",
        title="Phase",
        required=True,
    )
    rules = one(FullRules)
    dice_source = Name(get_args(DiceSource), "Who throws the dice.", "DiceSource", required=True)
    seeded = flag("Whether the dice come from a seed.")
    same_throws = flag("Whether everyone who plays its seed gets the same dice.")
    players = many(Player, "By seat. Seats are never renumbered.")
    current = integer("The seat that is up; in a finished game, the one that was up last.")
    turn = one(Turn)
    round = integer(
        "From 1, and it stays when the game ends. Null without `rounds`.", nullable=True
    )
    closer = integer("The seat that began the final round, or null. It may be 0.", nullable=True)
    contenders = integers(
        "The seats in the latest play-off, with any that have left. Null if there has been none.",
        nullable=True,
    )
    winner = integer(
        "A seat, which may be 0. Null until the end, and if everyone left. After an instant win "
        "it need not have the highest score.",
        nullable=True,
    )
    standings = integers("Seats: the winner, then by score and seat; those who left come last.")


class GameChoice(Choice):
    """A choice in a game, with what banking it would do."""

    turn_points = integer("The turn's total with this keep.")
    can_bank = flag("Whether this choice may be banked.")
    wins = flag("Whether banking it is allowed, and ends the game with the mover as its winner.")
    bank_refusal = open_name(
        "The error code that banking it would get.",
        (Refusal.MUST_ROLL, Refusal.BELOW_MINIMUM),
        nullable=True,
    )
    loses = flag(
        "Whether banking it is allowed, and leaves the mover unable to win unless a rival leaves."
    )


class Event(Schema):
    """Something that happened. Skip the types that you do not know."""

    type = open_name("What happened.", get_args(EventType))
    player = integer("The seat that it happened to.")
    dice = integers("`rolled`: the throw.", optional=True)
    hand = integers("`rolled`: as `turn.hand`. Left out if the dice are all fair.", optional=True)
    keep = integers("`kept`: the faces.", optional=True)
    positions = integers("`kept`: their indexes in the throw.", optional=True)
    melds = many(Meld, "`kept`: how they score.", optional=True)
    points = integer(
        "`kept`, `banked`, `piggybacked`: how many. `penalized`: how many were taken, above 0.",
        optional=True,
    )
    turn_points = integer("`kept`: the turn's total so far.", optional=True)
    lost = integer(
        "`farkled`, `passed`, `overshot`, `left`: the turn's points, now gone.",
        optional=True,
    )
    score = integer("`banked`, `penalized`, `score_set`, `won`: the score after.", optional=True)
    seats = integers("`playoff`: its contenders, of whom `player` is the first.", optional=True)


class GameReply(Schema):
    state = text("The whole game, signed and URL-safe. Store it and send it back unchanged.")
    game = one(Game)
    choices = many(
        GameChoice,
        "The legal keeps of the dice on the table, by points, which is not by merit.",
    )
    events = many(Event, "What this request made happen, in order.")
    actions = fields.List(
        ActionField(),
        **options_for("The actions played, with each `auto` spelled out as its rolls and bank."),
    )


class Health(Schema):
    status = text("Always `ok`.")


class FieldError(Schema):
    pointer = text("A JSON Pointer into the request, such as `/dice/2`.")
    detail = text("What to change there.")


class Problem(Schema):
    """An error, as RFC 9457 has it."""

    title = text("The name of the HTTP status.")
    status = integer("The HTTP status.")
    detail = text("What to change, for a person to read. The wording may change.")
    code = open_name("What went wrong, for a program to test.", PROBLEMS)
    errors = many(FieldError, "Up to 20 of the fields at fault.", optional=True)
