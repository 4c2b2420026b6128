# Written by scripts/make_language.py. The next new case is [316].
Feature: The patterns of Cypher 5, beside other constructs

  Scenario: [1] shortestPath after MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [2] shortestPath after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [3] shortestPath after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [4] shortestPath after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 1 |
      | 1 | 6 | 2 |
      | 1 | 7 | 1 |
      | 1 | 7 | 2 |
      | 2 | 6 | 1 |
      | 2 | 6 | 2 |
      | 2 | 7 | 1 |
      | 2 | 7 | 2 |
      | 3 | 6 | 1 |
      | 3 | 6 | 2 |
      | 3 | 7 | 1 |
      | 3 | 7 | 2 |
    And no side effects

  Scenario: [5] shortestPath after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [6] shortestPath after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 2 | 1 | 1 |
      | 2 | 1 | 2 |
    And no side effects

  Scenario: [7] shortestPath after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [8] shortestPath after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [9] shortestPath after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 1 | 4 | 2 |
      | 2 | 3 | 1 |
      | 2 | 3 | 2 |
      | 3 | 4 | 1 |
      | 3 | 4 | 2 |
    And no side effects

  Scenario: [10] shortestPath after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 1 | 5 | 2 |
      | 2 | 5 | 1 |
      | 2 | 5 | 2 |
      | 3 | 5 | 1 |
      | 3 | 5 | 2 |
    And no side effects

  Scenario: [11] shortestPath before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [12] shortestPath before count(*)
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 6 |
    And no side effects

  Scenario: [13] shortestPath before aggregation
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 6 | 2 | 2 | [1, 2, 1, 2] |
      | 'y' | 3 | 2 | 2 | [2, 1] |
    And no side effects

  Scenario: [14] shortestPath before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 2 | 2 |
      | 3 | 2 |
      | 1 | 1 |
    And no side effects

  Scenario: [15] shortestPath before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [17] shortestPath before MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [18] shortestPath before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 1 | 2 | 6 |
      | 2 | 1 | null |
      | 2 | 2 | 6 |
      | 3 | 1 | null |
      | 3 | 2 | 7 |
    And no side effects

  Scenario: [19] shortestPath before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [20] shortestPath before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Bob' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
    And no side effects

  Scenario: [21] shortestPath before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | true | 2 | [1] |
    And no side effects

  Scenario: [22] shortestPath before CALL
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 1 | 2 | 3 |
      | 2 | 1 | 4 |
      | 2 | 2 | 3 |
      | 3 | 1 | 4 |
      | 3 | 2 | 3 |
    And no side effects

  Scenario: [45] A path selector after MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [46] A path selector after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [47] A path selector after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [48] A path selector after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 1 |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 6 | 3 |
      | 1 | 7 | 1 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 1 | 7 | 3 |
      | 2 | 6 | 1 |
      | 2 | 6 | 2 |
      | 2 | 6 | 3 |
      | 2 | 6 | 4 |
      | 2 | 7 | 1 |
      | 2 | 7 | 2 |
      | 2 | 7 | 3 |
      | 2 | 7 | 4 |
      | 3 | 6 | 1 |
      | 3 | 6 | 2 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 7 | 1 |
      | 3 | 7 | 2 |
      | 3 | 7 | 3 |
      | 3 | 7 | 3 |
    And no side effects

  Scenario: [49] A path selector after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 4 |
      | 4 | 1 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [50] A path selector after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 2 | 1 | 1 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 3 |
    And no side effects

  Scenario: [51] A path selector after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [52] A path selector after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [53] A path selector after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 1 | 4 | 3 |
      | 2 | 3 | 1 |
      | 2 | 3 | 2 |
      | 2 | 3 | 3 |
      | 2 | 3 | 4 |
      | 3 | 4 | 1 |
      | 3 | 4 | 2 |
      | 3 | 4 | 3 |
      | 3 | 4 | 3 |
    And no side effects

  Scenario: [54] A path selector after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 1 | 5 | 3 |
      | 2 | 5 | 1 |
      | 2 | 5 | 2 |
      | 2 | 5 | 3 |
      | 2 | 5 | 4 |
      | 3 | 5 | 1 |
      | 3 | 5 | 2 |
      | 3 | 5 | 3 |
      | 3 | 5 | 3 |
    And no side effects

  Scenario: [55] A path selector before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [56] A path selector before count(*)
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 12 |
    And no side effects

  Scenario: [57] A path selector before aggregation
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 18 | 4 | 4 | [1, 2, 2, 3, 1, 3, 2, 4] |
      | 'y' | 9 | 3 | 3 | [2, 3, 1, 3] |
    And no side effects

  Scenario: [58] A path selector before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [59] A path selector before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [61] A path selector before MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 5 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [62] A path selector before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 1 | 3 | 6 |
      | 2 | 1 | null |
      | 2 | 2 | 6 |
      | 2 | 3 | 6 |
      | 2 | 4 | 6 |
      | 3 | 1 | null |
      | 3 | 2 | 7 |
      | 3 | 3 | 7 |
      | 3 | 3 | 7 |
    And no side effects

  Scenario: [63] A path selector before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [64] A path selector before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 'Bob' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
      | 3 | [] | 0 |
      | 3 | [] | 0 |
      | 3 | [] | 0 |
      | 3 | [] | 1 |
      | 4 | [] | 0 |
    And no side effects

  Scenario: [65] A path selector before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 3 | false | 1 | [1, 2] |
      | 3 | false | 1 | [1, 2] |
      | 3 | false | 1 | [1, 2] |
      | 3 | true | 1 | [1, 2] |
      | 4 | false | 0 | [1, 2, 3] |
    And no side effects

  Scenario: [66] A path selector before CALL
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 1 | 3 | 1 |
      | 2 | 1 | 4 |
      | 2 | 2 | 3 |
      | 2 | 3 | 1 |
      | 2 | 4 | 0 |
      | 3 | 1 | 4 |
      | 3 | 2 | 3 |
      | 3 | 3 | 1 |
      | 3 | 3 | 1 |
    And no side effects

  Scenario: [67] A quantified path after MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [68] A quantified path after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [69] A quantified path after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [70] A quantified path after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 3 | 6 | 1 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 7 | 1 |
      | 3 | 7 | 3 |
      | 3 | 7 | 3 |
      | 3 | 7 | 3 |
    And no side effects

  Scenario: [71] A quantified path after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [72] A quantified path after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
    And no side effects

  Scenario: [73] A quantified path after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [74] A quantified path after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [75] A quantified path after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 3 | 4 | 1 |
      | 3 | 4 | 3 |
      | 3 | 4 | 3 |
      | 3 | 4 | 3 |
    And no side effects

  Scenario: [76] A quantified path after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 3 | 5 | 1 |
      | 3 | 5 | 3 |
      | 3 | 5 | 3 |
      | 3 | 5 | 3 |
    And no side effects

  Scenario: [77] A quantified path before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [78] A quantified path before count(*)
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 8 |
    And no side effects

  Scenario: [79] A quantified path before aggregation
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 8 | 2 | 1 | [2, 2, 2, 2] |
      | 'y' | 10 | 3 | 2 | [1, 3, 3, 3] |
    And no side effects

  Scenario: [80] A quantified path before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 3 | 3 |
      | 3 | 3 |
      | 1 | 2 |
    And no side effects

  Scenario: [81] A quantified path before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [83] A quantified path before MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 3 | 1 |
      | 3 | 5 |
      | 3 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [84] A quantified path before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 3 | 1 | null |
      | 3 | 3 | 7 |
      | 3 | 3 | 7 |
      | 3 | 3 | 7 |
    And no side effects

  Scenario: [85] A quantified path before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [86] A quantified path before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 1 | [2, 3] | 1 |
      | 3 | [] | 0 |
      | 3 | [] | 0 |
      | 3 | [] | 0 |
    And no side effects

  Scenario: [87] A quantified path before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 3 | false | 1 | [1, 2] |
      | 3 | false | 1 | [1, 2] |
      | 3 | false | 1 | [1, 2] |
    And no side effects

  Scenario: [88] A quantified path before CALL
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 3 | 1 | 4 |
      | 3 | 3 | 1 |
      | 3 | 3 | 1 |
      | 3 | 3 | 1 |
    And no side effects

  Scenario: [89] A label expression and WHERE in a pattern after MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [90] A label expression and WHERE in a pattern after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [91] A label expression and WHERE in a pattern after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [92] A label expression and WHERE in a pattern after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 1 |
      | 1 | 6 | 2 |
      | 1 | 7 | 1 |
      | 1 | 7 | 2 |
      | 2 | 6 | 1 |
      | 2 | 7 | 1 |
    And no side effects

  Scenario: [93] A label expression and WHERE in a pattern after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [94] A label expression and WHERE in a pattern after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 2 | 1 | 1 |
      | 2 | 1 | 2 |
    And no side effects

  Scenario: [95] A label expression and WHERE in a pattern after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [96] A label expression and WHERE in a pattern after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
    And no side effects

  Scenario: [97] A label expression and WHERE in a pattern after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 1 | 4 | 2 |
      | 2 | 3 | 1 |
    And no side effects

  Scenario: [98] A label expression and WHERE in a pattern after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 1 | 5 | 2 |
      | 2 | 5 | 1 |
    And no side effects

  Scenario: [99] A label expression and WHERE in a pattern before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [100] A label expression and WHERE in a pattern before count(*)
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And no side effects

  Scenario: [101] A label expression and WHERE in a pattern before aggregation
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 4 | 2 | 2 | [1, 2, 1] |
    And no side effects

  Scenario: [102] A label expression and WHERE in a pattern before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [103] A label expression and WHERE in a pattern before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [105] A label expression and WHERE in a pattern before MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
    And no side effects

  Scenario: [106] A label expression and WHERE in a pattern before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 1 | 2 | 6 |
      | 2 | 1 | null |
    And no side effects

  Scenario: [107] A label expression and WHERE in a pattern before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
    And no side effects

  Scenario: [108] A label expression and WHERE in a pattern before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
    And no side effects

  Scenario: [109] A label expression and WHERE in a pattern before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 2 | true | 2 | [1] |
    And no side effects

  Scenario: [110] A label expression and WHERE in a pattern before CALL
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 1 | 2 | 3 |
      | 2 | 1 | 4 |
    And no side effects

  Scenario: [111] shortestPath in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN x UNION MATCH (n:P {g: 'y'}) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [112] shortestPath in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN x UNION ALL MATCH (n:P {g: 'y'}) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [113] shortestPath before CREATE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |

  Scenario: [114] shortestPath before MERGE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [115] shortestPath before SET
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |

  Scenario: [116] shortestPath before DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |

  Scenario: [117] shortestPath before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [118] shortestPath after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 2 |
      | 9 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [119] shortestPath after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | 2 |
      | 5 | 2 |
      | 5 | 3 |
      | 5 | 3 |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [120] shortestPath after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [121] shortestPath after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [122] shortestPath after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 3 | 1 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [123] shortestPath inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 3 | 2 |
      | 2 | 3 | 2 |
      | 3 | 3 | 2 |
      | 4 | 0 | 0 |
      | 5 | 0 | 0 |
    And no side effects

  Scenario: [137] A path selector in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN x UNION MATCH (n:P {g: 'y'}) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [138] A path selector in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN x UNION ALL MATCH (n:P {g: 'y'}) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [139] A path selector before CREATE
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 12 |
      | +relationships | 12 |
      | +labels | 1 |
      | +properties | 12 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |

  Scenario: [140] A path selector before MERGE
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [141] A path selector before SET
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 8 |
      | 2 | 10 |
      | 3 | 9 |
      | 4 | null |
      | 5 | null |

  Scenario: [142] A path selector before DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |

  Scenario: [143] A path selector before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And the side effects should be:
      | +nodes | 15 |
      | +labels | 1 |
      | +properties | 15 |

  Scenario: [144] A path selector after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 2 |
      | 9 | 3 |
      | 9 | 3 |
      | 9 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [145] A path selector after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
      | 5 | 2 |
      | 5 | 2 |
      | 5 | 3 |
      | 5 | 3 |
      | 5 | 4 |
      | 5 | 4 |
      | 5 | 4 |
      | 5 | 4 |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [146] A path selector after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [147] A path selector after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [148] A path selector after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 3 | 1 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [149] A path selector inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 8 | 4 |
      | 2 | 10 | 4 |
      | 3 | 9 | 4 |
      | 4 | 0 | 0 |
      | 5 | 0 | 0 |
    And no side effects

  Scenario: [150] A quantified path in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN x UNION MATCH (n:P {g: 'y'}) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [151] A quantified path in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN x UNION ALL MATCH (n:P {g: 'y'}) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [152] A quantified path before CREATE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 8 |
      | +relationships | 8 |
      | +labels | 1 |
      | +properties | 8 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |

  Scenario: [153] A quantified path before MERGE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [154] A quantified path before SET
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 8 |
      | 2 | null |
      | 3 | 10 |
      | 4 | null |
      | 5 | null |

  Scenario: [155] A quantified path before DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    And the side effects should be:
      | -relationships | 1 |
      | -properties | 1 |

  Scenario: [156] A quantified path before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [157] A quantified path after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 1 |
      | 9 | 3 |
      | 9 | 3 |
      | 9 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [158] A quantified path after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [159] A quantified path after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 6 |
      | 3 | 4 |
      | 3 | 5 |
      | 3 | 5 |
      | 3 | 5 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [160] A quantified path after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | null |
      | 1 | null |
      | 1 | null |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [161] A quantified path after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [162] A quantified path inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 8 | 4 |
      | 2 | 0 | 0 |
      | 3 | 10 | 4 |
      | 4 | 0 | 0 |
      | 5 | 0 | 0 |
    And no side effects

  Scenario: [163] A label expression and WHERE in a pattern in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN x UNION MATCH (n:P {g: 'y'}) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [164] A label expression and WHERE in a pattern in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN x UNION ALL MATCH (n:P {g: 'y'}) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [165] A label expression and WHERE in a pattern before CREATE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |

  Scenario: [166] A label expression and WHERE in a pattern before MERGE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [167] A label expression and WHERE in a pattern before SET
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |

  Scenario: [168] A label expression and WHERE in a pattern before DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | -relationships | 1 |
      | -properties | 1 |

  Scenario: [169] A label expression and WHERE in a pattern before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |

  Scenario: [170] A label expression and WHERE in a pattern after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [171] A label expression and WHERE in a pattern after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [172] A label expression and WHERE in a pattern after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [173] A label expression and WHERE in a pattern after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [174] A label expression and WHERE in a pattern after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [175] A label expression and WHERE in a pattern inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 3 | 2 |
      | 2 | 1 | 1 |
      | 3 | 0 | 0 |
      | 4 | 0 | 0 |
      | 5 | 0 | 0 |
    And no side effects

  Scenario: [176] allShortestPaths after MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [177] allShortestPaths after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [178] allShortestPaths after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [179] allShortestPaths after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 1 |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 7 | 1 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 2 | 6 | 1 |
      | 2 | 6 | 2 |
      | 2 | 7 | 1 |
      | 2 | 7 | 2 |
      | 3 | 6 | 1 |
      | 3 | 6 | 2 |
      | 3 | 6 | 2 |
      | 3 | 6 | 2 |
      | 3 | 7 | 1 |
      | 3 | 7 | 2 |
      | 3 | 7 | 2 |
      | 3 | 7 | 2 |
    And no side effects

  Scenario: [180] allShortestPaths after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [181] allShortestPaths after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 2 | 1 | 1 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 4 | 2 |
      | 2 | 4 | 3 |
      | 2 | 4 | 3 |
      | 2 | 4 | 3 |
    And no side effects

  Scenario: [182] allShortestPaths after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [183] allShortestPaths after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [184] allShortestPaths after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 2 | 3 | 1 |
      | 2 | 3 | 2 |
      | 3 | 4 | 1 |
      | 3 | 4 | 2 |
      | 3 | 4 | 2 |
      | 3 | 4 | 2 |
      | 4 | 1 | 2 |
      | 4 | 1 | 3 |
      | 4 | 1 | 3 |
      | 4 | 1 | 3 |
    And no side effects

  Scenario: [185] allShortestPaths after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 2 | 5 | 1 |
      | 2 | 5 | 2 |
      | 3 | 5 | 1 |
      | 3 | 5 | 2 |
      | 3 | 5 | 2 |
      | 3 | 5 | 2 |
      | 4 | 5 | 2 |
      | 4 | 5 | 3 |
      | 4 | 5 | 3 |
      | 4 | 5 | 3 |
    And no side effects

  Scenario: [186] allShortestPaths before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [187] allShortestPaths before count(*)
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 13 |
    And no side effects

  Scenario: [188] allShortestPaths before aggregation
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 8 | 2 | 2 | [1, 2, 2, 1, 2] |
      | 'y' | 18 | 3 | 3 | [2, 2, 2, 1, 3, 3, 3, 2] |
    And no side effects

  Scenario: [189] allShortestPaths before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 4 | 3 |
      | 4 | 3 |
      | 1 | 2 |
    And no side effects

  Scenario: [190] allShortestPaths before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [192] allShortestPaths before MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 5 |
      | 4 | 5 |
      | 4 | 5 |
    And no side effects

  Scenario: [193] allShortestPaths before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 2 | 1 | null |
      | 2 | 2 | 6 |
      | 3 | 1 | null |
      | 3 | 2 | 7 |
      | 3 | 2 | 7 |
      | 3 | 2 | 7 |
      | 4 | 2 | null |
      | 4 | 3 | null |
      | 4 | 3 | null |
      | 4 | 3 | null |
    And no side effects

  Scenario: [194] allShortestPaths before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [195] allShortestPaths before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 'Bob' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 'Di' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
      | 3 | [] | 0 |
      | 3 | [] | 0 |
      | 3 | [] | 0 |
    And no side effects

  Scenario: [196] allShortestPaths before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 3 | false | 1 | [1, 2] |
      | 3 | false | 1 | [1, 2] |
      | 3 | false | 1 | [1, 2] |
    And no side effects

  Scenario: [197] allShortestPaths before CALL
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 2 | 1 | 4 |
      | 2 | 2 | 3 |
      | 3 | 1 | 4 |
      | 3 | 2 | 3 |
      | 3 | 2 | 3 |
      | 3 | 2 | 3 |
      | 4 | 2 | 3 |
      | 4 | 3 | 1 |
      | 4 | 3 | 1 |
      | 4 | 3 | 1 |
    And no side effects

  Scenario: [198] allShortestPaths in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN x UNION MATCH (n:P {g: 'y'}) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [199] allShortestPaths in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN x UNION ALL MATCH (n:P {g: 'y'}) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [200] allShortestPaths before CREATE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 13 |
      | +relationships | 13 |
      | +labels | 1 |
      | +properties | 13 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |

  Scenario: [201] allShortestPaths before MERGE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [202] allShortestPaths before SET
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 5 |
      | 2 | 3 |
      | 3 | 7 |
      | 4 | 11 |
      | 5 | null |

  Scenario: [203] allShortestPaths before DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 6 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |

  Scenario: [204] allShortestPaths before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And the side effects should be:
      | +nodes | 13 |
      | +labels | 1 |
      | +properties | 13 |

  Scenario: [205] allShortestPaths after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 2 |
      | 9 | 3 |
      | 9 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [206] allShortestPaths after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | 2 |
      | 5 | 2 |
      | 5 | 3 |
      | 5 | 3 |
      | 5 | 3 |
      | 5 | 3 |
      | 5 | 3 |
      | 5 | 3 |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [207] allShortestPaths after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [208] allShortestPaths after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [209] allShortestPaths after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [210] allShortestPaths inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 5 | 3 |
      | 2 | 3 | 2 |
      | 3 | 7 | 4 |
      | 4 | 11 | 4 |
      | 5 | 0 | 0 |
    And no side effects

  Scenario: [211] shortestPath before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [212] shortestPath between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 1 | 16 |
      | 2 | 1 |
      | 2 | 16 |
      | 3 | 1 |
      | 3 | 16 |
    And no side effects

  Scenario: [213] shortestPath with ties and a bound after MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [214] shortestPath with ties and a bound after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [215] shortestPath with ties and a bound after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [216] shortestPath with ties and a bound after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 1 |
      | 1 | 6 | 2 |
      | 1 | 7 | 1 |
      | 1 | 7 | 2 |
      | 2 | 6 | 1 |
      | 2 | 6 | 2 |
      | 2 | 7 | 1 |
      | 2 | 7 | 2 |
      | 3 | 6 | 1 |
      | 3 | 6 | 2 |
      | 3 | 7 | 1 |
      | 3 | 7 | 2 |
    And no side effects

  Scenario: [217] shortestPath with ties and a bound after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [218] shortestPath with ties and a bound after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 2 | 1 | 1 |
      | 2 | 1 | 2 |
      | 2 | 4 | 2 |
    And no side effects

  Scenario: [219] shortestPath with ties and a bound after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [220] shortestPath with ties and a bound after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [221] shortestPath with ties and a bound after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 1 | 4 | 2 |
      | 2 | 3 | 1 |
      | 2 | 3 | 2 |
      | 3 | 4 | 1 |
      | 3 | 4 | 2 |
      | 4 | 1 | 2 |
    And no side effects

  Scenario: [222] shortestPath with ties and a bound after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 1 | 5 | 2 |
      | 2 | 5 | 1 |
      | 2 | 5 | 2 |
      | 3 | 5 | 1 |
      | 3 | 5 | 2 |
      | 4 | 5 | 2 |
    And no side effects

  Scenario: [223] shortestPath with ties and a bound before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [224] shortestPath with ties and a bound before count(*)
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 7 |
    And no side effects

  Scenario: [225] shortestPath with ties and a bound before aggregation
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 6 | 2 | 2 | [1, 2, 1, 2] |
      | 'y' | 5 | 2 | 2 | [2, 1, 2] |
    And no side effects

  Scenario: [226] shortestPath with ties and a bound before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [227] shortestPath with ties and a bound before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [229] shortestPath with ties and a bound before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [230] shortestPath with ties and a bound between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 1 | 16 |
      | 2 | 1 |
      | 2 | 16 |
      | 3 | 1 |
      | 3 | 16 |
      | 4 | 16 |
    And no side effects

  Scenario: [231] shortestPath with ties and a bound before MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | 2 |
      | 4 | 3 |
    And no side effects

  Scenario: [232] shortestPath with ties and a bound before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 1 | 2 | 6 |
      | 2 | 1 | null |
      | 2 | 2 | 6 |
      | 3 | 1 | null |
      | 3 | 2 | 7 |
      | 4 | 2 | null |
    And no side effects

  Scenario: [233] shortestPath with ties and a bound before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [234] shortestPath with ties and a bound before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Bob' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 'Di' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
    And no side effects

  Scenario: [235] shortestPath with ties and a bound before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | true | 2 | [1] |
    And no side effects

  Scenario: [236] shortestPath with ties and a bound before CALL
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 1 | 2 | 3 |
      | 2 | 1 | 4 |
      | 2 | 2 | 3 |
      | 3 | 1 | 4 |
      | 3 | 2 | 3 |
      | 4 | 2 | 3 |
    And no side effects

  Scenario: [237] allShortestPaths before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [238] allShortestPaths between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 1 | 16 |
      | 1 | 16 |
      | 2 | 1 |
      | 2 | 16 |
      | 3 | 1 |
      | 3 | 16 |
      | 3 | 16 |
      | 3 | 16 |
      | 4 | 16 |
      | 4 | 17 |
      | 4 | 17 |
      | 4 | 17 |
    And no side effects

  Scenario: [239] A path selector before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [240] A path selector between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 1 | 16 |
      | 1 | 16 |
      | 1 | 17 |
      | 2 | 1 |
      | 2 | 16 |
      | 2 | 17 |
      | 2 | 18 |
      | 3 | 1 |
      | 3 | 16 |
      | 3 | 17 |
      | 3 | 17 |
    And no side effects

  Scenario: [241] A quantified path before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [242] A quantified path between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 16 |
      | 1 | 16 |
      | 1 | 16 |
      | 1 | 16 |
      | 3 | 1 |
      | 3 | 17 |
      | 3 | 17 |
      | 3 | 17 |
    And no side effects

  Scenario: [243] A quantified relationship and WHERE in a node after MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | null |
      | 2 | 2 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | null |
    And no side effects

  Scenario: [244] A quantified relationship and WHERE in a node after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [245] A quantified relationship and WHERE in a node after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | null |
      | 1 | null |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | null |
    And no side effects

  Scenario: [246] A quantified relationship and WHERE in a node after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 6 | null |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 1 | 7 | null |
      | 2 | 6 | 2 |
      | 2 | 6 | null |
      | 2 | 7 | 2 |
      | 2 | 7 | null |
      | 3 | 6 | 1 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 3 | 6 | null |
      | 3 | 7 | 1 |
      | 3 | 7 | 3 |
      | 3 | 7 | 3 |
      | 3 | 7 | null |
    And no side effects

  Scenario: [247] A quantified relationship and WHERE in a node after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | null |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | null |
      | 2 | null |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | null |
      | 3 | null |
      | 4 | 1 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | null |
    And no side effects

  Scenario: [248] A quantified relationship and WHERE in a node after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | null |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | null |
    And no side effects

  Scenario: [249] A quantified relationship and WHERE in a node after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | null |
      | 2 | 2 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | null |
    And no side effects

  Scenario: [250] A quantified relationship and WHERE in a node after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | null |
    And no side effects

  Scenario: [251] A quantified relationship and WHERE in a node after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 1 | 4 | null |
      | 2 | 3 | 2 |
      | 2 | 3 | null |
      | 3 | 4 | 1 |
      | 3 | 4 | 3 |
      | 3 | 4 | 3 |
      | 3 | 4 | null |
    And no side effects

  Scenario: [252] A quantified relationship and WHERE in a node after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 1 | 5 | null |
      | 2 | 5 | 2 |
      | 2 | 5 | null |
      | 3 | 5 | 1 |
      | 3 | 5 | 3 |
      | 3 | 5 | 3 |
      | 3 | 5 | null |
    And no side effects

  Scenario: [253] A quantified relationship and WHERE in a node before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [254] A quantified relationship and WHERE in a node before count(*)
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 10 |
    And no side effects

  Scenario: [255] A quantified relationship and WHERE in a node before aggregation
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 8 | 2 | 1 | [2, 2, 2, 2] |
      | 'y' | 7 | 3 | 2 | [1, 3, 3] |
    And no side effects

  Scenario: [256] A quantified relationship and WHERE in a node before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 2 | null |
      | 3 | null |
      | 3 | 3 |
    And no side effects

  Scenario: [257] A quantified relationship and WHERE in a node before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [259] A quantified relationship and WHERE in a node before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | null |
      | 2 | 2 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | null |
    And no side effects

  Scenario: [260] A quantified relationship and WHERE in a node between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 16 |
      | 1 | 16 |
      | 1 | 16 |
      | 1 | null |
      | 2 | 16 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 17 |
      | 3 | 17 |
      | 3 | null |
    And no side effects

  Scenario: [261] A quantified relationship and WHERE in a node before MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [262] A quantified relationship and WHERE in a node before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 1 | null | null |
      | 2 | 2 | 6 |
      | 2 | null | null |
      | 3 | 1 | null |
      | 3 | 3 | 7 |
      | 3 | 3 | 7 |
      | 3 | null | null |
    And no side effects

  Scenario: [263] A quantified relationship and WHERE in a node before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [264] A quantified relationship and WHERE in a node before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 'Bob' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | 3 | [] | 0 |
      | 3 | [] | 0 |
      | null | [] | 0 |
      | null | [] | 0 |
      | null | [] | 0 |
    And no side effects

  Scenario: [265] A quantified relationship and WHERE in a node before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 3 | false | 1 | [1, 2] |
      | 3 | false | 1 | [1, 2] |
      | null | false | 0 | [] |
      | null | false | 0 | [] |
      | null | false | 0 | [] |
    And no side effects

  Scenario: [266] A quantified relationship and WHERE in a node before CALL
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 1 | null | 0 |
      | 2 | 2 | 3 |
      | 2 | null | 0 |
      | 3 | 1 | 4 |
      | 3 | 3 | 1 |
      | 3 | 3 | 1 |
      | 3 | null | 0 |
    And no side effects

  Scenario: [267] A label expression and WHERE in a pattern before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects

  Scenario: [268] A label expression and WHERE in a pattern between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 1 | 16 |
      | 2 | 1 |
    And no side effects

  Scenario: [269] shortestPath before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 2 | 3 |
      | 2 | 2 | 3 |
      | 3 | 2 | 3 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 9 |
      | -properties | 19 |

  Scenario: [270] shortestPath with ties and a bound in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN x UNION MATCH (n:P {g: 'y'}) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [271] shortestPath with ties and a bound in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN x UNION ALL MATCH (n:P {g: 'y'}) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [272] shortestPath with ties and a bound before CREATE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 7 |
      | +relationships | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |

  Scenario: [273] shortestPath with ties and a bound before MERGE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [274] shortestPath with ties and a bound before SET
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | null |

  Scenario: [275] shortestPath with ties and a bound before DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |

  Scenario: [276] shortestPath with ties and a bound before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 2 | 3 |
      | 2 | 2 | 3 |
      | 3 | 2 | 3 |
      | 4 | 1 | 2 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 10 |
      | -properties | 23 |

  Scenario: [277] shortestPath with ties and a bound before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [278] shortestPath with ties and a bound after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [279] shortestPath with ties and a bound after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | 2 |
      | 5 | 2 |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [280] shortestPath with ties and a bound after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [281] shortestPath with ties and a bound after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [282] shortestPath with ties and a bound after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [283] shortestPath with ties and a bound inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 3 | 2 |
      | 2 | 3 | 2 |
      | 3 | 3 | 2 |
      | 4 | 2 | 1 |
      | 5 | 0 | 0 |
    And no side effects

  Scenario: [284] allShortestPaths before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 3 | 5 |
      | 2 | 2 | 3 |
      | 3 | 4 | 7 |
      | 4 | 4 | 11 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 10 |
      | -properties | 23 |

  Scenario: [285] A path selector before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 4 | 8 |
      | 2 | 4 | 10 |
      | 3 | 4 | 9 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 9 |
      | -properties | 19 |

  Scenario: [286] A quantified path before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 4 | 8 |
      | 3 | 4 | 10 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 8 |
      | -properties | 14 |

  Scenario: [287] A quantified relationship and WHERE in a node in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN x UNION MATCH (n:P {g: 'y'}) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [288] A quantified relationship and WHERE in a node in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN x UNION ALL MATCH (n:P {g: 'y'}) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
      | null |
      | null |
    And no side effects

  Scenario: [289] A quantified relationship and WHERE in a node before CREATE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 10 |
      | +relationships | 10 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | null |
      | 2 | 2 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | null |

  Scenario: [290] A quantified relationship and WHERE in a node before MERGE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 0 |
      | 2 | 2 |
      | 3 | 0 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [291] A quantified relationship and WHERE in a node before SET
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 16 |
      | 2 | 12 |
      | 3 | 17 |
      | 4 | null |
      | 5 | null |

  Scenario: [292] A quantified relationship and WHERE in a node before DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [293] A quantified relationship and WHERE in a node before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 4 | 6 |
      | 2 | 2 | 2 |
      | 3 | 4 | 7 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 9 |
      | -properties | 19 |

  Scenario: [294] A quantified relationship and WHERE in a node before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | null |
      | 2 | 2 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | null |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 1 |
      | +properties | 8 |

  Scenario: [295] A quantified relationship and WHERE in a node after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 1 |
      | 9 | 3 |
      | 9 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [296] A quantified relationship and WHERE in a node after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 2 | null |
      | 5 | 2 |
      | 5 | 2 |
      | 5 | null |
      | 5 | null |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [297] A quantified relationship and WHERE in a node after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 6 |
      | 2 | 3 |
      | 2 | 6 |
      | 3 | 2 |
      | 3 | 5 |
      | 3 | 5 |
      | 3 | 5 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [298] A quantified relationship and WHERE in a node after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | null |
      | 1 | null |
      | 1 | null |
      | 1 | null |
      | 2 | null |
      | 2 | null |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [299] A quantified relationship and WHERE in a node after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | null |
      | 3 | null |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [300] A quantified relationship and WHERE in a node inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 6 | 4 |
      | 2 | 2 | 2 |
      | 3 | 7 | 4 |
      | 4 | 0 | 0 |
      | 5 | 0 | 0 |
    And no side effects

  Scenario: [301] A label expression and WHERE in a pattern before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 2 | 3 |
      | 2 | 1 | 1 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 15 |

  Scenario: [302] shortestPath before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
    And no side effects

  Scenario: [303] shortestPath with ties and a bound before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
    And no side effects

  Scenario: [304] allShortestPaths before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 3 |
      | 4 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [305] A path selector before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [306] A quantified path before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [307] A quantified relationship and WHERE in a node before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [308] A label expression and WHERE in a pattern before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [309] shortestPath with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*]->(m)) WITH *, length(p) AS x RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [310] shortestPath with ties and a bound with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = shortestPath((n)-[*..2]-(m)) WITH *, length(p) AS x RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
    And no side effects

  Scenario: [311] allShortestPaths with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) MATCH (m:C) MATCH p = allShortestPaths((n)-[*]-(m)) WITH *, length(p) AS x RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 3 |
      | 2 | 2 |
      | 3 | 4 |
      | 4 | 4 |
    And no side effects

  Scenario: [312] A path selector with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) MATCH p = SHORTEST 2 (n)-[:K|L]->+(:C) WITH *, length(p) AS x RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 4 |
      | 2 | 4 |
      | 3 | 4 |
    And no side effects

  Scenario: [313] A quantified path with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n) (()-[r:K]->() WHERE r.w < 3){1,2} (m) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 4 |
      | 3 | 4 |
    And no side effects

  Scenario: [314] A quantified relationship and WHERE in a node with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:K]->{1,2}(m WHERE m.id <> 3) WITH *, m.v + size(r) - 1 AS x RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 4 |
    And no side effects

  Scenario: [315] A label expression and WHERE in a pattern with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) MATCH (n)-[r:!S WHERE r.w < 4]->(m:(P&!Q)|C) WITH *, r.w AS x RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 2 |
      | 2 | 1 |
    And no side effects
