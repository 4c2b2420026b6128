# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after SET of a label

  Scenario: [1] After SET of a label: a join on a value
    Given the knot graph
    When executing query: MATCH (a) SET a:B WITH a MATCH (b {v: a.v}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 3 | 2 |
      | 2 | 2 | 1 |
      | 3 | 1 | 2 |
      | 3 | 3 | 2 |
      | 5 | 5 | 3 |
      | 5 | 6 | 3 |
      | 6 | 5 | 3 |
      | 6 | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 5, s: 'Ba', v: 3}) |

  Scenario: [2] After SET of a label: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a:A) SET a:B WITH * MATCH (b) WHERE b.v < a.v RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 1 |
      | 6 | 1 | 2 |
      | 6 | 2 | 1 |
      | 6 | 3 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [3] After SET of a label: a bound node
    Given the fan graph
    When executing query: MATCH (a)-->(b) SET b:A:B WITH * MATCH (b:A {v: 3}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 3 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [4] After SET of a label: an outgoing hop
    Given the fan graph
    When executing query: MATCH (a) SET a:A WITH * MATCH (a)-[r:T|U]->(b) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 1 | 1 | 2 | null |
      | 1 | 1 | 4 | 1 |
      | 1 | null | 2 | null |
      | 3 | 1 | 1 | 2 |
      | 3 | 1 | 1 | 2 |
      | 4 | 1 | 4 | 1 |
      | 5 | 2 | 1 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [5] After SET of a label: an incoming hop
    Given the fan graph
    When executing query: MATCH (a) SET a:B WITH * MATCH (a)<-[:T {w: 1}]-(b) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 4 | 1 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [6] After SET of a label: an undirected hop
    Given the knot graph
    When executing query: MATCH (a) SET a:A:B WITH * MATCH (a)-[:T]-(b:A) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 3 | 2 |
      | 3 | 2 | 1 |
      | 3 | 3 | 2 |
      | 4 | 5 | 3 |
      | 5 | 4 | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 5, s: 'Ba', v: 3}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [7] After SET of a label: a variable length
    Given the trail graph
    When executing query: MATCH (a)-->(b) SET b:B WITH a, b MATCH p = (b)-[:T*2..3]->(c) RETURN a.k, b.k, length(p), c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | length(p) | c.k | c.v |
      | 2 | 5 | 2 | 3 | null |
      | 2 | 5 | 3 | 6 | 3 |
      | 4 | 2 | 2 | 1 | 3 |
      | 4 | 2 | 3 | 3 | null |
      | 4 | 5 | 2 | 3 | null |
      | 4 | 5 | 3 | 6 | 3 |
      | 5 | 1 | 2 | 6 | 3 |
      | 6 | 1 | 2 | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [8] After SET of a label: two patterns
    Given the knot graph
    When executing query: MATCH (a)-->(b) SET b:B WITH a, b MATCH (b)-[:T]->(c), (c)<--(d) RETURN a.k, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | d.v |
      | 1 | 2 | 3 | 3 | 2 |
      | 1 | 2 | 3 | 3 | 2 |
      | 2 | 3 | 3 | 2 | 1 |
      | 3 | 1 | 2 | 1 | 2 |
      | 3 | 1 | 2 | 1 | 2 |
      | 3 | 1 | 2 | 4 | null |
      | 3 | 1 | 2 | 4 | null |
      | 3 | 3 | 3 | 2 | 1 |
      | 4 | 2 | 3 | 3 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 5, s: 'Ba', v: 3}) |

  Scenario: [9] After SET of a label: an optional hop
    Given the trail graph
    When executing query: MATCH ()<--(a:B) SET a:A:B WITH * OPTIONAL MATCH p = (a)-[r:U]-(b:B) RETURN a.k, length(p), r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k | b.v |
      | 1 | null | null | null | null |
      | 3 | null | null | null | null |
      | 4 | 1 | 1 | 5 | 1 |
      | 4 | 1 | 1 | 5 | 1 |
      | 5 | 1 | 1 | 4 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [10] After SET of a label: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)<--() SET a:A WITH a OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 2 | null | null |
      | 2 | null | null |
      | 3 | null | null |
      | 4 | 4 | 1 |
      | 4 | 4 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [11] After SET of a label: two optional patterns
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() SET a:B WITH * OPTIONAL MATCH (a:A), (b:B {v: 3}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 2 | null | null |
      | 3 | 3 | 3 |
      | 3 | 3 | 3 |
      | 4 | null | null |
      | 5 | 3 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [12] After SET of a label: an optional variable length
    Given the trail graph
    When executing query: MATCH (a)<--() SET a:B WITH * OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 2 | 4 | 2 |
      | 3 | null | null |
      | 3 | null | null |
      | 5 | 2 | 1 |
      | 5 | 2 | 1 |
      | 5 | 4 | 2 |
      | 5 | 4 | 2 |
      | 6 | 3 | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [13] After SET of a label: UNWIND
    Given the fan graph
    When executing query: MATCH (a)<--() SET a:B WITH * UNWIND [null, a.v] AS x RETURN a.k, count(*), sum(x), sum(a.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(a.v) |
      | 1 | 6 | 6 | 12 |
      | 2 | 4 | 0 | 0 |
      | 3 | 2 | 3 | 6 |
      | 4 | 4 | 2 | 4 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [14] After SET of a label: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH (a)<--(b) SET b:A:B WITH a, b UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x RETURN a.k, b.k, x, b.v
    Then the result should be, in any order:
      | a.k | b.k | x | b.v |
      | 1 | 3 | 1 | 2 |
      | 2 | 1 | 1 | 2 |
      | 2 | 1 | 1 | 2 |
      | 3 | 3 | 1 | 2 |
      | 4 | 5 | 1 | 3 |
      | 4 | 5 | 2 | 3 |
      | 4 | 5 | 2 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 5, s: 'Ba', v: 3}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [15] After SET of a label: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a)-->(b) SET b:A:B WITH collect(b.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 6 | 1 |
      | 6 | 1 |
      | 6 | 2 |
      | 6 | 2 |
      | 6 | 2 |
      | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [16] After SET of a label: DISTINCT
    Given the fan graph
    When executing query: MATCH (a)<--(b) SET b:A:B WITH DISTINCT b, b.v AS x RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 2 | 2 |
      | 2 | null | null |
      | 3 | 3 | 3 |
      | 4 | 1 | 1 |
      | 5 | 2 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |
      | (:A:B {k: 5, s: 'ab', v: 2}) |

  Scenario: [17] After SET of a label: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)-->() SET a:B WITH DISTINCT * RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 5, s: 'Ba', v: 3}) |

  Scenario: [18] After SET of a label: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b) SET b:B WITH * ORDER BY b.k DESC, a.k LIMIT 2 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 5 | 2 |
      | 4 | 4 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [19] After SET of a label: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-->(b) SET b:A WITH b, b.v AS x ORDER BY x DESC, b.k DESC SKIP 1 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 2 | null | null |
      | 3 | 3 | 3 |
      | 4 | 1 | 1 |
      | 4 | 1 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [20] After SET of a label: groups of nodes
    Given the fan graph
    When executing query: MATCH (a:B) SET a:A WITH a, count(a.v) AS x RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 1 | 2 |
      | 2 | 0 | null |
      | 4 | 1 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [21] After SET of a label: groups of values
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) SET b:A WITH b.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 3 | 2 |
      | null | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [22] After SET of a label: a total
    Given the knot graph
    When executing query: MATCH (a) SET a:A:B WITH sum(a.v) AS x, count(DISTINCT a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 11 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 5, s: 'Ba', v: 3}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [23] After SET of a label: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) SET b:A:B WITH b, b.v AS x WHERE x >= 2 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 3 | 3 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [24] After SET of a label: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) SET b:B WITH DISTINCT b, b.v AS x ORDER BY x DESC, b.k DESC LIMIT 3 WHERE x <> 2 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 3 | 3 |
      | 6 | 3 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [25] After SET of a label: a filter on groups
    Given the knot graph
    When executing query: MATCH (a)-->() SET a:B WITH a, count(*) AS x WHERE x = 1 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 4 | 1 | null |
      | 5 | 1 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 5, s: 'Ba', v: 3}) |

  Scenario: [26] After SET of a label: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a) SET a:B WITH * WHERE EXISTS { (a)<--(i) WHERE i.v > 1 } RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 5, s: 'Ba', v: 3}) |

  Scenario: [27] After SET of a label: CREATE of a relationship
    Given the knot graph
    When executing query: MATCH ()<--(a:A) SET a:B CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 1 | 1 | 8 | 2 |
      | 1 | 1 | 8 | 2 |
      | 2 | 1 | 8 | 2 |
      | 2 | 1 | 8 | 2 |
      | 4 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [28] After SET of a label: MERGE with actions
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() SET a:A MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 2 | 2 | 1 |
      | 3 | 1 | 2 |
      | 3 | 3 | 2 |
      | 5 | 5 | 3 |
      | 5 | 6 | 3 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 5, s: 'b', v: 3}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 3, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'b', v: 3}) |

  Scenario: [29] After SET of a label: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() SET a:A MERGE (a)-[:T]->(b:B) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | null |
      | 1 | 3 | null |
      | 2 | 5 | 1 |
      | 2 | 5 | 1 |
      | 3 | null | null |
      | 3 | null | null |
      | 4 | null | null |
      | 5 | 1 | 3 |
      | 5 | 1 | 3 |
      | 6 | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
      | (:B) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 3 | [:T] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [30] After SET of a label: SET of a property
    Given the fan graph
    When executing query: MATCH (a)<--(b) SET b:A:B SET b.v = 2 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 1 | 5 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 3 | 2 | 2 |
      | 4 | 1 | 2 |
      | 4 | 4 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 2}) |
      | (:A:B {k: 5, s: 'ab', v: 2}) |

  Scenario: [31] After SET of a label: SET of a map
    Given the fan graph
    When executing query: MATCH (a) SET a:B SET a = {k: a.k, v: 2} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, v: 2}) |
      | (:A:B {k: 3, v: 2}) |
      | (:A:B {k: 5, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [32] After SET of a label: SET of a label
    Given the knot graph
    When executing query: MATCH (a) SET a:B SET a:A RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
      | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 5, s: 'Ba', v: 3}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [33] After SET of a label: REMOVE
    Given the trail graph
    When executing query: MATCH (a:A) SET a:B REMOVE a:A RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 6 | 3 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 2, s: 'ba', v: 1}) |
      | (:B {k: 3, s: 'aB'}) |
      | (:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [34] After SET of a label: DELETE
    Given the trail graph
    When executing query: MATCH (a)-->(b) SET b:A:B WITH * MATCH (b)-[r]->() DELETE r RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | null |
      | 2 | 5 | 1 |
      | 3 | 6 | 3 |
      | 3 | 6 | 3 |
      | 4 | 2 | 1 |
      | 4 | 5 | 1 |
      | 5 | 1 | 3 |
      | 6 | 1 | 3 |
      | 6 | 3 | null |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |

  Scenario: [35] After SET of a label: DETACH DELETE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) SET a:A:B DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 8 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 5, s: 'ab', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [36] After SET of a label: RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a)<--() SET a:A RETURN DISTINCT a, a.v AS x
    Then the result should be, in any order:
      | a | x |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 4}) | null |
      | (:A {k: 5, s: 'Ba', v: 3}) | 3 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A:B {k: 3, s: 'aba', v: 2}) | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 5, s: 'Ba', v: 3}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [37] After SET of a label: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() SET a:A RETURN DISTINCT *, a.v AS x
    Then the result should be, in any order:
      | a | x |
      | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | (:A {k: 5, s: 'ab', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:A:B {k: 2}) | null |
      | (:A:B {k: 4, s: 'ba', v: 1}) | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [38] After SET of a label: RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--() SET a:A RETURN a, a.v AS x ORDER BY x, a.k LIMIT 2
    Then the result should be, in order:
      | a | x |
      | (:A {k: 2, s: 'ba', v: 1}) | 1 |
      | (:A:B {k: 5, s: 'aba', v: 1}) | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [39] After SET of a label: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) SET b:A RETURN * ORDER BY b.k DESC, a.k DESC SKIP 1
    Then the result should be, in order:
      | a | b |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A:B {k: 2}) |
      | (:A {k: 5, s: 'ab', v: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A {k: 3, s: 'ab', v: 3}) | (:A:B {k: 1, s: 'aba', v: 2}) |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [40] After SET of a label: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() SET a:B RETURN a.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 2 | 3 |
      | 3 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B {k: 3, s: 'ab', v: 3}) |
      | (:A:B {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [41] After SET of a label: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a)<--() SET a:B RETURN sum(a.v) AS x, count(DISTINCT a.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 12 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
