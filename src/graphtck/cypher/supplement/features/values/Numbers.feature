Feature: Numbers - Numeric edges
  Integers have 64 bits and never wrap around. Floats follow IEEE 754.

  Scenario: [1] Addition past the largest integer fails
    Given an empty graph
    When executing query:
      """
      UNWIND [9223372036854775807] AS x
      RETURN x + 1 AS v
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [2] Subtraction past the smallest integer fails
    Given an empty graph
    When executing query:
      """
      UNWIND [-9223372036854775808] AS x
      RETURN x - 1 AS v
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [3] Multiplication past the largest integer fails
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 4294967296})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v * n.v AS v
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [4] Negating the smallest integer fails
    Given an empty graph
    When executing query:
      """
      UNWIND [-9223372036854775808] AS x
      RETURN -x AS v
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [5] Integer division by zero fails
    Given an empty graph
    When executing query:
      """
      UNWIND [0] AS x
      RETURN 1 / x AS v
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [6] Integer remainder by zero fails
    Given an empty graph
    When executing query:
      """
      UNWIND [0] AS x
      RETURN 1 % x AS v
      """
    Then a ArithmeticError should be raised at any time: *

  Scenario: [7] Arithmetic reaches the ends of the range
    Given an empty graph
    When executing query:
      """
      RETURN 9223372036854775806 + 1 AS largest, -9223372036854775807 - 1 AS smallest
      """
    Then the result should be, in any order:
      | largest             | smallest             |
      | 9223372036854775807 | -9223372036854775808 |
    And no side effects

  Scenario: [8] The ends of the range survive storage
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 9223372036854775807}), ({v: -9223372036854775808})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n, n.v AS v
      """
    Then the result should be, in any order:
      | n                           | v                    |
      | ({v: 9223372036854775807})  | 9223372036854775807  |
      | ({v: -9223372036854775808}) | -9223372036854775808 |
    And no side effects

  Scenario: [9] Integers past 53 bits stay distinct
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 9007199254740992}), ({v: 9007199254740993})
      """
    When executing query:
      """
      MATCH (n)
      WHERE n.v = 9007199254740993
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v                |
      | 9007199254740993 |
    And no side effects

  Scenario: [10] Integers past 53 bits sort exactly
    Given an empty graph
    When executing query:
      """
      UNWIND [9007199254740993, 9007199254740992, 9007199254740994] AS v
      RETURN v
      ORDER BY v DESC
      """
    Then the result should be, in order:
      | v                |
      | 9007199254740994 |
      | 9007199254740993 |
      | 9007199254740992 |
    And no side effects

  Scenario: [11] Integers past 53 bits are added exactly
    Given an empty graph
    When executing query:
      """
      UNWIND [9007199254740992, 1, 2] AS v
      RETURN sum(v) AS sum, max(v + 1) AS max
      """
    Then the result should be, in any order:
      | sum              | max              |
      | 9007199254740995 | 9007199254740993 |
    And no side effects

  Scenario: [12] Integers past 53 bits are divided exactly
    Given an empty graph
    When executing query:
      """
      RETURN 9223372036854775807 / 3 AS quotient, 9223372036854775807 % 10 AS remainder
      """
    Then the result should be, in any order:
      | quotient            | remainder |
      | 3074457345618258602 | 7         |
    And no side effects

  Scenario: [13] Integers past 53 bits convert exactly
    Given an empty graph
    When executing query:
      """
      RETURN toInteger('9007199254740993') AS number, toString(9007199254740993) AS text
      """
    Then the result should be, in any order:
      | number           | text               |
      | 9007199254740993 | '9007199254740993' |
    And no side effects

  Scenario: [14] An integer parameter keeps all its bits
    Given an empty graph
    And parameters are:
      | v | 9223372036854775807 |
    When executing query:
      """
      RETURN $v - 1 AS v
      """
    Then the result should be, in any order:
      | v                   |
      | 9223372036854775806 |
    And no side effects

  Scenario: [15] Integer division truncates towards zero
    Given an empty graph
    When executing query:
      """
      RETURN 7 / 2 AS a, -7 / 2 AS b, 7 / -2 AS c, -7 / -2 AS d
      """
    Then the result should be, in any order:
      | a | b  | c  | d |
      | 3 | -3 | -3 | 3 |
    And no side effects

  Scenario: [16] A remainder takes the sign of the dividend
    Given an empty graph
    When executing query:
      """
      RETURN 7 % 3 AS a, -7 % 3 AS b, 7 % -3 AS c, -7 % -3 AS d
      """
    Then the result should be, in any order:
      | a | b  | c | d  |
      | 1 | -1 | 1 | -1 |
    And no side effects

  Scenario: [17] Floats have remainders
    Given an empty graph
    When executing query:
      """
      RETURN 5.5 % 2 AS a, -5.5 % 2 AS b, 5 % 1.5 AS c
      """
    Then the result should be, in any order:
      | a   | b    | c   |
      | 1.5 | -1.5 | 0.5 |
    And no side effects

  Scenario: [18] One float operand makes a float
    Given an empty graph
    When executing query:
      """
      RETURN 1 + 1.0 AS a, 4 / 2.0 AS b, 2 * 1.5 AS c, 3 - 3.0 AS d
      """
    Then the result should be, in any order:
      | a   | b   | c   | d   |
      | 2.0 | 2.0 | 3.0 | 0.0 |
    And no side effects

  Scenario: [19] A power is always a float
    Given an empty graph
    When executing query:
      """
      RETURN 2 ^ 3 AS a, 2 ^ -1 AS b, 0 ^ 0 AS c, 2 ^ 64 AS d
      """
    Then the result should be, in any order:
      | a   | b   | c   | d                     |
      | 8.0 | 0.5 | 1.0 | 1.8446744073709552e19 |
    And no side effects

  Scenario: [20] Float division by zero is infinite
    Given an empty graph
    When executing query:
      """
      UNWIND [0.0] AS zero
      RETURN 1.0 / zero > 1e308 AS above, -1.0 / zero < -1e308 AS below
      """
    Then the result should be, in any order:
      | above | below |
      | true  | true  |
    And no side effects

  Scenario: [21] Float overflow is infinite
    Given an empty graph
    When executing query:
      """
      WITH 1e308 * 10 AS x
      RETURN x > 1.7e308 AS huge, x = x * 2 AS saturated
      """
    Then the result should be, in any order:
      | huge | saturated |
      | true | true      |
    And no side effects

  Scenario: [22] Floats are binary, with 53 bits
    Given an empty graph
    When executing query:
      """
      RETURN 0.1 + 0.2 AS sum, 0.1 + 0.2 = 0.3 AS same, 1.0 / 3 AS third
      """
    Then the result should be, in any order:
      | sum                 | same  | third              |
      | 0.30000000000000004 | false | 0.3333333333333333 |
    And no side effects

  Scenario: [23] Floats survive storage to the last bit
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 0.30000000000000004}), ({v: 1.7976931348623157e308}), ({v: 1e-300})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n, n.v AS v
      """
    Then the result should be, in any order:
      | n                             | v                      |
      | ({v: 0.30000000000000004})    | 0.30000000000000004    |
      | ({v: 1.7976931348623157e308}) | 1.7976931348623157e308 |
      | ({v: 1e-300})                 | 1e-300                 |
    And no side effects

  Scenario: [24] Negative zero equals zero
    Given an empty graph
    When executing query:
      """
      WITH -0.0 AS x
      RETURN x = 0.0 AS float, x = 0 AS integer
      """
    Then the result should be, in any order:
      | float | integer |
      | true  | true    |
    And no side effects

  Scenario: [25] An integer finds the equal float
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1.0}), ({v: 1.5})
      """
    When executing query:
      """
      MATCH (n {v: 1})
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v   |
      | 1.0 |
    And no side effects

  Scenario: [26] MERGE finds the equal float
    Given an empty graph
    And having executed:
      """
      CREATE (:A {v: 2.0})
      """
    When executing query:
      """
      MERGE (n:A {v: 2})
      RETURN n
      """
    Then the result should be, in any order:
      | n             |
      | (:A {v: 2.0}) |
    And no side effects

  Scenario: [27] An integer and the equal float count once
    Given an empty graph
    When executing query:
      """
      UNWIND [1, 1.0, 2, 2.5] AS v
      RETURN count(DISTINCT v) AS n
      """
    Then the result should be, in any order:
      | n |
      | 3 |
    And no side effects

  Scenario: [28] Integers and floats sort together
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 10}), ({v: 9.5}), ({v: -1}), ({v: -1.5}), ({v: 2})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v
      ORDER BY v
      """
    Then the result should be, in order:
      | v    |
      | -1.5 |
      | -1   |
      | 2    |
      | 9.5  |
      | 10   |
    And no side effects

  Scenario: [29] NaN is a value, and is counted
    Given an empty graph
    When executing query:
      """
      UNWIND [0.0 / 0.0, 1.0, null] AS v
      RETURN count(v) AS n
      """
    Then the result should be, in any order:
      | n |
      | 2 |
    And no side effects

  Scenario: [30] Conversion to an integer truncates towards zero
    Given an empty graph
    When executing query:
      """
      RETURN toInteger(2.9) AS a, toInteger(-2.9) AS b, toInteger(-0.5) AS c
      """
    Then the result should be, in any order:
      | a | b  | c |
      | 2 | -2 | 0 |
    And no side effects

  Scenario: [31] Text that only starts as a number does not convert
    Given an empty graph
    When executing query:
      """
      RETURN toInteger('12abc') AS a,
             toFloat('1.5x') AS b,
             toInteger('') AS c,
             toInteger('1_000') AS d
      """
    Then the result should be, in any order:
      | a    | b    | c    | d    |
      | null | null | null | null |
    And no side effects

  Scenario: [32] Rounding functions return floats
    Given an empty graph
    When executing query:
      """
      RETURN ceil(-1.5) AS ceil,
             floor(-1.5) AS floor,
             round(2.5) AS half,
             round(-2.6) AS round
      """
    Then the result should be, in any order:
      | ceil | floor | half | round |
      | -1.0 | -2.0  | 3.0  | -3.0  |
    And no side effects

  Scenario: [33] The absolute value keeps its type
    Given an empty graph
    When executing query:
      """
      RETURN abs(-3) AS integer, abs(-3.0) AS float
      """
    Then the result should be, in any order:
      | integer | float |
      | 3       | 3.0   |
    And no side effects

  Scenario: [34] The square root of a negative number is NaN
    Given an empty graph
    When executing query:
      """
      RETURN sqrt(-1) AS v
      """
    Then the result should be, in any order:
      | v   |
      | NaN |
    And no side effects

  Scenario: [35] The sum of integers is an integer and their mean a float
    Given an empty graph
    When executing query:
      """
      UNWIND [1, 3] AS v
      RETURN sum(v) AS sum, avg(v) AS mean
      """
    Then the result should be, in any order:
      | sum | mean |
      | 4   | 2.0  |
    And no side effects

  Scenario: [36] A range works at the top of the integers
    Given an empty graph
    When executing query:
      """
      RETURN range(9223372036854775805, 9223372036854775806) AS v
      """
    Then the result should be, in any order:
      | v                                          |
      | [9223372036854775805, 9223372036854775806] |
    And no side effects

  Scenario: [37] Logarithms and angles give exact values where there are some
    Given an empty graph
    When executing query:
      """
      RETURN exp(0) AS exp,
             log(1) AS log,
             log10(1000) AS log10,
             sin(0) AS sin,
             cos(0) AS cos,
             degrees(pi()) AS degrees
      """
    Then the result should be, in any order:
      | exp | log | log10 | sin | cos | degrees |
      | 1.0 | 0.0 | 3.0   | 0.0 | 1.0 | 180.0   |
    And no side effects
