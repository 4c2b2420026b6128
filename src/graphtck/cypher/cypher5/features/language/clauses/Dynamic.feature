# Written by scripts/make_language.py. The next new case is [35].
Feature: Dynamic labels, types and keys

  Scenario: [1] A dynamic label in MATCH
    Given the club graph
    When executing query: UNWIND ['Q', 'Absent', ['P', 'Q'], ['C', 'Absent'], []] AS l OPTIONAL MATCH (n:$(l)) RETURN l, count(n) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | l | c | s |
      | 'Absent' | 0 | 0 |
      | 'Q' | 3 | 11 |
      | ['C', 'Absent'] | 0 | 0 |
      | ['P', 'Q'] | 2 | 4 |
      | [] | 8 | 36 |
    And no side effects

  Scenario: [2] A dynamic label in MATCH
    Given the club graph
    When executing query: UNWIND ['Q', 'Absent', ['P', 'Q'], ['C', 'Absent'], []] AS l OPTIONAL MATCH (n:$all(l)) RETURN l, count(n) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | l | c | s |
      | 'Absent' | 0 | 0 |
      | 'Q' | 3 | 11 |
      | ['C', 'Absent'] | 0 | 0 |
      | ['P', 'Q'] | 2 | 4 |
      | [] | 8 | 36 |
    And no side effects

  Scenario: [3] A dynamic label in MATCH
    Given the club graph
    When executing query: UNWIND ['Q', 'Absent', ['P', 'Q'], ['C', 'Absent'], []] AS l OPTIONAL MATCH (n:$any(l)) RETURN l, count(n) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | l | c | s |
      | 'Absent' | 0 | 0 |
      | 'Q' | 3 | 11 |
      | ['C', 'Absent'] | 2 | 13 |
      | ['P', 'Q'] | 6 | 22 |
      | [] | 0 | 0 |
    And no side effects

  Scenario: [4] A dynamic label in MATCH
    Given the club graph
    When executing query: UNWIND ['Q', 'Absent', ['P', 'Q'], ['C', 'Absent'], []] AS l OPTIONAL MATCH (n:P&$(l)) RETURN l, count(n) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | l | c | s |
      | 'Absent' | 0 | 0 |
      | 'Q' | 2 | 4 |
      | ['C', 'Absent'] | 0 | 0 |
      | ['P', 'Q'] | 2 | 4 |
      | [] | 5 | 15 |
    And no side effects

  Scenario: [5] A dynamic label in MATCH
    Given the club graph
    When executing query: UNWIND ['Q', 'Absent', ['P', 'Q'], ['C', 'Absent'], []] AS l OPTIONAL MATCH (n:!$(l)) RETURN l, count(n) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | l | c | s |
      | 'Absent' | 8 | 36 |
      | 'Q' | 5 | 25 |
      | ['C', 'Absent'] | 8 | 36 |
      | ['P', 'Q'] | 6 | 32 |
      | [] | 0 | 0 |
    And no side effects

  Scenario: [6] A dynamic label in MATCH
    Given the club graph
    When executing query: UNWIND ['Q', 'Absent', ['P', 'Q'], ['C', 'Absent'], []] AS l OPTIONAL MATCH (n:C|$(l)) RETURN l, count(n) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | l | c | s |
      | 'Absent' | 2 | 13 |
      | 'Q' | 4 | 17 |
      | ['C', 'Absent'] | 2 | 13 |
      | ['P', 'Q'] | 4 | 17 |
      | [] | 8 | 36 |
    And no side effects

  Scenario: [7] A dynamic type in MATCH
    Given the club graph
    When executing query: UNWIND ['K', 'S', 'Absent'] AS t MATCH (a)-[r:$(t)]->() RETURN t, a.id AS a, r.w AS w
    Then the result should be, in any order:
      | t | a | w |
      | 'K' | 1 | 1 |
      | 'K' | 1 | 2 |
      | 'K' | 1 | 2 |
      | 'K' | 2 | 3 |
      | 'K' | 3 | 1 |
      | 'K' | 3 | null |
      | 'S' | 4 | 5 |
    And no side effects

  Scenario: [8] A dynamic type in MATCH
    Given the club graph
    When executing query: UNWIND [['L', 'S'], ['L'], []] AS t MATCH ()-[r:$any(t)]->() RETURN t, count(*) AS c
    Then the result should be, in any order:
      | t | c |
      | ['L', 'S'] | 5 |
      | ['L'] | 4 |
    And no side effects

  Scenario: [9] A dynamic type in MATCH
    Given the club graph
    When executing query: UNWIND [['L', 'S'], ['L']] AS t MATCH ()-[r:$all(t)]->() RETURN t, count(*) AS c
    Then the result should be, in any order:
      | t | c |
      | ['L'] | 4 |
    And no side effects

  Scenario: [10] A dynamic type in MATCH
    Given the club graph
    When executing query: MATCH (a {id: 1})-[r]->() WITH DISTINCT type(r) AS t MATCH ({id: 3})-[:$(t)]-(b) RETURN t, b.id AS b
    Then the result should be, in any order:
      | t | b |
      | 'K' | 1 |
      | 'K' | 1 |
      | 'K' | 2 |
      | 'K' | 4 |
      | 'L' | 7 |
    And no side effects

  Scenario: [11] A dynamic label or type from a parameter or the row
    Given the club graph
    And parameters are:
      | label | 'Q' |
      | type | 'L' |
    When executing query: MATCH (n:$($label))-[:$($type)]->(m) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 6 |
      | 3 | 7 |
    And no side effects

  Scenario: [12] A dynamic label or type from a parameter or the row
    Given the club graph
    And parameters are:
      | label | 'Q' |
      | type | 'L' |
    When executing query: MATCH (a:C) MATCH (b:$(labels(a))) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 6 | 6 |
      | 6 | 7 |
      | 7 | 7 |
    And no side effects

  Scenario: [13] A dynamic label or type from a parameter or the row
    Given the club graph
    And parameters are:
      | label | 'Q' |
      | type | 'L' |
    When executing query: MATCH (n:P) RETURN n.id AS id, COUNT { (n)-[:K]->(:$($label)) } AS c
    Then the result should be, in any order:
      | id | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
    And no side effects

  Scenario: [14] Dynamic labels and types are written
    Given the club graph
    When executing query: UNWIND ['T', ['T', 'U'], []] AS l CREATE (n:$(l)) RETURN n
    Then the result should be, in any order:
      | n |
      | () |
      | (:T) |
      | (:T:U) |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 2 |

  Scenario: [15] Dynamic labels and types are written
    Given the club graph
    When executing query: WITH 'U' AS l CREATE (n:T:$(l) {k: 1}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:T:U {k: 1}) |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 2 |
      | +properties | 1 |

  Scenario: [16] Dynamic labels and types are written
    Given the club graph
    When executing query: UNWIND ['A', 'B'] AS t CREATE ()-[r:$(t) {k: 1}]->() RETURN r
    Then the result should be, in any order:
      | r |
      | [:A {k: 1}] |
      | [:B {k: 1}] |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 2 |
      | +properties | 2 |

  Scenario: [17] Dynamic labels and types are written
    Given the club graph
    When executing query: UNWIND ['C', 'T', 'T', ['C', 'Q']] AS l MERGE (n:$(l)) RETURN l, n.id AS id
    Then the result should be, in any order:
      | l | id |
      | 'C' | 6 |
      | 'C' | 7 |
      | 'T' | null |
      | 'T' | null |
      | ['C', 'Q'] | 7 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |

  Scenario: [18] Dynamic labels and types are written
    Given the club graph
    When executing query: MATCH (a {id: 1}), (b {id: 2}) UNWIND ['K', 'M', 'M'] AS t MERGE (a)-[r:$(t)]->(b) RETURN r
    Then the result should be, in any order:
      | r |
      | [:K {w: 1}] |
      | [:K {w: 2}] |
      | [:M] |
      | [:M] |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [19] Dynamic labels and types are written
    Given the club graph
    When executing query: MATCH (n:P) SET n:$(n.name) RETURN n
    Then the result should be, in any order:
      | n |
      | (:Ann:P:Q {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:Bob:P {g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:Cy:P:Q {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | (:Di:P {g: 'y', id: 4, name: 'Di'}) |
      | (:Ed:P {id: 5, name: 'Ed', v: 3}) |
    And the side effects should be:
      | +labels | 5 |

  Scenario: [20] Dynamic labels and types are written
    Given the club graph
    When executing query: MATCH (n:C) SET n:$(['T', 'U']):V, n:$([]) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C:Q:T:U:V {id: 7, name: 'Rome', v: 2}) |
      | (:C:T:U:V {id: 6, name: 'Oslo'}) |
    And the side effects should be:
      | +labels | 3 |

  Scenario: [21] Dynamic labels and types are written
    Given the club graph
    When executing query: MATCH (n:Q) REMOVE n:$(['Q', 'C', 'Absent']) RETURN n
    Then the result should be, in any order:
      | n |
      | (:P {g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P {g: 'y', id: 3, name: 'Cy', v: 2}) |
      | ({id: 7, name: 'Rome', v: 2}) |
    And the side effects should be:
      | -labels | 1 |

  Scenario: [22] Dynamic labels and types are written
    Given the club graph
    When executing query: MATCH (n:Q) REMOVE n:$(labels(n)) RETURN n
    Then the result should be, in any order:
      | n |
      | ({g: 'x', id: 1, name: 'Ann', v: 1}) |
      | ({g: 'y', id: 3, name: 'Cy', v: 2}) |
      | ({id: 7, name: 'Rome', v: 2}) |
    And the side effects should be:
      | -labels | 1 |

  Scenario: [23] Dynamic labels and types are written
    Given the club graph
    When executing query: MATCH (n:C) FOREACH (l IN ['T', 'U'] | SET n:$(l)) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C:Q:T:U {id: 7, name: 'Rome', v: 2}) |
      | (:C:T:U {id: 6, name: 'Oslo'}) |
    And the side effects should be:
      | +labels | 2 |

  Scenario: [24] Dynamic labels and types are written
    Given the club graph
    When executing query: OPTIONAL MATCH (n:Absent) SET n:$('T') RETURN n
    Then the result should be, in any order:
      | n |
      | null |
    And no side effects

  Scenario: [25] Dynamic labels and types are written
    Given the club graph
    When executing query: UNWIND ['T', null] AS l CREATE (:$(l))
    Then a TypeError should be raised at any time: InvalidArgumentType

  Scenario: [26] Dynamic labels and types are written
    Given the club graph
    When executing query: UNWIND ['T', 1] AS l MATCH (n:C) SET n:$(l)
    Then a TypeError should be raised at any time: InvalidArgumentType

  Scenario: [27] Dynamic keys are written
    Given the club graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH (n:P) SET n[n.name] = n.id RETURN n
    Then the result should be, in any order:
      | n |
      | (:P {Bob: 2, g: 'x', id: 2, name: 'Bob', v: 2}) |
      | (:P {Di: 4, g: 'y', id: 4, name: 'Di'}) |
      | (:P {Ed: 5, id: 5, name: 'Ed', v: 3}) |
      | (:P:Q {Ann: 1, g: 'x', id: 1, name: 'Ann', v: 1}) |
      | (:P:Q {Cy: 3, g: 'y', id: 3, name: 'Cy', v: 2}) |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [28] Dynamic keys are written
    Given the club graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH (n:C) SET n[$key] = 9, n['a' + 'b'] = [1] RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {ab: [1], id: 6, name: 'Oslo', v: 9}) |
      | (:C:Q {ab: [1], id: 7, name: 'Rome', v: 9}) |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 1 |

  Scenario: [29] Dynamic keys are written
    Given the club graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH (n:Q) SET n[$key] = null RETURN n
    Then the result should be, in any order:
      | n |
      | (:C:Q {id: 7, name: 'Rome'}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann'}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy'}) |
    And the side effects should be:
      | -properties | 3 |

  Scenario: [30] Dynamic keys are written
    Given the club graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH (n:Q) REMOVE n[$key], n['absent'] RETURN n
    Then the result should be, in any order:
      | n |
      | (:C:Q {id: 7, name: 'Rome'}) |
      | (:P:Q {g: 'x', id: 1, name: 'Ann'}) |
      | (:P:Q {g: 'y', id: 3, name: 'Cy'}) |
    And the side effects should be:
      | -properties | 3 |

  Scenario: [31] Dynamic keys are written
    Given the club graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH ()-[r:L]->() SET r[type(r)] = r.w REMOVE r['w'] RETURN r
    Then the result should be, in any order:
      | r |
      | [:L {L: 1}] |
      | [:L {L: 4}] |
      | [:L] |
      | [:L] |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |

  Scenario: [32] Dynamic keys are written
    Given the club graph
    And parameters are:
      | key | 'v' |
    When executing query: MATCH (n:C) FOREACH (k IN keys(n) | SET n[k + '2'] = n[k] REMOVE n[k]) RETURN n
    Then the result should be, in any order:
      | n |
      | (:C {id2: 6, name2: 'Oslo'}) |
      | (:C:Q {id2: 7, name2: 'Rome', v2: 2}) |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 5 |

  Scenario: [33] Dynamic keys are written
    Given the club graph
    And parameters are:
      | key | 'v' |
    When executing query: UNWIND ['a', 'b'] AS k MERGE (n:T) ON CREATE SET n[k] = 1 ON MATCH SET n[k] = 2 RETURN n
    Then the result should be, in any order:
      | n |
      | (:T {a: 1, b: 2}) |
      | (:T {a: 1, b: 2}) |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [34] Dynamic keys are written
    Given the club graph
    And parameters are:
      | key | 'v' |
    When executing query: OPTIONAL MATCH (n:Absent) SET n[$key] = 1 REMOVE n[$key] RETURN n
    Then the result should be, in any order:
      | n |
      | null |
    And no side effects
