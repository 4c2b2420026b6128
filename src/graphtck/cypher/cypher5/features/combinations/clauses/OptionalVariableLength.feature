# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after an optional variable length

  Scenario: [1] After an optional variable length: a join on a value
    Given the trail graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a)<-[*2]-(b:A) MATCH (c {v: b.v}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 2 |
      | 1 | 2 | 5 |
      | 1 | 4 | 4 |
      | 3 | 6 | 1 |
      | 3 | 6 | 6 |
      | 5 | 4 | 4 |
      | 6 | 6 | 1 |
      | 6 | 6 | 1 |
      | 6 | 6 | 6 |
      | 6 | 6 | 6 |
    And no side effects

  Scenario: [2] After an optional variable length: MATCH with WHERE
    Given the knot graph
    When executing query: OPTIONAL MATCH (a)<-[*1..2]-(b:A) MATCH (c) WHERE c.v < b.v RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 5 | 1 | 2 |
      | 5 | 1 | 2 |
    And no side effects

  Scenario: [3] After an optional variable length: a bound node
    Given the fan graph
    When executing query: MATCH ()-->(a:B) OPTIONAL MATCH (a)<-[*2]-(b:A) MATCH (b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [4] After an optional variable length: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[*0..1]-(b:A) MATCH (b)-[r:T|U]->(c) RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 2 | 1 | 1 | 2 |
      | 2 | 1 | 1 | 2 |
      | 2 | 1 | 2 | 2 |
      | 2 | 1 | 2 | 2 |
      | 2 | 2 | 1 | 3 |
      | 2 | 4 | null | 2 |
      | 3 | 2 | 1 | 3 |
    And no side effects

  Scenario: [5] After an optional variable length: an incoming hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (a)<-[:T*2]-(c:A) MATCH (c)<-[{w: 1}]-(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 3 | 2 | 4 |
    And no side effects

  Scenario: [6] After an optional variable length: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (b)<-[*0..1]-(c:A) MATCH (a)-[:U]-(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 3 | 6 | 3 | 6 |
      | 3 | 6 | 6 | 6 |
      | 4 | 2 | 2 | 5 |
      | 4 | 2 | 4 | 5 |
      | 5 | 1 | 6 | 4 |
    And no side effects

  Scenario: [7] After an optional variable length: a variable length
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<-[:T*1..2]-(c:A) MATCH p = (c)-[:T*1..2]->(d) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(length(p)), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(length(p)) | sum(d.k) |
      | 1 | 12 | 36 | 16 | 18 | 32 |
      | 3 | 20 | 52 | 24 | 30 | 52 |
      | 5 | 8 | 16 | 8 | 12 | 20 |
    And no side effects

  Scenario: [8] After an optional variable length: two patterns
    Given the trail graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<-[:T*2]-(c:A) MATCH (a)-[:T]->(d), (d)<--(f) RETURN a.k, b.k, c.k, d.k, f.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | f.k |
      | 1 | 5 | 4 | 3 | 6 |
      | 1 | 6 | null | 3 | 6 |
      | 2 | 4 | null | 5 | 4 |
      | 5 | 2 | null | 1 | 6 |
      | 5 | 4 | null | 1 | 6 |
    And no side effects

  Scenario: [9] After an optional variable length: an optional hop
    Given the knot graph
    When executing query: OPTIONAL MATCH (a)<-[*2..3]-(b:A) OPTIONAL MATCH (a)<-[r:T]-(c:B) RETURN a.k, count(*), sum(b.k), sum(r.w), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(r.w) | sum(c.k) |
      | 1 | 5 | 10 | 0 | 0 |
      | 2 | 3 | 6 | 0 | 0 |
      | 3 | 14 | 28 | 21 | 35 |
      | 4 | 4 | 8 | 0 | 0 |
      | 5 | 3 | 6 | 0 | 0 |
    And no side effects

  Scenario: [10] After an optional variable length: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)<-[:T*0..1]-(c:A) OPTIONAL MATCH (c)-->(d) WHERE d.v < 3 RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 3 | 3 | null |
      | 2 | 5 | 2 | 5 |
      | 3 | 6 | 3 | null |
      | 3 | 6 | 6 | null |
      | 4 | 2 | 2 | 5 |
      | 4 | 2 | 4 | 2 |
      | 4 | 2 | 4 | 5 |
      | 4 | 5 | 2 | 5 |
      | 5 | 1 | null | null |
      | 6 | 1 | null | null |
      | 6 | 3 | 3 | null |
    And no side effects

  Scenario: [11] After an optional variable length: two optional patterns
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[*2]-(b:A) OPTIONAL MATCH (b:A), (c:B {v: 2}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | null | null |
      | 2 | 3 | 1 |
      | 2 | 3 | 1 |
      | 2 | 3 | 1 |
      | 2 | 3 | 1 |
      | 2 | 5 | 1 |
      | 2 | 5 | 1 |
      | 4 | 1 | 1 |
      | 4 | 3 | 1 |
      | 4 | 3 | 1 |
      | 4 | 5 | 1 |
    And no side effects

  Scenario: [12] After an optional variable length: an optional variable length
    Given the knot graph
    When executing query: MATCH ()<--(a:B) OPTIONAL MATCH (a)<-[*2]-(b:A) OPTIONAL MATCH (b)<-[*2]-(c:A) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | null | null |
      | 2 | null | null |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 2 | null |
      | 3 | 2 | null |
      | 3 | 4 | 2 |
      | 3 | 4 | 2 |
    And no side effects

  Scenario: [13] After an optional variable length: UNWIND
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)<-[:T*0..1]-(b:A) UNWIND [b.v, 2] AS x RETURN a.k, count(*), sum(b.k), sum(x)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) |
      | 1 | 4 | 4 | 8 |
      | 2 | 18 | 24 | 33 |
      | 3 | 4 | 8 | 6 |
      | 4 | 2 | 8 | 2 |
      | 5 | 2 | 0 | 2 |
    And no side effects

  Scenario: [14] After an optional variable length: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 2 | 4 | 1 |
      | 5 | 4 | 1 |
    And no side effects

  Scenario: [15] After an optional variable length: collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)<-[:T*2..3]-(c:A) WITH c, collect(c.v) AS l UNWIND l AS x RETURN c.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | c.k | size(l) | x |
      | 1 | 8 | 2 |
      | 1 | 8 | 2 |
      | 1 | 8 | 2 |
      | 1 | 8 | 2 |
      | 1 | 8 | 2 |
      | 1 | 8 | 2 |
      | 1 | 8 | 2 |
      | 1 | 8 | 2 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
    And no side effects

  Scenario: [16] After an optional variable length: DISTINCT
    Given the fan graph
    When executing query: MATCH ()-->(a:B) OPTIONAL MATCH (a)<-[*0..1]-(b:A) WITH DISTINCT b, b.v AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 3 | 3 |
      | 5 | 2 |
    And no side effects

  Scenario: [17] After an optional variable length: DISTINCT *
    Given the trail graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)<-[*2..3]-(c:A) WITH DISTINCT * RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 4 | 12 | 15 |
      | 2 | 1 | 5 | 4 |
      | 3 | 1 | 6 | 6 |
      | 4 | 2 | 7 | 4 |
      | 5 | 4 | 4 | 15 |
      | 6 | 8 | 16 | 30 |
    And no side effects

  Scenario: [18] After an optional variable length: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<-[:T*2..3]-(c:A) WITH * ORDER BY c.k DESC, b.k, a.k LIMIT 4 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 6 | null |
      | 2 | 4 | null |
      | 5 | 2 | null |
      | 5 | 4 | null |
    And no side effects

  Scenario: [19] After an optional variable length: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<-[*2]-(c:A) WITH a, c.v AS x ORDER BY x DESC, a.k DESC SKIP 3 LIMIT 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | null |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [20] After an optional variable length: groups of nodes
    Given the trail graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<-[:T*2..3]-(c:A) WITH c, sum(c.v) AS x RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 2 | 2 |
      | 4 | 4 |
      | null | 0 |
    And no side effects

  Scenario: [21] After an optional variable length: groups of values
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)<-[*2..3]-(c:A) WITH c.v AS x, count(c.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 14 |
      | 2 | 14 |
      | null | 0 |
    And no side effects

  Scenario: [22] After an optional variable length: a total
    Given the trail graph
    When executing query: MATCH ()<--(a:B) OPTIONAL MATCH (a)<-[*2..3]-(b:A) WITH count(*) AS x, count(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 13 | 8 |
    And no side effects

  Scenario: [23] After an optional variable length: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a)<-[*2..3]-(b:A) WITH * WHERE b.v >= 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 4 |
      | 3 | 8 | 8 |
      | 4 | 2 | 2 |
      | 5 | 2 | 2 |
    And no side effects

  Scenario: [24] After an optional variable length: LIMIT and WHERE
    Given the trail graph
    When executing query: OPTIONAL MATCH (a)<-[*1..2]-(b:A) WITH b, b.v AS x ORDER BY x DESC, b.k DESC LIMIT 4 WHERE x > 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 6 | 3 |
    And no side effects

  Scenario: [25] After an optional variable length: a filter on groups
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[*0..1]-(b:A) WITH b, count(*) AS x WHERE x = 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 5 | 1 |
    And no side effects

  Scenario: [26] After an optional variable length: a pattern in an expression
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH (a)<-[*0..1]-(b:A) WITH * WHERE (b)-[:T]->(:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [27] After an optional variable length: CREATE of a relationship
    Given the trail graph
    When executing query: OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) CREATE (a)-[r:T {w: 1}]->(c:B {k: 8, v: 2}) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 2 | 1 | 8 | 2 |
      | 2 | 4 | 1 | 8 | 2 |
      | 5 | 2 | 1 | 8 | 2 |
      | 5 | 4 | 1 | 8 | 2 |
      | 6 | 3 | 1 | 8 | 2 |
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
      | 1 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 1}] | 8 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | 8 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [28] After an optional variable length: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[*1..2]-(b:A) MERGE (c:B {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c:N RETURN a.k, count(*), sum(b.k), sum(c.k), sum(c.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(c.v) |
      | 1 | 3 | 11 | 19 | 8 |
      | 2 | 8 | 24 | 40 | 20 |
      | 4 | 5 | 13 | 21 | 12 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B:N {k: 9, v: 3}) |

  Scenario: [29] After an optional variable length: MERGE of a relationship
    Given the fan graph
    When executing query: MATCH ()-->(a:A) OPTIONAL MATCH (a)<-[*1..2]-(b:A) MERGE (b)-[:T]->(c:A) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(c.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(c.v) |
      | 1 | 15 | 51 | 15 | 30 |
      | 3 | 2 | 2 | 0 | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:T] | null |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [30] After an optional variable length: SET of a property
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) SET a.v = a.k - 1 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 1 |
      | 2 | 4 | 3 |
      | 3 | null | null |
      | 4 | null | null |
      | 5 | 2 | 1 |
      | 5 | 4 | 3 |
      | 6 | 3 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 5}) |
      | (:A:B {k: 3, s: 'aB', v: 2}) |
      | (:A:B {k: 4, v: 3}) |
      | (:B {k: 1, s: 'ab', v: 0}) |
      | (:B {k: 5, s: 'aba', v: 4}) |

  Scenario: [31] After an optional variable length: SET of a map
    Given the fan graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a)<-[:T*0..1]-(b:A) SET b += {v: 4 - b.k, s: null} RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 12 | 36 | 12 |
      | 2 | 2 | 2 | 6 |
      | 3 | 1 | 3 | 1 |
      | 4 | 2 | 2 | 6 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [32] After an optional variable length: SET of a label
    Given the trail graph
    When executing query: MATCH ()<--(a:B) OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) SET a:A RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 1 |
      | 3 | null | null |
      | 4 | null | null |
      | 4 | null | null |
      | 5 | 2 | 1 |
      | 5 | 4 | 2 |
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

  Scenario: [33] After an optional variable length: REMOVE
    Given the fan graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)<-[*2]-(b:A) REMOVE b.v RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | null | null |
      | 3 | 1 | null |
      | 3 | 1 | null |
      | 5 | null | null |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba'}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [34] After an optional variable length: DELETE
    Given the fan graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a)<-[*0..1]-(b:A) MATCH (b)-[r]->() DELETE r RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 24 | 60 | 60 |
      | 2 | 12 | 12 | 24 |
      | 3 | 2 | 6 | 6 |
      | 4 | 6 | 6 | 12 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [35] After an optional variable length: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (b)<-[*2..3]-(c:A) DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 14 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 20 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [36] After an optional variable length: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH ()<--(a:A) OPTIONAL MATCH (a)<-[*1..2]-(b:A) RETURN DISTINCT a, b.v AS x
    Then the result should be, in any order:
      | a | x |
      | (:A {k: 2, s: 'ba', v: 1}) | 2 |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
      | (:A {k: 6, s: 'ba', v: 3}) | null |
      | (:A:B {k: 3, s: 'aB'}) | 3 |
      | (:A:B {k: 3, s: 'aB'}) | null |
      | (:A:B {k: 4, v: 2}) | null |
    And no side effects

  Scenario: [37] After an optional variable length: RETURN with DISTINCT *
    Given the trail graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[*1..2]-(b:A) RETURN DISTINCT *
    Then the result should be, in any order:
      | a | b |
      | (:A:B {k: 3, s: 'aB'}) | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) | null |
      | (:B {k: 1, s: 'ab', v: 3}) | (:A {k: 2, s: 'ba', v: 1}) |
      | (:B {k: 1, s: 'ab', v: 3}) | (:A {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) | (:A:B {k: 3, s: 'aB'}) |
      | (:B {k: 1, s: 'ab', v: 3}) | (:A:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) | (:A {k: 2, s: 'ba', v: 1}) |
      | (:B {k: 5, s: 'aba', v: 1}) | (:A:B {k: 4, v: 2}) |
    And no side effects

  Scenario: [38] After an optional variable length: RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a)<-[:T*0..1]-(b:A) RETURN * ORDER BY b.k DESC, a.k LIMIT 3
    Then the result should be, in order:
      | a | b |
      | (:B {k: 1, s: 'ab', v: 3}) | null |
      | (:B {k: 1, s: 'ab', v: 3}) | null |
      | (:A {k: 6, s: 'ba', v: 3}) | (:A {k: 6, s: 'ba', v: 3}) |
    And no side effects

  Scenario: [39] After an optional variable length: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) RETURN * ORDER BY b.k DESC, a.k SKIP 2
    Then the result should be, in order:
      | a | b |
      | (:A:B {k: 4, v: 2}) | null |
      | (:A {k: 2, s: 'ba', v: 1}) | (:A:B {k: 4, v: 2}) |
      | (:A {k: 2, s: 'ba', v: 1}) | (:A:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) | (:A:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) | (:A:B {k: 4, v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) | (:A:B {k: 3, s: 'aB'}) |
      | (:B {k: 1, s: 'ab', v: 3}) | (:A {k: 2, s: 'ba', v: 1}) |
      | (:B {k: 1, s: 'ab', v: 3}) | (:A {k: 2, s: 'ba', v: 1}) |
      | (:B {k: 5, s: 'aba', v: 1}) | (:A {k: 2, s: 'ba', v: 1}) |
      | (:B {k: 5, s: 'aba', v: 1}) | (:A {k: 2, s: 'ba', v: 1}) |
    And no side effects

  Scenario: [40] After an optional variable length: RETURN with groups of values
    Given the trail graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[:T*2..3]-(b:A) RETURN b.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 2 |
      | null | 1 |
    And no side effects

  Scenario: [41] After an optional variable length: RETURN with a total
    Given the knot graph
    When executing query: OPTIONAL MATCH (a)<-[*2]-(b:A) RETURN count(*) AS x, max(b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 9 | 2 |
    And no side effects
