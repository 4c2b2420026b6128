"""Prints what the Python driver makes of a server. See ../compare_drivers.py."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import neo4j

CASES = json.loads(Path("cases.json").read_text(encoding="utf-8"))
ITEMS = "MATCH (i:Item) WITH i ORDER BY i.n RETURN reduce(s = '', n IN collect(i.n) | s + n)"
ADD = "CREATE (:Item {n: $n})"


def one(runner: neo4j.Session | neo4j.Transaction, query: str, **parameters: object) -> Any:
    return runner.run(query, parameters).single(strict=True)[0]


@contextmanager
def failing() -> Iterator[None]:
    try:
        yield
        print("error: none")
    except neo4j.exceptions.Neo4jError as error:
        print(f"error: {error.code} {type(error).__name__} {error.is_retryable()}")


def values(session: neo4j.Session) -> None:
    for expression in CASES["values"]:
        value = one(session, f"RETURN {expression}")
        same = one(session, f"RETURN [$v = {expression}, valueType($v)]", v=value)
        print(f"value: {type(value).__name__} {value!r} {same}")
    print("bytes:", one(session, "CREATE (n {b: $b}) RETURN n.b", b=b"\0\xff").hex())
    path = one(session, "CREATE p = (:A {x: 1})-[:T {y: 2}]->(:B)<-[:U]-(:C) RETURN p")
    hops = [f"{min(r.start_node.labels)}{r.type}{min(r.end_node.labels)}" for r in path]
    find = "MATCH (n) WHERE elementId(n) = $id RETURN n"
    node = one(session, find, id=path.start_node.element_id)
    print("path:", *hops, node["x"], one(session, "MATCH ()-[r:T]->() RETURN r")["y"])


def transactions(driver: neo4j.Driver, session: neo4j.Session) -> None:
    session.run("CREATE CONSTRAINT item FOR (i:Item) REQUIRE i.n IS UNIQUE").consume()
    with session.begin_transaction() as tx:
        tx.run(ADD, n=9)
        tx.rollback()
    with session.begin_transaction(timeout=600, metadata={"by": "test"}) as tx:
        tx.run(ADD, n=1).consume()
        with driver.session() as other:
            print(f"isolation: [{one(tx, ITEMS)}] [{one(other, ITEMS)}]")
        first, second = (tx.run(f"UNWIND range({n}, {n + 4}) AS n RETURN n") for n in (0, 5))
        print("batches:", "".join(f"{a[0]}{b[0]}" for a, b in zip(first, second, strict=True)))
    summary = session.execute_write(lambda tx: tx.run(ADD, n=2).consume())
    counters = summary.counters
    print("summary:", counters.nodes_created, counters.properties_set, summary.database)
    with suppress(ZeroDivisionError):
        session.execute_write(lambda tx: (tx.run(ADD, n=8).consume(), 1 / 0))
    driver.execute_query(ADD, n=3)
    with driver.session(bookmarks=session.last_bookmarks(), database="neo4j") as later:
        print("items:", later.execute_read(one, ITEMS))
    plan = session.run("EXPLAIN CREATE (:Item)").consume().plan
    profile = session.run("PROFILE MATCH (i:Item) RETURN i SKIP 1").consume().profile
    print("plans:", len(plan["children"]), profile["rows"])


def errors(driver: neo4j.Driver, session: neo4j.Session) -> None:
    for query in CASES["errors"]:
        with failing():
            session.run(query).consume()
    with failing():
        session.execute_read(lambda tx: tx.run(ADD, n=7).consume())
    with failing(), driver.session(database="absent") as elsewhere:
        one(elsewhere, "RETURN 1")
    with failing(), session.begin_transaction() as tx:
        tx.run(ADD, n=6)
        tx.run(ADD, n=6).consume()
    print("items:", one(session, ITEMS))


login = os.environ["NEO4J_USERNAME"], os.environ["NEO4J_PASSWORD"]
with (
    neo4j.GraphDatabase.driver(
        os.environ["NEO4J_URI"], auth=login, telemetry_disabled=True
    ) as driver,
    driver.session(fetch_size=2) as session,
):
    driver.verify_connectivity()
    values(session)
    transactions(driver, session)
    errors(driver, session)
