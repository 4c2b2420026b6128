Feature: Nulls - Nulls in every position
  Null is an unknown value: it spreads through expressions, fails filters and groups with itself.

  Scenario: [1] A filter and its negation both drop null
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1}), ({v: 2}), ()
      """
    When executing query:
      """
      MATCH (n)
      WHERE n.v = 1 OR NOT n.v = 1
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [2] Inequality drops a missing property
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1}), ({v: 2}), ()
      """
    When executing query:
      """
      MATCH (n)
      WHERE n.v <> 1
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v |
      | 2 |
    And no side effects

  Scenario: [3] NOT IN a list with null keeps nothing
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1}), ({v: 2})
      """
    When executing query:
      """
      MATCH (n)
      WHERE NOT n.v IN [1, null]
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v |
    And no side effects

  Scenario: [4] NOT IN an empty list keeps null
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1}), ()
      """
    When executing query:
      """
      MATCH (n)
      WHERE NOT n.v IN []
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v    |
      | 1    |
      | null |
    And no side effects

  Scenario: [5] A null in a pattern matches nothing
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1}), ()
      """
    And parameters are:
      | v | null |
    When executing query:
      """
      MATCH (n {v: $v})
      RETURN n
      """
    Then the result should be, in any order:
      | n |
    And no side effects

  Scenario: [6] Missing properties do not join
    Given an empty graph
    And having executed:
      """
      CREATE (:A), (:B), (:A {v: 1}), (:B {v: 1})
      """
    When executing query:
      """
      MATCH (a:A), (b:B)
      WHERE a.v = b.v
      RETURN a, b
      """
    Then the result should be, in any order:
      | a           | b           |
      | (:A {v: 1}) | (:B {v: 1}) |
    And no side effects

  Scenario: [7] Null spreads through arithmetic
    Given an empty graph
    And having executed:
      """
      CREATE ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v + 1 AS a, n.v * 0 AS b, -n.v AS c, n.v ^ 0 AS d, n.v % 2 AS e
      """
    Then the result should be, in any order:
      | a    | b    | c    | d    | e    |
      | null | null | null | null | null |
    And no side effects

  Scenario: [8] Null spreads through concatenation
    Given an empty graph
    And having executed:
      """
      CREATE ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN 'a' + n.v AS text, [1] + n.v AS list
      """
    Then the result should be, in any order:
      | text | list |
      | null | null |
    And no side effects

  Scenario: [9] Null spreads through string functions
    Given an empty graph
    And having executed:
      """
      CREATE ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN toUpper(n.v) AS a,
             trim(n.v) AS b,
             replace('a', n.v, 'b') AS c,
             split(n.v, ',') AS d,
             left(n.v, 1) AS e
      """
    Then the result should be, in any order:
      | a    | b    | c    | d    | e    |
      | null | null | null | null | null |
    And no side effects

  Scenario: [10] Null spreads through numeric functions
    Given an empty graph
    And having executed:
      """
      CREATE ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN abs(n.v) AS a,
             round(n.v) AS b,
             sign(n.v) AS c,
             sqrt(n.v) AS d,
             atan2(1, n.v) AS e
      """
    Then the result should be, in any order:
      | a    | b    | c    | d    | e    |
      | null | null | null | null | null |
    And no side effects

  Scenario: [11] Null spreads through list functions
    Given an empty graph
    And having executed:
      """
      CREATE ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN head(n.v) AS a,
             last(n.v) AS b,
             size(n.v) AS c,
             reverse(n.v) AS d,
             [x IN n.v | x] AS e
      """
    Then the result should be, in any order:
      | a    | b    | c    | d    | e    |
      | null | null | null | null | null |
    And no side effects

  Scenario: [12] A simple CASE never matches null
    Given an empty graph
    When executing query:
      """
      UNWIND [null, 1] AS v
      RETURN v, CASE v WHEN null THEN 'matched' ELSE 'other' END AS branch
      """
    Then the result should be, in any order:
      | v    | branch  |
      | null | 'other' |
      | 1    | 'other' |
    And no side effects

  Scenario: [13] A null condition takes the next branch
    Given an empty graph
    And having executed:
      """
      CREATE ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN CASE WHEN n.v > 0 THEN 'positive' WHEN n.v <= 0 THEN 'other' END AS branch
      """
    Then the result should be, in any order:
      | branch |
      | null   |
    And no side effects

  Scenario: [14] Aggregates skip null but the row count does not
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 2}), ({v: 4}), ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN count(*) AS rows, count(n.v) AS known, avg(n.v) AS mean, min(n.v) AS min
      """
    Then the result should be, in any order:
      | rows | known | mean | min |
      | 3    | 2     | 3.0  | 2   |
    And no side effects

  Scenario: [15] Aggregates of nothing but null
    Given an empty graph
    And having executed:
      """
      CREATE (), ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN count(n.v) AS n,
             sum(n.v) AS sum,
             avg(n.v) AS mean,
             max(n.v) AS max,
             collect(n.v) AS list
      """
    Then the result should be, in any order:
      | n | sum | mean | max  | list |
      | 0 | 0   | null | null | []   |
    And no side effects

  Scenario: [16] Null keys form one group
    Given an empty graph
    And having executed:
      """
      CREATE ({a: 1}), ({a: 1}), ({b: 1}), (), ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.a AS a, n.b AS b, count(*) AS n
      """
    Then the result should be, in any order:
      | a    | b    | n |
      | 1    | null | 2 |
      | null | 1    | 1 |
      | null | null | 2 |
    And no side effects

  Scenario: [17] Lists with null are duplicates although they are not equal
    Given an empty graph
    When executing query:
      """
      UNWIND [[1, null], [1, null], [null, 1]] AS v
      RETURN DISTINCT v, v = v AS equal
      """
    Then the result should be, in any order:
      | v         | equal |
      | [1, null] | null  |
      | [null, 1] | null  |
    And no side effects

  Scenario: [18] A map that holds null differs from an empty one
    Given an empty graph
    When executing query:
      """
      UNWIND [{a: null}, {}, {a: null}] AS v
      RETURN v, count(*) AS n
      """
    Then the result should be, in any order:
      | v         | n |
      | {a: null} | 2 |
      | {}        | 1 |
    And no side effects

  Scenario: [19] Collecting keeps a null inside a list
    Given an empty graph
    When executing query:
      """
      UNWIND [null] AS v
      RETURN collect([v]) AS lists, collect({v: v}) AS maps, collect(v) AS bare
      """
    Then the result should be, in any order:
      | lists    | maps        | bare |
      | [[null]] | [{v: null}] | []   |
    And no side effects

  Scenario: [20] Null sorts last in each ascending key and first in each descending one
    Given an empty graph
    And having executed:
      """
      CREATE ({a: 1, b: 1}), ({a: 1}), ({b: 2}), ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.a AS a, n.b AS b
      ORDER BY a, b DESC
      """
    Then the result should be, in order:
      | a    | b    |
      | 1    | null |
      | 1    | 1    |
      | null | null |
      | null | 2    |
    And no side effects

  Scenario: [21] A comprehension keeps null results and drops null conditions
    Given an empty graph
    When executing query:
      """
      RETURN [x IN [1, null, 3] | x + 1] AS mapped,
             [x IN [1, null, 3] WHERE x > 1] AS filtered
      """
    Then the result should be, in any order:
      | mapped       | filtered |
      | [2, null, 4] | [3]      |
    And no side effects

  Scenario: [22] UNION folds nulls together
    Given an empty graph
    When executing query:
      """
      RETURN null AS v
      UNION
      RETURN null AS v
      """
    Then the result should be, in any order:
      | v    |
      | null |
    And no side effects

  Scenario: [23] An optional filter written with a null parameter
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1}), ({v: 2})
      """
    And parameters are:
      | v | null |
    When executing query:
      """
      MATCH (n)
      WHERE $v IS NULL OR n.v = $v
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
    And no side effects
