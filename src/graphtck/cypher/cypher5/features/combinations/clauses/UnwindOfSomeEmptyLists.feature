# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after UNWIND of some empty lists

  Scenario: [1] After UNWIND of some empty lists: a join on a value
    Given the knot graph
    When executing query: MATCH (a:A) UNWIND [e IN [2, 1] WHERE e < a.v] AS x MATCH (b {v: x}) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 1 | 2 |
      | 6 | 1 | 2 |
      | 6 | 2 | 1 |
      | 6 | 2 | 3 |
    And no side effects

  Scenario: [2] After UNWIND of some empty lists: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x MATCH (c) WHERE c.v < x RETURN a.k, b.k, x, c.k
    Then the result should be, in any order:
      | a.k | b.k | x | c.k |
      | 1 | 6 | 2 | 2 |
      | 1 | 6 | 2 | 2 |
      | 1 | 6 | 2 | 5 |
      | 1 | 6 | 2 | 5 |
      | 3 | 1 | 2 | 2 |
      | 3 | 1 | 2 | 2 |
      | 3 | 1 | 2 | 5 |
      | 3 | 1 | 2 | 5 |
      | 3 | 6 | 2 | 2 |
      | 3 | 6 | 2 | 2 |
      | 3 | 6 | 2 | 5 |
      | 3 | 6 | 2 | 5 |
    And no side effects

  Scenario: [3] After UNWIND of some empty lists: a bound node
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x MATCH (a:A) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 1 |
      | 1 | 1 |
    And no side effects

  Scenario: [4] After UNWIND of some empty lists: an outgoing hop
    Given the trail graph
    When executing query: MATCH (a) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x MATCH (a)-[r:T|U]->(b) RETURN a.k, x, r.w, b.k
    Then the result should be, in any order:
      | a.k | x | r.w | b.k |
      | 1 | 1 | 1 | 3 |
      | 1 | 2 | 1 | 3 |
      | 1 | 2 | 1 | 3 |
      | 4 | 1 | 1 | 2 |
      | 4 | 1 | 1 | 5 |
      | 6 | 1 | 2 | 3 |
      | 6 | 2 | 2 | 3 |
      | 6 | 2 | 2 | 3 |
    And no side effects

  Scenario: [5] After UNWIND of some empty lists: an incoming hop
    Given the trail graph
    When executing query: MATCH (a)-->(b) UNWIND [e IN [2, 1] WHERE e < b.v] AS x MATCH (b)<-[{w: 1}]-(c) RETURN a.k, b.k, x, c.k
    Then the result should be, in any order:
      | a.k | b.k | x | c.k |
      | 5 | 1 | 1 | 6 |
      | 5 | 1 | 2 | 6 |
      | 6 | 1 | 1 | 6 |
      | 6 | 1 | 2 | 6 |
    And no side effects

  Scenario: [6] After UNWIND of some empty lists: an undirected hop
    Given the trail graph
    When executing query: MATCH ()<--(a:B) UNWIND [e IN [2, 1] WHERE e < a.v] AS x MATCH (a)-[:T]-(b:B) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 1 | 3 |
      | 1 | 1 | 5 |
      | 1 | 2 | 3 |
      | 1 | 2 | 5 |
    And no side effects

  Scenario: [7] After UNWIND of some empty lists: a variable length
    Given the trail graph
    When executing query: MATCH (a) UNWIND [e IN [2, 1] WHERE e < a.v] AS x MATCH (a)-[:T*1..2]->(b) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 1 | 3 |
      | 1 | 1 | 6 |
      | 1 | 2 | 3 |
      | 1 | 2 | 6 |
      | 4 | 1 | 2 |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [8] After UNWIND of some empty lists: two patterns
    Given the fan graph
    When executing query: MATCH (a)<--(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x MATCH (a)-[:T]->(c), (a)-->(d) RETURN a.k, count(*), sum(b.k), sum(x), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) | sum(c.k) | sum(d.k) |
      | 1 | 28 | 92 | 44 | 84 | 70 |
    And no side effects

  Scenario: [9] After UNWIND of some empty lists: an optional hop
    Given the knot graph
    When executing query: MATCH (a)<--(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x OPTIONAL MATCH (b)-[r:U]-(c) RETURN a.k, b.k, x, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | x | r.w | c.k |
      | 1 | 3 | 1 | 1 | 1 |
      | 2 | 1 | 1 | 1 | 3 |
      | 2 | 1 | 1 | 1 | 3 |
      | 3 | 3 | 1 | 1 | 1 |
      | 4 | 5 | 1 | null | null |
      | 4 | 5 | 2 | null | null |
      | 4 | 5 | 2 | null | null |
    And no side effects

  Scenario: [10] After UNWIND of some empty lists: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x OPTIONAL MATCH (a)<--(c) WHERE c.v < 3 RETURN a.k, b.k, x, c.k
    Then the result should be, in any order:
      | a.k | b.k | x | c.k |
      | 3 | 1 | 1 | null |
      | 3 | 1 | 1 | null |
      | 5 | 1 | 1 | null |
    And no side effects

  Scenario: [11] After UNWIND of some empty lists: two optional patterns
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x OPTIONAL MATCH (b:B), (c:A {v: x}) RETURN a.k, b.k, x, c.k
    Then the result should be, in any order:
      | a.k | b.k | x | c.k |
      | 3 | 6 | 1 | null |
      | 3 | 6 | 2 | null |
      | 3 | 6 | 2 | null |
      | 5 | 1 | 1 | 2 |
      | 5 | 1 | 2 | 4 |
      | 5 | 1 | 2 | 4 |
    And no side effects

  Scenario: [12] After UNWIND of some empty lists: an optional variable length
    Given the trail graph
    When executing query: MATCH (a) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x OPTIONAL MATCH (a)<-[*1..2]-(b:A) RETURN a.k, count(*), sum(x), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(b.k) |
      | 1 | 12 | 20 | 45 |
      | 4 | 1 | 1 | 0 |
      | 6 | 6 | 10 | 27 |
    And no side effects

  Scenario: [13] After UNWIND of some empty lists: UNWIND
    Given the trail graph
    When executing query: MATCH (a)<--() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x UNWIND [null, x] AS y RETURN a.k, count(*), sum(x), sum(y)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(y) |
      | 1 | 12 | 20 | 10 |
      | 6 | 6 | 10 | 5 |
    And no side effects

  Scenario: [14] After UNWIND of some empty lists: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH (a:A) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x UNWIND [e IN [2, 1] WHERE e < x] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 6 | 2 | 1 |
      | 6 | 2 | 1 |
    And no side effects

  Scenario: [15] After UNWIND of some empty lists: collect and UNWIND
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x UNWIND [e IN [1, 2, 2] WHERE e < x] AS y WITH collect(y) AS l UNWIND l AS z RETURN size(l), z
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | z |
      | 7 | 1 |
      | 7 | 1 |
      | 7 | 1 |
      | 7 | 2 |
      | 7 | 2 |
      | 7 | 2 |
      | 7 | 2 |
    And no side effects

  Scenario: [16] After UNWIND of some empty lists: DISTINCT
    Given the trail graph
    When executing query: MATCH (a) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x WITH DISTINCT a, x AS y RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 1 |
      | 1 | 2 |
      | 4 | 1 |
      | 6 | 1 |
      | 6 | 2 |
    And no side effects

  Scenario: [17] After UNWIND of some empty lists: DISTINCT *
    Given the trail graph
    When executing query: MATCH (a) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x WITH DISTINCT *, x AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 1 | 1 |
      | 1 | 2 | 2 |
      | 4 | 1 | 1 |
      | 6 | 1 | 1 |
      | 6 | 2 | 2 |
    And no side effects

  Scenario: [18] After UNWIND of some empty lists: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->() UNWIND [e IN [2, 1] WHERE e < a.v] AS x WITH * ORDER BY x, a.k DESC LIMIT 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 4 | 1 |
      | 6 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [19] After UNWIND of some empty lists: ORDER BY and SKIP
    Given an empty graph
    When executing query: UNWIND [2, 1, 3, 2] AS x UNWIND [e IN [1, 2, 2] WHERE e < x] AS y WITH * ORDER BY y DESC, x SKIP 1 LIMIT 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [20] After UNWIND of some empty lists: groups of nodes
    Given the knot graph
    When executing query: MATCH (a)<--(b) UNWIND [e IN [2, 1] WHERE e < b.v] AS x WITH b, count(*) AS y RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | 1 | 2 |
      | 3 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [21] After UNWIND of some empty lists: groups of values
    Given the trail graph
    When executing query: MATCH (a)-->() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x WITH x AS y, count(*) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 5 |
      | 2 | 6 |
    And no side effects

  Scenario: [22] After UNWIND of some empty lists: a total
    Given the trail graph
    When executing query: MATCH (a:B) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x WITH sum(x) AS y, max(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 6 | 2 |
    And no side effects

  Scenario: [23] After UNWIND of some empty lists: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a)<--(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x WITH b, x AS y WHERE y > 1 RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [24] After UNWIND of some empty lists: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x WITH b, x AS y ORDER BY y, b.k LIMIT 4 WHERE y <> 2 RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | 1 | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [25] After UNWIND of some empty lists: a filter on groups
    Given the trail graph
    When executing query: MATCH ()-->(a:B) UNWIND [e IN [2, 1] WHERE e < a.v] AS x WITH a, count(*) AS y WHERE y > 1 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 4 |
    And no side effects

  Scenario: [26] After UNWIND of some empty lists: a pattern in an expression
    Given the trail graph
    When executing query: MATCH ()-->(a:A) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS y RETURN a.k, x, y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | y |
      | 6 | 1 | 0 |
      | 6 | 2 | 0 |
      | 6 | 2 | 0 |
    And no side effects

  Scenario: [27] After UNWIND of some empty lists: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH (a) UNWIND [e IN [2, 1] WHERE e < a.v] AS x CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN a.k, x, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | r.w | b.k | b.v |
      | 1 | 1 | 1 | 8 | 2 |
      | 1 | 2 | 1 | 8 | 2 |
      | 4 | 1 | 1 | 8 | 2 |
      | 6 | 1 | 1 | 8 | 2 |
      | 6 | 2 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 6 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [28] After UNWIND of some empty lists: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)<--(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x MERGE (c:A {v: x}) ON CREATE SET c.k = 9 ON MATCH SET c:N RETURN a.k, count(*), sum(b.k), sum(x), sum(c.k), sum(c.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) | sum(c.k) | sum(c.v) |
      | 1 | 11 | 35 | 19 | 51 | 19 |
      | 2 | 2 | 2 | 2 | 18 | 2 |
      | 4 | 1 | 1 | 1 | 9 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:A:N {k: 9, v: 1}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [29] After UNWIND of some empty lists: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)-->(b) UNWIND [e IN [2, 1] WHERE e < b.v] AS x MERGE (b)-[:T]-(c:B) RETURN a.k, b.k, x, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | x | c.k | c.v |
      | 2 | 3 | 1 | 2 | 1 |
      | 2 | 3 | 1 | 3 | 2 |
      | 2 | 5 | 1 | null | null |
      | 2 | 5 | 2 | null | null |
      | 3 | 1 | 1 | 2 | 1 |
      | 3 | 1 | 1 | 2 | 1 |
      | 3 | 3 | 1 | 2 | 1 |
      | 3 | 3 | 1 | 3 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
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
      | 5 | [:T] | null |

  Scenario: [30] After UNWIND of some empty lists: SET of a property
    Given the trail graph
    When executing query: MATCH (a)<--() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x SET a.v = 2, a.s = 'b' RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 6 | 1 | 2 |
      | 6 | 2 | 2 |
      | 6 | 2 | 2 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'b', v: 2}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [31] After UNWIND of some empty lists: SET of a map
    Given the trail graph
    When executing query: MATCH (a) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x SET a = {k: a.k, v: 2} RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 1 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 4 | 1 | 2 |
      | 6 | 1 | 2 |
      | 6 | 2 | 2 |
      | 6 | 2 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, v: 2}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [32] After UNWIND of some empty lists: SET of a label
    Given the trail graph
    When executing query: MATCH (a) UNWIND [e IN [2, 1] WHERE e < a.v] AS x SET a:B RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 1 | 3 |
      | 1 | 2 | 3 |
      | 4 | 1 | 2 |
      | 6 | 1 | 3 |
      | 6 | 2 | 3 |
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

  Scenario: [33] After UNWIND of some empty lists: REMOVE
    Given the knot graph
    When executing query: MATCH (a)-->() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x REMOVE a:B RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 5 | 1 | 3 |
      | 5 | 2 | 3 |
      | 5 | 2 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [34] After UNWIND of some empty lists: DELETE
    Given the trail graph
    When executing query: MATCH (a)<--() UNWIND [e IN [2, 1] WHERE e < a.v] AS x MATCH (a)-[r]->() DELETE r RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 1 | 3 |
      | 1 | 1 | 3 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 6 | 1 | 3 |
      | 6 | 1 | 3 |
      | 6 | 2 | 3 |
      | 6 | 2 | 3 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [35] After UNWIND of some empty lists: DETACH DELETE
    Given the knot graph
    When executing query: MATCH (a)-->() UNWIND [e IN [2, 1] WHERE e < a.v] AS x DETACH DELETE a RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U] | 2 |

  Scenario: [36] After UNWIND of some empty lists: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH (a) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x RETURN DISTINCT a, x AS y
    Then the result should be, in any order:
      | a | y |
      | (:A {k: 6, s: 'ba', v: 3}) | 1 |
      | (:A {k: 6, s: 'ba', v: 3}) | 2 |
      | (:A:B {k: 4, v: 2}) | 1 |
      | (:B {k: 1, s: 'ab', v: 3}) | 1 |
      | (:B {k: 1, s: 'ab', v: 3}) | 2 |
    And no side effects

  Scenario: [37] After UNWIND of some empty lists: RETURN with DISTINCT *
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x UNWIND [e IN [2, 1] WHERE e < x] AS y RETURN DISTINCT *
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [38] After UNWIND of some empty lists: RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)<--() UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x RETURN * ORDER BY x DESC, a.k DESC LIMIT 4
    Then the result should be, in order:
      | a | x |
      | ({k: 5, s: 'Ba', v: 3}) | 2 |
      | ({k: 5, s: 'Ba', v: 3}) | 2 |
      | ({k: 5, s: 'Ba', v: 3}) | 1 |
      | (:B {k: 3, s: 'aba', v: 2}) | 1 |
    And no side effects

  Scenario: [39] After UNWIND of some empty lists: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a) UNWIND [e IN [2, 1] WHERE e < a.v] AS x RETURN * ORDER BY x, a.k SKIP 3
    Then the result should be, in order:
      | a | x |
      | (:A:B {k: 6, s: 'ba', v: 3}) | 1 |
      | ({k: 5, s: 'Ba', v: 3}) | 2 |
      | (:A:B {k: 6, s: 'ba', v: 3}) | 2 |
    And no side effects

  Scenario: [40] After UNWIND of some empty lists: RETURN with groups of values
    Given the trail graph
    When executing query: MATCH (a)<--(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x RETURN x AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 5 |
      | 2 | 6 |
    And no side effects

  Scenario: [41] After UNWIND of some empty lists: RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)-->(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x RETURN count(*) AS y, count(DISTINCT x) AS z
    Then the result should be, in any order:
      | y | z |
      | 6 | 2 |
    And no side effects
