"""Builds the static site: ``make site``, or ``python -m site_build [FOLDER]``."""
