"""Exact open-hand search for Bismarck."""
