# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after LIMIT and WHERE

  Scenario: [1] After LIMIT and WHERE: a join on a value
    Given the trail graph
    When executing query: MATCH (a:A) WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x <> 2 MATCH (b {v: x}) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 6 | 3 | 1 |
      | 6 | 3 | 6 |
    And no side effects

  Scenario: [2] After LIMIT and WHERE: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a:B) WITH a, a.v AS x ORDER BY x, a.k LIMIT 4 WHERE x <> 2 MATCH (b) WHERE b.v < x RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 6 | 3 | 1 |
      | 6 | 3 | 2 |
      | 6 | 3 | 3 |
    And no side effects

  Scenario: [3] After LIMIT and WHERE: a bound node
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH x AS y ORDER BY y LIMIT 3 WHERE y < 3 MATCH (a:B) RETURN y, a.k
    Then the result should be, in any order:
      | y | a.k |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 6 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 6 |
    And no side effects

  Scenario: [4] After LIMIT and WHERE: an outgoing hop
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 4 WHERE x <= 2 MATCH (a)-[r:U|V]->(b) RETURN a.k, x, r.w, b.k
    Then the result should be, in any order:
      | a.k | x | r.w | b.k |
      | 4 | 2 | 1 | 5 |
    And no side effects

  Scenario: [5] After LIMIT and WHERE: an incoming hop
    Given the knot graph
    When executing query: MATCH ()-->(a:A) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 3 WHERE x <> 2 MATCH (a)<-[{w: 1}]-(b) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 2 | 1 | 1 |
    And no side effects

  Scenario: [6] After LIMIT and WHERE: an undirected hop
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y DESC LIMIT 4 WHERE y <= 2 MATCH (a)-[:U]-(b:B) RETURN y, a.k, b.k
    Then the result should be, in any order:
      | y | a.k | b.k |
      | 2 | 1 | 3 |
      | 2 | 4 | 2 |
    And no side effects

  Scenario: [7] After LIMIT and WHERE: a variable length
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y DESC LIMIT 4 WHERE y < 3 MATCH (a)-[:T*1..2]->(b) RETURN y, a.k, b.k
    Then the result should be, in any order:
      | y | a.k | b.k |
      | 2 | 1 | 2 |
      | 2 | 1 | 4 |
      | 2 | 3 | 1 |
      | 2 | 3 | 1 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 4 |
      | 2 | 3 | 4 |
      | 2 | 5 | 1 |
      | 2 | 5 | 2 |
      | 2 | 5 | 4 |
    And no side effects

  Scenario: [8] After LIMIT and WHERE: two patterns
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, b.v AS x ORDER BY x DESC, b.k LIMIT 3 WHERE x <= 2 MATCH (b)-[:T]->(c), (c)<--(d) RETURN b.k, x, c.k, d.k
    Then the result should be, in any order:
      | b.k | x | c.k | d.k |
      | 3 | 2 | 3 | 2 |
      | 3 | 2 | 3 | 2 |
    And no side effects

  Scenario: [9] After LIMIT and WHERE: an optional hop
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x <= 2 OPTIONAL MATCH (a)-[r:T]->(b:A) RETURN a.k, x, r.w, b.k
    Then the result should be, in any order:
      | a.k | x | r.w | b.k |
      | 1 | 2 | null | null |
      | 1 | 2 | null | null |
    And no side effects

  Scenario: [10] After LIMIT and WHERE: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x, a.k LIMIT 4 WHERE x >= 2 OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 2 | null |
      | 1 | 2 | null |
    And no side effects

  Scenario: [11] After LIMIT and WHERE: two optional patterns
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH DISTINCT a, a.v AS x ORDER BY x, a.k DESC LIMIT 3 WHERE x >= 2 OPTIONAL MATCH (a:B), (b:B {v: 2}) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 2 | null |
      | 3 | 2 | 3 |
    And no side effects

  Scenario: [12] After LIMIT and WHERE: an optional variable length
    Given the knot graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 4 WHERE x >= 2 OPTIONAL MATCH (a)<-[:T*2]-(b:A) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 2 | null |
      | 3 | 2 | 1 |
      | 3 | 2 | 1 |
      | 3 | 2 | 2 |
      | 6 | 3 | null |
    And no side effects

  Scenario: [13] After LIMIT and WHERE: UNWIND
    Given the knot graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x < 3 UNWIND [null, x] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 2 | 2 |
      | 1 | 2 | null |
    And no side effects

  Scenario: [14] After LIMIT and WHERE: UNWIND of some empty lists
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x >= 2 UNWIND [e IN [2, 1] WHERE e < x] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 3 | 3 | 1 |
      | 3 | 3 | 1 |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
      | 5 | 2 | 1 |
    And no side effects

  Scenario: [15] After LIMIT and WHERE: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT b, b.v AS x ORDER BY x DESC, b.k DESC LIMIT 4 WHERE x < 3 WITH collect(x) AS l UNWIND l AS y RETURN size(l), y
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | y |
      | 2 | 2 |
      | 2 | 2 |
    And no side effects

  Scenario: [16] After LIMIT and WHERE: DISTINCT
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT b, b.v AS x ORDER BY x, b.k DESC LIMIT 3 WHERE x >= 2 WITH DISTINCT x AS y RETURN y
    Then the result should be, in any order:
      | y |
      | 2 |
    And no side effects

  Scenario: [17] After LIMIT and WHERE: DISTINCT *
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y LIMIT 4 WHERE y <> 2 WITH DISTINCT *, y AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [18] After LIMIT and WHERE: ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x >= 2 WITH a, x AS y ORDER BY y, a.k DESC LIMIT 2 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
      | 6 | 3 |
    And no side effects

  Scenario: [19] After LIMIT and WHERE: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x <> 2 WITH * ORDER BY x DESC, a.k SKIP 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 6 | 3 |
    And no side effects

  Scenario: [20] After LIMIT and WHERE: groups of nodes
    Given the fan graph
    When executing query: MATCH ()-->(a:B) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x <= 2 WITH a, count(x) AS y RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
    And no side effects

  Scenario: [21] After LIMIT and WHERE: groups of values
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x >= 2 WITH x AS y, count(*) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 2 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [22] After LIMIT and WHERE: a total
    Given the trail graph
    When executing query: MATCH (a)-->() WITH DISTINCT a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x < 3 WITH count(*) AS y, count(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 0 | 0 |
    And no side effects

  Scenario: [23] After LIMIT and WHERE: WITH and WHERE
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x, a.k LIMIT 4 WHERE x > 1 WITH a, x AS y WHERE y <= 2 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 4 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [24] After LIMIT and WHERE: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH b, b.v AS x ORDER BY x, b.k DESC LIMIT 3 WHERE x < 3 WITH b, x AS y ORDER BY y DESC, b.k LIMIT 3 WHERE y < 3 RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [25] After LIMIT and WHERE: a filter on groups
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y LIMIT 4 WHERE y > 1 MATCH (a {v: y}) WITH a, count(*) AS z WHERE z < 2 RETURN a.k, z
    Then the result should be, in any order:
      | a.k | z |
      | 1 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [26] After LIMIT and WHERE: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 3 WHERE x <= 2 WITH * WHERE (a)-[:T]->() RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [27] After LIMIT and WHERE: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x >= 2 CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN a.k, x, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | r.w | b.k | b.v |
      | 1 | 2 | 1 | 8 | 2 |
      | 3 | 3 | 1 | 8 | 2 |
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
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [28] After LIMIT and WHERE: MERGE with actions
    Given the knot graph
    When executing query: MATCH ()<--(a:A) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 3 WHERE x <= 2 MERGE (b:A {v: x}) ON CREATE SET b.k = 9 ON MATCH SET b:N RETURN a.k, x, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | b.k | b.v |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [29] After LIMIT and WHERE: MERGE of a relationship
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x ORDER BY x, a.k LIMIT 4 WHERE x > 1 MERGE (a)-[:T]-(b:B) RETURN a.k, x, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | b.k | b.v |
      | 1 | 2 | 2 | null |
      | 1 | 2 | 2 | null |
      | 1 | 2 | 2 | null |
      | 1 | 2 | 4 | 1 |
      | 1 | 2 | 4 | 1 |
      | 1 | 2 | 4 | 1 |
    And no side effects

  Scenario: [30] After LIMIT and WHERE: SET of a property
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT b, b.v AS x ORDER BY x DESC, b.k LIMIT 4 WHERE x > 1 SET b.v = 4 - b.k, b.s = 'b' RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 3 | 3 |
      | 6 | 3 | -2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'b', v: -2}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [31] After LIMIT and WHERE: SET of a map
    Given the knot graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x ORDER BY x, a.k DESC LIMIT 4 WHERE x >= 2 SET a += {v: 4 - a.k, s: null} RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 2 | 3 |
      | 3 | 2 | 1 |
      | 6 | 3 | -2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, v: 3}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, v: -2}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [32] After LIMIT and WHERE: SET of a label
    Given the knot graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x >= 2 SET a:B RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 5 | 3 | 3 |
      | 6 | 3 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 5, s: 'Ba', v: 3}) |

  Scenario: [33] After LIMIT and WHERE: REMOVE
    Given the knot graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x <> 2 REMOVE a:A RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 5 | 3 | 3 |
      | 6 | 3 | 3 |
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

  Scenario: [34] After LIMIT and WHERE: DELETE
    Given the knot graph
    When executing query: MATCH (a)-->() WITH DISTINCT a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x <= 2 MATCH (a)<-[r:T]-() DELETE r RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 3 | 2 | 2 |
      | 3 | 2 | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [35] After LIMIT and WHERE: DETACH DELETE
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y DESC LIMIT 4 WHERE y <= 2 MATCH (a {v: y}) DETACH DELETE a RETURN y
    Then the result should be, in any order:
      | y |
      | 2 |
      | 2 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 6 |
      | -properties | 11 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [36] After LIMIT and WHERE: RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x, a.k LIMIT 4 WHERE x > 1 RETURN DISTINCT x AS y
    Then the result should be, in any order:
      | y |
      | 2 |
    And no side effects

  Scenario: [37] After LIMIT and WHERE: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH a, b.v AS x ORDER BY x, a.k LIMIT 4 WHERE x > 1 RETURN DISTINCT *, x AS y
    Then the result should be, in any order:
      | a | x | y |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 | 2 |
      | (:B {k: 2}) | 2 | 2 |
    And no side effects

  Scenario: [38] After LIMIT and WHERE: RETURN with ORDER BY and LIMIT
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y DESC LIMIT 3 WHERE y >= 2 RETURN y AS z ORDER BY z DESC LIMIT 4
    Then the result should be, in order:
      | z |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [39] After LIMIT and WHERE: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 4 WHERE x > 1 RETURN a, x AS y ORDER BY y DESC, a.k DESC SKIP 1
    Then the result should be, in order:
      | a | y |
      | (:A:B {k: 4, v: 2}) | 2 |
      | (:A:B {k: 4, v: 2}) | 2 |
    And no side effects

  Scenario: [40] After LIMIT and WHERE: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT b, b.v AS x ORDER BY x, b.k LIMIT 3 WHERE x > 1 RETURN x AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 2 | 2 |
    And no side effects

  Scenario: [41] After LIMIT and WHERE: RETURN with a total
    Given the knot graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x >= 2 RETURN sum(x) AS y, max(x) AS z
    Then the result should be, in any order:
      | y | z |
      | 8 | 3 |
    And no side effects
