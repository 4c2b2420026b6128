# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after SET of a property

  Scenario: [1] After SET of a property: a join on a value
    Given the knot graph
    When executing query: MATCH (a:A) SET a.v = a.k - 1, a.s = 'b' WITH a MATCH (b {v: a.v}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 0 |
      | 2 | 2 | 1 |
      | 4 | 4 | 3 |
      | 4 | 5 | 3 |
      | 6 | 6 | 5 |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 0}) |
      | (:A {k: 4, s: 'b', v: 3}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'b', v: 5}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [2] After SET of a property: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() SET a.v = 2 WITH a MATCH (b) WHERE b.v <= a.v RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 8 | 22 | 16 |
      | 2 | 4 | 11 | 8 |
      | 3 | 4 | 11 | 8 |
      | 5 | 4 | 11 | 8 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 2}) |

  Scenario: [3] After SET of a property: a bound node
    Given the trail graph
    When executing query: MATCH (a)<--(b) SET b.v = 2 WITH a, b MATCH (b:B) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 5 | 2 |
      | 2 | 4 | 2 |
      | 3 | 1 | 2 |
      | 5 | 4 | 2 |
      | 6 | 3 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 2}) |
      | (:A {k: 6, s: 'ba', v: 2}) |
      | (:A:B {k: 3, s: 'aB', v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 2}) |
      | (:B {k: 5, s: 'aba', v: 2}) |

  Scenario: [4] After SET of a property: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)<--() SET a.v = 4 - a.k, a.s = 'b' WITH a MATCH (a)-[r:T]->(b) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 1 | 1 | 2 | 2 |
      | 1 | 2 | 2 | 2 |
      | 2 | 1 | 3 | 1 |
      | 2 | 1 | 3 | 1 |
      | 2 | 1 | 3 | 1 |
      | 3 | 2 | 3 | 1 |
      | 3 | 2 | 3 | 1 |
      | 5 | 1 | 4 | 0 |
    And the side effects should be:
      | +properties | 10 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 3}) |
      | (:A {k: 4, s: 'b', v: 0}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'b', v: 1}) |
      | ({k: 5, s: 'b', v: -1}) |

  Scenario: [5] After SET of a property: an incoming hop
    Given the trail graph
    When executing query: MATCH ()-->(a:B) SET a.v = a.k - 1 WITH * MATCH (a)<-[:T {w: 1}]-(b) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 3 | 1 | 0 |
      | 3 | 1 | 0 |
      | 5 | 2 | 1 |
      | 5 | 2 | 1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB', v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 0}) |
      | (:B {k: 5, s: 'aba', v: 4}) |

  Scenario: [6] After SET of a property: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() SET a.v = 2 WITH * MATCH (a)-[:T]-(b:B) RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 4 | 16 | 8 |
      | 2 | 4 | 18 | 8 |
      | 3 | 2 | 2 | 4 |
      | 5 | 2 | 2 | 4 |
      | 6 | 1 | 3 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 2}) |
      | (:A {k: 6, s: 'ba', v: 2}) |
      | (:A:B {k: 3, s: 'aB', v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 2}) |
      | (:B {k: 5, s: 'aba', v: 2}) |

  Scenario: [7] After SET of a property: a variable length
    Given the knot graph
    When executing query: MATCH ()-->(a:A) SET a.v = 4 - a.k WITH * MATCH (a)-[:T*..2]->(b) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 3}) |
      | (:A {k: 4, v: 0}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [8] After SET of a property: two patterns
    Given the knot graph
    When executing query: MATCH (a) SET a.v = 2, a.s = 'b' WITH a MATCH (a)-[:T]->(b), (b)<--(c) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 4 | 2 |
      | 1 | 2 | 4 | 2 |
      | 2 | 3 | 3 | 2 |
      | 3 | 3 | 2 | 2 |
    And the side effects should be:
      | +properties | 10 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4, s: 'b', v: 2}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'b', v: 2}) |
      | (:B {k: 3, s: 'b', v: 2}) |
      | ({k: 5, s: 'b', v: 2}) |

  Scenario: [9] After SET of a property: an optional hop
    Given the trail graph
    When executing query: MATCH ()-->(a:A) SET a.v = 4 - a.k, a.s = 'b' WITH * OPTIONAL MATCH p = (a)-[r:T]->(b) RETURN a.k, length(p), r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k | b.v |
      | 2 | 1 | 1 | 5 | 1 |
      | 3 | 1 | null | 6 | -2 |
      | 3 | 1 | null | 6 | -2 |
      | 6 | null | null | null | null |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'b', v: 2}) |
      | (:A {k: 6, s: 'b', v: -2}) |
      | (:A:B {k: 3, s: 'b', v: 1}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [10] After SET of a property: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a) SET a.v = a.k - 1 WITH a OPTIONAL MATCH (a)<--(b) WHERE b.v > 1 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 2 |
      | 2 | 4 | 3 |
      | 3 | 3 | 2 |
      | 4 | 5 | 4 |
      | 5 | null | null |
      | 6 | null | null |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 0}) |
      | (:A {k: 4, v: 3}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 5}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 4}) |

  Scenario: [11] After SET of a property: two optional patterns
    Given the fan graph
    When executing query: MATCH ()<--(a:B) SET a.v = 4 - a.k, a.s = 'b' WITH a OPTIONAL MATCH (a:A), (b:A {v: 3}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 3 |
      | 1 | 1 | 3 |
      | 1 | 1 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 2 | null | null |
      | 4 | null | null |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'b', v: 0}) |

  Scenario: [12] After SET of a property: an optional variable length
    Given the trail graph
    When executing query: MATCH ()<--(a:B) SET a.v = 4 - a.k WITH a OPTIONAL MATCH (a)<-[:T*0..1]-(b:A) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | null | null |
      | 3 | 3 | 1 |
      | 4 | 4 | 0 |
      | 4 | 4 | 0 |
      | 5 | 2 | 1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB', v: 1}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: -1}) |

  Scenario: [13] After SET of a property: UNWIND
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() SET a.v = 2 WITH * UNWIND [null, a.v] AS x RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | null | 2 |
      | 1 | null | 2 |
      | 2 | 2 | 2 |
      | 2 | null | 2 |
      | 3 | 2 | 2 |
      | 3 | null | 2 |
      | 5 | 2 | 2 |
      | 5 | null | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 2}) |

  Scenario: [14] After SET of a property: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a:A) SET a.v = a.k - 1 WITH * UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 3 | 1 | 2 |
      | 4 | 1 | 3 |
      | 4 | 2 | 3 |
      | 4 | 2 | 3 |
      | 6 | 1 | 5 |
      | 6 | 2 | 5 |
      | 6 | 2 | 5 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 5}) |
      | (:A:B {k: 3, s: 'aB', v: 2}) |
      | (:A:B {k: 4, v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [15] After SET of a property: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) SET b.v = 2 WITH b, collect(b.v) AS l UNWIND l AS x RETURN b.k, size(l), x, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x | b.v |
      | 1 | 3 | 2 | 2 |
      | 1 | 3 | 2 | 2 |
      | 1 | 3 | 2 | 2 |
      | 2 | 1 | 2 | 2 |
      | 4 | 1 | 2 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, s: 'ba', v: 2}) |

  Scenario: [16] After SET of a property: DISTINCT
    Given the knot graph
    When executing query: MATCH (a) SET a.v = 2 WITH DISTINCT a.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 2}) |

  Scenario: [17] After SET of a property: DISTINCT *
    Given the fan graph
    When executing query: MATCH ()<--(a:A) SET a.v = a.k - 1, a.s = 'b' WITH DISTINCT * RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 0 |
      | 3 | 2 |
      | 5 | 4 |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 2}) |
      | (:A {k: 5, s: 'b', v: 4}) |
      | (:A:B {k: 1, s: 'b', v: 0}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [18] After SET of a property: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) SET b.v = b.k - 1 WITH * ORDER BY b.k, a.k LIMIT 4 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 4 | 3 |
      | 3 | 1 | 0 |
      | 5 | 2 | 1 |
      | 6 | 3 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 5}) |
      | (:A:B {k: 3, s: 'aB', v: 2}) |
      | (:A:B {k: 4, v: 3}) |
      | (:B {k: 1, s: 'ab', v: 0}) |
      | (:B {k: 5, s: 'aba', v: 4}) |

  Scenario: [19] After SET of a property: ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)-->(b) SET b.v = 4 - b.k WITH b, b.v AS x ORDER BY x, b.k SKIP 1 LIMIT 3 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 0 | 0 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 3}) |
      | (:A {k: 4, v: 0}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 1}) |
      | ({k: 5, s: 'Ba', v: -1}) |

  Scenario: [20] After SET of a property: groups of nodes
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) SET b.v = 4 - b.k WITH b, sum(b.v) AS x RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 2 | 4 | 2 |
      | 3 | 2 | 1 |
      | 4 | 0 | 0 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 0}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [21] After SET of a property: groups of values
    Given the fan graph
    When executing query: MATCH (a)<--() SET a.v = 4 - a.k, a.s = 'b' WITH a.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 0 | 2 |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 3 |
    And the side effects should be:
      | +properties | 8 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 1}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'b', v: 0}) |

  Scenario: [22] After SET of a property: a total
    Given the fan graph
    When executing query: MATCH (a:B) SET a.v = a.k - 1 WITH min(a.v) AS x, max(a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 0 | 3 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 0}) |
      | (:B {k: 2, v: 1}) |
      | (:B {k: 4, s: 'ba', v: 3}) |

  Scenario: [23] After SET of a property: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a:A) SET a.v = 4 - a.k, a.s = 'b' WITH a, a.v AS x WHERE x > 1 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 3 | 3 |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 1}) |
      | (:A {k: 5, s: 'b', v: -1}) |
      | (:A:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [24] After SET of a property: LIMIT and WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) SET b.v = 2, b.s = 'b' WITH b, b.v AS x ORDER BY x DESC, b.k DESC LIMIT 3 WHERE x >= 2 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 2 | 2 |
      | 2 | 2 | 2 |
      | 4 | 2 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'b', v: 2}) |

  Scenario: [25] After SET of a property: a filter on groups
    Given the fan graph
    When executing query: MATCH ()-->(a:A) SET a.v = 2, a.s = 'b' WITH a, count(*) AS x WHERE x > 1 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 3 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 2}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [26] After SET of a property: a pattern in an expression
    Given the fan graph
    When executing query: MATCH (a)-->(b) SET b.v = 2, b.s = 'b' WITH * WHERE (b)-[:T]->() RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 3 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 5 | 1 | 2 |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 2}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'b', v: 2}) |

  Scenario: [27] After SET of a property: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) SET b.v = 2, b.s = 'b' CREATE (b)-[r:T {w: 1}]->(c:B {k: 8, v: 2}) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 2 | 1 | 8 | 2 |
      | 1 | 4 | 1 | 8 | 2 |
      | 3 | 1 | 1 | 8 | 2 |
      | 3 | 1 | 1 | 8 | 2 |
      | 5 | 1 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 20 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'b', v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [28] After SET of a property: MERGE with actions
    Given the knot graph
    When executing query: MATCH (a) SET a.v = 4 - a.k MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 3 |
      | 2 | 2 | 2 |
      | 3 | 9 | 1 |
      | 4 | 4 | 0 |
      | 5 | 9 | -1 |
      | 6 | 6 | -2 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 14 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 3}) |
      | (:A {k: 4, s: 'b', v: 0}) |
      | (:A {k: 9, v: -1}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'b', v: -2}) |
      | (:B {k: 3, s: 'aba', v: 1}) |
      | ({k: 5, s: 'Ba', v: -1}) |

  Scenario: [29] After SET of a property: MERGE of a relationship
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() SET a.v = 2, a.s = 'b' MERGE (a)-[:T]-(b:A) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 5 | 1 | 2 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 2}) |
      | (:A {k: 5, s: 'b', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [31] After SET of a property: SET of a label
    Given the fan graph
    When executing query: MATCH (a)<--(b) SET b.v = 4 - b.k SET a:A RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 1 | 5 | -1 |
      | 2 | 1 | 3 |
      | 2 | 1 | 3 |
      | 3 | 2 | 2 |
      | 4 | 1 | 3 |
      | 4 | 4 | 0 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 1}) |
      | (:A {k: 5, s: 'ab', v: -1}) |
      | (:A:B {k: 1, s: 'aba', v: 3}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 4, s: 'ba', v: 0}) |

  Scenario: [32] After SET of a property: REMOVE
    Given the fan graph
    When executing query: MATCH ()<--(a:B) SET a.v = 2, a.s = 'b' REMOVE a:B RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 4 | 2 |
    And the side effects should be:
      | -labels | 1 |
      | +properties | 5 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | ({k: 2, s: 'b', v: 2}) |
      | ({k: 4, s: 'b', v: 2}) |

  Scenario: [33] After SET of a property: DELETE
    Given the trail graph
    When executing query: MATCH (a)-->(b) SET b.v = 4 - b.k WITH a, b MATCH (b)-[r]->() DELETE r RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 1 |
      | 2 | 5 | -1 |
      | 3 | 6 | -2 |
      | 3 | 6 | -2 |
      | 4 | 2 | 2 |
      | 4 | 5 | -1 |
      | 5 | 1 | 3 |
      | 6 | 1 | 3 |
      | 6 | 3 | 1 |
    And the side effects should be:
      | -relationships | 6 |
      | +properties | 4 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 2}) |
      | (:A {k: 6, s: 'ba', v: -2}) |
      | (:A:B {k: 3, s: 'aB', v: 1}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: -1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |

  Scenario: [34] After SET of a property: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)-->(b) SET a.v = 4 - a.k, a.s = 'b' DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 8 |
      | +properties | 2 |
      | -properties | 22 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 4, s: 'b', v: 0}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [35] After SET of a property: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH (a)<--(b) SET b.v = 4 - b.k RETURN DISTINCT b.v AS x
    Then the result should be, in any order:
      | x |
      | -1 |
      | -2 |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 2}) |
      | (:A {k: 6, s: 'ba', v: -2}) |
      | (:A:B {k: 3, s: 'aB', v: 1}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: -1}) |

  Scenario: [36] After SET of a property: RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)<--(b) SET b.v = 4 - b.k, b.s = 'b' RETURN DISTINCT *, b.v AS x
    Then the result should be, in any order:
      | a | b | x |
      | (:A {k: 1, s: 'b', v: 3}) | (:B {k: 3, s: 'b', v: 1}) | 1 |
      | (:A {k: 4, s: 'b', v: 0}) | ({k: 5, s: 'b', v: -1}) | -1 |
      | (:A:B {k: 2, s: 'b', v: 2}) | (:A {k: 1, s: 'b', v: 3}) | 3 |
      | (:A:B {k: 2, s: 'b', v: 2}) | (:A {k: 4, s: 'b', v: 0}) | 0 |
      | (:B {k: 3, s: 'b', v: 1}) | (:A:B {k: 2, s: 'b', v: 2}) | 2 |
      | (:B {k: 3, s: 'b', v: 1}) | (:B {k: 3, s: 'b', v: 1}) | 1 |
      | ({k: 5, s: 'b', v: -1}) | (:A:B {k: 2, s: 'b', v: 2}) | 2 |
    And the side effects should be:
      | +properties | 10 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 3}) |
      | (:A {k: 4, s: 'b', v: 0}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'b', v: 1}) |
      | ({k: 5, s: 'b', v: -1}) |

  Scenario: [37] After SET of a property: RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->() SET a.v = 2 RETURN * ORDER BY a.k DESC LIMIT 2
    Then the result should be, in order:
      | a |
      | (:A {k: 6, s: 'ba', v: 2}) |
      | (:A {k: 6, s: 'ba', v: 2}) |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 2}) |
      | (:A {k: 6, s: 'ba', v: 2}) |
      | (:A:B {k: 3, s: 'aB', v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 2}) |
      | (:B {k: 5, s: 'aba', v: 2}) |

  Scenario: [38] After SET of a property: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH ()<--(a:B) SET a.v = 2, a.s = 'b' RETURN * ORDER BY a.k DESC SKIP 2
    Then the result should be, in order:
      | a |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'b', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [39] After SET of a property: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a)<--(b) SET b.v = 4 - b.k RETURN b.v AS x, count(b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | -1 | 1 |
      | 0 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 3 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 1}) |
      | (:A {k: 5, s: 'ab', v: -1}) |
      | (:A:B {k: 1, s: 'aba', v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, s: 'ba', v: 0}) |

  Scenario: [40] After SET of a property: RETURN with a total
    Given the fan graph
    When executing query: MATCH (a)<--(b) SET b.v = 4 - b.k, b.s = 'b' RETURN sum(b.v) AS x, max(b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 12 | 3 |
    And the side effects should be:
      | +properties | 10 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 1}) |
      | (:A {k: 5, s: 'b', v: -1}) |
      | (:A:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 2, s: 'b', v: 2}) |
      | (:B {k: 4, s: 'b', v: 0}) |

  Scenario: [41] After SET of a property: SET of a property
    Given the knot graph
    When executing query: MATCH (a)-->() SET a.v = a.k - 1, a.s = 'b' SET a.v = 2 RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 8 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4, s: 'b', v: 2}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'b', v: 2}) |
      | ({k: 5, s: 'b', v: 2}) |
