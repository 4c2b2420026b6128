# Written by scripts/make_combinations.py. The next new case is [40].
Feature: Two writes to one element

  Scenario: [1] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET a:B WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 4 | 1 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 7, v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 4 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [2] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET b:A:B WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 4 | 1 | 12 | 14 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 8}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
      | 8 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
      | 8 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 4 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [3] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) REMOVE a:A WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 10 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 7, v: 1}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [4] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET a:B REMOVE a:B WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [5] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) REMOVE a:A SET a:A WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [6] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET a.v = 2 WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 2 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 7 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [7] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET b += {v: 2} WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 8 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [8] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET a = {k: 9} WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 9 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 8 | 0 |
      | 9 | 1 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 8 | 1 |
      | 9 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [9] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET r.w = 1 WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 11 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 1}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |

  Scenario: [10] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) REMOVE r.w WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 10 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [11] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) DELETE r CREATE (b)-[:T {w: 1}]->(a) WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 11 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 7 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |

  Scenario: [12] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) DETACH DELETE b WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 10 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 7 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [13] Each way to find what was written twice
    Given the knot graph
    When executing query: CREATE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) MERGE (b)-[:T]->(c:B {k: 9}) ON CREATE SET c:A, c.v = 2 WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 4 | 2 | 12 | 12 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 2 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 9, v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
      | 8 | [:T] | 9 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 4 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:T] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 9 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 1 |
      | 9 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
      | 9 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 9 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 10 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 7 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [14] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET a:B WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 4 | 1 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 7, v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 4 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [15] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET b:A:B WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 4 | 1 | 12 | 14 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 8}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
      | 8 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
      | 8 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 4 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [16] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) REMOVE a:A WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 10 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 7, v: 1}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [17] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET a:B REMOVE a:B WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [18] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) REMOVE a:A SET a:A WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [19] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET a.v = 2 WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 2 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 7 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [20] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET b += {v: 2} WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 8 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [21] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET a = {k: 9} WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 12 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 9}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 9 | [:T {w: 2}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 8 | 0 |
      | 9 | 1 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 8 | 1 |
      | 9 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [22] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) SET r.w = 1 WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 11 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 1}] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |

  Scenario: [23] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) REMOVE r.w WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 10 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T] | 8 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [24] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) DELETE r CREATE (b)-[:T {w: 1}]->(a) WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 11 | 11 |
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 8 | [:T {w: 1}] | 7 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |

  Scenario: [25] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) DETACH DELETE b WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 10 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 7 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [26] Each way to find what was written twice
    Given the knot graph
    When executing query: MERGE (a:A {k: 7, v: 1})-[r:T {w: 2}]->(b {k: 8}) MERGE (b)-[:T]->(c:B {k: 9}) ON CREATE SET c:A, c.v = 2 WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 4 | 2 | 12 | 12 |
    And the side effects should be:
      | +nodes | 3 |
      | +relationships | 2 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 7, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 9, v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
      | ({k: 8}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
      | 7 | [:T {w: 2}] | 8 |
      | 8 | [:T] | 9 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 4 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:T] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 9 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 1 |
      | 8 | 1 |
      | 9 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 7 | 0 |
      | 8 | 1 |
      | 9 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 9 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 10 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 7 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [27] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 SET a:B WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 4 | 1 | 10 | 14 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 4, v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U {w: 2}] | 2 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 4 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 4 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [28] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 SET b:A:B WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 14 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 1}) |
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
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U {w: 2}] | 2 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [29] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 REMOVE a:A WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 8 | 11 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 4, v: 1}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U {w: 2}] | 2 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [30] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 SET a:B REMOVE a:B WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 14 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 1}) |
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
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U {w: 2}] | 2 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [31] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 REMOVE a:A SET a:A WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 14 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 1}) |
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
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U {w: 2}] | 2 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [32] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 SET a.v = 2 WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 2 | 10 | 14 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 2}) |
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
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U {w: 2}] | 2 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 4 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [33] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 SET b += {v: 2} WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 2 | 10 | 14 |
    And the side effects should be:
      | +properties | 3 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U {w: 2}] | 2 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [34] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 SET a = {k: 9} WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 14 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 9}) |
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
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 9 |
      | 9 | [:U {w: 2}] | 2 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 9 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 5 | 1 |
      | 6 | 0 |
      | 9 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [35] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 SET r.w = 1 WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 12 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 1}) |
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
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U {w: 1}] | 2 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U {w: 1}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |

  Scenario: [36] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 REMOVE r.w WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 10 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:U] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [37] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 DELETE r CREATE (b)-[:T {w: 1}]->(a) WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 3 | 1 | 10 | 12 |
    And the side effects should be:
      | +relationships | 1 |
      | -relationships | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 1}) |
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
      | 2 | [:T {w: 1}] | 4 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 3 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 8 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |

  Scenario: [38] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 DETACH DELETE b WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 2 | 1 | 2 | 2 |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 5 |
      | +properties | 1 |
      | -properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 6 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 2 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 2 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 2 |

  Scenario: [39] Each way to find what was written twice
    Given the knot graph
    When executing query: MATCH (a {k: 4})-[r]->(b) SET a.v = 1, r.w = 2 MERGE (b)-[:T]->(c:B {k: 9}) ON CREATE SET c:A, c.v = 2 WITH count(*) AS c OPTIONAL MATCH (n:B) WITH count(n) AS b OPTIONAL MATCH (n:A {v: 2}) WITH b, count(n) AS v MATCH (:A)-[r]-() RETURN b, v, count(r), sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | b | v | count(r) | sum(r.w) |
      | 4 | 2 | 12 | 14 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4, v: 1}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:A:B {k: 9, v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 1}] | 3 |
      | 2 | [:T] | 9 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U {w: 2}] | 2 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:A:B) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:B) RETURN count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) |
      | 4 |
    When executing control query: MATCH (:B)<-[r]-() RETURN r
    Then the result should be, in any order (ignoring element order for lists):
      | r |
      | [:T {w: 1}] |
      | [:T {w: 1}] |
      | [:T {w: 2}] |
      | [:T {w: 2}] |
      | [:T] |
      | [:U {w: 2}] |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 7 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 3 |
      | 9 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
      | 9 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | 9 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
      | 9 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 9 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
