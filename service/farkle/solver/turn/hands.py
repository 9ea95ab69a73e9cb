"""A player's dice, and how their hands are numbered. No other module needs to know."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from farkle.engine.game import GameState
from farkle.engine.loadouts import Die, Loadout, dice_in
from farkle.engine.rules import Rules
from farkle.engine.values import LEAST_TRIPLE, Dice

# The hand that has all the dice is the last. A turn starts with it, and hot dice bring it back.
FULL_HAND = -1


class DieKind(NamedTuple):
    """Dice that throw alike, so that it makes no difference which of them are in a hand."""

    die: Die
    # What each of them adds to a hand's number.
    place_value: int


class HandContents(NamedTuple):
    """All that decides how a turn goes on, beside its total."""

    # The dice to throw, as a count of each kind.
    counts: tuple[tuple[DieKind, int], ...]
    # The open triple, under `add_to_triple`.
    triple: Dice = ()
    # Whether the keep that left it had a new triple, under `roll_after_triple`.
    follows_triple: bool = False

    @property
    def size(self) -> int:
        return sum(count for _, count in self.counts)


class PlayerDice(NamedTuple):
    """A plain hand's number is its count of dice of each kind, read as digits, minus 1.

    So six fair dice make the hands 0 to 5, and six unlike dice make 63 hands. No dice make -1,
    which as an index is the last hand, the full one: that is hot dice.

    Under rules that remember a triple, the hands that do so come first, and the plain ones follow.
    If 36 remember one, one plain fair die is then hand 36, and all six are hand 41 as well as -1.
    """

    rules: Rules
    loadout: Loadout | None = None

    def hand_of(self, indexes: Sequence[int], triple: Dice | None = None) -> int:
        """Of these dice of the loadout. With none, as after hot dice, it is the full hand."""
        plain = len(indexes) - 1
        if self.loadout:
            kinds = _kind_of_each_die(self)
            plain = sum(kinds[index].place_value for index in indexes) - 1
        return self.number_of(plain, triple or ())

    def number_of(self, plain: int, triple: Dice = (), follows_triple: bool = False) -> int:
        """Of the hand that has the dice of that plain one, and remembers this."""
        if not (self.rules.add_to_triple or self.rules.roll_after_triple):
            return plain
        numbers = _remembering_hands(self)
        if triple or follows_triple:
            return numbers[
                _plain_hands(self)[plain]._replace(triple=triple, follows_triple=follows_triple)
            ]
        return plain if plain == FULL_HAND else len(numbers) + plain

    def hands(self) -> list[HandContents]:
        """In order."""
        return [*_remembering_hands(self), *_plain_hands(self)]


def dice_of(game: GameState, seat: int) -> PlayerDice:
    return PlayerDice(game.rules, game.players[seat].loadout)


@lru_cache(maxsize=64)
def _kind_of_each_die(player: PlayerDice) -> list[DieKind]:
    every_die = dice_in(player.loadout, tuple(range(player.rules.dice_count)))
    dice = [die.in_lowest_terms() for die in every_die]
    kinds, place_value = {}, 1
    for die, count in Counter(dice).items():
        kinds[die] = DieKind(die, place_value)
        place_value *= count + 1
    return [kinds[die] for die in dice]


@lru_cache(maxsize=64)
def _plain_hands(player: PlayerDice) -> list[HandContents]:
    most = Counter(_kind_of_each_die(player))
    highest_first = list(reversed(most))
    every_count = product(*(range(most[kind] + 1) for kind in highest_first))
    return [
        HandContents(tuple((kind, n) for kind, n in zip(highest_first, counts, strict=True) if n))
        for counts in every_count
        if any(counts)
    ]


@lru_cache(maxsize=64)
def _remembering_hands(player: PlayerDice) -> dict[HandContents, int]:
    """Each with its number. A triple is kept from the same dice, so it leaves few of them."""
    rules, (*smaller, full) = player.rules, _plain_hands(player)
    hands = [
        hand._replace(triple=triple)
        for triple in rules.open_triples()
        for hand in smaller
        if len(triple) + hand.size <= rules.dice_count
    ]
    if rules.roll_after_triple:
        after_a_triple = [hand for hand in smaller if LEAST_TRIPLE + hand.size <= rules.dice_count]
        may_follow = hands if rules.add_to_triple else after_a_triple
        hands += [hand._replace(follows_triple=True) for hand in (*may_follow, full)]
    return {hand: number for number, hand in enumerate(hands)}
