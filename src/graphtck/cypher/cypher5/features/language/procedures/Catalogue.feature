# Written by scripts/make_language.py. The next new case is [15].
Feature: Procedures that say what the graph holds

  Scenario: [1] The labels, types and keys in use
    Given the club graph
    When executing query: CALL db.labels() YIELD label WHERE label IN ['P', 'Q', 'C', 'K', 'Absent'] RETURN label
    Then the result should be, in any order:
      | label |
      | 'C' |
      | 'P' |
      | 'Q' |
    And no side effects

  Scenario: [2] The labels, types and keys in use
    Given the club graph
    When executing query: CALL db.relationshipTypes() YIELD relationshipType AS t WHERE t IN ['K', 'L', 'S', 'P', 'Absent'] RETURN t
    Then the result should be, in any order:
      | t |
      | 'K' |
      | 'L' |
      | 'S' |
    And no side effects

  Scenario: [3] The labels, types and keys in use
    Given the club graph
    When executing query: CALL db.propertyKeys() YIELD propertyKey AS k WHERE k IN ['name', 'w', 'P'] RETURN k
    Then the result should be, in any order:
      | k |
      | 'name' |
      | 'w' |
    And no side effects

  Scenario: [4] The labels, types and keys in use
    Given the club graph
    When executing query: CALL db.labels() YIELD label MATCH (n) WHERE label IN labels(n) RETURN label, count(n) AS c
    Then the result should be, in any order:
      | label | c |
      | 'C' | 2 |
      | 'P' | 5 |
      | 'Q' | 3 |
    And no side effects

  Scenario: [5] The labels, types and keys in use
    Given the club graph
    When executing query: UNWIND ['P', 'P', 'Absent'] AS l OPTIONAL CALL db.labels() YIELD label WHERE label = l RETURN l, label
    Then the result should be, in any order:
      | l | label |
      | 'Absent' | null |
      | 'P' | 'P' |
      | 'P' | 'P' |
    And no side effects

  Scenario: [6] The labels, types and keys in use
    Given the club graph
    When executing query: UNWIND ['P', 'Absent'] AS l CALL (l) { CALL db.labels() YIELD label WHERE label = l RETURN count(*) AS c } RETURN l, c
    Then the result should be, in any order:
      | l | c |
      | 'Absent' | 0 |
      | 'P' | 1 |
    And no side effects

  Scenario: [7] The labels, types and keys in use
    Given the club graph
    When executing query: CALL db.schema.nodeTypeProperties() YIELD nodeLabels, propertyName, mandatory WHERE 'P' IN nodeLabels RETURN nodeLabels, propertyName, mandatory
    Then the result should be, in any order (ignoring element order for lists):
      | nodeLabels | propertyName | mandatory |
      | ['P', 'Q'] | 'g' | true |
      | ['P', 'Q'] | 'id' | true |
      | ['P', 'Q'] | 'name' | true |
      | ['P', 'Q'] | 'v' | true |
      | ['P'] | 'g' | false |
      | ['P'] | 'id' | true |
      | ['P'] | 'name' | true |
      | ['P'] | 'v' | false |
    And no side effects

  Scenario: [8] The labels, types and keys in use
    Given the club graph
    When executing query: CALL db.schema.relTypeProperties() YIELD propertyName, mandatory RETURN propertyName, mandatory
    Then the result should be, in any order:
      | propertyName | mandatory |
      | 'w' | false |
      | 'w' | false |
      | 'w' | true |
    And no side effects

  Scenario: [9] A label or a type that has gone is not listed
    Given the club graph
    And having executed: MATCH (n:Q)-[r]-() REMOVE n:Q WITH count(*) AS c MATCH ()-[s:S]->() DELETE s
    When executing query: CALL db.labels() YIELD label WHERE label IN ['P', 'Q'] RETURN label
    Then the result should be, in any order:
      | label |
      | 'P' |
    And no side effects

  Scenario: [10] A label or a type that has gone is not listed
    Given the club graph
    And having executed: MATCH (n:Q)-[r]-() REMOVE n:Q WITH count(*) AS c MATCH ()-[s:S]->() DELETE s
    When executing query: CALL db.relationshipTypes() YIELD relationshipType AS t WHERE t IN ['K', 'S'] RETURN t
    Then the result should be, in any order:
      | t |
      | 'K' |
    And no side effects

  Scenario: [11] A procedure without outputs keeps each row
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    When executing query: UNWIND [1, 1, 2] AS k CALL db.awaitIndex('tck_i') RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [12] A procedure without outputs keeps each row
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    When executing query: UNWIND [1, 1, 2] AS k CALL db.awaitIndex('tck_i', 30) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [13] A procedure without outputs keeps each row
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    When executing query: UNWIND [1, 1, 2] AS k CALL db.awaitIndexes() RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [14] A procedure without outputs keeps each row
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    When executing query: UNWIND [1, 1, 2] AS k CALL db.awaitIndexes(30) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
