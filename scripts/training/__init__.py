"""Training by self-play, for ``scripts/train.py``.

- `task` says what training needs of a game, and `bloff`, `bluffstopp` and `bismarck` supply that.
- `tables` plays many games in compiled code, and `league` chooses who sits at them.
- `rollout` gathers the learner's decisions, and `learner` improves its network from them,
  by `learning`'s gradients and the `optimiser`'s steps. `time_cost` makes long games cost.
- `imitation` makes a network that plays like a bot, since bots are too slow to train against.
- `run` ties these together, and `checkpoint` keeps it in a folder.
"""
