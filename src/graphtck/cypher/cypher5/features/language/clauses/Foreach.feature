# Written by scripts/make_language.py. The next new case is [54].
Feature: FOREACH

  Scenario: [1] FOREACH runs once for each item, and leaves the rows as they were
    Given an empty graph
    And parameters are:
      | list | ['a', 'b'] |
    When executing query: UNWIND [1, 2] AS k FOREACH (i IN [1, 2, 2] | CREATE (:T {k: k, i: i})) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 12 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: 1, k: 1}) |
      | (:T {i: 1, k: 2}) |
      | (:T {i: 2, k: 1}) |
      | (:T {i: 2, k: 1}) |
      | (:T {i: 2, k: 2}) |
      | (:T {i: 2, k: 2}) |

  Scenario: [2] FOREACH runs once for each item, and leaves the rows as they were
    Given an empty graph
    And parameters are:
      | list | ['a', 'b'] |
    When executing query: UNWIND [1, 2] AS k FOREACH (i IN [7] | CREATE (:T {k: k, i: i})) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: 7, k: 1}) |
      | (:T {i: 7, k: 2}) |

  Scenario: [3] FOREACH runs once for each item, and leaves the rows as they were
    Given an empty graph
    And parameters are:
      | list | ['a', 'b'] |
    When executing query: UNWIND [1, 2] AS k FOREACH (i IN [] | CREATE (:T {k: k, i: i})) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |

  Scenario: [4] FOREACH runs once for each item, and leaves the rows as they were
    Given an empty graph
    And parameters are:
      | list | ['a', 'b'] |
    When executing query: UNWIND [1, 2] AS k FOREACH (i IN null | CREATE (:T {k: k, i: i})) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |

  Scenario: [5] FOREACH runs once for each item, and leaves the rows as they were
    Given an empty graph
    And parameters are:
      | list | ['a', 'b'] |
    When executing query: UNWIND [1, 2] AS k FOREACH (i IN [null, 1] | CREATE (:T {k: k, i: i})) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: 1, k: 1}) |
      | (:T {i: 1, k: 2}) |
      | (:T {k: 1}) |
      | (:T {k: 2}) |

  Scenario: [6] FOREACH runs once for each item, and leaves the rows as they were
    Given an empty graph
    And parameters are:
      | list | ['a', 'b'] |
    When executing query: UNWIND [1, 2] AS k FOREACH (i IN [[1, 2], [3]] | CREATE (:T {k: k, i: i})) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 8 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: [1, 2], k: 1}) |
      | (:T {i: [1, 2], k: 2}) |
      | (:T {i: [3], k: 1}) |
      | (:T {i: [3], k: 2}) |

  Scenario: [7] FOREACH runs once for each item, and leaves the rows as they were
    Given an empty graph
    And parameters are:
      | list | ['a', 'b'] |
    When executing query: UNWIND [1, 2] AS k FOREACH (i IN range(3, 1, -1) | CREATE (:T {k: k, i: i})) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 12 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: 1, k: 1}) |
      | (:T {i: 1, k: 2}) |
      | (:T {i: 2, k: 1}) |
      | (:T {i: 2, k: 2}) |
      | (:T {i: 3, k: 1}) |
      | (:T {i: 3, k: 2}) |

  Scenario: [8] FOREACH runs once for each item, and leaves the rows as they were
    Given an empty graph
    And parameters are:
      | list | ['a', 'b'] |
    When executing query: UNWIND [1, 2] AS k FOREACH (i IN $list | CREATE (:T {k: k, i: i})) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 8 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: 'a', k: 1}) |
      | (:T {i: 'a', k: 2}) |
      | (:T {i: 'b', k: 1}) |
      | (:T {i: 'b', k: 2}) |

  Scenario: [9] FOREACH runs once for each item, and leaves the rows as they were
    Given an empty graph
    And parameters are:
      | list | ['a', 'b'] |
    When executing query: UNWIND [1, 2] AS k FOREACH (i IN [i IN [1, 2, 3] WHERE i > k] | CREATE (:T {k: k, i: i})) RETURN k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: 2, k: 1}) |
      | (:T {i: 3, k: 1}) |
      | (:T {i: 3, k: 2}) |

  Scenario: [10] FOREACH alone, after no rows, and over a long list
    Given an empty graph
    When executing query: FOREACH (i IN [1, 2] | CREATE (:T {i: i}))
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [11] FOREACH alone, after no rows, and over a long list
    Given an empty graph
    When executing query: FOREACH (i IN [] | CREATE (:T)) RETURN 1 AS one
    Then the result should be, in any order:
      | one |
      | 1 |
    And no side effects

  Scenario: [12] FOREACH alone, after no rows, and over a long list
    Given an empty graph
    When executing query: UNWIND [] AS k FOREACH (i IN [1] | CREATE (:T)) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 0 |
    And no side effects

  Scenario: [13] FOREACH alone, after no rows, and over a long list
    Given an empty graph
    When executing query: FOREACH (i IN range(1, 130) | CREATE (:T {i: i})) WITH 1 AS one MATCH (t:T) RETURN count(*) AS c, sum(t.i) AS s
    Then the result should be, in any order:
      | c | s |
      | 130 | 8515 |
    And the side effects should be:
      | +nodes | 130 |
      | +labels | 1 |
      | +properties | 130 |

  Scenario: [14] FOREACH alone, after no rows, and over a long list
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS k FOREACH (i IN [1, 2] | CREATE (:T)) RETURN 1 AS one LIMIT 1
    Then the result should be, in any order:
      | one |
      | 1 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |

  Scenario: [15] FOREACH alone, after no rows, and over a long list
    Given an empty graph
    When executing query: UNWIND [1, 2, 3] AS k FOREACH (i IN [1, 2] | CREATE (:T)) RETURN k LIMIT 0
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |

  Scenario: [16] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | SET n.z = n.id * 2) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {g: 'x', id: 2, name: 'Bob', v: 2, z: 4}) |
      | (:P {g: 'y', id: 4, name: 'Di', z: 8}) |
      | (:P {id: 5, name: 'Ed', v: 3, z: 10}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann', v: 1, z: 2}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy', v: 2, z: 6}) |
      | ({id: 8}) |

  Scenario: [17] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | SET n += {z: 1, v: null}) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {g: 'x', id: 2, name: 'Bob', z: 1}) |
      | (:P {g: 'y', id: 4, name: 'Di', z: 1}) |
      | (:P {id: 5, name: 'Ed', z: 1}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann', z: 1}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy', z: 1}) |
      | ({id: 8}) |

  Scenario: [18] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | SET n = {id: n.id}) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | -properties | 13 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {id: 2}) |
      | (:P {id: 4}) |
      | (:P {id: 5}) |
      | (:P:Q {id: 1}) |
      | (:P:Q {id: 3}) |
      | ({id: 8}) |

  Scenario: [19] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | SET n:T:U) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +labels | 2 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P:Q:T:U {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P:Q:T:U {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | (:P:T:U {g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:P:T:U {g: 'y', id: 4, name: 'Di'}) |
      | (:P:T:U {id: 5, name: 'Ed', v: 3}) |
      | ({id: 8}) |

  Scenario: [20] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | REMOVE n.v) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | -properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {g: 'x', id: 2, name: 'Bob'}) |
      | (:P {g: 'y', id: 4, name: 'Di'}) |
      | (:P {id: 5, name: 'Ed'}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann'}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy'}) |
      | ({id: 8}) |

  Scenario: [21] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | REMOVE n:Q) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And no side effects
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P {g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:P {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | (:P {g: 'y', id: 4, name: 'Di'}) |
      | (:P {id: 5, name: 'Ed', v: 3}) |
      | ({id: 8}) |

  Scenario: [22] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | DETACH DELETE n) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 10 |
      | -labels | 1 |
      | -properties | 26 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | ({id: 8}) |

  Scenario: [23] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | CREATE (n)-[:MADE]->(:T {id: n.id})) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +labels | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:P {g: 'y', id: 4, name: 'Di'}) |
      | (:P {id: 5, name: 'Ed', v: 3}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | (:T {id: 1}) |
      | (:T {id: 2}) |
      | (:T {id: 3}) |
      | (:T {id: 4}) |
      | (:T {id: 5}) |
      | ({id: 8}) |

  Scenario: [24] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | MERGE (:T {g: coalesce(n.g, '')})) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:P {g: 'y', id: 4, name: 'Di'}) |
      | (:P {id: 5, name: 'Ed', v: 3}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | (:T {g: ''}) |
      | (:T {g: 'x'}) |
      | (:T {g: 'y'}) |
      | ({id: 8}) |

  Scenario: [25] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | MERGE (n)-[:L]->(c)) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +relationships | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:P {g: 'y', id: 4, name: 'Di'}) |
      | (:P {id: 5, name: 'Ed', v: 3}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | ({id: 8}) |

  Scenario: [26] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | MERGE (t:T {v: coalesce(n.v, 0)}) ON CREATE SET t.c = 1 ON MATCH SET t.c = t.c + 1) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:P {g: 'y', id: 4, name: 'Di'}) |
      | (:P {id: 5, name: 'Ed', v: 3}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | (:T {c: 1, v: 0}) |
      | (:T {c: 1, v: 1}) |
      | (:T {c: 1, v: 3}) |
      | (:T {c: 2, v: 2}) |
      | ({id: 8}) |

  Scenario: [27] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | CREATE (t:T) SET t.id = n.id CREATE (t)-[:OF]->(c)) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +labels | 1 |
      | +properties | 5 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo'}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:P {g: 'y', id: 4, name: 'Di'}) |
      | (:P {id: 5, name: 'Ed', v: 3}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | (:T {id: 1}) |
      | (:T {id: 2}) |
      | (:T {id: 3}) |
      | (:T {id: 4}) |
      | (:T {id: 5}) |
      | ({id: 8}) |

  Scenario: [28] Each kind of write inside FOREACH
    Given the club graph
    When executing query: MATCH (c:C {id: 6}), (p:P) WITH c, collect(p) AS ps FOREACH (n IN ps | SET c.sum = coalesce(c.sum, 0) + n.id) RETURN size(ps) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id: 6, name: 'Oslo', sum: 15}) |
      | (:C:Q {id: 7, name: 'Rome', v: 2}) |
      | (:P {g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:P {g: 'y', id: 4, name: 'Di'}) |
      | (:P {id: 5, name: 'Ed', v: 3}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | ({id: 8}) |

  Scenario: [29] FOREACH over the parts of a path
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() FOREACH (n IN nodes(p) | SET n.z = coalesce(n.z, 0) + 1)
    Then the result should be empty
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (a)-[r:K]->(b) RETURN a.id AS a, a.z AS z, r
    Then the result should be, in any order:
      | a | z | r |
      | 1 | 1 | [:K {w: 1}] |
      | 1 | 1 | [:K {w: 2}] |
      | 1 | 1 | [:K {w: 2}] |
      | 2 | 2 | [:K {w: 3}] |
      | 3 | 2 | [:K {w: 1}] |
      | 3 | 2 | [:K] |

  Scenario: [30] FOREACH over the parts of a path
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() FOREACH (r IN relationships(p) | SET r.z = true)
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (a)-[r:K]->(b) RETURN a.id AS a, a.z AS z, r
    Then the result should be, in any order:
      | a | z | r |
      | 1 | null | [:K {w: 1}] |
      | 1 | null | [:K {w: 2}] |
      | 1 | null | [:K {w: 2}] |
      | 2 | null | [:K {w: 3, z: true}] |
      | 3 | null | [:K {w: 1, z: true}] |
      | 3 | null | [:K {z: true}] |

  Scenario: [31] FOREACH over the parts of a path
    Given the club graph
    When executing query: MATCH (:P {id: 2})-[rs:K*2]->() FOREACH (r IN rs | DELETE r)
    Then the result should be empty
    And the side effects should be:
      | -relationships | 3 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r:K]->(b) RETURN a.id AS a, a.z AS z, r
    Then the result should be, in any order:
      | a | z | r |
      | 1 | null | [:K {w: 1}] |
      | 1 | null | [:K {w: 2}] |
      | 1 | null | [:K {w: 2}] |

  Scenario: [32] FOREACH over the parts of a path
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH p = (n)-[:L]->(:Q) FOREACH (m IN nodes(p) | SET m.z = 1) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +properties | 2 |
    When executing control query: MATCH (a)-[r:K]->(b) RETURN a.id AS a, a.z AS z, r
    Then the result should be, in any order:
      | a | z | r |
      | 1 | null | [:K {w: 1}] |
      | 1 | null | [:K {w: 2}] |
      | 1 | null | [:K {w: 2}] |
      | 2 | null | [:K {w: 3}] |
      | 3 | 1 | [:K {w: 1}] |
      | 3 | 1 | [:K] |

  Scenario: [33] FOREACH over the parts of a path
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 1}]->(m) FOREACH (x IN [m] | SET x.z = n.id) FOREACH (x IN [r] | DELETE x) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | -relationships | 2 |
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (a)-[r:K]->(b) RETURN a.id AS a, a.z AS z, r
    Then the result should be, in any order:
      | a | z | r |
      | 1 | 3 | [:K {w: 2}] |
      | 1 | 3 | [:K {w: 2}] |
      | 2 | 1 | [:K {w: 3}] |
      | 3 | null | [:K] |

  Scenario: [34] FOREACH as a condition
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (_ IN CASE WHEN n.v = 2 THEN [1] ELSE [] END | SET n.z = true) RETURN n.id AS id, n.z AS z
    Then the result should be, in any order:
      | id | z |
      | 1 | null |
      | 2 | true |
      | 3 | true |
      | 4 | null |
      | 5 | null |
    And the side effects should be:
      | +properties | 2 |

  Scenario: [35] FOREACH as a condition
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (_ IN CASE WHEN n.v > 1 THEN [1] END | SET n:T) FOREACH (_ IN CASE WHEN n:T THEN [] ELSE [1] END | SET n:U) RETURN n
    Then the result should be, in any order:
      | n |
      | (:P:Q:T {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | (:P:Q:U {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P:T {g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:P:T {id: 5, name: 'Ed', v: 3}) |
      | (:P:U {g: 'y', id: 4, name: 'Di'}) |
    And the side effects should be:
      | +labels | 2 |

  Scenario: [36] FOREACH as a condition
    Given the club graph
    When executing query: MATCH (a:P), (b:C) FOREACH (i IN [] | DELETE a) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 10 |
    And no side effects

  Scenario: [37] FOREACH as a condition
    Given the club graph
    When executing query: MATCH (a:P), (b:C) FOREACH (i IN [] | MERGE (a)-[:L]->(b)) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 6 |
      | 1 | 7 |
      | 2 | 6 |
      | 2 | 7 |
      | 3 | 6 |
      | 3 | 7 |
      | 4 | 6 |
      | 4 | 7 |
      | 5 | 6 |
      | 5 | 7 |
    And no side effects

  Scenario: [38] Items are taken in order, and each sees the writes before it
    Given an empty graph
    When executing query: CREATE (t:T {s: ''}) FOREACH (c IN ['a', 'b', 'c'] | SET t.s = t.s + c) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {s: 'abc'}) |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |

  Scenario: [39] Items are taken in order, and each sees the writes before it
    Given an empty graph
    When executing query: CREATE (t:T {x: 1}) FOREACH (i IN [1, 2] | SET t.x = t.x + i SET t.x = t.x * 2) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {x: 12}) |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |

  Scenario: [40] Items are taken in order, and each sees the writes before it
    Given an empty graph
    When executing query: CREATE (t:T {l: [1, 2]}) FOREACH (i IN t.l | SET t.l = t.l + i) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {l: [1, 2, 1, 2]}) |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |

  Scenario: [41] Items are taken in order, and each sees the writes before it
    Given an empty graph
    When executing query: FOREACH (i IN [1, 2, 1, 1] | MERGE (:T {i: i})) WITH 1 AS one MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: 1}) |
      | (:T {i: 2}) |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [42] Items are taken in order, and each sees the writes before it
    Given an empty graph
    When executing query: FOREACH (i IN [1, 2, 3] | MERGE (a:T {i: i}) MERGE (b:T {i: i + 1}) MERGE (a)-[:R]->(b)) WITH 1 AS one MATCH p = (:T {i: 1})-[*3]->() RETURN p
    Then the result should be, in any order:
      | p |
      | <(:T {i: 1})-[:R]->(:T {i: 2})-[:R]->(:T {i: 3})-[:R]->(:T {i: 4})> |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 3 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [43] Items are taken in order, and each sees the writes before it
    Given an empty graph
    When executing query: FOREACH (m IN [{a: 1}, {b: 2}] | CREATE (t:T) SET t = m) WITH 1 AS one MATCH (t:T) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {a: 1}) |
      | (:T {b: 2}) |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [44] FOREACH within FOREACH
    Given an empty graph
    When executing query: FOREACH (i IN [0, 1, 2] | FOREACH (j IN range(1, i) | CREATE (:T {i: i, j: j})))
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (t) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: 1, j: 1}) |
      | (:T {i: 2, j: 1}) |
      | (:T {i: 2, j: 2}) |

  Scenario: [45] FOREACH within FOREACH
    Given an empty graph
    When executing query: FOREACH (l IN [[1, 2], [], null] | CREATE (t:T {s: 0}) FOREACH (i IN l | SET t.s = t.s + i) SET t:U)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 2 |
      | +properties | 3 |
    When executing control query: MATCH (t) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T:U {s: 0}) |
      | (:T:U {s: 0}) |
      | (:T:U {s: 3}) |

  Scenario: [46] FOREACH within FOREACH
    Given an empty graph
    When executing query: FOREACH (i IN [1, 2] | FOREACH (j IN [] | CREATE (:U)) CREATE (:T {i: i}))
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (t) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: 1}) |
      | (:T {i: 2}) |

  Scenario: [47] FOREACH within FOREACH
    Given an empty graph
    When executing query: FOREACH (i IN [1, 2] | FOREACH (j IN [10, 20] | FOREACH (k IN [i, j] | MERGE (:T {k: k}))))
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (t) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {k: 10}) |
      | (:T {k: 1}) |
      | (:T {k: 20}) |
      | (:T {k: 2}) |

  Scenario: [48] FOREACH within FOREACH
    Given an empty graph
    When executing query: FOREACH (i IN [1] | CREATE (t:T {i: i})) FOREACH (i IN [2] | CREATE (t:U {i: i}))
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 2 |
      | +properties | 2 |
    When executing control query: MATCH (t) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {i: 1}) |
      | (:U {i: 2}) |

  Scenario: [49] What FOREACH declares stays inside it
    Given the club graph
    When executing query: FOREACH (i IN [1] | CREATE (n:T)) WITH 1 AS one MATCH (n:C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
      | 7 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |

  Scenario: [50] What FOREACH declares stays inside it
    Given the club graph
    When executing query: FOREACH (i IN [1] | CREATE (:T)) RETURN i
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [51] What FOREACH declares stays inside it
    Given the club graph
    When executing query: FOREACH (i IN [1] | CREATE (t:T)) RETURN t
    Then a SyntaxError should be raised at any time: UndefinedVariable

  Scenario: [52] What FOREACH declares stays inside it
    Given the club graph
    When executing query: FOREACH (i IN [1] | MATCH (n) SET n.z = i)
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [53] What FOREACH declares stays inside it
    Given the club graph
    When executing query: FOREACH (i IN [1, 0] | CREATE (:T {x: 1 / i}))
    Then a ArithmeticError should be raised at any time: DivisionByZero
