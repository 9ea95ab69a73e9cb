"""How a rule is declared: as a dataclass field that also says what the rule means."""

from collections.abc import Callable
from dataclasses import MISSING, field
from typing import TYPE_CHECKING, Any, NamedTuple

from farkle.engine.values import FACES, POINTS, PointsPerFace, RuleKind, Switch

if TYPE_CHECKING:
    from farkle.engine.rules import Rules

_Sentence = Callable[["Rules"], str | None]


class Declaration(NamedTuple):
    kind: RuleKind
    meaning: str
    # The value at which the rule has no effect, or MISSING if it always has one.
    off: Any
    # Given a value of the right kind, says what is wrong with it, if anything.
    objection: Callable[[Any], str | None] | None
    # What a rules screen says of it, given rules that have it on. None for a meld, which has a
    # row there instead.
    sentence: _Sentence
    # Whether, among these rules, the others leave it no effect.
    is_cancelled: Callable[["Rules"], object]

    def fault(self, value: Any) -> str | None:
        if not self.kind.holds(value):
            return f"Must be {self.kind}."
        return self.objection(value) if self.objection else None


def rule(
    kind: RuleKind,
    meaning: str,
    off: Any = MISSING,
    objection: Callable[[Any], str | None] | None = None,
    says: str | _Sentence = lambda _: None,
    unless: Callable[["Rules"], object] = lambda _: False,
) -> Any:
    """`says` may name rules in braces. It is said `unless` the rule has no effect."""

    def sentence(rules: "Rules") -> str | None:
        return says.format_map(rules.to_fields()) if isinstance(says, str) else says(rules)

    declaration = Declaration(kind, meaning, off, objection, sentence, unless)
    return field(default=off, metadata={"rule": declaration})


def points(meaning: str, **sentence: Any) -> Any:
    return rule(POINTS, meaning, off=0, **sentence)


def switch(meaning: str, **sentence: Any) -> Any:
    return rule(Switch(), meaning, off=False, **sentence)


def alike(count: str) -> Any:
    meaning = f"Points for {count} alike, for the faces 1 to 6."
    return rule(PointsPerFace(), meaning, off=(0,) * len(FACES))
