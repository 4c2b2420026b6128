"""Faults written without sight of the cases or of the catalogue, which the audit scores apart.

Each id begins with `independent/`.
"""

from graphtck.cypher_audit.planting import Fault

FAULTS: tuple[Fault, ...] = ()
