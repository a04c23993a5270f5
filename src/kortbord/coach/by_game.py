"""Each game's coach, loaded on first use since it needs the game's expert."""

from importlib import import_module

from kortbord.coach.notes import Coach

_PLACES = {
    "bloff": ("bluffing", "BLOFF"),
    "bluffstopp": ("bluffing", "BLUFFSTOPP"),
    "bismarck": ("bismarck", "BISMARCK"),
}


def coach_of(game: str) -> Coach:
    """The coach of the game with this name."""
    package, name = _PLACES[game]
    coach: Coach = getattr(import_module(f"kortbord.coach.{package}"), name)
    return coach
