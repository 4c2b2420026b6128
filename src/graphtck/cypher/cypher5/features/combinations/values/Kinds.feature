# Written by scripts/make_combinations.py. The next new case is [164].
Feature: Each kind of value as a key

  Scenario: [1] In DISTINCT: integers beside floats
    Given an empty graph
    When executing query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    When executing control query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    When executing control query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |

  Scenario: [2] In a grouping key: integers beside floats
    Given an empty graph
    When executing query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
    When executing control query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 2 |
      | 2 |
      | 2 |

  Scenario: [3] In a distinct aggregate: integers beside floats
    Given an empty graph
    When executing query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 4 | 7 |
    And no side effects
    When executing control query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 4 |

  Scenario: [4] In a join: integers beside floats
    Given an empty graph
    When executing query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 13 |
    And no side effects
    When executing control query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 36 |
    When executing control query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 13 |

  Scenario: [5] In MERGE: integers beside floats
    Given an empty graph
    When executing query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [6] In a look-up: integers beside floats
    Given an empty graph
    When executing query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 13 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: -0.0}) |
      | (:N {v: 0}) |
      | (:N {v: 1.0}) |
      | (:N {v: 1}) |
      | (:N {v: 2.0}) |
      | (:N {v: 2.5}) |
      | (:N {v: 2}) |

  Scenario: [7] In a look-up: integers beside floats
    Given an empty graph
    When executing query: UNWIND [1, 1.0, 2.5, 2, 0, -0.0, 2.0] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 13 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: -0.0}) |
      | (:N {v: 0}) |
      | (:N {v: 1.0}) |
      | (:N {v: 1}) |
      | (:N {v: 2.0}) |
      | (:N {v: 2.5}) |
      | (:N {v: 2}) |

  Scenario: [8] In DISTINCT: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And no side effects
    When executing control query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    When executing control query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    When executing control query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |

  Scenario: [9] In a grouping key: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    When executing control query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
      | 2 |

  Scenario: [10] In a distinct aggregate: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 4 | 6 |
    And no side effects
    When executing control query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 4 |

  Scenario: [11] In a join: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    And no side effects
    When executing control query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 26 |
    When executing control query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |

  Scenario: [12] In UNION: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x RETURN x UNION UNWIND [1, '1', 1.5, '1.5', 1, '1'][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | '1' |
      | '1.5' |
      | 1 |
      | 1.5 |
    And no side effects

  Scenario: [13] In RETURN DISTINCT: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | '1' |
      | '1.5' |
      | 1 |
      | 1.5 |
    And no side effects

  Scenario: [14] In a top-k: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | '1' |
      | '1' |
      | '1.5' |
    And no side effects

  Scenario: [15] In a top-k: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | 1.5 |
      | 1 |
      | 1 |
    And no side effects

  Scenario: [16] In min and max: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | '1' | 1.5 |
    And no side effects

  Scenario: [17] In MERGE: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [18] In a look-up: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: '1'}) |
      | (:N {v: '1'}) |
      | (:N {v: '1.5'}) |
      | (:N {v: 1.5}) |
      | (:N {v: 1}) |
      | (:N {v: 1}) |

  Scenario: [19] In a look-up: numbers beside strings
    Given an empty graph
    When executing query: UNWIND [1, '1', 1.5, '1.5', 1, '1'] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
      | +properties | 6 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: '1'}) |
      | (:N {v: '1'}) |
      | (:N {v: '1.5'}) |
      | (:N {v: 1.5}) |
      | (:N {v: 1}) |
      | (:N {v: 1}) |

  Scenario: [20] In DISTINCT: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: UNWIND [true, 1, 'true', false, 0, '', true] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [true, 1, 'true', false, 0, '', true] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [true, 1, 'true', false, 0, '', true] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [21] In a grouping key: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [true, 1, 'true', false, 0, '', true] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND [true, 1, 'true', false, 0, '', true] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [22] In a distinct aggregate: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 6 | 7 |
    And no side effects
    When executing control query: UNWIND [true, 1, 'true', false, 0, '', true] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |

  Scenario: [23] In a join: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x UNWIND [true, 1, 'true', false, 0, '', true] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects
    When executing control query: UNWIND [true, 1, 'true', false, 0, '', true] AS x UNWIND [true, 1, 'true', false, 0, '', true] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 40 |
    When executing control query: UNWIND [true, 1, 'true', false, 0, '', true] AS x UNWIND [true, 1, 'true', false, 0, '', true] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |

  Scenario: [24] In UNION: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x RETURN x UNION UNWIND [true, 1, 'true', false, 0, '', true][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | '' |
      | 'true' |
      | 0 |
      | 1 |
      | false |
      | true |
    And no side effects

  Scenario: [25] In RETURN DISTINCT: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | '' |
      | 'true' |
      | false |
      | true |
      | 0 |
      | 1 |
    And no side effects

  Scenario: [26] In a top-k: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | '' |
      | 'true' |
      | false |
    And no side effects

  Scenario: [27] In a top-k: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | 1 |
      | 0 |
      | true |
    And no side effects

  Scenario: [28] In min and max: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | '' | 1 |
    And no side effects

  Scenario: [29] In MERGE: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [30] In a look-up: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: ''}) |
      | (:N {v: 'true'}) |
      | (:N {v: 0}) |
      | (:N {v: 1}) |
      | (:N {v: false}) |
      | (:N {v: true}) |
      | (:N {v: true}) |

  Scenario: [31] In a look-up: booleans beside others
    Given an empty graph
    When executing query: UNWIND [true, 1, 'true', false, 0, '', true] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: ''}) |
      | (:N {v: 'true'}) |
      | (:N {v: 0}) |
      | (:N {v: 1}) |
      | (:N {v: false}) |
      | (:N {v: true}) |
      | (:N {v: true}) |

  Scenario: [32] In DISTINCT: nulls beside empty values
    Given an empty graph
    When executing query: UNWIND [null, 0, '', 'null', [], false, null] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: UNWIND [null, 0, '', 'null', [], false, null] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [null, 0, '', 'null', [], false, null] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [null, 0, '', 'null', [], false, null] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [33] In a grouping key: nulls beside empty values
    Given an empty graph
    When executing query: UNWIND [null, 0, '', 'null', [], false, null] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [null, 0, '', 'null', [], false, null] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND [null, 0, '', 'null', [], false, null] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [34] In a distinct aggregate: nulls beside empty values
    Given an empty graph
    When executing query: UNWIND [null, 0, '', 'null', [], false, null] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 5 | 5 |
    And no side effects
    When executing control query: UNWIND [null, 0, '', 'null', [], false, null] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 5 |

  Scenario: [35] In a join: nulls beside empty values
    Given an empty graph
    When executing query: UNWIND [null, 0, '', 'null', [], false, null] AS x UNWIND [null, 0, '', 'null', [], false, null] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: UNWIND [null, 0, '', 'null', [], false, null] AS x UNWIND [null, 0, '', 'null', [], false, null] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 20 |
    When executing control query: UNWIND [null, 0, '', 'null', [], false, null] AS x UNWIND [null, 0, '', 'null', [], false, null] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |

  Scenario: [36] In UNION: nulls beside empty values
    Given an empty graph
    When executing query: UNWIND [null, 0, '', 'null', [], false, null] AS x RETURN x UNION UNWIND [null, 0, '', 'null', [], false, null][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | '' |
      | 'null' |
      | 0 |
      | [] |
      | false |
      | null |
    And no side effects

  Scenario: [37] In RETURN DISTINCT: nulls beside empty values
    Given an empty graph
    When executing query: UNWIND [null, 0, '', 'null', [], false, null] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | [] |
      | '' |
      | 'null' |
      | false |
      | 0 |
      | null |
    And no side effects

  Scenario: [38] In a top-k: nulls beside empty values
    Given an empty graph
    When executing query: UNWIND [null, 0, '', 'null', [], false, null] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | [] |
      | '' |
      | 'null' |
    And no side effects

  Scenario: [39] In a top-k: nulls beside empty values
    Given an empty graph
    When executing query: UNWIND [null, 0, '', 'null', [], false, null] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | null |
      | null |
      | 0 |
    And no side effects

  Scenario: [40] In min and max: nulls beside empty values
    Given an empty graph
    When executing query: UNWIND [null, 0, '', 'null', [], false, null] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | [] | 0 |
    And no side effects

  Scenario: [41] In DISTINCT: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    And no side effects
    When executing control query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    When executing control query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    When executing control query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |

  Scenario: [42] In a grouping key: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [43] In a distinct aggregate: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 7 | 8 |
    And no side effects
    When executing control query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 7 |

  Scenario: [44] In a join: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    And no side effects
    When executing control query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 54 |
    When executing control query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |

  Scenario: [45] In UNION: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x RETURN x UNION UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | '' |
      | '10' |
      | '9' |
      | 'B' |
      | 'b ' |
      | 'b' |
      | 'é' |
    And no side effects

  Scenario: [46] In RETURN DISTINCT: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | '' |
      | '10' |
      | '9' |
      | 'B' |
      | 'b' |
      | 'b ' |
      | 'é' |
    And no side effects

  Scenario: [47] In a top-k: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | '' |
      | '10' |
      | '9' |
    And no side effects

  Scenario: [48] In a top-k: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | 'é' |
      | 'b ' |
      | 'b' |
    And no side effects

  Scenario: [49] In min and max: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | '' | 'é' |
    And no side effects

  Scenario: [50] In MERGE: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [51] In a look-up: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 1 |
      | +properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: ''}) |
      | (:N {v: '10'}) |
      | (:N {v: '9'}) |
      | (:N {v: 'B'}) |
      | (:N {v: 'b '}) |
      | (:N {v: 'b'}) |
      | (:N {v: 'b'}) |
      | (:N {v: 'é'}) |

  Scenario: [52] In a look-up: strings
    Given an empty graph
    When executing query: UNWIND ['b', 'B', 'b ', 'é', '', '10', '9', 'b'] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    And the side effects should be:
      | +nodes | 8 |
      | +labels | 1 |
      | +properties | 8 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: ''}) |
      | (:N {v: '10'}) |
      | (:N {v: '9'}) |
      | (:N {v: 'B'}) |
      | (:N {v: 'b '}) |
      | (:N {v: 'b'}) |
      | (:N {v: 'b'}) |
      | (:N {v: 'é'}) |

  Scenario: [53] In DISTINCT: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |

  Scenario: [54] In a grouping key: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [55] In a distinct aggregate: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 3 | 4 |
    And no side effects
    When executing control query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 3 |

  Scenario: [56] In a join: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    When executing control query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [57] In UNION: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x RETURN x UNION UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | 'the same first forty characters, and so 1' |
      | 'the same first forty characters, and so 2' |
      | 'the same first forty characters, and so 3' |
    And no side effects

  Scenario: [58] In RETURN DISTINCT: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | 'the same first forty characters, and so 1' |
      | 'the same first forty characters, and so 2' |
      | 'the same first forty characters, and so 3' |
    And no side effects

  Scenario: [59] In a top-k: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | 'the same first forty characters, and so 1' |
      | 'the same first forty characters, and so 1' |
      | 'the same first forty characters, and so 2' |
    And no side effects

  Scenario: [60] In a top-k: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | 'the same first forty characters, and so 3' |
      | 'the same first forty characters, and so 2' |
      | 'the same first forty characters, and so 1' |
    And no side effects

  Scenario: [61] In min and max: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | 'the same first forty characters, and so 1' | 'the same first forty characters, and so 3' |
    And no side effects

  Scenario: [62] In MERGE: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [63] In a look-up: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: 'the same first forty characters, and so 1'}) |
      | (:N {v: 'the same first forty characters, and so 1'}) |
      | (:N {v: 'the same first forty characters, and so 2'}) |
      | (:N {v: 'the same first forty characters, and so 3'}) |

  Scenario: [64] In a look-up: long strings
    Given an empty graph
    When executing query: UNWIND [e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: 'the same first forty characters, and so 1'}) |
      | (:N {v: 'the same first forty characters, and so 1'}) |
      | (:N {v: 'the same first forty characters, and so 2'}) |
      | (:N {v: 'the same first forty characters, and so 3'}) |

  Scenario: [65] In DISTINCT: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [66] In a grouping key: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [67] In a distinct aggregate: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 6 | 7 |
    And no side effects
    When executing control query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |

  Scenario: [68] In a join: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects
    When executing control query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 40 |
    When executing control query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |

  Scenario: [69] In UNION: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x RETURN x UNION UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | -1 |
      | -2 |
      | 1 |
      | 4294967297 |
      | 9007199254740992 |
      | 9007199254740993 |
    And no side effects

  Scenario: [70] In RETURN DISTINCT: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | -2 |
      | -1 |
      | 1 |
      | 4294967297 |
      | 9007199254740992 |
      | 9007199254740993 |
    And no side effects

  Scenario: [71] In a top-k: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | -2 |
      | -1 |
      | 1 |
    And no side effects

  Scenario: [72] In a top-k: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | 9007199254740993 |
      | 9007199254740992 |
      | 4294967297 |
    And no side effects

  Scenario: [73] In min and max: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | -2 | 9007199254740993 |
    And no side effects

  Scenario: [74] In MERGE: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [75] In a look-up: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: -1}) |
      | (:N {v: -2}) |
      | (:N {v: 1}) |
      | (:N {v: 1}) |
      | (:N {v: 4294967297}) |
      | (:N {v: 9007199254740992}) |
      | (:N {v: 9007199254740993}) |

  Scenario: [76] In a look-up: large integers
    Given an empty graph
    When executing query: UNWIND [9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: -1}) |
      | (:N {v: -2}) |
      | (:N {v: 1}) |
      | (:N {v: 1}) |
      | (:N {v: 4294967297}) |
      | (:N {v: 9007199254740992}) |
      | (:N {v: 9007199254740993}) |

  Scenario: [77] In DISTINCT: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [78] In a grouping key: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [79] In a distinct aggregate: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 6 | 7 |
    And no side effects
    When executing control query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |

  Scenario: [80] In a join: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects
    When executing control query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 40 |
    When executing control query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |

  Scenario: [81] In UNION: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x RETURN x UNION UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | -0.5 |
      | 0.3 |
      | 0.30000000000000004 |
      | 10.0 |
      | 1e-09 |
      | 9.5 |
    And no side effects

  Scenario: [82] In RETURN DISTINCT: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | -0.5 |
      | 1e-09 |
      | 0.3 |
      | 0.30000000000000004 |
      | 9.5 |
      | 10.0 |
    And no side effects

  Scenario: [83] In a top-k: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | -0.5 |
      | 1e-09 |
      | 0.3 |
    And no side effects

  Scenario: [84] In a top-k: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | 10.0 |
      | 9.5 |
      | 0.30000000000000004 |
    And no side effects

  Scenario: [85] In min and max: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | -0.5 | 10.0 |
    And no side effects

  Scenario: [86] In MERGE: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [87] In a look-up: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: -0.5}) |
      | (:N {v: 0.30000000000000004}) |
      | (:N {v: 0.3}) |
      | (:N {v: 0.3}) |
      | (:N {v: 10.0}) |
      | (:N {v: 1e-09}) |
      | (:N {v: 9.5}) |

  Scenario: [88] In a look-up: close floats
    Given an empty graph
    When executing query: UNWIND [0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: -0.5}) |
      | (:N {v: 0.30000000000000004}) |
      | (:N {v: 0.3}) |
      | (:N {v: 0.3}) |
      | (:N {v: 10.0}) |
      | (:N {v: 1e-09}) |
      | (:N {v: 9.5}) |

  Scenario: [89] In DISTINCT: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [90] In a grouping key: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [91] In a distinct aggregate: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 6 | 7 |
    And no side effects
    When executing control query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |

  Scenario: [92] In a join: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects
    When executing control query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 40 |
    When executing control query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |

  Scenario: [93] In UNION: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x RETURN x UNION UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | [1, 1] |
      | [1, 2, 3] |
      | [1, 2] |
      | [12] |
      | [1] |
      | [2, 1] |
    And no side effects

  Scenario: [94] In RETURN DISTINCT: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | [1] |
      | [1, 1] |
      | [1, 2] |
      | [1, 2, 3] |
      | [2, 1] |
      | [12] |
    And no side effects

  Scenario: [95] In a top-k: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | [1] |
      | [1, 1] |
      | [1, 2] |
    And no side effects

  Scenario: [96] In a top-k: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | [12] |
      | [2, 1] |
      | [1, 2, 3] |
    And no side effects

  Scenario: [97] In min and max: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | [1] | [12] |
    And no side effects

  Scenario: [98] In MERGE: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [99] In a look-up: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: [1, 1]}) |
      | (:N {v: [1, 2, 3]}) |
      | (:N {v: [1, 2]}) |
      | (:N {v: [1, 2]}) |
      | (:N {v: [12]}) |
      | (:N {v: [1]}) |
      | (:N {v: [2, 1]}) |

  Scenario: [100] In a look-up: lists
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: [1, 1]}) |
      | (:N {v: [1, 2, 3]}) |
      | (:N {v: [1, 2]}) |
      | (:N {v: [1, 2]}) |
      | (:N {v: [12]}) |
      | (:N {v: [1]}) |
      | (:N {v: [2, 1]}) |

  Scenario: [101] In DISTINCT: lists of equal numbers
    Given an empty graph
    When executing query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And no side effects
    When executing control query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    When executing control query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    When executing control query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |

  Scenario: [102] In a grouping key: lists of equal numbers
    Given an empty graph
    When executing query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 2 |
    When executing control query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 2 |

  Scenario: [103] In a distinct aggregate: lists of equal numbers
    Given an empty graph
    When executing query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 2 | 3 |
    And no side effects
    When executing control query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 2 |

  Scenario: [104] In a join: lists of equal numbers
    Given an empty graph
    When executing query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 4 |
    When executing control query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |

  Scenario: [105] In MERGE: lists of equal numbers
    Given an empty graph
    When executing query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |

  Scenario: [106] In a look-up: lists of equal numbers
    Given an empty graph
    When executing query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: [1, 2]}) |
      | (:N {v: [1.0, 2.0]}) |
      | (:N {v: [2, 1]}) |

  Scenario: [107] In a look-up: lists of equal numbers
    Given an empty graph
    When executing query: UNWIND [[1, 2], [1.0, 2.0], [2, 1]] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
      | +properties | 3 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: [1, 2]}) |
      | (:N {v: [1.0, 2.0]}) |
      | (:N {v: [2, 1]}) |

  Scenario: [108] In DISTINCT: nested lists and nulls
    Given an empty graph
    When executing query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    When executing control query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    When executing control query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |

  Scenario: [109] In a grouping key: nested lists and nulls
    Given an empty graph
    When executing query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    When executing control query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |

  Scenario: [110] In a distinct aggregate: nested lists and nulls
    Given an empty graph
    When executing query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 5 | 7 |
    And no side effects
    When executing control query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 5 |

  Scenario: [111] In a join: nested lists and nulls
    Given an empty graph
    When executing query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 34 |
    When executing control query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |

  Scenario: [112] In UNION: nested lists and nulls
    Given an empty graph
    When executing query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x RETURN x UNION UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | [1, null] |
      | [[1, 2]] |
      | [[1], 2] |
      | [] |
      | [null] |
    And no side effects

  Scenario: [113] In RETURN DISTINCT: nested lists and nulls
    Given an empty graph
    When executing query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | [] |
      | [[1], 2] |
      | [[1, 2]] |
      | [1, null] |
      | [null] |
    And no side effects

  Scenario: [114] In a top-k: nested lists and nulls
    Given an empty graph
    When executing query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | [] |
      | [[1], 2] |
      | [[1, 2]] |
    And no side effects

  Scenario: [115] In a top-k: nested lists and nulls
    Given an empty graph
    When executing query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | [null] |
      | [null] |
      | [1, null] |
    And no side effects

  Scenario: [116] In min and max: nested lists and nulls
    Given an empty graph
    When executing query: UNWIND [[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | [] | [null] |
    And no side effects

  Scenario: [117] In DISTINCT: maps
    Given an empty graph
    When executing query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    When executing control query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    When executing control query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |

  Scenario: [118] In a grouping key: maps
    Given an empty graph
    When executing query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    When executing control query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |

  Scenario: [119] In a distinct aggregate: maps
    Given an empty graph
    When executing query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 5 | 7 |
    And no side effects
    When executing control query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 5 |

  Scenario: [120] In a join: maps
    Given an empty graph
    When executing query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |
    And no side effects
    When executing control query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 30 |
    When executing control query: UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS x UNWIND [{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 7 |

  Scenario: [121] In DISTINCT: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |

  Scenario: [122] In a grouping key: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [123] In a distinct aggregate: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 3 | 4 |
    And no side effects
    When executing control query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 3 |

  Scenario: [124] In a join: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    When executing control query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [125] In UNION: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x RETURN x UNION UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | '2020-12-31' |
      | '2021-03-04' |
      | '2021-10-01' |
    And no side effects

  Scenario: [126] In RETURN DISTINCT: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | '2020-12-31' |
      | '2021-03-04' |
      | '2021-10-01' |
    And no side effects

  Scenario: [127] In a top-k: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | '2020-12-31' |
      | '2021-03-04' |
      | '2021-03-04' |
    And no side effects

  Scenario: [128] In a top-k: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | '2021-10-01' |
      | '2021-03-04' |
      | '2021-03-04' |
    And no side effects

  Scenario: [129] In min and max: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | '2020-12-31' | '2021-10-01' |
    And no side effects

  Scenario: [130] In MERGE: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [131] In a look-up: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: '2020-12-31'}) |
      | (:N {v: '2021-03-04'}) |
      | (:N {v: '2021-03-04'}) |
      | (:N {v: '2021-10-01'}) |

  Scenario: [132] In a look-up: dates
    Given an empty graph
    When executing query: UNWIND [date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: '2020-12-31'}) |
      | (:N {v: '2021-03-04'}) |
      | (:N {v: '2021-03-04'}) |
      | (:N {v: '2021-10-01'}) |

  Scenario: [133] In DISTINCT: durations
    Given an empty graph
    When executing query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |

  Scenario: [134] In a grouping key: durations
    Given an empty graph
    When executing query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [135] In a distinct aggregate: durations
    Given an empty graph
    When executing query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 3 | 4 |
    And no side effects
    When executing control query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 3 |

  Scenario: [136] In a join: durations
    Given an empty graph
    When executing query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    When executing control query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [137] In MERGE: durations
    Given an empty graph
    When executing query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [138] In a look-up: durations
    Given an empty graph
    When executing query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: 'P1D'}) |
      | (:N {v: 'PT1H'}) |
      | (:N {v: 'PT1H'}) |
      | (:N {v: 'PT24H'}) |

  Scenario: [139] In a look-up: durations
    Given an empty graph
    When executing query: UNWIND [duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: 'P1D'}) |
      | (:N {v: 'PT1H'}) |
      | (:N {v: 'PT1H'}) |
      | (:N {v: 'PT24H'}) |

  Scenario: [140] In DISTINCT: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    When executing control query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [141] In a grouping key: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [142] In a distinct aggregate: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 6 | 7 |
    And no side effects
    When executing control query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 6 |

  Scenario: [143] In a join: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And no side effects
    When executing control query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 40 |
    When executing control query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |

  Scenario: [144] In UNION: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x RETURN x UNION UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | -1 |
      | -1.5 |
      | 1.5 |
      | 10 |
      | 2 |
      | 2.5 |
    And no side effects

  Scenario: [145] In RETURN DISTINCT: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | -1.5 |
      | -1 |
      | 1.5 |
      | 2 |
      | 2.5 |
      | 10 |
    And no side effects

  Scenario: [146] In a top-k: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | -1.5 |
      | -1 |
      | 1.5 |
    And no side effects

  Scenario: [147] In a top-k: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | 10 |
      | 2.5 |
      | 2 |
    And no side effects

  Scenario: [148] In min and max: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | -1.5 | 10 |
    And no side effects

  Scenario: [149] In MERGE: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 6 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [150] In a look-up: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: -1.5}) |
      | (:N {v: -1}) |
      | (:N {v: 1.5}) |
      | (:N {v: 10}) |
      | (:N {v: 2.5}) |
      | (:N {v: 2}) |
      | (:N {v: 2}) |

  Scenario: [151] In a look-up: integers among floats
    Given an empty graph
    When executing query: UNWIND [2, 1.5, -1, 2.5, 10, 2, -1.5] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 9 |
    And the side effects should be:
      | +nodes | 7 |
      | +labels | 1 |
      | +properties | 7 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: -1.5}) |
      | (:N {v: -1}) |
      | (:N {v: 1.5}) |
      | (:N {v: 10}) |
      | (:N {v: 2.5}) |
      | (:N {v: 2}) |
      | (:N {v: 2}) |

  Scenario: [152] In DISTINCT: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x WITH DISTINCT x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And no side effects
    When executing control query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x WITH DISTINCT * RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x WITH DISTINCT 0 AS z, x RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    When executing control query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x WITH DISTINCT [x] AS y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |

  Scenario: [153] In a grouping key: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x WITH x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x WITH 0 AS z, x, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |
    When executing control query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x WITH {i: x} AS y, count(*) AS n RETURN n
    Then the result should be, in any order:
      | n |
      | 1 |
      | 1 |
      | 2 |

  Scenario: [154] In a distinct aggregate: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x RETURN count(DISTINCT x), count(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(x) |
      | 3 | 4 |
    And no side effects
    When executing control query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x RETURN size(collect(DISTINCT x)) AS n
    Then the result should be, in any order (ignoring element order for lists):
      | n |
      | 3 |

  Scenario: [155] In a join: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS y WITH * WHERE x = y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And no side effects
    When executing control query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS y WITH * WHERE x <> y RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 10 |
    When executing control query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS y WITH * WHERE x IN [y] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |

  Scenario: [156] In UNION: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x RETURN x UNION UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')][..2] AS x RETURN x
    Then the result should be, in any order:
      | x |
      | '2021-03-03T23:00-11:30' |
      | '2021-03-04T11:00Z' |
      | '2021-03-04T12:00+02:00' |
    And no side effects

  Scenario: [157] In RETURN DISTINCT: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x RETURN DISTINCT x ORDER BY x
    Then the result should be, in order:
      | x |
      | '2021-03-04T12:00+02:00' |
      | '2021-03-03T23:00-11:30' |
      | '2021-03-04T11:00Z' |
    And no side effects

  Scenario: [158] In a top-k: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x RETURN x ORDER BY x LIMIT 3
    Then the result should be, in order:
      | x |
      | '2021-03-04T12:00+02:00' |
      | '2021-03-03T23:00-11:30' |
      | '2021-03-04T11:00Z' |
    And no side effects

  Scenario: [159] In a top-k: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x RETURN x ORDER BY x DESC LIMIT 3
    Then the result should be, in order:
      | x |
      | '2021-03-04T11:00Z' |
      | '2021-03-04T11:00Z' |
      | '2021-03-03T23:00-11:30' |
    And no side effects

  Scenario: [160] In min and max: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x RETURN min(x), max(x)
    Then the result should be, in any order:
      | min(x) | max(x) |
      | '2021-03-04T12:00+02:00' | '2021-03-04T11:00Z' |
    And no side effects

  Scenario: [161] In MERGE: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 3 |
    And the side effects should be:
      | +nodes | 3 |
      | +labels | 1 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N) |
      | (:N) |
      | (:N) |

  Scenario: [162] In a look-up: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x CREATE (:N {v: x}) WITH x MATCH (n:N {v: x}) RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: '2021-03-03T23:00-11:30'}) |
      | (:N {v: '2021-03-04T11:00Z'}) |
      | (:N {v: '2021-03-04T11:00Z'}) |
      | (:N {v: '2021-03-04T12:00+02:00'}) |

  Scenario: [163] In a look-up: instants in several zones
    Given an empty graph
    When executing query: UNWIND [datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')] AS x CREATE (:N {v: x}) WITH x MATCH (n:N) WHERE n.v IN [x] RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 6 |
    And the side effects should be:
      | +nodes | 4 |
      | +labels | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n) RETURN n
    Then the result should be, in any order:
      | n |
      | (:N {v: '2021-03-03T23:00-11:30'}) |
      | (:N {v: '2021-03-04T11:00Z'}) |
      | (:N {v: '2021-03-04T11:00Z'}) |
      | (:N {v: '2021-03-04T12:00+02:00'}) |
