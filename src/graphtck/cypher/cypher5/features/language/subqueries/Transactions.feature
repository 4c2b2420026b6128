# Written by scripts/make_language.py. The next new case is [37].
Feature: CALL IN TRANSACTIONS

  Scenario: [1] Every row is run once, in batches
    Given an empty graph
    And parameters are:
      | size | 4 |
    When executing query: UNWIND range(1, 5) AS k CALL (k) { CREATE (t:T {k: k}) RETURN t.k * 2 AS d } IN TRANSACTIONS  RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 6 |
      | 4 | 8 |
      | 5 | 10 |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [2] Every row is run once, in batches
    Given an empty graph
    And parameters are:
      | size | 4 |
    When executing query: UNWIND range(1, 5) AS k CALL (k) { CREATE (t:T {k: k}) RETURN t.k * 2 AS d } IN TRANSACTIONS OF 1 ROW RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 6 |
      | 4 | 8 |
      | 5 | 10 |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [3] Every row is run once, in batches
    Given an empty graph
    And parameters are:
      | size | 4 |
    When executing query: UNWIND range(1, 5) AS k CALL (k) { CREATE (t:T {k: k}) RETURN t.k * 2 AS d } IN TRANSACTIONS OF 2 ROWS RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 6 |
      | 4 | 8 |
      | 5 | 10 |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [4] Every row is run once, in batches
    Given an empty graph
    And parameters are:
      | size | 4 |
    When executing query: UNWIND range(1, 5) AS k CALL (k) { CREATE (t:T {k: k}) RETURN t.k * 2 AS d } IN TRANSACTIONS OF 5 ROWS RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 6 |
      | 4 | 8 |
      | 5 | 10 |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [5] Every row is run once, in batches
    Given an empty graph
    And parameters are:
      | size | 4 |
    When executing query: UNWIND range(1, 5) AS k CALL (k) { CREATE (t:T {k: k}) RETURN t.k * 2 AS d } IN TRANSACTIONS OF 1 + 2 ROWS RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 6 |
      | 4 | 8 |
      | 5 | 10 |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [6] Every row is run once, in batches
    Given an empty graph
    And parameters are:
      | size | 4 |
    When executing query: UNWIND range(1, 5) AS k CALL (k) { CREATE (t:T {k: k}) RETURN t.k * 2 AS d } IN TRANSACTIONS OF $size ROWS RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 6 |
      | 4 | 8 |
      | 5 | 10 |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [7] Batches of any kind of subquery
    Given the club graph
    When executing query: UNWIND [1, 2, 3] AS k CALL { WITH k CREATE (:T {k: k}) } IN TRANSACTIONS OF 2 ROWS
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {k: 1}) |
      | (:T {k: 2}) |
      | (:T {k: 3}) |

  Scenario: [8] Batches of any kind of subquery
    Given the club graph
    When executing query: UNWIND [] AS k CALL (k) { CREATE (:T) } IN TRANSACTIONS RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 0 |
    And no side effects
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |

  Scenario: [9] Batches of any kind of subquery
    Given the club graph
    When executing query: CALL { CREATE (:T) } IN TRANSACTIONS
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T) |

  Scenario: [10] Batches of any kind of subquery
    Given the club graph
    When executing query: UNWIND [1, 1, 2, 1, 2] AS k CALL (k) { MERGE (t:T {k: k}) SET t.c = coalesce(t.c, 0) + 1 } IN TRANSACTIONS OF 2 ROWS
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {c: 2, k: 2}) |
      | (:T {c: 3, k: 1}) |

  Scenario: [11] Batches of any kind of subquery
    Given the club graph
    When executing query: UNWIND [0, 2, null] AS k CALL (k) { MATCH (n:P {v: k}) RETURN n.id AS id } IN TRANSACTIONS OF 1 ROW RETURN k, id
    Then the result should be, in any order:
      | k | id |
      | 2 | 2 |
      | 2 | 3 |
    And no side effects
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |

  Scenario: [12] Batches of any kind of subquery
    Given the club graph
    When executing query: UNWIND [0, 2] AS k OPTIONAL CALL (k) { MATCH (n:P {v: k}) RETURN n.id AS id } IN TRANSACTIONS RETURN k, id
    Then the result should be, in any order:
      | k | id |
      | 0 | null |
      | 2 | 2 |
      | 2 | 3 |
    And no side effects
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |

  Scenario: [13] Batches of any kind of subquery
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 2 ROWS
    Then the result should be empty
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 10 |
      | -labels | 1 |
      | -properties | 26 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |

  Scenario: [14] Batches of any kind of subquery
    Given the club graph
    When executing query: UNWIND [1, 2, 3] AS k CALL (k) { CREATE (:T {k: k}) } IN TRANSACTIONS OF 2 ROWS CALL (k) { MATCH (t:T {k: k}) SET t.j = -k } IN TRANSACTIONS OF 1 ROW
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {j: -1, k: 1}) |
      | (:T {j: -2, k: 2}) |
      | (:T {j: -3, k: 3}) |

  Scenario: [15] Batches of any kind of subquery
    Given the club graph
    When executing query: UNWIND [1, 2, 3] AS k CALL (k) { CREATE (:T {k: k}) } IN TRANSACTIONS OF 1 ROW RETURN 1 AS one LIMIT 1
    Then the result should be, in any order:
      | one |
      | 1 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {k: 1}) |
      | (:T {k: 2}) |
      | (:T {k: 3}) |

  Scenario: [16] Batches of any kind of subquery
    Given the club graph
    When executing query: UNWIND [1, 2, 3] AS k CALL (k) { CREATE (:T {k: k}) } IN 2 CONCURRENT TRANSACTIONS OF 1 ROW RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {k: 1}) |
      | (:T {k: 2}) |
      | (:T {k: 3}) |

  Scenario: [17] Batches of any kind of subquery
    Given the club graph
    When executing query: UNWIND [1, 2, 3] AS k CALL (k) { CREATE (:T {k: k}) } IN CONCURRENT TRANSACTIONS
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {k: 1}) |
      | (:T {k: 2}) |
      | (:T {k: 3}) |

  Scenario: [18] More rows than one batch holds by default
    Given an empty graph
    When executing query: UNWIND range(1, 1001) AS k CALL (k) { RETURN k * 2 AS d } IN TRANSACTIONS RETURN count(*) AS c, sum(d) AS s
    Then the result should be, in any order:
      | c | s |
      | 1001 | 1003002 |
    And no side effects

  Scenario: [19] A failed batch is undone, and those before it stay
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 0, 5] AS k CALL (k) { CREATE (:T {k: k, x: 1 / k}) } IN TRANSACTIONS OF 2 ROWS
    Then a ArithmeticError should be raised at any time: DivisionByZero
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |

  Scenario: [20] A failed batch is undone, and those before it stay
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 0, 5] AS k CALL (k) { CREATE (:T {k: k, x: 1 / k}) } IN TRANSACTIONS
    Then a ArithmeticError should be raised at any time: DivisionByZero
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |

  Scenario: [21] A failed batch is undone, and those before it stay
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 0, 5] AS k CALL (k) { CREATE (:T {k: k, x: 1 / k}) } IN TRANSACTIONS OF 2 ROWS ON ERROR FAIL
    Then a ArithmeticError should be raised at any time: DivisionByZero
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |

  Scenario: [22] A failed batch is undone, and those before it stay
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 0, 5] AS k CALL (k) { CREATE (:T {k: k, x: 1 / k}) } IN TRANSACTIONS ON ERROR FAIL
    Then a ArithmeticError should be raised at any time: DivisionByZero
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |

  Scenario: [23] ON ERROR CONTINUE
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 0, 5] AS k CALL (k) { CREATE (t:T {k: k, x: 6 / k}) RETURN t.x AS x } IN TRANSACTIONS OF 2 ROWS ON ERROR CONTINUE RETURN k, x
    Then the result should be, in any order:
      | k | x |
      | 0 | null |
      | 1 | 6 |
      | 2 | 3 |
      | 3 | null |
      | 5 | 1 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
      | 5 |

  Scenario: [24] ON ERROR CONTINUE
    Given an empty graph
    When executing query: UNWIND [0, 1, 0, 2] AS k CALL (k) { CREATE (:T {k: k, x: 6 / k}) } IN TRANSACTIONS OF 1 ROW ON ERROR CONTINUE RETURN k
    Then the result should be, in any order:
      | k |
      | 0 |
      | 0 |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |

  Scenario: [25] ON ERROR CONTINUE
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS k CALL (k) { CREATE (:T {k: k}) } IN TRANSACTIONS OF 2 ROWS ON ERROR CONTINUE RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
      | 3 |

  Scenario: [26] ON ERROR CONTINUE
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 0, 5] AS k CALL (k) { CREATE (:T {k: k, x: 6 / k}) } IN TRANSACTIONS OF 2 ROWS ON ERROR CONTINUE REPORT STATUS AS s RETURN k, s.started AS started, s.committed AS committed, s.errorMessage IS NULL AS fine
    Then the result should be, in any order:
      | k | started | committed | fine |
      | 0 | true | false | false |
      | 1 | true | true | true |
      | 2 | true | true | true |
      | 3 | true | false | false |
      | 5 | true | true | true |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
      | 5 |

  Scenario: [27] ON ERROR CONTINUE
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS k CALL (k) { CREATE (:T {k: k}) } IN TRANSACTIONS REPORT STATUS AS s ON ERROR CONTINUE OF 2 ROWS RETURN count(DISTINCT s.transactionId) AS batches
    Then the result should be, in any order:
      | batches |
      | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
      | 3 |

  Scenario: [28] ON ERROR BREAK
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 0, 5] AS k CALL (k) { CREATE (t:T {k: k, x: 6 / k}) RETURN t.x AS x } IN TRANSACTIONS OF 2 ROWS ON ERROR BREAK RETURN k, x
    Then the result should be, in any order:
      | k | x |
      | 0 | null |
      | 1 | 6 |
      | 2 | 3 |
      | 3 | null |
      | 5 | null |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |

  Scenario: [29] ON ERROR BREAK
    Given an empty graph
    When executing query: UNWIND [0, 1, 0, 2] AS k CALL (k) { CREATE (:T {k: k, x: 6 / k}) } IN TRANSACTIONS OF 1 ROW ON ERROR BREAK RETURN k
    Then the result should be, in any order:
      | k |
      | 0 |
      | 0 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |

  Scenario: [30] ON ERROR BREAK
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS k CALL (k) { CREATE (:T {k: k}) } IN TRANSACTIONS OF 2 ROWS ON ERROR BREAK RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
      | 3 |

  Scenario: [31] ON ERROR BREAK
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 0, 5] AS k CALL (k) { CREATE (:T {k: k, x: 6 / k}) } IN TRANSACTIONS OF 2 ROWS ON ERROR BREAK REPORT STATUS AS s RETURN k, s.started AS started, s.committed AS committed, s.errorMessage IS NULL AS fine
    Then the result should be, in any order:
      | k | started | committed | fine |
      | 0 | true | false | false |
      | 1 | true | true | true |
      | 2 | true | true | true |
      | 3 | true | false | false |
      | 5 | false | false | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |

  Scenario: [32] ON ERROR BREAK
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS k CALL (k) { CREATE (:T {k: k}) } IN TRANSACTIONS REPORT STATUS AS s ON ERROR BREAK OF 2 ROWS RETURN count(DISTINCT s.transactionId) AS batches
    Then the result should be, in any order:
      | batches |
      | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (t:T) RETURN t.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
      | 3 |

  Scenario: [33] Where IN TRANSACTIONS cannot stand
    Given an empty graph
    When executing query: CALL { CALL { CREATE (:T) } IN TRANSACTIONS } IN TRANSACTIONS
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [34] Where IN TRANSACTIONS cannot stand
    Given an empty graph
    When executing query: CREATE (:U) WITH 1 AS one CALL { CREATE (:T) } IN TRANSACTIONS
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [35] Where IN TRANSACTIONS cannot stand
    Given an empty graph
    When executing query: CALL { CREATE (:T) } IN TRANSACTIONS REPORT STATUS AS s RETURN s
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [36] Where IN TRANSACTIONS cannot stand
    Given an empty graph
    When executing query: CALL { CREATE (:T) } IN TRANSACTIONS OF 0 ROWS
    Then a SyntaxError should be raised at any time: InvalidArgumentValue
