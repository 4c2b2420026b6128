# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after OPTIONAL MATCH with WHERE

  Scenario: [1] After OPTIONAL MATCH with WHERE: a join on a value
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)<--(c) WHERE c.v <= 2 MATCH (d {v: c.v}) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) |
      | 1 | 8 | 16 | 8 | 16 |
      | 2 | 4 | 14 | 10 | 8 |
      | 3 | 5 | 11 | 14 | 10 |
      | 4 | 4 | 8 | 4 | 8 |
    And no side effects

  Scenario: [2] After OPTIONAL MATCH with WHERE: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)-->(c) WHERE c.v > 1 MATCH (d) WHERE d.v >= c.v RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) |
      | 1 | 8 | 24 | 16 | 30 |
      | 3 | 14 | 36 | 38 | 56 |
      | 5 | 6 | 12 | 22 | 26 |
    And no side effects

  Scenario: [3] After OPTIONAL MATCH with WHERE: a bound node
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<--(c) WHERE c.v >= 2 MATCH (c:A) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 3 | 2 | 1 |
      | 3 | 2 | 1 |
      | 5 | 2 | 1 |
      | 5 | 2 | 1 |
    And no side effects

  Scenario: [4] After OPTIONAL MATCH with WHERE: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)-->(b) WHERE b.v < 3 MATCH (b)-[r:U|V]->(c) RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 1 | 2 | 1 | 5 |
      | 1 | 2 | 1 | 5 |
      | 1 | 2 | 1 | 5 |
      | 1 | 2 | 1 | 5 |
      | 2 | 3 | 1 | 1 |
      | 2 | 3 | 1 | 1 |
      | 2 | 3 | 1 | 1 |
      | 3 | 3 | 1 | 1 |
      | 3 | 3 | 1 | 1 |
      | 4 | 2 | 1 | 5 |
    And no side effects

  Scenario: [5] After OPTIONAL MATCH with WHERE: an incoming hop
    Given the knot graph
    When executing query: OPTIONAL MATCH (a)<--(b) WHERE b.v >= 2 MATCH (b)<-[{w: 1}]-(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | 2 |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 3 | 3 | 2 |
      | 4 | 5 | 2 |
    And no side effects

  Scenario: [6] After OPTIONAL MATCH with WHERE: an undirected hop
    Given the fan graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)-->(c) WHERE c.v <= 2 MATCH (c)-[:T]-(d) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) |
      | 1 | 1 | 4 | 4 | 1 |
      | 2 | 10 | 30 | 10 | 34 |
      | 3 | 2 | 2 | 8 | 2 |
      | 4 | 1 | 4 | 4 | 1 |
      | 5 | 1 | 1 | 4 | 1 |
    And no side effects

  Scenario: [7] After OPTIONAL MATCH with WHERE: a variable length
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (b)-->(c) WHERE c.v < 3 MATCH p = (c)-[:T*..2]->(d) RETURN a.k, b.k, c.k, length(p), d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | length(p) | d.k |
      | 4 | 2 | 5 | 1 | 1 |
      | 4 | 2 | 5 | 2 | 3 |
    And no side effects

  Scenario: [8] After OPTIONAL MATCH with WHERE: two patterns
    Given the fan graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<--(c) WHERE c.v < 3 MATCH (b)-[:T]->(d), (b)-->(f) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k), sum(f.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) | sum(f.k) |
      | 1 | 4 | 12 | 0 | 4 | 4 |
      | 2 | 8 | 8 | 40 | 24 | 20 |
      | 4 | 4 | 4 | 20 | 12 | 10 |
    And no side effects

  Scenario: [9] After OPTIONAL MATCH with WHERE: an optional hop
    Given the knot graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 OPTIONAL MATCH (b)-[r:T]->(c) RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 2 | null | null | null |
      | 3 | 2 | 1 | 3 |
      | 6 | null | null | null |
    And no side effects

  Scenario: [10] After OPTIONAL MATCH with WHERE: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)<--(c) WHERE c.v < 3 OPTIONAL MATCH (b)<--(d) WHERE d.v <= 2 RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) |
      | 1 | 8 | 16 | 8 | 8 |
      | 2 | 5 | 17 | 12 | 12 |
      | 3 | 5 | 13 | 13 | 13 |
      | 4 | 4 | 8 | 4 | 4 |
      | 5 | 1 | 4 | 0 | 0 |
    And no side effects

  Scenario: [11] After OPTIONAL MATCH with WHERE: two optional patterns
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (a)<--(c) WHERE c.v <= 2 OPTIONAL MATCH (c:B), (d:B {v: c.v}) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 2 | 5 | null |
      | 1 | 4 | 5 | null |
      | 3 | 1 | null | null |
      | 3 | 1 | null | null |
      | 5 | 1 | null | null |
    And no side effects

  Scenario: [12] After OPTIONAL MATCH with WHERE: an optional variable length
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH (a)<--(b) WHERE b.v >= 2 OPTIONAL MATCH (b)<-[*2..3]-(c:A) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 14 | 42 | 28 |
      | 2 | 10 | 10 | 20 |
      | 3 | 7 | 21 | 14 |
      | 5 | 1 | 0 | 0 |
    And no side effects

  Scenario: [13] After OPTIONAL MATCH with WHERE: UNWIND
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) WHERE b.v < 3 UNWIND [b.v, 2] AS x RETURN a.k, count(*), sum(b.k), sum(x)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) |
      | 1 | 2 | 6 | 4 |
      | 2 | 4 | 4 | 8 |
      | 3 | 4 | 10 | 7 |
      | 4 | 2 | 0 | 2 |
      | 5 | 2 | 4 | 3 |
      | 6 | 2 | 0 | 2 |
    And no side effects

  Scenario: [14] After OPTIONAL MATCH with WHERE: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x RETURN a.k, count(*), sum(b.k), sum(x)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) |
      | 1 | 6 | 36 | 10 |
      | 3 | 12 | 42 | 20 |
    And no side effects

  Scenario: [15] After OPTIONAL MATCH with WHERE: collect and UNWIND
    Given the fan graph
    When executing query: MATCH ()-->(a:A) OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 WITH b, collect(b.v) AS l UNWIND l AS x RETURN b.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
    And no side effects

  Scenario: [16] After OPTIONAL MATCH with WHERE: DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)<--(b) WHERE b.v <= 2 WITH DISTINCT a, b.v AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | null |
      | 4 | 1 |
      | 4 | 2 |
      | 5 | null |
    And no side effects

  Scenario: [17] After OPTIONAL MATCH with WHERE: DISTINCT *
    Given the fan graph
    When executing query: MATCH ()-->(a:A) OPTIONAL MATCH (a)<--(b) WHERE b.v <= 2 WITH DISTINCT *, b.v AS x RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 1 | 5 | 2 |
      | 3 | null | null |
    And no side effects

  Scenario: [18] After OPTIONAL MATCH with WHERE: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH ()-->(a:B) OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 WITH * ORDER BY b.k DESC, a.k DESC LIMIT 3 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | null |
      | 2 | null |
      | 4 | 4 |
    And no side effects

  Scenario: [19] After OPTIONAL MATCH with WHERE: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-->(b) WHERE b.v <= 2 WITH b, b.v AS x ORDER BY x DESC, b.k SKIP 3 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 5 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [20] After OPTIONAL MATCH with WHERE: groups of nodes
    Given the fan graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (a)<--(c) WHERE c.v <= 2 WITH c, count(c.v) AS x RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 1 | 3 |
      | 4 | 1 |
      | 5 | 3 |
      | null | 0 |
    And no side effects

  Scenario: [21] After OPTIONAL MATCH with WHERE: groups of values
    Given the knot graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a)-->(b) WHERE b.v <= 2 WITH b.v AS x, count(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 5 |
      | 2 | 6 |
      | null | 0 |
    And no side effects

  Scenario: [22] After OPTIONAL MATCH with WHERE: a total
    Given the trail graph
    When executing query: MATCH ()<--(a:A) OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 WITH count(*) AS x, count(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 7 | 2 |
    And no side effects

  Scenario: [23] After OPTIONAL MATCH with WHERE: WITH and WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (b)<--(c) WHERE c.v >= 2 WITH c, c.v AS x WHERE x >= 2 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 1 | 3 |
      | 4 | 2 |
      | 4 | 2 |
      | 6 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [24] After OPTIONAL MATCH with WHERE: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<--(c) WHERE c.v >= 2 WITH DISTINCT c, c.v AS x ORDER BY x DESC, c.k LIMIT 3 WHERE x > 1 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 1 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [25] After OPTIONAL MATCH with WHERE: a filter on groups
    Given the knot graph
    When executing query: OPTIONAL MATCH (a)-->(b) WHERE b.v >= 2 WITH b, count(*) AS x WHERE x = 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [26] After OPTIONAL MATCH with WHERE: a pattern in an expression
    Given the fan graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a)-->(b) WHERE b.v <= 2 WITH * WHERE NOT EXISTS { (b)<--(i) WHERE i.v > 1 } RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | null |
      | 2 | null |
    And no side effects

  Scenario: [27] After OPTIONAL MATCH with WHERE: CREATE of a relationship
    Given the fan graph
    When executing query: OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 CREATE (a)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 2 | 3 | 1 | 8 | 2 |
      | 3 | 1 | 1 | 8 | 2 |
      | 3 | 1 | 1 | 8 | 2 |
      | 5 | 1 | 1 | 8 | 2 |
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
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [28] After OPTIONAL MATCH with WHERE: MERGE with actions
    Given the fan graph
    When executing query: OPTIONAL MATCH (a)<--(b) WHERE b.v < 3 MERGE (c:A {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c.s = 'b' RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 5 | 1 | 2 |
      | 1 | 5 | 5 | 2 |
      | 2 | 1 | 1 | 2 |
      | 2 | 1 | 1 | 2 |
      | 2 | 1 | 5 | 2 |
      | 2 | 1 | 5 | 2 |
      | 4 | 1 | 1 | 2 |
      | 4 | 1 | 5 | 2 |
      | 4 | 4 | 9 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'b', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [29] After OPTIONAL MATCH with WHERE: MERGE of a relationship
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 MERGE (a)<-[:T]-(c:B) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | null | null | null |
      | 2 | 3 | 1 | 2 |
      | 4 | null | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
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
      | null | [:T] | 1 |

  Scenario: [30] After OPTIONAL MATCH with WHERE: SET of a property
    Given the fan graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-->(b) WHERE b.v >= 2 SET b.v = 2, b.s = 'b' RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | null | null |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 5 | 1 | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [31] After OPTIONAL MATCH with WHERE: SET of a map
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) WHERE b.v < 3 SET b += {v: 4 - b.k, s: null} RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 5 | -1 |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 3 | null | null |
      | 4 | 1 | 3 |
      | 4 | 4 | 0 |
      | 5 | null | null |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [32] After OPTIONAL MATCH with WHERE: SET of a label
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) WHERE b.v <= 2 SET b:A:B RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 5 | 1 |
      | 2 | 4 | 2 |
      | 3 | null | null |
      | 4 | null | null |
      | 5 | 2 | 1 |
      | 5 | 4 | 2 |
      | 6 | null | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 1, s: 'ab', v: 3}) |

  Scenario: [33] After OPTIONAL MATCH with WHERE: REMOVE
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) WHERE b.v > 1 REMOVE b:A RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 3 | 3 | 2 |
      | 4 | 5 | 3 |
      | 5 | null | null |
      | 6 | null | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [34] After OPTIONAL MATCH with WHERE: DELETE
    Given the trail graph
    When executing query: MATCH ()-->(a:A) OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 MATCH (b)-[r]->() DELETE r RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 3 | 1 | 3 |
      | 3 | 1 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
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

  Scenario: [35] After OPTIONAL MATCH with WHERE: DETACH DELETE
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)-->(b) WHERE b.v <= 2 DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 2 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [36] After OPTIONAL MATCH with WHERE: RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a)-->(b) WHERE b.v <= 2 RETURN DISTINCT b, b.v AS x
    Then the result should be, in any order:
      | b | x |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
      | null | null |
    And no side effects

  Scenario: [37] After OPTIONAL MATCH with WHERE: RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v <= 2 RETURN DISTINCT *
    Then the result should be, in any order:
      | a | b |
      | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A {k: 4}) | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) | null |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) | null |
    And no side effects

  Scenario: [38] After OPTIONAL MATCH with WHERE: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH (a)<--(b) WHERE b.v >= 2 RETURN * ORDER BY b.k DESC, a.k LIMIT 3
    Then the result should be, in order:
      | a | b |
      | (:A {k: 3, s: 'ab', v: 3}) | null |
      | (:A {k: 3, s: 'ab', v: 3}) | null |
      | (:A {k: 5, s: 'ab', v: 2}) | null |
    And no side effects

  Scenario: [39] After OPTIONAL MATCH with WHERE: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<--(c) WHERE c.v > 1 RETURN c, c.v AS x ORDER BY x DESC, c.k DESC SKIP 3
    Then the result should be, in order:
      | c | x |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
    And no side effects

  Scenario: [40] After OPTIONAL MATCH with WHERE: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a)-->(b) WHERE b.v < 3 RETURN b.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 4 |
      | 2 | 5 |
      | null | 1 |
    And no side effects

  Scenario: [41] After OPTIONAL MATCH with WHERE: RETURN with a total
    Given the knot graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)<--(b) WHERE b.v < 3 RETURN count(*) AS x, count(DISTINCT b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 5 | 1 |
    And no side effects
