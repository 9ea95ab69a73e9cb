"""Who wins, if each player's result is independent of the others'.

A result is a *mark*, and the lowest wins: the turns needed to reach a target, or the place of a
final score in a falling list of them. A player's *curve* is the chance of each mark or better.
"""

from typing import NamedTuple

import numpy as np

from farkle.solver.arrays import Floats


class Ties(NamedTuple):
    """The chance that a rival is beaten, as a mix of cases: their mark is above ours plus this."""

    earlier_rival: dict[int, float]
    later_rival: dict[int, float]


FIRST_THERE_WINS = Ties(earlier_rival={0: 1}, later_rival={-1: 1})
EVEN = Ties(earlier_rival={-1: 0.5, 0: 0.5}, later_rival={-1: 0.5, 0: 0.5})


def close_finishes(first_wins: float) -> Ties:
    """For a final round: of two who get there within one round of the table, either may win."""
    second_wins = 1 - first_wins
    mix = (second_wins, first_wins - second_wins, second_wins)
    return Ties(dict(zip((-1, 0, 1), mix, strict=True)), dict(zip((-2, -1, 0), mix, strict=True)))


def contest(movers: Floats, rivals: Floats, ties: Ties) -> Floats:
    """Every player's chance, the mover's first, for each of `movers` with each set of `rivals`.

    `movers` has curves by case, and `rivals` by case and player, in the order in which they will
    play. The mover plays after them all.
    """
    marks = rivals.shape[-1]
    padded = np.concatenate([np.zeros_like(rivals[..., :2]), rivals, rivals[..., -1:]], axis=-1)
    as_earlier, as_later = _beaten(padded, ties.earlier_rival), _beaten(padded, ties.later_rival)
    all_before = np.cumprod(as_earlier, axis=1)
    beats_other_rivals = rivals - padded[..., 1 : 1 + marks]
    beats_other_rivals[:, 1:] *= all_before[:, :-1]
    beats_other_rivals[:, :-1] *= np.cumprod(as_later[:, :0:-1], axis=1)[:, ::-1]

    # Every chance is linear in the mover's curve, so all of `movers` take one product. The mover
    # wins with a mark that beats all rivals, and a rival loses what the mover gets ahead of.
    weights = np.zeros((len(rivals), 1 + rivals.shape[1], marks + 3))
    weights[:, 0, 2:-1] += all_before[:, -1]
    weights[:, 0, 1:-2] -= all_before[:, -1]
    for offset, share in ties.later_rival.items():
        weights[:, 1:, 2 + offset : 2 + offset + marks] -= share * beats_other_rivals
    chances = np.tensordot(movers, weights[..., 2:-1], (1, 2))
    chances[..., 1:] += beats_other_rivals.sum(axis=-1)
    # Nothing is decided yet. And ties of three or more, and the curves' cut ends, lose a little.
    chances = chances.clip(1e-12)
    chances /= chances.sum(axis=-1, keepdims=True)
    return chances


def _beaten(padded: Floats, cases: dict[int, float]) -> Floats:
    """By a player's mark, the chance that a rival loses to it. Curves start two marks early."""
    marks = padded.shape[-1] - 3
    chances = np.ones_like(padded[..., :marks])
    for offset, share in cases.items():
        chances -= share * padded[..., 2 + offset : 2 + offset + marks]
    return chances
