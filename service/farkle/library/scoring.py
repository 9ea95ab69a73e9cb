"""Rules, dice and single throws."""

from collections.abc import Sequence
from typing import Any

from farkle.engine.named_dice import NAMED_DICE, NamedDie
from farkle.engine.presets import DEFAULT_PRESET, PRESETS, Preset
from farkle.engine.rules import Rules
from farkle.library import checked
from farkle.library.arguments import AnyRules, all_as_data, load, unless_empty
from farkle.library.errors import library_errors
from farkle.library.sheet import sheet_of
from farkle.results.rules import RuleSheet
from farkle.results.throws import Choice, Score
from farkle.schemas.bodies import ChoicesRequest, RulesRequest, ScoreRequest
from farkle.schemas.faces import are_plain_faces
from farkle.schemas.rules import RuleOverrides


def presets() -> tuple[Preset, ...]:
    """Every preset, with the default first."""
    return tuple(PRESETS.values())


def named_dice() -> tuple[NamedDie, ...]:
    """The dice of Kingdom Come: Deliverance II. Wherever a die is taken, its name will do."""
    return NAMED_DICE


@library_errors()
def rules(preset: AnyRules = DEFAULT_PRESET, **overrides: Any) -> Rules:
    """A preset, or other rules, with any of them changed, such as `rules("basic", run=1500)`."""
    changes = all_as_data(preset=preset, **overrides)
    base = changes.pop("preset")
    data = base if type(base) is dict else {"preset": base}
    # None changes nothing, but a name that is no rule's is still refused.
    data |= {name: v for name, v in changes.items() if v is not None or name not in data}
    chosen: Rules = RuleOverrides().load(data)
    return chosen


def score(
    dice: Sequence[int],
    keep: Sequence[int] | None = None,
    rules: AnyRules = None,
    triple: Sequence[int] | None = None,
) -> Score:
    """The best keep of a throw or, given `keep`, what those faces are worth.

    Under `add_to_triple`, `triple` is the open one, such as the last keep's `triple`.
    """
    if keep is None and triple is None and (known := _rules_if_plain(dice, rules)):
        return checked.score(known, tuple(dice))
    with library_errors():
        dice, keep, triple = all_as_data(dice=dice, keep=keep, triple=triple).values()
        # A farkle keeps nothing, which any other throw may not.
        if keep == [] and (best := score(dice, None, rules, triple)).farkle:
            return best
        throw = {"dice": dice, "keep": keep, "triple": unless_empty(triple)}
        return checked.score(**load(ScoreRequest, rules=rules, **throw))


def choices(
    dice: Sequence[int], rules: AnyRules = None, triple: Sequence[int] | None = None
) -> tuple[Choice, ...]:
    """Every legal keep of a throw, by falling points. A farkle has none."""
    if triple is None and (known := _rules_if_plain(dice, rules)):
        return checked.choices(known, tuple(dice))
    with library_errors():
        return checked.choices(
            **load(ChoicesRequest, dice=dice, rules=rules, triple=unless_empty(triple))
        )


@library_errors()
def rule_sheet(rules: AnyRules = None) -> RuleSheet:
    """Each meld that scores under these rules, and a sentence for each other rule in force."""
    return sheet_of(**load(RulesRequest, rules=rules))


def _rules_if_plain(dice: Sequence[int], rules: AnyRules) -> Rules | None:
    """A plain throw under known rules needs no schema, which would cost ten times more."""
    if rules is None or type(rules) is str:
        preset = PRESETS.get(DEFAULT_PRESET if rules is None else rules)
        rules = preset and preset.rules
    if isinstance(rules, Rules) and are_plain_faces(dice) and len(dice) <= rules.dice_count:
        return rules
    return None
