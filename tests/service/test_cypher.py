"""`cypher_query`: the graph that it sees, the JSON that it gives, and its limits."""

import pytest

from graphtck.errors import InvalidInputError
from graphtck.service import cypher
from graphtck.service.methods import query
from tests.release.stores import fill
from tests.service.helpers import say
from tests.service.hosted_rules import rows


async def test_the_graph_is_that_of_the_specification(memory):
    await fill(memory)
    shapes = await rows(memory, "MATCH (a)-[r]->(b) RETURN labels(a)[0], type(r), labels(b)[0]")
    assert {" ".join(shape) for shape in shapes} == {
        "Conversation FIRST_MESSAGE Message",
        "Conversation HAS_MESSAGE Message",
        "Message NEXT_MESSAGE Message",
        "Entity RELATED_TO Entity",
        "ReasoningTrace HAS_STEP ReasoningStep",
        "ReasoningStep USES_TOOL ToolCall",
    }
    chain = "MATCH (:Conversation {session_id: $s})-[:FIRST_MESSAGE]->()-[:NEXT_MESSAGE*0..]->(m)"
    assert await rows(memory, f"{chain} RETURN m.content ORDER BY m.timestamp", s="trip") == [
        [message.content] for message in await memory.list_messages("trip")
    ]


async def test_every_value_becomes_json(memory):
    [said] = await say(memory, "hi")
    result = await memory.cypher_query(
        "MATCH p = ()-[:HAS_MESSAGE]->(m) RETURN m, p, 0.0 / 0 AS nan, duration('P1D') AS day, $x",
        {"x": {"a": [1, None]}},
    )
    [(node, path, *rest)] = result.rows
    assert result.columns == ["m", "p", "nan", "day", "$x"]
    assert (node["id"], node["timestamp"][:19]) == (str(said.id), said.timestamp.isoformat()[:19])
    assert (path[1:], rest) == ([{}, node], ["NaN", "P1D", {"a": [1, None]}])


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("MATCH (n:Absent) DELETE n", "would write"),
        ("CALL { CREATE (:X) } IN TRANSACTIONS", "would write"),
        ("CREATE INDEX FOR (n:X) ON n.y", "would write"),
        ("CALL apoc.merge.node(['X'], {a: 1})", "would write"),
        ("LOAD CSV FROM 'FILE' AS line RETURN line", "may not read files"),
        ("RETRUN 1", "SyntaxError"),
        ("RETURN $absent", "ParameterMissing"),
        ("UNWIND range(0, 10000) AS n RETURN n", "10,001 rows"),
        ("RETURN range(0, 2000000)", "list_length"),
        ("UNWIND range(1, 200) AS n RETURN $long", "16,000,000 characters"),
    ],
)
async def test_refusals(memory, tmp_path, text, problem):
    (file := tmp_path / "lines.csv").write_text("a,b\n")
    with pytest.raises(InvalidInputError, match=f"cypher: .*{problem}"):
        await rows(memory, text.replace("FILE", file.as_uri()), long="x" * 100_000)


async def test_an_endless_query_is_stopped(memory, monkeypatch):
    monkeypatch.setattr(cypher, "QUERY_SECONDS", 0.05)
    with pytest.raises(InvalidInputError, match=r"ran for more than 0\.05 s"):
        await rows(memory, "UNWIND range(1, 999999) AS a UNWIND range(1, a) AS b RETURN max(b)")
    assert await rows(memory, "RETURN 1") == [[1]]


@pytest.mark.parametrize(("limit", "most"), [("MAX_RECORDS", 2), ("MAX_RECORD_CHARACTERS", 500)])
async def test_too_large_a_workspace_is_refused(memory, monkeypatch, limit, most):
    monkeypatch.setattr(query, limit, most)
    await say(memory, "short", "long " * 100)
    with pytest.raises(InvalidInputError, match="cannot run in a workspace of more than"):
        await rows(memory, "RETURN 1")
    assert await rows(memory.workspace("small"), "MATCH (n) RETURN count(n)") == [[0]]
