# Written by scripts/make_combinations.py. The next new case is [118].
Feature: Degrees, existence and reachability

  Scenario: [1] The degree of each node
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects

  Scenario: [2] The degree of each node
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects

  Scenario: [3] The degree of each node
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 2 |
      | 6 | 0 |
    And no side effects

  Scenario: [4] The degree of each node
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects

  Scenario: [5] The degree of each node
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)<-[:T]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 0 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [6] The degree of each node
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-[:T]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects

  Scenario: [7] The degree of each node
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-[:T|U]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects

  Scenario: [8] The degree of each node
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-[{w: 1}]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects

  Scenario: [9] The degree of each node
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-[:T*1..2]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects

  Scenario: [10] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->(:B) | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [11] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->({v: 1}) | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [12] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->(a) | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [13] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->(b) WHERE b.v > 1 | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 0 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [14] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)--(:B) | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects

  Scenario: [15] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)--({v: 1}) | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects

  Scenario: [16] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)--(a) | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [17] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)--(b) WHERE b.v > 1 | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 1 |
      | 2 | 4 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [18] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)<-[:T]-(:B) | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [19] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)<-[:T]-({v: 1}) | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [20] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)<-[:T]-(a) | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [21] The degree towards some nodes
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)<-[:T]-(b) WHERE b.v > 1 | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | d |
      | 1 | 0 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [22] A degree by grouping
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a)-->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-->(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-->(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |

  Scenario: [23] A degree by grouping
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<--(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<--(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a)<--(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)<--(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)<--(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |

  Scenario: [24] A degree by grouping
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)--(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 2 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)--(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)--(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 2 |
      | 6 | 0 |
    When executing control query: MATCH (a)--(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 2 |
    When executing control query: MATCH (a)--(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 2 |
    When executing control query: MATCH (a)--(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 2 |

  Scenario: [25] A degree by grouping
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a)-[:T]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[:T]->(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[:T]->(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |

  Scenario: [26] A degree by grouping
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<-[:T]-(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<-[:T]-(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 0 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<-[:T]-(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 0 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (a)<-[:T]-(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
    When executing control query: MATCH (a)<-[:T]-(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
    When executing control query: MATCH (a)<-[:T]-(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |

  Scenario: [27] A degree by grouping
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]-(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]-(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]-(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a)-[:T]-(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[:T]-(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[:T]-(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |

  Scenario: [28] A degree by grouping
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T|U]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T|U]->(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T|U]->(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a)-[:T|U]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[:T|U]->(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[:T|U]->(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |

  Scenario: [29] A degree by grouping
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[{w: 1}]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[{w: 1}]->(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[{w: 1}]->(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a)-[{w: 1}]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[{w: 1}]->(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[{w: 1}]->(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 5 | 1 |

  Scenario: [30] A degree by grouping
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T*1..2]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T*1..2]->(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T*1..2]->(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (a)-[:T*1..2]->(b) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[:T*1..2]->(b) RETURN a.k, count(b)
    Then the result should be, in any order:
      | a.k | count(b) |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[:T*1..2]->(b) RETURN a.k, count(DISTINCT b)
    Then the result should be, in any order:
      | a.k | count(DISTINCT b) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |

  Scenario: [31] The degree of one node
    Given the knot graph
    When executing query: MATCH (a {k: 2})-[r]->() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 2 |
    And no side effects
    When executing control query: MATCH (a {k: 2})<-[r]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 3 |
    When executing control query: MATCH (a {k: 2})-[r]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 5 |
    When executing control query: MATCH (a {k: 2})-[r:T]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 3 |

  Scenario: [32] The degree of one node
    Given the knot graph
    When executing query: MATCH (a {k: 3})-[r]->() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 2 |
    And no side effects
    When executing control query: MATCH (a {k: 3})<-[r]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 2 |
    When executing control query: MATCH (a {k: 3})-[r]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 3 |
    When executing control query: MATCH (a {k: 3})-[r:T]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 2 |

  Scenario: [33] The degree of one node
    Given the knot graph
    When executing query: MATCH (a {k: 6})-[r]->() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 0 |
    And no side effects
    When executing control query: MATCH (a {k: 6})<-[r]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 0 |
    When executing control query: MATCH (a {k: 6})-[r]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 0 |
    When executing control query: MATCH (a {k: 6})-[r:T]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 0 |

  Scenario: [34] A filter on the degree
    Given the knot graph
    When executing query: MATCH (a) WHERE size([(a)-->() | 1]) > 0 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE size([(a)-->() | 1]) = 0 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE size([(a)-->() | 1]) > 1 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (a) WHERE size([(a)-->() | 1]) = 1 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 4 |
      | 5 |
    When executing control query: MATCH (a) WHERE size([(a)-->() | 1]) >= 2 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (a) WHERE size([(a)-->() | 1]) < 2 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) WHERE size([(a)-->() | 1]) <> 1 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (a) WHERE size([(a)-->() | 1]) >= 0 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [35] A filter on the degree
    Given the knot graph
    When executing query: MATCH (a) WHERE size([(a)--() | 1]) > 0 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE size([(a)--() | 1]) = 0 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE size([(a)--() | 1]) > 1 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a) WHERE size([(a)--() | 1]) = 1 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
    When executing control query: MATCH (a) WHERE size([(a)--() | 1]) >= 2 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a) WHERE size([(a)--() | 1]) < 2 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE size([(a)--() | 1]) <> 1 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) WHERE size([(a)--() | 1]) >= 0 RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [36] The highest degrees
    Given the knot graph
    When executing query: MATCH (a)-->() RETURN a.k, count(*) AS d ORDER BY d DESC, a.k LIMIT 2
    Then the result should be, in order:
      | a.k | d |
      | 1 | 2 |
      | 2 | 2 |
    And no side effects

  Scenario: [37] The highest degrees
    Given the knot graph
    When executing query: MATCH (a)<--() RETURN a.k, count(*) AS d ORDER BY d DESC, a.k LIMIT 2
    Then the result should be, in order:
      | a.k | d |
      | 2 | 3 |
      | 3 | 2 |
    And no side effects

  Scenario: [38] The highest degrees
    Given the knot graph
    When executing query: MATCH (a)--() RETURN a.k, count(*) AS d ORDER BY d DESC, a.k LIMIT 2
    Then the result should be, in order:
      | a.k | d |
      | 2 | 5 |
      | 1 | 3 |
    And no side effects

  Scenario: [39] Whether there is a neighbour
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)-->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)-->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    When executing control query: MATCH (a) WHERE NOT (a)-->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)-->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 5 |
      | 6 |

  Scenario: [40] Whether there is a neighbour
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)<--() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)<--(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
      | 5 |
    When executing control query: MATCH (a) WHERE NOT (a)<--() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)<--(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 4 |
      | 6 |

  Scenario: [41] Whether there is a neighbour
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)--() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)--(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a) WHERE NOT (a)--() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)--(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |

  Scenario: [42] Whether there is a neighbour
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)-[:T]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)-[:T]->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T]->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [43] Whether there is a neighbour
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)<-[:T]-(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 3 |
    When executing control query: MATCH (a) WHERE NOT (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)<-[:T]-(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [44] Whether there is a neighbour
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)-[:T]-(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T]-(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [45] Whether there is a neighbour
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)-[:T|U]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)-[:T|U]->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T|U]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T|U]->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 5 |
      | 6 |

  Scenario: [46] Whether there is a neighbour
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)-[{w: 1}]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)-[{w: 1}]->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
    When executing control query: MATCH (a) WHERE NOT (a)-[{w: 1}]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)-[{w: 1}]->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 3 |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [47] Whether there is a neighbour
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)-[:T*1..2]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)-[:T*1..2]->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T*1..2]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T*1..2]->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [48] Whether there is a match
    Given the knot graph
    When executing query: MATCH (a) WHERE EXISTS { (a)-->(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE EXISTS { (a)-->(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-->(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-->(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [49] Whether there is a match
    Given the knot graph
    When executing query: MATCH (a) WHERE EXISTS { (a)<--(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE EXISTS { (a)<--(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)<--(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)<--(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 5 |
      | 6 |

  Scenario: [50] Whether there is a match
    Given the knot graph
    When executing query: MATCH (a) WHERE EXISTS { (a)--(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE EXISTS { (a)--(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)--(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)--(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 5 |
      | 6 |

  Scenario: [51] Whether there is a match
    Given the knot graph
    When executing query: MATCH (a) WHERE EXISTS { (a)-[:T]->(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE EXISTS { (a)-[:T]->(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-[:T]->(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-[:T]->(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [52] Whether there is a match
    Given the knot graph
    When executing query: MATCH (a) WHERE EXISTS { (a)<-[:T]-(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (a) WHERE EXISTS { (a)<-[:T]-(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 4 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)<-[:T]-(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)<-[:T]-(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 5 |
      | 6 |

  Scenario: [53] Whether there is a match
    Given the knot graph
    When executing query: MATCH (a) WHERE EXISTS { (a)-[:T]-(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE EXISTS { (a)-[:T]-(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 4 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-[:T]-(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-[:T]-(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 5 |
      | 6 |

  Scenario: [54] Whether there is a match
    Given the knot graph
    When executing query: MATCH (a) WHERE EXISTS { (a)-[:T|U]->(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE EXISTS { (a)-[:T|U]->(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-[:T|U]->(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-[:T|U]->(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [55] Whether there is a match
    Given the knot graph
    When executing query: MATCH (a) WHERE EXISTS { (a)-[{w: 1}]->(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE EXISTS { (a)-[{w: 1}]->(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-[{w: 1}]->(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-[{w: 1}]->(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [56] Whether there is a match
    Given the knot graph
    When executing query: MATCH (a) WHERE EXISTS { (a)-[:T*1..2]->(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE EXISTS { (a)-[:T*1..2]->(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-[:T*1..2]->(b) } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT EXISTS { (a)-[:T*1..2]->(b) WHERE b.v > 1 } RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 5 |
      | 6 |

  Scenario: [57] Whether two nodes are joined
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) WHERE (a)-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 3 |
      | 4 | 2 |
    And no side effects
    When executing control query: MATCH (a:A), (b:B) WHERE NOT (a)-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 6 |
      | 2 | 2 |
      | 2 | 6 |
      | 4 | 3 |
      | 4 | 6 |
      | 6 | 2 |
      | 6 | 3 |
      | 6 | 6 |

  Scenario: [58] Whether two nodes are joined
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) WHERE (a)<--(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
    And no side effects
    When executing control query: MATCH (a:A), (b:B) WHERE NOT (a)<--(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 6 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 6 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 6 |
      | 6 | 2 |
      | 6 | 3 |
      | 6 | 6 |

  Scenario: [59] Whether two nodes are joined
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) WHERE (a)--(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 4 | 2 |
    And no side effects
    When executing control query: MATCH (a:A), (b:B) WHERE NOT (a)--(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 6 |
      | 2 | 2 |
      | 2 | 6 |
      | 4 | 3 |
      | 4 | 6 |
      | 6 | 2 |
      | 6 | 3 |
      | 6 | 6 |

  Scenario: [60] Whether two nodes are joined
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) WHERE (a)-[:T*2]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 3 |
    And no side effects
    When executing control query: MATCH (a:A), (b:B) WHERE NOT (a)-[:T*2]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 6 |
      | 2 | 2 |
      | 2 | 6 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 6 |
      | 6 | 2 |
      | 6 | 3 |
      | 6 | 6 |

  Scenario: [61] Whether two nodes are joined
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) WHERE (a)-[*0..1]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 3 |
      | 4 | 2 |
      | 6 | 6 |
    And no side effects
    When executing control query: MATCH (a:A), (b:B) WHERE NOT (a)-[*0..1]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 6 |
      | 2 | 6 |
      | 4 | 3 |
      | 4 | 6 |
      | 6 | 2 |
      | 6 | 3 |

  Scenario: [62] Whether two nodes are joined
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) WHERE (a)-->()-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 3 |
      | 4 | 3 |
    And no side effects
    When executing control query: MATCH (a:A), (b:B) WHERE NOT (a)-->()-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 6 |
      | 2 | 2 |
      | 2 | 6 |
      | 4 | 2 |
      | 4 | 6 |
      | 6 | 2 |
      | 6 | 3 |
      | 6 | 6 |

  Scenario: [63] A pattern beside another condition
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)-[:T]->() OR a.v > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)-[:T]->() OR NOT (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) WHERE (a)-[:T]->() OR (a)-[:U]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |

  Scenario: [64] A pattern beside another condition
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)-[:T]->() AND a.v > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)-[:T]->() AND NOT (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 5 |
    When executing control query: MATCH (a) WHERE (a)-[:T]->() AND (a)-[:U]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |

  Scenario: [65] A pattern beside another condition
    Given the knot graph
    When executing query: MATCH (a) WHERE (a)-[:T]->() XOR a.v > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a) WHERE (a)-[:T]->() XOR NOT (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (a) WHERE (a)-[:T]->() XOR (a)-[:U]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 5 |

  Scenario: [66] A pattern beside another condition
    Given the knot graph
    When executing query: MATCH (a) WHERE NOT (a)-[:T]->() OR a.v > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a) WHERE NOT (a)-[:T]->() OR NOT (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T]->() OR (a)-[:U]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 6 |

  Scenario: [67] A pattern beside another condition
    Given the knot graph
    When executing query: MATCH (a) WHERE NOT (a)-[:T]->() AND a.v > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    And no side effects
    When executing control query: MATCH (a) WHERE NOT (a)-[:T]->() AND NOT (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T]->() AND (a)-[:U]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |

  Scenario: [68] A pattern beside another condition
    Given the knot graph
    When executing query: MATCH (a) WHERE NOT (a)-[:T]->() XOR a.v > 1 RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) WHERE NOT (a)-[:T]->() XOR NOT (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a) WHERE NOT (a)-[:T]->() XOR (a)-[:U]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 6 |

  Scenario: [69] A predicate may reuse a matched relationship
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) WHERE (a)-[:T]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 5 | 4 |
    And no side effects

  Scenario: [70] A predicate may reuse a matched relationship
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) WHERE NOT (b)<--(a) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [71] A predicate may reuse a matched relationship
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) WHERE (b)-[r]->() RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 3 |
    And no side effects

  Scenario: [72] A predicate may reuse a matched relationship
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) WHERE EXISTS { (a)-[q]->(b) WHERE q <> r } RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [73] EXISTS over a whole query
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-->(b) RETURN count(b) } AS e
    Then the result should be, in any order:
      | a.k | e |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | true |
    And no side effects

  Scenario: [74] EXISTS over a whole query
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { OPTIONAL MATCH (a)-->(b) RETURN b } AS e
    Then the result should be, in any order:
      | a.k | e |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | true |
    And no side effects

  Scenario: [75] EXISTS over a whole query
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-->(b) RETURN b SKIP 1 } AS e
    Then the result should be, in any order:
      | a.k | e |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [76] EXISTS over a whole query
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-->(b) RETURN b LIMIT 0 } AS e
    Then the result should be, in any order:
      | a.k | e |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [77] EXISTS over a whole query
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-->(b) RETURN DISTINCT b SKIP 1 } AS e
    Then the result should be, in any order:
      | a.k | e |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [78] EXISTS over a whole query
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-->(b) WITH count(*) AS c WHERE c > 1 RETURN c } AS e
    Then the result should be, in any order:
      | a.k | e |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [79] EXISTS over a whole query
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (b:Absent) RETURN b } AS e
    Then the result should be, in any order:
      | a.k | e |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [80] EXISTS over a whole query
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (b) WHERE b.v > a.v RETURN b } AS e
    Then the result should be, in any order:
      | a.k | e |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [81] EXISTS over a whole query
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { UNWIND [1, 2] AS x WITH x WHERE x = a.v RETURN x } AS e
    Then the result should be, in any order:
      | a.k | e |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [82] EXISTS over a whole query
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-->(b) WHERE NOT EXISTS { (b)-->(c) WHERE c.v = a.v } RETURN b } AS e
    Then the result should be, in any order:
      | a.k | e |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | false |
    And no side effects

  Scenario: [83] An anti-join
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE b IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE r IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE b IS NOT NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE b.v IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE r.w IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
      | 6 |

  Scenario: [84] An anti-join
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b:A) WITH * WHERE b IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 4 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b:A) WITH * WHERE r IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 4 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b:A) WITH * WHERE b IS NOT NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 1 |
      | 5 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b:A) WITH * WHERE b.v IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b:A) WITH * WHERE r.w IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 4 |
      | 6 |

  Scenario: [85] An anti-join
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<-[r]-(b) WITH * WHERE b IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<-[r]-(b) WITH * WHERE r IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<-[r]-(b) WITH * WHERE b IS NOT NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<-[r]-(b) WITH * WHERE b.v IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<-[r]-(b) WITH * WHERE r.w IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 6 |

  Scenario: [86] An anti-join
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<-[r]-(b:A) WITH * WHERE b IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<-[r]-(b:A) WITH * WHERE r IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<-[r]-(b:A) WITH * WHERE b IS NOT NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<-[r]-(b:A) WITH * WHERE b.v IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 4 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)<-[r]-(b:A) WITH * WHERE r.w IS NULL RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 4 |
      | 6 |

  Scenario: [87] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a)-->() RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a)-->() RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a)-->() RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 21 |
    When executing control query: MATCH (a)-->() RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 1, 2, 2, 3, 3, 4, 5] |

  Scenario: [88] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a)--() RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
      | 5 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a)--() RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a)--() RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 40 |
    When executing control query: MATCH (a)--() RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5] |

  Scenario: [89] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(:B) RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (a)-[:T]->(:B) RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (a)-[:T]->(:B) RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 7 |
    When executing control query: MATCH (a)-[:T]->(:B) RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 1, 2, 3] |

  Scenario: [90] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a)-[*1..2]->() RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
      | 4 |
      | 5 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a)-[*1..2]->() RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a)-[*1..2]->() RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 53 |
    When executing control query: MATCH (a)-[*1..2]->() RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5] |

  Scenario: [91] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a), (:B) RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
      | 4 |
      | 5 |
      | 5 |
      | 5 |
      | 6 |
      | 6 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a), (:B) RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a), (:B) RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 63 |
    When executing control query: MATCH (a), (:B) RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6] |

  Scenario: [92] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->() RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->() RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->() RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 27 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-->() RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 1, 2, 2, 3, 3, 4, 5, 6] |

  Scenario: [93] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a:A)-->() RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 4 |
    And no side effects
    When executing control query: MATCH (a:A)-->() RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 4 |
    When executing control query: MATCH (a:A)-->() RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 10 |
    When executing control query: MATCH (a:A)-->() RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 1, 2, 2, 4] |

  Scenario: [94] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a:A)--() RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 4 |
      | 4 |
    And no side effects
    When executing control query: MATCH (a:A)--() RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 4 |
    When executing control query: MATCH (a:A)--() RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 21 |
    When executing control query: MATCH (a:A)--() RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 1, 1, 2, 2, 2, 2, 2, 4, 4] |

  Scenario: [95] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a:A)-[:T]->(:B) RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (a:A)-[:T]->(:B) RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
    When executing control query: MATCH (a:A)-[:T]->(:B) RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 4 |
    When executing control query: MATCH (a:A)-[:T]->(:B) RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 1, 2] |

  Scenario: [96] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a:A)-[*1..2]->() RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 4 |
      | 4 |
      | 4 |
    And no side effects
    When executing control query: MATCH (a:A)-[*1..2]->() RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 4 |
    When executing control query: MATCH (a:A)-[*1..2]->() RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 28 |
    When executing control query: MATCH (a:A)-[*1..2]->() RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 4, 4, 4] |

  Scenario: [97] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a:A), (:B) RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 4 |
      | 4 |
      | 4 |
      | 6 |
      | 6 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a:A), (:B) RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 4 |
      | 6 |
    When executing control query: MATCH (a:A), (:B) RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 39 |
    When executing control query: MATCH (a:A), (:B) RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 2, 4, 6, 1, 2, 4, 6, 1, 2, 4, 6] |

  Scenario: [98] A hop that is only a filter still multiplies
    Given the knot graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a)-->() RETURN a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 4 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a:A) OPTIONAL MATCH (a)-->() RETURN DISTINCT a.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k |
      | 1 |
      | 2 |
      | 4 |
      | 6 |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (a)-->() RETURN sum(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(a.k) |
      | 16 |
    When executing control query: MATCH (a:A) OPTIONAL MATCH (a)-->() RETURN collect(a.k)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(a.k) |
      | [1, 1, 2, 2, 4, 6] |

  Scenario: [99] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 1})-[*2..3]->(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 1})-[*2..3]->(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 4 |
    When executing control query: MATCH (a {k: 1})-[*2..3]->(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 10 |
    When executing control query: MATCH (a {k: 1})-[*2..3]->(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [100] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 1})-[*1..2]-(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 1})-[*1..2]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 5 |
    When executing control query: MATCH (a {k: 1})-[*1..2]-(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 13 |
    When executing control query: MATCH (a {k: 1})-[*1..2]-(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [101] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 1})-[*2]-(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 1})-[*2]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 5 |
    When executing control query: MATCH (a {k: 1})-[*2]-(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 10 |
    When executing control query: MATCH (a {k: 1})-[*2]-(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [102] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 1})-[*]->(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 1})-[*]->(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 5 |
    When executing control query: MATCH (a {k: 1})-[*]->(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 44 |
    When executing control query: MATCH (a {k: 1})-[*]->(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [103] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 1})-[*3..]->(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 1})-[*3..]->(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 5 |
    When executing control query: MATCH (a {k: 1})-[*3..]->(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 38 |
    When executing control query: MATCH (a {k: 1})-[*3..]->(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [104] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 1})<-[*0..2]-(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (a {k: 1})<-[*0..2]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 3 |
    When executing control query: MATCH (a {k: 1})<-[*0..2]-(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 4 |
    When executing control query: MATCH (a {k: 1})<-[*0..2]-(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [105] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[*2..3]->(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 4})-[*2..3]->(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 4 |
    When executing control query: MATCH (a {k: 4})-[*2..3]->(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 5 |
    When executing control query: MATCH (a {k: 4})-[*2..3]->(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [106] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[*1..2]-(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 4})-[*1..2]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 4 |
    When executing control query: MATCH (a {k: 4})-[*1..2]-(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 7 |
    When executing control query: MATCH (a {k: 4})-[*1..2]-(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [107] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[*2]-(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 4})-[*2]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 4 |
    When executing control query: MATCH (a {k: 4})-[*2]-(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 5 |
    When executing control query: MATCH (a {k: 4})-[*2]-(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [108] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[*]->(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 4})-[*]->(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 5 |
    When executing control query: MATCH (a {k: 4})-[*]->(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 19 |
    When executing control query: MATCH (a {k: 4})-[*]->(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [109] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[*3..]->(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 4})-[*3..]->(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 5 |
    When executing control query: MATCH (a {k: 4})-[*3..]->(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 16 |
    When executing control query: MATCH (a {k: 4})-[*3..]->(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 1 |

  Scenario: [110] The distinct ends of paths
    Given the knot graph
    When executing query: MATCH (a {k: 4})<-[*0..2]-(b) RETURN DISTINCT b.k
    Then the result should be, in any order:
      | b.k |
      | 2 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (a {k: 4})<-[*0..2]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 3 |
    When executing control query: MATCH (a {k: 4})<-[*0..2]-(b) RETURN count(b)
    Then the result should be, in any order:
      | count(b) |
      | 3 |
    When executing control query: MATCH (a {k: 4})<-[*0..2]-(b) RETURN min(b.k)
    Then the result should be, in any order:
      | min(b.k) |
      | 2 |

  Scenario: [111] The shortest and longest of all paths
    Given the knot graph
    When executing query: MATCH p = (a {k: 1})-[*]->(b) RETURN b.k, min(length(p))
    Then the result should be, in any order:
      | b.k | min(length(p)) |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 3 |
      | 5 | 2 |
    And no side effects
    When executing control query: MATCH p = (a {k: 1})-[*]->(b) RETURN b.k, max(length(p))
    Then the result should be, in any order:
      | b.k | max(length(p)) |
      | 1 | 7 |
      | 2 | 8 |
      | 3 | 6 |
      | 4 | 7 |
      | 5 | 6 |

  Scenario: [112] The shortest and longest of all paths
    Given the knot graph
    When executing query: MATCH p = (a {k: 1})-[*2..]->(b) RETURN b.k, min(length(p))
    Then the result should be, in any order:
      | b.k | min(length(p)) |
      | 1 | 3 |
      | 2 | 4 |
      | 3 | 2 |
      | 4 | 3 |
      | 5 | 2 |
    And no side effects
    When executing control query: MATCH p = (a {k: 1})-[*2..]->(b) RETURN b.k, max(length(p))
    Then the result should be, in any order:
      | b.k | max(length(p)) |
      | 1 | 7 |
      | 2 | 8 |
      | 3 | 6 |
      | 4 | 7 |
      | 5 | 6 |

  Scenario: [113] The shortest and longest of all paths
    Given the knot graph
    When executing query: MATCH p = (a {k: 1})-[*..3]-(b) RETURN b.k, min(length(p))
    Then the result should be, in any order:
      | b.k | min(length(p)) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 2 |
    And no side effects
    When executing control query: MATCH p = (a {k: 1})-[*..3]-(b) RETURN b.k, max(length(p))
    Then the result should be, in any order:
      | b.k | max(length(p)) |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 3 |
      | 5 | 3 |

  Scenario: [114] A pattern in an expression reads the row
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MATCH (a:A) RETURN a.k, x, [(a)-[q]->(b) WHERE q.w = x | b.k + x] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | l |
      | 1 | 1 | [3] |
      | 1 | 2 | [4] |
      | 2 | 1 | [4, 6] |
      | 2 | 2 | [] |
      | 4 | 1 | [] |
      | 4 | 2 | [] |
      | 6 | 1 | [] |
      | 6 | 2 | [] |
    And no side effects
    When executing control query: UNWIND [1, 2] AS x MATCH (a:A) RETURN a.k, x, [(a)--(b {v: x}) | b.k] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | l |
      | 1 | 1 | [2, 2] |
      | 1 | 2 | [3] |
      | 2 | 1 | [] |
      | 2 | 2 | [3, 1, 1] |
      | 4 | 1 | [2] |
      | 4 | 2 | [] |
      | 6 | 1 | [] |
      | 6 | 2 | [] |
    When executing control query: UNWIND [1, 2] AS x MATCH (a:A) RETURN a.k, x, EXISTS { (a)-->(b) WHERE b.v > x } AS e
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | e |
      | 1 | 1 | false |
      | 1 | 2 | false |
      | 2 | 1 | true |
      | 2 | 2 | true |
      | 4 | 1 | false |
      | 4 | 2 | false |
      | 6 | 1 | false |
      | 6 | 2 | false |
    When executing control query: UNWIND [1, 2] AS x MATCH (a:A) WITH * WHERE (a)-[{w: x}]->() RETURN a.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
    When executing control query: UNWIND [1, 2] AS x MATCH (a:A) RETURN a.k, x, [e IN [1, 2] WHERE (a)-[{w: e}]->() | e + x] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | l |
      | 1 | 1 | [2, 3] |
      | 1 | 2 | [3, 4] |
      | 2 | 1 | [2] |
      | 2 | 2 | [3] |
      | 4 | 1 | [] |
      | 4 | 2 | [] |
      | 6 | 1 | [] |
      | 6 | 2 | [] |
    When executing control query: UNWIND [1, 2] AS x MATCH (a:A) RETURN a.k, x, [(a)-->(b) | size([(b)-->(c) WHERE c.v >= x | a.k])] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | l |
      | 1 | 1 | [2, 2] |
      | 1 | 2 | [2, 2] |
      | 2 | 1 | [2, 0] |
      | 2 | 2 | [2, 0] |
      | 4 | 1 | [2] |
      | 4 | 2 | [2] |
      | 6 | 1 | [] |
      | 6 | 2 | [] |

  Scenario: [115] A pattern in an expression reads the row
    Given the knot graph
    When executing query: MATCH (a)-[r]->() WITH a, max(r.w) AS x RETURN a.k, x, [(a)-[q]->(b) WHERE q.w = x | b.k + x] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | l |
      | 1 | 2 | [4] |
      | 2 | 1 | [4, 6] |
      | 3 | 2 | [5] |
      | 4 | null | [] |
      | 5 | 1 | [5] |
    And no side effects
    When executing control query: MATCH (a)-[r]->() WITH a, max(r.w) AS x RETURN a.k, x, [(a)--(b {v: x}) | b.k] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | l |
      | 1 | 2 | [3] |
      | 2 | 1 | [] |
      | 3 | 2 | [1, 3] |
      | 4 | null | [] |
      | 5 | 1 | [2] |
    When executing control query: MATCH (a)-[r]->() WITH a, max(r.w) AS x RETURN a.k, x, EXISTS { (a)-->(b) WHERE b.v > x } AS e
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | e |
      | 1 | 2 | false |
      | 2 | 1 | true |
      | 3 | 2 | false |
      | 4 | null | false |
      | 5 | 1 | false |
    When executing control query: MATCH (a)-[r]->() WITH a, max(r.w) AS x WITH * WHERE (a)-[{w: x}]->() RETURN a.k, x
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[r]->() WITH a, max(r.w) AS x RETURN a.k, x, [e IN [1, 2] WHERE (a)-[{w: e}]->() | e + x] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | l |
      | 1 | 2 | [3, 4] |
      | 2 | 1 | [2] |
      | 3 | 2 | [3, 4] |
      | 4 | null | [] |
      | 5 | 1 | [2] |
    When executing control query: MATCH (a)-[r]->() WITH a, max(r.w) AS x RETURN a.k, x, [(a)-->(b) | size([(b)-->(c) WHERE c.v >= x | a.k])] AS l
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | l |
      | 1 | 2 | [2, 2] |
      | 2 | 1 | [2, 0] |
      | 3 | 2 | [0, 2] |
      | 4 | null | [0] |
      | 5 | 1 | [1] |

  Scenario: [116] A parameter in a predicate
    Given the knot graph
    And parameters are:
      | one | 1 |
      | two | 2 |
    When executing query: MATCH (a) WHERE (a)-[{w: $one}]->({v: $two}) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [117] A parameter in a predicate
    Given the knot graph
    And parameters are:
      | one | 1 |
      | two | 2 |
    When executing query: MATCH (a) WHERE NOT (a)-[{w: $one}]->({v: $two}) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects
