# Written by scripts/make_language.py. The next new case is [276].
Feature: CALL with a subquery, beside other constructs

  Scenario: [1] CALL with an importing WITH after MATCH
    Given the club graph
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

  Scenario: [2] CALL with an importing WITH after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [3] CALL with an importing WITH after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [4] CALL with an importing WITH after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 2 | 6 | 2 |
      | 2 | 7 | 2 |
      | 3 | 6 | 1 |
      | 3 | 6 | null |
      | 3 | 7 | 1 |
      | 3 | 7 | null |
    And no side effects

  Scenario: [5] CALL with an importing WITH after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | null |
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
      | 4 | null |
    And no side effects

  Scenario: [6] CALL with an importing WITH after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | null |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
    And no side effects

  Scenario: [7] CALL with an importing WITH after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [8] CALL with an importing WITH after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [9] CALL with an importing WITH after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 2 | 3 | 2 |
      | 3 | 4 | 1 |
      | 3 | 4 | null |
    And no side effects

  Scenario: [10] CALL with an importing WITH after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 2 | 5 | 2 |
      | 3 | 5 | 1 |
      | 3 | 5 | null |
    And no side effects

  Scenario: [11] CALL with an importing WITH before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [12] CALL with an importing WITH before count(*)
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 6 |
    And no side effects

  Scenario: [13] CALL with an importing WITH before aggregation
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 8 | 2 | 1 | [2, 2, 2, 2] |
      | 'y' | 1 | 1 | 1 | [1] |
    And no side effects

  Scenario: [14] CALL with an importing WITH before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [15] CALL with an importing WITH before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [17] CALL with an importing WITH before MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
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
    And no side effects

  Scenario: [18] CALL with an importing WITH before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 2 | 2 | 6 |
      | 3 | 1 | null |
      | 3 | null | null |
    And no side effects

  Scenario: [19] CALL with an importing WITH before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [20] CALL with an importing WITH before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 'Bob' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | null | [] | 0 |
    And no side effects

  Scenario: [21] CALL with an importing WITH before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | null | false | 0 | [] |
    And no side effects

  Scenario: [22] CALL with an importing WITH before CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 2 | 2 | 3 |
      | 3 | 1 | 4 |
      | 3 | null | 0 |
    And no side effects

  Scenario: [45] CALL with UNION after MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | null |
      | 4 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [46] CALL with UNION after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [47] CALL with UNION after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [48] CALL with UNION after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 1 |
      | 1 | 6 | 2 |
      | 1 | 7 | 1 |
      | 1 | 7 | 2 |
      | 2 | 6 | 2 |
      | 2 | 6 | 3 |
      | 2 | 7 | 2 |
      | 2 | 7 | 3 |
      | 3 | 6 | 1 |
      | 3 | 6 | 2 |
      | 3 | 6 | null |
      | 3 | 7 | 1 |
      | 3 | 7 | 2 |
      | 3 | 7 | null |
    And no side effects

  Scenario: [49] CALL with UNION after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | null |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | 1 |
      | 4 | 2 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [50] CALL with UNION after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 1 | 3 | null |
      | 2 | 1 | 1 |
      | 2 | 1 | 2 |
      | 2 | 4 | null |
    And no side effects

  Scenario: [51] CALL with UNION after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | null |
      | 4 | null |
    And no side effects

  Scenario: [52] CALL with UNION after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | null |
      | 4 | null |
    And no side effects

  Scenario: [53] CALL with UNION after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 1 | 4 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 3 |
      | 3 | 4 | 1 |
      | 3 | 4 | 2 |
      | 3 | 4 | null |
      | 4 | 1 | null |
    And no side effects

  Scenario: [54] CALL with UNION after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 1 | 5 | 2 |
      | 2 | 5 | 2 |
      | 2 | 5 | 3 |
      | 3 | 5 | 1 |
      | 3 | 5 | 2 |
      | 3 | 5 | null |
      | 4 | 5 | null |
      | 5 | 5 | 3 |
    And no side effects

  Scenario: [55] CALL with UNION before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [56] CALL with UNION before count(*)
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 9 |
    And no side effects

  Scenario: [57] CALL with UNION before aggregation
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 8 | 3 | 3 | [1, 2, 2, 3] |
      | 'y' | 3 | 2 | 2 | [2, 1] |
      | null | 3 | 3 | 1 | [3] |
    And no side effects

  Scenario: [58] CALL with UNION before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 4 | null |
      | 2 | 3 |
      | 5 | 3 |
    And no side effects

  Scenario: [59] CALL with UNION before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [61] CALL with UNION before MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 5 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 5 | 5 |
    And no side effects

  Scenario: [62] CALL with UNION before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 1 | 2 | 6 |
      | 2 | 2 | 6 |
      | 2 | 3 | 6 |
      | 3 | 1 | null |
      | 3 | 2 | 7 |
      | 3 | null | null |
      | 4 | null | null |
      | 5 | 3 | null |
    And no side effects

  Scenario: [63] CALL with UNION before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
      | 5 | 3 |
    And no side effects

  Scenario: [64] CALL with UNION before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Bob' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
      | 3 | [] | 0 |
      | 3 | [] | 1 |
      | null | [] | 0 |
      | null | [] | 0 |
    And no side effects

  Scenario: [65] CALL with UNION before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 3 | false | 1 | [1, 2] |
      | 3 | true | 1 | [1, 2] |
      | null | false | 0 | [] |
      | null | false | 0 | [] |
    And no side effects

  Scenario: [66] CALL with UNION before CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 1 | 2 | 3 |
      | 2 | 2 | 3 |
      | 2 | 3 | 1 |
      | 3 | 1 | 4 |
      | 3 | 2 | 3 |
      | 3 | null | 0 |
      | 4 | null | 0 |
      | 5 | 3 | 1 |
    And no side effects

  Scenario: [67] CALL without imports, with LIMIT, after MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 5 | 2 |
    And no side effects

  Scenario: [68] CALL without imports, with LIMIT, after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [69] CALL without imports, with LIMIT, after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 5 | 1 |
      | 5 | 2 |
    And no side effects

  Scenario: [70] CALL without imports, with LIMIT, after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS n, b.id AS b, x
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

  Scenario: [71] CALL without imports, with LIMIT, after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN a.id AS a, x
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
      | 5 | 1 |
      | 5 | 2 |
    And no side effects

  Scenario: [72] CALL without imports, with LIMIT, after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 2 | 1 | 1 |
      | 2 | 1 | 2 |
      | 2 | 4 | 1 |
      | 2 | 4 | 2 |
    And no side effects

  Scenario: [73] CALL without imports, with LIMIT, after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [74] CALL without imports, with LIMIT, after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
    And no side effects

  Scenario: [75] CALL without imports, with LIMIT, after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 1 | 4 | 2 |
      | 2 | 3 | 1 |
      | 2 | 3 | 2 |
      | 3 | 4 | 1 |
      | 3 | 4 | 2 |
      | 4 | 1 | 1 |
      | 4 | 1 | 2 |
    And no side effects

  Scenario: [76] CALL without imports, with LIMIT, after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 1 | 5 | 2 |
      | 2 | 5 | 1 |
      | 2 | 5 | 2 |
      | 3 | 5 | 1 |
      | 3 | 5 | 2 |
      | 4 | 5 | 1 |
      | 4 | 5 | 2 |
      | 5 | 5 | 1 |
      | 5 | 5 | 2 |
    And no side effects

  Scenario: [77] CALL without imports, with LIMIT, before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [78] CALL without imports, with LIMIT, before count(*)
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 10 |
    And no side effects

  Scenario: [79] CALL without imports, with LIMIT, before aggregation
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 6 | 2 | 2 | [1, 2, 1, 2] |
      | 'y' | 6 | 2 | 2 | [1, 2, 1, 2] |
      | null | 3 | 2 | 2 | [1, 2] |
    And no side effects

  Scenario: [80] CALL without imports, with LIMIT, before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [81] CALL without imports, with LIMIT, before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [83] CALL without imports, with LIMIT, before MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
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
      | 4 | 1 |
      | 4 | 2 |
      | 4 | 3 |
      | 5 | 1 |
      | 5 | 2 |
      | 5 | 3 |
    And no side effects

  Scenario: [84] CALL without imports, with LIMIT, before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 1 | 2 | 6 |
      | 2 | 1 | null |
      | 2 | 2 | 6 |
      | 3 | 1 | null |
      | 3 | 2 | 7 |
      | 4 | 1 | null |
      | 4 | 2 | null |
      | 5 | 1 | null |
      | 5 | 2 | null |
    And no side effects

  Scenario: [85] CALL without imports, with LIMIT, before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [86] CALL without imports, with LIMIT, before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Bob' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 'Di' | [3] | 0 |
      | 'Ed' | [3] | 0 |
      | 1 | [2, 3] | 0 |
      | 1 | [2, 3] | 0 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
    And no side effects

  Scenario: [87] CALL without imports, with LIMIT, before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | false | 1 | [] |
      | 1 | false | 1 | [] |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 2 | true | 2 | [1] |
    And no side effects

  Scenario: [88] CALL without imports, with LIMIT, before CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 1 | 2 | 3 |
      | 2 | 1 | 4 |
      | 2 | 2 | 3 |
      | 3 | 1 | 4 |
      | 3 | 2 | 3 |
      | 4 | 1 | 4 |
      | 4 | 2 | 3 |
      | 5 | 1 | 4 |
      | 5 | 2 | 3 |
    And no side effects

  Scenario: [89] OPTIONAL CALL after MATCH
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [90] OPTIONAL CALL after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [91] OPTIONAL CALL after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | null |
      | 5 | null |
    And no side effects

  Scenario: [92] OPTIONAL CALL after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 1 |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 7 | 1 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 2 | 6 | 3 |
      | 2 | 7 | 3 |
      | 3 | 6 | 1 |
      | 3 | 6 | null |
      | 3 | 7 | 1 |
      | 3 | 7 | null |
    And no side effects

  Scenario: [93] OPTIONAL CALL after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | null |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | 1 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [94] OPTIONAL CALL after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | null |
      | 2 | 1 | 1 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 4 | null |
    And no side effects

  Scenario: [95] OPTIONAL CALL after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
    And no side effects

  Scenario: [96] OPTIONAL CALL after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
    And no side effects

  Scenario: [97] OPTIONAL CALL after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 2 | 3 | 3 |
      | 3 | 4 | 1 |
      | 3 | 4 | null |
      | 4 | 1 | null |
    And no side effects

  Scenario: [98] OPTIONAL CALL after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 2 | 5 | 3 |
      | 3 | 5 | 1 |
      | 3 | 5 | null |
      | 4 | 5 | null |
      | 5 | 5 | null |
    And no side effects

  Scenario: [99] OPTIONAL CALL before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [100] OPTIONAL CALL before count(*)
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 8 |
    And no side effects

  Scenario: [101] OPTIONAL CALL before aggregation
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 8 | 3 | 3 | [1, 2, 2, 3] |
      | 'y' | 1 | 1 | 1 | [1] |
      | null | 0 | null | 0 | [] |
    And no side effects

  Scenario: [102] OPTIONAL CALL before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 4 | null |
      | 5 | null |
      | 2 | 3 |
    And no side effects

  Scenario: [103] OPTIONAL CALL before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [105] OPTIONAL CALL before MATCH
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 1 |
    And no side effects

  Scenario: [106] OPTIONAL CALL before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 2 | 3 | 6 |
      | 3 | 1 | null |
      | 3 | null | null |
      | 4 | null | null |
      | 5 | null | null |
    And no side effects

  Scenario: [107] OPTIONAL CALL before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [108] OPTIONAL CALL before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
      | 3 | [] | 1 |
      | null | [] | 0 |
      | null | [] | 0 |
      | null | [] | 0 |
    And no side effects

  Scenario: [109] OPTIONAL CALL before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 3 | true | 1 | [1, 2] |
      | null | false | 0 | [] |
      | null | false | 0 | [] |
      | null | false | 0 | [] |
    And no side effects

  Scenario: [110] OPTIONAL CALL before CALL
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 2 | 3 | 1 |
      | 3 | 1 | 4 |
      | 3 | null | 0 |
      | 4 | null | 0 |
      | 5 | null | 0 |
    And no side effects

  Scenario: [111] CALL without RETURN after MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [112] CALL without RETURN after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [113] CALL without RETURN after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 3 | 2 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 1 |
      | +properties | 8 |

  Scenario: [114] CALL without RETURN after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 1 |
      | 1 | 7 | 1 |
      | 2 | 6 | 2 |
      | 2 | 7 | 2 |
      | 3 | 6 | 2 |
      | 3 | 7 | 2 |
    And the side effects should be:
      | +nodes | 12 |
      | +labels | 1 |
      | +properties | 12 |

  Scenario: [115] CALL without RETURN after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | null |
    And the side effects should be:
      | +nodes | 14 |
      | +labels | 1 |
      | +properties | 12 |

  Scenario: [116] CALL without RETURN after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 2 |
      | 2 | 1 | 1 |
      | 2 | 4 | null |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [117] CALL without RETURN after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 1 |
      | +properties | 8 |

  Scenario: [118] CALL without RETURN after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [119] CALL without RETURN after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 2 | 3 | 2 |
      | 3 | 4 | 2 |
      | 4 | 1 | null |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 1 |
      | +properties | 8 |

  Scenario: [120] CALL without RETURN after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 2 | 5 | 2 |
      | 3 | 5 | 2 |
      | 4 | 5 | null |
      | 5 | 5 | 3 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [121] CALL without RETURN before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [122] CALL without RETURN before count(*)
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [123] CALL without RETURN before aggregation
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 3 | 2 | 2 | [1, 2] |
      | 'y' | 2 | 2 | 1 | [2] |
      | null | 3 | 3 | 1 | [3] |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [124] CALL without RETURN before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 5 | 3 |
      | 2 | 2 |
      | 3 | 2 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [125] CALL without RETURN before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [127] CALL without RETURN before MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 5 | 5 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [128] CALL without RETURN before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 2 | 2 | 6 |
      | 3 | 2 | 7 |
      | 4 | null | null |
      | 5 | 3 | null |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [129] CALL without RETURN before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [130] CALL without RETURN before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Bob' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | 3 | [] | 0 |
      | null | [] | 0 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [131] CALL without RETURN before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 3 | false | 1 | [1, 2] |
      | null | false | 0 | [] |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [132] CALL without RETURN before CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 2 | 2 | 3 |
      | 3 | 2 | 3 |
      | 4 | null | 0 |
      | 5 | 3 | 1 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [133] CALL with an importing WITH in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN x UNION MATCH (n:P {g: 'y'}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [134] CALL with an importing WITH in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN x UNION ALL MATCH (n:P {g: 'y'}) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | null |
    And no side effects

  Scenario: [135] CALL with an importing WITH before CREATE
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +labels | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |

  Scenario: [136] CALL with an importing WITH before MERGE
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 0 |
      | 3 | 1 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [137] CALL with an importing WITH before SET
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 6 |
      | 2 | 2 |
      | 3 | 11 |
      | 4 | null |
      | 5 | null |

  Scenario: [138] CALL with an importing WITH before DELETE
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [139] CALL with an importing WITH before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [140] CALL with an importing WITH after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [141] CALL with an importing WITH after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 5 | 2 |
      | 5 | 2 |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [142] CALL with an importing WITH after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 5 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [143] CALL with an importing WITH after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | null |
      | 1 | null |
      | 2 | 2 |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [144] CALL with an importing WITH after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | null |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [145] CALL with an importing WITH inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 6 | 3 |
      | 2 | 2 | 1 |
      | 3 | 1 | 2 |
      | 4 | 0 | 0 |
      | 5 | 0 | 0 |
    And no side effects

  Scenario: [159] CALL with UNION in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN x UNION MATCH (n:P {g: 'y'}) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [160] CALL with UNION in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN x UNION ALL MATCH (n:P {g: 'y'}) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [161] CALL with UNION before CREATE
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 9 |
      | +relationships | 9 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | null |
      | 4 | null |
      | 5 | 3 |

  Scenario: [162] CALL with UNION before MERGE
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 0 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [163] CALL with UNION before SET
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 13 |
      | 4 | 10 |
      | 5 | 3 |

  Scenario: [164] CALL with UNION before DELETE
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |

  Scenario: [165] CALL with UNION before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | null |
      | 4 | null |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |

  Scenario: [166] CALL with UNION after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 2 |
      | 9 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [167] CALL with UNION after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 2 | 3 |
      | 5 | 3 |
      | 5 | 3 |
      | 5 | null |
      | 5 | null |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [168] CALL with UNION after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 5 |
      | 2 | 3 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | null |
      | 4 | 2 |
      | 5 | 1 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [169] CALL with UNION after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | null |
      | 2 | 3 |
      | 2 | null |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [170] CALL with UNION after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 3 | 2 |
      | 3 | null |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [171] CALL with UNION inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 3 | 2 |
      | 2 | 5 | 2 |
      | 3 | 3 | 3 |
      | 4 | 0 | 1 |
      | 5 | 3 | 1 |
    And no side effects

  Scenario: [172] CALL without imports, with LIMIT, in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN x UNION MATCH (n:P {g: 'y'}) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [173] CALL without imports, with LIMIT, in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN x UNION ALL MATCH (n:P {g: 'y'}) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [174] CALL without imports, with LIMIT, before CREATE
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 10 |
      | +relationships | 10 |
      | +labels | 1 |
      | +properties | 10 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 5 | 2 |

  Scenario: [175] CALL without imports, with LIMIT, before MERGE
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [176] CALL without imports, with LIMIT, before SET
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 3 |
      | 5 | 3 |

  Scenario: [177] CALL without imports, with LIMIT, before DELETE
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |

  Scenario: [178] CALL without imports, with LIMIT, before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [179] CALL without imports, with LIMIT, after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 1 |
      | 9 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [180] CALL without imports, with LIMIT, after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 2 |
      | 5 | 1 |
      | 5 | 1 |
      | 5 | 2 |
      | 5 | 2 |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [181] CALL without imports, with LIMIT, after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [182] CALL without imports, with LIMIT, after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [183] CALL without imports, with LIMIT, after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [184] CALL without imports, with LIMIT, inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 3 | 2 |
      | 2 | 3 | 2 |
      | 3 | 3 | 2 |
      | 4 | 3 | 2 |
      | 5 | 3 | 2 |
    And no side effects

  Scenario: [185] OPTIONAL CALL in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN x UNION MATCH (n:P {g: 'y'}) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [186] OPTIONAL CALL in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN x UNION ALL MATCH (n:P {g: 'y'}) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [187] OPTIONAL CALL before CREATE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 8 |
      | +relationships | 8 |
      | +labels | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |

  Scenario: [188] OPTIONAL CALL before MERGE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [189] OPTIONAL CALL before SET
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 5 |
      | 2 | 3 |
      | 3 | 11 |
      | 4 | 10 |
      | 5 | 10 |

  Scenario: [190] OPTIONAL CALL before DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | -relationships | 1 |
      | -properties | 1 |

  Scenario: [191] OPTIONAL CALL before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [192] OPTIONAL CALL after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [193] OPTIONAL CALL after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 3 |
      | 5 | null |
      | 5 | null |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [194] OPTIONAL CALL after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [195] OPTIONAL CALL after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [196] OPTIONAL CALL after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | null |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [197] OPTIONAL CALL inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 5 | 3 |
      | 2 | 3 | 1 |
      | 3 | 1 | 2 |
      | 4 | 0 | 1 |
      | 5 | 0 | 1 |
    And no side effects

  Scenario: [198] CALL without RETURN in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN x UNION MATCH (n:P {g: 'y'}) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | null |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 1 |
      | +properties | 8 |

  Scenario: [199] CALL without RETURN in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN x UNION ALL MATCH (n:P {g: 'y'}) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 2 |
      | null |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 1 |
      | +properties | 8 |

  Scenario: [200] CALL without RETURN before CREATE
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 15 |
      | +relationships | 5 |
      | +labels | 2 |
      | +properties | 14 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |

  Scenario: [201] CALL without RETURN before MERGE
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 14 |
      | +labels | 2 |
      | +properties | 14 |

  Scenario: [202] CALL without RETURN before SET
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 15 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 10 |
      | 5 | 3 |

  Scenario: [203] CALL without RETURN before DELETE
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | +nodes | 10 |
      | -relationships | 2 |
      | +labels | 1 |
      | +properties | 10 |
      | -properties | 1 |

  Scenario: [204] CALL without RETURN before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 14 |
      | +labels | 2 |
      | +properties | 14 |

  Scenario: [205] CALL without RETURN after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 4 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 1 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [206] CALL without RETURN after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 5 | 3 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 1 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [207] CALL without RETURN after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 5 |
      | 2 | 4 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 1 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 15 |
      | -properties | 4 |

  Scenario: [208] CALL without RETURN after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | null |
      | 2 | null |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
      | -properties | 2 |

  Scenario: [209] CALL without RETURN after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 3 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | -relationships | 2 |
      | +labels | 1 |
      | +properties | 4 |
      | -properties | 2 |

  Scenario: [210] CALL without RETURN inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 1 | 1 |
      | 2 | 2 | 1 |
      | 3 | 2 | 1 |
      | 4 | 0 | 1 |
      | 5 | 3 | 1 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [211] CALL with an importing WITH before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [212] CALL with an importing WITH between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 16 |
      | 1 | 16 |
      | 1 | 16 |
      | 2 | 16 |
      | 3 | 1 |
      | 3 | null |
    And no side effects

  Scenario: [213] CALL with a scope clause and an aggregate, for each row twice, after MATCH
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [214] CALL with a scope clause and an aggregate, for each row twice, after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [215] CALL with a scope clause and an aggregate, for each row twice, after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 3 | 2 |
      | 3 | 2 |
      | 5 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [216] CALL with a scope clause and an aggregate, for each row twice, after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 3 |
      | 1 | 6 | 3 |
      | 1 | 7 | 3 |
      | 1 | 7 | 3 |
      | 2 | 6 | 1 |
      | 2 | 6 | 1 |
      | 2 | 7 | 1 |
      | 2 | 7 | 1 |
      | 3 | 6 | 2 |
      | 3 | 6 | 2 |
      | 3 | 7 | 2 |
      | 3 | 7 | 2 |
    And no side effects

  Scenario: [217] CALL with a scope clause and an aggregate, for each row twice, after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 3 |
      | 2 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 2 |
      | 4 | 2 |
      | 5 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [218] CALL with a scope clause and an aggregate, for each row twice, after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 2 | 4 | 0 |
      | 2 | 4 | 0 |
    And no side effects

  Scenario: [219] CALL with a scope clause and an aggregate, for each row twice, after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 4 | 0 |
    And no side effects

  Scenario: [220] CALL with a scope clause and an aggregate, for each row twice, after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 4 | 0 |
    And no side effects

  Scenario: [221] CALL with a scope clause and an aggregate, for each row twice, after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 3 |
      | 1 | 4 | 3 |
      | 2 | 3 | 1 |
      | 2 | 3 | 1 |
      | 3 | 4 | 2 |
      | 3 | 4 | 2 |
      | 4 | 1 | 0 |
      | 4 | 1 | 0 |
    And no side effects

  Scenario: [222] CALL with a scope clause and an aggregate, for each row twice, after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 3 |
      | 1 | 5 | 3 |
      | 2 | 5 | 1 |
      | 2 | 5 | 1 |
      | 3 | 5 | 2 |
      | 3 | 5 | 2 |
      | 4 | 5 | 0 |
      | 4 | 5 | 0 |
      | 5 | 5 | 0 |
      | 5 | 5 | 0 |
    And no side effects

  Scenario: [223] CALL with a scope clause and an aggregate, for each row twice, before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [224] CALL with a scope clause and an aggregate, for each row twice, before count(*)
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 10 |
    And no side effects

  Scenario: [225] CALL with a scope clause and an aggregate, for each row twice, before aggregation
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 8 | 3 | 2 | [3, 3, 1, 1] |
      | 'y' | 4 | 2 | 2 | [2, 2, 0, 0] |
      | null | 0 | 0 | 1 | [0, 0] |
    And no side effects

  Scenario: [226] CALL with a scope clause and an aggregate, for each row twice, before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 1 | 3 |
      | 3 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [227] CALL with a scope clause and an aggregate, for each row twice, before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [229] CALL with a scope clause and an aggregate, for each row twice, before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [230] CALL with a scope clause and an aggregate, for each row twice, between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 17 |
      | 1 | 17 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 16 |
      | 3 | 16 |
      | 4 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [231] CALL with a scope clause and an aggregate, for each row twice, before MATCH
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [232] CALL with a scope clause and an aggregate, for each row twice, before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 3 | 6 |
      | 1 | 3 | 6 |
      | 2 | 1 | null |
      | 2 | 1 | null |
      | 3 | 2 | 7 |
      | 3 | 2 | 7 |
      | 4 | 0 | null |
      | 4 | 0 | null |
      | 5 | 0 | null |
      | 5 | 0 | null |
    And no side effects

  Scenario: [233] CALL with a scope clause and an aggregate, for each row twice, before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 3 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [234] CALL with a scope clause and an aggregate, for each row twice, before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Cy' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 0 | [1, 2, 3] | 0 |
      | 0 | [1, 2, 3] | 0 |
      | 0 | [1, 2, 3] | 0 |
      | 0 | [1, 2, 3] | 0 |
      | 1 | [2, 3] | 1 |
      | 1 | [2, 3] | 1 |
      | 3 | [] | 0 |
      | 3 | [] | 0 |
    And no side effects

  Scenario: [235] CALL with a scope clause and an aggregate, for each row twice, before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 0 | false | 0 | [] |
      | 0 | false | 0 | [] |
      | 0 | false | 0 | [] |
      | 0 | false | 0 | [] |
      | 1 | true | 1 | [] |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 3 | false | 1 | [1, 2] |
      | 3 | false | 1 | [1, 2] |
    And no side effects

  Scenario: [236] CALL with a scope clause and an aggregate, for each row twice, before CALL
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 2 | 1 | 4 |
      | 2 | 1 | 4 |
      | 3 | 2 | 3 |
      | 3 | 2 | 3 |
      | 4 | 0 | 4 |
      | 4 | 0 | 4 |
      | 5 | 0 | 4 |
      | 5 | 0 | 4 |
    And no side effects

  Scenario: [237] CALL with UNION before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | null |
      | 4 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [238] CALL with UNION between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 1 | 16 |
      | 2 | 16 |
      | 2 | 17 |
      | 3 | 1 |
      | 3 | 16 |
      | 3 | null |
      | 4 | null |
      | 5 | 17 |
    And no side effects

  Scenario: [239] CALL without imports, with LIMIT, before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 5 | 2 |
    And no side effects

  Scenario: [240] CALL without imports, with LIMIT, between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 1 | 16 |
      | 2 | 1 |
      | 2 | 16 |
      | 3 | 1 |
      | 3 | 16 |
      | 4 | 1 |
      | 4 | 16 |
      | 5 | 1 |
      | 5 | 16 |
    And no side effects

  Scenario: [241] OPTIONAL CALL before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [242] OPTIONAL CALL between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 1 | 16 |
      | 1 | 16 |
      | 2 | 17 |
      | 3 | 1 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [243] CALL without RETURN before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [244] CALL without RETURN between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 2 | 16 |
      | 3 | 16 |
      | 4 | null |
      | 5 | 17 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [245] CALL with an importing WITH before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 3 | 6 |
      | 2 | 1 | 2 |
      | 3 | 2 | 1 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 9 |
      | -properties | 19 |

  Scenario: [246] CALL with a scope clause and an aggregate, for each row twice, in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN x UNION MATCH (n:P {g: 'y'}) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN x
    Then the result should be, in any order:
      | x |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [247] CALL with a scope clause and an aggregate, for each row twice, in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN x UNION ALL MATCH (n:P {g: 'y'}) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN x
    Then the result should be, in any order:
      | x |
      | 0 |
      | 0 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [248] CALL with a scope clause and an aggregate, for each row twice, before CREATE
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 10 |
      | +relationships | 10 |
      | +labels | 1 |
      | +properties | 10 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 5 | 0 |

  Scenario: [249] CALL with a scope clause and an aggregate, for each row twice, before MERGE
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 5 | 0 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [250] CALL with a scope clause and an aggregate, for each row twice, before SET
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 6 |
      | 2 | 2 |
      | 3 | 4 |
      | 4 | 0 |
      | 5 | 0 |

  Scenario: [251] CALL with a scope clause and an aggregate, for each row twice, before DELETE
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | -relationships | 1 |

  Scenario: [252] CALL with a scope clause and an aggregate, for each row twice, before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 2 | 6 |
      | 2 | 2 | 2 |
      | 3 | 2 | 4 |
      | 4 | 2 | 0 |
      | 5 | 2 | 0 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 10 |
      | -labels | 1 |
      | -properties | 26 |

  Scenario: [253] CALL with a scope clause and an aggregate, for each row twice, before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 5 | 0 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [254] CALL with a scope clause and an aggregate, for each row twice, after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 1 |
      | 9 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [255] CALL with a scope clause and an aggregate, for each row twice, after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 1 |
      | 2 | 1 |
      | 5 | 1 |
      | 5 | 1 |
      | 5 | 1 |
      | 5 | 1 |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [256] CALL with a scope clause and an aggregate, for each row twice, after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 5 | 0 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [257] CALL with a scope clause and an aggregate, for each row twice, after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [258] CALL with a scope clause and an aggregate, for each row twice, after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 1 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [259] CALL with a scope clause and an aggregate, for each row twice, inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 6 | 2 |
      | 2 | 2 | 2 |
      | 3 | 4 | 2 |
      | 4 | 0 | 2 |
      | 5 | 0 | 2 |
    And no side effects

  Scenario: [260] CALL with UNION before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 2 | 3 |
      | 2 | 2 | 5 |
      | 3 | 3 | 3 |
      | 4 | 1 | 0 |
      | 5 | 1 | 3 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 10 |
      | -labels | 1 |
      | -properties | 26 |

  Scenario: [261] CALL without imports, with LIMIT, before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 2 | 3 |
      | 2 | 2 | 3 |
      | 3 | 2 | 3 |
      | 4 | 2 | 3 |
      | 5 | 2 | 3 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 10 |
      | -labels | 1 |
      | -properties | 26 |

  Scenario: [262] OPTIONAL CALL before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 3 | 5 |
      | 2 | 1 | 3 |
      | 3 | 2 | 1 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 10 |
      | -labels | 1 |
      | -properties | 26 |

  Scenario: [263] CALL without RETURN before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 1 | 1 |
      | 2 | 1 | 2 |
      | 3 | 1 | 2 |
      | 4 | 1 | 0 |
      | 5 | 1 | 3 |
    And the side effects should be:
      | +nodes | 10 |
      | -nodes | 5 |
      | -relationships | 10 |
      | +labels | 1 |
      | -labels | 1 |
      | +properties | 10 |
      | -properties | 26 |

  Scenario: [264] CALL with an importing WITH before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 3 | 1 |
    And no side effects

  Scenario: [265] CALL with a scope clause and an aggregate, for each row twice, before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 4 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [266] CALL with UNION before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 5 | 3 |
    And no side effects

  Scenario: [267] CALL without imports, with LIMIT, before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 5 | 2 |
    And no side effects

  Scenario: [268] OPTIONAL CALL before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 1 |
      | 5 | null |
    And no side effects

  Scenario: [269] CALL without RETURN before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [270] CALL with an importing WITH with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) RETURN m.v AS x } RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [271] CALL with a scope clause and an aggregate, for each row twice, with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [0, 0] AS twice CALL (n) { MATCH (n)-[r:K]->() RETURN count(r) AS x } RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [272] CALL with UNION with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.v AS x UNION WITH n MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [273] CALL without imports, with LIMIT, with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) CALL { MATCH (m:P) RETURN m.id AS x ORDER BY x LIMIT 2 } RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [274] OPTIONAL CALL with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[r:K]->() RETURN r.w AS x } RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [275] CALL without RETURN with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [1, 2] AS i CREATE (:U {i: i + n.id}) } WITH *, n.v AS x RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 10 |
