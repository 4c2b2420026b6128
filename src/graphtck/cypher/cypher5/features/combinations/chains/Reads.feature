# Written by scripts/make_combinations.py. The next new case is [241].
Feature: Several clauses that read

  Scenario: [1] A filter; a total; an optional hop; UNWIND; RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH ()<--(a:B) WITH * WHERE a.v < 2 OR a.v > 2 WITH count(*) AS x, max(a.v) AS y OPTIONAL MATCH (b)-[r:U]-(c:A) UNWIND [null, c.v] AS z RETURN * ORDER BY z, c.k, r.w, b.k DESC, y, x SKIP 1
    Then the result should be, in order:
      | b | c | r | x | y | z |
      | (:A:B {k: 3, s: 'aB'}) | (:A {k: 6, s: 'ba', v: 3}) | [:U {w: 2}] | 2 | 3 | 3 |
      | (:A {k: 6, s: 'ba', v: 3}) | (:A:B {k: 3, s: 'aB'}) | [:U {w: 2}] | 2 | 3 | null |
      | (:A {k: 6, s: 'ba', v: 3}) | (:A:B {k: 3, s: 'aB'}) | [:U {w: 2}] | 2 | 3 | null |
      | (:B {k: 5, s: 'aba', v: 1}) | (:A:B {k: 4, v: 2}) | [:U {w: 1}] | 2 | 3 | null |
      | (:A:B {k: 3, s: 'aB'}) | (:A {k: 6, s: 'ba', v: 3}) | [:U {w: 2}] | 2 | 3 | null |
    And no side effects

  Scenario: [2] A filtered hop; an optional hop; a pattern in an expression; UNWIND
    Given the trail graph
    When executing query: OPTIONAL MATCH p = (a)-[:T*0..1]-(b:A) WHERE b.v = 1 OR b.v IS NULL OPTIONAL MATCH (b)<-[r:T]-(c:A) WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS x UNWIND [x, null, 1] AS y RETURN length(p), count(*), sum(a.k), sum(b.k), sum(r.w), sum(c.k), sum(x), sum(y)
    Then the result should be, in any order (ignoring element order for lists):
      | length(p) | count(*) | sum(a.k) | sum(b.k) | sum(r.w) | sum(c.k) | sum(x) | sum(y) |
      | 0 | 6 | 15 | 15 | 3 | 12 | 9 | 5 |
      | 1 | 12 | 48 | 30 | 6 | 24 | 18 | 10 |
    And no side effects

  Scenario: [3] A full projection; UNWIND of some empty lists; MATCH with WHERE; UNION ALL
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-[:T]->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)-->(b) WITH DISTINCT b, b.v + $one AS x ORDER BY x DESC, b.k SKIP $one LIMIT 3 WHERE any(e IN [1, 2, 2] WHERE e = x) UNWIND [e IN [2, 1] WHERE e < x] AS y MATCH (c) WHERE c.v >= y RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [4] ORDER BY and SKIP; two hops; a filtered hop; two optional patterns; UNION ALL
    Given the knot graph
    When executing query: MATCH (a)-->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()-->(a:A) WITH a, a.v AS x ORDER BY x, a.k SKIP 1 MATCH (a)<--(b)-[:T]-(c) OPTIONAL MATCH p = (c)-[:T*0..1]-(d:A:B) WHERE NOT d.v = 2 OPTIONAL MATCH (d:A), (f:A {v: d.v}) RETURN DISTINCT f.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [5] A filtered hop; a pattern in an expression; collect and UNWIND; MATCH with WHERE; RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH ()<--(a:B) OPTIONAL MATCH p = (a)-[{w: 1}]-(b:A) WHERE any(e IN [1, 2, 2] WHERE e >= b.v) WITH * WHERE (b)-[:T]->(:B) WITH b, collect(DISTINCT b.v) AS l UNWIND l AS x MATCH (c) WHERE c.v >= x RETURN c, c.v AS y ORDER BY y, c.k LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | c | y |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
    And no side effects

  Scenario: [6] A projection; a pattern in an expression; two hops; two aggregates
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH a, size([5, 6, 7, 8][..-a.v]) AS x WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS y OPTIONAL MATCH (a)-->(b)-[:T]-(c) WITH c, max(size([e IN [1, 2, 2] WHERE e < c.v])) AS z, count(c.v) AS u ORDER BY u DESC, z DESC, c.k LIMIT 3 RETURN c.k, z, u
    Then the result should be, in any order (ignoring element order for lists):
      | c.k | z | u |
      | 1 | 1 | 6 |
      | 2 | 0 | 6 |
      | 3 | 1 | 8 |
    And no side effects

  Scenario: [7] A filter; UNWIND of some empty lists; LIMIT and WHERE; an optional variable length; UNION ALL
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH * WHERE (b)-[:T]->() UNWIND [e IN [2, 1] WHERE e < b.v] AS x WITH DISTINCT b, x AS y ORDER BY y DESC, b.k DESC LIMIT 3 WHERE y = 1 OR y IS NULL OPTIONAL MATCH (b)<-[:T*2..3]-(c:A) RETURN c.v AS c UNION ALL MATCH (a)-[:T]->() RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [8] An optional variable length; a full projection; collect and UNWIND; RETURN with ORDER BY and LIMIT
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[*2]-(b:A) WITH a, [3, 1, 2][-b.v] AS x ORDER BY x DESC, a.k SKIP $one LIMIT 4 WHERE a:B WITH a, collect(DISTINCT x) AS l UNWIND l AS y RETURN a, y AS z ORDER BY z DESC, a.k LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | a | z |
      | (:B {k: 2}) | 3 |
    And no side effects

  Scenario: [9] DISTINCT; a filtered hop; OPTIONAL MATCH with WHERE; two optional patterns
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT b, b.v AS x OPTIONAL MATCH (b)<-[*..2]-(c) WHERE EXISTS { (c)<--(i) WHERE i.v > 1 } OPTIONAL MATCH (c)<--(d) WHERE d.v > 1 AND d.v < 3 OPTIONAL MATCH (d), (f:A {v: d.v}) RETURN b.k, count(*), sum(x), sum(c.k), sum(d.k), sum(f.k)
    Then the result should be, in any order:
      | b.k | count(*) | sum(x) | sum(c.k) | sum(d.k) | sum(f.k) |
      | 1 | 4 | 8 | 10 | 8 | 4 |
      | 2 | 5 | 5 | 12 | 12 | 4 |
      | 3 | 8 | 16 | 17 | 13 | 7 |
      | 4 | 2 | 0 | 4 | 2 | 2 |
      | 5 | 5 | 15 | 10 | 8 | 4 |
    And no side effects

  Scenario: [10] A full projection; groups of values; an outgoing hop; collect and UNWIND; RETURN with DISTINCT *
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a:B) WITH DISTINCT a, 7 / (a.v + 1) AS x ORDER BY x DESC, a.k SKIP $one LIMIT 3 WHERE x = 1 OR x IS NULL WITH x AS y, count(x) AS z MATCH (b)-[r:U|V]->(c) WITH collect(DISTINCT c.v) AS l UNWIND l AS u RETURN DISTINCT *, u AS v
    Then the result should be, in any order (ignoring element order for lists):
      | l | u | v |
      | [1, 3] | 1 | 1 |
      | [1, 3] | 3 | 3 |
    And no side effects

  Scenario: [11] Collect and UNWIND; a pattern in an expression; a projection; OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH collect(DISTINCT x) AS l UNWIND l AS y MATCH (a {v: y}) WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS z WITH a, [e IN [1, 2, 3] WHERE e >= z | 4 - e][0] AS u OPTIONAL MATCH (a)-->(b) WHERE b.v < 3 RETURN a.k, u, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | u | b.k |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 2 | 2 | 3 |
      | 3 | 2 | 1 |
      | 3 | 2 | 3 |
      | 5 | 3 | null |
      | 6 | 3 | null |
    And no side effects

  Scenario: [12] Two aggregates; a pattern in an expression; a filtered hop; ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a:B) WITH a, max(a.v * 2) AS x, count(a.v) AS y WITH * WHERE EXISTS { (a)<--(i) WHERE i.v > 1 } MATCH p = (a)-[:T*0..1]-(b:A) WHERE b.v >= 2 WITH b, b.v AS z ORDER BY z, b.k DESC SKIP 2 RETURN b.k, z
    Then the result should be, in any order:
      | b.k | z |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [13] UNWIND; two aggregates; an optional hop; groups of nodes; UNION
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() UNWIND [null, a.v] AS x WITH a, min(CASE WHEN x > 2 THEN 1 WHEN x > 1 THEN 3 ELSE 2 END) AS y, count(DISTINCT x) AS z ORDER BY z, y DESC, a.k LIMIT 3 OPTIONAL MATCH p = (a)-[r:T]->(b) WITH b, sum(b.v) AS u RETURN DISTINCT u AS c UNION MATCH (a)-->() RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [14] A join on a value; collect and UNWIND; a variable length; a filtered hop; RETURN with ORDER BY and LIMIT
    Given the knot graph
    And parameters are:
      | list | [3, 1] |
    When executing query: UNWIND [4, 2, 4, 1] AS x MATCH (a {v: x}) WITH a, collect(a.v) AS l UNWIND l AS y MATCH p = (a)-[:T*0..1]->(b) MATCH p2 = (b)-[{w: 1}]-(c:A:B) WHERE c.v IN $list RETURN * ORDER BY c.k, length(p2) DESC, b.k DESC, length(p) DESC, y DESC, size(l) DESC, a.k LIMIT 2
    Then the result should be, in order (ignoring element order for lists):
      | a | b | c | l | p | p2 | y |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | [2] | <(:B {k: 3, s: 'aba', v: 2})-[:T {w: 2}]->(:B {k: 3, s: 'aba', v: 2})> | <(:B {k: 3, s: 'aba', v: 2})<-[:T {w: 1}]-(:A:B {k: 2, s: 'ab', v: 1})> | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | [1] | <(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> | <(:B {k: 3, s: 'aba', v: 2})<-[:T {w: 1}]-(:A:B {k: 2, s: 'ab', v: 1})> | 1 |
    And no side effects

  Scenario: [15] A full projection; MATCH with WHERE; a filter on groups; two hops; UNION ALL
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH DISTINCT a, a.v % 2 AS x ORDER BY x DESC, a.k DESC SKIP 1 LIMIT 3 WHERE x <= 2 MATCH (b) WHERE b.v <= x WITH b, count(*) AS y WHERE y = 1 OPTIONAL MATCH (b)<--(c)-[:T]-(d) RETURN DISTINCT d.v AS c UNION ALL MATCH (a)-->() RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [16] WITH and WHERE; a full projection; an optional hop; RETURN with groups of values
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)<--() WITH * WHERE all(e IN [2, 3] WHERE e >= a.v) WITH a, -a.v + 4 AS x ORDER BY x, a.k SKIP $one LIMIT 4 WHERE x IN [2, 2, 1] OPTIONAL MATCH p = (a)-[r:T]->(b) RETURN b.v AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 2 | 2 |
    And no side effects

  Scenario: [17] A filtered hop; ORDER BY and LIMIT; OPTIONAL MATCH with WHERE; WITH and WHERE
    Given the knot graph
    When executing query: MATCH ()-->(a:B) OPTIONAL MATCH (a)-[:T|U]->(b:A:B) WHERE b.v IN [null, 1] WITH * ORDER BY b.k, a.k LIMIT 3 OPTIONAL MATCH (b)<--(c) WHERE c.v >= 2 AND c.k < 4 WITH * WHERE c.v = 1 OR c.v IS NULL RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | null | null |
      | 2 | null | null |
      | 2 | null | null |
    And no side effects

  Scenario: [18] A filter; two optional patterns; two hops; ORDER BY and LIMIT; RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x MATCH (a {v: x}) WITH * WHERE a.s CONTAINS 'b' OPTIONAL MATCH (a:B), (b:A {v: a.v}) MATCH (b)-->(c)-[:T]-(d) WITH * ORDER BY d.k, c.k, b.k DESC, a.k DESC, x DESC LIMIT 4 RETURN d, d.v AS y ORDER BY y, d.k LIMIT 4
    Then the result should be, in order:
      | d | y |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | (:B {k: 2}) | null |
    And no side effects

  Scenario: [19] UNWIND; a full projection; a variable length; OPTIONAL MATCH with WHERE
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a)<--(b) UNWIND [b.v, 2] AS x WITH b, x - 1 AS y ORDER BY y DESC, b.k SKIP 1 LIMIT 4 MATCH (b)-[:T*3..]->(c) OPTIONAL MATCH (c)<--(d) WHERE d.s STARTS WITH $text RETURN b.k, y, c.k, d.k
    Then the result should be, in any order:
      | b.k | y | c.k | d.k |
      | 1 | 1 | 3 | null |
      | 1 | 1 | 3 | null |
      | 1 | 1 | 3 | null |
      | 1 | 1 | 3 | null |
      | 1 | 1 | 3 | null |
      | 1 | 1 | 3 | null |
    And no side effects

  Scenario: [20] Two aggregates; a pattern in an expression; a filter; ORDER BY and SKIP; UNION ALL
    Given the knot graph
    When executing query: MATCH ()<--(a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a) WITH a, min(CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END) AS x, count(*) AS y WITH * WHERE EXISTS { (a)<--(i) WHERE i.v > 1 } WITH * WHERE none(e IN [1, 2] WHERE e > y) WITH * ORDER BY y DESC, x, a.k SKIP 2 LIMIT 3 RETURN DISTINCT y AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 2 |
      | null |
    And no side effects

  Scenario: [21] Two aggregates; a variable length; WITH and WHERE; UNWIND; RETURN with DISTINCT *
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, max(toInteger(b.v ^ 2)) AS x, count(*) AS y ORDER BY y, x, b.k LIMIT 3 MATCH (b)-[:T*..2]->(c) WITH * WHERE c.v IS NULL UNWIND [null, c.v] AS z RETURN DISTINCT *, z AS u
    Then the result should be, in any order:
      | b | c | x | y | z | u |
      | (:B {k: 1, s: 'ab', v: 3}) | (:A:B {k: 3, s: 'aB'}) | 9 | 1 | null | null |
      | (:B {k: 5, s: 'aba', v: 1}) | (:A:B {k: 3, s: 'aB'}) | 1 | 1 | null | null |
    And no side effects

  Scenario: [22] Collect and UNWIND; a filter; a pattern in an expression; RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, collect(a.v) AS l UNWIND l AS x WITH * WHERE x <> 1 WITH * WHERE NOT EXISTS { (a)<--(i) WHERE i.v > 1 } RETURN * ORDER BY x DESC, size(l), a.k SKIP 2
    Then the result should be, in order (ignoring element order for lists):
      | a | l | x |
      | (:A {k: 5, s: 'ab', v: 2}) | [2] | 2 |
    And no side effects

  Scenario: [23] A filter; a pattern in an expression; a variable length; RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() WITH * WHERE 1 < a.v <= 2 WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x MATCH (a)-[:T*1..2]->(b) RETURN b, b.v AS y ORDER BY y, b.k DESC SKIP 2 LIMIT 3
    Then the result should be, in order (ignoring element order for lists):
      | b | y |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:B {k: 2}) | null |
    And no side effects

  Scenario: [24] OPTIONAL MATCH with WHERE; a filtered hop; ORDER BY and SKIP; two aggregates
    Given the knot graph
    When executing query: OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 AND b.v < 3 OPTIONAL MATCH p = (b)-[:T*0..1]-(c:A) WHERE NOT EXISTS { (c)<--(i) WHERE i.v > 1 } WITH c, c.v AS x ORDER BY x, c.k DESC SKIP 2 WITH c, sum(x + 1) AS y, count(x) AS z ORDER BY z DESC, y, c.k DESC LIMIT 3 RETURN c.k, y, z
    Then the result should be, in any order:
      | c.k | y | z |
      | null | 0 | 0 |
    And no side effects

  Scenario: [25] A full projection; a filter; groups of values; UNWIND of some empty lists; UNION
    Given the knot graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a)-[:T]-() WITH a, CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS x ORDER BY x, a.k SKIP $one LIMIT $three WHERE x IS NULL WITH * WHERE a.s CONTAINS 'b' WITH x AS y, count(x) AS z UNWIND [e IN [1, 2, 2] WHERE e < z] AS u RETURN u AS c UNION MATCH (a)-[:T]->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | null |
    And no side effects

  Scenario: [26] UNWIND of some empty lists; an optional hop; two patterns; two aggregates; UNION ALL
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() UNWIND [e IN [2, 1] WHERE e < a.v] AS x OPTIONAL MATCH (a)-[r:U]-(b) MATCH (b)-[:T]->(c), (c)<--(d) WITH d, sum({i: d.v, j: 0}['i']) AS y, count(DISTINCT d.v) AS z RETURN z AS c UNION ALL MATCH (a)-->(b) RETURN DISTINCT b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 3 |
      | null |
    And no side effects

  Scenario: [27] A full projection; collect and UNWIND; a full projection; MATCH with WHERE; RETURN with a total
    Given the trail graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a)-[:T]-() WITH a, CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END AS x ORDER BY x, a.k SKIP $one LIMIT 3 WITH collect(x) AS l UNWIND l AS y WITH CASE WHEN y > 2 THEN 1 WHEN y > 1 THEN 3 ELSE 2 END AS z ORDER BY z SKIP 1 LIMIT $three MATCH (b) WHERE b.v >= z RETURN count(*) AS u, count(b.v) AS v
    Then the result should be, in any order (ignoring element order for lists):
      | u | v |
      | 6 | 6 |
    And no side effects

  Scenario: [28] An optional variable length; collect and UNWIND; a filtered hop
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)<-[*2]-(c:A) WITH collect(c.v) AS l UNWIND l AS x OPTIONAL MATCH p = (d)<-[*..2]-(f:A) WHERE f.s ENDS WITH 'b' RETURN size(l), count(*), sum(x), sum(length(p)), sum(d.k), sum(f.k)
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | count(*) | sum(x) | sum(length(p)) | sum(d.k) | sum(f.k) |
      | 10 | 50 | 80 | 80 | 160 | 100 |
    And no side effects

  Scenario: [29] MATCH with WHERE; a full projection; a join on a value; DISTINCT *; RETURN with DISTINCT *
    Given the trail graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH (a)<--() MATCH (b) WHERE b.v <= a.v WITH DISTINCT b, b.v % 2 AS x ORDER BY x, b.k SKIP 1 LIMIT $three WHERE b.s CONTAINS 'ba' MATCH (c {v: x}) WITH DISTINCT * RETURN DISTINCT *
    Then the result should be, in any order:
      | b | c | x |
      | (:A {k: 2, s: 'ba', v: 1}) | (:A {k: 2, s: 'ba', v: 1}) | 1 |
      | (:A {k: 2, s: 'ba', v: 1}) | (:B {k: 5, s: 'aba', v: 1}) | 1 |
      | (:B {k: 5, s: 'aba', v: 1}) | (:A {k: 2, s: 'ba', v: 1}) | 1 |
      | (:B {k: 5, s: 'aba', v: 1}) | (:B {k: 5, s: 'aba', v: 1}) | 1 |
    And no side effects

  Scenario: [30] LIMIT and WHERE; an incoming hop; two aggregates; UNION ALL
    Given the fan graph
    When executing query: MATCH ()-->(a:B) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 3 WHERE none(e IN [1, 2] WHERE e > x) MATCH (a)<-[{w: 1}]-(b) WHERE b.v > 1 AND b.v < 3 WITH b, min(CASE WHEN b.v > 2 THEN 1 WHEN b.v > 1 THEN 3 ELSE 2 END) AS y, count(DISTINCT b.v) AS z ORDER BY z DESC, y DESC, b.k LIMIT 3 RETURN DISTINCT z AS c UNION ALL MATCH (a:B) RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [31] UNWIND; two aggregates; ORDER BY and SKIP; WITH and WHERE; UNION ALL
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH ()-->(a:A) UNWIND [null, a.v] AS x WITH a, sum(x + $one) AS y, count(*) AS z WITH a, z AS u ORDER BY u, a.k SKIP 2 LIMIT 3 WITH a, u AS v WHERE v >= 2 AND a.k < 4 RETURN v AS c UNION ALL MATCH (a)-->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 3 |
      | 4 |
      | null |
      | null |
    And no side effects

  Scenario: [32] UNWIND of some empty lists; a filtered hop; two optional patterns; RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH ()<--(a:A) UNWIND [e IN [2, 1] WHERE e < a.v] AS x MATCH p = (a)<-[*..2]-(b:A:B) WHERE 3 > b.v >= 2 OPTIONAL MATCH (b:A), (c:A {v: b.v}) RETURN DISTINCT *
    Then the result should be, in any order:
      | a | b | c | p | x |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | <(:A {k: 3, s: 'ab', v: 3})<-[:V {w: 2}]-(:B {k: 2})<-[:T]-(:A:B {k: 1, s: 'aba', v: 2})> | 1 |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | <(:A {k: 3, s: 'ab', v: 3})<-[:V {w: 2}]-(:B {k: 2})<-[:T]-(:A:B {k: 1, s: 'aba', v: 2})> | 2 |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | <(:A {k: 3, s: 'ab', v: 3})<-[:V {w: 2}]-(:B {k: 2})<-[:U {w: 1}]-(:A:B {k: 1, s: 'aba', v: 2})> | 1 |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | <(:A {k: 3, s: 'ab', v: 3})<-[:V {w: 2}]-(:B {k: 2})<-[:U {w: 1}]-(:A:B {k: 1, s: 'aba', v: 2})> | 2 |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | <(:A {k: 3, s: 'ab', v: 3})<-[:V {w: 2}]-(:B {k: 2})<-[:T]-(:A:B {k: 1, s: 'aba', v: 2})> | 1 |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | <(:A {k: 3, s: 'ab', v: 3})<-[:V {w: 2}]-(:B {k: 2})<-[:T]-(:A:B {k: 1, s: 'aba', v: 2})> | 2 |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | <(:A {k: 3, s: 'ab', v: 3})<-[:V {w: 2}]-(:B {k: 2})<-[:U {w: 1}]-(:A:B {k: 1, s: 'aba', v: 2})> | 1 |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | <(:A {k: 3, s: 'ab', v: 3})<-[:V {w: 2}]-(:B {k: 2})<-[:U {w: 1}]-(:A:B {k: 1, s: 'aba', v: 2})> | 2 |
    And no side effects

  Scenario: [33] A full projection; collect and UNWIND; groups of nodes; two optional patterns
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a:B) WITH DISTINCT a, size([(a)<--(i) | i.v]) AS x ORDER BY x, a.k SKIP $one LIMIT 3 WHERE x IN [null, 2] WITH a, collect(x) AS l UNWIND l AS y WITH a, count(y) AS z OPTIONAL MATCH (a:B), (b:B {v: 2}) RETURN a.k, z, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | z | b.k |
      | 4 | 1 | 1 |
    And no side effects

  Scenario: [34] A filtered hop; two aggregates; UNWIND
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH p = (a)<-[*..2]-(b:A:B) WHERE NOT b.v = 2 WITH b, sum(b.v + $one) AS x, count(b.v) AS y ORDER BY y, x, b.k DESC LIMIT 3 UNWIND [3, 1, 3] AS z RETURN b.k, x, y, z
    Then the result should be, in any order:
      | b.k | x | y | z |
      | 2 | 10 | 5 | 1 |
      | 2 | 10 | 5 | 3 |
      | 2 | 10 | 5 | 3 |
    And no side effects

  Scenario: [35] UNWIND of some empty lists; an optional variable length; two hops; a full projection; UNION ALL
    Given the trail graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: UNWIND [2, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a:B) UNWIND [e IN [2, 1] WHERE e < a.v] AS x OPTIONAL MATCH (a)<-[*2..3]-(b:A) MATCH (b)<--(c)-->(d) WITH d, d.v / 2 AS y ORDER BY y DESC, d.k DESC SKIP $one LIMIT $three RETURN DISTINCT y AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [36] LIMIT and WHERE; a full projection; groups of nodes; a filtered hop; UNION ALL
    Given the knot graph
    When executing query: MATCH ()-->(a:B) WITH DISTINCT a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x >= 2 XOR a.k < 4 WITH a, x * 2 AS y ORDER BY y DESC, a.k DESC SKIP 1 LIMIT 3 WITH a, count(*) AS z OPTIONAL MATCH p = (a)-[{w: 1}]-(b:A:B) WHERE b.v <= 2 RETURN DISTINCT b.v AS c UNION ALL MATCH (a)<--() RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [37] A full projection; ORDER BY and SKIP; an optional hop; a filtered hop; RETURN with ORDER BY and LIMIT
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-->() WITH DISTINCT a, [3, 1, 2][-a.v] AS x ORDER BY x, a.k SKIP $one LIMIT 3 WITH a, x AS y ORDER BY y, a.k DESC SKIP 1 OPTIONAL MATCH (a)-[r:T]->(b:A) MATCH (b)-[:T*0..1]-(c) WHERE 2 <= c.v RETURN c, c.v AS z ORDER BY z DESC, c.k LIMIT 3
    Then the result should be, in order:
      | c | z |
      | (:B {k: 1, s: 'ab', v: 3}) | 3 |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
    And no side effects

  Scenario: [38] A filter on groups; a full projection; DISTINCT; UNWIND; RETURN with ORDER BY and SKIP
    Given the knot graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH (a)<--(b) WITH b, count(DISTINCT b.v) AS x WHERE x < 2 WITH b, {i: x, j: 0}.i AS y ORDER BY y, b.k DESC SKIP 1 LIMIT $three WITH DISTINCT b, y AS z UNWIND [z, null, 1] AS u RETURN * ORDER BY u DESC, z, b.k DESC SKIP 1 LIMIT 3
    Then the result should be, in order:
      | b | u | z |
      | (:B {k: 3, s: 'aba', v: 2}) | null | 1 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | null | 1 |
      | ({k: 5, s: 'Ba', v: 3}) | 1 | 1 |
    And no side effects

  Scenario: [39] OPTIONAL MATCH with WHERE; a filtered hop; a pattern in an expression; a filtered hop
    Given the trail graph
    When executing query: OPTIONAL MATCH (a)<--(b) WHERE none(e IN [1, 2] WHERE e > b.v) OPTIONAL MATCH p = (b)-[{w: 1}]-(c) WHERE c.v <= 2 WITH *, size([(c)<--(i) WHERE i.v > 1 | i.k]) AS x MATCH p2 = (b)-[:T*0..1]-(d) WHERE none(e IN [1, 2] WHERE e > d.v) RETURN a.k, b.k, length(p), c.k, x, length(p2), d.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | length(p) | c.k | x | length(p2) | d.k |
      | 1 | 6 | null | null | 0 | 0 | 6 |
      | 2 | 4 | 1 | 2 | 1 | 0 | 4 |
      | 2 | 4 | 1 | 5 | 1 | 0 | 4 |
      | 3 | 1 | null | null | 0 | 0 | 1 |
      | 3 | 6 | null | null | 0 | 0 | 6 |
      | 5 | 4 | 1 | 2 | 1 | 0 | 4 |
      | 5 | 4 | 1 | 5 | 1 | 0 | 4 |
    And no side effects

  Scenario: [40] Two aggregates; two patterns; two hops; UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH (a:B) WITH a, max(coalesce(a.v, null, 3)) AS x, count(*) AS y ORDER BY y DESC, x DESC, a.k DESC LIMIT 3 MATCH (a)-[:T]->(b), (b)<--(c) MATCH (c)<--(d)-[:T]-(f) UNWIND [e IN [1, 2, 2] WHERE e < f.v] AS z RETURN a.k, x, y, b.k, c.k, d.k, f.k, z
    Then the result should be, in any order:
      | a.k | x | y | b.k | c.k | d.k | f.k | z |
      | 2 | 1 | 1 | 3 | 3 | 2 | 1 | 1 |
      | 2 | 1 | 1 | 3 | 3 | 2 | 1 | 1 |
      | 3 | 2 | 1 | 3 | 2 | 4 | 5 | 1 |
      | 3 | 2 | 1 | 3 | 2 | 4 | 5 | 2 |
      | 3 | 2 | 1 | 3 | 2 | 4 | 5 | 2 |
    And no side effects

  Scenario: [41] LIMIT and WHERE; two hops; a full projection; a label scan; UNION
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH ()-->(a:B) RETURN DISTINCT a.v AS c UNION MATCH (a)-[:T]-() WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i } OPTIONAL MATCH (a)<--(b)-[:T]-(c) WITH DISTINCT c, c.v + $one AS y ORDER BY y, c.k DESC SKIP $one LIMIT 4 WHERE y IN [1, 3] MATCH (d:B) RETURN DISTINCT d.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [42] A filtered hop; ORDER BY and LIMIT; two hops; a join on a value; UNION ALL
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)<--(b) MATCH (b)-[:T|U]->(c:A) WHERE c.v = 2 OR b.k < 3 WITH * ORDER BY c.k DESC, b.k DESC, a.k LIMIT 2 OPTIONAL MATCH (c)-->(d)-[:T]-(f) MATCH (g {v: f.v}) RETURN g.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [43] Two hops; a bound node; a filtered hop; UNWIND; RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH ()<--(a:A) MATCH (a)<--(b)-[:T]-(c) MATCH (a {v: 2}) OPTIONAL MATCH p = (c)-[{w: 1}]-(d:A:B) WHERE all(e IN [2, 3] WHERE e > d.v) UNWIND [d.v, 2] AS x RETURN * ORDER BY x DESC, d.k, length(p), c.k DESC, b.k, a.k LIMIT 4
    Then the result should be, in order:
      | a | b | c | d | p | x |
      | (:A {k: 1, s: 'ba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | null | null | null |
      | (:A {k: 1, s: 'ba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | null | null | null |
      | (:A {k: 1, s: 'ba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | <(:B {k: 3, s: 'aba', v: 2})<-[:T {w: 1}]-(:A:B {k: 2, s: 'ab', v: 1})> | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | <(:B {k: 3, s: 'aba', v: 2})<-[:T {w: 1}]-(:A:B {k: 2, s: 'ab', v: 1})> | 2 |
    And no side effects

  Scenario: [44] An optional variable length; collect and UNWIND; two aggregates; a filtered hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)<-[:T*0..1]-(b:A) WITH collect(b.v) AS l UNWIND l AS x MATCH (c {v: x}) WITH c, sum({i: c.v, j: 0}.i) AS y, count(*) AS z MATCH (c)<-[*..2]-(d) WHERE 2 >= d.v RETURN c.k, y, z, d.k
    Then the result should be, in any order (ignoring element order for lists):
      | c.k | y | z | d.k |
      | 1 | 3 | 1 | 2 |
      | 1 | 3 | 1 | 4 |
      | 1 | 3 | 1 | 5 |
      | 2 | 4 | 4 | 4 |
      | 5 | 4 | 4 | 2 |
      | 5 | 4 | 4 | 4 |
      | 5 | 4 | 4 | 4 |
    And no side effects

  Scenario: [45] A full projection; an outgoing hop; a filter; a label scan; RETURN with DISTINCT *
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) WITH a, size([5, 6, 7, 8][..-a.v]) AS x ORDER BY x, a.k SKIP $one LIMIT 4 MATCH (a)-[r:T|U]->(b) WITH * WHERE b.v > 1 XOR b.v > 2 MATCH (c:A) RETURN DISTINCT *, c.v AS y
    Then the result should be, in any order:
      | a | b | c | r | x | y |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | [:T {w: 1}] | 3 | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 4}) | [:T {w: 1}] | 3 | null |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | [:T {w: 1}] | 3 | 1 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 6, s: 'ba', v: 3}) | [:T {w: 1}] | 3 | 3 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | [:U {w: 1}] | 2 | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | (:A {k: 4}) | [:U {w: 1}] | 2 | null |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | [:U {w: 1}] | 2 | 1 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 6, s: 'ba', v: 3}) | [:U {w: 1}] | 2 | 3 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | [:T {w: 2}] | 2 | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 4}) | [:T {w: 2}] | 2 | null |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | [:T {w: 2}] | 2 | 1 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 6, s: 'ba', v: 3}) | [:T {w: 2}] | 2 | 3 |
    And no side effects

  Scenario: [46] UNWIND; a full projection; a filtered hop; RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH ()<--(a:A) UNWIND [a.v, 2] AS x WITH DISTINCT a, [3, 1, 2][-x] AS y ORDER BY y DESC, a.k SKIP 1 LIMIT 4 OPTIONAL MATCH (a)-[{w: 1}]-(b:A:B) WHERE NOT (b)-[:T*2]->(:B) RETURN b, b.v AS z ORDER BY z DESC, b.k LIMIT 3
    Then the result should be, in order:
      | b | z |
      | null | null |
      | null | null |
      | null | null |
    And no side effects

  Scenario: [47] Two aggregates; two aggregates; an incoming hop; two patterns
    Given the fan graph
    When executing query: MATCH (a:B) WITH a, min(a.v - 1) AS x, count(DISTINCT a.v) AS y ORDER BY y, x, a.k LIMIT 3 WITH a, min(toInteger(y ^ 2)) AS z, count(y) AS u ORDER BY u DESC, z DESC, a.k DESC LIMIT 3 MATCH (a)<-[:T {w: 1}]-(b) MATCH (b)-[:T]->(c), (c)<--(d) RETURN a.k, z, u, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | z | u | b.k | c.k | d.k |
      | 1 | 1 | 1 | 3 | 1 | 3 |
      | 1 | 1 | 1 | 3 | 1 | 3 |
      | 1 | 1 | 1 | 3 | 1 | 3 |
      | 1 | 1 | 1 | 3 | 1 | 3 |
      | 1 | 1 | 1 | 3 | 1 | 5 |
      | 1 | 1 | 1 | 3 | 1 | 5 |
      | 1 | 1 | 1 | 3 | 1 | 5 |
      | 1 | 1 | 1 | 3 | 1 | 5 |
      | 4 | 1 | 1 | 1 | 2 | 1 |
      | 4 | 1 | 1 | 1 | 4 | 4 |
    And no side effects

  Scenario: [48] LIMIT and WHERE; MATCH with WHERE; groups of values; collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH DISTINCT a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE all(e IN [2, 3] WHERE e >= x) MATCH (b) WHERE b.v <= x WITH b.v AS y, count(*) AS z WITH collect(z) AS l UNWIND l AS u RETURN size(l), u
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | u |
      | 2 | 3 |
      | 2 | 4 |
    And no side effects

  Scenario: [49] Two hops; UNWIND of some empty lists; LIMIT and WHERE; UNION ALL
    Given the trail graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)-->(c)-[:T]-(d) UNWIND [e IN [1, 2, 2] WHERE e < d.v] AS x WITH DISTINCT d, x AS y ORDER BY y, d.k LIMIT 3 WHERE 3 > y >= 2 RETURN y AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [50] A pattern in an expression; OPTIONAL MATCH with WHERE; groups of values; an incoming hop
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x OPTIONAL MATCH (a)<--(b) WHERE b.s CONTAINS 'b' WITH b.v AS y, count(b.v) AS z MATCH (c)<-[:T {w: 1}]-(d) WHERE NOT EXISTS { MATCH (d)-->(i) WHERE i.v < 2 RETURN i } RETURN y, z, c.k, d.k
    Then the result should be, in any order (ignoring element order for lists):
      | y | z | c.k | d.k |
      | 2 | 2 | 1 | 3 |
      | 2 | 2 | 1 | 3 |
      | 3 | 4 | 1 | 3 |
      | 3 | 4 | 1 | 3 |
      | null | 0 | 1 | 3 |
      | null | 0 | 1 | 3 |
    And no side effects

  Scenario: [51] Two hops; an outgoing hop; LIMIT and WHERE; a projection
    Given the fan graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a)-->(b)-[:T]-(c) MATCH (c)-[r:U|V]->(d) WITH DISTINCT b, d.v AS x ORDER BY x DESC, b.k LIMIT 3 WHERE b.s ENDS WITH 'b' WITH b, toInteger(x ^ 2) AS y RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | 3 | null |
    And no side effects

  Scenario: [52] An incoming hop; two aggregates; a filter on groups
    Given the trail graph
    When executing query: MATCH (a)-->() MATCH (a)<-[{w: 1}]-(b) WITH b, sum([e IN [1, 2, 3] WHERE e >= b.v | 4 - e][0]) AS x, count(*) AS y ORDER BY y DESC, x, b.k LIMIT 3 WITH b, count(DISTINCT y) AS z WHERE z < 2 RETURN b.k, z
    Then the result should be, in any order:
      | b.k | z |
      | 1 | 1 |
      | 4 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [53] A join on a value; collect and UNWIND; a filtered hop
    Given the fan graph
    When executing query: MATCH ()-->(a:B) MATCH (b {v: a.v}) WITH collect(DISTINCT b.v) AS l UNWIND l AS x MATCH p = (c)-[:T*0..1]-(d:A:B) WHERE d.v <> 1 RETURN size(l), x, length(p), c.k, d.k
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x | length(p) | c.k | d.k |
      | 2 | 1 | 0 | 1 | 1 |
      | 2 | 1 | 1 | 2 | 1 |
      | 2 | 1 | 1 | 3 | 1 |
      | 2 | 1 | 1 | 3 | 1 |
      | 2 | 1 | 1 | 4 | 1 |
      | 2 | 1 | 1 | 5 | 1 |
      | 2 | 2 | 0 | 1 | 1 |
      | 2 | 2 | 1 | 2 | 1 |
      | 2 | 2 | 1 | 3 | 1 |
      | 2 | 2 | 1 | 3 | 1 |
      | 2 | 2 | 1 | 4 | 1 |
      | 2 | 2 | 1 | 5 | 1 |
    And no side effects

  Scenario: [54] LIMIT and WHERE; two patterns; DISTINCT *; two aggregates
    Given the fan graph
    When executing query: UNWIND [2, 1, 1] AS x WITH DISTINCT x AS y ORDER BY y DESC LIMIT 3 WHERE all(e IN [2, 3] WHERE e >= y) MATCH (a)-[:T]->(b), (a)-->(c) WITH DISTINCT * WITH c, min(CASE c.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END) AS z, count(*) AS u RETURN c.k, z, u
    Then the result should be, in any order:
      | c.k | z | u |
      | 1 | 1 | 2 |
      | 2 | 2 | 4 |
      | 4 | 3 | 2 |
    And no side effects

  Scenario: [55] Two aggregates; an optional variable length; a projection; two hops
    Given the trail graph
    When executing query: MATCH ()-->(a:A) WITH a, sum(coalesce(a.v, null, 3)) AS x, count(a.v) AS y ORDER BY y, x, a.k DESC LIMIT 3 OPTIONAL MATCH (a)<-[*0..1]-(b:A) WITH b, b.v * 2 AS z MATCH (b)<--(c)-->(d) RETURN b.k, z, c.k, d.k
    Then the result should be, in any order:
      | b.k | z | c.k | d.k |
      | 2 | 2 | 4 | 5 |
      | 3 | null | 6 | 1 |
      | 3 | null | 6 | 1 |
    And no side effects

  Scenario: [56] A pattern in an expression; UNWIND; OPTIONAL MATCH with WHERE; an optional hop
    Given the fan graph
    When executing query: MATCH (a:A) WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x UNWIND [3, 1, 3] AS y OPTIONAL MATCH (a)<--(b) WHERE any(e IN [1, 2, 2] WHERE e = b.v) OPTIONAL MATCH p = (a)<-[r:T]-(c:A) RETURN a.k, count(*), sum(x), sum(y), sum(b.k), sum(length(p)), sum(r.w), sum(c.k)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(x) | sum(y) | sum(b.k) | sum(length(p)) | sum(r.w) | sum(c.k) |
      | 1 | 9 | 27 | 21 | 45 | 9 | 12 | 33 |
      | 3 | 3 | 0 | 7 | 0 | 0 | 0 | 0 |
      | 5 | 3 | 0 | 7 | 0 | 0 | 0 | 0 |
    And no side effects

  Scenario: [57] A pattern in an expression; MATCH with WHERE; a join on a value; UNWIND; RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE NOT EXISTS { (a)<--(i) WHERE i.v > 1 } MATCH (b) WHERE b.v > a.v MATCH (c {v: b.v}) UNWIND [c.v, null, 1] AS x RETURN min(x) AS y, count(DISTINCT x) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
    And no side effects

  Scenario: [58] A filtered hop; groups of values; UNWIND; a pattern in an expression
    Given the knot graph
    When executing query: MATCH ()<--(a:B) OPTIONAL MATCH (a)<-[*..2]-(b:A) WHERE single(e IN [1, 2, 3] WHERE e >= b.v) WITH b.v AS x, count(*) AS y UNWIND [3, 1, 3] AS z MATCH (c {v: z}) WITH * WHERE (c)-[:T]->(:B) RETURN x, y, z, c.k
    Then the result should be, in any order:
      | x | y | z | c.k |
      | null | 4 | 1 | 2 |
    And no side effects

  Scenario: [59] UNWIND; two aggregates; two aggregates; OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: UNWIND [3, 1, 3] AS x MATCH (a {v: x}) WITH a, max(coalesce(a.v, 2)) AS y, count(a.v) AS z WITH a, max([e IN [1, 2, 3] WHERE e >= z | 4 - e][0]) AS u, count(z) AS v OPTIONAL MATCH (a)-->(b) WHERE b.v >= 2 AND b.k < 4 RETURN a.k, u, v, b.k
    Then the result should be, in any order:
      | a.k | u | v | b.k |
      | 3 | 2 | 1 | 1 |
      | 3 | 2 | 1 | 1 |
      | 4 | 3 | 1 | null |
    And no side effects

  Scenario: [60] UNWIND; two aggregates; an incoming hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) UNWIND [null, b.v] AS x WITH b, sum(-x + 4) AS y, count(DISTINCT x) AS z MATCH (b)<-[:T {w: 1}]-(c) WHERE c.v IN [null, 1] RETURN b.k, y, z, c.k
    Then the result should be, in any order:
      | b.k | y | z | c.k |
      | 3 | 4 | 1 | 2 |
    And no side effects

  Scenario: [61] A variable length; a filter; a full projection
    Given the knot graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH p = (a)-[:T*2]->(b) WITH * WHERE NOT EXISTS { MATCH (b)-->(i) WHERE i.v < 2 RETURN i } WITH b, size([5, 6, 7, 8][1..b.v]) AS x ORDER BY x DESC, b.k SKIP 1 LIMIT $three RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 3 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [62] LIMIT and WHERE; two aggregates; an undirected hop
    Given the knot graph
    When executing query: MATCH (a:A) WITH DISTINCT a, a.v AS x ORDER BY x, a.k DESC LIMIT 3 WHERE NOT (a)<-[:T]-(:B) WITH a, max(CASE x WHEN 1 THEN 3 WHEN 2 THEN 1 END) AS y, count(x) AS z ORDER BY z DESC, y, a.k LIMIT 3 MATCH (a)-[:T]-(b:B) RETURN a.k, y, z, b.k
    Then the result should be, in any order:
      | a.k | y | z | b.k |
      | 1 | 1 | 1 | 2 |
      | 1 | 1 | 1 | 2 |
      | 2 | 3 | 1 | 3 |
    And no side effects

  Scenario: [63] DISTINCT; a full projection; WITH and WHERE; RETURN with ORDER BY and LIMIT
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH ()-->(a:A) WITH DISTINCT a, a.v AS x WITH DISTINCT a, x + $one AS y ORDER BY y DESC, a.k DESC SKIP 1 LIMIT 3 WHERE y IS NOT NULL WITH a, y AS z WHERE z >= 2 XOR a.k < 4 RETURN a, z AS u ORDER BY u DESC, a.k LIMIT 4
    Then the result should be, in order:
      | a | u |
      | (:A {k: 6, s: 'ba', v: 3}) | 4 |
    And no side effects

  Scenario: [64] Two optional patterns; groups of values; UNWIND; a filtered hop; RETURN with a total
    Given the knot graph
    When executing query: OPTIONAL MATCH (a), (b:B {v: 3}) WITH b.v AS x, count(*) AS y UNWIND [null, y] AS z MATCH (c)<-[*..2]-(d:A:B) WHERE any(e IN [1, 2, 2] WHERE e >= d.v) RETURN count(*) AS u, max(d.v) AS v
    Then the result should be, in any order:
      | u | v |
      | 10 | 1 |
    And no side effects

  Scenario: [65] A pattern in an expression; two aggregates; a full projection; RETURN with DISTINCT *
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a:B) WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x WITH a, min(CASE WHEN x > 2 THEN 1 WHEN x > 1 THEN 3 END) AS y, count(*) AS z WITH DISTINCT a, toInteger(z ^ 2) AS u ORDER BY u DESC, a.k SKIP $one LIMIT 3 RETURN DISTINCT *, u AS v
    Then the result should be, in any order (ignoring element order for lists):
      | a | u | v |
      | (:A:B {k: 3, s: 'aB'}) | 1 | 1 |
      | (:A:B {k: 4, v: 2}) | 1 | 1 |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 | 1 |
    And no side effects

  Scenario: [66] Collect and UNWIND; DISTINCT; two aggregates; OPTIONAL MATCH with WHERE; RETURN with a total
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, collect(DISTINCT a.v) AS l UNWIND l AS x WITH DISTINCT a, x AS y WITH a, sum(CASE WHEN y > 2 THEN 1 WHEN y > 1 THEN 3 ELSE 2 END) AS z, count(DISTINCT y) AS u OPTIONAL MATCH (a)-->(b) WHERE (b)-[:T]->(:B) RETURN min(b.v) AS v, max(b.v) AS w
    Then the result should be, in any order (ignoring element order for lists):
      | v | w |
      | 1 | 2 |
    And no side effects

  Scenario: [67] UNWIND of some empty lists; a pattern in an expression; two aggregates; RETURN with a total
    Given the trail graph
    When executing query: MATCH ()<--(a:B) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS y WITH a, sum(y % 2) AS z, count(y) AS u RETURN count(*) AS v, count(DISTINCT u) AS w
    Then the result should be, in any order (ignoring element order for lists):
      | v | w |
      | 2 | 2 |
    And no side effects

  Scenario: [68] A pattern in an expression; UNWIND; a filtered hop; an undirected hop
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS x UNWIND [x, 2] AS y OPTIONAL MATCH p = (b)<-[*..2]-(c:A) WHERE all(e IN [2, 3] WHERE e > c.v) MATCH (c)-[:T]-(d:A) RETURN a.k, b.k, x, y, length(p), c.k, d.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | x | y | length(p) | c.k | d.k |
      | 2 | 5 | 1 | 1 | 1 | 2 | 4 |
      | 2 | 5 | 1 | 2 | 1 | 2 | 4 |
      | 4 | 5 | 1 | 1 | 1 | 2 | 4 |
      | 4 | 5 | 1 | 2 | 1 | 2 | 4 |
      | 5 | 1 | 0 | 0 | 2 | 2 | 4 |
      | 5 | 1 | 0 | 2 | 2 | 2 | 4 |
      | 6 | 1 | 0 | 0 | 2 | 2 | 4 |
      | 6 | 1 | 0 | 2 | 2 | 2 | 4 |
    And no side effects

  Scenario: [69] Groups of values; a join on a value; an optional variable length; two aggregates; RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH (a) WITH a.v AS x, count(a.v) AS y MATCH (b {v: y}) OPTIONAL MATCH (b)<-[:T*1..2]-(c:A) WITH c, sum(toInteger(c.v ^ 2)) AS z, count(*) AS u RETURN DISTINCT c, u AS v
    Then the result should be, in any order:
      | c | v |
      | (:A {k: 3, s: 'ab', v: 3}) | 6 |
      | (:A {k: 5, s: 'ab', v: 2}) | 3 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | null | 1 |
    And no side effects

  Scenario: [70] A projection; two aggregates; WITH and WHERE; a label scan
    Given the knot graph
    When executing query: MATCH ()<--(a:B) WITH a, CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END AS x WITH a, min(CASE x WHEN 1 THEN 3 WHEN 2 THEN 1 END) AS y, count(DISTINCT x) AS z WITH a, z AS u WHERE 1 <= u < 3 MATCH (b:A) RETURN a.k, u, b.k
    Then the result should be, in any order:
      | a.k | u | b.k |
      | 3 | 1 | 1 |
      | 3 | 1 | 2 |
      | 3 | 1 | 4 |
      | 3 | 1 | 6 |
    And no side effects

  Scenario: [71] A variable length; a join on a value; a full projection; a filter; UNION ALL
    Given the fan graph
    When executing query: MATCH ()-->(a:B) MATCH p = (a)-[:T*2]->(b) MATCH (c {v: b.v}) WITH c, size([(c)-[:T]->(i) WHERE i.v > 1 | i.v]) AS x ORDER BY x DESC, c.k SKIP 1 LIMIT 3 WITH * WHERE single(e IN [1, 2, 3] WHERE e < x) RETURN DISTINCT x AS c UNION ALL MATCH ()-->(a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [72] LIMIT and WHERE; MATCH with WHERE; a filter; OPTIONAL MATCH with WHERE; RETURN with a total
    Given the fan graph
    And parameters are:
      | list | [3, 1] |
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y LIMIT 4 WHERE y IN $list MATCH (a) WHERE a.v < y WITH * WHERE NOT EXISTS { (a)<--(i) WHERE i.v > 1 } OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 AND b.v < 3 RETURN count(*) AS z, count(b.v) AS u
    Then the result should be, in any order:
      | z | u |
      | 2 | 2 |
    And no side effects

  Scenario: [73] A join on a value; a filter; an outgoing hop; groups of nodes; UNION ALL
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (c {v: b.v}) WITH * WHERE c.v >= 2 AND c.k < 4 MATCH (b)-[r:U|V]->(d) WITH d, sum(d.v) AS x RETURN x AS c UNION ALL MATCH (a)-[:T]-() RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [74] UNWIND of some empty lists; ORDER BY and LIMIT; two hops; two aggregates
    Given the fan graph
    When executing query: MATCH (a)<--() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x WITH * ORDER BY x DESC, a.k LIMIT 4 OPTIONAL MATCH (a)<--(b)-->(c) WITH c, min([3, 1, 2][-c.v]) AS y, count(c.v) AS z RETURN c.k, y, z
    Then the result should be, in any order:
      | c.k | y | z |
      | 1 | 1 | 4 |
      | null | null | 0 |
    And no side effects

  Scenario: [75] A filter; two aggregates; UNWIND of some empty lists; a join on a value; RETURN with groups of values
    Given the fan graph
    When executing query: MATCH ()-->(a:B) WITH * WHERE none(e IN [1, 2] WHERE e > a.v) WITH a, max([e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]) AS x, count(a.v) AS y ORDER BY y DESC, x DESC, a.k DESC LIMIT 3 UNWIND [e IN [1, 2, 2] WHERE e < y] AS z MATCH (b {v: z}) RETURN b.v AS u, count(b.v) AS v
    Then the result should be, in any order:
      | u | v |
      | 1 | 1 |
      | 2 | 4 |
    And no side effects

  Scenario: [76] A projection; two patterns; an incoming hop; a filter
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a)-[:T]->(b) WITH b, size([5, 6, 7, 8][..b.v]) AS x MATCH (b)-[:T]->(c), (c)<--(d) MATCH (d)<-[{w: 1}]-(f) WHERE f.s STARTS WITH $text WITH * WHERE f.s CONTAINS 'b' RETURN b.k, x, c.k, d.k, f.k
    Then the result should be, in any order:
      | b.k | x | c.k | d.k | f.k |
      | 3 | 2 | 3 | 2 | 1 |
      | 3 | 2 | 3 | 2 | 1 |
    And no side effects

  Scenario: [77] A projection; an optional variable length; a filter; RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH a, CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS x OPTIONAL MATCH (a)<-[:T*2..3]-(b:A) WITH * WHERE any(e IN [1, 2, 2] WHERE e >= b.v) RETURN DISTINCT *
    Then the result should be, in any order:
      | a | b | x |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | 1 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
    And no side effects

  Scenario: [78] Two patterns; a full projection; UNWIND; RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:T]->(b), (b)<--(c) WITH DISTINCT c, CASE WHEN c.v > 2 THEN 1 WHEN c.v > 1 THEN 3 ELSE 2 END AS x ORDER BY x DESC, c.k DESC SKIP 1 LIMIT 4 UNWIND [x, 2] AS y RETURN c, y AS z ORDER BY z, c.k DESC SKIP 2 LIMIT 3
    Then the result should be, in order:
      | c | z |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | 3 |
    And no side effects

  Scenario: [79] A filter on groups; a filter; two optional patterns; RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH b, count(DISTINCT b.v) AS x WHERE x < 2 WITH * WHERE x = 1 OR x IS NULL OPTIONAL MATCH (b:A), (c:B {v: 3}) RETURN c, c.v AS y ORDER BY y, c.k DESC LIMIT 3
    Then the result should be, in order:
      | c | y |
      | (:B {k: 1, s: 'ab', v: 3}) | 3 |
      | (:B {k: 1, s: 'ab', v: 3}) | 3 |
      | (:B {k: 1, s: 'ab', v: 3}) | 3 |
    And no side effects

  Scenario: [80] A filter on groups; ORDER BY and LIMIT; OPTIONAL MATCH with WHERE; UNWIND
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a, count(*) AS x WHERE x = 1 WITH a, x AS y ORDER BY y DESC, a.k LIMIT 4 OPTIONAL MATCH (a)<--(c) WHERE 1 < c.v <= 2 UNWIND [c.v, null, 1] AS z RETURN a.k, y, c.k, z
    Then the result should be, in any order:
      | a.k | y | c.k | z |
      | 2 | 1 | 1 | 1 |
      | 2 | 1 | 1 | 1 |
      | 2 | 1 | 1 | 2 |
      | 2 | 1 | 1 | 2 |
      | 2 | 1 | 1 | null |
      | 2 | 1 | 1 | null |
      | 4 | 1 | 1 | 1 |
      | 4 | 1 | 1 | 2 |
      | 4 | 1 | 1 | null |
      | 5 | 1 | null | 1 |
      | 5 | 1 | null | null |
      | 5 | 1 | null | null |
    And no side effects

  Scenario: [81] WITH and WHERE; two optional patterns; two aggregates; a total
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH * WHERE NOT b:B OPTIONAL MATCH (b:B), (c:B {v: 2}) WITH b, max(-c.v + 4) AS x, count(c.v) AS y WITH min(y) AS z, count(DISTINCT y) AS u RETURN z, u
    Then the result should be, in any order:
      | z | u |
      | 0 | 1 |
    And no side effects

  Scenario: [82] A projection; collect and UNWIND; an incoming hop; RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH b, size([5, 6, 7, 8][1..b.v]) AS x WITH b, collect(x) AS l UNWIND l AS y MATCH (b)<-[:T {w: 1}]-(c) WHERE c.v >= 2 XOR c.k < 4 RETURN * ORDER BY c.k, y, size(l) DESC, b.k DESC LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | b | c | l | y |
      | (:B {k: 5, s: 'aba', v: 1}) | (:A {k: 2, s: 'ba', v: 1}) | [0] | 0 |
      | (:A {k: 2, s: 'ba', v: 1}) | (:A:B {k: 4, v: 2}) | [0] | 0 |
    And no side effects

  Scenario: [83] Two hops; a bound node; a pattern in an expression; a filtered hop
    Given the fan graph
    When executing query: MATCH ()<--(a:B) MATCH (a)<--(b)-[:T]-(c) MATCH (c {v: 2}) WITH * WHERE (c)-[:T]->() MATCH p = (c)-[:T*0..1]-(d:A:B) WHERE d.v IN [null, 2] RETURN a.k, b.k, c.k, length(p), d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | length(p) | d.k |
      | 1 | 3 | 1 | 0 | 1 |
      | 1 | 3 | 1 | 0 | 1 |
      | 1 | 3 | 1 | 0 | 1 |
      | 1 | 3 | 1 | 0 | 1 |
      | 1 | 3 | 1 | 0 | 1 |
      | 1 | 3 | 1 | 0 | 1 |
      | 2 | 1 | 5 | 1 | 1 |
      | 2 | 1 | 5 | 1 | 1 |
      | 4 | 1 | 5 | 1 | 1 |
      | 4 | 4 | 1 | 0 | 1 |
    And no side effects

  Scenario: [84] A full projection; UNWIND; LIMIT and WHERE; a join on a value
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a) WITH DISTINCT a, [e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0] AS x ORDER BY x, a.k DESC SKIP 1 LIMIT 3 WHERE a.s STARTS WITH $text UNWIND [x, 2] AS y WITH a, y AS z ORDER BY z, a.k LIMIT 4 WHERE EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i } MATCH (b {v: z}) RETURN a.k, z, b.k
    Then the result should be, in any order:
      | a.k | z | b.k |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
    And no side effects

  Scenario: [85] A filter on groups; a filtered hop; UNWIND of some empty lists
    Given the fan graph
    When executing query: MATCH ()<--(a:A) WITH a, count(*) AS x WHERE x < 2 OPTIONAL MATCH p = (a)-[:T*0..1]-(b) WHERE b.v >= 2 AND b.k < 4 UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS y RETURN a.k, x, length(p), b.k, y
    Then the result should be, in any order:
      | a.k | x | length(p) | b.k | y |
      | 5 | 1 | 1 | 1 | 1 |
    And no side effects

  Scenario: [86] A filter; an optional variable length; UNWIND of some empty lists; WITH and WHERE; UNION
    Given the fan graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a)-[:T]-() WITH * WHERE a.s STARTS WITH $text OPTIONAL MATCH (a)<-[*1..2]-(b:A) UNWIND [e IN [2, 1] WHERE e < b.v] AS x WITH b, x AS y WHERE NOT y > 1 RETURN DISTINCT y AS c UNION MATCH ()<--(a:A) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [87] OPTIONAL MATCH with WHERE; a total; a filtered hop; UNION
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a:B) OPTIONAL MATCH (a)-->(b) WHERE 1 <= b.v < 3 WITH min(b.v) AS x, count(DISTINCT b.v) AS y MATCH p = (c)-[:T|U]->(d:A) WHERE d:A:B RETURN d.v AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [88] A filter; a projection; a variable length; RETURN with groups of values
    Given the trail graph
    When executing query: UNWIND [2, 1, 1] AS x MATCH (a {v: x}) WITH * WHERE a.s CONTAINS 'b' WITH a, size([e IN [1, 2, 2] WHERE e < a.v]) AS y MATCH (a)-[:T*2]->(b) RETURN b.v AS z, count(b.v) AS u
    Then the result should be, in any order:
      | z | u |
      | 3 | 2 |
      | null | 0 |
    And no side effects

  Scenario: [89] Two optional patterns; a filtered hop; UNWIND of some empty lists; RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH ()<--(a:A) OPTIONAL MATCH (a:B), (b:A {v: 3}) OPTIONAL MATCH p = (b)-[:T|U]->(c) WHERE single(e IN [1, 2, 3] WHERE e < c.v) UNWIND [e IN [1, 2, 2] WHERE e < c.v] AS x RETURN DISTINCT a, x AS y
    Then the result should be, in any order:
      | a | y |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 1 |
    And no side effects

  Scenario: [90] A bound node; UNWIND of some empty lists; a full projection
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-->(b) MATCH (b {v: 2}) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x WITH b, {i: x, j: 0}['i'] AS y ORDER BY y, b.k DESC SKIP $one LIMIT 3 WHERE 1 <= y < 3 RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | 1 | 1 |
      | 1 | 1 |
    And no side effects

  Scenario: [91] Two hops; a filtered hop; groups of nodes; RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH ()<--(a:A) OPTIONAL MATCH (a)-->(b)-[:T]-(c) OPTIONAL MATCH (c)-[:T*0..1]-(d:A:B) WHERE d.v > 1 XOR d.v > 2 WITH c, count(d.v) AS x RETURN DISTINCT c, x AS y
    Then the result should be, in any order:
      | c | y |
      | (:A {k: 2, s: 'ba', v: 1}) | 2 |
      | (:A {k: 6, s: 'ba', v: 3}) | 0 |
      | (:A:B {k: 3, s: 'aB'}) | 0 |
      | (:B {k: 1, s: 'ab', v: 3}) | 0 |
      | (:B {k: 5, s: 'aba', v: 1}) | 0 |
      | null | 0 |
    And no side effects

  Scenario: [92] A filtered hop; a filter on groups; a full projection; collect and UNWIND; UNION
    Given the fan graph
    When executing query: MATCH (a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a:A) OPTIONAL MATCH p = (a)-[{w: 1}]-(b:A:B) WHERE none(e IN [1, 2] WHERE e > b.v) WITH b, count(*) AS x WHERE x < 2 WITH DISTINCT b, [e IN [1, 2, 3] WHERE e >= x | 4 - e][0] AS y ORDER BY y DESC, b.k DESC SKIP 1 LIMIT 3 WITH collect(y) AS l UNWIND l AS z RETURN z AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [93] A filtered hop; OPTIONAL MATCH with WHERE; an outgoing hop; collect and UNWIND; RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-[:T*0..1]-(b:A) WHERE 3 > b.v >= 2 OPTIONAL MATCH (b)-->(c) WHERE any(e IN [1, 2, 2] WHERE e >= c.v) MATCH (c)-[r:T|U]->(d) WITH collect(DISTINCT d.v) AS l UNWIND l AS x RETURN * ORDER BY x, size(l) DESC LIMIT 3
    Then the result should be, in order (ignoring element order for lists):
      | l | x |
      | [1, 3] | 1 |
      | [1, 3] | 3 |
    And no side effects

  Scenario: [94] A filter on groups; a filtered hop; UNWIND; RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, count(DISTINCT a.v) AS x WHERE x = 1 MATCH (a)<-[*..2]-(b) WHERE b.v > 1 XOR b.v > 2 UNWIND [b.v, null, 1] AS y RETURN DISTINCT b, y AS z
    Then the result should be, in any order:
      | b | z |
      | (:A {k: 1, s: 'ba', v: 2}) | 1 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | null |
      | (:B {k: 3, s: 'aba', v: 2}) | 1 |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | null |
    And no side effects

  Scenario: [95] Two hops; UNWIND of some empty lists; two aggregates; UNION ALL
    Given the trail graph
    When executing query: MATCH ()<--(a:B) OPTIONAL MATCH (a)<--(b)-[:T]-(c) UNWIND [e IN [1, 2, 2] WHERE e < c.v] AS x WITH c, min(x * 2) AS y, count(*) AS z RETURN z AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)-->() RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [96] An optional hop; UNWIND; a projection; LIMIT and WHERE
    Given the fan graph
    When executing query: OPTIONAL MATCH (a)-[r:U]-(b) UNWIND [null, b.v] AS x WITH b, CASE x WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS y WITH DISTINCT b, y AS z ORDER BY z, b.k DESC LIMIT 3 WHERE NOT z = 2 RETURN b.k, z
    Then the result should be, in any order:
      | b.k | z |
      | 1 | 1 |
    And no side effects

  Scenario: [97] UNWIND of some empty lists; a join on a value; two aggregates; two hops; RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)-->(b) UNWIND [e IN [2, 1] WHERE e < b.v] AS x MATCH (c {v: x}) WITH c, sum(coalesce(c.v, 2)) AS y, count(c.v) AS z ORDER BY z, y, c.k LIMIT 3 MATCH (c)<--(d)-->(f) RETURN f, f.v AS u ORDER BY u, f.k DESC SKIP 3 LIMIT 3
    Then the result should be, in order:
      | f | u |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | ({k: 5, s: 'Ba', v: 3}) | 3 |
    And no side effects

  Scenario: [98] A projection; a full projection; a pattern in an expression; RETURN with ORDER BY and SKIP
    Given the fan graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH ()-->(a:A) WITH a, toInteger(a.v ^ 2) AS x WITH a, 4 - x AS y ORDER BY y, a.k SKIP $one LIMIT $three WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS z RETURN a, z AS u ORDER BY u DESC, a.k SKIP 2 LIMIT 3
    Then the result should be, in order (ignoring element order for lists):
      | a | u |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 0 |
    And no side effects

  Scenario: [99] A projection; UNWIND; a join on a value; a filtered hop
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-->() WITH a, a.v + $one AS x UNWIND [x, 2] AS y MATCH (b {v: y}) MATCH (b)-[:T|U]->(c:A:B) WHERE c.v <> 2 RETURN a.k, count(*), sum(x), sum(y), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(y) | sum(b.k) | sum(c.k) |
      | 1 | 4 | 12 | 8 | 4 | 8 |
      | 2 | 8 | 16 | 16 | 8 | 16 |
      | 3 | 4 | 12 | 8 | 4 | 8 |
      | 4 | 2 | 0 | 4 | 2 | 4 |
      | 5 | 2 | 8 | 4 | 2 | 4 |
    And no side effects

  Scenario: [100] UNWIND; a projection; a filtered hop; UNION ALL
    Given the trail graph
    When executing query: MATCH (a)<--() RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a:B) UNWIND [a.v, null, 1] AS x WITH a, size([5, 6, 7, 8][x..]) AS y MATCH p = (a)-[:T|U]->(b:A:B) WHERE 2 < b.v RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [101] UNWIND; a full projection; WITH and WHERE
    Given the trail graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH ()<--(a:B) UNWIND [a.v, 2] AS x WITH DISTINCT a, [3, 1, 2][x] AS y ORDER BY y DESC, a.k DESC SKIP $one LIMIT $three WHERE a.s CONTAINS 'b' WITH a, y AS z WHERE 2 >= z RETURN a.k, z
    Then the result should be, in any order:
      | a.k | z |
      | 5 | 2 |
    And no side effects

  Scenario: [102] An undirected hop; a full projection; collect and UNWIND; a filter on groups; UNION
    Given the trail graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a:B) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH ()<--(a:A) MATCH (a)-[:U]-(b:B) WITH b, b.v + $one AS x ORDER BY x, b.k DESC SKIP 1 LIMIT $three WITH collect(DISTINCT x) AS l UNWIND l AS y MATCH (c {v: y}) WITH c, count(DISTINCT c.v) AS z WHERE z < 2 RETURN z AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [103] A filter; two aggregates; groups of values; OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH ()-->(a:B) WITH * WHERE a.v <> 1 WITH a, min([3, 1, 2][a.v]) AS x, count(*) AS y WITH y AS z, count(y) AS u OPTIONAL MATCH (b)-->(c) WHERE NOT c:B RETURN z, u, b.k, c.k
    Then the result should be, in any order:
      | z | u | b.k | c.k |
      | 2 | 1 | 2 | 5 |
      | 2 | 1 | 3 | 1 |
      | 2 | 1 | 5 | 4 |
    And no side effects

  Scenario: [104] A filtered hop; a filter on groups; DISTINCT *
    Given the knot graph
    When executing query: MATCH (a:B) MATCH p = (a)<-[*..2]-(b:A) WHERE any(e IN [1, 2, 2] WHERE e >= b.v) WITH a, count(DISTINCT b.v) AS x WHERE x = 1 WITH DISTINCT *, x AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 2 | 1 | 1 |
    And no side effects

  Scenario: [105] UNWIND of some empty lists; a pattern in an expression; two aggregates; two patterns; UNION ALL
    Given the knot graph
    When executing query: MATCH (a:B) UNWIND [e IN [2, 1] WHERE e < a.v] AS x WITH * WHERE NOT EXISTS { (a)<--(i) WHERE i.v > 1 } WITH a, max(-x + 4) AS y, count(DISTINCT x) AS z MATCH (a)-[:T]->(b), (b)<--(c) RETURN c.v AS c ORDER BY c DESC LIMIT 3 UNION ALL UNWIND [2, 1, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [106] MATCH with WHERE; an outgoing hop; a full projection; WITH and WHERE; UNION
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-[:T]->() RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)<--() MATCH (b) WHERE b.v < a.v MATCH (b)-[r:T]->(c) WITH DISTINCT b, -c.v + 4 AS x ORDER BY x, b.k DESC SKIP $one LIMIT 3 WHERE x = 1 OR x IS NULL WITH * WHERE NOT x > 1 RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [107] LIMIT and WHERE; two patterns; groups of nodes; collect and UNWIND
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH DISTINCT x AS y ORDER BY y LIMIT 3 WHERE 3 > y >= 2 MATCH (a)-[:T]->(b), (b)<--(c) WITH c, sum(c.v) AS z WITH collect(z) AS l UNWIND l AS u RETURN size(l), u
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | u |
      | 2 | 2 |
      | 2 | 6 |
    And no side effects

  Scenario: [108] Collect and UNWIND; two patterns; a filter; RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH collect(DISTINCT b.v) AS l UNWIND l AS x MATCH (c)-[:T]->(d), (d)<--(f) WITH * WHERE f.v <> 1 RETURN * ORDER BY f.k DESC, d.k, c.k DESC, x DESC, size(l) LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | c | d | f | l | x |
      | (:B {k: 5, s: 'aba', v: 1}) | (:B {k: 1, s: 'ab', v: 3}) | (:A {k: 6, s: 'ba', v: 3}) | [1, 3, 2] | 3 |
      | (:B {k: 5, s: 'aba', v: 1}) | (:B {k: 1, s: 'ab', v: 3}) | (:A {k: 6, s: 'ba', v: 3}) | [1, 3, 2] | 2 |
      | (:B {k: 5, s: 'aba', v: 1}) | (:B {k: 1, s: 'ab', v: 3}) | (:A {k: 6, s: 'ba', v: 3}) | [1, 3, 2] | 1 |
      | (:B {k: 1, s: 'ab', v: 3}) | (:A:B {k: 3, s: 'aB'}) | (:A {k: 6, s: 'ba', v: 3}) | [1, 3, 2] | 3 |
    And no side effects

  Scenario: [109] A full projection; a filter on groups; OPTIONAL MATCH with WHERE; RETURN with a total
    Given the trail graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a:A) WITH a, 7 / (a.v + 1) AS x ORDER BY x, a.k DESC SKIP $one LIMIT $three WITH a, count(*) AS y WHERE y > 1 OPTIONAL MATCH (a)<--(b) WHERE b.v > 1 AND b.v < 3 RETURN sum(b.v) AS z, max(b.v) AS u
    Then the result should be, in any order:
      | z | u |
      | 0 | null |
    And no side effects

  Scenario: [110] OPTIONAL MATCH with WHERE; DISTINCT *; two aggregates
    Given the knot graph
    When executing query: MATCH ()<--(a:A) OPTIONAL MATCH (a)<--(b) WHERE b.v >= 2 XOR b.k < 4 WITH DISTINCT *, b.v AS x WITH b, sum(CASE x WHEN 1 THEN 3 WHEN 2 THEN 1 END) AS y, count(*) AS z RETURN b.k, y, z
    Then the result should be, in any order:
      | b.k | y | z |
      | 5 | 0 | 1 |
      | null | 0 | 2 |
    And no side effects

  Scenario: [111] OPTIONAL MATCH with WHERE; two hops; a full projection; LIMIT and WHERE; UNION
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: UNWIND [2, 1, 1] AS x RETURN DISTINCT x AS c UNION MATCH (a) OPTIONAL MATCH (a)<--(b) WHERE single(e IN [1, 2, 3] WHERE e >= b.v) MATCH (b)<--(c)-->(d) WITH DISTINCT d, size([(d)<--(i) | i.v]) AS x ORDER BY x, d.k SKIP $one LIMIT 4 WITH d, x AS y ORDER BY y, d.k LIMIT 4 WHERE y IS NOT NULL RETURN y AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [112] ORDER BY and LIMIT; two patterns; a full projection; UNWIND; UNION
    Given the fan graph
    When executing query: UNWIND [2, 1, 1] AS x WITH * ORDER BY x LIMIT 2 MATCH (a)-[:T]->(b), (a)-->(c) WITH c, c.v / 2 AS y ORDER BY y, c.k DESC SKIP 1 LIMIT 3 WHERE c.s ENDS WITH 'b' UNWIND [y, null, 1] AS z RETURN DISTINCT z AS c UNION MATCH (a)-->() RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [113] A filter; an optional variable length; a filtered hop; UNION ALL
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH * WHERE all(e IN [2, 3] WHERE e > a.v) OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) MATCH (b)-[:T*0..1]-(c:A) WHERE 1 < c.v <= 2 RETURN c.v AS c UNION ALL MATCH (a)<--() RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [114] A filtered hop; UNWIND of some empty lists; ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH ()<--(a:A) OPTIONAL MATCH p = (a)-[{w: 1}]-(b:A:B) WHERE NOT (b.v < 2 OR b.v > 2) UNWIND [e IN [2, 1] WHERE e < b.v] AS x WITH * ORDER BY x, b.k, length(p), a.k LIMIT 2 RETURN a.k, length(p), b.k, x
    Then the result should be, in any order:
      | a.k | length(p) | b.k | x |
      | 3 | 1 | 1 | 1 |
      | 3 | 1 | 1 | 1 |
    And no side effects

  Scenario: [115] An outgoing hop; a full projection; a filter; LIMIT and WHERE; UNION
    Given the knot graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH ()-->(a:A) MATCH (a)-[r:U|V]->(b) WITH b, CASE b.v WHEN 1 THEN 3 WHEN 2 THEN 1 END AS x ORDER BY x DESC, b.k DESC SKIP $one LIMIT $three WITH * WHERE NOT x IN [null, 1] WITH b, x AS y ORDER BY y, b.k DESC LIMIT 3 WHERE y IS NOT NULL RETURN y AS c UNION MATCH (a)<--(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [116] A full projection; an optional variable length; a total
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-[:T]->(b) WITH a, {i: b.v, j: 0}.i AS x ORDER BY x, a.k SKIP $one LIMIT 4 OPTIONAL MATCH (a)<-[*2]-(c:A) WITH count(*) AS y, count(DISTINCT c.v) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 6 | 1 |
    And no side effects

  Scenario: [117] A full projection; a filtered hop; groups of nodes; RETURN with groups of values
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH coalesce(x, null, 3) AS y ORDER BY y SKIP 1 LIMIT 3 OPTIONAL MATCH (a)-[{w: 1}]-(b:A) WHERE all(e IN [2, 3] WHERE e >= b.v) WITH b, count(b.v) AS z RETURN z AS u, count(z) AS v
    Then the result should be, in any order:
      | u | v |
      | 6 | 1 |
      | 9 | 1 |
    And no side effects

  Scenario: [118] Two aggregates; a label scan; LIMIT and WHERE; UNWIND; UNION
    Given the knot graph
    When executing query: MATCH ()<--(a:A) WITH a, min(coalesce(a.v, null, 3)) AS x, count(a.v) AS y ORDER BY y DESC, x, a.k LIMIT 3 MATCH (b:A:B) WITH DISTINCT b, b.v AS z ORDER BY z, b.k LIMIT 4 WHERE z >= 2 AND b.k < 4 UNWIND [null, z] AS u RETURN u AS c UNION MATCH ()-->(a:A) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [119] UNWIND of some empty lists; a full projection; LIMIT and WHERE; RETURN with a total
    Given the knot graph
    When executing query: MATCH (a:B) UNWIND [e IN [2, 1] WHERE e < a.v] AS x WITH a, {i: x, j: 0}.i AS y ORDER BY y, a.k SKIP 1 LIMIT 4 WHERE NOT y = 2 WITH DISTINCT a, y AS z ORDER BY z, a.k LIMIT 4 WHERE a.s CONTAINS 'ba' RETURN count(*) AS u, max(z) AS v
    Then the result should be, in any order:
      | u | v |
      | 1 | 1 |
    And no side effects

  Scenario: [120] A pattern in an expression; a label scan; a filtered hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS x MATCH (c:A) MATCH (b)<-[*..2]-(d) WHERE NOT (d)<-[:T]-(:B) RETURN a.k, count(*), sum(b.k), sum(x), sum(c.k), sum(d.k)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(b.k) | sum(x) | sum(c.k) | sum(d.k) |
      | 1 | 32 | 64 | 64 | 104 | 88 |
      | 2 | 20 | 60 | 40 | 65 | 40 |
      | 3 | 20 | 60 | 40 | 65 | 40 |
      | 5 | 8 | 32 | 0 | 26 | 28 |
    And no side effects

  Scenario: [121] A filter; collect and UNWIND; two aggregates
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH * WHERE all(e IN [2, 3] WHERE e >= x) WITH collect(DISTINCT x) AS l UNWIND l AS y MATCH (a {v: y}) WITH a, sum(CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END) AS z, count(*) AS u RETURN a.k, z, u
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | z | u |
      | 1 | 1 | 1 |
      | 4 | 3 | 1 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [122] WITH and WHERE; two patterns; UNWIND; a full projection
    Given the trail graph
    When executing query: MATCH ()<--(a:B) WITH * WHERE EXISTS { (a)<--(i) WHERE i.v > 1 } MATCH (a)-[:T]->(b), (b)<--(c) UNWIND [3, 1, 3] AS x WITH c, {i: x, j: 0}['i'] AS y ORDER BY y, c.k DESC SKIP 1 LIMIT 3 RETURN c.k, y
    Then the result should be, in any order:
      | c.k | y |
      | 6 | 1 |
      | 6 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [123] Two hops; MATCH with WHERE; UNWIND of some empty lists; a filter on groups; UNION ALL
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)-->(b)-[:T]-(c) MATCH (d) WHERE d.v <= c.v UNWIND [e IN [1, 2, 2] WHERE e < d.v] AS x WITH d, count(DISTINCT x) AS y WHERE y < 2 RETURN y AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [124] ORDER BY and SKIP; an optional variable length; an optional hop; a filtered hop; UNION
    Given the trail graph
    When executing query: UNWIND [4, 2, 4, 1] AS x RETURN x AS c UNION UNWIND [2, 1, 1] AS x WITH x AS y ORDER BY y DESC SKIP 2 LIMIT 3 OPTIONAL MATCH (a)<-[:T*2]-(b:A) OPTIONAL MATCH (b)<-[r:T]-(c) OPTIONAL MATCH p = (c)-[{w: 1}]-(d) WHERE d:A:B RETURN DISTINCT d.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 4 |
      | null |
    And no side effects

  Scenario: [125] A filtered hop; two patterns; a full projection; collect and UNWIND; UNION ALL
    Given the fan graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T|U]->(b:A:B) WHERE NOT b.v = 2 MATCH (b)-[:T]->(c), (b)-->(d) WITH DISTINCT d, [e IN [1, 2, 3] WHERE e >= d.v | 4 - e][0] AS x ORDER BY x DESC, d.k DESC SKIP $one LIMIT $three WITH collect(x) AS l UNWIND l AS y RETURN DISTINCT y AS c UNION ALL MATCH (a)<--(b) RETURN DISTINCT b.v AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [126] Two hops; two patterns; two aggregates; a total
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (b)-->(c)-->(d) MATCH (d)-[:T]->(f), (d)-->(g) WITH c, sum(size([e IN [1, 2, 2] WHERE e < g.v])) AS x, count(*) AS y WITH min(y) AS z, max(y) AS u RETURN z, u
    Then the result should be, in any order:
      | z | u |
      | 12 | 16 |
    And no side effects

  Scenario: [127] A variable length; two aggregates; a pattern in an expression; collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[:T*3..]->(b) WITH a, max(size([5, 6, 7, 8][..-b.v])) AS x, count(b.v) AS y WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS z WITH collect(z) AS l UNWIND l AS u RETURN size(l), u
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | u |
      | 1 | 0 |
    And no side effects

  Scenario: [128] A filtered hop; a variable length; groups of nodes; two aggregates; UNION
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c UNION MATCH (a)-[:T]->(b) MATCH (b)-[:T|U]->(c:A) WHERE c.v <> 3 MATCH (c)-[:T*1..2]->(d) WITH d, count(*) AS x WITH d, max(CASE WHEN x > 2 THEN 1 WHEN x > 1 THEN 3 ELSE 2 END) AS y, count(DISTINCT x) AS z RETURN DISTINCT z AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [129] UNWIND; a filtered hop; DISTINCT *; a filter on groups
    Given the knot graph
    When executing query: MATCH (a)<--(b) UNWIND [3, 1, 3] AS x MATCH p = (b)-[:T|U]->(c:A) WHERE c.s CONTAINS 'ba' WITH DISTINCT *, c.v AS y WITH c, count(DISTINCT y) AS z WHERE z < 2 RETURN c.k, z
    Then the result should be, in any order:
      | c.k | z |
      | 1 | 1 |
    And no side effects

  Scenario: [130] A full projection; a bound node; UNWIND; WITH and WHERE; RETURN with a total
    Given the knot graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a) WITH a, CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS x ORDER BY x DESC, a.k SKIP $one LIMIT $three MATCH (a:A) UNWIND [3, 1, 3] AS y WITH * WHERE EXISTS { (a)<--(i) WHERE i.v > 1 } RETURN count(*) AS z, max(y) AS u
    Then the result should be, in any order:
      | z | u |
      | 3 | 3 |
    And no side effects

  Scenario: [131] WITH and WHERE; a filtered hop; UNWIND
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH x AS y WHERE 3 > y >= 2 MATCH p = (a)-[:T*0..1]-(b) WHERE 3 > b.v >= 2 UNWIND [b.v, null, 1] AS z RETURN y, count(*), sum(length(p)), sum(a.k), sum(b.k), sum(z)
    Then the result should be, in any order:
      | y | count(*) | sum(length(p)) | sum(a.k) | sum(b.k) | sum(z) |
      | 2 | 24 | 18 | 72 | 48 | 24 |
    And no side effects

  Scenario: [132] A projection; a full projection; two aggregates; a label scan; RETURN with groups of values
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH ()-->(a:A) WITH a, 4 - a.v AS x WITH a, {i: x, j: 0}.i AS y ORDER BY y, a.k DESC SKIP $one LIMIT 3 WITH a, max(y + 1) AS z, count(*) AS u MATCH (b:A) RETURN b.v AS v, count(b.v) AS w
    Then the result should be, in any order:
      | v | w |
      | 2 | 2 |
      | 3 | 1 |
    And no side effects

  Scenario: [133] A join on a value; collect and UNWIND; LIMIT and WHERE; an optional hop; RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (c {v: b.v}) WITH collect(c.v) AS l UNWIND l AS x MATCH (d {v: x}) WITH DISTINCT d, d.v AS y ORDER BY y DESC, d.k LIMIT 3 WHERE d.s CONTAINS 'b' OPTIONAL MATCH (d)<-[r:T]-(f:B) RETURN * ORDER BY f.k, r.w, y DESC, d.k DESC LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | d | f | r | y |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | [:T {w: 1}] | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | [:T {w: 2}] | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | null | null | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | null | null | 1 |
    And no side effects

  Scenario: [134] DISTINCT *; two aggregates; a filter
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH DISTINCT * WITH b, max(size([(b)<--(i) WHERE i.v > 1 | i.v])) AS x, count(*) AS y ORDER BY y, x, b.k DESC LIMIT 3 WITH * WHERE NOT (y < 2 OR y > 2) RETURN b.k, x, y
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | x | y |
      | 3 | 1 | 2 |
    And no side effects

  Scenario: [135] Two optional patterns; collect and UNWIND; WITH and WHERE; RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b:B), (c:A {v: b.v}) WITH c, collect(c.v) AS l UNWIND l AS x WITH c, x AS y WHERE NOT y = 2 RETURN * ORDER BY y, c.k LIMIT 3
    Then the result should be, in order (ignoring element order for lists):
      | c | y |
      | (:A {k: 2, s: 'ba', v: 1}) | 1 |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
    And no side effects

  Scenario: [136] An undirected hop; MATCH with WHERE; a filter; a projection; UNION
    Given the fan graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:T]-(b) MATCH (c) WHERE c.v <= b.v WITH * WHERE NOT c:A WITH b, -c.v + 4 AS x RETURN x AS c UNION MATCH (a:A) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [137] UNWIND of some empty lists; two aggregates; an optional hop; RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)-->() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x WITH a, min(size([5, 6, 7, 8][x..])) AS y, count(*) AS z ORDER BY z, y DESC, a.k LIMIT 3 OPTIONAL MATCH (a)<-[r:T]-(b:B) RETURN count(*) AS u, max(b.v) AS v
    Then the result should be, in any order:
      | u | v |
      | 3 | null |
    And no side effects

  Scenario: [138] A filter; two optional patterns; groups of values
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE single(e IN [1, 2, 3] WHERE e >= a.v) OPTIONAL MATCH (a:A), (b:A {v: a.v}) WITH b.v AS x, count(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 1 |
      | null | 0 |
    And no side effects

  Scenario: [139] DISTINCT; two hops; UNWIND of some empty lists; WITH and WHERE; RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)<--() WITH DISTINCT a.v AS x MATCH (b)<--(c)-->(d) UNWIND [e IN [2, 1] WHERE e < d.v] AS y WITH b, y AS z WHERE single(e IN [1, 2, 3] WHERE e < z) RETURN * ORDER BY z DESC, b.k DESC SKIP 2
    Then the result should be, in order:
      | b | z |
      | (:A:B {k: 3, s: 'aB'}) | 2 |
    And no side effects

  Scenario: [140] A full projection; UNWIND; groups of nodes; two optional patterns
    Given the trail graph
    When executing query: MATCH (a:A) WITH a, a.v % 2 AS x ORDER BY x, a.k DESC SKIP 1 LIMIT 4 UNWIND [3, 1, 3] AS y WITH a, count(*) AS z OPTIONAL MATCH (a:A), (b:B {v: 3}) RETURN a.k, z, b.k
    Then the result should be, in any order:
      | a.k | z | b.k |
      | 2 | 3 | 1 |
      | 3 | 3 | 1 |
      | 6 | 3 | 1 |
    And no side effects

  Scenario: [141] A join on a value; UNWIND of some empty lists; LIMIT and WHERE; RETURN with a total
    Given the knot graph
    When executing query: MATCH (a) MATCH (b {v: a.v}) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x WITH b, x AS y ORDER BY y, b.k DESC LIMIT 3 WHERE none(e IN [1, 2] WHERE e > y) RETURN sum(y) AS z, count(y) AS u
    Then the result should be, in any order:
      | z | u |
      | 0 | 0 |
    And no side effects

  Scenario: [142] Collect and UNWIND; a filtered hop; ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH collect(a.v) AS l UNWIND l AS x MATCH p = (b)-[:T*0..1]-(c:A:B) WHERE c.v <> 3 WITH c, c.v AS y ORDER BY y, c.k SKIP 2 RETURN c.k, y
    Then the result should be, in any order (ignoring element order for lists):
      | c.k | y |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [143] A full projection; UNWIND of some empty lists; a pattern in an expression; UNION ALL
    Given the trail graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a)-[:T]->() RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION ALL UNWIND [2, 1, 1] AS x MATCH (a {v: x}) WITH a, size([e IN [1, 2, 2] WHERE e < a.v]) AS y ORDER BY y, a.k DESC SKIP $one LIMIT $three WHERE y = 2 OR a.k < 3 UNWIND [e IN [2, 1] WHERE e < y] AS z WITH * WHERE EXISTS { (a)<--(i) WHERE i.v > 1 } RETURN DISTINCT z AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [144] DISTINCT *; UNWIND of some empty lists; a full projection
    Given the fan graph
    When executing query: MATCH (a)<--() WITH DISTINCT * UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x WITH a, 7 / (x + 1) AS y ORDER BY y DESC, a.k DESC SKIP 1 LIMIT 3 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 3 |
      | 3 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [145] A filter; two optional patterns; groups of values; UNWIND; UNION
    Given the fan graph
    When executing query: MATCH ()-->(a:B) WITH * WHERE single(e IN [1, 2, 3] WHERE e < a.v) OPTIONAL MATCH (a), (b:A {v: a.v}) WITH b.v AS x, count(*) AS y UNWIND [y, null, 1] AS z RETURN z AS c UNION MATCH (a)-[:T]->() RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
      | null |
    And no side effects

  Scenario: [146] A full projection; two hops; an optional variable length
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-[:T]->(b) WITH DISTINCT b, CASE b.v WHEN 1 THEN 3 WHEN 2 THEN 1 END AS x ORDER BY x DESC, b.k DESC SKIP $one LIMIT 3 OPTIONAL MATCH (b)<--(c)-[:T]-(d) OPTIONAL MATCH (d)<-[:T*0..1]-(f:A) RETURN b.k, x, c.k, d.k, f.k
    Then the result should be, in any order:
      | b.k | x | c.k | d.k | f.k |
      | 2 | 3 | 1 | 2 | 1 |
      | 2 | 3 | 1 | 2 | 1 |
      | 2 | 3 | 1 | 2 | 1 |
      | 2 | 3 | 1 | 2 | 1 |
      | 2 | 3 | 1 | 2 | 2 |
      | 2 | 3 | 1 | 2 | 2 |
      | 2 | 3 | 4 | 5 | null |
      | 3 | 1 | 2 | 1 | 1 |
      | 3 | 1 | 2 | 1 | 1 |
      | 3 | 1 | 3 | 2 | 1 |
      | 3 | 1 | 3 | 2 | 1 |
      | 3 | 1 | 3 | 2 | 2 |
    And no side effects

  Scenario: [147] A join on a value; WITH and WHERE; two optional patterns; RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (c {v: b.v}) WITH * WHERE c.s STARTS WITH 'b' OPTIONAL MATCH (c:A), (d:A {v: 3}) RETURN c, d.v AS x ORDER BY x, c.k DESC SKIP 2
    Then the result should be, in order:
      | c | x |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
      | (:A {k: 2, s: 'ba', v: 1}) | 3 |
      | (:A {k: 2, s: 'ba', v: 1}) | 3 |
    And no side effects

  Scenario: [148] WITH and WHERE; a variable length; two hops; a bound node; RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH ()<--(a:A) WITH a, a.v AS x WHERE none(e IN [1, 2] WHERE e > x) MATCH p = (a)-[:T*0..1]->(b) MATCH (b)-->(c)-[:T]-(d) MATCH (d:B) RETURN DISTINCT *, d.v AS y
    Then the result should be, in any order:
      | a | b | c | d | p | x | y |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 2}) | <(:A {k: 3, s: 'ab', v: 3})> | 3 | null |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 4, s: 'ba', v: 1}) | <(:A {k: 3, s: 'ab', v: 3})> | 3 | 1 |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | <(:A {k: 3, s: 'ab', v: 3})-[:T {w: 1}]->(:A:B {k: 1, s: 'aba', v: 2})> | 3 | 2 |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | <(:A {k: 3, s: 'ab', v: 3})-[:T {w: 1}]->(:A:B {k: 1, s: 'aba', v: 2})> | 3 | 2 |
      | (:A {k: 5, s: 'ab', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 2}) | <(:A {k: 5, s: 'ab', v: 2})> | 2 | null |
      | (:A {k: 5, s: 'ab', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 4, s: 'ba', v: 1}) | <(:A {k: 5, s: 'ab', v: 2})> | 2 | 1 |
      | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | <(:A {k: 5, s: 'ab', v: 2})-[:T {w: 2}]->(:A:B {k: 1, s: 'aba', v: 2})> | 2 | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | <(:A:B {k: 1, s: 'aba', v: 2})> | 2 | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 2}) | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | <(:A:B {k: 1, s: 'aba', v: 2})-[:T]->(:B {k: 2})> | 2 | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 4, s: 'ba', v: 1}) | (:B {k: 4, s: 'ba', v: 1}) | (:A:B {k: 1, s: 'aba', v: 2}) | <(:A:B {k: 1, s: 'aba', v: 2})-[:T {w: 1}]->(:B {k: 4, s: 'ba', v: 1})> | 2 | 2 |
    And no side effects

  Scenario: [149] OPTIONAL MATCH with WHERE; ORDER BY and SKIP; two aggregates; RETURN with groups of values
    Given the fan graph
    When executing query: OPTIONAL MATCH (a)-->(b) WHERE (b)-[:T]->() WITH b, b.v AS x ORDER BY x DESC, b.k SKIP 2 LIMIT 3 WITH b, max(x % 2) AS y, count(DISTINCT x) AS z RETURN z AS u, count(*) AS v
    Then the result should be, in any order:
      | u | v |
      | 1 | 1 |
    And no side effects

  Scenario: [150] LIMIT and WHERE; a filtered hop; two patterns; UNWIND of some empty lists; UNION
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a, b.v AS x ORDER BY x, a.k DESC LIMIT 3 WHERE x IS NOT NULL MATCH p = (a)-[:T*0..1]-(c:A) WHERE c.s CONTAINS 'b' MATCH (c)-[:T]->(d), (c)-->(f) UNWIND [e IN [1, 2, 2] WHERE e < f.v] AS y RETURN y AS c UNION MATCH ()<--(a:B) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [151] A filter; a pattern in an expression; an undirected hop
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH * WHERE 1 <= x < 3 MATCH (a {v: x}) WITH * WHERE NOT (a)-[:T]->() MATCH (a)-[:T]-(b:B) RETURN x, a.k, b.k
    Then the result should be, in any order:
      | x | a.k | b.k |
      | 1 | 4 | 1 |
    And no side effects

  Scenario: [152] LIMIT and WHERE; an outgoing hop; an outgoing hop
    Given the knot graph
    When executing query: MATCH (a:B) WITH DISTINCT a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE a.s ENDS WITH 'b' MATCH (a)-[r:T|U]->(b) MATCH (b)-[q:T]->(c) RETURN a.k, x, r.w, b.k, q.w, c.k
    Then the result should be, in any order:
      | a.k | x | r.w | b.k | q.w | c.k |
      | 2 | 1 | 1 | 3 | 2 | 3 |
    And no side effects

  Scenario: [153] A filtered hop; DISTINCT; UNWIND of some empty lists; RETURN with a total
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[:T|U]->(b:A:B) WHERE NOT EXISTS { MATCH (b)-->(i) WHERE i.v < 2 RETURN i } WITH DISTINCT b.v AS x UNWIND [e IN [2, 1] WHERE e < x] AS y RETURN count(*) AS z, max(y) AS u
    Then the result should be, in any order:
      | z | u |
      | 0 | null |
    And no side effects

  Scenario: [154] Two hops; UNWIND; LIMIT and WHERE; UNION ALL
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)<--(b)-[:T]-(c) UNWIND [c.v, null, 1] AS x WITH DISTINCT c, x AS y ORDER BY y, c.k DESC LIMIT 3 WHERE y > 1 AND y < 3 RETURN DISTINCT y AS c UNION ALL MATCH (a)<--(b) RETURN DISTINCT b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [155] A filtered hop; DISTINCT *; an optional hop; UNWIND; RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[{w: 1}]-(b) WHERE none(e IN [1, 2] WHERE e >= b.v) WITH DISTINCT * OPTIONAL MATCH p2 = (b)-[r:T]->(c:A) UNWIND [c.v, null, 1] AS x RETURN c, x AS y ORDER BY y DESC, c.k DESC LIMIT 3
    Then the result should be, in order:
      | c | y |
      | null | null |
      | null | null |
      | null | null |
    And no side effects

  Scenario: [156] A full projection; a projection; UNWIND; an outgoing hop; UNION
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)<--() WITH a, size([5, 6, 7, 8][..-a.v]) AS x ORDER BY x DESC, a.k SKIP $one LIMIT 3 WITH a, CASE x WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS y UNWIND [y, 2] AS z MATCH (a)-[r:U|V]->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)<--(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 3 |
      | null |
    And no side effects

  Scenario: [157] WITH and WHERE; ORDER BY and LIMIT; MATCH with WHERE; two hops; RETURN with DISTINCT
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH x AS y WHERE any(e IN [1, 2, 2] WHERE e > y) WITH y AS z ORDER BY z LIMIT 3 MATCH (a) WHERE a.v <= z OPTIONAL MATCH (a)<--(b)-->(c) RETURN DISTINCT c, c.v AS u
    Then the result should be, in any order:
      | c | u |
      | (:B {k: 2}) | null |
    And no side effects

  Scenario: [158] Collect and UNWIND; two aggregates; a filter; WITH and WHERE; RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b, collect(DISTINCT b.v) AS l UNWIND l AS x WITH b, min(toInteger(x ^ 2)) AS y, count(*) AS z WITH * WHERE single(e IN [1, 2, 3] WHERE e < z) WITH b, z AS u WHERE u > 1 RETURN count(*) AS v, max(u) AS w
    Then the result should be, in any order (ignoring element order for lists):
      | v | w |
      | 0 | null |
    And no side effects

  Scenario: [159] WITH and WHERE; a full projection; two hops; DISTINCT; UNION ALL
    Given the trail graph
    And parameters are:
      | three | 3 |
    When executing query: UNWIND [2, 1, 1] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()-->(a:B) WITH a, a.v AS x WHERE single(e IN [1, 2, 3] WHERE e < x) WITH a, x + 1 AS y ORDER BY y, a.k SKIP 1 LIMIT $three MATCH (a)-->(b)-->(c) WITH DISTINCT c, c.v AS z RETURN DISTINCT z AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [160] An optional variable length; a pattern in an expression; UNWIND; DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a)<-[*2]-(b:A) WITH * WHERE EXISTS { (b)<--(i) WHERE i.v > 1 } UNWIND [b.v, null, 1] AS x WITH DISTINCT * RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 3 | 1 | 1 |
      | 3 | 1 | 2 |
      | 3 | 1 | null |
      | 4 | 1 | 1 |
      | 4 | 1 | 2 |
      | 4 | 1 | null |
    And no side effects

  Scenario: [161] A bound node; two optional patterns; ORDER BY and LIMIT; two aggregates; UNION
    Given the trail graph
    When executing query: MATCH (a {v: 2}) OPTIONAL MATCH (a:B), (b:A {v: a.v}) WITH * ORDER BY b.k DESC, a.k DESC LIMIT 3 WITH b, sum(coalesce(b.v, 1)) AS x, count(*) AS y ORDER BY y DESC, x DESC, b.k LIMIT 3 RETURN y AS c UNION MATCH (a)<--(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 3 |
      | null |
    And no side effects

  Scenario: [162] UNWIND of some empty lists; WITH and WHERE; two optional patterns; a filter
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() UNWIND [e IN [2, 1] WHERE e < a.v] AS x WITH * WHERE 2 > x OPTIONAL MATCH (a:A), (b:A {v: 3}) WITH * WHERE b:A RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 1 | 3 |
      | 1 | 1 | 3 |
      | 1 | 1 | 3 |
      | 1 | 1 | 3 |
      | 1 | 1 | 3 |
      | 3 | 1 | 3 |
      | 3 | 1 | 3 |
      | 5 | 1 | 3 |
    And no side effects

  Scenario: [163] A filtered hop; an optional hop; an incoming hop; a full projection; UNION
    Given the knot graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)<-[*..2]-(b:A) WHERE 2 >= b.v OPTIONAL MATCH p = (b)-[r:U]-(c:A) MATCH (a)<-[:T {w: 1}]-(d) WITH DISTINCT d, toInteger(d.v ^ 2) AS x ORDER BY x DESC, d.k SKIP 1 LIMIT $three WHERE any(e IN [1, 2, 2] WHERE e > x) RETURN DISTINCT x AS c UNION MATCH (a) RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [164] Two optional patterns; a filtered hop; DISTINCT; two hops; RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a:A), (b:B {v: a.v}) MATCH p = (a)-[{w: 1}]-(c:A:B) WHERE all(e IN [2, 3] WHERE e >= c.v) WITH DISTINCT c, c.v AS x MATCH (c)<--(d)-[:T]-(f) RETURN * ORDER BY f.k DESC, d.k DESC, x DESC, c.k LIMIT 4
    Then the result should be, in order:
      | c | d | f | x |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
    And no side effects

  Scenario: [165] A bound node; two aggregates; WITH and WHERE; RETURN with a total
    Given the knot graph
    When executing query: MATCH (a {v: 2}) WITH a, max(coalesce(a.v, 2)) AS x, count(*) AS y ORDER BY y DESC, x, a.k LIMIT 3 WITH a, y AS z WHERE z = 1 OR z IS NULL RETURN count(*) AS u, count(DISTINCT z) AS v
    Then the result should be, in any order:
      | u | v |
      | 2 | 1 |
    And no side effects

  Scenario: [166] A filtered hop; a label scan; DISTINCT *
    Given the trail graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a)<-[*..2]-(b:A:B) WHERE b.v IS NOT NULL MATCH (c:A:B) WITH DISTINCT * RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 4 | 3 |
      | 1 | 4 | 4 |
      | 2 | 4 | 3 |
      | 2 | 4 | 4 |
      | 3 | null | 3 |
      | 3 | null | 4 |
      | 5 | 4 | 3 |
      | 5 | 4 | 4 |
      | 6 | null | 3 |
      | 6 | null | 4 |
    And no side effects

  Scenario: [167] A join on a value; a filter; LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (c {v: b.v}) WITH * WHERE 3 > c.v >= 2 WITH b, c.v AS x ORDER BY x DESC, b.k DESC LIMIT 3 WHERE x <> 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 4 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [168] An incoming hop; a full projection; UNWIND of some empty lists; UNION ALL
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)<-[{w: 1}]-(b) WHERE NOT EXISTS { (b)<--(i) WHERE i.v > 1 } WITH DISTINCT b, [e IN [1, 2, 3] WHERE e >= b.v | 4 - e][0] AS x ORDER BY x, b.k DESC SKIP $one LIMIT 4 UNWIND [e IN [1, 2, 2] WHERE e < x] AS y RETURN y AS c UNION ALL MATCH (a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [169] A filtered hop; collect and UNWIND; an undirected hop; a filter on groups; RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: OPTIONAL MATCH p = (a)<-[*..2]-(b:A) WHERE b.v <> 1 WITH collect(b.v) AS l UNWIND l AS x MATCH (c)-[:U]-(d:A) WITH d, count(DISTINCT d.v) AS y WHERE y < 2 RETURN d, y AS z ORDER BY z DESC, d.k LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | d | z |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 1 |
    And no side effects

  Scenario: [170] A filter; a filtered hop; a join on a value
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i } OPTIONAL MATCH p = (a)<-[*..2]-(b:A:B) WHERE b.v >= 2 XOR a.k < 4 MATCH (c {v: b.v}) RETURN a.k, length(p), b.k, c.k
    Then the result should be, in any order:
      | a.k | length(p) | b.k | c.k |
      | 1 | 2 | 2 | 2 |
    And no side effects

  Scenario: [171] ORDER BY and SKIP; UNWIND; a filter; RETURN with groups of values
    Given the knot graph
    And parameters are:
      | list | [3, 1] |
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x, a.k SKIP 3 UNWIND [x, null, 1] AS y WITH * WHERE y IN $list RETURN y AS z, count(*) AS u
    Then the result should be, in any order:
      | z | u |
      | 1 | 5 |
      | 3 | 1 |
    And no side effects

  Scenario: [172] An optional variable length; UNWIND of some empty lists; DISTINCT *; two aggregates; RETURN with a total
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH (a)<-[*1..2]-(b:A) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x WITH DISTINCT * WITH b, max(CASE WHEN x > 2 THEN 1 WHEN x > 1 THEN 3 END) AS y, count(DISTINCT x) AS z RETURN min(z) AS u, count(z) AS v
    Then the result should be, in any order:
      | u | v |
      | 1 | 1 |
    And no side effects

  Scenario: [173] Groups of values; two hops; collect and UNWIND; a pattern in an expression; RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH ()-->(a:A) WITH a.v AS x, count(*) AS y MATCH (b)-->(c)-[:T]-(d) WITH d, collect(d.v) AS l UNWIND l AS z WITH *, size([(d)-->(i) WHERE i.v > 1 | i.k]) AS u RETURN * ORDER BY u, z DESC, size(l), d.k DESC LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | d | l | u | z |
      | (:A:B {k: 1, s: 'aba', v: 2}) | [2, 2, 2, 2, 2, 2, 2, 2] | 0 | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | [2, 2, 2, 2, 2, 2, 2, 2] | 0 | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | [2, 2, 2, 2, 2, 2, 2, 2] | 0 | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | [2, 2, 2, 2, 2, 2, 2, 2] | 0 | 2 |
    And no side effects

  Scenario: [174] LIMIT and WHERE; two optional patterns; DISTINCT *; two aggregates
    Given the fan graph
    When executing query: MATCH (a)<--() WITH DISTINCT a, a.v AS x ORDER BY x, a.k DESC LIMIT 4 WHERE x >= 2 OPTIONAL MATCH (a:B), (b:B {v: 3}) WITH DISTINCT * WITH b, sum(size([e IN [1, 2, 2] WHERE e < b.v])) AS y, count(*) AS z RETURN b.k, y, z
    Then the result should be, in any order:
      | b.k | y | z |
      | null | 0 | 2 |
    And no side effects

  Scenario: [175] A full projection; two hops; LIMIT and WHERE
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-[:T]-() WITH DISTINCT a, CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS x ORDER BY x, a.k DESC SKIP $one LIMIT 3 OPTIONAL MATCH (a)-->(b)-->(c) WITH DISTINCT c, c.v AS y ORDER BY y DESC, c.k DESC LIMIT 4 WHERE y IN [1, 3] RETURN c.k, y
    Then the result should be, in any order:
      | c.k | y |
      | 1 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [176] A filter; groups of nodes; collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)<--() WITH * WHERE a.s CONTAINS 'b' WITH a, count(*) AS x WITH a, collect(DISTINCT x) AS l UNWIND l AS y RETURN a.k, size(l), y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | y |
      | 1 | 1 | 1 |
      | 2 | 1 | 3 |
      | 3 | 1 | 2 |
    And no side effects

  Scenario: [177] Groups of nodes; a join on a value; a full projection; UNWIND
    Given the trail graph
    When executing query: MATCH (a:B) WITH a, sum(a.v) AS x MATCH (b {v: x}) WITH b, b.v / 2 AS y ORDER BY y DESC, b.k SKIP 1 LIMIT 4 UNWIND [3, 1, 3] AS z RETURN b.k, y, z
    Then the result should be, in any order:
      | b.k | y | z |
      | 2 | 0 | 1 |
      | 2 | 0 | 3 |
      | 2 | 0 | 3 |
      | 4 | 1 | 1 |
      | 4 | 1 | 3 |
      | 4 | 1 | 3 |
      | 5 | 0 | 1 |
      | 5 | 0 | 3 |
      | 5 | 0 | 3 |
      | 6 | 1 | 1 |
      | 6 | 1 | 3 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [178] Collect and UNWIND; an optional variable length; two patterns; RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH a, collect(DISTINCT a.v) AS l UNWIND l AS x OPTIONAL MATCH (a)<-[*1..2]-(b:A) MATCH (b)-[:T]->(c), (c)<--(d) RETURN DISTINCT *
    Then the result should be, in any order (ignoring element order for lists):
      | a | b | c | d | l | x |
      | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | [2] | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 1, s: 'ba', v: 2}) | [1] | 1 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 4}) | [1] | 1 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 1, s: 'ba', v: 2}) | [2] | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 4}) | [2] | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | [2] | 2 |
      | ({k: 5, s: 'Ba', v: 3}) | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 1, s: 'ba', v: 2}) | [3] | 3 |
      | ({k: 5, s: 'Ba', v: 3}) | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 4}) | [3] | 3 |
      | ({k: 5, s: 'Ba', v: 3}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | [3] | 3 |
    And no side effects

  Scenario: [179] An optional variable length; a filter; UNWIND of some empty lists; UNION
    Given the knot graph
    When executing query: MATCH (a)<--(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION OPTIONAL MATCH (a)<-[:T*2]-(b:A) WITH * WHERE NOT (b)<-[:T]-() UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [180] A variable length; a filter on groups; two hops; OPTIONAL MATCH with WHERE; RETURN with groups of values
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:T*1..2]->(b) WITH b, count(*) AS x WHERE x = 1 MATCH (b)-->(c)-[:T]-(d) OPTIONAL MATCH (d)<--(f) WHERE EXISTS { (f)<--(i) WHERE i.v > 1 } RETURN f.v AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
      | 3 | 1 |
      | null | 2 |
    And no side effects

  Scenario: [181] A filter on groups; a filtered hop; an optional hop; UNION ALL
    Given the trail graph
    When executing query: MATCH (a:B) WITH a, count(*) AS x WHERE x = 1 OPTIONAL MATCH p = (a)-[:T|U]->(b:A) WHERE all(e IN [2, 3] WHERE e > b.v) OPTIONAL MATCH (b)<-[r:T]-(c) RETURN c.v AS c UNION ALL UNWIND [2, 1, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | null |
      | null |
      | null |
    And no side effects

  Scenario: [182] Two aggregates; UNWIND; MATCH with WHERE; two optional patterns; UNION ALL
    Given the knot graph
    When executing query: MATCH (a)<--(b) RETURN DISTINCT b.v AS c UNION ALL MATCH (a:B) WITH a, max({i: a.v, j: 0}['i']) AS x, count(*) AS y ORDER BY y DESC, x, a.k LIMIT 3 UNWIND [y, 2] AS z MATCH (b) WHERE b.v < z OPTIONAL MATCH (b:B), (c:B {v: 3}) RETURN DISTINCT c.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [183] A join on a value; a filter on groups; a full projection; UNION
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() MATCH (b {v: a.v}) WITH b, count(*) AS x WHERE x > 1 WITH b, CASE x WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS y ORDER BY y DESC, b.k DESC SKIP 1 LIMIT 4 RETURN y AS c UNION MATCH (a)<--() RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [184] WITH and WHERE; two optional patterns; two hops; RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE none(e IN [1, 2] WHERE e > a.v) OPTIONAL MATCH (a:B), (b:B {v: a.v}) MATCH (b)<--(c)-[:T]-(d) RETURN d, d.v AS x ORDER BY x, d.k LIMIT 2
    Then the result should be, in order:
      | d | x |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
    And no side effects

  Scenario: [185] An undirected hop; groups of nodes; a pattern in an expression; RETURN with a total
    Given the fan graph
    When executing query: MATCH ()<--(a:B) MATCH (a)-[:T]-(b) WITH b, count(b.v) AS x WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS y RETURN min(y) AS z, max(y) AS u
    Then the result should be, in any order (ignoring element order for lists):
      | z | u |
      | 0 | 2 |
    And no side effects

  Scenario: [186] LIMIT and WHERE; UNWIND of some empty lists; groups of values; UNION ALL
    Given the fan graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x, a.k LIMIT 3 WHERE a:B UNWIND [e IN [2, 1] WHERE e < x] AS y WITH y AS z, count(*) AS u RETURN u AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()-->(a:A) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [187] Two hops; a filter; a label scan; UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a:B) MATCH (a)<--(b)-->(c) WITH * WHERE all(e IN [2, 3] WHERE e >= c.v) MATCH (d:A) UNWIND [e IN [1, 2, 2] WHERE e < d.v] AS x RETURN a.k, b.k, c.k, d.k, x
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | x |
      | 5 | 4 | 2 | 4 | 1 |
      | 5 | 4 | 2 | 6 | 1 |
      | 5 | 4 | 2 | 6 | 2 |
      | 5 | 4 | 2 | 6 | 2 |
    And no side effects

  Scenario: [188] A variable length; ORDER BY and SKIP; LIMIT and WHERE; a filter; UNION
    Given the trail graph
    And parameters are:
      | list | [3, 1] |
    When executing query: MATCH (a:B) MATCH (a)-[:T*2]->(b) WITH a, b.v AS x ORDER BY x DESC, a.k SKIP 3 WITH DISTINCT a, x AS y ORDER BY y, a.k DESC LIMIT 3 WHERE y IN $list WITH * WHERE none(e IN [1, 2] WHERE e >= y) RETURN y AS c UNION MATCH (a)-[:T]-() RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 3 |
      | null |
    And no side effects

  Scenario: [189] A filtered hop; a variable length; two optional patterns
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:T|U]->(b:A) WHERE all(e IN [2, 3] WHERE e > b.v) MATCH (b)-[:T*..2]->(c) OPTIONAL MATCH (a:B), (d:A {v: c.v}) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 4 | 2 | 1 | 6 |
      | 4 | 2 | 1 | 6 |
      | 4 | 2 | 5 | 2 |
      | 4 | 2 | 5 | 2 |
    And no side effects

  Scenario: [190] LIMIT and WHERE; ORDER BY and SKIP; two hops; UNION ALL
    Given the trail graph
    When executing query: UNWIND [2, 1, 1] AS x RETURN x AS c UNION ALL MATCH (a)-[:T]->(b) WITH DISTINCT a, b.v AS x ORDER BY x, a.k DESC LIMIT 4 WHERE NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i } WITH a, x AS y ORDER BY y DESC, a.k DESC SKIP 1 MATCH (a)-->(c)-[:T]-(d) RETURN d.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [191] A variable length; LIMIT and WHERE; UNWIND
    Given the trail graph
    When executing query: MATCH ()<--(a:B) MATCH p = (a)-[:T*..2]->(b) WITH b, b.v AS x ORDER BY x, b.k DESC LIMIT 4 WHERE x = 1 OR x IS NULL UNWIND [3, 1, 3] AS y RETURN b.k, x, y
    Then the result should be, in any order:
      | b.k | x | y |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 5 | 1 | 1 |
      | 5 | 1 | 1 |
      | 5 | 1 | 3 |
      | 5 | 1 | 3 |
      | 5 | 1 | 3 |
      | 5 | 1 | 3 |
    And no side effects

  Scenario: [192] An undirected hop; a full projection; an incoming hop; UNWIND of some empty lists; UNION ALL
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a:A) RETURN DISTINCT a.v AS c UNION ALL MATCH (a) MATCH (a)-[:U]-(b) WITH DISTINCT a, [3, 1, 2][-b.v] AS x ORDER BY x, a.k DESC SKIP $one LIMIT 4 MATCH (a)<-[:T {w: 1}]-(c) UNWIND [e IN [2, 1] WHERE e < c.v] AS y RETURN y AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [193] A join on a value; UNWIND of some empty lists; two aggregates; RETURN with groups of values
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-->() MATCH (b {v: a.v}) UNWIND [e IN [2, 1] WHERE e < b.v] AS x WITH b, sum(x + $one) AS y, count(DISTINCT x) AS z ORDER BY z, y DESC, b.k LIMIT 3 RETURN z AS u, count(*) AS v
    Then the result should be, in any order:
      | u | v |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [194] An outgoing hop; a join on a value; collect and UNWIND; RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-[r:U|V]->(b) MATCH (c {v: b.v}) WITH c, collect(DISTINCT c.v) AS l UNWIND l AS x RETURN DISTINCT *
    Then the result should be, in any order (ignoring element order for lists):
      | c | l | x |
      | (:A {k: 3, s: 'ab', v: 3}) | [3] | 3 |
      | (:B {k: 4, s: 'ba', v: 1}) | [1] | 1 |
    And no side effects

  Scenario: [195] Two aggregates; a label scan; UNWIND; DISTINCT; RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, max(toInteger(a.v ^ 2)) AS x, count(DISTINCT a.v) AS y ORDER BY y DESC, x DESC, a.k LIMIT 3 MATCH (b:A:B) UNWIND [null, b.v] AS z WITH DISTINCT z AS u RETURN DISTINCT u AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 3 |
      | null |
    And no side effects

  Scenario: [196] An optional hop; UNWIND of some empty lists; a projection; a full projection; RETURN with a total
    Given the trail graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH p = (b)-[r:U]-(c:A) UNWIND [e IN [2, 1] WHERE e < c.v] AS x WITH c, size([5, 6, 7, 8][1..x]) AS y WITH c, CASE WHEN y > 2 THEN 1 WHEN y > 1 THEN 3 END AS z ORDER BY z DESC, c.k DESC SKIP $one LIMIT $three RETURN min(z) AS u, count(DISTINCT z) AS v
    Then the result should be, in any order:
      | u | v |
      | null | 0 |
    And no side effects

  Scenario: [197] Collect and UNWIND; a filtered hop; LIMIT and WHERE; RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH collect(DISTINCT a.v) AS l UNWIND l AS x MATCH (b)-[{w: 1}]-(c) WHERE c:B WITH c, c.v AS y ORDER BY y DESC, c.k LIMIT 3 WHERE NOT c:A RETURN * ORDER BY y DESC, c.k DESC LIMIT 2
    Then the result should be, in order (ignoring element order for lists):
      | c | y |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
    And no side effects

  Scenario: [198] A bound node; two optional patterns; two aggregates; collect and UNWIND; RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a:B), (b:A {v: 3}) WITH b, min(b.v * 2) AS x, count(b.v) AS y WITH b, collect(y) AS l UNWIND l AS z RETURN * ORDER BY z, size(l), b.k LIMIT 3
    Then the result should be, in order (ignoring element order for lists):
      | b | l | z |
      | (:A {k: 3, s: 'ab', v: 3}) | [3] | 3 |
    And no side effects

  Scenario: [199] A filter; a variable length; a filter on groups; groups of values; RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE a.s ENDS WITH 'b' MATCH (a)-[:T*1..2]->(b) WITH b, count(*) AS x WHERE x > 1 WITH x AS y, count(*) AS z RETURN DISTINCT z AS u
    Then the result should be, in any order:
      | u |
      | 3 |
    And no side effects

  Scenario: [200] An undirected hop; WITH and WHERE; collect and UNWIND
    Given the fan graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:T]-(b) WITH * WHERE b.s ENDS WITH 'b' WITH collect(DISTINCT b.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 2 | 2 |
      | 2 | 3 |
    And no side effects

  Scenario: [201] Two aggregates; two patterns; UNWIND; RETURN with a total
    Given the trail graph
    When executing query: MATCH (a:A) WITH a, sum(size([(a)<--(i) | i.v])) AS x, count(DISTINCT a.v) AS y MATCH (a)-[:T]->(b), (a)-->(c) UNWIND [c.v, null, 1] AS z RETURN sum(z) AS u, max(z) AS v
    Then the result should be, in any order (ignoring element order for lists):
      | u | v |
      | 2 | 1 |
    And no side effects

  Scenario: [202] UNWIND; an outgoing hop; a total; RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH (a:B) UNWIND [null, a.v] AS x MATCH (a)-[r:U|V]->(b) WITH min(b.v) AS y, count(DISTINCT b.v) AS z RETURN DISTINCT z AS u
    Then the result should be, in any order:
      | u |
      | 2 |
    And no side effects

  Scenario: [203] UNWIND of some empty lists; OPTIONAL MATCH with WHERE; a filter
    Given the trail graph
    When executing query: MATCH (a)-->() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x OPTIONAL MATCH (a)<--(b) WHERE NOT b.v > 1 WITH * WHERE 1 <= b.v < 3 RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 1 | 5 |
      | 1 | 2 | 5 |
      | 1 | 2 | 5 |
    And no side effects

  Scenario: [204] UNWIND of some empty lists; two patterns; WITH and WHERE; RETURN with DISTINCT
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a)<--() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x MATCH (a)-[:T]->(b), (a)-->(c) WITH c, c.v AS y WHERE c.s STARTS WITH $text RETURN DISTINCT c, y AS z
    Then the result should be, in any order:
      | c | z |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
    And no side effects

  Scenario: [205] ORDER BY and LIMIT; UNWIND of some empty lists; a bound node; a variable length
    Given the knot graph
    When executing query: MATCH (a) WITH * ORDER BY a.k LIMIT 3 UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x MATCH (a:A) MATCH p = (a)-[:T*2..3]->(b) RETURN a.k, x, length(p), b.k
    Then the result should be, in any order:
      | a.k | x | length(p) | b.k |
      | 1 | 1 | 2 | 3 |
      | 1 | 1 | 2 | 3 |
      | 1 | 1 | 3 | 3 |
      | 1 | 1 | 3 | 3 |
    And no side effects

  Scenario: [206] WITH and WHERE; two hops; a bound node; a projection
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH * WHERE single(e IN [1, 2, 3] WHERE e < a.v) MATCH (a)<--(b)-[:T]-(c) MATCH (a:B) WITH c, size([(c)-[:T]->(i) WHERE i.v > 1 | i.v]) AS x RETURN c.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | c.k | x |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 1 |
    And no side effects

  Scenario: [207] Two patterns; a filter; an optional variable length
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (a)-[:T]->(b), (a)-->(c) WITH * WHERE single(e IN [1, 2, 3] WHERE e >= c.v) OPTIONAL MATCH (c)<-[*2..3]-(d:A) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 2 | 3 | 5 | 1 |
      | 2 | 3 | 5 | 1 |
      | 2 | 3 | 5 | 4 |
    And no side effects

  Scenario: [208] A variable length; collect and UNWIND; a bound node; two aggregates
    Given the fan graph
    When executing query: MATCH (a)-[:T*0..1]->(b) WITH collect(b.v) AS l UNWIND l AS x MATCH (c {v: 2}) WITH c, sum(CASE c.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END) AS y, count(*) AS z RETURN c.k, y, z
    Then the result should be, in any order (ignoring element order for lists):
      | c.k | y | z |
      | 1 | 8 | 8 |
      | 5 | 8 | 8 |
    And no side effects

  Scenario: [209] Groups of nodes; two aggregates; a bound node; UNION ALL
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c UNION ALL MATCH ()-->(a:B) WITH a, sum(a.v) AS x WITH a, sum(size([5, 6, 7, 8][..-x])) AS y, count(*) AS z MATCH (a:A) RETURN z AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [210] A label scan; a filter on groups; two aggregates; a projection
    Given the trail graph
    When executing query: MATCH ()-->(a:B) MATCH (b:B) WITH b, count(*) AS x WHERE x > 1 WITH b, min(size([e IN [1, 2, 2] WHERE e < x])) AS y, count(x) AS z WITH b, CASE z WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS u RETURN b.k, u
    Then the result should be, in any order:
      | b.k | u |
      | 1 | 3 |
      | 3 | 3 |
      | 4 | 3 |
      | 5 | 3 |
    And no side effects

  Scenario: [211] Two patterns; ORDER BY and SKIP; a filter
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[:T]->(b), (a)-->(c) WITH * ORDER BY c.k DESC, b.k DESC, a.k SKIP 1 LIMIT 3 WITH * WHERE c:A:B RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
    And no side effects

  Scenario: [212] UNWIND of some empty lists; two aggregates; a bound node; UNION
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x UNWIND [e IN [1, 2, 2] WHERE e < x] AS y MATCH (a {v: y}) WITH a, sum([3, 1, 2][-a.v]) AS z, count(DISTINCT a.v) AS u MATCH (a:B) RETURN u AS c UNION MATCH (a)-[:T]->(b) RETURN DISTINCT b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [213] Groups of nodes; collect and UNWIND; a variable length; two optional patterns; UNION ALL
    Given the fan graph
    When executing query: MATCH ()-->(a:A) RETURN a.v AS c UNION ALL MATCH (a)-[:T]-() WITH a, count(a.v) AS x WITH collect(x) AS l UNWIND l AS y MATCH p = (b)-[:T*3..]->(c) OPTIONAL MATCH (c:A), (d:A {v: c.v}) RETURN d.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [214] WITH and WHERE; a filtered hop; collect and UNWIND; a filter; RETURN with a total
    Given the trail graph
    When executing query: MATCH ()-->(a:B) WITH a, a.v AS x WHERE a:A MATCH (a)-[:T*0..1]-(b) WHERE NOT b.v > 1 WITH collect(b.v) AS l UNWIND l AS y MATCH (c {v: y}) WITH * WHERE c.v >= 2 AND c.k < 4 RETURN sum(c.v) AS z, count(c.v) AS u
    Then the result should be, in any order (ignoring element order for lists):
      | z | u |
      | 0 | 0 |
    And no side effects

  Scenario: [215] A pattern in an expression; a variable length; a filtered hop
    Given the trail graph
    When executing query: MATCH (a) WITH * WHERE NOT (a)-[:T]->(:B) MATCH p = (a)-[:T*1..2]->(b) MATCH p2 = (b)-[{w: 1}]-(c:A:B) WHERE EXISTS { MATCH (c)-->(i) WHERE i.v < 2 RETURN i } RETURN a.k, length(p), b.k, length(p2), c.k
    Then the result should be, in any order:
      | a.k | length(p) | b.k | length(p2) | c.k |
      | 4 | 1 | 2 | 1 | 4 |
      | 4 | 2 | 5 | 1 | 4 |
    And no side effects

  Scenario: [216] A projection; a bound node; two aggregates
    Given the trail graph
    When executing query: MATCH (a:A) WITH a, [e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0] AS x MATCH (a:B) WITH a, sum(x - 1) AS y, count(*) AS z ORDER BY z DESC, y DESC, a.k LIMIT 3 RETURN a.k, y, z
    Then the result should be, in any order:
      | a.k | y | z |
      | 3 | 0 | 1 |
      | 4 | 1 | 1 |
    And no side effects

  Scenario: [217] UNWIND; a pattern in an expression; an optional variable length; a projection
    Given the fan graph
    When executing query: MATCH (a:A) UNWIND [a.v, 2] AS x WITH * WHERE EXISTS { (a)<--(i) WHERE i.v > 1 } OPTIONAL MATCH (a)<-[:T*2]-(b:A) WITH b, b.v * 2 AS y RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | null | null |
      | null | null |
    And no side effects

  Scenario: [218] Two patterns; two aggregates; two optional patterns
    Given the fan graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:T]->(b), (b)<--(c) WITH c, max(toInteger(c.v ^ 2)) AS x, count(*) AS y OPTIONAL MATCH (c), (d:B {v: y}) RETURN c.k, x, y, d.k
    Then the result should be, in any order:
      | c.k | x | y | d.k |
      | 1 | 4 | 3 | null |
      | 3 | 9 | 6 | null |
      | 4 | 1 | 3 | null |
      | 5 | 4 | 4 | null |
    And no side effects

  Scenario: [219] DISTINCT; a full projection; WITH and WHERE; UNION ALL
    Given the fan graph
    And parameters are:
      | one | 1 |
      | list | [3, 1] |
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH DISTINCT x AS y WITH y + $one AS z ORDER BY z SKIP $one LIMIT 4 WHERE z IN $list WITH * WHERE all(e IN [2, 3] WHERE e > z) RETURN z AS c UNION ALL MATCH ()<--(a:B) RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [220] Two hops; a pattern in an expression; groups of values; UNION
    Given the fan graph
    When executing query: MATCH (a)<--() RETURN a.v AS c UNION MATCH (a)<--(b)-->(c) WITH *, size([(c)<--(i) WHERE i.v > 1 | i.k]) AS x WITH x AS y, count(*) AS z RETURN z AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | null |
    And no side effects

  Scenario: [221] A filter; UNWIND; a filter
    Given the knot graph
    When executing query: MATCH ()-->(a:B) WITH * WHERE a.v > 1 XOR a.v > 2 UNWIND [a.v, null, 1] AS x WITH * WHERE x IS NULL RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 3 | null |
      | 3 | null |
    And no side effects

  Scenario: [222] UNWIND; a pattern in an expression; a bound node; UNION ALL
    Given the knot graph
    When executing query: MATCH (a:A) UNWIND [3, 1, 3] AS x WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS y MATCH (a:A {v: 3}) RETURN DISTINCT y AS c UNION ALL UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 0 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [223] WITH and WHERE; groups of values; OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH ()-->(a:A) WITH a, a.v AS x WHERE all(e IN [2, 3] WHERE e >= x) WITH x AS y, count(x) AS z OPTIONAL MATCH (b)<--(c) WHERE c:A RETURN y, z, b.k, c.k
    Then the result should be, in any order:
      | y | z | b.k | c.k |
      | 1 | 1 | 1 | 6 |
      | 1 | 1 | 2 | 4 |
      | 1 | 1 | 3 | 6 |
      | 1 | 1 | 5 | 2 |
      | 1 | 1 | 5 | 4 |
      | 1 | 1 | 6 | 3 |
    And no side effects

  Scenario: [224] An optional hop; a total; a filter; RETURN with a total
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH p = (b)-[r:U]-(c:B) WITH count(*) AS x, max(c.v) AS y WITH * WHERE y IN [2, 2, 1] RETURN min(y) AS z, count(DISTINCT y) AS u
    Then the result should be, in any order:
      | z | u |
      | 2 | 1 |
    And no side effects

  Scenario: [225] Two patterns; a filter; OPTIONAL MATCH with WHERE; UNION
    Given the fan graph
    When executing query: MATCH (a:B) RETURN a.v AS c UNION MATCH (a)-[:T]->(b), (a)-->(c) WITH * WHERE c.v IS NOT NULL OPTIONAL MATCH (c)<--(d) WHERE d.v = 2.0 RETURN d.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [226] Two optional patterns; ORDER BY and LIMIT; a full projection; UNION ALL
    Given the fan graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH ()-->(a:B) RETURN a.v AS c UNION ALL MATCH (a)<--() OPTIONAL MATCH (a:B), (b:B {v: 3}) WITH * ORDER BY b.k DESC, a.k DESC LIMIT 3 WITH DISTINCT b, -b.v + 4 AS x ORDER BY x, b.k SKIP 1 LIMIT $three RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | null |
      | null |
    And no side effects

  Scenario: [227] UNWIND; LIMIT and WHERE; MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() UNWIND [a.v, null, 1] AS x WITH DISTINCT a, x AS y ORDER BY y, a.k DESC LIMIT 4 WHERE 2 > y MATCH (b) WHERE b.v >= y RETURN a.k, count(*), sum(y), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(y) | sum(b.k) |
      | 2 | 5 | 5 | 18 |
      | 3 | 5 | 5 | 18 |
      | 4 | 5 | 5 | 18 |
      | 5 | 5 | 5 | 18 |
    And no side effects

  Scenario: [228] A full projection; an optional hop; a total; a variable length; UNION
    Given the trail graph
    When executing query: MATCH (a:A) WITH DISTINCT a, size([5, 6, 7, 8][a.v..]) AS x ORDER BY x DESC, a.k SKIP 1 LIMIT 3 WHERE x >= 2 XOR a.k < 4 OPTIONAL MATCH (a)<-[r:T]-(b:B) WITH min(b.v) AS y, count(b.v) AS z MATCH p = (c)-[:T*0..1]->(d) RETURN d.v AS c UNION UNWIND [2, 1, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [229] A filter; two hops; two patterns; DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE a.v = 2 OR a.k < 3 OPTIONAL MATCH (a)-->(b)-->(c) MATCH (c)-[:T]->(d), (d)<--(f) WITH DISTINCT f.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [230] Groups of values; UNWIND; an optional hop; two optional patterns
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b.v AS x, count(*) AS y UNWIND [y, 2] AS z OPTIONAL MATCH p = (c)<-[r:T]-(d) OPTIONAL MATCH (d:B), (f:A {v: 3}) RETURN x, count(*), sum(y), sum(z), sum(length(p)), sum(c.k), sum(r.w), sum(d.k), sum(f.k)
    Then the result should be, in any order:
      | x | count(*) | sum(y) | sum(z) | sum(length(p)) | sum(c.k) | sum(r.w) | sum(d.k) | sum(f.k) |
      | 1 | 10 | 10 | 15 | 10 | 18 | 10 | 26 | 12 |
      | 2 | 10 | 40 | 30 | 10 | 18 | 10 | 26 | 12 |
      | 3 | 10 | 20 | 20 | 10 | 18 | 10 | 26 | 12 |
      | null | 10 | 10 | 15 | 10 | 18 | 10 | 26 | 12 |
    And no side effects

  Scenario: [231] Groups of nodes; a filtered hop; WITH and WHERE; UNWIND of some empty lists; RETURN with a total
    Given the trail graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a:B) WITH a, sum(a.v) AS x MATCH (a)-[:T|U]->(b:A:B) WHERE a.s CONTAINS 'b' WITH b, b.v AS y WHERE b.s STARTS WITH $text UNWIND [e IN [1, 2, 2] WHERE e < y] AS z RETURN sum(z) AS u, count(z) AS v
    Then the result should be, in any order:
      | u | v |
      | 0 | 0 |
    And no side effects

  Scenario: [232] OPTIONAL MATCH with WHERE; LIMIT and WHERE; collect and UNWIND; UNION
    Given the knot graph
    When executing query: MATCH ()<--(a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH ()-->(a:B) OPTIONAL MATCH (a)-->(b) WHERE NOT b.v > 1 WITH b, b.v AS x ORDER BY x DESC, b.k DESC LIMIT 3 WHERE x > 1 AND x < 3 WITH collect(x) AS l UNWIND l AS y RETURN y AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
      | null |
    And no side effects

  Scenario: [233] Groups of nodes; an optional variable length; LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH ()<--(a:A) WITH a, sum(a.v) AS x OPTIONAL MATCH (a)<-[*0..1]-(b:A) WITH b, b.v AS y ORDER BY y, b.k DESC LIMIT 4 WHERE y <= 2 RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [234] Two hops; a bound node; two aggregates; an outgoing hop
    Given the knot graph
    When executing query: MATCH ()-->(a:A) MATCH (a)<--(b)-[:T]-(c) MATCH (c:B) WITH c, min({i: c.v, j: 0}['i']) AS x, count(*) AS y MATCH (c)-[r:T]->(d) RETURN c.k, x, y, r.w, d.k
    Then the result should be, in any order:
      | c.k | x | y | r.w | d.k |
      | 2 | 1 | 7 | 1 | 3 |
      | 3 | 2 | 1 | 2 | 3 |
    And no side effects

  Scenario: [235] UNWIND of some empty lists; a variable length; a filter on groups; UNION
    Given the knot graph
    When executing query: MATCH ()-->(a:B) RETURN DISTINCT a.v AS c UNION UNWIND [2, 1, 1] AS x UNWIND [e IN [1, 2, 2] WHERE e < x] AS y MATCH (a)-[:T*1..2]->(b) WITH b, count(DISTINCT b.v) AS z WHERE z < 2 RETURN z AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [236] A variable length; collect and UNWIND; LIMIT and WHERE; two hops; RETURN with a total
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-[:T*2]->(b) WITH collect(b.v) AS l UNWIND l AS x WITH DISTINCT x AS y ORDER BY y DESC LIMIT 3 WHERE y > 1 XOR y > 2 OPTIONAL MATCH (c)<--(d)-[:T]-(f) RETURN count(*) AS z, count(f.v) AS u
    Then the result should be, in any order (ignoring element order for lists):
      | z | u |
      | 0 | 0 |
    And no side effects

  Scenario: [237] UNWIND of some empty lists; an incoming hop; a label scan; LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH ()<--(a:B) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x MATCH (a)<-[{w: 1}]-(b) MATCH (c:B) WITH DISTINCT c, c.v AS y ORDER BY y, c.k LIMIT 3 WHERE single(e IN [1, 2, 3] WHERE e < y) RETURN c.k, y
    Then the result should be, in any order:
      | c.k | y |
      | 4 | 2 |
    And no side effects

  Scenario: [238] WITH and WHERE; groups of values; a filter; a filter; RETURN with DISTINCT *
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) WITH a, b.v AS x WHERE NOT EXISTS { (a)<--(i) WHERE i.v > 1 } WITH x AS y, count(*) AS z WITH * WHERE all(e IN [2, 3] WHERE e >= z) WITH * WHERE all(e IN [2, 3] WHERE e >= z) RETURN DISTINCT *
    Then the result should be, in any order:
      | y | z |
      | 1 | 1 |
    And no side effects

  Scenario: [239] Collect and UNWIND; groups of nodes; an incoming hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH collect(DISTINCT b.v) AS l UNWIND l AS x MATCH (c {v: x}) WITH c, count(*) AS y MATCH (c)<-[{w: 1}]-(d) WHERE NOT d:A RETURN c.k, y, d.k
    Then the result should be, in any order (ignoring element order for lists):
      | c.k | y | d.k |
      | 1 | 1 | 3 |
    And no side effects

  Scenario: [240] WITH and WHERE; groups of nodes; two hops; a label scan; UNION ALL
    Given the fan graph
    When executing query: MATCH (a) WITH a, a.v AS x WHERE NOT x > 1 WITH a, count(*) AS y OPTIONAL MATCH (a)-->(b)-->(c) MATCH (d:A:B) RETURN d.v AS c UNION ALL UNWIND [3, null, 1, 3, 2] AS x RETURN DISTINCT x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects
