# Written by scripts/make_combinations.py. The next new case is [40].
Feature: Each clause after groups of values

  Scenario: [1] After groups of values: a join on a value
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b.v AS x, count(*) AS y MATCH (c {v: y}) RETURN x, y, c.k
    Then the result should be, in any order:
      | x | y | c.k |
      | 1 | 1 | 4 |
      | 3 | 2 | 1 |
      | 3 | 2 | 5 |
      | null | 1 | 4 |
    And no side effects

  Scenario: [2] After groups of values: MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH b.v AS x, count(*) AS y MATCH (c) WHERE c.v < y RETURN x, y, c.k
    Then the result should be, in any order:
      | x | y | c.k |
      | 2 | 3 | 1 |
      | 2 | 3 | 4 |
      | 2 | 3 | 5 |
    And no side effects

  Scenario: [3] After groups of values: a bound node
    Given the fan graph
    When executing query: MATCH ()<--(a:A) WITH a.v AS x, count(*) AS y MATCH (b:B) RETURN x, y, b.k
    Then the result should be, in any order:
      | x | y | b.k |
      | 2 | 4 | 1 |
      | 2 | 4 | 2 |
      | 2 | 4 | 4 |
      | 3 | 2 | 1 |
      | 3 | 2 | 2 |
      | 3 | 2 | 4 |
    And no side effects

  Scenario: [4] After groups of values: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH b.v AS x, count(b.v) AS y MATCH (c)-[r:T|U]->(d) RETURN x, count(*), sum(y), sum(c.k), sum(r.w), sum(d.k)
    Then the result should be, in any order:
      | x | count(*) | sum(y) | sum(c.k) | sum(r.w) | sum(d.k) |
      | 1 | 7 | 14 | 19 | 8 | 17 |
      | 2 | 7 | 28 | 19 | 8 | 17 |
      | 3 | 7 | 7 | 19 | 8 | 17 |
      | null | 7 | 0 | 19 | 8 | 17 |
    And no side effects

  Scenario: [5] After groups of values: an incoming hop
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a.v AS x, count(*) AS y MATCH (b)<-[:T {w: 1}]-(c) RETURN x, y, b.k, c.k
    Then the result should be, in any order:
      | x | y | b.k | c.k |
      | 1 | 1 | 2 | 4 |
      | 1 | 1 | 3 | 1 |
      | 1 | 1 | 5 | 2 |
      | 2 | 2 | 2 | 4 |
      | 2 | 2 | 3 | 1 |
      | 2 | 2 | 5 | 2 |
      | 3 | 2 | 2 | 4 |
      | 3 | 2 | 3 | 1 |
      | 3 | 2 | 5 | 2 |
      | null | 1 | 2 | 4 |
      | null | 1 | 3 | 1 |
      | null | 1 | 5 | 2 |
    And no side effects

  Scenario: [6] After groups of values: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() WITH a.v AS x, count(*) AS y MATCH (b)-[:T]-(c) RETURN x, count(*), sum(y), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | x | count(*) | sum(y) | sum(b.k) | sum(c.k) |
      | 1 | 10 | 20 | 32 | 32 |
      | 2 | 10 | 10 | 32 | 32 |
      | 3 | 10 | 10 | 32 | 32 |
      | null | 10 | 10 | 32 | 32 |
    And no side effects

  Scenario: [7] After groups of values: a variable length
    Given the trail graph
    When executing query: MATCH ()<--(a:B) WITH a.v AS x, count(a.v) AS y MATCH p = (b)-[:T*..2]->(c) RETURN x, count(*), sum(y), sum(length(p)), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | x | count(*) | sum(y) | sum(length(p)) | sum(b.k) | sum(c.k) |
      | 1 | 9 | 9 | 13 | 27 | 32 |
      | 2 | 9 | 18 | 13 | 27 | 32 |
      | 3 | 9 | 9 | 13 | 27 | 32 |
      | null | 9 | 0 | 13 | 27 | 32 |
    And no side effects

  Scenario: [8] After groups of values: two patterns
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) WITH b.v AS x, count(b.v) AS y MATCH (c)-[:T]->(d), (c)-->(f) RETURN x, y, c.k, d.k, f.k
    Then the result should be, in any order:
      | x | y | c.k | d.k | f.k |
      | 1 | 2 | 4 | 2 | 5 |
      | 3 | 2 | 4 | 2 | 5 |
      | null | 0 | 4 | 2 | 5 |
    And no side effects

  Scenario: [9] After groups of values: an optional hop
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH b.v AS x, count(*) AS y OPTIONAL MATCH (c)-[r:U]-(d:A) RETURN x, y, c.k, r.w, d.k
    Then the result should be, in any order:
      | x | y | c.k | r.w | d.k |
      | 1 | 2 | 2 | null | 4 |
      | 1 | 2 | 3 | 1 | 1 |
      | 1 | 2 | 4 | null | 2 |
      | 2 | 4 | 2 | null | 4 |
      | 2 | 4 | 3 | 1 | 1 |
      | 2 | 4 | 4 | null | 2 |
      | 3 | 1 | 2 | null | 4 |
      | 3 | 1 | 3 | 1 | 1 |
      | 3 | 1 | 4 | null | 2 |
      | null | 1 | 2 | null | 4 |
      | null | 1 | 3 | 1 | 1 |
      | null | 1 | 4 | null | 2 |
    And no side effects

  Scenario: [10] After groups of values: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH ()<--(a:B) WITH a.v AS x, count(*) AS y OPTIONAL MATCH (b)-->(c) WHERE c.v <= 2 RETURN x, y, b.k, c.k
    Then the result should be, in any order:
      | x | y | b.k | c.k |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 2 | 3 |
      | 1 | 2 | 3 | 1 |
      | 1 | 2 | 3 | 3 |
      | 1 | 2 | 4 | 2 |
      | 2 | 2 | 1 | 2 |
      | 2 | 2 | 1 | 2 |
      | 2 | 2 | 2 | 3 |
      | 2 | 2 | 3 | 1 |
      | 2 | 2 | 3 | 3 |
      | 2 | 2 | 4 | 2 |
    And no side effects

  Scenario: [11] After groups of values: two optional patterns
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH b.v AS x, count(*) AS y OPTIONAL MATCH (c:A), (d:A {v: y}) RETURN x, count(*), sum(y), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | x | count(*) | sum(y) | sum(c.k) | sum(d.k) |
      | 1 | 6 | 12 | 18 | 18 |
      | 2 | 3 | 9 | 9 | 9 |
      | 3 | 1 | 1 | 0 | 0 |
      | null | 6 | 12 | 18 | 18 |
    And no side effects

  Scenario: [12] After groups of values: an optional variable length
    Given the knot graph
    When executing query: MATCH ()<--(a:A) WITH a.v AS x, count(*) AS y OPTIONAL MATCH (b)<-[*0..1]-(c:A) RETURN x, count(*), sum(y), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | x | count(*) | sum(y) | sum(b.k) | sum(c.k) |
      | 1 | 9 | 18 | 27 | 23 |
      | 2 | 9 | 18 | 27 | 23 |
      | null | 9 | 9 | 27 | 23 |
    And no side effects

  Scenario: [13] After groups of values: UNWIND
    Given the trail graph
    When executing query: MATCH (a) WITH a.v AS x, count(a.v) AS y UNWIND [y, null, 1] AS z RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 2 | 1 |
      | 1 | 2 | 2 |
      | 1 | 2 | null |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 2 | 1 | null |
      | 3 | 2 | 1 |
      | 3 | 2 | 2 |
      | 3 | 2 | null |
      | null | 0 | 0 |
      | null | 0 | 1 |
      | null | 0 | null |
    And no side effects

  Scenario: [14] After groups of values: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH ()-->(a:A) WITH a.v AS x, count(*) AS y UNWIND [e IN [1, 2, 2] WHERE e < y] AS z RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
    And no side effects

  Scenario: [15] After groups of values: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH b.v AS x, count(*) AS y WITH collect(DISTINCT y) AS l UNWIND l AS z RETURN size(l), z
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | z |
      | 2 | 1 |
      | 2 | 3 |
    And no side effects

  Scenario: [16] After groups of values: DISTINCT
    Given an empty graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH x AS y, count(*) AS z WITH DISTINCT z AS u RETURN u
    Then the result should be, in any order:
      | u |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [17] After groups of values: ORDER BY and LIMIT
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y, count(*) AS z WITH * ORDER BY z, y LIMIT 3 RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 1 |
      | 2 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [18] After groups of values: ORDER BY and SKIP
    Given an empty graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH x AS y, count(x) AS z WITH z AS u ORDER BY u SKIP 1 RETURN u
    Then the result should be, in any order:
      | u |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [19] After groups of values: groups of nodes
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() WITH a.v AS x, count(*) AS y MATCH (b {v: y}) WITH b, count(*) AS z RETURN b.k, z
    Then the result should be, in any order:
      | b.k | z |
      | 2 | 3 |
      | 4 | 1 |
      | 5 | 3 |
    And no side effects

  Scenario: [20] After groups of values: groups of values
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b.v AS x, count(*) AS y WITH y AS z, count(*) AS u RETURN z, u
    Then the result should be, in any order:
      | z | u |
      | 1 | 2 |
      | 2 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [21] After groups of values: a total
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH b.v AS x, count(*) AS y WITH sum(y) AS z, max(y) AS u RETURN z, u
    Then the result should be, in any order:
      | z | u |
      | 8 | 3 |
    And no side effects

  Scenario: [22] After groups of values: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH b.v AS x, count(*) AS y WITH y AS z WHERE z > 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [23] After groups of values: LIMIT and WHERE
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y, count(*) AS z WITH z AS u ORDER BY u DESC LIMIT 3 WHERE u <= 2 RETURN u
    Then the result should be, in any order:
      | u |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [24] After groups of values: a filter on groups
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a.v AS x, count(*) AS y MATCH (b {v: y}) WITH b, count(*) AS z WHERE z > 1 RETURN b.k, z
    Then the result should be, in any order:
      | b.k | z |
      | 4 | 2 |
    And no side effects

  Scenario: [25] After groups of values: a pattern in an expression
    Given the fan graph
    When executing query: MATCH (a) WITH a.v AS x, count(*) AS y MATCH (b {v: y}) WITH * WHERE (b)-[:T]->() RETURN x, y, b.k
    Then the result should be, in any order:
      | x | y | b.k |
      | 2 | 2 | 1 |
      | 2 | 2 | 5 |
    And no side effects

  Scenario: [26] After groups of values: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH b.v AS x, count(*) AS y MATCH (c {v: y}) CREATE (c)-[r:T {w: 1}]->(d:B {k: 8, v: 2}) RETURN x, y, c.k, r.w, d.k, d.v
    Then the result should be, in any order:
      | x | y | c.k | r.w | d.k | d.v |
      | 1 | 1 | 4 | 1 | 8 | 2 |
      | 2 | 3 | 3 | 1 | 8 | 2 |
      | null | 1 | 4 | 1 | 8 | 2 |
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
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [27] After groups of values: MERGE with actions
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a.v AS x, count(a.v) AS y MERGE (b:B {v: y}) ON CREATE SET b.k = 9 ON MATCH SET b:N RETURN x, y, b.k, b.v
    Then the result should be, in any order:
      | x | y | b.k | b.v |
      | 1 | 1 | 5 | 1 |
      | 2 | 2 | 4 | 2 |
      | 3 | 2 | 4 | 2 |
      | null | 0 | 9 | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B:N {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 9, v: 0}) |
      | (:B:N {k: 5, s: 'aba', v: 1}) |

  Scenario: [28] After groups of values: MERGE of a relationship
    Given the fan graph
    When executing query: MATCH (a) WITH a.v AS x, count(a.v) AS y MATCH (b {v: y}) MERGE (b)-[:T]->(c:B) RETURN x, y, b.k, c.k, c.v
    Then the result should be, in any order:
      | x | y | b.k | c.k | c.v |
      | 1 | 1 | 4 | null | null |
      | 2 | 2 | 1 | 2 | null |
      | 2 | 2 | 1 | 4 | 1 |
      | 2 | 2 | 5 | 1 | 2 |
      | 3 | 1 | 4 | null | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [29] After groups of values: SET of a property
    Given the knot graph
    When executing query: MATCH ()<--(a:A) WITH a.v AS x, count(*) AS y MATCH (b {v: y}) SET b.v = 4 - b.k RETURN x, y, b.k, b.v
    Then the result should be, in any order:
      | x | y | b.k | b.v |
      | 1 | 2 | 1 | 3 |
      | 1 | 2 | 3 | 1 |
      | 2 | 2 | 1 | 3 |
      | 2 | 2 | 3 | 1 |
      | null | 1 | 2 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 3}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [30] After groups of values: SET of a map
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y, count(*) AS z MATCH (a {v: z}) SET a += {v: 4 - a.k, s: null} RETURN y, z, a.k, a.v
    Then the result should be, in any order:
      | y | z | a.k | a.v |
      | 1 | 1 | 2 | 2 |
      | 1 | 1 | 5 | -1 |
      | 2 | 1 | 2 | 2 |
      | 2 | 1 | 5 | -1 |
      | 3 | 2 | 4 | 0 |
      | null | 1 | 2 | 2 |
      | null | 1 | 5 | -1 |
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

  Scenario: [31] After groups of values: SET of a label
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH b.v AS x, count(*) AS y MATCH (c {v: y}) SET c:A:B RETURN x, y, c.k, c.v
    Then the result should be, in any order:
      | x | y | c.k | c.v |
      | 1 | 3 | 1 | 3 |
      | 1 | 3 | 6 | 3 |
      | 3 | 3 | 1 | 3 |
      | 3 | 3 | 6 | 3 |
      | null | 2 | 4 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [32] After groups of values: REMOVE
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a.v AS x, count(*) AS y MATCH (b {v: y}) REMOVE b:A RETURN x, y, b.k, b.v
    Then the result should be, in any order:
      | x | y | b.k | b.v |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 3 | 2 |
      | 3 | 1 | 2 | 1 |
      | null | 1 | 2 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [33] After groups of values: DELETE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH a.v AS x, count(*) AS y MATCH (b)-[r]->() DELETE r RETURN x, count(*), sum(y), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | x | count(*) | sum(y) | sum(b.k) | sum(b.v) |
      | 1 | 8 | 24 | 21 | 13 |
      | 2 | 8 | 32 | 21 | 13 |
      | 3 | 8 | 8 | 21 | 13 |
      | null | 8 | 8 | 21 | 13 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [34] After groups of values: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH b.v AS x, count(*) AS y MATCH (c {v: y}) DETACH DELETE c RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | null | 1 |
      | null | 1 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 8 |
      | -properties | 21 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 3, s: 'aB'}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [35] After groups of values: RETURN with DISTINCT
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y, count(*) AS z RETURN DISTINCT z AS u
    Then the result should be, in any order:
      | u |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [36] After groups of values: RETURN with ORDER BY and LIMIT
    Given an empty graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH x AS y, count(*) AS z RETURN * ORDER BY z, y LIMIT 2
    Then the result should be, in order:
      | y | z |
      | 1 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [37] After groups of values: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH b.v AS x, count(b.v) AS y RETURN y AS z ORDER BY z DESC SKIP 1
    Then the result should be, in order:
      | z |
      | 2 |
      | 2 |
      | 0 |
    And no side effects

  Scenario: [38] After groups of values: RETURN with groups of values
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) WITH b.v AS x, count(b.v) AS y RETURN y AS z, count(*) AS u
    Then the result should be, in any order:
      | z | u |
      | 0 | 1 |
      | 2 | 2 |
    And no side effects

  Scenario: [39] After groups of values: RETURN with a total
    Given an empty graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH x AS y, count(*) AS z RETURN sum(z) AS u, max(z) AS v
    Then the result should be, in any order:
      | u | v |
      | 4 | 2 |
    And no side effects
