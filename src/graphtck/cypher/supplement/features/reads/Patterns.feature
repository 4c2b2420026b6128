Feature: Patterns - Patterns on awkward graphs
  Loops, parallel relationships and cycles. Within one MATCH a relationship is used once; a node
  may recur.

  Scenario: [1] Parallel relationships each give a row
    Given an empty graph
    And having executed:
      """
      CREATE (a:A)-[:T]->(b:B), (a)-[:T]->(b)
      """
    When executing query:
      """
      MATCH (a:A)-->(b)
      RETURN a, b
      """
    Then the result should be, in any order:
      | a    | b    |
      | (:A) | (:B) |
      | (:A) | (:B) |
    And no side effects

  Scenario: [2] Parallel relationships that look alike are distinct
    Given an empty graph
    And having executed:
      """
      CREATE (a:A)-[:T]->(b:B), (a)-[:T]->(b)
      """
    When executing query:
      """
      MATCH ()-[r]->()
      RETURN count(DISTINCT r) AS n
      """
    Then the result should be, in any order:
      | n |
      | 2 |
    And no side effects

  Scenario: [3] Nodes that look alike are distinct
    Given an empty graph
    And having executed:
      """
      CREATE (:A {v: 1}), (:A {v: 1})
      """
    When executing query:
      """
      MATCH (a:A), (b:A)
      RETURN a = b AS same, count(*) AS n
      """
    Then the result should be, in any order:
      | same  | n |
      | true  | 2 |
      | false | 2 |
    And no side effects

  Scenario: [4] A pattern predicate does not multiply rows
    Given an empty graph
    And having executed:
      """
      CREATE (a:A)-[:T]->(b:B), (a)-[:T]->(b)
      """
    When executing query:
      """
      MATCH (a)
      WHERE (a)-[:T]->()
      RETURN a
      """
    Then the result should be, in any order:
      | a    |
      | (:A) |
    And no side effects

  Scenario: [5] A relationship is used once across the parts of a MATCH
    Given an empty graph
    And having executed:
      """
      CREATE (a:A)-[:T]->(b:B), (a)-[:T]->(b)
      """
    When executing query:
      """
      MATCH ()-[r]->(), ()-[s]->()
      RETURN count(*) AS n
      """
    Then the result should be, in any order:
      | n |
      | 2 |
    And no side effects

  Scenario: [6] A relationship may recur in a second MATCH
    Given an empty graph
    And having executed:
      """
      CREATE (a:A)-[:T]->(b:B), (a)-[:T]->(b)
      """
    When executing query:
      """
      MATCH ()-[r]->()
      MATCH ()-[s]->()
      RETURN count(*) AS n
      """
    Then the result should be, in any order:
      | n |
      | 4 |
    And no side effects

  Scenario: [7] Anonymous relationships are used once too
    Given an empty graph
    And having executed:
      """
      CREATE (:A)-[:T]->(:B)
      """
    When executing query:
      """
      MATCH (a)--()--(c)
      RETURN count(*) AS n
      """
    Then the result should be, in any order:
      | n |
      | 0 |
    And no side effects

  Scenario: [8] An unbounded path around a cycle ends
    Given an empty graph
    And having executed:
      """
      CREATE (a {k: 'a'})-[:T]->(b {k: 'b'})-[:T]->(c {k: 'c'})-[:T]->(a)
      """
    When executing query:
      """
      MATCH p = ({k: 'a'})-[*]->(n)
      RETURN n.k AS k, length(p) AS length
      """
    Then the result should be, in any order:
      | k   | length |
      | 'b' | 1      |
      | 'c' | 2      |
      | 'a' | 3      |
    And no side effects

  Scenario: [9] An undirected path goes round a cycle both ways
    Given an empty graph
    And having executed:
      """
      CREATE (a {k: 'a'})-[:T]->(b {k: 'b'})-[:T]->(c {k: 'c'})-[:T]->(a)
      """
    When executing query:
      """
      MATCH p = (a {k: 'a'})-[*]-(a)
      RETURN [n IN nodes(p) | n.k] AS route
      """
    Then the result should be, in any order:
      | route                |
      | ['a', 'b', 'c', 'a'] |
      | ['a', 'c', 'b', 'a'] |
    And no side effects

  Scenario: [10] A path may pass through a node twice
    Given an empty graph
    And having executed:
      """
      CREATE (a {k: 'a'})-[:T]->(b {k: 'b'})-[:T]->(b)-[:T]->({k: 'c'})
      """
    When executing query:
      """
      MATCH p = ({k: 'a'})-[*]->({k: 'c'})
      RETURN [n IN nodes(p) | n.k] AS route
      """
    Then the result should be, in any order:
      | route                |
      | ['a', 'b', 'c']      |
      | ['a', 'b', 'b', 'c'] |
    And no side effects

  Scenario: [11] A variable-length part avoids the fixed part's relationship
    Given an empty graph
    And having executed:
      """
      CREATE (a {k: 'a'})-[:T]->(b {k: 'b'})-[:T]->(c {k: 'c'})-[:T]->(a)
      """
    When executing query:
      """
      MATCH ({k: 'a'})-->()-[*]->(n)
      RETURN n.k AS k
      """
    Then the result should be, in any order:
      | k   |
      | 'c' |
      | 'a' |
    And no side effects

  Scenario: [12] Two variable-length parts share no relationship
    Given an empty graph
    And having executed:
      """
      CREATE (a {k: 'a'})-[:T]->(b {k: 'b'})-[:T]->(c {k: 'c'})-[:T]->(a)
      """
    When executing query:
      """
      MATCH ({k: 'a'})-[*]->(m)-[*]->(n)
      RETURN m.k AS m, n.k AS n
      """
    Then the result should be, in any order:
      | m   | n   |
      | 'b' | 'c' |
      | 'b' | 'a' |
      | 'c' | 'a' |
    And no side effects

  Scenario: [13] Each route to a node gives a row
    Given an empty graph
    And having executed:
      """
      CREATE (a {k: 'a'})-[:T {w: 1}]->(b {k: 'b'})-[:T {w: 1}]->(d {k: 'd'}),
             (a)-[:T {w: 1}]->(c {k: 'c'})-[:T {w: 2}]->(d)
      """
    When executing query:
      """
      MATCH ({k: 'a'})-[*1..2]->(n)
      RETURN n.k AS k, count(*) AS routes
      """
    Then the result should be, in any order:
      | k   | routes |
      | 'b' | 1      |
      | 'd' | 2      |
      | 'c' | 1      |
    And no side effects

  Scenario: [14] A property map holds for every step
    Given an empty graph
    And having executed:
      """
      CREATE (a {k: 'a'})-[:T {w: 1}]->(b {k: 'b'})-[:T {w: 1}]->(d {k: 'd'}),
             (a)-[:T {w: 1}]->(c {k: 'c'})-[:T {w: 2}]->(d)
      """
    When executing query:
      """
      MATCH p = ({k: 'a'})-[*2 {w: 1}]->()
      RETURN [n IN nodes(p) | n.k] AS route
      """
    Then the result should be, in any order:
      | route           |
      | ['a', 'b', 'd'] |
    And no side effects

  Scenario: [15] A quantifier filters the steps of a path
    Given an empty graph
    And having executed:
      """
      CREATE (a {k: 'a'})-[:T {w: 1}]->(b {k: 'b'})-[:T {w: 1}]->(d {k: 'd'}),
             (a)-[:T {w: 1}]->(c {k: 'c'})-[:T {w: 2}]->(d)
      """
    When executing query:
      """
      MATCH p = ({k: 'a'})-[*]->({k: 'd'})
      WHERE any(r IN relationships(p) WHERE r.w > 1)
      RETURN [n IN nodes(p) | n.k] AS route
      """
    Then the result should be, in any order:
      | route           |
      | ['a', 'c', 'd'] |
    And no side effects

  Scenario: [16] A path of length zero must satisfy both ends
    Given an empty graph
    And having executed:
      """
      CREATE (:A {k: 1})-[:T]->(:B {k: 2}), (:A:B {k: 3})
      """
    When executing query:
      """
      MATCH (a:A)-[*0..1]->(b:B)
      RETURN a.k AS a, b.k AS b
      """
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [17] A path matched backwards lists its parts as written
    Given an empty graph
    And having executed:
      """
      CREATE (a {k: 'a'})-[:T {w: 1}]->(b {k: 'b'})-[:T {w: 1}]->(d {k: 'd'}),
             (a)-[:T {w: 1}]->(c {k: 'c'})-[:T {w: 2}]->(d)
      """
    When executing query:
      """
      MATCH p = ({k: 'd'})<-[rs*2]-({k: 'a'})
      RETURN [n IN nodes(p) | n.k] AS route, [r IN rs | r.w] AS weights
      """
    Then the result should be, in any order:
      | route           | weights |
      | ['d', 'c', 'a'] | [2, 1]  |
      | ['d', 'b', 'a'] | [1, 1]  |
    And no side effects

  Scenario: [18] The start node does not depend on the direction of the match
    Given an empty graph
    And having executed:
      """
      CREATE ({k: 'a'})-[:T]->({k: 'b'})
      """
    When executing query:
      """
      MATCH (n)-[r]-()
      RETURN n.k AS n, startNode(r).k AS start, endNode(r).k AS finish
      """
    Then the result should be, in any order:
      | n   | start | finish |
      | 'a' | 'a'   | 'b'    |
      | 'b' | 'a'   | 'b'    |
    And no side effects

  Scenario: [19] Each step may take any of the alternative types
    Given an empty graph
    And having executed:
      """
      CREATE (:A)-[:T]->({k: 1})-[:U]->({k: 2})-[:V]->({k: 3})
      """
    When executing query:
      """
      MATCH (:A)-[:T|U*]->(n)
      RETURN n.k AS k
      """
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [20] A pattern's property may come from an earlier clause
    Given an empty graph
    And having executed:
      """
      CREATE (:A {ref: 2}), (:B {k: 1}), (:B {k: 2})
      """
    When executing query:
      """
      MATCH (a:A)
      MATCH (b:B {k: a.ref})
      RETURN b
      """
    Then the result should be, in any order:
      | b           |
      | (:B {k: 2}) |
    And no side effects

  Scenario: [21] A name that went out of scope is a new variable
    Given an empty graph
    And having executed:
      """
      CREATE (:A), (:B), (:B)
      """
    When executing query:
      """
      MATCH (n:A)
      WITH count(n) AS before
      MATCH (n)
      RETURN before, count(n) AS after
      """
    Then the result should be, in any order:
      | before | after |
      | 1      | 3     |
    And no side effects
