# Written by scripts/make_combinations.py. The next new case is [121].
Feature: Each clause on each side of a union

  Scenario: [1] Before UNION: a join on a value
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (c {v: b.v}) RETURN c.v AS c UNION MATCH (a:B) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [2] After UNION: a join on a value
    Given the fan graph
    When executing query: MATCH (a:B) RETURN DISTINCT a.v AS c UNION MATCH (a)-[:T]->() MATCH (b {v: a.v}) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [3] Before UNION ALL: a join on a value
    Given the trail graph
    When executing query: MATCH (a:B) MATCH (b {v: a.v}) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a:B) RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [4] After UNION ALL: a join on a value
    Given the trail graph
    When executing query: MATCH (a) RETURN DISTINCT a.v AS c UNION ALL MATCH (a)-[:T]-() MATCH (b {v: a.v}) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [5] Before UNION: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (c) WHERE c.v >= b.v RETURN c.v AS c UNION MATCH ()-->(a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [6] After UNION: MATCH with WHERE
    Given the trail graph
    When executing query: UNWIND [4, 2, 4, 1] AS x RETURN x AS c UNION MATCH (a)<--(b) MATCH (c) WHERE c.v > b.v RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [7] Before UNION ALL: MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (c) WHERE c.v > b.v RETURN c.v AS c UNION ALL MATCH (a)<--(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [8] After UNION ALL: MATCH with WHERE
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL UNWIND [3, null, 1, 3, 2] AS x MATCH (a) WHERE a.v >= x RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [9] Before UNION: a bound node
    Given the fan graph
    When executing query: MATCH (a)-->(b) MATCH (b:A {v: 3}) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)-->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 3 |
      | null |
    And no side effects

  Scenario: [10] After UNION: a bound node
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)-[:T]->(b) MATCH (b {v: 2}) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | null |
    And no side effects

  Scenario: [11] Before UNION ALL: a bound node
    Given the knot graph
    When executing query: MATCH (a:B) MATCH (a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()<--(a:A) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [12] After UNION ALL: a bound node
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x RETURN x AS c UNION ALL MATCH ()-->(a:A) MATCH (a:B) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [13] Before UNION: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) MATCH (b)-[r:T]->(c) RETURN DISTINCT c.v AS c UNION UNWIND [4, 2, 4, 1] AS x RETURN x AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [14] After UNION: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) RETURN b.v AS c UNION MATCH (a)-[r:T]->(b) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [15] Before UNION ALL: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a)-->() MATCH (a)-[r:U|V]->(b) RETURN b.v AS c UNION ALL UNWIND [4, 2, 4, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [16] After UNION ALL: an outgoing hop
    Given the knot graph
    When executing query: MATCH (a) RETURN a.v AS c UNION ALL MATCH ()-->(a:B) MATCH (a)-[r:T|U]->(b) RETURN DISTINCT b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [17] Before UNION: an incoming hop
    Given the trail graph
    When executing query: MATCH (a)<--(b) MATCH (b)<-[{w: 1}]-(c) WHERE c.v > 1 RETURN c.v AS c UNION MATCH (a)-[:T]->(b) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [18] After UNION: an incoming hop
    Given the trail graph
    When executing query: UNWIND [2, 1, 1] AS x RETURN DISTINCT x AS c UNION MATCH (a) MATCH (a)<-[:T {w: 1}]-(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [19] Before UNION ALL: an incoming hop
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() MATCH (a)<-[:T {w: 1}]-(b) WHERE b.v < 3 RETURN b.v AS c UNION ALL MATCH (a)<--(b) RETURN DISTINCT b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [20] After UNION ALL: an incoming hop
    Given the fan graph
    When executing query: UNWIND [2, 1, 1] AS x RETURN DISTINCT x AS c UNION ALL MATCH (a:A) MATCH (a)<-[{w: 1}]-(b) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [21] Before UNION: an undirected hop
    Given the fan graph
    When executing query: MATCH (a:B) MATCH (a)-[:T]-(b:B) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH ()-->(a:A) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [22] After UNION: an undirected hop
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x RETURN x AS c UNION MATCH (a)-[:T]-(b) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [23] Before UNION ALL: an undirected hop
    Given the knot graph
    When executing query: MATCH (a:A) MATCH (a)-[:U]-(b:B) RETURN b.v AS c UNION ALL MATCH ()-->(a:B) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [24] After UNION ALL: an undirected hop
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x RETURN x AS c UNION ALL MATCH (a)-[:T]-(b:B) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [25] Before UNION: a variable length
    Given the fan graph
    When executing query: MATCH (a:B) MATCH p = (a)-[:T*0..1]->(b) RETURN b.v AS c UNION UNWIND [2, 1, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [26] After UNION: a variable length
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x RETURN x AS c UNION MATCH (a)-->(b) MATCH (b)-[:T*..2]->(c) RETURN c.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 4 |
      | null |
    And no side effects

  Scenario: [27] Before UNION ALL: a variable length
    Given the trail graph
    When executing query: MATCH ()-->(a:A) MATCH p = (a)-[:T*3..]->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)-->() RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [28] After UNION ALL: a variable length
    Given the knot graph
    When executing query: MATCH (a)-[:T]-() RETURN DISTINCT a.v AS c UNION ALL MATCH (a:A) MATCH (a)-[:T*1..2]->(b) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [29] Before UNION: two patterns
    Given the trail graph
    When executing query: MATCH (a:A) MATCH (a)-[:T]->(b), (a)-->(c) RETURN c.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH ()-->(a:B) RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 3 |
      | null |
    And no side effects

  Scenario: [30] After UNION: two patterns
    Given the trail graph
    When executing query: MATCH (a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a) MATCH (a)-[:T]->(b), (b)<--(c) RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [31] Before UNION ALL: two patterns
    Given the trail graph
    When executing query: MATCH (a:B) MATCH (a)-[:T]->(b), (b)<--(c) RETURN c.v AS c ORDER BY c DESC LIMIT 3 UNION ALL UNWIND [4, 2, 4, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [32] After UNION ALL: two patterns
    Given the trail graph
    When executing query: MATCH (a)<--(b) RETURN DISTINCT b.v AS c UNION ALL MATCH ()<--(a:B) MATCH (a)-[:T]->(b), (b)<--(c) RETURN c.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [33] Before UNION: an optional hop
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH p = (a)<-[r:T]-(c) RETURN c.v AS c ORDER BY c DESC LIMIT 3 UNION UNWIND [2, 1, 1] AS x RETURN DISTINCT x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [34] After UNION: an optional hop
    Given the knot graph
    When executing query: MATCH (a:B) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a:A) OPTIONAL MATCH (a)-[r:U]-(b:B) RETURN DISTINCT b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [35] Before UNION ALL: an optional hop
    Given the fan graph
    When executing query: OPTIONAL MATCH (a)<-[r:T]-(b) RETURN b.v AS c UNION ALL UNWIND [2, 1, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [36] After UNION ALL: an optional hop
    Given the trail graph
    When executing query: MATCH ()-->(a:A) RETURN DISTINCT a.v AS c UNION ALL OPTIONAL MATCH p = (a)<-[r:T]-(b:A) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [37] Before UNION: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH ()-->(a:B) OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a:A) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [38] After UNION: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: MATCH ()-->(a:B) RETURN a.v AS c UNION MATCH (a)-->() OPTIONAL MATCH (a)<--(b) WHERE b.v <> 2 RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [39] Before UNION ALL: OPTIONAL MATCH with WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (b)-->(c) WHERE c.v > 1 RETURN c.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)-[:T]->(b) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 3 |
      | 3 |
      | 3 |
      | null |
      | null |
      | null |
    And no side effects

  Scenario: [40] After UNION ALL: OPTIONAL MATCH with WHERE
    Given the fan graph
    When executing query: UNWIND [2, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()<--(a:B) OPTIONAL MATCH (a)-->(b) WHERE b.v < 3 RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [41] Before UNION: two optional patterns
    Given the knot graph
    When executing query: MATCH (a:A) OPTIONAL MATCH (a:A), (b:A {v: a.v}) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH ()<--(a:B) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [42] After UNION: two optional patterns
    Given the fan graph
    When executing query: MATCH ()-->(a:B) RETURN a.v AS c UNION OPTIONAL MATCH (a), (b:A {v: 2}) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [43] Before UNION ALL: two optional patterns
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() OPTIONAL MATCH (a:A), (b:A {v: 2}) RETURN b.v AS c UNION ALL MATCH (a) RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
      | null |
      | null |
    And no side effects

  Scenario: [44] After UNION ALL: two optional patterns
    Given the knot graph
    When executing query: MATCH (a)-->(b) RETURN b.v AS c UNION ALL MATCH (a)<--() OPTIONAL MATCH (a), (b:B {v: a.v}) RETURN DISTINCT b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [45] Before UNION: an optional variable length
    Given the fan graph
    When executing query: MATCH (a)<--(b) OPTIONAL MATCH (b)<-[*2..3]-(c:A) RETURN c.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH ()<--(a:A) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [46] After UNION: an optional variable length
    Given the trail graph
    When executing query: UNWIND [2, 1, 1] AS x RETURN DISTINCT x AS c UNION MATCH (a)-[:T]->(b) OPTIONAL MATCH (b)<-[*0..1]-(c:A) RETURN c.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [47] Before UNION ALL: an optional variable length
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) OPTIONAL MATCH (a)<-[*0..1]-(c:A) RETURN c.v AS c UNION ALL UNWIND [4, 2, 4, 1] AS x RETURN DISTINCT x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 4 |
      | null |
    And no side effects

  Scenario: [48] After UNION ALL: an optional variable length
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN DISTINCT x AS c UNION ALL MATCH (a:B) OPTIONAL MATCH (a)<-[*0..1]-(b:A) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [49] Before UNION: UNWIND
    Given the fan graph
    When executing query: MATCH ()-->(a:A) UNWIND [null, a.v] AS x RETURN DISTINCT x AS c UNION MATCH (a)-[:T]->(b) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [50] After UNION: UNWIND
    Given the fan graph
    When executing query: UNWIND [4, 2, 4, 1] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)-->() UNWIND [null, a.v] AS x RETURN x AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 4 |
      | null |
    And no side effects

  Scenario: [51] Before UNION ALL: UNWIND
    Given the trail graph
    When executing query: UNWIND [4, 2, 4, 1] AS x UNWIND [null, x] AS y RETURN DISTINCT y AS c UNION ALL MATCH (a:B) RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 4 |
      | null |
      | null |
    And no side effects

  Scenario: [52] After UNION ALL: UNWIND
    Given the fan graph
    When executing query: MATCH ()<--(a:B) RETURN DISTINCT a.v AS c UNION ALL UNWIND [2, 1, 3, 2] AS x UNWIND [x, 2] AS y RETURN y AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [53] Before UNION: UNWIND of some empty lists
    Given the fan graph
    When executing query: MATCH (a:B) UNWIND [e IN [1, 2, 2] WHERE e < a.v] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)-[:T]->() RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [54] After UNION: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH ()-->(a:B) RETURN DISTINCT a.v AS c UNION MATCH (a)-[:T]->(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [55] Before UNION ALL: UNWIND of some empty lists
    Given the knot graph
    When executing query: MATCH ()-->(a:A) UNWIND [e IN [2, 1] WHERE e < a.v] AS x RETURN DISTINCT x AS c UNION ALL UNWIND [2, 1, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [56] After UNION ALL: UNWIND of some empty lists
    Given the knot graph
    When executing query: UNWIND [4, 2, 4, 1] AS x RETURN x AS c UNION ALL MATCH ()-->(a:A) UNWIND [e IN [2, 1] WHERE e < a.v] AS x RETURN DISTINCT x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [57] Before UNION: collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH b, collect(DISTINCT b.v) AS l UNWIND l AS x RETURN x AS c UNION MATCH ()-->(a:B) RETURN a.v AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [58] After UNION: collect and UNWIND
    Given the knot graph
    When executing query: MATCH (a)-->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a:A) WITH a, collect(a.v) AS l UNWIND l AS x RETURN x AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [59] Before UNION ALL: collect and UNWIND
    Given the knot graph
    When executing query: MATCH ()-->(a:B) WITH a, collect(DISTINCT a.v) AS l UNWIND l AS x RETURN x AS c UNION ALL MATCH (a)-->() RETURN a.v AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [60] After UNION ALL: collect and UNWIND
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) RETURN b.v AS c UNION ALL MATCH (a)-->(b) WITH b, collect(DISTINCT b.v) AS l UNWIND l AS x RETURN x AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [61] Before UNION: DISTINCT
    Given the trail graph
    When executing query: MATCH ()-->(a:B) WITH DISTINCT a.v AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)-[:T]->() RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [62] Before UNION ALL: DISTINCT
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) WITH DISTINCT b.v AS x RETURN x AS c UNION ALL MATCH (a)-[:T]->(b) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | null |
      | null |
    And no side effects

  Scenario: [63] After UNION ALL: DISTINCT
    Given the knot graph
    When executing query: MATCH (a)<--() RETURN DISTINCT a.v AS c UNION ALL MATCH (a)<--() WITH DISTINCT a.v AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [64] After UNION: DISTINCT *
    Given the fan graph
    When executing query: MATCH (a)-[:T]-() RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)-->() WITH DISTINCT * RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [65] Before UNION ALL: DISTINCT *
    Given the trail graph
    When executing query: MATCH ()<--(a:B) WITH DISTINCT * RETURN a.v AS c UNION ALL MATCH (a)-->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | null |
      | null |
      | null |
    And no side effects

  Scenario: [66] After UNION ALL: DISTINCT *
    Given the knot graph
    When executing query: MATCH (a:A) RETURN a.v AS c UNION ALL MATCH (a)-[:T]->() WITH DISTINCT *, a.v AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [67] Before UNION: ORDER BY and LIMIT
    Given the fan graph
    When executing query: MATCH (a:B) WITH a, a.v AS x ORDER BY x, a.k LIMIT 3 RETURN x AS c UNION MATCH ()<--(a:A) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [68] After UNION: ORDER BY and LIMIT
    Given the knot graph
    When executing query: MATCH (a)-->() RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)<--(b) WITH * ORDER BY b.k, a.k LIMIT 4 RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [69] Before UNION ALL: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH ()-->(a:B) WITH * ORDER BY a.k DESC LIMIT 3 RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)-[:T]->() RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [70] After UNION ALL: ORDER BY and LIMIT
    Given the trail graph
    When executing query: MATCH (a)<--(b) RETURN b.v AS c UNION ALL MATCH (a)-->(b) WITH b, b.v AS x ORDER BY x, b.k LIMIT 4 RETURN x AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [71] Before UNION: ORDER BY and SKIP
    Given an empty graph
    When executing query: UNWIND [4, 2, 4, 1] AS x WITH * ORDER BY x DESC SKIP 2 RETURN x AS c UNION UNWIND [2, 1, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [72] After UNION: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH (a:B) RETURN a.v AS c UNION MATCH ()-->(a:A) WITH * ORDER BY a.k DESC SKIP 2 RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [73] Before UNION ALL: ORDER BY and SKIP
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH x AS y ORDER BY y SKIP 2 RETURN DISTINCT y AS c UNION ALL MATCH (a)-[:T]-() RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 3 |
      | 3 |
      | null |
      | null |
      | null |
    And no side effects

  Scenario: [74] After UNION ALL: ORDER BY and SKIP
    Given the fan graph
    When executing query: MATCH ()<--(a:B) RETURN a.v AS c UNION ALL MATCH (a)-[:T]->(b) WITH b, b.v AS x ORDER BY x, b.k SKIP 1 LIMIT 3 RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | null |
    And no side effects

  Scenario: [75] Before UNION: groups of nodes
    Given the trail graph
    When executing query: MATCH (a)-[:T]-() WITH a, count(a.v) AS x RETURN DISTINCT x AS c UNION MATCH (a)-[:T]->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [76] After UNION: groups of nodes
    Given the knot graph
    When executing query: MATCH (a)<--() RETURN DISTINCT a.v AS c UNION MATCH (a) WITH a, sum(a.v) AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [77] Before UNION ALL: groups of nodes
    Given the fan graph
    When executing query: MATCH (a)-->() WITH a, sum(a.v) AS x RETURN x AS c UNION ALL UNWIND [3, null, 1, 3, 2] AS x RETURN DISTINCT x AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 6 |
      | 6 |
      | null |
    And no side effects

  Scenario: [78] After UNION ALL: groups of nodes
    Given the trail graph
    When executing query: MATCH (a)<--(b) RETURN b.v AS c UNION ALL MATCH (a:B) WITH a, sum(a.v) AS x RETURN x AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [79] Before UNION: groups of values
    Given the trail graph
    When executing query: MATCH ()<--(a:A) WITH a.v AS x, count(*) AS y RETURN y AS c UNION MATCH (a)-->(b) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [80] After UNION: groups of values
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN DISTINCT x AS c UNION MATCH (a)-->(b) WITH b.v AS x, count(b.v) AS y RETURN y AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [81] Before UNION ALL: groups of values
    Given the trail graph
    When executing query: MATCH (a) WITH a.v AS x, count(a.v) AS y RETURN y AS c UNION ALL MATCH (a:B) RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [82] After UNION ALL: groups of values
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) RETURN b.v AS c UNION ALL MATCH (a)-[:T]->(b) WITH b.v AS x, count(b.v) AS y RETURN y AS c
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | null |
    And no side effects

  Scenario: [83] Before UNION: a total
    Given an empty graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH min(x) AS y, count(DISTINCT x) AS z RETURN z AS c UNION UNWIND [4, 2, 4, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [84] After UNION: a total
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION UNWIND [3, null, 1, 3, 2] AS x WITH count(*) AS y, max(x) AS z RETURN z AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [85] Before UNION ALL: a total
    Given the fan graph
    When executing query: MATCH ()-->(a:B) WITH count(*) AS x, max(a.v) AS y RETURN DISTINCT y AS c UNION ALL MATCH (a) RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [86] After UNION ALL: a total
    Given the knot graph
    When executing query: MATCH (a:A) RETURN DISTINCT a.v AS c UNION ALL MATCH (a) WITH count(*) AS x, max(a.v) AS y RETURN y AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [87] Before UNION: WITH and WHERE
    Given the fan graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x WITH * WHERE x <> 2 RETURN DISTINCT x AS c UNION MATCH (a:A) RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [88] After UNION: WITH and WHERE
    Given the fan graph
    When executing query: MATCH ()-->(a:B) RETURN a.v AS c UNION MATCH (a)-->() WITH a, a.v AS x WHERE x <= 2 RETURN x AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [89] Before UNION ALL: WITH and WHERE
    Given the knot graph
    When executing query: MATCH (a)<--() WITH * WHERE a.v >= 2 RETURN a.v AS c UNION ALL MATCH ()-->(a:B) RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [90] After UNION ALL: WITH and WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) RETURN b.v AS c UNION ALL UNWIND [2, 1, 3, 2] AS x WITH x AS y WHERE y > 1 RETURN y AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [91] Before UNION: LIMIT and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T]->() WITH DISTINCT a, a.v AS x ORDER BY x, a.k LIMIT 4 WHERE x >= 2 RETURN x AS c ORDER BY c DESC LIMIT 3 UNION MATCH ()<--(a:A) RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [92] After UNION: LIMIT and WHERE
    Given the fan graph
    When executing query: MATCH (a:B) RETURN a.v AS c UNION UNWIND [4, 2, 4, 1] AS x WITH DISTINCT x AS y ORDER BY y DESC LIMIT 3 WHERE y < 3 RETURN y AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [93] Before UNION ALL: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) WITH DISTINCT b, b.v AS x ORDER BY x, b.k DESC LIMIT 3 WHERE x > 1 RETURN DISTINCT x AS c UNION ALL MATCH (a)-[:T]-() RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [94] After UNION ALL: LIMIT and WHERE
    Given the trail graph
    When executing query: MATCH (a)<--(b) RETURN b.v AS c UNION ALL MATCH (a:B) WITH DISTINCT a, a.v AS x ORDER BY x, a.k LIMIT 3 WHERE x <> 2 RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
      | 3 |
      | null |
    And no side effects

  Scenario: [95] Before UNION: a filter on groups
    Given the fan graph
    When executing query: MATCH ()-->(a:A) WITH a, count(*) AS x WHERE x < 2 RETURN x AS c UNION UNWIND [2, 1, 1] AS x RETURN DISTINCT x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [96] After UNION: a filter on groups
    Given the fan graph
    When executing query: MATCH (a) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)-[:T]->(b) WITH b, count(*) AS x WHERE x > 1 RETURN DISTINCT x AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [97] Before UNION ALL: a filter on groups
    Given the trail graph
    When executing query: MATCH (a)<--() WITH a, count(*) AS x WHERE x > 1 RETURN x AS c UNION ALL MATCH ()-->(a:B) RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
      | null |
    And no side effects

  Scenario: [98] After UNION ALL: a filter on groups
    Given the fan graph
    When executing query: MATCH (a)-->(b) RETURN DISTINCT b.v AS c UNION ALL MATCH (a)<--() WITH a, count(*) AS x WHERE x = 1 RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [99] Before UNION: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a)-->() WITH * WHERE NOT EXISTS { (a)<--(i) WHERE i.v > 1 } RETURN a.v AS c UNION UNWIND [2, 1, 1] AS x RETURN x AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [100] After UNION: a pattern in an expression
    Given the fan graph
    When executing query: MATCH ()<--(a:B) RETURN DISTINCT a.v AS c UNION MATCH (a)-[:T]-() WITH *, size([(a)-->(i) WHERE i.v > 1 | i.k]) AS x RETURN x AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 0 |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [101] Before UNION ALL: a pattern in an expression
    Given the knot graph
    When executing query: MATCH (a:B) WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x RETURN x AS c UNION ALL MATCH ()<--(a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 0 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | null |
    And no side effects

  Scenario: [102] After UNION ALL: a pattern in an expression
    Given the fan graph
    When executing query: MATCH ()<--(a:B) RETURN a.v AS c UNION ALL MATCH (a:A) WITH *, size([(a)<--(i) WHERE i.v > 1 | i.k]) AS x RETURN x AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 0 |
      | 0 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [103] After UNION: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH (a) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a:A) CREATE (a)<-[r:T {w: 1}]-(b:B {k: 8, v: 2}) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 3 |
      | null |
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

  Scenario: [104] After UNION ALL: CREATE of a relationship
    Given the trail graph
    When executing query: MATCH (a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()<--(a:B) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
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

  Scenario: [105] After UNION: MERGE with actions
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) RETURN b.v AS c UNION MATCH ()-->(a:B) MERGE (b:A {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | null |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:A:N {k: 1, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [106] After UNION ALL: MERGE with actions
    Given the knot graph
    When executing query: MATCH (a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()-->(a:B) MERGE (b:B {v: a.v}) ON CREATE SET b.k = 9 ON MATCH SET b:N RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B:N {k: 2, s: 'ab', v: 1}) |
      | (:B:N {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [107] After UNION: MERGE of a relationship
    Given the trail graph
    When executing query: MATCH (a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)-->() MERGE (a)-[:T]->(b:A) RETURN DISTINCT b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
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
      | 2 | [:T] | null |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:T] | null |
      | 6 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [108] After UNION ALL: MERGE of a relationship
    Given the trail graph
    When executing query: UNWIND [3, null, 1, 3, 2] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a)-->() MERGE (a)-[:T]->(b:B) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 3 |
      | 3 |
      | 3 |
      | null |
      | null |
      | null |
      | null |
      | null |
      | null |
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

  Scenario: [109] After UNION: SET of a property
    Given the knot graph
    When executing query: MATCH (a) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a:A) SET a.v = 4 - a.k RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | -2 |
      | 0 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 3}) |
      | (:A {k: 4, v: 0}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: -2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [110] After UNION ALL: SET of a property
    Given the fan graph
    When executing query: MATCH (a)-[:T]->() RETURN a.v AS c UNION ALL MATCH (a:A) SET a.v = 4 - a.k RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | -1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 1}) |
      | (:A {k: 5, s: 'ab', v: -1}) |
      | (:A:B {k: 1, s: 'aba', v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [111] After UNION: SET of a map
    Given the trail graph
    When executing query: MATCH (a)-->(b) RETURN b.v AS c UNION MATCH (a)<--(b) SET b = {k: b.k, v: 2} RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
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

  Scenario: [112] After UNION ALL: SET of a map
    Given the trail graph
    When executing query: UNWIND [4, 2, 4, 1] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a:B) SET a += {v: 4 - a.k, s: null} RETURN a.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 4 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, v: 1}) |
      | (:A:B {k: 4, v: 0}) |
      | (:B {k: 1, v: 3}) |
      | (:B {k: 5, v: -1}) |

  Scenario: [113] After UNION: SET of a label
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a)-->(b) SET b:A:B RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 5, s: 'Ba', v: 3}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |

  Scenario: [114] After UNION ALL: SET of a label
    Given the trail graph
    When executing query: MATCH (a:B) RETURN DISTINCT a.v AS c UNION ALL MATCH (a)<--() SET a:A RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | 3 |
      | null |
      | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 1, s: 'ab', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:A:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [115] After UNION: REMOVE
    Given the fan graph
    When executing query: MATCH (a:A) RETURN a.v AS c UNION MATCH (a:B) REMOVE a:A RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [116] After UNION ALL: REMOVE
    Given the trail graph
    When executing query: UNWIND [2, 1, 1] AS x RETURN x AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH ()-->(a:A) REMOVE a.v RETURN DISTINCT a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | null |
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

  Scenario: [117] After UNION: DELETE
    Given the knot graph
    When executing query: UNWIND [2, 1, 3, 2] AS x RETURN x AS c UNION MATCH (a:B) MATCH (a)<-[r:T]-() DELETE r RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
      | 3 |
    And the side effects should be:
      | -relationships | 4 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |

  Scenario: [118] After UNION ALL: DELETE
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b) RETURN DISTINCT b.v AS c UNION ALL MATCH (a:B) MATCH (a)<-[r:T]-() DELETE r RETURN a.v AS c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
      | 2 |
      | null |
      | null |
    And the side effects should be:
      | -relationships | 5 |
      | -properties | 4 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:V {w: 2}] | 3 |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [119] After UNION: DETACH DELETE
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b) RETURN b.v AS c ORDER BY c DESC LIMIT 3 UNION MATCH (a) DETACH DELETE a WITH * MATCH (b:B) RETURN b.v AS c
    Then the result should be, in any order:
      | c |
      | 3 |
      | null |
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

  Scenario: [120] After UNION ALL: DETACH DELETE
    Given the fan graph
    When executing query: MATCH (a:A) RETURN a.v AS c ORDER BY c DESC LIMIT 3 UNION ALL MATCH (a:A) DETACH DELETE a WITH * MATCH ()-->(b:A) RETURN b.v AS c ORDER BY c DESC LIMIT 3
    Then the result should be, in any order:
      | c |
      | 2 |
      | 2 |
      | 3 |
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
