# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after WITH and WHERE

  Scenario: [1] After WITH and WHERE: a join on a value
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() WITH a, a.v AS x WHERE x <= 2 MATCH (b {v: x}) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 1 | 2 | 5 |
      | 1 | 2 | 5 |
      | 5 | 2 | 1 |
      | 5 | 2 | 5 |
    And no side effects

  Scenario: [2] After WITH and WHERE: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a, a.v AS x WHERE x <= 2 MATCH (b) WHERE b.v < x RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 4 | 2 | 2 |
      | 4 | 2 | 2 |
      | 4 | 2 | 5 |
      | 4 | 2 | 5 |
    And no side effects

  Scenario: [3] After WITH and WHERE: a bound node
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y WHERE y < 3 MATCH (a:B) RETURN y, a.k
    Then the result should be, in any order:
      | y | a.k |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 4 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 4 |
    And no side effects

  Scenario: [4] After WITH and WHERE: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x WHERE x >= 2 MATCH (a)-[r:T|U]->(b) RETURN a.k, x, r.w, b.k
    Then the result should be, in any order:
      | a.k | x | r.w | b.k |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 2 | 2 |
      | 1 | 2 | 2 | 2 |
      | 3 | 2 | 1 | 1 |
      | 3 | 2 | 1 | 1 |
      | 3 | 2 | 2 | 3 |
      | 3 | 2 | 2 | 3 |
      | 5 | 3 | 1 | 4 |
    And no side effects

  Scenario: [5] After WITH and WHERE: an incoming hop
    Given the fan graph
    When executing query: MATCH (a)<--() WITH * WHERE a.v >= 2 MATCH (a)<-[{w: 1}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
    And no side effects

  Scenario: [6] After WITH and WHERE: an undirected hop
    Given the knot graph
    When executing query: MATCH ()<--(a:A) WITH a, a.v AS x WHERE x < 3 MATCH (a)-[:U]-(b:B) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
    And no side effects

  Scenario: [7] After WITH and WHERE: a variable length
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x WHERE x > 1 MATCH (a)-[:T*0..1]->(b) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 6 | 3 | 6 |
    And no side effects

  Scenario: [8] After WITH and WHERE: two patterns
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x WHERE x <> 2 MATCH (a)-[:T]->(b), (b)<--(c) RETURN a.k, x, b.k, c.k
    Then the result should be, in any order:
      | a.k | x | b.k | c.k |
      | 1 | 3 | 3 | 6 |
      | 1 | 3 | 3 | 6 |
      | 2 | 1 | 5 | 4 |
      | 2 | 1 | 5 | 4 |
      | 5 | 1 | 1 | 6 |
      | 5 | 1 | 1 | 6 |
    And no side effects

  Scenario: [9] After WITH and WHERE: an optional hop
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE a.v <> 2 OPTIONAL MATCH (a)-[r:T]->(b) RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | null | null |
    And no side effects

  Scenario: [10] After WITH and WHERE: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a, b.v AS x WHERE x <> 2 OPTIONAL MATCH (a)-->(c) WHERE c.v <> 2 RETURN a.k, x, c.k
    Then the result should be, in any order:
      | a.k | x | c.k |
      | 1 | 1 | null |
      | 1 | 3 | null |
      | 3 | 3 | 6 |
      | 3 | 3 | 6 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [11] After WITH and WHERE: two optional patterns
    Given the knot graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x WHERE x <> 2 OPTIONAL MATCH (a:A), (b:B {v: 3}) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 2 | 1 | 6 |
      | 2 | 1 | 6 |
      | 2 | 1 | 6 |
      | 5 | 3 | null |
    And no side effects

  Scenario: [12] After WITH and WHERE: an optional variable length
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH * WHERE x > 1 OPTIONAL MATCH (a)<-[*2]-(b:A) RETURN x, count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | x | count(*) | sum(a.k) | sum(b.k) |
      | 2 | 9 | 32 | 18 |
      | 3 | 18 | 64 | 36 |
    And no side effects

  Scenario: [13] After WITH and WHERE: UNWIND
    Given the fan graph
    When executing query: MATCH (a:B) WITH * WHERE a.v >= 2 UNWIND [a.v, null, 1] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | null |
    And no side effects

  Scenario: [14] After WITH and WHERE: UNWIND of some empty lists
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH a, a.v AS x WHERE x <= 2 UNWIND [e IN [1, 2, 2] WHERE e < x] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
    And no side effects

  Scenario: [15] After WITH and WHERE: collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE a.v <= 2 WITH collect(a.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 7 | 1 |
      | 7 | 1 |
      | 7 | 1 |
      | 7 | 2 |
      | 7 | 2 |
      | 7 | 2 |
      | 7 | 2 |
    And no side effects

  Scenario: [16] After WITH and WHERE: DISTINCT
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH * WHERE x > 1 WITH DISTINCT x AS y RETURN y
    Then the result should be, in any order:
      | y |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [17] After WITH and WHERE: DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x WHERE x >= 2 WITH DISTINCT *, x AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 2 | 2 |
      | 3 | 3 | 3 |
      | 5 | 2 | 2 |
    And no side effects

  Scenario: [18] After WITH and WHERE: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x WHERE x >= 2 WITH a, x AS y ORDER BY y DESC, a.k DESC LIMIT 4 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | 5 | 2 |
    And no side effects

  Scenario: [19] After WITH and WHERE: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE a.v > 1 WITH a, a.v AS x ORDER BY x DESC, a.k DESC SKIP 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [20] After WITH and WHERE: groups of nodes
    Given the fan graph
    When executing query: MATCH (a)<--() WITH * WHERE a.v <> 2 WITH a, sum(a.v) AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 3 | 3 |
      | 4 | 2 |
    And no side effects

  Scenario: [21] After WITH and WHERE: groups of values
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b, b.v AS x WHERE x >= 2 WITH x AS y, count(*) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 2 | 4 |
      | 3 | 2 |
    And no side effects

  Scenario: [22] After WITH and WHERE: a total
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH * WHERE x <> 2 WITH sum(x) AS y, count(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 7 | 3 |
    And no side effects

  Scenario: [23] After WITH and WHERE: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a)-->() WITH * WHERE a.v < 3 WITH * WHERE a.v > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 1 |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [24] After WITH and WHERE: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a, a.v AS x WHERE x <= 2 WITH a, x AS y ORDER BY y DESC, a.k LIMIT 4 WHERE y <= 2 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 2 | 1 |
      | 4 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [25] After WITH and WHERE: a filter on groups
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x WHERE x > 1 WITH a, count(*) AS y WHERE y > 1 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
    And no side effects

  Scenario: [26] After WITH and WHERE: a pattern in an expression
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH * WHERE x <= 2 MATCH (a {v: x}) WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS y RETURN x, a.k, y
    Then the result should be, in any order (ignoring element order for lists):
      | x | a.k | y |
      | 1 | 4 | 0 |
      | 2 | 1 | 0 |
      | 2 | 1 | 0 |
      | 2 | 5 | 1 |
      | 2 | 5 | 1 |
    And no side effects

  Scenario: [27] After WITH and WHERE: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH b, b.v AS x WHERE x > 1 CREATE (b)-[r:T {w: 1}]->(c:B {k: 8, v: 2}) RETURN b.k, x, r.w, c.k, c.v
    Then the result should be, in any order:
      | b.k | x | r.w | c.k | c.v |
      | 1 | 3 | 1 | 8 | 2 |
      | 1 | 3 | 1 | 8 | 2 |
      | 6 | 3 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 9 |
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
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | 8 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [28] After WITH and WHERE: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH * WHERE b.v <> 2 MERGE (c:B {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c.s = 'b' RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 3 | 9 | 3 |
      | 1 | 3 | 9 | 3 |
      | 4 | 4 | 4 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'b', v: 1}) |
      | (:B {k: 9, s: 'b', v: 3}) |

  Scenario: [29] After WITH and WHERE: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH * WHERE a.v < 3 MERGE (a)<-[:T]-(b:B) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 4 | 2 |
      | 4 | null | null |
      | 4 | null | null |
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
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | null | [:T] | 4 |

  Scenario: [30] After WITH and WHERE: SET of a property
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH * WHERE b.v > 1 SET a.v = 2, a.s = 'b' RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 3 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 5 | 1 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 2}) |
      | (:A {k: 5, s: 'b', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [31] After WITH and WHERE: SET of a map
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x WHERE x <> 2 SET a = {k: a.k, v: 2} RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 5 | 1 | 2 |
      | 5 | 1 | 2 |
      | 6 | 3 | 2 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: 2}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 2}) |
      | (:B {k: 5, v: 2}) |

  Scenario: [32] After WITH and WHERE: SET of a label
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x WHERE x > 1 SET a:B RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 4 | 2 | 2 |
      | 6 | 3 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [33] After WITH and WHERE: REMOVE
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE a.v < 3 REMOVE a:B RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 4 | 1 |
      | 5 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'aba', v: 2}) |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | ({k: 4, s: 'ba', v: 1}) |

  Scenario: [34] After WITH and WHERE: DELETE
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x WHERE x >= 2 MATCH (a)-[r]->() DELETE r RETURN a.k, count(*), sum(x), sum(a.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(a.v) |
      | 1 | 9 | 18 | 18 |
      | 3 | 4 | 12 | 12 |
      | 5 | 1 | 2 | 2 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [35] After WITH and WHERE: DETACH DELETE
    Given the knot graph
    When executing query: MATCH (a)-->() WITH * WHERE a.v <> 2 DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 6 |
      | -properties | 11 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |

  Scenario: [36] After WITH and WHERE: RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a)<--() WITH * WHERE a.v <= 2 RETURN DISTINCT a, a.v AS x
    Then the result should be, in any order:
      | a | x |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
    And no side effects

  Scenario: [37] After WITH and WHERE: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH ()-->(a:B) WITH a, a.v AS x WHERE x < 3 RETURN DISTINCT *, x AS y
    Then the result should be, in any order:
      | a | x | y |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 | 2 |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 | 1 |
    And no side effects

  Scenario: [38] After WITH and WHERE: RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH * WHERE b.v <= 2 RETURN b, b.v AS x ORDER BY x DESC, b.k LIMIT 3
    Then the result should be, in order:
      | b | x |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
    And no side effects

  Scenario: [39] After WITH and WHERE: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH * WHERE b.v <= 2 RETURN b, b.v AS x ORDER BY x DESC, b.k DESC SKIP 1
    Then the result should be, in order:
      | b | x |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
    And no side effects

  Scenario: [40] After WITH and WHERE: RETURN with groups of values
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH b, b.v AS x WHERE x <> 2 RETURN x AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [41] After WITH and WHERE: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE a.v <> 2 RETURN sum(a.v) AS x, max(a.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 13 | 3 |
    And no side effects
