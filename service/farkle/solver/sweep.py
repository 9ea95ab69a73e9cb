"""The recurrence (see `solver`), run from the horizon down.

To save a term, every worth here is counted from that of a farkle, which so becomes 0. Both sweeps
take `keeps`, by total and dice left: what banking there is worth, or FORBIDDEN. It must reach past
the horizon by the largest gain. Both turn it into keep(t, d), in place.
"""

import numpy as np

from farkle.solver.arrays import Floats, Indexes
from farkle.solver.outcomes import Outcomes
from farkle.solver.pacing import give_way

FORBIDDEN = -np.inf
_ROWS_BETWEEN_PAUSES = 64
_BAND = 16


def sweep(
    outcomes: Outcomes,
    keeps: Floats,
    horizon: int,
    last: int,
    overshoot: float | None = None,
    instant_win: float = 0.0,
) -> Floats:
    """roll(t, d), up to the total `last`, which is at the horizon or past it.

    `overshoot` is the worth of a throw whose options are all FORBIDDEN, where that can happen.
    """
    width = outcomes.dice_count
    cells = keeps.reshape(-1)
    first_block, *deeper_blocks = outcomes.option_blocks
    weigh, maximum, best_of_each = outcomes.group_chances.dot, np.maximum, np.maximum.reduce
    windfall = outcomes.instant_win_chance * instant_win
    rolls = np.empty((last + 1, width))
    # Advice spends its time here, much of it in the overhead of these few calls.
    for total in range(last, -1, -1):
        onward = cells[total * width :]
        best = best_of_each(onward[first_block])
        for block in deeper_blocks:
            contested = best[: block.shape[1]]
            maximum(contested, best_of_each(onward[block]), out=contested)
        if overshoot is not None:
            best[best == FORBIDDEN] = overshoot
        roll = weigh(best, rolls[total])
        if windfall:
            roll[-1] += windfall
        if total < horizon:
            row = keeps[total]
            maximum(row, roll, out=row)
        if total and not total % _ROWS_BETWEEN_PAUSES:
            give_way()
    return rolls


def sweep_many(outcomes: Outcomes, keeps: Floats, horizons: Indexes) -> Floats:
    """roll(0, all the dice) for many turns at once, along the last axis of `keeps`.

    Fastest with the farthest horizons first. Gains past the end of `keeps` land on its last row.
    """
    width = outcomes.dice_count
    layer_sizes = [len(layer) for layer in outcomes.layers]
    top = int(horizons.max())
    gains, places = np.divmod(np.concatenate(outcomes.layers), width)
    gains = np.minimum(gains, len(keeps) - top)
    offsets = gains * width + places
    groups, largest_gain = layer_sizes[0], int(gains.max())
    for low in reversed(range(0, top, _BAND)):
        height = min(_BAND, top - low)
        live = np.flatnonzero(horizons > low)[-1] + 1
        # A compact copy of the turns still in doubt makes `take` twice as fast.
        band = keeps[low : low + height + largest_gain, :, :live].copy()
        rows = band.reshape(-1, live)
        options = np.empty((len(offsets), live))
        layers = np.split(options, np.cumsum(layer_sizes[:-1]))
        contests = [(options[: len(layer)], layer) for layer in layers[1:]]
        for total in reversed(range(height)):
            rows[total * width :].take(offsets, axis=0, out=options, mode="clip")
            for best, layer in contests:
                np.maximum(best, layer, out=best)
            np.maximum(band[total], outcomes.group_chances @ options[:groups], out=band[total])
        keeps[low : low + height, :, :live] = band[:height]
    first_roll: Floats = keeps[0, -1]
    return first_roll
