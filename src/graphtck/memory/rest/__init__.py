"""Judging a hosted service through its REST API, in a workspace that is never emptied."""
