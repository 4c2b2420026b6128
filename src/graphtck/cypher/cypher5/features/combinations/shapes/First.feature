# Written by scripts/make_combinations.py. The next new case is [3].
Feature: Simple shapes

  Scenario: [1] DISTINCT over a star
    Given an empty graph
    When executing query: UNWIND [3, 3, 5] AS k RETURN DISTINCT *
    Then the result should be, in any order:
      | k |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [2] LIMIT 0 after a write
    Given an empty graph
    When executing query: UNWIND [3, 5] AS k CREATE (:N {k: k}) RETURN k LIMIT 0
    Then the result should be, in any order:
      | k |
    And the side effects should be:
      | +nodes | 2 |
      | +labels | 1 |
      | +properties | 2 |
