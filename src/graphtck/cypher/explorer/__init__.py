"""Searches for queries on which an engine disagrees with the reference engine, or with itself."""

from graphtck.cypher.explorer.comparison import Bench, Benches
from graphtck.cypher.explorer.findings import Finding, FindingsFolder
from graphtck.cypher.explorer.pairs.search import PairSearch
from graphtck.cypher.explorer.search import Search

__all__ = ["Bench", "Benches", "Finding", "FindingsFolder", "PairSearch", "Search"]
