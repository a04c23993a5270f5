"""What `compiling` offers, for where there is no Numba: the same source runs as plain Python.

It runs on Python's integers, which are faster here than NumPy's and never overflow. Where the
compiled code has a negative number for 64 bits, this has a positive one with the same bits.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])

SCRAMBLER = 0x9E3779B97F4A7C15
"""The multiplier of Fibonacci hashing, which mixes all of a number's bits into the top ones."""


def compiled(function: Function) -> Function:
    """Leave a function as it is."""
    return function


inlined = compiled


def entry_point(function: Function) -> Function:
    """Run a function on arrays of Python's numbers, and copy back what it has written."""

    @wraps(function)
    def run(*arrays: NDArray[Any]) -> Any:
        boxed = [array.astype(np.object_, copy=False) for array in arrays]
        result = function(*boxed)
        for array, written in zip(arrays, boxed, strict=True):
            if written is not array:
                array[...] = written
        return result

    return cast(Function, run)


count: Callable[[int], int] = int.bit_count


def lowest(bits: int) -> int:
    """The place of the lowest set bit."""
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    """The place of the highest set bit, or -1."""
    return bits.bit_length() - 1


def scrambled(bits: int) -> int:
    """The low 64 bits of the product with `SCRAMBLER`."""
    return bits * SCRAMBLER & (1 << 64) - 1
