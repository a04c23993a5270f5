"""Rooms on a server. The database holds all of them, so any node can answer for any room."""
