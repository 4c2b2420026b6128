Feature: Names - Names, comments and layout
  Names are case-sensitive, keywords are not, and backticks admit any name.

  Scenario: [1] Labels are case-sensitive
    Given an empty graph
    And having executed:
      """
      CREATE (:Item {v: 1}), (:item {v: 2}), (:ITEM {v: 3})
      """
    When executing query:
      """
      MATCH (n:item)
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v |
      | 2 |
    And no side effects

  Scenario: [2] Relationship types are case-sensitive
    Given an empty graph
    And having executed:
      """
      CREATE ()-[:T {v: 1}]->(), ()-[:t {v: 2}]->()
      """
    When executing query:
      """
      MATCH ()-[r:t]->()
      RETURN r.v AS v
      """
    Then the result should be, in any order:
      | v |
      | 2 |
    And no side effects

  Scenario: [3] Property keys are case-sensitive
    Given an empty graph
    And having executed:
      """
      CREATE ({key: 1, Key: 2})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.key AS a, n.Key AS b, n.KEY AS c
      """
    Then the result should be, in any order:
      | a | b | c    |
      | 1 | 2 | null |
    And no side effects

  Scenario: [4] Variables are case-sensitive
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1})-[:T]->({v: 2})
      """
    When executing query:
      """
      MATCH (n)-->(N)
      RETURN n.v AS a, N.v AS A
      """
    Then the result should be, in any order:
      | a | A |
      | 1 | 2 |
    And no side effects

  Scenario: [5] Keywords and functions are not case-sensitive
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'a'})
      """
    When executing query:
      """
      match (n) Where n.v iS nOt NuLl return TOUPPER(n.v) as v, True aS t
      """
    Then the result should be, in any order:
      | v   | t    |
      | 'A' | true |
    And no side effects

  Scenario: [6] A label does not match part of another
    Given an empty graph
    And having executed:
      """
      CREATE (:A), (:AB), (:`A:B`), (:A:B)
      """
    When executing query:
      """
      MATCH (n:A)
      RETURN count(n) AS n
      """
    Then the result should be, in any order:
      | n |
      | 2 |
    And no side effects

  Scenario: [7] Backticks admit spaces and punctuation
    Given an empty graph
    And having executed:
      """
      CREATE (:`Line item` {`unit-price`: 3})-[:`PART OF`]->()
      """
    When executing query:
      """
      MATCH (`the item`:`Line item`)-[r:`PART OF`]->()
      RETURN labels(`the item`) AS labels,
             type(r) AS type,
             `the item`.`unit-price` AS price
      """
    Then the result should be, in any order:
      | labels        | type      | price |
      | ['Line item'] | 'PART OF' | 3     |
    And no side effects

  Scenario: [8] A dot in a key is not a path
    Given an empty graph
    When executing query:
      """
      WITH {`a.b`: 1, a: {b: 2}} AS m
      RETURN m.`a.b` AS flat, m.a.b AS nested
      """
    Then the result should be, in any order:
      | flat | nested |
      | 1    | 2      |
    And no side effects

  Scenario: [9] A stored key may hold a dot or a quote
    Given an empty graph
    And having executed:
      """
      CREATE ({`a.b`: 1, `it's`: 2})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.`a.b` AS dot, n.`it's` AS quote
      """
    Then the result should be, in any order:
      | dot | quote |
      | 1   | 2     |
    And no side effects

  Scenario: [10] A doubled backtick is one backtick
    Given an empty graph
    When executing query:
      """
      RETURN keys({`a``b`: 1}) AS v
      """
    Then the result should be, in any order:
      | v       |
      | ['a`b'] |
    And no side effects

  Scenario: [11] Names may be in any script
    Given an empty graph
    And having executed:
      """
      CREATE (:Città {名前: 'x'})
      """
    When executing query:
      """
      MATCH (узел:Città)
      RETURN узел.名前 AS v, labels(узел) AS labels
      """
    Then the result should be, in any order:
      | v   | labels    |
      | 'x' | ['Città'] |
    And no side effects

  Scenario: [12] Keywords serve as labels, types and keys
    Given an empty graph
    And having executed:
      """
      CREATE (:Order {limit: 1, end: 2})-[:CONTAINS]->(:Set)
      """
    When executing query:
      """
      MATCH (o:Order)-[:CONTAINS]->(:Set)
      RETURN o.limit AS a, o.end AS b
      """
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
    And no side effects

  Scenario: [13] Words of SQL serve as variables
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1})-[:T]->({v: 2})
      """
    When executing query:
      """
      MATCH (table)-[index]->(select)
      RETURN table.v AS a, type(index) AS b, select.v AS c
      """
    Then the result should be, in any order:
      | a | b   | c |
      | 1 | 'T' | 2 |
    And no side effects

  Scenario: [14] A name may start with a keyword
    Given an empty graph
    When executing query:
      """
      WITH 1 AS nullable, 2 AS notes, 3 AS inside, 4 AS orders
      RETURN nullable + notes + inside + orders AS v
      """
    Then the result should be, in any order:
      | v  |
      | 10 |
    And no side effects

  Scenario: [15] Comments may stand between any tokens
    Given an empty graph
    When executing query:
      """
      RETURN /* it's */ 1 /* RETURN 5 */ + 2 AS v // the end
      """
    Then the result should be, in any order:
      | v |
      | 3 |
    And no side effects

  Scenario: [16] Spaces around operators are optional
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 3})
      """
    When executing query:
      """
      MATCH(n)WHERE(n.v>-1)RETURN n.v-1 AS a,n.v*-1 AS b
      """
    Then the result should be, in any order:
      | a | b  |
      | 2 | -3 |
    And no side effects
