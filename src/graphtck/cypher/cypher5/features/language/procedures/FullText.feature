# Written by scripts/make_language.py. The next new case is [36].
Feature: Full-text indexes

  Scenario: [1] A word in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'FOX') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [2] A word that nothing holds in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'absent') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
    And no side effects

  Scenario: [3] Two words in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'quick wine') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [4] AND in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'fox AND wine') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [5] NOT in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'red NOT wine') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects

  Scenario: [6] Signs and a group in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', '+(box OR wine) -quick') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 5 |
    And no side effects

  Scenario: [7] A phrase in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', '"red fox"') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects

  Scenario: [8] A phrase with slack in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', '"fox red"~2') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [9] A field in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'b:wine') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [10] A prefix in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'fox*') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [11] A wildcard in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'b?x') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    And no side effects

  Scenario: [12] A near spelling in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'fix~1') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [13] A range in a full-text query
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 't:[box TO cafz]') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    And no side effects

  Scenario: [14] The analyzer standard-no-stop-words
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b] OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words'}}
    When executing query: UNWIND ['fox', 'Red', 'the', 'run', 'cafe', 'wine'] AS q CALL db.index.fulltext.queryNodes('tck_f', q) YIELD node RETURN q, node.id AS id
    Then the result should be, in any order:
      | q | id |
      | 'Red' | 1 |
      | 'Red' | 2 |
      | 'Red' | 3 |
      | 'fox' | 1 |
      | 'fox' | 3 |
      | 'the' | 1 |
      | 'wine' | 2 |
      | 'wine' | 3 |
    And no side effects

  Scenario: [15] The analyzer standard
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b] OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard'}}
    When executing query: UNWIND ['fox', 'Red', 'the', 'run', 'cafe', 'wine'] AS q CALL db.index.fulltext.queryNodes('tck_f', q) YIELD node RETURN q, node.id AS id
    Then the result should be, in any order:
      | q | id |
      | 'Red' | 1 |
      | 'Red' | 2 |
      | 'Red' | 3 |
      | 'fox' | 1 |
      | 'fox' | 3 |
      | 'wine' | 2 |
      | 'wine' | 3 |
    And no side effects

  Scenario: [16] The analyzer standard-folding
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b] OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}}
    When executing query: UNWIND ['fox', 'Red', 'the', 'run', 'cafe', 'wine'] AS q CALL db.index.fulltext.queryNodes('tck_f', q) YIELD node RETURN q, node.id AS id
    Then the result should be, in any order:
      | q | id |
      | 'Red' | 1 |
      | 'Red' | 2 |
      | 'Red' | 3 |
      | 'cafe' | 5 |
      | 'fox' | 1 |
      | 'fox' | 3 |
      | 'wine' | 2 |
      | 'wine' | 3 |
    And no side effects

  Scenario: [17] The analyzer english
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b] OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}}
    When executing query: UNWIND ['fox', 'Red', 'the', 'run', 'cafe', 'wine'] AS q CALL db.index.fulltext.queryNodes('tck_f', q) YIELD node RETURN q, node.id AS id
    Then the result should be, in any order:
      | q | id |
      | 'Red' | 1 |
      | 'Red' | 2 |
      | 'Red' | 3 |
      | 'fox' | 1 |
      | 'fox' | 3 |
      | 'fox' | 4 |
      | 'run' | 1 |
      | 'run' | 4 |
      | 'wine' | 2 |
      | 'wine' | 3 |
    And no side effects

  Scenario: [18] The analyzer simple
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b] OPTIONS {indexConfig: {`fulltext.analyzer`: 'simple'}}
    When executing query: UNWIND ['fox', 'Red', 'the', 'run', 'cafe', 'wine'] AS q CALL db.index.fulltext.queryNodes('tck_f', q) YIELD node RETURN q, node.id AS id
    Then the result should be, in any order:
      | q | id |
      | 'Red' | 1 |
      | 'Red' | 2 |
      | 'Red' | 3 |
      | 'fox' | 1 |
      | 'fox' | 3 |
      | 'the' | 1 |
      | 'wine' | 2 |
      | 'wine' | 3 |
    And no side effects

  Scenario: [19] The analyzer whitespace
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b] OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}}
    When executing query: UNWIND ['fox', 'Red', 'the', 'run', 'cafe', 'wine'] AS q CALL db.index.fulltext.queryNodes('tck_f', q) YIELD node RETURN q, node.id AS id
    Then the result should be, in any order:
      | q | id |
      | 'Red' | 1 |
      | 'fox' | 1 |
      | 'wine' | 2 |
      | 'wine' | 3 |
    And no side effects

  Scenario: [20] The analyzer keyword
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D|E) ON EACH [n.t, n.b] OPTIONS {indexConfig: {`fulltext.analyzer`: 'keyword'}}
    When executing query: UNWIND ['fox', 'Red', 'the', 'run', 'cafe', 'wine'] AS q CALL db.index.fulltext.queryNodes('tck_f', q) YIELD node RETURN q, node.id AS id
    Then the result should be, in any order:
      | q | id |
      | 'wine' | 3 |
    And no side effects

  Scenario: [22] The best match scores highest, and the options page through the rest
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'red', {skip: 1, limit: 1}) YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects

  Scenario: [23] The best match scores highest, and the options page through the rest
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'quick^9 wine', {limit: 1}) YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [24] The best match scores highest, and the options page through the rest
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    When executing query: UNWIND ['wine', 'absent'] AS q OPTIONAL CALL db.index.fulltext.queryNodes('tck_f', q) YIELD node RETURN q, node.id AS id
    Then the result should be, in any order:
      | q | id |
      | 'absent' | null |
      | 'wine' | 2 |
    And no side effects

  Scenario: [25] The best match scores highest, and the options page through the rest
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    When executing query: CALL db.index.fulltext.queryNodes('tck_absent', 'red') YIELD node RETURN node
    Then a ProcedureError should be raised at any time: ProcedureCallFailed

  Scenario: [26] A full-text index follows a change
    Given an empty graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    And the notes graph
    When executing query: MATCH (n:D) WHERE n.id < 3 SET n.t = CASE n.id WHEN 1 THEN 'hen' ELSE 'fox' END
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: CALL db.index.fulltext.queryNodes('tck_f', 'fox') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |

  Scenario: [27] A full-text index follows a change
    Given an empty graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    And the notes graph
    When executing query: MATCH (a {id: 1}), (b:F) REMOVE a:D SET b:D
    Then the result should be empty
    And no side effects
    When executing control query: CALL db.index.fulltext.queryNodes('tck_f', 'fox') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 7 |

  Scenario: [28] A full-text index follows a change
    Given an empty graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    And the notes graph
    When executing query: MATCH (n:D {id: 1}) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 3 |
      | -properties | 9 |
    When executing control query: CALL db.index.fulltext.queryNodes('tck_f', 'fox') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |

  Scenario: [29] A full-text index on relationships
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR ()-[r:R]-() ON EACH [r.t]
    When executing query: UNWIND ['red', 'thread'] AS q CALL db.index.fulltext.queryRelationships('tck_f', q) YIELD relationship RETURN q, relationship.id AS id
    Then the result should be, in any order:
      | q | id |
      | 'red' | 8 |
      | 'thread' | 8 |
      | 'thread' | 9 |
    And no side effects

  Scenario: [30] A full-text index changes no answer of MATCH
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    When executing query: MATCH (n:D) WHERE n.t CONTAINS 'ed f' OR n.t = 'red' OR n.t = 7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 6 |
    And no side effects

  Scenario: [31] An index that is eventually consistent has caught up after the wait
    Given an empty graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t] OPTIONS {indexConfig: {`fulltext.eventually_consistent`: true}}
    And the notes graph
    And having executed: CALL db.index.fulltext.awaitEventuallyConsistentIndexRefresh()
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'fox') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [32] The analyzers are listed
    Given an empty graph
    When executing query: CALL db.index.fulltext.listAvailableAnalyzers() YIELD analyzer WHERE analyzer IN ['english', 'keyword', 'absent'] RETURN analyzer
    Then the result should be, in any order:
      | analyzer |
      | 'english' |
      | 'keyword' |
    And no side effects

  Scenario: [33] The best match scores highest, and the options page through the rest
    Given the notes graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    When executing query: CALL db.index.fulltext.queryNodes('tck_f', 'red') YIELD node, score RETURN node.id AS id, score > 0 AS scored ORDER BY score DESC
    Then the result should be, in order:
      | id | scored |
      | 2 | true |
      | 1 | true |
      | 3 | true |
    And no side effects

  Scenario: [34] A full-text index follows a change
    Given an empty graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    And the notes graph
    When executing query: MATCH (n:D {id: 1}) REMOVE n.t
    Then the result should be empty
    And the side effects should be:
      | -properties | 1 |
    When executing control query: CALL db.index.fulltext.queryNodes('tck_f', 'fox') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |

  Scenario: [35] A full-text index follows a change
    Given an empty graph
    And having executed: CREATE FULLTEXT INDEX tck_f FOR (n:D) ON EACH [n.t]
    And the notes graph
    When executing query: CREATE (n:D {id: 11}) SET n += {t: 'fox'}
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: CALL db.index.fulltext.queryNodes('tck_f', 'fox') YIELD node RETURN node.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
      | 3 |
