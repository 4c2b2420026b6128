"""More rows than fit in one batch, and more nodes than a small table holds."""

# A row of a table reads best on one line.
# ruff: noqa: E501

from collections.abc import Iterator
from functools import partial
from random import Random

from cypher5_cases import Case, Feature

from combinations.graphs import CROWD, STAR
from combinations.steps import STEPS, Builder
from combinations.trials import Draft, best, listed

# Just over the usual sizes of a batch. The values are scattered, and return in later batches.
_ROWS = "UNWIND range(1, «300;2100») AS i WITH i, i * 37 % 1103 AS x"
_SOME = "UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x"
_PLACES = (
    "WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c"
)
_LONG = "replace(replace('aaaaaaaaaaa', 'a', 'aaaaaaaaaa'), 'a', 'aaaaaaaaaa')"
_LISTS = [
    ("Aggregates of many rows", f"{_ROWS} RETURN count(*), sum(x), min(x), max(x), count(DISTINCT x), size(collect(x)), round(avg(x))"),
    ("DISTINCT on many rows", f"{_ROWS} WITH DISTINCT x % 1051 AS y RETURN count(*), sum(y)"),
    ("Many groups", f"{_ROWS} WITH x, count(*) AS c, sum(i) AS s RETURN c, count(*), sum(s)"),
    ("Large groups", f"{_SOME} RETURN i % 3 AS g, count(*), sum(DISTINCT x), size(collect(DISTINCT x)), max(i)"),
    ("The first of many rows", f"{_ROWS} RETURN i ORDER BY x DESC, i DESC LIMIT 3"),
    ("A late page", f"{_SOME} RETURN i ORDER BY x, i DESC SKIP «127;1022» LIMIT 4"),
    ("A long page", f"{_SOME} WITH i, x «ORDER BY x, i LIMIT 1030;ORDER BY x DESC, i SKIP 70 LIMIT 260» RETURN count(*), sum(i)"),
    ("A long page with no order", f"{_SOME} WITH i «LIMIT 1025;SKIP 1025» RETURN count(*)"),
    ("A late page of distinct rows", f"{_SOME} RETURN DISTINCT x ORDER BY x SKIP 255 LIMIT 3"),
    ("A filter that empties whole batches", f"{_ROWS} WITH i WHERE i < 3 OR i % 1049 = 0 OR i = 299 RETURN i"),
    ("Nulls that begin late", "UNWIND range(1, 1100) AS i WITH CASE WHEN i < 1050 THEN i % 2 WHEN i > 1098 THEN 0.5 END AS x RETURN x, count(*)"),
    ("A full last batch", "UNWIND range(1, «64;256;1000;1024») AS i RETURN count(*), sum(i)"),
    ("A long list", "WITH range(1, 1100) AS l RETURN size([e IN l WHERE e % 3 = 0]), 1099 IN l, 0 IN l + [null], l[1024], l[1022..1026], reverse(l)[0], all(e IN l WHERE e < 1100), single(e IN l WHERE e % 1090 = 1), l = l[..-1] + [0]"),
    ("A long list of literals", f"UNWIND [3, 4.0, 78, 79, '3', null] AS x RETURN x, x IN {list(range(0, 80, 2))} AS c, x IN {str([*range(1, 80, 2), None]).replace('None', 'null')} AS d"),
    ("A product of lists", "UNWIND range(1, 40) AS x UNWIND range(1, x) AS y RETURN count(*), sum(x * y)"),
    ("A union of many rows", "UNWIND range(1, 1100) AS i RETURN i / 400 AS x UNION UNWIND range(1, 300) AS i RETURN i / 70 AS x"),
    ("Many rows in the result", "UNWIND range(1, 130) AS i RETURN i * 37 % 131 AS x ORDER BY x"),
    ("Many rows into a match", "UNWIND range(1, 300) AS i «;OPTIONAL »MATCH (a {k: i % 50})-[:T]->(b) RETURN count(*), count(b), sum(b.k)"),
    ("Many columns", "UNWIND [1, 2, 1] AS x RETURN «DISTINCT;count(*),» " + "".join(f"{n} AS c{n}, " for n in range(17)) + "x"),
    ("Many sort keys", "UNWIND range(0, 31) AS x RETURN x ORDER BY x % 2, x / 2 % 2 DESC, x / 4 % 2, x / 8 % 2 DESC, x DESC LIMIT 5"),
    ("Many branches", " UNION ".join(f"RETURN {n * n % 11} AS x" for n in range(10))),
    ("Many conditions", f"UNWIND range(1, 12) AS x WITH x WHERE «{' AND '.join(f'x <> {n}' for n in range(2, 12))};{' OR '.join(f'x = {n}' for n in range(2, 12))}» RETURN x"),
    ("Many labels and properties", f"CREATE ({''.join(f':L{n}' for n in range(10))} {{{', '.join(f'p{n}: {n}' for n in range(18))}}}), (:L0:L1:L2:L3) WITH 0 AS x MATCH (n:L0:L1:L2:L3:L9 {{p0: 0, p17: 17}}) RETURN n"),
    ("Many new nodes", "UNWIND range(1, «130;1030») AS i CREATE (:N) WITH count(*) AS c MATCH (n:N) RETURN c, count(n)"),
    ("Many rows into MERGE", "UNWIND range(1, 300) AS i MERGE (n:N {v: i % 70}) ON CREATE SET n.c = 1 ON MATCH SET n.c = n.c + 1 WITH DISTINCT n RETURN n.c, count(*)"),
    ("Many writes before a limit", "UNWIND range(1, 300) AS i CREATE (:N) RETURN 1 AS c LIMIT 1"),
    ("Many writes before a read", "UNWIND range(1, 140) AS i CREATE (:N {v: i}) WITH i MATCH (n:N {v: 141 - i}) RETURN count(*)"),
    ("Many relationships of one node", "CREATE (a:N) WITH a UNWIND range(1, 140) AS i CREATE (a)-[:T]->(a), (a)<-[:U]-() WITH DISTINCT a «MATCH (a)-[r]-() RETURN type(r), count(*);DETACH DELETE a»"),
    ("A whole sort of many rows", f"UNWIND range(1, «300;1100») AS i WITH i, i * 37 % 263 AS x WITH «i ORDER BY i * 37 % 1103;i ORDER BY -i DESC;i ORDER BY x, i DESC;i ORDER BY x % 2 DESC, toString(x), i;i ORDER BY CASE WHEN x > 9 THEN x / 2.0 END DESC, i;DISTINCT x AS i ORDER BY i % 5, i;x AS i, count(*) AS c ORDER BY c, i» {_PLACES}"),
    ("Ten thousand rows", "UNWIND range(1, 10100) AS i «RETURN count(*), sum(i), size(collect(i)), count(DISTINCT i % 10007);WITH DISTINCT i % 10007 AS x RETURN count(*);WITH i % 10007 AS x, count(*) AS c RETURN c, count(*);WITH i ORDER BY i % 7 DESC, i SKIP 10098 RETURN i»"),
    ("Many groups of several keys", f"{_SOME} WITH «x % 20 AS g, toString(i % 19) AS h;[x, i % 2] AS g;CASE WHEN x > 9 THEN x END AS g», min(i) AS a, max(i) AS b, avg(i) AS c, collect(i) AS l, count(DISTINCT i % 3) AS d RETURN count(*), sum(a), sum(b), sum(round(c * 5040)), sum(size(l)), sum(d)"),
    ("A union that repeats a row late", "UNWIND range(1, 140) AS x RETURN x UNION UNWIND [140, 1, 141] AS x RETURN x"),
    ("A long string", f"WITH {_LONG} AS s UNWIND [s + 'b', s + 'a', s + 'b'] AS x «RETURN size(x), right(x, 2), x = s + 'a', x < s + 'b', x CONTAINS 'ab', x STARTS WITH s + 'a';WITH DISTINCT x ORDER BY x DESC LIMIT 1 RETURN right(x, 2);MERGE (n:N {{v: x}}) WITH DISTINCT n, n.v AS v REMOVE n.v RETURN size(v), right(v, 2)»"),
    ("A long list is stored whole", "CREATE (n:N {v: range(1, 300)}) WITH n MATCH (m:N {v: range(1, 300)}) WITH m, m.v AS l REMOVE m.v RETURN size(l), l[-1], 299 IN l"),
    ("Many rows into each write", "UNWIND range(1, 300) AS i CREATE (a:N {v: i})-[r:T]->(:N) «SET a.v = -i, r.w = 1;REMOVE a:N;DELETE r;DETACH DELETE a» WITH count(*) AS c MATCH (n:N) OPTIONAL MATCH (n)-[q]->() RETURN c, count(n), sum(n.v), count(q), sum(q.w)"),
    ("A path of many hops", "UNWIND range(1, 70) AS i CREATE (:N {v: i}) WITH count(*) AS c MATCH (a:N), (b:N {v: a.v + 1}) CREATE (a)-[:T]->(b) WITH count(*) AS c MATCH p = (:N {v: 1})«-[*]->;-[*66..]-»(b) RETURN count(*), max(length(p)), sum(b.v)"),
]  # fmt: skip
_GRAPHS = [
    ("Counting on a larger graph", "MATCH ‹(n);(n:A);(n:A:B);(n {v: 3});()-[n]->();()-[n]-();()-[n:T]->();(:A)-[n:U|V]-(:B);(a)-[n]-(a);(n)-->()-->();(n)--()--()--(n)› RETURN count(n)"),
    ("A long path", "MATCH p = ({k: 2})-[:T‹*;*..15;*..16;*11..;*17;*0..30›]->(b) RETURN count(*), max(length(p)), sum(b.k)"),
    ("A long path backwards", "MATCH p = (a)-[:T*]-‹>;›({k: 20}) RETURN count(*), max(size(nodes(p))), sum(a.k)"),
    ("A long pattern", "MATCH (a)-[:T]->()‹-->;--;<--›()-->()--()-[:T]->()-[:T]->(b) RETURN count(*), sum(a.k), sum(b.k)"),
    ("A hub", "MATCH (a {k: 1})‹-->(b);--(b:A);-[{w: 2}]->(b);-->()-->(b);-[*1..2]->(b);-[*2]-(b);-->(b)<--()› RETURN count(*), count(DISTINCT b), sum(b.k)"),
    ("Degrees on a larger graph", "MATCH (a) RETURN size([(a)‹-->;<--;--›() | 1]) AS d, count(*)"),
    ("Joins on a larger graph", "MATCH (a:A), (b:B) WHERE ‹a.v = b.v;a.v = b.v * 1.0;a.v < b.v;(a)--(b);NOT (a)-->(b)› RETURN count(*), sum(a.k)"),
    ("Bound ends on a larger graph", "MATCH (a)-->(b) WITH a, b MATCH (a)‹-->;<--;--;-[*2]->›(b) RETURN count(*), sum(b.k)"),
    ("The first few on a larger graph", "MATCH (a) RETURN «a.k ORDER BY a.v DESC, a.k SKIP 2;DISTINCT a.v ORDER BY a.v» LIMIT 5"),
    ("Groups on a larger graph", "MATCH (a) OPTIONAL MATCH (a)-->(b:B) RETURN a.v, count(*), count(DISTINCT b), min(b.k), max(b.v)"),
]  # fmt: skip
_WAYS = "«-[r#]->;<-[r#]-;-[r#]-»".replace("#", "‹;:U;:T|U;:V|Absent|T; {w: 1};:U|V {w: 2}›")
_HUB = [
    ("From a hub", f"MATCH (a {{k: 1}}){_WAYS}(b«;:B») RETURN count(*), count(DISTINCT b), sum(b.k)"),
    ("Between a hub and a bound node", f"MATCH (a {{k: 1}}), (b) WITH a, b «;OPTIONAL »MATCH (a){_WAYS}(b) RETURN count(*), count(r), sum(b.k)"),
    ("The degree of a hub", f"MATCH (a {{k: 1}}) RETURN size([(a){_WAYS}() | 1]) AS d"),
    ("Whether a hub has a neighbour", "MATCH (a {k: 1}), (b) WHERE ‹;NOT ›(a)«-[:V|U]->;<-[:T]-;-[:V {w: 2}]-»(b) RETURN count(*), sum(b.k)"),
    ("Through a hub", "MATCH ({k: 5})«-[*2]->;-[:T|U*2]-;<-[:V|T*1..2]-;-[:U]-()-[:V|U]-»(b) RETURN count(*), sum(b.k)"),
    ("A write at a hub", "MATCH (a {k: 1})«-[r:U]->() DELETE r;-[r {w: 1}]-() DELETE r;<-[r:T]-() SET r.w = 9;-[:V]->(b:B) DETACH DELETE b;, (b:B) MERGE (a)-[:V]->(b);, (b:B) MERGE (a)<-[:V]-(b);, (b:B) MERGE (a)-[:T {w: 1}]-(b);-[:V]->(b) CREATE (b)-[:W]->(a)» WITH DISTINCT a MATCH (a)-[q]-() RETURN type(q), count(*), sum(q.w)"),
]  # fmt: skip


def _step(step: str, random: Random) -> Draft:
    query = Builder(random)
    query.graph = CROWD
    return query.add("MATCH (@m«;:A»)").subject(step).close()


def _steps() -> Iterator[Case]:
    for name, step in STEPS.items():
        yield from best(f"On forty nodes: {name}", partial(_step, step), tries=2)


FEATURES = {
    "scale/Rows": Feature("Hundreds and thousands of rows", listed(_LISTS, CROWD)),
    "scale/Graphs": Feature("Shapes on forty nodes", listed(_GRAPHS, CROWD)),
    "scale/Hub": Feature("A node with many relationships", listed(_HUB, STAR)),
    "scale/Clauses": Feature("Each clause on forty nodes", _steps()),
}
