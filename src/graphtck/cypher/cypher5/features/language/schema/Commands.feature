# Written by scripts/make_language.py. The next new case is [76].
Feature: Creating, dropping and showing indexes and constraints

  Scenario: [1] CREATE INDEX makes what SHOW lists
    Given an empty graph
    When executing query: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [2] CREATE RANGE INDEX makes what SHOW lists
    Given an empty graph
    When executing query: CREATE RANGE INDEX tck_i FOR (n:A) ON (n.k, n.j)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k', 'j'] | null |

  Scenario: [3] CREATE INDEX makes what SHOW lists
    Given an empty graph
    When executing query: CREATE INDEX tck_i FOR ()-[r:R]-() ON (r.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'RELATIONSHIP' | ['R'] | ['k'] | null |

  Scenario: [4] CREATE TEXT INDEX makes what SHOW lists
    Given an empty graph
    When executing query: CREATE TEXT INDEX tck_i FOR (n:A) ON (n.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'TEXT' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [5] CREATE POINT INDEX makes what SHOW lists
    Given an empty graph
    When executing query: CREATE POINT INDEX tck_i FOR ()-[r:R]->() ON (r.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'POINT' | 'RELATIONSHIP' | ['R'] | ['k'] | null |

  Scenario: [6] CREATE FULLTEXT INDEX makes what SHOW lists
    Given an empty graph
    When executing query: CREATE FULLTEXT INDEX tck_i FOR (n:A|B) ON EACH [n.k, n.j]
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'FULLTEXT' | 'NODE' | ['A', 'B'] | ['k', 'j'] | null |

  Scenario: [7] CREATE VECTOR INDEX makes what SHOW lists
    Given an empty graph
    When executing query: CREATE VECTOR INDEX tck_i FOR (n:A) ON n.k OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'VECTOR' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [8] A second INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    When executing query: CREATE INDEX tck_j FOR (n:A) ON (n.k)
    Then a SchemaError should be raised at any time: IndexAlreadyExists
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [9] A second INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    When executing query: CREATE INDEX tck_j IF NOT EXISTS FOR (n:A) ON (n.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [10] A second INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    When executing query: DROP INDEX tck_i
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |

  Scenario: [11] A second RANGE INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE RANGE INDEX tck_i FOR (n:A) ON (n.k, n.j)
    When executing query: CREATE RANGE INDEX tck_j FOR (n:A) ON (n.k, n.j)
    Then a SchemaError should be raised at any time: IndexAlreadyExists
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k', 'j'] | null |

  Scenario: [12] A second RANGE INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE RANGE INDEX tck_i FOR (n:A) ON (n.k, n.j)
    When executing query: CREATE RANGE INDEX tck_j IF NOT EXISTS FOR (n:A) ON (n.k, n.j)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k', 'j'] | null |

  Scenario: [13] A second RANGE INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE RANGE INDEX tck_i FOR (n:A) ON (n.k, n.j)
    When executing query: DROP INDEX tck_i
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |

  Scenario: [14] A second INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR ()-[r:R]-() ON (r.k)
    When executing query: CREATE INDEX tck_j FOR ()-[r:R]-() ON (r.k)
    Then a SchemaError should be raised at any time: IndexAlreadyExists
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'RELATIONSHIP' | ['R'] | ['k'] | null |

  Scenario: [15] A second INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR ()-[r:R]-() ON (r.k)
    When executing query: CREATE INDEX tck_j IF NOT EXISTS FOR ()-[r:R]-() ON (r.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'RELATIONSHIP' | ['R'] | ['k'] | null |

  Scenario: [16] A second INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR ()-[r:R]-() ON (r.k)
    When executing query: DROP INDEX tck_i
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |

  Scenario: [17] A second TEXT INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE TEXT INDEX tck_i FOR (n:A) ON (n.k)
    When executing query: CREATE TEXT INDEX tck_j FOR (n:A) ON (n.k)
    Then a SchemaError should be raised at any time: IndexAlreadyExists
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'TEXT' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [18] A second TEXT INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE TEXT INDEX tck_i FOR (n:A) ON (n.k)
    When executing query: CREATE TEXT INDEX tck_j IF NOT EXISTS FOR (n:A) ON (n.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'TEXT' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [19] A second TEXT INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE TEXT INDEX tck_i FOR (n:A) ON (n.k)
    When executing query: DROP INDEX tck_i
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |

  Scenario: [20] A second POINT INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE POINT INDEX tck_i FOR ()-[r:R]->() ON (r.k)
    When executing query: CREATE POINT INDEX tck_j FOR ()-[r:R]->() ON (r.k)
    Then a SchemaError should be raised at any time: IndexAlreadyExists
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'POINT' | 'RELATIONSHIP' | ['R'] | ['k'] | null |

  Scenario: [21] A second POINT INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE POINT INDEX tck_i FOR ()-[r:R]->() ON (r.k)
    When executing query: CREATE POINT INDEX tck_j IF NOT EXISTS FOR ()-[r:R]->() ON (r.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'POINT' | 'RELATIONSHIP' | ['R'] | ['k'] | null |

  Scenario: [22] A second POINT INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE POINT INDEX tck_i FOR ()-[r:R]->() ON (r.k)
    When executing query: DROP INDEX tck_i
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |

  Scenario: [23] A second FULLTEXT INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE FULLTEXT INDEX tck_i FOR (n:A|B) ON EACH [n.k, n.j]
    When executing query: CREATE FULLTEXT INDEX tck_j FOR (n:A|B) ON EACH [n.k, n.j]
    Then a SchemaError should be raised at any time: IndexAlreadyExists
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'FULLTEXT' | 'NODE' | ['A', 'B'] | ['k', 'j'] | null |

  Scenario: [24] A second FULLTEXT INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE FULLTEXT INDEX tck_i FOR (n:A|B) ON EACH [n.k, n.j]
    When executing query: CREATE FULLTEXT INDEX tck_j IF NOT EXISTS FOR (n:A|B) ON EACH [n.k, n.j]
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'FULLTEXT' | 'NODE' | ['A', 'B'] | ['k', 'j'] | null |

  Scenario: [25] A second FULLTEXT INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE FULLTEXT INDEX tck_i FOR (n:A|B) ON EACH [n.k, n.j]
    When executing query: DROP INDEX tck_i
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |

  Scenario: [26] A second VECTOR INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE VECTOR INDEX tck_i FOR (n:A) ON n.k OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    When executing query: CREATE VECTOR INDEX tck_j FOR (n:A) ON n.k OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    Then a SchemaError should be raised at any time: IndexAlreadyExists
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'VECTOR' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [27] A second VECTOR INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE VECTOR INDEX tck_i FOR (n:A) ON n.k OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    When executing query: CREATE VECTOR INDEX tck_j IF NOT EXISTS FOR (n:A) ON n.k OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'VECTOR' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [28] A second VECTOR INDEX is refused, or left out with IF NOT EXISTS
    Given an empty graph
    And having executed: CREATE VECTOR INDEX tck_i FOR (n:A) ON n.k OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    When executing query: DROP INDEX tck_i
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |

  Scenario: [29] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    Then a SchemaError should be raised at any time: EquivalentSchemaRuleAlreadyExists
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [30] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: CREATE INDEX tck_i FOR (n:B) ON (n.k)
    Then a SchemaError should be raised at any time: IndexWithNameAlreadyExists
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [31] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    Then a SchemaError should be raised at any time: IndexAlreadyExists
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [32] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: DROP INDEX tck_j
    Then a SchemaError should be raised at any time: IndexDropFailed
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [33] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: DROP CONSTRAINT tck_i
    Then a SchemaError should be raised at any time: ConstraintDropFailed
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [34] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: CREATE INDEX tck_j FOR (n:A) ON (n.k, n.k)
    Then a SchemaError should be raised at any time: RepeatedPropertyInCompositeSchema
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [35] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: CREATE INDEX tck_i IF NOT EXISTS FOR (n:B) ON (n.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [36] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: CREATE INDEX tck_j IF NOT EXISTS FOR (n:A) ON (n.j)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |
      | 'tck_j' | 'RANGE' | 'NODE' | ['A'] | ['j'] | null |

  Scenario: [37] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: CREATE INDEX tck_j IF NOT EXISTS FOR ()-[r:A]-() ON (r.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |
      | 'tck_j' | 'RANGE' | 'RELATIONSHIP' | ['A'] | ['k'] | null |

  Scenario: [38] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: CREATE TEXT INDEX tck_j IF NOT EXISTS FOR (n:A) ON (n.k)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |
      | 'tck_j' | 'TEXT' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [39] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: CREATE INDEX $name FOR (n:`B b`) ON (n.`k k`)
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |
      | 'tck_p' | 'RANGE' | 'NODE' | ['B b'] | ['k k'] | null |

  Scenario: [41] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: DROP INDEX tck_i IF EXISTS
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |

  Scenario: [42] Commands beside an index
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    And parameters are:
      | name | 'tck_p' |
    When executing query: DROP INDEX tck_j IF EXISTS
    Then the result should be empty
    And no side effects
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_i' | 'RANGE' | 'NODE' | ['A'] | ['k'] | null |

  Scenario: [43] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE CONSTRAINT tck_d FOR (n:A) REQUIRE (n.k, n.j) IS NODE UNIQUE
    Then the result should be empty
    And no side effects
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
      | 'tck_c' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
      | 'tck_d' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k', 'j'] | 'tck_d' |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_c' | 'RANGE' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
      | 'tck_d' | 'RANGE' | 'NODE' | ['A'] | ['k', 'j'] | 'tck_d' |

  Scenario: [44] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE CONSTRAINT tck_d IF NOT EXISTS FOR ()-[r:A]-() REQUIRE r.k IS RELATIONSHIP UNIQUE
    Then the result should be empty
    And no side effects
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
      | 'tck_c' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
      | 'tck_d' | 'RELATIONSHIP_UNIQUENESS' | 'RELATIONSHIP' | ['A'] | ['k'] | 'tck_d' |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_c' | 'RANGE' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
      | 'tck_d' | 'RANGE' | 'RELATIONSHIP' | ['A'] | ['k'] | 'tck_d' |

  Scenario: [45] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE CONSTRAINT tck_d IF NOT EXISTS FOR (n:A) REQUIRE n.k IS UNIQUE
    Then the result should be empty
    And no side effects
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
      | 'tck_c' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_c' | 'RANGE' | 'NODE' | ['A'] | ['k'] | 'tck_c' |

  Scenario: [46] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE CONSTRAINT tck_c IF NOT EXISTS FOR (n:B) REQUIRE n.k IS UNIQUE
    Then the result should be empty
    And no side effects
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
      | 'tck_c' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_c' | 'RANGE' | 'NODE' | ['A'] | ['k'] | 'tck_c' |

  Scenario: [47] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: DROP CONSTRAINT tck_c
    Then the result should be empty
    And no side effects
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |

  Scenario: [48] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: DROP CONSTRAINT tck_c IF EXISTS
    Then the result should be empty
    And no side effects
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |

  Scenario: [49] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: DROP CONSTRAINT tck_d IF EXISTS
    Then the result should be empty
    And no side effects
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
      | 'tck_c' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_c' | 'RANGE' | 'NODE' | ['A'] | ['k'] | 'tck_c' |

  Scenario: [50] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE CONSTRAINT tck_d FOR (n:A) REQUIRE n.k IS UNIQUE
    Then a SchemaError should be raised at any time: ConstraintAlreadyExists
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
      | 'tck_c' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_c' | 'RANGE' | 'NODE' | ['A'] | ['k'] | 'tck_c' |

  Scenario: [51] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE CONSTRAINT tck_c FOR (n:B) REQUIRE n.k IS UNIQUE
    Then a SchemaError should be raised at any time: ConstraintWithNameAlreadyExists
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
      | 'tck_c' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_c' | 'RANGE' | 'NODE' | ['A'] | ['k'] | 'tck_c' |

  Scenario: [52] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE INDEX tck_i FOR (n:A) ON (n.k)
    Then a SchemaError should be raised at any time: ConstraintAlreadyExists
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
      | 'tck_c' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_c' | 'RANGE' | 'NODE' | ['A'] | ['k'] | 'tck_c' |

  Scenario: [53] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: DROP CONSTRAINT tck_d
    Then a SchemaError should be raised at any time: ConstraintDropFailed
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
      | 'tck_c' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_c' | 'RANGE' | 'NODE' | ['A'] | ['k'] | 'tck_c' |

  Scenario: [54] Commands beside a constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: DROP INDEX tck_c
    Then a SchemaError should be raised at any time: IndexDropFailed
    When executing control query: SHOW CONSTRAINTS YIELD name, type, entityType, labelsOrTypes, properties, ownedIndex WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | ownedIndex |
      | 'tck_c' | 'UNIQUENESS' | 'NODE' | ['A'] | ['k'] | 'tck_c' |
    When executing control query: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name | type | entityType | labelsOrTypes | properties | owningConstraint |
      | 'tck_c' | 'RANGE' | 'NODE' | ['A'] | ['k'] | 'tck_c' |

  Scenario: [55] Dropping an index or a constraint leaves the data
    Given the club graph
    And having executed: CREATE INDEX tck_i FOR (n:P) ON (n.v)
    And having executed: CREATE CONSTRAINT tck_c FOR (n:P) REQUIRE n.id IS UNIQUE
    When executing query: DROP INDEX tck_i
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.v = 2 AND n.id > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |

  Scenario: [56] Dropping an index or a constraint leaves the data
    Given the club graph
    And having executed: CREATE INDEX tck_i FOR (n:P) ON (n.v)
    And having executed: CREATE CONSTRAINT tck_c FOR (n:P) REQUIRE n.id IS UNIQUE
    When executing query: DROP CONSTRAINT tck_c
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.v = 2 AND n.id > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |

  Scenario: [57] SHOW INDEXES filters, pages and returns
    Given an empty graph
    And having executed: CREATE INDEX tck_a FOR (n:A) ON (n.k)
    And having executed: CREATE INDEX tck_b FOR ()-[r:R]-() ON (r.k, r.j)
    And having executed: CREATE TEXT INDEX tck_c FOR (n:A) ON (n.k)
    When executing query: SHOW ALL INDEXES YIELD name AS n, state WHERE n STARTS WITH 'tck_'
    Then the result should be, in any order:
      | n | state |
      | 'tck_a' | 'ONLINE' |
      | 'tck_b' | 'ONLINE' |
      | 'tck_c' | 'ONLINE' |
    And no side effects
    When executing control query: SHOW RANGE INDEXES YIELD name AS n, state WHERE n STARTS WITH 'tck_'
    Then the result should be, in any order:
      | n | state |
      | 'tck_a' | 'ONLINE' |
      | 'tck_b' | 'ONLINE' |
    When executing control query: SHOW TEXT INDEXES YIELD name AS n, state WHERE n STARTS WITH 'tck_'
    Then the result should be, in any order:
      | n | state |
      | 'tck_c' | 'ONLINE' |
    When executing control query: SHOW POINT INDEXES YIELD name AS n, state WHERE n STARTS WITH 'tck_'
    Then the result should be, in any order:
      | n | state |
    When executing control query: SHOW LOOKUP INDEXES YIELD name AS n, state WHERE n STARTS WITH 'tck_'
    Then the result should be, in any order:
      | n | state |
    When executing control query: SHOW FULLTEXT INDEXES YIELD name AS n, state WHERE n STARTS WITH 'tck_'
    Then the result should be, in any order:
      | n | state |
    When executing control query: SHOW VECTOR INDEXES YIELD name AS n, state WHERE n STARTS WITH 'tck_'
    Then the result should be, in any order:
      | n | state |
    When executing control query: SHOW INDEXES YIELD * WHERE name STARTS WITH 'tck_' RETURN type, count(*) AS c
    Then the result should be, in any order:
      | type | c |
      | 'RANGE' | 2 |
      | 'TEXT' | 1 |
    When executing control query: SHOW INDEX YIELD name, properties WHERE name STARTS WITH 'tck_' RETURN name, size(properties) AS c ORDER BY name DESC SKIP 1 LIMIT 1
    Then the result should be, in any order:
      | name | c |
      | 'tck_b' | 2 |
    When executing control query: SHOW INDEXES YIELD name, entityType WHERE name STARTS WITH 'tck_' RETURN DISTINCT entityType
    Then the result should be, in any order:
      | entityType |
      | 'NODE' |
      | 'RELATIONSHIP' |

  Scenario: [58] SHOW CONSTRAINTS filters
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_a FOR (n:A) REQUIRE n.k IS UNIQUE
    And having executed: CREATE CONSTRAINT tck_b FOR ()-[r:R]-() REQUIRE r.k IS UNIQUE
    When executing query: SHOW ALL CONSTRAINTS YIELD name WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name |
      | 'tck_a' |
      | 'tck_b' |
    And no side effects
    When executing control query: SHOW UNIQUE CONSTRAINTS YIELD name WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name |
      | 'tck_a' |
      | 'tck_b' |
    When executing control query: SHOW NODE UNIQUENESS CONSTRAINTS YIELD name WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name |
      | 'tck_a' |
    When executing control query: SHOW RELATIONSHIP UNIQUENESS CONSTRAINTS YIELD name WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name |
      | 'tck_b' |
    When executing control query: SHOW KEY CONSTRAINTS YIELD name WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name |
    When executing control query: SHOW EXISTENCE CONSTRAINTS YIELD name WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name |

  Scenario: [59] A case starts without the indexes and constraints of those before it
    Given an empty graph
    When executing query: SHOW INDEXES YIELD name WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name |
    And no side effects

  Scenario: [60] A case starts without the indexes and constraints of those before it
    Given an empty graph
    When executing query: SHOW CONSTRAINTS YIELD name WHERE name STARTS WITH 'tck_'
    Then the result should be, in any order:
      | name |
    And no side effects

  Scenario: [61] Other listings
    Given an empty graph
    When executing query: SHOW FUNCTIONS YIELD name, aggregating WHERE name IN ['abs', 'sum', 'absent'] RETURN DISTINCT name, aggregating
    Then the result should be, in any order:
      | name | aggregating |
      | 'abs' | false |
      | 'sum' | true |
    And no side effects

  Scenario: [62] Other listings
    Given an empty graph
    When executing query: SHOW BUILT IN FUNCTIONS YIELD name WHERE name = 'abs' RETURN DISTINCT name
    Then the result should be, in any order:
      | name |
      | 'abs' |
    And no side effects

  Scenario: [63] Other listings
    Given an empty graph
    When executing query: SHOW USER DEFINED FUNCTIONS YIELD name WHERE name = 'abs'
    Then the result should be, in any order:
      | name |
    And no side effects

  Scenario: [64] Other listings
    Given an empty graph
    When executing query: SHOW PROCEDURES YIELD name, mode WHERE name IN ['db.labels', 'db.createLabel', 'absent']
    Then the result should be, in any order:
      | name | mode |
      | 'db.createLabel' | 'WRITE' |
      | 'db.labels' | 'READ' |
    And no side effects

  Scenario: [65] Other listings
    Given an empty graph
    When executing query: SHOW PROCEDURES YIELD name ORDER BY name DESC SKIP 1 LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [66] Other listings
    Given an empty graph
    When executing query: SHOW SETTINGS 'no.such.setting' YIELD name
    Then the result should be, in any order:
      | name |
    And no side effects

  Scenario: [67] Other listings
    Given an empty graph
    When executing query: SHOW TRANSACTIONS YIELD currentQuery WHERE currentQuery CONTAINS 'this very query' RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And no side effects

  Scenario: [68] Other listings
    Given an empty graph
    When executing query: SHOW DATABASES YIELD name, home WHERE home RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And no side effects

  Scenario: [70] Other listings
    Given an empty graph
    When executing query: SHOW INDEXES YIELD name RETURN type
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [71] A lookup index changes no answer
    Given the club graph
    And having executed: CREATE LOOKUP INDEX tck_l IF NOT EXISTS FOR (n) ON EACH labels(n)
    When executing query: MATCH (n:Q) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 7 |
    And no side effects
    When executing control query: DROP INDEX tck_l IF EXISTS
    Then the result should be empty

  Scenario: [72] Other listings
    Given an empty graph
    When executing query: SHOW HOME DATABASE YIELD type
    Then the result should be, in any order:
      | type |
      | 'standard' |
    And no side effects

  Scenario: [73] A second lookup index is refused
    Given an empty graph
    And having executed: CREATE LOOKUP INDEX tck_l IF NOT EXISTS FOR ()-[r]-() ON EACH type(r)
    When executing query: CREATE LOOKUP INDEX tck_m FOR ()-[r]-() ON EACH type(r)
    Then a SchemaError should be raised at any time: IndexAlreadyExists
    When executing control query: DROP INDEX tck_l IF EXISTS
    Then the result should be empty

  Scenario: [74] Other listings
    Given an empty graph
    When executing query: TERMINATE TRANSACTIONS 'absent-transaction-1' YIELD transactionId
    Then the result should be, in any order:
      | transactionId |
      | 'absent-transaction-1' |
    And no side effects

  Scenario: [75] YIELD * shows the columns that are hidden without it
    Given an empty graph
    And having executed: CREATE INDEX tck_a FOR (n:A) ON (n.k)
    When executing query: SHOW INDEXES YIELD * WHERE name = 'tck_a' RETURN failureMessage, createStatement CONTAINS 'tck_a' AS named
    Then the result should be, in any order:
      | failureMessage | named |
      | '' | true |
    And no side effects
