"""A die and a loadout, which are the same in requests and in replies."""

from difflib import get_close_matches
from typing import Any

from marshmallow import ValidationError, fields, post_load

from farkle.engine.game import MAX_PLAYERS
from farkle.engine.loadouts import WEIGHT, Die
from farkle.engine.named_dice import DICE_BY_NAME, NAMES_BY_SPELLING, spelling_of
from farkle.engine.values import FACES, MAX_DICE, Span
from farkle.schemas.base import RequestSchema
from farkle.schemas.fields import Several, Text, Whole
from farkle.schemas.wording import quote

MAX_BAG = 300
_LONGEST_NAME = 64
_DICE = 'dice, such as [{"name": "Odd die"}, {"weights": [10, 1, 1, 1, 1, 1]}]'


class _Weight(Whole):
    def __init__(self, description: str = "") -> None:
        super().__init__(WEIGHT, description)

    def _hint_for(self, value: Any) -> str:
        """People copy percentages from a wiki."""
        if type(value) is not float or not 0 < value < 100:
            return super()._hint_for(value)
        factor = "ten" if value > 1 else "a thousand"
        return f" Only their ratios count, so multiply all six by {factor}, and round."


class _DieName(Text):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        spelling = spelling_of(super()._deserialize(value))
        if spelling in NAMES_BY_SPELLING:
            return NAMES_BY_SPELLING[spelling]
        begun = [known for known in NAMES_BY_SPELLING if spelling and known.startswith(spelling)]
        nearest = begun or get_close_matches(spelling, NAMES_BY_SPELLING)
        hint = f' Did you mean "{NAMES_BY_SPELLING[nearest[0]]}"?' if nearest else ""
        raise ValidationError(
            f"No die is called {quote(value)}.{hint} GET /dice and named_dice() list the names; "
            "any other die needs `weights`."
        )


class DieSchema(RequestSchema):
    """One die. Each face comes up in proportion to its weight, and not all may be 0."""

    weights = Several(
        _Weight(),
        Span(len(FACES), len(FACES)),
        "weights, for the faces 1 to 6",
        "For the faces 1 to 6. All are 1 if this is left out.",
        title="WeightList",
    )
    joker = _Weight("The joker's weight; 0 if left out. It needs the rule `jokers`.")
    name = _DieName(
        _LONGEST_NAME,
        "In a request, in place of the weights: a name from `/dice`. Letter case, punctuation and "
        'the word "die" make no difference. A reply has the weights instead.',
    )

    @post_load
    def _build(self, values: dict[str, Any], **_: Any) -> Die:
        if "name" not in values:
            return Die(**values)
        if len(values) > 1:
            detail = "A name says what the weights are. Give it alone, or `weights` and `joker`."
            raise ValidationError(detail, "name")
        return DICE_BY_NAME[values["name"]]

    def not_an_object(self, value: Any) -> str:
        name = quote(value if type(value) is str else "Odd die")
        return f'Must be a die, such as {{"name": {name}}} or {{"weights": [10, 1, 1, 1, 1, 1]}}.'


def with_names_as_dice(dice: Any) -> Any:
    """In Python or in a file, a name as plain text is a die. A request has {"name": ...}."""
    if type(dice) is not list:
        return dice
    return [{"name": die} if type(die) is str else die for die in dice]


def loadout_field(description: str = "", title: str = "Loadout", **options: Any) -> Several:
    return Several(
        fields.Nested(DieSchema), Span(0, MAX_DICE), _DICE, description, title, **options
    )


def loadouts_field(description: str) -> Several:
    what = "loadouts, each a list of dice, with [] for fair ones"
    return Several(loadout_field(title=""), Span(1, MAX_PLAYERS), what, description, "LoadoutList")


def bag_field(description: str) -> Several:
    return Several(fields.Nested(DieSchema), Span(1, MAX_BAG), _DICE, description, required=True)
