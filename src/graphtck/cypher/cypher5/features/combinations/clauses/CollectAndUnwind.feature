# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after collect and UNWIND

  Scenario: [1] After collect and UNWIND: a join on a value
    Given the fan graph
    When executing query: MATCH (a)<--() WITH a, collect(a.v) AS l UNWIND l AS x MATCH (b {v: x}) RETURN a.k, size(l), x, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x | b.k |
      | 1 | 3 | 2 | 1 |
      | 1 | 3 | 2 | 1 |
      | 1 | 3 | 2 | 1 |
      | 1 | 3 | 2 | 5 |
      | 1 | 3 | 2 | 5 |
      | 1 | 3 | 2 | 5 |
      | 3 | 1 | 3 | 3 |
      | 4 | 2 | 1 | 4 |
      | 4 | 2 | 1 | 4 |
    And no side effects

  Scenario: [2] After collect and UNWIND: MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)<--() WITH a, collect(a.v) AS l UNWIND l AS x MATCH (b) WHERE b.v > x RETURN a.k, size(l), x, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x | b.k |
      | 1 | 3 | 2 | 3 |
      | 1 | 3 | 2 | 3 |
      | 1 | 3 | 2 | 3 |
      | 4 | 2 | 1 | 1 |
      | 4 | 2 | 1 | 1 |
      | 4 | 2 | 1 | 3 |
      | 4 | 2 | 1 | 3 |
      | 4 | 2 | 1 | 5 |
      | 4 | 2 | 1 | 5 |
    And no side effects

  Scenario: [3] After collect and UNWIND: a bound node
    Given the trail graph
    When executing query: MATCH (a) WITH a, collect(a.v) AS l UNWIND l AS x MATCH (a:A) RETURN a.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x |
      | 2 | 1 | 1 |
      | 4 | 1 | 2 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [4] After collect and UNWIND: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, collect(a.v) AS l UNWIND l AS x MATCH (a)-[r:U|V]->(b) RETURN a.k, size(l), x, r.w, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x | r.w | b.k |
      | 2 | 1 | 1 | 1 | 5 |
    And no side effects

  Scenario: [5] After collect and UNWIND: an incoming hop
    Given the knot graph
    When executing query: MATCH (a)<--() WITH collect(a.v) AS l UNWIND l AS x MATCH (b)<-[{w: 1}]-(c) RETURN size(l), count(*), sum(x), sum(b.k), sum(c.k)
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | count(*) | sum(x) | sum(b.k) | sum(c.k) |
      | 7 | 35 | 60 | 105 | 91 |
    And no side effects

  Scenario: [6] After collect and UNWIND: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)<--() WITH collect(a.v) AS l UNWIND l AS x MATCH (b)-[:T]-(c:A) RETURN size(l), count(*), sum(x), sum(b.k), sum(c.k)
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | count(*) | sum(x) | sum(b.k) | sum(c.k) |
      | 6 | 36 | 72 | 126 | 120 |
    And no side effects

  Scenario: [7] After collect and UNWIND: a variable length
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH b, collect(b.v) AS l UNWIND l AS x MATCH (b)-[:T*..2]->(c) RETURN b.k, size(l), x, c.k
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x | c.k |
      | 1 | 1 | 3 | 3 |
      | 1 | 1 | 3 | 6 |
      | 2 | 1 | 1 | 1 |
      | 2 | 1 | 1 | 5 |
      | 4 | 2 | 2 | 2 |
      | 4 | 2 | 2 | 2 |
      | 4 | 2 | 2 | 5 |
      | 4 | 2 | 2 | 5 |
      | 5 | 1 | 1 | 1 |
      | 5 | 1 | 1 | 3 |
    And no side effects

  Scenario: [8] After collect and UNWIND: two patterns
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH b, collect(DISTINCT b.v) AS l UNWIND l AS x MATCH (b)-[:T]->(c), (b)-->(d) RETURN b.k, size(l), x, c.k, d.k
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x | c.k | d.k |
      | 1 | 1 | 2 | 2 | 2 |
      | 1 | 1 | 2 | 2 | 2 |
      | 2 | 1 | 1 | 3 | 5 |
      | 3 | 1 | 2 | 3 | 1 |
    And no side effects

  Scenario: [9] After collect and UNWIND: an optional hop
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a, collect(DISTINCT a.v) AS l UNWIND l AS x OPTIONAL MATCH p = (a)-[r:T]->(b) RETURN a.k, size(l), x, length(p), r.w, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x | length(p) | r.w | b.k |
      | 1 | 1 | 3 | 1 | 1 | 3 |
      | 2 | 1 | 1 | 1 | 1 | 5 |
      | 4 | 1 | 2 | 1 | 1 | 2 |
      | 5 | 1 | 1 | 1 | 2 | 1 |
      | 6 | 1 | 3 | null | null | null |
    And no side effects

  Scenario: [10] After collect and UNWIND: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a, collect(a.v) AS l UNWIND l AS x OPTIONAL MATCH (a)<--(b) WHERE b.v < 3 RETURN a.k, size(l), x, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x | b.k |
      | 2 | 1 | 1 | 4 |
      | 4 | 2 | 2 | null |
      | 4 | 2 | 2 | null |
      | 6 | 2 | 3 | null |
      | 6 | 2 | 3 | null |
    And no side effects

  Scenario: [11] After collect and UNWIND: two optional patterns
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH b, collect(b.v) AS l UNWIND l AS x OPTIONAL MATCH (b:A), (c:A {v: x}) RETURN b.k, size(l), x, c.k
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x | c.k |
      | 1 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 1 |
      | 2 | 2 | 1 | 2 |
      | 2 | 2 | 1 | 2 |
      | 3 | 2 | 2 | null |
      | 3 | 2 | 2 | null |
      | 5 | 1 | 3 | null |
    And no side effects

  Scenario: [12] After collect and UNWIND: an optional variable length
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH collect(DISTINCT b.v) AS l UNWIND l AS x OPTIONAL MATCH (c)<-[*1..2]-(d:A) RETURN size(l), count(*), sum(x), sum(c.k), sum(d.k)
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | count(*) | sum(x) | sum(c.k) | sum(d.k) |
      | 3 | 54 | 108 | 135 | 150 |
    And no side effects

  Scenario: [13] After collect and UNWIND: UNWIND
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH b, collect(DISTINCT b.v) AS l UNWIND l AS x UNWIND [null, x] AS y RETURN b.k, size(l), x, y
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x | y |
      | 1 | 1 | 2 | 2 |
      | 1 | 1 | 2 | null |
      | 2 | 1 | 1 | 1 |
      | 2 | 1 | 1 | null |
      | 3 | 1 | 2 | 2 |
      | 3 | 1 | 2 | null |
      | 5 | 1 | 3 | 3 |
      | 5 | 1 | 3 | null |
    And no side effects

  Scenario: [14] After collect and UNWIND: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, collect(DISTINCT a.v) AS l UNWIND l AS x UNWIND [e IN [2, 1] WHERE e < x] AS y RETURN a.k, size(l), x, y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x | y |
      | 1 | 1 | 3 | 1 |
      | 1 | 1 | 3 | 2 |
      | 6 | 1 | 3 | 1 |
      | 6 | 1 | 3 | 2 |
    And no side effects

  Scenario: [15] After collect and UNWIND: collect and UNWIND
    Given an empty graph
    When executing query: UNWIND [2, 1, 1] AS x WITH collect(x) AS l UNWIND l AS y WITH collect(y) AS l2 UNWIND l2 AS z RETURN size(l2), z
    Then the result should be, in any order (ignoring element order for lists):
      | size(l2) | z |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [16] After collect and UNWIND: DISTINCT
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH collect(x) AS l UNWIND l AS y WITH DISTINCT y AS z RETURN z
    Then the result should be, in any order (ignoring element order for lists):
      | z |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [17] After collect and UNWIND: DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, collect(b.v) AS l UNWIND l AS x WITH DISTINCT * RETURN b.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x |
      | 1 | 3 | 2 |
      | 4 | 1 | 1 |
    And no side effects

  Scenario: [18] After collect and UNWIND: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a) WITH collect(a.v) AS l UNWIND l AS x WITH * ORDER BY x DESC, size(l) DESC LIMIT 4 RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 5 | 1 |
      | 5 | 2 |
      | 5 | 3 |
      | 5 | 3 |
    And no side effects

  Scenario: [19] After collect and UNWIND: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, collect(a.v) AS l UNWIND l AS x WITH a, x AS y ORDER BY y DESC, a.k DESC SKIP 2 LIMIT 3 RETURN a.k, y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | y |
      | 1 | 2 |
      | 1 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [20] After collect and UNWIND: groups of nodes
    Given the trail graph
    When executing query: MATCH ()<--(a:B) WITH collect(a.v) AS l UNWIND l AS x MATCH (b {v: x}) WITH b, sum(b.v) AS y RETURN b.k, y
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | y |
      | 1 | 3 |
      | 2 | 1 |
      | 4 | 4 |
      | 5 | 1 |
      | 6 | 3 |
    And no side effects

  Scenario: [21] After collect and UNWIND: groups of values
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH collect(b.v) AS l UNWIND l AS x WITH x AS y, count(*) AS z RETURN y, z
    Then the result should be, in any order (ignoring element order for lists):
      | y | z |
      | 1 | 1 |
      | 2 | 3 |
    And no side effects

  Scenario: [22] After collect and UNWIND: a total
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a, collect(DISTINCT a.v) AS l UNWIND l AS x WITH min(x) AS y, max(x) AS z RETURN y, z
    Then the result should be, in any order (ignoring element order for lists):
      | y | z |
      | 1 | 3 |
    And no side effects

  Scenario: [23] After collect and UNWIND: WITH and WHERE
    Given the fan graph
    When executing query: MATCH ()<--(a:A) WITH collect(a.v) AS l UNWIND l AS x WITH x AS y WHERE y <= 2 RETURN y
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [24] After collect and UNWIND: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH collect(a.v) AS l UNWIND l AS x WITH x AS y ORDER BY y DESC LIMIT 3 WHERE y <> 2 RETURN y
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 3 |
    And no side effects

  Scenario: [25] After collect and UNWIND: a filter on groups
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH collect(x) AS l UNWIND l AS y MATCH (a {v: y}) WITH a, count(*) AS z WHERE z < 2 RETURN a.k, z
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | z |
      | 1 | 1 |
      | 2 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [26] After collect and UNWIND: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, collect(a.v) AS l UNWIND l AS x WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS y RETURN a.k, size(l), x, y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x | y |
      | 1 | 2 | 2 | 0 |
      | 1 | 2 | 2 | 0 |
      | 2 | 2 | 1 | 2 |
      | 2 | 2 | 1 | 2 |
      | 3 | 2 | 2 | 2 |
      | 3 | 2 | 2 | 2 |
      | 5 | 1 | 3 | 0 |
    And no side effects

  Scenario: [27] After collect and UNWIND: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH collect(DISTINCT b.v) AS l UNWIND l AS x MATCH (c {v: x}) CREATE (c)-[r:T {w: 1}]->(d:B {k: 8, v: 2}) RETURN size(l), x, c.k, r.w, d.k, d.v
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x | c.k | r.w | d.k | d.v |
      | 3 | 1 | 4 | 1 | 8 | 2 |
      | 3 | 2 | 1 | 1 | 8 | 2 |
      | 3 | 2 | 5 | 1 | 8 | 2 |
      | 3 | 3 | 3 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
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
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [28] After collect and UNWIND: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)-->() WITH collect(DISTINCT a.v) AS l UNWIND l AS x MERGE (b:B {v: x}) ON CREATE SET b.k = 9 ON MATCH SET b:N RETURN size(l), x, b.k, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x | b.k | b.v |
      | 3 | 1 | 4 | 1 |
      | 3 | 2 | 1 | 2 |
      | 3 | 3 | 9 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 9, v: 3}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |

  Scenario: [29] After collect and UNWIND: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, collect(b.v) AS l UNWIND l AS x MERGE (b)-[:T {w: 1}]->(c:A) RETURN b.k, size(l), x, c.k, c.v
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x | c.k | c.v |
      | 2 | 2 | 1 | null | null |
      | 2 | 2 | 1 | null | null |
      | 3 | 2 | 2 | null | null |
      | 3 | 2 | 2 | null | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [30] After collect and UNWIND: SET of a property
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH collect(a.v) AS l UNWIND l AS x MATCH (b {v: x}) SET b.v = 4 - b.k, b.s = 'b' RETURN size(l), count(*), sum(x), sum(b.k), sum(b.v)
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | count(*) | sum(x) | sum(b.k) | sum(b.v) |
      | 8 | 13 | 25 | 33 | 19 |
    And the side effects should be:
      | +properties | 10 |
      | -properties | 10 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'b', v: 3}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'b', v: -2}) |
      | (:B {k: 3, s: 'b', v: 1}) |
      | ({k: 5, s: 'b', v: -1}) |

  Scenario: [31] After collect and UNWIND: SET of a map
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH collect(x) AS l UNWIND l AS y MATCH (a {v: y}) SET a = {k: a.k, v: 2} RETURN size(l), y, a.k, a.v
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | y | a.k | a.v |
      | 4 | 1 | 4 | 2 |
      | 4 | 2 | 1 | 2 |
      | 4 | 2 | 5 | 2 |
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

  Scenario: [32] After collect and UNWIND: SET of a label
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH collect(b.v) AS l UNWIND l AS x MATCH (c {v: x}) SET c:B RETURN size(l), x, c.k, c.v
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x | c.k | c.v |
      | 4 | 1 | 4 | 1 |
      | 4 | 2 | 1 | 2 |
      | 4 | 2 | 1 | 2 |
      | 4 | 2 | 1 | 2 |
      | 4 | 2 | 5 | 2 |
      | 4 | 2 | 5 | 2 |
      | 4 | 2 | 5 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [33] After collect and UNWIND: REMOVE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() WITH collect(a.v) AS l UNWIND l AS x MATCH (b {v: x}) REMOVE b:A RETURN size(l), x, b.k, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x | b.k | b.v |
      | 4 | 1 | 2 | 1 |
      | 4 | 1 | 2 | 1 |
      | 4 | 1 | 5 | 1 |
      | 4 | 1 | 5 | 1 |
      | 4 | 2 | 4 | 2 |
      | 4 | 3 | 1 | 3 |
      | 4 | 3 | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | ({k: 2, s: 'ba', v: 1}) |
      | ({k: 6, s: 'ba', v: 3}) |

  Scenario: [34] After collect and UNWIND: DELETE
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH collect(a.v) AS l UNWIND l AS x MATCH (b)<-[r:T]-() DELETE r RETURN size(l), count(*), sum(x), sum(b.k), sum(b.v)
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | count(*) | sum(x) | sum(b.k) | sum(b.v) |
      | 8 | 40 | 75 | 136 | 64 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [35] After collect and UNWIND: DETACH DELETE
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH collect(x) AS l UNWIND l AS y MATCH (a {v: y}) DETACH DELETE a RETURN size(l), y
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | y |
      | 4 | 1 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 22 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 4}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |

  Scenario: [36] After collect and UNWIND: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, collect(b.v) AS l UNWIND l AS x RETURN DISTINCT x AS y
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [37] After collect and UNWIND: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH b, collect(b.v) AS l UNWIND l AS x RETURN DISTINCT *, x AS y
    Then the result should be, in any order (ignoring element order for lists):
      | b | l | x | y |
      | (:A {k: 3, s: 'ab', v: 3}) | [3] | 3 | 3 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | [2, 2, 2] | 2 | 2 |
      | (:B {k: 4, s: 'ba', v: 1}) | [1, 1] | 1 | 1 |
    And no side effects

  Scenario: [38] After collect and UNWIND: RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, collect(DISTINCT a.v) AS l UNWIND l AS x RETURN a, x AS y ORDER BY y DESC, a.k LIMIT 3
    Then the result should be, in order (ignoring element order for lists):
      | a | y |
      | (:B {k: 1, s: 'ab', v: 3}) | 3 |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
      | (:A {k: 2, s: 'ba', v: 1}) | 1 |
    And no side effects

  Scenario: [39] After collect and UNWIND: RETURN with ORDER BY and SKIP
    Given an empty graph
    When executing query: UNWIND [2, 1, 1] AS x WITH collect(x) AS l UNWIND l AS y RETURN y AS z ORDER BY z SKIP 2
    Then the result should be, in order (ignoring element order for lists):
      | z |
      | 2 |
    And no side effects

  Scenario: [40] After collect and UNWIND: RETURN with groups of values
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH b, collect(DISTINCT b.v) AS l UNWIND l AS x RETURN x AS y, count(*) AS z
    Then the result should be, in any order (ignoring element order for lists):
      | y | z |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [41] After collect and UNWIND: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH collect(DISTINCT b.v) AS l UNWIND l AS x RETURN count(*) AS y, max(x) AS z
    Then the result should be, in any order (ignoring element order for lists):
      | y | z |
      | 2 | 3 |
    And no side effects
