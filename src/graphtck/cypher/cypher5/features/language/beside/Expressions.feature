# Written by scripts/make_language.py. The next new case is [321].
Feature: The expressions of Cypher 5, wherever an expression can stand

  Scenario: [43] A regular expression in RETURN
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 6 | false |
      | 7 | false |
      | 8 | null |
    And no side effects

  Scenario: [44] A regular expression twice in one RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, n.name =~ '[A-D].' AS x, n.name =~ '[A-D].' AS y, n.name =~ '[A-D].' AS z
    Then the result should be, in any order:
      | id | x | y | z |
      | 1 | false | false | false |
      | 2 | false | false | false |
      | 3 | true | true | true |
      | 4 | true | true | true |
      | 5 | false | false | false |
    And no side effects

  Scenario: [45] A regular expression under DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) RETURN DISTINCT n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | x |
      | false |
      | true |
    And no side effects

  Scenario: [46] A regular expression under WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) WITH DISTINCT n.name =~ '[A-D].' AS x RETURN x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | true | 1 |
    And no side effects

  Scenario: [47] A regular expression for repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS i MATCH (n:P {id: i}) RETURN i, n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | i | x |
      | 1 | false |
      | 1 | false |
      | 3 | true |
      | 5 | false |
    And no side effects

  Scenario: [48] A regular expression for no rows
    Given the club graph
    When executing query: MATCH (n:Absent) RETURN count(n.name =~ '[A-D].') AS c, collect(n.name =~ '[A-D].') AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [49] A regular expression in WHERE
    Given the club graph
    When executing query: MATCH (n) WHERE n.name =~ '[A-D].' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [50] A regular expression under NOT
    Given the club graph
    When executing query: MATCH (n) WHERE NOT (n.name =~ '[A-D].') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
      | 7 |
    And no side effects

  Scenario: [51] A regular expression under OR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.name =~ '[A-D].' OR n.id IN [1, 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [52] A regular expression under AND and XOR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.id > 1 AND (n.name =~ '[A-D].' XOR n.g = 'x') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
    And no side effects

  Scenario: [53] A regular expression in the WHERE of WITH
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c WHERE n.name =~ '[A-D].' RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 3 | 4 |
      | 4 | 1 |
    And no side effects

  Scenario: [54] A regular expression in the WHERE of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) WHERE n.name =~ '[A-D].' RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [55] A regular expression on the null of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) RETURN a.id AS a, n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | false |
      | 1 | false |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 3 | true |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [56] A regular expression beside a variable length
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*1..3]->(n) WHERE n.name =~ '[A-D].' RETURN n.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 3 | 1 |
      | 3 | 3 |
      | 4 | 2 |
    And no side effects

  Scenario: [57] A regular expression beside a second pattern
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n.name =~ '[A-D].' RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 3 | 6 |
      | 3 | 7 |
      | 4 | 6 |
      | 4 | 7 |
    And no side effects

  Scenario: [58] A regular expression in ORDER BY
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY n.name =~ '[A-D].', id DESC
    Then the result should be, in order:
      | id |
      | 5 |
      | 2 |
      | 1 |
      | 4 |
      | 3 |
    And no side effects

  Scenario: [59] A regular expression in ORDER BY with SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n.name =~ '[A-D].' DESC, n.id SKIP 1 LIMIT 3 RETURN n.id AS id, n.name =~ '[A-D].' AS x ORDER BY id
    Then the result should be, in order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 4 | true |
    And no side effects

  Scenario: [60] A regular expression as a grouping key
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.name =~ '[A-D].' AS x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 3 |
      | true | 2 |
    And no side effects

  Scenario: [61] A regular expression inside an aggregate
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.g AS g, collect(n.name =~ '[A-D].') AS xs, count(DISTINCT n.name =~ '[A-D].') AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | xs | c |
      | 'x' | [false, false] | 1 |
      | 'y' | [true, true] | 1 |
      | null | [false] | 1 |
    And no side effects

  Scenario: [62] A regular expression in UNWIND
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [n.name =~ '[A-D].', n.name =~ '[A-D].'] AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 1 | false |
      | 2 | false |
      | 2 | false |
      | 3 | true |
      | 3 | true |
      | 4 | true |
      | 4 | true |
      | 5 | false |
      | 5 | false |
    And no side effects

  Scenario: [63] A regular expression after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n RETURN n.id AS id, n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [64] A regular expression on a renamed variable
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(b) WITH b AS n, n AS b RETURN b.id AS id, n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 1 | false |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 3 | true |
    And no side effects

  Scenario: [65] A regular expression in CASE
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE WHEN n.name =~ '[A-D].' THEN n.name =~ '[A-D].' ELSE 'no' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'no' |
      | 2 | 'no' |
      | 3 | true |
      | 4 | true |
      | 5 | 'no' |
    And no side effects

  Scenario: [66] A regular expression in a map and a function
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, {k: coalesce(n.name =~ '[A-D].', 'none')} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {k: false} |
      | 2 | {k: false} |
      | 3 | {k: true} |
      | 4 | {k: true} |
      | 5 | {k: false} |
    And no side effects

  Scenario: [67] A regular expression in a list comprehension
    Given the club graph
    When executing query: MATCH (a:P) WITH a ORDER BY a.id WITH collect(a) AS ns RETURN [n IN ns WHERE n.name =~ '[A-D].' | [n.id, n.name =~ '[A-D].']] AS x
    Then the result should be, in any order:
      | x |
      | [[3, true], [4, true]] |
    And no side effects

  Scenario: [68] A regular expression in a quantifier
    Given the club graph
    When executing query: MATCH p = (a:P)-[:K]->(b) RETURN a.id AS a, b.id AS b, all(n IN nodes(p) WHERE n.name =~ '[A-D].') AS every, single(n IN nodes(p) WHERE n.name =~ '[A-D].') AS one
    Then the result should be, in any order:
      | a | b | every | one |
      | 1 | 2 | false | false |
      | 1 | 2 | false | false |
      | 1 | 3 | false | true |
      | 2 | 3 | false | true |
      | 3 | 1 | false | true |
      | 3 | 4 | true | false |
    And no side effects

  Scenario: [69] A regular expression in a pattern comprehension
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, [(a)-[:K]->(n) WHERE n.name =~ '[A-D].' | n.name =~ '[A-D].'] AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [true] |
      | 2 | [true] |
      | 3 | [true] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [70] A regular expression in UNION
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.name =~ '[A-D].' AS x UNION MATCH (n:C) RETURN n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | x |
      | false |
      | true |
    And no side effects

  Scenario: [71] A regular expression in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.name =~ '[A-D].' RETURN n.id AS x UNION ALL MATCH (n:Q) RETURN n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | x |
      | 3 |
      | 4 |
      | false |
      | false |
      | true |
    And no side effects

  Scenario: [72] A regular expression in CREATE
    Given the club graph
    When executing query: MATCH (n:P) CREATE (t:T {id: n.id, x: n.name =~ '[A-D].'}) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {id: 1, x: false}) |
      | (:T {id: 2, x: false}) |
      | (:T {id: 3, x: true}) |
      | (:T {id: 4, x: true}) |
      | (:T {id: 5, x: false}) |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [73] A regular expression in SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.x = n.name =~ '[A-D].' RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [74] A regular expression before MERGE
    Given the club graph
    When executing query: MATCH (n:P) WITH n, coalesce(n.name =~ '[A-D].', false) AS x MERGE (t:T {x: x}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [75] A regular expression before DELETE
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.name =~ '[A-D].' DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 6 |
      | -properties | 11 |
    When executing control query: MATCH (n) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |

  Scenario: [76] A regular expression after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 5}) CREATE (a)-[:K {w: 2}]->(:P:Q {id: 9, name: 'Fay', v: 2})-[:K {w: 1}]->(a) WITH count(*) AS c MATCH (n:P) RETURN n.id AS id, n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |
      | 9 | false |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 5 |

  Scenario: [77] A regular expression after SET and REMOVE
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = n.id % 3, n.name = n.g REMOVE n:Q WITH n RETURN n.id AS id, n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | null |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |

  Scenario: [78] A regular expression after DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 2}]->() DELETE r WITH DISTINCT n RETURN n.id AS id, n.name =~ '[A-D].' AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [79] A regular expression inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n.name =~ '[A-D].' AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And no side effects

  Scenario: [80] A regular expression inside FOREACH
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns FOREACH (n IN ns | SET n.x = n.name =~ '[A-D].')
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |

  Scenario: [81] A regular expression inside EXISTS and COUNT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, EXISTS { (a)-[:K]->(n) WHERE n.name =~ '[A-D].' } AS e, COUNT { (a)-[:K]-(n) WHERE n.name =~ '[A-D].' } AS c
    Then the result should be, in any order:
      | id | e | c |
      | 1 | true | 2 |
      | 2 | true | 1 |
      | 3 | true | 1 |
      | 4 | false | 1 |
      | 5 | false | 0 |
    And no side effects

  Scenario: [82] A regular expression inside COLLECT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, COLLECT { MATCH (a)-[:K]->(n) RETURN n.name =~ '[A-D].' } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [false, false, true] |
      | 2 | [true] |
      | 3 | [false, true] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [83] A regular expression inside reduce
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() RETURN reduce(acc = [], n IN nodes(p) | acc + [n.name =~ '[A-D].']) AS x
    Then the result should be, in any order:
      | x |
      | [false, true, false] |
      | [false, true, true] |
    And no side effects

  Scenario: [84] A regular expression in the WHERE of a node
    Given the club graph
    When executing query: MATCH (a:P)-[:K]->(n WHERE n.name =~ '[A-D].') RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 4 |
    And no side effects

  Scenario: [85] A map projection in RETURN
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {g: 'x', twice: 2} |
      | 2 | {g: 'x', twice: 4} |
      | 3 | {g: 'y', twice: 4} |
      | 4 | {g: 'y', twice: null} |
      | 5 | {g: null, twice: 6} |
      | 6 | {g: null, twice: null} |
      | 7 | {g: null, twice: 4} |
      | 8 | {g: null, twice: null} |
    And no side effects

  Scenario: [86] A map projection twice in one RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, n {.g, twice: n.v * 2} AS x, n {.g, twice: n.v * 2}.twice = 4 AS y, n {.g, twice: n.v * 2} AS z
    Then the result should be, in any order:
      | id | x | y | z |
      | 1 | {g: 'x', twice: 2} | false | {g: 'x', twice: 2} |
      | 2 | {g: 'x', twice: 4} | true | {g: 'x', twice: 4} |
      | 3 | {g: 'y', twice: 4} | true | {g: 'y', twice: 4} |
      | 4 | {g: 'y', twice: null} | null | {g: 'y', twice: null} |
      | 5 | {g: null, twice: 6} | false | {g: null, twice: 6} |
    And no side effects

  Scenario: [87] A map projection under DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) RETURN DISTINCT n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | x |
      | {g: 'x', twice: 2} |
      | {g: 'x', twice: 4} |
      | {g: 'y', twice: 4} |
      | {g: 'y', twice: null} |
      | {g: null, twice: 6} |
    And no side effects

  Scenario: [88] A map projection under WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) WITH DISTINCT n {.g, twice: n.v * 2}.twice = 4 AS x RETURN x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | null | 1 |
      | true | 1 |
    And no side effects

  Scenario: [89] A map projection for repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS i MATCH (n:P {id: i}) RETURN i, n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | i | x |
      | 1 | {g: 'x', twice: 2} |
      | 1 | {g: 'x', twice: 2} |
      | 3 | {g: 'y', twice: 4} |
      | 5 | {g: null, twice: 6} |
    And no side effects

  Scenario: [90] A map projection for no rows
    Given the club graph
    When executing query: MATCH (n:Absent) RETURN count(n {.g, twice: n.v * 2}) AS c, collect(n {.g, twice: n.v * 2}.twice = 4) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [91] A map projection in WHERE
    Given the club graph
    When executing query: MATCH (n) WHERE n {.g, twice: n.v * 2}.twice = 4 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    And no side effects

  Scenario: [92] A map projection under NOT
    Given the club graph
    When executing query: MATCH (n) WHERE NOT (n {.g, twice: n.v * 2}.twice = 4) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [93] A map projection under OR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n {.g, twice: n.v * 2}.twice = 4 OR n.id IN [1, 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [94] A map projection under AND and XOR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.id > 1 AND (n {.g, twice: n.v * 2}.twice = 4 XOR n.g = 'x') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [95] A map projection in the WHERE of WITH
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c WHERE n {.g, twice: n.v * 2}.twice = 4 RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 2 | 3 |
      | 3 | 4 |
    And no side effects

  Scenario: [96] A map projection in the WHERE of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) WHERE n {.g, twice: n.v * 2}.twice = 4 RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [97] A map projection on the null of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) RETURN a.id AS a, n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | {g: 'x', twice: 4} |
      | 1 | {g: 'x', twice: 4} |
      | 1 | {g: 'y', twice: 4} |
      | 2 | {g: 'y', twice: 4} |
      | 3 | {g: 'x', twice: 2} |
      | 3 | {g: 'y', twice: null} |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [98] A map projection beside a variable length
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*1..3]->(n) WHERE n {.g, twice: n.v * 2}.twice = 4 RETURN n.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 2 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [99] A map projection beside a second pattern
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE n {.g, twice: n.v * 2}.twice = 4 RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 2 | 6 |
      | 2 | 7 |
      | 3 | 6 |
      | 3 | 7 |
    And no side effects

  Scenario: [100] A map projection in ORDER BY
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY n {.g, twice: n.v * 2}.twice = 4, id DESC
    Then the result should be, in order:
      | id |
      | 5 |
      | 1 |
      | 3 |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [101] A map projection in ORDER BY with SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY n {.g, twice: n.v * 2}.twice = 4 DESC, n.id SKIP 1 LIMIT 3 RETURN n.id AS id, n {.g, twice: n.v * 2} AS x ORDER BY id
    Then the result should be, in order:
      | id | x |
      | 1 | {g: 'x', twice: 2} |
      | 2 | {g: 'x', twice: 4} |
      | 3 | {g: 'y', twice: 4} |
    And no side effects

  Scenario: [102] A map projection as a grouping key
    Given the club graph
    When executing query: MATCH (n:P) RETURN n {.g, twice: n.v * 2} AS x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | {g: 'x', twice: 2} | 1 |
      | {g: 'x', twice: 4} | 1 |
      | {g: 'y', twice: 4} | 1 |
      | {g: 'y', twice: null} | 1 |
      | {g: null, twice: 6} | 1 |
    And no side effects

  Scenario: [103] A map projection inside an aggregate
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.g AS g, collect(n {.g, twice: n.v * 2}) AS xs, count(DISTINCT n {.g, twice: n.v * 2}) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | xs | c |
      | 'x' | [{g: 'x', twice: 2}, {g: 'x', twice: 4}] | 2 |
      | 'y' | [{g: 'y', twice: 4}, {g: 'y', twice: null}] | 2 |
      | null | [{g: null, twice: 6}] | 1 |
    And no side effects

  Scenario: [104] A map projection in UNWIND
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [n {.g, twice: n.v * 2}, n {.g, twice: n.v * 2}.twice = 4] AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 1 | {g: 'x', twice: 2} |
      | 2 | true |
      | 2 | {g: 'x', twice: 4} |
      | 3 | true |
      | 3 | {g: 'y', twice: 4} |
      | 4 | null |
      | 4 | {g: 'y', twice: null} |
      | 5 | false |
      | 5 | {g: null, twice: 6} |
    And no side effects

  Scenario: [105] A map projection after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n RETURN n.id AS id, n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {g: 'x', twice: 2} |
      | 2 | {g: 'x', twice: 4} |
      | 3 | {g: 'y', twice: 4} |
      | 4 | {g: 'y', twice: null} |
      | 5 | {g: null, twice: 6} |
    And no side effects

  Scenario: [106] A map projection on a renamed variable
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(b) WITH b AS n, n AS b RETURN b.id AS id, n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {g: 'x', twice: 4} |
      | 1 | {g: 'x', twice: 4} |
      | 1 | {g: 'y', twice: 4} |
      | 2 | {g: 'y', twice: 4} |
      | 3 | {g: 'x', twice: 2} |
      | 3 | {g: 'y', twice: null} |
    And no side effects

  Scenario: [107] A map projection in CASE
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE WHEN n {.g, twice: n.v * 2}.twice = 4 THEN n {.g, twice: n.v * 2} ELSE 'no' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'no' |
      | 2 | {g: 'x', twice: 4} |
      | 3 | {g: 'y', twice: 4} |
      | 4 | 'no' |
      | 5 | 'no' |
    And no side effects

  Scenario: [108] A map projection in a map and a function
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, {k: coalesce(n {.g, twice: n.v * 2}, 'none')} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {k: {g: 'x', twice: 2}} |
      | 2 | {k: {g: 'x', twice: 4}} |
      | 3 | {k: {g: 'y', twice: 4}} |
      | 4 | {k: {g: 'y', twice: null}} |
      | 5 | {k: {g: null, twice: 6}} |
    And no side effects

  Scenario: [109] A map projection in a list comprehension
    Given the club graph
    When executing query: MATCH (a:P) WITH a ORDER BY a.id WITH collect(a) AS ns RETURN [n IN ns WHERE n {.g, twice: n.v * 2}.twice = 4 | [n.id, n {.g, twice: n.v * 2}]] AS x
    Then the result should be, in any order:
      | x |
      | [[2, {g: 'x', twice: 4}], [3, {g: 'y', twice: 4}]] |
    And no side effects

  Scenario: [110] A map projection in a quantifier
    Given the club graph
    When executing query: MATCH p = (a:P)-[:K]->(b) RETURN a.id AS a, b.id AS b, all(n IN nodes(p) WHERE n {.g, twice: n.v * 2}.twice = 4) AS every, single(n IN nodes(p) WHERE n {.g, twice: n.v * 2}.twice = 4) AS one
    Then the result should be, in any order:
      | a | b | every | one |
      | 1 | 2 | false | true |
      | 1 | 2 | false | true |
      | 1 | 3 | false | true |
      | 2 | 3 | true | false |
      | 3 | 1 | false | true |
      | 3 | 4 | null | null |
    And no side effects

  Scenario: [111] A map projection in a pattern comprehension
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, [(a)-[:K]->(n) WHERE n {.g, twice: n.v * 2}.twice = 4 | n {.g, twice: n.v * 2}] AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [{g: 'x', twice: 4}, {g: 'x', twice: 4}, {g: 'y', twice: 4}] |
      | 2 | [{g: 'y', twice: 4}] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [112] A map projection in UNION
    Given the club graph
    When executing query: MATCH (n:P) RETURN n {.g, twice: n.v * 2} AS x UNION MATCH (n:C) RETURN n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | x |
      | {g: 'x', twice: 2} |
      | {g: 'x', twice: 4} |
      | {g: 'y', twice: 4} |
      | {g: 'y', twice: null} |
      | {g: null, twice: 4} |
      | {g: null, twice: 6} |
      | {g: null, twice: null} |
    And no side effects

  Scenario: [113] A map projection in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P) WHERE n {.g, twice: n.v * 2}.twice = 4 RETURN n.id AS x UNION ALL MATCH (n:Q) RETURN n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 3 |
      | {g: 'x', twice: 2} |
      | {g: 'y', twice: 4} |
      | {g: null, twice: 4} |
    And no side effects

  Scenario: [114] A map projection in CREATE
    Given the club graph
    When executing query: MATCH (n:P) CREATE (t:T {id: n.id, x: n {.g, twice: n.v * 2}.twice = 4}) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {id: 1, x: false}) |
      | (:T {id: 2, x: true}) |
      | (:T {id: 3, x: true}) |
      | (:T {id: 4}) |
      | (:T {id: 5, x: false}) |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 9 |

  Scenario: [115] A map projection in SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.x = n {.g, twice: n.v * 2}.twice = 4 RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | null |
      | 5 | false |
    And the side effects should be:
      | +properties | 4 |

  Scenario: [116] A map projection before MERGE
    Given the club graph
    When executing query: MATCH (n:P) WITH n, coalesce(n {.g, twice: n.v * 2}.twice = 4, false) AS x MERGE (t:T {x: x}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [117] A map projection before DELETE
    Given the club graph
    When executing query: MATCH (n:P) WHERE n {.g, twice: n.v * 2}.twice = 4 DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 8 |
      | -properties | 14 |
    When executing control query: MATCH (n) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |

  Scenario: [118] A map projection after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 5}) CREATE (a)-[:K {w: 2}]->(:P:Q {id: 9, name: 'Fay', v: 2})-[:K {w: 1}]->(a) WITH count(*) AS c MATCH (n:P) RETURN n.id AS id, n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {g: 'x', twice: 2} |
      | 2 | {g: 'x', twice: 4} |
      | 3 | {g: 'y', twice: 4} |
      | 4 | {g: 'y', twice: null} |
      | 5 | {g: null, twice: 6} |
      | 9 | {g: null, twice: 4} |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 5 |

  Scenario: [119] A map projection after SET and REMOVE
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = n.id % 3, n.name = n.g REMOVE n:Q WITH n RETURN n.id AS id, n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {g: 'x', twice: 2} |
      | 2 | {g: 'x', twice: 4} |
      | 3 | {g: 'y', twice: 0} |
      | 4 | {g: 'y', twice: 2} |
      | 5 | {g: null, twice: 4} |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |

  Scenario: [120] A map projection after DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 2}]->() DELETE r WITH DISTINCT n RETURN n.id AS id, n {.g, twice: n.v * 2} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {g: 'x', twice: 2} |
      | 2 | {g: 'x', twice: 4} |
      | 3 | {g: 'y', twice: 4} |
      | 4 | {g: 'y', twice: null} |
      | 5 | {g: null, twice: 6} |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [121] A map projection inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN n {.g, twice: n.v * 2} AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | {g: 'x', twice: 2} |
      | 2 | {g: 'x', twice: 4} |
      | 3 | {g: 'y', twice: 4} |
      | 4 | {g: 'y', twice: null} |
      | 5 | {g: null, twice: 6} |
    And no side effects

  Scenario: [122] A map projection inside FOREACH
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns FOREACH (n IN ns | SET n.x = n {.g, twice: n.v * 2}.twice = 4)
    Then the result should be empty
    And the side effects should be:
      | +properties | 4 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | null |
      | 5 | false |

  Scenario: [123] A map projection inside EXISTS and COUNT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, EXISTS { (a)-[:K]->(n) WHERE n {.g, twice: n.v * 2}.twice = 4 } AS e, COUNT { (a)-[:K]-(n) WHERE n {.g, twice: n.v * 2}.twice = 4 } AS c
    Then the result should be, in any order:
      | id | e | c |
      | 1 | true | 4 |
      | 2 | true | 1 |
      | 3 | false | 1 |
      | 4 | false | 1 |
      | 5 | false | 0 |
    And no side effects

  Scenario: [124] A map projection inside COLLECT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, COLLECT { MATCH (a)-[:K]->(n) RETURN n {.g, twice: n.v * 2} } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [{g: 'x', twice: 4}, {g: 'x', twice: 4}, {g: 'y', twice: 4}] |
      | 2 | [{g: 'y', twice: 4}] |
      | 3 | [{g: 'x', twice: 2}, {g: 'y', twice: null}] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [125] A map projection inside reduce
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() RETURN reduce(acc = [], n IN nodes(p) | acc + [n {.g, twice: n.v * 2}]) AS x
    Then the result should be, in any order:
      | x |
      | [{g: 'x', twice: 4}, {g: 'y', twice: 4}, {g: 'x', twice: 2}] |
      | [{g: 'x', twice: 4}, {g: 'y', twice: 4}, {g: 'y', twice: null}] |
    And no side effects

  Scenario: [126] A map projection in the WHERE of a node
    Given the club graph
    When executing query: MATCH (a:P)-[:K]->(n WHERE n {.g, twice: n.v * 2}.twice = 4) RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [127] A label expression in RETURN
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | true |
      | 6 | true |
      | 7 | true |
      | 8 | false |
    And no side effects

  Scenario: [128] A label expression twice in one RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, (n:P&!Q|C) AS x, (n:P&!Q|C) AS y, (n:P&!Q|C) AS z
    Then the result should be, in any order:
      | id | x | y | z |
      | 1 | false | false | false |
      | 2 | true | true | true |
      | 3 | false | false | false |
      | 4 | true | true | true |
      | 5 | true | true | true |
    And no side effects

  Scenario: [129] A label expression under DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) RETURN DISTINCT (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | x |
      | false |
      | true |
    And no side effects

  Scenario: [130] A label expression under WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) WITH DISTINCT (n:P&!Q|C) AS x RETURN x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | true | 1 |
    And no side effects

  Scenario: [131] A label expression for repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS i MATCH (n:P {id: i}) RETURN i, (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | i | x |
      | 1 | false |
      | 1 | false |
      | 3 | false |
      | 5 | true |
    And no side effects

  Scenario: [132] A label expression for no rows
    Given the club graph
    When executing query: MATCH (n:Absent) RETURN count((n:P&!Q|C)) AS c, collect((n:P&!Q|C)) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [133] A label expression in WHERE
    Given the club graph
    When executing query: MATCH (n) WHERE (n:P&!Q|C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    And no side effects

  Scenario: [134] A label expression under NOT
    Given the club graph
    When executing query: MATCH (n) WHERE NOT ((n:P&!Q|C)) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 8 |
    And no side effects

  Scenario: [135] A label expression under OR
    Given the club graph
    When executing query: MATCH (n:P) WHERE (n:P&!Q|C) OR n.id IN [1, 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [136] A label expression under AND and XOR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.id > 1 AND ((n:P&!Q|C) XOR n.g = 'x') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    And no side effects

  Scenario: [137] A label expression in the WHERE of WITH
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c WHERE (n:P&!Q|C) RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 2 | 3 |
      | 4 | 1 |
    And no side effects

  Scenario: [138] A label expression in the WHERE of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) WHERE (n:P&!Q|C) RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | null |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [139] A label expression on the null of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) RETURN a.id AS a, (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | false |
      | 1 | true |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 3 | true |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [140] A label expression beside a variable length
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*1..3]->(n) WHERE (n:P&!Q|C) RETURN n.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 2 | 3 |
      | 2 | 3 |
      | 4 | 2 |
    And no side effects

  Scenario: [141] A label expression beside a second pattern
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE (n:P&!Q|C) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 2 | 6 |
      | 2 | 7 |
      | 4 | 6 |
      | 4 | 7 |
      | 5 | 6 |
      | 5 | 7 |
    And no side effects

  Scenario: [142] A label expression in ORDER BY
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY (n:P&!Q|C), id DESC
    Then the result should be, in order:
      | id |
      | 3 |
      | 1 |
      | 5 |
      | 4 |
      | 2 |
    And no side effects

  Scenario: [143] A label expression in ORDER BY with SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY (n:P&!Q|C) DESC, n.id SKIP 1 LIMIT 3 RETURN n.id AS id, (n:P&!Q|C) AS x ORDER BY id
    Then the result should be, in order:
      | id | x |
      | 1 | false |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [144] A label expression as a grouping key
    Given the club graph
    When executing query: MATCH (n:P) RETURN (n:P&!Q|C) AS x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 2 |
      | true | 3 |
    And no side effects

  Scenario: [145] A label expression inside an aggregate
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.g AS g, collect((n:P&!Q|C)) AS xs, count(DISTINCT (n:P&!Q|C)) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | xs | c |
      | 'x' | [false, true] | 2 |
      | 'y' | [false, true] | 2 |
      | null | [true] | 1 |
    And no side effects

  Scenario: [146] A label expression in UNWIND
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [(n:P&!Q|C), (n:P&!Q|C)] AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 1 | false |
      | 2 | true |
      | 2 | true |
      | 3 | false |
      | 3 | false |
      | 4 | true |
      | 4 | true |
      | 5 | true |
      | 5 | true |
    And no side effects

  Scenario: [147] A label expression after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n RETURN n.id AS id, (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [148] A label expression on a renamed variable
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(b) WITH b AS n, n AS b RETURN b.id AS id, (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 1 | true |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 3 | true |
    And no side effects

  Scenario: [149] A label expression in CASE
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE WHEN (n:P&!Q|C) THEN (n:P&!Q|C) ELSE 'no' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'no' |
      | 2 | true |
      | 3 | 'no' |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [150] A label expression in a map and a function
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, {k: coalesce((n:P&!Q|C), 'none')} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {k: false} |
      | 2 | {k: true} |
      | 3 | {k: false} |
      | 4 | {k: true} |
      | 5 | {k: true} |
    And no side effects

  Scenario: [151] A label expression in a list comprehension
    Given the club graph
    When executing query: MATCH (a:P) WITH a ORDER BY a.id WITH collect(a) AS ns RETURN [n IN ns WHERE (n:P&!Q|C) | [n.id, (n:P&!Q|C)]] AS x
    Then the result should be, in any order:
      | x |
      | [[2, true], [4, true], [5, true]] |
    And no side effects

  Scenario: [152] A label expression in a quantifier
    Given the club graph
    When executing query: MATCH p = (a:P)-[:K]->(b) RETURN a.id AS a, b.id AS b, all(n IN nodes(p) WHERE (n:P&!Q|C)) AS every, single(n IN nodes(p) WHERE (n:P&!Q|C)) AS one
    Then the result should be, in any order:
      | a | b | every | one |
      | 1 | 2 | false | true |
      | 1 | 2 | false | true |
      | 1 | 3 | false | false |
      | 2 | 3 | false | true |
      | 3 | 1 | false | false |
      | 3 | 4 | false | true |
    And no side effects

  Scenario: [153] A label expression in a pattern comprehension
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, [(a)-[:K]->(n) WHERE (n:P&!Q|C) | (n:P&!Q|C)] AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [true, true] |
      | 2 | [] |
      | 3 | [true] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [154] A label expression in UNION
    Given the club graph
    When executing query: MATCH (n:P) RETURN (n:P&!Q|C) AS x UNION MATCH (n:C) RETURN (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | x |
      | false |
      | true |
    And no side effects

  Scenario: [155] A label expression in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P) WHERE (n:P&!Q|C) RETURN n.id AS x UNION ALL MATCH (n:Q) RETURN (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 4 |
      | 5 |
      | false |
      | false |
      | true |
    And no side effects

  Scenario: [156] A label expression in CREATE
    Given the club graph
    When executing query: MATCH (n:P) CREATE (t:T {id: n.id, x: (n:P&!Q|C)}) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {id: 1, x: false}) |
      | (:T {id: 2, x: true}) |
      | (:T {id: 3, x: false}) |
      | (:T {id: 4, x: true}) |
      | (:T {id: 5, x: true}) |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [157] A label expression in SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.x = (n:P&!Q|C) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [158] A label expression before MERGE
    Given the club graph
    When executing query: MATCH (n:P) WITH n, coalesce((n:P&!Q|C), false) AS x MERGE (t:T {x: x}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [159] A label expression before DELETE
    Given the club graph
    When executing query: MATCH (n:P) WHERE (n:P&!Q|C) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 6 |
      | -properties | 15 |
    When executing control query: MATCH (n) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |

  Scenario: [160] A label expression after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 5}) CREATE (a)-[:K {w: 2}]->(:P:Q {id: 9, name: 'Fay', v: 2})-[:K {w: 1}]->(a) WITH count(*) AS c MATCH (n:P) RETURN n.id AS id, (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | true |
      | 9 | false |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 5 |

  Scenario: [161] A label expression after SET and REMOVE
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = n.id % 3, n.name = n.g REMOVE n:Q WITH n RETURN n.id AS id, (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |

  Scenario: [162] A label expression after DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 2}]->() DELETE r WITH DISTINCT n RETURN n.id AS id, (n:P&!Q|C) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [163] A label expression inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN (n:P&!Q|C) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | true |
    And no side effects

  Scenario: [164] A label expression inside FOREACH
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns FOREACH (n IN ns | SET n.x = (n:P&!Q|C))
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | true |

  Scenario: [165] A label expression inside EXISTS and COUNT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, EXISTS { (a)-[:K]->(n) WHERE (n:P&!Q|C) } AS e, COUNT { (a)-[:K]-(n) WHERE (n:P&!Q|C) } AS c
    Then the result should be, in any order:
      | id | e | c |
      | 1 | true | 2 |
      | 2 | false | 0 |
      | 3 | true | 2 |
      | 4 | false | 0 |
      | 5 | false | 0 |
    And no side effects

  Scenario: [166] A label expression inside COLLECT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, COLLECT { MATCH (a)-[:K]->(n) RETURN (n:P&!Q|C) } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [true, true, false] |
      | 2 | [false] |
      | 3 | [false, true] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [167] A label expression inside reduce
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() RETURN reduce(acc = [], n IN nodes(p) | acc + [(n:P&!Q|C)]) AS x
    Then the result should be, in any order:
      | x |
      | [true, false, false] |
      | [true, false, true] |
    And no side effects

  Scenario: [168] A label expression in the WHERE of a node
    Given the club graph
    When executing query: MATCH (a:P)-[:K]->(n WHERE (n:P&!Q|C)) RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 4 |
    And no side effects

  Scenario: [169] A type predicate in RETURN
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
      | 6 | false |
      | 7 | true |
      | 8 | false |
    And no side effects

  Scenario: [170] A type predicate twice in one RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, (n.v IS :: INTEGER NOT NULL) AS x, (n.v IS :: INTEGER NOT NULL) AS y, (n.v IS :: INTEGER NOT NULL) AS z
    Then the result should be, in any order:
      | id | x | y | z |
      | 1 | true | true | true |
      | 2 | true | true | true |
      | 3 | true | true | true |
      | 4 | false | false | false |
      | 5 | true | true | true |
    And no side effects

  Scenario: [171] A type predicate under DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) RETURN DISTINCT (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | x |
      | false |
      | true |
    And no side effects

  Scenario: [172] A type predicate under WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) WITH DISTINCT (n.v IS :: INTEGER NOT NULL) AS x RETURN x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | true | 1 |
    And no side effects

  Scenario: [173] A type predicate for repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS i MATCH (n:P {id: i}) RETURN i, (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | i | x |
      | 1 | true |
      | 1 | true |
      | 3 | true |
      | 5 | true |
    And no side effects

  Scenario: [174] A type predicate for no rows
    Given the club graph
    When executing query: MATCH (n:Absent) RETURN count((n.v IS :: INTEGER NOT NULL)) AS c, collect((n.v IS :: INTEGER NOT NULL)) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [175] A type predicate in WHERE
    Given the club graph
    When executing query: MATCH (n) WHERE (n.v IS :: INTEGER NOT NULL) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | 7 |
    And no side effects

  Scenario: [176] A type predicate under NOT
    Given the club graph
    When executing query: MATCH (n) WHERE NOT ((n.v IS :: INTEGER NOT NULL)) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 6 |
      | 8 |
    And no side effects

  Scenario: [177] A type predicate under OR
    Given the club graph
    When executing query: MATCH (n:P) WHERE (n.v IS :: INTEGER NOT NULL) OR n.id IN [1, 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [178] A type predicate under AND and XOR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.id > 1 AND ((n.v IS :: INTEGER NOT NULL) XOR n.g = 'x') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [179] A type predicate in the WHERE of WITH
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c WHERE (n.v IS :: INTEGER NOT NULL) RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
      | 2 | 3 |
      | 3 | 4 |
    And no side effects

  Scenario: [180] A type predicate in the WHERE of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) WHERE (n.v IS :: INTEGER NOT NULL) RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [181] A type predicate on the null of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) RETURN a.id AS a, (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | true |
      | 1 | true |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And no side effects

  Scenario: [182] A type predicate beside a variable length
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*1..3]->(n) WHERE (n.v IS :: INTEGER NOT NULL) RETURN n.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 3 |
    And no side effects

  Scenario: [183] A type predicate beside a second pattern
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE (n.v IS :: INTEGER NOT NULL) RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 6 |
      | 1 | 7 |
      | 2 | 6 |
      | 2 | 7 |
      | 3 | 6 |
      | 3 | 7 |
      | 5 | 6 |
      | 5 | 7 |
    And no side effects

  Scenario: [184] A type predicate in ORDER BY
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY (n.v IS :: INTEGER NOT NULL), id DESC
    Then the result should be, in order:
      | id |
      | 4 |
      | 5 |
      | 3 |
      | 2 |
      | 1 |
    And no side effects

  Scenario: [185] A type predicate in ORDER BY with SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY (n.v IS :: INTEGER NOT NULL) DESC, n.id SKIP 1 LIMIT 3 RETURN n.id AS id, (n.v IS :: INTEGER NOT NULL) AS x ORDER BY id
    Then the result should be, in order:
      | id | x |
      | 2 | true |
      | 3 | true |
      | 5 | true |
    And no side effects

  Scenario: [186] A type predicate as a grouping key
    Given the club graph
    When executing query: MATCH (n:P) RETURN (n.v IS :: INTEGER NOT NULL) AS x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | true | 4 |
    And no side effects

  Scenario: [187] A type predicate inside an aggregate
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.g AS g, collect((n.v IS :: INTEGER NOT NULL)) AS xs, count(DISTINCT (n.v IS :: INTEGER NOT NULL)) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | xs | c |
      | 'x' | [true, true] | 1 |
      | 'y' | [true, false] | 2 |
      | null | [true] | 1 |
    And no side effects

  Scenario: [188] A type predicate in UNWIND
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [(n.v IS :: INTEGER NOT NULL), (n.v IS :: INTEGER NOT NULL)] AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 1 | true |
      | 2 | true |
      | 2 | true |
      | 3 | true |
      | 3 | true |
      | 4 | false |
      | 4 | false |
      | 5 | true |
      | 5 | true |
    And no side effects

  Scenario: [189] A type predicate after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n RETURN n.id AS id, (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And no side effects

  Scenario: [190] A type predicate on a renamed variable
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(b) WITH b AS n, n AS b RETURN b.id AS id, (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 1 | true |
      | 1 | true |
      | 2 | true |
      | 3 | false |
      | 3 | true |
    And no side effects

  Scenario: [191] A type predicate in CASE
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE WHEN (n.v IS :: INTEGER NOT NULL) THEN (n.v IS :: INTEGER NOT NULL) ELSE 'no' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | 'no' |
      | 5 | true |
    And no side effects

  Scenario: [192] A type predicate in a map and a function
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, {k: coalesce((n.v IS :: INTEGER NOT NULL), 'none')} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {k: true} |
      | 2 | {k: true} |
      | 3 | {k: true} |
      | 4 | {k: false} |
      | 5 | {k: true} |
    And no side effects

  Scenario: [193] A type predicate in a list comprehension
    Given the club graph
    When executing query: MATCH (a:P) WITH a ORDER BY a.id WITH collect(a) AS ns RETURN [n IN ns WHERE (n.v IS :: INTEGER NOT NULL) | [n.id, (n.v IS :: INTEGER NOT NULL)]] AS x
    Then the result should be, in any order:
      | x |
      | [[1, true], [2, true], [3, true], [5, true]] |
    And no side effects

  Scenario: [194] A type predicate in a quantifier
    Given the club graph
    When executing query: MATCH p = (a:P)-[:K]->(b) RETURN a.id AS a, b.id AS b, all(n IN nodes(p) WHERE (n.v IS :: INTEGER NOT NULL)) AS every, single(n IN nodes(p) WHERE (n.v IS :: INTEGER NOT NULL)) AS one
    Then the result should be, in any order:
      | a | b | every | one |
      | 1 | 2 | true | false |
      | 1 | 2 | true | false |
      | 1 | 3 | true | false |
      | 2 | 3 | true | false |
      | 3 | 1 | true | false |
      | 3 | 4 | false | true |
    And no side effects

  Scenario: [195] A type predicate in a pattern comprehension
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, [(a)-[:K]->(n) WHERE (n.v IS :: INTEGER NOT NULL) | (n.v IS :: INTEGER NOT NULL)] AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [true, true, true] |
      | 2 | [true] |
      | 3 | [true] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [196] A type predicate in UNION
    Given the club graph
    When executing query: MATCH (n:P) RETURN (n.v IS :: INTEGER NOT NULL) AS x UNION MATCH (n:C) RETURN (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | x |
      | false |
      | true |
    And no side effects

  Scenario: [197] A type predicate in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P) WHERE (n.v IS :: INTEGER NOT NULL) RETURN n.id AS x UNION ALL MATCH (n:Q) RETURN (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | true |
      | true |
      | true |
    And no side effects

  Scenario: [198] A type predicate in CREATE
    Given the club graph
    When executing query: MATCH (n:P) CREATE (t:T {id: n.id, x: (n.v IS :: INTEGER NOT NULL)}) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {id: 1, x: true}) |
      | (:T {id: 2, x: true}) |
      | (:T {id: 3, x: true}) |
      | (:T {id: 4, x: false}) |
      | (:T {id: 5, x: true}) |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [199] A type predicate in SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.x = (n.v IS :: INTEGER NOT NULL) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [200] A type predicate before MERGE
    Given the club graph
    When executing query: MATCH (n:P) WITH n, coalesce((n.v IS :: INTEGER NOT NULL), false) AS x MERGE (t:T {x: x}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [201] A type predicate before DELETE
    Given the club graph
    When executing query: MATCH (n:P) WHERE (n.v IS :: INTEGER NOT NULL) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 4 |
      | -relationships | 9 |
      | -properties | 22 |
    When executing control query: MATCH (n) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 6 |
      | 7 |
      | 8 |

  Scenario: [202] A type predicate after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 5}) CREATE (a)-[:K {w: 2}]->(:P:Q {id: 9, name: 'Fay', v: 2})-[:K {w: 1}]->(a) WITH count(*) AS c MATCH (n:P) RETURN n.id AS id, (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
      | 9 | true |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 5 |

  Scenario: [203] A type predicate after SET and REMOVE
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = n.id % 3, n.name = n.g REMOVE n:Q WITH n RETURN n.id AS id, (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |

  Scenario: [204] A type predicate after DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 2}]->() DELETE r WITH DISTINCT n RETURN n.id AS id, (n.v IS :: INTEGER NOT NULL) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [205] A type predicate inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN (n.v IS :: INTEGER NOT NULL) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And no side effects

  Scenario: [206] A type predicate inside FOREACH
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns FOREACH (n IN ns | SET n.x = (n.v IS :: INTEGER NOT NULL))
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |

  Scenario: [207] A type predicate inside EXISTS and COUNT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, EXISTS { (a)-[:K]->(n) WHERE (n.v IS :: INTEGER NOT NULL) } AS e, COUNT { (a)-[:K]-(n) WHERE (n.v IS :: INTEGER NOT NULL) } AS c
    Then the result should be, in any order:
      | id | e | c |
      | 1 | true | 4 |
      | 2 | true | 3 |
      | 3 | true | 3 |
      | 4 | false | 1 |
      | 5 | false | 0 |
    And no side effects

  Scenario: [208] A type predicate inside COLLECT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, COLLECT { MATCH (a)-[:K]->(n) RETURN (n.v IS :: INTEGER NOT NULL) } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [true, true, true] |
      | 2 | [true] |
      | 3 | [true, false] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [209] A type predicate inside reduce
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() RETURN reduce(acc = [], n IN nodes(p) | acc + [(n.v IS :: INTEGER NOT NULL)]) AS x
    Then the result should be, in any order:
      | x |
      | [true, true, false] |
      | [true, true, true] |
    And no side effects

  Scenario: [210] A type predicate in the WHERE of a node
    Given the club graph
    When executing query: MATCH (a:P)-[:K]->(n WHERE (n.v IS :: INTEGER NOT NULL)) RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
    And no side effects

  Scenario: [211] CASE with comparisons in RETURN
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'odd' |
      | 2 | 'x!' |
      | 3 | 'y!' |
      | 4 | 'none' |
      | 5 | 'odd' |
      | 6 | 'none' |
      | 7 | null |
      | 8 | 'none' |
    And no side effects

  Scenario: [212] CASE with comparisons twice in one RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' AS y, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS z
    Then the result should be, in any order:
      | id | x | y | z |
      | 1 | 'odd' | true | 'odd' |
      | 2 | 'x!' | false | 'x!' |
      | 3 | 'y!' | false | 'y!' |
      | 4 | 'none' | false | 'none' |
      | 5 | 'odd' | true | 'odd' |
    And no side effects

  Scenario: [213] CASE with comparisons under DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) RETURN DISTINCT CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | x |
      | 'none' |
      | 'odd' |
      | 'x!' |
      | 'y!' |
    And no side effects

  Scenario: [214] CASE with comparisons under WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) WITH DISTINCT CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' AS x RETURN x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | true | 1 |
    And no side effects

  Scenario: [215] CASE with comparisons for repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS i MATCH (n:P {id: i}) RETURN i, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | i | x |
      | 1 | 'odd' |
      | 1 | 'odd' |
      | 3 | 'y!' |
      | 5 | 'odd' |
    And no side effects

  Scenario: [216] CASE with comparisons for no rows
    Given the club graph
    When executing query: MATCH (n:Absent) RETURN count(CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END) AS c, collect(CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd') AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [217] CASE with comparisons in WHERE
    Given the club graph
    When executing query: MATCH (n) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [218] CASE with comparisons under NOT
    Given the club graph
    When executing query: MATCH (n) WHERE NOT (CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 6 |
      | 8 |
    And no side effects

  Scenario: [219] CASE with comparisons under OR
    Given the club graph
    When executing query: MATCH (n:P) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' OR n.id IN [1, 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [220] CASE with comparisons under AND and XOR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.id > 1 AND (CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' XOR n.g = 'x') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    And no side effects

  Scenario: [221] CASE with comparisons in the WHERE of WITH
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
    And no side effects

  Scenario: [222] CASE with comparisons in the WHERE of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | null |
      | 2 | null |
      | 3 | 1 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [223] CASE with comparisons on the null of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) RETURN a.id AS a, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | 'x!' |
      | 1 | 'x!' |
      | 1 | 'y!' |
      | 2 | 'y!' |
      | 3 | 'none' |
      | 3 | 'odd' |
      | 4 | 'none' |
      | 5 | 'none' |
    And no side effects

  Scenario: [224] CASE with comparisons beside a variable length
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*1..3]->(n) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' RETURN n.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 1 | 2 |
    And no side effects

  Scenario: [225] CASE with comparisons beside a second pattern
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 6 |
      | 1 | 7 |
      | 5 | 6 |
      | 5 | 7 |
    And no side effects

  Scenario: [226] CASE with comparisons in ORDER BY
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd', id DESC
    Then the result should be, in order:
      | id |
      | 4 |
      | 3 |
      | 2 |
      | 5 |
      | 1 |
    And no side effects

  Scenario: [227] CASE with comparisons in ORDER BY with SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' DESC, n.id SKIP 1 LIMIT 3 RETURN n.id AS id, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x ORDER BY id
    Then the result should be, in order:
      | id | x |
      | 2 | 'x!' |
      | 3 | 'y!' |
      | 5 | 'odd' |
    And no side effects

  Scenario: [228] CASE with comparisons as a grouping key
    Given the club graph
    When executing query: MATCH (n:P) RETURN CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | 'none' | 1 |
      | 'odd' | 2 |
      | 'x!' | 1 |
      | 'y!' | 1 |
    And no side effects

  Scenario: [229] CASE with comparisons inside an aggregate
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.g AS g, collect(CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END) AS xs, count(DISTINCT CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | xs | c |
      | 'x' | ['odd', 'x!'] | 2 |
      | 'y' | ['y!', 'none'] | 2 |
      | null | ['odd'] | 1 |
    And no side effects

  Scenario: [230] CASE with comparisons in UNWIND
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd'] AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'odd' |
      | 1 | true |
      | 2 | 'x!' |
      | 2 | false |
      | 3 | 'y!' |
      | 3 | false |
      | 4 | 'none' |
      | 4 | false |
      | 5 | 'odd' |
      | 5 | true |
    And no side effects

  Scenario: [231] CASE with comparisons after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n RETURN n.id AS id, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'odd' |
      | 2 | 'x!' |
      | 3 | 'y!' |
      | 4 | 'none' |
      | 5 | 'odd' |
    And no side effects

  Scenario: [232] CASE with comparisons on a renamed variable
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(b) WITH b AS n, n AS b RETURN b.id AS id, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'x!' |
      | 1 | 'x!' |
      | 1 | 'y!' |
      | 2 | 'y!' |
      | 3 | 'none' |
      | 3 | 'odd' |
    And no side effects

  Scenario: [233] CASE with comparisons in CASE
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE WHEN CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' THEN CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END ELSE 'no' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'odd' |
      | 2 | 'no' |
      | 3 | 'no' |
      | 4 | 'no' |
      | 5 | 'odd' |
    And no side effects

  Scenario: [234] CASE with comparisons in a map and a function
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, {k: coalesce(CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END, 'none')} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {k: 'odd'} |
      | 2 | {k: 'x!'} |
      | 3 | {k: 'y!'} |
      | 4 | {k: 'none'} |
      | 5 | {k: 'odd'} |
    And no side effects

  Scenario: [235] CASE with comparisons in a list comprehension
    Given the club graph
    When executing query: MATCH (a:P) WITH a ORDER BY a.id WITH collect(a) AS ns RETURN [n IN ns WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' | [n.id, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END]] AS x
    Then the result should be, in any order:
      | x |
      | [[1, 'odd'], [5, 'odd']] |
    And no side effects

  Scenario: [236] CASE with comparisons in a quantifier
    Given the club graph
    When executing query: MATCH p = (a:P)-[:K]->(b) RETURN a.id AS a, b.id AS b, all(n IN nodes(p) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd') AS every, single(n IN nodes(p) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd') AS one
    Then the result should be, in any order:
      | a | b | every | one |
      | 1 | 2 | false | true |
      | 1 | 2 | false | true |
      | 1 | 3 | false | true |
      | 2 | 3 | false | false |
      | 3 | 1 | false | true |
      | 3 | 4 | false | false |
    And no side effects

  Scenario: [237] CASE with comparisons in a pattern comprehension
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, [(a)-[:K]->(n) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' | CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END] AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [] |
      | 2 | [] |
      | 3 | ['odd'] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [238] CASE with comparisons in UNION
    Given the club graph
    When executing query: MATCH (n:P) RETURN CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x UNION MATCH (n:C) RETURN CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | x |
      | 'none' |
      | 'odd' |
      | 'x!' |
      | 'y!' |
      | null |
    And no side effects

  Scenario: [239] CASE with comparisons in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' RETURN n.id AS x UNION ALL MATCH (n:Q) RETURN CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | x |
      | 'odd' |
      | 'y!' |
      | 1 |
      | 5 |
      | null |
    And no side effects

  Scenario: [240] CASE with comparisons in CREATE
    Given the club graph
    When executing query: MATCH (n:P) CREATE (t:T {id: n.id, x: CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd'}) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {id: 1, x: true}) |
      | (:T {id: 2, x: false}) |
      | (:T {id: 3, x: false}) |
      | (:T {id: 4, x: false}) |
      | (:T {id: 5, x: true}) |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [241] CASE with comparisons in SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.x = CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | true |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [242] CASE with comparisons before MERGE
    Given the club graph
    When executing query: MATCH (n:P) WITH n, coalesce(CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd', false) AS x MERGE (t:T {x: x}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [243] CASE with comparisons before DELETE
    Given the club graph
    When executing query: MATCH (n:P) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 5 |
      | -properties | 12 |
    When executing control query: MATCH (n) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 6 |
      | 7 |
      | 8 |

  Scenario: [244] CASE with comparisons after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 5}) CREATE (a)-[:K {w: 2}]->(:P:Q {id: 9, name: 'Fay', v: 2})-[:K {w: 1}]->(a) WITH count(*) AS c MATCH (n:P) RETURN n.id AS id, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'odd' |
      | 2 | 'x!' |
      | 3 | 'y!' |
      | 4 | 'none' |
      | 5 | 'odd' |
      | 9 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 5 |

  Scenario: [245] CASE with comparisons after SET and REMOVE
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = n.id % 3, n.name = n.g REMOVE n:Q WITH n RETURN n.id AS id, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'odd' |
      | 2 | 'x!' |
      | 3 | 'odd' |
      | 4 | 'odd' |
      | 5 | null |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |

  Scenario: [246] CASE with comparisons after DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 2}]->() DELETE r WITH DISTINCT n RETURN n.id AS id, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'odd' |
      | 2 | 'x!' |
      | 3 | 'y!' |
      | 4 | 'none' |
      | 5 | 'odd' |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [247] CASE with comparisons inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 'odd' |
      | 2 | 'x!' |
      | 3 | 'y!' |
      | 4 | 'none' |
      | 5 | 'odd' |
    And no side effects

  Scenario: [248] CASE with comparisons inside FOREACH
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns FOREACH (n IN ns | SET n.x = CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd')
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | true |

  Scenario: [249] CASE with comparisons inside EXISTS and COUNT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, EXISTS { (a)-[:K]->(n) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' } AS e, COUNT { (a)-[:K]-(n) WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' } AS c
    Then the result should be, in any order:
      | id | e | c |
      | 1 | false | 0 |
      | 2 | false | 2 |
      | 3 | true | 2 |
      | 4 | false | 0 |
      | 5 | false | 0 |
    And no side effects

  Scenario: [250] CASE with comparisons inside COLLECT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, COLLECT { MATCH (a)-[:K]->(n) RETURN CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | ['x!', 'x!', 'y!'] |
      | 2 | ['y!'] |
      | 3 | ['odd', 'none'] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [251] CASE with comparisons inside reduce
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() RETURN reduce(acc = [], n IN nodes(p) | acc + [CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END]) AS x
    Then the result should be, in any order:
      | x |
      | ['x!', 'y!', 'none'] |
      | ['x!', 'y!', 'odd'] |
    And no side effects

  Scenario: [252] CASE with comparisons in the WHERE of a node
    Given the club graph
    When executing query: MATCH (a:P)-[:K]->(n WHERE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd') RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 3 | 1 |
    And no side effects

  Scenario: [255] A regular expression in MERGE
    Given the club graph
    When executing query: MATCH (n:P) MERGE (t:T {x: coalesce(n.name =~ '[A-D].', false)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | false |
      | 3 | true |
      | 4 | true |
      | 5 | false |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [256] A regular expression in ON MATCH and ON CREATE
    Given the club graph
    When executing query: UNWIND [1, 4, 9] AS i MERGE (n:P {id: i}) ON MATCH SET n.old = n.name =~ '[A-D].' ON CREATE SET n.new = n.name =~ '[A-D].' RETURN i, n.old AS old, n.new AS new
    Then the result should be, in any order:
      | i | old | new |
      | 1 | false | null |
      | 4 | true | null |
      | 9 | null | null |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 3 |

  Scenario: [257] A map projection in MERGE
    Given the club graph
    When executing query: MATCH (n:P) MERGE (t:T {x: coalesce(n {.g, twice: n.v * 2}.twice = 4, false)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | false |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [258] A map projection in ON MATCH and ON CREATE
    Given the club graph
    When executing query: UNWIND [1, 4, 9] AS i MERGE (n:P {id: i}) ON MATCH SET n.old = n {.g, twice: n.v * 2}.twice = 4 ON CREATE SET n.new = n {.g, twice: n.v * 2}.twice = 4 RETURN i, n.old AS old, n.new AS new
    Then the result should be, in any order:
      | i | old | new |
      | 1 | false | null |
      | 4 | null | null |
      | 9 | null | null |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |

  Scenario: [259] A label expression in MERGE
    Given the club graph
    When executing query: MATCH (n:P) MERGE (t:T {x: coalesce((n:P&!Q|C), false)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | false |
      | 2 | true |
      | 3 | false |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [260] A label expression in ON MATCH and ON CREATE
    Given the club graph
    When executing query: UNWIND [1, 4, 9] AS i MERGE (n:P {id: i}) ON MATCH SET n.old = (n:P&!Q|C) ON CREATE SET n.new = (n:P&!Q|C) RETURN i, n.old AS old, n.new AS new
    Then the result should be, in any order:
      | i | old | new |
      | 1 | false | null |
      | 4 | true | null |
      | 9 | null | true |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |

  Scenario: [261] A type predicate in MERGE
    Given the club graph
    When executing query: MATCH (n:P) MERGE (t:T {x: coalesce((n.v IS :: INTEGER NOT NULL), false)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | true |
      | 3 | true |
      | 4 | false |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [262] A type predicate in ON MATCH and ON CREATE
    Given the club graph
    When executing query: UNWIND [1, 4, 9] AS i MERGE (n:P {id: i}) ON MATCH SET n.old = (n.v IS :: INTEGER NOT NULL) ON CREATE SET n.new = (n.v IS :: INTEGER NOT NULL) RETURN i, n.old AS old, n.new AS new
    Then the result should be, in any order:
      | i | old | new |
      | 1 | true | null |
      | 4 | false | null |
      | 9 | null | false |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |

  Scenario: [263] CASE with comparisons in MERGE
    Given the club graph
    When executing query: MATCH (n:P) MERGE (t:T {x: coalesce(CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd', false)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | false |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [264] CASE with comparisons in ON MATCH and ON CREATE
    Given the club graph
    When executing query: UNWIND [1, 4, 9] AS i MERGE (n:P {id: i}) ON MATCH SET n.old = CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' ON CREATE SET n.new = CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' RETURN i, n.old AS old, n.new AS new
    Then the result should be, in any order:
      | i | old | new |
      | 1 | true | null |
      | 4 | false | null |
      | 9 | null | false |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |

  Scenario: [265] reduce in RETURN
    Given the club graph
    When executing query: MATCH (n) RETURN n.id AS id, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 8 |
      | 4 | 19 |
      | 5 | 19 |
      | 6 | 19 |
      | 7 | 19 |
      | 8 | 19 |
    And no side effects

  Scenario: [266] reduce twice in one RETURN
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] AS y, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS z
    Then the result should be, in any order:
      | id | x | y | z |
      | 1 | 1 | true | 1 |
      | 2 | 3 | false | 3 |
      | 3 | 8 | false | 8 |
      | 4 | 19 | true | 19 |
      | 5 | 19 | true | 19 |
    And no side effects

  Scenario: [267] reduce under DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) RETURN DISTINCT reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 19 |
      | 3 |
      | 8 |
    And no side effects

  Scenario: [268] reduce under WITH DISTINCT
    Given the club graph
    When executing query: MATCH (n:P) WITH DISTINCT reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] AS x RETURN x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | false | 1 |
      | true | 1 |
    And no side effects

  Scenario: [269] reduce for repeated rows
    Given the club graph
    When executing query: UNWIND [1, 3, 1, 5] AS i MATCH (n:P {id: i}) RETURN i, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | i | x |
      | 1 | 1 |
      | 1 | 1 |
      | 3 | 8 |
      | 5 | 19 |
    And no side effects

  Scenario: [270] reduce for no rows
    Given the club graph
    When executing query: MATCH (n:Absent) RETURN count(reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i)) AS c, collect(reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19]) AS xs
    Then the result should be, in any order:
      | c | xs |
      | 0 | [] |
    And no side effects

  Scenario: [271] reduce in WHERE
    Given the club graph
    When executing query: MATCH (n) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [272] reduce under NOT
    Given the club graph
    When executing query: MATCH (n) WHERE NOT (reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19]) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [273] reduce under OR
    Given the club graph
    When executing query: MATCH (n:P) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] OR n.id IN [1, 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [274] reduce under AND and XOR
    Given the club graph
    When executing query: MATCH (n:P) WHERE n.id > 1 AND (reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] XOR n.g = 'x') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [275] reduce in the WHERE of WITH
    Given the club graph
    When executing query: MATCH (n:P)-[:K]-() WITH n, count(*) AS c WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] RETURN n.id AS id, c
    Then the result should be, in any order:
      | id | c |
      | 1 | 4 |
      | 4 | 1 |
    And no side effects

  Scenario: [276] reduce in the WHERE of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 1 | null |
      | 2 | null |
      | 3 | 1 |
      | 3 | 4 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [277] reduce on the null of OPTIONAL MATCH
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(n) RETURN a.id AS a, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | a | x |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 8 |
      | 2 | 8 |
      | 3 | 1 |
      | 3 | 19 |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [278] reduce beside a variable length
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*1..3]->(n) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] RETURN n.id AS id, length(p) AS l
    Then the result should be, in any order:
      | id | l |
      | 1 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [279] reduce beside a second pattern
    Given the club graph
    When executing query: MATCH (n:P), (b:C) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] RETURN n.id AS n, b.id AS b
    Then the result should be, in any order:
      | n | b |
      | 1 | 6 |
      | 1 | 7 |
      | 4 | 6 |
      | 4 | 7 |
      | 5 | 6 |
      | 5 | 7 |
    And no side effects

  Scenario: [280] reduce in ORDER BY
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id ORDER BY reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19], id DESC
    Then the result should be, in order:
      | id |
      | 3 |
      | 2 |
      | 5 |
      | 4 |
      | 1 |
    And no side effects

  Scenario: [281] reduce in ORDER BY with SKIP and LIMIT
    Given the club graph
    When executing query: MATCH (n:P) WITH n ORDER BY reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] DESC, n.id SKIP 1 LIMIT 3 RETURN n.id AS id, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x ORDER BY id
    Then the result should be, in order:
      | id | x |
      | 2 | 3 |
      | 4 | 19 |
      | 5 | 19 |
    And no side effects

  Scenario: [282] reduce as a grouping key
    Given the club graph
    When executing query: MATCH (n:P) RETURN reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x, count(*) AS c
    Then the result should be, in any order:
      | x | c |
      | 1 | 1 |
      | 19 | 2 |
      | 3 | 1 |
      | 8 | 1 |
    And no side effects

  Scenario: [283] reduce inside an aggregate
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.g AS g, collect(reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i)) AS xs, count(DISTINCT reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i)) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | xs | c |
      | 'x' | [1, 3] | 2 |
      | 'y' | [8, 19] | 2 |
      | null | [19] | 1 |
    And no side effects

  Scenario: [284] reduce between WITH * and RETURN *
    Given the club graph
    When executing query: MATCH (n:P) WITH *, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] AS y WITH n.id AS id, x, y RETURN *
    Then the result should be, in any order:
      | id | x | y |
      | 1 | 1 | true |
      | 2 | 3 | false |
      | 3 | 8 | false |
      | 4 | 19 | true |
      | 5 | 19 | true |
    And no side effects

  Scenario: [285] reduce in a sum, after a pattern predicate
    Given the club graph
    And parameters are:
      | id | 5 |
    When executing query: MATCH (n:P) WHERE (n)<-[:K]-() OR n.id = $id RETURN sum(CASE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] WHEN true THEN n.id WHEN false THEN n.id * 100 END) AS x
    Then the result should be, in any order:
      | x |
      | 510 |
    And no side effects

  Scenario: [286] reduce in UNWIND
    Given the club graph
    When executing query: MATCH (n:P) UNWIND [reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i), reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19]] AS x RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 1 | true |
      | 2 | 3 |
      | 2 | false |
      | 3 | 8 |
      | 3 | false |
      | 4 | 19 |
      | 4 | true |
      | 5 | 19 |
      | 5 | true |
    And no side effects

  Scenario: [287] reduce after collect and UNWIND
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns UNWIND ns AS n RETURN n.id AS id, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 8 |
      | 4 | 19 |
      | 5 | 19 |
    And no side effects

  Scenario: [288] reduce on a renamed variable
    Given the club graph
    When executing query: MATCH (n:P)-[:K]->(b) WITH b AS n, n AS b RETURN b.id AS id, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 8 |
      | 2 | 8 |
      | 3 | 1 |
      | 3 | 19 |
    And no side effects

  Scenario: [289] reduce in CASE
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, CASE WHEN reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] THEN reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) ELSE 'no' END AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 'no' |
      | 3 | 'no' |
      | 4 | 19 |
      | 5 | 19 |
    And no side effects

  Scenario: [290] reduce in a map and a function
    Given the club graph
    When executing query: MATCH (n:P) RETURN n.id AS id, {k: coalesce(reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i), 'none')} AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | {k: 1} |
      | 2 | {k: 3} |
      | 3 | {k: 8} |
      | 4 | {k: 19} |
      | 5 | {k: 19} |
    And no side effects

  Scenario: [291] reduce in a list comprehension
    Given the club graph
    When executing query: MATCH (a:P) WITH a ORDER BY a.id WITH collect(a) AS ns RETURN [n IN ns WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] | [n.id, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i)]] AS x
    Then the result should be, in any order:
      | x |
      | [[1, 1], [4, 19], [5, 19]] |
    And no side effects

  Scenario: [292] reduce in a quantifier
    Given the club graph
    When executing query: MATCH p = (a:P)-[:K]->(b) RETURN a.id AS a, b.id AS b, all(n IN nodes(p) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19]) AS every, single(n IN nodes(p) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19]) AS one
    Then the result should be, in any order:
      | a | b | every | one |
      | 1 | 2 | false | true |
      | 1 | 2 | false | true |
      | 1 | 3 | false | true |
      | 2 | 3 | false | false |
      | 3 | 1 | false | true |
      | 3 | 4 | false | true |
    And no side effects

  Scenario: [293] reduce in a pattern comprehension
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, [(a)-[:K]->(n) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] | reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i)] AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [] |
      | 2 | [] |
      | 3 | [1, 19] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [294] reduce in UNION
    Given the club graph
    When executing query: MATCH (n:P) RETURN reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x UNION MATCH (n:C) RETURN reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 19 |
      | 3 |
      | 8 |
    And no side effects

  Scenario: [295] reduce in UNION ALL
    Given the club graph
    When executing query: MATCH (n:P) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] RETURN n.id AS x UNION ALL MATCH (n:Q) RETURN reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 19 |
      | 4 |
      | 5 |
      | 8 |
    And no side effects

  Scenario: [296] reduce in CREATE
    Given the club graph
    When executing query: MATCH (n:P) CREATE (t:T {id: n.id, x: reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19]}) RETURN t
    Then the result should be, in any order:
      | t |
      | (:T {id: 1, x: true}) |
      | (:T {id: 2, x: false}) |
      | (:T {id: 3, x: false}) |
      | (:T {id: 4, x: true}) |
      | (:T {id: 5, x: true}) |
    And the side effects should be:
      | +nodes | 5 |
      | +labels | 1 |
      | +properties | 10 |

  Scenario: [297] reduce in SET
    Given the club graph
    When executing query: MATCH (n:P) SET n.x = reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +properties | 5 |

  Scenario: [298] reduce before MERGE
    Given the club graph
    When executing query: MATCH (n:P) WITH n, coalesce(reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19], false) AS x MERGE (t:T {x: x}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [299] reduce before DELETE
    Given the club graph
    When executing query: MATCH (n:P) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 3 |
      | -relationships | 7 |
      | -properties | 16 |
    When executing control query: MATCH (n) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |

  Scenario: [300] reduce after CREATE
    Given the club graph
    When executing query: MATCH (a:P {id: 5}) CREATE (a)-[:K {w: 2}]->(:P:Q {id: 9, name: 'Fay', v: 2})-[:K {w: 1}]->(a) WITH count(*) AS c MATCH (n:P) RETURN n.id AS id, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 8 |
      | 4 | 19 |
      | 5 | 19 |
      | 9 | 19 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 5 |

  Scenario: [301] reduce after SET and REMOVE
    Given the club graph
    When executing query: MATCH (n:P) SET n.v = n.id % 3, n.name = n.g REMOVE n:Q WITH n RETURN n.id AS id, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 8 |
      | 4 | 19 |
      | 5 | 19 |
    And the side effects should be:
      | +properties | 7 |
      | -properties | 7 |

  Scenario: [302] reduce after DELETE
    Given the club graph
    When executing query: MATCH (n:P) OPTIONAL MATCH (n)-[r:K {w: 2}]->() DELETE r WITH DISTINCT n RETURN n.id AS id, reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 8 |
      | 4 | 19 |
      | 5 | 19 |
    And the side effects should be:
      | -relationships | 2 |
      | -properties | 2 |

  Scenario: [303] reduce inside CALL
    Given the club graph
    When executing query: MATCH (n:P) CALL { WITH n RETURN reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) AS x } RETURN n.id AS id, x
    Then the result should be, in any order:
      | id | x |
      | 1 | 1 |
      | 2 | 3 |
      | 3 | 8 |
      | 4 | 19 |
      | 5 | 19 |
    And no side effects

  Scenario: [304] reduce inside FOREACH
    Given the club graph
    When executing query: MATCH (a:P) WITH collect(a) AS ns FOREACH (n IN ns | SET n.x = reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19])
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
    When executing control query: MATCH (n:P) RETURN n.id AS id, n.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | true |

  Scenario: [305] reduce inside EXISTS and COUNT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, EXISTS { (a)-[:K]->(n) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] } AS e, COUNT { (a)-[:K]-(n) WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] } AS c
    Then the result should be, in any order:
      | id | e | c |
      | 1 | false | 0 |
      | 2 | false | 2 |
      | 3 | true | 3 |
      | 4 | false | 0 |
      | 5 | false | 0 |
    And no side effects

  Scenario: [306] reduce inside COLLECT
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS id, COLLECT { MATCH (a)-[:K]->(n) RETURN reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) } AS x
    Then the result should be, in any order (ignoring element order for lists):
      | id | x |
      | 1 | [3, 3, 8] |
      | 2 | [8] |
      | 3 | [1, 19] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [307] reduce inside reduce
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K*2]->() RETURN reduce(acc = [], n IN nodes(p) | acc + [reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i)]) AS x
    Then the result should be, in any order:
      | x |
      | [3, 8, 19] |
      | [3, 8, 1] |
    And no side effects

  Scenario: [308] reduce in the WHERE of a node
    Given the club graph
    When executing query: MATCH (a:P)-[:K]->(n WHERE reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19]) RETURN a.id AS a, n.id AS n
    Then the result should be, in any order:
      | a | n |
      | 3 | 1 |
      | 3 | 4 |
    And no side effects

  Scenario: [309] A regular expression between WITH * and RETURN *
    Given the club graph
    When executing query: MATCH (n:P) WITH *, n.name =~ '[A-D].' AS x, n.name =~ '[A-D].' AS y WITH n.id AS id, x, y RETURN *
    Then the result should be, in any order:
      | id | x | y |
      | 1 | false | false |
      | 2 | false | false |
      | 3 | true | true |
      | 4 | true | true |
      | 5 | false | false |
    And no side effects

  Scenario: [310] A regular expression in a sum, after a pattern predicate
    Given the club graph
    And parameters are:
      | id | 5 |
    When executing query: MATCH (n:P) WHERE (n)<-[:K]-() OR n.id = $id RETURN sum(CASE n.name =~ '[A-D].' WHEN true THEN n.id WHEN false THEN n.id * 100 END) AS x
    Then the result should be, in any order:
      | x |
      | 807 |
    And no side effects

  Scenario: [311] A map projection between WITH * and RETURN *
    Given the club graph
    When executing query: MATCH (n:P) WITH *, n {.g, twice: n.v * 2} AS x, n {.g, twice: n.v * 2}.twice = 4 AS y WITH n.id AS id, x, y RETURN *
    Then the result should be, in any order:
      | id | x | y |
      | 1 | {g: 'x', twice: 2} | false |
      | 2 | {g: 'x', twice: 4} | true |
      | 3 | {g: 'y', twice: 4} | true |
      | 4 | {g: 'y', twice: null} | null |
      | 5 | {g: null, twice: 6} | false |
    And no side effects

  Scenario: [312] A map projection in a sum, after a pattern predicate
    Given the club graph
    And parameters are:
      | id | 5 |
    When executing query: MATCH (n:P) WHERE (n)<-[:K]-() OR n.id = $id RETURN sum(CASE n {.g, twice: n.v * 2}.twice = 4 WHEN true THEN n.id WHEN false THEN n.id * 100 END) AS x
    Then the result should be, in any order:
      | x |
      | 605 |
    And no side effects

  Scenario: [313] A label expression between WITH * and RETURN *
    Given the club graph
    When executing query: MATCH (n:P) WITH *, (n:P&!Q|C) AS x, (n:P&!Q|C) AS y WITH n.id AS id, x, y RETURN *
    Then the result should be, in any order:
      | id | x | y |
      | 1 | false | false |
      | 2 | true | true |
      | 3 | false | false |
      | 4 | true | true |
      | 5 | true | true |
    And no side effects

  Scenario: [314] A label expression in a sum, after a pattern predicate
    Given the club graph
    And parameters are:
      | id | 5 |
    When executing query: MATCH (n:P) WHERE (n)<-[:K]-() OR n.id = $id RETURN sum(CASE (n:P&!Q|C) WHEN true THEN n.id WHEN false THEN n.id * 100 END) AS x
    Then the result should be, in any order:
      | x |
      | 411 |
    And no side effects

  Scenario: [315] A type predicate between WITH * and RETURN *
    Given the club graph
    When executing query: MATCH (n:P) WITH *, (n.v IS :: INTEGER NOT NULL) AS x, (n.v IS :: INTEGER NOT NULL) AS y WITH n.id AS id, x, y RETURN *
    Then the result should be, in any order:
      | id | x | y |
      | 1 | true | true |
      | 2 | true | true |
      | 3 | true | true |
      | 4 | false | false |
      | 5 | true | true |
    And no side effects

  Scenario: [316] A type predicate in a sum, after a pattern predicate
    Given the club graph
    And parameters are:
      | id | 5 |
    When executing query: MATCH (n:P) WHERE (n)<-[:K]-() OR n.id = $id RETURN sum(CASE (n.v IS :: INTEGER NOT NULL) WHEN true THEN n.id WHEN false THEN n.id * 100 END) AS x
    Then the result should be, in any order:
      | x |
      | 411 |
    And no side effects

  Scenario: [317] CASE with comparisons between WITH * and RETURN *
    Given the club graph
    When executing query: MATCH (n:P) WITH *, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END AS x, CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' AS y WITH n.id AS id, x, y RETURN *
    Then the result should be, in any order:
      | id | x | y |
      | 1 | 'odd' | true |
      | 2 | 'x!' | false |
      | 3 | 'y!' | false |
      | 4 | 'none' | false |
      | 5 | 'odd' | true |
    And no side effects

  Scenario: [318] CASE with comparisons in a sum, after a pattern predicate
    Given the club graph
    And parameters are:
      | id | 5 |
    When executing query: MATCH (n:P) WHERE (n)<-[:K]-() OR n.id = $id RETURN sum(CASE CASE n.v WHEN IS NULL THEN 'none' WHEN < 2, 3 THEN 'odd' ELSE n.g || '!' END = 'odd' WHEN true THEN n.id WHEN false THEN n.id * 100 END) AS x
    Then the result should be, in any order:
      | x |
      | 906 |
    And no side effects

  Scenario: [319] reduce in MERGE
    Given the club graph
    When executing query: MATCH (n:P) MERGE (t:T {x: coalesce(reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19], false)}) RETURN n.id AS id, t.x AS x
    Then the result should be, in any order:
      | id | x |
      | 1 | true |
      | 2 | false |
      | 3 | false |
      | 4 | true |
      | 5 | true |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |

  Scenario: [320] reduce in ON MATCH and ON CREATE
    Given the club graph
    When executing query: UNWIND [1, 4, 9] AS i MERGE (n:P {id: i}) ON MATCH SET n.old = reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] ON CREATE SET n.new = reduce(s = 1, i IN [1, 2, 3][..n.id - 1] | s * 2 + i) IN [1, 19] RETURN i, n.old AS old, n.new AS new
    Then the result should be, in any order:
      | i | old | new |
      | 1 | true | null |
      | 4 | true | null |
      | 9 | null | true |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
