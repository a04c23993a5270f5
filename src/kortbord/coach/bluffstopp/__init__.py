"""Coaching for Bluffstopp."""

from kortbord.coach.bluffing.habits import habits_of
from kortbord.coach.bluffing.moments import moment_of

__all__ = ["habits_of", "moment_of"]
