"""How compiled code runs: through Numba, or as plain Python where that has no wheels."""

from typing import Any

import numpy as np

try:
    from kortbord.compiled import compiling as _chosen
except ImportError:
    from kortbord.compiled import interpreting as _chosen  # type: ignore[no-redef]

    IS_COMPILED = False
else:
    IS_COMPILED = True

compiled, inlined, entry_point = _chosen.compiled, _chosen.inlined, _chosen.entry_point
count, lowest, highest, scrambled = (
    _chosen.count,
    _chosen.lowest,
    _chosen.highest,
    _chosen.scrambled,
)

WORD: Any = np.int64 if IS_COMPILED else np.object_
"""What the search's own memory is made of, so that no call has to convert it."""
