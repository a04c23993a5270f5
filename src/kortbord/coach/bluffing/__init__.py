"""Coaching for Bløff and Bluffstopp."""

from kortbord.coach.bluffing import bloff, bluffstopp
from kortbord.coach.bluffing.answers import reminders
from kortbord.coach.bluffing.review import chapters
from kortbord.coach.notes import Coach

BLOFF = Coach(bloff.hint, reminders, lambda _game: 1, chapters)
BLUFFSTOPP = Coach(bluffstopp.hint, reminders, lambda _game: 1, chapters)
