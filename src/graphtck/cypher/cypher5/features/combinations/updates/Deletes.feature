# Written by scripts/make_combinations.py. The next new case is [32].
Feature: DELETE

  Scenario: [1] Deleting twice, or null
    Given the knot graph
    When executing query: MATCH ()-[r:T]-() DELETE r RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |

  Scenario: [4] Deleting twice, or null
    Given the knot graph
    When executing query: MATCH (a:B) OPTIONAL MATCH (a)-[r]-() DELETE a, r RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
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

  Scenario: [5] Deleting twice, or null
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:V]->(b) DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 2 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |

  Scenario: [6] Deleting twice, or null
    Given the knot graph
    When executing query: MATCH ()-[r:U]->() DELETE r DELETE r RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [7] Deleting twice, or null
    Given the knot graph
    When executing query: MATCH ()-[r:U]->() DETACH DELETE r RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [8] DETACH takes every relationship
    Given the knot graph
    When executing query: MATCH (n {k: 1}) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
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
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [9] DETACH takes every relationship
    Given the knot graph
    When executing query: MATCH (n {k: 2}) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 5 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [10] DETACH takes every relationship
    Given the knot graph
    When executing query: MATCH (n {k: 3}) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:V {w: 1}] | 5 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [11] DETACH takes every relationship
    Given the knot graph
    When executing query: MATCH (n {k: 4}) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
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

  Scenario: [12] DETACH takes every relationship
    Given the knot graph
    When executing query: MATCH (n {k: 6}) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [13] Deleting all
    Given the knot graph
    When executing query: MATCH (n) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 6 |
      | -relationships | 8 |
      | -labels | 2 |
      | -properties | 23 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [14] Deleting all
    Given the knot graph
    When executing query: MATCH (n) DETACH DELETE n RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | -nodes | 6 |
      | -relationships | 8 |
      | -labels | 2 |
      | -properties | 23 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [15] Deleting all
    Given the knot graph
    When executing query: MATCH (n) DETACH DELETE n WITH count(*) AS c OPTIONAL MATCH (m) RETURN c, count(m)
    Then the result should be, in any order:
      | c | count(m) |
      | 6 | 0 |
    And the side effects should be:
      | -nodes | 6 |
      | -relationships | 8 |
      | -labels | 2 |
      | -properties | 23 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [16] Deleting all
    Given the knot graph
    When executing query: MATCH ()-[r]->() DELETE r
    Then the result should be empty
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [17] Deleting all
    Given the knot graph
    When executing query: MATCH ()-[r]->() DELETE r RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [18] Deleting all
    Given the knot graph
    When executing query: MATCH ()-[r]->() DELETE r WITH count(*) AS c OPTIONAL MATCH (m) RETURN c, count(m)
    Then the result should be, in any order:
      | c | count(m) |
      | 8 | 6 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [19] Deleting all
    Given the knot graph
    When executing query: MATCH (n) OPTIONAL MATCH (n)-[r]->() DELETE r, n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 6 |
      | -relationships | 8 |
      | -labels | 2 |
      | -properties | 23 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [20] Deleting all
    Given the knot graph
    When executing query: MATCH (n) OPTIONAL MATCH (n)-[r]->() DELETE r, n RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | -nodes | 6 |
      | -relationships | 8 |
      | -labels | 2 |
      | -properties | 23 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [21] Deleting all
    Given the knot graph
    When executing query: MATCH (n) OPTIONAL MATCH (n)-[r]->() DELETE r, n WITH count(*) AS c OPTIONAL MATCH (m) RETURN c, count(m)
    Then the result should be, in any order:
      | c | count(m) |
      | 9 | 0 |
    And the side effects should be:
      | -nodes | 6 |
      | -relationships | 8 |
      | -labels | 2 |
      | -properties | 23 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [22] Deleting all
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n)--() DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [23] Deleting all
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n)--() DELETE n RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1 |
    And the side effects should be:
      | -nodes | 1 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [24] Deleting all
    Given the knot graph
    When executing query: MATCH (n) WHERE NOT (n)--() DELETE n WITH count(*) AS c OPTIONAL MATCH (m) RETURN c, count(m)
    Then the result should be, in any order:
      | c | count(m) |
      | 1 | 5 |
    And the side effects should be:
      | -nodes | 1 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [25] Deleting paths and what lists hold
    Given the knot graph
    When executing query: MATCH p = ()-[:U]->() DETACH DELETE p
    Then the result should be empty
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [26] Deleting paths and what lists hold
    Given the knot graph
    When executing query: MATCH p = ({k: 4})-[*2]->() DETACH DELETE p
    Then the result should be empty
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [27] Deleting paths and what lists hold
    Given the knot graph
    When executing query: MATCH ({k: 4})-[l*2]->() UNWIND l AS r DELETE r
    Then the result should be empty
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [28] Deleting paths and what lists hold
    Given the knot graph
    When executing query: MATCH (n:B) WITH collect(n) AS l UNWIND l AS m DETACH DELETE m
    Then the result should be empty
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [29] Deleting paths and what lists hold
    Given the knot graph
    When executing query: MATCH ()-[r:V]->() WITH {i: [r]} AS m DELETE m.i[0]
    Then the result should be empty
    And the side effects should be:
      | -relationships | 1 |
      | -properties | 1 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [30] Deleting twice, or null
    Given the knot graph
    When executing query: MATCH (a:A) UNWIND [1, 2] AS x DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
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

  Scenario: [31] Deleting twice, or null
    Given the knot graph
    When executing query: MATCH (a:B), (b:A:B) DETACH DELETE a, b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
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
