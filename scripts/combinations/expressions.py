"""Each expression in each place, within each other, and each family of them after each clause."""

# A row of a table reads best on one line.
# ruff: noqa: E501

from collections.abc import Iterator
from functools import partial
from random import Random

from cypher5_cases import Case, Feature

from combinations.steps import STEPS, Builder
from combinations.trials import Draft, best, unique

TESTS = {
    "equality": "@x «=;<>» «1;2;3;2.0»",
    "a strict comparison": "«@x < 3;@x > 1;2 < @x;2 > @x»",
    "an inclusive comparison": "«@x <= 2;@x >= 2;2 <= @x;2 >= @x»",
    "a chained comparison": "«1 < @x <= 2;1 <= @x < 3;3 > @x >= 2»",
    "IN": "@x IN «[1, 3];[2, 2, 1];$list»",
    "IN with null": "«;NOT »@x IN [null, «1;2»]",
    "a test for null": "@x IS «;NOT »NULL",
    "AND": "«@x > 1 AND @x < 3;@x >= 2 AND @n.k < 4»",
    "OR": "«@x < 2 OR @x > 2;@x = 2 OR @n.k < 3;@x = 1 OR @x IS NULL»",
    "XOR": "«@x > 1 XOR @x > 2;@x >= 2 XOR @n.k < 4»",
    "NOT": "NOT «@x > 1;@x = 2;(@x < 2 OR @x > 2)»",
    "STARTS WITH": "@n.s STARTS WITH «'b';$text»",
    "ENDS WITH": "@n.s ENDS WITH 'b'",
    "CONTAINS": "@n.s CONTAINS «'b';'ba'»",
    "a label predicate": "«;NOT »@n«:A;:B;:A:B»",
    "a pattern predicate": "«;NOT »(@n)«-[:T]->;<-[:T]-;-[:U]-;-[:T*2]->»(«;:B»)",
    "EXISTS": "«;NOT »EXISTS { «(@n)<--(i) WHERE i.v > 1;MATCH (@n)-->(i) WHERE i.v < 2 RETURN i» }",
    "all": "all(e IN [2, 3] WHERE e «>=;>» @x)",
    "any": "any(e IN [1, 2, 2] WHERE e «>=;>;=» @x)",
    "none": "none(e IN [1, 2] WHERE e «>=;>» @x)",
    "single": "single(e IN [1, 2, 3] WHERE e «>=;<» @x)",
}
_ONLY_IN_WHERE = "a pattern predicate"
VALUES = {
    "a sum or difference": "«@x + 1;4 - @x;@x - 1»",
    "a product or negation": "«@x * 2;-@x + 4»",
    "a quotient or remainder": "«@x / 2;@x % 2;7 / (@x + 1)»",
    "a power": "toInteger(@x ^ 2)",
    "a simple CASE": "CASE @x WHEN 1 THEN 3 WHEN 2 THEN 1«; ELSE 2» END",
    "a searched CASE": "CASE WHEN @x > 2 THEN 1 WHEN @x > 1 THEN 3«; ELSE 2» END",
    "coalesce": "coalesce(@x, «1;2;null, 3»)",
    "a subscript": "[3, 1, 2][«@x;-@x»]",
    "a slice": "size([5, 6, 7, 8][«@x..;..@x;1..@x;..-@x»])",
    "a map": "{i: @x, j: 0}«.i;['i']»",
    "a list comprehension": "«size([e IN [1, 2, 2] WHERE e < @x]);[e IN [1, 2, 3] WHERE e >= @x | 4 - e][0]»",
    "a pattern comprehension": "size([(@n)«-[:T]->;<--»(i)«; WHERE i.v > 1» | i.v])",
    "a parameter": "@x + $one",
}  # fmt: skip

