# Written by scripts/make_combinations.py. The next new case is [89].
Feature: Short queries behind a long opening

  Scenario: [1] After an opening with most constructs: LIMIT and WHERE
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-->(b) WITH DISTINCT a, b.v AS x ORDER BY x DESC, a.k DESC LIMIT 3 WHERE x >= 2 RETURN a.k, x
      """
    Then the result should be, in any order:
      | a.k | x |
      | 2 | 3 |
      | 5 | 2 |
    And no side effects

  Scenario: [2] After an opening with most constructs: OPTIONAL MATCH with WHERE
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-[:T]-() OPTIONAL MATCH (a)<--(b) WHERE b.v >= 2 RETURN a.k, count(*), sum(b.k)
      """
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 15 | 55 |
      | 2 | 2 | 2 |
      | 3 | 2 | 0 |
      | 4 | 1 | 1 |
      | 5 | 1 | 0 |
    And no side effects

  Scenario: [3] After an opening with most constructs: RETURN with ORDER BY and SKIP
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--(b) RETURN b, b.v AS x ORDER BY x DESC, b.k DESC SKIP 2 LIMIT 3
      """
    Then the result should be, in order:
      | b | x |
      | (:A {k: 3, s: 'ab', v: 3}) | 3 |
      | (:A {k: 5, s: 'ab', v: 2}) | 2 |
      | (:A:B {k: 1, s: 'aba', v: 2}) | 2 |
    And no side effects

  Scenario: [4] After an opening with most constructs: MERGE of a node
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      UNWIND [4, 2, 4, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 RETURN x, a.k, a.v
      """
    Then the result should be, in any order:
      | x | a.k | a.v |
      | 1 | 2 | 1 |
      | 2 | 4 | 2 |
      | 4 | 9 | 4 |
      | 4 | 9 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'ba', v: 1}) |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A {k: 9, v: 4}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B {k: 4, v: 2}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [5] After an opening with most constructs: a variable length
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()-->(a:A) MATCH p = (a)-[:T*1..2]->(b) RETURN a.k, length(p), b.k
      """
    Then the result should be, in any order:
      | a.k | length(p) | b.k |
      | 2 | 1 | 5 |
      | 2 | 2 | 1 |
      | 3 | 1 | 6 |
      | 3 | 1 | 6 |
    And no side effects

  Scenario: [6] After an opening with most constructs: an optional variable length
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      OPTIONAL MATCH (a)<-[:T*2..3]-(b:A) RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 4 |
      | 3 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [7] After an opening with most constructs: OR
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) MATCH (b) WHERE b.v = 2 OR a.k < 3 RETURN a.k, count(*), sum(b.k)
      """
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 6 | 21 |
      | 2 | 6 | 21 |
      | 3 | 2 | 4 |
      | 4 | 2 | 4 |
      | 5 | 2 | 4 |
      | 6 | 2 | 4 |
    And no side effects

  Scenario: [8] After an opening with most constructs: ORDER BY and SKIP
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      UNWIND [2, 1, 3, 2] AS x WITH * ORDER BY x SKIP 3 RETURN x
      """
    Then the result should be, in any order:
      | x |
      | 3 |
    And no side effects

  Scenario: [9] After an opening with most constructs: UNWIND of some empty lists
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-->(b) UNWIND [e IN [1, 2, 2] WHERE e < b.v] AS x RETURN a.k, b.k, x
      """
    Then the result should be, in any order:
      | a.k | b.k | x |
      | 2 | 3 | 1 |
      | 2 | 3 | 2 |
      | 2 | 3 | 2 |
      | 3 | 1 | 1 |
      | 3 | 1 | 1 |
      | 5 | 1 | 1 |
    And no side effects

  Scenario: [10] After an opening with most constructs: a pattern in an expression
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-->() WITH * WHERE NOT (a)-[:T]->() RETURN a.k
      """
    Then the result should be, in any order:
      | a.k |
      | 6 |
      | 6 |
    And no side effects

  Scenario: [11] After an opening with most constructs: CREATE of a relationship
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()-->(a:B) CREATE (a)-[r:T {w: 1}]->(b:B {k: 8, v: 2}) RETURN a.k, r.w, b.k, b.v
      """
    Then the result should be, in any order:
      | a.k | r.w | b.k | b.v |
      | 1 | 1 | 8 | 2 |
      | 1 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
      | 3 | 1 | 8 | 2 |
      | 5 | 1 | 8 | 2 |
      | 5 | 1 | 8 | 2 |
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

  Scenario: [12] After an opening with most constructs: groups of values
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      UNWIND [3, null, 1, 3, 2] AS x WITH x AS y, count(x) AS z RETURN y, z
      """
    Then the result should be, in any order:
      | y | z |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | null | 0 |
    And no side effects

  Scenario: [13] After an opening with most constructs: SET of a property
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) SET a.v = 4 - a.k, a.s = 'b' RETURN a.k, a.v
      """
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | -1 |
      | 6 | -2 |
    And the side effects should be:
      | +properties | 11 |
      | -properties | 9 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 2, s: 'b', v: 2}) |
      | (:A {k: 6, s: 'b', v: -2}) |
      | (:A:B {k: 3, s: 'b', v: 1}) |
      | (:A:B {k: 4, s: 'b', v: 0}) |
      | (:B {k: 1, s: 'b', v: 3}) |
      | (:B {k: 5, s: 'b', v: -1}) |

  Scenario: [14] After an opening with most constructs: any
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()-->(a:B) MATCH (b) WHERE any(e IN [1, 2, 2] WHERE e > b.v) RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 5 |
      | 1 | 5 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 5 |
      | 3 | 5 |
      | 5 | 2 |
      | 5 | 2 |
      | 5 | 5 |
      | 5 | 5 |
    And no side effects

  Scenario: [15] After an opening with most constructs: a searched CASE
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--(b) WITH a, CASE WHEN b.v > 2 THEN 1 WHEN b.v > 1 THEN 3 ELSE 2 END AS x RETURN a.k, x
      """
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 1 |
      | 5 | 2 |
      | 5 | 3 |
      | 6 | 2 |
    And no side effects

  Scenario: [16] After an opening with most constructs: an outgoing hop
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-[r:U|V]->(b) RETURN a.k, r.w, b.k
      """
    Then the result should be, in any order:
      | a.k | r.w | b.k |
      | 4 | 1 | 5 |
      | 6 | 1 | 1 |
      | 6 | 2 | 3 |
    And no side effects

  Scenario: [17] After an opening with most constructs: an incoming hop
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--() MATCH (a)<-[{w: 1}]-(b) WHERE b.v >= 2 RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 4 | 5 |
    And no side effects

  Scenario: [18] After an opening with most constructs: an optional hop
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()-->(a:A) OPTIONAL MATCH p = (a)-[r:U]-(b:A) RETURN a.k, length(p), r.w, b.k
      """
    Then the result should be, in any order:
      | a.k | length(p) | r.w | b.k |
      | 2 | null | null | null |
      | 3 | 1 | 2 | 6 |
      | 3 | 1 | 2 | 6 |
      | 6 | 1 | 2 | 3 |
    And no side effects

  Scenario: [19] After an opening with most constructs: OPTIONAL MATCH with WHERE
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()-->(a:A) OPTIONAL MATCH (a)-->(b) WHERE b.v > 1 RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | null |
      | 3 | 6 |
      | 3 | 6 |
      | 6 | 1 |
    And no side effects

  Scenario: [20] After an opening with most constructs: two optional patterns
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-[:T]-() OPTIONAL MATCH (a:A), (b:B {v: 3}) RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 1 | null |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | null |
      | 5 | null |
      | 6 | 1 |
    And no side effects

  Scenario: [21] After an opening with most constructs: a total
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      UNWIND [2, 1, 1] AS x WITH sum(x) AS y, max(x) AS z RETURN y, z
      """
    Then the result should be, in any order:
      | y | z |
      | 4 | 2 |
    And no side effects

  Scenario: [22] After an opening with most constructs: a total
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) WITH min(a.v) AS x, count(DISTINCT a.v) AS y RETURN x, y
      """
    Then the result should be, in any order:
      | x | y |
      | 1 | 3 |
    And no side effects

  Scenario: [23] After an opening with most constructs: MERGE of a relationship
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--() MERGE (a)-[:T]->(b:B) RETURN a.k, b.k, b.v
      """
    Then the result should be, in any order:
      | a.k | b.k | b.v |
      | 1 | 2 | null |
      | 1 | 2 | null |
      | 1 | 2 | null |
      | 1 | 4 | 1 |
      | 1 | 4 | 1 |
      | 1 | 4 | 1 |
      | 2 | null | null |
      | 2 | null | null |
      | 3 | 1 | 2 |
      | 3 | 1 | 2 |
      | 4 | null | null |
      | 4 | null | null |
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

  Scenario: [24] After an opening with most constructs: MERGE of a relationship
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-->(b) MERGE (b)-[:T]-(c:A) RETURN a.k, count(*), sum(b.k), sum(c.k), sum(c.v)
      """
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) | sum(c.v) |
      | 1 | 3 | 8 | 3 | 6 |
      | 2 | 2 | 6 | 2 | 4 |
      | 3 | 6 | 6 | 22 | 16 |
      | 4 | 1 | 4 | 1 | 2 |
      | 5 | 3 | 3 | 11 | 8 |
    And no side effects

  Scenario: [25] After an opening with most constructs: REMOVE
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a:A) REMOVE a.v, a:A RETURN a.k, a.v
      """
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | null |
      | 3 | null |
      | 5 | null |
    And the side effects should be:
      | -labels | 1 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:B {k: 1, s: 'aba'}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
      | ({k: 3, s: 'ab'}) |
      | ({k: 5, s: 'ab'}) |

  Scenario: [26] After an opening with most constructs: DETACH DELETE
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:A) DETACH DELETE a RETURN count(*)
      """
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
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order:
      | a.k | r | b.k |
      | 4 | [:U {w: 1}] | 4 |

  Scenario: [27] After an opening with most constructs: RETURN with a total
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:B) RETURN min(a.v) AS x, max(a.v) AS y
      """
    Then the result should be, in any order:
      | x | y |
      | 1 | 3 |
    And no side effects

  Scenario: [28] After an opening with most constructs: CONTAINS
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a:A) MATCH (b) WHERE b.s CONTAINS 'b' RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 5 |
      | 3 | 1 |
      | 3 | 3 |
      | 3 | 4 |
      | 3 | 5 |
      | 5 | 1 |
      | 5 | 3 |
      | 5 | 4 |
      | 5 | 5 |
    And no side effects

  Scenario: [29] After an opening with most constructs: a quotient or remainder
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      UNWIND [4, 2, 4, 1] AS x WITH 7 / (x + 1) AS y RETURN y
      """
    Then the result should be, in any order:
      | y |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [30] After an opening with most constructs: MATCH with WHERE
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--() MATCH (b) WHERE b.v <= a.v RETURN a.k, count(*), sum(b.k)
      """
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 10 | 36 |
      | 2 | 2 | 7 |
      | 5 | 4 | 14 |
      | 6 | 5 | 18 |
    And no side effects

  Scenario: [31] After an opening with most constructs: a variable length
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--(b) MATCH (b)-[:T*..2]->(c) RETURN a.k, count(*), sum(b.k), sum(c.k)
      """
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 1 | 3 | 3 |
      | 2 | 8 | 8 | 20 |
      | 3 | 3 | 7 | 9 |
      | 4 | 1 | 5 | 4 |
      | 5 | 2 | 4 | 6 |
    And no side effects

  Scenario: [32] After an opening with most constructs: a variable length
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:B) MATCH p = (a)-[:T*2]->(b) RETURN a.k, length(p), b.k
      """
    Then the result should be, in any order:
      | a.k | length(p) | b.k |
      | 1 | 2 | 6 |
      | 4 | 2 | 5 |
      | 4 | 2 | 5 |
      | 5 | 2 | 3 |
    And no side effects

  Scenario: [33] After an opening with most constructs: two patterns
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--(b) MATCH (b)-[:T]->(c), (c)<--(d) RETURN a.k, b.k, c.k, d.k
      """
    Then the result should be, in any order:
      | a.k | b.k | c.k | d.k |
      | 1 | 5 | 1 | 6 |
      | 3 | 1 | 3 | 6 |
      | 5 | 2 | 5 | 4 |
    And no side effects

  Scenario: [34] After an opening with most constructs: OPTIONAL MATCH with WHERE
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a:B) OPTIONAL MATCH (a)-->(b) WHERE b.v < 3 RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 3 |
      | 6 | null |
    And no side effects

  Scenario: [35] After an opening with most constructs: OPTIONAL MATCH with WHERE
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:B) OPTIONAL MATCH (a)<--(b) WHERE b.v <= 2 RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 5 |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | 1 |
      | 2 | 1 |
      | 4 | 1 |
      | 4 | 4 |
    And no side effects

  Scenario: [36] After an opening with most constructs: OPTIONAL MATCH with WHERE
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:B) OPTIONAL MATCH (a)-->(b) WHERE b.v <> 2 RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 4 |
      | 2 | 3 |
      | 4 | 4 |
    And no side effects

  Scenario: [37] After an opening with most constructs: an optional variable length
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-->() OPTIONAL MATCH (a)<-[:T*2]-(b:A) RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | null |
      | 1 | null |
      | 2 | null |
      | 2 | null |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [38] After an opening with most constructs: a projection
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--() WITH a, a.v % 2 AS x RETURN a.k, x
      """
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 0 |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | null |
      | 2 | null |
      | 3 | 1 |
      | 4 | 1 |
      | 4 | 1 |
    And no side effects

  Scenario: [39] After an opening with most constructs: ORDER BY and LIMIT
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-->(b) WITH b, b.v AS x ORDER BY x DESC, b.k LIMIT 4 RETURN b.k, x
      """
    Then the result should be, in any order:
      | b.k | x |
      | 1 | 3 |
      | 1 | 3 |
      | 3 | null |
      | 3 | null |
    And no side effects

  Scenario: [40] After an opening with most constructs: groups of values
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) WITH a.v AS x, count(*) AS y RETURN x, y
      """
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | null | 1 |
    And no side effects

  Scenario: [41] After an opening with most constructs: WITH and WHERE
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--() WITH * WHERE a.v <= 2 RETURN a.k
      """
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 1 |
      | 1 |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [42] After an opening with most constructs: WITH and WHERE
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--() WITH * WHERE a.v < 3 RETURN a.k
      """
    Then the result should be, in any order:
      | a.k |
      | 1 |
      | 1 |
      | 1 |
      | 4 |
      | 4 |
    And no side effects

  Scenario: [43] After an opening with most constructs: LIMIT and WHERE
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-[:T]->() WITH a, a.v AS x ORDER BY x DESC, a.k LIMIT 4 WHERE x <> 2 RETURN a.k, x
      """
    Then the result should be, in any order:
      | a.k | x |
      | 3 | 3 |
      | 3 | 3 |
    And no side effects

  Scenario: [44] After an opening with most constructs: a pattern in an expression
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--() WITH * WHERE NOT EXISTS { (a)<--(i) WHERE i.v > 1 } RETURN a.k
      """
    Then the result should be, in any order:
      | a.k |
      | 3 |
    And no side effects

  Scenario: [45] After an opening with most constructs: a pattern in an expression
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:A) WITH * WHERE (a)-[:T]->(:B) RETURN a.k
      """
    Then the result should be, in any order:
      | a.k |
      | 2 |
    And no side effects

  Scenario: [46] After an opening with most constructs: CREATE of a relationship
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-[:T]->(b) CREATE (a)<-[r:T {w: 1}]-(c:B {k: 8, v: 2}) RETURN a.k, b.k, r.w, c.k, c.v
      """
    Then the result should be, in any order:
      | a.k | b.k | r.w | c.k | c.v |
      | 1 | 2 | 1 | 8 | 2 |
      | 1 | 2 | 1 | 8 | 2 |
      | 2 | 3 | 1 | 8 | 2 |
      | 3 | 3 | 1 | 8 | 2 |
      | 5 | 4 | 1 | 8 | 2 |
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
      | 8 | [:T {w: 1}] | 3 |
      | 8 | [:T {w: 1}] | 5 |

  Scenario: [47] After an opening with most constructs: MERGE with actions
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      UNWIND [2, 1, 1] AS x MERGE (a:A {v: x}) ON CREATE SET a.k = 9 ON MATCH SET a:N RETURN x, a.k, a.v
      """
    Then the result should be, in any order:
      | x | a.k | a.v |
      | 1 | 2 | 1 |
      | 1 | 2 | 1 |
      | 2 | 4 | 2 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 3, s: 'aB'}) |
      | (:A:B:N {k: 4, v: 2}) |
      | (:A:N {k: 2, s: 'ba', v: 1}) |
      | (:B {k: 1, s: 'ab', v: 3}) |
      | (:B {k: 5, s: 'aba', v: 1}) |

  Scenario: [48] After an opening with most constructs: SET of a map
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a:A) SET a += {v: 4 - a.k, s: null} RETURN a.k, a.v
      """
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 3 |
      | 3 | 1 |
      | 5 | -1 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 3, v: 1}) |
      | (:A {k: 5, v: -1}) |
      | (:A:B {k: 1, v: 3}) |
      | (:B {k: 2}) |
      | (:B {k: 4, s: 'ba', v: 1}) |

  Scenario: [49] After an opening with most constructs: SET of a map
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-->() SET a = {k: a.k, v: 2} RETURN a.k, a.v
      """
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1, v: 2}) |
      | (:A {k: 4, v: 2}) |
      | (:A:B {k: 2, v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, v: 2}) |
      | ({k: 5, v: 2}) |

  Scenario: [50] After an opening with most constructs: SET of a label
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a:A) SET a:A:B RETURN a.k, a.v
      """
    Then the result should be, in any order:
      | a.k | a.v |
      | 1 | 2 |
      | 2 | 1 |
      | 4 | null |
      | 6 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:B {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 4}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |

  Scenario: [51] After an opening with most constructs: DELETE
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:B) MATCH (a)<-[r:T]-() DELETE r RETURN a.k, a.v
      """
    Then the result should be, in any order:
      | a.k | a.v |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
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

  Scenario: [52] After an opening with most constructs: RETURN with DISTINCT
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:A) RETURN DISTINCT a.v AS x
      """
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [53] After an opening with most constructs: RETURN with ORDER BY and LIMIT
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()-->(a:A) RETURN * ORDER BY a.k LIMIT 4
      """
    Then the result should be, in order:
      | a | before |
      | (:A {k: 1, s: 'ba', v: 2}) | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 2 |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 2 |
    And no side effects

  Scenario: [54] After an opening with most constructs: RETURN with groups of values
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:A) RETURN a.v AS x, count(a.v) AS y
      """
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
      | 2 | 2 |
      | null | 0 |
    And no side effects

  Scenario: [55] After an opening with most constructs: RETURN with a total
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:B) RETURN min(a.v) AS x, count(DISTINCT a.v) AS y
      """
    Then the result should be, in any order:
      | x | y |
      | 1 | 2 |
    And no side effects

  Scenario: [56] After an opening with most constructs: equality
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a:A) MATCH (b) WHERE b.v <> 2.0 RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 5 |
      | 1 | 6 |
      | 2 | 2 |
      | 2 | 5 |
      | 2 | 6 |
      | 4 | 2 |
      | 4 | 5 |
      | 4 | 6 |
      | 6 | 2 |
      | 6 | 5 |
      | 6 | 6 |
    And no side effects

  Scenario: [57] After an opening with most constructs: IN
    Given the fan graph
    And parameters are:
      | two | 2 |
      | list | [3, 1] |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) WHERE a.v IN $list RETURN a.k
      """
    Then the result should be, in any order:
      | a.k |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [58] After an opening with most constructs: a test for null
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-[:T]-() MATCH (b) WHERE b.v IS NOT NULL RETURN a.k, count(*), sum(b.k)
      """
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) |
      | 1 | 10 | 36 |
      | 2 | 10 | 36 |
      | 3 | 10 | 36 |
      | 4 | 5 | 18 |
      | 5 | 10 | 36 |
      | 6 | 5 | 18 |
    And no side effects

  Scenario: [59] After an opening with most constructs: AND
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)<--(b) MATCH (c) WHERE c.v > 1 AND c.v < 3 RETURN a.k, count(*), sum(b.k), sum(c.k)
      """
    Then the result should be, in any order:
      | a.k | count(*) | sum(b.k) | sum(c.k) |
      | 1 | 6 | 22 | 18 |
      | 2 | 4 | 4 | 12 |
      | 3 | 2 | 4 | 6 |
      | 4 | 4 | 10 | 12 |
    And no side effects

  Scenario: [60] After an opening with most constructs: OR
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) MATCH (b) WHERE b.v = 1 OR b.v IS NULL RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 4 |
      | 2 | 2 |
      | 2 | 4 |
      | 3 | 2 |
      | 3 | 4 |
      | 4 | 2 |
      | 4 | 4 |
      | 5 | 2 |
      | 5 | 4 |
      | 6 | 2 |
      | 6 | 4 |
    And no side effects

  Scenario: [61] After an opening with most constructs: XOR
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) WHERE a.v >= 2 XOR a.k < 4 RETURN a.k
      """
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 4 |
      | 6 |
    And no side effects

  Scenario: [62] After an opening with most constructs: STARTS WITH
    Given the knot graph
    And parameters are:
      | two | 2 |
      | text | 'b' |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a:B) MATCH (b) WHERE b.s STARTS WITH $text RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 1 |
      | 2 | 6 |
      | 3 | 1 |
      | 3 | 6 |
      | 6 | 1 |
      | 6 | 6 |
    And no side effects

  Scenario: [63] After an opening with most constructs: ENDS WITH
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-[:T]->() MATCH (b) WHERE b.s ENDS WITH 'b' RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [64] After an opening with most constructs: all
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:A) MATCH (b) WHERE all(e IN [2, 3] WHERE e > b.v) RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 2 |
      | 2 | 5 |
      | 3 | 2 |
      | 3 | 5 |
      | 4 | 2 |
      | 4 | 2 |
      | 4 | 5 |
      | 4 | 5 |
      | 6 | 2 |
      | 6 | 2 |
      | 6 | 5 |
      | 6 | 5 |
    And no side effects

  Scenario: [65] After an opening with most constructs: none
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a:B) MATCH (b) WHERE none(e IN [1, 2] WHERE e >= b.v) RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 1 | 1 |
      | 1 | 6 |
      | 3 | 1 |
      | 3 | 6 |
      | 4 | 1 |
      | 4 | 6 |
      | 5 | 1 |
      | 5 | 6 |
    And no side effects

  Scenario: [66] After an opening with most constructs: single
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a:B) MATCH (b) WHERE single(e IN [1, 2, 3] WHERE e >= b.v) RETURN a.k, b.k
      """
    Then the result should be, in any order:
      | a.k | b.k |
      | 2 | 5 |
      | 2 | 6 |
      | 3 | 5 |
      | 3 | 6 |
      | 6 | 5 |
      | 6 | 6 |
    And no side effects

  Scenario: [67] After an opening with most constructs: a sum or difference
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-[:T]->() WITH a, a.v - 1 AS x RETURN a.k, x
      """
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 2 |
      | 2 | 0 |
      | 3 | null |
      | 4 | 1 |
      | 5 | 0 |
    And no side effects

  Scenario: [68] After an opening with most constructs: a product or negation
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-->() WITH a, a.v * 2 AS x RETURN a.k, x
      """
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 6 |
      | 2 | 2 |
      | 3 | null |
      | 4 | 4 |
      | 4 | 4 |
      | 5 | 2 |
      | 6 | 6 |
      | 6 | 6 |
    And no side effects

  Scenario: [69] After an opening with most constructs: a power
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()-->(a:A) WITH a, toInteger(a.v ^ 2) AS x RETURN a.k, x
      """
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 4 |
      | 2 | 1 |
      | 2 | 1 |
      | 2 | 1 |
      | 4 | null |
    And no side effects

  Scenario: [70] After an opening with most constructs: coalesce
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a)-[:T]-() WITH a, coalesce(a.v, 1) AS x RETURN a.k, x
      """
    Then the result should be, in any order:
      | a.k | x |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 5 | 1 |
      | 6 | 3 |
    And no side effects

  Scenario: [71] After an opening with most constructs: UNION
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH ()<--(a:A) RETURN 2 AS c UNION UNWIND [2, 1, 1] AS x RETURN x AS c
      """
    Then the result should be, in any order:
      | c |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [72] After an opening with most constructs: UNION ALL
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      UNWIND [4, 2, 4, 1] AS x RETURN 2 AS c UNION ALL MATCH (a)-->(b) RETURN b.v AS c
      """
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
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [73] After an opening with most constructs: comparisons
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN a.v = 2 AS c1, a.v <> 2 AS c2, a.v < 2 AS c3, a.v <= 2 AS c4, a.v > 2 AS c5, a.v >= 2 AS c6, 1 < a.v < 3 AS c7, a.v IN [1, null] AS c8, a.v IS NULL AS c9
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |
      | false | true | false | false | true | true | false | null | false |
      | false | true | false | false | true | true | false | null | false |
      | false | true | true | true | false | false | false | true | false |
      | null | null | null | null | null | null | null | null | true |
      | true | false | false | true | false | true | true | null | false |
      | true | false | false | true | false | true | true | null | false |
    And no side effects

  Scenario: [74] After an opening with most constructs: logic
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN a.v > 1 AND null AS c1, a.v > 1 OR null AS c2, a.v > 1 XOR a.v > 2 AS c3, NOT a.v > 1 AS c4, a.v > 1 OR a.v < 3 AND a.v < 1 AS c5
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | null | false | true | false |
      | false | null | false | true | false |
      | null | null | null | null | null |
      | null | true | false | false | true |
      | null | true | false | false | true |
      | null | true | true | false | true |
    And no side effects

  Scenario: [75] After an opening with most constructs: arithmetic
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN a.v + 0.5 AS c1, 1 - a.v - 1 AS c2, a.v * 3 AS c3, -a.v / 2 AS c4, -a.v % 2 AS c5, a.v ^ 2 AS c6, +a.v AS c7
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 1.5 | -1 | 3 | 0 | -1 | 1.0 | 1 |
      | 2.5 | -2 | 6 | -1 | 0 | 4.0 | 2 |
      | 3.5 | -3 | 9 | -1 | -1 | 9.0 | 3 |
      | 3.5 | -3 | 9 | -1 | -1 | 9.0 | 3 |
      | null | null | null | null | null | null | null |
    And no side effects

  Scenario: [76] After an opening with most constructs: numeric functions
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN abs(2 - a.v) AS c1, sign(2 - a.v) AS c2, ceil(-a.v / 2.0) AS c3, floor(-a.v / 2.0) AS c4, round(a.v * 0.6) AS c5, sqrt(a.v * a.v) AS c6
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 0 | 0 | -1.0 | -1.0 | 1.0 | 2.0 |
      | 1 | -1 | -1.0 | -2.0 | 2.0 | 3.0 |
      | 1 | 1 | -0.0 | -1.0 | 1.0 | 1.0 |
      | null | null | null | null | null | null |
    And no side effects

  Scenario: [77] After an opening with most constructs: conversions
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN toString(a.v) AS c1, toFloat(a.v) AS c2, toInteger(-a.v * 0.6) AS c3, toBoolean(['true', 'false', 'no'][a.v - 1]) AS c4
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | '1' | 1.0 | 0 | true |
      | '2' | 2.0 | -1 | false |
      | '2' | 2.0 | -1 | false |
      | '3' | 3.0 | -1 | null |
      | '3' | 3.0 | -1 | null |
      | null | null | null | null |
    And no side effects

  Scenario: [78] After an opening with most constructs: string predicates
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN a.s STARTS WITH 'b' AS c1, a.s ENDS WITH 'b' AS c2, a.s CONTAINS 'b' AS c3, a.s < 'b' AS c4, a.s + 'c' AS c5
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 |
      | false | false | false | true | 'Bac' |
      | false | false | true | true | 'abac' |
      | false | true | true | true | 'abc' |
      | null | null | null | null | null |
      | true | false | true | false | 'bac' |
      | true | false | true | false | 'bac' |
    And no side effects

  Scenario: [79] After an opening with most constructs: string functions
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN toUpper(a.s) AS c1, toLower(a.s) AS c2, substring(a.s, 1, 1) AS c3, substring(a.s, 1) AS c4, left(a.s, 1) AS c5, right(a.s, 1) AS c6, replace(a.s, 'a', 'xy') AS c7, split(a.s + 'cac', 'c') AS c8, reverse(a.s) AS c9, size(a.s) AS c10, trim(' ' + a.s + ' ') AS c11, lTrim(' ' + a.s + ' ') AS c12, rTrim(' ' + a.s + ' ') AS c13
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 | c10 | c11 | c12 | c13 |
      | 'AB' | 'ab' | 'b' | 'b' | 'a' | 'b' | 'xyb' | ['ab', 'a', ''] | 'ba' | 2 | 'ab' | 'ab ' | ' ab' |
      | 'ABA' | 'aba' | 'b' | 'ba' | 'a' | 'a' | 'xybxy' | ['aba', 'a', ''] | 'aba' | 3 | 'aba' | 'aba ' | ' aba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'B' | 'a' | 'Bxy' | ['Ba', 'a', ''] | 'aB' | 2 | 'Ba' | 'Ba ' | ' Ba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | 'BA' | 'ba' | 'a' | 'a' | 'b' | 'a' | 'bxy' | ['ba', 'a', ''] | 'ab' | 2 | 'ba' | 'ba ' | ' ba' |
      | null | null | null | null | null | null | null | null | null | null | null | null | null |
    And no side effects

  Scenario: [80] After an opening with most constructs: lists
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN [5, 6, 7][a.v] AS c1, [5, 6, 7][-a.v] AS c2, [5, 6, 7][a.v..] AS c3, [5, 6, 7][..a.v] AS c4, [a.v] + [1] AS c5, [e IN [1, 2, 3] WHERE e > a.v | -e] AS c6
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 |
      | 6 | 7 | [6, 7] | [5] | [1, 1] | [-2, -3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | 7 | 6 | [7] | [5, 6] | [2, 1] | [-3] |
      | null | 5 | [] | [5, 6, 7] | [3, 1] | [] |
      | null | null | null | null | [null, 1] | [] |
    And no side effects

  Scenario: [81] After an opening with most constructs: list functions
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN head([a.v, 0]) AS c1, last([0, a.v]) AS c2, tail([0, a.v, 1]) AS c3, reverse([a.v, 0]) AS c4, size([a.v, null]) AS c5, range(1, coalesce(a.v, 0)) AS c6, range(5, coalesce(a.v, 0), -2) AS c7
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 1 | 1 | [1, 1] | [0, 1] | 2 | [1] | [5, 3, 1] |
      | 1 | 1 | [1, 1] | [0, 1] | 2 | [1] | [5, 3, 1] |
      | 2 | 2 | [2, 1] | [0, 2] | 2 | [1, 2] | [5, 3] |
      | 3 | 3 | [3, 1] | [0, 3] | 2 | [1, 2, 3] | [5, 3] |
      | 3 | 3 | [3, 1] | [0, 3] | 2 | [1, 2, 3] | [5, 3] |
      | null | null | [null, 1] | [0, null] | 2 | [] | [5, 3, 1] |
    And no side effects

  Scenario: [82] After an opening with most constructs: quantifiers
    Given the knot graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN all(e IN [2, 3] WHERE e > a.v) AS c1, any(e IN [2, 3] WHERE e > a.v) AS c2, none(e IN [2, 3] WHERE e > a.v) AS c3, single(e IN [2, 3] WHERE e > a.v) AS c4
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | false | false | true | false |
      | false | false | true | false |
      | false | true | false | true |
      | false | true | false | true |
      | null | null | null | null |
      | true | true | false | false |
    And no side effects

  Scenario: [83] After an opening with most constructs: choices
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN CASE a.v WHEN 1 THEN 5 WHEN null THEN 6 ELSE 7 END AS c1, CASE WHEN a.v > 1 THEN 5 WHEN a.v > 2 THEN 6 END AS c2, coalesce(null, a.v, 0) AS c3
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 |
      | 5 | null | 1 |
      | 7 | 5 | 2 |
      | 7 | 5 | 2 |
      | 7 | 5 | 3 |
      | 7 | null | 0 |
    And no side effects

  Scenario: [84] After an opening with most constructs: node functions
    Given the knot graph
    And parameters are:
      | two | 2 |
      | key | 'v' |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN labels(a) AS c1, keys(a) AS c2, properties(a) AS c3, a[$key] AS c4, a:A:B AS c5
      """
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 2, s: 'ab', v: 1} | 1 | true |
      | ['A', 'B'] | ['k', 'v', 's'] | {k: 6, s: 'ba', v: 3} | 3 | true |
      | ['A'] | ['k', 'v', 's'] | {k: 1, s: 'ba', v: 2} | 2 | false |
      | ['A'] | ['k'] | {k: 4} | null | false |
      | ['B'] | ['k', 'v', 's'] | {k: 3, s: 'aba', v: 2} | 2 | false |
      | [] | ['k', 'v', 's'] | {k: 5, s: 'Ba', v: 3} | 3 | false |
    And no side effects

  Scenario: [85] After an opening with most constructs: relationship functions
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) MATCH (a)-[r]->() RETURN type(r) AS c1, startNode(r).k AS c2, endNode(r).k AS c3, keys(r) AS c4, properties(r) AS c5
      """
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 |
      | 'T' | 1 | 2 | [] | {} |
      | 'T' | 1 | 4 | ['w'] | {w: 1} |
      | 'T' | 3 | 1 | ['w'] | {w: 1} |
      | 'T' | 3 | 1 | ['w'] | {w: 1} |
      | 'T' | 5 | 1 | ['w'] | {w: 2} |
      | 'U' | 1 | 2 | ['w'] | {w: 1} |
      | 'U' | 4 | 4 | ['w'] | {w: 1} |
      | 'V' | 2 | 3 | ['w'] | {w: 2} |
    And no side effects

  Scenario: [86] After an opening with most constructs: aggregates
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN count(*) AS c1, count(a.v) AS c2, sum(a.v) AS c3, min(a.v) AS c4, max(a.v) AS c5, collect(a.v) AS c6, round(avg(a.v) * 5040) AS c7
      """
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 | c5 | c6 | c7 |
      | 5 | 4 | 8 | 1 | 3 | [2, 3, 1, 2] | 10080.0 |
    And no side effects

  Scenario: [87] After an opening with most constructs: distinct aggregates
    Given the trail graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN count(DISTINCT a.v) AS c1, sum(DISTINCT a.v) AS c2, collect(DISTINCT a.v) AS c3, round(avg(DISTINCT a.v) * 5040) AS c4
      """
    Then the result should be, in any order (ignoring element order for lists):
      | c1 | c2 | c3 | c4 |
      | 3 | 6 | [3, 1, 2] | 10080.0 |
    And no side effects

  Scenario: [88] After an opening with most constructs: statistics
    Given the fan graph
    And parameters are:
      | two | 2 |
    When executing query:
      """
      MATCH p = (m:A:B)<-[:T|U*1..2]-(n), (n)-[{w: 1}]-()
      OPTIONAL MATCH (n)-->(o) WHERE o.v IS NULL OR NOT o:A XOR (o)-->() AND EXISTS { (o)<--() }
      UNWIND [e IN range(1, $two) WHERE e IN [1, null, 2] | e * 3 % 2 + e / 2 - e] AS i
      WITH DISTINCT * WHERE i <> 1 AND n.s IS NOT NULL AND (n.s STARTS WITH 'a' OR n.s CONTAINS 'a')
      WITH * WHERE any(e IN [i][0..] WHERE e <= 0) OR all(e IN [i] WHERE e > 0) OR none(e IN [] WHERE true)
      WITH CASE i WHEN 0 THEN n.v ELSE [i][0] END AS i, CASE WHEN i >= 0 THEN size([(n)-->() | 1]) END AS j, o
      WITH i, count(DISTINCT o) AS j, collect(j) AS l, sum(j) + min(j) < max(j) + avg(j) AS k ORDER BY i DESC, j SKIP 1 LIMIT 2
      CREATE (m:N)-[q:V]->(n:N)
      MERGE (m)-[:V]->(n) ON CREATE SET m.v = coalesce(i, 0) ON MATCH SET m += {v: j}
      SET n = {v: 1}, n:A
      REMOVE n.v, n:A
      DELETE q
      DETACH DELETE m, n
      WITH count(*) AS before
      MATCH (a) RETURN round(stDev(a.v) * 999) AS c1, round(stDevP(a.v) * 999) AS c2, percentileDisc(a.v, 0.37) AS c3, round(percentileCont(a.v, 0.37) * 100) AS c4
      """
    Then the result should be, in any order:
      | c1 | c2 | c3 | c4 |
      | 816.0 | 706.0 | 2 | 200.0 |
    And no side effects
