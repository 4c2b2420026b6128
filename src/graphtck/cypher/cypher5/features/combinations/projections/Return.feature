# Written by scripts/make_combinations.py. The next new case is [108].
Feature: The modifiers of RETURN

  Scenario: [1] RETURN of one column
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [2] RETURN of one column, ORDER BY
    Given an empty graph
    When executing query: UNWIND [[3, null], [1, 1], [2, 1], [1, 1], [null, 2], [null, 3], [2, 1], [2, 1], [2, 1], [null, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN x ORDER BY x
    Then the result should be, in order:
      | x |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
      | null |
      | null |
    And no side effects

  Scenario: [3] RETURN of one column, ORDER BY, SKIP
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN x ORDER BY x SKIP 1
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [4] RETURN of one column, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 2], [2, 2], [1, 3], [null, null], [3, null], [1, 1], [1, 3], [3, 1], [4, 2], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x ORDER BY x LIMIT 4
    Then the result should be, in order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [5] RETURN of one column, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, 1], [2, 1], [null, 1], [3, 1], [2, 1], [3, 1], [2, 1], [4, 1], [1, 2], [1, 2]] AS r WITH r[0] AS x, r[1] AS y RETURN x ORDER BY x SKIP 1 LIMIT 3
    Then the result should be, in order:
      | x |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [6] RETURN of one column, ORDER BY DESC
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN x ORDER BY x DESC
    Then the result should be, in order:
      | x |
      | null |
      | 3 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [7] RETURN of one column, ORDER BY DESC, SKIP
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN x ORDER BY x DESC SKIP 2
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [8] RETURN of one column, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 3], [2, 3], [1, 3], [4, 2], [1, 1], [null, null], [1, 1], [null, 2], [null, 2], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x ORDER BY x DESC LIMIT 4
    Then the result should be, in order:
      | x |
      | null |
      | null |
      | null |
      | 4 |
    And no side effects

  Scenario: [9] RETURN of one column, ORDER BY DESC, SKIP and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN x ORDER BY x DESC SKIP 1 LIMIT 3
    Then the result should be, in order:
      | x |
      | null |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [10] RETURN of two columns
    Given an empty graph
    When executing query: UNWIND [[4, 1], [null, 2], [2, 1], [4, 1], [4, 3], [2, 1], [3, null], [null, 2], [3, null], [2, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 3 |
      | 3 | null |
      | 3 | null |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 3 |
      | null | 2 |
      | null | 2 |
    And no side effects

  Scenario: [11] RETURN of two columns, ORDER BY
    Given an empty graph
    When executing query: UNWIND [[1, 1], [4, 1], [1, 2], [null, 3], [1, 2], [3, 2], [3, 2], [3, 3], [null, null], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x, y ORDER BY x, y DESC
    Then the result should be, in order:
      | x | y |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 1 |
      | 1 | 1 |
      | 3 | 3 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | null | null |
      | null | 3 |
    And no side effects

  Scenario: [12] RETURN of two columns, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[3, null], [4, 1], [null, 3], [3, 1], [4, 1], [1, null], [4, 1], [1, null], [2, null], [3, null]] AS r WITH r[0] AS x, r[1] AS y RETURN x, y ORDER BY x, y DESC SKIP 3
    Then the result should be, in order:
      | x | y |
      | 3 | null |
      | 3 | null |
      | 3 | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | null | 3 |
    And no side effects

  Scenario: [13] RETURN of two columns, ORDER BY, LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN x, y ORDER BY x, y DESC LIMIT 4
    Then the result should be, in order:
      | x | y |
      | 1 | 3 |
      | 1 | 1 |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [14] RETURN of two columns, ORDER BY, SKIP and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN x, y ORDER BY x, y SKIP 1 LIMIT 3
    Then the result should be, in order:
      | x | y |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [15] RETURN of two columns, ORDER BY DESC
    Given an empty graph
    When executing query: UNWIND [[1, 1], [null, null], [3, 2], [null, 1], [null, null], [4, 3], [4, 1], [4, 3], [2, 1], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x, y ORDER BY x DESC, y DESC
    Then the result should be, in order:
      | x | y |
      | null | null |
      | null | null |
      | null | 1 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 1 |
      | 3 | 2 |
      | 2 | 1 |
      | 1 | 1 |
      | 1 | 1 |
    And no side effects

  Scenario: [16] RETURN of two columns, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[1, 1], [null, 1], [null, 1], [null, 1], [null, 2], [null, 1], [2, null], [4, 3], [3, 3], [3, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN x, y ORDER BY x DESC, y DESC SKIP 2
    Then the result should be, in order:
      | x | y |
      | null | 1 |
      | null | 1 |
      | null | 1 |
      | 4 | 3 |
      | 3 | 3 |
      | 3 | 3 |
      | 2 | null |
      | 1 | 1 |
    And no side effects

  Scenario: [17] RETURN of two columns, ORDER BY DESC, LIMIT
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN x, y ORDER BY x DESC, y DESC LIMIT 3
    Then the result should be, in order:
      | x | y |
      | null | 3 |
      | null | 3 |
      | 3 | null |
    And no side effects

  Scenario: [18] RETURN of two columns, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, null], [null, 3], [3, 1], [3, 3], [null, 3], [4, null], [3, null], [4, 3], [4, null], [null, null]] AS r WITH r[0] AS x, r[1] AS y RETURN x, y ORDER BY x DESC, y SKIP 1 LIMIT 3
    Then the result should be, in order:
      | x | y |
      | null | 3 |
      | null | null |
      | null | null |
    And no side effects

  Scenario: [19] RETURN of an expression
    Given an empty graph
    When executing query: UNWIND [[4, null], [3, 1], [1, 1], [2, 3], [3, 1], [2, null], [2, null], [2, 1], [4, 1], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x / 2 AS z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 0 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [20] RETURN of an expression, ORDER BY
    Given an empty graph
    When executing query: UNWIND [[null, 1], [null, 1], [4, 3], [2, 2], [null, 1], [null, null], [null, null], [4, 1], [2, 2], [4, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN x / 2 AS z ORDER BY z
    Then the result should be, in order:
      | z |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | null |
      | null |
      | null |
      | null |
      | null |
    And no side effects

  Scenario: [21] RETURN of an expression, ORDER BY, SKIP
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN x / 2 AS z ORDER BY -z SKIP 1
    Then the result should be, in order:
      | z |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 0 |
      | null |
    And no side effects

  Scenario: [22] RETURN of an expression, ORDER BY, LIMIT
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN x + y AS z ORDER BY -z LIMIT 2
    Then the result should be, in order:
      | z |
      | 5 |
      | 5 |
    And no side effects

  Scenario: [23] RETURN of an expression, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, null], [4, null], [1, 1], [null, 3], [4, null], [1, 1], [1, 2], [1, 3], [1, 3], [3, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x + y AS z ORDER BY -z SKIP 2 LIMIT 3
    Then the result should be, in order:
      | z |
      | 4 |
      | 3 |
      | 2 |
    And no side effects

  Scenario: [24] RETURN of an expression, ORDER BY DESC
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN x % 3 AS z ORDER BY -z DESC
    Then the result should be, in order:
      | z |
      | null |
      | 0 |
      | 0 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [25] RETURN of an expression, ORDER BY DESC, SKIP
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y RETURN x + y AS z ORDER BY -z DESC SKIP 3
    Then the result should be, in order:
      | z |
      | 2 |
      | 3 |
      | 3 |
      | 4 |
      | 6 |
    And no side effects

  Scenario: [26] RETURN of an expression, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, null], [1, 1], [null, 1], [4, 3], [4, 3], [1, 1], [null, 1], [1, 1], [2, 3], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x % 3 AS z ORDER BY -z DESC LIMIT 3
    Then the result should be, in order:
      | z |
      | null |
      | null |
      | 1 |
    And no side effects

  Scenario: [27] RETURN of an expression, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 1], [4, 1], [3, 1], [2, 1], [2, 1], [4, 1], [4, 3], [4, 1], [4, 1], [4, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x + y AS z ORDER BY -z DESC SKIP 2 LIMIT 2
    Then the result should be, in order:
      | z |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [28] RETURN of a star
    Given an empty graph
    When executing query: UNWIND [[4, 3], [2, null], [null, 3], [4, 3], [1, null], [3, 3], [null, 3], [null, 3], [3, 3], [3, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN *
    Then the result should be, in any order:
      | x | y |
      | 1 | null |
      | 2 | null |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 3 |
      | 4 | 3 |
      | null | 3 |
      | null | 3 |
      | null | 3 |
    And no side effects

  Scenario: [29] RETURN of a star, ORDER BY
    Given an empty graph
    When executing query: UNWIND [[2, 3], [1, 1], [4, 1], [null, null], [4, null], [2, 3], [1, 2], [1, 1], [4, 1], [1, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN * ORDER BY x, y DESC
    Then the result should be, in order:
      | x | y |
      | 1 | 3 |
      | 1 | 2 |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 3 |
      | 2 | 3 |
      | 4 | null |
      | 4 | 1 |
      | 4 | 1 |
      | null | null |
    And no side effects

  Scenario: [30] RETURN of a star, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[1, 3], [2, 2], [1, 3], [null, null], [3, 3], [4, null], [2, 2], [null, 1], [1, 3], [null, null]] AS r WITH r[0] AS x, r[1] AS y RETURN * ORDER BY x, y DESC SKIP 2
    Then the result should be, in order:
      | x | y |
      | 1 | 3 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | null |
      | null | null |
      | null | null |
      | null | 1 |
    And no side effects

  Scenario: [31] RETURN of a star, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 3], [1, 1], [null, 3], [null, 3], [1, 1], [2, null], [4, 1], [2, 2], [4, 1], [3, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN * ORDER BY x, y DESC LIMIT 4
    Then the result should be, in order:
      | x | y |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | null |
      | 2 | 2 |
    And no side effects

  Scenario: [32] RETURN of a star, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 1], [4, null], [2, 1], [null, 1], [2, null], [1, null], [2, null], [4, null], [4, 2], [4, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN * ORDER BY x, y DESC SKIP 2 LIMIT 3
    Then the result should be, in order:
      | x | y |
      | 2 | null |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [33] RETURN of a star, ORDER BY DESC
    Given an empty graph
    When executing query: UNWIND [[4, 1], [4, 1], [2, 1], [1, null], [3, 1], [3, 1], [2, 3], [1, null], [null, 1], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN * ORDER BY x DESC, y DESC
    Then the result should be, in order:
      | x | y |
      | null | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 2 | 3 |
      | 2 | 1 |
      | 1 | null |
      | 1 | null |
      | 1 | 1 |
    And no side effects

  Scenario: [34] RETURN of a star, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[null, 3], [4, 3], [4, 1], [null, null], [null, 3], [4, 3], [4, null], [2, 1], [null, null], [3, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN * ORDER BY x DESC, y DESC SKIP 1
    Then the result should be, in order:
      | x | y |
      | null | null |
      | null | 3 |
      | null | 3 |
      | 4 | null |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 1 |
      | 3 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [35] RETURN of a star, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 3], [1, null], [null, 3], [null, 2], [1, 1], [null, 1], [null, 3], [null, 2], [3, 1], [3, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN * ORDER BY x DESC, y DESC LIMIT 4
    Then the result should be, in order:
      | x | y |
      | null | 3 |
      | null | 3 |
      | null | 3 |
      | null | 2 |
    And no side effects

  Scenario: [36] RETURN of a star, ORDER BY DESC, SKIP and LIMIT
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN * ORDER BY x DESC, y SKIP 1 LIMIT 3
    Then the result should be, in order:
      | x | y |
      | 3 | null |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [37] RETURN of a star and more
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y RETURN *, x + y AS z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 1 | null | null |
      | 2 | 1 | 3 |
      | 2 | 2 | 4 |
      | 2 | 2 | 4 |
      | 3 | 1 | 4 |
      | null | 3 | null |
    And no side effects

  Scenario: [38] RETURN of a star and more, ORDER BY
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN *, x + y AS z ORDER BY z, x, y
    Then the result should be, in order:
      | x | y | z |
      | 1 | 2 | 3 |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 1 | 3 | 4 |
      | 2 | 2 | 4 |
      | 2 | 2 | 4 |
      | 3 | null | null |
      | null | 1 | null |
    And no side effects

  Scenario: [39] RETURN of a star and more, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[3, 1], [3, null], [2, 1], [3, 1], [4, null], [4, null], [3, null], [null, null], [4, 2], [null, 2]] AS r WITH r[0] AS x, r[1] AS y RETURN *, x + y AS z ORDER BY z, x DESC, y SKIP 2
    Then the result should be, in order:
      | x | y | z |
      | 3 | 1 | 4 |
      | 4 | 2 | 6 |
      | null | 2 | null |
      | null | null | null |
      | 4 | null | null |
      | 4 | null | null |
      | 3 | null | null |
      | 3 | null | null |
    And no side effects

  Scenario: [40] RETURN of a star and more, ORDER BY, LIMIT
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN *, x + y AS z ORDER BY z, x DESC, y LIMIT 4
    Then the result should be, in order:
      | x | y | z |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 1 | 2 | 3 |
      | 2 | 2 | 4 |
    And no side effects

  Scenario: [41] RETURN of a star and more, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 3], [2, 3], [2, 1], [null, 1], [2, 3], [1, 2], [2, 1], [2, 1], [1, 2], [null, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN *, x + y AS z ORDER BY z, x, y SKIP 1 LIMIT 3
    Then the result should be, in order:
      | x | y | z |
      | 1 | 2 | 3 |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
    And no side effects

  Scenario: [42] RETURN of a star and more, ORDER BY DESC
    Given an empty graph
    When executing query: UNWIND [[null, 1], [3, 1], [3, 3], [4, 3], [3, 1], [3, 3], [4, null], [4, null], [null, 3], [4, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN *, x + y AS z ORDER BY z DESC, x, y
    Then the result should be, in order:
      | x | y | z |
      | 4 | null | null |
      | 4 | null | null |
      | null | 1 | null |
      | null | 3 | null |
      | 4 | 3 | 7 |
      | 3 | 3 | 6 |
      | 3 | 3 | 6 |
      | 4 | 1 | 5 |
      | 3 | 1 | 4 |
      | 3 | 1 | 4 |
    And no side effects

  Scenario: [43] RETURN of a star and more, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[1, 3], [4, 3], [4, 3], [null, 2], [null, 2], [null, 1], [4, 3], [4, null], [3, 3], [null, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN *, x + y AS z ORDER BY z DESC, x DESC, y DESC SKIP 1
    Then the result should be, in order:
      | x | y | z |
      | null | 2 | null |
      | null | 1 | null |
      | null | 1 | null |
      | 4 | null | null |
      | 4 | 3 | 7 |
      | 4 | 3 | 7 |
      | 4 | 3 | 7 |
      | 3 | 3 | 6 |
      | 1 | 3 | 4 |
    And no side effects

  Scenario: [44] RETURN of a star and more, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, null], [null, 1], [4, 1], [2, null], [2, 3], [3, 3], [3, 1], [2, 2], [2, 2], [3, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN *, x + y AS z ORDER BY z DESC, x, y LIMIT 4
    Then the result should be, in order:
      | x | y | z |
      | 2 | null | null |
      | 2 | null | null |
      | null | 1 | null |
      | 3 | 3 | 6 |
    And no side effects

  Scenario: [45] RETURN of a star and more, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 1], [1, 3], [4, null], [1, 3], [2, 1], [null, 1], [1, 3], [2, 2], [2, 1], [2, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN *, x + y AS z ORDER BY z DESC, x, y SKIP 2 LIMIT 3
    Then the result should be, in order:
      | x | y | z |
      | 1 | 3 | 4 |
      | 1 | 3 | 4 |
      | 1 | 3 | 4 |
    And no side effects

  Scenario: [46] RETURN of groups
    Given an empty graph
    When executing query: UNWIND [[1, 3], [null, null], [3, 2], [null, 1], [2, 1], [1, 2], [1, 3], [null, null], [null, 1], [1, 2]] AS r WITH r[0] AS x, r[1] AS y RETURN x, count(*) AS z
    Then the result should be, in any order:
      | x | z |
      | 1 | 4 |
      | 2 | 1 |
      | 3 | 1 |
      | null | 4 |
    And no side effects

  Scenario: [47] RETURN of groups, ORDER BY
    Given an empty graph
    When executing query: UNWIND [[1, 3], [4, 1], [1, 3], [null, null], [2, 1], [1, 3], [1, 3], [2, 2], [3, 2], [4, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x, count(y) AS z ORDER BY z, x
    Then the result should be, in order:
      | x | z |
      | null | 0 |
      | 3 | 1 |
      | 2 | 2 |
      | 4 | 2 |
      | 1 | 4 |
    And no side effects

  Scenario: [48] RETURN of groups, ORDER BY, SKIP
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y RETURN x, count(*) AS z ORDER BY z, x DESC SKIP 2
    Then the result should be, in order:
      | x | z |
      | 1 | 3 |
    And no side effects

  Scenario: [49] RETURN of groups, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, null], [3, null], [4, 1], [null, null], [3, 3], [null, null], [2, 1], [4, 1], [3, 3], [4, 2]] AS r WITH r[0] AS x, r[1] AS y RETURN x, count(DISTINCT y) AS z ORDER BY z, x LIMIT 3
    Then the result should be, in order:
      | x | z |
      | null | 0 |
      | 2 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [50] RETURN of groups, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 2], [3, null], [1, 2], [1, 1], [1, 2], [3, 1], [null, 1], [null, 1], [3, null], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x, count(y) AS z ORDER BY z, x DESC SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x | z |
      | 3 | 1 |
      | null | 2 |
    And no side effects

  Scenario: [51] RETURN of groups, ORDER BY DESC
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN x, count(y) AS z ORDER BY z DESC, x DESC
    Then the result should be, in order:
      | x | z |
      | 3 | 2 |
      | 2 | 2 |
      | null | 1 |
      | 1 | 1 |
    And no side effects

  Scenario: [52] RETURN of groups, ORDER BY DESC, SKIP
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN x, count(y) AS z ORDER BY z DESC, x DESC SKIP 2
    Then the result should be, in order:
      | x | z |
      | null | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [53] RETURN of groups, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, 1], [2, 1], [1, 1], [3, null], [1, 1], [1, 1], [1, 2], [null, null], [1, 2], [4, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x, count(y) AS z ORDER BY z DESC, x DESC LIMIT 3
    Then the result should be, in order:
      | x | z |
      | 1 | 6 |
      | 4 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [54] RETURN of groups, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 3], [4, 2], [3, 3], [1, null], [2, null], [2, 3], [1, null], [null, 1], [4, 2], [null, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x, count(DISTINCT y) AS z ORDER BY z DESC, x SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x | z |
      | 3 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [55] RETURN of a sort key that is not projected, ORDER BY
    Given an empty graph
    When executing query: UNWIND [[2, 2], [null, 1], [4, 3], [1, null], [4, 3], [1, 2], [2, 3], [1, null], [null, 1], [null, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN x ORDER BY y % 2, x DESC
    Then the result should be, in order:
      | x |
      | 2 |
      | 1 |
      | null |
      | null |
      | null |
      | 4 |
      | 4 |
      | 2 |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [56] RETURN of a sort key that is not projected, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, null], [1, 3], [4, 2], [1, 3], [3, 2], [3, 2], [4, 3], [2, null], [2, 1], [4, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN x ORDER BY y, x SKIP 1
    Then the result should be, in order:
      | x |
      | 3 |
      | 3 |
      | 4 |
      | 1 |
      | 1 |
      | 4 |
      | 4 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [57] RETURN of a sort key that is not projected, ORDER BY, LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN x ORDER BY y % 2, x LIMIT 4
    Then the result should be, in order:
      | x |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [58] RETURN of a sort key that is not projected, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 1], [null, 3], [1, 2], [4, 3], [1, 2], [null, 1], [1, null], [2, 1], [4, 1], [null, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN x ORDER BY x + y, x DESC SKIP 2 LIMIT 2
    Then the result should be, in order:
      | x |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [59] RETURN of a sort key that is not projected, ORDER BY DESC
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN x ORDER BY y DESC, x DESC
    Then the result should be, in order:
      | x |
      | 2 |
      | 2 |
      | 2 |
      | null |
      | 3 |
      | 3 |
      | 2 |
      | 2 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [60] RETURN of a sort key that is not projected, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[4, null], [3, 1], [3, 1], [4, 1], [3, 1], [3, 1], [3, null], [null, 1], [1, 2], [3, null]] AS r WITH r[0] AS x, r[1] AS y RETURN x ORDER BY y DESC, x DESC SKIP 1
    Then the result should be, in order:
      | x |
      | 3 |
      | 3 |
      | 1 |
      | null |
      | 4 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [61] RETURN of a sort key that is not projected, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 2], [null, 1], [2, 2], [1, 1], [1, 1], [null, 3], [3, 2], [3, 2], [3, 2], [2, 2]] AS r WITH r[0] AS x, r[1] AS y RETURN x ORDER BY y % 2 DESC, x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | null |
      | null |
      | 1 |
    And no side effects

  Scenario: [62] RETURN of a sort key that is not projected, ORDER BY DESC, SKIP and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN x ORDER BY x + y DESC, x SKIP 2 LIMIT 3
    Then the result should be, in order:
      | x |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [63] RETURN DISTINCT of one column
    Given an empty graph
    When executing query: UNWIND [[2, 1], [2, 3], [4, 2], [4, 2], [2, 1], [1, 1], [4, 2], [3, 2], [1, 1], [1, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [64] RETURN DISTINCT of one column, ORDER BY
    Given an empty graph
    When executing query: UNWIND [[3, 2], [2, 1], [2, 2], [2, 2], [null, null], [2, 1], [2, 1], [2, 3], [3, 2], [2, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [65] RETURN DISTINCT of one column, ORDER BY, SKIP
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN DISTINCT x ORDER BY x SKIP 1
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [66] RETURN DISTINCT of one column, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 1], [2, 1], [3, 1], [2, 1], [3, 1], [4, 1], [2, 1], [1, 3], [1, 3], [1, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x ORDER BY x LIMIT 4
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [67] RETURN DISTINCT of one column, ORDER BY, SKIP and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN DISTINCT x ORDER BY x SKIP 1 LIMIT 2
    Then the result should be, in order:
      | x |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [68] RETURN DISTINCT of one column, ORDER BY DESC
    Given an empty graph
    When executing query: UNWIND [[3, null], [2, null], [null, null], [4, 2], [2, null], [1, 1], [4, null], [2, 2], [null, null], [4, null]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x ORDER BY x DESC
    Then the result should be, in order:
      | x |
      | null |
      | 4 |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [69] RETURN DISTINCT of one column, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, null], [1, 2], [2, 1], [3, 2], [2, 1], [3, 2], [3, 2], [null, null], [null, null], [null, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x ORDER BY x DESC SKIP 2
    Then the result should be, in order:
      | x |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [70] RETURN DISTINCT of one column, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 2], [2, 1], [4, 2], [null, 2], [2, 2], [4, 2], [4, 2], [3, null], [3, null], [2, 2]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | null |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [71] RETURN DISTINCT of one column, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 2], [2, 1], [4, 1], [3, 2], [1, null], [null, 1], [4, 1], [3, 1], [3, 2], [2, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x ORDER BY x DESC SKIP 2 LIMIT 2
    Then the result should be, in order:
      | x |
      | 3 |
      | 2 |
    And no side effects

  Scenario: [72] RETURN DISTINCT of two columns
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y RETURN DISTINCT x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | null |
      | null | 3 |
    And no side effects

  Scenario: [73] RETURN DISTINCT of two columns, ORDER BY
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN DISTINCT x, y ORDER BY x, y DESC
    Then the result should be, in order:
      | x | y |
      | 1 | 3 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 1 |
      | 3 | null |
      | null | 1 |
    And no side effects

  Scenario: [74] RETURN DISTINCT of two columns, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[4, 1], [1, 1], [1, 3], [1, null], [1, 1], [null, 2], [3, 1], [1, 3], [1, null], [null, 2]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x, y ORDER BY x, y SKIP 1
    Then the result should be, in order:
      | x | y |
      | 1 | 3 |
      | 1 | null |
      | 3 | 1 |
      | 4 | 1 |
      | null | 2 |
    And no side effects

  Scenario: [75] RETURN DISTINCT of two columns, ORDER BY, LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y RETURN DISTINCT x, y ORDER BY x, y DESC LIMIT 2
    Then the result should be, in order:
      | x | y |
      | 1 | 2 |
      | 1 | 1 |
    And no side effects

  Scenario: [76] RETURN DISTINCT of two columns, ORDER BY, SKIP and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN DISTINCT x, y ORDER BY x, y DESC SKIP 2 LIMIT 3
    Then the result should be, in order:
      | x | y |
      | 2 | 3 |
      | 2 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [77] RETURN DISTINCT of two columns, ORDER BY DESC
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y RETURN DISTINCT x, y ORDER BY x DESC, y DESC
    Then the result should be, in order:
      | x | y |
      | null | 3 |
      | 3 | 1 |
      | 2 | 2 |
      | 2 | 1 |
      | 1 | null |
      | 1 | 2 |
    And no side effects

  Scenario: [78] RETURN DISTINCT of two columns, ORDER BY DESC, SKIP
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN DISTINCT x, y ORDER BY x DESC, y DESC SKIP 3
    Then the result should be, in order:
      | x | y |
      | 2 | 1 |
      | 1 | 3 |
      | 1 | 1 |
    And no side effects

  Scenario: [79] RETURN DISTINCT of two columns, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 2], [4, 1], [2, null], [null, 3], [3, 1], [2, null], [4, 1], [3, 1], [null, null], [3, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x, y ORDER BY x DESC, y LIMIT 4
    Then the result should be, in order:
      | x | y |
      | null | 3 |
      | null | null |
      | 4 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [80] RETURN DISTINCT of two columns, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, null], [null, 1], [1, 1], [null, 1], [1, null], [null, 1], [3, 3], [1, 1], [1, 3], [3, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x, y ORDER BY x DESC, y DESC SKIP 1 LIMIT 3
    Then the result should be, in order:
      | x | y |
      | 3 | 3 |
      | 1 | null |
      | 1 | 3 |
    And no side effects

  Scenario: [81] RETURN DISTINCT of an expression
    Given an empty graph
    When executing query: UNWIND [[1, 1], [1, 1], [3, 1], [1, 3], [1, 1], [3, 2], [1, 1], [3, 2], [1, 1], [4, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x / 2 AS z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [82] RETURN DISTINCT of an expression, ORDER BY
    Given an empty graph
    When executing query: UNWIND [[1, null], [4, 3], [null, 1], [4, 3], [1, null], [4, 1], [4, 1], [1, null], [1, 2], [4, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x + y AS z ORDER BY z
    Then the result should be, in order:
      | z |
      | 3 |
      | 5 |
      | 7 |
      | null |
    And no side effects

  Scenario: [83] RETURN DISTINCT of an expression, ORDER BY, SKIP
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN DISTINCT x % 3 AS z ORDER BY z SKIP 3
    Then the result should be, in order:
      | z |
      | null |
    And no side effects

  Scenario: [84] RETURN DISTINCT of an expression, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, null], [1, 1], [3, null], [1, 1], [1, null], [null, null], [4, 1], [3, null], [1, null], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x / 2 AS z ORDER BY z LIMIT 2
    Then the result should be, in order:
      | z |
      | 0 |
      | 1 |
    And no side effects

  Scenario: [85] RETURN DISTINCT of an expression, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 1], [4, 2], [null, 2], [2, 1], [4, 2], [null, 2], [2, 3], [4, 2], [2, 3], [2, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x + y AS z ORDER BY z SKIP 2 LIMIT 2
    Then the result should be, in order:
      | z |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [86] RETURN DISTINCT of an expression, ORDER BY DESC
    Given an empty graph
    When executing query: UNWIND [[3, null], [3, 2], [3, 1], [null, 2], [3, 1], [3, null], [1, 2], [3, null], [3, 2], [2, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x + y AS z ORDER BY -z DESC
    Then the result should be, in order:
      | z |
      | null |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [87] RETURN DISTINCT of an expression, ORDER BY DESC, SKIP
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN DISTINCT x % 3 AS z ORDER BY z DESC SKIP 2
    Then the result should be, in order:
      | z |
      | 1 |
      | 0 |
    And no side effects

  Scenario: [88] RETURN DISTINCT of an expression, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 2], [1, 1], [1, 2], [1, 2], [1, 1], [1, 2], [4, 1], [1, 2], [3, 2], [1, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x / 2 AS z ORDER BY -z DESC LIMIT 3
    Then the result should be, in order:
      | z |
      | null |
      | 0 |
      | 1 |
    And no side effects

  Scenario: [89] RETURN DISTINCT of an expression, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 2], [4, 1], [2, 1], [4, 1], [1, 2], [null, null], [2, 2], [1, 2], [2, 2], [4, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT x + y AS z ORDER BY -z DESC SKIP 1 LIMIT 2
    Then the result should be, in order:
      | z |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [90] RETURN DISTINCT of a star
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y RETURN DISTINCT *
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | null |
      | 3 | 2 |
      | null | 3 |
    And no side effects

  Scenario: [91] RETURN DISTINCT of a star, ORDER BY
    Given an empty graph
    When executing query: UNWIND [[3, null], [1, 3], [3, null], [2, 2], [4, 1], [1, 3], [2, 2], [null, null], [1, 1], [null, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT * ORDER BY x, y DESC
    Then the result should be, in order:
      | x | y |
      | 1 | 3 |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | null |
      | 4 | 1 |
      | null | null |
      | null | 1 |
    And no side effects

  Scenario: [92] RETURN DISTINCT of a star, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, 1], [null, 2], [2, 3], [4, 1], [4, 1], [2, 3], [2, null], [2, null], [1, null], [1, null]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT * ORDER BY x, y SKIP 2
    Then the result should be, in order:
      | x | y |
      | 2 | 3 |
      | 2 | null |
      | 4 | 1 |
      | null | 2 |
    And no side effects

  Scenario: [93] RETURN DISTINCT of a star, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, null], [2, 3], [2, 1], [4, 2], [3, null], [1, 1], [4, 2], [2, 3], [3, null], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT * ORDER BY x, y DESC LIMIT 2
    Then the result should be, in order:
      | x | y |
      | 1 | 1 |
      | 2 | 3 |
    And no side effects

  Scenario: [94] RETURN DISTINCT of a star, ORDER BY, SKIP and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y RETURN DISTINCT * ORDER BY x, y SKIP 1 LIMIT 3
    Then the result should be, in order:
      | x | y |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
    And no side effects

  Scenario: [95] RETURN DISTINCT of a star, ORDER BY DESC
    Given an empty graph
    When executing query: UNWIND [[2, null], [null, 1], [null, 1], [3, 3], [null, null], [null, 1], [1, 1], [null, null], [3, 3], [3, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT * ORDER BY x DESC, y DESC
    Then the result should be, in order:
      | x | y |
      | null | null |
      | null | 1 |
      | 3 | 3 |
      | 2 | null |
      | 1 | 1 |
    And no side effects

  Scenario: [96] RETURN DISTINCT of a star, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[3, 3], [1, 3], [null, null], [2, null], [2, null], [1, 3], [1, 2], [null, null], [1, 2], [2, null]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT * ORDER BY x DESC, y DESC SKIP 3
    Then the result should be, in order:
      | x | y |
      | 1 | 3 |
      | 1 | 2 |
    And no side effects

  Scenario: [97] RETURN DISTINCT of a star, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 3], [1, 3], [null, 3], [3, 2], [1, null], [4, null], [null, 1], [null, 1], [4, 2], [4, 2]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT * ORDER BY x DESC, y DESC LIMIT 4
    Then the result should be, in order:
      | x | y |
      | null | 3 |
      | null | 1 |
      | 4 | null |
      | 4 | 2 |
    And no side effects

  Scenario: [98] RETURN DISTINCT of a star, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 1], [null, 3], [3, 1], [1, 3], [null, 1], [null, null], [1, 3], [2, null], [null, 3], [null, null]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT * ORDER BY x DESC, y SKIP 2 LIMIT 3
    Then the result should be, in order:
      | x | y |
      | null | null |
      | 3 | 1 |
      | 2 | null |
    And no side effects

  Scenario: [99] RETURN DISTINCT of a star and more
    Given an empty graph
    When executing query: UNWIND [[2, null], [4, null], [2, 1], [4, 2], [4, null], [4, 2], [2, 1], [3, 2], [2, 1], [null, 2]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT *, x + y AS z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 1 | 3 |
      | 2 | null | null |
      | 3 | 2 | 5 |
      | 4 | 2 | 6 |
      | 4 | null | null |
      | null | 2 | null |
    And no side effects

  Scenario: [100] RETURN DISTINCT of a star and more, ORDER BY
    Given an empty graph
    When executing query: UNWIND [[1, 1], [4, 3], [null, 1], [3, null], [1, 1], [null, 1], [2, 2], [null, 3], [1, 1], [2, 2]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT *, x + y AS z ORDER BY z, x, y DESC
    Then the result should be, in order:
      | x | y | z |
      | 1 | 1 | 2 |
      | 2 | 2 | 4 |
      | 4 | 3 | 7 |
      | 3 | null | null |
      | null | 3 | null |
      | null | 1 | null |
    And no side effects

  Scenario: [101] RETURN DISTINCT of a star and more, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, 2], [3, 1], [1, 1], [2, 3], [1, 3], [3, 1], [1, 1], [3, null], [3, null], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT *, x + y AS z ORDER BY z, x, y SKIP 2
    Then the result should be, in order:
      | x | y | z |
      | 2 | 2 | 4 |
      | 3 | 1 | 4 |
      | 2 | 3 | 5 |
      | 3 | null | null |
    And no side effects

  Scenario: [102] RETURN DISTINCT of a star and more, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 1], [4, 1], [3, 2], [null, 1], [4, 1], [3, 1], [2, 1], [4, null], [null, 1], [4, null]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT *, x + y AS z ORDER BY z, x DESC, y LIMIT 4
    Then the result should be, in order:
      | x | y | z |
      | 2 | 1 | 3 |
      | 3 | 1 | 4 |
      | 4 | 1 | 5 |
      | 3 | 2 | 5 |
    And no side effects

  Scenario: [103] RETURN DISTINCT of a star and more, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 1], [null, null], [1, 2], [null, 3], [1, 2], [3, 2], [3, 1], [3, 1], [null, 3], [1, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT *, x + y AS z ORDER BY z, x DESC, y SKIP 2 LIMIT 2
    Then the result should be, in order:
      | x | y | z |
      | 1 | 3 | 4 |
      | 3 | 2 | 5 |
    And no side effects

  Scenario: [104] RETURN DISTINCT of a star and more, ORDER BY DESC
    Given an empty graph
    When executing query: UNWIND [[2, null], [3, 3], [3, 2], [3, 2], [3, 3], [1, 2], [null, 2], [null, 3], [2, null], [2, null]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT *, x + y AS z ORDER BY z DESC, x, y
    Then the result should be, in order:
      | x | y | z |
      | 2 | null | null |
      | null | 2 | null |
      | null | 3 | null |
      | 3 | 3 | 6 |
      | 3 | 2 | 5 |
      | 1 | 2 | 3 |
    And no side effects

  Scenario: [105] RETURN DISTINCT of a star and more, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, 1], [4, 3], [4, 1], [2, 1], [null, 3], [1, null], [4, 1], [1, 2], [null, 3], [1, 1]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT *, x + y AS z ORDER BY z DESC, x, y SKIP 3
    Then the result should be, in order:
      | x | y | z |
      | 4 | 1 | 5 |
      | 1 | 2 | 3 |
      | 2 | 1 | 3 |
      | 1 | 1 | 2 |
    And no side effects

  Scenario: [106] RETURN DISTINCT of a star and more, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, null], [null, null], [null, 2], [null, 2], [4, 2], [null, null], [null, 2], [2, 1], [2, 1], [3, 3]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT *, x + y AS z ORDER BY z DESC, x DESC, y DESC LIMIT 4
    Then the result should be, in order:
      | x | y | z |
      | null | null | null |
      | null | 2 | null |
      | 4 | 2 | 6 |
      | 3 | 3 | 6 |
    And no side effects

  Scenario: [107] RETURN DISTINCT of a star and more, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 2], [2, 1], [3, 1], [4, 2], [3, 2], [null, 1], [2, 1], [2, 2], [4, 2], [1, null]] AS r WITH r[0] AS x, r[1] AS y RETURN DISTINCT *, x + y AS z ORDER BY z DESC, x, y SKIP 2 LIMIT 3
    Then the result should be, in order:
      | x | y | z |
      | 4 | 2 | 6 |
      | 3 | 2 | 5 |
      | 2 | 2 | 4 |
    And no side effects
