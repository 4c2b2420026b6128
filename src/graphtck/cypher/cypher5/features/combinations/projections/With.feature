# Written by scripts/make_combinations.py. The next new case is [117].
Feature: The modifiers of WITH

  Scenario: [1] WITH of one column
    Given an empty graph
    When executing query: UNWIND [[4, 2], [1, 2], [3, 1], [1, null], [1, null], [4, 2], [4, 2], [null, 1], [4, 2], [null, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 3 |
      | 4 |
      | 4 |
      | 4 |
      | 4 |
      | null |
      | null |
    And no side effects

  Scenario: [2] WITH of one column, SKIP
    Given an empty graph
    When executing query: UNWIND [[1, 1], [1, 1], [null, 1], [null, null], [2, 1], [1, 1], [2, 2], [3, 1], [null, null], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x SKIP 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    And no side effects

  Scenario: [3] WITH of one column, LIMIT
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x LIMIT 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [4] WITH of one column, SKIP and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH x SKIP 2 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [5] WITH of one column, ORDER BY, SKIP
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH x ORDER BY x SKIP 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [6] WITH of one column, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, null], [3, 2], [null, 2], [null, 1], [null, 1], [4, null], [3, 2], [4, 3], [1, 2], [null, 2]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY x LIMIT 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [7] WITH of one column, ORDER BY, SKIP and LIMIT
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH x ORDER BY x SKIP 1 LIMIT 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [8] WITH of one column, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[1, null], [1, 2], [null, 1], [null, 1], [2, 1], [3, 3], [2, 1], [3, 3], [null, 1], [2, null]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY x DESC SKIP 1 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [9] WITH of one column, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, null], [3, 1], [2, 1], [2, 1], [4, 2], [4, 2], [4, 3], [1, 1], [3, 1], [4, 2]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY x DESC LIMIT 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 4 |
      | 4 |
      | null |
    And no side effects

  Scenario: [10] WITH of one column, ORDER BY DESC, SKIP and LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH x ORDER BY x DESC SKIP 2 LIMIT 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [11] WITH of two columns
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH x, y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | null |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | null | 3 |
    And no side effects

  Scenario: [12] WITH of two columns, SKIP
    Given an empty graph
    When executing query: UNWIND [[1, 1], [1, 1], [null, 3], [3, 3], [1, 3], [null, 1], [1, 2], [null, 1], [4, null], [null, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x, y SKIP 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects

  Scenario: [13] WITH of two columns, LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, null], [1, 1], [1, 1], [null, 2], [1, 1], [null, 2], [3, 3], [1, null], [2, 1], [1, null]] AS r WITH r[0] AS x, r[1] AS y WITH x, y LIMIT 4 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects

  Scenario: [14] WITH of two columns, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, null], [3, 1], [3, 1], [null, null], [null, null], [1, 1], [4, 3], [3, 1], [3, 1], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x, y SKIP 2 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [15] WITH of two columns, ORDER BY, SKIP
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH x, y ORDER BY x, y DESC SKIP 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | null |
      | 3 | 2 |
      | 3 | 2 |
      | null | 3 |
    And no side effects

  Scenario: [16] WITH of two columns, ORDER BY, LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x, y ORDER BY x, y DESC LIMIT 4 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 3 |
      | 2 | null |
    And no side effects

  Scenario: [17] WITH of two columns, ORDER BY, SKIP and LIMIT
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x, y ORDER BY x, y SKIP 2 LIMIT 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [18] WITH of two columns, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[null, 1], [null, null], [4, 1], [4, 1], [3, null], [null, null], [null, 3], [4, 1], [4, 1], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x, y ORDER BY x DESC, y DESC SKIP 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 1 |
      | 3 | null |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | null | 1 |
      | null | 3 |
    And no side effects

  Scenario: [19] WITH of two columns, ORDER BY DESC, LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x, y ORDER BY x DESC, y LIMIT 4 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | null | 2 |
    And no side effects

  Scenario: [20] WITH of two columns, ORDER BY DESC, SKIP and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x, y ORDER BY x DESC, y SKIP 1 LIMIT 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 1 |
      | 3 | null |
      | null | 3 |
    And no side effects

  Scenario: [21] WITH of an expression
    Given an empty graph
    When executing query: UNWIND [[2, 1], [4, 3], [4, null], [1, 3], [4, null], [3, 3], [1, 3], [4, 3], [1, 2], [null, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x + y AS z RETURN z
    Then the result should be, in any order:
      | z |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
      | 6 |
      | 7 |
      | 7 |
      | null |
      | null |
      | null |
    And no side effects

  Scenario: [22] WITH of an expression, SKIP
    Given an empty graph
    When executing query: UNWIND [[3, 1], [3, 1], [2, null], [3, 3], [3, 3], [null, 2], [null, 1], [3, null], [3, null], [1, 2]] AS r WITH r[0] AS x, r[1] AS y WITH x / 2 AS z SKIP 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects

  Scenario: [23] WITH of an expression, LIMIT
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x / 2 AS z LIMIT 4 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects

  Scenario: [24] WITH of an expression, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 3], [2, null], [3, 1], [4, 1], [3, 3], [4, null], [3, 3], [2, 1], [3, 1], [2, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x / 2 AS z SKIP 1 LIMIT 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [25] WITH of an expression, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[3, 3], [3, 3], [2, 1], [3, 3], [2, 3], [4, 2], [2, 1], [2, 1], [4, 1], [3, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x % 3 AS z ORDER BY -z SKIP 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 0 |
      | 0 |
      | 0 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [26] WITH of an expression, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, 1], [null, null], [1, null], [null, 1], [2, null], [4, 1], [1, 1], [null, 1], [4, 1], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x + y AS z ORDER BY z LIMIT 3 RETURN z
    Then the result should be, in any order:
      | z |
      | 2 |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [27] WITH of an expression, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, null], [1, null], [null, null], [2, null], [1, null], [1, 1], [1, 1], [1, null], [3, 1], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x + y AS z ORDER BY -z SKIP 2 LIMIT 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [28] WITH of an expression, ORDER BY DESC, SKIP
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH x + y AS z ORDER BY -z DESC SKIP 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 3 |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [29] WITH of an expression, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, null], [null, 2], [1, null], [4, 2], [1, null], [2, 1], [3, null], [null, 2], [2, 1], [4, 2]] AS r WITH r[0] AS x, r[1] AS y WITH x / 2 AS z ORDER BY -z DESC LIMIT 3 RETURN z
    Then the result should be, in any order:
      | z |
      | 0 |
      | null |
      | null |
    And no side effects

  Scenario: [30] WITH of an expression, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 1], [4, 1], [3, 1], [1, 1], [3, 3], [4, 1], [null, 1], [4, 1], [1, 1], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x + y AS z ORDER BY -z DESC SKIP 1 LIMIT 3 RETURN z
    Then the result should be, in any order:
      | z |
      | 2 |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [31] WITH of a star
    Given an empty graph
    When executing query: UNWIND [[null, null], [2, 2], [1, 3], [3, 3], [null, 1], [3, 3], [null, null], [2, 2], [null, 1], [null, null]] AS r WITH r[0] AS x, r[1] AS y WITH * RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 3 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | null | 1 |
      | null | 1 |
      | null | null |
      | null | null |
      | null | null |
    And no side effects

  Scenario: [32] WITH of a star, SKIP
    Given an empty graph
    When executing query: UNWIND [[1, 2], [4, 2], [2, null], [4, 3], [null, 1], [2, null], [4, 1], [4, 3], [4, 1], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH * SKIP 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects

  Scenario: [33] WITH of a star, LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 1], [1, 2], [3, 3], [1, 2], [3, 1], [3, null], [4, 1], [4, 1], [3, null], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH * LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [34] WITH of a star, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 2], [1, 1], [3, 3], [1, 3], [null, 2], [1, 1], [1, 2], [2, 1], [2, 1], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH * SKIP 1 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [35] WITH of a star, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[4, 2], [3, null], [2, 3], [4, 1], [2, 3], [null, 3], [null, 3], [2, 1], [4, 2], [1, 3]] AS r WITH r[0] AS x, r[1] AS y WITH * ORDER BY x, y DESC SKIP 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 3 | null |
      | 4 | 1 |
      | 4 | 2 |
      | 4 | 2 |
      | null | 3 |
      | null | 3 |
    And no side effects

  Scenario: [36] WITH of a star, ORDER BY, LIMIT
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH * ORDER BY x, y DESC LIMIT 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | null |
      | 2 | null |
    And no side effects

  Scenario: [37] WITH of a star, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 3], [null, 2], [4, null], [null, 2], [3, 1], [2, null], [4, 2], [4, null], [2, null], [4, 3]] AS r WITH r[0] AS x, r[1] AS y WITH * ORDER BY x, y SKIP 2 LIMIT 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [38] WITH of a star, ORDER BY DESC, SKIP
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH * ORDER BY x DESC, y SKIP 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | null |
      | 2 | 2 |
      | 2 | 2 |
    And no side effects

  Scenario: [39] WITH of a star, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 1], [1, null], [2, 1], [2, null], [3, 1], [1, 1], [2, 1], [1, null], [2, 3], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH * ORDER BY x DESC, y DESC LIMIT 4 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [40] WITH of a star, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 3], [4, 1], [2, 3], [4, 1], [null, 3], [4, 1], [2, 3], [3, 2], [3, null], [null, null]] AS r WITH r[0] AS x, r[1] AS y WITH * ORDER BY x DESC, y SKIP 1 LIMIT 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | null | 3 |
      | null | null |
    And no side effects

  Scenario: [41] WITH of a star and more
    Given an empty graph
    When executing query: UNWIND [[null, 1], [null, 1], [2, 1], [1, 3], [4, 2], [4, null], [1, 2], [4, null], [1, 3], [4, 3]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 2 | 3 |
      | 1 | 3 | 4 |
      | 1 | 3 | 4 |
      | 2 | 1 | 3 |
      | 4 | 2 | 6 |
      | 4 | 3 | 7 |
      | 4 | null | null |
      | 4 | null | null |
      | null | 1 | null |
      | null | 1 | null |
    And no side effects

  Scenario: [42] WITH of a star and more, SKIP
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH *, x + y AS z SKIP 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    And no side effects

  Scenario: [43] WITH of a star and more, LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 2], [2, 1], [1, 2], [4, 1], [1, 2], [4, 1], [2, null], [null, 2], [2, 2], [2, 1]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z LIMIT 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [44] WITH of a star and more, SKIP and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH *, x + y AS z SKIP 1 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [45] WITH of a star and more, ORDER BY, SKIP
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH *, x + y AS z ORDER BY z, x DESC, y SKIP 3 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 2 | 4 |
      | 2 | 3 | 5 |
      | 2 | 3 | 5 |
      | 2 | null | null |
      | 3 | 2 | 5 |
      | 3 | 2 | 5 |
      | null | 2 | null |
    And no side effects

  Scenario: [46] WITH of a star and more, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 1], [1, 3], [4, null], [4, null], [3, 1], [3, 1], [4, null], [4, 1], [1, 3], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z ORDER BY z, x DESC, y LIMIT 4 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 3 | 4 |
      | 3 | 1 | 4 |
      | 3 | 1 | 4 |
      | 3 | 1 | 4 |
    And no side effects

  Scenario: [47] WITH of a star and more, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 3], [1, 3], [3, 2], [1, 3], [2, 3], [null, null], [2, 2], [1, 2], [2, 3], [3, 2]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z ORDER BY z, x DESC, y SKIP 2 LIMIT 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 3 | 4 |
      | 1 | 3 | 4 |
    And no side effects

  Scenario: [48] WITH of a star and more, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[3, 2], [3, 2], [null, 1], [2, null], [3, 2], [3, 1], [2, 1], [2, 1], [3, 1], [4, null]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z ORDER BY z DESC, x DESC, y SKIP 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 2 | null | null |
      | 3 | 1 | 4 |
      | 3 | 1 | 4 |
      | 3 | 2 | 5 |
      | 3 | 2 | 5 |
      | 3 | 2 | 5 |
    And no side effects

  Scenario: [49] WITH of a star and more, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 3], [null, 1], [null, 1], [4, 1], [4, 1], [3, 2], [4, 1], [4, 1], [2, 1], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z ORDER BY z DESC, x DESC, y LIMIT 4 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 4 | 3 | 7 |
      | null | 1 | null |
      | null | 1 | null |
      | null | 1 | null |
    And no side effects

  Scenario: [50] WITH of a star and more, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 1], [3, 1], [null, null], [4, 1], [2, 3], [3, 1], [1, 3], [4, 1], [4, 1], [2, 3]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z ORDER BY z DESC, x, y SKIP 2 LIMIT 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 3 | 5 |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [51] WITH of groups
    Given an empty graph
    When executing query: UNWIND [[2, 1], [3, null], [3, null], [3, 1], [3, 1], [3, 1], [3, 3], [3, 3], [2, 1], [2, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x, count(y) AS z RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 2 | 3 |
      | 3 | 5 |
    And no side effects

  Scenario: [52] WITH of groups, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, 1], [3, 1], [4, 3], [1, 2], [1, 3], [null, 2], [2, 1], [2, 1], [1, 3], [null, 2]] AS r WITH r[0] AS x, r[1] AS y WITH x, sum(y) AS z SKIP 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects

  Scenario: [53] WITH of groups, LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 2], [null, 2], [3, 2], [1, 2], [4, null], [null, 2], [null, 1], [4, 1], [4, null], [2, 2]] AS r WITH r[0] AS x, r[1] AS y WITH x, count(*) AS z LIMIT 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [54] WITH of groups, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, null], [2, 1], [2, 1], [1, 1], [1, 2], [2, 2], [3, 1], [1, null], [2, 2], [null, null]] AS r WITH r[0] AS x, r[1] AS y WITH x, count(*) AS z SKIP 1 LIMIT 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [55] WITH of groups, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, 1], [3, 1], [3, 1], [1, 3], [1, 3], [null, 3], [4, 1], [1, 3], [3, 1], [null, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x, sum(y) AS z ORDER BY z, x DESC SKIP 1 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 1 | 9 |
      | 2 | 1 |
      | 3 | 3 |
      | null | 6 |
    And no side effects

  Scenario: [56] WITH of groups, ORDER BY, LIMIT
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x, sum(y) AS z ORDER BY z, x DESC LIMIT 2 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 3 | 0 |
      | null | 3 |
    And no side effects

  Scenario: [57] WITH of groups, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, null], [2, 2], [1, 1], [1, null], [1, null], [2, 3], [2, 2], [2, 3], [4, 2], [2, null]] AS r WITH r[0] AS x, r[1] AS y WITH x, count(y) AS z ORDER BY z, x SKIP 1 LIMIT 2 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 2 | 4 |
      | 4 | 1 |
    And no side effects

  Scenario: [58] WITH of groups, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[null, 2], [4, null], [4, 3], [1, 2], [2, 3], [null, 2], [4, null], [1, 3], [4, 3], [2, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x, count(*) AS z ORDER BY z DESC, x SKIP 2 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 2 | 2 |
      | null | 2 |
    And no side effects

  Scenario: [59] WITH of groups, ORDER BY DESC, LIMIT
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x, count(DISTINCT y) AS z ORDER BY z DESC, x LIMIT 3 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [60] WITH of groups, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 2], [3, 1], [2, null], [null, 3], [2, null], [3, 1], [4, null], [1, 2], [1, 2], [3, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x, count(*) AS z ORDER BY z DESC, x SKIP 1 LIMIT 3 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 1 | 2 |
      | 2 | 2 |
      | 4 | 1 |
    And no side effects

  Scenario: [61] WITH of a sort key that is not projected, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, null], [3, 1], [1, 1], [4, 1], [4, 1], [3, 1], [1, null], [1, 1], [4, 1], [1, 2]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY y, x DESC SKIP 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [62] WITH of a sort key that is not projected, ORDER BY, LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH x ORDER BY y % 2, x LIMIT 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [63] WITH of a sort key that is not projected, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 1], [1, null], [3, 1], [null, 1], [3, 1], [3, 1], [1, null], [4, 1], [4, 1], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY y, x DESC SKIP 2 LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [64] WITH of a sort key that is not projected, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[1, null], [null, 3], [null, 1], [4, null], [null, 3], [2, 3], [null, 3], [null, 3], [1, null], [4, null]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY y DESC, x SKIP 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 4 |
      | 4 |
      | null |
      | null |
      | null |
      | null |
      | null |
    And no side effects

  Scenario: [65] WITH of a sort key that is not projected, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, 2], [3, 3], [3, 1], [3, 3], [3, 3], [1, 2], [4, 1], [3, 3], [3, 3], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY y % 2 DESC, x LIMIT 4 RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [66] WITH of a sort key that is not projected, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 2], [2, 2], [3, 3], [2, null], [1, 2], [3, null], [1, 1], [2, null], [1, 2], [null, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY y DESC, x SKIP 2 LIMIT 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [67] WITH DISTINCT of one column
    Given an empty graph
    When executing query: UNWIND [[null, 1], [null, 1], [1, 3], [1, 3], [null, 1], [null, 1], [3, 1], [2, 1], [1, 2], [2, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [68] WITH DISTINCT of one column, SKIP
    Given an empty graph
    When executing query: UNWIND [[1, 2], [null, 1], [1, null], [4, null], [1, null], [1, null], [2, 2], [1, 2], [2, 1], [1, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x SKIP 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [69] WITH DISTINCT of one column, LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH DISTINCT x LIMIT 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [70] WITH DISTINCT of one column, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 1], [1, 2], [4, 3], [4, 1], [1, 2], [4, 3], [1, 3], [2, 1], [1, 3], [1, 2]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x SKIP 2 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [71] WITH DISTINCT of one column, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[3, 2], [null, 1], [2, 3], [2, 2], [2, 2], [1, 2], [null, 1], [null, 1], [null, 1], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x SKIP 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
      | null |
    And no side effects

  Scenario: [72] WITH DISTINCT of one column, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, null], [3, 2], [null, null], [3, null], [3, null], [4, 3], [null, null], [3, 1], [2, null], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x LIMIT 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [73] WITH DISTINCT of one column, ORDER BY, SKIP and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH DISTINCT x ORDER BY x SKIP 1 LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [74] WITH DISTINCT of one column, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, 1], [1, 1], [4, null], [1, 1], [3, 1], [2, null], [4, null], [2, null], [1, 1], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x DESC SKIP 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [75] WITH DISTINCT of one column, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, null], [null, null], [null, 1], [3, null], [1, null], [null, 1], [null, 2], [1, null], [2, 1], [null, 2]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x DESC LIMIT 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [76] WITH DISTINCT of one column, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, 3], [3, 3], [2, null], [null, 2], [4, 1], [2, 2], [4, 1], [3, 1], [1, 3], [2, 2]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x DESC SKIP 2 LIMIT 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [77] WITH DISTINCT of two columns
    Given an empty graph
    When executing query: UNWIND [[4, 1], [null, null], [3, 3], [2, 1], [1, 3], [1, 1], [null, null], [null, 2], [3, 3], [4, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 3 |
      | 4 | 1 |
      | null | 2 |
      | null | null |
    And no side effects

  Scenario: [78] WITH DISTINCT of two columns, SKIP
    Given an empty graph
    When executing query: UNWIND [[4, 2], [2, 1], [1, null], [3, 1], [null, 1], [4, 2], [3, 1], [4, 3], [2, 1], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y SKIP 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [79] WITH DISTINCT of two columns, LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH DISTINCT x, y LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [80] WITH DISTINCT of two columns, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 1], [1, 2], [2, 1], [3, 1], [3, null], [null, 1], [2, 1], [null, null], [4, 3], [3, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y SKIP 1 LIMIT 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [81] WITH DISTINCT of two columns, ORDER BY, SKIP
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH DISTINCT x, y ORDER BY x, y DESC SKIP 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 3 | null |
      | null | 3 |
    And no side effects

  Scenario: [82] WITH DISTINCT of two columns, ORDER BY, LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH DISTINCT x, y ORDER BY x, y LIMIT 4 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [83] WITH DISTINCT of two columns, ORDER BY, SKIP and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH DISTINCT x, y ORDER BY x, y DESC SKIP 1 LIMIT 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [84] WITH DISTINCT of two columns, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, 1], [2, 2], [null, 1], [2, 2], [3, 1], [3, 1], [2, 1], [2, 1], [3, 1], [2, 2]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y ORDER BY x DESC, y DESC SKIP 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
    And no side effects

  Scenario: [85] WITH DISTINCT of two columns, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, 1], [3, null], [3, 1], [3, null], [4, 3], [null, 3], [3, 3], [null, 3], [null, 3], [3, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y ORDER BY x DESC, y DESC LIMIT 4 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 3 |
      | 3 | null |
      | 4 | 3 |
      | null | 3 |
    And no side effects

  Scenario: [86] WITH DISTINCT of two columns, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 1], [3, null], [2, 1], [2, null], [2, null], [2, null], [4, null], [null, 1], [3, null], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y ORDER BY x DESC, y SKIP 1 LIMIT 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 1 |
      | 4 | null |
    And no side effects

  Scenario: [87] WITH DISTINCT of an expression
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH DISTINCT x % 3 AS z RETURN z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [88] WITH DISTINCT of an expression, SKIP
    Given an empty graph
    When executing query: UNWIND [[4, 1], [2, 1], [null, null], [1, 3], [null, 2], [null, 1], [null, null], [2, 1], [3, 3], [1, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x % 3 AS z SKIP 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [89] WITH DISTINCT of an expression, LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 3], [4, 3], [3, 3], [null, null], [4, 3], [2, 3], [3, 2], [1, 3], [2, 3], [1, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x + y AS z LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [90] WITH DISTINCT of an expression, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 1], [1, 2], [1, 2], [4, 1], [4, 1], [2, 1], [3, 1], [3, 1], [3, null], [3, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x + y AS z SKIP 2 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [91] WITH DISTINCT of an expression, ORDER BY, SKIP
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH DISTINCT x / 2 AS z ORDER BY z SKIP 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 1 |
      | null |
    And no side effects

  Scenario: [92] WITH DISTINCT of an expression, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 3], [2, 1], [null, null], [2, 2], [2, 1], [4, 1], [4, null], [4, null], [2, 1], [4, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x % 3 AS z ORDER BY -z LIMIT 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [93] WITH DISTINCT of an expression, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 2], [null, 2], [4, null], [4, 2], [4, 2], [1, 2], [3, 3], [3, 3], [2, 3], [2, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x / 2 AS z ORDER BY -z SKIP 1 LIMIT 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 1 |
    And no side effects

  Scenario: [94] WITH DISTINCT of an expression, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[1, null], [3, 2], [3, null], [null, 1], [1, null], [2, 2], [4, 3], [3, 2], [3, null], [4, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x / 2 AS z ORDER BY z DESC SKIP 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 1 |
    And no side effects

  Scenario: [95] WITH DISTINCT of an expression, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 1], [3, null], [null, 2], [2, 1], [4, 3], [null, 1], [1, 1], [null, 1], [3, null], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x + y AS z ORDER BY -z DESC LIMIT 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 2 |
      | null |
    And no side effects

  Scenario: [96] WITH DISTINCT of an expression, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 3], [null, 3], [3, 2], [3, 1], [4, null], [3, 1], [3, 2], [2, null], [4, 1], [4, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x % 3 AS z ORDER BY z DESC SKIP 2 LIMIT 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 1 |
    And no side effects

  Scenario: [97] WITH DISTINCT of a star
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH DISTINCT * RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | null |
      | null | 3 |
    And no side effects

  Scenario: [98] WITH DISTINCT of a star, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, 1], [1, 1], [1, 3], [1, 3], [1, 3], [4, 3], [3, 1], [3, 1], [null, 2], [4, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * SKIP 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects

  Scenario: [99] WITH DISTINCT of a star, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 1], [null, 1], [null, 3], [1, null], [1, null], [3, 3], [null, null], [null, null], [1, 3], [3, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [100] WITH DISTINCT of a star, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[1, 1], [2, null], [2, null], [null, 2], [2, 1], [3, 3], [2, 1], [2, 1], [2, 1], [3, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * SKIP 1 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [101] WITH DISTINCT of a star, ORDER BY, SKIP
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH DISTINCT * ORDER BY x, y DESC SKIP 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 3 | 2 |
      | null | 3 |
    And no side effects

  Scenario: [102] WITH DISTINCT of a star, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[2, 2], [1, 1], [3, null], [null, 1], [1, 3], [2, 1], [3, null], [null, 1], [2, 2], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * ORDER BY x, y LIMIT 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 1 | 3 |
      | 2 | 1 |
    And no side effects

  Scenario: [103] WITH DISTINCT of a star, ORDER BY, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 1], [1, 1], [null, 1], [3, null], [1, 2], [1, 2], [1, 1], [null, 1], [3, 1], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * ORDER BY x, y DESC SKIP 1 LIMIT 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [104] WITH DISTINCT of a star, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[4, 3], [null, 2], [null, 1], [null, 2], [1, 1], [null, 2], [null, 2], [4, 3], [null, 3], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * ORDER BY x DESC, y SKIP 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 4 | 3 |
      | null | 3 |
    And no side effects

  Scenario: [105] WITH DISTINCT of a star, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 1], [2, null], [3, 2], [3, 1], [null, 1], [null, 1], [null, 1], [3, 1], [3, 1], [2, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * ORDER BY x DESC, y LIMIT 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [106] WITH DISTINCT of a star, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 3], [null, 2], [4, null], [null, 3], [1, null], [4, null], [null, 3], [null, null], [null, 2], [null, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * ORDER BY x DESC, y DESC SKIP 1 LIMIT 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | null | 2 |
      | null | 3 |
    And no side effects

  Scenario: [107] WITH DISTINCT of a star and more
    Given an empty graph
    When executing query: UNWIND [[null, null], [3, 3], [null, null], [null, 3], [3, 3], [1, 1], [1, 3], [4, 3], [1, null], [1, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 1 | 2 |
      | 1 | 3 | 4 |
      | 1 | null | null |
      | 3 | 3 | 6 |
      | 4 | 3 | 7 |
      | null | 3 | null |
      | null | null | null |
    And no side effects

  Scenario: [108] WITH DISTINCT of a star and more, SKIP
    Given an empty graph
    When executing query: UNWIND [[2, 3], [4, 3], [1, null], [null, 3], [1, 1], [4, 3], [null, 3], [2, null], [null, 1], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z SKIP 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects

  Scenario: [109] WITH DISTINCT of a star and more, LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 1], [4, 1], [4, 1], [4, 1], [2, null], [2, null], [4, 3], [4, 3], [1, 1], [4, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [110] WITH DISTINCT of a star and more, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 2], [2, 3], [4, 2], [4, 2], [null, 1], [null, 1], [4, 2], [null, 3], [2, 3], [2, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z SKIP 2 LIMIT 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [111] WITH DISTINCT of a star and more, ORDER BY, SKIP
    Given an empty graph
    When executing query: UNWIND [[4, null], [2, null], [null, null], [2, 3], [2, 2], [2, 2], [2, 3], [3, 1], [4, 1], [2, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z ORDER BY z, x, y SKIP 1 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 3 | 5 |
      | 2 | null | null |
      | 3 | 1 | 4 |
      | 4 | 1 | 5 |
      | 4 | null | null |
      | null | null | null |
    And no side effects

  Scenario: [112] WITH DISTINCT of a star and more, ORDER BY, LIMIT
    Given an empty graph
    When executing query: UNWIND [[4, 2], [3, 2], [4, 2], [3, null], [null, 1], [3, null], [null, 2], [2, 1], [2, 1], [2, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z ORDER BY z, x DESC, y LIMIT 4 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 1 | 3 |
      | 3 | 2 | 5 |
      | 4 | 2 | 6 |
      | null | 1 | null |
    And no side effects

  Scenario: [113] WITH DISTINCT of a star and more, ORDER BY, SKIP and LIMIT
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH DISTINCT *, x + y AS z ORDER BY z, x, y SKIP 2 LIMIT 3 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 3 | 4 |
      | 2 | 2 | 4 |
      | 3 | null | null |
    And no side effects

  Scenario: [114] WITH DISTINCT of a star and more, ORDER BY DESC, SKIP
    Given an empty graph
    When executing query: UNWIND [[null, null], [null, null], [2, null], [2, 3], [null, null], [3, null], [null, 3], [3, null], [null, 3], [2, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z ORDER BY z DESC, x DESC, y SKIP 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 3 | 5 |
      | 2 | null | null |
      | 3 | null | null |
    And no side effects

  Scenario: [115] WITH DISTINCT of a star and more, ORDER BY DESC, LIMIT
    Given an empty graph
    When executing query: UNWIND [[3, 1], [3, 3], [1, 3], [null, 1], [1, 1], [1, 3], [3, 1], [null, 1], [4, 2], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z ORDER BY z DESC, x, y LIMIT 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 3 | 3 | 6 |
      | null | 1 | null |
    And no side effects

  Scenario: [116] WITH DISTINCT of a star and more, ORDER BY DESC, SKIP and LIMIT
    Given an empty graph
    When executing query: UNWIND [[null, 2], [2, 1], [4, 1], [3, null], [2, 1], [4, 1], [3, 1], [null, 2], [3, 1], [1, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z ORDER BY z DESC, x, y SKIP 1 LIMIT 3 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 3 | null | null |
      | 4 | 1 | 5 |
      | null | 2 | null |
    And no side effects
