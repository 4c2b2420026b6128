# Written by scripts/make_combinations.py. The next new case is [84].
Feature: Writes before and after a limit

  Scenario: [1] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {v: n.k}) RETURN 1 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [2] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {v: n.k}) RETURN 1 AS c LIMIT 1
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [3] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {v: n.k}) RETURN 1 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [4] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {v: n.k}) WITH 1 AS c LIMIT 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [5] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {v: n.k}) RETURN DISTINCT 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [6] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n.z = 1 RETURN 1 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [7] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n.z = 1 RETURN 1 AS c LIMIT 1
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [8] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n.z = 1 RETURN 1 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [9] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n.z = 1 WITH 1 AS c LIMIT 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [10] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n.z = 1 RETURN DISTINCT 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [11] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N RETURN 1 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [12] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N RETURN 1 AS c LIMIT 1
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [13] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N RETURN 1 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [14] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N WITH 1 AS c LIMIT 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [15] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N RETURN DISTINCT 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [16] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v RETURN 1 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [17] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v RETURN 1 AS c LIMIT 1
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [18] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v RETURN 1 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [19] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v WITH 1 AS c LIMIT 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [20] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v RETURN DISTINCT 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [21] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (:N {v: n.k}) RETURN 1 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [22] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (:N {v: n.k}) RETURN 1 AS c LIMIT 1
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [23] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (:N {v: n.k}) RETURN 1 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [24] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (:N {v: n.k}) WITH 1 AS c LIMIT 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [25] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (:N {v: n.k}) RETURN DISTINCT 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [26] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (n)-[:V]->(:N) RETURN 1 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | null |

  Scenario: [27] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (n)-[:V]->(:N) RETURN 1 AS c LIMIT 1
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | null |

  Scenario: [28] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (n)-[:V]->(:N) RETURN 1 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | null |

  Scenario: [29] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (n)-[:V]->(:N) WITH 1 AS c LIMIT 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | null |

  Scenario: [30] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (n)-[:V]->(:N) RETURN DISTINCT 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | null |

  Scenario: [31] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) DETACH DELETE n RETURN 1 AS c LIMIT 0
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [32] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) DETACH DELETE n RETURN 1 AS c LIMIT 1
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [33] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) DETACH DELETE n RETURN 1 AS c SKIP 3
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [34] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) DETACH DELETE n WITH 1 AS c LIMIT 1 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [35] Paging after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) DETACH DELETE n RETURN DISTINCT 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [36] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {v: n.k}) WITH 1 AS c WHERE false RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [37] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {v: n.k}) WITH 1 AS c MATCH (:Absent) RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [38] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {v: n.k}) WITH 1 AS c UNWIND [] AS x RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [39] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n.z = 1 WITH 1 AS c WHERE false RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [40] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n.z = 1 WITH 1 AS c MATCH (:Absent) RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [41] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n.z = 1 WITH 1 AS c UNWIND [] AS x RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [42] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N WITH 1 AS c WHERE false RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [43] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N WITH 1 AS c MATCH (:Absent) RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [44] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N WITH 1 AS c UNWIND [] AS x RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [45] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v WITH 1 AS c WHERE false RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [46] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v WITH 1 AS c MATCH (:Absent) RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [47] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v WITH 1 AS c UNWIND [] AS x RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [48] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (:N {v: n.k}) WITH 1 AS c WHERE false RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [49] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (:N {v: n.k}) WITH 1 AS c MATCH (:Absent) RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [50] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (:N {v: n.k}) WITH 1 AS c UNWIND [] AS x RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [51] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (n)-[:V]->(:N) WITH 1 AS c WHERE false RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | null |

  Scenario: [52] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (n)-[:V]->(:N) WITH 1 AS c MATCH (:Absent) RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | null |

  Scenario: [53] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (n)-[:V]->(:N) WITH 1 AS c UNWIND [] AS x RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | null |

  Scenario: [54] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) DETACH DELETE n WITH 1 AS c WHERE false RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [55] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) DETACH DELETE n WITH 1 AS c MATCH (:Absent) RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [56] A filter after a write undoes none of it
    Given the knot graph
    When executing query: MATCH (n:A) DETACH DELETE n WITH 1 AS c UNWIND [] AS x RETURN c
    Then the result should be, in any order:
      | c |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [57] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) CREATE (:N {v: n.k})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [58] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) SET n.z = 1
    Then the result should be empty
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [59] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N
    Then the result should be empty
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [60] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v
    Then the result should be empty
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [61] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (:N {v: n.k})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [62] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) MERGE (n)-[:V]->(:N)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | null |

  Scenario: [63] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [64] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) WITH n ORDER BY n.k DESC LIMIT 2 CREATE (:N {v: n.k})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [65] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) WITH n ORDER BY n.k DESC LIMIT 2 SET n.z = 1
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [66] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) WITH n ORDER BY n.k DESC LIMIT 2 SET n:N
    Then the result should be empty
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [67] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) WITH n ORDER BY n.k DESC LIMIT 2 REMOVE n.v
    Then the result should be empty
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [68] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) WITH n ORDER BY n.k DESC LIMIT 2 MERGE (:N {v: n.k})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 4}) |
      | (:N {v: 6}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [69] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) WITH n ORDER BY n.k DESC LIMIT 2 MERGE (n)-[:V]->(:N)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | null |

  Scenario: [70] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A) WITH n ORDER BY n.k DESC LIMIT 2 DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 2 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |

  Scenario: [71] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A)-->() CREATE (:N {v: n.k})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [72] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A)-->() SET n.z = 1
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [73] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A)-->() SET n:N
    Then the result should be empty
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [74] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A)-->() REMOVE n.v
    Then the result should be empty
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [75] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A)-->() MERGE (:N {v: n.k})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [76] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A)-->() MERGE (n)-[:V]->(:N)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:V] | null |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [77] A write with nothing after it
    Given the knot graph
    When executing query: MATCH (n:A)-->() DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -properties | 13 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [78] A write after LIMIT 0
    Given the knot graph
    When executing query: MATCH (n) WITH n LIMIT 0 CREATE (:N)
    Then the result should be empty
    And no side effects

  Scenario: [79] A write after LIMIT 0
    Given the knot graph
    When executing query: MATCH (n) WITH n LIMIT 0 MERGE (:N)
    Then the result should be empty
    And no side effects

  Scenario: [80] A write after LIMIT 0
    Given the knot graph
    When executing query: MATCH (n) WITH n LIMIT 0 WITH count(*) AS c CREATE (:N {v: c})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 0}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [81] A write after LIMIT 0
    Given an empty graph
    When executing query: CREATE (n:B) WITH n LIMIT 0 CREATE (:N)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B) |

  Scenario: [82] A write after LIMIT 0
    Given the knot graph
    When executing query: CREATE (n:B) WITH n LIMIT 0 MERGE (:N)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [83] A write after LIMIT 0
    Given an empty graph
    When executing query: CREATE (n:B) WITH n LIMIT 0 WITH count(*) AS c CREATE (:N {v: c})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 2 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B) |
      | (:N {v: 0}) |
