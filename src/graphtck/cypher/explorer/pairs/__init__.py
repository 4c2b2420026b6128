"""Searches for two queries that must agree, and that one engine answers differently."""
