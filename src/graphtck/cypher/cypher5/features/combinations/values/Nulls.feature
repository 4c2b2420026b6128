# Written by scripts/make_combinations.py. The next new case is [57].
Feature: Null in expressions

  Scenario: [1] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, CASE WHEN n.v = 2 THEN null ELSE n.k END AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | null |
      | 2 | 2 |
      | 3 | null |
      | 4 | 4 |
      | 5 | 5 |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT CASE WHEN n.v = 2 THEN null ELSE n.k END AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
      | null |
    When executing control query: MATCH (n) RETURN CASE WHEN n.v = 2 THEN null ELSE n.k END AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 2 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
      | null | 2 |
    When executing control query: MATCH (n) RETURN count(CASE WHEN n.v = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 4 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum(CASE WHEN n.v = 2 THEN null ELSE n.k END) AS c, collect(CASE WHEN n.v = 2 THEN null ELSE n.k END) AS l, count(DISTINCT CASE WHEN n.v = 2 THEN null ELSE n.k END) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 5 | [5] | 1 |
      | true | 12 | [2, 4, 6] | 3 |
    When executing control query: MATCH (n) WHERE CASE WHEN n.v = 2 THEN null ELSE n.k END IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WITH n ORDER BY CASE WHEN n.v = 2 THEN null ELSE n.k END DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) UNWIND [CASE WHEN n.v = 2 THEN null ELSE n.k END, 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 2 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
      | null | 2 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | CASE WHEN n.v = 2 THEN null ELSE n.k END] AS l, {j: CASE WHEN n.v = 2 THEN null ELSE n.k END} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [null] | {j: null} |
      | 2 | [2] | {j: 2} |
      | 3 | [null] | {j: null} |
      | 4 | [4] | {j: 4} |
      | 5 | [5] | {j: 5} |
      | 6 | [6] | {j: 6} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | CASE WHEN n.v = 2 THEN null ELSE n.k END] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [null, null] |
      | 2 | [2, 2] |
      | 3 | [null] |
      | 4 | [4] |
      | 5 | [5] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: CASE WHEN n.v = 2 THEN null ELSE n.k END}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | null |
      | 2 | 2 |
      | 3 | null |
      | 4 | 4 |
      | 5 | 5 |
      | 6 | 6 |

  Scenario: [2] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | 4 |
      | 2 | null |
      | 3 | 4 |
      | 4 | 4 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 4 |
      | null |
    When executing control query: MATCH (n) RETURN CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 2 |
      | 4 | 3 |
      | null | 1 |
    When executing control query: MATCH (n) RETURN count(CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum(CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END) AS c, collect(CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END) AS l, count(DISTINCT CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 5 | [4, 1] | 2 |
      | true | 9 | [4, 4, 1] | 2 |
    When executing control query: MATCH (n) WHERE CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
    When executing control query: MATCH (n) WITH n ORDER BY CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
    When executing control query: MATCH (n) UNWIND [CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END, 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 1 | 2 |
      | 4 | 3 |
      | null | 1 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END] AS l, {j: CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [4] | {j: 4} |
      | 2 | [null] | {j: null} |
      | 3 | [4] | {j: 4} |
      | 4 | [4] | {j: 4} |
      | 5 | [1] | {j: 1} |
      | 6 | [1] | {j: 1} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [4, 4] |
      | 2 | [null, null] |
      | 3 | [4] |
      | 4 | [4] |
      | 5 | [1] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | 4 |
      | 2 | null |
      | 3 | 4 |
      | 4 | 4 |
      | 5 | 1 |
      | 6 | 1 |

  Scenario: [3] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | null |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n) RETURN CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | null | 2 |
    When executing control query: MATCH (n) RETURN count(CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 4 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum(CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END) AS c, collect(CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END) AS l, count(DISTINCT CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 5 | [2, 3] | 2 |
      | true | 4 | [1, 3] | 2 |
    When executing control query: MATCH (n) WHERE CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 4 |
    When executing control query: MATCH (n) WITH n ORDER BY CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 4 |
    When executing control query: MATCH (n) UNWIND [CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END, 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | null | 2 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END] AS l, {j: CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [null] | {j: null} |
      | 2 | [1] | {j: 1} |
      | 3 | [2] | {j: 2} |
      | 4 | [null] | {j: null} |
      | 5 | [3] | {j: 3} |
      | 6 | [3] | {j: 3} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [null, null] |
      | 2 | [1, 1] |
      | 3 | [2] |
      | 4 | [null] |
      | 5 | [3] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | null |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |

  Scenario: [4] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, CASE WHEN n.v > 1 THEN n.k END AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | 1 |
      | 2 | null |
      | 3 | 3 |
      | 4 | null |
      | 5 | 5 |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT CASE WHEN n.v > 1 THEN n.k END AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
      | null |
    When executing control query: MATCH (n) RETURN CASE WHEN n.v > 1 THEN n.k END AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 1 |
      | 3 | 1 |
      | 5 | 1 |
      | 6 | 1 |
      | null | 2 |
    When executing control query: MATCH (n) RETURN count(CASE WHEN n.v > 1 THEN n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 4 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum(CASE WHEN n.v > 1 THEN n.k END) AS c, collect(CASE WHEN n.v > 1 THEN n.k END) AS l, count(DISTINCT CASE WHEN n.v > 1 THEN n.k END) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 8 | [3, 5] | 2 |
      | true | 7 | [1, 6] | 2 |
    When executing control query: MATCH (n) WHERE CASE WHEN n.v > 1 THEN n.k END IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 4 |
    When executing control query: MATCH (n) WITH n ORDER BY CASE WHEN n.v > 1 THEN n.k END DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 4 |
    When executing control query: MATCH (n) UNWIND [CASE WHEN n.v > 1 THEN n.k END, 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 1 | 1 |
      | 3 | 1 |
      | 5 | 1 |
      | 6 | 1 |
      | null | 2 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | CASE WHEN n.v > 1 THEN n.k END] AS l, {j: CASE WHEN n.v > 1 THEN n.k END} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [1] | {j: 1} |
      | 2 | [null] | {j: null} |
      | 3 | [3] | {j: 3} |
      | 4 | [null] | {j: null} |
      | 5 | [5] | {j: 5} |
      | 6 | [6] | {j: 6} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | CASE WHEN n.v > 1 THEN n.k END] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [1, 1] |
      | 2 | [null, null] |
      | 3 | [3] |
      | 4 | [null] |
      | 5 | [5] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: CASE WHEN n.v > 1 THEN n.k END}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | 1 |
      | 2 | null |
      | 3 | 3 |
      | 4 | null |
      | 5 | 5 |
      | 6 | 6 |

  Scenario: [5] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, [5, null, 7][n.v - 1] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | null |
      | 2 | 5 |
      | 3 | null |
      | 4 | null |
      | 5 | 7 |
      | 6 | 7 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT [5, null, 7][n.v - 1] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
      | 7 |
      | null |
    When executing control query: MATCH (n) RETURN [5, null, 7][n.v - 1] AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 5 | 1 |
      | 7 | 2 |
      | null | 3 |
    When executing control query: MATCH (n) RETURN count([5, null, 7][n.v - 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 3 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum([5, null, 7][n.v - 1]) AS c, collect([5, null, 7][n.v - 1]) AS l, count(DISTINCT [5, null, 7][n.v - 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 7 | [7] | 1 |
      | true | 12 | [5, 7] | 2 |
    When executing control query: MATCH (n) WHERE [5, null, 7][n.v - 1] IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n) WITH n ORDER BY [5, null, 7][n.v - 1] DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) UNWIND [[5, null, 7][n.v - 1], 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 5 | 1 |
      | 7 | 2 |
      | null | 3 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | [5, null, 7][n.v - 1]] AS l, {j: [5, null, 7][n.v - 1]} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [null] | {j: null} |
      | 2 | [5] | {j: 5} |
      | 3 | [null] | {j: null} |
      | 4 | [null] | {j: null} |
      | 5 | [7] | {j: 7} |
      | 6 | [7] | {j: 7} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | [5, null, 7][n.v - 1]] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [null, null] |
      | 2 | [5, 5] |
      | 3 | [null] |
      | 4 | [null] |
      | 5 | [7] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: [5, null, 7][n.v - 1]}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | null |
      | 2 | 5 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
      | 6 | null |

  Scenario: [6] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, {i: n.v, j: 0}.i AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT {i: n.v, j: 0}.i AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n) RETURN {i: n.v, j: 0}.i AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | null | 1 |
    When executing control query: MATCH (n) RETURN count({i: n.v, j: 0}.i) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum({i: n.v, j: 0}.i) AS c, collect({i: n.v, j: 0}.i) AS l, count(DISTINCT {i: n.v, j: 0}.i) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 5 | [2, 3] | 2 |
      | true | 6 | [2, 1, 3] | 3 |
    When executing control query: MATCH (n) WHERE {i: n.v, j: 0}.i IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WITH n ORDER BY {i: n.v, j: 0}.i DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [{i: n.v, j: 0}.i, 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | null | 1 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | {i: n.v, j: 0}.i] AS l, {j: {i: n.v, j: 0}.i} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [2] | {j: 2} |
      | 2 | [1] | {j: 1} |
      | 3 | [2] | {j: 2} |
      | 4 | [null] | {j: null} |
      | 5 | [3] | {j: 3} |
      | 6 | [3] | {j: 3} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | {i: n.v, j: 0}.i] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [2, 2] |
      | 2 | [1, 1] |
      | 3 | [2] |
      | 4 | [null] |
      | 5 | [3] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: {i: n.v, j: 0}.i}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |

  Scenario: [7] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, coalesce(n.absent, n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT coalesce(n.absent, n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n) RETURN coalesce(n.absent, n.v) AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | null | 1 |
    When executing control query: MATCH (n) RETURN count(coalesce(n.absent, n.v)) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum(coalesce(n.absent, n.v)) AS c, collect(coalesce(n.absent, n.v)) AS l, count(DISTINCT coalesce(n.absent, n.v)) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 5 | [2, 3] | 2 |
      | true | 6 | [2, 1, 3] | 3 |
    When executing control query: MATCH (n) WHERE coalesce(n.absent, n.v) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WITH n ORDER BY coalesce(n.absent, n.v) DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [coalesce(n.absent, n.v), 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | null | 1 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | coalesce(n.absent, n.v)] AS l, {j: coalesce(n.absent, n.v)} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [2] | {j: 2} |
      | 2 | [1] | {j: 1} |
      | 3 | [2] | {j: 2} |
      | 4 | [null] | {j: null} |
      | 5 | [3] | {j: 3} |
      | 6 | [3] | {j: 3} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | coalesce(n.absent, n.v)] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [2, 2] |
      | 2 | [1, 1] |
      | 3 | [2] |
      | 4 | [null] |
      | 5 | [3] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: coalesce(n.absent, n.v)}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |

  Scenario: [8] A null result in each place
    Given the knot graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH (n) RETURN n.k, n[$key] * 2 AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 4 |
      | 4 | null |
      | 5 | 6 |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT n[$key] * 2 AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
      | 4 |
      | 6 |
      | null |
    When executing control query: MATCH (n) RETURN n[$key] * 2 AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 2 | 1 |
      | 4 | 2 |
      | 6 | 2 |
      | null | 1 |
    When executing control query: MATCH (n) RETURN count(n[$key] * 2) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum(n[$key] * 2) AS c, collect(n[$key] * 2) AS l, count(DISTINCT n[$key] * 2) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 10 | [4, 6] | 2 |
      | true | 12 | [4, 2, 6] | 3 |
    When executing control query: MATCH (n) WHERE n[$key] * 2 IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WITH n ORDER BY n[$key] * 2 DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [n[$key] * 2, 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 2 | 1 |
      | 4 | 2 |
      | 6 | 2 |
      | null | 1 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | n[$key] * 2] AS l, {j: n[$key] * 2} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [4] | {j: 4} |
      | 2 | [2] | {j: 2} |
      | 3 | [4] | {j: 4} |
      | 4 | [null] | {j: null} |
      | 5 | [6] | {j: 6} |
      | 6 | [6] | {j: 6} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | n[$key] * 2] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [4, 4] |
      | 2 | [2, 2] |
      | 3 | [4] |
      | 4 | [null] |
      | 5 | [6] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: n[$key] * 2}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 4 |
      | 4 | null |
      | 5 | 6 |
      | 6 | 6 |

  Scenario: [9] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, size(n.s) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | null |
      | 5 | 2 |
      | 6 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT size(n.s) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n) RETURN size(n.s) AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 2 | 4 |
      | 3 | 1 |
      | null | 1 |
    When executing control query: MATCH (n) RETURN count(size(n.s)) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum(size(n.s)) AS c, collect(size(n.s)) AS l, count(DISTINCT size(n.s)) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 5 | [3, 2] | 2 |
      | true | 6 | [2, 2, 2] | 1 |
    When executing control query: MATCH (n) WHERE size(n.s) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WITH n ORDER BY size(n.s) DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 3 |
      | 4 |
    When executing control query: MATCH (n) UNWIND [size(n.s), 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 2 | 4 |
      | 3 | 1 |
      | null | 1 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | size(n.s)] AS l, {j: size(n.s)} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [2] | {j: 2} |
      | 2 | [2] | {j: 2} |
      | 3 | [3] | {j: 3} |
      | 4 | [null] | {j: null} |
      | 5 | [2] | {j: 2} |
      | 6 | [2] | {j: 2} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | size(n.s)] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [2, 2] |
      | 2 | [2, 2] |
      | 3 | [3] |
      | 4 | [null] |
      | 5 | [2] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: size(n.s)}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | null |
      | 5 | 2 |
      | 6 | 2 |

  Scenario: [10] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, head([e IN [1, 2] WHERE e >= n.v | e]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT head([e IN [1, 2] WHERE e >= n.v | e]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | null |
    When executing control query: MATCH (n) RETURN head([e IN [1, 2] WHERE e >= n.v | e]) AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 1 |
      | 2 | 2 |
      | null | 3 |
    When executing control query: MATCH (n) RETURN count(head([e IN [1, 2] WHERE e >= n.v | e])) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 3 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum(head([e IN [1, 2] WHERE e >= n.v | e])) AS c, collect(head([e IN [1, 2] WHERE e >= n.v | e])) AS l, count(DISTINCT head([e IN [1, 2] WHERE e >= n.v | e])) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 2 | [2] | 1 |
      | true | 3 | [2, 1] | 2 |
    When executing control query: MATCH (n) WHERE head([e IN [1, 2] WHERE e >= n.v | e]) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WITH n ORDER BY head([e IN [1, 2] WHERE e >= n.v | e]) DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [head([e IN [1, 2] WHERE e >= n.v | e]), 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 1 | 1 |
      | 2 | 2 |
      | null | 3 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | head([e IN [1, 2] WHERE e >= n.v | e])] AS l, {j: head([e IN [1, 2] WHERE e >= n.v | e])} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [2] | {j: 2} |
      | 2 | [1] | {j: 1} |
      | 3 | [2] | {j: 2} |
      | 4 | [null] | {j: null} |
      | 5 | [null] | {j: null} |
      | 6 | [null] | {j: null} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | head([e IN [1, 2] WHERE e >= n.v | e])] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [2, 2] |
      | 2 | [1, 1] |
      | 3 | [2] |
      | 4 | [null] |
      | 5 | [null] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: head([e IN [1, 2] WHERE e >= n.v | e])}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | null |
      | 6 | null |

  Scenario: [11] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, last([e IN [n.k, n.v] WHERE n.k > 1 | e]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | null |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT last([e IN [n.k, n.v] WHERE n.k > 1 | e]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n) RETURN last([e IN [n.k, n.v] WHERE n.k > 1 | e]) AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | null | 2 |
    When executing control query: MATCH (n) RETURN count(last([e IN [n.k, n.v] WHERE n.k > 1 | e])) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 4 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum(last([e IN [n.k, n.v] WHERE n.k > 1 | e])) AS c, collect(last([e IN [n.k, n.v] WHERE n.k > 1 | e])) AS l, count(DISTINCT last([e IN [n.k, n.v] WHERE n.k > 1 | e])) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 5 | [2, 3] | 2 |
      | true | 4 | [1, 3] | 2 |
    When executing control query: MATCH (n) WHERE last([e IN [n.k, n.v] WHERE n.k > 1 | e]) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 4 |
    When executing control query: MATCH (n) WITH n ORDER BY last([e IN [n.k, n.v] WHERE n.k > 1 | e]) DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 4 |
    When executing control query: MATCH (n) UNWIND [last([e IN [n.k, n.v] WHERE n.k > 1 | e]), 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | null | 2 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | last([e IN [n.k, n.v] WHERE n.k > 1 | e])] AS l, {j: last([e IN [n.k, n.v] WHERE n.k > 1 | e])} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [null] | {j: null} |
      | 2 | [1] | {j: 1} |
      | 3 | [2] | {j: 2} |
      | 4 | [null] | {j: null} |
      | 5 | [3] | {j: 3} |
      | 6 | [3] | {j: 3} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | last([e IN [n.k, n.v] WHERE n.k > 1 | e])] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [null, null] |
      | 2 | [1, 1] |
      | 3 | [2] |
      | 4 | [null] |
      | 5 | [3] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: last([e IN [n.k, n.v] WHERE n.k > 1 | e])}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | null |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |

  Scenario: [12] A null result in each place
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k, toInteger(['1', 'x', '3'][n.v - 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | c |
      | 1 | null |
      | 2 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT toInteger(['1', 'x', '3'][n.v - 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 3 |
      | null |
    When executing control query: MATCH (n) RETURN toInteger(['1', 'x', '3'][n.v - 1]) AS g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 1 | 1 |
      | 3 | 2 |
      | null | 3 |
    When executing control query: MATCH (n) RETURN count(toInteger(['1', 'x', '3'][n.v - 1])) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 3 |
    When executing control query: MATCH (n) RETURN n:A AS g, sum(toInteger(['1', 'x', '3'][n.v - 1])) AS c, collect(toInteger(['1', 'x', '3'][n.v - 1])) AS l, count(DISTINCT toInteger(['1', 'x', '3'][n.v - 1])) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | g | c | l | d |
      | false | 3 | [3] | 1 |
      | true | 4 | [1, 3] | 2 |
    When executing control query: MATCH (n) WHERE toInteger(['1', 'x', '3'][n.v - 1]) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n) WITH n ORDER BY toInteger(['1', 'x', '3'][n.v - 1]) DESC, n.k LIMIT 2 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) UNWIND [toInteger(['1', 'x', '3'][n.v - 1]), 0] AS x RETURN x, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | x | count(*) |
      | 0 | 6 |
      | 1 | 1 |
      | 3 | 2 |
      | null | 3 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1, 2] WHERE i > 1 | toInteger(['1', 'x', '3'][n.v - 1])] AS l, {j: toInteger(['1', 'x', '3'][n.v - 1])} AS m
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | m |
      | 1 | [null] | {j: null} |
      | 2 | [1] | {j: 1} |
      | 3 | [null] | {j: null} |
      | 4 | [null] | {j: null} |
      | 5 | [3] | {j: 3} |
      | 6 | [3] | {j: 3} |
    When executing control query: MATCH (n) RETURN n.k, [(n)-->(b) WHERE b.k > 1 | toInteger(['1', 'x', '3'][n.v - 1])] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l |
      | 1 | [null, null] |
      | 2 | [1, 1] |
      | 3 | [null] |
      | 4 | [null] |
      | 5 | [3] |
      | 6 | [] |
    When executing control query: MATCH (n) OPTIONAL MATCH (b {k: toInteger(['1', 'x', '3'][n.v - 1])}) RETURN n.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | b.k |
      | 1 | null |
      | 2 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |

  Scenario: [13] A null result is written as no property
    Given the knot graph
    When executing query: MATCH (n:A) SET n.s = CASE WHEN n.v = 2 THEN null ELSE n.k END
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, v: 2}) |
      | (:A {k: 4, s: 4}) |
      | (:A:B {k: 2, s: 2, v: 1}) |
      | (:A:B {k: 6, s: 6, v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [14] A null result is written as no property
    Given the knot graph
    When executing query: MATCH (n:A) SET n += {s: CASE WHEN n.v = 2 THEN null ELSE n.k END}
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, v: 2}) |
      | (:A {k: 4, s: 4}) |
      | (:A:B {k: 2, s: 2, v: 1}) |
      | (:A:B {k: 6, s: 6, v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [15] A null result is written as no property
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {k: n.k + 6, v: CASE WHEN n.v = 2 THEN null ELSE n.k END})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {k: 10, v: 4}) |
      | (:N {k: 12, v: 6}) |
      | (:N {k: 7}) |
      | (:N {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [16] A null result is written as no property
    Given the knot graph
    When executing query: MATCH (n:A) SET n.s = [5, null, 7][n.v - 1]
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 5, v: 1}) |
      | (:A:B {k: 6, s: 7, v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [17] A null result is written as no property
    Given the knot graph
    When executing query: MATCH (n:A) SET n += {s: [5, null, 7][n.v - 1]}
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 5, v: 1}) |
      | (:A:B {k: 6, s: 7, v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [18] A null result is written as no property
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {k: n.k + 6, v: [5, null, 7][n.v - 1]})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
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
      | (:N {k: 10}) |
      | (:N {k: 12, v: 7}) |
      | (:N {k: 7}) |
      | (:N {k: 8, v: 5}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [19] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.v = 2) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.v = 2) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.v = 2) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.v = 2) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.v = 2) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.v = 2) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 5 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.v = 2 THEN 1 WHEN NOT (n.v = 2) THEN 10 ELSE 100 END) AS c, count(n.v = 2) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 132 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.v = 2) | i] AS l, size([(n)--() WHERE NOT (n.v = 2) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [1] | 5 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.v = 2 } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.v = 2) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [n.v = 2] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | null |
      | 5 | false |
      | 6 | false |

  Scenario: [20] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.v <> 2) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.v <> 2) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.v <> 2) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((n.v <> 2) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((n.v <> 2) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.v <> 2) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 3 |
      | 2 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.v <> 2 THEN 1 WHEN NOT (n.v <> 2) THEN 10 ELSE 100 END) AS c, count(n.v <> 2) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 123 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.v <> 2) | i] AS l, size([(n)--() WHERE NOT (n.v <> 2) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [1] | 3 |
      | 2 | [] | 0 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [] | 0 |
      | 6 | [] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.v <> 2 } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.v <> 2) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) UNWIND [n.v <> 2] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | null |
      | 5 | true |
      | 6 | true |

  Scenario: [21] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.v <= 2) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.v <= 2) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.v <= 2) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.v <= 2) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.v <= 2) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.v <= 2) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.v <= 2 THEN 1 WHEN NOT (n.v <= 2) THEN 10 ELSE 100 END) AS c, count(n.v <= 2) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 123 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.v <= 2) | i] AS l, size([(n)--() WHERE NOT (n.v <= 2) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [] | 0 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.v <= 2 } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.v <= 2) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
    When executing control query: MATCH (n) UNWIND [n.v <= 2] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | null |
      | 5 | false |
      | 6 | false |

  Scenario: [22] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (1 < n.v < 3) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE (1 < n.v < 3) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (1 < n.v < 3) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((1 < n.v < 3) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((1 < n.v < 3) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (1 < n.v < 3) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 5 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN 1 < n.v < 3 THEN 1 WHEN NOT (1 < n.v < 3) THEN 10 ELSE 100 END) AS c, count(1 < n.v < 3) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 132 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (1 < n.v < 3) | i] AS l, size([(n)--() WHERE NOT (1 < n.v < 3) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [1] | 5 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE 1 < n.v < 3 } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (1 < n.v < 3) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [1 < n.v < 3] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | null |
      | 5 | false |
      | 6 | false |

  Scenario: [23] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.v IN [1, 3]) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.v IN [1, 3]) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.v IN [1, 3]) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((n.v IN [1, 3]) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((n.v IN [1, 3]) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.v IN [1, 3]) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 3 |
      | 2 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.v IN [1, 3] THEN 1 WHEN NOT (n.v IN [1, 3]) THEN 10 ELSE 100 END) AS c, count(n.v IN [1, 3]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 123 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.v IN [1, 3]) | i] AS l, size([(n)--() WHERE NOT (n.v IN [1, 3]) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [1] | 3 |
      | 2 | [] | 0 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [] | 0 |
      | 6 | [] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.v IN [1, 3] } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.v IN [1, 3]) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) UNWIND [n.v IN [1, 3]] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | null |
      | 5 | true |
      | 6 | true |

  Scenario: [24] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.k IN [1, n.v]) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.k IN [1, n.v]) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.k IN [1, n.v]) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.k IN [1, n.v]) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.k IN [1, n.v]) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.k IN [1, n.v]) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.k IN [1, n.v] THEN 1 WHEN NOT (n.k IN [1, n.v]) THEN 10 ELSE 100 END) AS c, count(n.k IN [1, n.v]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 141 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.k IN [1, n.v]) | i] AS l, size([(n)--() WHERE NOT (n.k IN [1, n.v]) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [1] | 5 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.k IN [1, n.v] } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.k IN [1, n.v]) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [n.k IN [1, n.v]] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | null |
      | 5 | false |
      | 6 | false |

  Scenario: [25] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.s STARTS WITH 'b') RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.s STARTS WITH 'b') IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.s STARTS WITH 'b') = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n) WHERE NOT ((n.s STARTS WITH 'b') OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n) WHERE NOT ((n.s STARTS WITH 'b') AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.s STARTS WITH 'b') RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.s STARTS WITH 'b' THEN 1 WHEN NOT (n.s STARTS WITH 'b') THEN 10 ELSE 100 END) AS c, count(n.s STARTS WITH 'b') AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 132 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.s STARTS WITH 'b') | i] AS l, size([(n)--() WHERE NOT (n.s STARTS WITH 'b') | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [1] | 5 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.s STARTS WITH 'b' } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.s STARTS WITH 'b') } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [n.s STARTS WITH 'b'] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | null |
      | 5 | false |
      | 6 | true |

  Scenario: [26] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.s ENDS WITH 'b') RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.s ENDS WITH 'b') IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.s ENDS WITH 'b') = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.s ENDS WITH 'b') OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.s ENDS WITH 'b') AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.s ENDS WITH 'b') RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 3 |
      | 2 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.s ENDS WITH 'b' THEN 1 WHEN NOT (n.s ENDS WITH 'b') THEN 10 ELSE 100 END) AS c, count(n.s ENDS WITH 'b') AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 141 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.s ENDS WITH 'b') | i] AS l, size([(n)--() WHERE NOT (n.s ENDS WITH 'b') | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [1] | 3 |
      | 2 | [] | 0 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.s ENDS WITH 'b' } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.s ENDS WITH 'b') } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [n.s ENDS WITH 'b'] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | null |
      | 5 | false |
      | 6 | false |

  Scenario: [27] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.s CONTAINS 'ab') RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.s CONTAINS 'ab') IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.s CONTAINS 'ab') = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.s CONTAINS 'ab') OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.s CONTAINS 'ab') AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.s CONTAINS 'ab') RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 3 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.s CONTAINS 'ab' THEN 1 WHEN NOT (n.s CONTAINS 'ab') THEN 10 ELSE 100 END) AS c, count(n.s CONTAINS 'ab') AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 132 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.s CONTAINS 'ab') | i] AS l, size([(n)--() WHERE NOT (n.s CONTAINS 'ab') | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [1] | 3 |
      | 2 | [] | 0 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.s CONTAINS 'ab' } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.s CONTAINS 'ab') } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [n.s CONTAINS 'ab'] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | null |
      | 5 | false |
      | 6 | false |

  Scenario: [28] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT ([n.v, 1] = [2, 1]) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE ([n.v, 1] = [2, 1]) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE ([n.v, 1] = [2, 1]) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT (([n.v, 1] = [2, 1]) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT (([n.v, 1] = [2, 1]) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT ([n.v, 1] = [2, 1]) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 5 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN [n.v, 1] = [2, 1] THEN 1 WHEN NOT ([n.v, 1] = [2, 1]) THEN 10 ELSE 100 END) AS c, count([n.v, 1] = [2, 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 132 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT ([n.v, 1] = [2, 1]) | i] AS l, size([(n)--() WHERE NOT ([n.v, 1] = [2, 1]) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [1] | 5 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE [n.v, 1] = [2, 1] } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT ([n.v, 1] = [2, 1]) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [[n.v, 1] = [2, 1]] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | null |
      | 5 | false |
      | 6 | false |

  Scenario: [29] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT ({i: n.v} <> {i: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE ({i: n.v} <> {i: 2}) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE ({i: n.v} <> {i: 2}) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT (({i: n.v} <> {i: 2}) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT (({i: n.v} <> {i: 2}) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT ({i: n.v} <> {i: 2}) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 3 |
      | 2 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN {i: n.v} <> {i: 2} THEN 1 WHEN NOT ({i: n.v} <> {i: 2}) THEN 10 ELSE 100 END) AS c, count({i: n.v} <> {i: 2}) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 123 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT ({i: n.v} <> {i: 2}) | i] AS l, size([(n)--() WHERE NOT ({i: n.v} <> {i: 2}) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [1] | 3 |
      | 2 | [] | 0 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [] | 0 |
      | 6 | [] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE {i: n.v} <> {i: 2} } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT ({i: n.v} <> {i: 2}) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) UNWIND [{i: n.v} <> {i: 2}] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | null |
      | 5 | true |
      | 6 | true |

  Scenario: [30] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.v > 1 XOR n.k > 4) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.v > 1 XOR n.k > 4) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.v > 1 XOR n.k > 4) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.v > 1 XOR n.k > 4) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.v > 1 XOR n.k > 4) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.v > 1 XOR n.k > 4) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 5 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.v > 1 XOR n.k > 4 THEN 1 WHEN NOT (n.v > 1 XOR n.k > 4) THEN 10 ELSE 100 END) AS c, count(n.v > 1 XOR n.k > 4) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 132 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.v > 1 XOR n.k > 4) | i] AS l, size([(n)--() WHERE NOT (n.v > 1 XOR n.k > 4) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [1] | 5 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.v > 1 XOR n.k > 4 } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.v > 1 XOR n.k > 4) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [n.v > 1 XOR n.k > 4] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | null |
      | 5 | false |
      | 6 | false |

  Scenario: [31] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (any(e IN [n.v, 1] WHERE e > 2)) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE (any(e IN [n.v, 1] WHERE e > 2)) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (any(e IN [n.v, 1] WHERE e > 2)) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((any(e IN [n.v, 1] WHERE e > 2)) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((any(e IN [n.v, 1] WHERE e > 2)) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (any(e IN [n.v, 1] WHERE e > 2)) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN any(e IN [n.v, 1] WHERE e > 2) THEN 1 WHEN NOT (any(e IN [n.v, 1] WHERE e > 2)) THEN 10 ELSE 100 END) AS c, count(any(e IN [n.v, 1] WHERE e > 2)) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 132 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (any(e IN [n.v, 1] WHERE e > 2)) | i] AS l, size([(n)--() WHERE NOT (any(e IN [n.v, 1] WHERE e > 2)) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [1] | 3 |
      | 2 | [1] | 5 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [] | 0 |
      | 6 | [] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE any(e IN [n.v, 1] WHERE e > 2) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (any(e IN [n.v, 1] WHERE e > 2)) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) UNWIND [any(e IN [n.v, 1] WHERE e > 2)] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | null |
      | 5 | true |
      | 6 | true |

  Scenario: [32] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (all(e IN [n.v, 3] WHERE e > 1)) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
    And no side effects
    When executing control query: MATCH (n) WHERE (all(e IN [n.v, 3] WHERE e > 1)) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (all(e IN [n.v, 3] WHERE e > 1)) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
    When executing control query: MATCH (n) WHERE NOT ((all(e IN [n.v, 3] WHERE e > 1)) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
    When executing control query: MATCH (n) WHERE NOT ((all(e IN [n.v, 3] WHERE e > 1)) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (all(e IN [n.v, 3] WHERE e > 1)) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 5 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN all(e IN [n.v, 3] WHERE e > 1) THEN 1 WHEN NOT (all(e IN [n.v, 3] WHERE e > 1)) THEN 10 ELSE 100 END) AS c, count(all(e IN [n.v, 3] WHERE e > 1)) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 114 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (all(e IN [n.v, 3] WHERE e > 1)) | i] AS l, size([(n)--() WHERE NOT (all(e IN [n.v, 3] WHERE e > 1)) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [1] | 5 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [] | 0 |
      | 6 | [] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE all(e IN [n.v, 3] WHERE e > 1) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (all(e IN [n.v, 3] WHERE e > 1)) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
    When executing control query: MATCH (n) UNWIND [all(e IN [n.v, 3] WHERE e > 1)] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | null |
      | 5 | true |
      | 6 | true |

  Scenario: [33] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (none(e IN [n.v] WHERE e = 2)) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE (none(e IN [n.v] WHERE e = 2)) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (none(e IN [n.v] WHERE e = 2)) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((none(e IN [n.v] WHERE e = 2)) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((none(e IN [n.v] WHERE e = 2)) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (none(e IN [n.v] WHERE e = 2)) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 3 |
      | 2 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN none(e IN [n.v] WHERE e = 2) THEN 1 WHEN NOT (none(e IN [n.v] WHERE e = 2)) THEN 10 ELSE 100 END) AS c, count(none(e IN [n.v] WHERE e = 2)) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 123 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (none(e IN [n.v] WHERE e = 2)) | i] AS l, size([(n)--() WHERE NOT (none(e IN [n.v] WHERE e = 2)) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [1] | 3 |
      | 2 | [] | 0 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [] | 0 |
      | 6 | [] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE none(e IN [n.v] WHERE e = 2) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (none(e IN [n.v] WHERE e = 2)) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) UNWIND [none(e IN [n.v] WHERE e = 2)] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | null |
      | 5 | true |
      | 6 | true |

  Scenario: [34] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (single(e IN [n.v, 3] WHERE e = 3)) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE (single(e IN [n.v, 3] WHERE e = 3)) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (single(e IN [n.v, 3] WHERE e = 3)) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((single(e IN [n.v, 3] WHERE e = 3)) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((single(e IN [n.v, 3] WHERE e = 3)) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (single(e IN [n.v, 3] WHERE e = 3)) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN single(e IN [n.v, 3] WHERE e = 3) THEN 1 WHEN NOT (single(e IN [n.v, 3] WHERE e = 3)) THEN 10 ELSE 100 END) AS c, count(single(e IN [n.v, 3] WHERE e = 3)) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 123 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (single(e IN [n.v, 3] WHERE e = 3)) | i] AS l, size([(n)--() WHERE NOT (single(e IN [n.v, 3] WHERE e = 3)) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [] | 0 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE single(e IN [n.v, 3] WHERE e = 3) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (single(e IN [n.v, 3] WHERE e = 3)) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
    When executing control query: MATCH (n) UNWIND [single(e IN [n.v, 3] WHERE e = 3)] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | null |
      | 5 | false |
      | 6 | false |

  Scenario: [35] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE (CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END THEN 1 WHEN NOT (CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) THEN 10 ELSE 100 END) AS c, count(CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 123 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) | i] AS l, size([(n)--() WHERE NOT (CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [1] | 5 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [] | 0 |
      | 6 | [] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) UNWIND [CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | null |
      | 5 | true |
      | 6 | true |

  Scenario: [36] Null items in a comprehension
    Given an empty graph
    When executing query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1, null, 2] |
      | [] | [] |
      | [null, 2, 2, null] | [null, 2, 2, null] |
      | [null] | [null] |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l | e] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1, null, 2] |
      | [] | [] |
      | [null, 2, 2, null] | [null, 2, 2, null] |
      | [null] | [null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l | e + 1] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [2, null, 3] |
      | [] | [] |
      | [null, 2, 2, null] | [null, 3, 3, null] |
      | [null] | [null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l | [e]] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [[1], [null], [2]] |
      | [] | [] |
      | [null, 2, 2, null] | [[null], [2], [2], [null]] |
      | [null] | [[null]] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l | null] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null, null, null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null, null, null] |
      | [null] | [null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l | coalesce(e, 0)] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1, 0, 2] |
      | [] | [] |
      | [null, 2, 2, null] | [0, 2, 2, 0] |
      | [null] | [0] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l | [7][e - 1]] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [7, null, null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null, null, null] |
      | [null] | [null] |
      | null | null |

  Scenario: [37] Null items in a comprehension
    Given an empty graph
    When executing query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE true] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1, null, 2] |
      | [] | [] |
      | [null, 2, 2, null] | [null, 2, 2, null] |
      | [null] | [null] |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE true | e] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1, null, 2] |
      | [] | [] |
      | [null, 2, 2, null] | [null, 2, 2, null] |
      | [null] | [null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE true | e + 1] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [2, null, 3] |
      | [] | [] |
      | [null, 2, 2, null] | [null, 3, 3, null] |
      | [null] | [null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE true | [e]] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [[1], [null], [2]] |
      | [] | [] |
      | [null, 2, 2, null] | [[null], [2], [2], [null]] |
      | [null] | [[null]] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE true | null] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null, null, null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null, null, null] |
      | [null] | [null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE true | coalesce(e, 0)] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1, 0, 2] |
      | [] | [] |
      | [null, 2, 2, null] | [0, 2, 2, 0] |
      | [null] | [0] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE true | [7][e - 1]] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [7, null, null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null, null, null] |
      | [null] | [null] |
      | null | null |

  Scenario: [38] Null items in a comprehension
    Given an empty graph
    When executing query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e IS NULL] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null] |
      | [null] | [null] |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e IS NULL | e] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null] |
      | [null] | [null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e IS NULL | e + 1] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null] |
      | [null] | [null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e IS NULL | [e]] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [[null]] |
      | [] | [] |
      | [null, 2, 2, null] | [[null], [null]] |
      | [null] | [[null]] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e IS NULL | null] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null] |
      | [null] | [null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e IS NULL | coalesce(e, 0)] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [0] |
      | [] | [] |
      | [null, 2, 2, null] | [0, 0] |
      | [null] | [0] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e IS NULL | [7][e - 1]] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null] |
      | [null] | [null] |
      | null | null |

  Scenario: [39] Null items in a comprehension
    Given an empty graph
    When executing query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e > 1] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [2] |
      | [] | [] |
      | [null, 2, 2, null] | [2, 2] |
      | [null] | [] |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e > 1 | e] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [2] |
      | [] | [] |
      | [null, 2, 2, null] | [2, 2] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e > 1 | e + 1] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [3] |
      | [] | [] |
      | [null, 2, 2, null] | [3, 3] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e > 1 | [e]] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [[2]] |
      | [] | [] |
      | [null, 2, 2, null] | [[2], [2]] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e > 1 | null] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e > 1 | coalesce(e, 0)] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [2] |
      | [] | [] |
      | [null, 2, 2, null] | [2, 2] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE e > 1 | [7][e - 1]] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, null] |
      | [null] | [] |
      | null | null |

  Scenario: [40] Null items in a comprehension
    Given an empty graph
    When executing query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE NOT e > 1] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1] |
      | [] | [] |
      | [null, 2, 2, null] | [] |
      | [null] | [] |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE NOT e > 1 | e] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1] |
      | [] | [] |
      | [null, 2, 2, null] | [] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE NOT e > 1 | e + 1] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [2] |
      | [] | [] |
      | [null, 2, 2, null] | [] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE NOT e > 1 | [e]] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [[1]] |
      | [] | [] |
      | [null, 2, 2, null] | [] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE NOT e > 1 | null] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null] |
      | [] | [] |
      | [null, 2, 2, null] | [] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE NOT e > 1 | coalesce(e, 0)] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1] |
      | [] | [] |
      | [null, 2, 2, null] | [] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [e IN l WHERE NOT e > 1 | [7][e - 1]] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [7] |
      | [] | [] |
      | [null, 2, 2, null] | [] |
      | [null] | [] |
      | null | null |

  Scenario: [41] Null items in a list
    Given an empty graph
    When executing query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, l + l AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1, null, 2, 1, null, 2] |
      | [] | [] |
      | [null, 2, 2, null] | [null, 2, 2, null, null, 2, 2, null] |
      | [null] | [null, null] |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, l + [null] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1, null, 2, null] |
      | [] | [null] |
      | [null, 2, 2, null] | [null, 2, 2, null, null] |
      | [null] | [null, null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [null] + l AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null, 1, null, 2] |
      | [] | [null] |
      | [null, 2, 2, null] | [null, null, 2, 2, null] |
      | [null] | [null, null] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, l + 3 AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1, null, 2, 3] |
      | [] | [3] |
      | [null, 2, 2, null] | [null, 2, 2, null, 3] |
      | [null] | [null, 3] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [l, null] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [[1, null, 2], null] |
      | [] | [[], null] |
      | [null, 2, 2, null] | [[null, 2, 2, null], null] |
      | [null] | [[null], null] |
      | null | [null, null] |

  Scenario: [42] Null items in a list
    Given an empty graph
    When executing query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, l[0] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | 1 |
      | [] | null |
      | [null, 2, 2, null] | null |
      | [null] | null |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, l[-1] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | 2 |
      | [] | null |
      | [null, 2, 2, null] | null |
      | [null] | null |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, l[1..] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null, 2] |
      | [] | [] |
      | [null, 2, 2, null] | [2, 2, null] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, l[..-1] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [1, null] |
      | [] | [] |
      | [null, 2, 2, null] | [null, 2, 2] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, l[1..2] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null] |
      | [] | [] |
      | [null, 2, 2, null] | [2] |
      | [null] | [] |
      | null | null |

  Scenario: [43] Null items in a list
    Given an empty graph
    When executing query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, reverse(l) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [2, null, 1] |
      | [] | [] |
      | [null, 2, 2, null] | [null, 2, 2, null] |
      | [null] | [null] |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, tail(l) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | [null, 2] |
      | [] | [] |
      | [null, 2, 2, null] | [2, 2, null] |
      | [null] | [] |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, head(l) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | 1 |
      | [] | null |
      | [null, 2, 2, null] | null |
      | [null] | null |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, last(l) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | 2 |
      | [] | null |
      | [null, 2, 2, null] | null |
      | [null] | null |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, size(l) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | 3 |
      | [] | 0 |
      | [null, 2, 2, null] | 4 |
      | [null] | 1 |
      | null | null |

  Scenario: [44] Null items in a list
    Given an empty graph
    When executing query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, l = l AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | null |
      | [] | true |
      | [null, 2, 2, null] | null |
      | [null] | null |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, l <> [1, null, 3] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | true |
      | [] | true |
      | [null, 2, 2, null] | true |
      | [null] | true |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, 2 IN l AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | true |
      | [] | false |
      | [null, 2, 2, null] | true |
      | [null] | null |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, 3 IN l AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | null |
      | [] | false |
      | [null, 2, 2, null] | null |
      | [null] | null |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, null IN l AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | null |
      | [] | false |
      | [null, 2, 2, null] | null |
      | [null] | null |
      | null | null |
    When executing control query: UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l RETURN l, [null] IN [l] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 2] | false |
      | [] | false |
      | [null, 2, 2, null] | false |
      | [null] | null |
      | null | null |

  Scenario: [45] Null entries of maps in a list
    Given an empty graph
    When executing query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l RETURN [e IN l | e.j] AS c
    Then the result should be, in any order:
      | c |
      | [null, 3, null, 4] |
    And no side effects
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l RETURN [e IN l | e['j']] AS c
    Then the result should be, in any order:
      | c |
      | [null, 3, null, 4] |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l RETURN [e IN l | {j: e.j}] AS c
    Then the result should be, in any order:
      | c |
      | [{j: null}, {j: 3}, {j: null}, {j: 4}] |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l RETURN [e IN l WHERE e.i > 0 | e.j] AS c
    Then the result should be, in any order:
      | c |
      | [null, 3] |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l RETURN [e IN l WHERE e.i > 0 | e['j']] AS c
    Then the result should be, in any order:
      | c |
      | [null, 3] |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l RETURN [e IN l WHERE e.i > 0 | {j: e.j}] AS c
    Then the result should be, in any order:
      | c |
      | [{j: null}, {j: 3}] |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l RETURN [e IN l WHERE e.j IS NULL | e.j] AS c
    Then the result should be, in any order:
      | c |
      | [null, null] |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l RETURN [e IN l WHERE e.j IS NULL | e['j']] AS c
    Then the result should be, in any order:
      | c |
      | [null, null] |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l RETURN [e IN l WHERE e.j IS NULL | {j: e.j}] AS c
    Then the result should be, in any order:
      | c |
      | [{j: null}, {j: null}] |

  Scenario: [46] Null entries of maps in a list
    Given an empty graph
    When executing query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l UNWIND l AS e RETURN count(e), count(e.j)
    Then the result should be, in any order (ignoring element order for lists):
      | count(e) | count(e.j) |
      | 3 | 2 |
    And no side effects
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l UNWIND l AS e RETURN avg(e.j)
    Then the result should be, in any order (ignoring element order for lists):
      | avg(e.j) |
      | 3.5 |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l UNWIND l AS e RETURN min(e.j)
    Then the result should be, in any order (ignoring element order for lists):
      | min(e.j) |
      | 3 |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l UNWIND l AS e RETURN collect(e.j)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(e.j) |
      | [3, 4] |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l UNWIND l AS e RETURN e.i IS NULL AS g, count(e), count(e.j)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(e) | count(e.j) |
      | false | 2 | 1 |
      | true | 1 | 1 |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l UNWIND l AS e RETURN e.i IS NULL AS g, avg(e.j)
    Then the result should be, in any order (ignoring element order for lists):
      | g | avg(e.j) |
      | false | 3.0 |
      | true | 4.0 |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l UNWIND l AS e RETURN e.i IS NULL AS g, min(e.j)
    Then the result should be, in any order (ignoring element order for lists):
      | g | min(e.j) |
      | false | 3 |
      | true | 4 |
    When executing control query: WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l UNWIND l AS e RETURN e.i IS NULL AS g, collect(e.j)
    Then the result should be, in any order (ignoring element order for lists):
      | g | collect(e.j) |
      | false | [3] |
      | true | [4] |

  Scenario: [47] Null items along a path
    Given the knot graph
    When executing query: MATCH p = ({k: 5})-[l*2]->() RETURN [e IN nodes(p) | e.v] AS c
    Then the result should be, in any order:
      | c |
      | [3, null, 1] |
    And no side effects
    When executing control query: MATCH p = ({k: 5})-[l*2]->() RETURN [e IN nodes(p) WHERE e.k > 2 | e.v] AS c
    Then the result should be, in any order:
      | c |
      | [3, null] |

  Scenario: [48] Null items along a path
    Given the knot graph
    When executing query: MATCH p = ({k: 5})-[l*2]->() RETURN [e IN l | e.w] AS c
    Then the result should be, in any order:
      | c |
      | [1, null] |
    And no side effects
    When executing control query: MATCH p = ({k: 5})-[l*2]->() RETURN [e IN l WHERE type(e) <> 'V' | e.w] AS c
    Then the result should be, in any order:
      | c |
      | [1, null] |
    When executing control query: MATCH p = ({k: 5})-[l*2]->() RETURN [e IN relationships(p) | e.w] AS c
    Then the result should be, in any order:
      | c |
      | [1, null] |
    When executing control query: MATCH p = ({k: 5})-[l*2]->() RETURN [e IN relationships(p) WHERE type(e) <> 'V' | e.w] AS c
    Then the result should be, in any order:
      | c |
      | [1, null] |

  Scenario: [49] Null results of a pattern comprehension
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)<-[r]-(b) | b.v] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [2] |
      | 2 | [2, 2, null] |
      | 3 | [1, 2] |
      | 4 | [3] |
      | 5 | [1] |
      | 6 | [] |
    And no side effects
    When executing control query: MATCH (a) RETURN a.k, [(a)<-[r]-(b) | [b.v]] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [[2]] |
      | 2 | [[2], [2], [null]] |
      | 3 | [[1], [2]] |
      | 4 | [[3]] |
      | 5 | [[1]] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)<-[r]-(b) | null] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [null] |
      | 2 | [null, null, null] |
      | 3 | [null, null] |
      | 4 | [null] |
      | 5 | [null] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)<-[r]-(b) WHERE b.k > 1 | b.v] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [2] |
      | 2 | [null] |
      | 3 | [1, 2] |
      | 4 | [3] |
      | 5 | [1] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)<-[r]-(b) WHERE b.k > 1 | [b.v]] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [[2]] |
      | 2 | [[null]] |
      | 3 | [[1], [2]] |
      | 4 | [[3]] |
      | 5 | [[1]] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)<-[r]-(b) WHERE b.k > 1 | null] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [null] |
      | 2 | [null] |
      | 3 | [null, null] |
      | 4 | [null] |
      | 5 | [null] |
      | 6 | [] |

  Scenario: [50] Null results of a pattern comprehension
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[r:U]-(b) | b.v] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [2] |
      | 2 | [null] |
      | 3 | [2] |
      | 4 | [1] |
      | 5 | [] |
      | 6 | [] |
    And no side effects
    When executing control query: MATCH (a) RETURN a.k, [(a)-[r:U]-(b) | [b.v]] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [[2]] |
      | 2 | [[null]] |
      | 3 | [[2]] |
      | 4 | [[1]] |
      | 5 | [] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)-[r:U]-(b) | null] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [null] |
      | 2 | [null] |
      | 3 | [null] |
      | 4 | [null] |
      | 5 | [] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)-[r:U]-(b) WHERE b.k > 1 | b.v] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [2] |
      | 2 | [null] |
      | 3 | [] |
      | 4 | [1] |
      | 5 | [] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)-[r:U]-(b) WHERE b.k > 1 | [b.v]] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [[2]] |
      | 2 | [[null]] |
      | 3 | [] |
      | 4 | [[1]] |
      | 5 | [] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)-[r:U]-(b) WHERE b.k > 1 | null] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [null] |
      | 2 | [null] |
      | 3 | [] |
      | 4 | [null] |
      | 5 | [] |
      | 6 | [] |

  Scenario: [51] Null results of a pattern comprehension
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)<-[r*1..2]-(b) | b.v] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [2, 1, 2] |
      | 2 | [2, 2, 2, 2, null, 3] |
      | 3 | [1, 2, 2, null, 2, 1] |
      | 4 | [3, 1] |
      | 5 | [1, 2, 2, null] |
      | 6 | [] |
    And no side effects
    When executing control query: MATCH (a) RETURN a.k, [(a)<-[r*1..2]-(b) | [b.v]] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [[2], [1], [2]] |
      | 2 | [[2], [2], [2], [2], [null], [3]] |
      | 3 | [[1], [2], [2], [null], [2], [1]] |
      | 4 | [[3], [1]] |
      | 5 | [[1], [2], [2], [null]] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)<-[r*1..2]-(b) | null] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [null, null, null] |
      | 2 | [null, null, null, null, null, null] |
      | 3 | [null, null, null, null, null, null] |
      | 4 | [null, null] |
      | 5 | [null, null, null, null] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)<-[r*1..2]-(b) WHERE b.k > 1 | b.v] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [2, 1, 2] |
      | 2 | [2, 2, null, 3] |
      | 3 | [1, null, 2, 1] |
      | 4 | [3, 1] |
      | 5 | [1, null] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)<-[r*1..2]-(b) WHERE b.k > 1 | [b.v]] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [[2], [1], [2]] |
      | 2 | [[2], [2], [null], [3]] |
      | 3 | [[1], [null], [2], [1]] |
      | 4 | [[3], [1]] |
      | 5 | [[1], [null]] |
      | 6 | [] |
    When executing control query: MATCH (a) RETURN a.k, [(a)<-[r*1..2]-(b) WHERE b.k > 1 | null] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [null, null, null] |
      | 2 | [null, null, null, null] |
      | 3 | [null, null, null, null] |
      | 4 | [null, null] |
      | 5 | [null, null] |
      | 6 | [] |

  Scenario: [52] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.v < 2) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.v < 2) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.v < 2) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.v < 2) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((n.v < 2) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.v < 2) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 3 |
      | 2 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.v < 2 THEN 1 WHEN NOT (n.v < 2) THEN 10 ELSE 100 END) AS c, count(n.v < 2) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 141 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.v < 2) | i] AS l, size([(n)--() WHERE NOT (n.v < 2) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [1] | 3 |
      | 2 | [] | 0 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.v < 2 } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.v < 2) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [n.v < 2] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | null |
      | 5 | false |
      | 6 | false |

  Scenario: [53] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.v > 2) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.v > 2) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.v > 2) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((n.v > 2) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WHERE NOT ((n.v > 2) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.v > 2) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.v > 2 THEN 1 WHEN NOT (n.v > 2) THEN 10 ELSE 100 END) AS c, count(n.v > 2) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 132 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.v > 2) | i] AS l, size([(n)--() WHERE NOT (n.v > 2) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [1] | 3 |
      | 2 | [1] | 5 |
      | 3 | [1] | 3 |
      | 4 | [] | 0 |
      | 5 | [] | 0 |
      | 6 | [] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.v > 2 } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.v > 2) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) UNWIND [n.v > 2] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | null |
      | 5 | true |
      | 6 | true |

  Scenario: [54] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n.v >= 2) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n.v >= 2) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE (n.v >= 2) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
    When executing control query: MATCH (n) WHERE NOT ((n.v >= 2) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
    When executing control query: MATCH (n) WHERE NOT ((n.v >= 2) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (n.v >= 2) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 5 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.v >= 2 THEN 1 WHEN NOT (n.v >= 2) THEN 10 ELSE 100 END) AS c, count(n.v >= 2) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 114 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (n.v >= 2) | i] AS l, size([(n)--() WHERE NOT (n.v >= 2) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [1] | 5 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [] | 0 |
      | 6 | [] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE n.v >= 2 } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (n.v >= 2) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
    When executing control query: MATCH (n) UNWIND [n.v >= 2] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | null |
      | 5 | true |
      | 6 | true |

  Scenario: [55] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE (CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n) WHERE (CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT ((CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT (CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END THEN 1 WHEN NOT (CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) THEN 10 ELSE 100 END) AS c, count(CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 123 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT (CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) | i] AS l, size([(n)--() WHERE NOT (CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [] | 0 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT (CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
    When executing control query: MATCH (n) UNWIND [CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | null |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | false |

  Scenario: [56] An unknown condition in each place
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT ([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE ([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) IS NULL RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 4 |
    When executing control query: MATCH (n) WHERE ([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) = false RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT (([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) OR n.k = 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT (([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) AND n.k > 1) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) OPTIONAL MATCH (n)--(b) WHERE NOT ([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) RETURN n.k, count(b)
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | count(b) |
      | 1 | 0 |
      | 2 | 5 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN [e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2 THEN 1 WHEN NOT ([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) THEN 10 ELSE 100 END) AS c, count([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | c | d |
      | 132 | 5 |
    When executing control query: MATCH (n) RETURN n.k, [i IN [1] WHERE NOT ([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) | i] AS l, size([(n)--() WHERE NOT ([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) | 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | l | c |
      | 1 | [] | 0 |
      | 2 | [1] | 5 |
      | 3 | [] | 0 |
      | 4 | [] | 0 |
      | 5 | [1] | 2 |
      | 6 | [1] | 0 |
    When executing control query: MATCH (n) WHERE NOT EXISTS { (n)--() WHERE [e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2 } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE EXISTS { (n)--() WHERE NOT ([e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2) } RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 5 |
    When executing control query: MATCH (n) UNWIND [[e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2] AS x RETURN n.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | null |
      | 5 | false |
      | 6 | false |
