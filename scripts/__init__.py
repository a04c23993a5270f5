"""Tools for the developers. None is part of the package."""
