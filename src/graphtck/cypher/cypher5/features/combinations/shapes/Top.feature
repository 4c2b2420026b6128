# Written by scripts/make_combinations.py. The next new case is [189].
Feature: Sorting and paging

  Scenario: [1] The first few by a property
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v ORDER BY n.v LIMIT 1
    Then the result should be, in order:
      | n.v |
      | 1 |
    And no side effects

  Scenario: [2] The first few by a property
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v ORDER BY n.v LIMIT 3
    Then the result should be, in order:
      | n.v |
      | 1 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [3] The first few by a property
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v ORDER BY n.v SKIP 1 LIMIT 1
    Then the result should be, in order:
      | n.v |
      | 2 |
    And no side effects

  Scenario: [4] The first few by a property
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v ORDER BY n.v SKIP 2
    Then the result should be, in order:
      | n.v |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [5] The first few by a property
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v ORDER BY n.v LIMIT 9
    Then the result should be, in order:
      | n.v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [6] The first few by a property
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v ORDER BY n.v DESC LIMIT 1
    Then the result should be, in order:
      | n.v |
      | null |
    And no side effects

  Scenario: [7] The first few by a property
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v ORDER BY n.v DESC LIMIT 3
    Then the result should be, in order:
      | n.v |
      | null |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [8] The first few by a property
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v ORDER BY n.v DESC SKIP 1 LIMIT 1
    Then the result should be, in order:
      | n.v |
      | 3 |
    And no side effects

  Scenario: [9] The first few by a property
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v ORDER BY n.v DESC SKIP 2
    Then the result should be, in order:
      | n.v |
      | 3 |
      | 2 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [10] The first few by a property
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v ORDER BY n.v DESC LIMIT 9
    Then the result should be, in order:
      | n.v |
      | null |
      | 3 |
      | 3 |
      | 2 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [11] The first few by a property
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v ORDER BY n.v LIMIT 1
    Then the result should be, in order:
      | n.v |
      | 1 |
    And no side effects

  Scenario: [12] The first few by a property
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v ORDER BY n.v LIMIT 3
    Then the result should be, in order:
      | n.v |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [13] The first few by a property
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v ORDER BY n.v SKIP 1 LIMIT 1
    Then the result should be, in order:
      | n.v |
      | 2 |
    And no side effects

  Scenario: [14] The first few by a property
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v ORDER BY n.v SKIP 2
    Then the result should be, in order:
      | n.v |
      | 3 |
      | null |
    And no side effects

  Scenario: [15] The first few by a property
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v ORDER BY n.v LIMIT 9
    Then the result should be, in order:
      | n.v |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [16] The first few by a property
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v ORDER BY n.v DESC LIMIT 1
    Then the result should be, in order:
      | n.v |
      | null |
    And no side effects

  Scenario: [17] The first few by a property
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v ORDER BY n.v DESC LIMIT 3
    Then the result should be, in order:
      | n.v |
      | null |
      | 3 |
      | 2 |
    And no side effects

  Scenario: [18] The first few by a property
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v ORDER BY n.v DESC SKIP 1 LIMIT 1
    Then the result should be, in order:
      | n.v |
      | 3 |
    And no side effects

  Scenario: [19] The first few by a property
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v ORDER BY n.v DESC SKIP 2
    Then the result should be, in order:
      | n.v |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [20] The first few by a property
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v ORDER BY n.v DESC LIMIT 9
    Then the result should be, in order:
      | n.v |
      | null |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [21] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v, n.k LIMIT 1
    Then the result should be, in order:
      | n.k |
      | 2 |
    And no side effects

  Scenario: [22] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v, n.k LIMIT 2
    Then the result should be, in order:
      | n.k |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [23] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v, n.k LIMIT 4
    Then the result should be, in order:
      | n.k |
      | 2 |
      | 1 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [24] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v, n.k DESC LIMIT 1
    Then the result should be, in order:
      | n.k |
      | 2 |
    And no side effects

  Scenario: [25] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v, n.k DESC LIMIT 2
    Then the result should be, in order:
      | n.k |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [26] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v, n.k DESC LIMIT 4
    Then the result should be, in order:
      | n.k |
      | 2 |
      | 3 |
      | 1 |
      | 6 |
    And no side effects

  Scenario: [27] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v DESC, n.k LIMIT 1
    Then the result should be, in order:
      | n.k |
      | 4 |
    And no side effects

  Scenario: [28] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v DESC, n.k LIMIT 2
    Then the result should be, in order:
      | n.k |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [29] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v DESC, n.k LIMIT 4
    Then the result should be, in order:
      | n.k |
      | 4 |
      | 5 |
      | 6 |
      | 1 |
    And no side effects

  Scenario: [30] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v DESC, n.k DESC LIMIT 1
    Then the result should be, in order:
      | n.k |
      | 4 |
    And no side effects

  Scenario: [31] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v DESC, n.k DESC LIMIT 2
    Then the result should be, in order:
      | n.k |
      | 4 |
      | 6 |
    And no side effects

  Scenario: [32] The first few, with a tie at the edge
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v DESC, n.k DESC LIMIT 4
    Then the result should be, in order:
      | n.k |
      | 4 |
      | 6 |
      | 5 |
      | 3 |
    And no side effects

  Scenario: [33] The first few after a hop
    Given the knot graph
    When executing query: MATCH (a)-->(b) RETURN a.k, b.k ORDER BY b.k, a.k LIMIT 1
    Then the result should be, in order:
      | a.k | b.k |
      | 3 | 1 |
    And no side effects

  Scenario: [34] The first few after a hop
    Given the knot graph
    When executing query: MATCH (a)-->(b) RETURN a.k, b.k ORDER BY b.k, a.k LIMIT 3
    Then the result should be, in order:
      | a.k | b.k |
      | 3 | 1 |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [35] The first few after a hop
    Given the knot graph
    When executing query: MATCH (a)-->(b) RETURN a.k, b.k ORDER BY a.k DESC, b.k LIMIT 1
    Then the result should be, in order:
      | a.k | b.k |
      | 5 | 4 |
    And no side effects

  Scenario: [36] The first few after a hop
    Given the knot graph
    When executing query: MATCH (a)-->(b) RETURN a.k, b.k ORDER BY a.k DESC, b.k LIMIT 3
    Then the result should be, in order:
      | a.k | b.k |
      | 5 | 4 |
      | 4 | 2 |
      | 3 | 1 |
    And no side effects

  Scenario: [37] The first few after a hop
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.k, b.k ORDER BY b.k, a.k LIMIT 1
    Then the result should be, in order:
      | a.k | b.k |
      | 2 | 1 |
    And no side effects

  Scenario: [38] The first few after a hop
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.k, b.k ORDER BY b.k, a.k LIMIT 3
    Then the result should be, in order:
      | a.k | b.k |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [39] The first few after a hop
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.k, b.k ORDER BY a.k DESC, b.k LIMIT 1
    Then the result should be, in order:
      | a.k | b.k |
      | 5 | 2 |
    And no side effects

  Scenario: [40] The first few after a hop
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.k, b.k ORDER BY a.k DESC, b.k LIMIT 3
    Then the result should be, in order:
      | a.k | b.k |
      | 5 | 2 |
      | 5 | 4 |
      | 4 | 2 |
    And no side effects

  Scenario: [41] The first few that pass
    Given the knot graph
    When executing query: MATCH (n) WHERE n.v < 3 RETURN n.k ORDER BY n.k LIMIT 2
    Then the result should be, in order:
      | n.k |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [42] The first few that pass
    Given the knot graph
    When executing query: MATCH (n) WHERE n.v < 3 RETURN n.k ORDER BY n.k DESC LIMIT 2
    Then the result should be, in order:
      | n.k |
      | 3 |
      | 2 |
    And no side effects

  Scenario: [43] The first few that pass
    Given the knot graph
    When executing query: MATCH (n) WHERE n:B RETURN n.k ORDER BY n.k LIMIT 2
    Then the result should be, in order:
      | n.k |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [44] The first few that pass
    Given the knot graph
    When executing query: MATCH (n) WHERE n:B RETURN n.k ORDER BY n.k DESC LIMIT 2
    Then the result should be, in order:
      | n.k |
      | 6 |
      | 3 |
    And no side effects

  Scenario: [45] The first few that pass
    Given the knot graph
    When executing query: MATCH (n) WHERE (n)<--() RETURN n.k ORDER BY n.k LIMIT 2
    Then the result should be, in order:
      | n.k |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [46] The first few that pass
    Given the knot graph
    When executing query: MATCH (n) WHERE (n)<--() RETURN n.k ORDER BY n.k DESC LIMIT 2
    Then the result should be, in order:
      | n.k |
      | 5 |
      | 4 |
    And no side effects

  Scenario: [47] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT x ORDER BY x LIMIT 2
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [48] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT x ORDER BY x SKIP 1
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [49] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT x ORDER BY x SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [50] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT x ORDER BY x DESC LIMIT 2
    Then the result should be, in order:
      | x |
      | null |
      | 3 |
    And no side effects

  Scenario: [51] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT x ORDER BY x DESC SKIP 1
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [52] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT x ORDER BY x DESC SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
    And no side effects

  Scenario: [53] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT * ORDER BY x LIMIT 2
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [54] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT * ORDER BY x SKIP 1
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [55] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT * ORDER BY x SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [56] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT * ORDER BY x DESC LIMIT 2
    Then the result should be, in order:
      | x |
      | null |
      | 3 |
    And no side effects

  Scenario: [57] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT * ORDER BY x DESC SKIP 1
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [58] The first few distinct values
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x RETURN DISTINCT * ORDER BY x DESC SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
    And no side effects

  Scenario: [59] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT x ORDER BY x LIMIT 2
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [60] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT x ORDER BY x SKIP 1
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [61] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT x ORDER BY x SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [62] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT x ORDER BY x DESC LIMIT 2
    Then the result should be, in order:
      | x |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [63] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT x ORDER BY x DESC SKIP 1
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [64] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT x ORDER BY x DESC SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
    And no side effects

  Scenario: [65] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT * ORDER BY x LIMIT 2
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [66] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT * ORDER BY x SKIP 1
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [67] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT * ORDER BY x SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [68] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT * ORDER BY x DESC LIMIT 2
    Then the result should be, in order:
      | x |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [69] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT * ORDER BY x DESC SKIP 1
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [70] The first few distinct values
    Given an empty graph
    When executing query: UNWIND [1, 3, 1, 2, 3, 1, 4] AS x RETURN DISTINCT * ORDER BY x DESC SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
    And no side effects

  Scenario: [71] DISTINCT on a single variable
    Given the knot graph
    When executing query: MATCH (x)-->() RETURN DISTINCT *
    Then the result should be, in any order:
      | x |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    And no side effects
    When executing control query: MATCH (x)-->() WITH DISTINCT * RETURN x
    Then the result should be, in any order:
      | x |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (x)-->() RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (x)-->() WITH DISTINCT x RETURN *
    Then the result should be, in any order:
      | x |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (x)-->() WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |

  Scenario: [72] DISTINCT on a single variable
    Given an empty graph
    When executing query: UNWIND [4, 7, 7, null, null] AS x RETURN DISTINCT *
    Then the result should be, in any order:
      | x |
      | 4 |
      | 7 |
      | null |
    And no side effects
    When executing control query: UNWIND [4, 7, 7, null, null] AS x WITH DISTINCT * RETURN x
    Then the result should be, in any order:
      | x |
      | 4 |
      | 7 |
      | null |
    When executing control query: UNWIND [4, 7, 7, null, null] AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 4 |
      | 7 |
      | null |
    When executing control query: UNWIND [4, 7, 7, null, null] AS x WITH DISTINCT x RETURN *
    Then the result should be, in any order:
      | x |
      | 4 |
      | 7 |
      | null |
    When executing control query: UNWIND [4, 7, 7, null, null] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |

  Scenario: [73] DISTINCT on a single variable
    Given an empty graph
    When executing query: UNWIND [[1], [2], [1]] AS x RETURN DISTINCT *
    Then the result should be, in any order:
      | x |
      | [1] |
      | [2] |
    And no side effects
    When executing control query: UNWIND [[1], [2], [1]] AS x WITH DISTINCT * RETURN x
    Then the result should be, in any order:
      | x |
      | [1] |
      | [2] |
    When executing control query: UNWIND [[1], [2], [1]] AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | [1] |
      | [2] |
    When executing control query: UNWIND [[1], [2], [1]] AS x WITH DISTINCT x RETURN *
    Then the result should be, in any order:
      | x |
      | [1] |
      | [2] |
    When executing control query: UNWIND [[1], [2], [1]] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |

  Scenario: [74] DISTINCT on constants
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (n) RETURN DISTINCT 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT null AS c
    Then the result should be, in any order:
      | c |
      | null |
    When executing control query: MATCH (n) RETURN DISTINCT $one AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    When executing control query: MATCH (n) RETURN DISTINCT 1 AS c, n IS NULL AS d
    Then the result should be, in any order:
      | c | d |
      | 1 | false |

  Scenario: [75] DISTINCT on constants
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (n:Absent) RETURN DISTINCT 1 AS c
    Then the result should be, in any order:
      | c |
    And no side effects
    When executing control query: MATCH (n:Absent) RETURN DISTINCT null AS c
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH (n:Absent) RETURN DISTINCT $one AS c
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH (n:Absent) RETURN DISTINCT 1 AS c, n IS NULL AS d
    Then the result should be, in any order:
      | c | d |

  Scenario: [76] DISTINCT on constants
    Given an empty graph
    And parameters are:
      | one | 1 |
    When executing query: UNWIND [1, 2] AS n RETURN DISTINCT 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And no side effects
    When executing control query: UNWIND [1, 2] AS n RETURN DISTINCT null AS c
    Then the result should be, in any order:
      | c |
      | null |
    When executing control query: UNWIND [1, 2] AS n RETURN DISTINCT $one AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    When executing control query: UNWIND [1, 2] AS n RETURN DISTINCT 1 AS c, n IS NULL AS d
    Then the result should be, in any order:
      | c | d |
      | 1 | false |

  Scenario: [77] DISTINCT on groups
    Given the knot graph
    When executing query: MATCH (n) RETURN DISTINCT n.v, count(*)
    Then the result should be, in any order:
      | n.v | count(*) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | null | 1 |
    And no side effects

  Scenario: [78] DISTINCT on groups
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS v, count(*) AS c RETURN DISTINCT c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [79] DISTINCT on groups
    Given the knot graph
    When executing query: MATCH (n) WITH DISTINCT n.v AS v, n.k AS k RETURN DISTINCT v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [80] DISTINCT on groups
    Given the knot graph
    When executing query: MATCH (n) WITH DISTINCT n.v AS v, n.k AS k RETURN v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [81] DISTINCT on groups
    Given the knot graph
    When executing query: MATCH (n) WITH DISTINCT n.v AS v RETURN count(v), count(*)
    Then the result should be, in any order:
      | count(v) | count(*) |
      | 3 | 4 |
    And no side effects

  Scenario: [82] DISTINCT on groups
    Given the knot graph
    When executing query: MATCH (n) WITH DISTINCT n UNWIND [1, 1] AS x RETURN DISTINCT n.k, x
    Then the result should be, in any order:
      | n.k | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [83] DISTINCT on groups
    Given the knot graph
    When executing query: MATCH (n) WITH DISTINCT n MATCH (n)-->() RETURN DISTINCT n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    And no side effects

  Scenario: [84] Paging with no order
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n) WITH n LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WITH n SKIP 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    When executing control query: MATCH (n) WITH n SKIP 1 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: MATCH (n) WITH n LIMIT $two RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    When executing control query: MATCH (n) WITH n SKIP $two RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    When executing control query: MATCH (n) WITH n LIMIT 99 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [85] Paging with no order
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n)-->() WITH n LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n)-->() WITH n SKIP 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: MATCH (n)-->() WITH n SKIP 1 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: MATCH (n)-->() WITH n LIMIT $two RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    When executing control query: MATCH (n)-->() WITH n SKIP $two RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: MATCH (n)-->() WITH n LIMIT 99 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |

  Scenario: [86] Paging with no order
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n), (m:B) WITH n LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n), (m:B) WITH n SKIP 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 16 |
    When executing control query: MATCH (n), (m:B) WITH n SKIP 1 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: MATCH (n), (m:B) WITH n LIMIT $two RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    When executing control query: MATCH (n), (m:B) WITH n SKIP $two RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 16 |
    When executing control query: MATCH (n), (m:B) WITH n LIMIT 99 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 18 |

  Scenario: [87] Paging with no order
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n) WHERE n.v > 1 WITH n LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE n.v > 1 WITH n SKIP 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    When executing control query: MATCH (n) WHERE n.v > 1 WITH n SKIP 1 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v > 1 WITH n LIMIT $two RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    When executing control query: MATCH (n) WHERE n.v > 1 WITH n SKIP $two RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    When executing control query: MATCH (n) WHERE n.v > 1 WITH n LIMIT 99 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |

  Scenario: [88] Paging with no order
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n) OPTIONAL MATCH (n)-->() WITH n LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) OPTIONAL MATCH (n)-->() WITH n SKIP 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)-->() WITH n SKIP 1 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)-->() WITH n LIMIT $two RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)-->() WITH n SKIP $two RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)-->() WITH n LIMIT 99 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |

  Scenario: [89] Paging rows that are all alike
    Given the knot graph
    And parameters are:
      | zero | 0 |
    When executing query: MATCH (n) RETURN 0 AS c LIMIT 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
    And no side effects
    When executing control query: MATCH (n) RETURN 0 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
    When executing control query: MATCH (n) RETURN 0 AS c SKIP 1 LIMIT 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
    When executing control query: MATCH (n) RETURN 0 AS c SKIP 3 LIMIT 9
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
    When executing control query: MATCH (n) RETURN 0 AS c SKIP 0
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
    When executing control query: MATCH (n) RETURN 0 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH (n) RETURN 0 AS c SKIP 99
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH (n) RETURN 0 AS c LIMIT $zero
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH (n) RETURN 0 AS c LIMIT 1 + 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [90] Paging rows that are all alike
    Given the knot graph
    And parameters are:
      | zero | 0 |
    When executing query: MATCH ()-->() RETURN 0 AS c LIMIT 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
    And no side effects
    When executing control query: MATCH ()-->() RETURN 0 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
    When executing control query: MATCH ()-->() RETURN 0 AS c SKIP 1 LIMIT 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
    When executing control query: MATCH ()-->() RETURN 0 AS c SKIP 3 LIMIT 9
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
    When executing control query: MATCH ()-->() RETURN 0 AS c SKIP 0
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
    When executing control query: MATCH ()-->() RETURN 0 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH ()-->() RETURN 0 AS c SKIP 99
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH ()-->() RETURN 0 AS c LIMIT $zero
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH ()-->() RETURN 0 AS c LIMIT 1 + 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [91] Paging rows that are all alike
    Given an empty graph
    And parameters are:
      | zero | 0 |
    When executing query: UNWIND [5, 6, 7, 8] AS x RETURN 0 AS c LIMIT 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
    And no side effects
    When executing control query: UNWIND [5, 6, 7, 8] AS x RETURN 0 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 0 |
    When executing control query: UNWIND [5, 6, 7, 8] AS x RETURN 0 AS c SKIP 1 LIMIT 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
    When executing control query: UNWIND [5, 6, 7, 8] AS x RETURN 0 AS c SKIP 3 LIMIT 9
    Then the result should be, in any order:
      | c |
      | 0 |
    When executing control query: UNWIND [5, 6, 7, 8] AS x RETURN 0 AS c SKIP 0
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
    When executing control query: UNWIND [5, 6, 7, 8] AS x RETURN 0 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    When executing control query: UNWIND [5, 6, 7, 8] AS x RETURN 0 AS c SKIP 99
    Then the result should be, in any order:
      | c |
    When executing control query: UNWIND [5, 6, 7, 8] AS x RETURN 0 AS c LIMIT $zero
    Then the result should be, in any order:
      | c |
    When executing control query: UNWIND [5, 6, 7, 8] AS x RETURN 0 AS c LIMIT 1 + 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [92] Paging rows that are all alike
    Given the knot graph
    And parameters are:
      | zero | 0 |
    When executing query: MATCH (n:A) UNWIND [1, 2] AS x RETURN 0 AS c LIMIT 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
    And no side effects
    When executing control query: MATCH (n:A) UNWIND [1, 2] AS x RETURN 0 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
    When executing control query: MATCH (n:A) UNWIND [1, 2] AS x RETURN 0 AS c SKIP 1 LIMIT 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
    When executing control query: MATCH (n:A) UNWIND [1, 2] AS x RETURN 0 AS c SKIP 3 LIMIT 9
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
    When executing control query: MATCH (n:A) UNWIND [1, 2] AS x RETURN 0 AS c SKIP 0
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
    When executing control query: MATCH (n:A) UNWIND [1, 2] AS x RETURN 0 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH (n:A) UNWIND [1, 2] AS x RETURN 0 AS c SKIP 99
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH (n:A) UNWIND [1, 2] AS x RETURN 0 AS c LIMIT $zero
    Then the result should be, in any order:
      | c |
    When executing control query: MATCH (n:A) UNWIND [1, 2] AS x RETURN 0 AS c LIMIT 1 + 2
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [93] LIMIT on distinct rows with no order
    Given an empty graph
    When executing query: UNWIND [1, 1, 1, 2, 2, 3, 3, 3] AS x RETURN DISTINCT x LIMIT 3
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: UNWIND [1, 1, 1, 2, 2, 3, 3, 3] AS x WITH DISTINCT x LIMIT 2 RETURN count(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) |
      | 2 |
    When executing control query: UNWIND [1, 1, 1, 2, 2, 3, 3, 3] AS x WITH DISTINCT x SKIP 1 RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 2 |
    When executing control query: UNWIND [1, 1, 1, 2, 2, 3, 3, 3] AS x RETURN x, count(*) LIMIT 3
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 1 | 3 |
      | 2 | 2 |
      | 3 | 3 |
    When executing control query: UNWIND [1, 1, 1, 2, 2, 3, 3, 3] AS x RETURN collect(x) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 1, 1, 2, 2, 3, 3, 3] |

  Scenario: [94] A page with no order holds only what passes
    Given the knot graph
    When executing query: MATCH (n) WHERE n.k > 4 RETURN n.k LIMIT 2
    Then the result should be, in any order:
      | n.k |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [95] A page with no order holds only what passes
    Given the knot graph
    When executing query: MATCH (n) WITH n WHERE n.k < 3 RETURN n.k LIMIT 2
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [96] A page with no order holds only what passes
    Given the knot graph
    When executing query: MATCH (n) MATCH (n)-[:V]->() RETURN n.k LIMIT 2
    Then the result should be, in any order:
      | n.k |
      | 2 |
    And no side effects

  Scenario: [97] LIMIT 0
    Given the knot graph
    When executing query: MATCH (n) RETURN n LIMIT 0
    Then the result should be, in any order:
      | n |
    And no side effects

  Scenario: [98] LIMIT 0
    Given the knot graph
    When executing query: MATCH (n) RETURN DISTINCT n LIMIT 0
    Then the result should be, in any order:
      | n |
    And no side effects

  Scenario: [99] LIMIT 0
    Given the knot graph
    When executing query: MATCH (n) RETURN 1 AS c ORDER BY c LIMIT 0
    Then the result should be, in order:
      | c |
    And no side effects

  Scenario: [100] LIMIT 0
    Given the knot graph
    When executing query: MATCH (n) WITH n LIMIT 0 RETURN count(*), collect(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | collect(n) |
      | 0 | [] |
    And no side effects

  Scenario: [101] LIMIT 0
    Given the knot graph
    When executing query: MATCH (n) WITH n LIMIT 0 OPTIONAL MATCH (m) RETURN m
    Then the result should be, in any order:
      | m |
    And no side effects

  Scenario: [102] LIMIT 0
    Given the knot graph
    And parameters are:
      | zero | 0 |
    When executing query: MATCH (n) WITH n ORDER BY 1 + 1 LIMIT $zero RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    And no side effects

  Scenario: [103] LIMIT 0
    Given an empty graph
    When executing query: UNWIND [2, 1] AS n RETURN n LIMIT 0
    Then the result should be, in any order:
      | n |
    And no side effects

  Scenario: [104] LIMIT 0
    Given an empty graph
    When executing query: UNWIND [2, 1] AS n RETURN DISTINCT n LIMIT 0
    Then the result should be, in any order:
      | n |
    And no side effects

  Scenario: [105] LIMIT 0
    Given an empty graph
    When executing query: UNWIND [2, 1] AS n RETURN 1 AS c ORDER BY c LIMIT 0
    Then the result should be, in order:
      | c |
    And no side effects

  Scenario: [106] LIMIT 0
    Given an empty graph
    When executing query: UNWIND [2, 1] AS n WITH n LIMIT 0 RETURN count(*), collect(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | collect(n) |
      | 0 | [] |
    And no side effects

  Scenario: [107] LIMIT 0
    Given the knot graph
    When executing query: UNWIND [2, 1] AS n WITH n LIMIT 0 OPTIONAL MATCH (m) RETURN m
    Then the result should be, in any order:
      | m |
    And no side effects

  Scenario: [108] LIMIT 0
    Given an empty graph
    And parameters are:
      | zero | 0 |
    When executing query: UNWIND [2, 1] AS n WITH n ORDER BY 1 + 1 LIMIT $zero RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    And no side effects

  Scenario: [109] The edges of a page
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x RETURN x ORDER BY x SKIP 0 LIMIT 4
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [110] The edges of a page
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x RETURN x ORDER BY x SKIP 3 LIMIT 2
    Then the result should be, in order:
      | x |
      | 4 |
    And no side effects

  Scenario: [111] The edges of a page
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x RETURN x ORDER BY x SKIP 4
    Then the result should be, in order:
      | x |
    And no side effects

  Scenario: [112] The edges of a page
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x RETURN x ORDER BY x SKIP 4 LIMIT 1
    Then the result should be, in order:
      | x |
    And no side effects

  Scenario: [113] The edges of a page
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x RETURN x ORDER BY x SKIP 2 LIMIT 0
    Then the result should be, in order:
      | x |
    And no side effects

  Scenario: [114] The edges of a page
    Given an empty graph
    And parameters are:
      | one | 1 |
      | two | 2 |
    When executing query: UNWIND [3, 1, 4, 2] AS x RETURN x ORDER BY x SKIP $one LIMIT $two
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [115] The edges of a page
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x RETURN x ORDER BY x SKIP 1 LIMIT 9223372036854775807
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [116] The edges of a page
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x RETURN x ORDER BY x LIMIT 4294967297
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [117] The edges of a page
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x RETURN x ORDER BY x SKIP 4294967297
    Then the result should be, in order:
      | x |
    And no side effects

  Scenario: [118] The edges of a page
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x RETURN x ORDER BY x SKIP 1 + 1 LIMIT 4 / 4
    Then the result should be, in order:
      | x |
      | 3 |
    And no side effects

  Scenario: [119] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x LIMIT 4 RETURN x ORDER BY x LIMIT 2
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [120] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x LIMIT 4 RETURN x ORDER BY x SKIP 1
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [121] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x LIMIT 4 RETURN x ORDER BY x LIMIT 5
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [122] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x LIMIT 4 RETURN x ORDER BY x DESC LIMIT 2
    Then the result should be, in order:
      | x |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [123] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x LIMIT 4 RETURN x ORDER BY x DESC SKIP 1
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [124] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x LIMIT 4 RETURN x ORDER BY x DESC LIMIT 5
    Then the result should be, in order:
      | x |
      | 4 |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [125] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 2 RETURN x ORDER BY x LIMIT 2
    Then the result should be, in order:
      | x |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [126] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 2 RETURN x ORDER BY x SKIP 1
    Then the result should be, in order:
      | x |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [127] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 2 RETURN x ORDER BY x LIMIT 5
    Then the result should be, in order:
      | x |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [128] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 2 RETURN x ORDER BY x DESC LIMIT 2
    Then the result should be, in order:
      | x |
      | 6 |
      | 5 |
    And no side effects

  Scenario: [129] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 2 RETURN x ORDER BY x DESC SKIP 1
    Then the result should be, in order:
      | x |
      | 5 |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [130] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 2 RETURN x ORDER BY x DESC LIMIT 5
    Then the result should be, in order:
      | x |
      | 6 |
      | 5 |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [131] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 1 LIMIT 3 RETURN x ORDER BY x LIMIT 2
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [132] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 1 LIMIT 3 RETURN x ORDER BY x SKIP 1
    Then the result should be, in order:
      | x |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [133] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 1 LIMIT 3 RETURN x ORDER BY x LIMIT 5
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [134] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 1 LIMIT 3 RETURN x ORDER BY x DESC LIMIT 2
    Then the result should be, in order:
      | x |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [135] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 1 LIMIT 3 RETURN x ORDER BY x DESC SKIP 1
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
    And no side effects

  Scenario: [136] One page of another
    Given an empty graph
    When executing query: UNWIND [3, 6, 1, 5, 4, 2] AS x WITH x ORDER BY x SKIP 1 LIMIT 3 RETURN x ORDER BY x DESC LIMIT 5
    Then the result should be, in order:
      | x |
      | 4 |
      | 3 |
      | 2 |
    And no side effects

  Scenario: [137] One sort after another
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x WITH x ORDER BY x RETURN x ORDER BY x DESC
    Then the result should be, in order:
      | x |
      | 4 |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [138] One sort after another
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x WITH x ORDER BY x WITH -x AS x RETURN x ORDER BY x
    Then the result should be, in order:
      | x |
      | -4 |
      | -3 |
      | -2 |
      | -1 |
    And no side effects

  Scenario: [139] One sort after another
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x WITH x ORDER BY x UNWIND [2, 1] AS y RETURN x, y ORDER BY y, x LIMIT 5
    Then the result should be, in order:
      | x | y |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 1 | 2 |
    And no side effects

  Scenario: [140] One sort after another
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 2] AS x WITH x ORDER BY x RETURN x % 3 AS g, count(*) ORDER BY g
    Then the result should be, in order:
      | g | count(*) |
      | 0 | 1 |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [141] Sorting by a name that is taken over
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x, n.v AS y RETURN -x AS x ORDER BY x
    Then the result should be, in order:
      | x |
      | -6 |
      | -5 |
      | -4 |
      | -3 |
      | -2 |
      | -1 |
    And no side effects

  Scenario: [142] Sorting by a name that is taken over
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x, n.v AS y RETURN -x AS x ORDER BY x LIMIT 2
    Then the result should be, in order:
      | x |
      | -6 |
      | -5 |
    And no side effects

  Scenario: [143] Sorting by a name that is taken over
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x, n.v AS y RETURN x AS y, y AS x ORDER BY x, y
    Then the result should be, in order:
      | y | x |
      | 2 | 1 |
      | 1 | 2 |
      | 3 | 2 |
      | 5 | 3 |
      | 6 | 3 |
      | 4 | null |
    And no side effects

  Scenario: [144] Sorting by a name that is taken over
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x, n.v AS y RETURN x AS y, y AS x ORDER BY x, y LIMIT 2
    Then the result should be, in order:
      | y | x |
      | 2 | 1 |
      | 1 | 2 |
    And no side effects

  Scenario: [145] Sorting by a name that is taken over
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x, n.v AS y RETURN x % 3 AS x ORDER BY x + 1 DESC
    Then the result should be, in order:
      | x |
      | 2 |
      | 2 |
      | 1 |
      | 1 |
      | 0 |
      | 0 |
    And no side effects

  Scenario: [146] Sorting by a name that is taken over
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x, n.v AS y RETURN x % 3 AS x ORDER BY x + 1 DESC LIMIT 2
    Then the result should be, in order:
      | x |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [147] Sorting by three keys
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n:A, n.s IS NULL, n.k ASC
    Then the result should be, in order:
      | n.k |
      | 3 |
      | 5 |
      | 1 |
      | 2 |
      | 6 |
      | 4 |
    And no side effects

  Scenario: [148] Sorting by three keys
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n:A, n.s IS NULL, n.k DESC
    Then the result should be, in order:
      | n.k |
      | 5 |
      | 3 |
      | 6 |
      | 2 |
      | 1 |
      | 4 |
    And no side effects

  Scenario: [149] Sorting by three keys
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n:A, n.s IS NULL DESCENDING, n.k ASC
    Then the result should be, in order:
      | n.k |
      | 3 |
      | 5 |
      | 4 |
      | 1 |
      | 2 |
      | 6 |
    And no side effects

  Scenario: [150] Sorting by three keys
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n:A, n.s IS NULL DESCENDING, n.k DESC
    Then the result should be, in order:
      | n.k |
      | 5 |
      | 3 |
      | 4 |
      | 6 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [151] Sorting by three keys
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n:A DESC, n.s IS NULL, n.k ASC
    Then the result should be, in order:
      | n.k |
      | 1 |
      | 2 |
      | 6 |
      | 4 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [152] Sorting by three keys
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n:A DESC, n.s IS NULL, n.k DESC
    Then the result should be, in order:
      | n.k |
      | 6 |
      | 2 |
      | 1 |
      | 4 |
      | 5 |
      | 3 |
    And no side effects

  Scenario: [153] Sorting by three keys
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n:A DESC, n.s IS NULL DESCENDING, n.k ASC
    Then the result should be, in order:
      | n.k |
      | 4 |
      | 1 |
      | 2 |
      | 6 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [154] Sorting by three keys
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n:A DESC, n.s IS NULL DESCENDING, n.k DESC
    Then the result should be, in order:
      | n.k |
      | 4 |
      | 6 |
      | 2 |
      | 1 |
      | 5 |
      | 3 |
    And no side effects

  Scenario: [155] Sorting by a key twice, or by a constant
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v, n.v DESC, n.k DESC
    Then the result should be, in order:
      | n.k |
      | 2 |
      | 3 |
      | 1 |
      | 6 |
      | 5 |
      | 4 |
    And no side effects

  Scenario: [156] Sorting by a key twice, or by a constant
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.absent, n.k DESC
    Then the result should be, in order:
      | n.k |
      | 6 |
      | 5 |
      | 4 |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [157] Sorting by a key twice, or by a constant
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (n) RETURN n.k ORDER BY $one DESC, n.k DESC
    Then the result should be, in order:
      | n.k |
      | 6 |
      | 5 |
      | 4 |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [158] Sorting by a key twice, or by a constant
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k ORDER BY n.v DESC, -n.v, n.k DESC
    Then the result should be, in order:
      | n.k |
      | 4 |
      | 6 |
      | 5 |
      | 3 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [159] Sorting by an aggregate
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.k, count(*), sum(b.k) ORDER BY count(*), a.k
    Then the result should be, in order:
      | a.k | count(*) | sum(b.k) |
      | 4 | 2 | 7 |
      | 5 | 2 | 6 |
      | 1 | 3 | 7 |
      | 3 | 3 | 6 |
      | 2 | 5 | 14 |
    And no side effects

  Scenario: [160] Sorting by an aggregate
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.k, count(*), sum(b.k) ORDER BY count(*), a.k LIMIT 2
    Then the result should be, in order:
      | a.k | count(*) | sum(b.k) |
      | 4 | 2 | 7 |
      | 5 | 2 | 6 |
    And no side effects

  Scenario: [161] Sorting by an aggregate
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.k, count(*), sum(b.k) ORDER BY sum(b.k) DESC, a.k
    Then the result should be, in order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 5 | 14 |
      | 1 | 3 | 7 |
      | 4 | 2 | 7 |
      | 3 | 3 | 6 |
      | 5 | 2 | 6 |
    And no side effects

  Scenario: [162] Sorting by an aggregate
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.k, count(*), sum(b.k) ORDER BY sum(b.k) DESC, a.k LIMIT 2
    Then the result should be, in order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 5 | 14 |
      | 1 | 3 | 7 |
    And no side effects

  Scenario: [163] Sorting by an aggregate
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.k, count(*), sum(b.k) ORDER BY count(*) - sum(b.k), a.k
    Then the result should be, in order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 5 | 14 |
      | 4 | 2 | 7 |
      | 1 | 3 | 7 |
      | 5 | 2 | 6 |
      | 3 | 3 | 6 |
    And no side effects

  Scenario: [164] Sorting by an aggregate
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.k, count(*), sum(b.k) ORDER BY count(*) - sum(b.k), a.k LIMIT 2
    Then the result should be, in order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 5 | 14 |
      | 4 | 2 | 7 |
    And no side effects

  Scenario: [165] A page with no order counts the rows that come out
    Given the knot graph
    When executing query: UNWIND [8, 9, 2, 7, 8] AS x MATCH (n {k: x})-[:V]->() RETURN x LIMIT 1
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects
    When executing control query: UNWIND [8, 9, 2, 7, 8] AS x MATCH (n {k: x})-[:V]->() RETURN x SKIP 1
    Then the result should be, in any order:
      | x |
    When executing control query: UNWIND [8, 9, 2, 7, 8] AS x MATCH (n {k: x})-[:V]->() WITH x LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |

  Scenario: [166] A page with no order counts the rows that come out
    Given the knot graph
    When executing query: UNWIND [8, 9, 2, 7, 8] AS x MATCH (n {k: 2}) WHERE x = 2 RETURN x LIMIT 1
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects
    When executing control query: UNWIND [8, 9, 2, 7, 8] AS x MATCH (n {k: 2}) WHERE x = 2 RETURN x SKIP 1
    Then the result should be, in any order:
      | x |
    When executing control query: UNWIND [8, 9, 2, 7, 8] AS x MATCH (n {k: 2}) WHERE x = 2 WITH x LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |

  Scenario: [167] A page with no order counts the rows that come out
    Given an empty graph
    When executing query: UNWIND [8, 9, 2, 7, 8] AS x UNWIND [e IN [2] WHERE e = x] AS y RETURN x LIMIT 1
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects
    When executing control query: UNWIND [8, 9, 2, 7, 8] AS x UNWIND [e IN [2] WHERE e = x] AS y RETURN x SKIP 1
    Then the result should be, in any order:
      | x |
    When executing control query: UNWIND [8, 9, 2, 7, 8] AS x UNWIND [e IN [2] WHERE e = x] AS y WITH x LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |

  Scenario: [168] A page with no order counts the rows that come out
    Given an empty graph
    When executing query: UNWIND [8, 9, 2, 7, 8] AS x WITH x WHERE x = 2 RETURN x LIMIT 1
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects
    When executing control query: UNWIND [8, 9, 2, 7, 8] AS x WITH x WHERE x = 2 RETURN x SKIP 1
    Then the result should be, in any order:
      | x |
    When executing control query: UNWIND [8, 9, 2, 7, 8] AS x WITH x WHERE x = 2 WITH x LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |

  Scenario: [169] A page with no order counts the rows that come out
    Given the knot graph
    When executing query: UNWIND [8, 9, 2, 7, 8] AS x MATCH (n {k: x}) WHERE x = 2 UNWIND [1, 2, 3] AS y RETURN x LIMIT 1
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects
    When executing control query: UNWIND [8, 9, 2, 7, 8] AS x MATCH (n {k: x}) WHERE x = 2 UNWIND [1, 2, 3] AS y RETURN x SKIP 1
    Then the result should be, in any order:
      | x |
      | 2 |
      | 2 |
    When executing control query: UNWIND [8, 9, 2, 7, 8] AS x MATCH (n {k: x}) WHERE x = 2 UNWIND [1, 2, 3] AS y WITH x LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 2 |

  Scenario: [170] A page with no order counts the rows that come out
    Given the knot graph
    When executing query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 MATCH (n {k: x})-[:V]->() RETURN x LIMIT 1
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects
    When executing control query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 MATCH (n {k: x})-[:V]->() RETURN x SKIP 1
    Then the result should be, in any order:
      | x |
    When executing control query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 MATCH (n {k: x})-[:V]->() WITH x LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |

  Scenario: [171] A page with no order counts the rows that come out
    Given the knot graph
    When executing query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 MATCH (n {k: 2}) WHERE x = 2 RETURN x LIMIT 1
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects
    When executing control query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 MATCH (n {k: 2}) WHERE x = 2 RETURN x SKIP 1
    Then the result should be, in any order:
      | x |
    When executing control query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 MATCH (n {k: 2}) WHERE x = 2 WITH x LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |

  Scenario: [172] A page with no order counts the rows that come out
    Given the knot graph
    When executing query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 UNWIND [e IN [2] WHERE e = x] AS y RETURN x LIMIT 1
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects
    When executing control query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 UNWIND [e IN [2] WHERE e = x] AS y RETURN x SKIP 1
    Then the result should be, in any order:
      | x |
    When executing control query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 UNWIND [e IN [2] WHERE e = x] AS y WITH x LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |

  Scenario: [173] A page with no order counts the rows that come out
    Given the knot graph
    When executing query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 WITH x WHERE x = 2 RETURN x LIMIT 1
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects
    When executing control query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 WITH x WHERE x = 2 RETURN x SKIP 1
    Then the result should be, in any order:
      | x |
    When executing control query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 WITH x WHERE x = 2 WITH x LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |

  Scenario: [174] A page with no order counts the rows that come out
    Given the knot graph
    When executing query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 MATCH (n {k: x}) WHERE x = 2 UNWIND [1, 2, 3] AS y RETURN x LIMIT 1
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects
    When executing control query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 MATCH (n {k: x}) WHERE x = 2 UNWIND [1, 2, 3] AS y RETURN x SKIP 1
    Then the result should be, in any order:
      | x |
      | 2 |
      | 2 |
    When executing control query: MATCH (a) WITH a.k - 1 AS x WHERE x <> 1 MATCH (n {k: x}) WHERE x = 2 UNWIND [1, 2, 3] AS y WITH x LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 2 |

  Scenario: [175] A later page does not reach an earlier clause
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 17 | 6 |
    And no side effects
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 1, 2, 3, 4, 6] |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 5 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 3 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [176] A later page does not reach an earlier clause
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x DESC RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 17 | 6 |
    And no side effects
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x DESC RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [6, 4, 3, 2, 1, 1] |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x DESC RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x DESC WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x DESC RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 5 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x DESC RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 3 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x DESC RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x DESC WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x DESC MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x DESC UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [177] A later page does not reach an earlier clause
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x ORDER BY x RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 16 | 5 |
    And no side effects
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x ORDER BY x RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 2, 3, 4, 6] |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x ORDER BY x RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x ORDER BY x WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 5 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x ORDER BY x RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 4 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x ORDER BY x RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x ORDER BY x RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x ORDER BY x WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x ORDER BY x MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x ORDER BY x UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [178] A later page does not reach an earlier clause
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x LIMIT 5 RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 11 | 5 |
    And no side effects
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x LIMIT 5 RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 1, 2, 3, 4] |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x LIMIT 5 RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x LIMIT 5 WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 5 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x LIMIT 5 RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 6 |
      | 1 | 5 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x LIMIT 5 RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 3 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x LIMIT 5 RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x LIMIT 5 WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x LIMIT 5 MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x LIMIT 5 UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [179] A later page does not reach an earlier clause
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x SKIP 1 RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 16 | 5 |
    And no side effects
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x SKIP 1 RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 2, 3, 4, 6] |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x SKIP 1 RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x SKIP 1 WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 5 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x SKIP 1 RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 4 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x SKIP 1 RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x SKIP 1 RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x SKIP 1 WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x SKIP 1 MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x ORDER BY x SKIP 1 UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [180] A later page does not reach an earlier clause
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x, count(*) AS c ORDER BY x RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 16 | 5 |
    And no side effects
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x, count(*) AS c ORDER BY x RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 2, 3, 4, 6] |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x, count(*) AS c ORDER BY x RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x, count(*) AS c ORDER BY x WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 5 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x, count(*) AS c ORDER BY x RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 4 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x, count(*) AS c ORDER BY x RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x, count(*) AS c ORDER BY x RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x, count(*) AS c ORDER BY x WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x, count(*) AS c ORDER BY x MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH x, count(*) AS c ORDER BY x UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [181] A later page does not reach an earlier clause
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 16 | 5 |
    And no side effects
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [3, 1, 4, 2, 6] |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 5 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 4 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
    When executing control query: UNWIND [3, 1, 4, 1, 2, 6] AS x WITH DISTINCT x UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [182] A later page does not reach an earlier clause
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x WITH x ORDER BY x RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 21 | 6 |
    And no side effects
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 2, 3, 4, 5, 6] |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 9 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [183] A later page does not reach an earlier clause
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x WITH x ORDER BY x DESC RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 21 | 6 |
    And no side effects
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x DESC RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [6, 5, 4, 3, 2, 1] |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x DESC RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x DESC WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x DESC RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 9 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x DESC RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x DESC RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x DESC WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x DESC MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x DESC UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [184] A later page does not reach an earlier clause
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x WITH DISTINCT x ORDER BY x RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 21 | 6 |
    And no side effects
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x ORDER BY x RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 2, 3, 4, 5, 6] |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x ORDER BY x RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x ORDER BY x WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x ORDER BY x RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 9 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x ORDER BY x RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x ORDER BY x RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x ORDER BY x WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x ORDER BY x MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x ORDER BY x UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [185] A later page does not reach an earlier clause
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x WITH x ORDER BY x LIMIT 5 RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 15 | 5 |
    And no side effects
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x LIMIT 5 RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 2, 3, 4, 5] |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x LIMIT 5 RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x LIMIT 5 WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 5 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x LIMIT 5 RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 6 |
      | 1 | 9 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x LIMIT 5 RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x LIMIT 5 RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x LIMIT 5 WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x LIMIT 5 MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x LIMIT 5 UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [186] A later page does not reach an earlier clause
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x WITH x ORDER BY x SKIP 1 RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 20 | 5 |
    And no side effects
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x SKIP 1 RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [2, 3, 4, 5, 6] |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x SKIP 1 RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x SKIP 1 WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 5 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x SKIP 1 RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 8 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x SKIP 1 RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 1 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x SKIP 1 RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x SKIP 1 WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x SKIP 1 MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x ORDER BY x SKIP 1 UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [187] A later page does not reach an earlier clause
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x WITH x, count(*) AS c ORDER BY x RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 21 | 6 |
    And no side effects
    When executing control query: MATCH (n) WITH n.k AS x WITH x, count(*) AS c ORDER BY x RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 2, 3, 4, 5, 6] |
    When executing control query: MATCH (n) WITH n.k AS x WITH x, count(*) AS c ORDER BY x RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: MATCH (n) WITH n.k AS x WITH x, count(*) AS c ORDER BY x WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x, count(*) AS c ORDER BY x RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 9 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x, count(*) AS c ORDER BY x RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x, count(*) AS c ORDER BY x RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x, count(*) AS c ORDER BY x WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x, count(*) AS c ORDER BY x MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH x, count(*) AS c ORDER BY x UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |

  Scenario: [188] A later page does not reach an earlier clause
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x WITH DISTINCT x RETURN sum(x), count(*) LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | sum(x) | count(*) |
      | 21 | 6 |
    And no side effects
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x RETURN collect(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | collect(x) |
      | [1, 2, 3, 4, 5, 6] |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x RETURN max(x) SKIP 1
    Then the result should be, in any order (ignoring element order for lists):
      | max(x) |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x WITH count(*) AS n LIMIT 1 RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x RETURN x % 2 AS g, sum(x) LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(x) |
      | 0 | 12 |
      | 1 | 9 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x RETURN x % 3 AS g, count(*) ORDER BY g SKIP 1 LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x RETURN DISTINCT x / 4 AS y LIMIT 2
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 1 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x WITH x WHERE x = 3 RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x MATCH ({k: x})-[:U]->(b {k: 1}) RETURN x LIMIT 1
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | 3 |
    When executing control query: MATCH (n) WITH n.k AS x WITH DISTINCT x UNWIND [0, 0] AS y RETURN y SKIP 7
    Then the result should be, in any order (ignoring element order for lists):
      | y |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
