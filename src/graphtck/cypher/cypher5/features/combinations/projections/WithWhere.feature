# Written by scripts/make_combinations.py. The next new case is [84].
Feature: The same, with WHERE

  Scenario: [1] WITH of one column, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, 1], [2, 3], [1, 1], [null, 1], [2, 3], [2, 2], [4, null], [2, 2], [1, 1], [1, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x WHERE x <> 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [2] WITH of one column, ORDER BY, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, null], [2, 1], [1, 1], [2, 1], [null, 3], [1, null], [3, 3], [3, 3], [2, 1], [4, null]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY x SKIP 1 WHERE x < 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [3] WITH of one column, ORDER BY, LIMIT, WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH x ORDER BY x LIMIT 3 WHERE x > 1 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects

  Scenario: [4] WITH of one column, ORDER BY, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, 1], [4, null], [null, 3], [1, 3], [3, 1], [3, 1], [4, 1], [4, 1], [3, 1], [1, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY x SKIP 1 LIMIT 2 WHERE x <> 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [5] WITH of one column, ORDER BY DESC, SKIP, WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH x ORDER BY x DESC SKIP 2 WHERE x <> 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [6] WITH of one column, ORDER BY DESC, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[1, 3], [3, 1], [3, 1], [2, 2], [null, 3], [3, 1], [3, 1], [null, 2], [3, 1], [1, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY x DESC LIMIT 4 WHERE x <> 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [7] WITH of one column, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH x ORDER BY x DESC SKIP 1 LIMIT 3 WHERE x <> 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [8] WITH of two columns, WHERE
    Given the fan graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH x, y WHERE y <> 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [9] WITH of two columns, ORDER BY, SKIP, WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH x, y ORDER BY x, y SKIP 2 WHERE y < 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 3 | 1 |
    And no side effects

  Scenario: [10] WITH of two columns, ORDER BY, LIMIT, WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x, y ORDER BY x, y LIMIT 4 WHERE y > 1 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 2 |
    And no side effects

  Scenario: [11] WITH of two columns, ORDER BY, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[2, 3], [2, 3], [null, 3], [4, 1], [3, 2], [3, 1], [4, 1], [4, 2], [2, 3], [null, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x, y ORDER BY x, y SKIP 2 LIMIT 2 WHERE y < 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 1 |
    And no side effects

  Scenario: [12] WITH of two columns, ORDER BY DESC, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[2, 2], [null, 2], [2, null], [null, 3], [null, 3], [null, 3], [2, null], [null, 3], [null, 1], [null, 3]] AS r WITH r[0] AS x, r[1] AS y WITH x, y ORDER BY x DESC, y DESC SKIP 3 WHERE y <> 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | null | 1 |
      | null | 3 |
      | null | 3 |
    And no side effects

  Scenario: [13] WITH of two columns, ORDER BY DESC, LIMIT, WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH x, y ORDER BY x DESC, y LIMIT 4 WHERE y < 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 2 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [14] WITH of two columns, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH x, y ORDER BY x DESC, y DESC SKIP 2 LIMIT 2 WHERE y <> 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 3 |
    And no side effects

  Scenario: [15] WITH of an expression, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, 3], [2, 1], [4, 1], [2, null], [3, 1], [1, 3], [3, 3], [1, 3], [2, null], [null, null]] AS r WITH r[0] AS x, r[1] AS y WITH x % 3 AS z WHERE z <= 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 0 |
      | 0 |
      | 1 |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [16] WITH of an expression, ORDER BY, SKIP, WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH x / 2 AS z ORDER BY -z SKIP 3 WHERE z <= 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 0 |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [17] WITH of an expression, ORDER BY, LIMIT, WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x % 3 AS z ORDER BY -z LIMIT 3 WHERE z <= 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [18] WITH of an expression, ORDER BY, SKIP and LIMIT, WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH x % 3 AS z ORDER BY -z SKIP 2 LIMIT 3 WHERE z <> 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 1 |
    And no side effects

  Scenario: [19] WITH of an expression, ORDER BY DESC, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, 1], [2, null], [2, null], [2, 2], [null, null], [2, 2], [2, 2], [null, null], [4, 1], [4, null]] AS r WITH r[0] AS x, r[1] AS y WITH x % 3 AS z ORDER BY z DESC SKIP 1 WHERE z < 3 RETURN z
    Then the result should be, in any order:
      | z |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [20] WITH of an expression, ORDER BY DESC, LIMIT, WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH x / 2 AS z ORDER BY -z DESC LIMIT 4 WHERE z <= 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 0 |
      | 1 |
    And no side effects

  Scenario: [21] WITH of an expression, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH x + y AS z ORDER BY -z DESC SKIP 1 LIMIT 2 WHERE z > 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 3 |
    And no side effects

  Scenario: [22] WITH of a star, WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH * WHERE y <> 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 3 |
      | null | 3 |
    And no side effects

  Scenario: [23] WITH of a star, ORDER BY, SKIP, WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH * ORDER BY x, y DESC SKIP 3 WHERE y > 1 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 2 |
    And no side effects

  Scenario: [24] WITH of a star, ORDER BY, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, null], [4, 2], [4, 2], [2, 1], [null, 2], [4, 2], [2, 1], [1, null], [1, 3], [1, 3]] AS r WITH r[0] AS x, r[1] AS y WITH * ORDER BY x, y DESC LIMIT 2 WHERE y <> 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 3 |
    And no side effects

  Scenario: [25] WITH of a star, ORDER BY, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 3], [null, 1], [1, null], [3, 2], [1, 3], [null, 1], [1, null], [2, 1], [3, 1], [3, 2]] AS r WITH r[0] AS x, r[1] AS y WITH * ORDER BY x, y SKIP 2 LIMIT 3 WHERE y < 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [26] WITH of a star, ORDER BY DESC, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, null], [null, null], [4, 1], [2, 1], [null, 1], [3, 1], [3, 1], [null, 1], [4, 2], [2, 1]] AS r WITH r[0] AS x, r[1] AS y WITH * ORDER BY x DESC, y SKIP 1 WHERE y <= 1 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [27] WITH of a star, ORDER BY DESC, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[2, 1], [null, 3], [null, 2], [4, 1], [1, null], [2, 1], [null, 2], [4, 2], [1, null], [1, null]] AS r WITH r[0] AS x, r[1] AS y WITH * ORDER BY x DESC, y LIMIT 4 WHERE y > 1 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | null | 2 |
      | null | 2 |
      | null | 3 |
    And no side effects

  Scenario: [28] WITH of a star, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 3], [4, 3], [2, 2], [3, 1], [2, 1], [4, 1], [2, 1], [4, 1], [3, 1], [4, 3]] AS r WITH r[0] AS x, r[1] AS y WITH * ORDER BY x DESC, y DESC SKIP 2 LIMIT 3 WHERE y <= 1 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 4 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [29] WITH of a star and more, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, 1], [1, 3], [4, null], [null, 2], [1, 3], [1, 1], [1, null], [4, 1], [4, null], [2, 3]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 3 | 4 |
      | 1 | 3 | 4 |
      | 2 | 3 | 5 |
      | 4 | 1 | 5 |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [30] WITH of a star and more, ORDER BY, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 2], [null, 1], [3, 1], [2, 1], [null, 1], [2, 1], [3, 1], [3, 1], [1, null], [2, 1]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z ORDER BY z, x, y SKIP 2 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 1 | 3 |
      | 3 | 1 | 4 |
      | 3 | 1 | 4 |
      | 3 | 1 | 4 |
    And no side effects

  Scenario: [31] WITH of a star and more, ORDER BY, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 1], [2, 2], [3, 3], [2, 1], [2, 1], [3, 2], [1, 2], [2, 2], [2, 2], [3, 2]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z ORDER BY z, x DESC, y DESC LIMIT 2 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
    And no side effects

  Scenario: [32] WITH of a star and more, ORDER BY, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, 1], [3, 1], [4, 3], [null, 2], [1, 1], [3, null], [3, null], [null, 2], [3, null], [null, 2]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z ORDER BY z, x DESC, y SKIP 1 LIMIT 2 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 3 | 1 | 4 |
      | 3 | 1 | 4 |
    And no side effects

  Scenario: [33] WITH of a star and more, ORDER BY DESC, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, 3], [4, 1], [4, 1], [null, 3], [1, 1], [4, 1], [3, 1], [2, 3], [null, 3], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z ORDER BY z DESC, x, y SKIP 3 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 3 | 5 |
      | 3 | 1 | 4 |
      | 3 | 1 | 4 |
      | 4 | 1 | 5 |
      | 4 | 1 | 5 |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [34] WITH of a star and more, ORDER BY DESC, LIMIT, WHERE
    Given the knot graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH *, x + y AS z ORDER BY z DESC, x, y LIMIT 4 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 2 | 4 |
      | 2 | 2 | 4 |
    And no side effects

  Scenario: [35] WITH of a star and more, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, 2], [1, 1], [1, 1], [1, 1], [2, 1], [2, 1], [4, 1], [4, 2], [null, 1], [1, null]] AS r WITH r[0] AS x, r[1] AS y WITH *, x + y AS z ORDER BY z DESC, x, y SKIP 1 LIMIT 3 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 4 | 2 | 6 |
      | 4 | 2 | 6 |
    And no side effects

  Scenario: [36] WITH of groups, WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH x, sum(y) AS z WHERE z < 3 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 1 | 1 |
    And no side effects

  Scenario: [37] WITH of groups, ORDER BY, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, null], [4, null], [1, null], [1, null], [null, 1], [null, 1], [1, 3], [2, null], [3, 1], [2, null]] AS r WITH r[0] AS x, r[1] AS y WITH x, sum(y) AS z ORDER BY z, x SKIP 2 WHERE z <= 1 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 3 | 1 |
    And no side effects

  Scenario: [38] WITH of groups, ORDER BY, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 1], [3, null], [3, null], [null, 1], [2, 1], [2, 1], [1, 2], [3, 2], [2, 1], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x, sum(y) AS z ORDER BY z, x DESC LIMIT 3 WHERE z <> 2 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | null | 3 |
    And no side effects

  Scenario: [39] WITH of groups, ORDER BY, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, null], [2, 3], [2, 3], [2, null], [1, 1], [null, null], [null, null], [3, 2], [1, null], [2, null]] AS r WITH r[0] AS x, r[1] AS y WITH x, count(DISTINCT y) AS z ORDER BY z, x DESC SKIP 1 LIMIT 3 WHERE z <= 1 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
    And no side effects

  Scenario: [40] WITH of groups, ORDER BY DESC, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, null], [3, null], [null, 1], [null, 1], [4, 1], [2, 2], [4, 3], [null, 1], [4, 1], [null, null]] AS r WITH r[0] AS x, r[1] AS y WITH x, count(DISTINCT y) AS z ORDER BY z DESC, x SKIP 2 WHERE z <> 2 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 3 | 0 |
      | null | 1 |
    And no side effects

  Scenario: [41] WITH of groups, ORDER BY DESC, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[1, 1], [3, 2], [null, 3], [null, null], [3, 1], [1, 1], [1, 1], [4, 3], [3, 2], [null, null]] AS r WITH r[0] AS x, r[1] AS y WITH x, count(y) AS z ORDER BY z DESC, x DESC LIMIT 3 WHERE z < 3 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | null | 1 |
    And no side effects

  Scenario: [42] WITH of groups, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[1, 1], [4, null], [3, 1], [2, 2], [1, 1], [null, null], [2, 2], [1, 1], [2, 3], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x, sum(y) AS z ORDER BY z DESC, x SKIP 1 LIMIT 3 WHERE z <> 2 RETURN x, z
    Then the result should be, in any order:
      | x | z |
      | 1 | 4 |
      | 3 | 1 |
      | 4 | 0 |
    And no side effects

  Scenario: [43] WITH of a sort key that is not projected, ORDER BY, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, null], [null, null], [null, 1], [4, 1], [3, null], [2, 1], [2, 2], [3, null], [null, null], [4, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY y, x DESC SKIP 3 WHERE x > 1 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [44] WITH of a sort key that is not projected, ORDER BY, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 1], [null, 1], [4, 1], [2, 1], [null, 3], [2, 1], [3, 3], [2, 3], [3, 3], [3, 2]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY x + y, x LIMIT 4 WHERE x <> 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
    And no side effects

  Scenario: [45] WITH of a sort key that is not projected, ORDER BY, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, null], [null, 3], [null, 3], [null, 1], [4, 1], [3, null], [2, 1], [null, 1], [1, null], [1, null]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY y, x DESC SKIP 1 LIMIT 3 WHERE x > 1 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [46] WITH of a sort key that is not projected, ORDER BY DESC, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 2], [3, 1], [2, 3], [3, 1], [4, 3], [null, 2], [1, 1], [1, 3], [1, 2], [1, 2]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY y DESC, x DESC SKIP 2 WHERE x < 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [47] WITH of a sort key that is not projected, ORDER BY DESC, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[2, 1], [4, null], [1, null], [4, 1], [4, 1], [2, 1], [null, 1], [2, null], [2, null], [null, null]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY y DESC, x LIMIT 3 WHERE x > 1 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [48] WITH of a sort key that is not projected, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[2, 1], [1, 2], [4, 1], [4, 3], [null, 3], [null, null], [null, null], [2, 1], [2, 1], [2, 1]] AS r WITH r[0] AS x, r[1] AS y WITH x ORDER BY y % 2 DESC, x DESC SKIP 2 LIMIT 3 WHERE x > 1 RETURN x
    Then the result should be, in any order:
      | x |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [49] WITH DISTINCT of one column, WHERE
    Given an empty graph
    When executing query: UNWIND [[1, null], [null, null], [1, 2], [1, 2], [2, 1], [3, 1], [2, 3], [2, 3], [null, null], [1, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x WHERE x <= 1 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
    And no side effects

  Scenario: [50] WITH DISTINCT of one column, ORDER BY, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 2], [3, 3], [2, 3], [1, 1], [null, 3], [1, 1], [3, 3], [null, 3], [1, 1], [null, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x SKIP 2 WHERE x > 1 RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
    And no side effects

  Scenario: [51] WITH DISTINCT of one column, ORDER BY, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, null], [4, 3], [null, null], [3, 1], [3, 3], [2, 1], [1, 1], [2, null], [4, 3], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x LIMIT 2 WHERE x > 1 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects

  Scenario: [52] WITH DISTINCT of one column, ORDER BY, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, 1], [2, null], [4, 1], [3, 3], [1, 1], [4, 1], [2, null], [2, null], [1, 3], [3, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x SKIP 1 LIMIT 2 WHERE x <> 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
    And no side effects

  Scenario: [53] WITH DISTINCT of one column, ORDER BY DESC, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 2], [null, 2], [4, 2], [2, 3], [3, 3], [null, 1], [1, 1], [1, 1], [null, 1], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x DESC SKIP 3 WHERE x <> 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
    And no side effects

  Scenario: [54] WITH DISTINCT of one column, ORDER BY DESC, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[2, 2], [3, 1], [null, 3], [3, 1], [1, null], [4, 1], [null, 3], [3, 1], [2, 2], [1, 2]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x DESC LIMIT 4 WHERE x < 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects

  Scenario: [55] WITH DISTINCT of one column, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[2, 2], [1, 2], [3, null], [4, 1], [null, 1], [2, 2], [2, 1], [4, 1], [1, 2], [2, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x ORDER BY x DESC SKIP 1 LIMIT 3 WHERE x < 3 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects

  Scenario: [56] WITH DISTINCT of two columns, WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH DISTINCT x, y WHERE y <> 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 3 |
      | 2 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [57] WITH DISTINCT of two columns, ORDER BY, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, null], [2, 1], [1, 3], [2, 2], [2, 1], [null, 3], [2, 2], [null, 1], [1, 3], [null, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y ORDER BY x, y DESC SKIP 3 WHERE y < 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | null | 1 |
    And no side effects

  Scenario: [58] WITH DISTINCT of two columns, ORDER BY, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[2, 3], [null, 3], [3, 3], [1, 2], [4, 1], [1, 2], [2, 3], [3, 3], [1, 1], [2, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y ORDER BY x, y DESC LIMIT 4 WHERE y <= 1 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [59] WITH DISTINCT of two columns, ORDER BY, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[2, 3], [1, 1], [null, 1], [4, 1], [3, 1], [2, 1], [1, 1], [1, 2], [2, 3], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y ORDER BY x, y SKIP 1 LIMIT 3 WHERE y <> 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 2 | 3 |
    And no side effects

  Scenario: [60] WITH DISTINCT of two columns, ORDER BY DESC, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 3], [3, 1], [4, 1], [3, 1], [null, 2], [2, null], [1, 3], [4, 1], [1, 3], [null, 2]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y ORDER BY x DESC, y DESC SKIP 3 WHERE y <> 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 3 |
      | 3 | 1 |
    And no side effects

  Scenario: [61] WITH DISTINCT of two columns, ORDER BY DESC, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 1], [1, 3], [1, 3], [1, 1], [2, 2], [1, 3], [2, 2], [1, 3], [4, null], [1, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x, y ORDER BY x DESC, y LIMIT 4 WHERE y > 1 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 2 |
    And no side effects

  Scenario: [62] WITH DISTINCT of two columns, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b) WITH a.v AS x, b.v AS y WITH DISTINCT x, y ORDER BY x DESC, y SKIP 2 LIMIT 2 WHERE y <= 1 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
    And no side effects

  Scenario: [63] WITH DISTINCT of an expression, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, 3], [1, 1], [null, 1], [1, 3], [1, 3], [1, 3], [null, 2], [null, 2], [4, 1], [4, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x / 2 AS z WHERE z <= 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 0 |
      | 1 |
    And no side effects

  Scenario: [64] WITH DISTINCT of an expression, ORDER BY, SKIP, WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH DISTINCT x + y AS z ORDER BY z SKIP 2 WHERE z > 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 4 |
      | 6 |
    And no side effects

  Scenario: [65] WITH DISTINCT of an expression, ORDER BY, LIMIT, WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH DISTINCT x + y AS z ORDER BY z LIMIT 2 WHERE z <> 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 3 |
    And no side effects

  Scenario: [66] WITH DISTINCT of an expression, ORDER BY, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, 1], [null, 1], [2, null], [1, null], [2, 1], [1, null], [1, 1], [4, 1], [2, 1], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x + y AS z ORDER BY z SKIP 2 LIMIT 2 WHERE z <> 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 5 |
    And no side effects

  Scenario: [67] WITH DISTINCT of an expression, ORDER BY DESC, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, null], [3, 1], [1, null], [1, null], [2, 1], [3, null], [3, 2], [2, 2], [2, 1], [4, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x / 2 AS z ORDER BY -z DESC SKIP 1 WHERE z <= 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 1 |
    And no side effects

  Scenario: [68] WITH DISTINCT of an expression, ORDER BY DESC, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[1, 1], [null, 1], [1, 1], [null, 1], [1, 1], [3, 1], [3, 3], [3, 1], [3, 3], [4, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x + y AS z ORDER BY -z DESC LIMIT 4 WHERE z <> 2 RETURN z
    Then the result should be, in any order:
      | z |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [69] WITH DISTINCT of an expression, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, 3], [4, 3], [3, 2], [null, 1], [null, 3], [null, null], [null, 1], [null, null], [null, null], [3, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT x / 2 AS z ORDER BY -z DESC SKIP 1 LIMIT 2 WHERE z > 1 RETURN z
    Then the result should be, in any order:
      | z |
      | 2 |
    And no side effects

  Scenario: [70] WITH DISTINCT of a star, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, null], [2, 1], [3, 1], [3, 3], [3, 1], [2, 3], [3, null], [3, 3], [null, 1], [3, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * WHERE y <= 1 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [71] WITH DISTINCT of a star, ORDER BY, SKIP, WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH DISTINCT * ORDER BY x, y SKIP 2 WHERE y > 1 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 3 |
      | null | 3 |
    And no side effects

  Scenario: [72] WITH DISTINCT of a star, ORDER BY, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[1, null], [1, 2], [3, 1], [2, 2], [null, 1], [2, 1], [3, 1], [2, 2], [1, 2], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * ORDER BY x, y DESC LIMIT 3 WHERE y < 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 1 | 2 |
    And no side effects

  Scenario: [73] WITH DISTINCT of a star, ORDER BY, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[1, 1], [1, null], [4, 1], [1, 2], [2, 1], [null, 2], [null, 2], [1, 1], [4, null], [1, null]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * ORDER BY x, y SKIP 1 LIMIT 3 WHERE y < 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [74] WITH DISTINCT of a star, ORDER BY DESC, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, 3], [4, 3], [3, 3], [null, 3], [1, null], [4, 1], [4, 1], [4, 1], [4, 2], [null, 3]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * ORDER BY x DESC, y DESC SKIP 3 WHERE y < 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 4 | 1 |
    And no side effects

  Scenario: [75] WITH DISTINCT of a star, ORDER BY DESC, LIMIT, WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) WITH a.v AS x, b.v AS y WITH DISTINCT * ORDER BY x DESC, y DESC LIMIT 4 WHERE y < 3 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 1 |
    And no side effects

  Scenario: [76] WITH DISTINCT of a star, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[null, 3], [null, null], [3, null], [4, 3], [4, 1], [3, 1], [null, 1], [4, 1], [4, 3], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT * ORDER BY x DESC, y DESC SKIP 2 LIMIT 3 WHERE y <> 2 RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 4 | 1 |
      | 4 | 3 |
      | null | 1 |
    And no side effects

  Scenario: [77] WITH DISTINCT of a star and more, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, 1], [1, null], [null, 3], [1, null], [1, 2], [null, null], [2, 1], [1, 1], [1, 2], [2, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 2 | 3 |
      | 2 | 1 | 3 |
      | 3 | 1 | 4 |
    And no side effects

  Scenario: [78] WITH DISTINCT of a star and more, ORDER BY, SKIP, WHERE
    Given an empty graph
    When executing query: UNWIND [[3, null], [4, 1], [4, 1], [3, 1], [null, 3], [3, 2], [3, 1], [1, 1], [3, null], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z ORDER BY z, x, y DESC SKIP 3 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [79] WITH DISTINCT of a star and more, ORDER BY, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[2, null], [4, 3], [2, null], [2, 1], [1, 3], [1, null], [null, null], [2, 1], [1, null], [1, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z ORDER BY z, x DESC, y DESC LIMIT 3 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 3 | 4 |
      | 2 | 1 | 3 |
    And no side effects

  Scenario: [80] WITH DISTINCT of a star and more, ORDER BY, SKIP and LIMIT, WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH DISTINCT *, x + y AS z ORDER BY z, x, y SKIP 1 LIMIT 2 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 1 | 3 | 4 |
      | 2 | 1 | 3 |
    And no side effects

  Scenario: [81] WITH DISTINCT of a star and more, ORDER BY DESC, SKIP, WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH DISTINCT *, x + y AS z ORDER BY z DESC, x DESC, y DESC SKIP 3 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 2 | 1 | 3 |
      | 2 | 2 | 4 |
    And no side effects

  Scenario: [82] WITH DISTINCT of a star and more, ORDER BY DESC, LIMIT, WHERE
    Given an empty graph
    When executing query: UNWIND [[4, 3], [2, 1], [2, 1], [null, 1], [4, null], [3, 1], [3, 1], [2, 1], [4, 3], [null, 1]] AS r WITH r[0] AS x, r[1] AS y WITH DISTINCT *, x + y AS z ORDER BY z DESC, x, y LIMIT 3 WHERE z <> 2 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 4 | 3 | 7 |
    And no side effects

  Scenario: [83] WITH DISTINCT of a star and more, ORDER BY DESC, SKIP and LIMIT, WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH a.v AS x, b.v AS y WITH DISTINCT *, x + y AS z ORDER BY z DESC, x DESC, y SKIP 1 LIMIT 2 WHERE z > 1 RETURN x, y, z
    Then the result should be, in any order:
      | x | y | z |
      | 3 | 3 | 6 |
    And no side effects
