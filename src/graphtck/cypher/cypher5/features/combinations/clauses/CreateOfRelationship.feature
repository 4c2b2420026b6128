# Written by scripts/make_combinations.py. The next new case is [38].
Feature: Each clause after CREATE of a relationship

  Scenario: [1] After CREATE of a relationship: a join on a value
    Given the fan graph
    When executing query: MATCH (a:A) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH a, r, b MATCH (c {v: b.v}) RETURN a.k, count(*), sum(r.w), sum(b.k), sum(c.k), sum(c.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(r.w) | sum(b.k) | sum(c.k) | sum(c.v) |
      | 1 | 5 | 5 | 40 | 30 | 10 |
      | 3 | 5 | 5 | 40 | 30 | 10 |
      | 5 | 5 | 5 | 40 | 30 | 10 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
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
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [2] After CREATE of a relationship: MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH a, r, b MATCH (c) WHERE c.v < b.v RETURN a.k, r.w, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | c.v |
      | 1 | 1 | 8 | 2 | 1 |
      | 1 | 1 | 8 | 2 | 1 |
      | 2 | 1 | 8 | 2 | 1 |
      | 3 | 1 | 8 | 2 | 1 |
      | 5 | 1 | 8 | 2 | 1 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |

  Scenario: [3] After CREATE of a relationship: an outgoing hop
    Given the knot graph
    When executing query: MATCH ()-->(a:A) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH a, r, b MATCH (b)-[q:T]->(c) RETURN a.k, r.w, b.k, q.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | q.w | c.k | c.v |
      | 1 | 1 | 8 | 1 | 1 | 2 |
      | 2 | 1 | 8 | 1 | 2 | 1 |
      | 2 | 1 | 8 | 1 | 2 | 1 |
      | 2 | 1 | 8 | 1 | 2 | 1 |
      | 4 | 1 | 8 | 1 | 4 | null |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 4 |

  Scenario: [4] After CREATE of a relationship: an incoming hop
    Given the trail graph
    When executing query: MATCH ()-->(a:B) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH a, r, b MATCH (b)<-[:T {w: 1}]-(c) WHERE c.v < 3 RETURN a.k, r.w, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | c.v |
      | 5 | 1 | 8 | 5 | 1 |
      | 5 | 1 | 8 | 5 | 1 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 18 |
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
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [5] After CREATE of a relationship: an undirected hop
    Given the trail graph
    When executing query: MATCH (a) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH a, r, b MATCH (a)-[:U]-(c) RETURN a.k, r.w, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | c.v |
      | 3 | 1 | 8 | 6 | 3 |
      | 4 | 1 | 8 | 5 | 1 |
      | 5 | 1 | 8 | 4 | 2 |
      | 6 | 1 | 8 | 3 | null |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 18 |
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
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | 8 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [6] After CREATE of a relationship: a variable length
    Given the trail graph
    When executing query: MATCH (a)-[:T]->() CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH a, r, b MATCH (b)-[:T*3..]->(c) RETURN a.k, r.w, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | c.v |
      | 1 | 1 | 8 | 6 | 3 |
      | 2 | 1 | 8 | 1 | 3 |
      | 2 | 1 | 8 | 3 | null |
      | 2 | 1 | 8 | 6 | 3 |
      | 4 | 1 | 8 | 1 | 3 |
      | 4 | 1 | 8 | 3 | null |
      | 4 | 1 | 8 | 5 | 1 |
      | 4 | 1 | 8 | 6 | 3 |
      | 5 | 1 | 8 | 3 | null |
      | 5 | 1 | 8 | 6 | 3 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [7] After CREATE of a relationship: two patterns
    Given the knot graph
    When executing query: MATCH ()<--(a:B) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH a, r, b MATCH (a)-[:T]->(c), (a)-->(d) RETURN a.k, r.w, b.k, c.k, d.k, d.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | d.k | d.v |
      | 2 | 1 | 8 | 3 | 5 | 3 |
      | 2 | 1 | 8 | 3 | 5 | 3 |
      | 3 | 1 | 8 | 3 | 1 | 2 |
      | 3 | 1 | 8 | 3 | 1 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 12 |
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
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |

  Scenario: [8] After CREATE of a relationship: an optional hop
    Given the knot graph
    When executing query: MATCH ()<--(a:A) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH a, r, b OPTIONAL MATCH p = (b)-[q:U]-(c) RETURN a.k, r.w, b.k, length(p), q.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | length(p) | q.w | c.k | c.v |
      | 1 | 1 | 8 | null | null | null | null |
      | 1 | 1 | 8 | null | null | null | null |
      | 2 | 1 | 8 | null | null | null | null |
      | 2 | 1 | 8 | null | null | null | null |
      | 4 | 1 | 8 | null | null | null | null |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [9] After CREATE of a relationship: OPTIONAL MATCH with WHERE
    Given the knot graph
    When executing query: MATCH (a:A) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH * OPTIONAL MATCH (a)-->(c) WHERE c.v < 3 RETURN a.k, r.w, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | c.v |
      | 1 | 1 | 8 | 2 | 1 |
      | 1 | 1 | 8 | 2 | 1 |
      | 2 | 1 | 8 | 3 | 2 |
      | 4 | 1 | 8 | 2 | 1 |
      | 6 | 1 | 8 | null | null |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 12 |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [10] After CREATE of a relationship: two optional patterns
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH * OPTIONAL MATCH (b:A), (c:A {v: b.v}) RETURN a.k, r.w, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | c.v |
      | 1 | 1 | 8 | null | null |
      | 1 | 1 | 8 | null | null |
      | 3 | 1 | 8 | null | null |
      | 3 | 1 | 8 | null | null |
      | 5 | 1 | 8 | null | null |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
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
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [11] After CREATE of a relationship: an optional variable length
    Given the knot graph
    When executing query: MATCH (a:A) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH a, r, b OPTIONAL MATCH (b)<-[:T*2..3]-(c:A) RETURN a.k, r.w, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | c.v |
      | 1 | 1 | 8 | null | null |
      | 2 | 1 | 8 | 1 | 2 |
      | 2 | 1 | 8 | 1 | 2 |
      | 4 | 1 | 8 | null | null |
      | 6 | 1 | 8 | null | null |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 12 |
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
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 1}] | 8 |

  Scenario: [12] After CREATE of a relationship: UNWIND
    Given the knot graph
    When executing query: MATCH ()-->(a:B) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH * UNWIND [3, 1, 3] AS x RETURN a.k, count(*), sum(r.w), sum(b.k), sum(x), sum(b.v)
    Then the result should be, in any order:
      | a.k | count(*) | sum(r.w) | sum(b.k) | sum(x) | sum(b.v) |
      | 2 | 9 | 9 | 72 | 21 | 18 |
      | 3 | 6 | 6 | 48 | 14 | 12 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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

  Scenario: [13] After CREATE of a relationship: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH ()<--(a:A) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH * UNWIND [e IN [2, 1] WHERE e < b.v] AS x RETURN a.k, r.w, b.k, x, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | x | b.v |
      | 1 | 1 | 8 | 1 | 2 |
      | 1 | 1 | 8 | 1 | 2 |
      | 2 | 1 | 8 | 1 | 2 |
      | 2 | 1 | 8 | 1 | 2 |
      | 4 | 1 | 8 | 1 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 4 |

  Scenario: [14] After CREATE of a relationship: collect and UNWIND
    Given the fan graph
    When executing query: MATCH (a:A) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH collect(DISTINCT b.v) AS l UNWIND l AS x RETURN size(l), x
    Then the result should be, in any order (ignoring element order for lists):
      | size(l) | x |
      | 1 | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [15] After CREATE of a relationship: DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH DISTINCT a, b.v AS x RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 1 | 2 | 2 |
      | 3 | 2 | 3 |
      | 5 | 2 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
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
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [16] After CREATE of a relationship: ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH ()-->(a:B) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH b, b.v AS x ORDER BY x, b.k LIMIT 4 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 8 | 2 | 2 |
      | 8 | 2 | 2 |
      | 8 | 2 | 2 |
      | 8 | 2 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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

  Scenario: [17] After CREATE of a relationship: ORDER BY and SKIP
    Given the trail graph
    When executing query: MATCH (a) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH a, b.v AS x ORDER BY x DESC, a.k SKIP 1 LIMIT 3 RETURN a.k, x, a.v
    Then the result should be, in any order:
      | a.k | x | a.v |
      | 2 | 2 | 1 |
      | 3 | 2 | null |
      | 4 | 2 | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 18 |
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
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 5 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [18] After CREATE of a relationship: groups of values
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH b.v AS x, count(b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 5 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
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
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [19] After CREATE of a relationship: a total
    Given the knot graph
    When executing query: MATCH (a) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH sum(b.v) AS x, count(DISTINCT b.v) AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 12 | 1 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 18 |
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
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 6 | [:T {w: 1}] | 8 |

  Scenario: [20] After CREATE of a relationship: WITH and WHERE
    Given the trail graph
    When executing query: MATCH ()<--(a:B) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) WITH * WHERE b.v >= 2 RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 1 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
      | 4 | 1 | 8 | 2 |
      | 4 | 1 | 8 | 2 |
      | 5 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [21] After CREATE of a relationship: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH ()<--(a:A) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) WITH DISTINCT b, b.v AS x ORDER BY x, b.k DESC LIMIT 4 WHERE x >= 2 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 8 | 2 | 2 |
      | 8 | 2 | 2 |
      | 8 | 2 | 2 |
      | 8 | 2 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 4 |

  Scenario: [22] After CREATE of a relationship: a filter on groups
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) CREATE (b)-[r:T {w: 1}]->(c:B {k: 8, v: 2}) WITH b, count(*) AS x WHERE x < 2 RETURN b.k, x, b.v
    Then the result should be, in any order:
      | b.k | x | b.v |
      | 4 | 1 | null |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [23] After CREATE of a relationship: a pattern in an expression
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) WITH * WHERE NOT (b)-[:T]->() RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 2 | 1 | 8 | 2 |
      | 1 | 4 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 4 |

  Scenario: [24] After CREATE of a relationship: CREATE of a relationship
    Given the fan graph
    When executing query: MATCH (a:B) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) CREATE (a)-[q:T {w: 1}]->(c:B {k: 8, v: 2}) RETURN a.k, r.w, b.k, q.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | q.w | c.k | c.v |
      | 1 | 1 | 8 | 1 | 8 | 2 |
      | 2 | 1 | 8 | 1 | 8 | 2 |
      | 4 | 1 | 8 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 18 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 8, v: 2}) |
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
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 4 |

  Scenario: [25] After CREATE of a relationship: MERGE with actions
    Given the fan graph
    When executing query: MATCH ()<--(a:A) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) MERGE (c:A {v: b.v}) ON CREATE SET c.k = 9 ON MATCH SET c:N RETURN a.k, r.w, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | c.v |
      | 1 | 1 | 8 | 1 | 2 |
      | 1 | 1 | 8 | 1 | 2 |
      | 1 | 1 | 8 | 1 | 2 |
      | 1 | 1 | 8 | 5 | 2 |
      | 1 | 1 | 8 | 5 | 2 |
      | 1 | 1 | 8 | 5 | 2 |
      | 3 | 1 | 8 | 1 | 2 |
      | 3 | 1 | 8 | 1 | 2 |
      | 3 | 1 | 8 | 5 | 2 |
      | 3 | 1 | 8 | 5 | 2 |
      | 5 | 1 | 8 | 1 | 2 |
      | 5 | 1 | 8 | 5 | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +labels | 1 |
      | +properties | 18 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A:B:N {k: 1, s: 'aba', v: 2}) |
      | (:A:N {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | (:B {k: 8, v: 2}) |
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
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [26] After CREATE of a relationship: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a:A) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) MERGE (b)-[:T]-(c:B) RETURN a.k, r.w, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | c.k | c.v |
      | 2 | 1 | 8 | null | null |
      | 3 | 1 | 8 | 3 | null |
      | 4 | 1 | 8 | 4 | 2 |
      | 6 | 1 | 8 | null | null |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 12 |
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
      | (:B) |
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
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 6 |
      | 8 | [:T] | null |
      | 8 | [:T] | null |

  Scenario: [27] After CREATE of a relationship: SET of a property
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) SET c.v = 2, c.s = 'b' RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 3 | 1 | 8 | 2 |
      | 2 | 5 | 1 | 8 | 2 |
      | 3 | 6 | 1 | 8 | 2 |
      | 4 | 2 | 1 | 8 | 2 |
      | 5 | 1 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 20 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
      | (:B {k: 8, s: 'b', v: 2}) |
      | (:B {k: 8, s: 'b', v: 2}) |
      | (:B {k: 8, s: 'b', v: 2}) |
      | (:B {k: 8, s: 'b', v: 2}) |
      | (:B {k: 8, s: 'b', v: 2}) |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 5 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [28] After CREATE of a relationship: SET of a map
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) SET a += {v: 4 - a.k, s: null} RETURN a.k, b.k, r.w, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 3 | 1 | 8 | 2 |
      | 2 | 5 | 1 | 8 | 2 |
      | 3 | 6 | 1 | 8 | 2 |
      | 4 | 2 | 1 | 8 | 2 |
      | 5 | 1 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 19 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, v: 2}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, v: 1}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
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
      | 8 | [:T {w: 1}] | 1 |
      | 8 | [:T {w: 1}] | 2 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 5 |
      | 8 | [:T {w: 1}] | 6 |

  Scenario: [29] After CREATE of a relationship: SET of a label
    Given the trail graph
    When executing query: MATCH (a:B) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) SET b:A RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 1 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
      | 4 | 1 | 8 | 2 |
      | 5 | 1 | 8 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 8, v: 2}) |
      | (:A:B {k: 8, v: 2}) |
      | (:A:B {k: 8, v: 2}) |
      | (:A:B {k: 8, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 1 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 1}] | 8 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [30] After CREATE of a relationship: REMOVE
    Given the knot graph
    When executing query: MATCH (a:B) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) REMOVE b.v, b:A RETURN a.k, r.w, b.k, b.v
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 2 | 1 | 8 | null |
      | 3 | 1 | 8 | null |
      | 6 | 1 | 8 | null |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 8}) |
      | (:B {k: 8}) |
      | (:B {k: 8}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 6 | [:T {w: 1}] | 8 |

  Scenario: [31] After CREATE of a relationship: DELETE
    Given the knot graph
    When executing query: MATCH (a)-->(b) CREATE (a)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) DELETE r RETURN a.k, b.k, c.k, c.v
    Then the result should be, in any order:
      | a.k | b.k | c.k | c.v |
      | 1 | 2 | 8 | 2 |
      | 1 | 2 | 8 | 2 |
      | 2 | 3 | 8 | 2 |
      | 2 | 5 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
      | 3 | 3 | 8 | 2 |
      | 4 | 2 | 8 | 2 |
      | 5 | 4 | 8 | 2 |
    And the side effects should be:
      | +nodes | 8 |
      | +properties | 16 |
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
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [32] After CREATE of a relationship: DETACH DELETE
    Given the trail graph
    When executing query: MATCH ()<--(a:A) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) DETACH DELETE a RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 6 |
      | -nodes | 4 |
      | -relationships | 7 |
      | -labels | 1 |
      | +properties | 12 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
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
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [33] After CREATE of a relationship: RETURN with DISTINCT
    Given the knot graph
    When executing query: MATCH ()-->(a:A) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN DISTINCT b.v AS x
    Then the result should be, in any order:
      | x |
      | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [34] After CREATE of a relationship: RETURN with ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a:A) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN * ORDER BY b.k, r.w, a.k LIMIT 3
    Then the result should be, in order:
      | a | b | r |
      | (:A {k: 2, s: 'ba', v: 1}) | (:B {k: 8, v: 2}) | [:T {w: 1}] |
      | (:A:B {k: 3, s: 'aB'}) | (:B {k: 8, v: 2}) | [:T {w: 1}] |
      | (:A:B {k: 4, v: 2}) | (:B {k: 8, v: 2}) | [:T {w: 1}] |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 12 |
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
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 2 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T {w: 1}] | 8 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [35] After CREATE of a relationship: RETURN with ORDER BY and SKIP
    Given the knot graph
    When executing query: MATCH ()<--(a:B) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN b, b.v AS x ORDER BY x, b.k SKIP 3
    Then the result should be, in order:
      | b | x |
      | (:B {k: 8, v: 2}) | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 12 |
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
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [36] After CREATE of a relationship: RETURN with groups of values
    Given the knot graph
    When executing query: MATCH (a) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN b.v AS x, count(*) AS y
    Then the result should be, in any order:
      | x | y |
      | 2 | 6 |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 18 |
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
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | (:B {k: 8, v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 1}] | 8 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 8 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 1}] | 8 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T {w: 1}] | 8 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T {w: 1}] | 8 |
      | 6 | [:T {w: 1}] | 8 |

  Scenario: [37] After CREATE of a relationship: RETURN with a total
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) CREATE (b)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN count(*) AS x, count(DISTINCT c.v) AS y
    Then the result should be, in any order:
      | x | y |
      | 5 | 1 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 15 |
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
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 4 |
