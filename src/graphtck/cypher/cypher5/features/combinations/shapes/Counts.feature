# Written by scripts/make_combinations.py. The next new case is [171].
Feature: Counting without matching

  Scenario: [1] Counting nodes
    Given the knot graph
    When executing query: MATCH (n) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 6 |
    When executing control query: MATCH (n) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 6 |
    When executing control query: MATCH (n) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 5 |
    When executing control query: MATCH (n) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 3 |
    When executing control query: MATCH (n) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 7 |
    When executing control query: MATCH (n) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 6 |
    When executing control query: MATCH (n) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 6 | 5 |

  Scenario: [2] Counting nodes
    Given the knot graph
    When executing query: MATCH (n:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 4 |
    When executing control query: MATCH (n:A) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 4 |
    When executing control query: MATCH (n:A) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 3 |
    When executing control query: MATCH (n:A) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 3 |
    When executing control query: MATCH (n:A) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    When executing control query: MATCH (n:A) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 4 |
    When executing control query: MATCH (n:A) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n:A) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 4 | 3 |

  Scenario: [3] Counting nodes
    Given the knot graph
    When executing query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:B) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 3 |
    When executing control query: MATCH (n:B) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 3 |
    When executing control query: MATCH (n:B) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 3 |
    When executing control query: MATCH (n:B) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 3 |
    When executing control query: MATCH (n:B) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    When executing control query: MATCH (n:B) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 3 |
    When executing control query: MATCH (n:B) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n:B) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 3 | 3 |

  Scenario: [4] Counting nodes
    Given the knot graph
    When executing query: MATCH (n:A:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:A:B) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 2 |
    When executing control query: MATCH (n:A:B) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 2 |
    When executing control query: MATCH (n:A:B) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 2 |
    When executing control query: MATCH (n:A:B) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 2 |
    When executing control query: MATCH (n:A:B) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    When executing control query: MATCH (n:A:B) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 2 |
    When executing control query: MATCH (n:A:B) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n:A:B) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 2 | 2 |

  Scenario: [5] Counting nodes
    Given the knot graph
    When executing query: MATCH (n:B:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:B:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 2 |
    When executing control query: MATCH (n:B:A) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 2 |
    When executing control query: MATCH (n:B:A) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 2 |
    When executing control query: MATCH (n:B:A) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 2 |
    When executing control query: MATCH (n:B:A) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    When executing control query: MATCH (n:B:A) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 2 |
    When executing control query: MATCH (n:B:A) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n:B:A) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 2 | 2 |

  Scenario: [6] Counting nodes
    Given the knot graph
    When executing query: MATCH (n:A:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:A:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 4 |
    When executing control query: MATCH (n:A:A) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 4 |
    When executing control query: MATCH (n:A:A) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 3 |
    When executing control query: MATCH (n:A:A) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 3 |
    When executing control query: MATCH (n:A:A) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    When executing control query: MATCH (n:A:A) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 4 |
    When executing control query: MATCH (n:A:A) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n:A:A) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 4 | 3 |

  Scenario: [7] Counting nodes
    Given the knot graph
    When executing query: MATCH (n:Absent) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n:Absent) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    When executing control query: MATCH (n:Absent) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 0 | 0 |

  Scenario: [8] Counting nodes
    Given the knot graph
    When executing query: MATCH (n:A:Absent) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n:A:Absent) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    When executing control query: MATCH (n:A:Absent) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 0 |
    When executing control query: MATCH (n:A:Absent) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 0 |
    When executing control query: MATCH (n:A:Absent) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 0 |
    When executing control query: MATCH (n:A:Absent) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    When executing control query: MATCH (n:A:Absent) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 0 |
    When executing control query: MATCH (n:A:Absent) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n:A:Absent) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 0 | 0 |

  Scenario: [9] Counting nodes
    Given the knot graph
    When executing query: MATCH (n {v: 2}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n {v: 2}) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 2 |
    When executing control query: MATCH (n {v: 2}) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 2 |
    When executing control query: MATCH (n {v: 2}) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 2 |
    When executing control query: MATCH (n {v: 2}) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 1 |
    When executing control query: MATCH (n {v: 2}) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    When executing control query: MATCH (n {v: 2}) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 2 |
    When executing control query: MATCH (n {v: 2}) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n {v: 2}) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 2 | 2 |

  Scenario: [10] Counting nodes
    Given the knot graph
    When executing query: MATCH (n:A {v: 2}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:A {v: 2}) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    When executing control query: MATCH (n:A {v: 2}) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 1 | 1 |

  Scenario: [11] Counting nodes
    Given the knot graph
    When executing query: MATCH (n {v: null}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n {v: null}) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    When executing control query: MATCH (n {v: null}) RETURN count(DISTINCT n)
    Then the result should be, in any order:
      | count(DISTINCT n) |
      | 0 |
    When executing control query: MATCH (n {v: null}) RETURN count(n.v)
    Then the result should be, in any order:
      | count(n.v) |
      | 0 |
    When executing control query: MATCH (n {v: null}) RETURN count(DISTINCT n.v)
    Then the result should be, in any order:
      | count(DISTINCT n.v) |
      | 0 |
    When executing control query: MATCH (n {v: null}) RETURN count(*) + 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    When executing control query: MATCH (n {v: null}) RETURN count(1)
    Then the result should be, in any order:
      | count(1) |
      | 0 |
    When executing control query: MATCH (n {v: null}) RETURN count(null)
    Then the result should be, in any order:
      | count(null) |
      | 0 |
    When executing control query: MATCH (n {v: null}) RETURN count(n), count(n.s)
    Then the result should be, in any order:
      | count(n) | count(n.s) |
      | 0 | 0 |

  Scenario: [12] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And no side effects
    When executing control query: MATCH ()-[r]->() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 8 |
    When executing control query: MATCH ()-[r]->() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 8 |

  Scenario: [13] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r]-() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 15 |
    And no side effects
    When executing control query: MATCH ()-[r]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 15 |
    When executing control query: MATCH ()-[r]-() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 8 |

  Scenario: [14] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH ()-[r:T]->() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 5 |
    When executing control query: MATCH ()-[r:T]->() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 5 |

  Scenario: [15] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T]-() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects
    When executing control query: MATCH ()-[r:T]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 9 |
    When executing control query: MATCH ()-[r:T]-() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 5 |

  Scenario: [16] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T|U]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    And no side effects
    When executing control query: MATCH ()-[r:T|U]->() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 7 |
    When executing control query: MATCH ()-[r:T|U]->() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 7 |

  Scenario: [17] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T|U]-() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 13 |
    And no side effects
    When executing control query: MATCH ()-[r:T|U]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 13 |
    When executing control query: MATCH ()-[r:T|U]-() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 7 |

  Scenario: [18] Counting a type that is named twice
    Given the knot graph
    When executing query: MATCH ()-[r:T|T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects

  Scenario: [20] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r:Absent]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH ()-[r:Absent]->() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 0 |
    When executing control query: MATCH ()-[r:Absent]->() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 0 |

  Scenario: [21] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r:Absent]-() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH ()-[r:Absent]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 0 |
    When executing control query: MATCH ()-[r:Absent]-() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 0 |

  Scenario: [22] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T|Absent]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH ()-[r:T|Absent]->() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 5 |
    When executing control query: MATCH ()-[r:T|Absent]->() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 5 |

  Scenario: [23] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T|Absent]-() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects
    When executing control query: MATCH ()-[r:T|Absent]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 9 |
    When executing control query: MATCH ()-[r:T|Absent]-() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 5 |

  Scenario: [24] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r {w: 1}]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH ()-[r {w: 1}]->() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 5 |
    When executing control query: MATCH ()-[r {w: 1}]->() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 5 |

  Scenario: [25] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r {w: 1}]-() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    And no side effects
    When executing control query: MATCH ()-[r {w: 1}]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 10 |
    When executing control query: MATCH ()-[r {w: 1}]-() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 5 |

  Scenario: [26] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T {w: 1}]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH ()-[r:T {w: 1}]->() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 3 |
    When executing control query: MATCH ()-[r:T {w: 1}]->() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 3 |

  Scenario: [27] Counting relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T {w: 1}]-() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: MATCH ()-[r:T {w: 1}]-() RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 6 |
    When executing control query: MATCH ()-[r:T {w: 1}]-() RETURN count(DISTINCT r)
    Then the result should be, in any order:
      | count(DISTINCT r) |
      | 3 |

  Scenario: [28] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a)-[r]->(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And no side effects
    When executing control query: MATCH (a)-[r]->(b) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 8 |
    When executing control query: MATCH (a)-[r]->(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 5 |

  Scenario: [29] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a)-[r]->(b:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH (a)-[r]->(b:B) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 5 |
    When executing control query: MATCH (a)-[r]->(b:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 4 |
    When executing control query: MATCH (a)-[r]->(b:B) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 2 |

  Scenario: [30] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a)<-[r:T]-(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH (a)<-[r:T]-(b) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 5 |
    When executing control query: MATCH (a)<-[r:T]-(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 3 |
    When executing control query: MATCH (a)<-[r:T]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 4 |

  Scenario: [31] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a)<-[r:T]-(b:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (a)<-[r:T]-(b:B) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 2 |
    When executing control query: MATCH (a)<-[r:T]-(b:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 1 |
    When executing control query: MATCH (a)<-[r:T]-(b:B) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 2 |

  Scenario: [32] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a)-[r:T]-(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects
    When executing control query: MATCH (a)-[r:T]-(b) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 9 |
    When executing control query: MATCH (a)-[r:T]-(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 5 |
    When executing control query: MATCH (a)-[r:T]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 5 |

  Scenario: [33] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a)-[r:T]-(b:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH (a)-[r:T]-(b:B) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 5 |
    When executing control query: MATCH (a)-[r:T]-(b:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 3 |
    When executing control query: MATCH (a)-[r:T]-(b:B) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 2 |

  Scenario: [34] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A)-[r]->(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH (a:A)-[r]->(b) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 5 |
    When executing control query: MATCH (a:A)-[r]->(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 3 |
    When executing control query: MATCH (a:A)-[r]->(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 3 |

  Scenario: [35] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A)-[r]->(b:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: MATCH (a:A)-[r]->(b:B) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 4 |
    When executing control query: MATCH (a:A)-[r]->(b:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 3 |
    When executing control query: MATCH (a:A)-[r]->(b:B) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 2 |

  Scenario: [36] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A)<-[r:T]-(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (a:A)<-[r:T]-(b) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 3 |
    When executing control query: MATCH (a:A)<-[r:T]-(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 2 |
    When executing control query: MATCH (a:A)<-[r:T]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 2 |

  Scenario: [37] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A)<-[r:T]-(b:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (a:A)<-[r:T]-(b:B) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 0 |
    When executing control query: MATCH (a:A)<-[r:T]-(b:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 0 |
    When executing control query: MATCH (a:A)<-[r:T]-(b:B) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 0 |

  Scenario: [38] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A)-[r:T]-(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: MATCH (a:A)-[r:T]-(b) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 6 |
    When executing control query: MATCH (a:A)-[r:T]-(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 3 |
    When executing control query: MATCH (a:A)-[r:T]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 4 |

  Scenario: [39] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A)-[r:T]-(b:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (a:A)-[r:T]-(b:B) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 3 |
    When executing control query: MATCH (a:A)-[r:T]-(b:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 2 |
    When executing control query: MATCH (a:A)-[r:T]-(b:B) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 2 |

  Scenario: [40] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A:B)-[r]->(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (a:A:B)-[r]->(b) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 2 |
    When executing control query: MATCH (a:A:B)-[r]->(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 1 |
    When executing control query: MATCH (a:A:B)-[r]->(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 2 |

  Scenario: [41] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A:B)-[r]->(b:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (a:A:B)-[r]->(b:B) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 1 |
    When executing control query: MATCH (a:A:B)-[r]->(b:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 1 |
    When executing control query: MATCH (a:A:B)-[r]->(b:B) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 1 |

  Scenario: [42] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A:B)<-[r:T]-(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (a:A:B)<-[r:T]-(b) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 2 |
    When executing control query: MATCH (a:A:B)<-[r:T]-(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 1 |
    When executing control query: MATCH (a:A:B)<-[r:T]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 1 |

  Scenario: [43] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A:B)<-[r:T]-(b:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (a:A:B)<-[r:T]-(b:B) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 0 |
    When executing control query: MATCH (a:A:B)<-[r:T]-(b:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 0 |
    When executing control query: MATCH (a:A:B)<-[r:T]-(b:B) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 0 |

  Scenario: [44] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A:B)-[r:T]-(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (a:A:B)-[r:T]-(b) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 3 |
    When executing control query: MATCH (a:A:B)-[r:T]-(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 1 |
    When executing control query: MATCH (a:A:B)-[r:T]-(b) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 2 |

  Scenario: [45] Counting by the labels of the ends
    Given the knot graph
    When executing query: MATCH (a:A:B)-[r:T]-(b:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (a:A:B)-[r:T]-(b:B) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 1 |
    When executing control query: MATCH (a:A:B)-[r:T]-(b:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 1 |
    When executing control query: MATCH (a:A:B)-[r:T]-(b:B) RETURN count(DISTINCT b)
    Then the result should be, in any order:
      | count(DISTINCT b) |
      | 1 |

  Scenario: [46] Counting by the labels of unnamed ends
    Given the knot graph
    When executing query: MATCH (:A)-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [47] Counting by the labels of unnamed ends
    Given the knot graph
    When executing query: MATCH ()-[:T]->(:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects

  Scenario: [48] Counting by the labels of unnamed ends
    Given the knot graph
    When executing query: MATCH (:A)-[:T]->(:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [49] Counting by the labels of unnamed ends
    Given the knot graph
    When executing query: MATCH (:B)<--() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects

  Scenario: [50] Counting by the labels of unnamed ends
    Given the knot graph
    When executing query: MATCH (:B)--() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And no side effects

  Scenario: [51] Counting by the labels of unnamed ends
    Given the knot graph
    When executing query: MATCH (:B)--(:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [52] Counting by the labels of unnamed ends
    Given the knot graph
    When executing query: MATCH ()-->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And no side effects

  Scenario: [53] Counting by the labels of unnamed ends
    Given the knot graph
    When executing query: MATCH ()--() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 15 |
    And no side effects

  Scenario: [54] Counting by the labels of unnamed ends
    Given the knot graph
    When executing query: MATCH () RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects

  Scenario: [55] Counting loops
    Given the knot graph
    When executing query: MATCH (a)-[r]->(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (a)-[r]->(a) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 1 |
    When executing control query: MATCH (a)-[r]->(a) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 3 | 1 |

  Scenario: [56] Counting loops
    Given the knot graph
    When executing query: MATCH (a)<-[r:T]-(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (a)<-[r:T]-(a) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 1 |
    When executing control query: MATCH (a)<-[r:T]-(a) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 3 | 1 |

  Scenario: [57] Counting loops
    Given the knot graph
    When executing query: MATCH (a)-[r]-(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (a)-[r]-(a) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 1 |
    When executing control query: MATCH (a)-[r]-(a) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 3 | 1 |

  Scenario: [58] Counting loops
    Given the knot graph
    When executing query: MATCH (a:B)-[r]->(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (a:B)-[r]->(a) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 1 |
    When executing control query: MATCH (a:B)-[r]->(a) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 3 | 1 |

  Scenario: [59] Counting loops
    Given the knot graph
    When executing query: MATCH (a:B)<-[r:T]-(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (a:B)<-[r:T]-(a) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 1 |
    When executing control query: MATCH (a:B)<-[r:T]-(a) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 3 | 1 |

  Scenario: [60] Counting loops
    Given the knot graph
    When executing query: MATCH (a:B)-[r]-(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (a:B)-[r]-(a) RETURN count(r)
    Then the result should be, in any order:
      | count(r) |
      | 1 |
    When executing control query: MATCH (a:B)-[r]-(a) RETURN a.k, count(*)
    Then the result should be, in any order:
      | a.k | count(*) |
      | 3 | 1 |

  Scenario: [61] Counting longer patterns
    Given the knot graph
    When executing query: MATCH ()-->()-->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 13 |
    And no side effects

  Scenario: [62] Counting longer patterns
    Given the knot graph
    When executing query: MATCH ()-->()<--() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And no side effects

  Scenario: [63] Counting longer patterns
    Given the knot graph
    When executing query: MATCH ()<--()-->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects

  Scenario: [64] Counting longer patterns
    Given the knot graph
    When executing query: MATCH ()--()--() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 36 |
    And no side effects

  Scenario: [65] Counting longer patterns
    Given the knot graph
    When executing query: MATCH ()-[:T]->()-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [66] Counting longer patterns
    Given the knot graph
    When executing query: MATCH ()-->()-->()-->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 21 |
    And no side effects

  Scenario: [67] Counting longer patterns
    Given the knot graph
    When executing query: MATCH (a)-->()-->(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects

  Scenario: [68] Counting longer patterns
    Given the knot graph
    When executing query: MATCH (a)-->()-->()-->(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects

  Scenario: [69] Counting longer patterns
    Given the knot graph
    When executing query: MATCH (a)--()--()--(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 18 |
    And no side effects

  Scenario: [70] Counting longer patterns
    Given the knot graph
    When executing query: MATCH (a)-->(b)<--(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects

  Scenario: [71] Counting longer patterns
    Given the knot graph
    When executing query: MATCH ()-[*]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 140 |
    And no side effects

  Scenario: [72] Counting longer patterns
    Given the knot graph
    When executing query: MATCH ()-[:T*2]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects

  Scenario: [73] Counting longer patterns
    Given the knot graph
    When executing query: MATCH ()-[*0..1]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 14 |
    And no side effects

  Scenario: [74] Counting longer patterns
    Given the knot graph
    When executing query: MATCH ()-[*1]-() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 15 |
    And no side effects

  Scenario: [75] Counting a product
    Given the knot graph
    When executing query: MATCH (a), (b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 36 |
    And no side effects
    When executing control query: MATCH (a), (b) RETURN count(a)
    Then the result should be, in any order:
      | count(a) |
      | 36 |
    When executing control query: MATCH (a), (b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 6 |

  Scenario: [76] Counting a product
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 12 |
    And no side effects
    When executing control query: MATCH (a:A), (b:B) RETURN count(a)
    Then the result should be, in any order:
      | count(a) |
      | 12 |
    When executing control query: MATCH (a:A), (b:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 4 |

  Scenario: [77] Counting a product
    Given the knot graph
    When executing query: MATCH (a:A), (a:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (a:A), (a:B) RETURN count(a)
    Then the result should be, in any order:
      | count(a) |
      | 2 |
    When executing control query: MATCH (a:A), (a:B) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 2 |

  Scenario: [78] Counting a product
    Given the knot graph
    When executing query: MATCH (a), (a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: MATCH (a), (a) RETURN count(a)
    Then the result should be, in any order:
      | count(a) |
      | 6 |
    When executing control query: MATCH (a), (a) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 6 |

  Scenario: [79] Counting a product
    Given the knot graph
    When executing query: MATCH (a), (b:Absent) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (a), (b:Absent) RETURN count(a)
    Then the result should be, in any order:
      | count(a) |
      | 0 |
    When executing control query: MATCH (a), (b:Absent) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 0 |

  Scenario: [80] Counting a product
    Given the knot graph
    When executing query: MATCH (a)-->(), ()-->(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 56 |
    And no side effects
    When executing control query: MATCH (a)-->(), ()-->(b) RETURN count(a)
    Then the result should be, in any order:
      | count(a) |
      | 56 |
    When executing control query: MATCH (a)-->(), ()-->(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 5 |

  Scenario: [81] Counting a product
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(), ()-[:U]->(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    And no side effects
    When executing control query: MATCH (a)-[:T]->(), ()-[:U]->(b) RETURN count(a)
    Then the result should be, in any order:
      | count(a) |
      | 10 |
    When executing control query: MATCH (a)-[:T]->(), ()-[:U]->(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 4 |

  Scenario: [82] Counting a product
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH ()-->(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 64 |
    And no side effects
    When executing control query: MATCH (a)-->() MATCH ()-->(b) RETURN count(a)
    Then the result should be, in any order:
      | count(a) |
      | 64 |
    When executing control query: MATCH (a)-->() MATCH ()-->(b) RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 5 |

  Scenario: [83] Counting a product
    Given the knot graph
    When executing query: MATCH (a), (b), () RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 216 |
    And no side effects
    When executing control query: MATCH (a), (b), () RETURN count(a)
    Then the result should be, in any order:
      | count(a) |
      | 216 |
    When executing control query: MATCH (a), (b), () RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 6 |

  Scenario: [84] Counting a product
    Given the knot graph
    When executing query: MATCH (a:A), ()-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 20 |
    And no side effects
    When executing control query: MATCH (a:A), ()-[:T]->() RETURN count(a)
    Then the result should be, in any order:
      | count(a) |
      | 20 |
    When executing control query: MATCH (a:A), ()-[:T]->() RETURN count(DISTINCT a)
    Then the result should be, in any order:
      | count(DISTINCT a) |
      | 4 |

  Scenario: [85] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n) WHERE n:B RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE n:B RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 3 |

  Scenario: [86] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT n:B RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WHERE NOT n:B RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 3 |

  Scenario: [87] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n) WHERE n:A OR n:B RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH (n) WHERE n:A OR n:B RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 5 |

  Scenario: [88] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n) WHERE n.v IS NOT NULL RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH (n) WHERE n.v IS NOT NULL RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 5 |

  Scenario: [89] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n) WHERE false RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n) WHERE false RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [90] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n) WHERE null RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n) WHERE null RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [91] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n) WHERE (n)-->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH (n) WHERE (n)-->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 5 |

  Scenario: [92] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n:A) WHERE n:B RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE n:B RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 2 |

  Scenario: [93] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n:A) WHERE NOT n:B RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE NOT n:B RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 2 |

  Scenario: [94] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n:A) WHERE n:A OR n:B RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE n:A OR n:B RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 4 |

  Scenario: [95] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n:A) WHERE n.v IS NOT NULL RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE n.v IS NOT NULL RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 3 |

  Scenario: [96] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n:A) WHERE false RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE false RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [97] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n:A) WHERE null RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE null RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [98] Counting after a filter
    Given the knot graph
    When executing query: MATCH (n:A) WHERE (n)-->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:A) WHERE (n)-->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 3 |

  Scenario: [99] Counting after another clause
    Given the knot graph
    When executing query: UNWIND [1, 2, 3] AS x MATCH (n:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 12 |
    And no side effects
    When executing control query: UNWIND [1, 2, 3] AS x MATCH (n:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 12 |
    When executing control query: UNWIND [1, 2, 3] AS x MATCH (n:A) RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 12 |
    When executing control query: UNWIND [1, 2, 3] AS x MATCH (n)-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 15 |
    When executing control query: UNWIND [1, 2, 3] AS x MATCH (n)-[:T]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 15 |
    When executing control query: UNWIND [1, 2, 3] AS x MATCH (n)-[:T]->() RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 15 |

  Scenario: [100] Counting after another clause
    Given the knot graph
    When executing query: UNWIND [] AS x MATCH (n:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: UNWIND [] AS x MATCH (n:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    When executing control query: UNWIND [] AS x MATCH (n:A) RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 0 |
    When executing control query: UNWIND [] AS x MATCH (n)-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    When executing control query: UNWIND [] AS x MATCH (n)-[:T]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    When executing control query: UNWIND [] AS x MATCH (n)-[:T]->() RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 0 |

  Scenario: [101] Counting after another clause
    Given the knot graph
    When executing query: WITH 1 AS x WHERE false MATCH (n:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: WITH 1 AS x WHERE false MATCH (n:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    When executing control query: WITH 1 AS x WHERE false MATCH (n:A) RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 0 |
    When executing control query: WITH 1 AS x WHERE false MATCH (n)-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    When executing control query: WITH 1 AS x WHERE false MATCH (n)-[:T]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    When executing control query: WITH 1 AS x WHERE false MATCH (n)-[:T]->() RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 0 |

  Scenario: [102] Counting after another clause
    Given the knot graph
    When executing query: MATCH (x:B) MATCH (n:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 12 |
    And no side effects
    When executing control query: MATCH (x:B) MATCH (n:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 12 |
    When executing control query: MATCH (x:B) MATCH (n:A) RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 12 |
    When executing control query: MATCH (x:B) MATCH (n)-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 15 |
    When executing control query: MATCH (x:B) MATCH (n)-[:T]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 15 |
    When executing control query: MATCH (x:B) MATCH (n)-[:T]->() RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 15 |

  Scenario: [103] Counting after another clause
    Given the knot graph
    When executing query: MATCH (x:Absent) MATCH (n:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (x:Absent) MATCH (n:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    When executing control query: MATCH (x:Absent) MATCH (n:A) RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 0 |
    When executing control query: MATCH (x:Absent) MATCH (n)-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    When executing control query: MATCH (x:Absent) MATCH (n)-[:T]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |
    When executing control query: MATCH (x:Absent) MATCH (n)-[:T]->() RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 0 |

  Scenario: [104] Counting after another clause
    Given the knot graph
    When executing query: OPTIONAL MATCH (x:Absent) MATCH (n:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (n:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 4 |
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (n:A) RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 0 |
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (n)-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (n)-[:T]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 5 |
    When executing control query: OPTIONAL MATCH (x:Absent) MATCH (n)-[:T]->() RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 0 |

  Scenario: [105] Counting after another clause
    Given the knot graph
    When executing query: MATCH (n:B) WITH n, 1 AS x MATCH (n:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:B) WITH n, 1 AS x MATCH (n:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 2 |
    When executing control query: MATCH (n:B) WITH n, 1 AS x MATCH (n:A) RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 2 |
    When executing control query: MATCH (n:B) WITH n, 1 AS x MATCH (n)-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    When executing control query: MATCH (n:B) WITH n, 1 AS x MATCH (n)-[:T]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 2 |
    When executing control query: MATCH (n:B) WITH n, 1 AS x MATCH (n)-[:T]->() RETURN count(x)
    Then the result should be, in any order:
      | count(x) |
      | 2 |

  Scenario: [106] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n) WITH n LIMIT 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n) WITH n LIMIT 2 RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 2 |

  Scenario: [107] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n) WITH n SKIP 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: MATCH (n) WITH n SKIP 3 RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 3 |

  Scenario: [108] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n) WITH n LIMIT 0 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n) WITH n LIMIT 0 RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [109] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n) WITH n SKIP 9 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n) WITH n SKIP 9 RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [110] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n) WITH n LIMIT 9 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WITH n LIMIT 9 RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 6 |

  Scenario: [111] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS n RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: MATCH (n) WITH n.v AS n RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 5 |

  Scenario: [112] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n) WITH DISTINCT n.v AS n RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: MATCH (n) WITH DISTINCT n.v AS n RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 3 |

  Scenario: [113] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n) UNWIND [1, 2] AS x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 12 |
    And no side effects
    When executing control query: MATCH (n) UNWIND [1, 2] AS x RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 12 |

  Scenario: [114] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n) WITH count(*) AS n RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (n) WITH count(*) AS n RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 1 |

  Scenario: [115] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n:A) WITH n LIMIT 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:A) WITH n LIMIT 2 RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 2 |

  Scenario: [116] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n:A) WITH n SKIP 3 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:A) WITH n SKIP 3 RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 1 |

  Scenario: [117] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n:A) WITH n LIMIT 0 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n:A) WITH n LIMIT 0 RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [118] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n:A) WITH n SKIP 9 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n:A) WITH n SKIP 9 RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [119] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n:A) WITH n LIMIT 9 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:A) WITH n LIMIT 9 RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 4 |

  Scenario: [120] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n:A) WITH n.v AS n RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:A) WITH n.v AS n RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 3 |

  Scenario: [121] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n:A) WITH DISTINCT n.v AS n RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:A) WITH DISTINCT n.v AS n RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 3 |

  Scenario: [122] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n:A) UNWIND [1, 2] AS x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:A) UNWIND [1, 2] AS x RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 8 |

  Scenario: [123] Counting past a projection
    Given the knot graph
    When executing query: MATCH (n:A) WITH count(*) AS n RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:A) WITH count(*) AS n RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 1 |

  Scenario: [124] Counting what is optional
    Given the knot graph
    When executing query: OPTIONAL MATCH (n:Absent) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: OPTIONAL MATCH (n:Absent) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [125] Counting what is optional
    Given the knot graph
    When executing query: OPTIONAL MATCH (n:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: OPTIONAL MATCH (n:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 4 |

  Scenario: [126] Counting what is optional
    Given the knot graph
    When executing query: OPTIONAL MATCH ()-[n:Absent]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: OPTIONAL MATCH ()-[n:Absent]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [127] Counting what is optional
    Given the knot graph
    When executing query: OPTIONAL MATCH ()-[n:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: OPTIONAL MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 5 |

  Scenario: [128] Counting what is optional
    Given the knot graph
    When executing query: OPTIONAL MATCH (n:A) WHERE false RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects
    When executing control query: OPTIONAL MATCH (n:A) WHERE false RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 0 |

  Scenario: [129] Paging a count
    Given the knot graph
    When executing query: MATCH (n) RETURN count(n) LIMIT 1
    Then the result should be, in any order:
      | count(n) |
      | 6 |
    And no side effects

  Scenario: [130] Paging a count
    Given the knot graph
    When executing query: MATCH (n) RETURN count(n) LIMIT 0
    Then the result should be, in any order:
      | count(n) |
    And no side effects

  Scenario: [131] Paging a count
    Given the knot graph
    When executing query: MATCH (n) RETURN count(n) SKIP 1
    Then the result should be, in any order:
      | count(n) |
    And no side effects

  Scenario: [132] Paging a count
    Given the knot graph
    When executing query: MATCH (n) RETURN count(n) AS c ORDER BY c LIMIT 2
    Then the result should be, in order:
      | c |
      | 6 |
    And no side effects

  Scenario: [133] Paging a count
    Given the knot graph
    When executing query: MATCH (n:A) RETURN count(n) LIMIT 1
    Then the result should be, in any order:
      | count(n) |
      | 4 |
    And no side effects

  Scenario: [134] Paging a count
    Given the knot graph
    When executing query: MATCH (n:A) RETURN count(n) LIMIT 0
    Then the result should be, in any order:
      | count(n) |
    And no side effects

  Scenario: [135] Paging a count
    Given the knot graph
    When executing query: MATCH (n:A) RETURN count(n) SKIP 1
    Then the result should be, in any order:
      | count(n) |
    And no side effects

  Scenario: [136] Paging a count
    Given the knot graph
    When executing query: MATCH (n:A) RETURN count(n) AS c ORDER BY c LIMIT 2
    Then the result should be, in order:
      | c |
      | 4 |
    And no side effects

  Scenario: [137] Paging a count
    Given the knot graph
    When executing query: MATCH ()-[n]->() RETURN count(n) LIMIT 1
    Then the result should be, in any order:
      | count(n) |
      | 8 |
    And no side effects

  Scenario: [138] Paging a count
    Given the knot graph
    When executing query: MATCH ()-[n]->() RETURN count(n) LIMIT 0
    Then the result should be, in any order:
      | count(n) |
    And no side effects

  Scenario: [139] Paging a count
    Given the knot graph
    When executing query: MATCH ()-[n]->() RETURN count(n) SKIP 1
    Then the result should be, in any order:
      | count(n) |
    And no side effects

  Scenario: [140] Paging a count
    Given the knot graph
    When executing query: MATCH ()-[n]->() RETURN count(n) AS c ORDER BY c LIMIT 2
    Then the result should be, in order:
      | c |
      | 8 |
    And no side effects

  Scenario: [141] Filtering a count
    Given the knot graph
    When executing query: MATCH (n) WITH count(n) AS c WHERE c > 0 RETURN c
    Then the result should be, in any order:
      | c |
      | 6 |
    And no side effects

  Scenario: [142] Filtering a count
    Given the knot graph
    When executing query: MATCH (n) WITH count(n) AS c WHERE c = 0 RETURN c
    Then the result should be, in any order:
      | c |
    And no side effects

  Scenario: [143] Filtering a count
    Given the knot graph
    When executing query: MATCH (n:Absent) WITH count(n) AS c WHERE c > 0 RETURN c
    Then the result should be, in any order:
      | c |
    And no side effects

  Scenario: [144] Filtering a count
    Given the knot graph
    When executing query: MATCH (n:Absent) WITH count(n) AS c WHERE c = 0 RETURN c
    Then the result should be, in any order:
      | c |
      | 0 |
    And no side effects

  Scenario: [145] Counting by a constant
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (n:A) RETURN 1 AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 4 |
    And no side effects
    When executing control query: MATCH (n:A) RETURN null AS g, count(n)
    Then the result should be, in any order:
      | g | count(n) |
      | null | 4 |
    When executing control query: MATCH (n:A) RETURN $one AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
      | 1 | 4 |
    When executing control query: MATCH (n:A) RETURN n.absent, count(*)
    Then the result should be, in any order:
      | n.absent | count(*) |
      | null | 4 |

  Scenario: [146] Counting by a constant
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (n:Absent) RETURN 1 AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
    And no side effects
    When executing control query: MATCH (n:Absent) RETURN null AS g, count(n)
    Then the result should be, in any order:
      | g | count(n) |
    When executing control query: MATCH (n:Absent) RETURN $one AS g, count(*)
    Then the result should be, in any order:
      | g | count(*) |
    When executing control query: MATCH (n:Absent) RETURN n.absent, count(*)
    Then the result should be, in any order:
      | n.absent | count(*) |

  Scenario: [147] Counting by label
    Given the knot graph
    When executing query: MATCH (n) UNWIND labels(n) AS l RETURN l, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | l | count(*) |
      | 'A' | 4 |
      | 'B' | 3 |
    And no side effects
    When executing control query: MATCH (n) UNWIND labels(n) AS l RETURN DISTINCT l
    Then the result should be, in any order (ignoring element order for lists):
      | l |
      | 'A' |
      | 'B' |
    When executing control query: MATCH (n) UNWIND labels(n) AS l RETURN count(DISTINCT l)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT l) |
      | 2 |

  Scenario: [148] Counting by label
    Given the knot graph
    When executing query: MATCH (n) RETURN labels(n), count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | labels(n) | count(*) |
      | ['A', 'B'] | 2 |
      | ['A'] | 2 |
      | ['B'] | 1 |
      | [] | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN DISTINCT labels(n)
    Then the result should be, in any order (ignoring element order for lists):
      | labels(n) |
      | ['A', 'B'] |
      | ['A'] |
      | ['B'] |
      | [] |
    When executing control query: MATCH (n) RETURN size(labels(n)), count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | size(labels(n)) | count(*) |
      | 0 | 1 |
      | 1 | 3 |
      | 2 | 2 |

  Scenario: [149] Counting by type
    Given the knot graph
    When executing query: MATCH ()-[r]->() RETURN type(r), count(*)
    Then the result should be, in any order:
      | type(r) | count(*) |
      | 'T' | 5 |
      | 'U' | 2 |
      | 'V' | 1 |
    And no side effects
    When executing control query: MATCH ()-[r]->() RETURN DISTINCT type(r)
    Then the result should be, in any order:
      | type(r) |
      | 'T' |
      | 'U' |
      | 'V' |
    When executing control query: MATCH ()-[r]->() RETURN count(DISTINCT type(r))
    Then the result should be, in any order:
      | count(DISTINCT type(r)) |
      | 3 |
    When executing control query: MATCH ()-[r]->() RETURN type(r), count(r.w)
    Then the result should be, in any order:
      | type(r) | count(r.w) |
      | 'T' | 5 |
      | 'U' | 1 |
      | 'V' | 1 |

  Scenario: [150] Counting by type
    Given the knot graph
    When executing query: MATCH ()-[r]-() RETURN type(r), count(*)
    Then the result should be, in any order:
      | type(r) | count(*) |
      | 'T' | 9 |
      | 'U' | 4 |
      | 'V' | 2 |
    And no side effects
    When executing control query: MATCH ()-[r]-() RETURN DISTINCT type(r)
    Then the result should be, in any order:
      | type(r) |
      | 'T' |
      | 'U' |
      | 'V' |
    When executing control query: MATCH ()-[r]-() RETURN count(DISTINCT type(r))
    Then the result should be, in any order:
      | count(DISTINCT type(r)) |
      | 3 |
    When executing control query: MATCH ()-[r]-() RETURN type(r), count(r.w)
    Then the result should be, in any order:
      | type(r) | count(r.w) |
      | 'T' | 9 |
      | 'U' | 2 |
      | 'V' | 2 |

  Scenario: [151] Counting by type
    Given the knot graph
    When executing query: MATCH (:A)-[r]->() RETURN type(r), count(*)
    Then the result should be, in any order:
      | type(r) | count(*) |
      | 'T' | 3 |
      | 'U' | 1 |
      | 'V' | 1 |
    And no side effects
    When executing control query: MATCH (:A)-[r]->() RETURN DISTINCT type(r)
    Then the result should be, in any order:
      | type(r) |
      | 'T' |
      | 'U' |
      | 'V' |
    When executing control query: MATCH (:A)-[r]->() RETURN count(DISTINCT type(r))
    Then the result should be, in any order:
      | count(DISTINCT type(r)) |
      | 3 |
    When executing control query: MATCH (:A)-[r]->() RETURN type(r), count(r.w)
    Then the result should be, in any order:
      | type(r) | count(r.w) |
      | 'T' | 3 |
      | 'U' | 0 |
      | 'V' | 1 |

  Scenario: [152] Counting by type
    Given the knot graph
    When executing query: MATCH ()-[r:T|V]->() RETURN type(r), count(*)
    Then the result should be, in any order:
      | type(r) | count(*) |
      | 'T' | 5 |
      | 'V' | 1 |
    And no side effects
    When executing control query: MATCH ()-[r:T|V]->() RETURN DISTINCT type(r)
    Then the result should be, in any order:
      | type(r) |
      | 'T' |
      | 'V' |
    When executing control query: MATCH ()-[r:T|V]->() RETURN count(DISTINCT type(r))
    Then the result should be, in any order:
      | count(DISTINCT type(r)) |
      | 2 |
    When executing control query: MATCH ()-[r:T|V]->() RETURN type(r), count(r.w)
    Then the result should be, in any order:
      | type(r) | count(r.w) |
      | 'T' | 5 |
      | 'V' | 1 |

  Scenario: [153] Counting by key
    Given the knot graph
    When executing query: MATCH (n) UNWIND keys(n) AS g RETURN g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 'k' | 6 |
      | 's' | 5 |
      | 'v' | 5 |
    And no side effects
    When executing control query: MATCH (n) UNWIND keys(n) AS g RETURN DISTINCT g
    Then the result should be, in any order (ignoring element order for lists):
      | g |
      | 'k' |
      | 's' |
      | 'v' |

  Scenario: [154] Counting by key
    Given the knot graph
    When executing query: MATCH ()-[n]->() UNWIND keys(n) AS g RETURN g, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) |
      | 'w' | 7 |
    And no side effects
    When executing control query: MATCH ()-[n]->() UNWIND keys(n) AS g RETURN DISTINCT g
    Then the result should be, in any order (ignoring element order for lists):
      | g |
      | 'w' |

  Scenario: [155] Several counts
    Given the knot graph
    When executing query: MATCH (a:A) WITH count(a) AS x MATCH (b:B) RETURN x, count(b)
    Then the result should be, in any order:
      | x | count(b) |
      | 4 | 3 |
    And no side effects

  Scenario: [156] Several counts
    Given the knot graph
    When executing query: MATCH (a:A) WITH count(a) AS x MATCH (b:Absent) RETURN x, count(b)
    Then the result should be, in any order:
      | x | count(b) |
    And no side effects

  Scenario: [157] Several counts
    Given the knot graph
    When executing query: MATCH (a:A) WITH count(a) AS x OPTIONAL MATCH (b:Absent) RETURN x, count(b)
    Then the result should be, in any order:
      | x | count(b) |
      | 4 | 0 |
    And no side effects

  Scenario: [158] Several counts
    Given the knot graph
    When executing query: MATCH (a:A) WITH count(a) AS x MATCH ()-[b:T]->() RETURN x, count(b)
    Then the result should be, in any order:
      | x | count(b) |
      | 4 | 5 |
    And no side effects

  Scenario: [159] Counts in a union
    Given the knot graph
    When executing query: MATCH (n:A) RETURN count(n) AS c UNION MATCH (n:A) RETURN count(n) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    And no side effects

  Scenario: [160] Counts in a union
    Given the knot graph
    When executing query: MATCH (n:A) RETURN count(n) AS c UNION MATCH (n:Absent) RETURN count(n) AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 4 |
    And no side effects

  Scenario: [161] Counts in a union
    Given the knot graph
    When executing query: MATCH (n:A) RETURN count(n) AS c UNION ALL MATCH (n:A) RETURN count(n) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [162] Counts in a union
    Given the knot graph
    When executing query: MATCH (n:A) RETURN count(n) AS c UNION ALL MATCH (n:Absent) RETURN count(n) AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 4 |
    And no side effects

  Scenario: [163] Counting a property along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r]->(b) RETURN count(r.w)
    Then the result should be, in any order:
      | count(r.w) |
      | 7 |
    And no side effects

  Scenario: [164] Counting a property along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r]->(b) RETURN count(b.v)
    Then the result should be, in any order:
      | count(b.v) |
      | 7 |
    And no side effects

  Scenario: [165] Counting a property along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r]-(b) RETURN count(r.w)
    Then the result should be, in any order:
      | count(r.w) |
      | 13 |
    And no side effects

  Scenario: [166] Counting a property along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r]-(b) RETURN count(b.v)
    Then the result should be, in any order:
      | count(b.v) |
      | 13 |
    And no side effects

  Scenario: [167] Counting a property along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r:T|U]->(b) RETURN count(r.w)
    Then the result should be, in any order:
      | count(r.w) |
      | 6 |
    And no side effects

  Scenario: [168] Counting a property along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r:T|U]->(b) RETURN count(b.v)
    Then the result should be, in any order:
      | count(b.v) |
      | 6 |
    And no side effects

  Scenario: [169] Counting a property along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r:T|U]-(b) RETURN count(r.w)
    Then the result should be, in any order:
      | count(r.w) |
      | 11 |
    And no side effects

  Scenario: [170] Counting a property along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r:T|U]-(b) RETURN count(b.v)
    Then the result should be, in any order:
      | count(b.v) |
      | 11 |
    And no side effects
