"""How a rule is declared: as a dataclass field that also says what the rule means."""

from collections.abc import Callable
from dataclasses import MISSING, field
from typing import Any, NamedTuple

from farkle.engine.values import FACES, POINTS, PointsPerFace, RuleKind, Switch


class Declaration(NamedTuple):
    kind: RuleKind
    meaning: str
    # The value at which the rule has no effect, or MISSING if it always has one.
    off: Any = MISSING
    # Given a value of the right kind, says what is wrong with it, if anything.
    objection: Callable[[Any], str | None] = lambda _: None
    # Given all the rules, whether the others leave this one no effect.
    cancelled_if: Callable[[Any], object] = lambda _: False

    def fault(self, value: Any) -> str | None:
        return self.objection(value) if self.kind.holds(value) else f"Must be {self.kind}."


def rule(kind: RuleKind, meaning: str, **details: Any) -> Any:
    declaration = Declaration(kind, meaning, **details)
    return field(default=declaration.off, metadata={"rule": declaration})


def points(meaning: str, **details: Any) -> Any:
    return rule(POINTS, meaning, off=0, **details)


def switch(meaning: str, **details: Any) -> Any:
    return rule(Switch(), meaning, off=False, **details)


def alike(count: str) -> Any:
    meaning = f"Points for {count} alike, for the faces 1 to 6."
    return rule(PointsPerFace(), meaning, off=(0,) * len(FACES))
