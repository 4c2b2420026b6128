"""Longer queries, chosen so that each weakening is caught beside each two other constructs."""

# A row of a table reads best on one line.
# ruff: noqa: E501

from random import Random

from cypher5_cases import Feature

from combinations.clauses import RETURNS, branch
from combinations.expressions import TESTS, VALUES
from combinations.steps import FILTERS, MATCHES, PROJECTIONS, READS, UNWINDS, WRITES, Builder
from combinations.trials import Draft, cover

_FILLERS = {"test": list(TESTS.values()), "value": list(VALUES.values())}
_MORE = {
    "a filtered hop": "«;OPTIONAL »MATCH «;@p = »(@n)«-[:T|U]->;<-[*..2]-;-[{w: 1}]-;-[:T*0..1]-»(@m«;:A;:A:B») // WHERE @test",
    "two hops": "«;OPTIONAL »MATCH (@n)«-->;<--»(@o)«-->;-[:T]-»(@m)",
    "a full projection": "WITH «;DISTINCT »@node, @value AS @y // ORDER BY @sort SKIP «1;$one» LIMIT «3;4;$three»«; WHERE @test»",
    "two aggregates": "WITH @n, «min;max;sum»(@value) AS @z, count(«*;@x;DISTINCT @x») AS @y //«; ORDER BY @sort LIMIT 3»",
    "a filter": "WITH * // WHERE @test",
}  # fmt: skip
_STEPS = READS | _MORE | WRITES | RETURNS
_KINDS = [MATCHES, MATCHES, UNWINDS, PROJECTIONS, FILTERS, _MORE, _MORE]


def _chain(writes: int, random: Random) -> Draft:
    kinds = [*random.sample(_KINDS, random.randint(2, 4) if writes else random.randint(3, 4)), *[WRITES] * writes]  # fmt: skip
    random.shuffle(kinds)
    names = [random.choice(list(kind)) for kind in kinds]
    query = Builder(random, _FILLERS).open(_STEPS[names[0]])
    for name in names:
        query.add(_STEPS[name])
    ending = random.random()
    if ending < 0.25:
        names.append(word := random.choice(["UNION", "UNION ALL"]))
        sides = [branch(Builder(random, _FILLERS).open(chance=1), random), branch(query, random)]
        first, second = sides if writes else random.sample(sides, 2)
        query.clauses = [*first, word, *second]
    elif ending < 0.55:
        names.append(random.choice(list(RETURNS)))
        query.add(_STEPS[names[-1]])
    title = "; ".join(names)
    return query.close(title[0].upper() + title[1:])


FEATURES = {
    "chains/Reads": Feature(
        "Several clauses that read", cover("reads", lambda random: _chain(0, random), 420, 240)
    ),
    "chains/Writes": Feature(
        "Several clauses that read and write",
        cover("writes", lambda random: _chain(random.randint(1, 2), random), 280, 160),
    ),
}
