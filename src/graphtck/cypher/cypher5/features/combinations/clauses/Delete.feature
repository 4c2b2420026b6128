# Written by scripts/make_combinations.py. The next new case is [43].
Feature: Each clause after DELETE

  Scenario: [1] After DELETE: a join on a value
    Given the knot graph
    When executing query: MATCH ()-->(a:A) MATCH (a)<-[r:T]-() DELETE r WITH * MATCH (b {v: a.v}) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |

  Scenario: [2] After DELETE: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)-[r]->() DELETE r WITH * MATCH (c) WHERE c.v < b.v RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 3 | 6 | 2 | 1 |
      | 3 | 6 | 2 | 1 |
      | 3 | 6 | 4 | 2 |
      | 3 | 6 | 4 | 2 |
      | 3 | 6 | 5 | 1 |
      | 3 | 6 | 5 | 1 |
      | 5 | 1 | 2 | 1 |
      | 5 | 1 | 4 | 2 |
      | 5 | 1 | 5 | 1 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |

  Scenario: [3] After DELETE: a bound node
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() MATCH (a)-[r]->() DELETE r WITH a, r MATCH (a:B) RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
    And the side effects should be:
      | -relationships | 7 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U] | 2 |

  Scenario: [4] After DELETE: an outgoing hop
    Given the trail graph
    When executing query: MATCH (a:A) MATCH (a)<-[r:T]-() DELETE r WITH a, r MATCH (a)-[q:U|V]->(b) RETURN a.k, q.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | q.w | b.k | b.v |
      | 6 | 1 | 1 | 3 |
      | 6 | 2 | 3 | null |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 5 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [5] After DELETE: an incoming hop
    Given the fan graph
    When executing query: MATCH ()<--(a:B) MATCH (a)-[r]->() DELETE r WITH a, r MATCH (a)<-[:T {w: 1}]-(b) RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 1 | 18 | 54 | 54 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [6] After DELETE: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)<-[r:T]-() DELETE r WITH * MATCH (b)-[:U]-(c:B) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 2 | 5 | 4 | 2 |
      | 3 | 6 | 3 | null |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [7] After DELETE: a variable length
    Given the trail graph
    When executing query: MATCH ()-->(a:A) MATCH (a)<-[r:T]-() DELETE r WITH a, r MATCH p = (a)-[:T*1..2]->(b) RETURN a.k, length(p), b.k, b.v
    Then the result should be, in any order:
      | a.k | length(p) | b.k | b.v |
      | 2 | 1 | 5 | 1 |
      | 2 | 2 | 1 | 3 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 5 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [8] After DELETE: an optional hop
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH (a)<-[r:T]-() DELETE r WITH * OPTIONAL MATCH p = (a)-[q:T]->(b:A) RETURN a.k, length(p), q.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | length(p) | q.w | b.k | b.v |
      | 2 | null | null | null | null |
      | 2 | null | null | null | null |
      | 2 | null | null | null | null |
      | 2 | null | null | null | null |
      | 3 | null | null | null | null |
      | 3 | null | null | null | null |
      | 3 | null | null | null | null |
      | 3 | null | null | null | null |
      | 4 | null | null | null | null |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |

  Scenario: [9] After DELETE: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a)<-[r:T]-() DELETE r WITH * OPTIONAL MATCH (a)-->(b) WHERE b.v <= 2 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | null | null |
      | 1 | null | null |
      | 1 | null | null |
      | 2 | null | null |
      | 4 | 4 | 1 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [10] After DELETE: two optional patterns
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b)<-[r:T]-() DELETE r WITH * OPTIONAL MATCH (b:B), (c:B {v: b.v}) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 5 | 5 | 1 |
      | 1 | 6 | null | null |
      | 3 | 1 | 1 | 3 |
      | 3 | 6 | null | null |
      | 5 | 2 | null | null |
      | 6 | 3 | null | null |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [11] After DELETE: an optional variable length
    Given the trail graph
    When executing query: MATCH (a:B) MATCH (a)<-[r:T]-() DELETE r WITH * OPTIONAL MATCH (a)<-[*2]-(b:A) RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | null |
      | 3 | 3 | null |
      | 5 | null | null |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [12] After DELETE: UNWIND
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[r]->() DELETE r WITH * UNWIND [a.v, 2] AS x RETURN a.k, count(*), sum(x), sum(a.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(x) | sum(a.v) |
      | 2 | 2 | 3 | 2 |
      | 3 | 2 | 2 | 0 |
      | 4 | 8 | 16 | 16 |
      | 6 | 8 | 20 | 24 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [13] After DELETE: UNWIND of some empty lists
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x MATCH (a)-[r]->() DELETE r WITH x, a, r UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS y RETURN x, count(*), sum(a.k), sum(y), sum(a.v)
    Then the result should be, in any order:
      | x | count(*) | sum(a.k) | sum(y) | sum(a.v) |
      | 1 | 11 | 47 | 17 | 31 |
      | 2 | 11 | 47 | 17 | 31 |
      | 3 | 22 | 94 | 34 | 62 |
      | null | 11 | 47 | 17 | 31 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [14] After DELETE: collect and UNWIND
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() MATCH (a)-[r]->() DELETE r WITH a, collect(DISTINCT a.v) AS l UNWIND l AS x RETURN a.k, size(l), x, a.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) | x | a.v |
      | 1 | 1 | 3 | 3 |
      | 2 | 1 | 1 | 1 |
      | 4 | 1 | 2 | 2 |
      | 5 | 1 | 1 | 1 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [15] After DELETE: DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (b)-[r]->() DELETE r WITH DISTINCT b, b.v AS x RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 1 | 2 | 2 |
      | 2 | null | null |
      | 3 | 3 | 3 |
      | 4 | 1 | 1 |
    And the side effects should be:
      | -relationships | 7 |
      | -properties | 6 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [16] After DELETE: DISTINCT *
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (a)-[r]->() DELETE r WITH DISTINCT * RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 4 | 2 |
      | 6 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | -relationships | 6 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [17] After DELETE: ORDER BY and LIMIT
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x MATCH (a)<-[r:T]-() DELETE r WITH * ORDER BY a.k, x LIMIT 4 RETURN x, a.k, a.v
    Then the result should be, in any order:
      | x | a.k | a.v |
      | 1 | 1 | 3 |
      | 2 | 1 | 3 |
      | 3 | 1 | 3 |
      | 3 | 1 | 3 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [18] After DELETE: ORDER BY and SKIP
    Given the trail graph
    When executing query: UNWIND [2, 1, 1] AS x MATCH (a)-[r]->() DELETE r WITH a, a.v AS y ORDER BY y, a.k DESC SKIP 2 LIMIT 3 RETURN a.k, y, a.v
    Then the result should be, in any order:
      | a.k | y | a.v |
      | 2 | 1 | 1 |
      | 2 | 1 | 1 |
      | 5 | 1 | 1 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [19] After DELETE: groups of nodes
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a)-[r]->() DELETE r WITH a, count(a.v) AS y RETURN a.k, y, a.v
    Then the result should be, in any order:
      | a.k | y | a.v |
      | 1 | 12 | 2 |
      | 2 | 0 | null |
      | 3 | 8 | 3 |
      | 4 | 4 | 1 |
      | 5 | 4 | 2 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [20] After DELETE: groups of values
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)-[r]->() DELETE r WITH a.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 16 |
      | 3 | 4 |
      | null | 1 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [21] After DELETE: a total
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (b)<-[r:T]-() DELETE r WITH sum(b.v) AS x, count(DISTINCT b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 12 | 2 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [22] After DELETE: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)<-[r:T]-() DELETE r WITH a, a.v AS x WHERE x >= 2 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 3 | 2 | 2 |
      | 3 | 2 | 2 |
      | 3 | 2 | 2 |
      | 3 | 2 | 2 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |

  Scenario: [23] After DELETE: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)<-[r:T]-() DELETE r WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x <> 2 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 3 | 3 |
      | 2 | 1 | 1 |
      | 6 | 3 | 3 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [24] After DELETE: a filter on groups
    Given the trail graph
    When executing query: MATCH (a)-[r]->() DELETE r WITH a, count(*) AS x WHERE x = 1 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 1 | 3 |
      | 2 | 1 | 1 |
      | 3 | 1 | null |
      | 5 | 1 | 1 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [25] After DELETE: a pattern in an expression
    Given the trail graph
    When executing query: MATCH (a)-->() MATCH (a)<-[r:T]-() DELETE r WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, x, a.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | x | a.v |
      | 1 | 0 | 3 |
      | 2 | 0 | 1 |
      | 3 | 0 | null |
      | 5 | 0 | 1 |
      | 6 | 1 | 3 |
      | 6 | 1 | 3 |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [26] After DELETE: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH ()-->(a:B) MATCH (a)-[r]->() DELETE r CREATE (a)<-[q:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN a.k, q.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | q.w | b.k | b.v |
      | 1 | 1 | 8 | 2 |
      | 1 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
      | 5 | 1 | 8 | 2 |
      | 5 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | -relationships | 3 |
      | +properties | 18 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 5 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 5 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [27] After DELETE: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a:A) MATCH (a)-[r]->() DELETE r MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
      | 1 | 1 | 2 |
      | 3 | 9 | 3 |
      | 3 | 9 | 3 |
      | 5 | 1 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | -relationships | 6 |
      | +labels | 1 |
      | +properties | 2 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B:N {k: 9, v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [28] After DELETE: MERGE of a relationship
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x MATCH (a)-[r]->() DELETE r MERGE (a)<-[:T]-(b:A) RETURN x, count(*), sum(a.k), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | x | count(*) | sum(a.k) | sum(b.k) | sum(b.v) |
      | 1 | 8 | 20 | 0 | 0 |
      | 2 | 16 | 40 | 0 | 0 |
      | 3 | 8 | 20 | 0 | 0 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | null | [:T] | 1 |
      | null | [:T] | 2 |
      | null | [:T] | 3 |
      | null | [:T] | 4 |
      | null | [:T] | 5 |

  Scenario: [29] After DELETE: SET of a property
    Given the knot graph
    When executing query: MATCH (a:B) MATCH (a)<-[r:T]-() DELETE r SET a.v = 4 - a.k RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | 1 |
    And the side effects should be:
      | -relationships | 4 |
      | +properties | 2 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [30] After DELETE: SET of a map
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)-[r]->() DELETE r SET b += {v: 4 - b.k, s: null} RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 1 |
      | 2 | 5 | -1 |
      | 3 | 6 | -2 |
      | 3 | 6 | -2 |
      | 4 | 2 | 2 |
      | 5 | 1 | 3 |
    And the side effects should be:
      | -relationships | 6 |
      | +properties | 4 |
      | -properties | 13 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, v: -2}) |
      | (:A:B {k: 3, v: 1}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |

  Scenario: [31] After DELETE: SET of a label
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)<-[r:T]-() DELETE r SET a:B RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | null |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |

  Scenario: [32] After DELETE: REMOVE
    Given the trail graph
    When executing query: MATCH (a)-[r]->() DELETE r REMOVE a:B RETURN a.k, a.v
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 2 | 1 |
      | 3 | null |
      | 4 | 2 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 3 |
      | 6 | 3 |
    And the side effects should be:
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 3, s: 'aB'}) |
      | (:A {k: 4, v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | ({k: 1, s: 'ab', v: 3}) |
      | ({k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [33] After DELETE: DELETE
    Given the fan graph
    When executing query: MATCH (a)<--(b) MATCH (b)<-[r:T]-() DELETE r WITH a, b, r MATCH (b)-[q]->() DELETE q RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 3 | 2 | null |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
      | 4 | 4 | 1 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [34] After DELETE: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (a)<-[r:T]-() DELETE r DETACH DELETE b RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 8 |
      | -properties | 18 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A:B {k: 4, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [35] After DELETE: RETURN with DISTINCT
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x MATCH (a)<-[r:T]-() DELETE r RETURN DISTINCT a.v AS y
    Then the result should be, in any order:
      | y |
      | 1 |
      | 3 |
      | null |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [37] After DELETE: RETURN with ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[r]->() DELETE r RETURN a, a.v AS x ORDER BY x, a.k DESC LIMIT 2
    Then the result should be, in order:
      | a | x |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [39] After DELETE: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH (a)-[r]->() DELETE r RETURN a.v AS x, count(a.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 4 |
      | 2 | 8 |
      | 3 | 1 |
      | null | 0 |
    And the side effects should be:
      | -relationships | 8 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [40] After DELETE: RETURN with a total
    Given the trail graph
    When executing query: MATCH ()-->(a:B) MATCH (a)<-[r:T]-() DELETE r RETURN min(a.v) AS x, count(a.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 4 |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [41] After DELETE: RETURN with DISTINCT *
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MATCH (a)<-[r:T]-() DELETE r WITH a RETURN DISTINCT *
    Then the result should be, in any order:
      | a |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:T {w: 1}] | 5 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [42] After DELETE: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)<--() MATCH (a)<-[r:T]-() DELETE r WITH a RETURN * ORDER BY a.k SKIP 1
    Then the result should be, in order:
      | a |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:A {k: 4}) |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 5 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
