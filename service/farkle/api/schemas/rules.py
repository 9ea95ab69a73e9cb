"""Rules in a request, as a preset with overrides, and in a reply, in full."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load

from farkle.api.schemas.base import RequestSchema
from farkle.api.schemas.fields import Flag, Name, Several, Whole, described
from farkle.api.schemas.wording import quote
from farkle.engine.presets import DEFAULT_PRESET, DEFAULT_RULES, PRESETS
from farkle.engine.rules import (
    FIELD_NAMES,
    FLAG_FIELDS,
    PER_FACE_FIELDS,
    POINTS,
    PerFace,
    Rules,
    Span,
    singles_are_playable,
    span_of,
)

_MEANINGS = {
    "dice_count": "How many dice a turn starts with.",
    "single": "Points for one die, for the faces 1 to 6. Some faces must score, and not all.",
    "three_of_a_kind": "Points for three alike, for the faces 1 to 6.",
    "four_of_a_kind": "Points for four alike, for the faces 1 to 6.",
    "five_of_a_kind": "Points for five alike, for the faces 1 to 6.",
    "six_of_a_kind": "Points for six alike, for the faces 1 to 6.",
    "three_pairs": "Points for three pairs.",
    "repeated_pairs": "Whether 2 2 2 2 3 3, and six alike, count as three pairs.",
    "four_and_pair": "Points for four of one face and two of another.",
    "two_triplets": "Points for three each of two faces.",
    "full_house": "Points for three of one face and two of another.",
    "run": "Points for 1 2 3 4 5 6.",
    "low_run": "Points for 1 2 3 4 5.",
    "high_run": "Points for 2 3 4 5 6.",
    "no_score": "Points for a throw of all the dice that has no other meld. It is hot dice.",
    "target": "The score to bank in order to win.",
    "opening_score": "The least turn that a player's first bank needs.",
    "minimum_bank": "The least turn that every bank needs, a winning one too.",
    "final_round": "Whether each other player gets one more turn once the target is banked.",
    "forced_hot_dice": "Whether banking on hot dice is forbidden.",
    "farkle_penalty": "Points taken off the score for a streak of farkles. It may go below 0.",
    "farkle_streak": "How many farkles in a row cost the penalty. The count then restarts.",
}


class _PerFace(Several):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(Whole(POINTS), Span(6, 6), "numbers", description, **options)

    def _wrong_form(self, value: Any) -> str:
        example = [value if POINTS.holds(value) else 1000] * 6
        return (
            f"Must be a list of six numbers, for the faces 1 to 6, such as {example}; "
            f"not {quote(value)}."
        )


def _check_singles(single: PerFace) -> None:
    if not singles_are_playable(single):
        raise ValidationError("At least one face must score alone, and at least one must not.")


def _rule_field(name: str, **options: Any) -> fields.Field[Any]:
    if name in FLAG_FIELDS:
        return Flag(_MEANINGS[name], **options)
    if name in PER_FACE_FIELDS:
        check = _check_singles if name == "single" else None
        return _PerFace(_MEANINGS[name], validate=check, **options)
    return Whole(span_of(name), _MEANINGS[name], **options)


class RuleOverrides(RequestSchema):
    """A preset, and any rules to change in it. A meld worth 0 is off."""

    preset = Name(
        PRESETS, f"The rules to start from; `{DEFAULT_PRESET}` if left out.", "PresetName"
    )

    class Meta:
        include = {name: _rule_field(name) for name in FIELD_NAMES}  # noqa: RUF012

    @post_load
    def _build(self, values: dict[str, Any], **_: Any) -> Rules:
        rules = PRESETS[values.pop("preset", DEFAULT_PRESET)].rules
        return rules.override(**values) if values else rules

    def not_an_object(self, value: Any) -> str:
        preset = value if isinstance(value, str) and value in PRESETS else "zilch"
        return f'Must be an object, such as {{"preset": "{preset}"}}; not {quote(value)}.'


class FullRules(Schema):
    """Every rule, filled in. It can be sent as `rules` in any request."""

    class Meta:
        include = {name: _rule_field(name, required=True) for name in FIELD_NAMES}  # noqa: RUF012


class WithRules(RequestSchema):
    """The base of the requests that take `rules`."""

    class Meta:
        include = {  # noqa: RUF012
            "rules": fields.Nested(RuleOverrides, metadata=described("`classic` if left out."))
        }

    @post_load
    def _default_rules(self, values: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {"rules": DEFAULT_RULES} | values

    def hint_for(self, name: str) -> str:
        if name == "preset" or name in FIELD_NAMES:
            return f' It belongs inside `rules`: {{"rules": {{"{name}": ...}}}}.'
        return super().hint_for(name)
