"""Fitted chances. Written by scripts/calibrate_bismarck_expert.py."""

LOG_ODDS = {
    "3 solo tricks": (1.0, 0.0, 0.2, 0.3, 0.3, 0.4, 0.3),
    "3 solo points": (1.0, 0.0, 0.2, 0.3, 0.3, 0.4, 0.3),
    "4 solo tricks": (1.0, 0.0, 0.2, 0.3, 0.3, 0.4, 0.3),
    "4 solo points": (1.0, 0.0, 0.2, 0.3, 0.3, 0.4, 0.3),
    "4 pair tricks": (1.0, 0.0, 0.2, 0.3, 0.3, 0.4, 0.3),
    "4 pair points": (1.0, 0.0, 0.2, 0.3, 0.3, 0.4, 0.3),
}
"""The weight of each column of `prospects.evidence`."""
