"""Parts of the memory suite, for subjects on which the whole would take minutes."""

from graphtck.memory.audit import on_request
from graphtck.memory.audit.faults import FAULTS
from graphtck.memory.audit.legal import VARIATIONS
from graphtck.memory.registry import load_scenarios

VARIANTS = {variant.id: variant for variant in (*FAULTS, *on_request.FAULTS, *VARIATIONS)}
# Each of these writes hundreds of records. Together they make over half of the suite's calls.
COUNTS = {f"SPEC-5.7.{number}" for number in range(1, 8)}


def is_core(scenario):
    """Of Bronze, Silver or Gold."""
    return not (scenario.part or scenario.on_request)


def scenario_of(clause):
    return next(scenario for scenario in load_scenarios() if scenario.clause.id == clause)
