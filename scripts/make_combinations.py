#!/usr/bin/env python3
"""Writes the cases of cypher5/combinations."""

import sys

from cypher5_cases import Case, Feature, main

CASES = [
    Case("DISTINCT over a star", "UNWIND [3, 3, 5] AS k RETURN DISTINCT *"),
    Case("LIMIT 0 after a write", "UNWIND [3, 5] AS k CREATE (:N {k: k}) RETURN k LIMIT 0"),
]

if __name__ == "__main__":
    sys.exit(main("combinations", {"shapes/First": Feature("Simple shapes", CASES)}))
