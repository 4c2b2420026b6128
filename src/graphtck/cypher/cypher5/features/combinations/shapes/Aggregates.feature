# Written by scripts/make_combinations.py. The next new case is [56].
Feature: Aggregates

  Scenario: [1] The least and the greatest
    Given the knot graph
    When executing query: MATCH (n) RETURN min(n.v)
    Then the result should be, in any order:
      | min(n.v) |
      | 1 |
    And no side effects
    When executing control query: MATCH (n) RETURN max(n.v)
    Then the result should be, in any order:
      | max(n.v) |
      | 3 |
    When executing control query: MATCH (n) RETURN min(n.s)
    Then the result should be, in any order:
      | min(n.s) |
      | 'Ba' |
    When executing control query: MATCH (n) RETURN max(n.s)
    Then the result should be, in any order:
      | max(n.s) |
      | 'ba' |
    When executing control query: MATCH (n) RETURN min(n.v), max(n.v)
    Then the result should be, in any order:
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n) RETURN max(-n.v)
    Then the result should be, in any order:
      | max(-n.v) |
      | -1 |
    When executing control query: MATCH (n) RETURN min(DISTINCT n.v)
    Then the result should be, in any order:
      | min(DISTINCT n.v) |
      | 1 |
    When executing control query: MATCH (n) RETURN sum(n.v)
    Then the result should be, in any order:
      | sum(n.v) |
      | 11 |

  Scenario: [2] The least and the greatest
    Given the knot graph
    When executing query: MATCH (n:B) RETURN min(n.v)
    Then the result should be, in any order:
      | min(n.v) |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:B) RETURN max(n.v)
    Then the result should be, in any order:
      | max(n.v) |
      | 3 |
    When executing control query: MATCH (n:B) RETURN min(n.s)
    Then the result should be, in any order:
      | min(n.s) |
      | 'ab' |
    When executing control query: MATCH (n:B) RETURN max(n.s)
    Then the result should be, in any order:
      | max(n.s) |
      | 'ba' |
    When executing control query: MATCH (n:B) RETURN min(n.v), max(n.v)
    Then the result should be, in any order:
      | min(n.v) | max(n.v) |
      | 1 | 3 |
    When executing control query: MATCH (n:B) RETURN max(-n.v)
    Then the result should be, in any order:
      | max(-n.v) |
      | -1 |
    When executing control query: MATCH (n:B) RETURN min(DISTINCT n.v)
    Then the result should be, in any order:
      | min(DISTINCT n.v) |
      | 1 |
    When executing control query: MATCH (n:B) RETURN sum(n.v)
    Then the result should be, in any order:
      | sum(n.v) |
      | 6 |

  Scenario: [3] The least and the greatest
    Given the knot graph
    When executing query: MATCH (n:Absent) RETURN min(n.v)
    Then the result should be, in any order:
      | min(n.v) |
      | null |
    And no side effects
    When executing control query: MATCH (n:Absent) RETURN max(n.v)
    Then the result should be, in any order:
      | max(n.v) |
      | null |
    When executing control query: MATCH (n:Absent) RETURN min(n.s)
    Then the result should be, in any order:
      | min(n.s) |
      | null |
    When executing control query: MATCH (n:Absent) RETURN max(n.s)
    Then the result should be, in any order:
      | max(n.s) |
      | null |
    When executing control query: MATCH (n:Absent) RETURN min(n.v), max(n.v)
    Then the result should be, in any order:
      | min(n.v) | max(n.v) |
      | null | null |
    When executing control query: MATCH (n:Absent) RETURN max(-n.v)
    Then the result should be, in any order:
      | max(-n.v) |
      | null |
    When executing control query: MATCH (n:Absent) RETURN min(DISTINCT n.v)
    Then the result should be, in any order:
      | min(DISTINCT n.v) |
      | null |
    When executing control query: MATCH (n:Absent) RETURN sum(n.v)
    Then the result should be, in any order:
      | sum(n.v) |
      | 0 |

  Scenario: [4] The least and the greatest
    Given the knot graph
    When executing query: MATCH (n) WHERE n.v <> 1 AND n.v <> 3 RETURN min(n.v)
    Then the result should be, in any order:
      | min(n.v) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n) WHERE n.v <> 1 AND n.v <> 3 RETURN max(n.v)
    Then the result should be, in any order:
      | max(n.v) |
      | 2 |
    When executing control query: MATCH (n) WHERE n.v <> 1 AND n.v <> 3 RETURN min(n.s)
    Then the result should be, in any order:
      | min(n.s) |
      | 'aba' |
    When executing control query: MATCH (n) WHERE n.v <> 1 AND n.v <> 3 RETURN max(n.s)
    Then the result should be, in any order:
      | max(n.s) |
      | 'ba' |
    When executing control query: MATCH (n) WHERE n.v <> 1 AND n.v <> 3 RETURN min(n.v), max(n.v)
    Then the result should be, in any order:
      | min(n.v) | max(n.v) |
      | 2 | 2 |
    When executing control query: MATCH (n) WHERE n.v <> 1 AND n.v <> 3 RETURN max(-n.v)
    Then the result should be, in any order:
      | max(-n.v) |
      | -2 |
    When executing control query: MATCH (n) WHERE n.v <> 1 AND n.v <> 3 RETURN min(DISTINCT n.v)
    Then the result should be, in any order:
      | min(DISTINCT n.v) |
      | 2 |
    When executing control query: MATCH (n) WHERE n.v <> 1 AND n.v <> 3 RETURN sum(n.v)
    Then the result should be, in any order:
      | sum(n.v) |
      | 4 |

  Scenario: [5] The least and the greatest
    Given the knot graph
    When executing query: MATCH (n)-[:U]->() RETURN min(n.v)
    Then the result should be, in any order:
      | min(n.v) |
      | 2 |
    And no side effects
    When executing control query: MATCH (n)-[:U]->() RETURN max(n.v)
    Then the result should be, in any order:
      | max(n.v) |
      | 2 |
    When executing control query: MATCH (n)-[:U]->() RETURN min(n.s)
    Then the result should be, in any order:
      | min(n.s) |
      | 'aba' |
    When executing control query: MATCH (n)-[:U]->() RETURN max(n.s)
    Then the result should be, in any order:
      | max(n.s) |
      | 'aba' |
    When executing control query: MATCH (n)-[:U]->() RETURN min(n.v), max(n.v)
    Then the result should be, in any order:
      | min(n.v) | max(n.v) |
      | 2 | 2 |
    When executing control query: MATCH (n)-[:U]->() RETURN max(-n.v)
    Then the result should be, in any order:
      | max(-n.v) |
      | -2 |
    When executing control query: MATCH (n)-[:U]->() RETURN min(DISTINCT n.v)
    Then the result should be, in any order:
      | min(DISTINCT n.v) |
      | 2 |
    When executing control query: MATCH (n)-[:U]->() RETURN sum(n.v)
    Then the result should be, in any order:
      | sum(n.v) |
      | 2 |

  Scenario: [6] The least and the greatest
    Given the knot graph
    When executing query: MATCH (n {k: 4}) RETURN min(n.v)
    Then the result should be, in any order:
      | min(n.v) |
      | null |
    And no side effects
    When executing control query: MATCH (n {k: 4}) RETURN max(n.v)
    Then the result should be, in any order:
      | max(n.v) |
      | null |
    When executing control query: MATCH (n {k: 4}) RETURN min(n.s)
    Then the result should be, in any order:
      | min(n.s) |
      | null |
    When executing control query: MATCH (n {k: 4}) RETURN max(n.s)
    Then the result should be, in any order:
      | max(n.s) |
      | null |
    When executing control query: MATCH (n {k: 4}) RETURN min(n.v), max(n.v)
    Then the result should be, in any order:
      | min(n.v) | max(n.v) |
      | null | null |
    When executing control query: MATCH (n {k: 4}) RETURN max(-n.v)
    Then the result should be, in any order:
      | max(-n.v) |
      | null |
    When executing control query: MATCH (n {k: 4}) RETURN min(DISTINCT n.v)
    Then the result should be, in any order:
      | min(DISTINCT n.v) |
      | null |
    When executing control query: MATCH (n {k: 4}) RETURN sum(n.v)
    Then the result should be, in any order:
      | sum(n.v) |
      | 0 |

  Scenario: [7] The least and the greatest of relationships
    Given the knot graph
    When executing query: MATCH ()-[r]->() RETURN min(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | min(r.w) |
      | 1 |
    And no side effects
    When executing control query: MATCH ()-[r]->() RETURN max(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | max(r.w) |
      | 2 |
    When executing control query: MATCH ()-[r]->() RETURN sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(r.w) |
      | 9 |
    When executing control query: MATCH ()-[r]->() RETURN collect(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(r.w) |
      | [1, 2, 1, 1, 1, 2, 1] |
    When executing control query: MATCH ()-[r]->() RETURN collect(DISTINCT r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(DISTINCT r.w) |
      | [1, 2] |

  Scenario: [8] The least and the greatest of relationships
    Given the knot graph
    When executing query: MATCH ()-[r]-() RETURN min(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | min(r.w) |
      | 1 |
    And no side effects
    When executing control query: MATCH ()-[r]-() RETURN max(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | max(r.w) |
      | 2 |
    When executing control query: MATCH ()-[r]-() RETURN sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(r.w) |
      | 16 |
    When executing control query: MATCH ()-[r]-() RETURN collect(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(r.w) |
      | [1, 2, 1, 1, 1, 1, 2, 1, 2, 1, 1, 1, 1] |
    When executing control query: MATCH ()-[r]-() RETURN collect(DISTINCT r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(DISTINCT r.w) |
      | [1, 2] |

  Scenario: [9] The least and the greatest of relationships
    Given the knot graph
    When executing query: MATCH ()-[r:U]->() RETURN min(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | min(r.w) |
      | 1 |
    And no side effects
    When executing control query: MATCH ()-[r:U]->() RETURN max(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | max(r.w) |
      | 1 |
    When executing control query: MATCH ()-[r:U]->() RETURN sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(r.w) |
      | 1 |
    When executing control query: MATCH ()-[r:U]->() RETURN collect(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(r.w) |
      | [1] |
    When executing control query: MATCH ()-[r:U]->() RETURN collect(DISTINCT r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(DISTINCT r.w) |
      | [1] |

  Scenario: [10] The least and the greatest of relationships
    Given the knot graph
    When executing query: MATCH ()-[r:U]-() RETURN min(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | min(r.w) |
      | 1 |
    And no side effects
    When executing control query: MATCH ()-[r:U]-() RETURN max(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | max(r.w) |
      | 1 |
    When executing control query: MATCH ()-[r:U]-() RETURN sum(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(r.w) |
      | 2 |
    When executing control query: MATCH ()-[r:U]-() RETURN collect(r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(r.w) |
      | [1, 1] |
    When executing control query: MATCH ()-[r:U]-() RETURN collect(DISTINCT r.w)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(DISTINCT r.w) |
      | [1] |

  Scenario: [11] Aggregates of little or nothing
    Given an empty graph
    When executing query: UNWIND [] AS x RETURN count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 0 | 0 | 0 | null | null | null | [] |
    And no side effects
    When executing control query: UNWIND [] AS x RETURN 0 AS g, count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
    When executing control query: UNWIND [] AS x RETURN sum(DISTINCT x), count(DISTINCT x), collect(DISTINCT x), avg(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT x) | count(DISTINCT x) | collect(DISTINCT x) | avg(DISTINCT x) |
      | 0 | 0 | [] | null |

  Scenario: [12] Aggregates of little or nothing
    Given an empty graph
    When executing query: UNWIND [null] AS x RETURN count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 1 | 0 | 0 | null | null | null | [] |
    And no side effects
    When executing control query: UNWIND [null] AS x RETURN 0 AS g, count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 0 | 1 | 0 | 0 | null | null | null | [] |
    When executing control query: UNWIND [null] AS x RETURN sum(DISTINCT x), count(DISTINCT x), collect(DISTINCT x), avg(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT x) | count(DISTINCT x) | collect(DISTINCT x) | avg(DISTINCT x) |
      | 0 | 0 | [] | null |

  Scenario: [13] Aggregates of little or nothing
    Given an empty graph
    When executing query: UNWIND [null, null] AS x RETURN count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 2 | 0 | 0 | null | null | null | [] |
    And no side effects
    When executing control query: UNWIND [null, null] AS x RETURN 0 AS g, count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 0 | 2 | 0 | 0 | null | null | null | [] |
    When executing control query: UNWIND [null, null] AS x RETURN sum(DISTINCT x), count(DISTINCT x), collect(DISTINCT x), avg(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT x) | count(DISTINCT x) | collect(DISTINCT x) | avg(DISTINCT x) |
      | 0 | 0 | [] | null |

  Scenario: [14] Aggregates of little or nothing
    Given an empty graph
    When executing query: UNWIND [0] AS x RETURN count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 1 | 1 | 0 | 0 | 0 | 0.0 | [0] |
    And no side effects
    When executing control query: UNWIND [0] AS x RETURN 0 AS g, count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 0 | 1 | 1 | 0 | 0 | 0 | 0.0 | [0] |
    When executing control query: UNWIND [0] AS x RETURN sum(DISTINCT x), count(DISTINCT x), collect(DISTINCT x), avg(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT x) | count(DISTINCT x) | collect(DISTINCT x) | avg(DISTINCT x) |
      | 0 | 1 | [0] | 0.0 |

  Scenario: [15] Aggregates of little or nothing
    Given an empty graph
    When executing query: UNWIND [-3, null, -1] AS x RETURN count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 3 | 2 | -4 | -3 | -1 | -2.0 | [-3, -1] |
    And no side effects
    When executing control query: UNWIND [-3, null, -1] AS x RETURN 0 AS g, count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 0 | 3 | 2 | -4 | -3 | -1 | -2.0 | [-3, -1] |
    When executing control query: UNWIND [-3, null, -1] AS x RETURN sum(DISTINCT x), count(DISTINCT x), collect(DISTINCT x), avg(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT x) | count(DISTINCT x) | collect(DISTINCT x) | avg(DISTINCT x) |
      | -4 | 2 | [-3, -1] | -2.0 |

  Scenario: [16] Aggregates of little or nothing
    Given an empty graph
    When executing query: UNWIND [2, 2] AS x RETURN count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 2 | 2 | 4 | 2 | 2 | 2.0 | [2, 2] |
    And no side effects
    When executing control query: UNWIND [2, 2] AS x RETURN 0 AS g, count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 0 | 2 | 2 | 4 | 2 | 2 | 2.0 | [2, 2] |
    When executing control query: UNWIND [2, 2] AS x RETURN sum(DISTINCT x), count(DISTINCT x), collect(DISTINCT x), avg(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT x) | count(DISTINCT x) | collect(DISTINCT x) | avg(DISTINCT x) |
      | 2 | 1 | [2] | 2.0 |

  Scenario: [17] Aggregates of little or nothing
    Given an empty graph
    When executing query: UNWIND [1, 2.5] AS x RETURN count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 2 | 2 | 3.5 | 1 | 2.5 | 1.75 | [1, 2.5] |
    And no side effects
    When executing control query: UNWIND [1, 2.5] AS x RETURN 0 AS g, count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 0 | 2 | 2 | 3.5 | 1 | 2.5 | 1.75 | [1, 2.5] |
    When executing control query: UNWIND [1, 2.5] AS x RETURN sum(DISTINCT x), count(DISTINCT x), collect(DISTINCT x), avg(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT x) | count(DISTINCT x) | collect(DISTINCT x) | avg(DISTINCT x) |
      | 3.5 | 2 | [1, 2.5] | 1.75 |

  Scenario: [18] Aggregates of little or nothing
    Given an empty graph
    When executing query: UNWIND [-1, 1] AS x RETURN count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 2 | 2 | 0 | -1 | 1 | 0.0 | [-1, 1] |
    And no side effects
    When executing control query: UNWIND [-1, 1] AS x RETURN 0 AS g, count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 0 | 2 | 2 | 0 | -1 | 1 | 0.0 | [-1, 1] |
    When executing control query: UNWIND [-1, 1] AS x RETURN sum(DISTINCT x), count(DISTINCT x), collect(DISTINCT x), avg(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT x) | count(DISTINCT x) | collect(DISTINCT x) | avg(DISTINCT x) |
      | 0 | 2 | [-1, 1] | 0.0 |

  Scenario: [19] Aggregates of a constant
    Given the knot graph
    When executing query: MATCH (n) RETURN sum(2)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(2) |
      | 12 |
    And no side effects
    When executing control query: MATCH (n) RETURN min(2)
    Then the result should be, in any order (ignoring element order for lists):
      | min(2) |
      | 2 |
    When executing control query: MATCH (n) RETURN collect(1)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(1) |
      | [1, 1, 1, 1, 1, 1] |
    When executing control query: MATCH (n) RETURN count(DISTINCT 1)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT 1) |
      | 1 |
    When executing control query: MATCH (n) RETURN sum(DISTINCT 2)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT 2) |
      | 2 |
    When executing control query: MATCH (n) RETURN avg(2)
    Then the result should be, in any order (ignoring element order for lists):
      | avg(2) |
      | 2.0 |
    When executing control query: MATCH (n) RETURN sum(null)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(null) |
      | 0 |

  Scenario: [20] Aggregates of a constant
    Given the knot graph
    When executing query: MATCH (n:Absent) RETURN sum(2)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(2) |
      | 0 |
    And no side effects
    When executing control query: MATCH (n:Absent) RETURN min(2)
    Then the result should be, in any order (ignoring element order for lists):
      | min(2) |
      | null |
    When executing control query: MATCH (n:Absent) RETURN collect(1)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(1) |
      | [] |
    When executing control query: MATCH (n:Absent) RETURN count(DISTINCT 1)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT 1) |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN sum(DISTINCT 2)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT 2) |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN avg(2)
    Then the result should be, in any order (ignoring element order for lists):
      | avg(2) |
      | null |
    When executing control query: MATCH (n:Absent) RETURN sum(null)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(null) |
      | 0 |

  Scenario: [21] Aggregates with and without DISTINCT
    Given an empty graph
    When executing query: UNWIND [1, 1, 2, 3, 3, null] AS x RETURN count(x), count(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(x) | count(DISTINCT x) |
      | 5 | 3 |
    And no side effects
    When executing control query: UNWIND [1, 1, 2, 3, 3, null] AS x RETURN sum(DISTINCT x), sum(x)
    Then the result should be, in any order (ignoring element order for lists):
      | sum(DISTINCT x) | sum(x) |
      | 6 | 10 |
    When executing control query: UNWIND [1, 1, 2, 3, 3, null] AS x RETURN count(DISTINCT x), count(DISTINCT x / 2), sum(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | count(DISTINCT x) | count(DISTINCT x / 2) | sum(DISTINCT x) |
      | 3 | 2 | 6 |
    When executing control query: UNWIND [1, 1, 2, 3, 3, null] AS x RETURN collect(DISTINCT x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | collect(DISTINCT x) | collect(x) |
      | [1, 2, 3] | [1, 1, 2, 3, 3] |

  Scenario: [22] Aggregates with and without DISTINCT
    Given an empty graph
    When executing query: UNWIND [1, 1, 2, 3, 3, null] AS x RETURN x % 2 AS g, count(x), count(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(x) | count(DISTINCT x) |
      | 0 | 1 | 1 |
      | 1 | 4 | 2 |
      | null | 0 | 0 |
    And no side effects
    When executing control query: UNWIND [1, 1, 2, 3, 3, null] AS x RETURN x % 2 AS g, sum(DISTINCT x), sum(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(DISTINCT x) | sum(x) |
      | 0 | 2 | 2 |
      | 1 | 4 | 8 |
      | null | 0 | 0 |
    When executing control query: UNWIND [1, 1, 2, 3, 3, null] AS x RETURN x % 2 AS g, count(DISTINCT x), count(DISTINCT x / 2), sum(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(DISTINCT x) | count(DISTINCT x / 2) | sum(DISTINCT x) |
      | 0 | 1 | 1 | 2 |
      | 1 | 2 | 2 | 4 |
      | null | 0 | 0 | 0 |
    When executing control query: UNWIND [1, 1, 2, 3, 3, null] AS x RETURN x % 2 AS g, collect(DISTINCT x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | collect(DISTINCT x) | collect(x) |
      | 0 | [2] | [2] |
      | 1 | [1, 3] | [1, 1, 3, 3] |
      | null | [] | [] |

  Scenario: [23] One value in several groups
    Given an empty graph
    When executing query: UNWIND [1, 2] AS g UNWIND [1, 1, g + 1] AS x RETURN g, count(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(DISTINCT x) |
      | 1 | 2 |
      | 2 | 2 |
    And no side effects
    When executing control query: UNWIND [1, 2] AS g UNWIND [1, 1, g + 1] AS x RETURN g, sum(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | sum(DISTINCT x) |
      | 1 | 3 |
      | 2 | 4 |
    When executing control query: UNWIND [1, 2] AS g UNWIND [1, 1, g + 1] AS x RETURN g, collect(DISTINCT x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | collect(DISTINCT x) |
      | 1 | [1, 2] |
      | 2 | [1, 3] |
    When executing control query: UNWIND [1, 2] AS g UNWIND [1, 1, g + 1] AS x RETURN g, max(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | max(x) |
      | 1 | 2 |
      | 2 | 3 |

  Scenario: [24] A group of nothing but nulls
    Given an empty graph
    When executing query: UNWIND [[1, null], [2, 4], [1, null], [null, 6], [null, 8]] AS r WITH r[0] AS g, r[1] AS x RETURN g, count(*), count(x), sum(x), min(x), max(x), avg(x), collect(x)
    Then the result should be, in any order (ignoring element order for lists):
      | g | count(*) | count(x) | sum(x) | min(x) | max(x) | avg(x) | collect(x) |
      | 1 | 2 | 0 | 0 | null | null | null | [] |
      | 2 | 1 | 1 | 4 | 4 | 4 | 4.0 | [4] |
      | null | 2 | 2 | 14 | 6 | 8 | 7.0 | [6, 8] |
    And no side effects

  Scenario: [25] Aggregates within an expression
    Given the knot graph
    When executing query: MATCH (n) RETURN max(n.v) - min(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 2 |
    And no side effects
    When executing control query: MATCH (n) RETURN sum(n.v) + count(*) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 17 |
    When executing control query: MATCH (n) RETURN [count(*), count(n.v)] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | [6, 5] |
    When executing control query: MATCH (n) RETURN {i: sum(n.k), j: max(n.k)} AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | {i: 21, j: 6} |
    When executing control query: MATCH (n) RETURN count(*) > 2 AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | true |
    When executing control query: MATCH (n) RETURN 2 IN collect(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | true |
    When executing control query: MATCH (n) RETURN size(collect(n.v)) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 5 |
    When executing control query: MATCH (n) RETURN coalesce(max(n.v), -1) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 3 |
    When executing control query: MATCH (n) RETURN CASE WHEN count(*) > 0 THEN sum(n.k) ELSE -1 END AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 21 |
    When executing control query: MATCH (n) RETURN size([e IN collect(n.v) WHERE e > 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 4 |
    When executing control query: MATCH (n) RETURN all(e IN collect(n.v) WHERE e > 1) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | false |

  Scenario: [26] Aggregates within an expression
    Given the knot graph
    When executing query: MATCH (n:Absent) RETURN max(n.v) - min(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | null |
    And no side effects
    When executing control query: MATCH (n:Absent) RETURN sum(n.v) + count(*) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN [count(*), count(n.v)] AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | [0, 0] |
    When executing control query: MATCH (n:Absent) RETURN {i: sum(n.k), j: max(n.k)} AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | {i: 0, j: null} |
    When executing control query: MATCH (n:Absent) RETURN count(*) > 2 AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | false |
    When executing control query: MATCH (n:Absent) RETURN 2 IN collect(n.v) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | false |
    When executing control query: MATCH (n:Absent) RETURN size(collect(n.v)) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN coalesce(max(n.v), -1) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | -1 |
    When executing control query: MATCH (n:Absent) RETURN CASE WHEN count(*) > 0 THEN sum(n.k) ELSE -1 END AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | -1 |
    When executing control query: MATCH (n:Absent) RETURN size([e IN collect(n.v) WHERE e > 1]) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | 0 |
    When executing control query: MATCH (n:Absent) RETURN all(e IN collect(n.v) WHERE e > 1) AS c
    Then the result should be, in any order (ignoring element order for lists):
      | c |
      | true |

  Scenario: [27] An aggregate beside its key
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS v, n.k AS k RETURN v, v + count(*) AS c
    Then the result should be, in any order:
      | v | c |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 5 |
      | null | null |
    And no side effects

  Scenario: [28] An aggregate beside its key
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS v, n.k AS k RETURN v, v * sum(k) AS c
    Then the result should be, in any order:
      | v | c |
      | 1 | 2 |
      | 2 | 8 |
      | 3 | 33 |
      | null | null |
    And no side effects

  Scenario: [29] An aggregate beside its key
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS v, n.k AS k RETURN v, [v, max(k)] AS c
    Then the result should be, in any order:
      | v | c |
      | 1 | [1, 2] |
      | 2 | [2, 3] |
      | 3 | [3, 6] |
      | null | [null, 4] |
    And no side effects

  Scenario: [30] An aggregate beside its key
    Given the knot graph
    When executing query: MATCH (n) WITH n.v AS v, n.k AS k RETURN v, sum(k * v) AS c
    Then the result should be, in any order:
      | v | c |
      | 1 | 2 |
      | 2 | 8 |
      | 3 | 33 |
      | null | 0 |
    And no side effects

  Scenario: [31] Sums that cannot be factored
    Given the knot graph
    When executing query: MATCH (n) RETURN sum(n.v + 1) AS c
    Then the result should be, in any order:
      | c |
      | 16 |
    And no side effects
    When executing control query: MATCH (n) RETURN sum(n.v + n.k) AS c
    Then the result should be, in any order:
      | c |
      | 28 |
    When executing control query: MATCH (n) RETURN sum(n.v / 2) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    When executing control query: MATCH (n) RETURN min(-n.v) AS c
    Then the result should be, in any order:
      | c |
      | -3 |
    When executing control query: MATCH (n) RETURN max(n.v % 3) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    When executing control query: MATCH (n) RETURN count(n.v + n.k) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    When executing control query: MATCH (n) RETURN sum(CASE WHEN n.v > 1 THEN 1 END) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    When executing control query: MATCH (n) RETURN count(n.v > 1) AS c
    Then the result should be, in any order:
      | c |
      | 5 |

  Scenario: [32] Aggregates of aggregates
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a, count(*) AS c RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH (a)-->(b) WITH a, count(*) AS c RETURN sum(c)
    Then the result should be, in any order:
      | sum(c) |
      | 8 |
    When executing control query: MATCH (a)-->(b) WITH a, count(*) AS c RETURN max(c)
    Then the result should be, in any order:
      | max(c) |
      | 2 |
    When executing control query: MATCH (a)-->(b) WITH a, count(*) AS c RETURN c, count(*)
    Then the result should be, in any order:
      | c | count(*) |
      | 1 | 2 |
      | 2 | 3 |
    When executing control query: MATCH (a)-->(b) WITH a, count(*) AS c RETURN sum(DISTINCT c)
    Then the result should be, in any order:
      | sum(DISTINCT c) |
      | 3 |

  Scenario: [33] Aggregates of aggregates
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a, count(DISTINCT b) AS c RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH (a)-->(b) WITH a, count(DISTINCT b) AS c RETURN sum(c)
    Then the result should be, in any order:
      | sum(c) |
      | 7 |
    When executing control query: MATCH (a)-->(b) WITH a, count(DISTINCT b) AS c RETURN max(c)
    Then the result should be, in any order:
      | max(c) |
      | 2 |
    When executing control query: MATCH (a)-->(b) WITH a, count(DISTINCT b) AS c RETURN c, count(*)
    Then the result should be, in any order:
      | c | count(*) |
      | 1 | 3 |
      | 2 | 2 |
    When executing control query: MATCH (a)-->(b) WITH a, count(DISTINCT b) AS c RETURN sum(DISTINCT c)
    Then the result should be, in any order:
      | sum(DISTINCT c) |
      | 3 |

  Scenario: [34] Aggregates of aggregates
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a, sum(b.k) AS c RETURN count(*)
    Then the result should be, in any order:
      | count(*) |
      | 5 |
    And no side effects
    When executing control query: MATCH (a)-->(b) WITH a, sum(b.k) AS c RETURN sum(c)
    Then the result should be, in any order:
      | sum(c) |
      | 22 |
    When executing control query: MATCH (a)-->(b) WITH a, sum(b.k) AS c RETURN max(c)
    Then the result should be, in any order:
      | max(c) |
      | 8 |
    When executing control query: MATCH (a)-->(b) WITH a, sum(b.k) AS c RETURN c, count(*)
    Then the result should be, in any order:
      | c | count(*) |
      | 2 | 1 |
      | 4 | 3 |
      | 8 | 1 |
    When executing control query: MATCH (a)-->(b) WITH a, sum(b.k) AS c RETURN sum(DISTINCT c)
    Then the result should be, in any order:
      | sum(DISTINCT c) |
      | 14 |

  Scenario: [35] A key that is dropped later
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS g, count(*) AS c RETURN c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 4 |
    And no side effects

  Scenario: [36] A key that is dropped later
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a AS g, count(*) AS c RETURN c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [37] A key that is dropped later
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH a.v AS g, b.v AS h, count(*) AS c RETURN c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
    And no side effects

  Scenario: [38] A key that is dropped later
    Given the knot graph
    When executing query: MATCH (a)-->(b) WITH *, count(*) AS c RETURN c
    Then the result should be, in any order:
      | c |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 1 |
      | 2 |
    And no side effects

  Scenario: [39] A key after the aggregate
    Given the knot graph
    When executing query: MATCH (a)-->(b) RETURN count(*), a.v, sum(b.k), b.v
    Then the result should be, in any order:
      | count(*) | a.v | sum(b.k) | b.v |
      | 1 | 1 | 3 | 2 |
      | 1 | 1 | 5 | 3 |
      | 1 | 3 | 4 | null |
      | 1 | null | 2 | 1 |
      | 2 | 2 | 4 | 1 |
      | 2 | 2 | 4 | 2 |
    And no side effects

  Scenario: [40] A node, or its property, as the key
    Given the knot graph
    When executing query: MATCH (a)--(b) RETURN a.v, count(b)
    Then the result should be, in any order:
      | a.v | count(b) |
      | 1 | 5 |
      | 2 | 6 |
      | 3 | 2 |
      | null | 2 |
    And no side effects

  Scenario: [41] A node, or its property, as the key
    Given the knot graph
    When executing query: MATCH (a)--(b) WITH a, count(b) AS c RETURN a.v, c
    Then the result should be, in any order:
      | a.v | c |
      | 1 | 5 |
      | 2 | 3 |
      | 2 | 3 |
      | 3 | 2 |
      | null | 2 |
    And no side effects

  Scenario: [42] A node, or its property, as the key
    Given the knot graph
    When executing query: MATCH (a)--(b) WITH a, a.v AS v, count(b) AS c RETURN v, c
    Then the result should be, in any order:
      | v | c |
      | 1 | 5 |
      | 2 | 3 |
      | 2 | 3 |
      | 3 | 2 |
      | null | 2 |
    And no side effects

  Scenario: [43] Collecting and unwinding again
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect(b) AS l RETURN a.k, size(l)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect(b) AS l UNWIND l AS x RETURN a.k, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |

  Scenario: [44] Collecting and unwinding again
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect(b.v) AS l RETURN a.k, size(l)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 0 |
      | 6 | 0 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect(b.v) AS l UNWIND l AS x RETURN a.k, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |

  Scenario: [45] Collecting and unwinding again
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect(DISTINCT b) AS l RETURN a.k, size(l)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect(DISTINCT b) AS l UNWIND l AS x RETURN a.k, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) |
      | 1 | 1 |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |

  Scenario: [46] Collecting and unwinding again
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect([b]) AS l RETURN a.k, size(l)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect([b]) AS l UNWIND l AS x RETURN a.k, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |

  Scenario: [47] Collecting and unwinding again
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect({i: b.k}) AS l RETURN a.k, size(l)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect({i: b.k}) AS l UNWIND l AS x RETURN a.k, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1 |
      | 6 | 1 |

  Scenario: [48] Collecting and unwinding again
    Given the knot graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect(r) AS l RETURN a.k, size(l)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | size(l) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 0 |
      | 5 | 1 |
      | 6 | 0 |
    And no side effects
    When executing control query: MATCH (a) OPTIONAL MATCH (a)-[r:T]->(b) WITH a, collect(r) AS l UNWIND l AS x RETURN a.k, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | count(*) |
      | 1 | 2 |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |

  Scenario: [49] Collected nodes can be matched again
    Given the knot graph
    When executing query: MATCH (a:A) WITH collect(a) AS l UNWIND l AS a MATCH (a)-->(b) RETURN a.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 2 | 3 |
      | 2 | 5 |
      | 4 | 2 |
    And no side effects

  Scenario: [50] Collected nodes can be matched again
    Given the knot graph
    When executing query: MATCH (a:A) WITH collect(a) AS l MATCH (a)-->(b) WHERE b IN l RETURN a.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 4 |
    And no side effects

  Scenario: [51] Collected nodes can be matched again
    Given the knot graph
    When executing query: MATCH (a:A) WITH collect(a) AS l MATCH (a)-->(b) WHERE NOT a IN l RETURN a.k, b.k
    Then the result should be, in any order (ignoring element order for lists):
      | a.k | b.k |
      | 3 | 1 |
      | 3 | 3 |
      | 5 | 4 |
    And no side effects

  Scenario: [52] Statistics of distinct values
    Given an empty graph
    When executing query: UNWIND [1, 1, 1, 1, 4, 9, null] AS x RETURN round(stDev(DISTINCT x) * 999) AS c
    Then the result should be, in any order:
      | c |
      | 4037.0 |
    And no side effects

  Scenario: [53] Statistics of distinct values
    Given an empty graph
    When executing query: UNWIND [1, 1, 1, 1, 4, 9, null] AS x RETURN round(stDevP(DISTINCT x) * 999) AS c
    Then the result should be, in any order:
      | c |
      | 3297.0 |
    And no side effects

  Scenario: [54] Statistics of distinct values
    Given an empty graph
    When executing query: UNWIND [1, 1, 1, 1, 4, 9, null] AS x RETURN percentileDisc(DISTINCT x, 0.5) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    And no side effects

  Scenario: [55] Statistics of distinct values
    Given an empty graph
    When executing query: UNWIND [1, 1, 1, 1, 4, 9, null] AS x RETURN percentileCont(DISTINCT x, 0.25) AS c
    Then the result should be, in any order:
      | c |
      | 2.5 |
    And no side effects
