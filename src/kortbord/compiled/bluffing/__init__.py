"""What the compiled Bløff and Bluffstopp share. Only `game` loads Numba."""
