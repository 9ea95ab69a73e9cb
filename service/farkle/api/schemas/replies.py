"""The shape of each reply.

These drive the contract. `views` builds the replies as plain data, which is many times faster
than `Schema.dump`, and the tests hold every reply to these shapes.
"""

from collections.abc import Iterable
from typing import Any, get_args

from marshmallow import Schema, fields

from farkle.api.problems import PROBLEMS
from farkle.api.schemas.actions import ActionField
from farkle.api.schemas.fields import Name, described
from farkle.api.schemas.rules import FullRules
from farkle.engine.errors import Refusal
from farkle.engine.events import EventType
from farkle.engine.game import DiceSource, Phase
from farkle.engine.melds import MELD_KINDS
from farkle.solver.advice import Objective


def _options(description: str, optional: bool = False, nullable: bool = False) -> dict[str, Any]:
    return {"metadata": described(description), "required": not optional, "allow_none": nullable}


def _integer(description: str, **how: bool) -> fields.Integer:
    return fields.Integer(**_options(description, **how))


def _number(description: str, **how: bool) -> fields.Float:
    options = _options(description, **how)
    options["metadata"]["format"] = "double"
    return fields.Float(**options)


def _flag(description: str) -> fields.Boolean:
    return fields.Boolean(**_options(description))


def _text(description: str, **how: bool) -> fields.String:
    return fields.String(**_options(description, **how))


def _open_name(description: str, known: Iterable[str], **how: bool) -> fields.String:
    """Not an enum: a generated client would reject a value that a later release adds."""
    listed = ", ".join(f"`{name}`" for name in known)
    return _text(f"{description} Known values: {listed}. More may be added.", **how)


def _integers(description: str, **how: bool) -> fields.List[int]:
    return fields.List(fields.Integer(), **_options(description, **how))


def _one(schema: type[Schema]) -> fields.Nested:
    return fields.Nested(schema, required=True)


def _many(schema: type[Schema], description: str, **how: bool) -> fields.List[Any]:
    return fields.List(fields.Nested(schema), **_options(description, **how))


class Meld(Schema):
    """Dice that score together."""

    kind = _open_name("The rule that scores it.", MELD_KINDS)
    dice = _integers("Its faces, sorted.")
    points = _integer("What it is worth.")


class Choice(Schema):
    """A legal keep, and what comes of it."""

    keep = _integers("The faces kept, sorted.")
    positions = _integers("Ascending indexes into the throw; the earliest where dice are equal.")
    points = _integer("The keep's worth, by its best split into melds.")
    dice_left = _integer("How many dice the next roll throws: all of them on hot dice.")
    hot_dice = _flag("Whether every die thrown is kept.")
    melds = _many(Meld, "The best split, by falling points.")


class _Throw(Schema):
    dice = _integers("The throw, as it was sent.")
    farkle = _flag("Whether nothing scores.")


class ScoreReply(_Throw, Choice):
    """A throw and one choice. A farkle has 0 points, 0 dice left and empty lists."""


class ChoicesReply(_Throw):
    choices = _many(Choice, "Each legal keep once: by falling points and dice left, then faces.")


class BatchResult(Schema):
    points = _integer("The best choice's points.")
    farkle = _flag("Whether nothing scores.")
    hot_dice = _flag("Whether the best choice keeps every die.")


class BatchReply(Schema):
    results = _many(BatchResult, "One for each throw, in order.")


class Preset(Schema):
    name = _text("What to send as `preset`.")
    description = _text("Where these rules come from, and what sets them apart.")
    rules = _one(FullRules)


class PresetsReply(Schema):
    presets = _many(Preset, "The default comes first.")


class Player(Schema):
    name = _text("As it was sent. Treat it as text, never as markup.")
    score = _integer("Banked points.")
    on_board = _flag("Whether the player has banked.")
    farkles = _integer("Farkles in a row. It restarts on a bank, and at `farkle_streak`.")
    turns = _integer("Finished turns.")
    active = _flag("False once the player has left.")


class Turn(Schema):
    points = _integer("Points set aside and at risk, without the dice on the table.")
    kept = _integers("The faces set aside since the last throw of all the dice, keep by keep.")
    dice = _integers("The throw on the table. Empty unless the phase is `choose`.")
    min_bank = _integer("The least turn total that this player may bank.")


