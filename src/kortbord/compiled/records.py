"""Plain objects as NumPy records, which compiled code reads by the same attribute names.

So a class describes some state once, with types, for Python and for Numba.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def records_of(examples: list[Any]) -> NDArray[np.void]:
    """Copy objects that hold numbers, lists, arrays and other such objects, all in one shape."""
    parts = {name: _array([vars(one)[name] for one in examples]) for name in vars(examples[0])}
    fields = [(name, part.dtype, part.shape[1:]) for name, part in parts.items()]
    records = np.zeros(len(examples), np.dtype(fields, align=True))
    for name, part in parts.items():
        records[name] = part
    return records


def _array(values: list[Any]) -> NDArray[Any]:
    array = np.array(values)
    if array.dtype == np.object_:
        return records_of(list(array.flat)).reshape(array.shape)
    return array.astype(np.float32) if array.dtype == np.float64 else array
