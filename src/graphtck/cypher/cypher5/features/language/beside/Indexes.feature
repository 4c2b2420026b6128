# Written by scripts/make_language.py. The next new case is [47].
Feature: An indexed key, wherever an expression can stand

  Scenario: [1] An indexed key in RETURN
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n) RETURN n.id AS id, n.v AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | null |
      | 7 | 2 |
      | 8 | null |
    And no side effects

  Scenario: [2] An indexed key twice in one RETURN
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, n.v AS x, 2 <= n.v AS y, n.v AS z
    Then the result should be, in any order:
      | id | x | y | z |
      | 1 | 1 | false | 1 |
      | 2 | 2 | true | 2 |
      | 3 | 2 | true | 2 |
      | 4 | null | null | null |
      | 5 | 3 | true | 3 |
    And no side effects

  Scenario: [3] An indexed key under DISTINCT
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) RETURN DISTINCT n.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [4] An indexed key under WITH DISTINCT
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) WITH DISTINCT 2 <= n.v AS x RETURN x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | null | 1 |
      | true | 1 |
    And no side effects

  Scenario: [5] An indexed key for repeated rows
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS i MATCH (n:P {id: i}) RETURN i, n.v AS x
    Then the result should be, in any order:
      | i | x |
      | 1 | 1 |
      | 1 | 1 |
      | 3 | 2 |
      | 5 | 3 |
    And no side effects

  Scenario: [6] An indexed key for no rows
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:Absent) RETURN count(n.v) AS c, collect(2 <= n.v) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [7] An indexed key in WHERE
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n) WHERE 2 <= n.v RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 5 |
      | 7 |
    And no side effects

  Scenario: [8] An indexed key under NOT
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n) WHERE NOT (2 <= n.v) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects

  Scenario: [9] An indexed key under OR
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) WHERE 2 <= n.v OR n.id IN [1, 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [10] An indexed key under AND and XOR
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) WHERE n.id > 1 AND (2 <= n.v XOR n.g = 'x') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [11] An indexed key in the WHERE of WITH
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c WHERE 2 <= n.v RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 2 | 3 |
      | 3 | 4 |
    And no side effects

  Scenario: [12] An indexed key in the WHERE of OPTIONAL MATCH
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) WHERE 2 <= n.v RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [13] An indexed key on the null of OPTIONAL MATCH
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) RETURN a.id AS a, n.v AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [14] An indexed key beside a variable length
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*1..3]->(n) WHERE 2 <= n.v RETURN n.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 2 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [15] An indexed key beside a second pattern
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P), (b:C) WHERE 2 <= n.v RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 2 | 6 |
      | 2 | 7 |
      | 3 | 6 |
      | 3 | 7 |
      | 5 | 6 |
      | 5 | 7 |
    And no side effects

  Scenario: [16] An indexed key in ORDER BY
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY 2 <= n.v, id DESC
    Then the result should be, in order:
      | id |
      | 1 |
      | 5 |
      | 3 |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [17] An indexed key in ORDER BY with SKIP and LIMIT
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY 2 <= n.v DESC, n.id SKIP 1 LIMIT 3 RETURN n.id AS id, n.v AS x ORDER BY id
    Then the result should be, in order:
      | id | x |
      | 2 | 2 |
      | 3 | 2 |
      | 5 | 3 |
    And no side effects

  Scenario: [18] An indexed key as a grouping key
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) RETURN n.v AS x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [19] An indexed key inside an aggregate
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) RETURN n.g AS g, collect(n.v) AS xs, count(DISTINCT n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | xs | c |
      | 'x' | [1, 2] | 2 |
      | 'y' | [2] | 1 |
      | null | [3] | 1 |
    And no side effects

  Scenario: [20] An indexed key in UNWIND
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) UNWIND [n.v, 2 <= n.v] AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | false |
      | 2 | 2 |
      | 2 | true |
      | 3 | 2 |
      | 3 | true |
      | 4 | null |
      | 4 | null |
      | 5 | 3 |
      | 5 | true |
    And no side effects

  Scenario: [21] An indexed key after collect and UNWIND
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n RETURN n.id AS id, n.v AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [22] An indexed key on a renamed variable
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P)-[:K]->(b) WITH b AS n, n AS b RETURN b.id AS id, n.v AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [23] An indexed key in CASE
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE WHEN 2 <= n.v THEN n.v ELSE 'no' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'no' |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 'no' |
      | 5 | 3 |
    And no side effects

  Scenario: [24] An indexed key in a map and a function
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, {k: coalesce(n.v, 'none')} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {k: 1} |
      | 2 | {k: 2} |
      | 3 | {k: 2} |
      | 4 | {k: 'none'} |
      | 5 | {k: 3} |
    And no side effects

  Scenario: [25] An indexed key in a list comprehension
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (a:P) WITH a ORDER BY a.id WITH collect(a) AS ns RETURN [n IN ns WHERE 2 <= n.v | [n.id, n.v]] AS x
    Then the result should be, in any order:
      | x |
      | [[2, 2], [3, 2], [5, 3]] |
    And no side effects

  Scenario: [26] An indexed key in a quantifier
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH p = (a:P)-[:K]->(b) RETURN a.id AS a, b.id AS b, all(n IN nodes(p) WHERE 2 <= n.v) AS every, single(n IN nodes(p) WHERE 2 <= n.v) AS one
    Then the result should be, in any order:
      | a | b | every | one |
      | 1 | 2 | false | true |
      | 1 | 2 | false | true |
      | 1 | 3 | false | true |
      | 2 | 3 | true | false |
      | 3 | 1 | false | true |
      | 3 | 4 | null | null |
    And no side effects

  Scenario: [27] An indexed key in a pattern comprehension
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, [(a)-[:K]->(n) WHERE 2 <= n.v | n.v] AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 2, 2] |
      | 2 | [2] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [28] An indexed key in UNION
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) RETURN n.v AS x UNION MATCH (n:C) RETURN n.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [29] An indexed key in UNION ALL
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) WHERE 2 <= n.v RETURN n.id AS x UNION ALL MATCH (n:Q) RETURN n.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [30] An indexed key in CREATE
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) CREATE (t:T {id: n.id, x: 2 <= n.v}) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {id: 1, x: false}) |
      | (:T {id: 2, x: true}) |
      | (:T {id: 3, x: true}) |
      | (:T {id: 4}) |
      | (:T {id: 5, x: true}) |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 9 |

  Scenario: [31] An indexed key in SET
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) SET n.x = 2 <= n.v RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | null |
      | 5 | true |
    And the side effects should be:
      | +properties | 4 |

  Scenario: [32] An indexed key before MERGE
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) WITH n, coalesce(2 <= n.v, false) AS x MERGE (t:T {x: x}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [33] An indexed key before DELETE
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) WHERE 2 <= n.v DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 8 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 6 |
      | 7 |
      | 8 |

  Scenario: [34] An indexed key after CREATE
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (a:P {id: 5}) CREATE (a)-[:K {w: 2}]->(:P:Q {id: 9, name: 'Fay', v: 2})-[:K {w: 1}]->(a) WITH count(*) AS c MATCH (n:P) RETURN n.id AS id, n.v AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 9 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 5 |

  Scenario: [35] An indexed key after SET and REMOVE
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) SET n.v = n.id % 3, n.name = n.g REMOVE n:Q WITH n RETURN n.id AS id, n.v AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 0 |
      | 4 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |

  Scenario: [36] An indexed key after DELETE
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 2}]->() DELETE r WITH DISTINCT n RETURN n.id AS id, n.v AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [37] An indexed key inside CALL
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [38] An indexed key inside FOREACH
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns FOREACH (n IN ns | SET n.x = 2 <= n.v)
    Then the result should be empty
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | null |
      | 5 | true |

  Scenario: [39] An indexed key inside EXISTS and COUNT
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, EXISTS { (a)-[:K]->(n) WHERE 2 <= n.v } AS e, COUNT { (a)-[:K]-(n) WHERE 2 <= n.v } AS c
    Then the result should be, in any order:
      | id | e | c |
      | 1 | true | 4 |
      | 2 | true | 1 |
      | 3 | false | 1 |
      | 4 | false | 1 |
      | 5 | false | 0 |
    And no side effects

  Scenario: [40] An indexed key inside COLLECT
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, COLLECT { MATCH (a)-[:K]->(n) RETURN n.v } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2, 2, 2] |
      | 2 | [2] |
      | 3 | [1, null] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [41] An indexed key inside reduce
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() RETURN reduce(acc = [], n IN nodes(p) | acc + [n.v]) AS x
    Then the result should be, in any order:
      | x |
      | [2, 2, 1] |
      | [2, 2, null] |
    And no side effects

  Scenario: [42] An indexed key in the WHERE of a node
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (a:P)-[:K]->(n WHERE 2 <= n.v) RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [43] An indexed key in MERGE
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) MERGE (t:T {x: coalesce(2 <= n.v, false)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [44] An indexed key in ON MATCH and ON CREATE
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: UNWIND [1, 4, 9] AS i MERGE (n:P {id: i}) ON MATCH SET n.old = 2 <= n.v ON CREATE SET n.new = 2 <= n.v RETURN i, n.old AS old, n.new AS new
    Then the result should be, in any order:
      | i | old | new |
      | 1 | false | null |
      | 4 | null | null |
      | 9 | null | null |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |

  Scenario: [45] An indexed key between WITH * and RETURN *
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    When executing query: MATCH (n:P) WITH *, n.v AS x, 2 <= n.v AS y WITH n.id AS id, x, y RETURN *
    Then the result should be, in any order:
      | id | x | y |
      | 1 | 1 | false |
      | 2 | 2 | true |
      | 3 | 2 | true |
      | 4 | null | null |
      | 5 | 3 | true |
    And no side effects

  Scenario: [46] An indexed key in a sum, after a pattern predicate
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    And the club graph
    And parameters are:
      | id | 5 |
    When executing query: MATCH (n:P) WHERE (n)<-[:K]-() OR n.id = $id RETURN sum(CASE 2 <= n.v WHEN true THEN n.id WHEN false THEN n.id * 100 END) AS x
    Then the result should be, in any order:
      | x |
      | 110 |
    And no side effects
