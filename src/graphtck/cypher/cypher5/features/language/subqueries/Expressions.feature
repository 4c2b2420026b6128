# Written by scripts/make_language.py. The next new case is [126].
Feature: EXISTS, COUNT and COLLECT

  Scenario: [1] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | true |
    And no side effects

  Scenario: [2] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)<--() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | true |
      | 7 | true |
      | 8 | false |
    And no side effects

  Scenario: [3] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)--() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | true |
      | 7 | true |
      | 8 | true |
    And no side effects

  Scenario: [4] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-[:K]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [5] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)<-[:K]-() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [6] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-[:K|L]-() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | true |
      | 7 | true |
      | 8 | true |
    And no side effects

  Scenario: [7] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-[:S]-() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [8] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-[:Absent]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [9] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-->(:Q) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [10] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n:Q)-->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [11] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-[{w: 2}]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [12] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-->({v: 2}) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [13] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-->(n) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [14] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-->()-->(n) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [15] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)--()--() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | true |
      | 7 | true |
      | 8 | true |
    And no side effects

  Scenario: [16] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-[:K*0..2]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | true |
      | 7 | true |
      | 8 | true |
    And no side effects

  Scenario: [17] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-[:K]->(m), (m)-[:L]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [18] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { p = (n)-[:K*]->() WHERE length(p) > 4 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [19] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n)-[r]->(m) WHERE r.w < m.v } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | false |
    And no side effects

  Scenario: [20] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | true |
      | 7 | true |
      | 8 | true |
    And no side effects

  Scenario: [21] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (n {v: 2}) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
      | 7 | true |
      | 8 | false |
    And no side effects

  Scenario: [22] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { (:C) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | true |
      | 7 | true |
      | 8 | true |
    And no side effects

  Scenario: [23] EXISTS of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, EXISTS { ()-[:S|L]-() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | true |
      | 7 | true |
      | 8 | true |
    And no side effects

  Scenario: [24] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    And no side effects

  Scenario: [25] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)<--() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 0 |
      | 6 | 3 |
      | 7 | 1 |
      | 8 | 0 |
    And no side effects

  Scenario: [26] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)--() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 5 |
      | 2 | 4 |
      | 3 | 5 |
      | 4 | 2 |
      | 5 | 0 |
      | 6 | 3 |
      | 7 | 1 |
      | 8 | 1 |
    And no side effects

  Scenario: [27] COUNT of a bare pattern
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

  Scenario: [28] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)<-[:K]-() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [29] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-[:K|L]-() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 5 |
      | 2 | 4 |
      | 3 | 5 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 3 |
      | 7 | 1 |
      | 8 | 1 |
    And no side effects

  Scenario: [30] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-[:S]-() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [31] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-[:Absent]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [32] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-->(:Q) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [33] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n:Q)-->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [34] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-[{w: 2}]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [35] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-->({v: 2}) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [36] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-->(n) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [37] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-->()-->(n) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [38] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)--()--() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 16 |
      | 2 | 14 |
      | 3 | 12 |
      | 4 | 5 |
      | 5 | 0 |
      | 6 | 7 |
      | 7 | 4 |
      | 8 | 2 |
    And no side effects

  Scenario: [39] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-[:K*0..2]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 8 |
      | 2 | 4 |
      | 3 | 6 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
      | 7 | 1 |
      | 8 | 1 |
    And no side effects

  Scenario: [40] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-[:K]->(m), (m)-[:L]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [41] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { p = (n)-[:K*]->() WHERE length(p) > 4 } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [42] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n)-[r]->(m) WHERE r.w < m.v } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    And no side effects

  Scenario: [43] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
      | 7 | 1 |
      | 8 | 1 |
    And no side effects

  Scenario: [44] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (n {v: 2}) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 0 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    And no side effects

  Scenario: [45] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { (:C) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
      | 6 | 2 |
      | 7 | 2 |
      | 8 | 2 |
    And no side effects

  Scenario: [46] COUNT of a bare pattern
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, COUNT { ()-[:S|L]-() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 9 |
      | 2 | 9 |
      | 3 | 9 |
      | 4 | 9 |
      | 5 | 9 |
      | 6 | 9 |
      | 7 | 9 |
      | 8 | 9 |
    And no side effects

  Scenario: [47] A count is compared with a small number
    Given the club graph
    When executing query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P) WHERE 0 = COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE 1 = COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:P) WHERE 2 = COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |

  Scenario: [48] A count is compared with a small number
    Given the club graph
    When executing query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } <> 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } <> 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } <> 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE 0 <> COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE 1 <> COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE 2 <> COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 4 |
      | 5 |

  Scenario: [49] A count is compared with a small number
    Given the club graph
    When executing query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } < 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    And no side effects
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE 0 < COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE 1 < COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE 2 < COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |

  Scenario: [50] A count is compared with a small number
    Given the club graph
    When executing query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } <= 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE 0 <= COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE 1 <= COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE 2 <= COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |

  Scenario: [51] A count is compared with a small number
    Given the club graph
    When executing query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } > 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:P) WHERE 0 > COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P) WHERE 1 > COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE 2 > COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |

  Scenario: [52] A count is compared with a small number
    Given the club graph
    When executing query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } >= 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE COUNT { (n)-[:K]->() } >= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE 0 >= COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE 1 >= COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE 2 >= COUNT { (n)-[:K]->() } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |

  Scenario: [53] EXISTS reads the outer row
    Given the club graph
    When executing query: RETURN EXISTS { MATCH (n:Absent) RETURN n.id } AS x
    Then the result should be, in any order:
      | x |
      | false |
    And no side effects

  Scenario: [54] EXISTS reads the outer row
    Given the club graph
    When executing query: RETURN EXISTS { RETURN null } AS x
    Then the result should be, in any order:
      | x |
      | true |
    And no side effects

  Scenario: [55] EXISTS reads the outer row
    Given the club graph
    When executing query: RETURN EXISTS { UNWIND [] AS i RETURN i } AS x
    Then the result should be, in any order:
      | x |
      | false |
    And no side effects

  Scenario: [56] EXISTS reads the outer row
    Given the club graph
    When executing query: UNWIND [0, 2, 2, null] AS k RETURN k, EXISTS { MATCH (n:P) WHERE n.v = k RETURN n.id ORDER BY n.id } AS x
    Then the result should be, in any order:
      | k | x |
      | 0 | false |
      | 2 | true |
      | 2 | true |
      | null | false |
    And no side effects

  Scenario: [57] EXISTS reads the outer row
    Given the club graph
    When executing query: UNWIND [[], [null], [1, 1], null] AS k RETURN k, EXISTS { UNWIND k AS i RETURN i } AS x
    Then the result should be, in any order:
      | k | x |
      | [1, 1] | true |
      | [] | false |
      | [null] | true |
      | null | false |
    And no side effects

  Scenario: [58] EXISTS reads the outer row
    Given the club graph
    When executing query: MATCH (a:Q), (b:P {v: 2}) RETURN a.id AS a, b.id AS b, EXISTS { MATCH (a)-[r]->(b) RETURN r.w ORDER BY r.w } AS x
    Then the result should be, in any order:
      | a | b | x |
      | 1 | 2 | true |
      | 1 | 3 | true |
      | 3 | 2 | false |
      | 3 | 3 | false |
      | 7 | 2 | false |
      | 7 | 3 | false |
    And no side effects

  Scenario: [59] EXISTS reads the outer row
    Given the club graph
    When executing query: MATCH ()-[r:K]->() RETURN r.w AS w, EXISTS { MATCH (a:Q)-[r]->() RETURN a.id } AS x
    Then the result should be, in any order:
      | w | x |
      | 1 | true |
      | 1 | true |
      | 2 | true |
      | 2 | true |
      | 3 | false |
      | null | true |
    And no side effects

  Scenario: [60] EXISTS reads the outer row
    Given the club graph
    When executing query: MATCH (a)-[r:L]->(b) RETURN a.id AS a, EXISTS { MATCH (a)-[s]->(b) RETURN type(s) } AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 8 | true |
    And no side effects

  Scenario: [61] EXISTS reads the outer row
    Given the club graph
    When executing query: OPTIONAL MATCH (a:Absent) RETURN EXISTS { MATCH (a)--(b) RETURN b.id } AS x
    Then the result should be, in any order:
      | x |
      | false |
    And no side effects

  Scenario: [62] EXISTS reads the outer row
    Given the club graph
    When executing query: UNWIND [1, 3] AS k RETURN k, EXISTS { WITH 2 AS j WITH j WHERE j > k RETURN j + k } AS x
    Then the result should be, in any order:
      | k | x |
      | 1 | true |
      | 3 | false |
    And no side effects

  Scenario: [63] EXISTS reads the outer row
    Given the club graph
    When executing query: MATCH (n:P) WITH n.g AS g, max(n.v) AS most RETURN g, EXISTS { MATCH (m:P {v: most}) RETURN m.id ORDER BY m.id } AS x
    Then the result should be, in any order:
      | g | x |
      | 'x' | true |
      | 'y' | true |
      | null | true |
    And no side effects

  Scenario: [64] EXISTS reads the outer row
    Given the club graph
    When executing query: MATCH (n:C) WITH n.id AS id RETURN id, EXISTS { MATCH (n:P {v: 1}) RETURN n.id } AS x
    Then the result should be, in any order:
      | id | x |
      | 6 | true |
      | 7 | true |
    And no side effects

  Scenario: [65] EXISTS reads the outer row
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:L]->(m) RETURN m.id } AS x, EXISTS { MATCH (n)-[:S]->(m) RETURN m.id } AS y
    Then the result should be, in any order:
      | id | x | y |
      | 1 | true | false |
      | 2 | true | false |
      | 3 | true | false |
      | 4 | false | true |
      | 5 | false | false |
    And no side effects

  Scenario: [66] EXISTS reads the outer row
    Given the club graph
    When executing query: RETURN EXISTS { MATCH (n) RETURN n } AS x, n
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [67] EXISTS reads the outer row
    Given the club graph
    When executing query: RETURN EXISTS { CREATE (n) RETURN n } AS x
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [68] COUNT reads the outer row
    Given the club graph
    When executing query: RETURN COUNT { MATCH (n:Absent) RETURN n.id } AS x
    Then the result should be, in any order:
      | x |
      | 0 |
    And no side effects

  Scenario: [69] COUNT reads the outer row
    Given the club graph
    When executing query: RETURN COUNT { RETURN null } AS x
    Then the result should be, in any order:
      | x |
      | 1 |
    And no side effects

  Scenario: [70] COUNT reads the outer row
    Given the club graph
    When executing query: RETURN COUNT { UNWIND [] AS i RETURN i } AS x
    Then the result should be, in any order:
      | x |
      | 0 |
    And no side effects

  Scenario: [71] COUNT reads the outer row
    Given the club graph
    When executing query: UNWIND [0, 2, 2, null] AS k RETURN k, COUNT { MATCH (n:P) WHERE n.v = k RETURN n.id ORDER BY n.id } AS x
    Then the result should be, in any order:
      | k | x |
      | 0 | 0 |
      | 2 | 2 |
      | 2 | 2 |
      | null | 0 |
    And no side effects

  Scenario: [72] COUNT reads the outer row
    Given the club graph
    When executing query: UNWIND [[], [null], [1, 1], null] AS k RETURN k, COUNT { UNWIND k AS i RETURN i } AS x
    Then the result should be, in any order:
      | k | x |
      | [1, 1] | 2 |
      | [] | 0 |
      | [null] | 1 |
      | null | 0 |
    And no side effects

  Scenario: [73] COUNT reads the outer row
    Given the club graph
    When executing query: MATCH (a:Q), (b:P {v: 2}) RETURN a.id AS a, b.id AS b, COUNT { MATCH (a)-[r]->(b) RETURN r.w ORDER BY r.w } AS x
    Then the result should be, in any order:
      | a | b | x |
      | 1 | 2 | 2 |
      | 1 | 3 | 1 |
      | 3 | 2 | 0 |
      | 3 | 3 | 0 |
      | 7 | 2 | 0 |
      | 7 | 3 | 0 |
    And no side effects

  Scenario: [74] COUNT reads the outer row
    Given the club graph
    When executing query: MATCH ()-[r:K]->() RETURN r.w AS w, COUNT { MATCH (a:Q)-[r]->() RETURN a.id } AS x
    Then the result should be, in any order:
      | w | x |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 0 |
      | null | 1 |
    And no side effects

  Scenario: [75] COUNT reads the outer row
    Given the club graph
    When executing query: MATCH (a)-[r:L]->(b) RETURN a.id AS a, COUNT { MATCH (a)-[s]->(b) RETURN type(s) } AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 8 | 1 |
    And no side effects

  Scenario: [76] COUNT reads the outer row
    Given the club graph
    When executing query: OPTIONAL MATCH (a:Absent) RETURN COUNT { MATCH (a)--(b) RETURN b.id } AS x
    Then the result should be, in any order:
      | x |
      | 0 |
    And no side effects

  Scenario: [77] COUNT reads the outer row
    Given the club graph
    When executing query: UNWIND [1, 3] AS k RETURN k, COUNT { WITH 2 AS j WITH j WHERE j > k RETURN j + k } AS x
    Then the result should be, in any order:
      | k | x |
      | 1 | 1 |
      | 3 | 0 |
    And no side effects

  Scenario: [78] COUNT reads the outer row
    Given the club graph
    When executing query: MATCH (n:P) WITH n.g AS g, max(n.v) AS most RETURN g, COUNT { MATCH (m:P {v: most}) RETURN m.id ORDER BY m.id } AS x
    Then the result should be, in any order:
      | g | x |
      | 'x' | 2 |
      | 'y' | 2 |
      | null | 1 |
    And no side effects

  Scenario: [79] COUNT reads the outer row
    Given the club graph
    When executing query: MATCH (n:C) WITH n.id AS id RETURN id, COUNT { MATCH (n:P {v: 1}) RETURN n.id } AS x
    Then the result should be, in any order:
      | id | x |
      | 6 | 1 |
      | 7 | 1 |
    And no side effects

  Scenario: [80] COUNT reads the outer row
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:L]->(m) RETURN m.id } AS x, COUNT { MATCH (n)-[:S]->(m) RETURN m.id } AS y
    Then the result should be, in any order:
      | id | x | y |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 0 | 1 |
      | 5 | 0 | 0 |
    And no side effects

  Scenario: [81] COUNT reads the outer row
    Given the club graph
    When executing query: RETURN COUNT { MATCH (n) RETURN n } AS x, n
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [82] COUNT reads the outer row
    Given the club graph
    When executing query: RETURN COUNT { CREATE (n) RETURN n } AS x
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [83] COLLECT reads the outer row
    Given the club graph
    When executing query: RETURN COLLECT { MATCH (n:Absent) RETURN n.id } AS x
    Then the result should be, in any order:
      | x |
      | [] |
    And no side effects

  Scenario: [84] COLLECT reads the outer row
    Given the club graph
    When executing query: RETURN COLLECT { RETURN null } AS x
    Then the result should be, in any order:
      | x |
      | [null] |
    And no side effects

  Scenario: [85] COLLECT reads the outer row
    Given the club graph
    When executing query: RETURN COLLECT { UNWIND [] AS i RETURN i } AS x
    Then the result should be, in any order:
      | x |
      | [] |
    And no side effects

  Scenario: [86] COLLECT reads the outer row
    Given the club graph
    When executing query: UNWIND [0, 2, 2, null] AS k RETURN k, COLLECT { MATCH (n:P) WHERE n.v = k RETURN n.id ORDER BY n.id } AS x
    Then the result should be, in any order:
      | k | x |
      | 0 | [] |
      | 2 | [2, 3] |
      | 2 | [2, 3] |
      | null | [] |
    And no side effects

  Scenario: [87] COLLECT reads the outer row
    Given the club graph
    When executing query: UNWIND [[], [null], [1, 1], null] AS k RETURN k, COLLECT { UNWIND k AS i RETURN i } AS x
    Then the result should be, in any order:
      | k | x |
      | [1, 1] | [1, 1] |
      | [] | [] |
      | [null] | [null] |
      | null | [] |
    And no side effects

  Scenario: [88] COLLECT reads the outer row
    Given the club graph
    When executing query: MATCH (a:Q), (b:P {v: 2}) RETURN a.id AS a, b.id AS b, COLLECT { MATCH (a)-[r]->(b) RETURN r.w ORDER BY r.w } AS x
    Then the result should be, in any order:
      | a | b | x |
      | 1 | 2 | [1, 2] |
      | 1 | 3 | [2] |
      | 3 | 2 | [] |
      | 3 | 3 | [] |
      | 7 | 2 | [] |
      | 7 | 3 | [] |
    And no side effects

  Scenario: [89] COLLECT reads the outer row
    Given the club graph
    When executing query: MATCH ()-[r:K]->() RETURN r.w AS w, COLLECT { MATCH (a:Q)-[r]->() RETURN a.id } AS x
    Then the result should be, in any order:
      | w | x |
      | 1 | [1] |
      | 1 | [3] |
      | 2 | [1] |
      | 2 | [1] |
      | 3 | [] |
      | null | [3] |
    And no side effects

  Scenario: [90] COLLECT reads the outer row
    Given the club graph
    When executing query: MATCH (a)-[r:L]->(b) RETURN a.id AS a, COLLECT { MATCH (a)-[s]->(b) RETURN type(s) } AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | ['L'] |
      | 2 | ['L'] |
      | 3 | ['L'] |
      | 8 | ['L'] |
    And no side effects

  Scenario: [91] COLLECT reads the outer row
    Given the club graph
    When executing query: OPTIONAL MATCH (a:Absent) RETURN COLLECT { MATCH (a)--(b) RETURN b.id } AS x
    Then the result should be, in any order:
      | x |
      | [] |
    And no side effects

  Scenario: [92] COLLECT reads the outer row
    Given the club graph
    When executing query: UNWIND [1, 3] AS k RETURN k, COLLECT { WITH 2 AS j WITH j WHERE j > k RETURN j + k } AS x
    Then the result should be, in any order:
      | k | x |
      | 1 | [3] |
      | 3 | [] |
    And no side effects

  Scenario: [93] COLLECT reads the outer row
    Given the club graph
    When executing query: MATCH (n:P) WITH n.g AS g, max(n.v) AS most RETURN g, COLLECT { MATCH (m:P {v: most}) RETURN m.id ORDER BY m.id } AS x
    Then the result should be, in any order:
      | g | x |
      | 'x' | [2, 3] |
      | 'y' | [2, 3] |
      | null | [5] |
    And no side effects

  Scenario: [94] COLLECT reads the outer row
    Given the club graph
    When executing query: MATCH (n:C) WITH n.id AS id RETURN id, COLLECT { MATCH (n:P {v: 1}) RETURN n.id } AS x
    Then the result should be, in any order:
      | id | x |
      | 6 | [1] |
      | 7 | [1] |
    And no side effects

  Scenario: [95] COLLECT reads the outer row
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:L]->(m) RETURN m.id } AS x, COLLECT { MATCH (n)-[:S]->(m) RETURN m.id } AS y
    Then the result should be, in any order:
      | id | x | y |
      | 1 | [6] | [] |
      | 2 | [6] | [] |
      | 3 | [7] | [] |
      | 4 | [] | [4] |
      | 5 | [] | [] |
    And no side effects

  Scenario: [96] COLLECT reads the outer row
    Given the club graph
    When executing query: RETURN COLLECT { MATCH (n) RETURN n } AS x, n
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [97] COLLECT reads the outer row
    Given the club graph
    When executing query: RETURN COLLECT { CREATE (n) RETURN n } AS x
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [98] UNION inside EXISTS
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[r:L]->() RETURN r.w AS w UNION MATCH (n)<-[r:K]-() RETURN r.w AS w } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [99] UNION ALL inside EXISTS
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[r:L]->() RETURN r.w AS w UNION ALL MATCH (n)<-[r:K]-() RETURN r.w AS w } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [100] UNION inside COUNT
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[r:L]->() RETURN r.w AS w UNION MATCH (n)<-[r:K]-() RETURN r.w AS w } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [101] UNION ALL inside COUNT
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[r:L]->() RETURN r.w AS w UNION ALL MATCH (n)<-[r:K]-() RETURN r.w AS w } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [102] UNION inside COLLECT
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[r:L]->() RETURN r.w AS w UNION MATCH (n)<-[r:K]-() RETURN r.w AS w } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [4, 1] |
      | 2 | [1, 2] |
      | 3 | [null, 2, 3] |
      | 4 | [null] |
      | 5 | [] |
    And no side effects

  Scenario: [103] UNION ALL inside COLLECT
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[r:L]->() RETURN r.w AS w UNION ALL MATCH (n)<-[r:K]-() RETURN r.w AS w } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [4, 1] |
      | 2 | [1, 1, 2] |
      | 3 | [null, 2, 3] |
      | 4 | [null] |
      | 5 | [] |
    And no side effects

  Scenario: [104] A subquery without RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->() UNION ALL MATCH (n)-[:L]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [105] A subquery without RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, EXISTS { MATCH (n)-[:S]->() UNION MATCH (n)-[:L]->(:Q) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [106] A subquery without RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { MATCH (n)-[:K]->(m) MATCH (m)-[:L]->() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [107] A subquery without RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { UNWIND [1, 2, 3] AS i MATCH (n {v: i}) } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
    And no side effects

  Scenario: [108] COLLECT keeps order, repeats, nulls and lists
    Given the club graph
    When executing query: RETURN COLLECT { MATCH (n:P) RETURN n.v ORDER BY n.id DESC } AS x
    Then the result should be, in any order:
      | x |
      | [3, null, 2, 2, 1] |
    And no side effects

  Scenario: [109] COLLECT keeps order, repeats, nulls and lists
    Given the club graph
    When executing query: RETURN COLLECT { MATCH (n:P) RETURN DISTINCT n.v AS v ORDER BY v } AS x
    Then the result should be, in any order:
      | x |
      | [1, 2, 3, null] |
    And no side effects

  Scenario: [110] COLLECT keeps order, repeats, nulls and lists
    Given the club graph
    When executing query: RETURN COLLECT { UNWIND [[1], [], [2, 3]] AS l RETURN l ORDER BY l } AS x
    Then the result should be, in any order:
      | x |
      | [[], [1], [2, 3]] |
    And no side effects

  Scenario: [111] COLLECT keeps order, repeats, nulls and lists
    Given the club graph
    When executing query: RETURN COLLECT { MATCH (n:C) RETURN n ORDER BY n.id } AS x
    Then the result should be, in any order:
      | x |
      | [(:C {id: 6, name: 'Oslo'}), (:C:Q {id: 7, name: 'Rome', v: 2})] |
    And no side effects

  Scenario: [112] COLLECT keeps order, repeats, nulls and lists
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COLLECT { MATCH (n)-[:K]->(m) RETURN m.name ORDER BY m.name DESC }[0] AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'Cy' |
      | 2 | 'Cy' |
      | 3 | 'Di' |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [113] COLLECT keeps order, repeats, nulls and lists
    Given the club graph
    When executing query: MATCH (n:P) WHERE COLLECT { MATCH (n)-[:K]->(m) RETURN m } = [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [114] COLLECT keeps order, repeats, nulls and lists
    Given the club graph
    When executing query: MATCH (n:P) SET n.to = COLLECT { MATCH (n)-[:K]->(m) RETURN m.id ORDER BY m.id } RETURN n.id AS id, n.to AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | [2, 2, 3] |
      | 2 | [3] |
      | 3 | [1, 4] |
      | 4 | [] |
      | 5 | [] |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [115] COLLECT keeps order, repeats, nulls and lists
    Given the club graph
    When executing query: RETURN COLLECT { MATCH (c:C) RETURN COLLECT { MATCH (c)<--(n) RETURN n.id ORDER BY n.id } ORDER BY c.id } AS x
    Then the result should be, in any order:
      | x |
      | [[1, 2, 8], [3]] |
    And no side effects

  Scenario: [116] COLLECT keeps order, repeats, nulls and lists
    Given the club graph
    When executing query: RETURN COLLECT { RETURN 1 AS a, 2 AS b } AS x
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [117] COLLECT keeps order, repeats, nulls and lists
    Given the club graph
    When executing query: RETURN COLLECT { MATCH (n) } AS x
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [118] Several subqueries in one expression
    Given the club graph
    When executing query: MATCH (n:P) WHERE EXISTS { (n)-[:S]->() } OR NOT EXISTS { (n)--() } OR COUNT { (n)-[:K]->() } = 3 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [119] Several subqueries in one expression
    Given the club graph
    When executing query: MATCH (n:P) WHERE NOT EXISTS { (n)-[:K]->(m) WHERE NOT EXISTS { (m)-[:L]->() } } RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [120] Several subqueries in one expression
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { (n)-[:K]->() } - COUNT { (n)<-[:K]-() } AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 2 | -1 |
      | 3 | 0 |
      | 4 | -1 |
      | 5 | 0 |
    And no side effects

  Scenario: [121] Several subqueries in one expression
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, n.g AS g, COUNT { (n)-[:K]->() } * 10 + COUNT { (:C) } AS x
    Then the result should be, in any order:
      | id | g | x |
      | 1 | 'x' | 32 |
      | 2 | 'x' | 12 |
      | 3 | 'y' | 22 |
      | 4 | 'y' | 2 |
      | 5 | null | 2 |
    And no side effects

  Scenario: [122] Several subqueries in one expression
    Given the club graph
    When executing query: MATCH (n:P), (m:P {id: COUNT { (n)--() }}) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 5 |
      | 2 | 4 |
      | 3 | 5 |
      | 4 | 2 |
    And no side effects

  Scenario: [123] Several subqueries in one expression
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY COUNT { (n)<-[:K]-() } DESC, id LIMIT 3
    Then the result should be, in order:
      | id |
      | 2 |
      | 3 |
      | 1 |
    And no side effects

  Scenario: [124] Several subqueries in one expression
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, exists((n)-[:L]->(:Q)) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [125] Several subqueries in one expression
    Given the club graph
    When executing query: MATCH (n:P) WHERE NOT exists((n)<-[:K {w: 2}]-()) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    And no side effects
