# Written by scripts/make_combinations.py. The next new case is [37].
Feature: Each clause after a filter on groups

  Scenario: [1] After a filter on groups: a join on a value
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH a, count(DISTINCT a.v) AS x WHERE x < 2 MATCH (b {v: x}) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 1 | 4 |
      | 4 | 1 | 4 |
    And no side effects

  Scenario: [2] After a filter on groups: MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH b, count(*) AS x WHERE x < 2 MATCH (c) WHERE c.v >= x RETURN b.k, x, c.k
    Then the result should be, in any order:
      | b.k | x | c.k |
      | 3 | 1 | 1 |
      | 3 | 1 | 3 |
      | 3 | 1 | 4 |
      | 3 | 1 | 5 |
    And no side effects

  Scenario: [3] After a filter on groups: a bound node
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b, count(*) AS x WHERE x > 1 MATCH (b {v: 2}) RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 3 |
    And no side effects

  Scenario: [4] After a filter on groups: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(*) AS x WHERE x < 2 MATCH (a)-[r:T]->(b) RETURN a.k, x, r.w, b.k
    Then the result should be, in any order:
      | a.k | x | r.w | b.k |
      | 5 | 1 | 1 | 4 |
    And no side effects

  Scenario: [5] After a filter on groups: an incoming hop
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH b, count(DISTINCT b.v) AS x WHERE x = 1 MATCH (b)<-[{w: 1}]-(c) RETURN b.k, x, c.k
    Then the result should be, in any order:
      | b.k | x | c.k |
      | 1 | 1 | 3 |
      | 1 | 1 | 3 |
      | 4 | 1 | 1 |
      | 4 | 1 | 4 |
    And no side effects

  Scenario: [6] After a filter on groups: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(*) AS x WHERE x < 2 MATCH (a)-[:T]-(b:B) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [7] After a filter on groups: a variable length
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH b, count(*) AS x WHERE x < 2 MATCH (b)-[:T*..2]->(c) RETURN b.k, x, c.k
    Then the result should be, in any order:
      | b.k | x | c.k |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
      | 1 | 1 | 3 |
      | 1 | 1 | 3 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [8] After a filter on groups: two patterns
    Given the fan graph
    When executing query: MATCH ()-->(a:A) WITH a, count(*) AS x WHERE x > 1 MATCH (a)-[:T]->(b), (a)-->(c) RETURN a.k, x, b.k, c.k
    Then the result should be, in any order:
      | a.k | x | b.k | c.k |
      | 1 | 3 | 2 | 2 |
      | 1 | 3 | 2 | 4 |
      | 1 | 3 | 4 | 2 |
      | 1 | 3 | 4 | 2 |
    And no side effects

  Scenario: [9] After a filter on groups: an optional hop
    Given the knot graph
    When executing query: MATCH ()-->(a:B) WITH a, count(DISTINCT a.v) AS x WHERE x = 1 OPTIONAL MATCH p = (a)<-[r:T]-(b:B) RETURN a.k, x, length(p), r.w, b.k
    Then the result should be, in any order:
      | a.k | x | length(p) | r.w | b.k |
      | 2 | 1 | null | null | null |
      | 3 | 1 | 1 | 1 | 2 |
      | 3 | 1 | 1 | 2 | 3 |
    And no side effects

  Scenario: [10] After a filter on groups: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, count(DISTINCT a.v) AS x WHERE x = 1 OPTIONAL MATCH (a)<--(b) WHERE b.v <= 2 RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 1 | 3 |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 6 | 1 | null |
    And no side effects

  Scenario: [11] After a filter on groups: two optional patterns
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH b, count(*) AS x WHERE x > 1 OPTIONAL MATCH (b:B), (c:A {v: 2}) RETURN b.k, x, c.k
    Then the result should be, in any order:
      | b.k | x | c.k |
      | 1 | 2 | null |
      | 2 | 2 | 1 |
      | 3 | 2 | 1 |
    And no side effects

  Scenario: [12] After a filter on groups: an optional variable length
    Given the fan graph
    When executing query: MATCH ()-->(a:A) WITH a, count(*) AS x WHERE x > 1 OPTIONAL MATCH (a)<-[*2]-(b:A) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 3 | null |
    And no side effects

  Scenario: [13] After a filter on groups: UNWIND
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH a, count(*) AS x WHERE x = 1 UNWIND [x, 2] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 2 | 1 | 1 |
      | 2 | 1 | 2 |
      | 4 | 1 | 1 |
      | 4 | 1 | 2 |
    And no side effects

  Scenario: [14] After a filter on groups: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH ()-->(a:B) WITH a, count(*) AS x WHERE x > 1 UNWIND [e IN [1, 2, 2] WHERE e < x] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 2 | 3 | 1 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 3 | 2 | 1 |
    And no side effects

  Scenario: [15] After a filter on groups: collect and UNWIND
    Given the trail graph
    When executing query: MATCH ()<--(a:B) WITH a, count(*) AS x WHERE x < 2 WITH collect(x) AS l UNWIND l AS y RETURN size(l), y
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | y |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [16] After a filter on groups: DISTINCT
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH b, count(DISTINCT b.v) AS x WHERE x < 2 WITH DISTINCT x AS y RETURN y
    Then the result should be, in any order:
      | y |
      | 0 |
      | 1 |
    And no side effects

  Scenario: [17] After a filter on groups: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(DISTINCT a.v) AS x WHERE x = 1 WITH * ORDER BY x, a.k LIMIT 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 1 |
      | 2 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [18] After a filter on groups: ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH b, count(*) AS x WHERE x < 2 WITH b, x AS y ORDER BY y DESC, b.k DESC SKIP 2 RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | 1 | 1 |
    And no side effects

  Scenario: [19] After a filter on groups: groups of values
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(*) AS x WHERE x > 1 WITH x AS y, count(*) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 2 | 2 |
      | 3 | 1 |
    And no side effects

  Scenario: [20] After a filter on groups: a total
    Given the fan graph
    When executing query: MATCH (a)<--() WITH a, count(DISTINCT a.v) AS x WHERE x < 2 WITH sum(x) AS y, max(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 3 | 1 |
    And no side effects

  Scenario: [21] After a filter on groups: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH (a) WITH a, count(DISTINCT a.v) AS x WHERE x < 2 WITH a, x AS y ORDER BY y DESC, a.k DESC LIMIT 3 WHERE y <= 2 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 3 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [22] After a filter on groups: a pattern in an expression
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE x < 2 WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS y RETURN a.k, x, y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | y |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 1 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [23] After a filter on groups: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE x > 1 CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN a.k, x, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | r.w | b.k | b.v |
      | 4 | 2 | 1 | 8 | 2 |
      | 6 | 2 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 6 |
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
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [24] After a filter on groups: MERGE with actions
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a, count(DISTINCT a.v) AS x WHERE x < 2 MERGE (b:A {v: x}) ON CREATE SET b.k = 9 ON MATCH SET b:N RETURN a.k, x, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | b.k | b.v |
      | 2 | 1 | 2 | 1 |
      | 3 | 0 | 9 | 0 |
      | 4 | 1 | 2 | 1 |
      | 6 | 1 | 2 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A {k: 9, v: 0}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:N {k: 2, s: 'ba', v: 1}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [25] After a filter on groups: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(DISTINCT a.v) AS x WHERE x = 1 MERGE (a)<-[:T]-(b:B) RETURN a.k, x, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | b.k | b.v |
      | 1 | 1 | null | null |
      | 2 | 1 | null | null |
      | 3 | 1 | 2 | 1 |
      | 3 | 1 | 3 | 2 |
      | 5 | 1 | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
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

  Scenario: [26] After a filter on groups: SET of a property
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(*) AS x WHERE x = 1 SET a.v = a.k - 1 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 4 | 1 | 3 |
      | 6 | 1 | 5 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 5}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [27] After a filter on groups: SET of a map
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE x = 1 SET a += {v: 4 - a.k, s: null} RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 4 | 1 | 0 |
      | 5 | 1 | -1 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 0}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, v: -1}) |

  Scenario: [28] After a filter on groups: SET of a label
    Given the knot graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE x > 1 SET a:A RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 2 | 3 | 1 |
      | 3 | 2 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [29] After a filter on groups: REMOVE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() WITH a, count(*) AS x WHERE x < 2 REMOVE a.v, a:A RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 5 | 1 | null |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | ({k: 5, s: 'ab'}) |

  Scenario: [30] After a filter on groups: DELETE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH a, count(*) AS x WHERE x = 1 MATCH (a)-[r]->() DELETE r RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 5 | 1 | 3 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 4 | [:U] | 2 |

  Scenario: [31] After a filter on groups: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH b, count(*) AS x WHERE x = 1 DETACH DELETE b RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -properties | 18 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 4, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [32] After a filter on groups: RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH ()<--(a:B) WITH a, count(*) AS x WHERE x > 1 RETURN DISTINCT x AS y
    Then the result should be, in any order:
      | y |
      | 2 |
    And no side effects

  Scenario: [33] After a filter on groups: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH b, count(DISTINCT b.v) AS x WHERE x < 2 RETURN b, x AS y ORDER BY y DESC, b.k DESC LIMIT 2
    Then the result should be, in order:
      | b | y |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
      | (:A {k: 3, s: 'ab', v: 3}) | 1 |
    And no side effects

  Scenario: [34] After a filter on groups: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE x > 1 RETURN * ORDER BY x DESC, a.k DESC SKIP 1
    Then the result should be, in order:
      | a | x |
      | (:A:B {k: 4, v: 2}) | 2 |
    And no side effects

  Scenario: [35] After a filter on groups: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE x < 2 RETURN x AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 3 |
    And no side effects

  Scenario: [36] After a filter on groups: RETURN with a total
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE x < 2 RETURN min(x) AS y, count(x) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
    And no side effects
