"""The scenarios that judge a memory store: one `test_*` module for each area, and their helpers.

docs/writing-scenarios.md says how to add one.
"""
