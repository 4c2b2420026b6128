"""Writes beside the reads that must, or must not, see them."""

# A row of a table reads best on one line.
# ruff: noqa: E501

from collections.abc import Iterator
from dataclasses import replace

from cypher5_cases import Case, Feature

from combinations.choices import every
from combinations.graphs import KNOT
from combinations.trials import Draft, listed

_EACH = "CREATE (:N {v: n.k});SET n.z = 1;SET n:N;REMOVE n.v;MERGE (:N {v: n.k});MERGE (n)-[:V]->(:N);DETACH DELETE n"  # fmt: skip
_LIMITS = [
    ("Paging after a write undoes none of it", f"MATCH (n:A) «{_EACH}» «RETURN 1 AS c LIMIT 0;RETURN 1 AS c LIMIT 1;RETURN 1 AS c SKIP 3;WITH 1 AS c LIMIT 1 RETURN count(*);RETURN DISTINCT 1 AS c»"),
    ("A filter after a write undoes none of it", f"MATCH (n:A) «{_EACH}» WITH 1 AS c «WHERE false;MATCH (:Absent);UNWIND [] AS x» RETURN c"),
    ("A write with nothing after it", f"MATCH (n:A)«; WITH n ORDER BY n.k DESC LIMIT 2;-->()» «{_EACH}»"),
    ("A write after LIMIT 0", "«MATCH (n);CREATE (n:B)» WITH n LIMIT 0 «CREATE (:N);MERGE (:N);WITH count(*) AS c CREATE (:N {v: c})»"),
]  # fmt: skip
_VISIBILITY = [
    ("A match does not see what later clauses create", "MATCH «(a) CREATE ();(a:A) CREATE (:A);(a:A), (b:A:B) CREATE (:A:B);(a)-[:T]->(b) CREATE (a)-[:T]->(b);(a)-[:U]-(b) CREATE (b)-[:U]->(a);(a {k: 4})-[*1..2]->(b) CREATE (b)-[:T]->();(a:B) OPTIONAL MATCH (b:N) CREATE (:N);(a:A) WHERE NOT (a)<-[:U]-() MATCH (b:A) MERGE (a)-[:U]->(b)» RETURN count(*)"),
    ("A match does not see what later clauses change", "MATCH «(a:A), (b) WHERE NOT b:A SET b:A;(a {v: 2}), (b) SET b.v = 2;(a:A), (b:A) REMOVE b:A;(a), (b) WHERE a.v < b.v SET a.v = 9;(a)-[r {w: 1}]-(b) SET r.w = 2;(a)-[r]-(b) DELETE r;(a:A), (b:B) DETACH DELETE b;(a)-[:T*]->(b) DETACH DELETE a» RETURN count(*)"),
    ("A later match sees the writes of every row", "UNWIND [1, 2, 3] AS x «CREATE (:N {v: x});MERGE (:N {v: x % 2})» WITH x «MATCH (n:N) RETURN x, count(*);OPTIONAL MATCH (n:N {v: x + 1}) RETURN x, n.v;MATCH (n:N) RETURN count(n);RETURN x, EXISTS { (:N {v: x - 1}) } AS e, EXISTS { (:N {v: x + 1}) } AS f»"),
    ("A later expression sees the writes of every row", "MATCH (a)-[r:T]->(b) «SET b.v = 9;REMOVE b.v;SET b:N;DELETE r;CREATE (b)-[:T]->(a)» «RETURN a.k, a.v, a:N, size([(a)-[:T]-() | 1]) AS d;WITH a WHERE a.v < 9 AND NOT a:N AND (a)<-[:T]-() RETURN a.k»"),
    ("A value keeps what a property was", "MATCH (n:A) WITH n, «n.v;properties(n);n:B;[n.v];size(keys(n))» AS old SET n.v = 9, n:B RETURN n.k, old, n.v"),
    ("An element shows what it has become", "MATCH (n:B) WITH n, «n AS m;[n] AS l WITH n, l[0] AS m;collect(n) AS l UNWIND l AS m;{i: n} AS l WITH n, l.i AS m» SET n.v = 9 RETURN m.k, m.v"),
    ("A path shows what it has become", "MATCH p = (a)-[r:U]->() SET a.v = 9, r.w = 8 RETURN p"),
    ("One clause after another", "MATCH (n:B) «SET n.v = 5 SET n.z = n.v;SET n.z = n.v SET n.v = 5;SET n.v = 5 REMOVE n.v;REMOVE n.v SET n.v = 5;SET n:N REMOVE n:N;REMOVE n:B SET n:B;SET n.z = 1 SET n = {k: n.k};SET n = {k: n.k} SET n.z = n.v;SET n.v = n.v;SET n.v = n.v * 1.0;SET n.v = 4, n.v = 5;SET n += {};SET n = {};SET n += $map;SET n = $map;SET n.v = $nothing;SET n.v = n.absent» RETURN n"),
    ("A change for each row, not for each node", "«MATCH (n)--();MATCH (n:B) UNWIND [1, 2, 3] AS x;MATCH ()-[n]-()» SET n.«z = coalesce(n.z, 0) + 1;w = n.w * 2, n.v = n.v + 10»"),
    ("Properties are copied, not shared", "MATCH (a {k: 1}), «(b {k: 4});()-[b:V]->()» SET b «=;+=» «a;properties(a)» SET a.v = 9 RETURN a, b"),
    ("What is made and deleted at once", "UNWIND [1, 2] AS x CREATE (a:N {v: x})-[r:T]->(b:N) «DELETE r;DELETE r, b;DELETE b, r;DETACH DELETE a;DETACH DELETE a, b;WITH * WHERE x = 1 DETACH DELETE a» WITH x MATCH (n:N) RETURN x, count(n)"),
    ("Each pattern of one CREATE", "UNWIND [1, 1] AS x CREATE «(a:N {v: x}), (b:N:B {v: 2}), (a)-[:T]->(b), (a)<-[:U {w: x}]-(b);(a:N {k: 1})-[:T]->(a);p = (:N {k: 1})<-[:T]-(:N {k: 2})-[:U {w: null}]->({k: 3, v: null})» RETURN *"),
    ("A write to relationships", "MATCH ()-[r:T]-«>;»() «SET r.w = 5;SET r += {z: 1, w: null};SET r = {z: 1};REMOVE r.w» RETURN r.w, count(*)"),
    ("Several items in one clause", "MATCH (n:A) «REMOVE n:A:B;REMOVE n:Absent:B;REMOVE n.v, n.s;REMOVE n:B, n.v, n:A;SET n:N:B;SET n.v = null, n.z = n.k, n:N;SET n = {k: n.k, v: null}, n += {z: 1}»«; RETURN n»"),
    ("Properties from a parameter", "UNWIND [1, 2] AS x CREATE «(n:N $map);(:N)-[n:T $map]->()» SET n.v = n.v + x RETURN n, $map AS m"),
    ("MERGE in a branch", "RETURN 1 AS x «UNION;UNION ALL» UNWIND [1, 7] AS v MERGE (n:A {v: v}) ON CREATE SET n.z = 1 ON MATCH SET n.z = 2 RETURN n.z AS x"),
    ("An expression chooses what is written", "MATCH (n) WHERE «size([(n)-->(m) WHERE m.v > 1 | m]) > 0;n.v = $two;n:A;(n)-[:U]->()» «DETACH DELETE n;REMOVE n.v, n:A RETURN *;SET n += {z: 1}»"),
    ("A write in each branch", "CREATE (n:N {v: 1}) RETURN n.v AS x «UNION;UNION ALL» «CREATE (n:N {v: 1});MATCH (n:B) SET n.v = 1» RETURN n.v AS x"),
]  # fmt: skip
_MERGES = [
    ("MERGE sees what earlier rows made", "UNWIND [7, 8, 7, 2, 7, 2] AS x MERGE (n:A {v: x}) «;ON CREATE SET n.c = 1 ON MATCH SET n.m = coalesce(n.m, 0) + 1 ;ON MATCH SET n.m = 1, n:N ON CREATE SET n += {c: x}, n:B ;ON CREATE SET n.c = 1 ON CREATE SET n.d = 2 ;ON MATCH SET n.m = 1 ON MATCH SET n.o = 2 ;ON MATCH SET n = {v: x} ;SET n.z = x »RETURN x, count(*)"),
    ("MERGE gives every match", "UNWIND [1, 2] AS x MERGE «(n);(n:A);(n {v: 2});(n:A:B);(:A)-[n:T]->(:B);()-[n:T]-()» ON MATCH SET n.z = 1 RETURN count(*), count(DISTINCT n)"),
    ("MERGE asks for all that it names", "MERGE (n«:A:B {v: 2};:B:A {v: 1};:A {v: 2, s: 'ab'};:A {s: 'ba', v: 2};:A {v: 2.0};:A {v: '2'};:N {v: 2}; {s: 'BA'}») RETURN n"),
    ("MERGE between bound nodes", "MATCH (a {k: 1}), (b {k: «1;2;3»}) UNWIND [1, 2] AS x MERGE (a)«-[r:T]->;<-[r:T]-;-[r:U]-;-[r:T {w: 2}]->;-[r:T {w: x + 1}]->»(b) RETURN x, r"),
    ("MERGE of both directions", "MATCH (a:A:B), (b:A:B) WHERE a <> b MERGE (a)«-[r:V]->(b);-[r:V]-(b) DELETE r WITH DISTINCT r» RETURN count(*)"),
    ("MERGE makes the whole pattern or nothing", "«;MATCH (a {k: 1}) ;MATCH (a:A:B) »MERGE «(a)-[:T]->(b {v: 1})-[:U]->(c);p = (a)-[:T]->(b:B)-[:T]->(c:B);(a)-[:T]->(b)<-[:T]-(c)» ON CREATE SET b.z = 1 RETURN count(*), count(c.k)"),
    ("Two MERGEs of one node", "UNWIND [[7, 8], [8, 7], [7, 7], [7, 8]] AS r MERGE (a:N {k: r[0]}) MERGE (b:N {k: r[1]}) «MERGE;CREATE» (a)-[:T]->(b) RETURN a.k, b.k"),
    ("MERGE after another write", "MATCH (a:A:B) «CREATE (:N {v: 1});SET a:N, a.v = 1;DETACH DELETE a» «;WITH 1 AS x »MERGE (n«:N;:A» {v: 1}) RETURN count(*), count(DISTINCT n)"),
    ("MERGE after a deletion", "MATCH (a {k: 1})-[r:T]->(b) DELETE r MERGE (a)-[q:T]->(b) ON CREATE SET q.w = 9 RETURN q.w"),
    ("MERGE does not borrow the nodes that are there", "«;UNWIND [1, 2] AS x »MERGE «(a:A {k: 1})-[:V]->(b:B {k: 3});(a:A {k: 1})<-[:T]-(b {k: 2});(a:B {k: 3})-[:V]-(b:N);(a:A {k: 1})-[:T]->(b:B {k: 2})-[:U]->(:B {k: 3});(a:A {k: 6})-[:T]->(a)-[:T]->(b:B {k: 6})» RETURN a.k, b.k"),
    ("MERGE does not borrow the free end", "MATCH (a«:A:B; {k: 1}») MERGE (a)«-[:T]->(b:B {k: 3});<-[:U]-(b:A {k: 4}) ON CREATE SET b.z = 1;-[:V]-(b {v: 3}) ON MATCH SET b.z = 1» RETURN a.k, b.k"),
]  # fmt: skip
_DELETES = [
    ("Deleting twice, or null", "«MATCH ()-[r:T]-() DELETE r;MATCH (a:A) UNWIND [1, 2] AS x DETACH DELETE a;MATCH (a:B), (b:A:B) DETACH DELETE a, b;MATCH (a:B) OPTIONAL MATCH (a)-[r]-() DELETE a, r;MATCH (a) OPTIONAL MATCH (a)-[:V]->(b) DETACH DELETE b;MATCH ()-[r:U]->() DELETE r DELETE r;MATCH ()-[r:U]->() DETACH DELETE r» RETURN count(*)"),
    ("DETACH takes every relationship", "MATCH (n {k: «1;2;3;4;6»}) DETACH DELETE n"),
    ("Deleting all", "MATCH «(n) DETACH DELETE n;()-[r]->() DELETE r;(n) OPTIONAL MATCH (n)-[r]->() DELETE r, n;(n) WHERE NOT (n)--() DELETE n»«; RETURN count(*); WITH count(*) AS c OPTIONAL MATCH (m) RETURN c, count(m)»"),
    ("Deleting paths and what lists hold", "MATCH «p = ()-[:U]->() DETACH DELETE p;p = ({k: 4})-[*2]->() DETACH DELETE p;({k: 4})-[l*2]->() UNWIND l AS r DELETE r;(n:B) WITH collect(n) AS l UNWIND l AS m DETACH DELETE m;()-[r:V]->() WITH {i: [r]} AS m DELETE m.i[0]»"),
]  # fmt: skip

