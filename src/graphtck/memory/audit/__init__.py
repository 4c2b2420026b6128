"""Measures the suite itself: which faults it catches, and whether it fails a legal store."""
