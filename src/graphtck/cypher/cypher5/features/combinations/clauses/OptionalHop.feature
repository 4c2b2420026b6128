# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after an optional hop

  Scenario: [1] After an optional hop: a join on a value
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH p = (a)-[r:T]->(c) MATCH (d {v: c.v}) RETURN a.k, b.k, length(p), r.w, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | length(p) | r.w | c.k | d.k |
      | 2 | 5 | 1 | 1 | 5 | 2 |
      | 2 | 5 | 1 | 1 | 5 | 5 |
      | 3 | 6 | 1 | null | 6 | 1 |
      | 3 | 6 | 1 | null | 6 | 6 |
      | 4 | 2 | 1 | 1 | 2 | 2 |
      | 4 | 2 | 1 | 1 | 2 | 5 |
      | 5 | 1 | 1 | 2 | 1 | 1 |
      | 5 | 1 | 1 | 2 | 1 | 6 |
    And no side effects

  Scenario: [2] After an optional hop: MATCH with WHERE
    Given the trail graph
    When executing query: OPTIONAL MATCH (a)<-[r:T]-(b:A) MATCH (c) WHERE c.v > b.v RETURN a.k, r.w, b.k, c.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k |
      | 2 | 1 | 4 | 1 |
      | 2 | 1 | 4 | 6 |
      | 5 | 1 | 2 | 1 |
      | 5 | 1 | 2 | 4 |
      | 5 | 1 | 2 | 6 |
    And no side effects

  Scenario: [3] After an optional hop: a bound node
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)<-[r:T]-(b) MATCH (b {v: 2}) RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
      | 1 | 2 | 5 |
      | 1 | 2 | 5 |
      | 1 | 2 | 5 |
      | 1 | 2 | 5 |
      | 1 | 2 | 5 |
      | 2 | null | 1 |
      | 4 | 1 | 1 |
    And no side effects

  Scenario: [4] After an optional hop: an outgoing hop
    Given the trail graph
    When executing query: MATCH ()<--(a:A) OPTIONAL MATCH p = (a)-[r:U]-(b:B) MATCH (a)-[q:T]->(c) RETURN a.k, length(p), r.w, b.k, q.w, c.k
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k | q.w | c.k |
      | 2 | null | null | null | 1 | 5 |
      | 3 | null | null | null | null | 6 |
      | 4 | 1 | 1 | 5 | 1 | 2 |
      | 4 | 1 | 1 | 5 | 1 | 2 |
    And no side effects

  Scenario: [5] After an optional hop: an incoming hop
    Given the fan graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a)<-[r:T]-(b) MATCH (a)<-[:T {w: 1}]-(c) RETURN a.k, count(*), sum(r.w), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(r.w) | sum(b.k) | sum(c.k) |
      | 1 | 18 | 24 | 66 | 54 |
      | 4 | 2 | 2 | 2 | 2 |
    And no side effects

  Scenario: [6] After an optional hop: an undirected hop
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)-[r:U]-(c) MATCH (c)-[:T]-(d) RETURN a.k, count(*), sum(b.k), sum(r.w), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(r.w) | sum(c.k) | sum(d.k) |
      | 1 | 2 | 6 | 2 | 2 | 4 |
      | 2 | 7 | 16 | 4 | 18 | 15 |
      | 3 | 3 | 8 | 2 | 6 | 9 |
      | 5 | 1 | 2 | 0 | 4 | 5 |
    And no side effects

  Scenario: [7] After an optional hop: a variable length
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH p = (a)-[r:T]->(b:B) MATCH p2 = (b)-[:T*0..1]->(c) RETURN a.k, length(p), r.w, b.k, length(p2), c.k
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k | length(p2) | c.k |
      | 1 | 1 | 1 | 2 | 0 | 2 |
      | 1 | 1 | 1 | 2 | 0 | 2 |
      | 1 | 1 | 1 | 2 | 1 | 3 |
      | 1 | 1 | 1 | 2 | 1 | 3 |
      | 1 | 1 | 2 | 2 | 0 | 2 |
      | 1 | 1 | 2 | 2 | 0 | 2 |
      | 1 | 1 | 2 | 2 | 1 | 3 |
      | 1 | 1 | 2 | 2 | 1 | 3 |
      | 2 | 1 | 1 | 3 | 0 | 3 |
      | 2 | 1 | 1 | 3 | 1 | 3 |
      | 3 | 1 | 2 | 3 | 0 | 3 |
      | 3 | 1 | 2 | 3 | 1 | 3 |
    And no side effects

  Scenario: [8] After an optional hop: two patterns
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (a)-[r:T]->(c:A) MATCH (c)-[:T]->(d), (c)-->(f) RETURN a.k, b.k, r.w, c.k, d.k, f.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | d.k | f.k |
      | 1 | 2 | 1 | 2 | 3 | 5 |
      | 1 | 2 | 1 | 2 | 3 | 5 |
      | 1 | 2 | 2 | 2 | 3 | 5 |
      | 1 | 2 | 2 | 2 | 3 | 5 |
    And no side effects

  Scenario: [9] After an optional hop: an optional hop
    Given the trail graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH (a)-[r:U]-(b:A) OPTIONAL MATCH p = (b)-[q:T]->(c) RETURN a.k, r.w, b.k, length(p), q.w, c.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | length(p) | q.w | c.k |
      | 1 | null | null | null | null | null |
      | 2 | null | null | null | null | null |
      | 3 | 2 | 6 | null | null | null |
      | 4 | null | null | null | null | null |
      | 4 | null | null | null | null | null |
      | 5 | 1 | 4 | 1 | 1 | 2 |
      | 6 | 2 | 3 | 1 | null | 6 |
      | 6 | 2 | 3 | 1 | null | 6 |
    And no side effects

  Scenario: [10] After an optional hop: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a)-[r:U]-(b:B) OPTIONAL MATCH (b)-->(c) WHERE c.v <> 2 RETURN a.k, r.w, b.k, c.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k |
      | 1 | 1 | 2 | 3 |
      | 1 | 1 | 2 | 3 |
      | 1 | 1 | 2 | 3 |
      | 2 | 1 | 1 | 4 |
      | 2 | 1 | 1 | 4 |
      | 3 | null | null | null |
      | 4 | 1 | 4 | 4 |
      | 4 | 1 | 4 | 4 |
    And no side effects

  Scenario: [11] After an optional hop: two optional patterns
    Given the trail graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-[r:U]-(b) OPTIONAL MATCH (b:B), (c:A {v: b.v}) RETURN a.k, r.w, b.k, c.k
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k |
      | 2 | null | null | null |
      | 3 | 2 | 6 | null |
      | 4 | 1 | 5 | 2 |
      | 6 | 2 | 3 | null |
    And no side effects

  Scenario: [12] After an optional hop: an optional variable length
    Given the knot graph
    When executing query: MATCH (a)<--() OPTIONAL MATCH (a)-[r:T]->(b:B) OPTIONAL MATCH (a)<-[:T*0..1]-(c:A) RETURN a.k, count(*), sum(r.w), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(r.w) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 3 | 4 | 2 |
      | 2 | 9 | 9 | 27 | 12 |
      | 3 | 2 | 4 | 6 | 4 |
      | 4 | 1 | 0 | 0 | 4 |
      | 5 | 1 | 0 | 0 | 0 |
    And no side effects

  Scenario: [13] After an optional hop: UNWIND
    Given the trail graph
    When executing query: MATCH ()-->(a:B) OPTIONAL MATCH p = (a)<-[r:T]-(b:B) UNWIND [null, b.v] AS x RETURN a.k, length(p), r.w, b.k, x
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k | x |
      | 1 | 1 | 2 | 5 | 1 |
      | 1 | 1 | 2 | 5 | 1 |
      | 1 | 1 | 2 | 5 | null |
      | 1 | 1 | 2 | 5 | null |
      | 3 | 1 | 1 | 1 | 3 |
      | 3 | 1 | 1 | 1 | 3 |
      | 3 | 1 | 1 | 1 | null |
      | 3 | 1 | 1 | 1 | null |
      | 5 | null | null | null | null |
      | 5 | null | null | null | null |
      | 5 | null | null | null | null |
      | 5 | null | null | null | null |
    And no side effects

  Scenario: [14] After an optional hop: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH (a)<-[r:T]-(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x RETURN a.k, r.w, b.k, x
    Then the result should be, in any order:
      | a.k | r.w | b.k | x |
      | 2 | 1 | 1 | 1 |
      | 2 | 2 | 1 | 1 |
      | 3 | 2 | 3 | 1 |
    And no side effects

  Scenario: [15] After an optional hop: collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[r:T]->(b) WITH collect(DISTINCT b.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 2 | 1 |
      | 2 | 2 |
    And no side effects

  Scenario: [16] After an optional hop: DISTINCT
    Given the fan graph
    When executing query: MATCH ()<--(a:B) OPTIONAL MATCH (a)-[r:T]->(b) WITH DISTINCT b, b.v AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | null |
      | 4 | 1 |
      | null | null |
    And no side effects

  Scenario: [17] After an optional hop: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH p = (a)<-[r:T]-(b:B) WITH DISTINCT *, b.v AS x RETURN a.k, length(p), r.w, b.k, x
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k | x |
      | 1 | null | null | null | null |
      | 2 | null | null | null | null |
      | 3 | 1 | 1 | 2 | 1 |
      | 3 | 1 | 2 | 3 | 2 |
      | 4 | null | null | null | null |
      | 5 | null | null | null | null |
    And no side effects

  Scenario: [18] After an optional hop: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)-[r:T]->(c:A) WITH * ORDER BY c.k, r.w DESC, b.k, a.k LIMIT 4 RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 1 | 3 | 1 | 1 |
      | 1 | 3 | 1 | 1 |
      | 1 | 3 | 1 | 1 |
      | 1 | 5 | 2 | 1 |
    And no side effects

  Scenario: [19] After an optional hop: ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (a)-[r:T]->(c:A) WITH c, c.v AS x ORDER BY x, c.k SKIP 3 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | null | null |
      | null | null |
      | null | null |
      | null | null |
      | null | null |
      | null | null |
    And no side effects

  Scenario: [20] After an optional hop: groups of nodes
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (b)<-[r:T]-(c:B) WITH c, sum(c.v) AS x RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 1 | 4 |
      | null | 0 |
    And no side effects

  Scenario: [21] After an optional hop: groups of values
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH p = (b)-[r:U]-(c:B) WITH c.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 1 |
      | null | 6 |
    And no side effects

  Scenario: [22] After an optional hop: a total
    Given the fan graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)-[r:T]->(c) WITH count(*) AS x, count(c.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 12 | 5 |
    And no side effects

  Scenario: [23] After an optional hop: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH (a)<-[r:T]-(b) WITH * WHERE b.v <> 2 RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [24] After an optional hop: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a)-->() OPTIONAL MATCH p = (a)-[r:U]-(b) WITH DISTINCT b, b.v AS x ORDER BY x DESC, b.k LIMIT 3 WHERE x >= 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 6 | 3 |
    And no side effects

  Scenario: [25] After an optional hop: a filter on groups
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[r:T]->(b) WITH b, count(*) AS x WHERE x > 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | 2 |
      | 3 | 2 |
      | null | 2 |
    And no side effects

  Scenario: [26] After an optional hop: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH (a)<-[r:T]-(b) WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, r.w, b.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r.w | b.k | x |
      | 1 | null | null | 0 |
      | 1 | null | null | 0 |
      | 2 | 1 | 1 | 1 |
      | 2 | 2 | 1 | 1 |
      | 3 | 1 | 2 | 2 |
      | 3 | 2 | 3 | 1 |
      | 5 | null | null | 0 |
    And no side effects

  Scenario: [27] After an optional hop: CREATE of a relationship
    Given the trail graph
    When executing query: OPTIONAL MATCH p = (a)<-[r:T]-(b) CREATE (b)<-[q:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN length(p), a.k, r.w, b.k, q.w, c.k, c.v
    Then the result should be, in any order:
      | length(p) | a.k | r.w | b.k | q.w | c.k | c.v |
      | 1 | 1 | 2 | 5 | 1 | 8 | 2 |
      | 1 | 2 | 1 | 4 | 1 | 8 | 2 |
      | 1 | 3 | 1 | 1 | 1 | 8 | 2 |
      | 1 | 5 | 1 | 2 | 1 | 8 | 2 |
      | 1 | 6 | null | 3 | 1 | 8 | 2 |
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
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [28] After an optional hop: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (b)<-[r:T]-(c) MERGE (d:B {v: c.v}) ON CREATE SET d.k = 9 ON MATCH SET d:N RETURN a.k, b.k, r.w, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | d.k | d.v |
      | 1 | 2 | null | 1 | 1 | 2 |
      | 1 | 4 | 1 | 1 | 1 | 2 |
      | 3 | 1 | 1 | 3 | 9 | 3 |
      | 3 | 1 | 1 | 3 | 9 | 3 |
      | 3 | 1 | 1 | 3 | 9 | 3 |
      | 3 | 1 | 1 | 3 | 9 | 3 |
      | 3 | 1 | 2 | 5 | 1 | 2 |
      | 3 | 1 | 2 | 5 | 1 | 2 |
      | 5 | 1 | 1 | 3 | 9 | 3 |
      | 5 | 1 | 1 | 3 | 9 | 3 |
      | 5 | 1 | 2 | 5 | 1 | 2 |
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

  Scenario: [29] After an optional hop: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH p = (b)-[r:U]-(c:B) MERGE (b)-[:T]->(d:B) RETURN a.k, b.k, length(p), r.w, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | length(p) | r.w | c.k | d.k | d.v |
      | 1 | 5 | 1 | 1 | 4 | 1 | 3 |
      | 1 | 6 | 1 | 2 | 3 | null | null |
      | 2 | 4 | 1 | 1 | 5 | null | null |
      | 3 | 1 | null | null | null | 3 | null |
      | 3 | 6 | 1 | 2 | 3 | null | null |
      | 5 | 2 | null | null | null | 5 | 1 |
      | 5 | 4 | 1 | 1 | 5 | null | null |
      | 6 | 3 | null | null | null | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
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
      | 6 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [30] After an optional hop: SET of a property
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH p = (a)-[r:T]->(b) SET b.v = 4 - b.k, b.s = 'b' RETURN a.k, length(p), r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k | b.v |
      | 1 | 1 | 1 | 4 | 0 |
      | 1 | 1 | null | 2 | 2 |
      | 2 | null | null | null | null |
      | 4 | null | null | null | null |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'b', v: 0}) |

  Scenario: [31] After an optional hop: SET of a map
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() OPTIONAL MATCH p = (a)-[r:U]-(b) SET b += {v: 4 - b.k, s: null} RETURN a.k, length(p), r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k | b.v |
      | 1 | null | null | null | null |
      | 1 | null | null | null | null |
      | 2 | null | null | null | null |
      | 2 | null | null | null | null |
      | 3 | 1 | 2 | 6 | -2 |
      | 3 | 1 | 2 | 6 | -2 |
      | 4 | 1 | 1 | 5 | -1 |
      | 5 | 1 | 1 | 4 | 0 |
      | 5 | 1 | 1 | 4 | 0 |
      | 6 | 1 | 2 | 3 | 1 |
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

  Scenario: [32] After an optional hop: SET of a label
    Given the knot graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH (b)-[r:U]-(c) SET c:A:B RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 2 | null | 4 | null |
      | 1 | 2 | null | 4 | null |
      | 2 | 3 | 1 | 1 | 2 |
      | 2 | 5 | null | null | null |
      | 3 | 1 | 1 | 3 | 2 |
      | 3 | 3 | 1 | 1 | 2 |
      | 4 | 2 | null | 4 | null |
      | 5 | 4 | null | 2 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [33] After an optional hop: REMOVE
    Given the trail graph
    When executing query: MATCH ()-->(a:A) OPTIONAL MATCH (a)-[r:U]-(b) REMOVE b.v, b:A RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 2 | null | null | null |
      | 3 | 2 | 6 | null |
      | 3 | 2 | 6 | null |
      | 6 | 2 | 3 | null |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 3, s: 'aB'}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | ({k: 6, s: 'ba'}) |

  Scenario: [34] After an optional hop: DELETE
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:U]-(b:B) DELETE r RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 2 |
      | 2 | null | null |
      | 3 | null | null |
      | 4 | 2 | 1 |
      | 5 | null | null |
      | 6 | null | null |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [35] After an optional hop: DETACH DELETE
    Given the fan graph
    When executing query: MATCH (a)-->(b) OPTIONAL MATCH p = (b)-[r:U]-(c) DETACH DELETE c RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [36] After an optional hop: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH p = (a)-[r:T]->(b:B) RETURN DISTINCT b, b.v AS x
    Then the result should be, in any order:
      | b | x |
      | (:A:B {k: 3, s: 'aB'}) | null |
      | (:B {k: 1, s: 'ab', v: 3}) | 3 |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 |
      | null | null |
    And no side effects

  Scenario: [37] After an optional hop: RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH ()<--(a:A) OPTIONAL MATCH p = (a)-[r:U]-(b:A) RETURN DISTINCT *
    Then the result should be, in any order:
      | a | b | p | r |
      | (:A {k: 1, s: 'ba', v: 2}) | null | null | null |
      | (:A {k: 4}) | (:A:B {k: 2, s: 'ab', v: 1}) | <(:A {k: 4})-[:U]->(:A:B {k: 2, s: 'ab', v: 1})> | [:U] |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 4}) | <(:A:B {k: 2, s: 'ab', v: 1})<-[:U]-(:A {k: 4})> | [:U] |
    And no side effects

  Scenario: [38] After an optional hop: RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH p = (a)-[r:T]->(b:A) RETURN * ORDER BY b.k DESC, r.w DESC, length(p), a.k LIMIT 2
    Then the result should be, in order:
      | a | b | p | r |
      | (:A:B {k: 2, s: 'ab', v: 1}) | null | null | null |
      | (:B {k: 3, s: 'aba', v: 2}) | null | null | null |
    And no side effects

  Scenario: [39] After an optional hop: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<-[r:T]-(b:A) RETURN b, b.v AS x ORDER BY x, b.k DESC SKIP 3
    Then the result should be, in order:
      | b | x |
      | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | null | null |
      | null | null |
    And no side effects

  Scenario: [40] After an optional hop: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH p = (b)-[r:T]->(c) RETURN c.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 4 |
      | 2 | 4 |
      | null | 2 |
    And no side effects

  Scenario: [41] After an optional hop: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[r:T]-(b) RETURN sum(b.v) AS x, max(b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 5 | 3 |
    And no side effects
