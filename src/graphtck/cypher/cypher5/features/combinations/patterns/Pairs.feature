# Written by scripts/make_combinations.py. The next new case is [398].
Feature: Two things in one pattern

  Scenario: [1] A pattern with OPTIONAL MATCH and a bound start
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 5 |
      | 3 | 1 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 4 |
      | 6 | null |
    And no side effects

  Scenario: [2] A pattern with OPTIONAL MATCH and a bound end
    Given the trail graph
    When executing query: MATCH (b) OPTIONAL MATCH (a)-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 2 |
      | 4 | 5 |
      | 5 | 1 |
      | 6 | 1 |
      | 6 | 3 |
      | null | 4 |
    And no side effects

  Scenario: [3] A pattern with OPTIONAL MATCH and two bound ends
    Given the knot graph
    When executing query: MATCH (a:B), (b) OPTIONAL MATCH (a)-->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 6 | 21 |
      | 3 | 6 | 21 |
      | 6 | 6 | 21 |
    And no side effects

  Scenario: [4] A pattern with OPTIONAL MATCH and a bound relationship
    Given the fan graph
    When executing query: MATCH ()-[r {w: 1}]->() OPTIONAL MATCH (a)-[r]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 4 |
    And no side effects

  Scenario: [5] A pattern with OPTIONAL MATCH and an incoming hop
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)<--(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 3 |
      | 2 | 3 | 6 |
      | 3 | 2 | 5 |
      | 4 | 1 | 5 |
      | 5 | 1 | 2 |
      | 6 | 1 | 0 |
    And no side effects

  Scenario: [6] A pattern with OPTIONAL MATCH and an undirected hop
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)--(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 7 |
      | 2 | 5 | 14 |
      | 3 | 3 | 6 |
      | 4 | 2 | 7 |
      | 5 | 2 | 6 |
      | 6 | 1 | 0 |
    And no side effects

  Scenario: [7] A pattern with OPTIONAL MATCH and a type
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:U]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 1 |
      | 4 | 1 | 2 |
      | 5 | 1 | 0 |
      | 6 | 1 | 0 |
    And no side effects

  Scenario: [8] A pattern with OPTIONAL MATCH and two types
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T|U]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 4 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 4 |
      | 5 | 1 |
    And no side effects

  Scenario: [9] A pattern with OPTIONAL MATCH and any length
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[*]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 44 | 118 |
      | 2 | 31 | 87 |
      | 3 | 31 | 93 |
      | 4 | 19 | 63 |
      | 5 | 15 | 47 |
      | 6 | 1 | 0 |
    And no side effects

  Scenario: [10] A pattern with OPTIONAL MATCH and an exact length
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[*2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 10 |
      | 2 | 2 | 2 |
      | 3 | 6 | 16 |
      | 4 | 1 | 0 |
      | 5 | 3 | 8 |
    And no side effects

  Scenario: [11] A pattern with OPTIONAL MATCH and length zero
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[*0..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 7 | 21 |
      | 2 | 6 | 18 |
      | 3 | 6 | 12 |
      | 4 | 4 | 14 |
      | 5 | 3 | 11 |
      | 6 | 1 | 6 |
    And no side effects

  Scenario: [12] A pattern with OPTIONAL MATCH and a least length
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[*2..]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 19 | 54 |
      | 2 | 10 | 26 |
      | 3 | 28 | 80 |
      | 4 | 1 | 0 |
      | 5 | 22 | 62 |
    And no side effects

  Scenario: [13] A pattern with OPTIONAL MATCH and a greatest length
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[*..3]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 12 | 36 |
      | 2 | 9 | 23 |
      | 3 | 11 | 29 |
      | 4 | 6 | 18 |
      | 5 | 4 | 14 |
      | 6 | 1 | 0 |
    And no side effects

  Scenario: [14] A pattern with OPTIONAL MATCH and a range of lengths
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[*1..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 6 | 20 |
      | 2 | 5 | 16 |
      | 3 | 5 | 9 |
      | 4 | 3 | 10 |
      | 5 | 2 | 6 |
      | 6 | 1 | 0 |
    And no side effects

  Scenario: [15] A pattern with OPTIONAL MATCH and properties on the hop
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[{w: 1}]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 6 |
      | 2 | 1 | 0 |
      | 3 | 2 | 2 |
      | 4 | 1 | 4 |
      | 5 | 1 | 0 |
    And no side effects

  Scenario: [16] A pattern with OPTIONAL MATCH and a label at the start
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a:A)-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 2 |
      | 4 | 5 |
      | 5 | null |
      | 6 | 1 |
      | 6 | 3 |
    And no side effects

  Scenario: [17] A pattern with OPTIONAL MATCH and properties at the start
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a {v: 1})-->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 2 | 8 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
      | 6 | 1 | 0 |
    And no side effects

  Scenario: [18] A pattern with OPTIONAL MATCH and a label at the end
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | null |
      | 4 | 5 |
      | 5 | 1 |
      | 6 | 1 |
      | 6 | 3 |
    And no side effects

  Scenario: [19] A pattern with OPTIONAL MATCH and two labels
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b:A:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 2 | 2 |
      | 4 | 1 | 0 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [20] A pattern with OPTIONAL MATCH and properties at the end
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b {v: 3}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 1 | 5 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
      | 6 | 1 | 0 |
    And no side effects

  Scenario: [21] A pattern with OPTIONAL MATCH and two properties
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b {v: 1, s: 'aba'}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 5 |
      | 3 | null |
      | 4 | 5 |
      | 5 | null |
      | 6 | null |
    And no side effects

  Scenario: [22] A pattern with OPTIONAL MATCH and a named path
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-->(b) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 2 | 3 | 1 |
      | 2 | 5 | 1 |
      | 3 | 1 | 1 |
      | 3 | 3 | 1 |
      | 4 | 2 | 1 |
      | 5 | 4 | 1 |
      | 6 | null | null |
    And no side effects

  Scenario: [23] A pattern with OPTIONAL MATCH and a second hop
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b)-[:T]-(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 4 | 8 | 8 |
      | 2 | 2 | 8 | 7 |
      | 3 | 3 | 5 | 6 |
      | 4 | 3 | 6 | 5 |
      | 5 | 1 | 0 | 0 |
      | 6 | 1 | 0 | 0 |
    And no side effects

  Scenario: [24] A pattern with OPTIONAL MATCH and a way back
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b)-->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
      | 6 | 1 | 0 |
    And no side effects

  Scenario: [25] A pattern with OPTIONAL MATCH and a second pattern
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b), (c:A)-[:U]->() RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 4 |
      | 1 | 2 | 4 |
      | 2 | 3 | 4 |
      | 2 | 5 | 4 |
      | 3 | 1 | 4 |
      | 3 | 3 | 4 |
      | 4 | null | null |
      | 5 | 4 | 4 |
      | 6 | null | null |
    And no side effects

  Scenario: [26] A pattern with OPTIONAL MATCH and WHERE
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b) WHERE a.v <> b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | null |
      | 4 | 2 |
      | 4 | 5 |
      | 5 | 1 |
      | 6 | null |
    And no side effects

  Scenario: [27] A pattern with a predicate and a bound start
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE (a)-->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [28] A pattern with a predicate and a bound end
    Given the trail graph
    When executing query: MATCH (b) WITH * WHERE ()-->(b) RETURN b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [29] A pattern with a predicate and two bound ends
    Given the trail graph
    When executing query: MATCH (a:B), (b) WITH * WHERE (a)-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 3 | 6 |
      | 4 | 2 |
      | 4 | 5 |
      | 5 | 1 |
    And no side effects

  Scenario: [30] A pattern with a predicate and an incoming hop
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE (a)<--() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [31] A pattern with a predicate and an undirected hop
    Given the trail graph
    When executing query: MATCH (a) WITH * WHERE (a)--() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [32] A pattern with a predicate and a type
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE (a)-[:U]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
    And no side effects

  Scenario: [33] A pattern with a predicate and two types
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE (a)-[:V|T]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [34] A pattern with a predicate and any length
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE (a)-[*]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [35] A pattern with a predicate and an exact length
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE (a)-[*1]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [36] A pattern with a predicate and length zero
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE (a)-[*0..1]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [37] A pattern with a predicate and a least length
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE NOT (a)-[*3..]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
    And no side effects

  Scenario: [38] A pattern with a predicate and a greatest length
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE (a)-[*..2]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [39] A pattern with a predicate and a range of lengths
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE (a)-[*2..2]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [40] A pattern with a predicate and properties on the hop
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE (a)-[{w: 2}]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 5 |
    And no side effects

  Scenario: [41] A pattern with a predicate and a label at the start
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE (a:A)-->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [42] A pattern with a predicate and properties at the start
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE (a {v: 1})-->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
    And no side effects

  Scenario: [43] A pattern with a predicate and a label at the end
    Given the trail graph
    When executing query: MATCH (a) WITH * WHERE (a)-->(:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [44] A pattern with a predicate and two labels
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE (a)-->(:B:A) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 4 |
    And no side effects

  Scenario: [45] A pattern with a predicate and properties at the end
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE (a)-->({v: 3}) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
    And no side effects

  Scenario: [46] A pattern with a predicate and two properties
    Given the trail graph
    When executing query: MATCH (a) WITH * WHERE NOT (a)-->({s: 'ba', v: 3}) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [47] A pattern with a predicate and a second hop
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE (a)-->()<--() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [48] A pattern with a predicate and a way back
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE (a)-->()--(a) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [49] A pattern with EXISTS and a bound start
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-->(b) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | true |
    And no side effects

  Scenario: [50] A pattern with EXISTS and a bound end
    Given the fan graph
    When executing query: MATCH (b) RETURN b.k, EXISTS { MATCH (a)-->(b) RETURN b } AS found
    Then the result should be, in any order:
      | b.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [51] A pattern with EXISTS and two bound ends
    Given the fan graph
    When executing query: MATCH (a)-->(b) RETURN a.k, b.k, EXISTS { (a)-->(b) } AS found
    Then the result should be, in any order:
      | a.k | b.k | found |
      | 1 | 2 | true |
      | 1 | 2 | true |
      | 1 | 4 | true |
      | 2 | 3 | true |
      | 3 | 1 | true |
      | 3 | 1 | true |
      | 4 | 4 | true |
      | 5 | 1 | true |
    And no side effects

  Scenario: [52] A pattern with EXISTS and a bound relationship
    Given the trail graph
    When executing query: MATCH ()-[r {w: 1}]->() RETURN r.w, EXISTS { MATCH (a)-[r]->(b) RETURN b } AS found
    Then the result should be, in any order:
      | r.w | found |
      | 1 | true |
      | 1 | true |
      | 1 | true |
      | 1 | true |
      | 1 | true |
    And no side effects

  Scenario: [53] A pattern with EXISTS and an incoming hop
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)<--(b) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [54] A pattern with EXISTS and an undirected hop
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)--(b) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | true |
    And no side effects

  Scenario: [55] A pattern with EXISTS and a type
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-[:T]->(b) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
      | 6 | false |
    And no side effects

  Scenario: [56] A pattern with EXISTS and two types
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-[:U|V]->(b) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [57] A pattern with EXISTS and any length
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-[*]->(b) RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | false |
    And no side effects

  Scenario: [58] A pattern with EXISTS and an exact length
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-[*3]->(b) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And no side effects

  Scenario: [59] A pattern with EXISTS and length zero
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-[*0..1]->(b) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | true |
    And no side effects

  Scenario: [60] A pattern with EXISTS and a least length
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-[*2..]->(b) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And no side effects

  Scenario: [61] A pattern with EXISTS and a greatest length
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-[*..2]->(b) RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [62] A pattern with EXISTS and a range of lengths
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-[*2..2]->(b) RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And no side effects

  Scenario: [63] A pattern with EXISTS and properties on the hop
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-[{w: 1}]->(b) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | false |
      | 6 | true |
    And no side effects

  Scenario: [64] A pattern with EXISTS and a label at the start
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a:A)-->(b) RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | true |
    And no side effects

  Scenario: [65] A pattern with EXISTS and properties at the start
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a {v: 2})-->(b) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | true |
    And no side effects

  Scenario: [66] A pattern with EXISTS and a label at the end
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-->(b:A) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | true |
    And no side effects

  Scenario: [67] A pattern with EXISTS and two labels
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-->(b:B:A) RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [68] A pattern with EXISTS and properties at the end
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-->(b {v: 2}) RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [69] A pattern with EXISTS and two properties
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-->(b {s: 'ba', v: 3}) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [70] A pattern with EXISTS and a named path
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH p = (a)-->(b) RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
      | 6 | true |
    And no side effects

  Scenario: [71] A pattern with EXISTS and a second hop
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-->(b)<--(c) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [72] A pattern with EXISTS and a way back
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-->(b)--(a) } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [73] A pattern with EXISTS and a second pattern
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-->(b), (c:A)-[:U]->() } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
      | 6 | false |
    And no side effects

  Scenario: [74] A pattern with EXISTS and WHERE
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-->(b) WHERE a.v <> b.v RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | true |
      | 6 | false |
    And no side effects

  Scenario: [75] A pattern with a comprehension and a bound start
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)-->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [2, 2] |
      | 2 | [3, 5] |
      | 3 | [1, 3] |
      | 4 | [2] |
      | 5 | [4] |
      | 6 | [] |
    And no side effects

  Scenario: [76] A pattern with a comprehension and a bound end
    Given the knot graph
    When executing query: MATCH (b) RETURN b.k, [(a)-->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | ks |
      | 1 | [1] |
      | 2 | [2, 2, 2] |
      | 3 | [3, 3] |
      | 4 | [4] |
      | 5 | [5] |
      | 6 | [] |
    And no side effects

  Scenario: [77] A pattern with a comprehension and two bound ends
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) RETURN a.k, b.k, [(a)-->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | ks |
      | 1 | 2 | [2, 2] |
      | 1 | 3 | [] |
      | 1 | 6 | [] |
      | 2 | 2 | [] |
      | 2 | 3 | [3] |
      | 2 | 6 | [] |
      | 4 | 2 | [2] |
      | 4 | 3 | [] |
      | 4 | 6 | [] |
      | 6 | 2 | [] |
      | 6 | 3 | [] |
      | 6 | 6 | [] |
    And no side effects

  Scenario: [78] A pattern with a comprehension and a bound relationship
    Given the fan graph
    When executing query: MATCH ()-[r {w: 1}]->() RETURN r.w, [(a)-[r]->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | r.w | ks |
      | 1 | [1] |
      | 1 | [1] |
      | 1 | [2] |
      | 1 | [4] |
      | 1 | [4] |
    And no side effects

  Scenario: [79] A pattern with a comprehension and an incoming hop
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [(a)<--(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [3, 3, 5] |
      | 2 | [1, 1] |
      | 3 | [2] |
      | 4 | [1, 4] |
      | 5 | [] |
    And no side effects

  Scenario: [80] A pattern with a comprehension and an undirected hop
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [(a)--(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [4, 2, 2, 3, 3, 5] |
      | 2 | [3, 1, 1] |
      | 3 | [1, 1, 2] |
      | 4 | [4, 1] |
      | 5 | [1] |
    And no side effects

  Scenario: [81] A pattern with a comprehension and a type
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[:T]->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [4, 2] |
      | 2 | [] |
      | 3 | [1, 1] |
      | 4 | [] |
      | 5 | [1] |
    And no side effects

  Scenario: [82] A pattern with a comprehension and two types
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[:T|U]->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [2, 2] |
      | 2 | [3] |
      | 3 | [1, 3] |
      | 4 | [2] |
      | 5 | [4] |
      | 6 | [] |
    And no side effects

  Scenario: [83] A pattern with a comprehension and any length
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[*]->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [4, 4, 2, 3, 1, 4, 4, 2, 1, 4, 4, 2, 2, 3, 1, 4, 4, 2, 1, 4, 4, 2] |
      | 2 | [3, 1, 4, 4, 2, 2, 1, 4, 4, 2, 2] |
      | 3 | [1, 4, 4, 2, 3, 1, 4, 4, 2, 2, 3, 1, 4, 4, 2, 1, 4, 4, 2, 3, 1, 4, 4, 2, 2, 3, 1, 4, 4, 2] |
      | 4 | [4] |
      | 5 | [1, 4, 4, 2, 3, 1, 4, 4, 2, 1, 4, 4, 2, 2, 3, 1, 4, 4, 2, 1, 4, 4, 2] |
    And no side effects

  Scenario: [84] A pattern with a comprehension and an exact length
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[*1]->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [3] |
      | 2 | [5] |
      | 3 | [6] |
      | 4 | [2, 5] |
      | 5 | [1] |
      | 6 | [1, 3] |
    And no side effects

  Scenario: [85] A pattern with a comprehension and length zero
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[*0..2]->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [1, 2, 3, 5, 2, 3, 5] |
      | 2 | [2, 3, 1, 3, 5, 4] |
      | 3 | [3, 1, 2, 2, 3, 1] |
      | 4 | [4, 2, 3, 5] |
      | 5 | [5, 4, 2] |
      | 6 | [6] |
    And no side effects

  Scenario: [86] A pattern with a comprehension and a least length
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[*2..]->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [3, 1, 2, 5, 4, 2, 3, 1, 2, 5, 4, 2, 5, 4, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 5, 4, 2, 3, 1, 2, 5, 4, 2, 5, 4, 2, 3, 1, 2, 3, 1, 2] |
      | 2 | [1, 2, 5, 4, 2, 2, 5, 4, 2, 3, 1, 2, 5, 4, 2, 2, 5, 4, 2, 4, 2, 3, 1, 2, 2, 3, 1, 2, 2] |
      | 3 | [2, 3, 3, 5, 4, 2, 3, 3, 2, 3, 3, 5, 4, 2, 3, 3, 1, 2, 3, 5, 4, 2, 3, 2, 3, 5, 4, 2, 3] |
      | 4 | [3, 1, 2, 5, 4, 2, 5, 4, 3, 1, 2, 5, 4, 2, 5, 4, 5, 4] |
      | 5 | [2, 3, 1, 2, 5, 2, 5, 3, 1, 2, 5, 2, 5, 5] |
      | 6 | [] |
    And no side effects

  Scenario: [87] A pattern with a comprehension and a greatest length
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[*..3]->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [3, 6, 1, 3] |
      | 2 | [5, 1, 3] |
      | 3 | [6, 1, 3, 3] |
      | 4 | [2, 5, 1, 5, 1, 3] |
      | 5 | [1, 3, 6] |
      | 6 | [1, 3, 6, 3, 6, 1] |
    And no side effects

  Scenario: [88] A pattern with a comprehension and a range of lengths
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[*1..2]->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [3, 6] |
      | 2 | [5, 1] |
      | 3 | [6, 1, 3] |
      | 4 | [2, 5, 5, 1] |
      | 5 | [1, 3] |
      | 6 | [1, 3, 3, 6] |
    And no side effects

  Scenario: [89] A pattern with a comprehension and properties on the hop
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[{w: 1}]->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [3] |
      | 2 | [5] |
      | 3 | [] |
      | 4 | [2, 5] |
      | 5 | [] |
      | 6 | [1] |
    And no side effects

  Scenario: [90] A pattern with a comprehension and a label at the start
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [(a:B)-->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [3] |
      | 2 | [] |
      | 3 | [6] |
      | 4 | [2, 5] |
      | 5 | [1] |
      | 6 | [] |
    And no side effects

  Scenario: [91] A pattern with a comprehension and properties at the start
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a {v: 2})-->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [2, 2] |
      | 2 | [] |
      | 3 | [1, 3] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [92] A pattern with a comprehension and a label at the end
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)-->(b:B) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [2, 2] |
      | 2 | [3] |
      | 3 | [3] |
      | 4 | [2] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [93] A pattern with a comprehension and two labels
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [(a)-->(b:B:A) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [3] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [3] |
    And no side effects

  Scenario: [94] A pattern with a comprehension and properties at the end
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [(a)-->(b {v: 1}) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [] |
      | 2 | [5] |
      | 3 | [] |
      | 4 | [2, 5] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [95] A pattern with a comprehension and two properties
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [(a)-->(b {v: 1, s: 'aba'}) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [96] A pattern with a comprehension and a named path
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [p = (a)-->(b) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [3] |
      | 2 | [5] |
      | 3 | [6] |
      | 4 | [2, 5] |
      | 5 | [1] |
      | 6 | [1, 3] |
    And no side effects

  Scenario: [97] A pattern with a comprehension and a second hop
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)-->(b)<--(c) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [2, 2, 2, 2] |
      | 2 | [3] |
      | 3 | [3] |
      | 4 | [2, 2] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [98] A pattern with a comprehension and a way back
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)-->(b)-->(a) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [99] A pattern with a comprehension and WHERE
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [(a)-->(b) WHERE a.v < b.v | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [100] A pattern with MERGE and a bound start
    Given the trail graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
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
      | 6 | [:T] | null |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [101] A pattern with MERGE and a bound end
    Given the trail graph
    When executing query: MATCH (b) MERGE (a)-[:T]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 2 |
      | 5 | 1 |
      | null | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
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
      | null | [:T] | 4 |

  Scenario: [102] A pattern with MERGE and two bound ends
    Given the trail graph
    When executing query: MATCH (a)-->(b) MERGE (a)-[:T]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 2 |
      | 4 | 5 |
      | 5 | 1 |
      | 6 | 1 |
      | 6 | 3 |
    And the side effects should be:
      | +relationships | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 3 |
      | 2 | [:T {w: 1}] | 5 |
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:T] | 5 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:T] | 1 |
      | 6 | [:T] | 3 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |

  Scenario: [103] A pattern with MERGE and an incoming hop
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)<-[:T]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 5 |
      | 2 | 1 |
      | 3 | null |
      | 4 | 1 |
      | 5 | null |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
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
      | null | [:T] | 3 |
      | null | [:T] | 5 |

  Scenario: [104] A pattern with MERGE and an undirected hop
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | 5 |
      | 5 | 4 |
      | 6 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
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

  Scenario: [105] A pattern with MERGE and a type
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 1 | 3 |
      | 3 | 1 | 3 |
      | 4 | 1 | 0 |
      | 5 | 1 | 4 |
      | 6 | 1 | 0 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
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

  Scenario: [106] A pattern with MERGE and properties on the hop
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T {w: 1}]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | null |
      | 5 | null |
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
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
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

  Scenario: [107] A pattern with MERGE and a label at the end
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | null |
      | 5 | 1 |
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

  Scenario: [108] A pattern with MERGE and two labels
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(b:A:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 2 | 2 |
      | 4 | 1 | 0 |
      | 5 | 1 | 1 |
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

  Scenario: [109] A pattern with MERGE and properties at the end
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(b {v: 2}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 2 | 2 |
      | 4 | 1 | 0 |
      | 5 | 1 | 1 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 3 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | ({v: 2}) |
      | ({v: 2}) |
      | ({v: 2}) |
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

  Scenario: [110] A pattern with MERGE and two properties
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)-[:T]->(b {v: 2, s: 'ba'}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | null |
      | 3 | null |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And the side effects should be:
      | +nodes | 6 |
      | +relationships | 6 |
      | +properties | 12 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({s: 'ba', v: 2}) |
      | ({s: 'ba', v: 2}) |
      | ({s: 'ba', v: 2}) |
      | ({s: 'ba', v: 2}) |
      | ({s: 'ba', v: 2}) |
      | ({s: 'ba', v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 1 | [:T] | null |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T] | null |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:T] | null |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:T] | null |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 5 | [:T] | null |
      | 6 | [:T] | null |

  Scenario: [111] A pattern with MERGE and a named path
    Given the fan graph
    When executing query: MATCH (a) MERGE p = (a)-[:T]->(b) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 4 | 1 |
      | 2 | null | 1 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | null | 1 |
      | 5 | 1 | 1 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | () |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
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

  Scenario: [112] A pattern with a bound start and an incoming hop
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)<--(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 11 |
      | 2 | 1 | 4 |
      | 3 | 2 | 7 |
      | 5 | 2 | 6 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [113] A pattern with a bound start and an undirected hop
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)--(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 6 | 19 |
      | 2 | 3 | 5 |
      | 3 | 3 | 4 |
      | 4 | 2 | 5 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [114] A pattern with a bound start and a type
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[:U]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 5 |
      | 6 | 3 |
    And no side effects

  Scenario: [115] A pattern with a bound start and two types
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[:U|V]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 4 | 1 | 5 |
      | 6 | 2 | 4 |
    And no side effects

  Scenario: [116] A pattern with a bound start and any length
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[*]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 44 | 118 |
      | 2 | 31 | 87 |
      | 3 | 31 | 93 |
      | 4 | 19 | 63 |
      | 5 | 15 | 47 |
    And no side effects

  Scenario: [117] A pattern with a bound start and an exact length
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[*1]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 2 | 8 |
      | 3 | 2 | 4 |
      | 4 | 1 | 2 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [118] A pattern with a bound start and length zero
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[*0..1]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 2 | 7 |
      | 3 | 2 | 9 |
      | 4 | 3 | 11 |
      | 5 | 2 | 6 |
      | 6 | 3 | 10 |
    And no side effects

  Scenario: [119] A pattern with a bound start and a least length
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-[*3..]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 16 | 44 |
      | 2 | 8 | 24 |
      | 3 | 22 | 64 |
      | 5 | 19 | 54 |
    And no side effects

  Scenario: [120] A pattern with a bound start and a greatest length
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-[*..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 6 | 20 |
      | 2 | 5 | 16 |
      | 3 | 5 | 9 |
      | 4 | 3 | 10 |
      | 5 | 2 | 6 |
    And no side effects

  Scenario: [121] A pattern with a bound start and a range of lengths
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-[*2..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 10 |
      | 2 | 2 | 2 |
      | 3 | 6 | 16 |
      | 5 | 3 | 8 |
    And no side effects

  Scenario: [122] A pattern with a bound start and properties on the hop
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-[{w: 1}]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 3 |
      | 2 | 1 | 5 |
      | 4 | 2 | 7 |
      | 6 | 1 | 1 |
    And no side effects

  Scenario: [123] A pattern with a bound start and a label at the start
    Given the trail graph
    When executing query: MATCH (a) MATCH (a:A)-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 2 |
      | 4 | 5 |
      | 6 | 1 |
      | 6 | 3 |
    And no side effects

  Scenario: [124] A pattern with a bound start and properties at the start
    Given the knot graph
    When executing query: MATCH (a) MATCH (a {v: 2})-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [125] A pattern with a bound start and a label at the end
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 2 |
    And no side effects

  Scenario: [126] A pattern with a bound start and two labels
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-->(b:B:A) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 3 | 2 | 2 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [127] A pattern with a bound start and properties at the end
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-->(b {v: 2}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 3 |
      | 3 | 2 | 4 |
    And no side effects

  Scenario: [128] A pattern with a bound start and two properties
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-->(b {v: 2, s: 'ba'}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
    And no side effects

  Scenario: [129] A pattern with a bound start and a named path
    Given the knot graph
    When executing query: MATCH (a) MATCH p = (a)-->(b) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 2 | 3 | 1 |
      | 2 | 5 | 1 |
      | 3 | 1 | 1 |
      | 3 | 3 | 1 |
      | 4 | 2 | 1 |
      | 5 | 4 | 1 |
    And no side effects

  Scenario: [130] A pattern with a bound start and a second hop
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-->(b)<--(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | 6 |
      | 2 | 5 | 4 |
      | 4 | 5 | 2 |
      | 5 | 1 | 6 |
      | 6 | 1 | 5 |
      | 6 | 3 | 1 |
    And no side effects

  Scenario: [131] A pattern with a bound start and a way back
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-->(b)-[*..2]->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 3 | 11 |
      | 3 | 2 | 2 |
      | 4 | 1 | 2 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [132] A pattern with a bound start and a second pattern
    Given the trail graph
    When executing query: MATCH (a) MATCH (a)-->(b), (a)-->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 4 | 2 | 5 |
      | 4 | 5 | 2 |
      | 6 | 1 | 3 |
      | 6 | 3 | 1 |
    And no side effects

  Scenario: [133] A pattern with a bound start and WHERE
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)-->(b) WHERE a.v <= 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 5 |
      | 3 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [134] A pattern with a bound end and an incoming hop
    Given the fan graph
    When executing query: MATCH (b) MATCH (a)<--(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | 4 |
    And no side effects

  Scenario: [135] A pattern with a bound end and an undirected hop
    Given the knot graph
    When executing query: MATCH (b) MATCH (a)--(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 7 |
      | 2 | 5 | 14 |
      | 3 | 3 | 6 |
      | 4 | 2 | 7 |
      | 5 | 2 | 6 |
    And no side effects

  Scenario: [136] A pattern with a bound end and a type
    Given the fan graph
    When executing query: MATCH (b) MATCH (a)-[:T]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 6 |
      | 3 | 2 | 2 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [137] A pattern with a bound end and two types
    Given the knot graph
    When executing query: MATCH (b) MATCH (a)-[:T|U]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [138] A pattern with a bound end and any length
    Given the knot graph
    When executing query: MATCH (b) MATCH (a)-[*]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 44 | 118 |
      | 2 | 31 | 87 |
      | 3 | 31 | 93 |
      | 4 | 19 | 63 |
      | 5 | 15 | 47 |
    And no side effects

  Scenario: [139] A pattern with a bound end and an exact length
    Given the fan graph
    When executing query: MATCH (b) MATCH (a)-[*1]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 8 |
      | 2 | 1 | 3 |
      | 3 | 2 | 2 |
      | 4 | 1 | 4 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [140] A pattern with a bound end and length zero
    Given the trail graph
    When executing query: MATCH (b) MATCH (a)-[*0..1]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 2 | 7 |
      | 3 | 2 | 9 |
      | 4 | 3 | 11 |
      | 5 | 2 | 6 |
      | 6 | 3 | 10 |
    And no side effects

  Scenario: [141] A pattern with a bound end and a least length
    Given the knot graph
    When executing query: MATCH (b) MATCH (a)-[*3..]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 38 | 98 |
      | 2 | 26 | 71 |
      | 3 | 26 | 84 |
      | 4 | 16 | 53 |
      | 5 | 13 | 41 |
    And no side effects

  Scenario: [142] A pattern with a bound end and a greatest length
    Given the fan graph
    When executing query: MATCH (b) MATCH (a)-[*..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 6 | 18 |
      | 2 | 3 | 5 |
      | 3 | 8 | 18 |
      | 4 | 1 | 4 |
      | 5 | 4 | 9 |
    And no side effects

  Scenario: [143] A pattern with a bound end and a range of lengths
    Given the trail graph
    When executing query: MATCH (b) MATCH (a)-[*2..3]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 10 |
      | 2 | 2 | 4 |
      | 3 | 3 | 7 |
      | 4 | 4 | 10 |
      | 5 | 2 | 9 |
      | 6 | 4 | 16 |
    And no side effects

  Scenario: [144] A pattern with a bound end and properties on the hop
    Given the trail graph
    When executing query: MATCH (b) MATCH (a)-[{w: 1}]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 5 |
      | 4 | 2 |
      | 4 | 5 |
      | 6 | 1 |
    And no side effects

  Scenario: [145] A pattern with a bound end and a label at the start
    Given the knot graph
    When executing query: MATCH (b) MATCH (a:A)-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 5 |
      | 4 | 2 |
    And no side effects

  Scenario: [146] A pattern with a bound end and properties at the start
    Given the trail graph
    When executing query: MATCH (b) MATCH (a {v: 3})-->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 3 |
      | 6 | 2 | 4 |
    And no side effects

  Scenario: [147] A pattern with a bound end and a label at the end
    Given the fan graph
    When executing query: MATCH (b) MATCH (a)-->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 4 |
      | 5 | 1 |
    And no side effects

  Scenario: [148] A pattern with a bound end and two labels
    Given the fan graph
    When executing query: MATCH (b) MATCH (a)-->(b:A:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 3 | 2 | 2 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [149] A pattern with a bound end and properties at the end
    Given the trail graph
    When executing query: MATCH (b) MATCH (a)-->(b {v: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 6 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects

  Scenario: [150] A pattern with a bound end and two properties
    Given the knot graph
    When executing query: MATCH (b) MATCH (a)-->(b {v: 2, s: 'ba'}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
    And no side effects

  Scenario: [151] A pattern with a bound end and a named path
    Given the knot graph
    When executing query: MATCH (b) MATCH p = (a)-->(b) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 2 | 4 | 2 |
      | 2 | 2 | 8 | 2 |
      | 3 | 2 | 4 | 2 |
      | 4 | 1 | 2 | 1 |
      | 5 | 1 | 4 | 1 |
    And no side effects

  Scenario: [152] A pattern with a bound end and a second hop
    Given the trail graph
    When executing query: MATCH (b) MATCH (a)-->(b)<--(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | 6 |
      | 2 | 5 | 4 |
      | 4 | 5 | 2 |
      | 5 | 1 | 6 |
      | 6 | 1 | 5 |
      | 6 | 3 | 1 |
    And no side effects

  Scenario: [153] A pattern with a bound end and a way back
    Given the knot graph
    When executing query: MATCH (b) MATCH (a)-->(b)-[*..2]->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 3 | 11 |
      | 3 | 2 | 2 |
      | 4 | 1 | 2 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [154] A pattern with a bound end and a second pattern
    Given the trail graph
    When executing query: MATCH (b) MATCH (a)-->(b), (a)-->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 4 | 2 | 5 |
      | 4 | 5 | 2 |
      | 6 | 1 | 3 |
      | 6 | 3 | 1 |
    And no side effects

  Scenario: [155] A pattern with a bound end and WHERE
    Given the trail graph
    When executing query: MATCH (b) MATCH (a)-->(b) WHERE a.v <> b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 2 |
      | 4 | 5 |
      | 5 | 1 |
    And no side effects

  Scenario: [156] A pattern with two bound ends and an incoming hop
    Given the trail graph
    When executing query: MATCH (a:A), (b:B) MATCH (a)<--(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 4 |
      | 3 | 1 |
      | 6 | 3 |
    And no side effects

  Scenario: [157] A pattern with two bound ends and an undirected hop
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) MATCH (a)--(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 4 | 2 |
    And no side effects

  Scenario: [158] A pattern with two bound ends and a type
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (a)-[:T]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 2 |
      | 5 | 1 |
    And no side effects

  Scenario: [159] A pattern with two bound ends and two types
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (a)-[:T|U]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 3 |
      | 2 | 1 | 5 |
      | 3 | 1 | 6 |
      | 4 | 2 | 7 |
      | 5 | 1 | 1 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [160] A pattern with two bound ends and any length
    Given the trail graph
    When executing query: MATCH (a:B), (b) MATCH (a)-[*]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 13 |
      | 3 | 4 | 13 |
      | 4 | 13 | 40 |
      | 5 | 5 | 14 |
    And no side effects

  Scenario: [161] A pattern with two bound ends and an exact length
    Given the knot graph
    When executing query: MATCH (a:B), (b) MATCH (a)-[*1]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
      | 2 | 5 |
      | 3 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [162] A pattern with two bound ends and length zero
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) MATCH (a)-[*0..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 10 |
      | 2 | 3 | 8 |
      | 4 | 2 | 5 |
      | 6 | 1 | 6 |
    And no side effects

  Scenario: [163] A pattern with two bound ends and a least length
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) MATCH (a)-[*2..]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 22 | 52 |
      | 2 | 16 | 35 |
      | 4 | 6 | 14 |
    And no side effects

  Scenario: [164] A pattern with two bound ends and a greatest length
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) MATCH (a)-[*..2]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 3 |
      | 2 | 3 |
      | 4 | 2 |
      | 4 | 3 |
    And no side effects

  Scenario: [165] A pattern with two bound ends and a range of lengths
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH (a)-[*2..3]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [166] A pattern with two bound ends and properties on the hop
    Given the fan graph
    When executing query: MATCH (a:B), (b) MATCH (a)-[{w: 2}]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
    And no side effects

  Scenario: [167] A pattern with two bound ends and a label at the start
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (a:A)-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 5 |
      | 3 | 6 |
      | 4 | 2 |
      | 4 | 5 |
      | 6 | 1 |
      | 6 | 3 |
    And no side effects

  Scenario: [168] A pattern with two bound ends and properties at the start
    Given the knot graph
    When executing query: MATCH (a:B), (b) MATCH (a {v: 2})-->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [169] A pattern with two bound ends and a label at the end
    Given the trail graph
    When executing query: MATCH (a)-->(b) MATCH (a)-->(b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 3 | 6 |
      | 4 | 2 |
      | 6 | 3 |
    And no side effects

  Scenario: [170] A pattern with two bound ends and two labels
    Given the trail graph
    When executing query: MATCH (a:B), (b) MATCH (a)-->(b:B:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
    And no side effects

  Scenario: [171] A pattern with two bound ends and properties at the end
    Given the trail graph
    When executing query: MATCH (a:B), (b) MATCH (a)-->(b {v: 1}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 2 |
      | 4 | 5 |
    And no side effects

  Scenario: [172] A pattern with two bound ends and two properties
    Given the trail graph
    When executing query: MATCH (a:B), (b) MATCH (a)-->(b {v: 1, s: 'aba'}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 5 |
    And no side effects

  Scenario: [173] A pattern with two bound ends and a named path
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) MATCH p = (a)-->(b) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 2 | 3 | 1 |
      | 4 | 2 | 1 |
    And no side effects

  Scenario: [174] A pattern with two bound ends and a second hop
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) MATCH (a)-->(b)<--(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 4 | 8 | 10 |
      | 2 | 1 | 3 | 3 |
      | 4 | 2 | 4 | 2 |
    And no side effects

  Scenario: [175] A pattern with two bound ends and a way back
    Given the fan graph
    When executing query: MATCH (a:B), (b) MATCH (a)-->(b)--(a) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [176] A pattern with two bound ends and a second pattern
    Given the trail graph
    When executing query: MATCH (a:A), (b:B) MATCH (a)-->(b), (c)-[:T]->(b) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 4 | 1 | 5 | 2 |
      | 6 | 2 | 4 | 6 |
    And no side effects

  Scenario: [177] A pattern with two bound ends and WHERE
    Given the trail graph
    When executing query: MATCH (a:A), (b:B) MATCH (a)-->(b) WHERE a.v <> b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 5 |
    And no side effects

  Scenario: [178] A pattern with a bound relationship and an incoming hop
    Given the trail graph
    When executing query: MATCH ()-[r]->() MATCH (a)<-[r]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 1 | 6 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 6 |
      | 5 | 2 |
      | 5 | 4 |
      | 6 | 3 |
    And no side effects

  Scenario: [179] A pattern with a bound relationship and an undirected hop
    Given the trail graph
    When executing query: MATCH ()-[r {w: 1}]->() MATCH (a)-[r]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 6 |
      | 2 | 4 |
      | 2 | 5 |
      | 3 | 1 |
      | 4 | 2 |
      | 4 | 5 |
      | 5 | 2 |
      | 5 | 4 |
      | 6 | 1 |
    And no side effects

  Scenario: [180] A pattern with a bound relationship and a type
    Given the fan graph
    When executing query: MATCH ()-[r]->() MATCH (a)-[r:T]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [181] A pattern with a bound relationship and two types
    Given the trail graph
    When executing query: MATCH ()-[r {w: 1}]->() MATCH (a)-[r:U|V]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 4 | 1 | 5 |
      | 6 | 1 | 1 |
    And no side effects

  Scenario: [182] A pattern with a bound relationship and properties on the hop
    Given the fan graph
    When executing query: MATCH ()-[r]->() MATCH (a)-[r {w: 1}]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 6 |
      | 3 | 2 | 2 |
      | 4 | 1 | 4 |
    And no side effects

  Scenario: [183] A pattern with a bound relationship and a label at the start
    Given the knot graph
    When executing query: MATCH ()-[r {w: 1}]->() MATCH (a:B)-[r]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
      | 2 | 5 |
      | 3 | 1 |
    And no side effects

  Scenario: [184] A pattern with a bound relationship and properties at the start
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() MATCH (a {v: 1})-[r]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
    And no side effects

  Scenario: [185] A pattern with a bound relationship and a label at the end
    Given the trail graph
    When executing query: MATCH ()-[r:T]->() MATCH (a)-[r]->(b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 3 | 6 |
      | 4 | 2 |
    And no side effects

  Scenario: [186] A pattern with a bound relationship and two labels
    Given the trail graph
    When executing query: MATCH ()-[r:T]->() MATCH (a)-[r]->(b:B:A) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 3 |
    And no side effects

  Scenario: [187] A pattern with a bound relationship and properties at the end
    Given the fan graph
    When executing query: MATCH ()-[r]->() MATCH (a)-[r]->(b {v: 3}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 3 |
    And no side effects

  Scenario: [188] A pattern with a bound relationship and two properties
    Given the knot graph
    When executing query: MATCH ()-[r]->() MATCH (a)-[r]->(b {v: 2, s: 'ba'}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 3 | 1 | 1 |
    And no side effects

  Scenario: [189] A pattern with a bound relationship and a named path
    Given the fan graph
    When executing query: MATCH ()-[r:T]->() MATCH p = (a)-[r]->(b) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 4 | 1 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [190] A pattern with a bound relationship and a second hop
    Given the knot graph
    When executing query: MATCH ()-[r {w: 1}]->() MATCH (a)-[r]->(b)<--(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 4 | 5 |
      | 2 | 1 | 3 | 3 |
    And no side effects

  Scenario: [191] A pattern with a bound relationship and a way back
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() MATCH (a)-[r]->(b)-[*..2]->(a) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 3 |
      | 5 | 4 |
    And no side effects

  Scenario: [192] A pattern with a bound relationship and a second pattern
    Given the trail graph
    When executing query: MATCH ()-[r {w: 1}]->() MATCH (a)-[r]->(b), (a)-->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 4 | 2 | 7 | 7 |
      | 6 | 1 | 1 | 3 |
    And no side effects

  Scenario: [193] A pattern with a bound relationship and WHERE
    Given the trail graph
    When executing query: MATCH ()-[r {w: 1}]->() MATCH (a)-[r]->(b) WHERE b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 6 | 1 |
    And no side effects

  Scenario: [194] A pattern with an incoming hop and a type
    Given the knot graph
    When executing query: MATCH (a)<-[:T]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 2 | 2 |
      | 3 | 2 | 5 |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [195] A pattern with an incoming hop and two types
    Given the trail graph
    When executing query: MATCH (a)<-[:T|U]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 5 |
      | 2 | 1 | 4 |
      | 3 | 2 | 7 |
      | 5 | 2 | 6 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [196] A pattern with an incoming hop and any length
    Given the fan graph
    When executing query: MATCH (a)<-[*]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 17 | 51 |
      | 2 | 24 | 68 |
      | 3 | 9 | 26 |
      | 4 | 37 | 108 |
    And no side effects

  Scenario: [197] A pattern with an incoming hop and an exact length
    Given the trail graph
    When executing query: MATCH (a)<-[*1]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 1 | 6 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 6 |
      | 5 | 2 |
      | 5 | 4 |
      | 6 | 3 |
    And no side effects

  Scenario: [198] A pattern with an incoming hop and length zero
    Given the knot graph
    When executing query: MATCH (a)<-[*0..1]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 4 | 8 |
      | 3 | 3 | 8 |
      | 4 | 2 | 9 |
      | 5 | 2 | 7 |
      | 6 | 1 | 6 |
    And no side effects

  Scenario: [199] A pattern with an incoming hop and a least length
    Given the trail graph
    When executing query: MATCH (a)<-[*3..]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 7 | 26 |
      | 3 | 11 | 41 |
      | 6 | 5 | 21 |
    And no side effects

  Scenario: [200] A pattern with an incoming hop and a greatest length
    Given the trail graph
    When executing query: MATCH (a)<-[*..2]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 5 | 20 |
      | 2 | 1 | 4 |
      | 3 | 5 | 21 |
      | 5 | 3 | 10 |
      | 6 | 3 | 10 |
    And no side effects

  Scenario: [201] A pattern with an incoming hop and a range of lengths
    Given the knot graph
    When executing query: MATCH (a)<-[*2..3]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 6 | 13 |
      | 2 | 8 | 23 |
      | 3 | 10 | 25 |
      | 4 | 4 | 8 |
      | 5 | 6 | 17 |
    And no side effects

  Scenario: [202] A pattern with an incoming hop and properties on the hop
    Given the trail graph
    When executing query: MATCH (a)<-[{w: 1}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 6 |
      | 2 | 4 |
      | 3 | 1 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [203] A pattern with an incoming hop and a label at the start
    Given the trail graph
    When executing query: MATCH (a:A)<--(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 6 |
      | 6 | 3 |
    And no side effects

  Scenario: [204] A pattern with an incoming hop and properties at the start
    Given the trail graph
    When executing query: MATCH (a {v: 3})<--(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 11 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [205] A pattern with an incoming hop and a label at the end
    Given the trail graph
    When executing query: MATCH (a)<--(b:A) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 6 |
      | 2 | 1 | 4 |
      | 3 | 1 | 6 |
      | 5 | 2 | 6 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [206] A pattern with an incoming hop and two labels
    Given the fan graph
    When executing query: MATCH (a)<--(b:A:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
      | 2 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [207] A pattern with an incoming hop and properties at the end
    Given the knot graph
    When executing query: MATCH (a)<--(b {v: 2}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [208] A pattern with an incoming hop and two properties
    Given the knot graph
    When executing query: MATCH (a)<--(b {v: 2, s: 'ba'}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 2 | 2 |
    And no side effects

  Scenario: [209] A pattern with an incoming hop and a named path
    Given the trail graph
    When executing query: MATCH p = (a)<--(b) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 5 | 1 |
      | 1 | 6 | 1 |
      | 2 | 4 | 1 |
      | 3 | 1 | 1 |
      | 3 | 6 | 1 |
      | 5 | 2 | 1 |
      | 5 | 4 | 1 |
      | 6 | 3 | 1 |
    And no side effects

  Scenario: [210] A pattern with an incoming hop and a second hop
    Given the knot graph
    When executing query: MATCH (a)<--(b)<--(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 6 | 5 |
      | 2 | 3 | 6 | 11 |
      | 3 | 4 | 9 | 8 |
      | 4 | 1 | 5 | 2 |
      | 5 | 3 | 6 | 6 |
    And no side effects

  Scenario: [211] A pattern with an incoming hop and a way back
    Given the knot graph
    When executing query: MATCH (a)<--(b)-[*..2]->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 2 | 2 |
    And no side effects

  Scenario: [212] A pattern with an incoming hop and a second pattern
    Given the trail graph
    When executing query: MATCH (a)<--(b), (b)-->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 1 | 6 | 3 |
      | 2 | 1 | 4 | 5 |
      | 3 | 1 | 6 | 1 |
      | 5 | 1 | 4 | 2 |
    And no side effects

  Scenario: [213] A pattern with an incoming hop and WHERE
    Given the knot graph
    When executing query: MATCH (a)<--(b) WHERE b.v > 1 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 3 |
      | 2 | 2 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [214] A pattern with an undirected hop and a type
    Given the trail graph
    When executing query: MATCH (a)-[:U]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 6 |
      | 4 | 5 |
      | 5 | 4 |
      | 6 | 3 |
    And no side effects

  Scenario: [215] A pattern with an undirected hop and two types
    Given the fan graph
    When executing query: MATCH (a)-[:V|T]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 5 | 17 |
      | 2 | 2 | 4 |
      | 3 | 3 | 4 |
      | 4 | 1 | 1 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [216] A pattern with an undirected hop and any length
    Given the fan graph
    When executing query: MATCH (a)-[*]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 123 | 393 |
      | 2 | 119 | 383 |
      | 3 | 119 | 372 |
      | 4 | 165 | 456 |
      | 5 | 103 | 289 |
    And no side effects

  Scenario: [217] A pattern with an undirected hop and an exact length
    Given the trail graph
    When executing query: MATCH (a)-[*1]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 14 |
      | 2 | 2 | 9 |
      | 3 | 3 | 13 |
      | 4 | 2 | 7 |
      | 5 | 3 | 7 |
      | 6 | 3 | 7 |
    And no side effects

  Scenario: [218] A pattern with an undirected hop and length zero
    Given the fan graph
    When executing query: MATCH (a)-[*0..1]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 7 | 20 |
      | 2 | 4 | 7 |
      | 3 | 4 | 7 |
      | 4 | 3 | 9 |
      | 5 | 2 | 6 |
    And no side effects

  Scenario: [219] A pattern with an undirected hop and a least length
    Given the fan graph
    When executing query: MATCH (a)-[*3..]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 108 | 356 |
      | 2 | 104 | 342 |
      | 3 | 104 | 334 |
      | 4 | 157 | 435 |
      | 5 | 97 | 274 |
    And no side effects

  Scenario: [220] A pattern with an undirected hop and a greatest length
    Given the fan graph
    When executing query: MATCH (a)-[*..2]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 15 | 37 |
      | 2 | 15 | 41 |
      | 3 | 15 | 38 |
      | 4 | 8 | 21 |
      | 5 | 6 | 15 |
    And no side effects

  Scenario: [221] A pattern with an undirected hop and a range of lengths
    Given the knot graph
    When executing query: MATCH (a)-[*1..2]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 13 | 38 |
      | 2 | 13 | 37 |
      | 3 | 11 | 24 |
      | 4 | 7 | 19 |
      | 5 | 7 | 17 |
    And no side effects

  Scenario: [222] A pattern with an undirected hop and properties on the hop
    Given the fan graph
    When executing query: MATCH (a)-[{w: 1}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 4 | 4 |
    And no side effects

  Scenario: [223] A pattern with an undirected hop and a label at the start
    Given the trail graph
    When executing query: MATCH (a:B)--(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 5 |
      | 1 | 6 |
      | 3 | 1 |
      | 3 | 6 |
      | 3 | 6 |
      | 4 | 2 |
      | 4 | 5 |
      | 5 | 1 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [224] A pattern with an undirected hop and properties at the start
    Given the fan graph
    When executing query: MATCH (a {v: 2})--(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 5 |
      | 5 | 1 |
    And no side effects

  Scenario: [225] A pattern with an undirected hop and a label at the end
    Given the knot graph
    When executing query: MATCH (a)--(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [226] A pattern with an undirected hop and two labels
    Given the trail graph
    When executing query: MATCH (a)--(b:B:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 4 |
      | 5 | 4 |
      | 6 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [227] A pattern with an undirected hop and properties at the end
    Given the fan graph
    When executing query: MATCH (a)--(b {v: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [228] A pattern with an undirected hop and two properties
    Given the trail graph
    When executing query: MATCH (a)--(b {s: 'ba', v: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 6 |
      | 3 | 6 |
      | 3 | 6 |
    And no side effects

  Scenario: [229] A pattern with an undirected hop and a named path
    Given the knot graph
    When executing query: MATCH p = (a)--(b) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 3 | 7 | 3 |
      | 2 | 5 | 14 | 5 |
      | 3 | 3 | 6 | 3 |
      | 4 | 2 | 7 | 2 |
      | 5 | 2 | 6 | 2 |
    And no side effects

  Scenario: [230] A pattern with an undirected hop and a second hop
    Given the fan graph
    When executing query: MATCH (a)--(b)-[:T]-(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 3 | 8 | 3 |
      | 2 | 11 | 15 | 34 |
      | 3 | 9 | 10 | 29 |
      | 4 | 5 | 8 | 14 |
      | 5 | 4 | 4 | 12 |
    And no side effects

  Scenario: [231] A pattern with an undirected hop and a way back
    Given the knot graph
    When executing query: MATCH (a)--(b)--(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 2 | 2 |
    And no side effects

  Scenario: [232] A pattern with an undirected hop and a second pattern
    Given the fan graph
    When executing query: MATCH (a)--(b), (a)-->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 15 | 49 | 40 |
      | 2 | 2 | 2 | 6 |
      | 3 | 4 | 6 | 4 |
      | 4 | 1 | 1 | 4 |
    And no side effects

  Scenario: [233] A pattern with an undirected hop and WHERE
    Given the fan graph
    When executing query: MATCH (a)--(b) WHERE a.v <> b.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 10 |
      | 3 | 2 | 2 |
      | 4 | 1 | 1 |
    And no side effects

  Scenario: [234] A pattern with a type and any length
    Given the knot graph
    When executing query: MATCH (a)-[:T*]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 3 |
      | 2 | 3 |
      | 3 | 3 |
      | 5 | 4 |
    And no side effects

  Scenario: [235] A pattern with a type and an exact length
    Given the knot graph
    When executing query: MATCH (a)-[:T*2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 6 |
      | 2 | 1 | 3 |
    And no side effects

  Scenario: [236] A pattern with a type and length zero
    Given the fan graph
    When executing query: MATCH (a)-[:T*0..1]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 7 |
      | 2 | 1 | 2 |
      | 3 | 3 | 5 |
      | 4 | 1 | 4 |
      | 5 | 2 | 6 |
    And no side effects

  Scenario: [237] A pattern with a type and a least length
    Given the fan graph
    When executing query: MATCH (a)-[:T*2..]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 4 |
      | 3 | 4 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [238] A pattern with a type and a greatest length
    Given the trail graph
    When executing query: MATCH (a)-[:T*..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 9 |
      | 2 | 2 | 6 |
      | 3 | 1 | 6 |
      | 4 | 2 | 7 |
      | 5 | 2 | 4 |
    And no side effects

  Scenario: [239] A pattern with a type and a range of lengths
    Given the trail graph
    When executing query: MATCH (a)-[:T*2..3]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 6 |
      | 2 | 1 |
      | 2 | 3 |
      | 4 | 1 |
      | 4 | 5 |
      | 5 | 3 |
      | 5 | 6 |
    And no side effects

  Scenario: [240] A pattern with a type and properties on the hop
    Given the knot graph
    When executing query: MATCH (a)-[:T {w: 1}]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 2 |
      | 2 | 1 | 3 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [241] A pattern with a type and a label at the start
    Given the trail graph
    When executing query: MATCH (a:B)-[:U]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 5 |
    And no side effects

  Scenario: [242] A pattern with a type and properties at the start
    Given the knot graph
    When executing query: MATCH (a {v: 2})-[:T]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [243] A pattern with a type and a label at the end
    Given the knot graph
    When executing query: MATCH (a)-[:T]->(b:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 1 | 3 |
      | 3 | 1 | 3 |
    And no side effects

  Scenario: [244] A pattern with a type and two labels
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b:A:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
    And no side effects

  Scenario: [245] A pattern with a type and properties at the end
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b {v: 1}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 5 |
      | 4 | 1 | 2 |
    And no side effects

  Scenario: [246] A pattern with a type and two properties
    Given the trail graph
    When executing query: MATCH (a)-[:T]->(b {v: 1, s: 'aba'}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 5 |
    And no side effects

  Scenario: [247] A pattern with a type and a named path
    Given the trail graph
    When executing query: MATCH p = (a)-[:T]->(b) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 3 | 1 |
      | 2 | 5 | 1 |
      | 3 | 6 | 1 |
      | 4 | 2 | 1 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [248] A pattern with a type and a second hop
    Given the fan graph
    When executing query: MATCH (a)-[:T]->(b)-[:T]-(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 3 |
      | 3 | 1 | 3 |
      | 3 | 1 | 4 |
      | 3 | 1 | 4 |
      | 3 | 1 | 5 |
      | 3 | 1 | 5 |
      | 5 | 1 | 2 |
      | 5 | 1 | 3 |
      | 5 | 1 | 3 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [249] A pattern with a type and a way back
    Given the trail graph
    When executing query: MATCH (a)-[:U]->(b)--(a) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 6 | 3 |
    And no side effects

  Scenario: [250] A pattern with a type and a second pattern
    Given the fan graph
    When executing query: MATCH (a)-[:U]->(b), (a)-->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 4 | 6 |
    And no side effects

  Scenario: [251] A pattern with a type and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:U]->(b) WHERE a.v <= 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
    And no side effects

  Scenario: [252] A pattern with two types and any length
    Given the fan graph
    When executing query: MATCH (a)-[:U|V*]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 5 |
      | 2 | 1 | 3 |
      | 4 | 1 | 4 |
    And no side effects

  Scenario: [253] A pattern with two types and an exact length
    Given the knot graph
    When executing query: MATCH (a)-[:T|U*1]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [254] A pattern with two types and length zero
    Given the trail graph
    When executing query: MATCH (a)-[:T|U*0..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 10 |
      | 2 | 3 | 8 |
      | 3 | 3 | 12 |
      | 4 | 5 | 17 |
      | 5 | 3 | 9 |
      | 6 | 3 | 15 |
    And no side effects

  Scenario: [255] A pattern with two types and a least length
    Given the knot graph
    When executing query: MATCH (a)-[:V|T*2..]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 8 | 30 |
      | 2 | 2 | 7 |
    And no side effects

  Scenario: [256] A pattern with two types and a greatest length
    Given the knot graph
    When executing query: MATCH (a)-[:V|T*..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 6 | 20 |
      | 2 | 4 | 15 |
      | 3 | 1 | 3 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [257] A pattern with two types and a range of lengths
    Given the fan graph
    When executing query: MATCH (a)-[:V|T*1..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 9 |
      | 2 | 3 | 5 |
      | 3 | 6 | 14 |
      | 5 | 3 | 7 |
    And no side effects

  Scenario: [258] A pattern with two types and properties on the hop
    Given the fan graph
    When executing query: MATCH (a)-[:V|T {w: 1}]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 4 |
      | 3 | 2 | 2 |
    And no side effects

  Scenario: [259] A pattern with two types and a label at the start
    Given the knot graph
    When executing query: MATCH (a:A)-[:U|V]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 5 |
      | 4 | 1 | 2 |
    And no side effects

  Scenario: [260] A pattern with two types and properties at the start
    Given the trail graph
    When executing query: MATCH (a {v: 3})-[:V|T]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 6 | 1 |
    And no side effects

  Scenario: [261] A pattern with two types and a label at the end
    Given the fan graph
    When executing query: MATCH (a)-[:V|T]->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [262] A pattern with two types and two labels
    Given the fan graph
    When executing query: MATCH (a)-[:V|T]->(b:B:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [263] A pattern with two types and properties at the end
    Given the trail graph
    When executing query: MATCH (a)-[:U|V]->(b {v: 3}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 6 | 1 | 1 |
    And no side effects

  Scenario: [264] A pattern with two types and two properties
    Given the trail graph
    When executing query: MATCH (a)-[:V|T]->(b {v: 1, s: 'aba'}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 5 |
    And no side effects

  Scenario: [265] A pattern with two types and a named path
    Given the fan graph
    When executing query: MATCH p = (a)-[:V|T]->(b) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 2 | 6 | 2 |
      | 2 | 1 | 3 | 1 |
      | 3 | 2 | 2 | 2 |
      | 5 | 1 | 1 | 1 |
    And no side effects

  Scenario: [266] A pattern with two types and a second hop
    Given the knot graph
    When executing query: MATCH (a)-[:V|T]->(b)<--(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 1 | 2 | 4 |
      | 1 | 2 | 4 |
      | 2 | 3 | 3 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [267] A pattern with two types and a way back
    Given the fan graph
    When executing query: MATCH (a)-[:T|U]->(b)-[*..2]->(a) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [268] A pattern with two types and a second pattern
    Given the knot graph
    When executing query: MATCH (a)-[:T|U]->(b), (c:A)-[:U]->() RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 4 |
      | 1 | 2 | 4 |
      | 2 | 3 | 4 |
      | 3 | 1 | 4 |
      | 3 | 3 | 4 |
      | 5 | 4 | 4 |
    And no side effects

  Scenario: [269] A pattern with two types and WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:U|V]->(b) WHERE b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 6 | 1 |
    And no side effects

  Scenario: [270] A pattern with any length and properties on the hop
    Given the fan graph
    When executing query: MATCH (a)-[* {w: 1}]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 10 |
      | 3 | 8 | 22 |
      | 4 | 1 | 4 |
    And no side effects

  Scenario: [271] A pattern with any length and a label at the start
    Given the knot graph
    When executing query: MATCH (a:B)-[*]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 31 | 87 |
      | 3 | 31 | 93 |
    And no side effects

  Scenario: [272] A pattern with any length and properties at the start
    Given the knot graph
    When executing query: MATCH (a {v: 1})-[*]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 31 | 87 |
    And no side effects

  Scenario: [273] A pattern with any length and a label at the end
    Given the trail graph
    When executing query: MATCH (a)-[*]->(b:A) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 12 |
      | 2 | 3 | 12 |
      | 3 | 3 | 12 |
      | 4 | 7 | 26 |
      | 5 | 3 | 12 |
      | 6 | 6 | 24 |
    And no side effects

  Scenario: [274] A pattern with any length and two labels
    Given the fan graph
    When executing query: MATCH (a)-[*]->(b:B:A) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 4 |
      | 2 | 2 | 2 |
      | 3 | 6 | 6 |
      | 5 | 5 | 5 |
    And no side effects

  Scenario: [275] A pattern with any length and properties at the end
    Given the fan graph
    When executing query: MATCH (a)-[*]->(b {v: 2}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 4 |
      | 2 | 2 | 2 |
      | 3 | 6 | 6 |
      | 5 | 5 | 5 |
    And no side effects

  Scenario: [276] A pattern with any length and two properties
    Given the trail graph
    When executing query: MATCH (a)-[*]->(b {s: 'ba', v: 3}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 6 |
      | 2 | 1 | 6 |
      | 3 | 1 | 6 |
      | 4 | 2 | 12 |
      | 5 | 1 | 6 |
      | 6 | 2 | 12 |
    And no side effects

  Scenario: [277] A pattern with any length and a named path
    Given the fan graph
    When executing query: MATCH p = (a)-[*]->(b) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 22 | 62 | 73 |
      | 2 | 11 | 29 | 31 |
      | 3 | 30 | 82 | 112 |
      | 4 | 1 | 4 | 1 |
      | 5 | 23 | 63 | 96 |
    And no side effects

  Scenario: [278] A pattern with any length and a second hop
    Given the trail graph
    When executing query: MATCH (a)-[*]->(b)-[:T]-(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 4 | 11 |
      | 2 | 3 | 9 | 10 |
      | 3 | 3 | 5 | 9 |
      | 4 | 8 | 25 | 27 |
      | 5 | 2 | 4 | 9 |
      | 6 | 7 | 13 | 29 |
    And no side effects

  Scenario: [279] A pattern with any length and a way back
    Given the fan graph
    When executing query: MATCH (a)-[*]->(b)-->(a) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [280] A pattern with any length and a second pattern
    Given the trail graph
    When executing query: MATCH (a)-[*]->(b), (b)-->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 3 | 15 | 10 |
      | 2 | 5 | 21 | 14 |
      | 3 | 3 | 13 | 7 |
      | 4 | 11 | 44 | 33 |
      | 5 | 4 | 16 | 13 |
      | 6 | 6 | 20 | 22 |
    And no side effects

  Scenario: [281] A pattern with any length and WHERE
    Given the trail graph
    When executing query: MATCH (a)-[*]->(b) WHERE b.v > 1 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 7 |
      | 2 | 3 | 8 |
      | 3 | 2 | 7 |
      | 4 | 6 | 16 |
      | 5 | 3 | 8 |
      | 6 | 4 | 14 |
    And no side effects

  Scenario: [282] A pattern with an exact length and properties on the hop
    Given the knot graph
    When executing query: MATCH (a)-[*1 {w: 1}]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 5 |
      | 3 | 1 |
      | 5 | 4 |
    And no side effects

  Scenario: [283] A pattern with an exact length and a label at the start
    Given the fan graph
    When executing query: MATCH (a:B)-[*1]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 8 |
      | 2 | 1 | 3 |
      | 4 | 1 | 4 |
    And no side effects

  Scenario: [284] A pattern with an exact length and properties at the start
    Given the trail graph
    When executing query: MATCH (a {v: 3})-[*2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 6 |
      | 6 | 2 | 9 |
    And no side effects

  Scenario: [285] A pattern with an exact length and a label at the end
    Given the fan graph
    When executing query: MATCH (a)-[*1]->(b:A) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 3 |
      | 3 | 2 | 2 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [286] A pattern with an exact length and two labels
    Given the trail graph
    When executing query: MATCH (a)-[*1]->(b:A:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [287] A pattern with an exact length and properties at the end
    Given the trail graph
    When executing query: MATCH (a)-[*2]->(b {v: 3}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 6 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 1 | 1 |
      | 6 | 1 | 6 |
    And no side effects

  Scenario: [288] A pattern with an exact length and two properties
    Given the trail graph
    When executing query: MATCH (a)-[*3]->(b {s: 'ba', v: 3}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 5 | 1 | 6 |
      | 6 | 1 | 6 |
    And no side effects

  Scenario: [289] A pattern with an exact length and a named path
    Given the trail graph
    When executing query: MATCH p = (a)-[*1]->(b) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 3 | 1 |
      | 2 | 5 | 1 |
      | 3 | 6 | 1 |
      | 4 | 2 | 1 |
      | 4 | 5 | 1 |
      | 5 | 1 | 1 |
      | 6 | 1 | 1 |
      | 6 | 3 | 1 |
    And no side effects

  Scenario: [290] A pattern with an exact length and a second hop
    Given the knot graph
    When executing query: MATCH (a)-[*1]->(b)-->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 4 | 8 | 16 |
      | 2 | 3 | 11 | 8 |
      | 3 | 3 | 5 | 5 |
      | 4 | 2 | 4 | 8 |
      | 5 | 1 | 4 | 2 |
    And no side effects

  Scenario: [291] A pattern with an exact length and a way back
    Given the knot graph
    When executing query: MATCH (a)-[*3]->(b)-[*..2]->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 6 |
      | 2 | 2 | 2 |
      | 3 | 4 | 10 |
    And no side effects

  Scenario: [292] A pattern with an exact length and a second pattern
    Given the trail graph
    When executing query: MATCH (a)-[*1]->(b), (c)-[:T]->(b) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 4 | 1 | 5 | 2 |
      | 6 | 2 | 4 | 6 |
    And no side effects

  Scenario: [293] A pattern with an exact length and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[*1]->(b) WHERE a.v < b.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 2 | 8 |
    And no side effects

  Scenario: [294] A pattern with length zero and properties on the hop
    Given the fan graph
    When executing query: MATCH (a)-[*0..2 {w: 1}]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 11 |
      | 2 | 1 | 2 |
      | 3 | 7 | 17 |
      | 4 | 2 | 8 |
      | 5 | 1 | 5 |
    And no side effects

  Scenario: [295] A pattern with length zero and a label at the start
    Given the fan graph
    When executing query: MATCH (a:A)-[*0..1]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 9 |
      | 3 | 3 | 5 |
      | 5 | 2 | 6 |
    And no side effects

  Scenario: [296] A pattern with length zero and properties at the start
    Given the trail graph
    When executing query: MATCH (a {v: 2})-[*0..2]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 1 |
      | 4 | 2 |
      | 4 | 4 |
      | 4 | 5 |
      | 4 | 5 |
    And no side effects

  Scenario: [297] A pattern with length zero and a label at the end
    Given the trail graph
    When executing query: MATCH (a)-[*0..1]->(b:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 1 | 5 |
      | 3 | 1 | 3 |
      | 4 | 2 | 9 |
      | 5 | 2 | 6 |
      | 6 | 2 | 4 |
    And no side effects

  Scenario: [298] A pattern with length zero and two labels
    Given the knot graph
    When executing query: MATCH (a)-[*0..2]->(b:B:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
      | 6 | 6 |
    And no side effects

  Scenario: [299] A pattern with length zero and properties at the end
    Given the knot graph
    When executing query: MATCH (a)-[*0..2]->(b {v: 2}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 3 |
      | 4 | 3 |
    And no side effects

  Scenario: [300] A pattern with length zero and two properties
    Given the trail graph
    When executing query: MATCH (a)-[*0..2]->(b {s: 'ba', v: 3}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 6 |
      | 3 | 1 | 6 |
      | 6 | 2 | 12 |
    And no side effects

  Scenario: [301] A pattern with length zero and a named path
    Given the trail graph
    When executing query: MATCH p = (a)-[*0..1]->(b) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 2 | 4 | 1 |
      | 2 | 2 | 7 | 1 |
      | 3 | 2 | 9 | 1 |
      | 4 | 3 | 11 | 2 |
      | 5 | 2 | 6 | 1 |
      | 6 | 3 | 10 | 2 |
    And no side effects

  Scenario: [302] A pattern with length zero and a second hop
    Given the trail graph
    When executing query: MATCH (a)-[*0..1]->(b)<--(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 3 | 5 | 17 |
      | 2 | 2 | 7 | 8 |
      | 3 | 2 | 6 | 7 |
      | 4 | 1 | 5 | 2 |
      | 5 | 3 | 11 | 12 |
      | 6 | 3 | 10 | 9 |
    And no side effects

  Scenario: [303] A pattern with length zero and a way back
    Given the knot graph
    When executing query: MATCH (a)-[*0..1]->(b)-[*..2]->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 3 | 11 |
      | 3 | 3 | 5 |
      | 4 | 1 | 2 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [304] A pattern with length zero and a second pattern
    Given the trail graph
    When executing query: MATCH (a)-[*0..2]->(b), (b)-->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 4 | 16 | 13 |
      | 2 | 3 | 8 | 9 |
      | 3 | 4 | 16 | 13 |
      | 4 | 6 | 21 | 17 |
      | 5 | 3 | 9 | 10 |
      | 6 | 6 | 25 | 20 |
    And no side effects

  Scenario: [305] A pattern with length zero and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[*0..2]->(b) WHERE a.v <> b.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 14 |
      | 2 | 4 | 12 |
      | 3 | 2 | 4 |
      | 5 | 1 | 2 |
    And no side effects

  Scenario: [306] A pattern with a least length and properties on the hop
    Given the fan graph
    When executing query: MATCH (a)-[*3.. {w: 1}]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 4 |
      | 3 | 4 |
    And no side effects

  Scenario: [307] A pattern with a least length and a label at the start
    Given the trail graph
    When executing query: MATCH (a:B)-[*3..]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 3 | 1 | 3 |
      | 4 | 9 | 27 |
      | 5 | 3 | 10 |
    And no side effects

  Scenario: [308] A pattern with a least length and properties at the start
    Given the trail graph
    When executing query: MATCH (a {v: 3})-[*3..]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 1 | 3 |
      | 6 | 1 |
      | 6 | 3 |
      | 6 | 3 |
      | 6 | 6 |
    And no side effects

  Scenario: [309] A pattern with a least length and a label at the end
    Given the fan graph
    When executing query: MATCH (a)-[*3..]->(b:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 16 | 44 |
      | 2 | 8 | 24 |
      | 3 | 18 | 52 |
      | 5 | 17 | 48 |
    And no side effects

  Scenario: [310] A pattern with a least length and two labels
    Given the fan graph
    When executing query: MATCH (a)-[*3..]->(b:A:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
      | 5 | 1 |
      | 5 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [311] A pattern with a least length and properties at the end
    Given the fan graph
    When executing query: MATCH (a)-[*3..]->(b {v: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
      | 3 | 3 |
      | 5 | 3 |
      | 5 | 3 |
    And no side effects

  Scenario: [312] A pattern with a least length and two properties
    Given the trail graph
    When executing query: MATCH (a)-[*2..]->(b {v: 1, s: 'aba'}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [313] A pattern with a least length and a named path
    Given the knot graph
    When executing query: MATCH p = (a)-[*2..]->(b) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 42 | 114 | 216 |
      | 2 | 29 | 79 | 138 |
      | 3 | 29 | 89 | 128 |
      | 4 | 18 | 61 | 83 |
      | 5 | 14 | 43 | 69 |
    And no side effects

  Scenario: [314] A pattern with a least length and a second hop
    Given the fan graph
    When executing query: MATCH (a)-[*2..]->(b)-->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 16 | 36 | 44 |
      | 2 | 8 | 14 | 24 |
      | 3 | 22 | 52 | 64 |
      | 5 | 19 | 44 | 54 |
    And no side effects

  Scenario: [315] A pattern with a least length and a way back
    Given the trail graph
    When executing query: MATCH (a)-[*2..]->(b)--(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 6 |
      | 3 | 1 | 1 |
      | 4 | 1 | 5 |
      | 6 | 2 | 6 |
    And no side effects

  Scenario: [316] A pattern with a least length and a second pattern
    Given the knot graph
    When executing query: MATCH (a)-[*2..]->(b), (c:A)-[:U]->() RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 24 | 78 | 96 |
      | 2 | 16 | 53 | 64 |
      | 3 | 19 | 63 | 76 |
    And no side effects

  Scenario: [317] A pattern with a least length and WHERE
    Given the fan graph
    When executing query: MATCH (a)-[*2..]->(b) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 19 | 54 |
      | 5 | 22 | 62 |
    And no side effects

  Scenario: [318] A pattern with a greatest length and properties on the hop
    Given the fan graph
    When executing query: MATCH (a)-[*..2 {w: 1}]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 3 | 10 |
      | 3 | 6 | 14 |
      | 4 | 1 | 4 |
    And no side effects

  Scenario: [319] A pattern with a greatest length and a label at the start
    Given the knot graph
    When executing query: MATCH (a:B)-[*..2]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
      | 2 | 3 |
      | 2 | 3 |
      | 2 | 4 |
      | 2 | 5 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [320] A pattern with a greatest length and properties at the start
    Given the trail graph
    When executing query: MATCH (a {v: 1})-[*..2]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
      | 2 | 5 |
      | 5 | 1 |
      | 5 | 3 |
    And no side effects

  Scenario: [321] A pattern with a greatest length and a label at the end
    Given the knot graph
    When executing query: MATCH (a)-[*..2]->(b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 4 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [322] A pattern with a greatest length and two labels
    Given the trail graph
    When executing query: MATCH (a)-[*..2]->(b:A:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 3 | 3 |
      | 5 | 3 |
      | 6 | 3 |
      | 6 | 3 |
    And no side effects

  Scenario: [323] A pattern with a greatest length and properties at the end
    Given the fan graph
    When executing query: MATCH (a)-[*..3]->(b {v: 2}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 1 |
      | 1 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [324] A pattern with a greatest length and two properties
    Given the knot graph
    When executing query: MATCH (a)-[*..2]->(b {v: 2, s: 'ba'}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [325] A pattern with a greatest length and a named path
    Given the knot graph
    When executing query: MATCH p = (a)-[*..3]->(b) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 12 | 36 | 28 |
      | 2 | 9 | 23 | 20 |
      | 3 | 11 | 29 | 26 |
      | 4 | 6 | 18 | 14 |
      | 5 | 4 | 14 | 9 |
    And no side effects

  Scenario: [326] A pattern with a greatest length and a second hop
    Given the trail graph
    When executing query: MATCH (a)-[*..3]->(b)<--(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 4 | 11 |
      | 2 | 3 | 9 | 16 |
      | 3 | 3 | 7 | 12 |
      | 4 | 5 | 15 | 24 |
      | 5 | 2 | 4 | 12 |
      | 6 | 4 | 8 | 17 |
    And no side effects

  Scenario: [327] A pattern with a greatest length and a way back
    Given the knot graph
    When executing query: MATCH (a)-[*..3]->(b)-[*..2]->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 8 | 22 |
      | 2 | 10 | 25 |
      | 3 | 12 | 22 |
      | 4 | 2 | 7 |
      | 5 | 2 | 6 |
    And no side effects

  Scenario: [328] A pattern with a greatest length and a second pattern
    Given the trail graph
    When executing query: MATCH (a)-[*..3]->(b), (a)-->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 4 | 6 | 17 | 21 |
      | 6 | 5 | 19 | 11 |
    And no side effects

  Scenario: [329] A pattern with a greatest length and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[*..3]->(b) WHERE b.v > 1 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 8 | 24 |
      | 2 | 5 | 13 |
      | 3 | 7 | 21 |
      | 4 | 4 | 12 |
      | 5 | 2 | 8 |
    And no side effects

  Scenario: [330] A pattern with a range of lengths and properties on the hop
    Given the knot graph
    When executing query: MATCH (a)-[*2..2 {w: 1}]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 4 |
      | 3 | 2 |
    And no side effects

  Scenario: [331] A pattern with a range of lengths and a label at the start
    Given the fan graph
    When executing query: MATCH (a:B)-[*1..2]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 3 |
      | 4 | 4 |
    And no side effects

  Scenario: [332] A pattern with a range of lengths and properties at the start
    Given the trail graph
    When executing query: MATCH (a {v: 2})-[*1..2]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 4 | 4 | 13 |
    And no side effects

  Scenario: [333] A pattern with a range of lengths and a label at the end
    Given the trail graph
    When executing query: MATCH (a)-[*2..3]->(b:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
      | 2 | 2 | 4 |
      | 3 | 3 | 7 |
      | 4 | 4 | 10 |
      | 5 | 1 | 3 |
      | 6 | 2 | 4 |
    And no side effects

  Scenario: [334] A pattern with a range of lengths and two labels
    Given the trail graph
    When executing query: MATCH (a)-[*2..3]->(b:A:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 3 |
      | 2 | 1 | 3 |
      | 3 | 2 | 6 |
      | 4 | 1 | 3 |
      | 5 | 1 | 3 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [335] A pattern with a range of lengths and properties at the end
    Given the knot graph
    When executing query: MATCH (a)-[*2..2]->(b {v: 1}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 2 |
      | 3 | 2 |
      | 5 | 2 |
    And no side effects

  Scenario: [336] A pattern with a range of lengths and two properties
    Given the trail graph
    When executing query: MATCH (a)-[*1..2]->(b {s: 'ba', v: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 6 |
      | 3 | 6 |
      | 6 | 6 |
    And no side effects

  Scenario: [337] A pattern with a range of lengths and a named path
    Given the fan graph
    When executing query: MATCH p = (a)-[*1..2]->(b) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 6 | 18 | 9 |
      | 2 | 3 | 5 | 5 |
      | 3 | 8 | 18 | 14 |
      | 4 | 1 | 4 | 1 |
      | 5 | 4 | 9 | 7 |
    And no side effects

  Scenario: [338] A pattern with a range of lengths and a second hop
    Given the knot graph
    When executing query: MATCH (a)-[*1..2]->(b)-[:T]-(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 8 | 24 | 22 |
      | 2 | 4 | 10 | 11 |
      | 3 | 9 | 15 | 18 |
      | 4 | 5 | 14 | 12 |
      | 5 | 3 | 6 | 5 |
    And no side effects

  Scenario: [339] A pattern with a range of lengths and a way back
    Given the knot graph
    When executing query: MATCH (a)-[*1..2]->(b)-->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 6 |
      | 2 | 3 | 6 |
      | 3 | 2 | 4 |
      | 4 | 1 | 5 |
      | 5 | 1 | 2 |
    And no side effects

  Scenario: [340] A pattern with a range of lengths and a second pattern
    Given the knot graph
    When executing query: MATCH (a)-[*2..2]->(b), (c)-[:T]->(b) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | 3 |
      | 1 | 3 | 3 |
      | 3 | 2 | 1 |
      | 3 | 2 | 1 |
      | 4 | 3 | 3 |
      | 5 | 2 | 1 |
      | 5 | 2 | 1 |
    And no side effects

  Scenario: [341] A pattern with a range of lengths and WHERE
    Given the fan graph
    When executing query: MATCH (a)-[*2..2]->(b) WHERE b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [342] A pattern with properties on the hop and a label at the start
    Given the knot graph
    When executing query: MATCH (a:B)-[{w: 1}]->(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 2 | 8 |
      | 3 | 1 | 1 |
    And no side effects

  Scenario: [343] A pattern with properties on the hop and properties at the start
    Given the fan graph
    When executing query: MATCH (a {v: 2})-[{w: 1}]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 4 |
    And no side effects

  Scenario: [344] A pattern with properties on the hop and a label at the end
    Given the fan graph
    When executing query: MATCH (a)-[{w: 1}]->(b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [345] A pattern with properties on the hop and two labels
    Given the trail graph
    When executing query: MATCH (a)-[{w: 1}]->(b:A:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
    And no side effects

  Scenario: [346] A pattern with properties on the hop and properties at the end
    Given the trail graph
    When executing query: MATCH (a)-[{w: 1}]->(b {v: 3}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 6 | 1 |
    And no side effects

  Scenario: [347] A pattern with properties on the hop and two properties
    Given the knot graph
    When executing query: MATCH (a)-[{w: 1}]->(b {v: 2, s: 'ba'}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 3 | 1 | 1 |
    And no side effects

  Scenario: [348] A pattern with properties on the hop and a named path
    Given the fan graph
    When executing query: MATCH p = (a)-[{w: 2}]->(b) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 2 | 1 | 3 | 1 |
      | 5 | 1 | 1 | 1 |
    And no side effects

  Scenario: [349] A pattern with properties on the hop and a second hop
    Given the fan graph
    When executing query: MATCH (a)-[{w: 1}]->(b)-->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 3 |
      | 1 | 4 | 4 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 3 | 1 | 4 |
      | 3 | 1 | 4 |
    And no side effects

  Scenario: [350] A pattern with properties on the hop and a way back
    Given the knot graph
    When executing query: MATCH (a)-[{w: 2}]->(b)-[*..2]->(a) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
    And no side effects

  Scenario: [351] A pattern with properties on the hop and a second pattern
    Given the trail graph
    When executing query: MATCH (a)-[{w: 1}]->(b), (c)-[:T]->(b) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 4 | 1 | 5 | 2 |
      | 6 | 1 | 1 | 5 |
    And no side effects

  Scenario: [352] A pattern with properties on the hop and WHERE
    Given the knot graph
    When executing query: MATCH (a)-[{w: 1}]->(b) WHERE a.v <> b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 5 |
    And no side effects

  Scenario: [353] A pattern with a label at the start and a label at the end
    Given the knot graph
    When executing query: MATCH (a:B)-->(b:A) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
    And no side effects

  Scenario: [354] A pattern with a label at the start and two labels
    Given the trail graph
    When executing query: MATCH (a:B)-->(b:A:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
    And no side effects

  Scenario: [355] A pattern with a label at the start and properties at the end
    Given the trail graph
    When executing query: MATCH (a:B)-->(b {v: 1}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 2 |
      | 4 | 5 |
    And no side effects

  Scenario: [356] A pattern with a label at the start and two properties
    Given the trail graph
    When executing query: MATCH (a:B)-->(b {v: 1, s: 'aba'}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 4 | 1 | 5 |
    And no side effects

  Scenario: [357] A pattern with a label at the start and a named path
    Given the fan graph
    When executing query: MATCH p = (a:B)-->(b) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 3 | 8 | 3 |
      | 2 | 1 | 3 | 1 |
      | 4 | 1 | 4 | 1 |
    And no side effects

  Scenario: [358] A pattern with a label at the start and a second hop
    Given the trail graph
    When executing query: MATCH (a:B)-->(b)-[:T]-(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 1 | 3 | 6 |
      | 4 | 3 | 12 | 8 |
      | 5 | 1 | 1 | 3 |
    And no side effects

  Scenario: [359] A pattern with a label at the start and a way back
    Given the knot graph
    When executing query: MATCH (a:B)-->(b)-[*..2]->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 3 | 11 |
      | 3 | 2 | 2 |
    And no side effects

  Scenario: [360] A pattern with a label at the start and a second pattern
    Given the trail graph
    When executing query: MATCH (a:B)-->(b), (c)-[:T]->(b) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 4 | 5 | 2 |
    And no side effects

  Scenario: [361] A pattern with a label at the start and WHERE
    Given the knot graph
    When executing query: MATCH (a:A)-->(b) WHERE a.v <= 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 5 |
    And no side effects

  Scenario: [362] A pattern with properties at the start and a label at the end
    Given the fan graph
    When executing query: MATCH (a {v: 3})-->(b:B) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [363] A pattern with properties at the start and two labels
    Given the knot graph
    When executing query: MATCH (a {v: 2})-->(b:A:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
    And no side effects

  Scenario: [364] A pattern with properties at the start and properties at the end
    Given the trail graph
    When executing query: MATCH (a {v: 3})-->(b {v: 3}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 6 | 1 | 1 |
    And no side effects

  Scenario: [365] A pattern with properties at the start and two properties
    Given the trail graph
    When executing query: MATCH (a {v: 2})-->(b {v: 1, s: 'aba'}) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 4 | 5 |
    And no side effects

  Scenario: [366] A pattern with properties at the start and a named path
    Given the knot graph
    When executing query: MATCH p = (a {v: 1})-->(b) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 2 | 3 | 1 |
      | 2 | 5 | 1 |
    And no side effects

  Scenario: [367] A pattern with properties at the start and a second hop
    Given the fan graph
    When executing query: MATCH (a {v: 2})-->(b)-[:T]-(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 1 |
      | 5 | 1 | 2 |
      | 5 | 1 | 3 |
      | 5 | 1 | 3 |
      | 5 | 1 | 4 |
    And no side effects

  Scenario: [368] A pattern with properties at the start and a way back
    Given the knot graph
    When executing query: MATCH (a {v: 2})-->(b)-[*..2]->(a) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [369] A pattern with properties at the start and a second pattern
    Given the fan graph
    When executing query: MATCH (a {v: 2})-->(b), (a)-->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 2 |
      | 1 | 2 | 2 |
      | 1 | 2 | 4 |
      | 1 | 2 | 4 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
    And no side effects

  Scenario: [370] A pattern with properties at the start and WHERE
    Given the knot graph
    When executing query: MATCH (a {v: 2})-->(b) WHERE a.v <> b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
    And no side effects

  Scenario: [371] A pattern with a label at the end and a named path
    Given the fan graph
    When executing query: MATCH p = (a)-->(b:B) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 3 | 8 | 3 |
      | 3 | 2 | 2 | 2 |
      | 4 | 1 | 4 | 1 |
      | 5 | 1 | 1 | 1 |
    And no side effects

  Scenario: [372] A pattern with a label at the end and a second hop
    Given the knot graph
    When executing query: MATCH (a)-->(b:A)<--(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 4 | 8 | 10 |
      | 4 | 2 | 4 | 2 |
    And no side effects

  Scenario: [373] A pattern with a label at the end and a way back
    Given the fan graph
    When executing query: MATCH (a)-->(b:B)-[*..2]->(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 8 |
      | 3 | 4 | 4 |
    And no side effects

  Scenario: [374] A pattern with a label at the end and a second pattern
    Given the fan graph
    When executing query: MATCH (a)-->(b:B), (b)-->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 3 | 8 | 10 |
      | 3 | 6 | 6 | 16 |
      | 5 | 3 | 3 | 8 |
    And no side effects

  Scenario: [375] A pattern with a label at the end and WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b:A) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 4 | 1 | 2 |
    And no side effects

  Scenario: [376] A pattern with two labels and a named path
    Given the knot graph
    When executing query: MATCH p = (a)-->(b:A:B) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 4 | 2 | 1 |
    And no side effects

  Scenario: [377] A pattern with two labels and a second hop
    Given the trail graph
    When executing query: MATCH (a)-->(b:B:A)-[:T]-(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | 6 |
      | 6 | 3 | 1 |
      | 6 | 3 | 6 |
    And no side effects

  Scenario: [378] A pattern with two labels and a way back
    Given the fan graph
    When executing query: MATCH (a)-->(b:B:A)--(a) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 1 |
      | 3 | 1 |
    And no side effects

  Scenario: [379] A pattern with two labels and a second pattern
    Given the knot graph
    When executing query: MATCH (a)-->(b:B:A), (c:A)-[:U]->() RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 4 |
      | 1 | 2 | 4 |
    And no side effects

  Scenario: [380] A pattern with two labels and WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b:B:A) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 2 | 4 |
    And no side effects

  Scenario: [381] A pattern with properties at the end and a named path
    Given the fan graph
    When executing query: MATCH p = (a)-->(b {v: 3}) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 2 | 3 | 1 |
    And no side effects

  Scenario: [382] A pattern with properties at the end and a second hop
    Given the trail graph
    When executing query: MATCH (a)-->(b {v: 3})-[:T]-(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 5 | 1 | 1 | 3 |
      | 6 | 2 | 2 | 8 |
    And no side effects

  Scenario: [383] A pattern with properties at the end and a way back
    Given the fan graph
    When executing query: MATCH (a)-->(b {v: 2})--(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 3 | 2 | 2 |
    And no side effects

  Scenario: [384] A pattern with properties at the end and a second pattern
    Given the knot graph
    When executing query: MATCH (a)-->(b {v: 1}), (c)-[:T]->(b) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 4 | 2 |
      | 4 | 2 | 4 | 2 |
    And no side effects

  Scenario: [385] A pattern with properties at the end and WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b {v: 3}) WHERE a.v <= 2 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 5 | 1 |
    And no side effects

  Scenario: [386] A pattern with two properties and a named path
    Given the trail graph
    When executing query: MATCH p = (a)-->(b {v: 1, s: 'aba'}) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 2 | 5 | 1 |
      | 4 | 5 | 1 |
    And no side effects

  Scenario: [387] A pattern with two properties and a second hop
    Given the trail graph
    When executing query: MATCH (a)-->(b {s: 'ba', v: 3})-->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 3 | 6 | 1 |
      | 3 | 6 | 3 |
    And no side effects

  Scenario: [388] A pattern with two properties and a way back
    Given the trail graph
    When executing query: MATCH (a)-->(b {s: 'ba', v: 3})--(a) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 3 | 1 | 6 |
    And no side effects

  Scenario: [389] A pattern with two properties and a second pattern
    Given the trail graph
    When executing query: MATCH (a)-->(b {v: 1, s: 'aba'}), (c)-[:T]->(b) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 4 | 5 | 2 |
    And no side effects

  Scenario: [390] A pattern with two properties and WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b {v: 2, s: 'ba'}) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 3 | 1 | 1 |
    And no side effects

  Scenario: [391] A pattern with a named path and a second hop
    Given the fan graph
    When executing query: MATCH p = (a)-->(b)<--(c) RETURN a.k, b.k, c.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | c.k | length(p) |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 4 | 4 | 2 |
      | 3 | 1 | 3 | 2 |
      | 3 | 1 | 3 | 2 |
      | 3 | 1 | 5 | 2 |
      | 3 | 1 | 5 | 2 |
      | 4 | 4 | 1 | 2 |
      | 5 | 1 | 3 | 2 |
      | 5 | 1 | 3 | 2 |
    And no side effects

  Scenario: [392] A pattern with a named path and a way back
    Given the trail graph
    When executing query: MATCH p = (a)-->(b)-->(a) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 3 | 6 | 2 |
      | 6 | 3 | 2 |
    And no side effects

  Scenario: [393] A pattern with a named path and a second pattern
    Given the fan graph
    When executing query: MATCH p = (a)-->(b), (a)-->(c) RETURN a.k, b.k, c.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | c.k | length(p) |
      | 1 | 2 | 2 | 1 |
      | 1 | 2 | 2 | 1 |
      | 1 | 2 | 4 | 1 |
      | 1 | 2 | 4 | 1 |
      | 1 | 4 | 2 | 1 |
      | 1 | 4 | 2 | 1 |
      | 3 | 1 | 1 | 1 |
      | 3 | 1 | 1 | 1 |
    And no side effects

  Scenario: [394] A pattern with a named path and WHERE
    Given the knot graph
    When executing query: MATCH p = (a)-->(b) WHERE a.v <> b.v RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 2 | 3 | 1 |
      | 2 | 5 | 1 |
    And no side effects

  Scenario: [395] A pattern with a second hop and WHERE
    Given the trail graph
    When executing query: MATCH (a)-->(b)<--(c) WHERE b.v > 1 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 5 | 1 | 6 |
      | 6 | 1 | 5 |
    And no side effects

  Scenario: [396] A pattern with a way back and WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b)-[*..2]->(a) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 8 |
    And no side effects

  Scenario: [397] A pattern with a second pattern and WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b), (c)-[:T]->(b) WHERE a.v <= 2 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 2 | 3 | 3 |
      | 3 | 3 | 2 |
    And no side effects
