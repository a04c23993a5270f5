"""Learning environments, in `pettingzoo`, `gymnasium` and `openspiel`, which need the extra ``rl``.

`batched` steps many games at once, and needs Numba. What is exported here needs only NumPy, so a
trained policy plays without either.
"""

from importlib import import_module
from types import ModuleType

from kortbord.envs.encoder import Encoder
from kortbord.envs.policy import Policy, PolicyBot
from kortbord.envs.tracker import Observation

__all__ = ["Encoder", "Observation", "Policy", "PolicyBot"]


def __getattr__(name: str) -> ModuleType:
    if name in ("batched", "gymnasium", "openspiel", "pettingzoo"):
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
