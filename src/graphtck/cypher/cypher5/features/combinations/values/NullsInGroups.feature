# Written by scripts/make_combinations.py. The next new case is [16].
Feature: Null in aggregates

  Scenario: [1] Each aggregate passes over null
    Given the knot graph
    When executing query: MATCH (n) RETURN count(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
    And no side effects
    When executing control query: MATCH (n) RETURN sum(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 11 |
    When executing control query: MATCH (n) RETURN min(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
    When executing control query: MATCH (n) RETURN max(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 3 |
    When executing control query: MATCH (n) RETURN collect(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | [2, 1, 2, 3, 3] |
    When executing control query: MATCH (n) RETURN round(avg(n.v) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 11088.0 |
    When executing control query: MATCH (n) RETURN round(avg(DISTINCT n.v) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 10080.0 |
    When executing control query: MATCH (n) RETURN collect(DISTINCT n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | [2, 1, 3] |
    When executing control query: MATCH (n) RETURN round(stDev(n.v) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 837.0 |
    When executing control query: MATCH (n) RETURN round(stDevP(n.v) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 748.0 |
    When executing control query: MATCH (n) RETURN percentileDisc(n.v, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
    When executing control query: MATCH (n) RETURN round(percentileCont(n.v, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 198.0 |

  Scenario: [2] Each aggregate passes over null
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k % 2 AS g, count(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 2 |
      | 1 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, sum(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 4 |
      | 1 | 7 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, min(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 1 |
      | 1 | 2 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, max(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 3 |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, collect(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | [1, 3] |
      | 1 | [2, 2, 3] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(avg(n.v) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 10080.0 |
      | 1 | 11760.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(avg(DISTINCT n.v) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 10080.0 |
      | 1 | 12600.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, collect(DISTINCT n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | [1, 3] |
      | 1 | [2, 3] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(stDev(n.v) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 1414.0 |
      | 1 | 577.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(stDevP(n.v) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 1000.0 |
      | 1 | 471.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, percentileDisc(n.v, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 1 |
      | 1 | 2 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(percentileCont(n.v, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 178.0 |
      | 1 | 198.0 |

  Scenario: [3] Each aggregate passes over null
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, count(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 2 |
      | 1 | false | 2 |
      | 1 | true | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, sum(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 4 |
      | 1 | false | 5 |
      | 1 | true | 2 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, min(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 1 |
      | 1 | false | 2 |
      | 1 | true | 2 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, max(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 3 |
      | 1 | false | 3 |
      | 1 | true | 2 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, collect(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | [1, 3] |
      | 1 | false | [2, 3] |
      | 1 | true | [2] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(avg(n.v) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 10080.0 |
      | 1 | false | 12600.0 |
      | 1 | true | 10080.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(avg(DISTINCT n.v) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 10080.0 |
      | 1 | false | 12600.0 |
      | 1 | true | 10080.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, collect(DISTINCT n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | [1, 3] |
      | 1 | false | [2, 3] |
      | 1 | true | [2] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(stDev(n.v) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 1414.0 |
      | 1 | false | 707.0 |
      | 1 | true | 0.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(stDevP(n.v) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 1000.0 |
      | 1 | false | 500.0 |
      | 1 | true | 0.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, percentileDisc(n.v, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 1 |
      | 1 | false | 2 |
      | 1 | true | 2 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(percentileCont(n.v, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 178.0 |
      | 1 | false | 238.0 |
      | 1 | true | 198.0 |

  Scenario: [4] Each aggregate passes over null
    Given the knot graph
    When executing query: MATCH (n) RETURN count(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
    And no side effects
    When executing control query: MATCH (n) RETURN sum(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5.5 |
    When executing control query: MATCH (n) RETURN min(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 0.5 |
    When executing control query: MATCH (n) RETURN max(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1.5 |
    When executing control query: MATCH (n) RETURN collect(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | [1.0, 0.5, 1.0, 1.5, 1.5] |
    When executing control query: MATCH (n) RETURN round(avg(n.v * 0.5) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5544.0 |
    When executing control query: MATCH (n) RETURN round(avg(DISTINCT n.v * 0.5) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5040.0 |
    When executing control query: MATCH (n) RETURN collect(DISTINCT n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | [1.0, 0.5, 1.5] |
    When executing control query: MATCH (n) RETURN round(stDev(n.v * 0.5) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 418.0 |
    When executing control query: MATCH (n) RETURN round(stDevP(n.v * 0.5) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 374.0 |
    When executing control query: MATCH (n) RETURN percentileDisc(n.v * 0.5, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1.0 |
    When executing control query: MATCH (n) RETURN round(percentileCont(n.v * 0.5, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 99.0 |

  Scenario: [5] Each aggregate passes over null
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k % 2 AS g, count(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 2 |
      | 1 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, sum(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 2.0 |
      | 1 | 3.5 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, min(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 0.5 |
      | 1 | 1.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, max(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 1.5 |
      | 1 | 1.5 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, collect(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | [0.5, 1.5] |
      | 1 | [1.0, 1.0, 1.5] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(avg(n.v * 0.5) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 5040.0 |
      | 1 | 5880.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(avg(DISTINCT n.v * 0.5) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 5040.0 |
      | 1 | 6300.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, collect(DISTINCT n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | [0.5, 1.5] |
      | 1 | [1.0, 1.5] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(stDev(n.v * 0.5) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 707.0 |
      | 1 | 289.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(stDevP(n.v * 0.5) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 500.0 |
      | 1 | 236.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, percentileDisc(n.v * 0.5, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 0.5 |
      | 1 | 1.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(percentileCont(n.v * 0.5, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 89.0 |
      | 1 | 99.0 |

  Scenario: [6] Each aggregate passes over null
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, count(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 2 |
      | 1 | false | 2 |
      | 1 | true | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, sum(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 2.0 |
      | 1 | false | 2.5 |
      | 1 | true | 1.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, min(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 0.5 |
      | 1 | false | 1.0 |
      | 1 | true | 1.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, max(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 1.5 |
      | 1 | false | 1.5 |
      | 1 | true | 1.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, collect(n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | [0.5, 1.5] |
      | 1 | false | [1.0, 1.5] |
      | 1 | true | [1.0] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(avg(n.v * 0.5) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 5040.0 |
      | 1 | false | 6300.0 |
      | 1 | true | 5040.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(avg(DISTINCT n.v * 0.5) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 5040.0 |
      | 1 | false | 6300.0 |
      | 1 | true | 5040.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, collect(DISTINCT n.v * 0.5) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | [0.5, 1.5] |
      | 1 | false | [1.0, 1.5] |
      | 1 | true | [1.0] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(stDev(n.v * 0.5) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 707.0 |
      | 1 | false | 354.0 |
      | 1 | true | 0.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(stDevP(n.v * 0.5) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 500.0 |
      | 1 | false | 250.0 |
      | 1 | true | 0.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, percentileDisc(n.v * 0.5, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 0.5 |
      | 1 | false | 1.0 |
      | 1 | true | 1.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(percentileCont(n.v * 0.5, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 89.0 |
      | 1 | false | 119.0 |
      | 1 | true | 99.0 |

  Scenario: [7] Each aggregate passes over null
    Given the knot graph
    When executing query: MATCH (n) RETURN count(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
    And no side effects
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 19 |
    When executing control query: MATCH (n) RETURN min(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1 |
    When executing control query: MATCH (n) RETURN max(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 6 |
    When executing control query: MATCH (n) RETURN collect(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | [1, 3, 4, 5, 6] |
    When executing control query: MATCH (n) RETURN round(avg(CASE WHEN n.k = 2 THEN null ELSE n.k END) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 19152.0 |
    When executing control query: MATCH (n) RETURN round(avg(DISTINCT CASE WHEN n.k = 2 THEN null ELSE n.k END) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 19152.0 |
    When executing control query: MATCH (n) RETURN collect(DISTINCT CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | [1, 3, 4, 5, 6] |
    When executing control query: MATCH (n) RETURN round(stDev(CASE WHEN n.k = 2 THEN null ELSE n.k END) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1924.0 |
    When executing control query: MATCH (n) RETURN round(stDevP(CASE WHEN n.k = 2 THEN null ELSE n.k END) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 1720.0 |
    When executing control query: MATCH (n) RETURN percentileDisc(CASE WHEN n.k = 2 THEN null ELSE n.k END, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 3 |
    When executing control query: MATCH (n) RETURN round(percentileCont(CASE WHEN n.k = 2 THEN null ELSE n.k END, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 356.0 |

  Scenario: [8] Each aggregate passes over null
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k % 2 AS g, count(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 2 |
      | 1 | 3 |
    And no side effects
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, sum(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 10 |
      | 1 | 9 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, min(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 4 |
      | 1 | 1 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, max(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 6 |
      | 1 | 5 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, collect(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | [4, 6] |
      | 1 | [1, 3, 5] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(avg(CASE WHEN n.k = 2 THEN null ELSE n.k END) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 25200.0 |
      | 1 | 15120.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(avg(DISTINCT CASE WHEN n.k = 2 THEN null ELSE n.k END) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 25200.0 |
      | 1 | 15120.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, collect(DISTINCT CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | [4, 6] |
      | 1 | [1, 3, 5] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(stDev(CASE WHEN n.k = 2 THEN null ELSE n.k END) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 1414.0 |
      | 1 | 2000.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(stDevP(CASE WHEN n.k = 2 THEN null ELSE n.k END) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 1000.0 |
      | 1 | 1633.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, percentileDisc(CASE WHEN n.k = 2 THEN null ELSE n.k END, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 4 |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, round(percentileCont(CASE WHEN n.k = 2 THEN null ELSE n.k END, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | c |
      | 0 | 475.0 |
      | 1 | 257.0 |

  Scenario: [9] Each aggregate passes over null
    Given the knot graph
    When executing query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, count(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 2 |
      | 1 | false | 2 |
      | 1 | true | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, sum(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 10 |
      | 1 | false | 8 |
      | 1 | true | 1 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, min(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 4 |
      | 1 | false | 3 |
      | 1 | true | 1 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, max(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 6 |
      | 1 | false | 5 |
      | 1 | true | 1 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, collect(CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | [4, 6] |
      | 1 | false | [3, 5] |
      | 1 | true | [1] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(avg(CASE WHEN n.k = 2 THEN null ELSE n.k END) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 25200.0 |
      | 1 | false | 20160.0 |
      | 1 | true | 5040.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(avg(DISTINCT CASE WHEN n.k = 2 THEN null ELSE n.k END) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 25200.0 |
      | 1 | false | 20160.0 |
      | 1 | true | 5040.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, collect(DISTINCT CASE WHEN n.k = 2 THEN null ELSE n.k END) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | [4, 6] |
      | 1 | false | [3, 5] |
      | 1 | true | [1] |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(stDev(CASE WHEN n.k = 2 THEN null ELSE n.k END) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 1414.0 |
      | 1 | false | 1414.0 |
      | 1 | true | 0.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(stDevP(CASE WHEN n.k = 2 THEN null ELSE n.k END) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 1000.0 |
      | 1 | false | 1000.0 |
      | 1 | true | 0.0 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, percentileDisc(CASE WHEN n.k = 2 THEN null ELSE n.k END, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 4 |
      | 1 | false | 3 |
      | 1 | true | 1 |
    When executing control query: MATCH (n) RETURN n.k % 2 AS g, n:A AS h, round(percentileCont(CASE WHEN n.k = 2 THEN null ELSE n.k END, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | g | h | c |
      | 0 | true | 475.0 |
      | 1 | false | 376.0 |
      | 1 | true | 99.0 |

  Scenario: [10] Each aggregate passes over null along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r]-(n) RETURN a.k, count(r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 3 |
      | 2 | 4 |
      | 3 | 3 |
      | 4 | 1 |
      | 5 | 2 |
    And no side effects
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, sum(r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 4 |
      | 2 | 5 |
      | 3 | 4 |
      | 4 | 1 |
      | 5 | 2 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, min(r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, max(r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 2 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, collect(r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [1, 2, 1] |
      | 2 | [1, 1, 1, 2] |
      | 3 | [1, 2, 1] |
      | 4 | [1] |
      | 5 | [1, 1] |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, round(avg(r.w) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 6720.0 |
      | 2 | 6300.0 |
      | 3 | 6720.0 |
      | 4 | 5040.0 |
      | 5 | 5040.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, round(avg(DISTINCT r.w) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 7560.0 |
      | 2 | 7560.0 |
      | 3 | 7560.0 |
      | 4 | 5040.0 |
      | 5 | 5040.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, collect(DISTINCT r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [1, 2] |
      | 2 | [1, 2] |
      | 3 | [1, 2] |
      | 4 | [1] |
      | 5 | [1] |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, round(stDev(r.w) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 577.0 |
      | 2 | 500.0 |
      | 3 | 577.0 |
      | 4 | 0.0 |
      | 5 | 0.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, round(stDevP(r.w) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 471.0 |
      | 2 | 433.0 |
      | 3 | 471.0 |
      | 4 | 0.0 |
      | 5 | 0.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, percentileDisc(r.w, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, round(percentileCont(r.w, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 99.0 |
      | 2 | 99.0 |
      | 3 | 99.0 |
      | 4 | 99.0 |
      | 5 | 99.0 |

  Scenario: [11] Each aggregate passes over null along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r]-(n) RETURN type(r), count(r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 9 |
      | 'U' | 2 |
      | 'V' | 2 |
    And no side effects
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), sum(r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 12 |
      | 'U' | 2 |
      | 'V' | 2 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), min(r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 1 |
      | 'U' | 1 |
      | 'V' | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), max(r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 2 |
      | 'U' | 1 |
      | 'V' | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), collect(r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | [1, 2, 1, 1, 2, 2, 1, 1, 1] |
      | 'U' | [1, 1] |
      | 'V' | [1, 1] |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), round(avg(r.w) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 6720.0 |
      | 'U' | 5040.0 |
      | 'V' | 5040.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), round(avg(DISTINCT r.w) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 7560.0 |
      | 'U' | 5040.0 |
      | 'V' | 5040.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), collect(DISTINCT r.w) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | [1, 2] |
      | 'U' | [1] |
      | 'V' | [1] |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), round(stDev(r.w) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 500.0 |
      | 'U' | 0.0 |
      | 'V' | 0.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), round(stDevP(r.w) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 471.0 |
      | 'U' | 0.0 |
      | 'V' | 0.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), percentileDisc(r.w, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 1 |
      | 'U' | 1 |
      | 'V' | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), round(percentileCont(r.w, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 99.0 |
      | 'U' | 99.0 |
      | 'V' | 99.0 |

  Scenario: [12] Each aggregate passes over null along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r]-(n) RETURN a.k, count(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 3 |
      | 2 | 4 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 1 |
    And no side effects
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, sum(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 4 |
      | 2 | 9 |
      | 3 | 5 |
      | 4 | 4 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, min(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, max(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 4 | 3 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, collect(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [1, 1, 2] |
      | 2 | [2, 3, 2, 2] |
      | 3 | [2, 2, 1] |
      | 4 | [1, 3] |
      | 5 | [1] |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, round(avg(n.v) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 6720.0 |
      | 2 | 11340.0 |
      | 3 | 8400.0 |
      | 4 | 10080.0 |
      | 5 | 5040.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, round(avg(DISTINCT n.v) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 7560.0 |
      | 2 | 12600.0 |
      | 3 | 7560.0 |
      | 4 | 10080.0 |
      | 5 | 5040.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, collect(DISTINCT n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | [1, 2] |
      | 2 | [2, 3] |
      | 3 | [2, 1] |
      | 4 | [1, 3] |
      | 5 | [1] |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, round(stDev(n.v) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 577.0 |
      | 2 | 500.0 |
      | 3 | 577.0 |
      | 4 | 1414.0 |
      | 5 | 0.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, round(stDevP(n.v) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 471.0 |
      | 2 | 433.0 |
      | 3 | 471.0 |
      | 4 | 1000.0 |
      | 5 | 0.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, percentileDisc(n.v, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 1 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 1 |
      | 5 | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN a.k, round(percentileCont(n.v, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | c |
      | 1 | 99.0 |
      | 2 | 198.0 |
      | 3 | 178.0 |
      | 4 | 178.0 |
      | 5 | 99.0 |

  Scenario: [13] Each aggregate passes over null along relationships
    Given the knot graph
    When executing query: MATCH (a)-[r]-(n) RETURN type(r), count(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 8 |
      | 'U' | 3 |
      | 'V' | 2 |
    And no side effects
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), sum(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 14 |
      | 'U' | 5 |
      | 'V' | 4 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), min(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 1 |
      | 'U' | 1 |
      | 'V' | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), max(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 3 |
      | 'U' | 2 |
      | 'V' | 3 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), collect(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | [1, 1, 2, 2, 2, 2, 1, 3] |
      | 'U' | [2, 2, 1] |
      | 'V' | [3, 1] |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), round(avg(n.v) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 8820.0 |
      | 'U' | 8400.0 |
      | 'V' | 10080.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), round(avg(DISTINCT n.v) * 5040) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 10080.0 |
      | 'U' | 7560.0 |
      | 'V' | 10080.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), collect(DISTINCT n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | [1, 2, 3] |
      | 'U' | [2, 1] |
      | 'V' | [3, 1] |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), round(stDev(n.v) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 707.0 |
      | 'U' | 577.0 |
      | 'V' | 1414.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), round(stDevP(n.v) * 1000) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 661.0 |
      | 'U' | 471.0 |
      | 'V' | 1000.0 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), percentileDisc(n.v, 0.4) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 2 |
      | 'U' | 2 |
      | 'V' | 1 |
    When executing control query: MATCH (a)-[r]-(n) RETURN type(r), round(percentileCont(n.v, 0.4) * 99) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | type(r) | c |
      | 'T' | 178.0 |
      | 'U' | 178.0 |
      | 'V' | 178.0 |

  Scenario: [14] Each aggregate passes over the null of OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH count(n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH sum(n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 14 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH min(n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH max(n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 4 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH collect(n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | [2, 2, 3, 3, 4] |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH round(avg(n.k) * 5040) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 14112.0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH round(avg(DISTINCT n.k) * 5040) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 15120.0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH collect(DISTINCT n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | [2, 3, 4] |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH round(stDev(n.k) * 1000) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 837.0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH round(stDevP(n.k) * 1000) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 748.0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH percentileDisc(n.k, 0.4) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH round(percentileCont(n.k, 0.4) * 99) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 257.0 |

  Scenario: [15] Each aggregate passes over the null of OPTIONAL MATCH
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, count(n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | 1 | 0 |
      | 4 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, sum(n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | 11 | 1 |
      | 3 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, min(n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | 2 | 1 |
      | 3 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, max(n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | 3 | 0 |
      | 4 | 1 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, collect(n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | [2, 2, 3, 4] | 1 |
      | [3] | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, round(avg(n.k) * 5040) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | 13860.0 | 1 |
      | 15120.0 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, round(avg(DISTINCT n.k) * 5040) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | 15120.0 | 0 |
      | 15120.0 | 1 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, collect(DISTINCT n.k) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | [2, 3, 4] | 1 |
      | [3] | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, round(stDev(n.k) * 1000) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | 0.0 | 0 |
      | 957.0 | 1 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, round(stDevP(n.k) * 1000) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | 0.0 | 0 |
      | 829.0 | 1 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, percentileDisc(n.k, 0.4) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | 2 | 1 |
      | 3 | 0 |
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH a.k % 2 AS g, round(percentileCont(n.k, 0.4) * 99) AS c RETURN *
    Then the result should be, in any order (ignoring element order for lists):
      | c | g |
      | 218.0 | 1 |
      | 297.0 | 0 |
