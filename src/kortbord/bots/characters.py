"""The named opponents. Each is a simple level with habits that a person can learn and use."""

from typing import Literal, NamedTuple

Habit = Literal[
    "seldom_lies", "often_lies", "seldom_calls", "often_calls", "overbids", "underbids", "careless"
]


class Character(NamedTuple):
    """A game heeds the habits that it has a use for."""

    name: str
    level: str
    habits: tuple[Habit, ...]


CHARACTERS = {
    character.name.lower(): character
    for character in (
        Character("Pelle", "easy", ("seldom_calls", "underbids")),
        Character("Tuva", "easy", ("often_lies", "overbids")),
        Character("Bamse", "easy", ("often_calls", "careless")),
        Character("Astrid", "normal", ("seldom_lies", "underbids")),
        Character("Gorm", "normal", ("often_calls", "overbids")),
        Character("Mikkel", "normal", ("often_lies", "careless")),
        Character("Ragna", "normal", ("seldom_lies", "seldom_calls", "underbids", "careless")),
        Character("Ylva", "normal", ("often_lies", "often_calls", "overbids", "careless")),
    )
}
"""By the id that a seat is given, which stored tables and results hold."""
