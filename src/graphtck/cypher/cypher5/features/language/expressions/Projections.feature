# Written by scripts/make_language.py. The next new case is [30].
Feature: Map projections

  Scenario: [1] A projection of nothing
    Given the club graph
    When executing query: MATCH (n) WHERE n.id IN [1, 4, 8] WITH n, 7 AS k RETURN n {} AS x
    Then the result should be, in any order:
      | x |
      | {} |
      | {} |
      | {} |
    And no side effects

  Scenario: [2] A projection of nothing
    Given the club graph
    When executing query: UNWIND [{id: 1, v: null, z: [1]}, {}, null] AS n WITH n, 7 AS k RETURN n {} AS x
    Then the result should be, in any order:
      | x |
      | null |
      | {} |
      | {} |
    And no side effects

  Scenario: [3] A projection of keys
    Given the club graph
    When executing query: MATCH (n) WHERE n.id IN [1, 4, 8] WITH n, 7 AS k RETURN n {.id, .v} AS x
    Then the result should be, in any order:
      | x |
      | {id: 1, v: 1} |
      | {id: 4, v: null} |
      | {id: 8, v: null} |
    And no side effects

  Scenario: [4] A projection of keys
    Given the club graph
    When executing query: UNWIND [{id: 1, v: null, z: [1]}, {}, null] AS n WITH n, 7 AS k RETURN n {.id, .v} AS x
    Then the result should be, in any order:
      | x |
      | null |
      | {id: 1, v: null} |
      | {id: null, v: null} |
    And no side effects

  Scenario: [5] A projection of a key that is absent
    Given the club graph
    When executing query: MATCH (n) WHERE n.id IN [1, 4, 8] WITH n, 7 AS k RETURN n {.absent} AS x
    Then the result should be, in any order:
      | x |
      | {absent: null} |
      | {absent: null} |
      | {absent: null} |
    And no side effects

  Scenario: [6] A projection of a key that is absent
    Given the club graph
    When executing query: UNWIND [{id: 1, v: null, z: [1]}, {}, null] AS n WITH n, 7 AS k RETURN n {.absent} AS x
    Then the result should be, in any order:
      | x |
      | null |
      | {absent: null} |
      | {absent: null} |
    And no side effects

  Scenario: [7] A projection of all keys
    Given the club graph
    When executing query: MATCH (n) WHERE n.id IN [1, 4, 8] WITH n, 7 AS k RETURN n {.*} AS x
    Then the result should be, in any order:
      | x |
      | {g: 'x', id: 1, name: 'Ann', v: 1} |
      | {g: 'y', id: 4, name: 'Di'} |
      | {id: 8} |
    And no side effects

  Scenario: [8] A projection of all keys
    Given the club graph
    When executing query: UNWIND [{id: 1, v: null, z: [1]}, {}, null] AS n WITH n, 7 AS k RETURN n {.*} AS x
    Then the result should be, in any order:
      | x |
      | null |
      | {id: 1, v: null, z: [1]} |
      | {} |
    And no side effects

  Scenario: [9] A projection of all keys and one that may be absent
    Given the club graph
    When executing query: MATCH (n) WHERE n.id IN [1, 4, 8] WITH n, 7 AS k RETURN n {.*, .v} AS x
    Then the result should be, in any order:
      | x |
      | {g: 'x', id: 1, name: 'Ann', v: 1} |
      | {g: 'y', id: 4, name: 'Di', v: null} |
      | {id: 8, v: null} |
    And no side effects

  Scenario: [10] A projection of all keys and one that may be absent
    Given the club graph
    When executing query: UNWIND [{id: 1, v: null, z: [1]}, {}, null] AS n WITH n, 7 AS k RETURN n {.*, .v} AS x
    Then the result should be, in any order:
      | x |
      | null |
      | {id: 1, v: null, z: [1]} |
      | {v: null} |
    And no side effects

  Scenario: [11] A projection of all keys and a new value
    Given the club graph
    When executing query: MATCH (n) WHERE n.id IN [1, 4, 8] WITH n, 7 AS k RETURN n {.*, id: 0, v: null} AS x
    Then the result should be, in any order:
      | x |
      | {g: 'x', id: 0, name: 'Ann', v: null} |
      | {g: 'y', id: 0, name: 'Di', v: null} |
      | {id: 0, v: null} |
    And no side effects

  Scenario: [12] A projection of all keys and a new value
    Given the club graph
    When executing query: UNWIND [{id: 1, v: null, z: [1]}, {}, null] AS n WITH n, 7 AS k RETURN n {.*, id: 0, v: null} AS x
    Then the result should be, in any order:
      | x |
      | null |
      | {id: 0, v: null, z: [1]} |
      | {id: 0, v: null} |
    And no side effects

  Scenario: [13] A projection of a new value and all keys
    Given the club graph
    When executing query: MATCH (n) WHERE n.id IN [1, 4, 8] WITH n, 7 AS k RETURN n {id: 0, .*} AS x
    Then the result should be, in any order:
      | x |
      | {g: 'x', id: 0, name: 'Ann', v: 1} |
      | {g: 'y', id: 0, name: 'Di'} |
      | {id: 0} |
    And no side effects

  Scenario: [14] A projection of a new value and all keys
    Given the club graph
    When executing query: UNWIND [{id: 1, v: null, z: [1]}, {}, null] AS n WITH n, 7 AS k RETURN n {id: 0, .*} AS x
    Then the result should be, in any order:
      | x |
      | null |
      | {id: 0, v: null, z: [1]} |
      | {id: 0} |
    And no side effects

  Scenario: [15] A projection of a variable and an expression
    Given the club graph
    When executing query: MATCH (n) WHERE n.id IN [1, 4, 8] WITH n, 7 AS k RETURN n {k, sum: n.id + k} AS x
    Then the result should be, in any order:
      | x |
      | {k: 7, sum: 11} |
      | {k: 7, sum: 15} |
      | {k: 7, sum: 8} |
    And no side effects

  Scenario: [16] A projection of a variable and an expression
    Given the club graph
    When executing query: UNWIND [{id: 1, v: null, z: [1]}, {}, null] AS n WITH n, 7 AS k RETURN n {k, sum: n.id + k} AS x
    Then the result should be, in any order:
      | x |
      | null |
      | {k: 7, sum: 8} |
      | {k: 7, sum: null} |
    And no side effects

  Scenario: [17] A projection of a relationship, of null, and within another
    Given the club graph
    When executing query: MATCH ()-[r:L]->() RETURN r {.*, type: type(r)} AS x
    Then the result should be, in any order:
      | x |
      | {type: 'L', w: 1} |
      | {type: 'L', w: 4} |
      | {type: 'L'} |
      | {type: 'L'} |
    And no side effects

  Scenario: [18] A projection of a relationship, of null, and within another
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:L]->(c) RETURN n {.id, link: r {.w}, city: c {.name}} AS x
    Then the result should be, in any order:
      | x |
      | {city: null, id: 4, link: null} |
      | {city: null, id: 5, link: null} |
      | {city: {name: 'Oslo'}, id: 1, link: {w: 4}} |
      | {city: {name: 'Oslo'}, id: 2, link: {w: 1}} |
      | {city: {name: 'Rome'}, id: 3, link: {w: null}} |
    And no side effects

  Scenario: [19] A projection of a relationship, of null, and within another
    Given the club graph
    When executing query: MATCH (n:P) RETURN n {.id, knows: [(n)-[:K]->(m) | m {.name}]} AS x
    Then the result should be, in any order (ignoring element order for lists):
      | x |
      | {id: 1, knows: [{name: 'Bob'}, {name: 'Bob'}, {name: 'Cy'}]} |
      | {id: 2, knows: [{name: 'Cy'}]} |
      | {id: 3, knows: [{name: 'Ann'}, {name: 'Di'}]} |
      | {id: 4, knows: []} |
      | {id: 5, knows: []} |
    And no side effects

  Scenario: [20] A projection of a relationship, of null, and within another
    Given the club graph
    When executing query: MATCH (n:C) RETURN n {.name}
    Then the result should be, in any order:
      | n |
      | {name: 'Oslo'} |
      | {name: 'Rome'} |
    And no side effects

  Scenario: [21] A projection of a relationship, of null, and within another
    Given the club graph
    When executing query: MATCH (n:C) WITH n {.id} AS m RETURN m {.*, .name} AS x
    Then the result should be, in any order:
      | x |
      | {id: 6, name: null} |
      | {id: 7, name: null} |
    And no side effects

  Scenario: [22] A projection of a relationship, of null, and within another
    Given the club graph
    When executing query: MATCH (n:C) RETURN n {n} AS x
    Then the result should be, in any order:
      | x |
      | {n: (:C {id: 6, name: 'Oslo'})} |
      | {n: (:C:Q {id: 7, name: 'Rome', v: 2})} |
    And no side effects

  Scenario: [23] A projection of a relationship, of null, and within another
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(m) RETURN n.id AS id, n.g AS g, collect(DISTINCT m {.v}) = [{v: 2}] AS x
    Then the result should be, in any order:
      | id | g | x |
      | 1 | 'x' | true |
      | 2 | 'x' | true |
      | 3 | 'y' | false |
    And no side effects

  Scenario: [24] A projection of a relationship, of null, and within another
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(m) WITH n, count(m) AS c RETURN n {.id, c} AS x
    Then the result should be, in any order:
      | x |
      | {c: 1, id: 2} |
      | {c: 2, id: 3} |
      | {c: 3, id: 1} |
    And no side effects

  Scenario: [25] A projection of a relationship, of null, and within another
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, n {.v, .g} = {v: 2, g: 'x'} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [26] A projection is a copy
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n {.*} AS before SET n.name = 'new' RETURN before, n {.*} AS after
    Then the result should be, in any order:
      | before | after |
      | {id: 6, name: 'Oslo'} | {id: 6, name: 'new'} |
      | {id: 7, name: 'Rome', v: 2} | {id: 7, name: 'new', v: 2} |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |

  Scenario: [27] A projection is a copy
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n {.*, z: 1} AS m RETURN n, m
    Then the result should be, in any order:
      | n | m |
      | (:C {id: 6, name: 'Oslo'}) | {id: 6, name: 'Oslo', z: 1} |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) | {id: 7, name: 'Rome', v: 2, z: 1} |
    And no side effects

  Scenario: [28] A projection is a copy
    Given the club graph
    When executing query: MATCH (n:C) CREATE (t:T) SET t = n {.name, .v} RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {name: 'Oslo'}) |
      | (:T {name: 'Rome', v: 2}) |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [29] A projection is a copy
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n {.name} AS m DETACH DELETE n RETURN m
    Then the result should be, in any order:
      | m |
      | {name: 'Oslo'} |
      | {name: 'Rome'} |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 4 |
      | -labels | 1 |
      | -properties | 7 |