_PLACES_OF_A_TEST = {
    "the WHERE of a scan": "MATCH (@m) // WHERE @test",
    "the WHERE of a hop": "MATCH (@o)«-->;<--;-[*2]->»(@m) // WHERE @test",
    "the WHERE of OPTIONAL MATCH": "MATCH (@m)\nOPTIONAL MATCH (@n)«-->;<--»(@m) // WHERE @test",
    "the WHERE of WITH": "MATCH (@m)\nWITH «;DISTINCT »@n, @x AS @y // WHERE @test",
    "a filter on groups": "MATCH (@m)«-->;<--»()\nWITH @n, count(*) AS @y // WHERE @test",
    "a row with nulls": "MATCH (@m)\nOPTIONAL MATCH (@n)-[:T]->(@m)\nWITH * // WHERE «@test;NOT (@test)»",
    "a grouping key": "MATCH (@m)\nRETURN @test AS g, count(*), sum(@n.k)",
    "a sort key": "MATCH (@m)\nRETURN a.k ORDER BY @same«; DESC», a.k",
    "a list comprehension": "MATCH (@m)\nRETURN @n.k, [i IN [1, 2] WHERE @test | i] AS l",
    "SET": "MATCH (@m)\nSET @n.z = (@test)",
}  # fmt: skip
_PLACES_OF_A_VALUE = {
    "DISTINCT": "MATCH (@m)\nRETURN DISTINCT @value AS y",
    "a grouping key": "MATCH (@m)\nRETURN @value AS g, count(*)",
    "an aggregate": "MATCH (@m)\nRETURN sum(@value) AS total, count(DISTINCT @value) AS kinds",
    "a sort key": "MATCH (@m)\nRETURN a.k ORDER BY @same«; DESC», a.k LIMIT 4",
    "the properties of a node": "MATCH (@m)\n«;OPTIONAL »MATCH (@m:A {v: @value})",
    "the properties of a hop": "MATCH (@m)\nMATCH (@n)-[{w: @value}]-(@m)",
    "UNWIND": "MATCH (@m)\nUNWIND [@value, 0] AS @y",
    "WHERE": "MATCH (@m) // WHERE @value «> 1;= 2;< 3»",
    "SET": "MATCH (@m)\nSET @n«.z = @value; += {z: @value}»",
    "CREATE": "MATCH (@m:A)\nCREATE (@n)-[:T {w: @value}]->(:N {v: @value})",
    "MERGE": "MATCH (@m) WHERE a.v > 0\nMERGE (@m:A {v: @value}) ON CREATE SET @m.k = 9",
    "an action of MERGE": "MATCH (@m)\nMERGE (@n)-[:T]->(:B) ON «CREATE;MATCH» SET @n.z = @value",
}
# Each is one case for each inner expression, with a column for each outer one.
_AROUND_A_TEST = {
    "logic": ["NOT (#)", "(#) AND a.k > 2", "a.k > 2 OR (#)", "(#) XOR a.k > 2", "(#) IS NULL"],
    "a choice or a list": [
        "CASE WHEN # THEN 1 ELSE 0 END",
        "CASE (#) WHEN false THEN 1 END",
        "any(i IN [1, 2] WHERE #)",
        "all(i IN [1, 2] WHERE #)",
        "none(i IN [1, 2] WHERE #)",
        "single(i IN [1] WHERE #)",
    ],
    "a subquery": ["size([(a)-->() WHERE # | 1])", "EXISTS { (a)-->() WHERE # }"],
}
_AROUND_A_VALUE = {
    "arithmetic": ["5 - (#)", "(#) * 2.5", "(#) / 2", "(#) % 2", "2 ^ (#)", "-(#)"],
    "a comparison": ["(#) = 2", "(#) <> 1", "(#) < 2", "2 <= (#)", "(#) IN [1, 3]", "(#) IS NULL"],
    "a list or a map": ["[7, 8, 9][#]", "[7, 8, 9][..(#)]", "[i IN [1, 2] | i + (#)]", "{j: #}"],
    "a choice": ["CASE # WHEN 1 THEN 'one' WHEN 2 THEN 'two' END", "coalesce(#, 9)"],
}
FAMILIES = {
    "comparisons": "@x = 2; @x <> 2; @x < 2; @x <= 2; @x > 2; @x >= 2; 1 < @x < 3; @x IN [1, null]; @x IS NULL",
    "logic": "@x > 1 AND null; @x > 1 OR null; @x > 1 XOR @x > 2; NOT @x > 1; @x > 1 OR @x < 3 AND @x < 1",
    "arithmetic": "@x + 0.5; 1 - @x - 1; @x * 3; -@x / 2; -@x % 2; @x ^ 2; +@x",
    "numeric functions": "abs(2 - @x); sign(2 - @x); ceil(-@x / 2.0); floor(-@x / 2.0); round(@x * 0.6); sqrt(@x * @x)",
    "conversions": "toString(@x); toFloat(@x); toInteger(-@x * 0.6); toBoolean(['true', 'false', 'no'][@x - 1])",
    "string predicates": "@n.s STARTS WITH 'b'; @n.s ENDS WITH 'b'; @n.s CONTAINS 'b'; @n.s < 'b'; @n.s + 'c'",
    "string functions": (
        "toUpper(@n.s); toLower(@n.s); substring(@n.s, 1, 1); substring(@n.s, 1); left(@n.s, 1)"
        "; right(@n.s, 1); replace(@n.s, 'a', 'xy'); split(@n.s + 'cac', 'c'); reverse(@n.s)"
        "; size(@n.s); trim(' ' + @n.s + ' '); lTrim(' ' + @n.s + ' '); rTrim(' ' + @n.s + ' ')"
    ),
    "lists": "[5, 6, 7][@x]; [5, 6, 7][-@x]; [5, 6, 7][@x..]; [5, 6, 7][..@x]; [@x] + [1]; [e IN [1, 2, 3] WHERE e > @x | -e]",
    "list functions": (
        "head([@x, 0]); last([0, @x]); tail([0, @x, 1]); reverse([@x, 0]); size([@x, null])"
        "; range(1, coalesce(@x, 0)); range(5, coalesce(@x, 0), -2)"
    ),
    "quantifiers": (
        "all(e IN [2, 3] WHERE e > @x); any(e IN [2, 3] WHERE e > @x)"
        "; none(e IN [2, 3] WHERE e > @x); single(e IN [2, 3] WHERE e > @x)"
    ),
    "choices": "CASE @x WHEN 1 THEN 5 WHEN null THEN 6 ELSE 7 END; CASE WHEN @x > 1 THEN 5 WHEN @x > 2 THEN 6 END; coalesce(null, @x, 0)",
    "node functions": "labels(@n); keys(@n); properties(@n); @n[$key]; @n:A:B",
    "relationship functions": "type(@link); startNode(@link).k; endNode(@link).k; keys(@link); properties(@link)",
    "aggregates": "count(*); count(@x); sum(@x); min(@x); max(@x); collect(@x); round(avg(@x) * 5040)",
    "distinct aggregates": "count(DISTINCT @x); sum(DISTINCT @x); collect(DISTINCT @x); round(avg(DISTINCT @x) * 5040)",
    "statistics": "round(stDev(@x) * 999); round(stDevP(@x) * 999); percentileDisc(@x, 0.37); round(percentileCont(@x, 0.37) * 100)",
}  # fmt: skip
# Between them, these hold most clauses, modifiers and kinds of pattern.
_SETTINGS = [
    "MATCH (@m) // WHERE @n.k > 0",
    "MATCH (@o«:A;:B»)\nOPTIONAL MATCH (@n)«<-[@r:T|U]-;-[@r:T|U]-»(@m)",
    "UNWIND [2, 1, 3, 2] AS @y\nMATCH (@m {v: @x}), (@o:A:B)\nWITH DISTINCT *",
    "MATCH @p = (@o:A)-[*1..2]-(@m)\nWITH @n, count(DISTINCT @x) AS @z\nWITH @n // ORDER BY @n.k DESC, @x SKIP 1 LIMIT 4",
    f"MATCH (@m)\n{STEPS['MERGE of a relationship']} ON CREATE SET @n.z = 1 ON MATCH SET @n:N\nWITH a // WHERE a.k > 0",
    "MATCH (@m)\nCREATE (@n)-[@r:V]->()\nSET @n += {z: 1}\nREMOVE @n:B",
]  # fmt: skip


