# Written by scripts/make_combinations.py. The next new case is [77].
Feature: Hundreds and thousands of rows

  Scenario: [1] Aggregates of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 1103 AS x RETURN count(*), sum(x), min(x), max(x), count(DISTINCT x), size(collect(x)), round(avg(x))
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | sum(x) | min(x) | max(x) | count(DISTINCT x) | size(collect(x)) | round(avg(x)) |
      | 300 | 164955 | 5 | 1101 | 300 | 300 | 550.0 |
    And no side effects

  Scenario: [2] Aggregates of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 2100) AS i WITH i, i * 37 % 1103 AS x RETURN count(*), sum(x), min(x), max(x), count(DISTINCT x), size(collect(x)), round(avg(x))
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | sum(x) | min(x) | max(x) | count(DISTINCT x) | size(collect(x)) | round(avg(x)) |
      | 2100 | 1153382 | 0 | 1102 | 1103 | 2100 | 549.0 |
    And no side effects

  Scenario: [3] DISTINCT on many rows
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 1103 AS x WITH DISTINCT x % 1051 AS y RETURN count(*), sum(y)
    Then the result should be, in any order:
      | count(*) | sum(y) |
      | 300 | 150241 |
    And no side effects

  Scenario: [4] DISTINCT on many rows
    Given an empty graph
    When executing query: UNWIND range(1, 2100) AS i WITH i, i * 37 % 1103 AS x WITH DISTINCT x % 1051 AS y RETURN count(*), sum(y)
    Then the result should be, in any order:
      | count(*) | sum(y) |
      | 1051 | 551775 |
    And no side effects

  Scenario: [5] Many groups
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 1103 AS x WITH x, count(*) AS c, sum(i) AS s RETURN c, count(*), sum(s)
    Then the result should be, in any order:
      | c | count(*) | sum(s) |
      | 1 | 300 | 45150 |
    And no side effects

  Scenario: [6] Many groups
    Given an empty graph
    When executing query: UNWIND range(1, 2100) AS i WITH i, i * 37 % 1103 AS x WITH x, count(*) AS c, sum(i) AS s RETURN c, count(*), sum(s)
    Then the result should be, in any order:
      | c | count(*) | sum(s) |
      | 1 | 106 | 111353 |
      | 2 | 997 | 2094697 |
    And no side effects

  Scenario: [7] Large groups
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x RETURN i % 3 AS g, count(*), sum(DISTINCT x), size(collect(DISTINCT x)), max(i)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) | sum(DISTINCT x) | size(collect(DISTINCT x)) | max(i) |
      | 0 | 366 | 34453 | 263 | 1098 |
      | 1 | 367 | 34453 | 263 | 1099 |
      | 2 | 367 | 34453 | 263 | 1100 |
    And no side effects

  Scenario: [8] The first of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 1103 AS x RETURN i ORDER BY x DESC, i DESC LIMIT 3
    Then the result should be, in order:
      | i |
      | 149 |
      | 298 |
      | 119 |
    And no side effects

  Scenario: [9] The first of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 2100) AS i WITH i, i * 37 % 1103 AS x RETURN i ORDER BY x DESC, i DESC LIMIT 3
    Then the result should be, in order:
      | i |
      | 1729 |
      | 626 |
      | 1252 |
    And no side effects

  Scenario: [10] A late page
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x RETURN i ORDER BY x, i DESC SKIP 127 LIMIT 4
    Then the result should be, in order:
      | i |
      | 342 |
      | 79 |
      | 932 |
      | 669 |
    And no side effects

  Scenario: [11] A late page
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x RETURN i ORDER BY x, i DESC SKIP 1022 LIMIT 4
    Then the result should be, in order:
      | i |
      | 362 |
      | 99 |
      | 952 |
      | 689 |
    And no side effects

  Scenario: [12] A long page
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH i, x ORDER BY x, i LIMIT 1030 RETURN count(*), sum(i)
    Then the result should be, in any order:
      | count(*) | sum(i) |
      | 1030 | 566991 |
    And no side effects

  Scenario: [13] A long page
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH i, x ORDER BY x DESC, i SKIP 70 LIMIT 260 RETURN count(*), sum(i)
    Then the result should be, in any order:
      | count(*) | sum(i) |
      | 260 | 144332 |
    And no side effects

  Scenario: [14] A long page with no order
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH i LIMIT 1025 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 1025 |
    And no side effects

  Scenario: [15] A long page with no order
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH i SKIP 1025 RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 75 |
    And no side effects

  Scenario: [16] A late page of distinct rows
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x RETURN DISTINCT x ORDER BY x SKIP 255 LIMIT 3
    Then the result should be, in order:
      | x |
      | 255 |
      | 256 |
      | 257 |
    And no side effects

  Scenario: [17] A filter that empties whole batches
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 1103 AS x WITH i WHERE i < 3 OR i % 1049 = 0 OR i = 299 RETURN i
    Then the result should be, in any order:
      | i |
      | 1 |
      | 2 |
      | 299 |
    And no side effects

  Scenario: [18] A filter that empties whole batches
    Given an empty graph
    When executing query: UNWIND range(1, 2100) AS i WITH i, i * 37 % 1103 AS x WITH i WHERE i < 3 OR i % 1049 = 0 OR i = 299 RETURN i
    Then the result should be, in any order:
      | i |
      | 1 |
      | 1049 |
      | 2 |
      | 2098 |
      | 299 |
    And no side effects

  Scenario: [19] Nulls that begin late
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH CASE WHEN i < 1050 THEN i % 2 WHEN i > 1098 THEN 0.5 END AS x RETURN x, count(*)
    Then the result should be, in any order:
      | x | count(*) |
      | 0 | 524 |
      | 0.5 | 2 |
      | 1 | 525 |
      | null | 49 |
    And no side effects

  Scenario: [20] A full last batch
    Given an empty graph
    When executing query: UNWIND range(1, 64) AS i RETURN count(*), sum(i)
    Then the result should be, in any order:
      | count(*) | sum(i) |
      | 64 | 2080 |
    And no side effects

  Scenario: [21] A full last batch
    Given an empty graph
    When executing query: UNWIND range(1, 256) AS i RETURN count(*), sum(i)
    Then the result should be, in any order:
      | count(*) | sum(i) |
      | 256 | 32896 |
    And no side effects

  Scenario: [22] A full last batch
    Given an empty graph
    When executing query: UNWIND range(1, 1000) AS i RETURN count(*), sum(i)
    Then the result should be, in any order:
      | count(*) | sum(i) |
      | 1000 | 500500 |
    And no side effects

  Scenario: [23] A full last batch
    Given an empty graph
    When executing query: UNWIND range(1, 1024) AS i RETURN count(*), sum(i)
    Then the result should be, in any order:
      | count(*) | sum(i) |
      | 1024 | 524800 |
    And no side effects

  Scenario: [24] A long list
    Given an empty graph
    When executing query: WITH range(1, 1100) AS l RETURN size([e IN l WHERE e % 3 = 0]), 1099 IN l, 0 IN l + [null], l[1024], l[1022..1026], reverse(l)[0], all(e IN l WHERE e < 1100), single(e IN l WHERE e % 1090 = 1), l = l[..-1] + [0]
    Then the result should be, in any order:
      | size([e IN l WHERE e % 3 = 0]) | 1099 IN l | 0 IN l + [null] | l[1024] | l[1022..1026] | reverse(l)[0] | all(e IN l WHERE e < 1100) | single(e IN l WHERE e % 1090 = 1) | l = l[..-1] + [0] |
      | 366 | true | null | 1025 | [1023, 1024, 1025, 1026] | 1100 | false | false | false |
    And no side effects

  Scenario: [25] A long list of literals
    Given an empty graph
    When executing query: UNWIND [3, 4.0, 78, 79, '3', null] AS x RETURN x, x IN [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 76, 78] AS c, x IN [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33, 35, 37, 39, 41, 43, 45, 47, 49, 51, 53, 55, 57, 59, 61, 63, 65, 67, 69, 71, 73, 75, 77, 79, null] AS d
    Then the result should be, in any order:
      | x | c | d |
      | '3' | false | null |
      | 3 | false | true |
      | 4.0 | true | null |
      | 78 | true | null |
      | 79 | false | true |
      | null | null | null |
    And no side effects

  Scenario: [26] A product of lists
    Given an empty graph
    When executing query: UNWIND range(1, 40) AS x UNWIND range(1, x) AS y RETURN count(*), sum(x * y)
    Then the result should be, in any order:
      | count(*) | sum(x * y) |
      | 820 | 347270 |
    And no side effects

  Scenario: [27] A union of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i RETURN i / 400 AS x UNION UNWIND range(1, 300) AS i RETURN i / 70 AS x
    Then the result should be, in any order:
      | x |
      | 0 |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [28] Many rows in the result
    Given an empty graph
    When executing query: UNWIND range(1, 130) AS i RETURN i * 37 % 131 AS x ORDER BY x
    Then the result should be, in order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 20 |
      | 21 |
      | 22 |
      | 23 |
      | 24 |
      | 25 |
      | 26 |
      | 27 |
      | 28 |
      | 29 |
      | 30 |
      | 31 |
      | 32 |
      | 33 |
      | 34 |
      | 35 |
      | 36 |
      | 37 |
      | 38 |
      | 39 |
      | 40 |
      | 41 |
      | 42 |
      | 43 |
      | 44 |
      | 45 |
      | 46 |
      | 47 |
      | 48 |
      | 49 |
      | 50 |
      | 51 |
      | 52 |
      | 53 |
      | 54 |
      | 55 |
      | 56 |
      | 57 |
      | 58 |
      | 59 |
      | 60 |
      | 61 |
      | 62 |
      | 63 |
      | 64 |
      | 65 |
      | 66 |
      | 67 |
      | 68 |
      | 69 |
      | 70 |
      | 71 |
      | 72 |
      | 73 |
      | 74 |
      | 75 |
      | 76 |
      | 77 |
      | 78 |
      | 79 |
      | 80 |
      | 81 |
      | 82 |
      | 83 |
      | 84 |
      | 85 |
      | 86 |
      | 87 |
      | 88 |
      | 89 |
      | 90 |
      | 91 |
      | 92 |
      | 93 |
      | 94 |
      | 95 |
      | 96 |
      | 97 |
      | 98 |
      | 99 |
      | 100 |
      | 101 |
      | 102 |
      | 103 |
      | 104 |
      | 105 |
      | 106 |
      | 107 |
      | 108 |
      | 109 |
      | 110 |
      | 111 |
      | 112 |
      | 113 |
      | 114 |
      | 115 |
      | 116 |
      | 117 |
      | 118 |
      | 119 |
      | 120 |
      | 121 |
      | 122 |
      | 123 |
      | 124 |
      | 125 |
      | 126 |
      | 127 |
      | 128 |
      | 129 |
      | 130 |
    And no side effects

  Scenario: [29] Many rows into a match
    Given the crowd graph
    When executing query: UNWIND range(1, 300) AS i MATCH (a {k: i % 50})-[:T]->(b) RETURN count(*), count(b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(b) | sum(b.k) |
      | 174 | 174 | 3312 |
    And no side effects

  Scenario: [30] Many rows into a match
    Given the crowd graph
    When executing query: UNWIND range(1, 300) AS i OPTIONAL MATCH (a {k: i % 50})-[:T]->(b) RETURN count(*), count(b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(b) | sum(b.k) |
      | 306 | 174 | 3312 |
    And no side effects

  Scenario: [31] Many new nodes
    Given the crowd graph
    When executing query: UNWIND range(1, 130) AS i CREATE (:N) WITH count(*) AS c MATCH (n:N) RETURN c, count(n)
    Then the result should be, in any order:
      | c | count(n) |
      | 130 | 130 |
    And the side effects should be:
      | +nodes | 130 |
      | +labels | 1 |

  Scenario: [32] Many new nodes
    Given the crowd graph
    When executing query: UNWIND range(1, 1030) AS i CREATE (:N) WITH count(*) AS c MATCH (n:N) RETURN c, count(n)
    Then the result should be, in any order:
      | c | count(n) |
      | 1030 | 1030 |
    And the side effects should be:
      | +nodes | 1030 |
      | +labels | 1 |

  Scenario: [33] Many rows into MERGE
    Given the crowd graph
    When executing query: UNWIND range(1, 300) AS i MERGE (n:N {v: i % 70}) ON CREATE SET n.c = 1 ON MATCH SET n.c = n.c + 1 WITH DISTINCT n RETURN n.c, count(*)
    Then the result should be, in any order:
      | n.c | count(*) |
      | 4 | 50 |
      | 5 | 20 |
    And the side effects should be:
      | +nodes | 70 |
      | +labels | 1 |
      | +properties | 140 |

  Scenario: [34] Many writes before a limit
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i CREATE (:N) RETURN 1 AS c LIMIT 1
    Then the result should be, in any order:
      | c |
      | 1 |
    And the side effects should be:
      | +nodes | 300 |
      | +labels | 1 |

  Scenario: [35] Many writes before a read
    Given the crowd graph
    When executing query: UNWIND range(1, 140) AS i CREATE (:N {v: i}) WITH i MATCH (n:N {v: 141 - i}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 140 |
    And the side effects should be:
      | +nodes | 140 |
      | +labels | 1 |
      | +properties | 140 |

  Scenario: [36] Many relationships of one node
    Given the crowd graph
    When executing query: CREATE (a:N) WITH a UNWIND range(1, 140) AS i CREATE (a)-[:T]->(a), (a)<-[:U]-() WITH DISTINCT a MATCH (a)-[r]-() RETURN type(r), count(*)
    Then the result should be, in any order:
      | type(r) | count(*) |
      | 'T' | 140 |
      | 'U' | 140 |
    And the side effects should be:
      | +nodes | 141 |
      | +relationships | 280 |
      | +labels | 1 |

  Scenario: [37] Many relationships of one node
    Given an empty graph
    When executing query: CREATE (a:N) WITH a UNWIND range(1, 140) AS i CREATE (a)-[:T]->(a), (a)<-[:U]-() WITH DISTINCT a DETACH DELETE a
    Then the result should be empty
    And the side effects should be:
      | +nodes | 140 |

  Scenario: [38] Many columns
    Given an empty graph
    When executing query: UNWIND [1, 2, 1] AS x RETURN DISTINCT 0 AS c0, 1 AS c1, 2 AS c2, 3 AS c3, 4 AS c4, 5 AS c5, 6 AS c6, 7 AS c7, 8 AS c8, 9 AS c9, 10 AS c10, 11 AS c11, 12 AS c12, 13 AS c13, 14 AS c14, 15 AS c15, 16 AS c16, x
    Then the result should be, in any order:
      | c0 | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 | c10 | c11 | c12 | c13 | c14 | c15 | c16 | x |
      | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 1 |
      | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 2 |
    And no side effects

  Scenario: [39] Many columns
    Given an empty graph
    When executing query: UNWIND [1, 2, 1] AS x RETURN count(*), 0 AS c0, 1 AS c1, 2 AS c2, 3 AS c3, 4 AS c4, 5 AS c5, 6 AS c6, 7 AS c7, 8 AS c8, 9 AS c9, 10 AS c10, 11 AS c11, 12 AS c12, 13 AS c13, 14 AS c14, 15 AS c15, 16 AS c16, x
    Then the result should be, in any order:
      | count(*) | c0 | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 | c10 | c11 | c12 | c13 | c14 | c15 | c16 | x |
      | 1 | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 2 |
      | 2 | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 1 |
    And no side effects

  Scenario: [40] Many sort keys
    Given an empty graph
    When executing query: UNWIND range(0, 31) AS x RETURN x ORDER BY x % 2, x / 2 % 2 DESC, x / 4 % 2, x / 8 % 2 DESC, x DESC LIMIT 5
    Then the result should be, in order:
      | x |
      | 26 |
      | 10 |
      | 18 |
      | 2 |
      | 30 |
    And no side effects

  Scenario: [41] Many branches
    Given an empty graph
    When executing query: RETURN 0 AS x UNION RETURN 1 AS x UNION RETURN 4 AS x UNION RETURN 9 AS x UNION RETURN 5 AS x UNION RETURN 3 AS x UNION RETURN 3 AS x UNION RETURN 5 AS x UNION RETURN 9 AS x UNION RETURN 4 AS x
    Then the result should be, in any order:
      | x |
      | 0 |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
      | 9 |
    And no side effects

  Scenario: [42] Many conditions
    Given an empty graph
    When executing query: UNWIND range(1, 12) AS x WITH x WHERE x <> 2 AND x <> 3 AND x <> 4 AND x <> 5 AND x <> 6 AND x <> 7 AND x <> 8 AND x <> 9 AND x <> 10 AND x <> 11 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 12 |
    And no side effects

  Scenario: [43] Many conditions
    Given an empty graph
    When executing query: UNWIND range(1, 12) AS x WITH x WHERE x = 2 OR x = 3 OR x = 4 OR x = 5 OR x = 6 OR x = 7 OR x = 8 OR x = 9 OR x = 10 OR x = 11 RETURN x
    Then the result should be, in any order:
      | x |
      | 10 |
      | 11 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    And no side effects

  Scenario: [44] Many labels and properties
    Given the crowd graph
    When executing query: CREATE (:L0:L1:L2:L3:L4:L5:L6:L7:L8:L9 {p0: 0, p1: 1, p2: 2, p3: 3, p4: 4, p5: 5, p6: 6, p7: 7, p8: 8, p9: 9, p10: 10, p11: 11, p12: 12, p13: 13, p14: 14, p15: 15, p16: 16, p17: 17}), (:L0:L1:L2:L3) WITH 0 AS x MATCH (n:L0:L1:L2:L3:L9 {p0: 0, p17: 17}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:L0:L1:L2:L3:L4:L5:L6:L7:L8:L9 {p0: 0, p1: 1, p10: 10, p11: 11, p12: 12, p13: 13, p14: 14, p15: 15, p16: 16, p17: 17, p2: 2, p3: 3, p4: 4, p5: 5, p6: 6, p7: 7, p8: 8, p9: 9}) |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 10 |
      | +properties | 18 |

  Scenario: [45] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 263 AS x WITH i ORDER BY i * 37 % 1103 WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 179 | 6936570 |
    And no side effects

  Scenario: [46] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 263 AS x WITH i ORDER BY -i DESC WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 1 | 8999900 |
    And no side effects

  Scenario: [47] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 263 AS x WITH i ORDER BY x, i DESC WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 263 | 6737395 |
    And no side effects

  Scenario: [48] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 263 AS x WITH i ORDER BY x % 2 DESC, toString(x), i WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 64 | 6820325 |
    And no side effects

  Scenario: [49] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 263 AS x WITH i ORDER BY CASE WHEN x > 9 THEN x / 2.0 END DESC, i WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 50 | 6746333 |
    And no side effects

  Scenario: [50] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 263 AS x WITH DISTINCT x AS i ORDER BY i % 5, i WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 0 | 4823473 |
    And no side effects

  Scenario: [51] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 300) AS i WITH i, i * 37 % 263 AS x WITH x AS i, count(*) AS c ORDER BY c, i WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 0 | 5678371 |
    And no side effects

  Scenario: [52] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH i ORDER BY i * 37 % 1103 WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 477 | 335089096 |
    And no side effects

  Scenario: [53] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH i ORDER BY -i DESC WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 1 | 443666300 |
    And no side effects

  Scenario: [54] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH i ORDER BY x, i DESC WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 1052 | 332289221 |
    And no side effects

  Scenario: [55] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH i ORDER BY x % 2 DESC, toString(x), i WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 64 | 333800156 |
    And no side effects

  Scenario: [56] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH i ORDER BY CASE WHEN x > 9 THEN x / 2.0 END DESC, i WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 50 | 333309597 |
    And no side effects

  Scenario: [57] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH DISTINCT x AS i ORDER BY i % 5, i WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 0 | 4823473 |
    And no side effects

  Scenario: [58] A whole sort of many rows
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH x AS i, count(*) AS c ORDER BY c, i WITH collect(i) AS l UNWIND range(0, size(l) - 1) AS j RETURN min(l[0]), sum(j * l[j]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | min(l[0]) | c |
      | 0 | 5599951 |
    And no side effects

  Scenario: [59] Ten thousand rows
    Given an empty graph
    When executing query: UNWIND range(1, 10100) AS i RETURN count(*), sum(i), size(collect(i)), count(DISTINCT i % 10007)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | sum(i) | size(collect(i)) | count(DISTINCT i % 10007) |
      | 10100 | 51010050 | 10100 | 10007 |
    And no side effects

  Scenario: [60] Ten thousand rows
    Given an empty graph
    When executing query: UNWIND range(1, 10100) AS i WITH DISTINCT i % 10007 AS x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10007 |
    And no side effects

  Scenario: [61] Ten thousand rows
    Given an empty graph
    When executing query: UNWIND range(1, 10100) AS i WITH i % 10007 AS x, count(*) AS c RETURN c, count(*)
    Then the result should be, in any order:
      | c | count(*) |
      | 1 | 9914 |
      | 2 | 93 |
    And no side effects

  Scenario: [62] Ten thousand rows
    Given an empty graph
    When executing query: UNWIND range(1, 10100) AS i WITH i ORDER BY i % 7 DESC, i SKIP 10098 RETURN i
    Then the result should be, in any order:
      | i |
      | 10087 |
      | 10094 |
    And no side effects

  Scenario: [63] Many groups of several keys
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH x % 20 AS g, toString(i % 19) AS h, min(i) AS a, max(i) AS b, avg(i) AS c, collect(i) AS l, count(DISTINCT i % 3) AS d RETURN count(*), sum(a), sum(b), sum(round(c * 5040)), sum(size(l)), sum(d)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | sum(a) | sum(b) | sum(round(c * 5040)) | sum(size(l)) | sum(d) |
      | 295 | 69959 | 253499 | 815114160.0 | 1100 | 295 |
    And no side effects

  Scenario: [64] Many groups of several keys
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH [x, i % 2] AS g, min(i) AS a, max(i) AS b, avg(i) AS c, collect(i) AS l, count(DISTINCT i % 3) AS d RETURN count(*), sum(a), sum(b), sum(round(c * 5040)), sum(size(l)), sum(d)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | sum(a) | sum(b) | sum(round(c * 5040)) | sum(size(l)) | sum(d) |
      | 526 | 138601 | 440525 | 1459397520.0 | 1100 | 1100 |
    And no side effects

  Scenario: [65] Many groups of several keys
    Given an empty graph
    When executing query: UNWIND range(1, 1100) AS i WITH i, i * 37 % 263 AS x WITH CASE WHEN x > 9 THEN x END AS g, min(i) AS a, max(i) AS b, avg(i) AS c, collect(i) AS l, count(DISTINCT i % 3) AS d RETURN count(*), sum(a), sum(b), sum(round(c * 5040)), sum(size(l)), sum(d)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | sum(a) | sum(b) | sum(round(c * 5040)) | sum(size(l)) | sum(d) |
      | 254 | 33201 | 246444 | 704705400.0 | 1100 | 762 |
    And no side effects

  Scenario: [66] A union that repeats a row late
    Given an empty graph
    When executing query: UNWIND range(1, 140) AS x RETURN x UNION UNWIND [140, 1, 141] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 10 |
      | 100 |
      | 101 |
      | 102 |
      | 103 |
      | 104 |
      | 105 |
      | 106 |
      | 107 |
      | 108 |
      | 109 |
      | 11 |
      | 110 |
      | 111 |
      | 112 |
      | 113 |
      | 114 |
      | 115 |
      | 116 |
      | 117 |
      | 118 |
      | 119 |
      | 12 |
      | 120 |
      | 121 |
      | 122 |
      | 123 |
      | 124 |
      | 125 |
      | 126 |
      | 127 |
      | 128 |
      | 129 |
      | 13 |
      | 130 |
      | 131 |
      | 132 |
      | 133 |
      | 134 |
      | 135 |
      | 136 |
      | 137 |
      | 138 |
      | 139 |
      | 14 |
      | 140 |
      | 141 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 23 |
      | 24 |
      | 25 |
      | 26 |
      | 27 |
      | 28 |
      | 29 |
      | 3 |
      | 30 |
      | 31 |
      | 32 |
      | 33 |
      | 34 |
      | 35 |
      | 36 |
      | 37 |
      | 38 |
      | 39 |
      | 4 |
      | 40 |
      | 41 |
      | 42 |
      | 43 |
      | 44 |
      | 45 |
      | 46 |
      | 47 |
      | 48 |
      | 49 |
      | 5 |
      | 50 |
      | 51 |
      | 52 |
      | 53 |
      | 54 |
      | 55 |
      | 56 |
      | 57 |
      | 58 |
      | 59 |
      | 6 |
      | 60 |
      | 61 |
      | 62 |
      | 63 |
      | 64 |
      | 65 |
      | 66 |
      | 67 |
      | 68 |
      | 69 |
      | 7 |
      | 70 |
      | 71 |
      | 72 |
      | 73 |
      | 74 |
      | 75 |
      | 76 |
      | 77 |
      | 78 |
      | 79 |
      | 8 |
      | 80 |
      | 81 |
      | 82 |
      | 83 |
      | 84 |
      | 85 |
      | 86 |
      | 87 |
      | 88 |
      | 89 |
      | 9 |
      | 90 |
      | 91 |
      | 92 |
      | 93 |
      | 94 |
      | 95 |
      | 96 |
      | 97 |
      | 98 |
      | 99 |
    And no side effects

  Scenario: [67] A long string
    Given an empty graph
    When executing query: WITH replace(replace('aaaaaaaaaaa', 'a', 'aaaaaaaaaa'), 'a', 'aaaaaaaaaa') AS s UNWIND [s + 'b', s + 'a', s + 'b'] AS x RETURN size(x), right(x, 2), x = s + 'a', x < s + 'b', x CONTAINS 'ab', x STARTS WITH s + 'a'
    Then the result should be, in any order:
      | size(x) | right(x, 2) | x = s + 'a' | x < s + 'b' | x CONTAINS 'ab' | x STARTS WITH s + 'a' |
      | 1101 | 'aa' | true | true | false | true |
      | 1101 | 'ab' | false | false | true | false |
      | 1101 | 'ab' | false | false | true | false |
    And no side effects

  Scenario: [68] A long string
    Given an empty graph
    When executing query: WITH replace(replace('aaaaaaaaaaa', 'a', 'aaaaaaaaaa'), 'a', 'aaaaaaaaaa') AS s UNWIND [s + 'b', s + 'a', s + 'b'] AS x WITH DISTINCT x ORDER BY x DESC LIMIT 1 RETURN right(x, 2)
    Then the result should be, in any order:
      | right(x, 2) |
      | 'ab' |
    And no side effects

  Scenario: [69] A long string
    Given the crowd graph
    When executing query: WITH replace(replace('aaaaaaaaaaa', 'a', 'aaaaaaaaaa'), 'a', 'aaaaaaaaaa') AS s UNWIND [s + 'b', s + 'a', s + 'b'] AS x MERGE (n:N {v: x}) WITH DISTINCT n, n.v AS v REMOVE n.v RETURN size(v), right(v, 2)
    Then the result should be, in any order:
      | size(v) | right(v, 2) |
      | 1101 | 'aa' |
      | 1101 | 'ab' |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |

  Scenario: [70] A long list is stored whole
    Given the crowd graph
    When executing query: CREATE (n:N {v: range(1, 300)}) WITH n MATCH (m:N {v: range(1, 300)}) WITH m, m.v AS l REMOVE m.v RETURN size(l), l[-1], 299 IN l
    Then the result should be, in any order:
      | size(l) | l[-1] | 299 IN l |
      | 300 | 300 | true |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |

  Scenario: [71] Many rows into each write
    Given the crowd graph
    When executing query: UNWIND range(1, 300) AS i CREATE (a:N {v: i})-[r:T]->(:N) SET a.v = -i, r.w = 1 WITH count(*) AS c MATCH (n:N) OPTIONAL MATCH (n)-[q]->() RETURN c, count(n), sum(n.v), count(q), sum(q.w)
    Then the result should be, in any order:
      | c | count(n) | sum(n.v) | count(q) | sum(q.w) |
      | 300 | 600 | -45150 | 300 | 300 |
    And the side effects should be:
      | +nodes | 600 |
      | +relationships | 300 |
      | +labels | 1 |
      | +properties | 600 |

  Scenario: [72] Many rows into each write
    Given the crowd graph
    When executing query: UNWIND range(1, 300) AS i CREATE (a:N {v: i})-[r:T]->(:N) REMOVE a:N WITH count(*) AS c MATCH (n:N) OPTIONAL MATCH (n)-[q]->() RETURN c, count(n), sum(n.v), count(q), sum(q.w)
    Then the result should be, in any order:
      | c | count(n) | sum(n.v) | count(q) | sum(q.w) |
      | 300 | 300 | 0 | 0 | 0 |
    And the side effects should be:
      | +nodes | 600 |
      | +relationships | 300 |
      | +labels | 1 |
      | +properties | 300 |

  Scenario: [73] Many rows into each write
    Given the crowd graph
    When executing query: UNWIND range(1, 300) AS i CREATE (a:N {v: i})-[r:T]->(:N) DELETE r WITH count(*) AS c MATCH (n:N) OPTIONAL MATCH (n)-[q]->() RETURN c, count(n), sum(n.v), count(q), sum(q.w)
    Then the result should be, in any order:
      | c | count(n) | sum(n.v) | count(q) | sum(q.w) |
      | 300 | 600 | 45150 | 0 | 0 |
    And the side effects should be:
      | +nodes | 600 |
      | +labels | 1 |
      | +properties | 300 |

  Scenario: [74] Many rows into each write
    Given the crowd graph
    When executing query: UNWIND range(1, 300) AS i CREATE (a:N {v: i})-[r:T]->(:N) DETACH DELETE a WITH count(*) AS c MATCH (n:N) OPTIONAL MATCH (n)-[q]->() RETURN c, count(n), sum(n.v), count(q), sum(q.w)
    Then the result should be, in any order:
      | c | count(n) | sum(n.v) | count(q) | sum(q.w) |
      | 300 | 300 | 0 | 0 | 0 |
    And the side effects should be:
      | +nodes | 300 |
      | +labels | 1 |

  Scenario: [75] A path of many hops
    Given the crowd graph
    When executing query: UNWIND range(1, 70) AS i CREATE (:N {v: i}) WITH count(*) AS c MATCH (a:N), (b:N {v: a.v + 1}) CREATE (a)-[:T]->(b) WITH count(*) AS c MATCH p = (:N {v: 1})-[*]->(b) RETURN count(*), max(length(p)), sum(b.v)
    Then the result should be, in any order:
      | count(*) | max(length(p)) | sum(b.v) |
      | 69 | 69 | 2484 |
    And the side effects should be:
      | +nodes | 70 |
      | +relationships | 69 |
      | +labels | 1 |
      | +properties | 70 |

  Scenario: [76] A path of many hops
    Given the crowd graph
    When executing query: UNWIND range(1, 70) AS i CREATE (:N {v: i}) WITH count(*) AS c MATCH (a:N), (b:N {v: a.v + 1}) CREATE (a)-[:T]->(b) WITH count(*) AS c MATCH p = (:N {v: 1})-[*66..]-(b) RETURN count(*), max(length(p)), sum(b.v)
    Then the result should be, in any order:
      | count(*) | max(length(p)) | sum(b.v) |
      | 4 | 69 | 274 |
    And the side effects should be:
      | +nodes | 70 |
      | +relationships | 69 |
      | +labels | 1 |
      | +properties | 70 |
