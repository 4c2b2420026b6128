# Written by scripts/make_language.py. The next new case is [186].
Feature: CALL with a subquery

  Scenario: [1] A value imported by an importing WITH is that of each row
    Given an empty graph
    When executing query: UNWIND [3, 7, 3, null] AS k CALL { WITH k RETURN k * 10 AS d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 3 | 30 |
      | 3 | 30 |
      | 7 | 70 |
      | null | null |
    And no side effects

  Scenario: [2] A value imported by an importing WITH is that of each row
    Given an empty graph
    When executing query: UNWIND [[1, 2], [], null, [3]] AS k CALL { WITH k UNWIND k AS d RETURN d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | [1, 2] | 1 |
      | [1, 2] | 2 |
      | [3] | 3 |
    And no side effects

  Scenario: [3] A value imported by an importing WITH is that of each row
    Given an empty graph
    When executing query: UNWIND [{a: 1}, {a: 'x'}, {}] AS k CALL { WITH k RETURN k.a AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | 'x' |
      | 1 |
      | null |
    And no side effects

  Scenario: [4] A value imported by an importing WITH is that of each row
    Given an empty graph
    When executing query: UNWIND [0, '', false, 1, 1.0] AS k CALL { WITH k RETURN [k] AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | [''] |
      | [0] |
      | [1.0] |
      | [1] |
      | [false] |
    And no side effects

  Scenario: [5] A value imported by an importing WITH is that of each row
    Given an empty graph
    When executing query: UNWIND [1, 2] AS j UNWIND [10, 20] AS k CALL { WITH k RETURN k + 1 AS d } RETURN j, k, d
    Then the result should be, in any order:
      | j | k | d |
      | 1 | 10 | 11 |
      | 1 | 20 | 21 |
      | 2 | 10 | 11 |
      | 2 | 20 | 21 |
    And no side effects

  Scenario: [6] A value imported by an importing WITH is that of each row
    Given an empty graph
    When executing query: UNWIND range(1, 150) AS k CALL { WITH k RETURN k % 7 AS d } RETURN count(*) AS c, sum(d * k) AS s
    Then the result should be, in any order:
      | c | s |
      | 150 | 33677 |
    And no side effects

  Scenario: [7] A value imported by a scope clause is that of each row
    Given an empty graph
    When executing query: UNWIND [3, 7, 3, null] AS k CALL (k) { RETURN k * 10 AS d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 3 | 30 |
      | 3 | 30 |
      | 7 | 70 |
      | null | null |
    And no side effects

  Scenario: [8] A value imported by a scope clause is that of each row
    Given an empty graph
    When executing query: UNWIND [[1, 2], [], null, [3]] AS k CALL (k) { UNWIND k AS d RETURN d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | [1, 2] | 1 |
      | [1, 2] | 2 |
      | [3] | 3 |
    And no side effects

  Scenario: [9] A value imported by a scope clause is that of each row
    Given an empty graph
    When executing query: UNWIND [{a: 1}, {a: 'x'}, {}] AS k CALL (k) { RETURN k.a AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | 'x' |
      | 1 |
      | null |
    And no side effects

  Scenario: [10] A value imported by a scope clause is that of each row
    Given an empty graph
    When executing query: UNWIND [0, '', false, 1, 1.0] AS k CALL (k) { RETURN [k] AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | [''] |
      | [0] |
      | [1.0] |
      | [1] |
      | [false] |
    And no side effects

  Scenario: [11] A value imported by a scope clause is that of each row
    Given an empty graph
    When executing query: UNWIND [1, 2] AS j UNWIND [10, 20] AS k CALL (k) { RETURN k + 1 AS d } RETURN j, k, d
    Then the result should be, in any order:
      | j | k | d |
      | 1 | 10 | 11 |
      | 1 | 20 | 21 |
      | 2 | 10 | 11 |
      | 2 | 20 | 21 |
    And no side effects

  Scenario: [12] A value imported by a scope clause is that of each row
    Given an empty graph
    When executing query: UNWIND range(1, 150) AS k CALL (k) { RETURN k % 7 AS d } RETURN count(*) AS c, sum(d * k) AS s
    Then the result should be, in any order:
      | c | s |
      | 150 | 33677 |
    And no side effects

  Scenario: [13] A value imported by a scope clause of everything is that of each row
    Given an empty graph
    When executing query: UNWIND [3, 7, 3, null] AS k CALL (*) { RETURN k * 10 AS d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 3 | 30 |
      | 3 | 30 |
      | 7 | 70 |
      | null | null |
    And no side effects

  Scenario: [14] A value imported by a scope clause of everything is that of each row
    Given an empty graph
    When executing query: UNWIND [[1, 2], [], null, [3]] AS k CALL (*) { UNWIND k AS d RETURN d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | [1, 2] | 1 |
      | [1, 2] | 2 |
      | [3] | 3 |
    And no side effects

  Scenario: [15] A value imported by a scope clause of everything is that of each row
    Given an empty graph
    When executing query: UNWIND [{a: 1}, {a: 'x'}, {}] AS k CALL (*) { RETURN k.a AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | 'x' |
      | 1 |
      | null |
    And no side effects

  Scenario: [16] A value imported by a scope clause of everything is that of each row
    Given an empty graph
    When executing query: UNWIND [0, '', false, 1, 1.0] AS k CALL (*) { RETURN [k] AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | [''] |
      | [0] |
      | [1.0] |
      | [1] |
      | [false] |
    And no side effects

  Scenario: [17] A value imported by a scope clause of everything is that of each row
    Given an empty graph
    When executing query: UNWIND [1, 2] AS j UNWIND [10, 20] AS k CALL (*) { RETURN k + 1 AS d } RETURN j, k, d
    Then the result should be, in any order:
      | j | k | d |
      | 1 | 10 | 11 |
      | 1 | 20 | 21 |
      | 2 | 10 | 11 |
      | 2 | 20 | 21 |
    And no side effects

  Scenario: [18] A value imported by a scope clause of everything is that of each row
    Given an empty graph
    When executing query: UNWIND range(1, 150) AS k CALL (*) { RETURN k % 7 AS d } RETURN count(*) AS c, sum(d * k) AS s
    Then the result should be, in any order:
      | c | s |
      | 150 | 33677 |
    And no side effects

  Scenario: [19] With no incoming row, a subquery with an importing WITH does not run
    Given an empty graph
    When executing query: UNWIND [] AS k CALL { WITH k RETURN count(*) AS d } RETURN d
    Then the result should be, in any order:
      | d |
    And no side effects

  Scenario: [20] With no incoming row, a subquery with an importing WITH does not run
    Given an empty graph
    When executing query: UNWIND [] AS k CALL { WITH k CREATE (:T) } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 0 |
    And no side effects

  Scenario: [21] With no incoming row, a subquery with a scope clause does not run
    Given an empty graph
    When executing query: UNWIND [] AS k CALL (k) { RETURN count(*) AS d } RETURN d
    Then the result should be, in any order:
      | d |
    And no side effects

  Scenario: [22] With no incoming row, a subquery with a scope clause does not run
    Given an empty graph
    When executing query: UNWIND [] AS k CALL (k) { CREATE (:T) } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 0 |
    And no side effects

  Scenario: [23] With no incoming row, a subquery with a scope clause of everything does not run
    Given an empty graph
    When executing query: UNWIND [] AS k CALL (*) { RETURN count(*) AS d } RETURN d
    Then the result should be, in any order:
      | d |
    And no side effects

  Scenario: [24] With no incoming row, a subquery with a scope clause of everything does not run
    Given an empty graph
    When executing query: UNWIND [] AS k CALL (*) { CREATE (:T) } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 0 |
    And no side effects

  Scenario: [25] Relationships, paths and lists of nodes are imported by an importing WITH
    Given the club graph
    When executing query: MATCH ()-[k:K]->() CALL { WITH k MATCH (a)-[k]->(b) RETURN a.id AS a, b.id AS b } RETURN k.w AS w, a, b
    Then the result should be, in any order:
      | w | a | b |
      | 1 | 1 | 2 |
      | 1 | 3 | 1 |
      | 2 | 1 | 2 |
      | 2 | 1 | 3 |
      | 3 | 2 | 3 |
      | null | 3 | 4 |
    And no side effects

  Scenario: [26] Relationships, paths and lists of nodes are imported by an importing WITH
    Given the club graph
    When executing query: MATCH k = (:P {id: 2})-[:K*1..2]->() CALL { WITH k UNWIND nodes(k) AS m RETURN sum(m.id) AS s } RETURN length(k) AS l, s
    Then the result should be, in any order:
      | l | s |
      | 1 | 5 |
      | 2 | 6 |
      | 2 | 9 |
    And no side effects

  Scenario: [27] Relationships, paths and lists of nodes are imported by an importing WITH
    Given the club graph
    When executing query: MATCH (n:P) WITH n.g AS g, collect(n) AS k CALL { WITH k UNWIND k AS m MATCH (m)-[:K]->() RETURN count(*) AS c } RETURN g, c
    Then the result should be, in any order:
      | g | c |
      | 'x' | 4 |
      | 'y' | 2 |
      | null | 0 |
    And no side effects

  Scenario: [28] Relationships, paths and lists of nodes are imported by a scope clause
    Given the club graph
    When executing query: MATCH ()-[k:K]->() CALL (k) { MATCH (a)-[k]->(b) RETURN a.id AS a, b.id AS b } RETURN k.w AS w, a, b
    Then the result should be, in any order:
      | w | a | b |
      | 1 | 1 | 2 |
      | 1 | 3 | 1 |
      | 2 | 1 | 2 |
      | 2 | 1 | 3 |
      | 3 | 2 | 3 |
      | null | 3 | 4 |
    And no side effects

  Scenario: [29] Relationships, paths and lists of nodes are imported by a scope clause
    Given the club graph
    When executing query: MATCH k = (:P {id: 2})-[:K*1..2]->() CALL (k) { UNWIND nodes(k) AS m RETURN sum(m.id) AS s } RETURN length(k) AS l, s
    Then the result should be, in any order:
      | l | s |
      | 1 | 5 |
      | 2 | 6 |
      | 2 | 9 |
    And no side effects

  Scenario: [30] Relationships, paths and lists of nodes are imported by a scope clause
    Given the club graph
    When executing query: MATCH (n:P) WITH n.g AS g, collect(n) AS k CALL (k) { UNWIND k AS m MATCH (m)-[:K]->() RETURN count(*) AS c } RETURN g, c
    Then the result should be, in any order:
      | g | c |
      | 'x' | 4 |
      | 'y' | 2 |
      | null | 0 |
    And no side effects

  Scenario: [31] Relationships, paths and lists of nodes are imported by a scope clause of everything
    Given the club graph
    When executing query: MATCH ()-[k:K]->() CALL (*) { MATCH (a)-[k]->(b) RETURN a.id AS a, b.id AS b } RETURN k.w AS w, a, b
    Then the result should be, in any order:
      | w | a | b |
      | 1 | 1 | 2 |
      | 1 | 3 | 1 |
      | 2 | 1 | 2 |
      | 2 | 1 | 3 |
      | 3 | 2 | 3 |
      | null | 3 | 4 |
    And no side effects

  Scenario: [32] Relationships, paths and lists of nodes are imported by a scope clause of everything
    Given the club graph
    When executing query: MATCH k = (:P {id: 2})-[:K*1..2]->() CALL (*) { UNWIND nodes(k) AS m RETURN sum(m.id) AS s } RETURN length(k) AS l, s
    Then the result should be, in any order:
      | l | s |
      | 1 | 5 |
      | 2 | 6 |
      | 2 | 9 |
    And no side effects

  Scenario: [33] Relationships, paths and lists of nodes are imported by a scope clause of everything
    Given the club graph
    When executing query: MATCH (n:P) WITH n.g AS g, collect(n) AS k CALL (*) { UNWIND k AS m MATCH (m)-[:K]->() RETURN count(*) AS c } RETURN g, c
    Then the result should be, in any order:
      | g | c |
      | 'x' | 4 |
      | 'y' | 2 |
      | null | 0 |
    And no side effects

  Scenario: [34] Several variables are imported
    Given an empty graph
    When executing query: UNWIND [1, 2] AS a UNWIND [10, 20] AS b WITH a, b, 5 AS c CALL { WITH b, a RETURN b - a AS d } RETURN c, d
    Then the result should be, in any order:
      | c | d |
      | 5 | 18 |
      | 5 | 19 |
      | 5 | 8 |
      | 5 | 9 |
    And no side effects

  Scenario: [35] Several variables are imported
    Given an empty graph
    When executing query: UNWIND [1, 2] AS a UNWIND [10, 20] AS b WITH a, b, 5 AS c CALL (b, a) { RETURN b - a AS d } RETURN c, d
    Then the result should be, in any order:
      | c | d |
      | 5 | 18 |
      | 5 | 19 |
      | 5 | 8 |
      | 5 | 9 |
    And no side effects

  Scenario: [36] Several variables are imported
    Given an empty graph
    When executing query: UNWIND [1, 2] AS a UNWIND [10, 20] AS b CALL { WITH * RETURN b - a AS d } RETURN *
    Then the result should be, in any order:
      | a | b | d |
      | 1 | 10 | 9 |
      | 1 | 20 | 19 |
      | 2 | 10 | 8 |
      | 2 | 20 | 18 |
    And no side effects

  Scenario: [37] A subquery that imports nothing
    Given the club graph
    When executing query: CALL { MATCH (n:C) RETURN n.id AS id } RETURN id
    Then the result should be, in any order:
      | id |
      | 6 |
      | 7 |
    And no side effects

  Scenario: [38] A subquery that imports nothing
    Given the club graph
    When executing query: CALL () { MATCH (n:C) RETURN n } RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
    And no side effects

  Scenario: [39] A subquery that imports nothing
    Given the club graph
    When executing query: UNWIND [1, 1, 2] AS k CALL { MATCH (n:C) RETURN n.id AS id } RETURN k, id
    Then the result should be, in any order:
      | k | id |
      | 1 | 6 |
      | 1 | 6 |
      | 1 | 7 |
      | 1 | 7 |
      | 2 | 6 |
      | 2 | 7 |
    And no side effects

  Scenario: [40] A subquery that imports nothing
    Given the club graph
    When executing query: UNWIND [1, 1, 2] AS k CALL () { MATCH (n:P) RETURN count(n) AS c } RETURN k, c
    Then the result should be, in any order:
      | k | c |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | 5 |
    And no side effects

  Scenario: [41] A subquery that imports nothing
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL { MATCH (n:Absent) RETURN n } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 0 |
    And no side effects

  Scenario: [42] A subquery that imports nothing
    Given the club graph
    When executing query: CALL { UNWIND [1, 2] AS a RETURN a } CALL { UNWIND [3, 3] AS b RETURN b } RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [43] A subquery that imports nothing
    Given the club graph
    When executing query: CALL { WITH 1 AS a, 2 AS b RETURN * } RETURN *
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
    And no side effects

  Scenario: [44] A subquery that imports nothing
    Given the club graph
    When executing query: CALL { MATCH (n:P) RETURN n ORDER BY n.id DESC LIMIT 3 } MATCH (n)-[:K]->(m) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 3 | 1 |
      | 3 | 4 |
    And no side effects

  Scenario: [45] A name that is not imported is a new variable inside
    Given the club graph
    When executing query: MATCH (n:C) CALL { MATCH (n:P) RETURN count(n) AS c } RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 6 | 5 |
      | 7 | 5 |
    And no side effects

  Scenario: [46] A name that is not imported is a new variable inside
    Given the club graph
    When executing query: MATCH (n:C) CALL () { MATCH (n:P) RETURN count(n) AS c } RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 6 | 5 |
      | 7 | 5 |
    And no side effects

  Scenario: [47] A name that is not imported is a new variable inside
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(m) CALL (n) { MATCH (n)-[:K]->(m) RETURN count(*) AS c } RETURN n.id AS n, m.id AS m, c
    Then the result should be, in any order:
      | n | m | c |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 1 | 3 | 3 |
      | 2 | 3 | 1 |
      | 3 | 1 | 2 |
      | 3 | 4 | 2 |
    And no side effects

  Scenario: [48] A name that is not imported is a new variable inside
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(m) CALL { WITH n MATCH (n)-[:K]->(m) RETURN count(*) AS c } RETURN n.id AS n, m.id AS m, c
    Then the result should be, in any order:
      | n | m | c |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 1 | 3 | 3 |
      | 2 | 3 | 1 |
      | 3 | 1 | 2 |
      | 3 | 4 | 2 |
    And no side effects

  Scenario: [49] A name that is not imported is a new variable inside
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL { UNWIND [5, 6] AS k RETURN k AS j } RETURN k, j
    Then the result should be, in any order:
      | k | j |
      | 1 | 5 |
      | 1 | 6 |
      | 2 | 5 |
      | 2 | 6 |
    And no side effects

  Scenario: [50] A name that is not imported is a new variable inside
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL { WITH k WITH k + 10 AS k RETURN k AS j } RETURN k, j
    Then the result should be, in any order:
      | k | j |
      | 1 | 11 |
      | 2 | 12 |
    And no side effects

  Scenario: [51] What a scope clause imports outlasts WITH
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL (k) { WITH 10 AS j RETURN j + k AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | 11 |
      | 12 |
    And no side effects

  Scenario: [52] What a scope clause imports outlasts WITH
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) WITH count(m) AS c RETURN c + n.id AS d } RETURN n.id AS id, d
    Then the result should be, in any order:
      | id | d |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 5 |
      | 4 | 4 |
      | 5 | 5 |
    And no side effects

  Scenario: [53] What a scope clause imports outlasts WITH
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) WITH DISTINCT m.v AS v WHERE v > n.v RETURN v } RETURN n.id AS id, v
    Then the result should be, in any order:
      | id | v |
      | 1 | 2 |
    And no side effects

  Scenario: [54] What a scope clause imports outlasts WITH
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (m:P) WITH m ORDER BY m.id LIMIT 2 MATCH (n)-[:K]->(m) RETURN m.id AS m } RETURN n.id AS id, m
    Then the result should be, in any order:
      | id | m |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
    And no side effects

  Scenario: [55] Subqueries in a row and within each other
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL { WITH k RETURN k + 1 AS a } CALL { WITH k, a RETURN k * a AS b } RETURN k, a, b
    Then the result should be, in any order:
      | k | a | b |
      | 1 | 2 | 2 |
      | 2 | 3 | 6 |
    And no side effects

  Scenario: [56] Subqueries in a row and within each other
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL { WITH k CALL { WITH k CALL { WITH k RETURN k * 3 AS a } RETURN a + k AS b } RETURN b * k AS c } RETURN k, c
    Then the result should be, in any order:
      | k | c |
      | 1 | 4 |
      | 2 | 16 |
    And no side effects

  Scenario: [57] Subqueries in a row and within each other
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL (k) { UNWIND [10, 20] AS j CALL (k, j) { RETURN k + j AS a } RETURN sum(a) AS b } RETURN k, b
    Then the result should be, in any order:
      | k | b |
      | 1 | 32 |
      | 2 | 34 |
    And no side effects

  Scenario: [58] Subqueries in a row and within each other
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CALL (m) { MATCH (m)-[:L]->(c) RETURN c } RETURN count(c) AS c } RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [59] Subqueries in a row and within each other
    Given the club graph
    When executing query: MATCH (n:P)-[r:K]->() CALL (n) { MATCH (n)-[s:K]->() RETURN s } RETURN n.id AS id, r = s AS same, count(*) AS c
    Then the result should be, in any order:
      | id | same | c |
      | 1 | false | 6 |
      | 1 | true | 3 |
      | 2 | true | 1 |
      | 3 | false | 2 |
      | 3 | true | 2 |
    And no side effects

  Scenario: [60] UNION inside a subquery
    Given the club graph
    When executing query: CALL { MATCH (n:P) RETURN n.v AS v UNION MATCH (n:C) RETURN n.v AS v } RETURN v, count(*) AS c
    Then the result should be, in any order:
      | v | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [61] UNION inside a subquery
    Given the club graph
    When executing query: CALL { MATCH (n:Q) RETURN n UNION MATCH (n:C) RETURN n } RETURN n.id AS id ORDER BY id DESC LIMIT 3
    Then the result should be, in order:
      | id |
      | 7 |
      | 6 |
      | 3 |
    And no side effects

  Scenario: [62] UNION inside a subquery
    Given the club graph
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k RETURN k AS d UNION WITH k RETURN k * k AS d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 4 |
    And no side effects

  Scenario: [63] UNION inside a subquery
    Given the club graph
    When executing query: UNWIND [1, 1, 2] AS k CALL (k) { RETURN k AS d UNION RETURN 2 AS d UNION RETURN k + 1 AS d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 3 |
    And no side effects

  Scenario: [64] UNION inside a subquery
    Given the club graph
    When executing query: UNWIND [1, 2] AS k WITH k, k * 10 AS j CALL { WITH k RETURN k AS d UNION WITH j RETURN j AS d UNION RETURN 1 AS d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 1 |
      | 1 | 10 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 20 |
    And no side effects

  Scenario: [65] UNION inside a subquery
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL (k) { MATCH (n:Absent) RETURN n.id AS d UNION RETURN k AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [66] UNION inside a subquery
    Given the club graph
    When executing query: CALL { RETURN 1 AS a, 2 AS b UNION RETURN 2 AS b, 1 AS a } RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
    And no side effects

  Scenario: [67] UNION inside a subquery
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL (k) { CREATE (t:T {k: k}) RETURN t.k AS d UNION CREATE (t:U {k: k}) RETURN t.k AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 2 |
      | +properties | 4 |

  Scenario: [68] UNION inside a subquery
    Given the club graph
    When executing query: CALL { MATCH (n:P) RETURN n.v AS v UNION ALL MATCH (n:C) RETURN n.v AS v } RETURN v, count(*) AS c
    Then the result should be, in any order:
      | v | c |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 1 |
      | null | 2 |
    And no side effects

  Scenario: [69] UNION inside a subquery
    Given the club graph
    When executing query: CALL { MATCH (n:Q) RETURN n UNION ALL MATCH (n:C) RETURN n } RETURN n.id AS id ORDER BY id DESC LIMIT 3
    Then the result should be, in order:
      | id |
      | 7 |
      | 7 |
      | 6 |
    And no side effects

  Scenario: [70] UNION inside a subquery
    Given the club graph
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k RETURN k AS d UNION ALL WITH k RETURN k * k AS d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 4 |
    And no side effects

  Scenario: [71] UNION inside a subquery
    Given the club graph
    When executing query: UNWIND [1, 1, 2] AS k CALL (k) { RETURN k AS d UNION ALL RETURN 2 AS d UNION ALL RETURN k + 1 AS d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 3 |
    And no side effects

  Scenario: [72] UNION inside a subquery
    Given the club graph
    When executing query: UNWIND [1, 2] AS k WITH k, k * 10 AS j CALL { WITH k RETURN k AS d UNION ALL WITH j RETURN j AS d UNION ALL RETURN 1 AS d } RETURN k, d
    Then the result should be, in any order:
      | k | d |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 10 |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 20 |
    And no side effects

  Scenario: [73] UNION inside a subquery
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL (k) { MATCH (n:Absent) RETURN n.id AS d UNION ALL RETURN k AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [74] UNION inside a subquery
    Given the club graph
    When executing query: CALL { RETURN 1 AS a, 2 AS b UNION ALL RETURN 2 AS b, 1 AS a } RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [75] UNION inside a subquery
    Given the club graph
    When executing query: UNWIND [1, 2] AS k CALL (k) { CREATE (t:T {k: k}) RETURN t.k AS d UNION ALL CREATE (t:U {k: k}) RETURN t.k AS d } RETURN d
    Then the result should be, in any order:
      | d |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 2 |
      | +properties | 4 |

  Scenario: [76] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) CREATE (:T {id: n.id, z: m.id}) } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 12 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |

  Scenario: [77] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n UNWIND [] AS i CREATE (:T) } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And no side effects
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |

  Scenario: [78] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n SET n.z = n.v * 2 } RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 4 |
      | 4 | null |
      | 5 | 6 |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 4 |
      | 5 | 6 |

  Scenario: [79] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n SET n.z = 1 } RETURN 1 AS one LIMIT 1
    Then the result should be, in any order:
      | one |
      | 1 |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |

  Scenario: [80] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n SET n.z = 1 } RETURN n.id AS id LIMIT 0
    Then the result should be, in any order:
      | id |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |

  Scenario: [81] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MERGE (:T {z: coalesce(n.v, 0)}) }
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | null | 0 |
      | null | 1 |
      | null | 2 |
      | null | 3 |

  Scenario: [82] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[r:K]->() DELETE r } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |

  Scenario: [83] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:Q) CALL { WITH n DETACH DELETE n } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 17 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |

  Scenario: [84] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n REMOVE n.v, n:Q } RETURN n.id AS id, n.v AS v, n:Q AS q
    Then the result should be, in any order:
      | id | v | q |
      | 1 | null | false |
      | 2 | null | false |
      | 3 | null | false |
      | 4 | null | false |
      | 5 | null | false |
    And the side effects should be:
      | -properties | 4 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |

  Scenario: [85] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:C) CALL { WITH n CREATE (:T {id: n.id}) } MATCH (t:T) RETURN n.id AS n, t.id AS t
    Then the result should be, in any order:
      | n | t |
      | 6 | 6 |
      | 6 | 7 |
      | 7 | 6 |
      | 7 | 7 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 6 | null |
      | 7 | null |

  Scenario: [86] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n MATCH (n)-[:K]->(m) WITH DISTINCT n, m ORDER BY m.id LIMIT 1 SET n.z = m.id }
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |

  Scenario: [87] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: OPTIONAL MATCH (n:Absent) CALL { WITH n SET n.z = 1 } RETURN n
    Then the result should be, in any order:
      | n |
      | null |
    And no side effects
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |

  Scenario: [88] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n CREATE (:P {z: n.id}) } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +nodes | 5 |
      | +properties | 5 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | null | 1 |
      | null | 2 |
      | null | 3 |
      | null | 4 |
      | null | 5 |

  Scenario: [89] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:T {id: n.id, z: m.id}) } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 12 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |

  Scenario: [90] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { UNWIND [] AS i CREATE (:T) } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And no side effects
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |

  Scenario: [91] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { SET n.z = n.v * 2 } RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 4 |
      | 4 | null |
      | 5 | 6 |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 4 |
      | 5 | 6 |

  Scenario: [92] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { SET n.z = 1 } RETURN 1 AS one LIMIT 1
    Then the result should be, in any order:
      | one |
      | 1 |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |

  Scenario: [93] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { SET n.z = 1 } RETURN n.id AS id LIMIT 0
    Then the result should be, in any order:
      | id |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |

  Scenario: [94] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MERGE (:T {z: coalesce(n.v, 0)}) }
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | null | 0 |
      | null | 1 |
      | null | 2 |
      | null | 3 |

  Scenario: [95] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[r:K]->() DELETE r } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |

  Scenario: [96] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:Q) CALL (n) { DETACH DELETE n } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 17 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |

  Scenario: [97] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { REMOVE n.v, n:Q } RETURN n.id AS id, n.v AS v, n:Q AS q
    Then the result should be, in any order:
      | id | v | q |
      | 1 | null | false |
      | 2 | null | false |
      | 3 | null | false |
      | 4 | null | false |
      | 5 | null | false |
    And the side effects should be:
      | -properties | 4 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |

  Scenario: [98] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:C) CALL (n) { CREATE (:T {id: n.id}) } MATCH (t:T) RETURN n.id AS n, t.id AS t
    Then the result should be, in any order:
      | n | t |
      | 6 | 6 |
      | 6 | 7 |
      | 7 | 6 |
      | 7 | 7 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 6 | null |
      | 7 | null |

  Scenario: [99] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) WITH DISTINCT n, m ORDER BY m.id LIMIT 1 SET n.z = m.id }
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |

  Scenario: [100] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: OPTIONAL MATCH (n:Absent) CALL (n) { SET n.z = 1 } RETURN n
    Then the result should be, in any order:
      | n |
      | null |
    And no side effects
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |

  Scenario: [101] A subquery without RETURN keeps each row once
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { CREATE (:P {z: n.id}) } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +nodes | 5 |
      | +properties | 5 |
    When executing control query: MATCH (n) WHERE n:T OR n.z IS NOT NULL RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | null | 1 |
      | null | 2 |
      | null | 3 |
      | null | 4 |
      | null | 5 |

  Scenario: [102] Each run of a subquery sees what the runs before it wrote
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS k CALL { CREATE (:T) WITH 1 AS one MATCH (t:T) RETURN count(t) AS c } RETURN c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [103] Each run of a subquery sees what the runs before it wrote
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS k CALL () { MATCH (t:T) WITH count(t) AS c CREATE (:T {c: c}) RETURN c } RETURN c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [104] Each run of a subquery sees what the runs before it wrote
    Given an empty graph
    When executing query: CREATE (t:T {c: 0}) WITH t UNWIND [1, 2, 3] AS k CALL (t) { SET t.c = t.c + 1 RETURN t.c AS inside } RETURN inside, t.c AS outside
    Then the result should be, in any order:
      | inside | outside |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |

  Scenario: [105] Each run of a subquery sees what the runs before it wrote
    Given an empty graph
    When executing query: UNWIND [1, 1, 2, 1] AS k CALL (k) { MERGE (t:T {k: k}) ON CREATE SET t.c = 1 ON MATCH SET t.c = t.c + 1 RETURN t.c AS c } RETURN k, c
    Then the result should be, in any order:
      | k | c |
      | 1 | 1 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [106] Each run of a subquery sees what the runs before it wrote
    Given an empty graph
    When executing query: CREATE (:T), (:T) WITH 1 AS one UNWIND [1, 2, 3] AS k CALL { MATCH (t:T) WITH t LIMIT 1 DELETE t RETURN count(*) AS c } RETURN c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [107] Writes before, inside and after a subquery that returns rows
    Given an empty graph
    When executing query: UNWIND [1, 2] AS k CREATE (:T {k: k}) WITH k CALL { MATCH (t:T) RETURN count(t) AS c } RETURN k, c
    Then the result should be, in any order:
      | k | c |
      | 1 | 2 |
      | 2 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [108] Writes before, inside and after a subquery that returns rows
    Given an empty graph
    When executing query: UNWIND [1, 2] AS k CALL { MATCH (t:T) RETURN count(t) AS c } CREATE (:T) RETURN k, c
    Then the result should be, in any order:
      | k | c |
      | 1 | 0 |
      | 2 | 0 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |

  Scenario: [109] Writes before, inside and after a subquery that returns rows
    Given an empty graph
    When executing query: UNWIND [1, 2] AS k CALL (k) { UNWIND range(1, k) AS i CREATE (t:T {i: i}) RETURN t } RETURN k, t
    Then the result should be, in any order:
      | k | t |
      | 1 | (:T {i: 1}) |
      | 2 | (:T {i: 1}) |
      | 2 | (:T {i: 2}) |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [110] Writes before, inside and after a subquery that returns rows
    Given an empty graph
    When executing query: UNWIND [1, 2] AS k CALL (k) { CREATE (t:T {k: k}) WITH t WHERE t.k > 1 RETURN t } RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {k: 2}) |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [111] Writes before, inside and after a subquery that returns rows
    Given an empty graph
    When executing query: CALL { UNWIND [1, 2, 3] AS i CREATE (t:T) RETURN t LIMIT 1 } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [112] Writes before, inside and after a subquery that returns rows
    Given an empty graph
    When executing query: CALL { CREATE (a:T) RETURN a } CALL { CREATE (b:U) RETURN b } CREATE p = (a)-[:R]->(b) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:T)-[:R]->(:U)> |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +labels | 2 |

  Scenario: [113] Writes before, inside and after a subquery that returns rows
    Given an empty graph
    When executing query: UNWIND [1, 2] AS k CREATE (t:T {k: k}) WITH t CALL { WITH t RETURN t AS same } SET same.j = t.k + 1 RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {j: 2, k: 1}) |
      | (:T {j: 3, k: 2}) |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [114] Writes before, inside and after a subquery that returns rows
    Given an empty graph
    When executing query: UNWIND [1, 2] AS k CALL { CREATE (:T) } CALL { MATCH (t:T) RETURN count(t) AS c } RETURN k, c
    Then the result should be, in any order:
      | k | c |
      | 1 | 2 |
      | 2 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |

  Scenario: [115] Writes before, inside and after a subquery that returns rows
    Given an empty graph
    When executing query: UNWIND [1, 2] AS k CALL (k) { CREATE (:T {k: k}) UNION CREATE (:U {k: k}) } RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 2 |
      | +properties | 4 |

  Scenario: [116] Writes before, inside and after a subquery that returns rows
    Given an empty graph
    When executing query: UNWIND [1, 2] AS k CALL (k) { UNWIND [1, 2] AS j CALL (j, k) { CREATE (:T {s: j + k}) } } RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [117] A failure inside a subquery undoes the whole query
    Given an empty graph
    When executing query: UNWIND [1, 0] AS k CREATE (:U) WITH k CALL (k) { CREATE (:T {x: 1 / k}) } RETURN k
    Then a ArithmeticError should be raised at any time: DivisionByZero

  Scenario: [118] OPTIONAL CALL keeps a row for which the subquery gives none
    Given the club graph
    When executing query: OPTIONAL CALL { MATCH (n:Absent) RETURN n, 1 AS one } RETURN n, one
    Then the result should be, in any order:
      | n | one |
      | null | null |
    And no side effects

  Scenario: [119] OPTIONAL CALL keeps a row for which the subquery gives none
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL { WITH n MATCH (n)-[r:L]->(c) RETURN r.w AS w, c.id AS c } RETURN n.id AS id, w, c
    Then the result should be, in any order:
      | id | w | c |
      | 1 | 4 | 6 |
      | 2 | 1 | 6 |
      | 3 | null | 7 |
      | 4 | null | null |
      | 5 | null | null |
    And no side effects

  Scenario: [120] OPTIONAL CALL keeps a row for which the subquery gives none
    Given the club graph
    When executing query: MATCH (n:Absent) OPTIONAL CALL (n) { RETURN 1 AS one } RETURN one
    Then the result should be, in any order:
      | one |
    And no side effects

  Scenario: [121] OPTIONAL CALL keeps a row for which the subquery gives none
    Given the club graph
    When executing query: UNWIND [1, 2] AS k OPTIONAL CALL (k) { UNWIND [] AS i RETURN i UNION UNWIND range(2, k) AS i RETURN i } RETURN k, i
    Then the result should be, in any order:
      | k | i |
      | 1 | null |
      | 2 | 2 |
    And no side effects

  Scenario: [122] OPTIONAL CALL keeps a row for which the subquery gives none
    Given the club graph
    When executing query: UNWIND [1, 2] AS k OPTIONAL CALL (k) { CREATE (t:T {k: k}) WITH t WHERE t.k > 1 RETURN t.k AS j } RETURN k, j
    Then the result should be, in any order:
      | k | j |
      | 1 | null |
      | 2 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [123] OPTIONAL CALL keeps a row for which the subquery gives none
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL CALL (n) { MATCH (n)-[:K]->(m) RETURN m } OPTIONAL CALL (m) { MATCH (m)-[:L]->(c) RETURN c } RETURN n.id AS n, m.id AS m, c.id AS c
    Then the result should be, in any order:
      | n | m | c |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 1 | 3 | 7 |
      | 2 | 3 | 7 |
      | 3 | 1 | 6 |
      | 3 | 4 | null |
      | 4 | null | null |
      | 5 | null | null |
    And no side effects

  Scenario: [124] A subquery's scope is checked
    Given an empty graph
    When executing query: WITH 1 AS k CALL { RETURN k AS d } RETURN d
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [125] A subquery's scope is checked
    Given an empty graph
    When executing query: WITH 1 AS k, 2 AS j CALL (k) { RETURN j AS d } RETURN d
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [126] A subquery's scope is checked
    Given an empty graph
    When executing query: CALL { WITH 1 AS k RETURN 2 AS d } RETURN k
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [127] A subquery's scope is checked
    Given an empty graph
    When executing query: WITH 1 AS k CALL { WITH k WITH 2 AS j RETURN k AS d } RETURN d
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [128] A subquery's scope is checked
    Given an empty graph
    When executing query: CALL (k) { RETURN 1 AS d } RETURN d
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [129] A subquery's scope is checked
    Given an empty graph
    When executing query: WITH 1 AS k CALL { RETURN 2 AS k } RETURN k
    Then a SyntaxError should be raised at any time: VariableAlreadyBound

  Scenario: [130] A subquery's scope is checked
    Given an empty graph
    When executing query: WITH 1 AS k CALL (k) { WITH 2 AS k RETURN k AS d } RETURN d
    Then a SyntaxError should be raised at any time: VariableAlreadyBound

  Scenario: [131] A subquery's scope is checked
    Given an empty graph
    When executing query: CALL { RETURN 1 + 1 } RETURN 1 AS one
    Then a SyntaxError should be raised at any time: NoExpressionAlias

  Scenario: [132] A subquery's scope is checked
    Given an empty graph
    When executing query: WITH 1 AS k CALL { WITH k WHERE k > 0 RETURN 1 AS d } RETURN d
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [133] A subquery's scope is checked
    Given an empty graph
    When executing query: CALL { RETURN 1 AS d }
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [134] A subquery's scope is checked
    Given an empty graph
    When executing query: CALL { RETURN 1 AS a UNION RETURN 1 AS b } RETURN 1 AS one
    Then a SyntaxError should be raised at any time: DifferentColumnsInUnion

  Scenario: [135] UNION takes an integer and an equal float for one value
    Given an empty graph
    When executing query: CALL { UNWIND [1, 1.0, 2.5] AS x RETURN x UNION RETURN 2.0 AS x UNION RETURN 2 AS x } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And no side effects

  Scenario: [136] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { CREATE (:U) }
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U) |
      | (:U) |
      | (:U) |

  Scenario: [137] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { CREATE (:U) RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U) |
      | (:U) |
      | (:U) |

  Scenario: [138] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { MATCH (t:T) SET t.c = t.c + 1 }
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 3}) |

  Scenario: [139] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { MATCH (t:T) SET t.c = t.c + 1 RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 3}) |

  Scenario: [140] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { MERGE (u:U) ON CREATE SET u.c = 1 ON MATCH SET u.c = u.c + 1 }
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U {c: 3}) |

  Scenario: [141] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { MERGE (u:U) ON CREATE SET u.c = 1 ON MATCH SET u.c = u.c + 1 RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U {c: 3}) |

  Scenario: [142] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { MATCH (t:T) CREATE (t)-[:R]->(t) }
    Then the result should be empty
    And the side effects should be:
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |

  Scenario: [143] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { MATCH (t:T) CREATE (t)-[:R]->(t) RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |

  Scenario: [144] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL () { CREATE (:U) }
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U) |
      | (:U) |
      | (:U) |

  Scenario: [145] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL () { CREATE (:U) RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U) |
      | (:U) |
      | (:U) |

  Scenario: [146] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL () { MATCH (t:T) SET t.c = t.c + 1 }
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 3}) |

  Scenario: [147] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL () { MATCH (t:T) SET t.c = t.c + 1 RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 3}) |

  Scenario: [148] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL () { MERGE (u:U) ON CREATE SET u.c = 1 ON MATCH SET u.c = u.c + 1 }
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U {c: 3}) |

  Scenario: [149] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL () { MERGE (u:U) ON CREATE SET u.c = 1 ON MATCH SET u.c = u.c + 1 RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U {c: 3}) |

  Scenario: [150] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL () { MATCH (t:T) CREATE (t)-[:R]->(t) }
    Then the result should be empty
    And the side effects should be:
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |

  Scenario: [151] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL () { MATCH (t:T) CREATE (t)-[:R]->(t) RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |

  Scenario: [152] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL (k) { CREATE (:U) }
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U) |
      | (:U) |
      | (:U) |

  Scenario: [153] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL (k) { CREATE (:U) RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U) |
      | (:U) |
      | (:U) |

  Scenario: [154] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL (k) { MATCH (t:T) SET t.c = t.c + 1 }
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 3}) |

  Scenario: [155] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL (k) { MATCH (t:T) SET t.c = t.c + 1 RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 3}) |

  Scenario: [156] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL (k) { MERGE (u:U) ON CREATE SET u.c = 1 ON MATCH SET u.c = u.c + 1 }
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U {c: 3}) |

  Scenario: [157] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL (k) { MERGE (u:U) ON CREATE SET u.c = 1 ON MATCH SET u.c = u.c + 1 RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U {c: 3}) |

  Scenario: [158] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL (k) { MATCH (t:T) CREATE (t)-[:R]->(t) }
    Then the result should be empty
    And the side effects should be:
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |

  Scenario: [159] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL (k) { MATCH (t:T) CREATE (t)-[:R]->(t) RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |

  Scenario: [160] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k CREATE (:U) }
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U) |
      | (:U) |
      | (:U) |

  Scenario: [161] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k CREATE (:U) RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U) |
      | (:U) |
      | (:U) |

  Scenario: [162] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MATCH (t:T) SET t.c = t.c + 1 }
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 3}) |

  Scenario: [163] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MATCH (t:T) SET t.c = t.c + 1 RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 3}) |

  Scenario: [164] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MERGE (u:U) ON CREATE SET u.c = 1 ON MATCH SET u.c = u.c + 1 }
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U {c: 3}) |

  Scenario: [165] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MERGE (u:U) ON CREATE SET u.c = 1 ON MATCH SET u.c = u.c + 1 RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |
      | (:U {c: 3}) |

  Scenario: [166] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MATCH (t:T) CREATE (t)-[:R]->(t) }
    Then the result should be empty
    And the side effects should be:
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |

  Scenario: [167] A subquery writes for each row, though it reads nothing of the row
    Given an empty graph
    And having executed: CREATE (:T {c: 0})
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MATCH (t:T) CREATE (t)-[:R]->(t) RETURN 1 AS one } RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And the side effects should be:
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {c: 0}) |

  Scenario: [168] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL () { CREATE (t:T) RETURN t } FINISH
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [169] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL () { CREATE (t:T) RETURN t } RETURN k LIMIT 0
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [170] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL () { CREATE (t:T) RETURN t } RETURN DISTINCT 1 AS one LIMIT 1
    Then the result should be, in any order:
      | one |
      | 1 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [171] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL () { CREATE (t:T) RETURN t } WITH k WHERE false RETURN k
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [172] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL () { CREATE (t:T) RETURN t } MATCH (:Absent) RETURN k
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [173] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL () { CREATE (t:T) RETURN t } CREATE (:U)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 2 |

  Scenario: [174] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MERGE (t:T {k: k}) RETURN count(*) AS t } FINISH
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [175] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MERGE (t:T {k: k}) RETURN count(*) AS t } RETURN k LIMIT 0
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [176] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MERGE (t:T {k: k}) RETURN count(*) AS t } RETURN DISTINCT 1 AS one LIMIT 1
    Then the result should be, in any order:
      | one |
      | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [177] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MERGE (t:T {k: k}) RETURN count(*) AS t } WITH k WHERE false RETURN k
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [178] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MERGE (t:T {k: k}) RETURN count(*) AS t } MATCH (:Absent) RETURN k
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [179] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k CALL { WITH k MERGE (t:T {k: k}) RETURN count(*) AS t } CREATE (:U)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 2 |
      | +properties | 2 |

  Scenario: [180] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k OPTIONAL CALL (k) { CREATE (t:T) RETURN t LIMIT 0 } FINISH
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [181] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k OPTIONAL CALL (k) { CREATE (t:T) RETURN t LIMIT 0 } RETURN k LIMIT 0
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [182] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k OPTIONAL CALL (k) { CREATE (t:T) RETURN t LIMIT 0 } RETURN DISTINCT 1 AS one LIMIT 1
    Then the result should be, in any order:
      | one |
      | 1 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [183] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k OPTIONAL CALL (k) { CREATE (t:T) RETURN t LIMIT 0 } WITH k WHERE false RETURN k
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [184] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k OPTIONAL CALL (k) { CREATE (t:T) RETURN t LIMIT 0 } MATCH (:Absent) RETURN k
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |

  Scenario: [185] A subquery writes, though nothing reads its result
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS k OPTIONAL CALL (k) { CREATE (t:T) RETURN t LIMIT 0 } CREATE (:U)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 2 |
