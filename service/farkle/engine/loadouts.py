"""Loaded dice. A loadout is a player's dice, and a hand lists some of them by their indexes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import gcd

from farkle.engine.choices import scorer_for
from farkle.engine.errors import OutOfRangeError
from farkle.engine.result import Result
from farkle.engine.rules import JOKER_NEEDS_THE_RULE, Rules
from farkle.engine.values import FACES, JOKER, Dice, Span

WEIGHT = Span(0, 1000)

Hand = tuple[int, ...]


@dataclass(frozen=True)
class Die(Result):
    """Each face comes up in proportion to its weight."""

    weights: tuple[int, ...] = (1,) * len(FACES)
    joker: int = 0

    def weight_by_face(self) -> dict[int, int]:
        """Of the faces that it has, from 1 to 6 and then the joker."""
        weights = zip((*FACES, JOKER), (*self.weights, self.joker), strict=True)
        return {face: weight for face, weight in weights if weight}

    def in_lowest_terms(self) -> "Die":
        """Dice that throw alike are then equal."""
        divisor = gcd(*self.weights, self.joker)
        return Die(tuple(weight // divisor for weight in self.weights), self.joker // divisor)

    def is_possible(self) -> bool:
        weights = (*self.weights, self.joker)
        return len(self.weights) == len(FACES) and all(map(WEIGHT.holds, weights)) and any(weights)


FAIR_DIE = Die()
# All of a player's dice. Where they are all fair there is no loadout, but None.
Loadout = tuple[Die, ...]


def loadout_of(rules: Rules, dice: Sequence[Die], *path: str | int) -> Loadout | None:
    """These dice filled up with fair ones, or the reason why the rules do not allow them."""
    if len(dice) > rules.dice_count:
        raise OutOfRangeError(f"These rules have {rules.dice_count} dice, not {len(dice)}.", *path)
    check_dice(rules, dice, *path)
    if are_fair(dice):
        return None
    loadout = (*dice, *[FAIR_DIE] * (rules.dice_count - len(dice)))
    if not can_score(rules, loadout):
        raise OutOfRangeError("No throw of these dice scores, so they could never bank.", *path)
    return loadout


def check_dice(rules: Rules, dice: Sequence[Die], *path: str | int) -> None:
    """Refuse any that no player may have under these rules."""
    for index, die in enumerate(dice):
        if not die.is_possible():
            raise OutOfRangeError("Some face needs a weight above 0.", *path, index)
        if die.joker and not rules.jokers:
            raise OutOfRangeError(JOKER_NEEDS_THE_RULE, *path, index, "joker")
    if rules.piggyback and not are_fair(dice):
        detail = "With piggyback a turn passes between players, so their dice must all be fair."
        raise OutOfRangeError(detail, *path)
    if rules.add_to_triple and not are_fair(dice):
        raise OutOfRangeError("With add_to_triple the dice must all be fair.", *path)


def are_fair(dice: Sequence[Die]) -> bool:
    return all(die.in_lowest_terms() == FAIR_DIE for die in dice)


def dice_in(loadout: Loadout | None, hand: Hand) -> list[Die]:
    return [loadout[index] if loadout else FAIR_DIE for index in hand]


def hand_left(hand: Hand, positions: Sequence[int]) -> Hand:
    """After keeping the dice at these positions of its throw. It is empty on hot dice."""
    return tuple(index for position, index in enumerate(hand) if position not in positions)


def lacking_face(dice: Sequence[Die], throw: Dice) -> int | None:
    """The position of the first face that its die does not have."""
    pairs = enumerate(zip(dice, throw, strict=True))
    lacking = (n for n, (die, face) in pairs if not (die.weights[face - 1] if face else die.joker))
    return next(lacking, None)


@lru_cache(maxsize=256)
def can_score(rules: Rules, dice: tuple[Die, ...]) -> bool:
    """Whether some of them, as many as a turn starts with, have a throw that scores."""
    throws: set[Dice] = {()}
    for faces, count in Counter(tuple(die.weight_by_face()) for die in dice).items():
        for _ in range(min(count, rules.dice_count)):
            short = [throw for throw in throws if len(throw) < rules.dice_count]
            throws.update(tuple(sorted((*throw, face))) for throw in short for face in faces)
    whole = (throw for throw in throws if len(throw) == rules.dice_count)
    return any(map(scorer_for(rules.scoring).choices, whole))
