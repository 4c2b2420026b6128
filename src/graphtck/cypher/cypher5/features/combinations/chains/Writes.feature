# Written by scripts/make_combinations.py. The next new case is [164].
Feature: Several clauses that read and write

  Scenario: [1] MERGE with actions; an undirected hop; two hops; CREATE of a relationship; two aggregates; UNWIND of some empty lists
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH x, a MATCH (a)-[:U]-(b) OPTIONAL MATCH (a)<--(c)-[:T]-(d) CREATE (d)<-[r:T {w: 1}]-(f:B {k: 8, v: 2}) WITH c, sum(size([(c)-[:T]->(i) | i.v])) AS y, count(f.v) AS z ORDER BY z, y DESC, c.k DESC LIMIT 3 UNWIND [e IN [1, 2, 2] WHERE e < z] AS u RETURN c.k, y, z, u, c.v
    Then the result should be, in any order (ignoring element order for lists):
      | c.k | y | z | u | c.v |
      | 1 | 4 | 2 | 1 | 2 |
    And the side effects should be:
      | +nodes | 7 |
      | +relationships | 6 |
      | +properties | 23 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'b', v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 9, s: 'b', v: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [2] MERGE with actions; an outgoing hop; a filtered hop; two aggregates; a variable length; UNION ALL
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)<--(b) RETURN DISTINCT b.v AS c UNION ALL UNWIND [4, 2, 4, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N WITH x, a MATCH (a)-[r:T]->(b) OPTIONAL MATCH (b)-[{w: 1}]-(c:A:B) WHERE c.v >= 2 XOR a.k < 4 WITH b, min(c.v + $one) AS y, count(c.v) AS z ORDER BY z, y, b.k LIMIT 3 MATCH p = (b)-[:T*1..2]->(d) RETURN d.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | null |
      | null |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:A:N {k: 9, v: 4}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [3] A filtered hop; two optional patterns; UNWIND; LIMIT and WHERE; REMOVE; UNION ALL
    Given the knot graph
    When executing query: MATCH (a)-->(b) RETURN DISTINCT b.v AS c UNION ALL MATCH (a)-->(b) MATCH (b)-[:T|U]->(c) WHERE NOT (c.v < 2 OR c.v > 2) OPTIONAL MATCH (c:A), (d:B {v: c.v}) UNWIND [d.v, null, 1] AS x WITH a, x AS y ORDER BY y DESC, a.k LIMIT 3 WHERE y = 2 OR a.k < 3 REMOVE a.v, a:A RETURN y AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
      | null |
      | null |
      | null |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 1, s: 'ba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [4] Two optional patterns; two hops; a filtered hop; SET of a property; a join on a value; MERGE with actions; RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a:A), (b:A {v: 3}) OPTIONAL MATCH (b)-->(c)-->(d) OPTIONAL MATCH (d)-[:T*0..1]-(f:A) WHERE NOT f.v = 2 SET a.v = a.k - 1, a.s = 'b' WITH a, b, c, d, f MATCH (g {v: f.v}) MERGE (h:B {v: g.v}) ON CREATE SET h.k = 9 ON MATCH SET h:N RETURN h, h.v AS x ORDER BY x, h.k DESC SKIP 1
    Then the result should be, in order:
      | h | x |
      | (:B:N {k: 9, v: 5}) | 5 |
      | (:B:N {k: 9, v: 5}) | 5 |
      | (:B:N {k: 9, v: 5}) | 5 |
      | (:B:N {k: 9, v: 5}) | 5 |
      | (:B:N {k: 9, v: 5}) | 5 |
      | (:B:N {k: 9, v: 5}) | 5 |
      | (:B:N {k: 9, v: 5}) | 5 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 11 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'b', v: 1}) |
      | (:A {k: 6, s: 'b', v: 5}) |
      | (:A:B {k: 3, s: 'b', v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'b', v: 0}) |
      | (:B {k: 5, s: 'b', v: 4}) |
      | (:B:N {k: 9, v: 5}) |

  Scenario: [5] LIMIT and WHERE; a filter; MERGE with actions; a filtered hop; two patterns; UNION ALL
    Given the fan graph
    When executing query: MATCH (a)-->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()<--(a:B) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x IN [2, 2, 1] WITH * WHERE 2 <= x MERGE (b:A {v: x}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH * MATCH p = (b)-[:T|U]->(c:A:B) WHERE NOT EXISTS { (c)<--(i) WHERE i.v > 1 } MATCH (c)-[:T]->(d), (d)<--(f) RETURN DISTINCT f.v AS c
    Then the result should be, in any order:
      | c |
      | 3 |
      | null |
      | null |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [6] Two aggregates; SET of a map; a projection; WITH and WHERE; two hops; UNION ALL
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()<--(a:B) WITH a, sum(toInteger(a.v ^ 2)) AS x, count(DISTINCT a.v) AS y ORDER BY y, x DESC, a.k DESC LIMIT 3 SET a = {k: a.k, v: 2} WITH a, toInteger(y ^ 2) AS z WITH a, z AS u WHERE none(e IN [1, 2] WHERE e > u) MATCH (a)-->(b)-[:T]-(c) RETURN c.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 3 |
      | 3 |
      | null |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [7] Two aggregates; a full projection; SET of a label; a pattern in an expression; MATCH with WHERE
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-->() WITH a, sum(size([5, 6, 7, 8][..-a.v])) AS x, count(*) AS y ORDER BY y, x, a.k DESC LIMIT 3 WITH a, y + $one AS z ORDER BY z, a.k DESC SKIP 1 LIMIT 4 WHERE a.s CONTAINS 'b' SET a:B WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS u MATCH (b) WHERE b.v >= u RETURN a.k, z, u, b.k, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | z | u | b.k | b.v |
      | 4 | 2 | 0 | 1 | 2 |
      | 4 | 2 | 0 | 3 | 3 |
      | 4 | 2 | 0 | 4 | 1 |
      | 4 | 2 | 0 | 5 | 2 |
    And no side effects

  Scenario: [8] SET of a property; LIMIT and WHERE; MERGE with actions; groups of values; an optional variable length
    Given the knot graph
    When executing query: MATCH (a) SET a.v = a.k - 1, a.s = 'b' WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 3 WHERE x > 1 AND x < 3 MERGE (b:B {v: x}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH b.v AS y, count(b.v) AS z OPTIONAL MATCH (c)<-[*1..2]-(d:A) RETURN y, count(*), sum(z), sum(c.k), sum(d.k), sum(d.v)
    Then the result should be, in any order:
      | y | count(*) | sum(z) | sum(c.k) | sum(d.k) | sum(d.v) |
      | 2 | 14 | 14 | 46 | 28 | 14 |
    And the side effects should be:
      | +labels | 1 |
      | +properties | 10 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 0}) |
      | (:A {k: 4, s: 'b', v: 3}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'b', v: 5}) |
      | (:B:N {k: 3, s: 'b', v: 2}) |
      | ({k: 5, s: 'b', v: 4}) |

  Scenario: [9] A filter on groups; a full projection; DELETE; collect and UNWIND; DISTINCT; REMOVE; RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, count(DISTINCT a.v) AS x WHERE x < 2 WITH DISTINCT a, CASE x WHEN 1 THEN 3 WHEN 2 THEN 1 END AS y ORDER BY y DESC, a.k SKIP 1 LIMIT 3 MATCH (a)-[r]->() DELETE r WITH a, collect(y) AS l UNWIND l AS z WITH DISTINCT z AS u MATCH (b {v: u}) REMOVE b.v, b:A RETURN b, b.v AS v ORDER BY v, b.k DESC LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | b | v |
      | ({k: 6, s: 'ba'}) | null |
      | (:B {k: 1, s: 'ab'}) | null |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab'}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | ({k: 6, s: 'ba'}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [10] UNWIND; SET of a property; MATCH with WHERE; ORDER BY and SKIP; a filtered hop; UNION
    Given the knot graph
    When executing query: MATCH ()<--(a:B) RETURN a.v AS c UNION MATCH (a:A) UNWIND [a.v, 2] AS x SET a.v = 4 - a.k, a.s = 'b' WITH a, x MATCH (b) WHERE b.v >= x WITH b, b.v AS y ORDER BY y, b.k DESC SKIP 1 LIMIT 3 OPTIONAL MATCH (b)-[:T*0..1]-(c:A:B) WHERE any(e IN [1, 2, 2] WHERE e = c.v) RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
    And the side effects should be:
      | +properties | 8 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 3}) |
      | (:A {k: 4, s: 'b', v: 0}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'b', v: -2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [11] ORDER BY and SKIP; two aggregates; SET of a map; an undirected hop; RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH * ORDER BY b.k DESC, a.k SKIP 2 WITH b, min(toInteger(b.v ^ 2)) AS x, count(*) AS y SET b += {v: 4 - b.k, s: null} WITH * MATCH (b)-[:T]-(c) RETURN DISTINCT *, c.v AS z
    Then the result should be, in any order:
      | b | c | x | y | z |
      | (:A:B {k: 2, v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | 1 | 2 | 2 |
      | (:A:B {k: 2, v: 2}) | (:B {k: 3, v: 1}) | 1 | 2 | 1 |
      | (:B {k: 3, v: 1}) | (:A:B {k: 2, v: 2}) | 4 | 1 | 2 |
      | (:B {k: 3, v: 1}) | (:B {k: 3, v: 1}) | 4 | 1 | 1 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [12] REMOVE; two hops; WITH and WHERE; OPTIONAL MATCH with WHERE; DELETE; a filtered hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() REMOVE a:A WITH a OPTIONAL MATCH (a)-->(b)-->(c) WITH * WHERE c.v IN [2, 2, 1] OPTIONAL MATCH (c)-->(d) WHERE single(e IN [1, 2, 3] WHERE e < d.v) MATCH (d)<-[r:T]-() DELETE r WITH * MATCH (d)-[:T|U]->(f) WHERE 2 >= f.v RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k), sum(f.k), sum(f.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) | sum(f.k) | sum(f.v) |
      | 1 | 8 | 16 | 24 | 24 | 8 | 16 |
      | 2 | 6 | 18 | 18 | 18 | 6 | 12 |
      | 3 | 8 | 8 | 16 | 24 | 8 | 16 |
      | 4 | 2 | 4 | 6 | 6 | 2 | 4 |
      | 5 | 2 | 8 | 4 | 6 | 2 | 4 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [13] Two patterns; ORDER BY and LIMIT; DETACH DELETE; a full projection; two hops; SET of a label
    Given the knot graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH (a)-->(b) MATCH (a)-[:T]->(c), (c)<--(d) WITH * ORDER BY d.k, c.k DESC, b.k, a.k LIMIT 2 DETACH DELETE c WITH * MATCH (f)-[:T]->(g) WITH g, -g.v + 4 AS x ORDER BY x DESC, g.k SKIP 1 LIMIT $three WHERE none(e IN [1, 2] WHERE e > x) OPTIONAL MATCH (g)<--(h)-[:T]-(j) SET j:B RETURN g.k, x, h.k, j.k, j.v
    Then the result should be, in any order:
      | g.k | x | h.k | j.k | j.v |
      | 3 | 2 | null | null | null |
      | 3 | 2 | null | null | null |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 5 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [14] SET of a map; two aggregates; a pattern in an expression; a full projection; a join on a value; SET of a label; UNION
    Given the trail graph
    When executing query: MATCH (a:B) RETURN DISTINCT a.v AS c UNION MATCH (a)<--(b) SET b += {v: 4 - b.k, s: null} WITH b, max(size([5, 6, 7, 8][b.v..])) AS x, count(DISTINCT b.v) AS y WITH * WHERE NOT EXISTS { (b)<--(i) WHERE i.v > 1 } WITH b, y / 2 AS z ORDER BY z, b.k DESC SKIP 1 LIMIT 3 MATCH (c {v: z}) SET c:A RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: -2}) |
      | (:A:B {k: 3, v: 1}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |

  Scenario: [15] Collect and UNWIND; ORDER BY and SKIP; SET of a map; a filter; a filter; RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH collect(a.v) AS l UNWIND l AS x WITH x AS y ORDER BY y SKIP 3 LIMIT 3 MATCH (b {v: y}) SET b = {k: b.k, v: 2} WITH * WHERE b.v >= 2 XOR b.k < 4 WITH * WHERE 1 < b.v <= 2 RETURN * ORDER BY b.k, y LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | b | y |
      | (:A {k: 5, v: 2}) | 2 |
      | (:A {k: 5, v: 2}) | 2 |
      | (:A {k: 5, v: 2}) | 2 |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [16] A projection; OPTIONAL MATCH with WHERE; two aggregates; MERGE with actions; UNION ALL
    Given the fan graph
    When executing query: MATCH (a:B) RETURN a.v AS c UNION ALL MATCH ()-->(a:A) WITH a, a.v + 1 AS x OPTIONAL MATCH (a)<--(b) WHERE b.v = 2 OR a.k < 3 WITH b, max({i: b.v, j: 0}.i) AS y, count(DISTINCT b.v) AS z MERGE (c:B {v: z}) ON CREATE SET c.k = 9 ON MATCH SET c:N RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | null |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 9, v: 0}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |

  Scenario: [17] UNWIND; a pattern in an expression; CREATE of a node; a join on a value; a filtered hop; DETACH DELETE
    Given the knot graph
    When executing query: MATCH (a:B) UNWIND [a.v, null, 1] AS x WITH * WHERE (a)-[:T]->(:B) CREATE (b:B {k: 7, v: x}) WITH * MATCH (c {v: b.v}) OPTIONAL MATCH (c)-[{w: 1}]-(d) WHERE d.v >= 2 AND d.k < 4 DETACH DELETE d RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 1 | 15 |
      | 2 | 3 |
    And the side effects should be:
      | +nodes | 6 |
      | -nodes | 2 |
      | -relationships | 5 |
      | +properties | 10 |
      | -properties | 11 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 7, v: 1}) |
      | (:B {k: 7, v: 1}) |
      | (:B {k: 7, v: 1}) |
      | (:B {k: 7, v: 2}) |
      | (:B {k: 7}) |
      | (:B {k: 7}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [18] Two aggregates; MERGE of a node; a filtered hop; groups of values; CREATE of a node; UNION
    Given the knot graph
    When executing query: MATCH (a)<--(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH ()-->(a:B) WITH a, max(a.v / 2) AS x, count(DISTINCT a.v) AS y MERGE (b:A {v: y}) ON CREATE SET b.k = 9 WITH a, x, y, b OPTIONAL MATCH p = (b)-[:T*0..1]-(c:A:B) WHERE c.s ENDS WITH 'b' WITH c.v AS z, count(c.v) AS u CREATE (d:B {k: 7, v: u}) RETURN d.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 7, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [19] A full projection; WITH and WHERE; MERGE of a relationship; an optional variable length; REMOVE; UNION ALL
    Given the trail graph
    When executing query: MATCH (a)-->(b) RETURN b.v AS c UNION ALL UNWIND [4, 2, 4, 1] AS x WITH size([e IN [1, 2, 2] WHERE e < x]) AS y ORDER BY y DESC SKIP 1 LIMIT 4 WITH * WHERE 2 <= y MATCH (a {v: y}) MERGE (a)-[:T]-(b:B) WITH y, a, b OPTIONAL MATCH (b)<-[:T*1..2]-(c:A) REMOVE c.v, c:A RETURN c.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 3 |
      | 3 |
      | 3 |
      | null |
      | null |
      | null |
      | null |
      | null |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 4}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | ({k: 2, s: 'ba'}) |

  Scenario: [20] UNWIND; a projection; MERGE of a node; an incoming hop; two aggregates; CREATE of a relationship
    Given the trail graph
    When executing query: UNWIND [3, 1, 3] AS x WITH CASE WHEN x > 2 THEN 1 WHEN x > 1 THEN 3 ELSE 2 END AS y MERGE (a:B {v: y}) ON CREATE SET a.k = 9 WITH y, a MATCH (a)<-[{w: 1}]-(b) WHERE all(e IN [2, 3] WHERE e > b.v) WITH a, min(CASE WHEN b.v > 2 THEN 1 WHEN b.v > 1 THEN 3 ELSE 2 END) AS z, count(b.v) AS u ORDER BY u, z DESC, a.k LIMIT 3 CREATE (a)-[r:T {w: 1}]->(c:B {k: 8, v: 2}) RETURN a.k, z, u, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | z | u | r.w | c.k | c.v |
      | 5 | 2 | 2 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [21] REMOVE; an outgoing hop; a full projection; CREATE of a node; RETURN with groups of values
    Given the knot graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH (a) REMOVE a:A WITH a MATCH (a)-[r:T]->(b) WITH DISTINCT b, {i: b.v, j: 0}['i'] AS x ORDER BY x, b.k DESC SKIP 1 LIMIT $three WHERE all(e IN [2, 3] WHERE e >= x) CREATE (c:A {k: 7, v: x}) RETURN c.v AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 7, v: 2}) |
      | (:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [22] Two optional patterns; a total; DELETE; SET of a map; LIMIT and WHERE; RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (b), (c:A {v: 3}) WITH count(*) AS x, count(DISTINCT c.v) AS y MATCH (d)<-[r:T]-() DELETE r SET d += {v: 4 - d.k, s: null} WITH d, d.v AS z ORDER BY z, d.k DESC LIMIT 3 WHERE NOT (z < 2 OR z > 2) RETURN sum(z) AS u, count(z) AS v
    Then the result should be, in any order:
      | u | v |
      | 2 | 1 |
    And the side effects should be:
      | -relationships | 5 |
      | +properties | 3 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [23] UNWIND; two aggregates; DETACH DELETE; LIMIT and WHERE; UNION ALL
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() RETURN a.v AS c UNION ALL UNWIND [3, 1, 3] AS x MATCH (a {v: x}) WITH a, min(size([(a)<--(i) WHERE i.v > 1 | i.v])) AS y, count(*) AS z ORDER BY z DESC, y DESC, a.k DESC LIMIT 3 DETACH DELETE a WITH DISTINCT z AS u ORDER BY u LIMIT 3 WHERE any(e IN [1, 2, 2] WHERE e > u) RETURN u AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | null |
      | null |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 4 | [:T {w: 1}] | 2 |

  Scenario: [24] WITH and WHERE; two aggregates; MERGE with actions; REMOVE; UNION
    Given the trail graph
    When executing query: MATCH (a:B) RETURN DISTINCT a.v AS c UNION MATCH (a)-->() WITH * WHERE a.s ENDS WITH 'b' WITH a, min(size([5, 6, 7, 8][..a.v])) AS x, count(a.v) AS y ORDER BY y DESC, x DESC, a.k DESC LIMIT 3 MERGE (b:B {v: y}) ON CREATE SET b.k = 9 ON MATCH SET b:N REMOVE b.v RETURN DISTINCT b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +labels | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B:N {k: 5, s: 'aba'}) |

  Scenario: [25] An incoming hop; a filtered hop; MERGE of a node; DISTINCT; two patterns; RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a:A) MATCH (a)<-[{w: 1}]-(b) WHERE b.s CONTAINS 'b' MATCH p = (b)-[{w: 1}]-(c:A) WHERE NOT b:A:B MERGE (d:A {v: c.v}) WITH DISTINCT d, d.v AS x MATCH (d)-[:T]->(f), (f)<--(g) RETURN f, g.v AS y ORDER BY y DESC, f.k SKIP 3 LIMIT 3
    Then the result should be, in order:
      | f | y |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
    And no side effects

  Scenario: [26] MERGE with actions; SET of a map; two hops; an optional hop; collect and UNWIND; UNION ALL
    Given the knot graph
    When executing query: MATCH (a)<--() RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()<--(a:B) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' SET b += {v: 4 - b.k, s: null} WITH a, b OPTIONAL MATCH (b)-->(c)-[:T]-(d) OPTIONAL MATCH (c)-[r:U]-(f) WITH f, collect(DISTINCT f.v) AS l UNWIND l AS x RETURN DISTINCT x AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [27] REMOVE; groups of nodes; two aggregates; a label scan; a full projection; RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a:B) REMOVE a:A WITH a, sum(a.v) AS x WITH a, sum(x * 2) AS y, count(x) AS z MATCH (b:A) WITH b, b.v / 2 AS u ORDER BY u DESC, b.k DESC SKIP 1 LIMIT 3 WHERE u IN [null, 1] RETURN * ORDER BY u DESC, b.k DESC LIMIT 2
    Then the result should be, in order:
      | b | u |
      | (:A {k: 1, s: 'ba', v: 2}) | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [28] SET of a label; UNWIND of some empty lists; REMOVE; a filtered hop
    Given the trail graph
    When executing query: MATCH (a) SET a:A:B WITH a UNWIND [e IN [2, 1] WHERE e < a.v] AS x REMOVE a.v WITH a, x MATCH p = (a)<-[*..2]-(b:A:B) WHERE any(e IN [1, 2, 2] WHERE e = b.v) RETURN a.k, x, length(p), b.k, b.v
    Then the result should be, in any order:
      | a.k | x | length(p) | b.k | b.v |
      | 1 | 1 | 1 | 5 | 1 |
      | 1 | 1 | 2 | 2 | 1 |
      | 1 | 2 | 1 | 5 | 1 |
      | 1 | 2 | 2 | 2 | 1 |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ab'}) |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
      | (:A:B {k: 6, s: 'ba'}) |

  Scenario: [29] A full projection; a label scan; UNWIND; an outgoing hop; SET of a map; MERGE of a relationship
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH ()<--(a:B) WITH a, size([(a)-[:T]->(i) | i.v]) AS x ORDER BY x, a.k DESC SKIP $one LIMIT 4 MATCH (b:B) UNWIND [null, b.v] AS y MATCH (b)-[r:U|V]->(c) SET c = {k: c.k, v: 2} MERGE (c)-[:T {w: 1}]->(d:B) RETURN a.k, x, b.k, y, r.w, c.k, d.k, d.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | b.k | y | r.w | c.k | d.k | d.v |
      | 1 | 1 | 4 | 2 | 1 | 5 | null | null |
      | 1 | 1 | 4 | null | 1 | 5 | null | null |
      | 3 | 1 | 4 | 2 | 1 | 5 | null | null |
      | 3 | 1 | 4 | null | 1 | 5 | null | null |
      | 4 | 1 | 4 | 2 | 1 | 5 | null | null |
      | 4 | 1 | 4 | 2 | 1 | 5 | null | null |
      | 4 | 1 | 4 | null | 1 | 5 | null | null |
      | 4 | 1 | 4 | null | 1 | 5 | null | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, v: 2}) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [30] SET of a property; groups of values; SET of a label; a full projection
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH ()-->(a:A) SET a.v = a.k - 1 WITH a.v AS x, count(*) AS y MATCH (b {v: y}) SET b:A WITH DISTINCT b, toInteger(b.v ^ 2) AS z ORDER BY z DESC, b.k SKIP $one LIMIT 3 WHERE b.s STARTS WITH 'b' RETURN b.k, z, b.v
    Then the result should be, in any order:
      | b.k | z | b.v |
      | 2 | 1 | 1 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 5}) |
      | (:A:B {k: 3, s: 'aB', v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 1, s: 'ab', v: 3}) |

  Scenario: [31] Two hops; CREATE of a relationship; SET of a property; UNWIND; a full projection
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)<--(c)-->(d) CREATE (c)-[r:T {w: 1}]->(f:B {k: 8, v: 2}) SET f.v = 4 - f.k WITH a, b, c, d, r, f UNWIND [3, 1, 3] AS x WITH f, CASE x WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS y ORDER BY y, f.k SKIP 1 LIMIT 4 WHERE 1 < y <= 2 RETURN f.k, y, f.v
    Then the result should be, in any order:
      | f.k | y | f.v |
      | 8 | 2 | -4 |
      | 8 | 2 | -4 |
      | 8 | 2 | -4 |
      | 8 | 2 | -4 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 8, v: -4}) |
      | (:B {k: 8, v: -4}) |
      | (:B {k: 8, v: -4}) |
      | (:B {k: 8, v: -4}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | 8 |
      | 6 | [:T {w: 1}] | 8 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [32] A pattern in an expression; UNWIND of some empty lists; CREATE of a relationship; OPTIONAL MATCH with WHERE; RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE NOT EXISTS { (a)<--(i) WHERE i.v > 1 } UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH * OPTIONAL MATCH (b)-->(c) WHERE c.v IS NULL RETURN c, c.v AS y ORDER BY y, c.k DESC SKIP 2 LIMIT 3
    Then the result should be, in order:
      | c | y |
      | null | null |
      | null | null |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [34] A full projection; CREATE of a relationship; MERGE of a node; a variable length; a join on a value
    Given the knot graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a)<--(b) WITH DISTINCT b, b.v + $one AS x ORDER BY x DESC, b.k DESC SKIP $one LIMIT $three CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) MERGE (d:B {v: c.v}) WITH b, x, r, c, d MATCH (c)-[:T*..2]->(f) MATCH (g {v: f.v}) RETURN b.k, count(*), sum(x), sum(r.w), sum(c.k), sum(d.k), sum(f.k), sum(g.k), sum(g.v)
    Then the result should be, in any order:
      | b.k | count(*) | sum(x) | sum(r.w) | sum(c.k) | sum(d.k) | sum(f.k) | sum(g.k) | sum(g.v) |
      | 1 | 28 | 84 | 28 | 224 | 189 | 36 | 128 | 48 |
      | 3 | 40 | 120 | 40 | 320 | 270 | 120 | 224 | 80 |
      | 5 | 8 | 32 | 8 | 64 | 54 | 40 | 44 | 24 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [35] Collect and UNWIND; SET of a map; a projection; a filter; an optional hop
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, collect(a.v) AS l UNWIND l AS x SET a = {k: a.k, v: 2} WITH a, toInteger(x ^ 2) AS y WITH * WHERE y = 2 OR a.k < 3 OPTIONAL MATCH p = (a)-[r:T]->(b) RETURN a.k, y, length(p), r.w, b.k, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | y | length(p) | r.w | b.k | b.v |
      | 1 | 4 | 1 | 1 | 2 | 2 |
      | 1 | 4 | 1 | 2 | 2 | 2 |
      | 2 | 1 | 1 | 1 | 3 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [36] An incoming hop; MERGE with actions; SET of a map; a label scan; two aggregates
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (a)<-[:T {w: 1}]-(c) WHERE NOT c:A MERGE (d:B {v: c.v}) ON CREATE SET d.k = 9 ON MATCH SET d.s = 'b' SET d += {v: 4 - d.k, s: null} WITH * MATCH (f:B) WITH d, max(f.v - 1) AS x, count(DISTINCT f.v) AS y RETURN d.k, x, y, d.v
    Then the result should be, in any order:
      | d.k | x | y | d.v |
      | 6 | 1 | 3 | -2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, v: -2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [37] OPTIONAL MATCH with WHERE; collect and UNWIND; MERGE with actions; SET of a property; OPTIONAL MATCH with WHERE; a total
    Given the knot graph
    And parameters are:
      | list | [3, 1] |
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a)<--(b) WHERE b.v IN $list WITH collect(b.v) AS l UNWIND l AS x MERGE (c:B {v: x}) ON CREATE SET c.k = 9 ON MATCH SET c.s = 'b' SET c.v = 4 - c.k, c.s = 'b' WITH * OPTIONAL MATCH (c)<--(d) WHERE NOT (d)-[:T]->() WITH sum(d.v) AS y, count(d.v) AS z RETURN y, z
    Then the result should be, in any order (ignoring element order for lists):
      | y | z |
      | 0 | 0 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'b', v: -2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [38] Two hops; a full projection; collect and UNWIND; SET of a label; UNION ALL
    Given the knot graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH (a)-->() RETURN a.v AS c UNION ALL MATCH (a:B) MATCH (a)-->(b)-->(c) WITH DISTINCT c, CASE c.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS x ORDER BY x, c.k SKIP 1 LIMIT $three WHERE c.s ENDS WITH 'b' WITH c, collect(x) AS l UNWIND l AS y SET c:B RETURN DISTINCT y AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [39] LIMIT and WHERE; a filtered hop; a bound node; two aggregates; CREATE of a node; UNION ALL
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-->() RETURN DISTINCT a.v AS c UNION ALL MATCH (a:B) WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x >= 2 OPTIONAL MATCH p = (a)-[:T*0..1]-(b) WHERE b.v > 1 AND b.v < 3 MATCH (b:A) WITH b, max(b.v + $one) AS y, count(DISTINCT b.v) AS z ORDER BY z, y DESC, b.k DESC LIMIT 3 CREATE (c:B {k: 7, v: z}) RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [40] LIMIT and WHERE; an optional hop; a filter; a filter; SET of a property; SET of a property; RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a:A) WITH a, a.v AS x ORDER BY x, a.k LIMIT 4 WHERE 1 <= x < 3 OPTIONAL MATCH p = (a)<-[r:T]-(b) WITH * WHERE b.v >= 2 XOR b.k < 4 WITH * WHERE b.s CONTAINS 'b' SET b.v = 2, b.s = 'b' SET b.v = b.k - 1 RETURN DISTINCT *
    Then the result should be, in any order:
      | a | b | p | r | x |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'b', v: 4}) | <(:A:B {k: 1, s: 'aba', v: 2})<-[:T {w: 2}]-(:A {k: 5, s: 'b', v: 4})> | [:T {w: 2}] | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'b', v: 4}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [41] OPTIONAL MATCH with WHERE; a join on a value; DETACH DELETE; MERGE of a relationship; two hops; UNWIND
    Given the knot graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)<--(b) WHERE NOT EXISTS { (b)<--(i) WHERE i.v > 1 } MATCH (c {v: b.v}) DETACH DELETE c WITH * MATCH (d) MERGE (d)<-[:T]-(f:A) WITH * OPTIONAL MATCH (d)<--(g)-->(h) UNWIND [h.v, null, 1] AS x RETURN d.k, count(*), sum(f.k), sum(g.k), sum(h.k), sum(x), sum(h.v)
    Then the result should be, in any order:
      | d.k | count(*) | sum(f.k) | sum(g.k) | sum(h.k) | sum(x) | sum(h.v) |
      | 1 | 6 | 0 | 18 | 18 | 6 | 12 |
      | 2 | 24 | 24 | 24 | 48 | 16 | 24 |
      | 3 | 6 | 12 | 18 | 6 | 6 | 12 |
      | 4 | 6 | 0 | 0 | 0 | 2 | 0 |
    And the side effects should be:
      | +nodes | 2 |
      | -nodes | 2 |
      | +relationships | 2 |
      | -relationships | 2 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | null | [:T] | 1 |
      | null | [:T] | 4 |

  Scenario: [42] A projection; SET of a label; a filter on groups; two aggregates; SET of a property
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b, CASE WHEN b.v > 2 THEN 1 WHEN b.v > 1 THEN 3 END AS x SET b:A WITH b, count(DISTINCT x) AS y WHERE y < 2 WITH b, min([e IN [1, 2, 3] WHERE e >= y | 4 - e][0]) AS z, count(DISTINCT y) AS u ORDER BY u, z, b.k DESC LIMIT 3 SET b.v = b.k - 1 RETURN b.k, z, u, b.v
    Then the result should be, in any order:
      | b.k | z | u | b.v |
      | 3 | 3 | 1 | 2 |
      | 4 | 3 | 1 | 3 |
      | 5 | 3 | 1 | 4 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 2}) |
      | (:A {k: 5, s: 'ab', v: 4}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 3}) |

  Scenario: [43] A total; LIMIT and WHERE; CREATE of a node; two hops; a filtered hop; MERGE with actions; UNION ALL
    Given the trail graph
    When executing query: MATCH (a)-->() RETURN a.v AS c UNION ALL MATCH (a)-[:T]->(b) WITH count(*) AS x, count(b.v) AS y WITH y AS z ORDER BY z DESC LIMIT 4 WHERE z = 1 OR z IS NULL CREATE (c:B {k: 7, v: z}) WITH z, c OPTIONAL MATCH (c)-->(d)-->(f) MATCH (f)-[:T|U]->(g:A:B) WHERE 2 > g.v MERGE (h:A {v: g.v}) ON CREATE SET h.k = 9 ON MATCH SET h:N RETURN h.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [44] LIMIT and WHERE; two hops; DELETE; an incoming hop; a projection; UNION
    Given the trail graph
    When executing query: MATCH (a)<--(b) RETURN DISTINCT b.v AS c UNION MATCH (a)-[:T]->() WITH DISTINCT a, a.v AS x ORDER BY x, a.k LIMIT 4 WHERE all(e IN [2, 3] WHERE e >= x) OPTIONAL MATCH (a)<--(b)-[:T]-(c) MATCH (c)-[r]->() DELETE r WITH * MATCH (c)<-[{w: 1}]-(d) WHERE none(e IN [1, 2] WHERE e > d.v) WITH d, size([5, 6, 7, 8][..d.v]) AS y RETURN DISTINCT y AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 3 | [:T] | 6 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [45] A filter on groups; a full projection; an outgoing hop; SET of a map; UNION
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() RETURN a.v AS c UNION MATCH (a) WITH a, count(*) AS x WHERE x < 2 WITH a, x % 2 AS y ORDER BY y DESC, a.k SKIP 1 LIMIT 3 WHERE y = 2 OR a.k < 3 MATCH (a)-[r:T]->(b) SET b += {v: 4 - b.k, s: null} RETURN DISTINCT b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [46] MERGE with actions; a full projection; collect and UNWIND; RETURN with DISTINCT *
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a:A) MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH b, size([(b)-[:T]->(i) WHERE i.v > 1 | i.v]) AS x ORDER BY x, b.k DESC SKIP $one LIMIT 4 WITH b, collect(DISTINCT x) AS l UNWIND l AS y RETURN DISTINCT *
    Then the result should be, in any order (ignoring element order for lists):
      | b | l | y |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) | [0] | 0 |
      | (:A:N {k: 3, s: 'ab', v: 3}) | [2] | 2 |
      | (:A:N {k: 5, s: 'ab', v: 2}) | [1] | 1 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 3, s: 'ab', v: 3}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [47] A join on a value; SET of a map; an incoming hop; two hops; a pattern in an expression; UNION ALL
    Given the fan graph
    When executing query: MATCH (a:A) RETURN a.v AS c UNION ALL UNWIND [3, null, 1, 3, 2] AS x MATCH (a {v: x}) SET a += {v: 4 - a.k, s: null} WITH * MATCH (a)<-[:T {w: 1}]-(b) WHERE none(e IN [1, 2] WHERE e > b.v) OPTIONAL MATCH (b)-->(c)-[:T]-(d) WITH * WHERE NOT (d)-[:T]->() RETURN d.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 2 |
      | 3 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [48] An optional hop; a filtered hop; DELETE; ORDER BY and LIMIT; MERGE of a relationship; UNWIND; RETURN with groups of values
    Given the fan graph
    And parameters are:
      | text | 'b' |
    When executing query: OPTIONAL MATCH (a)<-[r:T]-(b) OPTIONAL MATCH (b)<-[*..2]-(c) WHERE c.s STARTS WITH $text DELETE r WITH * ORDER BY c.k DESC, b.k DESC, a.k LIMIT 4 MERGE (a)<-[:T]-(d:B) WITH * UNWIND [3, 1, 3] AS x RETURN x AS y, count(x) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 4 |
      | 3 | 8 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |
      | null | [:T] | 1 |
      | null | [:T] | 2 |

  Scenario: [49] A filter; collect and UNWIND; an optional hop; CREATE of a relationship; MERGE with actions; RETURN with a total
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH * WHERE x <> 2.0 WITH collect(x) AS l UNWIND l AS y OPTIONAL MATCH p = (a)-[r:T]->(b:B) CREATE (b)-[q:T {w: 1}]->(c:B {k: 8, v: 2}) MERGE (d:A {v: c.v}) ON CREATE SET d.k = 9 ON MATCH SET d.s = 'b' RETURN sum(d.v) AS z, count(d.v) AS u
    Then the result should be, in any order (ignoring element order for lists):
      | z | u |
      | 12 | 6 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 19 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, s: 'b', v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [50] SET of a property; two aggregates; two aggregates; MERGE of a relationship; DISTINCT *; RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) SET b.v = b.k - 1 WITH b, max(7 / (b.v + 1)) AS x, count(DISTINCT b.v) AS y WITH b, min(y * 2) AS z, count(*) AS u MERGE (b)<-[:T]-(c:B) WITH DISTINCT * RETURN DISTINCT c.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 3}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T] | 2 |
      | null | [:T] | 4 |

  Scenario: [51] WITH and WHERE; SET of a label; an outgoing hop; two optional patterns; UNWIND of some empty lists; RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE a:B SET a:A:B WITH a MATCH (a)-[r:U|V]->(b) OPTIONAL MATCH (a:B), (c:A {v: b.v}) UNWIND [e IN [1, 2, 2] WHERE e < c.v] AS x RETURN c, x AS y ORDER BY y, c.k LIMIT 4
    Then the result should be, in order:
      | c | y |
      | (:A {k: 3, s: 'ab', v: 3}) | 1 |
      | (:A {k: 3, s: 'ab', v: 3}) | 2 |
      | (:A {k: 3, s: 'ab', v: 3}) | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [52] An optional variable length; a full projection; collect and UNWIND; CREATE of a node; RETURN with groups of values
    Given the trail graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[*2..3]-(b:A) WITH DISTINCT b, CASE WHEN b.v > 2 THEN 1 WHEN b.v > 1 THEN 3 ELSE 2 END AS x ORDER BY x, b.k DESC SKIP $one LIMIT $three WITH collect(DISTINCT x) AS l UNWIND l AS y CREATE (c:B {k: 7, v: y}) RETURN c.v AS z, count(*) AS u
    Then the result should be, in any order (ignoring element order for lists):
      | z | u |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 7, v: 2}) |

  Scenario: [53] A filtered hop; MERGE with actions; an outgoing hop; CREATE of a node; a join on a value; UNION
    Given the knot graph
    When executing query: MATCH ()-->(a:B) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH ()-->(a:A) MATCH p = (a)-[{w: 1}]-(b:A) WHERE any(e IN [1, 2, 2] WHERE e > b.v) MERGE (c:B {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c.s = 'b' WITH * MATCH (c)-[r:T]->(d) CREATE (f:A {k: 7, v: d.v}) WITH a, p, b, c, r, d, f MATCH (g {v: f.v}) RETURN DISTINCT g.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 3 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 2}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [54] A full projection; MERGE of a node; ORDER BY and SKIP; UNION ALL
    Given the fan graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()-->(a:A) WITH a, {i: a.v, j: 0}['i'] AS x ORDER BY x, a.k SKIP $one LIMIT $three MERGE (b:B {v: x}) ON CREATE SET b.k = 9 WITH * ORDER BY b.k DESC, x DESC, a.k DESC SKIP 3 RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 3 |
      | 3 |
      | null |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [55] DETACH DELETE; a variable length; an undirected hop; SET of a label; two aggregates; a pattern in an expression; UNION ALL
    Given the trail graph
    When executing query: MATCH (a)-->(b) RETURN b.v AS c UNION ALL MATCH (a:A) DETACH DELETE a WITH * MATCH p = (b)-[:T*1..2]->(c) MATCH (c)-[:T]-(d) SET d:A:B WITH d, sum(d.v + 1) AS x, count(*) AS y WITH * WHERE NOT (d)-[:T]->() RETURN DISTINCT y AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 3 |
      | 3 |
      | 3 |
      | null |
      | null |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [56] Two hops; a filter; two optional patterns; REMOVE; a variable length; RETURN with groups of values
    Given the trail graph
    When executing query: MATCH ()-->(a:A) MATCH (a)-->(b)-[:T]-(c) WITH * WHERE c.v >= 2 AND c.k < 4 OPTIONAL MATCH (c), (d:B {v: 2}) REMOVE d:A WITH * MATCH p = (d)-[:T*2]->(f) RETURN f.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [57] Two optional patterns; two aggregates; SET of a map; UNION ALL
    Given the trail graph
    When executing query: MATCH (a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()-->(a:B) OPTIONAL MATCH (a), (b:A {v: a.v}) WITH b, max(toInteger(b.v ^ 2)) AS x, count(b.v) AS y SET b = {k: b.k, v: 2} RETURN y AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 0 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: 2}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [58] Collect and UNWIND; MATCH with WHERE; DELETE; groups of values; CREATE of a node; UNION
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() RETURN DISTINCT a.v AS c UNION UNWIND [4, 2, 4, 1] AS x WITH collect(DISTINCT x) AS l UNWIND l AS y MATCH (a) WHERE a.v <= y MATCH (a)<-[r:T]-() DELETE r WITH a.v AS z, count(*) AS u CREATE (b:A {k: 7, v: u}) RETURN b.v AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
      | null |
    And the side effects should be:
      | +nodes | 2 |
      | -relationships | 4 |
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 7, v: 3}) |
      | (:A {k: 7, v: 6}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [59] MATCH with WHERE; SET of a label; MERGE with actions; a filter; UNION ALL
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() RETURN a.v AS c UNION ALL MATCH (a)<--() MATCH (b) WHERE b.v > a.v SET b:B MERGE (c:B {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c:N WITH * WHERE none(e IN [1, 2] WHERE e >= c.v) RETURN DISTINCT c.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 1, s: 'ba', v: 2}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
      | (:B:N {k: 5, s: 'Ba', v: 3}) |

  Scenario: [60] UNWIND; ORDER BY and LIMIT; a variable length; DELETE; a full projection; SET of a label
    Given the knot graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH (a)-->(b) UNWIND [b.v, null, 1] AS x WITH b, x AS y ORDER BY y, b.k LIMIT 4 MATCH p = (b)-[:T*1..2]->(c) MATCH (c)-[r]->() DELETE r WITH DISTINCT c, CASE c.v WHEN 1 THEN 3 WHEN 2 THEN 1 END AS z ORDER BY z, c.k SKIP 1 LIMIT $three SET c:A RETURN c.k, z, c.v
    Then the result should be, in any order:
      | c.k | z | c.v |
      | 2 | 3 | 1 |
    And the side effects should be:
      | -relationships | 4 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [61] A total; an undirected hop; REMOVE; UNWIND of some empty lists; an optional hop
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH min(b.v) AS x, count(b.v) AS y MATCH (c)-[:U]-(d:A) REMOVE c.v, c:A WITH * UNWIND [e IN [1, 2, 2] WHERE e < d.v] AS z OPTIONAL MATCH (d)<-[r:T]-(f) RETURN x, y, c.k, d.k, z, r.w, f.k, f.v
    Then the result should be, in any order:
      | x | y | c.k | d.k | z | r.w | f.k | f.v |
      | 1 | 7 | 3 | 1 | 1 | null | null | null |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2, s: 'ab'}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [62] SET of a label; an outgoing hop; collect and UNWIND; two aggregates
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH ()<--(a:B) SET a:A WITH a MATCH (a)-[r:T|U]->(b) WITH collect(b.v) AS l UNWIND l AS x MATCH (c {v: x}) WITH c, max(c.v + $one) AS y, count(*) AS z ORDER BY z DESC, y, c.k DESC LIMIT 3 RETURN c.k, y, z, c.v
    Then the result should be, in any order (ignoring element order for lists):
      | c.k | y | z | c.v |
      | 4 | 2 | 4 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [63] UNWIND; SET of a map; DISTINCT *; a filtered hop; an undirected hop; SET of a label; UNION ALL
    Given the fan graph
    When executing query: MATCH ()<--(a:B) RETURN a.v AS c UNION ALL MATCH ()-->(a:B) UNWIND [a.v, null, 1] AS x SET a = {k: a.k, v: 2} WITH DISTINCT *, x AS y OPTIONAL MATCH p = (a)-[{w: 1}]-(b:A:B) WHERE b.v IS NULL MATCH (b)-[:T]-(c:A) SET c:B RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | null |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [64] OPTIONAL MATCH with WHERE; DETACH DELETE; REMOVE; a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)-->(c) WHERE all(e IN [2, 3] WHERE e >= c.v) DETACH DELETE a WITH * MATCH (d) REMOVE d.v, d:A WITH * WHERE NOT EXISTS { (d)<--(i) WHERE i.v > 1 } RETURN d.k, d.v
    Then the result should be, in any order:
      | d.k | d.v |
      | 6 | null |
      | 6 | null |
      | 6 | null |
      | 6 | null |
      | 6 | null |
      | 6 | null |
      | 6 | null |
      | 6 | null |
      | 6 | null |
      | 6 | null |
      | 6 | null |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 21 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 6, s: 'ba'}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [65] CREATE of a node; two aggregates; SET of a label; a pattern in an expression; two aggregates
    Given the trail graph
    When executing query: MATCH (a)<--() CREATE (b:B {k: 7, v: a.v}) WITH b, max(size([5, 6, 7, 8][..b.v])) AS x, count(*) AS y ORDER BY y, x, b.k LIMIT 3 SET b:A WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS z WITH b, max(size([5, 6, 7, 8][..z])) AS u, count(DISTINCT z) AS v RETURN b.k, u, v, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | u | v | b.v |
      | 7 | 0 | 1 | 1 |
      | 7 | 0 | 1 | 1 |
      | 7 | 0 | 1 | 1 |
    And the side effects should be:
      | +nodes | 8 |
      | +properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 7, v: 1}) |
      | (:A:B {k: 7, v: 1}) |
      | (:A:B {k: 7, v: 1}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 7, v: 3}) |
      | (:B {k: 7, v: 3}) |
      | (:B {k: 7, v: 3}) |
      | (:B {k: 7}) |
      | (:B {k: 7}) |

  Scenario: [66] Collect and UNWIND; SET of a map; groups of nodes; SET of a map; two hops; a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH a, collect(a.v) AS l UNWIND l AS x SET a += {v: 4 - a.k, s: null} WITH a, count(*) AS y SET a += {v: 4 - a.k, s: null} WITH a, y OPTIONAL MATCH (a)-->(b)-[:T]-(c) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS z RETURN a.k, y, b.k, c.k, z, c.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | y | b.k | c.k | z | c.v |
      | 1 | 2 | 2 | 1 | 0 | 3 |
      | 1 | 2 | 2 | 1 | 0 | 3 |
      | 1 | 2 | 2 | 3 | 0 | 1 |
      | 1 | 2 | 2 | 3 | 0 | 1 |
      | 2 | 1 | 3 | 3 | 1 | 1 |
      | 2 | 1 | 5 | 4 | 0 | null |
      | 3 | 1 | 1 | 2 | 2 | 2 |
      | 3 | 1 | 1 | 2 | 2 | 2 |
      | 3 | 1 | 3 | 2 | 1 | 2 |
      | 5 | 1 | null | null | 0 | null |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, v: 3}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, v: -1}) |

  Scenario: [67] UNWIND; groups of nodes; MERGE with actions; SET of a label; LIMIT and WHERE; UNION ALL
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)-[:T]->(b) UNWIND [3, 1, 3] AS x WITH b, count(*) AS y MERGE (c:B {v: y}) ON CREATE SET c.k = 9 ON MATCH SET c.s = 'b' SET c:A WITH DISTINCT c, c.v AS z ORDER BY z, c.k DESC LIMIT 4 WHERE z = 1 RETURN z AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 3 |
      | 3 |
      | null |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'b', v: 3}) |
      | (:A:B {k: 9, s: 'b', v: 6}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [68] Groups of values; an outgoing hop; REMOVE; two aggregates; two aggregates; UNION ALL
    Given the trail graph
    When executing query: MATCH (a)-->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)-->() WITH a.v AS x, count(a.v) AS y MATCH (b)-[r:T|U]->(c) REMOVE c:A WITH c, min({i: c.v, j: 0}['i']) AS z, count(*) AS u WITH c, max(u % 2) AS v, count(u) AS w RETURN DISTINCT w AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 3 |
      | null |
      | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 3, s: 'aB'}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | ({k: 2, s: 'ba', v: 1}) |
      | ({k: 6, s: 'ba', v: 3}) |

  Scenario: [69] ORDER BY and SKIP; two optional patterns; WITH and WHERE; REMOVE; DETACH DELETE; UNION
    Given the fan graph
    When executing query: MATCH ()-->(a:A) RETURN a.v AS c UNION MATCH (a)-[:T]-() WITH * ORDER BY a.k SKIP 2 OPTIONAL MATCH (a:B), (b:A {v: 3}) WITH b, b.v AS x WHERE single(e IN [1, 2, 3] WHERE e < x) REMOVE b.v DETACH DELETE b RETURN DISTINCT x AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [70] SET of a map; an outgoing hop; SET of a map; a join on a value; a filtered hop
    Given the fan graph
    When executing query: MATCH (a) SET a += {v: 4 - a.k, s: null} WITH a MATCH (a)-[r:U|V]->(b) SET b += {v: 4 - b.k, s: null} WITH a, r, b MATCH (c {v: b.v}) OPTIONAL MATCH (c)<-[*..2]-(d:A:B) WHERE d:B RETURN a.k, r.w, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | d.k | d.v |
      | 1 | 1 | 2 | 2 | 1 | 3 |
      | 1 | 1 | 2 | 2 | 1 | 3 |
      | 2 | 2 | 3 | 3 | 1 | 3 |
      | 2 | 2 | 3 | 3 | 1 | 3 |
      | 4 | 1 | 4 | 4 | 1 | 3 |
      | 4 | 1 | 4 | 4 | 1 | 3 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [71] CREATE of a relationship; MATCH with WHERE; a full projection; SET of a map; UNWIND; DISTINCT; UNION
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a:A) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH * MATCH (c) WHERE c.v > b.v WITH DISTINCT c, CASE WHEN c.v > 2 THEN 1 WHEN c.v > 1 THEN 3 ELSE 2 END AS x ORDER BY x DESC, c.k DESC SKIP 1 LIMIT 4 WHERE x IN [null, 2] SET c = {k: c.k, v: 2} WITH * UNWIND [3, 1, 3] AS y WITH DISTINCT c, y AS z RETURN z AS c
    Then the result should be, in any order:
      | c |
      | 3 |
      | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [72] SET of a property; MERGE of a relationship; collect and UNWIND; two aggregates; an optional hop; RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a) SET a.v = 2 MERGE (a)<-[:T]-(b:B) WITH collect(b.v) AS l UNWIND l AS x MATCH (c {v: x}) WITH c, min(c.v * 2) AS y, count(*) AS z ORDER BY z DESC, y DESC, c.k LIMIT 3 OPTIONAL MATCH (c)-[r:T]->(d) RETURN * ORDER BY d.k DESC, r.w, z, y DESC, c.k DESC LIMIT 3
    Then the result should be, in order (ignoring element order for lists):
      | c | d | r | y | z |
      | (:A:B {k: 2, s: 'ab', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | [:T {w: 1}] | 4 | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | [:T {w: 2}] | 4 | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 2}) | [:T {w: 1}] | 4 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T] | 1 |
      | null | [:T] | 2 |
      | null | [:T] | 4 |
      | null | [:T] | 5 |
      | null | [:T] | 6 |

  Scenario: [73] SET of a property; two hops; two aggregates; OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() SET a.v = 2, a.s = 'b' WITH a MATCH (a)<--(b)-->(c) WITH c, max(-c.v + 4) AS x, count(*) AS y ORDER BY y, x DESC, c.k DESC LIMIT 3 OPTIONAL MATCH (c)-->(d) WHERE (d)-[:T]->() RETURN c.k, x, y, d.k, d.v
    Then the result should be, in any order:
      | c.k | x | y | d.k | d.v |
      | 2 | 2 | 1 | 5 | 2 |
      | 3 | 2 | 1 | null | null |
      | 5 | 2 | 1 | 1 | 2 |
    And the side effects should be:
      | +properties | 9 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'b', v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'b', v: 2}) |
      | (:A:B {k: 4, s: 'b', v: 2}) |
      | (:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 5, s: 'b', v: 2}) |

  Scenario: [74] Collect and UNWIND; two patterns; a join on a value; a filter; SET of a property
    Given the knot graph
    When executing query: MATCH ()<--(a:B) WITH collect(DISTINCT a.v) AS l UNWIND l AS x MATCH (b)-[:T]->(c), (b)-->(d) MATCH (f {v: d.v}) WITH * WHERE NOT (f.v < 2 OR f.v > 2) SET f.v = 4 - f.k, f.s = 'b' RETURN size(l), x, b.k, c.k, d.k, f.k, f.v
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x | b.k | c.k | d.k | f.k | f.v |
      | 2 | 1 | 3 | 3 | 1 | 1 | 3 |
      | 2 | 1 | 3 | 3 | 1 | 3 | 1 |
      | 2 | 2 | 3 | 3 | 1 | 1 | 3 |
      | 2 | 2 | 3 | 3 | 1 | 3 | 1 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'b', v: 3}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'b', v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [75] UNWIND of some empty lists; DELETE; DISTINCT; an outgoing hop; SET of a map; a full projection; UNION
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-[:T]->(b) RETURN b.v AS c UNION MATCH ()-->(a:A) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x MATCH (a)<-[r:T]-() DELETE r WITH DISTINCT a, x AS y MATCH (a)-[q:T]->(b) SET b += {v: 4 - b.k, s: null} WITH DISTINCT b, {i: b.v, j: 0}.i AS z ORDER BY z DESC, b.k SKIP $one LIMIT 3 RETURN z AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 3 |
      | null |
    And the side effects should be:
      | -relationships | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [76] A filter; two aggregates; MERGE of a node; DETACH DELETE; an undirected hop
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE any(e IN [1, 2, 2] WHERE e > a.v) WITH a, min(CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) AS x, count(DISTINCT a.v) AS y ORDER BY y, x, a.k DESC LIMIT 3 MERGE (b:B {v: y}) DETACH DELETE b WITH * MATCH (c)-[:U]-(d:A) RETURN x, y, c.k, d.k, d.v
    Then the result should be, in any order:
      | x | y | c.k | d.k | d.v |
      | null | 1 | 3 | 1 | 2 |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 5 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [77] WITH and WHERE; groups of values; two hops; a filter; SET of a map; RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x WHERE all(e IN [2, 3] WHERE e >= x) WITH x AS y, count(x) AS z MATCH (b)-->(c)-->(d) WITH * WHERE d.s ENDS WITH 'b' SET b += {v: 4 - b.k, s: null} RETURN min(d.v) AS u, max(d.v) AS v
    Then the result should be, in any order:
      | u | v |
      | 3 | 3 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [78] CREATE of a node; DELETE; a full projection; OPTIONAL MATCH with WHERE; UNION
    Given the fan graph
    And parameters are:
      | one | 1 |
      | text | 'b' |
    When executing query: MATCH (a)<--(b) RETURN b.v AS c UNION MATCH (a)-[:T]->() CREATE (b:B {k: 7, v: a.v}) WITH a, b MATCH (b)<-[r:T]-() DELETE r WITH DISTINCT b, 7 / (b.v + 1) AS x ORDER BY x DESC, b.k SKIP $one LIMIT 3 WHERE b.s STARTS WITH $text OPTIONAL MATCH (b)<--(c) WHERE c.v < 2 OR c.v > 2 RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +nodes | 5 |
      | +properties | 10 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 7, v: 2}) |
      | (:B {k: 7, v: 2}) |
      | (:B {k: 7, v: 2}) |
      | (:B {k: 7, v: 3}) |
      | (:B {k: 7, v: 3}) |

  Scenario: [79] UNWIND of some empty lists; a filtered hop; SET of a property
    Given the fan graph
    When executing query: MATCH (a:A) UNWIND [e IN [2, 1] WHERE e < a.v] AS x OPTIONAL MATCH (a)<-[*..2]-(b:A) WHERE single(e IN [1, 2, 3] WHERE e >= b.v) SET b.v = 2, b.s = 'b' RETURN a.k, x, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | b.k | b.v |
      | 1 | 1 | 3 | 2 |
      | 1 | 1 | 3 | 2 |
      | 3 | 1 | null | null |
      | 3 | 2 | null | null |
      | 5 | 1 | null | null |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 2}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [80] A variable length; a full projection; MERGE of a relationship; an outgoing hop; RETURN with a total
    Given the trail graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH (a)<--(b) MATCH (a)-[:T*0..1]->(c) WITH b, c.v + 1 AS x ORDER BY x, b.k DESC SKIP 1 LIMIT $three MERGE (b)-[:T]->(d:A) WITH b, x, d MATCH (b)-[r:U|V]->(f) RETURN sum(f.v) AS y, count(DISTINCT f.v) AS z
    Then the result should be, in any order:
      | y | z |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [81] A filtered hop; UNWIND; a filtered hop; MERGE of a relationship; LIMIT and WHERE; RETURN with a total
    Given the fan graph
    When executing query: MATCH ()-->(a:B) OPTIONAL MATCH p = (a)-[{w: 1}]-(b:A:B) WHERE b.v > 1 UNWIND [null, b.v] AS x MATCH p2 = (b)<-[*..2]-(c) WHERE NOT c:B MERGE (c)<-[:T]-(d:A) WITH d, d.v AS y ORDER BY y, d.k LIMIT 3 WHERE EXISTS { (d)<--(i) WHERE i.v > 1 } RETURN count(*) AS z, count(DISTINCT y) AS u
    Then the result should be, in any order:
      | z | u |
      | 0 | 0 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |
      | null | [:T] | 3 |
      | null | [:T] | 5 |

  Scenario: [82] SET of a label; an optional hop; SET of a label; a filtered hop; RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--() SET a:B WITH * OPTIONAL MATCH p = (a)<-[r:T]-(b:A) SET b:B WITH * MATCH p2 = (b)-[:T*0..1]-(c:A) WHERE c.v <> 2.0 RETURN c, c.v AS x ORDER BY x, c.k LIMIT 4
    Then the result should be, in order:
      | c | x |
      | (:A:B {k: 2, s: 'ba', v: 1}) | 1 |
      | (:A:B {k: 2, s: 'ba', v: 1}) | 1 |
      | (:A:B {k: 2, s: 'ba', v: 1}) | 1 |
      | (:A:B {k: 6, s: 'ba', v: 3}) | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [83] A full projection; SET of a property; UNWIND of some empty lists; RETURN with a total
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH ()-->(a:A) WITH a, -a.v + 4 AS x ORDER BY x, a.k DESC SKIP $one LIMIT 4 SET a.v = 2 WITH a, x UNWIND [e IN [1, 2, 2] WHERE e < x] AS y RETURN count(*) AS z, count(y) AS u
    Then the result should be, in any order:
      | z | u |
      | 3 | 3 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB', v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [84] OPTIONAL MATCH with WHERE; DISTINCT *; SET of a map; a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<--(c) WHERE c.v IN [1, 3] WITH DISTINCT * SET b += {v: 4 - b.k, s: null} WITH * WHERE NOT EXISTS { (c)<--(i) WHERE i.v > 1 } RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 2 | 1 | null | null |
      | 3 | 2 | null | null |
      | 5 | 2 | null | null |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, v: 3}) |
      | (:A {k: 4, v: 0}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, v: -1}) |

  Scenario: [85] Two aggregates; ORDER BY and LIMIT; WITH and WHERE; collect and UNWIND; SET of a map
    Given the fan graph
    When executing query: MATCH (a) WITH a, min(coalesce(a.v, 2)) AS x, count(DISTINCT a.v) AS y ORDER BY y DESC, x, a.k LIMIT 3 WITH * ORDER BY y, x, a.k LIMIT 3 WITH * WHERE y < 3 WITH a, collect(DISTINCT y) AS l UNWIND l AS z SET a = {k: a.k, v: 2} RETURN a.k, size(l), z, a.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | z | a.v |
      | 1 | 1 | 1 | 2 |
      | 4 | 1 | 1 | 2 |
      | 5 | 1 | 1 | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [86] Collect and UNWIND; DETACH DELETE; LIMIT and WHERE; CREATE of a node; two optional patterns
    Given the fan graph
    When executing query: MATCH (a) WITH a, collect(a.v) AS l UNWIND l AS x DETACH DELETE a WITH DISTINCT x AS y ORDER BY y LIMIT 4 WHERE y = 1 OR y IS NULL CREATE (b:A {k: 7, v: y}) WITH y, b OPTIONAL MATCH (b:B), (c:A {v: 3}) RETURN y, b.k, c.k, c.v
    Then the result should be, in any order (ignoring element order for lists):
      | y | b.k | c.k | c.v |
      | 1 | 7 | null | null |
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 4 |
      | -relationships | 8 |
      | +properties | 2 |
      | -properties | 19 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 7, v: 1}) |
      | (:B {k: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |

  Scenario: [87] A filtered hop; a total; SET of a label; REMOVE; RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH p = (a)<-[*..2]-(b) WHERE b.v < 2 OR b.v > 2 WITH sum(b.v) AS x, count(DISTINCT b.v) AS y MATCH (c {v: y}) SET c:B REMOVE c.v, c:A RETURN c, c.v AS z ORDER BY z, c.k LIMIT 2
    Then the result should be, in order:
      | c | z |
      | (:B {k: 4}) | null |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 4}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [88] An undirected hop; SET of a label; a filtered hop; UNION ALL
    Given the fan graph
    When executing query: UNWIND [2, 1, 1] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a:A) MATCH (a)-[:T]-(b:B) SET b:A WITH * MATCH (b)-[:T|U]->(c) WHERE c.s CONTAINS 'b' RETURN c.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [89] Collect and UNWIND; a variable length; a filter; CREATE of a relationship
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, collect(a.v) AS l UNWIND l AS x MATCH p = (a)-[:T*3..]->(b) WITH * WHERE NOT (b)-[:T*2]->() CREATE (b)-[r:T {w: 1}]->(c:B {k: 8, v: 2}) RETURN a.k, size(l), x, length(p), b.k, r.w, c.k, c.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x | length(p) | b.k | r.w | c.k | c.v |
      | 1 | 1 | 2 | 3 | 3 | 1 | 8 | 2 |
      | 1 | 1 | 2 | 3 | 3 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [90] Two patterns; a total; MERGE of a node; WITH and WHERE; collect and UNWIND; MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b), (a)-->(c) WITH min(c.v) AS x, count(c.v) AS y MERGE (d:A {v: y}) ON CREATE SET d.k = 9 WITH * WHERE none(e IN [1, 2] WHERE e > d.v) WITH d, collect(d.v) AS l UNWIND l AS z MERGE (f:A {v: z}) ON CREATE SET f.k = 9 ON MATCH SET f.s = 'b' RETURN d.k, size(l), z, f.k, f.v
    Then the result should be, in any order (ignoring element order for lists):
      | d.k | size(l) | z | f.k | f.v |
      | 3 | 1 | 3 | 3 | 3 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'b', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [91] UNWIND of some empty lists; CREATE of a node; a full projection; ORDER BY and LIMIT; an optional hop; RETURN with DISTINCT
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-[:T]->() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x CREATE (b:A {k: 7, v: x}) WITH b, coalesce(b.v, 1) AS y ORDER BY y DESC, b.k SKIP $one LIMIT 4 WITH b, y AS z ORDER BY z DESC, b.k LIMIT 2 OPTIONAL MATCH p = (b)-[r:U]-(c:A) RETURN DISTINCT c, c.v AS u
    Then the result should be, in any order:
      | c | u |
      | null | null |
    And the side effects should be:
      | +nodes | 9 |
      | +properties | 18 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 7, v: 1}) |
      | (:A {k: 7, v: 1}) |
      | (:A {k: 7, v: 1}) |
      | (:A {k: 7, v: 1}) |
      | (:A {k: 7, v: 1}) |
      | (:A {k: 7, v: 2}) |
      | (:A {k: 7, v: 2}) |
      | (:A {k: 7, v: 2}) |
      | (:A {k: 7, v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [92] An undirected hop; DELETE; SET of a property; a projection; a filter on groups; UNWIND of some empty lists; UNION
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x RETURN DISTINCT x AS c UNION MATCH (a) MATCH (a)-[:U]-(b:B) MATCH (b)<-[r:T]-() DELETE r SET b.v = b.k - 1, b.s = 'b' WITH b, CASE WHEN b.v > 2 THEN 1 WHEN b.v > 1 THEN 3 ELSE 2 END AS x WITH b, count(DISTINCT x) AS y WHERE y = 1 UNWIND [e IN [2, 1] WHERE e < y] AS z RETURN z AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
    And the side effects should be:
      | -relationships | 5 |
      | +properties | 6 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 0}) |
      | (:B {k: 2, s: 'b', v: 1}) |
      | (:B {k: 4, s: 'b', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [93] Groups of nodes; LIMIT and WHERE; SET of a label; RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH b, sum(b.v) AS x WITH DISTINCT b, x AS y ORDER BY y, b.k DESC LIMIT 4 WHERE NOT b:A:B SET b:A:B RETURN b, y AS z ORDER BY z DESC, b.k DESC SKIP 2
    Then the result should be, in order:
      | b | z |
      | (:A:B {k: 2, s: 'ba', v: 1}) | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |

  Scenario: [94] REMOVE; collect and UNWIND; two patterns; a full projection; ORDER BY and LIMIT; UNION ALL
    Given the trail graph
    And parameters are:
      | one | 1 |
      | three | 3 |
    When executing query: MATCH (a) RETURN a.v AS c UNION ALL MATCH (a)-[:T]->() REMOVE a:B WITH collect(DISTINCT a.v) AS l UNWIND l AS x MATCH (b)-[:T]->(c), (c)<--(d) WITH d, 7 / (d.v + 1) AS y ORDER BY y DESC, d.k SKIP $one LIMIT $three WHERE NOT y IN [null, 1] WITH * ORDER BY y, d.k DESC LIMIT 3 RETURN y AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 3, s: 'aB'}) |
      | (:A {k: 4, v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | ({k: 1, s: 'ab', v: 3}) |
      | ({k: 5, s: 'aba', v: 1}) |

  Scenario: [95] Two hops; SET of a map; MERGE with actions; DISTINCT; an outgoing hop; LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-->(b)-->(c) SET c = {k: c.k, v: 2} MERGE (d:A {v: c.v}) ON CREATE SET d.k = 9 ON MATCH SET d.s = 'b' WITH DISTINCT d.v AS x MATCH (f)-[r:U|V]->(g) WITH DISTINCT g, g.v AS y ORDER BY y, g.k DESC LIMIT 4 WHERE NOT y > 1 RETURN g.k, y, g.v
    Then the result should be, in any order:
      | g.k | y | g.v |
      | 2 | 1 | 1 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4, s: 'b', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 2}) |
      | ({k: 5, v: 2}) |

  Scenario: [96] A pattern in an expression; DELETE; a filter; UNWIND of some empty lists; SET of a label; UNION ALL
    Given the trail graph
    When executing query: MATCH (a)<--(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)-[:T]->() WITH * WHERE EXISTS { (a)<--(i) WHERE i.v > 1 } MATCH (a)-[r]->() DELETE r WITH * WHERE 2 >= a.v UNWIND [e IN [2, 1] WHERE e < a.v] AS x SET a:B RETURN DISTINCT x AS c
    Then the result should be, in any order:
      | c |
      | 3 |
      | 3 |
      | null |
    And the side effects should be:
      | -relationships | 4 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [97] A variable length; MERGE of a relationship; two hops; SET of a map; RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)-[:T*..2]->(b) MERGE (b)-[:T]-(c:B) WITH a, b, c OPTIONAL MATCH (b)-->(d)-[:T]-(f) SET f = {k: f.k, v: 2} RETURN count(*) AS x, max(f.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 18 | 2 |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [98] An outgoing hop; WITH and WHERE; a full projection; SET of a property; collect and UNWIND; UNION ALL
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c UNION ALL MATCH (a)-[:T]->(b) MATCH (b)-[r:U|V]->(c) WITH * WHERE NOT c.v > 1 WITH c, CASE c.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS x ORDER BY x, c.k DESC SKIP 1 LIMIT 4 SET c.v = 2, c.s = 'b' WITH c, collect(x) AS l UNWIND l AS y RETURN y AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [99] MERGE with actions; UNWIND; CREATE of a node; DISTINCT *; RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a:A) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' WITH * UNWIND [b.v, 2] AS x CREATE (c:B {k: 7, v: x}) WITH DISTINCT *, c.v AS y RETURN * ORDER BY y DESC, c.k DESC, x DESC, b.k DESC, a.k SKIP 3
    Then the result should be, in order:
      | a | b | c | x | y |
      | (:A:B {k: 1, s: 'b', v: 2}) | (:A:B {k: 1, s: 'b', v: 2}) | (:B {k: 7, v: 2}) | 2 | 2 |
      | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'b', v: 2}) | (:B {k: 7, v: 2}) | 2 | 2 |
      | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'b', v: 2}) | (:B {k: 7, v: 2}) | 2 | 2 |
    And the side effects should be:
      | +nodes | 7 |
      | +properties | 15 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 7, v: 2}) |
      | (:B {k: 7, v: 2}) |
      | (:B {k: 7, v: 2}) |
      | (:B {k: 7, v: 2}) |
      | (:B {k: 7, v: 2}) |
      | (:B {k: 7, v: 3}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [100] Two hops; SET of a label; a variable length; a filter; DELETE
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (a)<--(c)-[:T]-(d) SET c:A WITH * MATCH (a)-[:T*2..3]->(f) WITH * WHERE f.v IS NOT NULL MATCH (f)<-[r:T]-() DELETE r RETURN a.k, b.k, c.k, d.k, f.k, f.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | f.k | f.v |
      | 1 | 5 | 5 | 2 | 6 | 3 |
      | 1 | 5 | 6 | 3 | 6 | 3 |
      | 1 | 6 | 5 | 2 | 6 | 3 |
      | 1 | 6 | 6 | 3 | 6 | 3 |
      | 5 | 2 | 2 | 4 | 6 | 3 |
      | 5 | 2 | 4 | 2 | 6 | 3 |
      | 5 | 4 | 2 | 4 | 6 | 3 |
      | 5 | 4 | 4 | 2 | 6 | 3 |
    And the side effects should be:
      | -relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [101] MERGE of a relationship; MATCH with WHERE; a filter on groups; a full projection; UNION
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-[:T]-() RETURN DISTINCT a.v AS c UNION MATCH (a)<--(b) MERGE (b)-[:T]-(c:B) WITH a, b, c MATCH (d) WHERE d.v < c.v WITH d, count(*) AS x WHERE x = 1 WITH d, CASE x WHEN 1 THEN 3 WHEN 2 THEN 1 END AS y ORDER BY y, d.k SKIP $one LIMIT 3 WHERE y IS NULL RETURN y AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [102] CREATE of a relationship; collect and UNWIND; an optional variable length; two hops
    Given the knot graph
    When executing query: MATCH (a:B) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH collect(DISTINCT b.v) AS l UNWIND l AS x OPTIONAL MATCH (c)<-[*1..2]-(d:A) OPTIONAL MATCH (d)-->(f)-[:T]-(g) RETURN size(l), count(*), sum(x), sum(c.k), sum(d.k), sum(f.k), sum(g.k), sum(g.v)
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | count(*) | sum(x) | sum(c.k) | sum(d.k) | sum(f.k) | sum(g.k) | sum(g.v) |
      | 1 | 86 | 172 | 392 | 160 | 205 | 349 | 156 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 1}] | 8 |

  Scenario: [103] WITH and WHERE; SET of a property; two hops; MATCH with WHERE; ORDER BY and LIMIT; UNION ALL
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) RETURN DISTINCT b.v AS c UNION ALL MATCH (a)<--(b) WITH b, b.v AS x WHERE all(e IN [2, 3] WHERE e > x) SET b.v = b.k - 1 WITH b, x OPTIONAL MATCH (b)<--(c)-[:T]-(d) MATCH (f) WHERE f.v > d.v WITH * ORDER BY f.k, d.k, c.k, x DESC, b.k DESC LIMIT 2 RETURN f.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | null |
    And no side effects

  Scenario: [104] MERGE of a relationship; an undirected hop; two hops; UNWIND of some empty lists; a projection; DETACH DELETE
    Given the trail graph
    When executing query: MATCH ()-->(a:B) MERGE (a)<-[:T]-(b:A) WITH * MATCH (a)-[:T]-(c:B) MATCH (c)-->(d)-[:T]-(f) UNWIND [e IN [2, 1] WHERE e < f.v] AS x WITH f, CASE WHEN x > 2 THEN 1 WHEN x > 1 THEN 3 ELSE 2 END AS y DETACH DELETE f RETURN y
    Then the result should be, in any order:
      | y |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
    And the side effects should be:
      | +nodes | 2 |
      | -nodes | 1 |
      | +relationships | 2 |
      | -relationships | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | null | [:T] | 1 |
      | null | [:T] | 3 |

  Scenario: [105] A projection; MERGE with actions; a filter
    Given the fan graph
    When executing query: MATCH ()-->(a:A) WITH a, 7 / (a.v + 1) AS x MERGE (b:B {v: x}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH * WHERE b.v <= 2 RETURN a.k, x, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | b.k | b.v |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 3 | 1 | 4 | 1 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |

  Scenario: [106] WITH and WHERE; SET of a label; a total; two optional patterns; UNWIND
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x MATCH (a {v: x}) WITH a, a.v AS y WHERE a.s ENDS WITH 'b' SET a:A WITH min(y) AS z, count(DISTINCT y) AS u OPTIONAL MATCH (b), (c:B {v: 2}) UNWIND [c.v, 2] AS v RETURN z, u, b.k, c.k, v, c.v
    Then the result should be, in any order:
      | z | u | b.k | c.k | v | c.v |
      | 2 | 2 | 1 | 1 | 2 | 2 |
      | 2 | 2 | 1 | 1 | 2 | 2 |
      | 2 | 2 | 2 | 1 | 2 | 2 |
      | 2 | 2 | 2 | 1 | 2 | 2 |
      | 2 | 2 | 3 | 1 | 2 | 2 |
      | 2 | 2 | 3 | 1 | 2 | 2 |
      | 2 | 2 | 4 | 1 | 2 | 2 |
      | 2 | 2 | 4 | 1 | 2 | 2 |
      | 2 | 2 | 5 | 1 | 2 | 2 |
      | 2 | 2 | 5 | 1 | 2 | 2 |
    And no side effects

  Scenario: [107] Collect and UNWIND; a projection; SET of a label; MERGE of a node; MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() WITH collect(DISTINCT a.v) AS l UNWIND l AS x WITH CASE WHEN x > 2 THEN 1 WHEN x > 1 THEN 3 ELSE 2 END AS y MATCH (b {v: y}) SET b:A:B MERGE (c:A {v: b.v}) ON CREATE SET c.k = 9 WITH y, b, c MATCH (d) WHERE d.v >= c.v RETURN y, b.k, c.k, d.k, d.v
    Then the result should be, in any order (ignoring element order for lists):
      | y | b.k | c.k | d.k | d.v |
      | 1 | 4 | 4 | 1 | 2 |
      | 1 | 4 | 4 | 3 | 3 |
      | 1 | 4 | 4 | 4 | 1 |
      | 1 | 4 | 4 | 5 | 2 |
      | 3 | 3 | 3 | 3 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 2}) |

  Scenario: [108] ORDER BY and SKIP; a filtered hop; REMOVE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH * ORDER BY a.k DESC SKIP 3 LIMIT 3 OPTIONAL MATCH (a)-[:T|U]->(b) WHERE b.v IN [null, 2] REMOVE a:B RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 3 | 1 | 2 |
      | 3 | 3 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 2, s: 'ab', v: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [109] DELETE; UNWIND; a filter; MERGE of a relationship; RETURN with groups of values
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (a)-[r]->() DELETE r WITH * UNWIND [b.v, null, 1] AS x WITH * WHERE 3 > x >= 2 MERGE (b)<-[:T]-(c:B) RETURN c.v AS y, count(c.v) AS z
    Then the result should be, in any order:
      | y | z |
      | null | 0 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | null | [:T] | 1 |
      | null | [:T] | 3 |

  Scenario: [110] REMOVE; a filter on groups; two patterns; an undirected hop; MERGE of a node; UNION
    Given the fan graph
    When executing query: MATCH (a:A) RETURN a.v AS c UNION MATCH ()-->(a:A) REMOVE a.v, a:A WITH a, count(*) AS x WHERE x > 1 MATCH (a)-[:T]->(b), (b)<--(c) MATCH (c)-[:T]-(d:A) MERGE (f:B {v: d.v}) RETURN DISTINCT f.v AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 1, s: 'aba'}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {v: 2}) |
      | ({k: 3, s: 'ab'}) |

  Scenario: [111] LIMIT and WHERE; SET of a map; collect and UNWIND; groups of nodes; MERGE of a relationship
    Given the fan graph
    When executing query: MATCH (a:B) WITH DISTINCT a, a.v AS x ORDER BY x, a.k LIMIT 3 WHERE x > 1 AND x < 3 SET a += {v: 4 - a.k, s: null} WITH collect(x) AS l UNWIND l AS y MATCH (b {v: y}) WITH b, count(b.v) AS z MERGE (b)-[:T]-(c:A) RETURN b.k, z, c.k, c.v
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | z | c.k | c.v |
      | 5 | 1 | 1 | 3 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [112] UNWIND; two aggregates; SET of a property; UNION
    Given the knot graph
    When executing query: MATCH ()<--(a:A) RETURN a.v AS c UNION MATCH (a)-->() UNWIND [a.v, 2] AS x WITH a, min(toInteger(x ^ 2)) AS y, count(*) AS z ORDER BY z, y, a.k DESC LIMIT 3 SET a.v = a.k - 1 RETURN z AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 4 |
      | null |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 3}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 4}) |

  Scenario: [113] DELETE; two aggregates; OPTIONAL MATCH with WHERE; DISTINCT *; collect and UNWIND
    Given the knot graph
    When executing query: UNWIND [2, 1, 1] AS x MATCH (a)<-[r:T]-() DELETE r WITH a, max(coalesce(a.v, 2)) AS y, count(*) AS z OPTIONAL MATCH (a)-->(b) WHERE b.s STARTS WITH 'b' WITH DISTINCT *, b.v AS u WITH collect(DISTINCT u) AS l UNWIND l AS v RETURN size(l), v
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | v |
      | 1 | 2 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |

  Scenario: [114] OPTIONAL MATCH with WHERE; a filter; ORDER BY and SKIP; UNWIND; SET of a label; UNION ALL
    Given the trail graph
    When executing query: UNWIND [4, 2, 4, 1] AS x RETURN DISTINCT x AS c UNION ALL MATCH ()-->(a:B) OPTIONAL MATCH (a)<--(b) WHERE NOT b.v > 1 WITH * WHERE b.v = 1 WITH * ORDER BY b.k, a.k SKIP 3 LIMIT 3 UNWIND [b.v, null, 1] AS x SET b:A:B RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 4 |
      | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 1, s: 'ab', v: 3}) |

  Scenario: [115] A bound node; two aggregates; SET of a map; a full projection; UNION ALL
    Given the trail graph
    And parameters are:
      | three | 3 |
    When executing query: MATCH (a:A) RETURN a.v AS c UNION ALL MATCH (a:B) MATCH (a:B) WITH a, sum(toInteger(a.v ^ 2)) AS x, count(a.v) AS y SET a = {k: a.k, v: 2} WITH DISTINCT a, CASE WHEN y > 2 THEN 1 WHEN y > 1 THEN 3 END AS z ORDER BY z, a.k DESC SKIP 1 LIMIT $three WHERE none(e IN [1, 2] WHERE e > z) RETURN z AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 2}) |
      | (:B {k: 5, v: 2}) |

  Scenario: [116] A variable length; a label scan; WITH and WHERE; UNWIND of some empty lists; CREATE of a node; UNION
    Given the trail graph
    When executing query: MATCH ()<--(a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)-->() MATCH (a)-[:T*0..1]->(b) MATCH (c:A:B) WITH c, c.v AS x WHERE NOT c:A UNWIND [e IN [2, 1] WHERE e < x] AS y CREATE (d:A {k: 7, v: y}) RETURN d.v AS c
    Then the result should be, in any order:
      | c |
      | 3 |
      | null |
    And no side effects

  Scenario: [117] Two aggregates; a full projection; SET of a label; LIMIT and WHERE; RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH ()<--(a:B) WITH a, sum(coalesce(a.v, null, 3)) AS x, count(a.v) AS y WITH DISTINCT a, {i: y, j: 0}.i AS z ORDER BY z DESC, a.k SKIP 1 LIMIT 3 SET a:B WITH a, z AS u ORDER BY u, a.k LIMIT 4 WHERE u < 3 RETURN DISTINCT a, u AS v
    Then the result should be, in any order:
      | a | v |
      | (:A:B {k: 3, s: 'aB'}) | 0 |
      | (:B {k: 1, s: 'ab', v: 3}) | 1 |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 |
    And no side effects

  Scenario: [118] A label scan; SET of a label; SET of a label; MATCH with WHERE; a projection; a filtered hop; RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (c:B) SET a:A SET c:B WITH a, b, c MATCH (d) WHERE d.v < c.v WITH d, toInteger(d.v ^ 2) AS x MATCH (d)-[:T|U]->(f:A:B) WHERE f.v IN [null, 1] RETURN min(f.v) AS y, max(f.v) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [119] An optional hop; a full projection; DISTINCT *; MERGE of a node
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)<-[r:T]-(c:A) WITH c, c.v / 2 AS x ORDER BY x, c.k SKIP $one LIMIT 3 WHERE c.s CONTAINS 'ba' WITH DISTINCT * MERGE (d:A {v: x}) RETURN c.k, x, d.k, d.v
    Then the result should be, in any order:
      | c.k | x | d.k | d.v |
      | 2 | 0 | null | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A {v: 0}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [120] CREATE of a node; ORDER BY and LIMIT; DETACH DELETE; two patterns
    Given the fan graph
    When executing query: MATCH ()<--(a:A) CREATE (b:B {k: 7, v: a.v}) WITH b, b.v AS x ORDER BY x, b.k LIMIT 4 DETACH DELETE b WITH * MATCH (c)-[:T]->(d), (c)-->(f) RETURN x, count(*), sum(c.k), sum(d.k), sum(f.k), sum(f.v)
    Then the result should be, in any order:
      | x | count(*) | sum(c.k) | sum(d.k) | sum(f.k) | sum(f.v) |
      | 2 | 24 | 40 | 56 | 48 | 20 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 7, v: 3}) |
      | (:B {k: 7, v: 3}) |

  Scenario: [121] CREATE of a relationship; two hops; a filtered hop; a pattern in an expression; UNION ALL
    Given the knot graph
    When executing query: UNWIND [2, 1, 1] AS x RETURN x AS c UNION ALL MATCH ()-->(a:B) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH a, r, b OPTIONAL MATCH (b)<--(c)-[:T]-(d) OPTIONAL MATCH (c)-[:T|U]->(f:A:B) WHERE single(e IN [1, 2, 3] WHERE e >= f.v) WITH * WHERE EXISTS { (f)<--(i) WHERE i.v > 1 } RETURN f.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [122] A projection; SET of a property; two aggregates; REMOVE
    Given the fan graph
    When executing query: MATCH (a) WITH a, CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END AS x SET a.v = a.k - 1 WITH a, max(CASE WHEN x > 2 THEN 1 WHEN x > 1 THEN 3 ELSE 2 END) AS y, count(x) AS z REMOVE a:B RETURN a.k, y, z, a.v
    Then the result should be, in any order:
      | a.k | y | z | a.v |
      | 1 | 2 | 1 | 0 |
      | 2 | 2 | 0 | 1 |
      | 3 | 2 | 0 | 2 |
      | 4 | 1 | 1 | 3 |
      | 5 | 2 | 1 | 4 |
    And the side effects should be:
      | -labels | 1 |
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'aba', v: 0}) |
      | (:A {k: 3, s: 'ab', v: 2}) |
      | (:A {k: 5, s: 'ab', v: 4}) |
      | ({k: 2, v: 1}) |
      | ({k: 4, s: 'ba', v: 3}) |

  Scenario: [123] A filter on groups; DELETE; a filter; RETURN with a total
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH b, count(*) AS x WHERE x = 1 MATCH (b)-[r]->() DELETE r WITH * WHERE x >= 2 XOR b.k < 4 RETURN sum(x) AS y, count(x) AS z
    Then the result should be, in any order:
      | y | z |
      | 2 | 2 |
    And the side effects should be:
      | -relationships | 4 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |

  Scenario: [124] Two hops; SET of a map; a variable length; SET of a map; a projection
    Given the trail graph
    When executing query: MATCH (a:A) MATCH (a)<--(b)-->(c) SET c = {k: c.k, v: 2} WITH a, b, c MATCH p = (c)-[:T*0..1]->(d) SET d = {k: d.k, v: 2} WITH d, size([5, 6, 7, 8][..d.v]) AS x RETURN d.k, x, d.v
    Then the result should be, in any order:
      | d.k | x | d.v |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 3 | 2 | 2 |
      | 5 | 2 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 2}) |
      | (:B {k: 5, v: 2}) |

  Scenario: [125] Collect and UNWIND; a projection; SET of a label; SET of a label; UNION
    Given the trail graph
    When executing query: MATCH (a)<--(b) RETURN DISTINCT b.v AS c UNION MATCH (a)<--() WITH a, collect(DISTINCT a.v) AS l UNWIND l AS x WITH a, x % 2 AS y SET a:A:B SET a:A:B RETURN y AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [126] An optional variable length; SET of a label; DELETE; UNWIND
    Given the knot graph
    When executing query: OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) SET b:A WITH a, b MATCH (b)-[r]->() DELETE r WITH * UNWIND [b.v, null, 1] AS x RETURN a.k, count(*), sum(b.k), sum(x), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) | sum(b.v) |
      | 2 | 12 | 12 | 12 | 24 |
      | 3 | 24 | 36 | 20 | 36 |
    And the side effects should be:
      | -relationships | 4 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [127] Groups of nodes; WITH and WHERE; UNWIND of some empty lists; SET of a property; UNION
    Given the fan graph
    When executing query: UNWIND [2, 1, 1] AS x RETURN x AS c UNION MATCH ()<--(a:B) WITH a, sum(a.v) AS x WITH a, x AS y WHERE single(e IN [1, 2, 3] WHERE e < y) UNWIND [e IN [2, 1] WHERE e < y] AS z SET a.v = 4 - a.k RETURN DISTINCT z AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [128] A pattern in an expression; two hops; a join on a value; SET of a map; UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE NOT EXISTS { (a)<--(i) WHERE i.v > 1 } MATCH (a)<--(b)-[:T]-(c) MATCH (d {v: c.v}) SET d = {k: d.k, v: 2} WITH a, b, c, d UNWIND [e IN [2, 1] WHERE e < d.v] AS x RETURN a.k, b.k, c.k, d.k, x, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | x | d.v |
      | 5 | 2 | 1 | 1 | 1 | 2 |
      | 5 | 2 | 1 | 1 | 1 | 2 |
      | 5 | 2 | 1 | 3 | 1 | 2 |
      | 5 | 2 | 1 | 3 | 1 | 2 |
      | 5 | 2 | 3 | 1 | 1 | 2 |
      | 5 | 2 | 3 | 3 | 1 | 2 |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [129] WITH and WHERE; two aggregates; an optional variable length; DETACH DELETE; RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, b.v AS x WHERE x > 1 XOR x > 2 WITH b, sum(x - 1) AS y, count(DISTINCT x) AS z ORDER BY z DESC, y, b.k LIMIT 3 OPTIONAL MATCH (b)<-[:T*2]-(c:A) DETACH DELETE c RETURN z AS u, count(z) AS v
    Then the result should be, in any order:
      | u | v |
      | 1 | 1 |
    And no side effects

  Scenario: [130] An optional variable length; a full projection; CREATE of a node; UNION
    Given the knot graph
    When executing query: MATCH (a:A) RETURN a.v AS c UNION OPTIONAL MATCH (a)<-[:T*2]-(b:A) WITH DISTINCT b, {i: b.v, j: 0}['i'] AS x ORDER BY x, b.k DESC SKIP 1 LIMIT 4 WHERE b.s ENDS WITH 'b' CREATE (c:A {k: 7, v: x}) RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [131] MATCH with WHERE; MERGE of a node; a bound node; LIMIT and WHERE; a filtered hop; MERGE of a node; UNION
    Given the knot graph
    And parameters are:
      | list | [3, 1] |
    When executing query: MATCH (a)-[:T]-() RETURN a.v AS c UNION MATCH ()<--(a:A) MATCH (b) WHERE b.v >= a.v MERGE (c:B {v: b.v}) ON CREATE SET c.k = 9 WITH * MATCH (c {v: 2}) WITH c, c.v AS x ORDER BY x DESC, c.k LIMIT 3 WHERE x IN $list OPTIONAL MATCH (c)-[:T|U]->(d:A:B) WHERE d.v >= 2 MERGE (f:B {v: d.v}) ON CREATE SET f.k = 9 RETURN f.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [132] Two hops; MERGE with actions; REMOVE; two hops; DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)<--(b)-[:T]-(c) MERGE (d:A {v: c.v}) ON CREATE SET d.k = 9 ON MATCH SET d:N REMOVE d:B WITH * MATCH (d)<--(f)-->(g) WITH DISTINCT * RETURN a.k, b.k, c.k, d.k, f.k, g.k, g.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | f.k | g.k | g.v |
      | 1 | 3 | 2 | 2 | 1 | 2 | 1 |
      | 1 | 3 | 3 | 1 | 3 | 3 | 2 |
      | 2 | 1 | 2 | 2 | 1 | 2 | 1 |
      | 3 | 2 | 1 | 1 | 3 | 3 | 2 |
      | 3 | 3 | 2 | 2 | 1 | 2 | 1 |
      | 5 | 2 | 1 | 1 | 3 | 3 | 2 |
      | 5 | 2 | 3 | 1 | 3 | 3 | 2 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 2, s: 'ab', v: 1}) |
      | (:A:N {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [134] SET of a property; REMOVE; a pattern in an expression; an incoming hop; a filtered hop; UNION
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a:A) SET a.v = 2 REMOVE a:A WITH * WHERE NOT EXISTS { (a)<--(i) WHERE i.v > 1 } MATCH (a)<-[:T {w: 1}]-(b) WHERE b.s CONTAINS 'ba' MATCH (b)-[{w: 1}]-(c) WHERE 2 > c.v RETURN c.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 4 |
    And the side effects should be:
      | -labels | 1 |
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 2, s: 'ab', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 6, s: 'ba', v: 2}) |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 4, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [135] UNWIND of some empty lists; CREATE of a node; two hops; LIMIT and WHERE; UNION ALL
    Given the fan graph
    When executing query: MATCH (a:B) RETURN DISTINCT a.v AS c UNION ALL MATCH ()-->(a:A) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x CREATE (b:B {k: 7, v: x}) WITH * MATCH (a)-->(c)-[:T]-(d) WITH DISTINCT d, d.v AS y ORDER BY y, d.k LIMIT 3 WHERE 2 >= y RETURN y AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | null |
    And the side effects should be:
      | +nodes | 6 |
      | +properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 7, v: 1}) |
      | (:B {k: 7, v: 1}) |
      | (:B {k: 7, v: 1}) |
      | (:B {k: 7, v: 1}) |
      | (:B {k: 7, v: 2}) |
      | (:B {k: 7, v: 2}) |

  Scenario: [136] MERGE of a node; LIMIT and WHERE; an optional variable length; UNWIND of some empty lists
    Given the trail graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:B {v: x}) WITH DISTINCT a, a.v AS y ORDER BY y, a.k DESC LIMIT 3 WHERE all(e IN [2, 3] WHERE e >= y) OPTIONAL MATCH (a)<-[*2]-(b:A) UNWIND [e IN [2, 1] WHERE e < b.v] AS z RETURN a.k, y, b.k, z, b.v
    Then the result should be, in any order:
      | a.k | y | b.k | z | b.v |
      | 5 | 1 | 4 | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B {v: 4}) |

  Scenario: [137] MERGE with actions; two aggregates; LIMIT and WHERE
    Given the fan graph
    When executing query: UNWIND [2, 1, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH a, sum(CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END) AS y, count(a.v) AS z ORDER BY z DESC, y DESC, a.k LIMIT 3 WITH a, z AS u ORDER BY u DESC, a.k DESC LIMIT 3 WHERE NOT u > 1 RETURN a.k, u, a.v
    Then the result should be, in any order:
      | a.k | u | a.v |
      | 1 | 1 | 2 |
      | 5 | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 5 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'b', v: 2}) |
      | (:A {k: 9, s: 'b', v: 1}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [138] REMOVE; SET of a map; two aggregates; an optional hop
    Given the trail graph
    When executing query: MATCH (a:B) REMOVE a:B SET a += {v: 4 - a.k, s: null} WITH a, sum(a.v / 2) AS x, count(DISTINCT a.v) AS y OPTIONAL MATCH (a)-[r:T]->(b) RETURN a.k, x, y, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | y | r.w | b.k | b.v |
      | 1 | 1 | 1 | 1 | 3 | 1 |
      | 3 | 0 | 1 | null | 6 | 3 |
      | 4 | 0 | 1 | 1 | 2 | 1 |
      | 5 | 0 | 1 | 2 | 1 | 3 |
    And the side effects should be:
      | -labels | 1 |
      | +properties | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 4, v: 0}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | ({k: 1, v: 3}) |
      | ({k: 5, v: -1}) |

  Scenario: [139] Collect and UNWIND; an outgoing hop; SET of a label; a pattern in an expression
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH collect(DISTINCT a.v) AS l UNWIND l AS x MATCH (b)-[r:U|V]->(c) SET c:A WITH * WHERE NOT EXISTS { (c)<--(i) WHERE i.v > 1 } RETURN size(l), x, b.k, r.w, c.k, c.v
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x | b.k | r.w | c.k | c.v |
      | 2 | 1 | 2 | 2 | 3 | 3 |
      | 2 | 2 | 2 | 2 | 3 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [140] DETACH DELETE; a filter on groups; UNWIND; two aggregates; UNION ALL
    Given the knot graph
    When executing query: MATCH ()-->(a:B) RETURN a.v AS c UNION ALL MATCH (a)-[:T]->() DETACH DELETE a WITH * MATCH (b) WITH b, count(*) AS x WHERE x < 2 UNWIND [3, 1, 3] AS y WITH b, sum(coalesce(y, null, 3)) AS z, count(y) AS u RETURN u AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -properties | 19 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [141] MERGE of a node; UNWIND; two aggregates; RETURN with DISTINCT *
    Given the knot graph
    When executing query: UNWIND [2, 1, 1] AS x MERGE (a:A {v: x}) WITH x, a UNWIND [3, 1, 3] AS y WITH a, min({i: y, j: 0}.i) AS z, count(*) AS u ORDER BY u DESC, z DESC, a.k LIMIT 3 RETURN DISTINCT *, u AS v
    Then the result should be, in any order:
      | a | u | z | v |
      | (:A {k: 1, s: 'ba', v: 2}) | 3 | 1 | 3 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 6 | 1 | 6 |
    And no side effects

  Scenario: [142] A full projection; SET of a property; REMOVE; DISTINCT *; UNION
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: UNWIND [4, 2, 4, 1] AS x RETURN x AS c UNION UNWIND [2, 1, 3, 2] AS x WITH DISTINCT x + $one AS y ORDER BY y DESC SKIP $one LIMIT 4 MATCH (a {v: y}) SET a.v = 2, a.s = 'b' REMOVE a:B WITH DISTINCT * RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 4 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 3, s: 'b', v: 2}) |
      | (:A {k: 5, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [143] MERGE of a relationship; two optional patterns; a projection; UNION
    Given the trail graph
    When executing query: MATCH (a:A) RETURN DISTINCT a.v AS c UNION MATCH (a)-->() MERGE (a)-[:T {w: 1}]->(b:A) WITH * OPTIONAL MATCH (b:A), (c:B {v: 2}) WITH c, size([5, 6, 7, 8][..-c.v]) AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 1}] | null |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [144] MERGE of a relationship; UNWIND; a pattern in an expression; REMOVE; MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) MERGE (b)-[:T {w: 1}]->(c:B) WITH * UNWIND [c.v, null, 1] AS x WITH * WHERE NOT (c)-[:T]->(:B) REMOVE c.v WITH a, b, c, x MATCH (d) WHERE d.v > x RETURN a.k, b.k, c.k, x, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | x | d.k | d.v |
      | 1 | 2 | null | 1 | 1 | 2 |
      | 1 | 2 | null | 1 | 3 | 3 |
      | 1 | 2 | null | 1 | 5 | 2 |
      | 1 | 4 | null | 1 | 1 | 2 |
      | 1 | 4 | null | 1 | 3 | 3 |
      | 1 | 4 | null | 1 | 5 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [145] A pattern in an expression; CREATE of a node; an optional hop; groups of values; two patterns
    Given the fan graph
    When executing query: MATCH (a)-->() WITH * WHERE EXISTS { (a)<--(i) WHERE i.v > 1 } CREATE (b:A {k: 7, v: a.v}) WITH a, b OPTIONAL MATCH p = (b)-[r:U]-(c) WITH c.v AS x, count(c.v) AS y MATCH (d)-[:T]->(f), (d)-->(g) RETURN x, y, d.k, f.k, g.k, g.v
    Then the result should be, in any order:
      | x | y | d.k | f.k | g.k | g.v |
      | null | 0 | 1 | 2 | 2 | null |
      | null | 0 | 1 | 2 | 4 | 1 |
      | null | 0 | 1 | 4 | 2 | null |
      | null | 0 | 1 | 4 | 2 | null |
      | null | 0 | 3 | 1 | 1 | 2 |
      | null | 0 | 3 | 1 | 1 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 7, v: 1}) |
      | (:A {k: 7, v: 2}) |
      | (:A {k: 7, v: 2}) |
      | (:A {k: 7, v: 2}) |
      | (:A {k: 7}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [146] DELETE; UNWIND of some empty lists; a join on a value; a pattern in an expression; MERGE of a relationship; UNION
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION MATCH ()-->(a:B) MATCH (a)-[r]->() DELETE r WITH * UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x MATCH (b {v: x}) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS y MERGE (b)<-[:T]-(c:B) RETURN c.v AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 5 | [:T {w: 2}] | 1 |
      | null | [:T] | 4 |

  Scenario: [147] Two aggregates; an outgoing hop; DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) WITH a, max(toInteger(b.v ^ 2)) AS x, count(*) AS y MATCH (a)-[r:T|U]->(c) DETACH DELETE c RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 1 |
      | 9 | 1 |
      | 9 | 1 |
      | null | 1 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 8 |
      | -properties | 21 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 4, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [148] CREATE of a relationship; DISTINCT; a variable length; a filter on groups; a label scan; RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a:B) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH DISTINCT b.v AS x MATCH (c)-[:T*1..2]->(d) WITH d, count(*) AS y WHERE y = 1 MATCH (f:B) RETURN DISTINCT *
    Then the result should be, in any order:
      | d | f | y |
      | (:A {k: 4}) | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A {k: 4}) | (:A:B {k: 6, s: 'ba', v: 3}) | 1 |
      | (:A {k: 4}) | (:B {k: 3, s: 'aba', v: 2}) | 1 |
      | (:A {k: 4}) | (:B {k: 8, v: 2}) | 1 |
      | (:A {k: 4}) | (:B {k: 8, v: 2}) | 1 |
      | (:A {k: 4}) | (:B {k: 8, v: 2}) | 1 |
      | (:B {k: 8, v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:B {k: 8, v: 2}) | (:A:B {k: 6, s: 'ba', v: 3}) | 1 |
      | (:B {k: 8, v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | 1 |
      | (:B {k: 8, v: 2}) | (:B {k: 8, v: 2}) | 1 |
      | (:B {k: 8, v: 2}) | (:B {k: 8, v: 2}) | 1 |
      | (:B {k: 8, v: 2}) | (:B {k: 8, v: 2}) | 1 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 1}] | 8 |

  Scenario: [149] An optional variable length; SET of a property; OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)<-[*0..1]-(b:A) SET a.v = 4 - a.k, a.s = 'b' WITH a, b OPTIONAL MATCH (b)<--(c) WHERE (a)<-[:T]-() RETURN a.k, count(*), sum(b.k), sum(c.k), sum(c.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(c.v) |
      | 1 | 2 | 2 | 0 | 0 |
      | 2 | 18 | 36 | 51 | 21 |
      | 3 | 6 | 12 | 12 | 12 |
      | 4 | 1 | 4 | 5 | -1 |
      | 5 | 1 | 2 | 0 | 0 |
    And the side effects should be:
      | +properties | 10 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 3}) |
      | (:A {k: 4, s: 'b', v: 0}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'b', v: 1}) |
      | ({k: 5, s: 'b', v: -1}) |

  Scenario: [150] UNWIND of some empty lists; DETACH DELETE; MERGE of a node; a projection
    Given the fan graph
    When executing query: MATCH (a)-->() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x DETACH DELETE a MERGE (b:B {v: x}) WITH b, size([5, 6, 7, 8][1..b.v]) AS y RETURN b.k, y, b.v
    Then the result should be, in any order:
      | b.k | y | b.v |
      | 4 | 0 | 1 |
      | 4 | 0 | 1 |
      | 4 | 0 | 1 |
      | 4 | 0 | 1 |
      | 4 | 0 | 1 |
      | 4 | 0 | 1 |
      | null | 1 | 2 |
      | null | 1 | 2 |
      | null | 1 | 2 |
      | null | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 3 |
      | -relationships | 7 |
      | -labels | 1 |
      | +properties | 1 |
      | -properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [151] MERGE of a relationship; UNWIND; WITH and WHERE; MERGE with actions
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() MERGE (a)<-[:T]-(b:B) WITH a, b UNWIND [null, b.v] AS x WITH * WHERE x >= 2 AND b.k < 4 MERGE (c:B {v: x}) ON CREATE SET c.k = 9 ON MATCH SET c.s = 'b' RETURN a.k, b.k, x, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | x | c.k | c.v |
      | 3 | 3 | 2 | 3 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'b', v: 2}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T] | 1 |
      | null | [:T] | 2 |
      | null | [:T] | 5 |

  Scenario: [152] DELETE; an optional variable length; WITH and WHERE; SET of a property; ORDER BY and SKIP; a filter; UNION
    Given the fan graph
    When executing query: MATCH (a:B) RETURN a.v AS c UNION MATCH (a:A) MATCH (a)<-[r:T]-() DELETE r WITH a, r OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) WITH * WHERE none(e IN [1, 2] WHERE e > b.v) SET b.v = 4 - b.k WITH * ORDER BY b.k, a.k DESC SKIP 2 WITH * WHERE all(e IN [2, 3] WHERE e >= b.v) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [153] Two aggregates; SET of a label; MERGE of a relationship; groups of nodes; RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a, sum(a.v * 2) AS x, count(*) AS y ORDER BY y DESC, x DESC, a.k LIMIT 3 SET a:A:B MERGE (a)-[:T]->(b:A) WITH b, count(b.v) AS z RETURN b, z AS u ORDER BY u DESC, b.k DESC LIMIT 3
    Then the result should be, in order:
      | b | u |
      | (:A {k: 2, s: 'ba', v: 1}) | 1 |
      | (:A) | 0 |
      | (:A:B {k: 3, s: 'aB'}) | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A) |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [154] WITH and WHERE; two hops; DETACH DELETE; UNWIND; UNION
    Given the knot graph
    When executing query: MATCH (a:A) RETURN a.v AS c UNION MATCH ()-->(a:B) WITH * WHERE a.v IN [null, 2] MATCH (a)<--(b)-->(c) DETACH DELETE c WITH a, b, c UNWIND [3, 1, 3] AS x RETURN x AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 5 |
      | -properties | 11 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 3 |
      | 3 | [:T {w: 2}] | 3 |
      | 4 | [:U] | 2 |

  Scenario: [155] Two aggregates; UNWIND; CREATE of a relationship; an outgoing hop; RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH (a:A) WITH a, min(7 / (a.v + 1)) AS x, count(a.v) AS y ORDER BY y DESC, x DESC, a.k DESC LIMIT 3 UNWIND [y, 2] AS z CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH a, x, y, z, r, b MATCH (b)-[q:T|U]->(c) RETURN DISTINCT c.v AS u
    Then the result should be, in any order:
      | u |
      | 2 |
      | 3 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 18 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 5 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [156] SET of a label; two patterns; two hops; UNWIND of some empty lists; a pattern in an expression; SET of a label; RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() SET a:B WITH a MATCH (a)-[:T]->(b), (a)-->(c) OPTIONAL MATCH (c)-->(d)-->(f) UNWIND [e IN [1, 2, 2] WHERE e < f.v] AS x WITH *, size([(c)<--(i) WHERE i.v > 1 | i.k]) AS y SET f:A:B RETURN a, y AS z ORDER BY z DESC, a.k LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | a | z |
      | (:A:B {k: 3, s: 'ab', v: 3}) | 3 |
      | (:A:B {k: 3, s: 'ab', v: 3}) | 3 |
      | (:A:B {k: 3, s: 'ab', v: 3}) | 3 |
      | (:A:B {k: 3, s: 'ab', v: 3}) | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [157] Collect and UNWIND; a filtered hop; DELETE
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH collect(DISTINCT b.v) AS l UNWIND l AS x OPTIONAL MATCH (c)-[:T|U]->(d) WHERE NOT (d.v < 2 OR d.v > 2) MATCH (d)<-[r:T]-() DELETE r RETURN size(l), x, c.k, d.k, d.v
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x | c.k | d.k | d.v |
      | 3 | 1 | 2 | 3 | 2 |
      | 3 | 1 | 2 | 3 | 2 |
      | 3 | 1 | 3 | 3 | 2 |
      | 3 | 1 | 3 | 3 | 2 |
      | 3 | 2 | 2 | 3 | 2 |
      | 3 | 2 | 2 | 3 | 2 |
      | 3 | 2 | 3 | 3 | 2 |
      | 3 | 2 | 3 | 3 | 2 |
      | 3 | 3 | 2 | 3 | 2 |
      | 3 | 3 | 2 | 3 | 2 |
      | 3 | 3 | 3 | 3 | 2 |
      | 3 | 3 | 3 | 3 | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [158] UNWIND; MERGE of a relationship; a total
    Given the knot graph
    When executing query: MATCH (a)-->(b) UNWIND [null, b.v] AS x MERGE (b)-[:T]-(c:B) WITH min(c.v) AS y, max(c.v) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T] | null |

  Scenario: [159] UNWIND of some empty lists; a filter; CREATE of a relationship; an undirected hop; DETACH DELETE
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x UNWIND [e IN [2, 1] WHERE e < x] AS y WITH * WHERE y <= 2 MATCH (a {v: y}) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH * MATCH (b)-[:T]-(c:B) DETACH DELETE c RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | -nodes | 2 |
      | +relationships | 1 |
      | -relationships | 7 |
      | +properties | 11 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 1 |

  Scenario: [161] A pattern in an expression; MERGE with actions; two aggregates; DELETE; an undirected hop; UNWIND of some empty lists; RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE (a)-[:T]->(:B) MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' WITH b, min(4 - b.v) AS x, count(*) AS y MATCH (b)-[r]->() DELETE r WITH * MATCH (b)-[:U]-(c:B) UNWIND [e IN [1, 2, 2] WHERE e < c.v] AS z WITH b, x, y, c, z RETURN DISTINCT *
    Then the result should be, in any order:
      | b | c | x | y | z |
      | (:A {k: 1, s: 'b', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | 2 | 4 | 1 |
    And the side effects should be:
      | -relationships | 4 |
      | +properties | 2 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [162] Two hops; DETACH DELETE; a filtered hop; RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b)-[:T]-(c) DETACH DELETE c WITH * OPTIONAL MATCH (d)-[{w: 1}]-(f) WHERE single(e IN [1, 2, 3] WHERE e >= f.v) WITH d, f RETURN * ORDER BY f.k, d.k DESC LIMIT 4
    Then the result should be, in order:
      | d | f |
      | null | null |
      | null | null |
      | null | null |
      | null | null |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 8 |
      | -labels | 2 |
      | -properties | 20 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [163] A pattern in an expression; an optional hop; DELETE; RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a) WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x OPTIONAL MATCH p = (a)<-[r:T]-(b:A) DELETE r WITH a, x, b RETURN DISTINCT *, b.v AS y
    Then the result should be, in any order (ignoring element order for lists):
      | a | b | x | y |
      | (:A {k: 1, s: 'ba', v: 2}) | null | 1 | null |
      | (:A {k: 4}) | null | 1 | null |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 1, s: 'ba', v: 2}) | 2 | 2 |
      | (:A:B {k: 6, s: 'ba', v: 3}) | null | 0 | null |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | 1 | 1 |
      | ({k: 5, s: 'Ba', v: 3}) | null | 0 | null |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
