# Written by scripts/make_combinations.py. The next new case is [111].
Feature: Several things in one

  Scenario: [1] OPTIONAL MATCH, an undirected hop, two types, any length, a named path, a second pattern
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[:T|U*]-(b), (c:A)-[:U]->() RETURN a.k, count(*), sum(b.k), sum(c.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(length(p)) |
      | 1 | 17 | 68 | 86 | 39 |
      | 2 | 20 | 73 | 104 | 58 |
      | 3 | 25 | 88 | 118 | 80 |
      | 4 | 20 | 71 | 104 | 65 |
      | 5 | 23 | 80 | 122 | 68 |
      | 6 | 21 | 73 | 102 | 70 |
    And no side effects

  Scenario: [2] a bound end, an incoming hop, a type, length zero, a named path, WHERE
    Given the knot graph
    When executing query: MATCH (b) MATCH p = (a)<-[:T*0..2]-(b) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 1 | 1 | 0 |
      | 2 | 3 | 4 | 2 |
      | 3 | 6 | 12 | 8 |
    And no side effects

  Scenario: [3] OPTIONAL MATCH, any length, properties at the start, a second hop, WHERE
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a {v: 2})-[*]->(b)-[:T]-(c) WHERE a.v <> b.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 14 | 46 | 40 |
      | 2 | 1 | 0 | 0 |
      | 3 | 20 | 52 | 48 |
      | 4 | 1 | 0 | 0 |
      | 5 | 1 | 0 | 0 |
      | 6 | 1 | 0 | 0 |
    And no side effects

  Scenario: [4] an undirected hop, two types, an exact length, properties on the hop, WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:V|T*1 {w: 1}]-(b) WHERE a.v < b.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 4 |
    And no side effects

  Scenario: [5] OPTIONAL MATCH, a type, length zero, two labels, a named path, WHERE
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[:T*0..1]->(b:B:A) WHERE a.v <= 2 RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 2 | 2 | 0 |
      | 3 | null | null |
      | 4 | null | null |
      | 5 | null | null |
      | 6 | null | null |
    And no side effects

  Scenario: [6] a predicate, a bound start, an incoming hop, two types, an exact length
    Given the trail graph
    When executing query: MATCH (a) WITH * WHERE NOT (a)<-[:T|U*1]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
    And no side effects

  Scenario: [7] OPTIONAL MATCH, two bound ends, an undirected hop, two types, a second pattern, WHERE
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) OPTIONAL MATCH (a)-[:V|T]-(b), (c:A)-[:U]->() WHERE a.v < b.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 3 | 11 | 0 |
      | 2 | 3 | 11 | 4 |
      | 4 | 3 | 11 | 0 |
      | 6 | 3 | 11 | 0 |
    And no side effects

  Scenario: [8] two bound ends, an incoming hop, a least length, two labels, a named path, WHERE
    Given the knot graph
    When executing query: MATCH (a:B), (b) MATCH p = (a)<-[*3..]-(b:B:A) WHERE a.v <> b.v RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 3 | 2 | 4 |
      | 3 | 2 | 5 |
    And no side effects

  Scenario: [9] a bound start, length zero, properties at the start, a named path, a second hop, WHERE
    Given the knot graph
    When executing query: MATCH (a) MATCH p = (a {v: 1})-[*0..1]->(b)-[:T]-(c) WHERE b:A RETURN a.k, count(*), sum(b.k), sum(c.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(length(p)) |
      | 2 | 3 | 6 | 5 | 3 |
    And no side effects

  Scenario: [10] length zero, two labels, a named path, a second hop, WHERE
    Given the fan graph
    When executing query: MATCH p = (a)-[*0..2]->(b:B:A)<--(c) WHERE b.v > 1 RETURN a.k, count(*), sum(b.k), sum(c.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(length(p)) |
      | 1 | 3 | 3 | 11 | 3 |
      | 2 | 4 | 4 | 16 | 12 |
      | 3 | 4 | 4 | 16 | 8 |
      | 5 | 2 | 2 | 6 | 4 |
    And no side effects

  Scenario: [11] a comprehension, an incoming hop, any length, properties on the hop, two labels, WHERE
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)<-[* {w: 2}]-(b:A:B) WHERE b:A | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [12] a predicate, a bound end, two types, properties on the hop, properties at the start, a second hop
    Given the fan graph
    When executing query: MATCH (b) WITH * WHERE NOT ({v: 2})-[:U|V {w: 1}]->(b)-[:T]-() RETURN b.k
    Then the result should be, in any order:
      | b.k |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [13] an undirected hop, any length, a named path, WHERE
    Given the fan graph
    When executing query: MATCH p = (a)-[*]-(b) WHERE b.v > 1 RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 61 | 185 | 215 |
      | 2 | 65 | 195 | 253 |
      | 3 | 54 | 162 | 196 |
      | 4 | 124 | 372 | 616 |
      | 5 | 41 | 81 | 171 |
    And no side effects

  Scenario: [14] a bound start, two types, a range of lengths, properties on the hop, a named path, WHERE
    Given the knot graph
    When executing query: MATCH (a) MATCH p = (a)-[:V|T*1..2 {w: 1}]->(b) WHERE a.v <= 2 RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 3 | 2 |
      | 1 | 5 | 2 |
      | 2 | 3 | 1 |
      | 2 | 4 | 2 |
      | 2 | 5 | 1 |
    And no side effects

  Scenario: [15] two bound ends, an undirected hop, two types, two labels, a named path, a second hop
    Given the knot graph
    When executing query: MATCH (a)-->(b) MATCH p = (a)-[:V|T]-(b:B:A)<--(c) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(length(p)) |
      | 1 | 8 | 16 | 20 | 16 |
    And no side effects

  Scenario: [16] OPTIONAL MATCH, an incoming hop, properties on the hop, a label at the end, a named path, WHERE
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)<-[{w: 2}]-(b:A) WHERE b.v > 1 RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 1 | 5 | 1 |
      | 2 | 1 | 0 | 0 |
      | 3 | 1 | 0 | 0 |
      | 4 | 1 | 0 | 0 |
      | 5 | 1 | 0 | 0 |
    And no side effects

  Scenario: [17] EXISTS, a bound relationship, two types, properties at the start, two labels, a second hop
    Given the knot graph
    When executing query: MATCH ()-[r]->() RETURN r.w, EXISTS { MATCH (a {v: 2})-[r:V|T]->(b:B:A)-[:T]-(c) RETURN b } AS found
    Then the result should be, in any order:
      | r.w | found |
      | 1 | false |
      | 1 | false |
      | 1 | false |
      | 1 | false |
      | 1 | true |
      | 2 | false |
      | 2 | true |
      | null | false |
    And no side effects

  Scenario: [18] an incoming hop, two types, a second pattern, WHERE
    Given the knot graph
    When executing query: MATCH (a)<-[:V|T]-(b), (c:A)-[:U]->() WHERE a.v <> b.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 2 | 2 | 2 | 8 |
      | 3 | 1 | 2 | 4 |
      | 5 | 1 | 2 | 4 |
    And no side effects

  Scenario: [19] a type, any length, properties on the hop, two labels, a second pattern, WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T* {w: 2}]->(b:A:B), (c)-[:T]->(b) WHERE a.v <= 2 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 2 | 1 |
    And no side effects

  Scenario: [20] MERGE, a bound end, properties on the hop, a label at the start
    Given the trail graph
    When executing query: MATCH (b) MERGE (a:A)-[:T {w: 1}]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 5 |
      | 4 | 2 |
      | null | 1 |
      | null | 3 |
      | null | 4 |
      | null | 6 |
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
      | 3 | [:T] | 6 |
      | 4 | [:T {w: 1}] | 2 |
      | 4 | [:U {w: 1}] | 5 |
      | 5 | [:T {w: 2}] | 1 |
      | 6 | [:U {w: 2}] | 3 |
      | 6 | [:V {w: 1}] | 1 |
      | null | [:T {w: 1}] | 1 |
      | null | [:T {w: 1}] | 3 |
      | null | [:T {w: 1}] | 4 |
      | null | [:T {w: 1}] | 6 |

  Scenario: [21] a comprehension, a bound start, an undirected hop, a way back, WHERE
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)--(b)-[*..2]->(a) WHERE a.v <> b.v | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [2, 2] |
      | 2 | [3, 3, 5, 1, 1] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [22] a predicate, two types, length zero, a way back
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE NOT (a)-[:U|V*0..1]->()--(a) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [23] EXISTS, a bound start, two types, an exact length, WHERE
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { (a)-[:U|V*1]->(b) WHERE b:A } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [24] an incoming hop, a type, an exact length, a named path, a second hop, WHERE
    Given the trail graph
    When executing query: MATCH p = (a)<-[:T*1]-(b)-->(c) WHERE b.v > 1 RETURN a.k, count(*), sum(b.k), sum(c.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(length(p)) |
      | 2 | 1 | 4 | 5 | 2 |
    And no side effects

  Scenario: [25] OPTIONAL MATCH, a bound end, an undirected hop, a range of lengths, a second pattern
    Given the trail graph
    When executing query: MATCH (b) OPTIONAL MATCH (a)-[*1..2]-(b), (c:A)-[:U]->() RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 15 | 63 | 74 |
      | 2 | 8 | 29 | 42 |
      | 3 | 14 | 51 | 66 |
      | 4 | 7 | 22 | 38 |
      | 5 | 12 | 38 | 62 |
      | 6 | 14 | 42 | 66 |
    And no side effects

  Scenario: [26] a comprehension, an incoming hop, any length, two labels, a named path, WHERE
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [p = (a)<-[*]-(b:B:A) WHERE a.v < b.v | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [27] an undirected hop, an exact length, properties on the hop, a label at the start, a named path, WHERE
    Given the knot graph
    When executing query: MATCH p = (a:A)-[*1 {w: 2}]-(b) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 1 | 2 | 1 |
      | 2 | 1 | 1 | 1 |
    And no side effects

  Scenario: [28] a predicate, a bound start, properties on the hop, a label at the start
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE NOT (a:A)-[{w: 1}]->() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects

  Scenario: [29] a predicate, two bound ends, two types, a label at the start, a way back
    Given the trail graph
    When executing query: MATCH (a)-->(b) WITH * WHERE (a:A)-[:T|U]->(b)--(a) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 3 | 6 |
      | 6 | 3 |
    And no side effects

  Scenario: [30] a bound start, an undirected hop, two types, a least length, a way back, WHERE
    Given the fan graph
    When executing query: MATCH (a) MATCH (a)-[:V|T*2..]-(b)-->(a) WHERE b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
    And no side effects

  Scenario: [31] an incoming hop, two types, length zero, a named path, a second pattern, WHERE
    Given the trail graph
    When executing query: MATCH p = (a)<-[:U|V*0..1]-(b), (b)-->(c) WHERE a.v <> b.v RETURN a.k, b.k, c.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | c.k | length(p) |
      | 5 | 4 | 2 | 1 |
    And no side effects

  Scenario: [32] EXISTS, an undirected hop, a type, length zero, a label at the end, a second hop
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-[:T*0..1]-(b:A)<--(c) RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [33] an incoming hop, two types, length zero, two labels, WHERE
    Given the knot graph
    When executing query: MATCH (a)<-[:T|U*0..1]-(b:A:B) WHERE b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 6 | 6 |
    And no side effects

  Scenario: [34] a bound start, an incoming hop, two types, a way back, WHERE
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)<-[:T|U]-(b)-[*..2]->(a) WHERE a.v < b.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 2 | 2 |
    And no side effects

  Scenario: [35] MERGE, a bound start, an undirected hop, two properties
    Given the fan graph
    When executing query: MATCH (a) MERGE (a)-[:T]-(b {v: 1, s: 'aba'}) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +properties | 10 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, s: 'ab', v: 3}) |
      | (:A {k: 5, s: 'ab', v: 2}) |
      | (:A:B {k: 1, s: 'aba', v: 2}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | ({s: 'aba', v: 1}) |
      | ({s: 'aba', v: 1}) |
      | ({s: 'aba', v: 1}) |
      | ({s: 'aba', v: 1}) |
      | ({s: 'aba', v: 1}) |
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
      | 3 | [:T] | null |
      | 4 | [:T] | null |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |
      | 5 | [:T] | null |

  Scenario: [36] EXISTS, two bound ends, an undirected hop, a type, any length, WHERE
    Given the knot graph
    When executing query: MATCH (a)-->(b) RETURN a.k, b.k, EXISTS { (a)-[:U*]-(b) WHERE a.v < b.v } AS found
    Then the result should be, in any order:
      | a.k | b.k | found |
      | 1 | 2 | false |
      | 1 | 2 | false |
      | 2 | 3 | false |
      | 2 | 5 | false |
      | 3 | 1 | false |
      | 3 | 3 | false |
      | 4 | 2 | false |
      | 5 | 4 | false |
    And no side effects

  Scenario: [37] a comprehension, an undirected hop, two types, properties on the hop, two labels, a second hop
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[:U|V {w: 1}]-(b:A:B)-[:T]-(c) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [4] |
      | 6 | [] |
    And no side effects

  Scenario: [38] two types, length zero, a label at the start, a second pattern, WHERE
    Given the knot graph
    When executing query: MATCH (a:B)-[:V|T*0..2]->(b), (b)-->(c) WHERE a.v < b.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 2 | 4 | 14 | 9 |
    And no side effects

  Scenario: [39] an undirected hop, an exact length, properties on the hop, a label at the end, a named path, WHERE
    Given the fan graph
    When executing query: MATCH p = (a)-[*3 {w: 1}]-(b:A) WHERE a.v < b.v RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 4 | 1 | 3 |
      | 4 | 1 | 3 |
      | 4 | 3 | 3 |
      | 4 | 3 | 3 |
    And no side effects

  Scenario: [40] a predicate, a type, properties on the hop, properties at the start, a label at the end, a way back
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE (a {v: 1})-[:T {w: 1}]->(:B)-[*..2]->(a) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
    And no side effects

  Scenario: [41] a comprehension, a bound end, a least length, a named path, a way back, WHERE
    Given the knot graph
    When executing query: MATCH (b) RETURN b.k, [p = (a)-[*2..]->(b)-[*..2]->(a) WHERE a.v <= 2 | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | ks |
      | 1 | [1, 1, 1, 1, 1, 1, 1, 1, 1, 1] |
      | 2 | [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2] |
      | 3 | [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3] |
      | 4 | [4, 4, 4, 4, 4, 4, 4, 4, 4] |
      | 5 | [5, 5, 5, 5] |
      | 6 | [] |
    And no side effects

  Scenario: [42] OPTIONAL MATCH, a bound relationship, a second pattern, WHERE
    Given the trail graph
    When executing query: MATCH ()-[r]->() OPTIONAL MATCH (a)-[r]->(b), (b)-->(c) WHERE b.v > 1 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 3 | 6 | 1 |
      | 3 | 6 | 3 |
      | 5 | 1 | 3 |
      | 6 | 1 | 3 |
      | null | null | null |
      | null | null | null |
      | null | null | null |
      | null | null | null |
      | null | null | null |
    And no side effects

  Scenario: [43] a comprehension, a bound relationship, an incoming hop, properties at the start, two labels, WHERE
    Given the knot graph
    When executing query: MATCH ()-[r]->() RETURN r.w, [(a {v: 1})<-[r]-(b:A:B) WHERE a.v <= 2 | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | r.w | ks |
      | 1 | [] |
      | 1 | [] |
      | 1 | [] |
      | 1 | [] |
      | 1 | [] |
      | 2 | [] |
      | 2 | [] |
      | null | [] |
    And no side effects

  Scenario: [44] a bound relationship, an undirected hop, properties on the hop, a label at the start, a second pattern, WHERE
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() MATCH (a:A)-[r {w: 1}]-(b), (c:A)-[:U]->() WHERE a.v <> b.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 1 | 2 | 4 |
      | 2 | 2 | 4 | 8 |
    And no side effects

  Scenario: [45] OPTIONAL MATCH, properties at the start, a named path, a second hop, WHERE
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a {v: 2})-->(b)<--(c) WHERE b:A RETURN a.k, b.k, c.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | c.k | length(p) |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 1 | 2 |
      | 1 | 2 | 4 | 2 |
      | 1 | 2 | 4 | 2 |
      | 2 | null | null | null |
      | 3 | null | null | null |
      | 4 | null | null | null |
      | 5 | null | null | null |
      | 6 | null | null | null |
    And no side effects

  Scenario: [46] EXISTS, an incoming hop, two types, a greatest length, a named path, a second hop
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH p = (a)<-[:T|U*..2]-(b)-[:T]-(c) RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [47] MERGE, two bound ends, a named path
    Given the fan graph
    When executing query: MATCH (a)-->(b) MERGE p = (a)-[:T]->(b) RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 1 | 4 | 1 |
      | 2 | 3 | 1 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 4 | 1 |
      | 5 | 1 | 1 |
    And the side effects should be:
      | +relationships | 2 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 4 |
      | 1 | [:T] | 2 |
      | 1 | [:U {w: 1}] | 2 |
      | 2 | [:T] | 3 |
      | 2 | [:V {w: 2}] | 3 |
      | 3 | [:T {w: 1}] | 1 |
      | 3 | [:T {w: 1}] | 1 |
      | 4 | [:T] | 4 |
      | 4 | [:U {w: 1}] | 4 |
      | 5 | [:T {w: 2}] | 1 |

  Scenario: [48] an undirected hop, properties on the hop, two labels, a second hop
    Given the trail graph
    When executing query: MATCH (a)-[{w: 1}]-(b:B:A)<--(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 1 | 3 | 6 |
    And no side effects

  Scenario: [49] an incoming hop, two types, a greatest length, properties on the hop, a second hop, WHERE
    Given the fan graph
    When executing query: MATCH (a)<-[:V|T*..3 {w: 1}]-(b)-->(c) WHERE a.v <= 2 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | 1 |
      | 1 | 3 | 1 |
      | 4 | 1 | 2 |
      | 4 | 1 | 2 |
      | 4 | 3 | 1 |
      | 4 | 3 | 1 |
    And no side effects

  Scenario: [50] a bound relationship, properties on the hop, a label at the start, a label at the end, a named path, WHERE
    Given the fan graph
    When executing query: MATCH ()-[r {w: 1}]->() MATCH p = (a:A)-[r {w: 1}]->(b:B) WHERE b.v > 1 RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 3 | 2 | 2 | 2 |
    And no side effects

  Scenario: [51] a bound relationship, an incoming hop, properties on the hop, a named path, WHERE
    Given the fan graph
    When executing query: MATCH ()-[r]->() MATCH p = (a)<-[r {w: 1}]-(b) WHERE a.v < b.v RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 2 | 6 | 2 |
      | 4 | 1 | 1 | 1 |
    And no side effects

  Scenario: [52] two types, an exact length, two labels, a named path
    Given the trail graph
    When executing query: MATCH p = (a)-[:V|T*2]->(b:A:B) RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 5 | 1 | 3 | 2 |
      | 6 | 1 | 3 | 2 |
    And no side effects

  Scenario: [53] an undirected hop, properties on the hop, a named path, a second pattern, WHERE
    Given the trail graph
    When executing query: MATCH p = (a)-[{w: 2}]-(b), (c:A)-[:U]->() WHERE b:A RETURN a.k, b.k, c.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | c.k | length(p) |
      | 3 | 6 | 4 | 1 |
      | 6 | 3 | 4 | 1 |
    And no side effects

  Scenario: [54] a comprehension, an incoming hop, two types, two labels, a named path, WHERE
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [p = (a)<-[:T|U]-(b:A:B) WHERE a.v <> b.v | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [] |
      | 2 | [4] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [4] |
      | 6 | [] |
    And no side effects

  Scenario: [55] OPTIONAL MATCH, a range of lengths, a named path, WHERE
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[*1..2]->(b) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 1 | 0 | 0 |
      | 2 | 2 | 6 | 3 |
      | 3 | 1 | 0 | 0 |
      | 4 | 4 | 13 | 6 |
      | 5 | 2 | 4 | 3 |
      | 6 | 1 | 0 | 0 |
    And no side effects

  Scenario: [56] EXISTS, two bound ends, length zero, a label at the end, a named path, WHERE
    Given the fan graph
    When executing query: MATCH (a)-->(b) RETURN a.k, b.k, EXISTS { MATCH p = (a)-[*0..1]->(b:A) WHERE b.v > 1 RETURN b } AS found
    Then the result should be, in any order:
      | a.k | b.k | found |
      | 1 | 2 | false |
      | 1 | 2 | false |
      | 1 | 4 | false |
      | 2 | 3 | true |
      | 3 | 1 | true |
      | 3 | 1 | true |
      | 4 | 4 | false |
      | 5 | 1 | true |
    And no side effects

  Scenario: [57] MERGE, an incoming hop, properties on the hop
    Given the knot graph
    When executing query: MATCH (a) MERGE (a)<-[:T {w: 2}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 1 |
      | 3 | 3 |
      | 4 | null |
      | 5 | null |
      | 6 | null |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 4 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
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
      | null | [:T {w: 2}] | 1 |
      | null | [:T {w: 2}] | 4 |
      | null | [:T {w: 2}] | 5 |
      | null | [:T {w: 2}] | 6 |

  Scenario: [58] EXISTS, an undirected hop, any length, a label at the start, a named path, WHERE
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { p = (a:A)-[*]-(b) WHERE a.v <= 2 } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [59] an undirected hop, a type, two labels, WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T]-(b:B:A) WHERE b.v > 1 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 4 |
    And no side effects

  Scenario: [60] a predicate, two bound ends, length zero, properties on the hop
    Given the fan graph
    When executing query: MATCH (a:B), (b) WITH * WHERE (a)-[*0..2 {w: 2}]->(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 4 | 4 |
    And no side effects

  Scenario: [61] a comprehension, a bound end, a type, a least length, properties on the hop, WHERE
    Given the trail graph
    When executing query: MATCH (b) RETURN b.k, [(a)-[:T*2.. {w: 1}]->(b) WHERE a.v <> b.v | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | b.k | ks |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [5] |
      | 6 | [] |
    And no side effects

  Scenario: [62] OPTIONAL MATCH, an incoming hop, two types, an exact length, properties on the hop, a label at the start
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a:A)<-[:V|T*3 {w: 1}]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 1 |
      | 5 | 1 | 0 |
      | 6 | 1 | 0 |
    And no side effects

  Scenario: [63] an exact length, a named path, a second pattern, WHERE
    Given the fan graph
    When executing query: MATCH p = (a)-[*1]->(b), (a)-->(c) WHERE b.v > 1 RETURN a.k, b.k, c.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | c.k | length(p) |
      | 3 | 1 | 1 | 1 |
      | 3 | 1 | 1 | 1 |
    And no side effects

  Scenario: [64] a predicate, a bound relationship, an incoming hop, properties on the hop, a label at the start, two labels
    Given the fan graph
    When executing query: MATCH ()-[r {w: 1}]->() WITH * WHERE (:B)<-[r {w: 1}]-(:B:A) RETURN r.w
    Then the result should be, in any order:
      | r.w |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [65] OPTIONAL MATCH, an undirected hop, any length, properties on the hop, two labels
    Given the trail graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[* {w: 2}]-(b:A:B) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
      | 6 | 1 | 3 |
    And no side effects

  Scenario: [66] OPTIONAL MATCH, a bound start, an exact length, a named path, WHERE
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[*2]->(b) WHERE a.v <= 2 RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 1 | 4 | 2 |
      | 2 | null | null |
      | 3 | null | null |
      | 4 | null | null |
      | 5 | 2 | 2 |
      | 5 | 2 | 2 |
      | 5 | 4 | 2 |
    And no side effects

  Scenario: [67] EXISTS, a type, properties at the start, a named path, WHERE
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { p = (a {v: 3})-[:T]->(b) WHERE b.v > 1 } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | false |
      | 6 | false |
    And no side effects

  Scenario: [68] an undirected hop, two types, properties on the hop, a second hop, WHERE
    Given the trail graph
    When executing query: MATCH (a)-[:T|U {w: 1}]-(b)-->(c) WHERE b:A RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | 6 |
      | 2 | 4 | 5 |
      | 4 | 2 | 5 |
      | 5 | 4 | 2 |
    And no side effects

  Scenario: [69] OPTIONAL MATCH, a bound end, an incoming hop, properties on the hop, a second hop, WHERE
    Given the knot graph
    When executing query: MATCH (b) OPTIONAL MATCH (a)<-[{w: 2}]-(b)-[:T]-(c) WHERE a.v <> b.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 2 | 1 | 1 | 2 |
      | null | 5 | 20 | 0 |
    And no side effects

  Scenario: [70] a type, a greatest length, a named path, a way back, WHERE
    Given the trail graph
    When executing query: MATCH p = (a)-[:T*..2]->(b)-[*..2]->(a) WHERE b:A RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 2 | 9 | 6 |
      | 3 | 2 | 12 | 5 |
    And no side effects

  Scenario: [71] OPTIONAL MATCH, an undirected hop, properties on the hop, properties at the start, a second pattern, WHERE
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a {v: 1})-[{w: 1}]-(b), (a)-->(c) WHERE a.v <= 2 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | null | null |
      | 2 | null | null |
      | 3 | null | null |
      | 4 | 1 | 4 |
      | 5 | null | null |
    And no side effects

  Scenario: [72] OPTIONAL MATCH, a least length, a label at the start, WHERE
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a:B)-[*3..]->(b) WHERE a.v < b.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 1 | 0 |
      | 2 | 1 | 0 |
      | 3 | 1 | 0 |
      | 4 | 1 | 0 |
      | 5 | 1 | 0 |
    And no side effects

  Scenario: [73] two bound ends, a second hop, WHERE
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) MATCH (a)-->(b)-[:T]-(c) WHERE a.v < b.v RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 3 | 3 |
    And no side effects

  Scenario: [74] two types, length zero, a label at the end, a named path, WHERE
    Given the trail graph
    When executing query: MATCH p = (a)-[:V|T*0..1]->(b:A) WHERE a.v <> b.v RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 4 | 1 | 2 | 1 |
    And no side effects

  Scenario: [75] an incoming hop, a range of lengths, a label at the start, WHERE
    Given the fan graph
    When executing query: MATCH (a:B)<-[*2..2]-(b) WHERE a.v < b.v RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 4 | 4 | 12 |
    And no side effects

  Scenario: [76] a bound relationship, an undirected hop, two types, WHERE
    Given the fan graph
    When executing query: MATCH ()-[r {w: 1}]->() MATCH (a)-[r:T|U]-(b) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 4 | 12 |
      | 4 | 2 | 5 |
    And no side effects

  Scenario: [77] OPTIONAL MATCH, two types, properties on the hop, properties at the start, a second pattern, WHERE
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a {v: 3})-[:U|V {w: 1}]->(b), (c:A)-[:U]->() WHERE a.v <> b.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 1 | 0 | 0 |
      | 2 | 1 | 0 | 0 |
      | 3 | 1 | 0 | 0 |
      | 4 | 1 | 0 | 0 |
      | 5 | 1 | 0 | 0 |
    And no side effects

  Scenario: [78] OPTIONAL MATCH, an undirected hop, a type, a label at the start, WHERE
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a:A)-[:T]-(b) WHERE b.v > 1 RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 3 |
      | 3 | null |
      | 4 | 5 |
      | 5 | null |
      | 6 | null |
    And no side effects

  Scenario: [79] a predicate, an undirected hop, properties on the hop
    Given the fan graph
    When executing query: MATCH (a) WITH * WHERE NOT (a)-[{w: 2}]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 4 |
    And no side effects

  Scenario: [80] an incoming hop, two types, properties on the hop, a second pattern
    Given the fan graph
    When executing query: MATCH (a)<-[:T|U {w: 1}]-(b), (c:A)-[:U]->() RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 6 | 2 |
      | 4 | 2 | 5 | 2 |
    And no side effects

  Scenario: [81] OPTIONAL MATCH, an undirected hop, properties on the hop, a named path, a way back, WHERE
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH p = (a)-[{w: 1}]-(b)--(a) WHERE a.v < b.v RETURN a.k, count(*), sum(b.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(length(p)) |
      | 1 | 2 | 6 | 4 |
      | 2 | 1 | 0 | 0 |
      | 3 | 1 | 0 | 0 |
      | 4 | 1 | 0 | 0 |
      | 5 | 1 | 0 | 0 |
    And no side effects

  Scenario: [82] EXISTS, an incoming hop, two types, a range of lengths, a named path, WHERE
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH p = (a)<-[:T|U*2..3]-(b) WHERE b.v > 1 RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [83] a comprehension, a second hop, WHERE
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [(a)-->(b)<--(c) WHERE b.v > 1 | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [] |
      | 2 | [3] |
      | 3 | [3] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [] |
    And no side effects

  Scenario: [84] a comprehension, an undirected hop, any length, a named path, a second hop
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [p = (a)-[*]-(b)-[:T]-(c) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [2, 3, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 1, 3, 1, 1, 3, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 1, 3, 1, 1, 3, 1, 1, 1, 2, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 3, 1, 1, 1, 2, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1] |
      | 2 | [3, 3, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 3, 1, 1, 1, 1, 1, 1, 3, 1, 1, 1, 2, 1, 1, 1, 3, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 3, 3, 1, 1, 1, 1, 1, 1, 3, 1, 1, 1, 1, 1, 3, 1, 1, 1, 1, 1] |
      | 3 | [1, 1, 1, 1, 2, 3, 1, 1, 1, 1, 1, 1, 3, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 1, 1, 1, 1, 1, 1, 3, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 3, 1, 1, 1, 3, 1, 1, 1, 1, 1, 1, 1, 3, 1, 1, 3, 1, 1] |
      | 4 | [4, 1, 1, 1, 1, 2, 3, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 3, 1, 3, 3, 1, 1, 1, 1, 1, 1, 1, 3, 1, 3, 1, 3, 1, 1, 2, 1, 1, 2, 1, 1, 1, 1, 1, 3, 1, 1, 2, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 3, 1, 3, 3, 1, 1, 1, 1, 1, 1, 1, 3, 1, 3, 1, 3, 1, 1, 2, 1, 1, 2, 1, 1, 1, 1, 1, 3, 1, 1, 2, 1, 1, 2, 1, 1, 1, 1, 1] |
      | 5 | [1, 1, 1, 1, 2, 3, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 3, 1, 3, 3, 1, 1, 1, 1, 1, 1, 1, 3, 1, 3, 1, 3, 1, 1, 2, 1, 1, 2, 1, 1, 1, 1, 1, 3, 1, 1, 2, 1, 1, 2, 1, 1, 1, 1, 1] |
    And no side effects

  Scenario: [85] an undirected hop, a type, a second hop, WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:U]-(b)<--(c) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 6 | 5 |
      | 2 | 1 | 4 | 5 |
    And no side effects

  Scenario: [86] an incoming hop, an exact length, WHERE
    Given the knot graph
    When executing query: MATCH (a)<-[*1]-(b) WHERE b:A RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 3 | 6 |
      | 3 | 1 | 2 |
      | 5 | 1 | 2 |
    And no side effects

  Scenario: [87] EXISTS, a bound relationship, two types, properties at the end, a second hop, WHERE
    Given the knot graph
    When executing query: MATCH ()-[r:T]->() RETURN r.w, EXISTS { MATCH (a)-[r:U|V]->(b {v: 3})-->(c) WHERE a.v <> b.v RETURN b } AS found
    Then the result should be, in any order:
      | r.w | found |
      | 1 | false |
      | 1 | false |
      | 1 | false |
      | 2 | false |
      | 2 | false |
    And no side effects

  Scenario: [88] two bound ends, an undirected hop, two types, a range of lengths, properties on the hop, a label at the start
    Given the knot graph
    When executing query: MATCH (a:A), (b:B) MATCH (a:A)-[:T|U*2..2 {w: 1}]-(b) RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [89] a bound relationship, an undirected hop, two labels, a named path, WHERE
    Given the knot graph
    When executing query: MATCH ()-[r]->() MATCH p = (a)-[r]-(b:B:A) WHERE b:A RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 3 | 2 | 1 |
      | 4 | 2 | 1 |
      | 5 | 2 | 1 |
    And no side effects

  Scenario: [90] a predicate, an undirected hop, a range of lengths, properties on the hop, properties at the start
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE NOT (a {v: 3})-[*1..2 {w: 1}]-() RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 6 |
    And no side effects

  Scenario: [91] a bound start, an incoming hop, two types, a range of lengths, properties on the hop
    Given the knot graph
    When executing query: MATCH (a) MATCH (a)<-[:V|T*1..2 {w: 1}]-(b) RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 1 |
      | 3 | 2 | 3 |
      | 4 | 2 | 7 |
      | 5 | 2 | 3 |
    And no side effects

  Scenario: [92] a predicate, properties on the hop, two labels
    Given the knot graph
    When executing query: MATCH (a) WITH * WHERE (a)-[{w: 1}]->(:A:B) RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 1 |
    And no side effects

  Scenario: [93] an exact length, a label at the start, a label at the end, WHERE
    Given the fan graph
    When executing query: MATCH (a:B)-[*2]->(b:B) WHERE a.v <> b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
    And no side effects

  Scenario: [94] an incoming hop, a named path, a second pattern, WHERE
    Given the fan graph
    When executing query: MATCH p = (a)<--(b), (b)-->(c) WHERE a.v <= 2 RETURN a.k, b.k, c.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | c.k | length(p) |
      | 1 | 3 | 1 | 1 |
      | 1 | 3 | 1 | 1 |
      | 4 | 1 | 2 | 1 |
      | 4 | 1 | 2 | 1 |
    And no side effects

  Scenario: [95] a predicate, a bound relationship, a label at the start, a second hop
    Given the knot graph
    When executing query: MATCH ()-[r {w: 1}]->() WITH * WHERE NOT (:A)-[r]->()<--() RETURN r.w
    Then the result should be, in any order:
      | r.w |
      | 1 |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [96] EXISTS, an undirected hop, properties on the hop, two labels, a second hop
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-[{w: 1}]-(b:B:A)-->(c) RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 4 | false |
      | 5 | true |
      | 6 | false |
    And no side effects

  Scenario: [97] a comprehension, an undirected hop, two types, a greatest length, a way back, WHERE
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [(a)-[:U|V*..2]-(b)-->(a) WHERE b:A | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | ks |
      | 1 | [] |
      | 2 | [] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
      | 6 | [3] |
    And no side effects

  Scenario: [98] a type, properties on the hop, a second pattern, WHERE
    Given the knot graph
    When executing query: MATCH (a)-[:T {w: 1}]->(b), (c:A)-[:U]->() WHERE b.v > 1 RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 2 | 3 | 4 |
    And no side effects

  Scenario: [99] a comprehension, two bound ends, two types, a least length, properties at the end, WHERE
    Given the fan graph
    When executing query: MATCH (a:A), (b:B) RETURN a.k, b.k, [(a)-[:V|T*3..]->(b {v: 2}) WHERE a.v < b.v | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k | ks |
      | 1 | 1 | [] |
      | 1 | 2 | [] |
      | 1 | 4 | [] |
      | 3 | 1 | [] |
      | 3 | 2 | [] |
      | 3 | 4 | [] |
      | 5 | 1 | [] |
      | 5 | 2 | [] |
      | 5 | 4 | [] |
    And no side effects

  Scenario: [100] a bound end, an incoming hop, a type, an exact length, properties at the start, WHERE
    Given the trail graph
    When executing query: MATCH (b) MATCH (a {v: 1})<-[:T*1]-(b) WHERE a.v <= 2 RETURN a.k, count(*), sum(b.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 2 | 1 | 4 |
      | 5 | 1 | 2 |
    And no side effects

  Scenario: [101] a bound end, a named path, a second hop, WHERE
    Given the fan graph
    When executing query: MATCH (b) MATCH p = (a)-->(b)-[:T]-(c) WHERE a.v <> b.v RETURN a.k, count(*), sum(b.k), sum(c.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(length(p)) |
      | 3 | 8 | 8 | 28 | 16 |
    And no side effects

  Scenario: [102] an undirected hop, an exact length, properties on the hop, a named path, WHERE
    Given the trail graph
    When executing query: MATCH p = (a)-[*1 {w: 1}]-(b) WHERE b:A RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 1 | 3 | 1 |
      | 1 | 6 | 1 |
      | 2 | 4 | 1 |
      | 4 | 2 | 1 |
      | 5 | 2 | 1 |
      | 5 | 4 | 1 |
    And no side effects

  Scenario: [103] an incoming hop, two types, properties on the hop, a named path, WHERE
    Given the knot graph
    When executing query: MATCH p = (a)<-[:V|T {w: 1}]-(b) WHERE a.v <> b.v RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 2 | 1 | 1 |
      | 3 | 2 | 1 |
      | 5 | 2 | 1 |
    And no side effects

  Scenario: [104] a comprehension, a bound relationship, an incoming hop, a type, two properties, a named path
    Given the trail graph
    When executing query: MATCH ()-[r]->() RETURN r.w, [p = (a)<-[r:T]-(b {v: 1, s: 'aba'}) | b.k] AS ks
    Then the result should be, in any order (ignoring element order for lists):
      | r.w | ks |
      | 1 | [] |
      | 1 | [] |
      | 1 | [] |
      | 1 | [] |
      | 1 | [] |
      | 2 | [5] |
      | 2 | [] |
      | null | [] |
    And no side effects

  Scenario: [105] OPTIONAL MATCH, a bound start, a second pattern, WHERE
    Given the fan graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b), (c)-[:T]->(b) WHERE a.v <> b.v RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 1 | 0 | 0 |
      | 2 | 1 | 0 | 0 |
      | 3 | 4 | 4 | 16 |
      | 4 | 1 | 0 | 0 |
      | 5 | 1 | 0 | 0 |
    And no side effects

  Scenario: [106] an exact length, a second hop, WHERE
    Given the knot graph
    When executing query: MATCH (a)-[*2]->(b)<--(c) WHERE b.v > 1 RETURN a.k, count(*), sum(b.k), sum(c.k)
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 2 | 6 | 6 |
      | 4 | 1 | 3 | 3 |
    And no side effects

  Scenario: [107] two types, a named path, WHERE
    Given the knot graph
    When executing query: MATCH p = (a)-[:T|U]->(b) WHERE b.v > 1 RETURN a.k, b.k, length(p)
    Then the result should be, in any order:
      | a.k | b.k | length(p) |
      | 2 | 3 | 1 |
      | 3 | 1 | 1 |
      | 3 | 3 | 1 |
    And no side effects

  Scenario: [108] an incoming hop, two types, any length, properties on the hop, a named path, a second pattern
    Given the knot graph
    When executing query: MATCH p = (a)<-[:U|V* {w: 1}]-(b), (c:A)-[:U]->() RETURN a.k, count(*), sum(b.k), sum(c.k), sum(length(p))
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(length(p)) |
      | 1 | 1 | 3 | 4 | 1 |
      | 5 | 1 | 2 | 4 | 1 |
    And no side effects

  Scenario: [109] a bound relationship, a type, a way back, WHERE
    Given the knot graph
    When executing query: MATCH ()-[r {w: 1}]->() MATCH (a)-[r:T]->(b)-[*..2]->(a) WHERE a.v < b.v RETURN a.k, b.k
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [110] EXISTS, a least length, a second pattern, WHERE
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, EXISTS { MATCH (a)-[*3..]->(b), (a)-->(c) WHERE a.v < b.v RETURN b } AS found
    Then the result should be, in any order:
      | a.k | found |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | false |
      | 6 | false |
    And no side effects
