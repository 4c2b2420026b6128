# Written by scripts/make_language.py. The next new case is [48].
Feature: The constructs of Cypher 5 on larger graphs and longer inputs

  Scenario: [1] Subqueries on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K|T]->(m) RETURN m } RETURN m.g AS g, count(*) AS c, sum(n.id * m.id) AS s
    Then the result should be, in any order:
      | g | c | s |
      | 'x' | 32 | 15841 |
      | 'y' | 23 | 9227 |
      | null | 23 | 10058 |
    And no side effects

  Scenario: [2] Subqueries on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (m:P {v: n.v}) RETURN m ORDER BY m.id DESC SKIP 1 LIMIT 2 } RETURN m.id AS id, count(*) AS c
    Then the result should be, in any order:
      | id | c |
      | 27 | 8 |
      | 30 | 8 |
      | 32 | 8 |
      | 34 | 16 |
      | 35 | 8 |
      | 36 | 16 |
    And no side effects

  Scenario: [3] Subqueries on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m } RETURN count(*) AS c, count(DISTINCT m) AS d
    Then the result should be, in any order:
      | c | d |
      | 1600 | 40 |
    And no side effects

  Scenario: [4] Subqueries on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)<-[:K]-(m) RETURN m } RETURN count(*) AS c, count(m) AS found
    Then the result should be, in any order:
      | c | found |
      | 60 | 39 |
    And no side effects

  Scenario: [5] Subqueries on a larger graph
    Given the throng graph
    When executing query: CALL { MATCH (n:P) RETURN n UNION MATCH ()-[:K]->(n) RETURN n } RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 40 | 820 |
    And no side effects

  Scenario: [6] Subqueries on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)<-[r:K]-() WITH count(r) AS c SET n.c = c } RETURN n.c AS c, count(*) AS nodes
    Then the result should be, in any order:
      | c | nodes |
      | 0 | 21 |
      | 2 | 18 |
      | 3 | 1 |
    And the side effects should be:
      | +properties | 40 |

  Scenario: [7] Subqueries on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 7 ROWS RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 40 |
    And the side effects should be:
      | -nodes | 40 |
      | -relationships | 78 |
      | -labels | 1 |
      | -properties | 218 |

  Scenario: [8] Subqueries on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) WHERE EXISTS { (n)<-[:K]-({g: 'x'}) } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 17 |
      | 22 |
      | 26 |
      | 27 |
      | 29 |
      | 31 |
      | 34 |
      | 35 |
      | 37 |
      | 5 |
      | 8 |
    And no side effects

  Scenario: [9] Subqueries on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) WHERE NOT EXISTS { MATCH (m:P) WHERE m.id > n.id AND m.v = n.v } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 18 |
      | 23 |
      | 28 |
      | 3 |
      | 33 |
      | 37 |
      | 38 |
      | 39 |
      | 40 |
      | 8 |
    And no side effects

  Scenario: [10] Subqueries on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) RETURN COUNT { (n)--() } AS degree, count(*) AS c
    Then the result should be, in any order:
      | degree | c |
      | 1 | 1 |
      | 3 | 21 |
      | 5 | 18 |
    And no side effects

  Scenario: [11] Subqueries on a larger graph
    Given the throng graph
    When executing query: RETURN COUNT { (:P) } AS nodes, COUNT { ()-[:T]->() } AS links, COUNT { (:P), (:P) } AS pairs, COUNT { ()-[:T*]->() } AS paths
    Then the result should be, in any order:
      | nodes | links | pairs | paths |
      | 40 | 39 | 1600 | 780 |
    And no side effects

  Scenario: [12] Subqueries on a larger graph
    Given the throng graph
    When executing query: RETURN COLLECT { MATCH (n:P) RETURN n.id ORDER BY n.v, n.id DESC } AS ids
    Then the result should be, in any order:
      | ids |
      | [40, 35, 30, 25, 20, 15, 10, 5, 39, 36, 34, 31, 29, 26, 24, 21, 19, 16, 14, 11, 9, 6, 4, 1, 37, 32, 27, 22, 17, 12, 7, 2, 38, 33, 28, 23, 18, 13, 8, 3] |
    And no side effects

  Scenario: [13] Subqueries on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) RETURN n.g AS g, sum(size(COLLECT { MATCH (m:P {g: n.g}) RETURN m })) AS s
    Then the result should be, in any order:
      | g | s |
      | 'x' | 256 |
      | 'y' | 144 |
      | null | 0 |
    And no side effects

  Scenario: [14] FOREACH and expressions on a larger graph
    Given the throng graph
    When executing query: MATCH p = (:P {id: 1})-[:T*39]->() FOREACH (n IN nodes(p) | SET n:Seen) WITH p MATCH (s:Seen) RETURN count(s) AS c
    Then the result should be, in any order:
      | c |
      | 40 |
    And the side effects should be:
      | +labels | 1 |

  Scenario: [15] FOREACH and expressions on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) FOREACH (i IN range(1, n.id % 4) | MERGE (t:T {i: i}) SET t.c = coalesce(t.c, 0) + 1) WITH count(*) AS c MATCH (t:T) RETURN c, t
    Then the result should be, in any order:
      | c | t |
      | 40 | (:T {c: 10, i: 3}) |
      | 40 | (:T {c: 20, i: 2}) |
      | 40 | (:T {c: 30, i: 1}) |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [16] FOREACH and expressions on a larger graph
    Given the throng graph
    When executing query: MATCH (a:P), (b:P) FOREACH (i IN [] | CREATE ()) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 1600 |
    And no side effects

  Scenario: [17] FOREACH and expressions on a larger graph
    Given the throng graph
    When executing query: MATCH p = (:P {id: 1})-[:T*39]->() RETURN reduce(s = 0, r IN relationships(p) | (s * 3 + r.w) % 1009) AS s
    Then the result should be, in any order:
      | s |
      | 171 |
    And no side effects

  Scenario: [18] FOREACH and expressions on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P) WHERE n.name =~ '(Ann|Cy)[23].' RETURN n.name AS name
    Then the result should be, in any order:
      | name |
      | 'Ann21' |
      | 'Ann24' |
      | 'Ann27' |
      | 'Ann30' |
      | 'Ann33' |
      | 'Ann36' |
      | 'Ann39' |
      | 'Cy20' |
      | 'Cy23' |
      | 'Cy26' |
      | 'Cy29' |
      | 'Cy32' |
      | 'Cy35' |
      | 'Cy38' |
    And no side effects

  Scenario: [19] FOREACH and expressions on a larger graph
    Given the throng graph
    When executing query: MATCH (n:P WHERE n.id > 30)-[r:!T WHERE r.w > 1]->(m:P&!Q) RETURN n {.id, to: m.id} AS link
    Then the result should be, in any order:
      | link |
      | {id: 32, to: 37} |
      | {id: 33, to: 26} |
      | {id: 35, to: 10} |
      | {id: 36, to: 5} |
      | {id: 38, to: 1} |
      | {id: 39, to: 2} |
    And no side effects

  Scenario: [20] Paths on a larger graph
    Given the throng graph
    When executing query: MATCH (a:P {id: 1}), (b:P {id: 40}) MATCH p = shortestPath((a)-[:T*]->(b)) RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
      | 39 |
    And no side effects

  Scenario: [21] Paths on a larger graph
    Given the throng graph
    When executing query: MATCH (a:P {id: 40}), (b:P {id: 2}) MATCH p = allShortestPaths((a)-[:T*]-(b)) RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
      | 38 |
    And no side effects

  Scenario: [22] Paths on a larger graph
    Given the throng graph
    When executing query: MATCH (a:P {id: 1}), (b:P) WHERE b.id > 1 MATCH p = shortestPath((a)-[*]->(b)) RETURN length(p) AS l, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | l | c | s |
      | 1 | 1 | 2 |
      | 10 | 1 | 24 |
      | 11 | 1 | 25 |
      | 2 | 1 | 3 |
      | 3 | 2 | 9 |
      | 4 | 3 | 33 |
      | 5 | 6 | 105 |
      | 6 | 9 | 218 |
      | 7 | 6 | 161 |
      | 8 | 6 | 160 |
      | 9 | 3 | 79 |
    And no side effects

  Scenario: [23] Paths on a larger graph
    Given the throng graph
    When executing query: MATCH (a:P {id: 3}), (b:P) WHERE b.id > 3 MATCH p = allShortestPaths((a)-[*]-(b)) RETURN length(p) AS l, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | l | c | s |
      | 1 | 2 | 9 |
      | 2 | 8 | 184 |
      | 3 | 19 | 472 |
      | 4 | 23 | 516 |
      | 5 | 7 | 180 |
    And no side effects

  Scenario: [24] Paths on a larger graph
    Given the throng graph
    When executing query: MATCH p = ALL SHORTEST (:P {id: 2})-->+(b:P {v: 3}) RETURN b.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 12 | 5 |
      | 17 | 3 |
      | 2 | 1 |
      | 22 | 7 |
      | 27 | 5 |
      | 27 | 5 |
      | 32 | 6 |
      | 37 | 5 |
      | 7 | 4 |
    And no side effects

  Scenario: [25] Paths on a larger graph
    Given the throng graph
    When executing query: MATCH (:P {id: 1}) (()-[:T]->())+ (b) RETURN count(*) AS c, max(b.id) AS last
    Then the result should be, in any order:
      | c | last |
      | 39 | 40 |
    And no side effects

  Scenario: [26] Paths on a larger graph
    Given the throng graph
    When executing query: MATCH (:P {g: 'x'}) ((a)-[r]->(b) WHERE r.w > 0){2,4} (:P {v: 2}) RETURN size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | l | c |
      | 2 | 13 |
      | 3 | 25 |
      | 4 | 35 |
    And no side effects

  Scenario: [27] Paths on a larger graph
    Given the throng graph
    When executing query: MATCH (:P {id: 1})-[:T]->{17,19}(b) RETURN b.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 19 |
      | 20 |
    And no side effects

  Scenario: [28] Around a node with many relationships
    Given the hub graph
    When executing query: MATCH (h:H) RETURN COUNT { (h)-->() } AS c, EXISTS { (h)-[{w: 139}]->() } AS e, reduce(s = 0, i IN COLLECT { MATCH (h)-->(n) RETURN n.id } | s + i) AS s
    Then the result should be, in any order:
      | c | e | s |
      | 140 | true | 9870 |
    And no side effects

  Scenario: [29] Around a node with many relationships
    Given the hub graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)<--(h) RETURN h.id + n.id AS x } RETURN count(*) AS c, sum(x) AS s
    Then the result should be, in any order:
      | c | s |
      | 140 | 9870 |
    And no side effects

  Scenario: [30] Around a node with many relationships
    Given the hub graph
    When executing query: MATCH (h:H) CALL (h) { MATCH (h)-->(n) RETURN DISTINCT n } RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 140 | 9870 |
    And no side effects

  Scenario: [31] Around a node with many relationships
    Given the hub graph
    When executing query: MATCH (n:P) WITH collect(n) AS ns FOREACH (n IN ns | SET n.v = 7) WITH 1 AS one MATCH (n:P {v: 7}) RETURN count(n) AS c
    Then the result should be, in any order:
      | c |
      | 140 |
    And the side effects should be:
      | +properties | 140 |
      | -properties | 140 |

  Scenario: [32] Around a node with many relationships
    Given the hub graph
    When executing query: MATCH (a:P {id: 70}), (b:P) WHERE b.id % 35 < 2 AND a <> b MATCH p = shortestPath((a)-[*]-(b)) RETURN b.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 1 | 2 |
      | 105 | 2 |
      | 106 | 2 |
      | 140 | 2 |
      | 35 | 2 |
      | 36 | 2 |
      | 71 | 2 |
    And no side effects

  Scenario: [33] Around a node with many relationships
    Given the hub graph
    When executing query: MATCH (a:P {id: 70}), (b:P) WHERE a <> b MATCH p = allShortestPaths((a)-[*]-(b)) RETURN count(p) AS c
    Then the result should be, in any order:
      | c |
      | 139 |
    And no side effects

  Scenario: [34] Around a node with many relationships
    Given the hub graph
    When executing query: MATCH (:P {id: 70})--{1,2}(n:!H WHERE n.name =~ 'n1.*') RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 52 |
    And no side effects

  Scenario: [35] An index on many nodes
    Given the hub graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.id)
    When executing query: MATCH (n:P) WHERE n.id > 2 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 138 | 9867 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.id = 140 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 1 | 140 |
    When executing control query: MATCH (n:P) WHERE n.v = 1 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 47 | 3290 |
    When executing control query: MATCH (n:P) WHERE 2 > n.v RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 93 | 6533 |

  Scenario: [36] An index on many nodes
    Given the hub graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P) WHERE n.id > 2 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 138 | 9867 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.id = 140 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 1 | 140 |
    When executing control query: MATCH (n:P) WHERE n.v = 1 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 47 | 3290 |
    When executing control query: MATCH (n:P) WHERE 2 > n.v RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 93 | 6533 |

  Scenario: [37] An index on many nodes
    Given the hub graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.id IS UNIQUE
    When executing query: MATCH (n:P) WHERE n.id > 2 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 138 | 9867 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.id = 140 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 1 | 140 |
    When executing control query: MATCH (n:P) WHERE n.v = 1 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 47 | 3290 |
    When executing control query: MATCH (n:P) WHERE 2 > n.v RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 93 | 6533 |

  Scenario: [38] More rows than an engine takes at a time
    Given an empty graph
    When executing query: UNWIND range(1, 2100) AS k CALL { WITH k RETURN k % 5 AS d } RETURN count(*) AS c, sum(d * k) AS s
    Then the result should be, in any order:
      | c | s |
      | 2100 | 4412100 |
    And no side effects

  Scenario: [39] More rows than an engine takes at a time
    Given an empty graph
    When executing query: RETURN COUNT { UNWIND range(1, 2100) AS k RETURN k } AS c, COLLECT { UNWIND range(1, 2100) AS k RETURN k ORDER BY k DESC }[2098..] AS last
    Then the result should be, in any order:
      | c | last |
      | 2100 | [2, 1] |
    And no side effects

  Scenario: [40] More rows than an engine takes at a time
    Given an empty graph
    When executing query: CREATE (t:T {s: 0}) FOREACH (k IN range(1, 2100) | SET t.s = t.s + k) RETURN t.s AS s
    Then the result should be, in any order:
      | s |
      | 2206050 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |

  Scenario: [41] More rows than an engine takes at a time
    Given an empty graph
    When executing query: RETURN reduce(s = 0, k IN range(1, 2100) | s + k) AS s
    Then the result should be, in any order:
      | s |
      | 2206050 |
    And no side effects

  Scenario: [42] Several types at a node with many relationships
    Given the junction graph
    When executing query: MATCH (:H)-[:K|L]-(n) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 163 | 5798 |
    And no side effects
    When executing control query: MATCH (h:H) RETURN COUNT { (h)-[:K|L]->() } AS leaving, COUNT { (h)<-[:K|L]-() } AS coming, COUNT { (h)-[:K|L]-() } AS both
    Then the result should be, in any order:
      | leaving | coming | both |
      | 93 | 70 | 163 |
    When executing control query: MATCH (:P {id: 3})-[:K|L]->{2}(n) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 93 | 3313 |
    When executing control query: MATCH ALL SHORTEST (:P {id: 3})-[:K|L]->{1,2}(n) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 94 | 3313 |

  Scenario: [43] Several types at a node with many relationships
    Given the junction graph
    When executing query: MATCH (:H)-[:!K]-(n) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 117 | 6441 |
    And no side effects
    When executing control query: MATCH (h:H) RETURN COUNT { (h)-[:!K]->() } AS leaving, COUNT { (h)<-[:!K]-() } AS coming, COUNT { (h)-[:!K]-() } AS both
    Then the result should be, in any order:
      | leaving | coming | both |
      | 47 | 71 | 117 |
    When executing control query: MATCH (:P {id: 3})-[:!K]->{2}(n) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 47 | 3956 |
    When executing control query: MATCH ALL SHORTEST (:P {id: 3})-[:!K]->{1,2}(n) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 47 | 3956 |

  Scenario: [44] Several types at a node with many relationships
    Given the junction graph
    When executing query: MATCH (:H)-[:M|S|L]-(n) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 117 | 6441 |
    And no side effects
    When executing control query: MATCH (h:H) RETURN COUNT { (h)-[:M|S|L]->() } AS leaving, COUNT { (h)<-[:M|S|L]-() } AS coming, COUNT { (h)-[:M|S|L]-() } AS both
    Then the result should be, in any order:
      | leaving | coming | both |
      | 47 | 71 | 117 |
    When executing control query: MATCH (:P {id: 3})-[:M|S|L]->{2}(n) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 47 | 3956 |
    When executing control query: MATCH ALL SHORTEST (:P {id: 3})-[:M|S|L]->{1,2}(n) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 47 | 3956 |

  Scenario: [45] The order of an index on many nodes
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.id)
    And the hub graph
    And having executed: MATCH (n:P) WHERE n.id % 5 = 0 SET n.id = -n.id
    And having executed: MATCH (n:P) WHERE n.id % 7 = 0 DETACH DELETE n
    When executing query: MATCH (n:P) WHERE n.v >= 0 AND n.id > -100 WITH n ORDER BY n.id SKIP 62 LIMIT 4 RETURN collect(n.id) AS ids
    Then the result should be, in any order:
      | ids |
      | [67, 68, 69, 71] |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.v >= 0 AND n.id > -100 WITH n ORDER BY n.id DESC SKIP 62 LIMIT 4 RETURN collect(n.id) AS ids
    Then the result should be, in any order:
      | ids |
      | [48, 47, 46, 44] |
    When executing control query: MATCH (n:P) WHERE n.v >= 0 AND n.id > -100 WITH n ORDER BY n.v, n.id DESC SKIP 62 LIMIT 4 RETURN collect(n.id) AS ids
    Then the result should be, in any order:
      | ids |
      | [34, 31, 22, 19] |

  Scenario: [46] The order of an index on many nodes
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.id)
    And the hub graph
    And having executed: MATCH (n:P) WHERE n.id % 5 = 0 SET n.id = -n.id
    And having executed: MATCH (n:P) WHERE n.id % 7 = 0 DETACH DELETE n
    When executing query: MATCH (n:P) WHERE n.v >= 0 AND n.id > -100 WITH n ORDER BY n.id SKIP 62 LIMIT 4 RETURN collect(n.id) AS ids
    Then the result should be, in any order:
      | ids |
      | [67, 68, 69, 71] |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.v >= 0 AND n.id > -100 WITH n ORDER BY n.id DESC SKIP 62 LIMIT 4 RETURN collect(n.id) AS ids
    Then the result should be, in any order:
      | ids |
      | [48, 47, 46, 44] |
    When executing control query: MATCH (n:P) WHERE n.v >= 0 AND n.id > -100 WITH n ORDER BY n.v, n.id DESC SKIP 62 LIMIT 4 RETURN collect(n.id) AS ids
    Then the result should be, in any order:
      | ids |
      | [34, 31, 22, 19] |

  Scenario: [47] The order of an index on many nodes
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.id IS UNIQUE
    And the hub graph
    And having executed: MATCH (n:P) WHERE n.id % 5 = 0 SET n.id = -n.id
    And having executed: MATCH (n:P) WHERE n.id % 7 = 0 DETACH DELETE n
    When executing query: MATCH (n:P) WHERE n.v >= 0 AND n.id > -100 WITH n ORDER BY n.id SKIP 62 LIMIT 4 RETURN collect(n.id) AS ids
    Then the result should be, in any order:
      | ids |
      | [67, 68, 69, 71] |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.v >= 0 AND n.id > -100 WITH n ORDER BY n.id DESC SKIP 62 LIMIT 4 RETURN collect(n.id) AS ids
    Then the result should be, in any order:
      | ids |
      | [48, 47, 46, 44] |
    When executing control query: MATCH (n:P) WHERE n.v >= 0 AND n.id > -100 WITH n ORDER BY n.v, n.id DESC SKIP 62 LIMIT 4 RETURN collect(n.id) AS ids
    Then the result should be, in any order:
      | ids |
      | [34, 31, 22, 19] |
