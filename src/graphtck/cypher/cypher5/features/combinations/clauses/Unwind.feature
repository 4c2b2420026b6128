# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after UNWIND

  Scenario: [1] After UNWIND: a join on a value
    Given the knot graph
    When executing query: MATCH (a:A) UNWIND [a.v, 2] AS x MATCH (b {v: x}) RETURN a.k, count(*), sum(x), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(b.k) |
      | 1 | 4 | 8 | 8 |
      | 2 | 3 | 5 | 6 |
      | 4 | 2 | 4 | 4 |
      | 6 | 4 | 10 | 15 |
    And no side effects

  Scenario: [2] After UNWIND: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) UNWIND [3, 1, 3] AS x MATCH (c) WHERE c.v < x RETURN a.k, count(*), sum(b.k), sum(x), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) | sum(c.k) |
      | 1 | 12 | 24 | 36 | 24 |
      | 2 | 12 | 48 | 36 | 24 |
      | 3 | 12 | 24 | 36 | 24 |
      | 4 | 6 | 12 | 18 | 12 |
      | 5 | 6 | 24 | 18 | 12 |
    And no side effects

  Scenario: [3] After UNWIND: a bound node
    Given the trail graph
    When executing query: MATCH ()-->(a:A) UNWIND [a.v, null, 1] AS x MATCH (a:B) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | null |
      | 3 | null |
      | 3 | null |
      | 3 | null |
    And no side effects

  Scenario: [4] After UNWIND: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) UNWIND [b.v, null, 1] AS x MATCH (b)-[r:T]->(c) RETURN a.k, b.k, x, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | x | r.w | c.k |
      | 1 | 2 | 1 | 1 | 3 |
      | 1 | 2 | 1 | 1 | 3 |
      | 1 | 2 | 1 | 1 | 3 |
      | 1 | 2 | 1 | 1 | 3 |
      | 1 | 2 | null | 1 | 3 |
      | 1 | 2 | null | 1 | 3 |
      | 2 | 3 | 1 | 2 | 3 |
      | 2 | 3 | 2 | 2 | 3 |
      | 2 | 3 | null | 2 | 3 |
      | 3 | 3 | 1 | 2 | 3 |
      | 3 | 3 | 2 | 2 | 3 |
      | 3 | 3 | null | 2 | 3 |
    And no side effects

  Scenario: [5] After UNWIND: an incoming hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) UNWIND [b.v, null, 1] AS x MATCH (b)<-[:T {w: 1}]-(c) RETURN a.k, b.k, x, c.k
    Then the result should be, in any order:
      | a.k | b.k | x | c.k |
      | 1 | 3 | 1 | 1 |
      | 1 | 3 | null | 1 |
      | 1 | 3 | null | 1 |
      | 2 | 5 | 1 | 2 |
      | 2 | 5 | 1 | 2 |
      | 2 | 5 | null | 2 |
      | 4 | 2 | 1 | 4 |
      | 4 | 2 | 1 | 4 |
      | 4 | 2 | null | 4 |
    And no side effects

  Scenario: [6] After UNWIND: an undirected hop
    Given the knot graph
    When executing query: MATCH (a:A) UNWIND [a.v, null, 1] AS x MATCH (a)-[:U]-(b:B) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 1 | 3 |
      | 1 | 2 | 3 |
      | 1 | null | 3 |
      | 4 | 1 | 2 |
      | 4 | null | 2 |
      | 4 | null | 2 |
    And no side effects

  Scenario: [7] After UNWIND: a variable length
    Given the trail graph
    When executing query: MATCH (a) UNWIND [3, 1, 3] AS x MATCH p = (a)-[:T*2..3]->(b) RETURN a.k, count(*), sum(x), sum(length(p)), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(length(p)) | sum(b.k) |
      | 1 | 3 | 7 | 6 | 18 |
      | 2 | 6 | 14 | 15 | 12 |
      | 4 | 6 | 14 | 15 | 18 |
      | 5 | 6 | 14 | 15 | 27 |
    And no side effects

  Scenario: [8] After UNWIND: two patterns
    Given the knot graph
    When executing query: MATCH (a)-->() UNWIND [3, 1, 3] AS x MATCH (a)-[:T]->(b), (b)<--(c) RETURN a.k, count(*), sum(x), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(b.k) | sum(c.k) |
      | 1 | 24 | 56 | 48 | 60 |
      | 2 | 6 | 14 | 18 | 18 |
      | 3 | 6 | 14 | 18 | 12 |
    And no side effects

  Scenario: [9] After UNWIND: an optional hop
    Given the trail graph
    When executing query: MATCH (a:A) UNWIND [a.v, null, 1] AS x OPTIONAL MATCH p = (a)<-[r:T]-(b) RETURN a.k, x, length(p), r.w, b.k
    Then the result should be, in any order:
      | a.k | x | length(p) | r.w | b.k |
      | 2 | 1 | 1 | 1 | 4 |
      | 2 | 1 | 1 | 1 | 4 |
      | 2 | null | 1 | 1 | 4 |
      | 3 | 1 | 1 | 1 | 1 |
      | 3 | null | 1 | 1 | 1 |
      | 3 | null | 1 | 1 | 1 |
      | 4 | 1 | null | null | null |
      | 4 | 2 | null | null | null |
      | 4 | null | null | null | null |
      | 6 | 1 | 1 | null | 3 |
      | 6 | 3 | 1 | null | 3 |
      | 6 | null | 1 | null | 3 |
    And no side effects

  Scenario: [10] After UNWIND: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a) UNWIND [a.v, null, 1] AS x OPTIONAL MATCH (a)<--(b) WHERE b.v < 3 RETURN a.k, count(*), sum(x), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(b.k) |
      | 1 | 3 | 3 | 9 |
      | 2 | 6 | 4 | 6 |
      | 3 | 6 | 6 | 15 |
      | 4 | 3 | 1 | 0 |
      | 5 | 3 | 4 | 6 |
      | 6 | 3 | 4 | 0 |
    And no side effects

  Scenario: [11] After UNWIND: two optional patterns
    Given the knot graph
    When executing query: MATCH (a)-->() UNWIND [null, a.v] AS x OPTIONAL MATCH (a), (b:B {v: x}) RETURN a.k, count(*), sum(x), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(b.k) |
      | 1 | 4 | 4 | 6 |
      | 2 | 4 | 2 | 4 |
      | 3 | 4 | 4 | 6 |
      | 4 | 2 | 0 | 0 |
      | 5 | 2 | 3 | 6 |
    And no side effects

  Scenario: [12] After UNWIND: an optional variable length
    Given the trail graph
    When executing query: MATCH ()<--(a:B) UNWIND [a.v, 2] AS x OPTIONAL MATCH (a)<-[*2..3]-(b:A) RETURN a.k, count(*), sum(x), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(b.k) |
      | 1 | 10 | 25 | 38 |
      | 3 | 10 | 10 | 36 |
      | 4 | 4 | 8 | 0 |
      | 5 | 2 | 3 | 8 |
    And no side effects

  Scenario: [13] After UNWIND: UNWIND
    Given the fan graph
    When executing query: MATCH (a) UNWIND [null, a.v] AS x UNWIND [null, x] AS y RETURN a.k, count(*), sum(x), sum(y)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(y) |
      | 1 | 4 | 4 | 2 |
      | 2 | 4 | 0 | 0 |
      | 3 | 4 | 6 | 3 |
      | 4 | 4 | 2 | 1 |
      | 5 | 4 | 4 | 2 |
    And no side effects

  Scenario: [14] After UNWIND: UNWIND of some empty lists
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x UNWIND [x, 2] AS y UNWIND [e IN [1, 2, 2] WHERE e < y] AS z RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 2 | 1 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 3 | 2 | 1 |
      | 3 | 2 | 1 |
      | 3 | 3 | 1 |
      | 3 | 3 | 1 |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
      | null | 2 | 1 |
    And no side effects

  Scenario: [15] After UNWIND: collect and UNWIND
    Given an empty graph
    When executing query: UNWIND [2, 1, 3, 2] AS x UNWIND [x, 2] AS y WITH collect(y) AS l UNWIND l AS z RETURN size(l), z
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | z |
      | 8 | 1 |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 3 |
    And no side effects

  Scenario: [16] After UNWIND: DISTINCT
    Given the fan graph
    When executing query: MATCH (a:A) UNWIND [a.v, null, 1] AS x WITH DISTINCT x AS y RETURN y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [17] After UNWIND: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a) UNWIND [a.v, null, 1] AS x WITH DISTINCT *, x AS y RETURN a.k, count(*), sum(x), sum(y)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(y) |
      | 1 | 3 | 3 | 3 |
      | 2 | 2 | 1 | 1 |
      | 3 | 3 | 3 | 3 |
      | 4 | 2 | 1 | 1 |
      | 5 | 3 | 4 | 4 |
      | 6 | 3 | 4 | 4 |
    And no side effects

  Scenario: [18] After UNWIND: ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH ()<--(a:B) UNWIND [3, 1, 3] AS x WITH * ORDER BY x DESC, a.k DESC LIMIT 4 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [19] After UNWIND: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-->() UNWIND [null, a.v] AS x WITH * ORDER BY x DESC, a.k DESC SKIP 1 RETURN a.k, count(*), sum(x)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) |
      | 1 | 6 | 6 |
      | 2 | 2 | 0 |
      | 3 | 4 | 6 |
      | 4 | 2 | 1 |
      | 5 | 1 | 2 |
    And no side effects

  Scenario: [20] After UNWIND: groups of nodes
    Given the knot graph
    When executing query: MATCH ()-->(a:A) UNWIND [a.v, 2] AS x WITH a, count(*) AS y RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
      | 2 | 6 |
      | 4 | 2 |
    And no side effects

  Scenario: [21] After UNWIND: groups of values
    Given the fan graph
    When executing query: MATCH ()<--(a:A) UNWIND [3, 1, 3] AS x WITH x AS y, count(*) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 6 |
      | 3 | 12 |
    And no side effects

  Scenario: [22] After UNWIND: a total
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() UNWIND [a.v, 2] AS x WITH count(*) AS y, count(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 20 | 18 |
    And no side effects

  Scenario: [23] After UNWIND: WITH and WHERE
    Given the trail graph
    When executing query: MATCH ()<--(a:B) UNWIND [a.v, 2] AS x WITH a, x AS y WHERE y < 3 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 5 | 1 |
      | 5 | 2 |
    And no side effects

  Scenario: [24] After UNWIND: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) UNWIND [b.v, 2] AS x WITH DISTINCT b, x AS y ORDER BY y, b.k LIMIT 4 WHERE y > 1 RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | 1 | 2 |
      | 2 | 2 |
    And no side effects

  Scenario: [25] After UNWIND: a filter on groups
    Given the trail graph
    When executing query: MATCH (a)-->() UNWIND [a.v, null, 1] AS x WITH a, count(DISTINCT x) AS y WHERE y > 1 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
      | 4 | 2 |
      | 6 | 2 |
    And no side effects

  Scenario: [26] After UNWIND: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a) UNWIND [a.v, null, 1] AS x WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS y RETURN a.k, count(*), sum(x), sum(y)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(x) | sum(y) |
      | 1 | 3 | 3 | 3 |
      | 2 | 3 | 2 | 6 |
      | 3 | 3 | 3 | 3 |
      | 4 | 3 | 1 | 3 |
      | 5 | 3 | 4 | 0 |
      | 6 | 3 | 4 | 0 |
    And no side effects

  Scenario: [27] After UNWIND: CREATE of a relationship
    Given the knot graph
    When executing query: MATCH (a:B) UNWIND [null, a.v] AS x CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN a.k, x, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | r.w | b.k | b.v |
      | 2 | 1 | 1 | 8 | 2 |
      | 2 | null | 1 | 8 | 2 |
      | 3 | 2 | 1 | 8 | 2 |
      | 3 | null | 1 | 8 | 2 |
      | 6 | 3 | 1 | 8 | 2 |
      | 6 | null | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 18 |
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
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 6 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [28] After UNWIND: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() UNWIND [3, 1, 3] AS x MERGE (b:A {v: x}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN a.k, count(*), sum(x), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(b.k) | sum(b.v) |
      | 1 | 15 | 35 | 75 | 35 |
      | 2 | 3 | 7 | 15 | 7 |
      | 3 | 6 | 14 | 30 | 14 |
      | 4 | 3 | 7 | 15 | 7 |
      | 5 | 3 | 7 | 15 | 7 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 9, s: 'b', v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [29] After UNWIND: MERGE of a relationship
    Given the knot graph
    When executing query: UNWIND [3, 1, 3] AS x MATCH (a {v: x}) MERGE (a)<-[:T]-(b:B) RETURN x, a.k, b.k, b.v
    Then the result should be, in any order:
      | x | a.k | b.k | b.v |
      | 1 | 2 | null | null |
      | 3 | 5 | null | null |
      | 3 | 5 | null | null |
      | 3 | 6 | null | null |
      | 3 | 6 | null | null |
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
      | null | [:T] | 2 |
      | null | [:T] | 5 |
      | null | [:T] | 6 |

  Scenario: [30] After UNWIND: SET of a property
    Given the fan graph
    When executing query: MATCH (a)<--() UNWIND [a.v, null, 1] AS x SET a.v = 4 - a.k, a.s = 'b' RETURN a.k, count(*), sum(x), sum(a.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(a.v) |
      | 1 | 9 | 9 | 27 |
      | 2 | 6 | 2 | 12 |
      | 3 | 3 | 4 | 3 |
      | 4 | 6 | 4 | 0 |
    And the side effects should be:
      | +properties | 8 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 1}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'b', v: 0}) |

  Scenario: [31] After UNWIND: SET of a map
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) UNWIND [null, b.v] AS x SET b = {k: b.k, v: 2} RETURN a.k, b.k, x, b.v
    Then the result should be, in any order:
      | a.k | b.k | x | b.v |
      | 1 | 2 | null | 2 |
      | 1 | 2 | null | 2 |
      | 1 | 4 | 1 | 2 |
      | 1 | 4 | null | 2 |
      | 3 | 1 | 2 | 2 |
      | 3 | 1 | 2 | 2 |
      | 3 | 1 | null | 2 |
      | 3 | 1 | null | 2 |
      | 5 | 1 | 2 | 2 |
      | 5 | 1 | null | 2 |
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

  Scenario: [32] After UNWIND: SET of a label
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) UNWIND [3, 1, 3] AS x SET b:A RETURN a.k, count(*), sum(b.k), sum(x), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) | sum(b.v) |
      | 1 | 3 | 9 | 7 | 0 |
      | 2 | 3 | 15 | 7 | 3 |
      | 3 | 3 | 18 | 7 | 9 |
      | 4 | 3 | 6 | 7 | 3 |
      | 5 | 3 | 3 | 7 | 9 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [33] After UNWIND: REMOVE
    Given the knot graph
    When executing query: MATCH (a:A) UNWIND [a.v, 2] AS x REMOVE a:B RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 2 | 1 | 1 |
      | 2 | 2 | 1 |
      | 4 | 2 | null |
      | 4 | null | null |
      | 6 | 2 | 3 |
      | 6 | 3 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 2, s: 'ab', v: 1}) |
      | (:A {k: 4}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [34] After UNWIND: DELETE
    Given the fan graph
    When executing query: UNWIND [3, 1, 3] AS x MATCH (a)-[r]->() DELETE r RETURN x, count(*), sum(a.k), sum(a.v)
    Then the result should be, in any order:
      | x | count(*) | sum(a.k) | sum(a.v) |
      | 1 | 8 | 20 | 15 |
      | 3 | 16 | 40 | 30 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [35] After UNWIND: DETACH DELETE
    Given the knot graph
    When executing query: MATCH ()<--(a:B) UNWIND [a.v, 2] AS x DETACH DELETE a RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [36] After UNWIND: RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH ()<--(a:B) UNWIND [null, a.v] AS x RETURN DISTINCT x AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [37] After UNWIND: RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)<--() UNWIND [null, a.v] AS x RETURN DISTINCT *
    Then the result should be, in any order:
      | a | x |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | null |
      | (:A {k: 4}) | null |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | null |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | null |
      | ({k: 5, s: 'Ba', v: 3}) | 3 |
      | ({k: 5, s: 'Ba', v: 3}) | null |
    And no side effects

  Scenario: [38] After UNWIND: RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH ()-->(a:A) UNWIND [null, a.v] AS x RETURN * ORDER BY x DESC, a.k DESC LIMIT 3
    Then the result should be, in order:
      | a | x |
      | (:A {k: 4}) | null |
      | (:A {k: 4}) | null |
      | (:A:B {k: 2, s: 'ab', v: 1}) | null |
    And no side effects

  Scenario: [39] After UNWIND: RETURN with ORDER BY and SKIP
    Given an empty graph
    When executing query: UNWIND [2, 1, 1] AS x UNWIND [x, null, 1] AS y RETURN * ORDER BY y, x DESC SKIP 3
    Then the result should be, in order:
      | x | y |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | null |
      | 1 | null |
      | 1 | null |
    And no side effects

  Scenario: [40] After UNWIND: RETURN with groups of values
    Given an empty graph
    When executing query: UNWIND [2, 1, 1] AS x UNWIND [null, x] AS y RETURN y AS z, count(*) AS u
    Then the result should be, in any order:
      | z | u |
      | 1 | 2 |
      | 2 | 1 |
      | null | 3 |
    And no side effects

  Scenario: [41] After UNWIND: RETURN with a total
    Given the trail graph
    When executing query: MATCH ()-->(a:B) UNWIND [a.v, null, 1] AS x RETURN sum(x) AS y, count(DISTINCT x) AS z
    Then the result should be, in any order:
      | y | z |
      | 14 | 2 |
    And no side effects
