"""The reference engine with faults of the kinds that real engines' users report."""

import os
import re
import signal
import threading

from graphtck.adapters.engines.builtin import BuiltinEngine
from graphtck.cypher import QueryError, Result
from graphtck.engine.constructs import constructs_in

LARGE = 34
FAULTS = {
    "a subquery loses an imported value": (
        r"CALL \{ WITH (\w+) RETURN",
        r"CALL { WITH \1 WITH null AS \1 RETURN",
    ),
    "an empty FOREACH changes the rows": (r"FOREACH \(x IN \[\] .*", "WITH * LIMIT 1"),
    "COLLECT { } gives null": (r"COLLECT \{ [^{}]* \}", r"nullIf(\g<0>, [])"),
    "WITH * after a write makes a node": (
        r"(\n(SET|CREATE|MERGE) .*)\nWITH \*",
        r"\1 CREATE () WITH *",
    ),
    "DISTINCT * keeps one row": (r"RETURN DISTINCT \*$", r"\g<0> LIMIT 1"),
    "DISTINCT comes after LIMIT": (
        r"RETURN DISTINCT ([\w.]+ AS )?(\w+) ORDER BY (\2( DESC)? LIMIT \d+)$",
        r"WITH \1\2 ORDER BY \3\nRETURN DISTINCT \2",
    ),
    "OPTIONAL MATCH ignores a null node": (r"(?<=\nOPTIONAL MATCH )\(n\d\), ", ""),
    "a count ignores its label": (r"^MATCH \((\w*):\w+\)(?=\nRETURN count\(\*\))", r"MATCH (\1)"),
    "an index turns a comparison round": (
        r"(?<=WHERE )('\w*'|\d+) ([<>]=?) (n\d\.\w+)",
        r"\3 \2 \1",
    ),
    "a large graph loses its loops": (
        r"^MATCH \((n1)\)<-\S*-\((n\d)\)\n",
        r"\g<0>WHERE \1 <> \2\n",
    ),
}
"""Each answers a query as if this text in it were that."""


class Planted(BuiltinEngine):
    def __init__(self, *faults):
        super().__init__()
        self.faults = faults or tuple(FAULTS)
        self.indexed = False

    def reset(self):
        super().reset()
        self.indexed = False

    def run(self, query, parameters):
        self.indexed |= query.startswith("CREATE INDEX FOR")
        dormant = {
            "an index turns a comparison round": not self.indexed,
            "a large graph loses its loops": len(self._graph.nodes()) <= LARGE,
        }
        for fault in self.faults:
            if not dormant.get(fault):
                query = re.sub(*FAULTS[fault], query)
        return super().run(query, parameters)


def distinct_star_keeps_one_row():
    return Planted("DISTINCT * keeps one row")


class PlainOpenCypher(BuiltinEngine):
    """No fault: it refuses what Cypher 5 adds, and not in words that say so."""

    def run(self, query, parameters):
        if "INDEX" in query or not all(each.open_cypher for each in constructs_in(query)):
            raise QueryError("cannot parse this")
        return super().run(query, parameters)


class WrongOnce(BuiltinEngine):
    """Doubles the rows of one answer."""

    answered = 0

    def run(self, query, parameters):
        result = super().run(query, parameters)
        self.answered += bool(result.rows)
        return Result(result.columns, result.rows * (2 if self.answered == 1 else 1))


class DoublesRows(BuiltinEngine):
    """Is wrong in the same way however a query is written."""

    def run(self, query, parameters):
        result = super().run(query, parameters)
        return Result(result.columns, result.rows * 2)


class Upturned(BuiltinEngine):
    """No fault: it creates the elements of a graph in reverse, so rows come in another order."""

    def run(self, query, parameters):
        if query.startswith("CREATE (") and "RETURN" not in query:
            patterns = re.split(r",\s+(?=\()", query.removeprefix("CREATE "))[::-1]
            query = "CREATE " + ", ".join(sorted(patterns, key=lambda each: "]->" in each))
        return super().run(query, parameters)


class InterruptsOnALargeGraph(Planted):
    """Presses Ctrl-C, in effect, some pairs after its fault has shown."""

    def __init__(self):
        super().__init__("DISTINCT * keeps one row")

    def run(self, query, parameters):
        if len(self._graph.nodes()) > LARGE:
            os.kill(int(os.environ["EXPLORER"]), signal.SIGINT)
            threading.Event().wait()
        return super().run(query, parameters)
