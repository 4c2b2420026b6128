Feature: Collections - Lists and maps
  Nested values keep their shape and their types through every clause.

  Scenario: [1] A list keeps the type of each element
    Given an empty graph
    When executing query:
      """
      WITH [1, 2.0, '3', true, null, [4], {k: 5}] AS v
      RETURN v, v[1] AS float, v[5][0] AS nested, v[6].k AS field
      """
    Then the result should be, in any order:
      | v                                      | float | nested | field |
      | [1, 2.0, '3', true, null, [4], {k: 5}] | 2.0   | 4      | 5     |
    And no side effects

  Scenario: [2] Collecting keeps mixed types
    Given an empty graph
    When executing query:
      """
      UNWIND [1, 2.5, 'a', true, [1]] AS v
      RETURN collect(v) AS v
      """
    Then the result should be (ignoring element order for lists):
      | v                        |
      | [1, 2.5, 'a', true, [1]] |
    And no side effects

  Scenario: [3] The branches of a CASE keep their own types
    Given an empty graph
    When executing query:
      """
      UNWIND [1, 2, 3] AS i
      RETURN i, CASE i WHEN 1 THEN 1 WHEN 2 THEN 2.5 ELSE 'three' END AS v
      """
    Then the result should be, in any order:
      | i | v       |
      | 1 | 1       |
      | 2 | 2.5     |
      | 3 | 'three' |
    And no side effects

  Scenario: [4] An index past either end gives null
    Given an empty graph
    When executing query:
      """
      WITH [1, 2, 3] AS l
      RETURN l[3] AS after, l[-4] AS before, l[-1] AS last
      """
    Then the result should be, in any order:
      | after | before | last |
      | null  | null   | 3    |
    And no side effects

  Scenario: [5] An empty list has no head and no last element
    Given an empty graph
    When executing query:
      """
      RETURN head([]) AS head, last([]) AS last, tail([]) AS tail
      """
    Then the result should be, in any order:
      | head | last | tail |
      | null | null | []   |
    And no side effects

  Scenario: [6] Adding a list to a list joins one level
    Given an empty graph
    When executing query:
      """
      RETURN [[1]] + [2] AS a, [1] + [[2]] AS b, 0 + [1] AS c
      """
    Then the result should be, in any order:
      | a        | b        | c      |
      | [[1], 2] | [1, [2]] | [0, 1] |
    And no side effects

  Scenario: [7] An inner comprehension sees the outer variable
    Given an empty graph
    When executing query:
      """
      RETURN [x IN [1, 2] | [y IN range(1, x) | x * 10 + y]] AS v
      """
    Then the result should be, in any order:
      | v                |
      | [[11], [21, 22]] |
    And no side effects

  Scenario: [8] A comprehension's variable hides an outer one only inside
    Given an empty graph
    When executing query:
      """
      WITH 10 AS x
      RETURN [x IN [1, 2] | x + 1] AS inner, x AS outer
      """
    Then the result should be, in any order:
      | inner  | outer |
      | [2, 3] | 10    |
    And no side effects

  Scenario: [9] Maps are equal whatever the order of their keys
    Given an empty graph
    When executing query:
      """
      UNWIND [{a: 1, b: 2}, {b: 2, a: 1}] AS m
      RETURN count(DISTINCT m) AS n, {a: 1, b: 2} = {b: 2, a: 1} AS equal
      """
    Then the result should be, in any order:
      | n | equal |
      | 1 | true  |
    And no side effects

  Scenario: [10] Lists are equal only in the same order
    Given an empty graph
    And having executed:
      """
      CREATE ({v: [1, 2]}), ({v: [2, 1]}), ({v: [1, 2, 2]})
      """
    When executing query:
      """
      MATCH (n {v: [1, 2]})
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v      |
      | [1, 2] |
    And no side effects

  Scenario: [11] Lists of numbers sort by element, not as text
    Given an empty graph
    When executing query:
      """
      UNWIND [[10], [9, 1], [9], []] AS v
      RETURN v
      ORDER BY v
      """
    Then the result should be, in order:
      | v      |
      | []     |
      | [9]    |
      | [9, 1] |
      | [10]   |
    And no side effects

  Scenario: [12] A node inside a map inside a list is still a node
    Given an empty graph
    And having executed:
      """
      CREATE (:A {v: 1})-[:T]->(:B)
      """
    When executing query:
      """
      MATCH (a:A)
      WITH collect({node: a}) AS rows
      UNWIND rows AS row
      WITH row.node AS a
      MATCH (a)-->(b)
      RETURN a, b
      """
    Then the result should be, in any order:
      | a           | b    |
      | (:A {v: 1}) | (:B) |
    And no side effects

  Scenario: [13] A nested parameter is read by key and index
    Given an empty graph
    And parameters are:
      | v | {items: [{tags: []}, {tags: ['x', 'y']}]} |
    When executing query:
      """
      RETURN $v.items[1].tags[0] AS tag, $v.absent.deeper AS absent
      """
    Then the result should be, in any order:
      | tag | absent |
      | 'x' | null   |
    And no side effects

  Scenario: [14] Properties are listed by computed key
    Given an empty graph
    And having executed:
      """
      CREATE ({a: 1, b: 'two', c: [3]})
      """
    When executing query:
      """
      MATCH (n)
      UNWIND keys(n) AS key
      RETURN key, n[key] AS value
      """
    Then the result should be, in any order:
      | key | value |
      | 'b' | 'two' |
      | 'a' | 1     |
      | 'c' | [3]   |
    And no side effects

  Scenario: [15] Maps of different shapes share a column
    Given an empty graph
    When executing query:
      """
      UNWIND [{a: 1}, {b: 'x'}, {a: 'y', c: null}] AS m
      RETURN m
      """
    Then the result should be, in any order:
      | m                 |
      | {a: 1}            |
      | {b: 'x'}          |
      | {a: 'y', c: null} |
    And no side effects
