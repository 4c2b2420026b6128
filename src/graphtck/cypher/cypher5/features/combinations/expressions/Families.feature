# Written by scripts/make_combinations.py. The next new case is [98].
Feature: Operators and functions after clauses

  Scenario: [1] The comparisons, in setting 1
    Given the fan graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN a.v = 2 AS c1, a.v <> 2 AS c2, a.v < 2 AS c3, a.v <= 2 AS c4, a.v > 2 AS c5, a.v >= 2 AS c6, 1 < a.v < 3 AS c7, a.v IN [1, null] AS c8, a.v IS NULL AS c9
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |
      | false | true | false | false | true | true | false | null | false |
      | false | true | true | true | false | false | false | true | false |
      | null | null | null | null | null | null | null | null | true |
      | true | false | false | true | false | true | true | null | false |
      | true | false | false | true | false | true | true | null | false |
    And no side effects

  Scenario: [2] The comparisons, in setting 2
    Given the trail graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN b.v = 2 AS c1, b.v <> 2 AS c2, b.v < 2 AS c3, b.v <= 2 AS c4, b.v > 2 AS c5, b.v >= 2 AS c6, 1 < b.v < 3 AS c7, b.v IN [1, null] AS c8, b.v IS NULL AS c9
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |
      | false | true | false | false | true | true | false | null | false |
      | false | true | false | false | true | true | false | null | false |
      | false | true | false | false | true | true | false | null | false |
      | false | true | true | true | false | false | false | true | false |
      | false | true | true | true | false | false | false | true | false |
      | false | true | true | true | false | false | false | true | false |
      | null | null | null | null | null | null | null | null | true |
      | null | null | null | null | null | null | null | null | true |
      | true | false | false | true | false | true | true | null | false |
    And no side effects

  Scenario: [3] The comparisons, in setting 3
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN b.v = 2 AS c1, b.v <> 2 AS c2, b.v < 2 AS c3, b.v <= 2 AS c4, b.v > 2 AS c5, b.v >= 2 AS c6, 1 < b.v < 3 AS c7, b.v IN [1, null] AS c8, b.v IS NULL AS c9
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |
      | false | true | false | false | true | true | false | null | false |
      | false | true | false | false | true | true | false | null | false |
      | false | true | false | false | true | true | false | null | false |
      | false | true | false | false | true | true | false | null | false |
      | false | true | false | false | true | true | false | null | false |
      | false | true | true | true | false | false | false | true | false |
      | false | true | true | true | false | false | false | true | false |
      | false | true | true | true | false | false | false | true | false |
      | false | true | true | true | false | false | false | true | false |
      | false | true | true | true | false | false | false | true | false |
    And no side effects

  Scenario: [4] The comparisons, in setting 6
    Given the fan graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN a.v = 2 AS c1, a.v <> 2 AS c2, a.v < 2 AS c3, a.v <= 2 AS c4, a.v > 2 AS c5, a.v >= 2 AS c6, 1 < a.v < 3 AS c7, a.v IN [1, null] AS c8, a.v IS NULL AS c9
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |
      | false | true | false | false | true | true | false | null | false |
      | false | true | true | true | false | false | false | true | false |
      | null | null | null | null | null | null | null | null | true |
      | true | false | false | true | false | true | true | null | false |
      | true | false | false | true | false | true | true | null | false |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | -labels | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'aba', v: 2, z: 1}) |
      | (:A {k: 3, s: 'ab', v: 3, z: 1}) |
      | (:A {k: 5, s: 'ab', v: 2, z: 1}) |
      | ({k: 2, z: 1}) |
      | ({k: 4, s: 'ba', v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:V] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:V] | null |

  Scenario: [5] The logic, in setting 1
    Given the knot graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN a.v > 1 AND null AS c1, a.v > 1 OR null AS c2, a.v > 1 XOR a.v > 2 AS c3, NOT a.v > 1 AS c4, a.v > 1 OR a.v < 3 AND a.v < 1 AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | null | false | true | false |
      | null | null | null | null | null |
      | null | true | false | false | true |
      | null | true | false | false | true |
      | null | true | true | false | true |
      | null | true | true | false | true |
    And no side effects

  Scenario: [6] The logic, in setting 2
    Given the trail graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[r:T|U]-(b) RETURN b.v > 1 AND null AS c1, b.v > 1 OR null AS c2, b.v > 1 XOR b.v > 2 AS c3, NOT b.v > 1 AS c4, b.v > 1 OR b.v < 3 AND b.v < 1 AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | null | false | true | false |
      | false | null | false | true | false |
      | null | null | null | null | null |
      | null | true | false | false | true |
      | null | true | false | false | true |
      | null | true | true | false | true |
    And no side effects

  Scenario: [7] The logic, in setting 3
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN b.v > 1 AND null AS c1, b.v > 1 OR null AS c2, b.v > 1 XOR b.v > 2 AS c3, NOT b.v > 1 AS c4, b.v > 1 OR b.v < 3 AND b.v < 1 AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | null | null | null | null | null |
      | null | null | null | null | null |
      | null | null | null | null | null |
      | null | null | null | null | null |
      | null | null | null | null | null |
      | null | true | true | false | true |
      | null | true | true | false | true |
      | null | true | true | false | true |
      | null | true | true | false | true |
      | null | true | true | false | true |
    And no side effects

  Scenario: [8] The logic, in setting 6
    Given the trail graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN a.v > 1 AND null AS c1, a.v > 1 OR null AS c2, a.v > 1 XOR a.v > 2 AS c3, NOT a.v > 1 AS c4, a.v > 1 OR a.v < 3 AND a.v < 1 AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | null | false | true | false |
      | false | null | false | true | false |
      | null | null | null | null | null |
      | null | true | false | false | true |
      | null | true | false | false | true |
      | null | true | true | false | true |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 2, s: 'ba', v: 1, z: 1}) |
      | (:A {k: 3, s: 'aB', z: 1}) |
      | (:A {k: 4, v: 2, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 1, s: 'ab', v: 3, z: 1}) |
      | ({k: 5, s: 'aba', v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T] | 6 |
      | 3 | [:V] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:V] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | 6 | [:V] | null |

  Scenario: [9] The arithmetic, in setting 1
    Given the trail graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN a.v + 0.5 AS c1, 1 - a.v - 1 AS c2, a.v * 3 AS c3, -a.v / 2 AS c4, -a.v % 2 AS c5, a.v ^ 2 AS c6, +a.v AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 3.5 | -3 | 9 | -1 | -1 | 9.0 | 3 |
      | 3.5 | -3 | 9 | -1 | -1 | 9.0 | 3 |
      | null | null | null | null | null | null | null |
    And no side effects

  Scenario: [10] The arithmetic, in setting 2
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN b.v + 0.5 AS c1, 1 - b.v - 1 AS c2, b.v * 3 AS c3, -b.v / 2 AS c4, -b.v % 2 AS c5, b.v ^ 2 AS c6, +b.v AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 3.5 | -3 | 9 | -1 | -1 | 9.0 | 3 |
      | 3.5 | -3 | 9 | -1 | -1 | 9.0 | 3 |
      | null | null | null | null | null | null | null |
      | null | null | null | null | null | null | null |
    And no side effects

  Scenario: [11] The arithmetic, in setting 3
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN b.v + 0.5 AS c1, 1 - b.v - 1 AS c2, b.v * 3 AS c3, -b.v / 2 AS c4, -b.v % 2 AS c5, b.v ^ 2 AS c6, +b.v AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
    And no side effects

  Scenario: [12] The arithmetic, in setting 6
    Given the fan graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN a.v + 0.5 AS c1, 1 - a.v - 1 AS c2, a.v * 3 AS c3, -a.v / 2 AS c4, -a.v % 2 AS c5, a.v ^ 2 AS c6, +a.v AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 3.5 | -3 | 9 | -1 | -1 | 9.0 | 3 |
      | null | null | null | null | null | null | null |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | -labels | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'aba', v: 2, z: 1}) |
      | (:A {k: 3, s: 'ab', v: 3, z: 1}) |
      | (:A {k: 5, s: 'ab', v: 2, z: 1}) |
      | ({k: 2, z: 1}) |
      | ({k: 4, s: 'ba', v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:V] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:V] | null |

  Scenario: [13] The numeric functions, in setting 1
    Given the trail graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN abs(2 - a.v) AS c1, sign(2 - a.v) AS c2, ceil(-a.v / 2.0) AS c3, floor(-a.v / 2.0) AS c4, round(a.v * 0.6) AS c5, sqrt(a.v * a.v) AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 1 | -1 | -1.0 | -2.0 | 2.0 | 3.0 |
      | 1 | -1 | -1.0 | -2.0 | 2.0 | 3.0 |
      | 1 | 1 | -0.0 | -1.0 | 1.0 | 1.0 |
      | 1 | 1 | -0.0 | -1.0 | 1.0 | 1.0 |
      | null | null | null | null | null | null |
    And no side effects

  Scenario: [14] The numeric functions, in setting 2
    Given the trail graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[r:T|U]-(b) RETURN abs(2 - b.v) AS c1, sign(2 - b.v) AS c2, ceil(-b.v / 2.0) AS c3, floor(-b.v / 2.0) AS c4, round(b.v * 0.6) AS c5, sqrt(b.v * b.v) AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 1 | -1 | -1.0 | -2.0 | 2.0 | 3.0 |
      | 1 | -1 | -1.0 | -2.0 | 2.0 | 3.0 |
      | 1 | 1 | -0.0 | -1.0 | 1.0 | 1.0 |
      | 1 | 1 | -0.0 | -1.0 | 1.0 | 1.0 |
      | null | null | null | null | null | null |
    And no side effects

  Scenario: [15] The numeric functions, in setting 3
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN abs(2 - b.v) AS c1, sign(2 - b.v) AS c2, ceil(-b.v / 2.0) AS c3, floor(-b.v / 2.0) AS c4, round(b.v * 0.6) AS c5, sqrt(b.v * b.v) AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
    And no side effects

  Scenario: [16] The numeric functions, in setting 6
    Given the knot graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN abs(2 - a.v) AS c1, sign(2 - a.v) AS c2, ceil(-a.v / 2.0) AS c3, floor(-a.v / 2.0) AS c4, round(a.v * 0.6) AS c5, sqrt(a.v * a.v) AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 1 | -1 | -1.0 | -2.0 | 2.0 | 3.0 |
      | 1 | -1 | -1.0 | -2.0 | 2.0 | 3.0 |
      | 1 | 1 | -0.0 | -1.0 | 1.0 | 1.0 |
      | null | null | null | null | null | null |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 3 | [:V] | null |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:V] | null |
      | 6 | [:V] | null |

  Scenario: [17] The conversions, in setting 1
    Given the trail graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN toString(a.v) AS c1, toFloat(a.v) AS c2, toInteger(-a.v * 0.6) AS c3, toBoolean(['true', 'false', 'no'][a.v - 1]) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | '1' | 1.0 | 0 | true |
      | '1' | 1.0 | 0 | true |
      | '2' | 2.0 | -1 | false |
      | '3' | 3.0 | -1 | null |
      | '3' | 3.0 | -1 | null |
      | null | null | null | null |
    And no side effects

  Scenario: [18] The conversions, in setting 2
    Given the fan graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN toString(b.v) AS c1, toFloat(b.v) AS c2, toInteger(-b.v * 0.6) AS c3, toBoolean(['true', 'false', 'no'][b.v - 1]) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | '1' | 1.0 | 0 | true |
      | '2' | 2.0 | -1 | false |
      | '2' | 2.0 | -1 | false |
      | '2' | 2.0 | -1 | false |
      | '2' | 2.0 | -1 | false |
      | '3' | 3.0 | -1 | null |
      | '3' | 3.0 | -1 | null |
      | null | null | null | null |
      | null | null | null | null |
    And no side effects

  Scenario: [19] The conversions, in setting 3
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN toString(b.v) AS c1, toFloat(b.v) AS c2, toInteger(-b.v * 0.6) AS c3, toBoolean(['true', 'false', 'no'][b.v - 1]) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | '1' | 1.0 | 0 | true |
      | '1' | 1.0 | 0 | true |
      | '1' | 1.0 | 0 | true |
      | '1' | 1.0 | 0 | true |
      | '1' | 1.0 | 0 | true |
      | '3' | 3.0 | -1 | null |
      | '3' | 3.0 | -1 | null |
      | '3' | 3.0 | -1 | null |
      | '3' | 3.0 | -1 | null |
      | '3' | 3.0 | -1 | null |
    And no side effects

  Scenario: [20] The conversions, in setting 6
    Given the trail graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN toString(a.v) AS c1, toFloat(a.v) AS c2, toInteger(-a.v * 0.6) AS c3, toBoolean(['true', 'false', 'no'][a.v - 1]) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | '1' | 1.0 | 0 | true |
      | '1' | 1.0 | 0 | true |
      | '2' | 2.0 | -1 | false |
      | '3' | 3.0 | -1 | null |
      | '3' | 3.0 | -1 | null |
      | null | null | null | null |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 2, s: 'ba', v: 1, z: 1}) |
      | (:A {k: 3, s: 'aB', z: 1}) |
      | (:A {k: 4, v: 2, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 1, s: 'ab', v: 3, z: 1}) |
      | ({k: 5, s: 'aba', v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T] | 6 |
      | 3 | [:V] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:V] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | 6 | [:V] | null |

  Scenario: [21] The string predicates, in setting 1
    Given the fan graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN a.s STARTS WITH 'b' AS c1, a.s ENDS WITH 'b' AS c2, a.s CONTAINS 'b' AS c3, a.s < 'b' AS c4, a.s + 'c' AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | false | true | true | 'abac' |
      | false | true | true | true | 'abc' |
      | false | true | true | true | 'abc' |
      | null | null | null | null | null |
      | true | false | true | false | 'bac' |
    And no side effects

  Scenario: [22] The string predicates, in setting 2
    Given the knot graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN b.s STARTS WITH 'b' AS c1, b.s ENDS WITH 'b' AS c2, b.s CONTAINS 'b' AS c3, b.s < 'b' AS c4, b.s + 'c' AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | false | true | true | 'abac' |
      | false | false | true | true | 'abac' |
      | false | true | true | true | 'abc' |
      | null | null | null | null | null |
      | null | null | null | null | null |
      | true | false | true | false | 'bac' |
      | true | false | true | false | 'bac' |
      | true | false | true | false | 'bac' |
    And no side effects

  Scenario: [23] The string predicates, in setting 3
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN b.s STARTS WITH 'b' AS c1, b.s ENDS WITH 'b' AS c2, b.s CONTAINS 'b' AS c3, b.s < 'b' AS c4, b.s + 'c' AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | true | true | true | 'abc' |
      | false | true | true | true | 'abc' |
      | false | true | true | true | 'abc' |
      | false | true | true | true | 'abc' |
      | false | true | true | true | 'abc' |
      | true | false | true | false | 'bac' |
      | true | false | true | false | 'bac' |
      | true | false | true | false | 'bac' |
      | true | false | true | false | 'bac' |
      | true | false | true | false | 'bac' |
    And no side effects

  Scenario: [24] The string predicates, in setting 6
    Given the trail graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN a.s STARTS WITH 'b' AS c1, a.s ENDS WITH 'b' AS c2, a.s CONTAINS 'b' AS c3, a.s < 'b' AS c4, a.s + 'c' AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | false | false | true | 'aBc' |
      | false | false | true | true | 'abac' |
      | false | true | true | true | 'abc' |
      | null | null | null | null | null |
      | true | false | true | false | 'bac' |
      | true | false | true | false | 'bac' |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 2, s: 'ba', v: 1, z: 1}) |
      | (:A {k: 3, s: 'aB', z: 1}) |
      | (:A {k: 4, v: 2, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 1, s: 'ab', v: 3, z: 1}) |
      | ({k: 5, s: 'aba', v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T] | 6 |
      | 3 | [:V] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:V] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | 6 | [:V] | null |

  Scenario: [25] The string functions, in setting 1
    Given the fan graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN toUpper(a.s) AS c1, toLower(a.s) AS c2, substring(a.s, 1, 1) AS c3, substring(a.s, 1) AS c4, left(a.s, 1) AS c5, right(a.s, 1) AS c6, replace(a.s, 'a', 'xy') AS c7, split(a.s + 'cac', 'c') AS c8, reverse(a.s) AS c9, size(a.s) AS c10, trim(' ' + a.s + ' ') AS c11, lTrim(' ' + a.s + ' ') AS c12, rTrim(' ' + a.s + ' ') AS c13
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 | c10 | c11 | c12 | c13 |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'ABA' | 'aba' | 'b' | 'ba' | 'a' | 'a' | 'xybxy' | ['aba', 'a', ''] | 'aba' | 3 | 'aba' | 'aba ' | ' aba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | null | null | null | null | null | null | null | null | null | null | null | null | null |
    And no side effects

  Scenario: [26] The string functions, in setting 2
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN toUpper(b.s) AS c1, toLower(b.s) AS c2, substring(b.s, 1, 1) AS c3, substring(b.s, 1) AS c4, left(b.s, 1) AS c5, right(b.s, 1) AS c6, replace(b.s, 'a', 'xy') AS c7, split(b.s + 'cac', 'c') AS c8, reverse(b.s) AS c9, size(b.s) AS c10, trim(' ' + b.s + ' ') AS c11, lTrim(' ' + b.s + ' ') AS c12, rTrim(' ' + b.s + ' ') AS c13
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 | c10 | c11 | c12 | c13 |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'ABA' | 'aba' | 'b' | 'ba' | 'a' | 'a' | 'xybxy' | ['aba', 'a', ''] | 'aba' | 3 | 'aba' | 'aba ' | ' aba' |
      | 'ABA' | 'aba' | 'b' | 'ba' | 'a' | 'a' | 'xybxy' | ['aba', 'a', ''] | 'aba' | 3 | 'aba' | 'aba ' | ' aba' |
      | 'ABA' | 'aba' | 'b' | 'ba' | 'a' | 'a' | 'xybxy' | ['aba', 'a', ''] | 'aba' | 3 | 'aba' | 'aba ' | ' aba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | null | null | null | null | null | null | null | null | null | null | null | null | null |
      | null | null | null | null | null | null | null | null | null | null | null | null | null |
    And no side effects

  Scenario: [27] The string functions, in setting 3
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN toUpper(b.s) AS c1, toLower(b.s) AS c2, substring(b.s, 1, 1) AS c3, substring(b.s, 1) AS c4, left(b.s, 1) AS c5, right(b.s, 1) AS c6, replace(b.s, 'a', 'xy') AS c7, split(b.s + 'cac', 'c') AS c8, reverse(b.s) AS c9, size(b.s) AS c10, trim(' ' + b.s + ' ') AS c11, lTrim(' ' + b.s + ' ') AS c12, rTrim(' ' + b.s + ' ') AS c13
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 | c10 | c11 | c12 | c13 |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
    And no side effects

  Scenario: [28] The string functions, in setting 6
    Given the fan graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN toUpper(a.s) AS c1, toLower(a.s) AS c2, substring(a.s, 1, 1) AS c3, substring(a.s, 1) AS c4, left(a.s, 1) AS c5, right(a.s, 1) AS c6, replace(a.s, 'a', 'xy') AS c7, split(a.s + 'cac', 'c') AS c8, reverse(a.s) AS c9, size(a.s) AS c10, trim(' ' + a.s + ' ') AS c11, lTrim(' ' + a.s + ' ') AS c12, rTrim(' ' + a.s + ' ') AS c13
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 | c10 | c11 | c12 | c13 |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'ABA' | 'aba' | 'b' | 'ba' | 'a' | 'a' | 'xybxy' | ['aba', 'a', ''] | 'aba' | 3 | 'aba' | 'aba ' | ' aba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | null | null | null | null | null | null | null | null | null | null | null | null | null |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | -labels | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'aba', v: 2, z: 1}) |
      | (:A {k: 3, s: 'ab', v: 3, z: 1}) |
      | (:A {k: 5, s: 'ab', v: 2, z: 1}) |
      | ({k: 2, z: 1}) |
      | ({k: 4, s: 'ba', v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:V] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:V] | null |

  Scenario: [29] The lists, in setting 1
    Given the trail graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN [5, 6, 7][a.v] AS c1, [5, 6, 7][-a.v] AS c2, [5, 6, 7][a.v..] AS c3, [5, 6, 7][..a.v] AS c4, [a.v] + [1] AS c5, [e IN [1, 2, 3] WHERE e > a.v | -e] AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 6 | 7 | [6, 7] | [5] | [1, 1] | [-2, -3] |
      | 6 | 7 | [6, 7] | [5] | [1, 1] | [-2, -3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | null | 5 | [] | [5, 6, 7] | [3, 1] | [] |
      | null | 5 | [] | [5, 6, 7] | [3, 1] | [] |
      | null | null | null | null | [null, 1] | [] |
    And no side effects

  Scenario: [30] The lists, in setting 2
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN [5, 6, 7][b.v] AS c1, [5, 6, 7][-b.v] AS c2, [5, 6, 7][b.v..] AS c3, [5, 6, 7][..b.v] AS c4, [b.v] + [1] AS c5, [e IN [1, 2, 3] WHERE e > b.v | -e] AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 6 | 7 | [6, 7] | [5] | [1, 1] | [-2, -3] |
      | 6 | 7 | [6, 7] | [5] | [1, 1] | [-2, -3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | null | 5 | [] | [5, 6, 7] | [3, 1] | [] |
      | null | 5 | [] | [5, 6, 7] | [3, 1] | [] |
      | null | null | null | null | [null, 1] | [] |
      | null | null | null | null | [null, 1] | [] |
    And no side effects

  Scenario: [31] The lists, in setting 3
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN [5, 6, 7][b.v] AS c1, [5, 6, 7][-b.v] AS c2, [5, 6, 7][b.v..] AS c3, [5, 6, 7][..b.v] AS c4, [b.v] + [1] AS c5, [e IN [1, 2, 3] WHERE e > b.v | -e] AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | null | null | null | null | [null, 1] | [] |
      | null | null | null | null | [null, 1] | [] |
      | null | null | null | null | [null, 1] | [] |
      | null | null | null | null | [null, 1] | [] |
      | null | null | null | null | [null, 1] | [] |
    And no side effects

  Scenario: [32] The lists, in setting 6
    Given the knot graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN [5, 6, 7][a.v] AS c1, [5, 6, 7][-a.v] AS c2, [5, 6, 7][a.v..] AS c3, [5, 6, 7][..a.v] AS c4, [a.v] + [1] AS c5, [e IN [1, 2, 3] WHERE e > a.v | -e] AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 6 | 7 | [6, 7] | [5] | [1, 1] | [-2, -3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | null | 5 | [] | [5, 6, 7] | [3, 1] | [] |
      | null | 5 | [] | [5, 6, 7] | [3, 1] | [] |
      | null | null | null | null | [null, 1] | [] |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 3 | [:V] | null |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:V] | null |
      | 6 | [:V] | null |

  Scenario: [33] The list functions, in setting 1
    Given the knot graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN head([a.v, 0]) AS c1, last([0, a.v]) AS c2, tail([0, a.v, 1]) AS c3, reverse([a.v, 0]) AS c4, size([a.v, null]) AS c5, range(1, coalesce(a.v, 0)) AS c6, range(5, coalesce(a.v, 0), -2) AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1 | 1 | [1, 1] | [0, 1] | 2 | [1] | [5, 3, 1] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 3 | 3 | [3, 1] | [0, 3] | 2 | [1, 2, 3] | [5, 3] |
      | 3 | 3 | [3, 1] | [0, 3] | 2 | [1, 2, 3] | [5, 3] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
    And no side effects

  Scenario: [34] The list functions, in setting 2
    Given the fan graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN head([b.v, 0]) AS c1, last([0, b.v]) AS c2, tail([0, b.v, 1]) AS c3, reverse([b.v, 0]) AS c4, size([b.v, null]) AS c5, range(1, coalesce(b.v, 0)) AS c6, range(5, coalesce(b.v, 0), -2) AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1 | 1 | [1, 1] | [0, 1] | 2 | [1] | [5, 3, 1] |
      | 1 | 1 | [1, 1] | [0, 1] | 2 | [1] | [5, 3, 1] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 3 | 3 | [3, 1] | [0, 3] | 2 | [1, 2, 3] | [5, 3] |
      | 3 | 3 | [3, 1] | [0, 3] | 2 | [1, 2, 3] | [5, 3] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
    And no side effects

  Scenario: [35] The list functions, in setting 3
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN head([b.v, 0]) AS c1, last([0, b.v]) AS c2, tail([0, b.v, 1]) AS c3, reverse([b.v, 0]) AS c4, size([b.v, null]) AS c5, range(1, coalesce(b.v, 0)) AS c6, range(5, coalesce(b.v, 0), -2) AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
    And no side effects

  Scenario: [36] The list functions, in setting 6
    Given the trail graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN head([a.v, 0]) AS c1, last([0, a.v]) AS c2, tail([0, a.v, 1]) AS c3, reverse([a.v, 0]) AS c4, size([a.v, null]) AS c5, range(1, coalesce(a.v, 0)) AS c6, range(5, coalesce(a.v, 0), -2) AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1 | 1 | [1, 1] | [0, 1] | 2 | [1] | [5, 3, 1] |
      | 1 | 1 | [1, 1] | [0, 1] | 2 | [1] | [5, 3, 1] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 3 | 3 | [3, 1] | [0, 3] | 2 | [1, 2, 3] | [5, 3] |
      | 3 | 3 | [3, 1] | [0, 3] | 2 | [1, 2, 3] | [5, 3] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 2, s: 'ba', v: 1, z: 1}) |
      | (:A {k: 3, s: 'aB', z: 1}) |
      | (:A {k: 4, v: 2, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 1, s: 'ab', v: 3, z: 1}) |
      | ({k: 5, s: 'aba', v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T] | 6 |
      | 3 | [:V] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:V] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | 6 | [:V] | null |

  Scenario: [37] The quantifiers, in setting 1
    Given the trail graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN all(e IN [2, 3] WHERE e > a.v) AS c1, any(e IN [2, 3] WHERE e > a.v) AS c2, none(e IN [2, 3] WHERE e > a.v) AS c3, single(e IN [2, 3] WHERE e > a.v) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | false | false | true | false |
      | false | false | true | false |
      | false | true | false | true |
      | null | null | null | null |
      | true | true | false | false |
      | true | true | false | false |
    And no side effects

  Scenario: [38] The quantifiers, in setting 2
    Given the trail graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN all(e IN [2, 3] WHERE e > b.v) AS c1, any(e IN [2, 3] WHERE e > b.v) AS c2, none(e IN [2, 3] WHERE e > b.v) AS c3, single(e IN [2, 3] WHERE e > b.v) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | false | false | true | false |
      | false | false | true | false |
      | false | false | true | false |
      | false | true | false | true |
      | null | null | null | null |
      | null | null | null | null |
      | true | true | false | false |
      | true | true | false | false |
      | true | true | false | false |
    And no side effects

  Scenario: [39] The quantifiers, in setting 3
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN all(e IN [2, 3] WHERE e > b.v) AS c1, any(e IN [2, 3] WHERE e > b.v) AS c2, none(e IN [2, 3] WHERE e > b.v) AS c3, single(e IN [2, 3] WHERE e > b.v) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | false | true | false | true |
      | false | true | false | true |
      | false | true | false | true |
      | false | true | false | true |
      | false | true | false | true |
      | null | null | null | null |
      | null | null | null | null |
      | null | null | null | null |
      | null | null | null | null |
      | null | null | null | null |
    And no side effects

  Scenario: [40] The quantifiers, in setting 6
    Given the trail graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN all(e IN [2, 3] WHERE e > a.v) AS c1, any(e IN [2, 3] WHERE e > a.v) AS c2, none(e IN [2, 3] WHERE e > a.v) AS c3, single(e IN [2, 3] WHERE e > a.v) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | false | false | true | false |
      | false | false | true | false |
      | false | true | false | true |
      | null | null | null | null |
      | true | true | false | false |
      | true | true | false | false |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 2, s: 'ba', v: 1, z: 1}) |
      | (:A {k: 3, s: 'aB', z: 1}) |
      | (:A {k: 4, v: 2, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 1, s: 'ab', v: 3, z: 1}) |
      | ({k: 5, s: 'aba', v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T] | 6 |
      | 3 | [:V] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:V] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | 6 | [:V] | null |

  Scenario: [41] The choices, in setting 1
    Given the trail graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN CASE a.v WHEN 1 THEN 5 WHEN null THEN 6 ELSE 7 END AS c1, CASE WHEN a.v > 1 THEN 5 WHEN a.v > 2 THEN 6 END AS c2, coalesce(null, a.v, 0) AS c3
    Then the result should be, in any order:
      | c1 | c2 | c3 |
      | 5 | null | 1 |
      | 5 | null | 1 |
      | 7 | 5 | 2 |
      | 7 | 5 | 3 |
      | 7 | 5 | 3 |
      | 7 | null | 0 |
    And no side effects

  Scenario: [42] The choices, in setting 2
    Given the fan graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN CASE b.v WHEN 1 THEN 5 WHEN null THEN 6 ELSE 7 END AS c1, CASE WHEN b.v > 1 THEN 5 WHEN b.v > 2 THEN 6 END AS c2, coalesce(null, b.v, 0) AS c3
    Then the result should be, in any order:
      | c1 | c2 | c3 |
      | 5 | null | 1 |
      | 7 | 5 | 2 |
      | 7 | 5 | 2 |
      | 7 | 5 | 2 |
      | 7 | 5 | 2 |
      | 7 | 5 | 3 |
      | 7 | 5 | 3 |
      | 7 | null | 0 |
      | 7 | null | 0 |
    And no side effects

  Scenario: [43] The choices, in setting 3
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN CASE b.v WHEN 1 THEN 5 WHEN null THEN 6 ELSE 7 END AS c1, CASE WHEN b.v > 1 THEN 5 WHEN b.v > 2 THEN 6 END AS c2, coalesce(null, b.v, 0) AS c3
    Then the result should be, in any order:
      | c1 | c2 | c3 |
      | 7 | 5 | 2 |
      | 7 | 5 | 2 |
      | 7 | 5 | 2 |
      | 7 | 5 | 2 |
      | 7 | 5 | 2 |
      | 7 | null | 0 |
      | 7 | null | 0 |
      | 7 | null | 0 |
      | 7 | null | 0 |
      | 7 | null | 0 |
    And no side effects

  Scenario: [44] The choices, in setting 6
    Given the knot graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN CASE a.v WHEN 1 THEN 5 WHEN null THEN 6 ELSE 7 END AS c1, CASE WHEN a.v > 1 THEN 5 WHEN a.v > 2 THEN 6 END AS c2, coalesce(null, a.v, 0) AS c3
    Then the result should be, in any order:
      | c1 | c2 | c3 |
      | 5 | null | 1 |
      | 7 | 5 | 2 |
      | 7 | 5 | 2 |
      | 7 | 5 | 3 |
      | 7 | 5 | 3 |
      | 7 | null | 0 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 3 | [:V] | null |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:V] | null |
      | 6 | [:V] | null |

  Scenario: [45] The node functions, in setting 1
    Given the fan graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH (a) WHERE a.k > 0 RETURN labels(a) AS c1, keys(a) AS c2, properties(a) AS c3, a[$key] AS c4, a:A:B AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 1, s: 'aba', v: 2} | 2 | true |
      | ['A'] | ['k', 'v', 's'] | {k: 3, s: 'ab', v: 3} | 3 | false |
      | ['A'] | ['k', 'v', 's'] | {k: 5, s: 'ab', v: 2} | 2 | false |
      | ['B'] | ['k', 'v', 's'] | {k: 4, s: 'ba', v: 1} | 1 | false |
      | ['B'] | ['k'] | {k: 2} | null | false |
    And no side effects

  Scenario: [46] The node functions, in setting 2
    Given the fan graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN labels(b) AS c1, keys(b) AS c2, properties(b) AS c3, b[$key] AS c4, b:A:B AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 1, s: 'aba', v: 2} | 2 | true |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 1, s: 'aba', v: 2} | 2 | true |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 1, s: 'aba', v: 2} | 2 | true |
      | ['A'] | ['k', 'v', 's'] | {k: 3, s: 'ab', v: 3} | 3 | false |
      | ['A'] | ['k', 'v', 's'] | {k: 3, s: 'ab', v: 3} | 3 | false |
      | ['A'] | ['k', 'v', 's'] | {k: 5, s: 'ab', v: 2} | 2 | false |
      | ['B'] | ['k', 'v', 's'] | {k: 4, s: 'ba', v: 1} | 1 | false |
      | ['B'] | ['k', 'v', 's'] | {k: 4, s: 'ba', v: 1} | 1 | false |
      | ['B'] | ['k'] | {k: 2} | null | false |
      | ['B'] | ['k'] | {k: 2} | null | false |
    And no side effects

  Scenario: [47] The node functions, in setting 3
    Given the knot graph
    And parameters are:
      | key | 'v' |
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN labels(a) AS c1, keys(a) AS c2, properties(a) AS c3, a[$key] AS c4, a:A:B AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 2, s: 'ab', v: 1} | 1 | true |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 2, s: 'ab', v: 1} | 1 | true |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 6, s: 'ba', v: 3} | 3 | true |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 6, s: 'ba', v: 3} | 3 | true |
      | ['A'] | ['k', 'v', 's'] | {k: 1, s: 'ba', v: 2} | 2 | false |
      | ['A'] | ['k', 'v', 's'] | {k: 1, s: 'ba', v: 2} | 2 | false |
      | ['B'] | ['k', 'v', 's'] | {k: 3, s: 'aba', v: 2} | 2 | false |
      | ['B'] | ['k', 'v', 's'] | {k: 3, s: 'aba', v: 2} | 2 | false |
      | [] | ['k', 'v', 's'] | {k: 5, s: 'Ba', v: 3} | 3 | false |
      | [] | ['k', 'v', 's'] | {k: 5, s: 'Ba', v: 3} | 3 | false |
    And no side effects

  Scenario: [48] The node functions, in setting 6
    Given the knot graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN labels(a) AS c1, keys(a) AS c2, properties(a) AS c3, a[$key] AS c4, a:A:B AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | ['A'] | ['k', 'v', 's', 'z'] | {k: 1, s: 'ba', v: 2, z: 1} | 2 | false |
      | ['A'] | ['k', 'v', 's', 'z'] | {k: 2, s: 'ab', v: 1, z: 1} | 1 | false |
      | ['A'] | ['k', 'v', 's', 'z'] | {k: 6, s: 'ba', v: 3, z: 1} | 3 | false |
      | ['A'] | ['k', 'z'] | {k: 4, z: 1} | null | false |
      | [] | ['k', 'v', 's', 'z'] | {k: 3, s: 'aba', v: 2, z: 1} | 2 | false |
      | [] | ['k', 'v', 's', 'z'] | {k: 5, s: 'Ba', v: 3, z: 1} | 3 | false |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 3 | [:V] | null |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:V] | null |
      | 6 | [:V] | null |

  Scenario: [49] The relationship functions, in setting 1
    Given the fan graph
    When executing query: MATCH (a) WHERE a.k > 0 MATCH (a)<-[r:T]-() RETURN type(r) AS c1, startNode(r).k AS c2, endNode(r).k AS c3, keys(r) AS c4, properties(r) AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | 'T' | 1 | 2 | [] | {} |
      | 'T' | 1 | 4 | ['w'] | {w: 1} |
      | 'T' | 3 | 1 | ['w'] | {w: 1} |
      | 'T' | 3 | 1 | ['w'] | {w: 1} |
      | 'T' | 5 | 1 | ['w'] | {w: 2} |
    And no side effects

  Scenario: [50] The relationship functions, in setting 2
    Given the knot graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN type(r) AS c1, startNode(r).k AS c2, endNode(r).k AS c3, keys(r) AS c4, properties(r) AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | 'T' | 1 | 2 | ['w'] | {w: 1} |
      | 'T' | 1 | 2 | ['w'] | {w: 1} |
      | 'T' | 1 | 2 | ['w'] | {w: 2} |
      | 'T' | 1 | 2 | ['w'] | {w: 2} |
      | 'T' | 2 | 3 | ['w'] | {w: 1} |
      | 'T' | 5 | 4 | ['w'] | {w: 1} |
      | 'U' | 3 | 1 | ['w'] | {w: 1} |
      | 'U' | 4 | 2 | [] | {} |
      | 'U' | 4 | 2 | [] | {} |
      | null | null | null | null | null |
    And no side effects

  Scenario: [51] The relationship functions, in setting 3
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * MATCH (b)<-[r:T]-() RETURN type(r) AS c1, startNode(r).k AS c2, endNode(r).k AS c3, keys(r) AS c4, properties(r) AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | 'T' | 1 | 3 | ['w'] | {w: 1} |
      | 'T' | 1 | 3 | ['w'] | {w: 1} |
      | 'T' | 1 | 3 | ['w'] | {w: 1} |
      | 'T' | 1 | 3 | ['w'] | {w: 1} |
      | 'T' | 1 | 3 | ['w'] | {w: 1} |
    And no side effects

  Scenario: [52] The aggregates, in setting 1
    Given the knot graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN count(*) AS c1, count(a.v) AS c2, sum(a.v) AS c3, min(a.v) AS c4, max(a.v) AS c5, collect(a.v) AS c6, round(avg(a.v) * 5040) AS c7
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 6 | 5 | 11 | 1 | 3 | [2, 1, 2, 3, 3] | 11088.0 |
    And no side effects

  Scenario: [53] The aggregates, in setting 2
    Given the knot graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN count(*) AS c1, count(b.v) AS c2, sum(b.v) AS c3, min(b.v) AS c4, max(b.v) AS c5, collect(b.v) AS c6, round(avg(b.v) * 5040) AS c7
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 10 | 8 | 14 | 1 | 3 | [1, 1, 2, 2, 2, 2, 1, 3] | 8820.0 |
    And no side effects

  Scenario: [54] The aggregates, in setting 3
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN count(*) AS c1, count(b.v) AS c2, sum(b.v) AS c3, min(b.v) AS c4, max(b.v) AS c5, collect(b.v) AS c6, round(avg(b.v) * 5040) AS c7
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 10 | 10 | 20 | 1 | 3 | [1, 3, 1, 3, 1, 3, 1, 3, 1, 3] | 10080.0 |
    And no side effects

  Scenario: [56] The aggregates, in setting 6
    Given the knot graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN count(*) AS c1, count(a.v) AS c2, sum(a.v) AS c3, min(a.v) AS c4, max(a.v) AS c5, collect(a.v) AS c6, round(avg(a.v) * 5040) AS c7
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 6 | 5 | 11 | 1 | 3 | [2, 1, 2, 3, 3] | 11088.0 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 3 | [:V] | null |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:V] | null |
      | 6 | [:V] | null |

  Scenario: [57] The distinct aggregates, in setting 1
    Given the knot graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN count(DISTINCT a.v) AS c1, sum(DISTINCT a.v) AS c2, collect(DISTINCT a.v) AS c3, round(avg(DISTINCT a.v) * 5040) AS c4
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 |
      | 3 | 6 | [2, 1, 3] | 10080.0 |
    And no side effects

  Scenario: [58] The distinct aggregates, in setting 2
    Given the knot graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN count(DISTINCT b.v) AS c1, sum(DISTINCT b.v) AS c2, collect(DISTINCT b.v) AS c3, round(avg(DISTINCT b.v) * 5040) AS c4
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 |
      | 3 | 6 | [1, 2, 3] | 10080.0 |
    And no side effects

  Scenario: [59] The distinct aggregates, in setting 3
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN count(DISTINCT b.v) AS c1, sum(DISTINCT b.v) AS c2, collect(DISTINCT b.v) AS c3, round(avg(DISTINCT b.v) * 5040) AS c4
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 |
      | 1 | 2 | [2] | 10080.0 |
    And no side effects

  Scenario: [61] The distinct aggregates, in setting 6
    Given the knot graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN count(DISTINCT a.v) AS c1, sum(DISTINCT a.v) AS c2, collect(DISTINCT a.v) AS c3, round(avg(DISTINCT a.v) * 5040) AS c4
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 |
      | 3 | 6 | [2, 1, 3] | 10080.0 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 3 | [:V] | null |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:V] | null |
      | 6 | [:V] | null |

  Scenario: [62] The statistics, in setting 1
    Given the trail graph
    When executing query: MATCH (a) WHERE a.k > 0 RETURN round(stDev(a.v) * 999) AS c1, round(stDevP(a.v) * 999) AS c2, percentileDisc(a.v, 0.37) AS c3, round(percentileCont(a.v, 0.37) * 100) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | 999.0 | 894.0 | 1 | 148.0 |
    And no side effects

  Scenario: [63] The statistics, in setting 2
    Given the knot graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)<-[r:T|U]-(b) RETURN round(stDev(b.v) * 999) AS c1, round(stDevP(b.v) * 999) AS c2, percentileDisc(b.v, 0.37) AS c3, round(percentileCont(b.v, 0.37) * 100) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | 500.0 | 433.0 | 2 | 200.0 |
    And no side effects

  Scenario: [64] The statistics, in setting 3
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a {v: x}), (b:A:B) WITH DISTINCT * RETURN round(stDev(b.v) * 999) AS c1, round(stDevP(b.v) * 999) AS c2, percentileDisc(b.v, 0.37) AS c3, round(percentileCont(b.v, 0.37) * 100) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | 0.0 | 0.0 | 2 | 200.0 |
    And no side effects

  Scenario: [66] The statistics, in setting 6
    Given the knot graph
    When executing query: MATCH (a) CREATE (a)-[r:V]->() SET a += {z: 1} REMOVE a:B RETURN round(stDev(a.v) * 999) AS c1, round(stDevP(a.v) * 999) AS c2, percentileDisc(a.v, 0.37) AS c3, round(percentileCont(a.v, 0.37) * 100) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | 836.0 | 748.0 | 2 | 200.0 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | ({k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 3 | [:V] | null |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:V] | null |
      | 6 | [:V] | null |

  Scenario: [67] The comparisons, in setting 4
    Given the fan graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN b.v = 2 AS c1, b.v <> 2 AS c2, b.v < 2 AS c3, b.v <= 2 AS c4, b.v > 2 AS c5, b.v >= 2 AS c6, 1 < b.v < 3 AS c7, b.v IN [1, null] AS c8, b.v IS NULL AS c9
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |
      | false | true | false | false | true | true | false | null | false |
      | false | true | true | true | false | false | false | true | false |
      | null | null | null | null | null | null | null | null | true |
      | true | false | false | true | false | true | true | null | false |
    And no side effects

  Scenario: [68] The comparisons, in setting 5
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T {w: 1}]->(b:B) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN a.v = 2 AS c1, a.v <> 2 AS c2, a.v < 2 AS c3, a.v <= 2 AS c4, a.v > 2 AS c5, a.v >= 2 AS c6, 1 < a.v < 3 AS c7, a.v IN [1, null] AS c8, a.v IS NULL AS c9
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |
      | false | true | false | false | true | true | false | null | false |
      | false | true | false | false | true | true | false | null | false |
      | false | true | true | true | false | false | false | true | false |
      | null | null | null | null | null | null | null | null | true |
      | true | false | false | true | false | true | true | null | false |
      | true | false | false | true | false | true | true | null | false |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2, z: 1}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 3, s: 'ab', v: 3}) |
      | (:B {k: 2, z: 1}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 1}) |
      | (:B) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [69] The logic, in setting 4
    Given the trail graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN b.v > 1 AND null AS c1, b.v > 1 OR null AS c2, b.v > 1 XOR b.v > 2 AS c3, NOT b.v > 1 AS c4, b.v > 1 OR b.v < 3 AND b.v < 1 AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | null | false | true | false |
      | false | null | false | true | false |
      | null | null | null | null | null |
      | null | true | true | false | true |
    And no side effects

  Scenario: [70] The logic, in setting 5
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)<-[:T]-(b:A) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN a.v > 1 AND null AS c1, a.v > 1 OR null AS c2, a.v > 1 XOR a.v > 2 AS c3, NOT a.v > 1 AS c4, a.v > 1 OR a.v < 3 AND a.v < 1 AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | null | false | true | false |
      | false | null | false | true | false |
      | null | null | null | null | null |
      | null | true | false | false | true |
      | null | true | false | false | true |
      | null | true | true | false | true |
      | null | true | true | false | true |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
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
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T] | 1 |
      | null | [:T] | 4 |
      | null | [:T] | 5 |
      | null | [:T] | 6 |

  Scenario: [71] The arithmetic, in setting 4
    Given the trail graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN b.v + 0.5 AS c1, 1 - b.v - 1 AS c2, b.v * 3 AS c3, -b.v / 2 AS c4, -b.v % 2 AS c5, b.v ^ 2 AS c6, +b.v AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | null | null | null | null | null | null | null |
    And no side effects

  Scenario: [72] The arithmetic, in setting 5
    Given the trail graph
    When executing query: MATCH (a) MERGE (a)<-[:T]-(b:A) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN a.v + 0.5 AS c1, 1 - a.v - 1 AS c2, a.v * 3 AS c3, -a.v / 2 AS c4, -a.v % 2 AS c5, a.v ^ 2 AS c6, +a.v AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 3.5 | -3 | 9 | -1 | -1 | 9.0 | 3 |
      | 3.5 | -3 | 9 | -1 | -1 | 9.0 | 3 |
      | null | null | null | null | null | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 3, s: 'aB', z: 1}) |
      | (:A:B {k: 4, v: 2, z: 1}) |
      | (:A:N {k: 2, s: 'ba', v: 1}) |
      | (:A:N {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3, z: 1}) |
      | (:B:N {k: 5, s: 'aba', v: 1}) |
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
      | null | [:T] | 1 |
      | null | [:T] | 3 |
      | null | [:T] | 4 |

  Scenario: [73] The numeric functions, in setting 4
    Given the trail graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN abs(2 - b.v) AS c1, sign(2 - b.v) AS c2, ceil(-b.v / 2.0) AS c3, floor(-b.v / 2.0) AS c4, round(b.v * 0.6) AS c5, sqrt(b.v * b.v) AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 1 | 1 | -0.0 | -1.0 | 1.0 | 1.0 |
      | 1 | 1 | -0.0 | -1.0 | 1.0 | 1.0 |
      | null | null | null | null | null | null |
    And no side effects

  Scenario: [74] The numeric functions, in setting 5
    Given the trail graph
    When executing query: MATCH (a) MERGE (a)-[:T {w: 1}]->(b:A) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN abs(2 - a.v) AS c1, sign(2 - a.v) AS c2, ceil(-a.v / 2.0) AS c3, floor(-a.v / 2.0) AS c4, round(a.v * 0.6) AS c5, sqrt(a.v * a.v) AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 1 | -1 | -1.0 | -2.0 | 2.0 | 3.0 |
      | 1 | -1 | -1.0 | -2.0 | 2.0 | 3.0 |
      | 1 | 1 | -0.0 | -1.0 | 1.0 | 1.0 |
      | 1 | 1 | -0.0 | -1.0 | 1.0 | 1.0 |
      | null | null | null | null | null | null |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1, z: 1}) |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 3, s: 'aB', z: 1}) |
      | (:A:B:N {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1, z: 1}) |
      | (:B:N {k: 1, s: 'ab', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 1}] | null |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [75] The conversions, in setting 4
    Given the knot graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN toString(b.v) AS c1, toFloat(b.v) AS c2, toInteger(-b.v * 0.6) AS c3, toBoolean(['true', 'false', 'no'][b.v - 1]) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | '1' | 1.0 | 0 | true |
      | '2' | 2.0 | -1 | false |
      | '2' | 2.0 | -1 | false |
      | null | null | null | null |
    And no side effects

  Scenario: [76] The conversions, in setting 5
    Given the trail graph
    When executing query: MATCH (a) MERGE (a)<-[:T]-(b:B) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN toString(a.v) AS c1, toFloat(a.v) AS c2, toInteger(-a.v * 0.6) AS c3, toBoolean(['true', 'false', 'no'][a.v - 1]) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | '1' | 1.0 | 0 | true |
      | '1' | 1.0 | 0 | true |
      | '2' | 2.0 | -1 | false |
      | '3' | 3.0 | -1 | null |
      | '3' | 3.0 | -1 | null |
      | null | null | null | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 4, v: 2, z: 1}) |
      | (:A:B:N {k: 3, s: 'aB'}) |
      | (:A:N {k: 2, s: 'ba', v: 1}) |
      | (:A:N {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1, z: 1}) |
      | (:B) |
      | (:B) |
      | (:B:N {k: 1, s: 'ab', v: 3}) |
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
      | null | [:T] | 4 |
      | null | [:T] | 5 |

  Scenario: [77] The string predicates, in setting 4
    Given the knot graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN b.s STARTS WITH 'b' AS c1, b.s ENDS WITH 'b' AS c2, b.s CONTAINS 'b' AS c3, b.s < 'b' AS c4, b.s + 'c' AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | false | true | true | 'abac' |
      | false | true | true | true | 'abc' |
      | null | null | null | null | null |
      | true | false | true | false | 'bac' |
    And no side effects

  Scenario: [78] The string predicates, in setting 5
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)<-[:T]-(b:B) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN a.s STARTS WITH 'b' AS c1, a.s ENDS WITH 'b' AS c2, a.s CONTAINS 'b' AS c3, a.s < 'b' AS c4, a.s + 'c' AS c5
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | false | false | true | 'Bac' |
      | false | false | true | true | 'abac' |
      | false | false | true | true | 'abac' |
      | false | true | true | true | 'abc' |
      | null | null | null | null | null |
      | true | false | true | false | 'bac' |
      | true | false | true | false | 'bac' |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +labels | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | (:B) |
      | (:B) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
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
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T] | 1 |
      | null | [:T] | 2 |
      | null | [:T] | 4 |
      | null | [:T] | 5 |
      | null | [:T] | 6 |

  Scenario: [79] The string functions, in setting 5
    Given the trail graph
    When executing query: MATCH (a) MERGE (a)-[:T {w: 1}]->(b:B) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN toUpper(a.s) AS c1, toLower(a.s) AS c2, substring(a.s, 1, 1) AS c3, substring(a.s, 1) AS c4, left(a.s, 1) AS c5, right(a.s, 1) AS c6, replace(a.s, 'a', 'xy') AS c7, split(a.s + 'cac', 'c') AS c8, reverse(a.s) AS c9, size(a.s) AS c10, trim(' ' + a.s + ' ') AS c11, lTrim(' ' + a.s + ' ') AS c12, rTrim(' ' + a.s + ' ') AS c13
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 | c10 | c11 | c12 | c13 |
      | 'AB' | 'ab' | 'B' | 'B' | 'a' | 'B' | 'xyB' | ['aB', 'a', ''] | 'Ba' | 2 | 'aB' | 'aB ' | ' aB' |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'ABA' | 'aba' | 'b' | 'ba' | 'a' | 'a' | 'xybxy' | ['aba', 'a', ''] | 'aba' | 3 | 'aba' | 'aba ' | ' aba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | null | null | null | null | null | null | null | null | null | null | null | null | null |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:A:B {k: 3, s: 'aB', z: 1}) |
      | (:A:B {k: 4, v: 2, z: 1}) |
      | (:A:N {k: 2, s: 'ba', v: 1}) |
      | (:B {k: 5, s: 'aba', v: 1, z: 1}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | (:B) |
      | (:B:N {k: 1, s: 'ab', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [80] The lists, in setting 4
    Given the trail graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN [5, 6, 7][b.v] AS c1, [5, 6, 7][-b.v] AS c2, [5, 6, 7][b.v..] AS c3, [5, 6, 7][..b.v] AS c4, [b.v] + [1] AS c5, [e IN [1, 2, 3] WHERE e > b.v | -e] AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 6 | 7 | [6, 7] | [5] | [1, 1] | [-2, -3] |
      | 6 | 7 | [6, 7] | [5] | [1, 1] | [-2, -3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | null | null | null | null | [null, 1] | [] |
    And no side effects

  Scenario: [81] The lists, in setting 5
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]-(b:A) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN [5, 6, 7][a.v] AS c1, [5, 6, 7][-a.v] AS c2, [5, 6, 7][a.v..] AS c3, [5, 6, 7][..a.v] AS c4, [a.v] + [1] AS c5, [e IN [1, 2, 3] WHERE e > a.v | -e] AS c6
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 6 | 7 | [6, 7] | [5] | [1, 1] | [-2, -3] |
      | 6 | 7 | [6, 7] | [5] | [1, 1] | [-2, -3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | null | 5 | [] | [5, 6, 7] | [3, 1] | [] |
      | null | 5 | [] | [5, 6, 7] | [3, 1] | [] |
      | null | null | null | null | [null, 1] | [] |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4, z: 1}) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
      | (:N {k: 5, s: 'Ba', v: 3}) |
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
      | 6 | [:T] | null |

  Scenario: [82] The list functions, in setting 4
    Given the trail graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN head([b.v, 0]) AS c1, last([0, b.v]) AS c2, tail([0, b.v, 1]) AS c3, reverse([b.v, 0]) AS c4, size([b.v, null]) AS c5, range(1, coalesce(b.v, 0)) AS c6, range(5, coalesce(b.v, 0), -2) AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1 | 1 | [1, 1] | [0, 1] | 2 | [1] | [5, 3, 1] |
      | 1 | 1 | [1, 1] | [0, 1] | 2 | [1] | [5, 3, 1] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
    And no side effects

  Scenario: [83] The list functions, in setting 5
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]-(b:B) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN head([a.v, 0]) AS c1, last([0, a.v]) AS c2, tail([0, a.v, 1]) AS c3, reverse([a.v, 0]) AS c4, size([a.v, null]) AS c5, range(1, coalesce(a.v, 0)) AS c6, range(5, coalesce(a.v, 0), -2) AS c7
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1 | 1 | [1, 1] | [0, 1] | 2 | [1] | [5, 3, 1] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 3 | 3 | [3, 1] | [0, 3] | 2 | [1, 2, 3] | [5, 3] |
      | 3 | 3 | [3, 1] | [0, 3] | 2 | [1, 2, 3] | [5, 3] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 3, s: 'ab', v: 3}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B:N {k: 2}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |

  Scenario: [84] The quantifiers, in setting 4
    Given the fan graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN all(e IN [2, 3] WHERE e > b.v) AS c1, any(e IN [2, 3] WHERE e > b.v) AS c2, none(e IN [2, 3] WHERE e > b.v) AS c3, single(e IN [2, 3] WHERE e > b.v) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | false | false | true | false |
      | false | true | false | true |
      | null | null | null | null |
      | true | true | false | false |
    And no side effects

  Scenario: [85] The quantifiers, in setting 5
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)<-[:T]-(b:A) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN all(e IN [2, 3] WHERE e > a.v) AS c1, any(e IN [2, 3] WHERE e > a.v) AS c2, none(e IN [2, 3] WHERE e > a.v) AS c3, single(e IN [2, 3] WHERE e > a.v) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | false | false | true | false |
      | false | false | true | false |
      | false | true | false | true |
      | false | true | false | true |
      | null | null | null | null |
      | true | true | false | false |
      | true | true | false | false |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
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
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T] | 1 |
      | null | [:T] | 4 |
      | null | [:T] | 5 |
      | null | [:T] | 6 |

  Scenario: [86] The choices, in setting 4
    Given the trail graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN CASE b.v WHEN 1 THEN 5 WHEN null THEN 6 ELSE 7 END AS c1, CASE WHEN b.v > 1 THEN 5 WHEN b.v > 2 THEN 6 END AS c2, coalesce(null, b.v, 0) AS c3
    Then the result should be, in any order:
      | c1 | c2 | c3 |
      | 5 | null | 1 |
      | 5 | null | 1 |
      | 7 | 5 | 2 |
      | 7 | null | 0 |
    And no side effects

  Scenario: [87] The choices, in setting 5
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T {w: 1}]->(b:B) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN CASE a.v WHEN 1 THEN 5 WHEN null THEN 6 ELSE 7 END AS c1, CASE WHEN a.v > 1 THEN 5 WHEN a.v > 2 THEN 6 END AS c2, coalesce(null, a.v, 0) AS c3
    Then the result should be, in any order:
      | c1 | c2 | c3 |
      | 5 | null | 1 |
      | 7 | 5 | 2 |
      | 7 | 5 | 2 |
      | 7 | 5 | 3 |
      | 7 | 5 | 3 |
      | 7 | null | 0 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2, z: 1}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 3, s: 'ab', v: 3}) |
      | (:B {k: 2, z: 1}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 1}) |
      | (:B) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [88] The node functions, in setting 4
    Given the knot graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN labels(b) AS c1, keys(b) AS c2, properties(b) AS c3, b[$key] AS c4, b:A:B AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 2, s: 'ab', v: 1} | 1 | true |
      | ['A'] | ['k', 'v', 's'] | {k: 1, s: 'ba', v: 2} | 2 | false |
      | ['A'] | ['k'] | {k: 4} | null | false |
      | ['B'] | ['k', 'v', 's'] | {k: 3, s: 'aba', v: 2} | 2 | false |
    And no side effects

  Scenario: [89] The node functions, in setting 5
    Given the fan graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH (a) MERGE (a)-[:T]-(b:B) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN labels(a) AS c1, keys(a) AS c2, properties(a) AS c3, a[$key] AS c4, a:A:B AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | ['A', 'B', 'N'] | ['k', 'v', 's'] | {k: 1, s: 'aba', v: 2} | 2 | true |
      | ['A', 'B', 'N'] | ['k', 'v', 's'] | {k: 1, s: 'aba', v: 2} | 2 | true |
      | ['A', 'N'] | ['k', 'v', 's'] | {k: 3, s: 'ab', v: 3} | 3 | false |
      | ['A', 'N'] | ['k', 'v', 's'] | {k: 3, s: 'ab', v: 3} | 3 | false |
      | ['A', 'N'] | ['k', 'v', 's'] | {k: 5, s: 'ab', v: 2} | 2 | false |
      | ['B', 'N'] | ['k', 'v', 's'] | {k: 4, s: 'ba', v: 1} | 1 | false |
      | ['B', 'N'] | ['k'] | {k: 2} | null | false |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 3, s: 'ab', v: 3}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B:N {k: 2}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |

  Scenario: [90] The relationship functions, in setting 4
    Given the fan graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 MATCH (b)-[r]->() RETURN type(r) AS c1, startNode(r).k AS c2, endNode(r).k AS c3, keys(r) AS c4, properties(r) AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | 'T' | 1 | 2 | [] | {} |
      | 'T' | 1 | 4 | ['w'] | {w: 1} |
      | 'T' | 3 | 1 | ['w'] | {w: 1} |
      | 'T' | 3 | 1 | ['w'] | {w: 1} |
      | 'U' | 1 | 2 | ['w'] | {w: 1} |
      | 'U' | 4 | 4 | ['w'] | {w: 1} |
      | 'V' | 2 | 3 | ['w'] | {w: 2} |
    And no side effects

  Scenario: [91] The relationship functions, in setting 5
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]-(b:A) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 MATCH (a)<-[r:T]-() RETURN type(r) AS c1, startNode(r).k AS c2, endNode(r).k AS c3, keys(r) AS c4, properties(r) AS c5
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | 'T' | 1 | 2 | ['w'] | {w: 1} |
      | 'T' | 1 | 2 | ['w'] | {w: 1} |
      | 'T' | 1 | 2 | ['w'] | {w: 2} |
      | 'T' | 1 | 2 | ['w'] | {w: 2} |
      | 'T' | 2 | 3 | ['w'] | {w: 1} |
      | 'T' | 3 | 3 | ['w'] | {w: 2} |
      | 'T' | 5 | 4 | ['w'] | {w: 1} |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 4, z: 1}) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
      | (:N {k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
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
      | 6 | [:T] | null |

  Scenario: [92] The aggregates, in setting 4
    Given the knot graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN count(*) AS c1, count(b.v) AS c2, sum(b.v) AS c3, min(b.v) AS c4, max(b.v) AS c5, collect(b.v) AS c6, round(avg(b.v) * 5040) AS c7
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 4 | 3 | 5 | 1 | 2 | [2, 1, 2] | 8400.0 |
    And no side effects

  Scenario: [93] The aggregates, in setting 5
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]-(b:B) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN count(*) AS c1, count(a.v) AS c2, sum(a.v) AS c3, min(a.v) AS c4, max(a.v) AS c5, collect(a.v) AS c6, round(avg(a.v) * 5040) AS c7
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 7 | 6 | 13 | 1 | 3 | [2, 2, 3, 3, 1, 2] | 10920.0 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 3, s: 'ab', v: 3}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B:N {k: 2}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |

  Scenario: [94] The distinct aggregates, in setting 4
    Given the trail graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN count(DISTINCT b.v) AS c1, sum(DISTINCT b.v) AS c2, collect(DISTINCT b.v) AS c3, round(avg(DISTINCT b.v) * 5040) AS c4
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 |
      | 2 | 3 | [1, 2] | 7560.0 |
    And no side effects

  Scenario: [95] The distinct aggregates, in setting 5
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T {w: 1}]->(b:A) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN count(DISTINCT a.v) AS c1, sum(DISTINCT a.v) AS c2, collect(DISTINCT a.v) AS c3, round(avg(DISTINCT a.v) * 5040) AS c4
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 |
      | 3 | 6 | [2, 1, 3] | 10080.0 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 4, z: 1}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 1}) |
      | (:N {k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 1}] | null |

  Scenario: [96] The statistics, in setting 4
    Given the fan graph
    When executing query: MATCH p = (a:A)-[*1..2]-(b) WITH b, count(DISTINCT b.v) AS x WITH b ORDER BY b.k DESC, b.v SKIP 1 LIMIT 4 RETURN round(stDev(b.v) * 999) AS c1, round(stDevP(b.v) * 999) AS c2, percentileDisc(b.v, 0.37) AS c3, round(percentileCont(b.v, 0.37) * 100) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | 999.0 | 816.0 | 2 | 174.0 |
    And no side effects

  Scenario: [97] The statistics, in setting 5
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(b:A) ON CREATE SET a.z = 1 ON MATCH SET a:N WITH a WHERE a.k > 0 RETURN round(stDev(a.v) * 999) AS c1, round(stDevP(a.v) * 999) AS c2, percentileDisc(a.v, 0.37) AS c3, round(percentileCont(a.v, 0.37) * 100) AS c4
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | 836.0 | 748.0 | 2 | 200.0 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: 1}) |
      | (:A:N {k: 3, s: 'ab', v: 3}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2, z: 1}) |
      | (:B {k: 4, s: 'ba', v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:T] | null |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |
