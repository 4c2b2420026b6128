"""A refusal is put down to a construct by evidence, whatever the engine says."""

import pytest

from graphtck.engine.constructs import CONSTRUCTS, constructs_in
from graphtck.engine.procedures import Procedures
from graphtck.porting.reference.probes import probe
from tests.porting.engines import Swapping, check

# These need a file, a particular procedure or somebody's transaction.
UNPROBED = {
    "LOAD CSV",
    "WITH HEADERS",
    "FIELDTERMINATOR",
    "CALL procedure",
    "TERMINATE TRANSACTIONS",
}


def test_every_construct_has_a_probe_that_holds_it():
    names = [*CONSTRUCTS, *(f"procedure {each.name}" for each in Procedures().all())]
    held = {n: {c.name for text in probe(n).statements for c in constructs_in(text)} for n in names}
    assert {name for name in names if name not in held[name]} == UNPROBED


@pytest.mark.parametrize(
    ("refuses", "query", "constructs"),
    [
        ("toUpper", "MATCH (p:P) RETURN toUpper(p.name) LIMIT 1", ["function toUpper"]),
        (r"CALL [({]", "MATCH (p) CALL (p) { RETURN 1 AS x } RETURN x", ["CALL { }"]),
        (r"CALL \(", "MATCH (p) CALL (p) { RETURN 1 AS x } RETURN x", ["CALL scope clause"]),
        ("=~|reduce", "RETURN 'a' =~ 'b', reduce(s = 1, i IN [] | s)", ["=~", "reduce"]),
        # The probe of YIELD calls this procedure, which the query does not.
        ("labels|Keys", "CALL db.propertyKeys() YIELD *", ["procedure db.propertyKeys"]),
        ("DISTINCT.*SKIP", "MATCH (p) RETURN DISTINCT p SKIP 1", []),
        # That the reference fails too, later on, does not excuse it.
        ("toUpper", "RETURN toUpper('a'), 1 / 0", ["function toUpper"]),
    ],
)
def test_the_construct_is_found_by_probing(tmp_path, refuses, query, constructs):
    (result,) = check(tmp_path, Swapping(refuses=refuses), query).results
    assert (result.outcome, result.constructs) == ("refused", constructs)
    assert result.message == "LIMIT is not supported"
