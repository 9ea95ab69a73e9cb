"""A die and a loadout, which are the same in requests and in replies."""

from typing import Any

from marshmallow import fields, post_load

from farkle.engine import loadouts
from farkle.engine.game import MAX_PLAYERS
from farkle.engine.values import FACES, MAX_DICE, Span
from farkle.requests.base import RequestSchema
from farkle.requests.fields import Several, Whole


class Die(RequestSchema):
    """One die. Each face comes up in proportion to its weight, and not all may be 0."""

    weights = Several(
        Whole(loadouts.WEIGHT),
        Span(len(FACES), len(FACES)),
        "weights, for the faces 1 to 6",
        "For the faces 1 to 6. All are 1 if this is left out.",
        title="WeightList",
    )
    joker = Whole(loadouts.WEIGHT, "The joker's weight; 0 if left out. It needs the rule `jokers`.")

    @post_load
    def _build(self, values: dict[str, Any], **_: Any) -> loadouts.Die:
        return loadouts.Die(**values)


def loadout_field(description: str = "", title: str = "Loadout", **options: Any) -> Several:
    what = 'dice, such as [{"weights": [10, 1, 1, 1, 1, 1]}]'
    return Several(fields.Nested(Die), Span(0, MAX_DICE), what, description, title, **options)


def loadouts_field(description: str) -> Several:
    what = "loadouts, each a list of dice, with [] for fair ones"
    return Several(loadout_field(title=""), Span(1, MAX_PLAYERS), what, description, "LoadoutList")
