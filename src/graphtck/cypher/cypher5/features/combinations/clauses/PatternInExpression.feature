# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after a pattern in an expression

  Scenario: [1] After a pattern in an expression: a join on a value
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE NOT (a)-[:T]->(:B) MATCH (b {v: a.v}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 4 |
    And no side effects

  Scenario: [2] After a pattern in an expression: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)<--() WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x MATCH (b) WHERE b.v > x RETURN a.k, count(*), sum(x), sum(b.k)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(x) | sum(b.k) |
      | 1 | 5 | 0 | 17 |
      | 2 | 6 | 12 | 33 |
      | 3 | 4 | 8 | 22 |
      | 4 | 5 | 0 | 17 |
      | 5 | 5 | 0 | 17 |
    And no side effects

  Scenario: [3] After a pattern in an expression: a bound node
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS x MATCH (b {v: 2}) RETURN a.k, b.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | x |
      | 3 | 1 | 0 |
      | 3 | 1 | 0 |
      | 5 | 1 | 0 |
    And no side effects

  Scenario: [4] After a pattern in an expression: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a) WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x MATCH (a)-[r:T|U]->(b) RETURN a.k, x, r.w, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | r.w | b.k |
      | 1 | 0 | 1 | 2 |
      | 1 | 0 | 2 | 2 |
      | 2 | 2 | 1 | 3 |
      | 3 | 2 | 1 | 1 |
      | 3 | 2 | 2 | 3 |
      | 4 | 0 | null | 2 |
      | 5 | 0 | 1 | 4 |
    And no side effects

  Scenario: [5] After a pattern in an expression: an incoming hop
    Given the fan graph
    When executing query: MATCH (a) WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x MATCH (a)<-[:T {w: 1}]-(b) RETURN a.k, x, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | b.k |
      | 1 | 0 | 3 |
      | 1 | 0 | 3 |
      | 4 | 0 | 1 |
    And no side effects

  Scenario: [6] After a pattern in an expression: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x MATCH (a)-[:U]-(b) RETURN a.k, x, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | b.k |
      | 3 | 2 | 6 |
      | 4 | 0 | 5 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [7] After a pattern in an expression: a variable length
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x MATCH (a)-[:T*0..1]->(b) RETURN a.k, count(*), sum(x), sum(b.k)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(x) | sum(b.k) |
      | 1 | 4 | 4 | 8 |
      | 2 | 4 | 4 | 14 |
      | 3 | 4 | 8 | 18 |
      | 4 | 2 | 0 | 6 |
      | 5 | 4 | 4 | 12 |
      | 6 | 1 | 0 | 6 |
    And no side effects

  Scenario: [8] After a pattern in an expression: two patterns
    Given the trail graph
    When executing query: MATCH (a)<--() WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x MATCH (a)-[:T]->(b), (b)<--(c) RETURN a.k, x, b.k, c.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | b.k | c.k |
      | 1 | 0 | 3 | 6 |
      | 1 | 0 | 3 | 6 |
      | 2 | 0 | 5 | 4 |
      | 5 | 1 | 1 | 6 |
      | 5 | 1 | 1 | 6 |
    And no side effects

  Scenario: [9] After a pattern in an expression: an optional hop
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS x OPTIONAL MATCH p = (b)<-[r:T]-(c:B) RETURN a.k, b.k, x, length(p), r.w, c.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | x | length(p) | r.w | c.k |
      | 1 | 2 | 2 | null | null | null |
      | 1 | 2 | 2 | null | null | null |
      | 2 | 3 | 1 | 1 | 1 | 2 |
      | 2 | 3 | 1 | 1 | 2 | 3 |
      | 2 | 5 | 0 | null | null | null |
      | 3 | 1 | 1 | null | null | null |
      | 3 | 3 | 1 | 1 | 1 | 2 |
      | 3 | 3 | 1 | 1 | 2 | 3 |
      | 4 | 2 | 2 | null | null | null |
      | 5 | 4 | 1 | null | null | null |
    And no side effects

  Scenario: [10] After a pattern in an expression: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS x OPTIONAL MATCH (b)<--(c) WHERE c.v < 3 RETURN a.k, count(*), sum(b.k), sum(x), sum(c.k)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(b.k) | sum(x) | sum(c.k) |
      | 1 | 4 | 8 | 8 | 4 |
      | 2 | 3 | 11 | 2 | 7 |
      | 3 | 3 | 7 | 3 | 8 |
      | 4 | 2 | 4 | 4 | 2 |
      | 5 | 1 | 4 | 1 | 0 |
    And no side effects

  Scenario: [11] After a pattern in an expression: two optional patterns
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE NOT (a)-[:T]->(:B) OPTIONAL MATCH (a:A), (b:B {v: a.v}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | null |
      | 5 | null |
      | 6 | 6 |
    And no side effects

  Scenario: [12] After a pattern in an expression: an optional variable length
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x OPTIONAL MATCH (a)<-[*2..3]-(b:A) RETURN a.k, count(*), sum(x), sum(b.k)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(x) | sum(b.k) |
      | 1 | 5 | 0 | 19 |
      | 2 | 1 | 0 | 0 |
      | 3 | 5 | 5 | 18 |
      | 4 | 1 | 0 | 0 |
      | 5 | 1 | 1 | 4 |
    And no side effects

  Scenario: [13] After a pattern in an expression: UNWIND
    Given the trail graph
    When executing query: MATCH (a)-->() WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x UNWIND [x, 2] AS y RETURN a.k, count(*), sum(x), sum(y)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(x) | sum(y) |
      | 1 | 2 | 0 | 2 |
      | 2 | 2 | 0 | 2 |
      | 3 | 2 | 2 | 3 |
      | 4 | 4 | 0 | 4 |
      | 5 | 2 | 2 | 3 |
      | 6 | 4 | 4 | 6 |
    And no side effects

  Scenario: [14] After a pattern in an expression: UNWIND of some empty lists
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x UNWIND [e IN [2, 1] WHERE e < x] AS y RETURN a.k, x, y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | y |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 2 | 2 | 1 |
    And no side effects

  Scenario: [15] After a pattern in an expression: collect and UNWIND
    Given the knot graph
    When executing query: MATCH ()-->(a:A) WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x WITH a, collect(x) AS l UNWIND l AS y RETURN a.k, size(l), y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | y |
      | 1 | 1 | 1 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 4 | 1 | 1 |
    And no side effects

  Scenario: [16] After a pattern in an expression: DISTINCT
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS x WITH DISTINCT b, x AS y RETURN b.k, y
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | y |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects

  Scenario: [17] After a pattern in an expression: DISTINCT *
    Given the fan graph
    When executing query: MATCH ()-->(a:A) WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x WITH DISTINCT * RETURN a.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x |
      | 1 | 3 |
      | 3 | 0 |
    And no side effects

  Scenario: [18] After a pattern in an expression: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x WITH a, x AS y ORDER BY y, a.k LIMIT 3 RETURN a.k, y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | y |
      | 3 | 0 |
      | 3 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [19] After a pattern in an expression: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS x WITH b, x AS y ORDER BY y DESC, b.k SKIP 3 LIMIT 3 RETURN b.k, y
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | y |
      | 2 | 2 |
      | 3 | 0 |
      | 4 | 1 |
    And no side effects

  Scenario: [20] After a pattern in an expression: groups of nodes
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH * WHERE (a)-[:T]->() WITH a, sum(a.v) AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 4 |
      | 5 | 3 |
    And no side effects

  Scenario: [21] After a pattern in an expression: groups of values
    Given the trail graph
    When executing query: MATCH (a)-->() WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x WITH x AS y, count(x) AS z RETURN y, z
    Then the result should be, in any order (ignoring element order for lists):
      | y | z |
      | 0 | 4 |
      | 1 | 3 |
      | 2 | 1 |
    And no side effects

  Scenario: [22] After a pattern in an expression: a total
    Given the fan graph
    When executing query: MATCH (a)<--() WITH * WHERE NOT (a)-[:T]->() WITH min(a.v) AS x, count(DISTINCT a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
    And no side effects

  Scenario: [23] After a pattern in an expression: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x WITH * WHERE x <= 2 RETURN a.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [24] After a pattern in an expression: LIMIT and WHERE
    Given the fan graph
    When executing query: MATCH ()<--(a:A) WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x WITH a, x AS y ORDER BY y DESC, a.k DESC LIMIT 4 WHERE y <= 2 RETURN a.k, y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | y |
      | 1 | 0 |
      | 3 | 2 |
      | 3 | 2 |
      | 5 | 1 |
    And no side effects

  Scenario: [25] After a pattern in an expression: a filter on groups
    Given the fan graph
    When executing query: MATCH (a)-->() WITH * WHERE NOT (a)-[:T]->(:B) WITH a, count(DISTINCT a.v) AS x WHERE x = 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 4 | 1 |
    And no side effects

  Scenario: [26] After a pattern in an expression: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS x WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS y RETURN a.k, b.k, x, y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | x | y |
      | 1 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 1 |
      | 2 | 3 | 1 | 2 |
      | 3 | 3 | 1 | 1 |
      | 5 | 4 | 1 | 0 |
    And no side effects

  Scenario: [27] After a pattern in an expression: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH ()-->(a:A) WITH * WHERE (a)-[:T]->() CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 2 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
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
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [28] After a pattern in an expression: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a) WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x MERGE (b:B {v: x}) ON CREATE SET b.k = 9 ON MATCH SET b:N RETURN a.k, x, b.k, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | b.k | b.v |
      | 1 | 3 | 9 | 3 |
      | 2 | 2 | 1 | 2 |
      | 3 | 0 | 9 | 0 |
      | 4 | 1 | 4 | 1 |
      | 5 | 0 | 9 | 0 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 9, v: 3}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |
      | (:B:N {k: 9, v: 0}) |

  Scenario: [29] After a pattern in an expression: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x MERGE (a)-[:T {w: 1}]->(b:A) RETURN a.k, x, b.k, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | b.k | b.v |
      | 1 | 1 | 2 | 1 |
      | 1 | 1 | 2 | 1 |
      | 2 | 2 | null | null |
      | 2 | 2 | null | null |
      | 2 | 2 | null | null |
      | 3 | 1 | null | null |
      | 3 | 1 | null | null |
      | 4 | 1 | null | null |
      | 5 | 0 | 4 | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A) |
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
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [30] After a pattern in an expression: SET of a property
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS x SET b.v = 4 - b.k, b.s = 'b' RETURN a.k, b.k, x, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | x | b.v |
      | 1 | 2 | 1 | 2 |
      | 1 | 4 | 0 | 0 |
      | 3 | 1 | 0 | 3 |
      | 3 | 1 | 0 | 3 |
      | 5 | 1 | 0 | 3 |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'b', v: 0}) |

  Scenario: [31] After a pattern in an expression: SET of a map
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x SET a += {v: 4 - a.k, s: null} RETURN a.k, b.k, x, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | x | b.v |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 2 | 3 | 2 | 1 |
      | 3 | 3 | 1 | 1 |
      | 5 | 4 | 0 | null |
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

  Scenario: [32] After a pattern in an expression: SET of a label
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x SET a:A:B RETURN a.k, x, a.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | a.v |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
      | 2 | 2 | 1 |
      | 3 | 1 | 2 |
      | 5 | 0 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 5, s: 'Ba', v: 3}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [33] After a pattern in an expression: REMOVE
    Given the knot graph
    When executing query: MATCH (a:A) WITH * WHERE (a)-[:T]->() REMOVE a:B RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 2, s: 'ab', v: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [34] After a pattern in an expression: DELETE
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x MATCH (a)-[r]->() DELETE r RETURN a.k, count(*), sum(b.k), sum(x), sum(b.v)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(b.k) | sum(x) | sum(b.v) |
      | 1 | 2 | 6 | 2 | 4 |
      | 2 | 6 | 12 | 12 | 8 |
      | 3 | 4 | 10 | 4 | 6 |
      | 4 | 1 | 5 | 1 | 3 |
      | 5 | 1 | 2 | 0 | 1 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |

  Scenario: [35] After a pattern in an expression: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)<--() WITH * WHERE NOT (a)-[:T]->() DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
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

  Scenario: [36] After a pattern in an expression: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN DISTINCT b, x AS y
    Then the result should be, in any order (ignoring element order for lists):
      | b | y |
      | (:A {k: 2, s: 'ba', v: 1}) | 0 |
      | (:A {k: 6, s: 'ba', v: 3}) | 1 |
      | (:A:B {k: 3, s: 'aB'}) | 1 |
      | (:A:B {k: 4, v: 2}) | 0 |
      | (:B {k: 1, s: 'ab', v: 3}) | 0 |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 |
    And no side effects

  Scenario: [37] After a pattern in an expression: RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH * WHERE EXISTS { (b)<--(i) WHERE i.v > 1 } RETURN DISTINCT *, b.v AS x
    Then the result should be, in any order:
      | a | b | x |
      | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A {k: 4}) | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | ({k: 5, s: 'Ba', v: 3}) | (:A {k: 4}) | null |
    And no side effects

  Scenario: [38] After a pattern in an expression: RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)<--() WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN a, x AS y ORDER BY y DESC, a.k DESC LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | a | y |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 2 |
    And no side effects

  Scenario: [39] After a pattern in an expression: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)<--() WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN a, x AS y ORDER BY y DESC, a.k SKIP 1
    Then the result should be, in order (ignoring element order for lists):
      | a | y |
      | (:A:B {k: 3, s: 'aB'}) | 1 |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 |
      | (:A {k: 6, s: 'ba', v: 3}) | 1 |
      | (:B {k: 1, s: 'ab', v: 3}) | 0 |
      | (:B {k: 1, s: 'ab', v: 3}) | 0 |
      | (:A {k: 2, s: 'ba', v: 1}) | 0 |
    And no side effects

  Scenario: [40] After a pattern in an expression: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN x AS y, count(*) AS z
    Then the result should be, in any order (ignoring element order for lists):
      | y | z |
      | 0 | 4 |
      | 2 | 4 |
    And no side effects

  Scenario: [41] After a pattern in an expression: RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN sum(x) AS y, count(DISTINCT x) AS z
    Then the result should be, in any order (ignoring element order for lists):
      | y | z |
      | 6 | 3 |
    And no side effects
