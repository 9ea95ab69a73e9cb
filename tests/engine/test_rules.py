"""Rules are the key of most caches."""

from contextlib import suppress
from random import Random

from farkle.engine.errors import OutOfRangeError
from farkle.engine.presets import DEFAULT_RULES
from farkle.engine.rules import DECLARATIONS, Rules
from tests.support.house_rules import random_rules


def test_rules_are_equal_exactly_when_every_rule_is():
    random, told_apart = Random(0), set()
    for base in [DEFAULT_RULES, DEFAULT_RULES.override(jokers=True)] * 25:
        for name, value in Rules.from_fields(random_rules(random)).to_fields().items():
            with suppress(OutOfRangeError):
                other = base.override(**{name: value})
                is_same = value == getattr(base, name)
                assert (other == base, other in {base}) == (is_same, is_same)
                told_apart |= set() if is_same else {name}
    assert told_apart == DECLARATIONS.keys()
