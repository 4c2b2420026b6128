# Written by scripts/make_combinations.py. The next new case is [42].
Feature: Each clause after MERGE of a relationship

  Scenario: [1] After MERGE of a relationship: a join on a value
    Given the trail graph
    When executing query: MATCH (a:B) MERGE (a)-[:T]->(b:A) WITH * MATCH (c {v: b.v}) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 3 | 6 | 1 | 3 |
      | 3 | 6 | 6 | 3 |
      | 4 | 2 | 2 | 1 |
      | 4 | 2 | 5 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [2] After MERGE of a relationship: MATCH with WHERE
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(b:A) WITH a, b MATCH (c) WHERE c.v < b.v RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 3 | 1 | 4 | 1 |
      | 3 | 1 | 4 | 1 |
      | 5 | 1 | 4 | 1 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:T] | null |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [3] After MERGE of a relationship: a bound node
    Given the fan graph
    When executing query: MATCH (a)<--(b) MERGE (b)-[:T]->(c:A) WITH * MATCH (c:B) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 3 | 1 | 2 |
      | 1 | 3 | 1 | 2 |
      | 1 | 3 | 1 | 2 |
      | 1 | 3 | 1 | 2 |
      | 1 | 5 | 1 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:T] | null |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [4] After MERGE of a relationship: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a:B) MERGE (a)<-[:T]-(b:A) WITH * MATCH (b)-[r:T]->(c) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 2 | 1 | 1 | 2 | 1 |
      | 2 | 1 | 1 | 2 | 1 |
      | 2 | 1 | 2 | 2 | 1 |
      | 2 | 1 | 2 | 2 | 1 |
      | 3 | 2 | 1 | 3 | 2 |
      | 6 | null | null | 6 | 3 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A) |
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
      | 5 | [:T {w: 1}] | 4 |
      | null | [:T] | 6 |

  Scenario: [5] After MERGE of a relationship: an incoming hop
    Given the trail graph
    When executing query: MATCH (a:B) MERGE (a)-[:T]-(b:B) WITH * MATCH (b)<-[:T {w: 1}]-(c) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 3 | 1 | 3 |
      | 1 | 5 | 2 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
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
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [6] After MERGE of a relationship: an undirected hop
    Given the trail graph
    When executing query: MATCH (a)<--(b) MERGE (b)<-[:T]-(c:A) WITH * MATCH (c)-[:U]-(d:B) RETURN a.k, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | d.v |
      | 5 | 2 | 4 | 5 | 1 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | null | [:T] | 1 |
      | null | [:T] | 3 |
      | null | [:T] | 4 |

  Scenario: [7] After MERGE of a relationship: a variable length
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MERGE (a)-[:T]->(b:A) WITH * MATCH (b)-[:T*..2]->(c) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(c.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(c.v) |
      | 1 | 16 | 32 | 24 | 16 |
      | 5 | 1 | 4 | 0 | 0 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A) |
      | (:A) |
      | (:A) |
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
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [8] After MERGE of a relationship: two patterns
    Given the fan graph
    When executing query: MATCH (a:A) MERGE (a)-[:T]->(b:A) WITH a, b MATCH (b)-[:T]->(c), (c)<--(d) RETURN a.k, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | d.v |
      | 3 | 1 | 2 | 1 | 2 |
      | 3 | 1 | 2 | 1 | 2 |
      | 3 | 1 | 4 | 4 | 1 |
      | 3 | 1 | 4 | 4 | 1 |
      | 5 | 1 | 2 | 1 | 2 |
      | 5 | 1 | 4 | 4 | 1 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:T] | null |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [9] After MERGE of a relationship: an optional hop
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(b:B) WITH * OPTIONAL MATCH (b)-[r:U]-(c:A) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 2 | null | 4 | null |
      | 1 | 2 | null | 4 | null |
      | 2 | 3 | 1 | 1 | 2 |
      | 3 | 3 | 1 | 1 | 2 |
      | 4 | null | null | null | null |
      | 5 | null | null | null | null |
      | 6 | null | null | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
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
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T] | null |
      | 6 | [:T] | null |

  Scenario: [10] After MERGE of a relationship: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)<--(b) MERGE (b)<-[:T]-(c:B) WITH a, b, c OPTIONAL MATCH (c)<--(d) WHERE d.v <= 2 RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k), sum(d.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) | sum(d.v) |
      | 1 | 4 | 12 | 10 | 7 | 7 |
      | 2 | 3 | 6 | 0 | 0 | 0 |
      | 3 | 5 | 14 | 10 | 7 | 7 |
      | 4 | 1 | 5 | 0 | 0 | 0 |
      | 5 | 1 | 2 | 0 | 0 | 0 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | (:B) |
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
      | null | [:T] | 1 |
      | null | [:T] | 2 |
      | null | [:T] | 4 |
      | null | [:T] | 5 |

  Scenario: [11] After MERGE of a relationship: two optional patterns
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MERGE (b)-[:T]->(c:B) WITH a, b, c OPTIONAL MATCH (c:A), (d:B {v: 3}) RETURN a.k, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k | d.v |
      | 1 | 3 | null | null | null |
      | 2 | 5 | 1 | null | null |
      | 3 | 6 | null | null | null |
      | 4 | 2 | 5 | null | null |
      | 5 | 1 | 3 | 1 | 3 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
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
      | 3 | [:T] | null |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [12] After MERGE of a relationship: an optional variable length
    Given the trail graph
    When executing query: MATCH (a)-->() MERGE (a)-[:T]-(b:B) WITH * OPTIONAL MATCH (a)<-[:T*1..2]-(c:A) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 3 | 2 | 1 |
      | 1 | 5 | 2 | 1 |
      | 2 | 4 | 4 | 2 |
      | 2 | 5 | 4 | 2 |
      | 3 | 1 | null | null |
      | 4 | null | null | null |
      | 4 | null | null | null |
      | 5 | 1 | 2 | 1 |
      | 5 | 1 | 4 | 2 |
      | 6 | 3 | 3 | null |
      | 6 | 3 | 3 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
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
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [13] After MERGE of a relationship: UNWIND
    Given the knot graph
    When executing query: MATCH ()-->(a:A) MERGE (a)<-[:T]-(b:B) WITH a, b UNWIND [null, b.v] AS x RETURN a.k, b.k, x, b.v
    Then the result should be, in any order:
      | a.k | b.k | x | b.v |
      | 1 | null | null | null |
      | 1 | null | null | null |
      | 2 | null | null | null |
      | 2 | null | null | null |
      | 2 | null | null | null |
      | 2 | null | null | null |
      | 2 | null | null | null |
      | 2 | null | null | null |
      | 4 | null | null | null |
      | 4 | null | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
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
      | null | [:T] | 1 |
      | null | [:T] | 2 |
      | null | [:T] | 4 |

  Scenario: [14] After MERGE of a relationship: UNWIND of some empty lists
    Given the fan graph
    When executing query: MATCH (a)-->(b) MERGE (b)-[:T {w: 1}]->(c:A) WITH * UNWIND [e IN [1, 2, 2] WHERE e < c.v] AS x RETURN a.k, b.k, c.k, x, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | x | c.v |
      | 2 | 3 | 1 | 1 | 2 |
      | 2 | 3 | 1 | 1 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T {w: 1}] | null |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [15] After MERGE of a relationship: collect and UNWIND
    Given the knot graph
    When executing query: MATCH ()-->(a:A) MERGE (a)-[:T]->(b:A) WITH b, collect(b.v) AS l UNWIND l AS x RETURN b.k, size(l), x, b.v
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | size(l) | x | b.v |
      | 2 | 2 | 1 | 1 |
      | 2 | 2 | 1 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [16] After MERGE of a relationship: DISTINCT
    Given the trail graph
    When executing query: MATCH (a:A) MERGE (a)-[:T]->(b:B) WITH DISTINCT b.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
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

  Scenario: [17] After MERGE of a relationship: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a:A) MERGE (a)-[:T]->(b:B) WITH DISTINCT * RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | 1 |
      | 2 | 3 | 2 |
      | 4 | null | null |
      | 6 | null | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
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
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T] | null |

  Scenario: [18] After MERGE of a relationship: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--() MERGE (a)<-[:T]-(b:B) WITH * ORDER BY b.k, a.k LIMIT 3 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 3 | 1 | 3 |
      | 3 | 1 | 3 |
      | 6 | 3 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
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
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | null | [:T] | 5 |

  Scenario: [19] After MERGE of a relationship: ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH (a)-->(b) MERGE (b)-[:T {w: 1}]->(c:B) WITH a, c.v AS x ORDER BY x DESC, a.k SKIP 2 LIMIT 3 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 2 | 2 |
      | 3 | null | 2 |
      | 5 | null | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | null |

  Scenario: [20] After MERGE of a relationship: groups of nodes
    Given the knot graph
    When executing query: MATCH (a:B) MERGE (a)-[:T]-(b:B) WITH b, sum(b.v) AS x RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 2 | 1 | 1 |
      | 3 | 4 | 2 |
      | null | 0 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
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

  Scenario: [21] After MERGE of a relationship: groups of values
    Given the fan graph
    When executing query: MATCH (a:B) MERGE (a)-[:T]->(b:B) WITH b.v AS x, count(*) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | null | 3 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [22] After MERGE of a relationship: a total
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() MERGE (a)-[:T {w: 1}]->(b:B) WITH count(*) AS x, max(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 9 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | null |

  Scenario: [23] After MERGE of a relationship: WITH and WHERE
    Given the trail graph
    When executing query: MATCH ()<--(a:A) MERGE (a)-[:T]->(b:A) WITH * WHERE b.v <> 2 RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 3 | 6 | 3 |
      | 4 | 2 | 1 |
      | 4 | 2 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [24] After MERGE of a relationship: LIMIT and WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) MERGE (b)-[:T]->(c:A) WITH c, c.v AS x ORDER BY x, c.k LIMIT 3 WHERE x <= 2 RETURN c.k, x, c.v
    Then the result should be, in any order:
      | c.k | x | c.v |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:T] | null |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [25] After MERGE of a relationship: a filter on groups
    Given the trail graph
    When executing query: MATCH (a)-->() MERGE (a)-[:T {w: 1}]->(b:A) WITH b, count(DISTINCT b.v) AS x WHERE x = 1 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 2 | 1 | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 1}] | null |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [26] After MERGE of a relationship: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) MERGE (a)-[:T]->(c:A) WITH *, size([(c)<--(i) WHERE i.v > 1 | i.k]) AS x RETURN a.k, b.k, c.k, x, c.v
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | c.k | x | c.v |
      | 1 | 2 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 2 | 1 |
      | 2 | 3 | null | 0 | null |
      | 3 | 3 | null | 1 | null |
      | 5 | 4 | 4 | 1 | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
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

  Scenario: [27] After MERGE of a relationship: CREATE of a relationship
    Given the knot graph
    When executing query: MATCH (a:B) MERGE (a)-[:T]->(b:B) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 2 | 3 | 1 | 8 | 2 |
      | 3 | 3 | 1 | 8 | 2 |
      | 6 | null | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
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
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | null |

  Scenario: [28] After MERGE of a relationship: MERGE with actions
    Given the fan graph
    When executing query: MATCH (a)-->(b) MERGE (b)-[:T]-(c:A) MERGE (d:B {v: c.v}) ON CREATE SET d.k = 9 ON MATCH SET d:N RETURN a.k, count(*), sum(b.k), sum(c.k), sum(d.k), sum(d.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(d.k) | sum(d.v) |
      | 1 | 3 | 8 | 3 | 3 | 6 |
      | 2 | 2 | 6 | 2 | 2 | 4 |
      | 3 | 6 | 6 | 22 | 38 | 16 |
      | 4 | 1 | 4 | 1 | 1 | 2 |
      | 5 | 3 | 3 | 11 | 19 | 8 |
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

  Scenario: [29] After MERGE of a relationship: MERGE of a relationship
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T {w: 1}]->(b:B) MERGE (b)<-[:T]-(c:B) RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 4 | 1 | 2 |
      | 2 | null | 2 | null |
      | 3 | 1 | null | null |
      | 3 | 1 | null | null |
      | 4 | null | 4 | 1 |
      | 5 | null | null | null |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
      | (:B) |
      | (:B) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T {w: 1}] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |
      | null | [:T] | 1 |
      | null | [:T] | null |

  Scenario: [30] After MERGE of a relationship: SET of a property
    Given the trail graph
    When executing query: MATCH (a) MERGE (a)-[:T {w: 1}]->(b:A) SET b.v = 4 - b.k, b.s = 'b' RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 3 | 1 |
      | 2 | null | null |
      | 3 | null | null |
      | 4 | 2 | 2 |
      | 5 | null | null |
      | 6 | null | null |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 12 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'b', v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A {s: 'b'}) |
      | (:A {s: 'b'}) |
      | (:A {s: 'b'}) |
      | (:A {s: 'b'}) |
      | (:A:B {k: 3, s: 'b', v: 1}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 1}] | null |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | null |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [31] After MERGE of a relationship: SET of a map
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) MERGE (b)-[:T]->(c:B) SET c = {k: c.k, v: 2} RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 2 | 3 | 2 |
      | 1 | 2 | 3 | 2 |
      | 2 | 3 | 3 | 2 |
      | 3 | 3 | 3 | 2 |
      | 5 | 4 | null | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 2}) |
      | (:B {v: 2}) |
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
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [32] After MERGE of a relationship: SET of a label
    Given the fan graph
    When executing query: MATCH ()<--(a:B) MERGE (a)-[:T]->(b:A) SET b:B RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | null | null |
      | 1 | null | null |
      | 1 | null | null |
      | 2 | null | null |
      | 4 | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:A:B) |
      | (:A:B) |
      | (:A:B) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:T] | null |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [33] After MERGE of a relationship: REMOVE
    Given the trail graph
    When executing query: MATCH (a:A) MERGE (a)-[:T {w: 1}]->(b:B) REMOVE b:B RETURN a.k, b.k, b.v
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 2 | 5 | 1 |
      | 3 | null | null |
      | 4 | null | null |
      | 6 | null | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | () |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | ({k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 1}] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [34] After MERGE of a relationship: DELETE
    Given the fan graph
    When executing query: MATCH (a)<--() MERGE (a)<-[:T]-(b:B) WITH a, b MATCH (b)<-[r:T]-() DELETE r RETURN a.k, count(*), sum(b.k), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(b.v) |
      | 2 | 8 | 8 | 16 |
      | 4 | 8 | 8 | 16 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | -relationships | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
      | (:B) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |
      | null | [:T] | 3 |

  Scenario: [35] After MERGE of a relationship: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)-->(b) MERGE (b)-[:T]->(c:A) DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 8 |
    And the side effects should be:
      | +nodes | 3 |
      | -nodes | 6 |
      | -relationships | 8 |
      | -labels | 1 |
      | -properties | 23 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A) |
      | (:A) |
      | (:A) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |

  Scenario: [36] After MERGE of a relationship: RETURN with DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-->(b) MERGE (b)<-[:T]-(c:B) RETURN DISTINCT c, c.v AS x
    Then the result should be, in any order:
      | c | x |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
      | (:B) | null |
      | (:B) | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
      | (:B) |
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
      | null | [:T] | 1 |
      | null | [:T] | 3 |

  Scenario: [37] After MERGE of a relationship: RETURN with DISTINCT *
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) MERGE (a)-[:T]-(c:A) RETURN DISTINCT *, c.v AS x
    Then the result should be, in any order:
      | a | b | c | x |
      | (:A {k: 1, s: 'ba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | (:B {k: 3, s: 'aba', v: 2}) | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:B {k: 3, s: 'aba', v: 2}) | (:B {k: 3, s: 'aba', v: 2}) | (:A:B {k: 2, s: 'ab', v: 1}) | 1 |
      | ({k: 5, s: 'Ba', v: 3}) | (:A {k: 4}) | (:A {k: 4}) | null |
    And no side effects

  Scenario: [38] After MERGE of a relationship: RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() MERGE (a)-[:T]-(b:B) RETURN b, b.v AS x ORDER BY x, b.k DESC LIMIT 3
    Then the result should be, in order:
      | b | x |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 |
      | (:B {k: 5, s: 'aba', v: 1}) | 1 |
      | (:A:B {k: 4, v: 2}) | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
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
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [39] After MERGE of a relationship: RETURN with ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a)<--(b) MERGE (b)<-[:T]-(c:B) RETURN * ORDER BY c.k, b.k, a.k SKIP 3 LIMIT 3
    Then the result should be, in order:
      | a | b | c |
      | (:B {k: 2}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B) |
      | (:B {k: 4, s: 'ba', v: 1}) | (:A:B {k: 1, s: 'aba', v: 2}) | (:B) |
      | (:A:B {k: 1, s: 'aba', v: 2}) | (:A {k: 3, s: 'ab', v: 3}) | (:B) |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
      | (:B) |
      | (:B) |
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
      | null | [:T] | 1 |
      | null | [:T] | 3 |
      | null | [:T] | 5 |

  Scenario: [40] After MERGE of a relationship: RETURN with groups of values
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(b:A) RETURN b.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 2 | 3 |
      | null | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A) |
      | (:A) |
      | (:A) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:T] | null |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [41] After MERGE of a relationship: RETURN with a total
    Given the fan graph
    When executing query: MATCH ()<--(a:B) MERGE (a)<-[:T]-(b:B) RETURN count(*) AS x, count(b.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 5 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B) |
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
      | null | [:T] | 1 |
