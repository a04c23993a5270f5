"""From open-hand results to real ones. Written by scripts/calibrate_bismarck_expert.py."""

K = [f"{t} {g}" for t in ("3 solo", "4 solo", "4 pair") for g in ("tricks", "points")]
LOG_ODDS = dict.fromkeys(K, (1.2, 0.0, 0.4, 1.0, 0.7))
BLIND_GAIN = dict.fromkeys(K, 0.0)
