# Written by scripts/make_combinations.py. The next new case is [38].
Feature: Each clause after groups of nodes

  Scenario: [1] After groups of nodes: a join on a value
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a, sum(a.v) AS x MATCH (b {v: x}) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 2 | 1 | 2 |
      | 2 | 1 | 5 |
    And no side effects

  Scenario: [2] After groups of nodes: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH b, sum(b.v) AS x MATCH (c) WHERE c.v <= x RETURN b.k, count(*), sum(x), sum(c.k)
    Then the result should be, in any order:
      | b.k | count(*) | sum(x) | sum(c.k) |
      | 1 | 5 | 30 | 18 |
      | 2 | 2 | 2 | 7 |
      | 5 | 3 | 6 | 11 |
      | 6 | 5 | 15 | 18 |
    And no side effects

  Scenario: [3] After groups of nodes: a bound node
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH b, sum(b.v) AS x MATCH (b:B) RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | 2 |
      | 3 | 4 |
    And no side effects

  Scenario: [4] After groups of nodes: an outgoing hop
    Given the fan graph
    When executing query: MATCH (a) WITH a, sum(a.v) AS x MATCH (a)-[r:U|V]->(b) RETURN a.k, x, r.w, b.k
    Then the result should be, in any order:
      | a.k | x | r.w | b.k |
      | 1 | 2 | 1 | 2 |
      | 2 | 0 | 2 | 3 |
      | 4 | 1 | 1 | 4 |
    And no side effects

  Scenario: [5] After groups of nodes: an incoming hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(a.v) AS x MATCH (a)<-[{w: 1}]-(b) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 2 | 6 |
      | 2 | 2 | 4 |
      | 3 | 0 | 1 |
      | 5 | 2 | 2 |
      | 5 | 2 | 4 |
    And no side effects

  Scenario: [6] After groups of nodes: an undirected hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH a, sum(a.v) AS x MATCH (a)-[:T]-(b:B) RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 2 | 3 | 3 |
      | 3 | 4 | 2 |
      | 3 | 4 | 3 |
    And no side effects

  Scenario: [7] After groups of nodes: a variable length
    Given the trail graph
    When executing query: MATCH ()-->(a:A) WITH a, sum(a.v) AS x MATCH p = (a)-[:T*..2]->(b) RETURN a.k, x, length(p), b.k
    Then the result should be, in any order:
      | a.k | x | length(p) | b.k |
      | 2 | 1 | 1 | 5 |
      | 2 | 1 | 2 | 1 |
      | 3 | 0 | 1 | 6 |
    And no side effects

  Scenario: [8] After groups of nodes: two patterns
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x MATCH (a)-[:T]->(b), (b)<--(c) RETURN a.k, x, b.k, c.k
    Then the result should be, in any order:
      | a.k | x | b.k | c.k |
      | 1 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 4 |
      | 1 | 2 | 2 | 4 |
      | 2 | 2 | 3 | 3 |
      | 3 | 2 | 3 | 2 |
    And no side effects

  Scenario: [9] After groups of nodes: an optional hop
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH b, count(*) AS x OPTIONAL MATCH (b)<-[r:T]-(c) RETURN b.k, x, r.w, c.k
    Then the result should be, in any order:
      | b.k | x | r.w | c.k |
      | 1 | 2 | null | null |
      | 2 | 2 | 1 | 1 |
      | 2 | 2 | 2 | 1 |
      | 3 | 2 | 1 | 2 |
      | 3 | 2 | 2 | 3 |
      | 4 | 1 | 1 | 5 |
      | 5 | 1 | null | null |
    And no side effects

  Scenario: [10] After groups of nodes: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH ()<--(a:A) WITH a, count(*) AS x OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 RETURN a.k, x, b.k
    Then the result should be, in any order:
      | a.k | x | b.k |
      | 1 | 2 | null |
      | 2 | 2 | null |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [11] After groups of nodes: two optional patterns
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b, count(b.v) AS x OPTIONAL MATCH (b:B), (c:B {v: x}) RETURN b.k, x, c.k
    Then the result should be, in any order:
      | b.k | x | c.k |
      | 1 | 3 | null |
      | 2 | 0 | null |
      | 3 | 2 | null |
      | 4 | 1 | 4 |
      | 5 | 1 | null |
    And no side effects

  Scenario: [12] After groups of nodes: an optional variable length
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x OPTIONAL MATCH (a)<-[*2..3]-(b:A) RETURN a.k, count(*), sum(x), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(b.k) |
      | 1 | 5 | 5 | 19 |
      | 2 | 1 | 1 | 0 |
      | 3 | 5 | 5 | 18 |
      | 4 | 1 | 2 | 0 |
      | 5 | 1 | 1 | 4 |
      | 6 | 2 | 4 | 12 |
    And no side effects

  Scenario: [13] After groups of nodes: UNWIND
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a, sum(a.v) AS x UNWIND [null, x] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 2 | 1 | 1 |
      | 2 | 1 | null |
      | 3 | 0 | 0 |
      | 3 | 0 | null |
      | 4 | 4 | 4 |
      | 4 | 4 | null |
      | 6 | 6 | 6 |
      | 6 | 6 | null |
    And no side effects

  Scenario: [14] After groups of nodes: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH ()-->(a:B) WITH a, sum(a.v) AS x UNWIND [e IN [1, 2, 2] WHERE e < x] AS y RETURN a.k, x, y
    Then the result should be, in any order:
      | a.k | x | y |
      | 1 | 6 | 1 |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 5 | 2 | 1 |
    And no side effects

  Scenario: [15] After groups of nodes: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH b, sum(b.v) AS x WITH collect(x) AS l UNWIND l AS y RETURN size(l), y
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | y |
      | 5 | 0 |
      | 5 | 1 |
      | 5 | 2 |
      | 5 | 6 |
      | 5 | 6 |
    And no side effects

  Scenario: [16] After groups of nodes: DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(*) AS x WITH DISTINCT x AS y RETURN y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | 5 |
    And no side effects

  Scenario: [17] After groups of nodes: ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(*) AS x WITH * ORDER BY x DESC, a.k DESC LIMIT 4 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 5 | 1 |
    And no side effects

  Scenario: [18] After groups of nodes: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a, count(a.v) AS x WITH * ORDER BY x DESC, a.k SKIP 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 3 | 0 |
    And no side effects

  Scenario: [19] After groups of nodes: groups of values
    Given the trail graph
    When executing query: MATCH ()-->(a:B) WITH a, count(*) AS x WITH x AS y, count(*) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 2 | 3 |
    And no side effects

  Scenario: [20] After groups of nodes: a total
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH a, count(*) AS x WITH min(x) AS y, max(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 3 |
    And no side effects

  Scenario: [21] After groups of nodes: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, count(*) AS x WITH b, x AS y WHERE y > 1 RETURN b.k, y
    Then the result should be, in any order:
      | b.k | y |
      | 2 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [22] After groups of nodes: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a) WITH a, sum(a.v) AS x WITH DISTINCT a, x AS y ORDER BY y DESC, a.k LIMIT 4 WHERE y <> 2 RETURN a.k, y
    Then the result should be, in any order:
      | a.k | y |
      | 1 | 3 |
      | 2 | 1 |
      | 6 | 3 |
    And no side effects

  Scenario: [23] After groups of nodes: a pattern in an expression
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH b, count(*) AS x WITH *, size([(b)<--(i) WHERE i.v > 1 | i.k]) AS y RETURN b.k, x, y
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | x | y |
      | 1 | 1 | 1 |
      | 2 | 1 | 1 |
      | 3 | 1 | 2 |
      | 4 | 2 | 0 |
      | 5 | 1 | 1 |
      | 6 | 2 | 0 |
    And no side effects

  Scenario: [24] After groups of nodes: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(*) AS x CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN a.k, x, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | r.w | b.k | b.v |
      | 1 | 5 | 1 | 8 | 2 |
      | 2 | 1 | 1 | 8 | 2 |
      | 3 | 2 | 1 | 8 | 2 |
      | 4 | 1 | 1 | 8 | 2 |
      | 5 | 1 | 1 | 8 | 2 |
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
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [25] After groups of nodes: MERGE with actions
    Given the trail graph
    When executing query: MATCH ()<--(a:B) WITH a, sum(a.v) AS x MERGE (b:A {v: x}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN a.k, x, b.k, b.v
    Then the result should be, in any order:
      | a.k | x | b.k | b.v |
      | 1 | 3 | 6 | 3 |
      | 3 | 0 | 9 | 0 |
      | 4 | 4 | 9 | 4 |
      | 5 | 1 | 2 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 6 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'b', v: 1}) |
      | (:A {k: 6, s: 'b', v: 3}) |
      | (:A {k: 9, v: 0}) |
      | (:A {k: 9, v: 4}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [26] After groups of nodes: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH b, count(b.v) AS x MERGE (b)-[:T]-(c:B) RETURN b.k, x, c.k, c.v
    Then the result should be, in any order:
      | b.k | x | c.k | c.v |
      | 1 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 1 |
      | 2 | 2 | 3 | 2 |
      | 3 | 2 | 2 | 1 |
      | 3 | 2 | 3 | 2 |
      | 4 | 0 | null | null |
      | 5 | 1 | null | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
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
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T] | null |

  Scenario: [27] After groups of nodes: SET of a property
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH a, count(*) AS x SET a.v = 4 - a.k RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 3 | 3 |
      | 2 | 1 | 2 |
      | 4 | 1 | 0 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, s: 'ba', v: 0}) |

  Scenario: [28] After groups of nodes: SET of a map
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() WITH a, count(*) AS x SET a += {v: 4 - a.k, s: null} RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 2 | 3 |
      | 3 | 2 | 1 |
      | 5 | 1 | -1 |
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

  Scenario: [29] After groups of nodes: SET of a label
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, count(*) AS x SET b:A RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 3 | 2 |
      | 2 | 1 | null |
      | 4 | 1 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [30] After groups of nodes: REMOVE
    Given the knot graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x REMOVE a.v, a:A RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 1 | null |
      | 2 | 3 | null |
      | 3 | 2 | null |
      | 4 | 1 | null |
      | 5 | 1 | null |
    And the side effects should be:
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2, s: 'ab'}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 1, s: 'ba'}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba'}) |

  Scenario: [31] After groups of nodes: DELETE
    Given the knot graph
    When executing query: MATCH ()<--(a:B) WITH a, sum(a.v) AS x MATCH (a)<-[r:T]-() DELETE r RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 3 | 4 | 2 |
      | 3 | 4 | 2 |
    And the side effects should be:
      | -relationships | 4 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [32] After groups of nodes: DETACH DELETE
    Given the fan graph
    When executing query: MATCH ()<--(a:B) WITH a, sum(a.v) AS x DETACH DELETE a RETURN x
    Then the result should be, in any order:
      | x |
      | 0 |
      | 1 |
      | 6 |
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

  Scenario: [33] After groups of nodes: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH ()-->(a:A) WITH a, count(a.v) AS x RETURN DISTINCT x AS y
    Then the result should be, in any order:
      | y |
      | 0 |
      | 1 |
    And no side effects

  Scenario: [34] After groups of nodes: RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH b, count(*) AS x RETURN * ORDER BY x, b.k LIMIT 4
    Then the result should be, in order:
      | b | x |
      | (:B {k: 1, s: 'ab', v: 3}) | 1 |
      | (:A {k: 2, s: 'ba', v: 1}) | 1 |
      | (:A:B {k: 3, s: 'aB'}) | 1 |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 |
    And no side effects

  Scenario: [35] After groups of nodes: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) WITH b, sum(b.v) AS x RETURN * ORDER BY x, b.k SKIP 1
    Then the result should be, in order:
      | b | x |
      | (:A {k: 2, s: 'ba', v: 1}) | 1 |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 |
      | (:B {k: 1, s: 'ab', v: 3}) | 3 |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
    And no side effects

  Scenario: [36] After groups of nodes: RETURN with groups of values
    Given the trail graph
    When executing query: MATCH ()-->(a:A) WITH a, count(*) AS x RETURN x AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [37] After groups of nodes: RETURN with a total
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH b, sum(b.v) AS x RETURN sum(x) AS y, count(x) AS z
    Then the result should be, in any order:
      | y | z |
      | 13 | 5 |
    And no side effects
