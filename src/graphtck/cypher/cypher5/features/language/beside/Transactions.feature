# Written by scripts/make_language.py. The next new case is [26].
Feature: CALL IN TRANSACTIONS, beside other constructs

  Scenario: [1] IN TRANSACTIONS after MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [2] IN TRANSACTIONS after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [3] IN TRANSACTIONS after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | null |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 1 |
      | +properties | 8 |

  Scenario: [4] IN TRANSACTIONS after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 6 | 2 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 1 | 7 | 2 |
      | 2 | 6 | 2 |
      | 2 | 7 | 2 |
      | 3 | 6 | 1 |
      | 3 | 6 | null |
      | 3 | 7 | 1 |
      | 3 | 7 | null |
    And the side effects should be:
      | +nodes | 12 |
      | +labels | 1 |
      | +properties | 12 |

  Scenario: [5] IN TRANSACTIONS after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 1 |
      | 1 | null |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 4 | null |
    And the side effects should be:
      | +nodes | 14 |
      | +labels | 1 |
      | +properties | 14 |

  Scenario: [6] IN TRANSACTIONS after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 1 |
      | 1 | 3 | null |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
      | 2 | 1 | 2 |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [7] IN TRANSACTIONS after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [8] IN TRANSACTIONS after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [9] IN TRANSACTIONS after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 1 | 4 | 2 |
      | 2 | 3 | 2 |
      | 3 | 4 | 1 |
      | 3 | 4 | null |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [10] IN TRANSACTIONS after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 1 | 5 | 2 |
      | 2 | 5 | 2 |
      | 3 | 5 | 1 |
      | 3 | 5 | null |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [11] IN TRANSACTIONS before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | null |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [12] IN TRANSACTIONS before count(*)
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 6 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [13] IN TRANSACTIONS before aggregation
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 8 | 2 | 1 | [2, 2, 2, 2] |
      | 'y' | 1 | 1 | 1 | [1] |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [14] IN TRANSACTIONS before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [15] IN TRANSACTIONS before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [17] IN TRANSACTIONS before MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 3 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 1 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [18] IN TRANSACTIONS before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 1 | 2 | 6 |
      | 2 | 2 | 6 |
      | 3 | 1 | null |
      | 3 | null | null |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [19] IN TRANSACTIONS before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [20] IN TRANSACTIONS before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 'Ann' | [3] | 2 |
      | 'Bob' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | null | [] | 0 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [21] IN TRANSACTIONS before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | 2 | true | 2 | [1] |
      | null | false | 0 | [] |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [22] IN TRANSACTIONS before CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 1 | 2 | 3 |
      | 2 | 2 | 3 |
      | 3 | 1 | 4 |
      | 3 | null | 0 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [23] IN TRANSACTIONS before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 1 |
      | 3 | null |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [24] IN TRANSACTIONS between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 16 |
      | 1 | 16 |
      | 1 | 16 |
      | 2 | 16 |
      | 3 | 1 |
      | 3 | null |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [25] IN TRANSACTIONS before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) CALL (n) { MATCH (n)-[:K]->(m) CREATE (:U {id: m.id}) RETURN m.v AS x } IN TRANSACTIONS OF 2 ROWS WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 3 | 1 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |
