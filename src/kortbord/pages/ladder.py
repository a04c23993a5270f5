"""Each game's ladder, and the ratings of its bots, which ``benchmarks/characters.py`` measures."""

import json
from functools import cache
from pathlib import Path

from kortbord.bots import CHARACTERS
from kortbord.games import game_module

_RUNGS = ((0, 1, 2), (1, 2, 3), (3, 4, 5), (5, 6, 7), (6, 7, 8), (7, 8, 8), (8, 8, 8))
"""Places among the characters from the weakest up, after whom comes the expert."""


@cache
def ladder_data(game: str) -> dict[str, object]:
    """Nothing, for a game whose bots have not been rated."""
    file = Path(game_module(game, "bots").__path__[0], "ratings.json")
    if not file.exists():
        return {}
    ratings: dict[str, int] = json.loads(file.read_bytes())
    ranked = [*sorted(CHARACTERS, key=ratings.__getitem__), "expert"]
    return {"ratings": ratings, "ladder": [[ranked[place] for place in rung] for rung in _RUNGS]}
