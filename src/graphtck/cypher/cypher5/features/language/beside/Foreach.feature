# Written by scripts/make_language.py. The next new case is [81].
Feature: FOREACH, beside other constructs

  Scenario: [1] FOREACH after MATCH
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [2] FOREACH after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [3] FOREACH after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 3 | 2 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [4] FOREACH after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 1 |
      | 1 | 7 | 1 |
      | 2 | 6 | 2 |
      | 2 | 7 | 2 |
      | 3 | 6 | 2 |
      | 3 | 7 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [5] FOREACH after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | null |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [6] FOREACH after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 2 |
      | 2 | 1 | 1 |
      | 2 | 4 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |

  Scenario: [7] FOREACH after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [8] FOREACH after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [9] FOREACH after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 2 | 3 | 2 |
      | 3 | 4 | 2 |
      | 4 | 1 | null |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [10] FOREACH after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 2 | 5 | 2 |
      | 3 | 5 | 2 |
      | 4 | 5 | null |
      | 5 | 5 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [11] FOREACH before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [12] FOREACH before count(*)
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [13] FOREACH before aggregation
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 3 | 2 | 2 | [1, 2] |
      | 'y' | 2 | 2 | 1 | [2] |
      | null | 3 | 3 | 1 | [3] |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [14] FOREACH before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 5 | 3 |
      | 2 | 2 |
      | 3 | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [15] FOREACH before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [17] FOREACH before MATCH
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 5 | 5 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [18] FOREACH before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 2 | 2 | 6 |
      | 3 | 2 | 7 |
      | 4 | null | null |
      | 5 | 3 | null |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [19] FOREACH before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [20] FOREACH before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Bob' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | 3 | [] | 0 |
      | null | [] | 0 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [21] FOREACH before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 3 | false | 1 | [1, 2] |
      | null | false | 0 | [] |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [22] FOREACH before CALL
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 2 | 2 | 3 |
      | 3 | 2 | 3 |
      | 4 | null | 0 |
      | 5 | 3 | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [23] FOREACH over an empty list after MATCH
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [24] FOREACH over an empty list after no rows
    Given the club graph
    When executing query: MATCH (n:Absent) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN count(*) AS c, collect(x) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [25] FOREACH over an empty list after repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS u MATCH (n:P {id: u}) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN u, x
    Then the result should be, in any order:
      | u | x |
      | 1 | 1 |
      | 1 | 1 |
      | 3 | 2 |
      | 5 | 3 |
    And no side effects

  Scenario: [26] FOREACH over an empty list after two patterns and WHERE
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.v < 3 FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS n, b.id AS b, x
    Then the result should be, in any order:
      | n | b | x |
      | 1 | 6 | 1 |
      | 1 | 7 | 1 |
      | 2 | 6 | 2 |
      | 2 | 7 | 2 |
      | 3 | 6 | 2 |
      | 3 | 7 | 2 |
    And no side effects

  Scenario: [27] FOREACH over an empty list after OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)<-[:K]-(n) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN a.id AS a, x
    Then the result should be, in any order:
      | a | x |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | null |
    And no side effects

  Scenario: [28] FOREACH over an empty list after a variable length
    Given the club graph
    When executing query: MATCH q = (:P {id: 2})-[:K*1..2]->(n) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN length(q) AS l, n.id AS id, x
    Then the result should be, in any order:
      | l | id | x |
      | 1 | 3 | 2 |
      | 2 | 1 | 1 |
      | 2 | 4 | null |
    And no side effects

  Scenario: [29] FOREACH over an empty list after WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH DISTINCT n FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
    And no side effects

  Scenario: [30] FOREACH over an empty list after ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.id DESC SKIP 1 LIMIT 3 FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
    And no side effects

  Scenario: [31] FOREACH over an empty list after aggregation
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 4 | 1 |
      | 2 | 3 | 2 |
      | 3 | 4 | 2 |
      | 4 | 1 | null |
    And no side effects

  Scenario: [32] FOREACH over an empty list after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, size(ns) AS c, x
    Then the result should be, in any order:
      | id | c | x |
      | 1 | 5 | 1 |
      | 2 | 5 | 2 |
      | 3 | 5 | 2 |
      | 4 | 5 | null |
      | 5 | 5 | 3 |
    And no side effects

  Scenario: [33] FOREACH over an empty list before DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN DISTINCT x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [34] FOREACH over an empty list before count(*)
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And no side effects

  Scenario: [35] FOREACH over an empty list before aggregation
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.g AS g, sum(x) AS s, max(x) AS most, count(DISTINCT x) AS c, collect(x) AS xs
    Then the result should be, in any order (ignoring element order for lists):
      | g | s | most | c | xs |
      | 'x' | 3 | 2 | 2 | [1, 2] |
      | 'y' | 2 | 2 | 1 | [2] |
      | null | 3 | 3 | 1 | [3] |
    And no side effects

  Scenario: [36] FOREACH over an empty list before ORDER BY, SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, x ORDER BY x DESC, id SKIP 1 LIMIT 3
    Then the result should be, in order:
      | id | x |
      | 5 | 3 |
      | 2 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [37] FOREACH over an empty list before LIMIT alone
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x WITH x LIMIT 2 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [39] FOREACH over an empty list before MATCH
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x MATCH (b:P {v: x}) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 5 | 5 |
    And no side effects

  Scenario: [40] FOREACH over an empty list before OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x OPTIONAL MATCH (n)-[:L]->(b) WHERE x > 1 RETURN n.id AS n, x, b.id AS b
    Then the result should be, in any order:
      | n | x | b |
      | 1 | 1 | null |
      | 2 | 2 | 6 |
      | 3 | 2 | 7 |
      | 4 | null | null |
      | 5 | 3 | null |
    And no side effects

  Scenario: [41] FOREACH over an empty list before UNWIND
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x UNWIND range(2, coalesce(x, 2)) AS u RETURN n.id AS id, u
    Then the result should be, in any order:
      | id | u |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
      | 5 | 2 |
      | 5 | 3 |
    And no side effects

  Scenario: [42] FOREACH over an empty list before CASE and comprehensions
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN CASE x WHEN 2 THEN n.name ELSE x END AS a, [u IN [1, 2, 3] WHERE u > x] AS b, size([(n)-[k]->() WHERE k.w = x | 1]) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 'Bob' | [3] | 0 |
      | 'Cy' | [3] | 0 |
      | 1 | [2, 3] | 1 |
      | 3 | [] | 0 |
      | null | [] | 0 |
    And no side effects

  Scenario: [43] FOREACH over an empty list before EXISTS, COUNT and COLLECT
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN x, EXISTS { (n)-[{w: x}]->() } AS e, COUNT { (b:P) WHERE b.v = x } AS c, COLLECT { MATCH (b:P) WHERE b.id < x RETURN b.id ORDER BY b.id } AS ids
    Then the result should be, in any order:
      | x | e | c | ids |
      | 1 | true | 1 | [] |
      | 2 | false | 2 | [1] |
      | 2 | false | 2 | [1] |
      | 3 | false | 1 | [1, 2] |
      | null | false | 0 | [] |
    And no side effects

  Scenario: [44] FOREACH over an empty list before CALL
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x CALL { WITH x MATCH (b:P) WHERE b.v >= x RETURN count(b) AS c } RETURN n.id AS id, x, c
    Then the result should be, in any order:
      | id | x | c |
      | 1 | 1 | 4 |
      | 2 | 2 | 3 |
      | 3 | 2 | 3 |
      | 4 | null | 0 |
      | 5 | 3 | 1 |
    And no side effects

  Scenario: [45] FOREACH in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN x UNION MATCH (n:P {g: 'y'}) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | null |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [46] FOREACH in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN x UNION ALL MATCH (n:P {g: 'y'}) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 2 |
      | null |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [47] FOREACH before CREATE
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 9 |
      | +relationships | 5 |
      | +labels | 2 |
      | +properties | 8 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |

  Scenario: [48] FOREACH before MERGE
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 2 |
      | +properties | 8 |

  Scenario: [49] FOREACH before SET
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 9 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 10 |
      | 5 | 3 |

  Scenario: [50] FOREACH before DELETE
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | +nodes | 4 |
      | -relationships | 2 |
      | +labels | 1 |
      | +properties | 4 |
      | -properties | 1 |

  Scenario: [51] FOREACH before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 2 |
      | +properties | 8 |

  Scenario: [52] FOREACH after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 4 |
    And the side effects should be:
      | +nodes | 4 |
      | +relationships | 1 |
      | +labels | 1 |
      | +properties | 6 |

  Scenario: [53] FOREACH after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 5 | 3 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 1 |
      | +labels | 1 |
      | +properties | 5 |

  Scenario: [54] FOREACH after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 5 |
      | 2 | 4 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 1 |
    And the side effects should be:
      | +nodes | 10 |
      | +labels | 1 |
      | +properties | 15 |
      | -properties | 4 |

  Scenario: [55] FOREACH after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | null |
      | 2 | null |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [56] FOREACH after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 3 | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | -relationships | 2 |
      | +labels | 1 |
      | +properties | 1 |
      | -properties | 2 |

  Scenario: [57] FOREACH inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 1 | 1 |
      | 2 | 2 | 1 |
      | 3 | 2 | 1 |
      | 4 | 0 | 1 |
      | 5 | 3 | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [58] FOREACH over an empty list in UNION
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN x UNION MATCH (n:P {g: 'y'}) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | null |
    And no side effects

  Scenario: [59] FOREACH over an empty list in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN x UNION ALL MATCH (n:P {g: 'y'}) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 2 |
      | null |
    And no side effects

  Scenario: [60] FOREACH over an empty list before CREATE
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x CREATE (n)-[:MADE]->(:T {x: x})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 5 |
      | +relationships | 5 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n)-[:MADE]->(t) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |

  Scenario: [61] FOREACH over an empty list before MERGE
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x MERGE (t:T {x: coalesce(x, 0)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 0 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [62] FOREACH over an empty list before SET
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x SET n.seen = coalesce(n.seen, 0) + coalesce(x, 10)
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.seen AS seen
    Then the result should be, in any order:
      | id | seen |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 10 |
      | 5 | 3 |

  Scenario: [63] FOREACH over an empty list before DELETE
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x WITH n, x WHERE x = 2 MATCH (n)-[old:L]->() DELETE old RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 1 |

  Scenario: [64] FOREACH over an empty list before FOREACH
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x FOREACH (u IN range(2, coalesce(x, 0)) | CREATE (:T {u: u})) RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [65] FOREACH over an empty list after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 1}) CREATE (n:P {id: 9, v: 4})-[:K {w: 2}]->(a) WITH n FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 9 | 4 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 1 |
      | +properties | 3 |

  Scenario: [66] FOREACH over an empty list after MERGE
    Given the club graph
    When executing query: UNWIND [2, 5, 5] AS u MATCH (n:P {id: u}), (b:P {id: 3}) MERGE (n)-[:K]->(b) WITH n FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 2 | 2 |
      | 5 | 3 |
      | 5 | 3 |
    And the side effects should be:
      | +relationships | 1 |

  Scenario: [67] FOREACH over an empty list after SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = 6 - n.id WITH n FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 5 |
      | 2 | 4 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 1 |
    And the side effects should be:
      | +properties | 5 |
      | -properties | 4 |

  Scenario: [68] FOREACH over an empty list after REMOVE
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'}) REMOVE n.v, n:Q WITH n FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | null |
      | 2 | null |
    And the side effects should be:
      | -properties | 2 |

  Scenario: [69] FOREACH over an empty list after DELETE
    Given the club graph
    When executing query: MATCH (n:P)-[old:K {w: 1}]->() DELETE old WITH n FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 3 | 2 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [70] FOREACH over an empty list inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN sum(x) AS s, count(*) AS c } RETURN n.id AS id, s, c
    Then the result should be, in any order:
      | id | s | c |
      | 1 | 1 | 1 |
      | 2 | 2 | 1 |
      | 3 | 2 | 1 |
      | 4 | 0 | 1 |
      | 5 | 3 | 1 |
    And no side effects

  Scenario: [71] FOREACH before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [72] FOREACH between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 2 | 16 |
      | 3 | 16 |
      | 4 | null |
      | 5 | 17 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [73] FOREACH over an empty list before RETURN *
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x WITH n.id AS id, x RETURN *
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | null |
      | 5 | 3 |
    And no side effects

  Scenario: [74] FOREACH over an empty list between predicates, before reduce
    Given the club graph
    And parameters are:
      | ids | [4, 10] |
    When executing query: MATCH (n:P) WHERE NOT (n)-[:S]->() OR n.id IN $ids FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, reduce(s = x, u IN $ids | CASE WHEN s > 1 THEN s + u ELSE s END) AS y
    Then the result should be, in any order:
      | id | y |
      | 1 | 1 |
      | 2 | 16 |
      | 3 | 16 |
      | 4 | null |
      | 5 | 17 |
    And no side effects

  Scenario: [75] FOREACH before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 1 | 1 |
      | 2 | 1 | 2 |
      | 3 | 1 | 2 |
      | 4 | 1 | 0 |
      | 5 | 1 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | -nodes | 5 |
      | -relationships | 10 |
      | +labels | 1 |
      | -labels | 1 |
      | +properties | 4 |
      | -properties | 26 |

  Scenario: [76] FOREACH over an empty list before REMOVE and DETACH DELETE
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x WITH n, count(*) AS c, sum(x) AS s, n.id AS id REMOVE n:Q DETACH DELETE n RETURN id, c, s
    Then the result should be, in any order:
      | id | c | s |
      | 1 | 1 | 1 |
      | 2 | 1 | 2 |
      | 3 | 1 | 2 |
      | 4 | 1 | 0 |
      | 5 | 1 | 3 |
    And the side effects should be:
      | -nodes | 5 |
      | -relationships | 10 |
      | -labels | 1 |
      | -properties | 26 |

  Scenario: [77] FOREACH before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 5 | 3 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [78] FOREACH over an empty list before WITH * and WHERE
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x WITH * WHERE x <> 2 OR n.id IN [2, 5] RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 2 |
      | 5 | 3 |
    And no side effects

  Scenario: [79] FOREACH with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN range(2, coalesce(n.v, 0)) | CREATE (:U {i: i + n.id})) WITH *, n.v AS x RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |

  Scenario: [80] FOREACH over an empty list with a count in UNION
    Given the club graph
    When executing query: MATCH (n:P) FOREACH (i IN [] | CREATE (:U)) WITH *, n.v AS x RETURN n.id AS id, count(*) AS c UNION RETURN 0 AS id, 0 AS c
    Then the result should be, in any order:
      | id | c |
      | 0 | 0 |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    And no side effects
