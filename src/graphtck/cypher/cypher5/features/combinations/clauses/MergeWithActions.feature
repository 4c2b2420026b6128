# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after MERGE with actions

  Scenario: [1] After MERGE with actions: a join on a value
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH * MATCH (b {v: a.v}) RETURN x, a.k, b.k, b.v
    Then the result should be, in any order:
      | x | a.k | b.k | b.v |
      | 1 | 9 | 4 | 1 |
      | 1 | 9 | 9 | 1 |
      | 2 | 1 | 1 | 2 |
      | 2 | 1 | 1 | 2 |
      | 2 | 1 | 5 | 2 |
      | 2 | 1 | 5 | 2 |
      | 2 | 5 | 1 | 2 |
      | 2 | 5 | 1 | 2 |
      | 2 | 5 | 5 | 2 |
      | 2 | 5 | 5 | 2 |
      | 3 | 3 | 3 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 5 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 3}) |
      | (:A {k: 5, s: 'b', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [2] After MERGE with actions: MATCH with WHERE
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N WITH x, a MATCH (b) WHERE b.v < a.v RETURN x, a.k, b.k, b.v
    Then the result should be, in any order:
      | x | a.k | b.k | b.v |
      | 2 | 1 | 4 | 1 |
      | 2 | 1 | 4 | 1 |
      | 2 | 1 | 9 | 1 |
      | 2 | 1 | 9 | 1 |
      | 2 | 5 | 4 | 1 |
      | 2 | 5 | 4 | 1 |
      | 2 | 5 | 9 | 1 |
      | 2 | 5 | 9 | 1 |
      | 3 | 3 | 1 | 2 |
      | 3 | 3 | 4 | 1 |
      | 3 | 3 | 5 | 2 |
      | 3 | 3 | 9 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 9, v: 1}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 3, s: 'ab', v: 3}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [3] After MERGE with actions: a bound node
    Given the fan graph
    When executing query: MATCH ()-->(a:A) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH * MATCH (b {v: 2}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [4] After MERGE with actions: an outgoing hop
    Given the fan graph
    When executing query: MATCH ()<--(a:A) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH * MATCH (b)-[r:T]->(c) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 1 | 1 | 4 | 1 |
      | 1 | 1 | 1 | 4 | 1 |
      | 1 | 1 | 1 | 4 | 1 |
      | 1 | 1 | null | 2 | null |
      | 1 | 1 | null | 2 | null |
      | 1 | 1 | null | 2 | null |
      | 5 | 1 | 1 | 4 | 1 |
      | 5 | 1 | null | 2 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B:N {k: 9, v: 3}) |

  Scenario: [5] After MERGE with actions: an incoming hop
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH * MATCH (a)<-[{w: 1}]-(b) RETURN x, a.k, b.k, b.v
    Then the result should be, in any order:
      | x | a.k | b.k | b.v |
      | 1 | 4 | 1 | 2 |
      | 1 | 4 | 4 | 1 |
      | 2 | 1 | 3 | 3 |
      | 2 | 1 | 3 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 5 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'b', v: 1}) |
      | (:B {k: 9, s: 'b', v: 4}) |

  Scenario: [6] After MERGE with actions: an undirected hop
    Given the fan graph
    When executing query: MATCH (a:A) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH * MATCH (b)-[:U]-(c) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 1 | 2 | null |
      | 5 | 1 | 2 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [7] After MERGE with actions: a variable length
    Given the trail graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH * MATCH p = (a)-[:T*2..3]->(b) RETURN x, a.k, length(p), b.k, b.v
    Then the result should be, in any order:
      | x | a.k | length(p) | b.k | b.v |
      | 1 | 2 | 2 | 1 | 3 |
      | 1 | 2 | 3 | 3 | null |
      | 2 | 4 | 2 | 5 | 1 |
      | 2 | 4 | 2 | 5 | 1 |
      | 2 | 4 | 3 | 1 | 3 |
      | 2 | 4 | 3 | 1 | 3 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'b', v: 1}) |
      | (:A {k: 6, s: 'b', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, s: 'b', v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [8] After MERGE with actions: two patterns
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N WITH * MATCH (a)-[:T]->(b), (b)<--(c) RETURN x, a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | x | a.k | b.k | c.k | c.v |
      | 2 | 1 | 2 | 1 | 2 |
      | 2 | 1 | 2 | 1 | 2 |
      | 2 | 1 | 4 | 4 | 1 |
      | 2 | 1 | 4 | 4 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 9, v: 3}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |

  Scenario: [9] After MERGE with actions: an optional hop
    Given the knot graph
    When executing query: MATCH ()-->(a:B) MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' WITH a, b OPTIONAL MATCH (b)-[r:U]-(c:B) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 2 | 2 | null | null | null |
      | 2 | 2 | null | null | null |
      | 2 | 2 | null | null | null |
      | 3 | 1 | 1 | 3 | 2 |
      | 3 | 1 | 1 | 3 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [10] After MERGE with actions: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH ()<--(a:A) MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH * OPTIONAL MATCH (b)<--(c) WHERE c.v < 3 RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 1 | 5 | 2 |
      | 1 | 1 | 5 | 2 |
      | 1 | 1 | 5 | 2 |
      | 1 | 5 | null | null |
      | 1 | 5 | null | null |
      | 1 | 5 | null | null |
      | 3 | 3 | null | null |
      | 3 | 3 | null | null |
      | 5 | 1 | 5 | 2 |
      | 5 | 5 | null | null |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 3, s: 'ab', v: 3}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [11] After MERGE with actions: two optional patterns
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N WITH * OPTIONAL MATCH (a:B), (b:B {v: 3}) RETURN x, a.k, b.k, b.v
    Then the result should be, in any order:
      | x | a.k | b.k | b.v |
      | 1 | 9 | null | null |
      | 2 | 1 | null | null |
      | 2 | 5 | null | null |
      | 4 | 9 | null | null |
      | 4 | 9 | null | null |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:A:N {k: 9, v: 4}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [12] After MERGE with actions: an optional variable length
    Given the fan graph
    When executing query: MATCH (a:A) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH a, b OPTIONAL MATCH (b)<-[*2]-(c:A) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 1 | null | null |
      | 3 | 9 | null | null |
      | 5 | 1 | null | null |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [13] After MERGE with actions: UNWIND
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH * UNWIND [a.v, null, 1] AS y RETURN x, count(*), sum(a.k), sum(y), sum(a.v)
    Then the result should be, in any order:
      | x | count(*) | sum(a.k) | sum(y) | sum(a.v) |
      | 1 | 3 | 27 | 2 | 3 |
      | 2 | 12 | 36 | 12 | 24 |
      | 3 | 3 | 9 | 4 | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 5 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 3}) |
      | (:A {k: 5, s: 'b', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [14] After MERGE with actions: UNWIND of some empty lists
    Given the trail graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N WITH * UNWIND [e IN [2, 1] WHERE e < a.v] AS y RETURN x, a.k, y, a.v
    Then the result should be, in any order:
      | x | a.k | y | a.v |
      | 2 | 4 | 1 | 2 |
      | 4 | 9 | 1 | 4 |
      | 4 | 9 | 1 | 4 |
      | 4 | 9 | 2 | 4 |
      | 4 | 9 | 2 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B:N {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B:N {k: 5, s: 'aba', v: 1}) |
      | (:B:N {k: 9, v: 4}) |

  Scenario: [15] After MERGE with actions: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a:A) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH collect(DISTINCT b.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 2 | 2 |
      | 2 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [16] After MERGE with actions: DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH DISTINCT b.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B:N {k: 9, v: 3}) |

  Scenario: [17] After MERGE with actions: DISTINCT *
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH DISTINCT *, a.v AS y RETURN x, a.k, y, a.v
    Then the result should be, in any order:
      | x | a.k | y | a.v |
      | 1 | 9 | 1 | 1 |
      | 2 | 1 | 2 | 2 |
      | 2 | 5 | 2 | 2 |
      | 3 | 3 | 3 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 5 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 3}) |
      | (:A {k: 5, s: 'b', v: 2}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [18] After MERGE with actions: ORDER BY and LIMIT
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N WITH * ORDER BY a.k DESC, x LIMIT 4 RETURN x, a.k, a.v
    Then the result should be, in any order:
      | x | a.k | a.v |
      | 1 | 9 | 1 |
      | 2 | 5 | 2 |
      | 4 | 9 | 4 |
      | 4 | 9 | 4 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 9, v: 1}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:A:N {k: 9, v: 4}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [19] After MERGE with actions: ORDER BY and SKIP
    Given the fan graph
    When executing query: UNWIND [2, 1, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH a, a.v AS y ORDER BY y DESC, a.k DESC SKIP 3 RETURN a.k, y, a.v
    Then the result should be, in any order:
      | a.k | y | a.v |
      | 9 | 1 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 5 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'b', v: 2}) |
      | (:A {k: 9, s: 'b', v: 1}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [20] After MERGE with actions: groups of nodes
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH a, count(a.v) AS y RETURN a.k, y, a.v
    Then the result should be, in any order:
      | a.k | y | a.v |
      | 1 | 1 | 2 |
      | 2 | 1 | 1 |
      | 9 | 2 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 5 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 9, s: 'b', v: 4}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [21] After MERGE with actions: groups of values
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' WITH b.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'b', v: 3}) |
      | (:B {k: 3, s: 'b', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [22] After MERGE with actions: a total
    Given the fan graph
    When executing query: MATCH ()<--(a:A) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N WITH count(*) AS x, count(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 6 | 6 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B:N {k: 9, v: 3}) |

  Scenario: [23] After MERGE with actions: WITH and WHERE
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH * WHERE a.v > 1 RETURN x, a.k, a.v
    Then the result should be, in any order:
      | x | a.k | a.v |
      | 2 | 1 | 2 |
      | 4 | 9 | 4 |
      | 4 | 9 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 5 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 9, s: 'b', v: 4}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [24] After MERGE with actions: LIMIT and WHERE
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N WITH a, a.v AS y ORDER BY y DESC, a.k LIMIT 4 WHERE y > 1 RETURN a.k, y, a.v
    Then the result should be, in any order:
      | a.k | y | a.v |
      | 1 | 2 | 2 |
      | 9 | 4 | 4 |
      | 9 | 4 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:A:N {k: 9, v: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [25] After MERGE with actions: a filter on groups
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' WITH a, count(*) AS y WHERE y > 1 RETURN a.k, y, a.v
    Then the result should be, in any order:
      | a.k | y | a.v |
      | 1 | 2 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'b', v: 1}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [26] After MERGE with actions: a pattern in an expression
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS y RETURN x, a.k, y, a.v
    Then the result should be, in any order (ignoring element order for lists):
      | x | a.k | y | a.v |
      | 1 | 4 | 1 | 1 |
      | 2 | 1 | 3 | 2 |
      | 4 | 9 | 0 | 4 |
      | 4 | 9 | 0 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |
      | (:B:N {k: 9, v: 4}) |

  Scenario: [27] After MERGE with actions: CREATE of a relationship
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN x, a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | x | a.k | r.w | b.k | b.v |
      | 1 | 4 | 1 | 8 | 2 |
      | 2 | 1 | 1 | 8 | 2 |
      | 4 | 9 | 1 | 8 | 2 |
      | 4 | 9 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 4 |
      | +properties | 17 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'b', v: 1}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 9, s: 'b', v: 4}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 9 |
      | 8 | [:T {w: 1}] | 9 |

  Scenario: [28] After MERGE with actions: MERGE with actions
    Given the knot graph
    When executing query: UNWIND [2, 1, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N RETURN x, a.k, b.k, b.v
    Then the result should be, in any order:
      | x | a.k | b.k | b.v |
      | 1 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 1 |
      | 2 | 1 | 3 | 2 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [29] After MERGE with actions: MERGE of a relationship
    Given the trail graph
    When executing query: UNWIND [2, 1, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N MERGE (a)-[:T {w: 1}]->(b:B) RETURN x, a.k, b.k, b.v
    Then the result should be, in any order:
      | x | a.k | b.k | b.v |
      | 1 | 2 | 5 | 1 |
      | 1 | 2 | 5 | 1 |
      | 2 | 4 | null | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B:N {k: 4, v: 2}) |
      | (:A:N {k: 2, s: 'ba', v: 1}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [30] After MERGE with actions: SET of a property
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' SET a.v = a.k - 1 RETURN x, a.k, a.v
    Then the result should be, in any order:
      | x | a.k | a.v |
      | 1 | 9 | 8 |
      | 2 | 1 | 0 |
      | 2 | 1 | 0 |
      | 2 | 5 | 4 |
      | 2 | 5 | 4 |
      | 3 | 3 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 8 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'b', v: 2}) |
      | (:A {k: 5, s: 'b', v: 4}) |
      | (:A {k: 9, v: 8}) |
      | (:A:B {k: 1, s: 'b', v: 0}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [31] After MERGE with actions: SET of a map
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N SET a = {k: a.k, v: 2} RETURN x, a.k, a.v
    Then the result should be, in any order:
      | x | a.k | a.v |
      | 1 | 2 | 2 |
      | 2 | 3 | 2 |
      | 4 | 9 | 2 |
      | 4 | 9 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {k: 2, v: 2}) |
      | (:B:N {k: 3, v: 2}) |
      | (:B:N {k: 9, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [32] After MERGE with actions: SET of a label
    Given the fan graph
    When executing query: MATCH (a:A) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N SET b:A:B RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 3 | 9 | 3 |
      | 5 | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 9, v: 3}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [33] After MERGE with actions: REMOVE
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' REMOVE a.v, a:A RETURN x, a.k, a.v
    Then the result should be, in any order:
      | x | a.k | a.v |
      | 1 | 9 | null |
      | 2 | 1 | null |
      | 2 | 1 | null |
      | 2 | 5 | null |
      | 2 | 5 | null |
      | 3 | 3 | null |
    And the side effects should be:
      | +nodes | 1 |
      | -labels | 1 |
      | +properties | 4 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'b'}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | ({k: 3, s: 'b'}) |
      | ({k: 5, s: 'b'}) |
      | ({k: 9}) |

  Scenario: [34] After MERGE with actions: DELETE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' WITH a, b MATCH (b)<-[r:T]-() DELETE r RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
    And the side effects should be:
      | -relationships | 2 |
      | +properties | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'b', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [35] After MERGE with actions: DETACH DELETE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 6 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [36] After MERGE with actions: RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH ()-->(a:A) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN DISTINCT b, b.v AS x
    Then the result should be, in any order:
      | b | x |
      | (:A:B {k: 1, s: 'b', v: 2}) | 2 |
      | (:B {k: 9, v: 3}) | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 3 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [37] After MERGE with actions: RETURN with DISTINCT *
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N RETURN DISTINCT *
    Then the result should be, in any order:
      | a | x |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) | 2 |
      | (:B {k: 9, v: 3}) | 3 |
      | (:B:N {k: 4, s: 'ba', v: 1}) | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 9, v: 3}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |

  Scenario: [38] After MERGE with actions: RETURN with ORDER BY and LIMIT
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N RETURN * ORDER BY a.k DESC, x DESC LIMIT 2
    Then the result should be, in order:
      | a | x |
      | (:B {k: 9, v: 3}) | 3 |
      | (:B:N {k: 4, s: 'ba', v: 1}) | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 9, v: 3}) |
      | (:B:N {k: 4, s: 'ba', v: 1}) |

  Scenario: [39] After MERGE with actions: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MERGE (a:B {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a.s = 'b' RETURN * ORDER BY a.k DESC, x DESC SKIP 2 LIMIT 3
    Then the result should be, in order:
      | a | x |
      | (:A:B {k: 1, s: 'b', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'b', v: 2}) | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'b', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'b', v: 1}) |
      | (:B {k: 9, v: 3}) |

  Scenario: [40] After MERGE with actions: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH ()-->(a:B) MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b.s = 'b' RETURN b.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 3 |
      | 2 | 2 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'b', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'b', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [41] After MERGE with actions: RETURN with a total
    Given the fan graph
    When executing query: UNWIND [2, 1, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N RETURN min(a.v) AS y, count(DISTINCT a.v) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:A:N {k: 9, v: 1}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
