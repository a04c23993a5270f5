"""The sentences for each kind of game."""
