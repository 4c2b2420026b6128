"""Adapters for Bolt servers, line-protocol programs and third-party embedded engines."""
