"""A player's dice, and how their hands are numbered. No other module needs to know."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.loadouts import Die, Loadout, dice_in
from farkle.engine.rules import Rules

# The hand that has all the dice is the last. A turn starts with it, and hot dice bring it back.
FULL_HAND = -1


class Kind(NamedTuple):
    """Dice that throw alike, so that it makes no difference which of them are in a hand."""

    die: Die
    # What each of them adds to a hand's number.
    place_value: int


class PlayerDice(NamedTuple):
    """A hand's number is its count of dice of each kind, read as digits, minus 1.

    So six fair dice make the hands 0 to 5, and six unlike dice make 63 hands. No dice make -1,
    which as an index is the last hand, the full one: that is hot dice.
    """

    rules: Rules
    loadout: Loadout | None = None

    def hand_of(self, indexes: Sequence[int]) -> int:
        """Of these dice of the loadout. With none, as after hot dice, it is the full hand."""
        if self.loadout is None:
            return len(indexes) - 1
        kinds = _kind_of_each_die(self)
        return sum(kinds[index].place_value for index in indexes) - 1

    def hands(self) -> Iterator[dict[Kind, int]]:
        """In order, each as its count of dice of each kind."""
        most = Counter(_kind_of_each_die(self))
        highest_first = list(reversed(most))
        for counts in product(*(range(most[kind] + 1) for kind in highest_first)):
            if any(counts):
                yield {kind: n for kind, n in zip(highest_first, counts, strict=True) if n}


def dice_of(game: Game, seat: int) -> PlayerDice:
    return PlayerDice(game.rules, game.players[seat].loadout)


@lru_cache(maxsize=64)
def _kind_of_each_die(player: PlayerDice) -> list[Kind]:
    every_die = dice_in(player.loadout, tuple(range(player.rules.dice_count)))
    dice = [die.in_lowest_terms() for die in every_die]
    kinds, place_value = {}, 1
    for die, count in Counter(dice).items():
        kinds[die] = Kind(die, place_value)
        place_value *= count + 1
    return [kinds[die] for die in dice]
