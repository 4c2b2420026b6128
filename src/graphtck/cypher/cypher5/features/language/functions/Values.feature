# Written by scripts/make_language.py. The next new case is [34].
Feature: Conversions, and functions of any value

  Scenario: [1] toBooleanOrNull
    Given an empty graph
    When executing query: UNWIND [true, false, 0, 2, -1.9, '3', '-2.5', 'TRUE', 'false', 'x', '', [1], {a: 1}, null] AS v RETURN v, toBooleanOrNull(v) AS x
    Then the result should be, in any order:
      | v | x |
      | '' | null |
      | '-2.5' | null |
      | '3' | null |
      | 'TRUE' | true |
      | 'false' | false |
      | 'x' | null |
      | -1.9 | null |
      | 0 | false |
      | 2 | true |
      | [1] | null |
      | false | false |
      | null | null |
      | true | true |
      | {a: 1} | null |
    And no side effects

  Scenario: [2] toIntegerOrNull
    Given an empty graph
    When executing query: UNWIND [true, false, 0, 2, -1.9, '3', '-2.5', 'TRUE', 'false', 'x', '', [1], {a: 1}, null] AS v RETURN v, toIntegerOrNull(v) AS x
    Then the result should be, in any order:
      | v | x |
      | '' | null |
      | '-2.5' | -2 |
      | '3' | 3 |
      | 'TRUE' | null |
      | 'false' | null |
      | 'x' | null |
      | -1.9 | -1 |
      | 0 | 0 |
      | 2 | 2 |
      | [1] | null |
      | false | 0 |
      | null | null |
      | true | 1 |
      | {a: 1} | null |
    And no side effects

  Scenario: [3] toFloatOrNull
    Given an empty graph
    When executing query: UNWIND [true, false, 0, 2, -1.9, '3', '-2.5', 'TRUE', 'false', 'x', '', [1], {a: 1}, null] AS v RETURN v, toFloatOrNull(v) AS x
    Then the result should be, in any order:
      | v | x |
      | '' | null |
      | '-2.5' | -2.5 |
      | '3' | 3.0 |
      | 'TRUE' | null |
      | 'false' | null |
      | 'x' | null |
      | -1.9 | -1.9 |
      | 0 | 0.0 |
      | 2 | 2.0 |
      | [1] | null |
      | false | null |
      | null | null |
      | true | null |
      | {a: 1} | null |
    And no side effects

  Scenario: [4] toStringOrNull
    Given an empty graph
    When executing query: UNWIND [true, false, 0, 2, -1.9, '3', '-2.5', 'TRUE', 'false', 'x', '', [1], {a: 1}, null] AS v RETURN v, toStringOrNull(v) AS x
    Then the result should be, in any order:
      | v | x |
      | '' | '' |
      | '-2.5' | '-2.5' |
      | '3' | '3' |
      | 'TRUE' | 'TRUE' |
      | 'false' | 'false' |
      | 'x' | 'x' |
      | -1.9 | '-1.9' |
      | 0 | '0' |
      | 2 | '2' |
      | [1] | null |
      | false | 'false' |
      | null | null |
      | true | 'true' |
      | {a: 1} | null |
    And no side effects

  Scenario: [5] toBooleanList
    Given an empty graph
    When executing query: UNWIND [[true, false, 0, 2, -1.9, '3', '-2.5', 'TRUE', 'false', 'x', '', [1], {a: 1}, null], [], null] AS l RETURN toBooleanList(l) AS x
    Then the result should be, in any order:
      | x |
      | [] |
      | [true, false, false, true, null, null, null, true, false, null, null, null, null, null] |
      | null |
    And no side effects

  Scenario: [6] toIntegerList
    Given an empty graph
    When executing query: UNWIND [[true, false, 0, 2, -1.9, '3', '-2.5', 'TRUE', 'false', 'x', '', [1], {a: 1}, null], [], null] AS l RETURN toIntegerList(l) AS x
    Then the result should be, in any order:
      | x |
      | [1, 0, 0, 2, -1, 3, -2, null, null, null, null, null, null, null] |
      | [] |
      | null |
    And no side effects

  Scenario: [7] toFloatList
    Given an empty graph
    When executing query: UNWIND [[true, false, 0, 2, -1.9, '3', '-2.5', 'TRUE', 'false', 'x', '', [1], {a: 1}, null], [], null] AS l RETURN toFloatList(l) AS x
    Then the result should be, in any order:
      | x |
      | [] |
      | [null, null, 0.0, 2.0, -1.9, 3.0, -2.5, null, null, null, null, null, null, null] |
      | null |
    And no side effects

  Scenario: [8] toStringList
    Given an empty graph
    When executing query: UNWIND [[true, false, 0, 2, -1.9, '3', '-2.5', 'TRUE', 'false', 'x', '', [1], {a: 1}, null], [], null] AS l RETURN toStringList(l) AS x
    Then the result should be, in any order:
      | x |
      | ['true', 'false', '0', '2', '-1.9', '3', '-2.5', 'TRUE', 'false', 'x', '', null, null, null] |
      | [] |
      | null |
    And no side effects

  Scenario: [9] Conversions between booleans and integers
    Given an empty graph
    When executing query: RETURN [v IN [0, 1, -2] | toBoolean(v)] AS x
    Then the result should be, in any order:
      | x |
      | [false, true, true] |
    And no side effects

  Scenario: [10] Conversions between booleans and integers
    Given an empty graph
    When executing query: RETURN [v IN [true, false] | toInteger(v)] AS x
    Then the result should be, in any order:
      | x |
      | [1, 0] |
    And no side effects

  Scenario: [11] nullIf
    Given an empty graph
    When executing query: UNWIND [[1, 1], [1, 2], [1, 1.0], [1, '1'], [1, null], [null, 1], [[1], [1]], ['a', 'A'], [false, false]] AS p RETURN p, nullIf(p[0], p[1]) AS x
    Then the result should be, in any order:
      | p | x |
      | ['a', 'A'] | 'a' |
      | [1, '1'] | 1 |
      | [1, 1.0] | null |
      | [1, 1] | null |
      | [1, 2] | 1 |
      | [1, null] | 1 |
      | [[1], [1]] | null |
      | [false, false] | null |
      | [null, 1] | null |
    And no side effects

  Scenario: [12] nullIf
    Given an empty graph
    When executing query: UNWIND [1, 0, 0, 3] AS v RETURN count(nullIf(v, 0)) AS c, avg(nullIf(v, 0)) AS a
    Then the result should be, in any order:
      | c | a |
      | 2 | 2.0 |
    And no side effects

  Scenario: [13] isEmpty
    Given an empty graph
    When executing query: UNWIND [[], [null], [[]], {}, {a: null}, '', ' ', null] AS v RETURN v, isEmpty(v) AS x
    Then the result should be, in any order:
      | v | x |
      | ' ' | false |
      | '' | true |
      | [[]] | false |
      | [] | true |
      | [null] | false |
      | null | null |
      | {a: null} | false |
      | {} | true |
    And no side effects

  Scenario: [14] id tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (n) RETURN count(DISTINCT id(n)) AS c
    Then the result should be, in any order:
      | c |
      | 8 |
    And no side effects

  Scenario: [15] id tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH ()-[r]-() RETURN count(DISTINCT id(r)) AS c
    Then the result should be, in any order:
      | c |
      | 11 |
    And no side effects

  Scenario: [16] id tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (a:C) WITH a.id AS k, id(a) AS wanted MATCH (b) WHERE id(b) = wanted RETURN k, b.id AS b
    Then the result should be, in any order:
      | k | b |
      | 6 | 6 |
      | 7 | 7 |
    And no side effects

  Scenario: [17] id tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (a:C) WITH id(a) AS wanted MATCH (b:Q) WHERE wanted = id(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 7 |
    And no side effects

  Scenario: [18] id tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (a:Q) WITH collect(id(a)) AS wanted MATCH (b) WHERE id(b) IN wanted + wanted RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 1 |
      | 3 |
      | 7 |
    And no side effects

  Scenario: [19] id tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH ()-[r:L]->() WITH id(r) AS wanted MATCH (a)-[s]-(b) WHERE id(s) = wanted RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 6 |
      | 2 | 6 |
      | 3 | 7 |
      | 6 | 1 |
      | 6 | 2 |
      | 6 | 8 |
      | 7 | 3 |
      | 8 | 6 |
    And no side effects

  Scenario: [20] id tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (a)-[:K]-(b) WHERE id(a) < id(b) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 6 |
    And no side effects

  Scenario: [21] id tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (a:C) WITH a, id(a) AS gone DETACH DELETE a WITH gone OPTIONAL MATCH (b) WHERE id(b) = gone RETURN b
    Then the result should be, in any order:
      | b |
      | null |
      | null |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 4 |
      | -labels | 1 |
      | -properties | 7 |

  Scenario: [22] id tells the parts of a graph apart
    Given the club graph
    When executing query: OPTIONAL MATCH (n:Absent)-[r]->() RETURN id(n) AS n, id(r) AS r
    Then the result should be, in any order:
      | n | r |
      | null | null |
    And no side effects

  Scenario: [23] elementId tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (n) RETURN count(DISTINCT elementId(n)) AS c
    Then the result should be, in any order:
      | c |
      | 8 |
    And no side effects

  Scenario: [24] elementId tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH ()-[r]-() RETURN count(DISTINCT elementId(r)) AS c
    Then the result should be, in any order:
      | c |
      | 11 |
    And no side effects

  Scenario: [25] elementId tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (a:C) WITH a.id AS k, elementId(a) AS wanted MATCH (b) WHERE elementId(b) = wanted RETURN k, b.id AS b
    Then the result should be, in any order:
      | k | b |
      | 6 | 6 |
      | 7 | 7 |
    And no side effects

  Scenario: [26] elementId tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (a:C) WITH elementId(a) AS wanted MATCH (b:Q) WHERE wanted = elementId(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 7 |
    And no side effects

  Scenario: [27] elementId tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (a:Q) WITH collect(elementId(a)) AS wanted MATCH (b) WHERE elementId(b) IN wanted + wanted RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 1 |
      | 3 |
      | 7 |
    And no side effects

  Scenario: [28] elementId tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH ()-[r:L]->() WITH elementId(r) AS wanted MATCH (a)-[s]-(b) WHERE elementId(s) = wanted RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 6 |
      | 2 | 6 |
      | 3 | 7 |
      | 6 | 1 |
      | 6 | 2 |
      | 6 | 8 |
      | 7 | 3 |
      | 8 | 6 |
    And no side effects

  Scenario: [29] elementId tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (a)-[:K]-(b) WHERE elementId(a) < elementId(b) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 6 |
    And no side effects

  Scenario: [30] elementId tells the parts of a graph apart
    Given the club graph
    When executing query: MATCH (a:C) WITH a, elementId(a) AS gone DETACH DELETE a WITH gone OPTIONAL MATCH (b) WHERE elementId(b) = gone RETURN b
    Then the result should be, in any order:
      | b |
      | null |
      | null |
    And the side effects should be:
      | -nodes | 2 |
      | -relationships | 4 |
      | -labels | 1 |
      | -properties | 7 |

  Scenario: [31] elementId tells the parts of a graph apart
    Given the club graph
    When executing query: OPTIONAL MATCH (n:Absent)-[r]->() RETURN elementId(n) AS n, elementId(r) AS r
    Then the result should be, in any order:
      | n | r |
      | null | null |
    And no side effects

  Scenario: [32] id is an integer, and elementId a string
    Given the club graph
    When executing query: MATCH (n)-[r:S]->() RETURN id(n) = toInteger(id(n)) AS n, id(r) = toInteger(id(r)) AS r
    Then the result should be, in any order:
      | n | r |
      | true | true |
    And no side effects

  Scenario: [33] id is an integer, and elementId a string
    Given the club graph
    When executing query: MATCH (n)-[r:S]->() RETURN elementId(n) STARTS WITH '' AS n, elementId(r) STARTS WITH '' AS r
    Then the result should be, in any order:
      | n | r |
      | true | true |
    And no side effects
