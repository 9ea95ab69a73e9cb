"""Every rule, declared once.

Validation, the API's schemas, the contract, the stored forms and the playground's form all follow
from these declarations. Rules that exist are legal: building illegal ones raises.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Self

from farkle.engine.declarations import Declaration, alike, points, rule, switch
from farkle.engine.errors import OutOfRangeError
from farkle.engine.result import Result
from farkle.engine.values import (
    FACE,
    FACES,
    JOKER,
    LEAST_TRIPLE,
    MAX_DICE,
    MAX_POINTS,
    POINT_UNIT,
    Dice,
    PointsPerFace,
    SomeFaces,
    Span,
)

PerFace = tuple[int, ...]

MAX_ROUNDS = 100
MAX_STREAK = 10
JOKER_NEEDS_THE_RULE = 'A joker needs "jokers": true in the rules.'


def _unplayable_singles(single: PerFace) -> str | None:
    """With some faces that score alone and some that do not, one can always score and farkle."""
    if any(single) and not all(single):
        return None
    return "At least one face must score alone, and at least one must not."


@dataclass(frozen=True, kw_only=True, eq=False)
class Scoring:
    """The rules that decide a throw's choices. A meld worth 0 is off."""

    dice_count: int = rule(Span(5, MAX_DICE), "How many dice a turn starts with.")
    single: PerFace = rule(
        PointsPerFace(),
        "Points for one die, for the faces 1 to 6. Some faces must score, and not all.",
        objection=_unplayable_singles,
    )
    three_of_a_kind: PerFace = alike("three")
    four_of_a_kind: PerFace = alike("four")
    five_of_a_kind: PerFace = alike("five")
    six_of_a_kind: PerFace = alike("six")
    three_pairs: int = points("Points for three pairs.")
    repeated_pairs: bool = switch(
        "Whether 2 2 2 2 3 3, and six alike, count as three pairs.",
        cancelled_if=lambda rules: not rules.three_pairs or rules.dice_count < MAX_DICE,
    )
    four_and_pair: int = points("Points for four of one face and two of another.")
    two_triplets: int = points("Points for three each of two faces.")
    full_house: int = points("Points for three of one face and two of another.")
    full_house_bonus: int = points(
        "A full house scores its triple plus this, if the triple scores and that is more.",
        cancelled_if=lambda rules: not any(rules.three_of_a_kind),
    )
    run: int = points("Points for 1 2 3 4 5 6.")
    low_run: int = points("Points for 1 2 3 4 5.")
    high_run: int = points("Points for 2 3 4 5 6.")
    no_score: int = points(
        "Points for a throw of all the dice that has no other meld. It is hot dice."
    )
    toxic_twos: bool = switch("Whether four or more 2s are a farkle, whatever else is thrown.")
    must_keep_all: bool = switch(
        "Whether a keep is illegal if a larger one contains it and scores at least as much."
    )
    jokers: bool = switch(
        "Whether a throw may hold the face 0, which stands for any face in any meld but a single."
    )
    lone_jokers: bool = switch(
        "Whether a joker may be kept alone, as the best single. It needs `jokers`."
    )

    add_to_triple: bool = switch(
        "Whether a later die may join three or more alike that were kept in this turn, until hot "
        "dice. It cannot go with jokers or loaded dice.",
        cancelled_if=lambda rules: not rules.has_a_set_to_grow,
    )

    def __post_init__(self) -> None:
        for each in fields(self):
            if fault := DECLARATIONS[each.name].fault(getattr(self, each.name)):
                raise OutOfRangeError(fault, each.name)
        if self.lone_jokers and not self.jokers:
            raise OutOfRangeError("It needs jokers too. Turn that on, or this off.", "lone_jokers")
        if self.add_to_triple and self.jokers:
            raise OutOfRangeError(
                "It cannot go with jokers. Turn one of them off.", "add_to_triple"
            )

    def worth_of_alike(self, count: int, face: int) -> int:
        """As one meld of that kind, for three to six dice."""
        by_count = (self.three_of_a_kind, self.four_of_a_kind, self.five_of_a_kind)
        return (*by_count, self.six_of_a_kind)[count - LEAST_TRIPLE][face - 1]

    def open_triples(self) -> list[Dice]:
        """Every triple that dice could be added to."""
        sizes = range(LEAST_TRIPLE, self.dice_count) if self.add_to_triple else ()
        return [(face,) * n for n in sizes for face in FACES if self.worth_of_alike(n, face)]

    @property
    def has_a_set_to_grow(self) -> bool:
        return any(
            self.worth_of_alike(larger, face) > self.worth_of_alike(len(triple), face)
            for triple in self.open_triples()
            for face in triple[:1]
            for larger in range(len(triple) + 1, self.dice_count + 1)
        )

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

    target: int = rule(
        Span(POINT_UNIT, MAX_POINTS, POINT_UNIT),
        "The score to bank in order to win, unless there are rounds.",
        cancelled_if=lambda rules: rules.rounds,
    )
    opening_score: int = points(
        "The least turn that a player's first bank needs.",
        cancelled_if=lambda rules: rules.opening_score <= max(rules.minimum_bank, POINT_UNIT),
    )
    minimum_bank: int = points(
        "The least turn that every bank needs, a winning one too.",
        cancelled_if=lambda rules: rules.minimum_bank <= POINT_UNIT,
    )
    final_round: bool = switch(
        "Whether each other player gets one more turn once the target is banked.",
        cancelled_if=lambda rules: rules.rounds or rules.equal_turns,
    )
    equal_turns: bool = switch(
        "Whether the later seats, and only they, get a last turn once the target is banked.",
        cancelled_if=lambda rules: rules.rounds,
    )
    rounds: int = rule(
        Span(0, MAX_ROUNDS),
        "If not 0, the highest score after this many rounds wins, and there is no target.",
        off=0,
    )
    exact_target: bool = switch(
        "Whether a player must land on the target. A throw that can only pass it ends the turn."
    )
    instant_win_faces: Dice = rule(
        SomeFaces(),
        "A throw of all the dice that all show one of these faces wins.",
        off=(),
    )
    forced_hot_dice: bool = switch("Whether banking on hot dice is forbidden.")
    piggyback: bool = switch(
        "Whether the next player may take over a banked turn's points and leftover dice."
    )
    farkle_penalty: int = points("Points taken off the score for a streak of farkles.")
    farkle_streak: int = rule(
        Span(1, MAX_STREAK),
        "How many farkles in a row cost the penalty or a bank, if any. The count then restarts.",
        cancelled_if=lambda rules: not rules.punishes_farkles,
    )
    penalty_stops_at_zero: bool = switch(
        "Whether a penalty stops at 0, or may go below it.",
        cancelled_if=lambda rules: not rules.farkle_penalty,
    )
    playoff: bool = switch(
        "Whether those who tie for the highest score at the end play on, a turn each, for the win.",
        cancelled_if=lambda rules: not (rules.final_round or rules.equal_turns or rules.rounds),
    )
    roll_after_triple: bool = switch(
        "Whether banking a keep that scores three or more alike is forbidden."
    )
    rising_minimum: bool = switch(
        "Whether a bank must be more than another player's bank that ended the turn before."
    )
    bumping: bool = switch(
        "Whether a bank that lands exactly on a rival's score strikes out their last bank."
    )
    farkles_strike_bank: bool = switch(
        "Whether a streak of farkles strikes out the player's last bank, before any penalty."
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
        return Scoring(**{each.name: getattr(self, each.name) for each in fields(Scoring)})

    def has_effect(self, name: str) -> bool:
        """As far as the other rules go. A meld may still be outscored."""
        return self.is_on(name) and not DECLARATIONS[name].cancelled_if(self)

    @property
    def punishes_farkles(self) -> bool:
        return self.farkle_penalty > 0 or self.farkles_strike_bank

    @property
    def strikes_banks(self) -> bool:
        return self.bumping or self.farkles_strike_bank

    def forces_a_roll(self, hot_dice: bool, new_triple: bool) -> bool:
        """After a keep of that sort."""
        return (hot_dice and self.forced_hot_dice) or (new_triple and self.roll_after_triple)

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

    def check_triple(self, triple: Dice, thrown: int = 0, *within: str) -> None:
        """Refuse an open triple that could not lie beside a throw of that many dice."""
        path = (*within, "triple")
        if not triple:
            return
        if not self.add_to_triple:
            raise OutOfRangeError('An open triple needs "add_to_triple": true in the rules.', *path)
        if triple not in self.open_triples():
            detail = (
                f"Must be {LEAST_TRIPLE} to {self.dice_count - 1} dice alike that score as one "
                f"meld, such as [2, 2, 2]; not {list(triple)}."
            )
            raise OutOfRangeError(detail, *path)
        if len(triple) + thrown > self.dice_count:
            detail = (
                f"With {len(triple)} dice in the triple, at most {self.dice_count - len(triple)} "
                f"can be thrown, not {thrown}. After hot dice there is no triple."
            )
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


DECLARATIONS: dict[str, Declaration] = {each.name: each.metadata["rule"] for each in fields(Rules)}
