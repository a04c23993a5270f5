"""Builds the static site: ``make site``, or ``python -m scripts.static_site [FOLDER]``."""
