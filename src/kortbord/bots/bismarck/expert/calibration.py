"""Fitted chances. Written by scripts/calibrate_bismarck_expert.py."""

LOG_ODDS = {
    "3 solo tricks": (1.58, 0.28, 0.31, 0.79, 1.01),
    "3 solo points": (1.11, -0.17, 0.42, 0.57, 0.61),
    "4 solo tricks": (1.32, -0.22, 0.40, 0.73, 0.84),
    "4 solo points": (0.95, -0.51, 0.26, 0.48, 0.62),
    "4 pair tricks": (0.32, -0.06, 0.48, 0.03, 0.97),
    "4 pair points": (0.21, -0.37, 0.46, -0.47, 1.23),
}
"""The weight of each column of `prospects.evidence`."""

BLIND_GAIN = {
    "3 solo tricks": 0.01,
    "3 solo points": -0.14,
    "4 solo tricks": -0.04,
    "4 solo points": -0.08,
    "4 pair tricks": 0.14,
    "4 pair points": -0.01,
}
"""How much more the expert takes with a hand than its worth at a glance."""
