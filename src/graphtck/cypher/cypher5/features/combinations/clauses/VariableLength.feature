# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after a variable length

  Scenario: [1] After a variable length: a join on a value
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (a)-[:T*0..1]->(b) MATCH (c {v: b.v}) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 4 | 6 | 8 |
      | 2 | 9 | 24 | 18 |
      | 3 | 8 | 24 | 16 |
      | 5 | 2 | 10 | 11 |
    And no side effects

  Scenario: [2] After a variable length: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a) MATCH p = (a)-[:T*0..1]->(b) MATCH (c) WHERE c.v >= b.v RETURN a.k, count(*), sum(length(p)), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(length(p)) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 0 | 2 | 7 |
      | 2 | 10 | 5 | 35 | 36 |
      | 3 | 2 | 2 | 12 | 7 |
      | 4 | 8 | 5 | 22 | 29 |
      | 5 | 7 | 2 | 27 | 25 |
      | 6 | 2 | 0 | 12 | 7 |
    And no side effects

  Scenario: [3] After a variable length: a bound node
    Given the knot graph
    When executing query: MATCH (a)-[:T*1..2]->(b) MATCH (a {v: 2}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [4] After a variable length: an outgoing hop
    Given the trail graph
    When executing query: MATCH (a) MATCH p = (a)-[:T*2]->(b) MATCH (b)-[r:T]->(c) RETURN a.k, length(p), b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | length(p) | b.k | r.w | c.k |
      | 2 | 2 | 1 | 1 | 3 |
      | 4 | 2 | 5 | 2 | 1 |
      | 5 | 2 | 3 | null | 6 |
    And no side effects

  Scenario: [5] After a variable length: an incoming hop
    Given the trail graph
    When executing query: MATCH p = (a)-[:T*3..]->(b) MATCH (b)<-[{w: 1}]-(c) RETURN length(p), a.k, b.k, c.k
    Then the result should be, in any order:
      | length(p) | a.k | b.k | c.k |
      | 3 | 2 | 3 | 1 |
      | 3 | 4 | 1 | 6 |
      | 4 | 4 | 3 | 1 |
    And no side effects

  Scenario: [6] After a variable length: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH p = (b)-[:T*0..1]->(c) MATCH (c)-[:T]-(d:A) RETURN a.k, count(*), sum(b.k), sum(length(p)), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) | sum(c.k) | sum(d.k) |
      | 1 | 3 | 16 | 1 | 12 | 8 |
      | 2 | 2 | 8 | 1 | 6 | 6 |
      | 3 | 3 | 8 | 1 | 10 | 12 |
      | 5 | 4 | 12 | 2 | 13 | 12 |
      | 6 | 2 | 6 | 1 | 9 | 9 |
    And no side effects

  Scenario: [7] After a variable length: a variable length
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() MATCH p = (a)-[:T*0..1]->(b) MATCH p2 = (b)-[:T*1..2]->(c) RETURN a.k, count(*), sum(length(p)), sum(b.k), sum(length(p2)), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(length(p)) | sum(b.k) | sum(length(p2)) | sum(c.k) |
      | 1 | 3 | 1 | 5 | 4 | 15 |
      | 2 | 4 | 2 | 14 | 6 | 10 |
      | 3 | 1 | 0 | 3 | 1 | 6 |
      | 4 | 4 | 2 | 12 | 6 | 13 |
      | 5 | 4 | 2 | 12 | 6 | 13 |
    And no side effects

  Scenario: [8] After a variable length: two patterns
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() MATCH (a)-[:T*0..1]->(b) MATCH (b)-[:T]->(c), (c)<--(d) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) |
      | 1 | 12 | 16 | 28 | 32 |
      | 2 | 2 | 5 | 6 | 5 |
      | 3 | 2 | 6 | 6 | 4 |
    And no side effects

  Scenario: [9] After a variable length: an optional hop
    Given the fan graph
    When executing query: MATCH ()<--(a:A) MATCH p = (a)-[:T*0..1]->(b) OPTIONAL MATCH (b)-[r:T]->(c:A) RETURN a.k, count(*), sum(length(p)), sum(b.k), sum(r.w), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(length(p)) | sum(b.k) | sum(r.w) | sum(c.k) |
      | 1 | 9 | 6 | 21 | 0 | 0 |
      | 3 | 8 | 4 | 16 | 4 | 4 |
      | 5 | 2 | 1 | 6 | 2 | 1 |
    And no side effects

  Scenario: [10] After a variable length: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH p = (a)-[:T*0..1]->(b) OPTIONAL MATCH (b)-->(c) WHERE c.v <= 2 RETURN length(p), a.k, b.k, c.k
    Then the result should be, in any order:
      | length(p) | a.k | b.k | c.k |
      | 0 | 1 | 1 | 4 |
      | 0 | 2 | 2 | null |
      | 0 | 3 | 3 | 1 |
      | 0 | 3 | 3 | 1 |
      | 0 | 4 | 4 | 4 |
      | 0 | 5 | 5 | 1 |
      | 1 | 1 | 2 | null |
      | 1 | 1 | 4 | 4 |
      | 1 | 3 | 1 | 4 |
      | 1 | 3 | 1 | 4 |
      | 1 | 5 | 1 | 4 |
    And no side effects

  Scenario: [11] After a variable length: two optional patterns
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[:T*..2]->(b) OPTIONAL MATCH (b:A), (c:A {v: 3}) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 8 | 20 | 24 |
      | 2 | 6 | 18 | 0 |
      | 3 | 2 | 6 | 0 |
      | 5 | 1 | 4 | 6 |
    And no side effects

  Scenario: [12] After a variable length: an optional variable length
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:T*3..]->(b) OPTIONAL MATCH (b)<-[:T*2..3]-(c:A) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 3 | 2 |
      | 2 | 6 | null |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
      | 4 | 1 | 4 |
      | 4 | 1 | 4 |
      | 4 | 3 | 2 |
      | 4 | 3 | 2 |
      | 4 | 6 | null |
      | 4 | 6 | null |
    And no side effects

  Scenario: [13] After a variable length: UNWIND
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH p = (a)-[:T*3..]->(b) UNWIND [b.v, null, 1] AS x RETURN a.k, length(p), b.k, x
    Then the result should be, in any order:
      | a.k | length(p) | b.k | x |
      | 1 | 3 | 3 | 1 |
      | 1 | 3 | 3 | 1 |
      | 1 | 3 | 3 | 1 |
      | 1 | 3 | 3 | 1 |
      | 1 | 3 | 3 | 2 |
      | 1 | 3 | 3 | 2 |
      | 1 | 3 | 3 | 2 |
      | 1 | 3 | 3 | 2 |
      | 1 | 3 | 3 | null |
      | 1 | 3 | 3 | null |
      | 1 | 3 | 3 | null |
      | 1 | 3 | 3 | null |
    And no side effects

  Scenario: [14] After a variable length: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH p = (a)-[:T*..2]->(b) UNWIND [e IN [2, 1] WHERE e < b.v] AS x RETURN length(p), a.k, b.k, x
    Then the result should be, in any order:
      | length(p) | a.k | b.k | x |
      | 1 | 3 | 6 | 1 |
      | 1 | 3 | 6 | 2 |
      | 1 | 5 | 1 | 1 |
      | 1 | 5 | 1 | 2 |
      | 2 | 1 | 6 | 1 |
      | 2 | 1 | 6 | 2 |
      | 2 | 2 | 1 | 1 |
      | 2 | 2 | 1 | 2 |
    And no side effects

  Scenario: [15] After a variable length: collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)-[:T*0..1]->(b) WITH b, collect(b.v) AS l UNWIND l AS x RETURN b.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x |
      | 1 | 1 | 2 |
      | 2 | 3 | 1 |
      | 2 | 3 | 1 |
      | 2 | 3 | 1 |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
      | 5 | 1 | 3 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [16] After a variable length: DISTINCT
    Given the trail graph
    When executing query: MATCH ()<--(a:B) MATCH (a)-[:T*3..]->(b) WITH DISTINCT b, b.v AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 3 |
      | 3 | null |
      | 6 | 3 |
    And no side effects

  Scenario: [17] After a variable length: DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) MATCH p = (b)-[:T*0..1]->(c) WITH DISTINCT * RETURN a.k, b.k, length(p), c.k
    Then the result should be, in any order:
      | a.k | b.k | length(p) | c.k |
      | 1 | 2 | 0 | 2 |
      | 1 | 4 | 0 | 4 |
      | 3 | 1 | 0 | 1 |
      | 3 | 1 | 1 | 2 |
      | 3 | 1 | 1 | 4 |
      | 5 | 1 | 0 | 1 |
      | 5 | 1 | 1 | 2 |
      | 5 | 1 | 1 | 4 |
    And no side effects

  Scenario: [18] After a variable length: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH p = (a)-[:T*..2]->(b) WITH b, b.v AS x ORDER BY x, b.k DESC LIMIT 4 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | 1 |
      | 5 | 1 |
      | 5 | 1 |
      | 6 | 3 |
    And no side effects

  Scenario: [19] After a variable length: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:T*2]->(c) WITH c, c.v AS x ORDER BY x DESC, c.k SKIP 2 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 2 | null |
      | 2 | null |
      | 2 | null |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [20] After a variable length: groups of nodes
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (a)-[:T*3..]->(b) WITH a, sum(b.v) AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 4 |
    And no side effects

  Scenario: [21] After a variable length: groups of values
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() MATCH p = (a)-[:T*3..]->(b) WITH b.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 4 |
    And no side effects

  Scenario: [22] After a variable length: a total
    Given the trail graph
    When executing query: MATCH ()<--(a:B) MATCH p = (a)-[:T*2]->(b) WITH count(*) AS x, count(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 4 | 3 |
    And no side effects

  Scenario: [23] After a variable length: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH p = (b)-[:T*0..1]->(c) WITH * WHERE c.v < 3 RETURN a.k, count(*), sum(b.k), sum(length(p)), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) | sum(c.k) |
      | 1 | 4 | 8 | 2 | 10 |
      | 2 | 2 | 6 | 1 | 6 |
      | 3 | 5 | 9 | 3 | 11 |
      | 4 | 2 | 4 | 1 | 5 |
    And no side effects

  Scenario: [24] After a variable length: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH p = (a)-[:T*0..1]->(b) WITH b, b.v AS x ORDER BY x, b.k DESC LIMIT 4 WHERE x >= 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 3 | 2 |
    And no side effects

  Scenario: [25] After a variable length: a filter on groups
    Given the trail graph
    When executing query: MATCH p = (a)-[:T*2..3]->(b) WITH b, count(*) AS x WHERE x = 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 5 | 1 |
    And no side effects

  Scenario: [26] After a variable length: a pattern in an expression
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() MATCH p = (a)-[:T*1..2]->(b) WITH *, size([(b)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, count(*), sum(length(p)), sum(b.k), sum(x)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) | sum(length(p)) | sum(b.k) | sum(x) |
      | 1 | 4 | 4 | 12 | 2 |
      | 3 | 12 | 20 | 28 | 4 |
      | 5 | 3 | 5 | 7 | 1 |
    And no side effects

  Scenario: [27] After a variable length: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() MATCH p = (a)-[:T*3..]->(b) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN a.k, length(p), b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | length(p) | b.k | r.w | c.k | c.v |
      | 2 | 3 | 3 | 1 | 8 | 2 |
      | 2 | 4 | 6 | 1 | 8 | 2 |
      | 4 | 3 | 1 | 1 | 8 | 2 |
      | 4 | 4 | 3 | 1 | 8 | 2 |
      | 4 | 5 | 6 | 1 | 8 | 2 |
      | 5 | 3 | 6 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 18 |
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
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 6 |
      | 8 | [:T {w: 1}] | 6 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [28] After a variable length: MERGE with actions
    Given the knot graph
    When executing query: MATCH ()-->(a:A) MATCH (a)-[:T*3..]->(b) MERGE (c:A {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c.s = 'b' RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 3 | 1 | 2 |
      | 1 | 3 | 1 | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [29] After a variable length: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH p = (a)-[:T*..2]->(c) MERGE (c)-[:T]->(d:A) RETURN a.k, b.k, length(p), c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | length(p) | c.k | d.k | d.v |
      | 1 | 3 | 1 | 3 | 6 | 3 |
      | 1 | 3 | 2 | 6 | null | null |
      | 2 | 5 | 1 | 5 | null | null |
      | 2 | 5 | 2 | 1 | 3 | null |
      | 3 | 6 | 1 | 6 | null | null |
      | 4 | 2 | 1 | 2 | null | null |
      | 4 | 2 | 2 | 5 | null | null |
      | 4 | 5 | 1 | 2 | null | null |
      | 4 | 5 | 2 | 5 | null | null |
      | 5 | 1 | 1 | 1 | 3 | null |
      | 5 | 1 | 2 | 3 | 6 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:T] | null |
      | 6 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [30] After a variable length: SET of a property
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH p = (a)-[:T*..2]->(b) SET b.v = 4 - b.k, b.s = 'b' RETURN a.k, count(*), sum(length(p)), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(length(p)) | sum(b.k) | sum(b.v) |
      | 1 | 4 | 6 | 10 | 6 |
      | 2 | 6 | 9 | 18 | 6 |
      | 3 | 2 | 2 | 6 | 2 |
      | 5 | 1 | 1 | 4 | 0 |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, s: 'b', v: 0}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'b', v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [31] After a variable length: SET of a map
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[:T*2..3]->(c) SET c = {k: c.k, v: 2} RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 2 | 5 | 3 | 2 |
      | 2 | 5 | 6 | 2 |
      | 4 | 2 | 1 | 2 |
      | 4 | 2 | 3 | 2 |
      | 4 | 5 | 3 | 2 |
      | 4 | 5 | 6 | 2 |
      | 5 | 1 | 6 | 2 |
      | 6 | 1 | 6 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, v: 2}) |
      | (:A:B {k: 3, v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [32] After a variable length: SET of a label
    Given the trail graph
    When executing query: MATCH (a)-->() MATCH p = (a)-[:T*2]->(b) SET b:B RETURN a.k, length(p), b.k, b.v
    Then the result should be, in any order:
      | a.k | length(p) | b.k | b.v |
      | 1 | 2 | 6 | 3 |
      | 2 | 2 | 1 | 3 |
      | 4 | 2 | 5 | 1 |
      | 4 | 2 | 5 | 1 |
      | 5 | 2 | 3 | null |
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

  Scenario: [33] After a variable length: REMOVE
    Given the knot graph
    When executing query: MATCH ()<--(a:B) MATCH (a)-[:T*0..1]->(b) REMOVE b.v RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 2 | null |
      | 2 | 2 | null |
      | 2 | 3 | null |
      | 2 | 3 | null |
      | 3 | 3 | null |
      | 3 | 3 | null |
      | 3 | 3 | null |
      | 3 | 3 | null |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [34] After a variable length: DELETE
    Given the knot graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[:T*..2]->(b) MATCH (a)-[r]->() DELETE r RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 16 | 40 | 24 |
      | 2 | 8 | 24 | 16 |
    And the side effects should be:
      | -relationships | 4 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [35] After a variable length: DETACH DELETE
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH p = (b)-[:T*..2]->(c) DETACH DELETE c RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 15 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 8 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [36] After a variable length: RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a)-[:T*..2]->(b) RETURN DISTINCT b.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [37] After a variable length: RETURN with DISTINCT *
    Given the trail graph
    When executing query: MATCH (a)-->() MATCH p = (a)-[:T*0..1]->(b) RETURN DISTINCT *, b.v AS x
    Then the result should be, in any order:
      | a | b | p | x |
      | (:A {k: 2, s: 'ba', v: 1}) | (:A {k: 2, s: 'ba', v: 1}) | <(:A {k: 2, s: 'ba', v: 1})> | 1 |
      | (:A {k: 2, s: 'ba', v: 1}) | (:B {k: 5, s: 'aba', v: 1}) | <(:A {k: 2, s: 'ba', v: 1})-[:T {w: 1}]->(:B {k: 5, s: 'aba', v: 1})> | 1 |
      | (:A {k: 6, s: 'ba', v: 3}) | (:A {k: 6, s: 'ba', v: 3}) | <(:A {k: 6, s: 'ba', v: 3})> | 3 |
      | (:A:B {k: 3, s: 'aB'}) | (:A {k: 6, s: 'ba', v: 3}) | <(:A:B {k: 3, s: 'aB'})-[:T]->(:A {k: 6, s: 'ba', v: 3})> | 3 |
      | (:A:B {k: 3, s: 'aB'}) | (:A:B {k: 3, s: 'aB'}) | <(:A:B {k: 3, s: 'aB'})> | null |
      | (:A:B {k: 4, v: 2}) | (:A {k: 2, s: 'ba', v: 1}) | <(:A:B {k: 4, v: 2})-[:T {w: 1}]->(:A {k: 2, s: 'ba', v: 1})> | 1 |
      | (:A:B {k: 4, v: 2}) | (:A:B {k: 4, v: 2}) | <(:A:B {k: 4, v: 2})> | 2 |
      | (:B {k: 1, s: 'ab', v: 3}) | (:A:B {k: 3, s: 'aB'}) | <(:B {k: 1, s: 'ab', v: 3})-[:T {w: 1}]->(:A:B {k: 3, s: 'aB'})> | null |
      | (:B {k: 1, s: 'ab', v: 3}) | (:B {k: 1, s: 'ab', v: 3}) | <(:B {k: 1, s: 'ab', v: 3})> | 3 |
      | (:B {k: 5, s: 'aba', v: 1}) | (:B {k: 1, s: 'ab', v: 3}) | <(:B {k: 5, s: 'aba', v: 1})-[:T {w: 2}]->(:B {k: 1, s: 'ab', v: 3})> | 3 |
      | (:B {k: 5, s: 'aba', v: 1}) | (:B {k: 5, s: 'aba', v: 1}) | <(:B {k: 5, s: 'aba', v: 1})> | 1 |
    And no side effects

  Scenario: [38] After a variable length: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH ()-->(a:A) MATCH (a)-[:T*2]->(b) RETURN b, b.v AS x ORDER BY x DESC, b.k LIMIT 3
    Then the result should be, in order:
      | b | x |
      | (:B {k: 2}) | null |
      | (:B {k: 2}) | null |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
    And no side effects

  Scenario: [39] After a variable length: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH ()-->(a:B) MATCH p = (a)-[:T*2]->(b) RETURN b, b.v AS x ORDER BY x DESC, b.k DESC SKIP 1
    Then the result should be, in order:
      | b | x |
      | (:A:B {k: 3, s: 'aB'}) | null |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
    And no side effects

  Scenario: [40] After a variable length: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b)-[:T*0..1]->(c) RETURN c.v AS x, count(c.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 4 |
      | 2 | 9 |
      | 3 | 2 |
      | null | 0 |
    And no side effects

  Scenario: [41] After a variable length: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a)-[:T*2..3]->(b) RETURN sum(b.v) AS x, count(DISTINCT b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 13 | 2 |
    And no side effects
