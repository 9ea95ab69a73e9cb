"""Rules, and single throws."""

from collections.abc import Sequence
from typing import Any

from farkle.engine.choices import NO_CHOICE, Scorer, scorer_for
from farkle.engine.presets import DEFAULT_PRESET, PRESETS, Preset
from farkle.engine.rules import Rules
from farkle.engine.sheet import RuleSheet, sheet_of
from farkle.engine.values import Dice
from farkle.library.arguments import AnyRules, all_as_data, load, unless_empty
from farkle.library.errors import library_errors
from farkle.results.throws import Choice, Score, choice_fields
from farkle.schemas.bodies import ChoicesRequest, RulesRequest, ScoreRequest
from farkle.schemas.faces import are_plain_faces
from farkle.schemas.rules import RuleOverrides


def presets() -> tuple[Preset, ...]:
    """Every preset, with the default first."""
    return tuple(PRESETS.values())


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
        return score_of(known, tuple(dice))
    with library_errors():
        dice, keep, triple = all_as_data(dice=dice, keep=keep, triple=triple).values()
        # A farkle keeps nothing, which any other throw may not.
        if keep == [] and (best := score(dice, None, rules, triple)).farkle:
            return best
        throw = {"dice": dice, "keep": keep, "triple": unless_empty(triple)}
        return score_of(**load(ScoreRequest, rules=rules, **throw))


def choices(
    dice: Sequence[int], rules: AnyRules = None, triple: Sequence[int] | None = None
) -> tuple[Choice, ...]:
    """Every legal keep of a throw, by falling points. A farkle has none."""
    if triple is None and (known := _rules_if_plain(dice, rules)):
        return choices_of(known, tuple(dice))
    with library_errors():
        return choices_of(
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


def score_of(rules: Rules, dice: Dice, keep: Dice | None = None, triple: Dice = ()) -> Score:
    scorer = _scorer_for(rules, dice, triple)
    choice = scorer.choose(dice, keep) if keep else scorer.best(dice)
    return Score(**choice_fields(dice, choice), dice=dice, farkle=choice is NO_CHOICE)


def choices_of(rules: Rules, dice: Dice, triple: Dice = ()) -> tuple[Choice, ...]:
    listed = _scorer_for(rules, dice, triple).choices(dice)
    return tuple(Choice(**choice_fields(dice, choice)) for choice in listed)


def _scorer_for(rules: Rules, dice: Dice, triple: Dice) -> Scorer:
    rules.check_throw_size(dice, "dice")
    rules.check_triple(triple, len(dice))
    return scorer_for(rules.scoring).beside(triple)
