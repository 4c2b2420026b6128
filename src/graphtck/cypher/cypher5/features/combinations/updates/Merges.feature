# Written by scripts/make_combinations.py. The next new case is [79].
Feature: MERGE

  Scenario: [1] MERGE sees what earlier rows made
    Given the knot graph
    When executing query: UNWIND [7, 8, 7, 2, 7, 2] AS x MERGE (n:A {v: x}) RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 2 | 2 |
      | 7 | 3 |
      | 8 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {v: 7}) |
      | (:A {v: 8}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [2] MERGE sees what earlier rows made
    Given the knot graph
    When executing query: UNWIND [7, 8, 7, 2, 7, 2] AS x MERGE (n:A {v: x}) ON CREATE SET n.c = 1 ON MATCH SET n.m = coalesce(n.m, 0) + 1 RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 2 | 2 |
      | 7 | 3 |
      | 8 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {c: 1, m: 2, v: 7}) |
      | (:A {c: 1, v: 8}) |
      | (:A {k: 1, m: 2, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [3] MERGE sees what earlier rows made
    Given the knot graph
    When executing query: UNWIND [7, 8, 7, 2, 7, 2] AS x MERGE (n:A {v: x}) ON MATCH SET n.m = 1, n:N ON CREATE SET n += {c: x}, n:B RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 2 | 2 |
      | 7 | 3 |
      | 8 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {c: 8, v: 8}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {c: 7, m: 1, v: 7}) |
      | (:A:N {k: 1, m: 1, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [4] MERGE sees what earlier rows made
    Given the knot graph
    When executing query: UNWIND [7, 8, 7, 2, 7, 2] AS x MERGE (n:A {v: x}) ON CREATE SET n.c = 1 ON CREATE SET n.d = 2 RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 2 | 2 |
      | 7 | 3 |
      | 8 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {c: 1, d: 2, v: 7}) |
      | (:A {c: 1, d: 2, v: 8}) |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [5] MERGE sees what earlier rows made
    Given the knot graph
    When executing query: UNWIND [7, 8, 7, 2, 7, 2] AS x MERGE (n:A {v: x}) ON MATCH SET n.m = 1 ON MATCH SET n.o = 2 RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 2 | 2 |
      | 7 | 3 |
      | 8 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, m: 1, o: 2, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {m: 1, o: 2, v: 7}) |
      | (:A {v: 8}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [6] MERGE sees what earlier rows made
    Given the knot graph
    When executing query: UNWIND [7, 8, 7, 2, 7, 2] AS x MERGE (n:A {v: x}) ON MATCH SET n = {v: x} RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 2 | 2 |
      | 7 | 3 |
      | 8 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A {v: 2}) |
      | (:A {v: 7}) |
      | (:A {v: 8}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T {w: 1}] | 2 |
      | null | [:T {w: 2}] | 2 |

  Scenario: [7] MERGE sees what earlier rows made
    Given the knot graph
    When executing query: UNWIND [7, 8, 7, 2, 7, 2] AS x MERGE (n:A {v: x}) SET n.z = x RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 2 | 2 |
      | 7 | 3 |
      | 8 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 2}) |
      | (:A {k: 4}) |
      | (:A {v: 7, z: 7}) |
      | (:A {v: 8, z: 8}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [8] MERGE gives every match
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE (n) ON MATCH SET n.z = 1 RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 12 | 6 |
    And the side effects should be:
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3, z: 1}) |

  Scenario: [9] MERGE gives every match
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE (n:A) ON MATCH SET n.z = 1 RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 8 | 4 |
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

  Scenario: [10] MERGE gives every match
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE (n {v: 2}) ON MATCH SET n.z = 1 RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 4 | 2 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [11] MERGE gives every match
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE (n:A:B) ON MATCH SET n.z = 1 RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 4 | 2 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [12] MERGE gives every match
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE (:A)-[n:T]->(:B) ON MATCH SET n.z = 1 RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 6 | 3 |
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1, z: 1}] | 2 |
      | 1 | [:T {w: 2, z: 1}] | 2 |
      | 2 | [:T {w: 1, z: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [13] MERGE gives every match
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE ()-[n:T]-() ON MATCH SET n.z = 1 RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 18 | 5 |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1, z: 1}] | 2 |
      | 1 | [:T {w: 2, z: 1}] | 2 |
      | 2 | [:T {w: 1, z: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2, z: 1}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1, z: 1}] | 4 |

  Scenario: [14] MERGE asks for all that it names
    Given the knot graph
    When executing query: MERGE (n:A:B {v: 2}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {v: 2}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B {v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [15] MERGE asks for all that it names
    Given the knot graph
    When executing query: MERGE (n:B:A {v: 1}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
    And no side effects

  Scenario: [16] MERGE asks for all that it names
    Given the knot graph
    When executing query: MERGE (n:A {v: 2, s: 'ab'}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {s: 'ab', v: 2}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {s: 'ab', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [17] MERGE asks for all that it names
    Given the knot graph
    When executing query: MERGE (n:A {s: 'ba', v: 2}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
    And no side effects

  Scenario: [18] MERGE asks for all that it names
    Given the knot graph
    When executing query: MERGE (n:A {v: 2.0}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
    And no side effects

  Scenario: [19] MERGE asks for all that it names
    Given the knot graph
    When executing query: MERGE (n:A {v: '2'}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {v: '2'}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {v: '2'}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [20] MERGE asks for all that it names
    Given the knot graph
    When executing query: MERGE (n:N {v: 2}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: 2}) |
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
      | (:N {v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [21] MERGE asks for all that it names
    Given the knot graph
    When executing query: MERGE (n {s: 'BA'}) RETURN n
    Then the result should be, in any order:
      | n |
      | ({s: 'BA'}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({s: 'BA'}) |

  Scenario: [22] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 1}) UNWIND [1, 2] AS x MERGE (a)-[r:T]->(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T] |
      | 2 | [:T] |
    And the side effects should be:
      | +relationships | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T] | 1 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [23] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 1}) UNWIND [1, 2] AS x MERGE (a)<-[r:T]-(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T] |
      | 2 | [:T] |
    And the side effects should be:
      | +relationships | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T] | 1 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [24] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 1}) UNWIND [1, 2] AS x MERGE (a)-[r:U]-(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:U] |
      | 2 | [:U] |
    And the side effects should be:
      | +relationships | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:U] | 1 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [25] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 1}) UNWIND [1, 2] AS x MERGE (a)-[r:T {w: 2}]->(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T {w: 2}] |
      | 2 | [:T {w: 2}] |
    And the side effects should be:
      | +relationships | 1 |
      | +properties | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 1 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [26] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 1}) UNWIND [1, 2] AS x MERGE (a)-[r:T {w: x + 1}]->(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T {w: 2}] |
      | 2 | [:T {w: 3}] |
    And the side effects should be:
      | +relationships | 2 |
      | +properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 1 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T {w: 3}] | 1 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [27] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 2}) UNWIND [1, 2] AS x MERGE (a)-[r:T]->(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T {w: 1}] |
      | 1 | [:T {w: 2}] |
      | 2 | [:T {w: 1}] |
      | 2 | [:T {w: 2}] |
    And no side effects

  Scenario: [28] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 2}) UNWIND [1, 2] AS x MERGE (a)<-[r:T]-(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T] |
      | 2 | [:T] |
    And the side effects should be:
      | +relationships | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T] | 1 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [29] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 2}) UNWIND [1, 2] AS x MERGE (a)-[r:U]-(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:U] |
      | 2 | [:U] |
    And the side effects should be:
      | +relationships | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:U] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [30] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 2}) UNWIND [1, 2] AS x MERGE (a)-[r:T {w: 2}]->(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T {w: 2}] |
      | 2 | [:T {w: 2}] |
    And no side effects

  Scenario: [31] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 2}) UNWIND [1, 2] AS x MERGE (a)-[r:T {w: x + 1}]->(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T {w: 2}] |
      | 2 | [:T {w: 3}] |
    And the side effects should be:
      | +relationships | 1 |
      | +properties | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T {w: 3}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [32] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 3}) UNWIND [1, 2] AS x MERGE (a)-[r:T]->(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T] |
      | 2 | [:T] |
    And the side effects should be:
      | +relationships | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T] | 3 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [33] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 3}) UNWIND [1, 2] AS x MERGE (a)<-[r:T]-(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T] |
      | 2 | [:T] |
    And the side effects should be:
      | +relationships | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:T] | 1 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [34] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 3}) UNWIND [1, 2] AS x MERGE (a)-[r:U]-(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:U {w: 1}] |
      | 2 | [:U {w: 1}] |
    And no side effects

  Scenario: [35] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 3}) UNWIND [1, 2] AS x MERGE (a)-[r:T {w: 2}]->(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T {w: 2}] |
      | 2 | [:T {w: 2}] |
    And the side effects should be:
      | +relationships | 1 |
      | +properties | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T {w: 2}] | 3 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [36] MERGE between bound nodes
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 3}) UNWIND [1, 2] AS x MERGE (a)-[r:T {w: x + 1}]->(b) RETURN x, r
    Then the result should be, in any order:
      | x | r |
      | 1 | [:T {w: 2}] |
      | 2 | [:T {w: 3}] |
    And the side effects should be:
      | +relationships | 2 |
      | +properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T {w: 2}] | 3 |
      | 1 | [:T {w: 3}] | 3 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [37] MERGE of both directions
    Given the knot graph
    When executing query: MATCH (a:A:B), (b:A:B) WHERE a <> b MERGE (a)-[r:V]->(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And the side effects should be:
      | +relationships | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 2 | [:V] | 6 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:V] | 2 |

  Scenario: [38] MERGE of both directions
    Given the knot graph
    When executing query: MATCH (a:A:B), (b:A:B) WHERE a <> b MERGE (a)-[r:V]-(b) DELETE r WITH DISTINCT r RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And no side effects

  Scenario: [39] MERGE makes the whole pattern or nothing
    Given the knot graph
    When executing query: MERGE (a)-[:T]->(b {v: 1})-[:U]->(c) ON CREATE SET b.z = 1 RETURN count(*), count(c.k)
    Then the result should be, in any order:
      | count(*) | count(c.k) |
      | 1 | 0 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 2 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({v: 1, z: 1}) |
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
      | null | [:T] | null |
      | null | [:U] | null |

  Scenario: [40] MERGE makes the whole pattern or nothing
    Given the knot graph
    When executing query: MERGE p = (a)-[:T]->(b:B)-[:T]->(c:B) ON CREATE SET b.z = 1 RETURN count(*), count(c.k)
    Then the result should be, in any order:
      | count(*) | count(c.k) |
      | 3 | 3 |
    And no side effects

  Scenario: [41] MERGE makes the whole pattern or nothing
    Given the knot graph
    When executing query: MERGE (a)-[:T]->(b)<-[:T]-(c) ON CREATE SET b.z = 1 RETURN count(*), count(c.k)
    Then the result should be, in any order:
      | count(*) | count(c.k) |
      | 4 | 4 |
    And no side effects

  Scenario: [42] MERGE makes the whole pattern or nothing
    Given the knot graph
    When executing query: MATCH (a {k: 1}) MERGE (a)-[:T]->(b {v: 1})-[:U]->(c) ON CREATE SET b.z = 1 RETURN count(*), count(c.k)
    Then the result should be, in any order:
      | count(*) | count(c.k) |
      | 1 | 0 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | null | [:U] | null |

  Scenario: [43] MERGE makes the whole pattern or nothing
    Given the knot graph
    When executing query: MATCH (a {k: 1}) MERGE p = (a)-[:T]->(b:B)-[:T]->(c:B) ON CREATE SET b.z = 1 RETURN count(*), count(c.k)
    Then the result should be, in any order:
      | count(*) | count(c.k) |
      | 2 | 2 |
    And no side effects

  Scenario: [44] MERGE makes the whole pattern or nothing
    Given the knot graph
    When executing query: MATCH (a {k: 1}) MERGE (a)-[:T]->(b)<-[:T]-(c) ON CREATE SET b.z = 1 RETURN count(*), count(c.k)
    Then the result should be, in any order:
      | count(*) | count(c.k) |
      | 2 | 2 |
    And no side effects

  Scenario: [45] MERGE makes the whole pattern or nothing
    Given the knot graph
    When executing query: MATCH (a:A:B) MERGE (a)-[:T]->(b {v: 1})-[:U]->(c) ON CREATE SET b.z = 1 RETURN count(*), count(c.k)
    Then the result should be, in any order:
      | count(*) | count(c.k) |
      | 2 | 0 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({v: 1, z: 1}) |
      | ({v: 1, z: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T] | null |
      | null | [:U] | null |
      | null | [:U] | null |

  Scenario: [46] MERGE makes the whole pattern or nothing
    Given the knot graph
    When executing query: MATCH (a:A:B) MERGE p = (a)-[:T]->(b:B)-[:T]->(c:B) ON CREATE SET b.z = 1 RETURN count(*), count(c.k)
    Then the result should be, in any order:
      | count(*) | count(c.k) |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {z: 1}) |
      | (:B) |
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
      | 6 | [:T] | null |
      | null | [:T] | null |

  Scenario: [47] MERGE makes the whole pattern or nothing
    Given the knot graph
    When executing query: MATCH (a:A:B) MERGE (a)-[:T]->(b)<-[:T]-(c) ON CREATE SET b.z = 1 RETURN count(*), count(c.k)
    Then the result should be, in any order:
      | count(*) | count(c.k) |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({z: 1}) |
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
      | 6 | [:T] | null |
      | null | [:T] | null |

  Scenario: [48] Two MERGEs of one node
    Given the knot graph
    When executing query: UNWIND [[7, 8], [8, 7], [7, 7], [7, 8]] AS r MERGE (a:N {k: r[0]}) MERGE (b:N {k: r[1]}) MERGE (a)-[:T]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 7 | 7 |
      | 7 | 8 |
      | 7 | 8 |
      | 8 | 7 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 3 |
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
      | (:N {k: 7}) |
      | (:N {k: 8}) |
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
      | 7 | [:T] | 7 |
      | 7 | [:T] | 8 |
      | 8 | [:T] | 7 |

  Scenario: [49] Two MERGEs of one node
    Given the knot graph
    When executing query: UNWIND [[7, 8], [8, 7], [7, 7], [7, 8]] AS r MERGE (a:N {k: r[0]}) MERGE (b:N {k: r[1]}) CREATE (a)-[:T]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 7 | 7 |
      | 7 | 8 |
      | 7 | 8 |
      | 8 | 7 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 4 |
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
      | (:N {k: 7}) |
      | (:N {k: 8}) |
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
      | 7 | [:T] | 7 |
      | 7 | [:T] | 8 |
      | 7 | [:T] | 8 |
      | 8 | [:T] | 7 |

  Scenario: [50] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) CREATE (:N {v: 1}) MERGE (n:N {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 4 | 2 |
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
      | (:N {v: 1}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [51] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) CREATE (:N {v: 1}) MERGE (n:A {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 2 | 1 |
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
      | (:N {v: 1}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [52] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) CREATE (:N {v: 1}) WITH 1 AS x MERGE (n:N {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 4 | 2 |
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
      | (:N {v: 1}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [53] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) CREATE (:N {v: 1}) WITH 1 AS x MERGE (n:A {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 2 | 1 |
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
      | (:N {v: 1}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [54] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) SET a:N, a.v = 1 MERGE (n:N {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 4 | 2 |
    And the side effects should be:
      | +labels | 1 |
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [55] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) SET a:N, a.v = 1 MERGE (n:A {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 4 | 2 |
    And the side effects should be:
      | +labels | 1 |
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [56] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) SET a:N, a.v = 1 WITH 1 AS x MERGE (n:N {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 4 | 2 |
    And the side effects should be:
      | +labels | 1 |
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [57] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) SET a:N, a.v = 1 WITH 1 AS x MERGE (n:A {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 4 | 2 |
    And the side effects should be:
      | +labels | 1 |
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 6, s: 'ba', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [58] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) DETACH DELETE a MERGE (n:N {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 2 |
      | -relationships | 5 |
      | +labels | 1 |
      | +properties | 1 |
      | -properties | 10 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [59] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) DETACH DELETE a MERGE (n:A {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 2 |
      | -relationships | 5 |
      | +properties | 1 |
      | -properties | 10 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [60] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) DETACH DELETE a WITH 1 AS x MERGE (n:N {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 2 |
      | -relationships | 5 |
      | +labels | 1 |
      | +properties | 1 |
      | -properties | 10 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [61] MERGE after another write
    Given the knot graph
    When executing query: MATCH (a:A:B) DETACH DELETE a WITH 1 AS x MERGE (n:A {v: 1}) RETURN count(*), count(DISTINCT n)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT n) |
      | 2 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 2 |
      | -relationships | 5 |
      | +properties | 1 |
      | -properties | 10 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [62] MERGE after a deletion
    Given the knot graph
    When executing query: MATCH (a {k: 1})-[r:T]->(b) DELETE r MERGE (a)-[q:T]->(b) ON CREATE SET q.w = 9 RETURN q.w
    Then the result should be, in any order:
      | q.w |
      | 9 |
      | 9 |
    And the side effects should be:
      | +relationships | 1 |
      | -relationships | 2 |
      | +properties | 1 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 9}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [63] MERGE does not borrow the nodes that are there
    Given the knot graph
    When executing query: MERGE (a:A {k: 1})-[:V]->(b:B {k: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | 3 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [64] MERGE does not borrow the nodes that are there
    Given the knot graph
    When executing query: MERGE (a:A {k: 1})<-[:T]-(b {k: 2}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T] | 1 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [65] MERGE does not borrow the nodes that are there
    Given the knot graph
    When executing query: MERGE (a:B {k: 3})-[:V]-(b:N) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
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
      | (:B {k: 3}) |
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
      | 3 | [:V] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [66] MERGE does not borrow the nodes that are there
    Given the knot graph
    When executing query: MERGE (a:A {k: 1})-[:T]->(b:B {k: 2})-[:U]->(:B {k: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 2 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:U] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [67] MERGE does not borrow the nodes that are there
    Given the knot graph
    When executing query: MERGE (a:A {k: 6})-[:T]->(a)-[:T]->(b:B {k: 6}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 6 | 6 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 6}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 6}) |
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
      | 6 | [:T] | 6 |
      | 6 | [:T] | 6 |

  Scenario: [68] MERGE does not borrow the nodes that are there
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE (a:A {k: 1})-[:V]->(b:B {k: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | 3 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [69] MERGE does not borrow the nodes that are there
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE (a:A {k: 1})<-[:T]-(b {k: 2}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T] | 1 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [70] MERGE does not borrow the nodes that are there
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE (a:B {k: 3})-[:V]-(b:N) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | null |
      | 3 | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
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
      | (:B {k: 3}) |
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
      | 3 | [:V] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [71] MERGE does not borrow the nodes that are there
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE (a:A {k: 1})-[:T]->(b:B {k: 2})-[:U]->(:B {k: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 2 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:U] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [72] MERGE does not borrow the nodes that are there
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x MERGE (a:A {k: 6})-[:T]->(a)-[:T]->(b:B {k: 6}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 6 | 6 |
      | 6 | 6 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 6}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 6}) |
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
      | 6 | [:T] | 6 |
      | 6 | [:T] | 6 |

  Scenario: [73] MERGE does not borrow the free end
    Given the knot graph
    When executing query: MATCH (a:A:B) MERGE (a)-[:T]->(b:B {k: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3}) |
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
      | 6 | [:T] | 3 |

  Scenario: [74] MERGE does not borrow the free end
    Given the knot graph
    When executing query: MATCH (a:A:B) MERGE (a)<-[:U]-(b:A {k: 4}) ON CREATE SET b.z = 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 4 |
      | 6 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, z: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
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
      | 4 | [:U] | 2 |
      | 4 | [:U] | 6 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [75] MERGE does not borrow the free end
    Given the knot graph
    When executing query: MATCH (a:A:B) MERGE (a)-[:V]-(b {v: 3}) ON MATCH SET b.z = 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 5 |
      | 6 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3, z: 1}) |
      | ({v: 3}) |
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
      | 6 | [:V] | null |

  Scenario: [76] MERGE does not borrow the free end
    Given the knot graph
    When executing query: MATCH (a {k: 1}) MERGE (a)-[:T]->(b:B {k: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T] | 3 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [77] MERGE does not borrow the free end
    Given the knot graph
    When executing query: MATCH (a {k: 1}) MERGE (a)<-[:U]-(b:A {k: 4}) ON CREATE SET b.z = 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, z: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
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
      | 4 | [:U] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [78] MERGE does not borrow the free end
    Given the knot graph
    When executing query: MATCH (a {k: 1}) MERGE (a)-[:V]-(b {v: 3}) ON MATCH SET b.z = 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:V] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
