# Written by scripts/make_combinations.py. The next new case is [87].
Feature: Each clause on no rows and on null nodes

  Scenario: [1] On no rows: a join on a value
    Given the trail graph
    When executing query: MATCH (a {v: 0}) MATCH (b {v: a.v}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [2] On no rows: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a:Absent) MATCH (b) WHERE b.v > a.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [3] On no rows: a bound node
    Given the knot graph
    When executing query: MATCH (a {v: 0}) MATCH (a:A {v: 3}) RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And no side effects

  Scenario: [4] On no rows: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a:Absent) MATCH (a)-[r:T]->(b) RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
    And no side effects

  Scenario: [5] On no rows: an incoming hop
    Given the fan graph
    When executing query: MATCH (a:Absent) MATCH (a)<-[:T {w: 1}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [6] On no rows: an undirected hop
    Given the fan graph
    When executing query: MATCH (a {v: 0}) MATCH (a)-[:U]-(b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [7] On no rows: a variable length
    Given the fan graph
    When executing query: MATCH (a {v: 0}) MATCH (a)-[:T*1..2]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [8] On no rows: two patterns
    Given the knot graph
    When executing query: MATCH (a {v: 0}) MATCH (a)-[:T]->(b), (a)-->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
    And no side effects

  Scenario: [9] On no rows: an optional hop
    Given the trail graph
    When executing query: MATCH (a:Absent) OPTIONAL MATCH p = (a)<-[r:T]-(b:A) RETURN a.k, length(p), r.w, b.k
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k |
    And no side effects

  Scenario: [10] On no rows: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a {v: 0}) OPTIONAL MATCH (a)-->(b) WHERE b.v <= 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [11] On no rows: two optional patterns
    Given the knot graph
    When executing query: MATCH (a {v: 0}) OPTIONAL MATCH (a:B), (b:A {v: a.v}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [12] On no rows: an optional variable length
    Given the knot graph
    When executing query: MATCH (a:Absent) OPTIONAL MATCH (a)<-[:T*0..1]-(b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [13] On no rows: UNWIND
    Given the fan graph
    When executing query: MATCH (a:Absent) UNWIND [3, 1, 3] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [14] On no rows: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a:Absent) UNWIND [e IN [2, 1] WHERE e < a.v] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [15] On no rows: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a:Absent) WITH collect(DISTINCT a.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
    And no side effects

  Scenario: [16] On no rows: DISTINCT
    Given the knot graph
    When executing query: MATCH (a {v: 0}) WITH DISTINCT a, a.v AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [17] On no rows: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a:Absent) WITH DISTINCT * RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And no side effects

  Scenario: [18] On no rows: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a {v: 0}) WITH * ORDER BY a.k DESC LIMIT 2 RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And no side effects

  Scenario: [19] On no rows: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a:Absent) WITH a, a.v AS x ORDER BY x DESC, a.k DESC SKIP 2 LIMIT 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [20] On no rows: groups of nodes
    Given the fan graph
    When executing query: MATCH (a {v: 0}) WITH a, count(*) AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [21] On no rows: groups of values
    Given the knot graph
    When executing query: MATCH (a {v: 0}) WITH a.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
    And no side effects

  Scenario: [22] On no rows: a total
    Given the knot graph
    When executing query: MATCH (a:Absent) WITH count(*) AS x, max(a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 0 | null |
    And no side effects

  Scenario: [23] On no rows: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a {v: 0}) WITH a, a.v AS x WHERE x > 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [24] On no rows: LIMIT and WHERE
    Given the fan graph
    When executing query: MATCH (a {v: 0}) WITH a, a.v AS x ORDER BY x DESC, a.k DESC LIMIT 4 WHERE x <= 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [25] On no rows: a filter on groups
    Given the knot graph
    When executing query: MATCH (a:Absent) WITH a, count(DISTINCT a.v) AS x WHERE x = 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [26] On no rows: a pattern in an expression
    Given the trail graph
    When executing query: MATCH (a {v: 0}) WITH * WHERE NOT (a)-[:T]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And no side effects

  Scenario: [27] On no rows: CREATE of a relationship
    Given the knot graph
    When executing query: MATCH (a:Absent) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
    And no side effects

  Scenario: [28] On no rows: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a:Absent) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
    And no side effects

  Scenario: [29] On no rows: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a {v: 0}) MERGE (a)-[:T]-(b:B) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
    And no side effects

  Scenario: [30] On no rows: SET of a property
    Given the knot graph
    When executing query: MATCH (a {v: 0}) SET a.v = a.k - 1, a.s = 'b' RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
    And no side effects

  Scenario: [31] On no rows: SET of a map
    Given the knot graph
    When executing query: MATCH (a {v: 0}) SET a = {k: a.k, v: 2} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
    And no side effects

  Scenario: [32] On no rows: SET of a label
    Given the knot graph
    When executing query: MATCH (a {v: 0}) SET a:A:B RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
    And no side effects

  Scenario: [33] On no rows: REMOVE
    Given the fan graph
    When executing query: MATCH (a:Absent) REMOVE a.v RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
    And no side effects

  Scenario: [34] On no rows: DELETE
    Given the knot graph
    When executing query: MATCH (a:Absent) MATCH (a)-[r]->() DELETE r RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
    And no side effects

  Scenario: [35] On no rows: DETACH DELETE
    Given the fan graph
    When executing query: MATCH (a {v: 0}) DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects

  Scenario: [36] On no rows: RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a:Absent) RETURN DISTINCT a.v AS x
    Then the result should be, in any order:
      | x |
    And no side effects

  Scenario: [37] On no rows: RETURN with DISTINCT *
    Given the trail graph
    When executing query: MATCH (a {v: 0}) RETURN DISTINCT *, a.v AS x
    Then the result should be, in any order:
      | a | x |
    And no side effects

  Scenario: [38] On no rows: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a:Absent) RETURN * ORDER BY a.k LIMIT 2
    Then the result should be, in order:
      | a |
    And no side effects

  Scenario: [39] On no rows: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a {v: 0}) RETURN * ORDER BY a.k DESC SKIP 3 LIMIT 3
    Then the result should be, in order:
      | a |
    And no side effects

  Scenario: [40] On no rows: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a:Absent) RETURN a.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
    And no side effects

  Scenario: [41] On no rows: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a {v: 0}) RETURN count(*) AS x, count(a.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 0 | 0 |
    And no side effects

  Scenario: [42] On a null node: a join on a value
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) MATCH (b {v: a.v}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [43] On a null node: MATCH with WHERE
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) MATCH (b) WHERE b.v <= a.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [44] On a null node: a bound node
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) MATCH (a:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And no side effects

  Scenario: [45] On a null node: an outgoing hop
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) MATCH (a)-[r:T|U]->(b) RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
    And no side effects

  Scenario: [46] On a null node: an incoming hop
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) MATCH (a)<-[{w: 1}]-(b) WHERE b.v <> 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [47] On a null node: an undirected hop
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) MATCH (a)-[:U]-(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [48] On a null node: a variable length
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) MATCH (a)-[:T*..2]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [49] On a null node: two patterns
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) MATCH (a)-[:T]->(b), (a)-->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
    And no side effects

  Scenario: [50] On a null node: an optional hop
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[r:U]-(b:A) RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
      | null | null | null |
    And no side effects

  Scenario: [51] On a null node: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-->(b) WHERE b.v < 3 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | null | null |
    And no side effects

  Scenario: [52] On a null node: two optional patterns
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a:A), (b:A {v: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | null | null |
    And no side effects

  Scenario: [53] On a null node: an optional variable length
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)<-[:T*0..1]-(b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | null | null |
    And no side effects

  Scenario: [54] On a null node: UNWIND
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) UNWIND [3, 1, 3] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | null | 1 |
      | null | 3 |
      | null | 3 |
    And no side effects

  Scenario: [55] On a null node: UNWIND of some empty lists
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [56] On a null node: collect and UNWIND
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH collect(a.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
    And no side effects

  Scenario: [57] On a null node: DISTINCT
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH DISTINCT a.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | null |
    And no side effects

  Scenario: [58] On a null node: DISTINCT *
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH DISTINCT *, a.v AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | null | null |
    And no side effects

  Scenario: [59] On a null node: ORDER BY and LIMIT
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH * ORDER BY a.k DESC LIMIT 4 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | null |
    And no side effects

  Scenario: [60] On a null node: ORDER BY and SKIP
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH a, a.v AS x ORDER BY x DESC, a.k SKIP 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [61] On a null node: groups of nodes
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH a, count(*) AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | null | 1 |
    And no side effects

  Scenario: [62] On a null node: groups of values
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH a.v AS x, count(a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | null | 0 |
    And no side effects

  Scenario: [63] On a null node: a total
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH sum(a.v) AS x, count(DISTINCT a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 0 | 0 |
    And no side effects

  Scenario: [64] On a null node: WITH and WHERE
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH * WHERE a.v > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And no side effects

  Scenario: [65] On a null node: LIMIT and WHERE
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x <> 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [66] On a null node: a filter on groups
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH a, count(DISTINCT a.v) AS x WHERE x < 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | null | 0 |
    And no side effects

  Scenario: [67] On a null node: a pattern in an expression
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x |
      | null | 0 |
    And no side effects

  Scenario: [68] On a null node: SET of a property
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) SET a.v = 2, a.s = 'b' RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | null | null |
    And no side effects

  Scenario: [69] On a null node: SET of a map
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) SET a = {k: a.k, v: 2} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | null | null |
    And no side effects

  Scenario: [70] On a null node: SET of a label
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) SET a:A:B RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | null | null |
    And no side effects

  Scenario: [71] On a null node: REMOVE
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) REMOVE a.v, a:A RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | null | null |
    And no side effects

  Scenario: [72] On a null node: DELETE
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) MATCH (a)<-[r:T]-() DELETE r RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
    And no side effects

  Scenario: [73] On a null node: DETACH DELETE
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects

  Scenario: [74] On a null node: RETURN with DISTINCT
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) RETURN DISTINCT a.v AS x
    Then the result should be, in any order:
      | x |
      | null |
    And no side effects

  Scenario: [75] On a null node: RETURN with DISTINCT *
    Given the fan graph
    When executing query: OPTIONAL MATCH (a:Absent) RETURN DISTINCT *
    Then the result should be, in any order:
      | a |
      | null |
    And no side effects

  Scenario: [76] On a null node: RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) RETURN * ORDER BY a.k LIMIT 3
    Then the result should be, in order:
      | a |
      | null |
    And no side effects

  Scenario: [77] On a null node: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) RETURN * ORDER BY a.k SKIP 2 LIMIT 3
    Then the result should be, in order:
      | a |
    And no side effects

  Scenario: [78] On a null node: RETURN with groups of values
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) RETURN a.v AS x, count(a.v) AS y
    Then the result should be, in any order:
      | x | y |
      | null | 0 |
    And no side effects

  Scenario: [79] On a null node: RETURN with a total
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) RETURN sum(a.v) AS x, max(a.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 0 | null |
    And no side effects

  Scenario: [80] On no rows: a label scan
    Given the knot graph
    When executing query: MATCH (a:Absent) MATCH (b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [81] On no rows: a projection
    Given the knot graph
    When executing query: MATCH (a:Absent) WITH a, a.v AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
    And no side effects

  Scenario: [82] On no rows: CREATE of a node
    Given the trail graph
    When executing query: MATCH (a:Absent) CREATE (b:A {k: 7, v: a.v}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
    And no side effects

  Scenario: [83] On no rows: MERGE of a node
    Given the trail graph
    When executing query: MATCH (a:Absent) MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
    And no side effects

  Scenario: [84] On a null node: a label scan
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) MATCH (b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | null | 1 |
      | null | 3 |
      | null | 4 |
      | null | 5 |
    And no side effects

  Scenario: [85] On a null node: a projection
    Given the trail graph
    When executing query: OPTIONAL MATCH (a:Absent) WITH a, a.v AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | null | null |
    And no side effects

  Scenario: [86] On a null node: CREATE of a node
    Given the knot graph
    When executing query: OPTIONAL MATCH (a:Absent) CREATE (b:A {k: 7, v: a.v}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | null | 7 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
