# Written by scripts/make_combinations.py. The next new case is [45].
Feature: Each clause after DETACH DELETE

  Scenario: [1] After DETACH DELETE: a join on a value
    Given the fan graph
    When executing query: MATCH (a)<--() DETACH DELETE a WITH * UNWIND [3, null, 1, 3, 2] AS x MATCH (b {v: x}) RETURN x, b.k, b.v
    Then the result should be, in any order:
      | x | b.k | b.v |
      | 2 | 5 | 2 |
      | 2 | 5 | 2 |
      | 2 | 5 | 2 |
      | 2 | 5 | 2 |
      | 2 | 5 | 2 |
      | 2 | 5 | 2 |
      | 2 | 5 | 2 |
      | 2 | 5 | 2 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [2] After DETACH DELETE: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a:B) DETACH DELETE a WITH * MATCH (b:A) MATCH (c) WHERE c.v > b.v RETURN b.k, c.k, c.v
    Then the result should be, in any order:
      | b.k | c.k | c.v |
      | 1 | 5 | 3 |
      | 1 | 5 | 3 |
      | 1 | 5 | 3 |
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

  Scenario: [3] After DETACH DELETE: a bound node
    Given the fan graph
    When executing query: MATCH ()-->(a:A) DETACH DELETE a WITH * MATCH (b:B) RETURN b.k, b.v
    Then the result should be, in any order:
      | b.k | b.v |
      | 2 | null |
      | 2 | null |
      | 2 | null |
      | 2 | null |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 1 |
      | 4 | 1 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [4] After DETACH DELETE: an incoming hop
    Given the knot graph
    When executing query: MATCH ()-->(a:B) DETACH DELETE a WITH a MATCH (b)<-[{w: 1}]-(c) WHERE c.v <> 2 RETURN b.k, c.k, c.v
    Then the result should be, in any order:
      | b.k | c.k | c.v |
      | 4 | 5 | 3 |
      | 4 | 5 | 3 |
      | 4 | 5 | 3 |
      | 4 | 5 | 3 |
      | 4 | 5 | 3 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [5] After DETACH DELETE: an undirected hop
    Given the trail graph
    When executing query: MATCH (a:A) DETACH DELETE a WITH a MATCH (b)-[:T]-(c) RETURN b.k, c.k, c.v
    Then the result should be, in any order:
      | b.k | c.k | c.v |
      | 1 | 5 | 1 |
      | 1 | 5 | 1 |
      | 1 | 5 | 1 |
      | 1 | 5 | 1 |
      | 5 | 1 | 3 |
      | 5 | 1 | 3 |
      | 5 | 1 | 3 |
      | 5 | 1 | 3 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [6] After DETACH DELETE: a variable length
    Given the trail graph
    When executing query: MATCH (a:A) DETACH DELETE a WITH * MATCH p = (b)-[:T*..2]->(c) RETURN length(p), b.k, c.k, c.v
    Then the result should be, in any order:
      | length(p) | b.k | c.k | c.v |
      | 1 | 5 | 1 | 3 |
      | 1 | 5 | 1 | 3 |
      | 1 | 5 | 1 | 3 |
      | 1 | 5 | 1 | 3 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [7] After DETACH DELETE: an optional hop
    Given the fan graph
    When executing query: MATCH ()-->(a:B) DETACH DELETE a WITH a OPTIONAL MATCH p = (b)<-[r:T]-(c) RETURN length(p), b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | length(p) | b.k | r.w | c.k | c.v |
      | null | null | null | null | null |
      | null | null | null | null | null |
      | null | null | null | null | null |
      | null | null | null | null | null |
      | null | null | null | null | null |
      | null | null | null | null | null |
      | null | null | null | null | null |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [8] After DETACH DELETE: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)<--() DETACH DELETE a WITH a OPTIONAL MATCH (b)<--(c) WHERE c.v < 3 RETURN b.k, c.k, c.v
    Then the result should be, in any order:
      | b.k | c.k | c.v |
      | null | null | null |
      | null | null | null |
      | null | null | null |
      | null | null | null |
      | null | null | null |
      | null | null | null |
      | null | null | null |
      | null | null | null |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 8 |
      | -properties | 20 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [9] After DETACH DELETE: two optional patterns
    Given the fan graph
    When executing query: MATCH ()-->(a:A) DETACH DELETE a WITH * OPTIONAL MATCH (b), (c:B {v: 3}) RETURN b.k, c.k, c.v
    Then the result should be, in any order:
      | b.k | c.k | c.v |
      | null | null | null |
      | null | null | null |
      | null | null | null |
      | null | null | null |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [10] After DETACH DELETE: an optional variable length
    Given the fan graph
    When executing query: MATCH (a:A) DETACH DELETE a WITH a OPTIONAL MATCH (b)<-[*2..3]-(c:A) RETURN b.k, c.k, c.v
    Then the result should be, in any order:
      | b.k | c.k | c.v |
      | null | null | null |
      | null | null | null |
      | null | null | null |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [11] After DETACH DELETE: UNWIND
    Given the trail graph
    When executing query: MATCH ()<--(a:A) DETACH DELETE a WITH a UNWIND [4, 2, 4, 1] AS x UNWIND [null, x] AS y RETURN x, count(*), sum(y)
    Then the result should be, in any order:
      | x | count(*) | sum(y) |
      | 1 | 12 | 6 |
      | 2 | 12 | 12 |
      | 4 | 24 | 48 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [12] After DETACH DELETE: UNWIND of some empty lists
    Given the trail graph
    When executing query: MATCH (a)-->(b) DETACH DELETE b WITH a, b MATCH (c:A) UNWIND [e IN [1, 2, 2] WHERE e < c.v] AS x RETURN c.k, x, c.v
    Then the result should be, in any order:
      | c.k | x | c.v |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 8 |
      | -properties | 21 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 4, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [13] After DETACH DELETE: collect and UNWIND
    Given the trail graph
    When executing query: MATCH ()-->(a:B) DETACH DELETE a WITH * MATCH (b:A) WITH b, collect(DISTINCT b.v) AS l UNWIND l AS x RETURN b.k, size(l), x, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x | b.v |
      | 2 | 1 | 1 | 1 |
      | 4 | 1 | 2 | 2 |
      | 6 | 1 | 3 | 3 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 4, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 4 | [:T {w: 1}] | 2 |

  Scenario: [14] After DETACH DELETE: DISTINCT
    Given the fan graph
    When executing query: MATCH (a:B) DETACH DELETE a WITH a MATCH (b:A) WITH DISTINCT b, b.v AS x RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 3 | 3 | 3 |
      | 5 | 2 | 2 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [15] After DETACH DELETE: DISTINCT *
    Given the trail graph
    When executing query: MATCH ()-->(a:B) DETACH DELETE a WITH a MATCH (b)-->(c) WITH DISTINCT *, c.v AS x RETURN b.k, c.k, x, c.v
    Then the result should be, in any order:
      | b.k | c.k | x | c.v |
      | 4 | 2 | 1 | 1 |
      | 4 | 2 | 1 | 1 |
      | 4 | 2 | 1 | 1 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 4, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:T {w: 1}] | 2 |

  Scenario: [16] After DETACH DELETE: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-->(b) DETACH DELETE b WITH * UNWIND [2, 1, 3, 2] AS x WITH x AS y ORDER BY y LIMIT 2 RETURN y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 1 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 8 |
      | -properties | 21 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 4, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [17] After DETACH DELETE: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a:B) DETACH DELETE a WITH a MATCH (b:A) WITH b, b.v AS x ORDER BY x, b.k SKIP 3 LIMIT 3 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 2 | 1 | 1 |
      | 6 | 3 | 3 |
      | 6 | 3 | 3 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [18] After DETACH DELETE: groups of nodes
    Given the knot graph
    When executing query: MATCH (a:B) DETACH DELETE a WITH * MATCH (b) WITH b, count(b.v) AS x RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 3 | 2 |
      | 4 | 0 | null |
      | 5 | 3 | 3 |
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

  Scenario: [19] After DETACH DELETE: groups of values
    Given the trail graph
    When executing query: MATCH ()<--(a:A) DETACH DELETE a WITH a MATCH (b)<--() WITH b.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 3 | 6 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [20] After DETACH DELETE: a total
    Given the trail graph
    When executing query: MATCH (a:A) DETACH DELETE a WITH * UNWIND [2, 1, 3, 2] AS x WITH min(x) AS y, max(x) AS z RETURN y, z
    Then the result should be, in any order:
      | y | z |
      | 1 | 3 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [21] After DETACH DELETE: WITH and WHERE
    Given the trail graph
    When executing query: MATCH (a:A) DETACH DELETE a WITH a UNWIND [3, null, 1, 3, 2] AS x WITH x AS y WHERE y < 3 RETURN y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [22] After DETACH DELETE: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH ()<--(a:B) DETACH DELETE a WITH a UNWIND [2, 1, 3, 2] AS x WITH DISTINCT x AS y ORDER BY y DESC LIMIT 3 WHERE y <> 2 RETURN y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 3 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [23] After DETACH DELETE: a filter on groups
    Given the knot graph
    When executing query: MATCH ()<--(a:B) DETACH DELETE a WITH a MATCH (b:A) WITH b, count(*) AS x WHERE x > 1 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 4 | 2 |
      | 4 | 4 | null |
      | 6 | 4 | 3 |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [24] After DETACH DELETE: a pattern in an expression
    Given the knot graph
    When executing query: MATCH ()-->(a:B) DETACH DELETE a WITH a MATCH (b) WITH * WHERE EXISTS { (b)<--(i) WHERE i.v > 1 } RETURN b.k, b.v
    Then the result should be, in any order:
      | b.k | b.v |
      | 4 | null |
      | 4 | null |
      | 4 | null |
      | 4 | null |
      | 4 | null |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [25] After DETACH DELETE: CREATE of a relationship
    Given the knot graph
    When executing query: MATCH ()<--(a:A) DETACH DELETE a WITH a MATCH (b:A) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | b.k | r.w | c.k | c.v |
      | 6 | 1 | 8 | 2 |
      | 6 | 1 | 8 | 2 |
      | 6 | 1 | 8 | 2 |
      | 6 | 1 | 8 | 2 |
      | 6 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | -nodes | 3 |
      | +relationships | 5 |
      | -relationships | 7 |
      | +properties | 15 |
      | -properties | 13 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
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
      | 3 | [:T {w: 2}] | 3 |
      | 8 | [:T {w: 1}] | 6 |
      | 8 | [:T {w: 1}] | 6 |
      | 8 | [:T {w: 1}] | 6 |
      | 8 | [:T {w: 1}] | 6 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [26] After DETACH DELETE: MERGE with actions
    Given the trail graph
    When executing query: MATCH (a:A) DETACH DELETE a WITH a MATCH (b) MERGE (c:A {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c:N RETURN b.k, c.k, c.v
    Then the result should be, in any order:
      | b.k | c.k | c.v |
      | 1 | 9 | 3 |
      | 1 | 9 | 3 |
      | 1 | 9 | 3 |
      | 1 | 9 | 3 |
      | 5 | 9 | 1 |
      | 5 | 9 | 1 |
      | 5 | 9 | 1 |
      | 5 | 9 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | -nodes | 4 |
      | -relationships | 7 |
      | +labels | 1 |
      | +properties | 4 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:N {k: 9, v: 1}) |
      | (:A:N {k: 9, v: 3}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [27] After DETACH DELETE: MERGE of a relationship
    Given the fan graph
    When executing query: MATCH ()-->(a:A) DETACH DELETE a WITH * MATCH (b) MERGE (b)<-[:T]-(c:A) RETURN b.k, c.k, c.v
    Then the result should be, in any order:
      | b.k | c.k | c.v |
      | 2 | null | null |
      | 2 | null | null |
      | 2 | null | null |
      | 2 | null | null |
      | 4 | null | null |
      | 4 | null | null |
      | 4 | null | null |
      | 4 | null | null |
      | 5 | null | null |
      | 5 | null | null |
      | 5 | null | null |
      | 5 | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | -nodes | 2 |
      | +relationships | 3 |
      | -relationships | 7 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 4 |
      | null | [:T] | 2 |
      | null | [:T] | 4 |
      | null | [:T] | 5 |

  Scenario: [28] After DETACH DELETE: SET of a property
    Given the knot graph
    When executing query: MATCH ()<--(a:A) DETACH DELETE a WITH a MATCH (b:B) SET b.v = 2, b.s = 'b' RETURN b.k, b.v
    Then the result should be, in any order:
      | b.k | b.v |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 6 | 2 |
      | 6 | 2 |
      | 6 | 2 |
      | 6 | 2 |
      | 6 | 2 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | +properties | 3 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'b', v: 2}) |
      | (:B {k: 3, s: 'b', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |

  Scenario: [29] After DETACH DELETE: SET of a map
    Given the trail graph
    When executing query: MATCH (a:B) DETACH DELETE a WITH a MATCH (b) SET b = {k: b.k, v: 2} RETURN b.k, b.v
    Then the result should be, in any order:
      | b.k | b.v |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 6 | 2 |
      | 6 | 2 |
      | 6 | 2 |
      | 6 | 2 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -labels | 1 |
      | +properties | 2 |
      | -properties | 21 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [30] After DETACH DELETE: SET of a label
    Given the trail graph
    When executing query: MATCH ()<--(a:B) DETACH DELETE a WITH a MATCH (b:A) SET b:B RETURN b.k, b.v
    Then the result should be, in any order:
      | b.k | b.v |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 6 | 3 |
      | 6 | 3 |
      | 6 | 3 |
      | 6 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [32] After DETACH DELETE: DELETE
    Given the knot graph
    When executing query: MATCH ()-->(a:A) DETACH DELETE a WITH a MATCH (b)-[r]->() DELETE r RETURN b.k, b.v
    Then the result should be, in any order:
      | b.k | b.v |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 8 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [33] After DETACH DELETE: DETACH DELETE
    Given the trail graph
    When executing query: MATCH ()<--(a:B) DETACH DELETE a WITH a MATCH (b) DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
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

  Scenario: [36] After DETACH DELETE: RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a:B) DETACH DELETE a WITH a UNWIND [4, 2, 4, 1] AS x RETURN x AS y ORDER BY y LIMIT 3
    Then the result should be, in order:
      | y |
      | 1 |
      | 1 |
      | 1 |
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

  Scenario: [38] After DETACH DELETE: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a:B) DETACH DELETE a WITH * UNWIND [4, 2, 4, 1] AS x RETURN x AS y, count(*) AS z
    Then the result should be, in any order:
      | y | z |
      | 1 | 3 |
      | 2 | 3 |
      | 4 | 6 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [39] After DETACH DELETE: RETURN with a total
    Given the trail graph
    When executing query: MATCH ()<--(a:A) DETACH DELETE a WITH * MATCH ()<--(b:B) RETURN count(*) AS x, count(DISTINCT b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 6 | 1 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [40] After DETACH DELETE: RETURN with DISTINCT *
    Given the fan graph
    When executing query: MATCH ()-->(a:A) DETACH DELETE a WITH a MATCH ()-->(b:B) WITH b RETURN DISTINCT *
    Then the result should be, in any order:
      | b |
      | (:B {k: 4, s: 'ba', v: 1}) |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 7 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [42] After DETACH DELETE: REMOVE
    Given the knot graph
    When executing query: MATCH (a:B) DETACH DELETE a WITH * MATCH (b) REMOVE b.v RETURN b.k, b.v
    Then the result should be, in any order:
      | b.k | b.v |
      | 1 | null |
      | 1 | null |
      | 1 | null |
      | 4 | null |
      | 4 | null |
      | 4 | null |
      | 5 | null |
      | 5 | null |
      | 5 | null |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -labels | 1 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | ({k: 5, s: 'Ba'}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [43] After DETACH DELETE: RETURN with DISTINCT
    Given the trail graph
    When executing query: MATCH ()-->(a:A) DETACH DELETE a WITH * UNWIND [4, 2, 4, 1] AS x RETURN DISTINCT x AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 2 |
      | 4 |
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 6 |
      | -properties | 13 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [44] After DETACH DELETE: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)<--() DETACH DELETE a WITH a UNWIND [4, 2, 4, 1] AS x WITH x RETURN * ORDER BY x DESC SKIP 2 LIMIT 3
    Then the result should be, in order:
      | x |
      | 4 |
      | 4 |
      | 4 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 17 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 5, s: 'ab', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
