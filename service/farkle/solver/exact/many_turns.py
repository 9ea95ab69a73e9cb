"""The sweep of `turn`, for many turns at once. A table has tens of thousands to solve."""

import numpy as np

from farkle.solver.arrays import Floats, Ints
from farkle.solver.turn.hands import FULL_HAND
from farkle.solver.turn.outcomes import Outcomes

_ROWS_IN_A_BAND = 16


class ManyTurns:
    """It takes the options in layers: every group's first, then the second of those that have one,
    and so on. The largest groups come first, so each layer meets their best so far in one call.
    """

    def __init__(self, outcomes: Outcomes) -> None:
        ((options, thrown_by, chances),) = outcomes.blocks  # Fair dice make only one.
        layers = [options[0], *(layer[layer != options[0]] for layer in options[1:])]
        self._gains, self._hands_left = np.divmod(np.concatenate(layers), outcomes.hands)
        self._layer_ends = np.cumsum([len(layer) for layer in layers])
        # Shape: (hands, groups).
        self._chances = (thrown_by == np.arange(outcomes.hands)[:, np.newaxis]) * chances

    def first_rolls(self, keeps: Floats, horizons: Ints) -> Floats:
        """What each turn is worth at its start, counting from a farkle. Shape: (turns,).

        `keeps` has the shape (totals, hands, turns). It comes with the worth of each bank, and is
        changed in place. Gains past its end land on its last row. This is fastest with the
        farthest horizons first.
        """
        hands, top = keeps.shape[1], int(horizons.max())
        gains = np.minimum(self._gains, len(keeps) - top)
        moves = gains * hands + self._hands_left
        for low in reversed(range(0, top, _ROWS_IN_A_BAND)):
            height = min(_ROWS_IN_A_BAND, top - low)
            in_doubt = np.flatnonzero(horizons > low)[-1] + 1
            # A compact copy of the turns still in doubt makes `take` twice as fast.
            band = keeps[low : low + height + gains.max(), :, :in_doubt].copy()
            options = np.empty((len(moves), in_doubt))
            best, *later_layers = np.split(options, self._layer_ends[:-1])
            contests = [(best[: len(layer)], layer) for layer in later_layers]
            for row in reversed(range(height)):
                band[row:].reshape(-1, in_doubt).take(moves, axis=0, out=options, mode="clip")
                for best_so_far, layer in contests:
                    np.maximum(best_so_far, layer, out=best_so_far)
                np.maximum(band[row], self._chances @ best, out=band[row])
            keeps[low : low + height, :, :in_doubt] = band[:height]
        first_rolls: Floats = keeps[0, FULL_HAND]
        return first_rolls
