# Written by scripts/make_combinations.py. The next new case is [90].
Feature: Joins, and patterns with bound parts

  Scenario: [1] A join on a value
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) WHERE a.v = b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 2 |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (a:A), (b:B) WHERE b.v = a.v * 1.0 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 2 |
      | 6 | 6 |
    When executing control query: MATCH (a:A), (b:B) WHERE a.v = b.k RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 6 | 3 |
    When executing control query: MATCH (a:A), (b:B) WHERE a.v + 1 = b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 6 |
      | 2 | 3 |
    When executing control query: MATCH (a:A), (b:B) WHERE a.v = b.v AND a.s = b.s RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 6 | 6 |
    When executing control query: MATCH (a:A), (b:B) WHERE a.v = b.v AND a <> b RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
    When executing control query: MATCH (a:A), (b:B) WHERE a.v = b.v OR a.s = b.s RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 6 |
      | 2 | 2 |
      | 6 | 6 |
    When executing control query: MATCH (a:A), (b:B) WHERE a.v <> b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 6 |
      | 2 | 3 |
      | 2 | 6 |
      | 6 | 2 |
      | 6 | 3 |
    When executing control query: MATCH (a:A), (b:B) WHERE a.absent = b.absent RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    When executing control query: MATCH (a:A), (b:B) WHERE [a.v] = [b.v] RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 2 |
      | 6 | 6 |
    When executing control query: MATCH (a:A), (b:B) WHERE a.v = toString(b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    When executing control query: MATCH (a:A), (b:B) WHERE a = b RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 6 | 6 |

  Scenario: [2] A join on a value
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (b:B) WHERE a.v = b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 2 |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE b.v = a.v * 1.0 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 2 |
      | 6 | 6 |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a.v = b.k RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 6 | 3 |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a.v + 1 = b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 6 |
      | 2 | 3 |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a.v = b.v AND a.s = b.s RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 6 | 6 |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a.v = b.v AND a <> b RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a.v = b.v OR a.s = b.s RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 6 |
      | 2 | 2 |
      | 6 | 6 |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a.v <> b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 6 |
      | 2 | 3 |
      | 2 | 6 |
      | 6 | 2 |
      | 6 | 3 |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a.absent = b.absent RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE [a.v] = [b.v] RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 2 |
      | 6 | 6 |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a.v = toString(b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a = b RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 6 | 6 |

  Scenario: [3] A join on a value
    Given the knot graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE a.v = b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 2 |
      | 4 | null |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE b.v = a.v * 1.0 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 2 |
      | 4 | null |
      | 6 | 6 |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE a.v = b.k RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | null |
      | 4 | null |
      | 6 | 3 |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE a.v + 1 = b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 6 |
      | 2 | 3 |
      | 4 | null |
      | 6 | null |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE a.v = b.v AND a.s = b.s RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 2 |
      | 4 | null |
      | 6 | 6 |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE a.v = b.v AND a <> b RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | null |
      | 4 | null |
      | 6 | null |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE a.v = b.v OR a.s = b.s RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 6 |
      | 2 | 2 |
      | 4 | null |
      | 6 | 6 |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE a.v <> b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 6 |
      | 2 | 3 |
      | 2 | 6 |
      | 4 | null |
      | 6 | 2 |
      | 6 | 3 |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE a.absent = b.absent RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 4 | null |
      | 6 | null |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE [a.v] = [b.v] RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 2 |
      | 4 | null |
      | 6 | 6 |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE a.v = toString(b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 4 | null |
      | 6 | null |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (b:B) WHERE a = b RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 2 |
      | 4 | null |
      | 6 | 6 |

  Scenario: [4] A join of a graph with itself
    Given the knot graph
    When executing query: MATCH (a), (b) WHERE a.v = b.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 1 | 2 |
      | 3 | 2 | 4 |
      | 5 | 2 | 11 |
      | 6 | 2 | 11 |
    And no side effects
    When executing control query: MATCH (a), (b) WHERE a.v < b.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 11 |
      | 2 | 4 | 15 |
      | 3 | 2 | 11 |
    When executing control query: MATCH (a), (b) WHERE a.v <= b.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 15 |
      | 2 | 5 | 17 |
      | 3 | 4 | 15 |
      | 5 | 2 | 11 |
      | 6 | 2 | 11 |
    When executing control query: MATCH (a), (b) WHERE a.s = b.s AND a.k < b.k RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 6 |
    When executing control query: MATCH (a), (b) WHERE (a.v = b.v) IS NULL RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 4 |
      | 2 | 1 | 4 |
      | 3 | 1 | 4 |
      | 4 | 6 | 21 |
      | 5 | 1 | 4 |
      | 6 | 1 | 4 |

  Scenario: [5] A join with a list
    Given the knot graph
    When executing query: UNWIND [2, 2, 2.0, null, '2', 9, 1] AS x MATCH (n {v: x}) RETURN count(*), count(n), count(x)
    Then the result should be, in any order:
      | count(*) | count(n) | count(x) |
      | 7 | 7 | 7 |
    And no side effects
    When executing control query: UNWIND [2, 2, 2.0, null, '2', 9, 1] AS x MATCH (n:A) WHERE n.v = x RETURN count(*), count(n), count(x)
    Then the result should be, in any order:
      | count(*) | count(n) | count(x) |
      | 4 | 4 | 4 |
    When executing control query: UNWIND [2, 2, 2.0, null, '2', 9, 1] AS x MATCH ()-[n {w: x}]->() RETURN count(*), count(n), count(x)
    Then the result should be, in any order:
      | count(*) | count(n) | count(x) |
      | 11 | 11 | 11 |

  Scenario: [6] A join with a list
    Given the knot graph
    When executing query: UNWIND [2, 2, 2.0, null, '2', 9, 1] AS x OPTIONAL MATCH (n {v: x}) RETURN count(*), count(n), count(x)
    Then the result should be, in any order:
      | count(*) | count(n) | count(x) |
      | 10 | 7 | 9 |
    And no side effects
    When executing control query: UNWIND [2, 2, 2.0, null, '2', 9, 1] AS x OPTIONAL MATCH (n:A) WHERE n.v = x RETURN count(*), count(n), count(x)
    Then the result should be, in any order:
      | count(*) | count(n) | count(x) |
      | 7 | 4 | 6 |
    When executing control query: UNWIND [2, 2, 2.0, null, '2', 9, 1] AS x OPTIONAL MATCH ()-[n {w: x}]->() RETURN count(*), count(n), count(x)
    Then the result should be, in any order:
      | count(*) | count(n) | count(x) |
      | 14 | 11 | 13 |

  Scenario: [7] A join of three
    Given the knot graph
    When executing query: MATCH (a:A), (b), (c:B) WHERE a.v = b.v AND b.v = c.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 4 | 6 |
      | 2 | 1 | 2 | 2 |
      | 6 | 2 | 11 | 12 |
    And no side effects

  Scenario: [8] A join of three
    Given the knot graph
    When executing query: MATCH (a:A), (b), (c:B) WHERE a.v = b.v AND b.k = c.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 4 | 8 |
      | 2 | 1 | 2 | 3 |
    And no side effects

  Scenario: [9] A join of three
    Given the knot graph
    When executing query: MATCH (a:A), (b), (c:B) WHERE a.v = b.v AND a.k < c.k RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 6 | 12 | 22 |
      | 2 | 2 | 4 | 9 |
    And no side effects

  Scenario: [10] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) WITH a, b MATCH (a)-[r]->(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 2 | 2 | 4 |
      | 2 | 2 | 2 | 8 |
      | 3 | 2 | 2 | 4 |
      | 4 | 1 | 1 | 2 |
      | 5 | 1 | 1 | 4 |
    And no side effects

  Scenario: [11] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) WITH a, b MATCH (a)<-[r]-(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 1 | 1 | 3 |
      | 2 | 3 | 3 | 6 |
      | 3 | 2 | 2 | 5 |
      | 4 | 1 | 1 | 5 |
      | 5 | 1 | 1 | 2 |
    And no side effects

  Scenario: [12] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) WITH a, b MATCH (a)-[r]-(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 3 | 3 | 7 |
      | 2 | 5 | 5 | 14 |
      | 3 | 3 | 3 | 6 |
      | 4 | 2 | 2 | 7 |
      | 5 | 2 | 2 | 6 |
    And no side effects

  Scenario: [13] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) WITH a, b MATCH (a)-[r:T]->(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 2 | 2 | 4 |
      | 2 | 1 | 1 | 3 |
      | 3 | 1 | 1 | 3 |
      | 5 | 1 | 1 | 4 |
    And no side effects

  Scenario: [14] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) WITH a, b MATCH (a)-[r {w: 1}]-(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 2 | 2 | 5 |
      | 2 | 3 | 3 | 9 |
      | 3 | 2 | 2 | 3 |
      | 4 | 1 | 1 | 5 |
      | 5 | 2 | 2 | 6 |
    And no side effects

  Scenario: [15] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) WITH a, b MATCH (a)-[r*2]->(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 4 | 4 | 16 |
      | 2 | 3 | 3 | 8 |
      | 3 | 3 | 3 | 5 |
      | 4 | 2 | 2 | 8 |
      | 5 | 1 | 1 | 2 |
    And no side effects

  Scenario: [16] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) WITH a, b MATCH (a)-[r*0..1]-(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 4 | 4 | 8 |
      | 2 | 6 | 6 | 16 |
      | 3 | 4 | 4 | 9 |
      | 4 | 3 | 3 | 11 |
      | 5 | 3 | 3 | 11 |
      | 6 | 1 | 1 | 6 |
    And no side effects

  Scenario: [17] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) OPTIONAL MATCH (a)-[r]->(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 7 | 2 | 23 |
      | 2 | 6 | 2 | 21 |
      | 3 | 6 | 2 | 21 |
      | 4 | 6 | 1 | 21 |
      | 5 | 6 | 1 | 21 |
      | 6 | 6 | 0 | 21 |
    And no side effects

  Scenario: [18] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) OPTIONAL MATCH (a)<-[r]-(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 6 | 1 | 21 |
      | 2 | 7 | 3 | 22 |
      | 3 | 6 | 2 | 21 |
      | 4 | 6 | 1 | 21 |
      | 5 | 6 | 1 | 21 |
      | 6 | 6 | 0 | 21 |
    And no side effects

  Scenario: [19] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) OPTIONAL MATCH (a)-[r]-(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 7 | 3 | 23 |
      | 2 | 7 | 5 | 22 |
      | 3 | 6 | 3 | 21 |
      | 4 | 6 | 2 | 21 |
      | 5 | 6 | 2 | 21 |
      | 6 | 6 | 0 | 21 |
    And no side effects

  Scenario: [20] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) OPTIONAL MATCH (a)-[r:T]->(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 7 | 2 | 23 |
      | 2 | 6 | 1 | 21 |
      | 3 | 6 | 1 | 21 |
      | 4 | 6 | 0 | 21 |
      | 5 | 6 | 1 | 21 |
      | 6 | 6 | 0 | 21 |
    And no side effects

  Scenario: [21] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) OPTIONAL MATCH (a)-[r {w: 1}]-(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 6 | 2 | 21 |
      | 2 | 6 | 3 | 21 |
      | 3 | 6 | 2 | 21 |
      | 4 | 6 | 1 | 21 |
      | 5 | 6 | 2 | 21 |
      | 6 | 6 | 0 | 21 |
    And no side effects

  Scenario: [22] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) OPTIONAL MATCH (a)-[r*2]->(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 8 | 4 | 29 |
      | 2 | 6 | 3 | 21 |
      | 3 | 7 | 3 | 23 |
      | 4 | 6 | 2 | 21 |
      | 5 | 6 | 1 | 21 |
      | 6 | 6 | 0 | 21 |
    And no side effects

  Scenario: [23] A hop between bound nodes
    Given the knot graph
    When executing query: MATCH (a), (b) OPTIONAL MATCH (a)-[r*0..1]-(b) RETURN a.k, count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | count(r) | sum(b.k) |
      | 1 | 7 | 4 | 23 |
      | 2 | 7 | 6 | 22 |
      | 3 | 7 | 4 | 24 |
      | 4 | 6 | 3 | 21 |
      | 5 | 6 | 3 | 21 |
      | 6 | 6 | 1 | 21 |
    And no side effects

  Scenario: [24] A relationship that is matched again
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) MATCH (c)-[r]->(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 2 | 2 | 4 |
      | 2 | 1 | 2 | 3 |
      | 3 | 1 | 3 | 3 |
      | 5 | 1 | 5 | 4 |
    And no side effects
    When executing control query: MATCH (a)-[r:T]->(b) MATCH (c)<-[r]-(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 2 | 4 | 2 |
      | 2 | 1 | 3 | 2 |
      | 3 | 1 | 3 | 3 |
      | 5 | 1 | 4 | 5 |
    When executing control query: MATCH (a)-[r:T]->(b) MATCH (c)-[r]-(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 4 | 6 | 6 |
      | 2 | 2 | 5 | 5 |
      | 3 | 1 | 3 | 3 |
      | 5 | 2 | 9 | 9 |
    When executing control query: MATCH (a)-[r:T]->(b) MATCH (c)-[r:U]->(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
    When executing control query: MATCH (a)-[r:T]->(b) MATCH (c:B)-[r]->(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 2 | 1 | 2 | 3 |
      | 3 | 1 | 3 | 3 |
    When executing control query: MATCH (a)-[r:T]->(b) MATCH (c)-[r {w: 1}]->(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 1 | 1 | 2 |
      | 2 | 1 | 2 | 3 |
      | 5 | 1 | 5 | 4 |
    When executing control query: MATCH (a)-[r:T]->(b) MATCH (b)-[r]->(c), (d {k: 1}) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 3 | 1 | 3 | 1 |
    When executing control query: MATCH (a)-[r:T]->(b) MATCH (c)-[r]->()-->(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 4 | 4 | 16 |
      | 2 | 2 | 4 | 4 |
      | 3 | 1 | 3 | 1 |
      | 5 | 1 | 5 | 2 |

  Scenario: [25] A relationship that is matched again
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) OPTIONAL MATCH (c)-[r]->(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 2 | 2 | 4 |
      | 2 | 1 | 2 | 3 |
      | 3 | 1 | 3 | 3 |
      | 5 | 1 | 5 | 4 |
    And no side effects
    When executing control query: MATCH (a)-[r:T]->(b) OPTIONAL MATCH (c)<-[r]-(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 2 | 4 | 2 |
      | 2 | 1 | 3 | 2 |
      | 3 | 1 | 3 | 3 |
      | 5 | 1 | 4 | 5 |
    When executing control query: MATCH (a)-[r:T]->(b) OPTIONAL MATCH (c)-[r]-(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 4 | 6 | 6 |
      | 2 | 2 | 5 | 5 |
      | 3 | 1 | 3 | 3 |
      | 5 | 2 | 9 | 9 |
    When executing control query: MATCH (a)-[r:T]->(b) OPTIONAL MATCH (c)-[r:U]->(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 2 | 0 | 0 |
      | 2 | 1 | 0 | 0 |
      | 3 | 1 | 0 | 0 |
      | 5 | 1 | 0 | 0 |
    When executing control query: MATCH (a)-[r:T]->(b) OPTIONAL MATCH (c:B)-[r]->(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 2 | 0 | 0 |
      | 2 | 1 | 2 | 3 |
      | 3 | 1 | 3 | 3 |
      | 5 | 1 | 0 | 0 |
    When executing control query: MATCH (a)-[r:T]->(b) OPTIONAL MATCH (c)-[r {w: 1}]->(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 2 | 1 | 2 |
      | 2 | 1 | 2 | 3 |
      | 3 | 1 | 0 | 0 |
      | 5 | 1 | 5 | 4 |
    When executing control query: MATCH (a)-[r:T]->(b) OPTIONAL MATCH (b)-[r]->(c), (d {k: 1}) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 2 | 0 | 0 |
      | 2 | 1 | 0 | 0 |
      | 3 | 1 | 3 | 1 |
      | 5 | 1 | 0 | 0 |
    When executing control query: MATCH (a)-[r:T]->(b) OPTIONAL MATCH (c)-[r]->()-->(d) RETURN a.k, count(*), sum(c.k), sum(d.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(c.k) | sum(d.k) |
      | 1 | 4 | 4 | 16 |
      | 2 | 2 | 4 | 4 |
      | 3 | 1 | 3 | 1 |
      | 5 | 1 | 5 | 2 |

  Scenario: [26] Relationships differ within one MATCH only
    Given the knot graph
    When executing query: MATCH (a)-[r]->(b), (a)-[q]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 2 |
    And no side effects
    When executing control query: MATCH (a)-[r]->(b) MATCH (a)-[q]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[r]->(b) OPTIONAL MATCH (a)-[q]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |

  Scenario: [27] Relationships differ within one MATCH only
    Given the knot graph
    When executing query: MATCH (a)-[r]->(b), (b)-[q]-() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 8 |
      | 2 | 3 |
      | 3 | 4 |
      | 4 | 4 |
      | 5 | 1 |
    And no side effects
    When executing control query: MATCH (a)-[r]->(b) MATCH (b)-[q]-() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 10 |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 5 |
      | 5 | 2 |
    When executing control query: MATCH (a)-[r]->(b) OPTIONAL MATCH (b)-[q]-() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 10 |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 5 |
      | 5 | 2 |

  Scenario: [28] Relationships differ within one MATCH only
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b), ()-[q:T|U]->() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 12 |
      | 2 | 6 |
      | 3 | 6 |
      | 5 | 6 |
    And no side effects
    When executing control query: MATCH (a)-[r:T]->(b) MATCH ()-[q:T|U]->() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 14 |
      | 2 | 7 |
      | 3 | 7 |
      | 5 | 7 |
    When executing control query: MATCH (a)-[r:T]->(b) OPTIONAL MATCH ()-[q:T|U]->() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 14 |
      | 2 | 7 |
      | 3 | 7 |
      | 5 | 7 |

  Scenario: [29] Relationships differ within one MATCH only
    Given the knot graph
    When executing query: MATCH (a)-[r*1..2]->(b), (a)-[q]->() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 6 |
      | 2 | 5 |
      | 3 | 4 |
    And no side effects
    When executing control query: MATCH (a)-[r*1..2]->(b) MATCH (a)-[q]->() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 12 |
      | 2 | 10 |
      | 3 | 10 |
      | 4 | 3 |
      | 5 | 2 |
    When executing control query: MATCH (a)-[r*1..2]->(b) OPTIONAL MATCH (a)-[q]->() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 12 |
      | 2 | 10 |
      | 3 | 10 |
      | 4 | 3 |
      | 5 | 2 |

  Scenario: [30] Relationships differ within one MATCH only
    Given the knot graph
    When executing query: MATCH (a)-[r]->(b), (a)-[q*1..2]->() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 6 |
      | 2 | 5 |
      | 3 | 4 |
    And no side effects
    When executing control query: MATCH (a)-[r]->(b) MATCH (a)-[q*1..2]->() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 12 |
      | 2 | 10 |
      | 3 | 10 |
      | 4 | 3 |
      | 5 | 2 |
    When executing control query: MATCH (a)-[r]->(b) OPTIONAL MATCH (a)-[q*1..2]->() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 12 |
      | 2 | 10 |
      | 3 | 10 |
      | 4 | 3 |
      | 5 | 2 |

  Scenario: [31] Relationships differ within one MATCH only
    Given the knot graph
    When executing query: MATCH (a)-[r*2]->(b), (b)<-[q*2]-() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 3 | 2 |
      | 5 | 2 |
    And no side effects
    When executing control query: MATCH (a)-[r*2]->(b) MATCH (b)<-[q*2]-() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 14 |
      | 2 | 7 |
      | 3 | 8 |
      | 4 | 7 |
      | 5 | 3 |
    When executing control query: MATCH (a)-[r*2]->(b) OPTIONAL MATCH (b)<-[q*2]-() RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 14 |
      | 2 | 7 |
      | 3 | 8 |
      | 4 | 7 |
      | 5 | 3 |

  Scenario: [32] Relationships differ within one MATCH only
    Given the knot graph
    When executing query: MATCH (a)-[r]->(b), (b)-->(), ()-[q]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 8 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 4 |
    And no side effects
    When executing control query: MATCH (a)-[r]->(b) MATCH (b)-->(), ()-[q]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 12 |
      | 2 | 4 |
      | 3 | 5 |
      | 4 | 6 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[r]->(b) OPTIONAL MATCH (b)-->(), ()-[q]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 12 |
      | 2 | 4 |
      | 3 | 5 |
      | 4 | 6 |
      | 5 | 1 |

  Scenario: [33] A node that stands twice in a pattern
    Given the knot graph
    When executing query: MATCH (a)-->(b)-->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
    And no side effects

  Scenario: [34] A node that stands twice in a pattern
    Given the knot graph
    When executing query: MATCH (a:A)-->(b)-->(c)-->(a:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 3 | 11 |
    And no side effects

  Scenario: [35] A node that stands twice in a pattern
    Given the knot graph
    When executing query: MATCH (a)-[*]->(a), (b {k: 1}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 8 | 8 |
      | 2 | 13 | 13 |
      | 3 | 13 | 13 |
      | 4 | 5 | 5 |
      | 5 | 5 | 5 |
    And no side effects

  Scenario: [36] A node that stands twice in a pattern
    Given the knot graph
    When executing query: MATCH (a)-[*0..3]-(a), (b {k: 1}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 7 | 7 |
      | 2 | 9 | 9 |
      | 3 | 6 | 6 |
      | 4 | 3 | 3 |
      | 5 | 3 | 3 |
      | 6 | 1 | 1 |
    And no side effects

  Scenario: [37] A node that stands twice in a pattern
    Given the knot graph
    When executing query: MATCH (a)-->(b), (a)-->(c), (b)-->(c) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
    And no side effects

  Scenario: [38] A node that stands twice in a pattern
    Given the knot graph
    When executing query: MATCH (a)--(b)--(c)--(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 10 |
      | 2 | 6 | 17 |
      | 3 | 4 | 6 |
      | 4 | 2 | 7 |
      | 5 | 2 | 6 |
    And no side effects

  Scenario: [39] A node that stands twice in a pattern
    Given the knot graph
    When executing query: MATCH (a)-->(b), (b:A), (a {v: 2}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 3 | 1 | 1 |
    And no side effects

  Scenario: [40] A node that stands twice in a pattern
    Given the knot graph
    When executing query: MATCH (a)-->(b)-->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 3 |
    And no side effects

  Scenario: [41] Two variable lengths
    Given the knot graph
    When executing query: MATCH (a)-[*0..1]->(b)-[*0..1]->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 9 | 15 | 25 |
      | 2 | 8 | 25 | 26 |
      | 3 | 8 | 18 | 16 |
      | 4 | 5 | 14 | 16 |
      | 5 | 4 | 18 | 15 |
      | 6 | 1 | 6 | 6 |
    And no side effects

  Scenario: [42] Two variable lengths
    Given the knot graph
    When executing query: MATCH (a)-[*0..1]->(b)<-[*1..2]-(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 11 | 19 | 34 |
      | 2 | 7 | 15 | 20 |
      | 3 | 10 | 30 | 21 |
      | 4 | 6 | 16 | 15 |
      | 5 | 4 | 20 | 8 |
    And no side effects

  Scenario: [43] Two variable lengths
    Given the knot graph
    When executing query: MATCH (a)-[*0..1]->(b:A)-[*0..1]->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 9 | 15 | 25 |
      | 2 | 3 | 6 | 10 |
      | 3 | 3 | 3 | 5 |
      | 4 | 5 | 14 | 16 |
      | 5 | 2 | 8 | 6 |
      | 6 | 1 | 6 | 6 |
    And no side effects

  Scenario: [44] Two variable lengths
    Given the knot graph
    When executing query: MATCH (a)-[*0..1]->(b:A)<-[*1..2]-(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 11 | 19 | 34 |
      | 2 | 6 | 12 | 17 |
      | 4 | 6 | 16 | 15 |
    And no side effects

  Scenario: [45] Two variable lengths
    Given the knot graph
    When executing query: MATCH (a)-[*1..2]->(b)-[*0..1]->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 16 | 50 | 52 |
      | 2 | 12 | 36 | 31 |
      | 3 | 14 | 24 | 34 |
      | 4 | 8 | 25 | 26 |
      | 5 | 5 | 14 | 16 |
    And no side effects

  Scenario: [46] Two variable lengths
    Given the knot graph
    When executing query: MATCH (a)-[*1..2]->(b)<-[*1..2]-(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 10 | 22 | 32 |
      | 2 | 1 | 3 | 3 |
      | 3 | 10 | 24 | 28 |
      | 4 | 5 | 11 | 11 |
      | 5 | 4 | 8 | 8 |
    And no side effects

  Scenario: [47] Two variable lengths
    Given the knot graph
    When executing query: MATCH (a)-[*1..2]->(b:A)-[*0..1]->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 6 | 12 | 20 |
      | 2 | 5 | 11 | 11 |
      | 3 | 12 | 18 | 30 |
      | 4 | 3 | 6 | 10 |
      | 5 | 5 | 14 | 16 |
    And no side effects

  Scenario: [48] Two variable lengths
    Given the knot graph
    When executing query: MATCH (a)-[*1..2]->(b:A)<-[*1..2]-(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 8 | 16 | 26 |
      | 3 | 6 | 12 | 20 |
      | 4 | 4 | 8 | 8 |
      | 5 | 4 | 8 | 8 |
    And no side effects

  Scenario: [49] Lengths that nothing has
    Given the knot graph
    When executing query: MATCH (a)-[*0]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 4 |
      | 5 | 5 |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (a)-[*0]->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 3 | 3 |
      | 6 | 6 |

  Scenario: [50] Lengths that nothing has
    Given the knot graph
    When executing query: MATCH (a)-[*0..0]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 4 |
      | 5 | 5 |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (a)-[*0..0]->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 3 | 3 |
      | 6 | 6 |

  Scenario: [51] Lengths that nothing has
    Given the knot graph
    When executing query: MATCH (a)-[:Absent*0..1]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 4 |
      | 5 | 5 |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (a)-[:Absent*0..1]->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 3 | 3 |
      | 6 | 6 |

  Scenario: [52] Lengths that nothing has
    Given the knot graph
    When executing query: MATCH (a)-[*2..1]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects
    When executing control query: MATCH (a)-[*2..1]->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |

  Scenario: [53] Lengths that nothing has
    Given the knot graph
    When executing query: MATCH (a)-[*9..]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects
    When executing control query: MATCH (a)-[*9..]->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |

  Scenario: [54] Lengths that nothing has
    Given the knot graph
    When executing query: MATCH (a)-[*0 {w: 9}]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 4 |
      | 5 | 5 |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (a)-[*0 {w: 9}]->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 3 | 3 |
      | 6 | 6 |

  Scenario: [55] A path from the end that is cheaper
    Given the knot graph
    When executing query: MATCH (b {k: 3}) MATCH p = (a)-[l*2]->(b) RETURN [e IN nodes(p) | e.k] AS c
    Then the result should be, in any order:
      | c |
      | [1, 2, 3] |
      | [1, 2, 3] |
      | [2, 3, 3] |
      | [4, 2, 3] |
    And no side effects
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l*2]->(b) RETURN [e IN l | startNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [1, 2] |
      | [1, 2] |
      | [2, 3] |
      | [4, 2] |
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l*2]->(b) RETURN [e IN relationships(p) | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [2, 3] |
      | [2, 3] |
      | [2, 3] |
      | [3, 3] |
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l*2]->(b) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 1}]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 2}]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A {k: 4})-[:U]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})-[:T {w: 2}]->(:B {k: 3, s: 'aba', v: 2})> |

  Scenario: [56] A path from the end that is cheaper
    Given the knot graph
    When executing query: MATCH (b {k: 3}) MATCH p = (b)<-[l*2]-(a) RETURN [e IN nodes(p) | e.k] AS c
    Then the result should be, in any order:
      | c |
      | [3, 2, 1] |
      | [3, 2, 1] |
      | [3, 2, 4] |
      | [3, 3, 2] |
    And no side effects
    When executing control query: MATCH (b {k: 3}) MATCH p = (b)<-[l*2]-(a) RETURN [e IN l | startNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [2, 1] |
      | [2, 1] |
      | [2, 4] |
      | [3, 2] |
    When executing control query: MATCH (b {k: 3}) MATCH p = (b)<-[l*2]-(a) RETURN [e IN relationships(p) | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [3, 2] |
      | [3, 2] |
      | [3, 2] |
      | [3, 3] |
    When executing control query: MATCH (b {k: 3}) MATCH p = (b)<-[l*2]-(a) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:B {k: 3, s: 'aba', v: 2})-[:T {w: 2}]->(:B {k: 3, s: 'aba', v: 2})<-[:T {w: 1}]-(:A:B {k: 2, s: 'ab', v: 1})> |
      | <(:B {k: 3, s: 'aba', v: 2})<-[:T {w: 1}]-(:A:B {k: 2, s: 'ab', v: 1})<-[:T {w: 1}]-(:A {k: 1, s: 'ba', v: 2})> |
      | <(:B {k: 3, s: 'aba', v: 2})<-[:T {w: 1}]-(:A:B {k: 2, s: 'ab', v: 1})<-[:T {w: 2}]-(:A {k: 1, s: 'ba', v: 2})> |
      | <(:B {k: 3, s: 'aba', v: 2})<-[:T {w: 1}]-(:A:B {k: 2, s: 'ab', v: 1})<-[:U]-(:A {k: 4})> |

  Scenario: [57] A path from the end that is cheaper
    Given the knot graph
    When executing query: MATCH (b {k: 3}) MATCH p = (a)-[l:T*2]-(b) RETURN [e IN nodes(p) | e.k] AS c
    Then the result should be, in any order:
      | c |
      | [1, 2, 3] |
      | [1, 2, 3] |
      | [2, 3, 3] |
    And no side effects
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l:T*2]-(b) RETURN [e IN l | startNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [1, 2] |
      | [1, 2] |
      | [2, 3] |
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l:T*2]-(b) RETURN [e IN relationships(p) | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [2, 3] |
      | [2, 3] |
      | [3, 3] |
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l:T*2]-(b) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 1}]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 2}]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})-[:T {w: 2}]->(:B {k: 3, s: 'aba', v: 2})> |

  Scenario: [58] A path from the end that is cheaper
    Given the knot graph
    When executing query: MATCH (b {k: 3}) MATCH p = (a)-[l*1..2]->()-[:T]->(b) RETURN [e IN nodes(p) | e.k] AS c
    Then the result should be, in any order:
      | c |
      | [1, 2, 3, 3] |
      | [1, 2, 3, 3] |
      | [1, 2, 3] |
      | [1, 2, 3] |
      | [2, 3, 3] |
      | [3, 1, 2, 3] |
      | [3, 1, 2, 3] |
      | [4, 2, 3, 3] |
      | [4, 2, 3] |
      | [5, 4, 2, 3] |
    And no side effects
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l*1..2]->()-[:T]->(b) RETURN [e IN l | startNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [1, 2] |
      | [1, 2] |
      | [1] |
      | [1] |
      | [2] |
      | [3, 1] |
      | [3, 1] |
      | [4, 2] |
      | [4] |
      | [5, 4] |
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l*1..2]->()-[:T]->(b) RETURN [e IN relationships(p) | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [1, 2, 3] |
      | [1, 2, 3] |
      | [2, 3, 3] |
      | [2, 3, 3] |
      | [2, 3, 3] |
      | [2, 3] |
      | [2, 3] |
      | [2, 3] |
      | [3, 3] |
      | [4, 2, 3] |
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l*1..2]->()-[:T]->(b) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 1}]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})-[:T {w: 2}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 1}]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 2}]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})-[:T {w: 2}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 2}]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A {k: 4})-[:U]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})-[:T {w: 2}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A {k: 4})-[:U]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})-[:T {w: 2}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:B {k: 3, s: 'aba', v: 2})-[:U {w: 1}]->(:A {k: 1, s: 'ba', v: 2})-[:T {w: 1}]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <(:B {k: 3, s: 'aba', v: 2})-[:U {w: 1}]->(:A {k: 1, s: 'ba', v: 2})-[:T {w: 2}]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |
      | <({k: 5, s: 'Ba', v: 3})-[:T {w: 1}]->(:A {k: 4})-[:U]->(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})> |

  Scenario: [59] A path from the end that is cheaper
    Given the knot graph
    When executing query: MATCH (b {k: 3}) MATCH p = (a)-[l*0..1]->(b)-[:U]-() RETURN [e IN nodes(p) | e.k] AS c
    Then the result should be, in any order:
      | c |
      | [2, 3, 1] |
      | [3, 1] |
      | [3, 3, 1] |
    And no side effects
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l*0..1]->(b)-[:U]-() RETURN [e IN l | startNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [2] |
      | [3] |
      | [] |
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l*0..1]->(b)-[:U]-() RETURN [e IN relationships(p) | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [1] |
      | [3, 1] |
      | [3, 1] |
    When executing control query: MATCH (b {k: 3}) MATCH p = (a)-[l*0..1]->(b)-[:U]-() RETURN p
    Then the result should be, in any order:
      | p |
      | <(:A:B {k: 2, s: 'ab', v: 1})-[:T {w: 1}]->(:B {k: 3, s: 'aba', v: 2})-[:U {w: 1}]->(:A {k: 1, s: 'ba', v: 2})> |
      | <(:B {k: 3, s: 'aba', v: 2})-[:T {w: 2}]->(:B {k: 3, s: 'aba', v: 2})-[:U {w: 1}]->(:A {k: 1, s: 'ba', v: 2})> |
      | <(:B {k: 3, s: 'aba', v: 2})-[:U {w: 1}]->(:A {k: 1, s: 'ba', v: 2})> |

  Scenario: [60] The ends of an undirected hop
    Given the knot graph
    When executing query: MATCH (a)-[r:U]-(b) RETURN a.k, startNode(r).k, endNode(r).k, startNode(r) = a
    Then the result should be, in any order:
      | a.k | startNode(r).k | endNode(r).k | startNode(r) = a |
      | 1 | 3 | 1 | false |
      | 2 | 4 | 2 | false |
      | 3 | 3 | 1 | true |
      | 4 | 4 | 2 | true |
    And no side effects

  Scenario: [61] The ends of an undirected hop
    Given the knot graph
    When executing query: MATCH (a)<-[r:U]-(b) RETURN a.k, startNode(r).k, endNode(r).k, startNode(r) = a
    Then the result should be, in any order:
      | a.k | startNode(r).k | endNode(r).k | startNode(r) = a |
      | 1 | 3 | 1 | false |
      | 2 | 4 | 2 | false |
    And no side effects

  Scenario: [62] A null node in a later pattern
    Given the knot graph
    When executing query: OPTIONAL MATCH (x:Absent) MATCH (x), (y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    And no side effects
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (y), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (x)-->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (y)-->(x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (x)-[*0..1]->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (y) WHERE y = x RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (y {v: x.v}) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (y)-->(), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |

  Scenario: [63] A null node in a later pattern
    Given the knot graph
    When executing query: OPTIONAL MATCH (x:Absent) OPTIONAL MATCH (x), (y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    And no side effects
    When executing control query: OPTIONAL MATCH (x:Absent) OPTIONAL MATCH (y), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) OPTIONAL MATCH (x)-->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) OPTIONAL MATCH (y)-->(x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) OPTIONAL MATCH (x)-[*0..1]->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) OPTIONAL MATCH (y) WHERE y = x RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) OPTIONAL MATCH (y {v: x.v}) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) OPTIONAL MATCH (y)-->(), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |

  Scenario: [64] A null node in a later pattern
    Given the knot graph
    When executing query: OPTIONAL MATCH (x:Absent) WITH x MATCH (x), (y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    And no side effects
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x MATCH (y), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x MATCH (x)-->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x MATCH (y)-->(x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x MATCH (x)-[*0..1]->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x MATCH (y) WHERE y = x RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x MATCH (y {v: x.v}) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x MATCH (y)-->(), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |

  Scenario: [65] A null node in a later pattern
    Given the knot graph
    When executing query: OPTIONAL MATCH (x:Absent) WITH x OPTIONAL MATCH (x), (y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    And no side effects
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x OPTIONAL MATCH (y), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x OPTIONAL MATCH (x)-->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x OPTIONAL MATCH (y)-->(x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x OPTIONAL MATCH (x)-[*0..1]->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x OPTIONAL MATCH (y) WHERE y = x RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x OPTIONAL MATCH (y {v: x.v}) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) WITH x OPTIONAL MATCH (y)-->(), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 1 | 0 |

  Scenario: [66] A null node in a later pattern
    Given the knot graph
    When executing query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i MATCH (x), (y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    And no side effects
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i MATCH (y), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i MATCH (x)-->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i MATCH (y)-->(x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i MATCH (x)-[*0..1]->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i MATCH (y) WHERE y = x RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i MATCH (y {v: x.v}) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i MATCH (y)-->(), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 0 | 0 |

  Scenario: [67] A null node in a later pattern
    Given the knot graph
    When executing query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i OPTIONAL MATCH (x), (y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 2 | 0 |
    And no side effects
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i OPTIONAL MATCH (y), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 2 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i OPTIONAL MATCH (x)-->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 2 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i OPTIONAL MATCH (y)-->(x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 2 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i OPTIONAL MATCH (x)-[*0..1]->(y) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 2 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i OPTIONAL MATCH (y) WHERE y = x RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 2 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i OPTIONAL MATCH (y {v: x.v}) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 2 | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) UNWIND [1, 2] AS i OPTIONAL MATCH (y)-->(), (x) RETURN count(*), count(y)
    Then the result should be, in any order:
      | count(*) | count(y) |
      | 2 | 0 |

  Scenario: [68] A null node alone in a pattern
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(x) WITH * MATCH (x) RETURN a.k, x.k
    Then the result should be, in any order:
      | a.k | x.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 5 | 4 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(x) WITH * MATCH (x:B) RETURN a.k, x.k
    Then the result should be, in any order:
      | a.k | x.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(x) WITH * MATCH ()-[r]->() RETURN a.k, x.k
    Then the result should be, in any order:
      | a.k | x.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 5 | 4 |

  Scenario: [69] A null node alone in a pattern
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(x) WITH * OPTIONAL MATCH (x) RETURN a.k, x.k
    Then the result should be, in any order:
      | a.k | x.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(x) WITH * OPTIONAL MATCH (x:B) RETURN a.k, x.k
    Then the result should be, in any order:
      | a.k | x.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(x) WITH * OPTIONAL MATCH ()-[r]->() RETURN a.k, x.k
    Then the result should be, in any order:
      | a.k | x.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |

  Scenario: [70] An optional pattern matches whole or not at all
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b)-[:U]->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | null | null |
      | 2 | 3 | 1 |
      | 3 | 3 | 1 |
      | 4 | null | null |
      | 5 | 4 | 2 |
      | 6 | null | null |
    And no side effects

  Scenario: [71] An optional pattern matches whole or not at all
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b), (b)-[:U]->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | null | null |
      | 2 | 3 | 1 |
      | 3 | 3 | 1 |
      | 4 | null | null |
      | 5 | 4 | 2 |
      | 6 | null | null |
    And no side effects

  Scenario: [72] An optional pattern matches whole or not at all
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:U]->(b), (c:Absent) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | null | null |
      | 2 | null | null |
      | 3 | null | null |
      | 4 | null | null |
      | 5 | null | null |
      | 6 | null | null |
    And no side effects

  Scenario: [73] An optional pattern matches whole or not at all
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) OPTIONAL MATCH (b)-[:U]->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | null |
      | 1 | 2 | null |
      | 2 | 3 | 1 |
      | 3 | 3 | 1 |
      | 4 | null | null |
      | 5 | 4 | 2 |
      | 6 | null | null |
    And no side effects

  Scenario: [74] An optional pattern matches whole or not at all
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) OPTIONAL MATCH (a)<-[:T]-(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | null |
      | 1 | 2 | null |
      | 2 | 3 | 1 |
      | 2 | 3 | 1 |
      | 3 | 3 | 2 |
      | 3 | 3 | 3 |
      | 4 | null | 5 |
      | 5 | 4 | null |
      | 6 | null | null |
    And no side effects

  Scenario: [75] An optional pattern matches whole or not at all
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:U]->(b) MATCH (a)-[:T]->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | null | 2 |
      | 1 | null | 2 |
      | 2 | null | 3 |
      | 3 | 1 | 3 |
      | 5 | null | 4 |
    And no side effects

  Scenario: [76] An optional pattern matches whole or not at all
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a:B)-->(b)-->(c {v: 2}) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | null | null |
      | 2 | 3 | 1 |
      | 2 | 3 | 3 |
      | 3 | 3 | 1 |
      | 4 | null | null |
      | 5 | null | null |
      | 6 | null | null |
    And no side effects

  Scenario: [77] What is null after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[l:U*1..2]->(b) RETURN a.k, p IS NULL, l IS NULL, size(l), length(p), size(nodes(p))
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | p IS NULL | l IS NULL | size(l) | length(p) | size(nodes(p)) |
      | 1 | true | true | null | null | null |
      | 2 | true | true | null | null | null |
      | 3 | false | false | 1 | 1 | 2 |
      | 4 | false | false | 1 | 1 | 2 |
      | 5 | true | true | null | null | null |
      | 6 | true | true | null | null | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH p = (a)-[l:U*1..2]->(b) RETURN a.k, b:A, labels(b), keys(b), properties(b), b = b
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b:A | labels(b) | keys(b) | properties(b) | b = b |
      | 1 | null | null | null | null | null |
      | 2 | null | null | null | null | null |
      | 3 | true | ['A'] | ['k', 'v', 's'] | {k: 1, s: 'ba', v: 2} | true |
      | 4 | true | ['A', 'B'] | ['k', 'v', 's'] | {k: 2, s: 'ab', v: 1} | true |
      | 5 | null | null | null | null | null |
      | 6 | null | null | null | null | null |
    When executing control query: MATCH (a) OPTIONAL MATCH p = (a)-[l:U*1..2]->(b) RETURN a.k, [e IN l | e.w] AS c, any(e IN l WHERE true) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c | d |
      | 1 | null | null |
      | 2 | null | null |
      | 3 | [1] | true |
      | 4 | [null] | true |
      | 5 | null | null |
      | 6 | null | null |
    When executing control query: MATCH (a) OPTIONAL MATCH p = (a)-[l:U*1..2]->(b) RETURN a.k, coalesce(b, a).k AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 5 |
      | 6 | 6 |

  Scenario: [78] An OPTIONAL MATCH that nothing reads
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->() RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->() RETURN DISTINCT a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->() RETURN a.k, count(a)
    Then the result should be, in any order:
      | a.k | count(a) |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |

  Scenario: [79] An OPTIONAL MATCH that nothing reads
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 18 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (:B) RETURN DISTINCT a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (:B) RETURN a.k, count(a)
    Then the result should be, in any order:
      | a.k | count(a) |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 3 |
      | 5 | 3 |
      | 6 | 3 |

  Scenario: [80] An OPTIONAL MATCH that nothing reads
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 RETURN DISTINCT a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 RETURN a.k, count(a)
    Then the result should be, in any order:
      | a.k | count(a) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |

  Scenario: [81] The order of the relationships of a variable length
    Given the knot graph
    When executing query: MATCH (a {k: 1})-[l*2]->(b) RETURN l
    Then the result should be, in any order:
      | l |
      | [[:T {w: 1}], [:T {w: 1}]] |
      | [[:T {w: 1}], [:V {w: 1}]] |
      | [[:T {w: 2}], [:T {w: 1}]] |
      | [[:T {w: 2}], [:V {w: 1}]] |
    And no side effects
    When executing control query: MATCH (a {k: 1})-[l*2]->(b) RETURN [e IN l | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [2, 3] |
      | [2, 3] |
      | [2, 5] |
      | [2, 5] |

  Scenario: [82] The order of the relationships of a variable length
    Given the knot graph
    When executing query: MATCH (a)-[l*2]->(b {k: 3}) RETURN l
    Then the result should be, in any order:
      | l |
      | [[:T {w: 1}], [:T {w: 1}]] |
      | [[:T {w: 1}], [:T {w: 2}]] |
      | [[:T {w: 2}], [:T {w: 1}]] |
      | [[:U], [:T {w: 1}]] |
    And no side effects
    When executing control query: MATCH (a)-[l*2]->(b {k: 3}) RETURN [e IN l | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [2, 3] |
      | [2, 3] |
      | [2, 3] |
      | [3, 3] |

  Scenario: [83] The order of the relationships of a variable length
    Given the knot graph
    When executing query: MATCH (b {k: 3}) OPTIONAL MATCH (a)-[l*2]->(b) RETURN l
    Then the result should be, in any order:
      | l |
      | [[:T {w: 1}], [:T {w: 1}]] |
      | [[:T {w: 1}], [:T {w: 2}]] |
      | [[:T {w: 2}], [:T {w: 1}]] |
      | [[:U], [:T {w: 1}]] |
    And no side effects
    When executing control query: MATCH (b {k: 3}) OPTIONAL MATCH (a)-[l*2]->(b) RETURN [e IN l | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [2, 3] |
      | [2, 3] |
      | [2, 3] |
      | [3, 3] |

  Scenario: [84] The order of the relationships of a variable length
    Given the knot graph
    When executing query: MATCH (a {k: 3})<-[l*2]-(b) RETURN l
    Then the result should be, in any order:
      | l |
      | [[:T {w: 1}], [:T {w: 1}]] |
      | [[:T {w: 1}], [:T {w: 2}]] |
      | [[:T {w: 1}], [:U]] |
      | [[:T {w: 2}], [:T {w: 1}]] |
    And no side effects
    When executing control query: MATCH (a {k: 3})<-[l*2]-(b) RETURN [e IN l | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [3, 2] |
      | [3, 2] |
      | [3, 2] |
      | [3, 3] |
    When executing control query: MATCH (a {k: 3})<-[l*2]-(b) RETURN a.k, l[0], last(l)
    Then the result should be, in any order:
      | a.k | l[0] | last(l) |
      | 3 | [:T {w: 1}] | [:T {w: 1}] |
      | 3 | [:T {w: 1}] | [:T {w: 2}] |
      | 3 | [:T {w: 1}] | [:U] |
      | 3 | [:T {w: 2}] | [:T {w: 1}] |

  Scenario: [85] The order of the relationships of a variable length
    Given the knot graph
    When executing query: MATCH (a)<-[l*2]-(b {k: 1}) RETURN l
    Then the result should be, in any order:
      | l |
      | [[:T {w: 1}], [:T {w: 1}]] |
      | [[:T {w: 1}], [:T {w: 2}]] |
      | [[:V {w: 1}], [:T {w: 1}]] |
      | [[:V {w: 1}], [:T {w: 2}]] |
    And no side effects
    When executing control query: MATCH (a)<-[l*2]-(b {k: 1}) RETURN [e IN l | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [3, 2] |
      | [3, 2] |
      | [5, 2] |
      | [5, 2] |
    When executing control query: MATCH (a)<-[l*2]-(b {k: 1}) RETURN a.k, l[0], last(l)
    Then the result should be, in any order:
      | a.k | l[0] | last(l) |
      | 3 | [:T {w: 1}] | [:T {w: 1}] |
      | 3 | [:T {w: 1}] | [:T {w: 2}] |
      | 5 | [:V {w: 1}] | [:T {w: 1}] |
      | 5 | [:V {w: 1}] | [:T {w: 2}] |

  Scenario: [86] The order of the relationships of a variable length
    Given the knot graph
    When executing query: MATCH (a {k: 5})-[l*2]-(b) RETURN l
    Then the result should be, in any order:
      | l |
      | [[:T {w: 1}], [:U]] |
      | [[:V {w: 1}], [:T {w: 1}]] |
      | [[:V {w: 1}], [:T {w: 1}]] |
      | [[:V {w: 1}], [:T {w: 2}]] |
      | [[:V {w: 1}], [:U]] |
    And no side effects
    When executing control query: MATCH (a {k: 5})-[l*2]-(b) RETURN [e IN l | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [4, 2] |
      | [5, 2] |
      | [5, 2] |
      | [5, 2] |
      | [5, 3] |
    When executing control query: MATCH (a {k: 5})-[l*2]-(b) RETURN a.k, l[0], last(l)
    Then the result should be, in any order:
      | a.k | l[0] | last(l) |
      | 5 | [:T {w: 1}] | [:U] |
      | 5 | [:V {w: 1}] | [:T {w: 1}] |
      | 5 | [:V {w: 1}] | [:T {w: 1}] |
      | 5 | [:V {w: 1}] | [:T {w: 2}] |
      | 5 | [:V {w: 1}] | [:U] |

  Scenario: [87] The order of the relationships of a variable length
    Given the knot graph
    When executing query: MATCH (a)-[l*2]-(b {k: 5}) RETURN l
    Then the result should be, in any order:
      | l |
      | [[:T {w: 1}], [:V {w: 1}]] |
      | [[:T {w: 1}], [:V {w: 1}]] |
      | [[:T {w: 2}], [:V {w: 1}]] |
      | [[:U], [:T {w: 1}]] |
      | [[:U], [:V {w: 1}]] |
    And no side effects
    When executing control query: MATCH (a)-[l*2]-(b {k: 5}) RETURN [e IN l | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [2, 4] |
      | [2, 5] |
      | [2, 5] |
      | [2, 5] |
      | [3, 5] |
    When executing control query: MATCH (a)-[l*2]-(b {k: 5}) RETURN a.k, l[0], last(l)
    Then the result should be, in any order:
      | a.k | l[0] | last(l) |
      | 1 | [:T {w: 1}] | [:V {w: 1}] |
      | 1 | [:T {w: 2}] | [:V {w: 1}] |
      | 2 | [:U] | [:T {w: 1}] |
      | 3 | [:T {w: 1}] | [:V {w: 1}] |
      | 4 | [:U] | [:V {w: 1}] |

  Scenario: [88] The order of the relationships of a variable length
    Given the knot graph
    When executing query: MATCH (a {k: 3}), (b {k: 1}) MATCH (a)<-[l*2..3]-(b) RETURN l
    Then the result should be, in any order:
      | l |
      | [[:T {w: 1}], [:T {w: 1}]] |
      | [[:T {w: 1}], [:T {w: 2}]] |
      | [[:T {w: 2}], [:T {w: 1}], [:T {w: 1}]] |
      | [[:T {w: 2}], [:T {w: 1}], [:T {w: 2}]] |
    And no side effects
    When executing control query: MATCH (a {k: 3}), (b {k: 1}) MATCH (a)<-[l*2..3]-(b) RETURN [e IN l | endNode(e).k] AS c
    Then the result should be, in any order:
      | c |
      | [3, 2] |
      | [3, 2] |
      | [3, 3, 2] |
      | [3, 3, 2] |
    When executing control query: MATCH (a {k: 3}), (b {k: 1}) MATCH (a)<-[l*2..3]-(b) RETURN a.k, l[0], last(l)
    Then the result should be, in any order:
      | a.k | l[0] | last(l) |
      | 3 | [:T {w: 1}] | [:T {w: 1}] |
      | 3 | [:T {w: 1}] | [:T {w: 2}] |
      | 3 | [:T {w: 2}] | [:T {w: 1}] |
      | 3 | [:T {w: 2}] | [:T {w: 2}] |

  Scenario: [89] A choice on a path
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[:U*1..2]->() RETURN a.k, CASE WHEN p IS NULL THEN -1 ELSE length(p) END AS c
    Then the result should be, in any order:
      | a.k | c |
      | 1 | -1 |
      | 2 | -1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | -1 |
      | 6 | -1 |
    And no side effects
