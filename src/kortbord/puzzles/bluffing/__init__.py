"""What the puzzles of Bløff and Bluffstopp share."""
