# Written by scripts/make_language.py. The next new case is [265].
Feature: What can stand inside a subquery

  Scenario: [1] CALL with an importing WITH holds MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [2] CALL with an importing WITH holds WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 2 |
    And no side effects

  Scenario: [3] CALL with an importing WITH holds a WHERE that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 5 |
      | 2 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [4] CALL with an importing WITH holds a property map that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [5] CALL with an importing WITH holds two patterns
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 5 |
      | 1 | 5 |
      | 1 | 5 |
      | 1 | 5 |
      | 3 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [6] CALL with an importing WITH holds two MATCH clauses
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 6 |
      | 1 | 6 |
      | 3 | 6 |
    And no side effects

  Scenario: [7] CALL with an importing WITH holds OPTIONAL MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 6 |
      | 2 | 6 |
      | 3 | 7 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [8] CALL with an importing WITH holds a variable length
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [9] CALL with an importing WITH holds a loop
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[r]-(n) RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 4 | 5 |
    And no side effects

  Scenario: [10] CALL with an importing WITH holds UNWIND
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 4 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [11] CALL with an importing WITH holds DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | null |
      | 4 | 2 |
    And no side effects

  Scenario: [12] CALL with an importing WITH holds WITH DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [13] CALL with an importing WITH holds an aggregate without a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 5 |
      | 2 | 3 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [14] CALL with an importing WITH holds an aggregate with a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [15] CALL with an importing WITH holds a filter on an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 3 | 2 |
    And no side effects

  Scenario: [16] CALL with an importing WITH holds ORDER BY and LIMIT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 4 |
      | 4 | 3 |
    And no side effects

  Scenario: [17] CALL with an importing WITH holds SKIP
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
      | 3 | 4 |
    And no side effects

  Scenario: [18] CALL with an importing WITH holds LIMIT 0
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
    And no side effects

  Scenario: [19] CALL with an importing WITH holds a LIMIT before a filter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 4 | 3 |
    And no side effects

  Scenario: [20] CALL with an importing WITH holds a parameter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
    And no side effects

  Scenario: [21] CALL with an importing WITH holds RETURN alone
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [22] CALL with an importing WITH holds a pattern predicate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 1 | 4 |
      | 2 | 5 |
      | 3 | 2 |
    And no side effects

  Scenario: [23] CALL with an importing WITH holds CALL
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 6 |
      | 1 | 6 |
      | 1 | 7 |
      | 2 | 7 |
      | 3 | 6 |
    And no side effects

  Scenario: [24] CALL with an importing WITH holds EXISTS
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [25] CALL with an importing WITH holds COUNT and COLLECT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [26] CALL with an importing WITH holds a quantified path
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [28] CALL with an importing WITH holds a label expression
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
    And no side effects

  Scenario: [29] CALL with a scope clause holds MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [30] CALL with a scope clause holds WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 2 |
    And no side effects

  Scenario: [31] CALL with a scope clause holds a WHERE that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 5 |
      | 2 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [32] CALL with a scope clause holds a property map that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [33] CALL with a scope clause holds two patterns
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 5 |
      | 1 | 5 |
      | 1 | 5 |
      | 1 | 5 |
      | 3 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [34] CALL with a scope clause holds two MATCH clauses
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 6 |
      | 1 | 6 |
      | 3 | 6 |
    And no side effects

  Scenario: [35] CALL with a scope clause holds OPTIONAL MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 6 |
      | 2 | 6 |
      | 3 | 7 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [36] CALL with a scope clause holds a variable length
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [37] CALL with a scope clause holds a loop
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[r]-(n) RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 4 | 5 |
    And no side effects

  Scenario: [38] CALL with a scope clause holds UNWIND
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 4 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [39] CALL with a scope clause holds DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | null |
      | 4 | 2 |
    And no side effects

  Scenario: [40] CALL with a scope clause holds WITH DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [41] CALL with a scope clause holds an aggregate without a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 5 |
      | 2 | 3 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [42] CALL with a scope clause holds an aggregate with a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [43] CALL with a scope clause holds a filter on an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 3 | 2 |
    And no side effects

  Scenario: [44] CALL with a scope clause holds ORDER BY and LIMIT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 4 |
      | 4 | 3 |
    And no side effects

  Scenario: [45] CALL with a scope clause holds SKIP
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
      | 3 | 4 |
    And no side effects

  Scenario: [46] CALL with a scope clause holds LIMIT 0
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
    And no side effects

  Scenario: [47] CALL with a scope clause holds a LIMIT before a filter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 4 | 3 |
    And no side effects

  Scenario: [48] CALL with a scope clause holds a parameter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
    And no side effects

  Scenario: [49] CALL with a scope clause holds RETURN alone
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { RETURN n.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [50] CALL with a scope clause holds a pattern predicate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 1 | 4 |
      | 2 | 5 |
      | 3 | 2 |
    And no side effects

  Scenario: [51] CALL with a scope clause holds CALL
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 6 |
      | 1 | 6 |
      | 1 | 7 |
      | 2 | 7 |
      | 3 | 6 |
    And no side effects

  Scenario: [52] CALL with a scope clause holds EXISTS
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [53] CALL with a scope clause holds COUNT and COLLECT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [54] CALL with a scope clause holds a quantified path
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [56] CALL with a scope clause holds a label expression
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
    And no side effects

  Scenario: [57] OPTIONAL CALL holds MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [58] OPTIONAL CALL holds WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [59] OPTIONAL CALL holds a WHERE that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 5 |
      | 2 | 5 |
      | 3 | 5 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [60] OPTIONAL CALL holds a property map that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [61] OPTIONAL CALL holds two patterns
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 5 |
      | 1 | 5 |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | null |
      | 3 | 5 |
      | 3 | 5 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [62] OPTIONAL CALL holds two MATCH clauses
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 6 |
      | 1 | 6 |
      | 2 | null |
      | 3 | 6 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [63] OPTIONAL CALL holds OPTIONAL MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 6 |
      | 2 | 6 |
      | 3 | 7 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [64] OPTIONAL CALL holds a variable length
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [65] OPTIONAL CALL holds a loop
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r]-(n) RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | null |
      | 2 | null |
      | 3 | null |
      | 4 | 5 |
      | 5 | null |
    And no side effects

  Scenario: [66] OPTIONAL CALL holds UNWIND
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | null |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 4 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [67] OPTIONAL CALL holds DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | null |
      | 4 | 2 |
      | 5 | null |
    And no side effects

  Scenario: [68] OPTIONAL CALL holds WITH DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [69] OPTIONAL CALL holds an aggregate without a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 5 |
      | 2 | 3 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [70] OPTIONAL CALL holds an aggregate with a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [71] OPTIONAL CALL holds a filter on an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | null |
      | 3 | 2 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [72] OPTIONAL CALL holds ORDER BY and LIMIT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 4 |
      | 4 | 3 |
      | 5 | null |
    And no side effects

  Scenario: [73] OPTIONAL CALL holds SKIP
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | null |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [74] OPTIONAL CALL holds LIMIT 0
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | null |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [75] OPTIONAL CALL holds a LIMIT before a filter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | null |
      | 3 | null |
      | 4 | 3 |
      | 5 | null |
    And no side effects

  Scenario: [76] OPTIONAL CALL holds a parameter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [77] OPTIONAL CALL holds RETURN alone
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { RETURN n.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [78] OPTIONAL CALL holds a pattern predicate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 1 | 4 |
      | 2 | 5 |
      | 3 | 2 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [79] OPTIONAL CALL holds CALL
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 6 |
      | 1 | 6 |
      | 1 | 7 |
      | 2 | 7 |
      | 3 | 6 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [80] OPTIONAL CALL holds EXISTS
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [81] OPTIONAL CALL holds COUNT and COLLECT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [82] OPTIONAL CALL holds a quantified path
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | null |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [84] OPTIONAL CALL holds a label expression
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [85] EXISTS holds MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m) RETURN m.v AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [86] EXISTS holds WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [87] EXISTS holds a WHERE that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [88] EXISTS holds a property map that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [89] EXISTS holds two patterns
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [90] EXISTS holds two MATCH clauses
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [91] EXISTS holds OPTIONAL MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [92] EXISTS holds a variable length
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [93] EXISTS holds a loop
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[r]-(n) RETURN r.w AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [94] EXISTS holds UNWIND
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [95] EXISTS holds DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [96] EXISTS holds WITH DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [97] EXISTS holds an aggregate without a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [98] EXISTS holds an aggregate with a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [99] EXISTS holds a filter on an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [100] EXISTS holds ORDER BY and LIMIT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [101] EXISTS holds SKIP
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [102] EXISTS holds LIMIT 0
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [103] EXISTS holds a LIMIT before a filter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [104] EXISTS holds a parameter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [105] EXISTS holds RETURN alone
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { RETURN n.v AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [106] EXISTS holds a pattern predicate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [107] EXISTS holds CALL
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [108] EXISTS holds EXISTS
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [109] EXISTS holds COUNT and COLLECT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [110] EXISTS holds a quantified path
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [112] EXISTS holds a label expression
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [113] COUNT holds MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) RETURN m.v AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [114] COUNT holds WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [115] COUNT holds a WHERE that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [116] COUNT holds a property map that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [117] COUNT holds two patterns
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 6 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [118] COUNT holds two MATCH clauses
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [119] COUNT holds OPTIONAL MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [120] COUNT holds a variable length
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [121] COUNT holds a loop
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[r]-(n) RETURN r.w AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [122] COUNT holds UNWIND
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [123] COUNT holds DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [124] COUNT holds WITH DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [125] COUNT holds an aggregate without a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [126] COUNT holds an aggregate with a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [127] COUNT holds a filter on an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [128] COUNT holds ORDER BY and LIMIT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [129] COUNT holds SKIP
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [130] COUNT holds LIMIT 0
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [131] COUNT holds a LIMIT before a filter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [132] COUNT holds a parameter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [133] COUNT holds RETURN alone
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { RETURN n.v AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [134] COUNT holds a pattern predicate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [135] COUNT holds CALL
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [136] COUNT holds EXISTS
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [137] COUNT holds COUNT and COLLECT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [138] COUNT holds a quantified path
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [140] COUNT holds a label expression
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [141] COLLECT holds MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) RETURN m.v AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 2, 2] |
      | 2 | [2] |
      | 3 | [1, null] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [142] COLLECT holds WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 3] |
      | 2 | [3] |
      | 3 | [2] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [143] COLLECT holds a WHERE that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 3, 5] |
      | 2 | [5] |
      | 3 | [5] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [144] COLLECT holds a property map that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [1] |
      | 2 | [2, 3] |
      | 3 | [2, 3] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [145] COLLECT holds two patterns
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [4, 5, 4, 5, 5, 5] |
      | 2 | [] |
      | 3 | [5, 5] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [146] COLLECT holds two MATCH clauses
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [6, 6] |
      | 2 | [] |
      | 3 | [6] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [147] COLLECT holds OPTIONAL MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [6] |
      | 2 | [6] |
      | 3 | [7] |
      | 4 | [null] |
      | 5 | [null] |
    And no side effects

  Scenario: [148] COLLECT holds a variable length
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 2] |
      | 2 | [3] |
      | 3 | [3, 3, 2] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [149] COLLECT holds a loop
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[r]-(n) RETURN r.w AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [5] |
      | 5 | [] |
    And no side effects

  Scenario: [150] COLLECT holds UNWIND
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [] |
      | 2 | [2] |
      | 3 | [2] |
      | 4 | [2, 4] |
      | 5 | [2, 4] |
    And no side effects

  Scenario: [151] COLLECT holds DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2] |
      | 2 | [2, 1] |
      | 3 | [1, null, 2] |
      | 4 | [2] |
      | 5 | [] |
    And no side effects

  Scenario: [152] COLLECT holds WITH DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 2] |
      | 2 | [2] |
      | 3 | [1, null] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [153] COLLECT holds an aggregate without a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [5] |
      | 2 | [3] |
      | 3 | [1] |
      | 4 | [0] |
      | 5 | [0] |
    And no side effects

  Scenario: [154] COLLECT holds an aggregate with a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 1] |
      | 2 | [1] |
      | 3 | [1, 1] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [155] COLLECT holds a filter on an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [3] |
      | 2 | [] |
      | 3 | [2] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [156] COLLECT holds ORDER BY and LIMIT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [3, 3] |
      | 2 | [3, 1] |
      | 3 | [4, 2] |
      | 4 | [3] |
      | 5 | [] |
    And no side effects

  Scenario: [157] COLLECT holds SKIP
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 3] |
      | 2 | [] |
      | 3 | [4] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [158] COLLECT holds LIMIT 0
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [159] COLLECT holds a LIMIT before a filter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [3] |
      | 5 | [] |
    And no side effects

  Scenario: [160] COLLECT holds a parameter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 3] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [161] COLLECT holds RETURN alone
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { RETURN n.v AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [1] |
      | 2 | [2] |
      | 3 | [2] |
      | 4 | [null] |
      | 5 | [3] |
    And no side effects

  Scenario: [162] COLLECT holds a pattern predicate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [4, 4] |
      | 2 | [5] |
      | 3 | [2] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [163] COLLECT holds CALL
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [6, 6, 7] |
      | 2 | [7] |
      | 3 | [6] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [164] COLLECT holds EXISTS
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 2, 3] |
      | 2 | [3] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [165] COLLECT holds COUNT and COLLECT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 2, 2] |
      | 2 | [1] |
      | 3 | [2, 1] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [166] COLLECT holds a quantified path
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [1] |
      | 2 | [] |
      | 3 | [2, 2, 3] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [168] COLLECT holds a label expression
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [3] |
      | 2 | [3] |
      | 3 | [1] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [169] CALL with an importing WITH holds allShortestPaths
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [170] CALL with a scope clause holds allShortestPaths
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [171] OPTIONAL CALL holds allShortestPaths
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | null |
    And no side effects

  Scenario: [172] EXISTS holds allShortestPaths
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [173] COUNT holds allShortestPaths
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [174] COLLECT holds allShortestPaths
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 2] |
      | 2 | [2] |
      | 3 | [1] |
      | 4 | [2] |
      | 5 | [] |
    And no side effects

  Scenario: [175] CALL with an importing WITH holds LIMIT with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 4 |
    And no side effects

  Scenario: [176] CALL with an importing WITH holds SKIP with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [177] CALL with an importing WITH holds a page before an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [178] CALL with an importing WITH holds DISTINCT in an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [179] CALL with an importing WITH holds an aggregate that may be null
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[r:L]->() RETURN max(r.w) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [180] CALL with an importing WITH holds OPTIONAL MATCH with WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL { WITH n OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [181] CALL with a scope clause holds LIMIT with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 4 |
    And no side effects

  Scenario: [182] CALL with a scope clause holds SKIP with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [183] CALL with a scope clause holds a page before an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [184] CALL with a scope clause holds DISTINCT in an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [185] CALL with a scope clause holds an aggregate that may be null
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [186] CALL with a scope clause holds OPTIONAL MATCH with WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) CALL (n) { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [187] OPTIONAL CALL holds LIMIT with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 4 |
      | 5 | null |
    And no side effects

  Scenario: [188] OPTIONAL CALL holds SKIP with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [189] OPTIONAL CALL holds a page before an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [190] OPTIONAL CALL holds DISTINCT in an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [191] OPTIONAL CALL holds an aggregate that may be null
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [192] OPTIONAL CALL holds OPTIONAL MATCH with WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [193] EXISTS holds LIMIT with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [194] EXISTS holds SKIP with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [195] EXISTS holds a page before an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [196] EXISTS holds DISTINCT in an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [197] EXISTS holds an aggregate that may be null
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [198] EXISTS holds OPTIONAL MATCH with WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [199] COUNT holds LIMIT with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [200] COUNT holds SKIP with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [201] COUNT holds a page before an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [202] COUNT holds DISTINCT in an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [203] COUNT holds an aggregate that may be null
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [204] COUNT holds OPTIONAL MATCH with WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [205] COLLECT holds LIMIT with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [1, 1] |
      | 2 | [2, 2] |
      | 3 | [3, 3] |
      | 4 | [4] |
      | 5 | [] |
    And no side effects

  Scenario: [206] COLLECT holds SKIP with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [1, 1] |
      | 2 | [2] |
      | 3 | [3, 3] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [207] COLLECT holds a page before an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [3] |
      | 2 | [2] |
      | 3 | [3] |
      | 4 | [0] |
      | 5 | [0] |
    And no side effects

  Scenario: [208] COLLECT holds DISTINCT in an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [1] |
      | 2 | [2] |
      | 3 | [2] |
      | 4 | [1] |
      | 5 | [0] |
    And no side effects

  Scenario: [209] COLLECT holds an aggregate that may be null
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [4] |
      | 2 | [1] |
      | 3 | [null] |
      | 4 | [null] |
      | 5 | [null] |
    And no side effects

  Scenario: [210] COLLECT holds OPTIONAL MATCH with WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 2] |
      | 2 | [2] |
      | 3 | [null] |
      | 4 | [null] |
      | 5 | [null] |
    And no side effects

  Scenario: [211] A condition holds MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) RETURN m.v AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) RETURN m.v AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m) RETURN m.v AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) RETURN m.v AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [212] A condition holds WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[r:K]-(m) WHERE r.w > 1 AND m.id <> 1 RETURN m.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [213] A condition holds a WHERE that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (m:P) WHERE m.v > n.v RETURN m.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [214] A condition holds a property map that alone reads the outer row
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (m {v: n.v})-[:L]->() RETURN m.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [215] A condition holds two patterns
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m), (n)-[:K]->(o) RETURN m.id + o.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [216] A condition holds two MATCH clauses
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->(o {id: 6}) RETURN o.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [217] A condition holds OPTIONAL MATCH
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE COUNT { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE COUNT { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { OPTIONAL MATCH (n)-[:L]->(m) RETURN m.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [218] A condition holds a variable length
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH p = (n)-[:K*2..3]->({id: 3}) RETURN length(p) AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [219] A condition holds a loop
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[r]-(n) RETURN r.w AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[r]-(n) RETURN r.w AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[r]-(n) RETURN r.w AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[r]-(n) RETURN r.w AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[r]-(n) RETURN r.w AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[r]-(n) RETURN r.w AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 41 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[r]-(n) RETURN r.w AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |

  Scenario: [220] A condition holds UNWIND
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE COUNT { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE COUNT { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 50 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { UNWIND range(2, n.id) + [null] AS i WITH i WHERE i % 2 = 0 RETURN i AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [221] A condition holds DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]-(m) RETURN DISTINCT m.v AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [222] A condition holds WITH DISTINCT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) WITH DISTINCT m RETURN m.v AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [223] A condition holds an aggregate without a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[r:K]->() RETURN sum(r.w) AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [224] A condition holds an aggregate with a key
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) WITH m, count(*) AS c RETURN c AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [225] A condition holds a filter on an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) WITH count(m) AS c WHERE c > 1 RETURN c AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [226] A condition holds ORDER BY and LIMIT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]-(m) RETURN m.id AS x ORDER BY x DESC LIMIT 2 } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [227] A condition holds SKIP
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [228] A condition holds LIMIT 0
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 25 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) RETURN m.id AS x LIMIT 0 } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 4 |
      | 4 | 1 |
      | 5 | 0 |

  Scenario: [229] A condition holds a LIMIT before a filter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 42 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]-(m) WITH m ORDER BY m.id LIMIT 1 WHERE m.id > 1 RETURN m.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |

  Scenario: [230] A condition holds a parameter
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 26 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[r:K]->(m) WHERE r.w = $w RETURN m.id AS x LIMIT $w } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |

  Scenario: [231] A condition holds RETURN alone
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { RETURN n.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { RETURN n.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { RETURN n.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE COUNT { RETURN n.v AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE COUNT { RETURN n.v AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { RETURN n.v AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { RETURN n.v AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [232] A condition holds a pattern predicate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) WHERE NOT (m)-[:K]->(n) RETURN size([(m)--() | 1]) AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [233] A condition holds CALL
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) CALL { WITH m MATCH (m)-[:L]->(o) RETURN o } RETURN o.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [234] A condition holds EXISTS
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 26 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]->(m) WHERE EXISTS { (m)-[:K]->(o) WHERE o.id > n.id } RETURN m.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |

  Scenario: [235] A condition holds COUNT and COLLECT
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { UNWIND COLLECT { MATCH (n)-[:K]->(m) RETURN m } AS o RETURN COUNT { (o)--(n) } AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [236] A condition holds a quantified path
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n) (()-[r:K]->() WHERE r.w < 3){2} (m) RETURN m.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [237] A condition holds allShortestPaths
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (m:C {id: 7}) MATCH p = allShortestPaths((n)-[*]-(m)) RETURN length(p) AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [238] A condition holds a label expression
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:!S]->(m:Q&!C) RETURN m.id AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [239] A condition holds LIMIT with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x LIMIT 2 } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [240] A condition holds SKIP with no order
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]-() RETURN n.id AS x SKIP 2 } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [241] A condition holds a page before an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]-(m) WITH m SKIP 1 LIMIT 3 RETURN count(m) AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [242] A condition holds DISTINCT in an aggregate
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:K]-(m) RETURN count(DISTINCT m.v) AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [243] A condition holds an aggregate that may be null
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[r:L]->() RETURN max(r.w) AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [244] A condition holds OPTIONAL MATCH with WHERE
    Given the club graph
    And parameters are:
      | w | 2 |
    When executing query: MATCH (n:P) WHERE EXISTS { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE COUNT { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE COUNT { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 51 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { OPTIONAL MATCH (n)-[r:K]->(m) WHERE r.w > 1 RETURN m.v AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [245] Each branch of UNION counts in a condition
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n)-[:L]->(:Q) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n)-[:L]->(:Q) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n)-[:L]->(:Q) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n)-[:L]->(:Q) RETURN 1 AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n)-[:L]->(:Q) RETURN 1 AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n)-[:L]->(:Q) RETURN 1 AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 50 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n)-[:L]->(:Q) RETURN 1 AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [246] Each branch of UNION ALL counts in a condition
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n)-[:L]->(:Q) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n)-[:L]->(:Q) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n)-[:L]->(:Q) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n)-[:L]->(:Q) RETURN 1 AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n)-[:L]->(:Q) RETURN 1 AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n)-[:L]->(:Q) RETURN 1 AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 50 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n)-[:L]->(:Q) RETURN 1 AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [247] Each branch of UNION ALL counts in a condition
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:S]->()  UNION ALL MATCH (n)-[:L]->(:Q) } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:S]->()  UNION ALL MATCH (n)-[:L]->(:Q) } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:S]->()  UNION ALL MATCH (n)-[:L]->(:Q) } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->()  UNION ALL MATCH (n)-[:L]->(:Q) } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->()  UNION ALL MATCH (n)-[:L]->(:Q) } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:S]->()  UNION ALL MATCH (n)-[:L]->(:Q) } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 50 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:S]->()  UNION ALL MATCH (n)-[:L]->(:Q) } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [248] Each branch of UNION counts in a condition
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION MATCH (n)-[:K]->() RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION MATCH (n)-[:K]->() RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION MATCH (n)-[:K]->() RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION MATCH (n)-[:K]->() RETURN 1 AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION MATCH (n)-[:K]->() RETURN 1 AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION MATCH (n)-[:K]->() RETURN 1 AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION MATCH (n)-[:K]->() RETURN 1 AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [249] Each branch of UNION ALL counts in a condition
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION ALL MATCH (n)-[:K]->() RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION ALL MATCH (n)-[:K]->() RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION ALL MATCH (n)-[:K]->() RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION ALL MATCH (n)-[:K]->() RETURN 1 AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION ALL MATCH (n)-[:K]->() RETURN 1 AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION ALL MATCH (n)-[:K]->() RETURN 1 AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:Absent]->() RETURN 1 AS x UNION ALL MATCH (n)-[:K]->() RETURN 1 AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [250] Each branch of UNION ALL counts in a condition
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:Absent]->()  UNION ALL MATCH (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:Absent]->()  UNION ALL MATCH (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:Absent]->()  UNION ALL MATCH (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:Absent]->()  UNION ALL MATCH (n)-[:K]->() } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:Absent]->()  UNION ALL MATCH (n)-[:K]->() } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:Absent]->()  UNION ALL MATCH (n)-[:K]->() } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 35 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:Absent]->()  UNION ALL MATCH (n)-[:K]->() } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [251] Each branch of UNION counts in a condition
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n {v: 3}) RETURN 1 AS x UNION MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n {v: 3}) RETURN 1 AS x UNION MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n {v: 3}) RETURN 1 AS x UNION MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n {v: 3}) RETURN 1 AS x UNION MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n {v: 3}) RETURN 1 AS x UNION MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n {v: 3}) RETURN 1 AS x UNION MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 42 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION MATCH (n {v: 3}) RETURN 1 AS x UNION MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |

  Scenario: [252] Each branch of UNION ALL counts in a condition
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n {v: 3}) RETURN 1 AS x UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n {v: 3}) RETURN 1 AS x UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n {v: 3}) RETURN 1 AS x UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n {v: 3}) RETURN 1 AS x UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n {v: 3}) RETURN 1 AS x UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n {v: 3}) RETURN 1 AS x UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 42 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:S]->() RETURN 1 AS x UNION ALL MATCH (n {v: 3}) RETURN 1 AS x UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) RETURN 1 AS x } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |

  Scenario: [253] Each branch of UNION ALL counts in a condition
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[:S]->()  UNION ALL MATCH (n {v: 3})  UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE NOT EXISTS { MATCH (n)-[:S]->()  UNION ALL MATCH (n {v: 3})  UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE n.id = 1 OR NOT EXISTS { MATCH (n)-[:S]->()  UNION ALL MATCH (n {v: 3})  UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->()  UNION ALL MATCH (n {v: 3})  UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE COUNT { MATCH (n)-[:S]->()  UNION ALL MATCH (n {v: 3})  UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:P) WHERE CASE WHEN EXISTS { MATCH (n)-[:S]->()  UNION ALL MATCH (n {v: 3})  UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) } THEN n.id <> 2 ELSE n.id = 5 END RETURN sum(n.id * n.id) AS s
    Then the result should be, in any order:
      | s |
      | 42 |
    When executing control query: MATCH (a:P) RETURN a.id AS id, COUNT { (a)-[:K]-(n) WHERE NOT EXISTS { MATCH (n)-[:S]->()  UNION ALL MATCH (n {v: 3})  UNION ALL MATCH (n)<-[:K]-(:Q {v: 2}) } } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |

  Scenario: [254] Each branch of UNION has its own rows, for each row
    Given the club graph
    When executing query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL (n) { MATCH (n)-[:K]->(m) RETURN 0 AS x LIMIT 1 UNION MATCH (n)<-[:K]-(m) RETURN 0 AS x LIMIT 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 0 |
    And no side effects
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN 0 AS x LIMIT 1 UNION MATCH (n)<-[:K]-(m) RETURN 0 AS x LIMIT 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 0 |
      | 5 | null |
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN 0 AS x LIMIT 1 UNION MATCH (m:C) RETURN 0 AS x LIMIT 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 0 |
      | 5 | 0 |

  Scenario: [255] Each branch of UNION has its own rows, for each row
    Given the club graph
    When executing query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL (n) { MATCH (n)-[:K]->(m) RETURN count(*) AS x UNION MATCH (n)<-[:K]-(m) RETURN count(*) AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | 0 |
    And no side effects
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN count(*) AS x UNION MATCH (n)<-[:K]-(m) RETURN count(*) AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | 0 |
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN count(*) AS x UNION MATCH (m:C) RETURN count(*) AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | 0 |
      | 5 | 2 |

  Scenario: [256] Each branch of UNION has its own rows, for each row
    Given the club graph
    When executing query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL (n) { MATCH (n)-[:K]->(m) RETURN DISTINCT m.v AS x UNION MATCH (n)<-[:K]-(m) RETURN DISTINCT m.v AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
    And no side effects
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN DISTINCT m.v AS x UNION MATCH (n)<-[:K]-(m) RETURN DISTINCT m.v AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | null |
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN DISTINCT m.v AS x UNION MATCH (m:C) RETURN DISTINCT m.v AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | null |
      | 1 | null |
      | 2 | 2 |
      | 2 | null |
      | 5 | 2 |
      | 5 | null |

  Scenario: [257] Each branch of UNION has its own rows, for each row
    Given the club graph
    When executing query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL (n) { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 UNION MATCH (n)<-[:K]-(m) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
    And no side effects
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 UNION MATCH (n)<-[:K]-(m) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 5 | null |
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 UNION MATCH (m:C) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 7 |
      | 1 | 7 |
      | 2 | 7 |
      | 5 | 7 |

  Scenario: [258] Each branch of UNION ALL has its own rows, for each row
    Given the club graph
    When executing query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL (n) { MATCH (n)-[:K]->(m) RETURN 0 AS x LIMIT 1 UNION ALL MATCH (n)<-[:K]-(m) RETURN 0 AS x LIMIT 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 0 |
      | 1 | 0 |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 0 |
      | 2 | 0 |
    And no side effects
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN 0 AS x LIMIT 1 UNION ALL MATCH (n)<-[:K]-(m) RETURN 0 AS x LIMIT 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 0 |
      | 1 | 0 |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 0 |
      | 2 | 0 |
      | 5 | null |
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN 0 AS x LIMIT 1 UNION ALL MATCH (m:C) RETURN 0 AS x LIMIT 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 0 |
      | 1 | 0 |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 0 |
      | 2 | 0 |
      | 5 | 0 |

  Scenario: [259] Each branch of UNION ALL has its own rows, for each row
    Given the club graph
    When executing query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL (n) { MATCH (n)-[:K]->(m) RETURN count(*) AS x UNION ALL MATCH (n)<-[:K]-(m) RETURN count(*) AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | 0 |
      | 5 | 0 |
    And no side effects
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN count(*) AS x UNION ALL MATCH (n)<-[:K]-(m) RETURN count(*) AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | 0 |
      | 5 | 0 |
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN count(*) AS x UNION ALL MATCH (m:C) RETURN count(*) AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | 0 |
      | 5 | 2 |

  Scenario: [260] Each branch of UNION ALL has its own rows, for each row
    Given the club graph
    When executing query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL (n) { MATCH (n)-[:K]->(m) RETURN DISTINCT m.v AS x UNION ALL MATCH (n)<-[:K]-(m) RETURN DISTINCT m.v AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
    And no side effects
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN DISTINCT m.v AS x UNION ALL MATCH (n)<-[:K]-(m) RETURN DISTINCT m.v AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | null |
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN DISTINCT m.v AS x UNION ALL MATCH (m:C) RETURN DISTINCT m.v AS x } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | null |
      | 1 | null |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | null |
      | 5 | 2 |
      | 5 | null |

  Scenario: [261] Each branch of UNION ALL has its own rows, for each row
    Given the club graph
    When executing query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL (n) { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 UNION ALL MATCH (n)<-[:K]-(m) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
    And no side effects
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 UNION ALL MATCH (n)<-[:K]-(m) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 5 | null |
    When executing control query: UNWIND [1, 2, 1, 5] AS i MATCH (n:P {id: i}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.id AS x ORDER BY x SKIP 1 UNION ALL MATCH (m:C) RETURN m.id AS x ORDER BY x SKIP 1 } RETURN i, x
    Then the result should be, in any order:
      | i | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 7 |
      | 1 | 7 |
      | 2 | 7 |
      | 5 | 7 |

  Scenario: [262] Each aggregate meets null, and no rows, in a subquery
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K|S]-(m) RETURN count(m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects
    When executing control query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K|S]-(m) RETURN sum(m.v * 0.5) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4.0 |
      | 2 | 2.0 |
      | 3 | 2.0 |
      | 4 | 1.0 |
      | 5 | 0 |
    When executing control query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K|S]-(m) RETURN min(m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | null |
    When executing control query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K|S]-(m) RETURN max(m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | null |
    When executing control query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K|S]-(m) RETURN size(collect(m.v)) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |
    When executing control query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K|S]-(m) RETURN size(collect(DISTINCT m.v)) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
    When executing control query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K|S]-(m) RETURN round(avg(m.v) * 60) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 120.0 |
      | 2 | 80.0 |
      | 3 | 80.0 |
      | 4 | 120.0 |
      | 5 | null |
    When executing control query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K|S]-(m) RETURN round(stDev(m.v) * 999) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0.0 |
      | 2 | 577.0 |
      | 3 | 577.0 |
      | 4 | 0.0 |
      | 5 | null |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN count(m.v) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [4] |
      | 2 | [3] |
      | 3 | [3] |
      | 4 | [1] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN sum(m.v * 0.5) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [4.0] |
      | 2 | [2.0] |
      | 3 | [2.0] |
      | 4 | [1.0] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN min(m.v) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2] |
      | 2 | [1] |
      | 3 | [1] |
      | 4 | [2] |
      | 5 | [null] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN max(m.v) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2] |
      | 2 | [2] |
      | 3 | [2] |
      | 4 | [2] |
      | 5 | [null] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN size(collect(m.v)) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [4] |
      | 2 | [3] |
      | 3 | [3] |
      | 4 | [1] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN size(collect(DISTINCT m.v)) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [1] |
      | 2 | [2] |
      | 3 | [2] |
      | 4 | [1] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN round(avg(m.v) * 60) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [120.0] |
      | 2 | [80.0] |
      | 3 | [80.0] |
      | 4 | [120.0] |
      | 5 | [null] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN round(stDev(m.v) * 999) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [0.0] |
      | 2 | [577.0] |
      | 3 | [577.0] |
      | 4 | [0.0] |
      | 5 | [null] |

  Scenario: [263] Each aggregate meets null, and no rows, in a subquery
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K|S]-(m) RETURN count(m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects
    When executing control query: MATCH (n:P) CALL (n) { MATCH (n)-[:K|S]-(m) RETURN sum(m.v * 0.5) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4.0 |
      | 2 | 2.0 |
      | 3 | 2.0 |
      | 4 | 1.0 |
      | 5 | 0 |
    When executing control query: MATCH (n:P) CALL (n) { MATCH (n)-[:K|S]-(m) RETURN min(m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | null |
    When executing control query: MATCH (n:P) CALL (n) { MATCH (n)-[:K|S]-(m) RETURN max(m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | null |
    When executing control query: MATCH (n:P) CALL (n) { MATCH (n)-[:K|S]-(m) RETURN size(collect(m.v)) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |
    When executing control query: MATCH (n:P) CALL (n) { MATCH (n)-[:K|S]-(m) RETURN size(collect(DISTINCT m.v)) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
    When executing control query: MATCH (n:P) CALL (n) { MATCH (n)-[:K|S]-(m) RETURN round(avg(m.v) * 60) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 120.0 |
      | 2 | 80.0 |
      | 3 | 80.0 |
      | 4 | 120.0 |
      | 5 | null |
    When executing control query: MATCH (n:P) CALL (n) { MATCH (n)-[:K|S]-(m) RETURN round(stDev(m.v) * 999) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0.0 |
      | 2 | 577.0 |
      | 3 | 577.0 |
      | 4 | 0.0 |
      | 5 | null |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN count(m.v) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [4] |
      | 2 | [3] |
      | 3 | [3] |
      | 4 | [1] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN sum(m.v * 0.5) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [4.0] |
      | 2 | [2.0] |
      | 3 | [2.0] |
      | 4 | [1.0] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN min(m.v) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2] |
      | 2 | [1] |
      | 3 | [1] |
      | 4 | [2] |
      | 5 | [null] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN max(m.v) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2] |
      | 2 | [2] |
      | 3 | [2] |
      | 4 | [2] |
      | 5 | [null] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN size(collect(m.v)) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [4] |
      | 2 | [3] |
      | 3 | [3] |
      | 4 | [1] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN size(collect(DISTINCT m.v)) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [1] |
      | 2 | [2] |
      | 3 | [2] |
      | 4 | [1] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN round(avg(m.v) * 60) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [120.0] |
      | 2 | [80.0] |
      | 3 | [80.0] |
      | 4 | [120.0] |
      | 5 | [null] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN round(stDev(m.v) * 999) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [0.0] |
      | 2 | [577.0] |
      | 3 | [577.0] |
      | 4 | [0.0] |
      | 5 | [null] |

  Scenario: [264] Each aggregate meets null, and no rows, in a subquery
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K|S]-(m) RETURN count(m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects
    When executing control query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K|S]-(m) RETURN sum(m.v * 0.5) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4.0 |
      | 2 | 2.0 |
      | 3 | 2.0 |
      | 4 | 1.0 |
      | 5 | 0 |
    When executing control query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K|S]-(m) RETURN min(m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | null |
    When executing control query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K|S]-(m) RETURN max(m.v) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | null |
    When executing control query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K|S]-(m) RETURN size(collect(m.v)) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |
    When executing control query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K|S]-(m) RETURN size(collect(DISTINCT m.v)) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
    When executing control query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K|S]-(m) RETURN round(avg(m.v) * 60) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 120.0 |
      | 2 | 80.0 |
      | 3 | 80.0 |
      | 4 | 120.0 |
      | 5 | null |
    When executing control query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K|S]-(m) RETURN round(stDev(m.v) * 999) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0.0 |
      | 2 | 577.0 |
      | 3 | 577.0 |
      | 4 | 0.0 |
      | 5 | null |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN count(m.v) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [4] |
      | 2 | [3] |
      | 3 | [3] |
      | 4 | [1] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN sum(m.v * 0.5) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [4.0] |
      | 2 | [2.0] |
      | 3 | [2.0] |
      | 4 | [1.0] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN min(m.v) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2] |
      | 2 | [1] |
      | 3 | [1] |
      | 4 | [2] |
      | 5 | [null] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN max(m.v) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2] |
      | 2 | [2] |
      | 3 | [2] |
      | 4 | [2] |
      | 5 | [null] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN size(collect(m.v)) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [4] |
      | 2 | [3] |
      | 3 | [3] |
      | 4 | [1] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN size(collect(DISTINCT m.v)) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [1] |
      | 2 | [2] |
      | 3 | [2] |
      | 4 | [1] |
      | 5 | [0] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN round(avg(m.v) * 60) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [120.0] |
      | 2 | [80.0] |
      | 3 | [80.0] |
      | 4 | [120.0] |
      | 5 | [null] |
    When executing control query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K|S]-(m) RETURN round(stDev(m.v) * 999) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [0.0] |
      | 2 | [577.0] |
      | 3 | [577.0] |
      | 4 | [0.0] |
      | 5 | [null] |
