# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after an outgoing hop

  Scenario: [1] After an outgoing hop: a join on a value
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[r:U|V]->(c) MATCH (d {v: c.v}) RETURN a.k, b.k, r.w, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | d.k |
      | 1 | 6 | 1 | 1 | 1 |
      | 1 | 6 | 1 | 1 | 6 |
      | 2 | 4 | 1 | 5 | 2 |
      | 2 | 4 | 1 | 5 | 5 |
      | 3 | 6 | 1 | 1 | 1 |
      | 3 | 6 | 1 | 1 | 6 |
      | 5 | 4 | 1 | 5 | 2 |
      | 5 | 4 | 1 | 5 | 5 |
    And no side effects

  Scenario: [2] After an outgoing hop: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[r:T]->(c) MATCH (d) WHERE d.v > c.v RETURN a.k, b.k, r.w, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | d.k |
      | 2 | 4 | 1 | 2 | 1 |
      | 2 | 4 | 1 | 2 | 4 |
      | 2 | 4 | 1 | 2 | 6 |
      | 5 | 2 | 1 | 5 | 1 |
      | 5 | 2 | 1 | 5 | 4 |
      | 5 | 2 | 1 | 5 | 6 |
      | 5 | 4 | 1 | 2 | 1 |
      | 5 | 4 | 1 | 2 | 4 |
      | 5 | 4 | 1 | 2 | 6 |
    And no side effects

  Scenario: [3] After an outgoing hop: a bound node
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[r:T|U]->(b) MATCH (a:A) RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
      | 2 | 1 | 5 |
      | 3 | null | 6 |
      | 4 | 1 | 2 |
      | 4 | 1 | 5 |
      | 6 | 2 | 3 |
    And no side effects

  Scenario: [4] After an outgoing hop: an outgoing hop
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)-[r:U|V]->(c) MATCH (c)-[q:T|U]->(d) RETURN a.k, b.k, r.w, c.k, q.w, d.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | q.w | d.k |
      | 1 | 2 | 2 | 3 | 1 | 1 |
      | 1 | 2 | 2 | 3 | 1 | 1 |
      | 1 | 4 | 1 | 4 | 1 | 4 |
    And no side effects

  Scenario: [5] After an outgoing hop: an incoming hop
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) MATCH (b)<-[{w: 1}]-(c) WHERE c.v <= 2 RETURN a.k, r.w, b.k, c.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k |
      | 1 | 1 | 2 | 1 |
      | 1 | 2 | 2 | 1 |
      | 2 | 1 | 3 | 2 |
      | 3 | 2 | 3 | 2 |
    And no side effects

  Scenario: [6] After an outgoing hop: an undirected hop
    Given the trail graph
    When executing query: MATCH ()-->(a:A) MATCH (a)-[r:T|U]->(b) MATCH (b)-[:T]-(c:B) RETURN a.k, r.w, b.k, c.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k |
      | 2 | 1 | 5 | 1 |
      | 3 | null | 6 | 3 |
      | 3 | null | 6 | 3 |
      | 6 | 2 | 3 | 1 |
    And no side effects

  Scenario: [7] After an outgoing hop: a variable length
    Given the trail graph
    When executing query: MATCH (a)-->() MATCH (a)-[r:T]->(b) MATCH p = (b)-[:T*2]->(c) RETURN a.k, r.w, b.k, length(p), c.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | length(p) | c.k |
      | 2 | 1 | 5 | 2 | 3 |
      | 4 | 1 | 2 | 2 | 1 |
      | 4 | 1 | 2 | 2 | 1 |
      | 5 | 2 | 1 | 2 | 6 |
    And no side effects

  Scenario: [8] After an outgoing hop: two patterns
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH (a)-[r:T]->(b) MATCH (b)-[:T]->(c), (b)-->(d) RETURN a.k, r.w, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | d.k |
      | 1 | 1 | 2 | 3 | 5 |
      | 1 | 1 | 2 | 3 | 5 |
      | 1 | 2 | 2 | 3 | 5 |
      | 1 | 2 | 2 | 3 | 5 |
      | 2 | 1 | 3 | 3 | 1 |
      | 2 | 1 | 3 | 3 | 1 |
      | 3 | 2 | 3 | 3 | 1 |
      | 3 | 2 | 3 | 3 | 1 |
    And no side effects

  Scenario: [9] After an outgoing hop: an optional hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)-[r:T]->(c) OPTIONAL MATCH p = (c)-[q:T]->(d:B) RETURN a.k, b.k, r.w, c.k, length(p), q.w, d.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | length(p) | q.w | d.k |
      | 1 | 3 | null | 6 | null | null | null |
      | 2 | 5 | 2 | 1 | 1 | 1 | 3 |
      | 4 | 2 | 1 | 5 | 1 | 2 | 1 |
      | 5 | 1 | 1 | 3 | null | null | null |
    And no side effects

  Scenario: [10] After an outgoing hop: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-[r:T]->(b) OPTIONAL MATCH (b)-->(c) WHERE c.v < 3 RETURN a.k, r.w, b.k, c.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k |
      | 1 | 1 | 4 | 4 |
      | 1 | null | 2 | null |
      | 3 | 1 | 1 | 4 |
      | 3 | 1 | 1 | 4 |
      | 5 | 2 | 1 | 4 |
    And no side effects

  Scenario: [11] After an outgoing hop: two optional patterns
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (a)-[r:U|V]->(b) OPTIONAL MATCH (b:B), (c:A {v: 3}) RETURN a.k, r.w, b.k, c.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k |
      | 2 | 1 | 5 | null |
      | 4 | null | 2 | 6 |
    And no side effects

  Scenario: [12] After an outgoing hop: an optional variable length
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[r:U|V]->(b) OPTIONAL MATCH (b)<-[:T*2]-(c:A) RETURN a.k, r.w, b.k, c.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k |
      | 4 | 1 | 5 | 4 |
      | 6 | 1 | 1 | 2 |
      | 6 | 2 | 3 | null |
    And no side effects

  Scenario: [13] After an outgoing hop: UNWIND
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[r:U|V]->(c) UNWIND [c.v, null, 1] AS x RETURN a.k, count(*), sum(b.k), sum(r.w), sum(c.k), sum(x)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(r.w) | sum(c.k) | sum(x) |
      | 2 | 6 | 6 | 6 | 12 | 2 |
      | 3 | 3 | 6 | 6 | 9 | 4 |
      | 4 | 6 | 15 | 6 | 18 | 3 |
    And no side effects

  Scenario: [14] After an outgoing hop: UNWIND of some empty lists
    Given the fan graph
    When executing query: MATCH (a)-[r:T]->(b) UNWIND [e IN [2, 1] WHERE e < b.v] AS x RETURN a.k, r.w, b.k, x
    Then the result should be, in any order:
      | a.k | r.w | b.k | x |
      | 3 | 1 | 1 | 1 |
      | 3 | 1 | 1 | 1 |
      | 5 | 2 | 1 | 1 |
    And no side effects

  Scenario: [15] After an outgoing hop: collect and UNWIND
    Given the knot graph
    When executing query: MATCH ()-->(a:B) MATCH (a)-[r:T|U]->(b) WITH b, collect(DISTINCT b.v) AS l UNWIND l AS x RETURN b.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x |
      | 1 | 1 | 2 |
      | 3 | 1 | 2 |
    And no side effects

  Scenario: [16] After an outgoing hop: DISTINCT
    Given the knot graph
    When executing query: MATCH ()-->(a:A) MATCH (a)-[r:T]->(b) WITH DISTINCT b, b.v AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [17] After an outgoing hop: DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[r:T|U]->(c) WITH DISTINCT * RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 1 | 4 | 1 | 4 |
      | 2 | 3 | 1 | 1 |
      | 2 | 3 | 1 | 1 |
      | 3 | 1 | 1 | 2 |
      | 3 | 1 | 1 | 4 |
      | 3 | 1 | null | 2 |
      | 4 | 4 | 1 | 4 |
      | 5 | 1 | 1 | 2 |
      | 5 | 1 | 1 | 4 |
      | 5 | 1 | null | 2 |
    And no side effects

  Scenario: [18] After an outgoing hop: ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (a)-[r:T]->(b) WITH * ORDER BY b.k DESC, r.w DESC, a.k LIMIT 3 RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
      | 3 | 2 | 3 |
      | 3 | 2 | 3 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [19] After an outgoing hop: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-->() MATCH (a)-[r:T|U]->(b) WITH * ORDER BY b.k, r.w DESC, a.k SKIP 1 RETURN a.k, count(*), sum(r.w), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(r.w) | sum(b.k) |
      | 1 | 9 | 6 | 24 |
      | 3 | 4 | 4 | 4 |
      | 4 | 1 | 1 | 4 |
    And no side effects

  Scenario: [20] After an outgoing hop: groups of nodes
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[r:U|V]->(c) WITH b, count(*) AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 4 | 2 |
      | 6 | 4 |
    And no side effects

  Scenario: [21] After an outgoing hop: groups of values
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[r:T|U]->(c) WITH c.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 4 |
      | 2 | 5 |
      | null | 6 |
    And no side effects

  Scenario: [22] After an outgoing hop: a total
    Given the fan graph
    When executing query: MATCH ()<--(a:B) MATCH (a)-[r:T|U]->(b) WITH count(*) AS x, count(DISTINCT b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 10 | 1 |
    And no side effects

  Scenario: [23] After an outgoing hop: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-[r:T]->(b) WITH b, b.v AS x WHERE x > 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [24] After an outgoing hop: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[r:T|U]->(b) WITH DISTINCT b, b.v AS x ORDER BY x DESC, b.k LIMIT 3 WHERE x <= 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [25] After an outgoing hop: a filter on groups
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (a)-[r:T]->(b) WITH a, count(*) AS x WHERE x > 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
    And no side effects

  Scenario: [26] After an outgoing hop: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() MATCH (a)-[r:T|U]->(b) WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, r.w, b.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r.w | b.k | x |
      | 1 | 1 | 2 | 2 |
      | 1 | 1 | 2 | 2 |
      | 1 | 2 | 2 | 2 |
      | 1 | 2 | 2 | 2 |
      | 2 | 1 | 3 | 1 |
      | 3 | 1 | 1 | 1 |
      | 3 | 2 | 3 | 1 |
      | 5 | 1 | 4 | 1 |
    And no side effects

  Scenario: [27] After an outgoing hop: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a)-->() MATCH (a)-[r:U|V]->(b) CREATE (b)-[q:T {w: 1}]->(c:B {k: 8, v: 2}) RETURN a.k, r.w, b.k, q.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | q.w | c.k | c.v |
      | 1 | 1 | 2 | 1 | 8 | 2 |
      | 1 | 1 | 2 | 1 | 8 | 2 |
      | 1 | 1 | 2 | 1 | 8 | 2 |
      | 2 | 2 | 3 | 1 | 8 | 2 |
      | 4 | 1 | 4 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | (:B {k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [28] After an outgoing hop: MERGE with actions
    Given the knot graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[r:T]->(b) MERGE (c:B {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c.s = 'b' RETURN a.k, r.w, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | c.v |
      | 1 | 1 | 2 | 2 | 1 |
      | 1 | 1 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 2 | 1 |
      | 2 | 1 | 3 | 3 | 2 |
      | 2 | 1 | 3 | 3 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'b', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [29] After an outgoing hop: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[r:U|V]->(c) MERGE (c)-[:T {w: 1}]->(d:A) RETURN a.k, b.k, r.w, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | d.k | d.v |
      | 1 | 3 | 1 | 1 | 2 | 1 |
      | 2 | 4 | null | 2 | null | null |
      | 3 | 2 | 1 | 5 | 4 | null |
      | 3 | 3 | 1 | 1 | 2 | 1 |
      | 5 | 2 | 1 | 5 | 4 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [30] After an outgoing hop: SET of a property
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[r:U|V]->(b) SET b.v = 4 - b.k RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 4 | 1 | 5 | -1 |
      | 6 | 1 | 1 | 3 |
      | 6 | 2 | 3 | 1 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB', v: 1}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: -1}) |

  Scenario: [31] After an outgoing hop: SET of a map
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[r:T]->(c) SET c += {v: 4 - c.k, s: null} RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 2 | 1 | 3 | 1 |
      | 1 | 2 | 1 | 3 | 1 |
      | 2 | 3 | 2 | 3 | 1 |
      | 2 | 5 | 1 | 4 | 0 |
      | 3 | 1 | 1 | 2 | 2 |
      | 3 | 1 | 2 | 2 | 2 |
      | 3 | 3 | 2 | 3 | 1 |
      | 4 | 2 | 1 | 3 | 1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 0}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [32] After an outgoing hop: SET of a label
    Given the trail graph
    When executing query: MATCH (a)<--() MATCH (a)-[r:T]->(b) SET b:A:B RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 1 | 1 | 3 | null |
      | 1 | 1 | 3 | null |
      | 2 | 1 | 5 | 1 |
      | 3 | null | 6 | 3 |
      | 3 | null | 6 | 3 |
      | 5 | 2 | 1 | 3 |
      | 5 | 2 | 1 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [33] After an outgoing hop: REMOVE
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[r:U|V]->(c) REMOVE c.v RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 3 | 6 | 1 | 1 | null |
      | 3 | 6 | 2 | 3 | null |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab'}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [34] After an outgoing hop: DELETE
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[r:T]->(b) DELETE r RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 5 | 1 |
      | 3 | 6 | 3 |
      | 4 | 2 | 1 |
      | 4 | 2 | 1 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [35] After an outgoing hop: DETACH DELETE
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[r:T]->(b) DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 6 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [36] After an outgoing hop: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH (a)-[r:T|U]->(b) RETURN DISTINCT a, b.v AS x
    Then the result should be, in any order:
      | a | x |
      | (:A {k: 2, s: 'ba', v: 1}) | 1 |
      | (:A {k: 6, s: 'ba', v: 3}) | null |
      | (:A:B {k: 3, s: 'aB'}) | 3 |
      | (:A:B {k: 4, v: 2}) | 1 |
      | (:B {k: 1, s: 'ab', v: 3}) | null |
      | (:B {k: 5, s: 'aba', v: 1}) | 3 |
    And no side effects

  Scenario: [37] After an outgoing hop: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH ()-->(a:B) MATCH (a)-[r:T|U]->(b) RETURN DISTINCT *
    Then the result should be, in any order:
      | a | b | r |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 2}) | [:T] |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 2}) | [:U {w: 1}] |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:B {k: 4, s: 'ba', v: 1}) | [:T {w: 1}] |
      | (:B {k: 4, s: 'ba', v: 1}) | (:B {k: 4, s: 'ba', v: 1}) | [:U {w: 1}] |
    And no side effects

  Scenario: [38] After an outgoing hop: RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[r:T]->(b) RETURN b, b.v AS x ORDER BY x DESC, b.k DESC LIMIT 3
    Then the result should be, in order:
      | b | x |
      | (:A:B {k: 3, s: 'aB'}) | null |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
      | (:B {k: 1, s: 'ab', v: 3}) | 3 |
    And no side effects

  Scenario: [39] After an outgoing hop: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH ()-->(a:B) MATCH (a)-[r:T|U]->(b) RETURN b, b.v AS x ORDER BY x DESC, b.k SKIP 3
    Then the result should be, in order:
      | b | x |
      | (:B {k: 2}) | null |
      | (:B {k: 2}) | null |
      | (:B {k: 2}) | null |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
    And no side effects

  Scenario: [40] After an outgoing hop: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[r:T]->(b) RETURN b.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 2 |
      | null | 1 |
    And no side effects

  Scenario: [41] After an outgoing hop: RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)-[r:T|U]->(c) RETURN count(*) AS x, count(c.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 10 | 4 |
    And no side effects
