"""Live tables: seats, clocks and the order of moves."""

from kortbord.tables.clock import Clock
from kortbord.tables.hall import Hall
from kortbord.tables.limits import Limits
from kortbord.tables.table import Table

__all__ = ["Clock", "Hall", "Limits", "Table"]
