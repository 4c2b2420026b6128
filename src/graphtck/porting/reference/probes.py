"""Finds the constructs that an engine lacks, by putting the smallest query with each to it."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from graphtck import engine
from graphtck.cypher.adapter import Result
from graphtck.engine import types
from graphtck.engine.constructs import constructs_in
from graphtck.engine.functions import AGGREGATES, FUNCTIONS
from graphtck.engine.procedures import Procedures
from graphtck.porting.subject import Refusal, Subject

GRAPH = "CREATE (:A {k: 1})-[:T {k: 1}]->(:B {k: 2})"
# For a parameter, the first of these whose type it accepts. `p` and `r` need the pattern.
_PATTERN = "MATCH p = (n)-[r]->() "
_ARGUMENTS = {
    "INTEGER": "1",
    "FLOAT": "1.0",
    "STRING": "'a'",
    "LIST": "[1]",
    "NODE": "n",
    "RELATIONSHIP": "r",
    "PATH": "p",
    "BOOLEAN": "true",
    "DATE": "date()",
    "POINT": "point({x: 1, y: 1})",
    "MAP": "{}",
}


class Prober:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._refused: dict[str, bool] = {}
        self._fresh = False

    def lacking(self, constructs: Collection[str]) -> list[str]:
        return [name for name in constructs if self._lacks(name, constructs)]

    def _lacks(self, name: str, present: Collection[str]) -> bool:
        """A refused probe shows nothing if it also needs another construct that is refused."""
        if not self._refuses(name):
            return False
        others = [other for other in _needs(name) - {name} if self._refuses(other)]
        return all(other in present and name in _needs(other) for other in others)

    def _refuses(self, name: str) -> bool:
        if name not in self._refused:
            statements, writes = probe(name)
            if statements and not self._fresh and self._subject.load([(GRAPH, {})]):
                self._subject.load(())
            answers = (self._subject.run(text, _parameters(text)) for text in statements)
            trouble = next((each for each in answers if not isinstance(each, Result)), None)
            self._refused[name] = isinstance(trouble, Refusal)
            if statements:
                self._fresh = not (writes or self._subject.broken)
        return self._refused[name]


class Probe(NamedTuple):
    statements: Sequence[str] = ()
    writes: bool = False


@cache
def probe(name: str) -> Probe:
    """What tries a construct on `GRAPH`. It is empty if the reference would refuse it too."""
    text = _written().get(name) or _made(name)
    statements = text.split("; ") if text else []
    graph = engine.Graph()
    graph.run(GRAPH)
    try:
        kinds = {graph.run(each, _parameters(each)).query_type for each in statements}
    except engine.CypherError:
        return Probe()
    return Probe(statements, kinds != {"r"})


def _parameters(statement: str) -> dict[str, int]:
    return {"p": 1} if "$p" in statement else {}


def _needs(name: str) -> set[str]:
    return {each.name for text in probe(name).statements for each in constructs_in(text)}


@cache
def _written() -> dict[str, str]:
    lines = (files(__package__) / "probes.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.partition("  ") for line in lines if line and not line.startswith("#"))
    return {name: query.strip() for name, _, query in pairs}


def _made(name: str) -> str:
    """A call, with arguments of the declared types."""
    kind, _, called = name.partition(" ")
    if kind == "procedure" and (procedure := Procedures().find(called)):
        return _call("CALL", called, [procedure.inputs[each] for each in procedure.required])
    table = {"function": FUNCTIONS, "aggregate": AGGREGATES}.get(kind, {})
    if function := table.get(called.lower()):
        return _call("RETURN", called, function.parameters[: -function.optional or None])
    return ""


def _call(keyword: str, name: str, parameters: Iterable[types.Type]) -> str:
    arguments = [
        next((v for kind, v in _ARGUMENTS.items() if types.BY_NAME[kind].kinds <= t.kinds), "null")
        for t in parameters
    ]
    pattern = _PATTERN * bool({"n", "r", "p"}.intersection(arguments))
    return f"{pattern}{keyword} {name}({', '.join(arguments)}){' AS x' * (keyword == 'RETURN')}"
