Feature: Applications - Reads as applications write them
  Several clauses together, on a small sample shop.

  Background:
    Given an empty graph
    And having executed:
      """
      CREATE (c1:Customer {name: 'c1', city: 'north'}),
             (c2:Customer {name: 'c2', city: 'north'}),
             (c3:Customer {name: 'c3'}),
             (ink:Product {name: 'ink', price: 4, tags: ['office', 'blue']}),
             (pen:Product {name: 'pen', price: 2, tags: ['office']}),
             (mug:Product {name: 'mug', price: 7, tags: []}),
             (hat:Product {name: 'hat', price: 9}),
             (c1)-[:BOUGHT {units: 2}]->(ink),
             (c1)-[:BOUGHT {units: 5}]->(pen),
             (c2)-[:BOUGHT {units: 1}]->(pen),
             (c2)-[:BOUGHT {units: 3}]->(mug),
             (c1)-[:FOLLOWS]->(c2),
             (c2)-[:FOLLOWS]->(c3)
      """

  Scenario: [1] Counting optional matches gives zero where there is none
    When executing query:
      """
      MATCH (c:Customer)
      OPTIONAL MATCH (c)-[b:BOUGHT]->()
      RETURN c.name AS name, count(b) AS purchases, count(*) AS rows
      """
    Then the result should be, in any order:
      | name | purchases | rows |
      | 'c1' | 2         | 2    |
      | 'c2' | 2         | 2    |
      | 'c3' | 0         | 1    |
    And no side effects

  Scenario: [2] A filter on an optional match keeps the row
    When executing query:
      """
      MATCH (c:Customer)
      OPTIONAL MATCH (c)-[:BOUGHT]->(p)
      WHERE p.price > 5
      RETURN c.name AS name, p.name AS product
      """
    Then the result should be, in any order:
      | name | product |
      | 'c1' | null    |
      | 'c2' | 'mug'   |
      | 'c3' | null    |
    And no side effects

  Scenario: [3] A filter after an optional match drops the row
    When executing query:
      """
      MATCH (c:Customer)
      OPTIONAL MATCH (c)-[:BOUGHT]->(p)
      WITH c, p
      WHERE p.price > 5
      RETURN c.name AS name, p.name AS product
      """
    Then the result should be, in any order:
      | name | product |
      | 'c2' | 'mug'   |
    And no side effects

  Scenario: [4] An optional match of two hops is all or nothing
    When executing query:
      """
      MATCH (c:Customer)
      OPTIONAL MATCH (c)-[:FOLLOWS]->(f)-[:BOUGHT]->(p)
      RETURN c.name AS name, f.name AS followed, p.name AS product
      """
    Then the result should be, in any order:
      | name | followed | product |
      | 'c1' | 'c2'     | 'mug'   |
      | 'c1' | 'c2'     | 'pen'   |
      | 'c2' | null     | null    |
      | 'c3' | null     | null    |
    And no side effects

  Scenario: [5] Two optional matches multiply, and DISTINCT undoes it
    When executing query:
      """
      MATCH (c:Customer)
      OPTIONAL MATCH (c)-[:BOUGHT]->(p)
      OPTIONAL MATCH (c)-[:FOLLOWS]-(f)
      RETURN c.name AS name,
             count(*) AS rows,
             count(DISTINCT p) AS products,
             count(DISTINCT f) AS contacts
      """
    Then the result should be, in any order:
      | name | rows | products | contacts |
      | 'c1' | 2    | 2        | 1        |
      | 'c2' | 4    | 2        | 2        |
      | 'c3' | 1    | 0        | 1        |
    And no side effects

  Scenario: [6] Products that nobody bought
    When executing query:
      """
      MATCH (p:Product)
      OPTIONAL MATCH (p)<-[b:BOUGHT]-()
      WITH p, b
      WHERE b IS NULL
      RETURN p.name AS name
      """
    Then the result should be, in any order:
      | name  |
      | 'hat' |
    And no side effects

  Scenario: [7] Totals above a threshold
    When executing query:
      """
      MATCH (c)-[b:BOUGHT]->(p)
      WITH c, sum(b.units * p.price) AS total
      WHERE total > 20
      RETURN c.name AS name, total
      """
    Then the result should be, in any order:
      | name | total |
      | 'c2' | 23    |
    And no side effects

  Scenario: [8] A page of results, by parameters
    Given parameters are:
      | skip | 1 |
      | size | 2 |
    When executing query:
      """
      MATCH (p:Product)
      RETURN p.name AS name
      ORDER BY p.price DESC
      SKIP $skip
      LIMIT $size
      """
    Then the result should be, in order:
      | name  |
      | 'mug' |
      | 'ink' |
    And no side effects

  Scenario: [9] A limit applies before the next match
    When executing query:
      """
      MATCH (p:Product)
      WITH p
      ORDER BY p.price
      LIMIT 1
      MATCH (p)<-[:BOUGHT]-(c)
      RETURN p.name AS product, c.name AS name
      """
    Then the result should be, in any order:
      | product | name |
      | 'pen'   | 'c2' |
      | 'pen'   | 'c1' |
    And no side effects

  Scenario: [10] A filter on WITH applies after its limit
    When executing query:
      """
      MATCH (p:Product)
      WITH p
      ORDER BY p.price
      LIMIT 2
      WHERE p.price > 2
      RETURN p.name AS name
      """
    Then the result should be, in any order:
      | name  |
      | 'ink' |
    And no side effects

  Scenario: [11] The dearest purchase of each customer
    When executing query:
      """
      MATCH (c)-[:BOUGHT]->(p)
      WITH c, p
      ORDER BY p.price DESC
      RETURN c.name AS name, collect(p.name)[0] AS dearest
      """
    Then the result should be, in any order:
      | name | dearest |
      | 'c2' | 'mug'   |
      | 'c1' | 'ink'   |
    And no side effects

  Scenario: [12] A page together with the total count
    When executing query:
      """
      MATCH (p:Product)
      WITH p
      ORDER BY p.name
      WITH collect(p.name) AS names
      RETURN size(names) AS total, names[..2] AS page
      """
    Then the result should be, in any order:
      | total | page           |
      | 4     | ['hat', 'ink'] |
    And no side effects

  Scenario: [13] Recommendations from shared purchases
    Given parameters are:
      | name | 'c1' |
    When executing query:
      """
      MATCH (me:Customer {name: $name})-[:BOUGHT]->()<-[:BOUGHT]-()-[:BOUGHT]->(p)
      WHERE NOT (me)-[:BOUGHT]->(p)
      RETURN p.name AS name, count(*) AS score
      """
    Then the result should be, in any order:
      | name  | score |
      | 'mug' | 1     |
    And no side effects

  Scenario: [14] Customers who bought everything on a list
    Given parameters are:
      | names | ['pen', 'mug'] |
    When executing query:
      """
      MATCH (c:Customer)-[:BOUGHT]->(p)
      WITH c, collect(p.name) AS bought
      WHERE all(wanted IN $names WHERE wanted IN bought)
      RETURN c.name AS name
      """
    Then the result should be, in any order:
      | name |
      | 'c2' |
    And no side effects

  Scenario: [15] Counts by tag
    When executing query:
      """
      MATCH (p:Product)
      UNWIND p.tags AS tag
      RETURN tag, count(*) AS n
      ORDER BY n DESC
      """
    Then the result should be, in order:
      | tag      | n |
      | 'office' | 2 |
      | 'blue'   | 1 |
    And no side effects

  Scenario: [16] Counts by a computed band
    When executing query:
      """
      MATCH (p:Product)
      RETURN CASE WHEN p.price < 3 THEN 'low' ELSE 'high' END AS band, count(*) AS n
      """
    Then the result should be, in any order:
      | band   | n |
      | 'high' | 3 |
      | 'low'  | 1 |
    And no side effects

  Scenario: [17] Conditional sums in one pass
    When executing query:
      """
      MATCH ()-[b:BOUGHT]->(p)
      RETURN sum(CASE WHEN 'office' IN p.tags THEN b.units ELSE 0 END) AS office,
             count(CASE WHEN b.units > 2 THEN 1 END) AS large
      """
    Then the result should be, in any order:
      | office | large |
      | 8      | 2     |
    And no side effects

  Scenario: [18] Each row's share of the total
    When executing query:
      """
      MATCH (p:Product)
      WITH sum(p.price) AS total, collect(p) AS products
      UNWIND products AS p
      RETURN p.name AS name, 100 * p.price / total AS percent
      """
    Then the result should be, in any order:
      | name  | percent |
      | 'ink' | 18      |
      | 'pen' | 9       |
      | 'mug' | 31      |
      | 'hat' | 40      |
    And no side effects

  Scenario: [19] An aggregate of an aggregate
    When executing query:
      """
      MATCH (p:Product)
      OPTIONAL MATCH (p)<-[b:BOUGHT]-()
      WITH p, count(b) AS buyers
      RETURN buyers, count(*) AS products
      ORDER BY buyers
      """
    Then the result should be, in order:
      | buyers | products |
      | 0      | 1        |
      | 1      | 2        |
      | 2      | 1        |
    And no side effects

  Scenario: [20] A nested document from a pattern comprehension
    When executing query:
      """
      MATCH (c:Customer)
      RETURN {name: c.name, items: [(c)-[b:BOUGHT]->(p) WHERE b.units > 1 | {name: p.name, units: b.units}]} AS document
      """
    Then the result should be (ignoring element order for lists):
      | document                                                                |
      | {items: [{name: 'ink', units: 2}, {name: 'pen', units: 5}], name: 'c1'} |
      | {items: [{name: 'mug', units: 3}], name: 'c2'}                          |
      | {items: [], name: 'c3'}                                                 |
    And no side effects

  Scenario: [21] Ordering by degree
    When executing query:
      """
      MATCH (p:Product)
      RETURN p.name AS name, size([(p)<--(c) | c]) AS degree
      ORDER BY degree DESC, name
      """
    Then the result should be, in order:
      | name  | degree |
      | 'pen' | 2      |
      | 'ink' | 1      |
      | 'mug' | 1      |
      | 'hat' | 0      |
    And no side effects

  Scenario: [22] A subquery that refers to the outer row
    When executing query:
      """
      MATCH (p:Product)
      WHERE NOT EXISTS { MATCH (other:Product) WHERE other.price > p.price }
      RETURN p.name AS name
      """
    Then the result should be, in any order:
      | name  |
      | 'hat' |
    And no side effects

  Scenario: [23] A pattern as one side of OR
    When executing query:
      """
      MATCH (c:Customer)
      WHERE c.city IS NULL OR (c)-[:BOUGHT]->({name: 'ink'})
      RETURN c.name AS name
      """
    Then the result should be, in any order:
      | name |
      | 'c1' |
      | 'c3' |
    And no side effects

  Scenario: [24] A batch look-up keeps the keys that miss
    Given parameters are:
      | names | ['pen', 'none', 'pen'] |
    When executing query:
      """
      UNWIND $names AS name
      OPTIONAL MATCH (p:Product {name: name})
      RETURN name, p.price AS price
      """
    Then the result should be, in any order:
      | name   | price |
      | 'pen'  | 2     |
      | 'none' | null  |
      | 'pen'  | 2     |
    And no side effects

  Scenario: [25] One search across two labels
    When executing query:
      """
      MATCH (c:Customer)
      WHERE c.name ENDS WITH '3'
      RETURN c.name AS name, 'customer' AS kind
      UNION ALL
      MATCH (p:Product)
      WHERE p.name CONTAINS 'n'
      RETURN p.name AS name, 'product' AS kind
      """
    Then the result should be, in any order:
      | name  | kind       |
      | 'c3'  | 'customer' |
      | 'ink' | 'product'  |
      | 'pen' | 'product'  |
    And no side effects

  Scenario: [26] A count of no rows is zero without a key
    When executing query:
      """
      MATCH (c:Customer {name: 'none'})
      RETURN count(c) AS n, collect(c.name) AS names
      """
    Then the result should be, in any order:
      | n | names |
      | 0 | []    |
    And no side effects

  Scenario: [27] A count of no rows is absent with a key
    When executing query:
      """
      MATCH (c:Customer {name: 'none'})
      RETURN c.city AS city, count(c) AS n
      """
    Then the result should be, in any order:
      | city | n |
    And no side effects

  Scenario: [28] Numbering rows with a range
    When executing query:
      """
      MATCH (p:Product)
      WITH p
      ORDER BY p.price
      WITH collect(p.name) AS names
      UNWIND range(0, size(names) - 1) AS i
      RETURN i + 1 AS rank, names[i] AS name
      """
    Then the result should be, in any order:
      | rank | name  |
      | 1    | 'pen' |
      | 2    | 'ink' |
      | 3    | 'mug' |
      | 4    | 'hat' |
    And no side effects

  Scenario: [29] Two aliases swap their values
    When executing query:
      """
      MATCH (a {name: 'c1'})-[:FOLLOWS]->(b)
      WITH a AS b, b AS a
      RETURN a.name AS a, b.name AS b
      """
    Then the result should be, in any order:
      | a    | b    |
      | 'c2' | 'c1' |
    And no side effects
