# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after an undirected hop

  Scenario: [1] After an undirected hop: a join on a value
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b:B) MATCH (c {v: b.v}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 4 | 4 |
      | 2 | 1 | 1 |
      | 2 | 1 | 5 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 3 | 1 | 5 |
      | 3 | 1 | 5 |
      | 4 | 1 | 1 |
      | 4 | 1 | 5 |
      | 5 | 1 | 1 |
      | 5 | 1 | 5 |
    And no side effects

  Scenario: [2] After an undirected hop: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b) MATCH (c) WHERE c.v < b.v RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 3 | 2 |
      | 3 | 3 | 2 |
      | 4 | 5 | 1 |
      | 4 | 5 | 2 |
      | 4 | 5 | 3 |
    And no side effects

  Scenario: [3] After an undirected hop: a bound node
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[:T]-(c:B) MATCH (c:A) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 3 | 6 | 3 |
      | 4 | 2 | 4 |
      | 5 | 1 | 3 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [4] After an undirected hop: an outgoing hop
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:U]-(c:B) MATCH (b)-[r:T|U]->(d) RETURN a.k, b.k, c.k, r.w, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | r.w | d.k |
      | 1 | 5 | 4 | 2 | 1 |
      | 1 | 6 | 3 | 2 | 3 |
      | 2 | 4 | 5 | 1 | 2 |
      | 2 | 4 | 5 | 1 | 5 |
      | 3 | 6 | 3 | 2 | 3 |
      | 5 | 4 | 5 | 1 | 2 |
      | 5 | 4 | 5 | 1 | 5 |
    And no side effects

  Scenario: [5] After an undirected hop: an incoming hop
    Given the knot graph
    When executing query: MATCH ()-->(a:B) MATCH (a)-[:T]-(b) MATCH (b)<-[:T {w: 1}]-(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 3 | 2 | 1 |
      | 3 | 2 | 1 |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [6] After an undirected hop: an undirected hop
    Given the knot graph
    When executing query: MATCH ()<--(a:B) MATCH (a)-[:T]-(b) MATCH (b)-[:U]-(c:A) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 3 | 1 |
      | 2 | 3 | 1 |
      | 3 | 2 | 4 |
      | 3 | 2 | 4 |
      | 3 | 3 | 1 |
      | 3 | 3 | 1 |
    And no side effects

  Scenario: [7] After an undirected hop: a variable length
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (a)-[:T]-(b) MATCH (b)-[:T*2]->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 4 | 6 |
      | 2 | 12 | 12 | 36 |
      | 3 | 2 | 4 | 6 |
    And no side effects

  Scenario: [8] After an undirected hop: two patterns
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) MATCH (b)-[:T]->(c), (c)<--(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 5 | 1 | 6 |
      | 2 | 5 | 1 | 6 |
      | 3 | 1 | 3 | 6 |
      | 4 | 2 | 5 | 4 |
      | 5 | 1 | 3 | 6 |
      | 5 | 2 | 5 | 4 |
    And no side effects

  Scenario: [9] After an undirected hop: an optional hop
    Given the trail graph
    When executing query: MATCH (a:B) MATCH (a)-[:T]-(b:A) OPTIONAL MATCH p = (b)-[r:T]->(c:A) RETURN a.k, b.k, length(p), r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | length(p) | r.w | c.k |
      | 1 | 3 | 1 | null | 6 |
      | 3 | 6 | null | null | null |
      | 4 | 2 | null | null | null |
      | 5 | 2 | null | null | null |
    And no side effects

  Scenario: [10] After an undirected hop: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH ()-->(a:B) MATCH (a)-[:T]-(b:A) OPTIONAL MATCH (b)<--(c) WHERE c.v <> 2 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 1 | 3 | 6 |
      | 1 | 3 | 6 |
      | 3 | 6 | null |
      | 3 | 6 | null |
      | 5 | 2 | null |
      | 5 | 2 | null |
    And no side effects

  Scenario: [11] After an undirected hop: two optional patterns
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[:U]-(b:A) OPTIONAL MATCH (b:B), (c:A {v: b.v}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 4 | null |
      | 3 | 1 | null |
      | 4 | 2 | 2 |
    And no side effects

  Scenario: [12] After an undirected hop: an optional variable length
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:U]-(c:A) OPTIONAL MATCH (a)<-[:T*2..3]-(d:A) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 5 | 4 | 2 |
      | 1 | 5 | 4 | 4 |
      | 1 | 6 | 3 | 2 |
      | 1 | 6 | 3 | 4 |
      | 3 | 6 | 3 | 2 |
      | 6 | 3 | 6 | null |
    And no side effects

  Scenario: [13] After an undirected hop: UNWIND
    Given the trail graph
    When executing query: MATCH (a:B) MATCH (a)-[:U]-(b) UNWIND [b.v, 2] AS x RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 3 | 6 | 2 |
      | 3 | 6 | 3 |
      | 4 | 5 | 1 |
      | 4 | 5 | 2 |
      | 5 | 4 | 2 |
      | 5 | 4 | 2 |
    And no side effects

  Scenario: [14] After an undirected hop: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b) UNWIND [e IN [2, 1] WHERE e < b.v] AS x RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 2 | 3 | 1 |
      | 3 | 3 | 1 |
      | 4 | 5 | 1 |
      | 4 | 5 | 2 |
    And no side effects

  Scenario: [15] After an undirected hop: collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b:B) WITH a, collect(DISTINCT b.v) AS l UNWIND l AS x RETURN a.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x |
      | 1 | 1 | 1 |
      | 2 | 1 | 2 |
      | 3 | 2 | 1 |
      | 3 | 2 | 2 |
    And no side effects

  Scenario: [16] After an undirected hop: DISTINCT
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[:U]-(b:B) WITH DISTINCT b, b.v AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 3 | null |
      | 4 | 2 |
      | 5 | 1 |
    And no side effects

  Scenario: [17] After an undirected hop: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[:T]-(b:A) WITH DISTINCT * RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [18] After an undirected hop: ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)-[:U]-(b) WITH b, b.v AS x ORDER BY x, b.k LIMIT 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [19] After an undirected hop: ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[:T]-(c:B) WITH * ORDER BY c.k, b.k DESC, a.k SKIP 3 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 2 | 3 | 3 |
      | 3 | 1 | 2 |
      | 3 | 3 | 3 |
      | 4 | 2 | 3 |
    And no side effects

  Scenario: [20] After an undirected hop: groups of nodes
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:U]-(b) WITH b, count(b.v) AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 3 | 0 |
      | 5 | 2 |
      | 6 | 1 |
    And no side effects

  Scenario: [21] After an undirected hop: groups of values
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[:T]-(b:B) WITH b.v AS x, count(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 6 |
      | 2 | 5 |
    And no side effects

  Scenario: [22] After an undirected hop: a total
    Given the trail graph
    When executing query: MATCH ()-->(a:A) MATCH (a)-[:U]-(b) WITH count(*) AS x, max(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 3 |
    And no side effects

  Scenario: [23] After an undirected hop: WITH and WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b:B) WITH * WHERE b.v <> 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 2 | 5 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [24] After an undirected hop: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH (a)-[:U]-(b:A) WITH b, b.v AS x ORDER BY x DESC, b.k LIMIT 4 WHERE x <= 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [25] After an undirected hop: a filter on groups
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (a)-[:T]-(c:B) WITH c, count(*) AS x WHERE x = 1 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 3 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [26] After an undirected hop: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (a)-[:U]-(b:A) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, b.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | x |
      | 2 | 4 | 0 |
      | 2 | 4 | 0 |
      | 2 | 4 | 0 |
      | 3 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 2 | 2 |
    And no side effects

  Scenario: [27] After an undirected hop: CREATE of a relationship
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH (a)-[:U]-(b:A) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 2 | 4 | 1 | 8 | 2 |
      | 2 | 4 | 1 | 8 | 2 |
      | 3 | 1 | 1 | 8 | 2 |
      | 3 | 1 | 1 | 8 | 2 |
      | 4 | 2 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 4 |

  Scenario: [28] After an undirected hop: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[:T]-(b:A) MERGE (c:B {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c.s = 'b' RETURN a.k, count(*), sum(b.k), sum(c.k), sum(c.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(c.v) |
      | 1 | 15 | 55 | 95 | 40 |
      | 2 | 1 | 1 | 1 | 2 |
      | 3 | 4 | 4 | 4 | 8 |
      | 4 | 1 | 1 | 1 | 2 |
      | 5 | 1 | 1 | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 9, s: 'b', v: 3}) |

  Scenario: [29] After an undirected hop: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:U]-(c:B) MERGE (c)-[:T]->(d:B) RETURN a.k, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | d.v |
      | 1 | 5 | 4 | null | null |
      | 1 | 6 | 3 | null | null |
      | 2 | 4 | 5 | 1 | 3 |
      | 3 | 6 | 3 | null | null |
      | 5 | 4 | 5 | 1 | 3 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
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
      | 3 | [:T] | 6 |
      | 3 | [:T] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [30] After an undirected hop: SET of a property
    Given the trail graph
    When executing query: MATCH (a)-[:U]-(b:B) SET a.v = 4 - a.k, a.s = 'b' RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 4 | 5 | -1 |
      | 5 | 4 | 0 |
      | 6 | 3 | null |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'b', v: -2}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, s: 'b', v: 0}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'b', v: -1}) |

  Scenario: [31] After an undirected hop: SET of a map
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[:U]-(b) SET b += {v: 4 - b.k, s: null} RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 3 | 6 | -2 |
      | 4 | 5 | -1 |
      | 5 | 4 | 0 |
      | 6 | 3 | 1 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, v: -2}) |
      | (:A:B {k: 3, v: 1}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, v: -1}) |

  Scenario: [32] After an undirected hop: SET of a label
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (a)-[:T]-(c:B) SET c:A RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 3 | 3 | null |
      | 1 | 3 | 5 | 1 |
      | 2 | 5 | 4 | 2 |
      | 2 | 5 | 5 | 1 |
      | 3 | 6 | 1 | 3 |
      | 5 | 1 | 1 | 3 |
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

  Scenario: [33] After an undirected hop: REMOVE
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[:U]-(b:B) REMOVE b:A RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 2 |
      | 4 | 2 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [34] After an undirected hop: DELETE
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:U]-(c:B) MATCH (b)-[r]->() DELETE r RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 2 | 1 | 3 | 2 |
      | 2 | 1 | 3 | 2 |
      | 2 | 1 | 3 | 2 |
      | 2 | 1 | 3 | 2 |
      | 2 | 4 | 2 | 1 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [35] After an undirected hop: DETACH DELETE
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (a)-[:T]-(b) DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -properties | 19 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [36] After an undirected hop: RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (a)-[:T]-(b:A) RETURN DISTINCT b, b.v AS x
    Then the result should be, in any order:
      | b | x |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
    And no side effects

  Scenario: [37] After an undirected hop: RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b:A) RETURN DISTINCT *
    Then the result should be, in any order:
      | a | b |
      | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 1, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) | (:A {k: 4}) |
    And no side effects

  Scenario: [38] After an undirected hop: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:T]-(c) RETURN a, c.v AS x ORDER BY x, a.k DESC LIMIT 2
    Then the result should be, in order:
      | a | x |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
      | (:B {k: 2}) | 1 |
    And no side effects

  Scenario: [39] After an undirected hop: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[:T]-(c:B) RETURN * ORDER BY c.k DESC, b.k, a.k SKIP 1
    Then the result should be, in order:
      | a | b | c |
      | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) |
      | (:A {k: 4}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) |
    And no side effects

  Scenario: [40] After an undirected hop: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[:U]-(c:A) RETURN c.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 2 |
      | null | 3 |
    And no side effects

  Scenario: [41] After an undirected hop: RETURN with a total
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:T]-(c:B) RETURN count(*) AS x, count(c.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 10 | 10 |
    And no side effects
