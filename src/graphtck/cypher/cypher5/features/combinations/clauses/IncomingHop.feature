# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after an incoming hop

  Scenario: [1] After an incoming hop: a join on a value
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b)<-[:T {w: 1}]-(c) MATCH (d {v: c.v}) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 3 | 2 | 2 |
      | 2 | 4 | 5 | 5 |
      | 2 | 4 | 5 | 6 |
      | 3 | 2 | 1 | 1 |
      | 3 | 2 | 1 | 3 |
      | 3 | 3 | 2 | 2 |
      | 5 | 2 | 1 | 1 |
      | 5 | 2 | 1 | 3 |
    And no side effects

  Scenario: [2] After an incoming hop: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)<-[{w: 1}]-(c) MATCH (d) WHERE d.v < c.v RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 5 | 4 | 5 | 1 |
      | 5 | 4 | 5 | 2 |
      | 5 | 4 | 5 | 3 |
    And no side effects

  Scenario: [3] After an incoming hop: a bound node
    Given the fan graph
    When executing query: MATCH (a:B) MATCH (a)<-[:T {w: 1}]-(b) MATCH (b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 1 |
    And no side effects

  Scenario: [4] After an incoming hop: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)<-[:T {w: 1}]-(b) MATCH (b)-[r:U|V]->(c) RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 3 | 2 | 1 | 5 |
      | 3 | 2 | 1 | 5 |
    And no side effects

  Scenario: [5] After an incoming hop: an incoming hop
    Given the trail graph
    When executing query: MATCH (a:A) MATCH (a)<-[{w: 1}]-(b) MATCH (b)<-[{w: 1}]-(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 3 | 1 | 6 |
    And no side effects

  Scenario: [6] After an incoming hop: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)<-[:T {w: 1}]-(b) MATCH (b)-[:T]-(c:B) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 3 | 1 | 3 |
      | 3 | 1 | 5 |
      | 5 | 2 | 4 |
      | 5 | 2 | 5 |
    And no side effects

  Scenario: [7] After an incoming hop: a variable length
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (b)<-[:T {w: 1}]-(c) MATCH (c)-[:T*3..]->(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 2 | 5 | 2 | 3 |
      | 2 | 5 | 2 | 6 |
      | 4 | 2 | 4 | 1 |
      | 4 | 2 | 4 | 3 |
      | 4 | 2 | 4 | 6 |
      | 4 | 5 | 2 | 3 |
      | 4 | 5 | 2 | 6 |
    And no side effects

  Scenario: [8] After an incoming hop: two patterns
    Given the knot graph
    When executing query: MATCH (a)<-[{w: 1}]-(b) MATCH (b)-[:T]->(c), (b)-->(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 3 | 3 | 1 |
      | 2 | 1 | 2 | 2 |
      | 2 | 1 | 2 | 2 |
      | 3 | 2 | 3 | 5 |
      | 5 | 2 | 3 | 5 |
    And no side effects

  Scenario: [9] After an incoming hop: an optional hop
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (a)<-[:T {w: 1}]-(c) WHERE c.v <= 2 OPTIONAL MATCH (c)<-[r:T]-(d) RETURN a.k, b.k, c.k, r.w, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | r.w | d.k |
      | 2 | 5 | 4 | null | null |
      | 5 | 1 | 2 | 1 | 4 |
    And no side effects

  Scenario: [10] After an incoming hop: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (b)<-[{w: 1}]-(c) OPTIONAL MATCH (c)<--(d) WHERE d.v <> 2 RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) |
      | 1 | 7 | 20 | 10 | 22 |
      | 3 | 4 | 4 | 12 | 0 |
      | 4 | 3 | 12 | 6 | 10 |
      | 5 | 2 | 2 | 6 | 0 |
    And no side effects

  Scenario: [11] After an incoming hop: two optional patterns
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (b)<-[{w: 1}]-(c) OPTIONAL MATCH (c:B), (d:A {v: c.v}) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 3 | 1 | 6 |
      | 2 | 5 | 2 | null |
      | 2 | 5 | 4 | 4 |
      | 4 | 2 | 4 | 4 |
      | 4 | 5 | 2 | null |
      | 4 | 5 | 4 | 4 |
      | 5 | 1 | 6 | null |
      | 6 | 1 | 6 | null |
      | 6 | 3 | 1 | 6 |
    And no side effects

  Scenario: [12] After an incoming hop: an optional variable length
    Given the trail graph
    When executing query: MATCH ()<--(a:B) MATCH (a)<-[:T {w: 1}]-(b) OPTIONAL MATCH (b)<-[:T*0..1]-(c:A) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 3 | 1 | null |
      | 5 | 2 | 2 |
      | 5 | 2 | 4 |
    And no side effects

  Scenario: [13] After an incoming hop: UNWIND
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)<-[{w: 1}]-(b) UNWIND [null, b.v] AS x RETURN a.k, count(*), sum(b.k), sum(x)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) |
      | 1 | 20 | 60 | 30 |
      | 2 | 2 | 2 | 2 |
      | 4 | 4 | 10 | 3 |
    And no side effects

  Scenario: [14] After an incoming hop: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH (a)<-[{w: 1}]-(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 4 | 5 | 1 |
      | 4 | 5 | 2 |
      | 4 | 5 | 2 |
    And no side effects

  Scenario: [15] After an incoming hop: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a)-->() MATCH (a)<-[{w: 1}]-(b) WITH collect(b.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 9 | 1 |
      | 9 | 2 |
      | 9 | 2 |
      | 9 | 3 |
      | 9 | 3 |
      | 9 | 3 |
      | 9 | 3 |
      | 9 | 3 |
      | 9 | 3 |
    And no side effects

  Scenario: [16] After an incoming hop: DISTINCT
    Given the knot graph
    When executing query: MATCH (a)<-[{w: 1}]-(b) WITH DISTINCT b, b.v AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 5 | 3 |
    And no side effects

  Scenario: [17] After an incoming hop: DISTINCT *
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)<-[:T {w: 1}]-(b) WHERE b.v < 3 WITH DISTINCT *, b.v AS x RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 2 | 4 | 2 |
      | 5 | 2 | 1 |
    And no side effects

  Scenario: [18] After an incoming hop: ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b)<-[:T {w: 1}]-(c) WHERE c.v >= 2 WITH * ORDER BY c.k DESC, b.k DESC, a.k DESC LIMIT 2 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 4 | 5 |
      | 5 | 2 | 1 |
    And no side effects

  Scenario: [19] After an incoming hop: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a:A) MATCH (a)<-[:T {w: 1}]-(b) WITH * ORDER BY b.k, a.k SKIP 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 4 |
    And no side effects

  Scenario: [20] After an incoming hop: groups of nodes
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)<-[{w: 1}]-(b) WITH b, count(*) AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 2 | 2 |
      | 4 | 4 |
      | 6 | 2 |
    And no side effects

  Scenario: [21] After an incoming hop: groups of values
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (b)<-[:T {w: 1}]-(c) WITH c.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [22] After an incoming hop: a total
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (a)<-[{w: 1}]-(c) WITH count(*) AS x, max(c.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 5 | 3 |
    And no side effects

  Scenario: [23] After an incoming hop: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)<-[{w: 1}]-(b) WITH * WHERE b.v >= 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [24] After an incoming hop: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH (a)<-[{w: 1}]-(b) WITH b, b.v AS x ORDER BY x DESC, b.k LIMIT 4 WHERE x <> 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | 1 |
      | 5 | 3 |
    And no side effects

  Scenario: [25] After an incoming hop: a filter on groups
    Given the fan graph
    When executing query: MATCH (a)<-[:T {w: 1}]-(b) WITH b, count(*) AS x WHERE x < 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 1 |
    And no side effects

  Scenario: [26] After an incoming hop: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b)<-[:T {w: 1}]-(c) WITH *, size([(c)<--(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, b.k, c.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | c.k | x |
      | 1 | 2 | 1 | 1 |
      | 1 | 2 | 1 | 1 |
      | 2 | 3 | 2 | 2 |
      | 3 | 3 | 2 | 2 |
      | 4 | 2 | 1 | 1 |
      | 5 | 4 | 5 | 0 |
    And no side effects

  Scenario: [27] After an incoming hop: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)<-[:T {w: 1}]-(b) CREATE (a)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 3 | 1 | 8 | 2 |
      | 1 | 3 | 1 | 8 | 2 |
      | 4 | 1 | 1 | 8 | 2 |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 4 |

  Scenario: [28] After an incoming hop: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)<-[{w: 1}]-(b) MERGE (c:A {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c:N RETURN a.k, count(*), sum(b.k), sum(c.k), sum(c.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(c.v) |
      | 1 | 10 | 30 | 30 | 30 |
      | 2 | 2 | 2 | 6 | 4 |
      | 4 | 3 | 6 | 15 | 5 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 9, v: 1}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 3, s: 'ab', v: 3}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [29] After an incoming hop: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)<-[{w: 1}]-(c) WHERE c.v < 3 MERGE (c)-[:T {w: 1}]->(d:B) RETURN a.k, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | d.v |
      | 2 | 5 | 2 | 5 | 1 |
      | 2 | 5 | 4 | null | null |
      | 4 | 2 | 4 | null | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 1 |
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
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [30] After an incoming hop: SET of a property
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() MATCH (a)<-[:T {w: 1}]-(b) SET a.v = 4 - a.k, a.s = 'b' RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 4 | 2 |
      | 3 | 1 | 3 |
      | 5 | 2 | 2 |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'b', v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'b', v: 1}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'b', v: -1}) |

  Scenario: [31] After an incoming hop: SET of a map
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)<-[{w: 1}]-(b) SET b += {v: 4 - b.k, s: null} RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 10 | 30 | 10 |
      | 2 | 1 | 1 | 3 |
      | 4 | 2 | 5 | 3 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [32] After an incoming hop: SET of a label
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (a)<-[{w: 1}]-(c) SET c:B RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 3 | 3 | 3 |
      | 1 | 3 | 3 | 3 |
      | 1 | 3 | 3 | 3 |
      | 1 | 3 | 3 | 3 |
      | 1 | 5 | 3 | 3 |
      | 1 | 5 | 3 | 3 |
      | 2 | 1 | 1 | 2 |
      | 2 | 1 | 1 | 2 |
      | 4 | 1 | 1 | 2 |
      | 4 | 1 | 4 | 1 |
      | 4 | 4 | 1 | 2 |
      | 4 | 4 | 4 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [33] After an incoming hop: REMOVE
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)<-[{w: 1}]-(b) REMOVE b:A RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 6 | 3 |
      | 1 | 6 | 3 |
      | 2 | 4 | 2 |
      | 2 | 4 | 2 |
      | 3 | 1 | 3 |
      | 3 | 1 | 3 |
      | 5 | 2 | 1 |
      | 5 | 2 | 1 |
      | 5 | 4 | 2 |
      | 5 | 4 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | ({k: 2, s: 'ba', v: 1}) |
      | ({k: 6, s: 'ba', v: 3}) |

  Scenario: [34] After an incoming hop: DELETE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (a)<-[:T {w: 1}]-(c) MATCH (c)<-[r:T]-() DELETE r RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 3 | 3 | 2 | 1 |
      | 3 | 3 | 2 | 1 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [35] After an incoming hop: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)<-[:T {w: 1}]-(b) DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 6 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T] | 6 |
      | 6 | [:U {w: 2}] | 3 |

  Scenario: [36] After an incoming hop: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (b)<-[{w: 1}]-(c) WHERE c.v <= 2 RETURN DISTINCT c, c.v AS x
    Then the result should be, in any order:
      | c | x |
      | (:A {k: 2, s: 'ba', v: 1}) | 1 |
      | (:A:B {k: 4, v: 2}) | 2 |
    And no side effects

  Scenario: [37] After an incoming hop: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b)<-[:T {w: 1}]-(c) RETURN DISTINCT *, c.v AS x
    Then the result should be, in any order:
      | a | b | c | x |
      | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | (:B {k: 4, s: 'ba', v: 1}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | (:B {k: 4, s: 'ba', v: 1}) | (:B {k: 4, s: 'ba', v: 1}) | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
    And no side effects

  Scenario: [38] After an incoming hop: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b)<-[:T {w: 1}]-(c) RETURN * ORDER BY c.k, b.k DESC, a.k LIMIT 3
    Then the result should be, in order:
      | a | b | c |
      | (:B {k: 4, s: 'ba', v: 1}) | (:B {k: 4, s: 'ba', v: 1}) | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 3, s: 'ab', v: 3}) |
      | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 3, s: 'ab', v: 3}) |
    And no side effects

  Scenario: [39] After an incoming hop: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)<-[{w: 1}]-(b) WHERE b.v <= 2 RETURN b, b.v AS x ORDER BY x, b.k DESC SKIP 1
    Then the result should be, in order:
      | b | x |
      | (:A:B {k: 4, v: 2}) | 2 |
      | (:A:B {k: 4, v: 2}) | 2 |
    And no side effects

  Scenario: [40] After an incoming hop: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH ()-->(a:A) MATCH (a)<-[{w: 1}]-(b) RETURN b.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 2 | 4 |
      | 3 | 1 |
    And no side effects

  Scenario: [41] After an incoming hop: RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (a)<-[{w: 1}]-(c) WHERE c.v >= 2 RETURN count(*) AS x, count(DISTINCT c.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 8 | 2 |
    And no side effects
