"""Players, who outlast tables: the ways in to them, and what belongs to them."""
