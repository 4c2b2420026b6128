"""The reference memory service."""
