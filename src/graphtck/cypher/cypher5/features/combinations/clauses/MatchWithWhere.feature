# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after MATCH with WHERE

  Scenario: [1] After MATCH with WHERE: a join on a value
    Given the trail graph
    When executing query: MATCH (a)<--() MATCH (b) WHERE b.v <= a.v MATCH (c {v: b.v}) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 18 | 64 | 64 |
      | 2 | 4 | 14 | 14 |
      | 5 | 8 | 28 | 28 |
      | 6 | 9 | 32 | 32 |
    And no side effects

  Scenario: [2] After MATCH with WHERE: MATCH with WHERE
    Given the fan graph
    When executing query: MATCH ()-->(a:B) MATCH (b) WHERE b.v > a.v MATCH (c) WHERE c.v > b.v RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 4 | 1 | 3 |
      | 4 | 1 | 3 |
      | 4 | 5 | 3 |
      | 4 | 5 | 3 |
    And no side effects

  Scenario: [3] After MATCH with WHERE: a bound node
    Given the trail graph
    When executing query: MATCH (a:B) MATCH (b) WHERE b.v > a.v MATCH (b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 6 |
      | 5 | 4 |
      | 5 | 6 |
    And no side effects

  Scenario: [4] After MATCH with WHERE: an outgoing hop
    Given the knot graph
    When executing query: MATCH ()-->(a:B) MATCH (b) WHERE b.v >= a.v MATCH (b)-[r:U|V]->(c) RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 2 | 2 | 1 | 5 |
      | 2 | 2 | 1 | 5 |
      | 2 | 2 | 1 | 5 |
      | 2 | 3 | 1 | 1 |
      | 2 | 3 | 1 | 1 |
      | 2 | 3 | 1 | 1 |
      | 3 | 3 | 1 | 1 |
      | 3 | 3 | 1 | 1 |
    And no side effects

  Scenario: [5] After MATCH with WHERE: an incoming hop
    Given the fan graph
    When executing query: MATCH (a)-->() MATCH (b) WHERE b.v > a.v MATCH (a)<-[{w: 1}]-(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 4 | 1 | 1 |
      | 4 | 1 | 4 |
      | 4 | 3 | 1 |
      | 4 | 3 | 4 |
      | 4 | 5 | 1 |
      | 4 | 5 | 4 |
    And no side effects

  Scenario: [6] After MATCH with WHERE: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (c) WHERE c.v >= b.v MATCH (c)-[:T]-(d:B) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) |
      | 2 | 6 | 30 | 17 | 21 |
      | 3 | 3 | 18 | 8 | 11 |
      | 4 | 12 | 42 | 34 | 42 |
      | 5 | 3 | 3 | 8 | 11 |
      | 6 | 3 | 3 | 8 | 11 |
    And no side effects

  Scenario: [7] After MATCH with WHERE: a variable length
    Given the trail graph
    When executing query: MATCH (a)<--() MATCH (b) WHERE b.v <= a.v MATCH p = (b)-[:T*3..]->(c) RETURN a.k, count(*), sum(b.k), sum(length(p)), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) | sum(c.k) |
      | 1 | 12 | 42 | 44 | 50 |
      | 2 | 3 | 9 | 10 | 15 |
      | 5 | 6 | 18 | 20 | 30 |
      | 6 | 6 | 21 | 22 | 25 |
    And no side effects

  Scenario: [8] After MATCH with WHERE: two patterns
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (c) WHERE c.v <= b.v MATCH (c)-[:T]->(d), (c)-->(f) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k), sum(f.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) | sum(f.k) |
      | 2 | 6 | 18 | 10 | 14 | 12 |
      | 3 | 8 | 8 | 8 | 24 | 20 |
      | 5 | 4 | 4 | 4 | 12 | 10 |
    And no side effects

  Scenario: [9] After MATCH with WHERE: an optional hop
    Given the trail graph
    When executing query: MATCH ()<--(a:B) MATCH (b) WHERE b.v <= a.v OPTIONAL MATCH (b)<-[r:T]-(c) RETURN a.k, count(*), sum(b.k), sum(r.w), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(r.w) | sum(c.k) |
      | 1 | 5 | 18 | 4 | 14 |
      | 4 | 6 | 22 | 4 | 12 |
      | 5 | 2 | 7 | 2 | 6 |
    And no side effects

  Scenario: [10] After MATCH with WHERE: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a) MATCH (b) WHERE b.v >= a.v OPTIONAL MATCH (b)<--(c) WHERE c.v < 3 RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 7 | 5 |
      | 2 | 6 | 23 | 15 |
      | 4 | 3 | 11 | 5 |
      | 5 | 6 | 23 | 15 |
      | 6 | 2 | 7 | 5 |
    And no side effects

  Scenario: [11] After MATCH with WHERE: two optional patterns
    Given the trail graph
    When executing query: MATCH (a:B) MATCH (b) WHERE b.v > a.v OPTIONAL MATCH (b:A), (c:B {v: 3}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 4 | 1 | null |
      | 4 | 6 | 1 |
      | 5 | 1 | null |
      | 5 | 4 | 1 |
      | 5 | 6 | 1 |
    And no side effects

  Scenario: [12] After MATCH with WHERE: an optional variable length
    Given the trail graph
    When executing query: MATCH ()-->(a:B) MATCH (b) WHERE b.v <= a.v OPTIONAL MATCH (b)<-[*2]-(c:A) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 14 | 40 | 38 |
      | 5 | 4 | 14 | 8 |
    And no side effects

  Scenario: [13] After MATCH with WHERE: UNWIND
    Given the fan graph
    When executing query: MATCH (a) MATCH (b) WHERE b.v <= a.v UNWIND [b.v, null, 1] AS x RETURN a.k, count(*), sum(b.k), sum(x)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) |
      | 1 | 9 | 30 | 8 |
      | 3 | 12 | 39 | 12 |
      | 4 | 3 | 12 | 2 |
      | 5 | 9 | 30 | 8 |
    And no side effects

  Scenario: [14] After MATCH with WHERE: UNWIND of some empty lists
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (c) WHERE c.v < b.v UNWIND [e IN [2, 1] WHERE e < c.v] AS x RETURN a.k, b.k, c.k, x
    Then the result should be, in any order:
      | a.k | b.k | c.k | x |
      | 1 | 3 | 1 | 1 |
      | 1 | 3 | 1 | 1 |
      | 1 | 3 | 5 | 1 |
      | 1 | 3 | 5 | 1 |
    And no side effects

  Scenario: [15] After MATCH with WHERE: collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (b) WHERE b.v > a.v WITH collect(b.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 6 | 2 |
      | 6 | 2 |
      | 6 | 3 |
      | 6 | 3 |
      | 6 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [16] After MATCH with WHERE: DISTINCT
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (c) WHERE c.v >= b.v WITH DISTINCT c.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [17] After MATCH with WHERE: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (b) WHERE b.v >= a.v WITH DISTINCT * RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 15 |
      | 2 | 5 | 17 |
      | 3 | 4 | 15 |
      | 5 | 2 | 11 |
    And no side effects

  Scenario: [18] After MATCH with WHERE: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a:B) MATCH (b) WHERE b.v < a.v WITH b, b.v AS x ORDER BY x DESC, b.k LIMIT 3 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | 1 |
      | 2 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [19] After MATCH with WHERE: ORDER BY and SKIP
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a) WHERE a.v > x WITH a, a.v AS y ORDER BY y DESC, a.k DESC SKIP 1 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
      | 3 | 2 |
      | 5 | 3 |
      | 5 | 3 |
      | 5 | 3 |
      | 6 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [20] After MATCH with WHERE: groups of nodes
    Given the trail graph
    When executing query: MATCH (a)-->() MATCH (b) WHERE b.v < a.v WITH b, sum(b.v) AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | 5 |
      | 4 | 6 |
      | 5 | 5 |
    And no side effects

  Scenario: [21] After MATCH with WHERE: groups of values
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (c) WHERE c.v < b.v WITH c.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 5 |
      | 2 | 2 |
    And no side effects

  Scenario: [22] After MATCH with WHERE: a total
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (c) WHERE c.v > b.v WITH count(*) AS x, max(c.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 9 | 3 |
    And no side effects

  Scenario: [23] After MATCH with WHERE: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (c) WHERE c.v >= b.v WITH c, c.v AS x WHERE x <> 2 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 1 |
    And no side effects

  Scenario: [24] After MATCH with WHERE: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (b) WHERE b.v <= a.v WITH a, b.v AS x ORDER BY x DESC, a.k LIMIT 3 WHERE x <= 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
    And no side effects

  Scenario: [25] After MATCH with WHERE: a filter on groups
    Given the fan graph
    When executing query: MATCH (a:B) MATCH (b) WHERE b.v <= a.v WITH b, count(*) AS x WHERE x = 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [26] After MATCH with WHERE: a pattern in an expression
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (c) WHERE c.v >= b.v WITH *, size([(c)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, count(*), sum(b.k), sum(c.k), sum(x)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(x) |
      | 1 | 5 | 21 | 15 | 7 |
      | 2 | 6 | 6 | 18 | 6 |
      | 4 | 7 | 19 | 22 | 6 |
    And no side effects

  Scenario: [27] After MATCH with WHERE: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() MATCH (b) WHERE b.v > a.v CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 3 | 1 | 8 | 2 |
      | 1 | 3 | 1 | 8 | 2 |
      | 5 | 3 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 9 |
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
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |

  Scenario: [28] After MATCH with WHERE: MERGE with actions
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MATCH (a) WHERE a.v <= x MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN x, a.k, b.k, b.v
    Then the result should be, in any order:
      | x | a.k | b.k | b.v |
      | 1 | 4 | 4 | 1 |
      | 2 | 1 | 1 | 2 |
      | 2 | 4 | 4 | 1 |
      | 2 | 5 | 1 | 2 |
      | 4 | 1 | 1 | 2 |
      | 4 | 1 | 1 | 2 |
      | 4 | 3 | 9 | 3 |
      | 4 | 3 | 9 | 3 |
      | 4 | 4 | 4 | 1 |
      | 4 | 4 | 4 | 1 |
      | 4 | 5 | 1 | 2 |
      | 4 | 5 | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 5 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'b', v: 1}) |
      | (:B {k: 9, s: 'b', v: 3}) |

  Scenario: [29] After MATCH with WHERE: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (c) WHERE c.v < b.v MERGE (a)-[:T {w: 1}]->(d:B) RETURN a.k, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | d.v |
      | 3 | 6 | 2 | null | null |
      | 3 | 6 | 4 | null | null |
      | 3 | 6 | 5 | null | null |
      | 5 | 1 | 2 | null | null |
      | 5 | 1 | 4 | null | null |
      | 5 | 1 | 5 | null | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 2 |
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
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [30] After MATCH with WHERE: SET of a property
    Given the trail graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MATCH (a) WHERE a.v >= x SET a.v = 2, a.s = 'b' RETURN x, a.k, a.v
    Then the result should be, in any order:
      | x | a.k | a.v |
      | 1 | 1 | 2 |
      | 1 | 2 | 2 |
      | 1 | 4 | 2 |
      | 1 | 5 | 2 |
      | 1 | 6 | 2 |
      | 2 | 1 | 2 |
      | 2 | 4 | 2 |
      | 2 | 6 | 2 |
    And the side effects should be:
      | +properties | 9 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'b', v: 2}) |
      | (:A {k: 6, s: 'b', v: 2}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, s: 'b', v: 2}) |
      | (:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 5, s: 'b', v: 2}) |

  Scenario: [31] After MATCH with WHERE: SET of a map
    Given the trail graph
    When executing query: MATCH ()-->(a:B) MATCH (b) WHERE b.v < a.v SET b += {v: 4 - b.k, s: null} RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 4 | 0 |
      | 1 | 4 | 0 |
      | 1 | 5 | -1 |
      | 1 | 5 | -1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, v: -1}) |

  Scenario: [32] After MATCH with WHERE: SET of a label
    Given the trail graph
    When executing query: MATCH ()<--(a:B) MATCH (b) WHERE b.v < a.v SET b:B RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 1 |
      | 1 | 4 | 2 |
      | 1 | 5 | 1 |
      | 4 | 2 | 1 |
      | 4 | 2 | 1 |
      | 4 | 5 | 1 |
      | 4 | 5 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [33] After MATCH with WHERE: REMOVE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (b) WHERE b.v > a.v REMOVE b:B RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 4 | 22 | 12 |
      | 2 | 12 | 45 | 30 |
      | 3 | 4 | 22 | 12 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | ({k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [34] After MATCH with WHERE: DELETE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() MATCH (b) WHERE b.v <= a.v MATCH (b)-[r]->() DELETE r RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 12 | 24 | 20 |
      | 2 | 2 | 4 | 2 |
      | 3 | 6 | 12 | 10 |
      | 5 | 7 | 17 | 13 |
    And the side effects should be:
      | -relationships | 7 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U] | 2 |

  Scenario: [35] After MATCH with WHERE: DETACH DELETE
    Given the knot graph
    When executing query: MATCH ()<--(a:A) MATCH (b) WHERE b.v > a.v DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 12 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 6 |
      | -properties | 11 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [36] After MATCH with WHERE: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH ()<--(a:B) MATCH (b) WHERE b.v < a.v RETURN DISTINCT b.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [37] After MATCH with WHERE: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (c) WHERE c.v <= b.v RETURN DISTINCT *
    Then the result should be, in any order:
      | a | b | c |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 4, s: 'ba', v: 1}) |
      | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 4, s: 'ba', v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 4, s: 'ba', v: 1}) | (:B {k: 4, s: 'ba', v: 1}) |
    And no side effects

  Scenario: [38] After MATCH with WHERE: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (c) WHERE c.v >= b.v RETURN c, c.v AS x ORDER BY x, c.k LIMIT 3
    Then the result should be, in order:
      | c | x |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
    And no side effects

  Scenario: [39] After MATCH with WHERE: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a) WHERE a.v >= x RETURN a, a.v AS y ORDER BY y DESC, a.k DESC SKIP 3 LIMIT 3
    Then the result should be, in order:
      | a | y |
      | (:A:B {k: 6, s: 'ba', v: 3}) | 3 |
      | ({k: 5, s: 'Ba', v: 3}) | 3 |
      | ({k: 5, s: 'Ba', v: 3}) | 3 |
    And no side effects

  Scenario: [40] After MATCH with WHERE: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (c) WHERE c.v > b.v RETURN c.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 2 | 2 |
      | 3 | 5 |
    And no side effects

  Scenario: [41] After MATCH with WHERE: RETURN with a total
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (b) WHERE b.v > a.v RETURN count(*) AS x, count(DISTINCT b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 20 | 2 |
    And no side effects
