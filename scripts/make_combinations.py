#!/usr/bin/env python3
"""Writes the cases of cypher5/combinations from the tables in scripts/combinations/."""

import sys

from combinations import (
    chains,
    clauses,
    crowded,
    expressions,
    nulls,
    patterns,
    projections,
    scale,
    shapes,
    updates,
    values,
)
from cypher5_cases import main

TABLES = (
    clauses,
    projections,
    patterns,
    expressions,
    values,
    nulls,
    shapes,
    updates,
    scale,
    chains,
    crowded,
)
FEATURES = {name: each for table in TABLES for name, each in table.FEATURES.items()}

if __name__ == "__main__":
    sys.exit(main("combinations", FEATURES))
