# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after ORDER BY and SKIP

  Scenario: [1] After ORDER BY and SKIP: a join on a value
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH * ORDER BY b.k, a.k DESC SKIP 3 MATCH (c {v: b.v}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 2 |
      | 2 | 3 | 1 |
      | 2 | 3 | 3 |
      | 2 | 5 | 5 |
      | 2 | 5 | 6 |
      | 3 | 3 | 1 |
      | 3 | 3 | 3 |
    And no side effects

  Scenario: [2] After ORDER BY and SKIP: MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH * ORDER BY a.k DESC SKIP 2 MATCH (b) WHERE b.v >= a.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 15 | 45 |
      | 3 | 2 | 6 |
    And no side effects

  Scenario: [3] After ORDER BY and SKIP: a bound node
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x, a.k DESC SKIP 2 MATCH (a:A) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [4] After ORDER BY and SKIP: an outgoing hop
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH * ORDER BY b.k, a.k DESC SKIP 2 MATCH (a)-[r:T]->(c) RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 1 | 2 | 1 | 4 |
      | 1 | 2 | 1 | 4 |
      | 1 | 2 | null | 2 |
      | 1 | 2 | null | 2 |
      | 1 | 4 | 1 | 4 |
      | 1 | 4 | null | 2 |
      | 3 | 1 | 1 | 1 |
      | 3 | 1 | 1 | 1 |
    And no side effects

  Scenario: [5] After ORDER BY and SKIP: an incoming hop
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH * ORDER BY x SKIP 1 MATCH (a)<-[{w: 1}]-(b) RETURN x, count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | x | count(*) | sum(a.k) | sum(b.k) |
      | 2 | 5 | 16 | 17 |
      | 3 | 10 | 32 | 34 |
      | null | 5 | 16 | 17 |
    And no side effects

  Scenario: [6] After ORDER BY and SKIP: an undirected hop
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH x AS y ORDER BY y SKIP 3 MATCH (a)-[:T]-(b) RETURN y, a.k, b.k
    Then the result should be, in any order:
      | y | a.k | b.k |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 2 | 1 |
      | 3 | 2 | 1 |
      | 3 | 2 | 3 |
      | 3 | 3 | 2 |
      | 3 | 3 | 3 |
      | 3 | 4 | 5 |
      | 3 | 5 | 4 |
    And no side effects

  Scenario: [7] After ORDER BY and SKIP: a variable length
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH b, b.v AS x ORDER BY x, b.k SKIP 3 LIMIT 3 MATCH p = (b)-[:T*1..2]->(c) RETURN b.k, x, length(p), c.k
    Then the result should be, in any order:
      | b.k | x | length(p) | c.k |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 2 | 3 |
      | 1 | 2 | 2 | 3 |
      | 3 | 2 | 1 | 3 |
      | 3 | 2 | 1 | 3 |
    And no side effects

  Scenario: [8] After ORDER BY and SKIP: two patterns
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH * ORDER BY x SKIP 1 MATCH (a)-[:T]->(b), (b)<--(c) RETURN x, a.k, b.k, c.k
    Then the result should be, in any order:
      | x | a.k | b.k | c.k |
      | 2 | 1 | 3 | 6 |
      | 2 | 1 | 3 | 6 |
      | 2 | 2 | 5 | 4 |
      | 2 | 2 | 5 | 4 |
      | 2 | 5 | 1 | 6 |
      | 2 | 5 | 1 | 6 |
      | 3 | 1 | 3 | 6 |
      | 3 | 2 | 5 | 4 |
      | 3 | 5 | 1 | 6 |
    And no side effects

  Scenario: [9] After ORDER BY and SKIP: an optional hop
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x, a.k DESC SKIP 3 OPTIONAL MATCH p = (a)<-[r:T]-(b:B) RETURN a.k, x, length(p), r.w, b.k
    Then the result should be, in any order:
      | a.k | x | length(p) | r.w | b.k |
      | 1 | 2 | null | null | null |
      | 1 | 2 | null | null | null |
      | 3 | 2 | 1 | 1 | 2 |
      | 3 | 2 | 1 | 2 | 3 |
      | 4 | null | null | null | null |
      | 5 | 3 | null | null | null |
    And no side effects

  Scenario: [10] After ORDER BY and SKIP: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH * ORDER BY a.k SKIP 3 OPTIONAL MATCH (a)<--(b) WHERE b.v >= 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | null |
      | 3 | null |
      | 4 | 1 |
      | 5 | null |
    And no side effects

  Scenario: [11] After ORDER BY and SKIP: two optional patterns
    Given the trail graph
    When executing query: MATCH (a) WITH * ORDER BY a.k DESC SKIP 2 OPTIONAL MATCH (a:A), (b:B {v: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [12] After ORDER BY and SKIP: an optional variable length
    Given the trail graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH * ORDER BY x SKIP 3 OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) RETURN x, a.k, b.k
    Then the result should be, in any order:
      | x | a.k | b.k |
      | 4 | 1 | 2 |
      | 4 | 2 | 4 |
      | 4 | 5 | 2 |
      | 4 | 5 | 4 |
      | 4 | 6 | 3 |
    And no side effects

  Scenario: [13] After ORDER BY and SKIP: UNWIND
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x, a.k SKIP 2 UNWIND [x, 2] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 2 | null | 2 |
      | 2 | null | null |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
      | 3 | 3 | 3 |
      | 3 | 3 | 3 |
      | 5 | 2 | 2 |
      | 5 | 2 | 2 |
    And no side effects

  Scenario: [14] After ORDER BY and SKIP: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, b.v AS x ORDER BY x, b.k SKIP 3 UNWIND [e IN [1, 2, 2] WHERE e < x] AS y RETURN b.k, x, y
    Then the result should be, in any order:
      | b.k | x | y |
      | 3 | 2 | 1 |
    And no side effects

  Scenario: [15] After ORDER BY and SKIP: collect and UNWIND
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y SKIP 1 WITH collect(y) AS l UNWIND l AS z RETURN size(l), z
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | z |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [16] After ORDER BY and SKIP: DISTINCT
    Given the knot graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x ORDER BY x, a.k DESC SKIP 1 WITH DISTINCT a, x AS y RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [17] After ORDER BY and SKIP: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x ORDER BY x DESC, a.k DESC SKIP 1 WITH DISTINCT *, x AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 2 | 2 |
      | 2 | 1 | 1 |
      | 3 | 2 | 2 |
      | 5 | 3 | 3 |
    And no side effects

  Scenario: [18] After ORDER BY and SKIP: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH ()-->(a:B) WITH a, a.v AS x ORDER BY x, a.k DESC SKIP 2 LIMIT 3 WITH a, x AS y ORDER BY y, a.k LIMIT 2 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 3 |
      | 1 | 3 |
    And no side effects

  Scenario: [19] After ORDER BY and SKIP: ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)<--() WITH * ORDER BY a.k DESC SKIP 3 WITH * ORDER BY a.k DESC SKIP 1 LIMIT 3 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [20] After ORDER BY and SKIP: groups of nodes
    Given the fan graph
    When executing query: MATCH ()<--(a:A) WITH * ORDER BY a.k DESC SKIP 1 LIMIT 3 WITH a, sum(a.v) AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 3 | 6 |
    And no side effects

  Scenario: [21] After ORDER BY and SKIP: groups of values
    Given the knot graph
    When executing query: MATCH ()<--(a:B) WITH a, a.v AS x ORDER BY x, a.k DESC SKIP 2 WITH x AS y, count(*) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 2 | 2 |
    And no side effects

  Scenario: [22] After ORDER BY and SKIP: a total
    Given an empty graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH x AS y ORDER BY y DESC SKIP 1 WITH min(y) AS z, max(y) AS u RETURN z, u
    Then the result should be, in any order:
      | z | u |
      | 1 | 4 |
    And no side effects

  Scenario: [23] After ORDER BY and SKIP: WITH and WHERE
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y DESC SKIP 3 WITH * WHERE y >= 2 RETURN y
    Then the result should be, in any order:
      | y |
      | 2 |
    And no side effects

  Scenario: [24] After ORDER BY and SKIP: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH (a)<--() WITH * ORDER BY a.k SKIP 3 WITH DISTINCT a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x <> 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 5 | 3 |
    And no side effects

  Scenario: [25] After ORDER BY and SKIP: a filter on groups
    Given the trail graph
    When executing query: MATCH ()-->(a:A) WITH a, a.v AS x ORDER BY x, a.k DESC SKIP 2 WITH a, count(DISTINCT x) AS y WHERE y < 2 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 3 | 0 |
    And no side effects

  Scenario: [26] After ORDER BY and SKIP: a pattern in an expression
    Given the fan graph
    When executing query: MATCH ()-->(a:B) WITH * ORDER BY a.k DESC SKIP 2 WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x |
      | 1 | 0 |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [27] After ORDER BY and SKIP: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, a.v AS x ORDER BY x, a.k SKIP 3 LIMIT 3 CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN a.k, x, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | r.w | b.k | b.v |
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

  Scenario: [28] After ORDER BY and SKIP: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x ORDER BY x DESC, a.k DESC SKIP 2 LIMIT 3 MERGE (b:B {v: x}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN a.k, x, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | b.k | b.v |
      | 1 | 2 | 1 | 2 |
      | 3 | 3 | 9 | 3 |
      | 5 | 2 | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 3 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [29] After ORDER BY and SKIP: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH * ORDER BY b.k, a.k DESC SKIP 1 MERGE (b)-[:T]-(c:B) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 2 | 3 | 2 |
      | 1 | 2 | 3 | 2 |
      | 2 | 3 | 2 | 1 |
      | 2 | 3 | 3 | 2 |
      | 2 | 5 | null | null |
      | 3 | 3 | 2 | 1 |
      | 3 | 3 | 3 | 2 |
      | 4 | 2 | 3 | 2 |
      | 5 | 4 | null | null |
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

  Scenario: [30] After ORDER BY and SKIP: SET of a property
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH * ORDER BY a.k DESC SKIP 3 LIMIT 3 SET a.v = 4 - a.k, a.s = 'b' RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 2 | 2 |
      | 3 | 1 |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 1}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [31] After ORDER BY and SKIP: SET of a map
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x ORDER BY x DESC, a.k SKIP 3 SET a += {v: 4 - a.k, s: null} RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 3 | 3 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 4 | 2 | 0 |
      | 5 | 1 | -1 |
      | 5 | 1 | -1 |
      | 6 | 3 | -2 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: -2}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |

  Scenario: [32] After ORDER BY and SKIP: SET of a label
    Given the knot graph
    When executing query: UNWIND [2, 1, 1] AS x WITH x AS y ORDER BY y SKIP 2 MATCH (a {v: y}) SET a:A:B RETURN y, a.k, a.v
    Then the result should be, in any order:
      | y | a.k | a.v |
      | 2 | 1 | 2 |
      | 2 | 3 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [33] After ORDER BY and SKIP: REMOVE
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x, a.k DESC SKIP 2 LIMIT 3 REMOVE a.v, a:A RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 4 | 2 | null |
      | 4 | 2 | null |
      | 6 | 3 | null |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 4}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | ({k: 6, s: 'ba'}) |

  Scenario: [34] After ORDER BY and SKIP: DELETE
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, a.v AS x ORDER BY x, a.k DESC SKIP 1 LIMIT 3 MATCH (a)-[r]->() DELETE r RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 5 | 1 | 1 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [35] After ORDER BY and SKIP: DETACH DELETE
    Given the knot graph
    When executing query: MATCH (a)-->() WITH * ORDER BY a.k DESC SKIP 1 DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [36] After ORDER BY and SKIP: RETURN with DISTINCT
    Given an empty graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH * ORDER BY x SKIP 1 RETURN DISTINCT x AS y
    Then the result should be, in any order:
      | y |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [37] After ORDER BY and SKIP: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH * ORDER BY a.k DESC SKIP 3 RETURN DISTINCT *
    Then the result should be, in any order:
      | a |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
    And no side effects

  Scenario: [38] After ORDER BY and SKIP: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, a.v AS x ORDER BY x DESC, a.k SKIP 3 RETURN a, x AS y ORDER BY y DESC, a.k LIMIT 4
    Then the result should be, in order:
      | a | y |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A {k: 5, s: 'ab', v: 2}) | 2 |
    And no side effects

  Scenario: [39] After ORDER BY and SKIP: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH * ORDER BY b.k, a.k SKIP 2 RETURN * ORDER BY b.k, a.k DESC SKIP 2
    Then the result should be, in order:
      | a | b |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 2}) |
      | (:B {k: 2}) | (:A {k: 3, s: 'ab', v: 3}) |
      | (:B {k: 4, s: 'ba', v: 1}) | (:B {k: 4, s: 'ba', v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 4, s: 'ba', v: 1}) |
    And no side effects

  Scenario: [40] After ORDER BY and SKIP: RETURN with groups of values
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH * ORDER BY a.k DESC SKIP 2 RETURN a.v AS x, count(a.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 2 |
      | null | 0 |
    And no side effects

  Scenario: [41] After ORDER BY and SKIP: RETURN with a total
    Given the trail graph
    When executing query: MATCH ()-->(a:B) WITH a, a.v AS x ORDER BY x DESC, a.k SKIP 1 RETURN count(*) AS y, count(x) AS z
    Then the result should be, in any order:
      | y | z |
      | 5 | 4 |
    And no side effects
