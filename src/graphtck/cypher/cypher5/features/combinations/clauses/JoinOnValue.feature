# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after a join on a value

  Scenario: [1] After a join on a value: a join on a value
    Given the knot graph
    When executing query: MATCH (a) MATCH (b {v: a.v}) MATCH (c {v: b.v}) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 4 | 8 | 8 |
      | 2 | 1 | 2 | 2 |
      | 3 | 4 | 8 | 8 |
      | 5 | 4 | 22 | 22 |
      | 6 | 4 | 22 | 22 |
    And no side effects

  Scenario: [2] After a join on a value: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)<--() MATCH (b {v: a.v}) MATCH (c) WHERE c.v < b.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 12 | 42 | 44 |
      | 6 | 6 | 21 | 22 |
    And no side effects

  Scenario: [3] After a join on a value: a bound node
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (b {v: a.v}) MATCH (b:A {v: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 6 | 6 |
    And no side effects

  Scenario: [4] After a join on a value: an outgoing hop
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() MATCH (b {v: a.v}) MATCH (b)-[r:T]->(c) RETURN a.k, count(*), sum(b.k), sum(r.w), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(r.w) | sum(c.k) |
      | 1 | 15 | 35 | 15 | 35 |
      | 3 | 4 | 12 | 4 | 4 |
      | 5 | 3 | 7 | 3 | 7 |
    And no side effects

  Scenario: [5] After a join on a value: an incoming hop
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (b {v: a.v}) MATCH (a)<-[{w: 1}]-(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 2 | 4 |
      | 2 | 5 | 4 |
    And no side effects

  Scenario: [6] After a join on a value: an undirected hop
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}) MATCH (a)-[:T]-(b:B) RETURN x, a.k, b.k
    Then the result should be, in any order:
      | x | a.k | b.k |
      | 1 | 2 | 3 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 3 |
      | 2 | 3 | 3 |
    And no side effects

  Scenario: [7] After a join on a value: a variable length
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}) MATCH (a)-[:T*2..3]->(b) RETURN x, a.k, b.k
    Then the result should be, in any order:
      | x | a.k | b.k |
      | 1 | 2 | 1 |
      | 1 | 2 | 3 |
      | 1 | 5 | 3 |
      | 1 | 5 | 6 |
      | 2 | 4 | 1 |
      | 2 | 4 | 1 |
      | 2 | 4 | 5 |
      | 2 | 4 | 5 |
      | 3 | 1 | 6 |
    And no side effects

  Scenario: [8] After a join on a value: two patterns
    Given the knot graph
    When executing query: MATCH (a:B) MATCH (b {v: a.v}) MATCH (b)-[:T]->(c), (b)-->(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 2 | 2 | 3 | 5 |
      | 3 | 1 | 2 | 2 |
      | 3 | 1 | 2 | 2 |
      | 3 | 3 | 3 | 1 |
    And no side effects

  Scenario: [9] After a join on a value: an optional hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (c {v: b.v}) OPTIONAL MATCH (c)-[r:U]-(d:A) RETURN a.k, b.k, c.k, r.w, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | r.w | d.k |
      | 1 | 2 | 2 | null | 4 |
      | 1 | 2 | 2 | null | 4 |
      | 2 | 3 | 1 | null | null |
      | 2 | 3 | 3 | 1 | 1 |
      | 3 | 3 | 1 | null | null |
      | 3 | 3 | 3 | 1 | 1 |
    And no side effects

  Scenario: [10] After a join on a value: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (c {v: b.v}) OPTIONAL MATCH (c)<--(d) WHERE d.v <= 2 RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 4 | 4 | 1 |
      | 1 | 4 | 4 | 4 |
      | 2 | 3 | 3 | null |
      | 3 | 1 | 1 | 5 |
      | 3 | 1 | 1 | 5 |
      | 3 | 1 | 5 | null |
      | 3 | 1 | 5 | null |
      | 4 | 4 | 4 | 1 |
      | 4 | 4 | 4 | 4 |
      | 5 | 1 | 1 | 5 |
      | 5 | 1 | 5 | null |
    And no side effects

  Scenario: [11] After a join on a value: two optional patterns
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH (b {v: a.v}) OPTIONAL MATCH (b:A), (c:A {v: 2}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 1 | 1 |
      | 1 | 1 | 1 |
      | 1 | 3 | null |
      | 1 | 3 | null |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 3 | 3 | null |
      | 3 | 3 | null |
      | 5 | 5 | null |
      | 5 | 6 | 1 |
    And no side effects

  Scenario: [12] After a join on a value: an optional variable length
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (b {v: a.v}) OPTIONAL MATCH (b)<-[:T*1..2]-(c:A) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 5 | 13 | 6 |
      | 2 | 6 | 12 | 6 |
      | 3 | 10 | 26 | 12 |
      | 5 | 2 | 11 | 0 |
    And no side effects

  Scenario: [13] After a join on a value: UNWIND
    Given the trail graph
    When executing query: MATCH ()-->(a:A) MATCH (b {v: a.v}) UNWIND [b.v, 2] AS x RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 2 | 2 | 1 |
      | 2 | 2 | 2 |
      | 2 | 5 | 1 |
      | 2 | 5 | 2 |
      | 6 | 1 | 2 |
      | 6 | 1 | 3 |
      | 6 | 6 | 2 |
      | 6 | 6 | 3 |
    And no side effects

  Scenario: [14] After a join on a value: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (c {v: b.v}) UNWIND [e IN [2, 1] WHERE e < c.v] AS x RETURN a.k, b.k, c.k, x
    Then the result should be, in any order:
      | a.k | b.k | c.k | x |
      | 2 | 3 | 1 | 1 |
      | 2 | 3 | 3 | 1 |
      | 2 | 5 | 5 | 1 |
      | 2 | 5 | 5 | 2 |
      | 2 | 5 | 6 | 1 |
      | 2 | 5 | 6 | 2 |
      | 3 | 1 | 1 | 1 |
      | 3 | 1 | 3 | 1 |
      | 3 | 3 | 1 | 1 |
      | 3 | 3 | 3 | 1 |
    And no side effects

  Scenario: [15] After a join on a value: collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (c {v: b.v}) WITH c, collect(c.v) AS l UNWIND l AS x RETURN c.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | c.k | size(l) | x |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 3 | 4 | 2 |
      | 3 | 4 | 2 |
      | 3 | 4 | 2 |
      | 3 | 4 | 2 |
      | 5 | 1 | 3 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [16] After a join on a value: DISTINCT
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (b {v: a.v}) WITH DISTINCT b, b.v AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 5 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [17] After a join on a value: DISTINCT *
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (b {v: a.v}) WITH DISTINCT *, b.v AS x RETURN a.k, b.k, x
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 2 | 2 | 1 |
      | 2 | 5 | 1 |
      | 4 | 4 | 2 |
      | 6 | 1 | 3 |
      | 6 | 6 | 3 |
    And no side effects

  Scenario: [18] After a join on a value: ORDER BY and LIMIT
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}) WITH * ORDER BY a.k, x DESC LIMIT 4 RETURN x, a.k
    Then the result should be, in any order:
      | x | a.k |
      | 1 | 4 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [19] After a join on a value: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (c {v: b.v}) WITH c, c.v AS x ORDER BY x DESC, c.k SKIP 2 LIMIT 3 RETURN c.k, x
    Then the result should be, in any order:
      | c.k | x |
      | 2 | 1 |
      | 6 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [20] After a join on a value: groups of nodes
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x MATCH (a {v: x}) WITH a, sum(a.v) AS y RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
      | 3 | 6 |
      | 4 | 1 |
      | 5 | 2 |
    And no side effects

  Scenario: [21] After a join on a value: groups of values
    Given the trail graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MATCH (a {v: x}) WITH a.v AS y, count(*) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [22] After a join on a value: a total
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x MATCH (a {v: x}) WITH count(*) AS y, count(DISTINCT a.v) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 7 | 3 |
    And no side effects

  Scenario: [23] After a join on a value: WITH and WHERE
    Given the trail graph
    When executing query: MATCH (a)-->() MATCH (b {v: a.v}) WITH b, b.v AS x WHERE x <= 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | 1 |
      | 2 | 1 |
      | 4 | 2 |
      | 4 | 2 |
      | 5 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [24] After a join on a value: LIMIT and WHERE
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}) WITH a, a.v AS y ORDER BY y DESC, a.k LIMIT 4 WHERE y <= 2 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [25] After a join on a value: a filter on groups
    Given the knot graph
    When executing query: MATCH (a) MATCH (b {v: a.v}) WITH b, count(*) AS x WHERE x > 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 3 | 2 |
      | 5 | 2 |
      | 6 | 2 |
    And no side effects

  Scenario: [26] After a join on a value: a pattern in an expression
    Given the trail graph
    When executing query: MATCH (a:A) MATCH (b {v: a.v}) WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, b.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | x |
      | 2 | 2 | 1 |
      | 2 | 5 | 1 |
      | 4 | 4 | 0 |
      | 6 | 1 | 1 |
      | 6 | 6 | 0 |
    And no side effects

  Scenario: [27] After a join on a value: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH ()<--(a:B) MATCH (b {v: a.v}) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 1 | 1 | 8 | 2 |
      | 1 | 6 | 1 | 8 | 2 |
      | 4 | 4 | 1 | 8 | 2 |
      | 4 | 4 | 1 | 8 | 2 |
      | 5 | 2 | 1 | 8 | 2 |
      | 5 | 5 | 1 | 8 | 2 |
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
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 5 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [28] After a join on a value: MERGE with actions
    Given the fan graph
    When executing query: MATCH ()<--(a:B) MATCH (b {v: a.v}) MERGE (c:A {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c:N RETURN a.k, count(*), sum(b.k), sum(c.k), sum(c.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(c.v) |
      | 1 | 12 | 36 | 36 | 24 |
      | 4 | 1 | 4 | 9 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [29] After a join on a value: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (c {v: b.v}) MERGE (c)-[:T {w: 1}]->(d:A) RETURN a.k, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | d.v |
      | 1 | 3 | 1 | 2 | 1 |
      | 1 | 3 | 3 | null | null |
      | 2 | 1 | 1 | 2 | 1 |
      | 2 | 1 | 1 | 2 | 1 |
      | 2 | 1 | 3 | null | null |
      | 2 | 1 | 3 | null | null |
      | 3 | 2 | 2 | null | null |
      | 3 | 3 | 1 | 2 | 1 |
      | 3 | 3 | 3 | null | null |
      | 4 | 5 | 5 | 4 | null |
      | 4 | 5 | 6 | null | null |
      | 5 | 2 | 2 | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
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
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 1}] | null |

  Scenario: [30] After a join on a value: SET of a property
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH (b {v: a.v}) SET b.v = b.k - 1 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 0 |
      | 1 | 1 | 0 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 3 | 1 | 0 |
      | 3 | 1 | 0 |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
      | 5 | 5 | 4 |
      | 5 | 6 | 5 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 0}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 5}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 4}) |

  Scenario: [31] After a join on a value: SET of a map
    Given the trail graph
    When executing query: MATCH (a:B) MATCH (b {v: a.v}) SET a = {k: a.k, v: 2} RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 6 | 3 |
      | 4 | 4 | 2 |
      | 5 | 2 | 1 |
      | 5 | 5 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 2}) |
      | (:B {k: 5, v: 2}) |

  Scenario: [32] After a join on a value: SET of a label
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (b {v: a.v}) SET b:B RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 3 | 2 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 3 | 2 |
      | 3 | 3 | 2 |
      | 5 | 5 | 3 |
      | 5 | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 5, s: 'Ba', v: 3}) |

  Scenario: [33] After a join on a value: REMOVE
    Given the knot graph
    When executing query: MATCH (a) MATCH (b {v: a.v}) REMOVE b.v, b:A RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | null |
      | 1 | 3 | null |
      | 2 | 2 | null |
      | 3 | 1 | null |
      | 3 | 3 | null |
      | 5 | 5 | null |
      | 5 | 6 | null |
      | 6 | 5 | null |
      | 6 | 6 | null |
    And the side effects should be:
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:B {k: 2, s: 'ab'}) |
      | (:B {k: 3, s: 'aba'}) |
      | (:B {k: 6, s: 'ba'}) |
      | ({k: 1, s: 'ba'}) |
      | ({k: 5, s: 'Ba'}) |

  Scenario: [34] After a join on a value: DELETE
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (b {v: a.v}) MATCH (b)-[r]->() DELETE r RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 4 | 8 | 8 |
      | 2 | 6 | 12 | 6 |
      | 3 | 8 | 16 | 16 |
      | 5 | 1 | 5 | 3 |
    And the side effects should be:
      | -relationships | 7 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U] | 2 |

  Scenario: [35] After a join on a value: DETACH DELETE
    Given the knot graph
    When executing query: MATCH ()-->(a:A) MATCH (b {v: a.v}) DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [36] After a join on a value: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH ()-->(a:A) MATCH (b {v: a.v}) RETURN DISTINCT b.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [37] After a join on a value: RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH ()-->(a:A) MATCH (b {v: a.v}) RETURN DISTINCT *, b.v AS x
    Then the result should be, in any order:
      | a | b | x |
      | (:A {k: 1, s: 'ba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 1, s: 'ba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
    And no side effects

  Scenario: [38] After a join on a value: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH ()-->(a:B) MATCH (b {v: a.v}) RETURN b, b.v AS x ORDER BY x DESC, b.k LIMIT 4
    Then the result should be, in order:
      | b | x |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A {k: 5, s: 'ab', v: 2}) | 2 |
    And no side effects

  Scenario: [39] After a join on a value: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x MATCH (a {v: x}) RETURN a, a.v AS y ORDER BY y, a.k DESC SKIP 2
    Then the result should be, in order:
      | a | y |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | (:A {k: 3, s: 'ab', v: 3}) | 3 |
    And no side effects

  Scenario: [40] After a join on a value: RETURN with groups of values
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x MATCH (a {v: x}) RETURN a.v AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 4 |
    And no side effects

  Scenario: [41] After a join on a value: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a)<--() MATCH (b {v: a.v}) RETURN sum(b.v) AS x, max(b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 24 | 3 |
    And no side effects
