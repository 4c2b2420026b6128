"""Short queries behind one long opening that holds most other constructs.

An engine may choose its way of running a query by what the whole of it holds, as when one clause
rules out a fast path. Too many sets of constructs could do that for each to have a case.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cypher5_cases import Case, Feature

from combinations.clauses import RETURNS, branch
from combinations.expressions import FAMILIES, TESTS, VALUES, columns
from combinations.graphs import KNOT
from combinations.steps import STEPS, Builder
from combinations.trials import Draft

# It leaves one row, and the graph as it was.
_OPENING = """\
MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
CREATE (m:N)-[q:V]->(n:N)
MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
SET n = {v: 1}, n:A
REMOVE n.v, n:A
DELETE q
DETACH DELETE m, n
WITH count(*) AS before"""  # noqa: E501
_SUBJECTS = {
    **STEPS,
    **RETURNS,
    **{name: f"MATCH (@m) // WHERE {test}" for name, test in TESTS.items()},
    **{name: f"WITH @node, {value} AS @y" for name, value in VALUES.items()},
}


def _drafts() -> Iterator[Draft]:
    for name, step in _SUBJECTS.items():
        random = Random(name)
        for _ in range(8 if name in STEPS | RETURNS else 3):
            yield Builder(random).open(step).add(step).close(name)
    for word in ("UNION", "UNION ALL"):
        random = Random(word)
        for _ in range(3):
            query = Builder(random).open(chance=1)
            query.clauses += [word, *branch(Builder(random).open(chance=1), random)]
            query.clauses.insert(query.clauses.index(word), "RETURN 2 AS c")
            yield query.draft(word)


def _caught(draft: Draft) -> set[tuple[str, str]]:
    """Each weakening that it tells apart, with the kind of the clause that is weakened."""
    apart = replace(draft, subjects=[[place] for place in range(len(draft.clauses))])
    return {
        (name, draft.clauses[place].split()[0])
        for place, name, query in apart.weakenings()
        if draft.tells_apart(query)
    }


def _subjects() -> Iterator[Draft]:
    pool = [
        (each, _caught(each)) for each in _drafts() if each.is_compact() and each.is_determined()
    ]
    covered: set[tuple[str, str]] = set()
    while any(caught - covered for _, caught in pool):
        draft, caught = max(pool, key=lambda each: len(each[1] - covered))
        covered |= caught
        yield draft
    for name, family in FAMILIES.items():
        query = Builder(Random(name)).add("MATCH (@m)").add(f"RETURN {columns(family.split('; '))}")
        yield query.draft(name)


def _cases() -> Iterator[Case]:
    for draft in _subjects():
        title = f"After an opening with most constructs: {draft.title}"
        clauses = [*_OPENING.split("\n"), *draft.clauses]
        case = Draft(title, clauses, draft.graph or KNOT).case()
        yield replace(case, query=f"{_OPENING}\n{draft.query}", bags=draft.bags)


FEATURES = {"chains/Crowded": Feature("Short queries behind a long opening", _cases())}