# Engines keep counts and look-up tables beside the data, and each write must keep them true.
_CHANGES = (
    "«CREATE (:A:B {k: 7, v: 2})-[:T {w: 1}]->(:A {k: 8});MATCH (a {k: 6}) CREATE (a)-[:T]->(a)"
    ";MATCH (a:A) MERGE (a)-[:T]->(:B);MATCH (a) SET a:A;MATCH (a)-->() REMOVE a:A"
    ";MATCH (a:B) REMOVE a:A SET a:A;MATCH (a:A) SET a.v = a.k;MATCH (a {v: 2}) REMOVE a.v"
    ";MATCH (a:B) SET a = {k: a.k};MATCH (a:B) SET a += {v: 2};MATCH ()-[r:T {w: 1}]-() DELETE r"
    ";MATCH ()-[r]->() SET r.w = 3 - r.w;MATCH (a {k: 3}) DETACH DELETE a"
    ";MATCH (a:A:B) DETACH DELETE a CREATE (:B {k: 7});MATCH (a) DETACH DELETE a"
    ";CREATE (a:A {v: 2})-[:T]->(b:B) DETACH DELETE a, b»"
)
_TALLIES = (
    "«MATCH «(n);(n:A);()-[n]->();()-[n:T]->();(:A)-[n:T]->();()-[n {w: 1}]->()» RETURN count(n)"
    ";MATCH (n«;:A» {v: 2}) RETURN n.k;MATCH (n) RETURN min(n.v), max(n.v)"
    ";MATCH (n) RETURN n.k, size([(n)«-[:T]->;<--»() | 1]) AS d»"
)
_ASKED_BEFORE = (
    "MATCH «(n«;:A» {v: 2}) RETURN n.k;«(n:A);()-[n:T]->();()-[n {w: 1}]->()» RETURN count(n)»"
)
_REFUSED = (
    "«MATCH (a:A) WHERE a.v > 1 DELETE a;MATCH (a {k: 1})-[r]->() DELETE r, a RETURN count(*)"
    ";UNWIND [6, 3] AS x OPTIONAL MATCH p = (a {k: x})-[:T*0..1]-() WITH DISTINCT a ORDER BY a.k"
    " DESC SKIP 0 LIMIT 2 DELETE a;MERGE (a:N) CREATE (a)<-[:T]-() SET a.v = 1 WITH * DELETE a»"
)
# An element that is new in a statement may be kept apart from the stored ones until that ends.
_ORIGINS = (
    "«CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8});MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8})"
    ";MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2»"
)
_SECOND_WRITES = (
    "«SET a:B;SET b:A:B;REMOVE a:A;SET a:B REMOVE a:B;REMOVE a:A SET a:A;SET a.v = 2;SET b += {v: 2}"
    ";SET a = {k: 9};SET r.w = 1;REMOVE r.w;DELETE r CREATE (b)-[:T {w: 1}]->(a);DETACH DELETE b"
    ";MERGE (b)-[:T]->(c:B {k: 9}) ON CREATE SET c:A, c.v = 2»"
)
_AT_ONCE = (
    "WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2})"
    " WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)"
)
_LATER = "MATCH «(n:B) RETURN n.k;(n:A:B) RETURN n.k;(n:B) RETURN count(*);(:B)<-[r]-() RETURN r»"


