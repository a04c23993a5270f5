"""Puzzles whose answers are proved, and the daily deal. There is no I/O but reading their files.

>>> import kortbord
>>> puzzle = all_puzzles()[0]
>>> game = kortbord.replay(puzzle.record)
>>> all(answer in game.legal_actions(puzzle.seat) for answer in puzzle.answers)
True
"""

from kortbord.puzzles.collection import all_puzzles
from kortbord.puzzles.puzzle import Puzzle

__all__ = ["Puzzle", "all_puzzles"]
