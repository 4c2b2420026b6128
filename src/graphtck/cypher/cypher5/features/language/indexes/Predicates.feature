# Written by scripts/make_language.py. The next new case is [134].
Feature: An index changes no answer of a predicate

  Scenario: [1] Equality with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1.0 = n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH (n:V) WHERE n.k = '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = true RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    When executing control query: MATCH (n:V) WHERE n.k = [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE n.k = null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [2] Equality with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1.0 = n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH (n:V) WHERE n.k = '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = true RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    When executing control query: MATCH (n:V) WHERE n.k = [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE n.k = null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [3] Equality with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1.0 = n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH (n:V) WHERE n.k = '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = true RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    When executing control query: MATCH (n:V) WHERE n.k = [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE n.k = null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [4] Equality with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1.0 = n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH (n:V) WHERE n.k = '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = true RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    When executing control query: MATCH (n:V) WHERE n.k = [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE n.k = null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [5] Equality with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1.0 = n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH (n:V) WHERE n.k = '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = true RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    When executing control query: MATCH (n:V) WHERE n.k = [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE n.k = null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [6] Equality with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1.0 = n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:V) WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
    When executing control query: MATCH (n:V) WHERE n.k = '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k = '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = true RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    When executing control query: MATCH (n:V) WHERE n.k = [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
    When executing control query: MATCH (n:V) WHERE n.k = null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [7] Equality with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE 1.0 = n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = true RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [8] Inequality with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k <> 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <> n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k <> null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [9] Inequality with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k <> 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <> n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k <> null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [10] Inequality with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k <> 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <> n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k <> null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [11] Inequality with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k <> 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <> n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k <> null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [12] Inequality with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k <> 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <> n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k <> null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [13] Inequality with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k <> 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 22 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <> n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 22 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 22 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k <> null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [14] Inequality with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k <> 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE 'm' <> n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE NOT n.k = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k <> null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [15] A bound on numbers with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [16] A bound on numbers with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [17] A bound on numbers with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [18] A bound on numbers with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [19] A bound on numbers with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [20] A bound on numbers with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [21] A bound on numbers with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= 1.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > 1.2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k < null RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [22] A bound on numbers, written first, with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE 1 < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1 <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE 1.0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE 1 >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |

  Scenario: [23] A bound on numbers, written first, with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE 1 < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1 <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE 1.0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE 1 >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |

  Scenario: [24] A bound on numbers, written first, with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE 1 < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1 <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE 1.0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE 1 >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |

  Scenario: [25] A bound on numbers, written first, with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE 1 < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1 <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE 1.0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE 1 >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |

  Scenario: [26] A bound on numbers, written first, with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE 1 < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1 <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE 1.0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE 1 >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |

  Scenario: [27] A bound on numbers, written first, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE 1 < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 1 <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE 1.0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE 1 >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE 0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |

  Scenario: [28] A bound on numbers, written first, with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE 1 < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE 1 <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE 1.0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH ()-[n:V]->() WHERE 1 >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE 0 > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |

  Scenario: [29] A bound on strings with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k < 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k > 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [30] A bound on strings with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k < 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k > 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [31] A bound on strings with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k < 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k > 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [32] A bound on strings with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k < 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k > 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [33] A bound on strings with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k < 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k > 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [34] A bound on strings with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k < 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k > 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k >= '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [35] A bound on strings with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k < 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [36] A bound on strings, written first, with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE 'm' < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE 'm' > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |

  Scenario: [37] A bound on strings, written first, with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE 'm' < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE 'm' > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |

  Scenario: [38] A bound on strings, written first, with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE 'm' < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE 'm' > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |

  Scenario: [39] A bound on strings, written first, with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE 'm' < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE 'm' > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |

  Scenario: [40] A bound on strings, written first, with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE 'm' < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE 'm' > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |

  Scenario: [41] A bound on strings, written first, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE 'm' < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 'm' <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE 'm' > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 16 |
      | 9 |

  Scenario: [42] A bound on strings, written first, with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE 'm' < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 15 |
      | 17 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE 'm' <= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
    When executing control query: MATCH ()-[n:V]->() WHERE 'm' > n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |

  Scenario: [43] A bound on booleans or lists with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > false RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE true >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 19 |
    When executing control query: MATCH (n:V) WHERE n.k >= [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE n.k < [1, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |

  Scenario: [44] A bound on booleans or lists with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > false RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE true >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 19 |
    When executing control query: MATCH (n:V) WHERE n.k >= [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE n.k < [1, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |

  Scenario: [45] A bound on booleans or lists with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > false RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE true >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 19 |
    When executing control query: MATCH (n:V) WHERE n.k >= [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE n.k < [1, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |

  Scenario: [46] A bound on booleans or lists with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k > false RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE true >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 19 |
    When executing control query: MATCH (n:V) WHERE n.k >= [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE n.k < [1, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |

  Scenario: [47] A bound on booleans or lists with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > false RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE true >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 19 |
    When executing control query: MATCH (n:V) WHERE n.k >= [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE n.k < [1, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |

  Scenario: [48] A bound on booleans or lists with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k > false RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE true >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 19 |
    When executing control query: MATCH (n:V) WHERE n.k >= [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
    When executing control query: MATCH (n:V) WHERE n.k < [1, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |

  Scenario: [49] A bound on booleans or lists with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k > false RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE true >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 19 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k < [1, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 20 |
      | 21 |

  Scenario: [50] A range with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE 0 < n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 0 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE 2 >= n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > 2 AND n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'a' < n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.k < 'z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [51] A range with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE 0 < n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 0 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE 2 >= n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > 2 AND n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'a' < n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.k < 'z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [52] A range with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE 0 < n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 0 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE 2 >= n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > 2 AND n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'a' < n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.k < 'z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [53] A range with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE 0 < n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 0 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE 2 >= n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > 2 AND n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'a' < n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.k < 'z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [54] A range with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE 0 < n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 0 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE 2 >= n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > 2 AND n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'a' < n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.k < 'z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [55] A range with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE 0 < n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 6 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE 0 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE 2 >= n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:V) WHERE n.k > 2 AND n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'a' < n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 16 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.k < 'z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [56] A range with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE 0 < n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE 0 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= 1 AND n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH ()-[n:V]->() WHERE 2 >= n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= 1 AND n.k <= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > 2 AND n.k < 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH ()-[n:V]->() WHERE 'a' < n.k <= 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > 0 AND n.k < 'z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [57] Several bounds on one side with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > 0 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 AND n.k <= 2 AND n.k < 10 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [58] Several bounds on one side with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > 0 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 AND n.k <= 2 AND n.k < 10 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [59] Several bounds on one side with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > 0 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 AND n.k <= 2 AND n.k < 10 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [60] Several bounds on one side with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k > 0 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 AND n.k <= 2 AND n.k < 10 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [61] Several bounds on one side with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > 0 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 AND n.k <= 2 AND n.k < 10 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [62] Several bounds on one side with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k > 0 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k >= 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 AND n.k <= 2 AND n.k < 10 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [63] Several bounds on one side with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k > 0 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k < 2 AND n.k <= 2 AND n.k < 10 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 1 AND n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 1 AND n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [64] IN with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [2, 2, 2.0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k IN [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [null, 0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k IN [[1, 2], true] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, null] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [0, 1] AND n.k IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |

  Scenario: [65] IN with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [2, 2, 2.0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k IN [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [null, 0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k IN [[1, 2], true] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, null] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [0, 1] AND n.k IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |

  Scenario: [66] IN with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [2, 2, 2.0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k IN [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [null, 0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k IN [[1, 2], true] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, null] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [0, 1] AND n.k IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |

  Scenario: [67] IN with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [2, 2, 2.0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k IN [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [null, 0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k IN [[1, 2], true] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, null] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [0, 1] AND n.k IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |

  Scenario: [68] IN with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [2, 2, 2.0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k IN [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [null, 0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k IN [[1, 2], true] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 20 |
      | 21 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, null] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [0, 1] AND n.k IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |

  Scenario: [69] IN with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IN [2, 2, 2.0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k IN [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [null, 0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k IN [[1, 2], true] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 20 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 22 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IN [1, null] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IN [0, 1] AND n.k IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |

  Scenario: [70] IN with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IN [2, 2, 2.0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IN [] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IN [null, 0] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IN [[1, 2], true] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 18 |
      | 20 |
      | 21 |
    When executing control query: MATCH ()-[n:V]->() WHERE NOT n.k IN [1, 'm'] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE NOT n.k IN [1, null] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IN [0, 1] AND n.k IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |

  Scenario: [71] STARTS WITH with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'é' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'mad' STARTS WITH n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [72] STARTS WITH with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'é' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'mad' STARTS WITH n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [73] STARTS WITH with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'é' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'mad' STARTS WITH n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [74] STARTS WITH with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'é' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'mad' STARTS WITH n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [75] STARTS WITH with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'é' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'mad' STARTS WITH n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [76] STARTS WITH with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'é' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE 'mad' STARTS WITH n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [77] STARTS WITH with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE n.k STARTS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k STARTS WITH 'é' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k STARTS WITH '1' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k STARTS WITH null RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH ()-[n:V]->() WHERE 'mad' STARTS WITH n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE NOT n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 17 |
      | 9 |

  Scenario: [78] ENDS WITH or CONTAINS with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k ENDS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k ENDS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'M' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS ' ' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'am' CONTAINS n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k CONTAINS 'a' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 13 |
      | 14 |
      | 17 |
      | 9 |

  Scenario: [79] ENDS WITH or CONTAINS with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k ENDS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k ENDS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'M' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS ' ' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'am' CONTAINS n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k CONTAINS 'a' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 13 |
      | 14 |
      | 17 |
      | 9 |

  Scenario: [80] ENDS WITH or CONTAINS with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k ENDS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k ENDS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'M' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS ' ' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'am' CONTAINS n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k CONTAINS 'a' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 13 |
      | 14 |
      | 17 |
      | 9 |

  Scenario: [81] ENDS WITH or CONTAINS with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k ENDS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k ENDS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'M' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS ' ' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'am' CONTAINS n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k CONTAINS 'a' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 13 |
      | 14 |
      | 17 |
      | 9 |

  Scenario: [82] ENDS WITH or CONTAINS with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k ENDS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k ENDS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'M' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS ' ' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'am' CONTAINS n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k CONTAINS 'a' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 13 |
      | 14 |
      | 17 |
      | 9 |

  Scenario: [83] ENDS WITH or CONTAINS with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k ENDS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 16 |
      | 17 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k ENDS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
      | 16 |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS 'M' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS ' ' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE 'am' CONTAINS n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 13 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k CONTAINS 'a' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 13 |
      | 17 |
      | 9 |

  Scenario: [84] ENDS WITH or CONTAINS with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k ENDS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 16 |
      | 17 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE n.k ENDS WITH '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k CONTAINS 'M' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 11 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k CONTAINS ' ' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 17 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k CONTAINS '' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE 'am' CONTAINS n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE NOT n.k CONTAINS 'a' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 13 |
      | 14 |
      | 17 |
      | 9 |

  Scenario: [85] A test for null with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE (n.k > 1) IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 20 |
      | 21 |
      | 22 |
      | 23 |
      | 24 |
      | 9 |

  Scenario: [86] A test for null with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE (n.k > 1) IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 20 |
      | 21 |
      | 22 |
      | 23 |
      | 24 |
      | 9 |

  Scenario: [87] A test for null with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE (n.k > 1) IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 20 |
      | 21 |
      | 22 |
      | 23 |
      | 24 |
      | 9 |

  Scenario: [88] A test for null with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE (n.k > 1) IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 20 |
      | 21 |
      | 22 |
      | 23 |
      | 24 |
      | 9 |

  Scenario: [89] A test for null with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE (n.k > 1) IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 20 |
      | 21 |
      | 22 |
      | 23 |
      | 24 |
      | 9 |

  Scenario: [90] A test for null with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 22 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE NOT n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 22 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE (n.k > 1) IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 20 |
      | 22 |
      | 23 |
      | 24 |
      | 9 |

  Scenario: [91] A test for null with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE NOT n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 2 |
      | 20 |
      | 21 |
      | 22 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 1 OR n.k IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 24 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE (n.k > 1) IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 20 |
      | 21 |
      | 22 |
      | 23 |
      | 24 |
      | 9 |

  Scenario: [92] NOT, OR or XOR with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE NOT n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE NOT (n.k >= 0 AND n.k < 2) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 OR n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 24 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k < 1 OR n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 13 |
      | 14 |
      | 15 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 XOR n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 7 |
      | 8 |

  Scenario: [93] NOT, OR or XOR with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE NOT n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE NOT (n.k >= 0 AND n.k < 2) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 OR n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 24 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k < 1 OR n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 13 |
      | 14 |
      | 15 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 XOR n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 7 |
      | 8 |

  Scenario: [94] NOT, OR or XOR with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE NOT n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE NOT (n.k >= 0 AND n.k < 2) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 OR n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 24 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k < 1 OR n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 13 |
      | 14 |
      | 15 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 XOR n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 7 |
      | 8 |

  Scenario: [95] NOT, OR or XOR with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE NOT n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE NOT (n.k >= 0 AND n.k < 2) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 OR n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 24 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k < 1 OR n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 13 |
      | 14 |
      | 15 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 XOR n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 7 |
      | 8 |

  Scenario: [96] NOT, OR or XOR with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE NOT n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE NOT (n.k >= 0 AND n.k < 2) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 OR n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 24 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k < 1 OR n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 13 |
      | 14 |
      | 15 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 XOR n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 7 |
      | 8 |

  Scenario: [97] NOT, OR or XOR with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE NOT n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE NOT (n.k >= 0 AND n.k < 2) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE n.k < 2 OR n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 OR n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 24 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k < 1 OR n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 13 |
      | 15 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 XOR n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 7 |
      | 8 |

  Scenario: [98] NOT, OR or XOR with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE NOT n.k > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE NOT (n.k >= 0 AND n.k < 2) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 1 OR n.k = 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k < 2 OR n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 1 OR n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 24 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k < 1 OR n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 13 |
      | 14 |
      | 15 |
      | 2 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > 0 XOR n.k < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 27 |
      | 7 |
      | 8 |

  Scenario: [99] A second key with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k = 1 AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.j = 2 AND n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.j < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [1, 'm'] AND n.j IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 27 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'm' AND n.j IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k = n.j RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 7 |

  Scenario: [100] A second key with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k = 1 AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.j = 2 AND n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.j < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [1, 'm'] AND n.j IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 27 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'm' AND n.j IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k = n.j RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 7 |

  Scenario: [101] A second key with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 1 AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.j = 2 AND n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.j < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [1, 'm'] AND n.j IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 27 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'm' AND n.j IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k = n.j RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 7 |

  Scenario: [102] A second key with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k = 1 AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.j = 2 AND n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.j < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [1, 'm'] AND n.j IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 27 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'm' AND n.j IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k = n.j RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 7 |

  Scenario: [103] A second key with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 1 AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.j = 2 AND n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.j < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [1, 'm'] AND n.j IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 27 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'm' AND n.j IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k = n.j RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 7 |

  Scenario: [104] A second key with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k = 1 AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.j = 2 AND n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k > 0 AND n.j < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [1, 'm'] AND n.j IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k IS NOT NULL AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH 'm' AND n.j IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k = n.j RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 7 |

  Scenario: [105] A second key with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k = 1 AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE n.j = 2 AND n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
      | 7 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 1 AND n.j > 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > 0 AND n.j < 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 6 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IN [1, 'm'] AND n.j IN [1, 2] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 3 |
      | 4 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 1 AND n.j IS NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IS NOT NULL AND n.j = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 15 |
      | 18 |
      | 21 |
      | 27 |
      | 3 |
      | 6 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k STARTS WITH 'm' AND n.j IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = n.j RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 7 |

  Scenario: [106] A parameter with no index
    Given the keyed graph
    And parameters are:
      | one | 1 |
      | text | 'm' |
      | list | [2, 'a', 2] |
      | none | null |
    When executing query: MATCH (n:V) WHERE n.k = $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE $one < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k <= $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k IN $list RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k >= $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [107] A parameter with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    And parameters are:
      | one | 1 |
      | text | 'm' |
      | list | [2, 'a', 2] |
      | none | null |
    When executing query: MATCH (n:V) WHERE n.k = $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE $one < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k <= $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k IN $list RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k >= $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [108] A parameter with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And parameters are:
      | one | 1 |
      | text | 'm' |
      | list | [2, 'a', 2] |
      | none | null |
    When executing query: MATCH (n:V) WHERE n.k = $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE $one < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k <= $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k IN $list RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k >= $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [109] A parameter with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    And parameters are:
      | one | 1 |
      | text | 'm' |
      | list | [2, 'a', 2] |
      | none | null |
    When executing query: MATCH (n:V) WHERE n.k = $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE $one < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k <= $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k IN $list RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k >= $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [110] A parameter with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    And parameters are:
      | one | 1 |
      | text | 'm' |
      | list | [2, 'a', 2] |
      | none | null |
    When executing query: MATCH (n:V) WHERE n.k = $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE $one < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k <= $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k IN $list RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k >= $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [111] A parameter with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    And parameters are:
      | one | 1 |
      | text | 'm' |
      | list | [2, 'a', 2] |
      | none | null |
    When executing query: MATCH (n:V) WHERE n.k = $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE $one < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k <= $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 16 |
      | 9 |
    When executing control query: MATCH (n:V) WHERE n.k IN $list RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k STARTS WITH $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 15 |
    When executing control query: MATCH (n:V) WHERE n.k CONTAINS $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k >= $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [112] A parameter with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    And parameters are:
      | one | 1 |
      | text | 'm' |
      | list | [2, 'a', 2] |
      | none | null |
    When executing query: MATCH ()-[n:V]->() WHERE n.k = $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE $one < n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k <= $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 16 |
      | 9 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IN $list RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 12 |
      | 27 |
      | 7 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k STARTS WITH $text RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k CONTAINS $one RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= $none RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [113] A computed value with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k = 3 - 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k > -1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = toLower('M') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH (n:V) WHERE n.k IN range(0, 1) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > n.id - 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE [n.k] = [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE coalesce(n.k, 0) = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 23 |
      | 24 |

  Scenario: [114] A computed value with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k = 3 - 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k > -1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = toLower('M') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH (n:V) WHERE n.k IN range(0, 1) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > n.id - 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE [n.k] = [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE coalesce(n.k, 0) = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 23 |
      | 24 |

  Scenario: [115] A computed value with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 3 - 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k > -1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = toLower('M') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH (n:V) WHERE n.k IN range(0, 1) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > n.id - 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE [n.k] = [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE coalesce(n.k, 0) = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 23 |
      | 24 |

  Scenario: [116] A computed value with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k = 3 - 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k > -1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = toLower('M') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH (n:V) WHERE n.k IN range(0, 1) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > n.id - 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE [n.k] = [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE coalesce(n.k, 0) = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 23 |
      | 24 |

  Scenario: [117] A computed value with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 3 - 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k > -1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = toLower('M') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH (n:V) WHERE n.k IN range(0, 1) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k > n.id - 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE [n.k] = [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE coalesce(n.k, 0) = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 23 |
      | 24 |

  Scenario: [118] A computed value with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k = 3 - 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k > -1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = toLower('M') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
    When executing control query: MATCH (n:V) WHERE n.k IN range(0, 1) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE n.k > n.id - 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE [n.k] = [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:V) WHERE coalesce(n.k, 0) = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 23 |
      | 24 |

  Scenario: [119] A computed value with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k = 3 - 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > -1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = toLower('M') RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IN range(0, 1) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > n.id - 5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE [n.k] = [1] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE coalesce(n.k, 0) = 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 23 |
      | 24 |

  Scenario: [120] A bound between two integers with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k < -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k > -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [121] A bound between two integers with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k < -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k > -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [122] A bound between two integers with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k < -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k > -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [123] A bound between two integers with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k < -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k > -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [124] A bound between two integers with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k < -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k > -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [125] A bound between two integers with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k < -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k <= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k > -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k > 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k >= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k = -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:V) WHERE n.k = 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k = 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [126] A bound between two integers with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k < -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k <= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k <= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k <= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k > 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = -0.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [127] Bounds of both kinds of number with no index
    Given the keyed graph
    And parameters are:
      | half | 0.5 |
    When executing query: MATCH (n:V) WHERE 0.5 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE -1 < n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 1.2 < n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k >= $half RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE $half >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k >= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [0.5, 2.0, 10.5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |

  Scenario: [128] Bounds of both kinds of number with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    And parameters are:
      | half | 0.5 |
    When executing query: MATCH (n:V) WHERE 0.5 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE -1 < n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 1.2 < n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k >= $half RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE $half >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k >= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [0.5, 2.0, 10.5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |

  Scenario: [129] Bounds of both kinds of number with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And parameters are:
      | half | 0.5 |
    When executing query: MATCH (n:V) WHERE 0.5 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE -1 < n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 1.2 < n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k >= $half RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE $half >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k >= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [0.5, 2.0, 10.5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |

  Scenario: [130] Bounds of both kinds of number with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    And parameters are:
      | half | 0.5 |
    When executing query: MATCH (n:V) WHERE 0.5 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE -1 < n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 1.2 < n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k >= $half RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE $half >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k >= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [0.5, 2.0, 10.5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |

  Scenario: [131] Bounds of both kinds of number with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    And parameters are:
      | half | 0.5 |
    When executing query: MATCH (n:V) WHERE 0.5 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE -1 < n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:V) WHERE 1.2 < n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k >= $half RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE $half >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k >= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [0.5, 2.0, 10.5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |

  Scenario: [132] Bounds of both kinds of number with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    And parameters are:
      | half | 0.5 |
    When executing query: MATCH (n:V) WHERE 0.5 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 6 |
      | 7 |
    And no side effects
    When executing control query: MATCH (n:V) WHERE -1 < n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:V) WHERE 1.2 < n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k >= $half RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE $half >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:V) WHERE n.k >= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
      | 8 |
    When executing control query: MATCH (n:V) WHERE n.k < 2.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
    When executing control query: MATCH (n:V) WHERE n.k IN [0.5, 2.0, 10.5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 7 |
    When executing control query: MATCH (n:V) WHERE n.k = 1 AND n.j >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |

  Scenario: [133] Bounds of both kinds of number with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    And parameters are:
      | half | 0.5 |
    When executing query: MATCH ()-[n:V]->() WHERE 0.5 <= n.k <= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
    And no side effects
    When executing control query: MATCH ()-[n:V]->() WHERE -1 < n.k < 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH ()-[n:V]->() WHERE 1.2 < n.k < 1.7 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 6 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= $half RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE $half >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k >= 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 8 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k < 2.0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k IN [0.5, 2.0, 10.5] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
    When executing control query: MATCH ()-[n:V]->() WHERE n.k = 1 AND n.j >= 1.5 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
