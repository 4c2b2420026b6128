"""Searches for queries on which an engine and the reference engine disagree."""

from graphtck.cypher.explorer.findings import Finding, FindingsFolder
from graphtck.cypher.explorer.search import Search

__all__ = ["Finding", "FindingsFolder", "Search"]
