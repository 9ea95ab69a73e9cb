"""The types of the solver's arrays."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]


def without_noise(chances: Floats) -> Floats:
    """Cut where only rounding noise is left, so that true ties are ties."""
    return chances.round(12).clip(0, 1)
