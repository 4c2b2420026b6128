Feature: Updates - Writes as applications write them
  Imports, upserts and clean-ups. Each clause sees all that the clauses before it did.

  Scenario: [1] An import creates a node for each row
    Given an empty graph
    And parameters are:
      | rows | [{k: 1, name: 'a'}, {k: 2, name: null}, {k: 3, tags: ['x']}] |
    When executing query:
      """
      UNWIND $rows AS row
      CREATE (n:Item)
      SET n = row
      RETURN n
      """
    Then the result should be, in any order:
      | n                           |
      | (:Item {k: 1, name: 'a'})   |
      | (:Item {k: 2})              |
      | (:Item {k: 3, tags: ['x']}) |
    And the side effects should be:
      | +nodes      | 3 |
      | +labels     | 1 |
      | +properties | 5 |

  Scenario: [2] An upsert sees the rows before it
    Given an empty graph
    When executing query:
      """
      UNWIND ['a', 'b', 'a', 'a'] AS word
      MERGE (w:Word {text: word})
        ON CREATE SET w.n = 1
        ON MATCH SET w.n = w.n + 1
      """
    Then the result should be empty
    And the side effects should be:
      | +nodes      | 2 |
      | +labels     | 1 |
      | +properties | 4 |
    When executing control query:
      """
      MATCH (w)
      RETURN w
      """
    Then the result should be, in any order:
      | w                         |
      | (:Word {n: 3, text: 'a'}) |
      | (:Word {n: 1, text: 'b'}) |

  Scenario: [3] An upsert updates some rows and creates others
    Given an empty graph
    And having executed:
      """
      CREATE (:Item {k: 1, a: 'old', b: 'kept'})
      """
    And parameters are:
      | rows | [{fields: {a: 'new'}, k: 1}, {fields: {a: 'first'}, k: 2}] |
    When executing query:
      """
      UNWIND $rows AS row
      MERGE (n:Item {k: row.k})
      SET n += row.fields
      RETURN n
      """
    Then the result should be, in any order:
      | n                                   |
      | (:Item {a: 'new', b: 'kept', k: 1}) |
      | (:Item {a: 'first', k: 2})          |
    And the side effects should be:
      | +nodes      | 1 |
      | +properties | 3 |
      | -properties | 1 |

  Scenario: [4] An import of relationships merges their ends
    Given an empty graph
    When executing query:
      """
      UNWIND [[1, 2], [2, 3], [1, 2]] AS pair
      MERGE (a:N {k: pair[0]})
      MERGE (b:N {k: pair[1]})
      MERGE (a)-[:T]->(b)
      """
    Then the result should be empty
    And the side effects should be:
      | +nodes         | 3 |
      | +relationships | 2 |
      | +labels        | 1 |
      | +properties    | 3 |
    When executing control query:
      """
      MATCH (a)-[:T]->(b)
      RETURN a.k AS a, b.k AS b
      """
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 2 | 3 |

  Scenario: [5] MERGE creates a whole pattern when a part is missing
    Given an empty graph
    And having executed:
      """
      CREATE (:A {k: 1}), (:B {k: 2})
      """
    When executing query:
      """
      MERGE (:A {k: 1})-[:T]->(:B {k: 2})
      """
    Then the result should be empty
    And the side effects should be:
      | +nodes         | 2 |
      | +relationships | 1 |
      | +properties    | 2 |

  Scenario: [6] An undirected MERGE of each pair creates one relationship
    Given an empty graph
    And having executed:
      """
      CREATE (:N {k: 1}), (:N {k: 2})
      """
    When executing query:
      """
      MATCH (a:N), (b:N)
      WHERE a <> b
      MERGE (a)-[:T]-(b)
      """
    Then the result should be empty
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [7] MERGE updates every match
    Given an empty graph
    And having executed:
      """
      CREATE (:A {k: 1}), (:A {k: 1}), (:A {k: 2})
      """
    When executing query:
      """
      MERGE (n:A {k: 1})
        ON MATCH SET n.seen = true
      RETURN n
      """
    Then the result should be, in any order:
      | n                       |
      | (:A {k: 1, seen: true}) |
      | (:A {k: 1, seen: true}) |
    And the side effects should be:
      | +properties | 2 |

  Scenario: [8] A property becomes a shared node
    Given an empty graph
    And having executed:
      """
      CREATE (:P {city: 'x'}), (:P {city: 'x'}), (:P {city: 'y'})
      """
    When executing query:
      """
      MATCH (p:P)
      MERGE (c:City {name: p.city})
      CREATE (p)-[:IN]->(c)
      REMOVE p.city
      """
    Then the result should be empty
    And the side effects should be:
      | +nodes         | 2 |
      | +relationships | 3 |
      | +labels        | 1 |
      | +properties    | 2 |
      | -properties    | 3 |
    When executing control query:
      """
      MATCH (p)-[:IN]->(c)
      RETURN p, c
      """
    Then the result should be, in any order:
      | p    | c                   |
      | (:P) | (:City {name: 'x'}) |
      | (:P) | (:City {name: 'x'}) |
      | (:P) | (:City {name: 'y'}) |

  Scenario: [9] A counter starts from a missing property
    Given an empty graph
    And having executed:
      """
      CREATE ({k: 1}), ({k: 2, hits: 4})
      """
    When executing query:
      """
      MATCH (n)
      SET n.hits = coalesce(n.hits, 0) + 1
      RETURN n
      """
    Then the result should be, in any order:
      | n                 |
      | ({hits: 1, k: 1}) |
      | ({hits: 5, k: 2}) |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 1 |

  Scenario: [10] An element is removed from a stored list
    Given an empty graph
    And having executed:
      """
      CREATE ({tags: ['a', 'b', 'a']})
      """
    When executing query:
      """
      MATCH (n)
      SET n.tags = [t IN n.tags WHERE t <> 'a'] + 'c'
      RETURN n
      """
    Then the result should be, in any order:
      | n                    |
      | ({tags: ['b', 'c']}) |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |

  Scenario: [11] A value read before a write keeps its old value
    Given an empty graph
    And having executed:
      """
      CREATE ({a: 1, b: 2})
      """
    When executing query:
      """
      MATCH (n)
      WITH n, n.a AS a, n.b AS b
      SET n.a = b, n.b = a
      RETURN a, b, n
      """
    Then the result should be, in any order:
      | a | b | n              |
      | 1 | 2 | ({a: 2, b: 1}) |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |

  Scenario: [12] A map of properties is a copy
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1})
      """
    When executing query:
      """
      MATCH (n)
      WITH n, properties(n) AS before
      SET n.v = 2
      RETURN before, properties(n) AS after
      """
    Then the result should be, in any order:
      | before | after  |
      | {v: 1} | {v: 2} |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |

  Scenario: [13] A write through one variable shows through another
    Given an empty graph
    And having executed:
      """
      CREATE (:A {v: 1})
      """
    When executing query:
      """
      MATCH (a:A), (b:A)
      SET a.v = 2
      RETURN b.v AS v
      """
    Then the result should be, in any order:
      | v |
      | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |

  Scenario: [14] A write shows in a list collected earlier
    Given an empty graph
    And having executed:
      """
      CREATE (:A {v: 1})
      """
    When executing query:
      """
      MATCH (a:A)
      WITH a, collect(a) AS nodes
      SET a.v = 2
      RETURN [n IN nodes | n.v] AS v
      """
    Then the result should be, in any order:
      | v   |
      | [2] |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |

  Scenario: [15] An aggregate is stored on its node
    Given an empty graph
    And having executed:
      """
      CREATE (a:A {k: 1})-[:T]->(), (a)-[:T]->(), (:A {k: 2})
      """
    When executing query:
      """
      MATCH (a:A)
      OPTIONAL MATCH (a)-[r]->()
      WITH a, count(r) AS degree
      SET a.degree = degree
      RETURN a
      """
    Then the result should be, in any order:
      | a                      |
      | (:A {degree: 2, k: 1}) |
      | (:A {degree: 0, k: 2}) |
    And the side effects should be:
      | +properties | 2 |

  Scenario: [16] A MATCH does not see what a later CREATE makes
    Given an empty graph
    And having executed:
      """
      CREATE (:A), (:A)
      """
    When executing query:
      """
      MATCH (:A)
      CREATE (:A)
      RETURN count(*) AS n
      """
    Then the result should be, in any order:
      | n |
      | 2 |
    And the side effects should be:
      | +nodes | 2 |

  Scenario: [17] A MATCH sees all that an earlier CREATE made
    Given an empty graph
    When executing query:
      """
      UNWIND [1, 2, 3] AS k
      CREATE (:A {k: k})
      WITH k
      MATCH (n:A)
      RETURN k, count(n) AS n
      """
    Then the result should be, in any order:
      | k | n |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 3 |
    And the side effects should be:
      | +nodes      | 3 |
      | +labels     | 1 |
      | +properties | 3 |

  Scenario: [18] A MATCH sees a label that was just changed
    Given an empty graph
    And having executed:
      """
      CREATE (:Draft {k: 1}), (:Draft {k: 2})
      """
    When executing query:
      """
      MATCH (n:Draft {k: 1})
      REMOVE n:Draft
      SET n:Live
      WITH count(*) AS changed
      MATCH (d:Draft)
      RETURN changed, d
      """
    Then the result should be, in any order:
      | changed | d               |
      | 1       | (:Draft {k: 2}) |
    And the side effects should be:
      | +labels | 1 |

  Scenario: [19] An update that moves rows into its own filter runs once
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1}), ({v: 2}), ({v: 30})
      """
    When executing query:
      """
      MATCH (n)
      WHERE n.v < 25
      SET n.v = n.v + 10
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v  |
      | 11 |
      | 12 |
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |

  Scenario: [20] A list of nodes is linked into a chain
    Given an empty graph
    And having executed:
      """
      CREATE (:S {k: 2}), (:S {k: 3}), (:S {k: 1})
      """
    When executing query:
      """
      MATCH (s:S)
      WITH s
      ORDER BY s.k
      WITH collect(s) AS steps
      UNWIND range(0, size(steps) - 2) AS i
      WITH steps[i] AS a, steps[i + 1] AS b
      CREATE (a)-[:NEXT]->(b)
      """
    Then the result should be empty
    And the side effects should be:
      | +relationships | 2 |
    When executing control query:
      """
      MATCH (a)-[:NEXT]->(b)
      RETURN a.k AS a, b.k AS b
      """
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 2 | 3 |

  Scenario: [21] A relationship is replaced by its reverse
    Given an empty graph
    And having executed:
      """
      CREATE (:A)-[:T {w: 1}]->(:B)
      """
    When executing query:
      """
      MATCH (a)-[old:T]->(b)
      CREATE (b)-[new:U]->(a)
      SET new = properties(old)
      DELETE old
      """
    Then the result should be empty
    And the side effects should be:
      | +relationships | 1 |
      | -relationships | 1 |
      | +properties    | 1 |
      | -properties    | 1 |
    When executing control query:
      """
      MATCH p = ()-->()
      RETURN p
      """
    Then the result should be, in any order:
      | p                        |
      | <(:B)-[:U {w: 1}]->(:A)> |

  Scenario: [22] Duplicates are deleted, all but one
    Given an empty graph
    And having executed:
      """
      CREATE (:A {k: 1}), (:A {k: 1}), (:A {k: 1}), (:A {k: 2})
      """
    When executing query:
      """
      MATCH (n:A)
      WITH n.k AS k, collect(n) AS copies
      UNWIND tail(copies) AS copy
      DELETE copy
      """
    Then the result should be empty
    And the side effects should be:
      | -nodes      | 2 |
      | -properties | 2 |
    When executing control query:
      """
      MATCH (n)
      RETURN n
      """
    Then the result should be, in any order:
      | n           |
      | (:A {k: 1}) |
      | (:A {k: 2}) |

  Scenario: [23] The oldest rows are deleted in a batch
    Given an empty graph
    And having executed:
      """
      CREATE (:Log {t: 3}), (:Log {t: 1}), (:Log {t: 2})
      """
    When executing query:
      """
      MATCH (n:Log)
      WITH n
      ORDER BY n.t
      LIMIT 2
      DELETE n
      RETURN count(*) AS deleted
      """
    Then the result should be, in any order:
      | deleted |
      | 2       |
    And the side effects should be:
      | -nodes      | 2 |
      | -properties | 2 |
    When executing control query:
      """
      MATCH (n)
      RETURN n
      """
    Then the result should be, in any order:
      | n             |
      | (:Log {t: 3}) |

  Scenario: [24] A subtree is deleted with its root
    Given an empty graph
    And having executed:
      """
      CREATE (:Keep)-[:T]->(r:Root)-[:T]->(c)-[:T]->(), (c)-[:T]->()
      """
    When executing query:
      """
      MATCH (:Root)-[*0..]->(n)
      DETACH DELETE n
      """
    Then the result should be empty
    And the side effects should be:
      | -nodes         | 4 |
      | -relationships | 4 |
      | -labels        | 1 |
    When executing control query:
      """
      MATCH (n)
      RETURN n
      """
    Then the result should be, in any order:
      | n       |
      | (:Keep) |

  Scenario: [25] A node with a loop is detached and deleted
    Given an empty graph
    And having executed:
      """
      CREATE (a:A)-[:T]->(a), (a)-[:T]->(:B)
      """
    When executing query:
      """
      MATCH (a:A)
      DETACH DELETE a
      """
    Then the result should be empty
    And the side effects should be:
      | -nodes         | 1 |
      | -relationships | 2 |
      | -labels        | 1 |

  Scenario: [26] A write with no rows does nothing
    Given an empty graph
    And having executed:
      """
      CREATE (:A)
      """
    When executing query:
      """
      MATCH (a:A), (b:Absent)
      CREATE (a)-[:T]->(b)
      SET a.v = 1
      RETURN count(*) AS n
      """
    Then the result should be, in any order:
      | n |
      | 0 |
    And no side effects
