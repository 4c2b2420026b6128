"""Runs a caller's Cypher on the reference engine, over a graph made of some records.

The graph is a copy that lasts for one query. It has no import folder, so no query reads a file.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from graphtck import engine
from graphtck.contract.models import TCKCypherResult
from graphtck.errors import InvalidInputError
from graphtck.service import records
from graphtck.service.records import Kind, Record

MAX_ROWS = 10_000
MAX_RESULT_CHARACTERS = 16_000_000
LIMITS = engine.Limits(
    timeout_seconds=60, memory_bytes=1 << 30, list_length=1_000_000, string_length=16_000_000
)
"""They hold while the graph is built, too. The query itself has `QUERY_SECONDS`."""
QUERY_SECONDS = 5.0
_BATCH = 2000
_LABELS = {
    Kind.CONVERSATION: "Conversation",
    Kind.MESSAGE: "Message",
    Kind.ENTITY: "Entity",
    Kind.PREFERENCE: "Preference",
    Kind.FACT: "Fact",
    Kind.TRACE: "ReasoningTrace",
    Kind.STEP: "ReasoningStep:AgentStep",
    Kind.TOOL_CALL: "ToolCall",
}
_JSON = ("metadata", "arguments", "result", "properties")
_Row = dict[str, Any]


def run(held: Iterable[Record], query: str, parameters: _Row) -> TCKCypherResult:
    """Raises `InvalidInputError` for a query that fails, would write, or passes a limit."""
    try:
        graph = _graph_of(held)
        with graph.begin(read_only=True, implicit=True, timeout_seconds=QUERY_SECONDS) as reading:
            result = reading.run(query, parameters)
    except engine.CypherError as error:
        raise InvalidInputError("cypher", _problem(error)) from None
    if len(result) > MAX_ROWS:
        raise InvalidInputError(
            "cypher", f"gives {len(result):,} rows, and the limit is {MAX_ROWS:,}. Add a LIMIT."
        )
    rows = _Plain().of(result.rows)
    return TCKCypherResult(columns=list(result.columns), rows=rows, stats=result.counters._asdict())


def _problem(error: engine.CypherError) -> str:
    if error.detail == "ReadOnly":
        return "would write, and a query may only read"
    if error.detail == "TransactionTimeout":
        return f"ran for more than {QUERY_SECONDS:g} s, the limit"
    return "may not read files" if error.type == "ExternalResourceFailed" else str(error)


def _properties(record: Record | records.Merged) -> _Row:
    found: _Row = {}
    for name, value in vars(record).items():
        if name in _JSON and value is not None:
            found[name] = json.dumps(value, ensure_ascii=False)
        elif name != "merged_from":
            found[name] = str(value) if isinstance(value, UUID) else value
    return found


def _graph_of(held: Iterable[Record]) -> engine.Graph:
    """Records come in the order of a `Snapshot`, so each follows those that it refers to."""
    nodes: dict[str, list[_Row]] = defaultdict(list)
    edges: dict[tuple[str, str, str], list[list[Any]]] = defaultdict(list)
    conversations: dict[str, UUID] = {}
    last_message: dict[str, UUID] = {}

    def link(start: Kind, type_: str, end: Kind, *ids: UUID, **properties: Any) -> None:
        edges[_LABELS[start], type_, _LABELS[end]].append([*map(str, ids), properties])

    for record in held:
        if isinstance(record, records.Relationship):
            own = _properties(record) | {"type": record.relationship_type}
            link(Kind.ENTITY, "RELATED_TO", Kind.ENTITY, record.source_id, record.target_id, **own)
            continue
        nodes[_LABELS[record.kind]].append(_properties(record))
        if isinstance(record, records.Conversation):
            conversations[record.session_id] = record.id
        elif isinstance(record, records.Message):
            owner, older = conversations[record.session_id], last_message.get(record.session_id)
            link(Kind.CONVERSATION, "HAS_MESSAGE", record.kind, owner, record.id)
            if older:
                link(record.kind, "NEXT_MESSAGE", record.kind, older, record.id)
            else:
                link(Kind.CONVERSATION, "FIRST_MESSAGE", record.kind, owner, record.id)
            last_message[record.session_id] = record.id
        elif isinstance(record, records.Entity):
            for source in record.merged_from:
                nodes["Entity"].append(_properties(source) | {"merged_into": str(record.id)})
                link(record.kind, "SAME_AS", record.kind, source.id, record.id)
        elif isinstance(record, records.ReasoningStep):
            hosted = zip(("reasoning", "action_taken", "result"), record.parts, strict=True)
            nodes[_LABELS[record.kind]][-1].update(hosted)
            link(Kind.TRACE, "HAS_STEP", record.kind, record.trace_id, record.id)
        elif isinstance(record, records.ToolCall):
            link(Kind.STEP, "USES_TOOL", record.kind, record.step_id, record.id)

    graph = engine.Graph(limits=LIMITS)
    for label, rows in nodes.items():
        _for_each(graph, rows, f"CREATE (n:{label}) SET n = row")
    for (start, type_, end), ends in edges.items():
        match = f"MATCH (a:{start} {{id: row[0]}}) MATCH (b:{end} {{id: row[1]}})"
        _for_each(graph, ends, f"{match} CREATE (a)-[r:{type_}]->(b) SET r = row[2]")
    return graph


def _for_each(graph: engine.Graph, rows: list[Any], statement: str) -> None:
    for start in range(0, len(rows), _BATCH):
        graph.run(f"UNWIND $rows AS row {statement}", {"rows": rows[start : start + _BATCH]})


class _Plain:
    """Turns values into JSON, and stops when there is too much of it."""

    def __init__(self) -> None:
        self._room = MAX_RESULT_CHARACTERS

    def of(self, value: Any) -> Any:
        self._room -= len(value) if isinstance(value, str) else 4
        if self._room < 0:
            problem = f"gives more than {MAX_RESULT_CHARACTERS:,} characters, the limit"
            raise InvalidInputError("cypher", problem)
        if isinstance(value, engine.Node | engine.Relationship):
            return self.of(value.properties)
        if isinstance(value, engine.Path):
            hops = zip(value.relationships, value.nodes[1:], strict=True)
            return self.of([value.nodes[0], *(part for hop in hops for part in hop)])
        if isinstance(value, dict):
            return {self.of(key): self.of(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.of(item) for item in value]
        if isinstance(value, float) and not math.isfinite(value):
            return json.dumps(value)
        return value if isinstance(value, str | int | float | None) else str(value)
