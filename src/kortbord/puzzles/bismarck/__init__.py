"""Bismarck's puzzles, and its daily deal."""

from kortbord.puzzles.bismarck.one_seat import OneSeat
from kortbord.puzzles.bismarck.open_cards import OpenCards

KINDS = (OneSeat(), OpenCards())
