# Written by scripts/make_language.py. The next new case is [17].
Feature: An index changes no answer on extreme numbers, temporal values and points

  Scenario: [1] Extreme numbers with no index
    Given the extremes graph
    When executing query: MATCH (n:V) WHERE n.k = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 2 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = 9007199254740993 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k > 9007199254740992 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 9223372036854775807 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 0.1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |

  Scenario: [2] Extreme numbers with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the extremes graph
    When executing query: MATCH (n:V) WHERE n.k = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 2 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = 9007199254740993 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k > 9007199254740992 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 9223372036854775807 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 0.1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |

  Scenario: [3] Extreme numbers with a range index made last
    Given the extremes graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 2 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = 9007199254740993 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k > 9007199254740992 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 9223372036854775807 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 0.1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |

  Scenario: [4] NaN and infinity with no index
    Given the extremes graph
    When executing query: MATCH (n:V) WHERE n.k = 0.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 0.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [0.0 / 0.0, 1.0 / 0.0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k > -1.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k <> 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |

  Scenario: [5] NaN and infinity with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the extremes graph
    When executing query: MATCH (n:V) WHERE n.k = 0.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 0.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [0.0 / 0.0, 1.0 / 0.0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k > -1.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k <> 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |

  Scenario: [6] NaN and infinity with a range index made last
    Given the extremes graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 0.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 0.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [0.0 / 0.0, 1.0 / 0.0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k > -1.0 / 0.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 2 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k <> 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |

  Scenario: [7] Temporal values with no index
    Given the moments graph
    When executing query: MATCH (n:V) WHERE n.k = date('2020-02-29') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k < date('2020-02-29') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:V) WHERE date('2020-02-29') <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k > datetime('2020-02-29T12:00Z') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k < datetime('2020-02-29T11:00Z') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= localdatetime('2020-01-01T00:00') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [localtime('12:00'), time('12:00Z')] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = duration('P1D') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
    When executing control query: MATCH (n:V) WHERE n.k > duration('PT1H') RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [8] Temporal values with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the moments graph
    When executing query: MATCH (n:V) WHERE n.k = date('2020-02-29') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k < date('2020-02-29') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:V) WHERE date('2020-02-29') <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k > datetime('2020-02-29T12:00Z') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k < datetime('2020-02-29T11:00Z') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= localdatetime('2020-01-01T00:00') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [localtime('12:00'), time('12:00Z')] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = duration('P1D') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
    When executing control query: MATCH (n:V) WHERE n.k > duration('PT1H') RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [9] Temporal values with a range index made last
    Given the moments graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = date('2020-02-29') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k < date('2020-02-29') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:V) WHERE date('2020-02-29') <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k > datetime('2020-02-29T12:00Z') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k < datetime('2020-02-29T11:00Z') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= localdatetime('2020-01-01T00:00') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [localtime('12:00'), time('12:00Z')] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = duration('P1D') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
    When executing control query: MATCH (n:V) WHERE n.k > duration('PT1H') RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [10] Points with no index
    Given the spots graph
    When executing query: MATCH (n:V) WHERE n.k = point({x: 3, y: 4}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [point({x: 0, y: 0}), 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k = 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) <= 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 5 > point.distance(point({x: 0, y: 0}), n.k) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) > 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({longitude: 180, latitude: 0})) < 200000 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE point.withinBBox(n.k, point({x: 0, y: 0}), point({x: 3, y: 4})) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE point.withinBBox(n.k, point({longitude: 170, latitude: -5}), point({longitude: -170, latitude: 5})) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
      | 9 |

  Scenario: [11] Points with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the spots graph
    When executing query: MATCH (n:V) WHERE n.k = point({x: 3, y: 4}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [point({x: 0, y: 0}), 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k = 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) <= 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 5 > point.distance(point({x: 0, y: 0}), n.k) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) > 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({longitude: 180, latitude: 0})) < 200000 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE point.withinBBox(n.k, point({x: 0, y: 0}), point({x: 3, y: 4})) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE point.withinBBox(n.k, point({longitude: 170, latitude: -5}), point({longitude: -170, latitude: 5})) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
      | 9 |

  Scenario: [12] Points with a point index made first
    Given an empty graph
    And having executed: CREATE POINT INDEX FOR (n:V) ON (n.k)
    And the spots graph
    When executing query: MATCH (n:V) WHERE n.k = point({x: 3, y: 4}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [point({x: 0, y: 0}), 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k = 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) <= 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 5 > point.distance(point({x: 0, y: 0}), n.k) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) > 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({longitude: 180, latitude: 0})) < 200000 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE point.withinBBox(n.k, point({x: 0, y: 0}), point({x: 3, y: 4})) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE point.withinBBox(n.k, point({longitude: 170, latitude: -5}), point({longitude: -170, latitude: 5})) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
      | 9 |

  Scenario: [13] Points with a point index made last
    Given the spots graph
    And having executed: CREATE POINT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = point({x: 3, y: 4}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [point({x: 0, y: 0}), 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k = 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) <= 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 5 > point.distance(point({x: 0, y: 0}), n.k) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) > 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({longitude: 180, latitude: 0})) < 200000 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE point.withinBBox(n.k, point({x: 0, y: 0}), point({x: 3, y: 4})) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE point.withinBBox(n.k, point({longitude: 170, latitude: -5}), point({longitude: -170, latitude: 5})) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
      | 9 |

  Scenario: [14] Points with a point index with bounds
    Given the spots graph
    And having executed: CREATE POINT INDEX FOR (n:V) ON (n.k) OPTIONS {indexConfig: {`spatial.cartesian.min`: [0.0, 0.0], `spatial.cartesian.max`: [3.0, 3.0]}}
    When executing query: MATCH (n:V) WHERE n.k = point({x: 3, y: 4}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [point({x: 0, y: 0}), 5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k = 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 11 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) <= 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 5 > point.distance(point({x: 0, y: 0}), n.k) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) > 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({longitude: 180, latitude: 0})) < 200000 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE point.withinBBox(n.k, point({x: 0, y: 0}), point({x: 3, y: 4})) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE point.withinBBox(n.k, point({longitude: 170, latitude: -5}), point({longitude: -170, latitude: 5})) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 8 |
      | 9 |

  Scenario: [15] A point index follows a change
    Given an empty graph
    And having executed: CREATE POINT INDEX FOR (n:V) ON (n.k)
    And the spots graph
    When executing query: MATCH (n:V) WHERE n.id IN [1, 2, 11] SET n.k = point({x: n.id % 2 * 9, y: 1})
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
      | -properties | 3 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) < 3 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 5 |

  Scenario: [16] A point index follows a change
    Given an empty graph
    And having executed: CREATE POINT INDEX FOR (n:V) ON (n.k)
    And the spots graph
    When executing query: MATCH (n:V {id: 1}) DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -properties | 2 |
    When executing control query: MATCH (n:V) WHERE point.distance(n.k, point({x: 0, y: 0})) < 3 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
