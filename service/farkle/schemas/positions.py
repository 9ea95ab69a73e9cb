"""A position that is described, with no game: the bodies of `/strategy` and `/advice`."""

from typing import Any

from marshmallow import fields, post_load

from farkle.engine.game import MAX_PLAYERS
from farkle.engine.rules import MAX_ROUNDS, MAX_STREAK
from farkle.engine.values import MAX_DICE, MAX_POINTS, POINT_UNIT, POINTS, Span
from farkle.results.games import Offer
from farkle.schemas.base import RequestSchema, WithLanguage
from farkle.schemas.bodies import scores_field, triple_field
from farkle.schemas.faces import Faces, indexes_field
from farkle.schemas.fields import Several, Whole, described
from farkle.schemas.loadouts import loadouts_field
from farkle.schemas.rules import WithRules

_SEATS = Span(0, MAX_PLAYERS - 1)
_DICE_COUNTS = Span(1, MAX_DICE)


class StrategyRequest(WithRules, WithLanguage):
    scores = scores_field(
        "In playing order, the mover's first; each below the target, and on board unless it "
        "is 0. If left out, the mover is on board and plays for points."
    )
    round = Whole(
        Span(1, MAX_ROUNDS),
        "Under `rounds`, the round under way, from 1. It is needed once a score is not 0.",
    )
    seat = Whole(
        _SEATS,
        "The mover's seat, from 0, though `scores` start with the mover. Under `rounds` or "
        "`equal_turns` it is needed once a score is not 0.",
    )
    players_to_come = Whole(
        _SEATS,
        "If given, this is the mover's last turn, and that many of the next `scores` still have "
        "one. The rest are done, and may be at or past the target. Only for rules with "
        "`final_round`, `equal_turns` or `rounds`. It will do in place of `round` and `seat`.",
    )
    farkles = Several(
        Whole(Span(0, MAX_STREAK)),
        Span(1, MAX_PLAYERS),
        "streaks, such as [2, 0]",
        "Each player's farkles in a row, in the order of `scores`; none if left out.",
        title="StreakList",
    )
    min_bank = Whole(
        POINTS, "As a game's `turn.min_bank`, for `rising_minimum`; the rules' own if left out."
    )
    last_bank = Whole(
        POINTS, "The mover's last bank, for `farkles_strike_bank`; their whole score if left out."
    )


class OfferRequest(RequestSchema):
    """A banked turn that the mover may take over, as a game's `turn.offer` has it."""

    points = Whole(
        Span(POINT_UNIT, MAX_POINTS, POINT_UNIT), "What the turn would start with.", required=True
    )
    dice_left = Whole(_DICE_COUNTS, "How many dice that roll throws.", required=True)
    triple = Faces("The open triple that comes with it, if any.")

    @post_load
    def _build(self, values: dict[str, Any], **_: Any) -> Offer:
        return Offer(**values)


class AdviceRequest(StrategyRequest):
    dice = Faces("The faces on the table. Leave out at a turn's start.")
    dice_left = Whole(
        _DICE_COUNTS,
        "In place of `dice`, once the keep is made: how many dice a roll would throw, which is all "
        "of them on hot dice. The actions are then a bare roll and, if allowed, a bare bank.",
    )
    turn_points = Whole(
        POINTS,
        "The points set aside before `dice` or, with `dice_left`, in all; 0 if left out.",
    )
    loadouts = loadouts_field("Each player's dice, in the order of `scores`; or one, with none.")
    hand = indexes_field(
        "For each of `dice`, or of those left, its index in the mover's loadout, rising. It is "
        "needed if they are fewer than all and the mover's dice differ."
    )
    triple = triple_field()
    offer = fields.Nested(
        OfferRequest, metadata=described("Under `piggyback`, at a turn's start; none if left out.")
    )
