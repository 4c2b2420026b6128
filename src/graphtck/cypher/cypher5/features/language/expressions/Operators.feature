# Written by scripts/make_language.py. The next new case is [34].
Feature: The CASE, operators and literals of Cypher 5

  Scenario: [1] CASE with WHEN 1, 3
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN 1, 3 THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'no' |
      | 1 | 'yes' |
      | 2 | 'no' |
      | 2.0 | 'no' |
      | 3 | 'yes' |
      | null | 'no' |
    And no side effects

  Scenario: [2] CASE with WHEN = 2
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN = 2 THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'no' |
      | 1 | 'no' |
      | 2 | 'yes' |
      | 2.0 | 'yes' |
      | 3 | 'no' |
      | null | 'no' |
    And no side effects

  Scenario: [3] CASE with WHEN <> 2
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN <> 2 THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'yes' |
      | 'ba' | 'yes' |
      | 1 | 'yes' |
      | 2 | 'no' |
      | 2.0 | 'no' |
      | 3 | 'yes' |
      | null | 'no' |
    And no side effects

  Scenario: [4] CASE with WHEN < 2
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN < 2 THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'no' |
      | 1 | 'yes' |
      | 2 | 'no' |
      | 2.0 | 'no' |
      | 3 | 'no' |
      | null | 'no' |
    And no side effects

  Scenario: [5] CASE with WHEN <= 2
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN <= 2 THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'no' |
      | 1 | 'yes' |
      | 2 | 'yes' |
      | 2.0 | 'yes' |
      | 3 | 'no' |
      | null | 'no' |
    And no side effects

  Scenario: [6] CASE with WHEN > 2
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN > 2 THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'no' |
      | 1 | 'no' |
      | 2 | 'no' |
      | 2.0 | 'no' |
      | 3 | 'yes' |
      | null | 'no' |
    And no side effects

  Scenario: [7] CASE with WHEN >= 2
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN >= 2 THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'no' |
      | 1 | 'no' |
      | 2 | 'yes' |
      | 2.0 | 'yes' |
      | 3 | 'yes' |
      | null | 'no' |
    And no side effects

  Scenario: [8] CASE with WHEN IS NULL
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN IS NULL THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'no' |
      | 1 | 'no' |
      | 2 | 'no' |
      | 2.0 | 'no' |
      | 3 | 'no' |
      | null | 'yes' |
    And no side effects

  Scenario: [9] CASE with WHEN IS NOT NULL
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN IS NOT NULL THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'yes' |
      | 'ba' | 'yes' |
      | 1 | 'yes' |
      | 2 | 'yes' |
      | 2.0 | 'yes' |
      | 3 | 'yes' |
      | null | 'no' |
    And no side effects

  Scenario: [10] CASE with WHEN null, 1
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN null, 1 THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'no' |
      | 1 | 'yes' |
      | 2 | 'no' |
      | 2.0 | 'no' |
      | 3 | 'no' |
      | null | 'no' |
    And no side effects

  Scenario: [11] CASE with WHEN IS TYPED FLOAT
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN IS TYPED FLOAT THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'no' |
      | 1 | 'no' |
      | 2 | 'no' |
      | 2.0 | 'yes' |
      | 3 | 'no' |
      | null | 'yes' |
    And no side effects

  Scenario: [12] CASE with WHEN IS NOT TYPED INTEGER
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN IS NOT TYPED INTEGER THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'yes' |
      | 'ba' | 'yes' |
      | 1 | 'no' |
      | 2 | 'no' |
      | 2.0 | 'yes' |
      | 3 | 'no' |
      | null | 'no' |
    And no side effects

  Scenario: [13] CASE with WHEN STARTS WITH 'a'
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN STARTS WITH 'a' THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'yes' |
      | 'ba' | 'no' |
      | 1 | 'no' |
      | 2 | 'no' |
      | 2.0 | 'no' |
      | 3 | 'no' |
      | null | 'no' |
    And no side effects

  Scenario: [14] CASE with WHEN ENDS WITH 'a'
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN ENDS WITH 'a' THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'yes' |
      | 1 | 'no' |
      | 2 | 'no' |
      | 2.0 | 'no' |
      | 3 | 'no' |
      | null | 'no' |
    And no side effects

  Scenario: [15] CASE with WHEN =~ '.b'
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN =~ '.b' THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'yes' |
      | 'ba' | 'no' |
      | 1 | 'no' |
      | 2 | 'no' |
      | 2.0 | 'no' |
      | 3 | 'no' |
      | null | 'no' |
    And no side effects

  Scenario: [16] CASE with WHEN < 2, > 2, IS NULL
    Given an empty graph
    When executing query: UNWIND [1, 2, 2.0, 3, 'ab', 'ba', null] AS v RETURN v, CASE v WHEN < 2, > 2, IS NULL THEN 'yes' ELSE 'no' END AS x
    Then the result should be, in any order:
      | v | x |
      | 'ab' | 'no' |
      | 'ba' | 'no' |
      | 1 | 'yes' |
      | 2 | 'no' |
      | 2.0 | 'no' |
      | 3 | 'yes' |
      | null | 'yes' |
    And no side effects

  Scenario: [17] The first branch that holds is taken, and no other is worked out
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 4] AS v RETURN v, CASE v WHEN > 3 THEN 'a' WHEN > 1, 4 THEN 'b' WHEN 2 THEN 'c' END AS x
    Then the result should be, in any order:
      | v | x |
      | 1 | null |
      | 2 | 'b' |
      | 3 | 'b' |
      | 4 | 'a' |
    And no side effects

  Scenario: [18] The first branch that holds is taken, and no other is worked out
    Given an empty graph
    When executing query: UNWIND [0, 2] AS v RETURN v, CASE v WHEN <= 0 THEN 0 ELSE 4 / v END AS x
    Then the result should be, in any order:
      | v | x |
      | 0 | 0 |
      | 2 | 2 |
    And no side effects

  Scenario: [19] The first branch that holds is taken, and no other is worked out
    Given an empty graph
    When executing query: UNWIND [1, 2] AS v RETURN v, CASE v WHEN > 1 THEN CASE v * 2 WHEN < 4 THEN 'a' WHEN > v THEN 'b' END WHEN < 2 THEN null ELSE 'c' END AS x
    Then the result should be, in any order:
      | v | x |
      | 1 | null |
      | 2 | 'b' |
    And no side effects

  Scenario: [20] The first branch that holds is taken, and no other is worked out
    Given an empty graph
    When executing query: UNWIND [1, 2, 2] AS v RETURN CASE count(*) WHEN > 2 THEN 'many' ELSE 'few' END AS x
    Then the result should be, in any order:
      | x |
      | 'many' |
    And no side effects

  Scenario: [21] || joins strings or lists
    Given an empty graph
    When executing query: UNWIND ['a', '', null] AS a UNWIND ['b', null] AS b RETURN a, b, a || b || a AS x
    Then the result should be, in any order:
      | a | b | x |
      | '' | 'b' | 'b' |
      | '' | null | null |
      | 'a' | 'b' | 'aba' |
      | 'a' | null | null |
      | null | 'b' | null |
      | null | null | null |
    And no side effects

  Scenario: [22] || joins strings or lists
    Given an empty graph
    When executing query: UNWIND [[1], [], [null], null] AS a UNWIND [[1, [2]], null] AS b RETURN a, b, a || b AS x
    Then the result should be, in any order:
      | a | b | x |
      | [1] | [1, [2]] | [1, 1, [2]] |
      | [1] | null | null |
      | [] | [1, [2]] | [1, [2]] |
      | [] | null | null |
      | [null] | [1, [2]] | [null, 1, [2]] |
      | [null] | null | null |
      | null | [1, [2]] | null |
      | null | null | null |
    And no side effects

  Scenario: [23] || joins strings or lists
    Given an empty graph
    When executing query: RETURN 'a' || 'b' = 'ab' AS a, 'ab' STARTS WITH 'a' || 'b' AS b, 2 IN [1] || [2] AS c
    Then the result should be, in any order:
      | a | b | c |
      | true | true | true |
    And no side effects

  Scenario: [24] || joins strings or lists
    Given an empty graph
    When executing query: RETURN [1] || 2 AS x
    Then a SyntaxError should be raised at any time: InvalidArgumentType

  Scenario: [25] IS NORMALIZED
    Given an empty graph
    When executing query: RETURN [s IN ['a', '', '\u00E9', 'e\u0301', '\uFB01', null, 1] | s IS NORMALIZED] AS x
    Then the result should be, in any order:
      | x |
      | [true, true, true, false, true, null, null] |
    And no side effects

  Scenario: [26] IS NOT NORMALIZED
    Given an empty graph
    When executing query: RETURN [s IN ['a', '', '\u00E9', 'e\u0301', '\uFB01', null, 1] | s IS NOT NORMALIZED] AS x
    Then the result should be, in any order:
      | x |
      | [false, false, false, true, false, null, null] |
    And no side effects

  Scenario: [27] IS NFC NORMALIZED
    Given an empty graph
    When executing query: RETURN [s IN ['a', '', '\u00E9', 'e\u0301', '\uFB01', null, 1] | s IS NFC NORMALIZED] AS x
    Then the result should be, in any order:
      | x |
      | [true, true, true, false, true, null, null] |
    And no side effects

  Scenario: [28] IS NFD NORMALIZED
    Given an empty graph
    When executing query: RETURN [s IN ['a', '', '\u00E9', 'e\u0301', '\uFB01', null, 1] | s IS NFD NORMALIZED] AS x
    Then the result should be, in any order:
      | x |
      | [true, true, false, true, true, null, null] |
    And no side effects

  Scenario: [29] IS NFKC NORMALIZED
    Given an empty graph
    When executing query: RETURN [s IN ['a', '', '\u00E9', 'e\u0301', '\uFB01', null, 1] | s IS NFKC NORMALIZED] AS x
    Then the result should be, in any order:
      | x |
      | [true, true, true, false, false, null, null] |
    And no side effects

  Scenario: [30] IS NOT NFKD NORMALIZED
    Given an empty graph
    When executing query: RETURN [s IN ['a', '', '\u00E9', 'e\u0301', '\uFB01', null, 1] | s IS NOT NFKD NORMALIZED] AS x
    Then the result should be, in any order:
      | x |
      | [false, false, true, false, true, null, null] |
    And no side effects

  Scenario: [31] NaN and Infinity as literals
    Given an empty graph
    When executing query: RETURN NaN AS a, Infinity AS b, -Inf AS c
    Then the result should be, in any order:
      | a | b | c |
      | NaN | Inf | -Inf |
    And no side effects

  Scenario: [32] NaN and Infinity as literals
    Given an empty graph
    When executing query: RETURN NaN = NaN AS a, NaN <> NaN AS b, Inf > 1e308 AS c, -Infinity < Infinity AS d, Inf - Inf AS e
    Then the result should be, in any order:
      | a | b | c | d | e |
      | false | true | true | true | NaN |
    And no side effects

  Scenario: [33] NaN and Infinity as literals
    Given an empty graph
    When executing query: UNWIND [NaN, 1, Inf, null, -Inf] AS v RETURN v ORDER BY v
    Then the result should be, in order:
      | v |
      | -Inf |
      | 1 |
      | Inf |
      | NaN |
      | null |
    And no side effects
