# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after two patterns

  Scenario: [1] After two patterns: a join on a value
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b), (b)<--(c) MATCH (d {v: c.v}) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 2 | 1 | 1 |
      | 1 | 2 | 1 | 1 |
      | 1 | 2 | 1 | 3 |
      | 1 | 2 | 1 | 3 |
      | 2 | 3 | 3 | 1 |
      | 2 | 3 | 3 | 3 |
      | 3 | 3 | 2 | 2 |
    And no side effects

  Scenario: [2] After two patterns: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (a)-[:T]->(b), (a)-->(c) MATCH (d) WHERE d.v < c.v RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 2 | 3 | 5 | 1 |
      | 2 | 3 | 5 | 1 |
      | 2 | 3 | 5 | 1 |
      | 2 | 3 | 5 | 2 |
      | 2 | 3 | 5 | 2 |
      | 2 | 3 | 5 | 2 |
      | 2 | 3 | 5 | 3 |
      | 2 | 3 | 5 | 3 |
      | 2 | 3 | 5 | 3 |
      | 3 | 3 | 1 | 2 |
      | 3 | 3 | 1 | 2 |
    And no side effects

  Scenario: [3] After two patterns: a bound node
    Given the fan graph
    When executing query: MATCH (a:B) MATCH (a)-[:T]->(b), (b)<--(c) MATCH (c:A) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 1 |
    And no side effects

  Scenario: [4] After two patterns: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b), (a)-->(c) MATCH (c)-[r:U|V]->(d) RETURN a.k, b.k, c.k, r.w, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | r.w | d.k |
      | 1 | 2 | 2 | 1 | 5 |
      | 1 | 2 | 2 | 1 | 5 |
    And no side effects

  Scenario: [5] After two patterns: an incoming hop
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b), (b)<--(c) MATCH (c)<-[{w: 1}]-(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 2 | 1 | 3 |
      | 1 | 2 | 1 | 3 |
      | 1 | 4 | 4 | 1 |
      | 1 | 4 | 4 | 4 |
    And no side effects

  Scenario: [6] After two patterns: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)<--() MATCH (a)-[:T]->(b), (b)<--(c) MATCH (c)-[:T]-(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 3 | 6 | 3 |
      | 1 | 3 | 6 | 3 |
      | 2 | 5 | 4 | 2 |
      | 5 | 1 | 6 | 3 |
      | 5 | 1 | 6 | 3 |
    And no side effects

  Scenario: [7] After two patterns: a variable length
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[:T]->(b), (b)<--(c) MATCH (c)-[:T*1..2]->(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 3 |
      | 1 | 2 | 1 | 3 |
      | 1 | 2 | 1 | 3 |
      | 1 | 2 | 1 | 3 |
      | 2 | 3 | 3 | 3 |
      | 3 | 3 | 2 | 3 |
      | 3 | 3 | 2 | 3 |
    And no side effects

  Scenario: [8] After two patterns: two patterns
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[:T]->(b), (b)<--(c) MATCH (c)-[:T]->(d), (c)-->(f) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k), sum(f.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) | sum(f.k) |
      | 1 | 8 | 16 | 8 | 16 | 16 |
      | 2 | 3 | 9 | 9 | 9 | 3 |
      | 3 | 2 | 6 | 4 | 6 | 10 |
    And no side effects

  Scenario: [9] After two patterns: an optional hop
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)-[:T]->(c), (b)-->(d) OPTIONAL MATCH (c)-[r:T]->(f:B) RETURN a.k, b.k, c.k, d.k, r.w, f.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | r.w | f.k |
      | 3 | 1 | 2 | 2 | null | null |
      | 3 | 1 | 2 | 2 | null | null |
      | 3 | 1 | 2 | 4 | null | null |
      | 3 | 1 | 2 | 4 | null | null |
      | 3 | 1 | 4 | 2 | null | null |
      | 3 | 1 | 4 | 2 | null | null |
      | 3 | 1 | 4 | 2 | null | null |
      | 3 | 1 | 4 | 2 | null | null |
      | 5 | 1 | 2 | 2 | null | null |
      | 5 | 1 | 2 | 4 | null | null |
      | 5 | 1 | 4 | 2 | null | null |
      | 5 | 1 | 4 | 2 | null | null |
    And no side effects

  Scenario: [10] After two patterns: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:T]->(b), (a)-->(c) OPTIONAL MATCH (c)-->(d) WHERE d.v <> 2 RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 2 | 2 | 5 |
      | 1 | 2 | 2 | 5 |
      | 1 | 2 | 2 | 5 |
      | 1 | 2 | 2 | 5 |
      | 2 | 3 | 5 | null |
      | 2 | 3 | 5 | null |
    And no side effects

  Scenario: [11] After two patterns: two optional patterns
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)-[:T]->(c), (c)<--(d) OPTIONAL MATCH (d), (f:B {v: 2}) RETURN a.k, b.k, c.k, d.k, f.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | f.k |
      | 3 | 1 | 2 | 1 | 1 |
      | 3 | 1 | 2 | 1 | 1 |
      | 3 | 1 | 4 | 4 | 1 |
      | 3 | 1 | 4 | 4 | 1 |
      | 5 | 1 | 2 | 1 | 1 |
      | 5 | 1 | 4 | 4 | 1 |
    And no side effects

  Scenario: [12] After two patterns: an optional variable length
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (a)-[:T]->(b), (b)<--(c) OPTIONAL MATCH (c)<-[*2]-(d:A) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 4 | 2 |
      | 1 | 2 | 4 | 2 |
      | 2 | 3 | 3 | 1 |
      | 2 | 3 | 3 | 1 |
      | 2 | 3 | 3 | 2 |
      | 2 | 3 | 3 | 4 |
    And no side effects

  Scenario: [13] After two patterns: UNWIND
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:T]->(c), (c)<--(d) UNWIND [null, d.v] AS x RETURN a.k, b.k, c.k, d.k, x
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | x |
      | 1 | 5 | 1 | 6 | 3 |
      | 1 | 5 | 1 | 6 | null |
      | 3 | 1 | 3 | 6 | 3 |
      | 3 | 1 | 3 | 6 | null |
      | 5 | 2 | 5 | 4 | 2 |
      | 5 | 2 | 5 | 4 | null |
    And no side effects

  Scenario: [14] After two patterns: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH (a)-[:T]->(b), (b)<--(c) UNWIND [e IN [2, 1] WHERE e < c.v] AS x RETURN a.k, b.k, c.k, x
    Then the result should be, in any order:
      | a.k | b.k | c.k | x |
      | 1 | 2 | 1 | 1 |
      | 1 | 2 | 1 | 1 |
      | 1 | 2 | 1 | 1 |
      | 1 | 2 | 1 | 1 |
      | 2 | 3 | 3 | 1 |
      | 2 | 3 | 3 | 1 |
    And no side effects

  Scenario: [15] After two patterns: collect and UNWIND
    Given the fan graph
    When executing query: MATCH ()-->(a:B) MATCH (a)-[:T]->(b), (b)<--(c) WITH a, collect(DISTINCT c.v) AS l UNWIND l AS x RETURN a.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x |
      | 1 | 2 | 1 |
      | 1 | 2 | 2 |
    And no side effects

  Scenario: [16] After two patterns: DISTINCT
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:T]->(c), (b)-->(d) WITH DISTINCT d, d.v AS x RETURN d.k, x
    Then the result should be, in any order:
      | d.k | x |
      | 1 | 2 |
      | 2 | 1 |
      | 5 | 3 |
    And no side effects

  Scenario: [17] After two patterns: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[:T]->(b), (b)<--(c) WITH DISTINCT * RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 1 |
      | 1 | 2 | 4 |
      | 2 | 3 | 3 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [18] After two patterns: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b), (b)<--(c) WITH * ORDER BY c.k, b.k, a.k LIMIT 3 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 1 |
      | 3 | 1 | 3 |
      | 3 | 1 | 3 |
    And no side effects

  Scenario: [19] After two patterns: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-[:T]->(b), (b)<--(c) WITH c, c.v AS x ORDER BY x, c.k DESC SKIP 3 LIMIT 3 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 1 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [20] After two patterns: groups of nodes
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[:T]->(b), (b)<--(c) WITH c, sum(c.v) AS x RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 4 | 4 |
      | 6 | 12 |
    And no side effects

  Scenario: [21] After two patterns: groups of values
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[:T]->(b), (a)-->(c) WITH c.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [22] After two patterns: a total
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:T]->(c), (c)<--(d) WITH count(*) AS x, count(DISTINCT d.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 12 | 2 |
    And no side effects

  Scenario: [23] After two patterns: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[:T]->(c), (c)<--(d) WITH * WHERE d.v >= 2 RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 2 | 3 | 3 |
      | 1 | 2 | 3 | 3 |
      | 3 | 1 | 2 | 1 |
      | 3 | 1 | 2 | 1 |
      | 4 | 2 | 3 | 3 |
    And no side effects

  Scenario: [24] After two patterns: LIMIT and WHERE
    Given the fan graph
    When executing query: MATCH (a)<--() MATCH (a)-[:T]->(b), (b)<--(c) WITH c, c.v AS x ORDER BY x, c.k DESC LIMIT 4 WHERE x <= 2 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | 5 | 2 |
    And no side effects

  Scenario: [25] After two patterns: a filter on groups
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:T]->(c), (c)<--(d) WITH c, count(*) AS x WHERE x > 1 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 2 | 8 |
      | 3 | 4 |
    And no side effects

  Scenario: [26] After two patterns: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (a)-[:T]->(b), (b)<--(c) WITH *, size([(c)<--(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, b.k, c.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | c.k | x |
      | 1 | 2 | 1 | 1 |
      | 1 | 2 | 1 | 1 |
      | 1 | 2 | 4 | 1 |
      | 1 | 2 | 4 | 1 |
      | 2 | 3 | 3 | 1 |
      | 2 | 3 | 3 | 1 |
      | 2 | 3 | 3 | 1 |
      | 3 | 3 | 2 | 2 |
      | 3 | 3 | 2 | 2 |
    And no side effects

  Scenario: [27] After two patterns: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH (a)-->() MATCH (a)-[:T]->(b), (a)-->(c) CREATE (c)-[r:T {w: 1}]->(d:B {k: 8, v: 2}) RETURN a.k, b.k, c.k, r.w, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | r.w | d.k | d.v |
      | 4 | 2 | 5 | 1 | 8 | 2 |
      | 4 | 2 | 5 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 6 |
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
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [28] After two patterns: MERGE with actions
    Given the fan graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:T]->(b), (b)<--(c) MERGE (d:A {v: c.v}) ON CREATE SET d.k = 9 ON MATCH SET d.s = 'b' RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k), sum(d.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) | sum(d.v) |
      | 1 | 9 | 24 | 18 | 45 | 15 |
      | 3 | 12 | 12 | 52 | 36 | 28 |
      | 5 | 2 | 2 | 6 | 6 | 6 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 6 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 3}) |
      | (:A {k: 5, s: 'b', v: 2}) |
      | (:A {k: 9, s: 'b', v: 1}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [29] After two patterns: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[:T]->(c), (c)<--(d) MERGE (d)-[:T {w: 1}]->(f:B) RETURN a.k, b.k, c.k, d.k, f.k, f.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | f.k | f.v |
      | 1 | 2 | 3 | 3 | null | null |
      | 1 | 2 | 3 | 3 | null | null |
      | 2 | 3 | 3 | 2 | 3 | 2 |
      | 3 | 1 | 2 | 1 | 2 | 1 |
      | 3 | 1 | 2 | 1 | 2 | 1 |
      | 3 | 1 | 2 | 4 | null | null |
      | 3 | 1 | 2 | 4 | null | null |
      | 3 | 3 | 3 | 2 | 3 | 2 |
      | 4 | 2 | 3 | 3 | null | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 2 |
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
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [30] After two patterns: SET of a property
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[:T]->(c), (b)-->(d) SET d.v = 2, d.s = 'b' RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k), sum(d.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) | sum(d.v) |
      | 2 | 2 | 6 | 2 | 2 | 4 |
      | 3 | 8 | 8 | 24 | 20 | 16 |
      | 5 | 4 | 4 | 12 | 10 | 8 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'b', v: 2}) |

  Scenario: [31] After two patterns: SET of a map
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (a)-[:T]->(b), (a)-->(c) SET b = {k: b.k, v: 2} RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 2 | 2 | 2 |
      | 1 | 2 | 2 | 2 |
      | 2 | 3 | 5 | 3 |
      | 2 | 3 | 5 | 3 |
      | 2 | 3 | 5 | 3 |
      | 3 | 3 | 1 | 2 |
      | 3 | 3 | 1 | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [32] After two patterns: SET of a label
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:T]->(c), (c)<--(d) SET d:A RETURN a.k, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | d.v |
      | 1 | 3 | 3 | 2 | 1 |
      | 2 | 1 | 2 | 1 | 2 |
      | 2 | 1 | 2 | 1 | 2 |
      | 2 | 1 | 2 | 1 | 2 |
      | 2 | 1 | 2 | 1 | 2 |
      | 2 | 1 | 2 | 4 | null |
      | 2 | 1 | 2 | 4 | null |
      | 2 | 1 | 2 | 4 | null |
      | 2 | 1 | 2 | 4 | null |
      | 3 | 2 | 3 | 3 | 2 |
      | 3 | 3 | 3 | 2 | 1 |
      | 5 | 2 | 3 | 3 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [33] After two patterns: REMOVE
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:T]->(c), (b)-->(d) REMOVE d:B RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k), sum(d.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) | sum(d.v) |
      | 1 | 4 | 12 | 4 | 4 | 8 |
      | 2 | 8 | 8 | 24 | 20 | 2 |
      | 4 | 4 | 4 | 12 | 10 | 1 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'aba', v: 2}) |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | ({k: 2}) |
      | ({k: 4, s: 'ba', v: 1}) |

  Scenario: [34] After two patterns: DELETE
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[:T]->(b), (b)<--(c) MATCH (c)-[r]->() DELETE r RETURN a.k, count(*), sum(b.k), sum(c.k), sum(c.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(c.v) |
      | 1 | 20 | 50 | 35 | 35 |
      | 3 | 12 | 12 | 44 | 32 |
      | 5 | 4 | 4 | 12 | 12 |
    And the side effects should be:
      | -relationships | 7 |
      | -properties | 6 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 2}] | 3 |

  Scenario: [35] After two patterns: DETACH DELETE
    Given the fan graph
    When executing query: MATCH (a:B) MATCH (a)-[:T]->(b), (a)-->(c) DETACH DELETE c RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [36] After two patterns: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[:T]->(b), (b)<--(c) RETURN DISTINCT c.v AS x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [37] After two patterns: RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH ()-->(a:A) MATCH (a)-[:T]->(b), (b)<--(c) RETURN DISTINCT *, c.v AS x
    Then the result should be, in any order:
      | a | b | c | x |
      | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 4}) | null |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | 2 |
    And no side effects

  Scenario: [38] After two patterns: RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b), (b)<--(c) RETURN c, c.v AS x ORDER BY x, c.k LIMIT 3
    Then the result should be, in order:
      | c | x |
      | (:A:B {k: 4, v: 2}) | 2 |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
    And no side effects

  Scenario: [39] After two patterns: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[:T]->(c), (c)<--(d) RETURN d, d.v AS x ORDER BY x DESC, d.k DESC SKIP 1 LIMIT 3
    Then the result should be, in order:
      | d | x |
      | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | (:A {k: 5, s: 'ab', v: 2}) | 2 |
      | (:A {k: 5, s: 'ab', v: 2}) | 2 |
    And no side effects

  Scenario: [40] After two patterns: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[:T]->(c), (b)-->(d) RETURN d.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [41] After two patterns: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)-[:T]->(c), (c)<--(d) RETURN sum(d.v) AS x, max(d.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 8 | 3 |
    And no side effects
