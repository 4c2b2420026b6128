# Written by scripts/make_combinations.py. The next new case is [223].
Feature: Each predicate in each place

  Scenario: [1] In the WHERE of a scan: equality
    Given the trail graph
    When executing query: MATCH (a) WHERE a.v = 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 5 |
    And no side effects

  Scenario: [2] In the WHERE of a hop: equality
    Given the trail graph
    When executing query: MATCH (a)-->(b) WHERE b.v <> 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 2 |
      | 4 | 5 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [3] In the WHERE of OPTIONAL MATCH: equality
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) WHERE b.v <> 3 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | null |
      | 5 | 2 |
      | 6 | null |
    And no side effects

  Scenario: [4] In the WHERE of WITH: equality
    Given the knot graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE x <> 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 3 | 2 |
      | 5 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [5] In a filter on groups: equality
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE x = 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [6] In a row with nulls: equality
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE b.v <> 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [7] In a grouping key: equality
    Given the trail graph
    When executing query: MATCH (a) RETURN a.v = 2 AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 4 | 14 |
      | null | 1 | 3 |
      | true | 1 | 4 |
    And no side effects

  Scenario: [8] In a sort key: equality
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v <> 2 DESC, a.k
    Then the result should be, in order:
      | a.k |
      | 2 |
      | 3 |
      | 4 |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [9] In a list comprehension: equality
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.v <> 2.0 | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [1, 2] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [1, 2] |
      | 6 | [1, 2] |
    And no side effects

  Scenario: [10] In SET: equality
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (a.v = 3) RETURN a.k, a.v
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
      | (:A {k: 3, s: 'ab', v: 3, z: true}) |
      | (:A {k: 5, s: 'ab', v: 2, z: false}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: false}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: false}) |

  Scenario: [11] In the WHERE of a scan: a strict comparison
    Given the trail graph
    When executing query: MATCH (a) WHERE a.v < 3 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [12] In the WHERE of a hop: a strict comparison
    Given the fan graph
    When executing query: MATCH (a)-[*2]->(b) WHERE b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [13] In the WHERE of OPTIONAL MATCH: a strict comparison
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v < 3 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 4 |
      | 5 | 1 |
    And no side effects

  Scenario: [14] In the WHERE of WITH: a strict comparison
    Given the trail graph
    When executing query: MATCH (a) WITH a, a.v AS x WHERE x > 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 3 |
      | 4 | 2 |
      | 6 | 3 |
    And no side effects

  Scenario: [15] In a filter on groups: a strict comparison
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE 2 > x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [16] In a row with nulls: a strict comparison
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE NOT (b.v < 3) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 6 |
      | 5 | 1 |
    And no side effects

  Scenario: [17] In a grouping key: a strict comparison
    Given the knot graph
    When executing query: MATCH (a) RETURN 2 < a.v AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 3 | 6 |
      | null | 1 | 4 |
      | true | 2 | 11 |
    And no side effects

  Scenario: [18] In a sort key: a strict comparison
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k ORDER BY 2 < a.v, a.k
    Then the result should be, in order:
      | a.k |
      | 2 |
      | 4 |
      | 5 |
      | 1 |
      | 6 |
      | 3 |
    And no side effects

  Scenario: [19] In a list comprehension: a strict comparison
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE 2 > a.v | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [1, 2] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [1, 2] |
      | 6 | [] |
    And no side effects

  Scenario: [20] In SET: a strict comparison
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (2 > a.v) RETURN a.k, a.v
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
      | (:A {k: 3, s: 'ab', v: 3, z: false}) |
      | (:A {k: 5, s: 'ab', v: 2, z: false}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: false}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: true}) |

  Scenario: [21] In the WHERE of a scan: an inclusive comparison
    Given the trail graph
    When executing query: MATCH (a) WHERE 2 >= a.v RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [22] In the WHERE of a hop: an inclusive comparison
    Given the knot graph
    When executing query: MATCH (a)-->(b) WHERE b.v <= 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 3 |
      | 4 | 2 |
    And no side effects

  Scenario: [23] In the WHERE of OPTIONAL MATCH: an inclusive comparison
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE 2 >= b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 4 |
      | 5 | 1 |
    And no side effects

  Scenario: [24] In the WHERE of WITH: an inclusive comparison
    Given the trail graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE x <= 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 4 | 2 |
      | 5 | 1 |
    And no side effects

  Scenario: [25] In a filter on groups: an inclusive comparison
    Given the fan graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE 2 >= x RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [26] In a row with nulls: an inclusive comparison
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE NOT (b.v >= 2) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [27] In a grouping key: an inclusive comparison
    Given the fan graph
    When executing query: MATCH (a) RETURN a.v <= 2 AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 1 | 3 |
      | null | 1 | 2 |
      | true | 3 | 10 |
    And no side effects

  Scenario: [28] In a sort key: an inclusive comparison
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k ORDER BY 2 <= a.v, a.k
    Then the result should be, in order:
      | a.k |
      | 4 |
      | 1 |
      | 3 |
      | 5 |
      | 2 |
    And no side effects

  Scenario: [29] In a list comprehension: an inclusive comparison
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.v <= 2 | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [1, 2] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [1, 2] |
      | 5 | [1, 2] |
    And no side effects

  Scenario: [30] In SET: an inclusive comparison
    Given the trail graph
    When executing query: MATCH (a) SET a.z = (a.v <= 2) RETURN a.k, a.v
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
      | (:A {k: 2, s: 'ba', v: 1, z: true}) |
      | (:A {k: 6, s: 'ba', v: 3, z: false}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2, z: true}) |
      | (:B {k: 1, s: 'ab', v: 3, z: false}) |
      | (:B {k: 5, s: 'aba', v: 1, z: true}) |

  Scenario: [31] In the WHERE of a scan: a chained comparison
    Given the fan graph
    When executing query: MATCH (a) WHERE 3 > a.v >= 2 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [32] In the WHERE of a hop: a chained comparison
    Given the fan graph
    When executing query: MATCH (a)-->(b) WHERE 1 <= b.v < 3 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 4 |
      | 5 | 1 |
    And no side effects

  Scenario: [33] In the WHERE of OPTIONAL MATCH: a chained comparison
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE 1 < b.v <= 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | null |
      | 5 | 1 |
    And no side effects

  Scenario: [34] In the WHERE of WITH: a chained comparison
    Given the fan graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE 1 <= x < 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 4 | 1 |
      | 5 | 2 |
    And no side effects

  Scenario: [35] In a filter on groups: a chained comparison
    Given the fan graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE 1 < x <= 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [36] In a row with nulls: a chained comparison
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE NOT (1 < b.v <= 2) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [37] In a grouping key: a chained comparison
    Given the fan graph
    When executing query: MATCH (a) RETURN 1 < a.v <= 2 AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 2 | 7 |
      | null | 1 | 2 |
      | true | 2 | 6 |
    And no side effects

  Scenario: [38] In a sort key: a chained comparison
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k ORDER BY 1 < a.v <= 2, a.k
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [39] In a list comprehension: a chained comparison
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE 1 <= a.v < 3 | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [1, 2] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [1, 2] |
      | 5 | [1, 2] |
    And no side effects

  Scenario: [40] In SET: a chained comparison
    Given the trail graph
    When executing query: MATCH (a) SET a.z = (3 > a.v >= 2) RETURN a.k, a.v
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
      | (:A {k: 2, s: 'ba', v: 1, z: false}) |
      | (:A {k: 6, s: 'ba', v: 3, z: false}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2, z: true}) |
      | (:B {k: 1, s: 'ab', v: 3, z: false}) |
      | (:B {k: 5, s: 'aba', v: 1, z: false}) |

  Scenario: [44] In the WHERE of WITH: IN
    Given the knot graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE x IN [2, 2, 1] RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [45] In a filter on groups: IN
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE x IN [1, 3] RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 3 |
      | 2 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [46] In a row with nulls: IN
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE b.v IN [2, 2, 1] RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [47] In a grouping key: IN
    Given the fan graph
    When executing query: MATCH (a) RETURN a.v IN [1, 3] AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 2 | 6 |
      | null | 1 | 2 |
      | true | 2 | 7 |
    And no side effects

  Scenario: [49] In a list comprehension: IN
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.v IN [1, 3] | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [1, 2] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [1, 2] |
      | 6 | [1, 2] |
    And no side effects

  Scenario: [50] In SET: IN
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (a.v IN [2, 2, 1]) RETURN a.k, a.v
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
      | (:A {k: 3, s: 'ab', v: 3, z: false}) |
      | (:A {k: 5, s: 'ab', v: 2, z: true}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: true}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: true}) |

  Scenario: [51] In the WHERE of a scan: IN with null
    Given the knot graph
    When executing query: MATCH (a) WHERE a.v IN [null, 1] RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
    And no side effects

  Scenario: [52] In the WHERE of a hop: IN with null
    Given the knot graph
    When executing query: MATCH (a)<--(b) WHERE b.v IN [null, 2] RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [53] In the WHERE of OPTIONAL MATCH: IN with null
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v IN [null, 1] RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | null |
      | 4 | 2 |
      | 5 | null |
      | 6 | null |
    And no side effects

  Scenario: [54] In the WHERE of WITH: IN with null
    Given the trail graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE x IN [null, 1] RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [55] In a filter on groups: IN with null
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE x IN [null, 1] RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [56] In a row with nulls: IN with null
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE b.v IN [null, 1] RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [57] In a grouping key: IN with null
    Given the trail graph
    When executing query: MATCH (a) RETURN NOT a.v IN [null, 1] AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 2 | 7 |
      | null | 4 | 14 |
    And no side effects

  Scenario: [58] In a sort key: IN with null
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v IN [null, 2], a.k
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 3 |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [59] In a list comprehension: IN with null
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.v IN [null, 1] | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [1, 2] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [60] In SET: IN with null
    Given the knot graph
    When executing query: MATCH (a) SET a.z = (a.v IN [null, 2]) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: true}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2, z: true}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [61] In the WHERE of a scan: a test for null
    Given the trail graph
    When executing query: MATCH (a) WHERE a.v IS NOT NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [62] In the WHERE of a hop: a test for null
    Given the fan graph
    When executing query: MATCH (a)<--(b) WHERE b.v IS NOT NULL RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 1 |
      | 4 | 1 |
      | 4 | 4 |
    And no side effects

  Scenario: [63] In the WHERE of OPTIONAL MATCH: a test for null
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v IS NULL RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [64] In the WHERE of WITH: a test for null
    Given the trail graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE x IS NOT NULL RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 3 |
      | 2 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 3 |
    And no side effects

  Scenario: [65] In a filter on groups: a test for null
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE x IS NOT NULL RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [66] In a row with nulls: a test for null
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE b.v IS NOT NULL RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [67] In a grouping key: a test for null
    Given the fan graph
    When executing query: MATCH (a) RETURN a.v IS NULL AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 4 | 13 |
      | true | 1 | 2 |
    And no side effects

  Scenario: [68] In a sort key: a test for null
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v IS NOT NULL DESC, a.k
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
      | 4 |
    And no side effects

  Scenario: [69] In a list comprehension: a test for null
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.v IS NULL | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [] |
      | 3 | [1, 2] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [70] In SET: a test for null
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (a.v IS NULL) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3, z: false}) |
      | (:A {k: 5, s: 'ab', v: 2, z: false}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: false}) |
      | (:B {k: 2, z: true}) |
      | (:B {k: 4, s: 'ba', v: 1, z: false}) |

  Scenario: [71] In the WHERE of a scan: AND
    Given the trail graph
    When executing query: MATCH (a) WHERE a.v > 1 AND a.v < 3 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
    And no side effects

  Scenario: [72] In the WHERE of a hop: AND
    Given the knot graph
    When executing query: MATCH (a)-[*2]->(b) WHERE b.v > 1 AND b.v < 3 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 3 |
      | 3 | 1 |
      | 4 | 3 |
    And no side effects

  Scenario: [73] In the WHERE of OPTIONAL MATCH: AND
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 AND b.v < 3 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | null |
      | 5 | 1 |
    And no side effects

  Scenario: [74] In the WHERE of WITH: AND
    Given the trail graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE x > 1 AND x < 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 4 | 2 |
    And no side effects

  Scenario: [75] In a filter on groups: AND
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE x > 1 AND x < 3 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 3 | 2 |
    And no side effects

  Scenario: [76] In a row with nulls: AND
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE NOT (b.v >= 2 AND b.k < 4) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [77] In a grouping key: AND
    Given the knot graph
    When executing query: MATCH (a) RETURN a.v > 1 AND a.v < 3 AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 3 | 13 |
      | null | 1 | 4 |
      | true | 2 | 4 |
    And no side effects

  Scenario: [78] In a sort key: AND
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v >= 2 AND a.k < 4 DESC, a.k
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 3 |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [79] In a list comprehension: AND
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.v > 1 AND a.v < 3 | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [1, 2] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [80] In SET: AND
    Given the knot graph
    When executing query: MATCH (a) SET a.z = (a.v > 1 AND a.v < 3) RETURN a.k, a.v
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
      | (:A {k: 1, s: 'ba', v: 2, z: true}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: false}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: false}) |
      | (:B {k: 3, s: 'aba', v: 2, z: true}) |
      | ({k: 5, s: 'Ba', v: 3, z: false}) |

  Scenario: [81] In the WHERE of a scan: OR
    Given the trail graph
    When executing query: MATCH (a) WHERE a.v < 2 OR a.v > 2 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [82] In the WHERE of a hop: OR
    Given the knot graph
    When executing query: MATCH (a)-[*2]->(b) WHERE b.v < 2 OR b.v > 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 1 | 5 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 5 |
      | 5 | 2 |
    And no side effects

  Scenario: [83] In the WHERE of OPTIONAL MATCH: OR
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) WHERE b.v = 2 OR b.k < 3 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | null |
      | 5 | 2 |
      | 6 | null |
    And no side effects

  Scenario: [84] In the WHERE of WITH: OR
    Given the fan graph
    When executing query: MATCH (a) WITH a, a.v AS x WHERE x < 2 OR x > 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 3 | 3 |
      | 4 | 1 |
    And no side effects

  Scenario: [85] In a filter on groups: OR
    Given the fan graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE x < 2 OR x > 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 3 |
      | 3 | 1 |
    And no side effects

  Scenario: [86] In a row with nulls: OR
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE b.v = 1 OR b.v IS NULL RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 4 |
      | 2 | null |
      | 4 | null |
    And no side effects

  Scenario: [87] In a grouping key: OR
    Given the fan graph
    When executing query: MATCH (a) RETURN a.v = 2 OR a.k < 3 AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 2 | 7 |
      | true | 3 | 8 |
    And no side effects

  Scenario: [88] In a sort key: OR
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v = 1 OR a.v IS NULL DESC, a.k
    Then the result should be, in order:
      | a.k |
      | 2 |
      | 4 |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [89] In a list comprehension: OR
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.v = 2 OR a.k < 3 | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [1, 2] |
      | 2 | [1, 2] |
      | 3 | [1, 2] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [90] In SET: OR
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (a.v < 2 OR a.v > 2) RETURN a.k, a.v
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
      | (:A {k: 3, s: 'ab', v: 3, z: true}) |
      | (:A {k: 5, s: 'ab', v: 2, z: false}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: false}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: true}) |

  Scenario: [91] In the WHERE of a scan: XOR
    Given the fan graph
    When executing query: MATCH (a) WHERE a.v > 1 XOR a.v > 2 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [92] In the WHERE of a hop: XOR
    Given the knot graph
    When executing query: MATCH (a)-->(b) WHERE b.v > 1 XOR b.v > 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [93] In the WHERE of OPTIONAL MATCH: XOR
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) WHERE b.v > 1 XOR b.v > 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects

  Scenario: [94] In the WHERE of WITH: XOR
    Given the fan graph
    When executing query: MATCH (a) WITH a, a.v AS x WHERE x > 1 XOR x > 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [95] In a filter on groups: XOR
    Given the fan graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE x >= 2 XOR a.k < 4 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 3 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [96] In a row with nulls: XOR
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE b.v > 1 XOR b.v > 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [97] In a grouping key: XOR
    Given the fan graph
    When executing query: MATCH (a) RETURN a.v > 1 XOR a.v > 2 AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 2 | 7 |
      | null | 1 | 2 |
      | true | 2 | 6 |
    And no side effects

  Scenario: [98] In a sort key: XOR
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v > 1 XOR a.v > 2 DESC, a.k
    Then the result should be, in order:
      | a.k |
      | 2 |
      | 1 |
      | 5 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [99] In a list comprehension: XOR
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.v > 1 XOR a.v > 2 | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [1, 2] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [100] In SET: XOR
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (a.v >= 2 XOR a.k < 4) RETURN a.k, a.v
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
      | (:A {k: 3, s: 'ab', v: 3, z: false}) |
      | (:A {k: 5, s: 'ab', v: 2, z: true}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: false}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: false}) |

  Scenario: [101] In the WHERE of a scan: NOT
    Given the knot graph
    When executing query: MATCH (a) WHERE NOT a.v = 2 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [102] In the WHERE of a hop: NOT
    Given the fan graph
    When executing query: MATCH (a)-[*2]->(b) WHERE NOT b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 3 | 4 |
      | 3 | 4 |
      | 5 | 4 |
    And no side effects

  Scenario: [103] In the WHERE of OPTIONAL MATCH: NOT
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE NOT b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | null |
      | 4 | 2 |
      | 5 | null |
      | 6 | null |
    And no side effects

  Scenario: [104] In the WHERE of WITH: NOT
    Given the fan graph
    When executing query: MATCH (a) WITH a, a.v AS x WHERE NOT x > 1 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 4 | 1 |
    And no side effects

  Scenario: [105] In a filter on groups: NOT
    Given the knot graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE NOT x = 2 RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 1 |
      | 2 | 3 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [106] In a row with nulls: NOT
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE NOT b.v = 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [107] In a grouping key: NOT
    Given the knot graph
    When executing query: MATCH (a) RETURN NOT a.v > 1 AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 4 | 15 |
      | null | 1 | 4 |
      | true | 1 | 2 |
    And no side effects

  Scenario: [108] In a sort key: NOT
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k ORDER BY NOT a.v = 2, a.k
    Then the result should be, in order:
      | a.k |
      | 4 |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
      | 3 |
    And no side effects

  Scenario: [109] In a list comprehension: NOT
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE NOT a.v = 2 | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [] |
      | 3 | [1, 2] |
      | 4 | [1, 2] |
      | 5 | [] |
    And no side effects

  Scenario: [110] In SET: NOT
    Given the trail graph
    When executing query: MATCH (a) SET a.z = (NOT a.v > 1) RETURN a.k, a.v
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
      | (:A {k: 2, s: 'ba', v: 1, z: true}) |
      | (:A {k: 6, s: 'ba', v: 3, z: false}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2, z: false}) |
      | (:B {k: 1, s: 'ab', v: 3, z: false}) |
      | (:B {k: 5, s: 'aba', v: 1, z: true}) |

  Scenario: [111] In the WHERE of a scan: STARTS WITH
    Given the trail graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a) WHERE a.s STARTS WITH $text RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 6 |
    And no side effects

  Scenario: [112] In the WHERE of a hop: STARTS WITH
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a)-[*2]->(b) WHERE b.s STARTS WITH $text RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [113] In the WHERE of OPTIONAL MATCH: STARTS WITH
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.s STARTS WITH $text RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | 1 |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects

  Scenario: [114] In the WHERE of WITH: STARTS WITH
    Given the knot graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE a.s STARTS WITH 'b' RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 6 | 3 |
    And no side effects

  Scenario: [115] In a filter on groups: STARTS WITH
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE a.s STARTS WITH $text RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
    And no side effects

  Scenario: [116] In a row with nulls: STARTS WITH
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE a.s STARTS WITH 'b' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 5 |
      | 6 | null |
    And no side effects

  Scenario: [117] In a grouping key: STARTS WITH
    Given the trail graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a) RETURN a.s STARTS WITH $text AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 3 | 9 |
      | null | 1 | 4 |
      | true | 2 | 8 |
    And no side effects

  Scenario: [118] In a sort key: STARTS WITH
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a) RETURN a.k ORDER BY a.s STARTS WITH $text, a.k
    Then the result should be, in order:
      | a.k |
      | 2 |
      | 3 |
      | 5 |
      | 1 |
      | 6 |
      | 4 |
    And no side effects

  Scenario: [119] In a list comprehension: STARTS WITH
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.s STARTS WITH $text | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [1, 2] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [1, 2] |
    And no side effects

  Scenario: [120] In SET: STARTS WITH
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a) SET a.z = (a.s STARTS WITH $text) RETURN a.k, a.v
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
      | (:A {k: 1, s: 'ba', v: 2, z: true}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: false}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: true}) |
      | (:B {k: 3, s: 'aba', v: 2, z: false}) |
      | ({k: 5, s: 'Ba', v: 3, z: false}) |

  Scenario: [121] In the WHERE of a scan: ENDS WITH
    Given the fan graph
    When executing query: MATCH (a) WHERE a.s ENDS WITH 'b' RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [122] In the WHERE of a hop: ENDS WITH
    Given the knot graph
    When executing query: MATCH (a)-[*2]->(b) WHERE b.s ENDS WITH 'b' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 2 |
      | 3 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [123] In the WHERE of OPTIONAL MATCH: ENDS WITH
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE a.s ENDS WITH 'b' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | null |
      | 5 | 1 |
    And no side effects

  Scenario: [124] In the WHERE of WITH: ENDS WITH
    Given the trail graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE a.s ENDS WITH 'b' RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 3 |
    And no side effects

  Scenario: [125] In a filter on groups: ENDS WITH
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE a.s ENDS WITH 'b' RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 2 |
    And no side effects

  Scenario: [126] In a row with nulls: ENDS WITH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE b.s ENDS WITH 'b' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [127] In a grouping key: ENDS WITH
    Given the fan graph
    When executing query: MATCH (a) RETURN a.s ENDS WITH 'b' AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 2 | 5 |
      | null | 1 | 2 |
      | true | 2 | 8 |
    And no side effects

  Scenario: [128] In a sort key: ENDS WITH
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.s ENDS WITH 'b', a.k
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [129] In a list comprehension: ENDS WITH
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.s ENDS WITH 'b' | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [] |
      | 3 | [1, 2] |
      | 4 | [] |
      | 5 | [1, 2] |
    And no side effects

  Scenario: [130] In SET: ENDS WITH
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (a.s ENDS WITH 'b') RETURN a.k, a.v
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
      | (:A {k: 3, s: 'ab', v: 3, z: true}) |
      | (:A {k: 5, s: 'ab', v: 2, z: true}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: false}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: false}) |

  Scenario: [131] In the WHERE of a scan: CONTAINS
    Given the trail graph
    When executing query: MATCH (a) WHERE a.s CONTAINS 'b' RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [132] In the WHERE of a hop: CONTAINS
    Given the fan graph
    When executing query: MATCH (a)<--(b) WHERE b.s CONTAINS 'ba' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
      | 2 | 1 |
      | 4 | 1 |
      | 4 | 4 |
    And no side effects

  Scenario: [133] In the WHERE of OPTIONAL MATCH: CONTAINS
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.s CONTAINS 'b' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | null |
      | 6 | null |
    And no side effects

  Scenario: [134] In the WHERE of WITH: CONTAINS
    Given the fan graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE a.s CONTAINS 'ba' RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 4 | 1 |
    And no side effects

  Scenario: [135] In a filter on groups: CONTAINS
    Given the knot graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE a.s CONTAINS 'ba' RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [136] In a row with nulls: CONTAINS
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE b.s CONTAINS 'b' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [137] In a grouping key: CONTAINS
    Given the fan graph
    When executing query: MATCH (a) RETURN a.s CONTAINS 'b' AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | null | 1 | 2 |
      | true | 4 | 13 |
    And no side effects

  Scenario: [138] In a sort key: CONTAINS
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.s CONTAINS 'b', a.k
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
      | 2 |
    And no side effects

  Scenario: [139] In a list comprehension: CONTAINS
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a.s CONTAINS 'b' | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [1, 2] |
      | 2 | [1, 2] |
      | 3 | [1, 2] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [1, 2] |
    And no side effects

  Scenario: [140] In SET: CONTAINS
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (a.s CONTAINS 'b') RETURN a.k, a.v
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
      | (:A {k: 3, s: 'ab', v: 3, z: true}) |
      | (:A {k: 5, s: 'ab', v: 2, z: true}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: true}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: true}) |

  Scenario: [141] In the WHERE of a scan: a label predicate
    Given the fan graph
    When executing query: MATCH (a) WHERE NOT a:A RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [142] In the WHERE of a hop: a label predicate
    Given the fan graph
    When executing query: MATCH (a)-[*2]->(b) WHERE NOT b:A RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 4 |
      | 3 | 4 |
      | 5 | 2 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [143] In the WHERE of OPTIONAL MATCH: a label predicate
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) WHERE b:A:B RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | null |
      | 4 | 1 |
      | 5 | null |
    And no side effects

  Scenario: [144] In the WHERE of WITH: a label predicate
    Given the knot graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE a:B RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 3 | 2 |
      | 6 | 3 |
    And no side effects

  Scenario: [145] In a filter on groups: a label predicate
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE a:B RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 3 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [146] In a row with nulls: a label predicate
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE NOT (NOT b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [147] In a grouping key: a label predicate
    Given the knot graph
    When executing query: MATCH (a) RETURN NOT a:A:B AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 2 | 8 |
      | true | 4 | 13 |
    And no side effects

  Scenario: [148] In a sort key: a label predicate
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a:A:B, a.k
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [149] In a list comprehension: a label predicate
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE a:A | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [1, 2] |
      | 3 | [1, 2] |
      | 4 | [1, 2] |
      | 5 | [] |
      | 6 | [1, 2] |
    And no side effects

  Scenario: [150] In SET: a label predicate
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (NOT a:A) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3, z: false}) |
      | (:A {k: 5, s: 'ab', v: 2, z: false}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: false}) |
      | (:B {k: 2, z: true}) |
      | (:B {k: 4, s: 'ba', v: 1, z: true}) |

  Scenario: [151] In the WHERE of a scan: a pattern predicate
    Given the fan graph
    When executing query: MATCH (a) WHERE (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [152] In the WHERE of a hop: a pattern predicate
    Given the knot graph
    When executing query: MATCH (a)-[*2]->(b) WHERE (b)<-[:T]-(:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [153] In the WHERE of OPTIONAL MATCH: a pattern predicate
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE (b)-[:U]-(:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | 1 |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |
    And no side effects

  Scenario: [154] In the WHERE of WITH: a pattern predicate
    Given the fan graph
    When executing query: MATCH (a) WITH a, a.v AS x WHERE (a)<-[:T]-() RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | null |
      | 4 | 1 |
    And no side effects

  Scenario: [155] In a filter on groups: a pattern predicate
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE (a)-[:U]-() RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
    And no side effects

  Scenario: [156] In a row with nulls: a pattern predicate
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE NOT (NOT (a)-[:U]-()) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | null |
    And no side effects

  Scenario: [159] In a list comprehension: a pattern predicate
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE (a)<-[:T]-(:B) | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [1, 2] |
      | 3 | [] |
      | 4 | [1, 2] |
      | 5 | [] |
    And no side effects

  Scenario: [170] In the WHERE of a scan: all
    Given the knot graph
    When executing query: MATCH (a) WHERE all(e IN [2, 3] WHERE e > a.v) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
    And no side effects

  Scenario: [171] In the WHERE of a hop: all
    Given the fan graph
    When executing query: MATCH (a)-->(b) WHERE all(e IN [2, 3] WHERE e >= b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 4 |
      | 5 | 1 |
    And no side effects

  Scenario: [172] In the WHERE of OPTIONAL MATCH: all
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE all(e IN [2, 3] WHERE e > b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | null |
      | 4 | 2 |
      | 5 | null |
      | 6 | null |
    And no side effects

  Scenario: [173] In the WHERE of WITH: all
    Given the trail graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE all(e IN [2, 3] WHERE e > x) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [174] In a filter on groups: all
    Given the trail graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE all(e IN [2, 3] WHERE e > x) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [175] In a row with nulls: all
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE NOT (all(e IN [2, 3] WHERE e > b.v)) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [176] In a grouping key: all
    Given the knot graph
    When executing query: MATCH (a) RETURN all(e IN [2, 3] WHERE e >= a.v) AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 2 | 11 |
      | null | 1 | 4 |
      | true | 3 | 6 |
    And no side effects

  Scenario: [177] In a sort key: all
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY all(e IN [2, 3] WHERE e > a.v) DESC, a.k
    Then the result should be, in order:
      | a.k |
      | 4 |
      | 2 |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [178] In a list comprehension: all
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE all(e IN [2, 3] WHERE e >= a.v) | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [1, 2] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [1, 2] |
      | 5 | [1, 2] |
    And no side effects

  Scenario: [179] In SET: all
    Given the knot graph
    When executing query: MATCH (a) SET a.z = (all(e IN [2, 3] WHERE e > a.v)) RETURN a.k, a.v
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
      | (:A {k: 1, s: 'ba', v: 2, z: false}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: true}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: false}) |
      | (:B {k: 3, s: 'aba', v: 2, z: false}) |
      | ({k: 5, s: 'Ba', v: 3, z: false}) |

  Scenario: [180] In the WHERE of a scan: any
    Given the knot graph
    When executing query: MATCH (a) WHERE any(e IN [1, 2, 2] WHERE e > a.v) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
    And no side effects

  Scenario: [181] In the WHERE of a hop: any
    Given the fan graph
    When executing query: MATCH (a)-[*2]->(b) WHERE any(e IN [1, 2, 2] WHERE e = b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 4 |
      | 3 | 4 |
      | 5 | 4 |
    And no side effects

  Scenario: [182] In the WHERE of OPTIONAL MATCH: any
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) WHERE any(e IN [1, 2, 2] WHERE e = b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | null |
      | 5 | 2 |
      | 6 | null |
    And no side effects

  Scenario: [183] In the WHERE of WITH: any
    Given the trail graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE any(e IN [1, 2, 2] WHERE e = x) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 4 | 2 |
      | 5 | 1 |
    And no side effects

  Scenario: [184] In a filter on groups: any
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE any(e IN [1, 2, 2] WHERE e > x) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [185] In a row with nulls: any
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE any(e IN [1, 2, 2] WHERE e = b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [186] In a grouping key: any
    Given the knot graph
    When executing query: MATCH (a) RETURN any(e IN [1, 2, 2] WHERE e = a.v) AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 2 | 11 |
      | null | 1 | 4 |
      | true | 3 | 6 |
    And no side effects

  Scenario: [187] In a sort key: any
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY any(e IN [1, 2, 2] WHERE e > a.v) DESC, a.k
    Then the result should be, in order:
      | a.k |
      | 4 |
      | 2 |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [188] In a list comprehension: any
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE any(e IN [1, 2, 2] WHERE e = a.v) | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [1, 2] |
      | 3 | [] |
      | 4 | [1, 2] |
      | 5 | [1, 2] |
      | 6 | [] |
    And no side effects

  Scenario: [189] In SET: any
    Given the knot graph
    When executing query: MATCH (a) SET a.z = (any(e IN [1, 2, 2] WHERE e = a.v)) RETURN a.k, a.v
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
      | (:A {k: 1, s: 'ba', v: 2, z: true}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: true}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: false}) |
      | (:B {k: 3, s: 'aba', v: 2, z: true}) |
      | ({k: 5, s: 'Ba', v: 3, z: false}) |

  Scenario: [190] In the WHERE of a scan: none
    Given the trail graph
    When executing query: MATCH (a) WHERE none(e IN [1, 2] WHERE e >= a.v) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 6 |
    And no side effects

  Scenario: [191] In the WHERE of a hop: none
    Given the knot graph
    When executing query: MATCH (a)-[*2]->(b) WHERE none(e IN [1, 2] WHERE e >= b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 1 | 5 |
      | 4 | 5 |
    And no side effects

  Scenario: [192] In the WHERE of OPTIONAL MATCH: none
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE none(e IN [1, 2] WHERE e > b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | null |
      | 5 | 1 |
    And no side effects

  Scenario: [193] In the WHERE of WITH: none
    Given the trail graph
    When executing query: MATCH (a) WITH a, a.v AS x WHERE none(e IN [1, 2] WHERE e > x) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 3 |
      | 4 | 2 |
      | 6 | 3 |
    And no side effects

  Scenario: [194] In a filter on groups: none
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE none(e IN [1, 2] WHERE e > x) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [195] In a row with nulls: none
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE NOT (none(e IN [1, 2] WHERE e > b.v)) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [196] In a grouping key: none
    Given the knot graph
    When executing query: MATCH (a) RETURN none(e IN [1, 2] WHERE e >= a.v) AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 3 | 6 |
      | null | 1 | 4 |
      | true | 2 | 11 |
    And no side effects

  Scenario: [197] In a sort key: none
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY none(e IN [1, 2] WHERE e > a.v) DESC, a.k
    Then the result should be, in order:
      | a.k |
      | 4 |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
      | 2 |
    And no side effects

  Scenario: [198] In a list comprehension: none
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE none(e IN [1, 2] WHERE e > a.v) | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [1, 2] |
      | 2 | [] |
      | 3 | [1, 2] |
      | 4 | [] |
      | 5 | [1, 2] |
      | 6 | [1, 2] |
    And no side effects

  Scenario: [199] In SET: none
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (none(e IN [1, 2] WHERE e > a.v)) RETURN a.k, a.v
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
      | (:A {k: 3, s: 'ab', v: 3, z: true}) |
      | (:A {k: 5, s: 'ab', v: 2, z: true}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: true}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: false}) |

  Scenario: [200] In the WHERE of a scan: single
    Given the trail graph
    When executing query: MATCH (a) WHERE single(e IN [1, 2, 3] WHERE e < a.v) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
    And no side effects

  Scenario: [201] In the WHERE of a hop: single
    Given the fan graph
    When executing query: MATCH (a)<--(b) WHERE single(e IN [1, 2, 3] WHERE e < b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [202] In the WHERE of OPTIONAL MATCH: single
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE single(e IN [1, 2, 3] WHERE e < b.v) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | null |
      | 5 | 1 |
    And no side effects

  Scenario: [203] In the WHERE of WITH: single
    Given the fan graph
    When executing query: MATCH (a) WITH DISTINCT a, a.v AS x WHERE single(e IN [1, 2, 3] WHERE e >= x) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 3 | 3 |
    And no side effects

  Scenario: [204] In a filter on groups: single
    Given the fan graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE single(e IN [1, 2, 3] WHERE e >= x) RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 3 |
    And no side effects

  Scenario: [205] In a row with nulls: single
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE NOT (single(e IN [1, 2, 3] WHERE e >= b.v)) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [206] In a grouping key: single
    Given the knot graph
    When executing query: MATCH (a) RETURN single(e IN [1, 2, 3] WHERE e >= a.v) AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 3 | 6 |
      | null | 1 | 4 |
      | true | 2 | 11 |
    And no side effects

  Scenario: [207] In a sort key: single
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k ORDER BY single(e IN [1, 2, 3] WHERE e < a.v) DESC, a.k
    Then the result should be, in order:
      | a.k |
      | 4 |
      | 1 |
      | 3 |
      | 2 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [208] In a list comprehension: single
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [i IN [1, 2] WHERE single(e IN [1, 2, 3] WHERE e < a.v) | i] AS l
    Then the result should be, in any order:
      | a.k | l |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [1, 2] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [209] In SET: single
    Given the fan graph
    When executing query: MATCH (a) SET a.z = (single(e IN [1, 2, 3] WHERE e >= a.v)) RETURN a.k, a.v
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
      | (:A {k: 3, s: 'ab', v: 3, z: true}) |
      | (:A {k: 5, s: 'ab', v: 2, z: false}) |
      | (:A:B {k: 1, s: 'aba', v: 2, z: false}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1, z: false}) |

  Scenario: [210] In the WHERE of a scan: IN
    Given the fan graph
    And parameters are:
      | list | [3, 1] |
    When executing query: MATCH (a) WHERE a.v IN $list RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [211] In the WHERE of a hop: IN
    Given the knot graph
    And parameters are:
      | list | [3, 1] |
    When executing query: MATCH (a)-[*2]->(b) WHERE b.v IN $list RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 1 | 5 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 5 |
      | 5 | 2 |
    And no side effects

  Scenario: [212] In the WHERE of OPTIONAL MATCH: IN
    Given the knot graph
    And parameters are:
      | list | [3, 1] |
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE b.v IN $list RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 5 |
      | 3 | null |
      | 4 | 2 |
      | 5 | null |
      | 6 | null |
    And no side effects

  Scenario: [213] In a sort key: IN
    Given the knot graph
    And parameters are:
      | list | [3, 1] |
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v IN $list, a.k
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 3 |
      | 2 |
      | 5 |
      | 6 |
      | 4 |
    And no side effects

  Scenario: [214] In the WHERE of a scan: EXISTS
    Given the trail graph
    When executing query: MATCH (a) WHERE NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [215] In the WHERE of a hop: EXISTS
    Given the knot graph
    When executing query: MATCH (a)-[*2]->(b) WHERE NOT EXISTS { MATCH (b)-->(i) WHERE i.v < 2 RETURN i } RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 3 |
      | 4 | 5 |
      | 5 | 2 |
    And no side effects

  Scenario: [216] In the WHERE of OPTIONAL MATCH: EXISTS
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE EXISTS { (b)<--(i) WHERE i.v > 1 } RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 4 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 4 |
      | 5 | 1 |
    And no side effects

  Scenario: [217] In the WHERE of WITH: EXISTS
    Given the trail graph
    When executing query: MATCH (a) WITH a, a.v AS x WHERE EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i } RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [218] In a filter on groups: EXISTS
    Given the knot graph
    When executing query: MATCH (a)-->() WITH a, count(*) AS x WHERE EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i } RETURN a.k, x
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 4 | 1 |
    And no side effects

  Scenario: [219] In a row with nulls: EXISTS
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) WITH * WHERE EXISTS { (b)<--(i) WHERE i.v > 1 } RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [220] In a grouping key: EXISTS
    Given the knot graph
    When executing query: MATCH (a) RETURN NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i } AS g, count(*), sum(a.k)
    Then the result should be, in any order:
      | g | count(*) | sum(a.k) |
      | false | 2 | 5 |
      | true | 4 | 16 |
    And no side effects

  Scenario: [221] In a sort key: EXISTS
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k ORDER BY EXISTS { (a)<--(i) WHERE i.v > 1 } DESC, a.k
    Then the result should be, in order:
      | a.k |
      | 1 |
      | 2 |
      | 4 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [222] In SET: EXISTS
    Given the knot graph
    When executing query: MATCH (a) SET a.z = (NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i }) RETURN a.k, a.v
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
      | (:A {k: 1, s: 'ba', v: 2, z: false}) |
      | (:A {k: 4, z: false}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: true}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: true}) |
      | (:B {k: 3, s: 'aba', v: 2, z: true}) |
      | ({k: 5, s: 'Ba', v: 3, z: true}) |
