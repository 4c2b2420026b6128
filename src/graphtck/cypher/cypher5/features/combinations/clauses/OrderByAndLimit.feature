# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after ORDER BY and LIMIT

  Scenario: [1] After ORDER BY and LIMIT: a join on a value
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a, a.v AS x ORDER BY x, a.k LIMIT 4 MATCH (b {v: x}) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 2 | 1 | 2 |
      | 2 | 1 | 5 |
      | 4 | 2 | 4 |
      | 4 | 2 | 4 |
      | 6 | 3 | 1 |
      | 6 | 3 | 6 |
    And no side effects

  Scenario: [2] After ORDER BY and LIMIT: MATCH with WHERE
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y DESC LIMIT 3 MATCH (a) WHERE a.v < y RETURN y, a.k
    Then the result should be, in any order:
      | y | a.k |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 4 |
      | 3 | 4 |
      | 3 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [3] After ORDER BY and LIMIT: a bound node
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH * ORDER BY x LIMIT 3 MATCH (a:A {v: 3}) RETURN x, a.k
    Then the result should be, in any order:
      | x | a.k |
      | 1 | 6 |
      | 2 | 6 |
      | 3 | 6 |
    And no side effects

  Scenario: [4] After ORDER BY and LIMIT: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a:A) WITH * ORDER BY a.k DESC LIMIT 3 MATCH (a)-[r:T|U]->(b) RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
      | 2 | 1 | 3 |
      | 4 | null | 2 |
    And no side effects

  Scenario: [5] After ORDER BY and LIMIT: an incoming hop
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y DESC LIMIT 4 MATCH (a)<-[{w: 1}]-(b) RETURN y, count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | y | count(*) | sum(a.k) | sum(b.k) |
      | 2 | 5 | 12 | 12 |
      | 3 | 10 | 24 | 24 |
      | null | 5 | 12 | 12 |
    And no side effects

  Scenario: [6] After ORDER BY and LIMIT: an undirected hop
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b, b.v AS x ORDER BY x DESC, b.k DESC LIMIT 3 MATCH (b)-[:T]-(c:A) RETURN b.k, x, c.k
    Then the result should be, in any order:
      | b.k | x | c.k |
      | 2 | null | 1 |
      | 3 | 3 | 1 |
      | 3 | 3 | 1 |
      | 3 | 3 | 1 |
      | 3 | 3 | 1 |
    And no side effects

  Scenario: [7] After ORDER BY and LIMIT: a variable length
    Given the trail graph
    When executing query: MATCH (a:A) WITH * ORDER BY a.k DESC LIMIT 3 MATCH (a)-[:T*1..2]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 6 |
      | 4 | 2 |
      | 4 | 5 |
    And no side effects

  Scenario: [8] After ORDER BY and LIMIT: two patterns
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 MATCH (a)-[:T]->(b), (a)-->(c) RETURN a.k, x, b.k, c.k
    Then the result should be, in any order:
      | a.k | x | b.k | c.k |
      | 3 | 2 | 3 | 1 |
    And no side effects

  Scenario: [9] After ORDER BY and LIMIT: an optional hop
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b, b.v AS x ORDER BY x, b.k LIMIT 4 OPTIONAL MATCH p = (b)-[r:T]->(c) RETURN b.k, x, length(p), r.w, c.k
    Then the result should be, in any order:
      | b.k | x | length(p) | r.w | c.k |
      | 1 | 2 | 1 | 1 | 4 |
      | 1 | 2 | 1 | 1 | 4 |
      | 1 | 2 | 1 | 1 | 4 |
      | 1 | 2 | 1 | null | 2 |
      | 1 | 2 | 1 | null | 2 |
      | 1 | 2 | 1 | null | 2 |
      | 4 | 1 | null | null | null |
    And no side effects

  Scenario: [10] After ORDER BY and LIMIT: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 4 OPTIONAL MATCH (a)-->(b) WHERE b.v <> 2 RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 3 | null |
      | 3 | null | 6 |
      | 3 | null | 6 |
      | 6 | 3 | 1 |
    And no side effects

  Scenario: [11] After ORDER BY and LIMIT: two optional patterns
    Given the trail graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x, a.k LIMIT 3 OPTIONAL MATCH (a:B), (b:B {v: 3}) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 2 | 1 | null |
      | 4 | 2 | 1 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [12] After ORDER BY and LIMIT: an optional variable length
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH b, b.v AS x ORDER BY x DESC, b.k LIMIT 3 OPTIONAL MATCH (b)<-[:T*0..1]-(c:A) RETURN b.k, x, c.k
    Then the result should be, in any order:
      | b.k | x | c.k |
      | 1 | 2 | 1 |
      | 4 | null | 4 |
      | 5 | 3 | null |
    And no side effects

  Scenario: [13] After ORDER BY and LIMIT: UNWIND
    Given the knot graph
    When executing query: MATCH ()<--(a:A) WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 3 UNWIND [x, null, 1] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 2 | 1 |
      | 1 | 2 | 2 |
      | 1 | 2 | null |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 2 | 1 | null |
      | 2 | 1 | null |
    And no side effects

  Scenario: [14] After ORDER BY and LIMIT: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x ORDER BY x, a.k LIMIT 4 UNWIND [e IN [1, 2, 2] WHERE e < x] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
    And no side effects

  Scenario: [15] After ORDER BY and LIMIT: collect and UNWIND
    Given the knot graph
    When executing query: MATCH ()<--(a:B) WITH * ORDER BY a.k LIMIT 3 WITH a, collect(a.v) AS l UNWIND l AS x RETURN a.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 3 | 1 | 2 |
    And no side effects

  Scenario: [16] After ORDER BY and LIMIT: DISTINCT
    Given an empty graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH * ORDER BY x DESC LIMIT 3 WITH DISTINCT x AS y RETURN y
    Then the result should be, in any order:
      | y |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [17] After ORDER BY and LIMIT: DISTINCT *
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH * ORDER BY a.k LIMIT 2 WITH DISTINCT * RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
    And no side effects

  Scenario: [18] After ORDER BY and LIMIT: ORDER BY and LIMIT
    Given an empty graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH * ORDER BY x DESC LIMIT 4 WITH x AS y ORDER BY y DESC LIMIT 3 RETURN y
    Then the result should be, in any order:
      | y |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [19] After ORDER BY and LIMIT: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x ORDER BY x, a.k LIMIT 3 WITH a, x AS y ORDER BY y DESC, a.k DESC SKIP 1 LIMIT 3 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [20] After ORDER BY and LIMIT: groups of nodes
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH * ORDER BY b.k, a.k LIMIT 3 WITH a, count(*) AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 2 |
      | 3 | 1 |
    And no side effects

  Scenario: [21] After ORDER BY and LIMIT: groups of values
    Given an empty graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH * ORDER BY x LIMIT 3 WITH x AS y, count(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 1 |
      | 2 | 2 |
    And no side effects

  Scenario: [22] After ORDER BY and LIMIT: a total
    Given the fan graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 4 WITH sum(x) AS y, max(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 6 | 2 |
    And no side effects

  Scenario: [23] After ORDER BY and LIMIT: WITH and WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, b.v AS x ORDER BY x DESC, b.k DESC LIMIT 4 WITH * WHERE x <= 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 5 | 1 |
    And no side effects

  Scenario: [24] After ORDER BY and LIMIT: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH ()-->(a:A) WITH * ORDER BY a.k LIMIT 3 WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 3 WHERE x < 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [25] After ORDER BY and LIMIT: a filter on groups
    Given the trail graph
    When executing query: MATCH (a:A) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 2 WITH a, count(DISTINCT x) AS y WHERE y = 1 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 6 | 1 |
    And no side effects

  Scenario: [26] After ORDER BY and LIMIT: a pattern in an expression
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH * ORDER BY b.k DESC, a.k LIMIT 4 WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, b.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | x |
      | 1 | 5 | 1 |
      | 1 | 6 | 0 |
      | 2 | 4 | 0 |
      | 3 | 6 | 0 |
    And no side effects

  Scenario: [27] After ORDER BY and LIMIT: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a)<--() WITH * ORDER BY a.k DESC LIMIT 2 CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 4 | 1 | 8 | 2 |
      | 4 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 6 |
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
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 4 |

  Scenario: [28] After ORDER BY and LIMIT: MERGE with actions
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y LIMIT 2 MERGE (a:B {v: y}) ON CREATE SET a.k = 9 ON MATCH SET a:N RETURN y, a.k, a.v
    Then the result should be, in any order:
      | y | a.k | a.v |
      | 1 | 2 | 1 |
      | 2 | 3 | 2 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [29] After ORDER BY and LIMIT: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH b, b.v AS x ORDER BY x, b.k DESC LIMIT 4 MERGE (b)<-[:T]-(c:A) RETURN b.k, x, c.k, c.v
    Then the result should be, in any order:
      | b.k | x | c.k | c.v |
      | 2 | 1 | 4 | 2 |
      | 4 | 2 | null | null |
      | 4 | 2 | null | null |
      | 5 | 1 | 2 | 1 |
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
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | null | [:T] | 4 |

  Scenario: [30] After ORDER BY and LIMIT: SET of a property
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 3 SET a.v = 2 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 2 | null | 2 |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 2}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [31] After ORDER BY and LIMIT: SET of a map
    Given the trail graph
    When executing query: MATCH ()-->(a:A) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 3 SET a = {k: a.k, v: 2} RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 3 | null | 2 |
      | 3 | null | 2 |
      | 6 | 3 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, v: 2}) |
      | (:A:B {k: 3, v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [32] After ORDER BY and LIMIT: SET of a label
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x, a.k LIMIT 3 SET a:A:B RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 2 | 2 |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [33] After ORDER BY and LIMIT: REMOVE
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y DESC LIMIT 3 MATCH (a {v: y}) REMOVE a:A RETURN y, a.k, a.v
    Then the result should be, in any order:
      | y | a.k | a.v |
      | 3 | 5 | 3 |
      | 3 | 5 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [34] After ORDER BY and LIMIT: DELETE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, b.v AS x ORDER BY x, b.k LIMIT 4 MATCH (b)-[r]->() DELETE r RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 4 | 1 | 1 |
    And the side effects should be:
      | -relationships | 4 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [35] After ORDER BY and LIMIT: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 2 DETACH DELETE a RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
      | null |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 5 |
      | -properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 5 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |

  Scenario: [36] After ORDER BY and LIMIT: RETURN with DISTINCT
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y LIMIT 4 RETURN DISTINCT y AS z
    Then the result should be, in any order:
      | z |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [37] After ORDER BY and LIMIT: RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH * ORDER BY b.k, a.k LIMIT 4 RETURN DISTINCT *
    Then the result should be, in any order:
      | a | b |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 1, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) | (:A:B {k: 2, s: 'ab', v: 1}) |
    And no side effects

  Scenario: [38] After ORDER BY and LIMIT: RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH * ORDER BY a.k LIMIT 3 RETURN a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 2
    Then the result should be, in order:
      | a | x |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
    And no side effects

  Scenario: [39] After ORDER BY and LIMIT: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 3 RETURN a, x AS y ORDER BY y, a.k SKIP 2
    Then the result should be, in order:
      | a | y |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 |
    And no side effects

  Scenario: [40] After ORDER BY and LIMIT: RETURN with groups of values
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 4 RETURN x AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [41] After ORDER BY and LIMIT: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 2 RETURN count(*) AS y, count(DISTINCT x) AS z
    Then the result should be, in any order:
      | y | z |
      | 2 | 1 |
    And no side effects
