# Written by scripts/make_language.py. The next new case is [63].
Feature: Functions of numbers

  Scenario: [1] sin, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(sin(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | -247404 |
      | -1 | -841471 |
      | 0.5 | 479426 |
      | 1 | 841471 |
      | null | null |
    And no side effects

  Scenario: [2] cos, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(cos(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | 968912 |
      | -1 | 540302 |
      | 0.5 | 877583 |
      | 1 | 540302 |
      | null | null |
    And no side effects

  Scenario: [3] tan, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(tan(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | -255342 |
      | -1 | -1557408 |
      | 0.5 | 546302 |
      | 1 | 1557408 |
      | null | null |
    And no side effects

  Scenario: [4] cot, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(cot(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | -3916317 |
      | -1 | -642093 |
      | 0.5 | 1830488 |
      | 1 | 642093 |
      | null | null |
    And no side effects

  Scenario: [5] asin, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(asin(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | -252680 |
      | -1 | -1570796 |
      | 0.5 | 523599 |
      | 1 | 1570796 |
      | null | null |
    And no side effects

  Scenario: [6] acos, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(acos(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | 1823477 |
      | -1 | 3141593 |
      | 0.5 | 1047198 |
      | 1 | 0 |
      | null | null |
    And no side effects

  Scenario: [7] atan, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(atan(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | -244979 |
      | -1 | -785398 |
      | 0.5 | 463648 |
      | 1 | 785398 |
      | null | null |
    And no side effects

  Scenario: [8] haversin, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(haversin(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | 15544 |
      | -1 | 229849 |
      | 0.5 | 61209 |
      | 1 | 229849 |
      | null | null |
    And no side effects

  Scenario: [9] degrees, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(degrees(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | -14323945 |
      | -1 | -57295780 |
      | 0.5 | 28647890 |
      | 1 | 57295780 |
      | null | null |
    And no side effects

  Scenario: [10] radians, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(radians(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | -4363 |
      | -1 | -17453 |
      | 0.5 | 8727 |
      | 1 | 17453 |
      | null | null |
    And no side effects

  Scenario: [11] exp, to six places
    Given an empty graph
    When executing query: UNWIND [-1, -0.25, 0.5, 1, null] AS v RETURN v, toInteger(round(exp(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | -0.25 | 778801 |
      | -1 | 367879 |
      | 0.5 | 1648721 |
      | 1 | 2718282 |
      | null | null |
    And no side effects

  Scenario: [12] log, to six places
    Given an empty graph
    When executing query: UNWIND [0.5, 1, 2, 100, null] AS v RETURN v, toInteger(round(log(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | 0.5 | -693147 |
      | 1 | 0 |
      | 100 | 4605170 |
      | 2 | 693147 |
      | null | null |
    And no side effects

  Scenario: [13] log10, to six places
    Given an empty graph
    When executing query: UNWIND [0.5, 1, 2, 100, null] AS v RETURN v, toInteger(round(log10(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | 0.5 | -301030 |
      | 1 | 0 |
      | 100 | 2000000 |
      | 2 | 301030 |
      | null | null |
    And no side effects

  Scenario: [14] sqrt, to six places
    Given an empty graph
    When executing query: UNWIND [0.5, 1, 2, 100, null] AS v RETURN v, toInteger(round(sqrt(v) * 1000000)) AS x
    Then the result should be, in any order:
      | v | x |
      | 0.5 | 707107 |
      | 1 | 1000000 |
      | 100 | 10000000 |
      | 2 | 1414214 |
      | null | null |
    And no side effects

  Scenario: [15] atan2, e and pi, to six places
    Given an empty graph
    When executing query: UNWIND [-1, 0, 2.0, null] AS y UNWIND [-3, 1.0, null] AS x RETURN y, x, toInteger(round(atan2(y, x) * 1000000)) AS a
    Then the result should be, in any order:
      | y | x | a |
      | -1 | -3 | -2819842 |
      | -1 | 1.0 | -785398 |
      | -1 | null | null |
      | 0 | -3 | 3141593 |
      | 0 | 1.0 | 0 |
      | 0 | null | null |
      | 2.0 | -3 | 2553590 |
      | 2.0 | 1.0 | 1107149 |
      | 2.0 | null | null |
      | null | -3 | null |
      | null | 1.0 | null |
      | null | null | null |
    And no side effects

  Scenario: [16] atan2, e and pi, to six places
    Given an empty graph
    When executing query: RETURN toInteger(e() * 1000000) AS x
    Then the result should be, in any order:
      | x |
      | 2718281 |
    And no side effects

  Scenario: [17] atan2, e and pi, to six places
    Given an empty graph
    When executing query: RETURN toInteger(pi() * 1000000) AS x
    Then the result should be, in any order:
      | x |
      | 3141592 |
    And no side effects

  Scenario: [18] A function outside its domain
    Given an empty graph
    When executing query: RETURN asin(2) AS x
    Then the result should be, in any order:
      | x |
      | NaN |
    And no side effects

  Scenario: [19] A function outside its domain
    Given an empty graph
    When executing query: RETURN acos(-2) AS x
    Then the result should be, in any order:
      | x |
      | NaN |
    And no side effects

  Scenario: [20] A function outside its domain
    Given an empty graph
    When executing query: RETURN sqrt(-1) AS x
    Then the result should be, in any order:
      | x |
      | NaN |
    And no side effects

  Scenario: [21] A function outside its domain
    Given an empty graph
    When executing query: RETURN log(-1) AS x
    Then the result should be, in any order:
      | x |
      | NaN |
    And no side effects

  Scenario: [22] A function outside its domain
    Given an empty graph
    When executing query: RETURN log(0) AS x
    Then the result should be, in any order:
      | x |
      | -Inf |
    And no side effects

  Scenario: [23] A function outside its domain
    Given an empty graph
    When executing query: RETURN log10(0) AS x
    Then the result should be, in any order:
      | x |
      | -Inf |
    And no side effects

  Scenario: [24] A function outside its domain
    Given an empty graph
    When executing query: RETURN cot(0) AS x
    Then the result should be, in any order:
      | x |
      | Inf |
    And no side effects

  Scenario: [25] A function outside its domain
    Given an empty graph
    When executing query: RETURN exp(1000) AS x
    Then the result should be, in any order:
      | x |
      | Inf |
    And no side effects

  Scenario: [26] abs on each side of zero and of a half
    Given an empty graph
    When executing query: UNWIND [-2, -1.6, -1.5, -1.4, 0, 0.4, 0.5, 2.5, 3, null] AS v RETURN v, abs(v) AS x
    Then the result should be, in any order:
      | v | x |
      | -1.4 | 1.4 |
      | -1.5 | 1.5 |
      | -1.6 | 1.6 |
      | -2 | 2 |
      | 0 | 0 |
      | 0.4 | 0.4 |
      | 0.5 | 0.5 |
      | 2.5 | 2.5 |
      | 3 | 3 |
      | null | null |
    And no side effects

  Scenario: [27] sign on each side of zero and of a half
    Given an empty graph
    When executing query: UNWIND [-2, -1.6, -1.5, -1.4, 0, 0.4, 0.5, 2.5, 3, null] AS v RETURN v, sign(v) AS x
    Then the result should be, in any order:
      | v | x |
      | -1.4 | -1 |
      | -1.5 | -1 |
      | -1.6 | -1 |
      | -2 | -1 |
      | 0 | 0 |
      | 0.4 | 1 |
      | 0.5 | 1 |
      | 2.5 | 1 |
      | 3 | 1 |
      | null | null |
    And no side effects

  Scenario: [28] ceil on each side of zero and of a half
    Given an empty graph
    When executing query: UNWIND [-2, -1.6, -1.5, -1.4, 0, 0.4, 0.5, 2.5, 3, null] AS v RETURN v, ceil(v) AS x
    Then the result should be, in any order:
      | v | x |
      | -1.4 | -1.0 |
      | -1.5 | -1.0 |
      | -1.6 | -1.0 |
      | -2 | -2.0 |
      | 0 | 0.0 |
      | 0.4 | 1.0 |
      | 0.5 | 1.0 |
      | 2.5 | 3.0 |
      | 3 | 3.0 |
      | null | null |
    And no side effects

  Scenario: [29] floor on each side of zero and of a half
    Given an empty graph
    When executing query: UNWIND [-2, -1.6, -1.5, -1.4, 0, 0.4, 0.5, 2.5, 3, null] AS v RETURN v, floor(v) AS x
    Then the result should be, in any order:
      | v | x |
      | -1.4 | -2.0 |
      | -1.5 | -2.0 |
      | -1.6 | -2.0 |
      | -2 | -2.0 |
      | 0 | 0.0 |
      | 0.4 | 0.0 |
      | 0.5 | 0.0 |
      | 2.5 | 2.0 |
      | 3 | 3.0 |
      | null | null |
    And no side effects

  Scenario: [30] round on each side of zero and of a half
    Given an empty graph
    When executing query: UNWIND [-2, -1.6, -1.5, -1.4, 0, 0.4, 0.5, 2.5, 3, null] AS v RETURN v, round(v) AS x
    Then the result should be, in any order:
      | v | x |
      | -1.4 | -1.0 |
      | -1.5 | -1.0 |
      | -1.6 | -2.0 |
      | -2 | -2.0 |
      | 0 | 0.0 |
      | 0.4 | 0.0 |
      | 0.5 | 1.0 |
      | 2.5 | 3.0 |
      | 3 | 3.0 |
      | null | null |
    And no side effects

  Scenario: [31] round to a precision
    Given an empty graph
    When executing query: UNWIND [1.249, 1.25, -1.25, 1.351, 7, null] AS v UNWIND [1, 2] AS p RETURN v, p, round(v, p) AS x
    Then the result should be, in any order:
      | v | p | x |
      | -1.25 | 1 | -1.3 |
      | -1.25 | 2 | -1.25 |
      | 1.249 | 1 | 1.2 |
      | 1.249 | 2 | 1.25 |
      | 1.25 | 1 | 1.3 |
      | 1.25 | 2 | 1.25 |
      | 1.351 | 1 | 1.4 |
      | 1.351 | 2 | 1.35 |
      | 7 | 1 | 7.0 |
      | 7 | 2 | 7.0 |
      | null | 1 | null |
      | null | 2 | null |
    And no side effects

  Scenario: [32] round to a precision
    Given an empty graph
    When executing query: RETURN round(1.26, 0) AS a, round(1.5, null) AS b, round(1.5, 0, null) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1.0 | null | null |
    And no side effects

  Scenario: [33] round in the mode UP
    Given an empty graph
    When executing query: RETURN [v IN [1.21, 1.25, 1.29, 1.75, -1.21, -1.25, -1.29, 1.5] | round(v, 1, 'UP')] AS x
    Then the result should be, in any order:
      | x |
      | [1.3, 1.3, 1.3, 1.8, -1.3, -1.3, -1.3, 1.5] |
    And no side effects

  Scenario: [34] round in the mode UP
    Given an empty graph
    When executing query: RETURN [v IN [1.5, 2.5, -1.5, -2.5] | round(v, 0, 'UP')] AS x
    Then the result should be, in any order:
      | x |
      | [2.0, 3.0, -2.0, -3.0] |
    And no side effects

  Scenario: [35] round in the mode DOWN
    Given an empty graph
    When executing query: RETURN [v IN [1.21, 1.25, 1.29, 1.75, -1.21, -1.25, -1.29, 1.5] | round(v, 1, 'DOWN')] AS x
    Then the result should be, in any order:
      | x |
      | [1.2, 1.2, 1.2, 1.7, -1.2, -1.2, -1.2, 1.5] |
    And no side effects

  Scenario: [36] round in the mode DOWN
    Given an empty graph
    When executing query: RETURN [v IN [1.5, 2.5, -1.5, -2.5] | round(v, 0, 'DOWN')] AS x
    Then the result should be, in any order:
      | x |
      | [1.0, 2.0, -1.0, -2.0] |
    And no side effects

  Scenario: [37] round in the mode CEILING
    Given an empty graph
    When executing query: RETURN [v IN [1.21, 1.25, 1.29, 1.75, -1.21, -1.25, -1.29, 1.5] | round(v, 1, 'CEILING')] AS x
    Then the result should be, in any order:
      | x |
      | [1.3, 1.3, 1.3, 1.8, -1.2, -1.2, -1.2, 1.5] |
    And no side effects

  Scenario: [38] round in the mode CEILING
    Given an empty graph
    When executing query: RETURN [v IN [1.5, 2.5, -1.5, -2.5] | round(v, 0, 'CEILING')] AS x
    Then the result should be, in any order:
      | x |
      | [2.0, 3.0, -1.0, -2.0] |
    And no side effects

  Scenario: [39] round in the mode FLOOR
    Given an empty graph
    When executing query: RETURN [v IN [1.21, 1.25, 1.29, 1.75, -1.21, -1.25, -1.29, 1.5] | round(v, 1, 'FLOOR')] AS x
    Then the result should be, in any order:
      | x |
      | [1.2, 1.2, 1.2, 1.7, -1.3, -1.3, -1.3, 1.5] |
    And no side effects

  Scenario: [40] round in the mode FLOOR
    Given an empty graph
    When executing query: RETURN [v IN [1.5, 2.5, -1.5, -2.5] | round(v, 0, 'FLOOR')] AS x
    Then the result should be, in any order:
      | x |
      | [1.0, 2.0, -2.0, -3.0] |
    And no side effects

  Scenario: [41] round in the mode HALF_UP
    Given an empty graph
    When executing query: RETURN [v IN [1.21, 1.25, 1.29, 1.75, -1.21, -1.25, -1.29, 1.5] | round(v, 1, 'HALF_UP')] AS x
    Then the result should be, in any order:
      | x |
      | [1.2, 1.3, 1.3, 1.8, -1.2, -1.3, -1.3, 1.5] |
    And no side effects

  Scenario: [42] round in the mode HALF_UP
    Given an empty graph
    When executing query: RETURN [v IN [1.5, 2.5, -1.5, -2.5] | round(v, 0, 'HALF_UP')] AS x
    Then the result should be, in any order:
      | x |
      | [2.0, 3.0, -2.0, -3.0] |
    And no side effects

  Scenario: [43] round in the mode HALF_DOWN
    Given an empty graph
    When executing query: RETURN [v IN [1.21, 1.25, 1.29, 1.75, -1.21, -1.25, -1.29, 1.5] | round(v, 1, 'HALF_DOWN')] AS x
    Then the result should be, in any order:
      | x |
      | [1.2, 1.2, 1.3, 1.7, -1.2, -1.2, -1.3, 1.5] |
    And no side effects

  Scenario: [44] round in the mode HALF_DOWN
    Given an empty graph
    When executing query: RETURN [v IN [1.5, 2.5, -1.5, -2.5] | round(v, 0, 'HALF_DOWN')] AS x
    Then the result should be, in any order:
      | x |
      | [1.0, 2.0, -1.0, -2.0] |
    And no side effects

  Scenario: [45] round in the mode HALF_EVEN
    Given an empty graph
    When executing query: RETURN [v IN [1.21, 1.25, 1.29, 1.75, -1.21, -1.25, -1.29, 1.5] | round(v, 1, 'HALF_EVEN')] AS x
    Then the result should be, in any order:
      | x |
      | [1.2, 1.2, 1.3, 1.8, -1.2, -1.2, -1.3, 1.5] |
    And no side effects

  Scenario: [46] round in the mode HALF_EVEN
    Given an empty graph
    When executing query: RETURN [v IN [1.5, 2.5, -1.5, -2.5] | round(v, 0, 'HALF_EVEN')] AS x
    Then the result should be, in any order:
      | x |
      | [2.0, 2.0, -2.0, -2.0] |
    And no side effects

  Scenario: [47] isNaN
    Given an empty graph
    When executing query: RETURN [v IN [0.0 / 0.0, 1.0 / 0.0, 1.5, 0, null] | isNaN(v)] AS x
    Then the result should be, in any order:
      | x |
      | [true, false, false, false, null] |
    And no side effects

  Scenario: [48] Standard deviations, to six places
    Given an empty graph
    When executing query: UNWIND [1, 2.0, 2, null, 7] AS v RETURN toInteger(round(stdev(v) * 1000000)) AS x
    Then the result should be, in any order:
      | x |
      | 2708013 |
    And no side effects

  Scenario: [49] Standard deviations, to six places
    Given an empty graph
    When executing query: UNWIND [1, 2, 2, null, 7] AS v RETURN toInteger(round(stdev(DISTINCT v) * 1000000)) AS x
    Then the result should be, in any order:
      | x |
      | 3214550 |
    And no side effects

  Scenario: [50] Standard deviations, to six places
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 5, 9] AS v RETURN v % 2 AS k, toInteger(round(stdev(v) * 1000000)) AS x
    Then the result should be, in any order:
      | k | x |
      | 0 | 0 |
      | 1 | 3415650 |
    And no side effects

  Scenario: [51] Standard deviations, to six places
    Given an empty graph
    When executing query: UNWIND [1, 2.0, 2, null, 7] AS v RETURN toInteger(round(stdevp(v) * 1000000)) AS x
    Then the result should be, in any order:
      | x |
      | 2345208 |
    And no side effects

  Scenario: [52] Standard deviations, to six places
    Given an empty graph
    When executing query: UNWIND [1, 2, 2, null, 7] AS v RETURN toInteger(round(stdevp(DISTINCT v) * 1000000)) AS x
    Then the result should be, in any order:
      | x |
      | 2624669 |
    And no side effects

  Scenario: [53] Standard deviations, to six places
    Given an empty graph
    When executing query: UNWIND [1, 2, 3, 5, 9] AS v RETURN v % 2 AS k, toInteger(round(stdevp(v) * 1000000)) AS x
    Then the result should be, in any order:
      | k | x |
      | 0 | 0 |
      | 1 | 2958040 |
    And no side effects

  Scenario: [54] Percentiles between and at values
    Given an empty graph
    When executing query: UNWIND [0.0, 0.25, 0.5, 0.75, 1.0] AS p UNWIND [40.0, 10.0, null, 20.0, 20.0, 80.0, 160.0] AS v RETURN p, percentileCont(v, p) AS x
    Then the result should be, in any order:
      | p | x |
      | 0.0 | 10.0 |
      | 0.25 | 20.0 |
      | 0.5 | 30.0 |
      | 0.75 | 70.0 |
      | 1.0 | 160.0 |
    And no side effects

  Scenario: [55] Percentiles between and at values
    Given an empty graph
    When executing query: UNWIND [1.0, 1.0, 1.0, 2.0, 4.0] AS v RETURN percentileCont(DISTINCT v, 0.5) AS x
    Then the result should be, in any order:
      | x |
      | 2.0 |
    And no side effects

  Scenario: [56] Percentiles between and at values
    Given an empty graph
    When executing query: UNWIND [] AS v RETURN percentileCont(v, 0.5) AS x
    Then the result should be, in any order:
      | x |
      | null |
    And no side effects

  Scenario: [57] Percentiles between and at values
    Given an empty graph
    When executing query: UNWIND [0.0, 0.25, 0.5, 0.75, 1.0] AS p UNWIND [40.0, 10.0, null, 20.0, 20.0, 80.0, 160.0] AS v RETURN p, percentileDisc(v, p) AS x
    Then the result should be, in any order:
      | p | x |
      | 0.0 | 10.0 |
      | 0.25 | 20.0 |
      | 0.5 | 20.0 |
      | 0.75 | 80.0 |
      | 1.0 | 160.0 |
    And no side effects

  Scenario: [58] Percentiles between and at values
    Given an empty graph
    When executing query: UNWIND [1.0, 1.0, 1.0, 2.0, 4.0] AS v RETURN percentileDisc(DISTINCT v, 0.5) AS x
    Then the result should be, in any order:
      | x |
      | 2.0 |
    And no side effects

  Scenario: [59] Percentiles between and at values
    Given an empty graph
    When executing query: UNWIND [] AS v RETURN percentileDisc(v, 0.5) AS x
    Then the result should be, in any order:
      | x |
      | null |
    And no side effects

  Scenario: [60] Sums and means of durations
    Given an empty graph
    When executing query: UNWIND [duration('P1DT2H'), null, duration('P3DT4H')] AS d RETURN sum(d) AS s, avg(d) AS a
    Then the result should be, in any order:
      | s | a |
      | 'P4DT6H' | 'P2DT3H' |
    And no side effects

  Scenario: [61] rand is drawn anew for each row, also inside a subquery, and then stays
    Given an empty graph
    When executing query: UNWIND range(1, 20) AS i WITH rand() AS r RETURN count(DISTINCT r) AS c, min(r) >= 0 AND max(r) < 1 AND sum(+r - r) = 0 AS within
    Then the result should be, in any order:
      | c | within |
      | 20 | true |
    And no side effects

  Scenario: [62] rand is drawn anew for each row, also inside a subquery, and then stays
    Given an empty graph
    When executing query: UNWIND range(1, 20) AS i CALL { RETURN rand() AS r } RETURN count(DISTINCT r) AS c
    Then the result should be, in any order:
      | c |
      | 20 |
    And no side effects
