"""Real games over WebSockets, against a server in another process."""
