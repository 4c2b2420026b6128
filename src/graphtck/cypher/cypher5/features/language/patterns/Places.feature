# Written by scripts/make_language.py. The next new case is [19].
Feature: Each pattern of Cypher 5 in each place

  Scenario: [1] WHERE in the first node in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a WHERE a.v = 2)-[:K]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | null |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a WHERE a.v = 2)-[:K]->(b) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 2 | 2 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a WHERE a.v = 2)-[:K]->(b) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 3 | 8 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a WHERE a.v = 2)-[:K]->(b) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a WHERE a.v = 2)-[:K]->(b) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 1 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a WHERE a.v = 2)-[:K]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |
    When executing control query: MATCH (a WHERE a.v = 2)-[:K]->(b) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 4 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a WHERE a.v = 2)-[:K]->(b) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 1 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a WHERE a.v = 2)-[:K]->(b) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 0 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a WHERE a.v = 2)-[:K]->(b) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | null |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |

  Scenario: [2] WHERE in a relationship in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[r:K WHERE r.w > 1]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[r:K WHERE r.w > 1]->(b) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 1 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[r:K WHERE r.w > 1]->(b) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 3 | 8 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[r:K WHERE r.w > 1]->(b) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[r:K WHERE r.w > 1]->(b) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[r:K WHERE r.w > 1]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
    When executing control query: MATCH (a)-[r:K WHERE r.w > 1]->(b) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 2 |
      | 3 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[r:K WHERE r.w > 1]->(b) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[r:K WHERE r.w > 1]->(b) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[r:K WHERE r.w > 1]->(b) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |

  Scenario: [3] WHERE in the last node in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(b WHERE b.v > 1) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(b WHERE b.v > 1) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 2 | 2 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[:K]->(b WHERE b.v > 1) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 4 | 10 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[:K]->(b WHERE b.v > 1) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[:K]->(b WHERE b.v > 1) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[:K]->(b WHERE b.v > 1) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
    When executing control query: MATCH (a)-[:K]->(b WHERE b.v > 1) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 2 |
      | 3 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[:K]->(b WHERE b.v > 1) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[:K]->(b WHERE b.v > 1) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[:K]->(b WHERE b.v > 1) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |

  Scenario: [4] WHERE in a middle node in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(m WHERE m.g = 'y')-->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 1 |
      | 1 | 4 |
      | 1 | 7 |
      | 2 | 1 |
      | 2 | 4 |
      | 2 | 7 |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(m WHERE m.g = 'y')-->(b) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 3 | 3 |
      | 2 | 3 | 3 |
      | 3 | 1 | 1 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[:K]->(m WHERE m.g = 'y')-->(b) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 7 | 28 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[:K]->(m WHERE m.g = 'y')-->(b) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[:K]->(m WHERE m.g = 'y')-->(b) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 3 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 2 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[:K]->(m WHERE m.g = 'y')-->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 1 |
      | 1 | 4 |
      | 1 | 7 |
      | 2 | 1 |
      | 2 | 4 |
      | 2 | 7 |
      | 3 | 4 |
    When executing control query: MATCH (a)-[:K]->(m WHERE m.g = 'y')-->(b) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 1 |
      | 4 |
      | 7 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[:K]->(m WHERE m.g = 'y')-->(b) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[:K]->(m WHERE m.g = 'y')-->(b) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[:K]->(m WHERE m.g = 'y')-->(b) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 1 |
      | 1 | 4 |
      | 1 | 7 |
      | 2 | 1 |
      | 2 | 4 |
      | 2 | 7 |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |

  Scenario: [5] WHERE in a node that reads another in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]-(b WHERE b.v > a.v) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]-(b WHERE b.v > a.v) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 2 | 2 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[:K]-(b WHERE b.v > a.v) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 4 | 10 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[:K]-(b WHERE b.v > a.v) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[:K]-(b WHERE b.v > a.v) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[:K]-(b WHERE b.v > a.v) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
    When executing control query: MATCH (a)-[:K]-(b WHERE b.v > a.v) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 2 |
      | 3 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[:K]-(b WHERE b.v > a.v) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[:K]-(b WHERE b.v > a.v) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 4 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[:K]-(b WHERE b.v > a.v) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | null |

  Scenario: [6] WHERE in a node after a variable length in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K*1..2]->(b WHERE b.v IS NULL) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 4 |
      | 2 | 4 |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[:K*1..2]->(b WHERE b.v IS NULL) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 1 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[:K*1..2]->(b WHERE b.v IS NULL) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 3 | 12 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[:K*1..2]->(b WHERE b.v IS NULL) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[:K*1..2]->(b WHERE b.v IS NULL) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 3 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[:K*1..2]->(b WHERE b.v IS NULL) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 4 |
      | 2 | 4 |
      | 3 | 4 |
    When executing control query: MATCH (a)-[:K*1..2]->(b WHERE b.v IS NULL) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 4 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[:K*1..2]->(b WHERE b.v IS NULL) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[:K*1..2]->(b WHERE b.v IS NULL) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[:K*1..2]->(b WHERE b.v IS NULL) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 4 |
      | 2 | 4 |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |

  Scenario: [7] WHERE in a second pattern in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(b), (b)-[:L]->(m WHERE m:Q) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(b), (b)-[:L]->(m WHERE m:Q) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[:K]->(b), (b)-[:L]->(m WHERE m:Q) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 2 | 6 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[:K]->(b), (b)-[:L]->(m WHERE m:Q) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[:K]->(b), (b)-[:L]->(m WHERE m:Q) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[:K]->(b), (b)-[:L]->(m WHERE m:Q) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | 3 |
    When executing control query: MATCH (a)-[:K]->(b), (b)-[:L]->(m WHERE m:Q) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 3 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[:K]->(b), (b)-[:L]->(m WHERE m:Q) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[:K]->(b), (b)-[:L]->(m WHERE m:Q) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[:K]->(b), (b)-[:L]->(m WHERE m:Q) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |

  Scenario: [8] Labels of the first node in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a:!Q)-->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | null |
      | 2 | 3 |
      | 2 | 6 |
      | 3 | null |
      | 4 | 4 |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a:!Q)-->(b) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 0 |
      | 2 | 1 | 1 |
      | 3 | 1 | 0 |
      | 4 | 1 | 1 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a:!Q)-->(b) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 4 | 19 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a:!Q)-->(b) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a:!Q)-->(b) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 2 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a:!Q)-->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 2 | 3 |
      | 2 | 6 |
      | 4 | 4 |
    When executing control query: MATCH (a:!Q)-->(b) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 4 |
      | 6 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a:!Q)-->(b) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 1 |
      | 3 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a:!Q)-->(b) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 0 |
      | 2 | 2 |
      | 3 | 0 |
      | 4 | 1 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a:!Q)-->(b) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | null |
      | 2 | 3 |
      | 2 | 6 |
      | 3 | null |
      | 4 | 4 |
      | 5 | null |

  Scenario: [10] Negated types in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:!K&!S]-(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 6 |
      | 2 | 6 |
      | 3 | 7 |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[:!K&!S]-(b) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 1 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[:!K&!S]-(b) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 8 | 39 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[:!K&!S]-(b) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[:!K&!S]-(b) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 3 |
      | 7 | 1 |
      | 8 | 1 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[:!K&!S]-(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 6 |
      | 2 | 6 |
      | 3 | 7 |
    When executing control query: MATCH (a)-[:!K&!S]-(b) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[:!K&!S]-(b) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[:!K&!S]-(b) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[:!K&!S]-(b) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 6 |
      | 2 | 6 |
      | 3 | 7 |
      | 4 | null |
      | 5 | null |

  Scenario: [11] A quantified relationship in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[r:K WHERE r.w > 1]->{1,2}(b:Q) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[r:K WHERE r.w > 1]->{1,2}(b:Q) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[r:K WHERE r.w > 1]->{1,2}(b:Q) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 3 | 9 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[r:K WHERE r.w > 1]->{1,2}(b:Q) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[r:K WHERE r.w > 1]->{1,2}(b:Q) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[r:K WHERE r.w > 1]->{1,2}(b:Q) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 3 |
    When executing control query: MATCH (a)-[r:K WHERE r.w > 1]->{1,2}(b:Q) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 3 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[r:K WHERE r.w > 1]->{1,2}(b:Q) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[r:K WHERE r.w > 1]->{1,2}(b:Q) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[r:K WHERE r.w > 1]->{1,2}(b:Q) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |

  Scenario: [12] A quantified path in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id){2,} (b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 4 |
      | 2 | 4 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id){2,} (b) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 3 | 3 |
      | 2 | 1 | 1 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id){2,} (b) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 6 | 22 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id){2,} (b) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id){2,} (b) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 4 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id){2,} (b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 4 |
      | 2 | 4 |
    When executing control query: MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id){2,} (b) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 3 |
      | 4 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id){2,} (b) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id){2,} (b) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 5 |
      | 2 | 1 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id){2,} (b) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 4 |
      | 2 | 4 |
      | 3 | null |
      | 4 | null |
      | 5 | null |

  Scenario: [13] A quantified path that may be empty in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a) ((x)-[:K]->(y) WHERE x.v < y.v)* (b WHERE b.g = 'y') RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | null |
      | 3 | 3 |
      | 4 | 4 |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a) ((x)-[:K]->(y) WHERE x.v < y.v)* (b WHERE b.g = 'y') WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 1 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a) ((x)-[:K]->(y) WHERE x.v < y.v)* (b WHERE b.g = 'y') RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 3 | 10 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a) ((x)-[:K]->(y) WHERE x.v < y.v)* (b WHERE b.g = 'y') RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a) ((x)-[:K]->(y) WHERE x.v < y.v)* (b WHERE b.g = 'y') RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a) ((x)-[:K]->(y) WHERE x.v < y.v)* (b WHERE b.g = 'y') RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 3 | 3 |
      | 4 | 4 |
    When executing control query: MATCH (a) ((x)-[:K]->(y) WHERE x.v < y.v)* (b WHERE b.g = 'y') WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 3 |
      | 4 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a) ((x)-[:K]->(y) WHERE x.v < y.v)* (b WHERE b.g = 'y') } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 2 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a) ((x)-[:K]->(y) WHERE x.v < y.v)* (b WHERE b.g = 'y') } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 1 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a) ((x)-[:K]->(y) WHERE x.v < y.v)* (b WHERE b.g = 'y') RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | null |
      | 3 | 3 |
      | 4 | 4 |
      | 5 | null |

  Scenario: [14] A selector in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH ALL SHORTEST (a)-[:K]->+(b:Q WHERE b.v = 2) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH ALL SHORTEST (a)-[:K]->+(b:Q WHERE b.v = 2) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH ALL SHORTEST (a)-[:K]->+(b:Q WHERE b.v = 2) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 3 | 9 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH ALL SHORTEST (a)-[:K]->+(b:Q WHERE b.v = 2) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH ALL SHORTEST (a)-[:K]->+(b:Q WHERE b.v = 2) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 3 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH ALL SHORTEST (a)-[:K]->+(b:Q WHERE b.v = 2) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
    When executing control query: MATCH ALL SHORTEST (a)-[:K]->+(b:Q WHERE b.v = 2) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 3 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH ALL SHORTEST (a)-[:K]->+(b:Q WHERE b.v = 2) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH ALL SHORTEST (a)-[:K]->+(b:Q WHERE b.v = 2) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH ALL SHORTEST (a)-[:K]->+(b:Q WHERE b.v = 2) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |

  Scenario: [15] Labels of the last node in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(b:C|Q) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(b:C|Q) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 1 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[:K]->(b:C|Q) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 3 | 7 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[:K]->(b:C|Q) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[:K]->(b:C|Q) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 1 |
      | 2 | 0 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[:K]->(b:C|Q) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
    When executing control query: MATCH (a)-[:K]->(b:C|Q) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 3 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[:K]->(b:C|Q) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[:K]->(b:C|Q) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[:K]->(b:C|Q) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 4 | null |
      | 5 | null |

  Scenario: [16] A negated label, on a node with none in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:L]->()<-[:L]-(b:!P) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 8 |
      | 2 | 8 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[:L]->()<-[:L]-(b:!P) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 1 |
      | 2 | 1 | 1 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[:L]->()<-[:L]-(b:!P) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 2 | 16 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[:L]->()<-[:L]-(b:!P) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[:L]->()<-[:L]-(b:!P) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 2 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[:L]->()<-[:L]-(b:!P) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 8 |
      | 2 | 8 |
    When executing control query: MATCH (a)-[:L]->()<-[:L]-(b:!P) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 8 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[:L]->()<-[:L]-(b:!P) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[:L]->()<-[:L]-(b:!P) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 0 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[:L]->()<-[:L]-(b:!P) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 8 |
      | 2 | 8 |
      | 3 | null |
      | 4 | null |
      | 5 | null |

  Scenario: [17] The upper bound of a quantifier in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->{0,1}(b {id: 4}) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | null |
      | 2 | null |
      | 3 | 4 |
      | 4 | 4 |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->{0,1}(b {id: 4}) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 1 |
      | 4 | 1 | 1 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a)-[:K]->{0,1}(b {id: 4}) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 2 | 8 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a)-[:K]->{0,1}(b {id: 4}) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a)-[:K]->{0,1}(b {id: 4}) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 0 |
      | 4 | 2 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a)-[:K]->{0,1}(b {id: 4}) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 3 | 4 |
      | 4 | 4 |
    When executing control query: MATCH (a)-[:K]->{0,1}(b {id: 4}) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 4 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a)-[:K]->{0,1}(b {id: 4}) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 1 |
      | 2 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a)-[:K]->{0,1}(b {id: 4}) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a)-[:K]->{0,1}(b {id: 4}) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | null |
      | 2 | null |
      | 3 | 4 |
      | 4 | 4 |
      | 5 | null |

  Scenario: [18] A label in a quantified path in each place
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a) (()-[:K]->(:Q)){2} (b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
    And no side effects
    When executing control query: MATCH (a:P) OPTIONAL MATCH (a) (()-[:K]->(:Q)){2} (b) WHERE b.id <> 3 RETURN a.id AS a, count(*) AS c, count(b) AS found
    Then the result should be, in any order:
      | a | c | found |
      | 1 | 1 | 1 |
      | 2 | 1 | 1 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    When executing control query: OPTIONAL MATCH (a) (()-[:K]->(:Q)){2} (b) RETURN count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 3 | 5 |
    When executing control query: OPTIONAL MATCH (a:Absent) OPTIONAL MATCH (a) (()-[:K]->(:Q)){2} (b) RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    When executing control query: MATCH (b) WITH b OPTIONAL MATCH (a) (()-[:K]->(:Q)){2} (b) RETURN b.id AS b, count(a) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 0 |
    When executing control query: MATCH (a:P), (b) WITH a, b MATCH (a) (()-[:K]->(:Q)){2} (b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 3 |
    When executing control query: MATCH (a) (()-[:K]->(:Q)){2} (b) WHERE a.id = 1 OR b.id > 3 RETURN DISTINCT b.id AS b
    Then the result should be, in any order:
      | b |
      | 1 |
    When executing control query: MATCH (a:P) WHERE NOT EXISTS { MATCH (a) (()-[:K]->(:Q)){2} (b) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 4 |
      | 5 |
    When executing control query: MATCH (a:P) RETURN a.id AS a, COUNT { MATCH (a) (()-[:K]->(:Q)){2} (b) } AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    When executing control query: MATCH (a:P) OPTIONAL CALL (a) { MATCH (a) (()-[:K]->(:Q)){2} (b) RETURN b } RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
