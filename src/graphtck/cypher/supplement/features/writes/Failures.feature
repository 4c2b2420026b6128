Feature: Failures - A failed query changes nothing
  An error after the first write undoes the whole query.

  Scenario: [1] A failure in a later row undoes the earlier rows
    Given an empty graph
    When executing query:
      """
      UNWIND [2, 1, 0] AS x
      CREATE (:A {v: 10 / x})
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [2] A failure in RETURN undoes an update
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1})
      """
    When executing query:
      """
      MATCH (n)
      SET n.v = 0
      RETURN 1 / n.v AS v
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [3] A failure undoes a deletion
    Given an empty graph
    And having executed:
      """
      CREATE (:A)-[:T]->(:B {v: 0})
      """
    When executing query:
      """
      MATCH (a:A)-->(b)
      DETACH DELETE a
      RETURN 1 / b.v AS v
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [4] A failure undoes a change of labels
    Given an empty graph
    And having executed:
      """
      CREATE (:A {v: 0})
      """
    When executing query:
      """
      MATCH (n:A)
      REMOVE n:A
      SET n:B
      RETURN 1 % n.v AS v
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [5] An overflow undoes the other updates
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1}), ({v: 9223372036854775807}), ({v: 2})
      """
    When executing query:
      """
      MATCH (n)
      SET n.v = n.v + 1
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [6] A null key in a later row undoes the earlier merges
    Given an empty graph
    When executing query:
      """
      UNWIND [1, null] AS k
      MERGE (:A {k: k})
      """
    Then a SemanticError should be raised at runtime: MergeReadOwnWrites

  Scenario: [7] An undefined variable stops the query before it writes
    Given an empty graph
    When executing query:
      """
      CREATE (a:A)
      WITH 1 AS one
      RETURN a
      """
    Then a SyntaxError should be raised at compile time: UndefinedVariable
