"""Learning from play: hints, reviews, and players' habits."""
