"""Subjects with several faults at once, for `scripts/score_causes.py`."""
