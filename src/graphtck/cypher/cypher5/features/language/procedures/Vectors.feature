# Written by scripts/make_language.py. The next new case is [19].
Feature: Vector indexes

  Scenario: [1] The nearest nodes by cosine
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine', `vector.quantization.enabled`: false}}
    When executing query: CALL db.index.vector.queryNodes('tck_v', 9, [1.0, 0.0]) YIELD node, score RETURN node.id AS id, toInteger(round(score * 100)) AS percent ORDER BY score DESC
    Then the result should be, in order:
      | id | percent |
      | 1 | 100 |
      | 2 | 97 |
      | 3 | 72 |
      | 4 | 5 |
    And no side effects

  Scenario: [2] The nearest nodes by cosine
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine', `vector.quantization.enabled`: false}}
    When executing query: CALL db.index.vector.queryNodes('tck_v', 2, [1, 0]) YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [3] The nearest nodes by cosine
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine', `vector.quantization.enabled`: false}}
    When executing query: CALL db.index.vector.queryNodes('tck_v', 2, [1.0, 0.0]) YIELD node WHERE node.id > 1 MATCH (node)-->(u) RETURN u.id AS id
    Then the result should be, in any order:
      | id |
      | -2 |
    And no side effects

  Scenario: [4] The nearest nodes by cosine
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine', `vector.quantization.enabled`: false}}
    When executing query: UNWIND [[-1.0, 0.0], [0.0, 1.0]] AS q CALL db.index.vector.queryNodes('tck_v', 1, q) YIELD node RETURN q, node.id AS id
    Then the result should be, in any order:
      | q | id |
      | [-1.0, 0.0] | 4 |
      | [0.0, 1.0] | 3 |
    And no side effects

  Scenario: [5] The nearest nodes by cosine
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine', `vector.quantization.enabled`: false}}
    When executing query: CALL db.index.vector.queryNodes('tck_v', 1, [1.0, 0.0, 0.0]) YIELD node RETURN node
    Then a ProcedureError should be raised at any time: ProcedureCallFailed

  Scenario: [6] The nearest nodes by euclidean
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'euclidean', `vector.quantization.enabled`: false}}
    When executing query: CALL db.index.vector.queryNodes('tck_v', 9, [1.0, 0.0]) YIELD node, score RETURN node.id AS id, toInteger(round(score * 100)) AS percent ORDER BY score DESC
    Then the result should be, in order:
      | id | percent |
      | 1 | 100 |
      | 3 | 44 |
      | 4 | 19 |
      | 2 | 1 |
    And no side effects

  Scenario: [7] The nearest nodes by euclidean
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'euclidean', `vector.quantization.enabled`: false}}
    When executing query: CALL db.index.vector.queryNodes('tck_v', 2, [1, 0]) YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [8] The nearest nodes by euclidean
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'euclidean', `vector.quantization.enabled`: false}}
    When executing query: CALL db.index.vector.queryNodes('tck_v', 2, [1.0, 0.0]) YIELD node WHERE node.id > 1 MATCH (node)-->(u) RETURN u.id AS id
    Then the result should be, in any order:
      | id |
      | -3 |
    And no side effects

  Scenario: [9] The nearest nodes by euclidean
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'euclidean', `vector.quantization.enabled`: false}}
    When executing query: UNWIND [[-1.0, 0.0], [0.0, 1.0]] AS q CALL db.index.vector.queryNodes('tck_v', 1, q) YIELD node RETURN q, node.id AS id
    Then the result should be, in any order:
      | q | id |
      | [-1.0, 0.0] | 4 |
      | [0.0, 1.0] | 3 |
    And no side effects

  Scenario: [10] The nearest nodes by euclidean
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'euclidean', `vector.quantization.enabled`: false}}
    When executing query: CALL db.index.vector.queryNodes('tck_v', 1, [1.0, 0.0, 0.0]) YIELD node RETURN node
    Then a ProcedureError should be raised at any time: ProcedureCallFailed

  Scenario: [11] A vector index follows a change
    Given an empty graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    And the arrows graph
    When executing query: MATCH (n:V {id: 1}) SET n.e = [0.0, -1.0]
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: CALL db.index.vector.queryNodes('tck_v', 1, [1.0, 0.0]) YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |

  Scenario: [12] A vector index follows a change
    Given an empty graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    And the arrows graph
    When executing query: MATCH (n:V {id: 1}) REMOVE n:V
    Then the result should be empty
    And no side effects
    When executing control query: CALL db.index.vector.queryNodes('tck_v', 1, [1.0, 0.0]) YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |

  Scenario: [13] A vector index follows a change
    Given an empty graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    And the arrows graph
    When executing query: MATCH (n:V) WHERE n.id < 3 DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 2 |
      | -properties | 8 |
    When executing control query: CALL db.index.vector.queryNodes('tck_v', 1, [1.0, 0.0]) YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |

  Scenario: [14] A vector index follows a change
    Given an empty graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    And the arrows graph
    When executing query: MATCH (n:V {id: 1}) CALL db.create.setNodeVectorProperty(n, 'e', [-0.5, 2]) RETURN n.e AS e
    Then the result should be, in any order:
      | e |
      | [-0.5, 2.0] |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: CALL db.index.vector.queryNodes('tck_v', 1, [1.0, 0.0]) YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |

  Scenario: [15] The nearest relationships
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR ()-[r:R]-() ON r.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    When executing query: CALL db.index.vector.queryRelationships('tck_v', 1, [-1.0, 0.0]) YIELD relationship RETURN relationship.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    And no side effects
    When executing control query: CALL db.index.vector.queryRelationships('tck_v', 2, [1.0, 0.0]) YIELD relationship RETURN relationship.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |

  Scenario: [16] The nearest relationships
    Given the arrows graph
    And having executed: CREATE VECTOR INDEX tck_v FOR ()-[r:R]-() ON r.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    When executing query: MATCH ()-[r:R {id: 1}]->() CALL db.create.setRelationshipVectorProperty(r, 'e', [-0.5, 2]) RETURN r.e AS e
    Then the result should be, in any order:
      | e |
      | [-0.5, 2.0] |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: CALL db.index.vector.queryRelationships('tck_v', 2, [1.0, 0.0]) YIELD relationship RETURN relationship.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |

  Scenario: [17] A vector index follows a change
    Given an empty graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    And the arrows graph
    When executing query: MATCH (a:V {id: 1}), (b:V {id: 7}) REMOVE a.e SET b.e = [1.0, 0.0]
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: CALL db.index.vector.queryNodes('tck_v', 1, [1.0, 0.0]) YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |

  Scenario: [18] A vector index follows a change
    Given an empty graph
    And having executed: CREATE VECTOR INDEX tck_v FOR (n:V) ON n.e OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
    And the arrows graph
    When executing query: MATCH (a:V {id: 1}), (b:U {id: -3}) REMOVE a:V SET b:V
    Then the result should be empty
    And no side effects
    When executing control query: CALL db.index.vector.queryNodes('tck_v', 1, [1.0, 0.0]) YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | -3 |
