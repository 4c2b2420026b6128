# Written by scripts/make_combinations.py. The next new case is [28].
Feature: Each clause after a total

  Scenario: [1] After a total: a join on a value
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH count(*) AS x, max(b.v) AS y MATCH (c {v: y}) RETURN x, y, c.k
    Then the result should be, in any order:
      | x | y | c.k |
      | 5 | 2 | 1 |
      | 5 | 2 | 5 |
    And no side effects

  Scenario: [2] After a total: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a:B) WITH count(*) AS x, max(a.v) AS y MATCH (b) WHERE b.v >= y RETURN x, y, b.k
    Then the result should be, in any order:
      | x | y | b.k |
      | 4 | 3 | 1 |
      | 4 | 3 | 6 |
    And no side effects

  Scenario: [3] After a total: a bound node
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH sum(x) AS y, max(x) AS z MATCH (a:B) RETURN y, z, a.k
    Then the result should be, in any order:
      | y | z | a.k |
      | 9 | 3 | 2 |
      | 9 | 3 | 3 |
      | 9 | 3 | 6 |
    And no side effects

  Scenario: [4] After a total: an outgoing hop
    Given the trail graph
    When executing query: MATCH (a:A) WITH count(*) AS x, max(a.v) AS y MATCH (b)-[r:T]->(c) RETURN x, y, b.k, r.w, c.k
    Then the result should be, in any order:
      | x | y | b.k | r.w | c.k |
      | 4 | 3 | 1 | 1 | 3 |
      | 4 | 3 | 2 | 1 | 5 |
      | 4 | 3 | 3 | null | 6 |
      | 4 | 3 | 4 | 1 | 2 |
      | 4 | 3 | 5 | 2 | 1 |
    And no side effects

  Scenario: [5] After a total: an incoming hop
    Given the trail graph
    When executing query: MATCH (a) WITH count(*) AS x, max(a.v) AS y MATCH (b)<-[{w: 1}]-(c) RETURN x, y, b.k, c.k
    Then the result should be, in any order:
      | x | y | b.k | c.k |
      | 6 | 3 | 1 | 6 |
      | 6 | 3 | 2 | 4 |
      | 6 | 3 | 3 | 1 |
      | 6 | 3 | 5 | 2 |
      | 6 | 3 | 5 | 4 |
    And no side effects

  Scenario: [6] After a total: an undirected hop
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH count(*) AS y, max(x) AS z MATCH (a)-[:U]-(b) RETURN y, z, a.k, b.k
    Then the result should be, in any order:
      | y | z | a.k | b.k |
      | 4 | 4 | 1 | 3 |
      | 4 | 4 | 2 | 4 |
      | 4 | 4 | 3 | 1 |
      | 4 | 4 | 4 | 2 |
    And no side effects

  Scenario: [7] After a total: a variable length
    Given the fan graph
    When executing query: MATCH ()<--(a:A) WITH min(a.v) AS x, max(a.v) AS y MATCH p = (b)-[:T*0..1]->(c) RETURN x, y, length(p), b.k, c.k
    Then the result should be, in any order:
      | x | y | length(p) | b.k | c.k |
      | 2 | 3 | 0 | 1 | 1 |
      | 2 | 3 | 0 | 2 | 2 |
      | 2 | 3 | 0 | 3 | 3 |
      | 2 | 3 | 0 | 4 | 4 |
      | 2 | 3 | 0 | 5 | 5 |
      | 2 | 3 | 1 | 1 | 2 |
      | 2 | 3 | 1 | 1 | 4 |
      | 2 | 3 | 1 | 3 | 1 |
      | 2 | 3 | 1 | 3 | 1 |
      | 2 | 3 | 1 | 5 | 1 |
    And no side effects

  Scenario: [8] After a total: two patterns
    Given the trail graph
    When executing query: MATCH (a)<--() WITH count(*) AS x, count(a.v) AS y MATCH (b)-[:T]->(c), (c)<--(d) RETURN x, y, b.k, c.k, d.k
    Then the result should be, in any order:
      | x | y | b.k | c.k | d.k |
      | 8 | 6 | 1 | 3 | 6 |
      | 8 | 6 | 2 | 5 | 4 |
      | 8 | 6 | 5 | 1 | 6 |
    And no side effects

  Scenario: [9] After a total: an optional hop
    Given the knot graph
    When executing query: MATCH (a) WITH count(*) AS x, count(DISTINCT a.v) AS y OPTIONAL MATCH (b)<-[r:T]-(c:B) RETURN x, y, b.k, r.w, c.k
    Then the result should be, in any order:
      | x | y | b.k | r.w | c.k |
      | 6 | 3 | 3 | 1 | 2 |
      | 6 | 3 | 3 | 2 | 3 |
    And no side effects

  Scenario: [10] After a total: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH ()<--(a:A) WITH count(*) AS x, count(DISTINCT a.v) AS y OPTIONAL MATCH (b)-->(c) WHERE c.v >= 2 RETURN x, y, b.k, c.k
    Then the result should be, in any order:
      | x | y | b.k | c.k |
      | 5 | 2 | 2 | 3 |
      | 5 | 2 | 2 | 5 |
      | 5 | 2 | 3 | 1 |
      | 5 | 2 | 3 | 3 |
    And no side effects

  Scenario: [11] After a total: two optional patterns
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH sum(x) AS y, count(x) AS z OPTIONAL MATCH (a:A), (b:B {v: z}) RETURN y, z, a.k, b.k
    Then the result should be, in any order:
      | y | z | a.k | b.k |
      | 9 | 4 | null | null |
    And no side effects

  Scenario: [12] After a total: an optional variable length
    Given the fan graph
    When executing query: MATCH (a)<--() WITH count(*) AS x, max(a.v) AS y OPTIONAL MATCH (b)<-[*1..2]-(c:A) RETURN x, count(*), sum(y), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | x | count(*) | sum(y) | sum(b.k) | sum(c.k) |
      | 8 | 18 | 54 | 45 | 50 |
    And no side effects

  Scenario: [13] After a total: UNWIND
    Given an empty graph
    When executing query: UNWIND [2, 1, 1] AS x WITH sum(x) AS y, max(x) AS z UNWIND [z, 2] AS u RETURN y, z, u
    Then the result should be, in any order:
      | y | z | u |
      | 4 | 2 | 2 |
      | 4 | 2 | 2 |
    And no side effects

  Scenario: [14] After a total: UNWIND of some empty lists
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH sum(x) AS y, count(x) AS z UNWIND [e IN [2, 1] WHERE e < z] AS u RETURN y, z, u
    Then the result should be, in any order:
      | y | z | u |
      | 9 | 4 | 1 |
      | 9 | 4 | 2 |
    And no side effects

  Scenario: [15] After a total: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a)<--() WITH min(a.v) AS x, count(DISTINCT a.v) AS y WITH collect(DISTINCT y) AS l UNWIND l AS z RETURN size(l), z
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | z |
      | 1 | 3 |
    And no side effects

  Scenario: [16] After a total: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH sum(a.v) AS x, count(a.v) AS y WITH * WHERE y <> 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 10 | 5 |
    And no side effects

  Scenario: [17] After a total: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH ()<--(a:B) WITH min(a.v) AS x, max(a.v) AS y WITH DISTINCT y AS z ORDER BY z DESC LIMIT 4 WHERE z >= 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 2 |
    And no side effects

  Scenario: [18] After a total: a pattern in an expression
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH sum(a.v) AS x, max(a.v) AS y MATCH (b {v: y}) WITH * WHERE EXISTS { (b)<--(i) WHERE i.v > 1 } RETURN x, y, b.k
    Then the result should be, in any order:
      | x | y | b.k |
      | 7 | 2 | 1 |
    And no side effects

  Scenario: [19] After a total: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH sum(a.v) AS x, max(a.v) AS y MATCH (b {v: y}) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN x, y, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | x | y | b.k | r.w | c.k | c.v |
      | 11 | 3 | 1 | 1 | 8 | 2 |
      | 11 | 3 | 6 | 1 | 8 | 2 |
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
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [20] After a total: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() WITH sum(a.v) AS x, max(a.v) AS y MERGE (b:B {v: y}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN x, y, b.k, b.v
    Then the result should be, in any order:
      | x | y | b.k | b.v |
      | 12 | 3 | 9 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [21] After a total: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH min(b.v) AS x, count(DISTINCT b.v) AS y MATCH (c {v: y}) MERGE (c)-[:T {w: 1}]->(d:A) RETURN x, y, c.k, d.k, d.v
    Then the result should be, in any order:
      | x | y | c.k | d.k | d.v |
      | 1 | 2 | 1 | 2 | 1 |
      | 1 | 2 | 3 | null | null |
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
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [22] After a total: SET of a property
    Given the knot graph
    When executing query: MATCH (a) WITH count(*) AS x, count(DISTINCT a.v) AS y MATCH (b {v: y}) SET b.v = 4 - b.k RETURN x, y, b.k, b.v
    Then the result should be, in any order:
      | x | y | b.k | b.v |
      | 6 | 3 | 5 | -1 |
      | 6 | 3 | 6 | -2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: -2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: -1}) |

  Scenario: [23] After a total: SET of a map
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH min(b.v) AS x, count(DISTINCT b.v) AS y MATCH (c {v: y}) SET c += {v: 4 - c.k, s: null} RETURN x, y, c.k, c.v
    Then the result should be, in any order:
      | x | y | c.k | c.v |
      | 1 | 3 | 3 | 1 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [24] After a total: SET of a label
    Given the trail graph
    When executing query: MATCH (a)-->() WITH count(*) AS x, max(a.v) AS y MATCH (b {v: y}) SET b:A:B RETURN x, y, b.k, b.v
    Then the result should be, in any order:
      | x | y | b.k | b.v |
      | 8 | 3 | 1 | 3 |
      | 8 | 3 | 6 | 3 |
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

  Scenario: [25] After a total: REMOVE
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH sum(x) AS y, max(x) AS z MATCH (a {v: z}) REMOVE a.v RETURN y, z, a.k, a.v
    Then the result should be, in any order:
      | y | z | a.k | a.v |
      | 8 | 3 | 3 | null |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab'}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [26] After a total: DELETE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() WITH sum(a.v) AS x, max(a.v) AS y MATCH (b)-[r]->() DELETE r RETURN x, y, b.k, b.v
    Then the result should be, in any order:
      | x | y | b.k | b.v |
      | 12 | 3 | 1 | 2 |
      | 12 | 3 | 1 | 2 |
      | 12 | 3 | 1 | 2 |
      | 12 | 3 | 2 | null |
      | 12 | 3 | 3 | 3 |
      | 12 | 3 | 3 | 3 |
      | 12 | 3 | 4 | 1 |
      | 12 | 3 | 5 | 2 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [27] After a total: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)-->() WITH min(a.v) AS x, count(DISTINCT a.v) AS y MATCH (b {v: y}) DETACH DELETE b RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 3 |
      | 1 | 3 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 5 |
      | -properties | 10 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 5 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
