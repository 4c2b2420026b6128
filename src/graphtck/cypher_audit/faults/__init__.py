"""The catalogue of faults, which is model-written."""

from graphtck.cypher_audit.faults.aggregates import AGGREGATE
from graphtck.cypher_audit.faults.confined import confined
from graphtck.cypher_audit.faults.expressions import EXPRESSION, OPERATOR
from graphtck.cypher_audit.faults.functions import FUNCTION, NULL
from graphtck.cypher_audit.faults.indexes import INDEX, SCHEMA
from graphtck.cypher_audit.faults.paths import LABELS, QUANTIFIED, SHORTEST
from graphtck.cypher_audit.faults.patterns import LENGTH, MATCH, OPTIONAL
from graphtck.cypher_audit.faults.placed import placed
from graphtck.cypher_audit.faults.projections import PROJECTION, UNION, UNWIND
from graphtck.cypher_audit.faults.shortcuts import SHORTCUT, SIZE
from graphtck.cypher_audit.faults.subqueries import BATCH, CALL, PROCEDURE, SUBQUERY
from graphtck.cypher_audit.faults.updates import FOREACH, MERGE, VISIBILITY, WRITE

_AREAS = (
    *(PROJECTION, AGGREGATE, UNION, UNWIND, MATCH, OPTIONAL, LENGTH, LABELS, QUANTIFIED, SHORTEST),
    *(WRITE, MERGE, FOREACH, VISIBILITY, CALL, SUBQUERY, BATCH, PROCEDURE, OPERATOR, EXPRESSION),
    *(FUNCTION, NULL, INDEX, SCHEMA, SHORTCUT, SIZE),
)
_OWN = [fault for area in _AREAS for fault in area]
FAULTS = (*_OWN, *confined(_OWN), *placed(_OWN))
