"""The Cypher suite measures its own power, on faults planted in the reference engine. Internal.

`planting` says how to write a fault, and `witnesses` shows that one is real. Neither imports the
cases or the catalogue, which is in `faults`.
"""
