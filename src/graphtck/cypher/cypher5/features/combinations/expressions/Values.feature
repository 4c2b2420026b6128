# Written by scripts/make_combinations.py. The next new case is [157].
Feature: Each value in each place

  Scenario: [1] In DISTINCT: a sum or difference
    Given the knot graph
    When executing query: MATCH (a) RETURN DISTINCT a.v + 1 AS y
    Then the result should be, in any order:
      | y |
      | 2 |
      | 3 |
      | 4 |
      | null |
    And no side effects

  Scenario: [2] In a grouping key: a sum or difference
    Given the fan graph
    When executing query: MATCH (a) RETURN 4 - a.v AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [3] In an aggregate: a sum or difference
    Given the trail graph
    When executing query: MATCH (a) RETURN sum(a.v + 1) AS total, count(DISTINCT a.v - 1) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 15 | 3 |
    And no side effects

  Scenario: [4] In a sort key: a sum or difference
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k ORDER BY 4 - a.v, a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 6 |
      | 4 |
      | 2 |
    And no side effects

  Scenario: [5] In the properties of a node: a sum or difference
    Given the knot graph
    When executing query: MATCH (a) MATCH (b:A {v: 4 - a.v}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 2 | 6 |
      | 3 | 1 |
      | 5 | 2 |
      | 6 | 2 |
    And no side effects

  Scenario: [6] In the properties of a hop: a sum or difference
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-[{w: 4 - a.v}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [7] In UNWIND: a sum or difference
    Given the trail graph
    When executing query: MATCH (a) UNWIND [a.v - 1, 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 2 |
      | 2 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 3 | null |
      | 4 | 0 |
      | 4 | 1 |
      | 5 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 6 | 2 |
    And no side effects

  Scenario: [8] In WHERE: a sum or difference
    Given the fan graph
    When executing query: MATCH (a) WHERE 4 - a.v > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [9] In SET: a sum or difference
    Given the knot graph
    When executing query: MATCH (a) SET a += {z: a.v + 1} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 3}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 4}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 3}) |
      | ({k: 5, s: 'Ba', v: 3, z: 4}) |

  Scenario: [10] In CREATE: a sum or difference
    Given the trail graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: a.v - 1}]->(:N {v: a.v - 1}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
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
      | (:N {v: 0}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 0}] | null |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 3 | [:T] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 2}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [11] In MERGE: a sum or difference
    Given the fan graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: a.v - 1}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 9 | 1 |
      | 3 | 1 | 2 |
      | 3 | 5 | 2 |
      | 4 | 9 | 0 |
      | 5 | 9 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 9, v: 0}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [12] In an action of MERGE: a sum or difference
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON CREATE SET a.z = a.v + 1 RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3, z: 4}) |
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
      | 6 | [:T] | null |

  Scenario: [13] In DISTINCT: a product or negation
    Given the trail graph
    When executing query: MATCH (a) RETURN DISTINCT -a.v + 4 AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [14] In a grouping key: a product or negation
    Given the knot graph
    When executing query: MATCH (a) RETURN a.v * 2 AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 2 | 1 |
      | 4 | 2 |
      | 6 | 2 |
      | null | 1 |
    And no side effects

  Scenario: [15] In an aggregate: a product or negation
    Given the trail graph
    When executing query: MATCH (a) RETURN sum(-a.v + 4) AS total, count(DISTINCT -a.v + 4) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 10 | 3 |
    And no side effects

  Scenario: [16] In a sort key: a product or negation
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v * 2, a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 2 |
      | 1 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [17] In the properties of a node: a product or negation
    Given the trail graph
    When executing query: MATCH (a) MATCH (b:A {v: -a.v + 4}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 6 |
      | 4 | 4 |
      | 5 | 6 |
      | 6 | 2 |
    And no side effects

  Scenario: [18] In the properties of a hop: a product or negation
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[{w: -a.v + 4}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 6 |
      | 6 | 1 |
    And no side effects

  Scenario: [19] In UNWIND: a product or negation
    Given the knot graph
    When executing query: MATCH (a) UNWIND [a.v * 2, 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 4 |
      | 2 | 0 |
      | 2 | 2 |
      | 3 | 0 |
      | 3 | 4 |
      | 4 | 0 |
      | 4 | null |
      | 5 | 0 |
      | 5 | 6 |
      | 6 | 0 |
      | 6 | 6 |
    And no side effects

  Scenario: [20] In WHERE: a product or negation
    Given the knot graph
    When executing query: MATCH (a) WHERE -a.v + 4 < 3 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [21] In SET: a product or negation
    Given the fan graph
    When executing query: MATCH (a) SET a += {z: a.v * 2} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3, z: 6}) |
      | (:A {k: 5, s: 'ab', v: 2, z: 4}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: 4}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 2}) |

  Scenario: [22] In CREATE: a product or negation
    Given the knot graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: a.v * 2}]->(:N {v: -a.v + 4}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 4 | null |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 3}) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T {w: 4}] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 2}] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 6}] | null |

  Scenario: [23] In MERGE: a product or negation
    Given the fan graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: -a.v + 4}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 5 | 2 |
      | 3 | 9 | 1 |
      | 4 | 3 | 3 |
      | 5 | 1 | 2 |
      | 5 | 5 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [24] In an action of MERGE: a product or negation
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON CREATE SET a.z = -a.v + 4 RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3, z: 1}) |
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
      | 6 | [:T] | null |

  Scenario: [25] In DISTINCT: a quotient or remainder
    Given the fan graph
    When executing query: MATCH (a) RETURN DISTINCT 7 / (a.v + 1) AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [26] In a grouping key: a quotient or remainder
    Given the trail graph
    When executing query: MATCH (a) RETURN 7 / (a.v + 1) AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | null | 1 |
    And no side effects

  Scenario: [27] In an aggregate: a quotient or remainder
    Given the knot graph
    When executing query: MATCH (a) RETURN sum(7 / (a.v + 1)) AS total, count(DISTINCT a.v / 2) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 9 | 2 |
    And no side effects

  Scenario: [28] In a sort key: a quotient or remainder
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v / 2 DESC, a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 3 |
      | 1 |
      | 4 |
      | 6 |
    And no side effects

  Scenario: [29] In the properties of a node: a quotient or remainder
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (b:A {v: 7 / (a.v + 1)}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 6 |
      | 3 | null |
      | 4 | 4 |
      | 5 | 6 |
      | 6 | 2 |
    And no side effects

  Scenario: [30] In the properties of a hop: a quotient or remainder
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-[{w: a.v % 2}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 4 | 4 |
    And no side effects

  Scenario: [31] In UNWIND: a quotient or remainder
    Given the fan graph
    When executing query: MATCH (a) UNWIND [a.v / 2, 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 1 |
      | 2 | 0 |
      | 2 | null |
      | 3 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 5 | 1 |
    And no side effects

  Scenario: [32] In WHERE: a quotient or remainder
    Given the knot graph
    When executing query: MATCH (a) WHERE 7 / (a.v + 1) > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [33] In SET: a quotient or remainder
    Given the fan graph
    When executing query: MATCH (a) SET a.z = a.v / 2 RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3, z: 1}) |
      | (:A {k: 5, s: 'ab', v: 2, z: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: 1}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 0}) |

  Scenario: [34] In CREATE: a quotient or remainder
    Given the trail graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: 7 / (a.v + 1)}]->(:N {v: 7 / (a.v + 1)}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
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
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 3}) |
      | (:N) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 3}] | null |
      | 3 | [:T] | 6 |
      | 3 | [:T] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 2}] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [35] In MERGE: a quotient or remainder
    Given the fan graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: 7 / (a.v + 1)}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 5 | 2 |
      | 3 | 9 | 1 |
      | 4 | 3 | 3 |
      | 5 | 1 | 2 |
      | 5 | 5 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [36] In an action of MERGE: a quotient or remainder
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON MATCH SET a.z = a.v % 2 RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 0}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 0}) |
      | (:B) |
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
      | 6 | [:T] | null |

  Scenario: [37] In DISTINCT: a power
    Given the fan graph
    When executing query: MATCH (a) RETURN DISTINCT toInteger(a.v ^ 2) AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 4 |
      | 9 |
      | null |
    And no side effects

  Scenario: [38] In a grouping key: a power
    Given the knot graph
    When executing query: MATCH (a) RETURN toInteger(a.v ^ 2) AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 1 |
      | 4 | 2 |
      | 9 | 2 |
      | null | 1 |
    And no side effects

  Scenario: [39] In an aggregate: a power
    Given the fan graph
    When executing query: MATCH (a) RETURN sum(toInteger(a.v ^ 2)) AS total, count(DISTINCT toInteger(a.v ^ 2)) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 18 | 3 |
    And no side effects

  Scenario: [40] In a sort key: a power
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k ORDER BY toInteger(a.v ^ 2) DESC, a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 2 |
      | 3 |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [41] In the properties of a node: a power
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (b:A {v: toInteger(a.v ^ 2)}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [42] In the properties of a hop: a power
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[{w: toInteger(a.v ^ 2)}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 4 |
      | 2 | 5 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [43] In UNWIND: a power
    Given the fan graph
    When executing query: MATCH (a) UNWIND [toInteger(a.v ^ 2), 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 4 |
      | 2 | 0 |
      | 2 | null |
      | 3 | 0 |
      | 3 | 9 |
      | 4 | 0 |
      | 4 | 1 |
      | 5 | 0 |
      | 5 | 4 |
    And no side effects

  Scenario: [44] In WHERE: a power
    Given the knot graph
    When executing query: MATCH (a) WHERE toInteger(a.v ^ 2) > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [45] In SET: a power
    Given the trail graph
    When executing query: MATCH (a) SET a += {z: toInteger(a.v ^ 2)} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 3 |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 9}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2, z: 4}) |
      | (:B {k: 1, s: 'ab', v: 3, z: 9}) |
      | (:B {k: 5, s: 'aba', v: 1, z: 1}) |

  Scenario: [46] In CREATE: a power
    Given the knot graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: toInteger(a.v ^ 2)}]->(:N {v: toInteger(a.v ^ 2)}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 4 | null |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 4}) |
      | (:N {v: 9}) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T {w: 4}] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 9}] | null |

  Scenario: [47] In MERGE: a power
    Given the trail graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: toInteger(a.v ^ 2)}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 9 | 9 |
      | 2 | 2 | 1 |
      | 4 | 9 | 4 |
      | 5 | 2 | 1 |
      | 6 | 9 | 9 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A {k: 9, v: 4}) |
      | (:A {k: 9, v: 9}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [48] In an action of MERGE: a power
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON CREATE SET a.z = toInteger(a.v ^ 2) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 9}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3, z: 9}) |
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
      | 6 | [:T] | null |

  Scenario: [49] In DISTINCT: a simple CASE
    Given the trail graph
    When executing query: MATCH (a) RETURN DISTINCT CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [50] In a grouping key: a simple CASE
    Given the knot graph
    When executing query: MATCH (a) RETURN CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
    And no side effects

  Scenario: [51] In an aggregate: a simple CASE
    Given the knot graph
    When executing query: MATCH (a) RETURN sum(CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END) AS total, count(DISTINCT CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 11 | 2 |
    And no side effects

  Scenario: [52] In a sort key: a simple CASE
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k ORDER BY CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END DESC, a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 4 |
      | 2 |
      | 3 |
      | 1 |
    And no side effects

  Scenario: [53] In the properties of a node: a simple CASE
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (b:A {v: CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 6 |
      | 3 | null |
      | 4 | 2 |
      | 5 | 6 |
      | 6 | null |
    And no side effects

  Scenario: [54] In the properties of a hop: a simple CASE
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[{w: CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 3 | 6 |
      | 4 | 2 |
      | 4 | 5 |
      | 6 | 3 |
    And no side effects

  Scenario: [55] In UNWIND: a simple CASE
    Given the trail graph
    When executing query: MATCH (a) UNWIND [CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END, 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | null |
      | 2 | 0 |
      | 2 | 3 |
      | 3 | 0 |
      | 3 | null |
      | 4 | 0 |
      | 4 | 1 |
      | 5 | 0 |
      | 5 | 3 |
      | 6 | 0 |
      | 6 | null |
    And no side effects

  Scenario: [56] In WHERE: a simple CASE
    Given the fan graph
    When executing query: MATCH (a) WHERE CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
    And no side effects

  Scenario: [57] In SET: a simple CASE
    Given the fan graph
    When executing query: MATCH (a) SET a.z = CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2, z: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: 1}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 3}) |

  Scenario: [58] In CREATE: a simple CASE
    Given the knot graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END}]->(:N {v: CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 4 | null |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 3}) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 1}] | null |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 3}] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 2}] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 2}] | null |

  Scenario: [59] In MERGE: a simple CASE
    Given the fan graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 9 | 1 |
      | 3 | 1 | 2 |
      | 3 | 5 | 2 |
      | 4 | 3 | 3 |
      | 5 | 9 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [60] In an action of MERGE: a simple CASE
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON CREATE SET a.z = CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 3}) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [61] In DISTINCT: a searched CASE
    Given the trail graph
    When executing query: MATCH (a) RETURN DISTINCT CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 3 |
      | null |
    And no side effects

  Scenario: [62] In a grouping key: a searched CASE
    Given the knot graph
    When executing query: MATCH (a) RETURN CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [63] In an aggregate: a searched CASE
    Given the fan graph
    When executing query: MATCH (a) RETURN sum(CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) AS total, count(DISTINCT CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 7 | 2 |
    And no side effects

  Scenario: [64] In a sort key: a searched CASE
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k ORDER BY CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END, a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 6 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [65] In the properties of a node: a searched CASE
    Given the fan graph
    When executing query: MATCH (a) MATCH (b:A {v: CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 5 |
      | 4 | 1 |
      | 4 | 5 |
      | 5 | 3 |
    And no side effects

  Scenario: [66] In the properties of a hop: a searched CASE
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[{w: CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [67] In UNWIND: a searched CASE
    Given the knot graph
    When executing query: MATCH (a) UNWIND [CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END, 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 3 |
      | 2 | 0 |
      | 2 | 2 |
      | 3 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 4 | 2 |
      | 5 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 6 | 1 |
    And no side effects

  Scenario: [68] In WHERE: a searched CASE
    Given the fan graph
    When executing query: MATCH (a) WHERE CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [69] In SET: a searched CASE
    Given the trail graph
    When executing query: MATCH (a) SET a += {z: CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 3 |
    And the side effects should be:
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1, z: 2}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:A:B {k: 3, s: 'aB', z: 2}) |
      | (:A:B {k: 4, v: 2, z: 3}) |
      | (:B {k: 1, s: 'ab', v: 3, z: 1}) |
      | (:B {k: 5, s: 'aba', v: 1, z: 2}) |

  Scenario: [70] In CREATE: a searched CASE
    Given the trail graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END}]->(:N {v: CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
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
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 2}) |
      | (:N {v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T] | null |
      | 3 | [:T] | 6 |
      | 3 | [:T] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 3}] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [71] In MERGE: a searched CASE
    Given the fan graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 3 |
      | 3 | 9 | 1 |
      | 4 | 1 | 2 |
      | 4 | 5 | 2 |
      | 5 | 3 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [72] In an action of MERGE: a searched CASE
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON MATCH SET a.z = CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 3}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 3}) |
      | (:B) |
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
      | 6 | [:T] | null |

  Scenario: [73] In DISTINCT: coalesce
    Given the fan graph
    When executing query: MATCH (a) RETURN DISTINCT coalesce(a.v, 1) AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [74] In a grouping key: coalesce
    Given the fan graph
    When executing query: MATCH (a) RETURN coalesce(a.v, 2) AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 1 |
    And no side effects

  Scenario: [75] In an aggregate: coalesce
    Given the fan graph
    When executing query: MATCH (a) RETURN sum(coalesce(a.v, null, 3)) AS total, count(DISTINCT coalesce(a.v, 1)) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 11 | 3 |
    And no side effects

  Scenario: [76] In a sort key: coalesce
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k ORDER BY coalesce(a.v, 2), a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 4 |
      | 1 |
      | 2 |
      | 5 |
    And no side effects

  Scenario: [77] In the properties of a node: coalesce
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (b:A {v: coalesce(a.v, 2)}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | null |
      | 5 | 1 |
      | 5 | 5 |
    And no side effects

  Scenario: [78] In the properties of a hop: coalesce
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[{w: coalesce(a.v, 1)}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 3 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 5 |
    And no side effects

  Scenario: [79] In UNWIND: coalesce
    Given the fan graph
    When executing query: MATCH (a) UNWIND [coalesce(a.v, 2), 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 2 |
      | 2 | 0 |
      | 2 | 2 |
      | 3 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 4 | 1 |
      | 5 | 0 |
      | 5 | 2 |
    And no side effects

  Scenario: [80] In WHERE: coalesce
    Given the fan graph
    When executing query: MATCH (a) WHERE coalesce(a.v, 2) = 2 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 5 |
    And no side effects

  Scenario: [81] In SET: coalesce
    Given the knot graph
    When executing query: MATCH (a) SET a.z = coalesce(a.v, 2) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 2}) |
      | (:A {k: 4, z: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 3}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 2}) |
      | ({k: 5, s: 'Ba', v: 3, z: 3}) |

  Scenario: [82] In CREATE: coalesce
    Given the knot graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: coalesce(a.v, 1)}]->(:N {v: coalesce(a.v, null, 3)}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 4 | null |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 3}) |
      | (:N {v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T {w: 2}] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 3}] | null |

  Scenario: [83] In MERGE: coalesce
    Given the trail graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: coalesce(a.v, 2)}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 6 | 3 |
      | 2 | 2 | 1 |
      | 4 | 4 | 2 |
      | 5 | 2 | 1 |
      | 6 | 6 | 3 |
    And no side effects

  Scenario: [84] In an action of MERGE: coalesce
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON CREATE SET a.z = coalesce(a.v, 1) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3, z: 3}) |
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
      | 6 | [:T] | null |

  Scenario: [85] In DISTINCT: a subscript
    Given the trail graph
    When executing query: MATCH (a) RETURN DISTINCT [3, 1, 2][a.v] AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [86] In a grouping key: a subscript
    Given the fan graph
    When executing query: MATCH (a) RETURN [3, 1, 2][-a.v] AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [87] In an aggregate: a subscript
    Given the trail graph
    When executing query: MATCH (a) RETURN sum([3, 1, 2][a.v]) AS total, count(DISTINCT [3, 1, 2][-a.v]) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 4 | 3 |
    And no side effects

  Scenario: [88] In a sort key: a subscript
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k ORDER BY [3, 1, 2][-a.v], a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 4 |
      | 2 |
      | 5 |
      | 1 |
    And no side effects

  Scenario: [89] In the properties of a node: a subscript
    Given the knot graph
    When executing query: MATCH (a) MATCH (b:A {v: [3, 1, 2][-a.v]}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 5 | 6 |
      | 6 | 6 |
    And no side effects

  Scenario: [90] In the properties of a hop: a subscript
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[{w: [3, 1, 2][a.v]}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 4 |
      | 2 | 5 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [91] In UNWIND: a subscript
    Given the fan graph
    When executing query: MATCH (a) UNWIND [[3, 1, 2][a.v], 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 2 |
      | 2 | 0 |
      | 2 | null |
      | 3 | 0 |
      | 3 | null |
      | 4 | 0 |
      | 4 | 1 |
      | 5 | 0 |
      | 5 | 2 |
    And no side effects

  Scenario: [92] In WHERE: a subscript
    Given the knot graph
    When executing query: MATCH (a) WHERE [3, 1, 2][a.v] > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [93] In SET: a subscript
    Given the trail graph
    When executing query: MATCH (a) SET a.z = [3, 1, 2][a.v] RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 3 |
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2, z: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1, z: 1}) |

  Scenario: [94] In CREATE: a subscript
    Given the trail graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: [3, 1, 2][a.v]}]->(:N {v: [3, 1, 2][-a.v]}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 3}) |
      | (:N) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 1}] | null |
      | 3 | [:T] | 6 |
      | 3 | [:T] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 2}] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [95] In MERGE: a subscript
    Given the fan graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: [3, 1, 2][-a.v]}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 9 | 1 |
      | 3 | 3 | 3 |
      | 4 | 1 | 2 |
      | 4 | 5 | 2 |
      | 5 | 9 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [96] In an action of MERGE: a subscript
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON CREATE SET a.z = [3, 1, 2][a.v] RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 1}) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [97] In DISTINCT: a slice
    Given the knot graph
    When executing query: MATCH (a) RETURN DISTINCT size([5, 6, 7, 8][1..a.v]) AS y
    Then the result should be, in any order:
      | y |
      | 0 |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [98] In a grouping key: a slice
    Given the trail graph
    When executing query: MATCH (a) RETURN size([5, 6, 7, 8][..a.v]) AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | null | 1 |
    And no side effects

  Scenario: [99] In an aggregate: a slice
    Given the fan graph
    When executing query: MATCH (a) RETURN sum(size([5, 6, 7, 8][a.v..])) AS total, count(DISTINCT size([5, 6, 7, 8][a.v..])) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 8 | 3 |
    And no side effects

  Scenario: [100] In a sort key: a slice
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY size([5, 6, 7, 8][1..a.v]) DESC, a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 4 |
      | 5 |
      | 6 |
      | 1 |
    And no side effects

  Scenario: [101] In the properties of a node: a slice
    Given the knot graph
    When executing query: MATCH (a) MATCH (b:A {v: size([5, 6, 7, 8][1..a.v])}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 3 | 2 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [102] In the properties of a hop: a slice
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-[{w: size([5, 6, 7, 8][..-a.v])}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [103] In UNWIND: a slice
    Given the knot graph
    When executing query: MATCH (a) UNWIND [size([5, 6, 7, 8][1..a.v]), 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 1 |
      | 2 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 4 | null |
      | 5 | 0 |
      | 5 | 2 |
      | 6 | 0 |
      | 6 | 2 |
    And no side effects

  Scenario: [104] In WHERE: a slice
    Given the fan graph
    When executing query: MATCH (a) WHERE size([5, 6, 7, 8][..a.v]) = 2 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [105] In SET: a slice
    Given the knot graph
    When executing query: MATCH (a) SET a += {z: size([5, 6, 7, 8][1..a.v])} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 0}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 2}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3, z: 2}) |

  Scenario: [106] In CREATE: a slice
    Given the trail graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: size([5, 6, 7, 8][..-a.v])}]->(:N {v: size([5, 6, 7, 8][..-a.v])}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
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
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 3}) |
      | (:N) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 3}] | null |
      | 3 | [:T] | 6 |
      | 3 | [:T] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 2}] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [107] In MERGE: a slice
    Given the fan graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: size([5, 6, 7, 8][..-a.v])}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 5 | 2 |
      | 3 | 9 | 1 |
      | 4 | 3 | 3 |
      | 5 | 1 | 2 |
      | 5 | 5 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [108] In an action of MERGE: a slice
    Given the trail graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON MATCH SET a.z = size([5, 6, 7, 8][1..a.v]) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1, z: 0}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3, z: 2}) |
      | (:B {k: 5, s: 'aba', v: 1, z: 0}) |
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

  Scenario: [109] In DISTINCT: a map
    Given the knot graph
    When executing query: MATCH (a) RETURN DISTINCT {i: a.v, j: 0}['i'] AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [110] In a grouping key: a map
    Given the fan graph
    When executing query: MATCH (a) RETURN {i: a.v, j: 0}['i'] AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [111] In an aggregate: a map
    Given the knot graph
    When executing query: MATCH (a) RETURN sum({i: a.v, j: 0}['i']) AS total, count(DISTINCT {i: a.v, j: 0}['i']) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 11 | 3 |
    And no side effects

  Scenario: [112] In a sort key: a map
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k ORDER BY {i: a.v, j: 0}.i DESC, a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 2 |
      | 3 |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [113] In the properties of a node: a map
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (b:A {v: {i: a.v, j: 0}.i}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | null |
      | 5 | 6 |
      | 6 | 6 |
    And no side effects

  Scenario: [114] In the properties of a hop: a map
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[{w: {i: a.v, j: 0}['i']}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 4 |
      | 2 | 5 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [115] In UNWIND: a map
    Given the trail graph
    When executing query: MATCH (a) UNWIND [{i: a.v, j: 0}['i'], 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 3 |
      | 2 | 0 |
      | 2 | 1 |
      | 3 | 0 |
      | 3 | null |
      | 4 | 0 |
      | 4 | 2 |
      | 5 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 6 | 3 |
    And no side effects

  Scenario: [116] In WHERE: a map
    Given the trail graph
    When executing query: MATCH (a) WHERE {i: a.v, j: 0}['i'] = 2 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
    And no side effects

  Scenario: [117] In SET: a map
    Given the fan graph
    When executing query: MATCH (a) SET a += {z: {i: a.v, j: 0}.i} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3, z: 3}) |
      | (:A {k: 5, s: 'ab', v: 2, z: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 1}) |

  Scenario: [118] In CREATE: a map
    Given the knot graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: {i: a.v, j: 0}.i}]->(:N {v: {i: a.v, j: 0}.i}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 4 | null |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 3}) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T {w: 2}] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 3}] | null |

  Scenario: [119] In MERGE: a map
    Given the fan graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: {i: a.v, j: 0}.i}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 5 | 2 |
      | 3 | 3 | 3 |
      | 4 | 9 | 1 |
      | 5 | 1 | 2 |
      | 5 | 5 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [120] In an action of MERGE: a map
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON CREATE SET a.z = {i: a.v, j: 0}['i'] RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3, z: 3}) |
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
      | 6 | [:T] | null |

  Scenario: [121] In DISTINCT: a list comprehension
    Given the trail graph
    When executing query: MATCH (a) RETURN DISTINCT [e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0] AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [122] In a grouping key: a list comprehension
    Given the knot graph
    When executing query: MATCH (a) RETURN [e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0] AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [123] In an aggregate: a list comprehension
    Given the knot graph
    When executing query: MATCH (a) RETURN sum([e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]) AS total, count(DISTINCT size([e IN [1, 2, 2] WHERE e < a.v])) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 9 | 3 |
    And no side effects

  Scenario: [124] In a sort key: a list comprehension
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k ORDER BY [e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0], a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 3 |
      | 1 |
      | 5 |
      | 4 |
    And no side effects

  Scenario: [125] In the properties of a node: a list comprehension
    Given the fan graph
    When executing query: MATCH (a) MATCH (b:A {v: [e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 1 | 5 |
      | 4 | 3 |
      | 5 | 1 |
      | 5 | 5 |
    And no side effects

  Scenario: [126] In the properties of a hop: a list comprehension
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-[{w: [e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [127] In UNWIND: a list comprehension
    Given the fan graph
    When executing query: MATCH (a) UNWIND [size([e IN [1, 2, 2] WHERE e < a.v]), 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 1 |
      | 2 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 5 | 1 |
    And no side effects

  Scenario: [128] In WHERE: a list comprehension
    Given the knot graph
    When executing query: MATCH (a) WHERE [e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0] < 3 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [129] In SET: a list comprehension
    Given the trail graph
    When executing query: MATCH (a) SET a += {z: [e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 3 |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1, z: 3}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2, z: 2}) |
      | (:B {k: 1, s: 'ab', v: 3, z: 1}) |
      | (:B {k: 5, s: 'aba', v: 1, z: 3}) |

  Scenario: [130] In CREATE: a list comprehension
    Given the trail graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: [e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]}]->(:N {v: size([e IN [1, 2, 2] WHERE e < a.v])}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:N {v: 0}) |
      | (:N {v: 0}) |
      | (:N {v: 1}) |
      | (:N {v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 3}] | null |
      | 3 | [:T] | 6 |
      | 3 | [:T] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 2}] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [131] In MERGE: a list comprehension
    Given the trail graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: size([e IN [1, 2, 2] WHERE e < a.v])}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 6 | 3 |
      | 2 | 9 | 0 |
      | 4 | 2 | 1 |
      | 5 | 9 | 0 |
      | 6 | 6 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A {k: 9, v: 0}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [132] In an action of MERGE: a list comprehension
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON MATCH SET a.z = size([e IN [1, 2, 2] WHERE e < a.v]) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 0}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 1}) |
      | (:B) |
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
      | 6 | [:T] | null |

  Scenario: [133] In DISTINCT: a pattern comprehension
    Given the fan graph
    When executing query: MATCH (a) RETURN DISTINCT size([(a)-[:T]->(i) | i.v]) AS y
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [134] In a grouping key: a pattern comprehension
    Given the fan graph
    When executing query: MATCH (a) RETURN size([(a)-[:T]->(i) | i.v]) AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 0 | 2 |
      | 1 | 1 |
      | 2 | 2 |
    And no side effects

  Scenario: [135] In an aggregate: a pattern comprehension
    Given the fan graph
    When executing query: MATCH (a) RETURN sum(size([(a)<--(i) | i.v])) AS total, count(DISTINCT size([(a)<--(i) | i.v])) AS kinds
    Then the result should be, in any order (ignoring element order for lists):
      | total | kinds |
      | 8 | 4 |
    And no side effects

  Scenario: [136] In a sort key: a pattern comprehension
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k ORDER BY size([(a)<--(i) WHERE i.v > 1 | i.v]), a.k LIMIT 4
    Then the result should be, in order (ignoring element order for lists):
      | a.k |
      | 4 |
      | 6 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [137] In the properties of a node: a pattern comprehension
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (b:A {v: size([(a)-[:T]->(i) | i.v])}) RETURN a.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
      | 6 | null |
    And no side effects

  Scenario: [138] In the properties of a hop: a pattern comprehension
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[{w: size([(a)<--(i) | i.v])}]-(b) RETURN a.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 3 |
      | 3 | 3 |
      | 4 | 5 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [139] In UNWIND: a pattern comprehension
    Given the knot graph
    When executing query: MATCH (a) UNWIND [size([(a)<--(i) | i.v]), 0] AS x RETURN a.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x |
      | 1 | 0 |
      | 1 | 1 |
      | 2 | 0 |
      | 2 | 3 |
      | 3 | 0 |
      | 3 | 2 |
      | 4 | 0 |
      | 4 | 1 |
      | 5 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [140] In WHERE: a pattern comprehension
    Given the knot graph
    When executing query: MATCH (a) WHERE size([(a)<--(i) | i.v]) < 3 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [141] In SET: a pattern comprehension
    Given the knot graph
    When executing query: MATCH (a) SET a += {z: size([(a)-[:T]->(i) WHERE i.v > 1 | i.v])} RETURN a.k, a.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 0}) |
      | (:A {k: 4, z: 0}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 0}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3, z: 0}) |

  Scenario: [142] In CREATE: a pattern comprehension
    Given the fan graph
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: size([(a)-[:T]->(i) | i.v])}]->(:N {v: size([(a)-[:T]->(i) | i.v])}) RETURN a.k, a.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | a.v |
      | 1 | 2 |
      | 3 | 3 |
      | 5 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T {w: 2}] | null |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 2}] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [143] In MERGE: a pattern comprehension
    Given the fan graph
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: size([(a)<--(i) | i.v])}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | b.v |
      | 1 | 3 | 3 |
      | 3 | 9 | 1 |
      | 4 | 1 | 2 |
      | 4 | 5 | 2 |
      | 5 | 9 | 0 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A {k: 9, v: 0}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [144] In an action of MERGE: a pattern comprehension
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON CREATE SET a.z = size([(a)<--(i) | i.v]) RETURN a.k, a.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2, z: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 2}) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [145] In DISTINCT: a parameter
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) RETURN DISTINCT a.v + $one AS y
    Then the result should be, in any order:
      | y |
      | 2 |
      | 3 |
      | 4 |
      | null |
    And no side effects

  Scenario: [146] In a grouping key: a parameter
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) RETURN a.v + $one AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [147] In an aggregate: a parameter
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) RETURN sum(a.v + $one) AS total, count(DISTINCT a.v + $one) AS kinds
    Then the result should be, in any order:
      | total | kinds |
      | 16 | 3 |
    And no side effects

  Scenario: [148] In a sort key: a parameter
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v + $one, a.k LIMIT 4
    Then the result should be, in order:
      | a.k |
      | 2 |
      | 1 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [149] In the properties of a node: a parameter
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) OPTIONAL MATCH (b:A {v: a.v + $one}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 6 |
      | 2 | 1 |
      | 3 | 6 |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects

  Scenario: [150] In the properties of a hop: a parameter
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) MATCH (a)-[{w: a.v + $one}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
    And no side effects

  Scenario: [151] In UNWIND: a parameter
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) UNWIND [a.v + $one, 0] AS x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 4 |
      | 2 | 0 |
      | 2 | 2 |
      | 3 | 0 |
      | 3 | null |
      | 4 | 0 |
      | 4 | 3 |
      | 5 | 0 |
      | 5 | 2 |
      | 6 | 0 |
      | 6 | 4 |
    And no side effects

  Scenario: [152] In WHERE: a parameter
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) WHERE a.v + $one = 2 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 5 |
    And no side effects

  Scenario: [153] In SET: a parameter
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) SET a.z = a.v + $one RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3, z: 4}) |
      | (:A {k: 5, s: 'ab', v: 2, z: 3}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 2}) |

  Scenario: [154] In CREATE: a parameter
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a:A) CREATE (a)-[:T {w: a.v + $one}]->(:N {v: a.v + $one}) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 4 | null |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 2}) |
      | (:N {v: 3}) |
      | (:N {v: 4}) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T {w: 3}] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 2}] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 4}] | null |

  Scenario: [155] In MERGE: a parameter
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) WHERE a.v > 0 MERGE (b:A {v: a.v + $one}) ON CREATE SET b.k = 9 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 6 | 3 |
      | 2 | 1 | 2 |
      | 3 | 6 | 3 |
      | 5 | 9 | 4 |
      | 6 | 9 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 9, v: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [156] In an action of MERGE: a parameter
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) MERGE (a)-[:T]->(:B) ON CREATE SET a.z = a.v + $one RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 2}) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |
