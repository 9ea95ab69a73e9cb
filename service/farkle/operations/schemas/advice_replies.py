"""The shapes of advice, odds and reviews."""

from typing import get_args

from marshmallow import Schema

from farkle.operations.schemas.actions import ActionField
from farkle.operations.schemas.reply_fields import (
    chances,
    integer,
    integers,
    many,
    number,
    open_name,
    text,
)
from farkle.play.review import Ending, Grade
from farkle.solver.advice import Objective


class AdvisedAction(Schema):
    action = ActionField("Send it as it is; a manual roll adds its `dice`.", required=True)
    positions = integers("The indexes of its keep in the throw.")
    win_chance = number("The mover's, after this action.", nullable=True)
    expected_points = number("The turn's final worth after this action.")
    farkle_chance = number("The chance that this roll farkles; 0 for a bank.")


class Advice(Schema):
    """The figures are the first action's or, if the dice end the turn, those of its end."""

    objective = open_name(
        "What the actions are ranked by: the exact chance to win, an estimate of it, or, with no "
        "rival, expected points.",
        get_args(Objective),
    )
    win_chance = number("The mover's, to beat everyone. Null for `points`.", nullable=True)
    win_chances = chances(
        "By seat or, for `/advice`, as `scores` are. They sum to 1. Null for `points`."
    )
    expected_points = number("The turn's final worth under play that maximises it.")
    actions = many(
        AdvisedAction,
        "Every legal roll and bank, best first; a bank first on a tie. With a loadout, a keep has "
        "a roll for each way to leave different dice.",
    )


class DiceOdds(Schema):
    dice = integer("How many dice are rolled.")
    farkle_chance = number("The chance that nothing scores.")
    hot_dice_chance = number("The chance that all of them can be kept.")
    bank_at = integer(
        "The least turn total at which banking beats rolling; null if none is below the target.",
        nullable=True,
    )


class OddsReply(Schema):
    expected_points = number("A whole turn's worth under play that maximises it.")
    by_dice = many(DiceOdds, "From one die up. With a `loadout`, only the row for all the dice.")


class ReviewedTurn(Schema):
    player = integer("Whose turn it was.")
    ended = open_name("How it ended.", get_args(Ending))
    points = integer("What was banked; 0 if nothing was.")
    score = integer("The player's score after it, and after any penalty.")
    win_chances = chances("Each seat's after it. Null for `points`.")


class Decision(Schema):
    """A roll or a bank made with dice on the table or with an offer, or any pass."""

    index = integer("Its place in the request's `actions`.")
    turn = integer("Its place in `turns`; null if that turn is unfinished.", nullable=True)
    player = integer("Who made it.")
    dice = integers("The throw on the table. Empty at a turn's start.")
    turn_points = integer("The points set aside before those dice.")
    action = ActionField("What was played, with its `keep` spelled out.", required=True)
    best = ActionField("The advice's first action.", required=True)
    win_chance_lost = number("How much better `best` is. Null for `points`.", nullable=True)
    expected_points_lost = number(
        "The same in points. Where there are chances it is against the action with the most "
        "expected points, which need not be `best`."
    )
    grade = open_name("By the chance lost or, with none, by the points.", get_args(Grade))


class PlayerReview(Schema):
    """What one player did in the request's `actions`."""

    turns = integer("As the game counts them, so leaving is not one.")
    farkles = integer("All their farkles: a total, unlike a game's streak.")
    hot_dice = integer("How often they had hot dice.")
    best_turn = integer("Their largest bank.")
    points_banked = integer("The sum of their banks, before penalties.")
    win_chance_lost = number("The sum over their decisions. Null for `points`.", nullable=True)
    expected_points_lost = number("The sum over their decisions.")
    luck = number(
        "How much their own throws and records moved their chance, in all. Null for `points`.",
        nullable=True,
    )
    luck_points = number("How much those moved their turns' expected points, under any objective.")


class ReviewReply(Schema):
    """Lists of chances cover the seats as they are at the end, with 0 before a join."""

    state = text("The state after the actions, from which a long game's review can go on.")
    objective = open_name("The weakest that any turn was judged by.", get_args(Objective))
    win_chances = chances("Each seat's before the actions. Null for `points`.")
    turns = many(ReviewedTurn, "The finished turns, in order.")
    decisions = many(Decision, "In order.")
    players = many(PlayerReview, "By seat.")
