"""The types of the arrays that compiled code works on."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Flags = NDArray[np.int8]
Numbers = NDArray[Any]
