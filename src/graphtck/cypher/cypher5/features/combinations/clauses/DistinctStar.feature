# Written by scripts/make_combinations.py. The next new case is [38].
Feature: Each clause after DISTINCT *

  Scenario: [1] After DISTINCT *: a join on a value
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH DISTINCT * MATCH (c {v: b.v}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 4 | 4 |
      | 3 | 1 | 1 |
      | 3 | 1 | 5 |
      | 5 | 1 | 1 |
      | 5 | 1 | 5 |
    And no side effects

  Scenario: [2] After DISTINCT *: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT *, b.v AS x MATCH (c) WHERE c.v >= x RETURN a.k, count(*), sum(b.k), sum(x), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(x) | sum(c.k) |
      | 1 | 5 | 10 | 5 | 17 |
      | 2 | 6 | 22 | 14 | 26 |
      | 3 | 8 | 16 | 16 | 30 |
      | 4 | 5 | 10 | 5 | 17 |
    And no side effects

  Scenario: [3] After DISTINCT *: a bound node
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH DISTINCT * MATCH (a:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [4] After DISTINCT *: an outgoing hop
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH DISTINCT *, a.v AS x MATCH (a)-[r:T]->(b) RETURN a.k, x, r.w, b.k
    Then the result should be, in any order:
      | a.k | x | r.w | b.k |
      | 1 | 2 | 1 | 4 |
      | 1 | 2 | null | 2 |
    And no side effects

  Scenario: [5] After DISTINCT *: an incoming hop
    Given the knot graph
    When executing query: MATCH ()<--(a:A) WITH DISTINCT * MATCH (a)<-[:T {w: 1}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
      | 4 | 5 |
    And no side effects

  Scenario: [6] After DISTINCT *: an undirected hop
    Given the trail graph
    When executing query: MATCH ()-->(a:A) WITH DISTINCT *, a.v AS x MATCH (a)-[:U]-(b:A) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 3 | null | 6 |
      | 6 | 3 | 3 |
    And no side effects

  Scenario: [7] After DISTINCT *: a variable length
    Given the knot graph
    When executing query: MATCH (a)<--() WITH DISTINCT *, a.v AS x MATCH p = (a)-[:T*..2]->(b) RETURN a.k, x, length(p), b.k
    Then the result should be, in any order:
      | a.k | x | length(p) | b.k |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 2 | 3 |
      | 1 | 2 | 2 | 3 |
      | 2 | 1 | 1 | 3 |
      | 2 | 1 | 2 | 3 |
      | 3 | 2 | 1 | 3 |
      | 5 | 3 | 1 | 4 |
    And no side effects

  Scenario: [8] After DISTINCT *: two patterns
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH DISTINCT * MATCH (a)-[:T]->(b), (b)<--(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 1 |
      | 1 | 4 | 4 |
    And no side effects

  Scenario: [9] After DISTINCT *: an optional hop
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT * OPTIONAL MATCH (b)-[r:T]->(c:A) RETURN a.k, b.k, r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k |
      | 1 | 2 | null | null |
      | 1 | 4 | null | null |
      | 2 | 3 | 1 | 1 |
      | 2 | 3 | 1 | 1 |
      | 3 | 1 | null | null |
      | 4 | 4 | null | null |
      | 5 | 1 | null | null |
    And no side effects

  Scenario: [10] After DISTINCT *: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-->() WITH DISTINCT * OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 1 | 6 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 6 |
      | 4 | null |
      | 5 | 2 |
      | 6 | null |
    And no side effects

  Scenario: [11] After DISTINCT *: two optional patterns
    Given the fan graph
    When executing query: UNWIND [2, 1, 1] AS x WITH DISTINCT *, x AS y OPTIONAL MATCH (a:A), (b:A {v: y}) RETURN x, y, a.k, b.k
    Then the result should be, in any order:
      | x | y | a.k | b.k |
      | 1 | 1 | null | null |
      | 2 | 2 | 1 | 1 |
      | 2 | 2 | 1 | 5 |
      | 2 | 2 | 3 | 1 |
      | 2 | 2 | 3 | 5 |
      | 2 | 2 | 5 | 1 |
      | 2 | 2 | 5 | 5 |
    And no side effects

  Scenario: [12] After DISTINCT *: an optional variable length
    Given the fan graph
    When executing query: UNWIND [2, 1, 1] AS x WITH DISTINCT *, x AS y OPTIONAL MATCH (a)<-[*2..3]-(b:A) RETURN x, count(*), sum(y), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | x | count(*) | sum(y) | sum(a.k) | sum(b.k) |
      | 1 | 25 | 25 | 68 | 73 |
      | 2 | 25 | 50 | 68 | 73 |
    And no side effects

  Scenario: [13] After DISTINCT *: UNWIND
    Given an empty graph
    When executing query: UNWIND [2, 1, 1] AS x WITH DISTINCT *, x AS y UNWIND [y, null, 1] AS z RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 1 | 1 |
      | 1 | 1 | 1 |
      | 1 | 1 | null |
      | 2 | 2 | 1 |
      | 2 | 2 | 2 |
      | 2 | 2 | null |
    And no side effects

  Scenario: [14] After DISTINCT *: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a)-->() WITH DISTINCT *, a.v AS x UNWIND [e IN [2, 1] WHERE e < x] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 4 | 2 | 1 |
      | 6 | 3 | 1 |
      | 6 | 3 | 2 |
    And no side effects

  Scenario: [15] After DISTINCT *: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT * WITH b, collect(b.v) AS l UNWIND l AS x RETURN b.k, size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 1 |
      | 5 | 1 | 2 |
    And no side effects

  Scenario: [16] After DISTINCT *: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-->() WITH DISTINCT * WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | null |
      | 3 | 3 |
      | 5 | 2 |
    And no side effects

  Scenario: [17] After DISTINCT *: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)-->() WITH DISTINCT *, a.v AS x WITH a, x AS y ORDER BY y, a.k SKIP 2 LIMIT 3 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 3 |
      | 4 | 2 |
      | 6 | 3 |
    And no side effects

  Scenario: [18] After DISTINCT *: groups of nodes
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT * WITH b, count(b.v) AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [19] After DISTINCT *: groups of values
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT *, b.v AS x WITH x AS y, count(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | null | 0 |
    And no side effects

  Scenario: [20] After DISTINCT *: a total
    Given the knot graph
    When executing query: MATCH (a)-->() WITH DISTINCT *, a.v AS x WITH count(*) AS y, count(DISTINCT x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 5 | 3 |
    And no side effects

  Scenario: [21] After DISTINCT *: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)-->() WITH DISTINCT * WITH a, a.v AS x WHERE x < 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [22] After DISTINCT *: LIMIT and WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH DISTINCT *, a.v AS x WITH a, x AS y ORDER BY y DESC, a.k LIMIT 4 WHERE y <> 2 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 3 | 3 |
    And no side effects

  Scenario: [23] After DISTINCT *: a filter on groups
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT * WITH b, count(*) AS x WHERE x = 1 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [24] After DISTINCT *: a pattern in an expression
    Given the knot graph
    When executing query: MATCH ()-->(a:B) WITH DISTINCT *, a.v AS x WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS y RETURN a.k, x, y
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | y |
      | 2 | 1 | 2 |
      | 3 | 2 | 1 |
    And no side effects

  Scenario: [25] After DISTINCT *: CREATE of a relationship
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH DISTINCT * MATCH (a {v: x}) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN x, a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | x | a.k | r.w | b.k | b.v |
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
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 6 | [:T {w: 1}] | 8 |

  Scenario: [26] After DISTINCT *: MERGE with actions
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH DISTINCT * MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' RETURN x, a.k, a.v
    Then the result should be, in any order:
      | x | a.k | a.v |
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

  Scenario: [27] After DISTINCT *: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH DISTINCT *, a.v AS x MERGE (a)-[:T {w: 1}]->(b:B) RETURN a.k, x, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | b.k | b.v |
      | 1 | 2 | 2 | 1 |
      | 2 | 1 | 3 | 2 |
      | 3 | 2 | null | null |
      | 5 | 3 | null | null |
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
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | null |

  Scenario: [28] After DISTINCT *: SET of a property
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH DISTINCT *, b.v AS x SET a.v = a.k - 1 RETURN a.k, b.k, x, b.v
    Then the result should be, in any order:
      | a.k | b.k | x | b.v |
      | 1 | 2 | 1 | 1 |
      | 2 | 3 | 2 | 2 |
      | 3 | 3 | 2 | 2 |
      | 5 | 4 | null | null |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 0}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 4}) |

  Scenario: [29] After DISTINCT *: SET of a map
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH DISTINCT *, a.v AS x SET a = {k: a.k, v: 2} RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 2 | 2 |
      | 2 | null | 2 |
      | 4 | 1 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [30] After DISTINCT *: SET of a label
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT * SET b:A RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 1 |
      | 2 | 3 | 2 |
      | 2 | 5 | 3 |
      | 3 | 1 | 2 |
      | 3 | 3 | 2 |
      | 4 | 2 | 1 |
      | 5 | 4 | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 5, s: 'Ba', v: 3}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [31] After DISTINCT *: REMOVE
    Given the trail graph
    When executing query: MATCH ()-->(a:B) WITH DISTINCT *, a.v AS x REMOVE a.v RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 3 | null |
      | 3 | null | null |
      | 5 | 1 | null |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab'}) |
      | (:B {k: 5, s: 'aba'}) |

  Scenario: [32] After DISTINCT *: DELETE
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x WITH DISTINCT *, x AS y MATCH (a)<-[r:T]-() DELETE r RETURN x, count(*), sum(y), sum(a.k), sum(a.v)
    Then the result should be, in any order:
      | x | count(*) | sum(y) | sum(a.k) | sum(a.v) |
      | 1 | 5 | 5 | 17 | 8 |
      | 2 | 5 | 10 | 17 | 8 |
      | 3 | 5 | 15 | 17 | 8 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [33] After DISTINCT *: DETACH DELETE
    Given the knot graph
    When executing query: MATCH ()-->(a:A) WITH DISTINCT *, a.v AS x DETACH DELETE a RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | null |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -properties | 13 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [34] After DISTINCT *: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH DISTINCT *, a.v AS x RETURN * ORDER BY x, a.k LIMIT 3
    Then the result should be, in order:
      | a | x |
      | (:B {k: 4, s: 'ba', v: 1}) | 1 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A {k: 5, s: 'ab', v: 2}) | 2 |
    And no side effects

  Scenario: [35] After DISTINCT *: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT *, b.v AS x RETURN b, x AS y ORDER BY y DESC, b.k DESC SKIP 2 LIMIT 3
    Then the result should be, in order:
      | b | y |
      | (:A {k: 5, s: 'ab', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
    And no side effects

  Scenario: [36] After DISTINCT *: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH DISTINCT * RETURN b.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [37] After DISTINCT *: RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH DISTINCT * RETURN count(*) AS x, max(b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 6 | 3 |
    And no side effects
