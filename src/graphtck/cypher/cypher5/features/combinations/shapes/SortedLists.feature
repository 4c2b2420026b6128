# Written by scripts/make_combinations.py. The next new case is [15].
Feature: Sorted lists

  Scenario: [1] Collecting what was just sorted
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x, n.v AS y ORDER BY y, x RETURN collect(x)
    Then the result should be, in any order:
      | collect(x) |
      | [2, 1, 3, 5, 6, 4] |
    And no side effects

  Scenario: [2] Collecting what was just sorted
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x ORDER BY x DESC RETURN collect(x)
    Then the result should be, in any order:
      | collect(x) |
      | [6, 5, 4, 3, 2, 1] |
    And no side effects

  Scenario: [3] Collecting what was just sorted
    Given the knot graph
    When executing query: MATCH (n) WITH DISTINCT n.v AS x ORDER BY x DESC RETURN collect(x)
    Then the result should be, in any order:
      | collect(x) |
      | [3, 2, 1] |
    And no side effects

  Scenario: [4] Collecting what was just sorted
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x ORDER BY n.s DESC, x SKIP 1 RETURN collect(x)
    Then the result should be, in any order:
      | collect(x) |
      | [1, 6, 3, 2, 5] |
    And no side effects

  Scenario: [5] Collecting what was just sorted
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS x, count(*) AS c ORDER BY c, x RETURN collect(x)
    Then the result should be, in any order:
      | collect(x) |
      | [1, 2, 3] |
    And no side effects

  Scenario: [6] Collecting what was just sorted
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS x ORDER BY -x WHERE x <> 2 RETURN collect(x)
    Then the result should be, in any order:
      | collect(x) |
      | [6, 5, 4, 3, 1] |
    And no side effects

  Scenario: [7] Collecting what was just sorted
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2] AS x WITH x ORDER BY x RETURN collect(x), collect(DISTINCT x)
    Then the result should be, in any order:
      | collect(x) | collect(DISTINCT x) |
      | [1, 1, 2, 3, 4] | [1, 2, 3, 4] |
    And no side effects

  Scenario: [8] Collecting what was just sorted
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2] AS x WITH x ORDER BY x DESC RETURN collect(x), collect(DISTINCT x)
    Then the result should be, in any order:
      | collect(x) | collect(DISTINCT x) |
      | [4, 3, 2, 1, 1] | [4, 3, 2, 1] |
    And no side effects

  Scenario: [9] Collecting what was just sorted
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2] AS x WITH * ORDER BY x RETURN collect(x), collect(DISTINCT x)
    Then the result should be, in any order:
      | collect(x) | collect(DISTINCT x) |
      | [1, 1, 2, 3, 4] | [1, 2, 3, 4] |
    And no side effects

  Scenario: [10] Collecting what was just sorted
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2] AS x WITH * ORDER BY x DESC RETURN collect(x), collect(DISTINCT x)
    Then the result should be, in any order:
      | collect(x) | collect(DISTINCT x) |
      | [4, 3, 2, 1, 1] | [4, 3, 2, 1] |
    And no side effects

  Scenario: [11] Collecting what was just sorted
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2] AS x WITH DISTINCT * ORDER BY x RETURN collect(x), collect(DISTINCT x)
    Then the result should be, in any order:
      | collect(x) | collect(DISTINCT x) |
      | [1, 2, 3, 4] | [1, 2, 3, 4] |
    And no side effects

  Scenario: [12] Collecting what was just sorted
    Given an empty graph
    When executing query: UNWIND [3, 1, 4, 1, 2] AS x WITH DISTINCT * ORDER BY x DESC RETURN collect(x), collect(DISTINCT x)
    Then the result should be, in any order:
      | collect(x) | collect(DISTINCT x) |
      | [4, 3, 2, 1] | [4, 3, 2, 1] |
    And no side effects

  Scenario: [13] Collecting what was just sorted, and more
    Given the knot graph
    When executing query: MATCH (n) WITH n ORDER BY n.v, n.k RETURN collect(n.k) LIMIT 1
    Then the result should be, in any order:
      | collect(n.k) |
      | [2, 1, 3, 5, 6, 4] |
    And no side effects
    When executing control query: MATCH (n) WITH n ORDER BY n.v, n.k RETURN n:A AS g, collect(n.k)
    Then the result should be, in any order:
      | g | collect(n.k) |
      | false | [3, 5] |
      | true | [2, 1, 6, 4] |
    When executing control query: MATCH (n) WITH n ORDER BY n.v, n.k RETURN n:A AS g, collect(n.k) ORDER BY g LIMIT 1
    Then the result should be, in any order:
      | g | collect(n.k) |
      | false | [3, 5] |
    When executing control query: MATCH (n) WITH n ORDER BY n.v, n.k RETURN collect(n.k)[0], last(collect(n.k))
    Then the result should be, in any order:
      | collect(n.k)[0] | last(collect(n.k)) |
      | 2 | 4 |
    When executing control query: MATCH (n) WITH n ORDER BY n.v, n.k RETURN collect(n.k)[1..3]
    Then the result should be, in any order:
      | collect(n.k)[1..3] |
      | [1, 3] |
    When executing control query: MATCH (n) WITH n ORDER BY n.v, n.k RETURN collect(DISTINCT n.s), count(*)
    Then the result should be, in any order:
      | collect(DISTINCT n.s) | count(*) |
      | ['ab', 'ba', 'aba', 'Ba'] | 6 |
    When executing control query: MATCH (n) WITH n ORDER BY n.v, n.k RETURN DISTINCT collect([n.k, n.v])
    Then the result should be, in any order:
      | collect([n.k, n.v]) |
      | [[2, 1], [1, 2], [3, 2], [5, 3], [6, 3], [4, null]] |

  Scenario: [14] Collecting what was just sorted, and more
    Given the knot graph
    When executing query: MATCH (n) WITH n ORDER BY n.v DESC, n.k RETURN collect(n.k) LIMIT 1
    Then the result should be, in any order:
      | collect(n.k) |
      | [4, 5, 6, 1, 3, 2] |
    And no side effects
    When executing control query: MATCH (n) WITH n ORDER BY n.v DESC, n.k RETURN n:A AS g, collect(n.k)
    Then the result should be, in any order:
      | g | collect(n.k) |
      | false | [5, 3] |
      | true | [4, 6, 1, 2] |
    When executing control query: MATCH (n) WITH n ORDER BY n.v DESC, n.k RETURN n:A AS g, collect(n.k) ORDER BY g LIMIT 1
    Then the result should be, in any order:
      | g | collect(n.k) |
      | false | [5, 3] |
    When executing control query: MATCH (n) WITH n ORDER BY n.v DESC, n.k RETURN collect(n.k)[0], last(collect(n.k))
    Then the result should be, in any order:
      | collect(n.k)[0] | last(collect(n.k)) |
      | 4 | 2 |
    When executing control query: MATCH (n) WITH n ORDER BY n.v DESC, n.k RETURN collect(n.k)[1..3]
    Then the result should be, in any order:
      | collect(n.k)[1..3] |
      | [5, 6] |
    When executing control query: MATCH (n) WITH n ORDER BY n.v DESC, n.k RETURN collect(DISTINCT n.s), count(*)
    Then the result should be, in any order:
      | collect(DISTINCT n.s) | count(*) |
      | ['Ba', 'ba', 'aba', 'ab'] | 6 |
    When executing control query: MATCH (n) WITH n ORDER BY n.v DESC, n.k RETURN DISTINCT collect([n.k, n.v])
    Then the result should be, in any order:
      | collect([n.k, n.v]) |
      | [[4, null], [5, 3], [6, 3], [1, 2], [3, 2], [2, 1]] |
