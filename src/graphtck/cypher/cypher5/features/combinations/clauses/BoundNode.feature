# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after a bound node

  Scenario: [1] After a bound node: a join on a value
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b:A) MATCH (c {v: b.v}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
    And no side effects

  Scenario: [2] After a bound node: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH ()-->(a:B) MATCH (a {v: 2}) MATCH (b) WHERE b.v >= a.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 5 |
      | 3 | 5 |
      | 3 | 6 |
      | 3 | 6 |
    And no side effects

  Scenario: [3] After a bound node: a bound node
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (a:A) MATCH (a:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [4] After a bound node: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (a)-[r:T|U]->(b) RETURN a.k, r.w, b.k
    Then the result should be, in any order:
      | a.k | r.w | b.k |
      | 1 | 1 | 2 |
      | 1 | 2 | 2 |
      | 2 | 1 | 3 |
      | 4 | null | 2 |
    And no side effects

  Scenario: [5] After a bound node: an incoming hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (a {v: 2}) MATCH (a)<-[:T {w: 1}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [6] After a bound node: an undirected hop
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() MATCH (a {v: 2}) MATCH (a)-[:U]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [7] After a bound node: a variable length
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (b:A) MATCH (b)-[:T*2]->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 4 | 2 | 1 |
    And no side effects

  Scenario: [8] After a bound node: two patterns
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b:B) MATCH (b)-[:T]->(c), (c)<--(d) RETURN a.k, b.k, c.k, d.k
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 5 | 1 | 6 |
      | 3 | 1 | 3 | 6 |
    And no side effects

  Scenario: [9] After a bound node: an optional hop
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b:A) OPTIONAL MATCH p = (b)<-[r:T]-(c:A) RETURN a.k, b.k, length(p), r.w, c.k
    Then the result should be, in any order:
      | a.k | b.k | length(p) | r.w | c.k |
      | 2 | 1 | null | null | null |
      | 2 | 1 | null | null | null |
      | 2 | 4 | null | null | null |
      | 3 | 2 | 1 | 1 | 1 |
      | 3 | 2 | 1 | 2 | 1 |
      | 5 | 2 | 1 | 1 | 1 |
      | 5 | 2 | 1 | 2 | 1 |
    And no side effects

  Scenario: [10] After a bound node: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (b:A) OPTIONAL MATCH (a)-->(c) WHERE c.v < 3 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | null |
      | 3 | 6 | null |
      | 4 | 2 | 2 |
      | 4 | 2 | 5 |
      | 6 | 3 | null |
    And no side effects

  Scenario: [11] After a bound node: two optional patterns
    Given the trail graph
    When executing query: MATCH (a)-->() MATCH (a:A) OPTIONAL MATCH (a:B), (b:B {v: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | null |
      | 3 | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | 6 | null |
      | 6 | null |
    And no side effects

  Scenario: [12] After a bound node: an optional variable length
    Given the trail graph
    When executing query: MATCH (a) MATCH (a:A) OPTIONAL MATCH (a)<-[*1..2]-(b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 4 |
      | 3 | 3 |
      | 3 | 6 |
      | 3 | 6 |
      | 4 | null |
      | 6 | 3 |
      | 6 | 6 |
    And no side effects

  Scenario: [13] After a bound node: UNWIND
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (a:B) UNWIND [3, 1, 3] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [14] After a bound node: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a)<--() MATCH (a:B) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [15] After a bound node: collect and UNWIND
    Given the trail graph
    When executing query: MATCH (a)<--() MATCH (a:B) WITH collect(a.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [16] After a bound node: DISTINCT
    Given the fan graph
    When executing query: MATCH ()-->(a:A) MATCH (a:B) WITH DISTINCT a, a.v AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
    And no side effects

  Scenario: [17] After a bound node: DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)<--() MATCH (a:A) WITH DISTINCT *, a.v AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [18] After a bound node: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b:A) WITH b, b.v AS x ORDER BY x DESC, b.k DESC LIMIT 4 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | 5 | 2 |
    And no side effects

  Scenario: [19] After a bound node: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-->() MATCH (a {v: 2}) WITH * ORDER BY a.k SKIP 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [20] After a bound node: groups of nodes
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b {v: 2}) WITH b, count(b.v) AS x RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [21] After a bound node: groups of values
    Given the trail graph
    When executing query: MATCH ()-->(a:B) MATCH (a:A) WITH a.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | null | 2 |
    And no side effects

  Scenario: [22] After a bound node: a total
    Given the fan graph
    When executing query: MATCH (a) MATCH (a:A) WITH min(a.v) AS x, max(a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 3 |
    And no side effects

  Scenario: [23] After a bound node: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b:A) WITH b, b.v AS x WHERE x >= 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 2 |
    And no side effects

  Scenario: [24] After a bound node: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() MATCH (a:A) WITH a, a.v AS x ORDER BY x, a.k DESC LIMIT 3 WHERE x <= 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [25] After a bound node: a filter on groups
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b:A) WITH b, count(DISTINCT b.v) AS x WHERE x < 2 RETURN b.k, x
    Then the result should be, in any order:
      | b.k | x |
      | 2 | 1 |
      | 3 | 0 |
      | 4 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [26] After a bound node: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a) MATCH (a {v: 2}) WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x |
      | 1 | 0 |
      | 3 | 2 |
    And no side effects

  Scenario: [27] After a bound node: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH (a:A) MATCH (a:B) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 3 | 1 | 8 | 2 |
      | 4 | 1 | 8 | 2 |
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
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 4 |

  Scenario: [28] After a bound node: MERGE with actions
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (b:B) MERGE (c:A {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c:N RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 1 |
      | 2 | 3 | 1 | 2 |
      | 3 | 3 | 1 | 2 |
      | 4 | 2 | 2 | 1 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [29] After a bound node: MERGE of a relationship
    Given the knot graph
    When executing query: MATCH (a) MATCH (a {v: 2}) MERGE (a)-[:T {w: 1}]->(b:A) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 1 |
      | 3 | null | null |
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

  Scenario: [30] After a bound node: SET of a property
    Given the trail graph
    When executing query: MATCH (a)<--() MATCH (a:B) SET a.v = 2 RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 5 | 2 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB', v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 2}) |
      | (:B {k: 5, s: 'aba', v: 2}) |

  Scenario: [31] After a bound node: SET of a map
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (a {v: 2}) SET b += {v: 4 - b.k, s: null} RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 1 |
      | 3 | 2 | 2 |
      | 3 | 3 | 1 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [32] After a bound node: SET of a label
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (a {v: 2}) SET a:B RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [33] After a bound node: REMOVE
    Given the knot graph
    When executing query: MATCH (a) MATCH (a:A {v: 3}) REMOVE a.v, a:A RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 6 | null |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 6, s: 'ba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [34] After a bound node: DELETE
    Given the trail graph
    When executing query: MATCH ()<--(a:B) MATCH (a {v: 2}) MATCH (a)-[r]->() DELETE r RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [35] After a bound node: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() MATCH (a:A) DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [36] After a bound node: RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() MATCH (a:A) RETURN DISTINCT a.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [37] After a bound node: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (b:A) RETURN DISTINCT *, b.v AS x
    Then the result should be, in any order:
      | a | b | x |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:B {k: 2}) | (:A {k: 3, s: 'ab', v: 3}) | 3 |
    And no side effects

  Scenario: [38] After a bound node: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b:A) RETURN * ORDER BY b.k DESC, a.k LIMIT 4
    Then the result should be, in order:
      | a | b |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 3, s: 'ab', v: 3}) |
      | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) |
    And no side effects

  Scenario: [39] After a bound node: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)<--(b) MATCH (b:A) RETURN * ORDER BY b.k, a.k DESC SKIP 1
    Then the result should be, in order:
      | a | b |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 1, s: 'ba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:A {k: 4}) |
    And no side effects

  Scenario: [40] After a bound node: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (a {v: 2}) RETURN a.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 2 | 4 |
    And no side effects

  Scenario: [41] After a bound node: RETURN with a total
    Given the knot graph
    When executing query: MATCH (a:B) MATCH (a:A) RETURN count(*) AS x, max(a.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 2 | 3 |
    And no side effects
