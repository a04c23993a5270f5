"""Bismarck on sets of bits."""
