"""Bluffstopp on numbers. Only `game` loads Numba."""
