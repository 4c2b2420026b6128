"""Section 6.5: read-only Cypher. A query that would write names only the scenario's own entity."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from graphtck.contract.models import TCKCypherResult
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import FRAGILE, UNRELATED
from graphtck.memory.scenarios.hosted import (
    ASSUMED,
    bulk,
    conversation,
    entity_is,
    eventually,
    named,
)
from graphtck.memory.subject import Subject

_OWN = "MATCH (e:Entity {name: 'NAME'})"
_WRITES = (
    "CREATE (:Entity {name: 'NAME too'})",
    "MERGE (e:Entity {name: 'NAME too'}) RETURN e.name",
    f"{_OWN} SET e.description = 'changed' RETURN e.name",
    f"{_OWN} REMOVE e.description RETURN e.name",
    f"{_OWN} DETACH DELETE e",
    f"{_OWN} detach delete e",
    f"{_OWN}\nSET\te.description='changed'",
    f"/* a read */ {_OWN} WITH e/**/SET/**/e.description = 'changed' RETURN 1",
    f"{_OWN} FOREACH (n IN [1] | SET e.description = 'changed')",
    f"{_OWN} CALL {{ WITH e SET e.description = 'changed' }} RETURN e.name",
    "RETURN 1 AS n UNION CREATE(:Entity {name: 'NAME too'}) RETURN 2 AS n",
)
_PARAMETERS: dict[str, Any] = {
    "user_name": f"{FRAGILE}' SET x",
    "camelCase": 7,
    "ratio": 0.25,
    "flag": False,
    "items": ["1", 1, None],
    "nested": {"inner_key": {"innerKey": True}},
}
_MANY_ROWS = 1_500


async def _gives(
    memory: Subject, cypher: str, columns: Sequence[str], rows: list[list[Any]], **params: Any
) -> None:
    result, source = await memory.cypher_query(cypher, params or None), f"cypher_query({cypher!r})"
    if rows or result.columns:
        expect.equal(result.columns, list(columns), f"{source} must give its `columns`, in order")
    expect.equal(result.rows, rows, f"{source} must give its `rows`, in order")


async def _ids_are(
    memory: Subject, match: str, value: str, written: Sequence[expect.Record]
) -> None:
    cypher = f"MATCH {match} RETURN toLower(n.id) AS id"

    def check(result: TCKCypherResult) -> None:
        rule = f"cypher_query({cypher!r}) must see the records as they are"
        expect.equal(result.rows, [[str(record.id)] for record in written], rule)

    await eventually(memory, partial(memory.cypher_query, cypher, {"value": value}), check)


@declared(assumes=ASSUMED)
class TestCypher:
    async def test_reads_run_and_writes_do_not(self, memory: Subject) -> None:
        """SPEC-6.5.1: A read gives its columns and rows, and every kind of write is refused."""
        entity = await named(memory, description=UNRELATED[0])
        ordered = "UNWIND [2, 3, 3, 1] AS z RETURN z, z * 2 AS a_b ORDER BY z DESC"
        await _gives(memory, ordered, ["z", "a_b"], [[3, 6], [3, 6], [2, 4], [1, 2]])
        await _gives(memory, "UNWIND [] AS n RETURN n", ["n"], [])

        for write in (cypher.replace("NAME", entity.name) for cypher in _WRITES):
            await expect.refused(memory.cypher_query(write), f"cypher_query must refuse {write!r}")

        await entity_is(memory, entity)
        await _ids_are(memory, "(n:Entity) WHERE n.name STARTS WITH $value", entity.name, [entity])

    async def test_parameters(self, memory: Subject) -> None:
        """SPEC-6.5.1: Parameters and columns keep their names and values."""
        returned = ", ".join(f"${name} AS {name}" for name in _PARAMETERS)
        row = [*_PARAMETERS.values(), None]

        cypher = f"RETURN {returned}, null AS nothing"
        await _gives(memory, cypher, [*_PARAMETERS, "nothing"], [row], **_PARAMETERS)

    async def test_words_are_not_writes(self, memory: Subject) -> None:
        """SPEC-6.5.1: A read runs though a text or a name in it holds the word for a write."""
        cypher = "WITH 'CREATE a SET, then DELETE it' AS created RETURN created AS asset"

        await _gives(memory, cypher, ["asset"], [["CREATE a SET, then DELETE it"]])

    async def test_records_are_seen(self, memory: Subject) -> None:
        """SPEC-6.5.2: A query sees conversations, messages and entities come and go."""
        entity, home = await named(memory), await conversation(memory)
        (message,) = await bulk(memory, home, memory.coiner.word())
        reads: list[tuple[str, str, expect.Record]] = [
            ("(n:Entity {name: $value})", entity.name, entity),
            ("(n:Message {content: $value})", message.content, message),
            ("(n:Conversation) WHERE toLower(n.id) = $value", str(home.id), home),
        ]

        for match, value, record in reads:
            await _ids_are(memory, match, value, [record])
        await memory.delete_entity(entity.id)
        await memory.delete_conversation(home.id)
        for match, value, _ in reads:
            await _ids_are(memory, match, value, [])

    async def test_no_silent_failure(self, memory: Subject) -> None:
        """SPEC-6.5.3: What is not Cypher is refused, and a long result is whole or refused."""
        await _gives(memory, "RETURN 1 AS n", ["n"], [[1]])
        for wrong in ("MATCH (n RETURN n", "RETURN unbound", "SELECT 1"):
            await expect.refused(memory.cypher_query(wrong), f"cypher_query must refuse {wrong!r}")

        cypher = f"UNWIND range(1, {_MANY_ROWS}) AS n RETURN n"
        if result := await expect.unless_refused(memory.cypher_query(cypher)):
            rule = "cypher_query must give every row of a query that it accepts (their number)"
            expect.equal(len(result.rows), _MANY_ROWS, rule)
