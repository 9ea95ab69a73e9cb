"""The best play of one turn, by working back from high turn totals to low ones.

Both sweeps take `worth`: by turn total and dice left, what stopping there gains over a farkle,
or 0 where the player may not stop. From `horizon` on the player always stops, and `worth` must
reach past it by the largest gain. Both overwrite `worth` with the value under best play.
"""

import numpy as np

from farkle.solver.outcomes import Floats, Indexes, Outcomes
from farkle.solver.pacing import give_way

_STEPS_BETWEEN_PAUSES = 128
_BAND = 16


def stopping_worth(banked: Floats, least_bank: int | Indexes, dice_count: int) -> Floats:
    """Spread what a bank is worth at each turn total over every number of dice left.

    For many positions, `banked` has a column and `least_bank` an entry for each.
    """
    allowed = np.greater_equal.outer(np.arange(len(banked)), least_bank)
    return np.repeat(np.where(allowed, banked, 0)[:, np.newaxis], dice_count, axis=1)


def sweep(outcomes: Outcomes, worth: Floats, horizon: int) -> Floats:
    """The value of rolling, by turn total up to `horizon` inclusive and by dice rolled."""
    width = outcomes.dice_count
    cells = worth.reshape(-1)
    first_block, *deeper_blocks = outcomes.option_blocks
    weigh, maximum, best_of_each = outcomes.group_chances.dot, np.maximum, np.maximum.reduce
    rolls = np.empty((horizon + 1, width))
    # Advice spends its time here, much of it in the overhead of these few calls.
    for total in range(horizon, -1, -1):
        onward = cells[total * width :]
        best = best_of_each(onward[first_block])
        for block in deeper_blocks:
            contested = best[: block.shape[1]]
            maximum(contested, best_of_each(onward[block]), out=contested)
        roll = weigh(best, rolls[total])
        if total < horizon:
            row = worth[total]
            maximum(row, roll, out=row)
        if total and not total % _STEPS_BETWEEN_PAUSES:
            give_way()
    return rolls


def sweep_many(outcomes: Outcomes, worth: Floats, horizons: Indexes) -> Floats:
    """The value of a turn's first roll in many positions at once, along `worth`'s last axis.

    Fastest with the farthest horizons first. Gains that overshoot `worth` land on its last row.
    """
    width = outcomes.dice_count
    layer_sizes = [len(layer) for layer in outcomes.layers]
    top = int(horizons.max())
    gains, places = np.divmod(np.concatenate(outcomes.layers), width)
    gains = np.minimum(gains, len(worth) - top)
    offsets = gains * width + places
    groups, overshoot = layer_sizes[0], int(gains.max())
    for low in reversed(range(0, top, _BAND)):
        height = min(_BAND, top - low)
        live = np.flatnonzero(horizons > low)[-1] + 1
        # A compact copy of the positions still in doubt makes `take` twice as fast.
        band = worth[low : low + height + overshoot, :, :live].copy()
        rows = band.reshape(-1, live)
        options = np.empty((len(offsets), live))
        layers = np.split(options, np.cumsum(layer_sizes[:-1]))
        contests = [(options[: len(layer)], layer) for layer in layers[1:]]
        for total in reversed(range(height)):
            rows[total * width :].take(offsets, axis=0, out=options, mode="clip")
            for best, layer in contests:
                np.maximum(best, layer, out=best)
            np.maximum(band[total], outcomes.group_chances @ options[:groups], out=band[total])
        worth[low : low + height, :, :live] = band[:height]
    first_roll: Floats = worth[0, -1]
    return first_roll
