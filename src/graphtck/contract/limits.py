"""The most that our bridge and MCP servers take in one request."""

MAX_BODY_BYTES = 16 * 2**20
MAX_NESTING = 128
MAX_JSON_VALUES = 1_000_000
"""In one argument. Each object, list and scalar counts as one."""
MAX_BODY_VALUES = 2_100_000
"""Counted before the body is parsed. It leaves room for two arguments at their limit."""
MAX_BODY_KEYS = 1_000
MAX_BULK_MESSAGES = 100
"""In one call of `bulk_add_messages`, at any store."""
