"""Bluffstopp's puzzles."""

from kortbord.puzzles.bluffing.claims import Claims
from kortbord.puzzles.bluffstopp.finish import SureFinish

KINDS = (Claims(tactic=1), SureFinish())
