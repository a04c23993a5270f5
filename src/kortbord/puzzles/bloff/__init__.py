"""Bløff's puzzles."""

from kortbord.puzzles.bloff.finish import HonestFinish
from kortbord.puzzles.bluffing.claims import Claims

KINDS = (Claims(tactic=4), HonestFinish())
