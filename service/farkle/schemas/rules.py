"""Rules in a request, as a preset with overrides, and in a reply, in full.

The fields come from the engine's declarations, and the engine has the last word on their values.
"""

from functools import lru_cache
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load

from farkle.engine.declarations import Declaration
from farkle.engine.errors import OutOfRangeError
from farkle.engine.presets import BAG_PRESET, DEFAULT_PRESET, DEFAULT_RULES, PRESETS
from farkle.engine.rules import DECLARATIONS, Rules
from farkle.engine.values import FACE, FACES, POINTS, PointsPerFace, SomeFaces, Span, Switch
from farkle.schemas.base import RequestSchema
from farkle.schemas.fields import Flag, Name, Several, Whole, described
from farkle.schemas.wording import quote


class _PerFace(Several):
    def __init__(self, description: str, **options: Any) -> None:
        six = Span(len(FACES), len(FACES))
        super().__init__(Whole(POINTS), six, "numbers", description, "PointsPerFace", **options)

    def _wrong_form(self, value: Any) -> str:
        example = [value if POINTS.holds(value) else 1000] * 6
        return (
            f"Must be a list of six numbers, for the faces 1 to 6, such as {example}; "
            f"not {quote(value)}."
        )


class _FaceSet(Several):
    def __init__(self, description: str, **options: Any) -> None:
        sizes, what = Span(0, len(FACES)), "faces, such as [1]"
        super().__init__(Whole(FACE), sizes, what, description, "FaceSet", **options)

    def _load_items(self, items: list[Any], siblings: Any) -> Any:
        return tuple(sorted(set(super()._load_items(items, siblings))))


def _field_for(rule: Declaration, **options: Any) -> fields.Field[Any]:
    def check(value: Any) -> None:
        if fault := rule.fault(value):
            raise ValidationError(fault)

    options["validate"] = check
    match rule.kind:
        case Span():
            return Whole(rule.kind, rule.meaning, **options)
        case Switch():
            return Flag(rule.meaning, **options)
        case PointsPerFace():
            return _PerFace(rule.meaning, **options)
        case SomeFaces():
            return _FaceSet(rule.meaning, **options)


class RuleOverrides(RequestSchema):
    """A preset, and any rules to change in it. A meld worth 0 is off."""

    preset = Name(
        PRESETS,
        f"The rules to start from. If left out, `{DEFAULT_PRESET}`; but for `/dice/best`, "
        f"`{BAG_PRESET}`.",
        "PresetName",
    )

    class Meta:
        include = {name: _field_for(rule) for name, rule in DECLARATIONS.items()}  # noqa: RUF012

    @post_load
    def _build(self, values: dict[str, Any], **_: Any) -> Rules:
        try:
            return _rules_with(**values)
        except OutOfRangeError as error:
            raise ValidationError(error.detail, str(error.path[0])) from None

    def not_an_object(self, value: Any) -> str:
        preset = value if isinstance(value, str) and value in PRESETS else "zilch"
        return f'Must be an object, such as {{"preset": "{preset}"}}; not {quote(value)}.'


@lru_cache(maxsize=256)
def _rules_with(preset: str = DEFAULT_PRESET, **overrides: Any) -> Rules:
    return PRESETS[preset].rules.override(**overrides)


class FullRules(Schema):
    """Every rule, filled in. It can be sent as `rules` in any request."""

    class Meta:
        include = {n: _field_for(r, required=True) for n, r in DECLARATIONS.items()}  # noqa: RUF012


def rules_field(preset: str) -> dict[str, fields.Nested]:
    return {"rules": fields.Nested(RuleOverrides, metadata=described(f"`{preset}` if left out."))}


def is_part_of_rules(name: str) -> bool:
    return name == "preset" or name in DECLARATIONS


class WithRules(RequestSchema):
    """The base of the requests that take `rules`."""

    class Meta:
        include = rules_field(DEFAULT_PRESET)

    @post_load
    def _default_rules(self, values: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {"rules": DEFAULT_RULES} | values

    def hint_for(self, name: str) -> str:
        if is_part_of_rules(name):
            return f' It belongs inside `rules`: {{"rules": {{"{name}": ...}}}}.'
        return super().hint_for(name)
