"""Coaching for Bismarck."""

from kortbord.coach.bismarck.hints import hint, reminders
from kortbord.coach.bismarck.review import chapters, parts
from kortbord.coach.notes import Coach

BISMARCK = Coach(hint, reminders, parts, chapters)
