"""What all games are made of: cards, actions, events, options, records and errors."""