def _sequences() -> Iterator[Case]:
    reads = [Draft.of("", query, KNOT) for query in (*every(_LATER), *every(_TALLIES))]
    for query in every(f"{_ORIGINS} {_SECOND_WRITES} {_AT_ONCE}"):
        yield Draft.of("Each way to find what was written twice", query, KNOT).case(*reads)


def _tallies() -> Iterator[Case]:
    reads = [Draft.of("", query, KNOT) for query in every(_TALLIES)]
    for query in every(_CHANGES):
        case = Draft.of("Counts and look-ups after a write", query, KNOT).case(*reads)
        # An engine may build a table, or remember an answer, when it is first asked.
        yield replace(case, setup=every(_ASKED_BEFORE))
    for query in every(_REFUSED):
        yield Case("DELETE does not detach", query, KNOT, error="DeleteConnectedNode")


FEATURES = {
    "updates/Limits": Feature("Writes before and after a limit", listed(_LIMITS, KNOT)),
    "updates/Visibility": Feature("What sees a write", listed(_VISIBILITY, KNOT)),
    "updates/Merges": Feature("MERGE", listed(_MERGES, KNOT)),
    "updates/Deletes": Feature("DELETE", listed(_DELETES, KNOT)),
    "updates/Tallies": Feature("What a write leaves behind", _tallies()),
    "updates/Sequences": Feature("Two writes to one element", _sequences()),
}
