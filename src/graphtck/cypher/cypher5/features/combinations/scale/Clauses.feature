# Written by scripts/make_combinations.py. The next new case is [37].
Feature: Each clause on forty nodes

  Scenario: [1] On forty nodes: a label scan
    Given the crowd graph
    When executing query: MATCH (a:A) MATCH (b:A:B) RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 405 | 8400 | 8748 |
    And no side effects

  Scenario: [2] On forty nodes: a join on a value
    Given the crowd graph
    When executing query: MATCH (a:A) MATCH (b {v: a.v}) RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 158 | 2875 | 2925 |
    And no side effects

  Scenario: [3] On forty nodes: MATCH with WHERE
    Given the crowd graph
    When executing query: MATCH (a:A) MATCH (b) WHERE b.v >= a.v RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 445 | 8391 | 8555 |
    And no side effects

  Scenario: [4] On forty nodes: a bound node
    Given the crowd graph
    When executing query: MATCH (a:A) MATCH (a:A {v: 3}) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 25 |
    And no side effects

  Scenario: [5] On forty nodes: an outgoing hop
    Given the crowd graph
    When executing query: MATCH (a:A) MATCH (a)-[r:U|V]->(b) RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
      | 25 | 1 | 32 |
      | 25 | 2 | 26 |
      | 26 | 1 | 34 |
      | 26 | 2 | 25 |
      | 36 | 2 | 27 |
      | 36 | 3 | 21 |
    And no side effects

  Scenario: [6] On forty nodes: an incoming hop
    Given the crowd graph
    When executing query: MATCH (a) MATCH (a)<-[{w: 1}]-(b) WHERE b.v < 3 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 38 | 27 |
    And no side effects

  Scenario: [7] On forty nodes: an undirected hop
    Given the crowd graph
    When executing query: MATCH (a) MATCH (a)-[:T]-(b:A) RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 39 | 630 | 640 |
    And no side effects

  Scenario: [8] On forty nodes: a variable length
    Given the crowd graph
    When executing query: MATCH (a:A) MATCH (a)-[:T*2]->(b) RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 18 | 266 | 298 |
    And no side effects

  Scenario: [9] On forty nodes: two patterns
    Given the crowd graph
    When executing query: MATCH (a) MATCH (a)-[:T]->(b), (a)-->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 25 | 26 | 26 |
      | 25 | 26 | 32 |
      | 33 | 30 | 33 |
      | 33 | 33 | 30 |
    And no side effects

  Scenario: [10] On forty nodes: an optional hop
    Given the crowd graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[r:T]->(b:B) RETURN count(*), sum(a.k), sum(length(p)), sum(r.w), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(length(p)) | sum(r.w) | sum(b.k) |
      | 40 | 820 | 14 | 24 | 241 |
    And no side effects

  Scenario: [11] On forty nodes: OPTIONAL MATCH with WHERE
    Given the crowd graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v <= 2 RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 44 | 824 | 341 |
    And no side effects

  Scenario: [12] On forty nodes: two optional patterns
    Given the crowd graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a:B), (b:A {v: 2}) RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 42 | 884 | 930 |
    And no side effects

  Scenario: [13] On forty nodes: an optional variable length
    Given the crowd graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<-[:T*2..3]-(b:A) RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 57 | 1123 | 462 |
    And no side effects

  Scenario: [14] On forty nodes: UNWIND
    Given the crowd graph
    When executing query: MATCH (a:A) UNWIND [a.v, null, 1] AS x RETURN count(*), sum(a.k), sum(x)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(x) |
      | 81 | 1680 | 141 |
    And no side effects

  Scenario: [15] On forty nodes: UNWIND of some empty lists
    Given the crowd graph
    When executing query: MATCH (a) UNWIND [e IN [2, 1] WHERE e < a.v] AS x RETURN count(*), sum(a.k), sum(x)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(x) |
      | 62 | 1225 | 91 |
    And no side effects

  Scenario: [16] On forty nodes: collect and UNWIND
    Given the crowd graph
    When executing query: MATCH (a:A) WITH collect(DISTINCT a.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 7 | 1 |
      | 7 | 2 |
      | 7 | 3 |
      | 7 | 4 |
      | 7 | 5 |
      | 7 | 6 |
      | 7 | 7 |
    And no side effects

  Scenario: [17] On forty nodes: a projection
    Given the crowd graph
    When executing query: MATCH (a) WITH a, a.v % 2 AS x RETURN count(*), sum(a.k), sum(x)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(x) |
      | 40 | 820 | 20 |
    And no side effects

  Scenario: [18] On forty nodes: DISTINCT
    Given the crowd graph
    When executing query: MATCH (a) WITH DISTINCT a.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | null |
    And no side effects

  Scenario: [19] On forty nodes: ORDER BY and LIMIT
    Given the crowd graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | null |
      | 16 | null |
      | 21 | null |
    And no side effects

  Scenario: [20] On forty nodes: ORDER BY and SKIP
    Given the crowd graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x DESC, a.k DESC SKIP 2 RETURN count(*), sum(a.k), sum(x)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(x) |
      | 38 | 744 | 162 |
    And no side effects

  Scenario: [21] On forty nodes: groups of nodes
    Given the crowd graph
    When executing query: MATCH (a) WITH a, count(a.v) AS x RETURN count(*), sum(a.k), sum(x)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(x) |
      | 40 | 820 | 34 |
    And no side effects

  Scenario: [22] On forty nodes: groups of values
    Given the crowd graph
    When executing query: MATCH (a) WITH a.v AS x, count(a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 4 |
      | 3 | 3 |
      | 4 | 4 |
      | 5 | 10 |
      | 6 | 6 |
      | 7 | 6 |
      | null | 0 |
    And no side effects

  Scenario: [23] On forty nodes: a total
    Given the crowd graph
    When executing query: MATCH (a) WITH sum(a.v) AS x, count(DISTINCT a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 162 | 7 |
    And no side effects

  Scenario: [24] On forty nodes: WITH and WHERE
    Given the crowd graph
    When executing query: MATCH (a:A) WITH * WHERE a.v >= 2 RETURN count(*), sum(a.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) |
      | 22 | 426 |
    And no side effects

  Scenario: [25] On forty nodes: LIMIT and WHERE
    Given the crowd graph
    When executing query: MATCH (a) WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 3 WHERE x > 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 30 | 2 |
      | 32 | 2 |
    And no side effects

  Scenario: [26] On forty nodes: a filter on groups
    Given the crowd graph
    When executing query: MATCH (a:A) WITH a, count(DISTINCT a.v) AS x WHERE x < 2 RETURN count(*), sum(a.k), sum(x)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(x) |
      | 27 | 560 | 23 |
    And no side effects

  Scenario: [27] On forty nodes: a pattern in an expression
    Given the crowd graph
    When executing query: MATCH (a:A) WITH * WHERE (a)-[:T]->() RETURN count(*), sum(a.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) |
      | 20 | 333 |
    And no side effects

  Scenario: [28] On forty nodes: CREATE of a node
    Given the crowd graph
    When executing query: MATCH (a:A) CREATE (b:B {k: 7, v: a.v}) RETURN count(*), sum(a.k), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) | sum(b.v) |
      | 27 | 560 | 189 | 114 |
    And the side effects should be:
      | +nodes | 27 |
      | +properties | 50 |

  Scenario: [29] On forty nodes: CREATE of a relationship
    Given the crowd graph
    When executing query: MATCH (a) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN count(*), sum(a.k), sum(r.w), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(r.w) | sum(b.k) | sum(b.v) |
      | 40 | 820 | 40 | 320 | 80 |
    And the side effects should be:
      | +nodes | 40 |
      | +relationships | 40 |
      | +properties | 120 |

  Scenario: [30] On forty nodes: MERGE of a relationship
    Given the crowd graph
    When executing query: MATCH (a:A) MERGE (a)-[:T]-(b:A) RETURN count(*), sum(a.k), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) | sum(b.v) |
      | 40 | 758 | 490 | 145 |
    And the side effects should be:
      | +nodes | 8 |
      | +relationships | 8 |

  Scenario: [31] On forty nodes: SET of a property
    Given the crowd graph
    When executing query: MATCH (a) SET a.v = a.k - 1 RETURN count(*), sum(a.k), sum(a.v)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(a.v) |
      | 40 | 820 | 780 |
    And the side effects should be:
      | +properties | 40 |
      | -properties | 34 |

  Scenario: [32] On forty nodes: SET of a map
    Given the crowd graph
    When executing query: MATCH (a:A) SET a += {v: 4 - a.k, s: null} RETURN count(*), sum(a.k), sum(a.v)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(a.v) |
      | 27 | 560 | -452 |
    And the side effects should be:
      | +properties | 27 |
      | -properties | 23 |

  Scenario: [33] On forty nodes: SET of a label
    Given the crowd graph
    When executing query: MATCH (a:A) SET a:B RETURN count(*), sum(a.k), sum(a.v)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(a.v) |
      | 27 | 560 | 114 |
    And no side effects

  Scenario: [34] On forty nodes: REMOVE
    Given the crowd graph
    When executing query: MATCH (a) REMOVE a.v, a:A RETURN count(*), sum(a.k), sum(a.v)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(a.v) |
      | 40 | 820 | 0 |
    And the side effects should be:
      | -labels | 1 |
      | -properties | 34 |

  Scenario: [35] On forty nodes: DELETE
    Given the crowd graph
    When executing query: MATCH (a:A) MATCH (a)-[r]->() DELETE r RETURN count(*), sum(a.k), sum(a.v)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(a.v) |
      | 27 | 540 | 110 |
    And the side effects should be:
      | -relationships | 27 |
      | -properties | 27 |

  Scenario: [36] On forty nodes: DETACH DELETE
    Given the crowd graph
    When executing query: MATCH (a:A) DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 27 |
    And the side effects should be:
      | -nodes | 27 |
      | -relationships | 57 |
      | -labels | 1 |
      | -properties | 107 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 17, v: 6}) |
      | (:B {k: 18, v: 6}) |
      | (:B {k: 1}) |
      | (:B {k: 20, v: 6}) |
      | (:B {k: 24, v: 7}) |
      | (:B {k: 27, v: 2}) |
      | (:B {k: 31, v: 4}) |
      | ({k: 14, v: 2}) |
      | ({k: 19, v: 5}) |
      | ({k: 2, v: 3}) |
      | ({k: 21}) |
      | ({k: 28, v: 4}) |
      | ({k: 38, v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:U {w: 1}] | 17 |
      | 1 | [:U {w: 1}] | 19 |
      | 1 | [:U {w: 1}] | 24 |
      | 1 | [:U {w: 1}] | 27 |
      | 1 | [:U {w: 2}] | 18 |
      | 1 | [:U {w: 2}] | 28 |
      | 1 | [:U {w: 2}] | 38 |
      | 1 | [:U {w: 3}] | 14 |
      | 1 | [:U {w: 3}] | 20 |
      | 1 | [:U {w: 3}] | 21 |
      | 1 | [:U {w: 3}] | 31 |
      | 17 | [:T {w: 1}] | 18 |
      | 18 | [:T {w: 1}] | 19 |
      | 19 | [:T {w: 1}] | 20 |
      | 27 | [:T {w: 1}] | 38 |
      | 28 | [:T {w: 1}] | 27 |
