# Written by scripts/make_language.py. The next new case is [31].
Feature: Points

  Scenario: [1] The components of a point
    Given an empty graph
    When executing query: WITH point({x: 1, y: -2.5}) AS p RETURN p.x AS x, p.y AS y, p.crs AS crs, p.srid AS srid
    Then the result should be, in any order:
      | x | y | crs | srid |
      | 1.0 | -2.5 | 'cartesian' | 7203 |
    And no side effects

  Scenario: [2] The components of a point
    Given an empty graph
    When executing query: WITH point({longitude: 10, latitude: 60}) AS p RETURN p.x AS x, p.y AS y, p.crs AS crs, p.srid AS srid
    Then the result should be, in any order:
      | x | y | crs | srid |
      | 10.0 | 60.0 | 'wgs-84' | 4326 |
    And no side effects

  Scenario: [3] The components of a point
    Given an empty graph
    When executing query: WITH point({x: 10, y: 60, crs: 'WGS-84'}) AS p RETURN p.x AS x, p.y AS y, p.crs AS crs, p.srid AS srid
    Then the result should be, in any order:
      | x | y | crs | srid |
      | 10.0 | 60.0 | 'wgs-84' | 4326 |
    And no side effects

  Scenario: [4] The components of a point
    Given an empty graph
    When executing query: WITH point({x: 10, y: 60, srid: 4326}) AS p RETURN p.x AS x, p.y AS y, p.crs AS crs, p.srid AS srid
    Then the result should be, in any order:
      | x | y | crs | srid |
      | 10.0 | 60.0 | 'wgs-84' | 4326 |
    And no side effects

  Scenario: [5] The components of a point
    Given an empty graph
    When executing query: WITH point({x: 1, y: 2, srid: 7203}) AS p RETURN p.x AS x, p.y AS y, p.crs AS crs, p.srid AS srid
    Then the result should be, in any order:
      | x | y | crs | srid |
      | 1.0 | 2.0 | 'cartesian' | 7203 |
    And no side effects

  Scenario: [6] The components of a point in three dimensions
    Given an empty graph
    When executing query: WITH point({x: 1, y: 2, z: 3}) AS p RETURN p.x AS x, p.y AS y, p.z AS z, p.crs AS crs, p.srid AS srid
    Then the result should be, in any order:
      | x | y | z | crs | srid |
      | 1.0 | 2.0 | 3.0 | 'cartesian-3d' | 9157 |
    And no side effects

  Scenario: [7] The components of a point in three dimensions
    Given an empty graph
    When executing query: WITH point({longitude: 10, latitude: 60, height: 5}) AS p RETURN p.x AS x, p.y AS y, p.z AS z, p.crs AS crs, p.srid AS srid
    Then the result should be, in any order:
      | x | y | z | crs | srid |
      | 10.0 | 60.0 | 5.0 | 'wgs-84-3d' | 4979 |
    And no side effects

  Scenario: [8] The components of a point in three dimensions
    Given an empty graph
    When executing query: WITH point({longitude: 10, latitude: 60, z: 5}) AS p RETURN p.x AS x, p.y AS y, p.z AS z, p.crs AS crs, p.srid AS srid
    Then the result should be, in any order:
      | x | y | z | crs | srid |
      | 10.0 | 60.0 | 5.0 | 'wgs-84-3d' | 4979 |
    And no side effects

  Scenario: [9] Points as values
    Given an empty graph
    When executing query: WITH point({longitude: 190, latitude: -5, height: 7}) AS p RETURN p.longitude AS a, p.latitude AS b, p.height AS c
    Then the result should be, in any order:
      | a | b | c |
      | -170.0 | -5.0 | 7.0 |
    And no side effects

  Scenario: [10] Points as values
    Given an empty graph
    When executing query: RETURN point(null) AS a, point({x: 1, y: null}) AS b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    And no side effects

  Scenario: [11] Points as values
    Given an empty graph
    When executing query: WITH point({x: 1, y: 2}) AS p RETURN [q IN [point({x: 1.0, y: 2.0}), point({x: 2, y: 1}), point({longitude: 1, latitude: 2}), point({x: 1, y: 2, z: 0}), null] | p = q] AS x
    Then the result should be, in any order:
      | x |
      | [true, false, false, false, null] |
    And no side effects

  Scenario: [12] Points as values
    Given an empty graph
    When executing query: UNWIND [1, 1.0, 2] AS x RETURN count(DISTINCT point({x: x, y: 0})) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [13] Points as values
    Given an empty graph
    When executing query: UNWIND [[2, 1], [1, 3], [1, 2]] AS c WITH c ORDER BY point({x: c[0], y: c[1]}) RETURN c
    Then the result should be, in order:
      | c |
      | [1, 2] |
      | [1, 3] |
      | [2, 1] |
    And no side effects

  Scenario: [14] Points as values
    Given an empty graph
    When executing query: RETURN point({x: 1, y: 1}) < point({x: 2, y: 2}) AS x
    Then the result should be, in any order:
      | x |
      | null |
    And no side effects

  Scenario: [15] Points as values
    Given an empty graph
    When executing query: RETURN point({x: 1, y: 1}) IS :: POINT AS a, {x: 1, y: 1} IS :: POINT AS b
    Then the result should be, in any order:
      | a | b |
      | true | false |
    And no side effects

  Scenario: [16] Points as values
    Given an empty graph
    When executing query: UNWIND [91] AS l RETURN point({longitude: 0, latitude: l}).x AS x
    Then a ArgumentError should be raised at any time: InvalidArgumentValue

  Scenario: [17] point.distance
    Given an empty graph
    When executing query: UNWIND [{x: 4, y: 6}, {x: 1, y: 2}, {x: -2, y: 2}, {x: 1, y: 2, z: 0}, {longitude: 1, latitude: 2}, null] AS m RETURN m, point.distance(point({x: 1, y: 2}), point(m)) AS d
    Then the result should be, in any order:
      | m | d |
      | null | null |
      | {latitude: 2, longitude: 1} | null |
      | {x: -2, y: 2} | 3.0 |
      | {x: 1, y: 2, z: 0} | null |
      | {x: 1, y: 2} | 0.0 |
      | {x: 4, y: 6} | 5.0 |
    And no side effects

  Scenario: [18] point.distance
    Given an empty graph
    When executing query: RETURN point.distance(point({x: 0, y: 0, z: 1}), point({x: 2, y: 3, z: 7})) AS d
    Then the result should be, in any order:
      | d |
      | 7.0 |
    And no side effects

  Scenario: [19] point.distance
    Given an empty graph
    When executing query: UNWIND [[1, 60], [0, 61], [-179, 60]] AS c RETURN c, toInteger(point.distance(point({longitude: 0, latitude: 60}), point({longitude: c[0], latitude: c[1]})) / 10000) AS d
    Then the result should be, in any order:
      | c | d |
      | [-179, 60] | 667 |
      | [0, 61] | 11 |
      | [1, 60] | 5 |
    And no side effects

  Scenario: [20] point.distance
    Given an empty graph
    When executing query: RETURN toInteger(round(point.distance(point({longitude: 0, latitude: 0, height: 10}), point({longitude: 0, latitude: 0, height: 110})))) AS d
    Then the result should be, in any order:
      | d |
      | 100 |
    And no side effects

  Scenario: [21] point.withinBBox includes the edges
    Given an empty graph
    When executing query: UNWIND [[1, 1], [0, 0], [2, 3], [3, 2], [1, -1], [1, 4], [-1, 1], [null, 1]] AS c RETURN c, point.withinBBox(point({x: c[0], y: c[1]}), point({x: 0, y: 0}), point({x: 2, y: 3})) AS x
    Then the result should be, in any order:
      | c | x |
      | [-1, 1] | false |
      | [0, 0] | true |
      | [1, -1] | false |
      | [1, 1] | true |
      | [1, 4] | false |
      | [2, 3] | true |
      | [3, 2] | false |
      | [null, 1] | null |
    And no side effects

  Scenario: [22] point.withinBBox includes the edges
    Given an empty graph
    When executing query: UNWIND [0, 5] AS z RETURN z, point.withinBBox(point({x: 1, y: 1, z: z}), point({x: 0, y: 0, z: 0}), point({x: 2, y: 2, z: 2})) AS x
    Then the result should be, in any order:
      | z | x |
      | 0 | true |
      | 5 | false |
    And no side effects

  Scenario: [23] point.withinBBox includes the edges
    Given an empty graph
    When executing query: UNWIND [175, -175, 0] AS l RETURN l, point.withinBBox(point({longitude: l, latitude: 0}), point({longitude: 170, latitude: -1}), point({longitude: -170, latitude: 1})) AS x
    Then the result should be, in any order:
      | l | x |
      | -175 | true |
      | 0 | false |
      | 175 | true |
    And no side effects

  Scenario: [24] point.withinBBox includes the edges
    Given an empty graph
    When executing query: RETURN point.withinBBox(point({longitude: 1, latitude: 1}), point({x: 0, y: 0}), point({x: 2, y: 2})) AS x
    Then the result should be, in any order:
      | x |
      | null |
    And no side effects

  Scenario: [25] Points are stored
    Given an empty graph
    When executing query: CREATE (:T {p: point({x: 1, y: 2})}), (:T {p: point({longitude: 3, latitude: 4})})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n:T) UNWIND n.p AS p RETURN p.x AS x, p.y AS y, p.crs AS crs
    Then the result should be, in any order:
      | x | y | crs |
      | 1.0 | 2.0 | 'cartesian' |
      | 3.0 | 4.0 | 'wgs-84' |

  Scenario: [26] Points are stored
    Given an empty graph
    When executing query: CREATE (:T {p: [point({x: 1, y: 2}), point({x: 3, y: 4})]})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (n:T) UNWIND n.p AS p RETURN p.x AS x, p.y AS y, p.crs AS crs
    Then the result should be, in any order:
      | x | y | crs |
      | 1.0 | 2.0 | 'cartesian' |
      | 3.0 | 4.0 | 'cartesian' |

  Scenario: [27] Points are stored
    Given an empty graph
    When executing query: UNWIND [1, 1.0, 2] AS x MERGE (:T {p: point({x: x, y: 0})})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (n:T) UNWIND n.p AS p RETURN p.x AS x, p.y AS y, p.crs AS crs
    Then the result should be, in any order:
      | x | y | crs |
      | 1.0 | 0.0 | 'cartesian' |
      | 2.0 | 0.0 | 'cartesian' |

  Scenario: [28] Points are stored
    Given an empty graph
    When executing query: CREATE (n:T {x: 5, y: 6}) SET n.p = point(n)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n:T) UNWIND n.p AS p RETURN p.x AS x, p.y AS y, p.crs AS crs
    Then the result should be, in any order:
      | x | y | crs |
      | 5.0 | 6.0 | 'cartesian' |

  Scenario: [29] point.distance
    Given an empty graph
    When executing query: RETURN point.distance(null, point({x: 0, y: 0})) AS d
    Then the result should be, in any order:
      | d |
      | null |
    And no side effects

  Scenario: [30] point.withinBBox includes the edges
    Given an empty graph
    When executing query: WITH point({x: 0, y: 0}) AS p RETURN point.withinBBox(p, null, p) AS a, point.withinBBox(p, p, null) AS b
    Then the result should be, in any order:
      | a | b |
      | null | null |
    And no side effects
