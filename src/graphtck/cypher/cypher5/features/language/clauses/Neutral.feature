# Written by scripts/make_language.py. The next new case is [66].
Feature: What reads see of the writes around them

  Scenario: [1] WITH * after CREATE
    Given the club graph
    When executing query: UNWIND [1, 2, 2] AS k CREATE (n:P {v: k}) WITH * OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 2 | 0 |
      | 2 | 2 | 8 | 0 |
    And the side effects should be:
      | +nodes | 3 |
      | +properties | 3 |

  Scenario: [2] An identity CALL after CREATE
    Given the club graph
    When executing query: UNWIND [1, 2, 2] AS k CREATE (n:P {v: k}) WITH n, k CALL { WITH n RETURN n AS same } WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 2 | 0 |
      | 2 | 2 | 8 | 0 |
    And the side effects should be:
      | +nodes | 3 |
      | +properties | 3 |

  Scenario: [3] A constant CALL after CREATE
    Given the club graph
    When executing query: UNWIND [1, 2, 2] AS k CREATE (n:P {v: k}) WITH n, k CALL () { RETURN 1 AS one } OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 2 | 0 |
      | 2 | 2 | 8 | 0 |
    And the side effects should be:
      | +nodes | 3 |
      | +properties | 3 |

  Scenario: [4] collect and UNWIND after CREATE
    Given the club graph
    When executing query: UNWIND [1, 2, 2] AS k CREATE (n:P {v: k}) WITH collect({n: n, k: k}) AS rows UNWIND rows AS row WITH row.n AS n, row.k AS k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 2 | 0 |
      | 2 | 2 | 8 | 0 |
    And the side effects should be:
      | +nodes | 3 |
      | +properties | 3 |

  Scenario: [5] An empty FOREACH after CREATE
    Given the club graph
    When executing query: UNWIND [1, 2, 2] AS k CREATE (n:P {v: k}) FOREACH (i IN [] | SET n.v = 0) WITH n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 2 | 0 |
      | 2 | 2 | 8 | 0 |
    And the side effects should be:
      | +nodes | 3 |
      | +properties | 3 |

  Scenario: [6] UNWIND of COLLECT after CREATE
    Given the club graph
    When executing query: UNWIND [1, 2, 2] AS k CREATE (n:P {v: k}) WITH n, k UNWIND COLLECT { RETURN n } AS same WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 2 | 0 |
      | 2 | 2 | 8 | 0 |
    And the side effects should be:
      | +nodes | 3 |
      | +properties | 3 |

  Scenario: [7] SKIP 0 alone after CREATE
    Given the club graph
    When executing query: UNWIND [1, 2, 2] AS k CREATE (n:P {v: k}) WITH n, k ORDER BY k SKIP 0 OFFSET 0 OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 2 | 0 |
      | 2 | 2 | 8 | 0 |
    And the side effects should be:
      | +nodes | 3 |
      | +properties | 3 |

  Scenario: [8] WITH * after MERGE
    Given the club graph
    When executing query: UNWIND [2, 9, 9] AS k MERGE (n:P {v: k}) WITH * OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 2 | 2 | 4 | 6 |
      | 9 | 9 | 2 | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [9] An identity CALL after MERGE
    Given the club graph
    When executing query: UNWIND [2, 9, 9] AS k MERGE (n:P {v: k}) WITH n, k CALL { WITH n RETURN n AS same } WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 2 | 2 | 4 | 6 |
      | 9 | 9 | 2 | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [10] A constant CALL after MERGE
    Given the club graph
    When executing query: UNWIND [2, 9, 9] AS k MERGE (n:P {v: k}) WITH n, k CALL () { RETURN 1 AS one } OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 2 | 2 | 4 | 6 |
      | 9 | 9 | 2 | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [11] collect and UNWIND after MERGE
    Given the club graph
    When executing query: UNWIND [2, 9, 9] AS k MERGE (n:P {v: k}) WITH collect({n: n, k: k}) AS rows UNWIND rows AS row WITH row.n AS n, row.k AS k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 2 | 2 | 4 | 6 |
      | 9 | 9 | 2 | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [12] An empty FOREACH after MERGE
    Given the club graph
    When executing query: UNWIND [2, 9, 9] AS k MERGE (n:P {v: k}) FOREACH (i IN [] | SET n.v = 0) WITH n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 2 | 2 | 4 | 6 |
      | 9 | 9 | 2 | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [13] UNWIND of COLLECT after MERGE
    Given the club graph
    When executing query: UNWIND [2, 9, 9] AS k MERGE (n:P {v: k}) WITH n, k UNWIND COLLECT { RETURN n } AS same WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 2 | 2 | 4 | 6 |
      | 9 | 9 | 2 | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [14] SKIP 0 alone after MERGE
    Given the club graph
    When executing query: UNWIND [2, 9, 9] AS k MERGE (n:P {v: k}) WITH n, k ORDER BY k SKIP 0 OFFSET 0 OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 2 | 2 | 4 | 6 |
      | 9 | 9 | 2 | 0 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [15] WITH * after SET
    Given the club graph
    When executing query: MATCH (n:P) WITH n, n.id AS k SET n.v = k % 2 WITH * OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 3 | 9 |
      | 2 | 0 | 2 | 2 |
      | 3 | 1 | 3 | 6 |
      | 4 | 0 | 2 | 0 |
      | 5 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |

  Scenario: [16] An identity CALL after SET
    Given the club graph
    When executing query: MATCH (n:P) WITH n, n.id AS k SET n.v = k % 2 WITH n, k CALL { WITH n RETURN n AS same } WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 3 | 9 |
      | 2 | 0 | 2 | 2 |
      | 3 | 1 | 3 | 6 |
      | 4 | 0 | 2 | 0 |
      | 5 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |

  Scenario: [17] A constant CALL after SET
    Given the club graph
    When executing query: MATCH (n:P) WITH n, n.id AS k SET n.v = k % 2 WITH n, k CALL () { RETURN 1 AS one } OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 3 | 9 |
      | 2 | 0 | 2 | 2 |
      | 3 | 1 | 3 | 6 |
      | 4 | 0 | 2 | 0 |
      | 5 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |

  Scenario: [18] collect and UNWIND after SET
    Given the club graph
    When executing query: MATCH (n:P) WITH n, n.id AS k SET n.v = k % 2 WITH collect({n: n, k: k}) AS rows UNWIND rows AS row WITH row.n AS n, row.k AS k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 3 | 9 |
      | 2 | 0 | 2 | 2 |
      | 3 | 1 | 3 | 6 |
      | 4 | 0 | 2 | 0 |
      | 5 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |

  Scenario: [19] An empty FOREACH after SET
    Given the club graph
    When executing query: MATCH (n:P) WITH n, n.id AS k SET n.v = k % 2 FOREACH (i IN [] | SET n.v = 0) WITH n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 3 | 9 |
      | 2 | 0 | 2 | 2 |
      | 3 | 1 | 3 | 6 |
      | 4 | 0 | 2 | 0 |
      | 5 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |

  Scenario: [20] UNWIND of COLLECT after SET
    Given the club graph
    When executing query: MATCH (n:P) WITH n, n.id AS k SET n.v = k % 2 WITH n, k UNWIND COLLECT { RETURN n } AS same WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 3 | 9 |
      | 2 | 0 | 2 | 2 |
      | 3 | 1 | 3 | 6 |
      | 4 | 0 | 2 | 0 |
      | 5 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |

  Scenario: [21] SKIP 0 alone after SET
    Given the club graph
    When executing query: MATCH (n:P) WITH n, n.id AS k SET n.v = k % 2 WITH n, k ORDER BY k SKIP 0 OFFSET 0 OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 3 | 9 |
      | 2 | 0 | 2 | 2 |
      | 3 | 1 | 3 | 6 |
      | 4 | 0 | 2 | 0 |
      | 5 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |

  Scenario: [22] WITH * after REMOVE
    Given the club graph
    When executing query: MATCH (n:P:Q) WITH n, n.id AS k REMOVE n:P WITH * OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 0 | 3 |
      | 3 | 2 | 1 | 2 |
    And no side effects

  Scenario: [23] An identity CALL after REMOVE
    Given the club graph
    When executing query: MATCH (n:P:Q) WITH n, n.id AS k REMOVE n:P WITH n, k CALL { WITH n RETURN n AS same } WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 0 | 3 |
      | 3 | 2 | 1 | 2 |
    And no side effects

  Scenario: [24] A constant CALL after REMOVE
    Given the club graph
    When executing query: MATCH (n:P:Q) WITH n, n.id AS k REMOVE n:P WITH n, k CALL () { RETURN 1 AS one } OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 0 | 3 |
      | 3 | 2 | 1 | 2 |
    And no side effects

  Scenario: [25] collect and UNWIND after REMOVE
    Given the club graph
    When executing query: MATCH (n:P:Q) WITH n, n.id AS k REMOVE n:P WITH collect({n: n, k: k}) AS rows UNWIND rows AS row WITH row.n AS n, row.k AS k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 0 | 3 |
      | 3 | 2 | 1 | 2 |
    And no side effects

  Scenario: [26] An empty FOREACH after REMOVE
    Given the club graph
    When executing query: MATCH (n:P:Q) WITH n, n.id AS k REMOVE n:P FOREACH (i IN [] | SET n.v = 0) WITH n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 0 | 3 |
      | 3 | 2 | 1 | 2 |
    And no side effects

  Scenario: [27] UNWIND of COLLECT after REMOVE
    Given the club graph
    When executing query: MATCH (n:P:Q) WITH n, n.id AS k REMOVE n:P WITH n, k UNWIND COLLECT { RETURN n } AS same WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 0 | 3 |
      | 3 | 2 | 1 | 2 |
    And no side effects

  Scenario: [28] SKIP 0 alone after REMOVE
    Given the club graph
    When executing query: MATCH (n:P:Q) WITH n, n.id AS k REMOVE n:P WITH n, k ORDER BY k SKIP 0 OFFSET 0 OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 0 | 3 |
      | 3 | 2 | 1 | 2 |
    And no side effects

  Scenario: [29] WITH * after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[r:K]->() WITH n, r, r.w AS k DELETE r WITH * OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 1 | 0 |
      | 1 | 2 | 2 | 0 |
      | 2 | 1 | 2 | 0 |
      | 3 | 2 | 2 | 0 |
      | null | 2 | 2 | 0 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |

  Scenario: [30] An identity CALL after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[r:K]->() WITH n, r, r.w AS k DELETE r WITH n, k CALL { WITH n RETURN n AS same } WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 1 | 0 |
      | 1 | 2 | 2 | 0 |
      | 2 | 1 | 2 | 0 |
      | 3 | 2 | 2 | 0 |
      | null | 2 | 2 | 0 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |

  Scenario: [31] A constant CALL after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[r:K]->() WITH n, r, r.w AS k DELETE r WITH n, k CALL () { RETURN 1 AS one } OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 1 | 0 |
      | 1 | 2 | 2 | 0 |
      | 2 | 1 | 2 | 0 |
      | 3 | 2 | 2 | 0 |
      | null | 2 | 2 | 0 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |

  Scenario: [32] collect and UNWIND after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[r:K]->() WITH n, r, r.w AS k DELETE r WITH collect({n: n, k: k}) AS rows UNWIND rows AS row WITH row.n AS n, row.k AS k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 1 | 0 |
      | 1 | 2 | 2 | 0 |
      | 2 | 1 | 2 | 0 |
      | 3 | 2 | 2 | 0 |
      | null | 2 | 2 | 0 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |

  Scenario: [33] An empty FOREACH after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[r:K]->() WITH n, r, r.w AS k DELETE r FOREACH (i IN [] | SET n.v = 0) WITH n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 1 | 0 |
      | 1 | 2 | 2 | 0 |
      | 2 | 1 | 2 | 0 |
      | 3 | 2 | 2 | 0 |
      | null | 2 | 2 | 0 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |

  Scenario: [34] UNWIND of COLLECT after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[r:K]->() WITH n, r, r.w AS k DELETE r WITH n, k UNWIND COLLECT { RETURN n } AS same WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 1 | 0 |
      | 1 | 2 | 2 | 0 |
      | 2 | 1 | 2 | 0 |
      | 3 | 2 | 2 | 0 |
      | null | 2 | 2 | 0 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |

  Scenario: [35] SKIP 0 alone after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[r:K]->() WITH n, r, r.w AS k DELETE r WITH n, k ORDER BY k SKIP 0 OFFSET 0 OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 1 | 1 | 1 | 0 |
      | 1 | 2 | 2 | 0 |
      | 2 | 1 | 2 | 0 |
      | 3 | 2 | 2 | 0 |
      | null | 2 | 2 | 0 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |

  Scenario: [36] WITH * after FOREACH
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k FOREACH (i IN [1, 2] | CREATE (n)-[:K]->(:P {v: i})) WITH * OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | null | 0 | 2 |
      | 7 | 2 | 4 | 8 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |

  Scenario: [37] An identity CALL after FOREACH
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k FOREACH (i IN [1, 2] | CREATE (n)-[:K]->(:P {v: i})) WITH n, k CALL { WITH n RETURN n AS same } WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | null | 0 | 2 |
      | 7 | 2 | 4 | 8 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |

  Scenario: [38] A constant CALL after FOREACH
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k FOREACH (i IN [1, 2] | CREATE (n)-[:K]->(:P {v: i})) WITH n, k CALL () { RETURN 1 AS one } OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | null | 0 | 2 |
      | 7 | 2 | 4 | 8 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |

  Scenario: [39] collect and UNWIND after FOREACH
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k FOREACH (i IN [1, 2] | CREATE (n)-[:K]->(:P {v: i})) WITH collect({n: n, k: k}) AS rows UNWIND rows AS row WITH row.n AS n, row.k AS k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | null | 0 | 2 |
      | 7 | 2 | 4 | 8 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |

  Scenario: [40] An empty FOREACH after FOREACH
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k FOREACH (i IN [1, 2] | CREATE (n)-[:K]->(:P {v: i})) FOREACH (i IN [] | SET n.v = 0) WITH n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | null | 0 | 2 |
      | 7 | 2 | 4 | 8 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |

  Scenario: [41] UNWIND of COLLECT after FOREACH
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k FOREACH (i IN [1, 2] | CREATE (n)-[:K]->(:P {v: i})) WITH n, k UNWIND COLLECT { RETURN n } AS same WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | null | 0 | 2 |
      | 7 | 2 | 4 | 8 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |

  Scenario: [42] SKIP 0 alone after FOREACH
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k FOREACH (i IN [1, 2] | CREATE (n)-[:K]->(:P {v: i})) WITH n, k ORDER BY k SKIP 0 OFFSET 0 OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | null | 0 | 2 |
      | 7 | 2 | 4 | 8 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |

  Scenario: [43] WITH * after a subquery that writes
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k CALL (n) { SET n:P, n.v = 1 } WITH * OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | 1 | 3 | 0 |
      | 7 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |

  Scenario: [44] An identity CALL after a subquery that writes
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k CALL (n) { SET n:P, n.v = 1 } WITH n, k CALL { WITH n RETURN n AS same } WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | 1 | 3 | 0 |
      | 7 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |

  Scenario: [45] A constant CALL after a subquery that writes
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k CALL (n) { SET n:P, n.v = 1 } WITH n, k CALL () { RETURN 1 AS one } OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | 1 | 3 | 0 |
      | 7 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |

  Scenario: [46] collect and UNWIND after a subquery that writes
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k CALL (n) { SET n:P, n.v = 1 } WITH collect({n: n, k: k}) AS rows UNWIND rows AS row WITH row.n AS n, row.k AS k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | 1 | 3 | 0 |
      | 7 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |

  Scenario: [47] An empty FOREACH after a subquery that writes
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k CALL (n) { SET n:P, n.v = 1 } FOREACH (i IN [] | SET n.v = 0) WITH n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | 1 | 3 | 0 |
      | 7 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |

  Scenario: [48] UNWIND of COLLECT after a subquery that writes
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k CALL (n) { SET n:P, n.v = 1 } WITH n, k UNWIND COLLECT { RETURN n } AS same WITH same AS n, k OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | 1 | 3 | 0 |
      | 7 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |

  Scenario: [49] SKIP 0 alone after a subquery that writes
    Given the club graph
    When executing query: MATCH (n:C) WITH n, n.id AS k CALL (n) { SET n:P, n.v = 1 } WITH n, k ORDER BY k SKIP 0 OFFSET 0 OPTIONAL MATCH (m:P {v: n.v}) RETURN k, n.v AS v, count(m) AS alike, sum(COUNT { (n)-[:K]->() }) AS links
    Then the result should be, in any order:
      | k | v | alike | links |
      | 6 | 1 | 3 | 0 |
      | 7 | 1 | 3 | 0 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |

  Scenario: [50] A read does not see what a later FOREACH wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n:P {v: 2}) FOREACH (j IN [1] | CREATE (:P {v: 2})) RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 2 |
      | 2 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +properties | 4 |

  Scenario: [51] A read does not see what a later FOREACH wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n:P {v: 2}) FOREACH (j IN [1] | SET n.v = 9) RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 2 |
      | 2 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |

  Scenario: [52] A read does not see what a later FOREACH wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n:Q) FOREACH (j IN [1] | REMOVE n:Q) RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 3 |
      | 2 | 3 |
    And the side effects should be:
      | -labels | 1 |

  Scenario: [53] A read does not see what a later FOREACH wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n {id: 2})-[r:K]->(m) FOREACH (j IN [1] | CREATE (n)-[:K]->(m)) RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 1 |
      | 2 | 1 |
    And the side effects should be:
      | +relationships | 2 |

  Scenario: [54] A read does not see what a later FOREACH wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n)-[r:L]->() FOREACH (j IN [1] | DELETE r) RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 4 |
      | 2 | 4 |
    And the side effects should be:
      | -relationships | 4 |
      | -properties | 2 |

  Scenario: [55] A read does not see what a later FOREACH wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n:C) WHERE NOT EXISTS { (n)-[:MADE]->() } FOREACH (j IN [1] | CREATE (n)-[:MADE]->(:T)) RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 2 |
      | 2 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |

  Scenario: [56] A read does not see what a later subquery wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n:P {v: 2}) CALL { WITH * CREATE (:P {v: 2}) } RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 2 |
      | 2 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +properties | 4 |

  Scenario: [57] A read does not see what a later subquery wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n:P {v: 2}) CALL { WITH * SET n.v = 9 } RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 2 |
      | 2 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |

  Scenario: [58] A read does not see what a later subquery wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n:Q) CALL { WITH * REMOVE n:Q } RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 3 |
      | 2 | 3 |
    And the side effects should be:
      | -labels | 1 |

  Scenario: [59] A read does not see what a later subquery wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n {id: 2})-[r:K]->(m) CALL { WITH * CREATE (n)-[:K]->(m) } RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 1 |
      | 2 | 1 |
    And the side effects should be:
      | +relationships | 2 |

  Scenario: [60] A read does not see what a later subquery wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n)-[r:L]->() CALL { WITH * DELETE r } RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 4 |
      | 2 | 4 |
    And the side effects should be:
      | -relationships | 4 |
      | -properties | 2 |

  Scenario: [61] A read does not see what a later subquery wrote for an earlier row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i MATCH (n:C) WHERE NOT EXISTS { (n)-[:MADE]->() } CALL { WITH * CREATE (n)-[:MADE]->(:T) } RETURN i, count(*) AS c
    Then the result should be, in any order:
      | i | c |
      | 1 | 2 |
      | 2 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |

  Scenario: [62] A read sees what an earlier FOREACH wrote for every row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i FOREACH (j IN [1] | CREATE (:P {v: i})) WITH i MATCH (m:P) RETURN i, count(m) AS c, sum(m.v * coalesce(m.id, 1)) AS s
    Then the result should be, in any order:
      | i | c | s |
      | 1 | 7 | 29 |
      | 2 | 7 | 29 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 2 |

  Scenario: [63] A read sees what an earlier FOREACH wrote for every row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i FOREACH (j IN [1] | MERGE (n:P {id: i}) SET n.v = 3 - i) WITH i MATCH (m:P) RETURN i, count(m) AS c, sum(m.v * coalesce(m.id, 1)) AS s
    Then the result should be, in any order:
      | i | c | s |
      | 1 | 5 | 25 |
      | 2 | 5 | 25 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |

  Scenario: [64] A read sees what an earlier subquery wrote for every row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i CALL { WITH * CREATE (:P {v: i}) } WITH i MATCH (m:P) RETURN i, count(m) AS c, sum(m.v * coalesce(m.id, 1)) AS s
    Then the result should be, in any order:
      | i | c | s |
      | 1 | 7 | 29 |
      | 2 | 7 | 29 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 2 |

  Scenario: [65] A read sees what an earlier subquery wrote for every row
    Given the club graph
    When executing query: UNWIND [1, 2] AS i CALL { WITH * MERGE (n:P {id: i}) SET n.v = 3 - i } WITH i MATCH (m:P) RETURN i, count(m) AS c, sum(m.v * coalesce(m.id, 1)) AS s
    Then the result should be, in any order:
      | i | c | s |
      | 1 | 5 | 25 |
      | 2 | 5 | 25 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
