"""How code is compiled and cached, and the bit instructions that it can use."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
from llvmlite import ir

from kortbord.compiled.interpreting import SCRAMBLER

Function = TypeVar("Function", bound=Callable[..., Any])

_numba: Any = numba
_SHARED_FOLDERS = [Path(__file__).parents[1] / name for name in ("compiled", "solver")]
_ZERO_IS_ALLOWED = ir.IntType(1)(0)
# Compiled code allocates nothing, so counting references to its arrays would be pure cost.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    # Unlike `njit`, this does not compile it once more for each constant that it is given.
    return cast(Function, _numba.extending.register_jitable(forceinline=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Like `compiled`, for a caller of the whole search, which would else optimise it all again."""
    return cast(Function, _numba.njit(inline="always", **_OPTIONS)(function))


def entry_point(function: Function) -> Function:
    """Compile a function at its first call from Python, and cache it on disk if possible."""
    # Numba watches only the function's own file. The name makes it notice a change in the others.
    sources = sorted(file for folder in _SHARED_FOLDERS for file in folder.rglob("*.py"))
    function.__qualname__ += f"_{crc32(b''.join(map(Path.read_bytes, sources))):08x}"
    try:
        return cast(Function, _numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        # Neither the package's folder nor the user's cache can be written to.
        return cast(Function, _numba.njit(**_OPTIONS)(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, given: emit(builder, given[0])

    return cast(Callable[[int], int], _numba.extending.intrinsic(typed))


count = _instruction(lambda builder, bits: builder.ctpop(bits))
"""How many bits are set."""
lowest = _instruction(lambda builder, bits: builder.cttz(bits, _ZERO_IS_ALLOWED))
"""The place of the lowest set bit."""
highest = _instruction(
    lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, _ZERO_IS_ALLOWED))
)
"""The place of the highest set bit, or -1."""
scrambled = _instruction(lambda builder, bits: builder.mul(bits, bits.type(SCRAMBLER)))
"""The low 64 bits of the product with `SCRAMBLER`. Numba's own product must not overflow."""
