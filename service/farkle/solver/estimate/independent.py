"""Who wins, if each player's result is independent of the others'.

A result is the number of turns needed to reach the target or, under `rounds`, the final score.
A player's chance is the sum, over their results, of the chance of that result times the chance
that each rival loses to it.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from farkle.solver.arrays import Floats, Ints
from farkle.solver.budget import TooMuchWorkError, charge

_MOST_CELLS = 1_500_000


class Contender(NamedTuple):
    """Each has the shape (*cases, results), where an axis of cases may be broadcast."""

    chance_of_result: Floats
    # The chance to lose to a rival who has that result, and plays later, or earlier, in a round.
    loses_to_later: Floats
    loses_to_earlier: Floats


def pay_for_contenders(scores: Sequence[Ints], results: int) -> None:
    """Before they are made, as they may be too large to make."""
    cells = results * max(score.size for score in scores)
    if cells > _MOST_CELLS:
        raise TooMuchWorkError
    charge(cells=cells * (12 + len(scores)), calls=len(scores) * (60 + 2 * len(scores)))


def chances_to_beat_all(contenders: dict[int, Contender], seats: int) -> Floats:
    """`contenders` are by seat, in playing order. Shape: (seats, *cases)."""
    cases = np.broadcast_shapes(*(each.chance_of_result.shape[:-1] for each in contenders.values()))
    chances, in_order = np.zeros((seats, *cases)), list(contenders.values())
    for place, (seat, contender) in enumerate(contenders.items()):
        factors = [contender.chance_of_result]
        factors += [rival.loses_to_later for rival in in_order[:place]]
        factors += [rival.loses_to_earlier for rival in in_order[place + 1 :]]
        # The largest goes last, so that it is handled only once.
        *smaller, largest = sorted(factors, key=np.size)
        chance = np.vecdot(reduce(np.multiply, smaller), largest)
        chances[seat] = np.maximum(chance, 1e-12)  # Nothing is decided yet.
    # Ties of three or more, and results too unlikely to be listed, leave the sum a little off.
    chances /= chances.sum(axis=0)
    return chances
