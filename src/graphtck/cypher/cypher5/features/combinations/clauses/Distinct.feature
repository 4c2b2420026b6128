# Written by scripts/make_combinations.py. The next new case is [37].
Feature: Each clause after DISTINCT

  Scenario: [1] After DISTINCT: a join on a value
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH DISTINCT a.v AS x MATCH (b {v: x}) RETURN x, b.k
    Then the result should be, in any order:
      | x | b.k |
      | 1 | 2 |
      | 1 | 5 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 6 |
    And no side effects

  Scenario: [2] After DISTINCT: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT b, b.v AS x MATCH (c) WHERE c.v >= x RETURN b.k, count(*), sum(x), sum(c.k)
    Then the result should be, in any order:
      | b.k | count(*) | sum(x) | sum(c.k) |
      | 1 | 2 | 6 | 7 |
      | 2 | 5 | 5 | 18 |
      | 4 | 3 | 6 | 11 |
      | 5 | 5 | 5 | 18 |
      | 6 | 2 | 6 | 7 |
    And no side effects

  Scenario: [3] After DISTINCT: a bound node
    Given the knot graph
    When executing query: MATCH (a)-->() WITH DISTINCT a, a.v AS x MATCH (a:B) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [4] After DISTINCT: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT b, b.v AS x MATCH (b)-[r:T]->(c) RETURN b.k, x, r.w, c.k
    Then the result should be, in any order:
      | b.k | x | r.w | c.k |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 2 | 2 |
      | 2 | 1 | 1 | 3 |
      | 3 | 2 | 2 | 3 |
      | 5 | 3 | 1 | 4 |
    And no side effects

  Scenario: [5] After DISTINCT: an incoming hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH DISTINCT b.v AS x MATCH (c)<-[:T {w: 1}]-(d) RETURN x, c.k, d.k
    Then the result should be, in any order:
      | x | c.k | d.k |
      | 1 | 2 | 1 |
      | 1 | 3 | 2 |
      | 1 | 4 | 5 |
      | 2 | 2 | 1 |
      | 2 | 3 | 2 |
      | 2 | 4 | 5 |
      | null | 2 | 1 |
      | null | 3 | 2 |
      | null | 4 | 5 |
    And no side effects

  Scenario: [6] After DISTINCT: an undirected hop
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT b, b.v AS x MATCH (b)-[:U]-(c:A) RETURN b.k, x, c.k
    Then the result should be, in any order:
      | b.k | x | c.k |
      | 2 | 1 | 4 |
      | 3 | 2 | 1 |
      | 4 | null | 2 |
    And no side effects

  Scenario: [7] After DISTINCT: a variable length
    Given the trail graph
    When executing query: MATCH (a)-->() WITH DISTINCT a, a.v AS x MATCH (a)-[:T*..2]->(b) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 3 | 3 |
      | 1 | 3 | 6 |
      | 2 | 1 | 1 |
      | 2 | 1 | 5 |
      | 3 | null | 6 |
      | 4 | 2 | 2 |
      | 4 | 2 | 5 |
      | 5 | 1 | 1 |
      | 5 | 1 | 3 |
    And no side effects

  Scenario: [8] After DISTINCT: two patterns
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH DISTINCT b, b.v AS x MATCH (b)-[:T]->(c), (c)<--(d) RETURN b.k, x, c.k, d.k
    Then the result should be, in any order:
      | b.k | x | c.k | d.k |
      | 2 | 1 | 3 | 3 |
      | 3 | 2 | 3 | 2 |
    And no side effects

  Scenario: [9] After DISTINCT: an optional hop
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT b, b.v AS x OPTIONAL MATCH (b)-[r:T]->(c) RETURN b.k, x, r.w, c.k
    Then the result should be, in any order:
      | b.k | x | r.w | c.k |
      | 1 | 3 | 1 | 3 |
      | 2 | 1 | 1 | 5 |
      | 3 | null | null | 6 |
      | 5 | 1 | 2 | 1 |
      | 6 | 3 | null | null |
    And no side effects

  Scenario: [10] After DISTINCT: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH DISTINCT a, a.v AS x OPTIONAL MATCH (a)<--(b) WHERE b.v < 3 RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 2 | 3 |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 3 | 2 | 2 |
      | 3 | 2 | 3 |
      | 4 | null | null |
      | 5 | 3 | 2 |
    And no side effects

  Scenario: [11] After DISTINCT: two optional patterns
    Given the knot graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH DISTINCT x AS y OPTIONAL MATCH (a:A), (b:B {v: y}) RETURN y, count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | y | count(*) | sum(a.k) | sum(b.k) |
      | 1 | 4 | 13 | 8 |
      | 2 | 4 | 13 | 12 |
      | 3 | 4 | 13 | 24 |
      | null | 1 | 0 | 0 |
    And no side effects

  Scenario: [12] After DISTINCT: an optional variable length
    Given the knot graph
    When executing query: MATCH (a)<--() WITH DISTINCT a, a.v AS x OPTIONAL MATCH (a)<-[*0..1]-(b:A) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 2 | 1 |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 2 | 1 | 2 |
      | 2 | 1 | 4 |
      | 3 | 2 | 2 |
      | 4 | null | 4 |
      | 5 | 3 | 2 |
    And no side effects

  Scenario: [13] After DISTINCT: UNWIND
    Given an empty graph
    When executing query: UNWIND [2, 1, 1] AS x WITH DISTINCT x AS y UNWIND [y, null, 1] AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | null |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | null |
    And no side effects

  Scenario: [14] After DISTINCT: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH ()-->(a:B) WITH DISTINCT a, a.v AS x UNWIND [e IN [2, 1] WHERE e < x] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
    And no side effects

  Scenario: [15] After DISTINCT: collect and UNWIND
    Given an empty graph
    When executing query: UNWIND [2, 1, 1] AS x WITH DISTINCT x AS y WITH collect(y) AS l UNWIND l AS z RETURN size(l), z
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | z |
      | 2 | 1 |
      | 2 | 2 |
    And no side effects

  Scenario: [16] After DISTINCT: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH DISTINCT b.v AS x WITH x AS y ORDER BY y LIMIT 3 RETURN y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [17] After DISTINCT: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH DISTINCT a.v AS x WITH x AS y ORDER BY y DESC SKIP 3 RETURN y
    Then the result should be, in any order:
      | y |
      | 1 |
    And no side effects

  Scenario: [18] After DISTINCT: groups of nodes
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH DISTINCT a, b.v AS x WITH a, count(x) AS y RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [19] After DISTINCT: groups of values
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT b, b.v AS x WITH x AS y, count(*) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
      | 3 | 2 |
      | null | 1 |
    And no side effects

  Scenario: [20] After DISTINCT: a total
    Given the trail graph
    When executing query: MATCH (a) WITH DISTINCT a.v AS x WITH count(*) AS y, max(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 4 | 3 |
    And no side effects

  Scenario: [21] After DISTINCT: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a) WITH DISTINCT a.v AS x WITH * WHERE x <= 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [22] After DISTINCT: LIMIT and WHERE
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH DISTINCT x AS y WITH y AS z ORDER BY z LIMIT 4 WHERE z >= 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [23] After DISTINCT: a pattern in an expression
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT b, b.v AS x WITH * WHERE (b)-[:T]->() RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [24] After DISTINCT: CREATE of a relationship
    Given the knot graph
    When executing query: MATCH (a)<--() WITH DISTINCT a.v AS x MATCH (b {v: x}) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN x, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | x | b.k | r.w | c.k | c.v |
      | 1 | 2 | 1 | 8 | 2 |
      | 2 | 1 | 1 | 8 | 2 |
      | 2 | 3 | 1 | 8 | 2 |
      | 3 | 5 | 1 | 8 | 2 |
      | 3 | 6 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 5 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [25] After DISTINCT: MERGE with actions
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH DISTINCT x AS y MERGE (a:B {v: y}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' RETURN y, a.k, a.v
    Then the result should be, in any order:
      | y | a.k | a.v |
      | 1 | 4 | 1 |
      | 2 | 1 | 2 |
      | 4 | 9 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'b', v: 1}) |
      | (:B {k: 9, v: 4}) |

  Scenario: [26] After DISTINCT: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH ()-->(a:B) WITH DISTINCT a.v AS x MATCH (b {v: x}) MERGE (b)-[:T {w: 1}]->(c:A) RETURN x, b.k, c.k, c.v
    Then the result should be, in any order:
      | x | b.k | c.k | c.v |
      | 1 | 2 | null | null |
      | 1 | 5 | null | null |
      | 3 | 1 | 3 | null |
      | 3 | 6 | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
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
      | 2 | [:T {w: 1}] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [27] After DISTINCT: SET of a property
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH DISTINCT x AS y MATCH (a {v: y}) SET a.v = 4 - a.k, a.s = 'b' RETURN y, a.k, a.v
    Then the result should be, in any order:
      | y | a.k | a.v |
      | 1 | 2 | 2 |
      | 1 | 5 | -1 |
      | 2 | 4 | 0 |
      | 3 | 1 | 3 |
      | 3 | 6 | -2 |
    And the side effects should be:
      | +properties | 9 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'b', v: 2}) |
      | (:A {k: 6, s: 'b', v: -2}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, s: 'b', v: 0}) |
      | (:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 5, s: 'b', v: -1}) |

  Scenario: [28] After DISTINCT: SET of a map
    Given the trail graph
    When executing query: MATCH (a)<--() WITH DISTINCT a.v AS x MATCH (b {v: x}) SET b += {v: 4 - b.k, s: null} RETURN x, b.k, b.v
    Then the result should be, in any order:
      | x | b.k | b.v |
      | 1 | 2 | 2 |
      | 1 | 5 | -1 |
      | 3 | 1 | 3 |
      | 3 | 6 | -2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: -2}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |

  Scenario: [29] After DISTINCT: SET of a label
    Given the knot graph
    When executing query: MATCH ()<--(a:B) WITH DISTINCT a.v AS x MATCH (b {v: x}) SET b:A:B RETURN x, b.k, b.v
    Then the result should be, in any order:
      | x | b.k | b.v |
      | 1 | 2 | 1 |
      | 2 | 1 | 2 |
      | 2 | 3 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [30] After DISTINCT: REMOVE
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH DISTINCT x AS y MATCH (a {v: y}) REMOVE a:A RETURN y, a.k, a.v
    Then the result should be, in any order:
      | y | a.k | a.v |
      | 1 | 4 | 1 |
      | 2 | 1 | 2 |
      | 2 | 5 | 2 |
      | 3 | 3 | 3 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | ({k: 3, s: 'ab', v: 3}) |
      | ({k: 5, s: 'ab', v: 2}) |

  Scenario: [31] After DISTINCT: DELETE
    Given the knot graph
    When executing query: UNWIND [2, 1, 1] AS x WITH DISTINCT x AS y MATCH (a)-[r]->() DELETE r RETURN y, count(*), sum(a.k), sum(a.v)
    Then the result should be, in any order:
      | y | count(*) | sum(a.k) | sum(a.v) |
      | 1 | 8 | 21 | 13 |
      | 2 | 8 | 21 | 13 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [32] After DISTINCT: DETACH DELETE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() WITH DISTINCT a, a.v AS x DETACH DELETE a RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 2 |
      | 3 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [33] After DISTINCT: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH DISTINCT a.v AS x RETURN x AS y ORDER BY y DESC LIMIT 3
    Then the result should be, in order:
      | y |
      | null |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [34] After DISTINCT: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH DISTINCT a.v AS x RETURN * ORDER BY x SKIP 3
    Then the result should be, in order:
      | x |
      | null |
    And no side effects

  Scenario: [35] After DISTINCT: RETURN with groups of values
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT b, b.v AS x RETURN x AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
      | 3 | 2 |
      | null | 1 |
    And no side effects

  Scenario: [36] After DISTINCT: RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT a, b.v AS x RETURN count(*) AS y, count(x) AS z
    Then the result should be, in any order:
      | y | z |
      | 6 | 5 |
    And no side effects