def _placed(place: str, inner: str, random: Random) -> Draft:
    query = Builder(random, {"test": [inner], "value": [inner]})
    # A sort key may read what the projection drops, so its variable is spelt out.
    query.add(place.replace("@same", inner.replace("@x", "a.v").replace("@n", "a")))
    return query.close()


def _in_places(inners: dict[str, str], places: dict[str, str]) -> Iterator[Case]:
    for name, inner in inners.items():
        for where, place in places.items():
            if name == _ONLY_IN_WHERE and "WHERE" not in place:
                continue
            yield from best(f"In {where}: {name}", partial(_placed, place, inner), tries=4)


def columns(expressions: list[str]) -> str:
    return ", ".join(f"{each} AS c{n}" for n, each in enumerate(expressions, 1))


def _nested(outers: list[str], inner: str, random: Random) -> Draft:
    inner = Builder(random).add("MATCH (@m)").add(inner).clauses[-1]
    items = columns([outer.replace("#", inner) for outer in outers])
    return Builder(random).add("MATCH (@m)").subject(f"RETURN a.k, {items}").draft()


def _nestings() -> Iterator[Case]:
    for inners, groups in ((TESTS, _AROUND_A_TEST), (VALUES, _AROUND_A_VALUE)):
        for name, inner in inners.items():
            for around, outers in groups.items() if name != _ONLY_IN_WHERE else ():
                yield from best(f"Within {around}: {name}", partial(_nested, outers, inner), 2)


def _family(setting: str, family: str, random: Random) -> Draft:
    query = Builder(random).add(setting).subject(f"RETURN {columns(family.split('; '))}")
    return query.draft()


def _families() -> Iterator[Case]:
    for name, family in FAMILIES.items():
        for number, setting in enumerate(_SETTINGS, 1):
            title = f"The {name}, in setting {number}"
            yield from best(title, partial(_family, setting, family), tries=3)


FEATURES = {
    "expressions/Predicates": Feature(
        "Each predicate in each place", unique(_in_places(TESTS, _PLACES_OF_A_TEST))
    ),
    "expressions/Values": Feature(
        "Each value in each place", unique(_in_places(VALUES, _PLACES_OF_A_VALUE))
    ),
    "expressions/Nested": Feature("Each expression within each other", unique(_nestings())),
    "expressions/Families": Feature("Operators and functions after clauses", unique(_families())),
}
