"""How code is compiled and cached, and the bit instructions that it can use."""

import inspect
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
from llvmlite import ir

from kortbord.compiled import rows
from kortbord.compiled.interpreting import SCRAMBLER

Function = TypeVar("Function", bound=Callable[..., Any])

_numba: Any = numba
_SHARED_FOLDERS = [Path(__file__).parents[1] / name for name in ("compiled", "solver")]
_ZERO_IS_ALLOWED = ir.IntType(1)(0)
# Compiled code allocates nothing, so counting references to its arrays would be pure cost.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_registered: set[object] = {rows.put}


def compiled(function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    # Unlike `njit`, this does not compile it once more for each constant that it is given.
    return cast(Function, _numba.extending.register_jitable(forceinline=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Like `compiled`, for a caller of the whole search, which would else optimise it all again."""
    return cast(Function, _numba.njit(inline="always", **_OPTIONS)(function))


def also_compile(*modules: ModuleType) -> None:
    """Let compiled code call the functions of modules that also run without loading Numba."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function not in _registered:
                _registered.add(_numba.extending.register_jitable(**_OPTIONS)(function))


def entry_point(function: Function, *folders: Path, **options: object) -> Function:
    """Compile a function at its first call from Python, and cache it on disk if possible.

    `folders` hold any code that it calls from outside its own, and `options` are Numba's.
    """
    # Numba watches only the function's own file. The name makes it notice a change in the others.
    watched = (*_SHARED_FOLDERS, Path(inspect.getfile(function)).parent, *folders)
    sources = sorted({file for folder in watched for file in folder.rglob("*.py")})
    function.__qualname__ += f"_{crc32(b''.join(map(Path.read_bytes, sources))):08x}"
    try:
        return cast(Function, _numba.njit(cache=True, **_OPTIONS | options)(function))
    except RuntimeError:
        # Neither the package's folder nor the user's cache can be written to.
        return cast(Function, _numba.njit(**_OPTIONS | options)(function))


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


def _store_all(context: Any, row: Any, at: Any, values: Any) -> Any:
    """Numba cannot loop over a tuple of mixed types, so this emits a store for each."""

    def emit(target: Any, builder: Any, signature: Any, given: Any) -> Any:
        start = builder.gep(target.make_array(row)(target, builder, given[0]).data, [given[1]])
        for place, kind in enumerate(values):
            value = target.cast(builder, builder.extract_value(given[2], place), kind, row.dtype)
            builder.store(value, builder.gep(start, [given[1].type(place)]))
        return builder.add(given[1], given[1].type(len(values)))

    return numba.int64(row, numba.int64, values), emit


_store = _numba.extending.intrinsic(_store_all)
_numba.extending.overload(rows.put, jit_options=_OPTIONS)(
    lambda row, at, values: lambda row, at, values: _store(row, at, values)
)
_numba.extending.overload_method(_numba.types.Integer, "bit_count", jit_options=_OPTIONS)(
    lambda bits: lambda bits: count(bits)
)
also_compile(rows)
