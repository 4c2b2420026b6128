# Written by scripts/make_language.py. The next new case is [47].
Feature: Type predicates and valueType

  Scenario: [1] Which values are of the type BOOLEAN
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: BOOLEAN RETURN v
    Then the result should be, in any order:
      | v |
      | null |
      | true |
    And no side effects

  Scenario: [2] Which values are of the type INTEGER
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: INTEGER RETURN v
    Then the result should be, in any order:
      | v |
      | 1 |
      | null |
    And no side effects

  Scenario: [3] Which values are of the type FLOAT
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: FLOAT RETURN v
    Then the result should be, in any order:
      | v |
      | 1.0 |
      | null |
    And no side effects

  Scenario: [4] Which values are of the type STRING
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: STRING RETURN v
    Then the result should be, in any order:
      | v |
      | '1' |
      | null |
    And no side effects

  Scenario: [5] Which values are of the type MAP
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: MAP RETURN v
    Then the result should be, in any order:
      | v |
      | null |
      | {} |
    And no side effects

  Scenario: [6] Which values are of the type NULL
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: NULL RETURN v
    Then the result should be, in any order:
      | v |
      | null |
    And no side effects

  Scenario: [7] Which values are of the type NOTHING
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: NOTHING RETURN v
    Then the result should be, in any order:
      | v |
    And no side effects

  Scenario: [8] Which values are of the type ANY
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: ANY RETURN v
    Then the result should be, in any order:
      | v |
      | '1' |
      | 1 |
      | 1.0 |
      | ['a'] |
      | [1, 1.0] |
      | [1, null] |
      | [1.0] |
      | [1] |
      | [[1]] |
      | [] |
      | null |
      | true |
      | {} |
    And no side effects

  Scenario: [9] Which values are of the type ANY NOT NULL
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: ANY NOT NULL RETURN v
    Then the result should be, in any order:
      | v |
      | '1' |
      | 1 |
      | 1.0 |
      | ['a'] |
      | [1, 1.0] |
      | [1, null] |
      | [1.0] |
      | [1] |
      | [[1]] |
      | [] |
      | true |
      | {} |
    And no side effects

  Scenario: [10] Which values are of the type INTEGER NOT NULL
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: INTEGER NOT NULL RETURN v
    Then the result should be, in any order:
      | v |
      | 1 |
    And no side effects

  Scenario: [11] Which values are of the type STRING!
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: STRING! RETURN v
    Then the result should be, in any order:
      | v |
      | '1' |
    And no side effects

  Scenario: [12] Which values are of the type INTEGER | FLOAT
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: INTEGER | FLOAT RETURN v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 1.0 |
      | null |
    And no side effects

  Scenario: [13] Which values are of the type INTEGER NOT NULL | STRING NOT NULL
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: INTEGER NOT NULL | STRING NOT NULL RETURN v
    Then the result should be, in any order:
      | v |
      | '1' |
      | 1 |
    And no side effects

  Scenario: [14] Which values are of the type ANY<BOOLEAN | STRING>
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: ANY<BOOLEAN | STRING> RETURN v
    Then the result should be, in any order:
      | v |
      | '1' |
      | null |
      | true |
    And no side effects

  Scenario: [15] Which values are of the type LIST<ANY>
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: LIST<ANY> RETURN v
    Then the result should be, in any order:
      | v |
      | ['a'] |
      | [1, 1.0] |
      | [1, null] |
      | [1.0] |
      | [1] |
      | [[1]] |
      | [] |
      | null |
    And no side effects

  Scenario: [16] Which values are of the type LIST<INTEGER>
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: LIST<INTEGER> RETURN v
    Then the result should be, in any order:
      | v |
      | [1, null] |
      | [1] |
      | [] |
      | null |
    And no side effects

  Scenario: [17] Which values are of the type LIST<INTEGER NOT NULL>
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: LIST<INTEGER NOT NULL> RETURN v
    Then the result should be, in any order:
      | v |
      | [1] |
      | [] |
      | null |
    And no side effects

  Scenario: [18] Which values are of the type LIST<FLOAT> NOT NULL
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: LIST<FLOAT> NOT NULL RETURN v
    Then the result should be, in any order:
      | v |
      | [1.0] |
      | [] |
    And no side effects

  Scenario: [19] Which values are of the type LIST<INTEGER | FLOAT>
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: LIST<INTEGER | FLOAT> RETURN v
    Then the result should be, in any order:
      | v |
      | [1, 1.0] |
      | [1, null] |
      | [1.0] |
      | [1] |
      | [] |
      | null |
    And no side effects

  Scenario: [20] Which values are of the type LIST<INTEGER> | LIST<FLOAT>
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: LIST<INTEGER> | LIST<FLOAT> RETURN v
    Then the result should be, in any order:
      | v |
      | [1, null] |
      | [1.0] |
      | [1] |
      | [] |
      | null |
    And no side effects

  Scenario: [21] Which values are of the type LIST<LIST<INTEGER>>
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: LIST<LIST<INTEGER>> RETURN v
    Then the result should be, in any order:
      | v |
      | [[1]] |
      | [] |
      | null |
    And no side effects

  Scenario: [22] Which values are of the type LIST<NOTHING>
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: LIST<NOTHING> RETURN v
    Then the result should be, in any order:
      | v |
      | [] |
      | null |
    And no side effects

  Scenario: [23] Which values are of the type STRING ARRAY
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: STRING ARRAY RETURN v
    Then the result should be, in any order:
      | v |
      | ['a'] |
      | [] |
      | null |
    And no side effects

  Scenario: [24] Which values are of the type PROPERTY VALUE
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: PROPERTY VALUE RETURN v
    Then the result should be, in any order:
      | v |
      | '1' |
      | 1 |
      | 1.0 |
      | ['a'] |
      | [1, 1.0] |
      | [1.0] |
      | [1] |
      | [] |
      | null |
      | true |
    And no side effects

  Scenario: [25] Which values are of the type INT | BOOL | VARCHAR
    Given an empty graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v WITH v WHERE v IS :: INT | BOOL | VARCHAR RETURN v
    Then the result should be, in any order:
      | v |
      | '1' |
      | 1 |
      | null |
      | true |
    And no side effects

  Scenario: [26] Each way to write a type predicate
    Given an empty graph
    When executing query: UNWIND [null, 1, 1.0, '1'] AS v RETURN v, v IS NOT :: INTEGER AS x
    Then the result should be, in any order:
      | v | x |
      | '1' | true |
      | 1 | false |
      | 1.0 | true |
      | null | false |
    And no side effects

  Scenario: [27] Each way to write a type predicate
    Given an empty graph
    When executing query: UNWIND [null, 1, 1.0, '1'] AS v RETURN v, v IS NOT :: INTEGER NOT NULL AS x
    Then the result should be, in any order:
      | v | x |
      | '1' | true |
      | 1 | false |
      | 1.0 | true |
      | null | true |
    And no side effects

  Scenario: [28] Each way to write a type predicate
    Given an empty graph
    When executing query: UNWIND [null, 1, 1.0, '1'] AS v RETURN v, v :: FLOAT AS x
    Then the result should be, in any order:
      | v | x |
      | '1' | false |
      | 1 | false |
      | 1.0 | true |
      | null | true |
    And no side effects

  Scenario: [29] Each way to write a type predicate
    Given an empty graph
    When executing query: UNWIND [null, 1, 1.0, '1'] AS v RETURN v, v IS TYPED STRING AS x
    Then the result should be, in any order:
      | v | x |
      | '1' | true |
      | 1 | false |
      | 1.0 | false |
      | null | true |
    And no side effects

  Scenario: [30] Each way to write a type predicate
    Given an empty graph
    When executing query: UNWIND [null, 1, 1.0, '1'] AS v RETURN v, v IS NOT TYPED STRING AS x
    Then the result should be, in any order:
      | v | x |
      | '1' | false |
      | 1 | true |
      | 1.0 | true |
      | null | false |
    And no side effects

  Scenario: [31] The types of temporal values
    Given an empty graph
    When executing query: RETURN [v IN [date(), localtime(), time(), localdatetime(), datetime(), duration('P1D'), 'P1D'] | v IS :: DATE] AS x
    Then the result should be, in any order:
      | x |
      | [true, false, false, false, false, false, false] |
    And no side effects

  Scenario: [32] The types of temporal values
    Given an empty graph
    When executing query: RETURN [v IN [date(), localtime(), time(), localdatetime(), datetime(), duration('P1D'), 'P1D'] | v IS :: LOCAL TIME] AS x
    Then the result should be, in any order:
      | x |
      | [false, true, false, false, false, false, false] |
    And no side effects

  Scenario: [33] The types of temporal values
    Given an empty graph
    When executing query: RETURN [v IN [date(), localtime(), time(), localdatetime(), datetime(), duration('P1D'), 'P1D'] | v IS :: ZONED TIME] AS x
    Then the result should be, in any order:
      | x |
      | [false, false, true, false, false, false, false] |
    And no side effects

  Scenario: [34] The types of temporal values
    Given an empty graph
    When executing query: RETURN [v IN [date(), localtime(), time(), localdatetime(), datetime(), duration('P1D'), 'P1D'] | v IS :: LOCAL DATETIME] AS x
    Then the result should be, in any order:
      | x |
      | [false, false, false, true, false, false, false] |
    And no side effects

  Scenario: [35] The types of temporal values
    Given an empty graph
    When executing query: RETURN [v IN [date(), localtime(), time(), localdatetime(), datetime(), duration('P1D'), 'P1D'] | v IS :: ZONED DATETIME] AS x
    Then the result should be, in any order:
      | x |
      | [false, false, false, false, true, false, false] |
    And no side effects

  Scenario: [36] The types of temporal values
    Given an empty graph
    When executing query: RETURN [v IN [date(), localtime(), time(), localdatetime(), datetime(), duration('P1D'), 'P1D'] | v IS :: DURATION] AS x
    Then the result should be, in any order:
      | x |
      | [false, false, false, false, false, true, false] |
    And no side effects

  Scenario: [37] The types of temporal values
    Given an empty graph
    When executing query: RETURN [v IN [date(), localtime(), time(), localdatetime(), datetime(), duration('P1D'), 'P1D'] | v IS :: TIMESTAMP WITH TIME ZONE | TIME WITHOUT TIME ZONE] AS x
    Then the result should be, in any order:
      | x |
      | [false, true, false, false, true, false, false] |
    And no side effects

  Scenario: [38] The types of the parts of a graph
    Given the club graph
    When executing query: MATCH p = (n)-[r:S]->() RETURN [v IN [n, r, p, properties(n), nodes(p), [r]] | v IS :: NODE] AS x
    Then the result should be, in any order:
      | x |
      | [true, false, false, false, false, false] |
    And no side effects

  Scenario: [39] The types of the parts of a graph
    Given the club graph
    When executing query: MATCH p = (n)-[r:S]->() RETURN [v IN [n, r, p, properties(n), nodes(p), [r]] | v IS :: RELATIONSHIP] AS x
    Then the result should be, in any order:
      | x |
      | [false, true, false, false, false, false] |
    And no side effects

  Scenario: [40] The types of the parts of a graph
    Given the club graph
    When executing query: MATCH p = (n)-[r:S]->() RETURN [v IN [n, r, p, properties(n), nodes(p), [r]] | v IS :: PATH] AS x
    Then the result should be, in any order:
      | x |
      | [false, false, true, false, false, false] |
    And no side effects

  Scenario: [41] The types of the parts of a graph
    Given the club graph
    When executing query: MATCH p = (n)-[r:S]->() RETURN [v IN [n, r, p, properties(n), nodes(p), [r]] | v IS :: MAP] AS x
    Then the result should be, in any order:
      | x |
      | [false, false, false, true, false, false] |
    And no side effects

  Scenario: [42] The types of the parts of a graph
    Given the club graph
    When executing query: MATCH p = (n)-[r:S]->() RETURN [v IN [n, r, p, properties(n), nodes(p), [r]] | v IS :: LIST<NODE>] AS x
    Then the result should be, in any order:
      | x |
      | [false, false, false, false, true, false] |
    And no side effects

  Scenario: [43] The types of the parts of a graph
    Given the club graph
    When executing query: MATCH p = (n)-[r:S]->() RETURN [v IN [n, r, p, properties(n), nodes(p), [r]] | v IS :: VERTEX | EDGE] AS x
    Then the result should be, in any order:
      | x |
      | [true, true, false, false, false, false] |
    And no side effects

  Scenario: [44] valueType names the narrowest type
    Given the club graph
    When executing query: UNWIND [null, true, 1, 1.0, '1', [], [1], [1.0], [1, 1.0], [1, null], ['a'], [[1]], {}] AS v RETURN v, valueType(v) AS x
    Then the result should be, in any order:
      | v | x |
      | '1' | 'STRING NOT NULL' |
      | 1 | 'INTEGER NOT NULL' |
      | 1.0 | 'FLOAT NOT NULL' |
      | ['a'] | 'LIST<STRING NOT NULL> NOT NULL' |
      | [1, 1.0] | 'LIST<INTEGER NOT NULL \| FLOAT NOT NULL> NOT NULL' |
      | [1, null] | 'LIST<INTEGER> NOT NULL' |
      | [1.0] | 'LIST<FLOAT NOT NULL> NOT NULL' |
      | [1] | 'LIST<INTEGER NOT NULL> NOT NULL' |
      | [[1]] | 'LIST<LIST<INTEGER NOT NULL> NOT NULL> NOT NULL' |
      | [] | 'LIST<NOTHING> NOT NULL' |
      | null | 'NULL' |
      | true | 'BOOLEAN NOT NULL' |
      | {} | 'MAP NOT NULL' |
    And no side effects

  Scenario: [45] valueType names the narrowest type
    Given the club graph
    When executing query: MATCH p = (n)-[r:S]->() RETURN valueType(n) AS n, valueType(r) AS r, valueType(p) AS p, valueType(n.v) AS v
    Then the result should be, in any order:
      | n | r | p | v |
      | 'NODE NOT NULL' | 'RELATIONSHIP NOT NULL' | 'PATH NOT NULL' | 'NULL' |
    And no side effects

  Scenario: [46] valueType names the narrowest type
    Given the club graph
    When executing query: UNWIND [date(), localtime(), time(), localdatetime(), datetime(), duration('P1D')] AS v RETURN valueType(v) AS x
    Then the result should be, in any order:
      | x |
      | 'DATE NOT NULL' |
      | 'DURATION NOT NULL' |
      | 'LOCAL DATETIME NOT NULL' |
      | 'LOCAL TIME NOT NULL' |
      | 'ZONED DATETIME NOT NULL' |
      | 'ZONED TIME NOT NULL' |
    And no side effects