class Game(Schema):
    """The read-only view of a game, safe to show to every player. Seats count from 0."""

    id = _text("The same for the game's whole life.")
    step = _integer("How many actions have been played.")
    phase = Name(
        get_args(Phase),
        "`roll` when a turn is about to start, `choose` when dice are on the table.",
        title="Phase",
        required=True,
    )
    rules = _one(FullRules)
    dice_source = Name(get_args(DiceSource), "Who throws the dice.", "DiceSource", required=True)
    seeded = _flag("Whether the dice come from a seed.")
    players = _many(Player, "By seat. Seats are never renumbered.")
    current = _integer("The seat that is up; in a finished game, the one that was up last.")
    turn = _one(Turn)
    closer = _integer("The seat that began the final round.", nullable=True)
    winner = _integer("Null until the end, and if everyone left.", nullable=True)
    standings = _integers("Seats: the winner, then by score and seat; those who left come last.")


class GameChoice(Choice):
    """A choice in a game, with what banking it would do."""

    turn_points = _integer("The turn's total with this keep.")
    can_bank = _flag("Whether this choice may be banked.")
    bank_refusal = _open_name(
        "The error code that banking it would get.",
        (Refusal.MUST_ROLL, Refusal.BELOW_MINIMUM),
        nullable=True,
    )


class Event(Schema):
    """Something that happened. Skip the types that you do not know."""

    type = _open_name("What happened.", get_args(EventType))
    player = _integer("The seat that it happened to.")
    dice = _integers("`rolled`: the throw.", optional=True)
    keep = _integers("`kept`: the faces.", optional=True)
    positions = _integers("`kept`: their indexes in the throw.", optional=True)
    melds = _many(Meld, "`kept`: how they score.", optional=True)
    points = _integer("`kept`, `banked`, `penalized`: how many.", optional=True)
    turn_points = _integer("`kept`: the turn's total so far.", optional=True)
    lost = _integer("`farkled`, `passed`: the turn's points, now gone.", optional=True)
    score = _integer("`banked`, `penalized`, `score_set`, `won`: the score after.", optional=True)


class GameReply(Schema):
    state = _text("The whole game, signed and URL-safe. Store it and send it back unchanged.")
    game = _one(Game)
    choices = _many(GameChoice, "The legal keeps of the dice on the table, most points first.")
    events = _many(Event, "What this request made happen, in order.")
    actions = fields.List(
        ActionField(),
        **_options("The actions played, with each `auto` spelled out as its rolls and bank."),
    )


class AdvisedAction(Schema):
    action = ActionField("Send it as it is; a manual roll adds its `dice`.", required=True)
    positions = _integers("The indexes of its keep in the throw.")
    win_chance = _number("The mover's, after this action.", nullable=True)
    expected_points = _number("The turn's final worth after this action.")
    farkle_chance = _number("The chance that this roll farkles; 0 for a bank.")


class Advice(Schema):
    """The figures are the first action's or, on a farkle, those of the lost turn."""

    objective = _open_name(
        "What the actions are ranked by: the exact chance to win between two players, the same "
        "against the leading opponent alone, or expected points.",
        get_args(Objective),
    )
    win_chance = _number("The mover's, under perfect play. Null for `points`.", nullable=True)
    expected_points = _number("The turn's final worth under play that maximises it.")
    actions = _many(AdvisedAction, "Every legal roll and bank, best first; a bank first on a tie.")


class DiceOdds(Schema):
    dice = _integer("How many dice are rolled.")
    farkle_chance = _number("The chance that nothing scores.")
    hot_dice_chance = _number("The chance that all of them can be kept.")
    bank_at = _integer(
        "The least turn total at which banking beats rolling; null if none is below the target.",
        nullable=True,
    )


class OddsReply(Schema):
    expected_points = _number("A whole turn's worth under play that maximises it.")
    by_dice = _many(DiceOdds, "From one die up.")


class Health(Schema):
    status = _text("Always `ok`.")


class FieldError(Schema):
    pointer = _text("A JSON Pointer into the request, such as `/dice/2`.")
    detail = _text("What to change there.")


class Problem(Schema):
    """An error, as RFC 9457 has it."""

    title = _text("The name of the HTTP status.")
    status = _integer("The HTTP status.")
    detail = _text("What to change, for a person to read. The wording may change.")
    code = _open_name("What went wrong, for a program to test.", PROBLEMS)
    errors = _many(FieldError, "Up to 20 of the fields at fault.", optional=True)
