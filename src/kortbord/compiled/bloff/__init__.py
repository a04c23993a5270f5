"""Bløff on numbers. Only `game` loads Numba."""
