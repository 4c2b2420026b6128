# Written by scripts/make_language.py. The next new case is [201].
Feature: EXISTS, COUNT and COLLECT, wherever an expression can stand

  Scenario: [1] EXISTS in RETURN
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [2] EXISTS twice in one RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS y, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS z
    Then the result should be, in any order:
      | id | x | y | z |
      | 1 | true | true | true |
      | 2 | true | true | true |
      | 3 | false | false | false |
      | 4 | false | false | false |
      | 5 | false | false | false |
    And no side effects

  Scenario: [3] EXISTS under DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) RETURN DISTINCT EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | x |
      | false |
      | true |
    And no side effects

  Scenario: [4] EXISTS under WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) WITH DISTINCT EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x RETURN x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | true | 1 |
    And no side effects

  Scenario: [5] EXISTS for repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS i MATCH (n:P {id: i}) RETURN i, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | i | x |
      | 1 | true |
      | 1 | true |
      | 3 | false |
      | 5 | false |
    And no side effects

  Scenario: [6] EXISTS for no rows
    Given the club graph
    When executing query: MATCH (n:Absent) RETURN count(EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }) AS c, collect(EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [7] EXISTS in WHERE
    Given the club graph
    When executing query: MATCH (n) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [8] EXISTS under NOT
    Given the club graph
    When executing query: MATCH (n) WHERE NOT (EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [9] EXISTS under OR
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } OR n.id IN [1, 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
    And no side effects

  Scenario: [10] EXISTS under AND and XOR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.id > 1 AND (EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } XOR n.g = 'x') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    And no side effects

  Scenario: [11] EXISTS in the WHERE of WITH
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
      | 2 | 3 |
    And no side effects

  Scenario: [12] EXISTS in the WHERE of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | 1 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [13] EXISTS on the null of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) RETURN a.id AS a, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | false |
      | 1 | true |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [14] EXISTS beside a variable length
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*1..3]->(n) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } RETURN n.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [15] EXISTS beside a second pattern
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 6 |
      | 1 | 7 |
      | 2 | 6 |
      | 2 | 7 |
    And no side effects

  Scenario: [16] EXISTS in ORDER BY
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }, id DESC
    Then the result should be, in order:
      | id |
      | 5 |
      | 4 |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [17] EXISTS in ORDER BY with SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } DESC, n.id SKIP 1 LIMIT 3 RETURN n.id AS id, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x ORDER BY id
    Then the result should be, in order:
      | id | x |
      | 2 | true |
      | 3 | false |
      | 4 | false |
    And no side effects

  Scenario: [18] EXISTS as a grouping key
    Given the club graph
    When executing query: MATCH (n:P) RETURN EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 3 |
      | true | 2 |
    And no side effects

  Scenario: [19] EXISTS inside an aggregate
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.g AS g, collect(EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }) AS xs, count(DISTINCT EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | xs | c |
      | 'x' | [true, true] | 1 |
      | 'y' | [false, false] | 1 |
      | null | [false] | 1 |
    And no side effects

  Scenario: [20] EXISTS in UNWIND
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }] AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 1 | true |
      | 2 | true |
      | 2 | true |
      | 3 | false |
      | 3 | false |
      | 4 | false |
      | 4 | false |
      | 5 | false |
      | 5 | false |
    And no side effects

  Scenario: [21] EXISTS after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n RETURN n.id AS id, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [22] EXISTS on a renamed variable
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(b) WITH b AS n, n AS b RETURN b.id AS id, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 1 | true |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 3 | true |
    And no side effects

  Scenario: [23] EXISTS in CASE
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE WHEN EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } THEN EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } ELSE 'no' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | 'no' |
      | 4 | 'no' |
      | 5 | 'no' |
    And no side effects

  Scenario: [24] EXISTS in a map and a function
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, {k: coalesce(EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }, 'none')} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {k: true} |
      | 2 | {k: true} |
      | 3 | {k: false} |
      | 4 | {k: false} |
      | 5 | {k: false} |
    And no side effects

  Scenario: [25] EXISTS in a list comprehension
    Given the club graph
    When executing query: MATCH (a:P) WITH a ORDER BY a.id WITH collect(a) AS ns RETURN [n IN ns WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } | [n.id, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }]] AS x
    Then the result should be, in any order:
      | x |
      | [[1, true], [2, true]] |
    And no side effects

  Scenario: [26] EXISTS in a quantifier
    Given the club graph
    When executing query: MATCH p = (a:P)-[:K]->(b) RETURN a.id AS a, b.id AS b, all(n IN nodes(p) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }) AS every, single(n IN nodes(p) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }) AS one
    Then the result should be, in any order:
      | a | b | every | one |
      | 1 | 2 | true | false |
      | 1 | 2 | true | false |
      | 1 | 3 | false | true |
      | 2 | 3 | false | true |
      | 3 | 1 | false | true |
      | 3 | 4 | false | false |
    And no side effects

  Scenario: [27] EXISTS in a pattern comprehension
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, [(a)-[:K]->(n) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } | EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }] AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [true, true] |
      | 2 | [] |
      | 3 | [true] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [28] EXISTS in UNION
    Given the club graph
    When executing query: MATCH (n:P) RETURN EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x UNION MATCH (n:C) RETURN EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | x |
      | false |
      | true |
    And no side effects

  Scenario: [29] EXISTS in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } RETURN n.id AS x UNION ALL MATCH (n:Q) RETURN EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | false |
      | false |
      | true |
    And no side effects

  Scenario: [30] EXISTS in CREATE
    Given the club graph
    When executing query: MATCH (n:P) CREATE (t:T {id: n.id, x: EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }}) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {id: 1, x: true}) |
      | (:T {id: 2, x: true}) |
      | (:T {id: 3, x: false}) |
      | (:T {id: 4, x: false}) |
      | (:T {id: 5, x: false}) |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [31] EXISTS in SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.x = EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [32] EXISTS before MERGE
    Given the club graph
    When executing query: MATCH (n:P) WITH n, coalesce(EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }, false) AS x MERGE (t:T {x: x}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [33] EXISTS before DELETE
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 15 |
    When executing control query: MATCH (n) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |

  Scenario: [34] EXISTS after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 5}) CREATE (a)-[:K {w: 2}]->(:P:Q {id: 9, name: 'Fay', v: 2})-[:K {w: 1}]->(a) WITH count(*) AS c MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | true |
      | 9 | false |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 5 |

  Scenario: [35] EXISTS after SET and REMOVE
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = n.id % 3, n.name = n.g REMOVE n:Q WITH n RETURN n.id AS id, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |

  Scenario: [36] EXISTS after DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 2}]->() DELETE r WITH DISTINCT n RETURN n.id AS id, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [37] EXISTS inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [38] EXISTS inside FOREACH
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns FOREACH (n IN ns | SET n.x = EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 })
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |

  Scenario: [39] EXISTS inside EXISTS and COUNT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, EXISTS { (a)-[:K]->(n) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } } AS e, COUNT { (a)-[:K]-(n) WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } } AS c
    Then the result should be, in any order:
      | id | e | c |
      | 1 | true | 2 |
      | 2 | false | 2 |
      | 3 | true | 3 |
      | 4 | false | 0 |
      | 5 | false | 0 |
    And no side effects

  Scenario: [40] EXISTS inside COLLECT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, COLLECT { MATCH (a)-[:K]->(n) RETURN EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [true, true, false] |
      | 2 | [false] |
      | 3 | [true, false] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [41] EXISTS inside reduce
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() RETURN reduce(acc = [], n IN nodes(p) | acc + [EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }]) AS x
    Then the result should be, in any order:
      | x |
      | [true, false, false] |
      | [true, false, true] |
    And no side effects

  Scenario: [42] EXISTS in the WHERE of a node
    Given the club graph
    When executing query: MATCH (a:P)-[:K]->(n WHERE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 }) RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
    And no side effects

  Scenario: [43] COUNT in RETURN
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [45] COUNT under DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) RETURN DISTINCT COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | x |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [47] COUNT for repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS i MATCH (n:P {id: i}) RETURN i, COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | i | x |
      | 1 | 3 |
      | 1 | 3 |
      | 3 | 2 |
      | 5 | 0 |
    And no side effects

  Scenario: [55] COUNT on the null of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) RETURN a.id AS a, COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [60] COUNT as a grouping key
    Given the club graph
    When executing query: MATCH (n:P) RETURN COUNT { (n)-[:K]->() } AS x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | 0 | 2 |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [61] COUNT inside an aggregate
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.g AS g, collect(COUNT { (n)-[:K]->() }) AS xs, count(DISTINCT COUNT { (n)-[:K]->() }) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | xs | c |
      | 'x' | [3, 1] | 2 |
      | 'y' | [2, 0] | 2 |
      | null | [0] | 1 |
    And no side effects

  Scenario: [63] COUNT after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n RETURN n.id AS id, COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [64] COUNT on a renamed variable
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(b) WITH b AS n, n AS b RETURN b.id AS id, COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 0 |
      | 3 | 3 |
    And no side effects

  Scenario: [66] COUNT in a map and a function
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, {k: coalesce(COUNT { (n)-[:K]->() }, 'none')} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {k: 3} |
      | 2 | {k: 1} |
      | 3 | {k: 2} |
      | 4 | {k: 0} |
      | 5 | {k: 0} |
    And no side effects

  Scenario: [70] COUNT in UNION
    Given the club graph
    When executing query: MATCH (n:P) RETURN COUNT { (n)-[:K]->() } AS x UNION MATCH (n:C) RETURN COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | x |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [76] COUNT after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 5}) CREATE (a)-[:K {w: 2}]->(:P:Q {id: 9, name: 'Fay', v: 2})-[:K {w: 1}]->(a) WITH count(*) AS c MATCH (n:P) RETURN n.id AS id, COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 1 |
      | 9 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 5 |

  Scenario: [77] COUNT after SET and REMOVE
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = n.id % 3, n.name = n.g REMOVE n:Q WITH n RETURN n.id AS id, COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |

  Scenario: [78] COUNT after DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 2}]->() DELETE r WITH DISTINCT n RETURN n.id AS id, COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [79] COUNT inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN COUNT { (n)-[:K]->() } AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [82] COUNT inside COLLECT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, COLLECT { MATCH (a)-[:K]->(n) RETURN COUNT { (n)-[:K]->() } } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [1, 1, 2] |
      | 2 | [2] |
      | 3 | [3, 0] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [83] COUNT inside reduce
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() RETURN reduce(acc = [], n IN nodes(p) | acc + [COUNT { (n)-[:K]->() }]) AS x
    Then the result should be, in any order:
      | x |
      | [1, 2, 0] |
      | [1, 2, 3] |
    And no side effects

  Scenario: [127] EXISTS between WITH * and RETURN *
    Given the club graph
    When executing query: MATCH (n:P) WITH *, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS x, EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } AS y WITH n.id AS id, x, y RETURN *
    Then the result should be, in any order:
      | id | x | y |
      | 1 | true | true |
      | 2 | true | true |
      | 3 | false | false |
      | 4 | false | false |
      | 5 | false | false |
    And no side effects

  Scenario: [128] EXISTS in a sum, after a pattern predicate
    Given the club graph
    And parameters are:
      | id | 5 |
    When executing query: MATCH (n:P) WHERE (n)<-[:K]-() OR n.id = $id RETURN sum(CASE EXISTS { MATCH (n)-[r:K]->() WHERE r.w > 1 } WHEN true THEN n.id WHEN false THEN n.id * 100 END) AS x
    Then the result should be, in any order:
      | x |
      | 1203 |
    And no side effects

  Scenario: [129] COUNT twice in one RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { (n)-[:K]->() } AS x, COUNT { (n)-[:K]->() } % 2 = 0 AS y, COUNT { (n)-[:K]->() } AS z
    Then the result should be, in any order:
      | id | x | y | z |
      | 1 | 3 | false | 3 |
      | 2 | 1 | false | 1 |
      | 3 | 2 | true | 2 |
      | 4 | 0 | true | 0 |
      | 5 | 0 | true | 0 |
    And no side effects

  Scenario: [130] COUNT under WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) WITH DISTINCT COUNT { (n)-[:K]->() } % 2 = 0 AS x RETURN x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | true | 1 |
    And no side effects

  Scenario: [131] COUNT for no rows
    Given the club graph
    When executing query: MATCH (n:Absent) RETURN count(COUNT { (n)-[:K]->() }) AS c, collect(COUNT { (n)-[:K]->() } % 2 = 0) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [132] COUNT in WHERE
    Given the club graph
    When executing query: MATCH (n) WHERE COUNT { (n)-[:K]->() } % 2 = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [133] COUNT under NOT
    Given the club graph
    When executing query: MATCH (n) WHERE NOT (COUNT { (n)-[:K]->() } % 2 = 0) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [134] COUNT under OR
    Given the club graph
    When executing query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } % 2 = 0 OR n.id IN [1, 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [135] COUNT under AND and XOR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.id > 1 AND (COUNT { (n)-[:K]->() } % 2 = 0 XOR n.g = 'x') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [136] COUNT in the WHERE of WITH
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c WHERE COUNT { (n)-[:K]->() } % 2 = 0 RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 3 | 4 |
      | 4 | 1 |
    And no side effects

  Scenario: [137] COUNT in the WHERE of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) WHERE COUNT { (n)-[:K]->() } % 2 = 0 RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [138] COUNT beside a variable length
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*1..3]->(n) WHERE COUNT { (n)-[:K]->() } % 2 = 0 RETURN n.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 3 | 1 |
      | 3 | 3 |
      | 4 | 2 |
    And no side effects

  Scenario: [139] COUNT beside a second pattern
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE COUNT { (n)-[:K]->() } % 2 = 0 RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 3 | 6 |
      | 3 | 7 |
      | 4 | 6 |
      | 4 | 7 |
      | 5 | 6 |
      | 5 | 7 |
    And no side effects

  Scenario: [140] COUNT in ORDER BY
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY COUNT { (n)-[:K]->() } % 2 = 0, id DESC
    Then the result should be, in order:
      | id |
      | 2 |
      | 1 |
      | 5 |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [141] COUNT in ORDER BY with SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY COUNT { (n)-[:K]->() } % 2 = 0 DESC, n.id SKIP 1 LIMIT 3 RETURN n.id AS id, COUNT { (n)-[:K]->() } AS x ORDER BY id
    Then the result should be, in order:
      | id | x |
      | 1 | 3 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [142] COUNT between WITH * and RETURN *
    Given the club graph
    When executing query: MATCH (n:P) WITH *, COUNT { (n)-[:K]->() } AS x, COUNT { (n)-[:K]->() } % 2 = 0 AS y WITH n.id AS id, x, y RETURN *
    Then the result should be, in any order:
      | id | x | y |
      | 1 | 3 | false |
      | 2 | 1 | false |
      | 3 | 2 | true |
      | 4 | 0 | true |
      | 5 | 0 | true |
    And no side effects

  Scenario: [143] COUNT in a sum, after a pattern predicate
    Given the club graph
    And parameters are:
      | id | 5 |
    When executing query: MATCH (n:P) WHERE (n)<-[:K]-() OR n.id = $id RETURN sum(CASE COUNT { (n)-[:K]->() } % 2 = 0 WHEN true THEN n.id WHEN false THEN n.id * 100 END) AS x
    Then the result should be, in any order:
      | x |
      | 312 |
    And no side effects

  Scenario: [144] COUNT in UNWIND
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [COUNT { (n)-[:K]->() }, COUNT { (n)-[:K]->() } % 2 = 0] AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | false |
      | 2 | 1 |
      | 2 | false |
      | 3 | 2 |
      | 3 | true |
      | 4 | 0 |
      | 4 | true |
      | 5 | 0 |
      | 5 | true |
    And no side effects

  Scenario: [145] COUNT in CASE
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE WHEN COUNT { (n)-[:K]->() } % 2 = 0 THEN COUNT { (n)-[:K]->() } ELSE 'no' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'no' |
      | 2 | 'no' |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [146] COUNT in a list comprehension
    Given the club graph
    When executing query: MATCH (a:P) WITH a ORDER BY a.id WITH collect(a) AS ns RETURN [n IN ns WHERE COUNT { (n)-[:K]->() } % 2 = 0 | [n.id, COUNT { (n)-[:K]->() }]] AS x
    Then the result should be, in any order:
      | x |
      | [[3, 2], [4, 0], [5, 0]] |
    And no side effects

  Scenario: [147] COUNT in a quantifier
    Given the club graph
    When executing query: MATCH p = (a:P)-[:K]->(b) RETURN a.id AS a, b.id AS b, all(n IN nodes(p) WHERE COUNT { (n)-[:K]->() } % 2 = 0) AS every, single(n IN nodes(p) WHERE COUNT { (n)-[:K]->() } % 2 = 0) AS one
    Then the result should be, in any order:
      | a | b | every | one |
      | 1 | 2 | false | false |
      | 1 | 2 | false | false |
      | 1 | 3 | false | true |
      | 2 | 3 | false | true |
      | 3 | 1 | false | true |
      | 3 | 4 | true | false |
    And no side effects

  Scenario: [148] COUNT in a pattern comprehension
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, [(a)-[:K]->(n) WHERE COUNT { (n)-[:K]->() } % 2 = 0 | COUNT { (n)-[:K]->() }] AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [2] |
      | 2 | [2] |
      | 3 | [0] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [149] COUNT in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } % 2 = 0 RETURN n.id AS x UNION ALL MATCH (n:Q) RETURN COUNT { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | x |
      | 0 |
      | 2 |
      | 3 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [150] COUNT in CREATE
    Given the club graph
    When executing query: MATCH (n:P) CREATE (t:T {id: n.id, x: COUNT { (n)-[:K]->() } % 2 = 0}) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {id: 1, x: false}) |
      | (:T {id: 2, x: false}) |
      | (:T {id: 3, x: true}) |
      | (:T {id: 4, x: true}) |
      | (:T {id: 5, x: true}) |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [151] COUNT in SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.x = COUNT { (n)-[:K]->() } % 2 = 0 RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [152] COUNT before MERGE
    Given the club graph
    When executing query: MATCH (n:P) WITH n, coalesce(COUNT { (n)-[:K]->() } % 2 = 0, false) AS x MERGE (t:T {x: x}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [153] COUNT before DELETE
    Given the club graph
    When executing query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } % 2 = 0 DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 6 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 6 |
      | 7 |
      | 8 |

  Scenario: [154] COUNT inside FOREACH
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns FOREACH (n IN ns | SET n.x = COUNT { (n)-[:K]->() } % 2 = 0)
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | true |

  Scenario: [155] COUNT inside EXISTS and COUNT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, EXISTS { (a)-[:K]->(n) WHERE COUNT { (n)-[:K]->() } % 2 = 0 } AS e, COUNT { (a)-[:K]-(n) WHERE COUNT { (n)-[:K]->() } % 2 = 0 } AS c
    Then the result should be, in any order:
      | id | e | c |
      | 1 | true | 2 |
      | 2 | true | 1 |
      | 3 | true | 1 |
      | 4 | false | 1 |
      | 5 | false | 0 |
    And no side effects

  Scenario: [156] COUNT in the WHERE of a node
    Given the club graph
    When executing query: MATCH (a:P)-[:K]->(n WHERE COUNT { (n)-[:K]->() } % 2 = 0) RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 4 |
    And no side effects

  Scenario: [157] COLLECT in RETURN
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2, 2, 1] |
      | 2 | [3] |
      | 3 | [null, 1] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [] |
      | 7 | [] |
      | 8 | [] |
    And no side effects

  Scenario: [158] COLLECT twice in one RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x, size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 AS y, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS z
    Then the result should be, in any order:
      | id | x | y | z |
      | 1 | [2, 2, 1] | false | [2, 2, 1] |
      | 2 | [3] | false | [3] |
      | 3 | [null, 1] | true | [null, 1] |
      | 4 | [] | true | [] |
      | 5 | [] | true | [] |
    And no side effects

  Scenario: [159] COLLECT under DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) RETURN DISTINCT COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | x |
      | [2, 2, 1] |
      | [3] |
      | [] |
      | [null, 1] |
    And no side effects

  Scenario: [160] COLLECT under WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) WITH DISTINCT size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 AS x RETURN x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | true | 1 |
    And no side effects

  Scenario: [161] COLLECT for repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS i MATCH (n:P {id: i}) RETURN i, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | i | x |
      | 1 | [2, 2, 1] |
      | 1 | [2, 2, 1] |
      | 3 | [null, 1] |
      | 5 | [] |
    And no side effects

  Scenario: [162] COLLECT for no rows
    Given the club graph
    When executing query: MATCH (n:Absent) RETURN count(COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC }) AS c, collect(size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [163] COLLECT in WHERE
    Given the club graph
    When executing query: MATCH (n) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [164] COLLECT under NOT
    Given the club graph
    When executing query: MATCH (n) WHERE NOT (size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [165] COLLECT under OR
    Given the club graph
    When executing query: MATCH (n:P) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 OR n.id IN [1, 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [166] COLLECT under AND and XOR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.id > 1 AND (size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 XOR n.g = 'x') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [167] COLLECT in the WHERE of WITH
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 3 | 4 |
      | 4 | 1 |
    And no side effects

  Scenario: [168] COLLECT in the WHERE of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [169] COLLECT on the null of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) RETURN a.id AS a, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | [3] |
      | 1 | [3] |
      | 1 | [null, 1] |
      | 2 | [null, 1] |
      | 3 | [2, 2, 1] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [170] COLLECT beside a variable length
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*1..3]->(n) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 RETURN n.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 3 | 1 |
      | 3 | 3 |
      | 4 | 2 |
    And no side effects

  Scenario: [171] COLLECT beside a second pattern
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 3 | 6 |
      | 3 | 7 |
      | 4 | 6 |
      | 4 | 7 |
      | 5 | 6 |
      | 5 | 7 |
    And no side effects

  Scenario: [172] COLLECT in ORDER BY
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0, id DESC
    Then the result should be, in order:
      | id |
      | 2 |
      | 1 |
      | 5 |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [173] COLLECT in ORDER BY with SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 DESC, n.id SKIP 1 LIMIT 3 RETURN n.id AS id, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x ORDER BY id
    Then the result should be, in order:
      | id | x |
      | 1 | [2, 2, 1] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [174] COLLECT as a grouping key
    Given the club graph
    When executing query: MATCH (n:P) RETURN COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | [2, 2, 1] | 1 |
      | [3] | 1 |
      | [] | 2 |
      | [null, 1] | 1 |
    And no side effects

  Scenario: [175] COLLECT inside an aggregate
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.g AS g, collect(COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC }) AS xs, count(DISTINCT COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC }) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | xs | c |
      | 'x' | [[2, 2, 1], [3]] | 2 |
      | 'y' | [[null, 1], []] | 2 |
      | null | [[]] | 1 |
    And no side effects

  Scenario: [176] COLLECT between WITH * and RETURN *
    Given the club graph
    When executing query: MATCH (n:P) WITH *, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x, size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 AS y WITH n.id AS id, x, y RETURN *
    Then the result should be, in any order:
      | id | x | y |
      | 1 | [2, 2, 1] | false |
      | 2 | [3] | false |
      | 3 | [null, 1] | true |
      | 4 | [] | true |
      | 5 | [] | true |
    And no side effects

  Scenario: [177] COLLECT in a sum, after a pattern predicate
    Given the club graph
    And parameters are:
      | id | 5 |
    When executing query: MATCH (n:P) WHERE (n)<-[:K]-() OR n.id = $id RETURN sum(CASE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 WHEN true THEN n.id WHEN false THEN n.id * 100 END) AS x
    Then the result should be, in any order:
      | x |
      | 312 |
    And no side effects

  Scenario: [178] COLLECT in UNWIND
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC }, size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0] AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2, 2, 1] |
      | 1 | false |
      | 2 | [3] |
      | 2 | false |
      | 3 | [null, 1] |
      | 3 | true |
      | 4 | [] |
      | 4 | true |
      | 5 | [] |
      | 5 | true |
    And no side effects

  Scenario: [179] COLLECT after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n RETURN n.id AS id, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2, 2, 1] |
      | 2 | [3] |
      | 3 | [null, 1] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [180] COLLECT on a renamed variable
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(b) WITH b AS n, n AS b RETURN b.id AS id, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [3] |
      | 1 | [3] |
      | 1 | [null, 1] |
      | 2 | [null, 1] |
      | 3 | [2, 2, 1] |
      | 3 | [] |
    And no side effects

  Scenario: [181] COLLECT in CASE
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE WHEN size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 THEN COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } ELSE 'no' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'no' |
      | 2 | 'no' |
      | 3 | [null, 1] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [182] COLLECT in a map and a function
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, {k: coalesce(COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC }, 'none')} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {k: [2, 2, 1]} |
      | 2 | {k: [3]} |
      | 3 | {k: [null, 1]} |
      | 4 | {k: []} |
      | 5 | {k: []} |
    And no side effects

  Scenario: [183] COLLECT in a list comprehension
    Given the club graph
    When executing query: MATCH (a:P) WITH a ORDER BY a.id WITH collect(a) AS ns RETURN [n IN ns WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 | [n.id, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC }]] AS x
    Then the result should be, in any order:
      | x |
      | [[3, [null, 1]], [4, []], [5, []]] |
    And no side effects

  Scenario: [184] COLLECT in a quantifier
    Given the club graph
    When executing query: MATCH p = (a:P)-[:K]->(b) RETURN a.id AS a, b.id AS b, all(n IN nodes(p) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0) AS every, single(n IN nodes(p) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0) AS one
    Then the result should be, in any order:
      | a | b | every | one |
      | 1 | 2 | false | false |
      | 1 | 2 | false | false |
      | 1 | 3 | false | true |
      | 2 | 3 | false | true |
      | 3 | 1 | false | true |
      | 3 | 4 | true | false |
    And no side effects

  Scenario: [185] COLLECT in a pattern comprehension
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, [(a)-[:K]->(n) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 | COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC }] AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [[null, 1]] |
      | 2 | [[null, 1]] |
      | 3 | [[]] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [186] COLLECT in UNION
    Given the club graph
    When executing query: MATCH (n:P) RETURN COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x UNION MATCH (n:C) RETURN COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | x |
      | [2, 2, 1] |
      | [3] |
      | [] |
      | [null, 1] |
    And no side effects

  Scenario: [187] COLLECT in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 RETURN n.id AS x UNION ALL MATCH (n:Q) RETURN COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | x |
      | 3 |
      | 4 |
      | 5 |
      | [2, 2, 1] |
      | [] |
      | [null, 1] |
    And no side effects

  Scenario: [188] COLLECT in CREATE
    Given the club graph
    When executing query: MATCH (n:P) CREATE (t:T {id: n.id, x: size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0}) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {id: 1, x: false}) |
      | (:T {id: 2, x: false}) |
      | (:T {id: 3, x: true}) |
      | (:T {id: 4, x: true}) |
      | (:T {id: 5, x: true}) |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [189] COLLECT in SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.x = size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [190] COLLECT before MERGE
    Given the club graph
    When executing query: MATCH (n:P) WITH n, coalesce(size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0, false) AS x MERGE (t:T {x: x}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [191] COLLECT before DELETE
    Given the club graph
    When executing query: MATCH (n:P) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 6 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 6 |
      | 7 |
      | 8 |

  Scenario: [192] COLLECT after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 5}) CREATE (a)-[:K {w: 2}]->(:P:Q {id: 9, name: 'Fay', v: 2})-[:K {w: 1}]->(a) WITH count(*) AS c MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2, 2, 1] |
      | 2 | [3] |
      | 3 | [null, 1] |
      | 4 | [] |
      | 5 | [2] |
      | 9 | [1] |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 5 |

  Scenario: [193] COLLECT after SET and REMOVE
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = n.id % 3, n.name = n.g REMOVE n:Q WITH n RETURN n.id AS id, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2, 2, 1] |
      | 2 | [3] |
      | 3 | [null, 1] |
      | 4 | [] |
      | 5 | [] |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |

  Scenario: [194] COLLECT after DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 2}]->() DELETE r WITH DISTINCT n RETURN n.id AS id, COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [1] |
      | 2 | [3] |
      | 3 | [null, 1] |
      | 4 | [] |
      | 5 | [] |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [195] COLLECT inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2, 2, 1] |
      | 2 | [3] |
      | 3 | [null, 1] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [196] COLLECT inside FOREACH
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns FOREACH (n IN ns | SET n.x = size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0)
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | true |

  Scenario: [197] COLLECT inside EXISTS and COUNT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, EXISTS { (a)-[:K]->(n) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 } AS e, COUNT { (a)-[:K]-(n) WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0 } AS c
    Then the result should be, in any order:
      | id | e | c |
      | 1 | true | 2 |
      | 2 | true | 1 |
      | 3 | true | 1 |
      | 4 | false | 1 |
      | 5 | false | 0 |
    And no side effects

  Scenario: [198] COLLECT inside COLLECT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, COLLECT { MATCH (a)-[:K]->(n) RETURN COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC } } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [[3], [3], [null, 1]] |
      | 2 | [[null, 1]] |
      | 3 | [[2, 2, 1], []] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [199] COLLECT inside reduce
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() RETURN reduce(acc = [], n IN nodes(p) | acc + [COLLECT { MATCH (n)-[r:K]->() RETURN r.w ORDER BY r.w DESC }]) AS x
    Then the result should be, in any order:
      | x |
      | [[3], [null, 1], [2, 2, 1]] |
      | [[3], [null, 1], []] |
    And no side effects

  Scenario: [200] COLLECT in the WHERE of a node
    Given the club graph
    When executing query: MATCH (a:P)-[:K]->(n WHERE size(COLLECT { MATCH (n)-[r:K]->() RETURN r.w }) % 2 = 0) RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 4 |
    And no side effects
