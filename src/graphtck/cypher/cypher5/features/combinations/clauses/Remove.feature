# Written by scripts/make_combinations.py. The next new case is [41].
Feature: Each clause after REMOVE

  Scenario: [1] After REMOVE: a join on a value
    Given the trail graph
    When executing query: MATCH (a:B) REMOVE a:A WITH * MATCH (b {v: a.v}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 3 |
      | 1 | 6 | 3 |
      | 4 | 4 | 2 |
      | 5 | 2 | 1 |
      | 5 | 5 | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 3, s: 'aB'}) |
      | (:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [2] After REMOVE: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a:A) REMOVE a:B WITH * MATCH (b) WHERE b.v >= a.v RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 1 | 3 |
      | 2 | 2 | 1 |
      | 2 | 4 | 2 |
      | 2 | 5 | 1 |
      | 2 | 6 | 3 |
      | 4 | 1 | 3 |
      | 4 | 4 | 2 |
      | 4 | 6 | 3 |
      | 6 | 1 | 3 |
      | 6 | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 3, s: 'aB'}) |
      | (:A {k: 4, v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [3] After REMOVE: a bound node
    Given the fan graph
    When executing query: MATCH (a)<--() REMOVE a.v, a:A WITH * MATCH (a:B) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | null |
      | 1 | null |
      | 1 | null |
      | 2 | null |
      | 2 | null |
      | 4 | null |
      | 4 | null |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 1, s: 'aba'}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba'}) |
      | ({k: 3, s: 'ab'}) |

  Scenario: [4] After REMOVE: an outgoing hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() REMOVE a:A WITH a MATCH (a)-[r:T]->(b) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 1 | 1 | 3 | null |
      | 1 | 1 | 3 | null |
      | 2 | 1 | 5 | 1 |
      | 2 | 1 | 5 | 1 |
      | 3 | null | 6 | 3 |
      | 3 | null | 6 | 3 |
      | 4 | 1 | 2 | 1 |
      | 5 | 2 | 1 | 3 |
      | 5 | 2 | 1 | 3 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 3, s: 'aB'}) |
      | (:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | ({k: 2, s: 'ba', v: 1}) |
      | ({k: 6, s: 'ba', v: 3}) |

  Scenario: [5] After REMOVE: an incoming hop
    Given the trail graph
    When executing query: MATCH (a)-->() REMOVE a.v WITH a MATCH (a)<-[{w: 1}]-(b) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 6 | null |
      | 2 | 4 | null |
      | 3 | 1 | null |
      | 5 | 2 | null |
      | 5 | 4 | null |
    And the side effects should be:
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba'}) |
      | (:A {k: 6, s: 'ba'}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4}) |
      | (:B {k: 1, s: 'ab'}) |
      | (:B {k: 5, s: 'aba'}) |

  Scenario: [6] After REMOVE: an undirected hop
    Given the knot graph
    When executing query: MATCH (a:A) REMOVE a.v WITH a MATCH (a)-[:U]-(b) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 2 |
      | 2 | 4 | null |
      | 4 | 2 | null |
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

  Scenario: [7] After REMOVE: a variable length
    Given the trail graph
    When executing query: MATCH (a)<--(b) REMOVE b:B WITH * MATCH p = (b)-[:T*2..3]->(c) RETURN a.k, b.k, length(p), c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | length(p) | c.k | c.v |
      | 1 | 5 | 2 | 3 | null |
      | 1 | 5 | 3 | 6 | 3 |
      | 2 | 4 | 2 | 5 | 1 |
      | 2 | 4 | 3 | 1 | 3 |
      | 3 | 1 | 2 | 6 | 3 |
      | 5 | 2 | 2 | 1 | 3 |
      | 5 | 2 | 3 | 3 | null |
      | 5 | 4 | 2 | 5 | 1 |
      | 5 | 4 | 3 | 1 | 3 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 3, s: 'aB'}) |
      | (:A {k: 4, v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | ({k: 1, s: 'ab', v: 3}) |
      | ({k: 5, s: 'aba', v: 1}) |

  Scenario: [8] After REMOVE: two patterns
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() REMOVE a:B WITH a MATCH (a)-[:T]->(b), (b)<--(c) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 3 | 6 | 3 |
      | 2 | 5 | 4 | 2 |
      | 5 | 1 | 6 | 3 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 3, s: 'aB'}) |
      | (:A {k: 4, v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | ({k: 1, s: 'ab', v: 3}) |
      | ({k: 5, s: 'aba', v: 1}) |

  Scenario: [9] After REMOVE: an optional hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() REMOVE a.v WITH a OPTIONAL MATCH p = (a)-[r:U]-(b:B) RETURN a.k, length(p), r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k | b.v |
      | 1 | null | null | null | null |
      | 2 | null | null | null | null |
      | 3 | null | null | null | null |
      | 4 | 1 | 1 | 5 | null |
      | 5 | 1 | 1 | 4 | null |
    And the side effects should be:
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba'}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4}) |
      | (:B {k: 1, s: 'ab'}) |
      | (:B {k: 5, s: 'aba'}) |

  Scenario: [10] After REMOVE: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH ()-->(a:A) REMOVE a.v WITH * OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | null | null |
      | 3 | 1 | 3 |
      | 3 | 1 | 3 |
      | 6 | null | null |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba'}) |
      | (:A {k: 6, s: 'ba'}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [11] After REMOVE: two optional patterns
    Given the fan graph
    When executing query: MATCH (a:A) REMOVE a:A WITH a OPTIONAL MATCH (a), (b:B {v: a.v}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 3 | null | null |
      | 5 | 1 | 2 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | ({k: 3, s: 'ab', v: 3}) |
      | ({k: 5, s: 'ab', v: 2}) |

  Scenario: [12] After REMOVE: an optional variable length
    Given the knot graph
    When executing query: MATCH (a) REMOVE a.v WITH a OPTIONAL MATCH (a)<-[*0..1]-(b:A) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | null |
      | 2 | 1 | null |
      | 2 | 1 | null |
      | 2 | 2 | null |
      | 2 | 4 | null |
      | 3 | 2 | null |
      | 4 | 4 | null |
      | 5 | 2 | null |
      | 6 | 6 | null |
    And the side effects should be:
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 5, s: 'Ba'}) |

  Scenario: [13] After REMOVE: UNWIND
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() REMOVE a.v, a:A WITH a UNWIND [a.v, 2] AS x RETURN a.k, count(*), sum(x), sum(a.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(a.v) |
      | 1 | 10 | 10 | 0 |
      | 2 | 2 | 2 | 0 |
      | 3 | 4 | 4 | 0 |
      | 4 | 2 | 2 | 0 |
      | 5 | 2 | 2 | 0 |
    And the side effects should be:
      | -labels | 1 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'aba'}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba'}) |
      | ({k: 3, s: 'ab'}) |
      | ({k: 5, s: 'ab'}) |

  Scenario: [14] After REMOVE: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a) REMOVE a:A WITH a UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 1 | 3 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 4 | 1 | 2 |
      | 6 | 1 | 3 |
      | 6 | 2 | 3 |
      | 6 | 2 | 3 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 3, s: 'aB'}) |
      | (:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | ({k: 2, s: 'ba', v: 1}) |
      | ({k: 6, s: 'ba', v: 3}) |

  Scenario: [15] After REMOVE: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) REMOVE b:B WITH collect(b.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 4 | 1 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 2 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'aba', v: 2}) |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | ({k: 2}) |
      | ({k: 4, s: 'ba', v: 1}) |

  Scenario: [16] After REMOVE: DISTINCT
    Given the trail graph
    When executing query: MATCH (a) REMOVE a.v WITH DISTINCT a.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | null |
    And the side effects should be:
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba'}) |
      | (:A {k: 6, s: 'ba'}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4}) |
      | (:B {k: 1, s: 'ab'}) |
      | (:B {k: 5, s: 'aba'}) |

  Scenario: [17] After REMOVE: DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() REMOVE a:B WITH DISTINCT * RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 3 | 3 |
      | 5 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'aba', v: 2}) |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [18] After REMOVE: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a)-->(b) REMOVE a:A WITH * ORDER BY b.k DESC, a.k LIMIT 2 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 4 | 1 |
      | 4 | 4 | 1 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | ({k: 3, s: 'ab', v: 3}) |
      | ({k: 5, s: 'ab', v: 2}) |

  Scenario: [19] After REMOVE: ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)<--() REMOVE a.v WITH * ORDER BY a.k SKIP 1 LIMIT 3 RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | null |
      | 2 | null |
      | 2 | null |
    And the side effects should be:
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 5, s: 'Ba'}) |

  Scenario: [20] After REMOVE: groups of nodes
    Given the trail graph
    When executing query: MATCH ()-->(a:A) REMOVE a:B WITH a, count(*) AS x RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 2 | 1 | 1 |
      | 3 | 2 | null |
      | 6 | 1 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 3, s: 'aB'}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [21] After REMOVE: groups of values
    Given the knot graph
    When executing query: MATCH ()<--(a:A) REMOVE a:B WITH a.v AS x, count(a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 2 |
      | null | 0 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 2, s: 'ab', v: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [22] After REMOVE: a total
    Given the trail graph
    When executing query: MATCH (a:B) REMOVE a:A WITH min(a.v) AS x, max(a.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 3, s: 'aB'}) |
      | (:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [23] After REMOVE: WITH and WHERE
    Given the trail graph
    When executing query: MATCH (a)-->() REMOVE a:A WITH * WHERE a.v <> 2 RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 2 | 1 |
      | 5 | 1 |
      | 6 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 3, s: 'aB'}) |
      | (:B {k: 4, v: 2}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | ({k: 2, s: 'ba', v: 1}) |
      | ({k: 6, s: 'ba', v: 3}) |

  Scenario: [24] After REMOVE: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a)-->() REMOVE a:B WITH a, a.v AS x ORDER BY x, a.k LIMIT 3 WHERE x >= 2 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 4 | 2 | 2 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 3, s: 'aB'}) |
      | (:A {k: 4, v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | ({k: 1, s: 'ab', v: 3}) |
      | ({k: 5, s: 'aba', v: 1}) |

  Scenario: [25] After REMOVE: a filter on groups
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) REMOVE b:A WITH b, count(DISTINCT b.v) AS x WHERE x < 2 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 2 | 1 | 1 |
      | 3 | 1 | 2 |
      | 4 | 0 | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [26] After REMOVE: a pattern in an expression
    Given the fan graph
    When executing query: MATCH ()-->(a:A) REMOVE a:A WITH * WHERE EXISTS { (a)<--(i) WHERE i.v > 1 } RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | ({k: 3, s: 'ab', v: 3}) |

  Scenario: [27] After REMOVE: CREATE of a relationship
    Given the knot graph
    When executing query: MATCH ()-->(a:B) REMOVE a.v CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 2 | 1 | 8 | 2 |
      | 2 | 1 | 8 | 2 |
      | 2 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba'}) |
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
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |

  Scenario: [28] After REMOVE: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a:A) REMOVE a:A MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 3 | 9 | 3 |
      | 5 | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | -labels | 1 |
      | +properties | 3 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 9, v: 3}) |
      | ({k: 3, s: 'ab', v: 3}) |
      | ({k: 5, s: 'ab', v: 2}) |

  Scenario: [29] After REMOVE: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a:A) REMOVE a:B MERGE (a)-[:T]-(b:B) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 5 | 1 |
      | 3 | 1 | 3 |
      | 4 | null | null |
      | 6 | null | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 3, s: 'aB'}) |
      | (:A {k: 4, v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [30] After REMOVE: SET of a property
    Given the fan graph
    When executing query: MATCH ()<--(a:A) REMOVE a:B SET a.v = 4 - a.k RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | -1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'aba', v: 3}) |
      | (:A {k: 3, s: 'ab', v: 1}) |
      | (:A {k: 5, s: 'ab', v: -1}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [31] After REMOVE: SET of a map
    Given the trail graph
    When executing query: MATCH (a) REMOVE a:B SET a = {k: a.k, v: 2} RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
      | 6 | 2 |
    And the side effects should be:
      | -labels | 1 |
      | +properties | 5 |
      | -properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 3, v: 2}) |
      | (:A {k: 4, v: 2}) |
      | (:A {k: 6, v: 2}) |
      | ({k: 1, v: 2}) |
      | ({k: 5, v: 2}) |

  Scenario: [32] After REMOVE: SET of a label
    Given the fan graph
    When executing query: MATCH (a)-->(b) REMOVE a:A SET b:B RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | null |
      | 1 | 2 | null |
      | 1 | 4 | 1 |
      | 2 | 3 | 3 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 4 | 4 | 1 |
      | 5 | 1 | 2 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 3, s: 'ab', v: 3}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | ({k: 5, s: 'ab', v: 2}) |

  Scenario: [33] After REMOVE: REMOVE
    Given the fan graph
    When executing query: MATCH (a)<--(b) REMOVE b:B REMOVE b.v RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | null |
      | 1 | 3 | null |
      | 1 | 5 | null |
      | 2 | 1 | null |
      | 2 | 1 | null |
      | 3 | 2 | null |
      | 4 | 1 | null |
      | 4 | 4 | null |
    And the side effects should be:
      | -labels | 1 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'aba'}) |
      | (:A {k: 3, s: 'ab'}) |
      | (:A {k: 5, s: 'ab'}) |
      | ({k: 2}) |
      | ({k: 4, s: 'ba'}) |

  Scenario: [34] After REMOVE: DELETE
    Given the knot graph
    When executing query: MATCH (a) REMOVE a:B WITH * MATCH (a)-[r]->() DELETE r RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And the side effects should be:
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 2, s: 'ab', v: 1}) |
      | (:A {k: 4}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | ({k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [35] After REMOVE: RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH (a)-->(b) REMOVE b:B RETURN DISTINCT b, b.v AS x
    Then the result should be, in any order:
      | b | x |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A {k: 4}) | null |
      | ({k: 3, s: 'aba', v: 2}) | 2 |
      | ({k: 5, s: 'Ba', v: 3}) | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 2, s: 'ab', v: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [36] After REMOVE: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH ()<--(a:B) REMOVE a:A RETURN DISTINCT *
    Then the result should be, in any order:
      | a |
      | (:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [37] After REMOVE: RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->() REMOVE a.v, a:A RETURN a, a.v AS x ORDER BY x, a.k DESC LIMIT 4
    Then the result should be, in order:
      | a | x |
      | ({k: 6, s: 'ba'}) | null |
      | ({k: 6, s: 'ba'}) | null |
      | (:B {k: 5, s: 'aba'}) | null |
      | (:B {k: 4}) | null |
    And the side effects should be:
      | -labels | 1 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab'}) |
      | (:B {k: 3, s: 'aB'}) |
      | (:B {k: 4}) |
      | (:B {k: 5, s: 'aba'}) |
      | ({k: 2, s: 'ba'}) |
      | ({k: 6, s: 'ba'}) |

  Scenario: [38] After REMOVE: RETURN with ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) REMOVE b:B RETURN b, b.v AS x ORDER BY x DESC, b.k SKIP 1 LIMIT 3
    Then the result should be, in order:
      | b | x |
      | ({k: 1, s: 'ab', v: 3}) | 3 |
      | (:A {k: 6, s: 'ba', v: 3}) | 3 |
      | (:A {k: 2, s: 'ba', v: 1}) | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 3, s: 'aB'}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 4, v: 2}) |
      | ({k: 1, s: 'ab', v: 3}) |
      | ({k: 5, s: 'aba', v: 1}) |

  Scenario: [39] After REMOVE: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a) REMOVE a.v RETURN a.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | null | 5 |
    And the side effects should be:
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab'}) |
      | (:A {k: 5, s: 'ab'}) |
      | (:A:B {k: 1, s: 'aba'}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba'}) |

  Scenario: [40] After REMOVE: RETURN with a total
    Given the knot graph
    When executing query: MATCH (a)-->(b) REMOVE a:A RETURN count(*) AS x, max(b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 8 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |
