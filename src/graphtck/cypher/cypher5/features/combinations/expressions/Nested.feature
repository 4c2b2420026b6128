# Written by scripts/make_combinations.py. The next new case is [116].
Feature: Each expression within each other

  Scenario: [1] Within logic: equality
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.v <> 1) AS c1, (a.v <> 1) AND a.k > 2 AS c2, a.k > 2 OR (a.v <> 1) AS c3, (a.v <> 1) XOR a.k > 2 AS c4, (a.v <> 1) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | false | false | true | true | false |
      | 2 | true | false | false | false | false |
      | 3 | false | true | true | false | false |
      | 4 | null | null | true | null | true |
      | 5 | false | true | true | false | false |
      | 6 | false | true | true | false | false |
    And no side effects

  Scenario: [2] Within a choice or a list: equality
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN a.v = 3 THEN 1 ELSE 0 END AS c1, CASE (a.v = 3) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE a.v = 3) AS c3, all(i IN [1, 2] WHERE a.v = 3) AS c4, none(i IN [1, 2] WHERE a.v = 3) AS c5, single(i IN [1] WHERE a.v = 3) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 0 | 1 | false | false | true | false |
      | 2 | 0 | 1 | false | false | true | false |
      | 3 | 0 | 1 | false | false | true | false |
      | 4 | 0 | null | null | null | null | null |
      | 5 | 1 | null | true | true | false | true |
      | 6 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [3] Within a subquery: equality
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a.v <> 2 | 1]) AS c1, EXISTS { (a)-->() WHERE a.v <> 2 } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 1 | true |
      | 2 | 1 | true |
      | 3 | 0 | false |
      | 4 | 0 | false |
      | 5 | 1 | true |
      | 6 | 2 | true |
    And no side effects

  Scenario: [4] Within logic: a strict comparison
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.v > 1) AS c1, (a.v > 1) AND a.k > 2 AS c2, a.k > 2 OR (a.v > 1) AS c3, (a.v > 1) XOR a.k > 2 AS c4, (a.v > 1) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | false | false | true | true | false |
      | 2 | true | false | false | false | false |
      | 3 | false | true | true | false | false |
      | 4 | null | null | true | null | true |
      | 5 | false | true | true | false | false |
      | 6 | false | true | true | false | false |
    And no side effects

  Scenario: [5] Within a choice or a list: a strict comparison
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN 2 > a.v THEN 1 ELSE 0 END AS c1, CASE (2 > a.v) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE 2 > a.v) AS c3, all(i IN [1, 2] WHERE 2 > a.v) AS c4, none(i IN [1, 2] WHERE 2 > a.v) AS c5, single(i IN [1] WHERE 2 > a.v) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 0 | 1 | false | false | true | false |
      | 2 | 1 | null | true | true | false | true |
      | 3 | 0 | null | null | null | null | null |
      | 4 | 0 | 1 | false | false | true | false |
      | 5 | 1 | null | true | true | false | true |
      | 6 | 0 | 1 | false | false | true | false |
    And no side effects

  Scenario: [6] Within a subquery: a strict comparison
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a.v > 1 | 1]) AS c1, EXISTS { (a)-->() WHERE a.v > 1 } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 3 | true |
      | 2 | 0 | false |
      | 3 | 2 | true |
      | 4 | 0 | false |
      | 5 | 1 | true |
    And no side effects

  Scenario: [7] Within logic: an inclusive comparison
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.v >= 2) AS c1, (a.v >= 2) AND a.k > 2 AS c2, a.k > 2 OR (a.v >= 2) AS c3, (a.v >= 2) XOR a.k > 2 AS c4, (a.v >= 2) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | false | false | true | true | false |
      | 2 | null | false | null | null | true |
      | 3 | false | true | true | false | false |
      | 4 | true | false | true | true | false |
      | 5 | false | true | true | false | false |
    And no side effects

  Scenario: [8] Within a choice or a list: an inclusive comparison
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN 2 >= a.v THEN 1 ELSE 0 END AS c1, CASE (2 >= a.v) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE 2 >= a.v) AS c3, all(i IN [1, 2] WHERE 2 >= a.v) AS c4, none(i IN [1, 2] WHERE 2 >= a.v) AS c5, single(i IN [1] WHERE 2 >= a.v) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 1 | null | true | true | false | true |
      | 3 | 1 | null | true | true | false | true |
      | 4 | 0 | null | null | null | null | null |
      | 5 | 0 | 1 | false | false | true | false |
      | 6 | 0 | 1 | false | false | true | false |
    And no side effects

  Scenario: [9] Within a subquery: an inclusive comparison
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE 2 >= a.v | 1]) AS c1, EXISTS { (a)-->() WHERE 2 >= a.v } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 3 | true |
      | 2 | 0 | false |
      | 3 | 0 | false |
      | 4 | 1 | true |
      | 5 | 1 | true |
    And no side effects

  Scenario: [10] Within logic: a chained comparison
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, NOT (1 <= a.v < 3) AS c1, (1 <= a.v < 3) AND a.k > 2 AS c2, a.k > 2 OR (1 <= a.v < 3) AS c3, (1 <= a.v < 3) XOR a.k > 2 AS c4, (1 <= a.v < 3) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | false | false | true | true | false |
      | 2 | null | false | null | null | true |
      | 3 | true | false | true | true | false |
      | 4 | false | true | true | false | false |
      | 5 | false | true | true | false | false |
    And no side effects

  Scenario: [11] Within a choice or a list: a chained comparison
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN 3 > a.v >= 2 THEN 1 ELSE 0 END AS c1, CASE (3 > a.v >= 2) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE 3 > a.v >= 2) AS c3, all(i IN [1, 2] WHERE 3 > a.v >= 2) AS c4, none(i IN [1, 2] WHERE 3 > a.v >= 2) AS c5, single(i IN [1] WHERE 3 > a.v >= 2) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 0 | null | null | null | null | null |
      | 3 | 0 | 1 | false | false | true | false |
      | 4 | 0 | 1 | false | false | true | false |
      | 5 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [12] Within a subquery: a chained comparison
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE 1 <= a.v < 3 | 1]) AS c1, EXISTS { (a)-->() WHERE 1 <= a.v < 3 } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 1 | true |
      | 3 | 0 | false |
      | 4 | 2 | true |
      | 5 | 1 | true |
      | 6 | 0 | false |
    And no side effects

  Scenario: [13] Within logic: IN
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.v IN [1, 3]) AS c1, (a.v IN [1, 3]) AND a.k > 2 AS c2, a.k > 2 OR (a.v IN [1, 3]) AS c3, (a.v IN [1, 3]) XOR a.k > 2 AS c4, (a.v IN [1, 3]) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | false | false | true | true | false |
      | 2 | false | false | true | true | false |
      | 3 | null | null | true | null | true |
      | 4 | true | false | true | true | false |
      | 5 | false | true | true | false | false |
      | 6 | false | true | true | false | false |
    And no side effects

  Scenario: [14] Within a choice or a list: IN
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN a.v IN [2, 2, 1] THEN 1 ELSE 0 END AS c1, CASE (a.v IN [2, 2, 1]) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE a.v IN [2, 2, 1]) AS c3, all(i IN [1, 2] WHERE a.v IN [2, 2, 1]) AS c4, none(i IN [1, 2] WHERE a.v IN [2, 2, 1]) AS c5, single(i IN [1] WHERE a.v IN [2, 2, 1]) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 1 | null | true | true | false | true |
      | 3 | 1 | null | true | true | false | true |
      | 4 | 0 | null | null | null | null | null |
      | 5 | 0 | 1 | false | false | true | false |
      | 6 | 0 | 1 | false | false | true | false |
    And no side effects

  Scenario: [15] Within a subquery: IN
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a.v IN [1, 3] | 1]) AS c1, EXISTS { (a)-->() WHERE a.v IN [1, 3] } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 2 | true |
      | 3 | 0 | false |
      | 4 | 0 | false |
      | 5 | 1 | true |
      | 6 | 0 | false |
    And no side effects

  Scenario: [16] Within logic: IN with null
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.v IN [null, 1]) AS c1, (a.v IN [null, 1]) AND a.k > 2 AS c2, a.k > 2 OR (a.v IN [null, 1]) AS c3, (a.v IN [null, 1]) XOR a.k > 2 AS c4, (a.v IN [null, 1]) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | null | false | null | null | true |
      | 2 | null | false | null | null | true |
      | 3 | null | null | true | null | true |
      | 4 | false | true | true | false | false |
      | 5 | null | null | true | null | true |
    And no side effects

  Scenario: [17] Within a choice or a list: IN with null
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN a.v IN [null, 2] THEN 1 ELSE 0 END AS c1, CASE (a.v IN [null, 2]) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE a.v IN [null, 2]) AS c3, all(i IN [1, 2] WHERE a.v IN [null, 2]) AS c4, none(i IN [1, 2] WHERE a.v IN [null, 2]) AS c5, single(i IN [1] WHERE a.v IN [null, 2]) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 0 | null | null | null | null | null |
      | 3 | 0 | null | null | null | null | null |
      | 4 | 0 | null | null | null | null | null |
      | 5 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [18] Within a subquery: IN with null
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE NOT a.v IN [null, 1] | 1]) AS c1, EXISTS { (a)-->() WHERE NOT a.v IN [null, 1] } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 0 | false |
      | 3 | 0 | false |
      | 4 | 0 | false |
      | 5 | 0 | false |
      | 6 | 0 | false |
    And no side effects

  Scenario: [19] Within logic: a test for null
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.v IS NOT NULL) AS c1, (a.v IS NOT NULL) AND a.k > 2 AS c2, a.k > 2 OR (a.v IS NOT NULL) AS c3, (a.v IS NOT NULL) XOR a.k > 2 AS c4, (a.v IS NOT NULL) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | false | false | true | true | false |
      | 2 | true | false | false | false | false |
      | 3 | false | true | true | false | false |
      | 4 | false | true | true | false | false |
      | 5 | false | true | true | false | false |
    And no side effects

  Scenario: [20] Within a choice or a list: a test for null
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN a.v IS NULL THEN 1 ELSE 0 END AS c1, CASE (a.v IS NULL) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE a.v IS NULL) AS c3, all(i IN [1, 2] WHERE a.v IS NULL) AS c4, none(i IN [1, 2] WHERE a.v IS NULL) AS c5, single(i IN [1] WHERE a.v IS NULL) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 0 | 1 | false | false | true | false |
      | 2 | 0 | 1 | false | false | true | false |
      | 3 | 1 | null | true | true | false | true |
      | 4 | 0 | 1 | false | false | true | false |
      | 5 | 0 | 1 | false | false | true | false |
      | 6 | 0 | 1 | false | false | true | false |
    And no side effects

  Scenario: [21] Within a subquery: a test for null
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a.v IS NOT NULL | 1]) AS c1, EXISTS { (a)-->() WHERE a.v IS NOT NULL } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 3 | true |
      | 2 | 0 | false |
      | 3 | 2 | true |
      | 4 | 1 | true |
      | 5 | 1 | true |
    And no side effects

  Scenario: [22] Within logic: AND
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.v > 1 AND a.v < 3) AS c1, (a.v > 1 AND a.v < 3) AND a.k > 2 AS c2, a.k > 2 OR (a.v > 1 AND a.v < 3) AS c3, (a.v > 1 AND a.v < 3) XOR a.k > 2 AS c4, (a.v > 1 AND a.v < 3) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | false | false | true | true | false |
      | 2 | true | false | false | false | false |
      | 3 | false | true | true | false | false |
      | 4 | null | null | true | null | true |
      | 5 | true | false | true | true | false |
      | 6 | true | false | true | true | false |
    And no side effects

  Scenario: [23] Within a choice or a list: AND
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN a.v > 1 AND a.v < 3 THEN 1 ELSE 0 END AS c1, CASE (a.v > 1 AND a.v < 3) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE a.v > 1 AND a.v < 3) AS c3, all(i IN [1, 2] WHERE a.v > 1 AND a.v < 3) AS c4, none(i IN [1, 2] WHERE a.v > 1 AND a.v < 3) AS c5, single(i IN [1] WHERE a.v > 1 AND a.v < 3) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 0 | null | null | null | null | null |
      | 3 | 0 | 1 | false | false | true | false |
      | 4 | 0 | 1 | false | false | true | false |
      | 5 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [24] Within a subquery: AND
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a.v > 1 AND a.v < 3 | 1]) AS c1, EXISTS { (a)-->() WHERE a.v > 1 AND a.v < 3 } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 2 | true |
      | 2 | 0 | false |
      | 3 | 2 | true |
      | 4 | 0 | false |
      | 5 | 0 | false |
      | 6 | 0 | false |
    And no side effects

  Scenario: [25] Within logic: OR
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.v = 1 OR a.v IS NULL) AS c1, (a.v = 1 OR a.v IS NULL) AND a.k > 2 AS c2, a.k > 2 OR (a.v = 1 OR a.v IS NULL) AS c3, (a.v = 1 OR a.v IS NULL) XOR a.k > 2 AS c4, (a.v = 1 OR a.v IS NULL) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | true | false | false | false | false |
      | 2 | false | false | true | true | false |
      | 3 | false | true | true | false | false |
      | 4 | true | false | true | true | false |
      | 5 | false | true | true | false | false |
      | 6 | true | false | true | true | false |
    And no side effects

  Scenario: [26] Within a choice or a list: OR
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN a.v = 2 OR a.k < 3 THEN 1 ELSE 0 END AS c1, CASE (a.v = 2 OR a.k < 3) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE a.v = 2 OR a.k < 3) AS c3, all(i IN [1, 2] WHERE a.v = 2 OR a.k < 3) AS c4, none(i IN [1, 2] WHERE a.v = 2 OR a.k < 3) AS c5, single(i IN [1] WHERE a.v = 2 OR a.k < 3) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 1 | null | true | true | false | true |
      | 3 | 0 | 1 | false | false | true | false |
      | 4 | 0 | 1 | false | false | true | false |
      | 5 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [27] Within a subquery: OR
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a.v = 2 OR a.k < 3 | 1]) AS c1, EXISTS { (a)-->() WHERE a.v = 2 OR a.k < 3 } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 1 | true |
      | 2 | 1 | true |
      | 3 | 0 | false |
      | 4 | 2 | true |
      | 5 | 0 | false |
      | 6 | 0 | false |
    And no side effects

  Scenario: [28] Within logic: XOR
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.v >= 2 XOR a.k < 4) AS c1, (a.v >= 2 XOR a.k < 4) AND a.k > 2 AS c2, a.k > 2 OR (a.v >= 2 XOR a.k < 4) AS c3, (a.v >= 2 XOR a.k < 4) XOR a.k > 2 AS c4, (a.v >= 2 XOR a.k < 4) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | true | false | false | false | false |
      | 2 | false | false | true | true | false |
      | 3 | null | null | true | null | true |
      | 4 | false | true | true | false | false |
      | 5 | true | false | true | true | false |
      | 6 | false | true | true | false | false |
    And no side effects

  Scenario: [29] Within a choice or a list: XOR
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN a.v >= 2 XOR a.k < 4 THEN 1 ELSE 0 END AS c1, CASE (a.v >= 2 XOR a.k < 4) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE a.v >= 2 XOR a.k < 4) AS c3, all(i IN [1, 2] WHERE a.v >= 2 XOR a.k < 4) AS c4, none(i IN [1, 2] WHERE a.v >= 2 XOR a.k < 4) AS c5, single(i IN [1] WHERE a.v >= 2 XOR a.k < 4) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 0 | 1 | false | false | true | false |
      | 2 | 0 | null | null | null | null | null |
      | 3 | 0 | 1 | false | false | true | false |
      | 4 | 0 | 1 | false | false | true | false |
      | 5 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [30] Within a subquery: XOR
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a.v > 1 XOR a.v > 2 | 1]) AS c1, EXISTS { (a)-->() WHERE a.v > 1 XOR a.v > 2 } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 3 | true |
      | 2 | 0 | false |
      | 3 | 0 | false |
      | 4 | 0 | false |
      | 5 | 1 | true |
    And no side effects

  Scenario: [31] Within logic: NOT
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, NOT (NOT (a.v < 2 OR a.v > 2)) AS c1, (NOT (a.v < 2 OR a.v > 2)) AND a.k > 2 AS c2, a.k > 2 OR (NOT (a.v < 2 OR a.v > 2)) AS c3, (NOT (a.v < 2 OR a.v > 2)) XOR a.k > 2 AS c4, (NOT (a.v < 2 OR a.v > 2)) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | false | false | true | true | false |
      | 2 | true | false | false | false | false |
      | 3 | false | true | true | false | false |
      | 4 | null | null | true | null | true |
      | 5 | true | false | true | true | false |
      | 6 | true | false | true | true | false |
    And no side effects

  Scenario: [32] Within a choice or a list: NOT
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN NOT a.v > 1 THEN 1 ELSE 0 END AS c1, CASE (NOT a.v > 1) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE NOT a.v > 1) AS c3, all(i IN [1, 2] WHERE NOT a.v > 1) AS c4, none(i IN [1, 2] WHERE NOT a.v > 1) AS c5, single(i IN [1] WHERE NOT a.v > 1) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 0 | 1 | false | false | true | false |
      | 2 | 1 | null | true | true | false | true |
      | 3 | 0 | null | null | null | null | null |
      | 4 | 0 | 1 | false | false | true | false |
      | 5 | 1 | null | true | true | false | true |
      | 6 | 0 | 1 | false | false | true | false |
    And no side effects

  Scenario: [33] Within a subquery: NOT
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE NOT a.v > 1 | 1]) AS c1, EXISTS { (a)-->() WHERE NOT a.v > 1 } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 0 | false |
      | 3 | 0 | false |
      | 4 | 1 | true |
      | 5 | 0 | false |
    And no side effects

  Scenario: [34] Within logic: STARTS WITH
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.s STARTS WITH 'b') AS c1, (a.s STARTS WITH 'b') AND a.k > 2 AS c2, a.k > 2 OR (a.s STARTS WITH 'b') AS c3, (a.s STARTS WITH 'b') XOR a.k > 2 AS c4, (a.s STARTS WITH 'b') IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | true | false | false | false | false |
      | 2 | null | false | null | null | true |
      | 3 | true | false | true | true | false |
      | 4 | false | true | true | false | false |
      | 5 | true | false | true | true | false |
    And no side effects

  Scenario: [35] Within a choice or a list: STARTS WITH
    Given the knot graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a) RETURN a.k, CASE WHEN a.s STARTS WITH $text THEN 1 ELSE 0 END AS c1, CASE (a.s STARTS WITH $text) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE a.s STARTS WITH $text) AS c3, all(i IN [1, 2] WHERE a.s STARTS WITH $text) AS c4, none(i IN [1, 2] WHERE a.s STARTS WITH $text) AS c5, single(i IN [1] WHERE a.s STARTS WITH $text) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 0 | 1 | false | false | true | false |
      | 3 | 0 | 1 | false | false | true | false |
      | 4 | 0 | null | null | null | null | null |
      | 5 | 0 | 1 | false | false | true | false |
      | 6 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [36] Within a subquery: STARTS WITH
    Given the trail graph
    And parameters are:
      | text | 'b' |
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a.s STARTS WITH $text | 1]) AS c1, EXISTS { (a)-->() WHERE a.s STARTS WITH $text } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 1 | true |
      | 3 | 0 | false |
      | 4 | 0 | false |
      | 5 | 0 | false |
      | 6 | 2 | true |
    And no side effects

  Scenario: [37] Within logic: ENDS WITH
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.s ENDS WITH 'b') AS c1, (a.s ENDS WITH 'b') AND a.k > 2 AS c2, a.k > 2 OR (a.s ENDS WITH 'b') AS c3, (a.s ENDS WITH 'b') XOR a.k > 2 AS c4, (a.s ENDS WITH 'b') IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | true | false | false | false | false |
      | 2 | false | false | true | true | false |
      | 3 | true | false | true | true | false |
      | 4 | null | null | true | null | true |
      | 5 | true | false | true | true | false |
      | 6 | true | false | true | true | false |
    And no side effects

  Scenario: [38] Within a choice or a list: ENDS WITH
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN a.s ENDS WITH 'b' THEN 1 ELSE 0 END AS c1, CASE (a.s ENDS WITH 'b') WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE a.s ENDS WITH 'b') AS c3, all(i IN [1, 2] WHERE a.s ENDS WITH 'b') AS c4, none(i IN [1, 2] WHERE a.s ENDS WITH 'b') AS c5, single(i IN [1] WHERE a.s ENDS WITH 'b') AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 0 | 1 | false | false | true | false |
      | 2 | 0 | null | null | null | null | null |
      | 3 | 1 | null | true | true | false | true |
      | 4 | 0 | 1 | false | false | true | false |
      | 5 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [39] Within a subquery: ENDS WITH
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a.s ENDS WITH 'b' | 1]) AS c1, EXISTS { (a)-->() WHERE a.s ENDS WITH 'b' } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 0 | false |
      | 3 | 2 | true |
      | 4 | 0 | false |
      | 5 | 1 | true |
    And no side effects

  Scenario: [40] Within logic: CONTAINS
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, NOT (a.s CONTAINS 'b') AS c1, (a.s CONTAINS 'b') AND a.k > 2 AS c2, a.k > 2 OR (a.s CONTAINS 'b') AS c3, (a.s CONTAINS 'b') XOR a.k > 2 AS c4, (a.s CONTAINS 'b') IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | false | false | true | true | false |
      | 2 | null | false | null | null | true |
      | 3 | false | true | true | false | false |
      | 4 | false | true | true | false | false |
      | 5 | false | true | true | false | false |
    And no side effects

  Scenario: [41] Within a choice or a list: CONTAINS
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN a.s CONTAINS 'b' THEN 1 ELSE 0 END AS c1, CASE (a.s CONTAINS 'b') WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE a.s CONTAINS 'b') AS c3, all(i IN [1, 2] WHERE a.s CONTAINS 'b') AS c4, none(i IN [1, 2] WHERE a.s CONTAINS 'b') AS c5, single(i IN [1] WHERE a.s CONTAINS 'b') AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 0 | null | null | null | null | null |
      | 3 | 1 | null | true | true | false | true |
      | 4 | 1 | null | true | true | false | true |
      | 5 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [42] Within a subquery: CONTAINS
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a.s CONTAINS 'b' | 1]) AS c1, EXISTS { (a)-->() WHERE a.s CONTAINS 'b' } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 3 | true |
      | 2 | 0 | false |
      | 3 | 2 | true |
      | 4 | 1 | true |
      | 5 | 1 | true |
    And no side effects

  Scenario: [43] Within logic: a label predicate
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, NOT (NOT a:A) AS c1, (NOT a:A) AND a.k > 2 AS c2, a.k > 2 OR (NOT a:A) AS c3, (NOT a:A) XOR a.k > 2 AS c4, (NOT a:A) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | true | false | false | false | false |
      | 2 | true | false | false | false | false |
      | 3 | false | true | true | false | false |
      | 4 | true | false | true | true | false |
      | 5 | false | true | true | false | false |
      | 6 | true | false | true | true | false |
    And no side effects

  Scenario: [44] Within a choice or a list: a label predicate
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN NOT a:A:B THEN 1 ELSE 0 END AS c1, CASE (NOT a:A:B) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE NOT a:A:B) AS c3, all(i IN [1, 2] WHERE NOT a:A:B) AS c4, none(i IN [1, 2] WHERE NOT a:A:B) AS c5, single(i IN [1] WHERE NOT a:A:B) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 0 | 1 | false | false | true | false |
      | 3 | 1 | null | true | true | false | true |
      | 4 | 1 | null | true | true | false | true |
      | 5 | 1 | null | true | true | false | true |
      | 6 | 0 | 1 | false | false | true | false |
    And no side effects

  Scenario: [45] Within a subquery: a label predicate
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE a:A:B | 1]) AS c1, EXISTS { (a)-->() WHERE a:A:B } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 0 | false |
      | 3 | 1 | true |
      | 4 | 2 | true |
      | 5 | 0 | false |
      | 6 | 0 | false |
    And no side effects

  Scenario: [51] Within logic: all
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, NOT (all(e IN [2, 3] WHERE e > a.v)) AS c1, (all(e IN [2, 3] WHERE e > a.v)) AND a.k > 2 AS c2, a.k > 2 OR (all(e IN [2, 3] WHERE e > a.v)) AS c3, (all(e IN [2, 3] WHERE e > a.v)) XOR a.k > 2 AS c4, (all(e IN [2, 3] WHERE e > a.v)) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | true | false | false | false | false |
      | 2 | null | false | null | null | true |
      | 3 | true | false | true | true | false |
      | 4 | false | true | true | false | false |
      | 5 | true | false | true | true | false |
    And no side effects

  Scenario: [52] Within a choice or a list: all
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN all(e IN [2, 3] WHERE e >= a.v) THEN 1 ELSE 0 END AS c1, CASE (all(e IN [2, 3] WHERE e >= a.v)) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE all(e IN [2, 3] WHERE e >= a.v)) AS c3, all(i IN [1, 2] WHERE all(e IN [2, 3] WHERE e >= a.v)) AS c4, none(i IN [1, 2] WHERE all(e IN [2, 3] WHERE e >= a.v)) AS c5, single(i IN [1] WHERE all(e IN [2, 3] WHERE e >= a.v)) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 0 | null | null | null | null | null |
      | 3 | 0 | 1 | false | false | true | false |
      | 4 | 1 | null | true | true | false | true |
      | 5 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [53] Within a subquery: all
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE all(e IN [2, 3] WHERE e > a.v) | 1]) AS c1, EXISTS { (a)-->() WHERE all(e IN [2, 3] WHERE e > a.v) } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 1 | true |
      | 3 | 0 | false |
      | 4 | 0 | false |
      | 5 | 1 | true |
      | 6 | 0 | false |
    And no side effects

  Scenario: [54] Within logic: any
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, NOT (any(e IN [1, 2, 2] WHERE e >= a.v)) AS c1, (any(e IN [1, 2, 2] WHERE e >= a.v)) AND a.k > 2 AS c2, a.k > 2 OR (any(e IN [1, 2, 2] WHERE e >= a.v)) AS c3, (any(e IN [1, 2, 2] WHERE e >= a.v)) XOR a.k > 2 AS c4, (any(e IN [1, 2, 2] WHERE e >= a.v)) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | true | false | false | false | false |
      | 2 | false | false | true | true | false |
      | 3 | null | null | true | null | true |
      | 4 | false | true | true | false | false |
      | 5 | false | true | true | false | false |
      | 6 | true | false | true | true | false |
    And no side effects

  Scenario: [55] Within a choice or a list: any
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN any(e IN [1, 2, 2] WHERE e >= a.v) THEN 1 ELSE 0 END AS c1, CASE (any(e IN [1, 2, 2] WHERE e >= a.v)) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE any(e IN [1, 2, 2] WHERE e >= a.v)) AS c3, all(i IN [1, 2] WHERE any(e IN [1, 2, 2] WHERE e >= a.v)) AS c4, none(i IN [1, 2] WHERE any(e IN [1, 2, 2] WHERE e >= a.v)) AS c5, single(i IN [1] WHERE any(e IN [1, 2, 2] WHERE e >= a.v)) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 0 | null | null | null | null | null |
      | 3 | 0 | 1 | false | false | true | false |
      | 4 | 1 | null | true | true | false | true |
      | 5 | 1 | null | true | true | false | true |
    And no side effects

  Scenario: [56] Within a subquery: any
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE any(e IN [1, 2, 2] WHERE e = a.v) | 1]) AS c1, EXISTS { (a)-->() WHERE any(e IN [1, 2, 2] WHERE e = a.v) } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 1 | true |
      | 3 | 0 | false |
      | 4 | 2 | true |
      | 5 | 1 | true |
      | 6 | 0 | false |
    And no side effects

  Scenario: [57] Within logic: none
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, NOT (none(e IN [1, 2] WHERE e >= a.v)) AS c1, (none(e IN [1, 2] WHERE e >= a.v)) AND a.k > 2 AS c2, a.k > 2 OR (none(e IN [1, 2] WHERE e >= a.v)) AS c3, (none(e IN [1, 2] WHERE e >= a.v)) XOR a.k > 2 AS c4, (none(e IN [1, 2] WHERE e >= a.v)) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | true | false | false | false | false |
      | 2 | true | false | false | false | false |
      | 3 | true | false | true | true | false |
      | 4 | null | null | true | null | true |
      | 5 | false | true | true | false | false |
      | 6 | false | true | true | false | false |
    And no side effects

  Scenario: [58] Within a choice or a list: none
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN none(e IN [1, 2] WHERE e >= a.v) THEN 1 ELSE 0 END AS c1, CASE (none(e IN [1, 2] WHERE e >= a.v)) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE none(e IN [1, 2] WHERE e >= a.v)) AS c3, all(i IN [1, 2] WHERE none(e IN [1, 2] WHERE e >= a.v)) AS c4, none(i IN [1, 2] WHERE none(e IN [1, 2] WHERE e >= a.v)) AS c5, single(i IN [1] WHERE none(e IN [1, 2] WHERE e >= a.v)) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 0 | 1 | false | false | true | false |
      | 2 | 0 | null | null | null | null | null |
      | 3 | 1 | null | true | true | false | true |
      | 4 | 0 | 1 | false | false | true | false |
      | 5 | 0 | 1 | false | false | true | false |
    And no side effects

  Scenario: [59] Within a subquery: none
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE none(e IN [1, 2] WHERE e > a.v) | 1]) AS c1, EXISTS { (a)-->() WHERE none(e IN [1, 2] WHERE e > a.v) } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 1 | true |
      | 2 | 0 | false |
      | 3 | 0 | false |
      | 4 | 2 | true |
      | 5 | 0 | false |
      | 6 | 2 | true |
    And no side effects

  Scenario: [60] Within logic: single
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, NOT (single(e IN [1, 2, 3] WHERE e >= a.v)) AS c1, (single(e IN [1, 2, 3] WHERE e >= a.v)) AND a.k > 2 AS c2, a.k > 2 OR (single(e IN [1, 2, 3] WHERE e >= a.v)) AS c3, (single(e IN [1, 2, 3] WHERE e >= a.v)) XOR a.k > 2 AS c4, (single(e IN [1, 2, 3] WHERE e >= a.v)) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | true | false | false | false | false |
      | 2 | true | false | false | false | false |
      | 3 | true | false | true | true | false |
      | 4 | null | null | true | null | true |
      | 5 | false | true | true | false | false |
      | 6 | false | true | true | false | false |
    And no side effects

  Scenario: [61] Within a choice or a list: single
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE WHEN single(e IN [1, 2, 3] WHERE e < a.v) THEN 1 ELSE 0 END AS c1, CASE (single(e IN [1, 2, 3] WHERE e < a.v)) WHEN false THEN 1 END AS c2, any(i IN [1, 2] WHERE single(e IN [1, 2, 3] WHERE e < a.v)) AS c3, all(i IN [1, 2] WHERE single(e IN [1, 2, 3] WHERE e < a.v)) AS c4, none(i IN [1, 2] WHERE single(e IN [1, 2, 3] WHERE e < a.v)) AS c5, single(i IN [1] WHERE single(e IN [1, 2, 3] WHERE e < a.v)) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 1 | null | true | true | false | true |
      | 2 | 0 | 1 | false | false | true | false |
      | 3 | 1 | null | true | true | false | true |
      | 4 | 0 | null | null | null | null | null |
      | 5 | 0 | 1 | false | false | true | false |
      | 6 | 0 | 1 | false | false | true | false |
    And no side effects

  Scenario: [62] Within a subquery: single
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE single(e IN [1, 2, 3] WHERE e >= a.v) | 1]) AS c1, EXISTS { (a)-->() WHERE single(e IN [1, 2, 3] WHERE e >= a.v) } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 0 | false |
      | 3 | 2 | true |
      | 4 | 0 | false |
      | 5 | 0 | false |
    And no side effects

  Scenario: [63] Within arithmetic: a sum or difference
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, 5 - (4 - a.v) AS c1, (4 - a.v) * 2.5 AS c2, (4 - a.v) / 2 AS c3, (4 - a.v) % 2 AS c4, 2 ^ (4 - a.v) AS c5, -(4 - a.v) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 2 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 3 | null | null | null | null | null | null |
      | 4 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
      | 5 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 6 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
    And no side effects

  Scenario: [64] Within a comparison: a sum or difference
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, (4 - a.v) = 2 AS c1, (4 - a.v) <> 1 AS c2, (4 - a.v) < 2 AS c3, 2 <= (4 - a.v) AS c4, (4 - a.v) IN [1, 3] AS c5, (4 - a.v) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | true | true | false | true | false | false |
      | 2 | null | null | null | null | null | true |
      | 3 | false | false | true | false | true | false |
      | 4 | false | true | false | true | true | false |
      | 5 | true | true | false | true | false | false |
    And no side effects

  Scenario: [65] Within a list or a map: a sum or difference
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][a.v + 1] AS c1, [7, 8, 9][..(a.v + 1)] AS c2, [i IN [1, 2] | i + (a.v + 1)] AS c3, {j: a.v + 1} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | null | [7, 8, 9] | [4, 5] | {j: 3} |
      | 2 | null | null | [null, null] | {j: null} |
      | 3 | null | [7, 8, 9] | [5, 6] | {j: 4} |
      | 4 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 5 | null | [7, 8, 9] | [4, 5] | {j: 3} |
    And no side effects

  Scenario: [66] Within a choice: a sum or difference
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, CASE a.v - 1 WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(a.v - 1, 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | 'two' | 2 |
      | 2 | null | 0 |
      | 3 | null | 9 |
      | 4 | 'one' | 1 |
      | 5 | null | 0 |
      | 6 | 'two' | 2 |
    And no side effects

  Scenario: [67] Within arithmetic: a product or negation
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, 5 - (-a.v + 4) AS c1, (-a.v + 4) * 2.5 AS c2, (-a.v + 4) / 2 AS c3, (-a.v + 4) % 2 AS c4, 2 ^ (-a.v + 4) AS c5, -(-a.v + 4) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
      | 2 | null | null | null | null | null | null |
      | 3 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 4 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 5 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
    And no side effects

  Scenario: [68] Within a comparison: a product or negation
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, (-a.v + 4) = 2 AS c1, (-a.v + 4) <> 1 AS c2, (-a.v + 4) < 2 AS c3, 2 <= (-a.v + 4) AS c4, (-a.v + 4) IN [1, 3] AS c5, (-a.v + 4) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | true | true | false | true | false | false |
      | 2 | false | true | false | true | true | false |
      | 3 | true | true | false | true | false | false |
      | 4 | null | null | null | null | null | true |
      | 5 | false | false | true | false | true | false |
      | 6 | false | false | true | false | true | false |
    And no side effects

  Scenario: [69] Within a list or a map: a product or negation
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][a.v * 2] AS c1, [7, 8, 9][..(a.v * 2)] AS c2, [i IN [1, 2] | i + (a.v * 2)] AS c3, {j: a.v * 2} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | null | [7, 8, 9] | [7, 8] | {j: 6} |
      | 2 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 3 | null | null | [null, null] | {j: null} |
      | 4 | null | [7, 8, 9] | [5, 6] | {j: 4} |
      | 5 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 6 | null | [7, 8, 9] | [7, 8] | {j: 6} |
    And no side effects

  Scenario: [70] Within a choice: a product or negation
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE a.v * 2 WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(a.v * 2, 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | null | 4 |
      | 2 | 'two' | 2 |
      | 3 | null | 4 |
      | 4 | null | 9 |
      | 5 | null | 6 |
      | 6 | null | 6 |
    And no side effects

  Scenario: [71] Within arithmetic: a quotient or remainder
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, 5 - (a.v / 2) AS c1, (a.v / 2) * 2.5 AS c2, (a.v / 2) / 2 AS c3, (a.v / 2) % 2 AS c4, 2 ^ (a.v / 2) AS c5, -(a.v / 2) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 2 | null | null | null | null | null | null |
      | 3 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 4 | 5 | 0.0 | 0 | 0 | 1.0 | 0 |
      | 5 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
    And no side effects

  Scenario: [72] Within a comparison: a quotient or remainder
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, (7 / (a.v + 1)) = 2 AS c1, (7 / (a.v + 1)) <> 1 AS c2, (7 / (a.v + 1)) < 2 AS c3, 2 <= (7 / (a.v + 1)) AS c4, (7 / (a.v + 1)) IN [1, 3] AS c5, (7 / (a.v + 1)) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | false | false | true | false | true | false |
      | 2 | false | true | false | true | true | false |
      | 3 | null | null | null | null | null | true |
      | 4 | true | true | false | true | false | false |
      | 5 | false | true | false | true | true | false |
      | 6 | false | false | true | false | true | false |
    And no side effects

  Scenario: [73] Within a list or a map: a quotient or remainder
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][a.v / 2] AS c1, [7, 8, 9][..(a.v / 2)] AS c2, [i IN [1, 2] | i + (a.v / 2)] AS c3, {j: a.v / 2} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | 8 | [7] | [2, 3] | {j: 1} |
      | 2 | 7 | [] | [1, 2] | {j: 0} |
      | 3 | null | null | [null, null] | {j: null} |
      | 4 | 8 | [7] | [2, 3] | {j: 1} |
      | 5 | 7 | [] | [1, 2] | {j: 0} |
      | 6 | 8 | [7] | [2, 3] | {j: 1} |
    And no side effects

  Scenario: [74] Within a choice: a quotient or remainder
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE 7 / (a.v + 1) WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(7 / (a.v + 1), 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | 'two' | 2 |
      | 2 | null | 3 |
      | 3 | 'two' | 2 |
      | 4 | null | 9 |
      | 5 | 'one' | 1 |
      | 6 | 'one' | 1 |
    And no side effects

  Scenario: [75] Within arithmetic: a power
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, 5 - (toInteger(a.v ^ 2)) AS c1, (toInteger(a.v ^ 2)) * 2.5 AS c2, (toInteger(a.v ^ 2)) / 2 AS c3, (toInteger(a.v ^ 2)) % 2 AS c4, 2 ^ (toInteger(a.v ^ 2)) AS c5, -(toInteger(a.v ^ 2)) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | -4 | 22.5 | 4 | 1 | 512.0 | -9 |
      | 2 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 3 | null | null | null | null | null | null |
      | 4 | 1 | 10.0 | 2 | 0 | 16.0 | -4 |
      | 5 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 6 | -4 | 22.5 | 4 | 1 | 512.0 | -9 |
    And no side effects

  Scenario: [76] Within a comparison: a power
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, (toInteger(a.v ^ 2)) = 2 AS c1, (toInteger(a.v ^ 2)) <> 1 AS c2, (toInteger(a.v ^ 2)) < 2 AS c3, 2 <= (toInteger(a.v ^ 2)) AS c4, (toInteger(a.v ^ 2)) IN [1, 3] AS c5, (toInteger(a.v ^ 2)) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | false | true | false | true | false | false |
      | 2 | null | null | null | null | null | true |
      | 3 | false | true | false | true | false | false |
      | 4 | false | false | true | false | true | false |
      | 5 | false | true | false | true | false | false |
    And no side effects

  Scenario: [77] Within a list or a map: a power
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][toInteger(a.v ^ 2)] AS c1, [7, 8, 9][..(toInteger(a.v ^ 2))] AS c2, [i IN [1, 2] | i + (toInteger(a.v ^ 2))] AS c3, {j: toInteger(a.v ^ 2)} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | null | [7, 8, 9] | [10, 11] | {j: 9} |
      | 2 | 8 | [7] | [2, 3] | {j: 1} |
      | 3 | null | null | [null, null] | {j: null} |
      | 4 | null | [7, 8, 9] | [5, 6] | {j: 4} |
      | 5 | 8 | [7] | [2, 3] | {j: 1} |
      | 6 | null | [7, 8, 9] | [10, 11] | {j: 9} |
    And no side effects

  Scenario: [78] Within a choice: a power
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE toInteger(a.v ^ 2) WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(toInteger(a.v ^ 2), 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | null | 4 |
      | 2 | 'one' | 1 |
      | 3 | null | 4 |
      | 4 | null | 9 |
      | 5 | null | 9 |
      | 6 | null | 9 |
    And no side effects

  Scenario: [79] Within arithmetic: a simple CASE
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, 5 - (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) AS c1, (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) * 2.5 AS c2, (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) / 2 AS c3, (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) % 2 AS c4, 2 ^ (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) AS c5, -(CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 2 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 3 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 4 | null | null | null | null | null | null |
      | 5 | null | null | null | null | null | null |
      | 6 | null | null | null | null | null | null |
    And no side effects

  Scenario: [80] Within a comparison: a simple CASE
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) = 2 AS c1, (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) <> 1 AS c2, (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) < 2 AS c3, 2 <= (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) AS c4, (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) IN [1, 3] AS c5, (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 END) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | false | false | true | false | true | false |
      | 2 | null | null | null | null | null | true |
      | 3 | null | null | null | null | null | true |
      | 4 | false | true | false | true | true | false |
      | 5 | false | false | true | false | true | false |
    And no side effects

  Scenario: [81] Within a list or a map: a simple CASE
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END] AS c1, [7, 8, 9][..(CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END)] AS c2, [i IN [1, 2] | i + (CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END)] AS c3, {j: CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | 8 | [7] | [2, 3] | {j: 1} |
      | 2 | null | [7, 8, 9] | [4, 5] | {j: 3} |
      | 3 | 8 | [7] | [2, 3] | {j: 1} |
      | 4 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 5 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 6 | 9 | [7, 8] | [3, 4] | {j: 2} |
    And no side effects

  Scenario: [82] Within a choice: a simple CASE
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(CASE a.v WHEN 1 THEN 3 WHEN 2 THEN 1 ELSE 2 END, 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | 'one' | 1 |
      | 2 | null | 3 |
      | 3 | 'one' | 1 |
      | 4 | 'two' | 2 |
      | 5 | 'two' | 2 |
      | 6 | 'two' | 2 |
    And no side effects

  Scenario: [83] Within arithmetic: a searched CASE
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, 5 - (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) AS c1, (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) * 2.5 AS c2, (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) / 2 AS c3, (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) % 2 AS c4, 2 ^ (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) AS c5, -(CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 2 | null | null | null | null | null | null |
      | 3 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 4 | null | null | null | null | null | null |
      | 5 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
    And no side effects

  Scenario: [84] Within a comparison: a searched CASE
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) = 2 AS c1, (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) <> 1 AS c2, (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) < 2 AS c3, 2 <= (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) AS c4, (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) IN [1, 3] AS c5, (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 END) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | false | true | false | true | true | false |
      | 2 | null | null | null | null | null | true |
      | 3 | false | true | false | true | true | false |
      | 4 | null | null | null | null | null | true |
      | 5 | false | false | true | false | true | false |
      | 6 | false | false | true | false | true | false |
    And no side effects

  Scenario: [85] Within a list or a map: a searched CASE
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END] AS c1, [7, 8, 9][..(CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END)] AS c2, [i IN [1, 2] | i + (CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END)] AS c3, {j: CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | null | [7, 8, 9] | [4, 5] | {j: 3} |
      | 2 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 3 | 8 | [7] | [2, 3] | {j: 1} |
      | 4 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 5 | null | [7, 8, 9] | [4, 5] | {j: 3} |
    And no side effects

  Scenario: [86] Within a choice: a searched CASE
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, CASE CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(CASE WHEN a.v > 2 THEN 1 WHEN a.v > 1 THEN 3 ELSE 2 END, 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | 'one' | 1 |
      | 2 | 'two' | 2 |
      | 3 | 'two' | 2 |
      | 4 | null | 3 |
      | 5 | 'two' | 2 |
      | 6 | 'one' | 1 |
    And no side effects

  Scenario: [87] Within arithmetic: coalesce
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, 5 - (coalesce(a.v, null, 3)) AS c1, (coalesce(a.v, null, 3)) * 2.5 AS c2, (coalesce(a.v, null, 3)) / 2 AS c3, (coalesce(a.v, null, 3)) % 2 AS c4, 2 ^ (coalesce(a.v, null, 3)) AS c5, -(coalesce(a.v, null, 3)) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
      | 2 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 3 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
      | 4 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 5 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 6 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
    And no side effects

  Scenario: [88] Within a comparison: coalesce
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, (coalesce(a.v, null, 3)) = 2 AS c1, (coalesce(a.v, null, 3)) <> 1 AS c2, (coalesce(a.v, null, 3)) < 2 AS c3, 2 <= (coalesce(a.v, null, 3)) AS c4, (coalesce(a.v, null, 3)) IN [1, 3] AS c5, (coalesce(a.v, null, 3)) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | true | true | false | true | false | false |
      | 2 | false | false | true | false | true | false |
      | 3 | true | true | false | true | false | false |
      | 4 | false | true | false | true | true | false |
      | 5 | false | true | false | true | true | false |
      | 6 | false | true | false | true | true | false |
    And no side effects

  Scenario: [89] Within a list or a map: coalesce
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][coalesce(a.v, 1)] AS c1, [7, 8, 9][..(coalesce(a.v, 1))] AS c2, [i IN [1, 2] | i + (coalesce(a.v, 1))] AS c3, {j: coalesce(a.v, 1)} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | null | [7, 8, 9] | [4, 5] | {j: 3} |
      | 2 | 8 | [7] | [2, 3] | {j: 1} |
      | 3 | 8 | [7] | [2, 3] | {j: 1} |
      | 4 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 5 | 8 | [7] | [2, 3] | {j: 1} |
      | 6 | null | [7, 8, 9] | [4, 5] | {j: 3} |
    And no side effects

  Scenario: [90] Within a choice: coalesce
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, CASE coalesce(a.v, 1) WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(coalesce(a.v, 1), 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | 'two' | 2 |
      | 2 | 'one' | 1 |
      | 3 | null | 3 |
      | 4 | 'one' | 1 |
      | 5 | 'two' | 2 |
    And no side effects

  Scenario: [91] Within arithmetic: a subscript
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, 5 - ([3, 1, 2][a.v]) AS c1, ([3, 1, 2][a.v]) * 2.5 AS c2, ([3, 1, 2][a.v]) / 2 AS c3, ([3, 1, 2][a.v]) % 2 AS c4, 2 ^ ([3, 1, 2][a.v]) AS c5, -([3, 1, 2][a.v]) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | null | null | null | null | null | null |
      | 2 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 3 | null | null | null | null | null | null |
      | 4 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
      | 5 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 6 | null | null | null | null | null | null |
    And no side effects

  Scenario: [92] Within a comparison: a subscript
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, ([3, 1, 2][-a.v]) = 2 AS c1, ([3, 1, 2][-a.v]) <> 1 AS c2, ([3, 1, 2][-a.v]) < 2 AS c3, 2 <= ([3, 1, 2][-a.v]) AS c4, ([3, 1, 2][-a.v]) IN [1, 3] AS c5, ([3, 1, 2][-a.v]) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | false | false | true | false | true | false |
      | 2 | true | true | false | true | false | false |
      | 3 | false | false | true | false | true | false |
      | 4 | null | null | null | null | null | true |
      | 5 | false | true | false | true | true | false |
      | 6 | false | true | false | true | true | false |
    And no side effects

  Scenario: [93] Within a list or a map: a subscript
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][[3, 1, 2][-a.v]] AS c1, [7, 8, 9][..([3, 1, 2][-a.v])] AS c2, [i IN [1, 2] | i + ([3, 1, 2][-a.v])] AS c3, {j: [3, 1, 2][-a.v]} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | null | [7, 8, 9] | [4, 5] | {j: 3} |
      | 2 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 3 | null | null | [null, null] | {j: null} |
      | 4 | 8 | [7] | [2, 3] | {j: 1} |
      | 5 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 6 | null | [7, 8, 9] | [4, 5] | {j: 3} |
    And no side effects

  Scenario: [94] Within a choice: a subscript
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE [3, 1, 2][-a.v] WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce([3, 1, 2][-a.v], 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | 'one' | 1 |
      | 2 | 'two' | 2 |
      | 3 | 'one' | 1 |
      | 4 | null | 9 |
      | 5 | null | 3 |
      | 6 | null | 3 |
    And no side effects

  Scenario: [95] Within arithmetic: a slice
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, 5 - (size([5, 6, 7, 8][..a.v])) AS c1, (size([5, 6, 7, 8][..a.v])) * 2.5 AS c2, (size([5, 6, 7, 8][..a.v])) / 2 AS c3, (size([5, 6, 7, 8][..a.v])) % 2 AS c4, 2 ^ (size([5, 6, 7, 8][..a.v])) AS c5, -(size([5, 6, 7, 8][..a.v])) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 2 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 3 | null | null | null | null | null | null |
      | 4 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
      | 5 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 6 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
    And no side effects

  Scenario: [96] Within a comparison: a slice
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, (size([5, 6, 7, 8][..a.v])) = 2 AS c1, (size([5, 6, 7, 8][..a.v])) <> 1 AS c2, (size([5, 6, 7, 8][..a.v])) < 2 AS c3, 2 <= (size([5, 6, 7, 8][..a.v])) AS c4, (size([5, 6, 7, 8][..a.v])) IN [1, 3] AS c5, (size([5, 6, 7, 8][..a.v])) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | false | true | false | true | true | false |
      | 2 | false | false | true | false | true | false |
      | 3 | null | null | null | null | null | true |
      | 4 | true | true | false | true | false | false |
      | 5 | false | false | true | false | true | false |
      | 6 | false | true | false | true | true | false |
    And no side effects

  Scenario: [97] Within a list or a map: a slice
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][size([5, 6, 7, 8][..a.v])] AS c1, [7, 8, 9][..(size([5, 6, 7, 8][..a.v]))] AS c2, [i IN [1, 2] | i + (size([5, 6, 7, 8][..a.v]))] AS c3, {j: size([5, 6, 7, 8][..a.v])} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 2 | 8 | [7] | [2, 3] | {j: 1} |
      | 3 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 4 | null | null | [null, null] | {j: null} |
      | 5 | null | [7, 8, 9] | [4, 5] | {j: 3} |
      | 6 | null | [7, 8, 9] | [4, 5] | {j: 3} |
    And no side effects

  Scenario: [98] Within a choice: a slice
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE size([5, 6, 7, 8][1..a.v]) WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(size([5, 6, 7, 8][1..a.v]), 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | 'one' | 1 |
      | 2 | null | 0 |
      | 3 | 'one' | 1 |
      | 4 | null | 9 |
      | 5 | 'two' | 2 |
      | 6 | 'two' | 2 |
    And no side effects

  Scenario: [99] Within arithmetic: a map
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, 5 - ({i: a.v, j: 0}['i']) AS c1, ({i: a.v, j: 0}['i']) * 2.5 AS c2, ({i: a.v, j: 0}['i']) / 2 AS c3, ({i: a.v, j: 0}['i']) % 2 AS c4, 2 ^ ({i: a.v, j: 0}['i']) AS c5, -({i: a.v, j: 0}['i']) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
      | 2 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 3 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
      | 4 | null | null | null | null | null | null |
      | 5 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 6 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
    And no side effects

  Scenario: [100] Within a comparison: a map
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, ({i: a.v, j: 0}['i']) = 2 AS c1, ({i: a.v, j: 0}['i']) <> 1 AS c2, ({i: a.v, j: 0}['i']) < 2 AS c3, 2 <= ({i: a.v, j: 0}['i']) AS c4, ({i: a.v, j: 0}['i']) IN [1, 3] AS c5, ({i: a.v, j: 0}['i']) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | true | true | false | true | false | false |
      | 2 | null | null | null | null | null | true |
      | 3 | false | true | false | true | true | false |
      | 4 | false | false | true | false | true | false |
      | 5 | true | true | false | true | false | false |
    And no side effects

  Scenario: [101] Within a list or a map: a map
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][{i: a.v, j: 0}['i']] AS c1, [7, 8, 9][..({i: a.v, j: 0}['i'])] AS c2, [i IN [1, 2] | i + ({i: a.v, j: 0}['i'])] AS c3, {j: {i: a.v, j: 0}['i']} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 2 | 8 | [7] | [2, 3] | {j: 1} |
      | 3 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 4 | null | null | [null, null] | {j: null} |
      | 5 | null | [7, 8, 9] | [4, 5] | {j: 3} |
      | 6 | null | [7, 8, 9] | [4, 5] | {j: 3} |
    And no side effects

  Scenario: [102] Within a choice: a map
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE {i: a.v, j: 0}['i'] WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce({i: a.v, j: 0}['i'], 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | 'two' | 2 |
      | 2 | 'one' | 1 |
      | 3 | 'two' | 2 |
      | 4 | null | 9 |
      | 5 | null | 3 |
      | 6 | null | 3 |
    And no side effects

  Scenario: [103] Within arithmetic: a list comprehension
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, 5 - (size([e IN [1, 2, 2] WHERE e < a.v])) AS c1, (size([e IN [1, 2, 2] WHERE e < a.v])) * 2.5 AS c2, (size([e IN [1, 2, 2] WHERE e < a.v])) / 2 AS c3, (size([e IN [1, 2, 2] WHERE e < a.v])) % 2 AS c4, 2 ^ (size([e IN [1, 2, 2] WHERE e < a.v])) AS c5, -(size([e IN [1, 2, 2] WHERE e < a.v])) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 2 | 5 | 0.0 | 0 | 0 | 1.0 | 0 |
      | 3 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 4 | 5 | 0.0 | 0 | 0 | 1.0 | 0 |
      | 5 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
    And no side effects

  Scenario: [104] Within a comparison: a list comprehension
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, ([e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]) = 2 AS c1, ([e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]) <> 1 AS c2, ([e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]) < 2 AS c3, 2 <= ([e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]) AS c4, ([e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]) IN [1, 3] AS c5, ([e IN [1, 2, 3] WHERE e >= a.v | 4 - e][0]) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | false | false | true | false | true | false |
      | 2 | false | true | false | true | true | false |
      | 3 | null | null | null | null | null | true |
      | 4 | true | true | false | true | false | false |
      | 5 | false | true | false | true | true | false |
      | 6 | false | false | true | false | true | false |
    And no side effects

  Scenario: [105] Within a list or a map: a list comprehension
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][size([e IN [1, 2, 2] WHERE e < a.v])] AS c1, [7, 8, 9][..(size([e IN [1, 2, 2] WHERE e < a.v]))] AS c2, [i IN [1, 2] | i + (size([e IN [1, 2, 2] WHERE e < a.v]))] AS c3, {j: size([e IN [1, 2, 2] WHERE e < a.v])} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | 8 | [7] | [2, 3] | {j: 1} |
      | 2 | 7 | [] | [1, 2] | {j: 0} |
      | 3 | 8 | [7] | [2, 3] | {j: 1} |
      | 4 | 7 | [] | [1, 2] | {j: 0} |
      | 5 | null | [7, 8, 9] | [4, 5] | {j: 3} |
      | 6 | null | [7, 8, 9] | [4, 5] | {j: 3} |
    And no side effects

  Scenario: [106] Within a choice: a list comprehension
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, CASE size([e IN [1, 2, 2] WHERE e < a.v]) WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(size([e IN [1, 2, 2] WHERE e < a.v]), 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | null | 3 |
      | 2 | null | 0 |
      | 3 | null | 0 |
      | 4 | 'one' | 1 |
      | 5 | null | 0 |
      | 6 | null | 3 |
    And no side effects

  Scenario: [107] Within arithmetic: a pattern comprehension
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, 5 - (size([(a)<--(i) WHERE i.v > 1 | i.v])) AS c1, (size([(a)<--(i) WHERE i.v > 1 | i.v])) * 2.5 AS c2, (size([(a)<--(i) WHERE i.v > 1 | i.v])) / 2 AS c3, (size([(a)<--(i) WHERE i.v > 1 | i.v])) % 2 AS c4, 2 ^ (size([(a)<--(i) WHERE i.v > 1 | i.v])) AS c5, -(size([(a)<--(i) WHERE i.v > 1 | i.v])) AS c6
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 2 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 3 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
      | 4 | 5 | 0.0 | 0 | 0 | 1.0 | 0 |
      | 5 | 4 | 2.5 | 0 | 1 | 2.0 | -1 |
      | 6 | 5 | 0.0 | 0 | 0 | 1.0 | 0 |
    And no side effects

  Scenario: [108] Within a comparison: a pattern comprehension
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, (size([(a)<--(i) | i.v])) = 2 AS c1, (size([(a)<--(i) | i.v])) <> 1 AS c2, (size([(a)<--(i) | i.v])) < 2 AS c3, 2 <= (size([(a)<--(i) | i.v])) AS c4, (size([(a)<--(i) | i.v])) IN [1, 3] AS c5, (size([(a)<--(i) | i.v])) IS NULL AS c6
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | true | true | false | true | false | false |
      | 2 | false | false | true | false | true | false |
      | 3 | true | true | false | true | false | false |
      | 4 | false | true | true | false | false | false |
      | 5 | true | true | false | true | false | false |
      | 6 | false | false | true | false | true | false |
    And no side effects

  Scenario: [109] Within a choice: a pattern comprehension
    Given the knot graph
    When executing query: MATCH (a) RETURN a.k, CASE size([(a)<--(i) | i.v]) WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(size([(a)<--(i) | i.v]), 9) AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 'one' | 1 |
      | 2 | null | 3 |
      | 3 | 'two' | 2 |
      | 4 | 'one' | 1 |
      | 5 | 'one' | 1 |
      | 6 | null | 0 |
    And no side effects

  Scenario: [110] Within arithmetic: a parameter
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) RETURN a.k, 5 - (a.v + $one) AS c1, (a.v + $one) * 2.5 AS c2, (a.v + $one) / 2 AS c3, (a.v + $one) % 2 AS c4, 2 ^ (a.v + $one) AS c5, -(a.v + $one) AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 2 | 3 | 5.0 | 1 | 0 | 4.0 | -2 |
      | 3 | 2 | 7.5 | 1 | 1 | 8.0 | -3 |
      | 4 | null | null | null | null | null | null |
      | 5 | 1 | 10.0 | 2 | 0 | 16.0 | -4 |
      | 6 | 1 | 10.0 | 2 | 0 | 16.0 | -4 |
    And no side effects

  Scenario: [111] Within a comparison: a parameter
    Given the trail graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) RETURN a.k, (a.v + $one) = 2 AS c1, (a.v + $one) <> 1 AS c2, (a.v + $one) < 2 AS c3, 2 <= (a.v + $one) AS c4, (a.v + $one) IN [1, 3] AS c5, (a.v + $one) IS NULL AS c6
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 | c6 |
      | 1 | false | true | false | true | false | false |
      | 2 | true | true | false | true | false | false |
      | 3 | null | null | null | null | null | true |
      | 4 | false | true | false | true | true | false |
      | 5 | true | true | false | true | false | false |
      | 6 | false | true | false | true | false | false |
    And no side effects

  Scenario: [112] Within a list or a map: a parameter
    Given the fan graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) RETURN a.k, [7, 8, 9][a.v + $one] AS c1, [7, 8, 9][..(a.v + $one)] AS c2, [i IN [1, 2] | i + (a.v + $one)] AS c3, {j: a.v + $one} AS c4
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 |
      | 1 | null | [7, 8, 9] | [4, 5] | {j: 3} |
      | 2 | null | null | [null, null] | {j: null} |
      | 3 | null | [7, 8, 9] | [5, 6] | {j: 4} |
      | 4 | 9 | [7, 8] | [3, 4] | {j: 2} |
      | 5 | null | [7, 8, 9] | [4, 5] | {j: 3} |
    And no side effects

  Scenario: [113] Within a choice: a parameter
    Given the knot graph
    And parameters are:
      | one | 1 |
    When executing query: MATCH (a) RETURN a.k, CASE a.v + $one WHEN 1 THEN 'one' WHEN 2 THEN 'two' END AS c1, coalesce(a.v + $one, 9) AS c2
    Then the result should be, in any order:
      | a.k | c1 | c2 |
      | 1 | null | 3 |
      | 2 | 'two' | 2 |
      | 3 | null | 3 |
      | 4 | null | 9 |
      | 5 | null | 4 |
      | 6 | null | 4 |
    And no side effects

  Scenario: [114] Within logic: EXISTS
    Given the trail graph
    When executing query: MATCH (a) RETURN a.k, NOT (NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i }) AS c1, (NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i }) AND a.k > 2 AS c2, a.k > 2 OR (NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i }) AS c3, (NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i }) XOR a.k > 2 AS c4, (NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i }) IS NULL AS c5
    Then the result should be, in any order:
      | a.k | c1 | c2 | c3 | c4 | c5 |
      | 1 | false | false | true | true | false |
      | 2 | true | false | false | false | false |
      | 3 | false | true | true | false | false |
      | 4 | true | false | true | true | false |
      | 5 | false | true | true | false | false |
      | 6 | false | true | true | false | false |
    And no side effects

  Scenario: [115] Within a subquery: EXISTS
    Given the fan graph
    When executing query: MATCH (a) RETURN a.k, size([(a)-->() WHERE NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i } | 1]) AS c1, EXISTS { (a)-->() WHERE NOT EXISTS { MATCH (a)-->(i) WHERE i.v < 2 RETURN i } } AS c2
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c1 | c2 |
      | 1 | 0 | false |
      | 2 | 1 | true |
      | 3 | 2 | true |
      | 4 | 0 | false |
      | 5 | 1 | true |
    And no side effects
