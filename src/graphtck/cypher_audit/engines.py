"""Each planted fault or legal variation as an engine, under its id. `+` joins several.

graphtck cypher --engine graphtck.cypher_audit.engines:projection/distinct-ignored
"""

from collections.abc import Callable
from functools import partial

from graphtck.cypher_audit import independent
from graphtck.cypher_audit.faults import FAULTS
from graphtck.cypher_audit.faulty import FaultyEngine
from graphtck.cypher_audit.legal import VARIATIONS
from graphtck.support.loading import nearest

BY_ID = {each.id: each for each in (*FAULTS, *independent.FAULTS, *VARIATIONS)}


def __getattr__(ids: str) -> Callable[[], FaultyEngine]:
    for unknown in (each for each in ids.split("+") if each not in BY_ID):
        hint = nearest(unknown, BY_ID) if "/" in unknown else ""
        raise AttributeError(f"There is no fault {unknown!r}.{hint}")
    return partial(FaultyEngine, [BY_ID[each] for each in ids.split("+")])
