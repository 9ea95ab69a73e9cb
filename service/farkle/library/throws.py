"""Rules, and single throws."""

from collections.abc import Sequence
from typing import Any

from farkle.engine.presets import DEFAULT_PRESET, PRESETS
from farkle.engine.rules import Rules
from farkle.library.values import Choice, RuleSheet, Score
from farkle.library.wire import (
    DEFAULT_CONTEXT,
    AnyRules,
    as_data,
    ask,
    build,
    errors_as_on_the_wire,
)
from farkle.operations import scoring
from farkle.operations.schemas.faces import are_plain_faces
from farkle.operations.schemas.rules import RuleOverrides


def rules(preset: str | Rules = DEFAULT_PRESET, **overrides: Any) -> Rules:
    """A preset, or other rules, with any of them changed, such as `rules("basic", run=1500)`."""
    base = preset.to_fields() if isinstance(preset, Rules) else {"preset": preset}
    with errors_as_on_the_wire():
        chosen: Rules = RuleOverrides().load(as_data(base | overrides))
    return chosen


def score(dice: Sequence[int], keep: Sequence[int] | None = None, rules: AnyRules = None) -> Score:
    """The best keep of a throw or, given `keep`, what those faces are worth."""
    known = _without_checking(rules)
    # A plain throw has nothing for the request's schema to check, which would cost ten times more.
    if known and keep is None and are_plain_faces(dice) and len(dice) <= known.dice_count:
        return Score(**scoring.score_throw.handler(DEFAULT_CONTEXT, tuple(dice), known))
    return build(Score, ask(scoring.score_throw, dice=dice, keep=keep, rules=rules))


def _without_checking(rules: AnyRules) -> Rules | None:
    if rules is None or type(rules) is str:
        preset = PRESETS.get(DEFAULT_PRESET if rules is None else rules)
        return preset.rules if preset else None
    return rules if isinstance(rules, Rules) else None


def choices(dice: Sequence[int], rules: AnyRules = None) -> tuple[Choice, ...]:
    """Every legal keep of a throw, by falling points. A farkle has none."""
    reply = ask(scoring.list_choices, dice=dice, rules=rules)
    return tuple(build(Choice, choice) for choice in reply["choices"])


def rule_sheet(rules: AnyRules = None) -> RuleSheet:
    """Each meld that scores under these rules, and a sentence for each other rule in force."""
    return build(RuleSheet, ask(scoring.get_rule_sheet, rules=rules))
