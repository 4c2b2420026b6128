# Written by scripts/make_language.py. The next new case is [52].
Feature: FINISH, INSERT, OFFSET, NODETACH DELETE, and paging as a clause

  Scenario: [1] FINISH gives no rows, and keeps the writes
    Given the club graph
    When executing query: FINISH
    Then the result should be empty
    And no side effects

  Scenario: [2] FINISH gives no rows, and keeps the writes
    Given the club graph
    When executing query: MATCH (n:P) FINISH
    Then the result should be empty
    And no side effects

  Scenario: [3] FINISH gives no rows, and keeps the writes
    Given the club graph
    When executing query: MATCH (n:P) CREATE (:T {id: n.id}) FINISH
    Then the result should be empty
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [4] FINISH gives no rows, and keeps the writes
    Given the club graph
    When executing query: MATCH (n:C) SET n.z = 1 WITH n LIMIT 1 FINISH
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |

  Scenario: [5] FINISH gives no rows, and keeps the writes
    Given the club graph
    When executing query: CREATE (:T) FINISH UNION CREATE (:U) FINISH
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 2 |

  Scenario: [6] FINISH gives no rows, and keeps the writes
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->() FINISH } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [7] FINISH gives no rows, and keeps the writes
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL { CREATE (:T) FINISH } RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |

  Scenario: [8] FINISH gives no rows, and keeps the writes
    Given the club graph
    When executing query: FINISH RETURN 1 AS one
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [9] INSERT creates
    Given an empty graph
    When executing query: INSERT (n:A&B {k: 1}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1}) |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 2 |
      | +properties | 1 |

  Scenario: [10] INSERT creates
    Given an empty graph
    When executing query: INSERT (a:A)-[r:R {w: 1}]->(b IS B), (a)<-[s:S]-(b) RETURN a, r, b, startNode(s) = b AS back
    Then the result should be, in any order:
      | a | r | b | back |
      | (:A) | [:R {w: 1}] | (:B) | true |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +labels | 2 |
      | +properties | 1 |

  Scenario: [11] INSERT creates
    Given an empty graph
    When executing query: UNWIND [1, 1, null] AS k INSERT (n:A {k: k}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1}) |
      | (:A {k: 1}) |
      | (:A) |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [12] INSERT creates
    Given an empty graph
    When executing query: UNWIND [] AS k INSERT (:A)
    Then the result should be empty
    And no side effects

  Scenario: [13] INSERT creates
    Given an empty graph
    When executing query: INSERT (a:A) FOREACH (i IN [1, 2] | INSERT (a)-[:R]->(:B {i: i}))
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 2 |
      | +labels | 2 |
      | +properties | 2 |

  Scenario: [14] INSERT creates
    Given an empty graph
    When executing query: INSERT (:A:B)
    Then a SyntaxError should be raised at any time: UnexpectedSyntax

  Scenario: [15] OFFSET is SKIP
    Given the club graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY id DESC OFFSET 1
    Then the result should be, in order:
      | id |
      | 4 |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [16] OFFSET is SKIP
    Given the club graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY id OFFSET $two LIMIT 2
    Then the result should be, in order:
      | id |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [17] OFFSET is SKIP
    Given the club graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n:P) WITH DISTINCT n.v AS v ORDER BY v OFFSET 2 RETURN v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    And no side effects

  Scenario: [18] OFFSET is SKIP
    Given the club graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n:P) RETURN n.id AS id OFFSET 5
    Then the result should be, in any order:
      | id |
    And no side effects

  Scenario: [19] ORDER BY, SKIP and LIMIT as clauses of their own
    Given the club graph
    When executing query: MATCH (n:P) ORDER BY n.id DESC LIMIT 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [20] ORDER BY, SKIP and LIMIT as clauses of their own
    Given the club graph
    When executing query: MATCH (n:P) ORDER BY n.v DESC, n.id RETURN collect(n.id) AS ids
    Then the result should be, in any order:
      | ids |
      | [4, 5, 2, 3, 1] |
    And no side effects

  Scenario: [21] ORDER BY, SKIP and LIMIT as clauses of their own
    Given the club graph
    When executing query: MATCH (n:P) ORDER BY n.id SKIP 1 LIMIT 2 MATCH (n)-[:K]->(m) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |
    And no side effects

  Scenario: [22] ORDER BY, SKIP and LIMIT as clauses of their own
    Given the club graph
    When executing query: MATCH (n:P) LIMIT 3 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And no side effects

  Scenario: [23] ORDER BY, SKIP and LIMIT as clauses of their own
    Given the club graph
    When executing query: MATCH (n:P) SKIP 3 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [24] ORDER BY, SKIP and LIMIT as clauses of their own
    Given the club graph
    When executing query: MATCH (n:P) OFFSET 1 LIMIT 0 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 0 |
    And no side effects

  Scenario: [25] ORDER BY, SKIP and LIMIT as clauses of their own
    Given the club graph
    When executing query: MATCH (n:P) ORDER BY n.id LIMIT 3 SKIP 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [26] ORDER BY, SKIP and LIMIT as clauses of their own
    Given the club graph
    When executing query: MATCH (n:P) ORDER BY n.id LIMIT 2 SET n.z = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And the side effects should be:
      | +properties | 2 |

  Scenario: [27] ORDER BY, SKIP and LIMIT as clauses of their own
    Given the club graph
    When executing query: MATCH (n:P) SET n.z = 1 LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [28] ORDER BY, SKIP and LIMIT as clauses of their own
    Given the club graph
    When executing query: UNWIND [3, 1, 3, 2] AS k ORDER BY k DESC LIMIT 3 RETURN DISTINCT k
    Then the result should be, in any order:
      | k |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [29] NODETACH DELETE is DELETE
    Given the club graph
    When executing query: MATCH (n {id: 5}) NODETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -properties | 3 |

  Scenario: [30] NODETACH DELETE is DELETE
    Given the club graph
    When executing query: MATCH (n {id: 8})-[r]->() NODETACH DELETE n, r
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 1 |
      | -properties | 1 |

  Scenario: [31] NODETACH DELETE is DELETE
    Given the club graph
    When executing query: OPTIONAL MATCH (n:Absent) NODETACH DELETE n RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And no side effects

  Scenario: [32] Words that say what holds anyway
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k RETURN k UNION DISTINCT RETURN 2 AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [33] Words that say what holds anyway
    Given an empty graph
    When executing query: UNWIND [1, 1, null] AS k RETURN count(ALL k) AS c, sum(ALL k) AS s
    Then the result should be, in any order:
      | c | s |
      | 2 | 2 |
    And no side effects

  Scenario: [34] A prefix or a hint changes no answer
    Given the club graph
    When executing query: CYPHER 5 MATCH (n:P) RETURN DISTINCT n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [35] A prefix or a hint changes no answer
    Given the club graph
    When executing query: CYPHER planner=cost runtime=slotted MATCH (n:P) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And no side effects

  Scenario: [36] A prefix or a hint changes no answer
    Given the club graph
    When executing query: PROFILE MATCH (n:P) RETURN n.g AS g, count(*) AS c
    Then the result should be, in any order:
      | g | c |
      | 'x' | 2 |
      | 'y' | 2 |
      | null | 1 |
    And no side effects

  Scenario: [37] A prefix or a hint changes no answer
    Given the club graph
    When executing query: PROFILE CREATE (n:T) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T) |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |

  Scenario: [38] A prefix or a hint changes no answer
    Given the club graph
    When executing query: MATCH (n:P:Q) USING SCAN n:Q WHERE n.v > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [39] A prefix or a hint changes no answer
    Given the club graph
    When executing query: MATCH (a)-[r:K]->(b) USING SCAN r:K WHERE r.w = 2 RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 3 |
    And no side effects

  Scenario: [40] A prefix or a hint changes no answer
    Given the club graph
    When executing query: MATCH (a:P)-[:K]->(b)<-[:K]-(c:P) USING JOIN ON b RETURN a.id AS a, b.id AS b, c.id AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 1 | 3 | 2 |
      | 2 | 3 | 1 |
    And no side effects

  Scenario: [41] EXPLAIN runs nothing
    Given the club graph
    When executing query: EXPLAIN MATCH (n:P) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    And no side effects

  Scenario: [42] EXPLAIN runs nothing
    Given the club graph
    When executing query: EXPLAIN MATCH (n:P) DETACH DELETE n
    Then the result should be empty
    And no side effects

  Scenario: [43] EXPLAIN runs nothing
    Given the club graph
    When executing query: EXPLAIN RETURN n
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [44] NODETACH DELETE refuses a node that has relationships
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n NODETACH DELETE n } IN TRANSACTIONS OF 1 ROW ON ERROR CONTINUE
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -properties | 3 |

  Scenario: [45] FINISH keeps each kind of write
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MERGE (:T {g: n.g}) FINISH
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |

  Scenario: [46] FINISH keeps each kind of write
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) SET n:T FINISH
    Then the result should be empty
    And the side effects should be:
      | +labels | 1 |

  Scenario: [47] FINISH keeps each kind of write
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v FINISH
    Then the result should be empty
    And the side effects should be:
      | -properties | 2 |

  Scenario: [48] FINISH keeps each kind of write
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) DETACH DELETE n FINISH
    Then the result should be empty
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 15 |

  Scenario: [49] FINISH keeps each kind of write
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) FOREACH (i IN [1, 2] | CREATE (:T)) FINISH
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |

  Scenario: [50] FINISH keeps each kind of write
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) CALL (n) { SET n.z = 1 } FINISH
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |

  Scenario: [51] FINISH keeps each kind of write
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) CALL (n) { CREATE (t:T) RETURN t } IN TRANSACTIONS OF 1 ROW FINISH
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
