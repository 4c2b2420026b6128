"""Model-written faults, made without sight of the suite's cases or of any other set of faults."""

from graphtck.cypher_audit.independent import indexes, paths, reads, subqueries, values, writes

FAULTS = [
    *reads.FAULTS,
    *values.FAULTS,
    *writes.FAULTS,
    *subqueries.FAULTS,
    *paths.FAULTS,
    *indexes.FAULTS,
]
