"""Every rule, declared once.

Validation, the API's schemas, the contract, the stored forms and the playground's form all follow
from these declarations. Rules that exist are legal: building illegal ones raises.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple, Self

from farkle.engine.errors import OutOfRangeError
from farkle.engine.result import Result
from farkle.engine.values import (
    FACE,
    FACES,
    JOKER,
    MAX_DICE,
    MAX_POINTS,
    POINT_UNIT,
    POINTS,
    Dice,
    Kind,
    PointsPerFace,
    SomeFaces,
    Span,
    Switch,
)

PerFace = tuple[int, ...]
_Sentence = Callable[["Rules"], str | None]

JOKER_NEEDS_THE_RULE = 'A joker needs "jokers": true in the rules.'


class Declaration(NamedTuple):
    kind: Kind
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


def _rule(
    kind: Kind,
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


def _points(meaning: str, **sentence: Any) -> Any:
    return _rule(POINTS, meaning, off=0, **sentence)


def _switch(meaning: str, **sentence: Any) -> Any:
    return _rule(Switch(), meaning, off=False, **sentence)


def _alike(count: str) -> Any:
    meaning = f"Points for {count} alike, for the faces 1 to 6."
    return _rule(PointsPerFace(), meaning, off=(0,) * len(FACES))


def _unplayable_singles(single: PerFace) -> str | None:
    """With some faces that score alone and some that do not, one can always score and farkle."""
    if any(single) and not all(single):
        return None
    return "At least one face must score alone, and at least one must not."


def _instant_win(rules: "Rules") -> str:
    *others, last = (f"{face}s" for face in rules.instant_win_faces)
    faces = f"{', '.join(others)} or {last}" if others else last
    return f"Throwing all {rules.dice_count} dice as {faces} wins the game at once."


def _toxic_twos(rules: "Rules") -> str:
    exception = f", unless all {rules.dice_count} dice are 2s" * (2 in rules.instant_win_faces)
    return f"Four or more 2s are a farkle, whatever else is thrown{exception}."


def _jokers(rules: "Rules") -> str:
    limit = "" if rules.lone_jokers else ", but only in a meld of three or more dice"
    return f"A joker stands for any face{limit}."


def _target(rules: "Rules") -> str:
    if rules.final_round or rules.equal_turns:
        return f"The target is a score of {rules.target}."
    return f"The first to reach a score of {rules.target} wins."


def _piggyback(rules: "Rules") -> str:
    who = "Once you have banked, you" if rules.opening_score else "You"
    return (
        f"{who} may start from the turn that the last player banked, and roll the dice they left."
    )


def _penalty(rules: "Rules") -> str:
    streak = rules.farkle_streak
    cause = f"{streak} farkles in a row cost" if streak > 1 else "Each farkle costs"
    return f"{cause} you {rules.farkle_penalty}."


@dataclass(frozen=True, kw_only=True, eq=False)
class Scoring:
    """The rules that decide a throw's choices. A meld worth 0 is off."""

    dice_count: int = _rule(
        Span(5, MAX_DICE),
        "How many dice a turn starts with.",
        says="A turn starts with {dice_count} dice.",
    )
    single: PerFace = _rule(
        PointsPerFace(),
        "Points for one die, for the faces 1 to 6. Some faces must score, and not all.",
        objection=_unplayable_singles,
    )
    three_of_a_kind: PerFace = _alike("three")
    four_of_a_kind: PerFace = _alike("four")
    five_of_a_kind: PerFace = _alike("five")
    six_of_a_kind: PerFace = _alike("six")
    three_pairs: int = _points("Points for three pairs.")
    repeated_pairs: bool = _switch(
        "Whether 2 2 2 2 3 3, and six alike, count as three pairs.",
        says="Four alike with a pair, and six alike, may be scored as three pairs.",
        unless=lambda rules: not rules.three_pairs or rules.dice_count < MAX_DICE,
    )
    four_and_pair: int = _points("Points for four of one face and two of another.")
    two_triplets: int = _points("Points for three each of two faces.")
    full_house: int = _points("Points for three of one face and two of another.")
    full_house_bonus: int = _points(
        "A full house scores its triple plus this, if the triple scores and that is more.",
        says="A full house may score its triple plus {full_house_bonus}, if that scores.",
        unless=lambda rules: not any(rules.three_of_a_kind),
    )
    run: int = _points("Points for 1 2 3 4 5 6.")
    low_run: int = _points("Points for 1 2 3 4 5.")
    high_run: int = _points("Points for 2 3 4 5 6.")
    no_score: int = _points(
        "Points for a throw of all the dice that has no other meld. It is hot dice."
    )
    toxic_twos: bool = _switch(
        "Whether four or more 2s are a farkle, whatever else is thrown.",
        says=_toxic_twos,
    )
    must_keep_all: bool = _switch(
        "Whether a keep is illegal if a larger one contains it and scores at least as much.",
        says="You must keep every die that can score, unless that would score less.",
    )
    jokers: bool = _switch(
        "Whether a throw may hold the face 0, which stands for any face in any meld but a single.",
        says=_jokers,
    )
    lone_jokers: bool = _switch(
        "Whether a joker may be kept alone, as the best single. It needs `jokers`.",
        says="A joker may be kept alone, as the best single.",
    )

    def __post_init__(self) -> None:
        for rule in fields(self):
            if fault := DECLARATIONS[rule.name].fault(getattr(self, rule.name)):
                raise OutOfRangeError(fault, rule.name)
        if self.lone_jokers and not self.jokers:
            raise OutOfRangeError("It needs jokers too. Turn that on, or this off.", "lone_jokers")

    # Rules are the key of most caches, so what they are compared by is worked out once.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scoring) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @cached_property
    def _key(self) -> str:
        return repr(self)


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Scoring, Result):
    """The scoring, and the rules of banking and winning. Each rule is an attribute."""

    target: int = _rule(
        Span(POINT_UNIT, MAX_POINTS, POINT_UNIT),
        "The score to bank in order to win, unless there are rounds.",
        says=_target,
        unless=lambda rules: rules.rounds,
    )
    opening_score: int = _points(
        "The least turn that a player's first bank needs.",
        says="Your first bank must be at least {opening_score}.",
        unless=lambda rules: rules.opening_score <= max(rules.minimum_bank, POINT_UNIT),
    )
    minimum_bank: int = _points(
        "The least turn that every bank needs, a winning one too.",
        says="Every bank must be at least {minimum_bank}.",
        unless=lambda rules: rules.minimum_bank <= POINT_UNIT,
    )
    final_round: bool = _switch(
        "Whether each other player gets one more turn once the target is banked.",
        says="Once the target is banked, each other player has one more turn, "
        "and the highest score wins.",
        unless=lambda rules: rules.rounds or rules.equal_turns,
    )
    equal_turns: bool = _switch(
        "Whether the later seats, and only they, get a last turn once the target is banked.",
        says="Once the target is banked, the round is played out, and the highest score wins.",
        unless=lambda rules: rules.rounds,
    )
    rounds: int = _rule(
        Span(0, 100),
        "If not 0, the highest score after this many rounds wins, and there is no target.",
        off=0,
        says="The highest score after round {rounds} wins.",
    )
    exact_target: bool = _switch(
        "Whether a player must land on the target. A throw that can only pass it ends the turn.",
        says="You must land on {target} exactly, and may always bank that. "
        "A throw that can only pass it ends your turn.",
    )
    instant_win_faces: Dice = _rule(
        SomeFaces(),
        "A throw of all the dice that all show one of these faces wins.",
        off=(),
        says=_instant_win,
    )
    forced_hot_dice: bool = _switch(
        "Whether banking on hot dice is forbidden.",
        says="When you keep every die that you threw, you must roll again.",
    )
    piggyback: bool = _switch(
        "Whether the next player may take over a banked turn's points and leftover dice.",
        says=_piggyback,
    )
    farkle_penalty: int = _points(
        "Points taken off the score for a streak of farkles.", says=_penalty
    )
    farkle_streak: int = _rule(
        Span(1, 10),
        "How many farkles in a row cost the penalty, if any. The count then restarts.",
        unless=lambda rules: not rules.punishes_farkles,
    )
    penalty_stops_at_zero: bool = _switch(
        "Whether a penalty stops at 0, or may go below it.",
        says="A penalty never takes your score below 0.",
        unless=lambda rules: not rules.farkle_penalty,
    )
    playoff: bool = _switch(
        "Whether those who tie for the highest score at the end play on, a turn each, for the win.",
        says="Players who tie for the highest score each play one more turn, until one is ahead.",
        unless=lambda rules: not (rules.final_round or rules.equal_turns or rules.rounds),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.exact_target:
            self._check_exact_target()

    def _shown(self) -> dict[str, Any]:
        return self._fields

    def _check_exact_target(self) -> None:
        for other in ("final_round", "equal_turns", "rounds"):
            if self.is_on(other):
                detail = f"Landing on the target ends the game, so turn this or {other} off."
                raise OutOfRangeError(detail, "exact_target")
        if POINT_UNIT not in self.single:
            detail = (
                f"Make some face's single worth {POINT_UNIT}, or the target may be unreachable."
            )
            raise OutOfRangeError(detail, "exact_target")

    @classmethod
    def from_fields(cls, values: Mapping[str, Any]) -> Self:
        """From parsed JSON. A rule that is left out is off."""
        return cls(**{name: tuple(v) if type(v) is list else v for name, v in values.items()})  # type: ignore[arg-type]

    def to_fields(self) -> dict[str, Any]:
        return self._fields.copy()

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in DECLARATIONS}

    def fields_in_force(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in DECLARATIONS if self.is_on(name)}

    def is_on(self, name: str) -> bool:
        return bool(getattr(self, name) != DECLARATIONS[name].off)

    def override(self, **values: Any) -> Self:
        return self.from_fields(self.to_fields() | values)

    @cached_property
    def scoring(self) -> Scoring:
        """Apart, so that rules which score alike share what is worked out for a scoring."""
        return Scoring(**{rule.name: getattr(self, rule.name) for rule in fields(Scoring)})

    def has_effect(self, name: str) -> bool:
        """As far as the other rules go. A meld may still be outscored: see `sheet`."""
        return self.is_on(name) and not DECLARATIONS[name].is_cancelled(self)

    @property
    def punishes_farkles(self) -> bool:
        return self.farkle_penalty > 0

    @property
    def allows_negative_scores(self) -> bool:
        return self.farkle_penalty > 0 and not self.penalty_stops_at_zero

    def least_bank(self, on_board: bool) -> int:
        """The least turn total that the minimums let a player bank."""
        return self.minimum_bank if on_board else max(self.minimum_bank, self.opening_score)

    def wins_instantly(self, throw: Dice) -> bool:
        return any(throw == (face,) * self.dice_count for face in self.instant_win_faces)

    def check_throw_size(self, throw: Dice, *path: str | int) -> None:
        if len(throw) > self.dice_count:
            detail = f"These rules have {self.dice_count} dice, not {len(throw)}."
            raise OutOfRangeError(detail, *path)

    def check_no_stray_joker(self, faces: Dice, *path: str | int) -> None:
        if JOKER in faces and not self.jokers:
            detail = f"Must be {FACE}, not {JOKER}. {JOKER_NEEDS_THE_RULE}"
            raise OutOfRangeError(detail, *path, faces.index(JOKER))

    def check_score(self, score: int, *path: str | int, is_final: bool = False) -> None:
        """Refuse a score that no player could have: one with a turn ahead, unless `is_final`."""
        if score >= self.target and not (self.rounds or is_final):
            raise OutOfRangeError(f"A score must be below the target, {self.target}.", *path)
        if score < 0 and not self.allows_negative_scores:
            detail = "A score can be below 0 only if the rules have a penalty that goes below 0."
            raise OutOfRangeError(detail, *path)


DECLARATIONS: dict[str, Declaration] = {rule.name: rule.metadata["rule"] for rule in fields(Rules)}
