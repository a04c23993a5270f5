"""Learning environments, in `pettingzoo`, `gymnasium` and `openspiel`, which need the extra ``rl``.

What is exported here needs only NumPy, so a trained policy plays without the extra.
"""

from kortbord.envs.encoder import Encoder
from kortbord.envs.policy import Policy, PolicyBot
from kortbord.envs.tensors import Observation

__all__ = ["Encoder", "Observation", "Policy", "PolicyBot"]
