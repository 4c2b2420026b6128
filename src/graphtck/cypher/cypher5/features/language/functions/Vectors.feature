# Written by scripts/make_language.py. The next new case is [9].
Feature: The similarity of vectors

  Scenario: [1] vector.similarity.cosine, to three places
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 4], [-1, -2], [-2, 1], [0.5, 3.0], null] AS v RETURN v, toInteger(round(vector.similarity.cosine([1, 2], v) * 1000)) AS x
    Then the result should be, in any order:
      | v | x |
      | [-1, -2] | 0 |
      | [-2, 1] | 500 |
      | [0.5, 3.0] | 978 |
      | [1, 2] | 1000 |
      | [2, 4] | 1000 |
      | null | null |
    And no side effects

  Scenario: [2] vector.similarity.cosine, to three places
    Given an empty graph
    When executing query: RETURN toInteger(round(vector.similarity.cosine([1, 0, 2, 5], [0, 1, 2, 3]) * 1000)) AS x
    Then the result should be, in any order:
      | x |
      | 964 |
    And no side effects

  Scenario: [3] vector.similarity.cosine, to three places
    Given an empty graph
    When executing query: RETURN vector.similarity.cosine([1, 2], [1, 2, 3]) AS x
    Then a ArgumentError should be raised at any time: InvalidArgumentValue

  Scenario: [4] vector.similarity.euclidean, to three places
    Given an empty graph
    When executing query: UNWIND [[1, 2], [2, 4], [-1, -2], [-2, 1], [0.5, 3.0], null] AS v RETURN v, toInteger(round(vector.similarity.euclidean([1, 2], v) * 1000)) AS x
    Then the result should be, in any order:
      | v | x |
      | [-1, -2] | 48 |
      | [-2, 1] | 91 |
      | [0.5, 3.0] | 444 |
      | [1, 2] | 1000 |
      | [2, 4] | 167 |
      | null | null |
    And no side effects

  Scenario: [5] vector.similarity.euclidean, to three places
    Given an empty graph
    When executing query: RETURN toInteger(round(vector.similarity.euclidean([1, 0, 2, 5], [0, 1, 2, 3]) * 1000)) AS x
    Then the result should be, in any order:
      | x |
      | 143 |
    And no side effects

  Scenario: [6] vector.similarity.euclidean, to three places
    Given an empty graph
    When executing query: RETURN vector.similarity.euclidean([1, 2], [1, 2, 3]) AS x
    Then a ArgumentError should be raised at any time: InvalidArgumentValue

  Scenario: [7] vector.similarity.cosine, to three places
    Given an empty graph
    When executing query: RETURN vector.similarity.cosine(null, [1, 2]) AS x
    Then the result should be, in any order:
      | x |
      | null |
    And no side effects

  Scenario: [8] vector.similarity.euclidean, to three places
    Given an empty graph
    When executing query: RETURN vector.similarity.euclidean(null, [1, 2]) AS x
    Then the result should be, in any order:
      | x |
      | null |
    And no side effects
