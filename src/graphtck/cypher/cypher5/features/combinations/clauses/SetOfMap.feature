# Written by scripts/make_combinations.py. The next new case is [41].
Feature: Each clause after SET of a map

  Scenario: [1] After SET of a map: a join on a value
    Given the fan graph
    When executing query: MATCH (a:A) SET a += {v: 4 - a.k, s: null} WITH * MATCH (b {v: a.v}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 3 |
      | 3 | 3 | 1 |
      | 3 | 4 | 1 |
      | 5 | 5 | -1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [2] After SET of a map: MATCH with WHERE
    Given the fan graph
    When executing query: MATCH ()<--(a:A) SET a += {v: 4 - a.k, s: null} WITH * MATCH (b) WHERE b.v >= a.v RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 3 | 3 | 9 |
      | 3 | 6 | 16 | 10 |
      | 5 | 4 | 13 | 4 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [3] After SET of a map: a bound node
    Given the trail graph
    When executing query: MATCH (a:B) SET a = {k: a.k, v: 2} WITH * MATCH (a:A) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 3 | 2 |
      | 4 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 2}) |
      | (:B {k: 5, v: 2}) |

  Scenario: [4] After SET of a map: an outgoing hop
    Given the fan graph
    When executing query: MATCH ()<--(a:B) SET a = {k: a.k, v: 2} WITH a MATCH (a)-[r:T|U]->(b) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 1 | 1 | 2 | 2 |
      | 1 | 1 | 2 | 2 |
      | 1 | 1 | 2 | 2 |
      | 1 | 1 | 4 | 2 |
      | 1 | 1 | 4 | 2 |
      | 1 | 1 | 4 | 2 |
      | 1 | null | 2 | 2 |
      | 1 | null | 2 | 2 |
      | 1 | null | 2 | 2 |
      | 4 | 1 | 4 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [5] After SET of a map: an incoming hop
    Given the fan graph
    When executing query: MATCH (a)-->(b) SET b += {v: 4 - b.k, s: null} WITH a, b MATCH (b)<-[:T {w: 1}]-(c) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 4 | 1 | 3 |
      | 3 | 1 | 3 | 1 |
      | 3 | 1 | 3 | 1 |
      | 3 | 1 | 3 | 1 |
      | 3 | 1 | 3 | 1 |
      | 4 | 4 | 1 | 3 |
      | 5 | 1 | 3 | 1 |
      | 5 | 1 | 3 | 1 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [6] After SET of a map: an undirected hop
    Given the trail graph
    When executing query: MATCH (a) SET a = {k: a.k, v: 2} WITH * MATCH (a)-[:T]-(b:B) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 2 |
      | 1 | 5 | 2 |
      | 2 | 4 | 2 |
      | 2 | 5 | 2 |
      | 3 | 1 | 2 |
      | 5 | 1 | 2 |
      | 6 | 3 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: 2}) |
      | (:A:B {k: 3, v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 2}) |
      | (:B {k: 5, v: 2}) |

  Scenario: [7] After SET of a map: a variable length
    Given the trail graph
    When executing query: MATCH (a:A) SET a = {k: a.k, v: 2} WITH a MATCH p = (a)-[:T*1..2]->(b) RETURN a.k, length(p), b.k, b.v
    Then the result should be, in any order:
      | a.k | length(p) | b.k | b.v |
      | 2 | 1 | 5 | 1 |
      | 2 | 2 | 1 | 3 |
      | 3 | 1 | 6 | 2 |
      | 4 | 1 | 2 | 2 |
      | 4 | 2 | 5 | 1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: 2}) |
      | (:A:B {k: 3, v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [8] After SET of a map: two patterns
    Given the knot graph
    When executing query: MATCH (a) SET a = {k: a.k, v: 2} WITH a MATCH (a)-[:T]->(b), (b)<--(c) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 4 | 2 |
      | 1 | 2 | 4 | 2 |
      | 2 | 3 | 3 | 2 |
      | 3 | 3 | 2 | 2 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, v: 2}) |
      | (:A {k: 4, v: 2}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, v: 2}) |
      | (:B {k: 3, v: 2}) |
      | ({k: 5, v: 2}) |

  Scenario: [9] After SET of a map: an optional hop
    Given the fan graph
    When executing query: MATCH (a) SET a += {v: 4 - a.k, s: null} WITH a OPTIONAL MATCH p = (a)-[r:U]-(b) RETURN a.k, length(p), r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k | b.v |
      | 1 | 1 | 1 | 2 | 2 |
      | 2 | 1 | 1 | 1 | 3 |
      | 3 | null | null | null | null |
      | 4 | 1 | 1 | 4 | 0 |
      | 5 | null | null | null | null |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [10] After SET of a map: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)-->() SET a += {v: 4 - a.k, s: null} WITH * OPTIONAL MATCH (a)-->(b) WHERE b.v < 3 RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 9 | 24 | 12 |
      | 2 | 1 | 3 | 1 |
      | 3 | 2 | 0 | 0 |
      | 4 | 1 | 4 | 0 |
      | 5 | 1 | 0 | 0 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [11] After SET of a map: two optional patterns
    Given the fan graph
    When executing query: MATCH (a) SET a += {v: 4 - a.k, s: null} WITH a OPTIONAL MATCH (a:A), (b:A {v: 3}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 3 |
      | 2 | null | null |
      | 3 | 1 | 3 |
      | 4 | null | null |
      | 5 | 1 | 3 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [12] After SET of a map: an optional variable length
    Given the knot graph
    When executing query: MATCH (a:B) SET a += {v: 4 - a.k, s: null} WITH * OPTIONAL MATCH (a)<-[:T*1..2]-(b:A) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 2 | 2 |
      | 3 | 2 | 2 |
      | 6 | null | null |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, v: -2}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [13] After SET of a map: UNWIND
    Given the trail graph
    When executing query: MATCH (a)-->() SET a += {v: 4 - a.k, s: null} WITH * UNWIND [a.v, 2] AS x RETURN a.k, count(*), sum(x), sum(a.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(a.v) |
      | 1 | 2 | 5 | 6 |
      | 2 | 2 | 4 | 4 |
      | 3 | 2 | 3 | 2 |
      | 4 | 4 | 4 | 0 |
      | 5 | 2 | 1 | -2 |
      | 6 | 4 | 0 | -8 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: -2}) |
      | (:A:B {k: 3, v: 1}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |

  Scenario: [14] After SET of a map: UNWIND of some empty lists
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() SET a += {v: 4 - a.k, s: null} WITH * UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x RETURN a.k, count(*), sum(x), sum(a.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(a.v) |
      | 1 | 15 | 25 | 45 |
      | 2 | 1 | 1 | 2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [15] After SET of a map: collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)-->(b) SET b = {k: b.k, v: 2} WITH collect(b.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 2 |
      | 8 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, v: 2}) |
      | (:A {k: 4, v: 2}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 2}) |
      | ({k: 5, v: 2}) |

  Scenario: [16] After SET of a map: DISTINCT
    Given the trail graph
    When executing query: MATCH (a)-->(b) SET b += {v: 4 - b.k, s: null} WITH DISTINCT b.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | -1 |
      | -2 |
      | 1 |
      | 2 |
      | 3 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: -2}) |
      | (:A:B {k: 3, v: 1}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |

  Scenario: [17] After SET of a map: DISTINCT *
    Given the fan graph
    When executing query: MATCH ()-->(a:A) SET a = {k: a.k, v: 2} WITH DISTINCT * RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 3 | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 2}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [18] After SET of a map: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) SET b += {v: 4 - b.k, s: null} WITH b, b.v AS x ORDER BY x DESC, b.k DESC LIMIT 4 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 2 | 2 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [19] After SET of a map: ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH ()-->(a:B) SET a += {v: 4 - a.k, s: null} WITH * ORDER BY a.k DESC SKIP 1 LIMIT 3 RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 1 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [20] After SET of a map: groups of nodes
    Given the fan graph
    When executing query: MATCH ()<--(a:A) SET a += {v: 4 - a.k, s: null} WITH a, sum(a.v) AS x RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 9 | 3 |
      | 3 | 2 | 1 |
      | 5 | -1 | -1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [21] After SET of a map: groups of values
    Given the trail graph
    When executing query: MATCH (a:A) SET a = {k: a.k, v: 2} WITH a.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 4 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: 2}) |
      | (:A:B {k: 3, v: 2}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [22] After SET of a map: a total
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() SET a = {k: a.k, v: 2} WITH sum(a.v) AS x, count(DISTINCT a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 20 | 1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 2}) |
      | (:A {k: 5, v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [23] After SET of a map: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() SET a += {v: 4 - a.k, s: null} WITH a, a.v AS x WHERE x <> 2 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 0 | 0 |
      | 5 | -1 | -1 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [24] After SET of a map: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a) SET a += {v: 4 - a.k, s: null} WITH DISTINCT a, a.v AS x ORDER BY x, a.k DESC LIMIT 3 WHERE x <= 2 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 4 | 0 | 0 |
      | 5 | -1 | -1 |
      | 6 | -2 | -2 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: -2}) |
      | (:A:B {k: 3, v: 1}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |

  Scenario: [25] After SET of a map: a filter on groups
    Given the fan graph
    When executing query: MATCH (a)<--(b) SET b = {k: b.k, v: 2} WITH b, count(*) AS x WHERE x < 2 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 2 | 1 | 2 |
      | 4 | 1 | 2 |
      | 5 | 1 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 2}) |
      | (:A {k: 5, v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [26] After SET of a map: a pattern in an expression
    Given the fan graph
    When executing query: MATCH (a:B) SET a = {k: a.k, v: 2} WITH * WHERE (a)-[:T]->() RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [27] After SET of a map: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a) SET a = {k: a.k, v: 2} CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 1 | 1 | 8 | 2 |
      | 2 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
      | 4 | 1 | 8 | 2 |
      | 5 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 18 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 2}) |
      | (:A {k: 5, v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |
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
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [28] After SET of a map: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a) SET a += {v: 4 - a.k, s: null} MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 3 |
      | 2 | 9 | 2 |
      | 3 | 3 | 1 |
      | 4 | 9 | 0 |
      | 5 | 5 | -1 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 12 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 1}) |
      | (:A {k: 5, s: 'b', v: -1}) |
      | (:A {k: 9, v: 0}) |
      | (:A {k: 9, v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [29] After SET of a map: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a)<--() SET a += {v: 4 - a.k, s: null} MERGE (a)-[:T]-(b:A) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 2 | 4 | 2 |
      | 3 | 6 | -2 |
      | 3 | 6 | -2 |
      | 5 | 2 | 2 |
      | 5 | 2 | 2 |
      | 6 | 3 | 1 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: -2}) |
      | (:A:B {k: 3, v: 1}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |

  Scenario: [30] After SET of a map: SET of a property
    Given the knot graph
    When executing query: MATCH ()<--(a:A) SET a += {v: 4 - a.k, s: null} SET a.v = 4 - a.k, a.s = 'b' RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 2 |
      | 2 | 2 |
      | 4 | 0 |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 3}) |
      | (:A {k: 4, s: 'b', v: 0}) |
      | (:A:B {k: 2, s: 'b', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [31] After SET of a map: SET of a map
    Given the knot graph
    When executing query: MATCH (a:B) SET a += {v: 4 - a.k, s: null} SET a = {k: a.k, v: 2} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 2 |
      | 3 | 2 |
      | 6 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, v: 2}) |
      | (:B {k: 3, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [32] After SET of a map: SET of a label
    Given the knot graph
    When executing query: MATCH (a:A) SET a += {v: 4 - a.k, s: null} SET a:B RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 2 | 2 |
      | 4 | 0 |
      | 6 | -2 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, v: 3}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 4, v: 0}) |
      | (:A:B {k: 6, v: -2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [33] After SET of a map: REMOVE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() SET a = {k: a.k, v: 2} REMOVE a.v, a:A RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | null |
      | 1 | null |
      | 2 | null |
      | 3 | null |
      | 5 | null |
    And the side effects should be:
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 3}) |
      | ({k: 1}) |
      | ({k: 5}) |

  Scenario: [34] After SET of a map: DELETE
    Given the fan graph
    When executing query: MATCH (a) SET a += {v: 4 - a.k, s: null} WITH a MATCH (a)<-[r:T]-() DELETE r RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 2 |
      | 4 | 0 |
    And the side effects should be:
      | -relationships | 5 |
      | +properties | 5 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [35] After SET of a map: RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) SET b = {k: b.k, v: 2} RETURN DISTINCT b.v AS x
    Then the result should be, in any order:
      | x |
      | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [36] After SET of a map: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-->() SET a += {v: 4 - a.k, s: null} RETURN DISTINCT *
    Then the result should be, in any order:
      | a |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 0}) |

  Scenario: [37] After SET of a map: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)<--(b) SET b = {k: b.k, v: 2} RETURN * ORDER BY b.k, a.k LIMIT 3
    Then the result should be, in order:
      | a | b |
      | (:B {k: 2, v: 2}) | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) | (:A:B {k: 1, v: 2}) |
      | (:B {k: 4, v: 2}) | (:A:B {k: 1, v: 2}) |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 2}) |
      | (:A {k: 5, v: 2}) |
      | (:A:B {k: 1, v: 2}) |
      | (:B {k: 2, v: 2}) |
      | (:B {k: 4, v: 2}) |

  Scenario: [38] After SET of a map: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() SET a += {v: 4 - a.k, s: null} RETURN * ORDER BY a.k DESC SKIP 3
    Then the result should be, in order:
      | a |
      | (:B {k: 3, v: 1}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A {k: 1, v: 3}) |
      | (:A {k: 1, v: 3}) |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, v: 3}) |
      | (:A {k: 4, v: 0}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, v: -1}) |

  Scenario: [39] After SET of a map: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH ()-->(a:B) SET a += {v: 4 - a.k, s: null} RETURN a.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 3 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [40] After SET of a map: RETURN with a total
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() SET a += {v: 4 - a.k, s: null} RETURN min(a.v) AS x, max(a.v) AS y
    Then the result should be, in any order:
      | x | y |
      | -2 | 3 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: -2}) |
      | (:A:B {k: 3, v: 1}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |
