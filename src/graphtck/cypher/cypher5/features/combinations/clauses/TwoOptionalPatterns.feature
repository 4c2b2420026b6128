# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after two optional patterns

  Scenario: [1] After two optional patterns: a join on a value
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a:B), (b:A {v: a.v}) MATCH (c {v: b.v}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 2 | 2 |
      | 2 | 2 | 2 |
      | 2 | 2 | 2 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 3 | 1 | 3 |
      | 3 | 1 | 3 |
    And no side effects

  Scenario: [2] After two optional patterns: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a:B), (b:A {v: 3}) MATCH (c) WHERE c.v >= b.v RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 6 | 5 |
      | 2 | 6 | 5 |
      | 2 | 6 | 6 |
      | 2 | 6 | 6 |
      | 3 | 6 | 5 |
      | 3 | 6 | 5 |
      | 3 | 6 | 6 |
      | 3 | 6 | 6 |
    And no side effects

  Scenario: [3] After two optional patterns: a bound node
    Given the fan graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b:B), (c:B {v: 2}) MATCH (c:A) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 3 | 2 | 1 |
      | 4 | 1 | 1 |
      | 4 | 4 | 1 |
    And no side effects

  Scenario: [4] After two optional patterns: an outgoing hop
    Given the knot graph
    When executing query: MATCH ()-->(a:A) OPTIONAL MATCH (a), (b:A {v: a.v}) MATCH (b)-[r:T]->(c) RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 1 | 1 | 1 | 2 |
      | 1 | 1 | 2 | 2 |
      | 2 | 2 | 1 | 3 |
      | 2 | 2 | 1 | 3 |
      | 2 | 2 | 1 | 3 |
    And no side effects

  Scenario: [5] After two optional patterns: an incoming hop
    Given the knot graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a:A), (b:A {v: 3}) MATCH (a)<-[:T {w: 1}]-(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 6 | 1 |
      | 2 | 6 | 1 |
      | 2 | 6 | 1 |
      | 3 | null | 2 |
      | 3 | null | 2 |
      | 4 | 6 | 5 |
    And no side effects

  Scenario: [6] After two optional patterns: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b:B), (c:B {v: b.v}) MATCH (c)-[:U]-(d:A) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 5 | 5 | 4 |
    And no side effects

  Scenario: [7] After two optional patterns: a variable length
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b:A), (c:B {v: b.v}) MATCH (c)-[:T*..2]->(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 2 | 1 | 3 | 3 |
      | 2 | 1 | 3 | 3 |
      | 3 | 2 | 2 | 3 |
      | 3 | 2 | 2 | 3 |
      | 5 | 2 | 2 | 3 |
      | 5 | 2 | 2 | 3 |
    And no side effects

  Scenario: [8] After two optional patterns: two patterns
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b:A), (c:A {v: 2}) MATCH (b)-[:T]->(d), (b)-->(f) RETURN a.k, b.k, c.k, d.k, f.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | f.k |
      | 1 | 3 | null | 3 | 1 |
      | 2 | 1 | 1 | 2 | 2 |
      | 2 | 1 | 1 | 2 | 2 |
      | 2 | 1 | 1 | 2 | 2 |
      | 2 | 1 | 1 | 2 | 2 |
      | 3 | 2 | 1 | 3 | 5 |
      | 3 | 3 | null | 3 | 1 |
      | 5 | 2 | 1 | 3 | 5 |
    And no side effects

  Scenario: [9] After two optional patterns: an optional hop
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a:B), (b:B {v: 3}) OPTIONAL MATCH (a)-[r:T]->(c:A) RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 1 | 1 | 1 | 3 |
      | 2 | null | null | null |
      | 3 | 1 | null | 6 |
      | 4 | 1 | 1 | 2 |
      | 5 | 1 | null | null |
      | 6 | null | null | null |
    And no side effects

  Scenario: [10] After two optional patterns: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b:A), (c:A {v: b.v}) OPTIONAL MATCH (c)-->(d) WHERE d.v > 1 RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 5 | null | null |
      | 1 | 6 | 6 | 1 |
      | 2 | 4 | 4 | null |
      | 3 | 1 | null | null |
      | 3 | 6 | 6 | 1 |
      | 5 | 2 | 2 | null |
      | 5 | 4 | 4 | null |
      | 6 | 3 | null | null |
    And no side effects

  Scenario: [11] After two optional patterns: two optional patterns
    Given the knot graph
    When executing query: MATCH ()<--(a:B) OPTIONAL MATCH (a:A), (b:A {v: 2}) OPTIONAL MATCH (b), (c:B {v: b.v}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 3 | null | null |
      | 3 | null | null |
    And no side effects

  Scenario: [12] After two optional patterns: an optional variable length
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (b:B), (c:B {v: b.v}) OPTIONAL MATCH (b)<-[*0..1]-(d:A) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 3 | null | 3 |
      | 1 | 3 | null | 6 |
      | 2 | 5 | 5 | 2 |
      | 2 | 5 | 5 | 4 |
      | 3 | 6 | null | 3 |
      | 3 | 6 | null | 6 |
      | 4 | 2 | null | 2 |
      | 4 | 2 | null | 4 |
      | 5 | 1 | 1 | 6 |
    And no side effects

  Scenario: [13] After two optional patterns: UNWIND
    Given the fan graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a:B), (b:B {v: 2}) UNWIND [b.v, null, 1] AS x RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 1 | 1 | 1 |
      | 1 | 1 | 2 |
      | 1 | 1 | null |
      | 3 | null | 1 |
      | 3 | null | null |
      | 3 | null | null |
      | 5 | null | 1 |
      | 5 | null | null |
      | 5 | null | null |
    And no side effects

  Scenario: [14] After two optional patterns: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (a:A), (c:A {v: 2}) UNWIND [e IN [1, 2, 2] WHERE e < c.v] AS x RETURN a.k, b.k, c.k, x
    Then the result should be, in any order:
      | a.k | b.k | c.k | x |
      | 2 | 5 | 4 | 1 |
      | 3 | 6 | 4 | 1 |
      | 4 | 2 | 4 | 1 |
      | 4 | 5 | 4 | 1 |
      | 6 | 1 | 4 | 1 |
      | 6 | 3 | 4 | 1 |
    And no side effects

  Scenario: [15] After two optional patterns: collect and UNWIND
    Given the trail graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a:A), (b:A {v: 3}) WITH b, collect(b.v) AS l UNWIND l AS x RETURN b.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x |
      | 6 | 2 | 3 |
      | 6 | 2 | 3 |
    And no side effects

  Scenario: [16] After two optional patterns: DISTINCT
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a:A), (b:B {v: 3}) WITH DISTINCT b.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
      | null |
    And no side effects

  Scenario: [17] After two optional patterns: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a:B), (b:A {v: a.v}) WITH DISTINCT *, b.v AS x RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 1 | null | null |
      | 2 | 2 | 1 |
      | 3 | 1 | 2 |
      | 4 | null | null |
      | 5 | null | null |
    And no side effects

  Scenario: [18] After two optional patterns: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (b), (c:A {v: b.v}) WITH c, c.v AS x ORDER BY x DESC, c.k DESC LIMIT 4 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 5 | 2 |
      | 5 | 2 |
      | null | null |
      | null | null |
    And no side effects

  Scenario: [19] After two optional patterns: ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a:B), (b:A {v: a.v}) WITH a, b.v AS x ORDER BY x DESC, a.k SKIP 1 LIMIT 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [20] After two optional patterns: groups of nodes
    Given the knot graph
    When executing query: MATCH ()<--(a:A) OPTIONAL MATCH (a:B), (b:A {v: 3}) WITH b, count(*) AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 6 | 2 |
      | null | 3 |
    And no side effects

  Scenario: [21] After two optional patterns: groups of values
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b:A), (c:B {v: 2}) WITH c.v AS x, count(c.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 5 |
      | null | 0 |
    And no side effects

  Scenario: [22] After two optional patterns: a total
    Given the knot graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a:B), (b:B {v: a.v}) WITH min(b.v) AS x, max(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
    And no side effects

  Scenario: [23] After two optional patterns: WITH and WHERE
    Given the knot graph
    When executing query: MATCH ()-->(a:B) OPTIONAL MATCH (a:A), (b:A {v: 2}) WITH b, b.v AS x WHERE x >= 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [24] After two optional patterns: LIMIT and WHERE
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a:B), (b:B {v: 2}) WITH b, b.v AS x ORDER BY x, b.k LIMIT 4 WHERE x < 3 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [25] After two optional patterns: a filter on groups
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH (a:A), (b:B {v: a.v}) WITH b, count(*) AS x WHERE x > 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 3 | 2 |
      | null | 2 |
    And no side effects

  Scenario: [26] After two optional patterns: a pattern in an expression
    Given the fan graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a:A), (b:A {v: 2}) WITH * WHERE NOT EXISTS { (b)<--(i) WHERE i.v > 1 } RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | null |
      | 3 | 5 |
      | 3 | 5 |
      | 4 | null |
      | 5 | 5 |
    And no side effects

  Scenario: [27] After two optional patterns: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH ()<--(a:B) OPTIONAL MATCH (a:A), (b:B {v: a.v}) CREATE (a)-[r:T {w: 1}]->(c:B {k: 8, v: 2}) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 1 | 1 | 8 | 2 |
      | 1 | 1 | 1 | 8 | 2 |
      | 1 | 1 | 1 | 8 | 2 |
      | 2 | null | 1 | 8 | 2 |
      | 4 | null | 1 | 8 | 2 |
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
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [28] After two optional patterns: MERGE with actions
    Given the knot graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a:B), (b:B {v: 3}) MERGE (c:B {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c:N RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 2 | 6 | 6 | 3 |
      | 3 | 6 | 6 | 3 |
      | 6 | 6 | 6 | 3 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [29] After two optional patterns: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b:B), (c:A {v: 2}) MERGE (a)<-[:T]-(d:A) RETURN a.k, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | d.v |
      | 1 | 3 | 1 | null | null |
      | 2 | 1 | null | 1 | 2 |
      | 2 | 1 | null | 1 | 2 |
      | 2 | 1 | null | 1 | 2 |
      | 2 | 1 | null | 1 | 2 |
      | 2 | 4 | null | 1 | 2 |
      | 2 | 4 | null | 1 | 2 |
      | 3 | 2 | 1 | 2 | 1 |
      | 3 | 3 | 1 | 2 | 1 |
      | 4 | 5 | null | null | null |
      | 5 | 2 | 1 | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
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
      | null | [:T] | 1 |
      | null | [:T] | 4 |
      | null | [:T] | 5 |

  Scenario: [30] After two optional patterns: SET of a property
    Given the fan graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a:B), (b:B {v: a.v}) SET b.v = b.k - 1 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 0 |
      | 3 | null | null |
      | 5 | null | null |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 0}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [31] After two optional patterns: SET of a map
    Given the fan graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a:A), (b:B {v: a.v}) SET a = {k: a.k, v: 2} RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
      | 2 | null | null |
      | 3 | null | null |
      | 3 | null | null |
      | 4 | null | null |
      | 5 | 1 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 2}) |
      | (:A {k: 5, v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [32] After two optional patterns: SET of a label
    Given the trail graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b:B), (c:B {v: b.v}) SET c:A:B RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 3 | null | null |
      | 2 | 5 | 5 | 1 |
      | 3 | 6 | null | null |
      | 4 | 2 | null | null |
      | 4 | 5 | 5 | 1 |
      | 5 | 1 | 1 | 3 |
      | 6 | 1 | 1 | 3 |
      | 6 | 3 | null | null |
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

  Scenario: [33] After two optional patterns: REMOVE
    Given the knot graph
    When executing query: MATCH ()-->(a:A) OPTIONAL MATCH (a:B), (b:B {v: 3}) REMOVE a.v RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | null | null |
      | 2 | 6 | 3 |
      | 2 | 6 | 3 |
      | 2 | 6 | 3 |
      | 4 | null | null |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [34] After two optional patterns: DELETE
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a:B), (b:A {v: 3}) MATCH (b)-[r]->() DELETE r RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 6 | 3 |
      | 1 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 4 | 6 | 3 |
      | 4 | 6 | 3 |
      | 5 | 6 | 3 |
      | 5 | 6 | 3 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [35] After two optional patterns: DETACH DELETE
    Given the fan graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a), (b:A {v: a.v}) DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 11 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [36] After two optional patterns: RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b:B), (c:A {v: b.v}) RETURN DISTINCT c, c.v AS x
    Then the result should be, in any order:
      | c | x |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | null | null |
    And no side effects

  Scenario: [37] After two optional patterns: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b), (c:A {v: b.v}) RETURN DISTINCT *, c.v AS x
    Then the result should be, in any order:
      | a | b | c | x |
      | (:A {k: 3, s: 'ab', v: 3}) | (:B {k: 2}) | null | null |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 3, s: 'ab', v: 3}) | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | 2 |
      | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:B {k: 4, s: 'ba', v: 1}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) | 2 |
      | (:B {k: 4, s: 'ba', v: 1}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:B {k: 4, s: 'ba', v: 1}) | (:B {k: 4, s: 'ba', v: 1}) | null | null |
    And no side effects

  Scenario: [38] After two optional patterns: RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b:B), (c:A {v: b.v}) RETURN c, c.v AS x ORDER BY x DESC, c.k LIMIT 4
    Then the result should be, in order:
      | c | x |
      | null | null |
      | null | null |
      | null | null |
      | null | null |
    And no side effects

  Scenario: [39] After two optional patterns: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a:B), (b:A {v: a.v}) RETURN b, b.v AS x ORDER BY x DESC, b.k DESC SKIP 1
    Then the result should be, in order:
      | b | x |
      | null | null |
      | null | null |
      | null | null |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
      | (:A:B {k: 4, v: 2}) | 2 |
      | (:A:B {k: 4, v: 2}) | 2 |
      | (:A {k: 2, s: 'ba', v: 1}) | 1 |
    And no side effects

  Scenario: [40] After two optional patterns: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH ()<--(a:A) OPTIONAL MATCH (a), (b:A {v: a.v}) RETURN b.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 2 |
      | null | 1 |
    And no side effects

  Scenario: [41] After two optional patterns: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b:A), (c:A {v: b.v}) RETURN sum(c.v) AS x, count(c.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 11 | 5 |
    And no side effects
