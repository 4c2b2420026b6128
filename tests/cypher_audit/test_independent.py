import pytest

from graphtck.cypher_audit.independent import FAULTS
from graphtck.cypher_audit.planting import Fault
from graphtck.cypher_audit.witnesses import prove


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.id)
def test_the_witness_shows_the_fault(fault: Fault) -> None:
    prove(fault)


def test_ids_are_distinct_and_name_the_set() -> None:
    ids = {fault.id for fault in FAULTS}
    assert len(ids) == len(FAULTS)
    assert all(each.startswith("independent/") for each in ids)
