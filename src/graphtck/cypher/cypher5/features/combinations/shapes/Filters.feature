# Written by scripts/make_combinations.py. The next new case is [66].
Feature: Filters that must stay in place

  Scenario: [1] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE a.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | 3 |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE a.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 3 |
      | 5 | 4 |
      | 6 | null |

  Scenario: [2] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
      | 3 | 3 |

  Scenario: [3] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE r.w = 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE r.w = 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 3 |
      | 5 | 4 |

  Scenario: [4] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE a:A RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE a:A RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 4 | null |
      | 6 | null |

  Scenario: [5] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE b:A RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE b:A RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 5 | 4 |

  Scenario: [6] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE a.v < b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE a.v < b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |

  Scenario: [7] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE a.v > 1 AND b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE a.v > 1 AND b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 3 |

  Scenario: [8] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE a.v > 2 OR b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE a.v > 2 OR b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
      | 3 | 3 |
      | 5 | 4 |
      | 6 | null |

  Scenario: [9] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE b IS NULL RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE b IS NULL RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | null |
      | 6 | null |

  Scenario: [10] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE b.v IS NULL RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE b.v IS NULL RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |

  Scenario: [11] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE coalesce(b.v, 0) < 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE coalesce(b.v, 0) < 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 4 | null |
      | 5 | 4 |
      | 6 | null |

  Scenario: [12] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE false RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE false RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |

  Scenario: [13] A filter after OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WHERE null RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH * WHERE null RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |

  Scenario: [14] A filter after a page
    Given the knot graph
    When executing query: MATCH (n) WITH n ORDER BY n.k LIMIT 3 WHERE n.k % 2 = 0 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
    And no side effects
    When executing control query: MATCH (n) WITH n ORDER BY n.k LIMIT 3 WITH n WHERE n.v > 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WITH n ORDER BY n.k LIMIT 3 MATCH (n:B) RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WITH n ORDER BY n.k LIMIT 3 MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WITH n ORDER BY n.k LIMIT 3 MATCH (n)-[:T]->() RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WITH n ORDER BY n.k LIMIT 3 MATCH (n) WHERE n.v < 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |

  Scenario: [15] A filter after a page
    Given the knot graph
    When executing query: MATCH (n) WITH n ORDER BY n.k SKIP 2 WHERE n.k % 2 = 0 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 4 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WITH n ORDER BY n.k SKIP 2 WITH n WHERE n.v > 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WITH n ORDER BY n.k SKIP 2 MATCH (n:B) RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 3 |
      | 6 |
    When executing control query: MATCH (n) WITH n ORDER BY n.k SKIP 2 MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 3 |
    When executing control query: MATCH (n) WITH n ORDER BY n.k SKIP 2 MATCH (n)-[:T]->() RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 3 |
      | 5 |
    When executing control query: MATCH (n) WITH n ORDER BY n.k SKIP 2 MATCH (n) WHERE n.v < 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 3 |

  Scenario: [16] A filter after groups
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS v, count(*) AS c WHERE c > 2 RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 2 | 4 |
    And no side effects
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, count(*) AS c WHERE v > 1 RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 2 | 4 |
      | 3 | 1 |
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, count(*) AS c WHERE v > 2 OR c > 2 RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 2 | 4 |
      | 3 | 1 |
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, count(*) AS c WHERE v IS NULL RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | null | 1 |
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, count(*) AS c WHERE c > v RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 1 | 2 |
      | 2 | 4 |

  Scenario: [17] A filter after groups
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS v, max(b.k) AS c WHERE c > 2 RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 1 | 5 |
      | 2 | 3 |
      | 3 | 4 |
    And no side effects
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, max(b.k) AS c WHERE v > 1 RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 2 | 3 |
      | 3 | 4 |
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, max(b.k) AS c WHERE v > 2 OR c > 2 RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 1 | 5 |
      | 2 | 3 |
      | 3 | 4 |
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, max(b.k) AS c WHERE v IS NULL RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | null | 2 |
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, max(b.k) AS c WHERE c > v RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 1 | 5 |
      | 2 | 3 |
      | 3 | 4 |

  Scenario: [18] A filter after groups
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS v, min(b.k) AS c WHERE c > 2 RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 1 | 3 |
      | 3 | 4 |
    And no side effects
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, min(b.k) AS c WHERE v > 1 RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 2 | 1 |
      | 3 | 4 |
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, min(b.k) AS c WHERE v > 2 OR c > 2 RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 1 | 3 |
      | 3 | 4 |
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, min(b.k) AS c WHERE v IS NULL RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | null | 2 |
    When executing control query: MATCH (a)-->(b) WITH a.v AS v, min(b.k) AS c WHERE c > v RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 1 | 3 |
      | 3 | 4 |

  Scenario: [19] A filter on a name that is taken over
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS x WITH 4 - x AS x WHERE x > 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 3 |
    And no side effects
    When executing control query: UNWIND [1, 2, 3] AS x WITH 4 - x AS x WHERE x < 1 RETURN x
    Then the result should be, in any order:
      | x |

  Scenario: [20] A filter on a name that is taken over
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS x WITH sum(x) AS x WHERE x > 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 6 |
    And no side effects
    When executing control query: UNWIND [1, 2, 3] AS x WITH sum(x) AS x WHERE x < 1 RETURN x
    Then the result should be, in any order:
      | x |

  Scenario: [21] A filter on a name that is taken over
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS x WITH x AS y, -x AS x WHERE x > 2 RETURN x
    Then the result should be, in any order:
      | x |
    And no side effects
    When executing control query: UNWIND [1, 2, 3] AS x WITH x AS y, -x AS x WHERE x < 1 RETURN x
    Then the result should be, in any order:
      | x |
      | -1 |
      | -2 |
      | -3 |

  Scenario: [22] A filter on a name that is taken over
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS x WITH DISTINCT x / 2 AS x WHERE x > 2 RETURN x
    Then the result should be, in any order:
      | x |
    And no side effects
    When executing control query: UNWIND [1, 2, 3] AS x WITH DISTINCT x / 2 AS x WHERE x < 1 RETURN x
    Then the result should be, in any order:
      | x |
      | 0 |

  Scenario: [23] A filter on what the projection drops
    Given the knot graph
    When executing query: MATCH (n) WITH n.k AS k WHERE n.v > 1 RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [24] A filter on what the projection drops
    Given the knot graph
    When executing query: MATCH (n) WITH n.k % 2 AS k WHERE n.v > 1 RETURN k
    Then the result should be, in any order:
      | k |
      | 0 |
      | 1 |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [25] A filter that fits no row
    Given the knot graph
    When executing query: MATCH (n) WHERE false RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n) WHERE false RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (n) WHERE false RETURN n, count(*)
    Then the result should be, in any order:
      | n | count(*) |

  Scenario: [26] A filter that fits no row
    Given the knot graph
    When executing query: MATCH (n) WITH n WHERE 1 = 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n) WITH n WHERE 1 = 2 RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (n) WITH n WHERE 1 = 2 RETURN n, count(*)
    Then the result should be, in any order:
      | n | count(*) |

  Scenario: [27] A filter that fits no row
    Given the knot graph
    When executing query: MATCH (n) WITH count(*) AS n WHERE false RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n) WITH count(*) AS n WHERE false RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (n) WITH count(*) AS n WHERE false RETURN n, count(*)
    Then the result should be, in any order:
      | n | count(*) |

  Scenario: [28] A filter that fits no row
    Given the knot graph
    And parameters are:
      | nothing | null |
    When executing query: MATCH (n) WITH n WHERE $nothing RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n) WITH n WHERE $nothing RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (n) WITH n WHERE $nothing RETURN n, count(*)
    Then the result should be, in any order:
      | n | count(*) |

  Scenario: [29] A filter that fits no row
    Given the knot graph
    When executing query: MATCH (n) WHERE n.v > 2 AND n.v < 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n) WHERE n.v > 2 AND n.v < 2 RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (n) WHERE n.v > 2 AND n.v < 2 RETURN n, count(*)
    Then the result should be, in any order:
      | n | count(*) |

  Scenario: [30] A later filter on an earlier node
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (b:B) WHERE a.v = 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 6 |
    And no side effects
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a.v = 2 OR b.v = 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 6 |
      | 2 | 3 |
      | 4 | 3 |
      | 6 | 3 |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE NOT (a.v = 2 AND b.v = 2) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 6 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 6 |
      | 4 | 2 |
      | 4 | 6 |
      | 6 | 2 |
      | 6 | 3 |
      | 6 | 6 |
    When executing control query: MATCH (a:A) MATCH (b:B) WHERE a <> b RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 6 |
      | 2 | 3 |
      | 2 | 6 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 6 |
      | 6 | 2 |
      | 6 | 3 |

  Scenario: [31] A later filter on an earlier node
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (a)-->(b) WHERE a.v = 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects
    When executing control query: MATCH (a:A) MATCH (a)-->(b) WHERE a.v = 2 OR b.v = 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
    When executing control query: MATCH (a:A) MATCH (a)-->(b) WHERE NOT (a.v = 2 AND b.v = 2) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 5 |
      | 4 | 2 |
    When executing control query: MATCH (a:A) MATCH (a)-->(b) WHERE a <> b RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 5 |
      | 4 | 2 |

  Scenario: [32] A later filter on an earlier node
    Given the knot graph
    When executing query: MATCH (a:A) UNWIND [1] AS x MATCH (a)-[*1..2]->(b) WHERE a.v = 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 5 |
      | 1 | 5 |
    And no side effects
    When executing control query: MATCH (a:A) UNWIND [1] AS x MATCH (a)-[*1..2]->(b) WHERE a.v = 2 OR b.v = 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 3 |
      | 2 | 3 |
      | 4 | 3 |
    When executing control query: MATCH (a:A) UNWIND [1] AS x MATCH (a)-[*1..2]->(b) WHERE NOT (a.v = 2 AND b.v = 2) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 3 |
      | 2 | 3 |
      | 2 | 4 |
      | 2 | 5 |
      | 4 | 2 |
      | 4 | 5 |
    When executing control query: MATCH (a:A) UNWIND [1] AS x MATCH (a)-[*1..2]->(b) WHERE a <> b RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 3 |
      | 2 | 3 |
      | 2 | 4 |
      | 2 | 5 |
      | 4 | 2 |
      | 4 | 3 |
      | 4 | 5 |

  Scenario: [33] A filter that guards a division
    Given an empty graph
    When executing query: UNWIND [0, 2, 3] AS x WITH x WHERE x <> 0 RETURN 6 / x AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [34] A filter that guards a division
    Given an empty graph
    When executing query: UNWIND [0, 2, 3] AS x RETURN CASE WHEN x = 0 THEN 0 ELSE 6 / x END AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [35] A filter that guards a division
    Given an empty graph
    When executing query: UNWIND [0, 2, 3] AS x RETURN CASE x WHEN 0 THEN 0 ELSE 6 % x END AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 0 |
      | 0 |
    And no side effects

  Scenario: [36] A filter that guards a division
    Given an empty graph
    When executing query: UNWIND [0, 2, 3] AS x RETURN [e IN [x] WHERE e > 0 | 6 / e] AS c
    Then the result should be, in any order:
      | c |
      | [2] |
      | [3] |
      | [] |
    And no side effects

  Scenario: [37] A filter that guards a division
    Given an empty graph
    When executing query: UNWIND [0, 2, 3] AS x WITH x ORDER BY x SKIP 1 RETURN 6 / x AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [38] Two bounds on one property
    Given the knot graph
    When executing query: MATCH (n) WHERE n.v > 1 AND n.v >= 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE n.v >= 2 AND n.v > 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.v <= 2 AND n.v < 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
    When executing control query: MATCH (n) WHERE n.v >= 2 AND n.v <= 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v > 1 AND 3 > n.v RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v < 2 OR n.v >= 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.v > 1.5 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.v <= 2.5 AND n.v > 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v = 2 AND n.v = 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.v = 2 AND n.v = 2.0 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v > 1 AND n.v <> 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.v > 1 AND n.k < 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |

  Scenario: [39] Two bounds on one property
    Given the knot graph
    When executing query: MATCH (n:A) WHERE n.v > 1 AND n.v >= 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE n.v >= 2 AND n.v > 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n.v <= 2 AND n.v < 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
    When executing control query: MATCH (n:A) WHERE n.v >= 2 AND n.v <= 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v > 1 AND 3 > n.v RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v < 2 OR n.v >= 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n.v > 1.5 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n.v <= 2.5 AND n.v > 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v = 2 AND n.v = 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n:A) WHERE n.v = 2 AND n.v = 2.0 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v > 1 AND n.v <> 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n.v > 1 AND n.k < 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |

  Scenario: [40] A look-up by a value
    Given the knot graph
    And parameters are:
      | float | 2.0 |
      | nothing | null |
      | key | 'v' |
    When executing query: MATCH (n) WHERE n.v = 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE 2 = n.v RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v = 2.0 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v = $float RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v = '2' RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.v = null RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.v = $nothing RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.v = [2] RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.v <> 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.v <> '2' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.v = n.k RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.v = n.v RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n[$key] = 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v + 1 = 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE -n.v < -1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.v * -1 > -2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
    When executing control query: MATCH (n) WHERE n.v / 2 = 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |

  Scenario: [41] A look-up by a value
    Given the knot graph
    And parameters are:
      | float | 2.0 |
      | nothing | null |
      | key | 'v' |
    When executing query: MATCH (n:A) WHERE n.v = 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE 2 = n.v RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v = 2.0 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v = $float RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v = '2' RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n:A) WHERE n.v = null RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n:A) WHERE n.v = $nothing RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n:A) WHERE n.v = [2] RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n:A) WHERE n.v <> 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n.v <> '2' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n.v = n.k RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n:A) WHERE n.v = n.v RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n[$key] = 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v + 1 = 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE -n.v < -1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n.v * -1 > -2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
    When executing control query: MATCH (n:A) WHERE n.v / 2 = 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 6 |

  Scenario: [42] A look-up by several values
    Given the knot graph
    And parameters are:
      | list | [3, 1] |
      | nothing | null |
    When executing query: MATCH (n) WHERE n.v IN [2, 2] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE n.v IN [2, 2.0, 3] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.v IN [] RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE NOT n.v IN [] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.v IN [null, 1] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
    When executing control query: MATCH (n) WHERE NOT n.v IN [null, 1] RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE NOT n.v IN $list RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v IN $nothing RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.v IN [n.k, 1] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
    When executing control query: MATCH (n) WHERE 2 IN [n.v, n.k] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v = 2 OR n.v = 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v = 2 OR n.k = 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v IN [1, 2] AND n.v IN [2, 3] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.v IN range(3, 1, -2) RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
      | 5 |
      | 6 |

  Scenario: [43] A look-up by several values
    Given the knot graph
    And parameters are:
      | list | [3, 1] |
      | nothing | null |
    When executing query: MATCH (n:A) WHERE n.v IN [2, 2] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE n.v IN [2, 2.0, 3] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n.v IN [] RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n:A) WHERE NOT n.v IN [] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n.v IN [null, 1] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
    When executing control query: MATCH (n:A) WHERE NOT n.v IN [null, 1] RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n:A) WHERE NOT n.v IN $list RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v IN $nothing RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n:A) WHERE n.v IN [n.k, 1] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
    When executing control query: MATCH (n:A) WHERE 2 IN [n.v, n.k] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:A) WHERE n.v = 2 OR n.v = 2 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v = 2 OR n.k = 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v IN [1, 2] AND n.v IN [2, 3] RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) WHERE n.v IN range(3, 1, -2) RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
      | 6 |

  Scenario: [44] A look-up by a prefix
    Given the knot graph
    When executing query: MATCH (n) WHERE n.s STARTS WITH '' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE n.s STARTS WITH 'ab' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.s STARTS WITH 'B' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 5 |
    When executing control query: MATCH (n) WHERE 'abab' STARTS WITH n.s RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) WHERE n.s STARTS WITH null RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.v STARTS WITH '2' RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.s CONTAINS '.' RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.s CONTAINS '%' RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.s ENDS WITH '_' RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE n.s ENDS WITH '' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.s CONTAINS '' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.s < 'a' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 5 |
    When executing control query: MATCH (n) WHERE n.s >= 'ab' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n) WHERE n.s > 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |

  Scenario: [45] A look-up by a prefix
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT n.s STARTS WITH '' RETURN n.k
    Then the result should be, in any order:
      | n.k |
    And no side effects
    When executing control query: MATCH (n) WHERE NOT n.s STARTS WITH 'ab' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT n.s STARTS WITH 'B' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT 'abab' STARTS WITH n.s RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT n.s STARTS WITH null RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE NOT n.v STARTS WITH '2' RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE NOT n.s CONTAINS '.' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT n.s CONTAINS '%' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT n.s ENDS WITH '_' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT n.s ENDS WITH '' RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE NOT n.s CONTAINS '' RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n) WHERE NOT n.s < 'a' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT n.s >= 'ab' RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 5 |
    When executing control query: MATCH (n) WHERE NOT n.s > 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |

  Scenario: [46] A look-up by labels
    Given the knot graph
    When executing query: MATCH (n) WHERE n:A OR n:B RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WHERE n:A AND n:B RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n) WHERE n:A XOR n:B RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n) WHERE NOT n:A:B RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n) WHERE n:B OR n.v = 3 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE n:Absent OR n:B RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n) WHERE NOT n:Absent RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n) WHERE 'B' IN labels(n) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n) WHERE size(labels(n)) = 0 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 5 |
    When executing control query: MATCH (n) WHERE labels(n) = ['A'] RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 4 |

  Scenario: [47] A look-up by labels
    Given the knot graph
    When executing query: MATCH (n:A) WHERE n:A OR n:B RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 4 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE n:A AND n:B RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n:A XOR n:B RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 4 |
    When executing control query: MATCH (n:A) WHERE NOT n:A:B RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 4 |
    When executing control query: MATCH (n:A) WHERE n:B OR n.v = 3 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE n:Absent OR n:B RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE NOT n:Absent RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE 'B' IN labels(n) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:A) WHERE size(labels(n)) = 0 RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
    When executing control query: MATCH (n:A) WHERE labels(n) = ['A'] RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 4 |

  Scenario: [48] A look-up by type
    Given the knot graph
    When executing query: MATCH (a)-[r]->(b) WHERE type(r) = 'T' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 5 | 4 |
    And no side effects
    When executing control query: MATCH (a)-[r]->(b) WHERE type(r) <> 'T' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 5 |
      | 3 | 1 |
      | 4 | 2 |
    When executing control query: MATCH (a)-[r]->(b) WHERE type(r) IN ['V', 'U', 'V'] RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 5 |
      | 3 | 1 |
      | 4 | 2 |
    When executing control query: MATCH (a)-[r]->(b) WHERE type(r) = 'U' OR r.w = 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
      | 4 | 2 |
    When executing control query: MATCH (a)-[r]->(b) WHERE type(r) = 't' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |

  Scenario: [49] A look-up by type
    Given the knot graph
    When executing query: MATCH (a)-[r:T|U]->(b) WHERE type(r) = 'T' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 5 | 4 |
    And no side effects
    When executing control query: MATCH (a)-[r:T|U]->(b) WHERE type(r) <> 'T' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 4 | 2 |
    When executing control query: MATCH (a)-[r:T|U]->(b) WHERE type(r) IN ['V', 'U', 'V'] RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 4 | 2 |
    When executing control query: MATCH (a)-[r:T|U]->(b) WHERE type(r) = 'U' OR r.w = 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
      | 4 | 2 |
    When executing control query: MATCH (a)-[r:T|U]->(b) WHERE type(r) = 't' RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |

  Scenario: [50] A look-up by id
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, id(a) AS i MATCH (b) WHERE id(b) = i RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 2 | 2 |
      | 4 | 4 |
      | 6 | 6 |
    And no side effects

  Scenario: [51] A look-up by id
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, id(a) AS i MATCH (b:B) WHERE id(b) = i RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 6 | 6 |
    And no side effects

  Scenario: [52] A look-up by id
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, id(a) AS i MATCH (b) WHERE id(b) IN [i, i] RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 2 | 2 |
      | 4 | 4 |
      | 6 | 6 |
    And no side effects

  Scenario: [53] A look-up by id
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, id(a) AS i MATCH (b {v: 2}) WHERE i = id(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
    And no side effects

  Scenario: [54] A look-up by id
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, id(a) AS i MATCH (b) WHERE id(b) = null RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [55] A look-up by id
    Given the knot graph
    When executing query: MATCH (a:A) WITH a, id(a) AS i MATCH (b)-->() WHERE id(b) = i RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 2 |
      | 4 | 4 |
    And no side effects

  Scenario: [56] A look-up by a relationship's id
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() WITH id(r) AS i MATCH (a)-[q]->(b) WHERE id(q) = i RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 5 | 4 |
    And no side effects

  Scenario: [57] A look-up by a relationship's id
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() WITH id(r) AS i MATCH (a)<-[q]-(b) WHERE id(q) = i RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | 5 |
    And no side effects

  Scenario: [58] A look-up by a relationship's id
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() WITH id(r) AS i MATCH (a)-[q]-(b) WHERE id(q) = i RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | 5 |
      | 5 | 4 |
    And no side effects

  Scenario: [59] A look-up by a relationship's id
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() WITH id(r) AS i MATCH (a)-[q:U]->(b) WHERE id(q) = i RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
    And no side effects

  Scenario: [60] Properties in the pattern and in WHERE
    Given the knot graph
    When executing query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n {v: 2}) WHERE n.v = 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n {v: 2}) WHERE n.k > 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 3 |
    When executing control query: MATCH (n {v: 2}) MATCH (n {v: 3}) RETURN n.k
    Then the result should be, in any order:
      | n.k |

  Scenario: [61] Properties in the pattern and in WHERE
    Given the knot graph
    When executing query: MATCH (n {v: 2.0}) RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n {v: 2.0}) WHERE n.v = 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n {v: 2.0}) WHERE n.k > 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 3 |
    When executing control query: MATCH (n {v: 2.0}) MATCH (n {v: 3}) RETURN n.k
    Then the result should be, in any order:
      | n.k |

  Scenario: [62] Properties in the pattern and in WHERE
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n {v: $two}) RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n {v: $two}) WHERE n.v = 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n {v: $two}) WHERE n.k > 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 3 |
    When executing control query: MATCH (n {v: $two}) MATCH (n {v: 3}) RETURN n.k
    Then the result should be, in any order:
      | n.k |

  Scenario: [63] Properties in the pattern and in WHERE
    Given the knot graph
    When executing query: MATCH (n {v: 1 + 1}) RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 1 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n {v: 1 + 1}) WHERE n.v = 3 RETURN n.k
    Then the result should be, in any order:
      | n.k |
    When executing control query: MATCH (n {v: 1 + 1}) WHERE n.k > 1 RETURN n.k
    Then the result should be, in any order:
      | n.k |
      | 3 |
    When executing control query: MATCH (n {v: 1 + 1}) MATCH (n {v: 3}) RETURN n.k
    Then the result should be, in any order:
      | n.k |

  Scenario: [64] A filter on all of a path
    Given the knot graph
    When executing query: MATCH p = (a)-[l:T*1..3]->(b) WHERE all(e IN l WHERE e.w = 1) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 5 |
      | 2 | 1 | 3 |
      | 5 | 1 | 4 |
    And no side effects
    When executing control query: MATCH p = (a)-[l:T*1..3]->(b) WHERE any(e IN l WHERE e.w = 2) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 11 |
      | 2 | 1 | 3 |
      | 3 | 1 | 3 |
    When executing control query: MATCH p = (a)-[l:T*1..3]->(b) WHERE none(e IN relationships(p) WHERE e.w = 2) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 5 |
      | 2 | 1 | 3 |
      | 5 | 1 | 4 |
    When executing control query: MATCH p = (a)-[l:T*1..3]->(b) WHERE all(e IN nodes(p) WHERE e.v < 3) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 6 | 16 |
      | 2 | 2 | 6 |
      | 3 | 1 | 3 |
    When executing control query: MATCH p = (a)-[l:T*1..3]->(b) WHERE none(e IN nodes(p) WHERE e.v = 1) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 3 | 1 | 3 |
    When executing control query: MATCH p = (a)-[l:T*1..3]->(b) WHERE single(e IN nodes(p) WHERE e:A) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 2 | 6 |
      | 5 | 1 | 4 |
    When executing control query: MATCH p = (a)-[l:T*1..3]->(b) WHERE NOT all(e IN nodes(p) WHERE e:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 6 | 16 |
      | 5 | 1 | 4 |
    When executing control query: MATCH p = (a)-[l:T*1..3]->(b) WHERE all(e IN tail(nodes(p)) WHERE e.v <= b.v) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 6 | 16 |
      | 2 | 2 | 6 |
      | 3 | 1 | 3 |
    When executing control query: MATCH p = (a)-[l:T*1..3]->(b) WHERE length(p) = 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 6 |
      | 2 | 1 | 3 |
    When executing control query: MATCH p = (a)-[l:T*1..3]->(b) WHERE size(l) < 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 1 | 3 |
      | 3 | 1 | 3 |
      | 5 | 1 | 4 |
    When executing control query: MATCH p = (a)-[l:T*1..3]->(b) WHERE last(l).w = 1 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 8 |
      | 2 | 1 | 3 |
      | 5 | 1 | 4 |

  Scenario: [65] A filter on all of a path
    Given the knot graph
    When executing query: MATCH p = (a)-[l:T*0..2]->(b) WHERE all(e IN l WHERE e.w = 1) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 6 |
      | 2 | 2 | 5 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 2 | 9 |
      | 6 | 1 | 6 |
    And no side effects
    When executing control query: MATCH p = (a)-[l:T*0..2]->(b) WHERE any(e IN l WHERE e.w = 2) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 5 |
      | 2 | 1 | 3 |
      | 3 | 1 | 3 |
    When executing control query: MATCH p = (a)-[l:T*0..2]->(b) WHERE none(e IN relationships(p) WHERE e.w = 2) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 6 |
      | 2 | 2 | 5 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 2 | 9 |
      | 6 | 1 | 6 |
    When executing control query: MATCH p = (a)-[l:T*0..2]->(b) WHERE all(e IN nodes(p) WHERE e.v < 3) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 5 | 11 |
      | 2 | 3 | 8 |
      | 3 | 2 | 6 |
    When executing control query: MATCH p = (a)-[l:T*0..2]->(b) WHERE none(e IN nodes(p) WHERE e.v = 1) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 1 |
      | 3 | 2 | 6 |
      | 5 | 1 | 5 |
      | 6 | 1 | 6 |
    When executing control query: MATCH p = (a)-[l:T*0..2]->(b) WHERE single(e IN nodes(p) WHERE e:A) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 1 |
      | 2 | 3 | 8 |
      | 4 | 1 | 4 |
      | 5 | 1 | 4 |
      | 6 | 1 | 6 |
    When executing control query: MATCH p = (a)-[l:T*0..2]->(b) WHERE NOT all(e IN nodes(p) WHERE e:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 5 | 11 |
      | 4 | 1 | 4 |
      | 5 | 2 | 9 |
    When executing control query: MATCH p = (a)-[l:T*0..2]->(b) WHERE all(e IN tail(nodes(p)) WHERE e.v <= b.v) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 5 | 11 |
      | 2 | 3 | 8 |
      | 3 | 2 | 6 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
      | 6 | 1 | 6 |
    When executing control query: MATCH p = (a)-[l:T*0..2]->(b) WHERE length(p) = 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 6 |
      | 2 | 1 | 3 |
    When executing control query: MATCH p = (a)-[l:T*0..2]->(b) WHERE size(l) < 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 5 |
      | 2 | 2 | 5 |
      | 3 | 2 | 6 |
      | 4 | 1 | 4 |
      | 5 | 2 | 9 |
      | 6 | 1 | 6 |
    When executing control query: MATCH p = (a)-[l:T*0..2]->(b) WHERE last(l).w = 1 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 8 |
      | 2 | 1 | 3 |
      | 5 | 1 | 4 |
