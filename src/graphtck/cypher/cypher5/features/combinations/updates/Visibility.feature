# Written by scripts/make_combinations.py. The next new case is [127].
Feature: What sees a write

  Scenario: [1] A match does not see what later clauses create
    Given the knot graph
    When executing query: MATCH (a) CREATE () RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [2] A match does not see what later clauses create
    Given the knot graph
    When executing query: MATCH (a:A) CREATE (:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And the side effects should be:
      | +nodes | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [3] A match does not see what later clauses create
    Given the knot graph
    When executing query: MATCH (a:A), (b:A:B) CREATE (:A:B) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And the side effects should be:
      | +nodes | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B) |
      | (:A:B) |
      | (:A:B) |
      | (:A:B) |
      | (:A:B) |
      | (:A:B) |
      | (:A:B) |
      | (:A:B) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [4] A match does not see what later clauses create
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) CREATE (a)-[:T]->(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And the side effects should be:
      | +relationships | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T] | 2 |
      | 1 | [:T] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:T] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T] | 4 |

  Scenario: [5] A match does not see what later clauses create
    Given the knot graph
    When executing query: MATCH (a)-[:U]-(b) CREATE (b)-[:U]->(a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And the side effects should be:
      | +relationships | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:U] | 3 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:U] | 4 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 3 | [:U] | 1 |
      | 4 | [:U] | 2 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [6] A match does not see what later clauses create
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[*1..2]->(b) CREATE (b)-[:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | (:A {k: 1, s: 'ba', v: 2}) |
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
      | 2 | [:T] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:T] | null |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T] | null |

  Scenario: [7] A match does not see what later clauses create
    Given the knot graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (b:N) CREATE (:N) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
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

  Scenario: [8] A match does not see what later clauses create
    Given the knot graph
    When executing query: MATCH (a:A) WHERE NOT (a)<-[:U]-() MATCH (b:A) MERGE (a)-[:U]->(b) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And the side effects should be:
      | +relationships | 7 |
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
      | 4 | [:U] | 4 |
      | 4 | [:U] | 6 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:U] | 1 |
      | 6 | [:U] | 2 |
      | 6 | [:U] | 4 |
      | 6 | [:U] | 6 |

  Scenario: [9] A match does not see what later clauses change
    Given the knot graph
    When executing query: MATCH (a:A), (b) WHERE NOT b:A SET b:A RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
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

  Scenario: [10] A match does not see what later clauses change
    Given the knot graph
    When executing query: MATCH (a {v: 2}), (b) SET b.v = 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 12 |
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

  Scenario: [11] A match does not see what later clauses change
    Given the knot graph
    When executing query: MATCH (a:A), (b:A) REMOVE b:A RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 16 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [12] A match does not see what later clauses change
    Given the knot graph
    When executing query: MATCH (a), (b) WHERE a.v < b.v SET a.v = 9 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 9}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 9}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [13] A match does not see what later clauses change
    Given the knot graph
    When executing query: MATCH (a)-[r {w: 1}]-(b) SET r.w = 2 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 2}] | 3 |
      | 2 | [:V {w: 2}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 2}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 2}] | 4 |

  Scenario: [14] A match does not see what later clauses change
    Given the knot graph
    When executing query: MATCH (a)-[r]-(b) DELETE r RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 15 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [15] A match does not see what later clauses change
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 12 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [16] A match does not see what later clauses change
    Given the knot graph
    When executing query: MATCH (a)-[:T*]->(b) DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -properties | 19 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [17] A later match sees the writes of every row
    Given the knot graph
    When executing query: UNWIND [1, 2, 3] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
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
      | (:N {v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [18] A later match sees the writes of every row
    Given the knot graph
    When executing query: UNWIND [1, 2, 3] AS x CREATE (:N {v: x}) WITH x OPTIONAL MATCH (n:N {v: x + 1}) RETURN x, n.v
    Then the result should be, in any order:
      | x | n.v |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | null |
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
      | (:N {v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [19] A later match sees the writes of every row
    Given the knot graph
    When executing query: UNWIND [1, 2, 3] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 9 |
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
      | (:N {v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [20] A later match sees the writes of every row
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS x CREATE (:N {v: x}) WITH x RETURN x, EXISTS { (:N {v: x - 1}) } AS e, EXISTS { (:N {v: x + 1}) } AS f
    Then the result should be, in any order:
      | x | e | f |
      | 1 | false | true |
      | 2 | true | true |
      | 3 | true | false |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: 1}) |
      | (:N {v: 2}) |
      | (:N {v: 3}) |

  Scenario: [21] A later match sees the writes of every row
    Given the knot graph
    When executing query: UNWIND [1, 2, 3] AS x MERGE (:N {v: x % 2}) WITH x MATCH (n:N) RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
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
      | (:N {v: 0}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [22] A later match sees the writes of every row
    Given the knot graph
    When executing query: UNWIND [1, 2, 3] AS x MERGE (:N {v: x % 2}) WITH x OPTIONAL MATCH (n:N {v: x + 1}) RETURN x, n.v
    Then the result should be, in any order:
      | x | n.v |
      | 1 | null |
      | 2 | null |
      | 3 | null |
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
      | (:N {v: 0}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [23] A later match sees the writes of every row
    Given the knot graph
    When executing query: UNWIND [1, 2, 3] AS x MERGE (:N {v: x % 2}) WITH x MATCH (n:N) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 6 |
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
      | (:N {v: 0}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [24] A later match sees the writes of every row
    Given the knot graph
    When executing query: UNWIND [1, 2, 3] AS x MERGE (:N {v: x % 2}) WITH x RETURN x, EXISTS { (:N {v: x - 1}) } AS e, EXISTS { (:N {v: x + 1}) } AS f
    Then the result should be, in any order:
      | x | e | f |
      | 1 | true | false |
      | 2 | true | false |
      | 3 | false | false |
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
      | (:N {v: 0}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [25] A later expression sees the writes of every row
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) SET b.v = 9 RETURN a.k, a.v, a:N, size([(a)-[:T]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | a.v | a:N | d |
      | 1 | 2 | false | 2 |
      | 1 | 2 | false | 2 |
      | 2 | 9 | false | 3 |
      | 3 | 9 | false | 2 |
      | 5 | 3 | false | 1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 9}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [26] A later expression sees the writes of every row
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) SET b.v = 9 WITH a WHERE a.v < 9 AND NOT a:N AND (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 9}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [27] A later expression sees the writes of every row
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) REMOVE b.v RETURN a.k, a.v, a:N, size([(a)-[:T]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | a.v | a:N | d |
      | 1 | 2 | false | 2 |
      | 1 | 2 | false | 2 |
      | 2 | null | false | 3 |
      | 3 | null | false | 2 |
      | 5 | 3 | false | 1 |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [28] A later expression sees the writes of every row
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) REMOVE b.v WITH a WHERE a.v < 9 AND NOT a:N AND (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [29] A later expression sees the writes of every row
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) SET b:N RETURN a.k, a.v, a:N, size([(a)-[:T]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | a.v | a:N | d |
      | 1 | 2 | false | 2 |
      | 1 | 2 | false | 2 |
      | 2 | 1 | true | 3 |
      | 3 | 2 | true | 2 |
      | 5 | 3 | false | 1 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:N {k: 4}) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [30] A later expression sees the writes of every row
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) SET b:N WITH a WHERE a.v < 9 AND NOT a:N AND (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:N {k: 4}) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [31] A later expression sees the writes of every row
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) DELETE r RETURN a.k, a.v, a:N, size([(a)-[:T]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | a.v | a:N | d |
      | 1 | 2 | false | 0 |
      | 1 | 2 | false | 0 |
      | 2 | 1 | false | 0 |
      | 3 | 2 | false | 0 |
      | 5 | 3 | false | 0 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |

  Scenario: [32] A later expression sees the writes of every row
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) DELETE r WITH a WHERE a.v < 9 AND NOT a:N AND (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |

  Scenario: [33] A later expression sees the writes of every row
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) CREATE (b)-[:T]->(a) RETURN a.k, a.v, a:N, size([(a)-[:T]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | a.v | a:N | d |
      | 1 | 2 | false | 4 |
      | 1 | 2 | false | 4 |
      | 2 | 1 | false | 6 |
      | 3 | 2 | false | 4 |
      | 5 | 3 | false | 2 |
    And the side effects should be:
      | +relationships | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T] | 1 |
      | 2 | [:T] | 1 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:T] | 2 |
      | 3 | [:T] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T] | 5 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [34] A later expression sees the writes of every row
    Given the knot graph
    When executing query: MATCH (a)-[r:T]->(b) CREATE (b)-[:T]->(a) WITH a WHERE a.v < 9 AND NOT a:N AND (a)<-[:T]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And the side effects should be:
      | +relationships | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T] | 1 |
      | 2 | [:T] | 1 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:T] | 2 |
      | 3 | [:T] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T] | 5 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [35] A value keeps what a property was
    Given the knot graph
    When executing query: MATCH (n:A) WITH n, n.v AS old SET n.v = 9, n:B RETURN n.k, old, n.v
    Then the result should be, in any order:
      | n.k | old | n.v |
      | 1 | 2 | 9 |
      | 2 | 1 | 9 |
      | 4 | null | 9 |
      | 6 | 3 | 9 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 4, v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 9}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [36] A value keeps what a property was
    Given the knot graph
    When executing query: MATCH (n:A) WITH n, properties(n) AS old SET n.v = 9, n:B RETURN n.k, old, n.v
    Then the result should be, in any order:
      | n.k | old | n.v |
      | 1 | {k: 1, s: 'ba', v: 2} | 9 |
      | 2 | {k: 2, s: 'ab', v: 1} | 9 |
      | 4 | {k: 4} | 9 |
      | 6 | {k: 6, s: 'ba', v: 3} | 9 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 4, v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 9}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [37] A value keeps what a property was
    Given the knot graph
    When executing query: MATCH (n:A) WITH n, n:B AS old SET n.v = 9, n:B RETURN n.k, old, n.v
    Then the result should be, in any order:
      | n.k | old | n.v |
      | 1 | false | 9 |
      | 2 | true | 9 |
      | 4 | false | 9 |
      | 6 | true | 9 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 4, v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 9}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [38] A value keeps what a property was
    Given the knot graph
    When executing query: MATCH (n:A) WITH n, [n.v] AS old SET n.v = 9, n:B RETURN n.k, old, n.v
    Then the result should be, in any order:
      | n.k | old | n.v |
      | 1 | [2] | 9 |
      | 2 | [1] | 9 |
      | 4 | [null] | 9 |
      | 6 | [3] | 9 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 4, v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 9}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [39] A value keeps what a property was
    Given the knot graph
    When executing query: MATCH (n:A) WITH n, size(keys(n)) AS old SET n.v = 9, n:B RETURN n.k, old, n.v
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | old | n.v |
      | 1 | 3 | 9 |
      | 2 | 3 | 9 |
      | 4 | 1 | 9 |
      | 6 | 3 | 9 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A:B {k: 1, s: 'ba', v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 4, v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 9}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [40] An element shows what it has become
    Given the knot graph
    When executing query: MATCH (n:B) WITH n, n AS m SET n.v = 9 RETURN m.k, m.v
    Then the result should be, in any order:
      | m.k | m.v |
      | 2 | 9 |
      | 3 | 9 |
      | 6 | 9 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 9}) |
      | (:B {k: 3, s: 'aba', v: 9}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [41] An element shows what it has become
    Given the knot graph
    When executing query: MATCH (n:B) WITH n, [n] AS l WITH n, l[0] AS m SET n.v = 9 RETURN m.k, m.v
    Then the result should be, in any order:
      | m.k | m.v |
      | 2 | 9 |
      | 3 | 9 |
      | 6 | 9 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 9}) |
      | (:B {k: 3, s: 'aba', v: 9}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [42] An element shows what it has become
    Given the knot graph
    When executing query: MATCH (n:B) WITH n, collect(n) AS l UNWIND l AS m SET n.v = 9 RETURN m.k, m.v
    Then the result should be, in any order (ignoring element order for lists):
      | m.k | m.v |
      | 2 | 9 |
      | 3 | 9 |
      | 6 | 9 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 9}) |
      | (:B {k: 3, s: 'aba', v: 9}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [43] An element shows what it has become
    Given the knot graph
    When executing query: MATCH (n:B) WITH n, {i: n} AS l WITH n, l.i AS m SET n.v = 9 RETURN m.k, m.v
    Then the result should be, in any order:
      | m.k | m.v |
      | 2 | 9 |
      | 3 | 9 |
      | 6 | 9 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 9}) |
      | (:A:B {k: 6, s: 'ba', v: 9}) |
      | (:B {k: 3, s: 'aba', v: 9}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [44] A path shows what it has become
    Given the knot graph
    When executing query: MATCH p = (a)-[r:U]->() SET a.v = 9, r.w = 8 RETURN p
    Then the result should be, in any order:
      | p |
      | <(:A {k: 4, v: 9})-[:U {w: 8}]->(:A:B {k: 2, s: 'ab', v: 1})> |
      | <(:B {k: 3, s: 'aba', v: 9})-[:U {w: 8}]->(:A {k: 1, s: 'ba', v: 2})> |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 9}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 8}] | 1 |
      | 4 | [:U {w: 8}] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [45] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n.v = 5 SET n.z = n.v RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab', v: 5, z: 5}) |
      | (:A:B {k: 6, s: 'ba', v: 5, z: 5}) |
      | (:B {k: 3, s: 'aba', v: 5, z: 5}) |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 5, z: 5}) |
      | (:A:B {k: 6, s: 'ba', v: 5, z: 5}) |
      | (:B {k: 3, s: 'aba', v: 5, z: 5}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [46] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n.z = n.v SET n.v = 5 RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab', v: 5, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 5, z: 3}) |
      | (:B {k: 3, s: 'aba', v: 5, z: 2}) |
    And the side effects should be:
      | +properties | 6 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 5, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 5, z: 3}) |
      | (:B {k: 3, s: 'aba', v: 5, z: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [47] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n.v = 5 REMOVE n.v RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba'}) |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [48] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) REMOVE n.v SET n.v = 5 RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab', v: 5}) |
      | (:A:B {k: 6, s: 'ba', v: 5}) |
      | (:B {k: 3, s: 'aba', v: 5}) |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 5}) |
      | (:A:B {k: 6, s: 'ba', v: 5}) |
      | (:B {k: 3, s: 'aba', v: 5}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [49] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n:N REMOVE n:N RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    And no side effects

  Scenario: [50] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) REMOVE n:B SET n:B RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    And no side effects

  Scenario: [51] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n.z = 1 SET n = {k: n.k} RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2}) |
      | (:A:B {k: 6}) |
      | (:B {k: 3}) |
    And the side effects should be:
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 6}) |
      | (:B {k: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [52] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n = {k: n.k} SET n.z = n.v RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2}) |
      | (:A:B {k: 6}) |
      | (:B {k: 3}) |
    And the side effects should be:
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 6}) |
      | (:B {k: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [53] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n.v = n.v RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    And no side effects

  Scenario: [54] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n.v = n.v * 1.0 RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab', v: 1.0}) |
      | (:A:B {k: 6, s: 'ba', v: 3.0}) |
      | (:B {k: 3, s: 'aba', v: 2.0}) |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1.0}) |
      | (:A:B {k: 6, s: 'ba', v: 3.0}) |
      | (:B {k: 3, s: 'aba', v: 2.0}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [55] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n.v = 4, n.v = 5 RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab', v: 5}) |
      | (:A:B {k: 6, s: 'ba', v: 5}) |
      | (:B {k: 3, s: 'aba', v: 5}) |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 5}) |
      | (:A:B {k: 6, s: 'ba', v: 5}) |
      | (:B {k: 3, s: 'aba', v: 5}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [56] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n += {} RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    And no side effects

  Scenario: [57] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n = {} RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B) |
      | (:A:B) |
      | (:B) |
    And the side effects should be:
      | -properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B) |
      | (:A:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | null |
      | 1 | [:T {w: 2}] | null |
      | 4 | [:U] | null |
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T {w: 1}] | null |
      | null | [:T {w: 2}] | null |
      | null | [:U {w: 1}] | 1 |
      | null | [:V {w: 1}] | 5 |

  Scenario: [58] One clause after another
    Given the knot graph
    And parameters are:
      | map | {s: null, v: 7} |
    When executing query: MATCH (n:B) SET n += $map RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, v: 7}) |
      | (:A:B {k: 6, v: 7}) |
      | (:B {k: 3, v: 7}) |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, v: 7}) |
      | (:A:B {k: 6, v: 7}) |
      | (:B {k: 3, v: 7}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [59] One clause after another
    Given the knot graph
    And parameters are:
      | map | {s: null, v: 7} |
    When executing query: MATCH (n:B) SET n = $map RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {v: 7}) |
      | (:A:B {v: 7}) |
      | (:B {v: 7}) |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {v: 7}) |
      | (:A:B {v: 7}) |
      | (:B {v: 7}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | null |
      | 1 | [:T {w: 2}] | null |
      | 4 | [:U] | null |
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T {w: 1}] | null |
      | null | [:T {w: 2}] | null |
      | null | [:U {w: 1}] | 1 |
      | null | [:V {w: 1}] | 5 |

  Scenario: [60] One clause after another
    Given the knot graph
    And parameters are:
      | nothing | null |
    When executing query: MATCH (n:B) SET n.v = $nothing RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba'}) |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [61] One clause after another
    Given the knot graph
    When executing query: MATCH (n:B) SET n.v = n.absent RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba'}) |
    And the side effects should be:
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab'}) |
      | (:A:B {k: 6, s: 'ba'}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [62] A change for each row, not for each node
    Given the knot graph
    When executing query: MATCH (n)--() SET n.z = coalesce(n.z, 0) + 1
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2, z: 3}) |
      | (:A {k: 4, z: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 5}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 3}) |
      | ({k: 5, s: 'Ba', v: 3, z: 2}) |

  Scenario: [63] A change for each row, not for each node
    Given the knot graph
    When executing query: MATCH (n)--() SET n.w = n.w * 2, n.v = n.v + 10
    Then the result should be empty
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 32}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 51}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 32}) |
      | ({k: 5, s: 'Ba', v: 23}) |

  Scenario: [64] A change for each row, not for each node
    Given the knot graph
    When executing query: MATCH (n:B) UNWIND [1, 2, 3] AS x SET n.z = coalesce(n.z, 0) + 1
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 3}) |
      | (:A:B {k: 6, s: 'ba', v: 3, z: 3}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [65] A change for each row, not for each node
    Given the knot graph
    When executing query: MATCH (n:B) UNWIND [1, 2, 3] AS x SET n.w = n.w * 2, n.v = n.v + 10
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 31}) |
      | (:A:B {k: 6, s: 'ba', v: 33}) |
      | (:B {k: 3, s: 'aba', v: 32}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [66] A change for each row, not for each node
    Given the knot graph
    When executing query: MATCH ()-[n]-() SET n.z = coalesce(n.z, 0) + 1
    Then the result should be empty
    And the side effects should be:
      | +properties | 8 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1, z: 2}] | 2 |
      | 1 | [:T {w: 2, z: 2}] | 2 |
      | 2 | [:T {w: 1, z: 2}] | 3 |
      | 2 | [:V {w: 1, z: 2}] | 5 |
      | 3 | [:T {w: 2, z: 1}] | 3 |
      | 3 | [:U {w: 1, z: 2}] | 1 |
      | 4 | [:U {z: 2}] | 2 |
      | 5 | [:T {w: 1, z: 2}] | 4 |

  Scenario: [67] A change for each row, not for each node
    Given the knot graph
    When executing query: MATCH ()-[n]-() SET n.w = n.w * 2, n.v = n.v + 10
    Then the result should be empty
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 4}] | 2 |
      | 1 | [:T {w: 8}] | 2 |
      | 2 | [:T {w: 4}] | 3 |
      | 2 | [:V {w: 4}] | 5 |
      | 3 | [:T {w: 4}] | 3 |
      | 3 | [:U {w: 4}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 4}] | 4 |

  Scenario: [68] Properties are copied, not shared
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 4}) SET b = a SET a.v = 9 RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | (:A {k: 1, s: 'ba', v: 9}) | (:A {k: 1, s: 'ba', v: 2}) |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 1, s: 'ba', v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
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
      | 5 | [:T {w: 1}] | 1 |

  Scenario: [69] Properties are copied, not shared
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 4}) SET b = properties(a) SET a.v = 9 RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | (:A {k: 1, s: 'ba', v: 9}) | (:A {k: 1, s: 'ba', v: 2}) |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 1, s: 'ba', v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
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
      | 5 | [:T {w: 1}] | 1 |

  Scenario: [70] Properties are copied, not shared
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 4}) SET b += a SET a.v = 9 RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | (:A {k: 1, s: 'ba', v: 9}) | (:A {k: 1, s: 'ba', v: 2}) |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 1, s: 'ba', v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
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
      | 5 | [:T {w: 1}] | 1 |

  Scenario: [71] Properties are copied, not shared
    Given the knot graph
    When executing query: MATCH (a {k: 1}), (b {k: 4}) SET b += properties(a) SET a.v = 9 RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | (:A {k: 1, s: 'ba', v: 9}) | (:A {k: 1, s: 'ba', v: 2}) |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 1, s: 'ba', v: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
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
      | 5 | [:T {w: 1}] | 1 |

  Scenario: [72] Properties are copied, not shared
    Given the knot graph
    When executing query: MATCH (a {k: 1}), ()-[b:V]->() SET b = a SET a.v = 9 RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | (:A {k: 1, s: 'ba', v: 9}) | [:V {k: 1, s: 'ba', v: 2}] |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 9}) |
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
      | 2 | [:V {k: 1, s: 'ba', v: 2}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [73] Properties are copied, not shared
    Given the knot graph
    When executing query: MATCH (a {k: 1}), ()-[b:V]->() SET b = properties(a) SET a.v = 9 RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | (:A {k: 1, s: 'ba', v: 9}) | [:V {k: 1, s: 'ba', v: 2}] |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 9}) |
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
      | 2 | [:V {k: 1, s: 'ba', v: 2}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [74] Properties are copied, not shared
    Given the knot graph
    When executing query: MATCH (a {k: 1}), ()-[b:V]->() SET b += a SET a.v = 9 RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | (:A {k: 1, s: 'ba', v: 9}) | [:V {k: 1, s: 'ba', v: 2, w: 1}] |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 9}) |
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
      | 2 | [:V {k: 1, s: 'ba', v: 2, w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [75] Properties are copied, not shared
    Given the knot graph
    When executing query: MATCH (a {k: 1}), ()-[b:V]->() SET b += properties(a) SET a.v = 9 RETURN a, b
    Then the result should be, in any order:
      | a | b |
      | (:A {k: 1, s: 'ba', v: 9}) | [:V {k: 1, s: 'ba', v: 2, w: 1}] |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 9}) |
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
      | 2 | [:V {k: 1, s: 'ba', v: 2, w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [76] What is made and deleted at once
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x CREATE (a:N {v: x})-[r:T]->(b:N) DELETE r WITH x MATCH (n:N) RETURN x, count(n)
    Then the result should be, in any order:
      | x | count(n) |
      | 1 | 4 |
      | 2 | 4 |
    And the side effects should be:
      | +nodes | 4 |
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
      | (:N {v: 2}) |
      | (:N) |
      | (:N) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [77] What is made and deleted at once
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x CREATE (a:N {v: x})-[r:T]->(b:N) DELETE r, b WITH x MATCH (n:N) RETURN x, count(n)
    Then the result should be, in any order:
      | x | count(n) |
      | 1 | 2 |
      | 2 | 2 |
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
      | (:N {v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [78] What is made and deleted at once
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x CREATE (a:N {v: x})-[r:T]->(b:N) DELETE b, r WITH x MATCH (n:N) RETURN x, count(n)
    Then the result should be, in any order:
      | x | count(n) |
      | 1 | 2 |
      | 2 | 2 |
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
      | (:N {v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [79] What is made and deleted at once
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x CREATE (a:N {v: x})-[r:T]->(b:N) DETACH DELETE a WITH x MATCH (n:N) RETURN x, count(n)
    Then the result should be, in any order:
      | x | count(n) |
      | 1 | 2 |
      | 2 | 2 |
    And the side effects should be:
      | +nodes | 2 |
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

  Scenario: [80] What is made and deleted at once
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x CREATE (a:N {v: x})-[r:T]->(b:N) DETACH DELETE a, b WITH x MATCH (n:N) RETURN x, count(n)
    Then the result should be, in any order:
      | x | count(n) |
    And no side effects

  Scenario: [81] What is made and deleted at once
    Given the knot graph
    When executing query: UNWIND [1, 2] AS x CREATE (a:N {v: x})-[r:T]->(b:N) WITH * WHERE x = 1 DETACH DELETE a WITH x MATCH (n:N) RETURN x, count(n)
    Then the result should be, in any order:
      | x | count(n) |
      | 1 | 3 |
    And the side effects should be:
      | +nodes | 3 |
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
      | (:N {v: 2}) |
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
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T] | null |

  Scenario: [82] Each pattern of one CREATE
    Given an empty graph
    When executing query: UNWIND [1, 1] AS x CREATE (a:N {v: x}), (b:N:B {v: 2}), (a)-[:T]->(b), (a)<-[:U {w: x}]-(b) RETURN *
    Then the result should be, in any order:
      | a | b | x |
      | (:N {v: 1}) | (:B:N {v: 2}) | 1 |
      | (:N {v: 1}) | (:B:N {v: 2}) | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +labels | 2 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B:N {v: 2}) |
      | (:B:N {v: 2}) |
      | (:N {v: 1}) |
      | (:N {v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | null | [:T] | null |
      | null | [:T] | null |
      | null | [:U {w: 1}] | null |
      | null | [:U {w: 1}] | null |

  Scenario: [83] Each pattern of one CREATE
    Given an empty graph
    When executing query: UNWIND [1, 1] AS x CREATE (a:N {k: 1})-[:T]->(a) RETURN *
    Then the result should be, in any order:
      | a | x |
      | (:N {k: 1}) | 1 |
      | (:N {k: 1}) | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {k: 1}) |
      | (:N {k: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T] | 1 |
      | 1 | [:T] | 1 |

  Scenario: [84] Each pattern of one CREATE
    Given an empty graph
    When executing query: UNWIND [1, 1] AS x CREATE p = (:N {k: 1})<-[:T]-(:N {k: 2})-[:U {w: null}]->({k: 3, v: null}) RETURN *
    Then the result should be, in any order:
      | p | x |
      | <(:N {k: 1})<-[:T]-(:N {k: 2})-[:U]->({k: 3})> | 1 |
      | <(:N {k: 1})<-[:T]-(:N {k: 2})-[:U]->({k: 3})> | 1 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 4 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {k: 1}) |
      | (:N {k: 1}) |
      | (:N {k: 2}) |
      | (:N {k: 2}) |
      | ({k: 3}) |
      | ({k: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T] | 1 |
      | 2 | [:T] | 1 |
      | 2 | [:U] | 3 |
      | 2 | [:U] | 3 |

  Scenario: [85] A write to relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() SET r.w = 5 RETURN r.w, count(*)
    Then the result should be, in any order:
      | r.w | count(*) |
      | 5 | 5 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 5}] | 2 |
      | 1 | [:T {w: 5}] | 2 |
      | 2 | [:T {w: 5}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 5}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 5}] | 4 |

  Scenario: [86] A write to relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() SET r += {z: 1, w: null} RETURN r.w, count(*)
    Then the result should be, in any order:
      | r.w | count(*) |
      | null | 5 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {z: 1}] | 2 |
      | 1 | [:T {z: 1}] | 2 |
      | 2 | [:T {z: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {z: 1}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {z: 1}] | 4 |

  Scenario: [87] A write to relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() SET r = {z: 1} RETURN r.w, count(*)
    Then the result should be, in any order:
      | r.w | count(*) |
      | null | 5 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {z: 1}] | 2 |
      | 1 | [:T {z: 1}] | 2 |
      | 2 | [:T {z: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {z: 1}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {z: 1}] | 4 |

  Scenario: [88] A write to relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() REMOVE r.w RETURN r.w, count(*)
    Then the result should be, in any order:
      | r.w | count(*) |
      | null | 5 |
    And the side effects should be:
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T] | 2 |
      | 1 | [:T] | 2 |
      | 2 | [:T] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T] | 4 |

  Scenario: [89] A write to relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T]-() SET r.w = 5 RETURN r.w, count(*)
    Then the result should be, in any order:
      | r.w | count(*) |
      | 5 | 9 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 5}] | 2 |
      | 1 | [:T {w: 5}] | 2 |
      | 2 | [:T {w: 5}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 5}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 5}] | 4 |

  Scenario: [90] A write to relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T]-() SET r += {z: 1, w: null} RETURN r.w, count(*)
    Then the result should be, in any order:
      | r.w | count(*) |
      | null | 9 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {z: 1}] | 2 |
      | 1 | [:T {z: 1}] | 2 |
      | 2 | [:T {z: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {z: 1}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {z: 1}] | 4 |

  Scenario: [91] A write to relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T]-() SET r = {z: 1} RETURN r.w, count(*)
    Then the result should be, in any order:
      | r.w | count(*) |
      | null | 9 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {z: 1}] | 2 |
      | 1 | [:T {z: 1}] | 2 |
      | 2 | [:T {z: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {z: 1}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {z: 1}] | 4 |

  Scenario: [92] A write to relationships
    Given the knot graph
    When executing query: MATCH ()-[r:T]-() REMOVE r.w RETURN r.w, count(*)
    Then the result should be, in any order:
      | r.w | count(*) |
      | null | 9 |
    And the side effects should be:
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T] | 2 |
      | 1 | [:T] | 2 |
      | 2 | [:T] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T] | 4 |

  Scenario: [93] A write in each branch
    Given an empty graph
    When executing query: CREATE (n:N {v: 1}) RETURN n.v AS x UNION CREATE (n:N {v: 1}) RETURN n.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: 1}) |
      | (:N {v: 1}) |

  Scenario: [94] A write in each branch
    Given the knot graph
    When executing query: CREATE (n:N {v: 1}) RETURN n.v AS x UNION MATCH (n:B) SET n.v = 1 RETURN n.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 1}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [95] A write in each branch
    Given an empty graph
    When executing query: CREATE (n:N {v: 1}) RETURN n.v AS x UNION ALL CREATE (n:N {v: 1}) RETURN n.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: 1}) |
      | (:N {v: 1}) |

  Scenario: [96] A write in each branch
    Given the knot graph
    When executing query: CREATE (n:N {v: 1}) RETURN n.v AS x UNION ALL MATCH (n:B) SET n.v = 1 RETURN n.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 3 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 1}) |
      | (:N {v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [97] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n:A:B
    Then the result should be empty
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 2, s: 'ab', v: 1}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 6, s: 'ba', v: 3}) |

  Scenario: [98] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n:A:B RETURN n
    Then the result should be, in any order:
      | n |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 2, s: 'ab', v: 1}) |
      | ({k: 4}) |
      | ({k: 6, s: 'ba', v: 3}) |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 2, s: 'ab', v: 1}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 6, s: 'ba', v: 3}) |

  Scenario: [99] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n:Absent:B
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 2, s: 'ab', v: 1}) |
      | (:A {k: 4}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [100] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n:Absent:B RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 2, s: 'ab', v: 1}) |
      | (:A {k: 4}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 2, s: 'ab', v: 1}) |
      | (:A {k: 4}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [101] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v, n.s
    Then the result should be empty
    And the side effects should be:
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 6}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [102] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n.v, n.s RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 6}) |
    And the side effects should be:
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 6}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [103] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n:B, n.v, n:A
    Then the result should be empty
    And the side effects should be:
      | -labels | 1 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 1, s: 'ba'}) |
      | ({k: 2, s: 'ab'}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 6, s: 'ba'}) |

  Scenario: [104] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) REMOVE n:B, n.v, n:A RETURN n
    Then the result should be, in any order:
      | n |
      | ({k: 1, s: 'ba'}) |
      | ({k: 2, s: 'ab'}) |
      | ({k: 4}) |
      | ({k: 6, s: 'ba'}) |
    And the side effects should be:
      | -labels | 1 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 1, s: 'ba'}) |
      | ({k: 2, s: 'ab'}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 6, s: 'ba'}) |

  Scenario: [105] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N:B
    Then the result should be empty
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 1, s: 'ba', v: 2}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 4}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [106] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) SET n:N:B RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 1, s: 'ba', v: 2}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 4}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 1, s: 'ba', v: 2}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:B:N {k: 4}) |
      | (:A:B:N {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [107] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) SET n.v = null, n.z = n.k, n:N
    Then the result should be empty
    And the side effects should be:
      | +labels | 1 |
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', z: 2}) |
      | (:A:B:N {k: 6, s: 'ba', z: 6}) |
      | (:A:N {k: 1, s: 'ba', z: 1}) |
      | (:A:N {k: 4, z: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [108] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) SET n.v = null, n.z = n.k, n:N RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', z: 2}) |
      | (:A:B:N {k: 6, s: 'ba', z: 6}) |
      | (:A:N {k: 1, s: 'ba', z: 1}) |
      | (:A:N {k: 4, z: 4}) |
    And the side effects should be:
      | +labels | 1 |
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B:N {k: 2, s: 'ab', z: 2}) |
      | (:A:B:N {k: 6, s: 'ba', z: 6}) |
      | (:A:N {k: 1, s: 'ba', z: 1}) |
      | (:A:N {k: 4, z: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [109] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) SET n = {k: n.k, v: null}, n += {z: 1}
    Then the result should be empty
    And the side effects should be:
      | +properties | 4 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, z: 1}) |
      | (:A:B {k: 6, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [110] Several items in one clause
    Given the knot graph
    When executing query: MATCH (n:A) SET n = {k: n.k, v: null}, n += {z: 1} RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, z: 1}) |
      | (:A:B {k: 6, z: 1}) |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, z: 1}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, z: 1}) |
      | (:A:B {k: 6, z: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [111] Properties from a parameter
    Given an empty graph
    And parameters are:
      | map | {s: null, v: 7} |
    When executing query: UNWIND [1, 2] AS x CREATE (n:N $map) SET n.v = n.v + x RETURN n, $map AS m
    Then the result should be, in any order:
      | n | m |
      | (:N {v: 8}) | {s: null, v: 7} |
      | (:N {v: 9}) | {s: null, v: 7} |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: 8}) |
      | (:N {v: 9}) |

  Scenario: [112] Properties from a parameter
    Given an empty graph
    And parameters are:
      | map | {s: null, v: 7} |
    When executing query: UNWIND [1, 2] AS x CREATE (:N)-[n:T $map]->() SET n.v = n.v + x RETURN n, $map AS m
    Then the result should be, in any order:
      | n | m |
      | [:T {v: 8}] | {s: null, v: 7} |
      | [:T {v: 9}] | {s: null, v: 7} |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | (:N) |
      | (:N) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | null | [:T {v: 8}] | null |
      | null | [:T {v: 9}] | null |

  Scenario: [113] MERGE in a branch
    Given the knot graph
    When executing query: RETURN 1 AS x UNION UNWIND [1, 7] AS v MERGE (n:A {v: v}) ON CREATE SET n.z = 1 ON MATCH SET n.z = 2 RETURN n.z AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {v: 7, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [114] MERGE in a branch
    Given the knot graph
    When executing query: RETURN 1 AS x UNION ALL UNWIND [1, 7] AS v MERGE (n:A {v: v}) ON CREATE SET n.z = 1 ON MATCH SET n.z = 2 RETURN n.z AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {v: 7, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [115] An expression chooses what is written
    Given the knot graph
    When executing query: MATCH (n) WHERE size([(n)-->(m) WHERE m.v > 1 | m]) > 0 DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [116] An expression chooses what is written
    Given the knot graph
    When executing query: MATCH (n) WHERE size([(n)-->(m) WHERE m.v > 1 | m]) > 0 REMOVE n.v, n:A RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:B {k: 2, s: 'ab'}) |
      | (:B {k: 3, s: 'aba'}) |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2, s: 'ab'}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [117] An expression chooses what is written
    Given the knot graph
    When executing query: MATCH (n) WHERE size([(n)-->(m) WHERE m.v > 1 | m]) > 0 SET n += {z: 1}
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1, z: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [118] An expression chooses what is written
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n) WHERE n.v = $two DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 5 |
      | -properties | 11 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [119] An expression chooses what is written
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n) WHERE n.v = $two REMOVE n.v, n:A RETURN *
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 1, s: 'ba'}) |
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 1, s: 'ba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [120] An expression chooses what is written
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query: MATCH (n) WHERE n.v = $two SET n += {z: 1}
    Then the result should be empty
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

  Scenario: [121] An expression chooses what is written
    Given the knot graph
    When executing query: MATCH (n) WHERE n:A DETACH DELETE n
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

  Scenario: [122] An expression chooses what is written
    Given the knot graph
    When executing query: MATCH (n) WHERE n:A REMOVE n.v, n:A RETURN *
    Then the result should be, in any order:
      | n |
      | (:B {k: 2, s: 'ab'}) |
      | (:B {k: 6, s: 'ba'}) |
      | ({k: 1, s: 'ba'}) |
      | ({k: 4}) |
    And the side effects should be:
      | -labels | 1 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 2, s: 'ab'}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 6, s: 'ba'}) |
      | ({k: 1, s: 'ba'}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [123] An expression chooses what is written
    Given the knot graph
    When executing query: MATCH (n) WHERE n:A SET n += {z: 1}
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

  Scenario: [124] An expression chooses what is written
    Given the knot graph
    When executing query: MATCH (n) WHERE (n)-[:U]->() DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 5 |
      | -properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:V {w: 1}] | 5 |

  Scenario: [125] An expression chooses what is written
    Given the knot graph
    When executing query: MATCH (n) WHERE (n)-[:U]->() REMOVE n.v, n:A RETURN *
    Then the result should be, in any order:
      | n |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 4}) |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [126] An expression chooses what is written
    Given the knot graph
    When executing query: MATCH (n) WHERE (n)-[:U]->() SET n += {z: 1}
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, z: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2, z: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |
