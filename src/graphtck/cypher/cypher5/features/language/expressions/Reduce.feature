# Written by scripts/make_language.py. The next new case is [24].
Feature: reduce

  Scenario: [1] reduce folds from the left, starting at its first value
    Given an empty graph
    When executing query: UNWIND [[1, 2, 3], [4], [2, 2], [], null, [1, null]] AS l RETURN l, reduce(s = 5, i IN l | s * 10 + i) AS x
    Then the result should be, in any order:
      | l | x |
      | [1, 2, 3] | 5123 |
      | [1, null] | null |
      | [2, 2] | 522 |
      | [4] | 54 |
      | [] | 5 |
      | null | null |
    And no side effects

  Scenario: [2] reduce folds from the left, starting at its first value
    Given an empty graph
    When executing query: RETURN reduce(s = '>', c IN ['a', 'b', 'c'] | c + s + c) AS x
    Then the result should be, in any order:
      | x |
      | 'cba>abc' |
    And no side effects

  Scenario: [3] reduce folds from the left, starting at its first value
    Given an empty graph
    When executing query: RETURN reduce(s = [], i IN [1, 2, 2] | [i] + s) AS x
    Then the result should be, in any order:
      | x |
      | [2, 2, 1] |
    And no side effects

  Scenario: [4] reduce folds from the left, starting at its first value
    Given an empty graph
    When executing query: RETURN reduce(s = 100, i IN range(1, 200) | i - s) AS x
    Then the result should be, in any order:
      | x |
      | 200 |
    And no side effects

  Scenario: [5] reduce folds from the left, starting at its first value
    Given an empty graph
    When executing query: RETURN reduce(s = 1, i IN [0.5, 3] | s * i) AS x
    Then the result should be, in any order:
      | x |
      | 1.5 |
    And no side effects

  Scenario: [6] reduce folds from the left, starting at its first value
    Given an empty graph
    When executing query: RETURN reduce(s = true, i IN [1, 2, 3] | s AND i < 3) AS x
    Then the result should be, in any order:
      | x |
      | false |
    And no side effects

  Scenario: [7] reduce folds from the left, starting at its first value
    Given an empty graph
    When executing query: RETURN reduce(m = {c: 0, last: null}, i IN [5, 6] | {c: m.c + 1, last: i}) AS x
    Then the result should be, in any order:
      | x |
      | {c: 2, last: 6} |
    And no side effects

  Scenario: [8] reduce folds from the left, starting at its first value
    Given an empty graph
    When executing query: UNWIND [1, 2, null] AS k RETURN k, reduce(s = k, i IN [10, 20] | s + i * k) AS x
    Then the result should be, in any order:
      | k | x |
      | 1 | 31 |
      | 2 | 62 |
      | null | null |
    And no side effects

  Scenario: [9] A null does not end reduce
    Given an empty graph
    When executing query: RETURN reduce(s = null, i IN [1, 2] | coalesce(s, 10) + i) AS x
    Then the result should be, in any order:
      | x |
      | 13 |
    And no side effects

  Scenario: [10] A null does not end reduce
    Given an empty graph
    When executing query: RETURN reduce(s = 0, i IN [1, null, 2] | coalesce(s, 100) + i) AS x
    Then the result should be, in any order:
      | x |
      | 102 |
    And no side effects

  Scenario: [11] A null does not end reduce
    Given an empty graph
    When executing query: RETURN reduce(s = 0, i IN [null, null] | s + 1) AS x
    Then the result should be, in any order:
      | x |
      | 2 |
    And no side effects

  Scenario: [12] A null does not end reduce
    Given an empty graph
    When executing query: RETURN reduce(s = null, i IN [] | 1) AS x
    Then the result should be, in any order:
      | x |
      | null |
    And no side effects

  Scenario: [13] The variables of reduce are its own
    Given an empty graph
    When executing query: WITH 7 AS s, [1, 2] AS i RETURN reduce(s = s, i IN i | s + i) AS x, s, i
    Then the result should be, in any order:
      | x | s | i |
      | 10 | 7 | [1, 2] |
    And no side effects

  Scenario: [14] The variables of reduce are its own
    Given an empty graph
    When executing query: RETURN reduce(s = 0, l IN [[1, 2], [], [3]] | s * 100 + reduce(s = 0, i IN l | s * 10 + i)) AS x
    Then the result should be, in any order:
      | x |
      | 120003 |
    And no side effects

  Scenario: [15] The variables of reduce are its own
    Given an empty graph
    When executing query: RETURN reduce(s = 0, i IN [1, 2] | s + reduce(t = s, j IN [i, i] | t + j * i)) AS x
    Then the result should be, in any order:
      | x |
      | 12 |
    And no side effects

  Scenario: [16] The variables of reduce are its own
    Given an empty graph
    When executing query: RETURN [k IN [1, 2, 3] | reduce(s = 1, i IN range(1, k) | s * i)] AS x
    Then the result should be, in any order:
      | x |
      | [1, 2, 6] |
    And no side effects

  Scenario: [17] The variables of reduce are its own
    Given an empty graph
    When executing query: RETURN reduce(s = [], i IN [1, 2, 1, 3] | CASE WHEN any(j IN s WHERE j = i) THEN s ELSE s + i END) AS x
    Then the result should be, in any order:
      | x |
      | [1, 2, 3] |
    And no side effects

  Scenario: [18] The variables of reduce are its own
    Given an empty graph
    When executing query: RETURN reduce(s = 0, i IN [1] | s + i) + s AS x
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [19] reduce over what was matched or collected
    Given the club graph
    And parameters are:
      | list | [1, 2, 3] |
    When executing query: MATCH p = (:P {id: 1})-[:K*0..2]->() RETURN reduce(s = '', n IN nodes(p) | s + n.name) AS x
    Then the result should be, in any order:
      | x |
      | 'Ann' |
      | 'AnnBob' |
      | 'AnnBob' |
      | 'AnnBobCy' |
      | 'AnnBobCy' |
      | 'AnnCy' |
      | 'AnnCyAnn' |
      | 'AnnCyDi' |
    And no side effects

  Scenario: [20] reduce over what was matched or collected
    Given the club graph
    And parameters are:
      | list | [1, 2, 3] |
    When executing query: MATCH (:P {id: 2})-[rs:K*1..2]->() RETURN reduce(s = 0, r IN rs | s + r.w) AS x
    Then the result should be, in any order:
      | x |
      | 3 |
      | 4 |
      | null |
    And no side effects

  Scenario: [21] reduce over what was matched or collected
    Given the club graph
    And parameters are:
      | list | [1, 2, 3] |
    When executing query: MATCH (n:P) RETURN n.g AS g, reduce(s = 0, v IN collect(n.v) | s + v) AS x
    Then the result should be, in any order:
      | g | x |
      | 'x' | 3 |
      | 'y' | 2 |
      | null | 3 |
    And no side effects

  Scenario: [22] reduce over what was matched or collected
    Given the club graph
    And parameters are:
      | list | [1, 2, 3] |
    When executing query: MATCH (n:P) RETURN reduce(s = count(*), i IN $list | s + i) AS x
    Then the result should be, in any order:
      | x |
      | 11 |
    And no side effects

  Scenario: [23] reduce over what was matched or collected
    Given the club graph
    And parameters are:
      | list | [1, 2, 3] |
    When executing query: MATCH (n:P) RETURN n.id AS id, reduce(s = 0, w IN [(n)-[r:K]->() | r.w] | s + w) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 5 |
      | 2 | 3 |
      | 3 | null |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects
