# Written by scripts/make_combinations.py. The next new case is [37].
Feature: What a write leaves behind

  Scenario: [17] DELETE does not detach
    Given the knot graph
    When executing query: MATCH (a:A) WHERE a.v > 1 DELETE a
    Then a ConstraintVerificationFailed should be raised at runtime: DeleteConnectedNode

  Scenario: [18] DELETE does not detach
    Given the knot graph
    When executing query: MATCH (a {k: 1})-[r]->() DELETE r, a RETURN count(*)
    Then a ConstraintVerificationFailed should be raised at runtime: DeleteConnectedNode

  Scenario: [19] DELETE does not detach
    Given the knot graph
    When executing query: UNWIND [6, 3] AS x OPTIONAL MATCH p = (a {k: x})-[:T*0..1]-() WITH DISTINCT a ORDER BY a.k DESC SKIP 0 LIMIT 2 DELETE a
    Then a ConstraintVerificationFailed should be raised at runtime: DeleteConnectedNode

  Scenario: [20] DELETE does not detach
    Given the knot graph
    When executing query: MERGE (a:N) CREATE (a)<-[:T]-() SET a.v = 1 WITH * DELETE a
    Then a ConstraintVerificationFailed should be raised at runtime: DeleteConnectedNode

  Scenario: [21] Counts and look-ups after a write
    Given an empty graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: CREATE (:A:B {k: 7, v: 2})-[:T {w: 1}]->(:A {k: 8})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 1 |
      | +labels | 2 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 8}) |
      | (:A:B {k: 7, v: 2}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 7 | [:T {w: 1}] | 8 |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 2 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 7 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 2 | 2 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 7 | 1 |
      | 8 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 7 | 0 |
      | 8 | 1 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 7 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 2 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 1 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 1 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 1 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 1 |

  Scenario: [22] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a {k: 6}) CREATE (a)-[:T]->(a)
    Then the result should be empty
    And the side effects should be:
      | +relationships | 1 |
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
      | 6 | [:T] | 6 |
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
      | 6 | 1 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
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
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [23] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a:A) MERGE (a)-[:T]->(:B)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +relationships | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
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
    Then the result should be, in any order (ignoring element order for lists):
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
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
      | null | 0 |
      | null | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 0 |
      | null | 1 |
      | null | 1 |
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
      | 10 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 7 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [24] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a) SET a:A
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A {k: 5, s: 'Ba', v: 3}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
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
      | 3 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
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
      | 5 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [25] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a)-->() REMOVE a:A
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 1, s: 'ba', v: 2}) |
      | ({k: 4}) |
      | ({k: 5, s: 'Ba', v: 3}) |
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
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 1 |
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
      | 0 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [26] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a:B) REMOVE a:A SET a:A
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 3, s: 'aba', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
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
      | 3 |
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
      | 4 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |

  Scenario: [27] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a:A) SET a.v = a.k
    Then the result should be empty
    And the side effects should be:
      | +properties | 4 |
      | -properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 1}) |
      | (:A {k: 4, v: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 6}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 2 |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 6 |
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

  Scenario: [28] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a {v: 2}) REMOVE a.v
    Then the result should be empty
    And the side effects should be:
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba'}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | (:B {k: 3, s: 'aba'}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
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

  Scenario: [29] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a:B) SET a = {k: a.k}
    Then the result should be empty
    And the side effects should be:
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2}) |
      | (:A:B {k: 6}) |
      | (:B {k: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 6 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 2 | 3 |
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

  Scenario: [30] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a:B) SET a += {v: 2}
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 2}) |
      | (:A:B {k: 6, s: 'ba', v: 2}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | ({k: 5, s: 'Ba', v: 3}) |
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
      | 6 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 2 | 3 |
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
      | 6 |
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

  Scenario: [31] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH ()-[r:T {w: 1}]-() DELETE r
    Then the result should be empty
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 3 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:V {w: 1}] | 5 |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 4 | [:U] | 2 |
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
      | 1 | 1 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 0 |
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
      | 5 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 2 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 1 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 2 |

  Scenario: [32] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH ()-[r]->() SET r.w = 3 - r.w
    Then the result should be empty
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:T {w: 2}] | 3 |
      | 2 | [:V {w: 2}] | 5 |
      | 3 | [:T {w: 1}] | 3 |
      | 3 | [:U {w: 2}] | 1 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 2}] | 4 |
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
      | 2 |

  Scenario: [33] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a {k: 3}) DETACH DELETE a
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 3 |
      | -properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:A:B {k: 6, s: 'ba', v: 3}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 1 | [:T {w: 1}] | 2 |
      | 1 | [:T {w: 2}] | 2 |
      | 2 | [:V {w: 1}] | 5 |
      | 4 | [:U] | 2 |
      | 5 | [:T {w: 1}] | 4 |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 5 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 2 |
      | 2 | 0 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 0 |
      | 2 | 3 |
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
      | 5 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 2 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 3 |

  Scenario: [34] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a:A:B) DETACH DELETE a CREATE (:B {k: 7})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | -nodes | 2 |
      | -relationships | 5 |
      | +properties | 2 |
      | -properties | 10 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | (:A {k: 1, s: 'ba', v: 2}) |
      | (:A {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
      | (:B {k: 7}) |
      | (:B {k: 7}) |
      | ({k: 5, s: 'Ba', v: 3}) |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
      | 3 | [:T {w: 2}] | 3 |
      | 3 | [:U {w: 1}] | 1 |
      | 5 | [:T {w: 1}] | 4 |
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
      | 2 | 3 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 7 | 0 |
      | 7 | 0 |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
      | 1 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 0 |
      | 7 | 0 |
      | 7 | 0 |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
      | 1 |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 2 |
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

  Scenario: [35] Counts and look-ups after a write
    Given the knot graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: MATCH (a) DETACH DELETE a
    Then the result should be empty
    And the side effects should be:
      | -nodes | 6 |
      | -relationships | 8 |
      | -labels | 2 |
      | -properties | 23 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
    When executing control query: MATCH (a)-[r]->(b) RETURN a.k, r, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | r | b.k |
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | null | null |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |

  Scenario: [36] Counts and look-ups after a write
    Given an empty graph
    And having executed: MATCH (n {v: 2}) RETURN n.k
    And having executed: MATCH (n:A) RETURN count(n)
    And having executed: MATCH ()-[n:T]->() RETURN count(n)
    And having executed: MATCH ()-[n {w: 1}]->() RETURN count(n)
    And having executed: MATCH (n:A {v: 2}) RETURN n.k
    When executing query: CREATE (a:A {v: 2})-[:T]->(b:B) DETACH DELETE a, b
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH (n {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order (ignoring element order for lists):
      | min(n.v) | max(n.v) |
      | null | null |
    When executing control query: MATCH (n) RETURN n.k, size([(n)-[:T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
    When executing control query: MATCH (n) RETURN n.k, size([(n)<--() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | n.k | d |
    When executing control query: MATCH (n:A {v: 2}) RETURN n.k
    Then the result should be, in any order (ignoring element order for lists):
      | n.k |
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH (:A)-[n:T]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
    When executing control query: MATCH ()-[n {w: 1}]->() RETURN count(n)
    Then the result should be, in any order (ignoring element order for lists):
      | count(n) |
      | 0 |
