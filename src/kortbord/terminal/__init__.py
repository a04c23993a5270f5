"""Playing at a prompt, against bots or at a live table. Nothing here knows a rule of play."""
