"""Dates, times and durations, with nanoseconds, named zones and years up to ±999,999,999."""
