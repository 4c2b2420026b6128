# Written by scripts/make_combinations.py. The next new case is [115].
Feature: Constants, identities and names

  Scenario: [1] Identities that fail for null and floats
    Given an empty graph
    When executing query: UNWIND [3, -3, 2.5, null] AS x RETURN x, x * 0, x - x, x * 1.0, x + 0.0, x / 1, x / x, x % 1, x ^ 0, x ^ 1
    Then the result should be, in any order:
      | x | x * 0 | x - x | x * 1.0 | x + 0.0 | x / 1 | x / x | x % 1 | x ^ 0 | x ^ 1 |
      | -3 | 0 | 0 | -3.0 | -3.0 | -3 | 1 | 0 | 1.0 | -3.0 |
      | 2.5 | 0.0 | 0.0 | 2.5 | 2.5 | 2.5 | 1.0 | 0.5 | 1.0 | 2.5 |
      | 3 | 0 | 0 | 3.0 | 3.0 | 3 | 1 | 0 | 1.0 | 3.0 |
      | null | null | null | null | null | null | null | null | null | null |
    And no side effects

  Scenario: [3] Identities that fail for null and floats
    Given an empty graph
    When executing query: UNWIND [3, -3, 2.5, null] AS x RETURN x, x = x, x <> x, x <= x, x < x, x IN [x], x IN [], [x] = [x], x = null
    Then the result should be, in any order:
      | x | x = x | x <> x | x <= x | x < x | x IN [x] | x IN [] | [x] = [x] | x = null |
      | -3 | true | false | true | false | true | false | true | null |
      | 2.5 | true | false | true | false | true | false | true | null |
      | 3 | true | false | true | false | true | false | true | null |
      | null | null | null | null | null | null | false | null | null |
    And no side effects

  Scenario: [4] Identities of logic
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x RETURN x, x AND false, x AND true, x OR true, x OR false, x AND null, x OR null
    Then the result should be, in any order:
      | x | x AND false | x AND true | x OR true | x OR false | x AND null | x OR null |
      | false | false | false | true | false | false | null |
      | null | false | null | true | null | null | null |
      | true | false | true | true | true | null | true |
    And no side effects

  Scenario: [5] Identities of logic
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x RETURN x, x OR NOT x, x AND NOT x, x XOR x, NOT NOT x, x XOR true
    Then the result should be, in any order:
      | x | x OR NOT x | x AND NOT x | x XOR x | NOT NOT x | x XOR true |
      | false | true | false | false | false | true |
      | null | null | null | null | null | null |
      | true | true | false | false | true | false |
    And no side effects

  Scenario: [6] Identities of logic
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x RETURN x, x = true, x <> false, x = false, NOT x IS NULL, (NOT x) IS NULL, CASE WHEN x THEN true ELSE false END AS c
    Then the result should be, in any order:
      | x | x = true | x <> false | x = false | NOT x IS NULL | (NOT x) IS NULL | c |
      | false | false | false | true | true | false | false |
      | null | null | null | null | false | true | false |
      | true | true | true | false | true | false | true |
    And no side effects

  Scenario: [7] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE NOT (x AND y) RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | false | false |
      | false | null |
      | false | true |
      | null | false |
      | true | false |
    And no side effects

  Scenario: [8] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE NOT (x OR y) RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | false | false |
    And no side effects

  Scenario: [9] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE NOT (x XOR y) RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | false | false |
      | true | true |
    And no side effects

  Scenario: [10] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE x OR NOT x RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | false | false |
      | false | null |
      | false | true |
      | true | false |
      | true | null |
      | true | true |
    And no side effects

  Scenario: [11] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE x AND y OR NOT y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | false | false |
      | null | false |
      | true | false |
      | true | true |
    And no side effects

  Scenario: [12] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE (x OR y) AND NOT (x AND y) RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | false | true |
      | true | false |
    And no side effects

  Scenario: [13] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE x XOR y XOR x RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | false | true |
      | true | true |
    And no side effects

  Scenario: [14] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE (x AND y) IS NULL RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | null | null |
      | null | true |
      | true | null |
    And no side effects

  Scenario: [15] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE x = y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | false | false |
      | true | true |
    And no side effects

  Scenario: [16] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE NOT x <> y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | false | false |
      | true | true |
    And no side effects

  Scenario: [17] Laws of logic in a filter
    Given an empty graph
    When executing query: UNWIND [true, false, null] AS x UNWIND [true, false, null] AS y WITH * WHERE x OR x AND y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | true | false |
      | true | null |
      | true | true |
    And no side effects

  Scenario: [18] A negated comparison is not its opposite
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, null, 'a', [1]] AS x RETURN x, NOT x < 2, NOT x >= 2, NOT x = 2, NOT x <> 2
    Then the result should be, in any order:
      | x | NOT x < 2 | NOT x >= 2 | NOT x = 2 | NOT x <> 2 |
      | 'a' | null | null | true | false |
      | 1 | false | true | true | false |
      | 2 | true | false | false | true |
      | 3 | true | false | true | false |
      | [1] | null | null | true | false |
      | null | null | null | null | null |
    And no side effects
    When executing control query: UNWIND [1, 2, 3, null, 'a', [1]] AS x WITH x WHERE NOT x < 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 2 |
      | 3 |
    When executing control query: UNWIND [1, 2, 3, null, 'a', [1]] AS x WITH x WHERE NOT x = 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 'a' |
      | 1 |
      | 3 |
      | [1] |
    When executing control query: UNWIND [1, 2, 3, null, 'a', [1]] AS x WITH x WHERE NOT 1 < x <= 2 RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 3 |

  Scenario: [19] A literal, a variable and a parameter agree
    Given an empty graph
    And parameters are:
      | three | 3 |
      | two | 2 |
    When executing query: WITH 3 AS x, 2 AS y, null AS z RETURN -3 / 2, -x / y, -$three / $two, -3 % 2, -x % y, -$three % $two
    Then the result should be, in any order:
      | -3 / 2 | -x / y | -$three / $two | -3 % 2 | -x % y | -$three % $two |
      | -1 | -1 | -1 | -1 | -1 | -1 |
    And no side effects

  Scenario: [20] A literal, a variable and a parameter agree
    Given an empty graph
    And parameters are:
      | three | 3 |
      | float | 2.0 |
      | two | 2 |
    When executing query: WITH 3 AS x, 2 AS y, null AS z RETURN 3 / 2.0, x / 2.0, $three / $float, 2 ^ 3, y ^ x, $two ^ $three
    Then the result should be, in any order:
      | 3 / 2.0 | x / 2.0 | $three / $float | 2 ^ 3 | y ^ x | $two ^ $three |
      | 1.5 | 1.5 | 1.5 | 8.0 | 8.0 | 8.0 |
    And no side effects

  Scenario: [21] A literal, a variable and a parameter agree
    Given an empty graph
    And parameters are:
      | two | 2 |
      | float | 2.0 |
      | nothing | null |
    When executing query: WITH 3 AS x, 2 AS y, null AS z RETURN 2 = 2.0, y = 2.0, $two = $float, null = null, z = z, $nothing = $nothing
    Then the result should be, in any order:
      | 2 = 2.0 | y = 2.0 | $two = $float | null = null | z = z | $nothing = $nothing |
      | true | true | true | null | null | null |
    And no side effects

  Scenario: [22] A literal, a variable and a parameter agree
    Given an empty graph
    And parameters are:
      | two | 2 |
      | nothing | null |
      | three | 3 |
    When executing query: WITH 3 AS x, 2 AS y, null AS z RETURN 3 IN [null, 2], x IN [z, y], $two IN [$nothing, $three], [null] = [null], [z] = [z]
    Then the result should be, in any order:
      | 3 IN [null, 2] | x IN [z, y] | $two IN [$nothing, $three] | [null] = [null] | [z] = [z] |
      | null | null | null | null | null |
    And no side effects

  Scenario: [23] Expressions that look alike
    Given an empty graph
    When executing query: UNWIND [1, 3] AS x RETURN x / 2, x / 2.0, 2 / x, x - 2, 2 - x
    Then the result should be, in any order:
      | x / 2 | x / 2.0 | 2 / x | x - 2 | 2 - x |
      | 0 | 0.5 | 2 | -1 | 1 |
      | 1 | 1.5 | 0 | 1 | -1 |
    And no side effects

  Scenario: [24] Expressions that look alike
    Given an empty graph
    When executing query: UNWIND [1, 3] AS x RETURN x + 1, x + 1.0, [x] + 1, 1 + [x]
    Then the result should be, in any order:
      | x + 1 | x + 1.0 | [x] + 1 | 1 + [x] |
      | 2 | 2.0 | [1, 1] | [1, 1] |
      | 4 | 4.0 | [3, 1] | [1, 3] |
    And no side effects

  Scenario: [25] Expressions that look alike
    Given an empty graph
    When executing query: UNWIND [1, 3] AS x RETURN x < 2, 2 < x, 'a' + 'b', 'b' + 'a', 'A' + 'b'
    Then the result should be, in any order:
      | x < 2 | 2 < x | 'a' + 'b' | 'b' + 'a' | 'A' + 'b' |
      | false | true | 'ab' | 'ba' | 'Ab' |
      | true | false | 'ab' | 'ba' | 'Ab' |
    And no side effects

  Scenario: [26] Expressions that look alike
    Given an empty graph
    When executing query: UNWIND [1, 3] AS x RETURN [e IN [1, 2] | e + x] AS c, [x IN [1, 2] | x + x] AS d, x AS e
    Then the result should be, in any order:
      | c | d | e |
      | [2, 3] | [2, 4] | 1 |
      | [4, 5] | [2, 4] | 3 |
    And no side effects

  Scenario: [27] A choice with a constant arm
    Given an empty graph
    When executing query: UNWIND [1, 2, null] AS x RETURN x, CASE WHEN x = 1 THEN 'a' WHEN true THEN 'b' ELSE 'c' END AS c
    Then the result should be, in any order:
      | x | c |
      | 1 | 'a' |
      | 2 | 'b' |
      | null | 'b' |
    And no side effects

  Scenario: [28] A choice with a constant arm
    Given an empty graph
    When executing query: UNWIND [1, 2, null] AS x RETURN x, CASE WHEN null THEN 'a' WHEN x > 1 THEN null ELSE 'c' END AS c
    Then the result should be, in any order:
      | x | c |
      | 1 | 'c' |
      | 2 | null |
      | null | 'c' |
    And no side effects

  Scenario: [29] A choice with a constant arm
    Given an empty graph
    When executing query: UNWIND [1, 2, null] AS x RETURN x, CASE x WHEN 1.0 THEN 'a' WHEN 1 THEN 'b' WHEN x THEN 'c' ELSE 'd' END AS c
    Then the result should be, in any order:
      | x | c |
      | 1 | 'a' |
      | 2 | 'c' |
      | null | 'd' |
    And no side effects

  Scenario: [30] A choice with a constant arm
    Given an empty graph
    When executing query: UNWIND [1, 2, null] AS x RETURN x, CASE 2 WHEN x THEN 'a' END AS c
    Then the result should be, in any order:
      | x | c |
      | 1 | null |
      | 2 | 'a' |
      | null | null |
    And no side effects

  Scenario: [31] A choice with a constant arm
    Given an empty graph
    When executing query: UNWIND [1, 2, null] AS x RETURN x, coalesce(null, x, 7, 8) AS c
    Then the result should be, in any order:
      | x | c |
      | 1 | 1 |
      | 2 | 2 |
      | null | 7 |
    And no side effects

  Scenario: [32] A choice with a constant arm
    Given an empty graph
    When executing query: UNWIND [1, 2, null] AS x RETURN x, coalesce(x > 1, true) AS c
    Then the result should be, in any order:
      | x | c |
      | 1 | false |
      | 2 | true |
      | null | true |
    And no side effects

  Scenario: [33] Quantifiers over little or nothing
    Given an empty graph
    When executing query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, all(e IN l WHERE e = 1) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | false |
      | [1, 0] | false |
      | [1, 1, null] | null |
      | [1, 1] | true |
      | [1, null] | null |
      | [1] | true |
      | [] | true |
      | [null] | null |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, all(e IN l WHERE true) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | true |
      | [1, 0] | true |
      | [1, 1, null] | true |
      | [1, 1] | true |
      | [1, null] | true |
      | [1] | true |
      | [] | true |
      | [null] | true |
      | null | null |
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, all(e IN l WHERE false) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | false |
      | [1, 0] | false |
      | [1, 1, null] | false |
      | [1, 1] | false |
      | [1, null] | false |
      | [1] | false |
      | [] | true |
      | [null] | false |
      | null | null |
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, all(e IN l WHERE null) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | null |
      | [1, 0] | null |
      | [1, 1, null] | null |
      | [1, 1] | null |
      | [1, null] | null |
      | [1] | null |
      | [] | true |
      | [null] | null |
      | null | null |

  Scenario: [34] Quantifiers over little or nothing
    Given an empty graph
    When executing query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, any(e IN l WHERE e = 1) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | null |
      | [1, 0] | true |
      | [1, 1, null] | true |
      | [1, 1] | true |
      | [1, null] | true |
      | [1] | true |
      | [] | false |
      | [null] | null |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, any(e IN l WHERE true) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | true |
      | [1, 0] | true |
      | [1, 1, null] | true |
      | [1, 1] | true |
      | [1, null] | true |
      | [1] | true |
      | [] | false |
      | [null] | true |
      | null | null |
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, any(e IN l WHERE false) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | false |
      | [1, 0] | false |
      | [1, 1, null] | false |
      | [1, 1] | false |
      | [1, null] | false |
      | [1] | false |
      | [] | false |
      | [null] | false |
      | null | null |
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, any(e IN l WHERE null) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | null |
      | [1, 0] | null |
      | [1, 1, null] | null |
      | [1, 1] | null |
      | [1, null] | null |
      | [1] | null |
      | [] | false |
      | [null] | null |
      | null | null |

  Scenario: [35] Quantifiers over little or nothing
    Given an empty graph
    When executing query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, none(e IN l WHERE e = 1) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | null |
      | [1, 0] | false |
      | [1, 1, null] | false |
      | [1, 1] | false |
      | [1, null] | false |
      | [1] | false |
      | [] | true |
      | [null] | null |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, none(e IN l WHERE true) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | false |
      | [1, 0] | false |
      | [1, 1, null] | false |
      | [1, 1] | false |
      | [1, null] | false |
      | [1] | false |
      | [] | true |
      | [null] | false |
      | null | null |
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, none(e IN l WHERE false) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | true |
      | [1, 0] | true |
      | [1, 1, null] | true |
      | [1, 1] | true |
      | [1, null] | true |
      | [1] | true |
      | [] | true |
      | [null] | true |
      | null | null |
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, none(e IN l WHERE null) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | null |
      | [1, 0] | null |
      | [1, 1, null] | null |
      | [1, 1] | null |
      | [1, null] | null |
      | [1] | null |
      | [] | true |
      | [null] | null |
      | null | null |

  Scenario: [36] Quantifiers over little or nothing
    Given an empty graph
    When executing query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, single(e IN l WHERE e = 1) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | null |
      | [1, 0] | true |
      | [1, 1, null] | false |
      | [1, 1] | false |
      | [1, null] | null |
      | [1] | true |
      | [] | false |
      | [null] | null |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, single(e IN l WHERE true) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | false |
      | [1, 0] | false |
      | [1, 1, null] | false |
      | [1, 1] | false |
      | [1, null] | false |
      | [1] | true |
      | [] | false |
      | [null] | true |
      | null | null |
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, single(e IN l WHERE false) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | false |
      | [1, 0] | false |
      | [1, 1, null] | false |
      | [1, 1] | false |
      | [1, null] | false |
      | [1] | false |
      | [] | false |
      | [null] | false |
      | null | null |
    When executing control query: UNWIND [[], [null], [1], [1, null], [0, null], [1, 1], [1, 0], [1, 1, null], null] AS l RETURN l, single(e IN l WHERE null) AS c
    Then the result should be, in any order:
      | l | c |
      | [0, null] | null |
      | [1, 0] | null |
      | [1, 1, null] | null |
      | [1, 1] | null |
      | [1, null] | null |
      | [1] | null |
      | [] | false |
      | [null] | null |
      | null | null |

  Scenario: [37] The size of what is not built
    Given an empty graph
    When executing query: UNWIND [[], [1, null, 1], null] AS l RETURN l, size([e IN l | null]) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 1] | 3 |
      | [] | 0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [[], [1, null, 1], null] AS l RETURN l, size([e IN l WHERE e = 1]) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 1] | 2 |
      | [] | 0 |
      | null | null |
    When executing control query: UNWIND [[], [1, null, 1], null] AS l RETURN l, size(l + l) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 1] | 6 |
      | [] | 0 |
      | null | null |
    When executing control query: UNWIND [[], [1, null, 1], null] AS l RETURN l, size(l[1..]) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 1] | 2 |
      | [] | 0 |
      | null | null |
    When executing control query: UNWIND [[], [1, null, 1], null] AS l RETURN l, tail(l) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 1] | [null, 1] |
      | [] | [] |
      | null | null |
    When executing control query: UNWIND [[], [1, null, 1], null] AS l RETURN l, head([e IN l WHERE e IS NULL | 7]) AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 1] | 7 |
      | [] | null |
      | null | null |
    When executing control query: UNWIND [[], [1, null, 1], null] AS l RETURN l, [e IN l WHERE false] AS c
    Then the result should be, in any order:
      | l | c |
      | [1, null, 1] | [] |
      | [] | [] |
      | null | null |

  Scenario: [38] Ranges that are not built
    Given an empty graph
    When executing query: UNWIND [[1, 6, 2], [1, 7, 2], [6, 1, -2], [3, 3, 1], [3, 2, 1]] AS r WITH r[0] AS x, r[1] AS y, r[2] AS z RETURN x, y, size(range(x, y, z)), 4 IN range(x, y, z), range(x, y, z)[-1]
    Then the result should be, in any order:
      | x | y | size(range(x, y, z)) | 4 IN range(x, y, z) | range(x, y, z)[-1] |
      | 1 | 6 | 3 | false | 5 |
      | 1 | 7 | 4 | false | 7 |
      | 3 | 2 | 0 | false | null |
      | 3 | 3 | 1 | false | 3 |
      | 6 | 1 | 3 | true | 2 |
    And no side effects
    When executing control query: UNWIND [[1, 6, 2], [1, 7, 2], [6, 1, -2], [3, 3, 1], [3, 2, 1]] AS r WITH r[0] AS x, r[1] AS y, r[2] AS z UNWIND range(x, y, z) AS i RETURN x, y, count(*), sum(i), max(i)
    Then the result should be, in any order:
      | x | y | count(*) | sum(i) | max(i) |
      | 1 | 6 | 3 | 9 | 5 |
      | 1 | 7 | 4 | 16 | 7 |
      | 3 | 3 | 1 | 3 | 3 |
      | 6 | 1 | 3 | 12 | 6 |

  Scenario: [39] Names that are swapped or reused
    Given an empty graph
    When executing query: WITH 1 AS x, 2 AS y WITH y AS x, x AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 2 | 1 |
    And no side effects

  Scenario: [40] Names that are swapped or reused
    Given an empty graph
    When executing query: WITH 1 AS x WITH x + 1 AS x, x AS y WITH x * 5 AS x, y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 10 | 1 |
    And no side effects

  Scenario: [41] Names that are swapped or reused
    Given the knot graph
    When executing query: MATCH (a)-[:U]->(b) WITH a AS b, b AS a MATCH (a)-->(c) RETURN a.k, b.k, c.k
    Then the result should be, in any order:
      | a.k | b.k | c.k |
      | 1 | 3 | 2 |
      | 1 | 3 | 2 |
      | 2 | 4 | 3 |
      | 2 | 4 | 5 |
    And no side effects

  Scenario: [42] Names that are swapped or reused
    Given the knot graph
    When executing query: MATCH (a:B) WITH a.k AS x MATCH (a:A) RETURN x, a.k
    Then the result should be, in any order:
      | x | a.k |
      | 2 | 1 |
      | 2 | 2 |
      | 2 | 4 |
      | 2 | 6 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 4 |
      | 3 | 6 |
      | 6 | 1 |
      | 6 | 2 |
      | 6 | 4 |
      | 6 | 6 |
    And no side effects

  Scenario: [43] Names that are swapped or reused
    Given the knot graph
    When executing query: MATCH (a)-[r:U]->() WITH a MATCH (a)-[r]-() RETURN a.k, r
    Then the result should be, in any order:
      | a.k | r |
      | 3 | [:T {w: 1}] |
      | 3 | [:T {w: 2}] |
      | 3 | [:U {w: 1}] |
      | 4 | [:T {w: 1}] |
      | 4 | [:U] |
    And no side effects

  Scenario: [44] Names that are swapped or reused
    Given the knot graph
    When executing query: MATCH (a:B) WITH count(a) AS c MATCH (a) RETURN c, count(a)
    Then the result should be, in any order:
      | c | count(a) |
      | 3 | 6 |
    And no side effects

  Scenario: [45] Names that are swapped or reused
    Given the knot graph
    When executing query: MATCH (a:A) WITH a AS b, a.k AS a RETURN a, b.v
    Then the result should be, in any order:
      | a | b.v |
      | 1 | 2 |
      | 2 | 1 |
      | 4 | null |
      | 6 | 3 |
    And no side effects

  Scenario: [46] Names that are swapped or reused
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->(b) | b]) AS c, size([(b)-->(a) | b]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c | d |
      | 1 | 2 | 1 |
      | 2 | 2 | 3 |
      | 3 | 2 | 2 |
      | 4 | 1 | 1 |
      | 5 | 1 | 1 |
      | 6 | 0 | 0 |
    And no side effects

  Scenario: [47] Names that are swapped or reused
    Given an empty graph
    When executing query: UNWIND [1, 2] AS x RETURN [x IN [x, 5] | [x IN [x, 7] | x]] AS l, x
    Then the result should be, in any order:
      | l | x |
      | [[1, 7], [5, 7]] | 1 |
      | [[2, 7], [5, 7]] | 2 |
    And no side effects

  Scenario: [48] Names that are swapped or reused
    Given an empty graph
    When executing query: UNWIND [1, 2] AS x WITH x WHERE any(x IN [5] WHERE x = 5) RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [49] A star holds what is named, and no more
    Given the knot graph
    When executing query: MATCH (a)-[:U]->() RETURN *
    Then the result should be, in any order:
      | a |
      | (:A {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    And no side effects
    When executing control query: MATCH (a)-[:U]->() RETURN DISTINCT *
    Then the result should be, in any order:
      | a |
      | (:A {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |

  Scenario: [50] A star holds what is named, and no more
    Given the knot graph
    When executing query: MATCH p = (a {k: 1})-[:T]->() RETURN *
    Then the result should be, in any order:
      | a | p |
      | (:A {k: 1, s: 'ba', v: 2}) | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 1}]->(:A:B {k: 2, s: 'ab', v: 1})> |
      | (:A {k: 1, s: 'ba', v: 2}) | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 2}]->(:A:B {k: 2, s: 'ab', v: 1})> |
    And no side effects
    When executing control query: MATCH p = (a {k: 1})-[:T]->() RETURN DISTINCT *
    Then the result should be, in any order:
      | a | p |
      | (:A {k: 1, s: 'ba', v: 2}) | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 1}]->(:A:B {k: 2, s: 'ab', v: 1})> |
      | (:A {k: 1, s: 'ba', v: 2}) | <(:A {k: 1, s: 'ba', v: 2})-[:T {w: 2}]->(:A:B {k: 2, s: 'ab', v: 1})> |

  Scenario: [51] A star holds what is named, and no more
    Given the knot graph
    When executing query: MATCH (a)-[r:U]->() WITH a RETURN *
    Then the result should be, in any order:
      | a |
      | (:A {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    And no side effects
    When executing control query: MATCH (a)-[r:U]->() WITH a RETURN DISTINCT *
    Then the result should be, in any order:
      | a |
      | (:A {k: 4}) |
      | (:B {k: 3, s: 'aba', v: 2}) |

  Scenario: [52] A star holds what is named, and no more
    Given the knot graph
    When executing query: MATCH (a:B) WHERE any(e IN [1] WHERE (a)-->()) RETURN *
    Then the result should be, in any order:
      | a |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    And no side effects
    When executing control query: MATCH (a:B) WHERE any(e IN [1] WHERE (a)-->()) RETURN DISTINCT *
    Then the result should be, in any order:
      | a |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |

  Scenario: [53] A star holds what is named, and no more
    Given the knot graph
    When executing query: MATCH (a:B) WITH a ORDER BY a.v, a.k LIMIT 2 RETURN *
    Then the result should be, in any order:
      | a |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |
    And no side effects
    When executing control query: MATCH (a:B) WITH a ORDER BY a.v, a.k LIMIT 2 RETURN DISTINCT *
    Then the result should be, in any order:
      | a |
      | (:A:B {k: 2, s: 'ab', v: 1}) |
      | (:B {k: 3, s: 'aba', v: 2}) |

  Scenario: [54] A star holds what is named, and no more
    Given the knot graph
    When executing query: MATCH (a:B) WITH *, size([(a)-->(b) | b]) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | a | c |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 2 |
      | (:A:B {k: 6, s: 'ba', v: 3}) | 0 |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |
    And no side effects
    When executing control query: MATCH (a:B) WITH *, size([(a)-->(b) | b]) AS c RETURN DISTINCT *
    Then the result should be, in any order (ignoring element order for lists):
      | a | c |
      | (:A:B {k: 2, s: 'ab', v: 1}) | 2 |
      | (:A:B {k: 6, s: 'ba', v: 3}) | 0 |
      | (:B {k: 3, s: 'aba', v: 2}) | 2 |

  Scenario: [55] UNWIND of lists in lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [], null, [[3]], [null]] AS l UNWIND l AS x RETURN l, x
    Then the result should be, in any order:
      | l | x |
      | [1, 2] | 1 |
      | [1, 2] | 2 |
      | [[3]] | [3] |
      | [null] | null |
    And no side effects
    When executing control query: UNWIND [[1, 2], [], null, [[3]], [null]] AS l UNWIND l AS x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    When executing control query: UNWIND [[1, 2], [], null, [[3]], [null]] AS l RETURN l
    Then the result should be, in any order:
      | l |
      | [1, 2] |
      | [[3]] |
      | [] |
      | [null] |
      | null |
    When executing control query: UNWIND [[1, 2], [], null, [[3]], [null]] AS l UNWIND l AS x UNWIND l AS y RETURN x, y
    Then the result should be, in any order:
      | x | y |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 1 |
      | 2 | 2 |
      | [3] | [3] |
      | null | null |

  Scenario: [56] An UNWIND that nothing reads
    Given the knot graph
    When executing query: MATCH (a:B) UNWIND [] AS x RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And no side effects
    When executing control query: MATCH (a:B) UNWIND [] AS x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    When executing control query: MATCH (a:B) UNWIND [] AS x RETURN DISTINCT a.k
    Then the result should be, in any order:
      | a.k |

  Scenario: [57] An UNWIND that nothing reads
    Given the knot graph
    When executing query: MATCH (a:B) UNWIND null AS x RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And no side effects
    When executing control query: MATCH (a:B) UNWIND null AS x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    When executing control query: MATCH (a:B) UNWIND null AS x RETURN DISTINCT a.k
    Then the result should be, in any order:
      | a.k |

  Scenario: [58] An UNWIND that nothing reads
    Given the knot graph
    When executing query: MATCH (a:B) UNWIND [null] AS x RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a:B) UNWIND [null] AS x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: MATCH (a:B) UNWIND [null] AS x RETURN DISTINCT a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 6 |

  Scenario: [59] An UNWIND that nothing reads
    Given the knot graph
    When executing query: MATCH (a:B) UNWIND [1, 1] AS x RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 6 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a:B) UNWIND [1, 1] AS x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: MATCH (a:B) UNWIND [1, 1] AS x RETURN DISTINCT a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 6 |

  Scenario: [60] An UNWIND that nothing reads
    Given the knot graph
    And parameters are:
      | empty | [] |
    When executing query: MATCH (a:B) UNWIND $empty AS x RETURN a.k
    Then the result should be, in any order:
      | a.k |
    And no side effects
    When executing control query: MATCH (a:B) UNWIND $empty AS x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |
    When executing control query: MATCH (a:B) UNWIND $empty AS x RETURN DISTINCT a.k
    Then the result should be, in any order:
      | a.k |

  Scenario: [61] An UNWIND that nothing reads
    Given the knot graph
    And parameters are:
      | list | [3, 1] |
    When executing query: MATCH (a:B) UNWIND $list AS x RETURN a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 6 |
      | 6 |
    And no side effects
    When executing control query: MATCH (a:B) UNWIND $list AS x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: MATCH (a:B) UNWIND $list AS x RETURN DISTINCT a.k
    Then the result should be, in any order:
      | a.k |
      | 2 |
      | 3 |
      | 6 |

  Scenario: [62] Unions of several branches
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS x RETURN x UNION UNWIND [2, 3, 3] AS x RETURN x UNION UNWIND [3, 1, 4, 4] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: UNWIND [1, 1, 2] AS x RETURN x UNION UNWIND [2, 3, 3] AS x RETURN x UNION UNWIND [] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |

  Scenario: [63] Unions of several branches
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS x RETURN x UNION UNWIND [] AS x RETURN x UNION UNWIND [3, 1, 4, 4] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: UNWIND [1, 1, 2] AS x RETURN x UNION UNWIND [] AS x RETURN x UNION UNWIND [] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |

  Scenario: [64] Unions of several branches
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS x RETURN x UNION UNWIND [null, null] AS x RETURN x UNION UNWIND [3, 1, 4, 4] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | null |
    And no side effects
    When executing control query: UNWIND [1, 1, 2] AS x RETURN x UNION UNWIND [null, null] AS x RETURN x UNION UNWIND [] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | null |

  Scenario: [65] Unions of several branches
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS x RETURN x UNION ALL UNWIND [2, 3, 3] AS x RETURN x UNION ALL RETURN 1 AS x UNION ALL RETURN 1 AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
    And no side effects

  Scenario: [66] Unions of several branches
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS x RETURN x UNION ALL UNWIND [] AS x RETURN x UNION ALL RETURN 1 AS x UNION ALL RETURN 1 AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [67] A union with an empty branch
    Given the knot graph
    When executing query: MATCH (n:Absent) RETURN n.v AS x UNION MATCH (n) RETURN n.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [68] A union with an empty branch
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v AS x UNION MATCH (n:Absent) RETURN n.v AS x
    Then the result should be, in any order:
      | x |
      | 1 |
      | 2 |
      | 3 |
      | null |
    And no side effects

  Scenario: [69] A union with an empty branch
    Given the knot graph
    When executing query: MATCH (n) RETURN n.v AS x LIMIT 0 UNION ALL RETURN 1 AS x
    Then the result should be, in any order:
      | x |
      | 1 |
    And no side effects

  Scenario: [70] A union with an empty branch
    Given the knot graph
    When executing query: RETURN 1 AS x UNION ALL MATCH (n) RETURN n.v AS x LIMIT 0
    Then the result should be, in any order:
      | x |
      | 1 |
    And no side effects

  Scenario: [71] A union of like branches
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v AS x, n.k % 2 AS y UNION MATCH (n:A) RETURN n.v AS x, n.k % 2 AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 0 |
      | 2 | 1 |
      | 3 | 0 |
      | null | 0 |
    And no side effects

  Scenario: [72] A union of like branches
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v AS x, n.k % 2 AS y UNION MATCH (n:B) RETURN n.v AS x, n.k % 2 AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 0 |
      | 2 | 1 |
      | 3 | 0 |
      | null | 0 |
    And no side effects

  Scenario: [73] A union of like branches
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v AS x, n.k % 2 AS y UNION ALL MATCH (n:A) RETURN n.v AS x, n.k % 2 AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 0 |
      | 3 | 0 |
      | null | 0 |
      | null | 0 |
    And no side effects

  Scenario: [74] A union of like branches
    Given the knot graph
    When executing query: MATCH (n:A) RETURN n.v AS x, n.k % 2 AS y UNION ALL MATCH (n:B) RETURN n.v AS x, n.k % 2 AS y
    Then the result should be, in any order:
      | x | y |
      | 1 | 0 |
      | 1 | 0 |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 0 |
      | 3 | 0 |
      | null | 0 |
    And no side effects

  Scenario: [75] Identities that fail for null and floats
    Given an empty graph
    When executing query: UNWIND [3, -3, 2.5, null] AS x RETURN x, x / 2 * 2, x * 2 / 2, x - 1 - 1, x - (1 - 1), 12 / x / 2, x / 2 + x / 2, x % 2, -(-x), x / -2
    Then the result should be, in any order:
      | x | x / 2 * 2 | x * 2 / 2 | x - 1 - 1 | x - (1 - 1) | 12 / x / 2 | x / 2 + x / 2 | x % 2 | -(-x) | x / -2 |
      | -3 | -2 | -3 | -5 | -3 | -2 | -2 | -1 | -3 | 1 |
      | 2.5 | 2.5 | 2.5 | 0.5 | 2.5 | 2.4 | 2.5 | 0.5 | 2.5 | -1.25 |
      | 3 | 2 | 3 | 1 | 3 | 2 | 2 | 1 | 3 | -1 |
      | null | null | null | null | null | null | null | null | null | null |
    And no side effects

  Scenario: [76] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * sin(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 247.0 |
      | 0.75 | 681.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * sin(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 479.0 |
      | 0.75 | 479.0 |
      | null | 479.0 |

  Scenario: [77] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * cos(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 968.0 |
      | 0.75 | 731.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * cos(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 877.0 |
      | 0.75 | 877.0 |
      | null | 877.0 |

  Scenario: [78] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * tan(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 255.0 |
      | 0.75 | 931.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * tan(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 546.0 |
      | 0.75 | 546.0 |
      | null | 546.0 |

  Scenario: [79] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * cot(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 3912.0 |
      | 0.75 | 1072.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * cot(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 1829.0 |
      | 0.75 | 1829.0 |
      | null | 1829.0 |

  Scenario: [80] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * asin(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 252.0 |
      | 0.75 | 847.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * asin(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 523.0 |
      | 0.75 | 523.0 |
      | null | 523.0 |

  Scenario: [81] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * acos(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 1317.0 |
      | 0.75 | 722.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * acos(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 1046.0 |
      | 0.75 | 1046.0 |
      | null | 1046.0 |

  Scenario: [82] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * atan(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 245.0 |
      | 0.75 | 643.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * atan(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 463.0 |
      | 0.75 | 463.0 |
      | null | 463.0 |

  Scenario: [83] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * exp(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 1283.0 |
      | 0.75 | 2115.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * exp(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 1647.0 |
      | 0.75 | 1647.0 |
      | null | 1647.0 |

  Scenario: [84] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * log(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | -1385.0 |
      | 0.75 | -287.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * log(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | -692.0 |
      | 0.75 | -692.0 |
      | null | -692.0 |

  Scenario: [85] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * log10(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | -601.0 |
      | 0.75 | -125.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * log10(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | -301.0 |
      | 0.75 | -301.0 |
      | null | -301.0 |

  Scenario: [86] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * degrees(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 14310.0 |
      | 0.75 | 42929.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * degrees(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 28619.0 |
      | 0.75 | 28619.0 |
      | null | 28619.0 |

  Scenario: [87] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * radians(x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 4.0 |
      | 0.75 | 13.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(999 * radians(0.5)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 9.0 |
      | 0.75 | 9.0 |
      | null | 9.0 |

  Scenario: [88] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(99999 * atan2(x, 2)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 12435.0 |
      | 0.75 | 35877.0 |
      | null | null |
    And no side effects
    When executing control query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(99999 * atan2(2, x)) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 144643.0 |
      | 0.75 | 121201.0 |
      | null | null |

  Scenario: [89] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(99999 * x * pi()) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 78539.0 |
      | 0.75 | 235617.0 |
      | null | null |
    And no side effects

  Scenario: [90] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(99999 * x * e()) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 67956.0 |
      | 0.75 | 203869.0 |
      | null | null |
    And no side effects

  Scenario: [91] A function of a column and of a constant
    Given an empty graph
    When executing query: UNWIND [0.25, 0.75, null] AS x RETURN x, round(99999 * 2 ^ x) AS c
    Then the result should be, in any order:
      | x | c |
      | 0.25 | 118920.0 |
      | 0.75 | 168178.0 |
      | null | null |
    And no side effects

  Scenario: [92] A comparison with NaN
    Given an empty graph
    When executing query: UNWIND [0.0, 1.0, -1.0] AS y WITH y, y / 0.0 AS x RETURN y, x = x, x <> x, x < 2, x >= 2
    Then the result should be, in any order:
      | y | x = x | x <> x | x < 2 | x >= 2 |
      | -1.0 | true | false | true | false |
      | 0.0 | false | true | false | false |
      | 1.0 | true | false | false | true |
    And no side effects

  Scenario: [93] A comparison with NaN
    Given an empty graph
    When executing query: UNWIND [0.0, 1.0, -1.0] AS y WITH y, y / 0.0 AS x WITH y, x WHERE x > 0 OR x <= 0 RETURN y
    Then the result should be, in any order:
      | y |
      | -1.0 |
      | 1.0 |
    And no side effects

  Scenario: [94] A comparison with NaN
    Given an empty graph
    When executing query: UNWIND [0.0, 1.0, -1.0] AS y WITH y, y / 0.0 AS x RETURN y ORDER BY x LIMIT 2
    Then the result should be, in order:
      | y |
      | -1.0 |
      | 1.0 |
    And no side effects

  Scenario: [95] A comparison with NaN
    Given an empty graph
    When executing query: UNWIND [0.0, 1.0, -1.0] AS y WITH y, y / 0.0 AS x RETURN y ORDER BY x DESC LIMIT 2
    Then the result should be, in order:
      | y |
      | 0.0 |
      | 1.0 |
    And no side effects

  Scenario: [96] A star in a union
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS x WITH x, 5 AS y RETURN * UNION UNWIND [2, 3, 3] AS x WITH 5 AS y, x RETURN *
    Then the result should be, in any order:
      | x | y |
      | 1 | 5 |
      | 2 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [97] A star in a union
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS x WITH x, 5 AS y RETURN * UNION ALL UNWIND [2, 3, 3] AS x WITH 5 AS y, x RETURN *
    Then the result should be, in any order:
      | x | y |
      | 1 | 5 |
      | 1 | 5 |
      | 2 | 5 |
      | 2 | 5 |
      | 3 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [98] A star in a union
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS x WITH x, 5 AS y RETURN DISTINCT * UNION UNWIND [2, 3, 3] AS x WITH 5 AS y, x RETURN *
    Then the result should be, in any order:
      | x | y |
      | 1 | 5 |
      | 2 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [99] A star in a union
    Given an empty graph
    When executing query: UNWIND [1, 1, 2] AS x WITH x, 5 AS y RETURN DISTINCT * UNION ALL UNWIND [2, 3, 3] AS x WITH 5 AS y, x RETURN *
    Then the result should be, in any order:
      | x | y |
      | 1 | 5 |
      | 2 | 5 |
      | 2 | 5 |
      | 3 | 5 |
      | 3 | 5 |
    And no side effects

  Scenario: [100] A comparison with NaN
    Given an empty graph
    When executing query: UNWIND [0.0, 1.0, -1.0] AS y WITH y, y / 0.0 AS x RETURN y, NOT x < 2, NOT x <= 2, NOT x > 2, NOT x >= 2
    Then the result should be, in any order:
      | y | NOT x < 2 | NOT x <= 2 | NOT x > 2 | NOT x >= 2 |
      | -1.0 | false | false | true | true |
      | 0.0 | true | true | true | true |
      | 1.0 | true | true | false | false |
    And no side effects

  Scenario: [101] A comparison with NaN
    Given an empty graph
    When executing query: UNWIND [0.0, 1.0, -1.0] AS y WITH y, y / 0.0 AS x WITH y, x WHERE NOT x < 2 RETURN y
    Then the result should be, in any order:
      | y |
      | 0.0 |
      | 1.0 |
    And no side effects

  Scenario: [102] A whole float stays a float
    Given an empty graph
    When executing query: UNWIND [2.0, -3.0, 2] AS x RETURN x, toString(x) AS c
    Then the result should be, in any order:
      | x | c |
      | -3.0 | '-3.0' |
      | 2 | '2' |
      | 2.0 | '2.0' |
    And no side effects
    When executing control query: UNWIND [2.0, -3.0, 2] AS x RETURN x, toString(x * 1.0) AS c
    Then the result should be, in any order:
      | x | c |
      | -3.0 | '-3.0' |
      | 2 | '2.0' |
      | 2.0 | '2.0' |
    When executing control query: UNWIND [2.0, -3.0, 2] AS x RETURN x, abs(x) AS c
    Then the result should be, in any order:
      | x | c |
      | -3.0 | 3.0 |
      | 2 | 2 |
      | 2.0 | 2.0 |
    When executing control query: UNWIND [2.0, -3.0, 2] AS x RETURN x, [x][0] + 1 AS c
    Then the result should be, in any order:
      | x | c |
      | -3.0 | -2.0 |
      | 2 | 3 |
      | 2.0 | 3.0 |

  Scenario: [103] Each branch keeps its pattern and its choices
    Given the knot graph
    When executing query: MATCH p = (a)-[:U|V*1..2]->(b) WHERE a:A RETURN b.k AS x, CASE WHEN length(p) > 1 THEN 'far' ELSE 'near' END AS y UNION UNWIND [0, 0] AS x RETURN x, 'none' AS y
    Then the result should be, in any order:
      | x | y |
      | 0 | 'none' |
      | 2 | 'near' |
      | 5 | 'far' |
      | 5 | 'near' |
    And no side effects

  Scenario: [104] Each branch keeps its pattern and its choices
    Given the knot graph
    When executing query: MATCH p = (a)-[:U|V*1..2]->(b) WHERE a:A RETURN b.k AS x, CASE WHEN length(p) > 1 THEN 'far' ELSE 'near' END AS y UNION ALL UNWIND [0, 0] AS x RETURN x, 'none' AS y
    Then the result should be, in any order:
      | x | y |
      | 0 | 'none' |
      | 0 | 'none' |
      | 2 | 'near' |
      | 5 | 'far' |
      | 5 | 'near' |
    And no side effects

  Scenario: [105] Queries that differ only within a string
    Given an empty graph
    When executing query: RETURN 'a b' AS c
    Then the result should be, in any order:
      | c |
      | 'a b' |
    And no side effects
    When executing control query: RETURN 'a  b' AS c
    Then the result should be, in any order:
      | c |
      | 'a  b' |
    When executing control query: RETURN 'A b' AS c
    Then the result should be, in any order:
      | c |
      | 'A b' |
    When executing control query: RETURN ' a b' AS c
    Then the result should be, in any order:
      | c |
      | ' a b' |

  Scenario: [106] Queries that differ only within a string
    Given an empty graph
    When executing query: RETURN 'a // b' AS c
    Then the result should be, in any order:
      | c |
      | 'a // b' |
    And no side effects
    When executing control query: RETURN 'a /* b */' AS c
    Then the result should be, in any order:
      | c |
      | 'a /* b */' |
    When executing control query: RETURN 'a LIMIT 0' AS c
    Then the result should be, in any order:
      | c |
      | 'a LIMIT 0' |
    When executing control query: RETURN 'a) OR (b' AS c
    Then the result should be, in any order:
      | c |
      | 'a) OR (b' |
    When executing control query: RETURN '{i}' AS c
    Then the result should be, in any order:
      | c |
      | '{i}' |

  Scenario: [107] Queries that differ only within a string
    Given an empty graph
    When executing query: RETURN 1 AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And no side effects
    When executing control query: RETURN 1.0 AS c
    Then the result should be, in any order:
      | c |
      | 1.0 |
    When executing control query: RETURN '1' AS c
    Then the result should be, in any order:
      | c |
      | '1' |
    When executing control query: RETURN [1] AS c
    Then the result should be, in any order:
      | c |
      | [1] |
    When executing control query: RETURN -1 AS c
    Then the result should be, in any order:
      | c |
      | -1 |
    When executing control query: RETURN true AS c
    Then the result should be, in any order:
      | c |
      | true |

  Scenario: [108] Names that differ only in case
    Given the knot graph
    When executing query: MATCH (n:A) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:a) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |

  Scenario: [109] Names that differ only in case
    Given the knot graph
    When executing query: MATCH ()-[n:T]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH ()-[n:t]->() RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |

  Scenario: [110] Names that differ only in case
    Given the knot graph
    When executing query: MATCH (n {v: 2}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n {V: 2}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 0 |

  Scenario: [111] Names that differ only in case
    Given the knot graph
    When executing query: MATCH (n), (n) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: MATCH (n), (N) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 36 |

  Scenario: [112] Keywords in lower case
    Given the knot graph
    When executing query: MATCH (n) with distinct n.v as v order by v desc skip 1 limit 2 return v
    Then the result should be, in any order:
      | v |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [113] Keywords in lower case
    Given the knot graph
    When executing query: MATCH (n) optional match (n)-[:U]->(b) where b.v is not null and not b:B return n.k, count(distinct b)
    Then the result should be, in any order:
      | n.k | count(distinct b) |
      | 1 | 0 |
      | 2 | 0 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects

  Scenario: [114] Keywords in lower case
    Given the knot graph
    When executing query: MATCH (n) where n.s starts with 'b' or n.v in [1] return n.v union all unwind [2] as x match (n {k: x + 1}) return n.v
    Then the result should be, in any order:
      | n.v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
    And no side effects
