"""A lasting company: its members, draws, results, standings and ratings, with no I/O."""
