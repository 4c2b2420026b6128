# Written by scripts/make_combinations.py. The next new case is [25].
Feature: Rows and elements as keys

  Scenario: [1] Rows whose texts run together
    Given an empty graph
    When executing query: UNWIND [['a', 'bc'], ['ab', 'c'], ['a,b', 'c'], ['a', 'b,c'], [1, 23], [12, 3], [1, 23]] AS r RETURN DISTINCT r[0] AS x, r[1] AS y
    Then the result should be, in any order:
      | x | y |
      | 'a' | 'b,c' |
      | 'a' | 'bc' |
      | 'a,b' | 'c' |
      | 'ab' | 'c' |
      | 1 | 23 |
      | 12 | 3 |
    And no side effects

  Scenario: [2] Rows whose texts run together
    Given an empty graph
    When executing query: UNWIND [['a', 'bc'], ['ab', 'c'], ['a,b', 'c'], ['a', 'b,c'], [1, 23], [12, 3], [1, 23]] AS r RETURN r[0] AS x, r[1] AS y, count(*)
    Then the result should be, in any order:
      | x | y | count(*) |
      | 'a' | 'b,c' | 1 |
      | 'a' | 'bc' | 1 |
      | 'a,b' | 'c' | 1 |
      | 'ab' | 'c' | 1 |
      | 1 | 23 | 2 |
      | 12 | 3 | 1 |
    And no side effects

  Scenario: [3] Rows that differ in one late column
    Given an empty graph
    When executing query: UNWIND [1, 2, 1] AS x UNWIND [3, 4] AS y RETURN DISTINCT 0 AS a, 0 AS b, x, 0 AS c, y
    Then the result should be, in any order:
      | a | b | x | c | y |
      | 0 | 0 | 1 | 0 | 3 |
      | 0 | 0 | 1 | 0 | 4 |
      | 0 | 0 | 2 | 0 | 3 |
      | 0 | 0 | 2 | 0 | 4 |
    And no side effects

  Scenario: [4] Rows that differ in one late column
    Given an empty graph
    When executing query: UNWIND [1, 2, 1] AS x UNWIND [3, 4] AS y RETURN 0 AS a, 0 AS b, x, 0 AS c, y, count(*)
    Then the result should be, in any order:
      | a | b | x | c | y | count(*) |
      | 0 | 0 | 1 | 0 | 3 | 2 |
      | 0 | 0 | 1 | 0 | 4 | 2 |
      | 0 | 0 | 2 | 0 | 3 | 1 |
      | 0 | 0 | 2 | 0 | 4 | 1 |
    And no side effects

  Scenario: [5] Rows with their values swapped
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [null, 1], [1, null], [null, 1]] AS r RETURN DISTINCT r[0] AS x, r[1] AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 1 | null |
      | 2 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [6] Rows with their values swapped
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [null, 1], [1, null], [null, 1]] AS r RETURN r[0] AS x, r[1] AS y, count(*)
    Then the result should be, in any order:
      | x | y | count(*) |
      | 1 | 2 | 1 |
      | 1 | null | 1 |
      | 2 | 1 | 1 |
      | null | 1 | 2 |
    And no side effects

  Scenario: [7] Rows with their values swapped
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [null, 1], [1, null], [null, 1]] AS r RETURN r[0] AS x, r[1] AS y UNION RETURN 1 AS x, null AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 1 | null |
      | 2 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [8] Nodes that look alike
    Given an empty graph
    When executing query: CREATE (a:N), (b:N) WITH a, b UNWIND [a, b, a] AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | (:N) |
      | (:N) |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |

  Scenario: [9] Nodes that look alike
    Given an empty graph
    When executing query: CREATE (a:N), (b:N) WITH a, b UNWIND [a, b, a] AS x RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | (:N) | 1 |
      | (:N) | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |

  Scenario: [10] Nodes that look alike
    Given an empty graph
    When executing query: CREATE (a:N), (b:N) WITH a, b UNWIND [a, b, a] AS x RETURN count(DISTINCT x), a = b, b IN [a]
    Then the result should be, in any order:
      | count(DISTINCT x) | a = b | b IN [a] |
      | 2 | false | false |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |

  Scenario: [11] Nodes that look alike
    Given an empty graph
    When executing query: CREATE (a:N), (b:N) WITH a, b UNWIND [a, b, a] AS x RETURN DISTINCT [x] AS y
    Then the result should be, in any order:
      | y |
      | [(:N)] |
      | [(:N)] |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |

  Scenario: [12] Nodes that look alike
    Given an empty graph
    When executing query: CREATE (a:N), (b:N) WITH a, b UNWIND [a, b, a] AS x RETURN DISTINCT {i: x} AS y
    Then the result should be, in any order:
      | y |
      | {i: (:N)} |
      | {i: (:N)} |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |

  Scenario: [13] Relationships that look alike
    Given the fan graph
    When executing query: MATCH ()-[r]-() RETURN DISTINCT r
    Then the result should be, in any order:
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T] |
      | [:U {w: 1}] |
      | [:U {w: 1}] |
      | [:V {w: 2}] |
    And no side effects

  Scenario: [14] Relationships that look alike
    Given the fan graph
    When executing query: MATCH ()-[r]-() RETURN r, count(*)
    Then the result should be, in any order:
      | r | count(*) |
      | [:T {w: 1}] | 2 |
      | [:T {w: 1}] | 2 |
      | [:T {w: 1}] | 2 |
      | [:T {w: 2}] | 2 |
      | [:T] | 2 |
      | [:U {w: 1}] | 1 |
      | [:U {w: 1}] | 2 |
      | [:V {w: 2}] | 2 |
    And no side effects

  Scenario: [15] Relationships that look alike
    Given the fan graph
    When executing query: MATCH ()-[r]-() RETURN count(DISTINCT r), size(collect(DISTINCT r))
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT r) | size(collect(DISTINCT r)) |
      | 8 | 8 |
    And no side effects

  Scenario: [16] Relationships that look alike
    Given the fan graph
    When executing query: MATCH ()-[r]-() RETURN r UNION MATCH ()-[r:T]->() RETURN r
    Then the result should be, in any order:
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T] |
      | [:U {w: 1}] |
      | [:U {w: 1}] |
      | [:V {w: 2}] |
    And no side effects

  Scenario: [17] Paths that look alike
    Given the fan graph
    When executing query: MATCH p = ()-[:T]-({k: 1}) UNWIND [1, 2] AS x RETURN DISTINCT p
    Then the result should be, in any order:
      | p |
      | <(:A {k: 3, s: 'ab', v: 3})-[:T {w: 1}]->(:A:B {k: 1, s: 'aba', v: 2})> |
      | <(:A {k: 3, s: 'ab', v: 3})-[:T {w: 1}]->(:A:B {k: 1, s: 'aba', v: 2})> |
      | <(:A {k: 5, s: 'ab', v: 2})-[:T {w: 2}]->(:A:B {k: 1, s: 'aba', v: 2})> |
      | <(:B {k: 2})<-[:T]-(:A:B {k: 1, s: 'aba', v: 2})> |
      | <(:B {k: 4, s: 'ba', v: 1})<-[:T {w: 1}]-(:A:B {k: 1, s: 'aba', v: 2})> |
    And no side effects

  Scenario: [18] Paths that look alike
    Given the fan graph
    When executing query: MATCH p = ()-[:T]-({k: 1}) UNWIND [1, 2] AS x RETURN p, count(*)
    Then the result should be, in any order:
      | p | count(*) |
      | <(:A {k: 3, s: 'ab', v: 3})-[:T {w: 1}]->(:A:B {k: 1, s: 'aba', v: 2})> | 2 |
      | <(:A {k: 3, s: 'ab', v: 3})-[:T {w: 1}]->(:A:B {k: 1, s: 'aba', v: 2})> | 2 |
      | <(:A {k: 5, s: 'ab', v: 2})-[:T {w: 2}]->(:A:B {k: 1, s: 'aba', v: 2})> | 2 |
      | <(:B {k: 2})<-[:T]-(:A:B {k: 1, s: 'aba', v: 2})> | 2 |
      | <(:B {k: 4, s: 'ba', v: 1})<-[:T {w: 1}]-(:A:B {k: 1, s: 'aba', v: 2})> | 2 |
    And no side effects

  Scenario: [19] Paths that look alike
    Given the fan graph
    When executing query: MATCH p = ()-[:T]-({k: 1}) UNWIND [1, 2] AS x RETURN count(DISTINCT p)
    Then the result should be, in any order:
      | count(DISTINCT p) |
      | 5 |
    And no side effects

  Scenario: [20] Paths that look alike
    Given the fan graph
    When executing query: MATCH p = ()-[:T]-({k: 1}) UNWIND [1, 2] AS x RETURN DISTINCT nodes(p) AS l
    Then the result should be, in any order:
      | l |
      | [(:A {k: 3, s: 'ab', v: 3}), (:A:B {k: 1, s: 'aba', v: 2})] |
      | [(:A {k: 5, s: 'ab', v: 2}), (:A:B {k: 1, s: 'aba', v: 2})] |
      | [(:B {k: 2}), (:A:B {k: 1, s: 'aba', v: 2})] |
      | [(:B {k: 4, s: 'ba', v: 1}), (:A:B {k: 1, s: 'aba', v: 2})] |
    And no side effects

  Scenario: [21] Paths that look alike
    Given the fan graph
    When executing query: MATCH p = ()-[:T]-({k: 1}) UNWIND [1, 2] AS x RETURN DISTINCT relationships(p) AS l
    Then the result should be, in any order:
      | l |
      | [[:T {w: 1}]] |
      | [[:T {w: 1}]] |
      | [[:T {w: 1}]] |
      | [[:T {w: 2}]] |
      | [[:T]] |
    And no side effects

  Scenario: [22] A path and its reverse
    Given the fan graph
    When executing query: MATCH p = ()-[:T]-() RETURN count(DISTINCT p), count(DISTINCT relationships(p))
    Then the result should be, in any order:
      | count(DISTINCT p) | count(DISTINCT relationships(p)) |
      | 10 | 5 |
    And no side effects

  Scenario: [23] A node and a relationship
    Given the fan graph
    When executing query: MATCH (a)-[r]->() UNWIND [a, r] AS x RETURN count(DISTINCT x)
    Then the result should be, in any order:
      | count(DISTINCT x) |
      | 13 |
    And no side effects

  Scenario: [24] An element and its properties
    Given the fan graph
    When executing query: MATCH (a) UNWIND [a, properties(a)] AS x RETURN count(DISTINCT x)
    Then the result should be, in any order:
      | count(DISTINCT x) |
      | 10 |
    And no side effects
