"""The optimiser: Adam's steps, taken along the principal axes of each matrix's gradients.

This is SOAP (Vyas et al., arXiv 2409.11321). Many of the features go together, which slows plain
Adam.
"""

from collections.abc import Sequence

import numpy as np

from kortbord.compiled.arrays import Floats
from kortbord.compiled.compiling import entry_point

_MEAN_KEPT, _SQUARE_KEPT = 0.9, 0.995
"""What each step keeps of the running means."""
_WARM_UP_STEPS = 30
_STEPS_BETWEEN_AXES = 40


class Optimiser:
    """Climbs a gradient, changing the arrays in place."""

    def __init__(self, arrays: Sequence[Floats]) -> None:
        self.arrays, self._steps = arrays, 0
        self._histories = [_History(*np.atleast_2d(array).shape) for array in arrays]

    def step(self, gradient: Sequence[Floats], rate: float) -> None:
        """Move each weight by about `rate`."""
        steps = self._steps = self._steps + 1
        rate *= min(steps / _WARM_UP_STEPS, 1)
        rate *= (1 - _SQUARE_KEPT**steps) ** 0.5 / (1 - _MEAN_KEPT**steps)
        finds_axes = steps % _STEPS_BETWEEN_AXES == 0 or steps.bit_count() == 1
        for array, slope, history in zip(self.arrays, gradient, self._histories, strict=True):
            array += history.change(np.atleast_2d(slope), rate, finds_axes).reshape(array.shape)


class _History:
    """What the gradients of one matrix have been."""

    def __init__(self, rows: int, columns: int) -> None:
        self._row_axes, self._column_axes = (np.eye(n, dtype=np.float32) for n in (rows, columns))
        self._row_products, self._column_products = self._row_axes * 0, self._column_axes * 0
        self._mean, self._square = np.zeros((2, rows, columns), np.float32)

    def change(self, slope: Floats, rate: float, finds_axes: bool) -> Floats:
        for products, side in ((self._row_products, slope), (self._column_products, slope.T)):
            products *= _SQUARE_KEPT
            # The small term keeps unused weights' numbers from becoming subnormal, which is slow.
            products += np.dot(side, side.T) + np.float32(1e-20)
        if finds_axes:
            mean = self._off_axes(self._mean)
            self._row_axes = np.linalg.eigh(self._row_products).eigenvectors
            self._column_axes = np.linalg.eigh(self._column_products).eigenvectors
            self._mean = self._on_axes(mean)
        change = self._on_axes(slope)
        _adam_step(rate, change.ravel(), self._mean.ravel(), self._square.ravel())
        return self._off_axes(change)

    def _on_axes(self, matrix: Floats) -> Floats:
        return self._row_axes.T @ matrix @ self._column_axes

    def _off_axes(self, matrix: Floats) -> Floats:
        return self._row_axes @ matrix @ self._column_axes.T


@entry_point
def _adam_step(rate: float, slope: Floats, mean: Floats, square: Floats) -> None:
    """Replace each slope by the change that it calls for."""
    for place in range(len(slope)):
        mean[place] += (1 - _MEAN_KEPT) * (slope[place] + 1e-12 - mean[place])
        square[place] += (1 - _SQUARE_KEPT) * (slope[place] ** 2 + 1e-12 - square[place])
        slope[place] = rate * mean[place] / (np.sqrt(square[place]) + 1e-5)
